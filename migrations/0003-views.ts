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
      where run_id = r.id and output and task <> all (r.detached) group by stream, task) outputs
    group by stream) streams) as records_complete,
  (select coalesce(sum(rejected), 0)::bigint from loadledger.partition where run_id = r.id) as records_rejected,
  r.error, r.version as events, loadledger.instant(r.updated_at_ms) as updated_at
from loadledger.run r;

create view loadledger.events as
select r.pipeline, r.number as run, e.seq, loadledger.instant(e.at_ms) as at, e.type, e.data, e.data->>'host' as host
from loadledger.run r join loadledger.event e on e.run_id = r.id;

create view loadledger.streams as
select r.pipeline, r.number as run, s.stream, s.read as records_read, s.ended
from loadledger.run r join loadledger.stream s on s.run_id = r.id;

create view loadledger.tasks as
select r.pipeline, r.number as run, t.task->>'name' as task, t.position::integer, t.task->>'after' as after,
  t.task->>'reaches' as reaches, (t.task->'partitions')::integer as partitions
from loadledger.run r join loadledger.event e on e.run_id = r.id and e.seq = 1
  cross join jsonb_array_elements(e.data->'tasks') with ordinality t (task, position);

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
  c.alignment, c.parked as records_parked, c.released_at_ms - c.marked_at_ms as duration_ms, c.slowest as slowest_task,
  loadledger.instant(c.flushed_at_ms) as flushed_at, loadledger.instant(c.timed_out_at_ms) as timed_out_at,
  c.awaited as awaited_hosts, c.parts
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
select r.pipeline, r.number as run, j.stream, j.task, j.source, j.position, j.raw, j.reason, j.id
from loadledger.run r join loadledger.reject j on j.run_id = r.id;

create view loadledger.hosts as
select r.pipeline, r.number as run, h.host, h.marked, h.ended, h.finished, h.cursor, loadledger.instant(h."heardAtMs") as heard_at
from loadledger.run r
  cross join jsonb_to_recordset(r.hosts) h (host text, marked bigint, ended boolean, finished boolean, cursor text, "heardAtMs" bigint);

create view loadledger.buckets as
select r.pipeline, r.number as run, b.stream, b.task, b.bucket, b.partition, b.host, b.released_records, b.released_bytes,
  nullif(greatest(r.released, s.released), 0) as checkpoint,
  b.live_records, b.live_bytes, loadledger.instant(m.at_ms) as sampled_at, (m.busy_ms->b.partition)::bigint as partition_busy_ms
from loadledger.run r
  cross join lateral (
    select stream, task, bucket, host, max(partition) as partition,
      sum(records) filter (where not is_live)::bigint as released_records, sum(bytes) filter (where not is_live)::bigint as released_bytes,
      sum(records) filter (where is_live)::bigint as live_records, sum(bytes) filter (where is_live)::bigint as live_bytes
    from (
      select false as is_live, c.stream, c.task, c.host, (x->0)::integer as bucket, c.partition, (x->1)::bigint as records, (x->2)::bigint as bytes
      from loadledger.bucket_count c join loadledger.account a using (run_id, stream, since) cross join jsonb_array_elements(c.counts) x
      where c.run_id = r.id and a.released
      union all
      select true, m.stream, m.task, m.host, x.*
      from loadledger.bucket_sample m cross join jsonb_to_recordset(m.buckets) x (bucket integer, partition integer, records bigint, bytes bigint)
      where m.run_id = r.id) figures
    group by stream, task, bucket, host) b
  left join loadledger.stream s on (s.run_id, s.stream) = (r.id, b.stream)
  left join loadledger.bucket_sample m on (m.run_id, m.stream, m.task) = (r.id, b.stream, b.task) and m.host is not distinct from b.host;

create view loadledger.history as
select pipeline, run, seq, loadledger.instant(at_ms) as at, type, data from loadledger.pipeline_event;

create view loadledger.pins as
select pipeline, (data->'run')::integer as run, data->>'pin' as pin, (data->'checkpoint')::bigint as checkpoint,
  data->'resumePoint' as resume_point, loadledger.instant(at_ms) as pinned_at
from (
  select distinct on (pipeline, data->>'pin') * from loadledger.pipeline_event
  where type in ('Pinned', 'Unpinned') order by pipeline, data->>'pin', seq desc) newest
where type = 'Pinned';

-- A view of one table would otherwise pass changes on to it.
create trigger read_only instead of insert or update or delete on loadledger.runs
  for each row execute function loadledger.refuse_change();
create trigger read_only instead of insert or update or delete on loadledger.history
  for each row execute function loadledger.refuse_change();
`
