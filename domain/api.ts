import type { BatchState } from "./counts.ts"
import type { Tally } from "./tally.ts"

/**
 * A transaction of your own: a `pg` client on which BEGIN has run, anything else whose `query` resolves with the rows,
 * or what one of `loadledger/adapters` returns.
 */
export interface Transaction {
  query(text: string, values?: Array<unknown>): Promise<unknown>
  /** A pool has this. It will not do, since it runs each query in a transaction of its own. */
  readonly totalCount?: never
}

/** The transaction that `commit` has opened for your writes. Its `query` is that of a `pg` client. */
export interface Queryable {
  query<Row = Record<string, unknown>>(
    text: string,
    values?: ReadonlyArray<unknown>,
  ): Promise<{ readonly rows: Array<Row>; readonly rowCount: number | null }>
}

/** A logger that takes fields and then a message, as pino's does. `console` will do. */
export interface Logger {
  debug(fields: object, message: string): void
  info(fields: object, message: string): void
  warn(fields: object, message: string): void
  error(fields: object, message: string): void
}

/** A `pg.Pool`. */
export interface ConnectionPool {
  readonly options: object
  connect(): Promise<unknown>
}

/** Where the ledger lives, and how long it waits. */
export interface LedgerOptions {
  /**
   * A `postgres://` URL, a directory for the embedded database, or your own `pg.Pool`. By default: `LOADLEDGER_DB`,
   * `DATABASE_URL`, the `PG*` variables, or else the directory `.loadledger`.
   */
  readonly db?: string | ConnectionPool | undefined
  /** How long a call waits for a lock before it fails with `LEDGER_BUSY`. 10 seconds by default. */
  readonly lockTimeoutMs?: number | undefined
  /** Gets debug reports and warnings. Without one, the Promise API prints warnings to stderr, and nothing else. */
  readonly logger?: Logger | undefined
}

/** A step that records pass through once. */
export interface TaskOptions<Task extends string = string> {
  /** The highest state that the task reports. A task with nothing after it must reach `complete`. */
  readonly reaches: BatchState
  /** The task that hands it its records. Without one, it takes them from the source. */
  readonly after?: Task | undefined
  /** 1 by default. */
  readonly partitions?: number | undefined
}

/** The steps that a marked checkpoint takes while it is not released. Each time counts from its mark. */
export interface Deadlines {
  /** When the batches that hold its records are closed, full or not. */
  readonly flushAfterMs?: number | undefined
  /** When what is still owed may be parked. From then on the checkpoint is unaligned. */
  readonly parkAfterMs?: number | undefined
  /** When the run fails, and says who owed what. */
  readonly failAfterMs?: number | undefined
  /** How long a loader that is interrupted waits for its marked checkpoints. */
  readonly stopWithinMs?: number | undefined
  /** The most that the spool may hold. 16 MiB by default, and at most 128 MiB. */
  readonly maxParkedBytes?: number | undefined
}

/** A pin, and the pipeline that has it. */
export interface PinAddress {
  readonly pipeline: string
  readonly pin: string
}

/** Keys and values of your own, by which runs can be found. At most 32, with values of 1 to 255 characters. */
export type Labels = Readonly<Record<string, string>>

/** When a run closes as `continued` and the next begins: at the first limit, once all that was read is released. */
export interface Rollover {
  /** The events in its log. */
  readonly events?: number | undefined
  /** The time since it started. */
  readonly afterMs?: number | undefined
}

/** What stays when a run prunes its own pipeline, beyond what is needed. A run stays if either says so. */
export interface Retain {
  /** So many of the newest runs, the open one included. */
  readonly runs?: number | undefined
  /** The runs that ended less than this long ago. */
  readonly olderThanMs?: number | undefined
}

/** What lets a job go on for months. */
export type Endless = Pick<RunOptions, "rollover" | "retain">

/** What a run consists of. */
export interface RunOptions<Task extends string = string> {
  /** More can be added while the run is open. */
  readonly streams?: ReadonlyArray<string> | undefined
  readonly tasks: { readonly [Name in Task]: TaskOptions<NoInfer<Task>> }
  /** The processes that read for the run. Each joins it under its name. */
  readonly hosts?: ReadonlyArray<string> | undefined
  readonly deadlines?: Deadlines | undefined
  /** `"pipeline@pin"`: where the pipeline starts, for as long as it has no position of its own. */
  readonly seed?: string | PinAddress | undefined
  /** Says that no run will follow this one, so that `prune` may remove it although it is the newest. */
  readonly disposable?: boolean | undefined
  /** Start even if the previous run is alive. That run is fenced, and its open transactions are ended. */
  readonly takeover?: boolean | undefined
  /** Any name. A second start with it gives the same run, or `RUN_CLOSED` once that has closed. */
  readonly id?: string | undefined
  /** They are this run's alone, and never change. */
  readonly labels?: Labels | undefined
  /** At a limit, the run closes as `continued`, and its handles go on with the next. */
  readonly rollover?: Rollover | undefined
  /** Prunes the pipeline at each roll-over, and before the run finishes. */
  readonly retain?: Retain | undefined
}

/** What `startRun` takes. With no `tasks` there is one output, `write`. */
export interface StartOptions<Task extends string = string> extends Omit<RunOptions<Task>, "tasks"> {
  readonly tasks?: RunOptions<Task>["tasks"] | undefined
}

/** What `withRun` takes. */
export interface WithRunOptions<Task extends string = string> extends StartOptions<Task> {
  /** Fails the run, and makes the call reject with the signal's reason. */
  readonly signal?: AbortSignal | undefined
}

