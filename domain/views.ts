/** `running` until the run finishes, fails or is superseded. A run whose process died stays so until the next starts. */
export type RunStatus = "running" | "finished" | "failed" | "superseded"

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
}

/** A row of `loadledger.events`. */
export interface EventView extends RunKey {
  readonly seq: number
  readonly at: Date
  readonly type: string
  readonly data: Readonly<Record<string, unknown>>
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

/** A row of `loadledger.checkpoints`. */
export interface CheckpointView extends RunKey {
  readonly checkpoint: number
  /** Null for a shared cursor. */
  readonly stream: string | null
  readonly status: "pending" | "released" | "void"
  readonly records: number
  readonly cursor: string | null
  readonly markedAt: Date
  readonly releasedAt: Date | null
  /** Null until the checkpoint is released. */
  readonly alignment: "aligned" | "unaligned" | null
  readonly recordsParked: number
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
  readonly events: EventView
  readonly partitions: PartitionView
  readonly checkpoints: CheckpointView
  readonly outstanding: OutstandingView
  readonly receipts: ReceiptView
  readonly rejects: RejectView
  readonly objects: ObjectView
}

/** Which runs are meant. By default, all. */
export interface RunFilter {
  readonly pipeline?: string | undefined
  /** A run's number, or `"newest"` for each pipeline's newest. */
  readonly run?: number | "newest" | undefined
}

/** Which rows of a view to return. They come in order of pipeline, run and the view's own key. */
export interface ViewFilter extends RunFilter {
  readonly limit?: number | undefined
}

/** Which events to return. Page through one run's log with `afterSeq` and `limit`. */
export interface EventFilter extends ViewFilter {
  readonly afterSeq?: number | undefined
}
