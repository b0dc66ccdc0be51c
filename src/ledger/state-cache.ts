import * as Effect from "effect/Effect"
import type { LedgerError } from "../../domain/errors.ts"
import type { EventStore, Stored } from "../../domain/ports/event-store.ts"
import type { RunRow, RunState } from "../../domain/state/state.ts"
import type { Trace } from "../tracing/trace.ts"
import type { Lifetime } from "./lifetime.ts"
import { patiently } from "./patience.ts"
import { catchUp, type Footing, type Written } from "./transact.ts"

/** Polling works through any pooler, which LISTEN does not. This process's own commits are seen at once. */
const pollEveryMs = 100

/** What this process knows of a run. Each state in it follows from the one before, in one and the same log. */
export interface StateCache extends Footing {
  /** Takes what has been committed. It may need a connection, so the caller must not hold one. */
  take(written: Written): Effect.Effect<void>
  /** Takes what may yet be rolled back, as the guess for the next append. */
  expect(written: Written): void
  /** Runs a call on the log. If it finds that the log has diverged, that is final for every handle. */
  noting<A>(call: Stored<A>): Stored<A>
  diverged(): LedgerError | undefined
  readonly refresh: Stored<RunState>
  /** Waits for a state that passes the test, whichever process brings it about. */
  until(test: (state: RunState) => boolean): Stored<RunState>
}

interface Waiter {
  readonly test: (state: RunState) => boolean
  readonly resume: (outcome: Stored<RunState>) => void
}

const isSame = (one: RunRow, other: RunRow): boolean => one.version === other.version && one.stamp === other.stamp

/** `onOver` is called when the run turns out to have closed, or its log to have diverged. */
export const makeStateCache = (
  store: EventStore,
  lifetime: Lifetime,
  initial: RunState,
  onOver: () => void,
  trace?: Trace,
): StateCache => {
  const waiters = new Set<Waiter>()
  let current = initial
  /** States that transactions have appended and may yet roll back. Each follows from the one before, and from `current`. */
  let expected: ReadonlyArray<RunState> = []
  let divergence: LedgerError | undefined
  let polling = false
  /** Whether a commit has shown since the last poll that the state is current, which saves the next. */
  let isConfirmed = false

  const wake = (outcome: Stored<RunState>, isDue: (waiter: Waiter) => boolean): void => {
    for (const waiter of waiters) if (isDue(waiter) && waiters.delete(waiter)) waiter.resume(outcome)
  }

  const placeOf = (run: RunRow): number => expected.findIndex((state) => isSame(state.run, run))

  /**
   * Whether a state is known to follow from the current one, given earlier states of its log. If the cache has moved on
   * from all of them meanwhile, it may be of a log that has lost those events.
   */
  const follows = (earlier: ReadonlyArray<RunRow>): boolean =>
    earlier.some((run) => isSame(run, current.run) || placeOf(run) >= 0)

  const offer = (state: RunState, ...earlier: ReadonlyArray<RunRow>): boolean => {
    const ahead = state.run.version - current.run.version
    if (ahead < 0) return true
    if (!follows(ahead === 0 ? [state.run] : [state.run, ...earlier])) return false
    if (ahead > 0) expected = placeOf(state.run) < 0 ? [] : expected.slice(placeOf(state.run) + 1)
    current = state
    isConfirmed = true
    trace?.reached(state.run)
    if (state.run.status !== "running") onOver()
    if (waiters.size > 0) wake(Effect.succeed(state), (waiter) => waiter.test(state))
    return true
  }

  const note = (error: LedgerError): void => {
    if (error.code !== "LOG_DIVERGED") return
    divergence ??= error
    onOver()
    wake(Effect.fail(error), () => true)
  }

  const noting: StateCache["noting"] = (call) => Effect.tapError(call, (error) => Effect.sync(() => note(error)))

  const refresh: Stored<RunState> = Effect.suspend(() => {
    const [refusal, base] = [lifetime.closed() ?? divergence, current]
    if (refusal) return Effect.fail(refusal)
    return Effect.flatMap(noting(catchUp(store, base)), (state) =>
      offer(state, base.run) ? Effect.succeed(current) : refresh,
    )
  })

  // When its reply comes late, the cache may have moved past a commit, or on in a log that has lost it.
  const take = ({ decided: { state, append }, base }: Written): Effect.Effect<void> =>
    Effect.suspend(() => {
      const isOvertaken = append.entries.length > 0 && state.run.version < current.run.version
      if (!isOvertaken && offer(state, append.head, base.run)) return Effect.void
      return Effect.ignore(patiently(Effect.andThen(noting(catchUp(store, state)), refresh)))
    })

  const giveUp = (error: LedgerError): Effect.Effect<void> =>
    Effect.sync(() => wake(Effect.fail(error), () => !error.transient))

  const poll = Effect.gen(function* () {
    do {
      yield* Effect.raceFirst(Effect.sleep(pollEveryMs), lifetime.closing)
      if (waiters.size > 0 && (!isConfirmed || lifetime.closed())) yield* Effect.catch(refresh, giveUp)
      isConfirmed = false
    } while (waiters.size > 0)
    polling = false
  })

  const until = (test: Waiter["test"]): Stored<RunState> =>
    Effect.callback((resume) => {
      if (divergence) return resume(Effect.fail(divergence))
      if (test(current)) return resume(Effect.succeed(current))
      const waiter = { test, resume }
      waiters.add(waiter)
      if (!polling) {
        polling = true
        lifetime.spawn(poll)
      }
      return Effect.sync(() => waiters.delete(waiter))
    })

  return {
    get: () => current,
    guess: () => expected.at(-1) ?? current,
    missed: () => void (expected = []),
    sending: trace?.sending,
    take,
    expect: ({ decided: { append, state }, base }) => {
      if (append.entries.length > 0 && state.run.version > current.run.version && follows([append.head, base.run]))
        expected = [...expected.slice(0, placeOf(append.head) + 1), state]
    },
    noting,
    diverged: () => divergence,
    refresh,
    until,
  }
}