/** Who joins a run. */
export interface JoinOptions {
  /** One of the run's hosts. Every event that the handle writes names it. */
  readonly host?: string | undefined
  /** Claims the host's name for this process, so that a second one that claims it in this run is refused. */
  readonly exclusive?: boolean | undefined
  /** With `exclusive`, the streams that this host alone reads. It is refused if another's cursor is for one of them. */
  readonly streams?: ReadonlyArray<string> | undefined
}

/** Makes a call safe to retry: a second call with the same id adds nothing, and returns what the first did. */
export interface Repeatable {
  readonly id?: string | undefined
}

/** The end of a checkpoint. */
export interface Mark extends Repeatable {
  /** Without a stream, the cursor is shared by all. */
  readonly stream?: string | undefined
  /** Without a cursor, the resume point stays where it was. */
  readonly cursor?: string | undefined
  /** From a host, without a stream: the shared checkpoint that this is its part of. From 1 in each run, without gaps. */
  readonly number?: number | undefined
  /** Keys and values that join the pipeline's manifest if this checkpoint is released, such as the files read. */
  readonly manifest?: ReadonlyArray<readonly [key: string, value: string]> | undefined
}

/** The records between two cursors of a stream, which `commit` makes durable in one transaction. */
export interface CommitStep<Task extends string = string> extends Pick<Mark, "manifest"> {
  readonly stream: string
  /** The cursor that the records were read from, which is `undefined` at the very start. */
  readonly from: string | undefined
  /** The cursor after them. A stream's cursors must never recur. */
  readonly cursor: string
  /** All that were read, dropped ones included. */
  readonly records: number
  /** How many of them were left out on purpose. */
  readonly filtered?: number | undefined
  /** Those of them that were bad. */
  readonly rejects?: ReadonlyArray<Reject> | undefined
  readonly written?: Written | undefined
  /** By default the first task that makes records durable, and its partition 0. */
  readonly task?: Task | undefined
  readonly partition?: number | undefined
}

/** A rejected record, for the `rejects` view. */
export interface Reject {
  readonly reason: string
  /** The file or other place that it came from, and its line or number there. */
  readonly source?: string | undefined
  readonly position?: number | undefined
  readonly raw?: string | undefined
  /** If `raw` is a row of CSV: the line that names its fields. */
  readonly header?: string | undefined
}

/** What an output wrote for a batch, in its own rows and bytes. By default, a row for each record. */
export interface Written {
  readonly rows: number
  readonly bytes: number
}

/** A batch's records whose keys hash to one bucket. */
export interface BucketCount {
  /** From 0 to 255. */
  readonly bucket: number
  readonly records: number
  readonly bytes: number
  /** For a batch of several checkpoints: the `since` of the tally's share that these records are of. */
  readonly since?: number | undefined
}

/** A batch's new state. `tally`, `rejected` and `filtered` together are all the records that it ever held. */
export interface BatchReport {
  /** An id that is unique in the task. */
  readonly batch: string
  readonly state: BatchState
  readonly tally: Tally
  readonly rejected?: Tally | undefined
  readonly filtered?: Tally | undefined
  /** What the task was handed, in its own unit. By default, the batch's records. */
  readonly inputs?: number | undefined
  readonly written?: Written | undefined
  /** The records that this report rejects, oldest first. They are kept if their checkpoint is released. */
  readonly rejects?: ReadonlyArray<Reject> | undefined
  /** The ids of the source items that the batch holds. Those that are parked leave the spool once it is durable. */
  readonly settles?: ReadonlyArray<string> | undefined
  /** For the `buckets` view, with the first report of a batch of one stream. */
  readonly buckets?: ReadonlyArray<BucketCount> | undefined
}

/** The records that a checkpoint waits for. `task` is the first on an output's way that makes records durable. */
export interface Debt {
  readonly stream: string
  readonly task: string
  readonly records: number
}

/** A source item, as text. */
export interface SpoolItem {
  /** What a report `settles` it by. */
  readonly id: string
  readonly payload: string
  /** 1 by default. */
  readonly records?: number | undefined
}

/** A debt, and source items that cover it, oldest first. */
export interface Parking extends Debt {
  readonly checkpoint: number
  readonly items: ReadonlyArray<SpoolItem>
}

/** Makes a call part of your own transaction. It holds the run's lock, so make it the last one before COMMIT. */
export interface InTransaction {
  readonly transaction?: Transaction | undefined
}

/** What `prune` keeps beyond what is needed. A run stays if either says so. */
export interface PruneOptions {
  /** By default, all. */
  readonly pipeline?: string | undefined
  /** So many of the newest runs. */
  readonly keep?: number | undefined
  /** The runs that ended less than this long ago. */
  readonly olderThanMs?: number | undefined
  /** Says what would go, and changes nothing. */
  readonly dryRun?: boolean | undefined
  /** A new file, to which the runs' events and rejects are written before they go. */
  readonly archive?: string | undefined
}

/** What a keyed task has routed of a stream in this run so far. It replaces the one before, and is not an event. */
export interface Sample {
  readonly stream: string
  readonly task: string
  readonly buckets: ReadonlyArray<Omit<BucketCount, "since"> & { readonly partition: number }>
  /** How long each partition has worked on the stream. */
  readonly busyMs: ReadonlyArray<number>
}

/** A moment of a run: just after the event with this number, or at this time. */
export interface Moment {
  readonly at?: number | Date | undefined
}
