import type { Origin, RowBatch } from "../../domain/rows/row-batch.ts"
import type { RowSchema } from "../../domain/rows/row-schema.ts"
import type { DialectOptions } from "./dialect.ts"

/** A file's bytes, to be read in any order. A read fails with a `LoadError` if the file has changed or is out of reach. */
export interface Seekable {
  /** As the user would write it. */
  readonly name: string
  readonly size: number
  /** Exactly so many bytes, unless the file ends before. Each call may be a request to a server. */
  read(offset: number, length: number): Promise<Buffer>
}

export interface TypedOptions extends DialectOptions, Pick<RowSchema, "stream" | "notation"> {
  /** Of a workbook. By default the first that is visible. */
  readonly sheet?: string | undefined
  /** How many times its size a compressed input may grow to. */
  readonly maxExpansion?: number | undefined
}

/** A file whose values have types, and which cannot be read as text: Parquet, or a sheet of a workbook. */
export interface TypedFile {
  /** Completes "Reading the file as". */
  readonly description: string
  /** How many rows it has, if it says so before they are read. */
  readonly rows?: number
  /**
   * The rows whose position is above `after`, in batches of one schema. Each has at most 4,096 rows and about 256 KiB.
   * There is always a batch, even for no rows. `say` hears what the user should know, once for each pass.
   */
  batches(origin: Origin, after: number, say: (line: string) => void): AsyncGenerator<RowBatch, void, undefined>
}
