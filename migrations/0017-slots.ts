import { type RawBuilder, sql } from "kysely"

/** What was last measured of each pipeline's replication slot. It outlasts the runs, as the slot does. */
export const slots: RawBuilder<unknown> = sql`
create table loadledger.slot (
  pipeline text primary key,
  name text not null,
  lag_bytes bigint not null,
  lag_ms bigint not null,
  held_bytes bigint not null,
  measured_at_ms bigint not null
) with (fillfactor = 50);
`
