import * as HashMap from "effect/HashMap"
import { sum } from "../counts.ts"
import { invalidArgument, LedgerError } from "../errors.ts"
import type { CommandOf } from "../messages/commands.ts"
import type { EventOf } from "../messages/events.ts"
import { bytesIn } from "../messages/scalars.ts"
import { parkedAt } from "../state/balance.ts"
import { type CheckpointRow, pendingOf, type RunState } from "../state/state.ts"
import { counted, figure, printable, quoted } from "../text.ts"
import { climb, debtsOf } from "./deadlines.ts"
import { type Guard, pass } from "./guards/guard.ts"
import { accept, earlier, refuse, unless, type Verdict } from "./verdict.ts"

type Park = CommandOf<"Park">

export const defaultMaxParkedBytes: number = 16 * 2 ** 20

const deadlineHasPassed = ({ start }: RunState, row: CheckpointRow, nowMs: number): Guard => {
  const { parkAfterMs } = start.deadlines
  if (parkAfterMs === undefined) return invalidArgument("This run does not park. Give startRun a parkAfterMs deadline.")
  return row.awaited.length === 0 && nowMs - row.markedAtMs >= parkAfterMs
    ? pass
    : new LedgerError("INVALID_TRANSITION", `Checkpoint ${row.checkpoint} has not reached its park deadline.`)
}

/** Fewer would release a cursor ahead of its records. More would mean that the caller has missed a report. */
const debtIsMatched = (state: RunState, row: CheckpointRow, { stream, task, records, items }: Park): Guard => {
  const owed = debtsOf(state, row).find((debt) => debt.stream === stream && debt.task === task)?.records ?? 0
  const actual = Math.min(
    records,
    sum(items, (item) => item.records ?? 1),
  )
  if (owed > 0 && actual === owed && records === owed) return pass
  const message = `${printable(task)} owes ${counted(owed, "record")} of ${quoted(stream)} to checkpoint ${row.checkpoint}, so ${figure(actual)} cannot be parked for it.`
  return new LedgerError(records > owed ? "OVERCOUNT" : "UNBALANCED", message, { stream, task, expected: owed, actual })
}

/** What was parked for a task counts in full until the task has caught up with all of it. */
const spoolHasRoom = ({ start, accounts }: RunState, { stream, task, bytes }: EventOf<"RecordsParked">): Guard => {
  const { maxParkedBytes = defaultMaxParkedBytes } = start.deadlines
  const actual =
    bytes +
    sum(HashMap.values(accounts), (account) =>
      sum(account.tasks, (keeper) => (parkedAt(account, keeper) > 0 ? keeper.parkedBytes : 0)),
    )
  if (actual <= maxParkedBytes) return pass
  const message = `Parking for ${printable(task)} would bring the spool to ${counted(actual, "byte")}, and maxParkedBytes is ${figure(maxParkedBytes)}.`
  return new LedgerError("SPOOL_FULL", message, { stream, task, expected: maxParkedBytes, actual })
}

/** Parks all that one task owes of one stream to a checkpoint that has timed out, or nothing. */
export const decidePark = (state: RunState, command: Park, nowMs: number): Verdict => {
  const { checkpoint, stream, task, records, items } = command
  const [first] = earlier(state, command, "RecordsParked")
  if (first?.records === records) return accept([])
  if (first) {
    const message = `${counted(first.records, "record")} of checkpoint ${checkpoint} are parked for ${printable(task)}, and now come as ${figure(records)}.`
    return refuse(
      new LedgerError("CONFLICTING_REPEAT", message, { stream, task, expected: first.records, actual: records }),
    )
  }
  const row = pendingOf(state).find((pending) => pending.checkpoint === checkpoint)
  if (!row) return refuse(new LedgerError("INVALID_TRANSITION", `Checkpoint ${checkpoint} is not pending.`))
  const bytes = sum(items, ({ payload }) => bytesIn(payload))
  const parked = { type: "RecordsParked", checkpoint, stream, since: row.since, task, records, bytes } as const
  return unless(
    deadlineHasPassed(state, row, nowMs) ?? debtIsMatched(state, row, command) ?? spoolHasRoom(state, parked),
    () => [...climb(state, nowMs), parked],
  )
}
