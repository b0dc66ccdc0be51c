import { execFileSync } from "node:child_process"
import { join } from "node:path"
import { expect, onTestFinished } from "vitest"
import { clientOn, itOnServer, server } from "../support/databases.ts"
import { linesFrom, loadInto, workspace } from "../support/loads.ts"
import { startPostgres } from "../support/postgres-server.js"
import { commit, proxyTo } from "../support/proxy.ts"
import { killAt } from "./killing.ts"

/** A database whose ledger exists already, so that every commit to come belongs to a load. */
const migrated = async () => {
  const space = await workspace()
  await space.load(space.file("other.csv", "n\n1\n"), { table: "other" })
  return space
}

itOnServer.for(["cutBefore", "cutAfter"])(
  "a, a, b stay a, a, b when killed at each commit (%s) and rerun from another folder",
  async (cut) => {
    const space = await migrated()
    const [here, there] = ["here", "there"].map((folder) => space.file(`${folder}/in.csv`, "letter\na\na\nb\n"))
    const reread = []
    for (let skip = 0, code; code !== 0; skip++) {
      const table = `t${skip}`
      code = await killAt(space, ["load", here, "--table", table, "--batch-rows", "1"], cut, commit, skip)
      expect(["SIGKILL", 0]).toContain(code)
      reread.push((await space.load(there, { table })).read)
      expect(await space.rows(`select * from ${table} order by 1`)).toEqual(["a", "a", "b"])
    }
    expect(new Set(reread)).toEqual(new Set([3, 2, 1, 0]))
  },
)

const thousand = `n\n${linesFrom(1, 1000)}`
const copy = /copy "/
const killBefore = (space, path, [statement, skip], ...flags) =>
  killAt(space, ["load", path, "--table", "t", "--partitions", "1", ...flags], "cutBefore", statement, skip)
const killAfterBatch = (space, path, batch, ...flags) => killBefore(space, path, [copy, batch], ...flags)

itOnServer("killed after 900 of 1,000 rows, the rerun reads 100 and says where it resumes", async () => {
  const space = await migrated()
  const path = space.file("in.csv", thousand)
  await killAfterBatch(space, path, 9, "--batch-rows", "100")
  expect(await space.load(path)).toMatchObject({ read: 100, said: expect.stringContaining("in.csv at line 902.") })
  expect(await space.rows("select count(*), count(distinct n) from t")).toEqual(["1000,1000"])
})

itOnServer.for([
  ["at 90%", 100, 3, [copy, 9]],
  ["while it publishes", 0, 3, [/insert into "public"/]],
  ["once it has published", 1000, 1000, [/RunFinished/]],
])("an overwrite killed %s reads %i rows again, and leaves the file's 1,000", async ([, read, meanwhile, moment]) => {
  const space = await migrated()
  await space.query("create table t (n integer); insert into t values (-1), (-2), (-3)")
  const path = space.file("in.csv", thousand)
  await killBefore(space, path, moment, "--batch-rows", "100", "--mode", "overwrite")
  expect(await space.count()).toBe(meanwhile)
  expect(await space.load(path, { mode: "overwrite" })).toMatchObject({ read, loaded: 1000 })
  expect(await space.rows("select count(*), count(distinct n), min(n) from t")).toEqual(["1000,1000,1"])
})

itOnServer("a refused row is rejected once, also when the load is killed right after its commit", async () => {
  const space = await migrated()
  await space.query("create table t (n integer check (n > 0))")
  const path = space.file("in.csv", "n\n1\n-2\n3\n")
  await killAfterBatch(space, path, 2, "--batch-rows", "1", "--max-errors", "1")
  expect(await space.load(path, { maxErrors: 1 })).toMatchObject({ read: 1, rejected: 1 })
  expect(await space.rows()).toEqual(["1", "3"])
  expect(await space.rejects()).toEqual([expect.stringMatching(/^3,-2,.*t_n_check/)])
})

itOnServer.for(["append", "overwrite"])(
  "an %s that loses the reply to any one COMMIT adds nothing twice",
  async (mode) => {
    const space = await migrated()
    const path = space.file("in.csv", "letter\na\na\nb\n")
    const proxy = await proxyTo(space.db)
    // After the one that starts the run: one to prepare the table, one for each batch, and one to publish.
    for (let skip = 1; skip <= (mode === "append" ? 4 : 5); skip++) {
      const table = `t${skip}`
      const cut = proxy.cutAfter(commit, { skip })
      expect(await loadInto(proxy.db, path, { table, mode, batchRows: 1 })).toMatchObject({ run: 1, loaded: 3 })
      await cut
      expect(await space.rows(`select * from ${table} order by 1`)).toEqual(["a", "a", "b"])
      expect(await space.rowCount(table)).toMatchObject({ outcome: "matches" })
    }
  },
)

itOnServer("a killed append and a killed overwrite both resume in a new cluster, restored from pg_dump", async () => {
  const space = await migrated()
  const path = space.file("in.csv", thousand)
  await killAfterBatch(space, path, 6, "--batch-rows", "100")
  await killAfterBatch(space, path, 7, "--batch-rows", "100", "--table", "fresh", "--mode", "overwrite")
  const cluster = await startPostgres()
  onTestFinished(cluster.stop)
  const input = execFileSync(join(server.bin, "pg_dump"), [space.db])
  execFileSync(join(server.bin, "psql"), ["-Xq", "-v", "ON_ERROR_STOP=1", cluster.url], { input })

  expect(await loadInto(cluster.url, path)).toMatchObject({ read: 400, loaded: 400 })
  expect(await loadInto(cluster.url, path, { table: "fresh", mode: "overwrite" })).toMatchObject({
    read: 300,
    loaded: 1000,
  })
  const client = await clientOn(cluster.url)
  const { rows } = await client.query(
    "select count(*), count(distinct n) as values from (table t union all table fresh) b",
  )
  expect(rows).toEqual([{ count: "2000", values: "1000" }])
})
