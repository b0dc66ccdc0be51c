import { type RawBuilder, sql } from "kysely"

/** Rows in COPY's text format that wait for their checkpoint's mark. They are of use to their own run alone. */
export const stagedRows: RawBuilder<unknown> = sql`
create table loadledger.staged_rows (
  id bigint generated always as identity,
  run_id uuid not null,
  data text not null,
  primary key (run_id, id)
);
alter table loadledger.staged_rows alter column data set storage external;
`
