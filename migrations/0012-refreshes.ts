import { type RawBuilder, sql } from "kysely"

/** What a later sync must know of the staging table that a refresh has left. */
export const refreshes: RawBuilder<unknown> = sql`
-- Its generation, and whether it has all the rows that its table is to have. Null where that is not known.
alter table loadledger.staging add generation bigint, add is_whole boolean;

-- The names of one table's refreshes begin alike.
create index on loadledger.staging (name collate "C");
`
