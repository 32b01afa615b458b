-- What scripts keep beyond their zones. All but the first table are distributed by realm, so that one
-- transaction of a realm stays on one shard.

-- It is written in the transaction that saves the account's character, and shares its fence.
create table account_variables (
  account_id bigint primary key references accounts on delete cascade,
  state      json not null
);

-- Whoever writes any of a realm's rows below first locks this one.
create table realm_heads (
  realm      text primary key,
  -- It rises with each change to the variables, which is how nodes learn of one.
  version    bigint not null default 0,
  -- The latest version at which a variable was removed.
  removed_at bigint not null default 0
) with (fillfactor = 10);

-- Each running node's latest transaction, from which it learns the fate of one whose reply was lost.
create table realm_writers (
  realm      text,
  id         bigint,
  batch      bigint not null,
  written_at timestamptz not null default now(),
  primary key (realm, id)
) with (fillfactor = 50);

create table realm_variables (
  realm   text,
  name    text collate "C",
  value   json not null,
  version bigint not null,
  primary key (realm, name)
) with (fillfactor = 50);

-- Up to when each schedule that runs once for the realm has been seen to, in ms since 1970.
create table realm_schedules (
  realm   text,
  name    text collate "C",
  done_ms bigint not null,
  primary key (realm, name)
);

-- How often each has been reset. One that never has been has no row, and is in season 0.
create table leaderboards (
  realm  text,
  board  text collate "C",
  season bigint not null,
  primary key (realm, board)
);

create table scores (
  realm        text,
  board        text collate "C",
  season       bigint,
  character_id bigint,
  score        bigint not null,
  reached_at   timestamptz not null default now(),
  primary key (realm, board, season, character_id)
);

create index on scores (realm, board, season, score);
create index on scores (character_id);
