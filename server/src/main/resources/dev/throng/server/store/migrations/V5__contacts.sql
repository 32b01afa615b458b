-- Each character's own list. A friendship or a request has a row on both sides, and a block on one.
create table contacts (
  character_id bigint,
  other        bigint,
  tie          text not null check (tie in ('friend', 'requested', 'requesting', 'blocked')),
  since        timestamptz not null,
  -- A request's. After it the row counts for nothing, and goes with the list's next change.
  expires_at   timestamptz,
  primary key (character_id, other)
);

-- Finds those who have blocked a character that is being deleted.
create index contacts_by_other on contacts (other);
