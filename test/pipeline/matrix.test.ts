import { randomBytes } from "node:crypto"
import { join } from "node:path"
import { afterAll, expect, inject, onTestFinished } from "vitest"
import { bin, startProgram } from "../support/command-line.ts"
import { itOnServer, scratchFolder, server } from "../support/databases.ts"
import { cases } from "./matrix-cases.js"
import { dataOf, expectedOf, leftoversIn, planOf } from "./matrix-outcome.js"
import { holdMidway, killAll, loadEarlier, placeOf, query, recordsRead, run } from "./matrix-runs.js"

const inputs = join(inject("scratch"), "matrix-inputs")

const placeIn = (database) =>
  placeOf({ bin, start: startProgram, db: server.url.replace(/postgres$/, database), folder: scratchFolder(), inputs })

const newDatabase = async (template = "template0") => {
  const name = `test_${randomBytes(6).toString("hex")}`
  await query(server.url, `create database ${name} template ${template}`)
  return name
}
const drop = (name) => query(server.url, `drop database ${name} with (force)`)

/** Starting a process is what takes the time, so each earlier load runs once, into a database that is then copied. */
const templates = new Map()
afterAll(() => Promise.all([...templates.values()].map(drop)))

const placeAfterEarlierLoad = async (one) => {
  if (!templates.has(one.earlier.id)) {
    const template = await newDatabase()
    await loadEarlier(placeIn(template), one)
    templates.set(one.earlier.id, template)
  }
  const database = await newDatabase(templates.get(one.earlier.id))
  onTestFinished(() => drop(database))
  return placeIn(database)
}

const outcomeOf = async (place, one, command) => ({
  code: await run(place, command),
  read: await recordsRead(place, one),
  plan: await planOf(place, one),
  ...(await dataOf(place)),
  leftovers: await leftoversIn(place.db),
})

const killedAndRunAgain = async (place, one) => {
  expect(await killAll([await holdMidway(place, one)])).toEqual(["SIGKILL"])
  return outcomeOf(place, one, one.retry)
}

itOnServer.for(cases.map((one) => [one.title, one]))(
  "%s gives the rows that are pinned, clean and killed",
  async ([, one]) => {
    const expected = { ...expectedOf(one), leftovers: [] }
    const places = [await placeAfterEarlierLoad(one), await placeAfterEarlierLoad(one)]
    const [clean, killed] = await Promise.all([
      outcomeOf(places[0], one, one.command),
      killedAndRunAgain(places[1], one),
    ])

    expect.soft(clean, "the clean run").toEqual(expected)
    expect.soft(killed, "the run after the kill").toEqual({ ...expected, read: killed.read })
    expect.soft(killed.read < expected.read, "whether it read only the rest").toBe(one.resumes)
  },
)
