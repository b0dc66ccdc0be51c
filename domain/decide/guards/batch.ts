import { accounted, isBefore, sizeOf, sum } from "../../counts.ts"
import { invalidArgument, LedgerError } from "../../errors.ts"
import type { EventOf, Posting, Task } from "../../messages/events.ts"
import { dueAt, overcounted } from "../../state/balance.ts"
import { postTo } from "../../state/projections/accounts.ts"
import { type Move, movesOf } from "../../state/projections/postings.ts"
import { accountOf, type RunState } from "../../state/state.ts"
import { shareKey } from "../../tally.ts"
import { counted, figure, printable, quoted } from "../../text.ts"
import { each, type Guard, label, pass } from "./guard.ts"

type Report = EventOf<"BatchRecorded">

const named = (report: Report): string => `Batch ${quoted(report.batch)} of ${label(report)}`

const where = ({ task, partition }: Report): LedgerError["details"] => ({ task, partition })

const pairwise = (
  a: ReadonlyArray<Posting>,
  b: ReadonlyArray<Posting>,
  test: (a: Posting, b: Posting) => boolean,
): boolean =>
  a.length === b.length &&
  a.every((posting, index) => {
    const other = b[index]
    return other !== undefined && shareKey(posting) === shareKey(other) && test(posting, other)
  })

const describe = ({ postings }: Report): string =>
  `${counted(
    sum(postings, (posting) => posting.records),
    "record",
  )}, ` +
  `${figure(sum(postings, (posting) => posting.rejected))} rejected and ` +
  `${figure(sum(postings, (posting) => posting.filtered))} filtered`

/** Rule 5: an id stands for the same records for good. Only a later state may sort them differently. */
export const batchKeepsItsTally = (earlier: Report, report: Report): Guard =>
  pairwise(
    earlier.postings,
    report.postings,
    (a, b) =>
      sizeOf(a) === sizeOf(b) &&
      (earlier.state !== report.state || (a.rejected === b.rejected && a.filtered === b.filtered)),
  )
    ? pass
    : new LedgerError(
        "CONFLICTING_REPEAT",
        `${named(report)} was recorded with ${describe(earlier)}, and now comes with another tally: ${describe(report)}.`,
        { ...where(report), expected: sum(earlier.postings, sizeOf), actual: sum(report.postings, sizeOf) },
      )

/** Rule 6: a batch only moves forward, and a dropped record does not come back. */
export const batchMovesForward = (latest: Report, report: Report): Guard => {
  const refuse = (why: string): Guard =>
    new LedgerError("INVALID_TRANSITION", `${named(report)} ${why}.`, where(report))
  if (isBefore(report.state, latest.state)) return refuse(`is ${latest.state}, and cannot go back to ${report.state}`)
  return pairwise(latest.postings, report.postings, (a, b) => a.rejected <= b.rejected && a.filtered <= b.filtered)
    ? pass
    : refuse(`had ${describe(latest)}. Dropped records cannot come back, as they do in ${describe(report)}`)
}

/** Rule 6: a task cannot vouch for more than it declared. */
export const stateIsInReach = (task: Task, report: Report): Guard =>
  isBefore(task.reaches, report.state)
    ? new LedgerError(
        "INVALID_TRANSITION",
        `${named(report)} cannot be ${report.state}: the task reaches ${task.reaches}.`,
        where(report),
      )
    : pass

/** Inputs are counted by stream, so one figure cannot serve a batch of several. */
export const inputsAreOfOneStream = (report: Report): Guard =>
  report.inputs === undefined || new Set(report.postings.map((posting) => posting.stream)).size === 1
    ? pass
    : invalidArgument(`${named(report)} gives inputs, so its tally must be of exactly one stream.`, where(report))

const moveFits = (state: RunState, report: Report, move: Move): Guard => {
  const { stream } = move.posting
  const refuse = (task: string, expected: number, actual: number): Guard =>
    new LedgerError(
      "OVERCOUNT",
      `${named(report)} would have ${printable(task)} count ${counted(actual, "record")} of a checkpoint of ${quoted(stream)} that has ${figure(expected)} for it to count.`,
      { ...where(report), stream, expected, actual },
    )
  const account = accountOf(state, move.posting)
  // A settled account has left the state, and has no room for another batch.
  if (!account?.tasks.some((task) => task.task === report.task)) {
    return move.previous || sizeOf(move.posting) === 0 ? pass : refuse(report.task, 0, sizeOf(move.posting))
  }
  const after = postTo(account, move)
  const excess = overcounted(after)
  return excess ? refuse(excess.task, dueAt(after, excess), accounted(excess)) : pass
}

/** Rule 4: each checkpoint is judged alone, and a late drop may not leave a later task with too many. */
export const nothingIsOvercounted = (state: RunState, report: Report): Guard =>
  each(movesOf(report), (move) => moveFits(state, report, move))
