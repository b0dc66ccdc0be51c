import { type RawBuilder, sql } from "kysely"

/** Every object that a run has begun, so that a later one can remove it, and the view of those that are released. */
export const objects: RawBuilder<unknown> = sql`
create table loadledger.object (
  run_id uuid not null,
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
  primary key (run_id, key)
);

create view loadledger.objects as
select r.pipeline, r.number as run, c.checkpoint, o.stream, o.location || '/' || o.key as url, o.bytes, o.records
from loadledger.run r join loadledger.object o on o.run_id = r.id
  join loadledger.checkpoint c on c.run_id = r.id and c.since = o.since and o.stream = any (c.streams)
where o.bytes is not null and c.released_at_ms is not null;
`
