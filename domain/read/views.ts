import type { ResumePoint } from "../answers.ts"
import type { Labels } from "../api.ts"
import type { BatchState } from "../counts.ts"
import type { EventType, TypedEvent } from "./event-data.ts"
import type { Condition, RunStatus } from "./run-status.ts"
import type { SlotFigures } from "./slot.ts"
import type { BatchStatus } from "./view-filters.ts"

export type { BatchFilter, BatchStatus, EventFilter, RunFilter, TransitionFilter, ViewFilter } from "./view-filters.ts"

/** The run that a row belongs to. */
export interface RunKey {
  readonly pipeline: string
  readonly run: number
}

/** A row of `loadledger.runs`. */
export interface RunView extends RunKey {
  readonly status: RunStatus
  readonly startedAt: Date
  readonly endedAt: Date | null
  readonly recordsRead: number
  readonly recordsComplete: number
  readonly recordsRejected: number
  readonly error: string | null
  /** The length of its log, and the time of its newest event. */
  readonly events: number
  readonly updatedAt: Date
  readonly labels: Labels
  /** The `kind` that `explain` gives. It depends on the time and on the server's sessions, so the SQL view lacks it. */
  readonly condition: Condition
  /** Of the newest run of a pipeline that replicates. The SQL view lacks it too. */
  readonly slot: SlotFigures | null
}

/** A row of `loadledger.streams`. */
export interface StreamView extends RunKey {
  readonly stream: string
  readonly recordsRead: number
  readonly ended: boolean
}

/** A row of `loadledger.tasks`. */
export interface TaskView extends RunKey {
  readonly task: string
  /** In pipeline order, from 1. */
  readonly position: number
  readonly after: string | null
  readonly reaches: BatchState
  readonly partitions: number
}

/** A row of `loadledger.events`. */
export interface EventView extends RunKey {
  readonly seq: number
  readonly at: Date
  readonly type: string
  readonly host: string | null
  readonly data: Readonly<Record<string, unknown>>
  /** The version of the format that `type` and `data` are in. */
  readonly version: number
}

/** A row of `loadledger.partitions`. The four states hold the records now in each, and add up to `records`. */
export interface PartitionView extends RunKey {
  readonly stream: string
  readonly task: string
  readonly partition: number
  readonly records: number
  readonly inputs: number
  readonly ended: boolean
  readonly processed: number
  readonly staged: number
  readonly persisted: number
  readonly complete: number
  readonly rejected: number
  readonly filtered: number
  readonly reportedAt: Date | null
}

/** A row of `loadledger.transitions`: a change of a batch's state. A batch of several streams has a row for each. */
export interface TransitionView extends RunKey {
  /** Of the event that reported it. */
  readonly seq: number
  readonly at: Date
  /** Null for a batch whose tally is empty. */
  readonly stream: string | null
  readonly task: string
  readonly partition: number
  readonly batch: string
  /** Null in the batch's first report. */
  readonly fromState: BatchState | null
  readonly state: BatchState
  /** Those that are left, after all that the batch has rejected and filtered so far. */
  readonly records: number
  /** How long the batch was in `fromState`. */
  readonly durationMs: number | null
  readonly rejected: number
  readonly filtered: number
  /** Those of `records` that an earlier run read. */
  readonly inherited: number
  readonly host: string | null
}

/** A row of `loadledger.batches`: a batch as its newest transition left it. */
export interface BatchView extends Omit<TransitionView, "at" | "fromState" | "durationMs"> {
  /** When it entered its state. */
  readonly since: Date
  readonly status: BatchStatus
  /** Those of `records` whose checkpoints are not released. If the batch is void, the next run reads them again. */
  readonly unreleased: number
}

/** A row of `loadledger.checkpoints`. */
export interface CheckpointView extends RunKey {
  readonly checkpoint: number
  /** Null for a shared cursor. */
  readonly stream: string | null
  readonly status: "pending" | "released" | "void"
  readonly records: number
  readonly cursor: string | null
  /** While hosts are awaited, the time of the first part. */
  readonly markedAt: Date
  readonly releasedAt: Date | null
  /** Null until the checkpoint is released. Unaligned if its park deadline had passed by then. */
  readonly alignment: "aligned" | "unaligned" | null
  readonly recordsParked: number
  /** From its mark to its release. */
  readonly durationMs: number | null
  /** The task that it waited for last. Null if it waited for none of its own. */
  readonly slowestTask: string | null
  readonly flushedAt: Date | null
  readonly timedOutAt: Date | null
  /** The hosts that have yet to mark their parts. */
  readonly awaitedHosts: ReadonlyArray<string>
  readonly parts: ReadonlyArray<{ readonly host: string; readonly cursor: string | null }>
}

