import type * as Effect from "effect/Effect"
import * as Latch from "effect/Latch"

/** What bytes are held for: items on their way through the stages, or cursors that wait for their release. */
export type Holder = "items" | "cursors"

/** The bytes that all streams together may hold in memory. Only the source ever waits for it. */
export interface Budget {
  take(bytes: number, holder?: Holder): void
  giveBack(bytes: number, holder?: Holder): void
  isSpent(): boolean
  /** Whether cursors hold so much that relief takes their release, even once every item has left memory. */
  awaitsRelease(): boolean
  /** Waits until there is room again. */
  readonly relieved: Effect.Effect<void>
}

/**
 * A source of single items waits until half is free: going on any sooner would force a flush, and a small batch, for
 * every few bytes. One that makes its own batches goes on at once, so that the stages never run dry.
 */
export const makeBudget = (limitBytes: number, takesWholeBatches: boolean): Budget => {
  const relieved = Latch.makeUnsafe(true)
  const held = { items: 0, cursors: 0 }
  const change = (bytes: number, holder: Holder = "items"): void => {
    held[holder] += bytes
    const usedBytes = held.items + held.cursors
    if (usedBytes >= limitBytes) relieved.closeUnsafe()
    else if (takesWholeBatches || usedBytes <= limitBytes / 2) relieved.openUnsafe()
  }
  return {
    take: change,
    giveBack: (bytes, holder) => change(-bytes, holder),
    isSpent: () => !relieved.isOpen(),
    awaitsRelease: () => held.cursors > limitBytes / 2,
    relieved: relieved.await,
  }
}
