import { atLeast, printFigure, printRatio } from "../figures.js"
import { pathOf, runProgram } from "../programs.js"

const installEmmett = async () => {
  const npm = (...args) => runProgram("npm", args, { cwd: pathOf("emmett") })
  await npm("ls").catch(() => npm("ci", "--ignore-scripts"))
}

/** Reports a second from producers that each await their own, against Emmett with one inline projection. */
export default async (bench) => {
  await installEmmett()
  const rateOf = (script, producers, reports, runs) => async (db) => {
    const workload = JSON.stringify({
      db,
      entry: "loadledger",
      producers,
      runs,
      reportsEach: bench.scaled(reports / producers),
    })
    return JSON.parse((await runProgram(process.execPath, [pathOf(script), workload])).stdout)
  }
  const figures = await bench.interleave({
    emmett: rateOf("emmett/producers.js", 16, 12_000),
    oneRun: rateOf("ledger-producers.js", 16, 24_000, 1),
    manyRuns: rateOf("ledger-producers.js", 16, 8000, 16),
    emmettAlone: rateOf("emmett/producers.js", 1, 2000),
    alone: rateOf("ledger-producers.js", 1, 2000, 1),
  })
  const rates = Object.fromEntries(
    Object.entries(figures).map(([name, rounds]) => [name, rounds.map(({ rate }) => rate)]),
  )
  printFigure("Emmett, 16 producers", rates.emmett, "events/s")
  printFigure("loadledger, 16 producers in one run", rates.oneRun, "events/s")
  printFigure("loadledger, 16 producers in 16 runs", rates.manyRuns, "events/s")
  printFigure("Emmett, 1 producer", rates.emmettAlone, "events/s")
  printFigure("loadledger, 1 producer", rates.alone, "events/s")
  printRatio("one run against Emmett", rates.oneRun, rates.emmett, atLeast(8))
  printRatio("16 runs against Emmett", rates.manyRuns, rates.emmett, atLeast(5))
  printRatio("1 producer against Emmett", rates.alone, rates.emmettAlone, atLeast(2.5))
  for (const [name, label] of Object.entries({ oneRun: "one run", manyRuns: "16 runs", alone: "1 producer" })) {
    printFigure(
      `${label}: a report's time in Node`,
      figures[name].map(({ rate, waitedMicros }) => 1e6 / rate - waitedMicros),
      "µs",
    )
    printFigure(
      `${label}: its wait for Postgres`,
      figures[name].map(({ waitedMicros }) => waitedMicros),
      "µs",
    )
  }
}