/** A row of `loadledger.hosts`. */
export interface HostView extends RunKey {
  readonly host: string
  /** The number of its newest part. */
  readonly marked: number
  readonly ended: boolean
  readonly finished: boolean
  /** Of its newest released part in this run. */
  readonly cursor: string | null
  readonly heardAt: Date | null
}

/** A row of `loadledger.buckets`: what one host's keyed task got of one bucket. A figure that is missing is null. */
export interface BucketView extends RunKey {
  readonly stream: string
  readonly task: string
  readonly bucket: number
  readonly partition: number
  readonly host: string | null
  /** Up to and including `checkpoint`, which is the stream's newest released one. */
  readonly releasedRecords: number | null
  readonly releasedBytes: number | null
  readonly checkpoint: number | null
  /** All that had been routed at `sampledAt`, released or not. */
  readonly liveRecords: number | null
  readonly liveBytes: number | null
  readonly sampledAt: Date | null
  /** How long the bucket's partition had worked on the stream by then. */
  readonly partitionBusyMs: number | null
}

/** A row of `loadledger.pins`: a name on a released checkpoint. */
export interface PinView extends RunKey {
  readonly pin: string
  readonly checkpoint: number
  readonly resumePoint: ResumePoint
  readonly pinnedAt: Date
}

/** A row of `loadledger.history`: an event of a pipeline's own log. `run` was its newest run at the time. */
export interface HistoryView extends RunKey {
  readonly seq: number
  readonly at: Date
  readonly type: string
  readonly data: Readonly<Record<string, unknown>>
  readonly version: number
}

/** A row of `loadledger.outstanding`: a task that is `records` short of a pending checkpoint. */
export interface OutstandingView extends RunKey {
  readonly checkpoint: number
  readonly stream: string
  readonly task: string
  readonly records: number
  readonly since: Date
}

/** A row of `loadledger.receipts`: what an output had written of a stream, in all, as of a released checkpoint. */
export interface ReceiptView extends RunKey {
  readonly checkpoint: number
  readonly stream: string
  readonly output: string
  readonly rows: number
  readonly bytes: number
  /** `overshoot` includes later records that shared a batch. `incomplete` lacks some, abandoned or not yet written. */
  readonly accuracy: "exact" | "overshoot" | "incomplete"
  readonly abandoned: number
}

/** A row of `loadledger.rejects`. */
export interface RejectView extends RunKey {
  readonly stream: string
  readonly task: string
  readonly source: string | null
  readonly position: number | null
  readonly raw: string | null
  readonly reason: string
  /** Unique in the ledger, and rising in the order of recording. */
  readonly id: number
  /** If `raw` is a row of CSV: the line that names its fields. */
  readonly header: string | null
}

/** A row of `loadledger.files`: a file that a pipeline has taken. `run` is the last that loaded or undid any of it. */
export interface FileView extends RunKey {
  /** Its real path or its URL, where it was last seen. */
  readonly path: string
  /** In bytes. */
  readonly size: number | null
  /** The SHA-256 of its text, once it is loaded to its end. */
  readonly hash: string | null
  /** Those that have been read, rejects included. Null for a file that the first release began. */
  readonly records: number | null
  readonly rejects: number
  readonly status: "loaded" | "partial" | "undone"
  readonly modifiedAt: Date | null
  /** The `_source_id` of its rows, if all were loaded with lineage. */
  readonly sourceId: string | null
}

/** A row of `loadledger.objects`: an object that is complete, and whose checkpoint is released. */
export interface ObjectView extends RunKey {
  readonly checkpoint: number
  readonly stream: string
  /** `s3://bucket/key`, or a file's absolute path. */
  readonly url: string
  readonly bytes: number
  readonly records: number
}

/** Every public view, by name. */
export interface Views {
  readonly runs: RunView
  /** Any field of `data` may be asked for, also before `type` has narrowed it. */
  readonly events: TypedEvent<EventType, EventView["data"]>
  readonly streams: StreamView
  readonly tasks: TaskView
  readonly partitions: PartitionView
  readonly transitions: TransitionView
  readonly batches: BatchView
  readonly checkpoints: CheckpointView
  readonly outstanding: OutstandingView
  readonly receipts: ReceiptView
  readonly rejects: RejectView
  readonly files: FileView
  readonly objects: ObjectView
  readonly hosts: HostView
  readonly buckets: BucketView
  readonly pins: PinView
  readonly history: HistoryView
}
