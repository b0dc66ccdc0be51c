import * as Effect from "effect/Effect"
import type { LedgerError } from "../../domain/errors.ts"
import type { EventStore, Stored } from "../../domain/ports/event-store.ts"
import type { RunState } from "../../domain/state.ts"
import type { Lifetime } from "./lifetime.ts"
import { catchUp } from "./transact.ts"

/** Polling works through any pooler, which LISTEN does not. This process's own commits are seen at once. */
const pollEveryMs = 100

/** The newest committed state of a run that this process knows. */
export interface StateCache {
  get(): RunState
  /** Takes a state that is known to be committed. */
  offer(state: RunState): void
  readonly refresh: Stored<RunState>
  /** Waits for a state that passes the test, whichever process brings it about. */
  until(test: (state: RunState) => boolean): Stored<RunState>
}

interface Waiter {
  readonly test: (state: RunState) => boolean
  readonly resume: (outcome: Stored<RunState>) => void
}

export const makeStateCache = (store: EventStore, lifetime: Lifetime, initial: RunState): StateCache => {
  const waiters = new Set<Waiter>()
  let current = initial
  let polling = false
  /** Whether a commit has shown since the last poll that the state is current, which saves the next. */
  let isConfirmed = false

  const wake = (outcome: Stored<RunState>, isDue: (waiter: Waiter) => boolean): void => {
    for (const waiter of waiters) if (isDue(waiter) && waiters.delete(waiter)) waiter.resume(outcome)
  }

  const offer = (state: RunState): void => {
    if (state.run.version < current.run.version) return
    current = state
    isConfirmed = true
    wake(Effect.succeed(state), (waiter) => waiter.test(state))
  }

  const refresh = Effect.suspend(() => {
    const closed = lifetime.closed()
    if (closed) return Effect.fail(closed)
    return Effect.map(catchUp(store, current), (state) => {
      offer(state)
      return current
    })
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
      if (test(current)) return resume(Effect.succeed(current))
      const waiter = { test, resume }
      waiters.add(waiter)
      if (!polling) {
        polling = true
        lifetime.spawn(poll)
      }
      return Effect.sync(() => waiters.delete(waiter))
    })

  return { get: () => current, offer, refresh, until }
}
