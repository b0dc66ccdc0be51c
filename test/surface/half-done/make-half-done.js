// node test/surface/half-done/make-half-done.js <bin.js>
// Kills that build's loads midway, and stores the database and the objects that they leave, under the build's version.
import { execFileSync } from "node:child_process"
import { existsSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { join, relative, resolve } from "node:path"
import {
  holdMidway,
  killAll,
  loadEarlier,
  newestRun,
  placeOf,
  startPlainly,
  until,
} from "../../pipeline/matrix-runs.js"
import { startPostgres } from "../../support/postgres-server.js"
import { halfDone, storedFolder } from "./cases.js"

if (!process.argv[2]) throw new Error("Name the bin.js of the build whose loads are to be killed.")
const bin = resolve(process.argv[2])
const version = execFileSync(process.execPath, [bin, "--version"], { encoding: "utf8" }).trim()

const server = await startPostgres()
const folder = realpathSync(mkdtempSync(join(tmpdir(), "loadledger-")))
const db = server.url
const started = []
const start = (...command) => {
  started.push(startPlainly(...command))
  return started.at(-1)
}
const loads = halfDone.map((one) => ({ one, place: placeOf({ bin, start, db, folder, name: one.name }) }))

const store = (extension, text) => writeFileSync(new URL(`${version}.${extension}`, import.meta.url), `${text}\n`)

const objectsOf = ({ directory }) =>
  (existsSync(directory) ? readdirSync(directory) : []).map((name) => [
    relative(folder, join(directory, name)),
    readFileSync(join(directory, name), "utf8"),
  ])

try {
  for (const { place, one } of loads) await loadEarlier(place, one)
  // A gate stops every pipeline, so the loads that need one go one by one.
  for (const { place, one } of loads) if (one.kill.gate) await killAll([await holdMidway(place, one)])

  // A sync that starts removes what dead ones had staged, so the others all die together.
  const held = []
  for (const { place, one } of loads) if (!one.kill.gate) held.push(await holdMidway(place, one))
  for (const { place, one } of loads.filter(({ one }) => /^(singer|airbyte)/.test(one.name))) {
    const runId = `(select id from (select id, pipeline, number as run from loadledger.run) r where ${newestRun(place, one)})`
    await until(db, `exists (select from loadledger.staged_rows where run_id = ${runId})`)
  }
  await killAll(held)

  const dump = execFileSync(join(server.bin, "pg_dump"), ["--inserts", "--no-owner", db], {
    encoding: "utf8",
    maxBuffer: 2 ** 26,
  })
  store(
    "sql",
    dump
      .replaceAll(folder, storedFolder)
      .replace(/^(--.*|\\(un)?restrict .*|)\n/gm, "")
      .trimEnd(),
  )
  store("objects.json", JSON.stringify(Object.fromEntries(loads.flatMap(({ place }) => objectsOf(place))), null, 2))
} finally {
  for (const { child } of started) child.kill("SIGKILL")
  server.stop()
  rmSync(folder, { recursive: true })
}
