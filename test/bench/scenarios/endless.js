import { atLeast, atMost, median, printFigure, printRatio, whole } from "../figures.js"
import { pathOf, runProgram } from "../programs.js"

const samples = 60
const most = (figures) => Math.max(...figures)

/**
 * Whether a job with `rollover` and `retain` stays level: its last third against its second. The first is left out, since
 * the tables grow until autovacuum has been round. Sizes go up and down with that, so their peaks are compared.
 */
export default async (bench) => {
  for (const [door, size] of Object.entries({ commit: 300_000, load: 60_000 })) {
    const checkpoints = bench.scaled(size)
    const job = async (db) => {
      const args = ["--expose-gc", pathOf("endless-job.js"), JSON.stringify({ db, door, checkpoints, samples })]
      return JSON.parse((await runProgram(process.execPath, args)).stdout)
    }
    const [{ taken, runs }] = (await bench.interleave({ job }, 1)).job
    console.log(`  ${door}: ${whole(checkpoints)} checkpoints in ${whole(runs)} runs`)
    const compare = (label, figure, summary, [unit, size], target) => {
      const third = (which) =>
        summary(taken.slice((which * taken.length) / 3, ((which + 1) * taken.length) / 3).map((one) => one[figure]))
      printFigure(`${label}, last third`, [third(2) / size], unit)
      printRatio("  against the second", [third(2)], [third(1)], target)
    }
    compare("checkpoints", "rate", median, ["a second", 1], atLeast(0.8))
    compare("to a bare INSERT's rate", "share", median, ["%", 0.01], atLeast(0.8))
    compare("the ledger on disk", "disk", most, ["MB", 1e6], atMost(1.2))
    compare("the heap", "heap", median, ["MB", 1e6], atMost(1.1))
    compare("resident memory", "rss", most, ["MB", 1e6], atMost(1.1))
    printFigure("advisory locks, at most", [most(taken.map(({ locks }) => locks))], "")
  }
}
