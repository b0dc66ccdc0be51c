import * as Effect from "effect/Effect"
import { sql } from "kysely"
import type { LedgerError } from "../../../domain/errors.ts"
import { type LoadError, usageError } from "../../../domain/load-error.ts"
import { quoted } from "../../../domain/text.ts"
import type { Session } from "../../database/session.ts"
import { readTable } from "../../tables/read-table.ts"
import type { TableName } from "../../tables/table-name.ts"
import type { AirbyteStream } from "./catalog.ts"
import { tableNamesOf } from "./names.ts"

/**
 * Finds each stream's table. Of two streams with one name the newcomer, or else the later, gets a hash after it, and keeps
 * that table from then on, even if the catalog's order changes or the other stream goes.
 */
export const placeStreams = Effect.fnUntraced(function* (
  session: Session,
  streams: ReadonlyArray<AirbyteStream>,
  defaultSchema: string,
): Effect.fn.Return<ReadonlyMap<string, TableName>, LedgerError | LoadError> {
  const named = streams.map((stream) => ({ stream, ...tableNamesOf(stream.namespace || defaultSchema, stream.name) }))
  const tables = yield* session.query(sql<{ name: string }>`
    select format('"%s"."%s"', schemaname, tablename) as name from pg_tables
    where schemaname = any (${[...new Set(named.map(({ plain }) => plain.schema))]}::text[])`)
  const present = new Set(tables.map(({ name }) => name))
  const plainNames = new Set(named.map(({ plain }) => plain.sql))
  const taken = new Set<string>()
  const placed = new Map<string, TableName>()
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
    placed.set(stream.id, table)
  }
  return placed
})
