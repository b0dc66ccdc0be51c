import * as Predicate from "effect/Predicate"
import * as Result from "effect/Result"
import * as Schema from "effect/Schema"
import { invalidArgument, type LedgerError } from "../../domain/errors.ts"
import { argumentParser } from "../../domain/messages/commands.ts"
import { LedgerEvent } from "../../domain/messages/events.ts"
import { Count, Name } from "../../domain/messages/scalars.ts"
import { quoted } from "../../domain/text.ts"

const eventTypes: ReadonlyArray<string> = LedgerEvent.members.map(({ fields }) => fields.type.literal)

/** A reader that waited for a mistyped event would hear nothing, for good. */
export const checkTypes = (types: ReadonlyArray<string> | undefined): Result.Result<void, LedgerError> => {
  const unknown = types?.find((type) => !eventTypes.includes(type))
  if (types?.length === 0) return Result.fail(invalidArgument("`types` is empty. Leave it out to get every event."))
  return unknown === undefined
    ? Result.void
    : Result.fail(invalidArgument(`No event is a ${quoted(unknown)}. The types are: ${eventTypes.join(", ")}.`))
}

const interest = {
  pipeline: Schema.optional(Name),
  types: Schema.optional(Schema.Array(Name)),
  follow: Schema.optional(Schema.Boolean),
}

const FromOne = Count.check(Schema.isGreaterThanOrEqualTo(1))
const Callback = Schema.declare(Predicate.isFunction, { expected: "a function" })

export const parseSubscription = argumentParser(
  Schema.Struct({
    ...interest,
    after: Schema.optional(Schema.String),
    fromRun: Schema.optional(FromOne),
    toRun: Schema.optional(FromOne),
    stream: Schema.optional(Name),
    task: Schema.optional(Name),
    partition: Schema.optional(Count),
  }).check(
    Schema.makeFilter(({ pipeline, fromRun, toRun }) => pipeline !== undefined || (fromRun ?? toRun) === undefined, {
      expected: "fromRun and toRun only with a pipeline",
    }),
    Schema.makeFilter(({ after, fromRun }) => after === undefined || fromRun === undefined, {
      expected: "after or fromRun, and not both",
    }),
  ),
)

export const parseProjection = argumentParser(
  Schema.Struct({
    ...interest,
    name: Name,
    version: Schema.optional(FromOne),
    apply: Callback,
    reset: Schema.optional(Callback),
  }),
)

export const parseName = argumentParser(Schema.Struct({ name: Name }))
