import * as Result from "effect/Result"
import * as Schema from "effect/Schema"
import { invalidArgument, type LedgerError } from "./errors.ts"
import { BatchState, Count, Name, Written } from "./scalars.ts"

const Tally = Schema.Struct({
  run: Schema.NullOr(Schema.String),
  shares: Schema.Array(Schema.Struct({ stream: Schema.String, since: Schema.Int, records: Count })),
})

const Reject = Schema.Struct({
  reason: Schema.String,
  source: Schema.optional(Schema.String),
  position: Schema.optional(Count),
  raw: Schema.optional(Schema.String),
})

const type = Schema.Literal

const commands = {
  AddStream: Schema.Struct({ type: type("AddStream"), stream: Name }),
  Read: Schema.Struct({ type: type("Read"), stream: Name, records: Count, id: Schema.optional(Name) }),
  Mark: Schema.Struct({
    type: type("Mark"),
    stream: Schema.optional(Name),
    cursor: Schema.optional(Schema.String),
    id: Schema.optional(Name),
    manifest: Schema.optional(Schema.Array(Schema.Tuple([Schema.String, Schema.String]))),
  }),
  /** Marks whatever was read after the last cursors. */
  MarkTail: Schema.Struct({ type: type("MarkTail") }),
  Record: Schema.Struct({
    type: type("Record"),
    task: Name,
    partition: Count,
    batch: Name,
    state: BatchState,
    tally: Tally,
    rejected: Schema.optional(Tally),
    filtered: Schema.optional(Tally),
    inputs: Schema.optional(Count),
    written: Schema.optional(Written),
    rejects: Schema.optional(Schema.Array(Reject)),
  }),
  EndStream: Schema.Struct({ type: type("EndStream"), stream: Name }),
  EndPartition: Schema.Struct({
    type: type("EndPartition"),
    task: Name,
    partition: Count,
    stream: Name,
    inputs: Schema.optional(Count),
  }),
  /** Changes nothing: it asks whether the run is still open, and what is known of a batch. */
  Check: Schema.Struct({ type: type("Check"), about: Schema.optional(Schema.Struct({ task: Name, batch: Name })) }),
  Detach: Schema.Struct({ type: type("Detach"), output: Name, reason: Schema.String }),
  Restart: Schema.Struct({ type: type("Restart") }),
  Finish: Schema.Struct({ type: type("Finish") }),
  Fail: Schema.Struct({ type: type("Fail"), reason: Schema.String }),
  Supersede: Schema.Struct({ type: type("Supersede"), by: Count }),
}

/** Everything that can be asked of a run. */
export const Command = Schema.Union(Object.values(commands))
export type Command = typeof Command.Type

export type CommandOf<Type extends Command["type"]> = Extract<Command, { readonly type: Type }>

/** Checks arguments that came from a caller. A misspelt property is refused, since ignoring it would miscount. */
export const argumentParser = <A>(
  schema: Schema.Codec<A, unknown>,
): ((input: unknown) => Result.Result<A, LedgerError>) => {
  const decode = Schema.decodeUnknownResult(schema, { onExcessProperty: "error" })
  return (input) => Result.mapError(decode(input), (error) => invalidArgument(error.message.replace(/\s*\n\s*/g, " ")))
}

export const parseCommand: (input: unknown) => Result.Result<Command, LedgerError> = argumentParser(Command)
