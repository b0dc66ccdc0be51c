import { atMost, printFigure, printRatio, whole } from "../figures.js"
import { loadPlainObjects, loadWithLedger, ordersFile } from "../orders.js"

/** The peak memory of a load from a JSONL file and from plain objects, and of one with ten times the rows. */
export default async (bench) => {
  const rows = bench.scaled(1_000_000)
  for (const [name, load] of Object.entries({ JSONL: loadWithLedger, "plain objects": loadPlainObjects })) {
    const peakAt = async (count) => {
      const file = load === loadWithLedger && (await ordersFile(bench, "jsonl", count))
      return async (db) => (await load(bench, db, file, count)).peakMegabytes
    }
    const { small, large } = await bench.interleave({ small: await peakAt(rows), large: await peakAt(10 * rows) }, 3)
    printFigure(`${name}, ${whole(rows)} rows`, small, "MB", atMost(250))
    printFigure(`${name}, ${whole(10 * rows)} rows`, large, "MB", atMost(250))
    printRatio("ten times the rows against one", large, small, atMost(1.1))
  }
}
