import { openLedger, splitTally } from "loadledger"

const ledger = await openLedger()
const run = await ledger.startRun("orders-sync", {
  streams: ["orders"],
  tasks: {
    format: { reaches: "processed", partitions: 2 },
    insert: { reaches: "complete", after: "format" },
  },
})
const page = Number(run.cursor("orders") ?? 0) + 1

const tally = await run.read("orders", 1000)
const checkpoint = await run.checkpoint({ stream: "orders", cursor: String(page) })
const [good, bad] = splitTally(tally, 990)
await run.task("format", 0).record({ batch: "f1", state: "processed", tally: good, rejected: bad })
await run.task("insert", 0).record({ batch: "i1", state: "complete", tally: good })
await run.released(checkpoint)
console.log(`Page ${page} is safe to acknowledge.`)

await run.endStream("orders")
await Promise.all([0, 1].map((partition) => run.task("format", partition).end("orders")))
await run.task("insert", 0).end("orders")
await run.finish()
console.log(await run.report())
await ledger.close()
