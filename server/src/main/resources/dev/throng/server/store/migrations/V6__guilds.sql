-- Whoever changes a guild, its members or its bank locks its row first.
create table guilds (
  id     bigint primary key, -- The first of a block of ids, since a guild is a holder of goods too.
  realm  text not null,
  name   text not null,
  leader bigint not null,
  motd   text not null default '',
  founded_at timestamptz not null,
  version    bigint not null default 0, -- It rises with each change but the bank's.
  last_rank  integer not null default 0 -- The highest id that a rank has had, so that none comes twice.
);

-- A name has several keys, as a character's has.
create table guild_names (
  name_key text,
  realm    text,
  guild    bigint not null,
  primary key (name_key, realm)
);
create index on guild_names (guild);

create table guild_ranks (
  guild       bigint references guilds on delete cascade,
  id          integer,
  place       integer not null, -- 0 is the leader's, which may do anything.
  name        text not null,
  permissions text[] not null, -- In lower case, such as 'withdraw'.
  items_a_day bigint not null default 0,
  money_a_day json not null default '{}', -- By currency.
  primary key (guild, id)
);

-- Its key is what keeps a character to one guild.
create table guild_members (
  character_id bigint primary key,
  guild        bigint not null,
  rank         integer not null,
  note         text not null default '',
  joined_at    timestamptz not null
);
create index on guild_members (guild);

-- Each is from a member who may still invite. One that has expired stays until its guild next changes.
create table guild_invitations (
  character_id bigint,
  guild        bigint,
  inviter      bigint not null,
  expiry_ms    bigint not null,
  primary key (character_id, guild)
);
create index on guild_invitations (guild);
