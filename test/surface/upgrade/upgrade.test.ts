import { copyFileSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { fileURLToPath } from "node:url"
import { beforeAll, describe, expect, it } from "vitest"
import { compile, compiled, linkCheckout, sharedFolder, withNode } from "../../package/consumer.ts"
import { manualIn, programsOf, runWith, surroundings } from "../../package/manual.ts"
import { airbyte, numbers, pipedCsv, textOf } from "../../pipeline/matrix-inputs.js"
import { dataOf, expectedOf, leftoversIn } from "../../pipeline/matrix-outcome.js"
import { holdMidway, killAll, loadEarlier, placeOf, recordsRead, run } from "../../pipeline/matrix-runs.js"
import { isBrief } from "../../support/brief.ts"
import { checkout } from "../../support/checkout.js"
import { bin, loadledger, startProgram } from "../../support/command-line.ts"
import {
  blankDatabase,
  clientOn,
  freshDatabase,
  itOnServer,
  ledgerOn,
  scratchFolder,
  withEmbedded,
} from "../../support/databases.ts"
import { buildLastRelease } from "../../support/last-release.js"
import { linesFrom, until, workspace } from "../../support/loads.ts"
import { halfDone } from "../half-done/cases.js"
import { dropKillTriggers, killEmbedded, killTriggers } from "./embedded-kills.ts"

/** A brief run has time for only these on a server, and for the first three in the embedded database. */
const briefly = ["files_overwrite", "airbyte_generation", "files_beside", "singer_upsert", "pipe_append"]
const named = (names) => halfDone.filter(({ name }) => names.includes(name))

const folder = sharedFolder()
const program = fileURLToPath(new URL("library-program.js", import.meta.url))
let old
beforeAll(async () => {
  old = await buildLastRelease(folder)
  copyFileSync(program, join(old.root, "library-program.js"))
})

const node = (...args) => startProgram(process.execPath, args)

/** Each load with its place under the last release, and under this code. */
const placed = (db, some) => {
  const where = { start: startProgram, db, folder: scratchFolder(), inputs: folder }
  return some.map((one) => ({
    one,
    before: placeOf({ ...where, bin: old.bin, name: one.name }),
    now: placeOf({ ...where, bin, name: one.name }),
  }))
}

const inTwos = async (items, work) => {
  const waiting = [...items]
  const worker = async () => {
    for (let item = waiting.shift(); item; item = waiting.shift()) await work(item)
  }
  await Promise.all([worker(), worker()])
}

const finish = async (load) => {
  load.code = await run(load.now, load.one.retry)
}

const expectCleanRuns = async (db, all) => {
  for (const { one, now, code } of all) {
    const [{ plan, read, ...expected }, place] = [expectedOf(one), { ...now, db }]
    expect.soft({ code, ...(await dataOf(place)) }, one.title).toEqual(expected)
    expect.soft((await recordsRead(place, one)) < read, `${one.title}: whether it read only the rest`).toBe(one.resumes)
  }
  expect(await leftoversIn(db)).toEqual([])
}

const expectVerified = async (db) => expect(await loadledger(["verify", "--db", db])).toMatchObject({ code: 0 })

/** Has the last release park records and die. Returns what finishes that work with this code. */
const killLibraryProgram = async (db) => {
  const file = join(scratchFolder(), "written")
  expect(await node(join(old.root, "library-program.js"), db, file, "die").ended).toMatchObject({ code: "SIGKILL" })
  return async () => {
    expect(await node(program, db, file).ended).toMatchObject({ code: 0 })
    expect(readFileSync(file, "utf8")).toBe(
      linesFrom(1, 3, (n) => `job ${n}`) + linesFrom(1, 4, (n) => `item ${n} ${n}`),
    )
  }
}

const halfDoneStaging = /next_.* staging_/

describe("what the last release was killed in the middle of is finished, with the rows of a clean run", () => {
  itOnServer("on a server", { timeout: 600_000 }, async () => {
    const { db } = await blankDatabase()
    const all = placed(db, isBrief ? named(briefly) : halfDone)
    const finishProgram = await killLibraryProgram(db)
    await inTwos(all, ({ one, before }) => loadEarlier(before, one))
    // A gate stops every pipeline, so the loads that need one go one by one.
    for (const { one, before } of all)
      if (one.kill.gate) expect(await killAll([await holdMidway(before, one)])).toEqual(["SIGKILL"])
    const held = []
    for (const { one, before } of all) if (!one.kill.gate) held.push(await holdMidway(before, one))
    expect(new Set(await killAll(held))).toEqual(new Set(["SIGKILL"]))
    expect((await leftoversIn(db)).join(" ")).toMatch(halfDoneStaging)

    await inTwos(all, finish)
    await finishProgram()
    await expectCleanRuns(db, all)
    await expectVerified(db)
  })

  it("in the embedded database", { timeout: 900_000 }, async () => {
    const db = join(scratchFolder(), "db")
    const all = placed(db, isBrief ? named(briefly.slice(0, 3)) : halfDone)
    const finishProgram = await killLibraryProgram(db)
    await withEmbedded(db, (query) =>
      query(`${all.map(({ one }) => `create schema ${one.name};`).join("")} ${killTriggers}`),
    )
    for (const { one, before } of all) {
      await run(before, one.earlier.command)
      expect(await killEmbedded(before, one)).toBe("SIGKILL")
    }

    // The first of these finds the database as the last kill left it.
    for (const [index, load] of all.entries()) {
      await finish(load)
      if (index > 0) continue
      await withEmbedded(db, async (query) => {
        expect((await leftoversIn(query)).join(" ")).toMatch(halfDoneStaging)
        await query(dropKillTriggers)
      })
    }
    await finishProgram()
    await withEmbedded(db, (query) => expectCleanRuns(query, all))
    await expectVerified(db)
  })
})

describe("a process of the last release", () => {
  itOnServer(
    "stops when the ledger is upgraded under it, cannot start again, and has lost and doubled nothing",
    async () => {
      const { db, file, load, rows, query } = await workspace(blankDatabase)
      const rest = {
        pipe_append: pipedCsv().slice(pipedCsv(44).length),
        airbyte_pipe: textOf(airbyte.lines([], numbers.last).slice(airbyte.lines([], numbers.held).length)),
      }
      const waiting = placed(db, named(Object.keys(rest)))
      await inTwos(waiting, ({ one, before }) => loadEarlier(before, one))
      const held = await Promise.all(waiting.map(({ one, before }) => holdMidway(before, one)))
      // With a commit for each row, this one is in the middle of its work when the upgrade comes.
      const big = file("big.csv", `n\n${linesFrom(1, 100_000)}`)
      const command = [old.bin, "load", big, "--table", "t", "--batch-rows", "1", "--db", db]
      const busy = node(...command)
      await until(() =>
        query("select from loadledger.runs where pipeline = 't' and records_complete > 3"),
      ).toHaveLength(1)

      await ledgerOn(db)
      for (const { child, place } of held) child.stdin.end(rest[place.name])
      const endings = await Promise.all([busy, ...held].map(({ ended }) => ended))
      expect(endings).toMatchObject(
        [1, 1, 1].map((code) => ({
          code,
          stderr: expect.stringMatching(/newer loadledger has upgraded|loadledger\.\w+.* does not exist/),
        })),
      )
      // An orchestrator would resume after the last state that it was given.
      expect(Math.max(...Array.from(endings[2].stdout.matchAll(/"n":(\d+)/g), ([, n]) => n))).toBe(
        numbers.coveredWhenHeld,
      )
      expect(await node(...command).ended).toMatchObject({
        code: 2,
        stderr: expect.stringContaining("Upgrade loadledger"),
      })

      await inTwos(waiting, finish)
      await expectCleanRuns(db, waiting)
      expect((await load(big)).read).toBeLessThan(100_000)
      expect(await rows("select count(*), count(distinct n) from t")).toEqual(["100000,100000"])
    },
  )

  itOnServer("does not make the upgrade fail by a deadlock", async () => {
    const { db, query } = await blankDatabase()
    await query(readFileSync(new URL("../ledgers/first.sql", import.meta.url), "utf8"))
    const [older, other] = [await clientOn(db), await clientOn(db)]
    const waitsFor = (table) =>
      until(() =>
        query(`select from pg_locks where not granted and relation = 'loadledger.${table}'::regclass
        and database = (select oid from pg_database where datname = current_database())`),
      ).toHaveLength(1)
    // An append locks the run and then the log. The upgrade is held between the two, which it locks the other way round.
    await older.query("set deadlock_timeout = '1h'; begin; select from loadledger.run for no key update")
    await other.query("begin; select from loadledger.pipeline_event")
    const upgrading = ledgerOn(db)
    await waitsFor("pipeline_event")
    const appending = older.query("select from loadledger.event; commit")
    await waitsFor("event")
    await other.query("commit")
    await appending
    expect(await (await upgrading).pins()).not.toEqual([])
  })
})

itOnServer("the examples of the last release's manual compile and run with this code", async () => {
  const { read, examplesIn, exampleFiles } = manualIn(old.root)
  const project = linkCheckout(scratchFolder())
  const around = { "docs/views.md 0": surroundings["docs/views.md 0"], "docs/api.md 1": surroundings["docs/api.md 1"] }
  const programs = programsOf(examplesIn("ts"), around)
  const typed = { ...exampleFiles, "inference.ts": read("test/package/inference.ts") }
  expect(await compile(project, { ...programs, ...typed }, withNode)).toEqual(compiled)
  expect(Object.keys(programs)).toHaveLength(12)
  await inTwos(Object.keys(programs), async (name) => {
    const { db } = await freshDatabase()
    const env = { DATABASE_URL: db, TEST_DATABASE_URL: db }
    const { code, stdout, stderr } = await runWith(
      project,
      env,
      process.execPath,
      join(project, name.replace(/ts$/, "js")),
    )
    expect.soft(code, `${name}: ${stdout}${stderr}`).toBe(0)
  })
})

// Declarations are reworded as they grow, so the examples above stand in for the snapshot of types.
it.for(["flags", "output", "routes", "storage", "values", "views"])(
  "the snapshot of %s has every line that the last release's had",
  (name) => {
    const linesIn = (root) => readFileSync(join(root, `test/surface/snapshots/${name}.txt`), "utf8").split("\n")
    const now = new Set(linesIn(checkout))
    expect(linesIn(old.root).filter((line) => !now.has(line))).toEqual([])
  },
)
