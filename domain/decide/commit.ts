import { isBefore } from "../counts.ts"
import type { CommandOf } from "../messages/commands.ts"
import type { Task } from "../messages/events.ts"
import { lastStepOf, positionOf } from "../state/resume-point.ts"
import { laneOf, type RunState, taskOf } from "../state/state.ts"
import type { Tally } from "../tally.ts"
import {
  checkpointIsReleased,
  cursorHasNotMoved,
  stepIsSound,
  stepKeepsItsCounts,
  taskCanCommit,
} from "./guards/commit.ts"
import { cursorsAreOfOneKind } from "./guards/run.ts"
import { cursorFits } from "./guards/size-limits.ts"
import { mark } from "./mark.ts"
import { addStream, decideRead } from "./reading.ts"
import { decideRecord } from "./record.ts"
import { type Parts, unless, type Verdict } from "./verdict.ts"

type Commit = CommandOf<"Commit">

/** The name of the task that a step is for: its own choice, or else the first that makes records durable. */
const taskNameOf = ({ start }: RunState, step: Commit): string =>
  step.task ?? start.tasks.find(({ reaches }: Task) => !isBefore(reaches, "persisted"))?.name ?? ""

/** What `read`, `checkpoint` and `record` would do, in that order. */
const partsOf = (state: RunState, step: Commit, task: string): Parts => {
  const { host, stream, cursor, records, filtered = 0, partition = 0, written } = step
  const rejected = step.rejects?.length ?? 0
  const checkpoint = state.run.checkpoints + 1
  let since = 0
  const tallyOf = (count: number): Tally => ({ run: state.start.id, shares: [{ stream, since, records: count }] })
  return [
    (now) => addStream(now, stream),
    (now) => decideRead(now, { type: "Read", host, stream, records }),
    (now) => {
      since = laneOf(now, stream).marked
      return unless(cursorsAreOfOneKind(now, stream), () => [
        Object.assign(mark(now, stream, cursor), { step: { rejected, filtered } }),
      ])
    },
    (now) =>
      decideRecord(now, {
        type: "Record",
        task,
        partition,
        batch: `commit-${checkpoint}`,
        state: taskOf(now, task)?.reaches ?? "complete",
        tally: tallyOf(records - rejected - filtered),
        rejected: tallyOf(rejected),
        filtered: tallyOf(filtered),
        written,
      }),
    (now) => unless(checkpointIsReleased(now, { stream, since, checkpoint }, task), () => []),
  ]
}

/** Rule 16: a step applies only from the stream's released cursor, and the step that led there adds nothing. */
export const decideCommit = (state: RunState, step: Commit): Verdict => {
  const task = taskNameOf(state, step)
  const position = positionOf(state, step.stream, step.host)
  const last = step.cursor === position ? lastStepOf(state, step.stream) : undefined
  if (last && last.from === (step.from ?? null)) return unless(stepKeepsItsCounts(last, step), () => [])
  return unless(
    stepIsSound(step) ??
      cursorFits(state, step) ??
      taskCanCommit(state, { task, partition: step.partition ?? 0 }) ??
      cursorHasNotMoved(step, position),
    () => partsOf(state, step, task),
  )
}
