-- A guild's goods are its row in holdings, whose `latest` is the bank's version. The first deposit makes
-- that row. Whoever writes it, or these, has locked the guild's.

-- What a character took on the last day on which it took anything. It outlasts membership, so leaving and
-- joining again earns nothing.
create table guild_takings (
  guild        bigint,
  character_id bigint,
  day          bigint not null, -- Since 1970, in UTC.
  items        bigint not null,
  money        json not null, -- By currency.
  primary key (guild, character_id)
);

create index on guild_takings (character_id);

-- The latest deposits and withdrawals, for members to read. The ledger has them all.
create table guild_bank_log (
  guild   bigint,
  version bigint, -- The one that it made.
  name    text not null,
  goods   text not null,
  change  bigint not null,
  at      timestamptz not null,
  primary key (guild, version)
);
