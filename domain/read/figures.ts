import type { Counts } from "../counts.ts"
import type { RunView } from "./views.ts"

/** A partition's counts over all streams, or over one. It has ended once it has ended each. */
export interface Progress extends Counts {
  readonly task: string
  readonly partition: number
  readonly ended: boolean
}

/** The records that were read, or that a task completed, in one stretch of time. */
export interface Flow {
  readonly fromMs: number
  readonly lastsMs: number
  /** Null for the source. */
  readonly task: string | null
  readonly records: number
}

/** What became of a run's records: those of all its streams, or of one. */
export interface Outcome {
  readonly read: number
  readonly complete: number
  readonly rejected: number
  /** Of those read, the ones whose checkpoints are not released. If the run has closed, the next reads them again. */
  readonly unreleased: number
  /** Of those rejected, the ones whose checkpoints are released. */
  readonly rejectedForGood: number
}

/** Where a run began and how it ended. */
export interface RunCourse extends Outcome {
  readonly run: number
  /** The first few of the cursors that it inherited, each cut to 1,000 characters. `of` is a stream or a host. */
  readonly resumedFrom: ReadonlyArray<{ readonly of: string | null; readonly cursor: string }>
  readonly inheritedCursors: number
  /** Whether it forgot those cursors, and began again. */
  readonly restarted: boolean
  /** If it is superseded, whether a process had it open then. Null in the logs of the first release. */
  readonly wasAlive: boolean | null
  /** The time of its own last event. Being superseded is the next run's doing. */
  readonly lastHeardMs: number
}

/** A run in its pipeline's story. */
export interface Chapter extends RunView, RunCourse {}

/** The sums over the runs before one, as far as they have not been pruned. */
export interface EarlierRuns {
  readonly runs: number
  readonly died: number
  readonly failed: number
  readonly rejected: number
}

/** How the command ended that served the page. */
export interface Ending {
  readonly outcome: "finished" | "failed" | "interrupted"
  readonly text: string
}
