import * as Schema from "effect/Schema"
import { invalidArgument, LedgerError } from "../../domain/errors.ts"
import { argumentParser } from "../../domain/messages/commands.ts"
import { BatchState, Bucket, Count, Labels, Name } from "../../domain/messages/scalars.ts"
import { PinName } from "../../domain/pipeline/pins.ts"
import type { StoredViews } from "../../domain/ports/event-store.ts"
import { batchStatuses } from "../../domain/read/batch-statuses.ts"
import type { RunFilter } from "../../domain/read/views.ts"
import { quoted } from "../../domain/text.ts"

const runFields = {
  pipeline: Schema.optional(Name),
  run: Schema.optional(Schema.Union([Count, Schema.Literal("newest")])),
}
const viewFields = {
  ...runFields,
  limit: Schema.optional(Count),
  offset: Schema.optional(Count),
  descending: Schema.optional(Schema.Boolean),
  labels: Schema.optional(Labels),
  stream: Schema.optional(Name),
  search: Schema.optional(Schema.String),
}
const logFields = {
  ...viewFields,
  afterSeq: Schema.optional(Count),
  beforeSeq: Schema.optional(Count),
  task: Schema.optional(Name),
  partition: Schema.optional(Count),
}
const transitionFields = { ...logFields, batch: Schema.optional(Name), state: Schema.optional(BatchState) }
export const parseRunFilter = argumentParser(Schema.Struct(runFields))
export const parseViewFilter = argumentParser(Schema.Struct(viewFields))
export const parseEventFilter = argumentParser(
  Schema.Struct({ ...logFields, types: Schema.optional(Schema.Array(Name)) }),
)
export const parseTransitionFilter = argumentParser(Schema.Struct(transitionFields))
export const parseBatchFilter = argumentParser(
  Schema.Struct({ ...transitionFields, status: Schema.optional(Schema.Literals(batchStatuses)) }),
)
export const parseMoment = argumentParser(Schema.Struct({ at: Schema.optional(Schema.Union([Count, Schema.Date])) }))
export const parseAddress = argumentParser(Schema.Struct({ ...runFields, pipeline: Name }))
export const parseStream = argumentParser(Schema.Struct({ stream: Name }))
export const parsePin = argumentParser(Schema.Struct({ pipeline: Name, pin: PinName }))
export const parseJoin = argumentParser(
  Schema.Struct({
    host: Schema.optional(Name),
    exclusive: Schema.optional(Schema.Boolean),
    streams: Schema.optional(Schema.Array(Name)),
  }).check(
    Schema.makeFilter(({ exclusive, streams }) => exclusive || !streams, { expected: "streams only with exclusive" }),
  ),
)
export const parsePrune = argumentParser(
  Schema.Struct({
    pipeline: Schema.optional(Name),
    keep: Schema.optional(Count),
    olderThanMs: Schema.optional(Count),
    dryRun: Schema.optional(Schema.Boolean),
    archive: Schema.optional(Schema.String),
  }),
)
export const parseSample = argumentParser(
  Schema.Struct({
    stream: Name,
    task: Name,
    buckets: Schema.Array(Schema.Struct({ bucket: Bucket, partition: Count, records: Count, bytes: Count })),
    busyMs: Schema.Array(Count),
  }),
)

/** To a caller it is an invalid argument like any other. Only HTTP has a status of its own for it. */
export class NotFound extends LedgerError {}

export const notFound = ({ pipeline = "", run }: RunFilter): LedgerError =>
  new NotFound(
    "INVALID_ARGUMENT",
    typeof run === "number"
      ? `The ledger has no run ${run} of ${quoted(pipeline)}.`
      : `The ledger has no pipeline ${quoted(pipeline)}.`,
  )

export const noSuchMoment = ([first]: ReadonlyArray<StoredViews["runs"]>, at: number | Date): LedgerError =>
  invalidArgument(
    at instanceof Date
      ? `That is before run ${first?.run} started, at ${first?.startedAt.toISOString()}.`
      : `Run ${first?.run} has no event ${at}: its events go from 1 to ${first?.events}.`,
  )

export const prunedMoment = (before: StoredViews["runs"], after: StoredViews["runs"]): LedgerError =>
  invalidArgument(`That is between runs ${before.run} and ${after.run}, and what ran then has been pruned.`)

export const noSuchProjection = (name: string): LedgerError =>
  new NotFound("INVALID_ARGUMENT", `The ledger has no projection ${quoted(name)}.`)
