import { appendFileSync, readdirSync } from "node:fs"
import { join } from "node:path"
import { fileURLToPath } from "node:url"
import { expect, it } from "vitest"
import { loadledger, start } from "../support/command-line.ts"
import { clientOn, itOnServer, ledgerOn, serverDatabase } from "../support/databases.ts"
import { linesFrom, until, workspace } from "../support/loads.ts"
import { proxyTo } from "../support/proxy.ts"

const source = fileURLToPath(new URL("../sources/sync/source.js", import.meta.url))

const commands = async (makeDatabase) => {
  const space = await workspace(makeDatabase)
  const run = (...args) => loadledger([...args, "--db", space.db])
  return { ...space, run, json: async (...args) => JSON.parse((await run(...args, "--json")).stdout) }
}

/** A load into a table of the test's own, whose rows from 200 on wait for a lock. */
const stalled = async (...flags) => {
  const space = await commands(serverDatabase)
  await space.query(`
    create table t (n integer);
    create function wait() returns trigger language plpgsql as 'begin if new.n > 200 then perform pg_advisory_xact_lock(1); end if; return new; end';
    create trigger wait before insert on t for each row execute function wait()`)
  const holder = await clientOn(space.db)
  await holder.query("select pg_advisory_lock(1)")
  const load = start([
    "load",
    space.file("in.csv", `n\n${linesFrom(1, 300)}`),
    "--table",
    "t",
    "--batch-rows",
    "100",
    "--db",
    space.db,
    ...flags,
  ])
  await until(() => space.count()).toBe(200)
  return { ...space, load, release: () => holder.query("select pg_advisory_unlock(1)") }
}

itOnServer("SIGTERM flushes, and waits for the checkpoints that are marked", async () => {
  const { load, release, rows, count, json } = await stalled("--stop-within", "60s")
  expect(await json("flush", "t")).toEqual({ pipeline: "t", run: 1, checkpoints: [3] })
  const ended = load.signal("SIGTERM")
  await new Promise((resolve) => setTimeout(resolve, 300))
  await release()
  expect([(await ended).code, await count()]).toEqual([143, 300])
  expect(await rows("select distinct status from loadledger.checkpoints")).toEqual(["released"])
})

itOnServer("SIGTERM ends a load whose database has stopped answering", async () => {
  const { db, file, count } = await commands(serverDatabase)
  const proxy = await proxyTo(db)
  const flags = ["--table", "t", "--batch-rows", "10", "--stop-within", "100ms", "--db", proxy.db]
  const load = start(["load", file("in.csv", `n\n${linesFrom(1, 100_000)}`), ...flags])
  await until(() => count().catch(() => 0)).toBeGreaterThan(0)
  proxy.freeze()
  await load.signal("SIGTERM")
  expect(load.child.signalCode).toBe("SIGTERM")
})

itOnServer("--fail-after ends a stalled load and says who owed what", async () => {
  const { load } = await stalled("--fail-after", "3s")
  expect(await load.ended).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Checkpoint 3 was not released within 3.0 s: copy owes 100 records of "t".'),
  })
})

it("checkpoints shows every run's history with durations and percentiles", async () => {
  const { file, load, run, json } = await commands()
  await load(file("a.csv", "n\n1\n2\n"), { batchRows: 1 })
  await load(file("b.csv", "n\n3\n"))
  const { checkpoints, durationMs } = await json("checkpoints", "t")
  expect(checkpoints.map((row) => [row.run, row.checkpoint, row.slowestTask, row.alignment])).toEqual([
    [1, 1, "copy", "aligned"],
    [1, 2, "copy", "aligned"],
    [2, 1, "copy", "aligned"],
  ])
  expect(durationMs).toMatchObject({ count: 3, p99: Math.max(...checkpoints.map((row) => row.durationMs)) })
  expect((await run("checkpoints", "t", "--run", "2")).stdout).toMatch(
    /1 checkpoint released\. From mark to release: p50 .*p95 .*p99 /,
  )
})

it("--seed loads another table from where a pin is, and goes on from its own position", async () => {
  const { file, load, run, rows } = await commands()
  const path = file("in.csv", "n\n1\n2\n")
  await load(path)
  expect((await run("pin", "t", "launch")).stdout).toContain("--seed t@launch")
  for (const line of ["3\n", "4\n"]) {
    appendFileSync(path, line)
    await load(path)
    expect((await run("load", path, "--table", "u", "--seed", "t@launch")).code).toBe(0)
    expect((await run("prune")).code).toBe(0)
  }
  expect(await rows("select n from u order by n")).toEqual(["3", "4"])
  expect(await run("load", path, "--table", "v", "--seed", "t@lunch")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('It has: "launch"'),
  })
  expect((await run("verify")).code).toBe(0)
})

it("a seed that was refused is not taken for an overwrite's progress", async () => {
  const { file, load, run, query, rows } = await commands()
  const path = file("in.csv", "n\n1\n2\n")
  await load(path)
  await run("pin", "t", "launch")
  await query("create table u (n integer)")
  await load(file("old.csv", "n\n7\n"), { table: "u" })
  await expect(load(file("bad.csv", "n\nx\n"), { table: "u", mode: "overwrite" })).rejects.toThrow("is not a number")
  await expect(load(path, { table: "u", seed: "t@launch" })).rejects.toThrow("is unfinished")
  await load(path, { table: "u", mode: "overwrite" })
  expect(await rows("select n from u order by n")).toEqual(["1", "2"])
})

