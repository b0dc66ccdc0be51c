import * as Effect from "effect/Effect"
import { sql } from "kysely"
import type { LedgerError } from "../../../domain/errors.ts"
import type { LoadError } from "../../load-error.ts"
import type { Connection } from "../../postgres/database.ts"
import type { Session } from "../../postgres/session.ts"
import type { Slab } from "../../records/slabs.ts"
import type { Column } from "./column.ts"
import type { Transfer } from "./merge.ts"
import { nameList, quoteName } from "./names.ts"
import type { TableName } from "./table-name.ts"

export type Step<A = unknown> = Effect.Effect<A, LedgerError | LoadError>

/** A stream's table under one schema. Versions are compared by identity. */
export interface StreamTable {
  readonly table: TableName
  /** The columns that its rows have, in their order. */
  readonly columns: ReadonlyArray<Column>
  /** Creates or alters `table` to take these rows. While the rows are to replace others, that is a hidden table. */
  shape(session: Session, table: TableName): Step
  /** Brings rows in from a table that has the columns and `#row`. Without it, rows are appended. */
  readonly merge?: ((session: Session, transfer: Transfer) => Step) | undefined
  /** Set if the rows replace the table's own at the clean end of input. */
  readonly replaces?: Replacement | undefined
}

export interface Replacement {
  /** With a generation, a retry carries on with the rows that a failed attempt had acknowledged. */
  readonly generation: string | undefined
}

/** Rows in COPY's text format, for one version of a table. */
export interface TableRows {
  readonly target: StreamTable
  readonly data: Buffer
  readonly slab: Slab
}

const scratch = 'pg_temp."loadledger merge"'

/** Writes blocks of rows, in their order, to a table that has been shaped for them. */
export const writeRows = Effect.fnUntraced(function* (
  connection: Connection,
  { columns, merge }: StreamTable,
  into: TableName,
  blocks: ReadonlyArray<Step<Buffer>>,
): Effect.fn.Return<void, LedgerError | LoadError> {
  const copyTo = (table: string): Step =>
    Effect.forEach(
      blocks,
      Effect.flatMap((data: Buffer) => connection.copy(`${table} (${nameList(columns)})`, data)),
      { discard: true },
    )
  if (blocks.length === 0) return
  if (!merge) return yield* Effect.asVoid(copyTo(into.sql))
  const definitions = columns.map(({ name, type }) => `${quoteName(name)} ${type.sql}`).join(", ")
  yield* connection.query(
    sql.raw(
      `create temporary table ${scratch} (${definitions}, "#row" bigint generated always as identity (cache 1000))`,
    ),
  )
  yield* copyTo(scratch)
  yield* merge(connection, { from: scratch, into, columns })
  yield* connection.query(sql.raw(`drop table ${scratch}`))
})
