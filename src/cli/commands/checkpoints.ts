import * as Effect from "effect/Effect"
import { type Percentiles, percentilesOf } from "../../../domain/read/percentiles.ts"
import type { CheckpointView, ReceiptView } from "../../../domain/read/views.ts"
import { counted, figure, latency } from "../../../domain/text.ts"
import { Ledger } from "../../ledger/ledger.ts"
import { runNumber } from "../../ledger/run-number.ts"
import { query } from "../execute.ts"
import type { RunFlags } from "../flags/common-flags.ts"
import { print, printJson } from "../terminal.ts"
import { type Cell, formatInstant, formatTable } from "../text-table.ts"

interface WithReceipts extends CheckpointView {
  readonly receipts: Array<ReceiptView>
}

const headings = [
  "run",
  "checkpoint",
  "status",
  "records",
  "marked",
  "took",
  "slowest",
  "alignment",
  "stream",
  "output",
  "rows",
  "bytes",
  "accuracy",
]

const took = (ms: number | null): string | null => (ms === null ? null : latency(ms))

const receiptCells = ({ stream, output, rows, bytes, accuracy, abandoned }: ReceiptView): ReadonlyArray<Cell> => [
  stream,
  output,
  rows,
  bytes,
  abandoned > 0 ? `${accuracy}, ${figure(abandoned)} abandoned` : accuracy,
]

/** A line for each receipt, or one for a checkpoint that has none yet. */
const linesOf = (row: WithReceipts): ReadonlyArray<ReadonlyArray<Cell>> => {
  const { alignment, recordsParked, awaitedHosts, receipts } = row
  const own = [
    row.run,
    row.checkpoint,
    awaitedHosts.length > 0 ? `${row.status}, without ${awaitedHosts.join(", ")}` : row.status,
    row.records,
    formatInstant(row.markedAt),
    took(row.durationMs),
    row.slowestTask,
    alignment === "unaligned" ? `unaligned, ${figure(recordsParked)} parked` : alignment,
  ]
  if (receipts.length === 0) return [[...own, row.stream ?? "(all)"]]
  return receipts.map((receipt, index) => [...(index === 0 ? own : own.map(() => null)), ...receiptCells(receipt)])
}

const summaryOf = ({ count, p50, p95, p99 }: Percentiles): string =>
  count === 0
    ? "None is released."
    : `${counted(count, "checkpoint")} released. From mark to release: p50 ${took(p50)}, p95 ${took(p95)}, p99 ${took(p99)}.`

export const checkpoints = (pipeline: string, flags: RunFlags): Promise<void> =>
  query(
    flags,
    Effect.gen(function* () {
      yield* runNumber(pipeline, flags.run)
      const [ledger, filter] = [yield* Ledger, { pipeline, run: flags.run }]
      const listed = (yield* ledger.checkpoints(filter)).map((row): WithReceipts => ({ ...row, receipts: [] }))
      const released = new Map(
        listed.filter(({ releasedAt }) => releasedAt).map((row) => [`${row.run}/${row.checkpoint}`, row]),
      )
      for (const receipt of yield* ledger.receipts(filter))
        released.get(`${receipt.run}/${receipt.checkpoint}`)?.receipts.push(receipt)
      const durationMs = percentilesOf(listed.flatMap((row) => row.durationMs ?? []))
      if (flags.json) return yield* printJson({ checkpoints: listed, durationMs })
      if (listed.length === 0) return yield* print("No checkpoint has been marked.")
      yield* print(`${formatTable(headings, listed.flatMap(linesOf))}\n${summaryOf(durationMs)}`)
    }),
  )
