import { execFileSync } from "node:child_process"
import { open } from "node:fs/promises"
import { join } from "node:path"
import { setTimeout as sleep } from "node:timers/promises"
import { expect, it, onTestFinished } from "vitest"
import { loadledger, start } from "../support/command-line.ts"
import { itOnServer } from "../support/databases.ts"
import { linesFrom, until, workspace } from "../support/loads.ts"
import { gateAt } from "./killing.ts"

/** A load of 1,000 rows that is held up at row 550, with 500 committed. */
const heldLoad = async () => {
  const space = await workspace()
  const gate = await gateAt(space, 550)
  const path = space.file("in.csv", `n\n${linesFrom(1, 1000)}`)
  const args = ["load", path, "--table", "t", "--batch-rows", "100", "--db", space.db]
  const loader = start(args)
  await gate.reached()
  return { ...space, gate, path, args, loader }
}

const signals = [
  ["SIGINT", 130],
  ["SIGTERM", 143],
]

itOnServer.for(signals)("%s ends a load with %i and closes its run, and the next goes on", async ([name, code]) => {
  const { loader, gate, path, load, rows } = await heldLoad()
  expect(await loader.signal(name)).toMatchObject({
    code,
    stdout: "",
    stderr: expect.stringMatching(/Interrupted\. .*\n$/),
  })
  expect(await rows("select status, error from loadledger.runs")).toEqual(["failed,Interrupted."])
  await gate.open()
  expect(await load(path)).toMatchObject({ read: 500 })
  expect(await rows("select count(*), count(distinct n) from t")).toEqual(["1000,1000"])
})

itOnServer("a stuck load is named with its checkpoint, task and missing count, and is not run twice", async () => {
  const { db, args, rows } = await heldLoad()
  expect(await rows("select checkpoint, task, records from loadledger.outstanding order by 1 limit 1")).toEqual([
    "6,copy,100",
  ])
  expect((await loadledger(["status", "--db", db])).stdout).toContain("checkpoint 6 waits for 100 records at copy")
  expect(await loadledger(args)).toMatchObject({ code: 75, stderr: expect.stringMatching(/still alive.*--takeover/) })
})

itOnServer("a paused loader that wakes after a takeover changes neither the table nor the ledger", async () => {
  const { loader, gate, args, rows, count } = await heldLoad()
  loader.child.kill("SIGSTOP")
  await gate.open()
  expect((await loadledger([...args, "--takeover"])).stdout).toMatch(/^Loaded 500 rows/)
  const events = await count("loadledger.events")

  expect(await loader.signal("SIGCONT")).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/taken over by a newer run.*\n$/),
  })
  expect(await rows("select count(*), count(distinct n) from t")).toEqual(["1000,1000"])
  expect(await count("loadledger.events")).toBe(events)
})

/** More than is sampled before a load begins, so that some of it is staged while the pipe stays open. */
const plenty = `n,pad\n${linesFrom(1, 15_000, (n) => `${n},${"x".repeat(1000)}`)}`
const stagingTables = "pg_tables where schemaname = 'loadledger' and tablename ~ '^staging_'"

const openPipe = async (...flags) => {
  const space = await workspace()
  await space.query("create table t (n integer, pad text); insert into t values (-1), (-2), (-3)")
  const args = ["load", "-", "--table", "t", "--db", space.db, ...flags]
  return { ...space, args, loader: start(args) }
}

itOnServer.for([
  ["append", "SIGINT", 130, 5],
  ["append", "SIGTERM", 143, 5],
  ["append", "SIGKILL", "SIGKILL", 5],
  ["overwrite", "SIGKILL", "SIGKILL", 2],
])("an %s from an open stdin leaves the old 3 rows on %s", async ([mode, name, code, afterRerun]) => {
  const { loader, args, count } = await openPipe("--mode", mode)
  loader.child.stdin.write(plenty)
  await loader.said(/^[\d,]+ rows/m)
  await until(() => count(stagingTables)).toBe(1)
  expect(await loader.signal(name)).toMatchObject({ code })
  expect(await count()).toBe(3)
  expect(await count(stagingTables)).toBe(name === "SIGKILL" ? 1 : 0)

  expect(await loadledger(args, { input: "n,pad\n1,a\n2,b\n" })).toMatchObject({ code: 0 })
  expect([await count(), await count(stagingTables)]).toEqual([afterRerun, 0])
})

it("a bad record ends the load while stdin stays open, and none of its rows arrive", async () => {
  const { loader, count } = await openPipe("--batch-rows", "1000")
  loader.child.stdin.write(plenty.replace("\n2500,", "\noops,"))
  expect(await loader.ended).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/stdin line 2501, column "n": "oops".*\nNo rows were changed/),
  })
  expect([await count(), await count(stagingTables)]).toEqual([3, 0])
})

itOnServer.for(["-", "fifo"])("Ctrl-C ends a load that is still waiting for the first bytes of %s", async (input) => {
  const { db, folder, count } = await workspace()
  execFileSync("mkfifo", [join(folder, "fifo")])
  const writer = await open(join(folder, "fifo"), "r+")
  onTestFinished(() => writer.close())
  const loader = start(["load", input, "--table", "t", "--db", db], { cwd: folder })
  await loader.said(/^Using/)
  await until(() => count("loadledger.runs")).toBe(1)
  await sleep(500)
  const { code, stderr } = await loader.signal("SIGINT")
  expect([130, "SIGINT"]).toContain(code)
  expect(stderr).toContain("Interrupted.")
})
