import * as HashMap from "effect/HashMap"
import * as Result from "effect/Result"
import type { Command, CommandOf } from "./commands.ts"
import { accept, type Decision, earlier, refuse, unless } from "./decision.ts"
import { decideDetach } from "./detach.ts"
import { LedgerError } from "./errors.ts"
import { inputsAgree, streamIsOpen, taskHasAccountedForAll, upstreamHasEnded } from "./guards/end-of-stream.ts"
import { partitionIsDeclared, streamIsDeclared, totalStaysSafe } from "./guards/names.ts"
import {
  cursorsAreOfOneKind,
  everythingIsComplete,
  inheritedWorkIsComplete,
  runIsOpen,
  runIsUntouched,
  taskIsAttached,
} from "./guards/run.ts"
import { decideRecord } from "./record.ts"
import { mark, markTail, withReleases } from "./release.ts"
import { partitionKey, type RunState, type StreamRow, sinceOf, taskOf } from "./state.ts"
import { counted, figure, quoted, withoutPasswords } from "./text.ts"

const onStream = (state: RunState, name: string, decision: (stream: StreamRow) => Decision): Decision => {
  const unknown = streamIsDeclared(state, name)
  return unknown ? refuse(unknown) : decision(HashMap.getUnsafe(state.streams, name))
}

const decideRead = (state: RunState, row: StreamRow, command: CommandOf<"Read">): Decision => {
  const { stream, records, id } = command
  const [first] = earlier(state, command, "RecordsRead")
  if (first === undefined) {
    return unless(streamIsOpen(row, records) ?? totalStaysSafe(row, records), () => [
      { type: "RecordsRead", stream, since: sinceOf(state, stream), records, ...(id && { id }) },
    ])
  }
  if (first.stream === stream && first.records === records) return accept([])
  const message = `Read ${quoted(id ?? "")} was ${counted(first.records, "record")} of ${quoted(first.stream)}, and now comes as ${figure(records)} of ${quoted(stream)}.`
  return refuse(new LedgerError("CONFLICTING_REPEAT", message, { stream, expected: first.records, actual: records }))
}

const decideMark = (state: RunState, command: CommandOf<"Mark">): Decision => {
  const { stream = null, cursor = null, id } = command
  const [first] = earlier(state, command, "CheckpointMarked")
  if (first === undefined) {
    return unless(
      (stream === null ? undefined : streamIsDeclared(state, stream)) ?? cursorsAreOfOneKind(state, stream),
      () => withReleases(state, { ...mark(state, stream, cursor), ...(id && { id }) }),
    )
  }
  if (first.stream === stream && first.cursor === cursor) return accept([])
  const message = `The id ${quoted(id ?? "")} marked checkpoint ${first.checkpoint}, and now comes with another stream or cursor.`
  return refuse(new LedgerError("CONFLICTING_REPEAT", message))
}

const decideEndPartition = (state: RunState, stream: StreamRow, command: CommandOf<"EndPartition">): Decision => {
  const task = taskOf(state, command.task)
  const unknown = partitionIsDeclared(state, command)
  if (unknown || !task) return unless(unknown, () => [])
  const row = HashMap.getUnsafe(state.partitions, partitionKey(command))
  if (row.ended) return unless(inputsAgree(row, command.inputs), () => [])
  return unless(
    taskIsAttached(state, task.name) ??
      upstreamHasEnded(state, stream, task, row) ??
      inputsAgree(row, command.inputs) ??
      taskHasAccountedForAll(state, stream, task, row),
    () => [
      { type: "PartitionEnded", stream: row.stream, task: row.task, partition: row.partition, inputs: row.inputs },
    ],
  )
}

const decideAsIfOpen = (state: RunState, command: Command): Decision => {
  switch (command.type) {
    case "AddStream":
      return accept(HashMap.has(state.streams, command.stream) ? [] : [{ type: "StreamAdded", stream: command.stream }])
    case "Read":
      return onStream(state, command.stream, (stream) => decideRead(state, stream, command))
    case "Mark":
      return decideMark(state, command)
    case "MarkTail":
      return accept(markTail(state))
    case "Record":
      return decideRecord(state, command)
    case "EndStream":
      return onStream(state, command.stream, ({ stream, ended, read }) =>
        accept(ended ? [] : [{ type: "StreamEnded", stream, records: read }]),
      )
    case "EndPartition":
      return onStream(state, command.stream, (stream) => decideEndPartition(state, stream, command))
    case "Check":
      return unless(runIsOpen(state), () => [])
    case "Detach":
      return decideDetach(state, command)
    case "Restart":
      return state.run.restarted ? accept([]) : unless(runIsUntouched(state), () => [{ type: "RunRestarted" }])
    case "Finish":
      return state.run.status === "finished"
        ? accept([])
        : unless(everythingIsComplete(state) ?? inheritedWorkIsComplete(state), () => [
            ...markTail(state),
            { type: "RunFinished" },
          ])
    case "Fail":
      return accept([{ type: "RunFailed", reason: withoutPasswords(command.reason) }])
    case "Supersede":
      return accept([{ type: "RunSuperseded", by: command.by }])
  }
}

/** The events that a command adds to a run's log, or why it is refused. Pure. */
export const decide = (state: RunState, command: Command): Decision => {
  const closed = runIsOpen(state)
  if (!closed) return decideAsIfOpen(state, command)
  // A retry may arrive after the run has closed. It is harmless only if the counts that it repeats still stand.
  if (state.run.status === "failed" && command.type === "Fail") return accept([])
  const repeat = state.run.status === "finished" && decideAsIfOpen(state, command)
  return repeat && Result.isSuccess(repeat) && repeat.success.length === 0 ? repeat : refuse(closed)
}
