import * as Effect from "effect/Effect"
import { sql } from "kysely"
import type { LedgerError } from "../../../domain/errors.ts"
import { quoted } from "../../../domain/text.ts"
import { readTable } from "../../destinations/postgres/catalog.ts"
import { hiddenTableOf } from "../../destinations/postgres/replacement.ts"
import type { TableName } from "../../destinations/postgres/table-name.ts"
import { type LoadError, usageError } from "../../load-error.ts"
import type { Session } from "../../postgres/session.ts"
import type { AirbyteStream } from "./catalog.ts"
import type { Placement } from "./layout.ts"
import { tableNamesOf } from "./names.ts"

export interface Placed extends Placement {
  /** Where a failed attempt at the stream's generation left its acknowledged rows, and that attempt's pipeline. */
  readonly unfinished: { readonly table: TableName; readonly pipeline: string | null } | undefined
}

/**
 * Finds each stream's table. Of two streams with one name the newcomer, or else the later, gets a hash after it, and keeps
 * that table from then on, even if the catalog's order changes or the other stream goes.
 */
export const placeStreams = Effect.fnUntraced(function* (
  session: Session,
  streams: ReadonlyArray<AirbyteStream>,
  defaultSchema: string,
): Effect.fn.Return<ReadonlyArray<Placed>, LedgerError | LoadError> {
  const named = streams.map((stream) => ({ stream, ...tableNamesOf(stream.namespace || defaultSchema, stream.name) }))
  const tables = yield* session.query(sql<{ name: string }>`
    select format('"%s"."%s"', schemaname, tablename) as name from pg_tables
    where schemaname = any (${["loadledger", ...new Set(named.map(({ plain }) => plain.schema))]}::text[])`)
  const present = new Set(tables.map(({ name }) => name))
  const plainNames = new Set(named.map(({ plain }) => plain.sql))
  const taken = new Set<string>()
  const placed: Array<Placed> = []
  for (const { stream, plain, hashed } of named) {
    const rivals = named.filter((other) => other.plain.sql === plain.sql && other.stream !== stream)
    const owner = rivals.length > 0 ? (yield* readTable(session, plain))?.owner : undefined
    const isAnothers = taken.has(plain.sql) || rivals.some((rival) => rival.stream.id === owner)
    const table = isAnothers || (present.has(hashed.sql) && !plainNames.has(hashed.sql)) ? hashed : plain
    if (table.schema === "loadledger")
      return yield* Effect.fail(usageError("The schema loadledger belongs to the ledger. Load into another."))
    if (taken.has(table.sql))
      return yield* Effect.fail(usageError(`The stream ${quoted(stream.id)} would share ${table.label}. Rename it.`))
    taken.add(table.sql)
    const hidden = stream.replaces?.generation === undefined ? undefined : hiddenTableOf(table, stream.replaces, "")
    const left = hidden && present.has(hidden.sql) ? hidden : undefined
    const found = left || present.has(table.sql) ? yield* readTable(session, left ?? table) : undefined
    const unfinished = left && { table: left, pipeline: found?.owner ?? null }
    placed.push({ stream, table, unfinished, existing: found?.columns ?? [] })
  }
  return placed
})
