import { produce, recordsEach, recordsPerReport, reportsEach, workload } from "./producers.js"

const { openLedger, splitTally } = await import(workload.entry)
const ledger = await openLedger({ db: workload.db })
const partitions = workload.producers / workload.runs

/** Every report is a part of one large checkpoint. */
const oneCheckpoint = async (run) => {
  const [tally] = splitTally(await run.read("orders", partitions * recordsEach), recordsPerReport)
  await run.checkpoint({ stream: "orders", cursor: "end" })
  return () => tally
}

/** Every report is a whole checkpoint, and releases it. */
const checkpointEach = async (run) => {
  const pages = Array.from({ length: reportsEach }, async (_, page) => {
    const calls = [run.read("orders", recordsPerReport), run.checkpoint({ stream: "orders", cursor: String(page) })]
    return (await Promise.all(calls))[0]
  })
  const tallies = (await Promise.all(pages)).toReversed()
  return () => tallies.pop()
}

const producers = []
for (let number = 0; number < workload.runs; number++) {
  const tasks = { write: { reaches: "complete", partitions } }
  const run = await ledger.startRun(`pipeline-${number}`, { streams: ["orders"], tasks })
  const nextTally = await (workload.releasing ? checkpointEach : oneCheckpoint)(run)
  for (let partition = 0; partition < partitions; partition++)
    producers.push((batch) => run.task("write", partition).record({ batch, state: "complete", tally: nextTally() }))
}

await produce({
  report: (producer, batch) => producers[producer](batch),
  projectedRecords: async () => (await ledger.partitions()).reduce((records, row) => records + row.complete, 0),
})
if (workload.releasing && (await ledger.outstanding()).length > 0) throw new Error("A checkpoint is not released.")
await ledger.close()
