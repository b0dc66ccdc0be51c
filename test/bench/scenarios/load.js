import { statSync } from "node:fs"
import { atLeast, printFigure, printRatio, whole } from "../figures.js"
import { loadPlainObjects, loadWithLedger, loadWithPgloader, loadWithPsql, ordersFile } from "../orders.js"
import { runProgram } from "../programs.js"

/** The rate on JSONL, on CSV and on plain objects, against psql's and pgloader's on the same rows as ready CSV. */
export default async (bench) => {
  const rows = bench.scaled(1_000_000)
  const [jsonl, csv] = [await ordersFile(bench, "jsonl", rows), await ordersFile(bench, "csv", rows)]
  console.log(`  ${whole(rows)} records of ${whole(statSync(jsonl).size / rows)} bytes as JSONL`)
  const hasPgloader = await runProgram("pgloader", ["--version"]).then(Boolean, () =>
    console.log("  pgloader is not installed."),
  )

  const rateOf = (load, file) => async (db) => (await load(bench, db, file, rows)).rate
  const rates = await bench.interleave({
    psql: rateOf(loadWithPsql, csv),
    jsonl: rateOf(loadWithLedger, jsonl),
    csv: rateOf(loadWithLedger, csv),
    objects: rateOf(loadPlainObjects),
    ...(hasPgloader && { pgloader: rateOf(loadWithPgloader, csv) }),
  })
  printFigure("psql \\copy, CSV", rates.psql, "rows/s")
  printFigure("loadledger, JSONL", rates.jsonl, "rows/s")
  printFigure("loadledger, CSV", rates.csv, "rows/s")
  printFigure("loadledger, plain objects", rates.objects, "rows/s")
  printRatio("JSONL against psql", rates.jsonl, rates.psql, atLeast(0.95))
  printRatio("CSV against psql", rates.csv, rates.psql, atLeast(1))
  printRatio("plain objects against psql", rates.objects, rates.psql, atLeast(0.8))
  if (hasPgloader) printRatio("CSV against pgloader", rates.csv, rates.pgloader, atLeast(8))
}
