import { spawn } from "node:child_process"
import { randomUUID } from "node:crypto"
import { once } from "node:events"
import { startTemporal, temporalProgram } from "../../support/temporal-server.js"
import { atLeast, printFigure, printRatio } from "../figures.js"
import { loadWithLedger, ordersFile } from "../orders.js"
import { pathOf } from "../programs.js"

/** Workers run all day, so their start is not timed. */
const withWorkers = async (count, args, work) => {
  const workers = Array.from({ length: count }, () =>
    spawn(process.execPath, args, { stdio: ["ignore", "ignore", "pipe"] }),
  )
  try {
    for (const { stderr } of workers) {
      for (let said = ""; !/takes .*slices/.test(said); ) said += (await once(stderr, "data"))[0]
      stderr.resume()
    }
    return await work()
  } finally {
    for (const worker of workers) worker.kill("SIGKILL")
  }
}

const oneWorker = async (bench, { address }) => {
  const rows = bench.scaled(5_000_000)
  const csv = await ordersFile(bench, "csv", rows)
  const onTemporal = (mode) => (db) => {
    const flags = ["--temporal", address, "--task-queue", randomUUID()]
    return withWorkers(1, [pathOf("../../dist/src/bin.js"), "worker", "--db", db, ...flags], async () => {
      return (await loadWithLedger(bench, db, csv, rows, ...mode, ...flags)).rate
    })
  }
  const rates = await bench.interleave(
    {
      local: async (db) => (await loadWithLedger(bench, db, csv, rows)).rate,
      append: onTemporal([]),
      overwrite: onTemporal(["--mode", "overwrite"]),
    },
    3,
  )
  printFigure("a local append", rates.local, "rows/s")
  printRatio("one worker against it", rates.append, rates.local, atLeast(0.7))
  printRatio("its overwrite against it", rates.overwrite, rates.local)
}

const manyWorkers = async (bench, { address, client }) => {
  const secondsOf = (workers, input) => (db) => {
    const taskQueue = randomUUID()
    return withWorkers(workers, [pathOf("waiting-worker.js"), db, address, taskQueue], async () => {
      const startedAtMs = performance.now()
      const args = [{ load: "orders", input }]
      const { loaded } = await client.workflow.execute("loadInSlices", { taskQueue, workflowId: taskQueue, args })
      if (loaded !== input.slices * input.pages * 100) throw new Error(`It loaded ${loaded} rows.`)
      return (performance.now() - startedAtMs) / 1000
    })
  }
  const waiting = { slices: 64, pages: bench.scaled(10), waitMs: 250 }
  const seconds = await bench.interleave({ one: secondsOf(1, waiting), four: secondsOf(4, waiting) }, 3)
  printRatio("a source that waits: four workers against one", seconds.one, seconds.four, atLeast(3.5))

  const [tiny, paged] = [
    { slices: bench.scaled(500), pages: 1, waitMs: 0 },
    { slices: 8, pages: bench.scaled(200), waitMs: 0, batchRows: 100 },
  ]
  const costs = await bench.interleave({ slices: secondsOf(2, tiny), steps: secondsOf(4, paged) }, 3)
  printFigure(
    "slices of one page, two workers",
    costs.slices.map((all) => tiny.slices / all),
    "slices/s",
  )
  printFigure(
    "steps of one page, four workers",
    costs.steps.map((all) => (paged.slices * paged.pages) / all),
    "steps/s",
  )
}

/** What it costs to go by way of Temporal, and what more workers give. */
export default async (bench) => {
  if (!temporalProgram) return console.log("  Temporal is not installed.")
  const temporal = await startTemporal(bench.folder)
  try {
    await oneWorker(bench, temporal)
    await manyWorkers(bench, temporal)
  } finally {
    await temporal.stop()
  }
}
