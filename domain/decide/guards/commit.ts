import { isBefore } from "../../counts.ts"
import { namesPlace } from "../../cursor-text.ts"
import { invalidArgument, LedgerError } from "../../errors.ts"
import type { CommandOf } from "../../messages/commands.ts"
import type { LastStep } from "../../messages/events.ts"
import { debtorsOf } from "../../state/balance.ts"
import { accountOf, laneOf, type RunState, taskOf } from "../../state/state.ts"
import { counted, figure, printable, quoted } from "../../text.ts"
import { type Guard, pass } from "./guard.ts"
import { partitionIsDeclared } from "./names.ts"

type Step = CommandOf<"Commit">

const place = (cursor: string | undefined): string => (cursor === undefined ? "the start" : quoted(cursor))

const named = ({ stream, from, cursor }: Step): string =>
  `The step of ${quoted(stream)} from ${place(from)} to ${quoted(cursor)}`

/** Rule 16: records under a cursor that stays where it was could not be told from the same records sent again. */
export const stepIsSound = (step: Step): Guard => {
  const { stream, records, filtered = 0, rejects = [] } = step
  if (records > 0 && step.from === step.cursor) {
    const message = `${named(step)} has ${counted(records, "record")}, but does not move the cursor, so the next run would read them again. Give it the cursor that comes after its records.`
    return invalidArgument(message, { stream })
  }
  // A stream that has had nothing yet has no place to name, and loses none.
  if (!namesPlace(step.cursor) && (records > 0 || namesPlace(step.from))) {
    const message = `${named(step)} ends at a cursor that names no place, so the next run could read everything again. If a last page has no cursor, make one from its last record. If that is such a word, put a prefix on every cursor.`
    return invalidArgument(message, { stream })
  }
  const dropped = filtered + rejects.length
  return dropped <= records
    ? pass
    : invalidArgument(
        `${named(step)} drops ${figure(dropped)} of ${counted(records, "record")}. \`records\` counts all that were read, dropped ones included.`,
        { stream, expected: records, actual: dropped },
      )
}

/** Rule 16: of two workers that set out from one cursor, only the first may commit. */
export const cursorHasNotMoved = (step: Step, position: string | undefined): Guard =>
  step.from === position
    ? pass
    : new LedgerError(
        "CURSOR_MOVED",
        `${named(step)} cannot be committed: the stream stands at ${place(position)}. Read on from there.`,
        { stream: step.stream, ...(position !== undefined && { cursor: position }) },
      )

const describe = ({ records, rejected, filtered }: Omit<LastStep, "from" | "checkpoint">): string =>
  `${counted(records, "record")}, ${figure(rejected)} rejected and ${figure(filtered)} filtered`

/** Rule 16: two cursors stand for the same records for good. */
export const stepKeepsItsCounts = (last: LastStep, step: Step): Guard => {
  const now = { records: step.records, rejected: step.rejects?.length ?? 0, filtered: step.filtered ?? 0 }
  return now.records === last.records && now.rejected === last.rejected && now.filtered === last.filtered
    ? pass
    : new LedgerError(
        "CONFLICTING_REPEAT",
        `${named(step)} was committed with ${describe(last)}, and now comes with ${describe(now)}.`,
        { stream: step.stream, expected: last.records, actual: now.records },
      )
}

/** A commit is its records' whole way from the source to safety, so its task must be that too. */
export const taskCanCommit = (state: RunState, of: { readonly task: string; readonly partition: number }): Guard => {
  const task = taskOf(state, of.task)
  if (!task || (task.after === null && !isBefore(task.reaches, "persisted"))) return partitionIsDeclared(state, of)
  const why = task.after === null ? `reaches only ${task.reaches}` : `comes after ${printable(task.after)}`
  return invalidArgument(
    `A commit needs a task that takes records from the source and makes them durable, and ${printable(task.name)} ${why}. Leave \`tasks\` out, or use read, checkpoint and record.`,
    { task: task.name },
  )
}

/** Rows that commit ahead of their cursor are read and written again after a crash. */
export const checkpointIsReleased = (
  state: RunState,
  own: { readonly stream: string; readonly since: number; readonly checkpoint: number },
  task: string,
): Guard => {
  const { stream, since, checkpoint } = own
  const { released } = laneOf(state, stream)
  if (released === checkpoint) return pass
  const account = accountOf(state, own)
  const other = account && debtorsOf(account).find((debtor) => debtor.task !== task)
  const obstacle =
    released < since
      ? `checkpoint ${since} before it is pending. Wait until that is released`
      : other
        ? `it would wait for ${printable(other.task)} too. A commit serves one output: use read, checkpoint and record`
        : "records that were read before it have no checkpoint. Mark and report those first"
  return new LedgerError("UNBALANCED", `A commit of ${quoted(stream)} would not release its cursor: ${obstacle}.`, {
    stream,
    task: other?.task ?? task,
  })
}
