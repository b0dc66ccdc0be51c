import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import type { BatchView } from "../../../domain/read/views.ts"
import { duration, quoted } from "../../../domain/text.ts"
import { Ledger } from "../../ledger/ledger.ts"
import { runNumber } from "../../ledger/run-number.ts"
import { query } from "../execute.ts"
import type { BatchFlags } from "../flags/query-flags.ts"
import { print, printJson } from "../terminal.ts"
import { type Cell, formatInstant, formatTable } from "../text-table.ts"

const headings = ["stream", "task", "partition", "batch", "state", "records", "rejected", "status", "since", "for"]

/** Only an open batch is waiting. The writer's clock may be ahead of ours. */
const rowOf = (row: BatchView, nowMs: number): ReadonlyArray<Cell> => [
  row.stream,
  row.task,
  row.partition,
  row.batch,
  row.state,
  row.records,
  row.rejected,
  row.status,
  formatInstant(row.since),
  row.status === "open" ? duration(Math.max(0, nowMs - row.since.getTime())) : null,
]

export const batches = (pipeline: string, flags: BatchFlags): Promise<void> =>
  query(
    flags,
    Effect.gen(function* () {
      const { stream, task, partition, state, status, olderThan = -Infinity } = flags
      const run = yield* runNumber(pipeline, flags.run)
      const all = yield* Ledger.use((ledger) =>
        ledger.batches({ pipeline, run, stream, task, partition, state, status }),
      )
      const nowMs = yield* Clock.currentTimeMillis
      const rows = all.filter(({ since }) => nowMs - since.getTime() >= olderThan)
      if (flags.json) return yield* printJson(rows)
      const cells = rows.map((row) => rowOf(row, nowMs))
      yield* print(
        rows.length === 0 ? `Found no batches in run ${run} of ${quoted(pipeline)}.` : formatTable(headings, cells),
      )
    }),
  )
