import { atMost, printFigure, printRatio, whole } from "../figures.js"
import { loadWithLedger, ordersFile } from "../orders.js"

/** The command's peak memory on a JSONL file, and on one with ten times the rows. */
export default async (bench) => {
  const peakAt = async (rows) => {
    const file = await ordersFile(bench, "jsonl", rows)
    return async (db) => (await loadWithLedger(bench, db, file, rows)).peakMegabytes
  }
  const rows = bench.scaled(1_000_000)
  const { small, large } = await bench.interleave({ small: await peakAt(rows), large: await peakAt(10 * rows) }, 3)
  printFigure(`${whole(rows)} rows`, small, "MB", atMost(250))
  printFigure(`${whole(10 * rows)} rows`, large, "MB", atMost(250))
  printRatio("ten times the rows against one", large, small, atMost(1))
}
