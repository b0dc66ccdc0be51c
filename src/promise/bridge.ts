import { AsyncLocalStorage } from "node:async_hooks"
import type * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import { invalidArgument } from "../../domain/errors.ts"
import { insideWrite } from "../ledger/lifetime.ts"
import type { Abort } from "./types.ts"

/** Between one ledger's Effects and the caller's Promises, in both directions. */
export interface Bridge {
  promised<Args extends ReadonlyArray<unknown>, A>(
    call: (...args: Args) => Effect.Effect<A, unknown>,
  ): (...args: Args) => Promise<A>
  /** Rejects with the signal's reason, once the effect has been interrupted. */
  abortable<A>(effect: Effect.Effect<A, unknown>, abort: Abort | undefined): Promise<A>
  /** Runs a caller's `write`, from inside which the ledger's calls are refused. */
  writing(write: () => unknown): Effect.Effect<unknown, unknown>
}

/** An Effect's context does not reach through the caller's `await`, and this does. */
const writes = new AsyncLocalStorage<{ readonly bridge: Bridge; isOver: boolean }>()

/** Whatever the caller's function throws or rejects with is the failure, as it is. */
export const calling = <A>(call: () => A | PromiseLike<A>): Effect.Effect<A, unknown> =>
  Effect.callback((resume) => {
    new Promise<A>((resolve) => resolve(call())).then(
      // It would never run, and its work would be taken for done.
      (value) =>
        resume(
          Effect.isEffect(value)
            ? Effect.fail(
                invalidArgument("That function returned an Effect. Use loadledger/effect, or return a Promise."),
              )
            : Effect.succeed(value),
        ),
      (error: unknown) => resume(Effect.fail(error)),
    )
  })

export const bridgeOn = (services: Context.Context<never>): Bridge => {
  const runPromise = Effect.runPromiseWith(services)
  const run = <A>(effect: Effect.Effect<A, unknown>, options?: Effect.RunOptions): Promise<A> => {
    const write = writes.getStore()
    return write?.bridge === bridge && !write.isOver ? Promise.reject(insideWrite()) : runPromise(effect, options)
  }
  const bridge: Bridge = {
    promised:
      (call) =>
      (...args) =>
        run(Effect.suspend(() => call(...args))),
    abortable: async (effect, abort) => {
      const signal = abort instanceof AbortSignal ? abort : abort?.signal
      signal?.throwIfAborted()
      return run(effect, { signal }).catch((error: unknown) => {
        throw signal?.aborted ? signal.reason : error
      })
    },
    writing: (write) =>
      Effect.suspend(() => {
        const own = { bridge, isOver: false }
        return Effect.ensuring(
          calling(() => writes.run(own, write)),
          Effect.sync(() => (own.isOver = true)),
        )
      }),
  }
  return bridge
}
