import { cpus } from "node:os"
import { printFigure, printRatio } from "../figures.js"
import { pipingOrders } from "../messages.js"
import { loadWithLedger, loadWithPsql, ordersFile } from "../orders.js"

/** The CPU time of all processes together, and so the best ratio that any use of threads could give on this machine. */
export default async (bench) => {
  const rows = bench.scaled(1_000_000)
  const [csv, jsonl] = [await ordersFile(bench, "csv", rows), await ordersFile(bench, "jsonl", rows)]
  const contenders = {
    psql: (db) => loadWithPsql(bench, db, csv, rows),
    csv: (db) => loadWithLedger(bench, db, csv, rows),
    jsonl: (db) => loadWithLedger(bench, db, jsonl, rows),
    singer: await pipingOrders(bench, "singer", rows, 10_000),
    airbyte: await pipingOrders(bench, "airbyte", rows, 10_000),
  }
  const { psql, ...ours } = await bench.interleave(contenders, 3)
  printFigure(
    "CPU time, psql",
    psql.map(({ machineCpuMs }) => machineCpuMs),
    "ms",
  )
  for (const [name, rounds] of Object.entries(ours)) {
    printFigure(
      `CPU time, ${name}`,
      rounds.map(({ machineCpuMs }) => machineCpuMs),
      "ms",
    )
    const best = rounds.map(({ machineCpuMs }) => (1000 * rows * cpus().length) / machineCpuMs)
    printRatio(
      "  against psql, with every core busy",
      best,
      psql.map(({ rate }) => rate),
    )
  }
}
