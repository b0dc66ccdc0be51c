import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Latch from "effect/Latch"
import * as Semaphore from "effect/Semaphore"
import { LedgerError } from "../../domain/errors.ts"
import { isAtRest, limitAtMs, seriesOf } from "../../domain/pipeline/rollover.ts"
import type { Stored } from "../../domain/ports/event-store.ts"
import type { RunState } from "../../domain/state/state.ts"
import type { Seat } from "./attendance.ts"
import { handleOf, type Machinery } from "./handle.ts"
import { patiently } from "./patience.ts"
import { pruneFor } from "./retain.ts"
import { mayHaveRolled, rollOver, seatAfter } from "./roll-over.ts"
import type { Rolling, Run } from "./run.ts"
import type { StateCache } from "./state-cache.ts"
import { catchUp } from "./transact.ts"

/** One run of a series, and a handle that stays with it. */
export interface Stop {
  readonly seat: Seat
  readonly cache: StateCache
  readonly run: Run
}

/** Keeps one handle with the newest run of its series. */
export interface Succession {
  readonly rolling: Rolling
  now(): Stop
  /** Makes a call on the newest run that is known, and again on a newer one if it turns out to have rolled over. */
  onward<A, E, R>(call: (stop: Stop) => Effect.Effect<A, E, R>): Effect.Effect<A, E | LedgerError, R>
  /** The newest run, as the database has it now. */
  readonly newest: Stored<Stop>
  /** Rolls over if the run is at a limit and at rest. Where it cannot, a later call tries again. */
  readonly rollIfDue: Stored<void>
  readonly leave: Effect.Effect<void>
  hasLeft(): boolean
}

const retryMs = 1000
const longestSleepMs = 2 ** 30

const isClosed = ({ run }: RunState): boolean => run.status !== "running"

/** Waits until a run is at a limit and passes a test, or has closed. */
const untilLimit = Effect.fnUntraced(function* (cache: StateCache, test: (state: RunState) => boolean) {
  for (;;) {
    const [dueAtMs, nowMs] = [limitAtMs(cache.get()), yield* Clock.currentTimeMillis]
    if (dueAtMs <= nowMs || isClosed(cache.get())) return yield* cache.until((state) => isClosed(state) || test(state))
    const change = cache.until((state) => isClosed(state) || limitAtMs(state) !== dueAtMs)
    yield* Effect.raceFirst(change, Effect.sleep(Math.min(dueAtMs - nowMs, longestSleepMs)))
  }
})

