SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA loadledger;
CREATE TYPE loadledger.head AS (
	id uuid,
	from_version bigint,
	from_stamp bigint,
	version bigint,
	stamp bigint,
	status text,
	cursors text,
	checkpoints bigint,
	marked bigint,
	released bigint,
	cursor text,
	flushed bigint,
	timed_out bigint,
	hosts jsonb,
	restarted boolean,
	detached text[],
	started_at_ms bigint,
	updated_at_ms bigint,
	error text
);
CREATE FUNCTION loadledger.allow_deletes() RETURNS boolean
    LANGUAGE plpgsql
    AS $$
begin
  return set_config('loadledger.deletes', 'allowed', true) is not null;
end $$;
CREATE FUNCTION loadledger.append(the_run uuid, expected bigint, unseen jsonb, written jsonb, lock_timeout_ms integer) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
begin
  raise exception 'a newer loadledger has upgraded this ledger. Upgrade this process too, and run it again';
end $$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE loadledger.account (
    run_id uuid NOT NULL,
    stream text NOT NULL,
    since bigint NOT NULL,
    read bigint NOT NULL,
    opened_at_ms bigint NOT NULL,
    released boolean NOT NULL,
    settled boolean NOT NULL,
    tasks jsonb NOT NULL
)
WITH (fillfactor='80');
ALTER TABLE ONLY loadledger.account ALTER COLUMN tasks SET STATISTICS 0;
CREATE TABLE loadledger.checkpoint (
    run_id uuid NOT NULL,
    checkpoint bigint NOT NULL,
    stream text,
    since bigint NOT NULL,
    streams text[] NOT NULL,
    records bigint NOT NULL,
    cursor text,
    parts jsonb NOT NULL,
    awaited text[] NOT NULL,
    marked_at_ms bigint NOT NULL,
    flushed_at_ms bigint,
    timed_out_at_ms bigint,
    released_at_ms bigint,
    alignment text,
    parked bigint NOT NULL,
    slowest text,
    receipts jsonb NOT NULL
);
ALTER TABLE ONLY loadledger.checkpoint ALTER COLUMN receipts SET STATISTICS 0;
CREATE TABLE loadledger.event (
    run_id uuid NOT NULL,
    seq bigint NOT NULL,
    at_ms bigint NOT NULL,
    type text NOT NULL,
    subject text COLLATE pg_catalog."C",
    data jsonb NOT NULL,
    stamp bigint DEFAULT 0 NOT NULL,
    version smallint DEFAULT 1 NOT NULL
);
ALTER TABLE ONLY loadledger.event ALTER COLUMN data SET STATISTICS 0;
CREATE TABLE loadledger.partition (
    run_id uuid NOT NULL,
    stream text NOT NULL,
    task text NOT NULL,
    partition integer NOT NULL,
    output boolean NOT NULL,
    processed bigint NOT NULL,
    staged bigint NOT NULL,
    persisted bigint NOT NULL,
    complete bigint NOT NULL,
    rejected bigint NOT NULL,
    filtered bigint NOT NULL,
    inputs bigint NOT NULL,
    reports bigint NOT NULL,
    up_to bigint NOT NULL,
    ended boolean NOT NULL,
    states text[] NOT NULL,
    reported_at_ms bigint
)
WITH (fillfactor='50');
CREATE TABLE loadledger.stream (
    run_id uuid NOT NULL,
    stream text NOT NULL,
    "position" integer NOT NULL,
    read bigint NOT NULL,
    ended boolean NOT NULL,
    ended_at_ms bigint,
    marked bigint NOT NULL,
    released bigint NOT NULL,
    cursor text,
    outputs jsonb NOT NULL,
    step jsonb
)
WITH (fillfactor='50');
CREATE FUNCTION loadledger.append(lock_timeout_ms integer, ids uuid[], heads loadledger.head[], unseen text[], events loadledger.event[], streams loadledger.stream[], partitions loadledger.partition[], accounts loadledger.account[], settled loadledger.account[], checkpoints loadledger.checkpoint[], payloads jsonb) RETURNS text
    LANGUAGE plpgsql
    SET lock_timeout TO '0'
    SET plan_cache_mode TO 'force_generic_plan'
    SET jit TO 'off'
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    AS $$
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
CREATE FUNCTION loadledger.backends(purpose text, the_run uuid) RETURNS SETOF integer
    LANGUAGE sql
    AS $$
  select pid from pg_locks
  where locktype = 'advisory' and objsubid = 1 and granted
    and database = (select oid from pg_database where datname = current_database())
    and (classid::bigint << 32 | objid::bigint) = loadledger.lock_key(purpose, the_run)
$$;
CREATE TABLE loadledger.run (
    id uuid NOT NULL,
    pipeline text NOT NULL,
    number integer NOT NULL,
    version bigint DEFAULT 0 NOT NULL,
    status text DEFAULT 'running'::text NOT NULL,
    cursors text,
    checkpoints bigint DEFAULT 0 NOT NULL,
    marked bigint DEFAULT 0 NOT NULL,
    released bigint DEFAULT 0 NOT NULL,
    cursor text,
    flushed bigint DEFAULT 0 NOT NULL,
    timed_out bigint DEFAULT 0 NOT NULL,
    hosts jsonb DEFAULT '[]'::jsonb NOT NULL,
    restarted boolean DEFAULT false NOT NULL,
    detached text[] DEFAULT '{}'::text[] NOT NULL,
    started_at_ms bigint DEFAULT 0 NOT NULL,
    updated_at_ms bigint DEFAULT 0 NOT NULL,
    error text,
    stamp bigint DEFAULT 0 NOT NULL,
    transactions bigint DEFAULT 0 NOT NULL
)
WITH (fillfactor='50');
CREATE FUNCTION loadledger.close_payloads(closed loadledger.run) RETURNS void
    LANGUAGE sql
    AS $$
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
CREATE FUNCTION loadledger.evict(the_run uuid) RETURNS void
    LANGUAGE plpgsql
    AS $$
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
CREATE FUNCTION loadledger.find_table(text, text, text) RETURNS oid
    LANGUAGE sql IMMUTABLE
    SET search_path TO 'pg_catalog'
    AS $_$
  with named as (
    select c.oid from pg_class c join pg_namespace n on n.oid = c.relnamespace
    where n.nspname = $1::name and c.relname = $2::name),
  candidate as (
    select oid, true as has_name from named
    union all
    select objoid, false from pg_description where classoid = 'pg_class'::regclass and objsubid = 0 and strpos(description, $3) > 0
      and not exists (select from named where loadledger.mark_of(oid) = $3))
  select oid from candidate join pg_class using (oid), loadledger.mark_of(oid) as mark
  where relkind in ('r', 'p', 'f') and case
    when mark is not null then mark = $3
    else $3 is null or obj_description(oid, 'pg_class') is not null
      or obj_description(to_regclass('loadledger.known_table'), 'pg_class') is null end
  order by mark is null, has_name desc, oid limit 1
$_$;
CREATE FUNCTION loadledger.forget_payloads(restarted loadledger.run) RETURNS void
    LANGUAGE sql
    AS $$
  delete from loadledger.manifest where pipeline = restarted.pipeline;
  delete from loadledger.reject where run_id in (
    select id from loadledger.run
    where pipeline = restarted.pipeline and number > loadledger.last_finished(restarted.pipeline, restarted.number));
$$;
CREATE FUNCTION loadledger.has_objects(the_run uuid) RETURNS boolean
    LANGUAGE sql STABLE
    AS $$
  select exists (select from loadledger.object where run_id = the_run)
$$;
CREATE FUNCTION loadledger.instant(ms bigint) RETURNS timestamp with time zone
    LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE
    AS $$
  select to_timestamp(ms / 1000.0)
$$;
CREATE FUNCTION loadledger.is_alive(the_pipeline text) RETURNS boolean
    LANGUAGE sql
    AS $$
  select exists (
    select from loadledger.run
    where pipeline = the_pipeline and status = 'running' and exists (select from loadledger.backends('attend', id)))
$$;
CREATE FUNCTION loadledger.is_replayed(read bigint, tasks jsonb) RETURNS boolean
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    AS $$
  select coalesce(min(complete) filter (where reaches = 'complete' and not detached) + sum(rejected + filtered) >= read, true)
  from jsonb_to_recordset(tasks) t (reaches text, detached boolean, complete bigint, rejected bigint, filtered bigint)
$$;
CREATE FUNCTION loadledger.last_finished(the_pipeline text, before integer) RETURNS integer
    LANGUAGE sql STABLE
    AS $$
  select greatest(pruned_finished, (
    select max(number) from loadledger.run where pipeline = the_pipeline and number < before and status = 'finished'))
  from loadledger.pipeline where name = the_pipeline
$$;
CREATE FUNCTION loadledger.lock_key(purpose text, the_run uuid) RETURNS bigint
    LANGUAGE sql IMMUTABLE
    AS $$
  select hashtextextended('loadledger ' || purpose || ' ' || the_run, 0)
$$;
CREATE FUNCTION loadledger.mark_of(relation oid) RETURNS text
    LANGUAGE sql STABLE
    AS $$
  select substring(pg_catalog.obj_description(relation, 'pg_class') from 'loadledger:[0-9a-f-]{36}')
$$;
CREATE FUNCTION loadledger.postings(report jsonb) RETURNS SETOF jsonb
    LANGUAGE plpgsql IMMUTABLE STRICT COST 10 ROWS 1 PARALLEL SAFE
    AS $$
declare
  postings jsonb := report->'postings';
begin
  for place in 0 .. jsonb_array_length(postings) - 1 loop
    return next postings->place;
  end loop;
end $$;
CREATE FUNCTION loadledger.put_payloads(the_run uuid, payloads jsonb) RETURNS void
    LANGUAGE plpgsql
    AS $$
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
CREATE FUNCTION loadledger.refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
  raise exception 'loadledger events are append-only: % is refused', tg_op using errcode = 'restrict_violation';
end $$;
CREATE FUNCTION loadledger.refuse_delete() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
  raise exception 'loadledger.% belongs with the append-only log: % is refused', tg_table_name, tg_op
    using errcode = 'restrict_violation',
      hint = 'Remove old runs with "loadledger prune", and make a pipeline start again with --restart.';
end $$;
CREATE FUNCTION loadledger.refuse_unless_pruned() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
declare
  the_run uuid;
begin
  for the_run in select distinct run_id from gone loop
    if exists (select from loadledger.event where run_id = the_run) or (
      -- Asked only whether there is one, the planner would hope to meet it early in a scan of the table.
      select count(*) = 0 from loadledger.pipeline_event
      where type = 'Pruned' and data->'runs' @> jsonb_build_array(jsonb_build_object('id', the_run)))
    then
      raise exception 'loadledger events are append-only: DELETE is refused' using errcode = 'restrict_violation';
    end if;
  end loop;
  return null;
end $$;
CREATE TABLE loadledger.manifest (
    id bigint NOT NULL,
    pipeline text NOT NULL,
    run integer NOT NULL,
    checkpoint bigint NOT NULL,
    key text NOT NULL,
    value text NOT NULL
);
CREATE FUNCTION loadledger.released_manifest() RETURNS SETOF loadledger.manifest
    LANGUAGE sql STABLE
    AS $$
select * from loadledger.manifest m where not exists (
  select from loadledger.run r join loadledger.checkpoint c on c.run_id = r.id
  where (r.pipeline, r.number, c.checkpoint) = (m.pipeline, m.run, m.checkpoint)
    and r.status = 'running' and c.released_at_ms is null)
$$;
CREATE TABLE loadledger.object (
    run_id uuid NOT NULL,
    pipeline text NOT NULL,
    run integer NOT NULL,
    key text NOT NULL COLLATE pg_catalog."C",
    stream text NOT NULL,
    since bigint NOT NULL,
    location text NOT NULL,
    options jsonb NOT NULL,
    upload_id text,
    bytes bigint,
    records bigint,
    checkpoint bigint
);
CREATE FUNCTION loadledger.released_with(o loadledger.object) RETURNS bigint
    LANGUAGE sql STABLE
    AS $$
  select case when o.bytes is null then null when o.since < 0 then 0 else coalesce(o.checkpoint, (
    select c.checkpoint from loadledger.checkpoint c
    where c.run_id = o.run_id and c.checkpoint > o.since and c.since = o.since and o.stream = any (c.streams)
      and c.released_at_ms is not null
    order by c.checkpoint limit 1)) end
$$;
CREATE FUNCTION loadledger.unread() RETURNS TABLE(name text, pipeline text, run_id uuid, events bigint, read bigint)
    LANGUAGE sql STABLE
    AS $$
  select p.name, r.pipeline, r.id, r.version, case when r.number = at.run then at.seq else 0 end
  from loadledger.projection p join loadledger.run r on r.pipeline = coalesce(p.pipeline, r.pipeline)
    left join loadledger.projection_place at on (at.name, at.pipeline) = (p.name, r.pipeline)
  where p.version > 0 and (at.run is null or r.number > at.run or r.number = at.run and not at.is_end)
