-- All are distributed by realm, so that a change to a party stays on one shard. Times are in ms
-- since 1970, by the nodes' clocks.

-- A match of the group finder takes one too, and hands it on to its party.
create sequence party_ids maxvalue 9007199254740991;

create table parties (
  realm    text,
  id       bigint,
  leader   bigint not null,
  loot     text not null,
  activity text not null default '', -- What the group finder made it for.
  primary key (realm, id)
);

-- Its key is what keeps a character to one party.
create table party_members (
  realm        text,
  character_id bigint,
  party        bigint not null,
  place        integer not null, -- It rises in the order in which they joined.
  role         text not null default '',
  seen_ms      bigint not null, -- The member's node renews it.
  primary key (realm, character_id)
) with (fillfactor = 50);
create index on party_members (realm, party);

create table party_invitations (
  realm     text,
  inviter   bigint,
  invitee   bigint,
  expiry_ms bigint not null,
  primary key (realm, inviter, invitee)
);
create index on party_invitations (realm, invitee);

create table finder_tickets (
  realm        text,
  character_id bigint,
  activity     text not null,
  roles        text[] not null,
  since_ms     bigint not null,
  seen_ms      bigint not null,
  stage        text not null check (stage in ('queued', 'matched', 'ready', 'called')),
  -- The rest say nothing while it is queued.
  match        bigint not null default 0,
  size         integer not null default 0,
  role         text not null default '',
  expiry_ms    bigint not null default 0,
  primary key (realm, character_id)
) with (fillfactor = 50);
