import { RowBatch } from "./row-batch.ts"

/** Keys and values for a pipeline's manifest. */
export type Entries = ReadonlyArray<readonly [key: string, value: string]>

/** A place that a source can resume from. It covers the rows before it: those of its stream or, without one, all. */
export interface Cursor {
  readonly stream?: string | undefined
  /** Without one, the checkpoint leaves the resume point as it was. */
  readonly cursor: string | undefined
  /** What joins the pipeline's manifest when it is released. */
  readonly manifest?: Entries | undefined
  /** Likewise, but it does no harm if it is stored with an earlier cursor. */
  readonly hints?: Entries | undefined
  /** For the source to have back when the cursor is released. */
  readonly note?: string | undefined
}

/** Says that at the clean end of input a stream is complete in one version, and that rows of older ones are gone. */
export interface Complete {
  readonly stream: string
  /** In digits. */
  readonly completeIn: string
}

/** What a source emits. A batch without rows declares its stream, and its schema. */
export type SourceItem = RowBatch | Cursor | Complete

export const isCursor = (item: SourceItem): item is Cursor => !(item instanceof RowBatch) && "cursor" in item

/** An entry for the pipeline's manifest that waits for no checkpoint. */
export interface Amendment {
  readonly key: string
  readonly value: string
  /** The entry that it changes. Without one, it is added unless its key is there. */
  readonly inPlaceOf?: readonly [key: string, value: string] | undefined
}
