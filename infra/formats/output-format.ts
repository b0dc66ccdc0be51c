import type { BadRecord, RowBatch } from "../../domain/rows/row-batch.ts"
import type { Layout } from "../tables/policy.ts"

/** Records that have been judged, and are ready to be written. They no longer need their batches. */
export interface Prepared<Body> {
  /** An object holds records of one signature. */
  readonly signature: string
  readonly body: Body
  readonly rows: number
  readonly bad: ReadonlyArray<BadRecord>
}

type Bytes = ReadonlyArray<Uint8Array>

/** Turns the bodies of one object into its bytes. */
export interface Encoder<Body> {
  write(body: Body): Bytes | Promise<Bytes>
  close(): Bytes
}

/** A file format, without the bookkeeping that all formats share. */
export interface OutputFormat<Body> {
  /** Without the first dot. */
  readonly extension: string
  readonly contentType: string
  prepare(layout: Layout, batches: ReadonlyArray<RowBatch>): Prepared<Body>
  open(): Encoder<Body>
}
