import * as Effect from "effect/Effect"
import { sql } from "kysely"
import { dataError, type LoadError, usageError } from "../../../domain/load-error.ts"
import { printable, quoted } from "../../../domain/text.ts"
import type { Session } from "../../database/session.ts"
import { hasUniqueKey } from "../../tables/merge.ts"
import { quoteName } from "../../tables/names.ts"
import type { Found, Step } from "../../tables/policy.ts"
import { ownRows, type Table } from "../../tables/read-table.ts"

// A stream's key becomes its table's primary key. Under another key, that would refuse good records, or let one record
// change several rows. Which rows are then the same is for the user to say, so the table is never altered for it.

type Key = ReadonlyArray<string>

/** A table's primary key. */
export interface PrimaryKey {
  readonly constraint: string
  readonly columns: Key
  readonly isPartitioned: boolean
}

const includesAll = (key: Key, other: Key): boolean => other.every((name) => key.includes(name))

const isSame = (key: Key, other: Key): boolean => key.length === other.length && includesAll(key, other)

const described = (key: Key): string => (key.length > 0 ? `the key (${key.map(quoted).join(", ")})` : "no key")

export const readPrimaryKey = (session: Session, table: Table | undefined): Step<PrimaryKey | undefined> =>
  !table || table.uniqueKeys.length === 0
    ? Effect.undefined
    : Effect.map(
        session.query(sql<{ constraint: string; column: string; isPartitioned: boolean }>`
          select conname as constraint, attname as column, relkind = 'p' as "isPartitioned"
          from pg_constraint join pg_class c on c.oid = conrelid
            join pg_attribute on attrelid = conrelid and attnum = any (conkey)
          where conrelid = ${table.oid}::oid and contype = 'p' order by array_position(conkey, attnum)`),
        (rows) => rows[0] && { ...rows[0], columns: rows.map(({ column }) => column) },
      )

/** Whether a primary key that is not the stream's is the user's own design, and no remnant of an earlier key. */
const isByDesign = (table: Table, { columns, isPartitioned }: PrimaryKey, key: Key): boolean => {
  const isGenerated = table.columns.some(
    ({ name, default: fallback }) => fallback !== undefined && columns.includes(name) && !key.includes(name),
  )
  if (isGenerated) return true
  if (key.length === 0) return !table.created
  if (includesAll(key, columns)) return false
  // Postgres wants the columns that a table is partitioned by in its primary key.
  return isPartitioned || hasUniqueKey(table, { key: key.map((column) => ({ column })) })
}

const isInTheWay = (table: Table, primary: PrimaryKey, key: Key): boolean =>
  !isSame(primary.columns, key) && !isByDesign(table, primary, key)

/** Whether every row has a value for the key, and no two the same. A table that the role may not read is taken to fail. */
const rowsFit = (session: Session, { name }: Found, table: Table, key: Key): Step<boolean> => {
  if (
    table.hasPolicies ||
    !includesAll(
      table.columns.map((column) => column.name),
      key,
    )
  )
    return Effect.succeed(false)
  const names = key.map(quoteName).join(", ")
  const misfits = `select 1 from ${ownRows(name, table)} group by ${names} having count(*) > 1 or num_nulls(${names}) > 0 limit 1`
  return session.query(sql.raw(misfits)).pipe(
    Effect.map((rows) => rows.length === 0),
    Effect.catchIf(
      (error) => error.code === "DATABASE_REFUSED",
      () => Effect.succeed(false),
    ),
  )
}

/** Refuses a run whose first key the table's primary key is in the way of. It advises only a statement that will work. */
export const checkFirstKey = Effect.fnUntraced(function* (
  session: Session,
  found: Found,
  primary: PrimaryKey | undefined,
  key: Key,
) {
  const { stream, name, table } = found
  if (!table || !primary || !isInTheWay(table, primary, key)) return
  const fits = key.length > 0 && (yield* rowsFit(session, found, table, key))
  const adding = fits ? `, add primary key (${key.map(quoteName).join(", ")})` : ""
  const statement = printable(`alter table ${name.sql} drop constraint ${quoteName(primary.constraint)}${adding};`)
  const caveat =
    key.length > 0 && !fits
      ? " The table then has no primary key, since its rows may lack a value for the new one, or share one. No record replaces a row that lacks one, so fill those in or delete them."
      : ""
  return yield* Effect.fail(
    usageError(
      `${quoted(stream)} now has ${described(key)}, but ${name.label} has ${described(primary.columns)}. To keep its rows, run: ${statement}${caveat} Or drop the table, and run the tap from its beginning: without its state, or with --restart under sync.`,
    ),
  )
})

/** The refusal of a key that follows another in one run. No change to the table would suit both of them. */
export const refusalOfLaterKey = (
  { stream, name, table }: Found,
  primary: PrimaryKey | undefined,
  first: Key,
  key: Key,
): LoadError | undefined => {
  const clashes = table ? primary && isInTheWay(table, primary, key) : first.length > 0
  if (!clashes || isSame(first, key)) return undefined
  return dataError(
    `${quoted(stream)} changes from ${described(first)} to ${described(key)} in the middle of the input, and ${name.label} can have only one primary key. Have the tap send one key throughout, or pass --key under sync.`,
  )
}
