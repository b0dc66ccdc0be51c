import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Scope from "effect/Scope"
import type { Doing, Task } from "../pipeline/context.ts"
import type { Joined, SlicedOptions } from "./joined.ts"
import { loadSlice, openLoader } from "./load-slice.ts"

/** How long a loader waits for another slice of its run. */
const idleMs = 10_000

interface Idle {
  readonly loader: Joined
  readonly scope: Scope.Closeable
  timer?: NodeJS.Timeout
}

/** Loads one slice, with a loader of its run that is free or else a new one. */
export type LoadInTurn = (options: SlicedOptions, slice: number, worker: string) => Task

/** A worker's loaders. One that has done a slice takes the next, with the columns and the tables that it knows by then. */
export const makeLoaders: Effect.Effect<LoadInTurn, never, Scope.Scope> = Effect.gen(function* () {
  const all = yield* Effect.scope
  const fork = Effect.runForkWith(yield* Effect.context())
  const idle = new Map<Idle, string>()

  const rest = (id: string, one: Idle): void => {
    idle.set(one, id)
    one.timer = setTimeout(() => idle.delete(one) && fork(Scope.close(one.scope, Exit.void)), idleMs).unref()
  }

  const take = Effect.fnUntraced(function* (options: SlicedOptions): Doing<Idle> {
    const [free] = [...idle].find(([, own]) => own === options.id) ?? []
    if (free && idle.delete(free)) {
      clearTimeout(free.timer)
      return free
    }
    const scope = yield* Scope.fork(all)
    const opening = Scope.provide(openLoader(options), scope)
    return { scope, loader: yield* Effect.onError(opening, (cause) => Scope.close(scope, Exit.failCause(cause))) }
  })

  return (options, slice, worker) =>
    Effect.uninterruptibleMask((restore) =>
      Effect.flatMap(restore(take(options)), (one) =>
        Effect.onExit(restore(loadSlice(one.loader, slice, worker)), (exit) =>
          Exit.isSuccess(exit) ? Effect.sync(() => rest(options.id, one)) : Scope.close(one.scope, exit),
        ),
      ),
    )
})
