import type { EarlyTransaction } from "./early-transaction.ts"
import type { StreamTables } from "./stream-tables.ts"
import type { TableWriter } from "./writer.ts"

/** What the stages share once the run has started. */
export interface Underway {
  readonly tables: StreamTables
  readonly writer: TableWriter
  /** Of the newest checkpoint to have had one, by its run and the checkpoint before it. */
  early?: { readonly run: number; readonly since: number; readonly transaction: EarlyTransaction }
  /** By stream: the version that the source has called complete. */
  readonly versions: Map<string, string>
  /** The records that the interrupted runs of this load rejected. */
  readonly rejectedBefore: number
  /** Whether the direct stages have committed a row. */
  hasCopied?: boolean
}
