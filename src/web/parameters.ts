import * as Result from "effect/Result"
import type { Labels } from "../../domain/api.ts"
import { batchStates } from "../../domain/counts.ts"
import { invalidArgument, type LedgerError } from "../../domain/errors.ts"
import { withLabel } from "../../domain/messages/labels.ts"
import { batchStatuses } from "../../domain/read/batch-statuses.ts"
import type { BatchFilter, EventFilter } from "../../domain/read/views.ts"
import { quoted } from "../../domain/text.ts"

export interface Query extends Omit<EventFilter & BatchFilter, "labels"> {
  /** In the singular, since it is given once for each. */
  readonly label?: ReadonlyArray<string> | undefined
  readonly at?: string | undefined
  readonly fromRun?: number | undefined
  readonly host?: string | undefined
}

export type Parameter = keyof Query

export const maxLimit = 1000

interface Reader<A> {
  readonly description: string
  readonly schema: object
  /** Nothing if the text is not such a value. `all` are the texts of a parameter that may be repeated. */
  read(text: string, all?: ReadonlyArray<string>): A | undefined
}

const text = (description: string): Reader<string> => ({
  description,
  schema: { type: "string" },
  read: (given) => (given.includes("\0") ? undefined : given),
})

const count = (description: string): Reader<number> => ({
  description,
  schema: { type: "integer", minimum: 0 },
  read: (digits) => (/^\d{1,15}$/.test(digits) ? Number(digits) : undefined),
})

const choice = <A extends string>(choices: ReadonlyArray<A>): Reader<A> => ({
  description: `one of ${choices.join(", ")}`,
  schema: { type: "string", enum: choices },
  read: (given) => choices.find((one) => one === given),
})

export const parameters: { readonly [Name in Parameter]-?: Reader<Query[Name]> } = {
  pipeline: text("a pipeline's name"),
  run: { ...text("a run's number, or newest"), read: (run) => (run === "newest" ? run : count("").read(run)) },
  limit: count(`the size of a page: 100 by default, and at most ${maxLimit}`),
  offset: count("the number of rows to skip"),
  descending: {
    description: "true or false",
    schema: { type: "boolean" },
    read: (flag) => (/^(true|false)$/.test(flag) ? flag === "true" : undefined),
  },
  afterSeq: count("the number of the last event that is not wanted"),
  beforeSeq: count("the number of the first event that is not wanted"),
  types: { ...text("types of event, as a,b"), read: (types) => types.split(",") },
  stream: text("a stream's name"),
  search: text("a text that the row must hold, in upper or lower case"),
  task: text("a task's name"),
  partition: count("a partition's number"),
  batch: text("a batch's id"),
  state: choice(batchStates),
  status: choice(batchStatuses),
  label: {
    description: "a label that the run must have, as key=value, and may be repeated",
    schema: { type: "array", items: { type: "string" } },
    read: (_, all) => all,
  },
  at: text("an event's number, or an ISO 8601 time"),
  fromRun: count("the number of the first run that is wanted"),
  host: text("the name of the host to call as"),
}

/** The labels that the texts of the parameter `label` name. */
export const labelsIn = (texts: ReadonlyArray<string> = []): Result.Result<Labels, LedgerError> => {
  const labels = texts.reduce<Labels | string>((all, one) => (typeof all === "string" ? all : withLabel(one, all)), {})
  return typeof labels === "string" ? Result.fail(invalidArgument(labels)) : Result.succeed(labels)
}

/** A misspelt parameter is refused, since ignoring it would answer another question. */
export const parseQuery = (
  given: URLSearchParams,
  { required, optional }: Record<"required" | "optional", ReadonlyArray<Parameter>>,
): Result.Result<Query, LedgerError> => {
  const known = [...required, ...optional]
  const refuse = (message: string): Result.Result<Query, LedgerError> => Result.fail(invalidArgument(message))
  const query: Record<string, unknown> = {}
  for (const [key, value] of given) {
    const name = known.find((other) => other === key)
    if (!name) return refuse(`There is no parameter ${quoted(key)} here. There are: ${known.join(", ")}.`)
    query[name] = parameters[name].read(value, given.getAll(key))
    if (query[name] === undefined) return refuse(`${name} takes ${parameters[name].description}.`)
  }
  const missing = required.find((name) => !given.has(name))
  return missing ? refuse(`The parameter ${missing} is needed.`) : Result.succeed(query)
}
