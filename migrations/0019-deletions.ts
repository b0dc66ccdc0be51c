import { type RawBuilder, sql } from "kysely"

/** What is left of a deleted row, so that an older record of it can lose. */
export const deletions: RawBuilder<unknown> = sql`
create table loadledger.deletion (
  pipeline text not null,
  -- The table's name then, by which to find the rows of one that has been dropped and made again.
  name text not null,
  table_id text not null,
  -- A digest of what must stay the same for it to count.
  terms text collate "C" not null,
  -- A digest of the row's key.
  key bytea not null,
  -- The deleting record's values in the columns that say which record is the newest.
  newest jsonb not null,
  primary key (pipeline, name, table_id, terms, key)
);`
