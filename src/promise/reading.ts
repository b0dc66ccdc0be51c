import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Pull from "effect/Pull"
import * as Scope from "effect/Scope"
import * as Stream from "effect/Stream"
import { invalidArgument } from "../../domain/errors.ts"
import type { LedgerService } from "../ledger/ledger.ts"
import type { Bridge } from "./bridge.ts"
import type { Ledger } from "./types.ts"

export const checkSignal = (signal: unknown): void => {
  if (signal !== undefined && !(signal instanceof AbortSignal))
    throw invalidArgument("`signal` must be an AbortSignal.")
}

/** A generator would make `return` wait for the next event, which may never come. So `stop` ends that wait first. */
const iterate = <A>(
  { abortable }: Bridge,
  stream: Stream.Stream<A, unknown>,
  signal: AbortSignal | undefined,
): AsyncIterableIterator<A> => {
  const stop = new AbortController()
  async function* items(): AsyncGenerator<A, void, undefined> {
    checkSignal(signal)
    const [scope, either] = [Scope.makeUnsafe(), AbortSignal.any(signal ? [stop.signal, signal] : [stop.signal])]
    try {
      const pull = await abortable(Scope.provide(Stream.toPull(stream), scope), either)
      const next = Pull.catchDone(pull, () => Effect.undefined)
      for (let page = await abortable(next, either); page; page = await abortable(next, either)) {
        for (const item of page) {
          either.throwIfAborted()
          yield item
        }
      }
    } catch (error) {
      if (!stop.signal.aborted) throw error
    } finally {
      await Effect.runPromise(Scope.close(scope, Exit.void))
    }
  }
  const generator = items()
  const finish = generator.return.bind(generator)
  return Object.assign(generator, {
    return: () => {
      stop.abort()
      return finish()
    },
  })
}

export const subscribeOn =
  (bridge: Bridge, ledger: LedgerService): Ledger["subscribe"] =>
  (given) => {
    // A pipeline's bare name is refused below, and must not pass for no options.
    if (typeof given !== "object") return iterate(bridge, ledger.subscribe(given), undefined)
    const { signal, ...options } = { ...given }
    return iterate(bridge, ledger.subscribe(options), signal)
  }

export const projectOn =
  ({ abortable, writing }: Bridge, ledger: LedgerService): Ledger["project"] =>
  async (given) => {
    const { signal, apply, reset, ...options } = { ...given }
    checkSignal(signal)
    if (typeof apply !== "function" || !["function", "undefined"].includes(typeof reset))
      throw invalidArgument("`apply` must be a function, and so must `reset` if it is given.")
    const projecting = ledger.project({
      ...options,
      apply: (events, transaction) => writing(() => apply(events, transaction)),
      reset: reset && ((transaction) => writing(() => reset(transaction))),
    })
    return abortable(projecting, signal)
  }
