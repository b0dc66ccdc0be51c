import * as HashMap from "effect/HashMap"
import { invalidArgument } from "../../errors.ts"
import type { CommandOf } from "../../messages/commands.ts"
import { type RunState, taskOf } from "../../state/state.ts"
import { counted, quoted } from "../../text.ts"
import { each, type Guard, label, pass } from "./guard.ts"

export const streamIsDeclared = (state: RunState, stream: string): Guard =>
  HashMap.has(state.streams, stream)
    ? pass
    : invalidArgument(`The run has no stream ${quoted(stream)}. Declare it in startRun, or call addStream.`, { stream })

export const partitionIsDeclared = (state: RunState, of: { task: string; partition: number }): Guard => {
  const details = { task: of.task, partition: of.partition }
  const task = taskOf(state, of.task)
  if (!task) return invalidArgument(`The run has no task ${quoted(of.task)}.`, details)
  return of.partition < task.partitions
    ? pass
    : invalidArgument(
        `There is no ${label(of)}: the task has ${counted(task.partitions, "partition")}, from 0.`,
        details,
      )
}

/** Rule 12 voids the unreleased counts of a run, so its tallies mean nothing in another. */
export const talliesAreOfRun = (state: RunState, report: CommandOf<"Record">): Guard =>
  each([report.tally, report.rejected, report.filtered], (tally) =>
    tally === undefined || tally.run === state.start.id || tally.shares.length === 0
      ? pass
      : invalidArgument(`${label(report)} reports a tally of another run. A tally belongs to the run that read it.`),
  )
