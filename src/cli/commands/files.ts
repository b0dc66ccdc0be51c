import * as Effect from "effect/Effect"
import type { FileView } from "../../../domain/read/views.ts"
import { Ledger } from "../../ledger/ledger.ts"
import { runNumber } from "../../ledger/run-number.ts"
import { query } from "../execute.ts"
import type { RunFlags } from "../flags/common-flags.ts"
import { print, printJson } from "../terminal.ts"
import { type Cell, formatTable } from "../text-table.ts"

const headings = ["run", "status", "records", "rejects", "bytes", "hash", "path"]

const rowOf = ({ run, status, records, rejects, size, hash, path }: FileView): ReadonlyArray<Cell> => [
  run,
  status,
  records,
  rejects,
  size,
  hash?.slice(0, 12),
  path,
]

export const files = (pipeline: string, flags: RunFlags): Promise<void> =>
  query(
    flags,
    Effect.gen(function* () {
      yield* runNumber(pipeline)
      const rows = yield* Ledger.use((ledger) => ledger.files({ pipeline, run: flags.run }))
      if (flags.json) return yield* printJson(rows)
      yield* print(rows.length === 0 ? "There are no files." : formatTable(headings, rows.map(rowOf)))
    }),
  )
