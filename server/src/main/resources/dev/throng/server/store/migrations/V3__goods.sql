-- Each entry into the world takes a block of 2^20 ids, for the items and letters that it makes. A new
-- family takes the block's first. So all ids lie between the characters' and 2^53, and none comes twice.
create sequence id_blocks minvalue 4096 maxvalue 8589934591;

-- An account's characters in one realm.
create table families (
  account_id bigint,
  realm      text,
  holder     bigint not null,
  primary key (account_id, realm)
);

create index on families (holder);

-- All that one character, family, letter or guild has. It is one value, so an operation writes one row for
-- each holder however many slots it changes.
create table holdings (
  holder   bigint primary key,
  kind     text not null check (kind in ('character', 'family', 'letter', 'guild')),
  epoch    bigint not null default 0,
  -- The latest commit under this epoch, which the next must name.
  latest   bigint not null default 0,
  -- Null until the first commit.
  contents json
) with (
  fillfactor = 50, -- Room for a commit to stay in its page and touch no index.
  toast_tuple_target = 8160 -- Compressing a bag would cost more than all the rest of a commit.
);

-- Each running node's latest transaction, from which it learns the fate of one whose reply was lost.
create table writers (
  id         bigint primary key,
  batch      bigint not null,
  written_at timestamptz not null default now()
);

-- A second line of defence: whatever a node believes, an item cannot be in two places.
create table unique_items (
  id     bigint primary key,
  item   text not null,
  holder bigint not null
);

-- What each holder gained and lost. A transfer between two has a row for each, with the same operation and
-- line. Goods are minted from, and burned to, the other holder 0.
create table ledger (
  holder    bigint,
  operation bigint,
  line      integer,
  -- The same in all rows of an operation, and later for one that rests on it.
  at        timestamptz not null default now(),
  other     bigint not null,
  change    bigint not null,
  unique_id bigint,
  item      text not null,
  reason    text not null,
  detail    text not null,
  primary key (holder, operation, line)
);

create index on ledger (unique_id) where unique_id is not null;

-- The sums of the ledger's rows that have been archived. A sum of 0 has no row, so the table
-- grows with what is held and not with history.
create table ledger_totals (
  holder    bigint,
  item      text,
  unique_id bigint, -- 0 for goods that stack.
  change    numeric not null,
  primary key (holder, item, unique_id)
);

-- How much the same rows minted and burned.
create table supply_totals (
  item   text primary key,
  minted numeric not null,
  burned numeric not null
);

-- The files that they went to.
create table ledger_archives (
  id     uuid primary key,
  file   text not null,
  before timestamptz not null,
  -- How many of its transfers have left the ledger so far.
  folded bigint not null default 0
);

-- A letter with attachments has a row in holdings too, under its id.
create table letters (
  id          bigint primary key,
  version     integer not null default 0,
  recipient   bigint not null,
  sender      bigint not null, -- 0 for the game.
  sender_name text not null,
  subject     text not null,
  body        text not null,
  sent_at     timestamptz not null,
  expires_at  timestamptz,
  read        boolean not null default false,
  returned    boolean not null default false
);

create index on letters (recipient);
create index on letters (expires_at) where expires_at is not null;
