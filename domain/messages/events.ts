import * as Schema from "effect/Schema"
import { BatchState, Count, message as event, Name, Written } from "./scalars.ts"

const Cursor = Schema.NullOr(Schema.String)

const Task = Schema.Struct({ name: Name, after: Schema.NullOr(Name), reaches: BatchState, partitions: Count })
export type Task = typeof Task.Type

/** A resume point. */
export const Position = Schema.Struct({
  sharedCursor: Cursor,
  cursors: Schema.Array(Schema.Struct({ stream: Name, cursor: Schema.String })),
  hostCursors: Schema.Array(Schema.Struct({ host: Name, cursor: Schema.String, streams: Schema.Array(Name) })),
})

/** Each counts from a checkpoint's mark. One that is absent never passes. */
export const Deadlines = Schema.Struct({
  flushAfterMs: Schema.optional(Count),
  parkAfterMs: Schema.optional(Count),
  failAfterMs: Schema.optional(Count),
  stopWithinMs: Schema.optional(Count),
  maxParkedBytes: Schema.optional(Count),
})

export const Rollover = Schema.Struct({ events: Schema.optional(Count), afterMs: Schema.optional(Count) })

export const Retain = Schema.Struct({ runs: Schema.optional(Count), olderThanMs: Schema.optional(Count) })

/** Rule 19: the id and the number of the first run of a series, and the sums of all its runs before this one. */
const Series = Schema.Struct({
  id: Name,
  run: Count,
  checkpoints: Count,
  read: Count,
  complete: Count,
  /** Rule 13 holds for the whole series. */
  cursors: Schema.NullOr(Schema.Literals(["shared", "per-stream"])),
})
export type Series = typeof Series.Type

export const FlushCause = Schema.Literals(["deadline", "request", "stop"])

/** The commit that led to a stream's cursor. Rule 16 knows its repeat by this. */
const LastStep = Schema.Struct({ from: Cursor, checkpoint: Count, records: Count, rejected: Count, filtered: Count })
export type LastStep = typeof LastStep.Type

/** What the runs before this one left: a run needs no older log (rules 13 and 15). */
const Inheritance = Schema.Struct({
  ...Position.fields,
  steps: Schema.optional(Schema.Array(Schema.Struct({ stream: Name, ...LastStep.fields }))),
  /** What the spool holds for each task. */
  spooled: Schema.Array(Schema.Struct({ stream: Name, task: Name, records: Count, bytes: Count })),
  /** Of all the records that were ever released: what each output has completed, owes, wrote and abandoned. */
  totals: Schema.Array(
    Schema.Struct({
      stream: Name,
      output: Name,
      complete: Count,
      owed: Count,
      parked: Count,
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

const place = { checkpoint: Count, stream: Schema.NullOr(Name), since: Count }

/**
 * Everything that a run's log can hold. Each event names the host that wrote it, if a host did. Stored events are
 * forever: any change but an optional field or a new type needs a step in upcast.ts.
 */
export const LedgerEvent = Schema.Union([
  event("RunStarted", {
    id: Name,
    pipeline: Name,
    number: Count,
    tasks: Schema.Array(Task),
    hosts: Schema.Array(Name),
    deadlines: Deadlines,
    inherited: Inheritance,
    disposable: Schema.optional(Schema.Boolean),
    /** The `id` that `startRun` was given. */
    name: Schema.optional(Name),
    /** Whether a stream is added by its first use. */
    declaresByUse: Schema.optional(Schema.Boolean),
    /** Left out if there are none. */
    labels: Schema.optional(Schema.Record(Schema.String, Schema.String)),
    rollover: Schema.optional(Rollover),
    retain: Schema.optional(Retain),
    /** Only in a run that a roll-over has started. */
    continues: Schema.optional(Series),
  }),
  /** The resume point is forgotten, and with it the inherited work. */
  event("RunRestarted", {}),
  event("StreamAdded", { stream: Name }),
  event("RecordsRead", { stream: Name, since: Count, records: Count, id: Schema.optional(Name) }),
  event("CheckpointMarked", {
    ...place,
    cursor: Cursor,
    read: Schema.Array(Schema.Struct({ stream: Name, records: Count })),
    id: Schema.optional(Name),
    /** Only in the mark of a commit: what its step dropped. */
    step: Schema.optional(Schema.Struct({ rejected: Count, filtered: Count })),
  }),
  /** A pending checkpoint now ends at an earlier cursor, and the records that are `moved` belong to the next. */
  event("MarkMovedBack", {
    ...place,
    cursor: Schema.String,
    moved: Schema.Array(Schema.Struct({ stream: Name, records: Count })),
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
  /** One host's part of a shared checkpoint. */
  event("PartMarked", { checkpoint: Count, cursor: Cursor }),
  event("CheckpointFlushed", { ...place, cause: FlushCause }),
  /** The park deadline has passed. */
  event("CheckpointTimedOut", place),
  event("RecordsParked", { checkpoint: Count, stream: Name, since: Count, task: Name, records: Count, bytes: Count }),
  event("CheckpointReleased", { ...place, cursor: Cursor }),
  /** `abandoned` is what the output had not written of all that was read by then. */
  event("OutputDetached", { output: Name, reason: Schema.String, abandoned: Count }),
  event("StreamEnded", { stream: Name, records: Count }),
  event("PartitionEnded", { stream: Name, task: Name, partition: Count, inputs: Count }),
  event("HostJoined", { id: Name, streams: Schema.Array(Name) }),
  /** The host reads and marks no more, and later checkpoints do not wait for its part. */
  event("HostEnded", {}),
  event("HostFinished", {}),
  event("RunFinished", {}),
  event("RunFailed", { reason: Schema.String }),
  event("RunContinued", { by: Count }),
  event("RunSuperseded", { by: Count, wasAlive: Schema.optionalKey(Schema.Boolean) }),
])
export type LedgerEvent = typeof LedgerEvent.Type

export type EventOf<Type extends LedgerEvent["type"]> = Extract<LedgerEvent, { readonly type: Type }>

/** An event with its place in the log, which counts from 1 without gaps. */
export interface Entry {
  readonly seq: number
  readonly atMs: number
  /** A random number that tells this event from any other that has had its place (rule 17). */
  readonly stamp?: number | undefined
  readonly event: LedgerEvent
}
