import { atLeast, atMost, printFigure, printRatio, whole } from "../figures.js"
import { pipingOrders, protocols } from "../messages.js"
import { loadWithPsql, ordersFile } from "../orders.js"

const targets = { singer: 0.65, airbyte: 0.5 }
const cadences = { "a state every 10,000": 10_000, "a state after each": 1, "no state": Infinity }

/** Each protocol's rate and peak memory in a pipe, against psql's rate on the same rows as ready CSV. */
export default async (bench) => {
  const rows = bench.scaled(1_000_000)
  const csv = await ordersFile(bench, "csv", rows)
  for (const name of Object.keys(protocols)) {
    const contenders = { psql: (db) => loadWithPsql(bench, db, csv, rows) }
    for (const [label, every] of Object.entries(cadences))
      contenders[label] = await pipingOrders(bench, name, rows, every)
    const figures = await bench.interleave(contenders, 3)
    const rates = (label) => figures[label].map(({ rate }) => rate)
    const peaks = (label) => figures[label].map(({ peakMegabytes }) => peakMegabytes)
    const [usual, each, none] = Object.keys(cadences)

    console.log(`  ${name}, ${whole(rows)} records`)
    printFigure("psql \\copy, CSV", rates("psql"), "rows/s")
    for (const label of [usual, each, none]) printFigure(label, rates(label), "rows/s")
    for (const label of [usual, each, none]) printFigure(`memory, ${label}`, peaks(label), "MB", atMost(250))
    printRatio("a state every 10,000 against psql", rates(usual), rates("psql"), atLeast(targets[name]))
    printRatio("slowdown with a state after each", rates(usual), rates(each), atMost(5))
  }
}
