import { type RawBuilder, sql } from "kysely"

/**
 * The write path. It holds no rules: the domain decides and projects, and these functions only store. They are
 * functions so that a commit is one round trip with cached plans, also behind a pooler.
 */
export const append: RawBuilder<unknown> = sql`
create function loadledger.put_rows(the_run uuid, changed jsonb) returns void language plpgsql as $$
declare
  blank jsonb := jsonb_build_object('run_id', the_run);
begin
  update loadledger.run
  set (version, status, cursors, checkpoints, marked, released, cursor, flushed, timed_out, hosts, restarted, detached,
      started_at_ms, updated_at_ms, error) =
    (n.version, n.status, n.cursors, n.checkpoints, n.marked, n.released, n.cursor, n.flushed, n.timed_out, n.hosts,
     n.restarted, n.detached, n.started_at_ms, n.updated_at_ms, n.error)
  from jsonb_populate_record(null::loadledger.run, changed->'run') n
  where run.id = the_run;

  if changed ? 'streams' then
    insert into loadledger.stream
    select * from jsonb_populate_recordset(jsonb_populate_record(null::loadledger.stream, blank), changed->'streams')
    on conflict (run_id, stream) do update set (read, ended, ended_at_ms, marked, released, cursor, outputs) =
      (excluded.read, excluded.ended, excluded.ended_at_ms, excluded.marked, excluded.released, excluded.cursor, excluded.outputs);
  end if;

  if changed ? 'partitions' then
    insert into loadledger.partition
    select * from jsonb_populate_recordset(jsonb_populate_record(null::loadledger.partition, blank), changed->'partitions')
    on conflict (run_id, stream, task, partition) do update
    set (processed, staged, persisted, complete, rejected, filtered, inputs, reports, up_to, ended, states, reported_at_ms) =
      (excluded.processed, excluded.staged, excluded.persisted, excluded.complete, excluded.rejected,
       excluded.filtered, excluded.inputs, excluded.reports, excluded.up_to,
       excluded.ended, excluded.states, excluded.reported_at_ms);
  end if;

  if changed ? 'accounts' then
    insert into loadledger.account
    select * from jsonb_populate_recordset(jsonb_populate_record(null::loadledger.account, blank), changed->'accounts')
    on conflict (run_id, stream, since) do update set (read, released, settled, tasks) =
      (excluded.read, excluded.released, excluded.settled, excluded.tasks);
  end if;

  if changed ? 'checkpoints' then
    insert into loadledger.checkpoint
    select * from jsonb_populate_recordset(jsonb_populate_record(null::loadledger.checkpoint, blank), changed->'checkpoints')
    on conflict (run_id, checkpoint) do update
    set (streams, records, cursor, parts, awaited, marked_at_ms, flushed_at_ms, timed_out_at_ms, released_at_ms,
        alignment, parked, slowest, receipts) =
      (excluded.streams, excluded.records, excluded.cursor, excluded.parts, excluded.awaited, excluded.marked_at_ms,
       excluded.flushed_at_ms, excluded.timed_out_at_ms, excluded.released_at_ms, excluded.alignment, excluded.parked,
       excluded.slowest, excluded.receipts);
  end if;
end $$;

-- When a run closes, the payloads of its unreleased checkpoints are void, and the manifest keeps one value a key.
create function loadledger.close_payloads(closed loadledger.run) returns void language sql as $$
  delete from loadledger.reject r using loadledger.account a
  where r.run_id = closed.id and (a.run_id, a.stream, a.since) = (r.run_id, r.stream, r.since) and not a.released;

  delete from loadledger.spool s
  where s.pipeline = closed.pipeline and s.run = closed.number and s.checkpoint in (
    select checkpoint from loadledger.checkpoint where run_id = closed.id and released_at_ms is null);

  delete from loadledger.manifest m
  where m.pipeline = closed.pipeline and m.run = closed.number and m.checkpoint in (
    select checkpoint from loadledger.checkpoint where run_id = closed.id and released_at_ms is null);

  delete from loadledger.manifest m
  where m.pipeline = closed.pipeline and m.id = any (array(
    select id from (
      select id, row_number() over (partition by key order by id desc) as age
      from loadledger.manifest where pipeline = closed.pipeline) aged
    where age > 1));
$$;

create function loadledger.last_finished(the_pipeline text, before integer) returns integer language sql stable as $$
  select greatest(pruned_finished, (
    select max(number) from loadledger.run where pipeline = the_pipeline and number < before and status = 'finished'))
  from loadledger.pipeline where name = the_pipeline
$$;

-- A restart forgets the manifest, and the rejects of the attempts that it abandons.
create function loadledger.forget_payloads(restarted loadledger.run) returns void language sql as $$
  delete from loadledger.manifest where pipeline = restarted.pipeline;

  delete from loadledger.reject where run_id in (
    select id from loadledger.run
    where pipeline = restarted.pipeline and number > loadledger.last_finished(restarted.pipeline, restarted.number));
$$;

-- Returns null for an unknown run. The SET clause undoes the lock timeout on return, for callers' transactions.
create function loadledger.append(the_run uuid, expected bigint, unseen jsonb, written jsonb, lock_timeout_ms integer)
returns boolean language plpgsql set lock_timeout = 0 set enable_seqscan = off as $$
declare
  head loadledger.run;
  done record;
begin
  perform set_config('lock_timeout', lock_timeout_ms::text, true);
  select * into head from loadledger.run where id = the_run for no key update;
  if not found then return null; end if;
  if head.version <> expected or exists (
    select from jsonb_array_elements_text(unseen) wanted, lateral (
      select from loadledger.event e where e.subject = (the_run || wanted) collate "C" limit 1) seen)
  then return false; end if;
  if written is null then return true; end if;

  insert into loadledger.event
  select the_run, e.seq, e.at_ms, e.type, the_run || e.subject, e.data
  from jsonb_to_recordset(written->'events') e (seq bigint, at_ms bigint, type text, subject text, data jsonb);
  perform loadledger.put_rows(the_run, written);

  if (written->'run'->'restarted')::boolean and not head.restarted then perform loadledger.forget_payloads(head); end if;
  if written ? 'rejects' then
    insert into loadledger.reject (run_id, stream, since, task, source, position, raw, reason)
    select the_run, r.* from jsonb_to_recordset(written->'rejects')
      r (stream text, since bigint, task text, source text, position bigint, raw text, reason text);
  end if;
  if written ? 'manifest' then
    insert into loadledger.manifest (pipeline, run, checkpoint, key, value)
    select head.pipeline, head.number, m.* from jsonb_to_recordset(written->'manifest') m (checkpoint bigint, key text, value text);
  end if;
  if written ? 'spooled' then
    insert into loadledger.spool (pipeline, run, checkpoint, stream, task, since, id, records, bytes, payload)
    select head.pipeline, head.number, s.* from jsonb_to_recordset(written->'spooled')
      s (checkpoint bigint, stream text, task text, since bigint, id text, records bigint, bytes bigint, payload text);
  end if;
  if written ? 'unspooled' then
    for done in select * from jsonb_to_recordset(written->'unspooled') u (stream text, task text, since bigint, ids text[]) loop
      if done.ids is null then
        delete from loadledger.spool s
        where (s.pipeline, s.since, s.stream, s.task) = (head.pipeline, done.since, done.stream, done.task);
      else
        delete from loadledger.spool s using unnest(done.ids) settled
        where (s.pipeline, s.since, s.id, s.stream, s.task) = (head.pipeline, done.since, settled, done.stream, done.task);
      end if;
    end loop;
  end if;
  if written ? 'buckets' then
    insert into loadledger.bucket_count
    select the_run, b.* from jsonb_to_recordset(written->'buckets')
      b (stream text, since bigint, task text, partition integer, host text, counts jsonb);
  end if;
  if written->'run'->>'status' <> 'running' then perform loadledger.close_payloads(head); end if;
  return true;
end $$;

-- Several runs' appends in one commit. It waits for no run's lock: the answer for one that is held is null.
create function loadledger.append_all(commits jsonb, lock_timeout_ms integer) returns setof boolean language plpgsql as $$
declare
  one record;
begin
  for one in select * from jsonb_to_recordset(commits) c (run uuid, version bigint, unseen jsonb, written jsonb) loop
    perform from loadledger.run where id = one.run for no key update skip locked;
    return next case when found then loadledger.append(one.run, one.version, one.unseen, one.written, lock_timeout_ms) end;
  end loop;
end $$;

-- Advisory locks name the backends of a run: 'attend' those of a live process, 'work' its open transactions.
create function loadledger.lock_key(purpose text, the_run uuid) returns bigint language sql immutable as $$
  select hashtextextended('loadledger ' || purpose || ' ' || the_run, 0)
$$;

create function loadledger.backends(purpose text, the_run uuid) returns setof integer language sql as $$
  select pid from pg_locks
  where locktype = 'advisory' and objsubid = 1 and granted
    and database = (select oid from pg_database where datname = current_database())
    and (classid::bigint << 32 | objid::bigint) = loadledger.lock_key(purpose, the_run)
$$;

create function loadledger.evict(the_run uuid) returns void language plpgsql as $$
declare
  backend integer;
begin
  for backend in select pid from loadledger.backends('work', the_run) pid where pid <> pg_backend_pid() loop
    begin
      perform pg_terminate_backend(backend);
    exception when insufficient_privilege then
      null; -- Another role's backend. The takeover waits for its locks instead, for a bounded time.
    end;
  end loop;
end $$;
`
