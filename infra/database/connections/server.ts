import { finished } from "node:stream/promises"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import type * as Scope from "effect/Scope"
import * as Semaphore from "effect/Semaphore"
import { sql } from "kysely"
import type pg from "pg"
import copyStreams from "pg-copy-streams"
import type { LedgerError } from "../../../domain/errors.ts"
import type { Connection, DatabaseService } from "../database.ts"
import { databaseError } from "../errors.ts"
import { type Escaping, withEscaping } from "../escaping.ts"
import { escapingFor } from "../server-encoding.ts"
import { type Session, sessionOn } from "../session.ts"
import { pidOf } from "./activity.ts"
import { type Address, addressInConfig } from "./address.ts"
import type { CheckOut } from "./pool.ts"
import { openRoutes } from "./routes.ts"

/** A connection that may be in the middle of something is closed, which rolls it back without waiting for it. */
const checkIn = (client: pg.PoolClient, exit: Exit.Exit<unknown, unknown>): Effect.Effect<void> =>
  Effect.sync(() => {
    client.release(Exit.isFailure(exit) || client.getTransactionStatus() !== "I")
  })

/** Postgres counts a COPY's progress in whole messages. Without progress, one on a slow link would be taken for lost. */
const copyMessageBytes = 256 * 1024

const sendCopy = async (client: pg.PoolClient, statement: string, data: ReadonlyArray<Uint8Array>): Promise<void> => {
  const stream = client.query(copyStreams.from(statement))
  const ended = finished(stream)
  // One at a time, because the stream throws out of reach if it still holds a message when the server refuses a row.
  for (const part of data)
    for (let at = 0; at < part.length; at += copyMessageBytes)
      await Promise.race([ended, new Promise((sent) => stream.write(part.subarray(at, at + copyMessageBytes), sent))])
  stream.end()
  await ended
}

const connectionOn = (
  client: pg.PoolClient,
  where: string,
  isDirect: boolean,
  escaping: Escaping | undefined,
): Connection => ({
  ...withEscaping(sessionOn(client, where, isDirect), escaping),
  client,
  isDirect,
  escaping,
  copy: (target, data, format) =>
    Effect.tryPromise({
      try: () => sendCopy(client, `copy ${target} from stdin (format ${format})`, data),
      catch: (error) => databaseError(error, where),
    }),
})

const connections = new WeakMap<pg.PoolClient, Connection>()

/** A pooler makes up the process id that it greets a client with, so a new client is asked for its backend's. */
const connectionOf = (client: pg.PoolClient, where: string): Effect.Effect<Connection, LedgerError> => {
  const known = connections.get(client)
  if (known) return Effect.succeed(known)
  return Effect.gen(function* () {
    const session = sessionOn(client, where)
    const [backend] = yield* session.query(sql<{ pid: number; encoding: string }>`
      select pg_backend_pid() as pid, current_setting('server_encoding') as encoding`)
    const escaping = yield* escapingFor(session, backend?.encoding ?? "UTF8")
    const connection = connectionOn(client, where, pidOf(client) === backend?.pid, escaping)
    connections.set(client, connection)
    return connection
  })
}

/** A pooler hands its server connection to others between transactions, so behind one the session keeps one open. */
const makeLasting = (client: pg.PoolClient, where: string): Effect.Effect<Session, LedgerError> =>
  Effect.tap(connectionOf(client, where), (session) =>
    session.isDirect
      ? Effect.void
      : session.query(sql`begin isolation level read committed; set local idle_in_transaction_session_timeout = 0`),
  )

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
    const shared = yield* Effect.onError(makeLasting(client, where), () => Effect.sync(() => client.release(true)))
    // A client takes one query at a time.
    const queue = yield* Semaphore.make(1)
    const session: Session = { query: (query) => queue.withPermit(shared.query(query)) }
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
  source: Address | pg.PoolConfig | pg.Pool,
  lockTimeoutMs: number,
  watchEveryMs = 5000,
): Effect.fn.Return<DatabaseService, LedgerError, Scope.Scope> {
  const [given, model] = "connect" in source ? [source.options, source] : [source, undefined]
  const [address, pooling] = "endpoints" in given ? [given, {}] : [yield* addressInConfig(given), given]
  const where = address.description
  const pools = yield* openRoutes(address, {
    pooling,
    watchEveryMs,
    onConnect: (client) => model?.emit("connect", client),
  })
  return {
    description: where,
    concurrent: true,
    lockTimeoutMs,
    withConnection: (purpose, use) =>
      Effect.uninterruptibleMask((restore) =>
        Effect.flatMap(restore(pools[purpose]), (client) =>
          Effect.onExit(restore(Effect.flatMap(connectionOf(client, where), use)), (exit) => checkIn(client, exit)),
        ),
      ),
    lastingSession: yield* lastingSessionOf(pools.ledger, where),
  }
})
