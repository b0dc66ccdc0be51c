import { type RawBuilder, sql } from "kysely"

/** What loads of files remember about their outputs, and about the tables that they make. */
export const targets: RawBuilder<unknown> = sql`
-- A regclass follows its table through pg_dump and restore, but not through DROP and CREATE: it tells the two apart.
create table loadledger.target (
  pipeline text primary key references loadledger.pipeline,
  relation regclass,
  name text not null,
  mode text not null,
  settings text not null,
  -- The pipeline's lifetime total of complete records when it last found or left the table empty.
  baseline bigint not null,
  -- Whether the table should hold exactly the records completed since.
  countable boolean not null
);

-- Where a pipeline's files have gone. Its resume point is true of these outputs and of no others.
create table loadledger.outputs (
  pipeline text primary key references loadledger.pipeline,
  has_table boolean not null,
  location text
);

-- "owner" is the stream that a table was made for or, of a hidden table, the pipeline that wrote it last.
create table loadledger.created_table (relation regclass primary key, owner text);

-- The field that each column was made for, and whether its type was inferred and so may widen.
create table loadledger.created_column (
  relation regclass not null,
  name text not null,
  field jsonb not null,
  inferred boolean not null,
  primary key (relation, name)
);
`
