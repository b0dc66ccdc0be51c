import { atMost, printFigure, printRatio, whole } from "../figures.js"
import { fileOf, loadWithLedger, loadWithPsql } from "../orders.js"
import { longTexts, manyColumns } from "../shapes.js"

const tables = { "long texts": [longTexts, 100_000], "200 columns": [manyColumns, 50_000] }

/** The rate on tables of other shapes than the orders', against psql's on the same rows as ready CSV. */
export default async (bench) => {
  for (const [name, [shape, unscaled]] of Object.entries(tables)) {
    const rows = bench.scaled(unscaled)
    const [csv, jsonl] = [await fileOf(bench, shape, "csv", rows), await fileOf(bench, shape, "jsonl", rows)]
    const loading = (load, file) => (db) => load({ ...bench, shape }, db, file, rows)
    const { psql, ...ours } = await bench.interleave(
      { psql: loading(loadWithPsql, csv), CSV: loading(loadWithLedger, csv), JSONL: loading(loadWithLedger, jsonl) },
      3,
    )
    const all = (rounds, figure) => rounds.map((round) => round[figure])
    console.log(`  ${name}, ${whole(rows)} rows`)
    printFigure("psql \\copy, CSV", all(psql, "rate"), "rows/s")
    for (const [format, rounds] of Object.entries(ours)) {
      printRatio(`${format} against psql`, all(rounds, "rate"), all(psql, "rate"))
      printFigure(`memory, ${format}`, all(rounds, "peakMegabytes"), "MB", atMost(250))
    }
  }
}
