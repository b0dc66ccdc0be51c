import { finished } from "node:stream/promises"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import type * as Scope from "effect/Scope"
import * as Semaphore from "effect/Semaphore"
import { sql } from "kysely"
import pg from "pg"
import copyStreams from "pg-copy-streams"
import { invalidArgument, type LedgerError } from "../../domain/errors.ts"
import { printable } from "../../domain/text.ts"
import type { Connection, DatabaseService } from "./database.ts"
import { databaseError } from "./errors.ts"
import { type CheckOut, openPool } from "./pool.ts"
import { type Session, sessionOn } from "./session.ts"

const connectTimeoutMs = 10_000

/** Connecting is bounded, but waiting for a free connection is not, which pg's one setting cannot say. */
class Client extends pg.Client {
  constructor(config?: pg.ClientConfig) {
    const connectionTimeoutMillis = config?.connectionTimeoutMillis || connectTimeoutMs
    super({
      keepAlive: true,
      fallback_application_name: "loadledger",
      ...config,
      password: config?.password,
      connectionTimeoutMillis,
    })
    // A lost connection also fails the query that meets it, and that is where it is handled.
    this.on("error", () => {})
  }
}

const describe = (config: pg.PoolConfig): Effect.Effect<string, LedgerError> =>
  Effect.try({
    try: () => {
      const { user, host, port, database } = new Client(config)
      return printable(`Postgres at ${user ? `${user}@` : ""}${host}:${port}/${database ?? ""}`)
    },
    // The cause would repeat the URL, password and all.
    catch: () =>
      invalidArgument(
        "The database URL cannot be read. Percent-encode any of : / ? # @ in its password, and check the files that it names.",
      ),
  })

/** A connection that may be in the middle of something is closed, which rolls it back without waiting for it. */
const checkIn = (client: pg.PoolClient, exit: Exit.Exit<unknown, unknown>): Effect.Effect<void> =>
  Effect.sync(() => {
    client.release(Exit.isFailure(exit) || client.getTransactionStatus() !== "I")
  })

const connectionOn = (client: pg.PoolClient, where: string): Connection => ({
  ...sessionOn(client, where),
  client,
  copy: (target, data) =>
    Effect.tryPromise({
      try: () => finished(client.query(copyStreams.from(`copy ${target} from stdin`)).end(data)),
      catch: (error) => databaseError(error, where),
    }),
})

/** A pooler hands its server connection to others between transactions, so behind one the session keeps one open. */
const makeLasting = Effect.fnUntraced(function* (client: pg.PoolClient, where: string) {
  const session = sessionOn(client, where)
  const [backend] = yield* session.query(sql<{ pid: number }>`select pg_backend_pid() as pid`)
  if ("processID" in client && client.processID !== backend?.pid) {
    yield* session.query(sql`begin isolation level read committed; set local idle_in_transaction_session_timeout = 0`)
  }
  return session
})

const lastingSessionOf = Effect.fnUntraced(function* (checkOut: CheckOut, where: string) {
  const turn = yield* Semaphore.make(1)
  let current: { readonly client: pg.PoolClient; readonly session: Session } | undefined
  const drop = (client = current?.client): void => {
    if (client !== current?.client) return
    current?.client.release(true)
    current = undefined
  }
  yield* Effect.addFinalizer(() => Effect.sync(() => drop()))
  const open = Effect.gen(function* () {
    const client = yield* checkOut
    const session = yield* Effect.onError(makeLasting(client, where), () => Effect.sync(() => client.release(true)))
    client.once("error", () => drop(client))
    current = { client, session }
    return session
  })
  return turn.withPermit(Effect.suspend(() => (current ? Effect.succeed(current.session) : open)))
})

/**
 * Connects to a server. Given the caller's pool, it takes that pool's settings and `connect` listeners but none of
 * its connections: the caller may hold them all while it waits for the ledger.
 */
export const openServer = Effect.fnUntraced(function* (
  source: pg.PoolConfig | pg.Pool,
  lockTimeoutMs: number,
): Effect.fn.Return<DatabaseService, LedgerError, Scope.Scope> {
  const [config, model] = "connect" in source ? [source.options, source] : [source, undefined]
  const where = yield* describe(config)
  const poolOf = (max: number): Effect.Effect<CheckOut, never, Scope.Scope> =>
    openPool({ ...config, password: config.password, max, min: 0, Client }, where, (client) =>
      model?.emit("connect", client),
    )
  const pools = { ledger: yield* poolOf(8), data: yield* poolOf(16) }
  return {
    description: where,
    concurrent: true,
    lockTimeoutMs,
    connect: (purpose) =>
      Effect.acquireRelease(pools[purpose], checkIn, { interruptible: true }).pipe(
        Effect.map((client) => connectionOn(client, where)),
      ),
    lastingSession: yield* lastingSessionOf(pools.ledger, where),
  }
})
