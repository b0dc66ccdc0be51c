import { extname } from "node:path"
import { parquetReadObjects } from "hyparquet"
import { openLedger } from "../../../dist/src/index.js"
import { leftoversIn } from "../../pipeline/matrix-outcome.js"
import { lineOf, recordsAfter } from "./records.js"

/** The row that is in the table before an overwrite. */
export const oldRecord = { n: -1, id: -1, label: "old" }

const without = (lines, others) => {
  const counts = new Map()
  for (const line of others) counts.set(line, (counts.get(line) ?? 0) + 1)
  return lines.filter((line) => counts.set(line, (counts.get(line) ?? 0) - 1).get(line) < 0)
}

const expectNone = (what, found) => {
  if (found.length > 0) throw new Error(`${what} (${found.length}): ${found.slice(0, 5).join("; ")}`)
}

const expectSame = (where, records, expected) => {
  const [has, wanted] = [records.map(lineOf), expected.map(lineOf)]
  expectNone(`Too many in ${where}`, without(has, wanted))
  expectNone(`Missing from ${where}`, without(wanted, has))
}

const rowsIn = async (client) => (await client.query("select n, id, label from t")).rows

const readers = {
  ".jsonl": (bytes) => String(bytes).split("\n").slice(0, -1).map(JSON.parse),
  ".parquet": (bytes) => parquetReadObjects({ file: new Uint8Array(bytes).buffer }),
}

const recordsIn = async ({ contents }) => {
  const objects = await contents()
  const unfinished = objects.map(([name]) => name).filter((name) => !readers[extname(name)])
  expectNone("Left over in the store", unfinished)
  return (await Promise.all(objects.map(async ([name, bytes]) => readers[extname(name)](bytes)))).flat()
}

/** The table that a log of changes leads to. It has no key, so a change that is there twice shows. */
const replayed = (log) => {
  const rows = []
  for (const change of log.toSorted((a, b) => a._lsn - b._lsn || a._seq - b._seq)) {
    if (change._op === "truncate") rows.length = 0
    else if (change._op !== "delete") rows.push(change)
    else {
      const at = rows.findIndex((row) => lineOf(row) === lineOf(change))
      if (at < 0) throw new Error(`The log deletes a row that is not there: ${lineOf(change)}`)
      rows.splice(at, 1)
    }
  }
  return rows
}

/** However an overwrite is cut off, the table has its old rows or all the new ones. */
export const checkAfterKill = async ({ target }, { into }) => {
  if (into.mode !== "overwrite" || into.isEmbedded) return
  const rows = await rowsIn(target)
  expectSame("the table after a kill", rows, rows.length === 1 ? [oldRecord] : recordsAfter())
}

/** Each record is there once, nothing is left over, and the ledger agrees with itself. */
export const checkAtEnd = async ({ db, target, origin, objects }, { into }) => {
  const records = origin ? await rowsIn(origin) : recordsAfter()
  const merged = into.mode === "upsert" ? [...new Map(records.map((one) => [one.id, one])).values()] : records
  if (into.table) expectSame("the table", await rowsIn(target), merged)
  if (objects)
    expectSame("the objects", origin ? replayed(await recordsIn(objects)) : await recordsIn(objects), records)
  if (!into.isEmbedded) expectNone("Left over in the database", await leftoversIn(db))

  const ledger = await openLedger({ db })
  const verified = await ledger.verify().finally(() => ledger.close())
  expectNone(
    "The ledger differs from its log",
    verified.flatMap(({ differences }) => differences),
  )
}
