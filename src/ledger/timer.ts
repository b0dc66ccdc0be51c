import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import { nextDeadline } from "../../domain/decide/deadlines.ts"
import type { LedgerError } from "../../domain/errors.ts"
import type { Stored } from "../../domain/ports/event-store.ts"
import type { Lifetime } from "./lifetime.ts"
import type { StateCache } from "./state-cache.ts"

const leastSleepMs = 10
const retryMs = 1000

/**
 * Asks a run to escalate whenever a deadline seems to have passed. Every process that attends it has a timer, so the
 * deadlines hold while any is alive. The decision is the run's: a timer that is late, early or one of many does no harm.
 */
export const keepDeadlines = (
  lifetime: Lifetime,
  cache: StateCache,
  escalate: Stored<unknown>,
  left: Effect.Effect<void>,
): void => {
  const { flushAfterMs = Infinity, parkAfterMs = Infinity, failAfterMs = Infinity } = cache.get().start.deadlines
  const shortestMs = Math.min(flushAfterMs, parkAfterMs, failAfterMs)
  if (shortestMs === Infinity) return

  const tick = Effect.gen(function* (): Effect.fn.Return<unknown, LedgerError> {
    const state = cache.get()
    const [dueAtMs, nowMs] = [nextDeadline(state), yield* Clock.currentTimeMillis]
    if (dueAtMs === Infinity) return yield* cache.until(({ run }) => run.version > state.run.version)
    if (dueAtMs <= nowMs) yield* escalate
    // A checkpoint that is marked during the sleep cannot be due before the shortest deadline is over.
    return yield* Effect.sleep(Math.max(leastSleepMs, Math.min(dueAtMs - nowMs, shortestMs, 2 ** 30)))
  })
  const ticking = Effect.repeat(
    Effect.catch(tick, () => Effect.sleep(retryMs)),
    { while: () => cache.get().run.status === "running" },
  )
  lifetime.spawn(Effect.raceAllFirst([Effect.asVoid(ticking), left, lifetime.closing]))
}
