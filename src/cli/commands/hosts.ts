import * as Effect from "effect/Effect"
import type { HostView } from "../../../domain/read/views.ts"
import { Ledger } from "../../ledger/ledger.ts"
import { runNumber } from "../../ledger/run-number.ts"
import { query } from "../execute.ts"
import type { RunFlags } from "../flags/common-flags.ts"
import { print, printJson } from "../terminal.ts"
import { type Cell, formatInstant, formatTable } from "../text-table.ts"

const headings = ["host", "state", "parts marked", "last heard", "released cursor"]

const rowOf = ({ host, marked, ended, finished, heardAt, cursor }: HostView): ReadonlyArray<Cell> => [
  host,
  finished ? "finished" : ended ? "ended" : heardAt ? "open" : "not heard from",
  marked,
  heardAt && formatInstant(heardAt),
  cursor,
]

export const hosts = (pipeline: string, flags: RunFlags): Promise<void> =>
  query(
    flags,
    Effect.gen(function* () {
      const run = yield* runNumber(pipeline, flags.run)
      const rows = yield* Ledger.use((ledger) => ledger.hosts({ pipeline, run }))
      if (flags.json) return yield* printJson(rows)
      yield* print(rows.length === 0 ? "The run declares no hosts." : formatTable(headings, rows.map(rowOf)))
    }),
  )
