import { scenario, tallyOf } from "../../src/testing.ts"

/** Records of the checkpoint that follows checkpoint `since`. */
export const tally = (records, since = 0, stream = "orders") => tallyOf(stream, records, since)

export const runId = tally(0).run

export const read = (records, more) => ({ type: "Read", stream: "orders", records, ...more })
export const mark = (cursor, more) => ({ type: "Mark", stream: "orders", cursor, ...more })
export const markShared = (cursor) => ({ type: "Mark", cursor })
export const endStream = (stream = "orders") => ({ type: "EndStream", stream })
export const end = (task, partition = 0, more) => ({ type: "EndPartition", task, partition, stream: "orders", ...more })
export const finish = { type: "Finish" }

let batches = 0

/** A report of a new batch of `insert[0]`, unless `more` says otherwise. A number stands for a tally of the first checkpoint. */
const report = (state) => (records, more) => ({
  type: "Record",
  task: "insert",
  partition: 0,
  batch: `batch-${++batches}`,
  state,
  tally: typeof records === "number" ? tally(records) : records,
  ...more,
})

export const processed = report("processed")
export const staged = report("staged")
export const persisted = report("persisted")
export const complete = report("complete")

/** A command that arrives so many milliseconds into the run. */
export const at = (atMs, command) => ({ ...command, atMs })

/** A new run. By default it has the stream `orders` and the one task `insert`. */
export const aRun = (declared) =>
  scenario("shop", { streams: ["orders"], tasks: { insert: { reaches: "complete" } }, ...declared })

export const given = (...commands) => aRun().given(...commands)

/** `format`, then `insert`. */
export const twoTasks = (reaches = "processed", partitions = 1) =>
  aRun({ tasks: { format: { reaches, partitions }, insert: { reaches: "complete", after: "format" } } })
