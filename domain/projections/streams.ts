import * as HashMap from "effect/HashMap"
import type { Entry } from "../events.ts"
import type { RunState, StreamRow } from "../state.ts"
import { moveLane, newLane } from "./run.ts"

export const projectStreams = (state: RunState, { event }: Entry): ReadonlyArray<StreamRow> => {
  const change = (stream: string | null, to: (row: StreamRow) => Partial<StreamRow>): ReadonlyArray<StreamRow> => {
    if (stream === null) return []
    const row = HashMap.getUnsafe(state.streams, stream)
    return [{ ...row, ...to(row) }]
  }
  switch (event.type) {
    case "StreamAdded":
      return [{ ...newLane, stream: event.stream, position: HashMap.size(state.streams), read: 0, ended: false }]
    case "RecordsRead":
      return change(event.stream, (row) => ({ read: row.read + event.records }))
    case "CheckpointMarked":
    case "CheckpointReleased":
      return change(event.stream, (row) => moveLane(row, event))
    case "StreamEnded":
      return change(event.stream, () => ({ ended: true }))
    default:
      return []
  }
}