it("a seed never turns into a start from the beginning", async () => {
  const { db, file, load, run, count } = await commands()
  const [path, tap] = [file("in.csv", "n\n1\n2\n"), ["--", process.execPath, source, "--count", "10"]]
  const sync = (...flags) => loadledger(["sync", "--db", db, ...flags, ...tap])
  await load(path, { table: "files" })
  await sync("--pipeline", "tap")
  for (const pipeline of ["files", "tap"]) await run("pin", pipeline, "p")
  expect(await sync("--seed", "files@p")).toMatchObject({ code: 2, stderr: expect.stringContaining("has no state") })
  await expect(load(path, { table: "u", seed: "tap@p" })).rejects.toThrow("not of a load of files")

  const upsert = { table: "u", mode: "upsert", key: ["n"], seed: "files@p" }
  appendFileSync(path, "3\n")
  await load(path, upsert)
  await expect(load(path, { ...upsert, nulls: ["NA"] })).rejects.toThrow(
    "forget its seed, since the options have changed",
  )
  expect(await count("u")).toBe(1)
})

it("objects outlive the runs that wrote them", async () => {
  const { file, folder, load, run, count } = await commands()
  const to = join(folder, "out")
  for (const name of ["a", "b", "c"]) {
    await load(file(`${name}.csv`, `n\n1\n`), { to })
    await run("prune")
  }
  expect([
    readdirSync(to).filter((name) => name.endsWith(".jsonl")).length,
    await count("loadledger.objects"),
    await count("loadledger.runs"),
  ]).toEqual([3, 3, 1])
  expect((await run("verify")).code).toBe(0)
})

it("an overwrite that stopped at 90% and was pruned still gives the file's rows", async () => {
  const { file, load, count, json } = await commands()
  const options = { mode: "overwrite", batchRows: 10, types: { n: "integer" } }
  const attempt = (last) => load(file("in.csv", `n\n${linesFrom(1, 90)}${last}\n`), options)
  for (const bad of ["x", "y", "z"]) await expect(attempt(bad)).rejects.toThrow("is not a")
  expect(await json("prune", "t")).toMatchObject([{ removed: [2], tables: [] }])
  expect([(await attempt("91")).read, await count()]).toEqual([1, 91])
})

itOnServer("prune drops the staging table of a killed pipe, and not of a live one", async () => {
  const { db, json, count } = await commands(serverDatabase)
  const load = start(["load", "-", "--table", "t", "--db", db])
  load.child.stdin.write(`n,text\n${linesFrom(1, 100_000, (n) => `${n},${"x".repeat(100)}`)}`)
  const staging = () => count("pg_tables where tablename ~ '^staging_'")
  await until(staging).toBe(1)
  expect(await json("prune")).toMatchObject([{ tables: [] }])
  await load.signal("SIGKILL")
  expect((await json("prune"))[0].tables).toHaveLength(1)
  expect([await staging(), (await (await ledgerOn(db)).runs())[0].status]).toEqual([0, "failed"])
})

it("--partition-by loads each record once, with rejects and in input order, and skew finds the hot key", async () => {
  const { file, run, json, rows, rejects } = await commands()
  const lines = linesFrom(1, 1000, (n) => `${n % 900},${n % 10 < 7 ? "hot" : `c${n}`},${n === 500 ? "x" : n}`)
  const flags = [
    "--partition-by",
    "Customer",
    "--partitions",
    "4",
    "--batch-rows",
    "300",
    "--max-errors",
    "1",
    "--type",
    "n=integer",
  ]
  expect(
    (
      await run(
        "load",
        file("in.csv", `id,customer,n\n${lines}`),
        "--table",
        "t",
        "--mode",
        "upsert",
        "--key",
        "id",
        ...flags,
      )
    ).code,
  ).toBe(3)
  expect(await rows("select count(*), count(*) filter (where n > 900), min(n) from t")).toEqual(["899,100,101"])
  expect(await rejects()).toEqual([expect.stringMatching(/^501,500,hot,x/)])
  const report = await json("skew", "t")
  expect(report).toMatchObject({ task: "copy", checkpoint: 4, bestPossibleSkew: 2.8 })
  expect(report.findings[0].kind).toBe("hot-key")
  expect(report.partitions.reduce((all, { records }) => all + records, 0)).toBe(1000)
  expect((await run("skew", "t")).stdout).toMatch(
    /^copy: skew 3\.\d+, best possible 2\.8, up to checkpoint 4\. The live sample is/,
  )
  expect((await run("verify")).code).toBe(0)
})

it("skew is empty for a load without keys, and --partition-by names a column that exists", async () => {
  const { file, load, json } = await commands()
  await load(file("in.csv", "n\n1\n"))
  expect(await json("skew", "t")).toMatchObject({ skew: null, bestPossibleSkew: null, partitions: [] })
  await expect(load(file("b.csv", "n\n1\n"), { partitionBy: "m" })).rejects.toThrow('--partition-by names "m"')
})
