import type { BatchState } from "./counts.ts"
import type { Tally } from "./tally.ts"

/** A `pg` client on which the caller has run BEGIN. */
export interface Transaction {
  query(text: string): Promise<unknown>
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

/** What a run consists of. */
export interface RunOptions<Task extends string = string> {
  /** More can be added while the run is open. */
  readonly streams?: ReadonlyArray<string> | undefined
  readonly tasks: { readonly [Name in Task]: TaskOptions<NoInfer<Task>> }
  /** Start even if the previous run is alive. That run is fenced, and its open transactions are ended. */
  readonly takeover?: boolean | undefined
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
  /** Keys and values that join the pipeline's manifest if this checkpoint is released, such as the files read. */
  readonly manifest?: ReadonlyArray<readonly [key: string, value: string]> | undefined
}

/** A rejected record, for the `rejects` view. */
export interface Reject {
  readonly reason: string
  /** The file or other place that it came from, and its line or number there. */
  readonly source?: string | undefined
  readonly position?: number | undefined
  readonly raw?: string | undefined
}

/** What an output wrote for a batch, in its own rows and bytes. By default, a row for each record. */
export interface Written {
  readonly rows: number
  readonly bytes: number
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
}

/** Makes a call part of your own transaction. It holds the run's lock, so make it the last one before COMMIT. */
export interface InTransaction {
  readonly transaction?: Transaction | undefined
}

/** Whether the ledger had the report already. */
export interface Recorded {
  readonly repeated: boolean
}

/** Records that an earlier run released, and that an output has yet to complete. */
export interface InheritedWork {
  readonly stream: string
  readonly output: string
  readonly tally: Tally
}

/** Where a pipeline resumes. A stream without a cursor of its own resumes from the shared one. */
export interface ResumePoint {
  readonly sharedCursor: string | null
  readonly cursors: ReadonlyArray<{ readonly stream: string; readonly cursor: string }>
}

/** The outcome of replaying one run's log. */
export interface Verification {
  readonly pipeline: string
  readonly run: number
  readonly events: number
  /** One sentence for each thing that is wrong. */
  readonly differences: ReadonlyArray<string>
}

/** Of all the records of a stream that a pipeline ever released: what became of them at one output. */
export interface OutputTotal extends Written {
  readonly stream: string
  readonly output: string
  readonly complete: number
  readonly owed: number
  /** Of those owed, the ones that it has not written at all. */
  readonly lagging: number
  readonly abandoned: number
}
