import { createHash } from "node:crypto"
import * as Effect from "effect/Effect"
import { sql } from "kysely"
import type { LedgerError } from "../../../domain/errors.ts"
import { printable } from "../../../domain/text.ts"
import { type LoadError, usageError } from "../../load-error.ts"
import type { Session } from "../../postgres/session.ts"
import { readTable } from "./catalog.ts"
import { deleteAllRows } from "./merge.ts"
import { nameList } from "./names.ts"
import type { Replacement, StreamTable } from "./stream-table.ts"
import { type TableName, tableName } from "./table-name.ts"

const digest = (text: string): string => createHash("sha256").update(text).digest("hex").slice(0, 20)

const prefixOf = (table: TableName): string => `next_${digest(table.sql)}_`

/** How the names end of the hidden tables that belong to a pipeline. */
export const hiddenSuffixOf = (pipeline: string): string => `p${digest(pipeline)}`

/** Where the rows that will replace a table's wait. A retry may be another pipeline, so a generation outranks that. */
export const hiddenTableOf = (table: TableName, { generation }: Replacement, pipeline: string): TableName =>
  tableName(
    "loadledger",
    prefixOf(table) + (generation === undefined ? hiddenSuffixOf(pipeline) : `g${digest(generation)}`),
  )

/**
 * Drops what was left for a table by attempts at other generations, and by pipelines that are no longer running, since a
 * fresh pipeline never comes back for its own. Unless it is to be kept, `hidden` itself goes too.
 */
export const clearHidden = Effect.fnUntraced(function* (
  session: Session,
  table: TableName,
  hidden: TableName,
  keep: boolean,
): Effect.fn.Return<{ readonly kept: boolean }, LedgerError> {
  const found = yield* session.query(sql<{ name: string }>`
    select tablename as name from pg_tables where schemaname = 'loadledger' and starts_with(tablename, ${prefixOf(table)})`)
  if (found.length === 0) return { kept: false }
  const running = yield* session.query(sql<{ pipeline: string }>`
    select pipeline from loadledger.run where status = 'running' and exists (select from loadledger.backends('attend', id))`)
  const inUse = new Set(running.map(({ pipeline }) => hiddenTableOf(table, { generation: undefined }, pipeline).name))
  const stale = found.filter(({ name }) => (name === hidden.name ? !keep : !inUse.has(name)))
  for (const { name } of stale) yield* dropHidden(session, tableName("loadledger", name))
  return { kept: keep && found.some(({ name }) => name === hidden.name) }
})

export const dropHidden = (session: Session, hidden: TableName): Effect.Effect<unknown, LedgerError> =>
  session.query(sql.raw(`drop table if exists ${hidden.sql}`))

/** Replaces a table's rows with the hidden ones. Readers see the old or the new, and views and grants stay. */
export const replaceRows = Effect.fnUntraced(function* (
  session: Session,
  target: StreamTable,
  hidden: TableName,
): Effect.fn.Return<void, LedgerError | LoadError> {
  const { table } = target
  const before = yield* readTable(session, table)
  if (before?.cascadesTo) {
    return yield* Effect.fail(
      usageError(
        `Replacing the rows of ${table.label} would change rows of ${printable(before.cascadesTo)}, through its foreign key.`,
      ),
    )
  }
  // Emptied first, so that no old value can stand in the way of a new type.
  if (before) yield* deleteAllRows(session, table)
  yield* target.shape(session, table)
  const columns = nameList(target.columns)
  yield* session.query(
    sql.raw(`insert into ${table.sql} (${columns}) overriding system value select ${columns} from ${hidden.sql}`),
  )
})
