import type { Written } from "../api.ts"
import { isBefore, sum } from "../counts.ts"
import type { EventOf } from "../messages/events.ts"
import { amendOutput } from "./amend.ts"
import { missingAt } from "./balance.ts"
import type { AccountRow, OutputRow, Receipt, StreamRow } from "./state.ts"

type Report = Pick<EventOf<"BatchRecorded">, "state" | "postings" | "written">

/** What batches wrote, and the newest checkpoint that any of them holds records of, by its `since`. */
export interface Writing extends Written {
  readonly upTo: number
}

export const nothingWritten: Writing = { rows: 0, bytes: 0, upTo: -1 }

export const addWriting = (to: Writing, more: Writing): Writing => ({
  rows: to.rows + more.rows,
  bytes: to.bytes + more.bytes,
  upTo: Math.max(to.upTo, more.upTo),
})

/** A batch that does not say wrote one row for each record. One of several streams says it once, for the first. */
const writtenFor = (stream: string, report: Report | undefined): Written => {
  if (!report || isBefore(report.state, "persisted")) return nothingWritten
  if (report.written) return report.postings[0]?.stream === stream ? report.written : nothingWritten
  return { rows: sum(report.postings, (posting) => (posting.stream === stream ? posting.records : 0)), bytes: 0 }
}

/**
 * What a report adds to a stream's writing. It all goes to the batch's oldest checkpoint, the first whose receipt
 * has to include it. Live counters cannot say that, since they include batches that came after the mark.
 */
export const writingOf = (event: EventOf<"BatchRecorded">, stream: string): Writing => {
  if (isBefore(event.state, "persisted")) return nothingWritten
  const [now, before] = [writtenFor(stream, event), writtenFor(stream, event.previous)]
  const upTo = event.postings.findLast((posting) => posting.stream === stream)?.since ?? -1
  return { rows: now.rows - before.rows, bytes: now.bytes - before.bytes, upTo }
}

/** The records of an account that an output has not written. An earlier task may have made them durable all the same. */
export const unwrittenBy = (output: string, account: AccountRow): number =>
  sum(account.tasks, (task) => (task.task === output ? missingAt(account, task, "persisted") : 0))

/** Moves what an output has yet to write to what it never will. */
export const abandoning = (totals: OutputRow): OutputRow => ({
  ...totals,
  lagging: 0,
  abandoned: totals.abandoned + totals.lagging,
})

/** An output's totals once an account is released. */
export const releasing = (totals: OutputRow, account: AccountRow): OutputRow => {
  const task = account.tasks.find((other) => other.task === totals.output)
  const { rows, bytes, upTo } = addWriting(totals, task ?? nothingWritten)
  const after = amendOutput(totals, {
    rows,
    bytes,
    upTo,
    lagging: totals.lagging + unwrittenBy(totals.output, account),
  })
  return task?.detached ? abandoning(after) : after
}

/** The receipts of one stream for a checkpoint that is being released, given its totals after that. */
export const receiptsOf = ({ stream, outputs }: StreamRow, checkpoint: number): ReadonlyArray<Receipt> =>
  outputs.map(({ output, rows, bytes, upTo, lagging, abandoned }) => {
    const accuracy = lagging + abandoned > 0 ? "incomplete" : upTo >= checkpoint ? "overshoot" : "exact"
    return { stream, output, rows, bytes, abandoned, accuracy }
  })
