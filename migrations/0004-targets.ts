import { type RawBuilder, sql } from "kysely"

/** What the Postgres destination remembers about the tables that it loads. */
export const targets: RawBuilder<unknown> = sql`
-- A regclass follows its table through pg_dump and restore, but not through DROP and CREATE: it tells the two apart.
create table loadledger.target (
  pipeline text primary key references loadledger.pipeline,
  relation regclass,
  name text not null,
  mode text not null,
  -- The table should hold this many rows more than the pipeline has ever completed. Null if that cannot be known.
  row_offset bigint
);

create table loadledger.created_table (relation regclass primary key);

-- Columns whose types were inferred, and may widen, with the field that each was made for.
create table loadledger.created_column (
  relation regclass not null,
  name text not null,
  field jsonb not null,
  primary key (relation, name)
);
`
