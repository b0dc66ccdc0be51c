import type { Turn } from "./early-transaction.ts"
import type { StreamTables } from "./stream-tables.ts"
import type { TableWriter } from "./writer.ts"

/** What the stages share once the run has started. */
export interface Underway {
  readonly tables: StreamTables
  readonly writer: TableWriter
  /** Where rows are written early: that of the newest checkpoint. */
  turn?: Turn
  /** By stream: the version that the source has called complete. */
  readonly versions: Map<string, string>
  /** The records that the interrupted runs of this load rejected. */
  readonly rejectedBefore: number
  /** Whether the direct stages have committed a row. */
  hasCopied?: boolean
}
