import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import * as Schema from "effect/Schema"
import type { Failure } from "../../domain/attempt.ts"
import type { Page, PipelineOptions, PipelineSummary, Transform } from "../../domain/load-api.ts"
import { usageError } from "../../domain/load-error.ts"
import type { Database } from "../../infra/database/database.ts"
import type { Ledger } from "../ledger/ledger.ts"
import { pageSource } from "../sources/pages.ts"
import { transformed } from "../sources/transform.ts"
import { conduct } from "./conduct.ts"
import type { Destination } from "./destination.ts"
import { checkOptions, functionOption, inOptionWords, option, withOptionWords } from "./options.ts"
import type { Conducted } from "./parts.ts"
import { checkRunSettings, runOptions } from "./run-options.ts"
import type { Source } from "./source.ts"

const opens = (value: unknown): boolean => Predicate.hasProperty(value, "open") && Predicate.isFunction(value.open)

const filter = (test: (value: unknown) => boolean): Schema.Unknown => Schema.Unknown.check(Schema.makeFilter(test))

const fields = {
  ...runOptions,
  source: option(
    filter((source) => Predicate.isFunction(source) || opens(source)),
    "a function that gives pages, such as an async generator function that you have not called, or a source such as files()",
  ),
  transform: functionOption,
  into: option(
    filter((into) => [into].flat().length > 0 && [into].flat().every(opens)),
    "a destination such as postgresTables(), or a list of them",
  ),
}

const check = Effect.fnUntraced(function* (options: Omit<PipelineOptions<never>, "source">) {
  yield* checkOptions("A load", fields, options)
  const missing = ["pipeline", "source", "into"].find((name) => Reflect.get(options, name) === undefined)
  if (missing) return yield* Effect.fail(usageError(`A load needs --${missing}.`))
  yield* checkRunSettings(options)
})

/** Checks a load's options, and gives its source, its transform and its notices their final form. */
export const conductedOf = (
  options: PipelineOptions<Page<object>, Source, Destination>,
): Effect.Effect<Conducted, Failure> =>
  Effect.map(check(options), () => {
    const { source, into, onNotice, transform } = options
    return {
      ...options,
      source: typeof source === "function" ? pageSource(source, transform) : transformed(source, transform),
      into: [into].flat(),
      onNotice: onNotice && ((line) => onNotice(inOptionWords(line))),
    }
  })

/**
 * Loads a source's rows into destinations, each record once however often it is interrupted and run again. An error of
 * your own code, in a source, a transform or a write, is a defect.
 */
export const runPipeline = <P extends Page<object> = Page>(
  options: PipelineOptions<P, Source, Destination>,
): Effect.Effect<PipelineSummary, Failure, Ledger | Database> =>
  withOptionWords(
    Effect.flatMap(conductedOf({ ...options, transform: options.transform as Transform<object> | undefined }), conduct),
  )
