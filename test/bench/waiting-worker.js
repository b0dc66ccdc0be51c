// A worker whose source waits for each page, as one that calls an API does.
import { setTimeout as after } from "node:timers/promises"
import { DefaultLogger, NativeConnection, Runtime, Worker } from "@temporalio/worker"
import { postgresTables } from "loadledger/destinations"
import { openActivities, workflowsPath } from "loadledger/temporal"
import { order } from "./orders.js"

const [db, address, taskQueue] = process.argv.slice(2)
const pageRows = 100

const { activities } = await openActivities({
  db,
  loads: {
    orders: ({ slices, pages, waitMs, batchRows }) => ({
      pipeline: "orders",
      batchRows,
      slices: () => Array.from({ length: slices }, (_, slice) => slice),
      source: async function* ({ slice, cursor = "0" }) {
        for (let page = Number(cursor); page < pages; page++) {
          await after(waitMs)
          const rows = Array.from({ length: pageRows }, (_, row) => order((slice * pages + page) * pageRows + row))
          yield { stream: "orders", rows, cursor: String(page + 1) }
        }
      },
      into: postgresTables(),
    }),
  },
})
Runtime.install({ logger: new DefaultLogger("ERROR") })
const connection = await NativeConnection.connect({ address })
const worker = await Worker.create({
  connection,
  taskQueue,
  workflowsPath,
  activities,
  maxConcurrentActivityTaskExecutions: 2,
})
console.error("It takes slices.")
await worker.run()