/** With `rollsAlone`, the run also rolls over while no call is made. */
export const makeSuccession = (machinery: Machinery, first: Seat, rollsAlone: boolean): Succession => {
  const { store, lifetime, attendance } = machinery
  /** Rule 17. If the commit is still there once the handle has caught up, the handle's state has it, and will miss it. */
  const wentOnTo = (state: RunState): Stored<void> =>
    patiently(Effect.flatMap(newest, ({ cache }) => cache.noting(catchUp(store, state)))).pipe(
      Effect.asVoid,
      Effect.catchIf(
        ({ code }) => code !== "LOG_DIVERGED",
        () => Effect.void,
      ),
    )
  const stopAt = (seat: Seat): Stop => ({ seat, cache: seat.cache, run: handleOf(machinery, { ...seat, wentOnTo }) })
  const [turn, left] = [Semaphore.makeUnsafe(1), Latch.makeUnsafe()]
  let stop = stopAt(first)

  /** Rule 17. A reply may cross a roll-over, and only then show that the run before has lost a call of this handle's. */
  const inheritDivergence = (from: Stop): Stored<void> =>
    Effect.suspend(() => {
      const divergence = stop !== from && from.cache.diverged()
      return divergence ? stop.cache.noting(Effect.fail(divergence)) : Effect.void
    })

  /** Says whether the handle has moved on from a run, by this call or by another. */
  const moveOn = (from: Stop, finding: Stored<Seat | undefined>): Stored<boolean> =>
    turn.withPermit(
      Effect.gen(function* () {
        if (stop !== from || left.isOpen()) return stop !== from
        const seat = yield* finding
        if (!seat) return false
        stop = stopAt(seat)
        yield* Effect.ignore(inheritDivergence(from))
        // Its handle stays usable, so that a call which is under way is refused as one of a closed run, and follows.
        yield* from.seat.leave
        if (left.isOpen()) yield* stop.run.leave()
        return true
      }).pipe(Effect.uninterruptible),
    )

  const follow = (from: Stop): Stored<boolean> => moveOn(from, seatAfter(store, attendance, from.cache))

  const roll = Effect.fnUntraced(function* (from: Stop) {
    let hasRolled = false
    const rolling = Effect.tap(rollOver(store, attendance, from.cache), () => Effect.sync(() => (hasRolled = true)))
    yield* moveOn(from, rolling)
    if (hasRolled) yield* pruneFor(store, from.cache.get().start, false)
  })

  const onward = <A, E, R>(call: (stop: Stop) => Effect.Effect<A, E, R>): Effect.Effect<A, E | LedgerError, R> =>
    Effect.suspend(() => {
      const from = stop
      const calling = Effect.tap(call(from), () => inheritDivergence(from))
      return Effect.catch(calling, (error): Effect.Effect<A, E | LedgerError, R> => {
        if (!(error instanceof LedgerError) || !mayHaveRolled(error)) return Effect.fail(error)
        return Effect.flatMap(follow(from), (hasMoved) => (hasMoved ? onward(call) : Effect.fail(error)))
      })
    })

  const newest: Stored<Stop> = onward((at) =>
    Effect.flatMap(at.cache.refresh, ({ run }) =>
      run.status === "continued"
        ? Effect.flatMap(follow(at), (hasMoved) => (hasMoved ? newest : Effect.succeed(at)))
        : Effect.succeed(at),
    ),
  )

  const isDue = (state: RunState, nowMs: number): boolean => limitAtMs(state) <= nowMs && isAtRest(state)

  const rollIfDue: Stored<void> = Effect.flatMap(Clock.currentTimeMillis, (nowMs) =>
    isDue(stop.cache.get(), nowMs)
      ? Effect.catchIf(
          roll(stop),
          (error) => error.transient || error.code === "UNBALANCED" || mayHaveRolled(error),
          () => Effect.void,
        )
      : Effect.void,
  )

  // A handle that is idle has to attend the next run too, or that would pass for dead once its starter had gone.
  const watch = Effect.gen(function* () {
    const from = stop
    const status = yield* (rollsAlone ? untilLimit(from.cache, isAtRest) : from.cache.until(isClosed)).pipe(
      Effect.map(({ run }) => run.status),
      Effect.catchIf(mayHaveRolled, () => Effect.succeed("pruned")),
    )
    if (status !== "running") return (status === "continued" || status === "pruned") && (yield* follow(from))
    yield* rollIfDue
    if (stop === from) yield* Effect.sleep(retryMs)
    return true
  })
  const watching = Effect.repeat(
    Effect.catch(watch, ({ transient }) => Effect.as(Effect.sleep(retryMs), transient)),
    { while: (goesOn) => goesOn },
  )
  lifetime.spawn(Effect.raceAllFirst([Effect.asVoid(watching), left.await, lifetime.closing]))

  return {
    onward,
    newest,
    rollIfDue,
    now: () => stop,
    leave: Effect.suspend(() => (left.openUnsafe() ? stop.run.leave() : Effect.void)),
    hasLeft: () => left.isOpen(),
    rolling: {
      current: () => stop.run,
      isAtLimit: Effect.map(Clock.currentTimeMillis, (nowMs) => limitAtMs(stop.cache.get()) <= nowMs),
      atLimit: Effect.suspend(() => Effect.asVoid(untilLimit(stop.cache, () => true))),
      rollOver: lifetime.admit(() => roll(stop)),
      earlier: () => seriesOf(stop.cache.get().start),
    },
  }
}
