import type { Reject } from "../../domain/api.ts"

/** Items to be written, and the way to account for the records among them that are left out. */
export interface WriterInput<In> {
  readonly items: ReadonlyArray<In>
  /** Counts one record as bad, and keeps it for the `rejects` view. */
  reject(reject: Reject): void
  /** Counts records that were left out on purpose. */
  filter(records: number): void
}

/** What a call of `write` came to. The bytes are kept until they are uploaded, so their memory must not be reused. */
export interface WriterOutput {
  /** The object's next bytes. A writer that buffers may give none. */
  readonly bytes: ReadonlyArray<Uint8Array>
  /** The rows that this call added, buffered or not. */
  readonly rows: number
}

/** Writes one object, one call at a time. It throws a `LoadError` where it expects to fail, and is never retried. */
export interface ObjectWriter<In> {
  write(input: WriterInput<In>): Promise<WriterOutput>
  /**
   * False starts a new object with this item, as when its columns differ. It is asked only once the writer has been
   * given its first item.
   */
  accepts?(item: In): boolean
  /** The object's last bytes. An object without rows is not stored. */
  close(): Promise<ReadonlyArray<Uint8Array>>
}

/** How items become the bytes of objects. */
export interface ObjectFormat<In> {
  /** Without the first dot, such as `jsonl.gz`. */
  readonly extension: string
  readonly contentType: string
  open(): ObjectWriter<In>
}
