import { type RawBuilder, sql } from "kysely"

/** Every object that a run has begun, so that a later one can remove it, and the view of those that are released. */
export const objects: RawBuilder<unknown> = sql`
create table loadledger.object (
  run_id uuid not null,
  pipeline text not null,
  run integer not null,
  key text collate "C" not null,
  stream text not null,
  since bigint not null,
  location text not null,
  -- The endpoint, region and addressing that reach the location. Never a credential.
  options jsonb not null,
  upload_id text,
  -- Set in the transaction that reports the object's records as complete.
  bytes bigint,
  records bigint,
  -- Set when the run is pruned, if it had released the object. The list of objects outlives the runs.
  checkpoint bigint,
  primary key (run_id, key)
);
create index on loadledger.object (pipeline, run);

-- Replayed records were released by an earlier run, and count as checkpoint 0.
create function loadledger.released_with(o loadledger.object) returns bigint language sql stable as $$
  select case when o.bytes is null then null when o.since < 0 then 0 else coalesce(o.checkpoint, (
    select c.checkpoint from loadledger.checkpoint c
    where c.run_id = o.run_id and c.checkpoint > o.since and c.since = o.since and o.stream = any (c.streams)
      and c.released_at_ms is not null
    order by c.checkpoint limit 1)) end
$$;

create view loadledger.objects as
select o.pipeline, o.run, released.checkpoint, o.stream, o.location || '/' || o.key as url, o.bytes, o.records
from loadledger.object o cross join loadledger.released_with(o) released (checkpoint)
where released.checkpoint is not null;
`
