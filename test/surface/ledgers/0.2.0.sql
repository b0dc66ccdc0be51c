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
    where pipeline = the_pipeline and status = 'running'
      and (loadledger.is_leased(id) or exists (select from loadledger.backends('attend', id))))
$$;
CREATE FUNCTION loadledger.is_leased(the_run uuid) RETURNS boolean
    LANGUAGE sql
    AS $$
  select exists (select from loadledger.lease where run_id = the_run and heard_at > clock_timestamp() - interval '1 minute')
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
CREATE TABLE loadledger.deletion (
    pipeline text NOT NULL,
    name text NOT NULL,
    table_id text NOT NULL,
    terms text NOT NULL COLLATE pg_catalog."C",
    key bytea NOT NULL,
    newest jsonb NOT NULL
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
CREATE TABLE loadledger.lease (
    run_id uuid NOT NULL,
    slice integer NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    is_held boolean DEFAULT true NOT NULL,
    heard_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    moved_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
)
WITH (fillfactor='70');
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
CREATE TABLE loadledger.next_c745c83871e479882287_gd4735e3a265e16eee03f_7c3aeb058a49 (
    "#row" bigint NOT NULL,
    "#source" text,
    "#line" bigint,
    "#raw" text,
    "#gone" boolean,
    "#nulls" jsonb,
    "#was" jsonb,
    _airbyte_raw_id character varying,
    _airbyte_extracted_at timestamp with time zone,
    _airbyte_meta jsonb,
    _airbyte_generation_id bigint,
    id bigint
);
COMMENT ON TABLE loadledger.next_c745c83871e479882287_gd4735e3a265e16eee03f_7c3aeb058a49 IS 'loadledger:bb537390-46e3-4d6c-b914-2a3e55818f7e';
CREATE TABLE loadledger.notice (
    id bigint NOT NULL,
    pipeline text NOT NULL,
    execution text NOT NULL,
    is_failure boolean NOT NULL,
    body text NOT NULL
);
ALTER TABLE loadledger.notice ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME loadledger.notice_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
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
CREATE TABLE loadledger.plan (
    pipeline text NOT NULL,
    run_id uuid NOT NULL,
    terms text NOT NULL,
    is_staged boolean NOT NULL,
    carries_records boolean NOT NULL,
    common text NOT NULL,
    rejects bigint NOT NULL,
    is_finished boolean DEFAULT false NOT NULL
)
WITH (fillfactor='50');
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
CREATE TABLE loadledger.request (
    id text NOT NULL,
    pipeline text NOT NULL,
    body text NOT NULL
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
CREATE TABLE loadledger.slice (
    pipeline text NOT NULL,
    slice integer NOT NULL,
    name text NOT NULL,
    part text NOT NULL,
    key text NOT NULL,
    data text NOT NULL,
    closing text NOT NULL,
    cursor text,
    steps integer DEFAULT 0 NOT NULL,
    records bigint DEFAULT 0 NOT NULL,
    manifest text DEFAULT '[]'::text NOT NULL,
    notes text DEFAULT '[]'::text NOT NULL,
    is_done boolean DEFAULT false NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    worker text
)
WITH (fillfactor='70');
CREATE VIEW loadledger.slices AS
 SELECT s.pipeline,
    r.number AS run,
    s.slice,
    s.name,
        CASE
            WHEN s.is_done THEN 'done'::text
            WHEN (l.is_held AND (r.status = 'running'::text)) THEN 'running'::text
            ELSE 'waiting'::text
        END AS status,
    s.records,
    s.attempts,
    s.worker,
    l.heard_at,
    l.moved_at
   FROM (((loadledger.slice s
     JOIN loadledger.plan p USING (pipeline))
     JOIN loadledger.run r ON ((r.id = p.run_id)))
     LEFT JOIN loadledger.lease l ON (((l.run_id = p.run_id) AND (l.slice = s.slice))));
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
CREATE TABLE loadledger.staging_403472ce80fcca972cdfd2fa (
    "#row" bigint NOT NULL,
    "#source" text,
    "#line" bigint,
    "#raw" text,
    "#gone" boolean,
    "#nulls" jsonb,
    "#was" jsonb,
    id bigint,
    _sdc_deleted_at timestamp without time zone,
    _sdc_received_at timestamp without time zone,
    _sdc_batched_at timestamp without time zone,
    _sdc_sequence bigint,
    _sdc_sync_started_at bigint,
    _sdc_table_version bigint,
    _sdc_extracted_at timestamp without time zone
);
COMMENT ON TABLE loadledger.staging_403472ce80fcca972cdfd2fa IS 'loadledger:2ffaaa6b-585c-4045-9017-3c662f23e1bb';
CREATE TABLE loadledger.staging_491561e896ce47518b14a6ef (
    "#row" bigint NOT NULL,
    "#source" text,
    "#line" bigint,
    "#raw" text,
    "#gone" boolean,
    "#nulls" jsonb,
    "#was" jsonb,
    id bigint
);
COMMENT ON TABLE loadledger.staging_491561e896ce47518b14a6ef IS 'loadledger:e1e0d933-0bac-451c-80dc-a15681df3550';
CREATE TABLE loadledger.staging_69d621a42e094e949c85fdb3 (
    "#row" bigint NOT NULL,
    "#source" text,
    "#line" bigint,
    "#raw" text,
    "#gone" boolean,
    "#nulls" jsonb,
    "#was" jsonb,
    id bigint,
    at bigint,
    op text
);
COMMENT ON TABLE loadledger.staging_69d621a42e094e949c85fdb3 IS 'loadledger:6bcac440-f9ba-45ae-81dc-6c2a5bf95b31';
CREATE TABLE loadledger.staging_98777880147fb63902b5799b (
    "#row" bigint NOT NULL,
    "#source" text,
    "#line" bigint,
    "#raw" text,
    "#gone" boolean,
    "#nulls" jsonb,
    "#was" jsonb,
    id bigint,
    text text
);
COMMENT ON TABLE loadledger.staging_98777880147fb63902b5799b IS 'loadledger:03918525-c714-45d2-8587-05b31d99ade6';
CREATE TABLE loadledger.staging_d093b090a7cce6316bf817fc (
    "#row" bigint NOT NULL,
    "#source" text,
    "#line" bigint,
    "#raw" text,
    "#gone" boolean,
    "#nulls" jsonb,
    "#was" jsonb,
    id integer
);
COMMENT ON TABLE loadledger.staging_d093b090a7cce6316bf817fc IS 'loadledger:2661c366-c9c1-4dad-a37b-ac00f093b8f0';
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
CREATE TABLE public.beside (
    id bigint
);
ALTER TABLE ONLY public.beside REPLICA IDENTITY FULL;
COMMENT ON TABLE public.beside IS 'loadledger:710cf09d-3b1d-4cdb-ae6e-f794b4c9f351';
CREATE TABLE public.committed (
    id integer
);
CREATE TABLE public.direct (
    id bigint,
    _source_file text,
    _source_line bigint,
    _loaded_at timestamp with time zone,
    _source_id uuid
);
ALTER TABLE ONLY public.direct REPLICA IDENTITY FULL;
COMMENT ON TABLE public.direct IS 'loadledger:af02db73-2d08-4063-8894-7b0dc16160a4';
CREATE TABLE public.followed (
    id integer NOT NULL
);
COMMENT ON TABLE public.followed IS 'loadledger:c9f63ade-66ea-49d3-9f6d-de8850ec0725';
CREATE TABLE public.mended (
    id bigint
);
ALTER TABLE ONLY public.mended REPLICA IDENTITY FULL;
COMMENT ON TABLE public.mended IS 'loadledger:a6440f67-6573-4128-a186-536e768afdb1';
CREATE TABLE public.overwritten (
    id integer
);
CREATE TABLE public.polled (
    id integer NOT NULL
);
COMMENT ON TABLE public.polled IS 'loadledger:c58a9bcf-7f45-4067-bd65-a7b02fc1ec9f';
CREATE TABLE public.projected (
    id integer
);
CREATE TABLE public.refreshed (
    _airbyte_raw_id character varying NOT NULL,
    _airbyte_extracted_at timestamp with time zone NOT NULL,
    _airbyte_meta jsonb NOT NULL,
    _airbyte_generation_id bigint NOT NULL,
    id bigint
);
ALTER TABLE ONLY public.refreshed REPLICA IDENTITY FULL;
COMMENT ON TABLE public.refreshed IS 'loadledger:004434b6-c054-4f57-b829-86922c3940d6';
CREATE TABLE public.sliced_append (
    id bigint
);
ALTER TABLE ONLY public.sliced_append REPLICA IDENTITY FULL;
COMMENT ON TABLE public.sliced_append IS 'loadledger:cc3d910c-5035-47c5-ab7d-535739a00527';
CREATE TABLE public.staged (
    id bigint NOT NULL,
    at bigint,
    op text
);
COMMENT ON TABLE public.staged IS 'loadledger:345f4e76-e1ce-4f58-b418-4b510aa3a004';
CREATE TABLE public.versioned (
    id bigint NOT NULL,
    _sdc_table_version bigint,
    _sdc_deleted_at timestamp without time zone,
    _sdc_received_at timestamp without time zone,
    _sdc_batched_at timestamp without time zone,
    _sdc_sequence bigint,
    _sdc_sync_started_at bigint,
    _sdc_extracted_at timestamp without time zone
);
INSERT INTO loadledger.account VALUES ('a2df972d-6efd-4f9f-8394-c256835a62f3', 'overwritten', 0, 2, 1798693464921, true, false, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 2, "parkedBytes": 0}, {"rows": 2, "task": "copy", "upTo": 0, "after": "parse", "bytes": 136, "short": 0, "parked": 0, "staged": 0, "reaches": "persisted", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 2, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "copy", "bytes": 0, "short": 2, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('1c53fc29-e976-4ab7-a9ba-bd0f59a55989', 'staged', 1, 2, 1798693468401, false, false, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 2, "parkedBytes": 0}, {"rows": 0, "task": "copy", "upTo": -1, "after": "parse", "bytes": 0, "short": 0, "parked": 0, "staged": 2, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "copy", "bytes": 0, "short": 2, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('5a3dfc99-f8d6-42b1-85e3-f74a623fece8', 'refreshed', 0, 2, 1798693482936, true, false, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 2, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 2, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 2, "task": "publish", "upTo": 0, "after": "stage", "bytes": 296, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 2, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('8a444660-b77e-4624-bb05-dfd9b32369ee', 'beside', 1, 2, 1798693470786, false, false, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 2, "parkedBytes": 0}, {"rows": 0, "task": "copy", "upTo": -1, "after": "parse", "bytes": 0, "short": 0, "parked": 0, "staged": 2, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "copy", "bytes": 0, "short": 2, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 2, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "upload", "upTo": -1, "after": "format", "bytes": 0, "short": 2, "parked": 0, "staged": 0, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "commit", "upTo": -1, "after": "upload", "bytes": 0, "short": 2, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('4c25bcec-f10c-440c-b5a5-09b7854f512f', 'versioned', 1, 1, 1798693480781, false, false, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 1, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 1, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "stage", "bytes": 0, "short": 1, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('48dca710-2fa6-45e3-9d41-3b5c0ff7c5be', 'a', 0, 3, 1798693485728, false, false, '[{"rows": 3, "task": "write", "upTo": 0, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 3, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('5a3dfc99-f8d6-42b1-85e3-f74a623fece8', 'refreshed', 1, 1, 1798693488031, false, false, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 1, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 1, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "stage", "bytes": 0, "short": 1, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('a90f7d24-70d0-41bd-94d3-af5d0453a0f3', 'mended', 1, 1, 1798693493261, false, false, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 1, "parkedBytes": 0}, {"rows": 0, "task": "copy", "upTo": -1, "after": "parse", "bytes": 0, "short": 0, "parked": 0, "staged": 1, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "copy", "bytes": 0, "short": 1, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('f0804246-3eea-8335-8aed-70a12957e75f', 'sliced_overwrite', 0, 2, 1798693501306, true, false, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 2, "parkedBytes": 0}, {"rows": 2, "task": "copy", "upTo": 0, "after": "parse", "bytes": 144, "short": 0, "parked": 0, "staged": 0, "reaches": "persisted", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 2, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "copy", "bytes": 0, "short": 2, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('0db9241a-5014-4525-a82a-69cf317e6256', 's', 0, 2, 1798693506628, true, false, '[{"rows": 0, "task": "write", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 2, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 32}]');
INSERT INTO loadledger.bucket_count VALUES ('f0e10bf5-250d-4161-936d-77062c3b272f', 's', 0, 'write', 0, 'a', '[[7, 3, 30]]');
INSERT INTO loadledger.checkpoint VALUES ('a0dd4fee-cdc1-47bf-81d7-1e68bb133bb4', 1, 'direct', 0, '{direct}', 4, '{"file":"/half-done/b.csv","line":3,"offset":6}', '[]', '{}', 1798693458968, NULL, NULL, 1798693459631, 'aligned', 0, 'copy', '[{"rows": 4, "bytes": 360, "output": "copy", "stream": "direct", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('0be1468c-5fc7-403b-8b9a-9c5028026e69', 1, 'direct', 0, '{}', 0, '{"undo":2,"file":"/half-done/b.csv","files":1,"rows":2}', '[]', '{}', 1798693460808, NULL, NULL, 1798693460808, 'aligned', 0, NULL, '[{"rows": 0, "bytes": 0, "output": "undo", "stream": "direct", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('9a971696-9f1a-419f-bf20-fd0a8bb286c0', 1, 'direct', 0, '{direct}', 2, '{"file":"/half-done/c.csv","line":3,"offset":13}', '[]', '{}', 1798693462583, NULL, NULL, 1798693463167, 'aligned', 0, 'copy', '[{"rows": 5, "bytes": 450, "output": "copy", "stream": "direct", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('a2df972d-6efd-4f9f-8394-c256835a62f3', 1, 'overwritten', 0, '{overwritten}', 2, '{"file":"/half-done/d.csv","line":3,"offset":6}', '[]', '{}', 1798693464934, NULL, NULL, 1798693465885, 'aligned', 0, 'copy', '[{"rows": 0, "bytes": 0, "output": "publish", "stream": "overwritten", "accuracy": "incomplete", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('1c53fc29-e976-4ab7-a9ba-bd0f59a55989', 1, 'staged', 0, '{staged}', 2, '1', '[]', '{}', 1798693467415, NULL, NULL, 1798693468429, 'aligned', 0, 'publish', '[{"rows": 2, "bytes": 96, "output": "publish", "stream": "staged", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('8a444660-b77e-4624-bb05-dfd9b32369ee', 1, 'beside', 0, '{beside}', 2, '1', '[]', '{}', 1798693470681, NULL, NULL, 1798693473058, 'aligned', 0, 'publish', '[{"rows": 2, "bytes": 100, "output": "publish", "stream": "beside", "accuracy": "exact", "abandoned": 0}, {"rows": 2, "bytes": 18, "output": "commit", "stream": "beside", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('4c25bcec-f10c-440c-b5a5-09b7854f512f', 1, NULL, 0, '{versioned}', 2, '{"id":2}', '[]', '{}', 1798693475804, NULL, NULL, 1798693476834, 'aligned', 0, 'publish', '[{"rows": 2, "bytes": 188, "output": "publish", "stream": "versioned", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('dde8bd98-ca9a-40ef-8ce0-c2f7361ac43c', 1, 'refreshed', 0, '{refreshed}', 4, '{"type":"STREAM","stream":{"stream_descriptor":{"name":"refreshed"},"stream_state":{"id":4}}}', '[]', '{}', 1798693479106, NULL, NULL, 1798693480047, 'aligned', 0, 'publish', '[{"rows": 4, "bytes": 592, "output": "publish", "stream": "refreshed", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('5a3dfc99-f8d6-42b1-85e3-f74a623fece8', 1, 'refreshed', 0, '{refreshed}', 2, '{"type":"STREAM","stream":{"stream_descriptor":{"name":"refreshed"},"stream_state":{"id":2}}}', '[]', '{}', 1798693482964, NULL, NULL, 1798693483849, 'aligned', 0, 'publish', '[{"rows": 6, "bytes": 888, "output": "publish", "stream": "refreshed", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('b8d33fbc-fd5c-4eb5-a22c-07d4d0a86823', 1, 's', 0, '{s}', 1, '1', '[]', '{}', 1798693484167, NULL, NULL, 1798693484167, 'aligned', 0, 'write', '[{"rows": 1, "bytes": 0, "output": "write", "stream": "s", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('b8d33fbc-fd5c-4eb5-a22c-07d4d0a86823', 2, 's', 1, '{s}', 1, '2', '[]', '{}', 1798693484268, NULL, NULL, 1798693484268, 'aligned', 0, 'write', '[{"rows": 2, "bytes": 0, "output": "write", "stream": "s", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('52e6b01b-ffe0-4176-a282-6c572bf67278', 1, 's', 0, '{s}', 1, '3', '[]', '{}', 1798693484553, NULL, NULL, 1798693484553, 'aligned', 0, 'write', '[{"rows": 3, "bytes": 0, "output": "write", "stream": "s", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('48dca710-2fa6-45e3-9d41-3b5c0ff7c5be', 1, NULL, 0, '{}', 0, NULL, '[{"host": "a", "cursor": "page=1"}]', '{b}', 1798693485751, NULL, NULL, NULL, NULL, 0, 'write', '[]');
INSERT INTO loadledger.checkpoint VALUES ('f0e10bf5-250d-4161-936d-77062c3b272f', 1, NULL, 0, '{s}', 3, 'page=1', '[{"host": "a", "cursor": "page=1"}]', '{}', 1798693489246, 1798693489265, NULL, 1798693489286, 'aligned', 0, 'write', '[{"rows": 3, "bytes": 0, "output": "write", "stream": "s", "accuracy": "exact", "abandoned": 0}, {"rows": 0, "bytes": 0, "output": "spare", "stream": "s", "accuracy": "incomplete", "abandoned": 3}]');
INSERT INTO loadledger.checkpoint VALUES ('40bc7160-0fa6-4603-a07a-2a0b25193c36', 1, NULL, 0, '{polled}', 2, '{"highest":[["polled","dac82552d37f","2"]]}', '[]', '{}', 1798693505782, NULL, NULL, 1798693506030, 'aligned', 0, 'publish', '[{"rows": 2, "bytes": 44, "output": "publish", "stream": "polled", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('a90f7d24-70d0-41bd-94d3-af5d0453a0f3', 1, 'mended', 0, '{mended}', 1, '1', '[]', '{}', 1798693491264, NULL, NULL, 1798693493324, 'aligned', 0, 'publish', '[{"rows": 1, "bytes": 14, "output": "publish", "stream": "mended", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('b90973e3-c4fc-85d3-818b-ced80a0f39b2', 1, 'sliced_append', 0, '{sliced_append}', 2, 'slice-2-1', '[]', '{}', 1798693496988, NULL, NULL, 1798693496988, 'aligned', 0, 'copy', '[{"rows": 2, "bytes": 28, "output": "copy", "stream": "sliced_append", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('f0804246-3eea-8335-8aed-70a12957e75f', 1, 'sliced_overwrite', 0, '{sliced_overwrite}', 2, NULL, '[]', '{}', 1798693501306, NULL, NULL, 1798693501306, 'aligned', 0, 'copy', '[{"rows": 0, "bytes": 0, "output": "publish", "stream": "sliced_overwrite", "accuracy": "incomplete", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('2cb696b7-7751-422d-bf71-a8b7e3309901', 1, NULL, 0, '{followed}', 2, '{"lsn":"0/1BEC468","system":"7725329488215058030/1"}', '[]', '{}', 1798693504339, NULL, NULL, 1798693504930, 'aligned', 0, 'publish', '[{"rows": 2, "bytes": 20, "output": "publish", "stream": "followed", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('0db9241a-5014-4525-a82a-69cf317e6256', 1, 's', 0, '{s}', 2, '1', '[]', '{}', 1798693506643, NULL, 1798693506677, 1798693506693, 'unaligned', 2, 'write', '[{"rows": 0, "bytes": 0, "output": "write", "stream": "s", "accuracy": "incomplete", "abandoned": 0}]');
INSERT INTO loadledger.created_column VALUES ('id', '"id"', true, 'af02db73-2d08-4063-8894-7b0dc16160a4', false);
INSERT INTO loadledger.created_column VALUES ('id', '"id"', true, '345f4e76-e1ce-4f58-b418-4b510aa3a004', false);
INSERT INTO loadledger.created_column VALUES ('at', '"at"', true, '345f4e76-e1ce-4f58-b418-4b510aa3a004', false);
INSERT INTO loadledger.created_column VALUES ('op', '"op"', true, '345f4e76-e1ce-4f58-b418-4b510aa3a004', false);
INSERT INTO loadledger.created_column VALUES ('id', '"id"', true, '6bcac440-f9ba-45ae-81dc-6c2a5bf95b31', false);
INSERT INTO loadledger.created_column VALUES ('at', '"at"', true, '6bcac440-f9ba-45ae-81dc-6c2a5bf95b31', false);
INSERT INTO loadledger.created_column VALUES ('op', '"op"', true, '6bcac440-f9ba-45ae-81dc-6c2a5bf95b31', false);
INSERT INTO loadledger.created_column VALUES ('id', '"id"', true, '03918525-c714-45d2-8587-05b31d99ade6', false);
INSERT INTO loadledger.created_column VALUES ('text', '"text"', true, '03918525-c714-45d2-8587-05b31d99ade6', false);
INSERT INTO loadledger.created_column VALUES ('id', '"id"', true, '710cf09d-3b1d-4cdb-ae6e-f794b4c9f351', false);
INSERT INTO loadledger.created_column VALUES ('id', '"id"', false, '004434b6-c054-4f57-b829-86922c3940d6', false);
INSERT INTO loadledger.created_column VALUES ('id', '"id"', false, 'bb537390-46e3-4d6c-b914-2a3e55818f7e', false);
INSERT INTO loadledger.created_column VALUES ('id', '"id"', true, 'a6440f67-6573-4128-a186-536e768afdb1', false);
INSERT INTO loadledger.created_column VALUES ('id', '"id"', true, 'cc3d910c-5035-47c5-ab7d-535739a00527', false);
INSERT INTO loadledger.created_column VALUES ('id', '"id"', true, 'e1e0d933-0bac-451c-80dc-a15681df3550', false);
INSERT INTO loadledger.created_column VALUES ('id', '"id"', false, 'c9f63ade-66ea-49d3-9f6d-de8850ec0725', false);
INSERT INTO loadledger.created_column VALUES ('id', '"id"', false, 'c58a9bcf-7f45-4067-bd65-a7b02fc1ec9f', false);
INSERT INTO loadledger.deletion VALUES ('staged', '"public"."staged"', '345f4e76-e1ce-4f58-b418-4b510aa3a004', '6dc0137b0f989f4d', '\xf5e1420e13fd6cca6b2b875d53d06576439e4afec75fcc4a98d7b3b69b10b17e', '{"at": 5}');
INSERT INTO loadledger.event VALUES ('a0dd4fee-cdc1-47bf-81d7-1e68bb133bb4', 1, 1798693457021, 'RunStarted', NULL, '{"id": "a0dd4fee-cdc1-47bf-81d7-1e68bb133bb4", "hosts": [], "tasks": [{"name": "parse", "after": null, "reaches": "processed", "partitions": 1}, {"name": "copy", "after": "parse", "reaches": "complete", "partitions": 2}], "number": 1, "pipeline": "direct", "deadlines": {"flushAfterMs": 60000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}', 49645630584268, 1);
INSERT INTO loadledger.event VALUES ('a0dd4fee-cdc1-47bf-81d7-1e68bb133bb4', 2, 1798693457021, 'StreamAdded', NULL, '{"stream": "direct"}', 49645630584268, 1);
INSERT INTO loadledger.event VALUES ('a0dd4fee-cdc1-47bf-81d7-1e68bb133bb4', 3, 1798693458910, 'RecordsRead', 'a0dd4fee-cdc1-47bf-81d7-1e68bb133bb4read/feed-1', '{"id": "feed-1", "since": 0, "stream": "direct", "records": 4}', 136500503041431, 1);
INSERT INTO loadledger.event VALUES ('a0dd4fee-cdc1-47bf-81d7-1e68bb133bb4', 4, 1798693458968, 'CheckpointMarked', 'a0dd4fee-cdc1-47bf-81d7-1e68bb133bb4mark/feed-2', '{"id": "feed-2", "read": [{"stream": "direct", "records": 4}], "since": 0, "cursor": "{\"file\":\"/half-done/b.csv\",\"line\":3,\"offset\":6}", "stream": "direct", "checkpoint": 1}', 258303232918044, 1);
INSERT INTO loadledger.event VALUES ('a0dd4fee-cdc1-47bf-81d7-1e68bb133bb4', 5, 1798693459140, 'StreamEnded', NULL, '{"stream": "direct", "records": 4}', 24204415278311, 1);
INSERT INTO loadledger.event VALUES ('a0dd4fee-cdc1-47bf-81d7-1e68bb133bb4', 6, 1798693459140, 'BatchRecorded', 'a0dd4fee-cdc1-47bf-81d7-1e68bb133bb4batch/5/parse/0-1', '{"task": "parse", "batch": "0-1", "state": "processed", "inputs": 4, "postings": [{"since": 0, "stream": "direct", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}', 24204415278311, 1);
INSERT INTO loadledger.event VALUES ('a0dd4fee-cdc1-47bf-81d7-1e68bb133bb4', 7, 1798693459226, 'PartitionEnded', NULL, '{"task": "parse", "inputs": 4, "stream": "direct", "partition": 0}', 142862713165929, 1);
INSERT INTO loadledger.event VALUES ('a0dd4fee-cdc1-47bf-81d7-1e68bb133bb4', 8, 1798693459294, 'PartitionEnded', NULL, '{"task": "copy", "inputs": 0, "stream": "direct", "partition": 1}', 202816951891515, 1);
INSERT INTO loadledger.event VALUES ('a0dd4fee-cdc1-47bf-81d7-1e68bb133bb4', 9, 1798693459631, 'BatchRecorded', 'a0dd4fee-cdc1-47bf-81d7-1e68bb133bb4batch/4/copy/0-1', '{"task": "copy", "batch": "0-1", "state": "complete", "inputs": 1, "written": {"rows": 4, "bytes": 360}, "postings": [{"since": 0, "stream": "direct", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}', 131756084467759, 1);
INSERT INTO loadledger.event VALUES ('a0dd4fee-cdc1-47bf-81d7-1e68bb133bb4', 10, 1798693459631, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "{\"file\":\"/half-done/b.csv\",\"line\":3,\"offset\":6}", "stream": "direct", "checkpoint": 1}', 131756084467759, 1);
INSERT INTO loadledger.event VALUES ('a0dd4fee-cdc1-47bf-81d7-1e68bb133bb4', 11, 1798693459768, 'PartitionEnded', NULL, '{"task": "copy", "inputs": 1, "stream": "direct", "partition": 0}', 21933265798060, 1);
INSERT INTO loadledger.event VALUES ('a0dd4fee-cdc1-47bf-81d7-1e68bb133bb4', 12, 1798693459797, 'RunFinished', NULL, '{}', 271542819757314, 1);
INSERT INTO loadledger.event VALUES ('0be1468c-5fc7-403b-8b9a-9c5028026e69', 1, 1798693460357, 'RunStarted', NULL, '{"id": "0be1468c-5fc7-403b-8b9a-9c5028026e69", "hosts": [], "tasks": [{"name": "undo", "after": null, "reaches": "complete", "partitions": 1}], "number": 2, "pipeline": "direct", "deadlines": {}, "inherited": {"totals": [{"owed": 0, "rows": 4, "bytes": 360, "output": "copy", "parked": 0, "stream": "direct", "lagging": 0, "complete": 4, "abandoned": 0}], "cursors": [{"cursor": "{\"file\":\"/half-done/b.csv\",\"line\":3,\"offset\":6}", "stream": "direct"}], "spooled": [], "hostCursors": [], "sharedCursor": null}, "declaresByUse": true}', 76753009110166, 1);
INSERT INTO loadledger.event VALUES ('0be1468c-5fc7-403b-8b9a-9c5028026e69', 2, 1798693460808, 'StreamAdded', NULL, '{"stream": "direct"}', 275400916660568, 1);
INSERT INTO loadledger.event VALUES ('0be1468c-5fc7-403b-8b9a-9c5028026e69', 3, 1798693460808, 'RecordsRead', NULL, '{"since": 0, "stream": "direct", "records": 0}', 275400916660568, 1);
INSERT INTO loadledger.event VALUES ('0be1468c-5fc7-403b-8b9a-9c5028026e69', 4, 1798693460808, 'CheckpointMarked', NULL, '{"read": [], "step": {"filtered": 0, "rejected": 0}, "since": 0, "cursor": "{\"undo\":2,\"file\":\"/half-done/b.csv\",\"files\":1,\"rows\":2}", "stream": "direct", "checkpoint": 1}', 275400916660568, 1);
INSERT INTO loadledger.event VALUES ('0be1468c-5fc7-403b-8b9a-9c5028026e69', 5, 1798693460808, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "{\"undo\":2,\"file\":\"/half-done/b.csv\",\"files\":1,\"rows\":2}", "stream": "direct", "checkpoint": 1}', 275400916660568, 1);
INSERT INTO loadledger.event VALUES ('0be1468c-5fc7-403b-8b9a-9c5028026e69', 6, 1798693460808, 'BatchRecorded', '0be1468c-5fc7-403b-8b9a-9c5028026e69batch/4/undo/commit-1', '{"task": "undo", "batch": "commit-1", "state": "complete", "postings": [{"since": 0, "stream": "direct", "records": 0, "filtered": 0, "rejected": 0}], "partition": 0}', 275400916660568, 1);
INSERT INTO loadledger.event VALUES ('0be1468c-5fc7-403b-8b9a-9c5028026e69', 7, 1798693460887, 'StreamEnded', NULL, '{"stream": "direct", "records": 0}', 18730610163150, 1);
INSERT INTO loadledger.event VALUES ('0be1468c-5fc7-403b-8b9a-9c5028026e69', 8, 1798693460887, 'PartitionEnded', NULL, '{"task": "undo", "inputs": 0, "stream": "direct", "partition": 0}', 18730610163150, 1);
INSERT INTO loadledger.event VALUES ('0be1468c-5fc7-403b-8b9a-9c5028026e69', 9, 1798693460887, 'RunFinished', NULL, '{}', 18730610163150, 1);
INSERT INTO loadledger.event VALUES ('9a971696-9f1a-419f-bf20-fd0a8bb286c0', 1, 1798693461283, 'RunStarted', NULL, '{"id": "9a971696-9f1a-419f-bf20-fd0a8bb286c0", "hosts": [], "tasks": [{"name": "parse", "after": null, "reaches": "processed", "partitions": 1}, {"name": "copy", "after": "parse", "reaches": "complete", "partitions": 2}], "number": 3, "pipeline": "direct", "deadlines": {"flushAfterMs": 60000}, "inherited": {"steps": [{"from": "{\"file\":\"/half-done/b.csv\",\"line\":3,\"offset\":6}", "stream": "direct", "records": 0, "filtered": 0, "rejected": 0, "checkpoint": 1}], "totals": [{"owed": 0, "rows": 4, "bytes": 360, "output": "copy", "parked": 0, "stream": "direct", "lagging": 0, "complete": 4, "abandoned": 0}], "cursors": [{"cursor": "{\"undo\":2,\"file\":\"/half-done/b.csv\",\"files\":1,\"rows\":2}", "stream": "direct"}], "spooled": [], "hostCursors": [], "sharedCursor": null}}', 95094722666884, 1);
INSERT INTO loadledger.event VALUES ('9a971696-9f1a-419f-bf20-fd0a8bb286c0', 2, 1798693461283, 'StreamAdded', NULL, '{"stream": "direct"}', 95094722666884, 1);
INSERT INTO loadledger.event VALUES ('9a971696-9f1a-419f-bf20-fd0a8bb286c0', 3, 1798693462499, 'RecordsRead', '9a971696-9f1a-419f-bf20-fd0a8bb286c0read/feed-1', '{"id": "feed-1", "since": 0, "stream": "direct", "records": 2}', 58380096399357, 1);
INSERT INTO loadledger.event VALUES ('9a971696-9f1a-419f-bf20-fd0a8bb286c0', 4, 1798693462583, 'CheckpointMarked', '9a971696-9f1a-419f-bf20-fd0a8bb286c0mark/feed-2', '{"id": "feed-2", "read": [{"stream": "direct", "records": 2}], "since": 0, "cursor": "{\"file\":\"/half-done/c.csv\",\"line\":3,\"offset\":13}", "stream": "direct", "checkpoint": 1}', 21284824164854, 1);
INSERT INTO loadledger.event VALUES ('9a971696-9f1a-419f-bf20-fd0a8bb286c0', 5, 1798693462906, 'BatchRecorded', '9a971696-9f1a-419f-bf20-fd0a8bb286c0batch/5/parse/0-1', '{"task": "parse", "batch": "0-1", "state": "processed", "inputs": 2, "postings": [{"since": 0, "stream": "direct", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 81777969874479, 1);
INSERT INTO loadledger.event VALUES ('4c25bcec-f10c-440c-b5a5-09b7854f512f', 3, 1798693475705, 'RecordsRead', '4c25bcec-f10c-440c-b5a5-09b7854f512fread/feed-1', '{"id": "feed-1", "since": 0, "stream": "versioned", "records": 2}', 228326058480051, 1);
INSERT INTO loadledger.event VALUES ('9a971696-9f1a-419f-bf20-fd0a8bb286c0', 6, 1798693463167, 'BatchRecorded', '9a971696-9f1a-419f-bf20-fd0a8bb286c0batch/4/copy/0-1', '{"task": "copy", "batch": "0-1", "state": "complete", "inputs": 1, "written": {"rows": 1, "bytes": 90}, "postings": [{"since": 0, "stream": "direct", "records": 1, "filtered": 0, "rejected": 1}], "partition": 0}', 193695136752476, 1);
INSERT INTO loadledger.event VALUES ('9a971696-9f1a-419f-bf20-fd0a8bb286c0', 7, 1798693463167, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "{\"file\":\"/half-done/c.csv\",\"line\":3,\"offset\":13}", "stream": "direct", "checkpoint": 1}', 193695136752476, 1);
INSERT INTO loadledger.event VALUES ('a2df972d-6efd-4f9f-8394-c256835a62f3', 6, 1798693465885, 'BatchRecorded', 'a2df972d-6efd-4f9f-8394-c256835a62f3batch/4/copy/0-1', '{"task": "copy", "batch": "0-1", "state": "persisted", "inputs": 1, "written": {"rows": 2, "bytes": 136}, "postings": [{"since": 0, "stream": "overwritten", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 262736226313333, 1);
INSERT INTO loadledger.event VALUES ('a2df972d-6efd-4f9f-8394-c256835a62f3', 7, 1798693465885, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "{\"file\":\"/half-done/d.csv\",\"line\":3,\"offset\":6}", "stream": "overwritten", "checkpoint": 1}', 262736226313333, 1);
INSERT INTO loadledger.event VALUES ('1c53fc29-e976-4ab7-a9ba-bd0f59a55989', 8, 1798693468429, 'BatchRecorded', '1c53fc29-e976-4ab7-a9ba-bd0f59a55989batch/7/publish/0-1', '{"task": "publish", "batch": "0-1", "state": "complete", "inputs": 1, "written": {"rows": 2, "bytes": 96}, "postings": [{"since": 0, "stream": "staged", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 88022862472504, 1);
INSERT INTO loadledger.event VALUES ('1c53fc29-e976-4ab7-a9ba-bd0f59a55989', 9, 1798693468429, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "1", "stream": "staged", "checkpoint": 1}', 88022862472504, 1);
INSERT INTO loadledger.event VALUES ('a2df972d-6efd-4f9f-8394-c256835a62f3', 1, 1798693463872, 'RunStarted', NULL, '{"id": "a2df972d-6efd-4f9f-8394-c256835a62f3", "hosts": [], "tasks": [{"name": "parse", "after": null, "reaches": "processed", "partitions": 1}, {"name": "copy", "after": "parse", "reaches": "persisted", "partitions": 2}, {"name": "publish", "after": "copy", "reaches": "complete", "partitions": 1}], "number": 1, "pipeline": "overwrite", "deadlines": {"flushAfterMs": 60000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}', 14856175890479, 1);
INSERT INTO loadledger.event VALUES ('a2df972d-6efd-4f9f-8394-c256835a62f3', 2, 1798693463872, 'StreamAdded', NULL, '{"stream": "overwritten"}', 14856175890479, 1);
INSERT INTO loadledger.event VALUES ('a2df972d-6efd-4f9f-8394-c256835a62f3', 3, 1798693464921, 'RecordsRead', 'a2df972d-6efd-4f9f-8394-c256835a62f3read/feed-1', '{"id": "feed-1", "since": 0, "stream": "overwritten", "records": 2}', 71536421080507, 1);
INSERT INTO loadledger.event VALUES ('a2df972d-6efd-4f9f-8394-c256835a62f3', 4, 1798693464934, 'CheckpointMarked', 'a2df972d-6efd-4f9f-8394-c256835a62f3mark/feed-2', '{"id": "feed-2", "read": [{"stream": "overwritten", "records": 2}], "since": 0, "cursor": "{\"file\":\"/half-done/d.csv\",\"line\":3,\"offset\":6}", "stream": "overwritten", "checkpoint": 1}', 21991252068478, 1);
INSERT INTO loadledger.event VALUES ('a2df972d-6efd-4f9f-8394-c256835a62f3', 5, 1798693465784, 'BatchRecorded', 'a2df972d-6efd-4f9f-8394-c256835a62f3batch/5/parse/0-1', '{"task": "parse", "batch": "0-1", "state": "processed", "inputs": 2, "postings": [{"since": 0, "stream": "overwritten", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 122691554479713, 1);
INSERT INTO loadledger.event VALUES ('8a444660-b77e-4624-bb05-dfd9b32369ee', 12, 1798693472438, 'BatchRecorded', '8a444660-b77e-4624-bb05-dfd9b32369eebatch/4/copy/1-1', '{"task": "copy", "batch": "1-1", "state": "staged", "inputs": 1, "postings": [{"since": 1, "stream": "beside", "records": 2, "filtered": 0, "rejected": 0}], "partition": 1}', 72027092886662, 1);
INSERT INTO loadledger.event VALUES ('4c25bcec-f10c-440c-b5a5-09b7854f512f', 4, 1798693475804, 'CheckpointMarked', '4c25bcec-f10c-440c-b5a5-09b7854f512fmark/feed-2', '{"id": "feed-2", "read": [{"stream": "versioned", "records": 2}], "since": 0, "cursor": "{\"id\":2}", "stream": null, "checkpoint": 1}', 80342760144398, 1);
INSERT INTO loadledger.event VALUES ('dde8bd98-ca9a-40ef-8ce0-c2f7361ac43c', 1, 1798693477216, 'RunStarted', NULL, '{"id": "dde8bd98-ca9a-40ef-8ce0-c2f7361ac43c", "hosts": [], "tasks": [{"name": "format", "after": null, "reaches": "processed", "partitions": 1}, {"name": "stage", "after": "format", "reaches": "staged", "partitions": 1}, {"name": "publish", "after": "stage", "reaches": "complete", "partitions": 1}], "number": 1, "pipeline": "airbyte", "deadlines": {"flushAfterMs": 60000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}', 254259803022491, 1);
INSERT INTO loadledger.event VALUES ('dde8bd98-ca9a-40ef-8ce0-c2f7361ac43c', 4, 1798693479106, 'CheckpointMarked', 'dde8bd98-ca9a-40ef-8ce0-c2f7361ac43cmark/feed-2', '{"id": "feed-2", "read": [{"stream": "refreshed", "records": 4}], "since": 0, "cursor": "{\"type\":\"STREAM\",\"stream\":{\"stream_descriptor\":{\"name\":\"refreshed\"},\"stream_state\":{\"id\":4}}}", "stream": "refreshed", "checkpoint": 1}', 169151901791771, 1);
INSERT INTO loadledger.event VALUES ('4c25bcec-f10c-440c-b5a5-09b7854f512f', 11, 1798693481471, 'BatchRecorded', '4c25bcec-f10c-440c-b5a5-09b7854f512fbatch/5/stage/0-2', '{"task": "stage", "batch": "0-2", "state": "staged", "inputs": 1, "postings": [{"since": 1, "stream": "versioned", "records": 1, "filtered": 0, "rejected": 0}], "partition": 0}', 261074419467347, 1);
INSERT INTO loadledger.event VALUES ('b8d33fbc-fd5c-4eb5-a22c-07d4d0a86823', 11, 1798693484384, 'RunContinued', NULL, '{"by": 2}', 237310301769858, 1);
INSERT INTO loadledger.event VALUES ('52e6b01b-ffe0-4176-a282-6c572bf67278', 1, 1798693484388, 'RunStarted', NULL, '{"id": "52e6b01b-ffe0-4176-a282-6c572bf67278", "hosts": [], "tasks": [{"name": "write", "after": null, "reaches": "complete", "partitions": 1}], "labels": {"team": "a"}, "number": 2, "retain": {"runs": 10}, "pipeline": "commits", "rollover": {"events": 8}, "continues": {"id": "b8d33fbc-fd5c-4eb5-a22c-07d4d0a86823", "run": 1, "read": 2, "cursors": "per-stream", "complete": 2, "checkpoints": 2}, "deadlines": {}, "inherited": {"steps": [{"from": "1", "stream": "s", "records": 1, "filtered": 0, "rejected": 0, "checkpoint": 2}], "totals": [{"owed": 0, "rows": 2, "bytes": 0, "output": "write", "parked": 0, "stream": "s", "lagging": 0, "complete": 2, "abandoned": 0}], "cursors": [{"cursor": "2", "stream": "s"}], "spooled": [], "hostCursors": [], "sharedCursor": null}}', 200031447038804, 1);
INSERT INTO loadledger.event VALUES ('52e6b01b-ffe0-4176-a282-6c572bf67278', 2, 1798693484388, 'StreamAdded', NULL, '{"stream": "s"}', 200031447038804, 1);
INSERT INTO loadledger.event VALUES ('5a3dfc99-f8d6-42b1-85e3-f74a623fece8', 10, 1798693488089, 'BatchRecorded', '5a3dfc99-f8d6-42b1-85e3-f74a623fece8batch/6/format/0-2', '{"task": "format", "batch": "0-2", "state": "processed", "inputs": 1, "postings": [{"since": 1, "stream": "refreshed", "records": 1, "filtered": 0, "rejected": 0}], "partition": 0}', 15717782585992, 1);
INSERT INTO loadledger.event VALUES ('f0e10bf5-250d-4161-936d-77062c3b272f', 5, 1798693489200, 'HostJoined', 'f0e10bf5-250d-4161-936d-77062c3b272fjoin/a', '{"id": "bfc61c11-8e47-4269-8137-11cd4474f045", "host": "a", "streams": []}', 170245231405016, 1);
INSERT INTO loadledger.event VALUES ('f0e10bf5-250d-4161-936d-77062c3b272f', 12, 1798693489313, 'StreamEnded', NULL, '{"host": "a", "stream": "s", "records": 3}', 17771473083999, 1);
INSERT INTO loadledger.event VALUES ('f0e10bf5-250d-4161-936d-77062c3b272f', 13, 1798693489357, 'PartitionEnded', NULL, '{"host": "a", "task": "write", "inputs": 3, "stream": "s", "partition": 0}', 279849860588193, 1);
INSERT INTO loadledger.event VALUES ('1c53fc29-e976-4ab7-a9ba-bd0f59a55989', 1, 1798693466903, 'RunStarted', NULL, '{"id": "1c53fc29-e976-4ab7-a9ba-bd0f59a55989", "hosts": [], "tasks": [{"name": "parse", "after": null, "reaches": "processed", "partitions": 1}, {"name": "copy", "after": "parse", "reaches": "staged", "partitions": 2}, {"name": "publish", "after": "copy", "reaches": "complete", "partitions": 1}], "number": 1, "pipeline": "staged", "deadlines": {"flushAfterMs": 60000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}', 214054565837265, 1);
INSERT INTO loadledger.event VALUES ('1c53fc29-e976-4ab7-a9ba-bd0f59a55989', 2, 1798693467362, 'StreamAdded', NULL, '{"stream": "staged"}', 134678100897920, 1);
INSERT INTO loadledger.event VALUES ('1c53fc29-e976-4ab7-a9ba-bd0f59a55989', 3, 1798693467399, 'RecordsRead', '1c53fc29-e976-4ab7-a9ba-bd0f59a55989read/feed-1', '{"id": "feed-1", "since": 0, "stream": "staged", "records": 2}', 180048864620003, 1);
INSERT INTO loadledger.event VALUES ('1c53fc29-e976-4ab7-a9ba-bd0f59a55989', 4, 1798693467415, 'CheckpointMarked', '1c53fc29-e976-4ab7-a9ba-bd0f59a55989mark/feed-2', '{"id": "feed-2", "read": [{"stream": "staged", "records": 2}], "since": 0, "cursor": "1", "stream": "staged", "checkpoint": 1}', 105167224321855, 1);
INSERT INTO loadledger.event VALUES ('1c53fc29-e976-4ab7-a9ba-bd0f59a55989', 5, 1798693467738, 'BatchRecorded', '1c53fc29-e976-4ab7-a9ba-bd0f59a55989batch/5/parse/0-1', '{"task": "parse", "batch": "0-1", "state": "processed", "inputs": 2, "postings": [{"since": 0, "stream": "staged", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 204088164480655, 1);
INSERT INTO loadledger.event VALUES ('1c53fc29-e976-4ab7-a9ba-bd0f59a55989', 6, 1798693467856, 'BatchRecorded', '1c53fc29-e976-4ab7-a9ba-bd0f59a55989batch/4/copy/0-1', '{"task": "copy", "batch": "0-1", "state": "staged", "inputs": 1, "postings": [{"since": 0, "stream": "staged", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 167402339628949, 1);
INSERT INTO loadledger.event VALUES ('1c53fc29-e976-4ab7-a9ba-bd0f59a55989', 7, 1798693468401, 'RecordsRead', '1c53fc29-e976-4ab7-a9ba-bd0f59a55989read/feed-3', '{"id": "feed-3", "since": 1, "stream": "staged", "records": 2}', 125193475326685, 1);
INSERT INTO loadledger.event VALUES ('1c53fc29-e976-4ab7-a9ba-bd0f59a55989', 10, 1798693468586, 'BatchRecorded', '1c53fc29-e976-4ab7-a9ba-bd0f59a55989batch/5/parse/0-2', '{"task": "parse", "batch": "0-2", "state": "processed", "inputs": 2, "postings": [{"since": 1, "stream": "staged", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 266311951166914, 1);
INSERT INTO loadledger.event VALUES ('1c53fc29-e976-4ab7-a9ba-bd0f59a55989', 11, 1798693469568, 'BatchRecorded', '1c53fc29-e976-4ab7-a9ba-bd0f59a55989batch/4/copy/1-1', '{"task": "copy", "batch": "1-1", "state": "staged", "inputs": 1, "postings": [{"since": 1, "stream": "staged", "records": 2, "filtered": 0, "rejected": 0}], "partition": 1}', 175593363426747, 1);
INSERT INTO loadledger.event VALUES ('8a444660-b77e-4624-bb05-dfd9b32369ee', 1, 1798693469569, 'RunStarted', NULL, '{"id": "8a444660-b77e-4624-bb05-dfd9b32369ee", "hosts": [], "tasks": [{"name": "parse", "after": null, "reaches": "processed", "partitions": 1}, {"name": "copy", "after": "parse", "reaches": "staged", "partitions": 2}, {"name": "publish", "after": "copy", "reaches": "complete", "partitions": 1}, {"name": "format", "after": null, "reaches": "processed", "partitions": 2}, {"name": "upload", "after": "format", "reaches": "staged", "partitions": 5}, {"name": "commit", "after": "upload", "reaches": "complete", "partitions": 1}], "number": 1, "pipeline": "objects", "deadlines": {"flushAfterMs": 60000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}', 72288222805453, 1);
INSERT INTO loadledger.event VALUES ('8a444660-b77e-4624-bb05-dfd9b32369ee', 2, 1798693470461, 'StreamAdded', NULL, '{"stream": "beside"}', 45183506399245, 1);
INSERT INTO loadledger.event VALUES ('8a444660-b77e-4624-bb05-dfd9b32369ee', 3, 1798693470567, 'RecordsRead', '8a444660-b77e-4624-bb05-dfd9b32369eeread/feed-1', '{"id": "feed-1", "since": 0, "stream": "beside", "records": 2}', 269140664495573, 1);
INSERT INTO loadledger.event VALUES ('8a444660-b77e-4624-bb05-dfd9b32369ee', 4, 1798693470681, 'CheckpointMarked', '8a444660-b77e-4624-bb05-dfd9b32369eemark/feed-2', '{"id": "feed-2", "read": [{"stream": "beside", "records": 2}], "since": 0, "cursor": "1", "stream": "beside", "checkpoint": 1}', 273569020526092, 1);
INSERT INTO loadledger.event VALUES ('8a444660-b77e-4624-bb05-dfd9b32369ee', 5, 1798693470786, 'RecordsRead', '8a444660-b77e-4624-bb05-dfd9b32369eeread/feed-3', '{"id": "feed-3", "since": 1, "stream": "beside", "records": 2}', 209858567976430, 1);
INSERT INTO loadledger.event VALUES ('8a444660-b77e-4624-bb05-dfd9b32369ee', 6, 1798693470786, 'BatchRecorded', '8a444660-b77e-4624-bb05-dfd9b32369eebatch/6/format/0-1', '{"task": "format", "batch": "0-1", "state": "processed", "inputs": 2, "postings": [{"since": 0, "stream": "beside", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 209858567976430, 1);
INSERT INTO loadledger.event VALUES ('8a444660-b77e-4624-bb05-dfd9b32369ee', 7, 1798693471207, 'BatchRecorded', '8a444660-b77e-4624-bb05-dfd9b32369eebatch/5/parse/0-1', '{"task": "parse", "batch": "0-1", "state": "processed", "inputs": 2, "postings": [{"since": 0, "stream": "beside", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 238124787715412, 1);
INSERT INTO loadledger.event VALUES ('8a444660-b77e-4624-bb05-dfd9b32369ee', 8, 1798693471387, 'BatchRecorded', '8a444660-b77e-4624-bb05-dfd9b32369eebatch/5/parse/0-2', '{"task": "parse", "batch": "0-2", "state": "processed", "inputs": 2, "postings": [{"since": 1, "stream": "beside", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 61043092132406, 1);
INSERT INTO loadledger.event VALUES ('8a444660-b77e-4624-bb05-dfd9b32369ee', 9, 1798693471617, 'BatchRecorded', '8a444660-b77e-4624-bb05-dfd9b32369eebatch/6/upload/0-1', '{"task": "upload", "batch": "0-1", "state": "staged", "inputs": 1, "postings": [{"since": 0, "stream": "beside", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 72279284026379, 1);
INSERT INTO loadledger.event VALUES ('8a444660-b77e-4624-bb05-dfd9b32369ee', 10, 1798693472037, 'BatchRecorded', '8a444660-b77e-4624-bb05-dfd9b32369eebatch/4/copy/0-1', '{"task": "copy", "batch": "0-1", "state": "staged", "inputs": 1, "postings": [{"since": 0, "stream": "beside", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 217584014501943, 1);
INSERT INTO loadledger.event VALUES ('8a444660-b77e-4624-bb05-dfd9b32369ee', 11, 1798693472273, 'BatchRecorded', '8a444660-b77e-4624-bb05-dfd9b32369eebatch/6/commit/0-1', '{"task": "commit", "batch": "0-1", "state": "complete", "inputs": 1, "written": {"rows": 2, "bytes": 18}, "postings": [{"since": 0, "stream": "beside", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 84484223066150, 1);
INSERT INTO loadledger.event VALUES ('8a444660-b77e-4624-bb05-dfd9b32369ee', 13, 1798693473058, 'BatchRecorded', '8a444660-b77e-4624-bb05-dfd9b32369eebatch/7/publish/0-1', '{"task": "publish", "batch": "0-1", "state": "complete", "inputs": 1, "written": {"rows": 2, "bytes": 100}, "postings": [{"since": 0, "stream": "beside", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 266386100474737, 1);
INSERT INTO loadledger.event VALUES ('8a444660-b77e-4624-bb05-dfd9b32369ee', 14, 1798693473058, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "1", "stream": "beside", "checkpoint": 1}', 266386100474737, 1);
INSERT INTO loadledger.event VALUES ('4c25bcec-f10c-440c-b5a5-09b7854f512f', 1, 1798693473838, 'RunStarted', NULL, '{"id": "4c25bcec-f10c-440c-b5a5-09b7854f512f", "hosts": [], "tasks": [{"name": "format", "after": null, "reaches": "processed", "partitions": 1}, {"name": "stage", "after": "format", "reaches": "staged", "partitions": 1}, {"name": "publish", "after": "stage", "reaches": "complete", "partitions": 1}], "number": 1, "pipeline": "singer", "deadlines": {"flushAfterMs": 60000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}', 167394610453759, 1);
INSERT INTO loadledger.event VALUES ('4c25bcec-f10c-440c-b5a5-09b7854f512f', 2, 1798693475625, 'StreamAdded', NULL, '{"stream": "versioned"}', 88391588052690, 1);
INSERT INTO loadledger.event VALUES ('dde8bd98-ca9a-40ef-8ce0-c2f7361ac43c', 13, 1798693480895, 'PartitionEnded', NULL, '{"task": "publish", "inputs": 1, "stream": "refreshed", "partition": 0}', 232457955642823, 1);
INSERT INTO loadledger.event VALUES ('4c25bcec-f10c-440c-b5a5-09b7854f512f', 10, 1798693480895, 'BatchRecorded', '4c25bcec-f10c-440c-b5a5-09b7854f512fbatch/6/format/0-2', '{"task": "format", "batch": "0-2", "state": "processed", "inputs": 1, "postings": [{"since": 1, "stream": "versioned", "records": 1, "filtered": 0, "rejected": 0}], "partition": 0}', 232457955642823, 1);
INSERT INTO loadledger.event VALUES ('48dca710-2fa6-45e3-9d41-3b5c0ff7c5be', 4, 1798693485679, 'HostJoined', '48dca710-2fa6-45e3-9d41-3b5c0ff7c5bejoin/a', '{"id": "c8a55648-015b-4307-a42c-a9e78a1c4df9", "host": "a", "streams": ["a"]}', 13407467628319, 1);
INSERT INTO loadledger.event VALUES ('5a3dfc99-f8d6-42b1-85e3-f74a623fece8', 9, 1798693488031, 'RecordsRead', '5a3dfc99-f8d6-42b1-85e3-f74a623fece8read/feed-3', '{"id": "feed-3", "since": 1, "stream": "refreshed", "records": 1}', 101454632666130, 1);
INSERT INTO loadledger.event VALUES ('225c0207-bf60-4a50-9e13-7ec4c072830d', 1, 1798693490272, 'RunStarted', NULL, '{"id": "225c0207-bf60-4a50-9e13-7ec4c072830d", "hosts": [], "tasks": [{"name": "write", "after": null, "reaches": "complete", "partitions": 1}], "number": 1, "pipeline": "seeded", "deadlines": {}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": "page=1"}}', 136220502856807, 1);
INSERT INTO loadledger.event VALUES ('225c0207-bf60-4a50-9e13-7ec4c072830d', 2, 1798693490333, 'RunFailed', NULL, '{"reason": "No luck."}', 139727729341976, 1);
INSERT INTO loadledger.event VALUES ('4c25bcec-f10c-440c-b5a5-09b7854f512f', 5, 1798693476212, 'BatchRecorded', '4c25bcec-f10c-440c-b5a5-09b7854f512fbatch/6/format/0-1', '{"task": "format", "batch": "0-1", "state": "processed", "inputs": 2, "postings": [{"since": 0, "stream": "versioned", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 263132359676948, 1);
INSERT INTO loadledger.event VALUES ('4c25bcec-f10c-440c-b5a5-09b7854f512f', 6, 1798693476252, 'BatchRecorded', '4c25bcec-f10c-440c-b5a5-09b7854f512fbatch/5/stage/0-1', '{"task": "stage", "batch": "0-1", "state": "staged", "inputs": 1, "postings": [{"since": 0, "stream": "versioned", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 216860058907134, 1);
INSERT INTO loadledger.event VALUES ('dde8bd98-ca9a-40ef-8ce0-c2f7361ac43c', 3, 1798693479029, 'RecordsRead', 'dde8bd98-ca9a-40ef-8ce0-c2f7361ac43cread/feed-1', '{"id": "feed-1", "since": 0, "stream": "refreshed", "records": 4}', 11791310475059, 1);
INSERT INTO loadledger.event VALUES ('dde8bd98-ca9a-40ef-8ce0-c2f7361ac43c', 8, 1798693479803, 'PartitionEnded', NULL, '{"task": "format", "inputs": 4, "stream": "refreshed", "partition": 0}', 183454069771761, 1);
INSERT INTO loadledger.event VALUES ('dde8bd98-ca9a-40ef-8ce0-c2f7361ac43c', 9, 1798693479874, 'PartitionEnded', NULL, '{"task": "stage", "inputs": 1, "stream": "refreshed", "partition": 0}', 170250959335407, 1);
INSERT INTO loadledger.event VALUES ('dde8bd98-ca9a-40ef-8ce0-c2f7361ac43c', 14, 1798693481130, 'RunFinished', NULL, '{}', 254753849769524, 1);
INSERT INTO loadledger.event VALUES ('5a3dfc99-f8d6-42b1-85e3-f74a623fece8', 2, 1798693482915, 'StreamAdded', NULL, '{"stream": "refreshed"}', 90470547724834, 1);
INSERT INTO loadledger.event VALUES ('5a3dfc99-f8d6-42b1-85e3-f74a623fece8', 3, 1798693482936, 'RecordsRead', '5a3dfc99-f8d6-42b1-85e3-f74a623fece8read/feed-1', '{"id": "feed-1", "since": 0, "stream": "refreshed", "records": 2}', 210517218911455, 1);
INSERT INTO loadledger.event VALUES ('b8d33fbc-fd5c-4eb5-a22c-07d4d0a86823', 1, 1798693484051, 'RunStarted', NULL, '{"id": "b8d33fbc-fd5c-4eb5-a22c-07d4d0a86823", "hosts": [], "tasks": [{"name": "write", "after": null, "reaches": "complete", "partitions": 1}], "labels": {"team": "a"}, "number": 1, "retain": {"runs": 10}, "pipeline": "commits", "rollover": {"events": 8}, "deadlines": {}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}', 225540169975881, 1);
INSERT INTO loadledger.event VALUES ('48dca710-2fa6-45e3-9d41-3b5c0ff7c5be', 6, 1798693485751, 'PartMarked', '48dca710-2fa6-45e3-9d41-3b5c0ff7c5bepart/1/a', '{"host": "a", "cursor": "page=1", "checkpoint": 1}', 41295241375237, 1);
INSERT INTO loadledger.event VALUES ('48dca710-2fa6-45e3-9d41-3b5c0ff7c5be', 7, 1798693485773, 'BatchRecorded', '48dca710-2fa6-45e3-9d41-3b5c0ff7c5bebatch/5/write/a', '{"host": "a", "task": "write", "batch": "a", "state": "complete", "postings": [{"since": 0, "stream": "a", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}', 134025676769259, 1);
INSERT INTO loadledger.event VALUES ('4c25bcec-f10c-440c-b5a5-09b7854f512f', 7, 1798693476834, 'BatchRecorded', '4c25bcec-f10c-440c-b5a5-09b7854f512fbatch/7/publish/0-1', '{"task": "publish", "batch": "0-1", "state": "complete", "inputs": 1, "written": {"rows": 2, "bytes": 188}, "postings": [{"since": 0, "stream": "versioned", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 184860744652685, 1);
INSERT INTO loadledger.event VALUES ('4c25bcec-f10c-440c-b5a5-09b7854f512f', 8, 1798693476834, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "{\"id\":2}", "stream": null, "checkpoint": 1}', 184860744652685, 1);
INSERT INTO loadledger.event VALUES ('dde8bd98-ca9a-40ef-8ce0-c2f7361ac43c', 2, 1798693478932, 'StreamAdded', NULL, '{"stream": "refreshed"}', 18785633584120, 1);
INSERT INTO loadledger.event VALUES ('dde8bd98-ca9a-40ef-8ce0-c2f7361ac43c', 5, 1798693479712, 'BatchRecorded', 'dde8bd98-ca9a-40ef-8ce0-c2f7361ac43cbatch/6/format/0-1', '{"task": "format", "batch": "0-1", "state": "processed", "inputs": 4, "postings": [{"since": 0, "stream": "refreshed", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}', 57616546007394, 1);
INSERT INTO loadledger.event VALUES ('dde8bd98-ca9a-40ef-8ce0-c2f7361ac43c', 6, 1798693479731, 'StreamEnded', NULL, '{"stream": "refreshed", "records": 4}', 217814405894822, 1);
INSERT INTO loadledger.event VALUES ('dde8bd98-ca9a-40ef-8ce0-c2f7361ac43c', 7, 1798693479731, 'BatchRecorded', 'dde8bd98-ca9a-40ef-8ce0-c2f7361ac43cbatch/5/stage/0-1', '{"task": "stage", "batch": "0-1", "state": "staged", "inputs": 1, "postings": [{"since": 0, "stream": "refreshed", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}', 217814405894822, 1);
INSERT INTO loadledger.event VALUES ('dde8bd98-ca9a-40ef-8ce0-c2f7361ac43c', 10, 1798693480047, 'BatchRecorded', 'dde8bd98-ca9a-40ef-8ce0-c2f7361ac43cbatch/7/publish/0-1', '{"task": "publish", "batch": "0-1", "state": "persisted", "inputs": 1, "written": {"rows": 4, "bytes": 592}, "postings": [{"since": 0, "stream": "refreshed", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}', 175239552491081, 1);
INSERT INTO loadledger.event VALUES ('dde8bd98-ca9a-40ef-8ce0-c2f7361ac43c', 11, 1798693480047, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "{\"type\":\"STREAM\",\"stream\":{\"stream_descriptor\":{\"name\":\"refreshed\"},\"stream_state\":{\"id\":4}}}", "stream": "refreshed", "checkpoint": 1}', 175239552491081, 1);
INSERT INTO loadledger.event VALUES ('dde8bd98-ca9a-40ef-8ce0-c2f7361ac43c', 12, 1798693480568, 'BatchRecorded', 'dde8bd98-ca9a-40ef-8ce0-c2f7361ac43cbatch/7/publish/0-1', '{"task": "publish", "batch": "0-1", "state": "complete", "written": {"rows": 4, "bytes": 592}, "postings": [{"since": 0, "stream": "refreshed", "records": 4, "filtered": 0, "rejected": 0}], "previous": {"state": "persisted", "written": {"rows": 4, "bytes": 592}, "postings": [{"since": 0, "stream": "refreshed", "records": 4, "filtered": 0, "rejected": 0}]}, "partition": 0}', 122966712132780, 1);
INSERT INTO loadledger.event VALUES ('130ef365-7378-4be8-80a3-b90cb6b4c572', 1, 1798693488156, 'RunStarted', NULL, '{"id": "130ef365-7378-4be8-80a3-b90cb6b4c572", "hosts": [], "tasks": [{"name": "write", "after": null, "reaches": "complete", "partitions": 1}, {"name": "spare", "after": null, "reaches": "complete", "partitions": 1}], "number": 3, "pipeline": "hosted", "deadlines": {}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}', 223698639875681, 1);
INSERT INTO loadledger.event VALUES ('5a3dfc99-f8d6-42b1-85e3-f74a623fece8', 11, 1798693488538, 'BatchRecorded', '5a3dfc99-f8d6-42b1-85e3-f74a623fece8batch/5/stage/0-2', '{"task": "stage", "batch": "0-2", "state": "staged", "inputs": 1, "postings": [{"since": 1, "stream": "refreshed", "records": 1, "filtered": 0, "rejected": 0}], "partition": 0}', 116979079014082, 1);
INSERT INTO loadledger.event VALUES ('a90f7d24-70d0-41bd-94d3-af5d0453a0f3', 5, 1798693491597, 'BatchRecorded', 'a90f7d24-70d0-41bd-94d3-af5d0453a0f3batch/5/parse/0-1', '{"task": "parse", "batch": "0-1", "state": "processed", "inputs": 2, "postings": [{"since": 0, "stream": "mended", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 200027303876956, 1);
INSERT INTO loadledger.event VALUES ('a90f7d24-70d0-41bd-94d3-af5d0453a0f3', 6, 1798693491634, 'StreamEnded', NULL, '{"stream": "mended", "records": 2}', 58527142616201, 1);
INSERT INTO loadledger.event VALUES ('a90f7d24-70d0-41bd-94d3-af5d0453a0f3', 7, 1798693491634, 'BatchRecorded', 'a90f7d24-70d0-41bd-94d3-af5d0453a0f3batch/4/copy/0-1', '{"task": "copy", "batch": "0-1", "state": "staged", "inputs": 1, "postings": [{"since": 0, "stream": "mended", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 58527142616201, 1);
INSERT INTO loadledger.event VALUES ('a90f7d24-70d0-41bd-94d3-af5d0453a0f3', 9, 1798693491880, 'PartitionEnded', NULL, '{"task": "copy", "inputs": 1, "stream": "mended", "partition": 0}', 152111286789267, 1);
INSERT INTO loadledger.event VALUES ('a90f7d24-70d0-41bd-94d3-af5d0453a0f3', 10, 1798693491880, 'PartitionEnded', NULL, '{"task": "copy", "inputs": 0, "stream": "mended", "partition": 1}', 152111286789267, 1);
INSERT INTO loadledger.event VALUES ('a90f7d24-70d0-41bd-94d3-af5d0453a0f3', 14, 1798693493352, 'RunFailed', NULL, '{"reason": "mended row 2: \"id\" is NaN, which is no number."}', 256869795309054, 1);
INSERT INTO loadledger.event VALUES ('4c25bcec-f10c-440c-b5a5-09b7854f512f', 9, 1798693480781, 'RecordsRead', '4c25bcec-f10c-440c-b5a5-09b7854f512fread/feed-3', '{"id": "feed-3", "since": 1, "stream": "versioned", "records": 1}', 67015185930919, 1);
INSERT INTO loadledger.event VALUES ('5a3dfc99-f8d6-42b1-85e3-f74a623fece8', 1, 1798693481674, 'RunStarted', NULL, '{"id": "5a3dfc99-f8d6-42b1-85e3-f74a623fece8", "hosts": [], "tasks": [{"name": "format", "after": null, "reaches": "processed", "partitions": 1}, {"name": "stage", "after": "format", "reaches": "staged", "partitions": 1}, {"name": "publish", "after": "stage", "reaches": "complete", "partitions": 1}], "number": 2, "pipeline": "airbyte", "deadlines": {"flushAfterMs": 60000}, "inherited": {"totals": [{"owed": 0, "rows": 4, "bytes": 592, "output": "publish", "parked": 0, "stream": "refreshed", "lagging": 0, "complete": 4, "abandoned": 0}], "cursors": [{"cursor": "{\"type\":\"STREAM\",\"stream\":{\"stream_descriptor\":{\"name\":\"refreshed\"},\"stream_state\":{\"id\":4}}}", "stream": "refreshed"}], "spooled": [], "hostCursors": [], "sharedCursor": null}}', 237262063573119, 1);
INSERT INTO loadledger.event VALUES ('5a3dfc99-f8d6-42b1-85e3-f74a623fece8', 4, 1798693482964, 'CheckpointMarked', '5a3dfc99-f8d6-42b1-85e3-f74a623fece8mark/feed-2', '{"id": "feed-2", "read": [{"stream": "refreshed", "records": 2}], "since": 0, "cursor": "{\"type\":\"STREAM\",\"stream\":{\"stream_descriptor\":{\"name\":\"refreshed\"},\"stream_state\":{\"id\":2}}}", "stream": "refreshed", "checkpoint": 1}', 234687858514169, 1);
INSERT INTO loadledger.event VALUES ('5a3dfc99-f8d6-42b1-85e3-f74a623fece8', 5, 1798693483631, 'BatchRecorded', '5a3dfc99-f8d6-42b1-85e3-f74a623fece8batch/6/format/0-1', '{"task": "format", "batch": "0-1", "state": "processed", "inputs": 2, "postings": [{"since": 0, "stream": "refreshed", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 166029415036473, 1);
INSERT INTO loadledger.event VALUES ('5a3dfc99-f8d6-42b1-85e3-f74a623fece8', 6, 1798693483673, 'BatchRecorded', '5a3dfc99-f8d6-42b1-85e3-f74a623fece8batch/5/stage/0-1', '{"task": "stage", "batch": "0-1", "state": "staged", "inputs": 1, "postings": [{"since": 0, "stream": "refreshed", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 26497563025814, 1);
INSERT INTO loadledger.event VALUES ('5a3dfc99-f8d6-42b1-85e3-f74a623fece8', 7, 1798693483849, 'BatchRecorded', '5a3dfc99-f8d6-42b1-85e3-f74a623fece8batch/7/publish/0-1', '{"task": "publish", "batch": "0-1", "state": "persisted", "inputs": 1, "written": {"rows": 2, "bytes": 296}, "postings": [{"since": 0, "stream": "refreshed", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 220133021603962, 1);
INSERT INTO loadledger.event VALUES ('5a3dfc99-f8d6-42b1-85e3-f74a623fece8', 8, 1798693483849, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "{\"type\":\"STREAM\",\"stream\":{\"stream_descriptor\":{\"name\":\"refreshed\"},\"stream_state\":{\"id\":2}}}", "stream": "refreshed", "checkpoint": 1}', 220133021603962, 1);
INSERT INTO loadledger.event VALUES ('b8d33fbc-fd5c-4eb5-a22c-07d4d0a86823', 2, 1798693484167, 'StreamAdded', NULL, '{"stream": "s"}', 8216040198853, 1);
INSERT INTO loadledger.event VALUES ('b8d33fbc-fd5c-4eb5-a22c-07d4d0a86823', 3, 1798693484167, 'RecordsRead', NULL, '{"since": 0, "stream": "s", "records": 1}', 8216040198853, 1);
INSERT INTO loadledger.event VALUES ('b8d33fbc-fd5c-4eb5-a22c-07d4d0a86823', 4, 1798693484167, 'CheckpointMarked', NULL, '{"read": [{"stream": "s", "records": 1}], "step": {"filtered": 0, "rejected": 0}, "since": 0, "cursor": "1", "stream": "s", "checkpoint": 1}', 8216040198853, 1);
INSERT INTO loadledger.event VALUES ('b8d33fbc-fd5c-4eb5-a22c-07d4d0a86823', 5, 1798693484167, 'BatchRecorded', 'b8d33fbc-fd5c-4eb5-a22c-07d4d0a86823batch/5/write/commit-1', '{"task": "write", "batch": "commit-1", "state": "complete", "postings": [{"since": 0, "stream": "s", "records": 1, "filtered": 0, "rejected": 0}], "partition": 0}', 8216040198853, 1);
INSERT INTO loadledger.event VALUES ('b8d33fbc-fd5c-4eb5-a22c-07d4d0a86823', 6, 1798693484167, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "1", "stream": "s", "checkpoint": 1}', 8216040198853, 1);
INSERT INTO loadledger.event VALUES ('b8d33fbc-fd5c-4eb5-a22c-07d4d0a86823', 7, 1798693484268, 'RecordsRead', NULL, '{"since": 1, "stream": "s", "records": 1}', 226661698698218, 1);
INSERT INTO loadledger.event VALUES ('b8d33fbc-fd5c-4eb5-a22c-07d4d0a86823', 8, 1798693484268, 'CheckpointMarked', NULL, '{"read": [{"stream": "s", "records": 1}], "step": {"filtered": 0, "rejected": 0}, "since": 1, "cursor": "2", "stream": "s", "checkpoint": 2}', 226661698698218, 1);
INSERT INTO loadledger.event VALUES ('b8d33fbc-fd5c-4eb5-a22c-07d4d0a86823', 9, 1798693484268, 'BatchRecorded', 'b8d33fbc-fd5c-4eb5-a22c-07d4d0a86823batch/5/write/commit-2', '{"task": "write", "batch": "commit-2", "state": "complete", "postings": [{"since": 1, "stream": "s", "records": 1, "filtered": 0, "rejected": 0}], "partition": 0}', 226661698698218, 1);
INSERT INTO loadledger.event VALUES ('b8d33fbc-fd5c-4eb5-a22c-07d4d0a86823', 10, 1798693484268, 'CheckpointReleased', NULL, '{"since": 1, "cursor": "2", "stream": "s", "checkpoint": 2}', 226661698698218, 1);
INSERT INTO loadledger.event VALUES ('52e6b01b-ffe0-4176-a282-6c572bf67278', 3, 1798693484553, 'RecordsRead', NULL, '{"since": 0, "stream": "s", "records": 1}', 107871526209317, 1);
INSERT INTO loadledger.event VALUES ('52e6b01b-ffe0-4176-a282-6c572bf67278', 4, 1798693484553, 'CheckpointMarked', NULL, '{"read": [{"stream": "s", "records": 1}], "step": {"filtered": 0, "rejected": 0}, "since": 0, "cursor": "3", "stream": "s", "checkpoint": 1}', 107871526209317, 1);
INSERT INTO loadledger.event VALUES ('52e6b01b-ffe0-4176-a282-6c572bf67278', 5, 1798693484553, 'BatchRecorded', '52e6b01b-ffe0-4176-a282-6c572bf67278batch/5/write/commit-1', '{"task": "write", "batch": "commit-1", "state": "complete", "postings": [{"since": 0, "stream": "s", "records": 1, "filtered": 0, "rejected": 0}], "partition": 0}', 107871526209317, 1);
INSERT INTO loadledger.event VALUES ('52e6b01b-ffe0-4176-a282-6c572bf67278', 6, 1798693484553, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "3", "stream": "s", "checkpoint": 1}', 107871526209317, 1);
INSERT INTO loadledger.event VALUES ('48dca710-2fa6-45e3-9d41-3b5c0ff7c5be', 1, 1798693485498, 'RunStarted', NULL, '{"id": "48dca710-2fa6-45e3-9d41-3b5c0ff7c5be", "hosts": ["a", "b"], "tasks": [{"name": "write", "after": null, "reaches": "complete", "partitions": 1}], "number": 1, "pipeline": "hosts", "deadlines": {}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}', 213415719853786, 1);
INSERT INTO loadledger.event VALUES ('48dca710-2fa6-45e3-9d41-3b5c0ff7c5be', 2, 1798693485498, 'StreamAdded', NULL, '{"stream": "a"}', 213415719853786, 1);
INSERT INTO loadledger.event VALUES ('48dca710-2fa6-45e3-9d41-3b5c0ff7c5be', 3, 1798693485498, 'StreamAdded', NULL, '{"stream": "b"}', 213415719853786, 1);
INSERT INTO loadledger.event VALUES ('48dca710-2fa6-45e3-9d41-3b5c0ff7c5be', 5, 1798693485728, 'RecordsRead', NULL, '{"host": "a", "since": 0, "stream": "a", "records": 3}', 53912509759520, 1);
INSERT INTO loadledger.event VALUES ('7f7be399-95b4-41cb-9316-b13a761dc118', 2, 1798693486916, 'RunFailed', NULL, '{"reason": "No luck."}', 236306254865072, 1);
INSERT INTO loadledger.event VALUES ('130ef365-7378-4be8-80a3-b90cb6b4c572', 2, 1798693488867, 'RunSuperseded', NULL, '{"by": 4, "wasAlive": true}', 173425358206163, 1);
INSERT INTO loadledger.event VALUES ('f0e10bf5-250d-4161-936d-77062c3b272f', 1, 1798693488908, 'RunStarted', NULL, '{"id": "f0e10bf5-250d-4161-936d-77062c3b272f", "hosts": ["a"], "tasks": [{"name": "write", "after": null, "reaches": "complete", "partitions": 1}, {"name": "spare", "after": null, "reaches": "complete", "partitions": 1}], "number": 4, "pipeline": "hosted", "deadlines": {}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}', 265427100725775, 1);
INSERT INTO loadledger.event VALUES ('7f7be399-95b4-41cb-9316-b13a761dc118', 1, 1798693486774, 'RunStarted', NULL, '{"id": "7f7be399-95b4-41cb-9316-b13a761dc118", "hosts": [], "tasks": [{"name": "write", "after": null, "reaches": "complete", "partitions": 1}, {"name": "spare", "after": null, "reaches": "complete", "partitions": 1}], "number": 2, "pipeline": "hosted", "deadlines": {}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}', 36338010964263, 1);
INSERT INTO loadledger.event VALUES ('f0e10bf5-250d-4161-936d-77062c3b272f', 3, 1798693488989, 'RunRestarted', NULL, '{}', 5096629927801, 1);
INSERT INTO loadledger.event VALUES ('a90f7d24-70d0-41bd-94d3-af5d0453a0f3', 8, 1798693491816, 'PartitionEnded', NULL, '{"task": "parse", "inputs": 2, "stream": "mended", "partition": 0}', 40615413304494, 1);
INSERT INTO loadledger.event VALUES ('f0e10bf5-250d-4161-936d-77062c3b272f', 2, 1798693488908, 'StreamAdded', NULL, '{"stream": "s"}', 265427100725775, 1);
INSERT INTO loadledger.event VALUES ('f0e10bf5-250d-4161-936d-77062c3b272f', 4, 1798693489056, 'OutputDetached', NULL, '{"output": "spare", "reason": "It is not needed.", "abandoned": 0}', 240824929322049, 1);
INSERT INTO loadledger.event VALUES ('a90f7d24-70d0-41bd-94d3-af5d0453a0f3', 1, 1798693490463, 'RunStarted', NULL, '{"id": "a90f7d24-70d0-41bd-94d3-af5d0453a0f3", "hosts": [], "tasks": [{"name": "parse", "after": null, "reaches": "processed", "partitions": 1}, {"name": "copy", "after": "parse", "reaches": "staged", "partitions": 2}, {"name": "publish", "after": "copy", "reaches": "complete", "partitions": 1}], "number": 1, "pipeline": "mended", "deadlines": {"flushAfterMs": 60000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}', 38182599824763, 1);
INSERT INTO loadledger.event VALUES ('a90f7d24-70d0-41bd-94d3-af5d0453a0f3', 2, 1798693491160, 'StreamAdded', NULL, '{"stream": "mended"}', 114439983131402, 1);
INSERT INTO loadledger.event VALUES ('f0e10bf5-250d-4161-936d-77062c3b272f', 6, 1798693489230, 'RecordsRead', NULL, '{"host": "a", "since": 0, "stream": "s", "records": 3}', 87075195830665, 1);
INSERT INTO loadledger.event VALUES ('f0e10bf5-250d-4161-936d-77062c3b272f', 7, 1798693489246, 'PartMarked', 'f0e10bf5-250d-4161-936d-77062c3b272fpart/1/a', '{"host": "a", "cursor": "page=1", "checkpoint": 1}', 175202060566294, 1);
INSERT INTO loadledger.event VALUES ('f0e10bf5-250d-4161-936d-77062c3b272f', 8, 1798693489246, 'CheckpointMarked', NULL, '{"host": "a", "read": [{"stream": "s", "records": 3}], "since": 0, "cursor": "page=1", "stream": null, "checkpoint": 1}', 175202060566294, 1);
INSERT INTO loadledger.event VALUES ('f0e10bf5-250d-4161-936d-77062c3b272f', 9, 1798693489265, 'CheckpointFlushed', NULL, '{"host": "a", "cause": "request", "since": 0, "stream": null, "checkpoint": 1}', 25271110280267, 1);
INSERT INTO loadledger.event VALUES ('f0e10bf5-250d-4161-936d-77062c3b272f', 10, 1798693489286, 'BatchRecorded', 'f0e10bf5-250d-4161-936d-77062c3b272fbatch/5/write/b', '{"host": "a", "task": "write", "batch": "b", "state": "complete", "postings": [{"since": 0, "stream": "s", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}', 49879322328386, 1);
INSERT INTO loadledger.event VALUES ('f0e10bf5-250d-4161-936d-77062c3b272f', 11, 1798693489286, 'CheckpointReleased', NULL, '{"host": "a", "since": 0, "cursor": "page=1", "stream": null, "checkpoint": 1}', 49879322328386, 1);
INSERT INTO loadledger.event VALUES ('f0e10bf5-250d-4161-936d-77062c3b272f', 14, 1798693489368, 'HostEnded', NULL, '{"host": "a"}', 231910860689222, 1);
INSERT INTO loadledger.event VALUES ('f0e10bf5-250d-4161-936d-77062c3b272f', 15, 1798693489368, 'HostFinished', NULL, '{"host": "a"}', 231910860689222, 1);
INSERT INTO loadledger.event VALUES ('f0e10bf5-250d-4161-936d-77062c3b272f', 16, 1798693489368, 'RunFinished', NULL, '{"host": "a"}', 231910860689222, 1);
INSERT INTO loadledger.event VALUES ('a90f7d24-70d0-41bd-94d3-af5d0453a0f3', 3, 1798693491213, 'RecordsRead', 'a90f7d24-70d0-41bd-94d3-af5d0453a0f3read/feed-1', '{"id": "feed-1", "since": 0, "stream": "mended", "records": 2}', 132319792803680, 1);
INSERT INTO loadledger.event VALUES ('a90f7d24-70d0-41bd-94d3-af5d0453a0f3', 4, 1798693491264, 'CheckpointMarked', 'a90f7d24-70d0-41bd-94d3-af5d0453a0f3mark/feed-2', '{"id": "feed-2", "read": [{"stream": "mended", "records": 2}], "since": 0, "cursor": "2", "stream": "mended", "checkpoint": 1}', 214096530500119, 1);
INSERT INTO loadledger.event VALUES ('a90f7d24-70d0-41bd-94d3-af5d0453a0f3', 11, 1798693493261, 'MarkMovedBack', NULL, '{"moved": [{"stream": "mended", "records": 1}], "since": 0, "cursor": "1", "stream": "mended", "checkpoint": 1}', 96711294113390, 1);
INSERT INTO loadledger.event VALUES ('a90f7d24-70d0-41bd-94d3-af5d0453a0f3', 12, 1798693493324, 'BatchRecorded', 'a90f7d24-70d0-41bd-94d3-af5d0453a0f3batch/7/publish/0-1', '{"task": "publish", "batch": "0-1", "state": "complete", "inputs": 1, "written": {"rows": 1, "bytes": 14}, "postings": [{"since": 0, "stream": "mended", "records": 1, "filtered": 0, "rejected": 0}], "partition": 0}', 226468278102963, 1);
INSERT INTO loadledger.event VALUES ('a90f7d24-70d0-41bd-94d3-af5d0453a0f3', 13, 1798693493324, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "1", "stream": "mended", "checkpoint": 1}', 226468278102963, 1);
INSERT INTO loadledger.event VALUES ('b90973e3-c4fc-85d3-818b-ced80a0f39b2', 1, 1798693494495, 'RunStarted', NULL, '{"id": "b90973e3-c4fc-85d3-818b-ced80a0f39b2", "name": "append begin", "hosts": [], "tasks": [{"name": "parse", "after": null, "reaches": "processed", "partitions": 1}, {"name": "copy", "after": "parse", "reaches": "complete", "partitions": 1}], "number": 1, "pipeline": "sliced-append", "deadlines": {}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}', 213938021984593, 1);
INSERT INTO loadledger.event VALUES ('b90973e3-c4fc-85d3-818b-ced80a0f39b2', 2, 1798693494495, 'StreamAdded', NULL, '{"stream": "sliced_append"}', 213938021984593, 1);
INSERT INTO loadledger.event VALUES ('b90973e3-c4fc-85d3-818b-ced80a0f39b2', 3, 1798693496988, 'RecordsRead', NULL, '{"since": 0, "stream": "sliced_append", "records": 2}', 81661203608335, 1);
INSERT INTO loadledger.event VALUES ('b90973e3-c4fc-85d3-818b-ced80a0f39b2', 4, 1798693496988, 'CheckpointMarked', NULL, '{"read": [{"stream": "sliced_append", "records": 2}], "since": 0, "cursor": "slice-2-1", "stream": "sliced_append", "checkpoint": 1}', 81661203608335, 1);
INSERT INTO loadledger.event VALUES ('b90973e3-c4fc-85d3-818b-ced80a0f39b2', 5, 1798693496988, 'BatchRecorded', 'b90973e3-c4fc-85d3-818b-ced80a0f39b2batch/5/parse/slice-2-1', '{"task": "parse", "batch": "slice-2-1", "state": "processed", "postings": [{"since": 0, "stream": "sliced_append", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 81661203608335, 1);
INSERT INTO loadledger.event VALUES ('b90973e3-c4fc-85d3-818b-ced80a0f39b2', 6, 1798693496988, 'BatchRecorded', 'b90973e3-c4fc-85d3-818b-ced80a0f39b2batch/4/copy/slice-2-1', '{"task": "copy", "batch": "slice-2-1", "state": "complete", "written": {"rows": 2, "bytes": 28}, "postings": [{"since": 0, "stream": "sliced_append", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 81661203608335, 1);
INSERT INTO loadledger.event VALUES ('b90973e3-c4fc-85d3-818b-ced80a0f39b2', 7, 1798693496988, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "slice-2-1", "stream": "sliced_append", "checkpoint": 1}', 81661203608335, 1);
INSERT INTO loadledger.event VALUES ('f0804246-3eea-8335-8aed-70a12957e75f', 1, 1798693498002, 'RunStarted', NULL, '{"id": "f0804246-3eea-8335-8aed-70a12957e75f", "name": "overwrite begin", "hosts": [], "tasks": [{"name": "parse", "after": null, "reaches": "processed", "partitions": 1}, {"name": "copy", "after": "parse", "reaches": "persisted", "partitions": 1}, {"name": "publish", "after": "copy", "reaches": "complete", "partitions": 1}], "number": 1, "pipeline": "sliced-overwrite", "deadlines": {}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}', 204499658116925, 1);
INSERT INTO loadledger.event VALUES ('f0804246-3eea-8335-8aed-70a12957e75f', 2, 1798693498002, 'StreamAdded', NULL, '{"stream": "sliced_overwrite"}', 204499658116925, 1);
INSERT INTO loadledger.event VALUES ('f0804246-3eea-8335-8aed-70a12957e75f', 3, 1798693501306, 'RecordsRead', NULL, '{"since": 0, "stream": "sliced_overwrite", "records": 2}', 79093316013876, 1);
INSERT INTO loadledger.event VALUES ('f0804246-3eea-8335-8aed-70a12957e75f', 4, 1798693501306, 'CheckpointMarked', NULL, '{"read": [{"stream": "sliced_overwrite", "records": 2}], "since": 0, "cursor": null, "stream": "sliced_overwrite", "checkpoint": 1}', 79093316013876, 1);
INSERT INTO loadledger.event VALUES ('f0804246-3eea-8335-8aed-70a12957e75f', 5, 1798693501306, 'BatchRecorded', 'f0804246-3eea-8335-8aed-70a12957e75fbatch/5/parse/slice-2-1', '{"task": "parse", "batch": "slice-2-1", "state": "processed", "postings": [{"since": 0, "stream": "sliced_overwrite", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 79093316013876, 1);
INSERT INTO loadledger.event VALUES ('f0804246-3eea-8335-8aed-70a12957e75f', 6, 1798693501306, 'BatchRecorded', 'f0804246-3eea-8335-8aed-70a12957e75fbatch/4/copy/slice-2-1', '{"task": "copy", "batch": "slice-2-1", "state": "persisted", "written": {"rows": 2, "bytes": 144}, "postings": [{"since": 0, "stream": "sliced_overwrite", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 79093316013876, 1);
INSERT INTO loadledger.event VALUES ('f0804246-3eea-8335-8aed-70a12957e75f', 7, 1798693501306, 'CheckpointReleased', NULL, '{"since": 0, "cursor": null, "stream": "sliced_overwrite", "checkpoint": 1}', 79093316013876, 1);
INSERT INTO loadledger.event VALUES ('0db9241a-5014-4525-a82a-69cf317e6256', 7, 1798693506693, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "1", "stream": "s", "checkpoint": 1}', 13886230715194, 1);
INSERT INTO loadledger.event VALUES ('2cb696b7-7751-422d-bf71-a8b7e3309901', 1, 1798693502352, 'RunStarted', NULL, '{"id": "2cb696b7-7751-422d-bf71-a8b7e3309901", "hosts": [], "tasks": [{"name": "format", "after": null, "reaches": "processed", "partitions": 1}, {"name": "stage", "after": "format", "reaches": "staged", "partitions": 1}, {"name": "publish", "after": "stage", "reaches": "complete", "partitions": 1}], "number": 1, "pipeline": "replication", "deadlines": {"flushAfterMs": 60000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}', 264688949966238, 1);
INSERT INTO loadledger.event VALUES ('2cb696b7-7751-422d-bf71-a8b7e3309901', 2, 1798693504285, 'StreamAdded', NULL, '{"stream": "followed"}', 219527422780107, 1);
INSERT INTO loadledger.event VALUES ('2cb696b7-7751-422d-bf71-a8b7e3309901', 3, 1798693504320, 'RecordsRead', '2cb696b7-7751-422d-bf71-a8b7e3309901read/feed-1', '{"id": "feed-1", "since": 0, "stream": "followed", "records": 2}', 1927633916936, 1);
INSERT INTO loadledger.event VALUES ('2cb696b7-7751-422d-bf71-a8b7e3309901', 4, 1798693504339, 'CheckpointMarked', '2cb696b7-7751-422d-bf71-a8b7e3309901mark/feed-2', '{"id": "feed-2", "read": [{"stream": "followed", "records": 2}], "since": 0, "cursor": "{\"lsn\":\"0/1BEC468\",\"system\":\"7725329488215058030/1\"}", "stream": null, "checkpoint": 1}', 215849218896022, 1);
INSERT INTO loadledger.event VALUES ('2cb696b7-7751-422d-bf71-a8b7e3309901', 5, 1798693504544, 'BatchRecorded', '2cb696b7-7751-422d-bf71-a8b7e3309901batch/6/format/0-1', '{"task": "format", "batch": "0-1", "state": "processed", "inputs": 2, "postings": [{"since": 0, "stream": "followed", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 169219475435280, 1);
INSERT INTO loadledger.event VALUES ('2cb696b7-7751-422d-bf71-a8b7e3309901', 6, 1798693504562, 'BatchRecorded', '2cb696b7-7751-422d-bf71-a8b7e3309901batch/5/stage/0-1', '{"task": "stage", "batch": "0-1", "state": "staged", "inputs": 1, "postings": [{"since": 0, "stream": "followed", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 77148185901797, 1);
INSERT INTO loadledger.event VALUES ('2cb696b7-7751-422d-bf71-a8b7e3309901', 7, 1798693504930, 'BatchRecorded', '2cb696b7-7751-422d-bf71-a8b7e3309901batch/7/publish/0-1', '{"task": "publish", "batch": "0-1", "state": "complete", "inputs": 1, "written": {"rows": 2, "bytes": 20}, "postings": [{"since": 0, "stream": "followed", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 267658173433035, 1);
INSERT INTO loadledger.event VALUES ('2cb696b7-7751-422d-bf71-a8b7e3309901', 8, 1798693504930, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "{\"lsn\":\"0/1BEC468\",\"system\":\"7725329488215058030/1\"}", "stream": null, "checkpoint": 1}', 267658173433035, 1);
INSERT INTO loadledger.event VALUES ('40bc7160-0fa6-4603-a07a-2a0b25193c36', 1, 1798693505159, 'RunStarted', NULL, '{"id": "40bc7160-0fa6-4603-a07a-2a0b25193c36", "hosts": [], "tasks": [{"name": "format", "after": null, "reaches": "processed", "partitions": 1}, {"name": "stage", "after": "format", "reaches": "staged", "partitions": 1}, {"name": "publish", "after": "stage", "reaches": "complete", "partitions": 1}], "number": 1, "pipeline": "polling", "deadlines": {"flushAfterMs": 60000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}', 130753272940476, 1);
INSERT INTO loadledger.event VALUES ('40bc7160-0fa6-4603-a07a-2a0b25193c36', 2, 1798693505680, 'StreamAdded', NULL, '{"stream": "polled"}', 139906171909386, 1);
INSERT INTO loadledger.event VALUES ('40bc7160-0fa6-4603-a07a-2a0b25193c36', 3, 1798693505720, 'RecordsRead', '40bc7160-0fa6-4603-a07a-2a0b25193c36read/feed-1', '{"id": "feed-1", "since": 0, "stream": "polled", "records": 2}', 30356585010271, 1);
INSERT INTO loadledger.event VALUES ('40bc7160-0fa6-4603-a07a-2a0b25193c36', 4, 1798693505782, 'CheckpointMarked', '40bc7160-0fa6-4603-a07a-2a0b25193c36mark/feed-2', '{"id": "feed-2", "read": [{"stream": "polled", "records": 2}], "since": 0, "cursor": "{\"highest\":[[\"polled\",\"dac82552d37f\",\"2\"]]}", "stream": null, "checkpoint": 1}', 4428191057261, 1);
INSERT INTO loadledger.event VALUES ('40bc7160-0fa6-4603-a07a-2a0b25193c36', 5, 1798693505836, 'BatchRecorded', '40bc7160-0fa6-4603-a07a-2a0b25193c36batch/6/format/0-1', '{"task": "format", "batch": "0-1", "state": "processed", "inputs": 2, "postings": [{"since": 0, "stream": "polled", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 163742824388712, 1);
INSERT INTO loadledger.event VALUES ('40bc7160-0fa6-4603-a07a-2a0b25193c36', 6, 1798693505857, 'StreamEnded', NULL, '{"stream": "polled", "records": 2}', 176206195020442, 1);
INSERT INTO loadledger.event VALUES ('40bc7160-0fa6-4603-a07a-2a0b25193c36', 7, 1798693505857, 'BatchRecorded', '40bc7160-0fa6-4603-a07a-2a0b25193c36batch/5/stage/0-1', '{"task": "stage", "batch": "0-1", "state": "staged", "inputs": 1, "postings": [{"since": 0, "stream": "polled", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 176206195020442, 1);
INSERT INTO loadledger.event VALUES ('40bc7160-0fa6-4603-a07a-2a0b25193c36', 8, 1798693505889, 'PartitionEnded', NULL, '{"task": "format", "inputs": 2, "stream": "polled", "partition": 0}', 248371611342314, 1);
INSERT INTO loadledger.event VALUES ('40bc7160-0fa6-4603-a07a-2a0b25193c36', 9, 1798693505939, 'PartitionEnded', NULL, '{"task": "stage", "inputs": 1, "stream": "polled", "partition": 0}', 664092288722, 1);
INSERT INTO loadledger.event VALUES ('40bc7160-0fa6-4603-a07a-2a0b25193c36', 10, 1798693506030, 'BatchRecorded', '40bc7160-0fa6-4603-a07a-2a0b25193c36batch/7/publish/0-1', '{"task": "publish", "batch": "0-1", "state": "complete", "inputs": 1, "written": {"rows": 2, "bytes": 44}, "postings": [{"since": 0, "stream": "polled", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 162135968064724, 1);
INSERT INTO loadledger.event VALUES ('40bc7160-0fa6-4603-a07a-2a0b25193c36', 11, 1798693506030, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "{\"highest\":[[\"polled\",\"dac82552d37f\",\"2\"]]}", "stream": null, "checkpoint": 1}', 162135968064724, 1);
INSERT INTO loadledger.event VALUES ('40bc7160-0fa6-4603-a07a-2a0b25193c36', 12, 1798693506098, 'PartitionEnded', NULL, '{"task": "publish", "inputs": 1, "stream": "polled", "partition": 0}', 11622403534115, 1);
INSERT INTO loadledger.event VALUES ('40bc7160-0fa6-4603-a07a-2a0b25193c36', 13, 1798693506109, 'RunFinished', NULL, '{}', 88377945985292, 1);
INSERT INTO loadledger.event VALUES ('0db9241a-5014-4525-a82a-69cf317e6256', 1, 1798693506511, 'RunStarted', NULL, '{"id": "0db9241a-5014-4525-a82a-69cf317e6256", "hosts": [], "tasks": [{"name": "write", "after": null, "reaches": "complete", "partitions": 1}], "number": 1, "pipeline": "parked", "deadlines": {"parkAfterMs": 0, "flushAfterMs": 60000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}', 33448643867086, 1);
INSERT INTO loadledger.event VALUES ('0db9241a-5014-4525-a82a-69cf317e6256', 2, 1798693506607, 'StreamAdded', NULL, '{"stream": "s"}', 232172497290366, 1);
INSERT INTO loadledger.event VALUES ('0db9241a-5014-4525-a82a-69cf317e6256', 3, 1798693506628, 'RecordsRead', '0db9241a-5014-4525-a82a-69cf317e6256read/feed-1', '{"id": "feed-1", "since": 0, "stream": "s", "records": 2}', 100056316020373, 1);
INSERT INTO loadledger.event VALUES ('0db9241a-5014-4525-a82a-69cf317e6256', 4, 1798693506643, 'CheckpointMarked', '0db9241a-5014-4525-a82a-69cf317e6256mark/feed-2', '{"id": "feed-2", "read": [{"stream": "s", "records": 2}], "since": 0, "cursor": "1", "stream": "s", "checkpoint": 1}', 157998996469609, 1);
INSERT INTO loadledger.event VALUES ('0db9241a-5014-4525-a82a-69cf317e6256', 5, 1798693506677, 'CheckpointTimedOut', NULL, '{"since": 0, "stream": "s", "checkpoint": 1}', 122869576505617, 1);
INSERT INTO loadledger.event VALUES ('0db9241a-5014-4525-a82a-69cf317e6256', 6, 1798693506693, 'RecordsParked', '0db9241a-5014-4525-a82a-69cf317e6256park/1/5/write/s', '{"task": "write", "bytes": 32, "since": 0, "stream": "s", "records": 2, "checkpoint": 1}', 13886230715194, 1);
INSERT INTO loadledger.identity VALUES ('a9587545-122a-4513-a7db-30c576f19606');
INSERT INTO loadledger.known_table VALUES (NULL, 'af02db73-2d08-4063-8894-7b0dc16160a4', true, 'public', 'direct', 'loadledger:af02db73-2d08-4063-8894-7b0dc16160a4', DEFAULT);
INSERT INTO loadledger.known_table VALUES (NULL, 'ffbc5d5a-be1b-42f4-96e7-89f9495a92b1', false, 'public', 'overwritten', NULL, DEFAULT);
INSERT INTO loadledger.known_table VALUES (NULL, '2661c366-c9c1-4dad-a37b-ac00f093b8f0', true, 'loadledger', 'staging_d093b090a7cce6316bf817fc', 'loadledger:2661c366-c9c1-4dad-a37b-ac00f093b8f0', DEFAULT);
INSERT INTO loadledger.known_table VALUES (NULL, '345f4e76-e1ce-4f58-b418-4b510aa3a004', true, 'public', 'staged', 'loadledger:345f4e76-e1ce-4f58-b418-4b510aa3a004', DEFAULT);
INSERT INTO loadledger.known_table VALUES (NULL, '6bcac440-f9ba-45ae-81dc-6c2a5bf95b31', true, 'loadledger', 'staging_69d621a42e094e949c85fdb3', 'loadledger:6bcac440-f9ba-45ae-81dc-6c2a5bf95b31', DEFAULT);
INSERT INTO loadledger.known_table VALUES (NULL, '03918525-c714-45d2-8587-05b31d99ade6', true, 'loadledger', 'staging_98777880147fb63902b5799b', 'loadledger:03918525-c714-45d2-8587-05b31d99ade6', DEFAULT);
INSERT INTO loadledger.known_table VALUES (NULL, '710cf09d-3b1d-4cdb-ae6e-f794b4c9f351', true, 'public', 'beside', 'loadledger:710cf09d-3b1d-4cdb-ae6e-f794b4c9f351', DEFAULT);
INSERT INTO loadledger.known_table VALUES (NULL, '3e6e533e-fad1-4644-915a-19968e85d0de', false, 'public', 'versioned', NULL, DEFAULT);
INSERT INTO loadledger.known_table VALUES ('refreshed', '004434b6-c054-4f57-b829-86922c3940d6', true, 'public', 'refreshed', 'loadledger:004434b6-c054-4f57-b829-86922c3940d6', DEFAULT);
INSERT INTO loadledger.known_table VALUES (NULL, '2ffaaa6b-585c-4045-9017-3c662f23e1bb', true, 'loadledger', 'staging_403472ce80fcca972cdfd2fa', 'loadledger:2ffaaa6b-585c-4045-9017-3c662f23e1bb', DEFAULT);
INSERT INTO loadledger.known_table VALUES (NULL, 'bb537390-46e3-4d6c-b914-2a3e55818f7e', true, 'loadledger', 'next_c745c83871e479882287_gd4735e3a265e16eee03f_7c3aeb058a49', 'loadledger:bb537390-46e3-4d6c-b914-2a3e55818f7e', DEFAULT);
INSERT INTO loadledger.known_table VALUES (NULL, 'a6440f67-6573-4128-a186-536e768afdb1', true, 'public', 'mended', 'loadledger:a6440f67-6573-4128-a186-536e768afdb1', DEFAULT);
INSERT INTO loadledger.known_table VALUES (NULL, 'cc3d910c-5035-47c5-ab7d-535739a00527', true, 'public', 'sliced_append', 'loadledger:cc3d910c-5035-47c5-ab7d-535739a00527', DEFAULT);
INSERT INTO loadledger.known_table VALUES (NULL, 'e1e0d933-0bac-451c-80dc-a15681df3550', true, 'loadledger', 'staging_491561e896ce47518b14a6ef', 'loadledger:e1e0d933-0bac-451c-80dc-a15681df3550', DEFAULT);
INSERT INTO loadledger.known_table VALUES ('followed', 'c9f63ade-66ea-49d3-9f6d-de8850ec0725', true, 'public', 'followed', 'loadledger:c9f63ade-66ea-49d3-9f6d-de8850ec0725', DEFAULT);
INSERT INTO loadledger.known_table VALUES ('polled', 'c58a9bcf-7f45-4067-bd65-a7b02fc1ec9f', true, 'public', 'polled', 'loadledger:c58a9bcf-7f45-4067-bd65-a7b02fc1ec9f', DEFAULT);
INSERT INTO loadledger.lease VALUES ('b90973e3-c4fc-85d3-818b-ced80a0f39b2', 0, 0, true, '2026-12-31 05:04:54.57944+00', '2026-12-31 05:04:54.57944+00');
INSERT INTO loadledger.lease VALUES ('b90973e3-c4fc-85d3-818b-ced80a0f39b2', 2, 1, false, '2026-12-31 05:04:57.182509+00', '2026-12-31 05:04:56.311702+00');
INSERT INTO loadledger.lease VALUES ('f0804246-3eea-8335-8aed-70a12957e75f', 0, 0, true, '2026-12-31 05:04:58.152252+00', '2026-12-31 05:04:58.152252+00');
INSERT INTO loadledger.lease VALUES ('f0804246-3eea-8335-8aed-70a12957e75f', 2, 1, false, '2026-12-31 05:05:01.506667+00', '2026-12-31 05:05:00.788691+00');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (1, 'direct', 1, 1, '/half-done/a.csv', '{"offset":6,"line":3,"sha256":"15636cba79bcb7aba774a57d733f15866829c45fd3c26117781bd1f375b5611d","whole":"1d1c91d15ace6e21ea5f551e16e717f326992bdf800f6696628859be29b906bf","size":7,"modified":1000000000000,"birth":"2353702@1798693456372.4954","records":2,"pipeline":"direct","id":"2c0870db-161c-4fb7-8481-23556515bcf9","reads":[["/half-done/a.csv",1,1]]}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (3, 'direct', 2, 1, '/half-done/b.csv', '{"offset":6,"line":3,"sha256":"cf17fd15755d14ede09540da5cb79deaa26dca5f04fda54a5d747b2dc3eb3262","whole":"65b15dee72f5cf75e2a6739a6551a52ba5b38e3a994fd173bd0b134a5048d03b","size":7,"modified":1000000000000,"birth":"2353703@1798693456372.4954","records":2,"pipeline":"direct","voided":[["/half-done/b.csv",1,1]],"isUndone":true}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (4, 'direct', 3, 1, '/half-done/c.csv', '{"offset":13,"line":3,"sha256":"2b3a2ac2b1d480172b13c2e4774d3985a97e067d0631f1055d99ede3b4f6ecb7","size":18,"modified":1000000000000,"birth":"2353704@1798693456372.4954","records":2,"pipeline":"direct","id":"17938dc1-afdc-480b-8c5a-d23b4f3f4935","reads":[["/half-done/c.csv",3,3]]}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (5, 'overwrite', 1, 1, '/half-done/d.csv', '{"offset":6,"line":3,"sha256":"ec7e3b09e3aefe8bf7dc84a54208eb79cd4a8f005477a535e5b06ef38e470fb4","size":11,"modified":1000000000000,"birth":"2353706@1798693463664.4949","records":2,"pipeline":"overwrite","reads":[["/half-done/d.csv",1,1]]}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (6, 'staged', 1, 1, 'fields:staged', '["id","at","op"]');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (7, 'singer', 1, 1, 'pending version:versioned', '2');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (8, 'sliced-append', 1, 1, '/half-done/f.csv', '{"offset":6,"line":3,"sha256":"cf17fd15755d14ede09540da5cb79deaa26dca5f04fda54a5d747b2dc3eb3262","whole":"65b15dee72f5cf75e2a6739a6551a52ba5b38e3a994fd173bd0b134a5048d03b","size":7,"modified":1000000000000,"birth":"2353708@1798693493668.4937","records":2,"pipeline":"sliced-append","reads":[["/half-done/f.csv",1,1]]}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (9, 'replication', 1, 1, 'table followed', '{"id":16990,"membership":17001,"key":[16994,"id"],"columns":[{"number":1,"name":"id","typeId":23,"modifier":-1,"labels":{},"generated":null,"stamp":"951"}],"written":1,"files":[[16990,16990,""]]}');
INSERT INTO loadledger.migration VALUES (1, '2026-12-31 05:04:14.626432+00');
INSERT INTO loadledger.migration VALUES (2, '2026-12-31 05:04:14.626432+00');
INSERT INTO loadledger.migration VALUES (3, '2026-12-31 05:04:14.626432+00');
INSERT INTO loadledger.migration VALUES (4, '2026-12-31 05:04:14.626432+00');
INSERT INTO loadledger.migration VALUES (5, '2026-12-31 05:04:14.626432+00');
INSERT INTO loadledger.migration VALUES (6, '2026-12-31 05:04:14.626432+00');
INSERT INTO loadledger.migration VALUES (7, '2026-12-31 05:04:14.626432+00');
INSERT INTO loadledger.migration VALUES (8, '2026-12-31 05:04:14.626432+00');
INSERT INTO loadledger.migration VALUES (9, '2026-12-31 05:04:14.626432+00');
INSERT INTO loadledger.migration VALUES (10, '2026-12-31 05:04:14.626432+00');
INSERT INTO loadledger.migration VALUES (11, '2026-12-31 05:04:14.626432+00');
INSERT INTO loadledger.migration VALUES (12, '2026-12-31 05:04:14.626432+00');
INSERT INTO loadledger.migration VALUES (13, '2026-12-31 05:04:14.626432+00');
INSERT INTO loadledger.migration VALUES (14, '2026-12-31 05:04:14.626432+00');
INSERT INTO loadledger.migration VALUES (15, '2026-12-31 05:04:14.626432+00');
INSERT INTO loadledger.migration VALUES (16, '2026-12-31 05:04:14.626432+00');
INSERT INTO loadledger.migration VALUES (17, '2026-12-31 05:04:14.626432+00');
INSERT INTO loadledger.migration VALUES (18, '2026-12-31 05:04:14.626432+00');
INSERT INTO loadledger.migration VALUES (19, '2026-12-31 05:04:14.626432+00');
INSERT INTO loadledger.next_c745c83871e479882287_gd4735e3a265e16eee03f_7c3aeb058a49 VALUES (0, '"the input"', 1, NULL, NULL, NULL, NULL, '01a2ca7c-744f-721a-ac33-06f700000000', '1970-01-01 00:00:00+00', '{"changes": [], "sync_id": 2}', 2, 1);
INSERT INTO loadledger.next_c745c83871e479882287_gd4735e3a265e16eee03f_7c3aeb058a49 VALUES (1, '"the input"', 2, NULL, NULL, NULL, NULL, '01a2ca7c-744f-721a-ac33-06f700000001', '1970-01-01 00:00:00+00', '{"changes": [], "sync_id": 2}', 2, 2);
INSERT INTO loadledger.next_c745c83871e479882287_gd4735e3a265e16eee03f_7c3aeb058a49 VALUES (2, '"the input"', 4, NULL, NULL, NULL, NULL, '01a2ca7c-85d6-703d-aac2-fb2800000000', '1970-01-01 00:00:00+00', '{"changes": [], "sync_id": 2}', 2, 3);
INSERT INTO loadledger.object VALUES ('8a444660-b77e-4624-bb05-dfd9b32369ee', 'objects', 1, '00000001-00000000-00000001-96dd13b9b86289015a6e82a3c9f7cfe4.beside.jsonl', 'beside', 0, '/half-done/objects', '{"look": {"columns": [], "firstRun": 1}}', '.00000001-00000000-00000001-96dd13b9b86289015a6e82a3c9f7cfe4.beside.jsonl.upload', 18, 2, NULL);
INSERT INTO loadledger.outputs VALUES ('direct', true, NULL);
INSERT INTO loadledger.outputs VALUES ('overwrite', true, NULL);
INSERT INTO loadledger.outputs VALUES ('staged', true, NULL);
INSERT INTO loadledger.outputs VALUES ('objects', true, '/half-done/objects');
INSERT INTO loadledger.outputs VALUES ('singer', true, NULL);
INSERT INTO loadledger.outputs VALUES ('airbyte', true, NULL);
INSERT INTO loadledger.outputs VALUES ('mended', true, NULL);
INSERT INTO loadledger.outputs VALUES ('sliced-append', true, NULL);
INSERT INTO loadledger.outputs VALUES ('sliced-overwrite', true, NULL);
INSERT INTO loadledger.outputs VALUES ('replication', true, NULL);
INSERT INTO loadledger.outputs VALUES ('polling', true, NULL);
INSERT INTO loadledger.partition VALUES ('1c53fc29-e976-4ab7-a9ba-bd0f59a55989', 'staged', 'copy', 0, false, 0, 2, 0, 0, 0, 0, 1, 1, 0, false, '{staged}', 1798693467856);
INSERT INTO loadledger.partition VALUES ('a0dd4fee-cdc1-47bf-81d7-1e68bb133bb4', 'direct', 'parse', 0, false, 4, 0, 0, 0, 0, 0, 4, 1, 0, true, '{processed}', 1798693459226);
INSERT INTO loadledger.partition VALUES ('a0dd4fee-cdc1-47bf-81d7-1e68bb133bb4', 'direct', 'copy', 1, true, 0, 0, 0, 0, 0, 0, 0, 0, -1, true, '{}', 1798693459294);
INSERT INTO loadledger.partition VALUES ('1c53fc29-e976-4ab7-a9ba-bd0f59a55989', 'staged', 'parse', 0, false, 4, 0, 0, 0, 0, 0, 4, 2, 1, false, '{processed}', 1798693468586);
INSERT INTO loadledger.partition VALUES ('a0dd4fee-cdc1-47bf-81d7-1e68bb133bb4', 'direct', 'copy', 0, true, 0, 0, 0, 4, 0, 0, 1, 1, 0, true, '{complete}', 1798693459768);
INSERT INTO loadledger.partition VALUES ('0be1468c-5fc7-403b-8b9a-9c5028026e69', 'direct', 'undo', 0, true, 0, 0, 0, 0, 0, 0, 0, 1, 0, true, '{complete}', 1798693460887);
INSERT INTO loadledger.partition VALUES ('9a971696-9f1a-419f-bf20-fd0a8bb286c0', 'direct', 'copy', 1, true, 0, 0, 0, 0, 0, 0, 0, 0, -1, false, '{}', NULL);
INSERT INTO loadledger.partition VALUES ('9a971696-9f1a-419f-bf20-fd0a8bb286c0', 'direct', 'parse', 0, false, 2, 0, 0, 0, 0, 0, 2, 1, 0, false, '{processed}', 1798693462906);
INSERT INTO loadledger.partition VALUES ('9a971696-9f1a-419f-bf20-fd0a8bb286c0', 'direct', 'copy', 0, true, 0, 0, 0, 1, 1, 0, 1, 1, 0, false, '{complete}', 1798693463167);
INSERT INTO loadledger.partition VALUES ('a2df972d-6efd-4f9f-8394-c256835a62f3', 'overwritten', 'copy', 1, false, 0, 0, 0, 0, 0, 0, 0, 0, -1, false, '{}', NULL);
INSERT INTO loadledger.partition VALUES ('a2df972d-6efd-4f9f-8394-c256835a62f3', 'overwritten', 'publish', 0, true, 0, 0, 0, 0, 0, 0, 0, 0, -1, false, '{}', NULL);
INSERT INTO loadledger.partition VALUES ('a2df972d-6efd-4f9f-8394-c256835a62f3', 'overwritten', 'parse', 0, false, 2, 0, 0, 0, 0, 0, 2, 1, 0, false, '{processed}', 1798693465784);
INSERT INTO loadledger.partition VALUES ('a2df972d-6efd-4f9f-8394-c256835a62f3', 'overwritten', 'copy', 0, false, 0, 0, 2, 0, 0, 0, 1, 1, 0, false, '{persisted}', 1798693465885);
INSERT INTO loadledger.partition VALUES ('8a444660-b77e-4624-bb05-dfd9b32369ee', 'beside', 'copy', 0, false, 0, 2, 0, 0, 0, 0, 1, 1, 0, false, '{staged}', 1798693472037);
INSERT INTO loadledger.partition VALUES ('8a444660-b77e-4624-bb05-dfd9b32369ee', 'beside', 'format', 1, false, 0, 0, 0, 0, 0, 0, 0, 0, -1, false, '{}', NULL);
INSERT INTO loadledger.partition VALUES ('8a444660-b77e-4624-bb05-dfd9b32369ee', 'beside', 'format', 0, false, 2, 0, 0, 0, 0, 0, 2, 1, 0, false, '{processed}', 1798693470786);
INSERT INTO loadledger.partition VALUES ('8a444660-b77e-4624-bb05-dfd9b32369ee', 'beside', 'parse', 0, false, 4, 0, 0, 0, 0, 0, 4, 2, 1, false, '{processed}', 1798693471387);
INSERT INTO loadledger.partition VALUES ('8a444660-b77e-4624-bb05-dfd9b32369ee', 'beside', 'upload', 0, false, 0, 2, 0, 0, 0, 0, 1, 1, 0, false, '{staged}', 1798693471617);
INSERT INTO loadledger.partition VALUES ('8a444660-b77e-4624-bb05-dfd9b32369ee', 'beside', 'copy', 1, false, 0, 2, 0, 0, 0, 0, 1, 1, 1, false, '{staged}', 1798693472438);
INSERT INTO loadledger.partition VALUES ('8a444660-b77e-4624-bb05-dfd9b32369ee', 'beside', 'publish', 0, true, 0, 0, 0, 2, 0, 0, 1, 1, 0, false, '{complete}', 1798693473058);
INSERT INTO loadledger.partition VALUES ('52e6b01b-ffe0-4176-a282-6c572bf67278', 's', 'write', 0, true, 0, 0, 0, 1, 0, 0, 1, 1, 0, false, '{complete}', 1798693484553);
INSERT INTO loadledger.partition VALUES ('1c53fc29-e976-4ab7-a9ba-bd0f59a55989', 'staged', 'publish', 0, true, 0, 0, 0, 2, 0, 0, 1, 1, 0, false, '{complete}', 1798693468429);
INSERT INTO loadledger.partition VALUES ('1c53fc29-e976-4ab7-a9ba-bd0f59a55989', 'staged', 'copy', 1, false, 0, 2, 0, 0, 0, 0, 1, 1, 1, false, '{staged}', 1798693469568);
INSERT INTO loadledger.partition VALUES ('4c25bcec-f10c-440c-b5a5-09b7854f512f', 'versioned', 'publish', 0, true, 0, 0, 0, 2, 0, 0, 1, 1, 0, false, '{complete}', 1798693476834);
INSERT INTO loadledger.partition VALUES ('4c25bcec-f10c-440c-b5a5-09b7854f512f', 'versioned', 'format', 0, false, 3, 0, 0, 0, 0, 0, 3, 2, 1, false, '{processed}', 1798693480895);
INSERT INTO loadledger.partition VALUES ('4c25bcec-f10c-440c-b5a5-09b7854f512f', 'versioned', 'stage', 0, false, 0, 3, 0, 0, 0, 0, 2, 2, 1, false, '{staged}', 1798693481471);
INSERT INTO loadledger.partition VALUES ('8a444660-b77e-4624-bb05-dfd9b32369ee', 'beside', 'upload', 1, false, 0, 0, 0, 0, 0, 0, 0, 0, -1, false, '{}', NULL);
INSERT INTO loadledger.partition VALUES ('8a444660-b77e-4624-bb05-dfd9b32369ee', 'beside', 'upload', 2, false, 0, 0, 0, 0, 0, 0, 0, 0, -1, false, '{}', NULL);
INSERT INTO loadledger.partition VALUES ('8a444660-b77e-4624-bb05-dfd9b32369ee', 'beside', 'upload', 3, false, 0, 0, 0, 0, 0, 0, 0, 0, -1, false, '{}', NULL);
INSERT INTO loadledger.partition VALUES ('8a444660-b77e-4624-bb05-dfd9b32369ee', 'beside', 'upload', 4, false, 0, 0, 0, 0, 0, 0, 0, 0, -1, false, '{}', NULL);
INSERT INTO loadledger.partition VALUES ('8a444660-b77e-4624-bb05-dfd9b32369ee', 'beside', 'commit', 0, true, 0, 0, 0, 2, 0, 0, 1, 1, 0, false, '{complete}', 1798693472273);
INSERT INTO loadledger.partition VALUES ('5a3dfc99-f8d6-42b1-85e3-f74a623fece8', 'refreshed', 'stage', 0, false, 0, 3, 0, 0, 0, 0, 2, 2, 1, false, '{staged}', 1798693488538);
INSERT INTO loadledger.partition VALUES ('dde8bd98-ca9a-40ef-8ce0-c2f7361ac43c', 'refreshed', 'format', 0, false, 4, 0, 0, 0, 0, 0, 4, 1, 0, true, '{processed}', 1798693479803);
INSERT INTO loadledger.partition VALUES ('dde8bd98-ca9a-40ef-8ce0-c2f7361ac43c', 'refreshed', 'stage', 0, false, 0, 4, 0, 0, 0, 0, 1, 1, 0, true, '{staged}', 1798693479874);
INSERT INTO loadledger.partition VALUES ('f0e10bf5-250d-4161-936d-77062c3b272f', 's', 'spare', 0, true, 0, 0, 0, 0, 0, 0, 0, 0, -1, false, '{}', NULL);
INSERT INTO loadledger.partition VALUES ('a90f7d24-70d0-41bd-94d3-af5d0453a0f3', 'mended', 'copy', 0, false, 0, 2, 0, 0, 0, 0, 1, 1, 0, true, '{staged}', 1798693491880);
INSERT INTO loadledger.partition VALUES ('dde8bd98-ca9a-40ef-8ce0-c2f7361ac43c', 'refreshed', 'publish', 0, true, 0, 0, 0, 4, 0, 0, 1, 2, 0, true, '{persisted,complete}', 1798693480895);
INSERT INTO loadledger.partition VALUES ('f0e10bf5-250d-4161-936d-77062c3b272f', 's', 'write', 0, true, 0, 0, 0, 3, 0, 0, 3, 1, 0, true, '{complete}', 1798693489357);
INSERT INTO loadledger.partition VALUES ('a90f7d24-70d0-41bd-94d3-af5d0453a0f3', 'mended', 'copy', 1, false, 0, 0, 0, 0, 0, 0, 0, 0, -1, true, '{}', 1798693491880);
INSERT INTO loadledger.partition VALUES ('5a3dfc99-f8d6-42b1-85e3-f74a623fece8', 'refreshed', 'publish', 0, true, 0, 0, 2, 0, 0, 0, 1, 1, 0, false, '{persisted}', 1798693483849);
INSERT INTO loadledger.partition VALUES ('5a3dfc99-f8d6-42b1-85e3-f74a623fece8', 'refreshed', 'format', 0, false, 3, 0, 0, 0, 0, 0, 3, 2, 1, false, '{processed}', 1798693488089);
INSERT INTO loadledger.partition VALUES ('a90f7d24-70d0-41bd-94d3-af5d0453a0f3', 'mended', 'publish', 0, true, 0, 0, 0, 1, 0, 0, 1, 1, 0, false, '{complete}', 1798693493324);
INSERT INTO loadledger.partition VALUES ('a90f7d24-70d0-41bd-94d3-af5d0453a0f3', 'mended', 'parse', 0, false, 2, 0, 0, 0, 0, 0, 2, 1, 0, true, '{processed}', 1798693491816);
INSERT INTO loadledger.partition VALUES ('b8d33fbc-fd5c-4eb5-a22c-07d4d0a86823', 's', 'write', 0, true, 0, 0, 0, 2, 0, 0, 2, 2, 1, false, '{complete}', 1798693484268);
INSERT INTO loadledger.partition VALUES ('48dca710-2fa6-45e3-9d41-3b5c0ff7c5be', 'b', 'write', 0, true, 0, 0, 0, 0, 0, 0, 0, 0, -1, false, '{}', NULL);
INSERT INTO loadledger.partition VALUES ('48dca710-2fa6-45e3-9d41-3b5c0ff7c5be', 'a', 'write', 0, true, 0, 0, 0, 3, 0, 0, 3, 1, 0, false, '{complete}', 1798693485773);
INSERT INTO loadledger.partition VALUES ('b90973e3-c4fc-85d3-818b-ced80a0f39b2', 'sliced_append', 'parse', 0, false, 2, 0, 0, 0, 0, 0, 2, 1, 0, false, '{processed}', 1798693496988);
INSERT INTO loadledger.partition VALUES ('b90973e3-c4fc-85d3-818b-ced80a0f39b2', 'sliced_append', 'copy', 0, true, 0, 0, 0, 2, 0, 0, 2, 1, 0, false, '{complete}', 1798693496988);
INSERT INTO loadledger.partition VALUES ('f0804246-3eea-8335-8aed-70a12957e75f', 'sliced_overwrite', 'publish', 0, true, 0, 0, 0, 0, 0, 0, 0, 0, -1, false, '{}', NULL);
INSERT INTO loadledger.partition VALUES ('f0804246-3eea-8335-8aed-70a12957e75f', 'sliced_overwrite', 'parse', 0, false, 2, 0, 0, 0, 0, 0, 2, 1, 0, false, '{processed}', 1798693501306);
INSERT INTO loadledger.partition VALUES ('f0804246-3eea-8335-8aed-70a12957e75f', 'sliced_overwrite', 'copy', 0, false, 0, 0, 2, 0, 0, 0, 2, 1, 0, false, '{persisted}', 1798693501306);
INSERT INTO loadledger.partition VALUES ('2cb696b7-7751-422d-bf71-a8b7e3309901', 'followed', 'format', 0, false, 2, 0, 0, 0, 0, 0, 2, 1, 0, false, '{processed}', 1798693504544);
INSERT INTO loadledger.partition VALUES ('2cb696b7-7751-422d-bf71-a8b7e3309901', 'followed', 'stage', 0, false, 0, 2, 0, 0, 0, 0, 1, 1, 0, false, '{staged}', 1798693504562);
INSERT INTO loadledger.partition VALUES ('2cb696b7-7751-422d-bf71-a8b7e3309901', 'followed', 'publish', 0, true, 0, 0, 0, 2, 0, 0, 1, 1, 0, false, '{complete}', 1798693504930);
INSERT INTO loadledger.partition VALUES ('40bc7160-0fa6-4603-a07a-2a0b25193c36', 'polled', 'format', 0, false, 2, 0, 0, 0, 0, 0, 2, 1, 0, true, '{processed}', 1798693505889);
INSERT INTO loadledger.partition VALUES ('40bc7160-0fa6-4603-a07a-2a0b25193c36', 'polled', 'stage', 0, false, 0, 2, 0, 0, 0, 0, 1, 1, 0, true, '{staged}', 1798693505939);
INSERT INTO loadledger.partition VALUES ('40bc7160-0fa6-4603-a07a-2a0b25193c36', 'polled', 'publish', 0, true, 0, 0, 0, 2, 0, 0, 1, 1, 0, true, '{complete}', 1798693506098);
INSERT INTO loadledger.partition VALUES ('0db9241a-5014-4525-a82a-69cf317e6256', 's', 'write', 0, true, 0, 0, 0, 0, 0, 0, 0, 0, -1, false, '{}', NULL);
INSERT INTO loadledger.pipeline VALUES ('direct', 0, NULL);
INSERT INTO loadledger.pipeline VALUES ('overwrite', 0, NULL);
INSERT INTO loadledger.pipeline VALUES ('staged', 0, NULL);
INSERT INTO loadledger.pipeline VALUES ('objects', 0, NULL);
INSERT INTO loadledger.pipeline VALUES ('singer', 0, NULL);
INSERT INTO loadledger.pipeline VALUES ('airbyte', 0, NULL);
INSERT INTO loadledger.pipeline VALUES ('commits', 0, NULL);
INSERT INTO loadledger.pipeline VALUES ('hosts', 0, NULL);
INSERT INTO loadledger.pipeline VALUES ('hosted', 0, 1798693486057);
INSERT INTO loadledger.pipeline VALUES ('seeded', 0, NULL);
INSERT INTO loadledger.pipeline VALUES ('mended', 0, NULL);
INSERT INTO loadledger.pipeline VALUES ('sliced-append', 0, NULL);
INSERT INTO loadledger.pipeline VALUES ('sliced-overwrite', 0, NULL);
INSERT INTO loadledger.pipeline VALUES ('replication', 0, NULL);
INSERT INTO loadledger.pipeline VALUES ('polling', 0, NULL);
INSERT INTO loadledger.pipeline VALUES ('parked', 0, NULL);
INSERT INTO loadledger.pipeline_event VALUES ('hosted', 1, 2, 1798693487193, 'Pruned', '{"runs": [{"id": "4948718a-c3d0-4eff-9520-1cb04bc8c9db", "run": 1}]}', 1);
INSERT INTO loadledger.pipeline_event VALUES ('hosted', 2, 4, 1798693489582, 'Pinned', '{"pin": "launch", "run": 4, "checkpoint": 1, "resumePoint": {"cursors": [], "hostCursors": [], "sharedCursor": "page=1"}}', 1);
INSERT INTO loadledger.pipeline_event VALUES ('hosted', 3, 4, 1798693489913, 'Pinned', '{"pin": "spare", "run": 4, "checkpoint": 1, "resumePoint": {"cursors": [], "hostCursors": [], "sharedCursor": "page=1"}}', 1);
INSERT INTO loadledger.pipeline_event VALUES ('hosted', 4, 4, 1798693490074, 'Unpinned', '{"pin": "spare"}', 1);
INSERT INTO loadledger.pipeline_event VALUES ('seeded', 1, 1, 1798693490272, 'Seeded', '{"pin": "launch", "from": "hosted"}', 1);
INSERT INTO loadledger.plan VALUES ('sliced-append', 'b90973e3-c4fc-85d3-818b-ced80a0f39b2', '6e585a6e2009ef0033d1f56cbbee5044', false, false, '{"sampled":[{"outer":"/half-done/e.csv","name":"/half-done/e.csv","path":"/half-done/e.csv","size":7,"modified":1000000000000},{"outer":"/half-done/f.csv","name":"/half-done/f.csv","path":"/half-done/f.csv","size":7,"modified":1000000000000},{"outer":"/half-done/g.csv","name":"/half-done/g.csv","path":"/half-done/g.csv","size":7,"modified":1000000000000}],"columns":[],"followsDecimalComma":false}', 0, false);
INSERT INTO loadledger.plan VALUES ('sliced-overwrite', 'f0804246-3eea-8335-8aed-70a12957e75f', '4150ea62e00312fb0db54ec05ba47d7a', true, false, '{"sampled":[{"outer":"/half-done/e.csv","name":"/half-done/e.csv","path":"/half-done/e.csv","size":7,"modified":1000000000000},{"outer":"/half-done/f.csv","name":"/half-done/f.csv","path":"/half-done/f.csv","size":7,"modified":1000000000000},{"outer":"/half-done/g.csv","name":"/half-done/g.csv","path":"/half-done/g.csv","size":7,"modified":1000000000000}],"columns":[],"followsDecimalComma":false}', 0, false);
INSERT INTO loadledger.projection VALUES ('cursors', 1, 'commits', '["CheckpointReleased"]', '2026-12-31 05:04:45.205389+00', NULL, NULL, 'bef3caa2-e533-421c-b151-bd26e2ea3ad3');
INSERT INTO loadledger.projection_place VALUES ('cursors', 'commits', 2, 6, '52e6b01b-ffe0-4176-a282-6c572bf67278', 107871526209317, false);
INSERT INTO loadledger.pulse VALUES ('9a971696-9f1a-419f-bf20-fd0a8bb286c0', '', false, '{"share": 0.7222222222222222, "leftMs": null}');
INSERT INTO loadledger.pulse VALUES ('a2df972d-6efd-4f9f-8394-c256835a62f3', '', false, '{"share": 0.5454545454545454, "leftMs": null}');
INSERT INTO loadledger.pulse VALUES ('1c53fc29-e976-4ab7-a9ba-bd0f59a55989', '', false, NULL);
INSERT INTO loadledger.pulse VALUES ('8a444660-b77e-4624-bb05-dfd9b32369ee', '', false, NULL);
INSERT INTO loadledger.pulse VALUES ('4c25bcec-f10c-440c-b5a5-09b7854f512f', '', false, NULL);
INSERT INTO loadledger.pulse VALUES ('dde8bd98-ca9a-40ef-8ce0-c2f7361ac43c', '', false, NULL);
INSERT INTO loadledger.pulse VALUES ('5a3dfc99-f8d6-42b1-85e3-f74a623fece8', '', false, NULL);
INSERT INTO loadledger.pulse VALUES ('a90f7d24-70d0-41bd-94d3-af5d0453a0f3', '', false, NULL);
INSERT INTO loadledger.pulse VALUES ('2cb696b7-7751-422d-bf71-a8b7e3309901', '', false, NULL);
INSERT INTO loadledger.reject OVERRIDING SYSTEM VALUE VALUES (1, '9a971696-9f1a-419f-bf20-fd0a8bb286c0', 'direct', 0, 'copy', '/half-done/c.csv', 3, 'too,long', 'it has 2 fields, and the header has 1', 'id');
INSERT INTO loadledger.run VALUES ('a0dd4fee-cdc1-47bf-81d7-1e68bb133bb4', 'direct', 1, 12, 'finished', 'per-stream', 1, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798693457021, 1798693459797, NULL, 271542819757314, 2);
INSERT INTO loadledger.run VALUES ('0be1468c-5fc7-403b-8b9a-9c5028026e69', 'direct', 2, 9, 'finished', 'per-stream', 1, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798693460357, 1798693460887, NULL, 18730610163150, 1);
INSERT INTO loadledger.run VALUES ('dde8bd98-ca9a-40ef-8ce0-c2f7361ac43c', 'airbyte', 1, 14, 'finished', 'per-stream', 1, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798693477216, 1798693481130, NULL, 254753849769524, 5);
INSERT INTO loadledger.run VALUES ('9a971696-9f1a-419f-bf20-fd0a8bb286c0', 'direct', 3, 7, 'running', 'per-stream', 1, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798693461283, 1798693463167, NULL, 193695136752476, 2);
INSERT INTO loadledger.run VALUES ('52e6b01b-ffe0-4176-a282-6c572bf67278', 'commits', 2, 6, 'running', 'per-stream', 1, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798693484388, 1798693484553, NULL, 107871526209317, 0);
INSERT INTO loadledger.run VALUES ('a2df972d-6efd-4f9f-8394-c256835a62f3', 'overwrite', 1, 7, 'running', 'per-stream', 1, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798693463872, 1798693465885, NULL, 262736226313333, 3);
INSERT INTO loadledger.run VALUES ('8a444660-b77e-4624-bb05-dfd9b32369ee', 'objects', 1, 14, 'running', 'per-stream', 1, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798693469569, 1798693473058, NULL, 266386100474737, 7);
INSERT INTO loadledger.run VALUES ('48dca710-2fa6-45e3-9d41-3b5c0ff7c5be', 'hosts', 1, 7, 'running', 'shared', 1, 0, 0, NULL, 0, 0, '[{"host": "a", "ended": false, "cursor": null, "marked": 1, "streams": ["a"], "finished": false, "heardAtMs": 1798693485773}, {"host": "b", "ended": false, "cursor": null, "marked": 0, "streams": [], "finished": false, "heardAtMs": null}]', false, '{}', 1798693485498, 1798693485773, NULL, 134025676769259, 0);
INSERT INTO loadledger.run VALUES ('7f7be399-95b4-41cb-9316-b13a761dc118', 'hosted', 2, 2, 'failed', NULL, 0, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798693486774, 1798693486916, 'No luck.', 236306254865072, 0);
INSERT INTO loadledger.run VALUES ('f0e10bf5-250d-4161-936d-77062c3b272f', 'hosted', 4, 16, 'finished', 'shared', 1, 1, 1, 'page=1', 1, 0, '[{"host": "a", "ended": true, "cursor": "page=1", "marked": 1, "streams": [], "finished": true, "heardAtMs": 1798693489368}]', true, '{spare}', 1798693488908, 1798693489368, NULL, 231910860689222, 0);
INSERT INTO loadledger.run VALUES ('1c53fc29-e976-4ab7-a9ba-bd0f59a55989', 'staged', 1, 11, 'running', 'per-stream', 1, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798693466903, 1798693469568, NULL, 175593363426747, 3);
INSERT INTO loadledger.run VALUES ('4c25bcec-f10c-440c-b5a5-09b7854f512f', 'singer', 1, 11, 'running', 'shared', 1, 1, 1, '{"id":2}', 0, 0, '[]', false, '{}', 1798693473838, 1798693481471, NULL, 261074419467347, 3);
INSERT INTO loadledger.run VALUES ('b8d33fbc-fd5c-4eb5-a22c-07d4d0a86823', 'commits', 1, 11, 'continued', 'per-stream', 2, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798693484051, 1798693484384, NULL, 237310301769858, 0);
INSERT INTO loadledger.run VALUES ('5a3dfc99-f8d6-42b1-85e3-f74a623fece8', 'airbyte', 2, 11, 'running', 'per-stream', 1, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798693481674, 1798693488538, NULL, 116979079014082, 4);
INSERT INTO loadledger.run VALUES ('130ef365-7378-4be8-80a3-b90cb6b4c572', 'hosted', 3, 2, 'superseded', NULL, 0, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798693488156, 1798693488867, NULL, 173425358206163, 0);
INSERT INTO loadledger.run VALUES ('225c0207-bf60-4a50-9e13-7ec4c072830d', 'seeded', 1, 2, 'failed', NULL, 0, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798693490272, 1798693490333, 'No luck.', 139727729341976, 0);
INSERT INTO loadledger.run VALUES ('b90973e3-c4fc-85d3-818b-ced80a0f39b2', 'sliced-append', 1, 7, 'running', 'per-stream', 1, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798693494495, 1798693496988, NULL, 81661203608335, 3);
INSERT INTO loadledger.run VALUES ('2cb696b7-7751-422d-bf71-a8b7e3309901', 'replication', 1, 8, 'running', 'shared', 1, 1, 1, '{"lsn":"0/1BEC468","system":"7725329488215058030/1"}', 0, 0, '[]', false, '{}', 1798693502352, 1798693504930, NULL, 267658173433035, 2);
INSERT INTO loadledger.run VALUES ('40bc7160-0fa6-4603-a07a-2a0b25193c36', 'polling', 1, 13, 'finished', 'shared', 1, 1, 1, '{"highest":[["polled","dac82552d37f","2"]]}', 0, 0, '[]', false, '{}', 1798693505159, 1798693506109, NULL, 88377945985292, 3);
INSERT INTO loadledger.run VALUES ('f0804246-3eea-8335-8aed-70a12957e75f', 'sliced-overwrite', 1, 7, 'running', 'per-stream', 1, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798693498002, 1798693501306, NULL, 79093316013876, 3);
INSERT INTO loadledger.run VALUES ('a90f7d24-70d0-41bd-94d3-af5d0453a0f3', 'mended', 1, 14, 'failed', 'per-stream', 1, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798693490463, 1798693493352, 'mended row 2: "id" is NaN, which is no number.', 256869795309054, 2);
INSERT INTO loadledger.run VALUES ('0db9241a-5014-4525-a82a-69cf317e6256', 'parked', 1, 7, 'running', 'per-stream', 1, 0, 0, NULL, 0, 1, '[]', false, '{}', 1798693506511, 1798693506693, NULL, 13886230715194, 0);
INSERT INTO loadledger.slice VALUES ('sliced-append', 1, '/half-done/e.csv', '"/half-done/e.csv"', '"[\"/half-done/e.csv\",7,1000000000000,null,null,null]"', '{"file":{"outer":"/half-done/e.csv","name":"/half-done/e.csv","path":"/half-done/e.csv","size":7,"modified":1000000000000},"origin":{"constants":{"path":"/half-done/e.csv"}},"entry":{"size":7,"modified":1000000000000,"birth":"2353707@1798693493664.4937","records":0,"pipeline":"sliced-append","reads":[["/half-done/e.csv",1,1]]}}', '[]', NULL, 0, 0, '[]', '[]', false, 0, NULL);
INSERT INTO loadledger.slice VALUES ('sliced-append', 3, '/half-done/g.csv', '"/half-done/g.csv"', '"[\"/half-done/g.csv\",7,1000000000000,null,null,null]"', '{"file":{"outer":"/half-done/g.csv","name":"/half-done/g.csv","path":"/half-done/g.csv","size":7,"modified":1000000000000},"origin":{"constants":{"path":"/half-done/g.csv"}},"entry":{"size":7,"modified":1000000000000,"birth":"2353709@1798693493668.4937","records":0,"pipeline":"sliced-append","reads":[["/half-done/g.csv",1,1]]}}', '[]', NULL, 0, 0, '[]', '[]', false, 0, NULL);
INSERT INTO loadledger.slice VALUES ('sliced-overwrite', 2, '/half-done/f.csv', '"/half-done/f.csv"', '"[\"/half-done/f.csv\",7,1000000000000,null,null,null]"', '{"file":{"outer":"/half-done/f.csv","name":"/half-done/f.csv","path":"/half-done/f.csv","size":7,"modified":1000000000000},"origin":{"constants":{"path":"/half-done/f.csv"}},"entry":{"size":7,"modified":1000000000000,"birth":"2353708@1798693493668.4937","records":0,"pipeline":"sliced-overwrite","reads":[["/half-done/f.csv",1,1]]}}', '[]', '"{\"offset\":6,\"line\":3,\"sha256\":\"cf17fd15755d14ede09540da5cb79deaa26dca5f04fda54a5d747b2dc3eb3262\",\"whole\":\"65b15dee72f5cf75e2a6739a6551a52ba5b38e3a994fd173bd0b134a5048d03b\",\"size\":7,\"modified\":1000000000000,\"birth\":\"2353708@1798693493668.4937\",\"records\":2,\"pipeline\":\"sliced-overwrite\",\"reads\":[[\"/half-done/f.csv\",1,1]]}"', 2, 2, '[["/half-done/f.csv","{\"offset\":6,\"line\":3,\"sha256\":\"cf17fd15755d14ede09540da5cb79deaa26dca5f04fda54a5d747b2dc3eb3262\",\"whole\":\"65b15dee72f5cf75e2a6739a6551a52ba5b38e3a994fd173bd0b134a5048d03b\",\"size\":7,\"modified\":1000000000000,\"birth\":\"2353708@1798693493668.4937\",\"records\":2,\"pipeline\":\"sliced-overwrite\",\"reads\":[[\"/half-done/f.csv\",1,1]]}"]]', '["[\"sliced_overwrite\",\"column\",\"id\"]"]', true, 1, 'worker');
INSERT INTO loadledger.slice VALUES ('sliced-append', 2, '/half-done/f.csv', '"/half-done/f.csv"', '"[\"/half-done/f.csv\",7,1000000000000,null,null,null]"', '{"file":{"outer":"/half-done/f.csv","name":"/half-done/f.csv","path":"/half-done/f.csv","size":7,"modified":1000000000000},"origin":{"constants":{"path":"/half-done/f.csv"}},"entry":{"size":7,"modified":1000000000000,"birth":"2353708@1798693493668.4937","records":0,"pipeline":"sliced-append","reads":[["/half-done/f.csv",1,1]]}}', '[]', '"{\"offset\":6,\"line\":3,\"sha256\":\"cf17fd15755d14ede09540da5cb79deaa26dca5f04fda54a5d747b2dc3eb3262\",\"whole\":\"65b15dee72f5cf75e2a6739a6551a52ba5b38e3a994fd173bd0b134a5048d03b\",\"size\":7,\"modified\":1000000000000,\"birth\":\"2353708@1798693493668.4937\",\"records\":2,\"pipeline\":\"sliced-append\",\"reads\":[[\"/half-done/f.csv\",1,1]]}"', 2, 2, '[]', '[]', true, 1, 'worker');
INSERT INTO loadledger.slice VALUES ('sliced-overwrite', 1, '/half-done/e.csv', '"/half-done/e.csv"', '"[\"/half-done/e.csv\",7,1000000000000,null,null,null]"', '{"file":{"outer":"/half-done/e.csv","name":"/half-done/e.csv","path":"/half-done/e.csv","size":7,"modified":1000000000000},"origin":{"constants":{"path":"/half-done/e.csv"}},"entry":{"size":7,"modified":1000000000000,"birth":"2353707@1798693493664.4937","records":0,"pipeline":"sliced-overwrite","reads":[["/half-done/e.csv",1,1]]}}', '[]', NULL, 0, 0, '[]', '[]', false, 0, NULL);
INSERT INTO loadledger.slice VALUES ('sliced-overwrite', 3, '/half-done/g.csv', '"/half-done/g.csv"', '"[\"/half-done/g.csv\",7,1000000000000,null,null,null]"', '{"file":{"outer":"/half-done/g.csv","name":"/half-done/g.csv","path":"/half-done/g.csv","size":7,"modified":1000000000000},"origin":{"constants":{"path":"/half-done/g.csv"}},"entry":{"size":7,"modified":1000000000000,"birth":"2353709@1798693493668.4937","records":0,"pipeline":"sliced-overwrite","reads":[["/half-done/g.csv",1,1]]}}', '[]', NULL, 0, 0, '[]', '[]', false, 0, NULL);
INSERT INTO loadledger.slot VALUES ('replication', 'loadledger_7132deef20dec8d2ce58a8dc', 0, 0, 27776, 1798693505261);
INSERT INTO loadledger.spool OVERRIDING SYSTEM VALUE VALUES ('parked', 1, 1, 1, 's', 'write', 0, '1', 1, 16, '/w9aEAEAAAAAAAAA');
INSERT INTO loadledger.spool OVERRIDING SYSTEM VALUE VALUES ('parked', 1, 1, 2, 's', 'write', 0, '2', 1, 16, '/w9EAAAAAAAAAAA=');
INSERT INTO loadledger.staging VALUES ('staging_d093b090a7cce6316bf817fc', 'overwrite', 'overwritten', '"public"."overwritten"', true, NULL, NULL, true);
INSERT INTO loadledger.staging VALUES ('staging_69d621a42e094e949c85fdb3', 'staged', 'staged', '"public"."staged"', false, 0, NULL, true);
INSERT INTO loadledger.staging VALUES ('staging_98777880147fb63902b5799b', 'objects', 'beside', '"public"."beside"', false, 0, NULL, true);
INSERT INTO loadledger.staging VALUES ('staging_403472ce80fcca972cdfd2fa', 'singer', 'versioned', '"public"."versioned"', false, 0, NULL, true);
INSERT INTO loadledger.staging VALUES ('next_c745c83871e479882287_gd4735e3a265e16eee03f_7c3aeb058a49', 'airbyte', 'refreshed', '"public"."refreshed"', true, 2, 2, true);
INSERT INTO loadledger.staging VALUES ('staging_491561e896ce47518b14a6ef', 'sliced-overwrite', 'sliced_overwrite', '"public"."sliced_overwrite"', true, NULL, NULL, true);
INSERT INTO loadledger.staging_403472ce80fcca972cdfd2fa VALUES (2, '"the input"', 6, NULL, NULL, NULL, NULL, 3, NULL, '2026-12-31 05:04:40.875', '2026-12-31 05:04:40.875', 1798693480875, 1798693473657, 2, NULL);
INSERT INTO loadledger.staging_491561e896ce47518b14a6ef VALUES (8589934592, '"/half-done/f.csv"', 2, NULL, NULL, NULL, NULL, 3);
INSERT INTO loadledger.staging_491561e896ce47518b14a6ef VALUES (8589934593, '"/half-done/f.csv"', 3, NULL, NULL, NULL, NULL, 4);
INSERT INTO loadledger.staging_69d621a42e094e949c85fdb3 VALUES (2, '"staged"', 3, NULL, NULL, NULL, NULL, 3, 5, 'I');
INSERT INTO loadledger.staging_69d621a42e094e949c85fdb3 VALUES (3, '"staged"', 4, NULL, NULL, NULL, NULL, 4, 5, 'I');
INSERT INTO loadledger.staging_98777880147fb63902b5799b VALUES (2, '"beside"', 3, NULL, NULL, NULL, NULL, 3, 'xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx');
INSERT INTO loadledger.staging_98777880147fb63902b5799b VALUES (3, '"beside"', 4, NULL, NULL, NULL, NULL, 4, NULL);
INSERT INTO loadledger.staging_d093b090a7cce6316bf817fc VALUES (0, '"/half-done/d.csv"', 2, NULL, NULL, NULL, NULL, 5);
INSERT INTO loadledger.staging_d093b090a7cce6316bf817fc VALUES (1, '"/half-done/d.csv"', 3, NULL, NULL, NULL, NULL, 6);
INSERT INTO loadledger.stream VALUES ('a2df972d-6efd-4f9f-8394-c256835a62f3', 'overwritten', 0, 2, false, NULL, 1, 1, '{"file":"/half-done/d.csv","line":3,"offset":6}', '[{"rows": 0, "upTo": -1, "bytes": 0, "output": "publish", "lagging": 2, "abandoned": 0}]', NULL);
INSERT INTO loadledger.stream VALUES ('a0dd4fee-cdc1-47bf-81d7-1e68bb133bb4', 'direct', 0, 4, true, 1798693459140, 1, 1, '{"file":"/half-done/b.csv","line":3,"offset":6}', '[{"rows": 4, "upTo": 0, "bytes": 360, "output": "copy", "lagging": 0, "abandoned": 0}]', NULL);
INSERT INTO loadledger.stream VALUES ('0be1468c-5fc7-403b-8b9a-9c5028026e69', 'direct', 0, 0, true, 1798693460887, 1, 1, '{"undo":2,"file":"/half-done/b.csv","files":1,"rows":2}', '[{"rows": 0, "upTo": -1, "bytes": 0, "output": "undo", "lagging": 0, "abandoned": 0}]', '{"from": "{\"file\":\"/half-done/b.csv\",\"line\":3,\"offset\":6}", "records": 0, "filtered": 0, "rejected": 0, "checkpoint": 1}');
INSERT INTO loadledger.stream VALUES ('8a444660-b77e-4624-bb05-dfd9b32369ee', 'beside', 0, 4, false, NULL, 1, 1, '1', '[{"rows": 2, "upTo": 0, "bytes": 100, "output": "publish", "lagging": 0, "abandoned": 0}, {"rows": 2, "upTo": 0, "bytes": 18, "output": "commit", "lagging": 0, "abandoned": 0}]', NULL);
INSERT INTO loadledger.stream VALUES ('9a971696-9f1a-419f-bf20-fd0a8bb286c0', 'direct', 0, 2, false, NULL, 1, 1, '{"file":"/half-done/c.csv","line":3,"offset":13}', '[{"rows": 5, "upTo": 0, "bytes": 450, "output": "copy", "lagging": 0, "abandoned": 0}]', NULL);
INSERT INTO loadledger.stream VALUES ('1c53fc29-e976-4ab7-a9ba-bd0f59a55989', 'staged', 0, 4, false, NULL, 1, 1, '1', '[{"rows": 2, "upTo": 0, "bytes": 96, "output": "publish", "lagging": 0, "abandoned": 0}]', NULL);
INSERT INTO loadledger.stream VALUES ('5a3dfc99-f8d6-42b1-85e3-f74a623fece8', 'refreshed', 0, 3, false, NULL, 1, 1, '{"type":"STREAM","stream":{"stream_descriptor":{"name":"refreshed"},"stream_state":{"id":2}}}', '[{"rows": 6, "upTo": 0, "bytes": 888, "output": "publish", "lagging": 0, "abandoned": 0}]', NULL);
INSERT INTO loadledger.stream VALUES ('dde8bd98-ca9a-40ef-8ce0-c2f7361ac43c', 'refreshed', 0, 4, true, 1798693479731, 1, 1, '{"type":"STREAM","stream":{"stream_descriptor":{"name":"refreshed"},"stream_state":{"id":4}}}', '[{"rows": 4, "upTo": 0, "bytes": 592, "output": "publish", "lagging": 0, "abandoned": 0}]', NULL);
INSERT INTO loadledger.stream VALUES ('4c25bcec-f10c-440c-b5a5-09b7854f512f', 'versioned', 0, 3, false, NULL, 0, 0, NULL, '[{"rows": 2, "upTo": 0, "bytes": 188, "output": "publish", "lagging": 0, "abandoned": 0}]', NULL);
INSERT INTO loadledger.stream VALUES ('52e6b01b-ffe0-4176-a282-6c572bf67278', 's', 0, 1, false, NULL, 1, 1, '3', '[{"rows": 3, "upTo": 0, "bytes": 0, "output": "write", "lagging": 0, "abandoned": 0}]', '{"from": "2", "records": 1, "filtered": 0, "rejected": 0, "checkpoint": 1}');
INSERT INTO loadledger.stream VALUES ('f0804246-3eea-8335-8aed-70a12957e75f', 'sliced_overwrite', 0, 2, false, NULL, 1, 1, NULL, '[{"rows": 0, "upTo": -1, "bytes": 0, "output": "publish", "lagging": 2, "abandoned": 0}]', NULL);
INSERT INTO loadledger.stream VALUES ('2cb696b7-7751-422d-bf71-a8b7e3309901', 'followed', 0, 2, false, NULL, 0, 0, NULL, '[{"rows": 2, "upTo": 0, "bytes": 20, "output": "publish", "lagging": 0, "abandoned": 0}]', NULL);
INSERT INTO loadledger.stream VALUES ('b8d33fbc-fd5c-4eb5-a22c-07d4d0a86823', 's', 0, 2, false, NULL, 2, 2, '2', '[{"rows": 2, "upTo": 1, "bytes": 0, "output": "write", "lagging": 0, "abandoned": 0}]', '{"from": "1", "records": 1, "filtered": 0, "rejected": 0, "checkpoint": 2}');
INSERT INTO loadledger.stream VALUES ('48dca710-2fa6-45e3-9d41-3b5c0ff7c5be', 'b', 1, 0, false, NULL, 0, 0, NULL, '[{"rows": 0, "upTo": -1, "bytes": 0, "output": "write", "lagging": 0, "abandoned": 0}]', NULL);
INSERT INTO loadledger.stream VALUES ('48dca710-2fa6-45e3-9d41-3b5c0ff7c5be', 'a', 0, 3, false, NULL, 0, 0, NULL, '[{"rows": 0, "upTo": -1, "bytes": 0, "output": "write", "lagging": 0, "abandoned": 0}]', NULL);
INSERT INTO loadledger.stream VALUES ('f0e10bf5-250d-4161-936d-77062c3b272f', 's', 0, 3, true, 1798693489313, 0, 0, NULL, '[{"rows": 3, "upTo": 0, "bytes": 0, "output": "write", "lagging": 0, "abandoned": 0}, {"rows": 0, "upTo": -1, "bytes": 0, "output": "spare", "lagging": 0, "abandoned": 3}]', NULL);
INSERT INTO loadledger.stream VALUES ('a90f7d24-70d0-41bd-94d3-af5d0453a0f3', 'mended', 0, 2, true, 1798693491634, 1, 1, '1', '[{"rows": 1, "upTo": 0, "bytes": 14, "output": "publish", "lagging": 0, "abandoned": 0}]', NULL);
INSERT INTO loadledger.stream VALUES ('b90973e3-c4fc-85d3-818b-ced80a0f39b2', 'sliced_append', 0, 2, false, NULL, 1, 1, 'slice-2-1', '[{"rows": 2, "upTo": 0, "bytes": 28, "output": "copy", "lagging": 0, "abandoned": 0}]', NULL);
INSERT INTO loadledger.stream VALUES ('40bc7160-0fa6-4603-a07a-2a0b25193c36', 'polled', 0, 2, true, 1798693505857, 0, 0, NULL, '[{"rows": 2, "upTo": 0, "bytes": 44, "output": "publish", "lagging": 0, "abandoned": 0}]', NULL);
INSERT INTO loadledger.stream VALUES ('0db9241a-5014-4525-a82a-69cf317e6256', 's', 0, 2, false, NULL, 1, 1, '1', '[{"rows": 0, "upTo": -1, "bytes": 0, "output": "write", "lagging": 2, "abandoned": 0}]', NULL);
INSERT INTO loadledger.target VALUES ('direct', 16879, '"public"."direct"', 'append', '{"trim":true,"nulls":[],"types":{},"allText":false,"evolve":false,"ignoreUnknown":false,"lineage":true}', 2, true, 'af02db73-2d08-4063-8894-7b0dc16160a4', '', false, NULL);
INSERT INTO loadledger.target VALUES ('overwrite', 16884, '"public"."overwritten"', 'overwrite', '{"trim":true,"nulls":[],"types":{},"allText":false,"evolve":false,"ignoreUnknown":false,"code":"cf9eafb1a78e1048d56a4967a769df3285f057e36d9eb538f4125668c3a34cd2"}', 0, false, 'ffbc5d5a-be1b-42f4-96e7-89f9495a92b1', '', true, NULL);
INSERT INTO loadledger.target VALUES ('staged', 16894, '"public"."staged"', 'upsert', '{"types":{},"allText":false,"evolve":false,"ignoreUnknown":false,"newestBy":"at","deleteWhen":"op=D"}', 0, false, '345f4e76-e1ce-4f58-b418-4b510aa3a004', 'staged', false, NULL);
INSERT INTO loadledger.target VALUES ('objects', 16922, '"public"."beside"', 'append', '{"types":{},"allText":false,"evolve":false,"ignoreUnknown":false}', 0, true, '710cf09d-3b1d-4cdb-ae6e-f794b4c9f351', 'beside', false, NULL);
INSERT INTO loadledger.target VALUES ('mended', 16975, '"public"."mended"', 'append', '{"types":{},"allText":false,"evolve":false,"ignoreUnknown":false}', 0, true, 'a6440f67-6573-4128-a186-536e768afdb1', 'mended', false, NULL);
INSERT INTO loadledger.target VALUES ('sliced-append', 16978, '"public"."sliced_append"', 'append', '{"trim":true,"nulls":[],"types":{},"allText":false,"evolve":false,"ignoreUnknown":false}', 0, true, 'cc3d910c-5035-47c5-ab7d-535739a00527', '', false, NULL);
INSERT INTO loadledger.target VALUES ('sliced-overwrite', NULL, '"public"."sliced_overwrite"', 'overwrite', '{"trim":true,"nulls":[],"types":{},"allText":false,"evolve":false,"ignoreUnknown":false}', 0, false, NULL, '', true, NULL);
INSERT INTO loadledger.target VALUES ('replication', 17002, '"public"."followed"', 'append', '{"types":{},"allText":false,"evolve":false,"ignoreUnknown":false}', 0, false, 'c9f63ade-66ea-49d3-9f6d-de8850ec0725', 'followed', false, NULL);
INSERT INTO loadledger.target VALUES ('polling', 17007, '"public"."polled"', 'append', '{"types":{},"allText":false,"evolve":false,"ignoreUnknown":false}', 0, false, 'c58a9bcf-7f45-4067-bd65-a7b02fc1ec9f', 'polled', false, NULL);
INSERT INTO public.beside VALUES (1);
INSERT INTO public.beside VALUES (2);
INSERT INTO public.committed VALUES (1);
INSERT INTO public.committed VALUES (2);
INSERT INTO public.committed VALUES (3);
INSERT INTO public.direct VALUES (1, '/half-done/a.csv', 2, '2026-12-31 05:04:19.065+00', '2c0870db-161c-4fb7-8481-23556515bcf9');
INSERT INTO public.direct VALUES (2, '/half-done/a.csv', 3, '2026-12-31 05:04:19.065+00', '2c0870db-161c-4fb7-8481-23556515bcf9');
INSERT INTO public.direct VALUES (5, '/half-done/c.csv', 2, '2026-12-31 05:04:22.876+00', '17938dc1-afdc-480b-8c5a-d23b4f3f4935');
INSERT INTO public.followed VALUES (1);
INSERT INTO public.followed VALUES (2);
INSERT INTO public.mended VALUES (1);
INSERT INTO public.overwritten VALUES (900);
INSERT INTO public.polled VALUES (1);
INSERT INTO public.polled VALUES (2);
INSERT INTO public.projected VALUES (1);
INSERT INTO public.projected VALUES (2);
INSERT INTO public.projected VALUES (3);
INSERT INTO public.refreshed VALUES ('01a2ca7c-651f-78c0-acc2-3a4e00000000', '1970-01-01 00:00:00+00', '{"changes": [], "sync_id": 1}', 1, 1);
INSERT INTO public.refreshed VALUES ('01a2ca7c-651f-78c0-acc2-3a4e00000001', '1970-01-01 00:00:00+00', '{"changes": [], "sync_id": 1}', 1, 2);
INSERT INTO public.refreshed VALUES ('01a2ca7c-651f-78c0-acc2-3a4e00000002', '1970-01-01 00:00:00+00', '{"changes": [], "sync_id": 1}', 1, 3);
INSERT INTO public.refreshed VALUES ('01a2ca7c-651f-78c0-acc2-3a4e00000003', '1970-01-01 00:00:00+00', '{"changes": [], "sync_id": 1}', 1, 4);
INSERT INTO public.sliced_append VALUES (3);
INSERT INTO public.sliced_append VALUES (4);
INSERT INTO public.staged VALUES (1, 5, 'I');
INSERT INTO public.versioned VALUES (900, 1, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.versioned VALUES (1, 2, NULL, '2026-12-31 05:04:36.149', '2026-12-31 05:04:36.149', 1798693476149, 1798693473657, NULL);
INSERT INTO public.versioned VALUES (2, 2, NULL, '2026-12-31 05:04:36.149', '2026-12-31 05:04:36.149', 1798693476149, 1798693473657, NULL);
SELECT pg_catalog.setval('loadledger.manifest_id_seq', 9, true);
SELECT pg_catalog.setval('loadledger.notice_id_seq', 1, false);
SELECT pg_catalog.setval('loadledger.reject_id_seq', 1, true);
SELECT pg_catalog.setval('loadledger.spool_serial_seq', 2, true);
ALTER TABLE ONLY loadledger.account
    ADD CONSTRAINT account_pkey PRIMARY KEY (run_id, stream, since);
ALTER TABLE ONLY loadledger.bucket_sample
    ADD CONSTRAINT bucket_sample_run_id_stream_task_host_key UNIQUE NULLS NOT DISTINCT (run_id, stream, task, host);
ALTER TABLE ONLY loadledger.checkpoint
    ADD CONSTRAINT checkpoint_pkey PRIMARY KEY (run_id, checkpoint);
ALTER TABLE ONLY loadledger.created_column
    ADD CONSTRAINT created_column_pkey PRIMARY KEY (table_id, name);
ALTER TABLE ONLY loadledger.deletion
    ADD CONSTRAINT deletion_pkey PRIMARY KEY (pipeline, name, table_id, terms, key);
ALTER TABLE ONLY loadledger.epoch
    ADD CONSTRAINT epoch_pkey PRIMARY KEY (id);
ALTER TABLE ONLY loadledger.event
    ADD CONSTRAINT event_pkey PRIMARY KEY (run_id, seq);
ALTER TABLE ONLY loadledger.identity
    ADD CONSTRAINT identity_pkey PRIMARY KEY (id);
ALTER TABLE ONLY loadledger.known_table
    ADD CONSTRAINT known_table_pkey PRIMARY KEY (id);
ALTER TABLE ONLY loadledger.lease
    ADD CONSTRAINT lease_pkey PRIMARY KEY (run_id, slice);
ALTER TABLE ONLY loadledger.manifest
    ADD CONSTRAINT manifest_pkey PRIMARY KEY (pipeline, id);
ALTER TABLE ONLY loadledger.migration
    ADD CONSTRAINT migration_pkey PRIMARY KEY (version);
ALTER TABLE ONLY loadledger.next_c745c83871e479882287_gd4735e3a265e16eee03f_7c3aeb058a49
    ADD CONSTRAINT next_c745c83871e479882287_gd4735e3a265e16eee03f_7c3aeb058a_pkey PRIMARY KEY ("#row");
ALTER TABLE ONLY loadledger.notice
    ADD CONSTRAINT notice_pkey PRIMARY KEY (id);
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
ALTER TABLE ONLY loadledger.plan
    ADD CONSTRAINT plan_pkey PRIMARY KEY (pipeline);
ALTER TABLE ONLY loadledger.projection
    ADD CONSTRAINT projection_pkey PRIMARY KEY (name);
ALTER TABLE ONLY loadledger.projection_place
    ADD CONSTRAINT projection_place_pkey PRIMARY KEY (name, pipeline);
ALTER TABLE ONLY loadledger.pulse
    ADD CONSTRAINT pulse_pkey PRIMARY KEY (run_id, host);
ALTER TABLE ONLY loadledger.reject
    ADD CONSTRAINT reject_pkey PRIMARY KEY (run_id, id);
ALTER TABLE ONLY loadledger.request
    ADD CONSTRAINT request_pkey PRIMARY KEY (id);
ALTER TABLE ONLY loadledger.run
    ADD CONSTRAINT run_pipeline_number_key UNIQUE (pipeline, number);
ALTER TABLE ONLY loadledger.run
    ADD CONSTRAINT run_pkey PRIMARY KEY (id);
ALTER TABLE ONLY loadledger.slice
    ADD CONSTRAINT slice_pkey PRIMARY KEY (pipeline, slice);
ALTER TABLE ONLY loadledger.slot
    ADD CONSTRAINT slot_pkey PRIMARY KEY (pipeline);
ALTER TABLE ONLY loadledger.spool
    ADD CONSTRAINT spool_pkey PRIMARY KEY (pipeline, run, checkpoint, serial);
ALTER TABLE ONLY loadledger.staging_403472ce80fcca972cdfd2fa
    ADD CONSTRAINT staging_403472ce80fcca972cdfd2fa_pkey PRIMARY KEY ("#row");
ALTER TABLE ONLY loadledger.staging_491561e896ce47518b14a6ef
    ADD CONSTRAINT staging_491561e896ce47518b14a6ef_pkey PRIMARY KEY ("#row");
ALTER TABLE ONLY loadledger.staging_69d621a42e094e949c85fdb3
    ADD CONSTRAINT staging_69d621a42e094e949c85fdb3_pkey PRIMARY KEY ("#row");
ALTER TABLE ONLY loadledger.staging_98777880147fb63902b5799b
    ADD CONSTRAINT staging_98777880147fb63902b5799b_pkey PRIMARY KEY ("#row");
ALTER TABLE ONLY loadledger.staging_d093b090a7cce6316bf817fc
    ADD CONSTRAINT staging_d093b090a7cce6316bf817fc_pkey PRIMARY KEY ("#row");
ALTER TABLE ONLY loadledger.staging
    ADD CONSTRAINT staging_pkey PRIMARY KEY (name);
ALTER TABLE ONLY loadledger.stream
    ADD CONSTRAINT stream_pkey PRIMARY KEY (run_id, stream);
ALTER TABLE ONLY loadledger.target
    ADD CONSTRAINT target_pkey PRIMARY KEY (pipeline, stream);
ALTER TABLE ONLY public.followed
    ADD CONSTRAINT followed_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.polled
    ADD CONSTRAINT polled_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.staged
    ADD CONSTRAINT staged_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.versioned
    ADD CONSTRAINT versioned_pkey PRIMARY KEY (id);
CREATE INDEX account_open ON loadledger.account USING btree (run_id) WHERE (NOT settled);
CREATE INDEX bucket_count_run_id_idx ON loadledger.bucket_count USING btree (run_id);
CREATE INDEX checkpoint_pending ON loadledger.checkpoint USING btree (run_id) WHERE (released_at_ms IS NULL);
CREATE INDEX event_start ON loadledger.event USING btree (((data ->> 'pipeline'::text)), (((data ->> 'number'::text))::integer)) WHERE (seq = 1);
CREATE INDEX event_subject ON loadledger.event USING btree (subject) WHERE (subject IS NOT NULL);
CREATE INDEX known_table_relation_idx ON loadledger.known_table USING btree (relation);
CREATE UNIQUE INDEX notice_execution_is_failure_md5_idx ON loadledger.notice USING btree (execution, is_failure, md5(body));
CREATE INDEX object_pipeline_run_idx ON loadledger.object USING btree (pipeline, run);
CREATE INDEX pin_manifest_pipeline_pin_idx ON loadledger.pin_manifest USING btree (pipeline, pin);
CREATE INDEX pipeline_event_other ON loadledger.pipeline_event USING btree (pipeline, seq) WHERE (type <> 'Pruned'::text);
CREATE INDEX pipeline_event_pruned ON loadledger.pipeline_event USING gin (((data -> 'runs'::text)) jsonb_path_ops) WITH (fastupdate=off) WHERE (type = 'Pruned'::text);
CREATE INDEX slice_pipeline_md5_idx ON loadledger.slice USING btree (pipeline, md5(part));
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
