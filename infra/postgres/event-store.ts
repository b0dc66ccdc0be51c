import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import type * as Scope from "effect/Scope"
import { sql } from "kysely"
import type { ClientBase } from "pg"
import type { Transaction } from "../../domain/api.ts"
import { invalidArgument, type LedgerError } from "../../domain/errors.ts"
import type { EventStore, OwnTransaction, Stored } from "../../domain/ports/event-store.ts"
import { type DatabaseService, pooled, transaction } from "./database.ts"
import { sqlState } from "./errors.ts"
import { decodeJson, encodeJson } from "./json.ts"
import { logOn } from "./log.ts"
import { migrate } from "./migrate.ts"
import { pipelineOn } from "./pipeline-store.ts"
import { makePresence } from "./presence.ts"
import { encodeRows, selectRows } from "./rows.ts"
import { db, type Query, type Session, selectJson, sessionOn } from "./session.ts"
import { sharingCommits } from "./shared-commit.ts"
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
      return (yield* selectRuns(session, { pipeline: name, run: "newest" }))[0]?.id
    }),
    pipeline: (name) => pipelineOn(session, name),
    view: (name, filter) => selectView(session, name, filter),
    lockRun: (runId) =>
      Effect.map(
        session.query(db.selectFrom("loadledger.run").select("id").where("id", "=", runId).forNoKeyUpdate()),
        (rows) => rows.length > 0,
      ),
    createRun: ({ id, pipeline, number }) => execute(db.insertInto("loadledger.run").values({ id, pipeline, number })),
    isAttended: Effect.fnUntraced(function* (runId: string) {
      const attendants = session.query(sql`select 1 from loadledger.backends('attend', ${runId})`)
      if ((yield* attendants).length === 0) return false
      // The backend of a process that has just been killed needs a moment to notice.
      yield* execute(sql`select pg_sleep(0.2)`)
      return (yield* attendants).length > 0
    }),
    evict: (runId) => execute(sql`select loadledger.evict(${runId})`),
    clearRows: (runId) => execute(...projections.map((table) => db.deleteFrom(table).where("run_id", "=", runId))),
    putRows: (runId, rows) => execute(sql`select loadledger.put_rows(${runId}, ${encodeJson(encodeRows(rows))})`),
  }
}

/** A pool has `query` too, but each call on it would be a transaction of its own. Older clients cannot say. */
const isInTransaction = (client: Transaction): client is ClientBase =>
  Predicate.hasProperty(client, "query") &&
  !("totalCount" in client) &&
  !(
    "getTransactionStatus" in client &&
    Predicate.isFunction(client.getTransactionStatus) &&
    client.getTransactionStatus() === "I"
  )

const elsewhere = (): LedgerError =>
  invalidArgument("The transaction is on another database than the ledger, or the run has been pruned.")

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
    // Where the default isolation is above read committed, losing a race is an error instead of an answer.
    append: sharingCommits(session, lockTimeoutMs, (commit) =>
      Effect.catchIf(
        log.append(commit),
        (error) => sqlState(error) === "40001",
        () => Effect.succeed(false),
      ),
    ),
    transaction: (runId, use) =>
      transaction(database, { purpose: "ledger", runId }, (connection) =>
        use(ownTransactionOn(connection, lockTimeoutMs)),
      ),
    snapshot: (use) =>
      transaction(database, { purpose: "ledger", snapshot: true }, (connection) =>
        use({
          ...logOn(connection, lockTimeoutMs),
          allRows: (runId) => Effect.map(selectRows(connection, runId, "all"), ({ rows }) => rows),
        }),
      ),
    within: (client) =>
      isInTransaction(client)
        ? Effect.succeed(logOn(sessionOn(client, database.description), lockTimeoutMs, elsewhere))
        : Effect.fail(
            invalidArgument("`transaction` must be a pg client on which BEGIN has run, not a pool or an idle client."),
          ),
    findRuns: (filter) => selectRuns(session, filter),
    manifest: ({ pipeline, number }) =>
      session
        .query(
          db
            .selectFrom("loadledger.manifest")
            .select(sql<string>`json_build_array(key, value)`.as("entry"))
            .where("pipeline", "=", pipeline)
            .where("run", "<", number)
            .orderBy("id"),
        )
        .pipe(Effect.map((rows) => new Map(rows.map(({ entry }) => decodeJson<[string, string]>(entry))))),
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
