import { appendFileSync } from "node:fs"
import { gzipSync } from "node:zlib"
import { expect, it } from "vitest"
import { loadledger } from "../support/command-line.ts"
import { embeddedDatabase, itOnServer } from "../support/databases.ts"
import { linesFrom, workspace } from "../support/loads.ts"
import { killUntilDone } from "./killing.ts"

const resumedAt = ({ stderr }) => Number(/^Resuming .* at line (\d+)\.$/m.exec(stderr)?.[1])

/** Each line occurs twice, so no key could tell a row loaded twice from a true duplicate. */
const expectExactlyOnce = async ({ db, file, rows }, total, flags, killing) => {
  const lineOf = (line) => `${line % (total / 2)},row ${line % (total / 2)}`
  const path = file("twice.csv", `n,label\n${linesFrom(1, total, lineOf)}`)
  const args = ["load", path, "--table", "t", "--db", db, ...flags]

  const runs = await killUntilDone(args, killing)
  expect(runs.length).toBeGreaterThan(1)
  expect(runs.at(-1).code).toBe(0)
  const lines = runs.slice(1).flatMap((run) => (run.stdout.startsWith("Nothing new") ? [] : [resumedAt(run)]))
  expect(lines.filter((line, index) => line > (lines[index - 1] ?? 2))).toEqual(lines)

  expect(await loadledger(args)).toMatchObject({ code: 0, stdout: expect.stringMatching(/^Nothing new to load/) })

  appendFileSync(path, "-1,row -1\n-1,row -1\n")
  const more = await loadledger(args)
  expect(more.stdout).toMatch(/^Loaded 2 rows into t /)
  expect(resumedAt(more)).toBe(total + 2)
  expect(
    await rows(`select copies, count(*), min(n), max(n)
      from (select n, count(*) as copies from t where label = 'row ' || n group by n) counted group by copies`),
  ).toEqual([`2,${total / 2 + 1},-1,${total / 2 - 1}`])
  expect(await loadledger(["verify", "--db", db])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(`has ${(total + 2).toLocaleString("en")} rows, as the ledger says`),
  })
}

itOnServer("1,000,000 keyless rows arrive exactly once, however often the load is killed", async () => {
  await expectExactlyOnce(await workspace(), 1_000_000, [], { seed: 20_240_131, kills: 5, withinMs: 400 })
})

it("40,000 keyless rows arrive exactly once in the embedded database, however often the load is killed", async () => {
  const killing = { seed: 77_003, kills: 2, withinMs: 150 }
  await expectExactlyOnce(await workspace(embeddedDatabase), 40_000, ["--batch-rows", "1000"], killing)
})

/** Every 500th line has no number, every 700th breaks the CHECK, and each key comes back after 1,700 lines. */
const messyLine = (line) => `${line % 1700},${line % 500 === 0 ? "oops" : line % 700 === 0 ? -line : line}`
const messy = (first, last) => `k,v\n${linesFrom(first, last, messyLine)}`

const inputs = {
  "one file": ({ file }) => file("all.csv", messy(1, 6000)),
  "gzip and plain files": ({ file, folder }) => {
    for (let part = 0; part < 8; part++) {
      const text = messy(part * 750 + 1, part * 750 + 750)
      file(`part-${part}.csv${part % 4 === 3 ? "" : ".gz"}`, part % 4 === 3 ? text : gzipSync(text))
    }
    return folder
  },
}

const modes = ["append", "upsert", "overwrite"]

itOnServer.for(modes.flatMap((mode) => Object.keys(inputs).map((input) => [mode, input])))(
  "a killed %s of %s ends with the table and the rejects of an undisturbed one",
  async ([mode, input]) => {
    const [calm, killed] = [await workspace(), await workspace()]
    for (const { query } of [calm, killed])
      await query("create table t (k integer, v integer check (v > 0)); insert into t values (0, 1)")
    const path = inputs[input](calm)
    const key = mode === "upsert" ? ["k"] : []
    const flags = ["--mode", mode, "--max-errors", "19", "--batch-rows", "200", ...key.flatMap((k) => ["--key", k])]

    expect(await calm.load(path, { mode, key, maxErrors: 19, batchRows: 200 })).toMatchObject({
      read: 6000,
      loaded: 5981,
      rejected: 19,
    })
    const killing = { seed: 1_000_003 * (mode.length + input.length), kills: 2, withinMs: 60 }
    const runs = await killUntilDone(["load", path, "--table", "t", "--db", killed.db, ...flags], killing)

    expect(runs[0].code).toBe("SIGKILL")
    expect(runs.at(-1).code).toBe(3)
    const everything = "select * from t order by k, v"
    expect(await killed.rows(everything)).toEqual(await calm.rows(everything))
    expect(await killed.rejects()).toEqual(await calm.rejects())
  },
)
