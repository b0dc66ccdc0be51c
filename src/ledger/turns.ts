import * as Effect from "effect/Effect"

/** Runs an effect when those that came before it are through. */
export type Turns = <A, E>(effect: Effect.Effect<A, E>) => Effect.Effect<A, E>

const patienceMs = 1000

/**
 * Commits of one run that append at the same moment would make each other decide twice, so in one process they take
 * turns. That is only a courtesy. The one whose turn it is may be waiting for a lock of one that waits here, which
 * Postgres cannot see, so one that has waited long goes ahead and lets Postgres find the deadlock.
 */
export const makeTurns = (): Turns => {
  const line = new Set<() => void>()
  let running = 0

  const admit = (start: () => void): void => {
    line.delete(start)
    start()
  }
  const done = Effect.sync(() => {
    const [next] = line
    if (--running === 0 && next) admit(next)
  })

  return (effect) =>
    Effect.uninterruptibleMask((restore) => {
      const run = (work: typeof effect): typeof effect =>
        Effect.suspend(() => {
          running++
          return Effect.ensuring(restore(work), done)
        })
      if (running === 0) return run(effect)
      const turn = Effect.callback<void>((resume) => {
        const start = (): void => resume(Effect.void)
        line.add(start)
        return Effect.sync(() => line.delete(start))
      })
      // The yield lets the one before send its COMMIT first.
      return Effect.andThen(
        restore(Effect.raceFirst(turn, Effect.sleep(patienceMs))),
        run(Effect.andThen(Effect.yieldNow, effect)),
      )
    })
}
