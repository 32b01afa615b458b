-- Each character's own list. A friendship or a request has a row on both sides, and a block on one.
create table contacts (
  character_id bigint,
  other        bigint,
  tie          text not null check (tie in ('friend', 'requested', 'requesting', 'blocked')),
  since        timestamptz not null,
  primary key (character_id, other)
);
