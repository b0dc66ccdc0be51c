import * as Effect from "effect/Effect"
import { sql } from "kysely"
import { printable, quoted } from "../../../domain/text.ts"
import { readTable, type Table } from "../../destinations/postgres/catalog.ts"
import type { Column, ColumnType } from "../../destinations/postgres/column.ts"
import { reconcile } from "../../destinations/postgres/ddl.ts"
import { insertRows, type Transfer, upsertRows } from "../../destinations/postgres/merge.ts"
import { quoteName } from "../../destinations/postgres/names.ts"
import { changingRows } from "../../destinations/postgres/replica-identity.ts"
import type { Step, StreamTable } from "../../destinations/postgres/stream-table.ts"
import type { TableName } from "../../destinations/postgres/table-name.ts"
import type { Session } from "../../postgres/session.ts"
import { Kind, times } from "../../records/kinds.ts"
import { deletedAt, type Layout, tableVersion } from "./layout.ts"
import { widerType } from "./types.ts"

/** A column's value as another type. A cast to a bounded text type would cut it, so that is left to the assignment. */
const converted = ({ name, type }: Column, to: ColumnType): string => {
  const value = quoteName(name)
  if (type.sql === to.sql) return value
  if (to.kind === Kind.json) return `to_jsonb(${value})`
  if (to.sql === "jsonb[]")
    return `case when ${value} is not null then array(select to_jsonb(element) from unnest(${value}) element) end`
  if (to.kind !== Kind.text) return `${value}::text::${to.sql}`
  return type.isArray || type.kind & times ? `to_json(${value}) #>> '{}'` : `${value}::text`
}

const columnsOf = (table: Table | undefined): ReadonlyMap<string, Column> =>
  new Map(table?.columns.map((column) => [column.name, column]))

export interface TableOptions {
  readonly table: TableName
  readonly layout: Layout
  readonly overwrites: boolean
  readonly say: (line: string) => void
}

/** A stream's table under one schema. Columns are added and widened, and never dropped or narrowed. */
export const singerTable = ({ table, layout: { columns, key }, overwrites, say }: TableOptions): StreamTable => {
  let shaped: Table | undefined
  let present = columnsOf(shaped)
  const typeOf = (column: Column): ColumnType => present.get(column.name)?.type ?? column.type

  const shape = Effect.fnUntraced(function* (session: Session, into: TableName) {
    const before = columnsOf(yield* reconcile(session, { table: into, columns, key }))
    const isEmptied = overwrites && into === table
    for (const { name, type: wanted } of columns) {
      const column = before.get(name)
      if (!column) continue
      // The rows that replace a table's go in unconverted.
      const type = isEmptied && column.type.sql.startsWith("json") ? wanted : widerType(column.type, wanted)
      if (type.sql === column.type.sql) continue
      const using = isEmptied ? "null" : converted(column, type)
      yield* session.query(sql.raw(`alter table ${into.sql} alter ${quoteName(name)} type ${type.sql} using ${using}`))
      if (into === table)
        say(`Changing ${quoted(name)} of ${table.label} from ${printable(column.type.sql)} to ${type.sql}.`)
    }
    shaped = yield* readTable(session, into)
    present = columnsOf(shaped)
  })

  const merge = (session: Session, { from, into }: Transfer): Step => {
    const values = columns.map((column) => `${converted(column, typeOf(column))} as ${quoteName(column.name)}`)
    const transfer = { from: `(select ${values.join(", ")}, "#row" from ${from}) converted`, into, columns }
    return key.length > 0 ? upsertRows(session, transfer, key, shaped) : insertRows(session, transfer)
  }

  return {
    table,
    columns,
    shape,
    get merge() {
      return key.length > 0 || columns.some((column) => typeOf(column).sql !== column.type.sql) ? merge : undefined
    },
    replaces: overwrites ? { generation: undefined } : undefined,
  }
}

/** Removes the rows whose version is lower or null: for good, or by giving them a time of deletion once. */
export const activateVersion = Effect.fnUntraced(function* (
  session: Session,
  table: TableName,
  version: string,
  hardDelete: boolean,
) {
  const columns = columnsOf(yield* readTable(session, table))
  if (!columns.has(tableVersion) || !(hardDelete || columns.has(deletedAt))) return
  const isOld = sql`coalesce(${sql.id(tableVersion)} < ${version}::bigint, true)`
  const [target, deleted] = [sql.raw(table.sql), sql.id(deletedAt)]
  const removal = hardDelete
    ? sql`delete from ${target} where ${isOld}`
    : sql`update ${target} set ${deleted} = now() where ${isOld} and ${deleted} is null`
  yield* changingRows(session, table, session.query(removal))
})
