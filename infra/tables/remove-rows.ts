import * as Effect from "effect/Effect"
import { sql } from "kysely"
import pg from "pg"
import { dataError, type LoadError, usageError } from "../../domain/load-error.ts"
import { printable } from "../../domain/text.ts"
import type { Session } from "../database/session.ts"
import { forgetDeletions } from "./deletions.ts"
import type { Held } from "./hold-table.ts"
import { quoteName } from "./names.ts"
import type { Step, TablePolicy } from "./policy.ts"
import { ownRows, readTable, type Table } from "./read-table.ts"
import { changingRows } from "./replica-identity.ts"
import type { TableName } from "./table-name.ts"

/** Why a table's rows cannot be replaced without touching another's. */
export const obstacleToOverwrite = ({ label }: TableName, table: Table | undefined): LoadError | undefined => {
  if (table?.cascadesTo)
    return usageError(
      `Overwriting ${label} would change rows of ${printable(table.cascadesTo)}, through its foreign key. Drop that key or, if this load can, use --mode upsert.`,
    )
  if (!table?.heir || !table.diverts) return undefined
  return usageError(
    `${printable(table.heir)} inherits from ${label}, which has a trigger or a rule, so nothing says whose its rows are and whether an overwrite should delete them. Empty the tables yourself and append, or end the inheritance.`,
  )
}

/**
 * A policy, a rule or a trigger can keep rows from going without an error. Where the role may not read the table, only
 * the lack of any policy for the command shows that. `command` is as in `pg_policy`: d for DELETE, and w for UPDATE.
 */
const ensureGone = Effect.fnUntraced(function* (
  session: Session,
  name: TableName,
  table: Table,
  which: string,
  command: "d" | "w" = "d",
) {
  const [rights] = yield* session.query(
    sql<{ mayRead: boolean; mayDelete: boolean }>`
      select has_any_column_privilege(${table.oid}::oid, 'select') as "mayRead",
        not row_security_active(${table.oid}::oid) or exists (
          select from pg_policy, unnest(polroles) role where polrelid = ${table.oid}::oid and polpermissive
            and polcmd::text in (${command}, '*') and (role = 0 or pg_has_role(role, 'usage'))) as "mayDelete"`,
  )
  const findOne = sql.raw(`select 1 from ${ownRows(name, table)} where ${which} limit 1`)
  if (rights?.mayDelete && !(rights.mayRead && (yield* session.query(findOne)).length > 0)) return
  const cause = table.hasPolicies ? "its row-level security" : "a rule or a trigger"
  const message = `The old rows of ${name.label} cannot all be removed, because of ${cause}. They would stay beside the new ones, so nothing was replaced. Allow their removal, or only add and update rows.`
  return yield* Effect.fail(dataError(message))
})

/**
 * Deletes the rows that an overwrite replaces, and keeps other writers out. Not TRUNCATE: after that, a reader with an
 * older snapshot would see no rows at all.
 */
export const deleteOldRows = (session: Session, held: Held, which: string): Step => {
  const [obstacle, table] = [obstacleToOverwrite(held.name, held), ownRows(held.name, held)]
  if (obstacle) return Effect.fail(obstacle)
  const lock = held.isForeign ? "" : `lock table ${table} in share row exclusive mode; `
  const deleting = changingRows(
    session,
    held.name,
    session.query(sql.raw(`${lock}delete from ${table} where ${which}`)),
  ).pipe(Effect.andThen(forgetDeletions(session, { target: held })), Effect.asVoid)
  return held.diverts || held.hasPolicies
    ? Effect.andThen(deleting, ensureGone(session, held.name, held, which))
    : deleting
}

/** The condition for rows whose version or generation is lower than this one, or null. */
export const isOlder = (column: string, than: string): string =>
  `coalesce(${quoteName(column)} < ${pg.escapeLiteral(than)}::bigint, true)`

export const rowsIn = (session: Session, held: Table & Pick<Held, "name">, which = "true"): Step<number> =>
  Effect.map(
    session.query(
      sql<{ rows: number }>`select count(*) as rows from ${sql.raw(`${ownRows(held.name, held)} where ${which}`)}`,
    ),
    ([row]) => row?.rows ?? 0,
  )

/** Deletes the rows that meet a condition, and returns how many there were. A rule would refuse RETURNING. */
export const deleteRows = Effect.fnUntraced(function* (
  session: Session,
  held: Table & Pick<Held, "name">,
  which: string,
) {
  const rows = yield* rowsIn(session, held, which)
  yield* changingRows(
    session,
    held.name,
    session.query(sql.raw(`delete from ${ownRows(held.name, held)} where ${which}`)),
  )
  if (held.diverts) yield* ensureGone(session, held.name, held, which)
  return rows
})

/** Removes the rows whose version is lower or null: for good, or by giving them a time of deletion once. */
export const removeOlderVersions = Effect.fnUntraced(function* (
  session: Session,
  name: TableName,
  { column, deletedAt }: NonNullable<TablePolicy["versions"]>,
  version: string,
) {
  const table = yield* readTable(session, name)
  const has = (wanted: string | undefined): boolean =>
    wanted === undefined || (table?.columns.some((other) => other.name === wanted) ?? false)
  if (!table || !has(column) || !has(deletedAt)) return
  const isOld = isOlder(column, version)
  const which = deletedAt === undefined ? isOld : `${isOld} and ${quoteName(deletedAt)} is null`
  const target = ownRows(name, table)
  const removal =
    deletedAt === undefined ? `delete from ${target}` : `update ${target} set ${quoteName(deletedAt)} = now()`
  yield* changingRows(session, name, session.query(sql.raw(`${removal} where ${which}`)))
  if (table.hasPolicies) yield* ensureGone(session, name, table, which, deletedAt === undefined ? "d" : "w")
})
