import { NativeConnection, Worker } from "@temporalio/worker"
import { postgresTables } from "loadledger/destinations"
import { openActivities, type SlicedLoad, workflowsPath } from "loadledger/temporal"

const ordersOf = async (day: string) => [{ day, amount: 10 }]

const { activities, close } = await openActivities({
  db: process.env.DATABASE_URL,
  loads: {
    orders: (input: { days: Array<string> }): SlicedLoad<string> => ({
      pipeline: "orders",
      slices: () => input.days,
      once: true,
      source: async function* ({ slice }) {
        yield { stream: "orders", rows: await ordersOf(slice) }
      },
      into: postgresTables(),
    }),
  },
})
const connection = await NativeConnection.connect({ address: process.env.TEMPORAL_ADDRESS ?? "localhost:7233" })
const worker = await Worker.create({ connection, taskQueue: "orders", workflowsPath, activities })
await worker.run()
await close()
