import * as Effect from "effect/Effect"
import * as Semaphore from "effect/Semaphore"

/** Runs an effect when those that came before it are through. */
export type Turns = <A, E>(effect: Effect.Effect<A, E>) => Effect.Effect<A, E>

const patienceMs = 1000

/**
 * Commits of one run that append at the same moment would make each other decide twice, so in one process they take
 * turns. That is only a courtesy. The one whose turn it is may be waiting for a lock of one that waits here, which
 * Postgres cannot see, so one that has waited long goes ahead and lets Postgres find the deadlock.
 */
export const makeTurns = (): Turns => {
  const turn = Semaphore.makeUnsafe(1)
  let queued = 0
  return (effect) =>
    Effect.suspend(() => {
      let hasTurn = false
      const take = Effect.uninterruptibleMask((restore) => Effect.map(restore(turn.take(1)), () => (hasTurn = true)))
      return (queued++ === 0 ? take : Effect.raceFirst(take, Effect.sleep(patienceMs))).pipe(
        Effect.andThen(effect),
        Effect.ensuring(Effect.suspend(() => (queued--, hasTurn ? turn.release(1) : Effect.void))),
      )
    })
}
