import { type RawBuilder, sql } from "kysely"

/**
 * The views of batches, and the labels of runs. All are read from the log, so they cover the runs that are there already
 * and cost an append nothing.
 *
 * A batch's other reports are looked up by their subject, row by row. A window or a join would be quicker for a whole
 * ledger, but would keep filters on `seq` from the index, or let the planner read every run's log to answer for one.
 * The bounds on `seq` leave out no report. They make the planner take the index even where one run has most of the log.
 * A tally may be empty, so the postings are joined from the left, and such a batch has a row without a stream.
 */
export const transitions: RawBuilder<unknown> = sql`
-- The planner takes any other function to give 100 rows, and then compiles a query that is quicker than its compiling.
create function loadledger.postings(report jsonb) returns setof jsonb
language plpgsql immutable strict parallel safe rows 1 cost 10 as $$
declare
  postings jsonb := report->'postings';
begin
  for place in 0 .. jsonb_array_length(postings) - 1 loop
    return next postings->place;
  end loop;
end $$;

create view loadledger.transitions as
select r.pipeline, r.number as run, e.seq, loadledger.instant(e.at_ms) as at, s.stream,
  e.data->>'task' as task, (e.data->'partition')::integer as partition, e.data->>'batch' as batch,
  e.data->'previous'->>'state' as from_state, e.data->>'state' as state, coalesce(s.records, 0) as records,
  case when e.data ? 'previous' then
    e.at_ms - (select max(b.at_ms) from loadledger.event b where b.subject = e.subject and b.seq < e.seq)
  end as duration_ms,
  coalesce(s.rejected, 0) as rejected, coalesce(s.filtered, 0) as filtered, coalesce(s.inherited, 0) as inherited,
  e.data->>'host' as host
from loadledger.run r
  join loadledger.event e on e.run_id = r.id and e.seq between 2 and r.version and e.type = 'BatchRecorded'
  left join lateral (
    select p->>'stream' as stream, sum((p->'records')::bigint)::bigint as records,
      sum((p->'rejected')::bigint)::bigint as rejected, sum((p->'filtered')::bigint)::bigint as filtered,
      sum((p->'records')::bigint) filter (where (p->'since')::bigint < 0)::bigint as inherited
    from loadledger.postings(e.data) p group by 1) s on true;

-- The account of a replay from the spool is never marked as settled, so its counts have to say when it is done.
create function loadledger.is_replayed(read bigint, tasks jsonb) returns boolean language sql immutable parallel safe as $$
  select coalesce(min(complete) filter (where reaches = 'complete' and not detached) + sum(rejected + filtered) >= read, true)
  from jsonb_to_recordset(tasks) t (reaches text, detached boolean, complete bigint, rejected bigint, filtered bigint)
$$;

-- An account that is released and complete has no row, or is marked as settled if the first release wrote it.
create view loadledger.batches as
select r.pipeline, r.number as run, s.stream,
  e.data->>'task' as task, (e.data->'partition')::integer as partition, e.data->>'batch' as batch,
  e.data->>'state' as state, coalesce(s.records, 0) as records, loadledger.instant(e.at_ms) as since,
  case when r.status = 'running' and s.is_unsettled then 'open' when s.is_unreleased then 'void' else 'released' end as status,
  coalesce(s.unreleased, 0) as unreleased,
  coalesce(s.rejected, 0) as rejected, coalesce(s.filtered, 0) as filtered, coalesce(s.inherited, 0) as inherited,
  e.data->>'host' as host, e.seq
from loadledger.run r
  join loadledger.event e on e.run_id = r.id and e.seq between 2 and r.version and e.type = 'BatchRecorded'
  left join lateral (
    select p->>'stream' as stream, sum((p->'records')::bigint)::bigint as records,
      sum((p->'rejected')::bigint)::bigint as rejected, sum((p->'filtered')::bigint)::bigint as filtered,
      sum((p->'records')::bigint) filter (where (p->'since')::bigint < 0)::bigint as inherited,
      sum((p->'records')::bigint) filter (where not a.released)::bigint as unreleased,
      bool_or(not a.released) as is_unreleased, bool_or(not a.settled) as is_unsettled
    from loadledger.postings(e.data) p left join lateral (
      select released, settled or since < 0 and loadledger.is_replayed(read, tasks) as settled from loadledger.account
      where run_id = e.run_id and stream = p->>'stream' and since = (p->'since')::bigint offset 0) a on true
    group by 1) s on true
where e.data->>'state' = 'complete'
  or not exists (select from loadledger.event later where later.subject = e.subject and later.seq > e.seq);

create or replace view loadledger.runs as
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
  r.error, r.version as events, loadledger.instant(r.updated_at_ms) as updated_at,
  coalesce((select data->'labels' from loadledger.event where run_id = r.id and seq = 1), '{}') as labels
from loadledger.run r;
`
