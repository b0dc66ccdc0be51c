import { openLedger, splitTally } from "loadledger"
import { produce, recordsEach, recordsPerReport, workload } from "./producers.js"

const ledger = await openLedger({ db: workload.db })
const partitions = workload.producers / workload.runs
const producers = []
for (let number = 0; number < workload.runs; number++) {
  const tasks = { write: { reaches: "complete", partitions } }
  const run = await ledger.startRun(`pipeline-${number}`, { streams: ["orders"], tasks })
  const [tally] = splitTally(await run.read("orders", partitions * recordsEach), recordsPerReport)
  await run.checkpoint({ stream: "orders", cursor: "end" })
  for (let partition = 0; partition < partitions; partition++)
    producers.push((batch) => run.task("write", partition).record({ batch, state: "complete", tally }))
}

await produce({
  report: (producer, batch) => producers[producer](batch),
  projectedRecords: async () => (await ledger.partitions()).reduce((records, row) => records + row.complete, 0),
})
await ledger.close()
