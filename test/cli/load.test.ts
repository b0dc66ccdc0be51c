import { existsSync, readdirSync } from "node:fs"
import { join } from "node:path"
import { expect, it } from "vitest"
import { bin, loadledger, start, startProgram } from "../support/command-line.ts"
import { itOnServer, scratchFolder } from "../support/databases.ts"
import { linesFrom, workspace } from "../support/loads.ts"
import { freePort } from "../support/postgres-server.js"

const loading = ({ db, folder }, flags, options) =>
  loadledger(["load", "--table", "t", "--db", db, ...flags], { cwd: folder, ...options })

it("prints its summary on stdout, and the database and plain progress on stderr", async () => {
  const space = await workspace()
  space.file("in.csv", `n\n${linesFrom(1, 2000)}`)
  const { code, stdout, stderr } = await loading(space, ["in.csv", "--batch-rows", "1000"])
  expect(code).toBe(0)
  expect(stdout).toMatch(/^Loaded 2,000 rows into t in [\d.]+ s \([\d,]+ rows\/s\)\. This was run 1 of "t"\.\n$/)
  expect(stderr).toMatch(/^Using .*\nReading in\.csv as .*\n43% {2}1,000 rows\n/)
  expect(stderr).not.toContain("\u001b")
})

it.runIf(process.platform === "linux")("draws a bar on a terminal, and erases it before the summary", async () => {
  const { db, file, folder } = await workspace()
  file("in.csv", `n\n${linesFrom(1, 2000)}`)
  const command = '"$NODE" "$BIN" load in.csv --table t --batch-rows 1000'
  const env = { NODE: process.execPath, BIN: bin, LOADLEDGER_DB: db, TERM: "xterm" }
  const { code, stdout } = await startProgram("script", ["-qec", command, "/dev/null"], { cwd: folder, env }).ended
  expect(code).toBe(0)
  expect(stdout).toContain("[########------------]  43%  1,000 rows")
  expect(stdout).toContain("\r\u001b[2KLoaded 2,000 rows")
})

it("stops at a bad record, keeps what was released, and goes on once the line is fixed", async () => {
  const space = await workspace()
  await space.query("create table t (id integer, amount integer)")
  const text = `id,amount\n${linesFrom(1, 300, (n) => `${n},${n === 250 ? "n/a" : n}`)}`
  space.file("in.csv", text)
  const flags = ["in.csv", "--batch-rows", "100"]
  expect(await loading(space, flags)).toMatchObject({
    code: 1,
    stdout: "",
    stderr: expect.stringMatching(
      /in\.csv line 251, column "amount": "n\/a" is not a .*\n200 rows are loaded and kept\. Fix .*--null or --max-errors\.\n$/,
    ),
  })
  expect(await space.count()).toBe(200)
  space.file("in.csv", text.replace("n/a", "250"))
  expect(await loading(space, flags)).toMatchObject({ code: 0, stdout: expect.stringMatching(/^Loaded 100 rows/) })
  expect(await space.rows("select count(*), sum(amount) from t")).toEqual(["300,45150"])
})

it.for(["in.csv", "-", "- --mode upsert --key id"])(
  "exits with 3 when it has rejected a record (load %s), and read is loaded plus rejected",
  async (flags) => {
    const space = await workspace()
    await space.query("create table t (id integer, amount integer)")
    const input = "id,amount\n1,10\n2,oops\n3,30\n"
    space.file("in.csv", input)
    const { code, stdout } = await loading(space, [...flags.split(" "), "--max-errors", "1", "--json"], { input })
    expect(code).toBe(3)
    expect(JSON.parse(stdout)).toEqual({
      pipeline: "t",
      location: null,
      outputs: [{ output: expect.stringMatching(/^(copy|publish)$/), into: "t", loaded: 2, abandoned: 0 }],
      run: 1,
      table: "t",
      read: 3,
      loaded: 2,
      rejected: 1,
      durationMs: expect.any(Number),
    })
    expect(await space.rows()).toEqual(["1,10", "3,30"])
    expect(await space.rejects()).toEqual([expect.stringMatching(/^3,2,oops,column "amount"/)])
  },
)

it("finishes the load and keeps its exit code when nobody reads its output", async () => {
  const { db, query, file, count } = await workspace()
  await query("create table t (n integer)")
  const { child, ended } = start([
    "load",
    file("in.csv", "n\n1\noops\n"),
    "--table",
    "t",
    "--max-errors",
    "1",
    "--db",
    db,
  ])
  child.stdout.destroy()
  child.stderr.destroy()
  expect([(await ended).code, await count()]).toEqual([3, 1])
})

it("--dry-run prints the dialect and the table, and makes neither a table nor a run", async () => {
  const space = await workspace()
  space.file("in.csv", "Id;Day\n1;2024-01-31\n")
  const statement = 'create table "public"."t" (\n  "id" bigint,\n  "day" date\n)'
  const { code, stdout } = await loading(space, ["in.csv", "--dry-run"])
  expect([code, stdout]).toEqual([0, expect.stringMatching(/^Reading in\.csv as .*semicolon/)])
  expect(stdout).toContain(`${statement};\n`)
  expect(JSON.parse((await loading(space, ["in.csv", "--dry-run", "--json"])).stdout)).toEqual({
    table: "t",
    columns: [
      { name: "id", type: "bigint" },
      { name: "day", type: "date" },
    ],
    statement,
    notices: [expect.stringContaining("semicolon")],
  })
  expect([await space.count("loadledger.runs"), await space.count("pg_tables where tablename = 't'")]).toEqual([0, 0])
})

it.for([
  ["missing.csv --table t", "There is no file missing.csv. Check the path."],
  ["-", "A load needs an output: --table NAME, --to s3://bucket/prefix, --to DIR, or a table and one --to."],
  ["- --table t --mode upsert", "--mode upsert needs --key, the columns that identify a row."],
  ["- --table t --partitions 0", "--partitions takes a whole number from 1."],
])("load %s exits with 2 and one message, before it makes a database", async ([args, message]) => {
  const cwd = scratchFolder()
  expect(await loadledger(["load", ...args.split(" ")], { cwd })).toEqual({
    code: 2,
    stdout: "",
    stderr: `${message}\n`,
  })
  expect(readdirSync(cwd)).toEqual([])
})

const expectRefusal = async (db, code, message) => {
  const cwd = scratchFolder()
  const args = ["load", "-", "--table", "t", "--db", db]
  const [plain, debug] = await Promise.all([args, [...args, "--debug"]].map((all) => loadledger(all, { cwd })))
  expect(plain).toEqual({ code, stdout: "", stderr: expect.stringMatching(message) })
  expect(debug.stderr).toMatch(/^ +at /m)
  expect(plain.stderr + debug.stderr).not.toContain("s3cret")
  expect(existsSync(join(cwd, ".loadledger"))).toBe(false)
}

it("an unreachable database is one message without the password, and exit code 75", async () => {
  const db = `postgres://me:s3cret@127.0.0.1:${await freePort()}/shop`
  await expectRefusal(db, 75, /^Cannot reach Postgres at me@127\.0\.0\.1:\d+\/shop: .*\n$/)
})

itOnServer("a wrong password is one message without it, and exit code 2", async () => {
  const url = new URL((await workspace()).db)
  url.password = "s3cret"
  await expectRefusal(url.href, 2, /^Access to Postgres at .* was refused: password authentication failed.*\n$/)
})
