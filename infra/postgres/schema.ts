import type { Generated } from "kysely"

/** The columns that queries name. Whole rows travel as JSON, through json.ts. */
export interface Schema {
  "loadledger.migration": { version: number }
  "loadledger.pipeline": { name: string }
  "loadledger.run": { id: string; pipeline: string; number: number; status: Generated<string> }
  "loadledger.stream": { run_id: string }
  "loadledger.partition": { run_id: string }
  "loadledger.account": { run_id: string }
  "loadledger.checkpoint": { run_id: string }
  "loadledger.manifest": { id: number; pipeline: string; run: number; key: string; value: string }
}
