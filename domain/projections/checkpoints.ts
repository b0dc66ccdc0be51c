import * as HashMap from "effect/HashMap"
import { sum } from "../counts.ts"
import type { Entry, EventOf } from "../events.ts"
import { receiptsOf } from "../receipts.ts"
import { type CheckpointRow, checkpointKey, type RunState } from "../state.ts"
import { releasedStreams } from "./streams.ts"

const receiptsAt = (state: RunState, event: EventOf<"CheckpointReleased">): CheckpointRow["receipts"] =>
  releasedStreams(state, event).flatMap((row) => receiptsOf(row, event.checkpoint))

export const projectCheckpoints = (state: RunState, { event, atMs }: Entry): ReadonlyArray<CheckpointRow> => {
  switch (event.type) {
    case "CheckpointMarked":
      return [
        {
          checkpoint: event.checkpoint,
          stream: event.stream,
          since: event.since,
          streams: event.read.map((share) => share.stream),
          records: sum(event.read, (share) => share.records),
          cursor: event.cursor,
          markedAtMs: atMs,
          releasedAtMs: null,
          receipts: [],
        },
      ]
    case "CheckpointReleased":
      return [
        {
          ...HashMap.getUnsafe(state.checkpoints, checkpointKey(event)),
          releasedAtMs: atMs,
          receipts: receiptsAt(state, event),
        },
      ]
    default:
      return []
  }
}
