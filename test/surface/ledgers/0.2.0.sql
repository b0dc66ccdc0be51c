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
CREATE TABLE loadledger.next_c745c83871e479882287_gd4735e3a265e16eee03f_e05fddbf6b1e (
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
COMMENT ON TABLE loadledger.next_c745c83871e479882287_gd4735e3a265e16eee03f_e05fddbf6b1e IS 'loadledger:ab7a457b-0552-4b5e-866d-e0ee91e52dcc';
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
COMMENT ON TABLE loadledger.staging_491561e896ce47518b14a6ef IS 'loadledger:49fa9243-0534-4e43-9283-276d1144d5ad';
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
COMMENT ON TABLE loadledger.staging_69d621a42e094e949c85fdb3 IS 'loadledger:743d9e72-429b-4e62-bdfd-1a80d02334c5';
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
COMMENT ON TABLE loadledger.staging_98777880147fb63902b5799b IS 'loadledger:47ae118d-f7f6-4462-8372-ddf8877b5bd0';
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
COMMENT ON TABLE loadledger.staging_d093b090a7cce6316bf817fc IS 'loadledger:d399007f-2811-489f-8101-b2023377cb18';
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
COMMENT ON TABLE public.beside IS 'loadledger:ef001c77-97bf-4e87-9e13-bccd70b5e50c';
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
COMMENT ON TABLE public.direct IS 'loadledger:c36c4758-eb41-4233-b3d4-90fdf9d2b7ca';
CREATE TABLE public.followed (
    id integer NOT NULL
);
COMMENT ON TABLE public.followed IS 'loadledger:c41fccf3-7a8e-4fd9-ac1b-6475d38330ff';
CREATE TABLE public.mended (
    id bigint
);
ALTER TABLE ONLY public.mended REPLICA IDENTITY FULL;
COMMENT ON TABLE public.mended IS 'loadledger:15d1c78f-f6a9-4ddf-ac63-77ab0ada7070';
CREATE TABLE public.overwritten (
    id integer
);
CREATE TABLE public.polled (
    id integer NOT NULL
);
COMMENT ON TABLE public.polled IS 'loadledger:671c72e9-56f2-43d9-9b23-b85e204409ae';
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
COMMENT ON TABLE public.refreshed IS 'loadledger:536b948d-3094-4355-b093-085bafb0fbd5';
CREATE TABLE public.sliced_append (
    id bigint
);
ALTER TABLE ONLY public.sliced_append REPLICA IDENTITY FULL;
COMMENT ON TABLE public.sliced_append IS 'loadledger:b6f590f4-cb90-4d82-b7a5-73b6871f5788';
CREATE TABLE public.staged (
    id bigint NOT NULL,
    at bigint,
    op text
);
COMMENT ON TABLE public.staged IS 'loadledger:410a8edd-71d2-4110-ab49-da86eb8b97bb';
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
INSERT INTO loadledger.account VALUES ('cb6ecbf5-1fbc-4de8-beb2-5e0cddfd888a', 'overwritten', 0, 2, 1798696260492, true, false, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 2, "parkedBytes": 0}, {"rows": 2, "task": "copy", "upTo": 0, "after": "parse", "bytes": 136, "short": 0, "parked": 0, "staged": 0, "reaches": "persisted", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 2, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "copy", "bytes": 0, "short": 2, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('036b9277-6868-46d1-83bc-01a3d12db676', 'beside', 1, 2, 1798696260872, false, false, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 2, "parkedBytes": 0}, {"rows": 0, "task": "copy", "upTo": -1, "after": "parse", "bytes": 0, "short": 0, "parked": 0, "staged": 2, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "copy", "bytes": 0, "short": 2, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 1, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 1, "parkedBytes": 0}, {"rows": 0, "task": "upload", "upTo": -1, "after": "format", "bytes": 0, "short": 1, "parked": 0, "staged": 1, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "commit", "upTo": -1, "after": "upload", "bytes": 0, "short": 2, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('e2630cf1-d49d-4cab-a881-46996f76aeee', 'staged', 1, 2, 1798696261651, false, false, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 2, "parkedBytes": 0}, {"rows": 0, "task": "copy", "upTo": -1, "after": "parse", "bytes": 0, "short": 0, "parked": 0, "staged": 2, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "copy", "bytes": 0, "short": 2, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('50a9a303-ac3f-4440-a8a6-76f1ae607201', 'refreshed', 0, 2, 1798696262118, true, false, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 2, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 2, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 2, "task": "publish", "upTo": 0, "after": "stage", "bytes": 296, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 2, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('58902115-baab-4053-9aee-05f1bc326e5c', 'a', 0, 3, 1798696262248, false, false, '[{"rows": 3, "task": "write", "upTo": 0, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 3, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('5b21e867-30c4-4b18-a086-3d4ab624782c', 'mended', 1, 1, 1798696262913, false, false, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 1, "parkedBytes": 0}, {"rows": 0, "task": "copy", "upTo": -1, "after": "parse", "bytes": 0, "short": 0, "parked": 0, "staged": 1, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "copy", "bytes": 0, "short": 1, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('f0804246-3eea-8335-8aed-70a12957e75f', 'sliced_overwrite', 0, 2, 1798696263525, true, false, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 2, "parkedBytes": 0}, {"rows": 2, "task": "copy", "upTo": 0, "after": "parse", "bytes": 144, "short": 0, "parked": 0, "staged": 0, "reaches": "persisted", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 2, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "copy", "bytes": 0, "short": 2, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('3d4e7412-933d-4872-bbaa-b8054a4e3816', 's', 0, 2, 1798696264234, true, false, '[{"rows": 0, "task": "write", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 2, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 32}]');
INSERT INTO loadledger.bucket_count VALUES ('4a39364d-7cd0-492a-82d5-1f9333678cbd', 's', 0, 'write', 0, 'a', '[[7, 3, 30]]');
INSERT INTO loadledger.checkpoint VALUES ('cebae63c-709e-4b59-909b-e3ded0099094', 1, 'direct', 0, '{direct}', 4, '{"file":"/half-done/b.csv","line":3,"offset":6}', '[]', '{}', 1798696259877, NULL, NULL, 1798696259970, 'aligned', 0, 'copy', '[{"rows": 4, "bytes": 360, "output": "copy", "stream": "direct", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('ce3e1ec1-6237-4f54-bd0d-e8fe223dce98', 1, 'direct', 0, '{}', 0, '{"undo":2,"file":"/half-done/b.csv","files":1,"rows":2}', '[]', '{}', 1798696260107, NULL, NULL, 1798696260107, 'aligned', 0, NULL, '[{"rows": 0, "bytes": 0, "output": "undo", "stream": "direct", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('feb7afad-58a2-4d51-aa3e-6a20d34e7526', 1, 'direct', 0, '{direct}', 2, '{"file":"/half-done/c.csv","line":3,"offset":13}', '[]', '{}', 1798696260302, NULL, NULL, 1798696260363, 'aligned', 0, 'copy', '[{"rows": 5, "bytes": 450, "output": "copy", "stream": "direct", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('cb6ecbf5-1fbc-4de8-beb2-5e0cddfd888a', 1, 'overwritten', 0, '{overwritten}', 2, '{"file":"/half-done/d.csv","line":3,"offset":6}', '[]', '{}', 1798696260494, NULL, NULL, 1798696260569, 'aligned', 0, 'copy', '[{"rows": 0, "bytes": 0, "output": "publish", "stream": "overwritten", "accuracy": "incomplete", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('e2630cf1-d49d-4cab-a881-46996f76aeee', 1, 'staged', 0, '{staged}', 2, '1', '[]', '{}', 1798696260642, NULL, NULL, 1798696260700, 'aligned', 0, 'publish', '[{"rows": 2, "bytes": 96, "output": "publish", "stream": "staged", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('036b9277-6868-46d1-83bc-01a3d12db676', 1, 'beside', 0, '{beside}', 2, '1', '[]', '{}', 1798696260859, NULL, NULL, 1798696261124, 'aligned', 0, 'publish', '[{"rows": 2, "bytes": 100, "output": "publish", "stream": "beside", "accuracy": "exact", "abandoned": 0}, {"rows": 2, "bytes": 18, "output": "commit", "stream": "beside", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('737bc34d-bb25-45bf-aad0-d70cb3454b39', 1, NULL, 0, '{versioned}', 2, '{"id":2}', '[]', '{}', 1798696261410, NULL, NULL, 1798696261515, 'aligned', 0, 'publish', '[{"rows": 2, "bytes": 188, "output": "publish", "stream": "versioned", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('4c38fbb2-1c9d-43f2-a892-cf0b4cd27b91', 1, 'refreshed', 0, '{refreshed}', 4, '{"type":"STREAM","stream":{"stream_descriptor":{"name":"refreshed"},"stream_state":{"id":4}}}', '[]', '{}', 1798696261786, NULL, NULL, 1798696261870, 'aligned', 0, 'publish', '[{"rows": 4, "bytes": 592, "output": "publish", "stream": "refreshed", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('50a9a303-ac3f-4440-a8a6-76f1ae607201', 1, 'refreshed', 0, '{refreshed}', 2, '{"type":"STREAM","stream":{"stream_descriptor":{"name":"refreshed"},"stream_state":{"id":2}}}', '[]', '{}', 1798696262119, NULL, NULL, 1798696262153, 'aligned', 0, 'publish', '[{"rows": 6, "bytes": 888, "output": "publish", "stream": "refreshed", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('d16c4e64-ee2b-42ee-82d3-0c19b4d93acf', 1, 's', 0, '{s}', 1, '1', '[]', '{}', 1798696262188, NULL, NULL, 1798696262188, 'aligned', 0, 'write', '[{"rows": 1, "bytes": 0, "output": "write", "stream": "s", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('d16c4e64-ee2b-42ee-82d3-0c19b4d93acf', 2, 's', 1, '{s}', 1, '2', '[]', '{}', 1798696262192, NULL, NULL, 1798696262192, 'aligned', 0, 'write', '[{"rows": 2, "bytes": 0, "output": "write", "stream": "s", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('0355dc50-6de6-4d9c-8561-a4f1a4aefb42', 1, 's', 0, '{s}', 1, '3', '[]', '{}', 1798696262215, NULL, NULL, 1798696262215, 'aligned', 0, 'write', '[{"rows": 3, "bytes": 0, "output": "write", "stream": "s", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('58902115-baab-4053-9aee-05f1bc326e5c', 1, NULL, 0, '{}', 0, NULL, '[{"host": "a", "cursor": "page=1"}]', '{b}', 1798696262249, NULL, NULL, NULL, NULL, 0, 'write', '[]');
INSERT INTO loadledger.checkpoint VALUES ('4a39364d-7cd0-492a-82d5-1f9333678cbd', 1, NULL, 0, '{s}', 3, 'page=1', '[{"host": "a", "cursor": "page=1"}]', '{}', 1798696262738, 1798696262744, NULL, 1798696262745, 'aligned', 0, 'write', '[{"rows": 3, "bytes": 0, "output": "write", "stream": "s", "accuracy": "exact", "abandoned": 0}, {"rows": 0, "bytes": 0, "output": "spare", "stream": "s", "accuracy": "incomplete", "abandoned": 3}]');
INSERT INTO loadledger.checkpoint VALUES ('52b1b814-7cbd-4230-9c2e-edece44ef3c0', 1, NULL, 0, '{polled}', 2, '{"highest":[["polled","9c11e755d7d5","2"]]}', '[]', '{}', 1798696264088, NULL, NULL, 1798696264149, 'aligned', 0, 'publish', '[{"rows": 2, "bytes": 44, "output": "publish", "stream": "polled", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('5b21e867-30c4-4b18-a086-3d4ab624782c', 1, 'mended', 0, '{mended}', 1, '1', '[]', '{}', 1798696262832, NULL, NULL, 1798696262916, 'aligned', 0, 'publish', '[{"rows": 1, "bytes": 14, "output": "publish", "stream": "mended", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('b90973e3-c4fc-85d3-818b-ced80a0f39b2', 1, 'sliced_append', 0, '{sliced_append}', 2, 'slice-2-1', '[]', '{}', 1798696263241, NULL, NULL, 1798696263241, 'aligned', 0, 'copy', '[{"rows": 2, "bytes": 28, "output": "copy", "stream": "sliced_append", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('f0804246-3eea-8335-8aed-70a12957e75f', 1, 'sliced_overwrite', 0, '{sliced_overwrite}', 2, NULL, '[]', '{}', 1798696263525, NULL, NULL, 1798696263525, 'aligned', 0, 'copy', '[{"rows": 0, "bytes": 0, "output": "publish", "stream": "sliced_overwrite", "accuracy": "incomplete", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('18282183-692e-41d5-b461-cc13d19240d1', 1, NULL, 0, '{followed}', 2, '{"lsn":"0/1BA0110","system":"7725341601449341218/1"}', '[]', '{}', 1798696263885, NULL, NULL, 1798696263926, 'aligned', 0, 'publish', '[{"rows": 2, "bytes": 20, "output": "publish", "stream": "followed", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('3d4e7412-933d-4872-bbaa-b8054a4e3816', 1, 's', 0, '{s}', 2, '1', '[]', '{}', 1798696264236, NULL, 1798696264239, 1798696264241, 'unaligned', 2, 'write', '[{"rows": 0, "bytes": 0, "output": "write", "stream": "s", "accuracy": "incomplete", "abandoned": 0}]');
INSERT INTO loadledger.created_column VALUES ('id', '"id"', true, 'c36c4758-eb41-4233-b3d4-90fdf9d2b7ca', false);
INSERT INTO loadledger.created_column VALUES ('id', '"id"', true, '410a8edd-71d2-4110-ab49-da86eb8b97bb', false);
INSERT INTO loadledger.created_column VALUES ('at', '"at"', true, '410a8edd-71d2-4110-ab49-da86eb8b97bb', false);
INSERT INTO loadledger.created_column VALUES ('op', '"op"', true, '410a8edd-71d2-4110-ab49-da86eb8b97bb', false);
INSERT INTO loadledger.created_column VALUES ('id', '"id"', true, '47ae118d-f7f6-4462-8372-ddf8877b5bd0', false);
INSERT INTO loadledger.created_column VALUES ('text', '"text"', true, '47ae118d-f7f6-4462-8372-ddf8877b5bd0', false);
INSERT INTO loadledger.created_column VALUES ('id', '"id"', true, 'ef001c77-97bf-4e87-9e13-bccd70b5e50c', false);
INSERT INTO loadledger.created_column VALUES ('id', '"id"', true, '743d9e72-429b-4e62-bdfd-1a80d02334c5', false);
INSERT INTO loadledger.created_column VALUES ('at', '"at"', true, '743d9e72-429b-4e62-bdfd-1a80d02334c5', false);
INSERT INTO loadledger.created_column VALUES ('op', '"op"', true, '743d9e72-429b-4e62-bdfd-1a80d02334c5', false);
INSERT INTO loadledger.created_column VALUES ('id', '"id"', false, '536b948d-3094-4355-b093-085bafb0fbd5', false);
INSERT INTO loadledger.created_column VALUES ('id', '"id"', false, 'ab7a457b-0552-4b5e-866d-e0ee91e52dcc', false);
INSERT INTO loadledger.created_column VALUES ('id', '"id"', true, '15d1c78f-f6a9-4ddf-ac63-77ab0ada7070', false);
INSERT INTO loadledger.created_column VALUES ('id', '"id"', true, 'b6f590f4-cb90-4d82-b7a5-73b6871f5788', false);
INSERT INTO loadledger.created_column VALUES ('id', '"id"', true, '49fa9243-0534-4e43-9283-276d1144d5ad', false);
INSERT INTO loadledger.created_column VALUES ('id', '"id"', false, 'c41fccf3-7a8e-4fd9-ac1b-6475d38330ff', false);
INSERT INTO loadledger.created_column VALUES ('id', '"id"', false, '671c72e9-56f2-43d9-9b23-b85e204409ae', false);
INSERT INTO loadledger.deletion VALUES ('staged', '"public"."staged"', '410a8edd-71d2-4110-ab49-da86eb8b97bb', '6dc0137b0f989f4d', '\xf5e1420e13fd6cca6b2b875d53d06576439e4afec75fcc4a98d7b3b69b10b17e', '{"at": 5}');
INSERT INTO loadledger.event VALUES ('cebae63c-709e-4b59-909b-e3ded0099094', 1, 1798696259673, 'RunStarted', NULL, '{"id": "cebae63c-709e-4b59-909b-e3ded0099094", "hosts": [], "tasks": [{"name": "parse", "after": null, "reaches": "processed", "partitions": 1}, {"name": "copy", "after": "parse", "reaches": "complete", "partitions": 2}], "number": 1, "pipeline": "direct", "deadlines": {"flushAfterMs": 60000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}', 19673620022713, 1);
INSERT INTO loadledger.event VALUES ('cebae63c-709e-4b59-909b-e3ded0099094', 2, 1798696259673, 'StreamAdded', NULL, '{"stream": "direct"}', 19673620022713, 1);
INSERT INTO loadledger.event VALUES ('cebae63c-709e-4b59-909b-e3ded0099094', 3, 1798696259872, 'RecordsRead', 'cebae63c-709e-4b59-909b-e3ded0099094read/feed-1', '{"id": "feed-1", "since": 0, "stream": "direct", "records": 4}', 90468808853543, 1);
INSERT INTO loadledger.event VALUES ('cebae63c-709e-4b59-909b-e3ded0099094', 4, 1798696259877, 'CheckpointMarked', 'cebae63c-709e-4b59-909b-e3ded0099094mark/feed-2', '{"id": "feed-2", "read": [{"stream": "direct", "records": 4}], "since": 0, "cursor": "{\"file\":\"/half-done/b.csv\",\"line\":3,\"offset\":6}", "stream": "direct", "checkpoint": 1}', 51545333367794, 1);
INSERT INTO loadledger.event VALUES ('cebae63c-709e-4b59-909b-e3ded0099094', 5, 1798696259897, 'StreamEnded', NULL, '{"stream": "direct", "records": 4}', 233683997351216, 1);
INSERT INTO loadledger.event VALUES ('cebae63c-709e-4b59-909b-e3ded0099094', 6, 1798696259897, 'BatchRecorded', 'cebae63c-709e-4b59-909b-e3ded0099094batch/5/parse/0-1', '{"task": "parse", "batch": "0-1", "state": "processed", "inputs": 4, "postings": [{"since": 0, "stream": "direct", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}', 233683997351216, 1);
INSERT INTO loadledger.event VALUES ('cebae63c-709e-4b59-909b-e3ded0099094', 7, 1798696259903, 'PartitionEnded', NULL, '{"task": "parse", "inputs": 4, "stream": "direct", "partition": 0}', 224352018827124, 1);
INSERT INTO loadledger.event VALUES ('cebae63c-709e-4b59-909b-e3ded0099094', 8, 1798696259906, 'PartitionEnded', NULL, '{"task": "copy", "inputs": 0, "stream": "direct", "partition": 1}', 38567773941256, 1);
INSERT INTO loadledger.event VALUES ('cebae63c-709e-4b59-909b-e3ded0099094', 9, 1798696259970, 'BatchRecorded', 'cebae63c-709e-4b59-909b-e3ded0099094batch/4/copy/0-1', '{"task": "copy", "batch": "0-1", "state": "complete", "inputs": 1, "written": {"rows": 4, "bytes": 360}, "postings": [{"since": 0, "stream": "direct", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}', 79746089038286, 1);
INSERT INTO loadledger.event VALUES ('cebae63c-709e-4b59-909b-e3ded0099094', 10, 1798696259970, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "{\"file\":\"/half-done/b.csv\",\"line\":3,\"offset\":6}", "stream": "direct", "checkpoint": 1}', 79746089038286, 1);
INSERT INTO loadledger.event VALUES ('cebae63c-709e-4b59-909b-e3ded0099094', 11, 1798696259992, 'PartitionEnded', NULL, '{"task": "copy", "inputs": 1, "stream": "direct", "partition": 0}', 210375835166453, 1);
INSERT INTO loadledger.event VALUES ('cebae63c-709e-4b59-909b-e3ded0099094', 12, 1798696259995, 'RunFinished', NULL, '{}', 33962442066387, 1);
INSERT INTO loadledger.event VALUES ('ce3e1ec1-6237-4f54-bd0d-e8fe223dce98', 1, 1798696260066, 'RunStarted', NULL, '{"id": "ce3e1ec1-6237-4f54-bd0d-e8fe223dce98", "hosts": [], "tasks": [{"name": "undo", "after": null, "reaches": "complete", "partitions": 1}], "number": 2, "pipeline": "direct", "deadlines": {}, "inherited": {"totals": [{"owed": 0, "rows": 4, "bytes": 360, "output": "copy", "parked": 0, "stream": "direct", "lagging": 0, "complete": 4, "abandoned": 0}], "cursors": [{"cursor": "{\"file\":\"/half-done/b.csv\",\"line\":3,\"offset\":6}", "stream": "direct"}], "spooled": [], "hostCursors": [], "sharedCursor": null}, "declaresByUse": true}', 72832187778737, 1);
INSERT INTO loadledger.event VALUES ('ce3e1ec1-6237-4f54-bd0d-e8fe223dce98', 2, 1798696260107, 'StreamAdded', NULL, '{"stream": "direct"}', 145878624688662, 1);
INSERT INTO loadledger.event VALUES ('ce3e1ec1-6237-4f54-bd0d-e8fe223dce98', 3, 1798696260107, 'RecordsRead', NULL, '{"since": 0, "stream": "direct", "records": 0}', 145878624688662, 1);
INSERT INTO loadledger.event VALUES ('ce3e1ec1-6237-4f54-bd0d-e8fe223dce98', 4, 1798696260107, 'CheckpointMarked', NULL, '{"read": [], "step": {"filtered": 0, "rejected": 0}, "since": 0, "cursor": "{\"undo\":2,\"file\":\"/half-done/b.csv\",\"files\":1,\"rows\":2}", "stream": "direct", "checkpoint": 1}', 145878624688662, 1);
INSERT INTO loadledger.event VALUES ('ce3e1ec1-6237-4f54-bd0d-e8fe223dce98', 5, 1798696260107, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "{\"undo\":2,\"file\":\"/half-done/b.csv\",\"files\":1,\"rows\":2}", "stream": "direct", "checkpoint": 1}', 145878624688662, 1);
INSERT INTO loadledger.event VALUES ('ce3e1ec1-6237-4f54-bd0d-e8fe223dce98', 6, 1798696260107, 'BatchRecorded', 'ce3e1ec1-6237-4f54-bd0d-e8fe223dce98batch/4/undo/commit-1', '{"task": "undo", "batch": "commit-1", "state": "complete", "postings": [{"since": 0, "stream": "direct", "records": 0, "filtered": 0, "rejected": 0}], "partition": 0}', 145878624688662, 1);
INSERT INTO loadledger.event VALUES ('ce3e1ec1-6237-4f54-bd0d-e8fe223dce98', 7, 1798696260118, 'StreamEnded', NULL, '{"stream": "direct", "records": 0}', 68179752723788, 1);
INSERT INTO loadledger.event VALUES ('ce3e1ec1-6237-4f54-bd0d-e8fe223dce98', 8, 1798696260118, 'PartitionEnded', NULL, '{"task": "undo", "inputs": 0, "stream": "direct", "partition": 0}', 68179752723788, 1);
INSERT INTO loadledger.event VALUES ('ce3e1ec1-6237-4f54-bd0d-e8fe223dce98', 9, 1798696260118, 'RunFinished', NULL, '{}', 68179752723788, 1);
INSERT INTO loadledger.event VALUES ('feb7afad-58a2-4d51-aa3e-6a20d34e7526', 1, 1798696260154, 'RunStarted', NULL, '{"id": "feb7afad-58a2-4d51-aa3e-6a20d34e7526", "hosts": [], "tasks": [{"name": "parse", "after": null, "reaches": "processed", "partitions": 1}, {"name": "copy", "after": "parse", "reaches": "complete", "partitions": 2}], "number": 3, "pipeline": "direct", "deadlines": {"flushAfterMs": 60000}, "inherited": {"steps": [{"from": "{\"file\":\"/half-done/b.csv\",\"line\":3,\"offset\":6}", "stream": "direct", "records": 0, "filtered": 0, "rejected": 0, "checkpoint": 1}], "totals": [{"owed": 0, "rows": 4, "bytes": 360, "output": "copy", "parked": 0, "stream": "direct", "lagging": 0, "complete": 4, "abandoned": 0}], "cursors": [{"cursor": "{\"undo\":2,\"file\":\"/half-done/b.csv\",\"files\":1,\"rows\":2}", "stream": "direct"}], "spooled": [], "hostCursors": [], "sharedCursor": null}}', 34107937026547, 1);
INSERT INTO loadledger.event VALUES ('feb7afad-58a2-4d51-aa3e-6a20d34e7526', 2, 1798696260154, 'StreamAdded', NULL, '{"stream": "direct"}', 34107937026547, 1);
INSERT INTO loadledger.event VALUES ('feb7afad-58a2-4d51-aa3e-6a20d34e7526', 3, 1798696260298, 'RecordsRead', 'feb7afad-58a2-4d51-aa3e-6a20d34e7526read/feed-1', '{"id": "feed-1", "since": 0, "stream": "direct", "records": 2}', 68637502516529, 1);
INSERT INTO loadledger.event VALUES ('feb7afad-58a2-4d51-aa3e-6a20d34e7526', 4, 1798696260302, 'CheckpointMarked', 'feb7afad-58a2-4d51-aa3e-6a20d34e7526mark/feed-2', '{"id": "feed-2", "read": [{"stream": "direct", "records": 2}], "since": 0, "cursor": "{\"file\":\"/half-done/c.csv\",\"line\":3,\"offset\":13}", "stream": "direct", "checkpoint": 1}', 235035011653916, 1);
INSERT INTO loadledger.event VALUES ('feb7afad-58a2-4d51-aa3e-6a20d34e7526', 5, 1798696260336, 'BatchRecorded', 'feb7afad-58a2-4d51-aa3e-6a20d34e7526batch/5/parse/0-1', '{"task": "parse", "batch": "0-1", "state": "processed", "inputs": 2, "postings": [{"since": 0, "stream": "direct", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 105146795695431, 1);
INSERT INTO loadledger.event VALUES ('18282183-692e-41d5-b461-cc13d19240d1', 3, 1798696263884, 'RecordsRead', '18282183-692e-41d5-b461-cc13d19240d1read/feed-1', '{"id": "feed-1", "since": 0, "stream": "followed", "records": 2}', 221222113691540, 1);
INSERT INTO loadledger.event VALUES ('feb7afad-58a2-4d51-aa3e-6a20d34e7526', 6, 1798696260363, 'BatchRecorded', 'feb7afad-58a2-4d51-aa3e-6a20d34e7526batch/4/copy/0-1', '{"task": "copy", "batch": "0-1", "state": "complete", "inputs": 1, "written": {"rows": 1, "bytes": 90}, "postings": [{"since": 0, "stream": "direct", "records": 1, "filtered": 0, "rejected": 1}], "partition": 0}', 133383227595668, 1);
INSERT INTO loadledger.event VALUES ('feb7afad-58a2-4d51-aa3e-6a20d34e7526', 7, 1798696260363, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "{\"file\":\"/half-done/c.csv\",\"line\":3,\"offset\":13}", "stream": "direct", "checkpoint": 1}', 133383227595668, 1);
INSERT INTO loadledger.event VALUES ('cb6ecbf5-1fbc-4de8-beb2-5e0cddfd888a', 6, 1798696260569, 'BatchRecorded', 'cb6ecbf5-1fbc-4de8-beb2-5e0cddfd888abatch/4/copy/0-1', '{"task": "copy", "batch": "0-1", "state": "persisted", "inputs": 1, "written": {"rows": 2, "bytes": 136}, "postings": [{"since": 0, "stream": "overwritten", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 53207611107747, 1);
INSERT INTO loadledger.event VALUES ('cb6ecbf5-1fbc-4de8-beb2-5e0cddfd888a', 7, 1798696260569, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "{\"file\":\"/half-done/d.csv\",\"line\":3,\"offset\":6}", "stream": "overwritten", "checkpoint": 1}', 53207611107747, 1);
INSERT INTO loadledger.event VALUES ('e2630cf1-d49d-4cab-a881-46996f76aeee', 7, 1798696260700, 'BatchRecorded', 'e2630cf1-d49d-4cab-a881-46996f76aeeebatch/7/publish/0-1', '{"task": "publish", "batch": "0-1", "state": "complete", "inputs": 1, "written": {"rows": 2, "bytes": 96}, "postings": [{"since": 0, "stream": "staged", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 125069435715929, 1);
INSERT INTO loadledger.event VALUES ('e2630cf1-d49d-4cab-a881-46996f76aeee', 8, 1798696260700, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "1", "stream": "staged", "checkpoint": 1}', 125069435715929, 1);
INSERT INTO loadledger.event VALUES ('5b21e867-30c4-4b18-a086-3d4ab624782c', 11, 1798696262913, 'MarkMovedBack', NULL, '{"moved": [{"stream": "mended", "records": 1}], "since": 0, "cursor": "1", "stream": "mended", "checkpoint": 1}', 218285989467420, 1);
INSERT INTO loadledger.event VALUES ('5b21e867-30c4-4b18-a086-3d4ab624782c', 12, 1798696262916, 'BatchRecorded', '5b21e867-30c4-4b18-a086-3d4ab624782cbatch/7/publish/0-1', '{"task": "publish", "batch": "0-1", "state": "complete", "inputs": 1, "written": {"rows": 1, "bytes": 14}, "postings": [{"since": 0, "stream": "mended", "records": 1, "filtered": 0, "rejected": 0}], "partition": 0}', 219168576304810, 1);
INSERT INTO loadledger.event VALUES ('5b21e867-30c4-4b18-a086-3d4ab624782c', 13, 1798696262916, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "1", "stream": "mended", "checkpoint": 1}', 219168576304810, 1);
INSERT INTO loadledger.event VALUES ('18282183-692e-41d5-b461-cc13d19240d1', 7, 1798696263926, 'BatchRecorded', '18282183-692e-41d5-b461-cc13d19240d1batch/7/publish/0-1', '{"task": "publish", "batch": "0-1", "state": "complete", "inputs": 1, "written": {"rows": 2, "bytes": 20}, "postings": [{"since": 0, "stream": "followed", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 70980928965840, 1);
INSERT INTO loadledger.event VALUES ('18282183-692e-41d5-b461-cc13d19240d1', 8, 1798696263926, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "{\"lsn\":\"0/1BA0110\",\"system\":\"7725341601449341218/1\"}", "stream": null, "checkpoint": 1}', 70980928965840, 1);
INSERT INTO loadledger.event VALUES ('52b1b814-7cbd-4230-9c2e-edece44ef3c0', 10, 1798696264149, 'BatchRecorded', '52b1b814-7cbd-4230-9c2e-edece44ef3c0batch/7/publish/0-1', '{"task": "publish", "batch": "0-1", "state": "complete", "inputs": 1, "written": {"rows": 2, "bytes": 44}, "postings": [{"since": 0, "stream": "polled", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 58556794043552, 1);
INSERT INTO loadledger.event VALUES ('52b1b814-7cbd-4230-9c2e-edece44ef3c0', 11, 1798696264149, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "{\"highest\":[[\"polled\",\"9c11e755d7d5\",\"2\"]]}", "stream": null, "checkpoint": 1}', 58556794043552, 1);
INSERT INTO loadledger.event VALUES ('cb6ecbf5-1fbc-4de8-beb2-5e0cddfd888a', 1, 1798696260416, 'RunStarted', NULL, '{"id": "cb6ecbf5-1fbc-4de8-beb2-5e0cddfd888a", "hosts": [], "tasks": [{"name": "parse", "after": null, "reaches": "processed", "partitions": 1}, {"name": "copy", "after": "parse", "reaches": "persisted", "partitions": 2}, {"name": "publish", "after": "copy", "reaches": "complete", "partitions": 1}], "number": 1, "pipeline": "overwrite", "deadlines": {"flushAfterMs": 60000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}', 14746271956224, 1);
INSERT INTO loadledger.event VALUES ('cb6ecbf5-1fbc-4de8-beb2-5e0cddfd888a', 2, 1798696260416, 'StreamAdded', NULL, '{"stream": "overwritten"}', 14746271956224, 1);
INSERT INTO loadledger.event VALUES ('cb6ecbf5-1fbc-4de8-beb2-5e0cddfd888a', 3, 1798696260492, 'RecordsRead', 'cb6ecbf5-1fbc-4de8-beb2-5e0cddfd888aread/feed-1', '{"id": "feed-1", "since": 0, "stream": "overwritten", "records": 2}', 120844985658922, 1);
INSERT INTO loadledger.event VALUES ('cb6ecbf5-1fbc-4de8-beb2-5e0cddfd888a', 4, 1798696260494, 'CheckpointMarked', 'cb6ecbf5-1fbc-4de8-beb2-5e0cddfd888amark/feed-2', '{"id": "feed-2", "read": [{"stream": "overwritten", "records": 2}], "since": 0, "cursor": "{\"file\":\"/half-done/d.csv\",\"line\":3,\"offset\":6}", "stream": "overwritten", "checkpoint": 1}', 101640112921937, 1);
INSERT INTO loadledger.event VALUES ('cb6ecbf5-1fbc-4de8-beb2-5e0cddfd888a', 5, 1798696260559, 'BatchRecorded', 'cb6ecbf5-1fbc-4de8-beb2-5e0cddfd888abatch/5/parse/0-1', '{"task": "parse", "batch": "0-1", "state": "processed", "inputs": 2, "postings": [{"since": 0, "stream": "overwritten", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 269000346583151, 1);
INSERT INTO loadledger.event VALUES ('e2630cf1-d49d-4cab-a881-46996f76aeee', 1, 1798696260608, 'RunStarted', NULL, '{"id": "e2630cf1-d49d-4cab-a881-46996f76aeee", "hosts": [], "tasks": [{"name": "parse", "after": null, "reaches": "processed", "partitions": 1}, {"name": "copy", "after": "parse", "reaches": "staged", "partitions": 2}, {"name": "publish", "after": "copy", "reaches": "complete", "partitions": 1}], "number": 1, "pipeline": "staged", "deadlines": {"flushAfterMs": 60000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}', 20417169503300, 1);
INSERT INTO loadledger.event VALUES ('e2630cf1-d49d-4cab-a881-46996f76aeee', 2, 1798696260639, 'StreamAdded', NULL, '{"stream": "staged"}', 75039785196809, 1);
INSERT INTO loadledger.event VALUES ('e2630cf1-d49d-4cab-a881-46996f76aeee', 3, 1798696260641, 'RecordsRead', 'e2630cf1-d49d-4cab-a881-46996f76aeeeread/feed-1', '{"id": "feed-1", "since": 0, "stream": "staged", "records": 2}', 156971936594404, 1);
INSERT INTO loadledger.event VALUES ('e2630cf1-d49d-4cab-a881-46996f76aeee', 4, 1798696260642, 'CheckpointMarked', 'e2630cf1-d49d-4cab-a881-46996f76aeeemark/feed-2', '{"id": "feed-2", "read": [{"stream": "staged", "records": 2}], "since": 0, "cursor": "1", "stream": "staged", "checkpoint": 1}', 197674174408994, 1);
INSERT INTO loadledger.event VALUES ('e2630cf1-d49d-4cab-a881-46996f76aeee', 5, 1798696260654, 'BatchRecorded', 'e2630cf1-d49d-4cab-a881-46996f76aeeebatch/5/parse/0-1', '{"task": "parse", "batch": "0-1", "state": "processed", "inputs": 2, "postings": [{"since": 0, "stream": "staged", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 200521840765324, 1);
INSERT INTO loadledger.event VALUES ('e2630cf1-d49d-4cab-a881-46996f76aeee', 6, 1798696260658, 'BatchRecorded', 'e2630cf1-d49d-4cab-a881-46996f76aeeebatch/4/copy/0-1', '{"task": "copy", "batch": "0-1", "state": "staged", "inputs": 1, "postings": [{"since": 0, "stream": "staged", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 108854214733636, 1);
INSERT INTO loadledger.event VALUES ('036b9277-6868-46d1-83bc-01a3d12db676', 1, 1798696260771, 'RunStarted', NULL, '{"id": "036b9277-6868-46d1-83bc-01a3d12db676", "hosts": [], "tasks": [{"name": "parse", "after": null, "reaches": "processed", "partitions": 1}, {"name": "copy", "after": "parse", "reaches": "staged", "partitions": 2}, {"name": "publish", "after": "copy", "reaches": "complete", "partitions": 1}, {"name": "format", "after": null, "reaches": "processed", "partitions": 2}, {"name": "upload", "after": "format", "reaches": "staged", "partitions": 5}, {"name": "commit", "after": "upload", "reaches": "complete", "partitions": 1}], "number": 1, "pipeline": "objects", "deadlines": {"flushAfterMs": 60000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}', 113093784204315, 1);
INSERT INTO loadledger.event VALUES ('036b9277-6868-46d1-83bc-01a3d12db676', 2, 1798696260812, 'StreamAdded', NULL, '{"stream": "beside"}', 20672356398600, 1);
INSERT INTO loadledger.event VALUES ('036b9277-6868-46d1-83bc-01a3d12db676', 3, 1798696260819, 'RecordsRead', '036b9277-6868-46d1-83bc-01a3d12db676read/feed-1', '{"id": "feed-1", "since": 0, "stream": "beside", "records": 1}', 155544348454894, 1);
INSERT INTO loadledger.event VALUES ('036b9277-6868-46d1-83bc-01a3d12db676', 4, 1798696260825, 'RecordsRead', '036b9277-6868-46d1-83bc-01a3d12db676read/feed-2', '{"id": "feed-2", "since": 0, "stream": "beside", "records": 1}', 217503765944098, 1);
INSERT INTO loadledger.event VALUES ('036b9277-6868-46d1-83bc-01a3d12db676', 5, 1798696260840, 'BatchRecorded', '036b9277-6868-46d1-83bc-01a3d12db676batch/5/parse/0-1', '{"task": "parse", "batch": "0-1", "state": "processed", "inputs": 1, "postings": [{"since": 0, "stream": "beside", "records": 1, "filtered": 0, "rejected": 0}], "partition": 0}', 220011193007893, 1);
INSERT INTO loadledger.event VALUES ('036b9277-6868-46d1-83bc-01a3d12db676', 6, 1798696260852, 'BatchRecorded', '036b9277-6868-46d1-83bc-01a3d12db676batch/5/parse/0-2', '{"task": "parse", "batch": "0-2", "state": "processed", "inputs": 1, "postings": [{"since": 0, "stream": "beside", "records": 1, "filtered": 0, "rejected": 0}], "partition": 0}', 36168932154323, 1);
INSERT INTO loadledger.event VALUES ('036b9277-6868-46d1-83bc-01a3d12db676', 7, 1798696260859, 'CheckpointMarked', '036b9277-6868-46d1-83bc-01a3d12db676mark/feed-3', '{"id": "feed-3", "read": [{"stream": "beside", "records": 2}], "since": 0, "cursor": "1", "stream": "beside", "checkpoint": 1}', 210085618900128, 1);
INSERT INTO loadledger.event VALUES ('036b9277-6868-46d1-83bc-01a3d12db676', 8, 1798696260872, 'RecordsRead', '036b9277-6868-46d1-83bc-01a3d12db676read/feed-4', '{"id": "feed-4", "since": 1, "stream": "beside", "records": 1}', 143908385991371, 1);
INSERT INTO loadledger.event VALUES ('036b9277-6868-46d1-83bc-01a3d12db676', 9, 1798696260872, 'BatchRecorded', '036b9277-6868-46d1-83bc-01a3d12db676batch/6/format/0-1', '{"task": "format", "batch": "0-1", "state": "processed", "inputs": 2, "postings": [{"since": 0, "stream": "beside", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 143908385991371, 1);
INSERT INTO loadledger.event VALUES ('036b9277-6868-46d1-83bc-01a3d12db676', 10, 1798696260888, 'RecordsRead', '036b9277-6868-46d1-83bc-01a3d12db676read/feed-5', '{"id": "feed-5", "since": 1, "stream": "beside", "records": 1}', 137649281139170, 1);
INSERT INTO loadledger.event VALUES ('036b9277-6868-46d1-83bc-01a3d12db676', 11, 1798696260894, 'BatchRecorded', '036b9277-6868-46d1-83bc-01a3d12db676batch/6/format/1-1', '{"task": "format", "batch": "1-1", "state": "processed", "inputs": 1, "postings": [{"since": 1, "stream": "beside", "records": 1, "filtered": 0, "rejected": 0}], "partition": 1}', 152310662211764, 1);
INSERT INTO loadledger.event VALUES ('52b1b814-7cbd-4230-9c2e-edece44ef3c0', 9, 1798696264115, 'PartitionEnded', NULL, '{"task": "stage", "inputs": 1, "stream": "polled", "partition": 0}', 278473108523583, 1);
INSERT INTO loadledger.event VALUES ('036b9277-6868-46d1-83bc-01a3d12db676', 12, 1798696260894, 'BatchRecorded', '036b9277-6868-46d1-83bc-01a3d12db676batch/5/parse/0-3', '{"task": "parse", "batch": "0-3", "state": "processed", "inputs": 1, "postings": [{"since": 1, "stream": "beside", "records": 1, "filtered": 0, "rejected": 0}], "partition": 0}', 152310662211764, 1);
INSERT INTO loadledger.event VALUES ('036b9277-6868-46d1-83bc-01a3d12db676', 17, 1798696261022, 'BatchRecorded', '036b9277-6868-46d1-83bc-01a3d12db676batch/6/upload/1-1', '{"task": "upload", "batch": "1-1", "state": "staged", "inputs": 2, "postings": [{"since": 1, "stream": "beside", "records": 1, "filtered": 0, "rejected": 0}], "partition": 1}', 230592649692275, 1);
INSERT INTO loadledger.event VALUES ('036b9277-6868-46d1-83bc-01a3d12db676', 18, 1798696261024, 'BatchRecorded', '036b9277-6868-46d1-83bc-01a3d12db676batch/4/copy/1-1', '{"task": "copy", "batch": "1-1", "state": "staged", "inputs": 1, "postings": [{"since": 0, "stream": "beside", "records": 1, "filtered": 0, "rejected": 0}], "partition": 1}', 12042094558506, 1);
INSERT INTO loadledger.event VALUES ('036b9277-6868-46d1-83bc-01a3d12db676', 19, 1798696261070, 'BatchRecorded', '036b9277-6868-46d1-83bc-01a3d12db676batch/4/copy/0-2', '{"task": "copy", "batch": "0-2", "state": "staged", "inputs": 1, "postings": [{"since": 1, "stream": "beside", "records": 1, "filtered": 0, "rejected": 0}], "partition": 0}', 86080998535007, 1);
INSERT INTO loadledger.event VALUES ('036b9277-6868-46d1-83bc-01a3d12db676', 20, 1798696261099, 'BatchRecorded', '036b9277-6868-46d1-83bc-01a3d12db676batch/4/copy/1-2', '{"task": "copy", "batch": "1-2", "state": "staged", "inputs": 1, "postings": [{"since": 1, "stream": "beside", "records": 1, "filtered": 0, "rejected": 0}], "partition": 1}', 111779454219190, 1);
INSERT INTO loadledger.event VALUES ('737bc34d-bb25-45bf-aad0-d70cb3454b39', 1, 1798696261200, 'RunStarted', NULL, '{"id": "737bc34d-bb25-45bf-aad0-d70cb3454b39", "hosts": [], "tasks": [{"name": "format", "after": null, "reaches": "processed", "partitions": 1}, {"name": "stage", "after": "format", "reaches": "staged", "partitions": 1}, {"name": "publish", "after": "stage", "reaches": "complete", "partitions": 1}], "number": 1, "pipeline": "singer", "deadlines": {"flushAfterMs": 60000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}', 53961009402293, 1);
INSERT INTO loadledger.event VALUES ('737bc34d-bb25-45bf-aad0-d70cb3454b39', 2, 1798696261402, 'StreamAdded', NULL, '{"stream": "versioned"}', 264966402152347, 1);
INSERT INTO loadledger.event VALUES ('737bc34d-bb25-45bf-aad0-d70cb3454b39', 3, 1798696261407, 'RecordsRead', '737bc34d-bb25-45bf-aad0-d70cb3454b39read/feed-1', '{"id": "feed-1", "since": 0, "stream": "versioned", "records": 2}', 188813799474065, 1);
INSERT INTO loadledger.event VALUES ('737bc34d-bb25-45bf-aad0-d70cb3454b39', 4, 1798696261410, 'CheckpointMarked', '737bc34d-bb25-45bf-aad0-d70cb3454b39mark/feed-2', '{"id": "feed-2", "read": [{"stream": "versioned", "records": 2}], "since": 0, "cursor": "{\"id\":2}", "stream": null, "checkpoint": 1}', 69455472811325, 1);
INSERT INTO loadledger.event VALUES ('737bc34d-bb25-45bf-aad0-d70cb3454b39', 5, 1798696261433, 'BatchRecorded', '737bc34d-bb25-45bf-aad0-d70cb3454b39batch/6/format/0-1', '{"task": "format", "batch": "0-1", "state": "processed", "inputs": 2, "postings": [{"since": 0, "stream": "versioned", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 23537343788294, 1);
INSERT INTO loadledger.event VALUES ('737bc34d-bb25-45bf-aad0-d70cb3454b39', 6, 1798696261435, 'BatchRecorded', '737bc34d-bb25-45bf-aad0-d70cb3454b39batch/5/stage/0-1', '{"task": "stage", "batch": "0-1", "state": "staged", "inputs": 1, "postings": [{"since": 0, "stream": "versioned", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 159481253502660, 1);
INSERT INTO loadledger.event VALUES ('5b21e867-30c4-4b18-a086-3d4ab624782c', 1, 1798696262805, 'RunStarted', NULL, '{"id": "5b21e867-30c4-4b18-a086-3d4ab624782c", "hosts": [], "tasks": [{"name": "parse", "after": null, "reaches": "processed", "partitions": 1}, {"name": "copy", "after": "parse", "reaches": "staged", "partitions": 2}, {"name": "publish", "after": "copy", "reaches": "complete", "partitions": 1}], "number": 1, "pipeline": "mended", "deadlines": {"flushAfterMs": 60000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}', 182946508226593, 1);
INSERT INTO loadledger.event VALUES ('5b21e867-30c4-4b18-a086-3d4ab624782c', 2, 1798696262825, 'StreamAdded', NULL, '{"stream": "mended"}', 122094041513596, 1);
INSERT INTO loadledger.event VALUES ('5b21e867-30c4-4b18-a086-3d4ab624782c', 3, 1798696262831, 'RecordsRead', '5b21e867-30c4-4b18-a086-3d4ab624782cread/feed-1', '{"id": "feed-1", "since": 0, "stream": "mended", "records": 2}', 153306267854179, 1);
INSERT INTO loadledger.event VALUES ('5b21e867-30c4-4b18-a086-3d4ab624782c', 4, 1798696262832, 'CheckpointMarked', '5b21e867-30c4-4b18-a086-3d4ab624782cmark/feed-2', '{"id": "feed-2", "read": [{"stream": "mended", "records": 2}], "since": 0, "cursor": "2", "stream": "mended", "checkpoint": 1}', 140948995090470, 1);
INSERT INTO loadledger.event VALUES ('5b21e867-30c4-4b18-a086-3d4ab624782c', 5, 1798696262839, 'BatchRecorded', '5b21e867-30c4-4b18-a086-3d4ab624782cbatch/5/parse/0-1', '{"task": "parse", "batch": "0-1", "state": "processed", "inputs": 2, "postings": [{"since": 0, "stream": "mended", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 6130840786450, 1);
INSERT INTO loadledger.event VALUES ('5b21e867-30c4-4b18-a086-3d4ab624782c', 6, 1798696262840, 'StreamEnded', NULL, '{"stream": "mended", "records": 2}', 128183491829504, 1);
INSERT INTO loadledger.event VALUES ('5b21e867-30c4-4b18-a086-3d4ab624782c', 7, 1798696262840, 'BatchRecorded', '5b21e867-30c4-4b18-a086-3d4ab624782cbatch/4/copy/0-1', '{"task": "copy", "batch": "0-1", "state": "staged", "inputs": 1, "postings": [{"since": 0, "stream": "mended", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 128183491829504, 1);
INSERT INTO loadledger.event VALUES ('5b21e867-30c4-4b18-a086-3d4ab624782c', 8, 1798696262843, 'PartitionEnded', NULL, '{"task": "parse", "inputs": 2, "stream": "mended", "partition": 0}', 69029966355480, 1);
INSERT INTO loadledger.event VALUES ('5b21e867-30c4-4b18-a086-3d4ab624782c', 9, 1798696262844, 'PartitionEnded', NULL, '{"task": "copy", "inputs": 1, "stream": "mended", "partition": 0}', 193527635295387, 1);
INSERT INTO loadledger.event VALUES ('5b21e867-30c4-4b18-a086-3d4ab624782c', 10, 1798696262844, 'PartitionEnded', NULL, '{"task": "copy", "inputs": 0, "stream": "mended", "partition": 1}', 193527635295387, 1);
INSERT INTO loadledger.event VALUES ('5b21e867-30c4-4b18-a086-3d4ab624782c', 14, 1798696262922, 'RunFailed', NULL, '{"reason": "mended row 2: \"id\" is NaN, which is no number."}', 83205169675372, 1);
INSERT INTO loadledger.event VALUES ('52b1b814-7cbd-4230-9c2e-edece44ef3c0', 5, 1798696264099, 'BatchRecorded', '52b1b814-7cbd-4230-9c2e-edece44ef3c0batch/6/format/0-1', '{"task": "format", "batch": "0-1", "state": "processed", "inputs": 2, "postings": [{"since": 0, "stream": "polled", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 21196735600806, 1);
INSERT INTO loadledger.event VALUES ('52b1b814-7cbd-4230-9c2e-edece44ef3c0', 6, 1798696264106, 'StreamEnded', NULL, '{"stream": "polled", "records": 2}', 28840498931493, 1);
INSERT INTO loadledger.event VALUES ('52b1b814-7cbd-4230-9c2e-edece44ef3c0', 7, 1798696264106, 'BatchRecorded', '52b1b814-7cbd-4230-9c2e-edece44ef3c0batch/5/stage/0-1', '{"task": "stage", "batch": "0-1", "state": "staged", "inputs": 1, "postings": [{"since": 0, "stream": "polled", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 28840498931493, 1);
INSERT INTO loadledger.event VALUES ('036b9277-6868-46d1-83bc-01a3d12db676', 13, 1798696260947, 'BatchRecorded', '036b9277-6868-46d1-83bc-01a3d12db676batch/6/upload/0-1', '{"task": "upload", "batch": "0-1", "state": "staged", "inputs": 1, "postings": [{"since": 0, "stream": "beside", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 131579274659400, 1);
INSERT INTO loadledger.event VALUES ('036b9277-6868-46d1-83bc-01a3d12db676', 14, 1798696260952, 'BatchRecorded', '036b9277-6868-46d1-83bc-01a3d12db676batch/4/copy/0-1', '{"task": "copy", "batch": "0-1", "state": "staged", "inputs": 1, "postings": [{"since": 0, "stream": "beside", "records": 1, "filtered": 0, "rejected": 0}], "partition": 0}', 157887064836902, 1);
INSERT INTO loadledger.event VALUES ('036b9277-6868-46d1-83bc-01a3d12db676', 15, 1798696260959, 'BatchRecorded', '036b9277-6868-46d1-83bc-01a3d12db676batch/5/parse/0-4', '{"task": "parse", "batch": "0-4", "state": "processed", "inputs": 1, "postings": [{"since": 1, "stream": "beside", "records": 1, "filtered": 0, "rejected": 0}], "partition": 0}', 23967559319169, 1);
INSERT INTO loadledger.event VALUES ('036b9277-6868-46d1-83bc-01a3d12db676', 16, 1798696260981, 'BatchRecorded', '036b9277-6868-46d1-83bc-01a3d12db676batch/6/commit/0-1', '{"task": "commit", "batch": "0-1", "state": "complete", "inputs": 1, "written": {"rows": 2, "bytes": 18}, "postings": [{"since": 0, "stream": "beside", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 19969971304995, 1);
INSERT INTO loadledger.event VALUES ('036b9277-6868-46d1-83bc-01a3d12db676', 21, 1798696261124, 'BatchRecorded', '036b9277-6868-46d1-83bc-01a3d12db676batch/7/publish/0-1', '{"task": "publish", "batch": "0-1", "state": "complete", "inputs": 2, "written": {"rows": 2, "bytes": 100}, "postings": [{"since": 0, "stream": "beside", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 6186233407417, 1);
INSERT INTO loadledger.event VALUES ('036b9277-6868-46d1-83bc-01a3d12db676', 22, 1798696261124, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "1", "stream": "beside", "checkpoint": 1}', 6186233407417, 1);
INSERT INTO loadledger.event VALUES ('737bc34d-bb25-45bf-aad0-d70cb3454b39', 7, 1798696261515, 'BatchRecorded', '737bc34d-bb25-45bf-aad0-d70cb3454b39batch/7/publish/0-1', '{"task": "publish", "batch": "0-1", "state": "complete", "inputs": 1, "written": {"rows": 2, "bytes": 188}, "postings": [{"since": 0, "stream": "versioned", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 160981047843441, 1);
INSERT INTO loadledger.event VALUES ('737bc34d-bb25-45bf-aad0-d70cb3454b39', 8, 1798696261515, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "{\"id\":2}", "stream": null, "checkpoint": 1}', 160981047843441, 1);
INSERT INTO loadledger.event VALUES ('4c38fbb2-1c9d-43f2-a892-cf0b4cd27b91', 1, 1798696261559, 'RunStarted', NULL, '{"id": "4c38fbb2-1c9d-43f2-a892-cf0b4cd27b91", "hosts": [], "tasks": [{"name": "format", "after": null, "reaches": "processed", "partitions": 1}, {"name": "stage", "after": "format", "reaches": "staged", "partitions": 1}, {"name": "publish", "after": "stage", "reaches": "complete", "partitions": 1}], "number": 1, "pipeline": "airbyte", "deadlines": {"flushAfterMs": 60000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}', 205169987116040, 1);
INSERT INTO loadledger.event VALUES ('e2630cf1-d49d-4cab-a881-46996f76aeee', 9, 1798696261651, 'RecordsRead', 'e2630cf1-d49d-4cab-a881-46996f76aeeeread/feed-3', '{"id": "feed-3", "since": 1, "stream": "staged", "records": 2}', 253667261438467, 1);
INSERT INTO loadledger.event VALUES ('e2630cf1-d49d-4cab-a881-46996f76aeee', 10, 1798696261676, 'BatchRecorded', 'e2630cf1-d49d-4cab-a881-46996f76aeeebatch/5/parse/0-2', '{"task": "parse", "batch": "0-2", "state": "processed", "inputs": 2, "postings": [{"since": 1, "stream": "staged", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 192540819673897, 1);
INSERT INTO loadledger.event VALUES ('e2630cf1-d49d-4cab-a881-46996f76aeee', 11, 1798696261711, 'BatchRecorded', 'e2630cf1-d49d-4cab-a881-46996f76aeeebatch/4/copy/1-1', '{"task": "copy", "batch": "1-1", "state": "staged", "inputs": 1, "postings": [{"since": 1, "stream": "staged", "records": 2, "filtered": 0, "rejected": 0}], "partition": 1}', 271305638687669, 1);
INSERT INTO loadledger.event VALUES ('4c38fbb2-1c9d-43f2-a892-cf0b4cd27b91', 2, 1798696261778, 'StreamAdded', NULL, '{"stream": "refreshed"}', 142147989051892, 1);
INSERT INTO loadledger.event VALUES ('4c38fbb2-1c9d-43f2-a892-cf0b4cd27b91', 3, 1798696261781, 'RecordsRead', '4c38fbb2-1c9d-43f2-a892-cf0b4cd27b91read/feed-1', '{"id": "feed-1", "since": 0, "stream": "refreshed", "records": 4}', 268342426799234, 1);
INSERT INTO loadledger.event VALUES ('4c38fbb2-1c9d-43f2-a892-cf0b4cd27b91', 4, 1798696261786, 'CheckpointMarked', '4c38fbb2-1c9d-43f2-a892-cf0b4cd27b91mark/feed-2', '{"id": "feed-2", "read": [{"stream": "refreshed", "records": 4}], "since": 0, "cursor": "{\"type\":\"STREAM\",\"stream\":{\"stream_descriptor\":{\"name\":\"refreshed\"},\"stream_state\":{\"id\":4}}}", "stream": "refreshed", "checkpoint": 1}', 258682813941402, 1);
INSERT INTO loadledger.event VALUES ('4c38fbb2-1c9d-43f2-a892-cf0b4cd27b91', 5, 1798696261838, 'BatchRecorded', '4c38fbb2-1c9d-43f2-a892-cf0b4cd27b91batch/6/format/0-1', '{"task": "format", "batch": "0-1", "state": "processed", "inputs": 4, "postings": [{"since": 0, "stream": "refreshed", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}', 177835112238480, 1);
INSERT INTO loadledger.event VALUES ('4c38fbb2-1c9d-43f2-a892-cf0b4cd27b91', 6, 1798696261841, 'StreamEnded', NULL, '{"stream": "refreshed", "records": 4}', 80347462395342, 1);
INSERT INTO loadledger.event VALUES ('4c38fbb2-1c9d-43f2-a892-cf0b4cd27b91', 7, 1798696261841, 'BatchRecorded', '4c38fbb2-1c9d-43f2-a892-cf0b4cd27b91batch/5/stage/0-1', '{"task": "stage", "batch": "0-1", "state": "staged", "inputs": 1, "postings": [{"since": 0, "stream": "refreshed", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}', 80347462395342, 1);
INSERT INTO loadledger.event VALUES ('4c38fbb2-1c9d-43f2-a892-cf0b4cd27b91', 8, 1798696261846, 'PartitionEnded', NULL, '{"task": "format", "inputs": 4, "stream": "refreshed", "partition": 0}', 116492683360917, 1);
INSERT INTO loadledger.event VALUES ('4c38fbb2-1c9d-43f2-a892-cf0b4cd27b91', 9, 1798696261850, 'PartitionEnded', NULL, '{"task": "stage", "inputs": 1, "stream": "refreshed", "partition": 0}', 144007858762324, 1);
INSERT INTO loadledger.event VALUES ('4c38fbb2-1c9d-43f2-a892-cf0b4cd27b91', 10, 1798696261870, 'BatchRecorded', '4c38fbb2-1c9d-43f2-a892-cf0b4cd27b91batch/7/publish/0-1', '{"task": "publish", "batch": "0-1", "state": "persisted", "inputs": 1, "written": {"rows": 4, "bytes": 592}, "postings": [{"since": 0, "stream": "refreshed", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}', 145244534220523, 1);
INSERT INTO loadledger.event VALUES ('4c38fbb2-1c9d-43f2-a892-cf0b4cd27b91', 11, 1798696261870, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "{\"type\":\"STREAM\",\"stream\":{\"stream_descriptor\":{\"name\":\"refreshed\"},\"stream_state\":{\"id\":4}}}", "stream": "refreshed", "checkpoint": 1}', 145244534220523, 1);
INSERT INTO loadledger.event VALUES ('4c38fbb2-1c9d-43f2-a892-cf0b4cd27b91', 13, 1798696261928, 'PartitionEnded', NULL, '{"task": "publish", "inputs": 1, "stream": "refreshed", "partition": 0}', 46162612002373, 1);
INSERT INTO loadledger.event VALUES ('4c38fbb2-1c9d-43f2-a892-cf0b4cd27b91', 14, 1798696261947, 'RunFinished', NULL, '{}', 199369104562917, 1);
INSERT INTO loadledger.event VALUES ('50a9a303-ac3f-4440-a8a6-76f1ae607201', 2, 1798696262116, 'StreamAdded', NULL, '{"stream": "refreshed"}', 167755343797715, 1);
INSERT INTO loadledger.event VALUES ('50a9a303-ac3f-4440-a8a6-76f1ae607201', 3, 1798696262118, 'RecordsRead', '50a9a303-ac3f-4440-a8a6-76f1ae607201read/feed-1', '{"id": "feed-1", "since": 0, "stream": "refreshed", "records": 2}', 96254500615682, 1);
INSERT INTO loadledger.event VALUES ('4c38fbb2-1c9d-43f2-a892-cf0b4cd27b91', 12, 1798696261921, 'BatchRecorded', '4c38fbb2-1c9d-43f2-a892-cf0b4cd27b91batch/7/publish/0-1', '{"task": "publish", "batch": "0-1", "state": "complete", "written": {"rows": 4, "bytes": 592}, "postings": [{"since": 0, "stream": "refreshed", "records": 4, "filtered": 0, "rejected": 0}], "previous": {"state": "persisted", "written": {"rows": 4, "bytes": 592}, "postings": [{"since": 0, "stream": "refreshed", "records": 4, "filtered": 0, "rejected": 0}]}, "partition": 0}', 198851661127327, 1);
INSERT INTO loadledger.event VALUES ('50a9a303-ac3f-4440-a8a6-76f1ae607201', 7, 1798696262153, 'BatchRecorded', '50a9a303-ac3f-4440-a8a6-76f1ae607201batch/7/publish/0-1', '{"task": "publish", "batch": "0-1", "state": "persisted", "inputs": 1, "written": {"rows": 2, "bytes": 296}, "postings": [{"since": 0, "stream": "refreshed", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 216681014604298, 1);
INSERT INTO loadledger.event VALUES ('50a9a303-ac3f-4440-a8a6-76f1ae607201', 8, 1798696262153, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "{\"type\":\"STREAM\",\"stream\":{\"stream_descriptor\":{\"name\":\"refreshed\"},\"stream_state\":{\"id\":2}}}", "stream": "refreshed", "checkpoint": 1}', 216681014604298, 1);
INSERT INTO loadledger.event VALUES ('d16c4e64-ee2b-42ee-82d3-0c19b4d93acf', 2, 1798696262188, 'StreamAdded', NULL, '{"stream": "s"}', 143546735725066, 1);
INSERT INTO loadledger.event VALUES ('d16c4e64-ee2b-42ee-82d3-0c19b4d93acf', 3, 1798696262188, 'RecordsRead', NULL, '{"since": 0, "stream": "s", "records": 1}', 143546735725066, 1);
INSERT INTO loadledger.event VALUES ('d16c4e64-ee2b-42ee-82d3-0c19b4d93acf', 4, 1798696262188, 'CheckpointMarked', NULL, '{"read": [{"stream": "s", "records": 1}], "step": {"filtered": 0, "rejected": 0}, "since": 0, "cursor": "1", "stream": "s", "checkpoint": 1}', 143546735725066, 1);
INSERT INTO loadledger.event VALUES ('d16c4e64-ee2b-42ee-82d3-0c19b4d93acf', 5, 1798696262188, 'BatchRecorded', 'd16c4e64-ee2b-42ee-82d3-0c19b4d93acfbatch/5/write/commit-1', '{"task": "write", "batch": "commit-1", "state": "complete", "postings": [{"since": 0, "stream": "s", "records": 1, "filtered": 0, "rejected": 0}], "partition": 0}', 143546735725066, 1);
INSERT INTO loadledger.event VALUES ('d16c4e64-ee2b-42ee-82d3-0c19b4d93acf', 6, 1798696262188, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "1", "stream": "s", "checkpoint": 1}', 143546735725066, 1);
INSERT INTO loadledger.event VALUES ('d16c4e64-ee2b-42ee-82d3-0c19b4d93acf', 7, 1798696262192, 'RecordsRead', NULL, '{"since": 1, "stream": "s", "records": 1}', 142618134517594, 1);
INSERT INTO loadledger.event VALUES ('d16c4e64-ee2b-42ee-82d3-0c19b4d93acf', 8, 1798696262192, 'CheckpointMarked', NULL, '{"read": [{"stream": "s", "records": 1}], "step": {"filtered": 0, "rejected": 0}, "since": 1, "cursor": "2", "stream": "s", "checkpoint": 2}', 142618134517594, 1);
INSERT INTO loadledger.event VALUES ('d16c4e64-ee2b-42ee-82d3-0c19b4d93acf', 9, 1798696262192, 'BatchRecorded', 'd16c4e64-ee2b-42ee-82d3-0c19b4d93acfbatch/5/write/commit-2', '{"task": "write", "batch": "commit-2", "state": "complete", "postings": [{"since": 1, "stream": "s", "records": 1, "filtered": 0, "rejected": 0}], "partition": 0}', 142618134517594, 1);
INSERT INTO loadledger.event VALUES ('d16c4e64-ee2b-42ee-82d3-0c19b4d93acf', 10, 1798696262192, 'CheckpointReleased', NULL, '{"since": 1, "cursor": "2", "stream": "s", "checkpoint": 2}', 142618134517594, 1);
INSERT INTO loadledger.event VALUES ('0355dc50-6de6-4d9c-8561-a4f1a4aefb42', 3, 1798696262215, 'RecordsRead', NULL, '{"since": 0, "stream": "s", "records": 1}', 56993688375193, 1);
INSERT INTO loadledger.event VALUES ('0355dc50-6de6-4d9c-8561-a4f1a4aefb42', 4, 1798696262215, 'CheckpointMarked', NULL, '{"read": [{"stream": "s", "records": 1}], "step": {"filtered": 0, "rejected": 0}, "since": 0, "cursor": "3", "stream": "s", "checkpoint": 1}', 56993688375193, 1);
INSERT INTO loadledger.event VALUES ('0355dc50-6de6-4d9c-8561-a4f1a4aefb42', 5, 1798696262215, 'BatchRecorded', '0355dc50-6de6-4d9c-8561-a4f1a4aefb42batch/5/write/commit-1', '{"task": "write", "batch": "commit-1", "state": "complete", "postings": [{"since": 0, "stream": "s", "records": 1, "filtered": 0, "rejected": 0}], "partition": 0}', 56993688375193, 1);
INSERT INTO loadledger.event VALUES ('0355dc50-6de6-4d9c-8561-a4f1a4aefb42', 6, 1798696262215, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "3", "stream": "s", "checkpoint": 1}', 56993688375193, 1);
INSERT INTO loadledger.event VALUES ('50a9a303-ac3f-4440-a8a6-76f1ae607201', 1, 1798696261996, 'RunStarted', NULL, '{"id": "50a9a303-ac3f-4440-a8a6-76f1ae607201", "hosts": [], "tasks": [{"name": "format", "after": null, "reaches": "processed", "partitions": 1}, {"name": "stage", "after": "format", "reaches": "staged", "partitions": 1}, {"name": "publish", "after": "stage", "reaches": "complete", "partitions": 1}], "number": 2, "pipeline": "airbyte", "deadlines": {"flushAfterMs": 60000}, "inherited": {"totals": [{"owed": 0, "rows": 4, "bytes": 592, "output": "publish", "parked": 0, "stream": "refreshed", "lagging": 0, "complete": 4, "abandoned": 0}], "cursors": [{"cursor": "{\"type\":\"STREAM\",\"stream\":{\"stream_descriptor\":{\"name\":\"refreshed\"},\"stream_state\":{\"id\":4}}}", "stream": "refreshed"}], "spooled": [], "hostCursors": [], "sharedCursor": null}}', 45764192678867, 1);
INSERT INTO loadledger.event VALUES ('d16c4e64-ee2b-42ee-82d3-0c19b4d93acf', 1, 1798696262176, 'RunStarted', NULL, '{"id": "d16c4e64-ee2b-42ee-82d3-0c19b4d93acf", "hosts": [], "tasks": [{"name": "write", "after": null, "reaches": "complete", "partitions": 1}], "labels": {"team": "a"}, "number": 1, "retain": {"runs": 10}, "pipeline": "commits", "rollover": {"events": 8}, "deadlines": {}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}', 172281485473166, 1);
INSERT INTO loadledger.event VALUES ('d16c4e64-ee2b-42ee-82d3-0c19b4d93acf', 11, 1798696262200, 'RunContinued', NULL, '{"by": 2}', 218261472638079, 1);
INSERT INTO loadledger.event VALUES ('0355dc50-6de6-4d9c-8561-a4f1a4aefb42', 1, 1798696262203, 'RunStarted', NULL, '{"id": "0355dc50-6de6-4d9c-8561-a4f1a4aefb42", "hosts": [], "tasks": [{"name": "write", "after": null, "reaches": "complete", "partitions": 1}], "labels": {"team": "a"}, "number": 2, "retain": {"runs": 10}, "pipeline": "commits", "rollover": {"events": 8}, "continues": {"id": "d16c4e64-ee2b-42ee-82d3-0c19b4d93acf", "run": 1, "read": 2, "cursors": "per-stream", "complete": 2, "checkpoints": 2}, "deadlines": {}, "inherited": {"steps": [{"from": "1", "stream": "s", "records": 1, "filtered": 0, "rejected": 0, "checkpoint": 2}], "totals": [{"owed": 0, "rows": 2, "bytes": 0, "output": "write", "parked": 0, "stream": "s", "lagging": 0, "complete": 2, "abandoned": 0}], "cursors": [{"cursor": "2", "stream": "s"}], "spooled": [], "hostCursors": [], "sharedCursor": null}}', 197035448340438, 1);
INSERT INTO loadledger.event VALUES ('0355dc50-6de6-4d9c-8561-a4f1a4aefb42', 2, 1798696262203, 'StreamAdded', NULL, '{"stream": "s"}', 197035448340438, 1);
INSERT INTO loadledger.event VALUES ('18282183-692e-41d5-b461-cc13d19240d1', 1, 1798696263685, 'RunStarted', NULL, '{"id": "18282183-692e-41d5-b461-cc13d19240d1", "hosts": [], "tasks": [{"name": "format", "after": null, "reaches": "processed", "partitions": 1}, {"name": "stage", "after": "format", "reaches": "staged", "partitions": 1}, {"name": "publish", "after": "stage", "reaches": "complete", "partitions": 1}], "number": 1, "pipeline": "replication", "deadlines": {"flushAfterMs": 60000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}', 236449120371467, 1);
INSERT INTO loadledger.event VALUES ('52b1b814-7cbd-4230-9c2e-edece44ef3c0', 1, 1798696263967, 'RunStarted', NULL, '{"id": "52b1b814-7cbd-4230-9c2e-edece44ef3c0", "hosts": [], "tasks": [{"name": "format", "after": null, "reaches": "processed", "partitions": 1}, {"name": "stage", "after": "format", "reaches": "staged", "partitions": 1}, {"name": "publish", "after": "stage", "reaches": "complete", "partitions": 1}], "number": 1, "pipeline": "polling", "deadlines": {"flushAfterMs": 60000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}', 233841092240274, 1);
INSERT INTO loadledger.event VALUES ('52b1b814-7cbd-4230-9c2e-edece44ef3c0', 8, 1798696264108, 'PartitionEnded', NULL, '{"task": "format", "inputs": 2, "stream": "polled", "partition": 0}', 206960203566796, 1);
INSERT INTO loadledger.event VALUES ('52b1b814-7cbd-4230-9c2e-edece44ef3c0', 12, 1798696264168, 'PartitionEnded', NULL, '{"task": "publish", "inputs": 1, "stream": "polled", "partition": 0}', 255697096973353, 1);
INSERT INTO loadledger.event VALUES ('52b1b814-7cbd-4230-9c2e-edece44ef3c0', 13, 1798696264171, 'RunFinished', NULL, '{}', 90005554876587, 1);
INSERT INTO loadledger.event VALUES ('50a9a303-ac3f-4440-a8a6-76f1ae607201', 4, 1798696262119, 'CheckpointMarked', '50a9a303-ac3f-4440-a8a6-76f1ae607201mark/feed-2', '{"id": "feed-2", "read": [{"stream": "refreshed", "records": 2}], "since": 0, "cursor": "{\"type\":\"STREAM\",\"stream\":{\"stream_descriptor\":{\"name\":\"refreshed\"},\"stream_state\":{\"id\":2}}}", "stream": "refreshed", "checkpoint": 1}', 277452243246815, 1);
INSERT INTO loadledger.event VALUES ('50a9a303-ac3f-4440-a8a6-76f1ae607201', 5, 1798696262145, 'BatchRecorded', '50a9a303-ac3f-4440-a8a6-76f1ae607201batch/6/format/0-1', '{"task": "format", "batch": "0-1", "state": "processed", "inputs": 2, "postings": [{"since": 0, "stream": "refreshed", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 274158531887401, 1);
INSERT INTO loadledger.event VALUES ('50a9a303-ac3f-4440-a8a6-76f1ae607201', 6, 1798696262146, 'BatchRecorded', '50a9a303-ac3f-4440-a8a6-76f1ae607201batch/5/stage/0-1', '{"task": "stage", "batch": "0-1", "state": "staged", "inputs": 1, "postings": [{"since": 0, "stream": "refreshed", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 87480506273697, 1);
INSERT INTO loadledger.event VALUES ('58902115-baab-4053-9aee-05f1bc326e5c', 1, 1798696262243, 'RunStarted', NULL, '{"id": "58902115-baab-4053-9aee-05f1bc326e5c", "hosts": ["a", "b"], "tasks": [{"name": "write", "after": null, "reaches": "complete", "partitions": 1}], "number": 1, "pipeline": "hosts", "deadlines": {}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}', 192516748606875, 1);
INSERT INTO loadledger.event VALUES ('58902115-baab-4053-9aee-05f1bc326e5c', 2, 1798696262243, 'StreamAdded', NULL, '{"stream": "a"}', 192516748606875, 1);
INSERT INTO loadledger.event VALUES ('58902115-baab-4053-9aee-05f1bc326e5c', 3, 1798696262243, 'StreamAdded', NULL, '{"stream": "b"}', 192516748606875, 1);
INSERT INTO loadledger.event VALUES ('58902115-baab-4053-9aee-05f1bc326e5c', 4, 1798696262247, 'HostJoined', '58902115-baab-4053-9aee-05f1bc326e5cjoin/a', '{"id": "d6470068-bca1-4de7-a78c-0c10eb518834", "host": "a", "streams": ["a"]}', 161041131298159, 1);
INSERT INTO loadledger.event VALUES ('58902115-baab-4053-9aee-05f1bc326e5c', 5, 1798696262248, 'RecordsRead', NULL, '{"host": "a", "since": 0, "stream": "a", "records": 3}', 30111651595504, 1);
INSERT INTO loadledger.event VALUES ('58902115-baab-4053-9aee-05f1bc326e5c', 6, 1798696262249, 'PartMarked', '58902115-baab-4053-9aee-05f1bc326e5cpart/1/a', '{"host": "a", "cursor": "page=1", "checkpoint": 1}', 40236719217518, 1);
INSERT INTO loadledger.event VALUES ('58902115-baab-4053-9aee-05f1bc326e5c', 7, 1798696262250, 'BatchRecorded', '58902115-baab-4053-9aee-05f1bc326e5cbatch/5/write/a', '{"host": "a", "task": "write", "batch": "a", "state": "complete", "postings": [{"since": 0, "stream": "a", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}', 215424049885159, 1);
INSERT INTO loadledger.event VALUES ('d5a3a938-6aff-4099-b85e-ac99603ce210', 1, 1798696262470, 'RunStarted', NULL, '{"id": "d5a3a938-6aff-4099-b85e-ac99603ce210", "hosts": [], "tasks": [{"name": "write", "after": null, "reaches": "complete", "partitions": 1}, {"name": "spare", "after": null, "reaches": "complete", "partitions": 1}], "number": 2, "pipeline": "hosted", "deadlines": {}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}', 125227428501345, 1);
INSERT INTO loadledger.event VALUES ('d5a3a938-6aff-4099-b85e-ac99603ce210', 2, 1798696262476, 'RunFailed', NULL, '{"reason": "No luck."}', 107448636424240, 1);
INSERT INTO loadledger.event VALUES ('82a743ba-a0ea-49a1-89e2-e52f46c799ea', 1, 1798696262510, 'RunStarted', NULL, '{"id": "82a743ba-a0ea-49a1-89e2-e52f46c799ea", "hosts": [], "tasks": [{"name": "write", "after": null, "reaches": "complete", "partitions": 1}, {"name": "spare", "after": null, "reaches": "complete", "partitions": 1}], "number": 3, "pipeline": "hosted", "deadlines": {}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}', 193564888343805, 1);
INSERT INTO loadledger.event VALUES ('82a743ba-a0ea-49a1-89e2-e52f46c799ea', 2, 1798696262723, 'RunSuperseded', NULL, '{"by": 4, "wasAlive": true}', 217816634909249, 1);
INSERT INTO loadledger.event VALUES ('4a39364d-7cd0-492a-82d5-1f9333678cbd', 1, 1798696262726, 'RunStarted', NULL, '{"id": "4a39364d-7cd0-492a-82d5-1f9333678cbd", "hosts": ["a"], "tasks": [{"name": "write", "after": null, "reaches": "complete", "partitions": 1}, {"name": "spare", "after": null, "reaches": "complete", "partitions": 1}], "number": 4, "pipeline": "hosted", "deadlines": {}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}', 190873744118176, 1);
INSERT INTO loadledger.event VALUES ('4a39364d-7cd0-492a-82d5-1f9333678cbd', 2, 1798696262726, 'StreamAdded', NULL, '{"stream": "s"}', 190873744118176, 1);
INSERT INTO loadledger.event VALUES ('4a39364d-7cd0-492a-82d5-1f9333678cbd', 3, 1798696262731, 'RunRestarted', NULL, '{}', 88509855037875, 1);
INSERT INTO loadledger.event VALUES ('4a39364d-7cd0-492a-82d5-1f9333678cbd', 4, 1798696262733, 'OutputDetached', NULL, '{"output": "spare", "reason": "It is not needed.", "abandoned": 0}', 33053393539662, 1);
INSERT INTO loadledger.event VALUES ('4a39364d-7cd0-492a-82d5-1f9333678cbd', 5, 1798696262736, 'HostJoined', '4a39364d-7cd0-492a-82d5-1f9333678cbdjoin/a', '{"id": "99ffed9c-2203-49ab-8d85-3e0316763e95", "host": "a", "streams": []}', 128790373508302, 1);
INSERT INTO loadledger.event VALUES ('4a39364d-7cd0-492a-82d5-1f9333678cbd', 6, 1798696262736, 'RecordsRead', NULL, '{"host": "a", "since": 0, "stream": "s", "records": 3}', 178054304742284, 1);
INSERT INTO loadledger.event VALUES ('4a39364d-7cd0-492a-82d5-1f9333678cbd', 7, 1798696262738, 'PartMarked', '4a39364d-7cd0-492a-82d5-1f9333678cbdpart/1/a', '{"host": "a", "cursor": "page=1", "checkpoint": 1}', 34357751831433, 1);
INSERT INTO loadledger.event VALUES ('4a39364d-7cd0-492a-82d5-1f9333678cbd', 8, 1798696262738, 'CheckpointMarked', NULL, '{"host": "a", "read": [{"stream": "s", "records": 3}], "since": 0, "cursor": "page=1", "stream": null, "checkpoint": 1}', 34357751831433, 1);
INSERT INTO loadledger.event VALUES ('4a39364d-7cd0-492a-82d5-1f9333678cbd', 9, 1798696262744, 'CheckpointFlushed', NULL, '{"host": "a", "cause": "request", "since": 0, "stream": null, "checkpoint": 1}', 22569001718481, 1);
INSERT INTO loadledger.event VALUES ('4a39364d-7cd0-492a-82d5-1f9333678cbd', 10, 1798696262745, 'BatchRecorded', '4a39364d-7cd0-492a-82d5-1f9333678cbdbatch/5/write/b', '{"host": "a", "task": "write", "batch": "b", "state": "complete", "postings": [{"since": 0, "stream": "s", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}', 224163998511846, 1);
INSERT INTO loadledger.event VALUES ('4a39364d-7cd0-492a-82d5-1f9333678cbd', 11, 1798696262745, 'CheckpointReleased', NULL, '{"host": "a", "since": 0, "cursor": "page=1", "stream": null, "checkpoint": 1}', 224163998511846, 1);
INSERT INTO loadledger.event VALUES ('4a39364d-7cd0-492a-82d5-1f9333678cbd', 12, 1798696262750, 'StreamEnded', NULL, '{"host": "a", "stream": "s", "records": 3}', 116536847972241, 1);
INSERT INTO loadledger.event VALUES ('4a39364d-7cd0-492a-82d5-1f9333678cbd', 13, 1798696262751, 'PartitionEnded', NULL, '{"host": "a", "task": "write", "inputs": 3, "stream": "s", "partition": 0}', 199185956498272, 1);
INSERT INTO loadledger.event VALUES ('4a39364d-7cd0-492a-82d5-1f9333678cbd', 14, 1798696262752, 'HostEnded', NULL, '{"host": "a"}', 197534586698604, 1);
INSERT INTO loadledger.event VALUES ('4a39364d-7cd0-492a-82d5-1f9333678cbd', 15, 1798696262752, 'HostFinished', NULL, '{"host": "a"}', 197534586698604, 1);
INSERT INTO loadledger.event VALUES ('4a39364d-7cd0-492a-82d5-1f9333678cbd', 16, 1798696262752, 'RunFinished', NULL, '{"host": "a"}', 197534586698604, 1);
INSERT INTO loadledger.event VALUES ('c57f05e4-99f8-4a2a-8cd1-30c03f8b356a', 1, 1798696262795, 'RunStarted', NULL, '{"id": "c57f05e4-99f8-4a2a-8cd1-30c03f8b356a", "hosts": [], "tasks": [{"name": "write", "after": null, "reaches": "complete", "partitions": 1}], "number": 1, "pipeline": "seeded", "deadlines": {}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": "page=1"}}', 251469257534077, 1);
INSERT INTO loadledger.event VALUES ('c57f05e4-99f8-4a2a-8cd1-30c03f8b356a', 2, 1798696262799, 'RunFailed', NULL, '{"reason": "No luck."}', 162410321762095, 1);
INSERT INTO loadledger.event VALUES ('18282183-692e-41d5-b461-cc13d19240d1', 2, 1798696263878, 'StreamAdded', NULL, '{"stream": "followed"}', 203642682259550, 1);
INSERT INTO loadledger.event VALUES ('b90973e3-c4fc-85d3-818b-ced80a0f39b2', 1, 1798696263038, 'RunStarted', NULL, '{"id": "b90973e3-c4fc-85d3-818b-ced80a0f39b2", "name": "append begin", "hosts": [], "tasks": [{"name": "parse", "after": null, "reaches": "processed", "partitions": 1}, {"name": "copy", "after": "parse", "reaches": "complete", "partitions": 1}], "number": 1, "pipeline": "sliced-append", "deadlines": {}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}', 182128496261508, 1);
INSERT INTO loadledger.event VALUES ('b90973e3-c4fc-85d3-818b-ced80a0f39b2', 2, 1798696263038, 'StreamAdded', NULL, '{"stream": "sliced_append"}', 182128496261508, 1);
INSERT INTO loadledger.event VALUES ('b90973e3-c4fc-85d3-818b-ced80a0f39b2', 3, 1798696263241, 'RecordsRead', NULL, '{"since": 0, "stream": "sliced_append", "records": 2}', 213113574629485, 1);
INSERT INTO loadledger.event VALUES ('b90973e3-c4fc-85d3-818b-ced80a0f39b2', 4, 1798696263241, 'CheckpointMarked', NULL, '{"read": [{"stream": "sliced_append", "records": 2}], "since": 0, "cursor": "slice-2-1", "stream": "sliced_append", "checkpoint": 1}', 213113574629485, 1);
INSERT INTO loadledger.event VALUES ('b90973e3-c4fc-85d3-818b-ced80a0f39b2', 5, 1798696263241, 'BatchRecorded', 'b90973e3-c4fc-85d3-818b-ced80a0f39b2batch/5/parse/slice-2-1', '{"task": "parse", "batch": "slice-2-1", "state": "processed", "postings": [{"since": 0, "stream": "sliced_append", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 213113574629485, 1);
INSERT INTO loadledger.event VALUES ('b90973e3-c4fc-85d3-818b-ced80a0f39b2', 6, 1798696263241, 'BatchRecorded', 'b90973e3-c4fc-85d3-818b-ced80a0f39b2batch/4/copy/slice-2-1', '{"task": "copy", "batch": "slice-2-1", "state": "complete", "written": {"rows": 2, "bytes": 28}, "postings": [{"since": 0, "stream": "sliced_append", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 213113574629485, 1);
INSERT INTO loadledger.event VALUES ('b90973e3-c4fc-85d3-818b-ced80a0f39b2', 7, 1798696263241, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "slice-2-1", "stream": "sliced_append", "checkpoint": 1}', 213113574629485, 1);
INSERT INTO loadledger.event VALUES ('f0804246-3eea-8335-8aed-70a12957e75f', 1, 1798696263332, 'RunStarted', NULL, '{"id": "f0804246-3eea-8335-8aed-70a12957e75f", "name": "overwrite begin", "hosts": [], "tasks": [{"name": "parse", "after": null, "reaches": "processed", "partitions": 1}, {"name": "copy", "after": "parse", "reaches": "persisted", "partitions": 1}, {"name": "publish", "after": "copy", "reaches": "complete", "partitions": 1}], "number": 1, "pipeline": "sliced-overwrite", "deadlines": {}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}', 58045165279454, 1);
INSERT INTO loadledger.event VALUES ('f0804246-3eea-8335-8aed-70a12957e75f', 2, 1798696263332, 'StreamAdded', NULL, '{"stream": "sliced_overwrite"}', 58045165279454, 1);
INSERT INTO loadledger.event VALUES ('f0804246-3eea-8335-8aed-70a12957e75f', 3, 1798696263525, 'RecordsRead', NULL, '{"since": 0, "stream": "sliced_overwrite", "records": 2}', 266197327758041, 1);
INSERT INTO loadledger.event VALUES ('f0804246-3eea-8335-8aed-70a12957e75f', 4, 1798696263525, 'CheckpointMarked', NULL, '{"read": [{"stream": "sliced_overwrite", "records": 2}], "since": 0, "cursor": null, "stream": "sliced_overwrite", "checkpoint": 1}', 266197327758041, 1);
INSERT INTO loadledger.event VALUES ('f0804246-3eea-8335-8aed-70a12957e75f', 5, 1798696263525, 'BatchRecorded', 'f0804246-3eea-8335-8aed-70a12957e75fbatch/5/parse/slice-2-1', '{"task": "parse", "batch": "slice-2-1", "state": "processed", "postings": [{"since": 0, "stream": "sliced_overwrite", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 266197327758041, 1);
INSERT INTO loadledger.event VALUES ('f0804246-3eea-8335-8aed-70a12957e75f', 6, 1798696263525, 'BatchRecorded', 'f0804246-3eea-8335-8aed-70a12957e75fbatch/4/copy/slice-2-1', '{"task": "copy", "batch": "slice-2-1", "state": "persisted", "written": {"rows": 2, "bytes": 144}, "postings": [{"since": 0, "stream": "sliced_overwrite", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 266197327758041, 1);
INSERT INTO loadledger.event VALUES ('f0804246-3eea-8335-8aed-70a12957e75f', 7, 1798696263525, 'CheckpointReleased', NULL, '{"since": 0, "cursor": null, "stream": "sliced_overwrite", "checkpoint": 1}', 266197327758041, 1);
INSERT INTO loadledger.event VALUES ('18282183-692e-41d5-b461-cc13d19240d1', 4, 1798696263885, 'CheckpointMarked', '18282183-692e-41d5-b461-cc13d19240d1mark/feed-2', '{"id": "feed-2", "read": [{"stream": "followed", "records": 2}], "since": 0, "cursor": "{\"lsn\":\"0/1BA0110\",\"system\":\"7725341601449341218/1\"}", "stream": null, "checkpoint": 1}', 243182077628955, 1);
INSERT INTO loadledger.event VALUES ('18282183-692e-41d5-b461-cc13d19240d1', 5, 1798696263892, 'BatchRecorded', '18282183-692e-41d5-b461-cc13d19240d1batch/6/format/0-1', '{"task": "format", "batch": "0-1", "state": "processed", "inputs": 2, "postings": [{"since": 0, "stream": "followed", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 175377558748280, 1);
INSERT INTO loadledger.event VALUES ('18282183-692e-41d5-b461-cc13d19240d1', 6, 1798696263894, 'BatchRecorded', '18282183-692e-41d5-b461-cc13d19240d1batch/5/stage/0-1', '{"task": "stage", "batch": "0-1", "state": "staged", "inputs": 1, "postings": [{"since": 0, "stream": "followed", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}', 97073914824995, 1);
INSERT INTO loadledger.event VALUES ('52b1b814-7cbd-4230-9c2e-edece44ef3c0', 2, 1798696264082, 'StreamAdded', NULL, '{"stream": "polled"}', 262315755814040, 1);
INSERT INTO loadledger.event VALUES ('52b1b814-7cbd-4230-9c2e-edece44ef3c0', 3, 1798696264084, 'RecordsRead', '52b1b814-7cbd-4230-9c2e-edece44ef3c0read/feed-1', '{"id": "feed-1", "since": 0, "stream": "polled", "records": 2}', 36363149427451, 1);
INSERT INTO loadledger.event VALUES ('52b1b814-7cbd-4230-9c2e-edece44ef3c0', 4, 1798696264088, 'CheckpointMarked', '52b1b814-7cbd-4230-9c2e-edece44ef3c0mark/feed-2', '{"id": "feed-2", "read": [{"stream": "polled", "records": 2}], "since": 0, "cursor": "{\"highest\":[[\"polled\",\"9c11e755d7d5\",\"2\"]]}", "stream": null, "checkpoint": 1}', 196704250548194, 1);
INSERT INTO loadledger.event VALUES ('3d4e7412-933d-4872-bbaa-b8054a4e3816', 1, 1798696264225, 'RunStarted', NULL, '{"id": "3d4e7412-933d-4872-bbaa-b8054a4e3816", "hosts": [], "tasks": [{"name": "write", "after": null, "reaches": "complete", "partitions": 1}], "number": 1, "pipeline": "parked", "deadlines": {"parkAfterMs": 0, "flushAfterMs": 60000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}', 153946667262879, 1);
INSERT INTO loadledger.event VALUES ('3d4e7412-933d-4872-bbaa-b8054a4e3816', 2, 1798696264232, 'StreamAdded', NULL, '{"stream": "s"}', 213204998844056, 1);
INSERT INTO loadledger.event VALUES ('3d4e7412-933d-4872-bbaa-b8054a4e3816', 3, 1798696264234, 'RecordsRead', '3d4e7412-933d-4872-bbaa-b8054a4e3816read/feed-1', '{"id": "feed-1", "since": 0, "stream": "s", "records": 2}', 24539207005417, 1);
INSERT INTO loadledger.event VALUES ('3d4e7412-933d-4872-bbaa-b8054a4e3816', 4, 1798696264236, 'CheckpointMarked', '3d4e7412-933d-4872-bbaa-b8054a4e3816mark/feed-2', '{"id": "feed-2", "read": [{"stream": "s", "records": 2}], "since": 0, "cursor": "1", "stream": "s", "checkpoint": 1}', 231597455062667, 1);
INSERT INTO loadledger.event VALUES ('3d4e7412-933d-4872-bbaa-b8054a4e3816', 5, 1798696264239, 'CheckpointTimedOut', NULL, '{"since": 0, "stream": "s", "checkpoint": 1}', 212584607995814, 1);
INSERT INTO loadledger.event VALUES ('3d4e7412-933d-4872-bbaa-b8054a4e3816', 6, 1798696264241, 'RecordsParked', '3d4e7412-933d-4872-bbaa-b8054a4e3816park/1/5/write/s', '{"task": "write", "bytes": 32, "since": 0, "stream": "s", "records": 2, "checkpoint": 1}', 224480253158981, 1);
INSERT INTO loadledger.event VALUES ('3d4e7412-933d-4872-bbaa-b8054a4e3816', 7, 1798696264241, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "1", "stream": "s", "checkpoint": 1}', 224480253158981, 1);
INSERT INTO loadledger.identity VALUES ('9c0c0eee-8ba8-44f2-b2e2-1f420128b0e2');
INSERT INTO loadledger.known_table VALUES (NULL, 'c36c4758-eb41-4233-b3d4-90fdf9d2b7ca', true, 'public', 'direct', 'loadledger:c36c4758-eb41-4233-b3d4-90fdf9d2b7ca', DEFAULT);
INSERT INTO loadledger.known_table VALUES (NULL, '7cd4952c-8122-42d9-b353-c561454e6b00', false, 'public', 'overwritten', NULL, DEFAULT);
INSERT INTO loadledger.known_table VALUES (NULL, 'd399007f-2811-489f-8101-b2023377cb18', true, 'loadledger', 'staging_d093b090a7cce6316bf817fc', 'loadledger:d399007f-2811-489f-8101-b2023377cb18', DEFAULT);
INSERT INTO loadledger.known_table VALUES (NULL, '410a8edd-71d2-4110-ab49-da86eb8b97bb', true, 'public', 'staged', 'loadledger:410a8edd-71d2-4110-ab49-da86eb8b97bb', DEFAULT);
INSERT INTO loadledger.known_table VALUES (NULL, '47ae118d-f7f6-4462-8372-ddf8877b5bd0', true, 'loadledger', 'staging_98777880147fb63902b5799b', 'loadledger:47ae118d-f7f6-4462-8372-ddf8877b5bd0', DEFAULT);
INSERT INTO loadledger.known_table VALUES (NULL, 'ef001c77-97bf-4e87-9e13-bccd70b5e50c', true, 'public', 'beside', 'loadledger:ef001c77-97bf-4e87-9e13-bccd70b5e50c', DEFAULT);
INSERT INTO loadledger.known_table VALUES (NULL, 'c13d5f49-fc6d-44d2-8302-793715bd44fe', false, 'public', 'versioned', NULL, DEFAULT);
INSERT INTO loadledger.known_table VALUES (NULL, '743d9e72-429b-4e62-bdfd-1a80d02334c5', true, 'loadledger', 'staging_69d621a42e094e949c85fdb3', 'loadledger:743d9e72-429b-4e62-bdfd-1a80d02334c5', DEFAULT);
INSERT INTO loadledger.known_table VALUES ('refreshed', '536b948d-3094-4355-b093-085bafb0fbd5', true, 'public', 'refreshed', 'loadledger:536b948d-3094-4355-b093-085bafb0fbd5', DEFAULT);
INSERT INTO loadledger.known_table VALUES (NULL, 'ab7a457b-0552-4b5e-866d-e0ee91e52dcc', true, 'loadledger', 'next_c745c83871e479882287_gd4735e3a265e16eee03f_e05fddbf6b1e', 'loadledger:ab7a457b-0552-4b5e-866d-e0ee91e52dcc', DEFAULT);
INSERT INTO loadledger.known_table VALUES (NULL, '15d1c78f-f6a9-4ddf-ac63-77ab0ada7070', true, 'public', 'mended', 'loadledger:15d1c78f-f6a9-4ddf-ac63-77ab0ada7070', DEFAULT);
INSERT INTO loadledger.known_table VALUES (NULL, 'b6f590f4-cb90-4d82-b7a5-73b6871f5788', true, 'public', 'sliced_append', 'loadledger:b6f590f4-cb90-4d82-b7a5-73b6871f5788', DEFAULT);
INSERT INTO loadledger.known_table VALUES (NULL, '49fa9243-0534-4e43-9283-276d1144d5ad', true, 'loadledger', 'staging_491561e896ce47518b14a6ef', 'loadledger:49fa9243-0534-4e43-9283-276d1144d5ad', DEFAULT);
INSERT INTO loadledger.known_table VALUES ('followed', 'c41fccf3-7a8e-4fd9-ac1b-6475d38330ff', true, 'public', 'followed', 'loadledger:c41fccf3-7a8e-4fd9-ac1b-6475d38330ff', DEFAULT);
INSERT INTO loadledger.known_table VALUES ('polled', '671c72e9-56f2-43d9-9b23-b85e204409ae', true, 'public', 'polled', 'loadledger:671c72e9-56f2-43d9-9b23-b85e204409ae', DEFAULT);
INSERT INTO loadledger.lease VALUES ('b90973e3-c4fc-85d3-818b-ced80a0f39b2', 0, 0, true, '2026-12-31 05:51:03.047606+00', '2026-12-31 05:51:03.047606+00');
INSERT INTO loadledger.lease VALUES ('b90973e3-c4fc-85d3-818b-ced80a0f39b2', 2, 1, false, '2026-12-31 05:51:03.261255+00', '2026-12-31 05:51:03.201168+00');
INSERT INTO loadledger.lease VALUES ('f0804246-3eea-8335-8aed-70a12957e75f', 0, 0, true, '2026-12-31 05:51:03.341469+00', '2026-12-31 05:51:03.341469+00');
INSERT INTO loadledger.lease VALUES ('f0804246-3eea-8335-8aed-70a12957e75f', 2, 1, false, '2026-12-31 05:51:03.546376+00', '2026-12-31 05:51:03.492541+00');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (1, 'direct', 1, 1, '/half-done/a.csv', '{"offset":6,"line":3,"sha256":"15636cba79bcb7aba774a57d733f15866829c45fd3c26117781bd1f375b5611d","whole":"1d1c91d15ace6e21ea5f551e16e717f326992bdf800f6696628859be29b906bf","size":7,"modified":1000000000000,"birth":"2180142@1798696259580.5542","records":2,"pipeline":"direct","id":"7b47fe06-b7f6-4e71-8e01-a61d97a3872c","reads":[["/half-done/a.csv",1,1]]}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (3, 'direct', 2, 1, '/half-done/b.csv', '{"offset":6,"line":3,"sha256":"cf17fd15755d14ede09540da5cb79deaa26dca5f04fda54a5d747b2dc3eb3262","whole":"65b15dee72f5cf75e2a6739a6551a52ba5b38e3a994fd173bd0b134a5048d03b","size":7,"modified":1000000000000,"birth":"2180143@1798696259580.5542","records":2,"pipeline":"direct","voided":[["/half-done/b.csv",1,1]],"isUndone":true}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (4, 'direct', 3, 1, '/half-done/c.csv', '{"offset":13,"line":3,"sha256":"2b3a2ac2b1d480172b13c2e4774d3985a97e067d0631f1055d99ede3b4f6ecb7","size":18,"modified":1000000000000,"birth":"2180144@1798696259580.5542","records":2,"pipeline":"direct","id":"972e22c3-bbcc-47e4-925b-9e59b79b554a","reads":[["/half-done/c.csv",3,3]]}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (5, 'overwrite', 1, 1, '/half-done/d.csv', '{"offset":6,"line":3,"sha256":"ec7e3b09e3aefe8bf7dc84a54208eb79cd4a8f005477a535e5b06ef38e470fb4","size":11,"modified":1000000000000,"birth":"2180151@1798696260392.5542","records":2,"pipeline":"overwrite","reads":[["/half-done/d.csv",1,1]]}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (6, 'staged', 1, 1, 'fields:staged', '["id","at","op"]');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (7, 'singer', 1, 1, 'pending version:versioned', '2');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (8, 'sliced-append', 1, 1, '/half-done/f.csv', '{"offset":6,"line":3,"sha256":"cf17fd15755d14ede09540da5cb79deaa26dca5f04fda54a5d747b2dc3eb3262","whole":"65b15dee72f5cf75e2a6739a6551a52ba5b38e3a994fd173bd0b134a5048d03b","size":7,"modified":1000000000000,"birth":"2180194@1798696262948.554","records":2,"pipeline":"sliced-append","reads":[["/half-done/f.csv",1,1]]}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (9, 'replication', 1, 1, 'table followed', '{"id":16982,"membership":16993,"key":[16986,"id"],"columns":[{"number":1,"name":"id","typeId":23,"modifier":-1,"labels":{},"generated":null,"stamp":"938"}],"written":1,"files":[[16982,16982,""]]}');
INSERT INTO loadledger.migration VALUES (1, '2026-12-31 05:50:59.421922+00');
INSERT INTO loadledger.migration VALUES (2, '2026-12-31 05:50:59.421922+00');
INSERT INTO loadledger.migration VALUES (3, '2026-12-31 05:50:59.421922+00');
INSERT INTO loadledger.migration VALUES (4, '2026-12-31 05:50:59.421922+00');
INSERT INTO loadledger.migration VALUES (5, '2026-12-31 05:50:59.421922+00');
INSERT INTO loadledger.migration VALUES (6, '2026-12-31 05:50:59.421922+00');
INSERT INTO loadledger.migration VALUES (7, '2026-12-31 05:50:59.421922+00');
INSERT INTO loadledger.migration VALUES (8, '2026-12-31 05:50:59.421922+00');
INSERT INTO loadledger.migration VALUES (9, '2026-12-31 05:50:59.421922+00');
INSERT INTO loadledger.migration VALUES (10, '2026-12-31 05:50:59.421922+00');
INSERT INTO loadledger.migration VALUES (11, '2026-12-31 05:50:59.421922+00');
INSERT INTO loadledger.migration VALUES (12, '2026-12-31 05:50:59.421922+00');
INSERT INTO loadledger.migration VALUES (13, '2026-12-31 05:50:59.421922+00');
INSERT INTO loadledger.migration VALUES (14, '2026-12-31 05:50:59.421922+00');
INSERT INTO loadledger.migration VALUES (15, '2026-12-31 05:50:59.421922+00');
INSERT INTO loadledger.migration VALUES (16, '2026-12-31 05:50:59.421922+00');
INSERT INTO loadledger.migration VALUES (17, '2026-12-31 05:50:59.421922+00');
INSERT INTO loadledger.migration VALUES (18, '2026-12-31 05:50:59.421922+00');
INSERT INTO loadledger.migration VALUES (19, '2026-12-31 05:50:59.421922+00');
INSERT INTO loadledger.next_c745c83871e479882287_gd4735e3a265e16eee03f_e05fddbf6b1e VALUES (0, '"the input"', 1, NULL, NULL, NULL, NULL, '01a2caa6-da01-7afb-955c-1cde00000000', '1970-01-01 00:00:00+00', '{"changes": [], "sync_id": 2}', 2, 1);
INSERT INTO loadledger.next_c745c83871e479882287_gd4735e3a265e16eee03f_e05fddbf6b1e VALUES (1, '"the input"', 2, NULL, NULL, NULL, NULL, '01a2caa6-da01-7afb-955c-1cde00000001', '1970-01-01 00:00:00+00', '{"changes": [], "sync_id": 2}', 2, 2);
INSERT INTO loadledger.object VALUES ('036b9277-6868-46d1-83bc-01a3d12db676', 'objects', 1, '00000001-00000000-00000001-01136c3f160fb36f9fcdea3e38f2b642.beside.jsonl', 'beside', 0, '/half-done/objects', '{"look": {"columns": [], "firstRun": 1}}', '.00000001-00000000-00000001-01136c3f160fb36f9fcdea3e38f2b642.beside.jsonl.upload', 18, 2, NULL);
INSERT INTO loadledger.object VALUES ('036b9277-6868-46d1-83bc-01a3d12db676', 'objects', 1, '00000001-00000001-00000002-01136c3f160fb36f9fcdea3e38f2b642.beside.jsonl', 'beside', 1, '/half-done/objects', '{"look": {"columns": [], "firstRun": 1}}', '.00000001-00000001-00000002-01136c3f160fb36f9fcdea3e38f2b642.beside.jsonl.upload', NULL, NULL, NULL);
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
INSERT INTO loadledger.partition VALUES ('e2630cf1-d49d-4cab-a881-46996f76aeee', 'staged', 'copy', 0, false, 0, 2, 0, 0, 0, 0, 1, 1, 0, false, '{staged}', 1798696260658);
INSERT INTO loadledger.partition VALUES ('cebae63c-709e-4b59-909b-e3ded0099094', 'direct', 'parse', 0, false, 4, 0, 0, 0, 0, 0, 4, 1, 0, true, '{processed}', 1798696259903);
INSERT INTO loadledger.partition VALUES ('cebae63c-709e-4b59-909b-e3ded0099094', 'direct', 'copy', 1, true, 0, 0, 0, 0, 0, 0, 0, 0, -1, true, '{}', 1798696259906);
INSERT INTO loadledger.partition VALUES ('e2630cf1-d49d-4cab-a881-46996f76aeee', 'staged', 'parse', 0, false, 4, 0, 0, 0, 0, 0, 4, 2, 1, false, '{processed}', 1798696261676);
INSERT INTO loadledger.partition VALUES ('cebae63c-709e-4b59-909b-e3ded0099094', 'direct', 'copy', 0, true, 0, 0, 0, 4, 0, 0, 1, 1, 0, true, '{complete}', 1798696259992);
INSERT INTO loadledger.partition VALUES ('ce3e1ec1-6237-4f54-bd0d-e8fe223dce98', 'direct', 'undo', 0, true, 0, 0, 0, 0, 0, 0, 0, 1, 0, true, '{complete}', 1798696260118);
INSERT INTO loadledger.partition VALUES ('feb7afad-58a2-4d51-aa3e-6a20d34e7526', 'direct', 'copy', 1, true, 0, 0, 0, 0, 0, 0, 0, 0, -1, false, '{}', NULL);
INSERT INTO loadledger.partition VALUES ('feb7afad-58a2-4d51-aa3e-6a20d34e7526', 'direct', 'parse', 0, false, 2, 0, 0, 0, 0, 0, 2, 1, 0, false, '{processed}', 1798696260336);
INSERT INTO loadledger.partition VALUES ('feb7afad-58a2-4d51-aa3e-6a20d34e7526', 'direct', 'copy', 0, true, 0, 0, 0, 1, 1, 0, 1, 1, 0, false, '{complete}', 1798696260363);
INSERT INTO loadledger.partition VALUES ('cb6ecbf5-1fbc-4de8-beb2-5e0cddfd888a', 'overwritten', 'copy', 1, false, 0, 0, 0, 0, 0, 0, 0, 0, -1, false, '{}', NULL);
INSERT INTO loadledger.partition VALUES ('cb6ecbf5-1fbc-4de8-beb2-5e0cddfd888a', 'overwritten', 'publish', 0, true, 0, 0, 0, 0, 0, 0, 0, 0, -1, false, '{}', NULL);
INSERT INTO loadledger.partition VALUES ('cb6ecbf5-1fbc-4de8-beb2-5e0cddfd888a', 'overwritten', 'parse', 0, false, 2, 0, 0, 0, 0, 0, 2, 1, 0, false, '{processed}', 1798696260559);
INSERT INTO loadledger.partition VALUES ('cb6ecbf5-1fbc-4de8-beb2-5e0cddfd888a', 'overwritten', 'copy', 0, false, 0, 0, 2, 0, 0, 0, 1, 1, 0, false, '{persisted}', 1798696260569);
INSERT INTO loadledger.partition VALUES ('e2630cf1-d49d-4cab-a881-46996f76aeee', 'staged', 'publish', 0, true, 0, 0, 0, 2, 0, 0, 1, 1, 0, false, '{complete}', 1798696260700);
INSERT INTO loadledger.partition VALUES ('036b9277-6868-46d1-83bc-01a3d12db676', 'beside', 'upload', 2, false, 0, 0, 0, 0, 0, 0, 0, 0, -1, false, '{}', NULL);
INSERT INTO loadledger.partition VALUES ('036b9277-6868-46d1-83bc-01a3d12db676', 'beside', 'upload', 3, false, 0, 0, 0, 0, 0, 0, 0, 0, -1, false, '{}', NULL);
INSERT INTO loadledger.partition VALUES ('036b9277-6868-46d1-83bc-01a3d12db676', 'beside', 'upload', 4, false, 0, 0, 0, 0, 0, 0, 0, 0, -1, false, '{}', NULL);
INSERT INTO loadledger.partition VALUES ('036b9277-6868-46d1-83bc-01a3d12db676', 'beside', 'upload', 1, false, 0, 1, 0, 0, 0, 0, 2, 1, 1, false, '{staged}', 1798696261022);
INSERT INTO loadledger.partition VALUES ('737bc34d-bb25-45bf-aad0-d70cb3454b39', 'versioned', 'stage', 0, false, 0, 2, 0, 0, 0, 0, 1, 1, 0, false, '{staged}', 1798696261435);
INSERT INTO loadledger.partition VALUES ('036b9277-6868-46d1-83bc-01a3d12db676', 'beside', 'format', 0, false, 2, 0, 0, 0, 0, 0, 2, 1, 0, false, '{processed}', 1798696260872);
INSERT INTO loadledger.partition VALUES ('036b9277-6868-46d1-83bc-01a3d12db676', 'beside', 'format', 1, false, 1, 0, 0, 0, 0, 0, 1, 1, 1, false, '{processed}', 1798696260894);
INSERT INTO loadledger.partition VALUES ('036b9277-6868-46d1-83bc-01a3d12db676', 'beside', 'copy', 0, false, 0, 2, 0, 0, 0, 0, 2, 2, 1, false, '{staged}', 1798696261070);
INSERT INTO loadledger.partition VALUES ('036b9277-6868-46d1-83bc-01a3d12db676', 'beside', 'upload', 0, false, 0, 2, 0, 0, 0, 0, 1, 1, 0, false, '{staged}', 1798696260947);
INSERT INTO loadledger.partition VALUES ('e2630cf1-d49d-4cab-a881-46996f76aeee', 'staged', 'copy', 1, false, 0, 2, 0, 0, 0, 0, 1, 1, 1, false, '{staged}', 1798696261711);
INSERT INTO loadledger.partition VALUES ('036b9277-6868-46d1-83bc-01a3d12db676', 'beside', 'parse', 0, false, 4, 0, 0, 0, 0, 0, 4, 4, 1, false, '{processed}', 1798696260959);
INSERT INTO loadledger.partition VALUES ('036b9277-6868-46d1-83bc-01a3d12db676', 'beside', 'commit', 0, true, 0, 0, 0, 2, 0, 0, 1, 1, 0, false, '{complete}', 1798696260981);
INSERT INTO loadledger.partition VALUES ('036b9277-6868-46d1-83bc-01a3d12db676', 'beside', 'copy', 1, false, 0, 2, 0, 0, 0, 0, 2, 2, 1, false, '{staged}', 1798696261099);
INSERT INTO loadledger.partition VALUES ('036b9277-6868-46d1-83bc-01a3d12db676', 'beside', 'publish', 0, true, 0, 0, 0, 2, 0, 0, 2, 1, 0, false, '{complete}', 1798696261124);
INSERT INTO loadledger.partition VALUES ('737bc34d-bb25-45bf-aad0-d70cb3454b39', 'versioned', 'format', 0, false, 2, 0, 0, 0, 0, 0, 2, 1, 0, false, '{processed}', 1798696261433);
INSERT INTO loadledger.partition VALUES ('4c38fbb2-1c9d-43f2-a892-cf0b4cd27b91', 'refreshed', 'publish', 0, true, 0, 0, 0, 4, 0, 0, 1, 2, 0, true, '{persisted,complete}', 1798696261928);
INSERT INTO loadledger.partition VALUES ('4c38fbb2-1c9d-43f2-a892-cf0b4cd27b91', 'refreshed', 'format', 0, false, 4, 0, 0, 0, 0, 0, 4, 1, 0, true, '{processed}', 1798696261846);
INSERT INTO loadledger.partition VALUES ('4c38fbb2-1c9d-43f2-a892-cf0b4cd27b91', 'refreshed', 'stage', 0, false, 0, 4, 0, 0, 0, 0, 1, 1, 0, true, '{staged}', 1798696261850);
INSERT INTO loadledger.partition VALUES ('737bc34d-bb25-45bf-aad0-d70cb3454b39', 'versioned', 'publish', 0, true, 0, 0, 0, 2, 0, 0, 1, 1, 0, false, '{complete}', 1798696261515);
INSERT INTO loadledger.partition VALUES ('5b21e867-30c4-4b18-a086-3d4ab624782c', 'mended', 'parse', 0, false, 2, 0, 0, 0, 0, 0, 2, 1, 0, true, '{processed}', 1798696262843);
INSERT INTO loadledger.partition VALUES ('5b21e867-30c4-4b18-a086-3d4ab624782c', 'mended', 'copy', 0, false, 0, 2, 0, 0, 0, 0, 1, 1, 0, true, '{staged}', 1798696262844);
INSERT INTO loadledger.partition VALUES ('5b21e867-30c4-4b18-a086-3d4ab624782c', 'mended', 'copy', 1, false, 0, 0, 0, 0, 0, 0, 0, 0, -1, true, '{}', 1798696262844);
INSERT INTO loadledger.partition VALUES ('5b21e867-30c4-4b18-a086-3d4ab624782c', 'mended', 'publish', 0, true, 0, 0, 0, 1, 0, 0, 1, 1, 0, false, '{complete}', 1798696262916);
INSERT INTO loadledger.partition VALUES ('50a9a303-ac3f-4440-a8a6-76f1ae607201', 'refreshed', 'format', 0, false, 2, 0, 0, 0, 0, 0, 2, 1, 0, false, '{processed}', 1798696262145);
INSERT INTO loadledger.partition VALUES ('50a9a303-ac3f-4440-a8a6-76f1ae607201', 'refreshed', 'stage', 0, false, 0, 2, 0, 0, 0, 0, 1, 1, 0, false, '{staged}', 1798696262146);
INSERT INTO loadledger.partition VALUES ('50a9a303-ac3f-4440-a8a6-76f1ae607201', 'refreshed', 'publish', 0, true, 0, 0, 2, 0, 0, 0, 1, 1, 0, false, '{persisted}', 1798696262153);
INSERT INTO loadledger.partition VALUES ('d16c4e64-ee2b-42ee-82d3-0c19b4d93acf', 's', 'write', 0, true, 0, 0, 0, 2, 0, 0, 2, 2, 1, false, '{complete}', 1798696262192);
INSERT INTO loadledger.partition VALUES ('0355dc50-6de6-4d9c-8561-a4f1a4aefb42', 's', 'write', 0, true, 0, 0, 0, 1, 0, 0, 1, 1, 0, false, '{complete}', 1798696262215);
INSERT INTO loadledger.partition VALUES ('58902115-baab-4053-9aee-05f1bc326e5c', 'b', 'write', 0, true, 0, 0, 0, 0, 0, 0, 0, 0, -1, false, '{}', NULL);
INSERT INTO loadledger.partition VALUES ('58902115-baab-4053-9aee-05f1bc326e5c', 'a', 'write', 0, true, 0, 0, 0, 3, 0, 0, 3, 1, 0, false, '{complete}', 1798696262250);
INSERT INTO loadledger.partition VALUES ('4a39364d-7cd0-492a-82d5-1f9333678cbd', 's', 'spare', 0, true, 0, 0, 0, 0, 0, 0, 0, 0, -1, false, '{}', NULL);
INSERT INTO loadledger.partition VALUES ('f0804246-3eea-8335-8aed-70a12957e75f', 'sliced_overwrite', 'copy', 0, false, 0, 0, 2, 0, 0, 0, 2, 1, 0, false, '{persisted}', 1798696263525);
INSERT INTO loadledger.partition VALUES ('4a39364d-7cd0-492a-82d5-1f9333678cbd', 's', 'write', 0, true, 0, 0, 0, 3, 0, 0, 3, 1, 0, true, '{complete}', 1798696262751);
INSERT INTO loadledger.partition VALUES ('b90973e3-c4fc-85d3-818b-ced80a0f39b2', 'sliced_append', 'parse', 0, false, 2, 0, 0, 0, 0, 0, 2, 1, 0, false, '{processed}', 1798696263241);
INSERT INTO loadledger.partition VALUES ('b90973e3-c4fc-85d3-818b-ced80a0f39b2', 'sliced_append', 'copy', 0, true, 0, 0, 0, 2, 0, 0, 2, 1, 0, false, '{complete}', 1798696263241);
INSERT INTO loadledger.partition VALUES ('f0804246-3eea-8335-8aed-70a12957e75f', 'sliced_overwrite', 'parse', 0, false, 2, 0, 0, 0, 0, 0, 2, 1, 0, false, '{processed}', 1798696263525);
INSERT INTO loadledger.partition VALUES ('18282183-692e-41d5-b461-cc13d19240d1', 'followed', 'format', 0, false, 2, 0, 0, 0, 0, 0, 2, 1, 0, false, '{processed}', 1798696263892);
INSERT INTO loadledger.partition VALUES ('18282183-692e-41d5-b461-cc13d19240d1', 'followed', 'stage', 0, false, 0, 2, 0, 0, 0, 0, 1, 1, 0, false, '{staged}', 1798696263894);
INSERT INTO loadledger.partition VALUES ('18282183-692e-41d5-b461-cc13d19240d1', 'followed', 'publish', 0, true, 0, 0, 0, 2, 0, 0, 1, 1, 0, false, '{complete}', 1798696263926);
INSERT INTO loadledger.partition VALUES ('52b1b814-7cbd-4230-9c2e-edece44ef3c0', 'polled', 'format', 0, false, 2, 0, 0, 0, 0, 0, 2, 1, 0, true, '{processed}', 1798696264108);
INSERT INTO loadledger.partition VALUES ('f0804246-3eea-8335-8aed-70a12957e75f', 'sliced_overwrite', 'publish', 0, true, 0, 0, 0, 0, 0, 0, 0, 0, -1, false, '{}', NULL);
INSERT INTO loadledger.partition VALUES ('52b1b814-7cbd-4230-9c2e-edece44ef3c0', 'polled', 'stage', 0, false, 0, 2, 0, 0, 0, 0, 1, 1, 0, true, '{staged}', 1798696264115);
INSERT INTO loadledger.partition VALUES ('52b1b814-7cbd-4230-9c2e-edece44ef3c0', 'polled', 'publish', 0, true, 0, 0, 0, 2, 0, 0, 1, 1, 0, true, '{complete}', 1798696264168);
INSERT INTO loadledger.partition VALUES ('3d4e7412-933d-4872-bbaa-b8054a4e3816', 's', 'write', 0, true, 0, 0, 0, 0, 0, 0, 0, 0, -1, false, '{}', NULL);
INSERT INTO loadledger.pipeline VALUES ('direct', 0, NULL);
INSERT INTO loadledger.pipeline VALUES ('overwrite', 0, NULL);
INSERT INTO loadledger.pipeline VALUES ('staged', 0, NULL);
INSERT INTO loadledger.pipeline VALUES ('objects', 0, NULL);
INSERT INTO loadledger.pipeline VALUES ('singer', 0, NULL);
INSERT INTO loadledger.pipeline VALUES ('airbyte', 0, NULL);
INSERT INTO loadledger.pipeline VALUES ('commits', 0, NULL);
INSERT INTO loadledger.pipeline VALUES ('hosts', 0, NULL);
INSERT INTO loadledger.pipeline VALUES ('hosted', 0, 1798696262255);
INSERT INTO loadledger.pipeline VALUES ('seeded', 0, NULL);
INSERT INTO loadledger.pipeline VALUES ('mended', 0, NULL);
INSERT INTO loadledger.pipeline VALUES ('sliced-append', 0, NULL);
INSERT INTO loadledger.pipeline VALUES ('sliced-overwrite', 0, NULL);
INSERT INTO loadledger.pipeline VALUES ('replication', 0, NULL);
INSERT INTO loadledger.pipeline VALUES ('polling', 0, NULL);
INSERT INTO loadledger.pipeline VALUES ('parked', 0, NULL);
INSERT INTO loadledger.pipeline_event VALUES ('hosted', 1, 2, 1798696262489, 'Pruned', '{"runs": [{"id": "d1525ab2-e89b-4b76-ba62-83b6f844ea8e", "run": 1, "stamp": 272119615210600}]}', 1);
INSERT INTO loadledger.pipeline_event VALUES ('hosted', 2, 4, 1798696262767, 'Pinned', '{"pin": "launch", "run": 4, "checkpoint": 1, "resumePoint": {"cursors": [], "hostCursors": [], "sharedCursor": "page=1"}}', 1);
INSERT INTO loadledger.pipeline_event VALUES ('hosted', 3, 4, 1798696262779, 'Pinned', '{"pin": "spare", "run": 4, "checkpoint": 1, "resumePoint": {"cursors": [], "hostCursors": [], "sharedCursor": "page=1"}}', 1);
INSERT INTO loadledger.pipeline_event VALUES ('hosted', 4, 4, 1798696262788, 'Unpinned', '{"pin": "spare"}', 1);
INSERT INTO loadledger.pipeline_event VALUES ('seeded', 1, 1, 1798696262795, 'Seeded', '{"pin": "launch", "from": "hosted"}', 1);
INSERT INTO loadledger.plan VALUES ('sliced-append', 'b90973e3-c4fc-85d3-818b-ced80a0f39b2', '6e585a6e2009ef0033d1f56cbbee5044', false, false, '{"sampled":[{"outer":"/half-done/e.csv","name":"/half-done/e.csv","path":"/half-done/e.csv","size":7,"modified":1000000000000},{"outer":"/half-done/f.csv","name":"/half-done/f.csv","path":"/half-done/f.csv","size":7,"modified":1000000000000},{"outer":"/half-done/g.csv","name":"/half-done/g.csv","path":"/half-done/g.csv","size":7,"modified":1000000000000}],"columns":[],"followsDecimalComma":false}', 0, false);
INSERT INTO loadledger.plan VALUES ('sliced-overwrite', 'f0804246-3eea-8335-8aed-70a12957e75f', '4150ea62e00312fb0db54ec05ba47d7a', true, false, '{"sampled":[{"outer":"/half-done/e.csv","name":"/half-done/e.csv","path":"/half-done/e.csv","size":7,"modified":1000000000000},{"outer":"/half-done/f.csv","name":"/half-done/f.csv","path":"/half-done/f.csv","size":7,"modified":1000000000000},{"outer":"/half-done/g.csv","name":"/half-done/g.csv","path":"/half-done/g.csv","size":7,"modified":1000000000000}],"columns":[],"followsDecimalComma":false}', 0, false);
INSERT INTO loadledger.projection VALUES ('cursors', 1, 'commits', '["CheckpointReleased"]', '2026-12-31 05:51:02.238602+00', NULL, NULL, '5d024aad-c7af-48e4-9e7f-33b81dc83e28');
INSERT INTO loadledger.projection_place VALUES ('cursors', 'commits', 2, 6, '0355dc50-6de6-4d9c-8561-a4f1a4aefb42', 56993688375193, false);
INSERT INTO loadledger.pulse VALUES ('feb7afad-58a2-4d51-aa3e-6a20d34e7526', '', false, '{"share": 0.7222222222222222, "leftMs": null}');
INSERT INTO loadledger.pulse VALUES ('cb6ecbf5-1fbc-4de8-beb2-5e0cddfd888a', '', false, '{"share": 0.5454545454545454, "leftMs": null}');
INSERT INTO loadledger.pulse VALUES ('e2630cf1-d49d-4cab-a881-46996f76aeee', '', false, NULL);
INSERT INTO loadledger.pulse VALUES ('036b9277-6868-46d1-83bc-01a3d12db676', '', false, NULL);
INSERT INTO loadledger.pulse VALUES ('737bc34d-bb25-45bf-aad0-d70cb3454b39', '', false, NULL);
INSERT INTO loadledger.pulse VALUES ('50a9a303-ac3f-4440-a8a6-76f1ae607201', '', false, NULL);
INSERT INTO loadledger.reject OVERRIDING SYSTEM VALUE VALUES (1, 'feb7afad-58a2-4d51-aa3e-6a20d34e7526', 'direct', 0, 'copy', '/half-done/c.csv', 3, 'too,long', 'it has 2 fields, and the header has 1', 'id');
INSERT INTO loadledger.run VALUES ('cebae63c-709e-4b59-909b-e3ded0099094', 'direct', 1, 12, 'finished', 'per-stream', 1, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798696259673, 1798696259995, NULL, 33962442066387, 2);
INSERT INTO loadledger.run VALUES ('ce3e1ec1-6237-4f54-bd0d-e8fe223dce98', 'direct', 2, 9, 'finished', 'per-stream', 1, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798696260066, 1798696260118, NULL, 68179752723788, 1);
INSERT INTO loadledger.run VALUES ('feb7afad-58a2-4d51-aa3e-6a20d34e7526', 'direct', 3, 7, 'running', 'per-stream', 1, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798696260154, 1798696260363, NULL, 133383227595668, 2);
INSERT INTO loadledger.run VALUES ('cb6ecbf5-1fbc-4de8-beb2-5e0cddfd888a', 'overwrite', 1, 7, 'running', 'per-stream', 1, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798696260416, 1798696260569, NULL, 53207611107747, 3);
INSERT INTO loadledger.run VALUES ('e2630cf1-d49d-4cab-a881-46996f76aeee', 'staged', 1, 11, 'running', 'per-stream', 1, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798696260608, 1798696261711, NULL, 271305638687669, 3);
INSERT INTO loadledger.run VALUES ('036b9277-6868-46d1-83bc-01a3d12db676', 'objects', 1, 22, 'running', 'per-stream', 1, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798696260771, 1798696261124, NULL, 6186233407417, 11);
INSERT INTO loadledger.run VALUES ('4a39364d-7cd0-492a-82d5-1f9333678cbd', 'hosted', 4, 16, 'finished', 'shared', 1, 1, 1, 'page=1', 1, 0, '[{"host": "a", "ended": true, "cursor": "page=1", "marked": 1, "streams": [], "finished": true, "heardAtMs": 1798696262752}]', true, '{spare}', 1798696262726, 1798696262752, NULL, 197534586698604, 0);
INSERT INTO loadledger.run VALUES ('d5a3a938-6aff-4099-b85e-ac99603ce210', 'hosted', 2, 2, 'failed', NULL, 0, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798696262470, 1798696262476, 'No luck.', 107448636424240, 0);
INSERT INTO loadledger.run VALUES ('58902115-baab-4053-9aee-05f1bc326e5c', 'hosts', 1, 7, 'running', 'shared', 1, 0, 0, NULL, 0, 0, '[{"host": "a", "ended": false, "cursor": null, "marked": 1, "streams": ["a"], "finished": false, "heardAtMs": 1798696262250}, {"host": "b", "ended": false, "cursor": null, "marked": 0, "streams": [], "finished": false, "heardAtMs": null}]', false, '{}', 1798696262243, 1798696262250, NULL, 215424049885159, 0);
INSERT INTO loadledger.run VALUES ('50a9a303-ac3f-4440-a8a6-76f1ae607201', 'airbyte', 2, 8, 'running', 'per-stream', 1, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798696261996, 1798696262153, NULL, 216681014604298, 3);
INSERT INTO loadledger.run VALUES ('737bc34d-bb25-45bf-aad0-d70cb3454b39', 'singer', 1, 8, 'running', 'shared', 1, 1, 1, '{"id":2}', 0, 0, '[]', false, '{}', 1798696261200, 1798696261515, NULL, 160981047843441, 2);
INSERT INTO loadledger.run VALUES ('c57f05e4-99f8-4a2a-8cd1-30c03f8b356a', 'seeded', 1, 2, 'failed', NULL, 0, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798696262795, 1798696262799, 'No luck.', 162410321762095, 0);
INSERT INTO loadledger.run VALUES ('82a743ba-a0ea-49a1-89e2-e52f46c799ea', 'hosted', 3, 2, 'superseded', NULL, 0, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798696262510, 1798696262723, NULL, 217816634909249, 0);
INSERT INTO loadledger.run VALUES ('d16c4e64-ee2b-42ee-82d3-0c19b4d93acf', 'commits', 1, 11, 'continued', 'per-stream', 2, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798696262176, 1798696262200, NULL, 218261472638079, 0);
INSERT INTO loadledger.run VALUES ('4c38fbb2-1c9d-43f2-a892-cf0b4cd27b91', 'airbyte', 1, 14, 'finished', 'per-stream', 1, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798696261559, 1798696261947, NULL, 199369104562917, 5);
INSERT INTO loadledger.run VALUES ('0355dc50-6de6-4d9c-8561-a4f1a4aefb42', 'commits', 2, 6, 'running', 'per-stream', 1, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798696262203, 1798696262215, NULL, 56993688375193, 0);
INSERT INTO loadledger.run VALUES ('5b21e867-30c4-4b18-a086-3d4ab624782c', 'mended', 1, 14, 'failed', 'per-stream', 1, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798696262805, 1798696262922, 'mended row 2: "id" is NaN, which is no number.', 83205169675372, 2);
INSERT INTO loadledger.run VALUES ('b90973e3-c4fc-85d3-818b-ced80a0f39b2', 'sliced-append', 1, 7, 'running', 'per-stream', 1, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798696263038, 1798696263241, NULL, 213113574629485, 3);
INSERT INTO loadledger.run VALUES ('f0804246-3eea-8335-8aed-70a12957e75f', 'sliced-overwrite', 1, 7, 'running', 'per-stream', 1, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798696263332, 1798696263525, NULL, 266197327758041, 3);
INSERT INTO loadledger.run VALUES ('52b1b814-7cbd-4230-9c2e-edece44ef3c0', 'polling', 1, 13, 'finished', 'shared', 1, 1, 1, '{"highest":[["polled","9c11e755d7d5","2"]]}', 0, 0, '[]', false, '{}', 1798696263967, 1798696264171, NULL, 90005554876587, 3);
INSERT INTO loadledger.run VALUES ('18282183-692e-41d5-b461-cc13d19240d1', 'replication', 1, 8, 'running', 'shared', 1, 1, 1, '{"lsn":"0/1BA0110","system":"7725341601449341218/1"}', 0, 0, '[]', false, '{}', 1798696263685, 1798696263926, NULL, 70980928965840, 2);
INSERT INTO loadledger.run VALUES ('3d4e7412-933d-4872-bbaa-b8054a4e3816', 'parked', 1, 7, 'running', 'per-stream', 1, 0, 0, NULL, 0, 1, '[]', false, '{}', 1798696264225, 1798696264241, NULL, 224480253158981, 0);
INSERT INTO loadledger.slice VALUES ('sliced-append', 1, '/half-done/e.csv', '"/half-done/e.csv"', '"[\"/half-done/e.csv\",7,1000000000000,null,null,null]"', '{"file":{"outer":"/half-done/e.csv","name":"/half-done/e.csv","path":"/half-done/e.csv","size":7,"modified":1000000000000},"origin":{"constants":{"path":"/half-done/e.csv"}},"entry":{"size":7,"modified":1000000000000,"birth":"2180193@1798696262948.554","records":0,"pipeline":"sliced-append","reads":[["/half-done/e.csv",1,1]]}}', '[]', NULL, 0, 0, '[]', '[]', false, 0, NULL);
INSERT INTO loadledger.slice VALUES ('sliced-append', 3, '/half-done/g.csv', '"/half-done/g.csv"', '"[\"/half-done/g.csv\",7,1000000000000,null,null,null]"', '{"file":{"outer":"/half-done/g.csv","name":"/half-done/g.csv","path":"/half-done/g.csv","size":7,"modified":1000000000000},"origin":{"constants":{"path":"/half-done/g.csv"}},"entry":{"size":7,"modified":1000000000000,"birth":"2180195@1798696262948.554","records":0,"pipeline":"sliced-append","reads":[["/half-done/g.csv",1,1]]}}', '[]', NULL, 0, 0, '[]', '[]', false, 0, NULL);
INSERT INTO loadledger.slice VALUES ('sliced-overwrite', 2, '/half-done/f.csv', '"/half-done/f.csv"', '"[\"/half-done/f.csv\",7,1000000000000,null,null,null]"', '{"file":{"outer":"/half-done/f.csv","name":"/half-done/f.csv","path":"/half-done/f.csv","size":7,"modified":1000000000000},"origin":{"constants":{"path":"/half-done/f.csv"}},"entry":{"size":7,"modified":1000000000000,"birth":"2180194@1798696262948.554","records":0,"pipeline":"sliced-overwrite","reads":[["/half-done/f.csv",1,1]]}}', '[]', '"{\"offset\":6,\"line\":3,\"sha256\":\"cf17fd15755d14ede09540da5cb79deaa26dca5f04fda54a5d747b2dc3eb3262\",\"whole\":\"65b15dee72f5cf75e2a6739a6551a52ba5b38e3a994fd173bd0b134a5048d03b\",\"size\":7,\"modified\":1000000000000,\"birth\":\"2180194@1798696262948.554\",\"records\":2,\"pipeline\":\"sliced-overwrite\",\"reads\":[[\"/half-done/f.csv\",1,1]]}"', 2, 2, '[["/half-done/f.csv","{\"offset\":6,\"line\":3,\"sha256\":\"cf17fd15755d14ede09540da5cb79deaa26dca5f04fda54a5d747b2dc3eb3262\",\"whole\":\"65b15dee72f5cf75e2a6739a6551a52ba5b38e3a994fd173bd0b134a5048d03b\",\"size\":7,\"modified\":1000000000000,\"birth\":\"2180194@1798696262948.554\",\"records\":2,\"pipeline\":\"sliced-overwrite\",\"reads\":[[\"/half-done/f.csv\",1,1]]}"]]', '["[\"sliced_overwrite\",\"column\",\"id\"]"]', true, 1, 'worker');
INSERT INTO loadledger.slice VALUES ('sliced-append', 2, '/half-done/f.csv', '"/half-done/f.csv"', '"[\"/half-done/f.csv\",7,1000000000000,null,null,null]"', '{"file":{"outer":"/half-done/f.csv","name":"/half-done/f.csv","path":"/half-done/f.csv","size":7,"modified":1000000000000},"origin":{"constants":{"path":"/half-done/f.csv"}},"entry":{"size":7,"modified":1000000000000,"birth":"2180194@1798696262948.554","records":0,"pipeline":"sliced-append","reads":[["/half-done/f.csv",1,1]]}}', '[]', '"{\"offset\":6,\"line\":3,\"sha256\":\"cf17fd15755d14ede09540da5cb79deaa26dca5f04fda54a5d747b2dc3eb3262\",\"whole\":\"65b15dee72f5cf75e2a6739a6551a52ba5b38e3a994fd173bd0b134a5048d03b\",\"size\":7,\"modified\":1000000000000,\"birth\":\"2180194@1798696262948.554\",\"records\":2,\"pipeline\":\"sliced-append\",\"reads\":[[\"/half-done/f.csv\",1,1]]}"', 2, 2, '[]', '[]', true, 1, 'worker');
INSERT INTO loadledger.slice VALUES ('sliced-overwrite', 1, '/half-done/e.csv', '"/half-done/e.csv"', '"[\"/half-done/e.csv\",7,1000000000000,null,null,null]"', '{"file":{"outer":"/half-done/e.csv","name":"/half-done/e.csv","path":"/half-done/e.csv","size":7,"modified":1000000000000},"origin":{"constants":{"path":"/half-done/e.csv"}},"entry":{"size":7,"modified":1000000000000,"birth":"2180193@1798696262948.554","records":0,"pipeline":"sliced-overwrite","reads":[["/half-done/e.csv",1,1]]}}', '[]', NULL, 0, 0, '[]', '[]', false, 0, NULL);
INSERT INTO loadledger.slice VALUES ('sliced-overwrite', 3, '/half-done/g.csv', '"/half-done/g.csv"', '"[\"/half-done/g.csv\",7,1000000000000,null,null,null]"', '{"file":{"outer":"/half-done/g.csv","name":"/half-done/g.csv","path":"/half-done/g.csv","size":7,"modified":1000000000000},"origin":{"constants":{"path":"/half-done/g.csv"}},"entry":{"size":7,"modified":1000000000000,"birth":"2180195@1798696262948.554","records":0,"pipeline":"sliced-overwrite","reads":[["/half-done/g.csv",1,1]]}}', '[]', NULL, 0, 0, '[]', '[]', false, 0, NULL);
INSERT INTO loadledger.slot VALUES ('replication', 'loadledger_8725ec52337c9705a199eb9d', 0, 0, 56, 1798696263853);
INSERT INTO loadledger.spool OVERRIDING SYSTEM VALUE VALUES ('parked', 1, 1, 1, 's', 'write', 0, '1', 1, 16, '/w9aEAEAAAAAAAAA');
INSERT INTO loadledger.spool OVERRIDING SYSTEM VALUE VALUES ('parked', 1, 1, 2, 's', 'write', 0, '2', 1, 16, '/w9EAAAAAAAAAAA=');
INSERT INTO loadledger.staging VALUES ('staging_d093b090a7cce6316bf817fc', 'overwrite', 'overwritten', '"public"."overwritten"', true, NULL, NULL, true);
INSERT INTO loadledger.staging VALUES ('staging_98777880147fb63902b5799b', 'objects', 'beside', '"public"."beside"', false, 0, NULL, true);
INSERT INTO loadledger.staging VALUES ('staging_69d621a42e094e949c85fdb3', 'staged', 'staged', '"public"."staged"', false, 0, NULL, true);
INSERT INTO loadledger.staging VALUES ('next_c745c83871e479882287_gd4735e3a265e16eee03f_e05fddbf6b1e', 'airbyte', 'refreshed', '"public"."refreshed"', true, 2, 2, true);
INSERT INTO loadledger.staging VALUES ('staging_491561e896ce47518b14a6ef', 'sliced-overwrite', 'sliced_overwrite', '"public"."sliced_overwrite"', true, NULL, NULL, true);
INSERT INTO loadledger.staging_491561e896ce47518b14a6ef VALUES (8589934592, '"/half-done/f.csv"', 2, NULL, NULL, NULL, NULL, 3);
INSERT INTO loadledger.staging_491561e896ce47518b14a6ef VALUES (8589934593, '"/half-done/f.csv"', 3, NULL, NULL, NULL, NULL, 4);
INSERT INTO loadledger.staging_69d621a42e094e949c85fdb3 VALUES (2, '"staged"', 3, NULL, NULL, NULL, NULL, 3, 5, 'I');
INSERT INTO loadledger.staging_69d621a42e094e949c85fdb3 VALUES (3, '"staged"', 4, NULL, NULL, NULL, NULL, 4, 5, 'I');
INSERT INTO loadledger.staging_98777880147fb63902b5799b VALUES (2, '"beside"', 3, NULL, NULL, NULL, NULL, 3, 'xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx');
INSERT INTO loadledger.staging_98777880147fb63902b5799b VALUES (3, '"beside"', 4, NULL, NULL, NULL, NULL, 4, NULL);
INSERT INTO loadledger.staging_d093b090a7cce6316bf817fc VALUES (0, '"/half-done/d.csv"', 2, NULL, NULL, NULL, NULL, 5);
INSERT INTO loadledger.staging_d093b090a7cce6316bf817fc VALUES (1, '"/half-done/d.csv"', 3, NULL, NULL, NULL, NULL, 6);
INSERT INTO loadledger.stream VALUES ('cb6ecbf5-1fbc-4de8-beb2-5e0cddfd888a', 'overwritten', 0, 2, false, NULL, 1, 1, '{"file":"/half-done/d.csv","line":3,"offset":6}', '[{"rows": 0, "upTo": -1, "bytes": 0, "output": "publish", "lagging": 2, "abandoned": 0}]', NULL);
INSERT INTO loadledger.stream VALUES ('cebae63c-709e-4b59-909b-e3ded0099094', 'direct', 0, 4, true, 1798696259897, 1, 1, '{"file":"/half-done/b.csv","line":3,"offset":6}', '[{"rows": 4, "upTo": 0, "bytes": 360, "output": "copy", "lagging": 0, "abandoned": 0}]', NULL);
INSERT INTO loadledger.stream VALUES ('ce3e1ec1-6237-4f54-bd0d-e8fe223dce98', 'direct', 0, 0, true, 1798696260118, 1, 1, '{"undo":2,"file":"/half-done/b.csv","files":1,"rows":2}', '[{"rows": 0, "upTo": -1, "bytes": 0, "output": "undo", "lagging": 0, "abandoned": 0}]', '{"from": "{\"file\":\"/half-done/b.csv\",\"line\":3,\"offset\":6}", "records": 0, "filtered": 0, "rejected": 0, "checkpoint": 1}');
INSERT INTO loadledger.stream VALUES ('feb7afad-58a2-4d51-aa3e-6a20d34e7526', 'direct', 0, 2, false, NULL, 1, 1, '{"file":"/half-done/c.csv","line":3,"offset":13}', '[{"rows": 5, "upTo": 0, "bytes": 450, "output": "copy", "lagging": 0, "abandoned": 0}]', NULL);
INSERT INTO loadledger.stream VALUES ('036b9277-6868-46d1-83bc-01a3d12db676', 'beside', 0, 4, false, NULL, 1, 1, '1', '[{"rows": 2, "upTo": 0, "bytes": 100, "output": "publish", "lagging": 0, "abandoned": 0}, {"rows": 2, "upTo": 0, "bytes": 18, "output": "commit", "lagging": 0, "abandoned": 0}]', NULL);
INSERT INTO loadledger.stream VALUES ('737bc34d-bb25-45bf-aad0-d70cb3454b39', 'versioned', 0, 2, false, NULL, 0, 0, NULL, '[{"rows": 2, "upTo": 0, "bytes": 188, "output": "publish", "lagging": 0, "abandoned": 0}]', NULL);
INSERT INTO loadledger.stream VALUES ('e2630cf1-d49d-4cab-a881-46996f76aeee', 'staged', 0, 4, false, NULL, 1, 1, '1', '[{"rows": 2, "upTo": 0, "bytes": 96, "output": "publish", "lagging": 0, "abandoned": 0}]', NULL);
INSERT INTO loadledger.stream VALUES ('4c38fbb2-1c9d-43f2-a892-cf0b4cd27b91', 'refreshed', 0, 4, true, 1798696261841, 1, 1, '{"type":"STREAM","stream":{"stream_descriptor":{"name":"refreshed"},"stream_state":{"id":4}}}', '[{"rows": 4, "upTo": 0, "bytes": 592, "output": "publish", "lagging": 0, "abandoned": 0}]', NULL);
INSERT INTO loadledger.stream VALUES ('50a9a303-ac3f-4440-a8a6-76f1ae607201', 'refreshed', 0, 2, false, NULL, 1, 1, '{"type":"STREAM","stream":{"stream_descriptor":{"name":"refreshed"},"stream_state":{"id":2}}}', '[{"rows": 6, "upTo": 0, "bytes": 888, "output": "publish", "lagging": 0, "abandoned": 0}]', NULL);
INSERT INTO loadledger.stream VALUES ('d16c4e64-ee2b-42ee-82d3-0c19b4d93acf', 's', 0, 2, false, NULL, 2, 2, '2', '[{"rows": 2, "upTo": 1, "bytes": 0, "output": "write", "lagging": 0, "abandoned": 0}]', '{"from": "1", "records": 1, "filtered": 0, "rejected": 0, "checkpoint": 2}');
INSERT INTO loadledger.stream VALUES ('0355dc50-6de6-4d9c-8561-a4f1a4aefb42', 's', 0, 1, false, NULL, 1, 1, '3', '[{"rows": 3, "upTo": 0, "bytes": 0, "output": "write", "lagging": 0, "abandoned": 0}]', '{"from": "2", "records": 1, "filtered": 0, "rejected": 0, "checkpoint": 1}');
INSERT INTO loadledger.stream VALUES ('58902115-baab-4053-9aee-05f1bc326e5c', 'b', 1, 0, false, NULL, 0, 0, NULL, '[{"rows": 0, "upTo": -1, "bytes": 0, "output": "write", "lagging": 0, "abandoned": 0}]', NULL);
INSERT INTO loadledger.stream VALUES ('58902115-baab-4053-9aee-05f1bc326e5c', 'a', 0, 3, false, NULL, 0, 0, NULL, '[{"rows": 0, "upTo": -1, "bytes": 0, "output": "write", "lagging": 0, "abandoned": 0}]', NULL);
INSERT INTO loadledger.stream VALUES ('52b1b814-7cbd-4230-9c2e-edece44ef3c0', 'polled', 0, 2, true, 1798696264106, 0, 0, NULL, '[{"rows": 2, "upTo": 0, "bytes": 44, "output": "publish", "lagging": 0, "abandoned": 0}]', NULL);
INSERT INTO loadledger.stream VALUES ('4a39364d-7cd0-492a-82d5-1f9333678cbd', 's', 0, 3, true, 1798696262750, 0, 0, NULL, '[{"rows": 3, "upTo": 0, "bytes": 0, "output": "write", "lagging": 0, "abandoned": 0}, {"rows": 0, "upTo": -1, "bytes": 0, "output": "spare", "lagging": 0, "abandoned": 3}]', NULL);
INSERT INTO loadledger.stream VALUES ('18282183-692e-41d5-b461-cc13d19240d1', 'followed', 0, 2, false, NULL, 0, 0, NULL, '[{"rows": 2, "upTo": 0, "bytes": 20, "output": "publish", "lagging": 0, "abandoned": 0}]', NULL);
INSERT INTO loadledger.stream VALUES ('5b21e867-30c4-4b18-a086-3d4ab624782c', 'mended', 0, 2, true, 1798696262840, 1, 1, '1', '[{"rows": 1, "upTo": 0, "bytes": 14, "output": "publish", "lagging": 0, "abandoned": 0}]', NULL);
INSERT INTO loadledger.stream VALUES ('b90973e3-c4fc-85d3-818b-ced80a0f39b2', 'sliced_append', 0, 2, false, NULL, 1, 1, 'slice-2-1', '[{"rows": 2, "upTo": 0, "bytes": 28, "output": "copy", "lagging": 0, "abandoned": 0}]', NULL);
INSERT INTO loadledger.stream VALUES ('f0804246-3eea-8335-8aed-70a12957e75f', 'sliced_overwrite', 0, 2, false, NULL, 1, 1, NULL, '[{"rows": 0, "upTo": -1, "bytes": 0, "output": "publish", "lagging": 2, "abandoned": 0}]', NULL);
INSERT INTO loadledger.stream VALUES ('3d4e7412-933d-4872-bbaa-b8054a4e3816', 's', 0, 2, false, NULL, 1, 1, '1', '[{"rows": 0, "upTo": -1, "bytes": 0, "output": "write", "lagging": 2, "abandoned": 0}]', NULL);
INSERT INTO loadledger.target VALUES ('direct', 16879, '"public"."direct"', 'append', '{"trim":true,"nulls":[],"types":{},"allText":false,"evolve":false,"ignoreUnknown":false,"lineage":true}', 2, true, 'c36c4758-eb41-4233-b3d4-90fdf9d2b7ca', '', false, NULL);
INSERT INTO loadledger.target VALUES ('overwrite', 16884, '"public"."overwritten"', 'overwrite', '{"trim":true,"nulls":[],"types":{},"allText":false,"evolve":false,"ignoreUnknown":false,"code":"cf9eafb1a78e1048d56a4967a769df3285f057e36d9eb538f4125668c3a34cd2"}', 0, false, '7cd4952c-8122-42d9-b353-c561454e6b00', '', true, NULL);
INSERT INTO loadledger.target VALUES ('staged', 16894, '"public"."staged"', 'upsert', '{"types":{},"allText":false,"evolve":false,"ignoreUnknown":false,"newestBy":"at","deleteWhen":"op=D"}', 0, false, '410a8edd-71d2-4110-ab49-da86eb8b97bb', 'staged', false, NULL);
INSERT INTO loadledger.target VALUES ('objects', 16915, '"public"."beside"', 'append', '{"types":{},"allText":false,"evolve":false,"ignoreUnknown":false}', 0, true, 'ef001c77-97bf-4e87-9e13-bccd70b5e50c', 'beside', false, NULL);
INSERT INTO loadledger.target VALUES ('mended', 16968, '"public"."mended"', 'append', '{"types":{},"allText":false,"evolve":false,"ignoreUnknown":false}', 0, true, '15d1c78f-f6a9-4ddf-ac63-77ab0ada7070', 'mended', false, NULL);
INSERT INTO loadledger.target VALUES ('sliced-append', 16971, '"public"."sliced_append"', 'append', '{"trim":true,"nulls":[],"types":{},"allText":false,"evolve":false,"ignoreUnknown":false}', 0, true, 'b6f590f4-cb90-4d82-b7a5-73b6871f5788', '', false, NULL);
INSERT INTO loadledger.target VALUES ('sliced-overwrite', NULL, '"public"."sliced_overwrite"', 'overwrite', '{"trim":true,"nulls":[],"types":{},"allText":false,"evolve":false,"ignoreUnknown":false}', 0, false, NULL, '', true, NULL);
INSERT INTO loadledger.target VALUES ('replication', 16994, '"public"."followed"', 'append', '{"types":{},"allText":false,"evolve":false,"ignoreUnknown":false}', 0, false, 'c41fccf3-7a8e-4fd9-ac1b-6475d38330ff', 'followed', false, NULL);
INSERT INTO loadledger.target VALUES ('polling', 16999, '"public"."polled"', 'append', '{"types":{},"allText":false,"evolve":false,"ignoreUnknown":false}', 0, false, '671c72e9-56f2-43d9-9b23-b85e204409ae', 'polled', false, NULL);
INSERT INTO public.beside VALUES (1);
INSERT INTO public.beside VALUES (2);
INSERT INTO public.committed VALUES (1);
INSERT INTO public.committed VALUES (2);
INSERT INTO public.committed VALUES (3);
INSERT INTO public.direct VALUES (1, '/half-done/a.csv', 2, '2026-12-31 05:50:59.892+00', '7b47fe06-b7f6-4e71-8e01-a61d97a3872c');
INSERT INTO public.direct VALUES (2, '/half-done/a.csv', 3, '2026-12-31 05:50:59.892+00', '7b47fe06-b7f6-4e71-8e01-a61d97a3872c');
INSERT INTO public.direct VALUES (5, '/half-done/c.csv', 2, '2026-12-31 05:51:00.335+00', '972e22c3-bbcc-47e4-925b-9e59b79b554a');
INSERT INTO public.followed VALUES (1);
INSERT INTO public.followed VALUES (2);
INSERT INTO public.mended VALUES (1);
INSERT INTO public.overwritten VALUES (900);
INSERT INTO public.polled VALUES (1);
INSERT INTO public.polled VALUES (2);
INSERT INTO public.projected VALUES (1);
INSERT INTO public.projected VALUES (2);
INSERT INTO public.projected VALUES (3);
INSERT INTO public.refreshed VALUES ('01a2caa6-d8cc-784f-82ac-f32500000000', '1970-01-01 00:00:00+00', '{"changes": [], "sync_id": 1}', 1, 1);
INSERT INTO public.refreshed VALUES ('01a2caa6-d8cc-784f-82ac-f32500000001', '1970-01-01 00:00:00+00', '{"changes": [], "sync_id": 1}', 1, 2);
INSERT INTO public.refreshed VALUES ('01a2caa6-d8cc-784f-82ac-f32500000002', '1970-01-01 00:00:00+00', '{"changes": [], "sync_id": 1}', 1, 3);
INSERT INTO public.refreshed VALUES ('01a2caa6-d8cc-784f-82ac-f32500000003', '1970-01-01 00:00:00+00', '{"changes": [], "sync_id": 1}', 1, 4);
INSERT INTO public.sliced_append VALUES (3);
INSERT INTO public.sliced_append VALUES (4);
INSERT INTO public.staged VALUES (1, 5, 'I');
INSERT INTO public.versioned VALUES (900, 1, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.versioned VALUES (1, 2, NULL, '2026-12-31 05:51:01.431', '2026-12-31 05:51:01.431', 1798696261431, 1798696261193, NULL);
INSERT INTO public.versioned VALUES (2, 2, NULL, '2026-12-31 05:51:01.431', '2026-12-31 05:51:01.431', 1798696261431, 1798696261193, NULL);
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
ALTER TABLE ONLY loadledger.next_c745c83871e479882287_gd4735e3a265e16eee03f_e05fddbf6b1e
    ADD CONSTRAINT next_c745c83871e479882287_gd4735e3a265e16eee03f_e05fddbf6b_pkey PRIMARY KEY ("#row");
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
