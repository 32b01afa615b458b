create sequence report_ids maxvalue 9007199254740991;
create sequence staff_log_ids maxvalue 9007199254740991;

-- Whoever acts as staff or as an operator first raises this, so deeds take turns and commit in the
-- order of their versions. Nodes poll it. It has one row at most.
create table moderation_head (
  id      integer primary key check (id = 1),
  version bigint not null
) with (fillfactor = 10);

create table staff (
  account_id bigint primary key,
  role       text not null check (role in ('moderator', 'gm', 'admin')),
  since      timestamptz not null
);

-- An account's latest of each kind. One that is lifted stays for a while as one that has ended,
-- which is how nodes learn of that.
create table sanctions (
  account_id bigint,
  kind       text check (kind in ('mute', 'kick', 'ban')),
  version    bigint not null,
  whom       text not null, -- The name by which the account was found.
  agent      text not null,
  role       text not null, -- The agent's at the time, or 'operator'.
  reason     text not null,
  login      text, -- The one that a kick has ended; null if it holds for all.
  began_at   timestamptz not null,
  ends_at    timestamptz, -- Null for never.
  primary key (account_id, kind)
);

create index on sanctions (version);
create index on sanctions (ends_at) where ends_at is not null;

-- Reports and the log copy names, and so outlast the characters that they speak of.
create table reports (
  id               bigint primary key,
  realm            text not null,
  filed_at         timestamptz not null,
  reporter_account bigint not null,
  subject_account  bigint not null,
  reporter         json not null, -- The character, and where it was.
  subject          json not null,
  reason           text not null,
  chat             json not null,
  closed_at        timestamptz,
  closed_by        text,
  note             text
);

create index on reports (filed_at);
create index on reports (reporter_account);
create index on reports (subject_account);
create index on reports (realm, id) where closed_at is null;

-- Until it is cleared out, the only change to a row is that a deed which has begun gets its outcome.
create table staff_log (
  id            bigint primary key,
  at            timestamptz not null,
  agent_account bigint not null, -- 0 for an operator.
  agent         text not null,
  role          text not null, -- The agent's at the time, or 'operator', or 'player'.
  deed          text not null,
  whom_account  bigint not null, -- 0 for nobody, or nobody known.
  whom          text not null,
  detail        text not null,
  reason        text not null,
  outcome       text not null check (outcome in ('begun', 'done', 'refused')),
  message       text not null
);

create index on staff_log (agent_account, id);
create index on staff_log (whom_account, id);
create index on staff_log (at) where deed not in ('give', 'role');
