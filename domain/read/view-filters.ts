import type { Labels } from "../api.ts"
import type { BatchState } from "../counts.ts"

/** Which runs are meant. By default, all. */
export interface RunFilter {
  readonly pipeline?: string | undefined
  /** A run's number, or `"newest"` for each pipeline's newest. */
  readonly run?: number | "newest" | undefined
}

/** Which rows of a view to return. They come in order of pipeline, run and the view's own key. */
export interface ViewFilter extends RunFilter {
  readonly limit?: number | undefined
  readonly offset?: number | undefined
  /** Reverses the order. */
  readonly descending?: boolean | undefined
  /** Only the rows of runs that have all these labels. */
  readonly labels?: Labels | undefined
  /** Only the rows of this stream, and those that belong to no one stream, such as a shared checkpoint or a run. */
  readonly stream?: string | undefined
  /** Only the rows that hold this text, in upper or lower case. No character in it has a special meaning. */
  readonly search?: string | undefined
}

/** Which transitions to return. */
export interface TransitionFilter extends ViewFilter {
  readonly afterSeq?: number | undefined
  readonly beforeSeq?: number | undefined
  readonly stream?: string | undefined
  readonly task?: string | undefined
  readonly partition?: number | undefined
  readonly batch?: string | undefined
  readonly state?: BatchState | undefined
}

/**
 * `open` while the run has yet to release or to complete a checkpoint that the batch holds records of, and `void` if the
 * run closed before it released one.
 */
export type BatchStatus = "open" | "released" | "void"

/** Which batches to return. They come in the order of their newest transitions. */
export interface BatchFilter extends TransitionFilter {
  readonly status?: BatchStatus | undefined
}

/** Which events to return. Page through one run's log with `afterSeq` and `limit`. */
export interface EventFilter extends ViewFilter {
  readonly afterSeq?: number | undefined
  readonly beforeSeq?: number | undefined
  /** Any of these types. */
  readonly types?: ReadonlyArray<string> | undefined
  readonly stream?: string | undefined
  readonly task?: string | undefined
  readonly partition?: number | undefined
}
