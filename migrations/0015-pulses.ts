import { type RawBuilder, sql } from "kysely"

/** What a loader says of itself while it runs, and when a pipeline last succeeded. */
export const pulses: RawBuilder<unknown> = sql`
-- Each pulse replaces the one before. A run without hosts has the empty name.
create table loadledger.pulse (
  run_id uuid not null,
  host text not null,
  is_held_back boolean not null,
  progress jsonb,
  primary key (run_id, host)
) with (fillfactor = 50);

-- Of the runs that have been pruned: when the last finished or, if none did, when the first started.
alter table loadledger.pipeline add pruned_success_at_ms bigint;
`
