import * as Effect from "effect/Effect"
import { sql } from "kysely"
import type { LedgerError } from "../../../domain/errors.ts"
import type { LoadError } from "../../load-error.ts"
import type { Session } from "../../postgres/session.ts"
import { readTable, type Table } from "./catalog.ts"
import type { Design } from "./ddl.ts"
import type { BadRecord } from "./encode.ts"
import { deleteAllRows, insertRows, upsertRows } from "./merge.ts"
import { sift } from "./sift.ts"
import { dropStaging, nextRow, originsOf, rowsBetween, stagedColumns } from "./staging.ts"
import type { TableName } from "./table-name.ts"
import type { Mode } from "./target.ts"

/** A target that has been given its design, and how it was before. */
interface Shaped {
  readonly design: Design
  readonly before: Table | undefined
}

/**
 * Copies a range of staged rows into the target, in the caller's transaction. Returns the rows that the target
 * refused: all of them, or enough to exceed `limit`.
 */
export const publishRange = Effect.fnUntraced(function* (
  session: Session,
  staging: TableName,
  range: readonly [from: number, to: number],
  { design, before }: Shaped,
  mode: Mode,
  limit: number,
): Effect.fn.Return<ReadonlyArray<BadRecord>, LedgerError | LoadError> {
  const into = design.table
  const staged = new Set(stagedColumns((yield* readTable(session, staging))?.columns ?? []).map(({ name }) => name))
  const columns = design.columns.filter(({ name }) => staged.has(name))
  const write = (from: number, to: number): Effect.Effect<unknown, LedgerError> => {
    const transfer = { from: rowsBetween(staging, from, to), into, columns }
    if (columns.length === 0) return session.query(sql.raw(`insert into ${into.sql} select from ${transfer.from}`))
    return mode === "upsert" ? upsertRows(session, transfer, design.key, before) : insertRows(session, transfer)
  }
  return yield* originsOf(session, staging, yield* sift(session, range, write, limit))
})

/** Likewise for all staged rows, which may replace the target's. It drops the staging table. */
export const publish = Effect.fnUntraced(function* (
  session: Session,
  staging: TableName,
  shaped: Shaped,
  mode: Mode,
  limit: number,
): Effect.fn.Return<ReadonlyArray<BadRecord>, LedgerError | LoadError> {
  if (mode === "overwrite") yield* deleteAllRows(session, shaped.design.table)
  const refused = yield* publishRange(session, staging, [0, yield* nextRow(session, staging)], shaped, mode, limit)
  yield* dropStaging(session, staging)
  return refused
})
