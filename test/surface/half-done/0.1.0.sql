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
CREATE SCHEMA airbyte_append;
CREATE SCHEMA airbyte_dedup;
CREATE SCHEMA airbyte_generation;
CREATE SCHEMA airbyte_generation_dedup;
CREATE SCHEMA airbyte_overwrite;
CREATE SCHEMA airbyte_pipe;
CREATE SCHEMA files_append;
CREATE SCHEMA files_beside;
CREATE SCHEMA files_overwrite;
CREATE SCHEMA files_partitioned;
CREATE SCHEMA files_upsert;
CREATE SCHEMA loadledger;
CREATE SCHEMA pipe_append;
CREATE SCHEMA singer_append;
CREATE SCHEMA singer_overwrite;
CREATE SCHEMA singer_upsert;
CREATE FUNCTION loadledger.append(the_run uuid, expected bigint, unseen jsonb, written jsonb, lock_timeout_ms integer) RETURNS boolean
    LANGUAGE plpgsql
    SET lock_timeout TO '0'
    SET enable_seqscan TO 'off'
    AS $$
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
CREATE FUNCTION loadledger.append_all(commits jsonb, lock_timeout_ms integer) RETURNS SETOF boolean
    LANGUAGE plpgsql
    AS $$
declare
  one record;
begin
  for one in select * from jsonb_to_recordset(commits) c (run uuid, version bigint, unseen jsonb, written jsonb) loop
    perform from loadledger.run where id = one.run for no key update skip locked;
    return next case when found then loadledger.append(one.run, one.version, one.unseen, one.written, lock_timeout_ms) end;
  end loop;
end $$;
CREATE FUNCTION loadledger.backends(purpose text, the_run uuid) RETURNS SETOF integer
    LANGUAGE sql
    AS $$
  select pid from pg_locks
  where locktype = 'advisory' and objsubid = 1 and granted
    and database = (select oid from pg_database where datname = current_database())
    and (classid::bigint << 32 | objid::bigint) = loadledger.lock_key(purpose, the_run)
$$;
SET default_tablespace = '';
SET default_table_access_method = heap;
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
    error text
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
CREATE FUNCTION loadledger.forget_payloads(restarted loadledger.run) RETURNS void
    LANGUAGE sql
    AS $$
  delete from loadledger.manifest where pipeline = restarted.pipeline;
  delete from loadledger.reject where run_id in (
    select id from loadledger.run
    where pipeline = restarted.pipeline and number > loadledger.last_finished(restarted.pipeline, restarted.number));
$$;
CREATE FUNCTION loadledger.instant(ms bigint) RETURNS timestamp with time zone
    LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE
    AS $$
  select to_timestamp(ms / 1000.0)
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
CREATE FUNCTION loadledger.put_rows(the_run uuid, changed jsonb) RETURNS void
    LANGUAGE plpgsql
    AS $$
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
CREATE FUNCTION loadledger.refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
  raise exception 'loadledger events are append-only: % is refused', tg_op using errcode = 'restrict_violation';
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
CREATE TABLE airbyte_append.events (
    _airbyte_raw_id character varying NOT NULL,
    _airbyte_extracted_at timestamp with time zone NOT NULL,
    _airbyte_meta jsonb NOT NULL,
    _airbyte_generation_id bigint NOT NULL,
    kind character varying,
    amount numeric,
    doc jsonb
);
CREATE TABLE airbyte_append.users (
    _airbyte_raw_id character varying NOT NULL,
    _airbyte_extracted_at timestamp with time zone NOT NULL,
    _airbyte_meta jsonb NOT NULL,
    _airbyte_generation_id bigint NOT NULL,
    id bigint,
    name character varying,
    score bigint,
    seen timestamp with time zone
);
CREATE TABLE airbyte_dedup.events (
    _airbyte_raw_id character varying NOT NULL,
    _airbyte_extracted_at timestamp with time zone NOT NULL,
    _airbyte_meta jsonb NOT NULL,
    _airbyte_generation_id bigint NOT NULL,
    kind character varying,
    amount numeric,
    doc jsonb
);
CREATE TABLE airbyte_dedup.users (
    _airbyte_raw_id character varying NOT NULL,
    _airbyte_extracted_at timestamp with time zone NOT NULL,
    _airbyte_meta jsonb NOT NULL,
    _airbyte_generation_id bigint NOT NULL,
    id bigint,
    name character varying,
    score bigint,
    seen timestamp with time zone
);
CREATE TABLE airbyte_generation.events (
    _airbyte_raw_id character varying NOT NULL,
    _airbyte_extracted_at timestamp with time zone NOT NULL,
    _airbyte_meta jsonb NOT NULL,
    _airbyte_generation_id bigint NOT NULL,
    kind character varying,
    amount numeric,
    doc jsonb
);
CREATE TABLE airbyte_generation.users (
    _airbyte_raw_id character varying NOT NULL,
    _airbyte_extracted_at timestamp with time zone NOT NULL,
    _airbyte_meta jsonb NOT NULL,
    _airbyte_generation_id bigint NOT NULL,
    id bigint,
    name character varying,
    score bigint,
    seen timestamp with time zone
);
CREATE TABLE airbyte_generation_dedup.events (
    _airbyte_raw_id character varying NOT NULL,
    _airbyte_extracted_at timestamp with time zone NOT NULL,
    _airbyte_meta jsonb NOT NULL,
    _airbyte_generation_id bigint NOT NULL,
    kind character varying,
    amount numeric,
    doc jsonb
);
CREATE TABLE airbyte_generation_dedup.users (
    _airbyte_raw_id character varying NOT NULL,
    _airbyte_extracted_at timestamp with time zone NOT NULL,
    _airbyte_meta jsonb NOT NULL,
    _airbyte_generation_id bigint NOT NULL,
    id bigint,
    name character varying,
    score bigint,
    seen timestamp with time zone
);
CREATE TABLE airbyte_overwrite.events (
    _airbyte_raw_id character varying NOT NULL,
    _airbyte_extracted_at timestamp with time zone NOT NULL,
    _airbyte_meta jsonb NOT NULL,
    _airbyte_generation_id bigint NOT NULL,
    kind character varying,
    amount numeric,
    doc jsonb
);
CREATE TABLE airbyte_overwrite.users (
    _airbyte_raw_id character varying NOT NULL,
    _airbyte_extracted_at timestamp with time zone NOT NULL,
    _airbyte_meta jsonb NOT NULL,
    _airbyte_generation_id bigint NOT NULL,
    id bigint,
    name character varying,
    score bigint,
    seen timestamp with time zone
);
CREATE TABLE airbyte_pipe.events (
    _airbyte_raw_id character varying NOT NULL,
    _airbyte_extracted_at timestamp with time zone NOT NULL,
    _airbyte_meta jsonb NOT NULL,
    _airbyte_generation_id bigint NOT NULL,
    kind character varying,
    amount numeric,
    doc jsonb
);
CREATE TABLE airbyte_pipe.users (
    _airbyte_raw_id character varying NOT NULL,
    _airbyte_extracted_at timestamp with time zone NOT NULL,
    _airbyte_meta jsonb NOT NULL,
    _airbyte_generation_id bigint NOT NULL,
    id bigint,
    name character varying,
    score bigint,
    seen timestamp with time zone
);
CREATE TABLE files_append.orders (
    id bigint,
    name text,
    amount numeric,
    quantity bigint,
    legacy text,
    ordered_at timestamp without time zone,
    is_paid boolean,
    shipped_at timestamp with time zone
);
CREATE TABLE files_beside.orders (
    id bigint,
    name text,
    amount numeric,
    quantity bigint,
    legacy text,
    ordered_at timestamp without time zone,
    is_paid boolean,
    shipped_at timestamp with time zone
);
CREATE TABLE files_overwrite.orders (
    id bigint,
    name text,
    amount numeric,
    quantity bigint,
    legacy text
);
CREATE TABLE files_partitioned.orders (
    id bigint,
    name text,
    amount numeric,
    quantity bigint,
    legacy text,
    ordered_at timestamp without time zone,
    is_paid boolean,
    shipped_at timestamp with time zone
);
CREATE TABLE files_upsert.orders (
    id bigint NOT NULL,
    name text,
    amount numeric,
    quantity numeric,
    legacy text,
    ordered_at timestamp without time zone,
    is_paid boolean,
    shipped_at timestamp with time zone
);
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
CREATE TABLE loadledger.bucket_count (
    run_id uuid NOT NULL,
    stream text NOT NULL,
    since bigint NOT NULL,
    task text NOT NULL,
    partition integer NOT NULL,
    host text,
    counts jsonb NOT NULL
);
CREATE TABLE loadledger.bucket_sample (
    run_id uuid NOT NULL,
    stream text NOT NULL,
    task text NOT NULL,
    host text,
    at_ms bigint NOT NULL,
    buckets jsonb NOT NULL,
    busy_ms jsonb NOT NULL
);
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
    outputs jsonb NOT NULL
)
WITH (fillfactor='50');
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
                     JOIN loadledger.account a USING (run_id, stream, since))
                     CROSS JOIN LATERAL jsonb_array_elements(c.counts) x(value))
                  WHERE ((c.run_id = r.id) AND a.released)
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
    relation regclass NOT NULL,
    name text NOT NULL,
    field jsonb NOT NULL,
    inferred boolean NOT NULL
);
CREATE TABLE loadledger.created_table (
    relation regclass NOT NULL,
    owner text
);
CREATE TABLE loadledger.event (
    run_id uuid NOT NULL,
    seq bigint NOT NULL,
    at_ms bigint NOT NULL,
    type text NOT NULL,
    subject text COLLATE pg_catalog."C",
    data jsonb NOT NULL
);
CREATE VIEW loadledger.events AS
 SELECT r.pipeline,
    r.number AS run,
    e.seq,
    loadledger.instant(e.at_ms) AS at,
    e.type,
    e.data,
    (e.data ->> 'host'::text) AS host
   FROM (loadledger.run r
     JOIN loadledger.event e ON ((e.run_id = r.id)));
CREATE TABLE loadledger.pipeline_event (
    pipeline text NOT NULL,
    seq integer NOT NULL,
    run integer NOT NULL,
    at_ms bigint NOT NULL,
    type text NOT NULL,
    data jsonb NOT NULL
);
CREATE VIEW loadledger.history AS
 SELECT pipeline_event.pipeline,
    pipeline_event.run,
    pipeline_event.seq,
    loadledger.instant(pipeline_event.at_ms) AS at,
    pipeline_event.type,
    pipeline_event.data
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
CREATE TABLE loadledger.next_0202b2790f3b4884482f_gd4735e3a265e16eee03f (
    _airbyte_raw_id character varying NOT NULL,
    _airbyte_extracted_at timestamp with time zone NOT NULL,
    _airbyte_meta jsonb NOT NULL,
    _airbyte_generation_id bigint NOT NULL,
    kind character varying,
    amount numeric,
    doc jsonb
);
CREATE TABLE loadledger.next_0c5bce83503948e87d82_gd4735e3a265e16eee03f (
    _airbyte_raw_id character varying NOT NULL,
    _airbyte_extracted_at timestamp with time zone NOT NULL,
    _airbyte_meta jsonb NOT NULL,
    _airbyte_generation_id bigint NOT NULL,
    id bigint,
    name character varying,
    score bigint,
    seen timestamp with time zone
);
CREATE TABLE loadledger.next_0e41f7ac219d895ad4eb_gd4735e3a265e16eee03f (
    _airbyte_raw_id character varying NOT NULL,
    _airbyte_extracted_at timestamp with time zone NOT NULL,
    _airbyte_meta jsonb NOT NULL,
    _airbyte_generation_id bigint NOT NULL,
    kind character varying,
    amount numeric,
    doc jsonb
);
CREATE TABLE loadledger.next_69a168ccfc7a9e0178d2_gd4735e3a265e16eee03f (
    _airbyte_raw_id character varying NOT NULL,
    _airbyte_extracted_at timestamp with time zone NOT NULL,
    _airbyte_meta jsonb NOT NULL,
    _airbyte_generation_id bigint NOT NULL,
    id bigint,
    name character varying,
    score bigint,
    seen timestamp with time zone
);
CREATE TABLE loadledger.next_775743b56a476189f9e9_gd4735e3a265e16eee03f (
    _airbyte_raw_id character varying NOT NULL,
    _airbyte_extracted_at timestamp with time zone NOT NULL,
    _airbyte_meta jsonb NOT NULL,
    _airbyte_generation_id bigint NOT NULL,
    kind character varying,
    amount numeric,
    doc jsonb
);
CREATE TABLE loadledger.next_a0ac67c792e5915df594_p4e1fa7f8f7ac7efeb4e9 (
    _airbyte_raw_id character varying NOT NULL,
    _airbyte_extracted_at timestamp with time zone NOT NULL,
    _airbyte_meta jsonb NOT NULL,
    _airbyte_generation_id bigint NOT NULL,
    id bigint,
    name character varying,
    score bigint,
    seen timestamp with time zone
);
CREATE TABLE loadledger.next_c48fd9cd29015da40e35_gd4735e3a265e16eee03f (
    _airbyte_raw_id character varying NOT NULL,
    _airbyte_extracted_at timestamp with time zone NOT NULL,
    _airbyte_meta jsonb NOT NULL,
    _airbyte_generation_id bigint NOT NULL,
    id bigint,
    name character varying,
    score bigint,
    seen timestamp with time zone
);
CREATE TABLE loadledger.next_e20995ea42db416b584f_p4e1fa7f8f7ac7efeb4e9 (
    _airbyte_raw_id character varying NOT NULL,
    _airbyte_extracted_at timestamp with time zone NOT NULL,
    _airbyte_meta jsonb NOT NULL,
    _airbyte_generation_id bigint NOT NULL,
    kind character varying,
    amount numeric,
    doc jsonb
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
CREATE TABLE loadledger.staged_rows (
    id bigint NOT NULL,
    run_id uuid NOT NULL,
    data text NOT NULL
);
ALTER TABLE ONLY loadledger.staged_rows ALTER COLUMN data SET STORAGE EXTERNAL;
ALTER TABLE loadledger.staged_rows ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME loadledger.staged_rows_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE loadledger.staging_3fb2276aafd925e8856925b5 (
    "#row" bigint NOT NULL,
    "#source" text,
    "#line" bigint,
    "#raw" text,
    id bigint,
    name text,
    amount numeric,
    quantity bigint,
    is_paid boolean,
    shipped_at timestamp with time zone
);
CREATE TABLE loadledger.staging_baca1e471c67bc1303b404c3 (
    "#row" bigint NOT NULL,
    "#source" text,
    "#line" bigint,
    "#raw" text,
    id bigint,
    name text,
    amount numeric,
    quantity bigint,
    ordered_at timestamp without time zone,
    is_paid boolean,
    shipped_at timestamp with time zone
);
CREATE TABLE loadledger.staging_ea0328cfcd885ecc993a925c (
    "#row" bigint NOT NULL,
    "#source" text,
    "#line" bigint,
    "#raw" text,
    id bigint,
    name text,
    amount numeric,
    quantity bigint,
    ordered_at timestamp without time zone,
    is_paid boolean,
    shipped_at timestamp with time zone
);
CREATE TABLE loadledger.staging_f88dd7d1f74649c02c075491 (
    "#row" bigint NOT NULL,
    "#source" text,
    "#line" bigint,
    "#raw" text,
    id bigint,
    name text,
    amount numeric,
    quantity numeric,
    ordered_at timestamp without time zone,
    is_paid boolean,
    shipped_at timestamp with time zone
);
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
    relation regclass,
    name text NOT NULL,
    mode text NOT NULL,
    settings text NOT NULL,
    baseline bigint NOT NULL,
    countable boolean NOT NULL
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
CREATE TABLE pipe_append.orders (
    id bigint,
    name text,
    amount numeric,
    quantity bigint,
    legacy text
);
CREATE TABLE singer_append.events (
    kind text,
    amount numeric,
    doc jsonb,
    _sdc_deleted_at timestamp without time zone,
    _sdc_received_at timestamp without time zone,
    _sdc_batched_at timestamp without time zone,
    _sdc_sequence bigint,
    _sdc_sync_started_at bigint,
    _sdc_table_version bigint,
    _sdc_extracted_at timestamp without time zone
);
CREATE TABLE singer_append.users (
    id bigint NOT NULL,
    name text,
    score bigint,
    seen timestamp without time zone,
    _sdc_deleted_at timestamp without time zone,
    _sdc_received_at timestamp without time zone,
    _sdc_batched_at timestamp without time zone,
    _sdc_sequence bigint,
    _sdc_sync_started_at bigint,
    _sdc_table_version bigint,
    _sdc_extracted_at timestamp without time zone
);
CREATE TABLE singer_overwrite.events (
    kind text,
    amount numeric,
    doc jsonb,
    _sdc_deleted_at timestamp without time zone,
    _sdc_received_at timestamp without time zone,
    _sdc_batched_at timestamp without time zone,
    _sdc_sequence bigint,
    _sdc_sync_started_at bigint,
    _sdc_table_version bigint,
    _sdc_extracted_at timestamp without time zone
);
CREATE TABLE singer_overwrite.users (
    id bigint NOT NULL,
    name text,
    score bigint,
    seen timestamp without time zone,
    _sdc_deleted_at timestamp without time zone,
    _sdc_received_at timestamp without time zone,
    _sdc_batched_at timestamp without time zone,
    _sdc_sequence bigint,
    _sdc_sync_started_at bigint,
    _sdc_table_version bigint,
    _sdc_extracted_at timestamp without time zone
);
CREATE TABLE singer_upsert.events (
    kind text,
    amount numeric,
    doc jsonb,
    _sdc_deleted_at timestamp without time zone,
    _sdc_received_at timestamp without time zone,
    _sdc_batched_at timestamp without time zone,
    _sdc_sequence bigint,
    _sdc_sync_started_at bigint,
    _sdc_table_version bigint,
    _sdc_extracted_at timestamp without time zone
);
CREATE TABLE singer_upsert.users (
    id bigint NOT NULL,
    name text,
    score bigint,
    seen timestamp without time zone,
    _sdc_deleted_at timestamp without time zone,
    _sdc_received_at timestamp without time zone,
    _sdc_batched_at timestamp without time zone,
    _sdc_sequence bigint,
    _sdc_sync_started_at bigint,
    _sdc_table_version bigint,
    _sdc_extracted_at timestamp without time zone
);
INSERT INTO airbyte_append.events VALUES ('01a2bfe9-122d-7fd8-8d32-f88e00000000', '2023-11-14 22:13:20+00', '{"changes": [], "sync_id": 1}', 1, 'old', 1.0, '{}');
INSERT INTO airbyte_append.events VALUES ('01a2bfe9-4040-7c2d-ae4d-7a5500000000', '2023-11-14 22:13:20.001+00', '{"changes": [], "sync_id": 0}', 0, 'event 1', 12345678901234567890.10, '{"n": [1, null]}');
INSERT INTO airbyte_append.events VALUES ('01a2bfe9-4040-7c2d-ae4d-7a5500000001', '2023-11-14 22:13:20.002+00', '{"changes": [], "sync_id": 0}', 0, 'event 2', 2.50, '{"n": [2, null]}');
INSERT INTO airbyte_append.events VALUES ('01a2bfe9-4040-7c2d-ae4d-7a5500000002', '2023-11-14 22:13:20.003+00', '{"changes": [], "sync_id": 0}', 0, 'event 3', 12345678901234567890.10, '{"n": [3, null]}');
INSERT INTO airbyte_append.events VALUES ('01a2bfe9-4040-7c2d-ae4d-7a5500000003', '2023-11-14 22:13:20.004+00', '{"changes": [], "sync_id": 0}', 0, 'event 3', 12345678901234567890.10, '{"n": [3, null]}');
INSERT INTO airbyte_append.events VALUES ('01a2bfe9-4040-7c2d-ae4d-7a5500000004', '2023-11-14 22:13:20.005+00', '{"changes": [], "sync_id": 0}', 0, 'event 5', 12345678901234567890.10, '{"n": [5, null]}');
INSERT INTO airbyte_append.events VALUES ('01a2bfe9-4040-7c2d-ae4d-7a5500000005', '2023-11-14 22:13:20.006+00', '{"changes": [], "sync_id": 0}', 0, 'event 6', 6.50, '{"n": [6, null]}');
INSERT INTO airbyte_append.events VALUES ('01a2bfe9-4040-7c2d-ae4d-7a5500000006', '2023-11-14 22:13:20.007+00', '{"changes": [], "sync_id": 0}', 0, 'event 7', 12345678901234567890.10, '{"n": [7, null]}');
INSERT INTO airbyte_append.events VALUES ('01a2bfe9-4040-7c2d-ae4d-7a5500000007', '2023-11-14 22:13:20.008+00', '{"changes": [], "sync_id": 0}', 0, 'event 8', 8.50, '{"n": [8, null]}');
INSERT INTO airbyte_append.events VALUES ('01a2bfe9-4040-7c2d-ae4d-7a5500000008', '2023-11-14 22:13:20.009+00', '{"changes": [], "sync_id": 0}', 0, 'event 9', 12345678901234567890.10, '{"n": [9, null]}');
INSERT INTO airbyte_append.events VALUES ('01a2bfe9-4040-7c2d-ae4d-7a5500000009', '2023-11-14 22:13:20.01+00', '{"changes": [], "sync_id": 0}', 0, 'event 10', 10.50, '{"n": [10, null]}');
INSERT INTO airbyte_append.events VALUES ('01a2bfe9-4040-7c2d-ae4d-7a550000000a', '2023-11-14 22:13:20.011+00', '{"changes": [], "sync_id": 0}', 0, 'event 11', 12345678901234567890.10, '{"n": [11, null]}');
INSERT INTO airbyte_append.events VALUES ('01a2bfe9-4040-7c2d-ae4d-7a550000000b', '2023-11-14 22:13:20.012+00', '{"changes": [], "sync_id": 0}', 0, 'event 12', 12.50, '{"n": [12, null]}');
INSERT INTO airbyte_append.users VALUES ('01a2bfe9-1223-7b41-b638-788200000000', '2023-11-14 22:13:20+00', '{"changes": [], "sync_id": 1}', 1, 1, 'old', 0, '2020-01-01 00:00:00+00');
INSERT INTO airbyte_append.users VALUES ('01a2bfe9-1223-7b41-b638-788200000001', '2023-11-14 22:13:20+00', '{"changes": [], "sync_id": 1}', 1, 17, 'old', 0, '2020-01-01 00:00:00+00');
INSERT INTO airbyte_append.users VALUES ('01a2bfe9-1223-7b41-b638-788200000002', '2023-11-14 22:13:20+00', '{"changes": [], "sync_id": 1}', 1, 900, 'old', 0, '2020-01-01 00:00:00+00');
INSERT INTO airbyte_append.users VALUES ('01a2bfe9-402e-77ba-bd96-d5fd00000000', '2023-11-14 22:13:20.001+00', '{"changes": [], "sync_id": 0}', 0, 1, NULL, 1, '2024-02-02 08:00:00.123456+00');
INSERT INTO airbyte_append.users VALUES ('01a2bfe9-402e-77ba-bd96-d5fd00000001', '2023-11-14 22:13:20.002+00', '{"changes": [], "sync_id": 0}', 0, 2, 'O''"2\', 2, '2024-02-03 08:00:00.123456+00');
INSERT INTO airbyte_append.users VALUES ('01a2bfe9-402e-77ba-bd96-d5fd00000002', '2023-11-14 22:13:20.003+00', '{"changes": [], "sync_id": 0}', 0, 3, 'user 3', 3, '2024-02-04 08:00:00.123456+00');
INSERT INTO airbyte_append.users VALUES ('01a2bfe9-402e-77ba-bd96-d5fd00000003', '2023-11-14 22:13:20.004+00', '{"changes": [], "sync_id": 0}', 0, 4, NULL, 4, '2024-02-05 08:00:00.123456+00');
INSERT INTO airbyte_append.users VALUES ('01a2bfe9-402e-77ba-bd96-d5fd00000004', '2023-11-14 22:13:20.005+00', '{"changes": [], "sync_id": 0}', 0, 5, 'O''"5\', 5, '2024-02-06 08:00:00.123456+00');
INSERT INTO airbyte_append.users VALUES ('01a2bfe9-402e-77ba-bd96-d5fd00000005', '2023-11-14 22:13:20.006+00', '{"changes": [], "sync_id": 0}', 0, 5, 'user 6', 6, '2024-02-07 08:00:00.123456+00');
INSERT INTO airbyte_append.users VALUES ('01a2bfe9-402e-77ba-bd96-d5fd00000006', '2023-11-14 22:13:20.007+00', '{"changes": [{"field": "score", "change": "NULLED", "reason": "DESTINATION_SERIALIZATION_ERROR"}], "sync_id": 0}', 0, 7, NULL, NULL, '2024-02-08 08:00:00.123456+00');
INSERT INTO airbyte_append.users VALUES ('01a2bfe9-402e-77ba-bd96-d5fd00000007', '2023-11-14 22:13:20.008+00', '{"changes": [], "sync_id": 0}', 0, 8, 'O''"8\', 8, '2024-02-09 08:00:00.123456+00');
INSERT INTO airbyte_append.users VALUES ('01a2bfe9-402e-77ba-bd96-d5fd00000008', '2023-11-14 22:13:20.009+00', '{"changes": [], "sync_id": 0}', 0, 9, 'user 9', 9, '2024-02-10 08:00:00.123456+00');
INSERT INTO airbyte_append.users VALUES ('01a2bfe9-402e-77ba-bd96-d5fd00000009', '2023-11-14 22:13:20.01+00', '{"changes": [], "sync_id": 0}', 0, 10, NULL, 10, '2024-02-11 08:00:00.123456+00');
INSERT INTO airbyte_append.users VALUES ('01a2bfe9-402e-77ba-bd96-d5fd0000000a', '2023-11-14 22:13:20.011+00', '{"changes": [], "sync_id": 0}', 0, 11, 'O''"11\', 11, '2024-02-12 08:00:00.123456+00');
INSERT INTO airbyte_append.users VALUES ('01a2bfe9-402e-77ba-bd96-d5fd0000000b', '2023-11-14 22:13:20.012+00', '{"changes": [], "sync_id": 0}', 0, 1, 'user 12', 12, '2024-02-13 08:00:00.123456+00');
INSERT INTO airbyte_dedup.events VALUES ('01a2bfe9-13c1-707e-8440-be4c00000000', '2023-11-14 22:13:20+00', '{"changes": [], "sync_id": 1}', 1, 'old', 1.0, '{}');
INSERT INTO airbyte_dedup.events VALUES ('01a2bfe9-4479-78a5-ac37-1a7600000000', '2023-11-14 22:13:20.001+00', '{"changes": [], "sync_id": 0}', 0, 'event 1', 12345678901234567890.10, '{"n": [1, null]}');
INSERT INTO airbyte_dedup.events VALUES ('01a2bfe9-4479-78a5-ac37-1a7600000001', '2023-11-14 22:13:20.002+00', '{"changes": [], "sync_id": 0}', 0, 'event 2', 2.50, '{"n": [2, null]}');
INSERT INTO airbyte_dedup.events VALUES ('01a2bfe9-4479-78a5-ac37-1a7600000002', '2023-11-14 22:13:20.003+00', '{"changes": [], "sync_id": 0}', 0, 'event 3', 12345678901234567890.10, '{"n": [3, null]}');
INSERT INTO airbyte_dedup.events VALUES ('01a2bfe9-4479-78a5-ac37-1a7600000003', '2023-11-14 22:13:20.004+00', '{"changes": [], "sync_id": 0}', 0, 'event 3', 12345678901234567890.10, '{"n": [3, null]}');
INSERT INTO airbyte_dedup.events VALUES ('01a2bfe9-4479-78a5-ac37-1a7600000004', '2023-11-14 22:13:20.005+00', '{"changes": [], "sync_id": 0}', 0, 'event 5', 12345678901234567890.10, '{"n": [5, null]}');
INSERT INTO airbyte_dedup.events VALUES ('01a2bfe9-4479-78a5-ac37-1a7600000005', '2023-11-14 22:13:20.006+00', '{"changes": [], "sync_id": 0}', 0, 'event 6', 6.50, '{"n": [6, null]}');
INSERT INTO airbyte_dedup.events VALUES ('01a2bfe9-4479-78a5-ac37-1a7600000006', '2023-11-14 22:13:20.007+00', '{"changes": [], "sync_id": 0}', 0, 'event 7', 12345678901234567890.10, '{"n": [7, null]}');
INSERT INTO airbyte_dedup.events VALUES ('01a2bfe9-4479-78a5-ac37-1a7600000007', '2023-11-14 22:13:20.008+00', '{"changes": [], "sync_id": 0}', 0, 'event 8', 8.50, '{"n": [8, null]}');
INSERT INTO airbyte_dedup.events VALUES ('01a2bfe9-4479-78a5-ac37-1a7600000008', '2023-11-14 22:13:20.009+00', '{"changes": [], "sync_id": 0}', 0, 'event 9', 12345678901234567890.10, '{"n": [9, null]}');
INSERT INTO airbyte_dedup.events VALUES ('01a2bfe9-4479-78a5-ac37-1a7600000009', '2023-11-14 22:13:20.01+00', '{"changes": [], "sync_id": 0}', 0, 'event 10', 10.50, '{"n": [10, null]}');
INSERT INTO airbyte_dedup.events VALUES ('01a2bfe9-4479-78a5-ac37-1a760000000a', '2023-11-14 22:13:20.011+00', '{"changes": [], "sync_id": 0}', 0, 'event 11', 12345678901234567890.10, '{"n": [11, null]}');
INSERT INTO airbyte_dedup.events VALUES ('01a2bfe9-4479-78a5-ac37-1a760000000b', '2023-11-14 22:13:20.012+00', '{"changes": [], "sync_id": 0}', 0, 'event 12', 12.50, '{"n": [12, null]}');
INSERT INTO airbyte_dedup.users VALUES ('01a2bfe9-13b8-7003-9954-3d7800000001', '2023-11-14 22:13:20+00', '{"changes": [], "sync_id": 1}', 1, 17, 'old', 0, '2020-01-01 00:00:00+00');
INSERT INTO airbyte_dedup.users VALUES ('01a2bfe9-13b8-7003-9954-3d7800000002', '2023-11-14 22:13:20+00', '{"changes": [], "sync_id": 1}', 1, 900, 'old', 0, '2020-01-01 00:00:00+00');
INSERT INTO airbyte_dedup.users VALUES ('01a2bfe9-4468-7e33-9112-4f9400000001', '2023-11-14 22:13:20.002+00', '{"changes": [], "sync_id": 0}', 0, 2, 'O''"2\', 2, '2024-02-03 08:00:00.123456+00');
INSERT INTO airbyte_dedup.users VALUES ('01a2bfe9-4468-7e33-9112-4f9400000002', '2023-11-14 22:13:20.003+00', '{"changes": [], "sync_id": 0}', 0, 3, 'user 3', 3, '2024-02-04 08:00:00.123456+00');
INSERT INTO airbyte_dedup.users VALUES ('01a2bfe9-4468-7e33-9112-4f9400000003', '2023-11-14 22:13:20.004+00', '{"changes": [], "sync_id": 0}', 0, 4, NULL, 4, '2024-02-05 08:00:00.123456+00');
INSERT INTO airbyte_dedup.users VALUES ('01a2bfe9-4468-7e33-9112-4f9400000005', '2023-11-14 22:13:20.006+00', '{"changes": [], "sync_id": 0}', 0, 5, 'user 6', 6, '2024-02-07 08:00:00.123456+00');
INSERT INTO airbyte_dedup.users VALUES ('01a2bfe9-4468-7e33-9112-4f9400000006', '2023-11-14 22:13:20.007+00', '{"changes": [{"field": "score", "change": "NULLED", "reason": "DESTINATION_SERIALIZATION_ERROR"}], "sync_id": 0}', 0, 7, NULL, NULL, '2024-02-08 08:00:00.123456+00');
INSERT INTO airbyte_dedup.users VALUES ('01a2bfe9-4468-7e33-9112-4f9400000007', '2023-11-14 22:13:20.008+00', '{"changes": [], "sync_id": 0}', 0, 8, 'O''"8\', 8, '2024-02-09 08:00:00.123456+00');
INSERT INTO airbyte_dedup.users VALUES ('01a2bfe9-4468-7e33-9112-4f9400000008', '2023-11-14 22:13:20.009+00', '{"changes": [], "sync_id": 0}', 0, 9, 'user 9', 9, '2024-02-10 08:00:00.123456+00');
INSERT INTO airbyte_dedup.users VALUES ('01a2bfe9-4468-7e33-9112-4f9400000009', '2023-11-14 22:13:20.01+00', '{"changes": [], "sync_id": 0}', 0, 10, NULL, 10, '2024-02-11 08:00:00.123456+00');
INSERT INTO airbyte_dedup.users VALUES ('01a2bfe9-4468-7e33-9112-4f940000000a', '2023-11-14 22:13:20.011+00', '{"changes": [], "sync_id": 0}', 0, 11, 'O''"11\', 11, '2024-02-12 08:00:00.123456+00');
INSERT INTO airbyte_dedup.users VALUES ('01a2bfe9-4468-7e33-9112-4f940000000b', '2023-11-14 22:13:20.012+00', '{"changes": [], "sync_id": 0}', 0, 1, 'user 12', 12, '2024-02-13 08:00:00.123456+00');
INSERT INTO airbyte_generation.events VALUES ('01a2bfe9-1738-75f0-9554-e4fb00000000', '2023-11-14 22:13:20+00', '{"changes": [], "sync_id": 1}', 1, 'old', 1.0, '{}');
INSERT INTO airbyte_generation.users VALUES ('01a2bfe9-172f-7d49-a454-022700000000', '2023-11-14 22:13:20+00', '{"changes": [], "sync_id": 1}', 1, 1, 'old', 0, '2020-01-01 00:00:00+00');
INSERT INTO airbyte_generation.users VALUES ('01a2bfe9-172f-7d49-a454-022700000001', '2023-11-14 22:13:20+00', '{"changes": [], "sync_id": 1}', 1, 17, 'old', 0, '2020-01-01 00:00:00+00');
INSERT INTO airbyte_generation.users VALUES ('01a2bfe9-172f-7d49-a454-022700000002', '2023-11-14 22:13:20+00', '{"changes": [], "sync_id": 1}', 1, 900, 'old', 0, '2020-01-01 00:00:00+00');
INSERT INTO airbyte_generation_dedup.events VALUES ('01a2bfe9-190a-7e62-be37-23c200000000', '2023-11-14 22:13:20+00', '{"changes": [], "sync_id": 1}', 1, 'old', 1.0, '{}');
INSERT INTO airbyte_generation_dedup.users VALUES ('01a2bfe9-1901-7a92-8b61-e95600000000', '2023-11-14 22:13:20+00', '{"changes": [], "sync_id": 1}', 1, 1, 'old', 0, '2020-01-01 00:00:00+00');
INSERT INTO airbyte_generation_dedup.users VALUES ('01a2bfe9-1901-7a92-8b61-e95600000001', '2023-11-14 22:13:20+00', '{"changes": [], "sync_id": 1}', 1, 17, 'old', 0, '2020-01-01 00:00:00+00');
INSERT INTO airbyte_generation_dedup.users VALUES ('01a2bfe9-1901-7a92-8b61-e95600000002', '2023-11-14 22:13:20+00', '{"changes": [], "sync_id": 1}', 1, 900, 'old', 0, '2020-01-01 00:00:00+00');
INSERT INTO airbyte_overwrite.events VALUES ('01a2bfe9-158f-76f2-a4d5-76b000000000', '2023-11-14 22:13:20+00', '{"changes": [], "sync_id": 1}', 1, 'old', 1.0, '{}');
INSERT INTO airbyte_overwrite.users VALUES ('01a2bfe9-1583-7cbd-8af8-dd6d00000000', '2023-11-14 22:13:20+00', '{"changes": [], "sync_id": 1}', 1, 1, 'old', 0, '2020-01-01 00:00:00+00');
INSERT INTO airbyte_overwrite.users VALUES ('01a2bfe9-1583-7cbd-8af8-dd6d00000001', '2023-11-14 22:13:20+00', '{"changes": [], "sync_id": 1}', 1, 17, 'old', 0, '2020-01-01 00:00:00+00');
INSERT INTO airbyte_overwrite.users VALUES ('01a2bfe9-1583-7cbd-8af8-dd6d00000002', '2023-11-14 22:13:20+00', '{"changes": [], "sync_id": 1}', 1, 900, 'old', 0, '2020-01-01 00:00:00+00');
INSERT INTO airbyte_pipe.events VALUES ('01a2bfe9-1ac1-78b4-b0ed-831b00000000', '2023-11-14 22:13:20+00', '{"changes": [], "sync_id": 1}', 1, 'old', 1.0, '{}');
INSERT INTO airbyte_pipe.users VALUES ('01a2bfe9-1ab3-7a6b-b2b7-9caf00000000', '2023-11-14 22:13:20+00', '{"changes": [], "sync_id": 1}', 1, 1, 'old', 0, '2020-01-01 00:00:00+00');
INSERT INTO airbyte_pipe.users VALUES ('01a2bfe9-1ab3-7a6b-b2b7-9caf00000001', '2023-11-14 22:13:20+00', '{"changes": [], "sync_id": 1}', 1, 17, 'old', 0, '2020-01-01 00:00:00+00');
INSERT INTO airbyte_pipe.users VALUES ('01a2bfe9-1ab3-7a6b-b2b7-9caf00000002', '2023-11-14 22:13:20+00', '{"changes": [], "sync_id": 1}', 1, 900, 'old', 0, '2020-01-01 00:00:00+00');
INSERT INTO files_append.orders VALUES (1, 'old', 1.00, 1, 'a', NULL, NULL, NULL);
INSERT INTO files_append.orders VALUES (25, 'old', 2.00, 2, 'b', NULL, NULL, NULL);
INSERT INTO files_append.orders VALUES (900, 'old', 3.00, 3, 'c', NULL, NULL, NULL);
INSERT INTO files_append.orders VALUES (1, NULL, -1.00, 1, NULL, '2024-02-02 10:30:00', NULL, NULL);
INSERT INTO files_append.orders VALUES (2, '', NULL, 2, NULL, '2024-02-03 10:30:00', NULL, NULL);
INSERT INTO files_append.orders VALUES (3, 'two
lines 3', 0.10, 3, NULL, '2024-02-04 10:30:00', NULL, NULL);
INSERT INTO files_append.orders VALUES (4, 'Zoë \N 4', 1234567890.25, 4, NULL, '2024-02-05 10:30:00', NULL, NULL);
INSERT INTO files_append.orders VALUES (5, 'plain 5', 5.50, 5, NULL, '2024-02-06 10:30:00', NULL, NULL);
INSERT INTO files_append.orders VALUES (5, 'Smith, "Al" 6', -6.00, 6, NULL, '2024-02-07 10:30:00', NULL, NULL);
INSERT INTO files_append.orders VALUES (7, NULL, NULL, 7, NULL, '2024-02-08 10:30:00', NULL, NULL);
INSERT INTO files_append.orders VALUES (8, '', 0.10, 8, NULL, '2024-02-09 10:30:00', NULL, NULL);
INSERT INTO files_append.orders VALUES (9, 'two
lines 9', 1234567890.25, 9, NULL, '2024-02-10 10:30:00', NULL, NULL);
INSERT INTO files_append.orders VALUES (11, 'plain 11', -11.00, 11, NULL, '2024-02-12 10:30:00', NULL, NULL);
INSERT INTO files_append.orders VALUES (1, 'Smith, "Al" 12', NULL, 12, NULL, '2024-02-13 10:30:00', NULL, NULL);
INSERT INTO files_beside.orders VALUES (1, 'old', 1.00, 1, 'a', NULL, NULL, NULL);
INSERT INTO files_beside.orders VALUES (25, 'old', 2.00, 2, 'b', NULL, NULL, NULL);
INSERT INTO files_beside.orders VALUES (900, 'old', 3.00, 3, 'c', NULL, NULL, NULL);
INSERT INTO files_beside.orders VALUES (1, NULL, -1.00, 1, NULL, '2024-02-02 10:30:00', NULL, NULL);
INSERT INTO files_beside.orders VALUES (2, '', NULL, 2, NULL, '2024-02-03 10:30:00', NULL, NULL);
INSERT INTO files_beside.orders VALUES (3, 'two
lines 3', 0.10, 3, NULL, '2024-02-04 10:30:00', NULL, NULL);
INSERT INTO files_beside.orders VALUES (4, 'Zoë \N 4', 1234567890.25, 4, NULL, '2024-02-05 10:30:00', NULL, NULL);
INSERT INTO files_beside.orders VALUES (5, 'plain 5', 5.50, 5, NULL, '2024-02-06 10:30:00', NULL, NULL);
INSERT INTO files_beside.orders VALUES (5, 'Smith, "Al" 6', -6.00, 6, NULL, '2024-02-07 10:30:00', NULL, NULL);
INSERT INTO files_beside.orders VALUES (7, NULL, NULL, 7, NULL, '2024-02-08 10:30:00', NULL, NULL);
INSERT INTO files_beside.orders VALUES (8, '', 0.10, 8, NULL, '2024-02-09 10:30:00', NULL, NULL);
INSERT INTO files_beside.orders VALUES (9, 'two
lines 9', 1234567890.25, 9, NULL, '2024-02-10 10:30:00', NULL, NULL);
INSERT INTO files_beside.orders VALUES (11, 'plain 11', -11.00, 11, NULL, '2024-02-12 10:30:00', NULL, NULL);
INSERT INTO files_beside.orders VALUES (1, 'Smith, "Al" 12', NULL, 12, NULL, '2024-02-13 10:30:00', NULL, NULL);
INSERT INTO files_beside.orders VALUES (13, NULL, 0.10, 13, NULL, '2024-02-14 10:30:00', NULL, NULL);
INSERT INTO files_beside.orders VALUES (14, '', 1234567890.25, 14, NULL, '2024-02-15 10:30:00', NULL, NULL);
INSERT INTO files_overwrite.orders VALUES (1, 'old', 1.00, 1, 'a');
INSERT INTO files_overwrite.orders VALUES (25, 'old', 2.00, 2, 'b');
INSERT INTO files_overwrite.orders VALUES (900, 'old', 3.00, 3, 'c');
INSERT INTO files_partitioned.orders VALUES (1, 'old', 1.00, 1, 'a', NULL, NULL, NULL);
INSERT INTO files_partitioned.orders VALUES (25, 'old', 2.00, 2, 'b', NULL, NULL, NULL);
INSERT INTO files_partitioned.orders VALUES (900, 'old', 3.00, 3, 'c', NULL, NULL, NULL);
INSERT INTO files_partitioned.orders VALUES (1, NULL, -1.00, 1, NULL, '2024-02-02 10:30:00', NULL, NULL);
INSERT INTO files_partitioned.orders VALUES (2, '', NULL, 2, NULL, '2024-02-03 10:30:00', NULL, NULL);
INSERT INTO files_partitioned.orders VALUES (3, 'two
lines 3', 0.10, 3, NULL, '2024-02-04 10:30:00', NULL, NULL);
INSERT INTO files_partitioned.orders VALUES (4, 'Zoë \N 4', 1234567890.25, 4, NULL, '2024-02-05 10:30:00', NULL, NULL);
INSERT INTO files_partitioned.orders VALUES (5, 'plain 5', 5.50, 5, NULL, '2024-02-06 10:30:00', NULL, NULL);
INSERT INTO files_partitioned.orders VALUES (5, 'Smith, "Al" 6', -6.00, 6, NULL, '2024-02-07 10:30:00', NULL, NULL);
INSERT INTO files_partitioned.orders VALUES (7, NULL, NULL, 7, NULL, '2024-02-08 10:30:00', NULL, NULL);
INSERT INTO files_partitioned.orders VALUES (8, '', 0.10, 8, NULL, '2024-02-09 10:30:00', NULL, NULL);
INSERT INTO files_partitioned.orders VALUES (9, 'two
lines 9', 1234567890.25, 9, NULL, '2024-02-10 10:30:00', NULL, NULL);
INSERT INTO files_partitioned.orders VALUES (11, 'plain 11', -11.00, 11, NULL, '2024-02-12 10:30:00', NULL, NULL);
INSERT INTO files_partitioned.orders VALUES (1, 'Smith, "Al" 12', NULL, 12, NULL, '2024-02-13 10:30:00', NULL, NULL);
INSERT INTO files_upsert.orders VALUES (900, 'old', 3.00, 3, 'c', NULL, NULL, NULL);
INSERT INTO files_upsert.orders VALUES (4, 'Zoë \N 4', 1234567890.25, 4, NULL, '2024-02-05 10:30:00', NULL, NULL);
INSERT INTO files_upsert.orders VALUES (5, 'Smith, "Al" 6', -6.00, 6, NULL, '2024-02-07 10:30:00', NULL, NULL);
INSERT INTO files_upsert.orders VALUES (7, NULL, NULL, 7, NULL, '2024-02-08 10:30:00', NULL, NULL);
INSERT INTO files_upsert.orders VALUES (8, '', 0.10, 8, NULL, '2024-02-09 10:30:00', NULL, NULL);
INSERT INTO files_upsert.orders VALUES (1, 'Smith, "Al" 12', NULL, 12, 'a', '2024-02-13 10:30:00', NULL, NULL);
INSERT INTO files_upsert.orders VALUES (9, 'two
lines 9', 1234567890.25, 9, NULL, '2024-02-10 10:30:00', NULL, NULL);
INSERT INTO files_upsert.orders VALUES (11, 'plain 11', -11.00, 11, NULL, '2024-02-12 10:30:00', NULL, NULL);
INSERT INTO files_upsert.orders VALUES (13, NULL, 0.10, 13, NULL, '2024-02-14 10:30:00', NULL, NULL);
INSERT INTO files_upsert.orders VALUES (14, '', 1234567890.25, 14, NULL, '2024-02-15 10:30:00', NULL, NULL);
INSERT INTO files_upsert.orders VALUES (15, 'two
lines 15', 15.50, 15, NULL, '2024-02-16 10:30:00', NULL, NULL);
INSERT INTO files_upsert.orders VALUES (16, 'Zoë \N 16', -16.00, 16, NULL, '2024-02-17 10:30:00', NULL, NULL);
INSERT INTO files_upsert.orders VALUES (17, 'Smith, "Al" 18', 0.10, 18, NULL, '2024-02-19 10:30:00', NULL, NULL);
INSERT INTO files_upsert.orders VALUES (19, NULL, 1234567890.25, 19, NULL, '2024-02-20 10:30:00', NULL, NULL);
INSERT INTO files_upsert.orders VALUES (20, '', 20.50, 20, NULL, '2024-02-21 10:30:00', NULL, NULL);
INSERT INTO files_upsert.orders VALUES (2, 'Smith, "Al" 24', 1234567890.25, 24, NULL, '2024-02-03 10:30:00', true, '2024-02-25 18:29:59.125+00');
INSERT INTO files_upsert.orders VALUES (21, 'two
lines 21', -21.00, 21, NULL, NULL, true, '2024-02-22 18:29:59.125+00');
INSERT INTO files_upsert.orders VALUES (22, 'Zoë \N 22', NULL, 22, NULL, NULL, false, '2024-02-23 18:29:59.125+00');
INSERT INTO files_upsert.orders VALUES (23, 'plain 23', 0.10, 23, NULL, NULL, NULL, '2024-02-24 18:29:59.125+00');
INSERT INTO files_upsert.orders VALUES (25, NULL, 25.50, 25, 'b', NULL, false, '2024-02-26 18:29:59.125+00');
INSERT INTO files_upsert.orders VALUES (26, '', -26.00, 26, NULL, NULL, NULL, '2024-02-27 18:29:59.125+00');
INSERT INTO files_upsert.orders VALUES (27, 'two
lines 27', NULL, 27, NULL, NULL, true, '2024-02-28 18:29:59.125+00');
INSERT INTO files_upsert.orders VALUES (28, 'Zoë \N 28', 0.10, 28, NULL, NULL, false, '2024-02-29 18:29:59.125+00');
INSERT INTO files_upsert.orders VALUES (29, 'Smith, "Al" 30', 30.50, 30, NULL, NULL, true, '2024-02-02 18:29:59.125+00');
INSERT INTO files_upsert.orders VALUES (31, NULL, -31.00, 31, NULL, NULL, false, '2024-02-03 18:29:59.125+00');
INSERT INTO files_upsert.orders VALUES (32, '', NULL, 32, NULL, NULL, NULL, '2024-02-04 18:29:59.125+00');
INSERT INTO files_upsert.orders VALUES (3, 'Smith, "Al" 36', -36.00, 36, NULL, '2024-02-04 10:30:00', true, '2024-02-08 18:29:59.125+00');
INSERT INTO files_upsert.orders VALUES (33, 'two
lines 33', 0.10, 33, NULL, NULL, true, '2024-02-05 18:29:59.125+00');
INSERT INTO files_upsert.orders VALUES (34, 'Zoë \N 34', 1234567890.25, 34, NULL, NULL, false, '2024-02-06 18:29:59.125+00');
INSERT INTO files_upsert.orders VALUES (35, 'plain 35', 35.50, 35, NULL, NULL, NULL, '2024-02-07 18:29:59.125+00');
INSERT INTO files_upsert.orders VALUES (37, NULL, NULL, 37, NULL, NULL, false, '2024-02-09 18:29:59.125+00');
INSERT INTO files_upsert.orders VALUES (38, '', 0.10, 2.5, NULL, NULL, NULL, '2024-02-10 18:29:59.125+00');
INSERT INTO files_upsert.orders VALUES (39, 'two
lines 39', 1234567890.25, 39, NULL, NULL, true, '2024-02-11 18:29:59.125+00');
INSERT INTO files_upsert.orders VALUES (40, 'Zoë \N 40', 40.50, 40, NULL, NULL, false, '2024-02-12 18:29:59.125+00');
INSERT INTO loadledger.account VALUES ('42f2018d-c622-4ea9-b650-315209394f42', 'files_partitioned.orders', 0, 3, 1798516049869, true, true, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 3, "parkedBytes": 0}, {"rows": 3, "task": "copy", "upTo": 0, "after": "parse", "bytes": 48, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 3, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('3c834616-9204-4da7-86d9-fdccf89c4171', 'files_append.orders', 0, 3, 1798516048414, true, true, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 3, "parkedBytes": 0}, {"rows": 3, "task": "copy", "upTo": 0, "after": "parse", "bytes": 48, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 3, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('d55bdab8-2cc8-44f6-8c57-a98017903dbc', 'files_overwrite.orders', 0, 3, 1798516049360, true, true, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 3, "parkedBytes": 0}, {"rows": 3, "task": "copy", "upTo": 0, "after": "parse", "bytes": 165, "short": 0, "parked": 0, "staged": 0, "reaches": "persisted", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 3, "processed": 0, "parkedBytes": 0}, {"rows": 3, "task": "publish", "upTo": 0, "after": "copy", "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 3, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('2d00904f-94ff-46ea-a29b-d27de1273f97', 'files_upsert.orders', 0, 3, 1798516048853, true, true, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 3, "parkedBytes": 0}, {"rows": 3, "task": "copy", "upTo": 0, "after": "parse", "bytes": 54, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 3, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('9c6be7e8-bc47-46cd-af0c-61ce40e22449', 'files_beside.orders', 0, 3, 1798516050316, true, true, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 3, "parkedBytes": 0}, {"rows": 3, "task": "copy", "upTo": 0, "after": "parse", "bytes": 48, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 3, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('3884d94f-b457-45cd-a437-210ca537c148', 'pipe_append.orders', 0, 3, 1798516050740, true, true, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 3, "parkedBytes": 0}, {"rows": 3, "task": "copy", "upTo": 0, "after": "parse", "bytes": 48, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 3, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('f28cf836-e488-4f69-8bca-9e40a5b0ded4', 'users', 0, 3, 1798516051133, true, true, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 3, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 3, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 3, "task": "publish", "upTo": 0, "after": "stage", "bytes": 405, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 3, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('7a83f81c-c3fd-43a8-9802-320628fee8d2', 'users', 0, 3, 1798516051590, true, true, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 3, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 3, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 3, "task": "publish", "upTo": 0, "after": "stage", "bytes": 405, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 3, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('f28cf836-e488-4f69-8bca-9e40a5b0ded4', 'events', 0, 1, 1798516051133, true, true, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 1, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 1, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 1, "task": "publish", "upTo": 0, "after": "stage", "bytes": 116, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 1, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 'files_beside.orders', 2, 4, 1798516059130, true, true, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 4, "parkedBytes": 0}, {"rows": 0, "task": "copy", "upTo": -1, "after": "parse", "bytes": 0, "short": 0, "parked": 0, "staged": 3, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 1, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 3, "task": "publish", "upTo": 2, "after": "copy", "bytes": 342, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 3, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 1, "persisted": 0, "processed": 3, "parkedBytes": 0}, {"rows": 0, "task": "upload", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 3, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 3, "task": "commit", "upTo": 2, "after": "upload", "bytes": 356, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 3, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('1f9329c7-7276-4af2-ad74-2a21fc875e62', 'users', 0, 3, 1798516052046, true, true, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 3, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 3, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 3, "task": "publish", "upTo": 0, "after": "stage", "bytes": 405, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 3, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('7a83f81c-c3fd-43a8-9802-320628fee8d2', 'events', 0, 1, 1798516051590, true, true, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 1, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 1, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 1, "task": "publish", "upTo": 0, "after": "stage", "bytes": 116, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 1, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 'files_beside.orders', 3, 4, 1798516059173, true, true, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 4, "parkedBytes": 0}, {"rows": 0, "task": "copy", "upTo": -1, "after": "parse", "bytes": 0, "short": 0, "parked": 0, "staged": 4, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 4, "task": "publish", "upTo": 3, "after": "copy", "bytes": 489, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 4, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 4, "parkedBytes": 0}, {"rows": 0, "task": "upload", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 4, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 4, "task": "commit", "upTo": 3, "after": "upload", "bytes": 488, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 4, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('657069b6-0685-498f-bf2a-04e6277c12dd', 'users', 0, 3, 1798516052509, true, true, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 3, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 3, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 3, "task": "publish", "upTo": 0, "after": "stage", "bytes": 363, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 3, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('1f9329c7-7276-4af2-ad74-2a21fc875e62', 'events', 0, 1, 1798516052046, true, true, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 1, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 1, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 1, "task": "publish", "upTo": 0, "after": "stage", "bytes": 116, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 1, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 'files_beside.orders', 4, 4, 1798516059235, false, false, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 4, "parkedBytes": 0}, {"rows": 0, "task": "copy", "upTo": -1, "after": "parse", "bytes": 0, "short": 0, "parked": 0, "staged": 4, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "copy", "bytes": 0, "short": 4, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 4, "parkedBytes": 0}, {"rows": 0, "task": "upload", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 4, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 4, "task": "commit", "upTo": 4, "after": "upload", "bytes": 503, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 4, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('ab0ad5cf-3e0b-4b79-b127-3c9c34f5b87e', 'users', 0, 3, 1798516052914, true, true, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 3, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 3, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 3, "task": "publish", "upTo": 0, "after": "stage", "bytes": 363, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 3, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('657069b6-0685-498f-bf2a-04e6277c12dd', 'events', 0, 1, 1798516052509, true, true, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 1, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 1, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 1, "task": "publish", "upTo": 0, "after": "stage", "bytes": 102, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 1, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 'files_beside.orders', 5, 4, 1798516059343, false, false, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 4, "parkedBytes": 0}, {"rows": 0, "task": "copy", "upTo": -1, "after": "parse", "bytes": 0, "short": 2, "parked": 0, "staged": 2, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "copy", "bytes": 0, "short": 4, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 4, "parkedBytes": 0}, {"rows": 0, "task": "upload", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 4, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 4, "task": "commit", "upTo": 5, "after": "upload", "bytes": 517, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 4, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('cbfe474e-1636-451d-bc39-247171a4bc38', 'users', 0, 3, 1798516053371, true, true, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 3, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 3, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 3, "task": "publish", "upTo": 0, "after": "stage", "bytes": 363, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 3, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('ab0ad5cf-3e0b-4b79-b127-3c9c34f5b87e', 'events', 0, 1, 1798516052914, true, true, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 1, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 1, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 1, "task": "publish", "upTo": 0, "after": "stage", "bytes": 102, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 1, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 'files_beside.orders', 6, 4, 1798516059514, false, false, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 4, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "copy", "upTo": -1, "after": "parse", "bytes": 0, "short": 4, "parked": 0, "staged": 0, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "copy", "bytes": 0, "short": 4, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 4, "parkedBytes": 0}, {"rows": 0, "task": "upload", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 4, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "commit", "upTo": -1, "after": "upload", "bytes": 0, "short": 4, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('61553820-ff09-41da-9cb2-fd78a1557281', 'users', 0, 3, 1798516053801, true, true, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 3, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 3, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 3, "task": "publish", "upTo": 0, "after": "stage", "bytes": 363, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 3, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('cbfe474e-1636-451d-bc39-247171a4bc38', 'events', 0, 1, 1798516053371, true, true, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 1, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 1, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 1, "task": "publish", "upTo": 0, "after": "stage", "bytes": 102, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 1, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('4f732fdb-e650-4b7c-983f-7b6e14179ee3', 'users', 0, 3, 1798516054267, true, true, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 3, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 3, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 3, "task": "publish", "upTo": 0, "after": "stage", "bytes": 363, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 3, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('61553820-ff09-41da-9cb2-fd78a1557281', 'events', 0, 1, 1798516053801, true, true, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 1, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 1, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 1, "task": "publish", "upTo": 0, "after": "stage", "bytes": 102, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 1, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('09bf211f-9b15-49ab-84f9-ba802846efc9', 'users', 0, 3, 1798516054698, true, true, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 3, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 3, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 3, "task": "publish", "upTo": 0, "after": "stage", "bytes": 363, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 3, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('4f732fdb-e650-4b7c-983f-7b6e14179ee3', 'events', 0, 1, 1798516054267, true, true, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 1, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 1, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 1, "task": "publish", "upTo": 0, "after": "stage", "bytes": 102, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 1, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('dcdb6820-9ce4-4c31-ba42-4f04de825431', 'files_append.orders', 0, 4, 1798516055478, true, true, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 4, "parkedBytes": 0}, {"rows": 4, "task": "copy", "upTo": 0, "after": "parse", "bytes": 140, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 4, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('09bf211f-9b15-49ab-84f9-ba802846efc9', 'events', 0, 1, 1798516054698, true, true, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 1, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 1, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 1, "task": "publish", "upTo": 0, "after": "stage", "bytes": 102, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 1, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('dcdb6820-9ce4-4c31-ba42-4f04de825431', 'files_append.orders', 1, 4, 1798516055552, true, true, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 4, "parkedBytes": 0}, {"rows": 4, "task": "copy", "upTo": 1, "after": "parse", "bytes": 129, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 4, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 'files_upsert.orders', 0, 4, 1798516056422, true, true, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 4, "parkedBytes": 0}, {"rows": 4, "task": "copy", "upTo": 0, "after": "parse", "bytes": 148, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 4, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('dcdb6820-9ce4-4c31-ba42-4f04de825431', 'files_append.orders', 3, 4, 1798516055628, false, false, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 4, "parkedBytes": 0}, {"rows": 0, "task": "copy", "upTo": -1, "after": "parse", "bytes": 0, "short": 4, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('dcdb6820-9ce4-4c31-ba42-4f04de825431', 'files_append.orders', 2, 4, 1798516055571, true, true, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 4, "parkedBytes": 0}, {"rows": 3, "task": "copy", "upTo": 2, "after": "parse", "bytes": 127, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 3, "detached": false, "filtered": 0, "rejected": 1, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('dcdb6820-9ce4-4c31-ba42-4f04de825431', 'files_append.orders', 4, 4, 1798516055784, false, false, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 4, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "copy", "upTo": -1, "after": "parse", "bytes": 0, "short": 4, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 'files_upsert.orders', 4, 4, 1798516056552, true, true, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 4, "parkedBytes": 0}, {"rows": 4, "task": "copy", "upTo": 4, "after": "parse", "bytes": 160, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 4, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 'files_upsert.orders', 1, 4, 1798516056445, true, true, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 4, "parkedBytes": 0}, {"rows": 4, "task": "copy", "upTo": 1, "after": "parse", "bytes": 137, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 4, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 'files_upsert.orders', 2, 4, 1798516056459, true, true, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 4, "parkedBytes": 0}, {"rows": 3, "task": "copy", "upTo": 2, "after": "parse", "bytes": 134, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 3, "detached": false, "filtered": 0, "rejected": 1, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 'files_upsert.orders', 3, 4, 1798516056470, true, true, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 4, "parkedBytes": 0}, {"rows": 4, "task": "copy", "upTo": 3, "after": "parse", "bytes": 166, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 4, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 'files_upsert.orders', 5, 4, 1798516056559, true, true, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 4, "parkedBytes": 0}, {"rows": 4, "task": "copy", "upTo": 5, "after": "parse", "bytes": 253, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 4, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 'files_upsert.orders', 6, 4, 1798516056579, true, true, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 4, "parkedBytes": 0}, {"rows": 4, "task": "copy", "upTo": 6, "after": "parse", "bytes": 227, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 4, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 'files_upsert.orders', 7, 4, 1798516056597, true, true, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 4, "parkedBytes": 0}, {"rows": 4, "task": "copy", "upTo": 7, "after": "parse", "bytes": 231, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 4, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 'files_upsert.orders', 8, 4, 1798516056605, true, true, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 4, "parkedBytes": 0}, {"rows": 4, "task": "copy", "upTo": 8, "after": "parse", "bytes": 256, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 4, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 'files_upsert.orders', 10, 4, 1798516056641, false, false, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 4, "parkedBytes": 0}, {"rows": 0, "task": "copy", "upTo": -1, "after": "parse", "bytes": 0, "short": 4, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 'files_upsert.orders', 11, 4, 1798516056660, false, false, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 4, "parkedBytes": 0}, {"rows": 0, "task": "copy", "upTo": -1, "after": "parse", "bytes": 0, "short": 4, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 'files_upsert.orders', 9, 4, 1798516056628, true, true, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 4, "parkedBytes": 0}, {"rows": 4, "task": "copy", "upTo": 9, "after": "parse", "bytes": 235, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 4, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 'files_overwrite.orders', 0, 4, 1798516057293, true, false, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 4, "parkedBytes": 0}, {"rows": 4, "task": "copy", "upTo": 0, "after": "parse", "bytes": 459, "short": 0, "parked": 0, "staged": 0, "reaches": "persisted", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 4, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "copy", "bytes": 0, "short": 4, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 'files_overwrite.orders', 1, 4, 1798516057324, true, false, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 4, "parkedBytes": 0}, {"rows": 4, "task": "copy", "upTo": 1, "after": "parse", "bytes": 447, "short": 0, "parked": 0, "staged": 0, "reaches": "persisted", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 4, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "copy", "bytes": 0, "short": 4, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 'files_overwrite.orders', 2, 4, 1798516057353, true, false, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 4, "parkedBytes": 0}, {"rows": 3, "task": "copy", "upTo": 2, "after": "parse", "bytes": 405, "short": 0, "parked": 0, "staged": 0, "reaches": "persisted", "complete": 0, "detached": false, "filtered": 0, "rejected": 1, "persisted": 3, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "copy", "bytes": 0, "short": 3, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 'files_overwrite.orders', 3, 4, 1798516057390, true, false, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 4, "parkedBytes": 0}, {"rows": 4, "task": "copy", "upTo": 3, "after": "parse", "bytes": 497, "short": 0, "parked": 0, "staged": 0, "reaches": "persisted", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 4, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "copy", "bytes": 0, "short": 4, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 'files_overwrite.orders', 4, 4, 1798516057435, true, false, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 4, "parkedBytes": 0}, {"rows": 4, "task": "copy", "upTo": 4, "after": "parse", "bytes": 490, "short": 0, "parked": 0, "staged": 0, "reaches": "persisted", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 4, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "copy", "bytes": 0, "short": 4, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 'files_overwrite.orders', 5, 4, 1798516057460, true, false, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 4, "parkedBytes": 0}, {"rows": 4, "task": "copy", "upTo": 5, "after": "parse", "bytes": 675, "short": 0, "parked": 0, "staged": 0, "reaches": "persisted", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 4, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "copy", "bytes": 0, "short": 4, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 'files_overwrite.orders', 6, 4, 1798516057494, true, false, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 4, "parkedBytes": 0}, {"rows": 4, "task": "copy", "upTo": 6, "after": "parse", "bytes": 614, "short": 0, "parked": 0, "staged": 0, "reaches": "persisted", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 4, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "copy", "bytes": 0, "short": 4, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 'files_overwrite.orders', 7, 4, 1798516057513, true, false, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 4, "parkedBytes": 0}, {"rows": 4, "task": "copy", "upTo": 7, "after": "parse", "bytes": 628, "short": 0, "parked": 0, "staged": 0, "reaches": "persisted", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 4, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "copy", "bytes": 0, "short": 4, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 'files_overwrite.orders', 8, 4, 1798516057533, true, false, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 4, "parkedBytes": 0}, {"rows": 4, "task": "copy", "upTo": 8, "after": "parse", "bytes": 687, "short": 0, "parked": 0, "staged": 0, "reaches": "persisted", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 4, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "copy", "bytes": 0, "short": 4, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 'files_overwrite.orders', 10, 4, 1798516057592, false, false, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 4, "parkedBytes": 0}, {"rows": 0, "task": "copy", "upTo": -1, "after": "parse", "bytes": 0, "short": 4, "parked": 0, "staged": 0, "reaches": "persisted", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "copy", "bytes": 0, "short": 4, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 'files_overwrite.orders', 11, 4, 1798516057601, false, false, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 4, "parkedBytes": 0}, {"rows": 0, "task": "copy", "upTo": -1, "after": "parse", "bytes": 0, "short": 4, "parked": 0, "staged": 0, "reaches": "persisted", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "copy", "bytes": 0, "short": 4, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 'files_overwrite.orders', 9, 4, 1798516057565, true, false, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 4, "parkedBytes": 0}, {"rows": 4, "task": "copy", "upTo": 9, "after": "parse", "bytes": 631, "short": 0, "parked": 0, "staged": 0, "reaches": "persisted", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 4, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "copy", "bytes": 0, "short": 4, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 'files_partitioned.orders', 0, 4, 1798516058248, true, true, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 4, "parkedBytes": 0}, {"rows": 0, "task": "copy", "upTo": -1, "after": "parse", "bytes": 0, "short": 0, "parked": 0, "staged": 4, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 4, "task": "publish", "upTo": 0, "after": "copy", "bytes": 459, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 4, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 'files_partitioned.orders', 1, 4, 1798516058275, true, true, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 4, "parkedBytes": 0}, {"rows": 0, "task": "copy", "upTo": -1, "after": "parse", "bytes": 0, "short": 0, "parked": 0, "staged": 4, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 4, "task": "publish", "upTo": 1, "after": "copy", "bytes": 447, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 4, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 'files_partitioned.orders', 2, 4, 1798516058294, true, true, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 4, "parkedBytes": 0}, {"rows": 0, "task": "copy", "upTo": -1, "after": "parse", "bytes": 0, "short": 0, "parked": 0, "staged": 3, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 1, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 3, "task": "publish", "upTo": 2, "after": "copy", "bytes": 405, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 3, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 'files_partitioned.orders', 4, 4, 1798516058435, false, false, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 4, "parkedBytes": 0}, {"rows": 0, "task": "copy", "upTo": -1, "after": "parse", "bytes": 0, "short": 1, "parked": 0, "staged": 3, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "copy", "bytes": 0, "short": 4, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 'files_partitioned.orders', 3, 4, 1798516058341, false, false, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 4, "parkedBytes": 0}, {"rows": 0, "task": "copy", "upTo": -1, "after": "parse", "bytes": 0, "short": 0, "parked": 0, "staged": 4, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "copy", "bytes": 0, "short": 4, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 'files_partitioned.orders', 5, 4, 1798516058443, false, false, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 4, "parkedBytes": 0}, {"rows": 0, "task": "copy", "upTo": -1, "after": "parse", "bytes": 0, "short": 4, "parked": 0, "staged": 0, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "copy", "bytes": 0, "short": 4, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 'files_partitioned.orders', 6, 4, 1798516058522, false, false, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 4, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "copy", "upTo": -1, "after": "parse", "bytes": 0, "short": 4, "parked": 0, "staged": 0, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "copy", "bytes": 0, "short": 4, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 'files_beside.orders', 1, 4, 1798516059093, true, true, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 4, "parkedBytes": 0}, {"rows": 0, "task": "copy", "upTo": -1, "after": "parse", "bytes": 0, "short": 0, "parked": 0, "staged": 4, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 4, "task": "publish", "upTo": 1, "after": "copy", "bytes": 514, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 4, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 4, "parkedBytes": 0}, {"rows": 0, "task": "upload", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 4, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 4, "task": "commit", "upTo": 1, "after": "upload", "bytes": 498, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 4, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('030f1561-8040-411c-a51b-f74de6812f28', 'pipe_append.orders', 0, 32, 1798516060266, false, false, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 32, "parkedBytes": 0}, {"rows": 0, "task": "copy", "upTo": -1, "after": "parse", "bytes": 0, "short": 0, "parked": 0, "staged": 32, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "copy", "bytes": 0, "short": 32, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 'files_beside.orders', 0, 2, 1798516059058, true, true, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 2, "parkedBytes": 0}, {"rows": 0, "task": "copy", "upTo": -1, "after": "parse", "bytes": 0, "short": 0, "parked": 0, "staged": 2, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 2, "task": "publish", "upTo": 0, "after": "copy", "bytes": 196, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 2, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 2, "parkedBytes": 0}, {"rows": 0, "task": "upload", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 2, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 2, "task": "commit", "upTo": 0, "after": "upload", "bytes": 225, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 2, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 'events', 0, 4, 1798516060901, true, true, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 4, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 4, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 4, "task": "publish", "upTo": 0, "after": "stage", "bytes": 589, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 4, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 'events', 1, 4, 1798516060930, true, true, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 4, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 4, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 4, "task": "publish", "upTo": 1, "after": "stage", "bytes": 570, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 4, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 'users', 1, 4, 1798516060930, true, true, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 4, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 4, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 4, "task": "publish", "upTo": 1, "after": "stage", "bytes": 572, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 4, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 'users', 0, 4, 1798516060901, true, true, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 4, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 4, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 4, "task": "publish", "upTo": 0, "after": "stage", "bytes": 568, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 4, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 'events', 2, 4, 1798516060949, true, true, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 4, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 4, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 4, "task": "publish", "upTo": 2, "after": "stage", "bytes": 578, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 4, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 'users', 2, 4, 1798516060949, true, true, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 4, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 4, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 4, "task": "publish", "upTo": 2, "after": "stage", "bytes": 579, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 4, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('9159af6a-0617-4125-be47-42198c2394f3', 'events', 0, 4, 1798516061638, true, true, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 4, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 4, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 4, "task": "publish", "upTo": 0, "after": "stage", "bytes": 589, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 4, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('9159af6a-0617-4125-be47-42198c2394f3', 'events', 1, 4, 1798516061659, true, true, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 4, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 4, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 4, "task": "publish", "upTo": 1, "after": "stage", "bytes": 570, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 4, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('9159af6a-0617-4125-be47-42198c2394f3', 'users', 1, 4, 1798516061659, true, true, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 4, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 4, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 4, "task": "publish", "upTo": 1, "after": "stage", "bytes": 572, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 4, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('9159af6a-0617-4125-be47-42198c2394f3', 'users', 0, 4, 1798516061638, true, true, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 4, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 4, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 4, "task": "publish", "upTo": 0, "after": "stage", "bytes": 568, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 4, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('9159af6a-0617-4125-be47-42198c2394f3', 'events', 2, 4, 1798516061674, true, true, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 4, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 4, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 4, "task": "publish", "upTo": 2, "after": "stage", "bytes": 578, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 4, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('9159af6a-0617-4125-be47-42198c2394f3', 'users', 2, 4, 1798516061674, true, true, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 4, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 4, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 4, "task": "publish", "upTo": 2, "after": "stage", "bytes": 579, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 4, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 'users', 3, 3, 1798516061980, false, false, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 3, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 3, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "stage", "bytes": 0, "short": 3, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 'events', 3, 3, 1798516061980, false, false, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 3, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 3, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "stage", "bytes": 0, "short": 3, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('9159af6a-0617-4125-be47-42198c2394f3', 'users', 3, 3, 1798516062692, false, false, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 3, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 3, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "stage", "bytes": 0, "short": 3, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('9159af6a-0617-4125-be47-42198c2394f3', 'events', 3, 3, 1798516062692, false, false, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 3, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 3, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "stage", "bytes": 0, "short": 3, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('5d527e90-25d8-4216-a9ce-e9a6f2e7826b', 'users', 1, 15, 1798516063314, false, false, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 15, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 15, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "stage", "bytes": 0, "short": 15, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('5d527e90-25d8-4216-a9ce-e9a6f2e7826b', 'events', 1, 15, 1798516063337, false, false, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 15, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 15, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "stage", "bytes": 0, "short": 15, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('b8b3af64-6774-476b-892b-756f68a0c7d2', 'users', 0, 12, 1798516064292, true, true, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 12, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 12, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 12, "task": "publish", "upTo": 0, "after": "stage", "bytes": 1690, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 12, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('b8b3af64-6774-476b-892b-756f68a0c7d2', 'events', 0, 12, 1798516064314, true, true, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 12, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 12, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 12, "task": "publish", "upTo": 0, "after": "stage", "bytes": 1569, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 12, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('b9912570-f3c7-4182-9ec9-672552ec97c6', 'users', 0, 12, 1798516065374, true, true, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 12, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 12, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 12, "task": "publish", "upTo": 0, "after": "stage", "bytes": 1690, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 12, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('b9912570-f3c7-4182-9ec9-672552ec97c6', 'users', 1, 3, 1798516070858, false, false, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 3, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 3, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "stage", "bytes": 0, "short": 3, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('89aa6aaf-ecfb-4672-b883-ef82ad9a1485', 'users', 0, 12, 1798516066405, true, false, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 12, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 12, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 12, "task": "publish", "upTo": 0, "after": "stage", "bytes": 1690, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 12, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('b9912570-f3c7-4182-9ec9-672552ec97c6', 'events', 0, 12, 1798516065394, true, true, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 12, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 12, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 12, "task": "publish", "upTo": 0, "after": "stage", "bytes": 1569, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 12, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('89aa6aaf-ecfb-4672-b883-ef82ad9a1485', 'users', 1, 3, 1798516071905, false, false, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 3, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 3, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "stage", "bytes": 0, "short": 3, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('b7315147-f994-40af-8a1a-9811e781bcb4', 'users', 0, 12, 1798516067562, true, false, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 12, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 12, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 12, "task": "publish", "upTo": 0, "after": "stage", "bytes": 1690, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 12, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('89aa6aaf-ecfb-4672-b883-ef82ad9a1485', 'events', 0, 12, 1798516066429, true, false, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 12, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 12, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 12, "task": "publish", "upTo": 0, "after": "stage", "bytes": 1569, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 12, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('b7315147-f994-40af-8a1a-9811e781bcb4', 'users', 1, 3, 1798516073055, false, false, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 3, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 3, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "stage", "bytes": 0, "short": 3, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('7add36c5-ca69-4793-8ee0-3385f059c1c1', 'users', 0, 12, 1798516068798, true, false, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 12, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 12, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 12, "task": "publish", "upTo": 0, "after": "stage", "bytes": 1690, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 12, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('b7315147-f994-40af-8a1a-9811e781bcb4', 'events', 0, 12, 1798516067583, true, false, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 12, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 12, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 12, "task": "publish", "upTo": 0, "after": "stage", "bytes": 1569, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 12, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('7add36c5-ca69-4793-8ee0-3385f059c1c1', 'users', 1, 3, 1798516074292, false, false, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 3, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 3, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "stage", "bytes": 0, "short": 3, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('7add36c5-ca69-4793-8ee0-3385f059c1c1', 'events', 0, 12, 1798516068819, true, false, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 12, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 12, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 12, "task": "publish", "upTo": 0, "after": "stage", "bytes": 1569, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 12, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('b8b3af64-6774-476b-892b-756f68a0c7d2', 'users', 1, 3, 1798516069784, false, false, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 3, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 3, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "stage", "bytes": 0, "short": 3, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('b8b3af64-6774-476b-892b-756f68a0c7d2', 'events', 2, 3, 1798516069792, false, false, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 3, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 3, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "stage", "bytes": 0, "short": 3, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('8502ac25-0fdf-4fff-b6b3-556443ae76a6', 'users', 0, 12, 1798516069899, true, false, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 12, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 12, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 12, "task": "publish", "upTo": 0, "after": "stage", "bytes": 1690, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 12, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('8502ac25-0fdf-4fff-b6b3-556443ae76a6', 'users', 1, 3, 1798516075393, false, false, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 3, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 3, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "stage", "bytes": 0, "short": 3, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('8502ac25-0fdf-4fff-b6b3-556443ae76a6', 'events', 0, 12, 1798516069922, true, false, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 12, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 12, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 12, "task": "publish", "upTo": 0, "after": "stage", "bytes": 1569, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 12, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('b9912570-f3c7-4182-9ec9-672552ec97c6', 'events', 2, 3, 1798516070858, false, false, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 3, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 3, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "stage", "bytes": 0, "short": 3, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('89aa6aaf-ecfb-4672-b883-ef82ad9a1485', 'events', 2, 3, 1798516071905, false, false, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 3, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 3, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "stage", "bytes": 0, "short": 3, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('b7315147-f994-40af-8a1a-9811e781bcb4', 'events', 2, 3, 1798516073055, false, false, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 3, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 3, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "stage", "bytes": 0, "short": 3, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('7add36c5-ca69-4793-8ee0-3385f059c1c1', 'events', 2, 3, 1798516074292, false, false, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 3, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 0, "parked": 0, "staged": 3, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "stage", "bytes": 0, "short": 3, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('8502ac25-0fdf-4fff-b6b3-556443ae76a6', 'events', 2, 3, 1798516075393, false, false, '[{"rows": 0, "task": "format", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 3, "parkedBytes": 0}, {"rows": 0, "task": "stage", "upTo": -1, "after": "format", "bytes": 0, "short": 3, "parked": 0, "staged": 0, "reaches": "staged", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "stage", "bytes": 0, "short": 3, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.bucket_count VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 'files_partitioned.orders', 0, 'copy', 2, NULL, '[[131, 1, 27]]');
INSERT INTO loadledger.bucket_count VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 'files_partitioned.orders', 1, 'copy', 2, NULL, '[[107, 1, 22]]');
INSERT INTO loadledger.bucket_count VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 'files_partitioned.orders', 0, 'copy', 0, NULL, '[[69, 1, 24], [210, 1, 39], [252, 1, 44]]');
INSERT INTO loadledger.bucket_count VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 'files_partitioned.orders', 1, 'copy', 1, NULL, '[[76, 2, 77]]');
INSERT INTO loadledger.bucket_count VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 'files_partitioned.orders', 1, 'copy', 0, NULL, '[[195, 1, 28]]');
INSERT INTO loadledger.bucket_count VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 'files_partitioned.orders', 2, 'copy', 2, NULL, '[[11, 1, 38], [131, 1, 41], [218, 1, 0]]');
INSERT INTO loadledger.bucket_count VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 'files_partitioned.orders', 2, 'copy', 1, NULL, '[[55, 1, 48]]');
INSERT INTO loadledger.bucket_count VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 'files_partitioned.orders', 3, 'copy', 2, NULL, '[[38, 1, 28], [203, 1, 40]]');
INSERT INTO loadledger.bucket_count VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 'files_partitioned.orders', 3, 'copy', 0, NULL, '[[39, 1, 39], [93, 1, 43]]');
INSERT INTO loadledger.bucket_count VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 'files_partitioned.orders', 4, 'copy', 1, NULL, '[[223, 1, 37]]');
INSERT INTO loadledger.bucket_count VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 'files_partitioned.orders', 4, 'copy', 2, NULL, '[[104, 2, 78]]');
INSERT INTO loadledger.checkpoint VALUES ('3c834616-9204-4da7-86d9-fdccf89c4171', 1, 'files_append.orders', 0, '{files_append.orders}', 3, '{"file":"/half-done/earlier.csv","line":4,"offset":78}', '[]', '{}', 1798516048419, NULL, NULL, 1798516048444, 'aligned', 0, 'copy', '[{"rows": 3, "bytes": 48, "output": "copy", "stream": "files_append.orders", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('2d00904f-94ff-46ea-a29b-d27de1273f97', 1, 'files_upsert.orders', 0, '{files_upsert.orders}', 3, '{"file":"/half-done/earlier.csv","line":4,"offset":78}', '[]', '{}', 1798516048858, NULL, NULL, 1798516048887, 'aligned', 0, 'copy', '[{"rows": 3, "bytes": 54, "output": "copy", "stream": "files_upsert.orders", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('d55bdab8-2cc8-44f6-8c57-a98017903dbc', 1, 'files_overwrite.orders', 0, '{files_overwrite.orders}', 3, '{"file":"/half-done/earlier.csv","line":4,"offset":78}', '[]', '{}', 1798516049366, NULL, NULL, 1798516049408, 'aligned', 0, 'copy', '[{"rows": 0, "bytes": 0, "output": "publish", "stream": "files_overwrite.orders", "accuracy": "incomplete", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('42f2018d-c622-4ea9-b650-315209394f42', 1, 'files_partitioned.orders', 0, '{files_partitioned.orders}', 3, '{"file":"/half-done/earlier.csv","line":4,"offset":78}', '[]', '{}', 1798516049878, NULL, NULL, 1798516049907, 'aligned', 0, 'copy', '[{"rows": 3, "bytes": 48, "output": "copy", "stream": "files_partitioned.orders", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('9c6be7e8-bc47-46cd-af0c-61ce40e22449', 1, 'files_beside.orders', 0, '{files_beside.orders}', 3, '{"file":"/half-done/earlier.csv","line":4,"offset":78}', '[]', '{}', 1798516050323, NULL, NULL, 1798516050351, 'aligned', 0, 'copy', '[{"rows": 3, "bytes": 48, "output": "copy", "stream": "files_beside.orders", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('3884d94f-b457-45cd-a437-210ca537c148', 1, 'pipe_append.orders', 0, '{pipe_append.orders}', 3, '{"file":"/half-done/earlier.csv","line":4,"offset":78}', '[]', '{}', 1798516050745, NULL, NULL, 1798516050775, 'aligned', 0, 'copy', '[{"rows": 3, "bytes": 48, "output": "copy", "stream": "pipe_append.orders", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('f28cf836-e488-4f69-8bca-9e40a5b0ded4', 1, 'users', 0, '{users}', 3, NULL, '[]', '{}', 1798516051144, NULL, NULL, 1798516051198, 'aligned', 0, 'publish', '[{"rows": 3, "bytes": 405, "output": "publish", "stream": "users", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('f28cf836-e488-4f69-8bca-9e40a5b0ded4', 2, 'events', 0, '{events}', 1, NULL, '[]', '{}', 1798516051144, NULL, NULL, 1798516051210, 'aligned', 0, 'publish', '[{"rows": 1, "bytes": 116, "output": "publish", "stream": "events", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('7a83f81c-c3fd-43a8-9802-320628fee8d2', 1, 'users', 0, '{users}', 3, NULL, '[]', '{}', 1798516051601, NULL, NULL, 1798516051654, 'aligned', 0, 'publish', '[{"rows": 3, "bytes": 405, "output": "publish", "stream": "users", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('7a83f81c-c3fd-43a8-9802-320628fee8d2', 2, 'events', 0, '{events}', 1, NULL, '[]', '{}', 1798516051601, NULL, NULL, 1798516051665, 'aligned', 0, 'publish', '[{"rows": 1, "bytes": 116, "output": "publish", "stream": "events", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('1f9329c7-7276-4af2-ad74-2a21fc875e62', 1, 'users', 0, '{users}', 3, NULL, '[]', '{}', 1798516052057, NULL, NULL, 1798516052122, 'aligned', 0, 'publish', '[{"rows": 3, "bytes": 405, "output": "publish", "stream": "users", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('1f9329c7-7276-4af2-ad74-2a21fc875e62', 2, 'events', 0, '{events}', 1, NULL, '[]', '{}', 1798516052057, NULL, NULL, 1798516052136, 'aligned', 0, 'publish', '[{"rows": 1, "bytes": 116, "output": "publish", "stream": "events", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('657069b6-0685-498f-bf2a-04e6277c12dd', 1, 'users', 0, '{users}', 3, NULL, '[]', '{}', 1798516052518, NULL, NULL, 1798516052563, 'aligned', 0, 'publish', '[{"rows": 3, "bytes": 363, "output": "publish", "stream": "users", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('657069b6-0685-498f-bf2a-04e6277c12dd', 2, 'events', 0, '{events}', 1, NULL, '[]', '{}', 1798516052518, NULL, NULL, 1798516052575, 'aligned', 0, 'publish', '[{"rows": 1, "bytes": 102, "output": "publish", "stream": "events", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('ab0ad5cf-3e0b-4b79-b127-3c9c34f5b87e', 1, 'users', 0, '{users}', 3, NULL, '[]', '{}', 1798516052923, NULL, NULL, 1798516052971, 'aligned', 0, 'publish', '[{"rows": 3, "bytes": 363, "output": "publish", "stream": "users", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('ab0ad5cf-3e0b-4b79-b127-3c9c34f5b87e', 2, 'events', 0, '{events}', 1, NULL, '[]', '{}', 1798516052923, NULL, NULL, 1798516052983, 'aligned', 0, 'publish', '[{"rows": 1, "bytes": 102, "output": "publish", "stream": "events", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('cbfe474e-1636-451d-bc39-247171a4bc38', 1, 'users', 0, '{users}', 3, NULL, '[]', '{}', 1798516053383, NULL, NULL, 1798516053430, 'aligned', 0, 'publish', '[{"rows": 3, "bytes": 363, "output": "publish", "stream": "users", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('cbfe474e-1636-451d-bc39-247171a4bc38', 2, 'events', 0, '{events}', 1, NULL, '[]', '{}', 1798516053383, NULL, NULL, 1798516053445, 'aligned', 0, 'publish', '[{"rows": 1, "bytes": 102, "output": "publish", "stream": "events", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('61553820-ff09-41da-9cb2-fd78a1557281', 1, 'users', 0, '{users}', 3, NULL, '[]', '{}', 1798516053809, NULL, NULL, 1798516053853, 'aligned', 0, 'publish', '[{"rows": 3, "bytes": 363, "output": "publish", "stream": "users", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('61553820-ff09-41da-9cb2-fd78a1557281', 2, 'events', 0, '{events}', 1, NULL, '[]', '{}', 1798516053809, NULL, NULL, 1798516053864, 'aligned', 0, 'publish', '[{"rows": 1, "bytes": 102, "output": "publish", "stream": "events", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('4f732fdb-e650-4b7c-983f-7b6e14179ee3', 1, 'users', 0, '{users}', 3, NULL, '[]', '{}', 1798516054275, NULL, NULL, 1798516054326, 'aligned', 0, 'publish', '[{"rows": 3, "bytes": 363, "output": "publish", "stream": "users", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('4f732fdb-e650-4b7c-983f-7b6e14179ee3', 2, 'events', 0, '{events}', 1, NULL, '[]', '{}', 1798516054275, NULL, NULL, 1798516054338, 'aligned', 0, 'publish', '[{"rows": 1, "bytes": 102, "output": "publish", "stream": "events", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('09bf211f-9b15-49ab-84f9-ba802846efc9', 1, 'users', 0, '{users}', 3, NULL, '[]', '{}', 1798516054711, NULL, NULL, 1798516054778, 'aligned', 0, 'publish', '[{"rows": 3, "bytes": 363, "output": "publish", "stream": "users", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('09bf211f-9b15-49ab-84f9-ba802846efc9', 2, 'events', 0, '{events}', 1, NULL, '[]', '{}', 1798516054711, NULL, NULL, 1798516054794, 'aligned', 0, 'publish', '[{"rows": 1, "bytes": 102, "output": "publish", "stream": "events", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('dcdb6820-9ce4-4c31-ba42-4f04de825431', 1, 'files_append.orders', 0, '{files_append.orders}', 4, '{"file":"/half-done/orders-1.csv","line":7,"offset":1048749}', '[]', '{}', 1798516055527, NULL, NULL, 1798516055649, 'aligned', 0, 'copy', '[{"rows": 4, "bytes": 140, "output": "copy", "stream": "files_append.orders", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('dcdb6820-9ce4-4c31-ba42-4f04de825431', 4, 'files_append.orders', 3, '{files_append.orders}', 4, '{"file":"/half-done/orders-1.csv","line":24,"offset":4194927}', '[]', '{}', 1798516055670, NULL, NULL, NULL, NULL, 0, NULL, '[]');
INSERT INTO loadledger.checkpoint VALUES ('dcdb6820-9ce4-4c31-ba42-4f04de825431', 2, 'files_append.orders', 1, '{files_append.orders}', 4, '{"file":"/half-done/orders-1.csv","line":12,"offset":2097457}', '[]', '{}', 1798516055562, NULL, NULL, 1798516055674, 'aligned', 0, 'copy', '[{"rows": 8, "bytes": 269, "output": "copy", "stream": "files_append.orders", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('dcdb6820-9ce4-4c31-ba42-4f04de825431', 3, 'files_append.orders', 2, '{files_append.orders}', 4, '{"file":"/half-done/orders-1.csv","line":18,"offset":3146196}', '[]', '{}', 1798516055591, NULL, NULL, 1798516055724, 'aligned', 0, 'copy', '[{"rows": 11, "bytes": 396, "output": "copy", "stream": "files_append.orders", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 1, 'files_upsert.orders', 0, '{files_upsert.orders}', 4, '{"file":"/half-done/orders-1.csv","line":7,"offset":1048749}', '[]', '{}', 1798516056435, NULL, NULL, 1798516056481, 'aligned', 0, 'copy', '[{"rows": 4, "bytes": 148, "output": "copy", "stream": "files_upsert.orders", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 2, 'files_upsert.orders', 1, '{files_upsert.orders}', 4, '{"file":"/half-done/orders-1.csv","line":12,"offset":2097457}', '[]', '{}', 1798516056450, NULL, NULL, 1798516056569, 'aligned', 0, 'copy', '[{"rows": 8, "bytes": 285, "output": "copy", "stream": "files_upsert.orders", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 3, 'files_upsert.orders', 2, '{files_upsert.orders}', 4, '{"file":"/half-done/orders-1.csv","line":18,"offset":3146196}', '[]', '{}', 1798516056466, NULL, NULL, 1798516056612, 'aligned', 0, 'copy', '[{"rows": 11, "bytes": 419, "output": "copy", "stream": "files_upsert.orders", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 4, 'files_upsert.orders', 3, '{files_upsert.orders}', 4, '{"file":"/half-done/orders-1.csv","line":24,"offset":4194927}', '[]', '{}', 1798516056474, NULL, NULL, 1798516056633, 'aligned', 0, 'copy', '[{"rows": 15, "bytes": 585, "output": "copy", "stream": "files_upsert.orders", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 11, 'files_upsert.orders', 10, '{files_upsert.orders}', 4, '{"file":"/half-done/orders-2.csv","line":34,"offset":5244277}', '[]', '{}', 1798516056643, NULL, NULL, NULL, NULL, 0, NULL, '[]');
INSERT INTO loadledger.checkpoint VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 5, 'files_upsert.orders', 4, '{files_upsert.orders}', 4, '{"file":"/half-done/orders-1.csv","line":29,"offset":5243654}', '[]', '{}', 1798516056556, NULL, NULL, 1798516056649, 'aligned', 0, 'copy', '[{"rows": 19, "bytes": 745, "output": "copy", "stream": "files_upsert.orders", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 12, 'files_upsert.orders', 11, '{files_upsert.orders}', 4, '{"file":"/half-done/orders-2.csv","line":39,"offset":5244510}', '[]', '{}', 1798516056662, NULL, NULL, NULL, NULL, 0, NULL, '[]');
INSERT INTO loadledger.checkpoint VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 6, 'files_upsert.orders', 5, '{files_upsert.orders}', 4, '{"file":"/half-done/orders-2.csv","line":7,"offset":1048860}', '[]', '{}', 1798516056561, NULL, NULL, 1798516056668, 'aligned', 0, 'copy', '[{"rows": 23, "bytes": 998, "output": "copy", "stream": "files_upsert.orders", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 7, 'files_upsert.orders', 6, '{files_upsert.orders}', 4, '{"file":"/half-done/orders-2.csv","line":13,"offset":2097648}', '[]', '{}', 1798516056586, NULL, NULL, 1798516056687, 'aligned', 0, 'copy', '[{"rows": 27, "bytes": 1225, "output": "copy", "stream": "files_upsert.orders", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 8, 'files_upsert.orders', 7, '{files_upsert.orders}', 4, '{"file":"/half-done/orders-2.csv","line":18,"offset":3146442}', '[]', '{}', 1798516056599, NULL, NULL, 1798516056700, 'aligned', 0, 'copy', '[{"rows": 31, "bytes": 1456, "output": "copy", "stream": "files_upsert.orders", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 9, 'files_upsert.orders', 8, '{files_upsert.orders}', 4, '{"file":"/half-done/orders-2.csv","line":24,"offset":4195265}', '[]', '{}', 1798516056608, NULL, NULL, 1798516056714, 'aligned', 0, 'copy', '[{"rows": 35, "bytes": 1712, "output": "copy", "stream": "files_upsert.orders", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 10, 'files_upsert.orders', 9, '{files_upsert.orders}', 4, '{"file":"/half-done/orders-2.csv","line":30,"offset":5244061}', '[]', '{}', 1798516056630, NULL, NULL, 1798516056730, 'aligned', 0, 'copy', '[{"rows": 39, "bytes": 1947, "output": "copy", "stream": "files_upsert.orders", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 1, 'files_overwrite.orders', 0, '{files_overwrite.orders}', 4, '{"file":"/half-done/orders-1.csv","line":7,"offset":1048749}', '[]', '{}', 1798516057309, NULL, NULL, 1798516057374, 'aligned', 0, 'copy', '[{"rows": 0, "bytes": 0, "output": "publish", "stream": "files_overwrite.orders", "accuracy": "incomplete", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 2, 'files_overwrite.orders', 1, '{files_overwrite.orders}', 4, '{"file":"/half-done/orders-1.csv","line":12,"offset":2097457}', '[]', '{}', 1798516057334, NULL, NULL, 1798516057416, 'aligned', 0, 'copy', '[{"rows": 0, "bytes": 0, "output": "publish", "stream": "files_overwrite.orders", "accuracy": "incomplete", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 3, 'files_overwrite.orders', 2, '{files_overwrite.orders}', 4, '{"file":"/half-done/orders-1.csv","line":18,"offset":3146196}', '[]', '{}', 1798516057361, NULL, NULL, 1798516057444, 'aligned', 0, 'copy', '[{"rows": 0, "bytes": 0, "output": "publish", "stream": "files_overwrite.orders", "accuracy": "incomplete", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 4, 'files_overwrite.orders', 3, '{files_overwrite.orders}', 4, '{"file":"/half-done/orders-1.csv","line":24,"offset":4194927}', '[]', '{}', 1798516057395, NULL, NULL, 1798516057467, 'aligned', 0, 'copy', '[{"rows": 0, "bytes": 0, "output": "publish", "stream": "files_overwrite.orders", "accuracy": "incomplete", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 5, 'files_overwrite.orders', 4, '{files_overwrite.orders}', 4, '{"file":"/half-done/orders-1.csv","line":29,"offset":5243654}', '[]', '{}', 1798516057452, NULL, NULL, 1798516057498, 'aligned', 0, 'copy', '[{"rows": 0, "bytes": 0, "output": "publish", "stream": "files_overwrite.orders", "accuracy": "incomplete", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 6, 'files_overwrite.orders', 5, '{files_overwrite.orders}', 4, '{"file":"/half-done/orders-2.csv","line":7,"offset":1048860}', '[]', '{}', 1798516057463, NULL, NULL, 1798516057519, 'aligned', 0, 'copy', '[{"rows": 0, "bytes": 0, "output": "publish", "stream": "files_overwrite.orders", "accuracy": "incomplete", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 7, 'files_overwrite.orders', 6, '{files_overwrite.orders}', 4, '{"file":"/half-done/orders-2.csv","line":13,"offset":2097648}', '[]', '{}', 1798516057505, NULL, NULL, 1798516057526, 'aligned', 0, 'copy', '[{"rows": 0, "bytes": 0, "output": "publish", "stream": "files_overwrite.orders", "accuracy": "incomplete", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 8, 'files_overwrite.orders', 7, '{files_overwrite.orders}', 4, '{"file":"/half-done/orders-2.csv","line":18,"offset":3146442}', '[]', '{}', 1798516057524, NULL, NULL, 1798516057553, 'aligned', 0, 'copy', '[{"rows": 0, "bytes": 0, "output": "publish", "stream": "files_overwrite.orders", "accuracy": "incomplete", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 9, 'files_overwrite.orders', 8, '{files_overwrite.orders}', 4, '{"file":"/half-done/orders-2.csv","line":24,"offset":4195265}', '[]', '{}', 1798516057539, NULL, NULL, 1798516057567, 'aligned', 0, 'copy', '[{"rows": 0, "bytes": 0, "output": "publish", "stream": "files_overwrite.orders", "accuracy": "incomplete", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 11, 'files_overwrite.orders', 10, '{files_overwrite.orders}', 4, '{"file":"/half-done/orders-2.csv","line":34,"offset":5244277}', '[]', '{}', 1798516057595, NULL, NULL, NULL, NULL, 0, NULL, '[]');
INSERT INTO loadledger.checkpoint VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 12, 'files_overwrite.orders', 11, '{files_overwrite.orders}', 4, '{"file":"/half-done/orders-2.csv","line":39,"offset":5244510}', '[]', '{}', 1798516057603, NULL, NULL, NULL, NULL, 0, NULL, '[]');
INSERT INTO loadledger.checkpoint VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 10, 'files_overwrite.orders', 9, '{files_overwrite.orders}', 4, '{"file":"/half-done/orders-2.csv","line":30,"offset":5244061}', '[]', '{}', 1798516057585, NULL, NULL, 1798516057624, 'aligned', 0, 'copy', '[{"rows": 0, "bytes": 0, "output": "publish", "stream": "files_overwrite.orders", "accuracy": "incomplete", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 4, 'files_partitioned.orders', 3, '{files_partitioned.orders}', 4, '{"file":"/half-done/orders-1.csv","line":24,"offset":4194927}', '[]', '{}', 1798516058354, NULL, NULL, NULL, NULL, 0, NULL, '[]');
INSERT INTO loadledger.checkpoint VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 1, 'files_partitioned.orders', 0, '{files_partitioned.orders}', 4, '{"file":"/half-done/orders-1.csv","line":7,"offset":1048749}', '[]', '{}', 1798516058263, NULL, NULL, 1798516058380, 'aligned', 0, 'publish', '[{"rows": 4, "bytes": 459, "output": "publish", "stream": "files_partitioned.orders", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 5, 'files_partitioned.orders', 4, '{files_partitioned.orders}', 4, '{"file":"/half-done/orders-1.csv","line":29,"offset":5243654}', '[]', '{}', 1798516058440, NULL, NULL, NULL, NULL, 0, NULL, '[]');
INSERT INTO loadledger.checkpoint VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 6, 'files_partitioned.orders', 5, '{files_partitioned.orders}', 4, '{"file":"/half-done/orders-2.csv","line":7,"offset":1048860}', '[]', '{}', 1798516058446, NULL, NULL, NULL, NULL, 0, NULL, '[]');
INSERT INTO loadledger.checkpoint VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 2, 'files_partitioned.orders', 1, '{files_partitioned.orders}', 4, '{"file":"/half-done/orders-1.csv","line":12,"offset":2097457}', '[]', '{}', 1798516058287, NULL, NULL, 1798516058457, 'aligned', 0, 'publish', '[{"rows": 8, "bytes": 906, "output": "publish", "stream": "files_partitioned.orders", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 3, 'files_partitioned.orders', 2, '{files_partitioned.orders}', 4, '{"file":"/half-done/orders-1.csv","line":18,"offset":3146196}', '[]', '{}', 1798516058304, NULL, NULL, 1798516058494, 'aligned', 0, 'publish', '[{"rows": 11, "bytes": 1311, "output": "publish", "stream": "files_partitioned.orders", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 1, 'files_beside.orders', 0, '{files_beside.orders}', 2, '{"file":"/half-done/orders-1.csv","line":4,"offset":1048664}', '[]', '{}', 1798516059071, NULL, NULL, 1798516059302, 'aligned', 0, 'publish', '[{"rows": 2, "bytes": 196, "output": "publish", "stream": "files_beside.orders", "accuracy": "exact", "abandoned": 0}, {"rows": 2, "bytes": 225, "output": "commit", "stream": "files_beside.orders", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 5, 'files_beside.orders', 4, '{files_beside.orders}', 4, '{"file":"/half-done/orders-1.csv","line":27,"offset":5243584}', '[]', '{}', 1798516059322, NULL, NULL, NULL, NULL, 0, NULL, '[]');
INSERT INTO loadledger.checkpoint VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 2, 'files_beside.orders', 1, '{files_beside.orders}', 4, '{"file":"/half-done/orders-1.csv","line":10,"offset":2097405}', '[]', '{}', 1798516059100, NULL, NULL, 1798516059409, 'aligned', 0, 'publish', '[{"rows": 6, "bytes": 710, "output": "publish", "stream": "files_beside.orders", "accuracy": "exact", "abandoned": 0}, {"rows": 6, "bytes": 723, "output": "commit", "stream": "files_beside.orders", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 6, 'files_beside.orders', 5, '{files_beside.orders}', 4, '{"file":"/half-done/orders-2.csv","line":5,"offset":1048736}', '[]', '{}', 1798516059445, NULL, NULL, NULL, NULL, 0, NULL, '[]');
INSERT INTO loadledger.checkpoint VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 3, 'files_beside.orders', 2, '{files_beside.orders}', 4, '{"file":"/half-done/orders-1.csv","line":16,"offset":3146115}', '[]', '{}', 1798516059150, NULL, NULL, 1798516059495, 'aligned', 0, 'publish', '[{"rows": 9, "bytes": 1052, "output": "publish", "stream": "files_beside.orders", "accuracy": "exact", "abandoned": 0}, {"rows": 9, "bytes": 1079, "output": "commit", "stream": "files_beside.orders", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 7, 'files_beside.orders', 6, '{files_beside.orders}', 4, '{"file":"/half-done/orders-2.csv","line":10,"offset":2097533}', '[]', '{}', 1798516059521, NULL, NULL, NULL, NULL, 0, NULL, '[]');
INSERT INTO loadledger.checkpoint VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 4, 'files_beside.orders', 3, '{files_beside.orders}', 4, '{"file":"/half-done/orders-1.csv","line":21,"offset":4194842}', '[]', '{}', 1798516059217, NULL, NULL, 1798516059577, 'aligned', 0, 'publish', '[{"rows": 13, "bytes": 1541, "output": "publish", "stream": "files_beside.orders", "accuracy": "exact", "abandoned": 0}, {"rows": 13, "bytes": 1567, "output": "commit", "stream": "files_beside.orders", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('b8b3af64-6774-476b-892b-756f68a0c7d2', 1, 'users', 0, '{users}', 12, '{"type":"STREAM","stream":{"stream_descriptor":{"name":"users"},"stream_state":{"n":12}}}', '[]', '{}', 1798516064296, NULL, NULL, 1798516064333, 'aligned', 0, 'publish', '[{"rows": 12, "bytes": 1690, "output": "publish", "stream": "users", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 1, NULL, 0, '{users,events}', 8, '{"n":4}', '[]', '{}', 1798516060916, NULL, NULL, 1798516061087, 'aligned', 0, 'publish', '[{"rows": 4, "bytes": 568, "output": "publish", "stream": "users", "accuracy": "exact", "abandoned": 0}, {"rows": 4, "bytes": 589, "output": "publish", "stream": "events", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('9159af6a-0617-4125-be47-42198c2394f3', 2, NULL, 1, '{users,events}', 8, '{"n":8}', '[]', '{}', 1798516061667, NULL, NULL, 1798516061840, 'aligned', 0, 'publish', '[{"rows": 8, "bytes": 1140, "output": "publish", "stream": "users", "accuracy": "exact", "abandoned": 0}, {"rows": 8, "bytes": 1159, "output": "publish", "stream": "events", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 2, NULL, 1, '{users,events}', 8, '{"n":8}', '[]', '{}', 1798516060939, NULL, NULL, 1798516061127, 'aligned', 0, 'publish', '[{"rows": 8, "bytes": 1140, "output": "publish", "stream": "users", "accuracy": "exact", "abandoned": 0}, {"rows": 8, "bytes": 1159, "output": "publish", "stream": "events", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('b8b3af64-6774-476b-892b-756f68a0c7d2', 2, 'events', 0, '{events}', 12, '{"type":"STREAM","stream":{"stream_descriptor":{"name":"events"},"stream_state":{"n":12}}}', '[]', '{}', 1798516064318, NULL, NULL, 1798516064372, 'aligned', 0, 'publish', '[{"rows": 12, "bytes": 1569, "output": "publish", "stream": "events", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 3, NULL, 2, '{users,events}', 8, '{"n":12}', '[]', '{}', 1798516060954, NULL, NULL, 1798516061151, 'aligned', 0, 'publish', '[{"rows": 12, "bytes": 1719, "output": "publish", "stream": "users", "accuracy": "exact", "abandoned": 0}, {"rows": 12, "bytes": 1737, "output": "publish", "stream": "events", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('9159af6a-0617-4125-be47-42198c2394f3', 3, NULL, 2, '{users,events}', 8, '{"n":12}', '[]', '{}', 1798516061679, NULL, NULL, 1798516061867, 'aligned', 0, 'publish', '[{"rows": 12, "bytes": 1719, "output": "publish", "stream": "users", "accuracy": "exact", "abandoned": 0}, {"rows": 12, "bytes": 1737, "output": "publish", "stream": "events", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('9159af6a-0617-4125-be47-42198c2394f3', 1, NULL, 0, '{users,events}', 8, '{"n":4}', '[]', '{}', 1798516061645, NULL, NULL, 1798516061796, 'aligned', 0, 'publish', '[{"rows": 4, "bytes": 568, "output": "publish", "stream": "users", "accuracy": "exact", "abandoned": 0}, {"rows": 4, "bytes": 589, "output": "publish", "stream": "events", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('5d527e90-25d8-4216-a9ce-e9a6f2e7826b', 1, NULL, 0, '{}', 0, NULL, '[]', '{}', 1798516062255, NULL, NULL, 1798516062255, 'aligned', 0, NULL, '[]');
INSERT INTO loadledger.checkpoint VALUES ('b9912570-f3c7-4182-9ec9-672552ec97c6', 1, 'users', 0, '{users}', 12, '{"type":"STREAM","stream":{"stream_descriptor":{"name":"users"},"stream_state":{"n":12}}}', '[]', '{}', 1798516065378, NULL, NULL, 1798516065422, 'aligned', 0, 'publish', '[{"rows": 12, "bytes": 1690, "output": "publish", "stream": "users", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('b9912570-f3c7-4182-9ec9-672552ec97c6', 2, 'events', 0, '{events}', 12, '{"type":"STREAM","stream":{"stream_descriptor":{"name":"events"},"stream_state":{"n":12}}}', '[]', '{}', 1798516065398, NULL, NULL, 1798516065465, 'aligned', 0, 'publish', '[{"rows": 12, "bytes": 1569, "output": "publish", "stream": "events", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('89aa6aaf-ecfb-4672-b883-ef82ad9a1485', 1, 'users', 0, '{users}', 12, '{"type":"STREAM","stream":{"stream_descriptor":{"name":"users"},"stream_state":{"n":12}}}', '[]', '{}', 1798516066410, NULL, NULL, 1798516066452, 'aligned', 0, 'publish', '[{"rows": 12, "bytes": 1690, "output": "publish", "stream": "users", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('89aa6aaf-ecfb-4672-b883-ef82ad9a1485', 2, 'events', 0, '{events}', 12, '{"type":"STREAM","stream":{"stream_descriptor":{"name":"events"},"stream_state":{"n":12}}}', '[]', '{}', 1798516066433, NULL, NULL, 1798516066487, 'aligned', 0, 'publish', '[{"rows": 12, "bytes": 1569, "output": "publish", "stream": "events", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('b7315147-f994-40af-8a1a-9811e781bcb4', 1, 'users', 0, '{users}', 12, '{"type":"STREAM","stream":{"stream_descriptor":{"name":"users"},"stream_state":{"n":12}}}', '[]', '{}', 1798516067566, NULL, NULL, 1798516067615, 'aligned', 0, 'publish', '[{"rows": 12, "bytes": 1690, "output": "publish", "stream": "users", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('b7315147-f994-40af-8a1a-9811e781bcb4', 2, 'events', 0, '{events}', 12, '{"type":"STREAM","stream":{"stream_descriptor":{"name":"events"},"stream_state":{"n":12}}}', '[]', '{}', 1798516067589, NULL, NULL, 1798516067694, 'aligned', 0, 'publish', '[{"rows": 12, "bytes": 1569, "output": "publish", "stream": "events", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('7add36c5-ca69-4793-8ee0-3385f059c1c1', 1, 'users', 0, '{users}', 12, '{"type":"STREAM","stream":{"stream_descriptor":{"name":"users"},"stream_state":{"n":12}}}', '[]', '{}', 1798516068802, NULL, NULL, 1798516068859, 'aligned', 0, 'publish', '[{"rows": 12, "bytes": 1690, "output": "publish", "stream": "users", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('7add36c5-ca69-4793-8ee0-3385f059c1c1', 2, 'events', 0, '{events}', 12, '{"type":"STREAM","stream":{"stream_descriptor":{"name":"events"},"stream_state":{"n":12}}}', '[]', '{}', 1798516068825, NULL, NULL, 1798516068929, 'aligned', 0, 'publish', '[{"rows": 12, "bytes": 1569, "output": "publish", "stream": "events", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('8502ac25-0fdf-4fff-b6b3-556443ae76a6', 1, 'users', 0, '{users}', 12, '{"type":"STREAM","stream":{"stream_descriptor":{"name":"users"},"stream_state":{"n":12}}}', '[]', '{}', 1798516069903, NULL, NULL, 1798516069954, 'aligned', 0, 'publish', '[{"rows": 12, "bytes": 1690, "output": "publish", "stream": "users", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('8502ac25-0fdf-4fff-b6b3-556443ae76a6', 2, 'events', 0, '{events}', 12, '{"type":"STREAM","stream":{"stream_descriptor":{"name":"events"},"stream_state":{"n":12}}}', '[]', '{}', 1798516069927, NULL, NULL, 1798516069984, 'aligned', 0, 'publish', '[{"rows": 12, "bytes": 1569, "output": "publish", "stream": "events", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.created_column VALUES ('files_append.orders', 'id', '"id"', true);
INSERT INTO loadledger.created_column VALUES ('files_append.orders', 'name', '"name"', true);
INSERT INTO loadledger.created_column VALUES ('files_append.orders', 'amount', '"amount"', true);
INSERT INTO loadledger.created_column VALUES ('files_append.orders', 'quantity', '"quantity"', true);
INSERT INTO loadledger.created_column VALUES ('files_append.orders', 'legacy', '"legacy"', true);
INSERT INTO loadledger.created_column VALUES ('files_upsert.orders', 'id', '"id"', true);
INSERT INTO loadledger.created_column VALUES ('files_upsert.orders', 'name', '"name"', true);
INSERT INTO loadledger.created_column VALUES ('files_upsert.orders', 'amount', '"amount"', true);
INSERT INTO loadledger.created_column VALUES ('files_upsert.orders', 'quantity', '"quantity"', true);
INSERT INTO loadledger.created_column VALUES ('files_upsert.orders', 'legacy', '"legacy"', true);
INSERT INTO loadledger.created_column VALUES ('files_overwrite.orders', 'id', '"id"', true);
INSERT INTO loadledger.created_column VALUES ('files_overwrite.orders', 'name', '"name"', true);
INSERT INTO loadledger.created_column VALUES ('files_overwrite.orders', 'amount', '"amount"', true);
INSERT INTO loadledger.created_column VALUES ('files_overwrite.orders', 'quantity', '"quantity"', true);
INSERT INTO loadledger.created_column VALUES ('files_overwrite.orders', 'legacy', '"legacy"', true);
INSERT INTO loadledger.created_column VALUES ('files_partitioned.orders', 'id', '"id"', true);
INSERT INTO loadledger.created_column VALUES ('files_partitioned.orders', 'name', '"name"', true);
INSERT INTO loadledger.created_column VALUES ('files_partitioned.orders', 'amount', '"amount"', true);
INSERT INTO loadledger.created_column VALUES ('files_partitioned.orders', 'quantity', '"quantity"', true);
INSERT INTO loadledger.created_column VALUES ('files_partitioned.orders', 'legacy', '"legacy"', true);
INSERT INTO loadledger.created_column VALUES ('files_beside.orders', 'id', '"id"', true);
INSERT INTO loadledger.created_column VALUES ('files_beside.orders', 'name', '"name"', true);
INSERT INTO loadledger.created_column VALUES ('files_beside.orders', 'amount', '"amount"', true);
INSERT INTO loadledger.created_column VALUES ('files_beside.orders', 'quantity', '"quantity"', true);
INSERT INTO loadledger.created_column VALUES ('files_beside.orders', 'legacy', '"legacy"', true);
INSERT INTO loadledger.created_column VALUES ('pipe_append.orders', 'id', '"id"', true);
INSERT INTO loadledger.created_column VALUES ('pipe_append.orders', 'name', '"name"', true);
INSERT INTO loadledger.created_column VALUES ('pipe_append.orders', 'amount', '"amount"', true);
INSERT INTO loadledger.created_column VALUES ('pipe_append.orders', 'quantity', '"quantity"', true);
INSERT INTO loadledger.created_column VALUES ('pipe_append.orders', 'legacy', '"legacy"', true);
INSERT INTO loadledger.created_column VALUES ('airbyte_append.events', 'kind', '"kind"', false);
INSERT INTO loadledger.created_column VALUES ('airbyte_append.events', 'amount', '"amount"', false);
INSERT INTO loadledger.created_column VALUES ('airbyte_append.events', 'doc', '"doc"', false);
INSERT INTO loadledger.created_column VALUES ('airbyte_append.users', 'id', '"id"', false);
INSERT INTO loadledger.created_column VALUES ('airbyte_append.users', 'name', '"name"', false);
INSERT INTO loadledger.created_column VALUES ('airbyte_append.users', 'score', '"score"', false);
INSERT INTO loadledger.created_column VALUES ('airbyte_append.users', 'seen', '"seen"', false);
INSERT INTO loadledger.created_column VALUES ('airbyte_dedup.events', 'kind', '"kind"', false);
INSERT INTO loadledger.created_column VALUES ('airbyte_dedup.events', 'amount', '"amount"', false);
INSERT INTO loadledger.created_column VALUES ('airbyte_dedup.events', 'doc', '"doc"', false);
INSERT INTO loadledger.created_column VALUES ('airbyte_dedup.users', 'id', '"id"', false);
INSERT INTO loadledger.created_column VALUES ('airbyte_dedup.users', 'name', '"name"', false);
INSERT INTO loadledger.created_column VALUES ('airbyte_dedup.users', 'score', '"score"', false);
INSERT INTO loadledger.created_column VALUES ('airbyte_dedup.users', 'seen', '"seen"', false);
INSERT INTO loadledger.created_column VALUES ('airbyte_overwrite.events', 'kind', '"kind"', false);
INSERT INTO loadledger.created_column VALUES ('airbyte_overwrite.events', 'amount', '"amount"', false);
INSERT INTO loadledger.created_column VALUES ('airbyte_overwrite.events', 'doc', '"doc"', false);
INSERT INTO loadledger.created_column VALUES ('airbyte_overwrite.users', 'id', '"id"', false);
INSERT INTO loadledger.created_column VALUES ('airbyte_overwrite.users', 'name', '"name"', false);
INSERT INTO loadledger.created_column VALUES ('airbyte_overwrite.users', 'score', '"score"', false);
INSERT INTO loadledger.created_column VALUES ('airbyte_overwrite.users', 'seen', '"seen"', false);
INSERT INTO loadledger.created_column VALUES ('airbyte_generation.events', 'kind', '"kind"', false);
INSERT INTO loadledger.created_column VALUES ('airbyte_generation.events', 'amount', '"amount"', false);
INSERT INTO loadledger.created_column VALUES ('airbyte_generation.events', 'doc', '"doc"', false);
INSERT INTO loadledger.created_column VALUES ('airbyte_generation.users', 'id', '"id"', false);
INSERT INTO loadledger.created_column VALUES ('airbyte_generation.users', 'name', '"name"', false);
INSERT INTO loadledger.created_column VALUES ('airbyte_generation.users', 'score', '"score"', false);
INSERT INTO loadledger.created_column VALUES ('airbyte_generation.users', 'seen', '"seen"', false);
INSERT INTO loadledger.created_column VALUES ('airbyte_generation_dedup.events', 'kind', '"kind"', false);
INSERT INTO loadledger.created_column VALUES ('airbyte_generation_dedup.events', 'amount', '"amount"', false);
INSERT INTO loadledger.created_column VALUES ('airbyte_generation_dedup.events', 'doc', '"doc"', false);
INSERT INTO loadledger.created_column VALUES ('airbyte_generation_dedup.users', 'id', '"id"', false);
INSERT INTO loadledger.created_column VALUES ('airbyte_generation_dedup.users', 'name', '"name"', false);
INSERT INTO loadledger.created_column VALUES ('airbyte_generation_dedup.users', 'score', '"score"', false);
INSERT INTO loadledger.created_column VALUES ('airbyte_generation_dedup.users', 'seen', '"seen"', false);
INSERT INTO loadledger.created_column VALUES ('airbyte_pipe.events', 'kind', '"kind"', false);
INSERT INTO loadledger.created_column VALUES ('airbyte_pipe.events', 'amount', '"amount"', false);
INSERT INTO loadledger.created_column VALUES ('airbyte_pipe.events', 'doc', '"doc"', false);
INSERT INTO loadledger.created_column VALUES ('airbyte_pipe.users', 'id', '"id"', false);
INSERT INTO loadledger.created_column VALUES ('airbyte_pipe.users', 'name', '"name"', false);
INSERT INTO loadledger.created_column VALUES ('airbyte_pipe.users', 'score', '"score"', false);
INSERT INTO loadledger.created_column VALUES ('airbyte_pipe.users', 'seen', '"seen"', false);
INSERT INTO loadledger.created_column VALUES ('files_append.orders', 'ordered_at', '"ordered_at"', true);
INSERT INTO loadledger.created_column VALUES ('files_append.orders', 'is_paid', '"Is Paid"', true);
INSERT INTO loadledger.created_column VALUES ('files_append.orders', 'shipped_at', '"shipped_at"', true);
INSERT INTO loadledger.created_column VALUES ('files_upsert.orders', 'ordered_at', '"ordered_at"', true);
INSERT INTO loadledger.created_column VALUES ('files_upsert.orders', 'is_paid', '"Is Paid"', true);
INSERT INTO loadledger.created_column VALUES ('files_upsert.orders', 'shipped_at', '"shipped_at"', true);
INSERT INTO loadledger.created_column VALUES ('loadledger.staging_f88dd7d1f74649c02c075491', 'id', '"id"', true);
INSERT INTO loadledger.created_column VALUES ('loadledger.staging_f88dd7d1f74649c02c075491', 'name', '"name"', true);
INSERT INTO loadledger.created_column VALUES ('loadledger.staging_f88dd7d1f74649c02c075491', 'amount', '"amount"', true);
INSERT INTO loadledger.created_column VALUES ('loadledger.staging_f88dd7d1f74649c02c075491', 'quantity', '"quantity"', true);
INSERT INTO loadledger.created_column VALUES ('loadledger.staging_f88dd7d1f74649c02c075491', 'ordered_at', '"ordered_at"', true);
INSERT INTO loadledger.created_column VALUES ('loadledger.staging_f88dd7d1f74649c02c075491', 'is_paid', '"Is Paid"', true);
INSERT INTO loadledger.created_column VALUES ('loadledger.staging_f88dd7d1f74649c02c075491', 'shipped_at', '"shipped_at"', true);
INSERT INTO loadledger.created_column VALUES ('loadledger.staging_baca1e471c67bc1303b404c3', 'id', '"id"', true);
INSERT INTO loadledger.created_column VALUES ('loadledger.staging_baca1e471c67bc1303b404c3', 'name', '"name"', true);
INSERT INTO loadledger.created_column VALUES ('loadledger.staging_baca1e471c67bc1303b404c3', 'amount', '"amount"', true);
INSERT INTO loadledger.created_column VALUES ('loadledger.staging_baca1e471c67bc1303b404c3', 'quantity', '"quantity"', true);
INSERT INTO loadledger.created_column VALUES ('loadledger.staging_baca1e471c67bc1303b404c3', 'ordered_at', '"ordered_at"', true);
INSERT INTO loadledger.created_column VALUES ('loadledger.staging_baca1e471c67bc1303b404c3', 'is_paid', '"Is Paid"', true);
INSERT INTO loadledger.created_column VALUES ('loadledger.staging_baca1e471c67bc1303b404c3', 'shipped_at', '"shipped_at"', true);
INSERT INTO loadledger.created_column VALUES ('files_partitioned.orders', 'ordered_at', '"ordered_at"', true);
INSERT INTO loadledger.created_column VALUES ('files_partitioned.orders', 'is_paid', '"Is Paid"', true);
INSERT INTO loadledger.created_column VALUES ('files_partitioned.orders', 'shipped_at', '"shipped_at"', true);
INSERT INTO loadledger.created_column VALUES ('loadledger.staging_ea0328cfcd885ecc993a925c', 'id', '"id"', true);
INSERT INTO loadledger.created_column VALUES ('loadledger.staging_ea0328cfcd885ecc993a925c', 'name', '"name"', true);
INSERT INTO loadledger.created_column VALUES ('loadledger.staging_ea0328cfcd885ecc993a925c', 'amount', '"amount"', true);
INSERT INTO loadledger.created_column VALUES ('loadledger.staging_ea0328cfcd885ecc993a925c', 'quantity', '"quantity"', true);
INSERT INTO loadledger.created_column VALUES ('loadledger.staging_ea0328cfcd885ecc993a925c', 'ordered_at', '"ordered_at"', true);
INSERT INTO loadledger.created_column VALUES ('loadledger.staging_ea0328cfcd885ecc993a925c', 'is_paid', '"Is Paid"', true);
INSERT INTO loadledger.created_column VALUES ('loadledger.staging_ea0328cfcd885ecc993a925c', 'shipped_at', '"shipped_at"', true);
INSERT INTO loadledger.created_column VALUES ('files_beside.orders', 'ordered_at', '"ordered_at"', true);
INSERT INTO loadledger.created_column VALUES ('files_beside.orders', 'is_paid', '"Is Paid"', true);
INSERT INTO loadledger.created_column VALUES ('files_beside.orders', 'shipped_at', '"shipped_at"', true);
INSERT INTO loadledger.created_column VALUES ('loadledger.staging_3fb2276aafd925e8856925b5', 'id', '"id"', true);
INSERT INTO loadledger.created_column VALUES ('loadledger.staging_3fb2276aafd925e8856925b5', 'name', '"name"', true);
INSERT INTO loadledger.created_column VALUES ('loadledger.staging_3fb2276aafd925e8856925b5', 'amount', '"amount"', true);
INSERT INTO loadledger.created_column VALUES ('loadledger.staging_3fb2276aafd925e8856925b5', 'quantity', '"quantity"', true);
INSERT INTO loadledger.created_column VALUES ('loadledger.staging_3fb2276aafd925e8856925b5', 'is_paid', '"Is Paid"', true);
INSERT INTO loadledger.created_column VALUES ('loadledger.staging_3fb2276aafd925e8856925b5', 'shipped_at', '"shipped_at"', true);
INSERT INTO loadledger.created_column VALUES ('loadledger.next_a0ac67c792e5915df594_p4e1fa7f8f7ac7efeb4e9', 'id', '"id"', false);
INSERT INTO loadledger.created_column VALUES ('loadledger.next_a0ac67c792e5915df594_p4e1fa7f8f7ac7efeb4e9', 'name', '"name"', false);
INSERT INTO loadledger.created_column VALUES ('loadledger.next_a0ac67c792e5915df594_p4e1fa7f8f7ac7efeb4e9', 'score', '"score"', false);
INSERT INTO loadledger.created_column VALUES ('loadledger.next_a0ac67c792e5915df594_p4e1fa7f8f7ac7efeb4e9', 'seen', '"seen"', false);
INSERT INTO loadledger.created_column VALUES ('loadledger.next_e20995ea42db416b584f_p4e1fa7f8f7ac7efeb4e9', 'kind', '"kind"', false);
INSERT INTO loadledger.created_column VALUES ('loadledger.next_e20995ea42db416b584f_p4e1fa7f8f7ac7efeb4e9', 'amount', '"amount"', false);
INSERT INTO loadledger.created_column VALUES ('loadledger.next_e20995ea42db416b584f_p4e1fa7f8f7ac7efeb4e9', 'doc', '"doc"', false);
INSERT INTO loadledger.created_column VALUES ('loadledger.next_c48fd9cd29015da40e35_gd4735e3a265e16eee03f', 'id', '"id"', false);
INSERT INTO loadledger.created_column VALUES ('loadledger.next_c48fd9cd29015da40e35_gd4735e3a265e16eee03f', 'name', '"name"', false);
INSERT INTO loadledger.created_column VALUES ('loadledger.next_c48fd9cd29015da40e35_gd4735e3a265e16eee03f', 'score', '"score"', false);
INSERT INTO loadledger.created_column VALUES ('loadledger.next_c48fd9cd29015da40e35_gd4735e3a265e16eee03f', 'seen', '"seen"', false);
INSERT INTO loadledger.created_column VALUES ('loadledger.next_0202b2790f3b4884482f_gd4735e3a265e16eee03f', 'kind', '"kind"', false);
INSERT INTO loadledger.created_column VALUES ('loadledger.next_0202b2790f3b4884482f_gd4735e3a265e16eee03f', 'amount', '"amount"', false);
INSERT INTO loadledger.created_column VALUES ('loadledger.next_0202b2790f3b4884482f_gd4735e3a265e16eee03f', 'doc', '"doc"', false);
INSERT INTO loadledger.created_column VALUES ('loadledger.next_69a168ccfc7a9e0178d2_gd4735e3a265e16eee03f', 'id', '"id"', false);
INSERT INTO loadledger.created_column VALUES ('loadledger.next_69a168ccfc7a9e0178d2_gd4735e3a265e16eee03f', 'name', '"name"', false);
INSERT INTO loadledger.created_column VALUES ('loadledger.next_69a168ccfc7a9e0178d2_gd4735e3a265e16eee03f', 'score', '"score"', false);
INSERT INTO loadledger.created_column VALUES ('loadledger.next_69a168ccfc7a9e0178d2_gd4735e3a265e16eee03f', 'seen', '"seen"', false);
INSERT INTO loadledger.created_column VALUES ('loadledger.next_775743b56a476189f9e9_gd4735e3a265e16eee03f', 'kind', '"kind"', false);
INSERT INTO loadledger.created_column VALUES ('loadledger.next_775743b56a476189f9e9_gd4735e3a265e16eee03f', 'amount', '"amount"', false);
INSERT INTO loadledger.created_column VALUES ('loadledger.next_775743b56a476189f9e9_gd4735e3a265e16eee03f', 'doc', '"doc"', false);
INSERT INTO loadledger.created_column VALUES ('loadledger.next_0c5bce83503948e87d82_gd4735e3a265e16eee03f', 'id', '"id"', false);
INSERT INTO loadledger.created_column VALUES ('loadledger.next_0c5bce83503948e87d82_gd4735e3a265e16eee03f', 'name', '"name"', false);
INSERT INTO loadledger.created_column VALUES ('loadledger.next_0c5bce83503948e87d82_gd4735e3a265e16eee03f', 'score', '"score"', false);
INSERT INTO loadledger.created_column VALUES ('loadledger.next_0c5bce83503948e87d82_gd4735e3a265e16eee03f', 'seen', '"seen"', false);
INSERT INTO loadledger.created_column VALUES ('loadledger.next_0e41f7ac219d895ad4eb_gd4735e3a265e16eee03f', 'kind', '"kind"', false);
INSERT INTO loadledger.created_column VALUES ('loadledger.next_0e41f7ac219d895ad4eb_gd4735e3a265e16eee03f', 'amount', '"amount"', false);
INSERT INTO loadledger.created_column VALUES ('loadledger.next_0e41f7ac219d895ad4eb_gd4735e3a265e16eee03f', 'doc', '"doc"', false);
INSERT INTO loadledger.created_table VALUES ('files_append.orders', NULL);
INSERT INTO loadledger.created_table VALUES ('files_upsert.orders', NULL);
INSERT INTO loadledger.created_table VALUES ('files_overwrite.orders', NULL);
INSERT INTO loadledger.created_table VALUES ('files_partitioned.orders', NULL);
INSERT INTO loadledger.created_table VALUES ('files_beside.orders', NULL);
INSERT INTO loadledger.created_table VALUES ('pipe_append.orders', NULL);
INSERT INTO loadledger.created_table VALUES ('singer_append.events', NULL);
INSERT INTO loadledger.created_table VALUES ('singer_append.users', NULL);
INSERT INTO loadledger.created_table VALUES ('singer_upsert.events', NULL);
INSERT INTO loadledger.created_table VALUES ('singer_upsert.users', NULL);
INSERT INTO loadledger.created_table VALUES ('singer_overwrite.events', NULL);
INSERT INTO loadledger.created_table VALUES ('singer_overwrite.users', NULL);
INSERT INTO loadledger.created_table VALUES ('airbyte_append.events', 'events');
INSERT INTO loadledger.created_table VALUES ('airbyte_append.users', 'users');
INSERT INTO loadledger.created_table VALUES ('airbyte_dedup.events', 'events');
INSERT INTO loadledger.created_table VALUES ('airbyte_dedup.users', 'users');
INSERT INTO loadledger.created_table VALUES ('airbyte_overwrite.events', 'events');
INSERT INTO loadledger.created_table VALUES ('airbyte_overwrite.users', 'users');
INSERT INTO loadledger.created_table VALUES ('airbyte_generation.events', 'events');
INSERT INTO loadledger.created_table VALUES ('airbyte_generation.users', 'users');
INSERT INTO loadledger.created_table VALUES ('airbyte_generation_dedup.events', 'events');
INSERT INTO loadledger.created_table VALUES ('airbyte_generation_dedup.users', 'users');
INSERT INTO loadledger.created_table VALUES ('airbyte_pipe.events', 'events');
INSERT INTO loadledger.created_table VALUES ('airbyte_pipe.users', 'users');
INSERT INTO loadledger.created_table VALUES ('loadledger.staging_f88dd7d1f74649c02c075491', NULL);
INSERT INTO loadledger.created_table VALUES ('loadledger.staging_baca1e471c67bc1303b404c3', NULL);
INSERT INTO loadledger.created_table VALUES ('loadledger.staging_ea0328cfcd885ecc993a925c', NULL);
INSERT INTO loadledger.created_table VALUES ('loadledger.staging_3fb2276aafd925e8856925b5', NULL);
INSERT INTO loadledger.created_table VALUES ('loadledger.next_a0ac67c792e5915df594_p4e1fa7f8f7ac7efeb4e9', 'airbyte_overwrite');
INSERT INTO loadledger.created_table VALUES ('loadledger.next_e20995ea42db416b584f_p4e1fa7f8f7ac7efeb4e9', 'airbyte_overwrite');
INSERT INTO loadledger.created_table VALUES ('loadledger.next_c48fd9cd29015da40e35_gd4735e3a265e16eee03f', 'airbyte_generation');
INSERT INTO loadledger.created_table VALUES ('loadledger.next_0202b2790f3b4884482f_gd4735e3a265e16eee03f', 'airbyte_generation');
INSERT INTO loadledger.created_table VALUES ('loadledger.next_69a168ccfc7a9e0178d2_gd4735e3a265e16eee03f', 'airbyte_generation_dedup');
INSERT INTO loadledger.created_table VALUES ('loadledger.next_775743b56a476189f9e9_gd4735e3a265e16eee03f', 'airbyte_generation_dedup');
INSERT INTO loadledger.created_table VALUES ('loadledger.next_0c5bce83503948e87d82_gd4735e3a265e16eee03f', 'airbyte-pipe-568b6c7c-975f-4a37-8191-178dab9b8582');
INSERT INTO loadledger.created_table VALUES ('loadledger.next_0e41f7ac219d895ad4eb_gd4735e3a265e16eee03f', 'airbyte-pipe-568b6c7c-975f-4a37-8191-178dab9b8582');
INSERT INTO loadledger.event VALUES ('3c834616-9204-4da7-86d9-fdccf89c4171', 1, 1798516048329, 'RunStarted', NULL, '{"id": "3c834616-9204-4da7-86d9-fdccf89c4171", "hosts": [], "tasks": [{"name": "parse", "after": null, "reaches": "processed", "partitions": 1}, {"name": "copy", "after": "parse", "reaches": "complete", "partitions": 2}], "number": 1, "pipeline": "files_append-earlier", "deadlines": {"flushAfterMs": 60000, "stopWithinMs": 5000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}');
INSERT INTO loadledger.event VALUES ('3c834616-9204-4da7-86d9-fdccf89c4171', 2, 1798516048329, 'StreamAdded', NULL, '{"stream": "files_append.orders"}');
INSERT INTO loadledger.event VALUES ('3c834616-9204-4da7-86d9-fdccf89c4171', 3, 1798516048414, 'RecordsRead', '3c834616-9204-4da7-86d9-fdccf89c4171read/feed-1', '{"id": "feed-1", "since": 0, "stream": "files_append.orders", "records": 3}');
INSERT INTO loadledger.event VALUES ('3c834616-9204-4da7-86d9-fdccf89c4171', 4, 1798516048419, 'CheckpointMarked', '3c834616-9204-4da7-86d9-fdccf89c4171mark/feed-2', '{"id": "feed-2", "read": [{"stream": "files_append.orders", "records": 3}], "since": 0, "cursor": "{\"file\":\"/half-done/earlier.csv\",\"line\":4,\"offset\":78}", "stream": "files_append.orders", "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('3c834616-9204-4da7-86d9-fdccf89c4171', 5, 1798516048427, 'BatchRecorded', '3c834616-9204-4da7-86d9-fdccf89c4171batch/5/parse/0-1', '{"task": "parse", "batch": "0-1", "state": "processed", "inputs": 3, "postings": [{"since": 0, "stream": "files_append.orders", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('3c834616-9204-4da7-86d9-fdccf89c4171', 6, 1798516048433, 'StreamEnded', NULL, '{"stream": "files_append.orders", "records": 3}');
INSERT INTO loadledger.event VALUES ('3c834616-9204-4da7-86d9-fdccf89c4171', 7, 1798516048437, 'PartitionEnded', NULL, '{"task": "parse", "inputs": 3, "stream": "files_append.orders", "partition": 0}');
INSERT INTO loadledger.event VALUES ('3c834616-9204-4da7-86d9-fdccf89c4171', 8, 1798516048441, 'PartitionEnded', NULL, '{"task": "copy", "inputs": 0, "stream": "files_append.orders", "partition": 1}');
INSERT INTO loadledger.event VALUES ('3c834616-9204-4da7-86d9-fdccf89c4171', 9, 1798516048444, 'BatchRecorded', '3c834616-9204-4da7-86d9-fdccf89c4171batch/4/copy/0-1', '{"task": "copy", "batch": "0-1", "state": "complete", "inputs": 1, "written": {"rows": 3, "bytes": 48}, "postings": [{"since": 0, "stream": "files_append.orders", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('3c834616-9204-4da7-86d9-fdccf89c4171', 10, 1798516048444, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "{\"file\":\"/half-done/earlier.csv\",\"line\":4,\"offset\":78}", "stream": "files_append.orders", "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('3c834616-9204-4da7-86d9-fdccf89c4171', 11, 1798516048456, 'PartitionEnded', NULL, '{"task": "copy", "inputs": 1, "stream": "files_append.orders", "partition": 0}');
INSERT INTO loadledger.event VALUES ('3c834616-9204-4da7-86d9-fdccf89c4171', 12, 1798516048458, 'RunFinished', NULL, '{}');
INSERT INTO loadledger.event VALUES ('2d00904f-94ff-46ea-a29b-d27de1273f97', 1, 1798516048781, 'RunStarted', NULL, '{"id": "2d00904f-94ff-46ea-a29b-d27de1273f97", "hosts": [], "tasks": [{"name": "parse", "after": null, "reaches": "processed", "partitions": 1}, {"name": "copy", "after": "parse", "reaches": "complete", "partitions": 2}], "number": 1, "pipeline": "files_upsert-earlier", "deadlines": {"flushAfterMs": 60000, "stopWithinMs": 5000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}');
INSERT INTO loadledger.event VALUES ('2d00904f-94ff-46ea-a29b-d27de1273f97', 2, 1798516048781, 'StreamAdded', NULL, '{"stream": "files_upsert.orders"}');
INSERT INTO loadledger.event VALUES ('2d00904f-94ff-46ea-a29b-d27de1273f97', 3, 1798516048853, 'RecordsRead', '2d00904f-94ff-46ea-a29b-d27de1273f97read/feed-1', '{"id": "feed-1", "since": 0, "stream": "files_upsert.orders", "records": 3}');
INSERT INTO loadledger.event VALUES ('2d00904f-94ff-46ea-a29b-d27de1273f97', 4, 1798516048858, 'CheckpointMarked', '2d00904f-94ff-46ea-a29b-d27de1273f97mark/feed-2', '{"id": "feed-2", "read": [{"stream": "files_upsert.orders", "records": 3}], "since": 0, "cursor": "{\"file\":\"/half-done/earlier.csv\",\"line\":4,\"offset\":78}", "stream": "files_upsert.orders", "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('2d00904f-94ff-46ea-a29b-d27de1273f97', 5, 1798516048865, 'BatchRecorded', '2d00904f-94ff-46ea-a29b-d27de1273f97batch/5/parse/0-1', '{"task": "parse", "batch": "0-1", "state": "processed", "inputs": 3, "postings": [{"since": 0, "stream": "files_upsert.orders", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('2d00904f-94ff-46ea-a29b-d27de1273f97', 6, 1798516048871, 'StreamEnded', NULL, '{"stream": "files_upsert.orders", "records": 3}');
INSERT INTO loadledger.event VALUES ('2d00904f-94ff-46ea-a29b-d27de1273f97', 7, 1798516048877, 'PartitionEnded', NULL, '{"task": "parse", "inputs": 3, "stream": "files_upsert.orders", "partition": 0}');
INSERT INTO loadledger.event VALUES ('2d00904f-94ff-46ea-a29b-d27de1273f97', 8, 1798516048881, 'PartitionEnded', NULL, '{"task": "copy", "inputs": 0, "stream": "files_upsert.orders", "partition": 1}');
INSERT INTO loadledger.event VALUES ('2d00904f-94ff-46ea-a29b-d27de1273f97', 9, 1798516048887, 'BatchRecorded', '2d00904f-94ff-46ea-a29b-d27de1273f97batch/4/copy/0-1', '{"task": "copy", "batch": "0-1", "state": "complete", "inputs": 1, "written": {"rows": 3, "bytes": 54}, "postings": [{"since": 0, "stream": "files_upsert.orders", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('2d00904f-94ff-46ea-a29b-d27de1273f97', 10, 1798516048887, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "{\"file\":\"/half-done/earlier.csv\",\"line\":4,\"offset\":78}", "stream": "files_upsert.orders", "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('2d00904f-94ff-46ea-a29b-d27de1273f97', 11, 1798516048900, 'PartitionEnded', NULL, '{"task": "copy", "inputs": 1, "stream": "files_upsert.orders", "partition": 0}');
INSERT INTO loadledger.event VALUES ('2d00904f-94ff-46ea-a29b-d27de1273f97', 12, 1798516048902, 'RunFinished', NULL, '{}');
INSERT INTO loadledger.event VALUES ('d55bdab8-2cc8-44f6-8c57-a98017903dbc', 1, 1798516049286, 'RunStarted', NULL, '{"id": "d55bdab8-2cc8-44f6-8c57-a98017903dbc", "hosts": [], "tasks": [{"name": "parse", "after": null, "reaches": "processed", "partitions": 1}, {"name": "copy", "after": "parse", "reaches": "persisted", "partitions": 2}, {"name": "publish", "after": "copy", "reaches": "complete", "partitions": 1}], "number": 1, "pipeline": "files_overwrite-earlier", "deadlines": {"flushAfterMs": 60000, "stopWithinMs": 5000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}');
INSERT INTO loadledger.event VALUES ('d55bdab8-2cc8-44f6-8c57-a98017903dbc', 2, 1798516049286, 'StreamAdded', NULL, '{"stream": "files_overwrite.orders"}');
INSERT INTO loadledger.event VALUES ('d55bdab8-2cc8-44f6-8c57-a98017903dbc', 3, 1798516049360, 'RecordsRead', 'd55bdab8-2cc8-44f6-8c57-a98017903dbcread/feed-1', '{"id": "feed-1", "since": 0, "stream": "files_overwrite.orders", "records": 3}');
INSERT INTO loadledger.event VALUES ('d55bdab8-2cc8-44f6-8c57-a98017903dbc', 4, 1798516049366, 'CheckpointMarked', 'd55bdab8-2cc8-44f6-8c57-a98017903dbcmark/feed-2', '{"id": "feed-2", "read": [{"stream": "files_overwrite.orders", "records": 3}], "since": 0, "cursor": "{\"file\":\"/half-done/earlier.csv\",\"line\":4,\"offset\":78}", "stream": "files_overwrite.orders", "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('d55bdab8-2cc8-44f6-8c57-a98017903dbc', 5, 1798516049374, 'RecordsRead', 'd55bdab8-2cc8-44f6-8c57-a98017903dbcread/feed-3', '{"id": "feed-3", "since": 1, "stream": "files_overwrite.orders", "records": 0}');
INSERT INTO loadledger.event VALUES ('d55bdab8-2cc8-44f6-8c57-a98017903dbc', 6, 1798516049374, 'BatchRecorded', 'd55bdab8-2cc8-44f6-8c57-a98017903dbcbatch/5/parse/0-1', '{"task": "parse", "batch": "0-1", "state": "processed", "inputs": 3, "postings": [{"since": 0, "stream": "files_overwrite.orders", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('d55bdab8-2cc8-44f6-8c57-a98017903dbc', 7, 1798516049380, 'BatchRecorded', 'd55bdab8-2cc8-44f6-8c57-a98017903dbcbatch/5/parse/0-2', '{"task": "parse", "batch": "0-2", "state": "processed", "inputs": 0, "postings": [{"since": 1, "stream": "files_overwrite.orders", "records": 0, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('d55bdab8-2cc8-44f6-8c57-a98017903dbc', 8, 1798516049386, 'StreamEnded', NULL, '{"stream": "files_overwrite.orders", "records": 3}');
INSERT INTO loadledger.event VALUES ('d55bdab8-2cc8-44f6-8c57-a98017903dbc', 9, 1798516049386, 'BatchRecorded', 'd55bdab8-2cc8-44f6-8c57-a98017903dbcbatch/4/copy/1-1', '{"task": "copy", "batch": "1-1", "state": "persisted", "inputs": 1, "postings": [{"since": 1, "stream": "files_overwrite.orders", "records": 0, "filtered": 0, "rejected": 0}], "partition": 1}');
INSERT INTO loadledger.event VALUES ('d55bdab8-2cc8-44f6-8c57-a98017903dbc', 10, 1798516049392, 'PartitionEnded', NULL, '{"task": "parse", "inputs": 3, "stream": "files_overwrite.orders", "partition": 0}');
INSERT INTO loadledger.event VALUES ('d55bdab8-2cc8-44f6-8c57-a98017903dbc', 11, 1798516049400, 'PartitionEnded', NULL, '{"task": "copy", "inputs": 1, "stream": "files_overwrite.orders", "partition": 1}');
INSERT INTO loadledger.event VALUES ('d55bdab8-2cc8-44f6-8c57-a98017903dbc', 12, 1798516049408, 'BatchRecorded', 'd55bdab8-2cc8-44f6-8c57-a98017903dbcbatch/4/copy/0-1', '{"task": "copy", "batch": "0-1", "state": "persisted", "inputs": 1, "written": {"rows": 3, "bytes": 165}, "postings": [{"since": 0, "stream": "files_overwrite.orders", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('d55bdab8-2cc8-44f6-8c57-a98017903dbc', 13, 1798516049408, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "{\"file\":\"/half-done/earlier.csv\",\"line\":4,\"offset\":78}", "stream": "files_overwrite.orders", "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('d55bdab8-2cc8-44f6-8c57-a98017903dbc', 14, 1798516049418, 'PartitionEnded', NULL, '{"task": "copy", "inputs": 1, "stream": "files_overwrite.orders", "partition": 0}');
INSERT INTO loadledger.event VALUES ('d55bdab8-2cc8-44f6-8c57-a98017903dbc', 15, 1798516049441, 'BatchRecorded', 'd55bdab8-2cc8-44f6-8c57-a98017903dbcbatch/7/publish/0-1', '{"task": "publish", "batch": "0-1", "state": "complete", "inputs": 2, "written": {"rows": 3, "bytes": 0}, "postings": [{"since": 0, "stream": "files_overwrite.orders", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('d55bdab8-2cc8-44f6-8c57-a98017903dbc', 16, 1798516049448, 'PartitionEnded', NULL, '{"task": "publish", "inputs": 2, "stream": "files_overwrite.orders", "partition": 0}');
INSERT INTO loadledger.event VALUES ('d55bdab8-2cc8-44f6-8c57-a98017903dbc', 17, 1798516049450, 'RunFinished', NULL, '{}');
INSERT INTO loadledger.event VALUES ('42f2018d-c622-4ea9-b650-315209394f42', 1, 1798516049805, 'RunStarted', NULL, '{"id": "42f2018d-c622-4ea9-b650-315209394f42", "hosts": [], "tasks": [{"name": "parse", "after": null, "reaches": "processed", "partitions": 1}, {"name": "copy", "after": "parse", "reaches": "complete", "partitions": 2}], "number": 1, "pipeline": "files_partitioned-earlier", "deadlines": {"flushAfterMs": 60000, "stopWithinMs": 5000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}');
INSERT INTO loadledger.event VALUES ('42f2018d-c622-4ea9-b650-315209394f42', 2, 1798516049805, 'StreamAdded', NULL, '{"stream": "files_partitioned.orders"}');
INSERT INTO loadledger.event VALUES ('42f2018d-c622-4ea9-b650-315209394f42', 3, 1798516049869, 'RecordsRead', '42f2018d-c622-4ea9-b650-315209394f42read/feed-1', '{"id": "feed-1", "since": 0, "stream": "files_partitioned.orders", "records": 3}');
INSERT INTO loadledger.event VALUES ('42f2018d-c622-4ea9-b650-315209394f42', 4, 1798516049878, 'CheckpointMarked', '42f2018d-c622-4ea9-b650-315209394f42mark/feed-2', '{"id": "feed-2", "read": [{"stream": "files_partitioned.orders", "records": 3}], "since": 0, "cursor": "{\"file\":\"/half-done/earlier.csv\",\"line\":4,\"offset\":78}", "stream": "files_partitioned.orders", "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('42f2018d-c622-4ea9-b650-315209394f42', 5, 1798516049886, 'BatchRecorded', '42f2018d-c622-4ea9-b650-315209394f42batch/5/parse/0-1', '{"task": "parse", "batch": "0-1", "state": "processed", "inputs": 3, "postings": [{"since": 0, "stream": "files_partitioned.orders", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('42f2018d-c622-4ea9-b650-315209394f42', 6, 1798516049891, 'StreamEnded', NULL, '{"stream": "files_partitioned.orders", "records": 3}');
INSERT INTO loadledger.event VALUES ('42f2018d-c622-4ea9-b650-315209394f42', 7, 1798516049895, 'PartitionEnded', NULL, '{"task": "parse", "inputs": 3, "stream": "files_partitioned.orders", "partition": 0}');
INSERT INTO loadledger.event VALUES ('42f2018d-c622-4ea9-b650-315209394f42', 8, 1798516049901, 'PartitionEnded', NULL, '{"task": "copy", "inputs": 0, "stream": "files_partitioned.orders", "partition": 1}');
INSERT INTO loadledger.event VALUES ('42f2018d-c622-4ea9-b650-315209394f42', 9, 1798516049907, 'BatchRecorded', '42f2018d-c622-4ea9-b650-315209394f42batch/4/copy/0-1', '{"task": "copy", "batch": "0-1", "state": "complete", "inputs": 1, "written": {"rows": 3, "bytes": 48}, "postings": [{"since": 0, "stream": "files_partitioned.orders", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('42f2018d-c622-4ea9-b650-315209394f42', 10, 1798516049907, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "{\"file\":\"/half-done/earlier.csv\",\"line\":4,\"offset\":78}", "stream": "files_partitioned.orders", "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('42f2018d-c622-4ea9-b650-315209394f42', 11, 1798516049918, 'PartitionEnded', NULL, '{"task": "copy", "inputs": 1, "stream": "files_partitioned.orders", "partition": 0}');
INSERT INTO loadledger.event VALUES ('42f2018d-c622-4ea9-b650-315209394f42', 12, 1798516049920, 'RunFinished', NULL, '{}');
INSERT INTO loadledger.event VALUES ('9c6be7e8-bc47-46cd-af0c-61ce40e22449', 1, 1798516050246, 'RunStarted', NULL, '{"id": "9c6be7e8-bc47-46cd-af0c-61ce40e22449", "hosts": [], "tasks": [{"name": "parse", "after": null, "reaches": "processed", "partitions": 1}, {"name": "copy", "after": "parse", "reaches": "complete", "partitions": 2}], "number": 1, "pipeline": "files_beside-earlier", "deadlines": {"flushAfterMs": 60000, "stopWithinMs": 5000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}');
INSERT INTO loadledger.event VALUES ('9c6be7e8-bc47-46cd-af0c-61ce40e22449', 2, 1798516050246, 'StreamAdded', NULL, '{"stream": "files_beside.orders"}');
INSERT INTO loadledger.event VALUES ('9c6be7e8-bc47-46cd-af0c-61ce40e22449', 3, 1798516050316, 'RecordsRead', '9c6be7e8-bc47-46cd-af0c-61ce40e22449read/feed-1', '{"id": "feed-1", "since": 0, "stream": "files_beside.orders", "records": 3}');
INSERT INTO loadledger.event VALUES ('9c6be7e8-bc47-46cd-af0c-61ce40e22449', 4, 1798516050323, 'CheckpointMarked', '9c6be7e8-bc47-46cd-af0c-61ce40e22449mark/feed-2', '{"id": "feed-2", "read": [{"stream": "files_beside.orders", "records": 3}], "since": 0, "cursor": "{\"file\":\"/half-done/earlier.csv\",\"line\":4,\"offset\":78}", "stream": "files_beside.orders", "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('7a83f81c-c3fd-43a8-9802-320628fee8d2', 23, 1798516051675, 'PartitionEnded', NULL, '{"task": "publish", "inputs": 1, "stream": "events", "partition": 0}');
INSERT INTO loadledger.event VALUES ('9c6be7e8-bc47-46cd-af0c-61ce40e22449', 5, 1798516050331, 'BatchRecorded', '9c6be7e8-bc47-46cd-af0c-61ce40e22449batch/5/parse/0-1', '{"task": "parse", "batch": "0-1", "state": "processed", "inputs": 3, "postings": [{"since": 0, "stream": "files_beside.orders", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('9c6be7e8-bc47-46cd-af0c-61ce40e22449', 6, 1798516050336, 'StreamEnded', NULL, '{"stream": "files_beside.orders", "records": 3}');
INSERT INTO loadledger.event VALUES ('9c6be7e8-bc47-46cd-af0c-61ce40e22449', 7, 1798516050340, 'PartitionEnded', NULL, '{"task": "parse", "inputs": 3, "stream": "files_beside.orders", "partition": 0}');
INSERT INTO loadledger.event VALUES ('9c6be7e8-bc47-46cd-af0c-61ce40e22449', 8, 1798516050347, 'PartitionEnded', NULL, '{"task": "copy", "inputs": 0, "stream": "files_beside.orders", "partition": 1}');
INSERT INTO loadledger.event VALUES ('9c6be7e8-bc47-46cd-af0c-61ce40e22449', 9, 1798516050351, 'BatchRecorded', '9c6be7e8-bc47-46cd-af0c-61ce40e22449batch/4/copy/0-1', '{"task": "copy", "batch": "0-1", "state": "complete", "inputs": 1, "written": {"rows": 3, "bytes": 48}, "postings": [{"since": 0, "stream": "files_beside.orders", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('9c6be7e8-bc47-46cd-af0c-61ce40e22449', 10, 1798516050351, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "{\"file\":\"/half-done/earlier.csv\",\"line\":4,\"offset\":78}", "stream": "files_beside.orders", "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('9c6be7e8-bc47-46cd-af0c-61ce40e22449', 11, 1798516050365, 'PartitionEnded', NULL, '{"task": "copy", "inputs": 1, "stream": "files_beside.orders", "partition": 0}');
INSERT INTO loadledger.event VALUES ('9c6be7e8-bc47-46cd-af0c-61ce40e22449', 12, 1798516050367, 'RunFinished', NULL, '{}');
INSERT INTO loadledger.event VALUES ('3884d94f-b457-45cd-a437-210ca537c148', 1, 1798516050675, 'RunStarted', NULL, '{"id": "3884d94f-b457-45cd-a437-210ca537c148", "hosts": [], "tasks": [{"name": "parse", "after": null, "reaches": "processed", "partitions": 1}, {"name": "copy", "after": "parse", "reaches": "complete", "partitions": 2}], "number": 1, "pipeline": "pipe_append-earlier", "deadlines": {"flushAfterMs": 60000, "stopWithinMs": 5000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}');
INSERT INTO loadledger.event VALUES ('3884d94f-b457-45cd-a437-210ca537c148', 2, 1798516050675, 'StreamAdded', NULL, '{"stream": "pipe_append.orders"}');
INSERT INTO loadledger.event VALUES ('3884d94f-b457-45cd-a437-210ca537c148', 3, 1798516050740, 'RecordsRead', '3884d94f-b457-45cd-a437-210ca537c148read/feed-1', '{"id": "feed-1", "since": 0, "stream": "pipe_append.orders", "records": 3}');
INSERT INTO loadledger.event VALUES ('3884d94f-b457-45cd-a437-210ca537c148', 4, 1798516050745, 'CheckpointMarked', '3884d94f-b457-45cd-a437-210ca537c148mark/feed-2', '{"id": "feed-2", "read": [{"stream": "pipe_append.orders", "records": 3}], "since": 0, "cursor": "{\"file\":\"/half-done/earlier.csv\",\"line\":4,\"offset\":78}", "stream": "pipe_append.orders", "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('3884d94f-b457-45cd-a437-210ca537c148', 5, 1798516050752, 'BatchRecorded', '3884d94f-b457-45cd-a437-210ca537c148batch/5/parse/0-1', '{"task": "parse", "batch": "0-1", "state": "processed", "inputs": 3, "postings": [{"since": 0, "stream": "pipe_append.orders", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('3884d94f-b457-45cd-a437-210ca537c148', 6, 1798516050757, 'StreamEnded', NULL, '{"stream": "pipe_append.orders", "records": 3}');
INSERT INTO loadledger.event VALUES ('3884d94f-b457-45cd-a437-210ca537c148', 7, 1798516050762, 'PartitionEnded', NULL, '{"task": "parse", "inputs": 3, "stream": "pipe_append.orders", "partition": 0}');
INSERT INTO loadledger.event VALUES ('3884d94f-b457-45cd-a437-210ca537c148', 8, 1798516050767, 'PartitionEnded', NULL, '{"task": "copy", "inputs": 0, "stream": "pipe_append.orders", "partition": 1}');
INSERT INTO loadledger.event VALUES ('3884d94f-b457-45cd-a437-210ca537c148', 9, 1798516050775, 'BatchRecorded', '3884d94f-b457-45cd-a437-210ca537c148batch/4/copy/0-1', '{"task": "copy", "batch": "0-1", "state": "complete", "inputs": 1, "written": {"rows": 3, "bytes": 48}, "postings": [{"since": 0, "stream": "pipe_append.orders", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('3884d94f-b457-45cd-a437-210ca537c148', 10, 1798516050775, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "{\"file\":\"/half-done/earlier.csv\",\"line\":4,\"offset\":78}", "stream": "pipe_append.orders", "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('3884d94f-b457-45cd-a437-210ca537c148', 11, 1798516050788, 'PartitionEnded', NULL, '{"task": "copy", "inputs": 1, "stream": "pipe_append.orders", "partition": 0}');
INSERT INTO loadledger.event VALUES ('3884d94f-b457-45cd-a437-210ca537c148', 12, 1798516050790, 'RunFinished', NULL, '{}');
INSERT INTO loadledger.event VALUES ('f28cf836-e488-4f69-8bca-9e40a5b0ded4', 1, 1798516051086, 'RunStarted', NULL, '{"id": "f28cf836-e488-4f69-8bca-9e40a5b0ded4", "hosts": [], "tasks": [{"name": "format", "after": null, "reaches": "processed", "partitions": 1}, {"name": "stage", "after": "format", "reaches": "staged", "partitions": 1}, {"name": "publish", "after": "stage", "reaches": "complete", "partitions": 1}], "number": 1, "pipeline": "singer_append-earlier", "deadlines": {"flushAfterMs": 60000, "stopWithinMs": 5000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}');
INSERT INTO loadledger.event VALUES ('f28cf836-e488-4f69-8bca-9e40a5b0ded4', 2, 1798516051124, 'StreamAdded', NULL, '{"stream": "users"}');
INSERT INTO loadledger.event VALUES ('f28cf836-e488-4f69-8bca-9e40a5b0ded4', 3, 1798516051130, 'StreamAdded', NULL, '{"stream": "events"}');
INSERT INTO loadledger.event VALUES ('f28cf836-e488-4f69-8bca-9e40a5b0ded4', 4, 1798516051133, 'RecordsRead', 'f28cf836-e488-4f69-8bca-9e40a5b0ded4read/feed-1', '{"id": "feed-1", "since": 0, "stream": "users", "records": 3}');
INSERT INTO loadledger.event VALUES ('f28cf836-e488-4f69-8bca-9e40a5b0ded4', 5, 1798516051133, 'RecordsRead', 'f28cf836-e488-4f69-8bca-9e40a5b0ded4read/feed-2', '{"id": "feed-2", "since": 0, "stream": "events", "records": 1}');
INSERT INTO loadledger.event VALUES ('f28cf836-e488-4f69-8bca-9e40a5b0ded4', 6, 1798516051144, 'CheckpointMarked', NULL, '{"read": [{"stream": "users", "records": 3}], "since": 0, "cursor": null, "stream": "users", "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('f28cf836-e488-4f69-8bca-9e40a5b0ded4', 7, 1798516051144, 'CheckpointMarked', NULL, '{"read": [{"stream": "events", "records": 1}], "since": 0, "cursor": null, "stream": "events", "checkpoint": 2}');
INSERT INTO loadledger.event VALUES ('f28cf836-e488-4f69-8bca-9e40a5b0ded4', 8, 1798516051144, 'BatchRecorded', 'f28cf836-e488-4f69-8bca-9e40a5b0ded4batch/6/format/0-1', '{"task": "format", "batch": "0-1", "state": "processed", "inputs": 3, "postings": [{"since": 0, "stream": "users", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('f28cf836-e488-4f69-8bca-9e40a5b0ded4', 9, 1798516051153, 'StreamEnded', NULL, '{"stream": "users", "records": 3}');
INSERT INTO loadledger.event VALUES ('f28cf836-e488-4f69-8bca-9e40a5b0ded4', 10, 1798516051153, 'StreamEnded', NULL, '{"stream": "events", "records": 1}');
INSERT INTO loadledger.event VALUES ('f28cf836-e488-4f69-8bca-9e40a5b0ded4', 11, 1798516051153, 'BatchRecorded', 'f28cf836-e488-4f69-8bca-9e40a5b0ded4batch/6/format/0-2', '{"task": "format", "batch": "0-2", "state": "processed", "inputs": 1, "postings": [{"since": 0, "stream": "events", "records": 1, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('7a83f81c-c3fd-43a8-9802-320628fee8d2', 24, 1798516051678, 'RunFinished', NULL, '{}');
INSERT INTO loadledger.event VALUES ('ab0ad5cf-3e0b-4b79-b127-3c9c34f5b87e', 15, 1798516052944, 'PartitionEnded', NULL, '{"task": "format", "inputs": 1, "stream": "events", "partition": 0}');
INSERT INTO loadledger.event VALUES ('f28cf836-e488-4f69-8bca-9e40a5b0ded4', 12, 1798516051153, 'BatchRecorded', 'f28cf836-e488-4f69-8bca-9e40a5b0ded4batch/5/stage/0-1', '{"task": "stage", "batch": "0-1", "state": "staged", "inputs": 1, "postings": [{"since": 0, "stream": "users", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('f28cf836-e488-4f69-8bca-9e40a5b0ded4', 13, 1798516051164, 'PartitionEnded', NULL, '{"task": "format", "inputs": 3, "stream": "users", "partition": 0}');
INSERT INTO loadledger.event VALUES ('f28cf836-e488-4f69-8bca-9e40a5b0ded4', 14, 1798516051164, 'BatchRecorded', 'f28cf836-e488-4f69-8bca-9e40a5b0ded4batch/5/stage/0-2', '{"task": "stage", "batch": "0-2", "state": "staged", "inputs": 1, "postings": [{"since": 0, "stream": "events", "records": 1, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('f28cf836-e488-4f69-8bca-9e40a5b0ded4', 15, 1798516051169, 'PartitionEnded', NULL, '{"task": "format", "inputs": 1, "stream": "events", "partition": 0}');
INSERT INTO loadledger.event VALUES ('f28cf836-e488-4f69-8bca-9e40a5b0ded4', 16, 1798516051169, 'PartitionEnded', NULL, '{"task": "stage", "inputs": 1, "stream": "users", "partition": 0}');
INSERT INTO loadledger.event VALUES ('f28cf836-e488-4f69-8bca-9e40a5b0ded4', 17, 1798516051175, 'PartitionEnded', NULL, '{"task": "stage", "inputs": 1, "stream": "events", "partition": 0}');
INSERT INTO loadledger.event VALUES ('f28cf836-e488-4f69-8bca-9e40a5b0ded4', 18, 1798516051198, 'BatchRecorded', 'f28cf836-e488-4f69-8bca-9e40a5b0ded4batch/7/publish/0-1', '{"task": "publish", "batch": "0-1", "state": "complete", "inputs": 1, "written": {"rows": 3, "bytes": 405}, "postings": [{"since": 0, "stream": "users", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('f28cf836-e488-4f69-8bca-9e40a5b0ded4', 19, 1798516051198, 'CheckpointReleased', NULL, '{"since": 0, "cursor": null, "stream": "users", "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('f28cf836-e488-4f69-8bca-9e40a5b0ded4', 20, 1798516051210, 'BatchRecorded', 'f28cf836-e488-4f69-8bca-9e40a5b0ded4batch/7/publish/0-2', '{"task": "publish", "batch": "0-2", "state": "complete", "inputs": 1, "written": {"rows": 1, "bytes": 116}, "postings": [{"since": 0, "stream": "events", "records": 1, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('f28cf836-e488-4f69-8bca-9e40a5b0ded4', 21, 1798516051210, 'CheckpointReleased', NULL, '{"since": 0, "cursor": null, "stream": "events", "checkpoint": 2}');
INSERT INTO loadledger.event VALUES ('f28cf836-e488-4f69-8bca-9e40a5b0ded4', 22, 1798516051219, 'PartitionEnded', NULL, '{"task": "publish", "inputs": 1, "stream": "users", "partition": 0}');
INSERT INTO loadledger.event VALUES ('f28cf836-e488-4f69-8bca-9e40a5b0ded4', 23, 1798516051221, 'PartitionEnded', NULL, '{"task": "publish", "inputs": 1, "stream": "events", "partition": 0}');
INSERT INTO loadledger.event VALUES ('f28cf836-e488-4f69-8bca-9e40a5b0ded4', 24, 1798516051224, 'RunFinished', NULL, '{}');
INSERT INTO loadledger.event VALUES ('7a83f81c-c3fd-43a8-9802-320628fee8d2', 1, 1798516051549, 'RunStarted', NULL, '{"id": "7a83f81c-c3fd-43a8-9802-320628fee8d2", "hosts": [], "tasks": [{"name": "format", "after": null, "reaches": "processed", "partitions": 1}, {"name": "stage", "after": "format", "reaches": "staged", "partitions": 1}, {"name": "publish", "after": "stage", "reaches": "complete", "partitions": 1}], "number": 1, "pipeline": "singer_upsert-earlier", "deadlines": {"flushAfterMs": 60000, "stopWithinMs": 5000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}');
INSERT INTO loadledger.event VALUES ('7a83f81c-c3fd-43a8-9802-320628fee8d2', 2, 1798516051580, 'StreamAdded', NULL, '{"stream": "users"}');
INSERT INTO loadledger.event VALUES ('7a83f81c-c3fd-43a8-9802-320628fee8d2', 3, 1798516051587, 'StreamAdded', NULL, '{"stream": "events"}');
INSERT INTO loadledger.event VALUES ('7a83f81c-c3fd-43a8-9802-320628fee8d2', 4, 1798516051590, 'RecordsRead', '7a83f81c-c3fd-43a8-9802-320628fee8d2read/feed-1', '{"id": "feed-1", "since": 0, "stream": "users", "records": 3}');
INSERT INTO loadledger.event VALUES ('7a83f81c-c3fd-43a8-9802-320628fee8d2', 5, 1798516051590, 'RecordsRead', '7a83f81c-c3fd-43a8-9802-320628fee8d2read/feed-2', '{"id": "feed-2", "since": 0, "stream": "events", "records": 1}');
INSERT INTO loadledger.event VALUES ('7a83f81c-c3fd-43a8-9802-320628fee8d2', 6, 1798516051601, 'CheckpointMarked', NULL, '{"read": [{"stream": "users", "records": 3}], "since": 0, "cursor": null, "stream": "users", "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('7a83f81c-c3fd-43a8-9802-320628fee8d2', 7, 1798516051601, 'CheckpointMarked', NULL, '{"read": [{"stream": "events", "records": 1}], "since": 0, "cursor": null, "stream": "events", "checkpoint": 2}');
INSERT INTO loadledger.event VALUES ('7a83f81c-c3fd-43a8-9802-320628fee8d2', 8, 1798516051601, 'BatchRecorded', '7a83f81c-c3fd-43a8-9802-320628fee8d2batch/6/format/0-1', '{"task": "format", "batch": "0-1", "state": "processed", "inputs": 3, "postings": [{"since": 0, "stream": "users", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('7a83f81c-c3fd-43a8-9802-320628fee8d2', 9, 1798516051610, 'StreamEnded', NULL, '{"stream": "users", "records": 3}');
INSERT INTO loadledger.event VALUES ('7a83f81c-c3fd-43a8-9802-320628fee8d2', 10, 1798516051610, 'StreamEnded', NULL, '{"stream": "events", "records": 1}');
INSERT INTO loadledger.event VALUES ('7a83f81c-c3fd-43a8-9802-320628fee8d2', 11, 1798516051610, 'BatchRecorded', '7a83f81c-c3fd-43a8-9802-320628fee8d2batch/6/format/0-2', '{"task": "format", "batch": "0-2", "state": "processed", "inputs": 1, "postings": [{"since": 0, "stream": "events", "records": 1, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('7a83f81c-c3fd-43a8-9802-320628fee8d2', 12, 1798516051610, 'BatchRecorded', '7a83f81c-c3fd-43a8-9802-320628fee8d2batch/5/stage/0-1', '{"task": "stage", "batch": "0-1", "state": "staged", "inputs": 1, "postings": [{"since": 0, "stream": "users", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('7a83f81c-c3fd-43a8-9802-320628fee8d2', 13, 1798516051620, 'PartitionEnded', NULL, '{"task": "format", "inputs": 3, "stream": "users", "partition": 0}');
INSERT INTO loadledger.event VALUES ('7a83f81c-c3fd-43a8-9802-320628fee8d2', 14, 1798516051620, 'BatchRecorded', '7a83f81c-c3fd-43a8-9802-320628fee8d2batch/5/stage/0-2', '{"task": "stage", "batch": "0-2", "state": "staged", "inputs": 1, "postings": [{"since": 0, "stream": "events", "records": 1, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('7a83f81c-c3fd-43a8-9802-320628fee8d2', 15, 1798516051625, 'PartitionEnded', NULL, '{"task": "format", "inputs": 1, "stream": "events", "partition": 0}');
INSERT INTO loadledger.event VALUES ('7a83f81c-c3fd-43a8-9802-320628fee8d2', 16, 1798516051625, 'PartitionEnded', NULL, '{"task": "stage", "inputs": 1, "stream": "users", "partition": 0}');
INSERT INTO loadledger.event VALUES ('7a83f81c-c3fd-43a8-9802-320628fee8d2', 17, 1798516051627, 'PartitionEnded', NULL, '{"task": "stage", "inputs": 1, "stream": "events", "partition": 0}');
INSERT INTO loadledger.event VALUES ('7a83f81c-c3fd-43a8-9802-320628fee8d2', 18, 1798516051654, 'BatchRecorded', '7a83f81c-c3fd-43a8-9802-320628fee8d2batch/7/publish/0-1', '{"task": "publish", "batch": "0-1", "state": "complete", "inputs": 1, "written": {"rows": 3, "bytes": 405}, "postings": [{"since": 0, "stream": "users", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('7a83f81c-c3fd-43a8-9802-320628fee8d2', 19, 1798516051654, 'CheckpointReleased', NULL, '{"since": 0, "cursor": null, "stream": "users", "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('7a83f81c-c3fd-43a8-9802-320628fee8d2', 22, 1798516051674, 'PartitionEnded', NULL, '{"task": "publish", "inputs": 1, "stream": "users", "partition": 0}');
INSERT INTO loadledger.event VALUES ('7a83f81c-c3fd-43a8-9802-320628fee8d2', 20, 1798516051665, 'BatchRecorded', '7a83f81c-c3fd-43a8-9802-320628fee8d2batch/7/publish/0-2', '{"task": "publish", "batch": "0-2", "state": "complete", "inputs": 1, "written": {"rows": 1, "bytes": 116}, "postings": [{"since": 0, "stream": "events", "records": 1, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('7a83f81c-c3fd-43a8-9802-320628fee8d2', 21, 1798516051665, 'CheckpointReleased', NULL, '{"since": 0, "cursor": null, "stream": "events", "checkpoint": 2}');
INSERT INTO loadledger.event VALUES ('1f9329c7-7276-4af2-ad74-2a21fc875e62', 1, 1798516051995, 'RunStarted', NULL, '{"id": "1f9329c7-7276-4af2-ad74-2a21fc875e62", "hosts": [], "tasks": [{"name": "format", "after": null, "reaches": "processed", "partitions": 1}, {"name": "stage", "after": "format", "reaches": "staged", "partitions": 1}, {"name": "publish", "after": "stage", "reaches": "complete", "partitions": 1}], "number": 1, "pipeline": "singer_overwrite-earlier", "deadlines": {"flushAfterMs": 60000, "stopWithinMs": 5000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}');
INSERT INTO loadledger.event VALUES ('1f9329c7-7276-4af2-ad74-2a21fc875e62', 2, 1798516052037, 'StreamAdded', NULL, '{"stream": "users"}');
INSERT INTO loadledger.event VALUES ('1f9329c7-7276-4af2-ad74-2a21fc875e62', 3, 1798516052043, 'StreamAdded', NULL, '{"stream": "events"}');
INSERT INTO loadledger.event VALUES ('1f9329c7-7276-4af2-ad74-2a21fc875e62', 4, 1798516052046, 'RecordsRead', '1f9329c7-7276-4af2-ad74-2a21fc875e62read/feed-1', '{"id": "feed-1", "since": 0, "stream": "users", "records": 3}');
INSERT INTO loadledger.event VALUES ('1f9329c7-7276-4af2-ad74-2a21fc875e62', 5, 1798516052046, 'RecordsRead', '1f9329c7-7276-4af2-ad74-2a21fc875e62read/feed-2', '{"id": "feed-2", "since": 0, "stream": "events", "records": 1}');
INSERT INTO loadledger.event VALUES ('1f9329c7-7276-4af2-ad74-2a21fc875e62', 6, 1798516052057, 'CheckpointMarked', NULL, '{"read": [{"stream": "users", "records": 3}], "since": 0, "cursor": null, "stream": "users", "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('1f9329c7-7276-4af2-ad74-2a21fc875e62', 7, 1798516052057, 'CheckpointMarked', NULL, '{"read": [{"stream": "events", "records": 1}], "since": 0, "cursor": null, "stream": "events", "checkpoint": 2}');
INSERT INTO loadledger.event VALUES ('1f9329c7-7276-4af2-ad74-2a21fc875e62', 8, 1798516052057, 'BatchRecorded', '1f9329c7-7276-4af2-ad74-2a21fc875e62batch/6/format/0-1', '{"task": "format", "batch": "0-1", "state": "processed", "inputs": 3, "postings": [{"since": 0, "stream": "users", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('1f9329c7-7276-4af2-ad74-2a21fc875e62', 9, 1798516052065, 'StreamEnded', NULL, '{"stream": "users", "records": 3}');
INSERT INTO loadledger.event VALUES ('1f9329c7-7276-4af2-ad74-2a21fc875e62', 10, 1798516052065, 'StreamEnded', NULL, '{"stream": "events", "records": 1}');
INSERT INTO loadledger.event VALUES ('1f9329c7-7276-4af2-ad74-2a21fc875e62', 11, 1798516052065, 'BatchRecorded', '1f9329c7-7276-4af2-ad74-2a21fc875e62batch/6/format/0-2', '{"task": "format", "batch": "0-2", "state": "processed", "inputs": 1, "postings": [{"since": 0, "stream": "events", "records": 1, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('1f9329c7-7276-4af2-ad74-2a21fc875e62', 12, 1798516052065, 'BatchRecorded', '1f9329c7-7276-4af2-ad74-2a21fc875e62batch/5/stage/0-1', '{"task": "stage", "batch": "0-1", "state": "staged", "inputs": 1, "postings": [{"since": 0, "stream": "users", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('1f9329c7-7276-4af2-ad74-2a21fc875e62', 13, 1798516052073, 'PartitionEnded', NULL, '{"task": "format", "inputs": 3, "stream": "users", "partition": 0}');
INSERT INTO loadledger.event VALUES ('1f9329c7-7276-4af2-ad74-2a21fc875e62', 14, 1798516052073, 'BatchRecorded', '1f9329c7-7276-4af2-ad74-2a21fc875e62batch/5/stage/0-2', '{"task": "stage", "batch": "0-2", "state": "staged", "inputs": 1, "postings": [{"since": 0, "stream": "events", "records": 1, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('1f9329c7-7276-4af2-ad74-2a21fc875e62', 15, 1798516052078, 'PartitionEnded', NULL, '{"task": "format", "inputs": 1, "stream": "events", "partition": 0}');
INSERT INTO loadledger.event VALUES ('1f9329c7-7276-4af2-ad74-2a21fc875e62', 16, 1798516052078, 'PartitionEnded', NULL, '{"task": "stage", "inputs": 1, "stream": "users", "partition": 0}');
INSERT INTO loadledger.event VALUES ('1f9329c7-7276-4af2-ad74-2a21fc875e62', 17, 1798516052081, 'PartitionEnded', NULL, '{"task": "stage", "inputs": 1, "stream": "events", "partition": 0}');
INSERT INTO loadledger.event VALUES ('1f9329c7-7276-4af2-ad74-2a21fc875e62', 18, 1798516052122, 'BatchRecorded', '1f9329c7-7276-4af2-ad74-2a21fc875e62batch/7/publish/0-1', '{"task": "publish", "batch": "0-1", "state": "complete", "inputs": 1, "written": {"rows": 3, "bytes": 405}, "postings": [{"since": 0, "stream": "users", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('1f9329c7-7276-4af2-ad74-2a21fc875e62', 19, 1798516052122, 'CheckpointReleased', NULL, '{"since": 0, "cursor": null, "stream": "users", "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('1f9329c7-7276-4af2-ad74-2a21fc875e62', 20, 1798516052136, 'BatchRecorded', '1f9329c7-7276-4af2-ad74-2a21fc875e62batch/7/publish/0-2', '{"task": "publish", "batch": "0-2", "state": "complete", "inputs": 1, "written": {"rows": 1, "bytes": 116}, "postings": [{"since": 0, "stream": "events", "records": 1, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('1f9329c7-7276-4af2-ad74-2a21fc875e62', 21, 1798516052136, 'CheckpointReleased', NULL, '{"since": 0, "cursor": null, "stream": "events", "checkpoint": 2}');
INSERT INTO loadledger.event VALUES ('1f9329c7-7276-4af2-ad74-2a21fc875e62', 22, 1798516052146, 'PartitionEnded', NULL, '{"task": "publish", "inputs": 1, "stream": "users", "partition": 0}');
INSERT INTO loadledger.event VALUES ('1f9329c7-7276-4af2-ad74-2a21fc875e62', 23, 1798516052147, 'PartitionEnded', NULL, '{"task": "publish", "inputs": 1, "stream": "events", "partition": 0}');
INSERT INTO loadledger.event VALUES ('1f9329c7-7276-4af2-ad74-2a21fc875e62', 24, 1798516052153, 'RunFinished', NULL, '{}');
INSERT INTO loadledger.event VALUES ('657069b6-0685-498f-bf2a-04e6277c12dd', 1, 1798516052463, 'RunStarted', NULL, '{"id": "657069b6-0685-498f-bf2a-04e6277c12dd", "hosts": [], "tasks": [{"name": "format", "after": null, "reaches": "processed", "partitions": 1}, {"name": "stage", "after": "format", "reaches": "staged", "partitions": 1}, {"name": "publish", "after": "stage", "reaches": "complete", "partitions": 1}], "number": 1, "pipeline": "airbyte_append-earlier", "deadlines": {"flushAfterMs": 60000, "stopWithinMs": 5000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}');
INSERT INTO loadledger.event VALUES ('657069b6-0685-498f-bf2a-04e6277c12dd', 2, 1798516052500, 'StreamAdded', NULL, '{"stream": "users"}');
INSERT INTO loadledger.event VALUES ('657069b6-0685-498f-bf2a-04e6277c12dd', 3, 1798516052506, 'StreamAdded', NULL, '{"stream": "events"}');
INSERT INTO loadledger.event VALUES ('657069b6-0685-498f-bf2a-04e6277c12dd', 4, 1798516052509, 'RecordsRead', '657069b6-0685-498f-bf2a-04e6277c12ddread/feed-1', '{"id": "feed-1", "since": 0, "stream": "users", "records": 3}');
INSERT INTO loadledger.event VALUES ('657069b6-0685-498f-bf2a-04e6277c12dd', 5, 1798516052509, 'RecordsRead', '657069b6-0685-498f-bf2a-04e6277c12ddread/feed-2', '{"id": "feed-2", "since": 0, "stream": "events", "records": 1}');
INSERT INTO loadledger.event VALUES ('657069b6-0685-498f-bf2a-04e6277c12dd', 6, 1798516052518, 'CheckpointMarked', NULL, '{"read": [{"stream": "users", "records": 3}], "since": 0, "cursor": null, "stream": "users", "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('657069b6-0685-498f-bf2a-04e6277c12dd', 7, 1798516052518, 'CheckpointMarked', NULL, '{"read": [{"stream": "events", "records": 1}], "since": 0, "cursor": null, "stream": "events", "checkpoint": 2}');
INSERT INTO loadledger.event VALUES ('657069b6-0685-498f-bf2a-04e6277c12dd', 8, 1798516052518, 'BatchRecorded', '657069b6-0685-498f-bf2a-04e6277c12ddbatch/6/format/0-1', '{"task": "format", "batch": "0-1", "state": "processed", "inputs": 3, "postings": [{"since": 0, "stream": "users", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('657069b6-0685-498f-bf2a-04e6277c12dd', 9, 1798516052527, 'StreamEnded', NULL, '{"stream": "users", "records": 3}');
INSERT INTO loadledger.event VALUES ('657069b6-0685-498f-bf2a-04e6277c12dd', 10, 1798516052527, 'StreamEnded', NULL, '{"stream": "events", "records": 1}');
INSERT INTO loadledger.event VALUES ('657069b6-0685-498f-bf2a-04e6277c12dd', 11, 1798516052527, 'BatchRecorded', '657069b6-0685-498f-bf2a-04e6277c12ddbatch/6/format/0-2', '{"task": "format", "batch": "0-2", "state": "processed", "inputs": 1, "postings": [{"since": 0, "stream": "events", "records": 1, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('657069b6-0685-498f-bf2a-04e6277c12dd', 12, 1798516052527, 'BatchRecorded', '657069b6-0685-498f-bf2a-04e6277c12ddbatch/5/stage/0-1', '{"task": "stage", "batch": "0-1", "state": "staged", "inputs": 1, "postings": [{"since": 0, "stream": "users", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('657069b6-0685-498f-bf2a-04e6277c12dd', 13, 1798516052536, 'PartitionEnded', NULL, '{"task": "format", "inputs": 3, "stream": "users", "partition": 0}');
INSERT INTO loadledger.event VALUES ('657069b6-0685-498f-bf2a-04e6277c12dd', 14, 1798516052536, 'BatchRecorded', '657069b6-0685-498f-bf2a-04e6277c12ddbatch/5/stage/0-2', '{"task": "stage", "batch": "0-2", "state": "staged", "inputs": 1, "postings": [{"since": 0, "stream": "events", "records": 1, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('657069b6-0685-498f-bf2a-04e6277c12dd', 15, 1798516052541, 'PartitionEnded', NULL, '{"task": "format", "inputs": 1, "stream": "events", "partition": 0}');
INSERT INTO loadledger.event VALUES ('657069b6-0685-498f-bf2a-04e6277c12dd', 16, 1798516052541, 'PartitionEnded', NULL, '{"task": "stage", "inputs": 1, "stream": "users", "partition": 0}');
INSERT INTO loadledger.event VALUES ('657069b6-0685-498f-bf2a-04e6277c12dd', 17, 1798516052543, 'PartitionEnded', NULL, '{"task": "stage", "inputs": 1, "stream": "events", "partition": 0}');
INSERT INTO loadledger.event VALUES ('657069b6-0685-498f-bf2a-04e6277c12dd', 18, 1798516052563, 'BatchRecorded', '657069b6-0685-498f-bf2a-04e6277c12ddbatch/7/publish/0-1', '{"task": "publish", "batch": "0-1", "state": "complete", "inputs": 1, "written": {"rows": 3, "bytes": 363}, "postings": [{"since": 0, "stream": "users", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('657069b6-0685-498f-bf2a-04e6277c12dd', 19, 1798516052563, 'CheckpointReleased', NULL, '{"since": 0, "cursor": null, "stream": "users", "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('657069b6-0685-498f-bf2a-04e6277c12dd', 20, 1798516052575, 'BatchRecorded', '657069b6-0685-498f-bf2a-04e6277c12ddbatch/7/publish/0-2', '{"task": "publish", "batch": "0-2", "state": "complete", "inputs": 1, "written": {"rows": 1, "bytes": 102}, "postings": [{"since": 0, "stream": "events", "records": 1, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('657069b6-0685-498f-bf2a-04e6277c12dd', 21, 1798516052575, 'CheckpointReleased', NULL, '{"since": 0, "cursor": null, "stream": "events", "checkpoint": 2}');
INSERT INTO loadledger.event VALUES ('657069b6-0685-498f-bf2a-04e6277c12dd', 22, 1798516052583, 'PartitionEnded', NULL, '{"task": "publish", "inputs": 1, "stream": "users", "partition": 0}');
INSERT INTO loadledger.event VALUES ('657069b6-0685-498f-bf2a-04e6277c12dd', 23, 1798516052584, 'PartitionEnded', NULL, '{"task": "publish", "inputs": 1, "stream": "events", "partition": 0}');
INSERT INTO loadledger.event VALUES ('657069b6-0685-498f-bf2a-04e6277c12dd', 24, 1798516052587, 'RunFinished', NULL, '{}');
INSERT INTO loadledger.event VALUES ('ab0ad5cf-3e0b-4b79-b127-3c9c34f5b87e', 1, 1798516052869, 'RunStarted', NULL, '{"id": "ab0ad5cf-3e0b-4b79-b127-3c9c34f5b87e", "hosts": [], "tasks": [{"name": "format", "after": null, "reaches": "processed", "partitions": 1}, {"name": "stage", "after": "format", "reaches": "staged", "partitions": 1}, {"name": "publish", "after": "stage", "reaches": "complete", "partitions": 1}], "number": 1, "pipeline": "airbyte_dedup-earlier", "deadlines": {"flushAfterMs": 60000, "stopWithinMs": 5000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}');
INSERT INTO loadledger.event VALUES ('ab0ad5cf-3e0b-4b79-b127-3c9c34f5b87e', 2, 1798516052905, 'StreamAdded', NULL, '{"stream": "users"}');
INSERT INTO loadledger.event VALUES ('ab0ad5cf-3e0b-4b79-b127-3c9c34f5b87e', 3, 1798516052911, 'StreamAdded', NULL, '{"stream": "events"}');
INSERT INTO loadledger.event VALUES ('ab0ad5cf-3e0b-4b79-b127-3c9c34f5b87e', 4, 1798516052914, 'RecordsRead', 'ab0ad5cf-3e0b-4b79-b127-3c9c34f5b87eread/feed-1', '{"id": "feed-1", "since": 0, "stream": "users", "records": 3}');
INSERT INTO loadledger.event VALUES ('ab0ad5cf-3e0b-4b79-b127-3c9c34f5b87e', 5, 1798516052914, 'RecordsRead', 'ab0ad5cf-3e0b-4b79-b127-3c9c34f5b87eread/feed-2', '{"id": "feed-2", "since": 0, "stream": "events", "records": 1}');
INSERT INTO loadledger.event VALUES ('ab0ad5cf-3e0b-4b79-b127-3c9c34f5b87e', 6, 1798516052923, 'CheckpointMarked', NULL, '{"read": [{"stream": "users", "records": 3}], "since": 0, "cursor": null, "stream": "users", "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('ab0ad5cf-3e0b-4b79-b127-3c9c34f5b87e', 7, 1798516052923, 'CheckpointMarked', NULL, '{"read": [{"stream": "events", "records": 1}], "since": 0, "cursor": null, "stream": "events", "checkpoint": 2}');
INSERT INTO loadledger.event VALUES ('ab0ad5cf-3e0b-4b79-b127-3c9c34f5b87e', 8, 1798516052923, 'BatchRecorded', 'ab0ad5cf-3e0b-4b79-b127-3c9c34f5b87ebatch/6/format/0-1', '{"task": "format", "batch": "0-1", "state": "processed", "inputs": 3, "postings": [{"since": 0, "stream": "users", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('ab0ad5cf-3e0b-4b79-b127-3c9c34f5b87e', 9, 1798516052931, 'StreamEnded', NULL, '{"stream": "users", "records": 3}');
INSERT INTO loadledger.event VALUES ('ab0ad5cf-3e0b-4b79-b127-3c9c34f5b87e', 10, 1798516052931, 'StreamEnded', NULL, '{"stream": "events", "records": 1}');
INSERT INTO loadledger.event VALUES ('ab0ad5cf-3e0b-4b79-b127-3c9c34f5b87e', 11, 1798516052931, 'BatchRecorded', 'ab0ad5cf-3e0b-4b79-b127-3c9c34f5b87ebatch/6/format/0-2', '{"task": "format", "batch": "0-2", "state": "processed", "inputs": 1, "postings": [{"since": 0, "stream": "events", "records": 1, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('ab0ad5cf-3e0b-4b79-b127-3c9c34f5b87e', 12, 1798516052931, 'BatchRecorded', 'ab0ad5cf-3e0b-4b79-b127-3c9c34f5b87ebatch/5/stage/0-1', '{"task": "stage", "batch": "0-1", "state": "staged", "inputs": 1, "postings": [{"since": 0, "stream": "users", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('ab0ad5cf-3e0b-4b79-b127-3c9c34f5b87e', 13, 1798516052940, 'PartitionEnded', NULL, '{"task": "format", "inputs": 3, "stream": "users", "partition": 0}');
INSERT INTO loadledger.event VALUES ('ab0ad5cf-3e0b-4b79-b127-3c9c34f5b87e', 14, 1798516052940, 'BatchRecorded', 'ab0ad5cf-3e0b-4b79-b127-3c9c34f5b87ebatch/5/stage/0-2', '{"task": "stage", "batch": "0-2", "state": "staged", "inputs": 1, "postings": [{"since": 0, "stream": "events", "records": 1, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('ab0ad5cf-3e0b-4b79-b127-3c9c34f5b87e', 16, 1798516052944, 'PartitionEnded', NULL, '{"task": "stage", "inputs": 1, "stream": "users", "partition": 0}');
INSERT INTO loadledger.event VALUES ('ab0ad5cf-3e0b-4b79-b127-3c9c34f5b87e', 17, 1798516052947, 'PartitionEnded', NULL, '{"task": "stage", "inputs": 1, "stream": "events", "partition": 0}');
INSERT INTO loadledger.event VALUES ('ab0ad5cf-3e0b-4b79-b127-3c9c34f5b87e', 18, 1798516052971, 'BatchRecorded', 'ab0ad5cf-3e0b-4b79-b127-3c9c34f5b87ebatch/7/publish/0-1', '{"task": "publish", "batch": "0-1", "state": "complete", "inputs": 1, "written": {"rows": 3, "bytes": 363}, "postings": [{"since": 0, "stream": "users", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('ab0ad5cf-3e0b-4b79-b127-3c9c34f5b87e', 19, 1798516052971, 'CheckpointReleased', NULL, '{"since": 0, "cursor": null, "stream": "users", "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('ab0ad5cf-3e0b-4b79-b127-3c9c34f5b87e', 20, 1798516052983, 'BatchRecorded', 'ab0ad5cf-3e0b-4b79-b127-3c9c34f5b87ebatch/7/publish/0-2', '{"task": "publish", "batch": "0-2", "state": "complete", "inputs": 1, "written": {"rows": 1, "bytes": 102}, "postings": [{"since": 0, "stream": "events", "records": 1, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('ab0ad5cf-3e0b-4b79-b127-3c9c34f5b87e', 21, 1798516052983, 'CheckpointReleased', NULL, '{"since": 0, "cursor": null, "stream": "events", "checkpoint": 2}');
INSERT INTO loadledger.event VALUES ('ab0ad5cf-3e0b-4b79-b127-3c9c34f5b87e', 22, 1798516052991, 'PartitionEnded', NULL, '{"task": "publish", "inputs": 1, "stream": "users", "partition": 0}');
INSERT INTO loadledger.event VALUES ('ab0ad5cf-3e0b-4b79-b127-3c9c34f5b87e', 23, 1798516052993, 'PartitionEnded', NULL, '{"task": "publish", "inputs": 1, "stream": "events", "partition": 0}');
INSERT INTO loadledger.event VALUES ('ab0ad5cf-3e0b-4b79-b127-3c9c34f5b87e', 24, 1798516052996, 'RunFinished', NULL, '{}');
INSERT INTO loadledger.event VALUES ('cbfe474e-1636-451d-bc39-247171a4bc38', 1, 1798516053287, 'RunStarted', NULL, '{"id": "cbfe474e-1636-451d-bc39-247171a4bc38", "hosts": [], "tasks": [{"name": "format", "after": null, "reaches": "processed", "partitions": 1}, {"name": "stage", "after": "format", "reaches": "staged", "partitions": 1}, {"name": "publish", "after": "stage", "reaches": "complete", "partitions": 1}], "number": 1, "pipeline": "airbyte_overwrite-earlier", "deadlines": {"flushAfterMs": 60000, "stopWithinMs": 5000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}');
INSERT INTO loadledger.event VALUES ('cbfe474e-1636-451d-bc39-247171a4bc38', 2, 1798516053359, 'StreamAdded', NULL, '{"stream": "users"}');
INSERT INTO loadledger.event VALUES ('cbfe474e-1636-451d-bc39-247171a4bc38', 3, 1798516053367, 'StreamAdded', NULL, '{"stream": "events"}');
INSERT INTO loadledger.event VALUES ('cbfe474e-1636-451d-bc39-247171a4bc38', 4, 1798516053371, 'RecordsRead', 'cbfe474e-1636-451d-bc39-247171a4bc38read/feed-1', '{"id": "feed-1", "since": 0, "stream": "users", "records": 3}');
INSERT INTO loadledger.event VALUES ('cbfe474e-1636-451d-bc39-247171a4bc38', 5, 1798516053371, 'RecordsRead', 'cbfe474e-1636-451d-bc39-247171a4bc38read/feed-2', '{"id": "feed-2", "since": 0, "stream": "events", "records": 1}');
INSERT INTO loadledger.event VALUES ('cbfe474e-1636-451d-bc39-247171a4bc38', 6, 1798516053383, 'CheckpointMarked', NULL, '{"read": [{"stream": "users", "records": 3}], "since": 0, "cursor": null, "stream": "users", "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('cbfe474e-1636-451d-bc39-247171a4bc38', 7, 1798516053383, 'CheckpointMarked', NULL, '{"read": [{"stream": "events", "records": 1}], "since": 0, "cursor": null, "stream": "events", "checkpoint": 2}');
INSERT INTO loadledger.event VALUES ('cbfe474e-1636-451d-bc39-247171a4bc38', 8, 1798516053383, 'BatchRecorded', 'cbfe474e-1636-451d-bc39-247171a4bc38batch/6/format/0-1', '{"task": "format", "batch": "0-1", "state": "processed", "inputs": 3, "postings": [{"since": 0, "stream": "users", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('cbfe474e-1636-451d-bc39-247171a4bc38', 9, 1798516053392, 'StreamEnded', NULL, '{"stream": "users", "records": 3}');
INSERT INTO loadledger.event VALUES ('cbfe474e-1636-451d-bc39-247171a4bc38', 10, 1798516053392, 'StreamEnded', NULL, '{"stream": "events", "records": 1}');
INSERT INTO loadledger.event VALUES ('cbfe474e-1636-451d-bc39-247171a4bc38', 11, 1798516053392, 'BatchRecorded', 'cbfe474e-1636-451d-bc39-247171a4bc38batch/6/format/0-2', '{"task": "format", "batch": "0-2", "state": "processed", "inputs": 1, "postings": [{"since": 0, "stream": "events", "records": 1, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('cbfe474e-1636-451d-bc39-247171a4bc38', 12, 1798516053392, 'BatchRecorded', 'cbfe474e-1636-451d-bc39-247171a4bc38batch/5/stage/0-1', '{"task": "stage", "batch": "0-1", "state": "staged", "inputs": 1, "postings": [{"since": 0, "stream": "users", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('cbfe474e-1636-451d-bc39-247171a4bc38', 13, 1798516053402, 'PartitionEnded', NULL, '{"task": "format", "inputs": 3, "stream": "users", "partition": 0}');
INSERT INTO loadledger.event VALUES ('cbfe474e-1636-451d-bc39-247171a4bc38', 14, 1798516053402, 'BatchRecorded', 'cbfe474e-1636-451d-bc39-247171a4bc38batch/5/stage/0-2', '{"task": "stage", "batch": "0-2", "state": "staged", "inputs": 1, "postings": [{"since": 0, "stream": "events", "records": 1, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('cbfe474e-1636-451d-bc39-247171a4bc38', 15, 1798516053409, 'PartitionEnded', NULL, '{"task": "format", "inputs": 1, "stream": "events", "partition": 0}');
INSERT INTO loadledger.event VALUES ('cbfe474e-1636-451d-bc39-247171a4bc38', 16, 1798516053409, 'PartitionEnded', NULL, '{"task": "stage", "inputs": 1, "stream": "users", "partition": 0}');
INSERT INTO loadledger.event VALUES ('cbfe474e-1636-451d-bc39-247171a4bc38', 17, 1798516053412, 'PartitionEnded', NULL, '{"task": "stage", "inputs": 1, "stream": "events", "partition": 0}');
INSERT INTO loadledger.event VALUES ('cbfe474e-1636-451d-bc39-247171a4bc38', 18, 1798516053430, 'BatchRecorded', 'cbfe474e-1636-451d-bc39-247171a4bc38batch/7/publish/0-1', '{"task": "publish", "batch": "0-1", "state": "complete", "inputs": 1, "written": {"rows": 3, "bytes": 363}, "postings": [{"since": 0, "stream": "users", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('cbfe474e-1636-451d-bc39-247171a4bc38', 19, 1798516053430, 'CheckpointReleased', NULL, '{"since": 0, "cursor": null, "stream": "users", "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('cbfe474e-1636-451d-bc39-247171a4bc38', 20, 1798516053445, 'BatchRecorded', 'cbfe474e-1636-451d-bc39-247171a4bc38batch/7/publish/0-2', '{"task": "publish", "batch": "0-2", "state": "complete", "inputs": 1, "written": {"rows": 1, "bytes": 102}, "postings": [{"since": 0, "stream": "events", "records": 1, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('cbfe474e-1636-451d-bc39-247171a4bc38', 21, 1798516053445, 'CheckpointReleased', NULL, '{"since": 0, "cursor": null, "stream": "events", "checkpoint": 2}');
INSERT INTO loadledger.event VALUES ('cbfe474e-1636-451d-bc39-247171a4bc38', 22, 1798516053453, 'PartitionEnded', NULL, '{"task": "publish", "inputs": 1, "stream": "users", "partition": 0}');
INSERT INTO loadledger.event VALUES ('cbfe474e-1636-451d-bc39-247171a4bc38', 23, 1798516053454, 'PartitionEnded', NULL, '{"task": "publish", "inputs": 1, "stream": "events", "partition": 0}');
INSERT INTO loadledger.event VALUES ('cbfe474e-1636-451d-bc39-247171a4bc38', 24, 1798516053456, 'RunFinished', NULL, '{}');
INSERT INTO loadledger.event VALUES ('4f732fdb-e650-4b7c-983f-7b6e14179ee3', 9, 1798516054284, 'StreamEnded', NULL, '{"stream": "users", "records": 3}');
INSERT INTO loadledger.event VALUES ('61553820-ff09-41da-9cb2-fd78a1557281', 1, 1798516053755, 'RunStarted', NULL, '{"id": "61553820-ff09-41da-9cb2-fd78a1557281", "hosts": [], "tasks": [{"name": "format", "after": null, "reaches": "processed", "partitions": 1}, {"name": "stage", "after": "format", "reaches": "staged", "partitions": 1}, {"name": "publish", "after": "stage", "reaches": "complete", "partitions": 1}], "number": 1, "pipeline": "airbyte_generation-earlier", "deadlines": {"flushAfterMs": 60000, "stopWithinMs": 5000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}');
INSERT INTO loadledger.event VALUES ('61553820-ff09-41da-9cb2-fd78a1557281', 2, 1798516053792, 'StreamAdded', NULL, '{"stream": "users"}');
INSERT INTO loadledger.event VALUES ('61553820-ff09-41da-9cb2-fd78a1557281', 3, 1798516053798, 'StreamAdded', NULL, '{"stream": "events"}');
INSERT INTO loadledger.event VALUES ('61553820-ff09-41da-9cb2-fd78a1557281', 4, 1798516053801, 'RecordsRead', '61553820-ff09-41da-9cb2-fd78a1557281read/feed-1', '{"id": "feed-1", "since": 0, "stream": "users", "records": 3}');
INSERT INTO loadledger.event VALUES ('61553820-ff09-41da-9cb2-fd78a1557281', 5, 1798516053801, 'RecordsRead', '61553820-ff09-41da-9cb2-fd78a1557281read/feed-2', '{"id": "feed-2", "since": 0, "stream": "events", "records": 1}');
INSERT INTO loadledger.event VALUES ('61553820-ff09-41da-9cb2-fd78a1557281', 6, 1798516053809, 'CheckpointMarked', NULL, '{"read": [{"stream": "users", "records": 3}], "since": 0, "cursor": null, "stream": "users", "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('61553820-ff09-41da-9cb2-fd78a1557281', 7, 1798516053809, 'CheckpointMarked', NULL, '{"read": [{"stream": "events", "records": 1}], "since": 0, "cursor": null, "stream": "events", "checkpoint": 2}');
INSERT INTO loadledger.event VALUES ('61553820-ff09-41da-9cb2-fd78a1557281', 8, 1798516053809, 'BatchRecorded', '61553820-ff09-41da-9cb2-fd78a1557281batch/6/format/0-1', '{"task": "format", "batch": "0-1", "state": "processed", "inputs": 3, "postings": [{"since": 0, "stream": "users", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('61553820-ff09-41da-9cb2-fd78a1557281', 9, 1798516053817, 'StreamEnded', NULL, '{"stream": "users", "records": 3}');
INSERT INTO loadledger.event VALUES ('61553820-ff09-41da-9cb2-fd78a1557281', 10, 1798516053817, 'StreamEnded', NULL, '{"stream": "events", "records": 1}');
INSERT INTO loadledger.event VALUES ('61553820-ff09-41da-9cb2-fd78a1557281', 11, 1798516053817, 'BatchRecorded', '61553820-ff09-41da-9cb2-fd78a1557281batch/6/format/0-2', '{"task": "format", "batch": "0-2", "state": "processed", "inputs": 1, "postings": [{"since": 0, "stream": "events", "records": 1, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('61553820-ff09-41da-9cb2-fd78a1557281', 12, 1798516053817, 'BatchRecorded', '61553820-ff09-41da-9cb2-fd78a1557281batch/5/stage/0-1', '{"task": "stage", "batch": "0-1", "state": "staged", "inputs": 1, "postings": [{"since": 0, "stream": "users", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('61553820-ff09-41da-9cb2-fd78a1557281', 13, 1798516053826, 'PartitionEnded', NULL, '{"task": "format", "inputs": 3, "stream": "users", "partition": 0}');
INSERT INTO loadledger.event VALUES ('61553820-ff09-41da-9cb2-fd78a1557281', 14, 1798516053826, 'BatchRecorded', '61553820-ff09-41da-9cb2-fd78a1557281batch/5/stage/0-2', '{"task": "stage", "batch": "0-2", "state": "staged", "inputs": 1, "postings": [{"since": 0, "stream": "events", "records": 1, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('61553820-ff09-41da-9cb2-fd78a1557281', 15, 1798516053831, 'PartitionEnded', NULL, '{"task": "format", "inputs": 1, "stream": "events", "partition": 0}');
INSERT INTO loadledger.event VALUES ('61553820-ff09-41da-9cb2-fd78a1557281', 16, 1798516053831, 'PartitionEnded', NULL, '{"task": "stage", "inputs": 1, "stream": "users", "partition": 0}');
INSERT INTO loadledger.event VALUES ('61553820-ff09-41da-9cb2-fd78a1557281', 17, 1798516053833, 'PartitionEnded', NULL, '{"task": "stage", "inputs": 1, "stream": "events", "partition": 0}');
INSERT INTO loadledger.event VALUES ('61553820-ff09-41da-9cb2-fd78a1557281', 18, 1798516053853, 'BatchRecorded', '61553820-ff09-41da-9cb2-fd78a1557281batch/7/publish/0-1', '{"task": "publish", "batch": "0-1", "state": "complete", "inputs": 1, "written": {"rows": 3, "bytes": 363}, "postings": [{"since": 0, "stream": "users", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('61553820-ff09-41da-9cb2-fd78a1557281', 19, 1798516053853, 'CheckpointReleased', NULL, '{"since": 0, "cursor": null, "stream": "users", "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('61553820-ff09-41da-9cb2-fd78a1557281', 20, 1798516053864, 'BatchRecorded', '61553820-ff09-41da-9cb2-fd78a1557281batch/7/publish/0-2', '{"task": "publish", "batch": "0-2", "state": "complete", "inputs": 1, "written": {"rows": 1, "bytes": 102}, "postings": [{"since": 0, "stream": "events", "records": 1, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('61553820-ff09-41da-9cb2-fd78a1557281', 21, 1798516053864, 'CheckpointReleased', NULL, '{"since": 0, "cursor": null, "stream": "events", "checkpoint": 2}');
INSERT INTO loadledger.event VALUES ('61553820-ff09-41da-9cb2-fd78a1557281', 22, 1798516053872, 'PartitionEnded', NULL, '{"task": "publish", "inputs": 1, "stream": "users", "partition": 0}');
INSERT INTO loadledger.event VALUES ('61553820-ff09-41da-9cb2-fd78a1557281', 23, 1798516053873, 'PartitionEnded', NULL, '{"task": "publish", "inputs": 1, "stream": "events", "partition": 0}');
INSERT INTO loadledger.event VALUES ('61553820-ff09-41da-9cb2-fd78a1557281', 24, 1798516053876, 'RunFinished', NULL, '{}');
INSERT INTO loadledger.event VALUES ('4f732fdb-e650-4b7c-983f-7b6e14179ee3', 1, 1798516054221, 'RunStarted', NULL, '{"id": "4f732fdb-e650-4b7c-983f-7b6e14179ee3", "hosts": [], "tasks": [{"name": "format", "after": null, "reaches": "processed", "partitions": 1}, {"name": "stage", "after": "format", "reaches": "staged", "partitions": 1}, {"name": "publish", "after": "stage", "reaches": "complete", "partitions": 1}], "number": 1, "pipeline": "airbyte_generation_dedup-earlier", "deadlines": {"flushAfterMs": 60000, "stopWithinMs": 5000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}');
INSERT INTO loadledger.event VALUES ('4f732fdb-e650-4b7c-983f-7b6e14179ee3', 2, 1798516054258, 'StreamAdded', NULL, '{"stream": "users"}');
INSERT INTO loadledger.event VALUES ('4f732fdb-e650-4b7c-983f-7b6e14179ee3', 3, 1798516054264, 'StreamAdded', NULL, '{"stream": "events"}');
INSERT INTO loadledger.event VALUES ('4f732fdb-e650-4b7c-983f-7b6e14179ee3', 4, 1798516054267, 'RecordsRead', '4f732fdb-e650-4b7c-983f-7b6e14179ee3read/feed-1', '{"id": "feed-1", "since": 0, "stream": "users", "records": 3}');
INSERT INTO loadledger.event VALUES ('4f732fdb-e650-4b7c-983f-7b6e14179ee3', 5, 1798516054267, 'RecordsRead', '4f732fdb-e650-4b7c-983f-7b6e14179ee3read/feed-2', '{"id": "feed-2", "since": 0, "stream": "events", "records": 1}');
INSERT INTO loadledger.event VALUES ('4f732fdb-e650-4b7c-983f-7b6e14179ee3', 6, 1798516054275, 'CheckpointMarked', NULL, '{"read": [{"stream": "users", "records": 3}], "since": 0, "cursor": null, "stream": "users", "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('4f732fdb-e650-4b7c-983f-7b6e14179ee3', 7, 1798516054275, 'CheckpointMarked', NULL, '{"read": [{"stream": "events", "records": 1}], "since": 0, "cursor": null, "stream": "events", "checkpoint": 2}');
INSERT INTO loadledger.event VALUES ('4f732fdb-e650-4b7c-983f-7b6e14179ee3', 8, 1798516054275, 'BatchRecorded', '4f732fdb-e650-4b7c-983f-7b6e14179ee3batch/6/format/0-1', '{"task": "format", "batch": "0-1", "state": "processed", "inputs": 3, "postings": [{"since": 0, "stream": "users", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('4f732fdb-e650-4b7c-983f-7b6e14179ee3', 10, 1798516054284, 'StreamEnded', NULL, '{"stream": "events", "records": 1}');
INSERT INTO loadledger.event VALUES ('4f732fdb-e650-4b7c-983f-7b6e14179ee3', 11, 1798516054284, 'BatchRecorded', '4f732fdb-e650-4b7c-983f-7b6e14179ee3batch/6/format/0-2', '{"task": "format", "batch": "0-2", "state": "processed", "inputs": 1, "postings": [{"since": 0, "stream": "events", "records": 1, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('4f732fdb-e650-4b7c-983f-7b6e14179ee3', 12, 1798516054284, 'BatchRecorded', '4f732fdb-e650-4b7c-983f-7b6e14179ee3batch/5/stage/0-1', '{"task": "stage", "batch": "0-1", "state": "staged", "inputs": 1, "postings": [{"since": 0, "stream": "users", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('4f732fdb-e650-4b7c-983f-7b6e14179ee3', 13, 1798516054293, 'PartitionEnded', NULL, '{"task": "format", "inputs": 3, "stream": "users", "partition": 0}');
INSERT INTO loadledger.event VALUES ('4f732fdb-e650-4b7c-983f-7b6e14179ee3', 14, 1798516054293, 'BatchRecorded', '4f732fdb-e650-4b7c-983f-7b6e14179ee3batch/5/stage/0-2', '{"task": "stage", "batch": "0-2", "state": "staged", "inputs": 1, "postings": [{"since": 0, "stream": "events", "records": 1, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('4f732fdb-e650-4b7c-983f-7b6e14179ee3', 15, 1798516054298, 'PartitionEnded', NULL, '{"task": "format", "inputs": 1, "stream": "events", "partition": 0}');
INSERT INTO loadledger.event VALUES ('4f732fdb-e650-4b7c-983f-7b6e14179ee3', 16, 1798516054298, 'PartitionEnded', NULL, '{"task": "stage", "inputs": 1, "stream": "users", "partition": 0}');
INSERT INTO loadledger.event VALUES ('4f732fdb-e650-4b7c-983f-7b6e14179ee3', 17, 1798516054300, 'PartitionEnded', NULL, '{"task": "stage", "inputs": 1, "stream": "events", "partition": 0}');
INSERT INTO loadledger.event VALUES ('4f732fdb-e650-4b7c-983f-7b6e14179ee3', 18, 1798516054326, 'BatchRecorded', '4f732fdb-e650-4b7c-983f-7b6e14179ee3batch/7/publish/0-1', '{"task": "publish", "batch": "0-1", "state": "complete", "inputs": 1, "written": {"rows": 3, "bytes": 363}, "postings": [{"since": 0, "stream": "users", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('4f732fdb-e650-4b7c-983f-7b6e14179ee3', 19, 1798516054326, 'CheckpointReleased', NULL, '{"since": 0, "cursor": null, "stream": "users", "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('4f732fdb-e650-4b7c-983f-7b6e14179ee3', 20, 1798516054338, 'BatchRecorded', '4f732fdb-e650-4b7c-983f-7b6e14179ee3batch/7/publish/0-2', '{"task": "publish", "batch": "0-2", "state": "complete", "inputs": 1, "written": {"rows": 1, "bytes": 102}, "postings": [{"since": 0, "stream": "events", "records": 1, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('4f732fdb-e650-4b7c-983f-7b6e14179ee3', 21, 1798516054338, 'CheckpointReleased', NULL, '{"since": 0, "cursor": null, "stream": "events", "checkpoint": 2}');
INSERT INTO loadledger.event VALUES ('4f732fdb-e650-4b7c-983f-7b6e14179ee3', 22, 1798516054346, 'PartitionEnded', NULL, '{"task": "publish", "inputs": 1, "stream": "users", "partition": 0}');
INSERT INTO loadledger.event VALUES ('4f732fdb-e650-4b7c-983f-7b6e14179ee3', 23, 1798516054347, 'PartitionEnded', NULL, '{"task": "publish", "inputs": 1, "stream": "events", "partition": 0}');
INSERT INTO loadledger.event VALUES ('4f732fdb-e650-4b7c-983f-7b6e14179ee3', 24, 1798516054350, 'RunFinished', NULL, '{}');
INSERT INTO loadledger.event VALUES ('09bf211f-9b15-49ab-84f9-ba802846efc9', 1, 1798516054636, 'RunStarted', NULL, '{"id": "09bf211f-9b15-49ab-84f9-ba802846efc9", "hosts": [], "tasks": [{"name": "format", "after": null, "reaches": "processed", "partitions": 1}, {"name": "stage", "after": "format", "reaches": "staged", "partitions": 1}, {"name": "publish", "after": "stage", "reaches": "complete", "partitions": 1}], "number": 1, "pipeline": "airbyte_pipe-earlier", "deadlines": {"flushAfterMs": 60000, "stopWithinMs": 5000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}');
INSERT INTO loadledger.event VALUES ('09bf211f-9b15-49ab-84f9-ba802846efc9', 2, 1798516054686, 'StreamAdded', NULL, '{"stream": "users"}');
INSERT INTO loadledger.event VALUES ('09bf211f-9b15-49ab-84f9-ba802846efc9', 3, 1798516054694, 'StreamAdded', NULL, '{"stream": "events"}');
INSERT INTO loadledger.event VALUES ('09bf211f-9b15-49ab-84f9-ba802846efc9', 4, 1798516054698, 'RecordsRead', '09bf211f-9b15-49ab-84f9-ba802846efc9read/feed-1', '{"id": "feed-1", "since": 0, "stream": "users", "records": 3}');
INSERT INTO loadledger.event VALUES ('09bf211f-9b15-49ab-84f9-ba802846efc9', 5, 1798516054698, 'RecordsRead', '09bf211f-9b15-49ab-84f9-ba802846efc9read/feed-2', '{"id": "feed-2", "since": 0, "stream": "events", "records": 1}');
INSERT INTO loadledger.event VALUES ('09bf211f-9b15-49ab-84f9-ba802846efc9', 6, 1798516054711, 'CheckpointMarked', NULL, '{"read": [{"stream": "users", "records": 3}], "since": 0, "cursor": null, "stream": "users", "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('09bf211f-9b15-49ab-84f9-ba802846efc9', 7, 1798516054711, 'CheckpointMarked', NULL, '{"read": [{"stream": "events", "records": 1}], "since": 0, "cursor": null, "stream": "events", "checkpoint": 2}');
INSERT INTO loadledger.event VALUES ('09bf211f-9b15-49ab-84f9-ba802846efc9', 8, 1798516054711, 'BatchRecorded', '09bf211f-9b15-49ab-84f9-ba802846efc9batch/6/format/0-1', '{"task": "format", "batch": "0-1", "state": "processed", "inputs": 3, "postings": [{"since": 0, "stream": "users", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('09bf211f-9b15-49ab-84f9-ba802846efc9', 9, 1798516054723, 'StreamEnded', NULL, '{"stream": "users", "records": 3}');
INSERT INTO loadledger.event VALUES ('09bf211f-9b15-49ab-84f9-ba802846efc9', 10, 1798516054723, 'StreamEnded', NULL, '{"stream": "events", "records": 1}');
INSERT INTO loadledger.event VALUES ('09bf211f-9b15-49ab-84f9-ba802846efc9', 11, 1798516054723, 'BatchRecorded', '09bf211f-9b15-49ab-84f9-ba802846efc9batch/6/format/0-2', '{"task": "format", "batch": "0-2", "state": "processed", "inputs": 1, "postings": [{"since": 0, "stream": "events", "records": 1, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('09bf211f-9b15-49ab-84f9-ba802846efc9', 12, 1798516054723, 'BatchRecorded', '09bf211f-9b15-49ab-84f9-ba802846efc9batch/5/stage/0-1', '{"task": "stage", "batch": "0-1", "state": "staged", "inputs": 1, "postings": [{"since": 0, "stream": "users", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('09bf211f-9b15-49ab-84f9-ba802846efc9', 13, 1798516054737, 'PartitionEnded', NULL, '{"task": "format", "inputs": 3, "stream": "users", "partition": 0}');
INSERT INTO loadledger.event VALUES ('09bf211f-9b15-49ab-84f9-ba802846efc9', 14, 1798516054737, 'BatchRecorded', '09bf211f-9b15-49ab-84f9-ba802846efc9batch/5/stage/0-2', '{"task": "stage", "batch": "0-2", "state": "staged", "inputs": 1, "postings": [{"since": 0, "stream": "events", "records": 1, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('09bf211f-9b15-49ab-84f9-ba802846efc9', 15, 1798516054744, 'PartitionEnded', NULL, '{"task": "format", "inputs": 1, "stream": "events", "partition": 0}');
INSERT INTO loadledger.event VALUES ('09bf211f-9b15-49ab-84f9-ba802846efc9', 16, 1798516054744, 'PartitionEnded', NULL, '{"task": "stage", "inputs": 1, "stream": "users", "partition": 0}');
INSERT INTO loadledger.event VALUES ('09bf211f-9b15-49ab-84f9-ba802846efc9', 17, 1798516054749, 'PartitionEnded', NULL, '{"task": "stage", "inputs": 1, "stream": "events", "partition": 0}');
INSERT INTO loadledger.event VALUES ('09bf211f-9b15-49ab-84f9-ba802846efc9', 22, 1798516054805, 'PartitionEnded', NULL, '{"task": "publish", "inputs": 1, "stream": "users", "partition": 0}');
INSERT INTO loadledger.event VALUES ('09bf211f-9b15-49ab-84f9-ba802846efc9', 18, 1798516054778, 'BatchRecorded', '09bf211f-9b15-49ab-84f9-ba802846efc9batch/7/publish/0-1', '{"task": "publish", "batch": "0-1", "state": "complete", "inputs": 1, "written": {"rows": 3, "bytes": 363}, "postings": [{"since": 0, "stream": "users", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('09bf211f-9b15-49ab-84f9-ba802846efc9', 19, 1798516054778, 'CheckpointReleased', NULL, '{"since": 0, "cursor": null, "stream": "users", "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('09bf211f-9b15-49ab-84f9-ba802846efc9', 20, 1798516054794, 'BatchRecorded', '09bf211f-9b15-49ab-84f9-ba802846efc9batch/7/publish/0-2', '{"task": "publish", "batch": "0-2", "state": "complete", "inputs": 1, "written": {"rows": 1, "bytes": 102}, "postings": [{"since": 0, "stream": "events", "records": 1, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('09bf211f-9b15-49ab-84f9-ba802846efc9', 21, 1798516054794, 'CheckpointReleased', NULL, '{"since": 0, "cursor": null, "stream": "events", "checkpoint": 2}');
INSERT INTO loadledger.event VALUES ('09bf211f-9b15-49ab-84f9-ba802846efc9', 23, 1798516054807, 'PartitionEnded', NULL, '{"task": "publish", "inputs": 1, "stream": "events", "partition": 0}');
INSERT INTO loadledger.event VALUES ('09bf211f-9b15-49ab-84f9-ba802846efc9', 24, 1798516054811, 'RunFinished', NULL, '{}');
INSERT INTO loadledger.event VALUES ('dcdb6820-9ce4-4c31-ba42-4f04de825431', 1, 1798516055213, 'RunStarted', NULL, '{"id": "dcdb6820-9ce4-4c31-ba42-4f04de825431", "hosts": [], "tasks": [{"name": "parse", "after": null, "reaches": "processed", "partitions": 1}, {"name": "copy", "after": "parse", "reaches": "complete", "partitions": 2}], "number": 1, "pipeline": "files_append", "deadlines": {"flushAfterMs": 60000, "stopWithinMs": 5000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}');
INSERT INTO loadledger.event VALUES ('dcdb6820-9ce4-4c31-ba42-4f04de825431', 2, 1798516055213, 'StreamAdded', NULL, '{"stream": "files_append.orders"}');
INSERT INTO loadledger.event VALUES ('dcdb6820-9ce4-4c31-ba42-4f04de825431', 3, 1798516055478, 'RecordsRead', 'dcdb6820-9ce4-4c31-ba42-4f04de825431read/feed-1', '{"id": "feed-1", "since": 0, "stream": "files_append.orders", "records": 4}');
INSERT INTO loadledger.event VALUES ('dcdb6820-9ce4-4c31-ba42-4f04de825431', 4, 1798516055527, 'CheckpointMarked', 'dcdb6820-9ce4-4c31-ba42-4f04de825431mark/feed-2', '{"id": "feed-2", "read": [{"stream": "files_append.orders", "records": 4}], "since": 0, "cursor": "{\"file\":\"/half-done/orders-1.csv\",\"line\":7,\"offset\":1048749}", "stream": "files_append.orders", "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('dcdb6820-9ce4-4c31-ba42-4f04de825431', 5, 1798516055552, 'RecordsRead', 'dcdb6820-9ce4-4c31-ba42-4f04de825431read/feed-3', '{"id": "feed-3", "since": 1, "stream": "files_append.orders", "records": 4}');
INSERT INTO loadledger.event VALUES ('dcdb6820-9ce4-4c31-ba42-4f04de825431', 6, 1798516055552, 'BatchRecorded', 'dcdb6820-9ce4-4c31-ba42-4f04de825431batch/5/parse/0-1', '{"task": "parse", "batch": "0-1", "state": "processed", "inputs": 4, "postings": [{"since": 0, "stream": "files_append.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('dcdb6820-9ce4-4c31-ba42-4f04de825431', 7, 1798516055562, 'CheckpointMarked', 'dcdb6820-9ce4-4c31-ba42-4f04de825431mark/feed-4', '{"id": "feed-4", "read": [{"stream": "files_append.orders", "records": 4}], "since": 1, "cursor": "{\"file\":\"/half-done/orders-1.csv\",\"line\":12,\"offset\":2097457}", "stream": "files_append.orders", "checkpoint": 2}');
INSERT INTO loadledger.event VALUES ('dcdb6820-9ce4-4c31-ba42-4f04de825431', 8, 1798516055571, 'RecordsRead', 'dcdb6820-9ce4-4c31-ba42-4f04de825431read/feed-5', '{"id": "feed-5", "since": 2, "stream": "files_append.orders", "records": 4}');
INSERT INTO loadledger.event VALUES ('dcdb6820-9ce4-4c31-ba42-4f04de825431', 9, 1798516055571, 'BatchRecorded', 'dcdb6820-9ce4-4c31-ba42-4f04de825431batch/5/parse/0-2', '{"task": "parse", "batch": "0-2", "state": "processed", "inputs": 4, "postings": [{"since": 1, "stream": "files_append.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('dcdb6820-9ce4-4c31-ba42-4f04de825431', 10, 1798516055591, 'CheckpointMarked', 'dcdb6820-9ce4-4c31-ba42-4f04de825431mark/feed-6', '{"id": "feed-6", "read": [{"stream": "files_append.orders", "records": 4}], "since": 2, "cursor": "{\"file\":\"/half-done/orders-1.csv\",\"line\":18,\"offset\":3146196}", "stream": "files_append.orders", "checkpoint": 3}');
INSERT INTO loadledger.event VALUES ('dcdb6820-9ce4-4c31-ba42-4f04de825431', 11, 1798516055628, 'RecordsRead', 'dcdb6820-9ce4-4c31-ba42-4f04de825431read/feed-7', '{"id": "feed-7", "since": 3, "stream": "files_append.orders", "records": 4}');
INSERT INTO loadledger.event VALUES ('dcdb6820-9ce4-4c31-ba42-4f04de825431', 12, 1798516055628, 'BatchRecorded', 'dcdb6820-9ce4-4c31-ba42-4f04de825431batch/5/parse/0-3', '{"task": "parse", "batch": "0-3", "state": "processed", "inputs": 4, "postings": [{"since": 2, "stream": "files_append.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('dcdb6820-9ce4-4c31-ba42-4f04de825431', 13, 1798516055649, 'BatchRecorded', 'dcdb6820-9ce4-4c31-ba42-4f04de825431batch/4/copy/0-1', '{"task": "copy", "batch": "0-1", "state": "complete", "inputs": 1, "written": {"rows": 4, "bytes": 140}, "postings": [{"since": 0, "stream": "files_append.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('dcdb6820-9ce4-4c31-ba42-4f04de825431', 14, 1798516055649, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "{\"file\":\"/half-done/orders-1.csv\",\"line\":7,\"offset\":1048749}", "stream": "files_append.orders", "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('dcdb6820-9ce4-4c31-ba42-4f04de825431', 15, 1798516055670, 'CheckpointMarked', 'dcdb6820-9ce4-4c31-ba42-4f04de825431mark/feed-8', '{"id": "feed-8", "read": [{"stream": "files_append.orders", "records": 4}], "since": 3, "cursor": "{\"file\":\"/half-done/orders-1.csv\",\"line\":24,\"offset\":4194927}", "stream": "files_append.orders", "checkpoint": 4}');
INSERT INTO loadledger.event VALUES ('dcdb6820-9ce4-4c31-ba42-4f04de825431', 16, 1798516055674, 'BatchRecorded', 'dcdb6820-9ce4-4c31-ba42-4f04de825431batch/4/copy/1-1', '{"task": "copy", "batch": "1-1", "state": "complete", "inputs": 1, "written": {"rows": 4, "bytes": 129}, "postings": [{"since": 1, "stream": "files_append.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 1}');
INSERT INTO loadledger.event VALUES ('dcdb6820-9ce4-4c31-ba42-4f04de825431', 17, 1798516055674, 'CheckpointReleased', NULL, '{"since": 1, "cursor": "{\"file\":\"/half-done/orders-1.csv\",\"line\":12,\"offset\":2097457}", "stream": "files_append.orders", "checkpoint": 2}');
INSERT INTO loadledger.event VALUES ('dcdb6820-9ce4-4c31-ba42-4f04de825431', 18, 1798516055711, 'BatchRecorded', 'dcdb6820-9ce4-4c31-ba42-4f04de825431batch/5/parse/0-4', '{"task": "parse", "batch": "0-4", "state": "processed", "inputs": 4, "postings": [{"since": 3, "stream": "files_append.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('dcdb6820-9ce4-4c31-ba42-4f04de825431', 19, 1798516055724, 'BatchRecorded', 'dcdb6820-9ce4-4c31-ba42-4f04de825431batch/4/copy/0-2', '{"task": "copy", "batch": "0-2", "state": "complete", "inputs": 1, "written": {"rows": 3, "bytes": 127}, "postings": [{"since": 2, "stream": "files_append.orders", "records": 3, "filtered": 0, "rejected": 1}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('dcdb6820-9ce4-4c31-ba42-4f04de825431', 20, 1798516055724, 'CheckpointReleased', NULL, '{"since": 2, "cursor": "{\"file\":\"/half-done/orders-1.csv\",\"line\":18,\"offset\":3146196}", "stream": "files_append.orders", "checkpoint": 3}');
INSERT INTO loadledger.event VALUES ('dcdb6820-9ce4-4c31-ba42-4f04de825431', 21, 1798516055784, 'RecordsRead', 'dcdb6820-9ce4-4c31-ba42-4f04de825431read/feed-9', '{"id": "feed-9", "since": 4, "stream": "files_append.orders", "records": 4}');
INSERT INTO loadledger.event VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 1, 1798516056176, 'RunStarted', NULL, '{"id": "abc815dd-7d96-4556-8219-905daf42e97c", "hosts": [], "tasks": [{"name": "parse", "after": null, "reaches": "processed", "partitions": 1}, {"name": "copy", "after": "parse", "reaches": "complete", "partitions": 2}], "number": 1, "pipeline": "files_upsert", "deadlines": {"flushAfterMs": 60000, "stopWithinMs": 5000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}');
INSERT INTO loadledger.event VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 2, 1798516056176, 'StreamAdded', NULL, '{"stream": "files_upsert.orders"}');
INSERT INTO loadledger.event VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 3, 1798516056422, 'RecordsRead', 'abc815dd-7d96-4556-8219-905daf42e97cread/feed-1', '{"id": "feed-1", "since": 0, "stream": "files_upsert.orders", "records": 4}');
INSERT INTO loadledger.event VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 4, 1798516056435, 'CheckpointMarked', 'abc815dd-7d96-4556-8219-905daf42e97cmark/feed-2', '{"id": "feed-2", "read": [{"stream": "files_upsert.orders", "records": 4}], "since": 0, "cursor": "{\"file\":\"/half-done/orders-1.csv\",\"line\":7,\"offset\":1048749}", "stream": "files_upsert.orders", "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 5, 1798516056445, 'RecordsRead', 'abc815dd-7d96-4556-8219-905daf42e97cread/feed-3', '{"id": "feed-3", "since": 1, "stream": "files_upsert.orders", "records": 4}');
INSERT INTO loadledger.event VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 6, 1798516056445, 'BatchRecorded', 'abc815dd-7d96-4556-8219-905daf42e97cbatch/5/parse/0-1', '{"task": "parse", "batch": "0-1", "state": "processed", "inputs": 4, "postings": [{"since": 0, "stream": "files_upsert.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 7, 1798516056450, 'CheckpointMarked', 'abc815dd-7d96-4556-8219-905daf42e97cmark/feed-4', '{"id": "feed-4", "read": [{"stream": "files_upsert.orders", "records": 4}], "since": 1, "cursor": "{\"file\":\"/half-done/orders-1.csv\",\"line\":12,\"offset\":2097457}", "stream": "files_upsert.orders", "checkpoint": 2}');
INSERT INTO loadledger.event VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 8, 1798516056459, 'RecordsRead', 'abc815dd-7d96-4556-8219-905daf42e97cread/feed-5', '{"id": "feed-5", "since": 2, "stream": "files_upsert.orders", "records": 4}');
INSERT INTO loadledger.event VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 9, 1798516056459, 'BatchRecorded', 'abc815dd-7d96-4556-8219-905daf42e97cbatch/5/parse/0-2', '{"task": "parse", "batch": "0-2", "state": "processed", "inputs": 4, "postings": [{"since": 1, "stream": "files_upsert.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 10, 1798516056466, 'CheckpointMarked', 'abc815dd-7d96-4556-8219-905daf42e97cmark/feed-6', '{"id": "feed-6", "read": [{"stream": "files_upsert.orders", "records": 4}], "since": 2, "cursor": "{\"file\":\"/half-done/orders-1.csv\",\"line\":18,\"offset\":3146196}", "stream": "files_upsert.orders", "checkpoint": 3}');
INSERT INTO loadledger.event VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 11, 1798516056470, 'RecordsRead', 'abc815dd-7d96-4556-8219-905daf42e97cread/feed-7', '{"id": "feed-7", "since": 3, "stream": "files_upsert.orders", "records": 4}');
INSERT INTO loadledger.event VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 12, 1798516056470, 'BatchRecorded', 'abc815dd-7d96-4556-8219-905daf42e97cbatch/5/parse/0-3', '{"task": "parse", "batch": "0-3", "state": "processed", "inputs": 4, "postings": [{"since": 2, "stream": "files_upsert.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 13, 1798516056474, 'CheckpointMarked', 'abc815dd-7d96-4556-8219-905daf42e97cmark/feed-8', '{"id": "feed-8", "read": [{"stream": "files_upsert.orders", "records": 4}], "since": 3, "cursor": "{\"file\":\"/half-done/orders-1.csv\",\"line\":24,\"offset\":4194927}", "stream": "files_upsert.orders", "checkpoint": 4}');
INSERT INTO loadledger.event VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 14, 1798516056479, 'BatchRecorded', 'abc815dd-7d96-4556-8219-905daf42e97cbatch/5/parse/0-4', '{"task": "parse", "batch": "0-4", "state": "processed", "inputs": 4, "postings": [{"since": 3, "stream": "files_upsert.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 15, 1798516056481, 'BatchRecorded', 'abc815dd-7d96-4556-8219-905daf42e97cbatch/4/copy/0-1', '{"task": "copy", "batch": "0-1", "state": "complete", "inputs": 1, "written": {"rows": 4, "bytes": 148}, "postings": [{"since": 0, "stream": "files_upsert.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 16, 1798516056481, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "{\"file\":\"/half-done/orders-1.csv\",\"line\":7,\"offset\":1048749}", "stream": "files_upsert.orders", "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 17, 1798516056552, 'RecordsRead', 'abc815dd-7d96-4556-8219-905daf42e97cread/feed-9', '{"id": "feed-9", "since": 4, "stream": "files_upsert.orders", "records": 4}');
INSERT INTO loadledger.event VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 18, 1798516056556, 'CheckpointMarked', 'abc815dd-7d96-4556-8219-905daf42e97cmark/feed-10', '{"id": "feed-10", "read": [{"stream": "files_upsert.orders", "records": 4}], "since": 4, "cursor": "{\"file\":\"/half-done/orders-1.csv\",\"line\":29,\"offset\":5243654}", "stream": "files_upsert.orders", "checkpoint": 5}');
INSERT INTO loadledger.event VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 19, 1798516056559, 'RecordsRead', 'abc815dd-7d96-4556-8219-905daf42e97cread/feed-11', '{"id": "feed-11", "since": 5, "stream": "files_upsert.orders", "records": 4}');
INSERT INTO loadledger.event VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 20, 1798516056559, 'BatchRecorded', 'abc815dd-7d96-4556-8219-905daf42e97cbatch/5/parse/0-5', '{"task": "parse", "batch": "0-5", "state": "processed", "inputs": 4, "postings": [{"since": 4, "stream": "files_upsert.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 21, 1798516056561, 'CheckpointMarked', 'abc815dd-7d96-4556-8219-905daf42e97cmark/feed-12', '{"id": "feed-12", "read": [{"stream": "files_upsert.orders", "records": 4}], "since": 5, "cursor": "{\"file\":\"/half-done/orders-2.csv\",\"line\":7,\"offset\":1048860}", "stream": "files_upsert.orders", "checkpoint": 6}');
INSERT INTO loadledger.event VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 22, 1798516056569, 'BatchRecorded', 'abc815dd-7d96-4556-8219-905daf42e97cbatch/4/copy/1-1', '{"task": "copy", "batch": "1-1", "state": "complete", "inputs": 1, "written": {"rows": 4, "bytes": 137}, "postings": [{"since": 1, "stream": "files_upsert.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 1}');
INSERT INTO loadledger.event VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 23, 1798516056569, 'CheckpointReleased', NULL, '{"since": 1, "cursor": "{\"file\":\"/half-done/orders-1.csv\",\"line\":12,\"offset\":2097457}", "stream": "files_upsert.orders", "checkpoint": 2}');
INSERT INTO loadledger.event VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 24, 1798516056579, 'RecordsRead', 'abc815dd-7d96-4556-8219-905daf42e97cread/feed-13', '{"id": "feed-13", "since": 6, "stream": "files_upsert.orders", "records": 4}');
INSERT INTO loadledger.event VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 25, 1798516056579, 'BatchRecorded', 'abc815dd-7d96-4556-8219-905daf42e97cbatch/5/parse/0-6', '{"task": "parse", "batch": "0-6", "state": "processed", "inputs": 4, "postings": [{"since": 5, "stream": "files_upsert.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 34, 1798516061980, 'RecordsRead', '1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052read/feed-10', '{"id": "feed-10", "since": 3, "stream": "users", "records": 3}');
INSERT INTO loadledger.event VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 26, 1798516056586, 'CheckpointMarked', 'abc815dd-7d96-4556-8219-905daf42e97cmark/feed-14', '{"id": "feed-14", "read": [{"stream": "files_upsert.orders", "records": 4}], "since": 6, "cursor": "{\"file\":\"/half-done/orders-2.csv\",\"line\":13,\"offset\":2097648}", "stream": "files_upsert.orders", "checkpoint": 7}');
INSERT INTO loadledger.event VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 27, 1798516056597, 'RecordsRead', 'abc815dd-7d96-4556-8219-905daf42e97cread/feed-15', '{"id": "feed-15", "since": 7, "stream": "files_upsert.orders", "records": 4}');
INSERT INTO loadledger.event VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 28, 1798516056597, 'BatchRecorded', 'abc815dd-7d96-4556-8219-905daf42e97cbatch/5/parse/0-7', '{"task": "parse", "batch": "0-7", "state": "processed", "inputs": 4, "postings": [{"since": 6, "stream": "files_upsert.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 29, 1798516056599, 'CheckpointMarked', 'abc815dd-7d96-4556-8219-905daf42e97cmark/feed-16', '{"id": "feed-16", "read": [{"stream": "files_upsert.orders", "records": 4}], "since": 7, "cursor": "{\"file\":\"/half-done/orders-2.csv\",\"line\":18,\"offset\":3146442}", "stream": "files_upsert.orders", "checkpoint": 8}');
INSERT INTO loadledger.event VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 30, 1798516056605, 'RecordsRead', 'abc815dd-7d96-4556-8219-905daf42e97cread/feed-17', '{"id": "feed-17", "since": 8, "stream": "files_upsert.orders", "records": 4}');
INSERT INTO loadledger.event VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 31, 1798516056608, 'CheckpointMarked', 'abc815dd-7d96-4556-8219-905daf42e97cmark/feed-18', '{"id": "feed-18", "read": [{"stream": "files_upsert.orders", "records": 4}], "since": 8, "cursor": "{\"file\":\"/half-done/orders-2.csv\",\"line\":24,\"offset\":4195265}", "stream": "files_upsert.orders", "checkpoint": 9}');
INSERT INTO loadledger.event VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 34, 1798516056620, 'BatchRecorded', 'abc815dd-7d96-4556-8219-905daf42e97cbatch/5/parse/0-8', '{"task": "parse", "batch": "0-8", "state": "processed", "inputs": 4, "postings": [{"since": 7, "stream": "files_upsert.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 35, 1798516056628, 'RecordsRead', 'abc815dd-7d96-4556-8219-905daf42e97cread/feed-19', '{"id": "feed-19", "since": 9, "stream": "files_upsert.orders", "records": 4}');
INSERT INTO loadledger.event VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 36, 1798516056630, 'CheckpointMarked', 'abc815dd-7d96-4556-8219-905daf42e97cmark/feed-20', '{"id": "feed-20", "read": [{"stream": "files_upsert.orders", "records": 4}], "since": 9, "cursor": "{\"file\":\"/half-done/orders-2.csv\",\"line\":30,\"offset\":5244061}", "stream": "files_upsert.orders", "checkpoint": 10}');
INSERT INTO loadledger.event VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 39, 1798516056641, 'BatchRecorded', 'abc815dd-7d96-4556-8219-905daf42e97cbatch/5/parse/0-9', '{"task": "parse", "batch": "0-9", "state": "processed", "inputs": 4, "postings": [{"since": 8, "stream": "files_upsert.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 40, 1798516056641, 'RecordsRead', 'abc815dd-7d96-4556-8219-905daf42e97cread/feed-21', '{"id": "feed-21", "since": 10, "stream": "files_upsert.orders", "records": 4}');
INSERT INTO loadledger.event VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 41, 1798516056643, 'CheckpointMarked', 'abc815dd-7d96-4556-8219-905daf42e97cmark/feed-22', '{"id": "feed-22", "read": [{"stream": "files_upsert.orders", "records": 4}], "since": 10, "cursor": "{\"file\":\"/half-done/orders-2.csv\",\"line\":34,\"offset\":5244277}", "stream": "files_upsert.orders", "checkpoint": 11}');
INSERT INTO loadledger.event VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 44, 1798516056660, 'BatchRecorded', 'abc815dd-7d96-4556-8219-905daf42e97cbatch/5/parse/0-10', '{"task": "parse", "batch": "0-10", "state": "processed", "inputs": 4, "postings": [{"since": 9, "stream": "files_upsert.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 45, 1798516056660, 'RecordsRead', 'abc815dd-7d96-4556-8219-905daf42e97cread/feed-23', '{"id": "feed-23", "since": 11, "stream": "files_upsert.orders", "records": 4}');
INSERT INTO loadledger.event VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 46, 1798516056662, 'CheckpointMarked', 'abc815dd-7d96-4556-8219-905daf42e97cmark/feed-24', '{"id": "feed-24", "read": [{"stream": "files_upsert.orders", "records": 4}], "since": 11, "cursor": "{\"file\":\"/half-done/orders-2.csv\",\"line\":39,\"offset\":5244510}", "stream": "files_upsert.orders", "checkpoint": 12}');
INSERT INTO loadledger.event VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 49, 1798516056680, 'BatchRecorded', 'abc815dd-7d96-4556-8219-905daf42e97cbatch/5/parse/0-11', '{"task": "parse", "batch": "0-11", "state": "processed", "inputs": 4, "postings": [{"since": 10, "stream": "files_upsert.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 50, 1798516056682, 'StreamEnded', NULL, '{"stream": "files_upsert.orders", "records": 48}');
INSERT INTO loadledger.event VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 53, 1798516056696, 'BatchRecorded', 'abc815dd-7d96-4556-8219-905daf42e97cbatch/5/parse/0-12', '{"task": "parse", "batch": "0-12", "state": "processed", "inputs": 4, "postings": [{"since": 11, "stream": "files_upsert.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 56, 1798516056709, 'PartitionEnded', NULL, '{"task": "parse", "inputs": 48, "stream": "files_upsert.orders", "partition": 0}');
INSERT INTO loadledger.event VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 32, 1798516056612, 'BatchRecorded', 'abc815dd-7d96-4556-8219-905daf42e97cbatch/4/copy/0-2', '{"task": "copy", "batch": "0-2", "state": "complete", "inputs": 1, "written": {"rows": 3, "bytes": 134}, "postings": [{"since": 2, "stream": "files_upsert.orders", "records": 3, "filtered": 0, "rejected": 1}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 33, 1798516056612, 'CheckpointReleased', NULL, '{"since": 2, "cursor": "{\"file\":\"/half-done/orders-1.csv\",\"line\":18,\"offset\":3146196}", "stream": "files_upsert.orders", "checkpoint": 3}');
INSERT INTO loadledger.event VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 37, 1798516056633, 'BatchRecorded', 'abc815dd-7d96-4556-8219-905daf42e97cbatch/4/copy/1-2', '{"task": "copy", "batch": "1-2", "state": "complete", "inputs": 1, "written": {"rows": 4, "bytes": 166}, "postings": [{"since": 3, "stream": "files_upsert.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 1}');
INSERT INTO loadledger.event VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 38, 1798516056633, 'CheckpointReleased', NULL, '{"since": 3, "cursor": "{\"file\":\"/half-done/orders-1.csv\",\"line\":24,\"offset\":4194927}", "stream": "files_upsert.orders", "checkpoint": 4}');
INSERT INTO loadledger.event VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 42, 1798516056649, 'BatchRecorded', 'abc815dd-7d96-4556-8219-905daf42e97cbatch/4/copy/0-3', '{"task": "copy", "batch": "0-3", "state": "complete", "inputs": 1, "written": {"rows": 4, "bytes": 160}, "postings": [{"since": 4, "stream": "files_upsert.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 43, 1798516056649, 'CheckpointReleased', NULL, '{"since": 4, "cursor": "{\"file\":\"/half-done/orders-1.csv\",\"line\":29,\"offset\":5243654}", "stream": "files_upsert.orders", "checkpoint": 5}');
INSERT INTO loadledger.event VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 47, 1798516056668, 'BatchRecorded', 'abc815dd-7d96-4556-8219-905daf42e97cbatch/4/copy/1-3', '{"task": "copy", "batch": "1-3", "state": "complete", "inputs": 1, "written": {"rows": 4, "bytes": 253}, "postings": [{"since": 5, "stream": "files_upsert.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 1}');
INSERT INTO loadledger.event VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 48, 1798516056668, 'CheckpointReleased', NULL, '{"since": 5, "cursor": "{\"file\":\"/half-done/orders-2.csv\",\"line\":7,\"offset\":1048860}", "stream": "files_upsert.orders", "checkpoint": 6}');
INSERT INTO loadledger.event VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 51, 1798516056687, 'BatchRecorded', 'abc815dd-7d96-4556-8219-905daf42e97cbatch/4/copy/0-4', '{"task": "copy", "batch": "0-4", "state": "complete", "inputs": 1, "written": {"rows": 4, "bytes": 227}, "postings": [{"since": 6, "stream": "files_upsert.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 52, 1798516056687, 'CheckpointReleased', NULL, '{"since": 6, "cursor": "{\"file\":\"/half-done/orders-2.csv\",\"line\":13,\"offset\":2097648}", "stream": "files_upsert.orders", "checkpoint": 7}');
INSERT INTO loadledger.event VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 54, 1798516056700, 'BatchRecorded', 'abc815dd-7d96-4556-8219-905daf42e97cbatch/4/copy/1-4', '{"task": "copy", "batch": "1-4", "state": "complete", "inputs": 1, "written": {"rows": 4, "bytes": 231}, "postings": [{"since": 7, "stream": "files_upsert.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 1}');
INSERT INTO loadledger.event VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 55, 1798516056700, 'CheckpointReleased', NULL, '{"since": 7, "cursor": "{\"file\":\"/half-done/orders-2.csv\",\"line\":18,\"offset\":3146442}", "stream": "files_upsert.orders", "checkpoint": 8}');
INSERT INTO loadledger.event VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 57, 1798516056714, 'BatchRecorded', 'abc815dd-7d96-4556-8219-905daf42e97cbatch/4/copy/0-5', '{"task": "copy", "batch": "0-5", "state": "complete", "inputs": 1, "written": {"rows": 4, "bytes": 256}, "postings": [{"since": 8, "stream": "files_upsert.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 58, 1798516056714, 'CheckpointReleased', NULL, '{"since": 8, "cursor": "{\"file\":\"/half-done/orders-2.csv\",\"line\":24,\"offset\":4195265}", "stream": "files_upsert.orders", "checkpoint": 9}');
INSERT INTO loadledger.event VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 59, 1798516056730, 'BatchRecorded', 'abc815dd-7d96-4556-8219-905daf42e97cbatch/4/copy/1-5', '{"task": "copy", "batch": "1-5", "state": "complete", "inputs": 1, "written": {"rows": 4, "bytes": 235}, "postings": [{"since": 9, "stream": "files_upsert.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 1}');
INSERT INTO loadledger.event VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 60, 1798516056730, 'CheckpointReleased', NULL, '{"since": 9, "cursor": "{\"file\":\"/half-done/orders-2.csv\",\"line\":30,\"offset\":5244061}", "stream": "files_upsert.orders", "checkpoint": 10}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 1, 1798516057136, 'RunStarted', NULL, '{"id": "819cc109-38d2-43dc-b0d9-cf25da114a41", "hosts": [], "tasks": [{"name": "parse", "after": null, "reaches": "processed", "partitions": 1}, {"name": "copy", "after": "parse", "reaches": "persisted", "partitions": 2}, {"name": "publish", "after": "copy", "reaches": "complete", "partitions": 1}], "number": 1, "pipeline": "files_overwrite", "deadlines": {"flushAfterMs": 60000, "stopWithinMs": 5000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 2, 1798516057136, 'StreamAdded', NULL, '{"stream": "files_overwrite.orders"}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 3, 1798516057293, 'RecordsRead', '819cc109-38d2-43dc-b0d9-cf25da114a41read/feed-1', '{"id": "feed-1", "since": 0, "stream": "files_overwrite.orders", "records": 4}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 4, 1798516057309, 'CheckpointMarked', '819cc109-38d2-43dc-b0d9-cf25da114a41mark/feed-2', '{"id": "feed-2", "read": [{"stream": "files_overwrite.orders", "records": 4}], "since": 0, "cursor": "{\"file\":\"/half-done/orders-1.csv\",\"line\":7,\"offset\":1048749}", "stream": "files_overwrite.orders", "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 5, 1798516057324, 'RecordsRead', '819cc109-38d2-43dc-b0d9-cf25da114a41read/feed-3', '{"id": "feed-3", "since": 1, "stream": "files_overwrite.orders", "records": 4}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 6, 1798516057324, 'BatchRecorded', '819cc109-38d2-43dc-b0d9-cf25da114a41batch/5/parse/0-1', '{"task": "parse", "batch": "0-1", "state": "processed", "inputs": 4, "postings": [{"since": 0, "stream": "files_overwrite.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 7, 1798516057334, 'CheckpointMarked', '819cc109-38d2-43dc-b0d9-cf25da114a41mark/feed-4', '{"id": "feed-4", "read": [{"stream": "files_overwrite.orders", "records": 4}], "since": 1, "cursor": "{\"file\":\"/half-done/orders-1.csv\",\"line\":12,\"offset\":2097457}", "stream": "files_overwrite.orders", "checkpoint": 2}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 8, 1798516057353, 'RecordsRead', '819cc109-38d2-43dc-b0d9-cf25da114a41read/feed-5', '{"id": "feed-5", "since": 2, "stream": "files_overwrite.orders", "records": 4}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 9, 1798516057353, 'BatchRecorded', '819cc109-38d2-43dc-b0d9-cf25da114a41batch/5/parse/0-2', '{"task": "parse", "batch": "0-2", "state": "processed", "inputs": 4, "postings": [{"since": 1, "stream": "files_overwrite.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 10, 1798516057361, 'CheckpointMarked', '819cc109-38d2-43dc-b0d9-cf25da114a41mark/feed-6', '{"id": "feed-6", "read": [{"stream": "files_overwrite.orders", "records": 4}], "since": 2, "cursor": "{\"file\":\"/half-done/orders-1.csv\",\"line\":18,\"offset\":3146196}", "stream": "files_overwrite.orders", "checkpoint": 3}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 11, 1798516057374, 'BatchRecorded', '819cc109-38d2-43dc-b0d9-cf25da114a41batch/4/copy/0-1', '{"task": "copy", "batch": "0-1", "state": "persisted", "inputs": 1, "written": {"rows": 4, "bytes": 459}, "postings": [{"since": 0, "stream": "files_overwrite.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 12, 1798516057374, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "{\"file\":\"/half-done/orders-1.csv\",\"line\":7,\"offset\":1048749}", "stream": "files_overwrite.orders", "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 13, 1798516057390, 'RecordsRead', '819cc109-38d2-43dc-b0d9-cf25da114a41read/feed-7', '{"id": "feed-7", "since": 3, "stream": "files_overwrite.orders", "records": 4}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 14, 1798516057390, 'BatchRecorded', '819cc109-38d2-43dc-b0d9-cf25da114a41batch/5/parse/0-3', '{"task": "parse", "batch": "0-3", "state": "processed", "inputs": 4, "postings": [{"since": 2, "stream": "files_overwrite.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 15, 1798516057395, 'CheckpointMarked', '819cc109-38d2-43dc-b0d9-cf25da114a41mark/feed-8', '{"id": "feed-8", "read": [{"stream": "files_overwrite.orders", "records": 4}], "since": 3, "cursor": "{\"file\":\"/half-done/orders-1.csv\",\"line\":24,\"offset\":4194927}", "stream": "files_overwrite.orders", "checkpoint": 4}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 16, 1798516057401, 'BatchRecorded', '819cc109-38d2-43dc-b0d9-cf25da114a41batch/5/parse/0-4', '{"task": "parse", "batch": "0-4", "state": "processed", "inputs": 4, "postings": [{"since": 3, "stream": "files_overwrite.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 17, 1798516057416, 'BatchRecorded', '819cc109-38d2-43dc-b0d9-cf25da114a41batch/4/copy/1-1', '{"task": "copy", "batch": "1-1", "state": "persisted", "inputs": 1, "written": {"rows": 4, "bytes": 447}, "postings": [{"since": 1, "stream": "files_overwrite.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 1}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 18, 1798516057416, 'CheckpointReleased', NULL, '{"since": 1, "cursor": "{\"file\":\"/half-done/orders-1.csv\",\"line\":12,\"offset\":2097457}", "stream": "files_overwrite.orders", "checkpoint": 2}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 19, 1798516057435, 'RecordsRead', '819cc109-38d2-43dc-b0d9-cf25da114a41read/feed-9', '{"id": "feed-9", "since": 4, "stream": "files_overwrite.orders", "records": 4}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 20, 1798516057444, 'BatchRecorded', '819cc109-38d2-43dc-b0d9-cf25da114a41batch/4/copy/0-2', '{"task": "copy", "batch": "0-2", "state": "persisted", "inputs": 1, "written": {"rows": 3, "bytes": 405}, "postings": [{"since": 2, "stream": "files_overwrite.orders", "records": 3, "filtered": 0, "rejected": 1}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 21, 1798516057444, 'CheckpointReleased', NULL, '{"since": 2, "cursor": "{\"file\":\"/half-done/orders-1.csv\",\"line\":18,\"offset\":3146196}", "stream": "files_overwrite.orders", "checkpoint": 3}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 22, 1798516057452, 'CheckpointMarked', '819cc109-38d2-43dc-b0d9-cf25da114a41mark/feed-10', '{"id": "feed-10", "read": [{"stream": "files_overwrite.orders", "records": 4}], "since": 4, "cursor": "{\"file\":\"/half-done/orders-1.csv\",\"line\":29,\"offset\":5243654}", "stream": "files_overwrite.orders", "checkpoint": 5}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 23, 1798516057460, 'RecordsRead', '819cc109-38d2-43dc-b0d9-cf25da114a41read/feed-11', '{"id": "feed-11", "since": 5, "stream": "files_overwrite.orders", "records": 4}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 24, 1798516057460, 'BatchRecorded', '819cc109-38d2-43dc-b0d9-cf25da114a41batch/5/parse/0-5', '{"task": "parse", "batch": "0-5", "state": "processed", "inputs": 4, "postings": [{"since": 4, "stream": "files_overwrite.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 25, 1798516057463, 'CheckpointMarked', '819cc109-38d2-43dc-b0d9-cf25da114a41mark/feed-12', '{"id": "feed-12", "read": [{"stream": "files_overwrite.orders", "records": 4}], "since": 5, "cursor": "{\"file\":\"/half-done/orders-2.csv\",\"line\":7,\"offset\":1048860}", "stream": "files_overwrite.orders", "checkpoint": 6}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 26, 1798516057467, 'BatchRecorded', '819cc109-38d2-43dc-b0d9-cf25da114a41batch/4/copy/1-2', '{"task": "copy", "batch": "1-2", "state": "persisted", "inputs": 1, "written": {"rows": 4, "bytes": 497}, "postings": [{"since": 3, "stream": "files_overwrite.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 1}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 27, 1798516057467, 'CheckpointReleased', NULL, '{"since": 3, "cursor": "{\"file\":\"/half-done/orders-1.csv\",\"line\":24,\"offset\":4194927}", "stream": "files_overwrite.orders", "checkpoint": 4}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 28, 1798516057494, 'RecordsRead', '819cc109-38d2-43dc-b0d9-cf25da114a41read/feed-13', '{"id": "feed-13", "since": 6, "stream": "files_overwrite.orders", "records": 4}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 29, 1798516057494, 'BatchRecorded', '819cc109-38d2-43dc-b0d9-cf25da114a41batch/5/parse/0-6', '{"task": "parse", "batch": "0-6", "state": "processed", "inputs": 4, "postings": [{"since": 5, "stream": "files_overwrite.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 32, 1798516057505, 'CheckpointMarked', '819cc109-38d2-43dc-b0d9-cf25da114a41mark/feed-14', '{"id": "feed-14", "read": [{"stream": "files_overwrite.orders", "records": 4}], "since": 6, "cursor": "{\"file\":\"/half-done/orders-2.csv\",\"line\":13,\"offset\":2097648}", "stream": "files_overwrite.orders", "checkpoint": 7}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 33, 1798516057513, 'RecordsRead', '819cc109-38d2-43dc-b0d9-cf25da114a41read/feed-15', '{"id": "feed-15", "since": 7, "stream": "files_overwrite.orders", "records": 4}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 34, 1798516057513, 'BatchRecorded', '819cc109-38d2-43dc-b0d9-cf25da114a41batch/5/parse/0-7', '{"task": "parse", "batch": "0-7", "state": "processed", "inputs": 4, "postings": [{"since": 6, "stream": "files_overwrite.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 37, 1798516057524, 'CheckpointMarked', '819cc109-38d2-43dc-b0d9-cf25da114a41mark/feed-16', '{"id": "feed-16", "read": [{"stream": "files_overwrite.orders", "records": 4}], "since": 7, "cursor": "{\"file\":\"/half-done/orders-2.csv\",\"line\":18,\"offset\":3146442}", "stream": "files_overwrite.orders", "checkpoint": 8}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 40, 1798516057533, 'RecordsRead', '819cc109-38d2-43dc-b0d9-cf25da114a41read/feed-17', '{"id": "feed-17", "since": 8, "stream": "files_overwrite.orders", "records": 4}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 41, 1798516057533, 'BatchRecorded', '819cc109-38d2-43dc-b0d9-cf25da114a41batch/5/parse/0-8', '{"task": "parse", "batch": "0-8", "state": "processed", "inputs": 4, "postings": [{"since": 7, "stream": "files_overwrite.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 42, 1798516057539, 'CheckpointMarked', '819cc109-38d2-43dc-b0d9-cf25da114a41mark/feed-18', '{"id": "feed-18", "read": [{"stream": "files_overwrite.orders", "records": 4}], "since": 8, "cursor": "{\"file\":\"/half-done/orders-2.csv\",\"line\":24,\"offset\":4195265}", "stream": "files_overwrite.orders", "checkpoint": 9}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 43, 1798516057545, 'BatchRecorded', '819cc109-38d2-43dc-b0d9-cf25da114a41batch/5/parse/0-9', '{"task": "parse", "batch": "0-9", "state": "processed", "inputs": 4, "postings": [{"since": 8, "stream": "files_overwrite.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 46, 1798516057565, 'RecordsRead', '819cc109-38d2-43dc-b0d9-cf25da114a41read/feed-19', '{"id": "feed-19", "since": 9, "stream": "files_overwrite.orders", "records": 4}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 49, 1798516057585, 'CheckpointMarked', '819cc109-38d2-43dc-b0d9-cf25da114a41mark/feed-20', '{"id": "feed-20", "read": [{"stream": "files_overwrite.orders", "records": 4}], "since": 9, "cursor": "{\"file\":\"/half-done/orders-2.csv\",\"line\":30,\"offset\":5244061}", "stream": "files_overwrite.orders", "checkpoint": 10}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 50, 1798516057592, 'RecordsRead', '819cc109-38d2-43dc-b0d9-cf25da114a41read/feed-21', '{"id": "feed-21", "since": 10, "stream": "files_overwrite.orders", "records": 4}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 51, 1798516057592, 'BatchRecorded', '819cc109-38d2-43dc-b0d9-cf25da114a41batch/5/parse/0-10', '{"task": "parse", "batch": "0-10", "state": "processed", "inputs": 4, "postings": [{"since": 9, "stream": "files_overwrite.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 52, 1798516057595, 'CheckpointMarked', '819cc109-38d2-43dc-b0d9-cf25da114a41mark/feed-22', '{"id": "feed-22", "read": [{"stream": "files_overwrite.orders", "records": 4}], "since": 10, "cursor": "{\"file\":\"/half-done/orders-2.csv\",\"line\":34,\"offset\":5244277}", "stream": "files_overwrite.orders", "checkpoint": 11}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 53, 1798516057601, 'RecordsRead', '819cc109-38d2-43dc-b0d9-cf25da114a41read/feed-23', '{"id": "feed-23", "since": 11, "stream": "files_overwrite.orders", "records": 4}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 54, 1798516057601, 'BatchRecorded', '819cc109-38d2-43dc-b0d9-cf25da114a41batch/5/parse/0-11', '{"task": "parse", "batch": "0-11", "state": "processed", "inputs": 4, "postings": [{"since": 10, "stream": "files_overwrite.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 55, 1798516057603, 'CheckpointMarked', '819cc109-38d2-43dc-b0d9-cf25da114a41mark/feed-24', '{"id": "feed-24", "read": [{"stream": "files_overwrite.orders", "records": 4}], "since": 11, "cursor": "{\"file\":\"/half-done/orders-2.csv\",\"line\":39,\"offset\":5244510}", "stream": "files_overwrite.orders", "checkpoint": 12}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 56, 1798516057605, 'RecordsRead', '819cc109-38d2-43dc-b0d9-cf25da114a41read/feed-25', '{"id": "feed-25", "since": 12, "stream": "files_overwrite.orders", "records": 0}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 57, 1798516057605, 'BatchRecorded', '819cc109-38d2-43dc-b0d9-cf25da114a41batch/5/parse/0-12', '{"task": "parse", "batch": "0-12", "state": "processed", "inputs": 4, "postings": [{"since": 11, "stream": "files_overwrite.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 58, 1798516057611, 'BatchRecorded', '819cc109-38d2-43dc-b0d9-cf25da114a41batch/5/parse/0-13', '{"task": "parse", "batch": "0-13", "state": "processed", "inputs": 0, "postings": [{"since": 12, "stream": "files_overwrite.orders", "records": 0, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 59, 1798516057612, 'StreamEnded', NULL, '{"stream": "files_overwrite.orders", "records": 48}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 60, 1798516057615, 'PartitionEnded', NULL, '{"task": "parse", "inputs": 48, "stream": "files_overwrite.orders", "partition": 0}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 30, 1798516057498, 'BatchRecorded', '819cc109-38d2-43dc-b0d9-cf25da114a41batch/4/copy/0-3', '{"task": "copy", "batch": "0-3", "state": "persisted", "inputs": 1, "written": {"rows": 4, "bytes": 490}, "postings": [{"since": 4, "stream": "files_overwrite.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 31, 1798516057498, 'CheckpointReleased', NULL, '{"since": 4, "cursor": "{\"file\":\"/half-done/orders-1.csv\",\"line\":29,\"offset\":5243654}", "stream": "files_overwrite.orders", "checkpoint": 5}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 35, 1798516057519, 'BatchRecorded', '819cc109-38d2-43dc-b0d9-cf25da114a41batch/4/copy/1-3', '{"task": "copy", "batch": "1-3", "state": "persisted", "inputs": 1, "written": {"rows": 4, "bytes": 675}, "postings": [{"since": 5, "stream": "files_overwrite.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 1}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 36, 1798516057519, 'CheckpointReleased', NULL, '{"since": 5, "cursor": "{\"file\":\"/half-done/orders-2.csv\",\"line\":7,\"offset\":1048860}", "stream": "files_overwrite.orders", "checkpoint": 6}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 47, 1798516057567, 'BatchRecorded', '819cc109-38d2-43dc-b0d9-cf25da114a41batch/4/copy/0-5', '{"task": "copy", "batch": "0-5", "state": "persisted", "inputs": 1, "written": {"rows": 4, "bytes": 687}, "postings": [{"since": 8, "stream": "files_overwrite.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 48, 1798516057567, 'CheckpointReleased', NULL, '{"since": 8, "cursor": "{\"file\":\"/half-done/orders-2.csv\",\"line\":24,\"offset\":4195265}", "stream": "files_overwrite.orders", "checkpoint": 9}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 61, 1798516057624, 'BatchRecorded', '819cc109-38d2-43dc-b0d9-cf25da114a41batch/4/copy/1-5', '{"task": "copy", "batch": "1-5", "state": "persisted", "inputs": 1, "written": {"rows": 4, "bytes": 631}, "postings": [{"since": 9, "stream": "files_overwrite.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 1}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 62, 1798516057624, 'CheckpointReleased', NULL, '{"since": 9, "cursor": "{\"file\":\"/half-done/orders-2.csv\",\"line\":30,\"offset\":5244061}", "stream": "files_overwrite.orders", "checkpoint": 10}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 38, 1798516057526, 'BatchRecorded', '819cc109-38d2-43dc-b0d9-cf25da114a41batch/4/copy/0-4', '{"task": "copy", "batch": "0-4", "state": "persisted", "inputs": 1, "written": {"rows": 4, "bytes": 614}, "postings": [{"since": 6, "stream": "files_overwrite.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 39, 1798516057526, 'CheckpointReleased', NULL, '{"since": 6, "cursor": "{\"file\":\"/half-done/orders-2.csv\",\"line\":13,\"offset\":2097648}", "stream": "files_overwrite.orders", "checkpoint": 7}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 44, 1798516057553, 'BatchRecorded', '819cc109-38d2-43dc-b0d9-cf25da114a41batch/4/copy/1-4', '{"task": "copy", "batch": "1-4", "state": "persisted", "inputs": 1, "written": {"rows": 4, "bytes": 628}, "postings": [{"since": 7, "stream": "files_overwrite.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 1}');
INSERT INTO loadledger.event VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 45, 1798516057553, 'CheckpointReleased', NULL, '{"since": 7, "cursor": "{\"file\":\"/half-done/orders-2.csv\",\"line\":18,\"offset\":3146442}", "stream": "files_overwrite.orders", "checkpoint": 8}');
INSERT INTO loadledger.event VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 1, 1798516058048, 'RunStarted', NULL, '{"id": "3c13e042-97fe-45ee-877d-7d59f7578933", "hosts": [], "tasks": [{"name": "parse", "after": null, "reaches": "processed", "partitions": 1}, {"name": "copy", "after": "parse", "reaches": "staged", "partitions": 3}, {"name": "publish", "after": "copy", "reaches": "complete", "partitions": 1}], "number": 1, "pipeline": "files_partitioned", "deadlines": {"flushAfterMs": 60000, "stopWithinMs": 5000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}');
INSERT INTO loadledger.event VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 2, 1798516058048, 'StreamAdded', NULL, '{"stream": "files_partitioned.orders"}');
INSERT INTO loadledger.event VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 3, 1798516058248, 'RecordsRead', '3c13e042-97fe-45ee-877d-7d59f7578933read/feed-1', '{"id": "feed-1", "since": 0, "stream": "files_partitioned.orders", "records": 4}');
INSERT INTO loadledger.event VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 4, 1798516058263, 'CheckpointMarked', '3c13e042-97fe-45ee-877d-7d59f7578933mark/feed-2', '{"id": "feed-2", "read": [{"stream": "files_partitioned.orders", "records": 4}], "since": 0, "cursor": "{\"file\":\"/half-done/orders-1.csv\",\"line\":7,\"offset\":1048749}", "stream": "files_partitioned.orders", "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 5, 1798516058275, 'BatchRecorded', '3c13e042-97fe-45ee-877d-7d59f7578933batch/5/parse/0-1', '{"task": "parse", "batch": "0-1", "state": "processed", "inputs": 4, "postings": [{"since": 0, "stream": "files_partitioned.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 6, 1798516058275, 'RecordsRead', '3c13e042-97fe-45ee-877d-7d59f7578933read/feed-3', '{"id": "feed-3", "since": 1, "stream": "files_partitioned.orders", "records": 4}');
INSERT INTO loadledger.event VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 7, 1798516058287, 'CheckpointMarked', '3c13e042-97fe-45ee-877d-7d59f7578933mark/feed-4', '{"id": "feed-4", "read": [{"stream": "files_partitioned.orders", "records": 4}], "since": 1, "cursor": "{\"file\":\"/half-done/orders-1.csv\",\"line\":12,\"offset\":2097457}", "stream": "files_partitioned.orders", "checkpoint": 2}');
INSERT INTO loadledger.event VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 8, 1798516058294, 'BatchRecorded', '3c13e042-97fe-45ee-877d-7d59f7578933batch/5/parse/0-2', '{"task": "parse", "batch": "0-2", "state": "processed", "inputs": 4, "postings": [{"since": 1, "stream": "files_partitioned.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 9, 1798516058294, 'RecordsRead', '3c13e042-97fe-45ee-877d-7d59f7578933read/feed-5', '{"id": "feed-5", "since": 2, "stream": "files_partitioned.orders", "records": 4}');
INSERT INTO loadledger.event VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 10, 1798516058304, 'CheckpointMarked', '3c13e042-97fe-45ee-877d-7d59f7578933mark/feed-6', '{"id": "feed-6", "read": [{"stream": "files_partitioned.orders", "records": 4}], "since": 2, "cursor": "{\"file\":\"/half-done/orders-1.csv\",\"line\":18,\"offset\":3146196}", "stream": "files_partitioned.orders", "checkpoint": 3}');
INSERT INTO loadledger.event VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 11, 1798516058313, 'BatchRecorded', '3c13e042-97fe-45ee-877d-7d59f7578933batch/4/copy/2-1', '{"task": "copy", "batch": "2-1", "state": "staged", "inputs": 1, "postings": [{"since": 0, "stream": "files_partitioned.orders", "records": 1, "filtered": 0, "rejected": 0}], "partition": 2}');
INSERT INTO loadledger.event VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 12, 1798516058326, 'BatchRecorded', '3c13e042-97fe-45ee-877d-7d59f7578933batch/4/copy/2-2', '{"task": "copy", "batch": "2-2", "state": "staged", "inputs": 1, "postings": [{"since": 1, "stream": "files_partitioned.orders", "records": 1, "filtered": 0, "rejected": 0}], "partition": 2}');
INSERT INTO loadledger.event VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 13, 1798516058335, 'BatchRecorded', '3c13e042-97fe-45ee-877d-7d59f7578933batch/4/copy/0-1', '{"task": "copy", "batch": "0-1", "state": "staged", "inputs": 1, "postings": [{"since": 0, "stream": "files_partitioned.orders", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 14, 1798516058341, 'BatchRecorded', '3c13e042-97fe-45ee-877d-7d59f7578933batch/5/parse/0-3', '{"task": "parse", "batch": "0-3", "state": "processed", "inputs": 4, "postings": [{"since": 2, "stream": "files_partitioned.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 15, 1798516058341, 'RecordsRead', '3c13e042-97fe-45ee-877d-7d59f7578933read/feed-7', '{"id": "feed-7", "since": 3, "stream": "files_partitioned.orders", "records": 4}');
INSERT INTO loadledger.event VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 16, 1798516058354, 'BatchRecorded', '3c13e042-97fe-45ee-877d-7d59f7578933batch/4/copy/1-1', '{"task": "copy", "batch": "1-1", "state": "staged", "inputs": 1, "postings": [{"since": 1, "stream": "files_partitioned.orders", "records": 2, "filtered": 0, "rejected": 0}], "partition": 1}');
INSERT INTO loadledger.event VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 17, 1798516058354, 'CheckpointMarked', '3c13e042-97fe-45ee-877d-7d59f7578933mark/feed-8', '{"id": "feed-8", "read": [{"stream": "files_partitioned.orders", "records": 4}], "since": 3, "cursor": "{\"file\":\"/half-done/orders-1.csv\",\"line\":24,\"offset\":4194927}", "stream": "files_partitioned.orders", "checkpoint": 4}');
INSERT INTO loadledger.event VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 18, 1798516058365, 'BatchRecorded', '3c13e042-97fe-45ee-877d-7d59f7578933batch/4/copy/0-2', '{"task": "copy", "batch": "0-2", "state": "staged", "inputs": 1, "postings": [{"since": 1, "stream": "files_partitioned.orders", "records": 1, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 19, 1798516058380, 'BatchRecorded', '3c13e042-97fe-45ee-877d-7d59f7578933batch/7/publish/0-1', '{"task": "publish", "batch": "0-1", "state": "complete", "inputs": 2, "written": {"rows": 4, "bytes": 459}, "postings": [{"since": 0, "stream": "files_partitioned.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 20, 1798516058380, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "{\"file\":\"/half-done/orders-1.csv\",\"line\":7,\"offset\":1048749}", "stream": "files_partitioned.orders", "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 21, 1798516058398, 'BatchRecorded', '3c13e042-97fe-45ee-877d-7d59f7578933batch/4/copy/2-3', '{"task": "copy", "batch": "2-3", "state": "staged", "inputs": 1, "postings": [{"since": 2, "stream": "files_partitioned.orders", "records": 2, "filtered": 0, "rejected": 1}], "partition": 2}');
INSERT INTO loadledger.event VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 22, 1798516058404, 'BatchRecorded', '3c13e042-97fe-45ee-877d-7d59f7578933batch/4/copy/1-2', '{"task": "copy", "batch": "1-2", "state": "staged", "inputs": 1, "postings": [{"since": 2, "stream": "files_partitioned.orders", "records": 1, "filtered": 0, "rejected": 0}], "partition": 1}');
INSERT INTO loadledger.event VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 23, 1798516058408, 'BatchRecorded', '3c13e042-97fe-45ee-877d-7d59f7578933batch/5/parse/0-4', '{"task": "parse", "batch": "0-4", "state": "processed", "inputs": 4, "postings": [{"since": 3, "stream": "files_partitioned.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 24, 1798516058419, 'BatchRecorded', '3c13e042-97fe-45ee-877d-7d59f7578933batch/4/copy/2-4', '{"task": "copy", "batch": "2-4", "state": "staged", "inputs": 1, "postings": [{"since": 3, "stream": "files_partitioned.orders", "records": 2, "filtered": 0, "rejected": 0}], "partition": 2}');
INSERT INTO loadledger.event VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 25, 1798516058435, 'RecordsRead', '3c13e042-97fe-45ee-877d-7d59f7578933read/feed-9', '{"id": "feed-9", "since": 4, "stream": "files_partitioned.orders", "records": 4}');
INSERT INTO loadledger.event VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 26, 1798516058440, 'BatchRecorded', '3c13e042-97fe-45ee-877d-7d59f7578933batch/4/copy/0-3', '{"task": "copy", "batch": "0-3", "state": "staged", "inputs": 1, "postings": [{"since": 3, "stream": "files_partitioned.orders", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 27, 1798516058440, 'CheckpointMarked', '3c13e042-97fe-45ee-877d-7d59f7578933mark/feed-10', '{"id": "feed-10", "read": [{"stream": "files_partitioned.orders", "records": 4}], "since": 4, "cursor": "{\"file\":\"/half-done/orders-1.csv\",\"line\":29,\"offset\":5243654}", "stream": "files_partitioned.orders", "checkpoint": 5}');
INSERT INTO loadledger.event VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 28, 1798516058443, 'BatchRecorded', '3c13e042-97fe-45ee-877d-7d59f7578933batch/5/parse/0-5', '{"task": "parse", "batch": "0-5", "state": "processed", "inputs": 4, "postings": [{"since": 4, "stream": "files_partitioned.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 29, 1798516058443, 'RecordsRead', '3c13e042-97fe-45ee-877d-7d59f7578933read/feed-11', '{"id": "feed-11", "since": 5, "stream": "files_partitioned.orders", "records": 4}');
INSERT INTO loadledger.event VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 30, 1798516058446, 'CheckpointMarked', '3c13e042-97fe-45ee-877d-7d59f7578933mark/feed-12', '{"id": "feed-12", "read": [{"stream": "files_partitioned.orders", "records": 4}], "since": 5, "cursor": "{\"file\":\"/half-done/orders-2.csv\",\"line\":7,\"offset\":1048860}", "stream": "files_partitioned.orders", "checkpoint": 6}');
INSERT INTO loadledger.event VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 31, 1798516058457, 'BatchRecorded', '3c13e042-97fe-45ee-877d-7d59f7578933batch/7/publish/0-2', '{"task": "publish", "batch": "0-2", "state": "complete", "inputs": 3, "written": {"rows": 4, "bytes": 447}, "postings": [{"since": 1, "stream": "files_partitioned.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 32, 1798516058457, 'CheckpointReleased', NULL, '{"since": 1, "cursor": "{\"file\":\"/half-done/orders-1.csv\",\"line\":12,\"offset\":2097457}", "stream": "files_partitioned.orders", "checkpoint": 2}');
INSERT INTO loadledger.event VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 33, 1798516058482, 'BatchRecorded', '3c13e042-97fe-45ee-877d-7d59f7578933batch/4/copy/1-3', '{"task": "copy", "batch": "1-3", "state": "staged", "inputs": 1, "postings": [{"since": 4, "stream": "files_partitioned.orders", "records": 1, "filtered": 0, "rejected": 0}], "partition": 1}');
INSERT INTO loadledger.event VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 34, 1798516058485, 'BatchRecorded', '3c13e042-97fe-45ee-877d-7d59f7578933batch/4/copy/2-5', '{"task": "copy", "batch": "2-5", "state": "staged", "inputs": 1, "postings": [{"since": 4, "stream": "files_partitioned.orders", "records": 2, "filtered": 0, "rejected": 0}], "partition": 2}');
INSERT INTO loadledger.event VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 35, 1798516058494, 'BatchRecorded', '3c13e042-97fe-45ee-877d-7d59f7578933batch/7/publish/0-3', '{"task": "publish", "batch": "0-3", "state": "complete", "inputs": 2, "written": {"rows": 3, "bytes": 405}, "postings": [{"since": 2, "stream": "files_partitioned.orders", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 36, 1798516058494, 'CheckpointReleased', NULL, '{"since": 2, "cursor": "{\"file\":\"/half-done/orders-1.csv\",\"line\":18,\"offset\":3146196}", "stream": "files_partitioned.orders", "checkpoint": 3}');
INSERT INTO loadledger.event VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 37, 1798516058522, 'BatchRecorded', '3c13e042-97fe-45ee-877d-7d59f7578933batch/5/parse/0-6', '{"task": "parse", "batch": "0-6", "state": "processed", "inputs": 4, "postings": [{"since": 5, "stream": "files_partitioned.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 38, 1798516058522, 'RecordsRead', '3c13e042-97fe-45ee-877d-7d59f7578933read/feed-13', '{"id": "feed-13", "since": 6, "stream": "files_partitioned.orders", "records": 4}');
INSERT INTO loadledger.event VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 1, 1798516058877, 'RunStarted', NULL, '{"id": "a81dd806-1aca-4f30-8b16-3bbaa63fca4b", "hosts": [], "tasks": [{"name": "parse", "after": null, "reaches": "processed", "partitions": 1}, {"name": "copy", "after": "parse", "reaches": "staged", "partitions": 2}, {"name": "publish", "after": "copy", "reaches": "complete", "partitions": 1}, {"name": "format", "after": null, "reaches": "processed", "partitions": 2}, {"name": "upload", "after": "format", "reaches": "staged", "partitions": 5}, {"name": "commit", "after": "upload", "reaches": "complete", "partitions": 1}], "number": 1, "pipeline": "files_beside", "deadlines": {"flushAfterMs": 60000, "stopWithinMs": 5000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}');
INSERT INTO loadledger.event VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 2, 1798516058877, 'StreamAdded', NULL, '{"stream": "files_beside.orders"}');
INSERT INTO loadledger.event VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 3, 1798516059058, 'RecordsRead', 'a81dd806-1aca-4f30-8b16-3bbaa63fca4bread/feed-1', '{"id": "feed-1", "since": 0, "stream": "files_beside.orders", "records": 2}');
INSERT INTO loadledger.event VALUES ('1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 35, 1798516061980, 'RecordsRead', '1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052read/feed-11', '{"id": "feed-11", "since": 3, "stream": "events", "records": 3}');
INSERT INTO loadledger.event VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 4, 1798516059071, 'CheckpointMarked', 'a81dd806-1aca-4f30-8b16-3bbaa63fca4bmark/feed-2', '{"id": "feed-2", "read": [{"stream": "files_beside.orders", "records": 2}], "since": 0, "cursor": "{\"file\":\"/half-done/orders-1.csv\",\"line\":4,\"offset\":1048664}", "stream": "files_beside.orders", "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 5, 1798516059071, 'BatchRecorded', 'a81dd806-1aca-4f30-8b16-3bbaa63fca4bbatch/5/parse/0-1', '{"task": "parse", "batch": "0-1", "state": "processed", "inputs": 2, "postings": [{"since": 0, "stream": "files_beside.orders", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 6, 1798516059081, 'BatchRecorded', 'a81dd806-1aca-4f30-8b16-3bbaa63fca4bbatch/6/format/0-1', '{"task": "format", "batch": "0-1", "state": "processed", "inputs": 2, "postings": [{"since": 0, "stream": "files_beside.orders", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 7, 1798516059093, 'RecordsRead', 'a81dd806-1aca-4f30-8b16-3bbaa63fca4bread/feed-3', '{"id": "feed-3", "since": 1, "stream": "files_beside.orders", "records": 4}');
INSERT INTO loadledger.event VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 8, 1798516059100, 'CheckpointMarked', 'a81dd806-1aca-4f30-8b16-3bbaa63fca4bmark/feed-4', '{"id": "feed-4", "read": [{"stream": "files_beside.orders", "records": 4}], "since": 1, "cursor": "{\"file\":\"/half-done/orders-1.csv\",\"line\":10,\"offset\":2097405}", "stream": "files_beside.orders", "checkpoint": 2}');
INSERT INTO loadledger.event VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 9, 1798516059100, 'BatchRecorded', 'a81dd806-1aca-4f30-8b16-3bbaa63fca4bbatch/5/parse/0-2', '{"task": "parse", "batch": "0-2", "state": "processed", "inputs": 4, "postings": [{"since": 1, "stream": "files_beside.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 10, 1798516059106, 'BatchRecorded', 'a81dd806-1aca-4f30-8b16-3bbaa63fca4bbatch/6/format/1-1', '{"task": "format", "batch": "1-1", "state": "processed", "inputs": 4, "postings": [{"since": 1, "stream": "files_beside.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 1}');
INSERT INTO loadledger.event VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 11, 1798516059130, 'RecordsRead', 'a81dd806-1aca-4f30-8b16-3bbaa63fca4bread/feed-5', '{"id": "feed-5", "since": 2, "stream": "files_beside.orders", "records": 4}');
INSERT INTO loadledger.event VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 12, 1798516059150, 'CheckpointMarked', 'a81dd806-1aca-4f30-8b16-3bbaa63fca4bmark/feed-6', '{"id": "feed-6", "read": [{"stream": "files_beside.orders", "records": 4}], "since": 2, "cursor": "{\"file\":\"/half-done/orders-1.csv\",\"line\":16,\"offset\":3146115}", "stream": "files_beside.orders", "checkpoint": 3}');
INSERT INTO loadledger.event VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 13, 1798516059156, 'BatchRecorded', 'a81dd806-1aca-4f30-8b16-3bbaa63fca4bbatch/4/copy/0-1', '{"task": "copy", "batch": "0-1", "state": "staged", "inputs": 1, "postings": [{"since": 0, "stream": "files_beside.orders", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 14, 1798516059156, 'BatchRecorded', 'a81dd806-1aca-4f30-8b16-3bbaa63fca4bbatch/6/format/0-2', '{"task": "format", "batch": "0-2", "state": "processed", "inputs": 4, "postings": [{"since": 2, "stream": "files_beside.orders", "records": 3, "filtered": 0, "rejected": 1}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 15, 1798516059163, 'BatchRecorded', 'a81dd806-1aca-4f30-8b16-3bbaa63fca4bbatch/5/parse/0-3', '{"task": "parse", "batch": "0-3", "state": "processed", "inputs": 4, "postings": [{"since": 2, "stream": "files_beside.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 16, 1798516059173, 'RecordsRead', 'a81dd806-1aca-4f30-8b16-3bbaa63fca4bread/feed-7', '{"id": "feed-7", "since": 3, "stream": "files_beside.orders", "records": 4}');
INSERT INTO loadledger.event VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 17, 1798516059202, 'BatchRecorded', 'a81dd806-1aca-4f30-8b16-3bbaa63fca4bbatch/4/copy/1-1', '{"task": "copy", "batch": "1-1", "state": "staged", "inputs": 1, "postings": [{"since": 1, "stream": "files_beside.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 1}');
INSERT INTO loadledger.event VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 18, 1798516059208, 'BatchRecorded', 'a81dd806-1aca-4f30-8b16-3bbaa63fca4bbatch/6/upload/2-1', '{"task": "upload", "batch": "2-1", "state": "staged", "inputs": 1, "postings": [{"since": 2, "stream": "files_beside.orders", "records": 3, "filtered": 0, "rejected": 0}], "partition": 2}');
INSERT INTO loadledger.event VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 19, 1798516059208, 'BatchRecorded', 'a81dd806-1aca-4f30-8b16-3bbaa63fca4bbatch/5/parse/0-4', '{"task": "parse", "batch": "0-4", "state": "processed", "inputs": 4, "postings": [{"since": 3, "stream": "files_beside.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 20, 1798516059208, 'BatchRecorded', 'a81dd806-1aca-4f30-8b16-3bbaa63fca4bbatch/6/upload/0-1', '{"task": "upload", "batch": "0-1", "state": "staged", "inputs": 1, "postings": [{"since": 0, "stream": "files_beside.orders", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 21, 1798516059217, 'BatchRecorded', 'a81dd806-1aca-4f30-8b16-3bbaa63fca4bbatch/4/copy/0-2', '{"task": "copy", "batch": "0-2", "state": "staged", "inputs": 1, "postings": [{"since": 2, "stream": "files_beside.orders", "records": 3, "filtered": 0, "rejected": 1}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 22, 1798516059217, 'CheckpointMarked', 'a81dd806-1aca-4f30-8b16-3bbaa63fca4bmark/feed-8', '{"id": "feed-8", "read": [{"stream": "files_beside.orders", "records": 4}], "since": 3, "cursor": "{\"file\":\"/half-done/orders-1.csv\",\"line\":21,\"offset\":4194842}", "stream": "files_beside.orders", "checkpoint": 4}');
INSERT INTO loadledger.event VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 23, 1798516059221, 'BatchRecorded', 'a81dd806-1aca-4f30-8b16-3bbaa63fca4bbatch/6/upload/1-1', '{"task": "upload", "batch": "1-1", "state": "staged", "inputs": 1, "postings": [{"since": 1, "stream": "files_beside.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 1}');
INSERT INTO loadledger.event VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 24, 1798516059226, 'BatchRecorded', 'a81dd806-1aca-4f30-8b16-3bbaa63fca4bbatch/6/format/1-2', '{"task": "format", "batch": "1-2", "state": "processed", "inputs": 4, "postings": [{"since": 3, "stream": "files_beside.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 1}');
INSERT INTO loadledger.event VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 25, 1798516059235, 'RecordsRead', 'a81dd806-1aca-4f30-8b16-3bbaa63fca4bread/feed-9', '{"id": "feed-9", "since": 4, "stream": "files_beside.orders", "records": 4}');
INSERT INTO loadledger.event VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 26, 1798516059244, 'BatchRecorded', 'a81dd806-1aca-4f30-8b16-3bbaa63fca4bbatch/6/commit/0-2', '{"task": "commit", "batch": "0-2", "state": "complete", "inputs": 1, "written": {"rows": 2, "bytes": 225}, "postings": [{"since": 0, "stream": "files_beside.orders", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 28, 1798516059273, 'BatchRecorded', 'a81dd806-1aca-4f30-8b16-3bbaa63fca4bbatch/6/commit/0-3', '{"task": "commit", "batch": "0-3", "state": "complete", "inputs": 1, "written": {"rows": 4, "bytes": 498}, "postings": [{"since": 1, "stream": "files_beside.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 29, 1798516059293, 'BatchRecorded', 'a81dd806-1aca-4f30-8b16-3bbaa63fca4bbatch/6/commit/0-1', '{"task": "commit", "batch": "0-1", "state": "complete", "inputs": 1, "written": {"rows": 3, "bytes": 356}, "postings": [{"since": 2, "stream": "files_beside.orders", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 38, 1798516059409, 'BatchRecorded', 'a81dd806-1aca-4f30-8b16-3bbaa63fca4bbatch/7/publish/0-2', '{"task": "publish", "batch": "0-2", "state": "complete", "inputs": 1, "written": {"rows": 4, "bytes": 514}, "postings": [{"since": 1, "stream": "files_beside.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 39, 1798516059409, 'CheckpointReleased', NULL, '{"since": 1, "cursor": "{\"file\":\"/half-done/orders-1.csv\",\"line\":10,\"offset\":2097405}", "stream": "files_beside.orders", "checkpoint": 2}');
INSERT INTO loadledger.event VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 27, 1798516059266, 'BatchRecorded', 'a81dd806-1aca-4f30-8b16-3bbaa63fca4bbatch/6/upload/3-1', '{"task": "upload", "batch": "3-1", "state": "staged", "inputs": 1, "postings": [{"since": 3, "stream": "files_beside.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 3}');
INSERT INTO loadledger.event VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 30, 1798516059302, 'BatchRecorded', 'a81dd806-1aca-4f30-8b16-3bbaa63fca4bbatch/7/publish/0-1', '{"task": "publish", "batch": "0-1", "state": "complete", "inputs": 1, "written": {"rows": 2, "bytes": 196}, "postings": [{"since": 0, "stream": "files_beside.orders", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 31, 1798516059302, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "{\"file\":\"/half-done/orders-1.csv\",\"line\":4,\"offset\":1048664}", "stream": "files_beside.orders", "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 32, 1798516059322, 'CheckpointMarked', 'a81dd806-1aca-4f30-8b16-3bbaa63fca4bmark/feed-10', '{"id": "feed-10", "read": [{"stream": "files_beside.orders", "records": 4}], "since": 4, "cursor": "{\"file\":\"/half-done/orders-1.csv\",\"line\":27,\"offset\":5243584}", "stream": "files_beside.orders", "checkpoint": 5}');
INSERT INTO loadledger.event VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 33, 1798516059322, 'BatchRecorded', 'a81dd806-1aca-4f30-8b16-3bbaa63fca4bbatch/5/parse/0-5', '{"task": "parse", "batch": "0-5", "state": "processed", "inputs": 4, "postings": [{"since": 4, "stream": "files_beside.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 34, 1798516059326, 'BatchRecorded', 'a81dd806-1aca-4f30-8b16-3bbaa63fca4bbatch/6/format/0-3', '{"task": "format", "batch": "0-3", "state": "processed", "inputs": 4, "postings": [{"since": 4, "stream": "files_beside.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 35, 1798516059334, 'BatchRecorded', 'a81dd806-1aca-4f30-8b16-3bbaa63fca4bbatch/4/copy/1-2', '{"task": "copy", "batch": "1-2", "state": "staged", "inputs": 1, "postings": [{"since": 3, "stream": "files_beside.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 1}');
INSERT INTO loadledger.event VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 36, 1798516059343, 'RecordsRead', 'a81dd806-1aca-4f30-8b16-3bbaa63fca4bread/feed-11', '{"id": "feed-11", "since": 5, "stream": "files_beside.orders", "records": 2}');
INSERT INTO loadledger.event VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 37, 1798516059357, 'BatchRecorded', 'a81dd806-1aca-4f30-8b16-3bbaa63fca4bbatch/6/commit/0-4', '{"task": "commit", "batch": "0-4", "state": "complete", "inputs": 1, "written": {"rows": 4, "bytes": 488}, "postings": [{"since": 3, "stream": "files_beside.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 40, 1798516059421, 'BatchRecorded', 'a81dd806-1aca-4f30-8b16-3bbaa63fca4bbatch/6/upload/4-1', '{"task": "upload", "batch": "4-1", "state": "staged", "inputs": 1, "postings": [{"since": 4, "stream": "files_beside.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 4}');
INSERT INTO loadledger.event VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 41, 1798516059437, 'BatchRecorded', 'a81dd806-1aca-4f30-8b16-3bbaa63fca4bbatch/5/parse/0-6', '{"task": "parse", "batch": "0-6", "state": "processed", "inputs": 2, "postings": [{"since": 5, "stream": "files_beside.orders", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 42, 1798516059437, 'RecordsRead', 'a81dd806-1aca-4f30-8b16-3bbaa63fca4bread/feed-12', '{"id": "feed-12", "since": 5, "stream": "files_beside.orders", "records": 2}');
INSERT INTO loadledger.event VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 43, 1798516059445, 'CheckpointMarked', 'a81dd806-1aca-4f30-8b16-3bbaa63fca4bmark/feed-13', '{"id": "feed-13", "read": [{"stream": "files_beside.orders", "records": 4}], "since": 5, "cursor": "{\"file\":\"/half-done/orders-2.csv\",\"line\":5,\"offset\":1048736}", "stream": "files_beside.orders", "checkpoint": 6}');
INSERT INTO loadledger.event VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 44, 1798516059448, 'BatchRecorded', 'a81dd806-1aca-4f30-8b16-3bbaa63fca4bbatch/6/format/1-3', '{"task": "format", "batch": "1-3", "state": "processed", "inputs": 4, "postings": [{"since": 5, "stream": "files_beside.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 1}');
INSERT INTO loadledger.event VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 45, 1798516059463, 'BatchRecorded', 'a81dd806-1aca-4f30-8b16-3bbaa63fca4bbatch/4/copy/0-3', '{"task": "copy", "batch": "0-3", "state": "staged", "inputs": 1, "postings": [{"since": 4, "stream": "files_beside.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 46, 1798516059482, 'BatchRecorded', 'a81dd806-1aca-4f30-8b16-3bbaa63fca4bbatch/6/commit/0-5', '{"task": "commit", "batch": "0-5", "state": "complete", "inputs": 1, "written": {"rows": 4, "bytes": 503}, "postings": [{"since": 4, "stream": "files_beside.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 47, 1798516059495, 'BatchRecorded', 'a81dd806-1aca-4f30-8b16-3bbaa63fca4bbatch/7/publish/0-3', '{"task": "publish", "batch": "0-3", "state": "complete", "inputs": 1, "written": {"rows": 3, "bytes": 342}, "postings": [{"since": 2, "stream": "files_beside.orders", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 48, 1798516059495, 'CheckpointReleased', NULL, '{"since": 2, "cursor": "{\"file\":\"/half-done/orders-1.csv\",\"line\":16,\"offset\":3146115}", "stream": "files_beside.orders", "checkpoint": 3}');
INSERT INTO loadledger.event VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 49, 1798516059514, 'BatchRecorded', 'a81dd806-1aca-4f30-8b16-3bbaa63fca4bbatch/5/parse/0-7', '{"task": "parse", "batch": "0-7", "state": "processed", "inputs": 2, "postings": [{"since": 5, "stream": "files_beside.orders", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 50, 1798516059514, 'BatchRecorded', 'a81dd806-1aca-4f30-8b16-3bbaa63fca4bbatch/6/upload/0-2', '{"task": "upload", "batch": "0-2", "state": "staged", "inputs": 1, "postings": [{"since": 5, "stream": "files_beside.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 51, 1798516059514, 'RecordsRead', 'a81dd806-1aca-4f30-8b16-3bbaa63fca4bread/feed-14', '{"id": "feed-14", "since": 6, "stream": "files_beside.orders", "records": 4}');
INSERT INTO loadledger.event VALUES ('b7315147-f994-40af-8a1a-9811e781bcb4', 13, 1798516067615, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "{\"type\":\"STREAM\",\"stream\":{\"stream_descriptor\":{\"name\":\"users\"},\"stream_state\":{\"n\":12}}}", "stream": "users", "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 52, 1798516059521, 'CheckpointMarked', 'a81dd806-1aca-4f30-8b16-3bbaa63fca4bmark/feed-15', '{"id": "feed-15", "read": [{"stream": "files_beside.orders", "records": 4}], "since": 6, "cursor": "{\"file\":\"/half-done/orders-2.csv\",\"line\":10,\"offset\":2097533}", "stream": "files_beside.orders", "checkpoint": 7}');
INSERT INTO loadledger.event VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 53, 1798516059529, 'BatchRecorded', 'a81dd806-1aca-4f30-8b16-3bbaa63fca4bbatch/6/format/0-4', '{"task": "format", "batch": "0-4", "state": "processed", "inputs": 4, "postings": [{"since": 6, "stream": "files_beside.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 54, 1798516059548, 'BatchRecorded', 'a81dd806-1aca-4f30-8b16-3bbaa63fca4bbatch/4/copy/1-3', '{"task": "copy", "batch": "1-3", "state": "staged", "inputs": 1, "postings": [{"since": 5, "stream": "files_beside.orders", "records": 2, "filtered": 0, "rejected": 0}], "partition": 1}');
INSERT INTO loadledger.event VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 58, 1798516059594, 'BatchRecorded', 'a81dd806-1aca-4f30-8b16-3bbaa63fca4bbatch/6/upload/1-2', '{"task": "upload", "batch": "1-2", "state": "staged", "inputs": 1, "postings": [{"since": 6, "stream": "files_beside.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 1}');
INSERT INTO loadledger.event VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 55, 1798516059557, 'BatchRecorded', 'a81dd806-1aca-4f30-8b16-3bbaa63fca4bbatch/6/commit/0-6', '{"task": "commit", "batch": "0-6", "state": "complete", "inputs": 1, "written": {"rows": 4, "bytes": 517}, "postings": [{"since": 5, "stream": "files_beside.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 56, 1798516059577, 'BatchRecorded', 'a81dd806-1aca-4f30-8b16-3bbaa63fca4bbatch/7/publish/0-4', '{"task": "publish", "batch": "0-4", "state": "complete", "inputs": 1, "written": {"rows": 4, "bytes": 489}, "postings": [{"since": 3, "stream": "files_beside.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 57, 1798516059577, 'CheckpointReleased', NULL, '{"since": 3, "cursor": "{\"file\":\"/half-done/orders-1.csv\",\"line\":21,\"offset\":4194842}", "stream": "files_beside.orders", "checkpoint": 4}');
INSERT INTO loadledger.event VALUES ('030f1561-8040-411c-a51b-f74de6812f28', 1, 1798516060056, 'RunStarted', NULL, '{"id": "030f1561-8040-411c-a51b-f74de6812f28", "hosts": [], "tasks": [{"name": "parse", "after": null, "reaches": "processed", "partitions": 1}, {"name": "copy", "after": "parse", "reaches": "staged", "partitions": 1}, {"name": "publish", "after": "copy", "reaches": "complete", "partitions": 1}], "number": 1, "pipeline": "pipe_append", "deadlines": {"flushAfterMs": 60000, "stopWithinMs": 5000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}');
INSERT INTO loadledger.event VALUES ('030f1561-8040-411c-a51b-f74de6812f28', 2, 1798516060056, 'StreamAdded', NULL, '{"stream": "pipe_append.orders"}');
INSERT INTO loadledger.event VALUES ('030f1561-8040-411c-a51b-f74de6812f28', 3, 1798516060266, 'RecordsRead', '030f1561-8040-411c-a51b-f74de6812f28read/feed-1', '{"id": "feed-1", "since": 0, "stream": "pipe_append.orders", "records": 4}');
INSERT INTO loadledger.event VALUES ('030f1561-8040-411c-a51b-f74de6812f28', 4, 1798516060292, 'RecordsRead', '030f1561-8040-411c-a51b-f74de6812f28read/feed-2', '{"id": "feed-2", "since": 0, "stream": "pipe_append.orders", "records": 4}');
INSERT INTO loadledger.event VALUES ('030f1561-8040-411c-a51b-f74de6812f28', 5, 1798516060292, 'BatchRecorded', '030f1561-8040-411c-a51b-f74de6812f28batch/5/parse/0-1', '{"task": "parse", "batch": "0-1", "state": "processed", "inputs": 4, "postings": [{"since": 0, "stream": "pipe_append.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('030f1561-8040-411c-a51b-f74de6812f28', 6, 1798516060302, 'BatchRecorded', '030f1561-8040-411c-a51b-f74de6812f28batch/5/parse/0-2', '{"task": "parse", "batch": "0-2", "state": "processed", "inputs": 4, "postings": [{"since": 0, "stream": "pipe_append.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('030f1561-8040-411c-a51b-f74de6812f28', 7, 1798516060302, 'RecordsRead', '030f1561-8040-411c-a51b-f74de6812f28read/feed-3', '{"id": "feed-3", "since": 0, "stream": "pipe_append.orders", "records": 4}');
INSERT INTO loadledger.event VALUES ('030f1561-8040-411c-a51b-f74de6812f28', 8, 1798516060313, 'RecordsRead', '030f1561-8040-411c-a51b-f74de6812f28read/feed-4', '{"id": "feed-4", "since": 0, "stream": "pipe_append.orders", "records": 4}');
INSERT INTO loadledger.event VALUES ('030f1561-8040-411c-a51b-f74de6812f28', 9, 1798516060313, 'BatchRecorded', '030f1561-8040-411c-a51b-f74de6812f28batch/5/parse/0-3', '{"task": "parse", "batch": "0-3", "state": "processed", "inputs": 4, "postings": [{"since": 0, "stream": "pipe_append.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('030f1561-8040-411c-a51b-f74de6812f28', 10, 1798516060343, 'RecordsRead', '030f1561-8040-411c-a51b-f74de6812f28read/feed-5', '{"id": "feed-5", "since": 0, "stream": "pipe_append.orders", "records": 4}');
INSERT INTO loadledger.event VALUES ('030f1561-8040-411c-a51b-f74de6812f28', 11, 1798516060380, 'BatchRecorded', '030f1561-8040-411c-a51b-f74de6812f28batch/4/copy/0-1', '{"task": "copy", "batch": "0-1", "state": "staged", "inputs": 1, "written": {"rows": 4, "bytes": 481}, "postings": [{"since": 0, "stream": "pipe_append.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('030f1561-8040-411c-a51b-f74de6812f28', 12, 1798516060403, 'BatchRecorded', '030f1561-8040-411c-a51b-f74de6812f28batch/5/parse/0-4', '{"task": "parse", "batch": "0-4", "state": "processed", "inputs": 4, "postings": [{"since": 0, "stream": "pipe_append.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('030f1561-8040-411c-a51b-f74de6812f28', 13, 1798516060403, 'RecordsRead', '030f1561-8040-411c-a51b-f74de6812f28read/feed-6', '{"id": "feed-6", "since": 0, "stream": "pipe_append.orders", "records": 4}');
INSERT INTO loadledger.event VALUES ('030f1561-8040-411c-a51b-f74de6812f28', 14, 1798516060409, 'BatchRecorded', '030f1561-8040-411c-a51b-f74de6812f28batch/4/copy/0-2', '{"task": "copy", "batch": "0-2", "state": "staged", "inputs": 1, "written": {"rows": 4, "bytes": 461}, "postings": [{"since": 0, "stream": "pipe_append.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('030f1561-8040-411c-a51b-f74de6812f28', 15, 1798516060421, 'BatchRecorded', '030f1561-8040-411c-a51b-f74de6812f28batch/5/parse/0-5', '{"task": "parse", "batch": "0-5", "state": "processed", "inputs": 4, "postings": [{"since": 0, "stream": "pipe_append.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('030f1561-8040-411c-a51b-f74de6812f28', 16, 1798516060421, 'RecordsRead', '030f1561-8040-411c-a51b-f74de6812f28read/feed-7', '{"id": "feed-7", "since": 0, "stream": "pipe_append.orders", "records": 4}');
INSERT INTO loadledger.event VALUES ('030f1561-8040-411c-a51b-f74de6812f28', 17, 1798516060435, 'BatchRecorded', '030f1561-8040-411c-a51b-f74de6812f28batch/4/copy/0-3', '{"task": "copy", "batch": "0-3", "state": "staged", "inputs": 1, "written": {"rows": 4, "bytes": 553}, "postings": [{"since": 0, "stream": "pipe_append.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('030f1561-8040-411c-a51b-f74de6812f28', 18, 1798516060469, 'BatchRecorded', '030f1561-8040-411c-a51b-f74de6812f28batch/5/parse/0-6', '{"task": "parse", "batch": "0-6", "state": "processed", "inputs": 4, "postings": [{"since": 0, "stream": "pipe_append.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('030f1561-8040-411c-a51b-f74de6812f28', 19, 1798516060469, 'RecordsRead', '030f1561-8040-411c-a51b-f74de6812f28read/feed-8', '{"id": "feed-8", "since": 0, "stream": "pipe_append.orders", "records": 4}');
INSERT INTO loadledger.event VALUES ('030f1561-8040-411c-a51b-f74de6812f28', 20, 1798516060486, 'BatchRecorded', '030f1561-8040-411c-a51b-f74de6812f28batch/4/copy/0-4', '{"task": "copy", "batch": "0-4", "state": "staged", "inputs": 1, "written": {"rows": 4, "bytes": 519}, "postings": [{"since": 0, "stream": "pipe_append.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('030f1561-8040-411c-a51b-f74de6812f28', 21, 1798516060516, 'BatchRecorded', '030f1561-8040-411c-a51b-f74de6812f28batch/5/parse/0-7', '{"task": "parse", "batch": "0-7", "state": "processed", "inputs": 4, "postings": [{"since": 0, "stream": "pipe_append.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('b9912570-f3c7-4182-9ec9-672552ec97c6', 16, 1798516070858, 'RecordsRead', 'b9912570-f3c7-4182-9ec9-672552ec97c6read/feed-5', '{"id": "feed-5", "since": 1, "stream": "users", "records": 3}');
INSERT INTO loadledger.event VALUES ('030f1561-8040-411c-a51b-f74de6812f28', 22, 1798516060534, 'BatchRecorded', '030f1561-8040-411c-a51b-f74de6812f28batch/4/copy/0-5', '{"task": "copy", "batch": "0-5", "state": "staged", "inputs": 1, "written": {"rows": 4, "bytes": 504}, "postings": [{"since": 0, "stream": "pipe_append.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('030f1561-8040-411c-a51b-f74de6812f28', 24, 1798516060566, 'BatchRecorded', '030f1561-8040-411c-a51b-f74de6812f28batch/4/copy/0-6', '{"task": "copy", "batch": "0-6", "state": "staged", "inputs": 1, "written": {"rows": 4, "bytes": 559}, "postings": [{"since": 0, "stream": "pipe_append.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('030f1561-8040-411c-a51b-f74de6812f28', 25, 1798516060590, 'BatchRecorded', '030f1561-8040-411c-a51b-f74de6812f28batch/4/copy/0-7', '{"task": "copy", "batch": "0-7", "state": "staged", "inputs": 1, "written": {"rows": 4, "bytes": 495}, "postings": [{"since": 0, "stream": "pipe_append.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('030f1561-8040-411c-a51b-f74de6812f28', 26, 1798516060609, 'BatchRecorded', '030f1561-8040-411c-a51b-f74de6812f28batch/4/copy/0-8', '{"task": "copy", "batch": "0-8", "state": "staged", "inputs": 1, "written": {"rows": 4, "bytes": 508}, "postings": [{"since": 0, "stream": "pipe_append.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('030f1561-8040-411c-a51b-f74de6812f28', 23, 1798516060554, 'BatchRecorded', '030f1561-8040-411c-a51b-f74de6812f28batch/5/parse/0-8', '{"task": "parse", "batch": "0-8", "state": "processed", "inputs": 4, "postings": [{"since": 0, "stream": "pipe_append.orders", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 1, 1798516060787, 'RunStarted', NULL, '{"id": "1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052", "hosts": [], "tasks": [{"name": "format", "after": null, "reaches": "processed", "partitions": 1}, {"name": "stage", "after": "format", "reaches": "staged", "partitions": 1}, {"name": "publish", "after": "stage", "reaches": "complete", "partitions": 1}], "number": 1, "pipeline": "singer_append", "deadlines": {"flushAfterMs": 60000, "stopWithinMs": 5000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}');
INSERT INTO loadledger.event VALUES ('1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 2, 1798516060888, 'StreamAdded', NULL, '{"stream": "users"}');
INSERT INTO loadledger.event VALUES ('1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 3, 1798516060894, 'StreamAdded', NULL, '{"stream": "events"}');
INSERT INTO loadledger.event VALUES ('1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 4, 1798516060901, 'RecordsRead', '1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052read/feed-1', '{"id": "feed-1", "since": 0, "stream": "users", "records": 4}');
INSERT INTO loadledger.event VALUES ('1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 5, 1798516060901, 'RecordsRead', '1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052read/feed-2', '{"id": "feed-2", "since": 0, "stream": "events", "records": 4}');
INSERT INTO loadledger.event VALUES ('1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 6, 1798516060916, 'CheckpointMarked', '1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052mark/feed-3', '{"id": "feed-3", "read": [{"stream": "users", "records": 4}, {"stream": "events", "records": 4}], "since": 0, "cursor": "{\"n\":4}", "stream": null, "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 7, 1798516060930, 'BatchRecorded', '1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052batch/6/format/0-1', '{"task": "format", "batch": "0-1", "state": "processed", "inputs": 4, "postings": [{"since": 0, "stream": "users", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 8, 1798516060930, 'RecordsRead', '1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052read/feed-4', '{"id": "feed-4", "since": 1, "stream": "users", "records": 4}');
INSERT INTO loadledger.event VALUES ('1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 9, 1798516060930, 'RecordsRead', '1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052read/feed-5', '{"id": "feed-5", "since": 1, "stream": "events", "records": 4}');
INSERT INTO loadledger.event VALUES ('1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 10, 1798516060939, 'CheckpointMarked', '1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052mark/feed-6', '{"id": "feed-6", "read": [{"stream": "users", "records": 4}, {"stream": "events", "records": 4}], "since": 1, "cursor": "{\"n\":8}", "stream": null, "checkpoint": 2}');
INSERT INTO loadledger.event VALUES ('1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 11, 1798516060939, 'BatchRecorded', '1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052batch/6/format/0-2', '{"task": "format", "batch": "0-2", "state": "processed", "inputs": 4, "postings": [{"since": 0, "stream": "events", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 12, 1798516060949, 'BatchRecorded', '1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052batch/6/format/0-3', '{"task": "format", "batch": "0-3", "state": "processed", "inputs": 4, "postings": [{"since": 1, "stream": "users", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 13, 1798516060949, 'RecordsRead', '1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052read/feed-7', '{"id": "feed-7", "since": 2, "stream": "users", "records": 4}');
INSERT INTO loadledger.event VALUES ('1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 14, 1798516060949, 'RecordsRead', '1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052read/feed-8', '{"id": "feed-8", "since": 2, "stream": "events", "records": 4}');
INSERT INTO loadledger.event VALUES ('1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 15, 1798516060954, 'CheckpointMarked', '1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052mark/feed-9', '{"id": "feed-9", "read": [{"stream": "users", "records": 4}, {"stream": "events", "records": 4}], "since": 2, "cursor": "{\"n\":12}", "stream": null, "checkpoint": 3}');
INSERT INTO loadledger.event VALUES ('1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 16, 1798516060957, 'BatchRecorded', '1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052batch/5/stage/0-1', '{"task": "stage", "batch": "0-1", "state": "staged", "inputs": 4, "postings": [{"since": 0, "stream": "users", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 17, 1798516060964, 'BatchRecorded', '1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052batch/6/format/0-4', '{"task": "format", "batch": "0-4", "state": "processed", "inputs": 4, "postings": [{"since": 1, "stream": "events", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 18, 1798516060975, 'BatchRecorded', '1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052batch/5/stage/0-2', '{"task": "stage", "batch": "0-2", "state": "staged", "inputs": 4, "postings": [{"since": 0, "stream": "events", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 19, 1798516060983, 'BatchRecorded', '1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052batch/6/format/0-5', '{"task": "format", "batch": "0-5", "state": "processed", "inputs": 4, "postings": [{"since": 2, "stream": "users", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 20, 1798516060989, 'BatchRecorded', '1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052batch/5/stage/0-3', '{"task": "stage", "batch": "0-3", "state": "staged", "inputs": 4, "postings": [{"since": 1, "stream": "users", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 21, 1798516060993, 'BatchRecorded', '1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052batch/6/format/0-6', '{"task": "format", "batch": "0-6", "state": "processed", "inputs": 4, "postings": [{"since": 2, "stream": "events", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 22, 1798516060997, 'BatchRecorded', '1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052batch/5/stage/0-4', '{"task": "stage", "batch": "0-4", "state": "staged", "inputs": 4, "postings": [{"since": 1, "stream": "events", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 23, 1798516061076, 'BatchRecorded', '1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052batch/7/publish/0-1', '{"task": "publish", "batch": "0-1", "state": "complete", "inputs": 4, "written": {"rows": 4, "bytes": 568}, "postings": [{"since": 0, "stream": "users", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('b9912570-f3c7-4182-9ec9-672552ec97c6', 17, 1798516070858, 'RecordsRead', 'b9912570-f3c7-4182-9ec9-672552ec97c6read/feed-6', '{"id": "feed-6", "since": 2, "stream": "events", "records": 3}');
INSERT INTO loadledger.event VALUES ('1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 24, 1798516061087, 'BatchRecorded', '1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052batch/7/publish/0-2', '{"task": "publish", "batch": "0-2", "state": "complete", "inputs": 4, "written": {"rows": 4, "bytes": 589}, "postings": [{"since": 0, "stream": "events", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 25, 1798516061087, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "{\"n\":4}", "stream": null, "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 26, 1798516061103, 'BatchRecorded', '1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052batch/5/stage/0-5', '{"task": "stage", "batch": "0-5", "state": "staged", "inputs": 4, "postings": [{"since": 2, "stream": "users", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 27, 1798516061109, 'BatchRecorded', '1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052batch/5/stage/0-6', '{"task": "stage", "batch": "0-6", "state": "staged", "inputs": 4, "postings": [{"since": 2, "stream": "events", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 28, 1798516061118, 'BatchRecorded', '1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052batch/7/publish/0-3', '{"task": "publish", "batch": "0-3", "state": "complete", "inputs": 4, "written": {"rows": 4, "bytes": 572}, "postings": [{"since": 1, "stream": "users", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 29, 1798516061127, 'BatchRecorded', '1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052batch/7/publish/0-4', '{"task": "publish", "batch": "0-4", "state": "complete", "inputs": 4, "written": {"rows": 4, "bytes": 570}, "postings": [{"since": 1, "stream": "events", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 30, 1798516061127, 'CheckpointReleased', NULL, '{"since": 1, "cursor": "{\"n\":8}", "stream": null, "checkpoint": 2}');
INSERT INTO loadledger.event VALUES ('1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 31, 1798516061145, 'BatchRecorded', '1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052batch/7/publish/0-5', '{"task": "publish", "batch": "0-5", "state": "complete", "inputs": 4, "written": {"rows": 4, "bytes": 579}, "postings": [{"since": 2, "stream": "users", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 32, 1798516061151, 'BatchRecorded', '1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052batch/7/publish/0-6', '{"task": "publish", "batch": "0-6", "state": "complete", "inputs": 4, "written": {"rows": 4, "bytes": 578}, "postings": [{"since": 2, "stream": "events", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 33, 1798516061151, 'CheckpointReleased', NULL, '{"since": 2, "cursor": "{\"n\":12}", "stream": null, "checkpoint": 3}');
INSERT INTO loadledger.event VALUES ('9159af6a-0617-4125-be47-42198c2394f3', 1, 1798516061494, 'RunStarted', NULL, '{"id": "9159af6a-0617-4125-be47-42198c2394f3", "hosts": [], "tasks": [{"name": "format", "after": null, "reaches": "processed", "partitions": 1}, {"name": "stage", "after": "format", "reaches": "staged", "partitions": 1}, {"name": "publish", "after": "stage", "reaches": "complete", "partitions": 1}], "number": 1, "pipeline": "singer_upsert", "deadlines": {"flushAfterMs": 60000, "stopWithinMs": 5000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}');
INSERT INTO loadledger.event VALUES ('9159af6a-0617-4125-be47-42198c2394f3', 2, 1798516061605, 'StreamAdded', NULL, '{"stream": "users"}');
INSERT INTO loadledger.event VALUES ('9159af6a-0617-4125-be47-42198c2394f3', 3, 1798516061629, 'StreamAdded', NULL, '{"stream": "events"}');
INSERT INTO loadledger.event VALUES ('9159af6a-0617-4125-be47-42198c2394f3', 4, 1798516061638, 'RecordsRead', '9159af6a-0617-4125-be47-42198c2394f3read/feed-1', '{"id": "feed-1", "since": 0, "stream": "users", "records": 4}');
INSERT INTO loadledger.event VALUES ('9159af6a-0617-4125-be47-42198c2394f3', 5, 1798516061638, 'RecordsRead', '9159af6a-0617-4125-be47-42198c2394f3read/feed-2', '{"id": "feed-2", "since": 0, "stream": "events", "records": 4}');
INSERT INTO loadledger.event VALUES ('9159af6a-0617-4125-be47-42198c2394f3', 6, 1798516061645, 'CheckpointMarked', '9159af6a-0617-4125-be47-42198c2394f3mark/feed-3', '{"id": "feed-3", "read": [{"stream": "users", "records": 4}, {"stream": "events", "records": 4}], "since": 0, "cursor": "{\"n\":4}", "stream": null, "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('9159af6a-0617-4125-be47-42198c2394f3', 7, 1798516061659, 'BatchRecorded', '9159af6a-0617-4125-be47-42198c2394f3batch/6/format/0-1', '{"task": "format", "batch": "0-1", "state": "processed", "inputs": 4, "postings": [{"since": 0, "stream": "users", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('9159af6a-0617-4125-be47-42198c2394f3', 8, 1798516061659, 'RecordsRead', '9159af6a-0617-4125-be47-42198c2394f3read/feed-4', '{"id": "feed-4", "since": 1, "stream": "users", "records": 4}');
INSERT INTO loadledger.event VALUES ('9159af6a-0617-4125-be47-42198c2394f3', 9, 1798516061659, 'RecordsRead', '9159af6a-0617-4125-be47-42198c2394f3read/feed-5', '{"id": "feed-5", "since": 1, "stream": "events", "records": 4}');
INSERT INTO loadledger.event VALUES ('9159af6a-0617-4125-be47-42198c2394f3', 10, 1798516061667, 'CheckpointMarked', '9159af6a-0617-4125-be47-42198c2394f3mark/feed-6', '{"id": "feed-6", "read": [{"stream": "users", "records": 4}, {"stream": "events", "records": 4}], "since": 1, "cursor": "{\"n\":8}", "stream": null, "checkpoint": 2}');
INSERT INTO loadledger.event VALUES ('9159af6a-0617-4125-be47-42198c2394f3', 11, 1798516061667, 'BatchRecorded', '9159af6a-0617-4125-be47-42198c2394f3batch/6/format/0-2', '{"task": "format", "batch": "0-2", "state": "processed", "inputs": 4, "postings": [{"since": 0, "stream": "events", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('9159af6a-0617-4125-be47-42198c2394f3', 12, 1798516061674, 'BatchRecorded', '9159af6a-0617-4125-be47-42198c2394f3batch/6/format/0-3', '{"task": "format", "batch": "0-3", "state": "processed", "inputs": 4, "postings": [{"since": 1, "stream": "users", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('9159af6a-0617-4125-be47-42198c2394f3', 13, 1798516061674, 'RecordsRead', '9159af6a-0617-4125-be47-42198c2394f3read/feed-7', '{"id": "feed-7", "since": 2, "stream": "users", "records": 4}');
INSERT INTO loadledger.event VALUES ('9159af6a-0617-4125-be47-42198c2394f3', 14, 1798516061674, 'RecordsRead', '9159af6a-0617-4125-be47-42198c2394f3read/feed-8', '{"id": "feed-8", "since": 2, "stream": "events", "records": 4}');
INSERT INTO loadledger.event VALUES ('9159af6a-0617-4125-be47-42198c2394f3', 15, 1798516061679, 'CheckpointMarked', '9159af6a-0617-4125-be47-42198c2394f3mark/feed-9', '{"id": "feed-9", "read": [{"stream": "users", "records": 4}, {"stream": "events", "records": 4}], "since": 2, "cursor": "{\"n\":12}", "stream": null, "checkpoint": 3}');
INSERT INTO loadledger.event VALUES ('9159af6a-0617-4125-be47-42198c2394f3', 16, 1798516061681, 'BatchRecorded', '9159af6a-0617-4125-be47-42198c2394f3batch/5/stage/0-1', '{"task": "stage", "batch": "0-1", "state": "staged", "inputs": 4, "postings": [{"since": 0, "stream": "users", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('9159af6a-0617-4125-be47-42198c2394f3', 17, 1798516061685, 'BatchRecorded', '9159af6a-0617-4125-be47-42198c2394f3batch/6/format/0-4', '{"task": "format", "batch": "0-4", "state": "processed", "inputs": 4, "postings": [{"since": 1, "stream": "events", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('9159af6a-0617-4125-be47-42198c2394f3', 18, 1798516061689, 'BatchRecorded', '9159af6a-0617-4125-be47-42198c2394f3batch/5/stage/0-2', '{"task": "stage", "batch": "0-2", "state": "staged", "inputs": 4, "postings": [{"since": 0, "stream": "events", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('9159af6a-0617-4125-be47-42198c2394f3', 19, 1798516061696, 'BatchRecorded', '9159af6a-0617-4125-be47-42198c2394f3batch/6/format/0-5', '{"task": "format", "batch": "0-5", "state": "processed", "inputs": 4, "postings": [{"since": 2, "stream": "users", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('9159af6a-0617-4125-be47-42198c2394f3', 20, 1798516061706, 'BatchRecorded', '9159af6a-0617-4125-be47-42198c2394f3batch/5/stage/0-3', '{"task": "stage", "batch": "0-3", "state": "staged", "inputs": 4, "postings": [{"since": 1, "stream": "users", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('9159af6a-0617-4125-be47-42198c2394f3', 21, 1798516061711, 'BatchRecorded', '9159af6a-0617-4125-be47-42198c2394f3batch/6/format/0-6', '{"task": "format", "batch": "0-6", "state": "processed", "inputs": 4, "postings": [{"since": 2, "stream": "events", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('9159af6a-0617-4125-be47-42198c2394f3', 22, 1798516061717, 'BatchRecorded', '9159af6a-0617-4125-be47-42198c2394f3batch/5/stage/0-4', '{"task": "stage", "batch": "0-4", "state": "staged", "inputs": 4, "postings": [{"since": 1, "stream": "events", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('9159af6a-0617-4125-be47-42198c2394f3', 23, 1798516061784, 'BatchRecorded', '9159af6a-0617-4125-be47-42198c2394f3batch/7/publish/0-1', '{"task": "publish", "batch": "0-1", "state": "complete", "inputs": 4, "written": {"rows": 4, "bytes": 568}, "postings": [{"since": 0, "stream": "users", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('9159af6a-0617-4125-be47-42198c2394f3', 24, 1798516061796, 'BatchRecorded', '9159af6a-0617-4125-be47-42198c2394f3batch/7/publish/0-2', '{"task": "publish", "batch": "0-2", "state": "complete", "inputs": 4, "written": {"rows": 4, "bytes": 589}, "postings": [{"since": 0, "stream": "events", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('9159af6a-0617-4125-be47-42198c2394f3', 25, 1798516061796, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "{\"n\":4}", "stream": null, "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('9159af6a-0617-4125-be47-42198c2394f3', 26, 1798516061812, 'BatchRecorded', '9159af6a-0617-4125-be47-42198c2394f3batch/5/stage/0-5', '{"task": "stage", "batch": "0-5", "state": "staged", "inputs": 4, "postings": [{"since": 2, "stream": "users", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('9159af6a-0617-4125-be47-42198c2394f3', 27, 1798516061818, 'BatchRecorded', '9159af6a-0617-4125-be47-42198c2394f3batch/5/stage/0-6', '{"task": "stage", "batch": "0-6", "state": "staged", "inputs": 4, "postings": [{"since": 2, "stream": "events", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('9159af6a-0617-4125-be47-42198c2394f3', 28, 1798516061831, 'BatchRecorded', '9159af6a-0617-4125-be47-42198c2394f3batch/7/publish/0-3', '{"task": "publish", "batch": "0-3", "state": "complete", "inputs": 4, "written": {"rows": 4, "bytes": 572}, "postings": [{"since": 1, "stream": "users", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('9159af6a-0617-4125-be47-42198c2394f3', 29, 1798516061840, 'BatchRecorded', '9159af6a-0617-4125-be47-42198c2394f3batch/7/publish/0-4', '{"task": "publish", "batch": "0-4", "state": "complete", "inputs": 4, "written": {"rows": 4, "bytes": 570}, "postings": [{"since": 1, "stream": "events", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('9159af6a-0617-4125-be47-42198c2394f3', 30, 1798516061840, 'CheckpointReleased', NULL, '{"since": 1, "cursor": "{\"n\":8}", "stream": null, "checkpoint": 2}');
INSERT INTO loadledger.event VALUES ('9159af6a-0617-4125-be47-42198c2394f3', 31, 1798516061862, 'BatchRecorded', '9159af6a-0617-4125-be47-42198c2394f3batch/7/publish/0-5', '{"task": "publish", "batch": "0-5", "state": "complete", "inputs": 4, "written": {"rows": 4, "bytes": 579}, "postings": [{"since": 2, "stream": "users", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('9159af6a-0617-4125-be47-42198c2394f3', 32, 1798516061867, 'BatchRecorded', '9159af6a-0617-4125-be47-42198c2394f3batch/7/publish/0-6', '{"task": "publish", "batch": "0-6", "state": "complete", "inputs": 4, "written": {"rows": 4, "bytes": 578}, "postings": [{"since": 2, "stream": "events", "records": 4, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('9159af6a-0617-4125-be47-42198c2394f3', 33, 1798516061867, 'CheckpointReleased', NULL, '{"since": 2, "cursor": "{\"n\":12}", "stream": null, "checkpoint": 3}');
INSERT INTO loadledger.event VALUES ('9159af6a-0617-4125-be47-42198c2394f3', 34, 1798516062692, 'RecordsRead', '9159af6a-0617-4125-be47-42198c2394f3read/feed-10', '{"id": "feed-10", "since": 3, "stream": "users", "records": 3}');
INSERT INTO loadledger.event VALUES ('9159af6a-0617-4125-be47-42198c2394f3', 35, 1798516062692, 'RecordsRead', '9159af6a-0617-4125-be47-42198c2394f3read/feed-11', '{"id": "feed-11", "since": 3, "stream": "events", "records": 3}');
INSERT INTO loadledger.event VALUES ('9159af6a-0617-4125-be47-42198c2394f3', 36, 1798516062698, 'BatchRecorded', '9159af6a-0617-4125-be47-42198c2394f3batch/6/format/0-7', '{"task": "format", "batch": "0-7", "state": "processed", "inputs": 3, "postings": [{"since": 3, "stream": "users", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('9159af6a-0617-4125-be47-42198c2394f3', 37, 1798516062702, 'BatchRecorded', '9159af6a-0617-4125-be47-42198c2394f3batch/6/format/0-8', '{"task": "format", "batch": "0-8", "state": "processed", "inputs": 3, "postings": [{"since": 3, "stream": "events", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('9159af6a-0617-4125-be47-42198c2394f3', 38, 1798516062706, 'BatchRecorded', '9159af6a-0617-4125-be47-42198c2394f3batch/5/stage/0-7', '{"task": "stage", "batch": "0-7", "state": "staged", "inputs": 3, "postings": [{"since": 3, "stream": "users", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('9159af6a-0617-4125-be47-42198c2394f3', 39, 1798516062709, 'BatchRecorded', '9159af6a-0617-4125-be47-42198c2394f3batch/5/stage/0-8', '{"task": "stage", "batch": "0-8", "state": "staged", "inputs": 3, "postings": [{"since": 3, "stream": "events", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 36, 1798516061986, 'BatchRecorded', '1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052batch/6/format/0-7', '{"task": "format", "batch": "0-7", "state": "processed", "inputs": 3, "postings": [{"since": 3, "stream": "users", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 37, 1798516062012, 'BatchRecorded', '1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052batch/6/format/0-8', '{"task": "format", "batch": "0-8", "state": "processed", "inputs": 3, "postings": [{"since": 3, "stream": "events", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 38, 1798516062015, 'BatchRecorded', '1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052batch/5/stage/0-7', '{"task": "stage", "batch": "0-7", "state": "staged", "inputs": 3, "postings": [{"since": 3, "stream": "users", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 39, 1798516062024, 'BatchRecorded', '1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052batch/5/stage/0-8', '{"task": "stage", "batch": "0-8", "state": "staged", "inputs": 3, "postings": [{"since": 3, "stream": "events", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('5d527e90-25d8-4216-a9ce-e9a6f2e7826b', 1, 1798516062194, 'RunStarted', NULL, '{"id": "5d527e90-25d8-4216-a9ce-e9a6f2e7826b", "hosts": [], "tasks": [{"name": "format", "after": null, "reaches": "processed", "partitions": 1}, {"name": "stage", "after": "format", "reaches": "staged", "partitions": 1}, {"name": "publish", "after": "stage", "reaches": "complete", "partitions": 1}], "number": 1, "pipeline": "singer_overwrite", "deadlines": {"flushAfterMs": 60000, "stopWithinMs": 5000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}');
INSERT INTO loadledger.event VALUES ('5d527e90-25d8-4216-a9ce-e9a6f2e7826b', 2, 1798516062255, 'CheckpointMarked', '5d527e90-25d8-4216-a9ce-e9a6f2e7826bmark/start', '{"id": "start", "read": [], "since": 0, "cursor": null, "stream": null, "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('5d527e90-25d8-4216-a9ce-e9a6f2e7826b', 3, 1798516062255, 'CheckpointReleased', NULL, '{"since": 0, "cursor": null, "stream": null, "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('5d527e90-25d8-4216-a9ce-e9a6f2e7826b', 4, 1798516062307, 'StreamAdded', NULL, '{"stream": "users"}');
INSERT INTO loadledger.event VALUES ('5d527e90-25d8-4216-a9ce-e9a6f2e7826b', 5, 1798516062313, 'StreamAdded', NULL, '{"stream": "events"}');
INSERT INTO loadledger.event VALUES ('5d527e90-25d8-4216-a9ce-e9a6f2e7826b', 6, 1798516063314, 'RecordsRead', '5d527e90-25d8-4216-a9ce-e9a6f2e7826bread/feed-1', '{"id": "feed-1", "since": 1, "stream": "users", "records": 15}');
INSERT INTO loadledger.event VALUES ('5d527e90-25d8-4216-a9ce-e9a6f2e7826b', 7, 1798516063332, 'BatchRecorded', '5d527e90-25d8-4216-a9ce-e9a6f2e7826bbatch/6/format/0-1', '{"task": "format", "batch": "0-1", "state": "processed", "inputs": 15, "postings": [{"since": 1, "stream": "users", "records": 15, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('5d527e90-25d8-4216-a9ce-e9a6f2e7826b', 8, 1798516063337, 'RecordsRead', '5d527e90-25d8-4216-a9ce-e9a6f2e7826bread/feed-2', '{"id": "feed-2", "since": 1, "stream": "events", "records": 15}');
INSERT INTO loadledger.event VALUES ('5d527e90-25d8-4216-a9ce-e9a6f2e7826b', 9, 1798516063341, 'BatchRecorded', '5d527e90-25d8-4216-a9ce-e9a6f2e7826bbatch/6/format/0-2', '{"task": "format", "batch": "0-2", "state": "processed", "inputs": 15, "postings": [{"since": 1, "stream": "events", "records": 15, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('5d527e90-25d8-4216-a9ce-e9a6f2e7826b', 10, 1798516063350, 'BatchRecorded', '5d527e90-25d8-4216-a9ce-e9a6f2e7826bbatch/5/stage/0-1', '{"task": "stage", "batch": "0-1", "state": "staged", "inputs": 15, "postings": [{"since": 1, "stream": "users", "records": 15, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('5d527e90-25d8-4216-a9ce-e9a6f2e7826b', 11, 1798516063361, 'BatchRecorded', '5d527e90-25d8-4216-a9ce-e9a6f2e7826bbatch/5/stage/0-2', '{"task": "stage", "batch": "0-2", "state": "staged", "inputs": 15, "postings": [{"since": 1, "stream": "events", "records": 15, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('b8b3af64-6774-476b-892b-756f68a0c7d2', 1, 1798516063677, 'RunStarted', NULL, '{"id": "b8b3af64-6774-476b-892b-756f68a0c7d2", "hosts": [], "tasks": [{"name": "format", "after": null, "reaches": "processed", "partitions": 1}, {"name": "stage", "after": "format", "reaches": "staged", "partitions": 1}, {"name": "publish", "after": "stage", "reaches": "complete", "partitions": 1}], "number": 1, "pipeline": "airbyte_append", "deadlines": {"flushAfterMs": 60000, "stopWithinMs": 5000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}');
INSERT INTO loadledger.event VALUES ('b8b3af64-6774-476b-892b-756f68a0c7d2', 2, 1798516064284, 'StreamAdded', NULL, '{"stream": "users"}');
INSERT INTO loadledger.event VALUES ('b8b3af64-6774-476b-892b-756f68a0c7d2', 3, 1798516064292, 'RecordsRead', 'b8b3af64-6774-476b-892b-756f68a0c7d2read/feed-1', '{"id": "feed-1", "since": 0, "stream": "users", "records": 12}');
INSERT INTO loadledger.event VALUES ('b8b3af64-6774-476b-892b-756f68a0c7d2', 4, 1798516064296, 'CheckpointMarked', 'b8b3af64-6774-476b-892b-756f68a0c7d2mark/feed-2', '{"id": "feed-2", "read": [{"stream": "users", "records": 12}], "since": 0, "cursor": "{\"type\":\"STREAM\",\"stream\":{\"stream_descriptor\":{\"name\":\"users\"},\"stream_state\":{\"n\":12}}}", "stream": "users", "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('b8b3af64-6774-476b-892b-756f68a0c7d2', 5, 1798516064306, 'StreamAdded', NULL, '{"stream": "events"}');
INSERT INTO loadledger.event VALUES ('b8b3af64-6774-476b-892b-756f68a0c7d2', 6, 1798516064306, 'BatchRecorded', 'b8b3af64-6774-476b-892b-756f68a0c7d2batch/6/format/0-1', '{"task": "format", "batch": "0-1", "state": "processed", "inputs": 12, "postings": [{"since": 0, "stream": "users", "records": 12, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('b8b3af64-6774-476b-892b-756f68a0c7d2', 7, 1798516064314, 'RecordsRead', 'b8b3af64-6774-476b-892b-756f68a0c7d2read/feed-3', '{"id": "feed-3", "since": 0, "stream": "events", "records": 12}');
INSERT INTO loadledger.event VALUES ('b8b3af64-6774-476b-892b-756f68a0c7d2', 8, 1798516064314, 'BatchRecorded', 'b8b3af64-6774-476b-892b-756f68a0c7d2batch/5/stage/0-1', '{"task": "stage", "batch": "0-1", "state": "staged", "inputs": 1, "postings": [{"since": 0, "stream": "users", "records": 12, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('b8b3af64-6774-476b-892b-756f68a0c7d2', 9, 1798516064318, 'CheckpointMarked', 'b8b3af64-6774-476b-892b-756f68a0c7d2mark/feed-4', '{"id": "feed-4", "read": [{"stream": "events", "records": 12}], "since": 0, "cursor": "{\"type\":\"STREAM\",\"stream\":{\"stream_descriptor\":{\"name\":\"events\"},\"stream_state\":{\"n\":12}}}", "stream": "events", "checkpoint": 2}');
INSERT INTO loadledger.event VALUES ('b8b3af64-6774-476b-892b-756f68a0c7d2', 10, 1798516064324, 'BatchRecorded', 'b8b3af64-6774-476b-892b-756f68a0c7d2batch/6/format/0-2', '{"task": "format", "batch": "0-2", "state": "processed", "inputs": 12, "postings": [{"since": 0, "stream": "events", "records": 12, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('b8b3af64-6774-476b-892b-756f68a0c7d2', 11, 1798516064328, 'BatchRecorded', 'b8b3af64-6774-476b-892b-756f68a0c7d2batch/5/stage/0-2', '{"task": "stage", "batch": "0-2", "state": "staged", "inputs": 1, "postings": [{"since": 0, "stream": "events", "records": 12, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('b8b3af64-6774-476b-892b-756f68a0c7d2', 12, 1798516064333, 'BatchRecorded', 'b8b3af64-6774-476b-892b-756f68a0c7d2batch/7/publish/0-1', '{"task": "publish", "batch": "0-1", "state": "complete", "inputs": 1, "written": {"rows": 12, "bytes": 1690}, "postings": [{"since": 0, "stream": "users", "records": 12, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('b8b3af64-6774-476b-892b-756f68a0c7d2', 13, 1798516064333, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "{\"type\":\"STREAM\",\"stream\":{\"stream_descriptor\":{\"name\":\"users\"},\"stream_state\":{\"n\":12}}}", "stream": "users", "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('b8b3af64-6774-476b-892b-756f68a0c7d2', 14, 1798516064372, 'BatchRecorded', 'b8b3af64-6774-476b-892b-756f68a0c7d2batch/7/publish/0-2', '{"task": "publish", "batch": "0-2", "state": "complete", "inputs": 1, "written": {"rows": 12, "bytes": 1569}, "postings": [{"since": 0, "stream": "events", "records": 12, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('b8b3af64-6774-476b-892b-756f68a0c7d2', 15, 1798516064372, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "{\"type\":\"STREAM\",\"stream\":{\"stream_descriptor\":{\"name\":\"events\"},\"stream_state\":{\"n\":12}}}", "stream": "events", "checkpoint": 2}');
INSERT INTO loadledger.event VALUES ('b9912570-f3c7-4182-9ec9-672552ec97c6', 1, 1798516064753, 'RunStarted', NULL, '{"id": "b9912570-f3c7-4182-9ec9-672552ec97c6", "hosts": [], "tasks": [{"name": "format", "after": null, "reaches": "processed", "partitions": 1}, {"name": "stage", "after": "format", "reaches": "staged", "partitions": 1}, {"name": "publish", "after": "stage", "reaches": "complete", "partitions": 1}], "number": 1, "pipeline": "airbyte_dedup", "deadlines": {"flushAfterMs": 60000, "stopWithinMs": 5000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}');
INSERT INTO loadledger.event VALUES ('b9912570-f3c7-4182-9ec9-672552ec97c6', 2, 1798516065367, 'StreamAdded', NULL, '{"stream": "users"}');
INSERT INTO loadledger.event VALUES ('b9912570-f3c7-4182-9ec9-672552ec97c6', 3, 1798516065374, 'RecordsRead', 'b9912570-f3c7-4182-9ec9-672552ec97c6read/feed-1', '{"id": "feed-1", "since": 0, "stream": "users", "records": 12}');
INSERT INTO loadledger.event VALUES ('b9912570-f3c7-4182-9ec9-672552ec97c6', 4, 1798516065378, 'CheckpointMarked', 'b9912570-f3c7-4182-9ec9-672552ec97c6mark/feed-2', '{"id": "feed-2", "read": [{"stream": "users", "records": 12}], "since": 0, "cursor": "{\"type\":\"STREAM\",\"stream\":{\"stream_descriptor\":{\"name\":\"users\"},\"stream_state\":{\"n\":12}}}", "stream": "users", "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('b9912570-f3c7-4182-9ec9-672552ec97c6', 5, 1798516065388, 'StreamAdded', NULL, '{"stream": "events"}');
INSERT INTO loadledger.event VALUES ('b9912570-f3c7-4182-9ec9-672552ec97c6', 6, 1798516065388, 'BatchRecorded', 'b9912570-f3c7-4182-9ec9-672552ec97c6batch/6/format/0-1', '{"task": "format", "batch": "0-1", "state": "processed", "inputs": 12, "postings": [{"since": 0, "stream": "users", "records": 12, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('b9912570-f3c7-4182-9ec9-672552ec97c6', 7, 1798516065394, 'RecordsRead', 'b9912570-f3c7-4182-9ec9-672552ec97c6read/feed-3', '{"id": "feed-3", "since": 0, "stream": "events", "records": 12}');
INSERT INTO loadledger.event VALUES ('b9912570-f3c7-4182-9ec9-672552ec97c6', 8, 1798516065394, 'BatchRecorded', 'b9912570-f3c7-4182-9ec9-672552ec97c6batch/5/stage/0-1', '{"task": "stage", "batch": "0-1", "state": "staged", "inputs": 1, "postings": [{"since": 0, "stream": "users", "records": 12, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('b9912570-f3c7-4182-9ec9-672552ec97c6', 9, 1798516065398, 'CheckpointMarked', 'b9912570-f3c7-4182-9ec9-672552ec97c6mark/feed-4', '{"id": "feed-4", "read": [{"stream": "events", "records": 12}], "since": 0, "cursor": "{\"type\":\"STREAM\",\"stream\":{\"stream_descriptor\":{\"name\":\"events\"},\"stream_state\":{\"n\":12}}}", "stream": "events", "checkpoint": 2}');
INSERT INTO loadledger.event VALUES ('b9912570-f3c7-4182-9ec9-672552ec97c6', 10, 1798516065402, 'BatchRecorded', 'b9912570-f3c7-4182-9ec9-672552ec97c6batch/6/format/0-2', '{"task": "format", "batch": "0-2", "state": "processed", "inputs": 12, "postings": [{"since": 0, "stream": "events", "records": 12, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('b9912570-f3c7-4182-9ec9-672552ec97c6', 11, 1798516065405, 'BatchRecorded', 'b9912570-f3c7-4182-9ec9-672552ec97c6batch/5/stage/0-2', '{"task": "stage", "batch": "0-2", "state": "staged", "inputs": 1, "postings": [{"since": 0, "stream": "events", "records": 12, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('b9912570-f3c7-4182-9ec9-672552ec97c6', 12, 1798516065422, 'BatchRecorded', 'b9912570-f3c7-4182-9ec9-672552ec97c6batch/7/publish/0-1', '{"task": "publish", "batch": "0-1", "state": "complete", "inputs": 1, "written": {"rows": 12, "bytes": 1690}, "postings": [{"since": 0, "stream": "users", "records": 12, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('b9912570-f3c7-4182-9ec9-672552ec97c6', 13, 1798516065422, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "{\"type\":\"STREAM\",\"stream\":{\"stream_descriptor\":{\"name\":\"users\"},\"stream_state\":{\"n\":12}}}", "stream": "users", "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('b9912570-f3c7-4182-9ec9-672552ec97c6', 14, 1798516065465, 'BatchRecorded', 'b9912570-f3c7-4182-9ec9-672552ec97c6batch/7/publish/0-2', '{"task": "publish", "batch": "0-2", "state": "complete", "inputs": 1, "written": {"rows": 12, "bytes": 1569}, "postings": [{"since": 0, "stream": "events", "records": 12, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('b9912570-f3c7-4182-9ec9-672552ec97c6', 15, 1798516065465, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "{\"type\":\"STREAM\",\"stream\":{\"stream_descriptor\":{\"name\":\"events\"},\"stream_state\":{\"n\":12}}}", "stream": "events", "checkpoint": 2}');
INSERT INTO loadledger.event VALUES ('89aa6aaf-ecfb-4672-b883-ef82ad9a1485', 1, 1798516065771, 'RunStarted', NULL, '{"id": "89aa6aaf-ecfb-4672-b883-ef82ad9a1485", "hosts": [], "tasks": [{"name": "format", "after": null, "reaches": "processed", "partitions": 1}, {"name": "stage", "after": "format", "reaches": "staged", "partitions": 1}, {"name": "publish", "after": "stage", "reaches": "complete", "partitions": 1}], "number": 1, "pipeline": "airbyte_overwrite", "deadlines": {"flushAfterMs": 60000, "stopWithinMs": 5000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}');
INSERT INTO loadledger.event VALUES ('89aa6aaf-ecfb-4672-b883-ef82ad9a1485', 2, 1798516066397, 'StreamAdded', NULL, '{"stream": "users"}');
INSERT INTO loadledger.event VALUES ('89aa6aaf-ecfb-4672-b883-ef82ad9a1485', 3, 1798516066405, 'RecordsRead', '89aa6aaf-ecfb-4672-b883-ef82ad9a1485read/feed-1', '{"id": "feed-1", "since": 0, "stream": "users", "records": 12}');
INSERT INTO loadledger.event VALUES ('b8b3af64-6774-476b-892b-756f68a0c7d2', 16, 1798516069784, 'RecordsRead', 'b8b3af64-6774-476b-892b-756f68a0c7d2read/feed-5', '{"id": "feed-5", "since": 1, "stream": "users", "records": 3}');
INSERT INTO loadledger.event VALUES ('89aa6aaf-ecfb-4672-b883-ef82ad9a1485', 4, 1798516066410, 'CheckpointMarked', '89aa6aaf-ecfb-4672-b883-ef82ad9a1485mark/feed-2', '{"id": "feed-2", "read": [{"stream": "users", "records": 12}], "since": 0, "cursor": "{\"type\":\"STREAM\",\"stream\":{\"stream_descriptor\":{\"name\":\"users\"},\"stream_state\":{\"n\":12}}}", "stream": "users", "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('89aa6aaf-ecfb-4672-b883-ef82ad9a1485', 5, 1798516066423, 'StreamAdded', NULL, '{"stream": "events"}');
INSERT INTO loadledger.event VALUES ('89aa6aaf-ecfb-4672-b883-ef82ad9a1485', 6, 1798516066423, 'BatchRecorded', '89aa6aaf-ecfb-4672-b883-ef82ad9a1485batch/6/format/0-1', '{"task": "format", "batch": "0-1", "state": "processed", "inputs": 12, "postings": [{"since": 0, "stream": "users", "records": 12, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('89aa6aaf-ecfb-4672-b883-ef82ad9a1485', 7, 1798516066429, 'RecordsRead', '89aa6aaf-ecfb-4672-b883-ef82ad9a1485read/feed-3', '{"id": "feed-3", "since": 0, "stream": "events", "records": 12}');
INSERT INTO loadledger.event VALUES ('89aa6aaf-ecfb-4672-b883-ef82ad9a1485', 8, 1798516066429, 'BatchRecorded', '89aa6aaf-ecfb-4672-b883-ef82ad9a1485batch/5/stage/0-1', '{"task": "stage", "batch": "0-1", "state": "staged", "inputs": 1, "postings": [{"since": 0, "stream": "users", "records": 12, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('89aa6aaf-ecfb-4672-b883-ef82ad9a1485', 9, 1798516066433, 'CheckpointMarked', '89aa6aaf-ecfb-4672-b883-ef82ad9a1485mark/feed-4', '{"id": "feed-4", "read": [{"stream": "events", "records": 12}], "since": 0, "cursor": "{\"type\":\"STREAM\",\"stream\":{\"stream_descriptor\":{\"name\":\"events\"},\"stream_state\":{\"n\":12}}}", "stream": "events", "checkpoint": 2}');
INSERT INTO loadledger.event VALUES ('89aa6aaf-ecfb-4672-b883-ef82ad9a1485', 10, 1798516066438, 'BatchRecorded', '89aa6aaf-ecfb-4672-b883-ef82ad9a1485batch/6/format/0-2', '{"task": "format", "batch": "0-2", "state": "processed", "inputs": 12, "postings": [{"since": 0, "stream": "events", "records": 12, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('89aa6aaf-ecfb-4672-b883-ef82ad9a1485', 11, 1798516066441, 'BatchRecorded', '89aa6aaf-ecfb-4672-b883-ef82ad9a1485batch/5/stage/0-2', '{"task": "stage", "batch": "0-2", "state": "staged", "inputs": 1, "postings": [{"since": 0, "stream": "events", "records": 12, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('89aa6aaf-ecfb-4672-b883-ef82ad9a1485', 12, 1798516066452, 'BatchRecorded', '89aa6aaf-ecfb-4672-b883-ef82ad9a1485batch/7/publish/0-1', '{"task": "publish", "batch": "0-1", "state": "persisted", "inputs": 1, "written": {"rows": 12, "bytes": 1690}, "postings": [{"since": 0, "stream": "users", "records": 12, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('89aa6aaf-ecfb-4672-b883-ef82ad9a1485', 13, 1798516066452, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "{\"type\":\"STREAM\",\"stream\":{\"stream_descriptor\":{\"name\":\"users\"},\"stream_state\":{\"n\":12}}}", "stream": "users", "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('89aa6aaf-ecfb-4672-b883-ef82ad9a1485', 14, 1798516066487, 'BatchRecorded', '89aa6aaf-ecfb-4672-b883-ef82ad9a1485batch/7/publish/0-2', '{"task": "publish", "batch": "0-2", "state": "persisted", "inputs": 1, "written": {"rows": 12, "bytes": 1569}, "postings": [{"since": 0, "stream": "events", "records": 12, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('89aa6aaf-ecfb-4672-b883-ef82ad9a1485', 15, 1798516066487, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "{\"type\":\"STREAM\",\"stream\":{\"stream_descriptor\":{\"name\":\"events\"},\"stream_state\":{\"n\":12}}}", "stream": "events", "checkpoint": 2}');
INSERT INTO loadledger.event VALUES ('b7315147-f994-40af-8a1a-9811e781bcb4', 1, 1798516066886, 'RunStarted', NULL, '{"id": "b7315147-f994-40af-8a1a-9811e781bcb4", "hosts": [], "tasks": [{"name": "format", "after": null, "reaches": "processed", "partitions": 1}, {"name": "stage", "after": "format", "reaches": "staged", "partitions": 1}, {"name": "publish", "after": "stage", "reaches": "complete", "partitions": 1}], "number": 1, "pipeline": "airbyte_generation", "deadlines": {"flushAfterMs": 60000, "stopWithinMs": 5000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}');
INSERT INTO loadledger.event VALUES ('b7315147-f994-40af-8a1a-9811e781bcb4', 2, 1798516067554, 'StreamAdded', NULL, '{"stream": "users"}');
INSERT INTO loadledger.event VALUES ('b7315147-f994-40af-8a1a-9811e781bcb4', 3, 1798516067562, 'RecordsRead', 'b7315147-f994-40af-8a1a-9811e781bcb4read/feed-1', '{"id": "feed-1", "since": 0, "stream": "users", "records": 12}');
INSERT INTO loadledger.event VALUES ('b7315147-f994-40af-8a1a-9811e781bcb4', 4, 1798516067566, 'CheckpointMarked', 'b7315147-f994-40af-8a1a-9811e781bcb4mark/feed-2', '{"id": "feed-2", "read": [{"stream": "users", "records": 12}], "since": 0, "cursor": "{\"type\":\"STREAM\",\"stream\":{\"stream_descriptor\":{\"name\":\"users\"},\"stream_state\":{\"n\":12}}}", "stream": "users", "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('b7315147-f994-40af-8a1a-9811e781bcb4', 5, 1798516067575, 'StreamAdded', NULL, '{"stream": "events"}');
INSERT INTO loadledger.event VALUES ('b7315147-f994-40af-8a1a-9811e781bcb4', 6, 1798516067575, 'BatchRecorded', 'b7315147-f994-40af-8a1a-9811e781bcb4batch/6/format/0-1', '{"task": "format", "batch": "0-1", "state": "processed", "inputs": 12, "postings": [{"since": 0, "stream": "users", "records": 12, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('b7315147-f994-40af-8a1a-9811e781bcb4', 7, 1798516067583, 'RecordsRead', 'b7315147-f994-40af-8a1a-9811e781bcb4read/feed-3', '{"id": "feed-3", "since": 0, "stream": "events", "records": 12}');
INSERT INTO loadledger.event VALUES ('b7315147-f994-40af-8a1a-9811e781bcb4', 8, 1798516067583, 'BatchRecorded', 'b7315147-f994-40af-8a1a-9811e781bcb4batch/5/stage/0-1', '{"task": "stage", "batch": "0-1", "state": "staged", "inputs": 1, "postings": [{"since": 0, "stream": "users", "records": 12, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('b7315147-f994-40af-8a1a-9811e781bcb4', 9, 1798516067589, 'CheckpointMarked', 'b7315147-f994-40af-8a1a-9811e781bcb4mark/feed-4', '{"id": "feed-4", "read": [{"stream": "events", "records": 12}], "since": 0, "cursor": "{\"type\":\"STREAM\",\"stream\":{\"stream_descriptor\":{\"name\":\"events\"},\"stream_state\":{\"n\":12}}}", "stream": "events", "checkpoint": 2}');
INSERT INTO loadledger.event VALUES ('b7315147-f994-40af-8a1a-9811e781bcb4', 10, 1798516067597, 'BatchRecorded', 'b7315147-f994-40af-8a1a-9811e781bcb4batch/6/format/0-2', '{"task": "format", "batch": "0-2", "state": "processed", "inputs": 12, "postings": [{"since": 0, "stream": "events", "records": 12, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('b7315147-f994-40af-8a1a-9811e781bcb4', 11, 1798516067605, 'BatchRecorded', 'b7315147-f994-40af-8a1a-9811e781bcb4batch/5/stage/0-2', '{"task": "stage", "batch": "0-2", "state": "staged", "inputs": 1, "postings": [{"since": 0, "stream": "events", "records": 12, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('b7315147-f994-40af-8a1a-9811e781bcb4', 12, 1798516067615, 'BatchRecorded', 'b7315147-f994-40af-8a1a-9811e781bcb4batch/7/publish/0-1', '{"task": "publish", "batch": "0-1", "state": "persisted", "inputs": 1, "written": {"rows": 12, "bytes": 1690}, "postings": [{"since": 0, "stream": "users", "records": 12, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('b7315147-f994-40af-8a1a-9811e781bcb4', 14, 1798516067694, 'BatchRecorded', 'b7315147-f994-40af-8a1a-9811e781bcb4batch/7/publish/0-2', '{"task": "publish", "batch": "0-2", "state": "persisted", "inputs": 1, "written": {"rows": 12, "bytes": 1569}, "postings": [{"since": 0, "stream": "events", "records": 12, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('b7315147-f994-40af-8a1a-9811e781bcb4', 15, 1798516067694, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "{\"type\":\"STREAM\",\"stream\":{\"stream_descriptor\":{\"name\":\"events\"},\"stream_state\":{\"n\":12}}}", "stream": "events", "checkpoint": 2}');
INSERT INTO loadledger.event VALUES ('7add36c5-ca69-4793-8ee0-3385f059c1c1', 1, 1798516068146, 'RunStarted', NULL, '{"id": "7add36c5-ca69-4793-8ee0-3385f059c1c1", "hosts": [], "tasks": [{"name": "format", "after": null, "reaches": "processed", "partitions": 1}, {"name": "stage", "after": "format", "reaches": "staged", "partitions": 1}, {"name": "publish", "after": "stage", "reaches": "complete", "partitions": 1}], "number": 1, "pipeline": "airbyte_generation_dedup", "deadlines": {"flushAfterMs": 60000, "stopWithinMs": 5000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}');
INSERT INTO loadledger.event VALUES ('7add36c5-ca69-4793-8ee0-3385f059c1c1', 2, 1798516068791, 'StreamAdded', NULL, '{"stream": "users"}');
INSERT INTO loadledger.event VALUES ('7add36c5-ca69-4793-8ee0-3385f059c1c1', 3, 1798516068798, 'RecordsRead', '7add36c5-ca69-4793-8ee0-3385f059c1c1read/feed-1', '{"id": "feed-1", "since": 0, "stream": "users", "records": 12}');
INSERT INTO loadledger.event VALUES ('7add36c5-ca69-4793-8ee0-3385f059c1c1', 4, 1798516068802, 'CheckpointMarked', '7add36c5-ca69-4793-8ee0-3385f059c1c1mark/feed-2', '{"id": "feed-2", "read": [{"stream": "users", "records": 12}], "since": 0, "cursor": "{\"type\":\"STREAM\",\"stream\":{\"stream_descriptor\":{\"name\":\"users\"},\"stream_state\":{\"n\":12}}}", "stream": "users", "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('7add36c5-ca69-4793-8ee0-3385f059c1c1', 5, 1798516068812, 'StreamAdded', NULL, '{"stream": "events"}');
INSERT INTO loadledger.event VALUES ('7add36c5-ca69-4793-8ee0-3385f059c1c1', 6, 1798516068812, 'BatchRecorded', '7add36c5-ca69-4793-8ee0-3385f059c1c1batch/6/format/0-1', '{"task": "format", "batch": "0-1", "state": "processed", "inputs": 12, "postings": [{"since": 0, "stream": "users", "records": 12, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('7add36c5-ca69-4793-8ee0-3385f059c1c1', 7, 1798516068819, 'RecordsRead', '7add36c5-ca69-4793-8ee0-3385f059c1c1read/feed-3', '{"id": "feed-3", "since": 0, "stream": "events", "records": 12}');
INSERT INTO loadledger.event VALUES ('7add36c5-ca69-4793-8ee0-3385f059c1c1', 8, 1798516068819, 'BatchRecorded', '7add36c5-ca69-4793-8ee0-3385f059c1c1batch/5/stage/0-1', '{"task": "stage", "batch": "0-1", "state": "staged", "inputs": 1, "postings": [{"since": 0, "stream": "users", "records": 12, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('7add36c5-ca69-4793-8ee0-3385f059c1c1', 9, 1798516068825, 'CheckpointMarked', '7add36c5-ca69-4793-8ee0-3385f059c1c1mark/feed-4', '{"id": "feed-4", "read": [{"stream": "events", "records": 12}], "since": 0, "cursor": "{\"type\":\"STREAM\",\"stream\":{\"stream_descriptor\":{\"name\":\"events\"},\"stream_state\":{\"n\":12}}}", "stream": "events", "checkpoint": 2}');
INSERT INTO loadledger.event VALUES ('7add36c5-ca69-4793-8ee0-3385f059c1c1', 10, 1798516068831, 'BatchRecorded', '7add36c5-ca69-4793-8ee0-3385f059c1c1batch/6/format/0-2', '{"task": "format", "batch": "0-2", "state": "processed", "inputs": 12, "postings": [{"since": 0, "stream": "events", "records": 12, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('7add36c5-ca69-4793-8ee0-3385f059c1c1', 11, 1798516068834, 'BatchRecorded', '7add36c5-ca69-4793-8ee0-3385f059c1c1batch/5/stage/0-2', '{"task": "stage", "batch": "0-2", "state": "staged", "inputs": 1, "postings": [{"since": 0, "stream": "events", "records": 12, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('7add36c5-ca69-4793-8ee0-3385f059c1c1', 12, 1798516068859, 'BatchRecorded', '7add36c5-ca69-4793-8ee0-3385f059c1c1batch/7/publish/0-1', '{"task": "publish", "batch": "0-1", "state": "persisted", "inputs": 1, "written": {"rows": 12, "bytes": 1690}, "postings": [{"since": 0, "stream": "users", "records": 12, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('7add36c5-ca69-4793-8ee0-3385f059c1c1', 13, 1798516068859, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "{\"type\":\"STREAM\",\"stream\":{\"stream_descriptor\":{\"name\":\"users\"},\"stream_state\":{\"n\":12}}}", "stream": "users", "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('7add36c5-ca69-4793-8ee0-3385f059c1c1', 14, 1798516068929, 'BatchRecorded', '7add36c5-ca69-4793-8ee0-3385f059c1c1batch/7/publish/0-2', '{"task": "publish", "batch": "0-2", "state": "persisted", "inputs": 1, "written": {"rows": 12, "bytes": 1569}, "postings": [{"since": 0, "stream": "events", "records": 12, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('7add36c5-ca69-4793-8ee0-3385f059c1c1', 15, 1798516068929, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "{\"type\":\"STREAM\",\"stream\":{\"stream_descriptor\":{\"name\":\"events\"},\"stream_state\":{\"n\":12}}}", "stream": "events", "checkpoint": 2}');
INSERT INTO loadledger.event VALUES ('8502ac25-0fdf-4fff-b6b3-556443ae76a6', 1, 1798516069326, 'RunStarted', NULL, '{"id": "8502ac25-0fdf-4fff-b6b3-556443ae76a6", "hosts": [], "tasks": [{"name": "format", "after": null, "reaches": "processed", "partitions": 1}, {"name": "stage", "after": "format", "reaches": "staged", "partitions": 1}, {"name": "publish", "after": "stage", "reaches": "complete", "partitions": 1}], "number": 1, "pipeline": "airbyte-pipe-568b6c7c-975f-4a37-8191-178dab9b8582", "deadlines": {"flushAfterMs": 60000, "stopWithinMs": 5000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}, "disposable": true}');
INSERT INTO loadledger.event VALUES ('8502ac25-0fdf-4fff-b6b3-556443ae76a6', 2, 1798516069892, 'StreamAdded', NULL, '{"stream": "users"}');
INSERT INTO loadledger.event VALUES ('8502ac25-0fdf-4fff-b6b3-556443ae76a6', 3, 1798516069899, 'RecordsRead', '8502ac25-0fdf-4fff-b6b3-556443ae76a6read/feed-1', '{"id": "feed-1", "since": 0, "stream": "users", "records": 12}');
INSERT INTO loadledger.event VALUES ('8502ac25-0fdf-4fff-b6b3-556443ae76a6', 4, 1798516069903, 'CheckpointMarked', '8502ac25-0fdf-4fff-b6b3-556443ae76a6mark/feed-2', '{"id": "feed-2", "read": [{"stream": "users", "records": 12}], "since": 0, "cursor": "{\"type\":\"STREAM\",\"stream\":{\"stream_descriptor\":{\"name\":\"users\"},\"stream_state\":{\"n\":12}}}", "stream": "users", "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('8502ac25-0fdf-4fff-b6b3-556443ae76a6', 5, 1798516069917, 'StreamAdded', NULL, '{"stream": "events"}');
INSERT INTO loadledger.event VALUES ('8502ac25-0fdf-4fff-b6b3-556443ae76a6', 6, 1798516069917, 'BatchRecorded', '8502ac25-0fdf-4fff-b6b3-556443ae76a6batch/6/format/0-1', '{"task": "format", "batch": "0-1", "state": "processed", "inputs": 12, "postings": [{"since": 0, "stream": "users", "records": 12, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('8502ac25-0fdf-4fff-b6b3-556443ae76a6', 7, 1798516069922, 'RecordsRead', '8502ac25-0fdf-4fff-b6b3-556443ae76a6read/feed-3', '{"id": "feed-3", "since": 0, "stream": "events", "records": 12}');
INSERT INTO loadledger.event VALUES ('89aa6aaf-ecfb-4672-b883-ef82ad9a1485', 16, 1798516071905, 'RecordsRead', '89aa6aaf-ecfb-4672-b883-ef82ad9a1485read/feed-5', '{"id": "feed-5", "since": 1, "stream": "users", "records": 3}');
INSERT INTO loadledger.event VALUES ('b8b3af64-6774-476b-892b-756f68a0c7d2', 17, 1798516069789, 'BatchRecorded', 'b8b3af64-6774-476b-892b-756f68a0c7d2batch/6/format/0-3', '{"task": "format", "batch": "0-3", "state": "processed", "inputs": 3, "postings": [{"since": 1, "stream": "users", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('b8b3af64-6774-476b-892b-756f68a0c7d2', 18, 1798516069792, 'RecordsRead', 'b8b3af64-6774-476b-892b-756f68a0c7d2read/feed-6', '{"id": "feed-6", "since": 2, "stream": "events", "records": 3}');
INSERT INTO loadledger.event VALUES ('b8b3af64-6774-476b-892b-756f68a0c7d2', 19, 1798516069794, 'BatchRecorded', 'b8b3af64-6774-476b-892b-756f68a0c7d2batch/5/stage/0-3', '{"task": "stage", "batch": "0-3", "state": "staged", "inputs": 1, "postings": [{"since": 1, "stream": "users", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('b8b3af64-6774-476b-892b-756f68a0c7d2', 20, 1798516069794, 'BatchRecorded', 'b8b3af64-6774-476b-892b-756f68a0c7d2batch/6/format/0-4', '{"task": "format", "batch": "0-4", "state": "processed", "inputs": 3, "postings": [{"since": 2, "stream": "events", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('b8b3af64-6774-476b-892b-756f68a0c7d2', 21, 1798516069800, 'BatchRecorded', 'b8b3af64-6774-476b-892b-756f68a0c7d2batch/5/stage/0-4', '{"task": "stage", "batch": "0-4", "state": "staged", "inputs": 1, "postings": [{"since": 2, "stream": "events", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('8502ac25-0fdf-4fff-b6b3-556443ae76a6', 8, 1798516069922, 'BatchRecorded', '8502ac25-0fdf-4fff-b6b3-556443ae76a6batch/5/stage/0-1', '{"task": "stage", "batch": "0-1", "state": "staged", "inputs": 1, "postings": [{"since": 0, "stream": "users", "records": 12, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('8502ac25-0fdf-4fff-b6b3-556443ae76a6', 9, 1798516069927, 'CheckpointMarked', '8502ac25-0fdf-4fff-b6b3-556443ae76a6mark/feed-4', '{"id": "feed-4", "read": [{"stream": "events", "records": 12}], "since": 0, "cursor": "{\"type\":\"STREAM\",\"stream\":{\"stream_descriptor\":{\"name\":\"events\"},\"stream_state\":{\"n\":12}}}", "stream": "events", "checkpoint": 2}');
INSERT INTO loadledger.event VALUES ('8502ac25-0fdf-4fff-b6b3-556443ae76a6', 10, 1798516069936, 'BatchRecorded', '8502ac25-0fdf-4fff-b6b3-556443ae76a6batch/6/format/0-2', '{"task": "format", "batch": "0-2", "state": "processed", "inputs": 12, "postings": [{"since": 0, "stream": "events", "records": 12, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('8502ac25-0fdf-4fff-b6b3-556443ae76a6', 11, 1798516069940, 'BatchRecorded', '8502ac25-0fdf-4fff-b6b3-556443ae76a6batch/5/stage/0-2', '{"task": "stage", "batch": "0-2", "state": "staged", "inputs": 1, "postings": [{"since": 0, "stream": "events", "records": 12, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('8502ac25-0fdf-4fff-b6b3-556443ae76a6', 12, 1798516069954, 'BatchRecorded', '8502ac25-0fdf-4fff-b6b3-556443ae76a6batch/7/publish/0-1', '{"task": "publish", "batch": "0-1", "state": "persisted", "inputs": 1, "written": {"rows": 12, "bytes": 1690}, "postings": [{"since": 0, "stream": "users", "records": 12, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('8502ac25-0fdf-4fff-b6b3-556443ae76a6', 13, 1798516069954, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "{\"type\":\"STREAM\",\"stream\":{\"stream_descriptor\":{\"name\":\"users\"},\"stream_state\":{\"n\":12}}}", "stream": "users", "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('8502ac25-0fdf-4fff-b6b3-556443ae76a6', 14, 1798516069984, 'BatchRecorded', '8502ac25-0fdf-4fff-b6b3-556443ae76a6batch/7/publish/0-2', '{"task": "publish", "batch": "0-2", "state": "persisted", "inputs": 1, "written": {"rows": 12, "bytes": 1569}, "postings": [{"since": 0, "stream": "events", "records": 12, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('8502ac25-0fdf-4fff-b6b3-556443ae76a6', 15, 1798516069984, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "{\"type\":\"STREAM\",\"stream\":{\"stream_descriptor\":{\"name\":\"events\"},\"stream_state\":{\"n\":12}}}", "stream": "events", "checkpoint": 2}');
INSERT INTO loadledger.event VALUES ('8502ac25-0fdf-4fff-b6b3-556443ae76a6', 16, 1798516075393, 'RecordsRead', '8502ac25-0fdf-4fff-b6b3-556443ae76a6read/feed-5', '{"id": "feed-5", "since": 1, "stream": "users", "records": 3}');
INSERT INTO loadledger.event VALUES ('8502ac25-0fdf-4fff-b6b3-556443ae76a6', 17, 1798516075393, 'RecordsRead', '8502ac25-0fdf-4fff-b6b3-556443ae76a6read/feed-6', '{"id": "feed-6", "since": 2, "stream": "events", "records": 3}');
INSERT INTO loadledger.event VALUES ('8502ac25-0fdf-4fff-b6b3-556443ae76a6', 18, 1798516075396, 'BatchRecorded', '8502ac25-0fdf-4fff-b6b3-556443ae76a6batch/6/format/0-3', '{"task": "format", "batch": "0-3", "state": "processed", "inputs": 3, "postings": [{"since": 1, "stream": "users", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('8502ac25-0fdf-4fff-b6b3-556443ae76a6', 19, 1798516075398, 'BatchRecorded', '8502ac25-0fdf-4fff-b6b3-556443ae76a6batch/6/format/0-4', '{"task": "format", "batch": "0-4", "state": "processed", "inputs": 3, "postings": [{"since": 2, "stream": "events", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('8502ac25-0fdf-4fff-b6b3-556443ae76a6', 20, 1798516075400, 'BatchRecorded', '8502ac25-0fdf-4fff-b6b3-556443ae76a6batch/5/stage/0-3', '{"task": "stage", "batch": "0-3", "state": "staged", "inputs": 1, "postings": [{"since": 1, "stream": "users", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('b9912570-f3c7-4182-9ec9-672552ec97c6', 18, 1798516070864, 'BatchRecorded', 'b9912570-f3c7-4182-9ec9-672552ec97c6batch/6/format/0-3', '{"task": "format", "batch": "0-3", "state": "processed", "inputs": 3, "postings": [{"since": 1, "stream": "users", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('b9912570-f3c7-4182-9ec9-672552ec97c6', 19, 1798516070868, 'BatchRecorded', 'b9912570-f3c7-4182-9ec9-672552ec97c6batch/6/format/0-4', '{"task": "format", "batch": "0-4", "state": "processed", "inputs": 3, "postings": [{"since": 2, "stream": "events", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('b9912570-f3c7-4182-9ec9-672552ec97c6', 20, 1798516070876, 'BatchRecorded', 'b9912570-f3c7-4182-9ec9-672552ec97c6batch/5/stage/0-3', '{"task": "stage", "batch": "0-3", "state": "staged", "inputs": 1, "postings": [{"since": 1, "stream": "users", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('b9912570-f3c7-4182-9ec9-672552ec97c6', 21, 1798516070881, 'BatchRecorded', 'b9912570-f3c7-4182-9ec9-672552ec97c6batch/5/stage/0-4', '{"task": "stage", "batch": "0-4", "state": "staged", "inputs": 1, "postings": [{"since": 2, "stream": "events", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('89aa6aaf-ecfb-4672-b883-ef82ad9a1485', 17, 1798516071905, 'RecordsRead', '89aa6aaf-ecfb-4672-b883-ef82ad9a1485read/feed-6', '{"id": "feed-6", "since": 2, "stream": "events", "records": 3}');
INSERT INTO loadledger.event VALUES ('89aa6aaf-ecfb-4672-b883-ef82ad9a1485', 18, 1798516071909, 'BatchRecorded', '89aa6aaf-ecfb-4672-b883-ef82ad9a1485batch/6/format/0-3', '{"task": "format", "batch": "0-3", "state": "processed", "inputs": 3, "postings": [{"since": 1, "stream": "users", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('89aa6aaf-ecfb-4672-b883-ef82ad9a1485', 19, 1798516071916, 'BatchRecorded', '89aa6aaf-ecfb-4672-b883-ef82ad9a1485batch/6/format/0-4', '{"task": "format", "batch": "0-4", "state": "processed", "inputs": 3, "postings": [{"since": 2, "stream": "events", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('89aa6aaf-ecfb-4672-b883-ef82ad9a1485', 20, 1798516071919, 'BatchRecorded', '89aa6aaf-ecfb-4672-b883-ef82ad9a1485batch/5/stage/0-3', '{"task": "stage", "batch": "0-3", "state": "staged", "inputs": 1, "postings": [{"since": 1, "stream": "users", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('89aa6aaf-ecfb-4672-b883-ef82ad9a1485', 21, 1798516071925, 'BatchRecorded', '89aa6aaf-ecfb-4672-b883-ef82ad9a1485batch/5/stage/0-4', '{"task": "stage", "batch": "0-4", "state": "staged", "inputs": 1, "postings": [{"since": 2, "stream": "events", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('b7315147-f994-40af-8a1a-9811e781bcb4', 16, 1798516073055, 'RecordsRead', 'b7315147-f994-40af-8a1a-9811e781bcb4read/feed-5', '{"id": "feed-5", "since": 1, "stream": "users", "records": 3}');
INSERT INTO loadledger.event VALUES ('b7315147-f994-40af-8a1a-9811e781bcb4', 17, 1798516073055, 'RecordsRead', 'b7315147-f994-40af-8a1a-9811e781bcb4read/feed-6', '{"id": "feed-6", "since": 2, "stream": "events", "records": 3}');
INSERT INTO loadledger.event VALUES ('b7315147-f994-40af-8a1a-9811e781bcb4', 18, 1798516073059, 'BatchRecorded', 'b7315147-f994-40af-8a1a-9811e781bcb4batch/6/format/0-3', '{"task": "format", "batch": "0-3", "state": "processed", "inputs": 3, "postings": [{"since": 1, "stream": "users", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('b7315147-f994-40af-8a1a-9811e781bcb4', 19, 1798516073068, 'BatchRecorded', 'b7315147-f994-40af-8a1a-9811e781bcb4batch/6/format/0-4', '{"task": "format", "batch": "0-4", "state": "processed", "inputs": 3, "postings": [{"since": 2, "stream": "events", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('b7315147-f994-40af-8a1a-9811e781bcb4', 20, 1798516073070, 'BatchRecorded', 'b7315147-f994-40af-8a1a-9811e781bcb4batch/5/stage/0-3', '{"task": "stage", "batch": "0-3", "state": "staged", "inputs": 1, "postings": [{"since": 1, "stream": "users", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('b7315147-f994-40af-8a1a-9811e781bcb4', 21, 1798516073073, 'BatchRecorded', 'b7315147-f994-40af-8a1a-9811e781bcb4batch/5/stage/0-4', '{"task": "stage", "batch": "0-4", "state": "staged", "inputs": 1, "postings": [{"since": 2, "stream": "events", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('7add36c5-ca69-4793-8ee0-3385f059c1c1', 16, 1798516074292, 'RecordsRead', '7add36c5-ca69-4793-8ee0-3385f059c1c1read/feed-5', '{"id": "feed-5", "since": 1, "stream": "users", "records": 3}');
INSERT INTO loadledger.event VALUES ('7add36c5-ca69-4793-8ee0-3385f059c1c1', 17, 1798516074292, 'RecordsRead', '7add36c5-ca69-4793-8ee0-3385f059c1c1read/feed-6', '{"id": "feed-6", "since": 2, "stream": "events", "records": 3}');
INSERT INTO loadledger.event VALUES ('7add36c5-ca69-4793-8ee0-3385f059c1c1', 18, 1798516074297, 'BatchRecorded', '7add36c5-ca69-4793-8ee0-3385f059c1c1batch/6/format/0-3', '{"task": "format", "batch": "0-3", "state": "processed", "inputs": 3, "postings": [{"since": 1, "stream": "users", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('7add36c5-ca69-4793-8ee0-3385f059c1c1', 19, 1798516074303, 'BatchRecorded', '7add36c5-ca69-4793-8ee0-3385f059c1c1batch/6/format/0-4', '{"task": "format", "batch": "0-4", "state": "processed", "inputs": 3, "postings": [{"since": 2, "stream": "events", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('7add36c5-ca69-4793-8ee0-3385f059c1c1', 20, 1798516074309, 'BatchRecorded', '7add36c5-ca69-4793-8ee0-3385f059c1c1batch/5/stage/0-3', '{"task": "stage", "batch": "0-3", "state": "staged", "inputs": 1, "postings": [{"since": 1, "stream": "users", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('7add36c5-ca69-4793-8ee0-3385f059c1c1', 21, 1798516074328, 'BatchRecorded', '7add36c5-ca69-4793-8ee0-3385f059c1c1batch/5/stage/0-4', '{"task": "stage", "batch": "0-4", "state": "staged", "inputs": 1, "postings": [{"since": 2, "stream": "events", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (1, 'files_append-earlier', 1, 1, '/half-done/earlier.csv', '{"offset":78,"line":4,"sha256":"a29c157a2a471e3acb47937378082a12fc59357b46a626e1b477fd9bebbeccd2","whole":"292642a0e448e8d4e5fc5a1b8fbe01886a1ba07a080f0e9d1e01ab54e74a37bd"}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (2, 'files_upsert-earlier', 1, 1, '/half-done/earlier.csv', '{"offset":78,"line":4,"sha256":"a29c157a2a471e3acb47937378082a12fc59357b46a626e1b477fd9bebbeccd2","whole":"292642a0e448e8d4e5fc5a1b8fbe01886a1ba07a080f0e9d1e01ab54e74a37bd"}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (3, 'files_overwrite-earlier', 1, 1, '/half-done/earlier.csv', '{"offset":78,"line":4,"sha256":"a29c157a2a471e3acb47937378082a12fc59357b46a626e1b477fd9bebbeccd2","whole":"292642a0e448e8d4e5fc5a1b8fbe01886a1ba07a080f0e9d1e01ab54e74a37bd"}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (4, 'files_partitioned-earlier', 1, 1, '/half-done/earlier.csv', '{"offset":78,"line":4,"sha256":"a29c157a2a471e3acb47937378082a12fc59357b46a626e1b477fd9bebbeccd2","whole":"292642a0e448e8d4e5fc5a1b8fbe01886a1ba07a080f0e9d1e01ab54e74a37bd"}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (5, 'files_beside-earlier', 1, 1, '/half-done/earlier.csv', '{"offset":78,"line":4,"sha256":"a29c157a2a471e3acb47937378082a12fc59357b46a626e1b477fd9bebbeccd2","whole":"292642a0e448e8d4e5fc5a1b8fbe01886a1ba07a080f0e9d1e01ab54e74a37bd"}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (6, 'pipe_append-earlier', 1, 1, '/half-done/earlier.csv', '{"offset":78,"line":4,"sha256":"a29c157a2a471e3acb47937378082a12fc59357b46a626e1b477fd9bebbeccd2","whole":"292642a0e448e8d4e5fc5a1b8fbe01886a1ba07a080f0e9d1e01ab54e74a37bd"}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (7, 'files_append', 1, 1, '/half-done/orders-1.csv', '{"offset":1048749,"line":7,"sha256":"ff981ba9d3d5bca97f8ed4694878a8683a5b0f05e943c9c4f220baaf4c24c39b"}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (8, 'files_append', 1, 2, '/half-done/orders-1.csv', '{"offset":2097457,"line":12,"sha256":"e3b408371587bc20944c69bb2eb3984fb6b0d89bfc1e2b054a92f41174bcbe0b"}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (9, 'files_append', 1, 3, '/half-done/orders-1.csv', '{"offset":3146196,"line":18,"sha256":"3ce00d6da466a7813cd9b9195d6b2321e7fe59dfe5465dd9543b048527d3b171"}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (10, 'files_append', 1, 4, '/half-done/orders-1.csv', '{"offset":4194927,"line":24,"sha256":"0564e077ea3f434ebcb3d26334eede66582c6708c5c526e42604a71d31aab6f2"}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (11, 'files_upsert', 1, 1, '/half-done/orders-1.csv', '{"offset":1048749,"line":7,"sha256":"ff981ba9d3d5bca97f8ed4694878a8683a5b0f05e943c9c4f220baaf4c24c39b"}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (12, 'files_upsert', 1, 2, '/half-done/orders-1.csv', '{"offset":2097457,"line":12,"sha256":"e3b408371587bc20944c69bb2eb3984fb6b0d89bfc1e2b054a92f41174bcbe0b"}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (13, 'files_upsert', 1, 3, '/half-done/orders-1.csv', '{"offset":3146196,"line":18,"sha256":"3ce00d6da466a7813cd9b9195d6b2321e7fe59dfe5465dd9543b048527d3b171"}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (14, 'files_upsert', 1, 4, '/half-done/orders-1.csv', '{"offset":4194927,"line":24,"sha256":"0564e077ea3f434ebcb3d26334eede66582c6708c5c526e42604a71d31aab6f2"}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (15, 'files_upsert', 1, 5, '/half-done/orders-1.csv', '{"offset":5243654,"line":29,"sha256":"db8cb98d35bae3ba0bb54b72bc2cafc3ed7358f6afdefba992368e4e0b907151","whole":"4a517ceb4495d14b62127c7abc5b2f87f6a061944d021361fd143455b05ccf7d"}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (16, 'files_upsert', 1, 6, '/half-done/orders-2.csv', '{"offset":1048860,"line":7,"sha256":"ef1346da705a15467b8ce134fb76e06704f9c9fedbb18d86deb803de36e8a900"}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (17, 'files_upsert', 1, 7, '/half-done/orders-2.csv', '{"offset":2097648,"line":13,"sha256":"417cae6cce8b06770b198c0a6ed89557daa91176a3e9082d7fa19a224c620021"}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (18, 'files_upsert', 1, 8, '/half-done/orders-2.csv', '{"offset":3146442,"line":18,"sha256":"cdc207682098abba7dfa6d6b0e545ad104832ce59fa04b6a6152e7097f1f6dc6"}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (19, 'files_upsert', 1, 9, '/half-done/orders-2.csv', '{"offset":4195265,"line":24,"sha256":"6b5876caf9a394a221c57e8c63f48a13834be5e3fa4370fac08f0738454dad4b"}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (20, 'files_upsert', 1, 10, '/half-done/orders-2.csv', '{"offset":5244061,"line":30,"sha256":"ffd8424780497f3d0970756e48575244cdcf0df2d46b2148f7ffd9a965275148"}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (21, 'files_upsert', 1, 11, '/half-done/orders-2.csv', '{"offset":5244277,"line":34,"sha256":"583a55440003b6b406891c4ac5e9f5da42ca7779aa77927e6278968455cc3a40"}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (22, 'files_upsert', 1, 12, '/half-done/orders-2.csv', '{"offset":5244510,"line":39,"sha256":"0c3376fa0671fce3fb3d2a8825a450a47f07e534efea9aac0f1cc9d44c981a49","whole":"047b281b6fecf7ecd41c978a6b4f8bbf4d173e565ef8406108da7deeb5e83d8b"}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (23, 'files_overwrite', 1, 1, '/half-done/orders-1.csv', '{"offset":1048749,"line":7,"sha256":"ff981ba9d3d5bca97f8ed4694878a8683a5b0f05e943c9c4f220baaf4c24c39b"}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (24, 'files_overwrite', 1, 2, '/half-done/orders-1.csv', '{"offset":2097457,"line":12,"sha256":"e3b408371587bc20944c69bb2eb3984fb6b0d89bfc1e2b054a92f41174bcbe0b"}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (25, 'files_overwrite', 1, 3, '/half-done/orders-1.csv', '{"offset":3146196,"line":18,"sha256":"3ce00d6da466a7813cd9b9195d6b2321e7fe59dfe5465dd9543b048527d3b171"}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (26, 'files_overwrite', 1, 4, '/half-done/orders-1.csv', '{"offset":4194927,"line":24,"sha256":"0564e077ea3f434ebcb3d26334eede66582c6708c5c526e42604a71d31aab6f2"}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (27, 'files_overwrite', 1, 5, '/half-done/orders-1.csv', '{"offset":5243654,"line":29,"sha256":"db8cb98d35bae3ba0bb54b72bc2cafc3ed7358f6afdefba992368e4e0b907151","whole":"4a517ceb4495d14b62127c7abc5b2f87f6a061944d021361fd143455b05ccf7d"}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (28, 'files_overwrite', 1, 6, '/half-done/orders-2.csv', '{"offset":1048860,"line":7,"sha256":"ef1346da705a15467b8ce134fb76e06704f9c9fedbb18d86deb803de36e8a900"}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (29, 'files_overwrite', 1, 7, '/half-done/orders-2.csv', '{"offset":2097648,"line":13,"sha256":"417cae6cce8b06770b198c0a6ed89557daa91176a3e9082d7fa19a224c620021"}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (30, 'files_overwrite', 1, 8, '/half-done/orders-2.csv', '{"offset":3146442,"line":18,"sha256":"cdc207682098abba7dfa6d6b0e545ad104832ce59fa04b6a6152e7097f1f6dc6"}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (31, 'files_overwrite', 1, 9, '/half-done/orders-2.csv', '{"offset":4195265,"line":24,"sha256":"6b5876caf9a394a221c57e8c63f48a13834be5e3fa4370fac08f0738454dad4b"}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (32, 'files_overwrite', 1, 10, '/half-done/orders-2.csv', '{"offset":5244061,"line":30,"sha256":"ffd8424780497f3d0970756e48575244cdcf0df2d46b2148f7ffd9a965275148"}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (33, 'files_overwrite', 1, 11, '/half-done/orders-2.csv', '{"offset":5244277,"line":34,"sha256":"583a55440003b6b406891c4ac5e9f5da42ca7779aa77927e6278968455cc3a40"}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (34, 'files_overwrite', 1, 12, '/half-done/orders-2.csv', '{"offset":5244510,"line":39,"sha256":"0c3376fa0671fce3fb3d2a8825a450a47f07e534efea9aac0f1cc9d44c981a49","whole":"047b281b6fecf7ecd41c978a6b4f8bbf4d173e565ef8406108da7deeb5e83d8b"}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (35, 'files_partitioned', 1, 1, '/half-done/orders-1.csv', '{"offset":1048749,"line":7,"sha256":"ff981ba9d3d5bca97f8ed4694878a8683a5b0f05e943c9c4f220baaf4c24c39b"}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (36, 'files_partitioned', 1, 2, '/half-done/orders-1.csv', '{"offset":2097457,"line":12,"sha256":"e3b408371587bc20944c69bb2eb3984fb6b0d89bfc1e2b054a92f41174bcbe0b"}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (37, 'files_partitioned', 1, 3, '/half-done/orders-1.csv', '{"offset":3146196,"line":18,"sha256":"3ce00d6da466a7813cd9b9195d6b2321e7fe59dfe5465dd9543b048527d3b171"}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (38, 'files_partitioned', 1, 4, '/half-done/orders-1.csv', '{"offset":4194927,"line":24,"sha256":"0564e077ea3f434ebcb3d26334eede66582c6708c5c526e42604a71d31aab6f2"}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (39, 'files_partitioned', 1, 5, '/half-done/orders-1.csv', '{"offset":5243654,"line":29,"sha256":"db8cb98d35bae3ba0bb54b72bc2cafc3ed7358f6afdefba992368e4e0b907151","whole":"4a517ceb4495d14b62127c7abc5b2f87f6a061944d021361fd143455b05ccf7d"}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (40, 'files_partitioned', 1, 6, '/half-done/orders-2.csv', '{"offset":1048860,"line":7,"sha256":"ef1346da705a15467b8ce134fb76e06704f9c9fedbb18d86deb803de36e8a900"}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (41, 'files_beside', 1, 1, '/half-done/orders-1.csv', '{"offset":1048664,"line":4,"sha256":"288c52d9a23a9c47986ed233b06b5003dd0cb2581c92b28cbd20e8216372d34e"}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (42, 'files_beside', 1, 2, '/half-done/orders-1.csv', '{"offset":2097405,"line":10,"sha256":"15282adbcdecdf8369f50029a5d9c741f1171d9d0af76dd4874bbed2c650717f"}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (43, 'files_beside', 1, 3, '/half-done/orders-1.csv', '{"offset":3146115,"line":16,"sha256":"6962bcbe207bea16d2f3791b5bb3ff4c94b05f5cc0abf7814bbcb806cc2e3af7"}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (44, 'files_beside', 1, 4, '/half-done/orders-1.csv', '{"offset":4194842,"line":21,"sha256":"307c9492748d682293d854b799a5b80a0d34c28005ce6424f7e0caef3d4f1aaf"}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (45, 'files_beside', 1, 5, '/half-done/orders-1.csv', '{"offset":5243584,"line":27,"sha256":"acf2b786443f965b728033a33b234bebd2ccd384421b9dd8f1c43620c2f2457e"}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (46, 'files_beside', 1, 6, '/half-done/orders-1.csv', '{"offset":5243654,"line":29,"sha256":"db8cb98d35bae3ba0bb54b72bc2cafc3ed7358f6afdefba992368e4e0b907151","whole":"4a517ceb4495d14b62127c7abc5b2f87f6a061944d021361fd143455b05ccf7d"}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (47, 'files_beside', 1, 6, '/half-done/orders-2.csv', '{"offset":1048736,"line":5,"sha256":"e6f06525e6766a08afd51aea879e1d8829bf3de0c059c6f5aed9f1038bb9156b"}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (48, 'files_beside', 1, 7, '/half-done/orders-2.csv', '{"offset":2097533,"line":10,"sha256":"fbebc7ca5e9c24a61c71de7b568dd83397c66abb5ee704baf4c362f99dfbce57"}');
INSERT INTO loadledger.migration VALUES (1, '2026-12-29 03:47:28.215626+00');
INSERT INTO loadledger.migration VALUES (2, '2026-12-29 03:47:28.215626+00');
INSERT INTO loadledger.migration VALUES (3, '2026-12-29 03:47:28.215626+00');
INSERT INTO loadledger.migration VALUES (4, '2026-12-29 03:47:28.215626+00');
INSERT INTO loadledger.migration VALUES (5, '2026-12-29 03:47:28.215626+00');
INSERT INTO loadledger.migration VALUES (6, '2026-12-29 03:47:28.215626+00');
INSERT INTO loadledger.next_0202b2790f3b4884482f_gd4735e3a265e16eee03f VALUES ('01a2bfe9-4d0c-7427-ab91-831500000000', '2023-11-14 22:13:20.001+00', '{"changes": [], "sync_id": 2}', 2, 'event 1', 12345678901234567890.10, '{"n": [1, null]}');
INSERT INTO loadledger.next_0202b2790f3b4884482f_gd4735e3a265e16eee03f VALUES ('01a2bfe9-4d0c-7427-ab91-831500000001', '2023-11-14 22:13:20.002+00', '{"changes": [], "sync_id": 2}', 2, 'event 2', 2.50, '{"n": [2, null]}');
INSERT INTO loadledger.next_0202b2790f3b4884482f_gd4735e3a265e16eee03f VALUES ('01a2bfe9-4d0c-7427-ab91-831500000002', '2023-11-14 22:13:20.003+00', '{"changes": [], "sync_id": 2}', 2, 'event 3', 12345678901234567890.10, '{"n": [3, null]}');
INSERT INTO loadledger.next_0202b2790f3b4884482f_gd4735e3a265e16eee03f VALUES ('01a2bfe9-4d0c-7427-ab91-831500000003', '2023-11-14 22:13:20.004+00', '{"changes": [], "sync_id": 2}', 2, 'event 3', 12345678901234567890.10, '{"n": [3, null]}');
INSERT INTO loadledger.next_0202b2790f3b4884482f_gd4735e3a265e16eee03f VALUES ('01a2bfe9-4d0c-7427-ab91-831500000004', '2023-11-14 22:13:20.005+00', '{"changes": [], "sync_id": 2}', 2, 'event 5', 12345678901234567890.10, '{"n": [5, null]}');
INSERT INTO loadledger.next_0202b2790f3b4884482f_gd4735e3a265e16eee03f VALUES ('01a2bfe9-4d0c-7427-ab91-831500000005', '2023-11-14 22:13:20.006+00', '{"changes": [], "sync_id": 2}', 2, 'event 6', 6.50, '{"n": [6, null]}');
INSERT INTO loadledger.next_0202b2790f3b4884482f_gd4735e3a265e16eee03f VALUES ('01a2bfe9-4d0c-7427-ab91-831500000006', '2023-11-14 22:13:20.007+00', '{"changes": [], "sync_id": 2}', 2, 'event 7', 12345678901234567890.10, '{"n": [7, null]}');
INSERT INTO loadledger.next_0202b2790f3b4884482f_gd4735e3a265e16eee03f VALUES ('01a2bfe9-4d0c-7427-ab91-831500000007', '2023-11-14 22:13:20.008+00', '{"changes": [], "sync_id": 2}', 2, 'event 8', 8.50, '{"n": [8, null]}');
INSERT INTO loadledger.next_0202b2790f3b4884482f_gd4735e3a265e16eee03f VALUES ('01a2bfe9-4d0c-7427-ab91-831500000008', '2023-11-14 22:13:20.009+00', '{"changes": [], "sync_id": 2}', 2, 'event 9', 12345678901234567890.10, '{"n": [9, null]}');
INSERT INTO loadledger.next_0202b2790f3b4884482f_gd4735e3a265e16eee03f VALUES ('01a2bfe9-4d0c-7427-ab91-831500000009', '2023-11-14 22:13:20.01+00', '{"changes": [], "sync_id": 2}', 2, 'event 10', 10.50, '{"n": [10, null]}');
INSERT INTO loadledger.next_0202b2790f3b4884482f_gd4735e3a265e16eee03f VALUES ('01a2bfe9-4d0c-7427-ab91-83150000000a', '2023-11-14 22:13:20.011+00', '{"changes": [], "sync_id": 2}', 2, 'event 11', 12345678901234567890.10, '{"n": [11, null]}');
INSERT INTO loadledger.next_0202b2790f3b4884482f_gd4735e3a265e16eee03f VALUES ('01a2bfe9-4d0c-7427-ab91-83150000000b', '2023-11-14 22:13:20.012+00', '{"changes": [], "sync_id": 2}', 2, 'event 12', 12.50, '{"n": [12, null]}');
INSERT INTO loadledger.next_0c5bce83503948e87d82_gd4735e3a265e16eee03f VALUES ('01a2bfe9-5616-7c0a-aa85-ba1a00000000', '2023-11-14 22:13:20.001+00', '{"changes": [], "sync_id": 2}', 2, 1, NULL, 1, '2024-02-02 08:00:00.123456+00');
INSERT INTO loadledger.next_0c5bce83503948e87d82_gd4735e3a265e16eee03f VALUES ('01a2bfe9-5616-7c0a-aa85-ba1a00000001', '2023-11-14 22:13:20.002+00', '{"changes": [], "sync_id": 2}', 2, 2, 'O''"2\', 2, '2024-02-03 08:00:00.123456+00');
INSERT INTO loadledger.next_0c5bce83503948e87d82_gd4735e3a265e16eee03f VALUES ('01a2bfe9-5616-7c0a-aa85-ba1a00000002', '2023-11-14 22:13:20.003+00', '{"changes": [], "sync_id": 2}', 2, 3, 'user 3', 3, '2024-02-04 08:00:00.123456+00');
INSERT INTO loadledger.next_0c5bce83503948e87d82_gd4735e3a265e16eee03f VALUES ('01a2bfe9-5616-7c0a-aa85-ba1a00000003', '2023-11-14 22:13:20.004+00', '{"changes": [], "sync_id": 2}', 2, 4, NULL, 4, '2024-02-05 08:00:00.123456+00');
INSERT INTO loadledger.next_0c5bce83503948e87d82_gd4735e3a265e16eee03f VALUES ('01a2bfe9-5616-7c0a-aa85-ba1a00000004', '2023-11-14 22:13:20.005+00', '{"changes": [], "sync_id": 2}', 2, 5, 'O''"5\', 5, '2024-02-06 08:00:00.123456+00');
INSERT INTO loadledger.next_0c5bce83503948e87d82_gd4735e3a265e16eee03f VALUES ('01a2bfe9-5616-7c0a-aa85-ba1a00000005', '2023-11-14 22:13:20.006+00', '{"changes": [], "sync_id": 2}', 2, 5, 'user 6', 6, '2024-02-07 08:00:00.123456+00');
INSERT INTO loadledger.next_0c5bce83503948e87d82_gd4735e3a265e16eee03f VALUES ('01a2bfe9-5616-7c0a-aa85-ba1a00000006', '2023-11-14 22:13:20.007+00', '{"changes": [{"field": "score", "change": "NULLED", "reason": "DESTINATION_SERIALIZATION_ERROR"}], "sync_id": 2}', 2, 7, NULL, NULL, '2024-02-08 08:00:00.123456+00');
INSERT INTO loadledger.next_0c5bce83503948e87d82_gd4735e3a265e16eee03f VALUES ('01a2bfe9-5616-7c0a-aa85-ba1a00000007', '2023-11-14 22:13:20.008+00', '{"changes": [], "sync_id": 2}', 2, 8, 'O''"8\', 8, '2024-02-09 08:00:00.123456+00');
INSERT INTO loadledger.next_0c5bce83503948e87d82_gd4735e3a265e16eee03f VALUES ('01a2bfe9-5616-7c0a-aa85-ba1a00000008', '2023-11-14 22:13:20.009+00', '{"changes": [], "sync_id": 2}', 2, 9, 'user 9', 9, '2024-02-10 08:00:00.123456+00');
INSERT INTO loadledger.next_0c5bce83503948e87d82_gd4735e3a265e16eee03f VALUES ('01a2bfe9-5616-7c0a-aa85-ba1a00000009', '2023-11-14 22:13:20.01+00', '{"changes": [], "sync_id": 2}', 2, 10, NULL, 10, '2024-02-11 08:00:00.123456+00');
INSERT INTO loadledger.next_0c5bce83503948e87d82_gd4735e3a265e16eee03f VALUES ('01a2bfe9-5616-7c0a-aa85-ba1a0000000a', '2023-11-14 22:13:20.011+00', '{"changes": [], "sync_id": 2}', 2, 11, 'O''"11\', 11, '2024-02-12 08:00:00.123456+00');
INSERT INTO loadledger.next_0c5bce83503948e87d82_gd4735e3a265e16eee03f VALUES ('01a2bfe9-5616-7c0a-aa85-ba1a0000000b', '2023-11-14 22:13:20.012+00', '{"changes": [], "sync_id": 2}', 2, 1, 'user 12', 12, '2024-02-13 08:00:00.123456+00');
INSERT INTO loadledger.next_0e41f7ac219d895ad4eb_gd4735e3a265e16eee03f VALUES ('01a2bfe9-562f-72d7-9867-92d600000000', '2023-11-14 22:13:20.001+00', '{"changes": [], "sync_id": 2}', 2, 'event 1', 12345678901234567890.10, '{"n": [1, null]}');
INSERT INTO loadledger.next_0e41f7ac219d895ad4eb_gd4735e3a265e16eee03f VALUES ('01a2bfe9-562f-72d7-9867-92d600000001', '2023-11-14 22:13:20.002+00', '{"changes": [], "sync_id": 2}', 2, 'event 2', 2.50, '{"n": [2, null]}');
INSERT INTO loadledger.next_0e41f7ac219d895ad4eb_gd4735e3a265e16eee03f VALUES ('01a2bfe9-562f-72d7-9867-92d600000002', '2023-11-14 22:13:20.003+00', '{"changes": [], "sync_id": 2}', 2, 'event 3', 12345678901234567890.10, '{"n": [3, null]}');
INSERT INTO loadledger.next_0e41f7ac219d895ad4eb_gd4735e3a265e16eee03f VALUES ('01a2bfe9-562f-72d7-9867-92d600000003', '2023-11-14 22:13:20.004+00', '{"changes": [], "sync_id": 2}', 2, 'event 3', 12345678901234567890.10, '{"n": [3, null]}');
INSERT INTO loadledger.next_0e41f7ac219d895ad4eb_gd4735e3a265e16eee03f VALUES ('01a2bfe9-562f-72d7-9867-92d600000004', '2023-11-14 22:13:20.005+00', '{"changes": [], "sync_id": 2}', 2, 'event 5', 12345678901234567890.10, '{"n": [5, null]}');
INSERT INTO loadledger.next_0e41f7ac219d895ad4eb_gd4735e3a265e16eee03f VALUES ('01a2bfe9-562f-72d7-9867-92d600000005', '2023-11-14 22:13:20.006+00', '{"changes": [], "sync_id": 2}', 2, 'event 6', 6.50, '{"n": [6, null]}');
INSERT INTO loadledger.next_0e41f7ac219d895ad4eb_gd4735e3a265e16eee03f VALUES ('01a2bfe9-562f-72d7-9867-92d600000006', '2023-11-14 22:13:20.007+00', '{"changes": [], "sync_id": 2}', 2, 'event 7', 12345678901234567890.10, '{"n": [7, null]}');
INSERT INTO loadledger.next_0e41f7ac219d895ad4eb_gd4735e3a265e16eee03f VALUES ('01a2bfe9-562f-72d7-9867-92d600000007', '2023-11-14 22:13:20.008+00', '{"changes": [], "sync_id": 2}', 2, 'event 8', 8.50, '{"n": [8, null]}');
INSERT INTO loadledger.next_0e41f7ac219d895ad4eb_gd4735e3a265e16eee03f VALUES ('01a2bfe9-562f-72d7-9867-92d600000008', '2023-11-14 22:13:20.009+00', '{"changes": [], "sync_id": 2}', 2, 'event 9', 12345678901234567890.10, '{"n": [9, null]}');
INSERT INTO loadledger.next_0e41f7ac219d895ad4eb_gd4735e3a265e16eee03f VALUES ('01a2bfe9-562f-72d7-9867-92d600000009', '2023-11-14 22:13:20.01+00', '{"changes": [], "sync_id": 2}', 2, 'event 10', 10.50, '{"n": [10, null]}');
INSERT INTO loadledger.next_0e41f7ac219d895ad4eb_gd4735e3a265e16eee03f VALUES ('01a2bfe9-562f-72d7-9867-92d60000000a', '2023-11-14 22:13:20.011+00', '{"changes": [], "sync_id": 2}', 2, 'event 11', 12345678901234567890.10, '{"n": [11, null]}');
INSERT INTO loadledger.next_0e41f7ac219d895ad4eb_gd4735e3a265e16eee03f VALUES ('01a2bfe9-562f-72d7-9867-92d60000000b', '2023-11-14 22:13:20.012+00', '{"changes": [], "sync_id": 2}', 2, 'event 12', 12.50, '{"n": [12, null]}');
INSERT INTO loadledger.next_69a168ccfc7a9e0178d2_gd4735e3a265e16eee03f VALUES ('01a2bfe9-51c8-79f5-888d-3ca900000001', '2023-11-14 22:13:20.002+00', '{"changes": [], "sync_id": 2}', 2, 2, 'O''"2\', 2, '2024-02-03 08:00:00.123456+00');
INSERT INTO loadledger.next_69a168ccfc7a9e0178d2_gd4735e3a265e16eee03f VALUES ('01a2bfe9-51c8-79f5-888d-3ca900000002', '2023-11-14 22:13:20.003+00', '{"changes": [], "sync_id": 2}', 2, 3, 'user 3', 3, '2024-02-04 08:00:00.123456+00');
INSERT INTO loadledger.next_69a168ccfc7a9e0178d2_gd4735e3a265e16eee03f VALUES ('01a2bfe9-51c8-79f5-888d-3ca900000003', '2023-11-14 22:13:20.004+00', '{"changes": [], "sync_id": 2}', 2, 4, NULL, 4, '2024-02-05 08:00:00.123456+00');
INSERT INTO loadledger.next_69a168ccfc7a9e0178d2_gd4735e3a265e16eee03f VALUES ('01a2bfe9-51c8-79f5-888d-3ca900000005', '2023-11-14 22:13:20.006+00', '{"changes": [], "sync_id": 2}', 2, 5, 'user 6', 6, '2024-02-07 08:00:00.123456+00');
INSERT INTO loadledger.next_69a168ccfc7a9e0178d2_gd4735e3a265e16eee03f VALUES ('01a2bfe9-51c8-79f5-888d-3ca900000006', '2023-11-14 22:13:20.007+00', '{"changes": [{"field": "score", "change": "NULLED", "reason": "DESTINATION_SERIALIZATION_ERROR"}], "sync_id": 2}', 2, 7, NULL, NULL, '2024-02-08 08:00:00.123456+00');
INSERT INTO loadledger.next_69a168ccfc7a9e0178d2_gd4735e3a265e16eee03f VALUES ('01a2bfe9-51c8-79f5-888d-3ca900000007', '2023-11-14 22:13:20.008+00', '{"changes": [], "sync_id": 2}', 2, 8, 'O''"8\', 8, '2024-02-09 08:00:00.123456+00');
INSERT INTO loadledger.next_69a168ccfc7a9e0178d2_gd4735e3a265e16eee03f VALUES ('01a2bfe9-51c8-79f5-888d-3ca900000008', '2023-11-14 22:13:20.009+00', '{"changes": [], "sync_id": 2}', 2, 9, 'user 9', 9, '2024-02-10 08:00:00.123456+00');
INSERT INTO loadledger.next_69a168ccfc7a9e0178d2_gd4735e3a265e16eee03f VALUES ('01a2bfe9-51c8-79f5-888d-3ca900000009', '2023-11-14 22:13:20.01+00', '{"changes": [], "sync_id": 2}', 2, 10, NULL, 10, '2024-02-11 08:00:00.123456+00');
INSERT INTO loadledger.next_69a168ccfc7a9e0178d2_gd4735e3a265e16eee03f VALUES ('01a2bfe9-51c8-79f5-888d-3ca90000000a', '2023-11-14 22:13:20.011+00', '{"changes": [], "sync_id": 2}', 2, 11, 'O''"11\', 11, '2024-02-12 08:00:00.123456+00');
INSERT INTO loadledger.next_69a168ccfc7a9e0178d2_gd4735e3a265e16eee03f VALUES ('01a2bfe9-51c8-79f5-888d-3ca90000000b', '2023-11-14 22:13:20.012+00', '{"changes": [], "sync_id": 2}', 2, 1, 'user 12', 12, '2024-02-13 08:00:00.123456+00');
INSERT INTO loadledger.next_775743b56a476189f9e9_gd4735e3a265e16eee03f VALUES ('01a2bfe9-51dc-7731-ac45-c8bd00000000', '2023-11-14 22:13:20.001+00', '{"changes": [], "sync_id": 2}', 2, 'event 1', 12345678901234567890.10, '{"n": [1, null]}');
INSERT INTO loadledger.next_775743b56a476189f9e9_gd4735e3a265e16eee03f VALUES ('01a2bfe9-51dc-7731-ac45-c8bd00000001', '2023-11-14 22:13:20.002+00', '{"changes": [], "sync_id": 2}', 2, 'event 2', 2.50, '{"n": [2, null]}');
INSERT INTO loadledger.next_775743b56a476189f9e9_gd4735e3a265e16eee03f VALUES ('01a2bfe9-51dc-7731-ac45-c8bd00000002', '2023-11-14 22:13:20.003+00', '{"changes": [], "sync_id": 2}', 2, 'event 3', 12345678901234567890.10, '{"n": [3, null]}');
INSERT INTO loadledger.next_775743b56a476189f9e9_gd4735e3a265e16eee03f VALUES ('01a2bfe9-51dc-7731-ac45-c8bd00000003', '2023-11-14 22:13:20.004+00', '{"changes": [], "sync_id": 2}', 2, 'event 3', 12345678901234567890.10, '{"n": [3, null]}');
INSERT INTO loadledger.next_775743b56a476189f9e9_gd4735e3a265e16eee03f VALUES ('01a2bfe9-51dc-7731-ac45-c8bd00000004', '2023-11-14 22:13:20.005+00', '{"changes": [], "sync_id": 2}', 2, 'event 5', 12345678901234567890.10, '{"n": [5, null]}');
INSERT INTO loadledger.next_775743b56a476189f9e9_gd4735e3a265e16eee03f VALUES ('01a2bfe9-51dc-7731-ac45-c8bd00000005', '2023-11-14 22:13:20.006+00', '{"changes": [], "sync_id": 2}', 2, 'event 6', 6.50, '{"n": [6, null]}');
INSERT INTO loadledger.next_775743b56a476189f9e9_gd4735e3a265e16eee03f VALUES ('01a2bfe9-51dc-7731-ac45-c8bd00000006', '2023-11-14 22:13:20.007+00', '{"changes": [], "sync_id": 2}', 2, 'event 7', 12345678901234567890.10, '{"n": [7, null]}');
INSERT INTO loadledger.next_775743b56a476189f9e9_gd4735e3a265e16eee03f VALUES ('01a2bfe9-51dc-7731-ac45-c8bd00000007', '2023-11-14 22:13:20.008+00', '{"changes": [], "sync_id": 2}', 2, 'event 8', 8.50, '{"n": [8, null]}');
INSERT INTO loadledger.next_775743b56a476189f9e9_gd4735e3a265e16eee03f VALUES ('01a2bfe9-51dc-7731-ac45-c8bd00000008', '2023-11-14 22:13:20.009+00', '{"changes": [], "sync_id": 2}', 2, 'event 9', 12345678901234567890.10, '{"n": [9, null]}');
INSERT INTO loadledger.next_775743b56a476189f9e9_gd4735e3a265e16eee03f VALUES ('01a2bfe9-51dc-7731-ac45-c8bd00000009', '2023-11-14 22:13:20.01+00', '{"changes": [], "sync_id": 2}', 2, 'event 10', 10.50, '{"n": [10, null]}');
INSERT INTO loadledger.next_775743b56a476189f9e9_gd4735e3a265e16eee03f VALUES ('01a2bfe9-51dc-7731-ac45-c8bd0000000a', '2023-11-14 22:13:20.011+00', '{"changes": [], "sync_id": 2}', 2, 'event 11', 12345678901234567890.10, '{"n": [11, null]}');
INSERT INTO loadledger.next_775743b56a476189f9e9_gd4735e3a265e16eee03f VALUES ('01a2bfe9-51dc-7731-ac45-c8bd0000000b', '2023-11-14 22:13:20.012+00', '{"changes": [], "sync_id": 2}', 2, 'event 12', 12.50, '{"n": [12, null]}');
INSERT INTO loadledger.next_a0ac67c792e5915df594_p4e1fa7f8f7ac7efeb4e9 VALUES ('01a2bfe9-4874-79c9-b93f-c92c00000000', '2023-11-14 22:13:20.001+00', '{"changes": [], "sync_id": 0}', 0, 1, NULL, 1, '2024-02-02 08:00:00.123456+00');
INSERT INTO loadledger.next_a0ac67c792e5915df594_p4e1fa7f8f7ac7efeb4e9 VALUES ('01a2bfe9-4874-79c9-b93f-c92c00000001', '2023-11-14 22:13:20.002+00', '{"changes": [], "sync_id": 0}', 0, 2, 'O''"2\', 2, '2024-02-03 08:00:00.123456+00');
INSERT INTO loadledger.next_a0ac67c792e5915df594_p4e1fa7f8f7ac7efeb4e9 VALUES ('01a2bfe9-4874-79c9-b93f-c92c00000002', '2023-11-14 22:13:20.003+00', '{"changes": [], "sync_id": 0}', 0, 3, 'user 3', 3, '2024-02-04 08:00:00.123456+00');
INSERT INTO loadledger.next_a0ac67c792e5915df594_p4e1fa7f8f7ac7efeb4e9 VALUES ('01a2bfe9-4874-79c9-b93f-c92c00000003', '2023-11-14 22:13:20.004+00', '{"changes": [], "sync_id": 0}', 0, 4, NULL, 4, '2024-02-05 08:00:00.123456+00');
INSERT INTO loadledger.next_a0ac67c792e5915df594_p4e1fa7f8f7ac7efeb4e9 VALUES ('01a2bfe9-4874-79c9-b93f-c92c00000004', '2023-11-14 22:13:20.005+00', '{"changes": [], "sync_id": 0}', 0, 5, 'O''"5\', 5, '2024-02-06 08:00:00.123456+00');
INSERT INTO loadledger.next_a0ac67c792e5915df594_p4e1fa7f8f7ac7efeb4e9 VALUES ('01a2bfe9-4874-79c9-b93f-c92c00000005', '2023-11-14 22:13:20.006+00', '{"changes": [], "sync_id": 0}', 0, 5, 'user 6', 6, '2024-02-07 08:00:00.123456+00');
INSERT INTO loadledger.next_a0ac67c792e5915df594_p4e1fa7f8f7ac7efeb4e9 VALUES ('01a2bfe9-4874-79c9-b93f-c92c00000006', '2023-11-14 22:13:20.007+00', '{"changes": [{"field": "score", "change": "NULLED", "reason": "DESTINATION_SERIALIZATION_ERROR"}], "sync_id": 0}', 0, 7, NULL, NULL, '2024-02-08 08:00:00.123456+00');
INSERT INTO loadledger.next_a0ac67c792e5915df594_p4e1fa7f8f7ac7efeb4e9 VALUES ('01a2bfe9-4874-79c9-b93f-c92c00000007', '2023-11-14 22:13:20.008+00', '{"changes": [], "sync_id": 0}', 0, 8, 'O''"8\', 8, '2024-02-09 08:00:00.123456+00');
INSERT INTO loadledger.next_a0ac67c792e5915df594_p4e1fa7f8f7ac7efeb4e9 VALUES ('01a2bfe9-4874-79c9-b93f-c92c00000008', '2023-11-14 22:13:20.009+00', '{"changes": [], "sync_id": 0}', 0, 9, 'user 9', 9, '2024-02-10 08:00:00.123456+00');
INSERT INTO loadledger.next_a0ac67c792e5915df594_p4e1fa7f8f7ac7efeb4e9 VALUES ('01a2bfe9-4874-79c9-b93f-c92c00000009', '2023-11-14 22:13:20.01+00', '{"changes": [], "sync_id": 0}', 0, 10, NULL, 10, '2024-02-11 08:00:00.123456+00');
INSERT INTO loadledger.next_a0ac67c792e5915df594_p4e1fa7f8f7ac7efeb4e9 VALUES ('01a2bfe9-4874-79c9-b93f-c92c0000000a', '2023-11-14 22:13:20.011+00', '{"changes": [], "sync_id": 0}', 0, 11, 'O''"11\', 11, '2024-02-12 08:00:00.123456+00');
INSERT INTO loadledger.next_a0ac67c792e5915df594_p4e1fa7f8f7ac7efeb4e9 VALUES ('01a2bfe9-4874-79c9-b93f-c92c0000000b', '2023-11-14 22:13:20.012+00', '{"changes": [], "sync_id": 0}', 0, 1, 'user 12', 12, '2024-02-13 08:00:00.123456+00');
INSERT INTO loadledger.next_c48fd9cd29015da40e35_gd4735e3a265e16eee03f VALUES ('01a2bfe9-4cf4-72d5-b696-868000000000', '2023-11-14 22:13:20.001+00', '{"changes": [], "sync_id": 2}', 2, 1, NULL, 1, '2024-02-02 08:00:00.123456+00');
INSERT INTO loadledger.next_c48fd9cd29015da40e35_gd4735e3a265e16eee03f VALUES ('01a2bfe9-4cf4-72d5-b696-868000000001', '2023-11-14 22:13:20.002+00', '{"changes": [], "sync_id": 2}', 2, 2, 'O''"2\', 2, '2024-02-03 08:00:00.123456+00');
INSERT INTO loadledger.next_c48fd9cd29015da40e35_gd4735e3a265e16eee03f VALUES ('01a2bfe9-4cf4-72d5-b696-868000000002', '2023-11-14 22:13:20.003+00', '{"changes": [], "sync_id": 2}', 2, 3, 'user 3', 3, '2024-02-04 08:00:00.123456+00');
INSERT INTO loadledger.next_c48fd9cd29015da40e35_gd4735e3a265e16eee03f VALUES ('01a2bfe9-4cf4-72d5-b696-868000000003', '2023-11-14 22:13:20.004+00', '{"changes": [], "sync_id": 2}', 2, 4, NULL, 4, '2024-02-05 08:00:00.123456+00');
INSERT INTO loadledger.next_c48fd9cd29015da40e35_gd4735e3a265e16eee03f VALUES ('01a2bfe9-4cf4-72d5-b696-868000000004', '2023-11-14 22:13:20.005+00', '{"changes": [], "sync_id": 2}', 2, 5, 'O''"5\', 5, '2024-02-06 08:00:00.123456+00');
INSERT INTO loadledger.next_c48fd9cd29015da40e35_gd4735e3a265e16eee03f VALUES ('01a2bfe9-4cf4-72d5-b696-868000000005', '2023-11-14 22:13:20.006+00', '{"changes": [], "sync_id": 2}', 2, 5, 'user 6', 6, '2024-02-07 08:00:00.123456+00');
INSERT INTO loadledger.next_c48fd9cd29015da40e35_gd4735e3a265e16eee03f VALUES ('01a2bfe9-4cf4-72d5-b696-868000000006', '2023-11-14 22:13:20.007+00', '{"changes": [{"field": "score", "change": "NULLED", "reason": "DESTINATION_SERIALIZATION_ERROR"}], "sync_id": 2}', 2, 7, NULL, NULL, '2024-02-08 08:00:00.123456+00');
INSERT INTO loadledger.next_c48fd9cd29015da40e35_gd4735e3a265e16eee03f VALUES ('01a2bfe9-4cf4-72d5-b696-868000000007', '2023-11-14 22:13:20.008+00', '{"changes": [], "sync_id": 2}', 2, 8, 'O''"8\', 8, '2024-02-09 08:00:00.123456+00');
INSERT INTO loadledger.next_c48fd9cd29015da40e35_gd4735e3a265e16eee03f VALUES ('01a2bfe9-4cf4-72d5-b696-868000000008', '2023-11-14 22:13:20.009+00', '{"changes": [], "sync_id": 2}', 2, 9, 'user 9', 9, '2024-02-10 08:00:00.123456+00');
INSERT INTO loadledger.next_c48fd9cd29015da40e35_gd4735e3a265e16eee03f VALUES ('01a2bfe9-4cf4-72d5-b696-868000000009', '2023-11-14 22:13:20.01+00', '{"changes": [], "sync_id": 2}', 2, 10, NULL, 10, '2024-02-11 08:00:00.123456+00');
INSERT INTO loadledger.next_c48fd9cd29015da40e35_gd4735e3a265e16eee03f VALUES ('01a2bfe9-4cf4-72d5-b696-86800000000a', '2023-11-14 22:13:20.011+00', '{"changes": [], "sync_id": 2}', 2, 11, 'O''"11\', 11, '2024-02-12 08:00:00.123456+00');
INSERT INTO loadledger.next_c48fd9cd29015da40e35_gd4735e3a265e16eee03f VALUES ('01a2bfe9-4cf4-72d5-b696-86800000000b', '2023-11-14 22:13:20.012+00', '{"changes": [], "sync_id": 2}', 2, 1, 'user 12', 12, '2024-02-13 08:00:00.123456+00');
INSERT INTO loadledger.next_e20995ea42db416b584f_p4e1fa7f8f7ac7efeb4e9 VALUES ('01a2bfe9-4885-7639-abfc-dd4300000000', '2023-11-14 22:13:20.001+00', '{"changes": [], "sync_id": 0}', 0, 'event 1', 12345678901234567890.10, '{"n": [1, null]}');
INSERT INTO loadledger.next_e20995ea42db416b584f_p4e1fa7f8f7ac7efeb4e9 VALUES ('01a2bfe9-4885-7639-abfc-dd4300000001', '2023-11-14 22:13:20.002+00', '{"changes": [], "sync_id": 0}', 0, 'event 2', 2.50, '{"n": [2, null]}');
INSERT INTO loadledger.next_e20995ea42db416b584f_p4e1fa7f8f7ac7efeb4e9 VALUES ('01a2bfe9-4885-7639-abfc-dd4300000002', '2023-11-14 22:13:20.003+00', '{"changes": [], "sync_id": 0}', 0, 'event 3', 12345678901234567890.10, '{"n": [3, null]}');
INSERT INTO loadledger.next_e20995ea42db416b584f_p4e1fa7f8f7ac7efeb4e9 VALUES ('01a2bfe9-4885-7639-abfc-dd4300000003', '2023-11-14 22:13:20.004+00', '{"changes": [], "sync_id": 0}', 0, 'event 3', 12345678901234567890.10, '{"n": [3, null]}');
INSERT INTO loadledger.next_e20995ea42db416b584f_p4e1fa7f8f7ac7efeb4e9 VALUES ('01a2bfe9-4885-7639-abfc-dd4300000004', '2023-11-14 22:13:20.005+00', '{"changes": [], "sync_id": 0}', 0, 'event 5', 12345678901234567890.10, '{"n": [5, null]}');
INSERT INTO loadledger.next_e20995ea42db416b584f_p4e1fa7f8f7ac7efeb4e9 VALUES ('01a2bfe9-4885-7639-abfc-dd4300000005', '2023-11-14 22:13:20.006+00', '{"changes": [], "sync_id": 0}', 0, 'event 6', 6.50, '{"n": [6, null]}');
INSERT INTO loadledger.next_e20995ea42db416b584f_p4e1fa7f8f7ac7efeb4e9 VALUES ('01a2bfe9-4885-7639-abfc-dd4300000006', '2023-11-14 22:13:20.007+00', '{"changes": [], "sync_id": 0}', 0, 'event 7', 12345678901234567890.10, '{"n": [7, null]}');
INSERT INTO loadledger.next_e20995ea42db416b584f_p4e1fa7f8f7ac7efeb4e9 VALUES ('01a2bfe9-4885-7639-abfc-dd4300000007', '2023-11-14 22:13:20.008+00', '{"changes": [], "sync_id": 0}', 0, 'event 8', 8.50, '{"n": [8, null]}');
INSERT INTO loadledger.next_e20995ea42db416b584f_p4e1fa7f8f7ac7efeb4e9 VALUES ('01a2bfe9-4885-7639-abfc-dd4300000008', '2023-11-14 22:13:20.009+00', '{"changes": [], "sync_id": 0}', 0, 'event 9', 12345678901234567890.10, '{"n": [9, null]}');
INSERT INTO loadledger.next_e20995ea42db416b584f_p4e1fa7f8f7ac7efeb4e9 VALUES ('01a2bfe9-4885-7639-abfc-dd4300000009', '2023-11-14 22:13:20.01+00', '{"changes": [], "sync_id": 0}', 0, 'event 10', 10.50, '{"n": [10, null]}');
INSERT INTO loadledger.next_e20995ea42db416b584f_p4e1fa7f8f7ac7efeb4e9 VALUES ('01a2bfe9-4885-7639-abfc-dd430000000a', '2023-11-14 22:13:20.011+00', '{"changes": [], "sync_id": 0}', 0, 'event 11', 12345678901234567890.10, '{"n": [11, null]}');
INSERT INTO loadledger.next_e20995ea42db416b584f_p4e1fa7f8f7ac7efeb4e9 VALUES ('01a2bfe9-4885-7639-abfc-dd430000000b', '2023-11-14 22:13:20.012+00', '{"changes": [], "sync_id": 0}', 0, 'event 12', 12.50, '{"n": [12, null]}');
INSERT INTO loadledger.object VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 'files_beside', 1, '00000001-00000000-00000001-2c1e07c3c56a3fcd.jsonl', 'files_beside.orders', 0, '/half-done/files_beside/objects', '{}', '.00000001-00000000-00000001-2c1e07c3c56a3fcd.jsonl.upload', 225, 2, NULL);
INSERT INTO loadledger.object VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 'files_beside', 1, '00000001-00000001-00000002-2c1e07c3c56a3fcd.jsonl', 'files_beside.orders', 1, '/half-done/files_beside/objects', '{}', '.00000001-00000001-00000002-2c1e07c3c56a3fcd.jsonl.upload', 498, 4, NULL);
INSERT INTO loadledger.object VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 'files_beside', 1, '00000001-00000002-00000003-2c1e07c3c56a3fcd.jsonl', 'files_beside.orders', 2, '/half-done/files_beside/objects', '{}', '.00000001-00000002-00000003-2c1e07c3c56a3fcd.jsonl.upload', 356, 3, NULL);
INSERT INTO loadledger.object VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 'files_beside', 1, '00000001-00000003-00000004-2c1e07c3c56a3fcd.jsonl', 'files_beside.orders', 3, '/half-done/files_beside/objects', '{}', '.00000001-00000003-00000004-2c1e07c3c56a3fcd.jsonl.upload', 488, 4, NULL);
INSERT INTO loadledger.object VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 'files_beside', 1, '00000001-00000004-00000005-2c1e07c3c56a3fcd.jsonl', 'files_beside.orders', 4, '/half-done/files_beside/objects', '{}', '.00000001-00000004-00000005-2c1e07c3c56a3fcd.jsonl.upload', 503, 4, NULL);
INSERT INTO loadledger.object VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 'files_beside', 1, '00000001-00000005-00000006-2c1e07c3c56a3fcd.jsonl', 'files_beside.orders', 5, '/half-done/files_beside/objects', '{}', '.00000001-00000005-00000006-2c1e07c3c56a3fcd.jsonl.upload', 517, 4, NULL);
INSERT INTO loadledger.object VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 'files_beside', 1, '00000001-00000006-00000007-2c1e07c3c56a3fcd.jsonl', 'files_beside.orders', 6, '/half-done/files_beside/objects', '{}', '.00000001-00000006-00000007-2c1e07c3c56a3fcd.jsonl.upload', NULL, NULL, NULL);
INSERT INTO loadledger.outputs VALUES ('files_append-earlier', true, NULL);
INSERT INTO loadledger.outputs VALUES ('files_upsert-earlier', true, NULL);
INSERT INTO loadledger.outputs VALUES ('files_overwrite-earlier', true, NULL);
INSERT INTO loadledger.outputs VALUES ('files_partitioned-earlier', true, NULL);
INSERT INTO loadledger.outputs VALUES ('files_beside-earlier', true, NULL);
INSERT INTO loadledger.outputs VALUES ('pipe_append-earlier', true, NULL);
INSERT INTO loadledger.outputs VALUES ('files_append', true, NULL);
INSERT INTO loadledger.outputs VALUES ('files_upsert', true, NULL);
INSERT INTO loadledger.outputs VALUES ('files_overwrite', true, NULL);
INSERT INTO loadledger.outputs VALUES ('files_partitioned', true, NULL);
INSERT INTO loadledger.outputs VALUES ('files_beside', true, '/half-done/files_beside/objects');
INSERT INTO loadledger.outputs VALUES ('pipe_append', true, NULL);
INSERT INTO loadledger.partition VALUES ('42f2018d-c622-4ea9-b650-315209394f42', 'files_partitioned.orders', 'parse', 0, false, 3, 0, 0, 0, 0, 0, 3, 1, 0, true, '{processed}', 1798516049895);
INSERT INTO loadledger.partition VALUES ('3c834616-9204-4da7-86d9-fdccf89c4171', 'files_append.orders', 'parse', 0, false, 3, 0, 0, 0, 0, 0, 3, 1, 0, true, '{processed}', 1798516048437);
INSERT INTO loadledger.partition VALUES ('3c834616-9204-4da7-86d9-fdccf89c4171', 'files_append.orders', 'copy', 1, true, 0, 0, 0, 0, 0, 0, 0, 0, -1, true, '{}', 1798516048441);
INSERT INTO loadledger.partition VALUES ('d55bdab8-2cc8-44f6-8c57-a98017903dbc', 'files_overwrite.orders', 'parse', 0, false, 3, 0, 0, 0, 0, 0, 3, 2, 1, true, '{processed}', 1798516049392);
INSERT INTO loadledger.partition VALUES ('3c834616-9204-4da7-86d9-fdccf89c4171', 'files_append.orders', 'copy', 0, true, 0, 0, 0, 3, 0, 0, 1, 1, 0, true, '{complete}', 1798516048456);
INSERT INTO loadledger.partition VALUES ('d55bdab8-2cc8-44f6-8c57-a98017903dbc', 'files_overwrite.orders', 'copy', 1, false, 0, 0, 0, 0, 0, 0, 1, 1, 1, true, '{persisted}', 1798516049400);
INSERT INTO loadledger.partition VALUES ('2d00904f-94ff-46ea-a29b-d27de1273f97', 'files_upsert.orders', 'parse', 0, false, 3, 0, 0, 0, 0, 0, 3, 1, 0, true, '{processed}', 1798516048877);
INSERT INTO loadledger.partition VALUES ('2d00904f-94ff-46ea-a29b-d27de1273f97', 'files_upsert.orders', 'copy', 1, true, 0, 0, 0, 0, 0, 0, 0, 0, -1, true, '{}', 1798516048881);
INSERT INTO loadledger.partition VALUES ('42f2018d-c622-4ea9-b650-315209394f42', 'files_partitioned.orders', 'copy', 1, true, 0, 0, 0, 0, 0, 0, 0, 0, -1, true, '{}', 1798516049901);
INSERT INTO loadledger.partition VALUES ('2d00904f-94ff-46ea-a29b-d27de1273f97', 'files_upsert.orders', 'copy', 0, true, 0, 0, 0, 3, 0, 0, 1, 1, 0, true, '{complete}', 1798516048900);
INSERT INTO loadledger.partition VALUES ('d55bdab8-2cc8-44f6-8c57-a98017903dbc', 'files_overwrite.orders', 'copy', 0, false, 0, 0, 3, 0, 0, 0, 1, 1, 0, true, '{persisted}', 1798516049418);
INSERT INTO loadledger.partition VALUES ('9c6be7e8-bc47-46cd-af0c-61ce40e22449', 'files_beside.orders', 'parse', 0, false, 3, 0, 0, 0, 0, 0, 3, 1, 0, true, '{processed}', 1798516050340);
INSERT INTO loadledger.partition VALUES ('42f2018d-c622-4ea9-b650-315209394f42', 'files_partitioned.orders', 'copy', 0, true, 0, 0, 0, 3, 0, 0, 1, 1, 0, true, '{complete}', 1798516049918);
INSERT INTO loadledger.partition VALUES ('d55bdab8-2cc8-44f6-8c57-a98017903dbc', 'files_overwrite.orders', 'publish', 0, true, 0, 0, 0, 3, 0, 0, 2, 1, 0, true, '{complete}', 1798516049448);
INSERT INTO loadledger.partition VALUES ('9c6be7e8-bc47-46cd-af0c-61ce40e22449', 'files_beside.orders', 'copy', 1, true, 0, 0, 0, 0, 0, 0, 0, 0, -1, true, '{}', 1798516050347);
INSERT INTO loadledger.partition VALUES ('9c6be7e8-bc47-46cd-af0c-61ce40e22449', 'files_beside.orders', 'copy', 0, true, 0, 0, 0, 3, 0, 0, 1, 1, 0, true, '{complete}', 1798516050365);
INSERT INTO loadledger.partition VALUES ('7a83f81c-c3fd-43a8-9802-320628fee8d2', 'users', 'publish', 0, true, 0, 0, 0, 3, 0, 0, 1, 1, 0, true, '{complete}', 1798516051674);
INSERT INTO loadledger.partition VALUES ('3884d94f-b457-45cd-a437-210ca537c148', 'pipe_append.orders', 'parse', 0, false, 3, 0, 0, 0, 0, 0, 3, 1, 0, true, '{processed}', 1798516050762);
INSERT INTO loadledger.partition VALUES ('3884d94f-b457-45cd-a437-210ca537c148', 'pipe_append.orders', 'copy', 1, true, 0, 0, 0, 0, 0, 0, 0, 0, -1, true, '{}', 1798516050767);
INSERT INTO loadledger.partition VALUES ('f28cf836-e488-4f69-8bca-9e40a5b0ded4', 'users', 'publish', 0, true, 0, 0, 0, 3, 0, 0, 1, 1, 0, true, '{complete}', 1798516051219);
INSERT INTO loadledger.partition VALUES ('3884d94f-b457-45cd-a437-210ca537c148', 'pipe_append.orders', 'copy', 0, true, 0, 0, 0, 3, 0, 0, 1, 1, 0, true, '{complete}', 1798516050788);
INSERT INTO loadledger.partition VALUES ('f28cf836-e488-4f69-8bca-9e40a5b0ded4', 'events', 'publish', 0, true, 0, 0, 0, 1, 0, 0, 1, 1, 0, true, '{complete}', 1798516051221);
INSERT INTO loadledger.partition VALUES ('f28cf836-e488-4f69-8bca-9e40a5b0ded4', 'users', 'format', 0, false, 3, 0, 0, 0, 0, 0, 3, 1, 0, true, '{processed}', 1798516051164);
INSERT INTO loadledger.partition VALUES ('f28cf836-e488-4f69-8bca-9e40a5b0ded4', 'events', 'format', 0, false, 1, 0, 0, 0, 0, 0, 1, 1, 0, true, '{processed}', 1798516051169);
INSERT INTO loadledger.partition VALUES ('f28cf836-e488-4f69-8bca-9e40a5b0ded4', 'users', 'stage', 0, false, 0, 3, 0, 0, 0, 0, 1, 1, 0, true, '{staged}', 1798516051169);
INSERT INTO loadledger.partition VALUES ('f28cf836-e488-4f69-8bca-9e40a5b0ded4', 'events', 'stage', 0, false, 0, 1, 0, 0, 0, 0, 1, 1, 0, true, '{staged}', 1798516051175);
INSERT INTO loadledger.partition VALUES ('7a83f81c-c3fd-43a8-9802-320628fee8d2', 'events', 'format', 0, false, 1, 0, 0, 0, 0, 0, 1, 1, 0, true, '{processed}', 1798516051625);
INSERT INTO loadledger.partition VALUES ('7a83f81c-c3fd-43a8-9802-320628fee8d2', 'events', 'publish', 0, true, 0, 0, 0, 1, 0, 0, 1, 1, 0, true, '{complete}', 1798516051675);
INSERT INTO loadledger.partition VALUES ('7a83f81c-c3fd-43a8-9802-320628fee8d2', 'users', 'format', 0, false, 3, 0, 0, 0, 0, 0, 3, 1, 0, true, '{processed}', 1798516051620);
INSERT INTO loadledger.partition VALUES ('7a83f81c-c3fd-43a8-9802-320628fee8d2', 'users', 'stage', 0, false, 0, 3, 0, 0, 0, 0, 1, 1, 0, true, '{staged}', 1798516051625);
INSERT INTO loadledger.partition VALUES ('7a83f81c-c3fd-43a8-9802-320628fee8d2', 'events', 'stage', 0, false, 0, 1, 0, 0, 0, 0, 1, 1, 0, true, '{staged}', 1798516051627);
INSERT INTO loadledger.partition VALUES ('1f9329c7-7276-4af2-ad74-2a21fc875e62', 'users', 'publish', 0, true, 0, 0, 0, 3, 0, 0, 1, 1, 0, true, '{complete}', 1798516052146);
INSERT INTO loadledger.partition VALUES ('1f9329c7-7276-4af2-ad74-2a21fc875e62', 'events', 'format', 0, false, 1, 0, 0, 0, 0, 0, 1, 1, 0, true, '{processed}', 1798516052078);
INSERT INTO loadledger.partition VALUES ('1f9329c7-7276-4af2-ad74-2a21fc875e62', 'users', 'format', 0, false, 3, 0, 0, 0, 0, 0, 3, 1, 0, true, '{processed}', 1798516052073);
INSERT INTO loadledger.partition VALUES ('1f9329c7-7276-4af2-ad74-2a21fc875e62', 'users', 'stage', 0, false, 0, 3, 0, 0, 0, 0, 1, 1, 0, true, '{staged}', 1798516052078);
INSERT INTO loadledger.partition VALUES ('657069b6-0685-498f-bf2a-04e6277c12dd', 'events', 'publish', 0, true, 0, 0, 0, 1, 0, 0, 1, 1, 0, true, '{complete}', 1798516052584);
INSERT INTO loadledger.partition VALUES ('1f9329c7-7276-4af2-ad74-2a21fc875e62', 'events', 'stage', 0, false, 0, 1, 0, 0, 0, 0, 1, 1, 0, true, '{staged}', 1798516052081);
INSERT INTO loadledger.partition VALUES ('1f9329c7-7276-4af2-ad74-2a21fc875e62', 'events', 'publish', 0, true, 0, 0, 0, 1, 0, 0, 1, 1, 0, true, '{complete}', 1798516052147);
INSERT INTO loadledger.partition VALUES ('657069b6-0685-498f-bf2a-04e6277c12dd', 'users', 'format', 0, false, 3, 0, 0, 0, 0, 0, 3, 1, 0, true, '{processed}', 1798516052536);
INSERT INTO loadledger.partition VALUES ('657069b6-0685-498f-bf2a-04e6277c12dd', 'events', 'format', 0, false, 1, 0, 0, 0, 0, 0, 1, 1, 0, true, '{processed}', 1798516052541);
INSERT INTO loadledger.partition VALUES ('657069b6-0685-498f-bf2a-04e6277c12dd', 'users', 'stage', 0, false, 0, 3, 0, 0, 0, 0, 1, 1, 0, true, '{staged}', 1798516052541);
INSERT INTO loadledger.partition VALUES ('657069b6-0685-498f-bf2a-04e6277c12dd', 'events', 'stage', 0, false, 0, 1, 0, 0, 0, 0, 1, 1, 0, true, '{staged}', 1798516052543);
INSERT INTO loadledger.partition VALUES ('657069b6-0685-498f-bf2a-04e6277c12dd', 'users', 'publish', 0, true, 0, 0, 0, 3, 0, 0, 1, 1, 0, true, '{complete}', 1798516052583);
INSERT INTO loadledger.partition VALUES ('ab0ad5cf-3e0b-4b79-b127-3c9c34f5b87e', 'users', 'publish', 0, true, 0, 0, 0, 3, 0, 0, 1, 1, 0, true, '{complete}', 1798516052991);
INSERT INTO loadledger.partition VALUES ('ab0ad5cf-3e0b-4b79-b127-3c9c34f5b87e', 'events', 'publish', 0, true, 0, 0, 0, 1, 0, 0, 1, 1, 0, true, '{complete}', 1798516052993);
INSERT INTO loadledger.partition VALUES ('ab0ad5cf-3e0b-4b79-b127-3c9c34f5b87e', 'users', 'format', 0, false, 3, 0, 0, 0, 0, 0, 3, 1, 0, true, '{processed}', 1798516052940);
INSERT INTO loadledger.partition VALUES ('ab0ad5cf-3e0b-4b79-b127-3c9c34f5b87e', 'events', 'format', 0, false, 1, 0, 0, 0, 0, 0, 1, 1, 0, true, '{processed}', 1798516052944);
INSERT INTO loadledger.partition VALUES ('ab0ad5cf-3e0b-4b79-b127-3c9c34f5b87e', 'users', 'stage', 0, false, 0, 3, 0, 0, 0, 0, 1, 1, 0, true, '{staged}', 1798516052944);
INSERT INTO loadledger.partition VALUES ('ab0ad5cf-3e0b-4b79-b127-3c9c34f5b87e', 'events', 'stage', 0, false, 0, 1, 0, 0, 0, 0, 1, 1, 0, true, '{staged}', 1798516052947);
INSERT INTO loadledger.partition VALUES ('cbfe474e-1636-451d-bc39-247171a4bc38', 'users', 'stage', 0, false, 0, 3, 0, 0, 0, 0, 1, 1, 0, true, '{staged}', 1798516053409);
INSERT INTO loadledger.partition VALUES ('cbfe474e-1636-451d-bc39-247171a4bc38', 'users', 'format', 0, false, 3, 0, 0, 0, 0, 0, 3, 1, 0, true, '{processed}', 1798516053402);
INSERT INTO loadledger.partition VALUES ('cbfe474e-1636-451d-bc39-247171a4bc38', 'events', 'format', 0, false, 1, 0, 0, 0, 0, 0, 1, 1, 0, true, '{processed}', 1798516053409);
INSERT INTO loadledger.partition VALUES ('cbfe474e-1636-451d-bc39-247171a4bc38', 'users', 'publish', 0, true, 0, 0, 0, 3, 0, 0, 1, 1, 0, true, '{complete}', 1798516053453);
INSERT INTO loadledger.partition VALUES ('61553820-ff09-41da-9cb2-fd78a1557281', 'events', 'publish', 0, true, 0, 0, 0, 1, 0, 0, 1, 1, 0, true, '{complete}', 1798516053873);
INSERT INTO loadledger.partition VALUES ('cbfe474e-1636-451d-bc39-247171a4bc38', 'events', 'stage', 0, false, 0, 1, 0, 0, 0, 0, 1, 1, 0, true, '{staged}', 1798516053412);
INSERT INTO loadledger.partition VALUES ('cbfe474e-1636-451d-bc39-247171a4bc38', 'events', 'publish', 0, true, 0, 0, 0, 1, 0, 0, 1, 1, 0, true, '{complete}', 1798516053454);
INSERT INTO loadledger.partition VALUES ('61553820-ff09-41da-9cb2-fd78a1557281', 'users', 'format', 0, false, 3, 0, 0, 0, 0, 0, 3, 1, 0, true, '{processed}', 1798516053826);
INSERT INTO loadledger.partition VALUES ('61553820-ff09-41da-9cb2-fd78a1557281', 'events', 'format', 0, false, 1, 0, 0, 0, 0, 0, 1, 1, 0, true, '{processed}', 1798516053831);
INSERT INTO loadledger.partition VALUES ('61553820-ff09-41da-9cb2-fd78a1557281', 'users', 'stage', 0, false, 0, 3, 0, 0, 0, 0, 1, 1, 0, true, '{staged}', 1798516053831);
INSERT INTO loadledger.partition VALUES ('61553820-ff09-41da-9cb2-fd78a1557281', 'events', 'stage', 0, false, 0, 1, 0, 0, 0, 0, 1, 1, 0, true, '{staged}', 1798516053833);
INSERT INTO loadledger.partition VALUES ('61553820-ff09-41da-9cb2-fd78a1557281', 'users', 'publish', 0, true, 0, 0, 0, 3, 0, 0, 1, 1, 0, true, '{complete}', 1798516053872);
INSERT INTO loadledger.partition VALUES ('4f732fdb-e650-4b7c-983f-7b6e14179ee3', 'users', 'publish', 0, true, 0, 0, 0, 3, 0, 0, 1, 1, 0, true, '{complete}', 1798516054346);
INSERT INTO loadledger.partition VALUES ('4f732fdb-e650-4b7c-983f-7b6e14179ee3', 'events', 'publish', 0, true, 0, 0, 0, 1, 0, 0, 1, 1, 0, true, '{complete}', 1798516054347);
INSERT INTO loadledger.partition VALUES ('4f732fdb-e650-4b7c-983f-7b6e14179ee3', 'users', 'format', 0, false, 3, 0, 0, 0, 0, 0, 3, 1, 0, true, '{processed}', 1798516054293);
INSERT INTO loadledger.partition VALUES ('4f732fdb-e650-4b7c-983f-7b6e14179ee3', 'events', 'format', 0, false, 1, 0, 0, 0, 0, 0, 1, 1, 0, true, '{processed}', 1798516054298);
INSERT INTO loadledger.partition VALUES ('4f732fdb-e650-4b7c-983f-7b6e14179ee3', 'users', 'stage', 0, false, 0, 3, 0, 0, 0, 0, 1, 1, 0, true, '{staged}', 1798516054298);
INSERT INTO loadledger.partition VALUES ('4f732fdb-e650-4b7c-983f-7b6e14179ee3', 'events', 'stage', 0, false, 0, 1, 0, 0, 0, 0, 1, 1, 0, true, '{staged}', 1798516054300);
INSERT INTO loadledger.partition VALUES ('09bf211f-9b15-49ab-84f9-ba802846efc9', 'users', 'stage', 0, false, 0, 3, 0, 0, 0, 0, 1, 1, 0, true, '{staged}', 1798516054744);
INSERT INTO loadledger.partition VALUES ('09bf211f-9b15-49ab-84f9-ba802846efc9', 'users', 'format', 0, false, 3, 0, 0, 0, 0, 0, 3, 1, 0, true, '{processed}', 1798516054737);
INSERT INTO loadledger.partition VALUES ('09bf211f-9b15-49ab-84f9-ba802846efc9', 'events', 'format', 0, false, 1, 0, 0, 0, 0, 0, 1, 1, 0, true, '{processed}', 1798516054744);
INSERT INTO loadledger.partition VALUES ('09bf211f-9b15-49ab-84f9-ba802846efc9', 'users', 'publish', 0, true, 0, 0, 0, 3, 0, 0, 1, 1, 0, true, '{complete}', 1798516054805);
INSERT INTO loadledger.partition VALUES ('09bf211f-9b15-49ab-84f9-ba802846efc9', 'events', 'stage', 0, false, 0, 1, 0, 0, 0, 0, 1, 1, 0, true, '{staged}', 1798516054749);
INSERT INTO loadledger.partition VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 'files_overwrite.orders', 'copy', 0, false, 0, 0, 19, 0, 1, 0, 5, 5, 8, false, '{persisted}', 1798516057567);
INSERT INTO loadledger.partition VALUES ('09bf211f-9b15-49ab-84f9-ba802846efc9', 'events', 'publish', 0, true, 0, 0, 0, 1, 0, 0, 1, 1, 0, true, '{complete}', 1798516054807);
INSERT INTO loadledger.partition VALUES ('dcdb6820-9ce4-4c31-ba42-4f04de825431', 'files_append.orders', 'copy', 1, true, 0, 0, 0, 4, 0, 0, 1, 1, 1, false, '{complete}', 1798516055674);
INSERT INTO loadledger.partition VALUES ('dcdb6820-9ce4-4c31-ba42-4f04de825431', 'files_append.orders', 'parse', 0, false, 16, 0, 0, 0, 0, 0, 16, 4, 3, false, '{processed}', 1798516055711);
INSERT INTO loadledger.partition VALUES ('dcdb6820-9ce4-4c31-ba42-4f04de825431', 'files_append.orders', 'copy', 0, true, 0, 0, 0, 7, 1, 0, 2, 2, 2, false, '{complete}', 1798516055724);
INSERT INTO loadledger.partition VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 'files_upsert.orders', 'parse', 0, false, 48, 0, 0, 0, 0, 0, 48, 12, 11, true, '{processed}', 1798516056709);
INSERT INTO loadledger.partition VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 'files_upsert.orders', 'copy', 0, true, 0, 0, 0, 19, 1, 0, 5, 5, 8, false, '{complete}', 1798516056714);
INSERT INTO loadledger.partition VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 'files_upsert.orders', 'copy', 1, true, 0, 0, 0, 20, 0, 0, 5, 5, 9, false, '{complete}', 1798516056730);
INSERT INTO loadledger.partition VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 'files_overwrite.orders', 'parse', 0, false, 48, 0, 0, 0, 0, 0, 48, 13, 12, true, '{processed}', 1798516057615);
INSERT INTO loadledger.partition VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 'files_overwrite.orders', 'publish', 0, true, 0, 0, 0, 0, 0, 0, 0, 0, -1, false, '{}', NULL);
INSERT INTO loadledger.partition VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 'files_overwrite.orders', 'copy', 1, false, 0, 0, 20, 0, 0, 0, 5, 5, 9, false, '{persisted}', 1798516057624);
INSERT INTO loadledger.partition VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 'files_partitioned.orders', 'copy', 0, false, 0, 6, 0, 0, 0, 0, 3, 3, 3, false, '{staged}', 1798516058440);
INSERT INTO loadledger.partition VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 'files_partitioned.orders', 'copy', 1, false, 0, 4, 0, 0, 0, 0, 3, 3, 4, false, '{staged}', 1798516058482);
INSERT INTO loadledger.partition VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 'files_beside.orders', 'copy', 0, false, 0, 9, 0, 0, 1, 0, 3, 3, 4, false, '{staged}', 1798516059463);
INSERT INTO loadledger.partition VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 'files_beside.orders', 'parse', 0, false, 22, 0, 0, 0, 0, 0, 22, 7, 5, false, '{processed}', 1798516059514);
INSERT INTO loadledger.partition VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 'files_partitioned.orders', 'copy', 2, false, 0, 8, 0, 0, 1, 0, 5, 5, 4, false, '{staged}', 1798516058485);
INSERT INTO loadledger.partition VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 'files_partitioned.orders', 'publish', 0, true, 0, 0, 0, 11, 0, 0, 7, 3, 2, false, '{complete}', 1798516058494);
INSERT INTO loadledger.partition VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 'files_partitioned.orders', 'parse', 0, false, 24, 0, 0, 0, 0, 0, 24, 6, 5, false, '{processed}', 1798516058522);
INSERT INTO loadledger.partition VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 'files_beside.orders', 'copy', 1, false, 0, 10, 0, 0, 0, 0, 3, 3, 5, false, '{staged}', 1798516059548);
INSERT INTO loadledger.partition VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 'files_beside.orders', 'commit', 0, true, 0, 0, 0, 21, 0, 0, 6, 6, 5, false, '{complete}', 1798516059557);
INSERT INTO loadledger.partition VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 'files_beside.orders', 'publish', 0, true, 0, 0, 0, 13, 0, 0, 4, 4, 3, false, '{complete}', 1798516059577);
INSERT INTO loadledger.partition VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 'files_beside.orders', 'upload', 1, false, 0, 8, 0, 0, 0, 0, 2, 2, 6, false, '{staged}', 1798516059594);
INSERT INTO loadledger.partition VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 'files_beside.orders', 'upload', 2, false, 0, 3, 0, 0, 0, 0, 1, 1, 2, false, '{staged}', 1798516059208);
INSERT INTO loadledger.partition VALUES ('1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 'users', 'stage', 0, false, 0, 15, 0, 0, 0, 0, 15, 4, 3, false, '{staged}', 1798516062015);
INSERT INTO loadledger.partition VALUES ('030f1561-8040-411c-a51b-f74de6812f28', 'pipe_append.orders', 'parse', 0, false, 32, 0, 0, 0, 0, 0, 32, 8, 0, false, '{processed}', 1798516060554);
INSERT INTO loadledger.partition VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 'files_beside.orders', 'upload', 3, false, 0, 4, 0, 0, 0, 0, 1, 1, 3, false, '{staged}', 1798516059266);
INSERT INTO loadledger.partition VALUES ('030f1561-8040-411c-a51b-f74de6812f28', 'pipe_append.orders', 'publish', 0, true, 0, 0, 0, 0, 0, 0, 0, 0, -1, false, '{}', NULL);
INSERT INTO loadledger.partition VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 'files_beside.orders', 'upload', 4, false, 0, 4, 0, 0, 0, 0, 1, 1, 4, false, '{staged}', 1798516059421);
INSERT INTO loadledger.partition VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 'files_beside.orders', 'format', 1, false, 12, 0, 0, 0, 0, 0, 12, 3, 5, false, '{processed}', 1798516059448);
INSERT INTO loadledger.partition VALUES ('030f1561-8040-411c-a51b-f74de6812f28', 'pipe_append.orders', 'copy', 0, false, 0, 32, 0, 0, 0, 0, 8, 8, 0, false, '{staged}', 1798516060609);
INSERT INTO loadledger.partition VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 'files_beside.orders', 'upload', 0, false, 0, 6, 0, 0, 0, 0, 2, 2, 5, false, '{staged}', 1798516059514);
INSERT INTO loadledger.partition VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 'files_beside.orders', 'format', 0, false, 13, 0, 0, 0, 1, 0, 14, 4, 6, false, '{processed}', 1798516059529);
INSERT INTO loadledger.partition VALUES ('1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 'users', 'format', 0, false, 15, 0, 0, 0, 0, 0, 15, 4, 3, false, '{processed}', 1798516061986);
INSERT INTO loadledger.partition VALUES ('9159af6a-0617-4125-be47-42198c2394f3', 'events', 'format', 0, false, 15, 0, 0, 0, 0, 0, 15, 4, 3, false, '{processed}', 1798516062702);
INSERT INTO loadledger.partition VALUES ('9159af6a-0617-4125-be47-42198c2394f3', 'users', 'stage', 0, false, 0, 15, 0, 0, 0, 0, 15, 4, 3, false, '{staged}', 1798516062706);
INSERT INTO loadledger.partition VALUES ('9159af6a-0617-4125-be47-42198c2394f3', 'users', 'publish', 0, true, 0, 0, 0, 12, 0, 0, 12, 3, 2, false, '{complete}', 1798516061862);
INSERT INTO loadledger.partition VALUES ('9159af6a-0617-4125-be47-42198c2394f3', 'events', 'stage', 0, false, 0, 15, 0, 0, 0, 0, 15, 4, 3, false, '{staged}', 1798516062709);
INSERT INTO loadledger.partition VALUES ('9159af6a-0617-4125-be47-42198c2394f3', 'events', 'publish', 0, true, 0, 0, 0, 12, 0, 0, 12, 3, 2, false, '{complete}', 1798516061867);
INSERT INTO loadledger.partition VALUES ('1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 'events', 'format', 0, false, 15, 0, 0, 0, 0, 0, 15, 4, 3, false, '{processed}', 1798516062012);
INSERT INTO loadledger.partition VALUES ('5d527e90-25d8-4216-a9ce-e9a6f2e7826b', 'users', 'format', 0, false, 15, 0, 0, 0, 0, 0, 15, 1, 1, false, '{processed}', 1798516063332);
INSERT INTO loadledger.partition VALUES ('5d527e90-25d8-4216-a9ce-e9a6f2e7826b', 'users', 'stage', 0, false, 0, 15, 0, 0, 0, 0, 15, 1, 1, false, '{staged}', 1798516063350);
INSERT INTO loadledger.partition VALUES ('1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 'users', 'publish', 0, true, 0, 0, 0, 12, 0, 0, 12, 3, 2, false, '{complete}', 1798516061145);
INSERT INTO loadledger.partition VALUES ('1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 'events', 'publish', 0, true, 0, 0, 0, 12, 0, 0, 12, 3, 2, false, '{complete}', 1798516061151);
INSERT INTO loadledger.partition VALUES ('1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 'events', 'stage', 0, false, 0, 15, 0, 0, 0, 0, 15, 4, 3, false, '{staged}', 1798516062024);
INSERT INTO loadledger.partition VALUES ('5d527e90-25d8-4216-a9ce-e9a6f2e7826b', 'users', 'publish', 0, true, 0, 0, 0, 0, 0, 0, 0, 0, -1, false, '{}', NULL);
INSERT INTO loadledger.partition VALUES ('9159af6a-0617-4125-be47-42198c2394f3', 'users', 'format', 0, false, 15, 0, 0, 0, 0, 0, 15, 4, 3, false, '{processed}', 1798516062698);
INSERT INTO loadledger.partition VALUES ('5d527e90-25d8-4216-a9ce-e9a6f2e7826b', 'events', 'publish', 0, true, 0, 0, 0, 0, 0, 0, 0, 0, -1, false, '{}', NULL);
INSERT INTO loadledger.partition VALUES ('5d527e90-25d8-4216-a9ce-e9a6f2e7826b', 'events', 'format', 0, false, 15, 0, 0, 0, 0, 0, 15, 1, 1, false, '{processed}', 1798516063341);
INSERT INTO loadledger.partition VALUES ('5d527e90-25d8-4216-a9ce-e9a6f2e7826b', 'events', 'stage', 0, false, 0, 15, 0, 0, 0, 0, 15, 1, 1, false, '{staged}', 1798516063361);
INSERT INTO loadledger.partition VALUES ('b9912570-f3c7-4182-9ec9-672552ec97c6', 'users', 'format', 0, false, 15, 0, 0, 0, 0, 0, 15, 2, 1, false, '{processed}', 1798516070864);
INSERT INTO loadledger.partition VALUES ('b9912570-f3c7-4182-9ec9-672552ec97c6', 'events', 'format', 0, false, 15, 0, 0, 0, 0, 0, 15, 2, 2, false, '{processed}', 1798516070868);
INSERT INTO loadledger.partition VALUES ('b9912570-f3c7-4182-9ec9-672552ec97c6', 'users', 'stage', 0, false, 0, 15, 0, 0, 0, 0, 2, 2, 1, false, '{staged}', 1798516070876);
INSERT INTO loadledger.partition VALUES ('b9912570-f3c7-4182-9ec9-672552ec97c6', 'events', 'stage', 0, false, 0, 15, 0, 0, 0, 0, 2, 2, 2, false, '{staged}', 1798516070881);
INSERT INTO loadledger.partition VALUES ('b8b3af64-6774-476b-892b-756f68a0c7d2', 'users', 'publish', 0, true, 0, 0, 0, 12, 0, 0, 1, 1, 0, false, '{complete}', 1798516064333);
INSERT INTO loadledger.partition VALUES ('b8b3af64-6774-476b-892b-756f68a0c7d2', 'events', 'publish', 0, true, 0, 0, 0, 12, 0, 0, 1, 1, 0, false, '{complete}', 1798516064372);
INSERT INTO loadledger.partition VALUES ('89aa6aaf-ecfb-4672-b883-ef82ad9a1485', 'users', 'stage', 0, false, 0, 15, 0, 0, 0, 0, 2, 2, 1, false, '{staged}', 1798516071919);
INSERT INTO loadledger.partition VALUES ('b9912570-f3c7-4182-9ec9-672552ec97c6', 'users', 'publish', 0, true, 0, 0, 0, 12, 0, 0, 1, 1, 0, false, '{complete}', 1798516065422);
INSERT INTO loadledger.partition VALUES ('b9912570-f3c7-4182-9ec9-672552ec97c6', 'events', 'publish', 0, true, 0, 0, 0, 12, 0, 0, 1, 1, 0, false, '{complete}', 1798516065465);
INSERT INTO loadledger.partition VALUES ('b8b3af64-6774-476b-892b-756f68a0c7d2', 'users', 'format', 0, false, 15, 0, 0, 0, 0, 0, 15, 2, 1, false, '{processed}', 1798516069789);
INSERT INTO loadledger.partition VALUES ('b8b3af64-6774-476b-892b-756f68a0c7d2', 'users', 'stage', 0, false, 0, 15, 0, 0, 0, 0, 2, 2, 1, false, '{staged}', 1798516069794);
INSERT INTO loadledger.partition VALUES ('b8b3af64-6774-476b-892b-756f68a0c7d2', 'events', 'format', 0, false, 15, 0, 0, 0, 0, 0, 15, 2, 2, false, '{processed}', 1798516069794);
INSERT INTO loadledger.partition VALUES ('b8b3af64-6774-476b-892b-756f68a0c7d2', 'events', 'stage', 0, false, 0, 15, 0, 0, 0, 0, 2, 2, 2, false, '{staged}', 1798516069800);
INSERT INTO loadledger.partition VALUES ('89aa6aaf-ecfb-4672-b883-ef82ad9a1485', 'users', 'format', 0, false, 15, 0, 0, 0, 0, 0, 15, 2, 1, false, '{processed}', 1798516071909);
INSERT INTO loadledger.partition VALUES ('7add36c5-ca69-4793-8ee0-3385f059c1c1', 'users', 'stage', 0, false, 0, 15, 0, 0, 0, 0, 2, 2, 1, false, '{staged}', 1798516074309);
INSERT INTO loadledger.partition VALUES ('89aa6aaf-ecfb-4672-b883-ef82ad9a1485', 'users', 'publish', 0, true, 0, 0, 12, 0, 0, 0, 1, 1, 0, false, '{persisted}', 1798516066452);
INSERT INTO loadledger.partition VALUES ('89aa6aaf-ecfb-4672-b883-ef82ad9a1485', 'events', 'publish', 0, true, 0, 0, 12, 0, 0, 0, 1, 1, 0, false, '{persisted}', 1798516066487);
INSERT INTO loadledger.partition VALUES ('b7315147-f994-40af-8a1a-9811e781bcb4', 'users', 'publish', 0, true, 0, 0, 12, 0, 0, 0, 1, 1, 0, false, '{persisted}', 1798516067615);
INSERT INTO loadledger.partition VALUES ('b7315147-f994-40af-8a1a-9811e781bcb4', 'events', 'publish', 0, true, 0, 0, 12, 0, 0, 0, 1, 1, 0, false, '{persisted}', 1798516067694);
INSERT INTO loadledger.partition VALUES ('7add36c5-ca69-4793-8ee0-3385f059c1c1', 'users', 'publish', 0, true, 0, 0, 12, 0, 0, 0, 1, 1, 0, false, '{persisted}', 1798516068859);
INSERT INTO loadledger.partition VALUES ('89aa6aaf-ecfb-4672-b883-ef82ad9a1485', 'events', 'format', 0, false, 15, 0, 0, 0, 0, 0, 15, 2, 2, false, '{processed}', 1798516071916);
INSERT INTO loadledger.partition VALUES ('89aa6aaf-ecfb-4672-b883-ef82ad9a1485', 'events', 'stage', 0, false, 0, 15, 0, 0, 0, 0, 2, 2, 2, false, '{staged}', 1798516071925);
INSERT INTO loadledger.partition VALUES ('b7315147-f994-40af-8a1a-9811e781bcb4', 'users', 'format', 0, false, 15, 0, 0, 0, 0, 0, 15, 2, 1, false, '{processed}', 1798516073059);
INSERT INTO loadledger.partition VALUES ('b7315147-f994-40af-8a1a-9811e781bcb4', 'events', 'format', 0, false, 15, 0, 0, 0, 0, 0, 15, 2, 2, false, '{processed}', 1798516073068);
INSERT INTO loadledger.partition VALUES ('b7315147-f994-40af-8a1a-9811e781bcb4', 'users', 'stage', 0, false, 0, 15, 0, 0, 0, 0, 2, 2, 1, false, '{staged}', 1798516073070);
INSERT INTO loadledger.partition VALUES ('b7315147-f994-40af-8a1a-9811e781bcb4', 'events', 'stage', 0, false, 0, 15, 0, 0, 0, 0, 2, 2, 2, false, '{staged}', 1798516073073);
INSERT INTO loadledger.partition VALUES ('7add36c5-ca69-4793-8ee0-3385f059c1c1', 'users', 'format', 0, false, 15, 0, 0, 0, 0, 0, 15, 2, 1, false, '{processed}', 1798516074297);
INSERT INTO loadledger.partition VALUES ('7add36c5-ca69-4793-8ee0-3385f059c1c1', 'events', 'publish', 0, true, 0, 0, 12, 0, 0, 0, 1, 1, 0, false, '{persisted}', 1798516068929);
INSERT INTO loadledger.partition VALUES ('8502ac25-0fdf-4fff-b6b3-556443ae76a6', 'events', 'stage', 0, false, 0, 12, 0, 0, 0, 0, 1, 1, 0, false, '{staged}', 1798516069940);
INSERT INTO loadledger.partition VALUES ('8502ac25-0fdf-4fff-b6b3-556443ae76a6', 'users', 'publish', 0, true, 0, 0, 12, 0, 0, 0, 1, 1, 0, false, '{persisted}', 1798516069954);
INSERT INTO loadledger.partition VALUES ('8502ac25-0fdf-4fff-b6b3-556443ae76a6', 'events', 'publish', 0, true, 0, 0, 12, 0, 0, 0, 1, 1, 0, false, '{persisted}', 1798516069984);
INSERT INTO loadledger.partition VALUES ('7add36c5-ca69-4793-8ee0-3385f059c1c1', 'events', 'format', 0, false, 15, 0, 0, 0, 0, 0, 15, 2, 2, false, '{processed}', 1798516074303);
INSERT INTO loadledger.partition VALUES ('7add36c5-ca69-4793-8ee0-3385f059c1c1', 'events', 'stage', 0, false, 0, 15, 0, 0, 0, 0, 2, 2, 2, false, '{staged}', 1798516074328);
INSERT INTO loadledger.partition VALUES ('8502ac25-0fdf-4fff-b6b3-556443ae76a6', 'users', 'format', 0, false, 15, 0, 0, 0, 0, 0, 15, 2, 1, false, '{processed}', 1798516075396);
INSERT INTO loadledger.partition VALUES ('8502ac25-0fdf-4fff-b6b3-556443ae76a6', 'events', 'format', 0, false, 15, 0, 0, 0, 0, 0, 15, 2, 2, false, '{processed}', 1798516075398);
INSERT INTO loadledger.partition VALUES ('8502ac25-0fdf-4fff-b6b3-556443ae76a6', 'users', 'stage', 0, false, 0, 15, 0, 0, 0, 0, 2, 2, 1, false, '{staged}', 1798516075400);
INSERT INTO loadledger.pipeline VALUES ('files_append-earlier', 0);
INSERT INTO loadledger.pipeline VALUES ('files_upsert-earlier', 0);
INSERT INTO loadledger.pipeline VALUES ('files_overwrite-earlier', 0);
INSERT INTO loadledger.pipeline VALUES ('files_partitioned-earlier', 0);
INSERT INTO loadledger.pipeline VALUES ('files_beside-earlier', 0);
INSERT INTO loadledger.pipeline VALUES ('pipe_append-earlier', 0);
INSERT INTO loadledger.pipeline VALUES ('singer_append-earlier', 0);
INSERT INTO loadledger.pipeline VALUES ('singer_upsert-earlier', 0);
INSERT INTO loadledger.pipeline VALUES ('singer_overwrite-earlier', 0);
INSERT INTO loadledger.pipeline VALUES ('airbyte_append-earlier', 0);
INSERT INTO loadledger.pipeline VALUES ('airbyte_dedup-earlier', 0);
INSERT INTO loadledger.pipeline VALUES ('airbyte_overwrite-earlier', 0);
INSERT INTO loadledger.pipeline VALUES ('airbyte_generation-earlier', 0);
INSERT INTO loadledger.pipeline VALUES ('airbyte_generation_dedup-earlier', 0);
INSERT INTO loadledger.pipeline VALUES ('airbyte_pipe-earlier', 0);
INSERT INTO loadledger.pipeline VALUES ('files_append', 0);
INSERT INTO loadledger.pipeline VALUES ('files_upsert', 0);
INSERT INTO loadledger.pipeline VALUES ('files_overwrite', 0);
INSERT INTO loadledger.pipeline VALUES ('files_partitioned', 0);
INSERT INTO loadledger.pipeline VALUES ('files_beside', 0);
INSERT INTO loadledger.pipeline VALUES ('pipe_append', 0);
INSERT INTO loadledger.pipeline VALUES ('singer_append', 0);
INSERT INTO loadledger.pipeline VALUES ('singer_upsert', 0);
INSERT INTO loadledger.pipeline VALUES ('singer_overwrite', 0);
INSERT INTO loadledger.pipeline VALUES ('airbyte_append', 0);
INSERT INTO loadledger.pipeline VALUES ('airbyte_dedup', 0);
INSERT INTO loadledger.pipeline VALUES ('airbyte_overwrite', 0);
INSERT INTO loadledger.pipeline VALUES ('airbyte_generation', 0);
INSERT INTO loadledger.pipeline VALUES ('airbyte_generation_dedup', 0);
INSERT INTO loadledger.pipeline VALUES ('airbyte-pipe-568b6c7c-975f-4a37-8191-178dab9b8582', 0);
INSERT INTO loadledger.reject OVERRIDING SYSTEM VALUE VALUES (1, 'dcdb6820-9ce4-4c31-ba42-4f04de825431', 'files_append.orders', 2, 'copy', '/half-done/orders-1.csv', 16, '10,too,many,fields,in,this,line', 'it has 7 fields, and the header has 5');
INSERT INTO loadledger.reject OVERRIDING SYSTEM VALUE VALUES (2, 'abc815dd-7d96-4556-8219-905daf42e97c', 'files_upsert.orders', 2, 'copy', '/half-done/orders-1.csv', 16, '10,too,many,fields,in,this,line', 'it has 7 fields, and the header has 5');
INSERT INTO loadledger.reject OVERRIDING SYSTEM VALUE VALUES (3, '819cc109-38d2-43dc-b0d9-cf25da114a41', 'files_overwrite.orders', 2, 'copy', '/half-done/orders-1.csv', 16, '10,too,many,fields,in,this,line', 'it has 7 fields, and the header has 5');
INSERT INTO loadledger.reject OVERRIDING SYSTEM VALUE VALUES (4, '3c13e042-97fe-45ee-877d-7d59f7578933', 'files_partitioned.orders', 2, 'copy', '/half-done/orders-1.csv', 16, '10,too,many,fields,in,this,line', 'it has 7 fields, and the header has 5');
INSERT INTO loadledger.reject OVERRIDING SYSTEM VALUE VALUES (5, 'a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 'files_beside.orders', 2, 'format', '/half-done/orders-1.csv', 16, '10,too,many,fields,in,this,line', 'it has 7 fields, and the header has 5');
INSERT INTO loadledger.reject OVERRIDING SYSTEM VALUE VALUES (6, 'a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 'files_beside.orders', 2, 'copy', '/half-done/orders-1.csv', 16, '10,too,many,fields,in,this,line', 'it has 7 fields, and the header has 5');
INSERT INTO loadledger.run VALUES ('657069b6-0685-498f-bf2a-04e6277c12dd', 'airbyte_append-earlier', 1, 24, 'finished', 'per-stream', 2, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798516052463, 1798516052587, NULL);
INSERT INTO loadledger.run VALUES ('cbfe474e-1636-451d-bc39-247171a4bc38', 'airbyte_overwrite-earlier', 1, 24, 'finished', 'per-stream', 2, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798516053287, 1798516053456, NULL);
INSERT INTO loadledger.run VALUES ('42f2018d-c622-4ea9-b650-315209394f42', 'files_partitioned-earlier', 1, 12, 'finished', 'per-stream', 1, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798516049805, 1798516049920, NULL);
INSERT INTO loadledger.run VALUES ('ab0ad5cf-3e0b-4b79-b127-3c9c34f5b87e', 'airbyte_dedup-earlier', 1, 24, 'finished', 'per-stream', 2, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798516052869, 1798516052996, NULL);
INSERT INTO loadledger.run VALUES ('3c834616-9204-4da7-86d9-fdccf89c4171', 'files_append-earlier', 1, 12, 'finished', 'per-stream', 1, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798516048329, 1798516048458, NULL);
INSERT INTO loadledger.run VALUES ('f28cf836-e488-4f69-8bca-9e40a5b0ded4', 'singer_append-earlier', 1, 24, 'finished', 'per-stream', 2, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798516051086, 1798516051224, NULL);
INSERT INTO loadledger.run VALUES ('3884d94f-b457-45cd-a437-210ca537c148', 'pipe_append-earlier', 1, 12, 'finished', 'per-stream', 1, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798516050675, 1798516050790, NULL);
INSERT INTO loadledger.run VALUES ('d55bdab8-2cc8-44f6-8c57-a98017903dbc', 'files_overwrite-earlier', 1, 17, 'finished', 'per-stream', 1, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798516049286, 1798516049450, NULL);
INSERT INTO loadledger.run VALUES ('7a83f81c-c3fd-43a8-9802-320628fee8d2', 'singer_upsert-earlier', 1, 24, 'finished', 'per-stream', 2, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798516051549, 1798516051678, NULL);
INSERT INTO loadledger.run VALUES ('2d00904f-94ff-46ea-a29b-d27de1273f97', 'files_upsert-earlier', 1, 12, 'finished', 'per-stream', 1, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798516048781, 1798516048902, NULL);
INSERT INTO loadledger.run VALUES ('9c6be7e8-bc47-46cd-af0c-61ce40e22449', 'files_beside-earlier', 1, 12, 'finished', 'per-stream', 1, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798516050246, 1798516050367, NULL);
INSERT INTO loadledger.run VALUES ('1f9329c7-7276-4af2-ad74-2a21fc875e62', 'singer_overwrite-earlier', 1, 24, 'finished', 'per-stream', 2, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798516051995, 1798516052153, NULL);
INSERT INTO loadledger.run VALUES ('61553820-ff09-41da-9cb2-fd78a1557281', 'airbyte_generation-earlier', 1, 24, 'finished', 'per-stream', 2, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798516053755, 1798516053876, NULL);
INSERT INTO loadledger.run VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 'files_partitioned', 1, 38, 'running', 'per-stream', 6, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798516058048, 1798516058522, NULL);
INSERT INTO loadledger.run VALUES ('dcdb6820-9ce4-4c31-ba42-4f04de825431', 'files_append', 1, 21, 'running', 'per-stream', 4, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798516055213, 1798516055784, NULL);
INSERT INTO loadledger.run VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 'files_overwrite', 1, 62, 'running', 'per-stream', 12, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798516057136, 1798516057624, NULL);
INSERT INTO loadledger.run VALUES ('09bf211f-9b15-49ab-84f9-ba802846efc9', 'airbyte_pipe-earlier', 1, 24, 'finished', 'per-stream', 2, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798516054636, 1798516054811, NULL);
INSERT INTO loadledger.run VALUES ('4f732fdb-e650-4b7c-983f-7b6e14179ee3', 'airbyte_generation_dedup-earlier', 1, 24, 'finished', 'per-stream', 2, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798516054221, 1798516054350, NULL);
INSERT INTO loadledger.run VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 'files_upsert', 1, 60, 'running', 'per-stream', 12, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798516056176, 1798516056730, NULL);
INSERT INTO loadledger.run VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 'files_beside', 1, 58, 'running', 'per-stream', 7, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798516058877, 1798516059594, NULL);
INSERT INTO loadledger.run VALUES ('1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 'singer_append', 1, 39, 'running', 'shared', 3, 3, 3, '{"n":12}', 0, 0, '[]', false, '{}', 1798516060787, 1798516062024, NULL);
INSERT INTO loadledger.run VALUES ('030f1561-8040-411c-a51b-f74de6812f28', 'pipe_append', 1, 26, 'running', NULL, 0, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798516060056, 1798516060609, NULL);
INSERT INTO loadledger.run VALUES ('89aa6aaf-ecfb-4672-b883-ef82ad9a1485', 'airbyte_overwrite', 1, 21, 'running', 'per-stream', 2, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798516065771, 1798516071925, NULL);
INSERT INTO loadledger.run VALUES ('8502ac25-0fdf-4fff-b6b3-556443ae76a6', 'airbyte-pipe-568b6c7c-975f-4a37-8191-178dab9b8582', 1, 20, 'running', 'per-stream', 2, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798516069326, 1798516075400, NULL);
INSERT INTO loadledger.run VALUES ('9159af6a-0617-4125-be47-42198c2394f3', 'singer_upsert', 1, 39, 'running', 'shared', 3, 3, 3, '{"n":12}', 0, 0, '[]', false, '{}', 1798516061494, 1798516062709, NULL);
INSERT INTO loadledger.run VALUES ('b8b3af64-6774-476b-892b-756f68a0c7d2', 'airbyte_append', 1, 21, 'running', 'per-stream', 2, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798516063677, 1798516069800, NULL);
INSERT INTO loadledger.run VALUES ('b7315147-f994-40af-8a1a-9811e781bcb4', 'airbyte_generation', 1, 21, 'running', 'per-stream', 2, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798516066886, 1798516073073, NULL);
INSERT INTO loadledger.run VALUES ('5d527e90-25d8-4216-a9ce-e9a6f2e7826b', 'singer_overwrite', 1, 11, 'running', 'shared', 1, 1, 1, NULL, 0, 0, '[]', false, '{}', 1798516062194, 1798516063361, NULL);
INSERT INTO loadledger.run VALUES ('b9912570-f3c7-4182-9ec9-672552ec97c6', 'airbyte_dedup', 1, 21, 'running', 'per-stream', 2, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798516064753, 1798516070881, NULL);
INSERT INTO loadledger.run VALUES ('7add36c5-ca69-4793-8ee0-3385f059c1c1', 'airbyte_generation_dedup', 1, 21, 'running', 'per-stream', 2, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798516068146, 1798516074328, NULL);
INSERT INTO loadledger.staged_rows OVERRIDING SYSTEM VALUE VALUES (49, '1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', '13	\N	13	2024-02-14T08:00:00.123456Z	\N	2026-12-29T03:47:41.985Z	2026-12-29T03:47:41.985Z	1798516061985	1798516060837	\N	2024-03-01T00:00:00Z
');
INSERT INTO loadledger.staged_rows OVERRIDING SYSTEM VALUE VALUES (50, '1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', '14	O''"14\\	14.50	2024-02-15T08:00:00.123456Z	14@example.com	\N	2026-12-29T03:47:41.985Z	2026-12-29T03:47:41.985Z	1798516061985	1798516060837	\N	2024-03-01T00:00:00Z
');
INSERT INTO loadledger.staged_rows OVERRIDING SYSTEM VALUE VALUES (51, '1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', '15	user 15	15.50	2024-02-16T08:00:00.123456Z	15@example.com	\N	2026-12-29T03:47:41.985Z	2026-12-29T03:47:41.985Z	1798516061985	1798516060837	\N	2024-03-01T00:00:00Z
');
INSERT INTO loadledger.staged_rows OVERRIDING SYSTEM VALUE VALUES (52, '1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 'event 13	12345678901234567890.10	{"n":[13,null]}	\N	2026-12-29T03:47:41.999Z	2026-12-29T03:47:41.999Z	1798516061999	1798516060837	\N	2024-03-01T00:00:00Z
');
INSERT INTO loadledger.staged_rows OVERRIDING SYSTEM VALUE VALUES (53, '1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 'event 14	14.50	{"n":[14,null]}	\N	2026-12-29T03:47:41.999Z	2026-12-29T03:47:41.999Z	1798516061999	1798516060837	\N	2024-03-01T00:00:00Z
');
INSERT INTO loadledger.staged_rows OVERRIDING SYSTEM VALUE VALUES (54, '1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 'event 15	12345678901234567890.10	{"n":[15,null]}	\N	2026-12-29T03:47:41.999Z	2026-12-29T03:47:41.999Z	1798516061999	1798516060837	\N	2024-03-01T00:00:00Z
');
INSERT INTO loadledger.staged_rows OVERRIDING SYSTEM VALUE VALUES (55, '9159af6a-0617-4125-be47-42198c2394f3', '13	\N	13	2024-02-14T08:00:00.123456Z	\N	2026-12-29T03:47:42.696Z	2026-12-29T03:47:42.696Z	1798516062696	1798516061546	\N	2024-03-01T00:00:00Z
');
INSERT INTO loadledger.staged_rows OVERRIDING SYSTEM VALUE VALUES (56, '9159af6a-0617-4125-be47-42198c2394f3', '14	O''"14\\	14.50	2024-02-15T08:00:00.123456Z	14@example.com	\N	2026-12-29T03:47:42.698Z	2026-12-29T03:47:42.698Z	1798516062698	1798516061546	\N	2024-03-01T00:00:00Z
');
INSERT INTO loadledger.staged_rows OVERRIDING SYSTEM VALUE VALUES (57, '9159af6a-0617-4125-be47-42198c2394f3', '15	user 15	15.50	2024-02-16T08:00:00.123456Z	15@example.com	\N	2026-12-29T03:47:42.698Z	2026-12-29T03:47:42.698Z	1798516062698	1798516061546	\N	2024-03-01T00:00:00Z
');
INSERT INTO loadledger.staged_rows OVERRIDING SYSTEM VALUE VALUES (58, '9159af6a-0617-4125-be47-42198c2394f3', 'event 13	12345678901234567890.10	{"n":[13,null]}	\N	2026-12-29T03:47:42.701Z	2026-12-29T03:47:42.701Z	1798516062701	1798516061546	\N	2024-03-01T00:00:00Z
');
INSERT INTO loadledger.staged_rows OVERRIDING SYSTEM VALUE VALUES (59, '9159af6a-0617-4125-be47-42198c2394f3', 'event 14	14.50	{"n":[14,null]}	\N	2026-12-29T03:47:42.701Z	2026-12-29T03:47:42.701Z	1798516062701	1798516061546	\N	2024-03-01T00:00:00Z
');
INSERT INTO loadledger.staged_rows OVERRIDING SYSTEM VALUE VALUES (60, '9159af6a-0617-4125-be47-42198c2394f3', 'event 15	12345678901234567890.10	{"n":[15,null]}	\N	2026-12-29T03:47:42.701Z	2026-12-29T03:47:42.701Z	1798516062701	1798516061546	\N	2024-03-01T00:00:00Z
');
INSERT INTO loadledger.staged_rows OVERRIDING SYSTEM VALUE VALUES (61, '5d527e90-25d8-4216-a9ce-e9a6f2e7826b', '1	\N	1	2024-02-02T08:00:00.123456Z	\N	2026-12-29T03:47:43.324Z	2026-12-29T03:47:43.324Z	1798516063324	1798516062254	\N	2024-03-01T00:00:00Z
');
INSERT INTO loadledger.staged_rows OVERRIDING SYSTEM VALUE VALUES (62, '5d527e90-25d8-4216-a9ce-e9a6f2e7826b', '2	O''"2\\	2	2024-02-03T08:00:00.123456Z	\N	2026-12-29T03:47:43.326Z	2026-12-29T03:47:43.326Z	1798516063326	1798516062254	\N	2024-03-01T00:00:00Z
');
INSERT INTO loadledger.staged_rows OVERRIDING SYSTEM VALUE VALUES (63, '5d527e90-25d8-4216-a9ce-e9a6f2e7826b', '3	user 3	3	2024-02-04T08:00:00.123456Z	\N	2026-12-29T03:47:43.326Z	2026-12-29T03:47:43.326Z	1798516063326	1798516062254	\N	2024-03-01T00:00:00Z
');
INSERT INTO loadledger.staged_rows OVERRIDING SYSTEM VALUE VALUES (64, '5d527e90-25d8-4216-a9ce-e9a6f2e7826b', '4	\N	4	2024-02-05T08:00:00.123456Z	\N	2026-12-29T03:47:43.326Z	2026-12-29T03:47:43.326Z	1798516063326	1798516062254	\N	2024-03-01T00:00:00Z
');
INSERT INTO loadledger.staged_rows OVERRIDING SYSTEM VALUE VALUES (65, '5d527e90-25d8-4216-a9ce-e9a6f2e7826b', '5	O''"5\\	5	2024-02-06T08:00:00.123456Z	\N	2026-12-29T03:47:43.327Z	2026-12-29T03:47:43.327Z	1798516063327	1798516062254	\N	2024-03-01T00:00:00Z
');
INSERT INTO loadledger.staged_rows OVERRIDING SYSTEM VALUE VALUES (66, '5d527e90-25d8-4216-a9ce-e9a6f2e7826b', '5	user 6	6	2024-02-07T08:00:00.123456Z	\N	2026-12-29T03:47:43.327Z	2026-12-29T03:47:43.327Z	1798516063327	1798516062254	\N	2024-03-01T00:00:00Z
');
INSERT INTO loadledger.staged_rows OVERRIDING SYSTEM VALUE VALUES (67, '5d527e90-25d8-4216-a9ce-e9a6f2e7826b', '7	\N	7	2024-02-08T08:00:00.123456Z	\N	2026-12-29T03:47:43.327Z	2026-12-29T03:47:43.327Z	1798516063327	1798516062254	\N	2024-03-01T00:00:00Z
');
INSERT INTO loadledger.staged_rows OVERRIDING SYSTEM VALUE VALUES (68, '5d527e90-25d8-4216-a9ce-e9a6f2e7826b', '8	O''"8\\	8	2024-02-09T08:00:00.123456Z	\N	2026-12-29T03:47:43.327Z	2026-12-29T03:47:43.327Z	1798516063327	1798516062254	\N	2024-03-01T00:00:00Z
');
INSERT INTO loadledger.staged_rows OVERRIDING SYSTEM VALUE VALUES (69, '5d527e90-25d8-4216-a9ce-e9a6f2e7826b', '9	user 9	9	2024-02-10T08:00:00.123456Z	\N	2026-12-29T03:47:43.328Z	2026-12-29T03:47:43.328Z	1798516063328	1798516062254	\N	2024-03-01T00:00:00Z
');
INSERT INTO loadledger.staged_rows OVERRIDING SYSTEM VALUE VALUES (70, '5d527e90-25d8-4216-a9ce-e9a6f2e7826b', '10	\N	10	2024-02-11T08:00:00.123456Z	\N	2026-12-29T03:47:43.328Z	2026-12-29T03:47:43.328Z	1798516063328	1798516062254	\N	2024-03-01T00:00:00Z
');
INSERT INTO loadledger.staged_rows OVERRIDING SYSTEM VALUE VALUES (71, '5d527e90-25d8-4216-a9ce-e9a6f2e7826b', '11	O''"11\\	11	2024-02-12T08:00:00.123456Z	\N	2026-12-29T03:47:43.329Z	2026-12-29T03:47:43.329Z	1798516063329	1798516062254	\N	2024-03-01T00:00:00Z
');
INSERT INTO loadledger.staged_rows OVERRIDING SYSTEM VALUE VALUES (72, '5d527e90-25d8-4216-a9ce-e9a6f2e7826b', '1	user 12	12	2024-02-13T08:00:00.123456Z	\N	2026-12-29T03:47:43.329Z	2026-12-29T03:47:43.329Z	1798516063329	1798516062254	\N	2024-03-01T00:00:00Z
');
INSERT INTO loadledger.staged_rows OVERRIDING SYSTEM VALUE VALUES (73, '5d527e90-25d8-4216-a9ce-e9a6f2e7826b', '13	\N	13	2024-02-14T08:00:00.123456Z	\N	2026-12-29T03:47:43.329Z	2026-12-29T03:47:43.329Z	1798516063329	1798516062254	\N	2024-03-01T00:00:00Z
');
INSERT INTO loadledger.staged_rows OVERRIDING SYSTEM VALUE VALUES (74, '5d527e90-25d8-4216-a9ce-e9a6f2e7826b', '14	O''"14\\	14.50	2024-02-15T08:00:00.123456Z	\N	14@example.com	2026-12-29T03:47:43.330Z	2026-12-29T03:47:43.330Z	1798516063330	1798516062254	\N	2024-03-01T00:00:00Z
');
INSERT INTO loadledger.staged_rows OVERRIDING SYSTEM VALUE VALUES (75, '5d527e90-25d8-4216-a9ce-e9a6f2e7826b', '15	user 15	15.50	2024-02-16T08:00:00.123456Z	\N	15@example.com	2026-12-29T03:47:43.331Z	2026-12-29T03:47:43.331Z	1798516063331	1798516062254	\N	2024-03-01T00:00:00Z
');
INSERT INTO loadledger.staged_rows OVERRIDING SYSTEM VALUE VALUES (76, '5d527e90-25d8-4216-a9ce-e9a6f2e7826b', 'event 1	12345678901234567890.10	{"n":[1,null]}	\N	2026-12-29T03:47:43.340Z	2026-12-29T03:47:43.340Z	1798516063340	1798516062254	\N	2024-03-01T00:00:00Z
');
INSERT INTO loadledger.staged_rows OVERRIDING SYSTEM VALUE VALUES (77, '5d527e90-25d8-4216-a9ce-e9a6f2e7826b', 'event 2	2.50	{"n":[2,null]}	\N	2026-12-29T03:47:43.340Z	2026-12-29T03:47:43.340Z	1798516063340	1798516062254	\N	2024-03-01T00:00:00Z
');
INSERT INTO loadledger.staged_rows OVERRIDING SYSTEM VALUE VALUES (78, '5d527e90-25d8-4216-a9ce-e9a6f2e7826b', 'event 3	12345678901234567890.10	{"n":[3,null]}	\N	2026-12-29T03:47:43.340Z	2026-12-29T03:47:43.340Z	1798516063340	1798516062254	\N	2024-03-01T00:00:00Z
');
INSERT INTO loadledger.staged_rows OVERRIDING SYSTEM VALUE VALUES (79, '5d527e90-25d8-4216-a9ce-e9a6f2e7826b', 'event 3	12345678901234567890.10	{"n":[3,null]}	\N	2026-12-29T03:47:43.340Z	2026-12-29T03:47:43.340Z	1798516063340	1798516062254	\N	2024-03-01T00:00:00Z
');
INSERT INTO loadledger.staged_rows OVERRIDING SYSTEM VALUE VALUES (80, '5d527e90-25d8-4216-a9ce-e9a6f2e7826b', 'event 5	12345678901234567890.10	{"n":[5,null]}	\N	2026-12-29T03:47:43.340Z	2026-12-29T03:47:43.340Z	1798516063340	1798516062254	\N	2024-03-01T00:00:00Z
');
INSERT INTO loadledger.staged_rows OVERRIDING SYSTEM VALUE VALUES (81, '5d527e90-25d8-4216-a9ce-e9a6f2e7826b', 'event 6	6.50	{"n":[6,null]}	\N	2026-12-29T03:47:43.340Z	2026-12-29T03:47:43.340Z	1798516063340	1798516062254	\N	2024-03-01T00:00:00Z
');
INSERT INTO loadledger.staged_rows OVERRIDING SYSTEM VALUE VALUES (82, '5d527e90-25d8-4216-a9ce-e9a6f2e7826b', 'event 7	12345678901234567890.10	{"n":[7,null]}	\N	2026-12-29T03:47:43.340Z	2026-12-29T03:47:43.340Z	1798516063340	1798516062254	\N	2024-03-01T00:00:00Z
');
INSERT INTO loadledger.staged_rows OVERRIDING SYSTEM VALUE VALUES (83, '5d527e90-25d8-4216-a9ce-e9a6f2e7826b', 'event 8	8.50	{"n":[8,null]}	\N	2026-12-29T03:47:43.340Z	2026-12-29T03:47:43.340Z	1798516063340	1798516062254	\N	2024-03-01T00:00:00Z
');
INSERT INTO loadledger.staged_rows OVERRIDING SYSTEM VALUE VALUES (84, '5d527e90-25d8-4216-a9ce-e9a6f2e7826b', 'event 9	12345678901234567890.10	{"n":[9,null]}	\N	2026-12-29T03:47:43.340Z	2026-12-29T03:47:43.340Z	1798516063340	1798516062254	\N	2024-03-01T00:00:00Z
');
INSERT INTO loadledger.staged_rows OVERRIDING SYSTEM VALUE VALUES (85, '5d527e90-25d8-4216-a9ce-e9a6f2e7826b', 'event 10	10.50	{"n":[10,null]}	\N	2026-12-29T03:47:43.341Z	2026-12-29T03:47:43.341Z	1798516063341	1798516062254	\N	2024-03-01T00:00:00Z
');
INSERT INTO loadledger.staged_rows OVERRIDING SYSTEM VALUE VALUES (86, '5d527e90-25d8-4216-a9ce-e9a6f2e7826b', 'event 11	12345678901234567890.10	{"n":[11,null]}	\N	2026-12-29T03:47:43.341Z	2026-12-29T03:47:43.341Z	1798516063341	1798516062254	\N	2024-03-01T00:00:00Z
');
INSERT INTO loadledger.staged_rows OVERRIDING SYSTEM VALUE VALUES (87, '5d527e90-25d8-4216-a9ce-e9a6f2e7826b', 'event 12	12.50	{"n":[12,null]}	\N	2026-12-29T03:47:43.341Z	2026-12-29T03:47:43.341Z	1798516063341	1798516062254	\N	2024-03-01T00:00:00Z
');
INSERT INTO loadledger.staged_rows OVERRIDING SYSTEM VALUE VALUES (88, '5d527e90-25d8-4216-a9ce-e9a6f2e7826b', 'event 13	12345678901234567890.10	{"n":[13,null]}	\N	2026-12-29T03:47:43.341Z	2026-12-29T03:47:43.341Z	1798516063341	1798516062254	\N	2024-03-01T00:00:00Z
');
INSERT INTO loadledger.staged_rows OVERRIDING SYSTEM VALUE VALUES (89, '5d527e90-25d8-4216-a9ce-e9a6f2e7826b', 'event 14	14.50	{"n":[14,null]}	\N	2026-12-29T03:47:43.341Z	2026-12-29T03:47:43.341Z	1798516063341	1798516062254	\N	2024-03-01T00:00:00Z
');
INSERT INTO loadledger.staged_rows OVERRIDING SYSTEM VALUE VALUES (90, '5d527e90-25d8-4216-a9ce-e9a6f2e7826b', 'event 15	12345678901234567890.10	{"n":[15,null]}	\N	2026-12-29T03:47:43.341Z	2026-12-29T03:47:43.341Z	1798516063341	1798516062254	\N	2024-03-01T00:00:00Z
');
INSERT INTO loadledger.staged_rows OVERRIDING SYSTEM VALUE VALUES (91, 'b8b3af64-6774-476b-892b-756f68a0c7d2', '13	\N	13	2024-02-14T10:00:00.123456+02:00	01a2bfe9-559d-73dc-9e8e-630400000000	2023-11-14T22:13:20.013Z	{"sync_id":0,"changes":[]}	0
14	O''"14\\	14	2024-02-15T10:00:00.123456+02:00	01a2bfe9-559d-73dc-9e8e-630400000001	2023-11-14T22:13:20.014Z	{"sync_id":0,"changes":[]}	0
15	user 15	15	2024-02-16T10:00:00.123456+02:00	01a2bfe9-559d-73dc-9e8e-630400000002	2023-11-14T22:13:20.015Z	{"sync_id":0,"changes":[]}	0
');
INSERT INTO loadledger.staged_rows OVERRIDING SYSTEM VALUE VALUES (92, 'b8b3af64-6774-476b-892b-756f68a0c7d2', 'event 13	12345678901234567890.10	{"n":[13,null]}	01a2bfe9-55a2-7747-b0bb-032f00000000	2023-11-14T22:13:20.013Z	{"sync_id":0,"changes":[]}	0
event 14	14.50	{"n":[14,null]}	01a2bfe9-55a2-7747-b0bb-032f00000001	2023-11-14T22:13:20.014Z	{"sync_id":0,"changes":[]}	0
event 15	12345678901234567890.10	{"n":[15,null]}	01a2bfe9-55a2-7747-b0bb-032f00000002	2023-11-14T22:13:20.015Z	{"sync_id":0,"changes":[]}	0
');
INSERT INTO loadledger.staged_rows OVERRIDING SYSTEM VALUE VALUES (93, 'b9912570-f3c7-4182-9ec9-672552ec97c6', '13	\N	13	2024-02-14T10:00:00.123456+02:00	01a2bfe9-59cf-717c-9a54-6d2300000000	2023-11-14T22:13:20.013Z	{"sync_id":0,"changes":[]}	0
14	O''"14\\	14	2024-02-15T10:00:00.123456+02:00	01a2bfe9-59cf-717c-9a54-6d2300000001	2023-11-14T22:13:20.014Z	{"sync_id":0,"changes":[]}	0
15	user 15	15	2024-02-16T10:00:00.123456+02:00	01a2bfe9-59cf-717c-9a54-6d2300000002	2023-11-14T22:13:20.015Z	{"sync_id":0,"changes":[]}	0
');
INSERT INTO loadledger.staged_rows OVERRIDING SYSTEM VALUE VALUES (94, 'b9912570-f3c7-4182-9ec9-672552ec97c6', 'event 13	12345678901234567890.10	{"n":[13,null]}	01a2bfe9-59d3-7927-bd97-eb3500000000	2023-11-14T22:13:20.013Z	{"sync_id":0,"changes":[]}	0
event 14	14.50	{"n":[14,null]}	01a2bfe9-59d3-7927-bd97-eb3500000001	2023-11-14T22:13:20.014Z	{"sync_id":0,"changes":[]}	0
event 15	12345678901234567890.10	{"n":[15,null]}	01a2bfe9-59d3-7927-bd97-eb3500000002	2023-11-14T22:13:20.015Z	{"sync_id":0,"changes":[]}	0
');
INSERT INTO loadledger.staged_rows OVERRIDING SYSTEM VALUE VALUES (95, '89aa6aaf-ecfb-4672-b883-ef82ad9a1485', '13	\N	13	2024-02-14T10:00:00.123456+02:00	01a2bfe9-5de5-7c82-b109-2ddf00000000	2023-11-14T22:13:20.013Z	{"sync_id":0,"changes":[]}	0
14	O''"14\\	14	2024-02-15T10:00:00.123456+02:00	01a2bfe9-5de5-7c82-b109-2ddf00000001	2023-11-14T22:13:20.014Z	{"sync_id":0,"changes":[]}	0
15	user 15	15	2024-02-16T10:00:00.123456+02:00	01a2bfe9-5de5-7c82-b109-2ddf00000002	2023-11-14T22:13:20.015Z	{"sync_id":0,"changes":[]}	0
');
INSERT INTO loadledger.staged_rows OVERRIDING SYSTEM VALUE VALUES (96, '89aa6aaf-ecfb-4672-b883-ef82ad9a1485', 'event 13	12345678901234567890.10	{"n":[13,null]}	01a2bfe9-5de7-7787-8ab9-001100000000	2023-11-14T22:13:20.013Z	{"sync_id":0,"changes":[]}	0
event 14	14.50	{"n":[14,null]}	01a2bfe9-5de7-7787-8ab9-001100000001	2023-11-14T22:13:20.014Z	{"sync_id":0,"changes":[]}	0
event 15	12345678901234567890.10	{"n":[15,null]}	01a2bfe9-5de7-7787-8ab9-001100000002	2023-11-14T22:13:20.015Z	{"sync_id":0,"changes":[]}	0
');
INSERT INTO loadledger.staged_rows OVERRIDING SYSTEM VALUE VALUES (97, 'b7315147-f994-40af-8a1a-9811e781bcb4', '13	\N	13	2024-02-14T10:00:00.123456+02:00	01a2bfe9-6263-72ae-bdc0-956500000000	2023-11-14T22:13:20.013Z	{"sync_id":2,"changes":[]}	2
14	O''"14\\	14	2024-02-15T10:00:00.123456+02:00	01a2bfe9-6263-72ae-bdc0-956500000001	2023-11-14T22:13:20.014Z	{"sync_id":2,"changes":[]}	2
15	user 15	15	2024-02-16T10:00:00.123456+02:00	01a2bfe9-6263-72ae-bdc0-956500000002	2023-11-14T22:13:20.015Z	{"sync_id":2,"changes":[]}	2
');
INSERT INTO loadledger.staged_rows OVERRIDING SYSTEM VALUE VALUES (98, 'b7315147-f994-40af-8a1a-9811e781bcb4', 'event 13	12345678901234567890.10	{"n":[13,null]}	01a2bfe9-6267-7895-b33e-f99b00000000	2023-11-14T22:13:20.013Z	{"sync_id":2,"changes":[]}	2
event 14	14.50	{"n":[14,null]}	01a2bfe9-6267-7895-b33e-f99b00000001	2023-11-14T22:13:20.014Z	{"sync_id":2,"changes":[]}	2
event 15	12345678901234567890.10	{"n":[15,null]}	01a2bfe9-6267-7895-b33e-f99b00000002	2023-11-14T22:13:20.015Z	{"sync_id":2,"changes":[]}	2
');
INSERT INTO loadledger.staged_rows OVERRIDING SYSTEM VALUE VALUES (99, '7add36c5-ca69-4793-8ee0-3385f059c1c1', '13	\N	13	2024-02-14T10:00:00.123456+02:00	01a2bfe9-6739-79ef-8832-c35500000000	2023-11-14T22:13:20.013Z	{"sync_id":2,"changes":[]}	2
14	O''"14\\	14	2024-02-15T10:00:00.123456+02:00	01a2bfe9-6739-79ef-8832-c35500000001	2023-11-14T22:13:20.014Z	{"sync_id":2,"changes":[]}	2
15	user 15	15	2024-02-16T10:00:00.123456+02:00	01a2bfe9-6739-79ef-8832-c35500000002	2023-11-14T22:13:20.015Z	{"sync_id":2,"changes":[]}	2
');
INSERT INTO loadledger.staged_rows OVERRIDING SYSTEM VALUE VALUES (100, '7add36c5-ca69-4793-8ee0-3385f059c1c1', 'event 13	12345678901234567890.10	{"n":[13,null]}	01a2bfe9-673b-7009-b966-883e00000000	2023-11-14T22:13:20.013Z	{"sync_id":2,"changes":[]}	2
event 14	14.50	{"n":[14,null]}	01a2bfe9-673b-7009-b966-883e00000001	2023-11-14T22:13:20.014Z	{"sync_id":2,"changes":[]}	2
event 15	12345678901234567890.10	{"n":[15,null]}	01a2bfe9-673b-7009-b966-883e00000002	2023-11-14T22:13:20.015Z	{"sync_id":2,"changes":[]}	2
');
INSERT INTO loadledger.staged_rows OVERRIDING SYSTEM VALUE VALUES (101, '8502ac25-0fdf-4fff-b6b3-556443ae76a6', '13	\N	13	2024-02-14T10:00:00.123456+02:00	01a2bfe9-6b83-75fa-bf5e-b5b500000000	2023-11-14T22:13:20.013Z	{"sync_id":2,"changes":[]}	2
14	O''"14\\	14	2024-02-15T10:00:00.123456+02:00	01a2bfe9-6b83-75fa-bf5e-b5b500000001	2023-11-14T22:13:20.014Z	{"sync_id":2,"changes":[]}	2
15	user 15	15	2024-02-16T10:00:00.123456+02:00	01a2bfe9-6b83-75fa-bf5e-b5b500000002	2023-11-14T22:13:20.015Z	{"sync_id":2,"changes":[]}	2
');
INSERT INTO loadledger.staging_3fb2276aafd925e8856925b5 VALUES (0, 'stdin', 2, '"1,1,-1.00,,FALSE,2024-02-02T23:59:59.125+05:30"', 1, NULL, -1.00, 1, false, '2024-02-02 18:29:59.125+00');
INSERT INTO loadledger.staging_3fb2276aafd925e8856925b5 VALUES (1, 'stdin', 4, '"2,2,,\"\",,2024-02-03T23:59:59.125+05:30"', 2, '', NULL, 2, NULL, '2024-02-03 18:29:59.125+00');
INSERT INTO loadledger.staging_3fb2276aafd925e8856925b5 VALUES (2, 'stdin', 5, '"3,3,0.10,\"two\nlines 3\",true,2024-02-04T23:59:59.125+05:30"', 3, 'two
lines 3', 0.10, 3, true, '2024-02-04 18:29:59.125+00');
INSERT INTO loadledger.staging_3fb2276aafd925e8856925b5 VALUES (3, 'stdin', 7, '"4,4,1234567890.25,Zoë \\N 4,FALSE,2024-02-05T23:59:59.125+05:30"', 4, 'Zoë \N 4', 1234567890.25, 4, false, '2024-02-05 18:29:59.125+00');
INSERT INTO loadledger.staging_3fb2276aafd925e8856925b5 VALUES (4, 'stdin', 8, '"5,5,5.50,plain 5,,2024-02-06T23:59:59.125+05:30"', 5, 'plain 5', 5.50, 5, NULL, '2024-02-06 18:29:59.125+00');
INSERT INTO loadledger.staging_3fb2276aafd925e8856925b5 VALUES (5, 'stdin', 10, '"6,5,-6.00,\"Smith, \"\"Al\"\" 6\",true,2024-02-07T23:59:59.125+05:30"', 5, 'Smith, "Al" 6', -6.00, 6, true, '2024-02-07 18:29:59.125+00');
INSERT INTO loadledger.staging_3fb2276aafd925e8856925b5 VALUES (6, 'stdin', 11, '"7,7,,,FALSE,2024-02-08T23:59:59.125+05:30"', 7, NULL, NULL, 7, false, '2024-02-08 18:29:59.125+00');
INSERT INTO loadledger.staging_3fb2276aafd925e8856925b5 VALUES (7, 'stdin', 12, '"8,8,0.10,\"\",,2024-02-09T23:59:59.125+05:30"', 8, '', 0.10, 8, NULL, '2024-02-09 18:29:59.125+00');
INSERT INTO loadledger.staging_3fb2276aafd925e8856925b5 VALUES (8, 'stdin', 13, '"9,9,1234567890.25,\"two\nlines 9\",true,2024-02-10T23:59:59.125+05:30"', 9, 'two
lines 9', 1234567890.25, 9, true, '2024-02-10 18:29:59.125+00');
INSERT INTO loadledger.staging_3fb2276aafd925e8856925b5 VALUES (9, 'stdin', 16, '"10,10,10.50,Zoë \\N 10,FALSE,2024-02-11T23:59:59.125+05:30"', 10, 'Zoë \N 10', 10.50, 10, false, '2024-02-11 18:29:59.125+00');
INSERT INTO loadledger.staging_3fb2276aafd925e8856925b5 VALUES (10, 'stdin', 17, '"11,11,-11.00,plain 11,,2024-02-12T23:59:59.125+05:30"', 11, 'plain 11', -11.00, 11, NULL, '2024-02-12 18:29:59.125+00');
INSERT INTO loadledger.staging_3fb2276aafd925e8856925b5 VALUES (11, 'stdin', 18, '"12,1,,\"Smith, \"\"Al\"\" 12\",true,2024-02-13T23:59:59.125+05:30"', 1, 'Smith, "Al" 12', NULL, 12, true, '2024-02-13 18:29:59.125+00');
INSERT INTO loadledger.staging_3fb2276aafd925e8856925b5 VALUES (12, 'stdin', 19, '"13,13,0.10,,FALSE,2024-02-14T23:59:59.125+05:30"', 13, NULL, 0.10, 13, false, '2024-02-14 18:29:59.125+00');
INSERT INTO loadledger.staging_3fb2276aafd925e8856925b5 VALUES (13, 'stdin', 21, '"14,14,1234567890.25,\"\",,2024-02-15T23:59:59.125+05:30"', 14, '', 1234567890.25, 14, NULL, '2024-02-15 18:29:59.125+00');
INSERT INTO loadledger.staging_3fb2276aafd925e8856925b5 VALUES (14, 'stdin', 22, '"15,15,15.50,\"two\nlines 15\",true,2024-02-16T23:59:59.125+05:30"', 15, 'two
lines 15', 15.50, 15, true, '2024-02-16 18:29:59.125+00');
INSERT INTO loadledger.staging_3fb2276aafd925e8856925b5 VALUES (15, 'stdin', 24, '"16,16,-16.00,Zoë \\N 16,FALSE,2024-02-17T23:59:59.125+05:30"', 16, 'Zoë \N 16', -16.00, 16, false, '2024-02-17 18:29:59.125+00');
INSERT INTO loadledger.staging_3fb2276aafd925e8856925b5 VALUES (16, 'stdin', 25, '"17,17,,plain 17,,2024-02-18T23:59:59.125+05:30"', 17, 'plain 17', NULL, 17, NULL, '2024-02-18 18:29:59.125+00');
INSERT INTO loadledger.staging_3fb2276aafd925e8856925b5 VALUES (17, 'stdin', 27, '"18,17,0.10,\"Smith, \"\"Al\"\" 18\",true,2024-02-19T23:59:59.125+05:30"', 17, 'Smith, "Al" 18', 0.10, 18, true, '2024-02-19 18:29:59.125+00');
INSERT INTO loadledger.staging_3fb2276aafd925e8856925b5 VALUES (18, 'stdin', 28, '"19,19,1234567890.25,,FALSE,2024-02-20T23:59:59.125+05:30"', 19, NULL, 1234567890.25, 19, false, '2024-02-20 18:29:59.125+00');
INSERT INTO loadledger.staging_3fb2276aafd925e8856925b5 VALUES (19, 'stdin', 29, '"20,20,20.50,\"\",,2024-02-21T23:59:59.125+05:30"', 20, '', 20.50, 20, NULL, '2024-02-21 18:29:59.125+00');
INSERT INTO loadledger.staging_3fb2276aafd925e8856925b5 VALUES (20, 'stdin', 30, '"21,21,-21.00,\"two\nlines 21\",true,2024-02-22T23:59:59.125+05:30"', 21, 'two
lines 21', -21.00, 21, true, '2024-02-22 18:29:59.125+00');
INSERT INTO loadledger.staging_3fb2276aafd925e8856925b5 VALUES (21, 'stdin', 33, '"22,22,,Zoë \\N 22,FALSE,2024-02-23T23:59:59.125+05:30"', 22, 'Zoë \N 22', NULL, 22, false, '2024-02-23 18:29:59.125+00');
INSERT INTO loadledger.staging_3fb2276aafd925e8856925b5 VALUES (22, 'stdin', 34, '"23,23,0.10,plain 23,,2024-02-24T23:59:59.125+05:30"', 23, 'plain 23', 0.10, 23, NULL, '2024-02-24 18:29:59.125+00');
INSERT INTO loadledger.staging_3fb2276aafd925e8856925b5 VALUES (23, 'stdin', 35, '"24,2,1234567890.25,\"Smith, \"\"Al\"\" 24\",true,2024-02-25T23:59:59.125+05:30"', 2, 'Smith, "Al" 24', 1234567890.25, 24, true, '2024-02-25 18:29:59.125+00');
INSERT INTO loadledger.staging_3fb2276aafd925e8856925b5 VALUES (24, 'stdin', 36, '"25,25,25.50,,FALSE,2024-02-26T23:59:59.125+05:30"', 25, NULL, 25.50, 25, false, '2024-02-26 18:29:59.125+00');
INSERT INTO loadledger.staging_3fb2276aafd925e8856925b5 VALUES (25, 'stdin', 38, '"26,26,-26.00,\"\",,2024-02-27T23:59:59.125+05:30"', 26, '', -26.00, 26, NULL, '2024-02-27 18:29:59.125+00');
INSERT INTO loadledger.staging_3fb2276aafd925e8856925b5 VALUES (26, 'stdin', 39, '"27,27,,\"two\nlines 27\",true,2024-02-28T23:59:59.125+05:30"', 27, 'two
lines 27', NULL, 27, true, '2024-02-28 18:29:59.125+00');
INSERT INTO loadledger.staging_3fb2276aafd925e8856925b5 VALUES (27, 'stdin', 41, '"28,28,0.10,Zoë \\N 28,FALSE,2024-02-29T23:59:59.125+05:30"', 28, 'Zoë \N 28', 0.10, 28, false, '2024-02-29 18:29:59.125+00');
INSERT INTO loadledger.staging_3fb2276aafd925e8856925b5 VALUES (28, 'stdin', 42, '"29,29,1234567890.25,plain 29,,2024-02-01T23:59:59.125+05:30"', 29, 'plain 29', 1234567890.25, 29, NULL, '2024-02-01 18:29:59.125+00');
INSERT INTO loadledger.staging_3fb2276aafd925e8856925b5 VALUES (29, 'stdin', 44, '"30,29,30.50,\"Smith, \"\"Al\"\" 30\",true,2024-02-02T23:59:59.125+05:30"', 29, 'Smith, "Al" 30', 30.50, 30, true, '2024-02-02 18:29:59.125+00');
INSERT INTO loadledger.staging_3fb2276aafd925e8856925b5 VALUES (30, 'stdin', 45, '"31,31,-31.00,,FALSE,2024-02-03T23:59:59.125+05:30"', 31, NULL, -31.00, 31, false, '2024-02-03 18:29:59.125+00');
INSERT INTO loadledger.staging_3fb2276aafd925e8856925b5 VALUES (31, 'stdin', 46, '"32,32,,\"\",,2024-02-04T23:59:59.125+05:30"', 32, '', NULL, 32, NULL, '2024-02-04 18:29:59.125+00');
INSERT INTO loadledger.staging_baca1e471c67bc1303b404c3 VALUES (11, '/half-done/orders-1.csv', 19, '"13,,0.10,13,2024-02-14 10:30"', 13, NULL, 0.10, 13, '2024-02-14 10:30:00', NULL, NULL);
INSERT INTO loadledger.staging_baca1e471c67bc1303b404c3 VALUES (14, '/half-done/orders-1.csv', 24, '"16,Zoë \\N 16,-16.00,16,2024-02-17 10:30"', 16, 'Zoë \N 16', -16.00, 16, '2024-02-17 10:30:00', NULL, NULL);
INSERT INTO loadledger.staging_baca1e471c67bc1303b404c3 VALUES (12, '/half-done/orders-1.csv', 21, '"14,\"\",1234567890.25,14,2024-02-15 10:30"', 14, '', 1234567890.25, 14, '2024-02-15 10:30:00', NULL, NULL);
INSERT INTO loadledger.staging_baca1e471c67bc1303b404c3 VALUES (13, '/half-done/orders-1.csv', 22, '"15,\"two\nlines 15\",15.50,15,2024-02-16 10:30"', 15, 'two
lines 15', 15.50, 15, '2024-02-16 10:30:00', NULL, NULL);
INSERT INTO loadledger.staging_baca1e471c67bc1303b404c3 VALUES (17, '/half-done/orders-1.csv', 28, '"19,,1234567890.25,19,2024-02-20 10:30"', 19, NULL, 1234567890.25, 19, '2024-02-20 10:30:00', NULL, NULL);
INSERT INTO loadledger.staging_baca1e471c67bc1303b404c3 VALUES (15, '/half-done/orders-1.csv', 25, '"17,plain 17,,17,2024-02-18 10:30"', 17, 'plain 17', NULL, 17, '2024-02-18 10:30:00', NULL, NULL);
INSERT INTO loadledger.staging_baca1e471c67bc1303b404c3 VALUES (16, '/half-done/orders-1.csv', 27, '"17,\"Smith, \"\"Al\"\" 18\",0.10,18,2024-02-19 10:30"', 17, 'Smith, "Al" 18', 0.10, 18, '2024-02-19 10:30:00', NULL, NULL);
INSERT INTO loadledger.staging_ea0328cfcd885ecc993a925c VALUES (13, '/half-done/orders-1.csv', 22, '"15,\"two\nlines 15\",15.50,15,2024-02-16 10:30"', 15, 'two
lines 15', 15.50, 15, '2024-02-16 10:30:00', NULL, NULL);
INSERT INTO loadledger.staging_ea0328cfcd885ecc993a925c VALUES (14, '/half-done/orders-1.csv', 24, '"16,Zoë \\N 16,-16.00,16,2024-02-17 10:30"', 16, 'Zoë \N 16', -16.00, 16, '2024-02-17 10:30:00', NULL, NULL);
INSERT INTO loadledger.staging_ea0328cfcd885ecc993a925c VALUES (15, '/half-done/orders-1.csv', 25, '"17,plain 17,,17,2024-02-18 10:30"', 17, 'plain 17', NULL, 17, '2024-02-18 10:30:00', NULL, NULL);
INSERT INTO loadledger.staging_ea0328cfcd885ecc993a925c VALUES (16, '/half-done/orders-1.csv', 27, '"17,\"Smith, \"\"Al\"\" 18\",0.10,18,2024-02-19 10:30"', 17, 'Smith, "Al" 18', 0.10, 18, '2024-02-19 10:30:00', NULL, NULL);
INSERT INTO loadledger.staging_ea0328cfcd885ecc993a925c VALUES (17, '/half-done/orders-1.csv', 28, '"19,,1234567890.25,19,2024-02-20 10:30"', 19, NULL, 1234567890.25, 19, '2024-02-20 10:30:00', NULL, NULL);
INSERT INTO loadledger.staging_ea0328cfcd885ecc993a925c VALUES (18, '/half-done/orders-1.csv', 29, '"20,\"\",20.50,20,2024-02-21 10:30"', 20, '', 20.50, 20, '2024-02-21 10:30:00', NULL, NULL);
INSERT INTO loadledger.staging_f88dd7d1f74649c02c075491 VALUES (0, '/half-done/orders-1.csv', 2, '"1,,-1.00,1,2024-02-02 10:30"', 1, NULL, -1.00, 1, '2024-02-02 10:30:00', NULL, NULL);
INSERT INTO loadledger.staging_f88dd7d1f74649c02c075491 VALUES (1, '/half-done/orders-1.csv', 4, '"2,\"\",,2,2024-02-03 10:30"', 2, '', NULL, 2, '2024-02-03 10:30:00', NULL, NULL);
INSERT INTO loadledger.staging_f88dd7d1f74649c02c075491 VALUES (2, '/half-done/orders-1.csv', 5, '"3,\"two\nlines 3\",0.10,3,2024-02-04 10:30"', 3, 'two
lines 3', 0.10, 3, '2024-02-04 10:30:00', NULL, NULL);
INSERT INTO loadledger.staging_f88dd7d1f74649c02c075491 VALUES (3, '/half-done/orders-1.csv', 7, '"4,Zoë \\N 4,1234567890.25,4,2024-02-05 10:30"', 4, 'Zoë \N 4', 1234567890.25, 4, '2024-02-05 10:30:00', NULL, NULL);
INSERT INTO loadledger.staging_f88dd7d1f74649c02c075491 VALUES (8, '/half-done/orders-1.csv', 13, '"9,\"two\nlines 9\",1234567890.25,9,2024-02-10 10:30"', 9, 'two
lines 9', 1234567890.25, 9, '2024-02-10 10:30:00', NULL, NULL);
INSERT INTO loadledger.staging_f88dd7d1f74649c02c075491 VALUES (9, '/half-done/orders-1.csv', 17, '"11,plain 11,-11.00,11,2024-02-12 10:30"', 11, 'plain 11', -11.00, 11, '2024-02-12 10:30:00', NULL, NULL);
INSERT INTO loadledger.staging_f88dd7d1f74649c02c075491 VALUES (10, '/half-done/orders-1.csv', 18, '"1,\"Smith, \"\"Al\"\" 12\",,12,2024-02-13 10:30"', 1, 'Smith, "Al" 12', NULL, 12, '2024-02-13 10:30:00', NULL, NULL);
INSERT INTO loadledger.staging_f88dd7d1f74649c02c075491 VALUES (4, '/half-done/orders-1.csv', 8, '"5,plain 5,5.50,5,2024-02-06 10:30"', 5, 'plain 5', 5.50, 5, '2024-02-06 10:30:00', NULL, NULL);
INSERT INTO loadledger.staging_f88dd7d1f74649c02c075491 VALUES (5, '/half-done/orders-1.csv', 10, '"5,\"Smith, \"\"Al\"\" 6\",-6.00,6,2024-02-07 10:30"', 5, 'Smith, "Al" 6', -6.00, 6, '2024-02-07 10:30:00', NULL, NULL);
INSERT INTO loadledger.staging_f88dd7d1f74649c02c075491 VALUES (6, '/half-done/orders-1.csv', 11, '"7,,,7,2024-02-08 10:30"', 7, NULL, NULL, 7, '2024-02-08 10:30:00', NULL, NULL);
INSERT INTO loadledger.staging_f88dd7d1f74649c02c075491 VALUES (7, '/half-done/orders-1.csv', 12, '"8,\"\",0.10,8,2024-02-09 10:30"', 8, '', 0.10, 8, '2024-02-09 10:30:00', NULL, NULL);
INSERT INTO loadledger.staging_f88dd7d1f74649c02c075491 VALUES (11, '/half-done/orders-1.csv', 19, '"13,,0.10,13,2024-02-14 10:30"', 13, NULL, 0.10, 13, '2024-02-14 10:30:00', NULL, NULL);
INSERT INTO loadledger.staging_f88dd7d1f74649c02c075491 VALUES (12, '/half-done/orders-1.csv', 21, '"14,\"\",1234567890.25,14,2024-02-15 10:30"', 14, '', 1234567890.25, 14, '2024-02-15 10:30:00', NULL, NULL);
INSERT INTO loadledger.staging_f88dd7d1f74649c02c075491 VALUES (13, '/half-done/orders-1.csv', 22, '"15,\"two\nlines 15\",15.50,15,2024-02-16 10:30"', 15, 'two
lines 15', 15.50, 15, '2024-02-16 10:30:00', NULL, NULL);
INSERT INTO loadledger.staging_f88dd7d1f74649c02c075491 VALUES (14, '/half-done/orders-1.csv', 24, '"16,Zoë \\N 16,-16.00,16,2024-02-17 10:30"', 16, 'Zoë \N 16', -16.00, 16, '2024-02-17 10:30:00', NULL, NULL);
INSERT INTO loadledger.staging_f88dd7d1f74649c02c075491 VALUES (15, '/half-done/orders-1.csv', 25, '"17,plain 17,,17,2024-02-18 10:30"', 17, 'plain 17', NULL, 17, '2024-02-18 10:30:00', NULL, NULL);
INSERT INTO loadledger.staging_f88dd7d1f74649c02c075491 VALUES (16, '/half-done/orders-1.csv', 27, '"17,\"Smith, \"\"Al\"\" 18\",0.10,18,2024-02-19 10:30"', 17, 'Smith, "Al" 18', 0.10, 18, '2024-02-19 10:30:00', NULL, NULL);
INSERT INTO loadledger.staging_f88dd7d1f74649c02c075491 VALUES (17, '/half-done/orders-1.csv', 28, '"19,,1234567890.25,19,2024-02-20 10:30"', 19, NULL, 1234567890.25, 19, '2024-02-20 10:30:00', NULL, NULL);
INSERT INTO loadledger.staging_f88dd7d1f74649c02c075491 VALUES (18, '/half-done/orders-1.csv', 29, '"20,\"\",20.50,20,2024-02-21 10:30"', 20, '', 20.50, 20, '2024-02-21 10:30:00', NULL, NULL);
INSERT INTO loadledger.staging_f88dd7d1f74649c02c075491 VALUES (19, '/half-done/orders-2.csv', 2, '"21,21,-21.00,\"two\nlines 21\",true,2024-02-22T23:59:59.125+05:30"', 21, 'two
lines 21', -21.00, 21, NULL, true, '2024-02-22 18:29:59.125+00');
INSERT INTO loadledger.staging_f88dd7d1f74649c02c075491 VALUES (20, '/half-done/orders-2.csv', 5, '"22,22,,Zoë \\N 22,FALSE,2024-02-23T23:59:59.125+05:30"', 22, 'Zoë \N 22', NULL, 22, NULL, false, '2024-02-23 18:29:59.125+00');
INSERT INTO loadledger.staging_f88dd7d1f74649c02c075491 VALUES (21, '/half-done/orders-2.csv', 6, '"23,23,0.10,plain 23,,2024-02-24T23:59:59.125+05:30"', 23, 'plain 23', 0.10, 23, NULL, NULL, '2024-02-24 18:29:59.125+00');
INSERT INTO loadledger.staging_f88dd7d1f74649c02c075491 VALUES (22, '/half-done/orders-2.csv', 7, '"24,2,1234567890.25,\"Smith, \"\"Al\"\" 24\",true,2024-02-25T23:59:59.125+05:30"', 2, 'Smith, "Al" 24', 1234567890.25, 24, NULL, true, '2024-02-25 18:29:59.125+00');
INSERT INTO loadledger.staging_f88dd7d1f74649c02c075491 VALUES (23, '/half-done/orders-2.csv', 8, '"25,25,25.50,,FALSE,2024-02-26T23:59:59.125+05:30"', 25, NULL, 25.50, 25, NULL, false, '2024-02-26 18:29:59.125+00');
INSERT INTO loadledger.staging_f88dd7d1f74649c02c075491 VALUES (24, '/half-done/orders-2.csv', 10, '"26,26,-26.00,\"\",,2024-02-27T23:59:59.125+05:30"', 26, '', -26.00, 26, NULL, NULL, '2024-02-27 18:29:59.125+00');
INSERT INTO loadledger.staging_f88dd7d1f74649c02c075491 VALUES (25, '/half-done/orders-2.csv', 11, '"27,27,,\"two\nlines 27\",true,2024-02-28T23:59:59.125+05:30"', 27, 'two
lines 27', NULL, 27, NULL, true, '2024-02-28 18:29:59.125+00');
INSERT INTO loadledger.staging_f88dd7d1f74649c02c075491 VALUES (26, '/half-done/orders-2.csv', 13, '"28,28,0.10,Zoë \\N 28,FALSE,2024-02-29T23:59:59.125+05:30"', 28, 'Zoë \N 28', 0.10, 28, NULL, false, '2024-02-29 18:29:59.125+00');
INSERT INTO loadledger.staging_f88dd7d1f74649c02c075491 VALUES (27, '/half-done/orders-2.csv', 14, '"29,29,1234567890.25,plain 29,,2024-02-01T23:59:59.125+05:30"', 29, 'plain 29', 1234567890.25, 29, NULL, NULL, '2024-02-01 18:29:59.125+00');
INSERT INTO loadledger.staging_f88dd7d1f74649c02c075491 VALUES (28, '/half-done/orders-2.csv', 16, '"30,29,30.50,\"Smith, \"\"Al\"\" 30\",true,2024-02-02T23:59:59.125+05:30"', 29, 'Smith, "Al" 30', 30.50, 30, NULL, true, '2024-02-02 18:29:59.125+00');
INSERT INTO loadledger.staging_f88dd7d1f74649c02c075491 VALUES (29, '/half-done/orders-2.csv', 17, '"31,31,-31.00,,FALSE,2024-02-03T23:59:59.125+05:30"', 31, NULL, -31.00, 31, NULL, false, '2024-02-03 18:29:59.125+00');
INSERT INTO loadledger.staging_f88dd7d1f74649c02c075491 VALUES (30, '/half-done/orders-2.csv', 18, '"32,32,,\"\",,2024-02-04T23:59:59.125+05:30"', 32, '', NULL, 32, NULL, NULL, '2024-02-04 18:29:59.125+00');
INSERT INTO loadledger.staging_f88dd7d1f74649c02c075491 VALUES (31, '/half-done/orders-2.csv', 19, '"33,33,0.10,\"two\nlines 33\",true,2024-02-05T23:59:59.125+05:30"', 33, 'two
lines 33', 0.10, 33, NULL, true, '2024-02-05 18:29:59.125+00');
INSERT INTO loadledger.staging_f88dd7d1f74649c02c075491 VALUES (32, '/half-done/orders-2.csv', 22, '"34,34,1234567890.25,Zoë \\N 34,FALSE,2024-02-06T23:59:59.125+05:30"', 34, 'Zoë \N 34', 1234567890.25, 34, NULL, false, '2024-02-06 18:29:59.125+00');
INSERT INTO loadledger.staging_f88dd7d1f74649c02c075491 VALUES (33, '/half-done/orders-2.csv', 23, '"35,35,35.50,plain 35,,2024-02-07T23:59:59.125+05:30"', 35, 'plain 35', 35.50, 35, NULL, NULL, '2024-02-07 18:29:59.125+00');
INSERT INTO loadledger.staging_f88dd7d1f74649c02c075491 VALUES (34, '/half-done/orders-2.csv', 24, '"36,3,-36.00,\"Smith, \"\"Al\"\" 36\",true,2024-02-08T23:59:59.125+05:30"', 3, 'Smith, "Al" 36', -36.00, 36, NULL, true, '2024-02-08 18:29:59.125+00');
INSERT INTO loadledger.staging_f88dd7d1f74649c02c075491 VALUES (35, '/half-done/orders-2.csv', 25, '"37,37,,,FALSE,2024-02-09T23:59:59.125+05:30"', 37, NULL, NULL, 37, NULL, false, '2024-02-09 18:29:59.125+00');
INSERT INTO loadledger.staging_f88dd7d1f74649c02c075491 VALUES (36, '/half-done/orders-2.csv', 27, '"2.5,38,0.10,\"\",,2024-02-10T23:59:59.125+05:30"', 38, '', 0.10, 2.5, NULL, NULL, '2024-02-10 18:29:59.125+00');
INSERT INTO loadledger.staging_f88dd7d1f74649c02c075491 VALUES (37, '/half-done/orders-2.csv', 28, '"39,39,1234567890.25,\"two\nlines 39\",true,2024-02-11T23:59:59.125+05:30"', 39, 'two
lines 39', 1234567890.25, 39, NULL, true, '2024-02-11 18:29:59.125+00');
INSERT INTO loadledger.staging_f88dd7d1f74649c02c075491 VALUES (38, '/half-done/orders-2.csv', 30, '"40,40,40.50,Zoë \\N 40,FALSE,2024-02-12T23:59:59.125+05:30"', 40, 'Zoë \N 40', 40.50, 40, NULL, false, '2024-02-12 18:29:59.125+00');
INSERT INTO loadledger.stream VALUES ('d55bdab8-2cc8-44f6-8c57-a98017903dbc', 'files_overwrite.orders', 0, 3, true, 1798516049386, 1, 1, '{"file":"/half-done/earlier.csv","line":4,"offset":78}', '[{"rows": 3, "upTo": 0, "bytes": 0, "output": "publish", "lagging": 0, "abandoned": 0}]');
INSERT INTO loadledger.stream VALUES ('3c834616-9204-4da7-86d9-fdccf89c4171', 'files_append.orders', 0, 3, true, 1798516048433, 1, 1, '{"file":"/half-done/earlier.csv","line":4,"offset":78}', '[{"rows": 3, "upTo": 0, "bytes": 48, "output": "copy", "lagging": 0, "abandoned": 0}]');
INSERT INTO loadledger.stream VALUES ('2d00904f-94ff-46ea-a29b-d27de1273f97', 'files_upsert.orders', 0, 3, true, 1798516048871, 1, 1, '{"file":"/half-done/earlier.csv","line":4,"offset":78}', '[{"rows": 3, "upTo": 0, "bytes": 54, "output": "copy", "lagging": 0, "abandoned": 0}]');
INSERT INTO loadledger.stream VALUES ('42f2018d-c622-4ea9-b650-315209394f42', 'files_partitioned.orders', 0, 3, true, 1798516049891, 1, 1, '{"file":"/half-done/earlier.csv","line":4,"offset":78}', '[{"rows": 3, "upTo": 0, "bytes": 48, "output": "copy", "lagging": 0, "abandoned": 0}]');
INSERT INTO loadledger.stream VALUES ('3884d94f-b457-45cd-a437-210ca537c148', 'pipe_append.orders', 0, 3, true, 1798516050757, 1, 1, '{"file":"/half-done/earlier.csv","line":4,"offset":78}', '[{"rows": 3, "upTo": 0, "bytes": 48, "output": "copy", "lagging": 0, "abandoned": 0}]');
INSERT INTO loadledger.stream VALUES ('9c6be7e8-bc47-46cd-af0c-61ce40e22449', 'files_beside.orders', 0, 3, true, 1798516050336, 1, 1, '{"file":"/half-done/earlier.csv","line":4,"offset":78}', '[{"rows": 3, "upTo": 0, "bytes": 48, "output": "copy", "lagging": 0, "abandoned": 0}]');
INSERT INTO loadledger.stream VALUES ('f28cf836-e488-4f69-8bca-9e40a5b0ded4', 'users', 0, 3, true, 1798516051153, 1, 1, NULL, '[{"rows": 3, "upTo": 0, "bytes": 405, "output": "publish", "lagging": 0, "abandoned": 0}]');
INSERT INTO loadledger.stream VALUES ('f28cf836-e488-4f69-8bca-9e40a5b0ded4', 'events', 1, 1, true, 1798516051153, 2, 2, NULL, '[{"rows": 1, "upTo": 0, "bytes": 116, "output": "publish", "lagging": 0, "abandoned": 0}]');
INSERT INTO loadledger.stream VALUES ('657069b6-0685-498f-bf2a-04e6277c12dd', 'users', 0, 3, true, 1798516052527, 1, 1, NULL, '[{"rows": 3, "upTo": 0, "bytes": 363, "output": "publish", "lagging": 0, "abandoned": 0}]');
INSERT INTO loadledger.stream VALUES ('1f9329c7-7276-4af2-ad74-2a21fc875e62', 'users', 0, 3, true, 1798516052065, 1, 1, NULL, '[{"rows": 3, "upTo": 0, "bytes": 405, "output": "publish", "lagging": 0, "abandoned": 0}]');
INSERT INTO loadledger.stream VALUES ('1f9329c7-7276-4af2-ad74-2a21fc875e62', 'events', 1, 1, true, 1798516052065, 2, 2, NULL, '[{"rows": 1, "upTo": 0, "bytes": 116, "output": "publish", "lagging": 0, "abandoned": 0}]');
INSERT INTO loadledger.stream VALUES ('657069b6-0685-498f-bf2a-04e6277c12dd', 'events', 1, 1, true, 1798516052527, 2, 2, NULL, '[{"rows": 1, "upTo": 0, "bytes": 102, "output": "publish", "lagging": 0, "abandoned": 0}]');
INSERT INTO loadledger.stream VALUES ('7a83f81c-c3fd-43a8-9802-320628fee8d2', 'users', 0, 3, true, 1798516051610, 1, 1, NULL, '[{"rows": 3, "upTo": 0, "bytes": 405, "output": "publish", "lagging": 0, "abandoned": 0}]');
INSERT INTO loadledger.stream VALUES ('7a83f81c-c3fd-43a8-9802-320628fee8d2', 'events', 1, 1, true, 1798516051610, 2, 2, NULL, '[{"rows": 1, "upTo": 0, "bytes": 116, "output": "publish", "lagging": 0, "abandoned": 0}]');
INSERT INTO loadledger.stream VALUES ('ab0ad5cf-3e0b-4b79-b127-3c9c34f5b87e', 'users', 0, 3, true, 1798516052931, 1, 1, NULL, '[{"rows": 3, "upTo": 0, "bytes": 363, "output": "publish", "lagging": 0, "abandoned": 0}]');
INSERT INTO loadledger.stream VALUES ('ab0ad5cf-3e0b-4b79-b127-3c9c34f5b87e', 'events', 1, 1, true, 1798516052931, 2, 2, NULL, '[{"rows": 1, "upTo": 0, "bytes": 102, "output": "publish", "lagging": 0, "abandoned": 0}]');
INSERT INTO loadledger.stream VALUES ('cbfe474e-1636-451d-bc39-247171a4bc38', 'users', 0, 3, true, 1798516053392, 1, 1, NULL, '[{"rows": 3, "upTo": 0, "bytes": 363, "output": "publish", "lagging": 0, "abandoned": 0}]');
INSERT INTO loadledger.stream VALUES ('cbfe474e-1636-451d-bc39-247171a4bc38', 'events', 1, 1, true, 1798516053392, 2, 2, NULL, '[{"rows": 1, "upTo": 0, "bytes": 102, "output": "publish", "lagging": 0, "abandoned": 0}]');
INSERT INTO loadledger.stream VALUES ('61553820-ff09-41da-9cb2-fd78a1557281', 'users', 0, 3, true, 1798516053817, 1, 1, NULL, '[{"rows": 3, "upTo": 0, "bytes": 363, "output": "publish", "lagging": 0, "abandoned": 0}]');
INSERT INTO loadledger.stream VALUES ('61553820-ff09-41da-9cb2-fd78a1557281', 'events', 1, 1, true, 1798516053817, 2, 2, NULL, '[{"rows": 1, "upTo": 0, "bytes": 102, "output": "publish", "lagging": 0, "abandoned": 0}]');
INSERT INTO loadledger.stream VALUES ('4f732fdb-e650-4b7c-983f-7b6e14179ee3', 'users', 0, 3, true, 1798516054284, 1, 1, NULL, '[{"rows": 3, "upTo": 0, "bytes": 363, "output": "publish", "lagging": 0, "abandoned": 0}]');
INSERT INTO loadledger.stream VALUES ('4f732fdb-e650-4b7c-983f-7b6e14179ee3', 'events', 1, 1, true, 1798516054284, 2, 2, NULL, '[{"rows": 1, "upTo": 0, "bytes": 102, "output": "publish", "lagging": 0, "abandoned": 0}]');
INSERT INTO loadledger.stream VALUES ('819cc109-38d2-43dc-b0d9-cf25da114a41', 'files_overwrite.orders', 0, 48, true, 1798516057612, 12, 10, '{"file":"/half-done/orders-2.csv","line":30,"offset":5244061}', '[{"rows": 0, "upTo": -1, "bytes": 0, "output": "publish", "lagging": 39, "abandoned": 0}]');
INSERT INTO loadledger.stream VALUES ('abc815dd-7d96-4556-8219-905daf42e97c', 'files_upsert.orders', 0, 48, true, 1798516056682, 12, 10, '{"file":"/half-done/orders-2.csv","line":30,"offset":5244061}', '[{"rows": 39, "upTo": 9, "bytes": 1947, "output": "copy", "lagging": 0, "abandoned": 0}]');
INSERT INTO loadledger.stream VALUES ('dcdb6820-9ce4-4c31-ba42-4f04de825431', 'files_append.orders', 0, 20, false, NULL, 4, 3, '{"file":"/half-done/orders-1.csv","line":18,"offset":3146196}', '[{"rows": 11, "upTo": 2, "bytes": 396, "output": "copy", "lagging": 0, "abandoned": 0}]');
INSERT INTO loadledger.stream VALUES ('09bf211f-9b15-49ab-84f9-ba802846efc9', 'users', 0, 3, true, 1798516054723, 1, 1, NULL, '[{"rows": 3, "upTo": 0, "bytes": 363, "output": "publish", "lagging": 0, "abandoned": 0}]');
INSERT INTO loadledger.stream VALUES ('09bf211f-9b15-49ab-84f9-ba802846efc9', 'events', 1, 1, true, 1798516054723, 2, 2, NULL, '[{"rows": 1, "upTo": 0, "bytes": 102, "output": "publish", "lagging": 0, "abandoned": 0}]');
INSERT INTO loadledger.stream VALUES ('3c13e042-97fe-45ee-877d-7d59f7578933', 'files_partitioned.orders', 0, 28, false, NULL, 6, 3, '{"file":"/half-done/orders-1.csv","line":18,"offset":3146196}', '[{"rows": 11, "upTo": 2, "bytes": 1311, "output": "publish", "lagging": 0, "abandoned": 0}]');
INSERT INTO loadledger.stream VALUES ('a81dd806-1aca-4f30-8b16-3bbaa63fca4b', 'files_beside.orders', 0, 26, false, NULL, 7, 4, '{"file":"/half-done/orders-1.csv","line":21,"offset":4194842}', '[{"rows": 13, "upTo": 3, "bytes": 1541, "output": "publish", "lagging": 0, "abandoned": 0}, {"rows": 13, "upTo": 3, "bytes": 1567, "output": "commit", "lagging": 0, "abandoned": 0}]');
INSERT INTO loadledger.stream VALUES ('9159af6a-0617-4125-be47-42198c2394f3', 'events', 1, 15, false, NULL, 0, 0, NULL, '[{"rows": 12, "upTo": 2, "bytes": 1737, "output": "publish", "lagging": 0, "abandoned": 0}]');
INSERT INTO loadledger.stream VALUES ('5d527e90-25d8-4216-a9ce-e9a6f2e7826b', 'users', 0, 15, false, NULL, 0, 0, NULL, '[{"rows": 0, "upTo": -1, "bytes": 0, "output": "publish", "lagging": 0, "abandoned": 0}]');
INSERT INTO loadledger.stream VALUES ('030f1561-8040-411c-a51b-f74de6812f28', 'pipe_append.orders', 0, 32, false, NULL, 0, 0, NULL, '[{"rows": 0, "upTo": -1, "bytes": 0, "output": "publish", "lagging": 0, "abandoned": 0}]');
INSERT INTO loadledger.stream VALUES ('1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 'users', 0, 15, false, NULL, 0, 0, NULL, '[{"rows": 12, "upTo": 2, "bytes": 1719, "output": "publish", "lagging": 0, "abandoned": 0}]');
INSERT INTO loadledger.stream VALUES ('1fc4d9cd-b08f-4c9d-be1f-0a4c896c2052', 'events', 1, 15, false, NULL, 0, 0, NULL, '[{"rows": 12, "upTo": 2, "bytes": 1737, "output": "publish", "lagging": 0, "abandoned": 0}]');
INSERT INTO loadledger.stream VALUES ('9159af6a-0617-4125-be47-42198c2394f3', 'users', 0, 15, false, NULL, 0, 0, NULL, '[{"rows": 12, "upTo": 2, "bytes": 1719, "output": "publish", "lagging": 0, "abandoned": 0}]');
INSERT INTO loadledger.stream VALUES ('5d527e90-25d8-4216-a9ce-e9a6f2e7826b', 'events', 1, 15, false, NULL, 0, 0, NULL, '[{"rows": 0, "upTo": -1, "bytes": 0, "output": "publish", "lagging": 0, "abandoned": 0}]');
INSERT INTO loadledger.stream VALUES ('b8b3af64-6774-476b-892b-756f68a0c7d2', 'users', 0, 15, false, NULL, 1, 1, '{"type":"STREAM","stream":{"stream_descriptor":{"name":"users"},"stream_state":{"n":12}}}', '[{"rows": 12, "upTo": 0, "bytes": 1690, "output": "publish", "lagging": 0, "abandoned": 0}]');
INSERT INTO loadledger.stream VALUES ('b8b3af64-6774-476b-892b-756f68a0c7d2', 'events', 1, 15, false, NULL, 2, 2, '{"type":"STREAM","stream":{"stream_descriptor":{"name":"events"},"stream_state":{"n":12}}}', '[{"rows": 12, "upTo": 0, "bytes": 1569, "output": "publish", "lagging": 0, "abandoned": 0}]');
INSERT INTO loadledger.stream VALUES ('b9912570-f3c7-4182-9ec9-672552ec97c6', 'users', 0, 15, false, NULL, 1, 1, '{"type":"STREAM","stream":{"stream_descriptor":{"name":"users"},"stream_state":{"n":12}}}', '[{"rows": 12, "upTo": 0, "bytes": 1690, "output": "publish", "lagging": 0, "abandoned": 0}]');
INSERT INTO loadledger.stream VALUES ('b9912570-f3c7-4182-9ec9-672552ec97c6', 'events', 1, 15, false, NULL, 2, 2, '{"type":"STREAM","stream":{"stream_descriptor":{"name":"events"},"stream_state":{"n":12}}}', '[{"rows": 12, "upTo": 0, "bytes": 1569, "output": "publish", "lagging": 0, "abandoned": 0}]');
INSERT INTO loadledger.stream VALUES ('89aa6aaf-ecfb-4672-b883-ef82ad9a1485', 'users', 0, 15, false, NULL, 1, 1, '{"type":"STREAM","stream":{"stream_descriptor":{"name":"users"},"stream_state":{"n":12}}}', '[{"rows": 12, "upTo": 0, "bytes": 1690, "output": "publish", "lagging": 0, "abandoned": 0}]');
INSERT INTO loadledger.stream VALUES ('89aa6aaf-ecfb-4672-b883-ef82ad9a1485', 'events', 1, 15, false, NULL, 2, 2, '{"type":"STREAM","stream":{"stream_descriptor":{"name":"events"},"stream_state":{"n":12}}}', '[{"rows": 12, "upTo": 0, "bytes": 1569, "output": "publish", "lagging": 0, "abandoned": 0}]');
INSERT INTO loadledger.stream VALUES ('b7315147-f994-40af-8a1a-9811e781bcb4', 'users', 0, 15, false, NULL, 1, 1, '{"type":"STREAM","stream":{"stream_descriptor":{"name":"users"},"stream_state":{"n":12}}}', '[{"rows": 12, "upTo": 0, "bytes": 1690, "output": "publish", "lagging": 0, "abandoned": 0}]');
INSERT INTO loadledger.stream VALUES ('b7315147-f994-40af-8a1a-9811e781bcb4', 'events', 1, 15, false, NULL, 2, 2, '{"type":"STREAM","stream":{"stream_descriptor":{"name":"events"},"stream_state":{"n":12}}}', '[{"rows": 12, "upTo": 0, "bytes": 1569, "output": "publish", "lagging": 0, "abandoned": 0}]');
INSERT INTO loadledger.stream VALUES ('7add36c5-ca69-4793-8ee0-3385f059c1c1', 'users', 0, 15, false, NULL, 1, 1, '{"type":"STREAM","stream":{"stream_descriptor":{"name":"users"},"stream_state":{"n":12}}}', '[{"rows": 12, "upTo": 0, "bytes": 1690, "output": "publish", "lagging": 0, "abandoned": 0}]');
INSERT INTO loadledger.stream VALUES ('7add36c5-ca69-4793-8ee0-3385f059c1c1', 'events', 1, 15, false, NULL, 2, 2, '{"type":"STREAM","stream":{"stream_descriptor":{"name":"events"},"stream_state":{"n":12}}}', '[{"rows": 12, "upTo": 0, "bytes": 1569, "output": "publish", "lagging": 0, "abandoned": 0}]');
INSERT INTO loadledger.stream VALUES ('8502ac25-0fdf-4fff-b6b3-556443ae76a6', 'users', 0, 15, false, NULL, 1, 1, '{"type":"STREAM","stream":{"stream_descriptor":{"name":"users"},"stream_state":{"n":12}}}', '[{"rows": 12, "upTo": 0, "bytes": 1690, "output": "publish", "lagging": 0, "abandoned": 0}]');
INSERT INTO loadledger.stream VALUES ('8502ac25-0fdf-4fff-b6b3-556443ae76a6', 'events', 1, 15, false, NULL, 2, 2, '{"type":"STREAM","stream":{"stream_descriptor":{"name":"events"},"stream_state":{"n":12}}}', '[{"rows": 12, "upTo": 0, "bytes": 1569, "output": "publish", "lagging": 0, "abandoned": 0}]');
INSERT INTO loadledger.target VALUES ('files_upsert-earlier', 'files_upsert.orders', '"files_upsert"."orders"', 'upsert', '{"trim":true,"nulls":[],"types":{},"allText":false,"evolve":false,"ignoreUnknown":false}', 0, false);
INSERT INTO loadledger.target VALUES ('files_append', 'files_append.orders', '"files_append"."orders"', 'append', '{"trim":true,"nulls":[],"types":{},"allText":false,"evolve":false,"ignoreUnknown":false}', 0, false);
INSERT INTO loadledger.target VALUES ('files_append-earlier', 'files_append.orders', '"files_append"."orders"', 'append', '{"trim":true,"nulls":[],"types":{},"allText":false,"evolve":false,"ignoreUnknown":false}', 0, false);
INSERT INTO loadledger.target VALUES ('files_upsert', 'files_upsert.orders', '"files_upsert"."orders"', 'upsert', '{"trim":true,"nulls":[],"types":{},"allText":false,"evolve":false,"ignoreUnknown":false}', 0, false);
INSERT INTO loadledger.target VALUES ('files_overwrite', 'files_overwrite.orders', '"files_overwrite"."orders"', 'overwrite', '{"trim":true,"nulls":[],"types":{},"allText":false,"evolve":false,"ignoreUnknown":false}', 0, false);
INSERT INTO loadledger.target VALUES ('files_overwrite-earlier', 'files_overwrite.orders', '"files_overwrite"."orders"', 'overwrite', '{"trim":true,"nulls":[],"types":{},"allText":false,"evolve":false,"ignoreUnknown":false}', 0, false);
INSERT INTO loadledger.target VALUES ('files_partitioned', 'files_partitioned.orders', '"files_partitioned"."orders"', 'append', '{"trim":true,"nulls":[],"types":{},"allText":false,"evolve":false,"ignoreUnknown":false}', 0, false);
INSERT INTO loadledger.target VALUES ('files_partitioned-earlier', 'files_partitioned.orders', '"files_partitioned"."orders"', 'append', '{"trim":true,"nulls":[],"types":{},"allText":false,"evolve":false,"ignoreUnknown":false}', 0, false);
INSERT INTO loadledger.target VALUES ('files_beside', 'files_beside.orders', '"files_beside"."orders"', 'append', '{"trim":true,"nulls":[],"types":{},"allText":false,"evolve":false,"ignoreUnknown":false}', 0, false);
INSERT INTO loadledger.target VALUES ('files_beside-earlier', 'files_beside.orders', '"files_beside"."orders"', 'append', '{"trim":true,"nulls":[],"types":{},"allText":false,"evolve":false,"ignoreUnknown":false}', 0, false);
INSERT INTO loadledger.target VALUES ('pipe_append', 'pipe_append.orders', '"pipe_append"."orders"', 'append', '{"trim":true,"nulls":[],"types":{},"allText":false,"evolve":false,"ignoreUnknown":false}', 0, false);
INSERT INTO loadledger.target VALUES ('pipe_append-earlier', 'pipe_append.orders', '"pipe_append"."orders"', 'append', '{"trim":true,"nulls":[],"types":{},"allText":false,"evolve":false,"ignoreUnknown":false}', 0, false);
INSERT INTO pipe_append.orders VALUES (1, 'old', 1.00, 1, 'a');
INSERT INTO pipe_append.orders VALUES (25, 'old', 2.00, 2, 'b');
INSERT INTO pipe_append.orders VALUES (900, 'old', 3.00, 3, 'c');
INSERT INTO singer_append.events VALUES ('old', 1.0, '{}', NULL, '2026-12-29 03:47:31.152', '2026-12-29 03:47:31.152', 1798516051152, 1798516051105, NULL, '2024-03-01 00:00:00');
INSERT INTO singer_append.events VALUES ('event 1', 12345678901234567890.10, '{"n": [1, null]}', NULL, '2026-12-29 03:47:40.938', '2026-12-29 03:47:40.938', 1798516060938, 1798516060837, NULL, '2024-03-01 00:00:00');
INSERT INTO singer_append.events VALUES ('event 2', 2.50, '{"n": [2, null]}', NULL, '2026-12-29 03:47:40.938', '2026-12-29 03:47:40.938', 1798516060938, 1798516060837, NULL, '2024-03-01 00:00:00');
INSERT INTO singer_append.events VALUES ('event 3', 12345678901234567890.10, '{"n": [3, null]}', NULL, '2026-12-29 03:47:40.938', '2026-12-29 03:47:40.938', 1798516060938, 1798516060837, NULL, '2024-03-01 00:00:00');
INSERT INTO singer_append.events VALUES ('event 3', 12345678901234567890.10, '{"n": [3, null]}', NULL, '2026-12-29 03:47:40.938', '2026-12-29 03:47:40.938', 1798516060938, 1798516060837, NULL, '2024-03-01 00:00:00');
INSERT INTO singer_append.events VALUES ('event 5', 12345678901234567890.10, '{"n": [5, null]}', NULL, '2026-12-29 03:47:40.962', '2026-12-29 03:47:40.962', 1798516060962, 1798516060837, NULL, '2024-03-01 00:00:00');
INSERT INTO singer_append.events VALUES ('event 6', 6.50, '{"n": [6, null]}', NULL, '2026-12-29 03:47:40.962', '2026-12-29 03:47:40.962', 1798516060962, 1798516060837, NULL, '2024-03-01 00:00:00');
INSERT INTO singer_append.events VALUES ('event 7', 12345678901234567890.10, '{"n": [7, null]}', NULL, '2026-12-29 03:47:40.962', '2026-12-29 03:47:40.962', 1798516060962, 1798516060837, NULL, '2024-03-01 00:00:00');
INSERT INTO singer_append.events VALUES ('event 8', 8.50, '{"n": [8, null]}', NULL, '2026-12-29 03:47:40.962', '2026-12-29 03:47:40.962', 1798516060962, 1798516060837, NULL, '2024-03-01 00:00:00');
INSERT INTO singer_append.events VALUES ('event 9', 12345678901234567890.10, '{"n": [9, null]}', NULL, '2026-12-29 03:47:40.992', '2026-12-29 03:47:40.992', 1798516060992, 1798516060837, NULL, '2024-03-01 00:00:00');
INSERT INTO singer_append.events VALUES ('event 10', 10.50, '{"n": [10, null]}', NULL, '2026-12-29 03:47:40.992', '2026-12-29 03:47:40.992', 1798516060992, 1798516060837, NULL, '2024-03-01 00:00:00');
INSERT INTO singer_append.events VALUES ('event 11', 12345678901234567890.10, '{"n": [11, null]}', NULL, '2026-12-29 03:47:40.992', '2026-12-29 03:47:40.992', 1798516060992, 1798516060837, NULL, '2024-03-01 00:00:00');
INSERT INTO singer_append.events VALUES ('event 12', 12.50, '{"n": [12, null]}', NULL, '2026-12-29 03:47:40.992', '2026-12-29 03:47:40.992', 1798516060992, 1798516060837, NULL, '2024-03-01 00:00:00');
INSERT INTO singer_append.users VALUES (17, 'old', 0, '2020-01-01 00:00:00', NULL, '2026-12-29 03:47:31.142', '2026-12-29 03:47:31.142', 1798516051142, 1798516051105, NULL, '2024-03-01 00:00:00');
INSERT INTO singer_append.users VALUES (900, 'old', 0, '2020-01-01 00:00:00', NULL, '2026-12-29 03:47:31.142', '2026-12-29 03:47:31.142', 1798516051142, 1798516051105, NULL, '2024-03-01 00:00:00');
INSERT INTO singer_append.users VALUES (2, 'O''"2\', 2, '2024-02-03 08:00:00.123456', NULL, '2026-12-29 03:47:40.927', '2026-12-29 03:47:40.927', 1798516060927, 1798516060837, NULL, '2024-03-01 00:00:00');
INSERT INTO singer_append.users VALUES (3, 'user 3', 3, '2024-02-04 08:00:00.123456', NULL, '2026-12-29 03:47:40.928', '2026-12-29 03:47:40.928', 1798516060928, 1798516060837, NULL, '2024-03-01 00:00:00');
INSERT INTO singer_append.users VALUES (4, NULL, 4, '2024-02-05 08:00:00.123456', NULL, '2026-12-29 03:47:40.928', '2026-12-29 03:47:40.928', 1798516060928, 1798516060837, NULL, '2024-03-01 00:00:00');
INSERT INTO singer_append.users VALUES (5, 'user 6', 6, '2024-02-07 08:00:00.123456', NULL, '2026-12-29 03:47:40.944', '2026-12-29 03:47:40.944', 1798516060944, 1798516060837, NULL, '2024-03-01 00:00:00');
INSERT INTO singer_append.users VALUES (7, NULL, 7, '2024-02-08 08:00:00.123456', NULL, '2026-12-29 03:47:40.944', '2026-12-29 03:47:40.944', 1798516060944, 1798516060837, NULL, '2024-03-01 00:00:00');
INSERT INTO singer_append.users VALUES (8, 'O''"8\', 8, '2024-02-09 08:00:00.123456', NULL, '2026-12-29 03:47:40.944', '2026-12-29 03:47:40.944', 1798516060944, 1798516060837, NULL, '2024-03-01 00:00:00');
INSERT INTO singer_append.users VALUES (1, 'user 12', 12, '2024-02-13 08:00:00.123456', NULL, '2026-12-29 03:47:40.979', '2026-12-29 03:47:40.979', 1798516060979, 1798516060837, NULL, '2024-03-01 00:00:00');
INSERT INTO singer_append.users VALUES (9, 'user 9', 9, '2024-02-10 08:00:00.123456', NULL, '2026-12-29 03:47:40.978', '2026-12-29 03:47:40.978', 1798516060978, 1798516060837, NULL, '2024-03-01 00:00:00');
INSERT INTO singer_append.users VALUES (10, NULL, 10, '2024-02-11 08:00:00.123456', NULL, '2026-12-29 03:47:40.978', '2026-12-29 03:47:40.978', 1798516060978, 1798516060837, NULL, '2024-03-01 00:00:00');
INSERT INTO singer_append.users VALUES (11, 'O''"11\', 11, '2024-02-12 08:00:00.123456', NULL, '2026-12-29 03:47:40.978', '2026-12-29 03:47:40.978', 1798516060978, 1798516060837, NULL, '2024-03-01 00:00:00');
INSERT INTO singer_overwrite.events VALUES ('old', 1.0, '{}', NULL, '2026-12-29 03:47:32.064', '2026-12-29 03:47:32.064', 1798516052064, 1798516052022, NULL, '2024-03-01 00:00:00');
INSERT INTO singer_overwrite.users VALUES (1, 'old', 0, '2020-01-01 00:00:00', NULL, '2026-12-29 03:47:32.054', '2026-12-29 03:47:32.054', 1798516052054, 1798516052022, NULL, '2024-03-01 00:00:00');
INSERT INTO singer_overwrite.users VALUES (17, 'old', 0, '2020-01-01 00:00:00', NULL, '2026-12-29 03:47:32.054', '2026-12-29 03:47:32.054', 1798516052054, 1798516052022, NULL, '2024-03-01 00:00:00');
INSERT INTO singer_overwrite.users VALUES (900, 'old', 0, '2020-01-01 00:00:00', NULL, '2026-12-29 03:47:32.054', '2026-12-29 03:47:32.054', 1798516052054, 1798516052022, NULL, '2024-03-01 00:00:00');
INSERT INTO singer_upsert.events VALUES ('old', 1.0, '{}', NULL, '2026-12-29 03:47:31.609', '2026-12-29 03:47:31.609', 1798516051609, 1798516051568, NULL, '2024-03-01 00:00:00');
INSERT INTO singer_upsert.events VALUES ('event 1', 12345678901234567890.10, '{"n": [1, null]}', NULL, '2026-12-29 03:47:41.665', '2026-12-29 03:47:41.665', 1798516061665, 1798516061546, NULL, '2024-03-01 00:00:00');
INSERT INTO singer_upsert.events VALUES ('event 2', 2.50, '{"n": [2, null]}', NULL, '2026-12-29 03:47:41.665', '2026-12-29 03:47:41.665', 1798516061665, 1798516061546, NULL, '2024-03-01 00:00:00');
INSERT INTO singer_upsert.events VALUES ('event 3', 12345678901234567890.10, '{"n": [3, null]}', NULL, '2026-12-29 03:47:41.665', '2026-12-29 03:47:41.665', 1798516061665, 1798516061546, NULL, '2024-03-01 00:00:00');
INSERT INTO singer_upsert.events VALUES ('event 3', 12345678901234567890.10, '{"n": [3, null]}', NULL, '2026-12-29 03:47:41.665', '2026-12-29 03:47:41.665', 1798516061665, 1798516061546, NULL, '2024-03-01 00:00:00');
INSERT INTO singer_upsert.events VALUES ('event 5', 12345678901234567890.10, '{"n": [5, null]}', NULL, '2026-12-29 03:47:41.683', '2026-12-29 03:47:41.683', 1798516061683, 1798516061546, NULL, '2024-03-01 00:00:00');
INSERT INTO singer_upsert.events VALUES ('event 6', 6.50, '{"n": [6, null]}', NULL, '2026-12-29 03:47:41.683', '2026-12-29 03:47:41.683', 1798516061683, 1798516061546, NULL, '2024-03-01 00:00:00');
INSERT INTO singer_upsert.events VALUES ('event 7', 12345678901234567890.10, '{"n": [7, null]}', NULL, '2026-12-29 03:47:41.683', '2026-12-29 03:47:41.683', 1798516061683, 1798516061546, NULL, '2024-03-01 00:00:00');
INSERT INTO singer_upsert.events VALUES ('event 8', 8.50, '{"n": [8, null]}', NULL, '2026-12-29 03:47:41.684', '2026-12-29 03:47:41.684', 1798516061684, 1798516061546, NULL, '2024-03-01 00:00:00');
INSERT INTO singer_upsert.events VALUES ('event 9', 12345678901234567890.10, '{"n": [9, null]}', NULL, '2026-12-29 03:47:41.71', '2026-12-29 03:47:41.71', 1798516061710, 1798516061546, NULL, '2024-03-01 00:00:00');
INSERT INTO singer_upsert.events VALUES ('event 10', 10.50, '{"n": [10, null]}', NULL, '2026-12-29 03:47:41.71', '2026-12-29 03:47:41.71', 1798516061710, 1798516061546, NULL, '2024-03-01 00:00:00');
INSERT INTO singer_upsert.events VALUES ('event 11', 12345678901234567890.10, '{"n": [11, null]}', NULL, '2026-12-29 03:47:41.71', '2026-12-29 03:47:41.71', 1798516061710, 1798516061546, NULL, '2024-03-01 00:00:00');
INSERT INTO singer_upsert.events VALUES ('event 12', 12.50, '{"n": [12, null]}', NULL, '2026-12-29 03:47:41.71', '2026-12-29 03:47:41.71', 1798516061710, 1798516061546, NULL, '2024-03-01 00:00:00');
INSERT INTO singer_upsert.users VALUES (17, 'old', 0, '2020-01-01 00:00:00', NULL, '2026-12-29 03:47:31.598', '2026-12-29 03:47:31.598', 1798516051598, 1798516051568, NULL, '2024-03-01 00:00:00');
INSERT INTO singer_upsert.users VALUES (900, 'old', 0, '2020-01-01 00:00:00', NULL, '2026-12-29 03:47:31.598', '2026-12-29 03:47:31.598', 1798516051598, 1798516051568, NULL, '2024-03-01 00:00:00');
INSERT INTO singer_upsert.users VALUES (2, 'O''"2\', 2, '2024-02-03 08:00:00.123456', NULL, '2026-12-29 03:47:41.656', '2026-12-29 03:47:41.656', 1798516061656, 1798516061546, NULL, '2024-03-01 00:00:00');
INSERT INTO singer_upsert.users VALUES (3, 'user 3', 3, '2024-02-04 08:00:00.123456', NULL, '2026-12-29 03:47:41.656', '2026-12-29 03:47:41.656', 1798516061656, 1798516061546, NULL, '2024-03-01 00:00:00');
INSERT INTO singer_upsert.users VALUES (4, NULL, 4, '2024-02-05 08:00:00.123456', NULL, '2026-12-29 03:47:41.657', '2026-12-29 03:47:41.657', 1798516061657, 1798516061546, NULL, '2024-03-01 00:00:00');
INSERT INTO singer_upsert.users VALUES (5, 'user 6', 6, '2024-02-07 08:00:00.123456', NULL, '2026-12-29 03:47:41.67', '2026-12-29 03:47:41.67', 1798516061670, 1798516061546, NULL, '2024-03-01 00:00:00');
INSERT INTO singer_upsert.users VALUES (7, NULL, 7, '2024-02-08 08:00:00.123456', NULL, '2026-12-29 03:47:41.671', '2026-12-29 03:47:41.671', 1798516061671, 1798516061546, NULL, '2024-03-01 00:00:00');
INSERT INTO singer_upsert.users VALUES (8, 'O''"8\', 8, '2024-02-09 08:00:00.123456', NULL, '2026-12-29 03:47:41.671', '2026-12-29 03:47:41.671', 1798516061671, 1798516061546, NULL, '2024-03-01 00:00:00');
INSERT INTO singer_upsert.users VALUES (1, 'user 12', 12, '2024-02-13 08:00:00.123456', NULL, '2026-12-29 03:47:41.692', '2026-12-29 03:47:41.692', 1798516061692, 1798516061546, NULL, '2024-03-01 00:00:00');
INSERT INTO singer_upsert.users VALUES (9, 'user 9', 9, '2024-02-10 08:00:00.123456', NULL, '2026-12-29 03:47:41.691', '2026-12-29 03:47:41.691', 1798516061691, 1798516061546, NULL, '2024-03-01 00:00:00');
INSERT INTO singer_upsert.users VALUES (10, NULL, 10, '2024-02-11 08:00:00.123456', NULL, '2026-12-29 03:47:41.692', '2026-12-29 03:47:41.692', 1798516061692, 1798516061546, NULL, '2024-03-01 00:00:00');
INSERT INTO singer_upsert.users VALUES (11, 'O''"11\', 11, '2024-02-12 08:00:00.123456', NULL, '2026-12-29 03:47:41.692', '2026-12-29 03:47:41.692', 1798516061692, 1798516061546, NULL, '2024-03-01 00:00:00');
SELECT pg_catalog.setval('loadledger.manifest_id_seq', 48, true);
SELECT pg_catalog.setval('loadledger.reject_id_seq', 6, true);
SELECT pg_catalog.setval('loadledger.spool_serial_seq', 1, false);
SELECT pg_catalog.setval('loadledger.staged_rows_id_seq', 101, true);
ALTER TABLE ONLY files_upsert.orders
    ADD CONSTRAINT orders_pkey PRIMARY KEY (id);
ALTER TABLE ONLY loadledger.account
    ADD CONSTRAINT account_pkey PRIMARY KEY (run_id, stream, since);
ALTER TABLE ONLY loadledger.bucket_sample
    ADD CONSTRAINT bucket_sample_run_id_stream_task_host_key UNIQUE NULLS NOT DISTINCT (run_id, stream, task, host);
ALTER TABLE ONLY loadledger.checkpoint
    ADD CONSTRAINT checkpoint_pkey PRIMARY KEY (run_id, checkpoint);
ALTER TABLE ONLY loadledger.created_column
    ADD CONSTRAINT created_column_pkey PRIMARY KEY (relation, name);
ALTER TABLE ONLY loadledger.created_table
    ADD CONSTRAINT created_table_pkey PRIMARY KEY (relation);
ALTER TABLE ONLY loadledger.event
    ADD CONSTRAINT event_pkey PRIMARY KEY (run_id, seq);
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
ALTER TABLE ONLY loadledger.staged_rows
    ADD CONSTRAINT staged_rows_pkey PRIMARY KEY (run_id, id);
ALTER TABLE ONLY loadledger.staging_3fb2276aafd925e8856925b5
    ADD CONSTRAINT staging_3fb2276aafd925e8856925b5_pkey PRIMARY KEY ("#row");
ALTER TABLE ONLY loadledger.staging_baca1e471c67bc1303b404c3
    ADD CONSTRAINT staging_baca1e471c67bc1303b404c3_pkey PRIMARY KEY ("#row");
ALTER TABLE ONLY loadledger.staging_ea0328cfcd885ecc993a925c
    ADD CONSTRAINT staging_ea0328cfcd885ecc993a925c_pkey PRIMARY KEY ("#row");
ALTER TABLE ONLY loadledger.staging_f88dd7d1f74649c02c075491
    ADD CONSTRAINT staging_f88dd7d1f74649c02c075491_pkey PRIMARY KEY ("#row");
ALTER TABLE ONLY loadledger.stream
    ADD CONSTRAINT stream_pkey PRIMARY KEY (run_id, stream);
ALTER TABLE ONLY loadledger.target
    ADD CONSTRAINT target_pkey PRIMARY KEY (pipeline);
ALTER TABLE ONLY singer_append.users
    ADD CONSTRAINT users_pkey PRIMARY KEY (id);
ALTER TABLE ONLY singer_overwrite.users
    ADD CONSTRAINT users_pkey PRIMARY KEY (id);
ALTER TABLE ONLY singer_upsert.users
    ADD CONSTRAINT users_pkey PRIMARY KEY (id);
CREATE INDEX users_id_idx ON airbyte_dedup.users USING btree (id);
CREATE INDEX users_id_idx ON airbyte_generation_dedup.users USING btree (id);
CREATE INDEX account_open ON loadledger.account USING btree (run_id) WHERE (NOT settled);
CREATE INDEX bucket_count_run_id_idx ON loadledger.bucket_count USING btree (run_id);
CREATE INDEX checkpoint_pending ON loadledger.checkpoint USING btree (run_id) WHERE (released_at_ms IS NULL);
CREATE INDEX event_subject ON loadledger.event USING btree (subject) WHERE (subject IS NOT NULL);
CREATE INDEX next_69a168ccfc7a9e0178d2_gd4735e3a265e16eee03f_id_idx ON loadledger.next_69a168ccfc7a9e0178d2_gd4735e3a265e16eee03f USING btree (id);
CREATE INDEX object_pipeline_run_idx ON loadledger.object USING btree (pipeline, run);
CREATE INDEX pin_manifest_pipeline_pin_idx ON loadledger.pin_manifest USING btree (pipeline, pin);
CREATE INDEX spool_pipeline_since_id_idx ON loadledger.spool USING btree (pipeline, since, id);
CREATE TRIGGER immutable BEFORE UPDATE OR TRUNCATE ON loadledger.event FOR EACH STATEMENT EXECUTE FUNCTION loadledger.refuse_change();
ALTER TABLE loadledger.event ENABLE ALWAYS TRIGGER immutable;
CREATE TRIGGER immutable BEFORE DELETE OR UPDATE OR TRUNCATE ON loadledger.pipeline_event FOR EACH STATEMENT EXECUTE FUNCTION loadledger.refuse_change();
ALTER TABLE loadledger.pipeline_event ENABLE ALWAYS TRIGGER immutable;
CREATE TRIGGER only_pruned AFTER DELETE ON loadledger.event REFERENCING OLD TABLE AS gone FOR EACH STATEMENT EXECUTE FUNCTION loadledger.refuse_unless_pruned();
ALTER TABLE loadledger.event ENABLE ALWAYS TRIGGER only_pruned;
CREATE TRIGGER read_only INSTEAD OF INSERT OR DELETE OR UPDATE ON loadledger.history FOR EACH ROW EXECUTE FUNCTION loadledger.refuse_change();
CREATE TRIGGER read_only INSTEAD OF INSERT OR DELETE OR UPDATE ON loadledger.runs FOR EACH ROW EXECUTE FUNCTION loadledger.refuse_change();
ALTER TABLE ONLY loadledger.outputs
    ADD CONSTRAINT outputs_pipeline_fkey FOREIGN KEY (pipeline) REFERENCES loadledger.pipeline(name);
ALTER TABLE ONLY loadledger.pipeline_event
    ADD CONSTRAINT pipeline_event_pipeline_fkey FOREIGN KEY (pipeline) REFERENCES loadledger.pipeline(name);
ALTER TABLE ONLY loadledger.run
    ADD CONSTRAINT run_pipeline_fkey FOREIGN KEY (pipeline) REFERENCES loadledger.pipeline(name);
ALTER TABLE ONLY loadledger.target
    ADD CONSTRAINT target_pipeline_fkey FOREIGN KEY (pipeline) REFERENCES loadledger.pipeline(name);
