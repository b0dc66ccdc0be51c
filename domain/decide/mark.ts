import type { EventOf } from "../messages/events.ts"
import { accountOf, laneOf, type RunState, sinceOf, streamsOf } from "../state/state.ts"
import { accept, type Parts } from "./verdict.ts"

/** The next checkpoint of a lane: everything read there since the last one. */
export const mark = (state: RunState, stream: string | null, cursor: string | null): EventOf<"CheckpointMarked"> => {
  const since = laneOf(state, stream).marked
  const read = (stream === null ? streamsOf(state).map((row) => row.stream) : [stream])
    .map((name) => ({ stream: name, records: accountOf(state, { stream: name, since })?.read ?? 0 }))
    .filter(({ records }) => records > 0)
  // Hosts may have begun later ones.
  const checkpoint = (stream === null ? since : state.run.checkpoints) + 1
  return { type: "CheckpointMarked", checkpoint, stream, since, cursor, read }
}

/** Marks, with no cursor, what was read after the last cursors. */
export const markTail = (state: RunState): Parts => {
  const unmarked = streamsOf(state)
    .map((row) => row.stream)
    .filter((stream) => accountOf(state, { stream, since: sinceOf(state, stream) }))
  const lanes = state.run.cursors === "shared" && unmarked.length > 0 ? [null] : unmarked
  return lanes.map((lane) => (now) => accept([mark(now, lane, null)]))
}
