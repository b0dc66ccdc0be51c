import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import * as Result from "effect/Result"
import * as Schema from "effect/Schema"
import * as SchemaIssue from "effect/SchemaIssue"
import type { Failure } from "../../domain/attempt.ts"
import { LoadError, usageError } from "../../domain/load-error.ts"
import { quoted } from "../../domain/text.ts"
import { adviceOn } from "../runtime/unknown-options.ts"

// An option is a field of a Schema, whose description says what it takes. Its flag is its name in kebab-case. Messages
// are written with flags, and `inOptionWords` spells them for those who passed options.

type Option<S extends Schema.Top> = Schema.optional<S["Rebuild"]>

/** An option, with the words that complete "--flag takes". */
export const option = <S extends Schema.Top>(schema: S, takes: string): Option<S> =>
  Schema.optional(schema.annotate({ description: takes }))

export const switchOption: Option<Schema.Boolean> = option(Schema.Boolean, "true or false")

export const countOption = (minimum: number): Option<Schema.Int> =>
  option(Schema.Int.check(Schema.isGreaterThanOrEqualTo(minimum)), `a whole number from ${minimum}`)

export const choiceOption = <const L extends ReadonlyArray<string>>(choices: L): Option<Schema.Literals<L>> =>
  option(Schema.Literals(choices), choices.join(", ").replace(/, (?=[^,]*$)/, " or "))

export const aFunction: Schema.declare<Function> = Schema.declare(Predicate.isFunction)

export const functionOption: Option<typeof aFunction> = option(aFunction, "a function")

/** The way to an S3 server, for what is read from one and what is written to one. */
export const serverOptions = {
  endpoint: option(Schema.String, "a URL"),
  region: option(Schema.String, "a name"),
  pathStyle: switchOption,
}

/** The two that may be repeated have their flag in the singular. */
const irregular = new Map([
  ["nulls", "--null"],
  ["types", "--type"],
])

export const flagOf = (name: string): string =>
  irregular.get(name) ?? `--${name.replace(/[A-Z]/g, "-$&").toLowerCase()}`

const nameOf = (flag: string): string =>
  [...irregular].find(([, other]) => other === flag)?.[0] ??
  flag.slice(2).replace(/-(.)/g, (_, letter: string) => letter.toUpperCase())

/** A message with options in place of its flags. What is in quotes is the user's, and stays. */
export const inOptionWords = (message: string): string =>
  message.replace(
    /"[^"\n]*"|(?<=^|[\s(])(?:--mode (append|upsert|overwrite)\b|--[a-z][a-z-]*[a-z])/g,
    (word, mode?: string) => (mode ? `\`mode: "${mode}"\`` : word.startsWith('"') ? word : `\`${nameOf(word)}\``),
  )

/** The same call, with its errors in those words. */
export const withOptionWords = <A, R>(call: Effect.Effect<A, Failure, R>): Effect.Effect<A, Failure, R> =>
  Effect.mapError(call, (error) =>
    error instanceof LoadError && error.message !== inOptionWords(error.message)
      ? new LoadError(error.kind, inOptionWords(error.message), { cause: error.cause })
      : error,
  )

type Fields = Readonly<Record<string, Schema.optional<Schema.Top & Schema.Decoder<unknown>>>>

/** Refuses options that a call does not know, and those that are not what their field takes. */
export const checkOptions = (call: string, fields: Fields, given: unknown): Effect.Effect<void, LoadError> => {
  if (!Predicate.isObject(given)) return Effect.fail(usageError(`${call} takes its options as an object.`))
  const result = Schema.decodeUnknownResult(Schema.Struct(fields), { onExcessProperty: "error" })(given)
  if (Result.isSuccess(result)) return Effect.void
  const [name = ""] =
    SchemaIssue.makeFormatterStandardSchemaV1()(result.failure.issue).issues[0]?.path?.map(String) ?? []
  const names = Object.keys(fields)
  const field = names.includes(name) ? fields[name] : undefined
  return Effect.fail(
    usageError(
      field
        ? `${flagOf(name)} takes ${takenBy(field)}.`
        : `${call} has no option ${quoted(name)}. ${adviceOn(name, names, `It has ${names.join(", ")}.`)}`,
    ),
  )
}

const takenBy = ({ schema }: Fields[string]): string => {
  const [own] = schema.members
  return String(Schema.resolveAnnotations(own)?.description)
}

type Picked<Known, Options> = Pick<Options, keyof Known & keyof Options>

/** Those of some options that a call knows. */
export const pickOptions = <Known extends object, Options extends object>(
  fields: Known,
  options: Options,
): Picked<Known, Options> =>
  Object.fromEntries(Object.keys(fields).map((name) => [name, Reflect.get(options, name)])) as Picked<Known, Options>
