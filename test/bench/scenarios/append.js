import { join } from "node:path"
import { pathToFileURL } from "node:url"
import { buildLastRelease } from "../../support/last-release.js"
import { atLeast, printFigure, printRatio } from "../figures.js"
import { pathOf, runProgram } from "../programs.js"

const shapes = {
  "16 producers in one run": { producers: 16, runs: 1, reports: 32_000, target: 1.8 },
  "16 producers in 16 runs": { producers: 16, runs: 16, reports: 16_000, target: 2.5 },
  "1 producer": { producers: 1, runs: 1, reports: 4000, target: 1.4 },
  "16 runs, each report a release": { producers: 16, runs: 16, reports: 6000, releasing: true, target: 1.8 },
}

/** Reports a second, against the first release. */
export default async (bench) => {
  const release = pathToFileURL(join((await buildLastRelease(bench.folder)).root, "dist/src/index.js")).href
  for (const [name, { reports, target, ...shape }] of Object.entries(shapes)) {
    const rateOf = (script, entry) => async (db) => {
      const workload = JSON.stringify({ db, entry, ...shape, reportsEach: bench.scaled(reports / shape.producers) })
      return JSON.parse((await runProgram(process.execPath, [pathOf(script), workload])).stdout).rate
    }
    const { now, before, bare } = await bench.interleave({
      now: rateOf("ledger-producers.js", "loadledger"),
      before: rateOf("ledger-producers.js", release),
      bare: rateOf("bare-producers.js"),
    })
    printFigure(name, now, "events/s")
    printRatio("against the first release", now, before, atLeast(target))
    printRatio("a bare INSERT against the first release", bare, before)
  }
}
