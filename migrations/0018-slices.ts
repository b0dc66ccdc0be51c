import { type RawBuilder, sql } from "kysely"

/** A load that is cut into slices: its plan, how far each slice has got, and what its workers and its starter tell each other. */
export const slices: RawBuilder<unknown> = sql`
-- A pipeline's newest plan. One that is not finished outlasts its run.
create table loadledger.plan (
  pipeline text primary key,
  run_id uuid not null,
  -- What must stay the same for a later run to go on with it.
  terms text not null,
  is_staged boolean not null,
  -- Whether it is for the rest of an input that an earlier plan has loaded some of.
  carries_records boolean not null,
  common text not null,
  rejects bigint not null,
  is_finished boolean not null default false
) with (fillfactor = 50);

create table loadledger.slice (
  pipeline text not null,
  slice integer not null,
  name text not null,
  part text not null,
  key text not null,
  data text not null,
  closing text not null,
  cursor text,
  steps integer not null default 0,
  records bigint not null default 0,
  manifest text not null default '[]',
  notes text not null default '[]',
  is_done boolean not null default false,
  -- The number of the attempt that may commit, and its worker.
  attempts integer not null default 0,
  worker text,
  primary key (pipeline, slice)
) with (fillfactor = 70);
create index on loadledger.slice (pipeline, md5(part));

-- The workers' signs of life: for each slice those of its newest attempt, and under slice 0 any others. They are apart
-- from the slices, so that a transaction which is long or frozen silences nobody.
create table loadledger.lease (
  run_id uuid not null,
  slice integer not null,
  attempts integer not null default 0,
  is_held boolean not null default true,
  heard_at timestamptz not null default clock_timestamp(),
  moved_at timestamptz not null default clock_timestamp(),
  primary key (run_id, slice)
) with (fillfactor = 70);

create view loadledger.slices as
select s.pipeline, r.number as run, s.slice, s.name,
  case when is_done then 'done' when is_held and r.status = 'running' then 'running' else 'waiting' end as status,
  records, s.attempts, worker, heard_at, moved_at
from loadledger.slice s join loadledger.plan p using (pipeline) join loadledger.run r on r.id = p.run_id
  left join loadledger.lease l on (l.run_id, l.slice) = (p.run_id, s.slice);

-- Between slices no process has the run open, so a worker's last sign of life stands in for one.
create function loadledger.is_leased(the_run uuid) returns boolean language sql as $$
  select exists (select from loadledger.lease where run_id = the_run and heard_at > clock_timestamp() - interval '1 minute')
$$;

create or replace function loadledger.is_alive(the_pipeline text) returns boolean language sql as $$
  select exists (
    select from loadledger.run
    where pipeline = the_pipeline and status = 'running'
      and (loadledger.is_leased(id) or exists (select from loadledger.backends('attend', id))))
$$;

-- These two hold what must stay out of an engine's history: a command's options, and messages that may quote a record.
create table loadledger.request (
  id text primary key,
  pipeline text not null,
  body text not null
);

create table loadledger.notice (
  id bigint generated always as identity primary key,
  pipeline text not null,
  execution text not null,
  is_failure boolean not null,
  body text not null
);
create unique index on loadledger.notice (execution, is_failure, md5(body));
`
