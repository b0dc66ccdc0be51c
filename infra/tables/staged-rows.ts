import * as Effect from "effect/Effect"
import { sql } from "kysely"
import type { LedgerError } from "../../domain/errors.ts"
import type { Stored } from "../../domain/ports/event-store.ts"
import type { BadRecord } from "../../domain/rows/row-batch.ts"
import type { Session } from "../database/session.ts"
import { type Column, declaredColumn } from "./column.ts"
import { trailerTypes } from "./copy/encode.ts"
import { findRefusals, type Refusal, type Search } from "./find-refusals.ts"
import type { Held } from "./hold-table.ts"
import { type Merge, transferRows } from "./merge.ts"
import type { TableName } from "./table-name.ts"
import { noSigns, signsIn } from "./transfer.ts"

/** Staged rows are numbered in input order, with gaps where records were not written. */
export type Range = readonly [from: number, to: number]

export const trailerColumns: ReadonlyArray<Column> = Object.entries(trailerTypes).map(([name, type]) =>
  declaredColumn(name, type),
)

export const withoutTrailers = (columns: ReadonlyArray<Column>): ReadonlyArray<Column> =>
  columns.filter(({ name }) => !Object.hasOwn(trailerTypes, name))

/** The columns that the input feeds, without the target's constraints, and each row's number and origin. */
export const stagedColumns = (columns: ReadonlyArray<Column>): ReadonlyArray<Column> => [
  ...trailerColumns,
  ...columns.filter(({ fed }) => fed).map((column) => ({ ...column, notNull: false })),
]

const between = (staging: TableName, [from, to]: Range): string =>
  `${staging.sql} where "#row" >= ${from} and "#row" < ${to}`

/** Deletes a range of staged rows, or these alone among them. */
export const deleteStaged = (
  session: Session,
  staging: TableName,
  range: Range,
  only?: ReadonlyArray<number>,
): Stored<unknown> =>
  session.query(
    sql`delete from ${sql.raw(between(staging, range))} and ${only ? sql`"#row" = any (${only}::bigint[])` : sql`true`}`,
  )

/** Deletes the staged rows that are in the target already, by a column that tells any two rows apart. */
export const deletePublished = (session: Session, staging: Held, into: Held, id: string): Stored<unknown> =>
  session.query(sql`
    delete from ${sql.raw(staging.name.sql)} where ${sql.id(id)}::text in (
      select ${sql.id(id)}::text from ${sql.raw(into.name.sql)})`)

/** Staged rows on their way into the target. */
export interface Publishing extends Search {
  readonly range: Range
  /** The columns that these rows feed. By default, all that the staging table has. */
  readonly columns?: ReadonlyArray<string> | undefined
  readonly merge: Merge | undefined
  /** For a target that is a staging table too. */
  readonly keepsTrailers?: boolean | undefined
  /** What a refused row needs to become a bad record: its stream, and the `#row` of that stream's first record. */
  readonly origin: Pick<BadRecord, "stream" | "unit"> & {
    readonly firstRow: number
    readonly headers: ReadonlyMap<string, string | undefined>
  }
}

/** Where refused rows came from. Their text was kept only if rejects were allowed when they were staged. */
const originsOf = (
  session: Session,
  staging: TableName,
  refusals: ReadonlyArray<Refusal>,
  { stream, unit, firstRow, headers }: Publishing["origin"],
): Stored<ReadonlyArray<BadRecord>> =>
  Effect.map(
    session.query(sql<{ row: number; source: string; position: number; raw: string }>`
      select "#row" as row, coalesce("#source", ${stream}) as source, coalesce("#line", "#row") as position,
        coalesce("#raw", to_json((to_jsonb(s) - ${Object.keys(trailerTypes)}::text[])::text)::text) as raw
      from ${sql.raw(staging.sql)} s where "#row" = any (${refusals.map(({ row }) => row)}::bigint[]) order by 1`),
    (rows) => {
      const reasons = new Map(refusals.map(({ row, reason }) => [row, reason()]))
      return rows.map(({ row, source: written, position, raw }) => {
        // The first release did not write it as JSON.
        const source = /^"(?:[^"\\]|\\["\\bfnrtu])*"$/.test(written) ? String(JSON.parse(written)) : written
        const place = { stream, number: row - firstRow, source, unit, position, header: headers.get(source) }
        return { ...place, raw: String(JSON.parse(raw)), reason: reasons.get(row) ?? "" }
      })
    },
  )

/** Copies staged rows into the target. Returns those that it refused: all of them, or enough to exceed the limit. */
export const publishStaged = Effect.fnUntraced(function* (
  session: Session,
  staging: Held,
  into: Held,
  { range, columns: names, merge, origin, keepsTrailers, ...search }: Publishing,
): Effect.fn.Return<ReadonlyArray<BadRecord>, LedgerError> {
  const wanted = new Set(names ?? into.columns.map(({ name }) => name))
  const own = withoutTrailers(staging.columns).filter(({ name }) => wanted.has(name))
  const columns = keepsTrailers ? [...own, ...trailerColumns] : own
  const signs = merge ? yield* signsIn(session, between(staging.name, range)) : noSigns
  const transfer = { ...signs, columns, isNumbered: true }
  const refusals = yield* findRefusals(
    session,
    range,
    (from, to) => transferRows(session, into, { ...transfer, from: between(staging.name, [from, to]) }, merge),
    search,
  )
  return refusals.length === 0 ? [] : yield* originsOf(session, staging.name, refusals, origin)
})
