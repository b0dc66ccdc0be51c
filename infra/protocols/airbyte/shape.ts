import * as Effect from "effect/Effect"
import { sql } from "kysely"
import type { LedgerError } from "../../../domain/errors.ts"
import { quoted } from "../../../domain/text.ts"
import { type Column, columnType } from "../../destinations/postgres/column.ts"
import { reconcile } from "../../destinations/postgres/ddl.ts"
import { noteOwner } from "../../destinations/postgres/known-tables.ts"
import { nameList, quoteName } from "../../destinations/postgres/names.ts"
import type { Step } from "../../destinations/postgres/stream-table.ts"
import type { TableName } from "../../destinations/postgres/table-name.ts"
import { type LoadError, usageError } from "../../load-error.ts"
import { sqlState } from "../../postgres/errors.ts"
import type { Session } from "../../postgres/session.ts"
import { metadata } from "./names.ts"
import { Type } from "./types.ts"

export const metadataColumns: ReadonlyArray<Column> = [
  { name: metadata.rawId, type: columnType(Type.string), inferred: false },
  { name: metadata.extractedAt, type: columnType(Type.instant), inferred: false },
  { name: metadata.meta, type: columnType(Type.json), inferred: false },
  { name: metadata.generation, type: columnType(Type.integer), inferred: false },
]

/** By way of text, so that Postgres refuses a number that it would otherwise round. */
const conversion = ({ name, type: from }: Column, to: string): string => {
  const value = quoteName(name)
  if (to === Type.json) return `to_jsonb(${value})`
  if (to === Type.integer && from.sql.startsWith(Type.number)) return `trim_scale(${value})::text::${to}`
  return `(to_jsonb(${value}) #>> '{}')::${to}`
}

const castColumn = (session: Session, table: TableName, present: Column, to: string): Step => {
  const using = to === Type.number && present.type.sql.startsWith(to) ? "" : `using ${conversion(present, to)}`
  return Effect.catchIf(
    session.query(sql.raw(`alter table ${table.sql} alter column ${quoteName(present.name)} type ${to} ${using}`)),
    (error) => /^(22|0A|42804)/.test(sqlState(error) ?? ""),
    (error) =>
      Effect.fail(
        usageError(
          `Column ${quoted(present.name)} of ${table.label} cannot change from ${present.type.sql} to ${to}. ${error.message} Correct that, or refresh the stream and remove its records.`,
        ),
      ),
  )
}

const holds = (present: Column, wanted: Column): boolean =>
  wanted.inferred ||
  present.type.sql === wanted.type.sql ||
  (present.type.sql === "text" && wanted.type.sql === Type.string)

/** Creates a stream's table, or adds and casts columns. None is ever dropped. A table that is new gets `index`, and is the `stream`'s. */
export const shapeTable = Effect.fnUntraced(function* (
  session: Session,
  table: TableName,
  columns: ReadonlyArray<Column>,
  { index, stream }: { readonly index: ReadonlyArray<Column>; readonly stream: string },
): Effect.fn.Return<void, LedgerError | LoadError> {
  const before = yield* reconcile(session, { table, columns: [...metadataColumns, ...columns], key: [] })
  const present = new Map(before?.columns.map((column) => [column.name, column]))
  for (const wanted of columns) {
    const column = present.get(wanted.name)
    if (column && !holds(column, wanted)) yield* castColumn(session, table, column, wanted.type.sql)
  }
  if (!before) {
    yield* noteOwner(session, table, stream)
    const required = metadataColumns.map(({ name }) => `alter column ${name} set not null`)
    yield* session.query(sql.raw(`alter table ${table.sql} ${required.join(", ")}`))
  }
  // A stream without a schema has its table before it has its key.
  if ((before?.created ?? true) && index.some(({ name }) => !present.has(name)))
    yield* session.query(sql.raw(`create index on ${table.sql} (${nameList(index)})`))
})
