import * as HashMap from "effect/HashMap"
import { sum } from "../counts.ts"
import type { Entry } from "../events.ts"
import { type CheckpointRow, checkpointKey, type RunState } from "../state.ts"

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
        },
      ]
    case "CheckpointReleased":
      return [{ ...HashMap.getUnsafe(state.checkpoints, checkpointKey(event)), releasedAtMs: atMs }]
    default:
      return []
  }
}
