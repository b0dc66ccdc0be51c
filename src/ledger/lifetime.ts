import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import * as Latch from "effect/Latch"
import type * as Scope from "effect/Scope"
import { invalidArgument, type LedgerError, ledgerClosed } from "../../domain/errors.ts"

/** A caller's `write`, while it runs. */
export interface Writing {
  readonly lifetime: Lifetime
  isOver: boolean
}

const InWrite = Context.Reference<Writing | undefined>("loadledger/InWrite", { defaultValue: () => undefined })

/** The write has a connection, on the embedded database the only one, so a call that needs another might wait for good. */
export const insideWrite = (): LedgerError =>
  invalidArgument(
    "The ledger cannot be called from inside a commit's `write` or a projection's `apply`. Make the call before or after.",
  )

const effectOf = <A, E, R>(write: () => Effect.Effect<A, E, R>): Effect.Effect<A, E | LedgerError, R> =>
  Effect.suspend((): Effect.Effect<A, E | LedgerError, R> => {
    const effect = write()
    if (Effect.isEffect(effect)) return effect
    // The queries of an async function are about to be refused, and nobody is left to hear of it.
    Promise.resolve(effect).catch(() => {})
    return Effect.fail(invalidArgument("`write` must return an Effect. Wrap a Promise in Effect.tryPromise."))
  })

/** The background work of an open ledger, and whether it takes calls. */
export interface Lifetime {
  /** The error for calls that come after the ledger has begun to close. */
  closed(): LedgerError | undefined
  /** Runs a call, unless the ledger is closing or the call comes from inside a write. */
  admit<A, E, R>(call: () => Effect.Effect<A, E, R>): Effect.Effect<A, E | LedgerError, R>
  /** Runs a caller's write. */
  writing<A, E, R>(write: () => Effect.Effect<A, E, R>): Effect.Effect<A, E | LedgerError, R>
  /** Starts work that closing waits for: a commit that a caller awaits is never cut short. */
  spawn(work: Effect.Effect<void>): void
  /** Leaves a job for when the ledger closes, after all work that was spawned has ended. */
  atClose(job: Effect.Effect<void>): void
  /** Succeeds when the ledger begins to close. */
  readonly closing: Effect.Effect<void>
}

export const makeLifetime: Effect.Effect<Lifetime, never, Scope.Scope> = Effect.gen(function* () {
  const fork = Effect.runForkWith(yield* Effect.context())
  const fibers = new Set<Fiber.Fiber<void>>()
  const closing = yield* Latch.make()
  // Work may start more work before it ends.
  const drained: Effect.Effect<void> = Effect.suspend(() =>
    fibers.size === 0 ? Effect.void : Effect.andThen(Fiber.awaitAll([...fibers]), drained),
  )
  const lastJobs: Array<Effect.Effect<void>> = []
  yield* Effect.addFinalizer(() => Effect.all([closing.open, drained, ...lastJobs], { discard: true }))

  const lifetime: Lifetime = {
    closed: () => (closing.isOpen() ? ledgerClosed() : undefined),
    admit: <A, E, R>(call: () => Effect.Effect<A, E, R>) =>
      Effect.withFiber<A, E | LedgerError, R>((fiber) => {
        const write = fiber.getRef(InWrite)
        const refusal = write?.lifetime === lifetime && !write.isOver ? insideWrite() : lifetime.closed()
        return refusal ? Effect.fail(refusal) : call()
      }),
    writing: (write) =>
      Effect.suspend(() => {
        const own: Writing = { lifetime, isOver: false }
        return Effect.ensuring(
          Effect.provideService(effectOf(write), InWrite, own),
          Effect.sync(() => (own.isOver = true)),
        )
      }),
    spawn: (work) => {
      const fiber = fork(work)
      fibers.add(fiber)
      fiber.addObserver(() => fibers.delete(fiber))
    },
    atClose: (job) => void lastJobs.push(job),
    closing: closing.await,
  }
  return lifetime
})
