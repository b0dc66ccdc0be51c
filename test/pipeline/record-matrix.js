// node test/pipeline/record-matrix.js <bin.js> [pattern]
// Writes what clean runs of that build give to matrix-expected.json. With a pattern, only the cases whose titles match
// are run, and the others stay as they were recorded. Format the file afterwards.
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { join, resolve } from "node:path"
import { startPostgres } from "../support/postgres-server.js"
import { cases } from "./matrix-cases.js"
import { dataOf, expectedFile, expectedOf, planOf } from "./matrix-outcome.js"
import { loadEarlier, placeOf, query, recordsRead, run, startPlainly } from "./matrix-runs.js"

const [bin, pattern = ""] = process.argv.slice(2)
if (!bin) throw new Error("Name the bin.js of the build to record.")

const server = await startPostgres()
const inputs = realpathSync(mkdtempSync(join(tmpdir(), "loadledger-")))

const outcomeOf = async (one, name) => {
  await query(server.url, `create database ${name}`)
  const db = server.url.replace(/postgres$/, name)
  const place = placeOf({ bin: resolve(bin), start: startPlainly, db, folder: join(inputs, name), inputs })
  await loadEarlier(place, one)
  const code = await run(place, one.command)
  return { code, read: await recordsRead(place, one), plan: await planOf(place, one), ...(await dataOf(place)) }
}

try {
  const recorded = {}
  const firstWith = new Map()
  for (const [index, one] of cases.entries()) {
    const outcome = new RegExp(pattern).test(one.title) ? await outcomeOf(one, `case_${index}`) : expectedOf(one)
    for (const [part, value] of Object.entries(outcome)) {
      const text = part + JSON.stringify(value)
      if (firstWith.has(text)) outcome[part] = { sameAs: firstWith.get(text) }
      else if (text.length > 400) firstWith.set(text, one.title)
    }
    recorded[one.title] = outcome
  }
  writeFileSync(expectedFile, `${JSON.stringify(recorded, null, 2)}\n`)
} finally {
  server.stop()
  rmSync(inputs, { recursive: true })
}