$$;
CREATE VIEW loadledger.batches AS
 SELECT r.pipeline,
    r.number AS run,
    s.stream,
    (e.data ->> 'task'::text) AS task,
    ((e.data -> 'partition'::text))::integer AS partition,
    (e.data ->> 'batch'::text) AS batch,
    (e.data ->> 'state'::text) AS state,
    COALESCE(s.records, (0)::bigint) AS records,
    loadledger.instant(e.at_ms) AS since,
        CASE
            WHEN ((r.status = 'running'::text) AND s.is_unsettled) THEN 'open'::text
            WHEN s.is_unreleased THEN 'void'::text
            ELSE 'released'::text
        END AS status,
    COALESCE(s.unreleased, (0)::bigint) AS unreleased,
    COALESCE(s.rejected, (0)::bigint) AS rejected,
    COALESCE(s.filtered, (0)::bigint) AS filtered,
    COALESCE(s.inherited, (0)::bigint) AS inherited,
    (e.data ->> 'host'::text) AS host,
    e.seq
   FROM ((loadledger.run r
     JOIN loadledger.event e ON (((e.run_id = r.id) AND ((e.seq >= 2) AND (e.seq <= r.version)) AND (e.type = 'BatchRecorded'::text))))
     LEFT JOIN LATERAL ( SELECT (p.p ->> 'stream'::text) AS stream,
            (sum(((p.p -> 'records'::text))::bigint))::bigint AS records,
            (sum(((p.p -> 'rejected'::text))::bigint))::bigint AS rejected,
            (sum(((p.p -> 'filtered'::text))::bigint))::bigint AS filtered,
            (sum(((p.p -> 'records'::text))::bigint) FILTER (WHERE (((p.p -> 'since'::text))::bigint < 0)))::bigint AS inherited,
            (sum(((p.p -> 'records'::text))::bigint) FILTER (WHERE (NOT a.released)))::bigint AS unreleased,
            bool_or((NOT a.released)) AS is_unreleased,
            bool_or((NOT a.settled)) AS is_unsettled
           FROM (loadledger.postings(e.data) p(p)
             LEFT JOIN LATERAL ( SELECT account.released,
                    (account.settled OR ((account.since < 0) AND loadledger.is_replayed(account.read, account.tasks))) AS settled
                   FROM loadledger.account
                  WHERE ((account.run_id = e.run_id) AND (account.stream = (p.p ->> 'stream'::text)) AND (account.since = ((p.p -> 'since'::text))::bigint))
                 OFFSET 0) a ON (true))
          GROUP BY (p.p ->> 'stream'::text)) s ON (true))
  WHERE (((e.data ->> 'state'::text) = 'complete'::text) OR (NOT (EXISTS ( SELECT
           FROM loadledger.event later
          WHERE ((later.subject = e.subject) AND (later.seq > e.seq))))));
CREATE TABLE loadledger.bucket_count (
    run_id uuid NOT NULL,
    stream text NOT NULL,
    since bigint NOT NULL,
    task text NOT NULL,
    partition integer NOT NULL,
    host text,
    counts jsonb NOT NULL
);
ALTER TABLE ONLY loadledger.bucket_count REPLICA IDENTITY FULL;
CREATE TABLE loadledger.bucket_sample (
    run_id uuid NOT NULL,
    stream text NOT NULL,
    task text NOT NULL,
    host text,
    at_ms bigint NOT NULL,
    buckets jsonb NOT NULL,
    busy_ms jsonb NOT NULL
);
ALTER TABLE ONLY loadledger.bucket_sample REPLICA IDENTITY FULL;
CREATE VIEW loadledger.buckets AS
 SELECT r.pipeline,
    r.number AS run,
    b.stream,
    b.task,
    b.bucket,
    b.partition,
    b.host,
    b.released_records,
    b.released_bytes,
    NULLIF(GREATEST(r.released, s.released), 0) AS checkpoint,
    b.live_records,
    b.live_bytes,
    loadledger.instant(m.at_ms) AS sampled_at,
    ((m.busy_ms -> b.partition))::bigint AS partition_busy_ms
   FROM (((loadledger.run r
     CROSS JOIN LATERAL ( SELECT figures.stream,
            figures.task,
            figures.bucket,
            figures.host,
            max(figures.partition) AS partition,
            (sum(figures.records) FILTER (WHERE (NOT figures.is_live)))::bigint AS released_records,
            (sum(figures.bytes) FILTER (WHERE (NOT figures.is_live)))::bigint AS released_bytes,
            (sum(figures.records) FILTER (WHERE figures.is_live))::bigint AS live_records,
            (sum(figures.bytes) FILTER (WHERE figures.is_live))::bigint AS live_bytes
           FROM ( SELECT false AS is_live,
                    c.stream,
                    c.task,
                    c.host,
                    ((x.value -> 0))::integer AS bucket,
                    c.partition,
                    ((x.value -> 1))::bigint AS records,
                    ((x.value -> 2))::bigint AS bytes
                   FROM ((loadledger.bucket_count c
                     LEFT JOIN loadledger.account a USING (run_id, stream, since))
                     CROSS JOIN LATERAL jsonb_array_elements(c.counts) x(value))
                  WHERE ((c.run_id = r.id) AND (a.released IS NOT FALSE))
                UNION ALL
                 SELECT true,
                    m_1.stream,
                    m_1.task,
                    m_1.host,
                    x.bucket,
                    x.partition,
                    x.records,
                    x.bytes
                   FROM (loadledger.bucket_sample m_1
                     CROSS JOIN LATERAL jsonb_to_recordset(m_1.buckets) x(bucket integer, partition integer, records bigint, bytes bigint))
                  WHERE (m_1.run_id = r.id)) figures
          GROUP BY figures.stream, figures.task, figures.bucket, figures.host) b)
     LEFT JOIN loadledger.stream s ON (((s.run_id = r.id) AND (s.stream = b.stream))))
     LEFT JOIN loadledger.bucket_sample m ON ((((m.run_id = r.id) AND (m.stream = b.stream) AND (m.task = b.task)) AND (NOT (m.host IS DISTINCT FROM b.host)))));
CREATE VIEW loadledger.checkpoints AS
 SELECT r.pipeline,
    r.number AS run,
    c.checkpoint,
    c.stream,
        CASE
            WHEN (c.released_at_ms IS NOT NULL) THEN 'released'::text
            WHEN (r.status = 'running'::text) THEN 'pending'::text
            ELSE 'void'::text
        END AS status,
    c.records,
    c.cursor,
    loadledger.instant(c.marked_at_ms) AS marked_at,
    loadledger.instant(c.released_at_ms) AS released_at,
    c.alignment,
    c.parked AS records_parked,
    (c.released_at_ms - c.marked_at_ms) AS duration_ms,
    c.slowest AS slowest_task,
    loadledger.instant(c.flushed_at_ms) AS flushed_at,
    loadledger.instant(c.timed_out_at_ms) AS timed_out_at,
    c.awaited AS awaited_hosts,
    c.parts
   FROM (loadledger.run r
     JOIN loadledger.checkpoint c ON ((c.run_id = r.id)));
CREATE TABLE loadledger.created_column (
    name text NOT NULL,
    field jsonb NOT NULL,
    inferred boolean NOT NULL,
    table_id uuid NOT NULL,
    is_untyped boolean DEFAULT false NOT NULL
);
CREATE UNLOGGED TABLE loadledger.epoch (
    id uuid NOT NULL
);
CREATE VIEW loadledger.events AS
 SELECT r.pipeline,
    r.number AS run,
    e.seq,
    loadledger.instant(e.at_ms) AS at,
    e.type,
    e.data,
    (e.data ->> 'host'::text) AS host,
    (e.version)::integer AS version
   FROM (loadledger.run r
     JOIN loadledger.event e ON ((e.run_id = r.id)));
CREATE TABLE loadledger.reject (
    id bigint NOT NULL,
    run_id uuid NOT NULL,
    stream text NOT NULL,
    since bigint NOT NULL,
    task text NOT NULL,
    source text,
    "position" bigint,
    raw text,
    reason text NOT NULL,
    header text
);
CREATE VIEW loadledger.rejects AS
 SELECT r.pipeline,
    r.number AS run,
    j.stream,
    j.task,
    j.source,
    j."position",
    j.raw,
    j.reason,
    j.id,
    j.header
   FROM (loadledger.run r
     JOIN loadledger.reject j ON ((j.run_id = r.id)));
CREATE VIEW loadledger.files AS
 SELECT m.pipeline,
    m.run,
    COALESCE((m.e ->> 'path'::text), m.key) AS path,
    ((m.e -> 'size'::text))::bigint AS size,
    (m.e ->> 'whole'::text) AS hash,
    ((m.e -> 'records'::text))::bigint AS records,
    count(DISTINCT j."position") AS rejects,
        CASE
            WHEN (m.e ? 'isUndone'::text) THEN 'undone'::text
            WHEN ((m.e ? 'again'::text) OR (NOT (m.e ? 'whole'::text))) THEN 'partial'::text
            ELSE 'loaded'::text
        END AS status,
    loadledger.instant((((m.e -> 'modified'::text))::numeric)::bigint) AS modified_at,
        CASE
            WHEN ((m.e ->> 'pipeline'::text) = m.pipeline) THEN ((m.e ->> 'id'::text))::uuid
            ELSE NULL::uuid
        END AS source_id
   FROM ((( SELECT DISTINCT ON (released_manifest.pipeline, released_manifest.key) released_manifest.pipeline,
            released_manifest.run,
            released_manifest.key,
            (released_manifest.value)::jsonb AS e
           FROM loadledger.released_manifest() released_manifest(id, pipeline, run, checkpoint, key, value)
          WHERE (released_manifest.value ~ '^[{]"offset":[0-9]+,"line":[0-9]+,"sha256":"[0-9a-f]{64}".*[}]$'::text)
          ORDER BY released_manifest.pipeline, released_manifest.key, released_manifest.id DESC) m
     LEFT JOIN LATERAL jsonb_array_elements(
        CASE
            WHEN ((m.e ->> 'pipeline'::text) = m.pipeline) THEN (m.e -> 'reads'::text)
            ELSE NULL::jsonb
        END) one(read) ON (true))
     LEFT JOIN loadledger.rejects j ON ((((j.pipeline = m.pipeline) AND (j.source = (one.read ->> 0))) AND ((j.run >= ((one.read -> 1))::integer) AND (j.run <= ((one.read -> 2))::integer)))))
  GROUP BY m.pipeline, m.key, m.run, m.e;
CREATE TABLE loadledger.pipeline_event (
    pipeline text NOT NULL,
    seq integer NOT NULL,
    run integer NOT NULL,
    at_ms bigint NOT NULL,
    type text NOT NULL,
    data jsonb NOT NULL,
    version smallint DEFAULT 1 NOT NULL
);
CREATE VIEW loadledger.history AS
 SELECT pipeline_event.pipeline,
    pipeline_event.run,
    pipeline_event.seq,
    loadledger.instant(pipeline_event.at_ms) AS at,
    pipeline_event.type,
    pipeline_event.data,
    (pipeline_event.version)::integer AS version
   FROM loadledger.pipeline_event;
CREATE VIEW loadledger.hosts AS
 SELECT r.pipeline,
    r.number AS run,
    h.host,
    h.marked,
    h.ended,
    h.finished,
    h.cursor,
    loadledger.instant(h."heardAtMs") AS heard_at
   FROM (loadledger.run r
     CROSS JOIN LATERAL jsonb_to_recordset(r.hosts) h(host text, marked bigint, ended boolean, finished boolean, cursor text, "heardAtMs" bigint));
