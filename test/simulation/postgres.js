import { execFileSync } from "node:child_process"
import { join } from "node:path"
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Layer from "effect/Layer"
import * as Logger from "effect/Logger"
import * as Scope from "effect/Scope"
import pg from "pg"
import { ledgerLayer } from "../../build/src/effect.js"
import { startPostgres } from "../support/postgres-server.js"

const cut = (client) => client.connection.stream.destroy()

/**
 * A process of its own, as far as the database can tell. `onStatement` hears of each statement before it is sent, and may
 * say that the `request` or the `reply` is lost. While the process is frozen, none is sent.
 */
const spawn = async (url, onStatement = () => {}) => {
  const [clients, scope] = [new Set(), Scope.makeUnsafe()]
  let [thawed, isAlive] = [Promise.resolve(), true]

  const send = async (client, query) => {
    const loss = isAlive ? onStatement() : undefined
    await thawed
    if (loss === "request" || !isAlive) cut(client)
    const result = await query()
    if (loss !== "reply") return result
    cut(client)
    throw new Error("Connection terminated unexpectedly")
  }

  // The ledger takes a pool's settings and tells it of each new client.
  const db = new pg.Pool({ connectionString: url }).on("connect", (client) => {
    const query = client.query.bind(client)
    clients.add(client)
    client.query = (...args) => (args[0].submit ? query(...args) : send(client, () => query(...args)))
  })
  const services = await Effect.runPromise(
    Layer.buildWithScope(Layer.merge(ledgerLayer({ db }), Logger.layer([])), scope),
  )
  const stopping = new AbortController()
  const kill = () => {
    isAlive = false
    clients.forEach(cut)
    stopping.abort()
  }

  return {
    isAlive: () => isAlive,
    kill,
    /** Gives `{ value }` or `{ error }`. */
    run: async (effect) => {
      const exit = await Effect.runPromiseExit(Scope.provide(Effect.provide(effect, services), scope), stopping)
      return Exit.isSuccess(exit) ? { value: exit.value } : { error: Cause.squash(exit.cause) }
    },
    /** Gives the function that lets it go on. */
    freeze: () => {
      let thaw
      thawed = new Promise((resolve) => (thaw = resolve))
      return thaw
    },
    close: () => {
      kill()
      return Effect.runPromise(Scope.close(scope, Exit.void))
    },
  }
}

/** A throwaway server, on which each seed gets a database with the schema in it. */
export const startServer = async () => {
  // Dropping a database waits for a client that is logging in, and none can answer while `administer` blocks.
  const settings = { autovacuum: "off", full_page_writes: "off", authentication_timeout: "3s" }
  const { bin, url, stop } = await startPostgres({ settings })
  const urlOf = (name) => url.replace(/postgres$/, name)

  /** It blocks, so no process of a seed can connect while a database is being swapped. */
  const administer = (...statements) =>
    execFileSync(
      join(bin, "psql"),
      ["-Xq", "-v", "ON_ERROR_STOP=1", ...statements.flatMap((one) => ["-c", one]), url],
      {
        stdio: "pipe",
      },
    )
  const copy = (from, to) => [
    `drop database if exists ${to} with (force)`,
    `select pg_terminate_backend(pid) from pg_stat_activity where datname = '${from}'`,
    `create database ${to} template ${from}`,
  ]

  administer("create database fresh")
  await (await spawn(urlOf("fresh"))).close()

  return {
    stop,
    open: () => {
      administer(...copy("fresh", "main"))
      return {
        spawn: (onStatement) => spawn(urlOf("main"), onStatement),
        /** The replica gets no commit after this. Copying the database cuts every connection. */
        holdReplicaBack: () => administer(...copy("main", "replica")),
        /** A replica has no rows of an unlogged table. */
        failOver: () =>
          administer(
            "drop database main with (force)",
            "alter database replica rename to main",
            "\\connect main",
            "delete from loadledger.epoch",
          ),
        rows: async (text) => {
          const client = new pg.Client(urlOf("main")).on("error", () => {})
          await client.connect()
          return (await client.query(text).finally(() => client.end())).rows
        },
      }
    },
  }
}
