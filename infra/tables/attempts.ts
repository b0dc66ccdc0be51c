import * as Effect from "effect/Effect"
import { sql } from "kysely"
import type { LedgerError } from "../../domain/errors.ts"
import type { Stored } from "../../domain/ports/event-store.ts"
import { db, type Session } from "../database/session.ts"
import { digest } from "../digest.ts"
import { attemptsPrefix, existing, type Listed } from "./staging.ts"
import { type TableName, tableName } from "./table-name.ts"

// An attempt is the staging table of a refresh that has not succeeded. Its acknowledged rows are the only copy, and
// another pipeline may come for them, so it is named after its target. docs/refreshes.md has the rules.

export interface Attempt extends Listed {
  readonly table: TableName
  /** Whether a run of its pipeline is going on. */
  readonly isAlive: boolean
}

/** A refresh, as far as it decides what becomes of the attempts before it. */
export interface Refresh {
  readonly pipeline: string
  readonly generation: string | undefined
  /** Whether somebody else keeps the cursor, so that any pipeline may be the retry of any other. */
  readonly mayBeRetried: boolean
}

/** The attempts at a table, older generations first. */
export const attemptsAt = (session: Session, target: TableName): Stored<ReadonlyArray<Attempt>> =>
  Effect.map(
    session.query(
      existing
        .select(sql<boolean>`loadledger.is_alive(pipeline)`.as("isAlive"))
        .where("is_kept", "=", true)
        .where((eb) => eb.between(sql`name collate "C"`, attemptsPrefix(target), `${attemptsPrefix(target)}~`))
        .orderBy("generation", (order) => order.nullsFirst())
        .orderBy("name"),
    ),
    (rows) => rows.map((row) => ({ ...row, table: tableName("loadledger", row.name) })),
  )

/**
 * The staging table for a refresh. A retry finds the one of its generation, whoever left it. A run whose source starts from
 * the beginning has a new one, so that it drops no rows that a retry counts on.
 */
export const stagingForRefresh = Effect.fnUntraced(function* (
  session: Session,
  target: TableName,
  { pipeline, generation, mayBeRetried }: Refresh,
  { runId, isAfresh }: { readonly runId: string; readonly isAfresh: boolean },
): Effect.fn.Return<TableName, LedgerError> {
  const shared = `${attemptsPrefix(target)}g${digest(generation ?? "", 20)}`
  const fresh = tableName("loadledger", `${shared}_${digest(runId, 12)}`)
  if (isAfresh || generation === undefined) return fresh
  const alike = (yield* attemptsAt(session, target)).filter(({ name }) => name.startsWith(shared))
  const own = alike.filter((attempt) => attempt.pipeline === pipeline)
  const resumed = own.find(({ released_rows }) => released_rows !== 0) ?? own[0]
  if (resumed || !mayBeRetried) return resumed?.table ?? fresh
  const left = alike.find(({ name }) => name === shared) ?? alike.find(({ isAlive }) => !isAlive)
  return left?.table ?? tableName("loadledger", shared)
})

const isNoNewer = ({ generation }: Attempt, than: Refresh): boolean =>
  generation === null || (than.generation !== undefined && generation <= Number(than.generation))

/** Whether nobody will come back for an attempt, now that this refresh has had a state acknowledged. */
export const isGivenUp = (attempt: Attempt, refresh: Refresh): boolean => {
  const isOwn = attempt.pipeline === refresh.pipeline
  return refresh.mayBeRetried ? isNoNewer(attempt, refresh) && (isOwn || !attempt.isAlive) : isOwn
}

/** Whether an attempt's rows are replaced along with the table's, when this refresh succeeds. */
export const isReplaced = (attempt: Attempt, refresh: Refresh): boolean =>
  refresh.generation === undefined || isNoNewer(attempt, refresh)

/** Notes that an attempt has all the rows that its table should have, so that the table's own can all go. */
export const noteWhole = (session: Session, { name }: TableName): Stored<unknown> =>
  session.query(db.updateTable("loadledger.staging").set({ is_whole: true }).where("name", "=", name))
