import { type RawBuilder, sql } from "kysely"

/**
 * Events get a version and a stamp, and one function appends for any number of runs, with one statement for each table.
 * It holds no rules: the domain decides and projects, and these functions only store.
 */
export const stampedAppend: RawBuilder<unknown> = sql`
alter table loadledger.event add column stamp bigint not null default 0, add column version smallint not null default 1;
alter table loadledger.pipeline_event add column version smallint not null default 1;
-- "transactions" is no projection. It numbers the transactions that destinations commit for the run.
alter table loadledger.run add column stamp bigint not null default 0, add column transactions bigint not null default 0;
alter table loadledger.stream add column step jsonb;

-- No plan depends on these, and sorting a sample of them is most of the work of analysing a busy log.
alter table loadledger.event alter data set statistics 0;
alter table loadledger.account alter tasks set statistics 0;
alter table loadledger.checkpoint alter receipts set statistics 0;

drop function loadledger.append_all, loadledger.put_rows;

-- A process of the first release that is still running would append without stamps, so it is told why it has to stop.
create or replace function loadledger.append(the_run uuid, expected bigint, unseen jsonb, written jsonb, lock_timeout_ms integer)
returns boolean language plpgsql as $$
begin
  raise exception 'a newer loadledger has upgraded this ledger. Upgrade this process too, and run it again';
end $$;

-- The ledger's own functions say so before they delete. The next step has the triggers that ask.
create function loadledger.allow_deletes() returns boolean language plpgsql as $$
begin
  return set_config('loadledger.deletes', 'allowed', true) is not null;
end $$;

-- What goes with one run's events into the side tables, and what leaves them when the run restarts or closes.
create function loadledger.put_payloads(the_run uuid, payloads jsonb) returns void language plpgsql as $$
declare
  head loadledger.run;
  done record;
begin
  select * into head from loadledger.run where id = the_run and loadledger.allow_deletes();
  if payloads ? 'restarts' then perform loadledger.forget_payloads(head); end if;
  if payloads ? 'rejects' then
    insert into loadledger.reject (run_id, stream, since, task, source, position, raw, reason, header)
    select head.id, r.* from jsonb_to_recordset(payloads->'rejects')
      r (stream text, since bigint, task text, source text, position bigint, raw text, reason text, header text);
  end if;
  if payloads ? 'manifest' then
    insert into loadledger.manifest (pipeline, run, checkpoint, key, value)
    select head.pipeline, head.number, m.* from jsonb_to_recordset(payloads->'manifest') m (checkpoint bigint, key text, value text);
  end if;
  if payloads ? 'spooled' then
    insert into loadledger.spool (pipeline, run, checkpoint, stream, task, since, id, records, bytes, payload)
    select head.pipeline, head.number, s.* from jsonb_to_recordset(payloads->'spooled')
      s (checkpoint bigint, stream text, task text, since bigint, id text, records bigint, bytes bigint, payload text);
  end if;
  if payloads ? 'unspooled' then
    for done in select * from jsonb_to_recordset(payloads->'unspooled') u (stream text, task text, since bigint, ids text[]) loop
      if done.ids is null then
        delete from loadledger.spool s
        where (s.pipeline, s.since, s.stream, s.task) = (head.pipeline, done.since, done.stream, done.task);
      else
        delete from loadledger.spool s using unnest(done.ids) settled
        where (s.pipeline, s.since, s.id, s.stream, s.task) = (head.pipeline, done.since, settled, done.stream, done.task);
      end if;
    end loop;
  end if;
  if payloads ? 'buckets' then
    insert into loadledger.bucket_count
    select head.id, b.* from jsonb_to_recordset(payloads->'buckets')
      b (stream text, since bigint, task text, partition integer, host text, counts jsonb);
  end if;
  if head.status <> 'running' then perform loadledger.close_payloads(head); end if;
end $$;

-- Where an append expects its run's log to end, and the run's row after it. A null cursor stays as it is.
create type loadledger.head as (
  id uuid, from_version bigint, from_stamp bigint,
  version bigint, stamp bigint, status text, cursors text, checkpoints bigint, marked bigint, released bigint, cursor text,
  flushed bigint, timed_out bigint, hosts jsonb, restarted boolean, detached text[], started_at_ms bigint,
  updated_at_ms bigint, error text
);

-- Writes for each run whose log ends where its head expects and has none of the unseen subjects, and returns their ids.
-- With several it passes over any that is locked. One alone waits for its lock, and holds it whatever the answer.
-- Rows come in their tables' own types, since taking JSON apart was nearly half the work. An empty list is null.
-- The SET clauses last until it returns, so a caller's transaction keeps its own settings. They hold it to one plan,
-- by index, whatever the statistics say.
create function loadledger.append(
  lock_timeout_ms integer, ids uuid[], heads loadledger.head[], unseen text[], events loadledger.event[],
  streams loadledger.stream[], partitions loadledger.partition[], accounts loadledger.account[],
  settled loadledger.account[], checkpoints loadledger.checkpoint[], payloads jsonb
) returns text language plpgsql
set lock_timeout = 0 set plan_cache_mode = force_generic_plan set jit = off
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off as $$
#variable_conflict use_column
declare
  setting text := set_config('lock_timeout', lock_timeout_ms::text, true);
  may_wait boolean := cardinality(ids) = 1;
  written uuid[];
begin
  -- Rule 17. This setting outlasts the call, and any stronger one stays as it is.
  if current_setting('synchronous_commit') = 'off' then setting := set_config('synchronous_commit', 'local', true); end if;

  if not may_wait then
    ids := array(select id from loadledger.run where id = any (ids) for no key update skip locked);
  end if;
  loop
    with moved as (
      update loadledger.run r
      set (version, stamp, status, cursors, checkpoints, marked, released, cursor, flushed, timed_out, hosts, restarted,
          detached, started_at_ms, updated_at_ms, error) =
        (h.version, h.stamp, h.status, h.cursors, h.checkpoints, h.marked, h.released, coalesce(h.cursor, r.cursor),
         h.flushed, h.timed_out, h.hosts, h.restarted, h.detached, h.started_at_ms, h.updated_at_ms, h.error)
      from unnest(heads) h
      where r.id = any (ids) and r.id = h.id and r.version = h.from_version and r.stamp = h.from_stamp
        and r.id <> all (array(select run_id from loadledger.event where subject = any (unseen)))
      returning r.id)
    select array_agg(id) into written from moved;
    exit when written is not null;
    if not may_wait then return ''; end if;
    -- What it expects may be about to commit.
    may_wait := false;
    perform from loadledger.run where id = ids[1] for no key update;
  end loop;

  if events is not null then
    insert into loadledger.event select * from unnest(events) where run_id = any (written);
  end if;

  if streams is not null then
    insert into loadledger.stream select * from unnest(append.streams) where run_id = any (written)
    on conflict (run_id, stream) do update set (read, ended, ended_at_ms, marked, released, cursor, outputs, step) =
      (excluded.read, excluded.ended, excluded.ended_at_ms, excluded.marked, excluded.released, excluded.cursor,
       excluded.outputs, excluded.step);
  end if;

  if partitions is not null then
    insert into loadledger.partition select * from unnest(partitions) where run_id = any (written)
    on conflict (run_id, stream, task, partition) do update
    set (processed, staged, persisted, complete, rejected, filtered, inputs, reports, up_to, ended, states, reported_at_ms) =
      (excluded.processed, excluded.staged, excluded.persisted, excluded.complete, excluded.rejected,
       excluded.filtered, excluded.inputs, excluded.reports, excluded.up_to,
       excluded.ended, excluded.states, excluded.reported_at_ms);
  end if;

  if accounts is not null then
    insert into loadledger.account select * from unnest(accounts) where run_id = any (written)
    on conflict (run_id, stream, since) do update set (read, released, tasks) =
      (excluded.read, excluded.released, excluded.tasks);
  end if;

  if settled is not null and loadledger.allow_deletes() then
    delete from loadledger.account where ctid = any (array(
      select (select ctid from loadledger.account a where (a.run_id, a.stream, a.since) = (s.run_id, s.stream, s.since))
      from unnest(append.settled) s where s.run_id = any (written)));
  end if;

  if checkpoints is not null then
    insert into loadledger.checkpoint select * from unnest(append.checkpoints) where run_id = any (written)
    on conflict (run_id, checkpoint) do update
    set (streams, records, cursor, parts, awaited, marked_at_ms, flushed_at_ms, timed_out_at_ms, released_at_ms,
        alignment, parked, slowest, receipts) =
      (excluded.streams, excluded.records, excluded.cursor, excluded.parts, excluded.awaited, excluded.marked_at_ms,
       excluded.flushed_at_ms, excluded.timed_out_at_ms, excluded.released_at_ms, excluded.alignment, excluded.parked,
       excluded.slowest, excluded.receipts);
  end if;

  if payloads is not null then
    perform loadledger.put_payloads(key::uuid, value) from jsonb_each(payloads) where key::uuid = any (written);
  end if;
  return array_to_string(written, ' ');
end $$;

create or replace view loadledger.events as
select r.pipeline, r.number as run, e.seq, loadledger.instant(e.at_ms) as at, e.type, e.data, e.data->>'host' as host,
  e.version::integer
from loadledger.run r join loadledger.event e on e.run_id = r.id;

create or replace view loadledger.history as
select pipeline, run, seq, loadledger.instant(at_ms) as at, type, data, version::integer from loadledger.pipeline_event;

-- A settled account has no row any more, so records are released unless an account says otherwise.
create or replace view loadledger.buckets as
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
      from loadledger.bucket_count c left join loadledger.account a using (run_id, stream, since) cross join jsonb_array_elements(c.counts) x
      where c.run_id = r.id and a.released is not false
      union all
      select true, m.stream, m.task, m.host, x.*
      from loadledger.bucket_sample m cross join jsonb_to_recordset(m.buckets) x (bucket integer, partition integer, records bigint, bytes bigint)
      where m.run_id = r.id) figures
    group by stream, task, bucket, host) b
  left join loadledger.stream s on (s.run_id, s.stream) = (r.id, b.stream)
  left join loadledger.bucket_sample m on (m.run_id, m.stream, m.task) = (r.id, b.stream, b.task) and m.host is not distinct from b.host;
`
