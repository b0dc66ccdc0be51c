import { type RawBuilder, sql } from "kysely"

/**
 * Events get a version and a stamp, and one function appends for any number of runs, with one statement for each table.
 * It holds no rules: the domain decides and projects, and these functions only store. They take rows as the domain
 * names their fields, which spares the client a copy of each.
 */
export const stampedAppend: RawBuilder<unknown> = sql`
alter table loadledger.event add column stamp bigint not null default 0, add column version smallint not null default 1;
alter table loadledger.pipeline_event add column version smallint not null default 1;
-- "transactions" is no projection. It numbers the transactions that destinations commit for the run.
alter table loadledger.run add column stamp bigint not null default 0, add column transactions bigint not null default 0;
alter table loadledger.stream add column step jsonb;

drop function loadledger.append_all, loadledger.append, loadledger.put_rows;

-- The ledger's own functions say so before they delete. The next step has the triggers that ask.
create function loadledger.allow_deletes() returns boolean language plpgsql as $$
begin
  return set_config('loadledger.deletes', 'allowed', true) is not null;
end $$;

-- Each element has a run's id, the columns of its row that have changed, and lists of its other rows.
create function loadledger.put_rows(changes jsonb[]) returns void language plpgsql as $$
declare
  change jsonb;
  gone record;
  streams boolean := false;
  partitions boolean := false;
  accounts boolean := false;
  checkpoints boolean := false;
begin
  foreach change in array changes loop
    streams := streams or change ? 'streams';
    partitions := partitions or change ? 'partitions';
    accounts := accounts or change ? 'accounts';
    checkpoints := checkpoints or change ? 'checkpoints';
    continue when not change ? 'settled' or not loadledger.allow_deletes();
    for gone in select * from jsonb_to_recordset(change->'settled') s (stream text, since bigint) loop
      delete from loadledger.account where (run_id, stream, since) = ((change->>'id')::uuid, gone.stream, gone.since);
    end loop;
  end loop;

  update loadledger.run r
  set (version, stamp, status, cursors, checkpoints, marked, released, cursor, flushed, timed_out, hosts, restarted, detached,
      started_at_ms, updated_at_ms, error) = (
    select n.version, n.stamp, n.status, n.cursors, n.checkpoints, n.marked, n.released, n.cursor, n.flushed, n.timed_out,
      n.hosts, n.restarted, n.detached, n.started_at_ms, n.updated_at_ms, n.error
    from jsonb_populate_record(r, c->'run') n)
  from unnest(changes) c where r.id = (c->>'id')::uuid;

  if streams then
    insert into loadledger.stream
    select (c->>'id')::uuid, s.* from unnest(changes) c, jsonb_to_recordset(c->'streams') s (
      stream text, position integer, read bigint, ended boolean, "endedAtMs" bigint, marked bigint, released bigint,
      cursor text, outputs jsonb, step jsonb)
    on conflict (run_id, stream) do update set (read, ended, ended_at_ms, marked, released, cursor, outputs, step) =
      (excluded.read, excluded.ended, excluded.ended_at_ms, excluded.marked, excluded.released, excluded.cursor,
       excluded.outputs, excluded.step);
  end if;

  if partitions then
    insert into loadledger.partition
    select (c->>'id')::uuid, p.* from unnest(changes) c, jsonb_to_recordset(c->'partitions') p (
      stream text, task text, partition integer, output boolean, processed bigint, staged bigint, persisted bigint,
      complete bigint, rejected bigint, filtered bigint, inputs bigint, reports bigint, "upTo" bigint, ended boolean,
      states text[], "reportedAtMs" bigint)
    on conflict (run_id, stream, task, partition) do update
    set (processed, staged, persisted, complete, rejected, filtered, inputs, reports, up_to, ended, states, reported_at_ms) =
      (excluded.processed, excluded.staged, excluded.persisted, excluded.complete, excluded.rejected,
       excluded.filtered, excluded.inputs, excluded.reports, excluded.up_to,
       excluded.ended, excluded.states, excluded.reported_at_ms);
  end if;

  if accounts then
    insert into loadledger.account
    select (c->>'id')::uuid, a.* from unnest(changes) c, jsonb_to_recordset(c->'accounts') a (
      stream text, since bigint, read bigint, "openedAtMs" bigint, released boolean, settled boolean, tasks jsonb)
    on conflict (run_id, stream, since) do update set (read, released, tasks) =
      (excluded.read, excluded.released, excluded.tasks);
  end if;

  if checkpoints then
    insert into loadledger.checkpoint
    select (c->>'id')::uuid, k.* from unnest(changes) c, jsonb_to_recordset(c->'checkpoints') k (
      checkpoint bigint, stream text, since bigint, streams text[], records bigint, cursor text, parts jsonb, awaited text[],
      "markedAtMs" bigint, "flushedAtMs" bigint, "timedOutAtMs" bigint, "releasedAtMs" bigint, alignment text,
      parked bigint, slowest text, receipts jsonb)
    on conflict (run_id, checkpoint) do update
    set (streams, records, cursor, parts, awaited, marked_at_ms, flushed_at_ms, timed_out_at_ms, released_at_ms,
        alignment, parked, slowest, receipts) =
      (excluded.streams, excluded.records, excluded.cursor, excluded.parts, excluded.awaited, excluded.marked_at_ms,
       excluded.flushed_at_ms, excluded.timed_out_at_ms, excluded.released_at_ms, excluded.alignment, excluded.parked,
       excluded.slowest, excluded.receipts);
  end if;
end $$;

-- What goes with one run's events into the side tables, and what leaves them when the run restarts or closes.
create function loadledger.put_payloads(change jsonb) returns void language plpgsql as $$
declare
  payloads jsonb := change->'payloads';
  head loadledger.run;
  done record;
begin
  select * into head from loadledger.run where id = (change->>'id')::uuid and loadledger.allow_deletes();
  if change->'run' ? 'restarted' and head.restarted then perform loadledger.forget_payloads(head); end if;
  if payloads ? 'rejects' then
    insert into loadledger.reject (run_id, stream, since, task, source, position, raw, reason)
    select head.id, r.* from jsonb_to_recordset(payloads->'rejects')
      r (stream text, since bigint, task text, source text, position bigint, raw text, reason text);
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

-- Writes the appends whose logs are as they expect, and returns their places in the list. With several it passes
-- over any run that is locked. One alone waits for its lock, and holds it whatever the answer.
-- The SET clauses last until it returns, so a caller's transaction keeps its own settings.
create function loadledger.append(appends jsonb, lock_timeout_ms integer) returns text language plpgsql
set lock_timeout = 0 set plan_cache_mode = force_generic_plan set jit = off set enable_seqscan = off as $$
declare
  setting text := set_config('lock_timeout', lock_timeout_ms::text, true);
  may_wait boolean := jsonb_array_length(appends) = 1;
  passed jsonb[];
  change jsonb;
  changes jsonb[];
  places text := '';
begin
  -- Rule 17. This setting outlasts the call, and any stronger one stays as it is.
  if current_setting('synchronous_commit') = 'off' then setting := set_config('synchronous_commit', 'local', true); end if;

  loop
    select array_agg(a) into passed from jsonb_array_elements(appends) a, lateral (
      select from loadledger.run r
      where r.id = (a->>'id')::uuid and r.version = (a->'version')::bigint and r.stamp = (a->'stamp')::bigint
      for no key update skip locked) head
    where not exists (
      select from jsonb_array_elements_text(a->'unseen') wanted, lateral (
        select from loadledger.event e where e.subject = (a->>'id' || wanted) collate "C" limit 1) seen);
    exit when passed is not null;
    if not may_wait then return places; end if;
    may_wait := false;
    perform from loadledger.run where id = (appends->0->>'id')::uuid for no key update;
  end loop;

  foreach change in array passed loop
    places := places || (change->>'place') || ' ';
    if change ? 'events' then changes := changes || change; end if;
  end loop;
  if changes is null then return places; end if;

  insert into loadledger.event
  select (c->>'id')::uuid, e.seq, e."atMs", e.type, c->>'id' || e.subject, e.data, e.stamp, e.version
  from unnest(changes) c, jsonb_to_recordset(c->'events') e (
    seq bigint, "atMs" bigint, type text, subject text, data jsonb, stamp bigint, version smallint);
  perform loadledger.put_rows(changes);
  foreach change in array changes loop
    if change ? 'payloads' or change->'run' ?| '{status, restarted}' then perform loadledger.put_payloads(change); end if;
  end loop;
  return places;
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
