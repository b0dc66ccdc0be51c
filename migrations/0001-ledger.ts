import { type RawBuilder, sql } from "kysely"

/** The log, the projections of it, and the side tables for payloads. All are private. */
export const ledger: RawBuilder<unknown> = sql`
create table loadledger.pipeline (name text primary key);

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
create trigger immutable before update or delete or truncate on loadledger.event
  for each statement execute function loadledger.refuse_change();
alter table loadledger.event enable always trigger immutable;

create table loadledger.stream (
  run_id uuid not null,
  stream text not null,
  position integer not null,
  read bigint not null,
  ended boolean not null,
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
  marked_at_ms bigint not null,
  released_at_ms bigint,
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
`
