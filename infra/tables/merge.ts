import * as Effect from "effect/Effect"
import { sql } from "kysely"
import type { Stored } from "../../domain/ports/event-store.ts"
import type { Session } from "../database/session.ts"
import { emptying, mergingByValue, mergingInOrder } from "./changes.ts"
import { deletionsOf } from "./deletions.ts"
import type { Held } from "./hold-table.ts"
import { quoteName } from "./names.ts"
import { collated, newWins, type Place, valueAt } from "./ranking.ts"
import { ownRows, type Table } from "./read-table.ts"
import { changingRows } from "./replica-identity.ts"
import { insertInto, isGiven, refusingIf, rowsOf, signsIn, type Transfer } from "./transfer.ts"

/** In `#was`: a key without columns, which every row has. A deletion with it empties the table. */
export const everyRow = "{}"

/** Keeps one row for each key. Without any columns in it, rows are added, and a deletion takes one that is equal. */
export interface Merge {
  readonly key: ReadonlyArray<Place>
  /** The highest values win, with nulls last, also against the row in the table. Among equals the last row does. */
  readonly newestBy?: ReadonlyArray<Place> | undefined
  /** A winner that has a value in this column removes its key's row. */
  readonly deletedAt?: string | undefined
  /** Whether a key may be null, and then matches another that is. */
  readonly nullsMatch?: boolean | undefined
}

export const mergeOn = (key: ReadonlyArray<string>): Merge | undefined =>
  key.length > 0 ? { key: key.map((column) => ({ column })) } : undefined

export const hasUniqueKey = ({ uniqueKeys }: Table, { key }: Merge): boolean =>
  uniqueKeys.some(
    (names) =>
      names.length === key.length && key.every(({ column, inside }) => !inside?.length && names.includes(column)),
  )

const hasNullKey = (row: "old" | "new", { key }: Merge): string =>
  `(${key.map((place) => `${valueAt(row, place)} is null`).join(" or ")})`

/** The action of a rule runs the INSERT's query again, which by then would find no row new. */
const insertingOnce = (into: Held, transfer: Transfer, rows: string): ReadonlyArray<string> => {
  if (!into.hasRules) return [`${insertInto(into, transfer)} from ${rows} order by "#row"`]
  const fresh = 'pg_temp."loadledger new rows"'
  return [
    `create temporary table ${fresh} on commit drop as select new.* from ${rows}`,
    `${insertInto(into, transfer)} from ${fresh} new order by "#row"`,
    `drop table ${fresh}`,
  ]
}

/** The key, and the order that puts the winner first among the rows of one key. */
const rankingOf = (into: Held, { key, newestBy = [] }: Merge): { readonly key: string; readonly order: string } => ({
  key: key.map((place) => valueAt("new", place)).join(", "),
  order: [
    ...newestBy.map((place) => `${collated(into, place, valueAt("new", place))} desc nulls last`),
    '"#row" desc',
  ].join(", "),
})

/** The names of the columns that an update sets. */
const changingColumns = (into: Held, { columns }: Transfer, merge: Merge): ReadonlyArray<string> => {
  const present = new Map(into.columns.map((column) => [column.name, column]))
  return columns
    .filter(({ name }) => present.get(name)?.generated !== "identity always")
    .filter(({ name }) => merge.key.every(({ column, inside }) => column !== name || inside?.length))
    .map(({ name }) => name)
}

/** Without a unique index, only a lock keeps another writer from adding the same key. */
const locking = (into: Held): ReadonlyArray<string> =>
  into.isForeign ? [] : [`lock table ${ownRows(into.name, into)} in share row exclusive mode`]

/** Updates the row of each winner that meets a condition, or adds one where there is none. */
const updatingOrInserting = (
  into: Held,
  transfer: Transfer,
  merge: Merge,
  { winners, condition, sameKey }: { winners: string; condition: string; sameKey: string },
  assignments: ReadonlyArray<string>,
): ReadonlyArray<string> => {
  const table = ownRows(into.name, into)
  const replaces = `${condition} and ${sameKey} and ${newWins(merge.newestBy ?? [])}`
  const count = (lock: string): string =>
    `(select count(*) from (select from ${table} old, ${winners} where ${replaces} ${lock}) found)`
  const update = [
    ...refusingIf(into, `${count("")} > ${count("for no key update of old")}`, "update"),
    `update ${table} old set ${assignments.join(", ")} from ${winners} where ${replaces}`,
  ].filter(() => assignments.length > 0)
  const { outlives } = deletionsOf(into, merge)
  const fresh = `${winners} where ${condition} and not exists (select from ${table} old where ${sameKey}) and ${outlives}`
  return [...update, ...insertingOnce(into, transfer, fresh)]
}

