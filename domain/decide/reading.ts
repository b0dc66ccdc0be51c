import * as HashMap from "effect/HashMap"
import { invalidArgument, LedgerError } from "../errors.ts"
import type { CommandOf } from "../messages/commands.ts"
import { find, hostOf, type RunState, type StreamRow, sinceOf } from "../state/state.ts"
import { counted, figure, quoted } from "../text.ts"
import { streamIsOpen } from "./guards/end-of-stream.ts"
import { hostMayRead, noHostIsMissing } from "./guards/hosts.ts"
import { streamIsDeclared } from "./guards/names.ts"
import { cursorsAreOfOneKind } from "./guards/run.ts"
import { anotherStreamFits, cursorFits, totalStaysSafe } from "./guards/size-limits.ts"
import { decidePart } from "./hosts.ts"
import { mark } from "./mark.ts"
import { accept, earlier, refuse, unless, type Verdict } from "./verdict.ts"

// What a source says: which streams it has, what it has read, and where its cursors stand.

export const addStream = (state: RunState, stream: string): Verdict =>
  HashMap.has(state.streams, stream)
    ? accept([])
    : unless(anotherStreamFits(state), () => [{ type: "StreamAdded", stream }])

/** Decides with a stream's row at hand. In a run that declares streams by their use, an unknown one is added first. */
export const onStream = (
  state: RunState,
  name: string,
  decide: (state: RunState, row: StreamRow) => Verdict,
): Verdict => {
  const row = find(state.streams, name)
  if (row) return decide(state, row)
  return unless(state.start.declaresByUse ? undefined : streamIsDeclared(state, name), () => [
    (now) => addStream(now, name),
    (now) => onStream(now, name, decide),
  ])
}

export const decideRead = (before: RunState, command: CommandOf<"Read">): Verdict =>
  onStream(before, command.stream, (state, row) => {
    const { stream, records, id } = command
    const [first] = earlier(state, command, "RecordsRead")
    if (first === undefined) {
      const since = sinceOf(state, stream, command.host)
      return unless(
        hostMayRead(state, command) ??
          noHostIsMissing(state) ??
          streamIsOpen(row, records) ??
          totalStaysSafe(row, records),
        () => [{ type: "RecordsRead", stream, since, records, ...(id && { id }) }],
      )
    }
    if (first.stream === stream && first.records === records) return accept([])
    const message = `Read ${quoted(id ?? "")} was ${counted(first.records, "record")} of ${quoted(first.stream)}, and now comes as ${figure(records)} of ${quoted(stream)}.`
    return refuse(new LedgerError("CONFLICTING_REPEAT", message, { stream, expected: first.records, actual: records }))
  })

export const decideMark = (state: RunState, command: CommandOf<"Mark">): Verdict => {
  const { stream = null, cursor = null, id } = command
  const tooLong = cursorFits(state, command)
  if (tooLong) return refuse(tooLong)
  const host = hostOf(state, command.host)
  if (host && stream === null) return decidePart(state, host, command)
  if (command.number !== undefined)
    return refuse(invalidArgument("Only a host's part of a shared checkpoint has a number."))
  const [first] = earlier(state, command, "CheckpointMarked")
  if (first === undefined) {
    const marking = (now: RunState): Verdict =>
      unless(cursorsAreOfOneKind(now, stream), () => [{ ...mark(now, stream, cursor), ...(id && { id }) }])
    return unless(hostMayRead(state, command) ?? noHostIsMissing(state), () => [
      stream === null ? marking : (now) => onStream(now, stream, marking),
    ])
  }
  if (first.stream === stream && first.cursor === cursor) return accept([])
  const message = `The id ${quoted(id ?? "")} marked checkpoint ${first.checkpoint}, and now comes with another stream or cursor.`
  return refuse(new LedgerError("CONFLICTING_REPEAT", message))
}
