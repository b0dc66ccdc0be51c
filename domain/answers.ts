import type { Debt, Written } from "./api.ts"
import type { Tally } from "./tally.ts"

/** A pending checkpoint that has been flushed, or has passed its park deadline. */
export interface Overdue {
  readonly checkpoint: number
  /** Null for a shared cursor. */
  readonly stream: string | null
  /** What the shares of its tallies go by. */
  readonly since: number
  readonly debts: ReadonlyArray<Debt>
}

/** An item that an earlier run parked. It has a new id, and its tally counts only on the way through `task`. */
export interface ParkedItem {
  readonly stream: string
  readonly task: string
  readonly id: string
  readonly payload: string
  readonly tally: Tally
}

/** Whether the ledger had the report already. */
export interface Recorded {
  readonly repeated: boolean
}

/** What became of a step. If it is `repeated`, it had been committed before, and nothing of this call stays. */
export interface Committed extends Recorded {
  /** Its checkpoint's number, in the run that committed it first. */
  readonly checkpoint: number
}

/** Records that an earlier run released, and that an output has yet to complete. */
export interface InheritedWork {
  readonly stream: string
  readonly output: string
  readonly tally: Tally
}

/** Where a pipeline resumes. A stream without a cursor of its own resumes from its host's, or else the shared one. */
export interface ResumePoint {
  readonly sharedCursor: string | null
  readonly cursors: ReadonlyArray<{ readonly stream: string; readonly cursor: string }>
  /** `streams` are those that the host had claimed. */
  readonly hostCursors: ReadonlyArray<{
    readonly host: string
    readonly cursor: string
    readonly streams: ReadonlyArray<string>
  }>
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
  /** Of those owed, the ones that are in the spool. */
  readonly parked: number
  /** Of those owed, the ones that it has not written at all. */
  readonly lagging: number
  readonly abandoned: number
}

/** A run that `prune` left, and the first reason for it. */
export interface KeptRun {
  readonly run: number
  readonly reason: "live" | "newest" | "pinned" | "cursor" | "receipts" | "rejects" | "projection" | "recent"
  /** With the reason `projection`: those that have not read the run to its end. */
  readonly projections?: ReadonlyArray<string>
}

/** What `prune` did to one pipeline. */
export interface Pruned {
  readonly pipeline: string
  readonly removed: ReadonlyArray<number>
  readonly events: number
  readonly rejects: number
  /** The staging tables that nothing was owed from. */
  readonly tables: ReadonlyArray<string>
  readonly kept: ReadonlyArray<KeptRun>
}

/** How evenly a keyed task's records fall on its partitions. What is missing is null. */
export interface Skew {
  readonly task: string
  /** Which figures were judged: the released ones or, until there are any and while records are parked, the sample. */
  readonly basis: "released" | "live"
  /** The newest released checkpoint that the figures include. */
  readonly checkpoint: number | null
  /** Of the oldest sample. */
  readonly sampledAt: Date | null
  /** The largest partition's records over the mean. */
  readonly skew: number
  readonly bestPossibleSkew: number
  /** A partition for each of the 256 buckets, which gives `bestPossibleSkew`. */
  readonly bestAssignment: ReadonlyArray<number>
  readonly partitions: ReadonlyArray<{
    readonly partition: number
    readonly records: number | null
    readonly bytes: number | null
    readonly liveRecords: number | null
    readonly busyMs: number | null
  }>
  readonly hosts: ReadonlyArray<{
    readonly host: string | null
    readonly records: number | null
    readonly bytes: number | null
  }>
  readonly findings: ReadonlyArray<{
    readonly kind: "hot-key" | "poor-assignment" | "slow-partition"
    readonly text: string
  }>
}
