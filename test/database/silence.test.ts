import { finished } from "node:stream/promises"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Scope from "effect/Scope"
import pg from "pg"
import copyStreams from "pg-copy-streams"
import { expect, it, onTestFinished } from "vitest"
import { addressInUrl } from "../../infra/database/connections/address.ts"
import { openServer } from "../../infra/database/connections/server.ts"
import { untilAlone } from "../crash/killing.ts"
import { certificateFor, pgbouncer, poolerFor } from "../faults/servers.ts"
import { loadledger } from "../support/command-line.ts"
import { clientOn, itOnServer, server } from "../support/databases.ts"
import { linesFrom, until, workspace } from "../support/loads.ts"
import { startPostgres } from "../support/postgres-server.js"
import { proxyTo } from "../support/proxy.ts"

const lookMs = 200
/** Twice as long as it takes to give a connection up. */
const longStatement = `select pg_sleep(${(12 * lookMs) / 1000})`

/** Gives a function that checks connections out of a database whose watchdog is in a hurry. */
const watched = async (db) => {
  const scope = Effect.runSync(Scope.make())
  onTestFinished(() => Effect.runPromise(Scope.close(scope, Exit.void)))
  const run = (effect) => Effect.runPromise(Scope.provide(effect, scope))
  const source = db instanceof pg.Pool ? db : await run(addressInUrl(db))
  const database = await run(openServer(source, 1000, lookMs))
  return () =>
    new Promise((resolve, reject) => {
      const holding = database.withConnection("data", (connection) => (resolve(connection), Effect.never))
      void run(Effect.forkScoped(Effect.catch(holding, (error) => Effect.sync(() => reject(error)))))
    })
}

const behindProxy = async () => {
  const space = await workspace()
  await space.query("create table t (n integer primary key)")
  const proxy = await proxyTo(space.db)
  return { ...space, proxy, connect: await watched(proxy.db) }
}

// The command has the real limits, so this test takes most of a minute.
itOnServer("a load whose server goes silent exits with 75, and a rerun gives each row once", async () => {
  const space = await workspace()
  const proxy = await proxyTo(space.db)
  const args = ["load", space.file("in.csv", `n\n${linesFrom(1, 200_000)}`), "--table", "t", "--fail-after", "5s"]
  proxy.freeze(600_000)
  expect(await loadledger([...args, "--db", proxy.db])).toMatchObject({
    code: 75,
    stderr: expect.stringContaining("stopped answering"),
  })
  proxy.cutAll()
  await untilAlone(space)
  expect(await loadledger([...args, "--db", space.db])).toMatchObject({ code: 0 })
  expect(await space.rows("select count(*), count(distinct n) from t")).toEqual(["200000,200000"])
})

itOnServer("a silent server fails a query on a lent client, and is used again once it answers", async () => {
  const { proxy, connect } = await behindProxy()
  const [{ client }, { client: idle }] = [await connect(), await connect()]
  proxy.freeze()
  await expect(client.query("select 1")).rejects.toThrow("stopped answering")
  await expect(idle.query("select 1")).rejects.toThrow("not queryable")
  await expect(connect()).rejects.toMatchObject({
    code: "DATABASE_UNAVAILABLE",
    message: expect.stringContaining("stopped answering"),
  })
  proxy.thaw()
  await until(async () => (await (await connect()).client.query("select 1 as n")).rows).toEqual([{ n: 1 }])
})

itOnServer("the connections that are made from a caller's pool are watched too", async () => {
  const { proxy } = await behindProxy()
  const { client } = await (await watched(new pg.Pool({ connectionString: proxy.db })))()
  proxy.freeze()
  await expect(client.query("select 1")).rejects.toThrow("stopped answering")
})

itOnServer.for([
  ["statement", ({ client }) => client.query("select 1")],
  ["COPY", ({ copy }) => Effect.runPromise(copy("t", Buffer.from("2\n")))],
])("a %s on the one connection that is lost fails, and its locks are freed", async ([, send]) => {
  const { proxy, connect, query, rows } = await behindProxy()
  const lost = await connect()
  await lost.client.query("begin; insert into t values (1)")
  proxy.forget()
  const other = await connect()
  await expect(send(lost)).rejects.toThrow("gone silent")
  await query("insert into t values (1)")
  await other.client.query("insert into t values (3)")
  expect(await rows()).toEqual(["1", "3"])
})

