import type { Counts } from "../counts.ts"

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
