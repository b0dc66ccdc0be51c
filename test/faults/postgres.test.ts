import { expect, it } from "vitest"
import { gateAt, progressLine } from "../crash/killing.ts"
import { loadledger, start } from "../support/command-line.ts"
import { itOnServer, server } from "../support/databases.ts"
import { linesFrom, until, workspace } from "../support/loads.ts"
import { commit, proxyTo } from "../support/proxy.ts"
import { certificateFor, ownServer, pgbouncer, poolerFor } from "./servers.ts"

const rows = 30_000
const csv = `n\n${linesFrom(1, rows)}`
const modes = [["append"], ["upsert", "--key", "n"], ["overwrite"]]

const commandOf = (space, db, table, mode = modes[0]) => [
  "load",
  space.file("in.csv", csv),
  "--table",
  table,
  "--mode",
  ...mode,
  "--batch-rows",
  "500",
  "--db",
  db,
]

/** The load has recovered or asked for another try, and after that try each row is there once. */
const expectExact = async (space, load, args) => {
  const { code, stderr } = await load.ended
  expect([0, 75], stderr).toContain(code)
  if (code === 75) expect(await loadledger(args)).toMatchObject({ code: 0 })
  expect(await space.rows(`select count(*), count(distinct n) from ${args[3]}`)).toEqual([`${rows},${rows}`])
}

const expectVerified = async (db) => expect(await loadledger(["verify", "--db", db])).toMatchObject({ code: 0 })

itOnServer("Postgres restarts with -m immediate during a load of each mode", async () => {
  const space = await ownServer({ fsync: true })
  for (const mode of modes) {
    const args = commandOf(space, space.db, mode[0], mode)
    const load = start(args)
    await load.said(progressLine)
    space.control("restart", "-m", "immediate")
    await expectExact(space, load, args)
  }
  await expectVerified(space.db)
})

itOnServer("Postgres stays down, so the load exits with 75", async () => {
  const space = await ownServer()
  const gate = await gateAt(space, 20_000)
  const args = commandOf(space, space.db, "t")
  const load = start(args)
  await gate.reached()
  space.control("stop", "-m", "immediate")
  expect(await load.ended).toMatchObject({ code: 75, stderr: expect.stringContaining("Cannot reach") })
  space.control("start")
  await expectExact(space, load, args)
})

itOnServer.for(modes)("the backends of an %s are ended again and again", async (mode) => {
  const space = await workspace()
  const args = commandOf(space, space.db, "t", mode)
  const load = start(args)
  await load.said(progressLine)
  let ended = 0
  for (let round = 0; round < 5; round++) {
    ended += await space.count(
      "(select pg_terminate_backend(pid) from pg_stat_activity where datname = current_database() and application_name = 'loadledger') t",
    )
    await new Promise((resolve) => setTimeout(resolve, 120))
  }
  expect(ended).toBeGreaterThan(1)
  await expectExact(space, load, args)
  await expectVerified(space.db)
})

itOnServer.for(["cutBefore", "cutAfter"].flatMap((cut) => modes.map((mode) => [cut, ...mode])))(
  "each COMMIT in turn loses its connection (%s) in an %s",
  async ([cut, mode, ...key]) => {
    const space = await workspace()
    const [path, options] = [space.file("in.csv", "n\n1\n2\n3\n"), { mode, key: key.slice(1), batchRows: 2 }]
    await space.load(path, { table: "first" })
    const proxy = await proxyTo(space.db)
    const { load } = await workspace(() => ({ db: proxy.db }))
    let cuts = 0
    for (let skip = 0; cuts === skip; skip++) {
      const table = `t${skip}`
      void proxy[cut](commit, { skip }).then(() => cuts++)
      const failure = await load(path, { ...options, table }).then(
        () => undefined,
        (error) => error,
      )
      expect(failure?.transient ?? true, failure?.message).toBe(true)
      if (failure) await space.load(path, { ...options, table })
      expect(await space.rows(`select n from ${table} order by n`)).toEqual(["1", "2", "3"])
    }
    expect(cuts).toBeGreaterThanOrEqual(4)
  },
)

it.skipIf(!server || !pgbouncer)(
  "through PgBouncer in transaction mode, a load is seen to be alive, is killed, and resumes",
  async () => {
    const space = await workspace()
    const db = await poolerFor(space.db)
    const gate = await gateAt(space, 20_000)
    const args = commandOf(space, db, "t")
    const first = start(args)
    await gate.reached()
    expect((await loadledger(args)).code).toBe(75)
    await first.signal("SIGKILL")
    await gate.open()
    await until(() =>
      space.count(
        "pg_locks where locktype = 'advisory' and database = (select oid from pg_database where datname = current_database())",
      ),
    ).toBe(0)
    for (const next of [args, ...modes.slice(1).map((mode) => commandOf(space, db, mode[0], mode))]) {
      const load = start(next)
      expect((await load.ended).code).toBe(0)
      await expectExact(space, load, next)
    }
    await expectVerified(db)
  },
)

itOnServer("over TLS with verify-full, as a role that is no superuser", async () => {
  const { key, certificate } = certificateFor("localhost")
  const space = await ownServer({ settings: { ssl: "on", ssl_cert_file: certificate, ssl_key_file: key } })
  await space.query("create role loader login password 'x'")
  await space.query("grant create on database postgres to loader")
  await space.query("grant create on schema public to loader")
  const urlOf = (host, authority) =>
    `postgres://loader:x@${host}:${new URL(space.db).port}/postgres?sslmode=verify-full&sslrootcert=${authority}`
  const db = urlOf("localhost", certificate)
  for (const mode of modes) {
    const args = commandOf(space, db, mode[0], mode)
    const killed = start(args)
    await killed.said(progressLine)
    await killed.signal("SIGKILL")
    await expectExact(space, start(args), args)
  }
  expect(
    (await loadledger(["sql", "select ssl from pg_stat_ssl where pid = pg_backend_pid()", "--json", "--db", db]))
      .stdout,
  ).toBe('[{"ssl":true}]\n')
  expect((await loadledger(["prune", "--db", db])).code).toBe(0)
  for (const wrong of [urlOf("127.0.0.1", certificate), urlOf("localhost", certificateFor("localhost").certificate)])
    expect(await loadledger(["status", "--db", wrong])).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/certificate/i),
    })
})
