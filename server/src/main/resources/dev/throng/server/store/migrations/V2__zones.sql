-- Both tables are distributed by realm, so a zone's write stays on one shard with its fence.

create table zones (
  realm      text,
  map        text,
  epoch      bigint not null,
  variables  json not null default '{}',
  claimed_at timestamptz not null default now(),
  saved_at   timestamptz,
  primary key (realm, map)
);

-- How an object differs from what its map says. One that does not differ has no row.
create table zone_objects (
  realm     text,
  map       text,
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
  primary key (realm, map, name),
  foreign key (realm, map) references zones on delete cascade,
  check (change <> 'placed' or (kind, x_mm, y_mm, z_mm, facing, width_mm, height_mm, depth_mm) is not null)
);
