import * as HashMap from "effect/HashMap"
import * as Option from "effect/Option"
import { atLeast } from "../counts.ts"
import { invalidArgument } from "../errors.ts"
import type { CommandOf } from "../messages/commands.ts"
import { dueAt } from "../state/balance.ts"
import { accountOf, type CheckpointRow, type RunState } from "../state/state.ts"
import { counted, quoted } from "../text.ts"
import { each, type Guard, pass } from "./guards/guard.ts"
import { cursorFits } from "./guards/size-limits.ts"
import { refuse, unless, type Verdict } from "./verdict.ts"

type Moved = CommandOf<"MoveMark">["moved"][number]

/** Rule 18: records can leave a checkpoint only while no task has them durably, or has dropped them. */
const mayLeave = (
  state: RunState,
  { checkpoint, since, streams }: CheckpointRow,
  { stream, records }: Moved,
): Guard => {
  const account = streams.includes(stream) ? accountOf(state, { stream, since }) : undefined
  const isFree = account?.tasks.every(
    (task) =>
      task.parked === 0 && dueAt(account, task) - task.rejected - task.filtered - atLeast(task, "persisted") >= records,
  )
  return isFree && records > 0
    ? pass
    : invalidArgument(
        `Checkpoint ${checkpoint} does not have ${counted(records, "record")} of ${quoted(stream)} that are still to be written.`,
        { stream },
      )
}

/** Moves a pending checkpoint's mark back to an earlier cursor. The records after that join the next checkpoint. */
export const decideMoveMark = (state: RunState, { checkpoint, cursor, moved }: CommandOf<"MoveMark">): Verdict => {
  const found = HashMap.findFirst(state.checkpoints, (row) => row.checkpoint === checkpoint)
  if (Option.isNone(found) || state.start.hosts.length > 0)
    return refuse(
      invalidArgument(`The mark of checkpoint ${checkpoint} cannot move: it must be pending, and no host's.`),
    )
  const [, row] = found.value
  const { stream, since } = row
  const once =
    moved.length > 0 && new Set(moved.map((some) => some.stream)).size === moved.length
      ? pass
      : invalidArgument("A mark moves back past some records, of streams that are each named once.")
  return unless(
    once ??
      cursorFits(state, { stream: stream ?? undefined, cursor }) ??
      each(moved, (some) => mayLeave(state, row, some)),
    () => [{ type: "MarkMovedBack", checkpoint, stream, since, cursor, moved }],
  )
}
