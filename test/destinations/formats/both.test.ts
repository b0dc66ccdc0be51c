import { setTimeout as after } from "node:timers/promises"
import { expect, it } from "vitest"
import { gateAt, progressLine, seeded } from "../../crash/killing.ts"
import { loadledger, start } from "../../support/command-line.ts"
import { embeddedDatabase, itOnServer, serverDatabase } from "../../support/databases.ts"
import { linesFrom } from "../../support/loads.ts"
import { linesIn, outputSpace } from "./objects.ts"

const numbered = (first, last) => linesFrom(first, last, (n) => `{"n":${n}}`)

const expectOnceInBoth = async (makeDatabase, total, { kills, withinMs }) => {
  const { db, file, to, rows, rejects } = await outputSpace(makeDatabase)
  const lineOf = (n) => (n % 5000 === 0 ? "{oops" : `{"n":${n}}`)
  const good = linesFrom(1, total, lineOf).replaceAll("{oops\n", "")
  const bad = total / 5000
  const args = ["load", file("a.jsonl", linesFrom(1, total, lineOf)), "--table", "t", "--to", to, "--db", db]
  const flags = ["--object-size", "24KiB", "--part-size", "8KiB", "--max-errors", String(bad)]
  const random = seeded(5_000_011)

  const runs = []
  do {
    const loader = start([...args, ...flags, "--batch-rows", String(200 + 177 * runs.length), "--takeover", "--json"])
    if (runs.length < kills) {
      await loader.said(progressLine)
      await after(random() * withinMs)
      loader.child.kill("SIGKILL")
    }
    runs.push(await loader.ended)
  } while (runs.at(-1).code === "SIGKILL")
  const last = runs.at(-1)

  expect([runs[0].code, last.code]).toEqual(["SIGKILL", 3])
  expect(JSON.parse(last.stdout).rejected).toBe(bad)
  expect(new Set(await rejects()).size).toBe(bad)
  expect(`${linesIn(to).join("\n")}\n`).toBe(good)
  expect(await rows("select count(*), count(distinct n) from t")).toEqual([`${total - bad},${total - bad}`])
  expect(await loadledger(["verify", "--db", db])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("rows, as the ledger says"),
  })
}

itOnServer("a table and a directory get each record once, however the load is killed and its batches resized", () =>
  expectOnceInBoth(serverDatabase, 60_000, { kills: 4, withinMs: 900 }),
)

it("so they do with the embedded database", () =>
  expectOnceInBoth(embeddedDatabase, 15_000, { kills: 1, withinMs: 900 }))

it("counts a record that both outputs reject once, and keeps one that only the table refuses in the objects", async () => {
  const { file, both, to, query, rows } = await outputSpace()
  await query("create table t (n integer check (n > 0))")
  const path = file("a.json", '[{"n":1},7,7,{"n":-2},{"n":3}]')
  await expect(both(path, { maxErrors: 2 })).rejects.toThrow(/Postgres refuses the row.*\nNo rows were changed/)
  expect([await rows(), linesIn(to)]).toEqual([[], []])

  expect(await both(path, { maxErrors: 3 })).toMatchObject({ rejected: 3, outputs: [{ loaded: 2 }, { loaded: 3 }] })
  expect([await rows(), linesIn(to)]).toEqual([
    ["1", "3"],
    ['{"n":1}', '{"n":-2}', '{"n":3}'],
  ])
})

it("releases a checkpoint that has nothing but bad records", async () => {
  const { file, both, to, rows } = await outputSpace()
  const path = file("a.jsonl", `{"n":1}\n${linesFrom(1, 300, () => '{"n":oops}')}{"n":2}\n`)
  expect(await both(path, { maxErrors: 300, objectSize: 1024 })).toMatchObject({ loaded: 2, rejected: 300 })
  expect([await rows(), linesIn(to).length]).toEqual([["1", "2"], 2])
})

it("upserts the last row of each key while a column widens, and gives the objects every record", async () => {
  const { file, both, to, rows } = await outputSpace()
  const pad = "x".repeat(2 ** 18)
  const path = file("a.csv", `k,v,pad\n${linesFrom(1, 48, (n) => `${n % 3},${n === 47 ? "late" : n},${pad}`)}`)
  await both(path, { mode: "upsert", key: ["k"], objectSize: 2 ** 20 })
  expect(await rows("select k, v from t order by k")).toEqual(["0,48", "1,46", "2,late"])
  expect(linesIn(to)).toHaveLength(48)
})

it("refuses to resume with other outputs than the pipeline had, until it is restarted", async () => {
  const { file, both, write, load, to, count } = await outputSpace()
  const path = file("a.jsonl", numbered(1, 3))
  await both(path)
  const refusal = /has loaded into a table and .*out, and this load is into .*--restart/
  await expect(load(path)).rejects.toThrow(refusal)
  await expect(write(path, { pipeline: "t" })).rejects.toThrow(refusal)
  await expect(both(path, { to: `${to}2` })).rejects.toThrow(refusal)
  expect(await both(path)).toMatchObject({ read: 0 })

  await write(path, { pipeline: "t", to: `${to}2`, restart: true })
  expect([await count(), linesIn(to).length, linesIn(`${to}2`).length]).toEqual([3, 3, 3])
})

it("shows each output's receipts, and takes stdin into both", async () => {
  const { db, to } = await outputSpace()
  const input = numbered(1000, 1999)
  await loadledger(["load", "-", "--table", "t", "--to", to, "--db", db], { input })
  const [checkpoint] = JSON.parse((await loadledger(["checkpoints", "t", "--json", "--db", db])).stdout).checkpoints
  expect(checkpoint.receipts.toSorted((a, b) => a.output.localeCompare(b.output))).toMatchObject([
    { output: "commit", rows: 1000, bytes: 11_000, accuracy: "exact" },
    { output: "publish", rows: 1000, accuracy: "exact" },
  ])
  expect((await loadledger(["checkpoints", "t", "--db", db])).stdout).toMatch(/commit.*1,000.*exact/)
})

itOnServer.for([
  ["publish", "t"],
  ["commit", "out"],
])("goes on with the other output once %s is detached, and says what was abandoned", async ([output, place]) => {
  const space = await outputSpace()
  const { db, to, count } = space
  const gate = await gateAt(space, 1500)
  const path = space.file("a.jsonl", numbered(1000, 4999))
  const loader = start(["load", path, "--table", "t", "--to", to, "--object-size", "4KiB", "--db", db])
  await gate.reached()
  expect(await count()).toBe(376)

  expect((await loadledger(["detach", "t", output, "--reason", "stuck", "--db", db])).code).toBe(0)
  if (output === "commit") await gate.open()
  const { code, stdout } = await loader.ended

  const [inTable, inObjects] = [await count(), linesIn(to).length]
  const [kept, short] = output === "publish" ? [inObjects, inTable] : [inTable, inObjects]
  expect([code, kept]).toEqual([0, 4000])
  expect(stdout).toMatch(
    new RegExp(`Abandoned ${(4000 - short).toLocaleString("en")} records for .*${place}, since the output "${output}"`),
  )
  expect((await loadledger(["verify", "--db", db])).code).toBe(0)
})
