import * as Result from "effect/Result"
import * as Schema from "effect/Schema"
import { invalidArgument, type LedgerError } from "../errors.ts"
import { FlushCause } from "./events.ts"
import { BatchState, Bucket, Count, message as command, Name, Written } from "./scalars.ts"

const Tally = Schema.Struct({
  run: Schema.NullOr(Schema.String),
  shares: Schema.Array(Schema.Struct({ stream: Schema.String, since: Schema.Int, records: Count })),
})

const Reject = Schema.Struct({
  reason: Schema.String,
  source: Schema.optional(Schema.String),
  position: Schema.optional(Count),
  raw: Schema.optional(Schema.String),
  header: Schema.optional(Schema.String),
})

const Spooled = Schema.Struct({ id: Name, payload: Schema.String, records: Schema.optional(Count) })

const BucketCount = Schema.Struct({ since: Schema.optional(Schema.Int), bucket: Bucket, records: Count, bytes: Count })

const Manifest = Schema.Array(Schema.Tuple([Schema.String, Schema.String]))

const fromWanted = "Expected the cursor that the records were read from (a string, or undefined at the very start)"
const cursorWanted =
  "Expected the cursor after the records (a string: if a last page has none, make one from its last record)"

const commands = {
  AddStream: command("AddStream", { stream: Name }),
  Read: command("Read", { stream: Name, records: Count, id: Schema.optional(Name) }),
  Mark: command("Mark", {
    stream: Schema.optional(Name),
    cursor: Schema.optional(Schema.String),
    number: Schema.optional(Count),
    id: Schema.optional(Name),
    manifest: Schema.optional(Manifest),
  }),
  MoveMark: command("MoveMark", {
    checkpoint: Count,
    cursor: Schema.String,
    moved: Schema.Array(Schema.Struct({ stream: Name, records: Count })),
  }),
  /** Marks whatever was read after the last cursors. From a host, it ends that host. */
  MarkTail: command("MarkTail", {}),
  Record: command("Record", {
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
    settles: Schema.optional(Schema.Array(Schema.String)),
    buckets: Schema.optional(Schema.Array(BucketCount)),
  }),
  /** A read, its mark and its report in one, which must release the checkpoint. */
  Commit: command("Commit", {
    stream: Name,
    from: Schema.UndefinedOr(Schema.String)
      .annotate({ message: fromWanted })
      .annotateKey({ messageMissingKey: fromWanted }),
    cursor: Schema.String.annotate({ message: cursorWanted }).annotateKey({ messageMissingKey: cursorWanted }),
    records: Count,
    filtered: Schema.optional(Count),
    rejects: Schema.optional(Schema.Array(Reject)),
    written: Schema.optional(Written),
    manifest: Schema.optional(Manifest),
    task: Schema.optional(Name),
    partition: Schema.optional(Count),
  }),
  /** One stream's part of a slice's step: a read, its mark, and a report for every task. It releases the checkpoint. */
  CommitSlice: command("CommitSlice", {
    batch: Name,
    stream: Name,
    cursor: Schema.optional(Schema.String),
    records: Count,
    outcomes: Schema.Array(
      Schema.Struct({ task: Name, rejects: Schema.Array(Reject), filtered: Count, written: Schema.optional(Written) }),
    ),
    /** The output that is left owing the records, since the task before it has only persisted them. */
    owing: Schema.optional(Name),
    manifest: Schema.optional(Manifest),
  }),
  Flush: command("Flush", { cause: FlushCause }),
  /** Takes every step whose deadline has passed. */
  Escalate: command("Escalate", {}),
  Park: command("Park", { checkpoint: Count, stream: Name, task: Name, records: Count, items: Schema.Array(Spooled) }),
  Join: command("Join", { id: Name, streams: Schema.Array(Name) }),
  EndStream: command("EndStream", { stream: Name }),
  EndPartition: command("EndPartition", {
    task: Name,
    partition: Count,
    stream: Name,
    inputs: Schema.optional(Count),
  }),
  /** Changes nothing: it asks whether the run is still open, and what is known of a batch. */
  Check: command("Check", { about: Schema.optional(Schema.Struct({ task: Name, batch: Name })) }),
  Detach: command("Detach", { output: Name, reason: Schema.String }),
  Restart: command("Restart", {}),
  Finish: command("Finish", {}),
  /** Ends whatever is still open, and finishes. */
  Conclude: command("Conclude", {}),
  Fail: command("Fail", { reason: Schema.String }),
  /** Only for the transaction that starts the next run. */
  Continue: command("Continue", {}),
  Supersede: command("Supersede", { by: Count, wasAlive: Schema.optionalKey(Schema.Boolean) }),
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

const parseAny = argumentParser(Command)
const parsers = new Map(Command.members.map((member) => [member.fields.type.literal, argumentParser<Command>(member)]))

/** Going straight to the schema of its type is quicker than searching the union. */
export const parseCommand = (input: Pick<Command, "type">): Result.Result<Command, LedgerError> =>
  (parsers.get(input.type) ?? parseAny)(input)
