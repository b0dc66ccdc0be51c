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
CREATE TABLE loadledger.staging_d093b090a7cce6316bf817fc (
    "#row" bigint NOT NULL,
    "#source" text,
    "#line" bigint,
    "#raw" text,
    n integer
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
CREATE TABLE public.append (
    n integer
);
INSERT INTO loadledger.account VALUES ('8ed42f62-a0a1-4875-9cc9-38e1d803f889', 's', 0, 3, 1798213646438, true, true, '[{"rows": 3, "task": "write", "upTo": 0, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 3, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "spare", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": true, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('30ad1f17-5c47-49df-bca1-54c8720d3b63', 's', 0, 2, 1798213646526, true, false, '[{"rows": 0, "task": "write", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 2, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 52}]');
INSERT INTO loadledger.account VALUES ('a586285d-3724-40f7-920b-c6c251e6f011', 'append', 2, 2, 1798213646651, false, false, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 2, "parkedBytes": 0}, {"rows": 0, "task": "copy", "upTo": -1, "after": "parse", "bytes": 0, "short": 2, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('d0ecfa1d-7576-4582-a0de-afaeb8f235df', 'overwrite', 0, 2, 1798213646768, true, false, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 2, "parkedBytes": 0}, {"rows": 1, "task": "copy", "upTo": 0, "after": "parse", "bytes": 44, "short": 0, "parked": 0, "staged": 0, "reaches": "persisted", "complete": 0, "detached": false, "filtered": 0, "rejected": 1, "persisted": 1, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "copy", "bytes": 0, "short": 1, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('a586285d-3724-40f7-920b-c6c251e6f011', 'append', 0, 2, 1798213646634, true, true, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 2, "parkedBytes": 0}, {"rows": 1, "task": "copy", "upTo": 0, "after": "parse", "bytes": 2, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 1, "detached": false, "filtered": 0, "rejected": 1, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('a586285d-3724-40f7-920b-c6c251e6f011', 'append', 1, 2, 1798213646642, true, true, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 2, "parkedBytes": 0}, {"rows": 2, "task": "copy", "upTo": 1, "after": "parse", "bytes": 4, "short": 0, "parked": 0, "staged": 0, "reaches": "complete", "complete": 2, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('d0ecfa1d-7576-4582-a0de-afaeb8f235df', 'overwrite', 2, 2, 1798213646785, false, false, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 2, "parkedBytes": 0}, {"rows": 0, "task": "copy", "upTo": -1, "after": "parse", "bytes": 0, "short": 2, "parked": 0, "staged": 0, "reaches": "persisted", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "copy", "bytes": 0, "short": 2, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.account VALUES ('d0ecfa1d-7576-4582-a0de-afaeb8f235df', 'overwrite', 1, 2, 1798213646773, true, false, '[{"rows": 0, "task": "parse", "upTo": -1, "after": null, "bytes": 0, "short": 0, "parked": 0, "staged": 0, "reaches": "processed", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 2, "parkedBytes": 0}, {"rows": 2, "task": "copy", "upTo": 1, "after": "parse", "bytes": 88, "short": 0, "parked": 0, "staged": 0, "reaches": "persisted", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 2, "processed": 0, "parkedBytes": 0}, {"rows": 0, "task": "publish", "upTo": -1, "after": "copy", "bytes": 0, "short": 2, "parked": 0, "staged": 0, "reaches": "complete", "complete": 0, "detached": false, "filtered": 0, "rejected": 0, "persisted": 0, "processed": 0, "parkedBytes": 0}]');
INSERT INTO loadledger.bucket_count VALUES ('8ed42f62-a0a1-4875-9cc9-38e1d803f889', 's', 0, 'write', 0, 'a', '[[7, 3, 30]]');
INSERT INTO loadledger.checkpoint VALUES ('8ed42f62-a0a1-4875-9cc9-38e1d803f889', 1, NULL, 0, '{s}', 3, 'page=1', '[{"host": "a", "cursor": "page=1"}]', '{}', 1798213646440, 1798213646443, NULL, 1798213646445, 'aligned', 0, 'write', '[{"rows": 3, "bytes": 0, "output": "write", "stream": "s", "accuracy": "exact", "abandoned": 0}, {"rows": 0, "bytes": 0, "output": "spare", "stream": "s", "accuracy": "incomplete", "abandoned": 3}]');
INSERT INTO loadledger.checkpoint VALUES ('30ad1f17-5c47-49df-bca1-54c8720d3b63', 1, 's', 0, '{s}', 2, '1', '[]', '{}', 1798213646529, NULL, 1798213646533, 1798213646536, 'unaligned', 2, 'write', '[{"rows": 0, "bytes": 0, "output": "write", "stream": "s", "accuracy": "incomplete", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('a586285d-3724-40f7-920b-c6c251e6f011', 3, 'append', 2, '{append}', 2, '{"file":"/data/orders.csv","line":7,"offset":19}', '[]', '{}', 1798213646655, NULL, NULL, NULL, NULL, 0, NULL, '[]');
INSERT INTO loadledger.checkpoint VALUES ('a586285d-3724-40f7-920b-c6c251e6f011', 1, 'append', 0, '{append}', 2, '{"file":"/data/orders.csv","line":3,"offset":7}', '[]', '{}', 1798213646637, NULL, NULL, 1798213646658, 'aligned', 0, 'copy', '[{"rows": 1, "bytes": 2, "output": "copy", "stream": "append", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('a586285d-3724-40f7-920b-c6c251e6f011', 2, 'append', 1, '{append}', 2, '{"file":"/data/orders.csv","line":5,"offset":11}', '[]', '{}', 1798213646647, NULL, NULL, 1798213646682, 'aligned', 0, 'copy', '[{"rows": 3, "bytes": 6, "output": "copy", "stream": "append", "accuracy": "exact", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('d0ecfa1d-7576-4582-a0de-afaeb8f235df', 3, 'overwrite', 2, '{overwrite}', 2, '{"file":"/data/orders.csv","line":7,"offset":19}', '[]', '{}', 1798213646790, NULL, NULL, NULL, NULL, 0, NULL, '[]');
INSERT INTO loadledger.checkpoint VALUES ('d0ecfa1d-7576-4582-a0de-afaeb8f235df', 1, 'overwrite', 0, '{overwrite}', 2, '{"file":"/data/orders.csv","line":3,"offset":7}', '[]', '{}', 1798213646770, NULL, NULL, 1798213646796, 'aligned', 0, 'copy', '[{"rows": 0, "bytes": 0, "output": "publish", "stream": "overwrite", "accuracy": "incomplete", "abandoned": 0}]');
INSERT INTO loadledger.checkpoint VALUES ('d0ecfa1d-7576-4582-a0de-afaeb8f235df', 2, 'overwrite', 1, '{overwrite}', 2, '{"file":"/data/orders.csv","line":5,"offset":11}', '[]', '{}', 1798213646776, NULL, NULL, 1798213646820, 'aligned', 0, 'copy', '[{"rows": 0, "bytes": 0, "output": "publish", "stream": "overwrite", "accuracy": "incomplete", "abandoned": 0}]');
INSERT INTO loadledger.created_column VALUES ('public.append', 'n', '"n"', false);
INSERT INTO loadledger.created_column VALUES ('loadledger.staging_d093b090a7cce6316bf817fc', 'n', '"n"', false);
INSERT INTO loadledger.created_table VALUES ('public.append', NULL);
INSERT INTO loadledger.created_table VALUES ('loadledger.staging_d093b090a7cce6316bf817fc', NULL);
INSERT INTO loadledger.event VALUES ('b0abb414-980c-45cd-8990-c3425d83e27b', 1, 1798213646384, 'RunStarted', NULL, '{"id": "b0abb414-980c-45cd-8990-c3425d83e27b", "hosts": [], "tasks": [{"name": "write", "after": null, "reaches": "complete", "partitions": 1}, {"name": "spare", "after": null, "reaches": "complete", "partitions": 1}], "number": 2, "pipeline": "hosted", "deadlines": {}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}');
INSERT INTO loadledger.event VALUES ('b0abb414-980c-45cd-8990-c3425d83e27b', 2, 1798213646387, 'RunFailed', NULL, '{"reason": "No luck."}');
INSERT INTO loadledger.event VALUES ('54bee510-b0a2-40f0-a533-96d2ba40a1af', 1, 1798213646417, 'RunStarted', NULL, '{"id": "54bee510-b0a2-40f0-a533-96d2ba40a1af", "hosts": [], "tasks": [{"name": "write", "after": null, "reaches": "complete", "partitions": 1}, {"name": "spare", "after": null, "reaches": "complete", "partitions": 1}], "number": 3, "pipeline": "hosted", "deadlines": {}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}');
INSERT INTO loadledger.event VALUES ('54bee510-b0a2-40f0-a533-96d2ba40a1af', 2, 1798213646424, 'RunSuperseded', NULL, '{"by": 4}');
INSERT INTO loadledger.event VALUES ('8ed42f62-a0a1-4875-9cc9-38e1d803f889', 1, 1798213646426, 'RunStarted', NULL, '{"id": "8ed42f62-a0a1-4875-9cc9-38e1d803f889", "hosts": ["a"], "tasks": [{"name": "write", "after": null, "reaches": "complete", "partitions": 1}, {"name": "spare", "after": null, "reaches": "complete", "partitions": 1}], "number": 4, "pipeline": "hosted", "deadlines": {}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}');
INSERT INTO loadledger.event VALUES ('8ed42f62-a0a1-4875-9cc9-38e1d803f889', 2, 1798213646426, 'StreamAdded', NULL, '{"stream": "s"}');
INSERT INTO loadledger.event VALUES ('8ed42f62-a0a1-4875-9cc9-38e1d803f889', 3, 1798213646429, 'RunRestarted', NULL, '{}');
INSERT INTO loadledger.event VALUES ('8ed42f62-a0a1-4875-9cc9-38e1d803f889', 4, 1798213646431, 'OutputDetached', NULL, '{"output": "spare", "reason": "It is not needed.", "abandoned": 0}');
INSERT INTO loadledger.event VALUES ('8ed42f62-a0a1-4875-9cc9-38e1d803f889', 5, 1798213646435, 'HostJoined', '8ed42f62-a0a1-4875-9cc9-38e1d803f889join/a', '{"id": "689f4aae-fa35-4590-a51e-618c2fce3c4d", "host": "a", "streams": []}');
INSERT INTO loadledger.event VALUES ('8ed42f62-a0a1-4875-9cc9-38e1d803f889', 6, 1798213646438, 'RecordsRead', NULL, '{"host": "a", "since": 0, "stream": "s", "records": 3}');
INSERT INTO loadledger.event VALUES ('8ed42f62-a0a1-4875-9cc9-38e1d803f889', 7, 1798213646440, 'PartMarked', '8ed42f62-a0a1-4875-9cc9-38e1d803f889part/1/a', '{"host": "a", "cursor": "page=1", "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('8ed42f62-a0a1-4875-9cc9-38e1d803f889', 8, 1798213646440, 'CheckpointMarked', NULL, '{"host": "a", "read": [{"stream": "s", "records": 3}], "since": 0, "cursor": "page=1", "stream": null, "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('8ed42f62-a0a1-4875-9cc9-38e1d803f889', 9, 1798213646443, 'CheckpointFlushed', NULL, '{"host": "a", "cause": "request", "since": 0, "stream": null, "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('8ed42f62-a0a1-4875-9cc9-38e1d803f889', 10, 1798213646445, 'BatchRecorded', '8ed42f62-a0a1-4875-9cc9-38e1d803f889batch/5/write/b', '{"host": "a", "task": "write", "batch": "b", "state": "complete", "postings": [{"since": 0, "stream": "s", "records": 3, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('8ed42f62-a0a1-4875-9cc9-38e1d803f889', 11, 1798213646445, 'CheckpointReleased', NULL, '{"host": "a", "since": 0, "cursor": "page=1", "stream": null, "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('8ed42f62-a0a1-4875-9cc9-38e1d803f889', 12, 1798213646450, 'StreamEnded', NULL, '{"host": "a", "stream": "s", "records": 3}');
INSERT INTO loadledger.event VALUES ('8ed42f62-a0a1-4875-9cc9-38e1d803f889', 13, 1798213646451, 'PartitionEnded', NULL, '{"host": "a", "task": "write", "inputs": 3, "stream": "s", "partition": 0}');
INSERT INTO loadledger.event VALUES ('8ed42f62-a0a1-4875-9cc9-38e1d803f889', 14, 1798213646453, 'HostEnded', NULL, '{"host": "a"}');
INSERT INTO loadledger.event VALUES ('8ed42f62-a0a1-4875-9cc9-38e1d803f889', 15, 1798213646453, 'HostFinished', NULL, '{"host": "a"}');
INSERT INTO loadledger.event VALUES ('8ed42f62-a0a1-4875-9cc9-38e1d803f889', 16, 1798213646453, 'RunFinished', NULL, '{"host": "a"}');
INSERT INTO loadledger.event VALUES ('654f7cd1-1b2d-49ba-b2e4-702d14c11c19', 1, 1798213646481, 'RunStarted', NULL, '{"id": "654f7cd1-1b2d-49ba-b2e4-702d14c11c19", "hosts": [], "tasks": [{"name": "write", "after": null, "reaches": "complete", "partitions": 1}, {"name": "spare", "after": null, "reaches": "complete", "partitions": 1}], "number": 1, "pipeline": "seeded", "deadlines": {}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": "page=1"}}');
INSERT INTO loadledger.event VALUES ('654f7cd1-1b2d-49ba-b2e4-702d14c11c19', 2, 1798213646484, 'RunFailed', NULL, '{"reason": "No luck."}');
INSERT INTO loadledger.event VALUES ('30ad1f17-5c47-49df-bca1-54c8720d3b63', 1, 1798213646511, 'RunStarted', NULL, '{"id": "30ad1f17-5c47-49df-bca1-54c8720d3b63", "hosts": [], "tasks": [{"name": "write", "after": null, "reaches": "complete", "partitions": 1}], "number": 1, "pipeline": "parked", "deadlines": {"parkAfterMs": 0, "flushAfterMs": 60000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}');
INSERT INTO loadledger.event VALUES ('30ad1f17-5c47-49df-bca1-54c8720d3b63', 2, 1798213646522, 'StreamAdded', NULL, '{"stream": "s"}');
INSERT INTO loadledger.event VALUES ('30ad1f17-5c47-49df-bca1-54c8720d3b63', 3, 1798213646526, 'RecordsRead', '30ad1f17-5c47-49df-bca1-54c8720d3b63read/feed-1', '{"id": "feed-1", "since": 0, "stream": "s", "records": 2}');
INSERT INTO loadledger.event VALUES ('30ad1f17-5c47-49df-bca1-54c8720d3b63', 4, 1798213646529, 'CheckpointMarked', '30ad1f17-5c47-49df-bca1-54c8720d3b63mark/feed-2', '{"id": "feed-2", "read": [{"stream": "s", "records": 2}], "since": 0, "cursor": "1", "stream": "s", "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('30ad1f17-5c47-49df-bca1-54c8720d3b63', 5, 1798213646533, 'CheckpointTimedOut', NULL, '{"since": 0, "stream": "s", "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('30ad1f17-5c47-49df-bca1-54c8720d3b63', 6, 1798213646536, 'RecordsParked', '30ad1f17-5c47-49df-bca1-54c8720d3b63park/1/5/write/s', '{"task": "write", "bytes": 52, "since": 0, "stream": "s", "records": 2, "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('30ad1f17-5c47-49df-bca1-54c8720d3b63', 7, 1798213646536, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "1", "stream": "s", "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('30ad1f17-5c47-49df-bca1-54c8720d3b63', 8, 1798213646542, 'RunFailed', NULL, '{"reason": "Cut off."}');
INSERT INTO loadledger.event VALUES ('a586285d-3724-40f7-920b-c6c251e6f011', 1, 1798213646584, 'RunStarted', NULL, '{"id": "a586285d-3724-40f7-920b-c6c251e6f011", "hosts": [], "tasks": [{"name": "parse", "after": null, "reaches": "processed", "partitions": 1}, {"name": "copy", "after": "parse", "reaches": "complete", "partitions": 2}], "number": 1, "pipeline": "append", "deadlines": {"flushAfterMs": 60000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}');
INSERT INTO loadledger.event VALUES ('a586285d-3724-40f7-920b-c6c251e6f011', 2, 1798213646584, 'StreamAdded', NULL, '{"stream": "append"}');
INSERT INTO loadledger.event VALUES ('a586285d-3724-40f7-920b-c6c251e6f011', 3, 1798213646634, 'RecordsRead', 'a586285d-3724-40f7-920b-c6c251e6f011read/feed-1', '{"id": "feed-1", "since": 0, "stream": "append", "records": 2}');
INSERT INTO loadledger.event VALUES ('a586285d-3724-40f7-920b-c6c251e6f011', 4, 1798213646637, 'CheckpointMarked', 'a586285d-3724-40f7-920b-c6c251e6f011mark/feed-2', '{"id": "feed-2", "read": [{"stream": "append", "records": 2}], "since": 0, "cursor": "{\"file\":\"/data/orders.csv\",\"line\":3,\"offset\":7}", "stream": "append", "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('a586285d-3724-40f7-920b-c6c251e6f011', 5, 1798213646642, 'RecordsRead', 'a586285d-3724-40f7-920b-c6c251e6f011read/feed-3', '{"id": "feed-3", "since": 1, "stream": "append", "records": 2}');
INSERT INTO loadledger.event VALUES ('a586285d-3724-40f7-920b-c6c251e6f011', 6, 1798213646642, 'BatchRecorded', 'a586285d-3724-40f7-920b-c6c251e6f011batch/5/parse/0-1', '{"task": "parse", "batch": "0-1", "state": "processed", "inputs": 2, "postings": [{"since": 0, "stream": "append", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('a586285d-3724-40f7-920b-c6c251e6f011', 7, 1798213646647, 'CheckpointMarked', 'a586285d-3724-40f7-920b-c6c251e6f011mark/feed-4', '{"id": "feed-4", "read": [{"stream": "append", "records": 2}], "since": 1, "cursor": "{\"file\":\"/data/orders.csv\",\"line\":5,\"offset\":11}", "stream": "append", "checkpoint": 2}');
INSERT INTO loadledger.event VALUES ('a586285d-3724-40f7-920b-c6c251e6f011', 8, 1798213646651, 'RecordsRead', 'a586285d-3724-40f7-920b-c6c251e6f011read/feed-5', '{"id": "feed-5", "since": 2, "stream": "append", "records": 2}');
INSERT INTO loadledger.event VALUES ('a586285d-3724-40f7-920b-c6c251e6f011', 9, 1798213646651, 'BatchRecorded', 'a586285d-3724-40f7-920b-c6c251e6f011batch/5/parse/0-2', '{"task": "parse", "batch": "0-2", "state": "processed", "inputs": 2, "postings": [{"since": 1, "stream": "append", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('a586285d-3724-40f7-920b-c6c251e6f011', 10, 1798213646655, 'CheckpointMarked', 'a586285d-3724-40f7-920b-c6c251e6f011mark/feed-6', '{"id": "feed-6", "read": [{"stream": "append", "records": 2}], "since": 2, "cursor": "{\"file\":\"/data/orders.csv\",\"line\":7,\"offset\":19}", "stream": "append", "checkpoint": 3}');
INSERT INTO loadledger.event VALUES ('a586285d-3724-40f7-920b-c6c251e6f011', 11, 1798213646658, 'BatchRecorded', 'a586285d-3724-40f7-920b-c6c251e6f011batch/4/copy/0-1', '{"task": "copy", "batch": "0-1", "state": "complete", "inputs": 1, "written": {"rows": 1, "bytes": 2}, "postings": [{"since": 0, "stream": "append", "records": 1, "filtered": 0, "rejected": 1}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('a586285d-3724-40f7-920b-c6c251e6f011', 12, 1798213646658, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "{\"file\":\"/data/orders.csv\",\"line\":3,\"offset\":7}", "stream": "append", "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('a586285d-3724-40f7-920b-c6c251e6f011', 13, 1798213646670, 'BatchRecorded', 'a586285d-3724-40f7-920b-c6c251e6f011batch/5/parse/0-3', '{"task": "parse", "batch": "0-3", "state": "processed", "inputs": 2, "postings": [{"since": 2, "stream": "append", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('a586285d-3724-40f7-920b-c6c251e6f011', 14, 1798213646677, 'StreamEnded', NULL, '{"stream": "append", "records": 6}');
INSERT INTO loadledger.event VALUES ('a586285d-3724-40f7-920b-c6c251e6f011', 15, 1798213646679, 'PartitionEnded', NULL, '{"task": "parse", "inputs": 6, "stream": "append", "partition": 0}');
INSERT INTO loadledger.event VALUES ('a586285d-3724-40f7-920b-c6c251e6f011', 16, 1798213646682, 'BatchRecorded', 'a586285d-3724-40f7-920b-c6c251e6f011batch/4/copy/1-1', '{"task": "copy", "batch": "1-1", "state": "complete", "inputs": 1, "written": {"rows": 2, "bytes": 4}, "postings": [{"since": 1, "stream": "append", "records": 2, "filtered": 0, "rejected": 0}], "partition": 1}');
INSERT INTO loadledger.event VALUES ('a586285d-3724-40f7-920b-c6c251e6f011', 17, 1798213646682, 'CheckpointReleased', NULL, '{"since": 1, "cursor": "{\"file\":\"/data/orders.csv\",\"line\":5,\"offset\":11}", "stream": "append", "checkpoint": 2}');
INSERT INTO loadledger.event VALUES ('a586285d-3724-40f7-920b-c6c251e6f011', 18, 1798213646695, 'PartitionEnded', NULL, '{"task": "copy", "inputs": 1, "stream": "append", "partition": 1}');
INSERT INTO loadledger.event VALUES ('a586285d-3724-40f7-920b-c6c251e6f011', 19, 1798213646700, 'RunFailed', NULL, '{"reason": "/data/orders.csv line 6, column \"n\": \"worse\" is not a number.\n3 rows are loaded and kept. That is more than --max-errors 1 allows. Fix the line or raise the limit."}');
INSERT INTO loadledger.event VALUES ('d0ecfa1d-7576-4582-a0de-afaeb8f235df', 1, 1798213646738, 'RunStarted', NULL, '{"id": "d0ecfa1d-7576-4582-a0de-afaeb8f235df", "hosts": [], "tasks": [{"name": "parse", "after": null, "reaches": "processed", "partitions": 1}, {"name": "copy", "after": "parse", "reaches": "persisted", "partitions": 2}, {"name": "publish", "after": "copy", "reaches": "complete", "partitions": 1}], "number": 1, "pipeline": "overwrite", "deadlines": {"flushAfterMs": 60000}, "inherited": {"totals": [], "cursors": [], "spooled": [], "hostCursors": [], "sharedCursor": null}}');
INSERT INTO loadledger.event VALUES ('d0ecfa1d-7576-4582-a0de-afaeb8f235df', 2, 1798213646738, 'StreamAdded', NULL, '{"stream": "overwrite"}');
INSERT INTO loadledger.event VALUES ('d0ecfa1d-7576-4582-a0de-afaeb8f235df', 3, 1798213646768, 'RecordsRead', 'd0ecfa1d-7576-4582-a0de-afaeb8f235dfread/feed-1', '{"id": "feed-1", "since": 0, "stream": "overwrite", "records": 2}');
INSERT INTO loadledger.event VALUES ('d0ecfa1d-7576-4582-a0de-afaeb8f235df', 4, 1798213646770, 'CheckpointMarked', 'd0ecfa1d-7576-4582-a0de-afaeb8f235dfmark/feed-2', '{"id": "feed-2", "read": [{"stream": "overwrite", "records": 2}], "since": 0, "cursor": "{\"file\":\"/data/orders.csv\",\"line\":3,\"offset\":7}", "stream": "overwrite", "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('d0ecfa1d-7576-4582-a0de-afaeb8f235df', 5, 1798213646773, 'RecordsRead', 'd0ecfa1d-7576-4582-a0de-afaeb8f235dfread/feed-3', '{"id": "feed-3", "since": 1, "stream": "overwrite", "records": 2}');
INSERT INTO loadledger.event VALUES ('d0ecfa1d-7576-4582-a0de-afaeb8f235df', 6, 1798213646773, 'BatchRecorded', 'd0ecfa1d-7576-4582-a0de-afaeb8f235dfbatch/5/parse/0-1', '{"task": "parse", "batch": "0-1", "state": "processed", "inputs": 2, "postings": [{"since": 0, "stream": "overwrite", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('d0ecfa1d-7576-4582-a0de-afaeb8f235df', 7, 1798213646776, 'CheckpointMarked', 'd0ecfa1d-7576-4582-a0de-afaeb8f235dfmark/feed-4', '{"id": "feed-4", "read": [{"stream": "overwrite", "records": 2}], "since": 1, "cursor": "{\"file\":\"/data/orders.csv\",\"line\":5,\"offset\":11}", "stream": "overwrite", "checkpoint": 2}');
INSERT INTO loadledger.event VALUES ('d0ecfa1d-7576-4582-a0de-afaeb8f235df', 8, 1798213646785, 'RecordsRead', 'd0ecfa1d-7576-4582-a0de-afaeb8f235dfread/feed-5', '{"id": "feed-5", "since": 2, "stream": "overwrite", "records": 2}');
INSERT INTO loadledger.event VALUES ('d0ecfa1d-7576-4582-a0de-afaeb8f235df', 9, 1798213646785, 'BatchRecorded', 'd0ecfa1d-7576-4582-a0de-afaeb8f235dfbatch/5/parse/0-2', '{"task": "parse", "batch": "0-2", "state": "processed", "inputs": 2, "postings": [{"since": 1, "stream": "overwrite", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('d0ecfa1d-7576-4582-a0de-afaeb8f235df', 10, 1798213646790, 'CheckpointMarked', 'd0ecfa1d-7576-4582-a0de-afaeb8f235dfmark/feed-6', '{"id": "feed-6", "read": [{"stream": "overwrite", "records": 2}], "since": 2, "cursor": "{\"file\":\"/data/orders.csv\",\"line\":7,\"offset\":19}", "stream": "overwrite", "checkpoint": 3}');
INSERT INTO loadledger.event VALUES ('d0ecfa1d-7576-4582-a0de-afaeb8f235df', 11, 1798213646796, 'BatchRecorded', 'd0ecfa1d-7576-4582-a0de-afaeb8f235dfbatch/4/copy/0-1', '{"task": "copy", "batch": "0-1", "state": "persisted", "inputs": 1, "written": {"rows": 1, "bytes": 44}, "postings": [{"since": 0, "stream": "overwrite", "records": 1, "filtered": 0, "rejected": 1}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('d0ecfa1d-7576-4582-a0de-afaeb8f235df', 12, 1798213646796, 'CheckpointReleased', NULL, '{"since": 0, "cursor": "{\"file\":\"/data/orders.csv\",\"line\":3,\"offset\":7}", "stream": "overwrite", "checkpoint": 1}');
INSERT INTO loadledger.event VALUES ('d0ecfa1d-7576-4582-a0de-afaeb8f235df', 13, 1798213646804, 'RecordsRead', 'd0ecfa1d-7576-4582-a0de-afaeb8f235dfread/feed-7', '{"id": "feed-7", "since": 3, "stream": "overwrite", "records": 0}');
INSERT INTO loadledger.event VALUES ('d0ecfa1d-7576-4582-a0de-afaeb8f235df', 14, 1798213646804, 'BatchRecorded', 'd0ecfa1d-7576-4582-a0de-afaeb8f235dfbatch/5/parse/0-3', '{"task": "parse", "batch": "0-3", "state": "processed", "inputs": 2, "postings": [{"since": 2, "stream": "overwrite", "records": 2, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('d0ecfa1d-7576-4582-a0de-afaeb8f235df', 15, 1798213646811, 'BatchRecorded', 'd0ecfa1d-7576-4582-a0de-afaeb8f235dfbatch/5/parse/0-4', '{"task": "parse", "batch": "0-4", "state": "processed", "inputs": 0, "postings": [{"since": 3, "stream": "overwrite", "records": 0, "filtered": 0, "rejected": 0}], "partition": 0}');
INSERT INTO loadledger.event VALUES ('d0ecfa1d-7576-4582-a0de-afaeb8f235df', 16, 1798213646814, 'StreamEnded', NULL, '{"stream": "overwrite", "records": 6}');
INSERT INTO loadledger.event VALUES ('d0ecfa1d-7576-4582-a0de-afaeb8f235df', 17, 1798213646816, 'PartitionEnded', NULL, '{"task": "parse", "inputs": 6, "stream": "overwrite", "partition": 0}');
INSERT INTO loadledger.event VALUES ('d0ecfa1d-7576-4582-a0de-afaeb8f235df', 18, 1798213646820, 'BatchRecorded', 'd0ecfa1d-7576-4582-a0de-afaeb8f235dfbatch/4/copy/1-1', '{"task": "copy", "batch": "1-1", "state": "persisted", "inputs": 1, "written": {"rows": 2, "bytes": 88}, "postings": [{"since": 1, "stream": "overwrite", "records": 2, "filtered": 0, "rejected": 0}], "partition": 1}');
INSERT INTO loadledger.event VALUES ('d0ecfa1d-7576-4582-a0de-afaeb8f235df', 19, 1798213646820, 'CheckpointReleased', NULL, '{"since": 1, "cursor": "{\"file\":\"/data/orders.csv\",\"line\":5,\"offset\":11}", "stream": "overwrite", "checkpoint": 2}');
INSERT INTO loadledger.event VALUES ('d0ecfa1d-7576-4582-a0de-afaeb8f235df', 20, 1798213646828, 'BatchRecorded', 'd0ecfa1d-7576-4582-a0de-afaeb8f235dfbatch/4/copy/1-2', '{"task": "copy", "batch": "1-2", "state": "persisted", "inputs": 1, "postings": [{"since": 3, "stream": "overwrite", "records": 0, "filtered": 0, "rejected": 0}], "partition": 1}');
INSERT INTO loadledger.event VALUES ('d0ecfa1d-7576-4582-a0de-afaeb8f235df', 21, 1798213646830, 'PartitionEnded', NULL, '{"task": "copy", "inputs": 2, "stream": "overwrite", "partition": 1}');
INSERT INTO loadledger.event VALUES ('d0ecfa1d-7576-4582-a0de-afaeb8f235df', 22, 1798213646834, 'RunFailed', NULL, '{"reason": "/data/orders.csv line 6, column \"n\": \"worse\" is not a number.\nNo rows were changed. That is more than --max-errors 1 allows. Fix the line or raise the limit."}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (2, 'append', 1, 2, '/data/orders.csv', '{"offset":11,"line":5,"sha256":"f8dca18beb35ba909dce46793661c010c465188c4d6bf604d51810654f602508"}');
INSERT INTO loadledger.manifest OVERRIDING SYSTEM VALUE VALUES (5, 'overwrite', 1, 2, '/data/orders.csv', '{"offset":11,"line":5,"sha256":"f8dca18beb35ba909dce46793661c010c465188c4d6bf604d51810654f602508"}');
INSERT INTO loadledger.migration VALUES (1, '2026-12-25 15:47:26.298437+00');
INSERT INTO loadledger.migration VALUES (2, '2026-12-25 15:47:26.298437+00');
INSERT INTO loadledger.migration VALUES (3, '2026-12-25 15:47:26.298437+00');
INSERT INTO loadledger.migration VALUES (4, '2026-12-25 15:47:26.298437+00');
INSERT INTO loadledger.migration VALUES (5, '2026-12-25 15:47:26.298437+00');
INSERT INTO loadledger.migration VALUES (6, '2026-12-25 15:47:26.298437+00');
INSERT INTO loadledger.outputs VALUES ('append', true, NULL);
INSERT INTO loadledger.outputs VALUES ('overwrite', true, NULL);
INSERT INTO loadledger.partition VALUES ('8ed42f62-a0a1-4875-9cc9-38e1d803f889', 's', 'spare', 0, true, 0, 0, 0, 0, 0, 0, 0, 0, -1, false, '{}', NULL);
INSERT INTO loadledger.partition VALUES ('d0ecfa1d-7576-4582-a0de-afaeb8f235df', 'overwrite', 'parse', 0, false, 6, 0, 0, 0, 0, 0, 6, 4, 3, true, '{processed}', 1798213646816);
INSERT INTO loadledger.partition VALUES ('8ed42f62-a0a1-4875-9cc9-38e1d803f889', 's', 'write', 0, true, 0, 0, 0, 3, 0, 0, 3, 1, 0, true, '{complete}', 1798213646451);
INSERT INTO loadledger.partition VALUES ('30ad1f17-5c47-49df-bca1-54c8720d3b63', 's', 'write', 0, true, 0, 0, 0, 0, 0, 0, 0, 0, -1, false, '{}', NULL);
INSERT INTO loadledger.partition VALUES ('a586285d-3724-40f7-920b-c6c251e6f011', 'append', 'copy', 0, true, 0, 0, 0, 1, 1, 0, 1, 1, 0, false, '{complete}', 1798213646658);
INSERT INTO loadledger.partition VALUES ('d0ecfa1d-7576-4582-a0de-afaeb8f235df', 'overwrite', 'copy', 1, false, 0, 0, 2, 0, 0, 0, 2, 2, 3, true, '{persisted}', 1798213646830);
INSERT INTO loadledger.partition VALUES ('a586285d-3724-40f7-920b-c6c251e6f011', 'append', 'parse', 0, false, 6, 0, 0, 0, 0, 0, 6, 3, 2, true, '{processed}', 1798213646679);
INSERT INTO loadledger.partition VALUES ('a586285d-3724-40f7-920b-c6c251e6f011', 'append', 'copy', 1, true, 0, 0, 0, 2, 0, 0, 1, 1, 1, true, '{complete}', 1798213646695);
INSERT INTO loadledger.partition VALUES ('d0ecfa1d-7576-4582-a0de-afaeb8f235df', 'overwrite', 'publish', 0, true, 0, 0, 0, 0, 0, 0, 0, 0, -1, false, '{}', NULL);
INSERT INTO loadledger.partition VALUES ('d0ecfa1d-7576-4582-a0de-afaeb8f235df', 'overwrite', 'copy', 0, false, 0, 0, 1, 0, 1, 0, 1, 1, 0, false, '{persisted}', 1798213646796);
INSERT INTO loadledger.pipeline VALUES ('hosted', 0);
INSERT INTO loadledger.pipeline VALUES ('seeded', 0);
INSERT INTO loadledger.pipeline VALUES ('parked', 0);
INSERT INTO loadledger.pipeline VALUES ('append', 0);
INSERT INTO loadledger.pipeline VALUES ('overwrite', 0);
INSERT INTO loadledger.pipeline_event VALUES ('hosted', 1, 2, 1798213646404, 'Pruned', '{"runs": [{"id": "d9815107-c462-4dae-85f2-f6457ba65fc7", "run": 1}]}');
INSERT INTO loadledger.pipeline_event VALUES ('hosted', 2, 4, 1798213646460, 'Pinned', '{"pin": "launch", "run": 4, "checkpoint": 1, "resumePoint": {"cursors": [], "hostCursors": [], "sharedCursor": "page=1"}}');
INSERT INTO loadledger.pipeline_event VALUES ('hosted', 3, 4, 1798213646467, 'Pinned', '{"pin": "spare", "run": 4, "checkpoint": 1, "resumePoint": {"cursors": [], "hostCursors": [], "sharedCursor": "page=1"}}');
INSERT INTO loadledger.pipeline_event VALUES ('hosted', 4, 4, 1798213646472, 'Unpinned', '{"pin": "spare"}');
INSERT INTO loadledger.pipeline_event VALUES ('seeded', 1, 1, 1798213646481, 'Seeded', '{"pin": "launch", "from": "hosted"}');
INSERT INTO loadledger.reject OVERRIDING SYSTEM VALUE VALUES (1, 'a586285d-3724-40f7-920b-c6c251e6f011', 'append', 0, 'copy', '/data/orders.csv', 3, 'bad', 'column "n": "bad" is not a number');
INSERT INTO loadledger.reject OVERRIDING SYSTEM VALUE VALUES (2, 'd0ecfa1d-7576-4582-a0de-afaeb8f235df', 'overwrite', 0, 'copy', '/data/orders.csv', 3, 'bad', 'column "n": "bad" is not a number');
INSERT INTO loadledger.run VALUES ('8ed42f62-a0a1-4875-9cc9-38e1d803f889', 'hosted', 4, 16, 'finished', 'shared', 1, 1, 1, 'page=1', 1, 0, '[{"host": "a", "ended": true, "cursor": "page=1", "marked": 1, "streams": [], "finished": true, "heardAtMs": 1798213646453}]', true, '{spare}', 1798213646426, 1798213646453, NULL);
INSERT INTO loadledger.run VALUES ('b0abb414-980c-45cd-8990-c3425d83e27b', 'hosted', 2, 2, 'failed', NULL, 0, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798213646384, 1798213646387, 'No luck.');
INSERT INTO loadledger.run VALUES ('54bee510-b0a2-40f0-a533-96d2ba40a1af', 'hosted', 3, 2, 'superseded', NULL, 0, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798213646417, 1798213646424, NULL);
INSERT INTO loadledger.run VALUES ('654f7cd1-1b2d-49ba-b2e4-702d14c11c19', 'seeded', 1, 2, 'failed', NULL, 0, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798213646481, 1798213646484, 'No luck.');
INSERT INTO loadledger.run VALUES ('30ad1f17-5c47-49df-bca1-54c8720d3b63', 'parked', 1, 8, 'failed', 'per-stream', 1, 0, 0, NULL, 0, 1, '[]', false, '{}', 1798213646511, 1798213646542, 'Cut off.');
INSERT INTO loadledger.run VALUES ('a586285d-3724-40f7-920b-c6c251e6f011', 'append', 1, 19, 'failed', 'per-stream', 3, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798213646584, 1798213646700, '/data/orders.csv line 6, column "n": "worse" is not a number.
3 rows are loaded and kept. That is more than --max-errors 1 allows. Fix the line or raise the limit.');
INSERT INTO loadledger.run VALUES ('d0ecfa1d-7576-4582-a0de-afaeb8f235df', 'overwrite', 1, 22, 'failed', 'per-stream', 3, 0, 0, NULL, 0, 0, '[]', false, '{}', 1798213646738, 1798213646834, '/data/orders.csv line 6, column "n": "worse" is not a number.
No rows were changed. That is more than --max-errors 1 allows. Fix the line or raise the limit.');
INSERT INTO loadledger.spool OVERRIDING SYSTEM VALUE VALUES ('parked', 1, 1, 1, 's', 'write', 0, '1', 1, 28, '/w9vIgJpZFoQAQAAAAAAAAB7AQ==');
INSERT INTO loadledger.spool OVERRIDING SYSTEM VALUE VALUES ('parked', 1, 1, 2, 's', 'write', 0, '2', 1, 24, '/w9vIgJhdEQAAAAAAAAAAHsB');
INSERT INTO loadledger.staging_d093b090a7cce6316bf817fc VALUES (0, '/data/orders.csv', 2, '"1"', 1);
INSERT INTO loadledger.staging_d093b090a7cce6316bf817fc VALUES (1, '/data/orders.csv', 4, '"3"', 3);
INSERT INTO loadledger.staging_d093b090a7cce6316bf817fc VALUES (2, '/data/orders.csv', 5, '"4"', 4);
INSERT INTO loadledger.stream VALUES ('8ed42f62-a0a1-4875-9cc9-38e1d803f889', 's', 0, 3, true, 1798213646450, 0, 0, NULL, '[{"rows": 3, "upTo": 0, "bytes": 0, "output": "write", "lagging": 0, "abandoned": 0}, {"rows": 0, "upTo": -1, "bytes": 0, "output": "spare", "lagging": 0, "abandoned": 3}]');
INSERT INTO loadledger.stream VALUES ('a586285d-3724-40f7-920b-c6c251e6f011', 'append', 0, 6, true, 1798213646677, 3, 2, '{"file":"/data/orders.csv","line":5,"offset":11}', '[{"rows": 3, "upTo": 1, "bytes": 6, "output": "copy", "lagging": 0, "abandoned": 0}]');
INSERT INTO loadledger.stream VALUES ('30ad1f17-5c47-49df-bca1-54c8720d3b63', 's', 0, 2, false, NULL, 1, 1, '1', '[{"rows": 0, "upTo": -1, "bytes": 0, "output": "write", "lagging": 2, "abandoned": 0}]');
INSERT INTO loadledger.stream VALUES ('d0ecfa1d-7576-4582-a0de-afaeb8f235df', 'overwrite', 0, 6, true, 1798213646814, 3, 2, '{"file":"/data/orders.csv","line":5,"offset":11}', '[{"rows": 0, "upTo": -1, "bytes": 0, "output": "publish", "lagging": 3, "abandoned": 0}]');
INSERT INTO loadledger.target VALUES ('append', 'public.append', '"public"."append"', 'append', '{"trim":true,"nulls":[],"types":{"n":"integer"},"allText":false,"evolve":false,"ignoreUnknown":false}', 0, true);
INSERT INTO loadledger.target VALUES ('overwrite', NULL, '"public"."overwrite"', 'overwrite', '{"trim":true,"nulls":[],"types":{"n":"integer"},"allText":false,"evolve":false,"ignoreUnknown":false}', 0, false);
INSERT INTO public.append VALUES (1);
INSERT INTO public.append VALUES (3);
INSERT INTO public.append VALUES (4);
SELECT pg_catalog.setval('loadledger.manifest_id_seq', 6, true);
SELECT pg_catalog.setval('loadledger.reject_id_seq', 2, true);
SELECT pg_catalog.setval('loadledger.spool_serial_seq', 2, true);
SELECT pg_catalog.setval('loadledger.staged_rows_id_seq', 1, false);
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
ALTER TABLE ONLY loadledger.staging_d093b090a7cce6316bf817fc
    ADD CONSTRAINT staging_d093b090a7cce6316bf817fc_pkey PRIMARY KEY ("#row");
ALTER TABLE ONLY loadledger.stream
    ADD CONSTRAINT stream_pkey PRIMARY KEY (run_id, stream);
ALTER TABLE ONLY loadledger.target
    ADD CONSTRAINT target_pkey PRIMARY KEY (pipeline);
CREATE INDEX account_open ON loadledger.account USING btree (run_id) WHERE (NOT settled);
CREATE INDEX bucket_count_run_id_idx ON loadledger.bucket_count USING btree (run_id);
CREATE INDEX checkpoint_pending ON loadledger.checkpoint USING btree (run_id) WHERE (released_at_ms IS NULL);
CREATE INDEX event_subject ON loadledger.event USING btree (subject) WHERE (subject IS NOT NULL);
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
