import { type RawBuilder, sql } from "kysely"

/** Runs can be found from the log alone, and nothing that a resume rests on can be deleted by hand. */
export const logFirst: RawBuilder<unknown> = sql`
create index event_start on loadledger.event ((data->>'pipeline'), ((data->>'number')::integer)) where seq = 1;

-- Tells this ledger's objects from those of a pipeline of the same name in another ledger.
create table loadledger.identity (id uuid primary key);
insert into loadledger.identity values (gen_random_uuid());

create function loadledger.refuse_delete() returns trigger language plpgsql as $$
begin
  raise exception 'loadledger.% belongs with the append-only log: % is refused', tg_table_name, tg_op
    using errcode = 'restrict_violation',
      hint = 'Remove old runs with "loadledger prune", and make a pipeline start again with --restart.';
end $$;

do $$
declare
  name text;
begin
  foreach name in array
    '{identity, pipeline, run, stream, partition, account, manifest, pin_manifest, spool, target, outputs, object}'::text[]
  loop
    execute format($sql$
      create trigger kept after delete on loadledger.%1$I for each row
        when (current_setting('loadledger.deletes', true) is distinct from 'allowed') execute function loadledger.refuse_delete();
      create trigger kept_whole before truncate on loadledger.%1$I execute function loadledger.refuse_delete()$sql$, name);
  end loop;
end $$;

-- A released checkpoint is history, which a rebuild brings back, unless it is what says that an object is released.
create function loadledger.has_objects(the_run uuid) returns boolean language sql stable as $$
  select exists (select from loadledger.object where run_id = the_run)
$$;
create trigger kept after delete on loadledger.checkpoint for each row
  when (current_setting('loadledger.deletes', true) is distinct from 'allowed'
    and (old.released_at_ms is null or loadledger.has_objects(old.run_id)))
  execute function loadledger.refuse_delete();
create trigger kept_whole before truncate on loadledger.checkpoint execute function loadledger.refuse_delete();
`
