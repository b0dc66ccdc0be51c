import * as Effect from "effect/Effect"
import { sql } from "kysely"
import type { LedgerError } from "../../../domain/errors.ts"
import type { LoadError } from "../../load-error.ts"
import type { Session } from "../../postgres/session.ts"
import { readTable, type Table } from "./catalog.ts"
import type { Design } from "./ddl.ts"
import type { BadRecord } from "./encode.ts"
import { insertRows, upsertRows } from "./merge.ts"
import { sift } from "./sift.ts"
import { dropStaging, nextRow, originsOf, rowsBetween, stagedColumns } from "./staging.ts"
import type { TableName } from "./table-name.ts"
import type { Mode } from "./target.ts"

/**
 * Moves all staged rows into the target and drops the staging table, in the caller's transaction. Returns the rows
 * that the target refused: all of them, or enough to exceed `limit`.
 */
export const publish = Effect.fnUntraced(function* (
  session: Session,
  staging: TableName,
  { design, before }: { readonly design: Design; readonly before: Table | undefined },
  mode: Mode,
  limit: number,
): Effect.fn.Return<ReadonlyArray<BadRecord>, LedgerError | LoadError> {
  const into = design.table
  const staged = new Set(stagedColumns((yield* readTable(session, staging))?.columns ?? []).map(({ name }) => name))
  const columns = design.columns.filter(({ name }) => staged.has(name))
  if (mode === "overwrite") {
    // Not TRUNCATE: after that, a reader with an older snapshot would see no rows at all.
    yield* session.query(sql.raw(`lock table ${into.sql} in share row exclusive mode; delete from ${into.sql}`))
  }
  const write = (from: number, to: number): Effect.Effect<unknown, LedgerError> => {
    const transfer = { from: rowsBetween(staging, from, to), into, columns }
    if (columns.length === 0) return session.query(sql.raw(`insert into ${into.sql} select from ${transfer.from}`))
    return mode === "upsert" ? upsertRows(session, transfer, design.key, before) : insertRows(session, transfer)
  }
  const refusals = yield* sift(session, [0, yield* nextRow(session, staging)], write, limit)
  const refused = yield* originsOf(session, staging, refusals)
  yield* dropStaging(session, staging)
  return refused
})
