import type { Generated } from "kysely"
import type { Mode } from "../../domain/rows/row-schema.ts"

/** The columns that queries name. Whole rows travel as JSON, through json.ts. */
export interface Schema {
  "loadledger.migration": { version: number }
  "loadledger.pipeline": { name: string }
  "loadledger.run": { id: string; pipeline: string; number: number; status: Generated<string> }
  "loadledger.stream": { run_id: string }
  "loadledger.partition": { run_id: string }
  "loadledger.account": { run_id: string }
  "loadledger.checkpoint": { run_id: string }
  "loadledger.outputs": { pipeline: string; has_table: boolean; location: string | null }
  "loadledger.target": {
    pipeline: string
    stream: string
    table_id: string | null
    saved_oid: number | null
    name: string
    mode: Mode
    settings: string
    baseline: number
    countable: boolean
    is_unfinished: boolean
    epoch: string | null
  }
  "loadledger.epoch": { id: string }
  "loadledger.staging": {
    name: string
    pipeline: string
    stream: string | null
    target: string | null
    is_kept: boolean
    released_rows: number | null
    generation: number | null
    is_whole: boolean | null
  }
  "loadledger.known_table": { id: string; created: boolean; relation: number | null; mark: string | null }
  "loadledger.created_column": { table_id: string; name: string; field: string; inferred: boolean; is_untyped: boolean }
  "loadledger.object": {
    run_id: string
    key: string
    upload_id: string | null
    bytes: number | null
    records: number | null
  }
  /** A public view. */
  "loadledger.checkpoints": {
    pipeline: string
    run: number
    stream: string | null
    status: string
    cursor: string | null
  }
}
