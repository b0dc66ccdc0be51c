import { type RawBuilder, sql } from "kysely"

/** Users' own projections, and how far each has read. */
export const projections: RawBuilder<unknown> = sql`
-- One that has been dropped stays as version 0, since its tables may still have the rows that it wrote.
create table loadledger.projection (
  name text primary key,
  version bigint not null,
  pipeline text,
  types jsonb,
  updated_at timestamptz,
  error text,
  failed_at timestamptz,
  -- New whenever its places are forgotten, which tells a process that is running to read them again.
  epoch uuid not null default gen_random_uuid()
);

-- The last event that a projection has read of a pipeline. Without a row it has read none.
create table loadledger.projection_place (
  name text not null references loadledger.projection,
  pipeline text not null,
  run integer not null,
  seq bigint not null,
  id uuid not null,
  stamp bigint not null,
  is_end boolean not null,
  primary key (name, pipeline)
) with (fillfactor = 50);

-- A projection that lost its places would apply every event again.
create trigger kept after delete on loadledger.projection_place for each row
  when (current_setting('loadledger.deletes', true) is distinct from 'allowed') execute function loadledger.refuse_delete();
create trigger kept_whole before truncate on loadledger.projection_place execute function loadledger.refuse_delete();

-- The runs that each projection has not read to their end, and how many of their events it has read.
create function loadledger.unread() returns table (name text, pipeline text, run_id uuid, events bigint, read bigint)
language sql stable as $$
  select p.name, r.pipeline, r.id, r.version, case when r.number = at.run then at.seq else 0 end
  from loadledger.projection p join loadledger.run r on r.pipeline = coalesce(p.pipeline, r.pipeline)
    left join loadledger.projection_place at on (at.name, at.pipeline) = (p.name, r.pipeline)
  where p.version > 0 and (at.run is null or r.number > at.run or r.number = at.run and not at.is_end)
$$;

create view loadledger.projections as
select p.name, p.pipeline, p.types, p.version, behind.lag, behind.since as behind_since, p.updated_at, p.error, p.failed_at
from loadledger.projection p cross join lateral (
  select coalesce(sum(u.events - u.read), 0)::bigint as lag, loadledger.instant(min(e.at_ms)) as since
  from loadledger.unread() u join loadledger.event e on (e.run_id, e.seq) = (u.run_id, u.read + 1)
  where u.name = p.name) behind
where p.version > 0;
`
