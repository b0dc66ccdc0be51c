import { type RawBuilder, sql } from "kysely"

/** A pipeline that prunes itself gains an entry in its history each time, so no query may read through those. */
export const endless: RawBuilder<unknown> = sql`
create index pipeline_event_pruned on loadledger.pipeline_event using gin ((data->'runs') jsonb_path_ops)
  with (fastupdate = off) where type = 'Pruned';
create index pipeline_event_other on loadledger.pipeline_event (pipeline, seq) where type <> 'Pruned';

create or replace function loadledger.refuse_unless_pruned() returns trigger language plpgsql as $$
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
`
