import { expect } from "vitest"
import { freshDatabase, ledgerOn } from "./databases.ts"

/** The stream `orders`, and the one task `insert`. */
export const plan = { streams: ["orders"], tasks: { insert: { reaches: "complete" } } }

/** Run 1 of the pipeline `shop`, in a new database. */
export const openRun = async (options) => {
  const database = await freshDatabase()
  const ledger = await ledgerOn(database.db, options)
  const run = await ledger.startRun("shop", plan)
  return { ...database, ledger, run, insert: run.task("insert") }
}

/** Reads records, marks them, and returns the report that would complete them. */
export const markedBatch = async (run, records, cursor) => {
  const tally = await run.read("orders", records)
  await run.checkpoint({ stream: "orders", cursor })
  return { batch: cursor, state: "complete", tally }
}

/** The code that a call is refused with. */
export const refusal = (call) =>
  call.then(
    () => "accepted",
    (error) => error.code ?? error,
  )

export const expectVerified = async (ledger) =>
  expect((await ledger.verify()).flatMap(({ differences }) => differences)).toEqual([])

/** The view of batches is read from the log, and that of partitions from a projection. They must agree. */
export const expectBatchesToAddUp = async (ledger) => {
  const [batches, partitions] = [await ledger.batches(), await ledger.partitions()]
  for (const row of partitions) {
    const counts = { processed: 0, staged: 0, persisted: 0, complete: 0, rejected: 0, filtered: 0 }
    for (const batch of batches) {
      if (["pipeline", "run", "stream", "task", "partition"].some((key) => batch[key] !== row[key])) continue
      counts[batch.state] += batch.records
      counts.rejected += batch.rejected
      counts.filtered += batch.filtered
    }
    expect(row).toMatchObject(counts)
  }
}
