import { once } from "node:events"
import { existsSync, readdirSync, readFileSync } from "node:fs"
import { text } from "node:stream/consumers"
import { setTimeout as after } from "node:timers/promises"
import { fileURLToPath } from "node:url"
import { parquetReadObjects } from "hyparquet"
import { describe, expect, it } from "vitest"
import { startChild } from "../../../infra/protocols/child-process.ts"
import { derivedPipeline } from "../../../src/cli/commands/sync.ts"
import { seeded } from "../../crash/killing.ts"
import { loadledger, start } from "../../support/command-line.ts"
import { itOnServer } from "../../support/databases.ts"
import { until, workspace } from "../../support/loads.ts"

const source = fileURLToPath(new URL("source.js", import.meta.url))

const catalogOf = (mode) => ({
  streams: [
    {
      stream: { name: "t", json_schema: { type: "object", properties: { n: { type: "integer" } } } },
      sync_mode: mode === "refresh" ? "full_refresh" : "incremental",
      destination_sync_mode: mode === "refresh" ? "append" : mode,
    },
  ],
})

/** `argsOf(ours, theirs)` is a whole command line that syncs the test source. */
const setUp = async (protocol, mode = "append") => {
  const space = await workspace()
  const reading =
    protocol === "airbyte" ? ["read", "--catalog", space.file("c.json", JSON.stringify(catalogOf(mode)))] : []
  const overwrites = protocol === "singer" && mode === "overwrite"
  const config = overwrites ? ["--config", space.file("d.json", '{"load_method":"overwrite"}')] : []
  const words = (text) => text.split(" ").filter(Boolean)
  const argsOf = (ours, theirs) =>
    ["sync", "--db", space.db, config, words(ours), "--", process.execPath, source, reading, words(theirs)].flat()
  const options = { cwd: space.folder, env: { TMPDIR: space.folder } }
  return {
    ...space,
    start: (ours, theirs) => start(argsOf(ours, theirs), options),
    sync: (ours, theirs) => loadledger(argsOf(ours, theirs), options),
    tally: async () => (await space.rows("select count(*), count(distinct n), max(n) from t"))[0],
  }
}

const positionsIn = (stdout) => [...stdout.matchAll(/"n":(\d+)\}/g)].map(([, n]) => Number(n))

const isAlive = (stderr) => {
  try {
    return process.kill(Number(/source (\d+)/.exec(stderr)[1]), 0)
  } catch (error) {
    if (error.code !== "ESRCH") throw error
    return false
  }
}

