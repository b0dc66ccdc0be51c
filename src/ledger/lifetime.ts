import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import * as Latch from "effect/Latch"
import type * as Scope from "effect/Scope"
import { type LedgerError, ledgerClosed } from "../../domain/errors.ts"

/** The background work of an open ledger. */
export interface Lifetime {
  /** The error for calls that come after the ledger has begun to close. */
  closed(): LedgerError | undefined
  /** Starts work that closing waits for: a commit that a caller awaits is never cut short. */
  spawn(work: Effect.Effect<void>): void
  /** Succeeds when the ledger begins to close. */
  readonly closing: Effect.Effect<void>
}

export const makeLifetime: Effect.Effect<Lifetime, never, Scope.Scope> = Effect.gen(function* () {
  const fork = Effect.runForkWith(yield* Effect.context())
  const fibers = new Set<Fiber.Fiber<void>>()
  const closing = yield* Latch.make()
  yield* Effect.addFinalizer(() =>
    Effect.andThen(
      closing.open,
      Effect.suspend(() => Fiber.awaitAll([...fibers])),
    ),
  )
  return {
    closed: () => (closing.isOpen() ? ledgerClosed() : undefined),
    spawn: (work) => {
      const fiber = fork(work)
      fibers.add(fiber)
      fiber.addObserver(() => fibers.delete(fiber))
    },
    closing: closing.await,
  }
})
