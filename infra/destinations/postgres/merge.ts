import type * as Effect from "effect/Effect"
import { sql } from "kysely"
import type { LedgerError } from "../../../domain/errors.ts"
import type { Session } from "../../postgres/session.ts"
import type { Table } from "./catalog.ts"
import type { Column } from "./column.ts"
import { nameList, quoteName } from "./names.ts"
import { changingRows } from "./replica-identity.ts"
import type { TableName } from "./table-name.ts"

/** Rows on their way from a table of ours into the target. */
export interface Transfer {
  /** A table with the columns and `#row`, and perhaps a WHERE clause. */
  readonly from: string
  readonly into: TableName
  readonly columns: ReadonlyArray<Column>
}

const insertInto = ({ into, columns }: Transfer): string =>
  `insert into ${into.sql} (${nameList(columns)}) overriding system value`

export const insertRows = (session: Session, transfer: Transfer): Effect.Effect<unknown, LedgerError> =>
  session.query(
    sql.raw(`${insertInto(transfer)} select ${nameList(transfer.columns)} from ${transfer.from} order by "#row"`),
  )

export const hasUniqueKey = (table: Table, key: ReadonlyArray<string>): boolean =>
  table.uniqueKeys.some((columns) => columns.length === key.length && columns.every((column) => key.includes(column)))

/** Replaces the given columns of the rows that have these keys, and adds the rest. Of one key, the last row wins. */
export const upsertRows = (
  session: Session,
  transfer: Transfer,
  key: ReadonlyArray<string>,
  table: Table | undefined,
): Effect.Effect<unknown, LedgerError> => {
  const { from, into, columns } = transfer
  const keys = key.map(quoteName)
  const winners = `select distinct on (${keys.join(", ")}) ${nameList(columns)} from ${from} order by ${keys.join(", ")}, "#row" desc`
  const changes = columns
    .filter(({ name, generated }) => !key.includes(name) && generated !== "identity always")
    .map(({ name }) => quoteName(name))
  const assignments = (row: string): string => changes.map((name) => `${name} = ${row}.${name}`).join(", ")

  // ON CONFLICT checks the row that it would insert, so it cannot update where the input lacks a required column.
  const isFed = (column: Column): boolean => columns.some(({ name }) => name === column.name)
  const lacksRequired = table?.columns.some(
    (column) => column.notNull && column.default === undefined && !isFed(column),
  )
  if (!table || (hasUniqueKey(table, key) && !lacksRequired)) {
    const action = changes.length > 0 ? `update set ${assignments("excluded")}` : "nothing"
    const statement = `${insertInto(transfer)} ${winners} on conflict (${keys.join(", ")}) do ${action}`
    return changingRows(session, into, session.query(sql.raw(statement)))
  }
  const sameKey = keys.map((name) => `old.${name} = new.${name}`).join(" and ")
  const statements = [
    `lock table ${into.sql} in share row exclusive mode`,
    ...(changes.length > 0
      ? [`update ${into.sql} old set ${assignments("new")} from (${winners}) new where ${sameKey}`]
      : []),
    `${insertInto(transfer)} select * from (${winners}) new where not exists (select from ${into.sql} old where ${sameKey})`,
  ]
  return changingRows(session, into, session.query(sql.raw(statements.join(";\n"))))
}

/** Also keeps other writers out. Not TRUNCATE: after that, a reader with an older snapshot would see no rows at all. */
export const deleteAllRows = (session: Session, table: TableName): Effect.Effect<unknown, LedgerError> =>
  changingRows(
    session,
    table,
    session.query(sql.raw(`lock table ${table.sql} in share row exclusive mode; delete from ${table.sql}`)),
  )
