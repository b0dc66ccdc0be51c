import * as HashMap from "effect/HashMap"
import { isOutput } from "../../decide/task-tree.ts"
import type { Entry, EventOf } from "../../messages/events.ts"
import { amendStream } from "../amend.ts"
import { isReplay } from "../balance.ts"
import { ofStream } from "../by-stream.ts"
import { abandoning, addWriting, nothingWritten, releasing, unwrittenBy } from "../receipts.ts"
import { lastStepOf, positionOf } from "../resume-point.ts"
import { type AccountRow, accountOf, type OutputRow, type RunState, type StreamRow, streamsOf } from "../state.ts"
import { postTo } from "./accounts.ts"
import { type Move, movesOf } from "./postings.ts"
import { moveLane, newLane } from "./run.ts"

const declare = ({ start: { tasks, inherited }, run, streams }: RunState, stream: string): StreamRow => {
  const outputs = tasks
    .filter(({ name }) => isOutput(tasks, name))
    .map(({ name: output }): OutputRow => {
      const {
        rows = 0,
        bytes = 0,
        lagging = 0,
        abandoned = 0,
      } = ofStream(inherited.totals, stream).find((total) => total.output === output) ?? {}
      return { ...nothingWritten, output, rows, bytes, abandoned, lagging: run.restarted ? 0 : lagging }
    })
  return {
    ...newLane,
    stream,
    position: HashMap.size(streams),
    read: 0,
    ended: false,
    endedAtMs: null,
    outputs,
    step: null,
  }
}

const withOutput = (row: StreamRow, output: string, change: (totals: OutputRow) => OutputRow): StreamRow => ({
  ...row,
  outputs: row.outputs.map((totals) => (totals.output === output ? change(totals) : totals)),
})

const catchingUp = (state: RunState, totals: OutputRow, account: AccountRow | undefined, move: Move): OutputRow => {
  const { output, lagging } = totals
  if (!account || state.run.detached.includes(output)) return totals
  const durable = unwrittenBy(output, account) - unwrittenBy(output, postTo(account, move))
  const caughtUp = Math.min(lagging, durable)
  // Inherited records that the output had persisted itself are in its totals already.
  const share = account.since >= 0 || isReplay(account) ? 1 : caughtUp / Math.max(1, durable)
  const { rows, bytes, upTo } = output === move.task ? move.writing : nothingWritten
  const writing = { rows: Math.round(rows * share), bytes: Math.round(bytes * share), upTo }
  return { ...totals, ...addWriting(totals, writing), lagging: lagging - caughtUp }
}

/** What is written for a checkpoint after its release is too late for its receipt, and goes into the next. */
const reportedLate = (state: RunState, event: EventOf<"BatchRecorded">): ReadonlyArray<StreamRow> => {
  const rows = new Map<string, StreamRow>()
  for (const move of movesOf(event)) {
    const account = accountOf(state, move.posting)
    if (account?.released === false) continue
    const row = rows.get(move.posting.stream) ?? HashMap.getUnsafe(state.streams, move.posting.stream)
    const outputs = row.outputs.map((totals) => catchingUp(state, totals, account, move))
    rows.set(row.stream, { ...row, outputs })
  }
  return [...rows.values()]
}

/** The streams that a release covers, with their totals after it. */
export const releasedStreams = (state: RunState, event: EventOf<"CheckpointReleased">): ReadonlyArray<StreamRow> =>
  (event.stream === null ? streamsOf(state) : [HashMap.getUnsafe(state.streams, event.stream)]).map((row) => {
    const account = accountOf(state, { stream: row.stream, since: event.since })
    const lane = event.stream === null ? {} : moveLane(row, event)
    return account || event.stream !== null
      ? Object.assign(amendStream(row, lane), {
          outputs: row.outputs.map((totals) => (account ? releasing(totals, account) : totals)),
        })
      : row
  })

/** Rule 16: a plain mark forgets the last step. A commit that leaves the cursor where it was has not led there. */
const stepAfter = (state: RunState, stream: string, event: EventOf<"CheckpointMarked">): StreamRow["step"] => {
  const { step, cursor, checkpoint, read, host } = event
  if (!step) return null
  const from = positionOf(state, stream, host) ?? null
  if (from === cursor) return lastStepOf(state, stream) ?? null
  return { from, checkpoint, records: read[0]?.records ?? 0, rejected: step.rejected, filtered: step.filtered }
}

export const projectStreams = (state: RunState, { event, atMs }: Entry): ReadonlyArray<StreamRow> => {
  const change = (stream: string | null, to: (row: StreamRow) => Partial<StreamRow>): ReadonlyArray<StreamRow> => {
    if (stream === null) return []
    const row = HashMap.getUnsafe(state.streams, stream)
    return [amendStream(row, to(row))]
  }
  switch (event.type) {
    case "StreamAdded":
      return [declare(state, event.stream)]
    case "RecordsRead":
      return change(event.stream, (row) => ({ read: row.read + event.records }))
    case "CheckpointMarked":
      return change(event.stream, (row) => ({ marked: event.checkpoint, step: stepAfter(state, row.stream, event) }))
    case "BatchRecorded":
      return reportedLate(state, event)
    case "CheckpointReleased":
      return releasedStreams(state, event).filter((row) => row !== HashMap.getUnsafe(state.streams, row.stream))
    case "OutputDetached":
      return streamsOf(state).map((row) => withOutput(row, event.output, abandoning))
    case "RunRestarted":
      return streamsOf(state).map((row) => ({
        ...row,
        outputs: row.outputs.map((totals) => ({ ...totals, lagging: 0 })),
      }))
    case "StreamEnded":
      return change(event.stream, () => ({ ended: true, endedAtMs: atMs }))
    default:
      return []
  }
}
