import type { Slab } from "../records/slabs.ts"

/** Records of one stream under one schema, as the JSON objects that the source wrote. */
export interface RecordBatch<Schema, Meta> {
  readonly stream: string
  readonly schema: Schema
  /** The records, one after another. Record `n` ends at `ends[n]`, where the next begins. */
  readonly data: Buffer
  /** For the runtime. It holds `data`, and whoever is the last to need the batch may let go of it. */
  readonly slab: Pick<Slab, "letGo">
  readonly ends: ReadonlyArray<number>
  /** What each record's message said about it. */
  readonly meta: ReadonlyArray<Meta>
  /** For the runtime. Whether the batch's mark comes right behind it, so that it need not leave memory. */
  readonly isCovered: boolean
}

/** A state message. */
export interface State {
  /** The stream whose records it covers. Without one, it covers all. */
  readonly stream: string | undefined
  /** What is stored, for the next run to resume from. */
  readonly cursor: string
  /** The line to print once it is released, without its line end. */
  readonly echo: string
}

/** Where a protocol puts what it reads. A `schema` is compared by identity: pass the same object until it changes. */
export interface Inbox<Schema, Meta> {
  /** Says that a stream exists, so that it gets its table even with no records. */
  declare(stream: string, schema: Schema): void
  /** Copies a record out of `data`. */
  record(stream: string, schema: Schema, meta: Meta, data: Buffer, start: number, end: number): void
  state(state: State): void
}

/** One line of input: valid UTF-8, not blank, without its line end. */
export interface Line {
  readonly data: Buffer
  readonly start: number
  readonly end: number
  readonly number: number
}

/** Reads one source's messages. Its methods throw a `LoadError` to fail the sync. */
export interface Protocol<Schema, Meta> {
  begin?(inbox: Inbox<Schema, Meta>): void
  /**
   * Takes one message. One that stands for many records returns steps that read them, and yields between blocks so
   * that they can be written.
   */
  read(line: Line, inbox: Inbox<Schema, Meta>): AsyncIterator<unknown> | undefined
  /** The input has ended. Throws unless that is a clean end, after which the last records are loaded. */
  end(): void
}
