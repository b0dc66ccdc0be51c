import { readdirSync, rmSync, statSync } from "node:fs"
import { join } from "node:path"
import { atLeast, atMost, printFigure, printRatio, whole } from "../figures.js"
import { loadWithLedger, ordersFile } from "../orders.js"
import { loadledger } from "../programs.js"

/** The 64 MiB that a load into objects may hold, and 150 MB for everything else. */
const allowedMegabytes = Math.round((64 * 2 ** 20) / 1e6) + 150

/** JSONL is written as it was read, so a figure counts only if the objects have the file's size. */
const loadDirectory = async ({ folder }, db, file, rows) => {
  const to = join(folder, "objects")
  const measured = await loadledger("load", file, "--to", to, "--db", db)
  const objects = readdirSync(to).filter((name) => name.endsWith(".jsonl"))
  const bytes = objects.reduce((total, name) => total + statSync(join(to, name)).size, 0)
  rmSync(to, { recursive: true })
  if (bytes !== statSync(file).size) throw new Error(`The objects have ${bytes} bytes, and not the file's.`)
  return { ...measured, rate: rows / measured.seconds }
}

/** JSONL into a directory against the same file into Postgres, and peak memory with ten times the rows. */
export default async (bench) => {
  const rows = bench.scaled(1_000_000)
  const [file, large] = [await ordersFile(bench, "jsonl", rows), await ordersFile(bench, "jsonl", 10 * rows)]
  const { table, directory } = await bench.interleave({
    table: (db) => loadWithLedger(bench, db, file, rows),
    directory: (db) => loadDirectory(bench, db, file, rows),
  })
  const { tenfold } = await bench.interleave({ tenfold: (db) => loadDirectory(bench, db, large, 10 * rows) }, 3)

  const rates = (loads) => loads.map(({ rate }) => rate)
  const peaks = (loads) => loads.map(({ peakMegabytes }) => peakMegabytes)
  printFigure("JSONL to Postgres", rates(table), "rows/s")
  printFigure("JSONL to a directory", rates(directory), "rows/s")
  printRatio("a directory against Postgres", rates(directory), rates(table), atLeast(1))
  printFigure(`peak memory, ${whole(rows)} rows`, peaks(directory), "MB", atMost(allowedMegabytes))
  printFigure(`peak memory, ${whole(10 * rows)} rows`, peaks(tenfold), "MB", atMost(allowedMegabytes))
}
