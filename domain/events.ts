import * as Schema from "effect/Schema"
import { BatchState, Count, Name, Written } from "./scalars.ts"

const Cursor = Schema.NullOr(Schema.String)

const Task = Schema.Struct({ name: Name, after: Schema.NullOr(Name), reaches: BatchState, partitions: Count })
export type Task = typeof Task.Type

/** What the runs before this one left: a run needs no older log (rules 13 and 15). */
const Inheritance = Schema.Struct({
  sharedCursor: Cursor,
  cursors: Schema.Array(Schema.Struct({ stream: Name, cursor: Schema.String })),
  /** Of all the records that were ever released: what each output has completed, owes, wrote and abandoned. */
  totals: Schema.Array(
    Schema.Struct({
      stream: Name,
      output: Name,
      complete: Count,
      owed: Count,
      rows: Count,
      bytes: Count,
      lagging: Count,
      abandoned: Count,
    }),
  ),
})
export type Inheritance = typeof Inheritance.Type

/** A batch's records of one stream and checkpoint. */
const Posting = Schema.Struct({ stream: Name, since: Schema.Int, records: Count, rejected: Count, filtered: Count })
export type Posting = typeof Posting.Type

const event = <const Type extends string, const Fields extends Schema.Struct.Fields>(
  type: Type,
  fields: Fields,
): Schema.Struct<{ readonly type: Schema.Literal<Type> } & Fields> =>
  Schema.Struct({ type: Schema.Literal(type), ...fields })

/** Everything that a run's log can hold. Stored events are forever: add optional fields and new types only. */
export const LedgerEvent = Schema.Union([
  event("RunStarted", { id: Name, pipeline: Name, number: Count, tasks: Schema.Array(Task), inherited: Inheritance }),
  /** The resume point is forgotten, and with it the inherited work. */
  event("RunRestarted", {}),
  event("StreamAdded", { stream: Name }),
  event("RecordsRead", { stream: Name, since: Count, records: Count, id: Schema.optional(Name) }),
  event("CheckpointMarked", {
    checkpoint: Count,
    stream: Schema.NullOr(Name),
    since: Count,
    cursor: Cursor,
    read: Schema.Array(Schema.Struct({ stream: Name, records: Count })),
    id: Schema.optional(Name),
  }),
  event("BatchRecorded", {
    task: Name,
    partition: Count,
    batch: Name,
    state: BatchState,
    postings: Schema.Array(Posting),
    inputs: Schema.optional(Count),
    written: Schema.optional(Written),
    /** Where the batch stood before, so that no projection has to look it up. */
    previous: Schema.optional(
      Schema.Struct({ state: BatchState, postings: Schema.Array(Posting), written: Schema.optional(Written) }),
    ),
  }),
  event("CheckpointReleased", { checkpoint: Count, stream: Schema.NullOr(Name), since: Count, cursor: Cursor }),
  /** `abandoned` is what the output had not written of all that was read by then. */
  event("OutputDetached", { output: Name, reason: Schema.String, abandoned: Count }),
  event("StreamEnded", { stream: Name, records: Count }),
  event("PartitionEnded", { stream: Name, task: Name, partition: Count, inputs: Count }),
  event("RunFinished", {}),
  event("RunFailed", { reason: Schema.String }),
  event("RunSuperseded", { by: Count }),
])
export type LedgerEvent = typeof LedgerEvent.Type

export type EventOf<Type extends LedgerEvent["type"]> = Extract<LedgerEvent, { readonly type: Type }>

/** An event with its place in the log, which counts from 1 without gaps. */
export interface Entry {
  readonly seq: number
  readonly atMs: number
  readonly event: LedgerEvent
}