/** The statements that merge whole rows. `records` are called `new`, and end in a WHERE clause. */
const mergingWhole = (
  into: Held,
  transfer: Transfer,
  merge: Merge,
  records: string,
  sameKey: string,
): ReadonlyArray<string> => {
  const { newestBy = [], deletedAt } = merge
  const table = ownRows(into.name, into)
  const { key, order } = rankingOf(into, merge)
  const winners = `(select distinct on (${key}) * from ${records} order by ${key}, ${order}) new`
  const signs = [
    ...(transfer.hasDeletes ? ['new."#gone" is true'] : []),
    ...(deletedAt === undefined ? [] : [`new.${quoteName(deletedAt)} is not null`]),
  ]
  const isGone = `(${signs.join(" or ") || "false"})`
  const removes = `${isGone} and ${sameKey} and ${newWins(newestBy)}`
  // A row that is deleted and then put again must not keep its other columns.
  const deleting = transfer.hasDeletes ? `(select * from ${records}) new` : winners
  const removal = [
    `delete from ${table} old using ${deleting} where ${removes}`,
    ...refusingIf(into, `exists (select from ${table} old, ${deleting} where ${removes})`, "delete"),
    ...deletionsOf(into, merge).noting(winners, isGone),
  ].filter(() => signs.length > 0)
  const changes = changingColumns(into, transfer, merge).map(quoteName)
  const assignments = (row: string): ReadonlyArray<string> => changes.map((name) => `${name} = ${row}.${name}`)

  // ON CONFLICT checks the row that it would insert, so it cannot update where the input lacks a required column.
  const lacksRequired = into.columns.some(
    ({ name, notNull, default: fallback }) =>
      notNull && fallback === undefined && transfer.columns.every((column) => column.name !== name),
  )
  if (hasUniqueKey(into, merge) && !lacksRequired && !into.hasRules && !merge.nullsMatch && newestBy.length === 0) {
    const action = changes.length > 0 ? `update set ${assignments("excluded").join(", ")}` : "nothing"
    const target = merge.key.map(({ column }) => quoteName(column)).join(", ")
    return [
      ...removal,
      `${insertInto(into, transfer)} from ${winners} where not ${isGone} on conflict (${target}) do ${action}`,
    ]
  }
  const rows = { winners, condition: `not ${isGone}`, sameKey }
  return [...locking(into), ...removal, ...updatingOrInserting(into, transfer, merge, rows, assignments("new"))]
}

/**
 * The partial rows that follow their key's last whole one, folded into one for each key. It has the last value that
 * any of them gives for each column, and in `#nulls` the lists of them all.
 */
const foldedPartials = (into: Held, transfer: Transfer, merge: Merge, records: string): string => {
  const { key, order } = rankingOf(into, merge)
  const types = new Map(into.columns.map(({ name, type }) => [name, type]))
  const values = transfer.columns.map(({ name, type: own }) => {
    const [column, type] = [quoteName(name), types.get(name) ?? own]
    const lastOf = (value: string): string =>
      `(array_agg(${value} order by ${order}) filter (where ${isGiven("new", name, [name])}))[1]`
    // Arrays of different lengths cannot be gathered into one, but their texts can.
    const isArray = type.isArray || /^(int2|oid)vector$/.test(type.base)
    return `${isArray ? `${lastOf(`${column}::text`)}::${type.sql}` : lastOf(column)} as ${column}`
  })
  const isLate = `bool_and("#nulls" is not null) over (partition by ${key} order by ${order})`
  const ranked = `(select *, ${isLate} as "#late" from ${records}) new`
  return `(select ${values.join(", ")}, max("#row") as "#row", jsonb_agg("#nulls") as "#nulls" from ${ranked} where "#late" group by ${key}) new`
}

/**
 * The rows that pass a filter, with a WHERE clause at their end. Deletions and partial rows count even if they are not
 * their key's winner, so with those, a row is left out if a newer one has come before it.
 */
const recordsThatCount = (into: Held, transfer: Transfer, merge: Merge, filter: string): string => {
  const records = `${rowsOf(transfer, into)} where ${filter}`
  if (!merge.newestBy?.length || !(transfer.hasDeletes || transfer.hasPartials)) return records
  const { key, order } = rankingOf(into, merge)
  const first = `min("#row") over (partition by ${key} order by ${order})`
  return `(select *, ${first} as "#first" from ${records}) new where "#row" = "#first"`
}

