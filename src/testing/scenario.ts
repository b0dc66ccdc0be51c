import assert from "node:assert/strict"
import * as Result from "effect/Result"
import type { RunOptions } from "../../domain/api.ts"
import { decide } from "../../domain/decide/decide.ts"
import { planRun } from "../../domain/decide/task-tree.ts"
import type { ErrorCode, ErrorDetails } from "../../domain/errors.ts"
import { type Command, parseCommand } from "../../domain/messages/commands.ts"
import type { Inheritance, LedgerEvent } from "../../domain/messages/events.ts"
import { type Legacy, startRun } from "../../domain/pipeline/inheritance.ts"
import { evolve, initialState, nextEntry } from "../../domain/state/evolve.ts"
import type { RunState } from "../../domain/state/state.ts"
import type { Tally } from "../../domain/tally.ts"

const runId = "the-run"

/** A command, and how many milliseconds into the run it arrives. By default, with the one before. */
export type Step = Command & { readonly atMs?: number }

/** What became of a command. Each `then` throws an `AssertionError` if it was otherwise. */
export interface Outcome {
  /** Throws the refusal, if there was one. */
  events(): ReadonlyArray<LedgerEvent>
  state(): RunState
  thenEvents(...types: ReadonlyArray<LedgerEvent["type"]>): void
  thenRepeat(): void
  thenReleased(checkpoints: ReadonlyArray<number>): void
  thenRefused(code: ErrorCode, details?: ErrorDetails, words?: string): void
}

/** A run without a database. It never changes: `given` returns another. */
export interface Scenario {
  readonly state: RunState
  /** Commands that must be accepted. */
  given(...steps: ReadonlyArray<Step>): Scenario
  when(step: Step): Outcome
  /** The pipeline's next run, as after a crash. By default it is declared as this one was. */
  nextRun(changes?: Partial<RunOptions> & { readonly spooled?: Inheritance["spooled"] }): Scenario
}

/** A tally for a scenario: records of the checkpoint that follows checkpoint `since`. */
export const tallyOf = (stream: string, records: number, since = 0): Tally => ({
  run: runId,
  shares: [{ stream, since, records }],
})

const after = (before: RunState, events: ReadonlyArray<LedgerEvent>, atMs: number): RunState =>
  events.reduce((state, event) => evolve(state, nextEntry(state, event, atMs)), before)

const outcomeOf = (before: RunState, { atMs = 0, ...input }: Step): Outcome => {
  const decision = Result.flatMap(parseCommand(input), (command) => decide(before, command, atMs))
  const events = (): ReadonlyArray<LedgerEvent> => Result.getOrThrow(decision)
  return {
    events,
    state: () => after(before, events(), atMs),
    thenEvents: (...types) =>
      assert.deepEqual(
        events().map(({ type }) => type),
        types,
      ),
    thenRepeat: () => assert.deepEqual(events(), []),
    thenReleased: (checkpoints) =>
      assert.deepEqual(
        events().flatMap((event) => (event.type === "CheckpointReleased" ? event.checkpoint : [])),
        checkpoints,
      ),
    thenRefused: (code, details = {}, words = "") => {
      if (Result.isSuccess(decision)) assert.fail(`The command was accepted, and not refused with ${code}.`)
      const { failure } = decision
      assert.equal(failure.code, code, failure.message)
      assert.deepEqual(failure.details, { ...failure.details, ...details })
      assert.ok(failure.message.includes(words), failure.message)
    },
  }
}

const scenarioAt = (state: RunState, options: RunOptions): Scenario => ({
  state,
  given: (...steps) =>
    scenarioAt(
      steps.reduce((before, step) => outcomeOf(before, step).state(), state),
      options,
    ),
  when: (step) => outcomeOf(state, step),
  nextRun: ({ spooled, ...changes } = {}) =>
    begin(state.start.pipeline, { ...options, ...changes }, { previous: state, spooled }),
})

const begin = (pipeline: string, options: RunOptions, legacy?: Legacy): Scenario => {
  const events = startRun(Result.getOrThrow(planRun({ ...options, pipeline })), runId, legacy)
  return scenarioAt(after(initialState(events[0]), events, 0), options)
}

/** A pipeline's first run, for given, when and then. It takes what `startRun` takes. */
export const scenario = (pipeline: string, options: RunOptions): Scenario => begin(pipeline, options)
