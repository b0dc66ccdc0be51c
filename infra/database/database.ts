import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import type * as Fiber from "effect/Fiber"
import { sql } from "kysely"
import pg, { type ClientBase } from "pg"
import type { LedgerError } from "../../domain/errors.ts"
import type { Escaping } from "./escaping.ts"
import type { Query, Session } from "./session.ts"

/** One connection, for as long as it is in use. */
export interface Connection extends Session {
  readonly client: ClientBase
  /** Whether it has a backend to itself for good. Behind a pooler it has not, and so can prepare no statement. */
  readonly isDirect: boolean
  /** What `query` does to text that the database's encoding lacks. There is none where it lacks nothing. */
  readonly escaping?: Escaping | undefined
  /** Loads rows in one of COPY's formats into `target`, which is a quoted table and its column list. */
  copy(target: string, data: ReadonlyArray<Uint8Array>, format: "text" | "binary"): Effect.Effect<void, LedgerError>
}

/** The ledger has connections of its own, so that data can never starve it. */
export type Purpose = "ledger" | "data"

/** A Postgres server, or the embedded database. All other code is the same for both. */
export class Database extends Context.Service<
  Database,
  {
    /** Names the database for people. It holds no password. */
    readonly description: string
    /** False for the embedded database: with one session, an open transaction must never wait for another query. */
    readonly concurrent: boolean
    readonly lockTimeoutMs: number
    /** A transaction that is still open when `use` ends is rolled back. */
    withConnection<A, E, R>(
      purpose: Purpose,
      use: (connection: Connection) => Effect.Effect<A, E, R>,
    ): Effect.Effect<A, E | LedgerError, R>
    /** A session that lasts until it is lost or the database is closed, and so can hold advisory locks. */
    readonly lastingSession: Effect.Effect<Session, LedgerError>
  }
>()("loadledger/Database") {}

export type DatabaseService = Database["Service"]

/** Runs each query on whichever connection is free. */
export const pooled = (database: DatabaseService, purpose: Purpose): Session => ({
  query: <Row>(query: Query<Row>) => database.withConnection(purpose, (connection) => connection.query(query)),
})

export interface TransactionOptions {
  readonly purpose: Purpose
  /** The run that the transaction works for. A takeover of that run ends it. */
  readonly runId?: string | undefined
  readonly snapshot?: boolean
}

/** Marks a transaction as working for a run, so that a takeover finds it. The key is `loadledger.lock_key`'s. */
export const workingFor = (runId: string): string =>
  `select pg_advisory_xact_lock_shared(hashtextextended(${pg.escapeLiteral(`loadledger work ${runId}`)}, 0))`

/**
 * Sets or clears a run's mark on the lasting session. It has no parameters: a bound statement would keep its snapshot
 * while a pooled session's transaction stays open.
 */
export const changeMark = (change: "lock" | "unlock", purpose: "attend" | "queue", runId: string): Query<unknown> =>
  sql`select ${sql.raw(`pg_advisory_${change}_shared`)}(loadledger.lock_key(${sql.lit(purpose)}, ${sql.lit(runId)}))`

const longQueueMs = 5000

/** A connection for a run's work. A run that waits long for one has no session to be found by, so it is marked meanwhile. */
export const withRunConnection = <A, E, R>(
  database: DatabaseService,
  { purpose, runId }: TransactionOptions,
  use: (connection: Connection) => Effect.Effect<A, E, R>,
): Effect.Effect<A, E | LedgerError, R> => {
  if (runId === undefined || !database.concurrent) return database.withConnection(purpose, use)
  return Effect.suspend(() => {
    let queued: Fiber.Fiber<unknown, unknown> | undefined
    const mark = (): void =>
      void (queued = Effect.runFork(
        Effect.acquireUseRelease(
          Effect.tap(database.lastingSession, (session) => session.query(changeMark("lock", "queue", runId))),
          () => Effect.never,
          (session) => Effect.ignore(session.query(changeMark("unlock", "queue", runId))),
        ),
      ))
    const timer = setTimeout(mark, longQueueMs).unref()
    const unmark = (): void => {
      clearTimeout(timer)
      queued?.interruptUnsafe()
    }
    const working = database.withConnection(purpose, (connection) => {
      unmark()
      return use(connection)
    })
    return Effect.ensuring(working, Effect.sync(unmark))
  })
}

/** For each client that is in a transaction of loadledger's own, what is to be done once that has committed. */
export const commitJobs = new WeakMap<object, Map<object, () => void>>()

/**
 * Commits if `use` succeeds. Values read the same, and the commit is flushed, whatever the server's or the role's
 * settings are.
 */
export const transaction = <A, E, R>(
  database: DatabaseService,
  { purpose, runId, snapshot }: TransactionOptions,
  use: (connection: Connection) => Effect.Effect<A, E, R>,
): Effect.Effect<A, E | LedgerError, R> =>
  withRunConnection(
    database,
    { purpose, runId },
    Effect.fnUntraced(function* (connection: Connection) {
      const jobs = new Map<object, () => void>()
      yield* connection.query(sql`
        begin isolation level ${sql.raw(snapshot ? "repeatable read read only" : "read committed")};
        set local lock_timeout = ${sql.lit(database.lockTimeoutMs)};
        set local timezone = 'UTC';
        set local datestyle = 'ISO, YMD';
        select set_config('synchronous_commit', 'local', true) where current_setting('synchronous_commit') = 'off';
        ${sql.raw(runId ? workingFor(runId) : "")}`)
      commitJobs.set(connection.client, jobs)
      const result = yield* use(connection)
      yield* Effect.uninterruptible(connection.query(sql`commit`))
      for (const job of jobs.values()) job()
      return result
    }),
  )

/** Changes settings for the rest of a transaction. */
export const setLocally = (
  session: Session,
  settings: Readonly<Record<string, string>>,
): Effect.Effect<unknown, LedgerError> =>
  session.query(sql`select set_config(key, value, true) from json_each_text(${JSON.stringify(settings)})`)
