import { type RawBuilder, sql } from "kysely"

/** One list of the tables that rows wait in, whichever source they came from, and a target for each stream. */
export const staging: RawBuilder<unknown> = sql`
-- Its rows were of use to their own run alone, and none of them was acknowledged.
drop table loadledger.staged_rows;

-- A pipeline that loads one table has one row, whose stream is empty.
alter table loadledger.target
  add stream text not null default '',
  -- Whether an overwrite has begun, and has not replaced the rows yet.
  add is_unfinished boolean not null default false,
  -- Of an unlogged table: the epoch in which it got rows.
  add epoch uuid,
  drop constraint target_pkey,
  add primary key (pipeline, stream);

-- A crash empties this table along with every other unlogged one, and so shows that there has been one.
create unlogged table loadledger.epoch (id uuid primary key);

create table loadledger.staging (
  name text primary key,
  -- The pipeline that wrote to it last, with its stream and the table that the rows are for, where those are known.
  pipeline text not null,
  stream text,
  target text,
  -- Whether a later run may carry on with it.
  is_kept boolean not null,
  -- The rows below this number are those of released checkpoints. Null means that all are.
  released_rows bigint
);
create index on loadledger.staging (pipeline);

create function loadledger.is_alive(the_pipeline text) returns boolean language sql as $$
  select exists (
    select from loadledger.run
    where pipeline = the_pipeline and status = 'running' and exists (select from loadledger.backends('attend', id)))
$$;

insert into loadledger.staging (name, pipeline, target, is_kept)
select tablename, p.name, t.name, t.mode is not distinct from 'overwrite'
from loadledger.pipeline p left join loadledger.target t on t.pipeline = p.name
  join pg_tables on schemaname = 'loadledger'
    and tablename = 'staging_' || left(encode(sha256(convert_to(p.name, 'UTF8')), 'hex'), 24);
update loadledger.target t set is_unfinished = true
where exists (select from loadledger.staging s where s.pipeline = t.pipeline and s.is_kept);

insert into loadledger.staging (name, pipeline, is_kept)
select tablename, coalesce(min(k.owner), ''), tablename ~ '_g[0-9a-f]+$'
from pg_tables left join loadledger.known_table k on k.relation = to_regclass(format('loadledger.%I', tablename))
where schemaname = 'loadledger' and tablename ~ '^next_[0-9a-f]+_[pg][0-9a-f]+$'
group by tablename;
`
