import { fileURLToPath } from "node:url"
import { DefaultLogger, NativeConnection, Runtime, Worker } from "@temporalio/worker"
import { expect, onTestFinished } from "vitest"
import { postgresTables } from "../../src/destinations.ts"
import { openActivities } from "../../src/temporal.ts"
import { serverDatabase } from "../support/databases.ts"
import { until } from "../support/loads.ts"
import { numbers } from "../support/pipelines.ts"
import { historiesOf, itOnTemporal, temporalForFile, textIn } from "./servers.ts"

const temporal = temporalForFile()

/** One more than a history holds. Any further ones only repeat what these show, for 20 ms each. */
const slices = Number(process.env.LOADLEDGER_SLICES ?? 1501)

itOnTemporal(
  "a workflow of one's own loads many slices within Temporal's limits",
  { timeout: 120_000 + 100 * slices },
  async () => {
    const { db, query } = await serverDatabase()
    const [failed, logged] = [new Set(), []]
    const log = (_, message) => void logged.push(message)
    const { activities, close } = await openActivities({
      db,
      logger: { debug: () => {}, info: log, warn: log, error: log },
      loads: {
        days: ({ last }) => ({
          pipeline: "days",
          slices: () => numbers(1, last),
          once: true,
          source: function* ({ slice }) {
            if (slice % 700 === 0 && failed.size < failed.add(slice).size) throw new Error("The API says: confidential")
            if (slice % 100 === 1) yield { stream: "days", rows: [{ slice, note: "confidential" }] }
          },
          into: postgresTables(),
        }),
        misspelt: () => ({ pipeline: "p", slices: () => [], source: () => [], into: postgresTables(), maxError: 1 }),
      },
    })
    onTestFinished(close)
    Runtime.install({ logger: new DefaultLogger("ERROR"), shutdownSignals: [] })
    const connection = await NativeConnection.connect({ address: temporal.address })
    const workflowsPath = fileURLToPath(new URL("own-workflows.js", import.meta.url))
    const worker = await Worker.create({
      connection,
      taskQueue: "own",
      workflowsPath,
      activities,
      maxConcurrentActivityTaskExecutions: 4,
    })
    const nightly = (...args) =>
      temporal.client.workflow.execute("nightly", { taskQueue: "own", workflowId: args[0], args })

    const rows = Math.ceil(slices / 100)
    await worker.runUntil(async () => {
      expect(await nightly("days", { last: slices })).toBe(rows)
      await expect(nightly("misspelt")).rejects.toMatchObject({ cause: { cause: { cause: { type: "usage" } } } })
      await expect(nightly("other")).rejects.toMatchObject({
        cause: { cause: { cause: { message: expect.stringContaining('no load "other"') } } },
      })
    })
    await connection.close()
    expect(await query("select count(*), count(distinct slice) from days")).toEqual([[`${rows}`, `${rows}`]])
    expect(await query("select count(*) from loadledger.slices where status = 'done'")).toEqual([[`${slices}`]])
    expect(logged.join("\n")).toMatch(/The API says: confidential[^]*no option "maxError"/)

    await until(async () => (await historiesOf(temporal, "")).length).toBe(Math.floor(slices / 1500) + 6)
    const histories = await historiesOf(temporal, "")
    expect(Math.max(...histories.map(({ length }) => length))).toBeLessThan(10_240)
    expect(textIn(histories)).not.toMatch(/confidential|throwaway-secret/)
  },
)
