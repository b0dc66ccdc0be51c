import * as Effect from "effect/Effect"
import * as Latch from "effect/Latch"
import type { EventStore, Stored } from "../../domain/ports/event-store.ts"
import type { RunState } from "../../domain/state/state.ts"
import { findCaller } from "../tracing/caller.ts"
import { makeSpans } from "../tracing/spans.ts"
import { makeTrace, type Trace } from "../tracing/trace.ts"
import type { Submit } from "./group-commit.ts"
import type { Lifetime } from "./lifetime.ts"
import { makeStateCache, type StateCache } from "./state-cache.ts"
import { keepDeadlines } from "./timer.ts"
import { makeTurns, type Turns } from "./turns.ts"
import { makeWarnings, type Warn } from "./warnings.ts"

/** A checkpoint that was released in a caller's transaction, and the server that it was on. */
export interface Promised {
  readonly stream: string | null
  readonly checkpoint: number
  readonly server: string
}

/** What all the handles of one run in this process share. */
export interface SharedRun {
  readonly cache: StateCache
  readonly turns: Turns
  readonly warn: Warn
  /** The newest of each lane. */
  readonly promised: Map<string | null, Promised>
  /** Succeeds once other processes can no longer see this one attend a run that is over. */
  readonly settled: Effect.Effect<void>
}

/** One handle's claim on a run. The process attends the run until the last is given up, or the run is over. */
export interface Seat extends SharedRun {
  readonly leave: Effect.Effect<void>
}

export interface Attendance {
  /** A seat in a run that this process attends already, brought up to date. */
  rejoin(pipeline: string, number: number): Stored<Seat | undefined>
  /** A seat in the run that this state was just read from. `isNew` says that the caller has just started it. */
  enter(state: RunState, isNew?: boolean): Stored<Seat>
}

interface Attended extends SharedRun {
  seats: number
  readonly drop: Effect.Effect<void>
  readonly trace: Trace | undefined
}

export const makeAttendance = (store: EventStore, lifetime: Lifetime, submit: Submit): Attendance => {
  const runs = new Map<string, Attended>()

  lifetime.atClose(
    Effect.suspend(() =>
      Effect.forEach(
        [...runs.values()].flatMap(({ trace }) => trace ?? []),
        ({ end }) => end,
        { concurrency: "unbounded", discard: true },
      ),
    ),
  )

  const share = (state: RunState, trace?: Trace): Attended => {
    const { id } = state.start
    const [dropping, dropped] = [Latch.makeUnsafe(), Latch.makeUnsafe()]
    const settled = Effect.suspend(() => (dropping.isOpen() ? dropped.await : Effect.void))
    const drop = Effect.suspend(() => {
      if (runs.get(id) !== run) return settled
      runs.delete(id)
      dropping.openUnsafe()
      return store.leave(id).pipe(Effect.ensuring(trace?.end ?? Effect.void), Effect.ensuring(dropped.open))
    })
    const cache = makeStateCache(store, lifetime, state, () => lifetime.spawn(drop), trace)
    const run: Attended = {
      cache,
      turns: makeTurns(),
      warn: makeWarnings(lifetime, state.start),
      promised: new Map(),
      settled,
      seats: 0,
      drop,
      trace,
    }
    if (state.run.status !== "running") return run
    runs.set(id, run)
    keepDeadlines(lifetime, cache, submit(cache, { type: "Escalate" }), dropping.await)
    return run
  }

  const seatIn = (run: Attended): Seat => {
    run.seats++
    return { ...run, leave: Effect.suspend(() => (--run.seats === 0 ? run.drop : Effect.void)) }
  }

  /** A run whose log has diverged or been pruned stays with its old handles, and a new one starts from the database. */
  const refreshed = (run: Attended | undefined): Stored<Seat | undefined> => {
    if (!run) return Effect.undefined
    const seat = seatIn(run)
    return run.cache.refresh.pipe(
      Effect.as(seat),
      Effect.onError(() => seat.leave),
      Effect.catchIf(
        ({ code }) => code === "LOG_DIVERGED" || code === "RUN_SUPERSEDED",
        () => Effect.as(run.drop, undefined),
      ),
    )
  }

  /** Nobody tells a process that a run was closed elsewhere, and a long-lived one would fill the server's lock table. */
  const dropClosed = Effect.suspend(() => {
    const known = [...runs]
    if (known.length === 0) return Effect.void
    return Effect.flatMap(store.openAmong(known.map(([id]) => id)), (open) =>
      Effect.forEach(known, ([id, run]) => (open.has(id) ? Effect.void : run.drop), { discard: true }),
    )
  })

  const enter = (state: RunState, isNew = false): Stored<Seat> =>
    Effect.suspend(() => {
      const { id } = state.start
      if (runs.has(id))
        return Effect.flatMap(refreshed(runs.get(id)), (seat) => (seat ? Effect.succeed(seat) : enter(state, isNew)))
      if (state.run.status !== "running") return Effect.succeed(seatIn(share(state)))
      const attending = Effect.andThen(Effect.ignore(dropClosed), store.attend(id))
      return Effect.flatMap(Effect.tap(findCaller, attending), (caller) => {
        // Another call may have entered the run meanwhile.
        if (runs.has(id)) return Effect.ensuring(enter(state, isNew), store.leave(id))
        const spans = caller && makeSpans(caller, state.start, isNew ? state.run.startedAtMs : undefined)
        return Effect.succeed(seatIn(share(state, spans && makeTrace(store, lifetime, state, spans))))
      })
    })

  return {
    enter,
    rejoin: (pipeline, number) =>
      Effect.suspend(() =>
        refreshed(
          [...runs.values()].find(({ cache }) => {
            const { start } = cache.get()
            return start.pipeline === pipeline && start.number === number
          }),
        ),
      ),
  }
}
