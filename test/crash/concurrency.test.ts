import { expect, it } from "vitest"
import { clientOn, itOnServer } from "../support/databases.ts"
import { linesFrom, workspace } from "../support/loads.ts"
import { gateAt } from "./killing.ts"

itOnServer("two pipelines that create and append to one table at once leave all rows of both", async () => {
  const { file, load, rows, rowCount } = await workspace()
  const paths = [1, 2001].map((first) => file(`${first}.csv`, `n\n${linesFrom(first, first + 1999)}`))
  await Promise.all(paths.map((path, index) => load(path, { pipeline: `p${index}`, batchRows: 100 })))
  expect(await rows("select count(*), count(distinct n) from t")).toEqual(["4000,4000"])
  expect([(await rowCount("p0")).outcome, (await rowCount("p1")).outcome]).toEqual(["skipped", "skipped"])
})

it("a key in two neighbouring batches of four partitions is an error, or a reject of the later line", async () => {
  const { query, file, load, count, rejects } = await workspace()
  await query("create table t (n integer primary key)")
  const path = file("in.csv", `n\n${linesFrom(1, 400, (n) => (n === 101 ? 100 : n))}`)
  const options = { partitions: 4, batchRows: 100 }
  await expect(load(path, options)).rejects.toThrow(/line 102: .*duplicate key.*\n100 rows are loaded and kept/)
  await load(path, { ...options, maxErrors: 1 })
  expect(await count()).toBe(399)
  expect(await rejects()).toEqual([expect.stringMatching(/^102,100,.*duplicate key/)])
})

it.for(["append", "overwrite"])("a column widens twice while four partitions %s", async (mode) => {
  const { file, load, rows } = await workspace()
  const misfits = { 9500: "1.5", 11000: "A-2" }
  const path = file("in.csv", `v,pad\n${linesFrom(1, 12_000, (n) => `${misfits[n] ?? n},${"x".repeat(1100)}`)}`)
  const { said } = await load(path, { mode, partitions: 4, batchRows: 250 })
  expect(said).toMatch(/from bigint to numeric.*\n.*from numeric to text/)
  expect(await rows("select count(distinct v), count(*) filter (where v !~ '^\\d+$') from t")).toEqual(["12000,2"])
})

it("one batch and one record end a run of four partitions, the idle ones included", async () => {
  const { file, load, rows } = await workspace()
  await load(file("in.csv", `n\n${linesFrom(1, 101)}`), { partitions: 4, batchRows: 100 })
  expect(
    await rows("select records, ended::text from loadledger.partitions where task = 'copy' order by partition"),
  ).toEqual(["100,true", "1,true", "0,true", "0,true"])
})

itOnServer("40 partitions, more than there are connections, load every row", async () => {
  const { file, load, count } = await workspace()
  await load(file("in.csv", `n\n${linesFrom(1, 1000)}`), { partitions: 40, batchRows: 10 })
  expect(await count()).toBe(1000)
})

itOnServer("checkpoints are released while an unrelated transaction stays open", async () => {
  const { db, file, load, count } = await workspace()
  await (await clientOn(db)).query("begin; create table unrelated as select 1 as n")
  await load(file("in.csv", `n\n${linesFrom(1, 500)}`), { batchRows: 100 })
  expect(await count("loadledger.checkpoints where status = 'released' and records = 100")).toBe(5)
})

itOnServer("readers see the old rows during an overwrite, and an old snapshot sees them afterwards too", async () => {
  const space = await workspace()
  const gate = await gateAt(space, 20)
  await space.query("insert into t values (1), (2), (3)")
  const reader = await clientOn(space.db)
  await reader.query("begin isolation level repeatable read; select 1")

  const overwritten = space.load(space.file("in.csv", "n\n10\n20\n"), { mode: "overwrite", batchRows: 1 })
  await gate.reached()
  expect(await space.rows()).toEqual(["1", "2", "3"])
  await gate.open()
  await overwritten
  expect(await space.rows()).toEqual(["10", "20"])
  expect((await reader.query("select sum(n) from t")).rows).toEqual([{ sum: "6" }])
})