describe.for(["singer", "airbyte"])("sync with a source that speaks %s", (protocol) => {
  it("refuses to resume into a table that is gone, and loads it again with --restart", async () => {
    const { sync, query, tally } = await setUp(protocol)
    await sync("--pipeline p", "--count 10")
    await query("drop table t")
    const refused = await sync("--pipeline p", "--count 20")
    expect(refused).toMatchObject({ code: 1, stdout: "", stderr: expect.stringMatching(/t is not there.*--restart/) })
    expect([(await sync("--pipeline p --restart", "--count 20")).code, await tally()]).toEqual([0, "20,20,20"])
  })

  it("drops what a failed source sent after its last state, resumes there, and restarts on request", async () => {
    const { sync, tally, db } = await setUp(protocol)
    const failed = await sync("--pipeline p", "--count 25 --then fail")
    expect([failed.code, positionsIn(failed.stdout), await tally()]).toEqual([1, [10, 20], "20,20,20"])
    expect(failed.stderr).toMatch(/\\u001b\[2Jsource \d+ starts after 0, state file none.*exited with 7/s)

    const resumed = await sync("--pipeline p", "--count 40")
    expect([resumed.code, positionsIn(resumed.stdout), await tally()]).toEqual([0, [30, 40], "40,40,40"])
    expect(resumed.stderr).toMatch(/Loaded 20 records in .* run 2 of "p"/)
    expect(existsSync(/starts after 20, state file (.*) 600/.exec(resumed.stderr)[1])).toBe(false)
    expect(positionsIn((await loadledger(["cursor", "p", "--db", db])).stdout)).toEqual([40])
    expect((await loadledger(["report", "p", "--db", db])).stdout).toContain("publish[TOTAL](COMPLETE): 20 records")

    await sync("--pipeline p --restart", "--count 10")
    expect(await tally()).toBe("50,40,40")
  })

  it("leaves an overwritten table alone when the source dies", async () => {
    const { sync, tally } = await setUp(protocol, "overwrite")
    await sync("--pipeline p", "--count 3 --every 1")
    expect((await sync("--pipeline p", "--count 1 --every 1 --then fail")).code).toBe(1)
    expect(await tally()).toBe("3,3,3")
    await sync("--pipeline p", "--count 2 --every 1")
    expect(await tally()).toBe("2,2,2")
  })

  itOnServer(
    "is killed at random moments, never echoes ahead of the table, and ends with each record once",
    async () => {
      const { start, count, tally, db, query } = await setUp(protocol)
      await query("create table t (n bigint)")
      const random = seeded(20_240_607)
      const loadedAtKills = []
      for (let code; code !== 0; ) {
        const run = start("--takeover", "--count 12000 --every 50 --pause 20")
        if (loadedAtKills.length < 6) {
          await run.said(/starts after/)
          // Every other kill comes after an echo, so that some fall mid-way however slow the machine is.
          if (loadedAtKills.length % 2 === 1) await Promise.race([once(run.child.stdout, "data"), run.ended])
          await after(random() * 700)
          run.child.kill("SIGKILL")
        }
        const ended = await run.ended
        code = ended.code
        expect(ended).toMatchObject({ code: code === "SIGKILL" ? code : 0 })
        const echoed = positionsIn(ended.stdout).at(-1) ?? 0
        expect(await count(`t where n <= ${echoed}`)).toBe(echoed)
        if (code !== 0) loadedAtKills.push(await count())
      }
      expect(new Set(loadedAtKills).size).toBeGreaterThan(1)
      expect(await tally()).toBe("12000,12000,12000")
      expect(await loadledger(["verify", "--db", db])).toMatchObject({ code: 0 })
    },
  )
})

it("a full refresh goes on from a failed attempt, and is read anew after one that finished", async () => {
  const { sync, tally, db } = await setUp("airbyte", "refresh")
  await sync("--pipeline p", "--count 15 --then fail")
  await sync("--pipeline p", "--count 20")
  expect(await tally()).toBe("20,20,20")
  await sync("--pipeline p", "--count 0 --then fail")
  await loadledger(["prune", "--db", db])
  await sync("--pipeline p", "--count 20")
  expect(await tally()).toBe("40,20,20")
})

it("a Singer overwrite stores its last state once the rows are replaced", async () => {
  const { sync, db } = await setUp("singer", "overwrite")
  await sync("--pipeline p", "--count 20")
  await sync("--pipeline p", "--count 30 --then fail")
  expect(positionsIn((await loadledger(["cursor", "p", "--db", db])).stdout)).toEqual([20])
})

it("a write that fails ends the source", async () => {
  const { sync, query } = await setUp("singer")
  await query("create table t (n bigint check (n < 5))")
  const { code, stdout, stderr } = await sync("", "--count 10 --then hang")
  expect([code, stdout, isAlive(stderr)]).toEqual([1, "", false])
})

it.for([
  ["SIGTERM", 143],
  ["SIGHUP", 129],
])("%s ends the source, also when nothing more can be said", async ([signal, exitCode]) => {
  const run = (await setUp("singer")).start("", "--count 10 --then hang")
  await run.said(/starts after/)
  run.child.stderr.destroy()
  const { code, stderr } = await run.signal(signal)
  expect([code, isAlive(stderr)]).toEqual([exitCode, false])
})

itOnServer("a second sync of a live pipeline is refused, and starts no source", async () => {
  const { start, sync, count, query } = await setUp("singer")
  await query("create table t (n bigint)")
  const first = start("--pipeline p", "--count 10 --then hang")
  await until(count).toBe(10)
  const { code, stderr } = await sync("--pipeline p", "--count 20")
  await first.signal("SIGTERM")
  expect([code, stderr]).toEqual([75, expect.not.stringContaining("starts after")])
})

it("the output of a source that has exited before it is read is not lost", async () => {
  const logged = []
  const child = startChild(["sh", "-c", "echo message; echo source $$ >&2"], (line) => logged.push(line))
  await until(() => logged.length > 0 && !isAlive(logged[0])).toBe(true)
  expect(await text(child.output)).toBe("message\n")
  await child.stop()
})

it("a source that fails is not waited for, though something that it started holds its stdout", async () => {
  const child = startChild(["sh", "-c", "sleep 600 & exit 3"], () => {})
  await expect(text(child.output)).rejects.toThrow("The source sh exited with 3")
  await child.stop()
})

it("a program that does not exist is a usage error", async () => {
  const { db } = await workspace()
  const { code, stderr } = await loadledger(["sync", "--db", db, "--", "./no-such-tap"])
  expect([code, stderr]).toEqual([2, expect.stringContaining("Cannot start ./no-such-tap")])
})

it("the same command resumes its own pipeline, and no argument reaches the ledger or the log", async () => {
  const { sync, rows } = await setUp("singer")
  const runs = [await sync("--json", "--count 10 --token hunter2"), await sync("--json", "--count 10 --token hunter2")]
  const [first, second] = runs.map(({ stdout }) => JSON.parse(stdout.trimEnd().split("\n").at(-1)))
  expect([first, second]).toMatchObject([
    { run: 1, records: 10 },
    { pipeline: first.pipeline, run: 2, records: 0 },
  ])
  expect(JSON.stringify([runs, await rows("table loadledger.events")])).not.toContain("hunter2")
})

it("another command, folder, database or schema gives another pipeline", () => {
  const names = [
    [["/bin/tap", "a"], "/home", "db", "s"],
    [["/bin/tap", "b"], "/home", "db", "s"],
    [["/bin/tap", "a"], "/srv", "db", "s"],
    [["/bin/tap", "a"], "/home", "other", "s"],
    [["/bin/tap", "a"], "/home", "db", "other"],
  ].map((args) => derivedPipeline(...args))
  expect(new Set(names).size).toBe(5)
  for (const name of names) expect(name).toMatch(/^sync-tap-[\da-f]{12}$/)
})

itOnServer("--type sets a column's type in the objects, and is refused without them", async () => {
  const { sync, folder } = await setUp("singer")
  expect(await sync("--type n=text", "--count 2")).toMatchObject({ code: 2, stderr: expect.stringContaining("--to") })
  expect((await sync("--to out --output-format parquet --type n=text", "--count 2")).code).toBe(0)
  const [name] = readdirSync(`${folder}/out`)
  const file = new Uint8Array(readFileSync(`${folder}/out/${name}`)).buffer
  expect((await parquetReadObjects({ file })).map(({ n }) => n)).toEqual(["1", "2"])
})
