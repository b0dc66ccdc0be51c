import * as HashMap from "effect/HashMap"
import { kept } from "../../counts.ts"
import { invalidArgument, LedgerError } from "../../errors.ts"
import { missingAt, outputsOf, parkedAt } from "../../state/balance.ts"
import { type PartitionRow, partitionsOf, type RunState, streamsOf } from "../../state/state.ts"
import { asSentence, counted, figure, printable, quoted } from "../../text.ts"
import { isDetached } from "../task-tree.ts"
import { each, type Guard, label, pass } from "./guard.ts"

/** Rule 12: a run that was fenced, or that has closed, can append nothing more. */
export const runIsOpen = ({ start, run }: RunState): Guard => {
  if (run.status === "running") return pass
  const name = `Run ${start.number} of ${quoted(start.pipeline)}`
  if (run.status === "continued")
    return new LedgerError("RUN_CLOSED", `${name} has rolled over, and run ${start.number + 1} continues it.`)
  const why = run.error === null ? "." : `: ${asSentence(run.error)}`
  return run.status === "superseded"
    ? new LedgerError("RUN_SUPERSEDED", `${name} was taken over by a newer run, and can record nothing more.`)
    : new LedgerError("RUN_CLOSED", `${name} has ${run.status}${why} Start a new run.`)
}

/** Rule 13: with both kinds of cursor, no one position would say where a stream resumes. */
export const cursorsAreOfOneKind = ({ run }: RunState, stream: string | null): Guard => {
  const kind = stream === null ? "shared" : "per-stream"
  return run.cursors === null || run.cursors === kind
    ? pass
    : new LedgerError("MIXED_CURSORS", `This run marks ${run.cursors} cursors, so it cannot take a ${kind} one.`)
}

/** What a detached output had written is final, since its receipts say so. */
export const taskIsAttached = ({ start, run }: RunState, task: string): Guard =>
  isDetached(start.tasks, run.detached, task)
    ? new LedgerError("OUTPUT_DETACHED", `${printable(task)} has been detached, and can report nothing more.`, { task })
    : pass

/** A restart forgets what the run inherited, so nothing may rest on that yet. */
export const runIsUntouched = (state: RunState): Guard =>
  state.start.continues ||
  state.run.checkpoints > 0 ||
  HashMap.some(state.streams, (stream) => stream.read > 0) ||
  HashMap.some(state.partitions, (partition) => partition.reportedAtMs !== null)
    ? invalidArgument("A run can restart only before it reads, marks or reports anything.")
    : pass

const unfinished = (why: string, details: LedgerError["details"]): Guard =>
  new LedgerError("UNBALANCED", `The run cannot finish: ${why}.`, details)

const partitionIsFinished = (row: PartitionRow): Guard => {
  const { stream, task, partition, complete } = row
  const details = { stream, task, partition, expected: kept(row), actual: complete }
  if (!row.ended) return unfinished(`${label(row)} has not ended ${quoted(stream)}`, { stream, task, partition })
  return row.output && complete < kept(row)
    ? unfinished(
        `${label(row)} has completed ${figure(complete)} of ${counted(kept(row), "record")} of ${quoted(stream)}`,
        details,
      )
    : pass
}

/** Rule 11: persisted is enough to release, not to finish. */
export const everythingIsComplete = (state: RunState): Guard =>
  each(streamsOf(state), ({ stream, ended }) =>
    ended
      ? each(state.start.tasks, (task) =>
          isDetached(state.start.tasks, state.run.detached, task.name)
            ? pass
            : each(partitionsOf(state, stream, task), partitionIsFinished),
        )
      : unfinished(`stream ${quoted(stream)} has not ended`, { stream }),
  )

/** Rule 15: records that an earlier run released are owed until some run completes them. */
export const inheritedWorkIsComplete = (state: RunState): Guard =>
  each(HashMap.values(state.accounts), (account) =>
    each(account.since < 0 ? outputsOf(account) : [], (output) => {
      const { stream, read } = account
      const done = read - missingAt(account, output)
      if (output.detached || missingAt(account, output) === 0) return pass
      return unfinished(
        `${printable(output.task)} has completed ${figure(done)} of the ${counted(read, "record")} of ${quoted(stream)} that it inherited`,
        { stream, task: output.task, expected: read, actual: done },
      )
    }),
  )

/** Parked is enough to release, not to finish. */
export const nothingIsParked = (state: RunState): Guard =>
  each(HashMap.values(state.accounts), (account) =>
    each(account.tasks, (task) => {
      const { stream } = account
      const parked = parkedAt(account, task)
      return parked === 0
        ? pass
        : unfinished(`${printable(task.task)} has ${counted(parked, "record")} of ${quoted(stream)} parked`, {
            stream,
            task: task.task,
            expected: 0,
            actual: parked,
          })
    }),
  )
