import type { Generated } from "kysely"

interface ViewKey {
  pipeline: string
  run: number
}

/** The columns that queries name. Whole rows travel as JSON, through json.ts. */
export interface Schema {
  "loadledger.migration": { version: number }
  "loadledger.pipeline": { name: string }
  "loadledger.run": { id: string; pipeline: string; number: number; status: Generated<string> }
  "loadledger.event": { run_id: string; seq: number; at_ms: number; type: string; subject: string | null; data: string }
  "loadledger.stream": { run_id: string }
  "loadledger.partition": { run_id: string }
  "loadledger.account": { run_id: string }
  "loadledger.checkpoint": { run_id: string }
  "loadledger.manifest": { id: number; pipeline: string; run: number; key: string; value: string }
  "loadledger.target": {
    pipeline: string
    relation: string | null
    name: string
    mode: string
    row_offset: number | null
  }
  "loadledger.created_table": { relation: string }
  "loadledger.created_column": { relation: string; name: string; field: string }
  "loadledger.runs": ViewKey & { status: string; records_rejected: number }
}