itOnServer(
  "when an address moves to a server with other TLS settings, a statement fails and new ones follow",
  async () => {
    const { key, certificate } = certificateFor("localhost")
    const secure = await startPostgres({ settings: { ssl: "on", ssl_cert_file: certificate, ssl_key_file: key } })
    onTestFinished(secure.stop)
    const proxy = await proxyTo(secure.url)
    const connect = await watched(proxy.db)
    const isEncrypted = async ({ client }) =>
      (await client.query("select ssl from pg_stat_ssl where pid = pg_backend_pid()")).rows[0].ssl
    const first = await connect()
    expect(await isEncrypted(first)).toBe(true)
    proxy.forget()
    proxy.leadTo(server.url)
    await expect(isEncrypted(first)).rejects.toThrow("gone silent")
    expect(await isEncrypted(await connect())).toBe(false)
  },
)

itOnServer(
  "a long statement, a long wait for a lock, a slowly fed COPY and an idle transaction are left alone",
  async () => {
    const { db, connect, rows } = await behindProxy()
    const [slow, waiter, copier, idler] = await Promise.all([connect(), connect(), connect(), connect()])
    const keeper = await clientOn(db)
    await keeper.query("select pg_advisory_lock(1)")
    await idler.client.query("begin; insert into t values (1)")
    const waiting = waiter.client.query("select pg_advisory_lock(1); insert into t values (2)")
    const copy = copier.client.query(copyStreams.from("copy t from stdin"))
    copy.write("3\n")
    await slow.client.query(longStatement)
    await Promise.all([
      keeper.query("select pg_advisory_unlock(1)"),
      waiting,
      finished(copy.end("4\n")),
      idler.client.query("commit"),
    ])
    expect(await rows()).toEqual(["1", "2", "3", "4"])
  },
)

itOnServer("a COPY that is still on its way over a slow link is left alone", async () => {
  const { proxy, connect, query, count } = await behindProxy()
  await query("create table wide (line text)")
  const { copy } = await connect()
  proxy.throttle(1_200_000)
  await Effect.runPromise(copy("wide", [Buffer.from(`${"x".repeat(999)}\n`.repeat(3000))], "text"))
  expect(await count("wide")).toBe(3000)
})

itOnServer("a COPY of no rows ends, and so does one that is refused while it is still being sent", async () => {
  const { proxy, connect, count } = await behindProxy()
  const { copy } = await connect()
  await Effect.runPromise(copy("t", [], "text"))
  proxy.throttle(20_000_000)
  await expect(Effect.runPromise(copy("t", [Buffer.from("x\n".repeat(10_000_000))], "text"))).rejects.toThrow(
    "invalid input",
  )
  await Effect.runPromise(copy("t", [Buffer.from("1\n")], "text"))
  expect(await count()).toBe(1)
})

itOnServer("a long statement is left alone on a server that has no room for the question about it", async () => {
  const { db, query } = await workspace()
  const url = new URL(db)
  url.username = `only_${url.pathname.slice(1)}`
  await query(`create role ${url.username} login password '${url.password}' connection limit 1`)
  const { client } = await (await watched(url.href))()
  expect((await client.query(longStatement)).rowCount).toBe(1)
})

it.skipIf(!server || !pgbouncer)("a long statement is left alone behind a pooler that it fills", async () => {
  const connect = await watched(await poolerFor((await workspace()).db, "max_db_connections = 1"))
  expect((await (await connect()).client.query(longStatement)).rowCount).toBe(1)
})

it.skipIf(!server || !pgbouncer)(
  "a long statement is left alone behind a pooler, whose process ids are its own",
  async () => {
    const connect = await watched(await poolerFor((await workspace()).db))
    expect((await (await connect()).client.query(longStatement)).rowCount).toBe(1)
  },
)