CREATE TABLE loadledger.identity (
    id uuid NOT NULL
);
CREATE TABLE loadledger.known_table (
    owner text,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    created boolean NOT NULL,
    schema text NOT NULL,
    name text NOT NULL,
    mark text,
    relation oid GENERATED ALWAYS AS (loadledger.find_table(schema, name, mark)) STORED
);
COMMENT ON TABLE loadledger.known_table IS 'The tables that loadledger has created or loaded.';
ALTER TABLE loadledger.manifest ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME loadledger.manifest_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE loadledger.migration (
    version integer NOT NULL,
    at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE VIEW loadledger.objects AS
 SELECT o.pipeline,
    o.run,
    released.checkpoint,
    o.stream,
    ((o.location || '/'::text) || o.key) AS url,
    o.bytes,
    o.records
   FROM (loadledger.object o
     CROSS JOIN LATERAL loadledger.released_with(o.*) released(checkpoint))
  WHERE (released.checkpoint IS NOT NULL);
CREATE TABLE loadledger.outputs (
    pipeline text NOT NULL,
    has_table boolean NOT NULL,
    location text
);
CREATE VIEW loadledger.outstanding AS
 SELECT r.pipeline,
    r.number AS run,
    c.checkpoint,
    a.stream,
    t.task,
    t.short AS records,
    loadledger.instant(c.marked_at_ms) AS since
   FROM (((loadledger.run r
     JOIN loadledger.checkpoint c ON (((c.run_id = r.id) AND (c.released_at_ms IS NULL))))
     JOIN loadledger.account a ON (((a.run_id = r.id) AND (a.stream = ANY (c.streams)) AND (a.since = c.since) AND (NOT a.settled))))
     CROSS JOIN LATERAL jsonb_to_recordset(a.tasks) t(task text, short bigint))
  WHERE ((r.status = 'running'::text) AND (t.short > 0));
CREATE VIEW loadledger.partitions AS
 SELECT r.pipeline,
    r.number AS run,
    p.stream,
    p.task,
    p.partition,
    (((p.processed + p.staged) + p.persisted) + p.complete) AS records,
    p.inputs,
    p.ended,
    p.processed,
    p.staged,
    p.persisted,
    p.complete,
    p.rejected,
    p.filtered,
    loadledger.instant(p.reported_at_ms) AS reported_at
   FROM (loadledger.run r
     JOIN loadledger.partition p ON ((p.run_id = r.id)));
CREATE TABLE loadledger.pin_manifest (
    pipeline text NOT NULL,
    pin text NOT NULL,
    key text NOT NULL,
    value text NOT NULL
);
ALTER TABLE ONLY loadledger.pin_manifest REPLICA IDENTITY FULL;
CREATE VIEW loadledger.pins AS
 SELECT newest.pipeline,
    ((newest.data -> 'run'::text))::integer AS run,
    (newest.data ->> 'pin'::text) AS pin,
    ((newest.data -> 'checkpoint'::text))::bigint AS checkpoint,
    (newest.data -> 'resumePoint'::text) AS resume_point,
    loadledger.instant(newest.at_ms) AS pinned_at
   FROM ( SELECT DISTINCT ON (pipeline_event.pipeline, (pipeline_event.data ->> 'pin'::text)) pipeline_event.pipeline,
            pipeline_event.seq,
            pipeline_event.run,
            pipeline_event.at_ms,
            pipeline_event.type,
            pipeline_event.data
           FROM loadledger.pipeline_event
          WHERE (pipeline_event.type = ANY (ARRAY['Pinned'::text, 'Unpinned'::text]))
          ORDER BY pipeline_event.pipeline, (pipeline_event.data ->> 'pin'::text), pipeline_event.seq DESC) newest
  WHERE (newest.type = 'Pinned'::text);
CREATE TABLE loadledger.pipeline (
    name text NOT NULL,
    pruned_finished integer DEFAULT 0 NOT NULL,
    pruned_success_at_ms bigint
);
CREATE TABLE loadledger.projection (
    name text NOT NULL,
    version bigint NOT NULL,
    pipeline text,
    types jsonb,
    updated_at timestamp with time zone,
    error text,
    failed_at timestamp with time zone,
    epoch uuid DEFAULT gen_random_uuid() NOT NULL
);
CREATE TABLE loadledger.projection_place (
    name text NOT NULL,
    pipeline text NOT NULL,
    run integer NOT NULL,
    seq bigint NOT NULL,
    id uuid NOT NULL,
    stamp bigint NOT NULL,
    is_end boolean NOT NULL
)
WITH (fillfactor='50');
CREATE VIEW loadledger.projections AS
 SELECT p.name,
    p.pipeline,
    p.types,
    p.version,
    behind.lag,
    behind.since AS behind_since,
    p.updated_at,
    p.error,
    p.failed_at
   FROM (loadledger.projection p
     CROSS JOIN LATERAL ( SELECT (COALESCE(sum((u.events - u.read)), (0)::numeric))::bigint AS lag,
            loadledger.instant(min(e.at_ms)) AS since
           FROM (loadledger.unread() u(name, pipeline, run_id, events, read)
             JOIN loadledger.event e ON (((e.run_id = u.run_id) AND (e.seq = (u.read + 1)))))
          WHERE (u.name = p.name)) behind)
  WHERE (p.version > 0);
CREATE TABLE loadledger.pulse (
    run_id uuid NOT NULL,
    host text NOT NULL,
    is_held_back boolean NOT NULL,
    progress jsonb
)
WITH (fillfactor='50');
CREATE VIEW loadledger.receipts AS
 SELECT r.pipeline,
    r.number AS run,
    c.checkpoint,
    x.stream,
    x.output,
    x.rows,
    x.bytes,
    x.accuracy,
    x.abandoned
   FROM ((loadledger.run r
     JOIN loadledger.checkpoint c ON ((c.run_id = r.id)))
     CROSS JOIN LATERAL jsonb_to_recordset(c.receipts) x(stream text, output text, rows bigint, bytes bigint, accuracy text, abandoned bigint));
ALTER TABLE loadledger.reject ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME loadledger.reject_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE VIEW loadledger.runs AS
 SELECT r.pipeline,
    r.number AS run,
    r.status,
    loadledger.instant(r.started_at_ms) AS started_at,
        CASE
            WHEN (r.status <> 'running'::text) THEN loadledger.instant(r.updated_at_ms)
            ELSE NULL::timestamp with time zone
        END AS ended_at,
    ( SELECT (COALESCE(sum(stream.read), (0)::numeric))::bigint AS "coalesce"
           FROM loadledger.stream
          WHERE (stream.run_id = r.id)) AS records_read,
    ( SELECT (COALESCE(sum(streams.everywhere), (0)::numeric))::bigint AS "coalesce"
           FROM ( SELECT min(outputs.complete) AS everywhere
                   FROM ( SELECT partition.stream,
                            sum(partition.complete) AS complete
                           FROM loadledger.partition
                          WHERE ((partition.run_id = r.id) AND partition.output AND (partition.task <> ALL (r.detached)))
                          GROUP BY partition.stream, partition.task) outputs
                  GROUP BY outputs.stream) streams) AS records_complete,
    ( SELECT (COALESCE(sum(partition.rejected), (0)::numeric))::bigint AS "coalesce"
           FROM loadledger.partition
          WHERE (partition.run_id = r.id)) AS records_rejected,
    r.error,
    r.version AS events,
    loadledger.instant(r.updated_at_ms) AS updated_at,
    COALESCE(( SELECT (event.data -> 'labels'::text)
           FROM loadledger.event
          WHERE ((event.run_id = r.id) AND (event.seq = 1))), '{}'::jsonb) AS labels
   FROM loadledger.run r;
CREATE TABLE loadledger.slot (
    pipeline text NOT NULL,
    name text NOT NULL,
    lag_bytes bigint NOT NULL,
    lag_ms bigint NOT NULL,
    held_bytes bigint NOT NULL,
    measured_at_ms bigint NOT NULL
)
WITH (fillfactor='50');
CREATE TABLE loadledger.spool (
    pipeline text NOT NULL,
    run integer NOT NULL,
    checkpoint bigint NOT NULL,
    serial bigint NOT NULL,
    stream text NOT NULL,
    task text NOT NULL,
    since bigint NOT NULL,
    id text NOT NULL,
    records bigint NOT NULL,
    bytes bigint NOT NULL,
    payload text NOT NULL
);
ALTER TABLE loadledger.spool ALTER COLUMN serial ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME loadledger.spool_serial_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE loadledger.staging (
    name text NOT NULL,
    pipeline text NOT NULL,
    stream text,
    target text,
    is_kept boolean NOT NULL,
    released_rows bigint,
    generation bigint,
    is_whole boolean
);
CREATE TABLE loadledger.staging_d093b090a7cce6316bf817fc (
    "#row" bigint NOT NULL,
    "#source" text,
    "#line" bigint,
    "#raw" text,
    "#gone" boolean,
    "#nulls" jsonb,
    "#was" jsonb,
    n integer
);
COMMENT ON TABLE loadledger.staging_d093b090a7cce6316bf817fc IS 'loadledger:b7ec487a-240b-49c9-882b-f8213a47a892';
CREATE VIEW loadledger.streams AS
 SELECT r.pipeline,
    r.number AS run,
    s.stream,
    s.read AS records_read,
    s.ended
   FROM (loadledger.run r
     JOIN loadledger.stream s ON ((s.run_id = r.id)));
CREATE TABLE loadledger.target (
    pipeline text NOT NULL,
    saved_oid oid,
    name text NOT NULL,
    mode text NOT NULL,
    settings text NOT NULL,
    baseline bigint NOT NULL,
    countable boolean NOT NULL,
    table_id uuid,
    stream text DEFAULT ''::text NOT NULL,
    is_unfinished boolean DEFAULT false NOT NULL,
    epoch uuid
);
CREATE VIEW loadledger.tasks AS
 SELECT r.pipeline,
    r.number AS run,
    (t.task ->> 'name'::text) AS task,
    (t."position")::integer AS "position",
    (t.task ->> 'after'::text) AS after,
    (t.task ->> 'reaches'::text) AS reaches,
    ((t.task -> 'partitions'::text))::integer AS partitions
   FROM ((loadledger.run r
     JOIN loadledger.event e ON (((e.run_id = r.id) AND (e.seq = 1))))
     CROSS JOIN LATERAL jsonb_array_elements((e.data -> 'tasks'::text)) WITH ORDINALITY t(task, "position"));
CREATE VIEW loadledger.transitions AS
 SELECT r.pipeline,
    r.number AS run,
    e.seq,
    loadledger.instant(e.at_ms) AS at,
    s.stream,
    (e.data ->> 'task'::text) AS task,
    ((e.data -> 'partition'::text))::integer AS partition,
    (e.data ->> 'batch'::text) AS batch,
    ((e.data -> 'previous'::text) ->> 'state'::text) AS from_state,
    (e.data ->> 'state'::text) AS state,
    COALESCE(s.records, (0)::bigint) AS records,
        CASE
            WHEN (e.data ? 'previous'::text) THEN (e.at_ms - ( SELECT max(b.at_ms) AS max
               FROM loadledger.event b
              WHERE ((b.subject = e.subject) AND (b.seq < e.seq))))
            ELSE NULL::bigint
        END AS duration_ms,
    COALESCE(s.rejected, (0)::bigint) AS rejected,
    COALESCE(s.filtered, (0)::bigint) AS filtered,
    COALESCE(s.inherited, (0)::bigint) AS inherited,
    (e.data ->> 'host'::text) AS host
   FROM ((loadledger.run r
     JOIN loadledger.event e ON (((e.run_id = r.id) AND ((e.seq >= 2) AND (e.seq <= r.version)) AND (e.type = 'BatchRecorded'::text))))
     LEFT JOIN LATERAL ( SELECT (p.p ->> 'stream'::text) AS stream,
            (sum(((p.p -> 'records'::text))::bigint))::bigint AS records,
            (sum(((p.p -> 'rejected'::text))::bigint))::bigint AS rejected,
            (sum(((p.p -> 'filtered'::text))::bigint))::bigint AS filtered,
            (sum(((p.p -> 'records'::text))::bigint) FILTER (WHERE (((p.p -> 'since'::text))::bigint < 0)))::bigint AS inherited
           FROM loadledger.postings(e.data) p(p)
          GROUP BY (p.p ->> 'stream'::text)) s ON (true));
CREATE TABLE public.append (
    n integer
);
ALTER TABLE ONLY public.append REPLICA IDENTITY FULL;
COMMENT ON TABLE public.append IS 'loadledger:3a8ae555-6c4b-4991-8558-9d3d9ddadc04';
CREATE TABLE public.pages (
    n bigint
);
ALTER TABLE ONLY public.pages REPLICA IDENTITY FULL;
COMMENT ON TABLE public.pages IS 'loadledger:a30c9014-9bc0-4890-af7e-e6d2f4053e09';
INSERT INTO loadledger.account VALUES ('a606ce3e-d3b5-46ab-b279-9a3b36337877', 's', 0, 2, 1798579408986, true, false, '[{"rows": 0, "task": "write", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 2, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 52}]');
INSERT INTO loadledger.account VALUES ('8f1db042-3d2b-4145-9876-7a82e5a2fab4', 'pages', 1, 1, 1798579409267, false, false, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 1, "parkedBytes": 0}, {"rows": 0, "task": "copy", "upTo": -1, "after": "parse", "bytes": 0, "short": 0, "parked": 0, "staged": 1, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "copy", "bytes": 0, "short": 1, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('1b66af53-62d8-48ea-994f-3d63c41ad76a', 'append', 2, 2, 1798579409475, false, false, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 2, "parkedBytes": 0}, {"rows": 0, "task": "copy", "upTo": -1, "after": "parse", "bytes": 0, "short": 2, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('e95ad59d-8d6d-4b4e-b5b8-fbb7588b2643', 'overwrite', 1, 2, 1798579409726, true, false, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 2, "parkedBytes": 0}, {"rows": 2, "task": "copy", "upTo": 1, "after": "parse", "bytes": 160, "short": 0, "parked": 0, "staged": 0, "reaches": "persisted", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 2, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "copy", "bytes": 0, "short": 2, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('e95ad59d-8d6d-4b4e-b5b8-fbb7588b2643', 'overwrite', 0, 2, 1798579409717, true, false, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 2, "parkedBytes": 0}, {"rows": 1, "task": "copy", "upTo": 0, "after": "parse", "bytes": 80, "short": 0, "parked": 0, "staged": 0, "reaches": "persisted", "complete": 0, "detached": false, "filtered": 0, "rejected": 1, "persisted": 1, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "copy", "bytes": 0, "short": 1, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('e95ad59d-8d6d-4b4e-b5b8-fbb7588b2643', 'overwrite', 2, 2, 1798579409730, false, false, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 2, "parkedBytes": 0}, {"rows": 0, "task": "copy", "upTo": -1, "after": "parse", "bytes": 0, "short": 2, "parked": 0, "staged": 0, "reaches": "persisted", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "copy", "bytes": 0, "short": 2, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.bucket_count VALUES ('111bd2a6-0de4-4ffc-9c99-06d16fb10fdb', 's', 0, 'write', 0, 'a', '[[7, 3, 30]]');
INSERT INTO loadledger.checkpoint VALUES ('1a8afcac-b46c-4019-9cbb-bfcc527c293b', 1, 's', 0, '{s}', 1, '2', '[]', '{}', 1798579408229, NULL, NULL, 1798579408229, 'aligned', 0, 'write', '[{"rows": 2, "bytes": 0, "output": "write", "stream": "s", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('111bd2a6-0de4-4ffc-9c99-06d16fb10fdb', 1, NULL, 0, '{s}', 3, 'page=1', '[{"host": "a", "cursor": "page=1"}]', '{}', 1798579408828, 1798579408832, NULL, 1798579408838, 'aligned', 0, 'write', '[{"rows": 3, "bytes": 0, "output": "write", "stream": "s", "accuracy": "exact", "abandoned": 0}, {"rows": 0, "bytes": 0, "output": "spare", "stream": "s", "accuracy": "incomplete", "abandoned": 3}]');
INSERT INTO loadledger.checkpoint VALUES ('a606ce3e-d3b5-46ab-b279-9a3b36337877', 1, 's', 0, '{s}', 2, '1', '[]', '{}', 1798579408989, NULL, 1798579408994, 1798579408997, 'unaligned', 2, 'write', '[{"rows": 0, "bytes": 0, "output": "write", "stream": "s", "accuracy": "incomplete", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('8f1db042-3d2b-4145-9876-7a82e5a2fab4', 1, 'pages', 0, '{pages}', 1, '1', '[]', '{}', 1798579409097, NULL, NULL, 1798579409275, 'aligned', 0, 'publish', '[{"rows": 1, "bytes": 14, "output": "publish", "stream": "pages", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('1b66af53-62d8-48ea-994f-3d63c41ad76a', 3, 'append', 2, '{append}', 2, '{"file":"/data/orders.csv","line":7,"offset":19}', '[]', '{}', 1798579409477, NULL, NULL, NULL, NULL, 0, NULL, '[]');
INSERT INTO loadledger.checkpoint VALUES ('1b66af53-62d8-48ea-994f-3d63c41ad76a', 1, 'append', 0, '{append}', 2, '{"file":"/data/orders.csv","line":3,"offset":7}', '[]', '{}', 1798579409461, NULL, NULL, 1798579409502, 'aligned', 0, 'copy', '[{"rows": 1, "bytes": 10, "output": "copy", "stream": "append", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('1b66af53-62d8-48ea-994f-3d63c41ad76a', 2, 'append', 1, '{append}', 2, '{"file":"/data/orders.csv","line":5,"offset":11}', '[]', '{}', 1798579409471, NULL, NULL, 1798579409521, 'aligned', 0, 'copy', '[{"rows": 3, "bytes": 30, "output": "copy", "stream": "append", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('e95ad59d-8d6d-4b4e-b5b8-fbb7588b2643', 3, 'overwrite', 2, '{overwrite}', 2, '{"file":"/data/orders.csv","line":7,"offset":19}', '[]', '{}', 1798579409735, NULL, NULL, NULL, NULL, 0, NULL, '[]');
INSERT INTO loadledger.checkpoint VALUES ('e95ad59d-8d6d-4b4e-b5b8-fbb7588b2643', 1, 'overwrite', 0, '{overwrite}', 2, '{"file":"/data/orders.csv","line":3,"offset":7}', '[]', '{}', 1798579409720, NULL, NULL, 1798579409775, 'aligned', 0, 'copy', '[{"rows": 0, "bytes": 0, "output": "publish", "stream": "overwrite", "accuracy": "incomplete", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('e95ad59d-8d6d-4b4e-b5b8-fbb7588b2643', 2, 'overwrite', 1, '{overwrite}', 2, '{"file":"/data/orders.csv","line":5,"offset":11}', '[]', '{}', 1798579409728, NULL, NULL, 1798579409787, 'aligned', 0, 'copy', '[{"rows": 0, "bytes": 0, "output": "publish", "stream": "overwrite", "accuracy": "incomplete", "abandoned": 0}]');
INSERT INTO loadledger.created_column VALUES ('n', '"n"', true, 'a30c9014-9bc0-4890-af7e-e6d2f4053e09', false);
INSERT INTO loadledger.created_column VALUES ('n', '"n"', false, '3a8ae555-6c4b-4991-8558-9d3d9ddadc04', false);
INSERT INTO loadledger.created_column VALUES ('n', '"n"', false, 'b7ec487a-240b-49c9-882b-f8213a47a892', false);
INSERT INTO loadledger.event VALUES ('1a8afcac-b46c-4019-9cbb-bfcc527c293b', 1, 1798579408220, 'RunStarted', NULL, '{"id": "1a8afcac-b46c-4019-9cbb-bfcc527c293b", "hosts": [], "tasks": [{"name": "write", "after": null, "reaches": "complete", "partitions": 1}], "number": 2, "retain": {"runs": 10}, "pipeline": "rolled", "rollover": {"events": 1}, "continues": {"id": "9cf73497-f197-4d3c-b90e-2f84c148583f", "run": 1, "read": 1, "cursors": "per-stream", "complete": 1, "checkpoints": 1}, "deadlines": {}, "inherited": {"steps": [{"from": null, "stream": "s", "records": 1, "filtered": 0, "rejected": 0, "checkpoint": 1}], "totals": [{"owed": 0, "rows": 1, "bytes": 0, "output": "write", "parked": 0, "stream": "s", "lagging": 0, "complete": 1, "abandoned": 0}], "cursors": [{"cursor": "1", "stream": "s"}], "spooled": [], "hostCursors": [], "sharedCursor": null}, "declaresByUse": true}', 156618754978315, 1);
INSERT INTO loadledger.event VALUES ('1a8afcac-b46c-4019-9cbb-bfcc527c293b', 2, 1798579408220, 'StreamAdded', NULL, '{"stream": "s"}', 156618754978315, 1);
INSERT INTO loadledger.event VALUES ('1a8afcac-b46c-4019-9cbb-bfcc527c293b', 3, 1798579408229, 'RecordsRead', NULL, '{"since": 0, "stream": "s", "records": 1}', 175712969305893, 1);
INSERT INTO loadledger.event VALUES ('1a8afcac-b46c-4019-9cbb-bfcc527c293b', 4, 1798579408229, 'CheckpointMarked', NULL, '{"read": [{"stream": "s", "records": 1}], "step": {"filtered": 0, "rejected": 0}, "since": 0, "cursor": "2", "stream": "s", "checkpoint": 1}', 175712969305893, 1);
INSERT INTO loadledger.event VALUES ('1a8afcac-b46c-4019-9cbb-bfcc527c293b', 5, 1798579408229, 'BatchRecorded', '1a8afcac-b46c-4019-9cbb-bfcc527c293bbatch/5/write/commit-1', '{"task": "write", "batch": "commit-1", "state": "complete", "postings": [{"since": 0, "stream": "s", "records": 1, "filtered": 0, "rejected": 0}], "partition": 0}', 175712969305893, 1);
INSERT INTO loadledger.event VALUES ('1a8afcac-b46c-4019-9cbb-bfcc527c293b', 6, 1798579408229, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "2", "stream": "s", "checkpoint": 1}', 175712969305893, 1);
INSERT INTO loadledger.event VALUES ('1a8afcac-b46c-4019-9cbb-bfcc527c293b', 7, 1798579408251, 'RunContinued', NULL, '{"by": 3}', 219788067256107, 1);
INSERT INTO loadledger.event VALUES ('68fecdf2-0b73-4d6c-871e-06a30b61d772', 1, 1798579408254, 'RunStarted', NULL, '{"id": "68fecdf2-0b73-4d6c-871e-06a30b61d772", "hosts": [], "tasks": [{"name": "write", "after": null, "reaches": "complete", "partitions": 1}], "number": 3, "retain": {"runs": 10}, "pipeline": "rolled", "rollover": {"events": 1}, "continues": {"id": "9cf73497-f197-4d3c-b90e-2f84c148583f", "run": 1, "read": 2, "cursors": "per-stream", "complete": 2, "checkpoints": 2}, "deadlines": {}, "inherited": {"steps": [{"from": "1", "stream": "s", "records": 1, "filtered": 0, "rejected": 0, "checkpoint": 1}], "totals": [{"owed": 0, "rows": 2, "bytes": 0, "output": "write", "parked": 0, "stream": "s", "lagging": 0, "complete": 2, "abandoned": 0}], "cursors": [{"cursor": "2", "stream": "s"}], "spooled": [], "hostCursors": [], "sharedCursor": null}, "declaresByUse": true}', 6860585053853, 1);
INSERT INTO loadledger.event VALUES ('68fecdf2-0b73-4d6c-871e-06a30b61d772', 2, 1798579408254, 'StreamAdded', NULL, '{"stream": "s"}', 6860585053853, 1);
INSERT INTO loadledger.event VALUES ('68fecdf2-0b73-4d6c-871e-06a30b61d772', 3, 1798579408307, 'StreamEnded', NULL, '{"stream": "s", "records": 0}', 211300962160413, 1);
INSERT INTO loadledger.event VALUES ('68fecdf2-0b73-4d6c-871e-06a30b61d772', 4, 1798579408307, 'PartitionEnded', NULL, '{"task": "write", "inputs": 0, "stream": "s", "partition": 0}', 211300962160413, 1);
INSERT INTO loadledger.event VALUES ('68fecdf2-0b73-4d6c-871e-06a30b61d772', 5, 1798579408307, 'RunFinished', NULL, '{}', 211300962160413, 1);
INSERT INTO loadledger.event VALUES ('8f66e27b-6900-40db-b840-56e9ac0602e2', 1, 1798579408539, 'RunStarted', NULL, '{"id": "8f66e27b-6900-40db-b840-56e9ac0602e2", "hosts": [], "tasks": [{"name": "write", "after": null, "reaches": "complete", "partitions": 1}, {"name": "spare", "after": null, "reaches": "complete", "partitions": 1}], "number": 2, "pipeline": "hosted", "deadlines": {}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}', 201048602546239, 1);
INSERT INTO loadledger.event VALUES ('8f66e27b-6900-40db-b840-56e9ac0602e2', 2, 1798579408543, 'RunFailed', NULL, '{"reason": "No luck."}', 117774083214497, 1);
INSERT INTO loadledger.event VALUES ('d295d8c8-3f7e-4507-9c39-a49213a02657', 1, 1798579408594, 'RunStarted', NULL, '{"id": "d295d8c8-3f7e-4507-9c39-a49213a02657", "hosts": [], "tasks": [{"name": "write", "after": null, "reaches": "complete", "partitions": 1}, {"name": "spare", "after": null, "reaches": "complete", "partitions": 1}], "number": 3, "pipeline": "hosted", "deadlines": {}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}', 210523551310901, 1);
INSERT INTO loadledger.event VALUES ('d295d8c8-3f7e-4507-9c39-a49213a02657', 2, 1798579408809, 'RunSuperseded', NULL, '{"by": 4, "wasAlive": true}', 118802611177459, 1);
INSERT INTO loadledger.event VALUES ('111bd2a6-0de4-4ffc-9c99-06d16fb10fdb', 1, 1798579408812, 'RunStarted', NULL, '{"id": "111bd2a6-0de4-4ffc-9c99-06d16fb10fdb", "hosts": ["a"], "tasks": [{"name": "write", "after": null, "reaches": "complete", "partitions": 1}, {"name": "spare", "after": null, "reaches": "complete", "partitions": 1}], "number": 4, "pipeline": "hosted", "deadlines": {}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}', 91839470364586, 1);
INSERT INTO loadledger.event VALUES ('111bd2a6-0de4-4ffc-9c99-06d16fb10fdb', 2, 1798579408812, 'StreamAdded', NULL, '{"stream": "s"}', 91839470364586, 1);
INSERT INTO loadledger.event VALUES ('111bd2a6-0de4-4ffc-9c99-06d16fb10fdb', 3, 1798579408816, 'RunRestarted', NULL, '{}', 196253482478666, 1);
INSERT INTO loadledger.event VALUES ('111bd2a6-0de4-4ffc-9c99-06d16fb10fdb', 4, 1798579408819, 'OutputDetached', NULL, '{"output": "spare", "reason": "It is not needed.", "abandoned": 0}', 219237952864242, 1);
INSERT INTO loadledger.event VALUES ('111bd2a6-0de4-4ffc-9c99-06d16fb10fdb', 5, 1798579408823, 'HostJoined', '111bd2a6-0de4-4ffc-9c99-06d16fb10fdbjoin/a', '{"id": "c8cc49fc-8423-4817-ab99-89a22eade726", "host": "a", "streams": []}', 264260563934874, 1);
INSERT INTO loadledger.event VALUES ('111bd2a6-0de4-4ffc-9c99-06d16fb10fdb', 6, 1798579408825, 'RecordsRead', NULL, '{"host": "a", "since": 0, "stream": "s", "records": 3}', 131983482975973, 1);
INSERT INTO loadledger.event VALUES ('111bd2a6-0de4-4ffc-9c99-06d16fb10fdb', 7, 1798579408828, 'PartMarked', '111bd2a6-0de4-4ffc-9c99-06d16fb10fdbpart/1/a', '{"host": "a", "cursor": "page=1", "checkpoint": 1}', 113670937802973, 1);
INSERT INTO loadledger.event VALUES ('111bd2a6-0de4-4ffc-9c99-06d16fb10fdb', 8, 1798579408828, 'CheckpointMarked', NULL, '{"host": "a", "read": [{"stream": "s", "records": 3}], "since": 0, "cursor": "page=1", "stream": null, "checkpoint": 1}', 113670937802973, 1);
INSERT INTO loadledger.event VALUES ('111bd2a6-0de4-4ffc-9c99-06d16fb10fdb', 9, 1798579408832, 'CheckpointFlushed', NULL, '{"host": "a", "cause": "request", "since": 0, "stream": null, "checkpoint": 1}', 229604482576971, 1);
INSERT INTO loadledger.event VALUES ('111bd2a6-0de4-4ffc-9c99-06d16fb10fdb', 10, 1798579408838, 'BatchRecorded', '111bd2a6-0de4-4ffc-9c99-06d16fb10fdbbatch/5/write/b', '{"host": "a", "task": "write", "batch": "b", "state": "complete", "postings": [{"since": 0, "stream": "s", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}', 18245076537726, 1);
INSERT INTO loadledger.event VALUES ('111bd2a6-0de4-4ffc-9c99-06d16fb10fdb', 11, 1798579408838, 'CheckpointReleased', NULL, '{"host": "a", "since": 0, "cursor": "page=1", "stream": null, "checkpoint": 1}', 18245076537726, 1);
INSERT INTO loadledger.event VALUES ('111bd2a6-0de4-4ffc-9c99-06d16fb10fdb', 12, 1798579408846, 'StreamEnded', NULL, '{"host": "a", "stream": "s", "records": 3}', 85211901225680, 1);
INSERT INTO loadledger.event VALUES ('111bd2a6-0de4-4ffc-9c99-06d16fb10fdb', 13, 1798579408849, 'PartitionEnded', NULL, '{"host": "a", "task": "write", "inputs": 3, "stream": "s", "partition": 0}', 4176163395349, 1);
INSERT INTO loadledger.event VALUES ('111bd2a6-0de4-4ffc-9c99-06d16fb10fdb', 14, 1798579408852, 'HostEnded', NULL, '{"host": "a"}', 81756179517874, 1);
INSERT INTO loadledger.event VALUES ('111bd2a6-0de4-4ffc-9c99-06d16fb10fdb', 15, 1798579408852, 'HostFinished', NULL, '{"host": "a"}', 81756179517874, 1);
INSERT INTO loadledger.event VALUES ('111bd2a6-0de4-4ffc-9c99-06d16fb10fdb', 16, 1798579408852, 'RunFinished', NULL, '{"host": "a"}', 81756179517874, 1);
INSERT INTO loadledger.event VALUES ('82508e08-f33e-4e0b-84e3-e7696385e524', 1, 1798579408903, 'RunStarted', NULL, '{"id": "82508e08-f33e-4e0b-84e3-e7696385e524", "hosts": [], "tasks": [{"name": "write", "after": null, "reaches": "complete", "partitions": 1}, {"name": "spare", "after": null, "reaches": "complete", "partitions": 1}], "number": 1, "pipeline": "seeded", "deadlines": {}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": "page=1"}}', 18558699629638, 1);
INSERT INTO loadledger.event VALUES ('82508e08-f33e-4e0b-84e3-e7696385e524', 2, 1798579408910, 'RunFailed', NULL, '{"reason": "No luck."}', 127246431027528, 1);
INSERT INTO loadledger.event VALUES ('a606ce3e-d3b5-46ab-b279-9a3b36337877', 1, 1798579408968, 'RunStarted', NULL, '{"id": "a606ce3e-d3b5-46ab-b279-9a3b36337877", "hosts": [], "tasks": [{"name": "write", "after": null, "reaches": "complete", "partitions": 1}], "number": 1, "pipeline": "parked", "deadlines": {"parkAfterMs": 0, "flushAfterMs": 60000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}', 184348209439774, 1);
INSERT INTO loadledger.event VALUES ('a606ce3e-d3b5-46ab-b279-9a3b36337877', 2, 1798579408982, 'StreamAdded', NULL, '{"stream": "s"}', 124732079522910, 1);
INSERT INTO loadledger.event VALUES ('a606ce3e-d3b5-46ab-b279-9a3b36337877', 3, 1798579408986, 'RecordsRead', 'a606ce3e-d3b5-46ab-b279-9a3b36337877read/feed-1', '{"id": "feed-1", "since": 0, "stream": "s", "records": 2}', 122967387413702, 1);
INSERT INTO loadledger.event VALUES ('a606ce3e-d3b5-46ab-b279-9a3b36337877', 4, 1798579408989, 'CheckpointMarked', 'a606ce3e-d3b5-46ab-b279-9a3b36337877mark/feed-2', '{"id": "feed-2", "read": [{"stream": "s", "records": 2}], "since": 0, "cursor": "1", "stream": "s", "checkpoint": 1}', 196285061154181, 1);
INSERT INTO loadledger.event VALUES ('a606ce3e-d3b5-46ab-b279-9a3b36337877', 5, 1798579408994, 'CheckpointTimedOut', NULL, '{"since": 0, "stream": "s", "checkpoint": 1}', 221653567637726, 1);
INSERT INTO loadledger.event VALUES ('a606ce3e-d3b5-46ab-b279-9a3b36337877', 6, 1798579408997, 'RecordsParked', 'a606ce3e-d3b5-46ab-b279-9a3b36337877park/1/5/write/s', '{"task": "write", "bytes": 52, "since": 0, "stream": "s", "records": 2, "checkpoint": 1}', 268333569949140, 1);
INSERT INTO loadledger.event VALUES ('a606ce3e-d3b5-46ab-b279-9a3b36337877', 7, 1798579408997, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "1", "stream": "s", "checkpoint": 1}', 268333569949140, 1);
INSERT INTO loadledger.event VALUES ('a606ce3e-d3b5-46ab-b279-9a3b36337877', 8, 1798579409004, 'RunFailed', NULL, '{"reason": "Cut off."}', 261993435473917, 1);
INSERT INTO loadledger.event VALUES ('8f1db042-3d2b-4145-9876-7a82e5a2fab4', 1, 1798579409045, 'RunStarted', NULL, '{"id": "8f1db042-3d2b-4145-9876-7a82e5a2fab4", "hosts": [], "tasks": [{"name": "parse", "after": null, "reaches": "processed", "partitions": 1}, {"name": "copy", "after": "parse", "reaches": "staged", "partitions": 2}, {"name": "publish", "after": "copy", "reaches": "complete", "partitions": 1}], "number": 1, "pipeline": "pages", "deadlines": {"flushAfterMs": 60000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}', 156138958523258, 1);
INSERT INTO loadledger.event VALUES ('8f1db042-3d2b-4145-9876-7a82e5a2fab4', 2, 1798579409091, 'StreamAdded', NULL, '{"stream": "pages"}', 142557334546339, 1);
INSERT INTO loadledger.event VALUES ('8f1db042-3d2b-4145-9876-7a82e5a2fab4', 3, 1798579409095, 'RecordsRead', '8f1db042-3d2b-4145-9876-7a82e5a2fab4read/feed-1', '{"id": "feed-1", "since": 0, "stream": "pages", "records": 2}', 137018829707311, 1);
INSERT INTO loadledger.event VALUES ('8f1db042-3d2b-4145-9876-7a82e5a2fab4', 4, 1798579409097, 'CheckpointMarked', '8f1db042-3d2b-4145-9876-7a82e5a2fab4mark/feed-2', '{"id": "feed-2", "read": [{"stream": "pages", "records": 2}], "since": 0, "cursor": "2", "stream": "pages", "checkpoint": 1}', 96169641680309, 1);
INSERT INTO loadledger.event VALUES ('8f1db042-3d2b-4145-9876-7a82e5a2fab4', 5, 1798579409125, 'BatchRecorded', '8f1db042-3d2b-4145-9876-7a82e5a2fab4batch/5/parse/0-1', '{"task": "parse", "batch": "0-1", "state": "processed", "inputs": 2, "postings": [{"since": 0, "stream": "pages", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 136232149690541, 1);
INSERT INTO loadledger.event VALUES ('8f1db042-3d2b-4145-9876-7a82e5a2fab4', 6, 1798579409130, 'StreamEnded', NULL, '{"stream": "pages", "records": 2}', 192324190638869, 1);
INSERT INTO loadledger.event VALUES ('8f1db042-3d2b-4145-9876-7a82e5a2fab4', 7, 1798579409130, 'BatchRecorded', '8f1db042-3d2b-4145-9876-7a82e5a2fab4batch/4/copy/0-1', '{"task": "copy", "batch": "0-1", "state": "staged", "inputs": 1, "postings": [{"since": 0, "stream": "pages", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 192324190638869, 1);
INSERT INTO loadledger.event VALUES ('8f1db042-3d2b-4145-9876-7a82e5a2fab4', 8, 1798579409136, 'PartitionEnded', NULL, '{"task": "parse", "inputs": 2, "stream": "pages", "partition": 0}', 211448960287915, 1);
INSERT INTO loadledger.event VALUES ('8f1db042-3d2b-4145-9876-7a82e5a2fab4', 9, 1798579409141, 'PartitionEnded', NULL, '{"task": "copy", "inputs": 1, "stream": "pages", "partition": 0}', 3264122234338, 1);
INSERT INTO loadledger.event VALUES ('8f1db042-3d2b-4145-9876-7a82e5a2fab4', 10, 1798579409141, 'PartitionEnded', NULL, '{"task": "copy", "inputs": 0, "stream": "pages", "partition": 1}', 3264122234338, 1);
INSERT INTO loadledger.event VALUES ('8f1db042-3d2b-4145-9876-7a82e5a2fab4', 11, 1798579409267, 'MarkMovedBack', NULL, '{"moved": [{"stream": "pages", "records": 1}], "since": 0, "cursor": "1", "stream": "pages", "checkpoint": 1}', 8663286670137, 1);
INSERT INTO loadledger.event VALUES ('8f1db042-3d2b-4145-9876-7a82e5a2fab4', 12, 1798579409275, 'BatchRecorded', '8f1db042-3d2b-4145-9876-7a82e5a2fab4batch/7/publish/0-1', '{"task": "publish", "batch": "0-1", "state": "complete", "inputs": 1, "written": {"rows": 1, "bytes": 14}, "postings": [{"since": 0, "stream": "pages", "records": 1, "filtered": 0, "rejected": 0}], "partition": 0}', 227166699385656, 1);
INSERT INTO loadledger.event VALUES ('8f1db042-3d2b-4145-9876-7a82e5a2fab4', 13, 1798579409275, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "1", "stream": "pages", "checkpoint": 1}', 227166699385656, 1);
INSERT INTO loadledger.event VALUES ('8f1db042-3d2b-4145-9876-7a82e5a2fab4', 14, 1798579409282, 'RunFailed', NULL, '{"reason": "pages row 2: \"n\" is NaN, which is no number."}', 218307753930022, 1);
INSERT INTO loadledger.event VALUES ('1b66af53-62d8-48ea-994f-3d63c41ad76a', 1, 1798579409363, 'RunStarted', NULL, '{"id": "1b66af53-62d8-48ea-994f-3d63c41ad76a", "hosts": [], "tasks": [{"name": "parse", "after": null, "reaches": "processed", "partitions": 1}, {"name": "copy", "after": "parse", "reaches": "complete", "partitions": 2}], "number": 1, "pipeline": "append", "deadlines": {"flushAfterMs": 60000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}', 207848154479899, 1);
INSERT INTO loadledger.event VALUES ('1b66af53-62d8-48ea-994f-3d63c41ad76a', 2, 1798579409363, 'StreamAdded', NULL, '{"stream": "append"}', 207848154479899, 1);
INSERT INTO loadledger.event VALUES ('1b66af53-62d8-48ea-994f-3d63c41ad76a', 3, 1798579409458, 'RecordsRead', '1b66af53-62d8-48ea-994f-3d63c41ad76aread/feed-1', '{"id": "feed-1", "since": 0, "stream": "append", "records": 2}', 206941470629980, 1);
INSERT INTO loadledger.event VALUES ('1b66af53-62d8-48ea-994f-3d63c41ad76a', 4, 1798579409461, 'CheckpointMarked', '1b66af53-62d8-48ea-994f-3d63c41ad76amark/feed-2', '{"id": "feed-2", "read": [{"stream": "append", "records": 2}], "since": 0, "cursor": "{\"file\":\"/data/orders.csv\",\"line\":3,\"offset\":7}", "stream": "append", "checkpoint": 1}', 208403235973086, 1);
INSERT INTO loadledger.event VALUES ('1b66af53-62d8-48ea-994f-3d63c41ad76a', 5, 1798579409468, 'RecordsRead', '1b66af53-62d8-48ea-994f-3d63c41ad76aread/feed-3', '{"id": "feed-3", "since": 1, "stream": "append", "records": 2}', 135412046965205, 1);
INSERT INTO loadledger.event VALUES ('1b66af53-62d8-48ea-994f-3d63c41ad76a', 6, 1798579409471, 'BatchRecorded', '1b66af53-62d8-48ea-994f-3d63c41ad76abatch/5/parse/0-1', '{"task": "parse", "batch": "0-1", "state": "processed", "inputs": 2, "postings": [{"since": 0, "stream": "append", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 114717626330685, 1);
INSERT INTO loadledger.event VALUES ('1b66af53-62d8-48ea-994f-3d63c41ad76a', 7, 1798579409471, 'CheckpointMarked', '1b66af53-62d8-48ea-994f-3d63c41ad76amark/feed-4', '{"id": "feed-4", "read": [{"stream": "append", "records": 2}], "since": 1, "cursor": "{\"file\":\"/data/orders.csv\",\"line\":5,\"offset\":11}", "stream": "append", "checkpoint": 2}', 114717626330685, 1);
INSERT INTO loadledger.event VALUES ('1b66af53-62d8-48ea-994f-3d63c41ad76a', 8, 1798579409475, 'RecordsRead', '1b66af53-62d8-48ea-994f-3d63c41ad76aread/feed-5', '{"id": "feed-5", "since": 2, "stream": "append", "records": 2}', 275795215077536, 1);
INSERT INTO loadledger.event VALUES ('1b66af53-62d8-48ea-994f-3d63c41ad76a', 9, 1798579409477, 'BatchRecorded', '1b66af53-62d8-48ea-994f-3d63c41ad76abatch/5/parse/0-2', '{"task": "parse", "batch": "0-2", "state": "processed", "inputs": 2, "postings": [{"since": 1, "stream": "append", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 184464590932544, 1);
INSERT INTO loadledger.event VALUES ('1b66af53-62d8-48ea-994f-3d63c41ad76a', 10, 1798579409477, 'CheckpointMarked', '1b66af53-62d8-48ea-994f-3d63c41ad76amark/feed-6', '{"id": "feed-6", "read": [{"stream": "append", "records": 2}], "since": 2, "cursor": "{\"file\":\"/data/orders.csv\",\"line\":7,\"offset\":19}", "stream": "append", "checkpoint": 3}', 184464590932544, 1);
INSERT INTO loadledger.event VALUES ('1b66af53-62d8-48ea-994f-3d63c41ad76a', 11, 1798579409484, 'BatchRecorded', '1b66af53-62d8-48ea-994f-3d63c41ad76abatch/5/parse/0-3', '{"task": "parse", "batch": "0-3", "state": "processed", "inputs": 2, "postings": [{"since": 2, "stream": "append", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 12240907285112, 1);
INSERT INTO loadledger.event VALUES ('1b66af53-62d8-48ea-994f-3d63c41ad76a', 12, 1798579409484, 'StreamEnded', NULL, '{"stream": "append", "records": 6}', 12240907285112, 1);
INSERT INTO loadledger.event VALUES ('1b66af53-62d8-48ea-994f-3d63c41ad76a', 13, 1798579409489, 'PartitionEnded', NULL, '{"task": "parse", "inputs": 6, "stream": "append", "partition": 0}', 211552911321312, 1);
INSERT INTO loadledger.event VALUES ('1b66af53-62d8-48ea-994f-3d63c41ad76a', 14, 1798579409502, 'BatchRecorded', '1b66af53-62d8-48ea-994f-3d63c41ad76abatch/4/copy/0-1', '{"task": "copy", "batch": "0-1", "state": "complete", "inputs": 1, "written": {"rows": 1, "bytes": 10}, "postings": [{"since": 0, "stream": "append", "records": 1, "filtered": 0, "rejected": 1}], "partition": 0}', 49455102386566, 1);
INSERT INTO loadledger.event VALUES ('1b66af53-62d8-48ea-994f-3d63c41ad76a', 15, 1798579409502, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "{\"file\":\"/data/orders.csv\",\"line\":3,\"offset\":7}", "stream": "append", "checkpoint": 1}', 49455102386566, 1);
INSERT INTO loadledger.event VALUES ('1b66af53-62d8-48ea-994f-3d63c41ad76a', 16, 1798579409521, 'BatchRecorded', '1b66af53-62d8-48ea-994f-3d63c41ad76abatch/4/copy/1-1', '{"task": "copy", "batch": "1-1", "state": "complete", "inputs": 1, "written": {"rows": 2, "bytes": 20}, "postings": [{"since": 1, "stream": "append", "records": 2, "filtered": 0, "rejected": 0}], "partition": 1}', 12289013347584, 1);
INSERT INTO loadledger.event VALUES ('1b66af53-62d8-48ea-994f-3d63c41ad76a', 17, 1798579409521, 'CheckpointReleased', NULL, '{"since": 1, "cursor": "{\"file\":\"/data/orders.csv\",\"line\":5,\"offset\":11}", "stream": "append", "checkpoint": 2}', 12289013347584, 1);
INSERT INTO loadledger.event VALUES ('1b66af53-62d8-48ea-994f-3d63c41ad76a', 18, 1798579409529, 'PartitionEnded', NULL, '{"task": "copy", "inputs": 1, "stream": "append", "partition": 1}', 77714840576652, 1);
INSERT INTO loadledger.event VALUES ('1b66af53-62d8-48ea-994f-3d63c41ad76a', 19, 1798579409552, 'RunFailed', NULL, '{"reason": "/data/orders.csv line 6, column \"n\": \"worse\" is not a number."}', 5853770876249, 1);
INSERT INTO loadledger.event VALUES ('e95ad59d-8d6d-4b4e-b5b8-fbb7588b2643', 1, 1798579409636, 'RunStarted', NULL, '{"id": "e95ad59d-8d6d-4b4e-b5b8-fbb7588b2643", "hosts": [], "tasks": [{"name": "parse", "after": null, "reaches": "processed", "partitions": 1}, {"name": "copy", "after": "parse", "reaches": "persisted", "partitions": 2}, {"name": "publish", "after": "copy", "reaches": "complete", "partitions": 1}], "number": 1, "pipeline": "overwrite", "deadlines": {"flushAfterMs": 60000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}', 130391149950078, 1);
INSERT INTO loadledger.event VALUES ('e95ad59d-8d6d-4b4e-b5b8-fbb7588b2643', 2, 1798579409636, 'StreamAdded', NULL, '{"stream": "overwrite"}', 130391149950078, 1);
INSERT INTO loadledger.event VALUES ('e95ad59d-8d6d-4b4e-b5b8-fbb7588b2643', 3, 1798579409717, 'RecordsRead', 'e95ad59d-8d6d-4b4e-b5b8-fbb7588b2643read/feed-1', '{"id": "feed-1", "since": 0, "stream": "overwrite", "records": 2}', 69547467708535, 1);
INSERT INTO loadledger.event VALUES ('e95ad59d-8d6d-4b4e-b5b8-fbb7588b2643', 4, 1798579409720, 'CheckpointMarked', 'e95ad59d-8d6d-4b4e-b5b8-fbb7588b2643mark/feed-2', '{"id": "feed-2", "read": [{"stream": "overwrite", "records": 2}], "since": 0, "cursor": "{\"file\":\"/data/orders.csv\",\"line\":3,\"offset\":7}", "stream": "overwrite", "checkpoint": 1}', 123231102472664, 1);
INSERT INTO loadledger.event VALUES ('e95ad59d-8d6d-4b4e-b5b8-fbb7588b2643', 5, 1798579409726, 'RecordsRead', 'e95ad59d-8d6d-4b4e-b5b8-fbb7588b2643read/feed-3', '{"id": "feed-3", "since": 1, "stream": "overwrite", "records": 2}', 75903146440452, 1);
INSERT INTO loadledger.event VALUES ('e95ad59d-8d6d-4b4e-b5b8-fbb7588b2643', 6, 1798579409728, 'CheckpointMarked', 'e95ad59d-8d6d-4b4e-b5b8-fbb7588b2643mark/feed-4', '{"id": "feed-4", "read": [{"stream": "overwrite", "records": 2}], "since": 1, "cursor": "{\"file\":\"/data/orders.csv\",\"line\":5,\"offset\":11}", "stream": "overwrite", "checkpoint": 2}', 235872822180415, 1);
INSERT INTO loadledger.event VALUES ('e95ad59d-8d6d-4b4e-b5b8-fbb7588b2643', 7, 1798579409730, 'RecordsRead', 'e95ad59d-8d6d-4b4e-b5b8-fbb7588b2643read/feed-5', '{"id": "feed-5", "since": 2, "stream": "overwrite", "records": 2}', 118035062040888, 1);
INSERT INTO loadledger.event VALUES ('e95ad59d-8d6d-4b4e-b5b8-fbb7588b2643', 8, 1798579409735, 'CheckpointMarked', 'e95ad59d-8d6d-4b4e-b5b8-fbb7588b2643mark/feed-6', '{"id": "feed-6", "read": [{"stream": "overwrite", "records": 2}], "since": 2, "cursor": "{\"file\":\"/data/orders.csv\",\"line\":7,\"offset\":19}", "stream": "overwrite", "checkpoint": 3}', 15681620229732, 1);
INSERT INTO loadledger.event VALUES ('e95ad59d-8d6d-4b4e-b5b8-fbb7588b2643', 9, 1798579409758, 'BatchRecorded', 'e95ad59d-8d6d-4b4e-b5b8-fbb7588b2643batch/5/parse/0-1', '{"task": "parse", "batch": "0-1", "state": "processed", "inputs": 2, "postings": [{"since": 0, "stream": "overwrite", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 260640462297209, 1);
INSERT INTO loadledger.event VALUES ('e95ad59d-8d6d-4b4e-b5b8-fbb7588b2643', 10, 1798579409762, 'BatchRecorded', 'e95ad59d-8d6d-4b4e-b5b8-fbb7588b2643batch/5/parse/0-2', '{"task": "parse", "batch": "0-2", "state": "processed", "inputs": 2, "postings": [{"since": 1, "stream": "overwrite", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 157123915419728, 1);
INSERT INTO loadledger.event VALUES ('e95ad59d-8d6d-4b4e-b5b8-fbb7588b2643', 11, 1798579409775, 'BatchRecorded', 'e95ad59d-8d6d-4b4e-b5b8-fbb7588b2643batch/4/copy/0-1', '{"task": "copy", "batch": "0-1", "state": "persisted", "inputs": 1, "written": {"rows": 1, "bytes": 80}, "postings": [{"since": 0, "stream": "overwrite", "records": 1, "filtered": 0, "rejected": 1}], "partition": 0}', 106331418976005, 1);
INSERT INTO loadledger.event VALUES ('e95ad59d-8d6d-4b4e-b5b8-fbb7588b2643', 12, 1798579409775, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "{\"file\":\"/data/orders.csv\",\"line\":3,\"offset\":7}", "stream": "overwrite", "checkpoint": 1}', 106331418976005, 1);
INSERT INTO loadledger.event VALUES ('e95ad59d-8d6d-4b4e-b5b8-fbb7588b2643', 13, 1798579409783, 'StreamEnded', NULL, '{"stream": "overwrite", "records": 6}', 271553634791319, 1);
INSERT INTO loadledger.event VALUES ('e95ad59d-8d6d-4b4e-b5b8-fbb7588b2643', 14, 1798579409787, 'BatchRecorded', 'e95ad59d-8d6d-4b4e-b5b8-fbb7588b2643batch/4/copy/1-1', '{"task": "copy", "batch": "1-1", "state": "persisted", "inputs": 1, "written": {"rows": 2, "bytes": 160}, "postings": [{"since": 1, "stream": "overwrite", "records": 2, "filtered": 0, "rejected": 0}], "partition": 1}', 6391860335516, 1);
INSERT INTO loadledger.event VALUES ('e95ad59d-8d6d-4b4e-b5b8-fbb7588b2643', 15, 1798579409787, 'CheckpointReleased', NULL, '{"since": 1, "cursor": "{\"file\":\"/data/orders.csv\",\"line\":5,\"offset\":11}", "stream": "overwrite", "checkpoint": 2}', 6391860335516, 1);
INSERT INTO loadledger.event VALUES ('e95ad59d-8d6d-4b4e-b5b8-fbb7588b2643', 16, 1798579409796, 'BatchRecorded', 'e95ad59d-8d6d-4b4e-b5b8-fbb7588b2643batch/5/parse/0-3', '{"task": "parse", "batch": "0-3", "state": "processed", "inputs": 2, "postings": [{"since": 2, "stream": "overwrite", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 257512214293789, 1);
INSERT INTO loadledger.event VALUES ('e95ad59d-8d6d-4b4e-b5b8-fbb7588b2643', 17, 1798579409802, 'PartitionEnded', NULL, '{"task": "parse", "inputs": 6, "stream": "overwrite", "partition": 0}', 148061211284385, 1);
INSERT INTO loadledger.event VALUES ('e95ad59d-8d6d-4b4e-b5b8-fbb7588b2643', 18, 1798579409806, 'PartitionEnded', NULL, '{"task": "copy", "inputs": 1, "stream": "overwrite", "partition": 1}', 94129956061722, 1);
INSERT INTO loadledger.event VALUES ('e95ad59d-8d6d-4b4e-b5b8-fbb7588b2643', 19, 1798579409828, 'RunFailed', NULL, '{"reason": "/data/orders.csv line 6, column \"n\": \"worse\" is not a number."}', 129448590931544, 1);
INSERT INTO loadledger.identity VALUES ('579c2147-0787-4875-b602-46d0d4e5c27f');
INSERT INTO loadledger.known_table VALUES (NULL, 'a30c9014-9bc0-4890-af7e-e6d2f4053e09', true, 'public', 'pages', 'loadledger:a30c9014-9bc0-4890-af7e-e6d2f4053e09', DEFAULT);
INSERT INTO loadledger.known_table VALUES (NULL, '3a8ae555-6c4b-4991-8558-9d3d9ddadc04', true, 'public', 'append', 'loadledger:3a8ae555-6c4b-4991-8558-9d3d9ddadc04', DEFAULT);
INSERT INTO loadledger.known_table VALUES (NULL, 'b7ec487a-240b-49c9-882b-f8213a47a892', true, 'loadledger', 'staging_d093b090a7cce6316bf817fc', 'loadledger:b7ec487a-240b-49c9-882b-f8213a47a892', DEFAULT);
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (2, 'append', 1, 2, '/data/orders.csv', '{"offset":11,"line":5,"sha256":"f8dca18beb35ba909dce46793661c010c465188c4d6bf604d51810654f602508","size":20,"modified":1798579409301.006,"birth":"2889512@1798579409301.006","records":4,"pipeline":"append","reads":[["/data/orders.csv",1,1]]}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (5, 'overwrite', 1, 2, '/data/orders.csv', '{"offset":11,"line":5,"sha256":"f8dca18beb35ba909dce46793661c010c465188c4d6bf604d51810654f602508","size":20,"modified":1798579409301.006,"birth":"2889512@1798579409301.006","records":4,"pipeline":"overwrite","reads":[["/data/orders.csv",1,1]]}');
INSERT INTO loadledger.migration VALUES (1, '2026-12-29 21:23:27.922423+00');
INSERT INTO loadledger.migration VALUES (2, '2026-12-29 21:23:27.922423+00');
INSERT INTO loadledger.migration VALUES (3, '2026-12-29 21:23:27.922423+00');
INSERT INTO loadledger.migration VALUES (4, '2026-12-29 21:23:27.922423+00');
INSERT INTO loadledger.migration VALUES (5, '2026-12-29 21:23:27.922423+00');
INSERT INTO loadledger.migration VALUES (6, '2026-12-29 21:23:27.922423+00');
INSERT INTO loadledger.migration VALUES (7, '2026-12-29 21:23:27.922423+00');
INSERT INTO loadledger.migration VALUES (8, '2026-12-29 21:23:27.922423+00');
INSERT INTO loadledger.migration VALUES (9, '2026-12-29 21:23:27.922423+00');
INSERT INTO loadledger.migration VALUES (10, '2026-12-29 21:23:27.922423+00');
INSERT INTO loadledger.migration VALUES (11, '2026-12-29 21:23:27.922423+00');
INSERT INTO loadledger.migration VALUES (12, '2026-12-29 21:23:27.922423+00');
INSERT INTO loadledger.migration VALUES (13, '2026-12-29 21:23:27.922423+00');
INSERT INTO loadledger.migration VALUES (14, '2026-12-29 21:23:27.922423+00');
INSERT INTO loadledger.migration VALUES (15, '2026-12-29 21:23:27.922423+00');
INSERT INTO loadledger.migration VALUES (16, '2026-12-29 21:23:27.922423+00');
INSERT INTO loadledger.migration VALUES (17, '2026-12-29 21:23:27.922423+00');
INSERT INTO loadledger.outputs VALUES ('pages', true, NULL);
INSERT INTO loadledger.outputs VALUES ('append', true, NULL);
INSERT INTO loadledger.outputs VALUES ('overwrite', true, NULL);
INSERT INTO loadledger.partition VALUES ('1a8afcac-b46c-4019-9cbb-bfcc527c293b', 's', 'write', 0, true, 0, 0, 0, 1, 0, 0, 1, 1, 0, false, '{complete}', 1798579408229);
INSERT INTO loadledger.partition VALUES ('68fecdf2-0b73-4d6c-871e-06a30b61d772', 's', 'write', 0, true, 0, 0, 0, 0, 0, 0, 0, 0, -1, true, '{}', 1798579408307);
INSERT INTO loadledger.partition VALUES ('111bd2a6-0de4-4ffc-9c99-06d16fb10fdb', 's', 'spare', 0, true, 0, 0, 0, 0, 0, 0, 0, 0, -1, false, '{}', NULL);
INSERT INTO loadledger.partition VALUES ('111bd2a6-0de4-4ffc-9c99-06d16fb10fdb', 's', 'write', 0, true, 0, 0, 0, 3, 0, 0, 3, 1, 0, true, '{complete}', 1798579408849);
INSERT INTO loadledger.partition VALUES ('a606ce3e-d3b5-46ab-b279-9a3b36337877', 's', 'write', 0, true, 0, 0, 0, 0, 0, 0, 0, 0, -1, false, '{}', NULL);
INSERT INTO loadledger.partition VALUES ('e95ad59d-8d6d-4b4e-b5b8-fbb7588b2643', 'overwrite', 'copy', 0, false, 0, 0, 1, 0, 1, 0, 1, 1, 0, false, '{persisted}', 1798579409775);
INSERT INTO loadledger.partition VALUES ('1b66af53-62d8-48ea-994f-3d63c41ad76a', 'append', 'parse', 0, false, 6, 0, 0, 0, 0, 0, 6, 3, 2, true, '{processed}', 1798579409489);
INSERT INTO loadledger.partition VALUES ('8f1db042-3d2b-4145-9876-7a82e5a2fab4', 'pages', 'parse', 0, false, 2, 0, 0, 0, 0, 0, 2, 1, 0, true, '{processed}', 1798579409136);
INSERT INTO loadledger.partition VALUES ('8f1db042-3d2b-4145-9876-7a82e5a2fab4', 'pages', 'copy', 0, false, 0, 2, 0, 0, 0, 0, 1, 1, 0, true, '{staged}', 1798579409141);
INSERT INTO loadledger.partition VALUES ('8f1db042-3d2b-4145-9876-7a82e5a2fab4', 'pages', 'copy', 1, false, 0, 0, 0, 0, 0, 0, 0, 0, -1, true, '{}', 1798579409141);
INSERT INTO loadledger.partition VALUES ('8f1db042-3d2b-4145-9876-7a82e5a2fab4', 'pages', 'publish', 0, true, 0, 0, 0, 1, 0, 0, 1, 1, 0, false, '{complete}', 1798579409275);
INSERT INTO loadledger.partition VALUES ('1b66af53-62d8-48ea-994f-3d63c41ad76a', 'append', 'copy', 0, true, 0, 0, 0, 1, 1, 0, 1, 1, 0, false, '{complete}', 1798579409502);
INSERT INTO loadledger.partition VALUES ('1b66af53-62d8-48ea-994f-3d63c41ad76a', 'append', 'copy', 1, true, 0, 0, 0, 2, 0, 0, 1, 1, 1, true, '{complete}', 1798579409529);
INSERT INTO loadledger.partition VALUES ('e95ad59d-8d6d-4b4e-b5b8-fbb7588b2643', 'overwrite', 'publish', 0, true, 0, 0, 0, 0, 0, 0, 0, 0, -1, false, '{}', NULL);
INSERT INTO loadledger.partition VALUES ('e95ad59d-8d6d-4b4e-b5b8-fbb7588b2643', 'overwrite', 'parse', 0, false, 6, 0, 0, 0, 0, 0, 6, 3, 2, true, '{processed}', 1798579409802);
INSERT INTO loadledger.partition VALUES ('e95ad59d-8d6d-4b4e-b5b8-fbb7588b2643', 'overwrite', 'copy', 1, false, 0, 0, 2, 0, 0, 0, 1, 1, 1, true, '{persisted}', 1798579409806);
INSERT INTO loadledger.pipeline VALUES ('hosted', 0, 1798579408319);
INSERT INTO loadledger.pipeline VALUES ('rolled', 0, 1798579408151);
INSERT INTO loadledger.pipeline VALUES ('seeded', 0, NULL);
INSERT INTO loadledger.pipeline VALUES ('parked', 0, NULL);
INSERT INTO loadledger.pipeline VALUES ('pages', 0, NULL);
INSERT INTO loadledger.pipeline VALUES ('append', 0, NULL);
INSERT INTO loadledger.pipeline VALUES ('overwrite', 0, NULL);
INSERT INTO loadledger.pipeline_event VALUES ('hosted', 1, 2, 1798579408556, 'Pruned', '{"runs": [{"id": "1704f6b0-9b0e-4eb8-bc56-abbe3a58cf9c", "run": 1}]}', 1);
INSERT INTO loadledger.pipeline_event VALUES ('rolled', 1, 3, 1798579408577, 'Pruned', '{"runs": [{"id": "9cf73497-f197-4d3c-b90e-2f84c148583f", "run": 1}]}', 1);
INSERT INTO loadledger.pipeline_event VALUES ('hosted', 2, 4, 1798579408867, 'Pinned', '{"pin": "launch", "run": 4, "checkpoint": 1, "resumePoint": {"cursors": [], "hostCursors": [], "sharedCursor": "page=1"}}', 1);
INSERT INTO loadledger.pipeline_event VALUES ('hosted', 3, 4, 1798579408882, 'Pinned', '{"pin": "spare", "run": 4, "checkpoint": 1, "resumePoint": {"cursors": [], "hostCursors": [], "sharedCursor": "page=1"}}', 1);
INSERT INTO loadledger.pipeline_event VALUES ('hosted', 4, 4, 1798579408892, 'Unpinned', '{"pin": "spare"}', 1);
INSERT INTO loadledger.pipeline_event VALUES ('seeded', 1, 1, 1798579408903, 'Seeded', '{"pin": "launch", "from": "hosted"}', 1);
INSERT INTO loadledger.reject OVERRIDING SYSTEM VALUE VALUES (1, '1b66af53-62d8-48ea-994f-3d63c41ad76a', 'append', 0, 'copy', '/data/orders.csv', 3, 'bad', 'column "n": "bad" is not a number', 'n');
INSERT INTO loadledger.reject OVERRIDING SYSTEM VALUE VALUES (2, 'e95ad59d-8d6d-4b4e-b5b8-fbb7588b2643', 'overwrite', 0, 'copy', '/data/orders.csv', 3, 'bad', 'column "n": "bad" is not a number', 'n');
INSERT INTO loadledger.run VALUES ('111bd2a6-0de4-4ffc-9c99-06d16fb10fdb', 'hosted', 4, 16, 'finished', 'shared', 1, 1, 1, 'page=1', 1, 0, '[{"host": "a", "ended": true, "cursor": "page=1", "marked": 1, "streams": [], "finished": true, "heardAtMs": 1798579408852}]', true, '{spare}', 1798579408812, 1798579408852, NULL, 81756179517874, 0);
INSERT INTO loadledger.run VALUES ('82508e08-f33e-4e0b-84e3-e7696385e524', 'seeded', 1, 2, 'failed', NULL, 0, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798579408903, 1798579408910, 'No luck.', 127246431027528, 0);
INSERT INTO loadledger.run VALUES ('1a8afcac-b46c-4019-9cbb-bfcc527c293b', 'rolled', 2, 7, 'continued', 'per-stream', 1, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798579408220, 1798579408251, NULL, 219788067256107, 0);
INSERT INTO loadledger.run VALUES ('68fecdf2-0b73-4d6c-871e-06a30b61d772', 'rolled', 3, 5, 'finished', 'per-stream', 0, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798579408254, 1798579408307, NULL, 211300962160413, 0);
INSERT INTO loadledger.run VALUES ('8f66e27b-6900-40db-b840-56e9ac0602e2', 'hosted', 2, 2, 'failed', NULL, 0, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798579408539, 1798579408543, 'No luck.', 117774083214497, 0);
INSERT INTO loadledger.run VALUES ('d295d8c8-3f7e-4507-9c39-a49213a02657', 'hosted', 3, 2, 'superseded', NULL, 0, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798579408594, 1798579408809, NULL, 118802611177459, 0);
INSERT INTO loadledger.run VALUES ('a606ce3e-d3b5-46ab-b279-9a3b36337877', 'parked', 1, 8, 'failed', 'per-stream', 1, 0, 0, NULL, 0, 1, '[]', false, '{}', 1798579408968, 1798579409004, 'Cut off.', 261993435473917, 0);
INSERT INTO loadledger.run VALUES ('e95ad59d-8d6d-4b4e-b5b8-fbb7588b2643', 'overwrite', 1, 19, 'failed', 'per-stream', 3, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798579409636, 1798579409828, '/data/orders.csv line 6, column "n": "worse" is not a number.', 129448590931544, 4);
INSERT INTO loadledger.run VALUES ('8f1db042-3d2b-4145-9876-7a82e5a2fab4', 'pages', 1, 14, 'failed', 'per-stream', 1, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798579409045, 1798579409282, 'pages row 2: "n" is NaN, which is no number.', 218307753930022, 2);
INSERT INTO loadledger.run VALUES ('1b66af53-62d8-48ea-994f-3d63c41ad76a', 'append', 1, 19, 'failed', 'per-stream', 3, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798579409363, 1798579409552, '/data/orders.csv line 6, column "n": "worse" is not a number.', 5853770876249, 3);
INSERT INTO loadledger.spool OVERRIDING SYSTEM VALUE VALUES ('parked', 1, 1, 1, 's', 'write', 0, '1', 1, 28, '/w9vIgJpZFoQAQAAAAAAAAB7AQ==');
INSERT INTO loadledger.spool OVERRIDING SYSTEM VALUE VALUES ('parked', 1, 1, 2, 's', 'write', 0, '2', 1, 24, '/w9vIgJhdEQAAAAAAAAAAHsB');
INSERT INTO loadledger.staging VALUES ('staging_d093b090a7cce6316bf817fc', 'overwrite', 'overwrite', '"public"."overwrite"', true, NULL, NULL, true);
INSERT INTO loadledger.staging_d093b090a7cce6316bf817fc VALUES (0, '"/data/orders.csv"', 2, '"1"', NULL, NULL, NULL, 1);
INSERT INTO loadledger.staging_d093b090a7cce6316bf817fc VALUES (2, '"/data/orders.csv"', 4, '"3"', NULL, NULL, NULL, 3);
INSERT INTO loadledger.staging_d093b090a7cce6316bf817fc VALUES (3, '"/data/orders.csv"', 5, '"4"', NULL, NULL, NULL, 4);
INSERT INTO loadledger.stream VALUES ('1a8afcac-b46c-4019-9cbb-bfcc527c293b', 's', 0, 1, false, NULL, 1, 1, '2', '[{"rows": 2, "upTo": 0, "bytes": 0, "output": "write", "lagging": 0, "abandoned": 0}]', '{"from": "1", "records": 1, "filtered": 0, "rejected": 0, "checkpoint": 1}');
INSERT INTO loadledger.stream VALUES ('68fecdf2-0b73-4d6c-871e-06a30b61d772', 's', 0, 0, true, 1798579408307, 0, 0, NULL, '[{"rows": 2, "upTo": -1, "bytes": 0, "output": "write", "lagging": 0, "abandoned": 0}]', NULL);
INSERT INTO loadledger.stream VALUES ('a606ce3e-d3b5-46ab-b279-9a3b36337877', 's', 0, 2, false, NULL, 1, 1, '1', '[{"rows": 0, "upTo": -1, "bytes": 0, "output": "write", "lagging": 2, "abandoned": 0}]', NULL);
INSERT INTO loadledger.stream VALUES ('111bd2a6-0de4-4ffc-9c99-06d16fb10fdb', 's', 0, 3, true, 1798579408846, 0, 0, NULL, '[{"rows": 3, "upTo": 0, "bytes": 0, "output": "write", "lagging": 0, "abandoned": 0}, {"rows": 0, "upTo": -1, "bytes": 0, "output": "spare", "lagging": 0, "abandoned": 3}]', NULL);
INSERT INTO loadledger.stream VALUES ('1b66af53-62d8-48ea-994f-3d63c41ad76a', 'append', 0, 6, true, 1798579409484, 3, 2, '{"file":"/data/orders.csv","line":5,"offset":11}', '[{"rows": 3, "upTo": 1, "bytes": 30, "output": "copy", "lagging": 0, "abandoned": 0}]', NULL);
INSERT INTO loadledger.stream VALUES ('8f1db042-3d2b-4145-9876-7a82e5a2fab4', 'pages', 0, 2, true, 1798579409130, 1, 1, '1', '[{"rows": 1, "upTo": 0, "bytes": 14, "output": "publish", "lagging": 0, "abandoned": 0}]', NULL);
INSERT INTO loadledger.stream VALUES ('e95ad59d-8d6d-4b4e-b5b8-fbb7588b2643', 'overwrite', 0, 6, true, 1798579409783, 3, 2, '{"file":"/data/orders.csv","line":5,"offset":11}', '[{"rows": 0, "upTo": -1, "bytes": 0, "output": "publish", "lagging": 3, "abandoned": 0}]', NULL);
INSERT INTO loadledger.target VALUES ('pages', 16825, '"public"."pages"', 'append', '{"types":{},"allText":false,"evolve":false,"ignoreUnknown":false}', 0, true, 'a30c9014-9bc0-4890-af7e-e6d2f4053e09', 'pages', false, NULL);
INSERT INTO loadledger.target VALUES ('append', 16828, '"public"."append"', 'append', '{"trim":true,"nulls":[],"types":{"n":"integer"},"allText":false,"evolve":false,"ignoreUnknown":false}', 0, true, '3a8ae555-6c4b-4991-8558-9d3d9ddadc04', '', false, NULL);
INSERT INTO loadledger.target VALUES ('overwrite', NULL, '"public"."overwrite"', 'overwrite', '{"trim":true,"nulls":[],"types":{"n":"integer"},"allText":false,"evolve":false,"ignoreUnknown":false}', 0, false, NULL, '', true, NULL);
INSERT INTO public.append VALUES (1);
INSERT INTO public.append VALUES (3);
INSERT INTO public.append VALUES (4);
INSERT INTO public.pages VALUES (1);
SELECT pg_catalog.setval('loadledger.manifest_id_seq', 6, true);
SELECT pg_catalog.setval('loadledger.reject_id_seq', 2, true);
SELECT pg_catalog.setval('loadledger.spool_serial_seq', 2, true);
ALTER TABLE ONLY loadledger.account
    ADD CONSTRAINT account_pkey PRIMARY KEY (run_id, stream, since);
ALTER TABLE ONLY loadledger.bucket_sample
    ADD CONSTRAINT bucket_sample_run_id_stream_task_host_key UNIQUE NULLS NOT DISTINCT (run_id, stream, task, host);
ALTER TABLE ONLY loadledger.checkpoint
    ADD CONSTRAINT checkpoint_pkey PRIMARY KEY (run_id, checkpoint);
ALTER TABLE ONLY loadledger.created_column
    ADD CONSTRAINT created_column_pkey PRIMARY KEY (table_id, name);
ALTER TABLE ONLY loadledger.epoch
    ADD CONSTRAINT epoch_pkey PRIMARY KEY (id);
ALTER TABLE ONLY loadledger.event
    ADD CONSTRAINT event_pkey PRIMARY KEY (run_id, seq);
ALTER TABLE ONLY loadledger.identity
    ADD CONSTRAINT identity_pkey PRIMARY KEY (id);
ALTER TABLE ONLY loadledger.known_table
    ADD CONSTRAINT known_table_pkey PRIMARY KEY (id);
ALTER TABLE ONLY loadledger.manifest
    ADD CONSTRAINT manifest_pkey PRIMARY KEY (pipeline, id);
ALTER TABLE ONLY loadledger.migration
    ADD CONSTRAINT migration_pkey PRIMARY KEY (version);
ALTER TABLE ONLY loadledger.object
    ADD CONSTRAINT object_pkey PRIMARY KEY (run_id, key);
ALTER TABLE ONLY loadledger.outputs
    ADD CONSTRAINT outputs_pkey PRIMARY KEY (pipeline);
ALTER TABLE ONLY loadledger.partition
    ADD CONSTRAINT partition_pkey PRIMARY KEY (run_id, stream, task, partition);
ALTER TABLE ONLY loadledger.pipeline_event
    ADD CONSTRAINT pipeline_event_pkey PRIMARY KEY (pipeline, seq);
ALTER TABLE ONLY loadledger.pipeline
    ADD CONSTRAINT pipeline_pkey PRIMARY KEY (name);
ALTER TABLE ONLY loadledger.projection
    ADD CONSTRAINT projection_pkey PRIMARY KEY (name);
ALTER TABLE ONLY loadledger.projection_place
    ADD CONSTRAINT projection_place_pkey PRIMARY KEY (name, pipeline);
ALTER TABLE ONLY loadledger.pulse
    ADD CONSTRAINT pulse_pkey PRIMARY KEY (run_id, host);
ALTER TABLE ONLY loadledger.reject
    ADD CONSTRAINT reject_pkey PRIMARY KEY (run_id, id);
ALTER TABLE ONLY loadledger.run
    ADD CONSTRAINT run_pipeline_number_key UNIQUE (pipeline, number);
ALTER TABLE ONLY loadledger.run
    ADD CONSTRAINT run_pkey PRIMARY KEY (id);
ALTER TABLE ONLY loadledger.slot
    ADD CONSTRAINT slot_pkey PRIMARY KEY (pipeline);
ALTER TABLE ONLY loadledger.spool
    ADD CONSTRAINT spool_pkey PRIMARY KEY (pipeline, run, checkpoint, serial);
ALTER TABLE ONLY loadledger.staging_d093b090a7cce6316bf817fc
    ADD CONSTRAINT staging_d093b090a7cce6316bf817fc_pkey PRIMARY KEY ("#row");
ALTER TABLE ONLY loadledger.staging
    ADD CONSTRAINT staging_pkey PRIMARY KEY (name);
ALTER TABLE ONLY loadledger.stream
    ADD CONSTRAINT stream_pkey PRIMARY KEY (run_id, stream);
ALTER TABLE ONLY loadledger.target
    ADD CONSTRAINT target_pkey PRIMARY KEY (pipeline, stream);
CREATE INDEX account_open ON loadledger.account USING btree (run_id) WHERE (NOT settled);
CREATE INDEX bucket_count_run_id_idx ON loadledger.bucket_count USING btree (run_id);
CREATE INDEX checkpoint_pending ON loadledger.checkpoint USING btree (run_id) WHERE (released_at_ms IS NULL);
CREATE INDEX event_start ON loadledger.event USING btree (((data ->> 'pipeline'::text)), (((data ->> 'number'::text))::integer)) WHERE (seq = 1);
CREATE INDEX event_subject ON loadledger.event USING btree (subject) WHERE (subject IS NOT NULL);
CREATE INDEX known_table_relation_idx ON loadledger.known_table USING btree (relation);
CREATE INDEX object_pipeline_run_idx ON loadledger.object USING btree (pipeline, run);
CREATE INDEX pin_manifest_pipeline_pin_idx ON loadledger.pin_manifest USING btree (pipeline, pin);
CREATE INDEX pipeline_event_other ON loadledger.pipeline_event USING btree (pipeline, seq) WHERE (type <> 'Pruned'::text);
CREATE INDEX pipeline_event_pruned ON loadledger.pipeline_event USING gin (((data -> 'runs'::text)) jsonb_path_ops) WITH (fastupdate=off) WHERE (type = 'Pruned'::text);
CREATE INDEX spool_pipeline_since_id_idx ON loadledger.spool USING btree (pipeline, since, id);
CREATE INDEX staging_name_idx ON loadledger.staging USING btree (name COLLATE "C");
CREATE INDEX staging_pipeline_idx ON loadledger.staging USING btree (pipeline);
CREATE TRIGGER immutable BEFORE UPDATE OR TRUNCATE ON loadledger.event FOR EACH STATEMENT EXECUTE FUNCTION loadledger.refuse_change();
ALTER TABLE loadledger.event ENABLE ALWAYS TRIGGER immutable;
CREATE TRIGGER immutable BEFORE DELETE OR UPDATE OR TRUNCATE ON loadledger.pipeline_event FOR EACH STATEMENT EXECUTE FUNCTION loadledger.refuse_change();
ALTER TABLE loadledger.pipeline_event ENABLE ALWAYS TRIGGER immutable;
CREATE TRIGGER kept AFTER DELETE ON loadledger.account FOR EACH ROW WHEN ((current_setting('loadledger.deletes'::text, true) IS DISTINCT FROM 'allowed'::text)) EXECUTE FUNCTION loadledger.refuse_delete();
CREATE TRIGGER kept AFTER DELETE ON loadledger.checkpoint FOR EACH ROW WHEN (((current_setting('loadledger.deletes'::text, true) IS DISTINCT FROM 'allowed'::text) AND ((old.released_at_ms IS NULL) OR loadledger.has_objects(old.run_id)))) EXECUTE FUNCTION loadledger.refuse_delete();
CREATE TRIGGER kept AFTER DELETE ON loadledger.identity FOR EACH ROW WHEN ((current_setting('loadledger.deletes'::text, true) IS DISTINCT FROM 'allowed'::text)) EXECUTE FUNCTION loadledger.refuse_delete();
CREATE TRIGGER kept AFTER DELETE ON loadledger.manifest FOR EACH ROW WHEN ((current_setting('loadledger.deletes'::text, true) IS DISTINCT FROM 'allowed'::text)) EXECUTE FUNCTION loadledger.refuse_delete();
CREATE TRIGGER kept AFTER DELETE ON loadledger.object FOR EACH ROW WHEN ((current_setting('loadledger.deletes'::text, true) IS DISTINCT FROM 'allowed'::text)) EXECUTE FUNCTION loadledger.refuse_delete();
CREATE TRIGGER kept AFTER DELETE ON loadledger.outputs FOR EACH ROW WHEN ((current_setting('loadledger.deletes'::text, true) IS DISTINCT FROM 'allowed'::text)) EXECUTE FUNCTION loadledger.refuse_delete();
CREATE TRIGGER kept AFTER DELETE ON loadledger.partition FOR EACH ROW WHEN ((current_setting('loadledger.deletes'::text, true) IS DISTINCT FROM 'allowed'::text)) EXECUTE FUNCTION loadledger.refuse_delete();
CREATE TRIGGER kept AFTER DELETE ON loadledger.pin_manifest FOR EACH ROW WHEN ((current_setting('loadledger.deletes'::text, true) IS DISTINCT FROM 'allowed'::text)) EXECUTE FUNCTION loadledger.refuse_delete();
CREATE TRIGGER kept AFTER DELETE ON loadledger.pipeline FOR EACH ROW WHEN ((current_setting('loadledger.deletes'::text, true) IS DISTINCT FROM 'allowed'::text)) EXECUTE FUNCTION loadledger.refuse_delete();
CREATE TRIGGER kept AFTER DELETE ON loadledger.projection_place FOR EACH ROW WHEN ((current_setting('loadledger.deletes'::text, true) IS DISTINCT FROM 'allowed'::text)) EXECUTE FUNCTION loadledger.refuse_delete();
CREATE TRIGGER kept AFTER DELETE ON loadledger.run FOR EACH ROW WHEN ((current_setting('loadledger.deletes'::text, true) IS DISTINCT FROM 'allowed'::text)) EXECUTE FUNCTION loadledger.refuse_delete();
CREATE TRIGGER kept AFTER DELETE ON loadledger.spool FOR EACH ROW WHEN ((current_setting('loadledger.deletes'::text, true) IS DISTINCT FROM 'allowed'::text)) EXECUTE FUNCTION loadledger.refuse_delete();
CREATE TRIGGER kept AFTER DELETE ON loadledger.stream FOR EACH ROW WHEN ((current_setting('loadledger.deletes'::text, true) IS DISTINCT FROM 'allowed'::text)) EXECUTE FUNCTION loadledger.refuse_delete();
CREATE TRIGGER kept AFTER DELETE ON loadledger.target FOR EACH ROW WHEN ((current_setting('loadledger.deletes'::text, true) IS DISTINCT FROM 'allowed'::text)) EXECUTE FUNCTION loadledger.refuse_delete();
CREATE TRIGGER kept_whole BEFORE TRUNCATE ON loadledger.account FOR EACH STATEMENT EXECUTE FUNCTION loadledger.refuse_delete();
CREATE TRIGGER kept_whole BEFORE TRUNCATE ON loadledger.checkpoint FOR EACH STATEMENT EXECUTE FUNCTION loadledger.refuse_delete();
CREATE TRIGGER kept_whole BEFORE TRUNCATE ON loadledger.identity FOR EACH STATEMENT EXECUTE FUNCTION loadledger.refuse_delete();
CREATE TRIGGER kept_whole BEFORE TRUNCATE ON loadledger.manifest FOR EACH STATEMENT EXECUTE FUNCTION loadledger.refuse_delete();
CREATE TRIGGER kept_whole BEFORE TRUNCATE ON loadledger.object FOR EACH STATEMENT EXECUTE FUNCTION loadledger.refuse_delete();
CREATE TRIGGER kept_whole BEFORE TRUNCATE ON loadledger.outputs FOR EACH STATEMENT EXECUTE FUNCTION loadledger.refuse_delete();
CREATE TRIGGER kept_whole BEFORE TRUNCATE ON loadledger.partition FOR EACH STATEMENT EXECUTE FUNCTION loadledger.refuse_delete();
CREATE TRIGGER kept_whole BEFORE TRUNCATE ON loadledger.pin_manifest FOR EACH STATEMENT EXECUTE FUNCTION loadledger.refuse_delete();
CREATE TRIGGER kept_whole BEFORE TRUNCATE ON loadledger.pipeline FOR EACH STATEMENT EXECUTE FUNCTION loadledger.refuse_delete();
CREATE TRIGGER kept_whole BEFORE TRUNCATE ON loadledger.projection_place FOR EACH STATEMENT EXECUTE FUNCTION loadledger.refuse_delete();
CREATE TRIGGER kept_whole BEFORE TRUNCATE ON loadledger.run FOR EACH STATEMENT EXECUTE FUNCTION loadledger.refuse_delete();
CREATE TRIGGER kept_whole BEFORE TRUNCATE ON loadledger.spool FOR EACH STATEMENT EXECUTE FUNCTION loadledger.refuse_delete();
CREATE TRIGGER kept_whole BEFORE TRUNCATE ON loadledger.stream FOR EACH STATEMENT EXECUTE FUNCTION loadledger.refuse_delete();
CREATE TRIGGER kept_whole BEFORE TRUNCATE ON loadledger.target FOR EACH STATEMENT EXECUTE FUNCTION loadledger.refuse_delete();
CREATE TRIGGER only_pruned AFTER DELETE ON loadledger.event REFERENCING OLD TABLE AS gone FOR EACH STATEMENT EXECUTE FUNCTION loadledger.refuse_unless_pruned();
ALTER TABLE loadledger.event ENABLE ALWAYS TRIGGER only_pruned;
CREATE TRIGGER read_only INSTEAD OF INSERT OR DELETE OR UPDATE ON loadledger.history FOR EACH ROW EXECUTE FUNCTION loadledger.refuse_change();
CREATE TRIGGER read_only INSTEAD OF INSERT OR DELETE OR UPDATE ON loadledger.runs FOR EACH ROW EXECUTE FUNCTION loadledger.refuse_change();
ALTER TABLE ONLY loadledger.created_column
    ADD CONSTRAINT created_column_table_id_fkey FOREIGN KEY (table_id) REFERENCES loadledger.known_table(id) ON DELETE CASCADE;
ALTER TABLE ONLY loadledger.outputs
    ADD CONSTRAINT outputs_pipeline_fkey FOREIGN KEY (pipeline) REFERENCES loadledger.pipeline(name);
ALTER TABLE ONLY loadledger.pipeline_event
    ADD CONSTRAINT pipeline_event_pipeline_fkey FOREIGN KEY (pipeline) REFERENCES loadledger.pipeline(name);
ALTER TABLE ONLY loadledger.projection_place
    ADD CONSTRAINT projection_place_name_fkey FOREIGN KEY (name) REFERENCES loadledger.projection(name);
ALTER TABLE ONLY loadledger.run
    ADD CONSTRAINT run_pipeline_fkey FOREIGN KEY (pipeline) REFERENCES loadledger.pipeline(name);
ALTER TABLE ONLY loadledger.target
    ADD CONSTRAINT target_pipeline_fkey FOREIGN KEY (pipeline) REFERENCES loadledger.pipeline(name);
