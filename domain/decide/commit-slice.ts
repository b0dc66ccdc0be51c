import { sum } from "../counts.ts"
import type { CommandOf } from "../messages/commands.ts"
import type { Task } from "../messages/events.ts"
import { find, type RunState, taskOf } from "../state/state.ts"
import type { Tally } from "../tally.ts"
import { checkpointIsReleased } from "./guards/commit.ts"
import { cursorsAreOfOneKind } from "./guards/run.ts"
import { mark } from "./mark.ts"
import { addStream, decideRead } from "./reading.ts"
import { decideRecord } from "./record.ts"
import { accept, type Sequel, unless, type Verdict } from "./verdict.ts"

/**
 * What the stages did with some records of a slice, logged at once. Nothing of a slice is in the log before that, so an
 * attempt that dies leaves nothing open, and slices can share a stream in any order.
 */
export const decideCommitSlice = (state: RunState, step: CommandOf<"CommitSlice">): Verdict => {
  const { batch, stream, cursor = null, records, outcomes, owing } = step
  const [since, checkpoint] = [find(state.streams, stream)?.marked ?? 0, state.run.checkpoints + 1]
  const tallyOf = (count: number): Tally => ({ run: state.start.id, shares: [{ stream, since, records: count }] })
  const outcomesOf = ({ name }: Task): typeof outcomes => outcomes.filter(({ task }) => task === name)
  const keptBy = (task: Task | undefined): number =>
    task === undefined
      ? records
      : keptBy(taskOf(state, task.after)) - sum(outcomesOf(task), (own) => own.rejects.length + own.filtered)

  const reportOf =
    (task: Task): Sequel =>
    (now) => {
      const [own] = outcomesOf(task)
      return decideRecord(now, {
        type: "Record",
        task: task.name,
        partition: 0,
        batch,
        state: task.reaches,
        tally: tallyOf(keptBy(task)),
        rejected: tallyOf(own?.rejects.length ?? 0),
        filtered: tallyOf(own?.filtered ?? 0),
        written: own?.written,
      })
    }

  const reports = state.start.tasks.filter(({ name }) => name !== owing).map(reportOf)
  return accept([
    (now) => addStream(now, stream),
    ...(records > 0 ? [(now: RunState) => decideRead(now, { type: "Read", stream, records })] : []),
    (now) => unless(cursorsAreOfOneKind(now, stream), () => [mark(now, stream, cursor)]),
    ...(records > 0 ? reports : []),
    (now) => unless(checkpointIsReleased(now, { stream, since, checkpoint }, owing ?? ""), () => []),
  ])
}
