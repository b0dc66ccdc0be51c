import { readdirSync } from "node:fs"
import { expect, it } from "vitest"
import { loadledger } from "../support/command-line.ts"
import { blankDatabase, itOnServer, scratchFolder } from "../support/databases.ts"
import { workspace } from "../support/loads.ts"

/** A ledger in which the pipeline `t` has loaded 3 rows. */
const loaded = async () => {
  const space = await workspace()
  const path = space.file("in.csv", "n\n1\n2\n3\n")
  await space.load(path)
  const run = (...args) => loadledger([...args, "--db", space.db])
  const text = async (...args) => {
    const { code, stdout, stderr } = await run(...args)
    expect({ code, stderr }).toEqual({ code: 0, stderr: "" })
    return stdout
  }
  return { ...space, path, run, text, json: async (...args) => JSON.parse(await text(...args, "--json")) }
}

it("status shows each pipeline's newest run, or all runs of one", async () => {
  const { text, json, load, path } = await loaded()
  await load(path)
  expect(await text("status")).toMatch(/^pipeline +run +status .*\nt +2 +finished .* 0 +0 +0\n$/)
  expect(await json("status", "t")).toMatchObject([
    { pipeline: "t", run: 1, status: "finished", recordsRead: 3, recordsComplete: 3, recordsRejected: 0 },
    { pipeline: "t", run: 2, recordsRead: 0 },
  ])
})

it("report prints the debug report, and in JSON its partitions too", async () => {
  const { text, json } = await loaded()
  const report = await text("report", "t")
  expect(report).toContain("copy[TOTAL](COMPLETE): 3 records  (inputs: 1, done: true")
  expect(await json("report", "t", "--run", "1")).toEqual({
    report: report.trimEnd(),
    partitions: expect.arrayContaining([expect.objectContaining({ task: "copy", partition: 0, complete: 3 })]),
  })
})

it("events prints a line for each event of the log", async () => {
  const { text, count } = await loaded()
  const lines = (await text("events", "t")).trimEnd().split("\n")
  const events = (await text("events", "t", "--json"))
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line))
  expect(lines[0]).toMatch(/^ +1 {2}\S+Z {2}RunStarted/)
  expect(events.map(({ seq }) => seq)).toEqual(lines.map((_, index) => index + 1))
  expect(events).toHaveLength(await count("loadledger.events"))
})

it("cursor prints the file and the line that the pipeline has reached", async () => {
  const { text, json } = await loaded()
  const cursor = (await text("cursor", "t")).trimEnd()
  expect(JSON.parse(cursor)).toEqual({ file: expect.stringMatching(/in\.csv$/), line: 4, offset: 7 })
  expect(await json("cursor", "t")).toEqual({ sharedCursor: null, cursors: [{ stream: "t", cursor }], hostCursors: [] })
})

it("verify finds a tampered projection, and rebuild mends it", async () => {
  const { run, text, json, query } = await loaded()
  await query("update loadledger.partition set complete = 2 where complete = 3")
  expect(await run("verify", "t")).toMatchObject({ code: 1, stdout: expect.stringMatching(/difference.*rebuild/s) })
  expect(await text("rebuild")).toMatch(/^Rebuilt the projections of 1 run from \d+ events\.\n$/)
  expect(await json("rebuild", "t")).toEqual({ runs: 1, events: expect.any(Number) })
  expect(await json("verify")).toMatchObject({
    ok: true,
    runs: [{ differences: [] }],
    tables: [{ outcome: "matches" }],
  })
})

it("verify finds a missing row, and skips the count once a second pipeline shares the table", async () => {
  const { run, text, query, load, path } = await loaded()
  await query("delete from t where n = 2")
  expect(await run("verify")).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("2 rows, but the ledger says 3"),
  })
  await load(path, { pipeline: "second" })
  expect(await text("verify", "t")).toMatch(/the books balance\.\nTable of "t": skipped the row count, since/)
})

it("sql prints a table, a command's tag, or JSON with every digit", async () => {
  const { text } = await loaded()
  expect(await text("sql", "select n, E'a\\x1b' as word from t where n = 1")).toBe("n  word\n1  a\\u001b\n")
  expect(await text("sql", "delete from t where n > 1")).toBe("DELETE 2\n")
  const values = `select 9007199254740993 as n, 'NaN'::numeric as nan, true as yes, null as no, '{"a": [1]}'::jsonb as j`
  expect(await text("sql", values, "--json")).toBe(
    '[{"n":9007199254740993,"nan":"NaN","yes":true,"no":null,"j":{"a": [1]}}]\n',
  )
})

it.for([
  ["selec 1", 1, /^Postgres says: syntax error at or near "selec"\.\n$/],
  ["/* rows */ copy t from stdin", 2, /^COPY cannot use stdin or stdout here/],
  ["begin; delete from t", 2, /^The transaction was left open, so it was rolled back/],
])("sql %j changes nothing and exits with %i", async ([statement, code, message]) => {
  const { run, count } = await loaded()
  expect(await run("sql", statement)).toEqual({ code, stdout: "", stderr: expect.stringMatching(message) })
  expect(await count()).toBe(3)
})

itOnServer("migrate makes the schema once, in the database that DATABASE_URL names", async () => {
  const env = { DATABASE_URL: (await workspace(blankDatabase)).db }
  const { from, to } = JSON.parse((await loadledger(["migrate", "--json"], { env })).stdout)
  expect(from).toBe(0)
  expect((await loadledger(["migrate"], { env })).stdout).toContain(`is up to date, at version ${to}.`)
})

it.for([["status", "typo"], ["events", "t", "--run", "9"], ["verify", "typo"], ["no-such-command"]])(
  "%s exits with 2 for what does not exist",
  async (args) => {
    const { run } = await loaded()
    expect(await run(...args)).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(args.at(-1)) })
  },
)

it("a query does not make an embedded database where there is none", async () => {
  const cwd = scratchFolder()
  expect(await loadledger(["status"], { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/^There is no ledger/),
  })
  expect(readdirSync(cwd)).toEqual([])
})
