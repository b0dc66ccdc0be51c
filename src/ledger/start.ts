import { randomUUID } from "node:crypto"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import { replay } from "../../domain/changes.ts"
import { LedgerError } from "../../domain/errors.ts"
import { initialState } from "../../domain/evolve.ts"
import { findPin, needsSeed } from "../../domain/history.ts"
import { startRun } from "../../domain/inheritance.ts"
import { noPayloads } from "../../domain/payloads.ts"
import type { EventStore, OwnTransaction, Stored } from "../../domain/ports/event-store.ts"
import { replaySince } from "../../domain/projections/accounts.ts"
import { nowhere, resumePoint } from "../../domain/resume-point.ts"
import type { RunState } from "../../domain/state.ts"
import type { RunPlan } from "../../domain/tasks.ts"
import { quoted } from "../../domain/text.ts"
import { transactIn } from "./transact.ts"

/** Rule 12: closes the pipeline's newest run for good, and returns its last state. */
const fence = Effect.fnUntraced(function* (log: OwnTransaction, runId: string, { pipeline, takeover }: RunPlan) {
  const state = yield* log.load(runId)
  const { number } = state.start
  if (state.run.status === "running" && !takeover && (yield* log.isAttended(runId))) {
    const message = `Run ${number} of ${quoted(pipeline)} is still alive. Wait for it, or ask for a takeover.`
    return yield* Effect.fail(new LedgerError("PIPELINE_BUSY", message))
  }
  yield* log.evict(runId)
  // Refused if the run has closed by itself, which serves as well.
  return (yield* transactIn(log, state, [{ type: "Supersede", by: number + 1 }])).state
})

/** The pin that the run starts from, if it has a seed and needs it. The pin's pipeline is locked, so it stands. */
const seedOf = Effect.fnUntraced(function* (log: OwnTransaction, { pipeline, seed }: RunPlan, previous?: RunState) {
  if (!seed) return undefined
  const { history, newestReleased } = log.pipeline(pipeline)
  const standing = { point: previous ? resumePoint(previous) : nowhere, hasReleased: !!(yield* newestReleased) }
  if (!(yield* Effect.fromResult(needsSeed(yield* history, pipeline, standing, seed)))) return undefined
  yield* log.lockPipeline(seed.pipeline)
  return yield* Effect.fromResult(findPin(yield* log.pipeline(seed.pipeline).history, seed))
})

const begin = Effect.fnUntraced(function* (log: OwnTransaction, id: string, plan: RunPlan) {
  const newest = yield* log.lockPipeline(plan.pipeline)
  const pipeline = log.pipeline(plan.pipeline)
  const previous = newest === undefined ? undefined : yield* fence(log, newest, plan)
  const pinned = yield* seedOf(log, plan, previous)
  const spooled = previous ? yield* pipeline.spooled : []
  const events = startRun(plan, id, { previous, spooled, seed: pinned?.resumePoint })
  const atMs = yield* Clock.currentTimeMillis
  const entries = events.map((event, index) => ({ seq: index + 1, atMs, event }))
  const { state, rows } = replay(initialState(events[0]), entries)
  yield* log.createRun(events[0])
  yield* log.append({ runId: id, version: 0, unseen: [], entries, rows, payloads: noPayloads() })
  for (const [index, { stream, task }] of spooled.entries())
    yield* pipeline.adoptSpool({ stream, task, since: replaySince(events[0], index) })
  if (pinned && plan.seed) {
    yield* pipeline.seedManifest(plan.seed)
    yield* pipeline.note({ type: "Seeded", from: plan.seed.pipeline, pin: pinned.pin }, atMs)
  }
  return state
})

/** Starts a pipeline's next run. It is attended before it exists, so that a rival never finds it abandoned. */
export const start = (store: EventStore, plan: RunPlan): Stored<RunState> =>
  Effect.suspend(() => {
    const id = randomUUID()
    return store.attend(id).pipe(
      Effect.andThen(store.transaction(id, (log) => begin(log, id, plan))),
      Effect.onError(() => store.leave(id)),
    )
  })
