import { randomUUID } from "node:crypto"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import { replay } from "../../domain/changes.ts"
import { LedgerError } from "../../domain/errors.ts"
import { initialState } from "../../domain/evolve.ts"
import { startRun } from "../../domain/inheritance.ts"
import type { EventStore, OwnTransaction, Stored } from "../../domain/ports/event-store.ts"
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

const begin = Effect.fnUntraced(function* (log: OwnTransaction, id: string, plan: RunPlan) {
  const newest = yield* log.lockPipeline(plan.pipeline)
  const events = startRun(plan, id, newest === undefined ? undefined : yield* fence(log, newest, plan))
  const atMs = yield* Clock.currentTimeMillis
  const entries = events.map((event, index) => ({ seq: index + 1, atMs, event }))
  const { state, rows } = replay(initialState(events[0]), entries)
  yield* log.createRun(events[0])
  yield* log.append({ runId: id, version: 0, unseen: [], entries, rows, rejects: [], manifest: [] })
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
