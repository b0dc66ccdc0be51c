import * as Result from "effect/Result"
import { expect } from "vitest"
import { parseCommand } from "../../domain/commands.ts"
import { decide } from "../../domain/decide.ts"
import { foresee, initialState } from "../../domain/evolve.ts"
import { startRun } from "../../domain/inheritance.ts"
import { planRun } from "../../domain/tasks.ts"

export const runId = "the-run"

/** Records of the checkpoint that follows checkpoint `since`. */
export const tally = (records, since = 0, stream = "orders") => ({ run: runId, shares: [{ stream, since, records }] })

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

const attempt = (state, input) => Result.flatMap(parseCommand(input), (command) => decide(state, command))

const outcome = (before, decision) => {
  const events = () => Result.getOrThrow(decision)
  return {
    state: () => foresee(before, events()),
    expectEvents: (...types) => expect(events().map((event) => event.type)).toEqual(types),
    expectRepeat: () => expect(events()).toEqual([]),
    expectReleased: (checkpoints) =>
      expect(events().flatMap((event) => (event.type === "CheckpointReleased" ? event.checkpoint : []))).toEqual(
        checkpoints,
      ),
    expectRefused: (code, details = {}, words = "") => {
      expect(decision.failure).toMatchObject({ code, details })
      expect(decision.failure.message).toContain(words)
    },
  }
}

const scenario = (state) => ({
  state,
  /** Commands that must be accepted. */
  given: (...commands) =>
    scenario(commands.reduce((before, command) => outcome(before, attempt(before, command)).state(), state)),
  when: (command) => outcome(state, attempt(state, command)),
  /** The pipeline's next run, as after a crash. */
  nextRun: () => aRun(state.declared, state),
})

/** A new run. By default it has the stream `orders` and the one task `insert`. */
export const aRun = (declared, previous) => {
  const defaults = { pipeline: "shop", streams: ["orders"], tasks: { insert: { reaches: "complete" } } }
  const events = startRun(Result.getOrThrow(planRun({ ...defaults, ...declared })), runId, previous)
  return scenario({ ...foresee(initialState(events[0]), events), declared })
}

export const given = (...commands) => aRun().given(...commands)

/** `format`, then `insert`. */
export const twoTasks = (reaches = "processed", partitions = 1) =>
  aRun({ tasks: { format: { reaches, partitions }, insert: { reaches: "complete", after: "format" } } })
