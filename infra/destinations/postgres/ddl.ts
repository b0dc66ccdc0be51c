import * as Effect from "effect/Effect"
import { sql } from "kysely"
import type { LedgerError } from "../../../domain/errors.ts"
import { printable, quoted } from "../../../domain/text.ts"
import { dataError, type LoadError } from "../../load-error.ts"
import { fieldOf, sqlState } from "../../postgres/errors.ts"
import { encodeJson } from "../../postgres/json.ts"
import type { Session } from "../../postgres/session.ts"
import { times } from "../../records/kinds.ts"
import { readTable, type Table } from "./catalog.ts"
import { type Column, type ColumnType, widened } from "./column.ts"
import { lockName, noteCreated, noteTable } from "./known-tables.ts"
import { quoteName } from "./names.ts"
import { identifyByRow } from "./replica-identity.ts"
import type { TableName } from "./table-name.ts"

/** What a table should be like. */
export interface Design {
  readonly table: TableName
  readonly columns: ReadonlyArray<Column>
  /** The primary key, if the table has to be created. */
  readonly key: ReadonlyArray<string>
}

export const definitionOf = ({ name, type, default: fallback }: Column): string =>
  `${quoteName(name)} ${type.sql}${fallback === undefined ? "" : ` default ${fallback}`}`

/** ISO 8601 with a T is how a timestamp was most likely written, and a double keeps its digits only by way of text. */
const conversion = ({ name, type }: Column, to: ColumnType): string =>
  type.kind & times ? `to_json(${quoteName(name)}) #>> '{}'` : `${quoteName(name)}::text::${to.sql}`

/** Another pipeline may have widened the column too, so the result must hold both. */
const changeOf = (wanted: Column, present: Column | undefined): ReadonlyArray<string> => {
  if (!present) return [`add column ${definitionOf(wanted)}`]
  if (!wanted.inferred || wanted.type.sql === present.type.sql) return []
  const type = widened(wanted.type, present.type.kind)
  return type.sql === present.type.sql
    ? []
    : [`alter column ${quoteName(present.name)} type ${type.sql} using ${conversion(present, type)}`]
}

/** The statement that gives a table its design, if it needs one. */
export const statementFor = ({ table, columns, key }: Design, present: Table | undefined): string | undefined => {
  if (!present) {
    const lines = [
      ...columns.map(definitionOf),
      ...(key.length > 0 ? [`primary key (${key.map(quoteName).join(", ")})`] : []),
    ]
    return `create table ${table.sql} (\n  ${lines.join(",\n  ")}\n)`
  }
  const byName = new Map(present.columns.map((column) => [column.name, column]))
  const changes = columns.flatMap((column) => changeOf(column, byName.get(column.name)))
  return changes.length > 0 ? `alter table ${table.sql}\n  ${changes.join(",\n  ")}` : undefined
}

const ensureSchema = Effect.fnUntraced(function* (session: Session, schema: string) {
  yield* session.query(sql`select pg_advisory_xact_lock(hashtextextended(${`loadledger schema ${schema}`}, 0))`)
  const found = yield* session.query(sql`select 1 from pg_namespace where nspname = ${schema}`)
  if (found.length === 0) yield* session.query(sql`create schema ${sql.id(schema)}`)
})

const noteCreation = Effect.fnUntraced(function* (
  session: Session,
  { table, columns }: Design,
  before: Table | undefined,
) {
  const id = yield* before ? noteTable(session, table.sql) : noteCreated(session, table)
  const added = columns.filter(
    ({ name, field }) => field !== undefined && !before?.columns.some((column) => column.name === name),
  )
  yield* session.query(sql`
    insert into loadledger.created_column (table_id, name, field, inferred)
    select ${id}, c.* from jsonb_to_recordset(${encodeJson(added.map(({ name, field, inferred }) => ({ name, field, inferred })))})
      c (name text, field jsonb, inferred boolean)
    on conflict (table_id, name) do update set (field, inferred) = (excluded.field, excluded.inferred)`)
})

/** Creates or alters a table to fit its design, in the caller's transaction. Returns the table as it was. */
export const reconcile = Effect.fnUntraced(function* (
  session: Session,
  design: Design,
): Effect.fn.Return<Table | undefined, LedgerError | LoadError> {
  const { table } = design
  yield* lockName(session, table.sql)
  const before = yield* readTable(session, table)
  const statement = statementFor(design, before)
  if (statement === undefined) return before
  if (!before) yield* ensureSchema(session, table.schema)
  yield* session.query(sql.raw(statement)).pipe(
    Effect.catchIf(
      (error) => sqlState(error) === "0A000",
      (error) => {
        const obstacle = printable(fieldOf(error, "detail") ?? error.message)
        return Effect.fail(
          dataError(
            `A column of ${quoted(table.label)} has to widen, but cannot: ${obstacle}. Remove that and run again, or correct the value.`,
          ),
        )
      },
    ),
  )
  // A publication may come at any time, and nobody can be waiting for a table that is not yet committed.
  if (!before && design.key.length === 0) yield* identifyByRow(session, table)
  yield* noteCreation(session, design, before)
  return before
})
