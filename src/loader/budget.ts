import type * as Effect from "effect/Effect"
import * as Latch from "effect/Latch"

/** The bytes that all streams together may hold in memory. Only the source ever waits for it. */
export interface Budget {
  take(bytes: number): void
  giveBack(bytes: number): void
  isSpent(): boolean
  /** Waits until half is free. Going on any sooner would force a flush, and a small batch, for every few bytes. */
  readonly relieved: Effect.Effect<void>
}

export const makeBudget = (limitBytes: number): Budget => {
  const relieved = Latch.makeUnsafe(true)
  let usedBytes = 0
  const change = (bytes: number): void => {
    usedBytes += bytes
    if (usedBytes >= limitBytes) relieved.closeUnsafe()
    else if (usedBytes <= limitBytes / 2) relieved.openUnsafe()
  }
  return {
    take: change,
    giveBack: (bytes) => change(-bytes),
    isSpent: () => !relieved.isOpen(),
    relieved: relieved.await,
  }
}
