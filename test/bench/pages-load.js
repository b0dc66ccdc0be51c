import { postgresTables } from "../../dist/src/destinations.js"
import { openLedger } from "../../dist/src/index.js"
import { order } from "./orders.js"

// Loads plain objects through `ledger.load`. Each is a copy of one of a few with its own id, so that making them costs little.

const [db, rows] = [process.argv[2], Number(process.argv[3])]
const pageRows = 1000
const models = Array.from({ length: 10_007 }, (_, index) => order(index + 1))

const ledger = await openLedger({ db })
await ledger.load({
  pipeline: "orders",
  source: async function* () {
    for (let done = 0; done < rows; done += pageRows) {
      const page = []
      for (let id = done + 1; id <= Math.min(rows, done + pageRows); id++)
        page.push({ ...models[id % models.length], id })
      yield { stream: "orders", rows: page, cursor: String(done + page.length) }
    }
  },
  into: postgresTables(),
})
await ledger.close()
