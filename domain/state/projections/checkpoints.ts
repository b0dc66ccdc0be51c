import * as HashMap from "effect/HashMap"
import { sum } from "../../counts.ts"
import type { Entry, EventOf } from "../../messages/events.ts"
import { amendCheckpoint } from "../amend.ts"
import { balances, debtorsOf } from "../balance.ts"
import { receiptsOf } from "../receipts.ts"
import { type AccountRow, accountOf, type CheckpointRow, checkpointKey, find, type RunState } from "../state.ts"
import { releasedStreams } from "./streams.ts"

type Place = Pick<CheckpointRow, "checkpoint" | "stream" | "since">

const open = ({ checkpoint, stream, since }: Place, atMs: number): CheckpointRow => ({
  checkpoint,
  stream,
  since,
  streams: [],
  records: 0,
  cursor: null,
  parts: [],
  awaited: [],
  markedAtMs: atMs,
  flushedAtMs: null,
  timedOutAtMs: null,
  releasedAtMs: null,
  alignment: null,
  parked: 0,
  slowest: null,
  receipts: [],
})

const without = (row: CheckpointRow, host: string | undefined): CheckpointRow => ({
  ...row,
  awaited: row.awaited.filter((other) => other !== host),
})

const withPart = (state: RunState, event: EventOf<"PartMarked">, atMs: number): CheckpointRow => {
  const { checkpoint, cursor, host = "" } = event
  const place = { checkpoint, stream: null, since: checkpoint - 1 }
  const awaited = state.run.hosts.filter(({ ended }) => !ended).map((row) => row.host)
  const row = find(state.checkpoints, checkpointKey(place)) ?? { ...open(place, atMs), awaited }
  return { ...without(row, host), parts: [...row.parts, { host, cursor }] }
}

/** The clock decides, not whether a timer fired or whether anything was left to park. */
const alignmentAt = ({ start }: RunState, row: CheckpointRow, atMs: number): CheckpointRow["alignment"] =>
  atMs - row.markedAtMs >= (start.deadlines.parkAfterMs ?? Infinity) ? "unaligned" : "aligned"

const holding = ({ run, checkpoints }: RunState, { stream, since }: AccountRow): CheckpointRow | undefined =>
  find(checkpoints, checkpointKey({ stream: run.cursors === "shared" ? null : stream, since }))

/** Whichever task balances one of a checkpoint's accounts is the slowest so far. */
const withSlowest = (
  state: RunState,
  changed: ReadonlyArray<AccountRow>,
  task?: string,
): ReadonlyArray<CheckpointRow> => {
  const rows: Array<CheckpointRow> = []
  for (const account of changed) {
    if (account.released || !balances(account)) continue
    const [row, before] = [holding(state, account), accountOf(state, account)]
    const [debtor] = before ? debtorsOf(before) : []
    if (row && debtor) rows.push(amendCheckpoint(row, { slowest: task ?? debtor.task }))
  }
  return rows
}

/** `accounts` are those that the event changes. */
export const projectCheckpoints = (
  state: RunState,
  { event, atMs }: Entry,
  accounts: ReadonlyArray<AccountRow>,
): ReadonlyArray<CheckpointRow> => {
  const pending = (place: Place): CheckpointRow => HashMap.getUnsafe(state.checkpoints, checkpointKey(place))
  switch (event.type) {
    case "PartMarked":
      return [withPart(state, event, atMs)]
    case "HostEnded":
      return HashMap.toValues(state.checkpoints).flatMap((row) => (row.awaited[0] ? [without(row, event.host)] : []))
    case "CheckpointMarked":
      return [
        amendCheckpoint(open(event, atMs), {
          streams: event.read.map((share) => share.stream),
          records: sum(event.read, (share) => share.records),
          cursor: event.cursor,
          parts: find(state.checkpoints, checkpointKey(event))?.parts ?? [],
        }),
      ]
    case "MarkMovedBack": {
      const [row, records] = [pending(event), sum(event.moved, (some) => some.records)]
      const next = find(state.checkpoints, checkpointKey({ stream: event.stream, since: event.checkpoint }))
      const streams = [...new Set([...(next?.streams ?? []), ...event.moved.map(({ stream }) => stream)])]
      return [
        amendCheckpoint(row, { cursor: event.cursor, records: row.records - records }),
        ...(next ? [amendCheckpoint(next, { streams, records: next.records + records })] : []),
      ]
    }
    case "BatchRecorded":
      return withSlowest(state, accounts, event.task)
    case "OutputDetached":
      return withSlowest(state, accounts)
    case "CheckpointFlushed":
      return [{ ...pending(event), flushedAtMs: atMs }]
    case "CheckpointTimedOut":
      return [{ ...pending(event), timedOutAtMs: atMs }]
    case "RecordsParked":
      return accounts
        .flatMap((account) => holding(state, account) ?? [])
        .map((row) => ({ ...row, parked: row.parked + event.records, slowest: event.task }))
    case "CheckpointReleased": {
      const row = pending(event)
      const receipts = releasedStreams(state, event).flatMap((stream) => receiptsOf(stream, event.checkpoint))
      return [amendCheckpoint(row, { releasedAtMs: atMs, alignment: alignmentAt(state, row, atMs), receipts })]
    }
    default:
      return []
  }
}
