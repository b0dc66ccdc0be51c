import { LoadError } from "../load-error.ts"
import type { Entries } from "./source-item.ts"

/** A share of a source's input that can be read by itself, on any machine. Slices are in input order. */
export interface Slice {
  /** For people. */
  readonly name: string
  /**
   * What it is a piece of, such as a file. In an upsert, a record has no value in the fields that others of its part have.
   * If it is empty, those are the fields of this slice and of all before it.
   */
  readonly part: string
  /** The same whenever it has the same records. */
  readonly key: string
  /** What the source needs to read it. It is stored as JSON. */
  readonly data: unknown
  /** What joins the pipeline's manifest once all the slices of its part are done, if it has a part. */
  readonly closing?: Entries | undefined
}

/** A slice, and how far it has got. */
export interface BegunSlice extends Slice {
  readonly cursor: string | undefined
  readonly isDone: boolean
}

/** A staged row's number is its slice's times this, plus its place in the slice. So the numbers are in input order. */
export const rowsPerSlice: number = 2 ** 32

/** With more, those numbers would not be exact. */
export const maxSlices = 1_000_000

/** What the slices depend on is gone, such as a snapshot. The input has to be cut anew. */
export class PlanLost extends LoadError {
  constructor(message: string) {
    super("unavailable", message)
  }
}
