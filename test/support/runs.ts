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
