create sequence node_ids maxvalue 9007199254740991;
create sequence instance_ids maxvalue 9007199254740991;

-- What all nodes share. It has one row at most.
create table cluster (
  id     integer primary key check (id = 1),
  secret bytea not null
);

-- A node owns its zones and seats for as long as it has a row. No id comes twice, so one that is
-- missing here is gone for good, and whatever still names it is free.
create table nodes (
  id             bigint primary key,
  name           text not null,
  schema_version integer not null default 0, -- That of its build.
  card           json not null,
  standing       json not null,
  enrolled_at    timestamptz not null default now(),
  expires_at     timestamptz not null
) with (fillfactor = 50); -- Room for a renewal to stay in its page and touch no index.

-- The oldest schema version whose builds can still use these tables. With no row, all can.
create table compatibility (
  id     integer primary key check (id = 1),
  oldest integer not null
);

-- A migration calls this before it takes away what builds with an earlier schema need.
create function shut_out_before(needed integer) returns void language plpgsql as $$
declare
  -- After an outage every lease has run out for a moment.
  running text := (
    select string_agg(name, ', ' order by name) from nodes
    where schema_version < needed and expires_at > now() - interval '1 minute');
begin
  if running is not null then
    raise exception 'these nodes are too old for its next version, so upgrade them one release at a time, or stop them: %',
      running;
  end if;
  insert into compatibility as c (id, oldest) values (1, needed)
  on conflict (id) do update set oldest = greatest(c.oldest, excluded.oldest);
end
$$;

-- The node on which an account is in the world, and the claim under which it entered.
create table seats (
  account_id   bigint primary key,
  node         bigint not null default 0,
  character_id bigint not null default 0,
  epoch        bigint not null default 0
);

-- A layer keeps its row for ever, and an instance only while it is open.
create table zones (
  realm      text,
  map        text,
  layer      integer, -- 0 for an instance.
  instance   bigint,  -- 0 for a layer.
  owner      bigint,
  epoch      bigint not null default 0,
  variables  json not null default '{}',
  key        text collate "C", -- Whom an instance is for.
  parameters json not null default '{}',
  claimed_at timestamptz,
  saved_at   timestamptz,
  primary key (realm, map, layer, instance),
  unique (realm, map, key),
  check (layer >= 0 and instance >= 0 and (layer = 0) <> (instance = 0))
);

create index on zones (owner);

-- How an object differs from what its map says. One that does not differ has no row.
create table zone_objects (
  realm     text,
  map       text,
  layer     integer,
  instance  bigint not null default 0 check (instance = 0), -- Only for the foreign key.
  name      text collate "C",
  change    text not null check (change in ('placed', 'toggled', 'removed')),
  open      boolean check (open is not null or change = 'removed'),
  kind      text,
  x_mm      integer,
  y_mm      integer,
  z_mm      integer,
  facing    integer,
  width_mm  integer,
  height_mm integer,
  depth_mm  integer,
  primary key (realm, map, layer, name),
  foreign key (realm, map, layer, instance) references zones on delete cascade,
  check (change <> 'placed' or (kind, x_mm, y_mm, z_mm, facing, width_mm, height_mm, depth_mm) is not null)
);
