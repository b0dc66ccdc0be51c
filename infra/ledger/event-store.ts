import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import { sql } from "kysely"
import type { LedgerError } from "../../domain/errors.ts"
import type { EventStore, OwnTransaction, Stored } from "../../domain/ports/event-store.ts"
import type { Rows } from "../../domain/state/state.ts"
import { type DatabaseService, pooled, transaction } from "../database/database.ts"
import { sqlState } from "../database/errors.ts"
import { allowDeletes, db, type Query, type Session, selectJson } from "../database/session.ts"
import { type Head, replacing } from "./append-statement.ts"
import { joiningIn } from "./joined-transaction.ts"
import { lend } from "./lent-transaction.ts"
import { appendOn, logOn, outlineIn } from "./log.ts"
import { logReaderOn } from "./log-reader.ts"
import { fateOf, loggedRuns, newestLogged } from "./logged-runs.ts"
import { readManifest } from "./manifest.ts"
import { migrate } from "./migrate.ts"
import { pipelineOn } from "./pipeline-store.ts"
import { makePresence } from "./presence.ts"
import { rowsInParts } from "./projection-rows.ts"
import { projectionsIn } from "./projection-store.ts"
import { earlierWith } from "./series.ts"
import { putPulse, signsOf, slicesOf } from "./signs.ts"
import { slotsOf } from "./slots.ts"
import { selectRuns, selectView } from "./views.ts"

const projections = [
  "loadledger.stream",
  "loadledger.partition",
  "loadledger.account",
  "loadledger.checkpoint",
] as const

const ownTransactionOn = (session: Session, lockTimeoutMs: number): OwnTransaction => {
  const execute = (...queries: ReadonlyArray<Query<unknown>>): Stored<void> =>
    Effect.forEach(queries, (query) => session.query(query), { discard: true })
  return {
    ...logOn(session, lockTimeoutMs),
    lockPipeline: Effect.fnUntraced(function* (name: string) {
      yield* execute(
        db
          .insertInto("loadledger.pipeline")
          .values({ name })
          .onConflict((conflict) => conflict.doNothing()),
        db.selectFrom("loadledger.pipeline").select("name").where("name", "=", name).forNoKeyUpdate(),
      )
      return yield* newestLogged(session, name)
    }),
    pipeline: (name) => pipelineOn(session, name),
    view: (name, filter) => selectView(session, name, filter),
    lockRun: (runId) =>
      Effect.map(
        session.query(db.selectFrom("loadledger.run").select("id").where("id", "=", runId).forNoKeyUpdate()),
        (rows) => rows.length > 0,
      ),
    hasStarted: (pipeline, runId) => Effect.map(fateOf(session, runId, pipeline), (fate) => fate !== "unknown"),
    createRun: ({ id, pipeline, number }) => execute(db.insertInto("loadledger.run").values({ id, pipeline, number })),
    isAttended: Effect.fnUntraced(function* (runId: string) {
      const attendants = session.query(sql`
        select 1 from loadledger.backends('attend', ${runId}) union all select 1 where loadledger.is_leased(${runId})`)
      if ((yield* attendants).length === 0) return false
      // The backend of a process that has just been killed needs a moment to notice.
      yield* execute(sql`select pg_sleep(0.2)`)
      return (yield* attendants).length > 0
    }),
    evict: (runId) => execute(sql`select loadledger.evict(${runId})`),
    clearRows: (runId) =>
      execute(
        allowDeletes,
        sql`update loadledger.run set cursor = null where id = ${runId}`,
        ...projections.map((table) => db.deleteFrom(table).where("run_id", "=", runId)),
      ),
    putRows: Effect.fnUntraced(function* (runId: string, rows: Rows) {
      const [head] = yield* session.query(sql<Head>`select version, stamp from loadledger.run where id = ${runId}`)
      if (head) yield* session.query(replacing(runId, head, rows, lockTimeoutMs))
    }),
  }
}

/** The event store in the schema `loadledger`, which it brings up to date first. */
export const openEventStore = Effect.fnUntraced(function* (
  database: DatabaseService,
): Effect.fn.Return<EventStore, LedgerError, Scope.Scope> {
  yield* migrate(database)
  const { lockTimeoutMs } = database
  const session = pooled(database, "ledger")
  const log = logOn(session, lockTimeoutMs)
  return {
    ...log,
    ...(yield* makePresence(database)),
    reader: logReaderOn(session),
    projections: projectionsIn(database),
    // Where the default isolation is above read committed, losing a race is an error instead of an answer.
    append: (append) =>
      Effect.catchIf(
        log.append(append),
        (error) => sqlState(error) === "40001",
        () => Effect.succeed(false),
      ),
    appendAll: (appends) => appendOn(session, appends, lockTimeoutMs),
    transaction: (runId, use) =>
      transaction(database, { purpose: "ledger", runId }, (connection) =>
        use(ownTransactionOn(connection, lockTimeoutMs)),
      ),
    snapshot: (use) =>
      transaction(database, { purpose: "ledger", snapshot: true }, (connection) =>
        use({ ...logOn(connection, lockTimeoutMs), ...rowsInParts(connection) }),
      ),
    within: yield* joiningIn(database),
    lend: (runId, use) => lend(database, runId, use),
    signsOf: (runIds) => signsOf(session, runIds),
    slicesOf: (runId) => slicesOf(session, runId),
    slotsOf: (pipeline) => slotsOf(session, pipeline),
    outline: (runId) => outlineIn(session, runId),
    putPulse: (runId, host, pulse) => putPulse(session, runId, host, pulse),
    earlierWith: (start, subject) => earlierWith(session, start, subject),
    openAmong: (runIds) =>
      Effect.map(
        session.query(
          db.selectFrom("loadledger.run").select("id").where("id", "in", runIds).where("status", "=", "running"),
        ),
        (rows) => new Set(rows.map(({ id }) => id)),
      ),
    loggedRuns: (filter) => loggedRuns(session, filter),
    findRuns: (filter) => selectRuns(session, filter),
    manifest: ({ pipeline, number }) => readManifest(session, pipeline, number),
    spool: ({ pipeline, number }) =>
      selectJson(
        session,
        sql`
          select stream, task, since, id, records, payload from loadledger.spool
          where pipeline = ${pipeline} and run < ${number} order by run, checkpoint, serial`,
      ),
    putSample: (runId, host, { stream, task, buckets, busyMs }, atMs) =>
      Effect.asVoid(
        session.query(sql`
          insert into loadledger.bucket_sample
          select id, ${stream}, ${task}, ${host ?? null}, ${atMs}, ${JSON.stringify(buckets)}, ${JSON.stringify(busyMs)}
          from loadledger.run where id = ${runId} and status = 'running'
          on conflict (run_id, stream, task, host) do update
          set (at_ms, buckets, busy_ms) = (excluded.at_ms, excluded.buckets, excluded.busy_ms)`),
      ),
    view: (name, filter) => selectView(session, name, filter),
  }
})
