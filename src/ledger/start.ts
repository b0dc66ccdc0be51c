import { createHash, randomUUID } from "node:crypto"
import * as Effect from "effect/Effect"
import * as Equal from "effect/Equal"
import type { RunPlan } from "../../domain/decide/task-tree.ts"
import { LedgerError } from "../../domain/errors.ts"
import type { EventOf, LedgerEvent } from "../../domain/messages/events.ts"
import { noPayloads } from "../../domain/messages/payloads.ts"
import { startRun } from "../../domain/pipeline/inheritance.ts"
import { findPin, needsSeed } from "../../domain/pipeline/pins.ts"
import { seriesOf } from "../../domain/pipeline/rollover.ts"
import type { EventStore, OwnTransaction, Stored } from "../../domain/ports/event-store.ts"
import { replay } from "../../domain/state/changes.ts"
import { initialState } from "../../domain/state/evolve.ts"
import { replaySince } from "../../domain/state/projections/accounts.ts"
import { newRun } from "../../domain/state/projections/run.ts"
import { nowhere, resumePoint } from "../../domain/state/resume-point.ts"
import type { RunState } from "../../domain/state/state.ts"
import { quoted } from "../../domain/text.ts"
import type { Attendance, Seat } from "./attendance.ts"
import { footingOf, occasion, transactIn } from "./transact.ts"

/** Rule 12: closes the pipeline's newest run for good, and returns its last state. */
const fence = Effect.fnUntraced(function* (log: OwnTransaction, runId: string, { pipeline, takeover }: RunPlan) {
  const state = yield* log.load(runId)
  const { number } = state.start
  const wasAlive = state.run.status === "running" && (yield* log.isAttended(runId))
  if (wasAlive && !takeover) {
    const message = `Run ${number} of ${quoted(pipeline)} is still alive. Wait for it, or ask for a takeover.`
    return yield* Effect.fail(new LedgerError("PIPELINE_BUSY", message))
  }
  yield* log.evict(runId)
  // Refused if the run has closed by itself, which serves as well.
  return (yield* transactIn(log, footingOf(state), [{ type: "Supersede", by: number + 1, wasAlive }])).decided.state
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

/** The run that an earlier start with this name began, or the one that continues it. It fences nothing, however late it comes. */
const again = Effect.fnUntraced(function* (log: OwnTransaction, id: string, plan: RunPlan, newest: string | undefined) {
  const named = `The run ${quoted(plan.name ?? "")} of ${quoted(plan.pipeline)}`
  const state = newest === undefined ? undefined : yield* log.load(newest)
  if (state?.run.status !== "running" || seriesOf(state.start).id !== id)
    return yield* Effect.fail(new LedgerError("RUN_CLOSED", `${named} has closed. Give a new run another id.`))
  const { tasks, hosts, labels = {} } = state.start
  if (Equal.equals([tasks, hosts, labels], [plan.tasks, plan.hosts, plan.labels])) return state
  const message = `${named} was started with other tasks, hosts or labels. Repeat those, or give a new run another id.`
  return yield* Effect.fail(new LedgerError("CONFLICTING_REPEAT", message))
})

/** Writes a run's first events, and returns the state that they leave. */
export const create = Effect.fnUntraced(function* (
  log: OwnTransaction,
  events: readonly [EventOf<"RunStarted">, ...ReadonlyArray<LedgerEvent>],
): Effect.fn.Return<RunState, LedgerError> {
  const { nowMs: atMs, stamp } = yield* occasion
  const entries = events.map((event, index) => ({ seq: index + 1, atMs, stamp, event }))
  const { state, rows } = replay(initialState(events[0]), entries)
  yield* log.createRun(events[0])
  yield* log.append({ runId: events[0].id, head: newRun, unseen: [], entries, rows, payloads: noPayloads() })
  return state
})

const begin = Effect.fnUntraced(function* (log: OwnTransaction, id: string, plan: RunPlan) {
  const newest = yield* log.lockPipeline(plan.pipeline)
  if (plan.name !== undefined && (yield* log.hasStarted(plan.pipeline, id)))
    return { state: yield* again(log, id, plan, newest), isNew: false }
  const pipeline = log.pipeline(plan.pipeline)
  const previous = newest === undefined ? undefined : yield* fence(log, newest, plan)
  const pinned = yield* seedOf(log, plan, previous)
  const spooled = previous ? yield* pipeline.spooled : []
  const events = startRun(plan, id, { previous, spooled, seed: pinned?.resumePoint })
  const state = yield* create(log, events)
  for (const [index, { stream, task }] of spooled.entries())
    yield* pipeline.adoptSpool({ stream, task, since: replaySince(events[0], index) })
  if (pinned && plan.seed) {
    yield* pipeline.seedManifest(plan.seed)
    yield* pipeline.note({ type: "Seeded", from: plan.seed.pipeline, pin: pinned.pin }, state.run.startedAtMs)
  }
  return { state, isNew: true }
})

/** A name always gives the same id, so the log itself remembers it, also after the run has been pruned. */
export const idOf = ({ pipeline, name }: Pick<RunPlan, "pipeline" | "name">): string =>
  name === undefined
    ? randomUUID()
    : createHash("sha256")
        .update(`${pipeline}\0${name}`)
        .digest("hex")
        .replace(/(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-8$3-8$4-$5")

/** A run is attended before it exists, so that a rival never finds it abandoned. */
export const attending = <A>(store: EventStore, id: string, starting: Stored<A>): Stored<A> =>
  Effect.acquireUseRelease(
    Effect.interruptible(store.attend(id)),
    () => starting,
    () => store.leave(id),
  )

/** Starts a pipeline's next run. */
export const start = (store: EventStore, attendance: Attendance, plan: RunPlan): Stored<Seat> =>
  Effect.suspend(() => {
    const id = idOf(plan)
    const starting = Effect.flatMap(
      store.transaction(id, (log) => begin(log, id, plan)),
      ({ state, isNew }) => attendance.enter(state, isNew),
    )
    return attending(store, id, starting)
  })
