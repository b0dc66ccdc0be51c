import { type RawBuilder, sql } from "kysely"

/** The public views. Later steps may add columns at the end, and may never remove or retype one. */
export const views: RawBuilder<unknown> = sql`
create function loadledger.instant(ms bigint) returns timestamptz language sql immutable strict parallel safe as $$
  select to_timestamp(ms / 1000.0)
$$;

create view loadledger.runs as
select r.pipeline, r.number as run, r.status,
  loadledger.instant(r.started_at_ms) as started_at,
  case when r.status <> 'running' then loadledger.instant(r.updated_at_ms) end as ended_at,
  (select coalesce(sum(read), 0)::bigint from loadledger.stream where run_id = r.id) as records_read,
  (select coalesce(sum(everywhere), 0)::bigint from (
    select min(complete) as everywhere from (
      select stream, sum(complete) as complete from loadledger.partition
      where run_id = r.id and output group by stream, task) outputs
    group by stream) streams) as records_complete,
  (select coalesce(sum(rejected), 0)::bigint from loadledger.partition where run_id = r.id) as records_rejected,
  r.error
from loadledger.run r;

create view loadledger.events as
select r.pipeline, r.number as run, e.seq, loadledger.instant(e.at_ms) as at, e.type, e.data
from loadledger.run r join loadledger.event e on e.run_id = r.id;

create view loadledger.partitions as
select r.pipeline, r.number as run, p.stream, p.task, p.partition,
  p.processed + p.staged + p.persisted + p.complete as records, p.inputs, p.ended,
  p.processed, p.staged, p.persisted, p.complete, p.rejected, p.filtered,
  loadledger.instant(p.reported_at_ms) as reported_at
from loadledger.run r join loadledger.partition p on p.run_id = r.id;

create view loadledger.checkpoints as
select r.pipeline, r.number as run, c.checkpoint, c.stream,
  case when c.released_at_ms is not null then 'released' when r.status = 'running' then 'pending' else 'void' end as status,
  c.records, c.cursor,
  loadledger.instant(c.marked_at_ms) as marked_at, loadledger.instant(c.released_at_ms) as released_at,
  case when c.released_at_ms is not null then 'aligned' end as alignment,
  0::bigint as records_parked
from loadledger.run r join loadledger.checkpoint c on c.run_id = r.id;

create view loadledger.outstanding as
select r.pipeline, r.number as run, c.checkpoint, a.stream, t.task, t.short as records,
  loadledger.instant(c.marked_at_ms) as since
from loadledger.run r
  join loadledger.checkpoint c on c.run_id = r.id and c.released_at_ms is null
  join loadledger.account a on a.run_id = r.id and a.stream = any (c.streams) and a.since = c.since and not a.settled
  cross join jsonb_to_recordset(a.tasks) t (task text, short bigint)
where r.status = 'running' and t.short > 0;

create view loadledger.receipts as
select r.pipeline, r.number as run, c.checkpoint, x.stream, x.output, x.rows, x.bytes, x.accuracy, x.abandoned
from loadledger.run r join loadledger.checkpoint c on c.run_id = r.id
  cross join jsonb_to_recordset(c.receipts) x (stream text, output text, rows bigint, bytes bigint, accuracy text, abandoned bigint);

create view loadledger.rejects as
select r.pipeline, r.number as run, j.stream, j.task, j.source, j.position, j.raw, j.reason
from loadledger.run r join loadledger.reject j on j.run_id = r.id;
`
