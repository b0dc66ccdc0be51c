import { type RawBuilder, sql } from "kysely"

/** The log, the projections of it, and the side tables for payloads. All are private. */
export const ledger: RawBuilder<unknown> = sql`
create table loadledger.pipeline (
  name text primary key,
  -- The newest run that had finished and has been pruned. An unfinished load begins after it at the earliest.
  pruned_finished integer not null default 0
);

create table loadledger.run (
  id uuid primary key,
  pipeline text not null references loadledger.pipeline,
  number integer not null,
  version bigint not null default 0,
  status text not null default 'running',
  cursors text,
  checkpoints bigint not null default 0,
  marked bigint not null default 0,
  released bigint not null default 0,
  cursor text,
  flushed bigint not null default 0,
  timed_out bigint not null default 0,
  hosts jsonb not null default '[]',
  restarted boolean not null default false,
  detached text[] not null default '{}',
  started_at_ms bigint not null default 0,
  updated_at_ms bigint not null default 0,
  error text,
  unique (pipeline, number)
) with (fillfactor = 50);

create table loadledger.event (
  run_id uuid not null,
  seq bigint not null,
  at_ms bigint not null,
  type text not null,
  -- Begins with the run's id. Given run_id to match as well, a planner with old statistics walks the run's whole log.
  subject text collate "C",
  data jsonb not null,
  primary key (run_id, seq)
);
create index event_subject on loadledger.event (subject) where subject is not null;

create function loadledger.refuse_change() returns trigger language plpgsql as $$
begin
  raise exception 'loadledger events are append-only: % is refused', tg_op using errcode = 'restrict_violation';
end $$;
create trigger immutable before update or truncate on loadledger.event
  for each statement execute function loadledger.refuse_change();
alter table loadledger.event enable always trigger immutable;

-- A pipeline's own log: its pins, seeds and prunes. It is never pruned.
create table loadledger.pipeline_event (
  pipeline text not null references loadledger.pipeline,
  seq integer not null,
  run integer not null,
  at_ms bigint not null,
  type text not null,
  data jsonb not null,
  primary key (pipeline, seq)
);
create trigger immutable before update or delete or truncate on loadledger.pipeline_event
  for each statement execute function loadledger.refuse_change();
alter table loadledger.pipeline_event enable always trigger immutable;

-- Events can go only as whole runs that their pipeline's log says were pruned. No setting or role is exempt.
create function loadledger.refuse_unless_pruned() returns trigger language plpgsql as $$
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
create trigger only_pruned after delete on loadledger.event referencing old table as gone
  for each statement execute function loadledger.refuse_unless_pruned();
alter table loadledger.event enable always trigger only_pruned;

create table loadledger.stream (
  run_id uuid not null,
  stream text not null,
  position integer not null,
  read bigint not null,
  ended boolean not null,
  ended_at_ms bigint,
  marked bigint not null,
  released bigint not null,
  cursor text,
  outputs jsonb not null,
  primary key (run_id, stream)
) with (fillfactor = 50);

create table loadledger.partition (
  run_id uuid not null,
  stream text not null,
  task text not null,
  partition integer not null,
  output boolean not null,
  processed bigint not null,
  staged bigint not null,
  persisted bigint not null,
  complete bigint not null,
  rejected bigint not null,
  filtered bigint not null,
  inputs bigint not null,
  reports bigint not null,
  up_to bigint not null,
  ended boolean not null,
  states text[] not null,
  reported_at_ms bigint,
  primary key (run_id, stream, task, partition)
) with (fillfactor = 50);

create table loadledger.account (
  run_id uuid not null,
  stream text not null,
  since bigint not null,
  read bigint not null,
  opened_at_ms bigint not null,
  released boolean not null,
  settled boolean not null,
  tasks jsonb not null,
  primary key (run_id, stream, since)
) with (fillfactor = 80);
create index account_open on loadledger.account (run_id) where not settled;

create table loadledger.checkpoint (
  run_id uuid not null,
  checkpoint bigint not null,
  stream text,
  since bigint not null,
  streams text[] not null,
  records bigint not null,
  cursor text,
  parts jsonb not null,
  awaited text[] not null,
  marked_at_ms bigint not null,
  flushed_at_ms bigint,
  timed_out_at_ms bigint,
  released_at_ms bigint,
  alignment text,
  parked bigint not null,
  slowest text,
  receipts jsonb not null,
  primary key (run_id, checkpoint)
);
create index checkpoint_pending on loadledger.checkpoint (run_id) where released_at_ms is null;

create table loadledger.reject (
  id bigint generated always as identity,
  run_id uuid not null,
  stream text not null,
  since bigint not null,
  task text not null,
  source text,
  position bigint,
  raw text,
  reason text not null,
  primary key (run_id, id)
);

create table loadledger.manifest (
  id bigint generated always as identity,
  pipeline text not null,
  run integer not null,
  checkpoint bigint not null,
  key text not null,
  value text not null,
  primary key (pipeline, id)
);

-- The manifest as it was when a pin was set.
create table loadledger.pin_manifest (pipeline text not null, pin text not null, key text not null, value text not null);
create index on loadledger.pin_manifest (pipeline, pin);

-- Parked items belong to the pipeline. "since" names their account in its newest run, and the rest their order.
create table loadledger.spool (
  pipeline text not null,
  run integer not null,
  checkpoint bigint not null,
  serial bigint generated always as identity,
  stream text not null,
  task text not null,
  since bigint not null,
  id text not null,
  records bigint not null,
  bytes bigint not null,
  payload text not null,
  primary key (pipeline, run, checkpoint, serial)
);
create index on loadledger.spool (pipeline, since, id);

-- A batch's [bucket, records, bytes], for each bucket that it has any of.
create table loadledger.bucket_count (
  run_id uuid not null,
  stream text not null,
  since bigint not null,
  task text not null,
  partition integer not null,
  host text,
  counts jsonb not null
);
create index on loadledger.bucket_count (run_id);

-- Each sample replaces the one before.
create table loadledger.bucket_sample (
  run_id uuid not null,
  stream text not null,
  task text not null,
  host text,
  at_ms bigint not null,
  buckets jsonb not null,
  busy_ms jsonb not null,
  unique nulls not distinct (run_id, stream, task, host)
);
`
