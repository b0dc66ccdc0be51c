import * as Result from "effect/Result"
import { expect } from "vitest"
import { parseCommand } from "../../domain/commands.ts"
import { decide } from "../../domain/decide.ts"
import { evolve, foresee, initialState, nextEntry } from "../../domain/evolve.ts"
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

/** A command that arrives so many milliseconds into the run. */
export const at = (atMs, command) => ({ ...command, atMs })

const outcome = (before, { atMs = 0, ...input }) => {
  const decision = Result.flatMap(parseCommand(input), (command) => decide(before, command, atMs))
  const events = () => Result.getOrThrow(decision)
  return {
    events,
    state: () => events().reduce((state, event) => evolve(state, nextEntry(state, event, atMs)), before),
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
  given: (...commands) => scenario(commands.reduce((before, command) => outcome(before, command).state(), state)),
  when: (command) => outcome(state, command),
  /** The pipeline's next run, as after a crash. */
  nextRun: (spooled) => aRun(state.declared, state, spooled),
})

/** A new run. By default it has the stream `orders` and the one task `insert`. */
export const aRun = (declared, previous, spooled) => {
  const defaults = { pipeline: "shop", streams: ["orders"], tasks: { insert: { reaches: "complete" } } }
  const events = startRun(Result.getOrThrow(planRun({ ...defaults, ...declared })), runId, { previous, spooled })
  return scenario({ ...foresee(initialState(events[0]), events), declared })
}

export const given = (...commands) => aRun().given(...commands)

/** `format`, then `insert`. */
export const twoTasks = (reaches = "processed", partitions = 1) =>
  aRun({ tasks: { format: { reaches, partitions }, insert: { reaches: "complete", after: "format" } } })
