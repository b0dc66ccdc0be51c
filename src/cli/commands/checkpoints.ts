import * as Effect from "effect/Effect"
import { figure } from "../../../domain/text.ts"
import type { CheckpointView, ReceiptView } from "../../../domain/views.ts"
import { Ledger } from "../../ledger/ledger.ts"
import { query } from "../execute.ts"
import type { RunFlags } from "../flags.ts"
import { type Cell, formatInstant, formatTable } from "../table.ts"
import { print, printJson } from "../terminal.ts"

interface WithReceipts extends CheckpointView {
  readonly receipts: ReadonlyArray<ReceiptView>
}

const headings = ["checkpoint", "status", "records", "marked", "stream", "output", "rows", "bytes", "accuracy"]

const receiptCells = ({ stream, output, rows, bytes, accuracy, abandoned }: ReceiptView): ReadonlyArray<Cell> => [
  stream,
  output,
  rows,
  bytes,
  abandoned > 0 ? `${accuracy}, ${figure(abandoned)} abandoned` : accuracy,
]

/** A line for each receipt, or one for a checkpoint that has none yet. */
const linesOf = ({
  checkpoint,
  status,
  records,
  markedAt,
  stream,
  receipts,
}: WithReceipts): ReadonlyArray<ReadonlyArray<Cell>> => {
  const own = [checkpoint, status, records, formatInstant(markedAt)]
  if (receipts.length === 0) return [[...own, stream ?? "(all)"]]
  return receipts.map((receipt, index) => [...(index === 0 ? own : own.map(() => null)), ...receiptCells(receipt)])
}

export const checkpoints = (pipeline: string, flags: RunFlags): Promise<void> =>
  query(
    flags,
    Effect.gen(function* () {
      const ledger = yield* Ledger
      // Fails for a run that does not exist, where the view would only be empty.
      yield* ledger.resumePoint(pipeline, flags.run)
      const all = yield* ledger.checkpoints({ pipeline, run: flags.run ?? "newest" })
      const receipts = new Map(
        all.map(({ checkpoint, status }) => [checkpoint, status === "released" ? new Array<ReceiptView>() : undefined]),
      )
      for (const receipt of all[0] ? yield* ledger.receipts({ pipeline, run: all[0].run }) : [])
        receipts.get(receipt.checkpoint)?.push(receipt)
      const listed = all.map((row): WithReceipts => ({ ...row, receipts: receipts.get(row.checkpoint) ?? [] }))
      if (flags.json) return yield* printJson(listed)
      yield* print(
        listed.length === 0 ? "The run has marked no checkpoint." : formatTable(headings, listed.flatMap(linesOf)),
      )
    }),
  )
