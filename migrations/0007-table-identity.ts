import { type RawBuilder, sql } from "kysely"

/**
 * Lets the ledger live beside other tools. Its tables get a replica identity, for publications, and it stops naming
 * loaded tables by regclass, since a dump that leaves one of those out could not be restored.
 */
export const tableIdentity: RawBuilder<unknown> = sql`
-- Under a publication, Postgres refuses UPDATE and DELETE on a table that has neither this nor a primary key. The loop
-- also reaches the hidden tables of unfinished syncs. One that another role owns gets it from that role's next sync.
do $$
declare
  keyless regclass;
begin
  for keyless in
    select c.oid from pg_class c
    where relnamespace = 'loadledger'::regnamespace and relkind = 'r' and pg_has_role(relowner, 'usage')
      and not exists (select from pg_index where indrelid = c.oid and indisprimary)
  loop
    execute format('alter table %s replica identity full', keyless);
  end loop;
end $$;

-- A table that loadledger creates has a mark in its comment. Unlike the oid, the mark survives a dump, and unlike the
-- name, it does not pass to a table that takes this one's place.
create function loadledger.mark_of(relation oid) returns text language sql stable as $$
  select substring(pg_catalog.obj_description(relation, 'pg_class') from 'loadledger:[0-9a-f-]{36}')
$$;

-- The table with this mark, or else the one with this name. The name will not do for a table that ought to have the
-- mark, unless a comment of the user's stands in its place or the dump had no comments at all.
-- It is declared immutable only because a generated column takes no other function. Do not call it elsewhere.
create function loadledger.find_table(text, text, text) returns oid language sql immutable set search_path = pg_catalog as $$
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
$$;

-- Every table that loadledger has created or loaded from files. It is renamed and not made anew, so that its grants stay.
alter table loadledger.created_table rename to known_table;
comment on table loadledger.known_table is 'The tables that loadledger has created or loaded.';
alter table loadledger.known_table
  add id uuid not null default gen_random_uuid(),
  add created boolean not null default true,
  add schema text,
  add name text,
  add mark text;
insert into loadledger.known_table (relation, created)
  select distinct relation, false from loadledger.target where relation is not null on conflict do nothing;
delete from loadledger.known_table where not exists (select from pg_class where oid = relation and relkind in ('r', 'p', 'f'));

do $$
declare
  known record;
begin
  for known in
    select relation, id from loadledger.known_table join pg_class c on c.oid = relation
    where created and pg_has_role(relowner, 'usage') and has_schema_privilege(relnamespace, 'usage')
      and obj_description(relation, 'pg_class') is null
  loop
    execute format('comment on table %s is %L', known.relation, 'loadledger:' || known.id);
  end loop;
end $$;
update loadledger.known_table set schema = n.nspname, name = c.relname, mark = loadledger.mark_of(c.oid)
  from pg_class c join pg_namespace n on n.oid = c.relnamespace where c.oid = relation;

alter table loadledger.created_column add table_id uuid;
update loadledger.created_column c set table_id = k.id from loadledger.known_table k where k.relation = c.relation;
delete from loadledger.created_column where table_id is null;

-- A table_id that known_table lacks is that of a table which is gone. saved_oid only shows that there has been a restore.
alter table loadledger.target add table_id uuid;
update loadledger.target t
  set table_id = coalesce((select id from loadledger.known_table k where k.relation = t.relation), gen_random_uuid())
  where relation is not null;
alter table loadledger.target alter relation type oid;
alter table loadledger.target rename relation to saved_oid;

-- A stored generated column is computed when its row is written, and is not dumped. So the oid stays put through a
-- RENAME or a DROP, and a restore finds the table anew, or leaves null for good if the dump did not have it.
alter table loadledger.known_table drop relation;
alter table loadledger.known_table
  add primary key (id),
  alter created drop default,
  alter schema set not null,
  alter name set not null,
  add relation oid generated always as (loadledger.find_table(schema, name, mark)) stored;
create index on loadledger.known_table (relation);

alter table loadledger.created_column drop relation;
alter table loadledger.created_column
  add primary key (table_id, name),
  add foreign key (table_id) references loadledger.known_table on delete cascade;
`
