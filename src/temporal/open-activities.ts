import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Layer from "effect/Layer"
import * as Predicate from "effect/Predicate"
import * as Scope from "effect/Scope"
import type { LedgerOptions } from "../../domain/api.ts"
import { attempt } from "../../domain/attempt.ts"
import { invalidArgument } from "../../domain/errors.ts"
import type { SlicedLoad, Transform } from "../../domain/load-api.ts"
import { usageError } from "../../domain/load-error.ts"
import { quoted } from "../../domain/text.ts"
import { ledgerLayer } from "../layer.ts"
import { warningsOnly } from "../logger.ts"
import type { Doing } from "../pipeline/context.ts"
import { checkOptions, countOption, functionOption, switchOption, withOptionWords } from "../pipeline/options.ts"
import { conductedOf } from "../pipeline/run-pipeline.ts"
import { needsServer, type SlicedOptions } from "../slices/joined.ts"
import { slicedPages } from "../sources/sliced-pages.ts"
import { makeActivities, thisWorker } from "./activities.ts"
import type { LoadActivities } from "./contract.ts"
import { UnknownLoad } from "./told.ts"

/** Where a worker's books are, and the loads that it can run. */
export interface ActivityOptions<Slices = Record<string, unknown>> extends LedgerOptions {
  /** By name. Each is called for every activity, with the workflow's `input`, and must give the same load on every worker. */
  readonly loads: { readonly [Name in keyof Slices]: (input: never) => SlicedLoad<Slices[Name]> }
  /** The name that `explain` gives this worker. By default its process id and host, as Temporal's own. */
  readonly worker?: string | undefined
}

export interface OpenActivities {
  /** For `Worker.create`, alone or beside your own. */
  readonly activities: LoadActivities
  /** Call it once the worker has stopped. */
  close(): Promise<void>
}

const ownFields = { slices: functionOption, once: switchOption, sliceSize: countOption(1024) }

const checked = Effect.fnUntraced(function* (given: unknown): Doing<Omit<SlicedOptions, "id">> {
  if (!Predicate.isObject(given)) return yield* Effect.fail(usageError("A load's function must return its options."))
  const { slices, once, sliceSize, ...rest } = given
  yield* checkOptions("A load", ownFields, { slices, once, sliceSize })
  // The schemas check that these are what they should be.
  const own = given as SlicedLoad
  const conducted = yield* conductedOf(rest as unknown as Parameters<typeof conductedOf>[0])
  if (Predicate.isFunction(own.source) !== (slices !== undefined))
    return yield* Effect.fail(
      usageError("`slices` goes with a `source` that is a function, and such a source needs it."),
    )
  return {
    ...conducted,
    ...("slices" in own && slices
      ? { source: slicedPages(own, own.transform as Transform<object> | undefined) }
      : { sliceSize: sliceSize as number | undefined }),
    pipeline: own.pipeline,
  }
})

/** Opens the ledger, and gives the activities that `loadInSlices` needs of a worker. */
export const openActivities = async <Slices>({
  loads,
  worker = thisWorker(),
  ...ledger
}: ActivityOptions<Slices>): Promise<OpenActivities> => {
  if (!Predicate.isObject(loads) || !Object.values(loads).every(Predicate.isFunction))
    throw invalidArgument("openActivities takes { loads }, which has a function for each load's name.")
  const scope = Scope.makeUnsafe()
  const closing = Effect.runSync(Effect.cached(Scope.close(scope, Exit.void)))
  const making = makeActivities({
    worker,
    inWords: withOptionWords,
    find: ({ load, input }) => {
      const make = Object.hasOwn(loads, load) ? loads[load as keyof Slices] : undefined
      return make
        ? Effect.flatMap(
            attempt(() => make(input as never)),
            checked,
          )
        : Effect.fail(
            new UnknownLoad(`The worker has no load ${quoted(String(load))}. Give it one, or another task queue.`),
          )
    },
  })
  const opening = Effect.flatMap(Layer.build(Layer.provideMerge(ledgerLayer(ledger), warningsOnly)), (services) =>
    Effect.provide(Effect.andThen(needsServer, making), services),
  )
  const activities = await Effect.runPromise(Effect.onError(Scope.provide(opening, scope), () => closing))
  return { activities, close: () => Effect.runPromise(closing) }
}
