import { createHash } from "node:crypto"
import * as Effect from "effect/Effect"
import { sql } from "kysely"
import type { LedgerError } from "../../../domain/errors.ts"
import type { Session } from "../../postgres/session.ts"
import { type Column, columnType } from "./column.ts"
import type { Design } from "./ddl.ts"
import { type BadRecord, trailers } from "./encode.ts"
import type { Refusal } from "./sift.ts"
import { type TableName, tableName } from "./table-name.ts"

/** Where a pipeline keeps rows out of sight. It is a logged table, so what is in it survives a crash. */
export const stagingOf = (pipeline: string): TableName =>
  tableName("loadledger", `staging_${createHash("sha256").update(pipeline).digest("hex").slice(0, 24)}`)

const trailerColumns: ReadonlyArray<Column> = trailers.map((name) => ({
  name,
  type: columnType(name === "#row" || name === "#line" ? "bigint" : "text"),
  inferred: false,
}))

const isTrailer = ({ name }: Column): boolean => trailerColumns.some((trailer) => trailer.name === name)

/** The columns that the input feeds, without the target's constraints, and each row's origin. */
export const stagingDesign = (table: TableName, columns: ReadonlyArray<Column>): Design => ({
  table,
  columns: [...trailerColumns, ...columns.filter((column) => column.fed)],
  key: ["#row"],
})

export const stagedColumns = (staging: ReadonlyArray<Column>): ReadonlyArray<Column> =>
  staging.filter((column) => !isTrailer(column))

/** The target's columns, as an interrupted load had come to need them. */
export const withStaged = (
  target: ReadonlyArray<Column>,
  staged: ReadonlyArray<Column>,
  evolve: boolean,
): ReadonlyArray<Column> => {
  const fed = new Map(stagedColumns(staged).map((column) => [column.name, column]))
  const known = target.map((column) => {
    const type = fed.get(column.name)?.type
    fed.delete(column.name)
    if (!type) return column
    const hasWidened = type.sql !== column.type.sql && (column.inferred || evolve)
    return { ...column, ...(hasWidened && { type, inferred: true }) }
  })
  return [...known, ...fed.values()]
}

export const dropStaging = (session: Session, staging: TableName): Effect.Effect<unknown, LedgerError> =>
  session.query(sql.raw(`drop table if exists ${staging.sql}`))

/** For tidying up, which is not worth a long wait for a lock. */
export const dropStagingSoon = (session: Session, staging: TableName): Effect.Effect<unknown, LedgerError> =>
  Effect.andThen(session.query(sql`set local lock_timeout = '2s'`), dropStaging(session, staging))

/** Staged rows are numbered from 0, in input order, with gaps where records were bad. */
export const nextRow = (session: Session, staging: TableName): Effect.Effect<number, LedgerError> =>
  Effect.map(
    session.query(sql<{ next: number }>`select coalesce(max("#row") + 1, 0) as next from ${sql.raw(staging.sql)}`),
    ([row]) => row?.next ?? 0,
  )

export const rowsBetween = (staging: TableName, from: number, to: number): string =>
  `${staging.sql} where "#row" >= ${from} and "#row" < ${to}`

export const deleteStaged = (
  session: Session,
  staging: TableName,
  [from, to]: readonly [from: number, to: number],
): Effect.Effect<unknown, LedgerError> => session.query(sql.raw(`delete from ${rowsBetween(staging, from, to)}`))

/** Where refused rows came from. Their text was kept only if rejects were allowed when they were staged. */
export const originsOf = (
  session: Session,
  staging: TableName,
  refusals: ReadonlyArray<Refusal>,
): Effect.Effect<ReadonlyArray<BadRecord>, LedgerError> =>
  Effect.map(
    session.query(sql<{ row: number; source: string; position: number; raw: string }>`
      select "#row" as row, "#source" as source, "#line" as position,
        coalesce("#raw", to_json((to_jsonb(s) - ${[...trailers]}::text[])::text)::text) as raw
      from ${sql.raw(staging.sql)} s where "#row" = any (${refusals.map(({ row }) => row)}::bigint[]) order by 1`),
    (rows) => {
      const reasons = new Map(refusals.map(({ row, reason }) => [row, reason]))
      return rows.map(({ row, source, position, raw }) => ({
        source,
        position,
        raw: String(JSON.parse(raw)),
        reason: reasons.get(row) ?? "",
      }))
    },
  )

export const deleteStagedRows = (
  session: Session,
  staging: TableName,
  rows: ReadonlyArray<number>,
): Effect.Effect<unknown, LedgerError> =>
  session.query(sql`delete from ${sql.raw(staging.sql)} where "#row" = any (${rows}::bigint[])`)
