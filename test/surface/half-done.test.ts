import { mkdirSync, readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs"
import { dirname, join } from "node:path"
import { expect } from "vitest"
import { dataOf, expectedOf, leftoversIn } from "../pipeline/matrix-outcome.js"
import { placeOf, recordsRead, run } from "../pipeline/matrix-runs.js"
import { bin, loadledger, startProgram } from "../support/command-line.ts"
import { blankDatabase, itOnServer, scratchFolder } from "../support/databases.ts"
import { halfDone, storedFolder } from "./half-done/cases.js"

const stored = new URL("half-done/", import.meta.url)
const read = (name) => readFileSync(new URL(name, stored), "utf8")
const releases = readdirSync(stored).flatMap((name) => /^(.*)\.sql$/.exec(name)?.[1] ?? [])

/** The ledger knows files and directories by their paths, so the dump gets those of this test's folder. */
const restore = async (release) => {
  const { db, query } = await blankDatabase()
  const folder = realpathSync(scratchFolder())
  await query(read(`${release}.sql`).replaceAll(storedFolder, folder))
  for (const [path, text] of Object.entries(JSON.parse(read(`${release}.objects.json`)))) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), text)
  }
  return { db, folder }
}

const expectFinished = async (place, one) => {
  const { plan, read: whole, ...expected } = expectedOf(one)
  expect.soft({ code: await run(place, one.retry), ...(await dataOf(place)) }, one.title).toEqual(expected)
  expect.soft((await recordsRead(place, one)) < whole, `${one.title}: whether it read only the rest`).toBe(one.resumes)
}

itOnServer.for(releases)("finishes the loads that %s left half done, with the rows of a clean run", async (release) => {
  const { db, folder } = await restore(release)
  expect((await leftoversIn(db)).join(" ")).toMatch(/next_.* staging_/)

  const waiting = [...halfDone]
  const work = async () => {
    for (let one = waiting.shift(); one; one = waiting.shift())
      await expectFinished(placeOf({ bin, start: startProgram, db, folder, name: one.name }), one)
  }
  await Promise.all([work(), work()])

  expect.soft(await loadledger(["verify", "--db", db])).toMatchObject({ code: 0 })
  expect(await leftoversIn(db)).toEqual([])
})
