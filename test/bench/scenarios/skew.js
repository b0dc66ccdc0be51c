import { atMost, printFigure, printRatio } from "../figures.js"
import { filling, loadWithLedger, ordersFile } from "../orders.js"
import { pathOf, runProgram } from "../programs.js"

/** What a keyed load pays for the figures that `skew` reads, and for being keyed at all. */
export default async (bench) => {
  const rows = bench.scaled(1_000_000)
  const file = await ordersFile(bench, "csv", rows)
  const keyed = (figures) => async (db) =>
    (await filling(bench, db, rows, () => runProgram(process.execPath, [pathOf("library-load.js"), db, file, figures])))
      .rate
  const rates = await bench.interleave({
    kept: keyed("kept"),
    dropped: keyed("dropped"),
    plain: async (db) => (await loadWithLedger(bench, db, file, rows)).rate,
  })
  printFigure("by key, with figures", rates.kept, "rows/s")
  printFigure("by key, without", rates.dropped, "rows/s")
  printRatio("time with figures against without", rates.dropped, rates.kept, atMost(1.05))
  printRatio("time by key against a plain load", rates.plain, rates.kept)
}