/** Whether the record `new` is at least as new as its key's row, and as any deletion of that. */
const isUpToDate = (into: Held, merge: Merge, sameKey: string): string => {
  if (!merge.newestBy?.length) return "true"
  const newer = `select from ${ownRows(into.name, into)} old where ${sameKey} and (${newWins(merge.newestBy)}) is not true`
  return `not exists (${newer}) and ${deletionsOf(into, merge).outlives}`
}

/** The statements that merge those of the rows which pass a filter. The result is as if they had come one by one. */
const merging = (
  into: Held,
  transfer: Transfer,
  merge: Merge,
  filter: string,
  sameKey: string,
): ReadonlyArray<string> => {
  const records = recordsThatCount(into, transfer, merge, filter)
  if (!transfer.hasPartials) return mergingWhole(into, transfer, merge, records, sameKey)
  const assignments = changingColumns(into, transfer, merge).map((name) => {
    const column = quoteName(name)
    return `${column} = case when ${isGiven("new", name, [[name]])} then new.${column} else old.${column} end`
  })
  const winners = foldedPartials(into, transfer, merge, `${records} and ${isUpToDate(into, merge, sameKey)}`)
  const rows = { winners, condition: "true", sameKey }
  return [
    ...(hasUniqueKey(into, merge) ? [] : locking(into)),
    ...mergingWhole(into, transfer, merge, `${records} and "#nulls" is null`, sameKey),
    ...updatingOrInserting(into, transfer, merge, rows, assignments),
  ]
}

const runAll = (session: Session, statements: ReadonlyArray<string>): Stored<Array<unknown>> =>
  session.query(sql.raw(statements.join(";\n")))

const appending = (into: Held, transfer: Transfer): string =>
  `${insertInto(into, transfer)} from ${rowsOf(transfer, into)}${transfer.isNumbered ? ' order by "#row"' : ""}`

const mergeRows = (session: Session, into: Held, transfer: Transfer, merge: Merge): Stored<unknown> => {
  // The planner prices a look at the deletions for every row, and would compile what mostly never runs.
  const settings = into.memory ? ["set local jit = off"] : []
  const run = (statements: ReadonlyArray<string>): Stored<Array<unknown>> =>
    runAll(session, [...settings, ...statements])
  if (merge.key.length === 0)
    return run(transfer.hasDeletes ? mergingByValue(into, transfer) : [appending(into, transfer)])
  if (transfer.hasMoves)
    return run(
      mergingInOrder(
        into,
        transfer,
        merge.key.map(({ column }) => column),
      ),
    )

  const pairs = merge.key.map((place) => [valueAt("old", place), valueAt("new", place)])
  const equal = pairs.map(([before, after]) => `${before} = ${after}`).join(" and ")
  if (!merge.nullsMatch) return run(merging(into, transfer, merge, "true", equal))

  const isNull = hasNullKey("new", merge)
  // Nulls in arrays are equal, and unlike IS NOT DISTINCT FROM that can be joined by hash.
  const alike = pairs.map(([before, after]) => `array[${before}] = array[${after}]`).join(" and ")
  const findNull = `select 1 from ${rowsOf(transfer, into)} where ${isNull} limit 1`
  return Effect.flatMap(run([...merging(into, transfer, merge, `not ${isNull}`, equal), findNull]), (found) =>
    found.length === 0
      ? Effect.void
      : run(merging(into, transfer, merge, isNull, `${hasNullKey("old", merge)} and ${alike}`)),
  )
}

/** Empties the table if some row says so, and gives the rows after the last of those, if there are any. */
const afterEmptying = Effect.fnUntraced(function* (session: Session, into: Held, transfer: Transfer) {
  if (!transfer.hasMoves) return transfer
  const [last] = yield* session.query(
    sql.raw<{ row: number | null }>(
      `select max("#row") filter (where "#was" = '${everyRow}') as row from ${transfer.from}`,
    ),
  )
  if (!last || last.row === null) return transfer
  yield* runAll(session, emptying(into))
  const from = `(select * from ${transfer.from}) rest where "#row" > ${last.row}`
  const { hasRows, ...signs } = yield* signsIn(session, from)
  return hasRows ? { ...transfer, ...signs, from } : undefined
})

/** Brings rows into a table. With a merge they replace the given columns of the rows that have their keys. */
export const transferRows = (
  session: Session,
  into: Held,
  transfer: Transfer,
  merge: Merge | undefined,
): Stored<unknown> => {
  if (!merge) return runAll(session, [appending(into, transfer)])
  const changing = Effect.flatMap(afterEmptying(session, into, transfer), (rest) =>
    rest ? mergeRows(session, into, rest, merge) : Effect.void,
  )
  return changingRows(session, into.name, changing)
}
