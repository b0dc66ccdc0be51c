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
  with candidate as (
    select c.oid, true as has_name from pg_class c join pg_namespace n on n.oid = c.relnamespace
    where n.nspname = $1::name and c.relname = $2::name
    union all
    select objoid, false from pg_description where classoid = 'pg_class'::regclass and objsubid = 0 and strpos(description, $3) > 0)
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
begin
  if exists (
    select from (select distinct run_id from gone) g
    where exists (select from loadledger.event e where e.run_id = g.run_id)
      or g.run_id::text not in (
        select jsonb_array_elements(data->'runs')->>'id' from loadledger.pipeline_event where type = 'Pruned'))
  then
    raise exception 'loadledger events are append-only: DELETE is refused' using errcode = 'restrict_violation';
  end if;
  return null;
end $$;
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
    table_id uuid NOT NULL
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
CREATE TABLE loadledger.manifest (
    id bigint NOT NULL,
    pipeline text NOT NULL,
    run integer NOT NULL,
    checkpoint bigint NOT NULL,
    key text NOT NULL,
    value text NOT NULL
);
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
    pruned_finished integer DEFAULT 0 NOT NULL
);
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
CREATE TABLE loadledger.reject (
    id bigint NOT NULL,
    run_id uuid NOT NULL,
    stream text NOT NULL,
    since bigint NOT NULL,
    task text NOT NULL,
    source text,
    "position" bigint,
    raw text,
    reason text NOT NULL
);
ALTER TABLE loadledger.reject ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME loadledger.reject_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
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
    j.id
   FROM (loadledger.run r
     JOIN loadledger.reject j ON ((j.run_id = r.id)));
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
    loadledger.instant(r.updated_at_ms) AS updated_at
   FROM loadledger.run r;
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
    released_rows bigint
);
CREATE TABLE loadledger.staging_d093b090a7cce6316bf817fc (
    "#row" bigint NOT NULL,
    "#source" text,
    "#line" bigint,
    "#raw" text,
    "#gone" boolean,
    n integer
);
COMMENT ON TABLE loadledger.staging_d093b090a7cce6316bf817fc IS 'loadledger:60a573c5-19d9-48f6-9a73-2995b0a2285d';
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
CREATE TABLE public.append (
    n integer
);
ALTER TABLE ONLY public.append REPLICA IDENTITY FULL;
COMMENT ON TABLE public.append IS 'loadledger:58f4c7f9-5425-4a6a-bfc3-6cc9d440165c';
CREATE TABLE public.pages (
    n bigint
);
ALTER TABLE ONLY public.pages REPLICA IDENTITY FULL;
COMMENT ON TABLE public.pages IS 'loadledger:08fabb9b-4740-4390-ba71-00d7380b96f3';
INSERT INTO loadledger.account VALUES ('f2c4af63-5626-443e-aab4-2f8a776b3755', 's', 0, 2, 1798520217197, true, false, '[{"rows": 0, "task": "write", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 2, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 52}]');
INSERT INTO loadledger.account VALUES ('c304040c-9c5a-439c-bc87-50d89f03a944', 'pages', 1, 1, 1798520217517, false, false, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 1, "parkedBytes": 0}, {"rows": 0, "task": "copy", "upTo": -1, "after": "parse", "bytes": 0, "short": 0, "parked": 0, "staged": 1, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "copy", "bytes": 0, "short": 1, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('42f223bc-7170-4667-bd3b-7d91bb79aeb6', 'append', 2, 2, 1798520217730, false, false, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 2, "parkedBytes": 0}, {"rows": 0, "task": "copy", "upTo": -1, "after": "parse", "bytes": 0, "short": 2, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('10c8c4ff-8075-4e74-b474-e91b2d6d4e90', 'overwrite', 2, 2, 1798520218082, false, false, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 2, "parkedBytes": 0}, {"rows": 0, "task": "copy", "upTo": -1, "after": "parse", "bytes": 0, "short": 2, "parked": 0, "staged": 0, "reaches": "persisted", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "copy", "bytes": 0, "short": 2, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('10c8c4ff-8075-4e74-b474-e91b2d6d4e90', 'overwrite', 0, 2, 1798520218065, true, false, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 2, "parkedBytes": 0}, {"rows": 1, "task": "copy", "upTo": 0, "after": "parse", "bytes": 80, "short": 0, "parked": 0, "staged": 0, "reaches": "persisted", "complete": 0, "detached": false, "filtered": 0, "rejected": 1, "persisted": 1, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "copy", "bytes": 0, "short": 1, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('10c8c4ff-8075-4e74-b474-e91b2d6d4e90', 'overwrite', 1, 2, 1798520218077, true, false, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 2, "parkedBytes": 0}, {"rows": 2, "task": "copy", "upTo": 1, "after": "parse", "bytes": 160, "short": 0, "parked": 0, "staged": 0, "reaches": "persisted", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 2, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "copy", "bytes": 0, "short": 2, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.bucket_count VALUES ('8db8489c-3589-45ee-807b-c6241aa18343', 's', 0, 'write', 0, 'a', '[[7, 3, 30]]');
INSERT INTO loadledger.checkpoint VALUES ('8db8489c-3589-45ee-807b-c6241aa18343', 1, NULL, 0, '{s}', 3, 'page=1', '[{"host": "a", "cursor": "page=1"}]', '{}', 1798520217035, 1798520217040, NULL, 1798520217043, 'aligned', 0, 'write', '[{"rows": 3, "bytes": 0, "output": "write", "stream": "s", "accuracy": "exact", "abandoned": 0}, {"rows": 0, "bytes": 0, "output": "spare", "stream": "s", "accuracy": "incomplete", "abandoned": 3}]');
INSERT INTO loadledger.checkpoint VALUES ('f2c4af63-5626-443e-aab4-2f8a776b3755', 1, 's', 0, '{s}', 2, '1', '[]', '{}', 1798520217201, NULL, 1798520217207, 1798520217211, 'unaligned', 2, 'write', '[{"rows": 0, "bytes": 0, "output": "write", "stream": "s", "accuracy": "incomplete", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('c304040c-9c5a-439c-bc87-50d89f03a944', 1, 'pages', 0, '{pages}', 1, '1', '[]', '{}', 1798520217332, NULL, NULL, 1798520217526, 'aligned', 0, 'publish', '[{"rows": 1, "bytes": 14, "output": "publish", "stream": "pages", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('42f223bc-7170-4667-bd3b-7d91bb79aeb6', 3, 'append', 2, '{append}', 2, '{"file":"/data/orders.csv","line":7,"offset":19}', '[]', '{}', 1798520217733, NULL, NULL, NULL, NULL, 0, NULL, '[]');
INSERT INTO loadledger.checkpoint VALUES ('42f223bc-7170-4667-bd3b-7d91bb79aeb6', 1, 'append', 0, '{append}', 2, '{"file":"/data/orders.csv","line":3,"offset":7}', '[]', '{}', 1798520217714, NULL, NULL, 1798520217772, 'aligned', 0, 'copy', '[{"rows": 1, "bytes": 10, "output": "copy", "stream": "append", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('42f223bc-7170-4667-bd3b-7d91bb79aeb6', 2, 'append', 1, '{append}', 2, '{"file":"/data/orders.csv","line":5,"offset":11}', '[]', '{}', 1798520217725, NULL, NULL, 1798520217791, 'aligned', 0, 'copy', '[{"rows": 3, "bytes": 30, "output": "copy", "stream": "append", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('10c8c4ff-8075-4e74-b474-e91b2d6d4e90', 3, 'overwrite', 2, '{overwrite}', 2, '{"file":"/data/orders.csv","line":7,"offset":19}', '[]', '{}', 1798520218085, NULL, NULL, NULL, NULL, 0, NULL, '[]');
INSERT INTO loadledger.checkpoint VALUES ('10c8c4ff-8075-4e74-b474-e91b2d6d4e90', 1, 'overwrite', 0, '{overwrite}', 2, '{"file":"/data/orders.csv","line":3,"offset":7}', '[]', '{}', 1798520218069, NULL, NULL, 1798520218142, 'aligned', 0, 'copy', '[{"rows": 0, "bytes": 0, "output": "publish", "stream": "overwrite", "accuracy": "incomplete", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('10c8c4ff-8075-4e74-b474-e91b2d6d4e90', 2, 'overwrite', 1, '{overwrite}', 2, '{"file":"/data/orders.csv","line":5,"offset":11}', '[]', '{}', 1798520218079, NULL, NULL, 1798520218155, 'aligned', 0, 'copy', '[{"rows": 0, "bytes": 0, "output": "publish", "stream": "overwrite", "accuracy": "incomplete", "abandoned": 0}]');
INSERT INTO loadledger.created_column VALUES ('n', '"n"', true, '08fabb9b-4740-4390-ba71-00d7380b96f3');
INSERT INTO loadledger.created_column VALUES ('n', '"n"', false, '58f4c7f9-5425-4a6a-bfc3-6cc9d440165c');
INSERT INTO loadledger.created_column VALUES ('n', '"n"', false, '60a573c5-19d9-48f6-9a73-2995b0a2285d');
INSERT INTO loadledger.event VALUES ('4575ee00-4aa9-4c56-9fc1-9ac6d48e2027', 1, 1798520216953, 'RunStarted', NULL, '{"id": "4575ee00-4aa9-4c56-9fc1-9ac6d48e2027", "hosts": [], "tasks": [{"name": "write", "after": null, "reaches": "complete", "partitions": 1}, {"name": "spare", "after": null, "reaches": "complete", "partitions": 1}], "number": 2, "pipeline": "hosted", "deadlines": {}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}', 112679656621726, 1);
INSERT INTO loadledger.event VALUES ('4575ee00-4aa9-4c56-9fc1-9ac6d48e2027', 2, 1798520216960, 'RunFailed', NULL, '{"reason": "No luck."}', 166189562542684, 1);
INSERT INTO loadledger.event VALUES ('ed0f208c-f026-47a9-bc31-2062077f6c47', 1, 1798520216999, 'RunStarted', NULL, '{"id": "ed0f208c-f026-47a9-bc31-2062077f6c47", "hosts": [], "tasks": [{"name": "write", "after": null, "reaches": "complete", "partitions": 1}, {"name": "spare", "after": null, "reaches": "complete", "partitions": 1}], "number": 3, "pipeline": "hosted", "deadlines": {}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}', 267268973914718, 1);
INSERT INTO loadledger.event VALUES ('ed0f208c-f026-47a9-bc31-2062077f6c47', 2, 1798520217008, 'RunSuperseded', NULL, '{"by": 4}', 104934300154342, 1);
INSERT INTO loadledger.event VALUES ('8db8489c-3589-45ee-807b-c6241aa18343', 1, 1798520217011, 'RunStarted', NULL, '{"id": "8db8489c-3589-45ee-807b-c6241aa18343", "hosts": ["a"], "tasks": [{"name": "write", "after": null, "reaches": "complete", "partitions": 1}, {"name": "spare", "after": null, "reaches": "complete", "partitions": 1}], "number": 4, "pipeline": "hosted", "deadlines": {}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}', 209055824261792, 1);
INSERT INTO loadledger.event VALUES ('8db8489c-3589-45ee-807b-c6241aa18343', 2, 1798520217011, 'StreamAdded', NULL, '{"stream": "s"}', 209055824261792, 1);
INSERT INTO loadledger.event VALUES ('8db8489c-3589-45ee-807b-c6241aa18343', 3, 1798520217018, 'RunRestarted', NULL, '{}', 67564931152990, 1);
INSERT INTO loadledger.event VALUES ('8db8489c-3589-45ee-807b-c6241aa18343', 4, 1798520217021, 'OutputDetached', NULL, '{"output": "spare", "reason": "It is not needed.", "abandoned": 0}', 169562057395605, 1);
INSERT INTO loadledger.event VALUES ('8db8489c-3589-45ee-807b-c6241aa18343', 5, 1798520217027, 'HostJoined', '8db8489c-3589-45ee-807b-c6241aa18343join/a', '{"id": "d0b7ab17-0c33-47e6-865e-1dbfece6ee0f", "host": "a", "streams": []}', 238917269593602, 1);
INSERT INTO loadledger.event VALUES ('8db8489c-3589-45ee-807b-c6241aa18343', 6, 1798520217030, 'RecordsRead', NULL, '{"host": "a", "since": 0, "stream": "s", "records": 3}', 114099804009319, 1);
INSERT INTO loadledger.event VALUES ('8db8489c-3589-45ee-807b-c6241aa18343', 7, 1798520217035, 'PartMarked', '8db8489c-3589-45ee-807b-c6241aa18343part/1/a', '{"host": "a", "cursor": "page=1", "checkpoint": 1}', 50275933384298, 1);
INSERT INTO loadledger.event VALUES ('8db8489c-3589-45ee-807b-c6241aa18343', 8, 1798520217035, 'CheckpointMarked', NULL, '{"host": "a", "read": [{"stream": "s", "records": 3}], "since": 0, "cursor": "page=1", "stream": null, "checkpoint": 1}', 50275933384298, 1);
INSERT INTO loadledger.event VALUES ('8db8489c-3589-45ee-807b-c6241aa18343', 9, 1798520217040, 'CheckpointFlushed', NULL, '{"host": "a", "cause": "request", "since": 0, "stream": null, "checkpoint": 1}', 205203435535188, 1);
INSERT INTO loadledger.event VALUES ('8db8489c-3589-45ee-807b-c6241aa18343', 10, 1798520217043, 'BatchRecorded', '8db8489c-3589-45ee-807b-c6241aa18343batch/5/write/b', '{"host": "a", "task": "write", "batch": "b", "state": "complete", "postings": [{"since": 0, "stream": "s", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}', 120575199896418, 1);
INSERT INTO loadledger.event VALUES ('8db8489c-3589-45ee-807b-c6241aa18343', 11, 1798520217043, 'CheckpointReleased', NULL, '{"host": "a", "since": 0, "cursor": "page=1", "stream": null, "checkpoint": 1}', 120575199896418, 1);
INSERT INTO loadledger.event VALUES ('8db8489c-3589-45ee-807b-c6241aa18343', 12, 1798520217051, 'StreamEnded', NULL, '{"host": "a", "stream": "s", "records": 3}', 117934961235218, 1);
INSERT INTO loadledger.event VALUES ('8db8489c-3589-45ee-807b-c6241aa18343', 13, 1798520217054, 'PartitionEnded', NULL, '{"host": "a", "task": "write", "inputs": 3, "stream": "s", "partition": 0}', 106815279832375, 1);
INSERT INTO loadledger.event VALUES ('8db8489c-3589-45ee-807b-c6241aa18343', 14, 1798520217056, 'HostEnded', NULL, '{"host": "a"}', 245836607644319, 1);
INSERT INTO loadledger.event VALUES ('8db8489c-3589-45ee-807b-c6241aa18343', 15, 1798520217056, 'HostFinished', NULL, '{"host": "a"}', 245836607644319, 1);
INSERT INTO loadledger.event VALUES ('8db8489c-3589-45ee-807b-c6241aa18343', 16, 1798520217056, 'RunFinished', NULL, '{"host": "a"}', 245836607644319, 1);
INSERT INTO loadledger.event VALUES ('9086fbce-244e-4398-a8df-af686854de5d', 1, 1798520217116, 'RunStarted', NULL, '{"id": "9086fbce-244e-4398-a8df-af686854de5d", "hosts": [], "tasks": [{"name": "write", "after": null, "reaches": "complete", "partitions": 1}, {"name": "spare", "after": null, "reaches": "complete", "partitions": 1}], "number": 1, "pipeline": "seeded", "deadlines": {}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": "page=1"}}', 74534157481024, 1);
INSERT INTO loadledger.event VALUES ('9086fbce-244e-4398-a8df-af686854de5d', 2, 1798520217121, 'RunFailed', NULL, '{"reason": "No luck."}', 95382123429988, 1);
INSERT INTO loadledger.event VALUES ('f2c4af63-5626-443e-aab4-2f8a776b3755', 1, 1798520217174, 'RunStarted', NULL, '{"id": "f2c4af63-5626-443e-aab4-2f8a776b3755", "hosts": [], "tasks": [{"name": "write", "after": null, "reaches": "complete", "partitions": 1}], "number": 1, "pipeline": "parked", "deadlines": {"parkAfterMs": 0, "flushAfterMs": 60000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}', 98763252779589, 1);
INSERT INTO loadledger.event VALUES ('f2c4af63-5626-443e-aab4-2f8a776b3755', 2, 1798520217192, 'StreamAdded', NULL, '{"stream": "s"}', 230134577382711, 1);
INSERT INTO loadledger.event VALUES ('f2c4af63-5626-443e-aab4-2f8a776b3755', 3, 1798520217197, 'RecordsRead', 'f2c4af63-5626-443e-aab4-2f8a776b3755read/feed-1', '{"id": "feed-1", "since": 0, "stream": "s", "records": 2}', 106334193209798, 1);
INSERT INTO loadledger.event VALUES ('f2c4af63-5626-443e-aab4-2f8a776b3755', 4, 1798520217201, 'CheckpointMarked', 'f2c4af63-5626-443e-aab4-2f8a776b3755mark/feed-2', '{"id": "feed-2", "read": [{"stream": "s", "records": 2}], "since": 0, "cursor": "1", "stream": "s", "checkpoint": 1}', 209633094313410, 1);
INSERT INTO loadledger.event VALUES ('f2c4af63-5626-443e-aab4-2f8a776b3755', 5, 1798520217207, 'CheckpointTimedOut', NULL, '{"since": 0, "stream": "s", "checkpoint": 1}', 110691767116212, 1);
INSERT INTO loadledger.event VALUES ('f2c4af63-5626-443e-aab4-2f8a776b3755', 6, 1798520217211, 'RecordsParked', 'f2c4af63-5626-443e-aab4-2f8a776b3755park/1/5/write/s', '{"task": "write", "bytes": 52, "since": 0, "stream": "s", "records": 2, "checkpoint": 1}', 173767540612818, 1);
INSERT INTO loadledger.event VALUES ('f2c4af63-5626-443e-aab4-2f8a776b3755', 7, 1798520217211, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "1", "stream": "s", "checkpoint": 1}', 173767540612818, 1);
INSERT INTO loadledger.event VALUES ('f2c4af63-5626-443e-aab4-2f8a776b3755', 8, 1798520217221, 'RunFailed', NULL, '{"reason": "Cut off."}', 210946858088765, 1);
INSERT INTO loadledger.event VALUES ('c304040c-9c5a-439c-bc87-50d89f03a944', 1, 1798520217261, 'RunStarted', NULL, '{"id": "c304040c-9c5a-439c-bc87-50d89f03a944", "hosts": [], "tasks": [{"name": "parse", "after": null, "reaches": "processed", "partitions": 1}, {"name": "copy", "after": "parse", "reaches": "staged", "partitions": 2}, {"name": "publish", "after": "copy", "reaches": "complete", "partitions": 1}], "number": 1, "pipeline": "pages", "deadlines": {"flushAfterMs": 60000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}', 243620342433207, 1);
INSERT INTO loadledger.event VALUES ('c304040c-9c5a-439c-bc87-50d89f03a944', 2, 1798520217325, 'StreamAdded', NULL, '{"stream": "pages"}', 195850574699971, 1);
INSERT INTO loadledger.event VALUES ('c304040c-9c5a-439c-bc87-50d89f03a944', 3, 1798520217329, 'RecordsRead', 'c304040c-9c5a-439c-bc87-50d89f03a944read/feed-1', '{"id": "feed-1", "since": 0, "stream": "pages", "records": 2}', 260596797684982, 1);
INSERT INTO loadledger.event VALUES ('c304040c-9c5a-439c-bc87-50d89f03a944', 4, 1798520217332, 'CheckpointMarked', 'c304040c-9c5a-439c-bc87-50d89f03a944mark/feed-2', '{"id": "feed-2", "read": [{"stream": "pages", "records": 2}], "since": 0, "cursor": "2", "stream": "pages", "checkpoint": 1}', 194128023345257, 1);
INSERT INTO loadledger.event VALUES ('c304040c-9c5a-439c-bc87-50d89f03a944', 5, 1798520217357, 'BatchRecorded', 'c304040c-9c5a-439c-bc87-50d89f03a944batch/5/parse/0-1', '{"task": "parse", "batch": "0-1", "state": "processed", "inputs": 2, "postings": [{"since": 0, "stream": "pages", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 253748389834253, 1);
INSERT INTO loadledger.event VALUES ('c304040c-9c5a-439c-bc87-50d89f03a944', 6, 1798520217361, 'StreamEnded', NULL, '{"stream": "pages", "records": 2}', 202234015887153, 1);
INSERT INTO loadledger.event VALUES ('c304040c-9c5a-439c-bc87-50d89f03a944', 7, 1798520217361, 'BatchRecorded', 'c304040c-9c5a-439c-bc87-50d89f03a944batch/4/copy/0-1', '{"task": "copy", "batch": "0-1", "state": "staged", "inputs": 1, "postings": [{"since": 0, "stream": "pages", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 202234015887153, 1);
INSERT INTO loadledger.event VALUES ('c304040c-9c5a-439c-bc87-50d89f03a944', 8, 1798520217366, 'PartitionEnded', NULL, '{"task": "parse", "inputs": 2, "stream": "pages", "partition": 0}', 88846532595830, 1);
INSERT INTO loadledger.event VALUES ('c304040c-9c5a-439c-bc87-50d89f03a944', 9, 1798520217372, 'PartitionEnded', NULL, '{"task": "copy", "inputs": 1, "stream": "pages", "partition": 0}', 85305186413405, 1);
INSERT INTO loadledger.event VALUES ('c304040c-9c5a-439c-bc87-50d89f03a944', 10, 1798520217372, 'PartitionEnded', NULL, '{"task": "copy", "inputs": 0, "stream": "pages", "partition": 1}', 85305186413405, 1);
INSERT INTO loadledger.event VALUES ('c304040c-9c5a-439c-bc87-50d89f03a944', 11, 1798520217517, 'MarkMovedBack', NULL, '{"moved": [{"stream": "pages", "records": 1}], "since": 0, "cursor": "1", "stream": "pages", "checkpoint": 1}', 189207374799270, 1);
INSERT INTO loadledger.event VALUES ('c304040c-9c5a-439c-bc87-50d89f03a944', 12, 1798520217526, 'BatchRecorded', 'c304040c-9c5a-439c-bc87-50d89f03a944batch/7/publish/0-1', '{"task": "publish", "batch": "0-1", "state": "complete", "inputs": 1, "written": {"rows": 1, "bytes": 14}, "postings": [{"since": 0, "stream": "pages", "records": 1, "filtered": 0, "rejected": 0}], "partition": 0}', 25292462803254, 1);
INSERT INTO loadledger.event VALUES ('c304040c-9c5a-439c-bc87-50d89f03a944', 13, 1798520217526, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "1", "stream": "pages", "checkpoint": 1}', 25292462803254, 1);
INSERT INTO loadledger.event VALUES ('c304040c-9c5a-439c-bc87-50d89f03a944', 14, 1798520217534, 'RunFailed', NULL, '{"reason": "pages row 2: \"n\" is NaN, which is no number."}', 198199589383792, 1);
INSERT INTO loadledger.event VALUES ('42f223bc-7170-4667-bd3b-7d91bb79aeb6', 1, 1798520217619, 'RunStarted', NULL, '{"id": "42f223bc-7170-4667-bd3b-7d91bb79aeb6", "hosts": [], "tasks": [{"name": "parse", "after": null, "reaches": "processed", "partitions": 1}, {"name": "copy", "after": "parse", "reaches": "complete", "partitions": 2}], "number": 1, "pipeline": "append", "deadlines": {"flushAfterMs": 60000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}', 220900818899983, 1);
INSERT INTO loadledger.event VALUES ('42f223bc-7170-4667-bd3b-7d91bb79aeb6', 2, 1798520217619, 'StreamAdded', NULL, '{"stream": "append"}', 220900818899983, 1);
INSERT INTO loadledger.event VALUES ('42f223bc-7170-4667-bd3b-7d91bb79aeb6', 3, 1798520217712, 'RecordsRead', '42f223bc-7170-4667-bd3b-7d91bb79aeb6read/feed-1', '{"id": "feed-1", "since": 0, "stream": "append", "records": 2}', 43318704458811, 1);
INSERT INTO loadledger.event VALUES ('42f223bc-7170-4667-bd3b-7d91bb79aeb6', 4, 1798520217714, 'CheckpointMarked', '42f223bc-7170-4667-bd3b-7d91bb79aeb6mark/feed-2', '{"id": "feed-2", "read": [{"stream": "append", "records": 2}], "since": 0, "cursor": "{\"file\":\"/data/orders.csv\",\"line\":3,\"offset\":7}", "stream": "append", "checkpoint": 1}', 51348182760189, 1);
INSERT INTO loadledger.event VALUES ('42f223bc-7170-4667-bd3b-7d91bb79aeb6', 5, 1798520217722, 'RecordsRead', '42f223bc-7170-4667-bd3b-7d91bb79aeb6read/feed-3', '{"id": "feed-3", "since": 1, "stream": "append", "records": 2}', 106730018146572, 1);
INSERT INTO loadledger.event VALUES ('42f223bc-7170-4667-bd3b-7d91bb79aeb6', 6, 1798520217725, 'BatchRecorded', '42f223bc-7170-4667-bd3b-7d91bb79aeb6batch/5/parse/0-1', '{"task": "parse", "batch": "0-1", "state": "processed", "inputs": 2, "postings": [{"since": 0, "stream": "append", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 112795443162851, 1);
INSERT INTO loadledger.event VALUES ('42f223bc-7170-4667-bd3b-7d91bb79aeb6', 7, 1798520217725, 'CheckpointMarked', '42f223bc-7170-4667-bd3b-7d91bb79aeb6mark/feed-4', '{"id": "feed-4", "read": [{"stream": "append", "records": 2}], "since": 1, "cursor": "{\"file\":\"/data/orders.csv\",\"line\":5,\"offset\":11}", "stream": "append", "checkpoint": 2}', 112795443162851, 1);
INSERT INTO loadledger.event VALUES ('42f223bc-7170-4667-bd3b-7d91bb79aeb6', 8, 1798520217730, 'RecordsRead', '42f223bc-7170-4667-bd3b-7d91bb79aeb6read/feed-5', '{"id": "feed-5", "since": 2, "stream": "append", "records": 2}', 42477734218827, 1);
INSERT INTO loadledger.event VALUES ('42f223bc-7170-4667-bd3b-7d91bb79aeb6', 9, 1798520217733, 'BatchRecorded', '42f223bc-7170-4667-bd3b-7d91bb79aeb6batch/5/parse/0-2', '{"task": "parse", "batch": "0-2", "state": "processed", "inputs": 2, "postings": [{"since": 1, "stream": "append", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 251267755107759, 1);
INSERT INTO loadledger.event VALUES ('42f223bc-7170-4667-bd3b-7d91bb79aeb6', 10, 1798520217733, 'CheckpointMarked', '42f223bc-7170-4667-bd3b-7d91bb79aeb6mark/feed-6', '{"id": "feed-6", "read": [{"stream": "append", "records": 2}], "since": 2, "cursor": "{\"file\":\"/data/orders.csv\",\"line\":7,\"offset\":19}", "stream": "append", "checkpoint": 3}', 251267755107759, 1);
INSERT INTO loadledger.event VALUES ('42f223bc-7170-4667-bd3b-7d91bb79aeb6', 11, 1798520217741, 'BatchRecorded', '42f223bc-7170-4667-bd3b-7d91bb79aeb6batch/5/parse/0-3', '{"task": "parse", "batch": "0-3", "state": "processed", "inputs": 2, "postings": [{"since": 2, "stream": "append", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 147211137081082, 1);
INSERT INTO loadledger.event VALUES ('42f223bc-7170-4667-bd3b-7d91bb79aeb6', 12, 1798520217741, 'StreamEnded', NULL, '{"stream": "append", "records": 6}', 147211137081082, 1);
INSERT INTO loadledger.event VALUES ('42f223bc-7170-4667-bd3b-7d91bb79aeb6', 13, 1798520217744, 'PartitionEnded', NULL, '{"task": "parse", "inputs": 6, "stream": "append", "partition": 0}', 264350432594674, 1);
INSERT INTO loadledger.event VALUES ('42f223bc-7170-4667-bd3b-7d91bb79aeb6', 14, 1798520217772, 'BatchRecorded', '42f223bc-7170-4667-bd3b-7d91bb79aeb6batch/4/copy/0-1', '{"task": "copy", "batch": "0-1", "state": "complete", "inputs": 1, "written": {"rows": 1, "bytes": 10}, "postings": [{"since": 0, "stream": "append", "records": 1, "filtered": 0, "rejected": 1}], "partition": 0}', 123105376006746, 1);
INSERT INTO loadledger.event VALUES ('42f223bc-7170-4667-bd3b-7d91bb79aeb6', 15, 1798520217772, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "{\"file\":\"/data/orders.csv\",\"line\":3,\"offset\":7}", "stream": "append", "checkpoint": 1}', 123105376006746, 1);
INSERT INTO loadledger.event VALUES ('42f223bc-7170-4667-bd3b-7d91bb79aeb6', 16, 1798520217791, 'BatchRecorded', '42f223bc-7170-4667-bd3b-7d91bb79aeb6batch/4/copy/1-1', '{"task": "copy", "batch": "1-1", "state": "complete", "inputs": 1, "written": {"rows": 2, "bytes": 20}, "postings": [{"since": 1, "stream": "append", "records": 2, "filtered": 0, "rejected": 0}], "partition": 1}', 44007575149197, 1);
INSERT INTO loadledger.event VALUES ('42f223bc-7170-4667-bd3b-7d91bb79aeb6', 17, 1798520217791, 'CheckpointReleased', NULL, '{"since": 1, "cursor": "{\"file\":\"/data/orders.csv\",\"line\":5,\"offset\":11}", "stream": "append", "checkpoint": 2}', 44007575149197, 1);
INSERT INTO loadledger.event VALUES ('42f223bc-7170-4667-bd3b-7d91bb79aeb6', 18, 1798520217801, 'PartitionEnded', NULL, '{"task": "copy", "inputs": 1, "stream": "append", "partition": 1}', 102638804607658, 1);
INSERT INTO loadledger.event VALUES ('42f223bc-7170-4667-bd3b-7d91bb79aeb6', 19, 1798520217859, 'RunFailed', NULL, '{"reason": "/data/orders.csv line 6, column \"n\": \"worse\" is not a number."}', 49359806246033, 1);
INSERT INTO loadledger.event VALUES ('10c8c4ff-8075-4e74-b474-e91b2d6d4e90', 1, 1798520217973, 'RunStarted', NULL, '{"id": "10c8c4ff-8075-4e74-b474-e91b2d6d4e90", "hosts": [], "tasks": [{"name": "parse", "after": null, "reaches": "processed", "partitions": 1}, {"name": "copy", "after": "parse", "reaches": "persisted", "partitions": 2}, {"name": "publish", "after": "copy", "reaches": "complete", "partitions": 1}], "number": 1, "pipeline": "overwrite", "deadlines": {"flushAfterMs": 60000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}', 34896352447628, 1);
INSERT INTO loadledger.event VALUES ('10c8c4ff-8075-4e74-b474-e91b2d6d4e90', 2, 1798520217973, 'StreamAdded', NULL, '{"stream": "overwrite"}', 34896352447628, 1);
INSERT INTO loadledger.event VALUES ('10c8c4ff-8075-4e74-b474-e91b2d6d4e90', 3, 1798520218065, 'RecordsRead', '10c8c4ff-8075-4e74-b474-e91b2d6d4e90read/feed-1', '{"id": "feed-1", "since": 0, "stream": "overwrite", "records": 2}', 19279535978803, 1);
INSERT INTO loadledger.event VALUES ('10c8c4ff-8075-4e74-b474-e91b2d6d4e90', 4, 1798520218069, 'CheckpointMarked', '10c8c4ff-8075-4e74-b474-e91b2d6d4e90mark/feed-2', '{"id": "feed-2", "read": [{"stream": "overwrite", "records": 2}], "since": 0, "cursor": "{\"file\":\"/data/orders.csv\",\"line\":3,\"offset\":7}", "stream": "overwrite", "checkpoint": 1}', 202414939765816, 1);
INSERT INTO loadledger.event VALUES ('10c8c4ff-8075-4e74-b474-e91b2d6d4e90', 5, 1798520218077, 'RecordsRead', '10c8c4ff-8075-4e74-b474-e91b2d6d4e90read/feed-3', '{"id": "feed-3", "since": 1, "stream": "overwrite", "records": 2}', 180993211897944, 1);
INSERT INTO loadledger.event VALUES ('10c8c4ff-8075-4e74-b474-e91b2d6d4e90', 6, 1798520218079, 'CheckpointMarked', '10c8c4ff-8075-4e74-b474-e91b2d6d4e90mark/feed-4', '{"id": "feed-4", "read": [{"stream": "overwrite", "records": 2}], "since": 1, "cursor": "{\"file\":\"/data/orders.csv\",\"line\":5,\"offset\":11}", "stream": "overwrite", "checkpoint": 2}', 175624384052260, 1);
INSERT INTO loadledger.event VALUES ('10c8c4ff-8075-4e74-b474-e91b2d6d4e90', 7, 1798520218082, 'RecordsRead', '10c8c4ff-8075-4e74-b474-e91b2d6d4e90read/feed-5', '{"id": "feed-5", "since": 2, "stream": "overwrite", "records": 2}', 175848364282128, 1);
INSERT INTO loadledger.event VALUES ('10c8c4ff-8075-4e74-b474-e91b2d6d4e90', 8, 1798520218085, 'CheckpointMarked', '10c8c4ff-8075-4e74-b474-e91b2d6d4e90mark/feed-6', '{"id": "feed-6", "read": [{"stream": "overwrite", "records": 2}], "since": 2, "cursor": "{\"file\":\"/data/orders.csv\",\"line\":7,\"offset\":19}", "stream": "overwrite", "checkpoint": 3}', 91840437528118, 1);
INSERT INTO loadledger.event VALUES ('10c8c4ff-8075-4e74-b474-e91b2d6d4e90', 9, 1798520218126, 'BatchRecorded', '10c8c4ff-8075-4e74-b474-e91b2d6d4e90batch/5/parse/0-1', '{"task": "parse", "batch": "0-1", "state": "processed", "inputs": 2, "postings": [{"since": 0, "stream": "overwrite", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 208778252773636, 1);
INSERT INTO loadledger.event VALUES ('10c8c4ff-8075-4e74-b474-e91b2d6d4e90', 10, 1798520218131, 'BatchRecorded', '10c8c4ff-8075-4e74-b474-e91b2d6d4e90batch/5/parse/0-2', '{"task": "parse", "batch": "0-2", "state": "processed", "inputs": 2, "postings": [{"since": 1, "stream": "overwrite", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 142357197624665, 1);
INSERT INTO loadledger.event VALUES ('10c8c4ff-8075-4e74-b474-e91b2d6d4e90', 11, 1798520218134, 'StreamEnded', NULL, '{"stream": "overwrite", "records": 6}', 212122092497145, 1);
INSERT INTO loadledger.event VALUES ('10c8c4ff-8075-4e74-b474-e91b2d6d4e90', 12, 1798520218136, 'BatchRecorded', '10c8c4ff-8075-4e74-b474-e91b2d6d4e90batch/5/parse/0-3', '{"task": "parse", "batch": "0-3", "state": "processed", "inputs": 2, "postings": [{"since": 2, "stream": "overwrite", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 191022828641434, 1);
INSERT INTO loadledger.event VALUES ('10c8c4ff-8075-4e74-b474-e91b2d6d4e90', 13, 1798520218139, 'PartitionEnded', NULL, '{"task": "parse", "inputs": 6, "stream": "overwrite", "partition": 0}', 38824937533901, 1);
INSERT INTO loadledger.event VALUES ('10c8c4ff-8075-4e74-b474-e91b2d6d4e90', 14, 1798520218142, 'BatchRecorded', '10c8c4ff-8075-4e74-b474-e91b2d6d4e90batch/4/copy/0-1', '{"task": "copy", "batch": "0-1", "state": "persisted", "inputs": 1, "written": {"rows": 1, "bytes": 80}, "postings": [{"since": 0, "stream": "overwrite", "records": 1, "filtered": 0, "rejected": 1}], "partition": 0}', 683992209063, 1);
INSERT INTO loadledger.event VALUES ('10c8c4ff-8075-4e74-b474-e91b2d6d4e90', 15, 1798520218142, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "{\"file\":\"/data/orders.csv\",\"line\":3,\"offset\":7}", "stream": "overwrite", "checkpoint": 1}', 683992209063, 1);
INSERT INTO loadledger.event VALUES ('10c8c4ff-8075-4e74-b474-e91b2d6d4e90', 16, 1798520218155, 'BatchRecorded', '10c8c4ff-8075-4e74-b474-e91b2d6d4e90batch/4/copy/1-1', '{"task": "copy", "batch": "1-1", "state": "persisted", "inputs": 1, "written": {"rows": 2, "bytes": 160}, "postings": [{"since": 1, "stream": "overwrite", "records": 2, "filtered": 0, "rejected": 0}], "partition": 1}', 228815298478368, 1);
INSERT INTO loadledger.event VALUES ('10c8c4ff-8075-4e74-b474-e91b2d6d4e90', 17, 1798520218155, 'CheckpointReleased', NULL, '{"since": 1, "cursor": "{\"file\":\"/data/orders.csv\",\"line\":5,\"offset\":11}", "stream": "overwrite", "checkpoint": 2}', 228815298478368, 1);
INSERT INTO loadledger.event VALUES ('10c8c4ff-8075-4e74-b474-e91b2d6d4e90', 18, 1798520218183, 'PartitionEnded', NULL, '{"task": "copy", "inputs": 1, "stream": "overwrite", "partition": 1}', 272362040597967, 1);
INSERT INTO loadledger.event VALUES ('10c8c4ff-8075-4e74-b474-e91b2d6d4e90', 19, 1798520218189, 'RunFailed', NULL, '{"reason": "/data/orders.csv line 6, column \"n\": \"worse\" is not a number."}', 252539566384671, 1);
INSERT INTO loadledger.identity VALUES ('e6eb9c2c-2621-4988-b618-792291e6198f');
INSERT INTO loadledger.known_table VALUES (NULL, '08fabb9b-4740-4390-ba71-00d7380b96f3', true, 'public', 'pages', 'loadledger:08fabb9b-4740-4390-ba71-00d7380b96f3', DEFAULT);
INSERT INTO loadledger.known_table VALUES (NULL, '58f4c7f9-5425-4a6a-bfc3-6cc9d440165c', true, 'public', 'append', 'loadledger:58f4c7f9-5425-4a6a-bfc3-6cc9d440165c', DEFAULT);
INSERT INTO loadledger.known_table VALUES (NULL, '60a573c5-19d9-48f6-9a73-2995b0a2285d', true, 'loadledger', 'staging_d093b090a7cce6316bf817fc', 'loadledger:60a573c5-19d9-48f6-9a73-2995b0a2285d', DEFAULT);
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (2, 'append', 1, 2, '/data/orders.csv', '{"offset":11,"line":5,"sha256":"f8dca18beb35ba909dce46793661c010c465188c4d6bf604d51810654f602508"}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (5, 'overwrite', 1, 2, '/data/orders.csv', '{"offset":11,"line":5,"sha256":"f8dca18beb35ba909dce46793661c010c465188c4d6bf604d51810654f602508"}');
INSERT INTO loadledger.migration VALUES (1, '2026-12-29 04:56:56.744719+00');
INSERT INTO loadledger.migration VALUES (2, '2026-12-29 04:56:56.744719+00');
INSERT INTO loadledger.migration VALUES (3, '2026-12-29 04:56:56.744719+00');
INSERT INTO loadledger.migration VALUES (4, '2026-12-29 04:56:56.744719+00');
INSERT INTO loadledger.migration VALUES (5, '2026-12-29 04:56:56.744719+00');
INSERT INTO loadledger.migration VALUES (6, '2026-12-29 04:56:56.744719+00');
INSERT INTO loadledger.migration VALUES (7, '2026-12-29 04:56:56.744719+00');
INSERT INTO loadledger.migration VALUES (8, '2026-12-29 04:56:56.744719+00');
INSERT INTO loadledger.migration VALUES (9, '2026-12-29 04:56:56.744719+00');
INSERT INTO loadledger.migration VALUES (10, '2026-12-29 04:56:56.744719+00');
INSERT INTO loadledger.outputs VALUES ('pages', true, NULL);
INSERT INTO loadledger.outputs VALUES ('append', true, NULL);
INSERT INTO loadledger.outputs VALUES ('overwrite', true, NULL);
INSERT INTO loadledger.partition VALUES ('8db8489c-3589-45ee-807b-c6241aa18343', 's', 'spare', 0, true, 0, 0, 0, 0, 0, 0, 0, 0, -1, false, '{}', NULL);
INSERT INTO loadledger.partition VALUES ('42f223bc-7170-4667-bd3b-7d91bb79aeb6', 'append', 'copy', 1, true, 0, 0, 0, 2, 0, 0, 1, 1, 1, true, '{complete}', 1798520217801);
INSERT INTO loadledger.partition VALUES ('8db8489c-3589-45ee-807b-c6241aa18343', 's', 'write', 0, true, 0, 0, 0, 3, 0, 0, 3, 1, 0, true, '{complete}', 1798520217054);
INSERT INTO loadledger.partition VALUES ('f2c4af63-5626-443e-aab4-2f8a776b3755', 's', 'write', 0, true, 0, 0, 0, 0, 0, 0, 0, 0, -1, false, '{}', NULL);
INSERT INTO loadledger.partition VALUES ('c304040c-9c5a-439c-bc87-50d89f03a944', 'pages', 'parse', 0, false, 2, 0, 0, 0, 0, 0, 2, 1, 0, true, '{processed}', 1798520217366);
INSERT INTO loadledger.partition VALUES ('c304040c-9c5a-439c-bc87-50d89f03a944', 'pages', 'copy', 0, false, 0, 2, 0, 0, 0, 0, 1, 1, 0, true, '{staged}', 1798520217372);
INSERT INTO loadledger.partition VALUES ('c304040c-9c5a-439c-bc87-50d89f03a944', 'pages', 'copy', 1, false, 0, 0, 0, 0, 0, 0, 0, 0, -1, true, '{}', 1798520217372);
INSERT INTO loadledger.partition VALUES ('c304040c-9c5a-439c-bc87-50d89f03a944', 'pages', 'publish', 0, true, 0, 0, 0, 1, 0, 0, 1, 1, 0, false, '{complete}', 1798520217526);
INSERT INTO loadledger.partition VALUES ('10c8c4ff-8075-4e74-b474-e91b2d6d4e90', 'overwrite', 'publish', 0, true, 0, 0, 0, 0, 0, 0, 0, 0, -1, false, '{}', NULL);
INSERT INTO loadledger.partition VALUES ('42f223bc-7170-4667-bd3b-7d91bb79aeb6', 'append', 'parse', 0, false, 6, 0, 0, 0, 0, 0, 6, 3, 2, true, '{processed}', 1798520217744);
INSERT INTO loadledger.partition VALUES ('42f223bc-7170-4667-bd3b-7d91bb79aeb6', 'append', 'copy', 0, true, 0, 0, 0, 1, 1, 0, 1, 1, 0, false, '{complete}', 1798520217772);
INSERT INTO loadledger.partition VALUES ('10c8c4ff-8075-4e74-b474-e91b2d6d4e90', 'overwrite', 'parse', 0, false, 6, 0, 0, 0, 0, 0, 6, 3, 2, true, '{processed}', 1798520218139);
INSERT INTO loadledger.partition VALUES ('10c8c4ff-8075-4e74-b474-e91b2d6d4e90', 'overwrite', 'copy', 0, false, 0, 0, 1, 0, 1, 0, 1, 1, 0, false, '{persisted}', 1798520218142);
INSERT INTO loadledger.partition VALUES ('10c8c4ff-8075-4e74-b474-e91b2d6d4e90', 'overwrite', 'copy', 1, false, 0, 0, 2, 0, 0, 0, 1, 1, 1, true, '{persisted}', 1798520218183);
INSERT INTO loadledger.pipeline VALUES ('hosted', 0);
INSERT INTO loadledger.pipeline VALUES ('seeded', 0);
INSERT INTO loadledger.pipeline VALUES ('parked', 0);
INSERT INTO loadledger.pipeline VALUES ('pages', 0);
INSERT INTO loadledger.pipeline VALUES ('append', 0);
INSERT INTO loadledger.pipeline VALUES ('overwrite', 0);
INSERT INTO loadledger.pipeline_event VALUES ('hosted', 1, 2, 1798520216976, 'Pruned', '{"runs": [{"id": "f540c96e-639b-4dfd-ba9e-b3eaa7105c61", "run": 1}]}', 1);
INSERT INTO loadledger.pipeline_event VALUES ('hosted', 2, 4, 1798520217070, 'Pinned', '{"pin": "launch", "run": 4, "checkpoint": 1, "resumePoint": {"cursors": [], "hostCursors": [], "sharedCursor": "page=1"}}', 1);
INSERT INTO loadledger.pipeline_event VALUES ('hosted', 3, 4, 1798520217082, 'Pinned', '{"pin": "spare", "run": 4, "checkpoint": 1, "resumePoint": {"cursors": [], "hostCursors": [], "sharedCursor": "page=1"}}', 1);
INSERT INTO loadledger.pipeline_event VALUES ('hosted', 4, 4, 1798520217091, 'Unpinned', '{"pin": "spare"}', 1);
INSERT INTO loadledger.pipeline_event VALUES ('seeded', 1, 1, 1798520217116, 'Seeded', '{"pin": "launch", "from": "hosted"}', 1);
INSERT INTO loadledger.reject OVERRIDING SYSTEM VALUE VALUES (1, '42f223bc-7170-4667-bd3b-7d91bb79aeb6', 'append', 0, 'copy', '/data/orders.csv', 3, 'bad', 'column "n": "bad" is not a number');
INSERT INTO loadledger.reject OVERRIDING SYSTEM VALUE VALUES (2, '10c8c4ff-8075-4e74-b474-e91b2d6d4e90', 'overwrite', 0, 'copy', '/data/orders.csv', 3, 'bad', 'column "n": "bad" is not a number');
INSERT INTO loadledger.run VALUES ('c304040c-9c5a-439c-bc87-50d89f03a944', 'pages', 1, 14, 'failed', 'per-stream', 1, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798520217261, 1798520217534, 'pages row 2: "n" is NaN, which is no number.', 198199589383792, 2);
INSERT INTO loadledger.run VALUES ('8db8489c-3589-45ee-807b-c6241aa18343', 'hosted', 4, 16, 'finished', 'shared', 1, 1, 1, 'page=1', 1, 0, '[{"host": "a", "ended": true, "cursor": "page=1", "marked": 1, "streams": [], "finished": true, "heardAtMs": 1798520217056}]', true, '{spare}', 1798520217011, 1798520217056, NULL, 245836607644319, 0);
INSERT INTO loadledger.run VALUES ('4575ee00-4aa9-4c56-9fc1-9ac6d48e2027', 'hosted', 2, 2, 'failed', NULL, 0, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798520216953, 1798520216960, 'No luck.', 166189562542684, 0);
INSERT INTO loadledger.run VALUES ('ed0f208c-f026-47a9-bc31-2062077f6c47', 'hosted', 3, 2, 'superseded', NULL, 0, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798520216999, 1798520217008, NULL, 104934300154342, 0);
INSERT INTO loadledger.run VALUES ('9086fbce-244e-4398-a8df-af686854de5d', 'seeded', 1, 2, 'failed', NULL, 0, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798520217116, 1798520217121, 'No luck.', 95382123429988, 0);
INSERT INTO loadledger.run VALUES ('10c8c4ff-8075-4e74-b474-e91b2d6d4e90', 'overwrite', 1, 19, 'failed', 'per-stream', 3, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798520217973, 1798520218189, '/data/orders.csv line 6, column "n": "worse" is not a number.', 252539566384671, 4);
INSERT INTO loadledger.run VALUES ('f2c4af63-5626-443e-aab4-2f8a776b3755', 'parked', 1, 8, 'failed', 'per-stream', 1, 0, 0, NULL, 0, 1, '[]', false, '{}', 1798520217174, 1798520217221, 'Cut off.', 210946858088765, 0);
INSERT INTO loadledger.run VALUES ('42f223bc-7170-4667-bd3b-7d91bb79aeb6', 'append', 1, 19, 'failed', 'per-stream', 3, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798520217619, 1798520217859, '/data/orders.csv line 6, column "n": "worse" is not a number.', 49359806246033, 3);
INSERT INTO loadledger.spool OVERRIDING SYSTEM VALUE VALUES ('parked', 1, 1, 1, 's', 'write', 0, '1', 1, 28, '/w9vIgJpZFoQAQAAAAAAAAB7AQ==');
INSERT INTO loadledger.spool OVERRIDING SYSTEM VALUE VALUES ('parked', 1, 1, 2, 's', 'write', 0, '2', 1, 24, '/w9vIgJhdEQAAAAAAAAAAHsB');
INSERT INTO loadledger.staging VALUES ('staging_d093b090a7cce6316bf817fc', 'overwrite', 'overwrite', '"public"."overwrite"', true, NULL);
INSERT INTO loadledger.staging_d093b090a7cce6316bf817fc VALUES (0, '"/data/orders.csv"', 2, '"1"', NULL, 1);
INSERT INTO loadledger.staging_d093b090a7cce6316bf817fc VALUES (2, '"/data/orders.csv"', 4, '"3"', NULL, 3);
INSERT INTO loadledger.staging_d093b090a7cce6316bf817fc VALUES (3, '"/data/orders.csv"', 5, '"4"', NULL, 4);
INSERT INTO loadledger.stream VALUES ('c304040c-9c5a-439c-bc87-50d89f03a944', 'pages', 0, 2, true, 1798520217361, 1, 1, '1', '[{"rows": 1, "upTo": 0, "bytes": 14, "output": "publish", "lagging": 0, "abandoned": 0}]', NULL);
INSERT INTO loadledger.stream VALUES ('8db8489c-3589-45ee-807b-c6241aa18343', 's', 0, 3, true, 1798520217051, 0, 0, NULL, '[{"rows": 3, "upTo": 0, "bytes": 0, "output": "write", "lagging": 0, "abandoned": 0}, {"rows": 0, "upTo": -1, "bytes": 0, "output": "spare", "lagging": 0, "abandoned": 3}]', NULL);
INSERT INTO loadledger.stream VALUES ('f2c4af63-5626-443e-aab4-2f8a776b3755', 's', 0, 2, false, NULL, 1, 1, '1', '[{"rows": 0, "upTo": -1, "bytes": 0, "output": "write", "lagging": 2, "abandoned": 0}]', NULL);
INSERT INTO loadledger.stream VALUES ('10c8c4ff-8075-4e74-b474-e91b2d6d4e90', 'overwrite', 0, 6, true, 1798520218134, 3, 2, '{"file":"/data/orders.csv","line":5,"offset":11}', '[{"rows": 0, "upTo": -1, "bytes": 0, "output": "publish", "lagging": 3, "abandoned": 0}]', NULL);
INSERT INTO loadledger.stream VALUES ('42f223bc-7170-4667-bd3b-7d91bb79aeb6', 'append', 0, 6, true, 1798520217741, 3, 2, '{"file":"/data/orders.csv","line":5,"offset":11}', '[{"rows": 3, "upTo": 1, "bytes": 30, "output": "copy", "lagging": 0, "abandoned": 0}]', NULL);
INSERT INTO loadledger.target VALUES ('pages', 16759, '"public"."pages"', 'append', '{"types":{},"allText":false,"evolve":false,"ignoreUnknown":false}', 0, true, '08fabb9b-4740-4390-ba71-00d7380b96f3', 'pages', false, NULL);
INSERT INTO loadledger.target VALUES ('append', 16762, '"public"."append"', 'append', '{"trim":true,"nulls":[],"types":{"n":"integer"},"allText":false,"evolve":false,"ignoreUnknown":false}', 0, true, '58f4c7f9-5425-4a6a-bfc3-6cc9d440165c', '', false, NULL);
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
ALTER TABLE ONLY loadledger.reject
    ADD CONSTRAINT reject_pkey PRIMARY KEY (run_id, id);
ALTER TABLE ONLY loadledger.run
    ADD CONSTRAINT run_pipeline_number_key UNIQUE (pipeline, number);
ALTER TABLE ONLY loadledger.run
    ADD CONSTRAINT run_pkey PRIMARY KEY (id);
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
CREATE INDEX spool_pipeline_since_id_idx ON loadledger.spool USING btree (pipeline, since, id);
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
ALTER TABLE ONLY loadledger.run
    ADD CONSTRAINT run_pipeline_fkey FOREIGN KEY (pipeline) REFERENCES loadledger.pipeline(name);
ALTER TABLE ONLY loadledger.target
    ADD CONSTRAINT target_pipeline_fkey FOREIGN KEY (pipeline) REFERENCES loadledger.pipeline(name);
