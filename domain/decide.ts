import * as HashMap from "effect/HashMap"
import * as Result from "effect/Result"
import type { Command, CommandOf } from "./commands.ts"
import { escalate, flush } from "./deadlines.ts"
import { accept, type Decision, earlier, refuse, unless } from "./decision.ts"
import { decideDetach } from "./detach.ts"
import { invalidArgument, LedgerError } from "./errors.ts"
import type { LedgerEvent } from "./events.ts"
import { inputsAgree, streamIsOpen, taskHasAccountedForAll, upstreamHasEnded } from "./guards/end-of-stream.ts"
import { hostIsDeclared, hostMayRead, noHostIsMissing } from "./guards/hosts.ts"
import { partitionIsDeclared, streamIsDeclared, totalStaysSafe } from "./guards/names.ts"
import {
  cursorsAreOfOneKind,
  everythingIsComplete,
  inheritedWorkIsComplete,
  nothingIsParked,
  runIsOpen,
  runIsUntouched,
  taskIsAttached,
} from "./guards/run.ts"
import { decideJoin, decidePart, endHosts } from "./hosts.ts"
import { decidePark } from "./park.ts"
import { decideRecord } from "./record.ts"
import { mark, withReleases } from "./release.ts"
import { hostOf, partitionKey, type RunState, type StreamRow, sinceOf, taskOf } from "./state.ts"
import { counted, figure, quoted, storedReason } from "./text.ts"

const onStream = (state: RunState, name: string, decision: (stream: StreamRow) => Decision): Decision => {
  const unknown = streamIsDeclared(state, name)
  return unknown ? refuse(unknown) : decision(HashMap.getUnsafe(state.streams, name))
}

const decideRead = (state: RunState, row: StreamRow, command: CommandOf<"Read">): Decision => {
  const { stream, records, id } = command
  const [first] = earlier(state, command, "RecordsRead")
  if (first === undefined) {
    return unless(
      hostMayRead(state, command) ??
        noHostIsMissing(state) ??
        streamIsOpen(row, records) ??
        totalStaysSafe(row, records),
      () => [{ type: "RecordsRead", stream, since: sinceOf(state, stream, command.host), records, ...(id && { id }) }],
    )
  }
  if (first.stream === stream && first.records === records) return accept([])
  const message = `Read ${quoted(id ?? "")} was ${counted(first.records, "record")} of ${quoted(first.stream)}, and now comes as ${figure(records)} of ${quoted(stream)}.`
  return refuse(new LedgerError("CONFLICTING_REPEAT", message, { stream, expected: first.records, actual: records }))
}

const decideMark = (state: RunState, command: CommandOf<"Mark">): Decision => {
  const { stream = null, cursor = null, id } = command
  const host = hostOf(state, command.host)
  if (host && stream === null) return decidePart(state, host, command)
  if (command.number !== undefined)
    return refuse(invalidArgument("Only a host's part of a shared checkpoint has a number."))
  const [first] = earlier(state, command, "CheckpointMarked")
  if (first === undefined) {
    return unless(
      hostMayRead(state, command) ??
        noHostIsMissing(state) ??
        (stream === null ? undefined : streamIsDeclared(state, stream)) ??
        cursorsAreOfOneKind(state, stream),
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

/** A host ends itself. Anyone else speaks for all. */
const endInput = (state: RunState, { host }: Command): ReadonlyArray<LedgerEvent> =>
  endHosts(
    state,
    state.run.hosts.filter((row) => host === undefined || row.host === host),
  )

/** A host finishes its own share, and the last one closes the run. */
const decideFinish = (state: RunState, command: CommandOf<"Finish">): Decision => {
  const own = hostOf(state, command.host)
  if (state.run.status === "finished" || own?.finished) return accept([])
  const events = (): ReadonlyArray<LedgerEvent> => [
    ...endInput(state, command),
    ...(own ? [{ type: "HostFinished" } as const] : []),
  ]
  if (own && state.run.hosts.some((row) => row !== own && !row.finished)) return accept(events())
  return unless(nothingIsParked(state) ?? everythingIsComplete(state) ?? inheritedWorkIsComplete(state), () => [
    ...events(),
    { type: "RunFinished" },
  ])
}

const decideAsIfOpen = (state: RunState, command: Command, nowMs: number): Decision => {
  switch (command.type) {
    case "AddStream":
      return accept(HashMap.has(state.streams, command.stream) ? [] : [{ type: "StreamAdded", stream: command.stream }])
    case "Read":
      return onStream(state, command.stream, (stream) => decideRead(state, stream, command))
    case "Mark":
      return decideMark(state, command)
    case "MarkTail":
      return accept(endInput(state, command))
    case "Record":
      return decideRecord(state, command)
    case "Flush":
      return accept(flush(state, command.cause))
    case "Escalate":
      return accept(escalate(state, nowMs))
    case "Park":
      return decidePark(state, command, nowMs)
    case "Join":
      return decideJoin(state, command)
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
      return decideFinish(state, command)
    case "Fail":
      return accept([{ type: "RunFailed", reason: storedReason(command.reason) }])
    case "Supersede":
      return accept([{ type: "RunSuperseded", by: command.by }])
  }
}

const signed = (decision: Decision, host: string | undefined): Decision =>
  host === undefined ? decision : Result.map(decision, (events) => events.map((event) => ({ host, ...event })))

/** The events that a command adds to a run's log, or why it is refused. Pure: the time is an argument. */
export const decide = (state: RunState, command: Command, clockMs = 0): Decision => {
  const nowMs = Math.max(clockMs, state.run.updatedAtMs)
  const stranger = hostIsDeclared(state, command.host)
  if (stranger) return refuse(stranger)
  const closed = runIsOpen(state)
  if (!closed) return signed(decideAsIfOpen(state, command, nowMs), command.host)
  // A retry may arrive after the run has closed. It is harmless only if the counts that it repeats still stand.
  if (state.run.status === "failed" && command.type === "Fail") return accept([])
  const repeat = state.run.status === "finished" && decideAsIfOpen(state, command, nowMs)
  return repeat && Result.isSuccess(repeat) && repeat.success.length === 0 ? repeat : refuse(closed)
}
