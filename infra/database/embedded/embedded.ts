import { existsSync } from "node:fs"
import { mkdir, rename, rm, writeFile } from "node:fs/promises"
import { join, resolve } from "node:path"
import type { PGlite } from "@electric-sql/pglite"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import type * as Scope from "effect/Scope"
import * as Semaphore from "effect/Semaphore"
import { sql } from "kysely"
import pg from "pg"
import { LedgerError, ledgerClosed, messageOf } from "../../../domain/errors.ts"
import { printable } from "../../../domain/text.ts"
import type { Connection, DatabaseService } from "../database.ts"
import { pooled } from "../database.ts"
import { databaseError } from "../errors.ts"
import { type Query, sessionOn } from "../session.ts"
import { dataDirectory } from "./data-directory.ts"
import { lockDirectory } from "./directory-lock.ts"
import { type Engine, loadEngine } from "./engine.ts"

/** The cluster is made under another name first, so that a kill in those seconds leaves nothing half made. */
const start = async ({ PGlite }: Engine, data: string): Promise<PGlite> => {
  if (!existsSync(data)) {
    const draft = `${data}.new`
    await rm(draft, { recursive: true, force: true })
    await (await PGlite.create(draft)).close()
    await rename(draft, data)
  }
  return PGlite.create(data)
}

/** PGlite sets the process's exit code when its Postgres stops, which is not its to set. */
const keepingExitCode = async <A>(action: () => Promise<A>): Promise<A> => {
  const { exitCode } = process
  try {
    return await action()
  } finally {
    process.exitCode = exitCode
  }
}

const connectionTo = (pglite: PGlite, client: pg.Client, where: string): Connection => {
  const session = sessionOn(client, where)
  return {
    client,
    isDirect: false,
    // Nothing can cancel a statement here, and the next must not start under it.
    query: <Row>(query: Query<Row>) => Effect.uninterruptible(session.query(query)),
    // COPY FROM STDIN would kill the instance.
    copy: (target, data, format) =>
      Effect.tryPromise({
        try: () =>
          pglite.query(`copy ${target} from '/dev/blob' (format ${format})`, [], { blob: new Blob([...data]) }),
        catch: (error) => databaseError(error, where),
      }).pipe(Effect.asVoid, Effect.uninterruptible),
  }
}

/** Opens the embedded database in a directory, for this process alone. */
export const openEmbedded = Effect.fnUntraced(function* (
  path: string,
  lockTimeoutMs: number,
): Effect.fn.Return<DatabaseService, LedgerError, Scope.Scope> {
  const directory = resolve(path)
  const where = `the embedded database in ${printable(directory)}`
  const attempt = <A>(action: () => Promise<A>): Effect.Effect<A, LedgerError> =>
    Effect.tryPromise({
      try: () => keepingExitCode(action),
      catch: (cause) =>
        new LedgerError("DATABASE_REFUSED", `Cannot open ${where}: ${printable(messageOf(cause))}.`, {}, { cause }),
    })

  const engine = yield* attempt(loadEngine)
  const unlock = yield* Effect.acquireRelease(
    attempt(async () => {
      if (await mkdir(directory, { recursive: true })) await writeFile(join(directory, ".gitignore"), "*\n")
      return lockDirectory(join(directory, "pglock"))
    }),
    (held) => Effect.promise(async () => held?.()),
  )
  if (!unlock) {
    const message = `Another process has ${where} open, and it serves one at a time. Wait for it, or use a Postgres server.`
    return yield* Effect.fail(new LedgerError("LEDGER_BUSY", message))
  }

  const pglite = yield* Effect.acquireRelease(
    attempt(() => start(engine, dataDirectory(directory))),
    (started) => Effect.ignore(attempt(() => started.close())),
  )
  const client = yield* attempt(() => new pg.Client(engine.createPgConfig(pglite)).connect())
  const connection = connectionTo(pglite, client, where)
  const turn = yield* Semaphore.make(1)
  const leave = (exit: Exit.Exit<unknown, unknown>): Effect.Effect<void> =>
    Exit.isSuccess(exit) && client.getTransactionStatus() === "I"
      ? Effect.void
      : Effect.ignore(connection.query(sql`rollback`))
  // A query that meets a closed instance throws where nobody can catch it, so closing waits for its turn.
  let closed = false
  yield* Effect.addFinalizer(() => {
    closed = true
    return turn.withPermit(Effect.void)
  })
  const ifOpen = Effect.suspend(() => (closed ? Effect.fail(ledgerClosed()) : Effect.succeed(connection)))

  const database: DatabaseService = {
    description: where,
    concurrent: false,
    lockTimeoutMs,
    withConnection: (_, use) => turn.withPermit(Effect.acquireUseRelease(ifOpen, use, (_, exit) => leave(exit))),
    lastingSession: Effect.sync(() => session),
  }
  const session = pooled(database, "ledger")
  return database
})
