import * as HashMap from "effect/HashMap"
import type { LedgerEvent } from "../messages/events.ts"
import { balances } from "../state/balance.ts"
import { type CheckpointRow, checkpointKey, find, laneOf, type RunState, streamsOf } from "../state/state.ts"
import { shareKey } from "../tally.ts"

const pendingAfter = (state: RunState, stream: string | null, since: number): CheckpointRow | undefined =>
  find(state.checkpoints, checkpointKey({ stream, since }))

const isBalanced = (state: RunState, { streams, since }: CheckpointRow): boolean =>
  streams.every((stream) => balances(HashMap.getUnsafe(state.accounts, shareKey({ stream, since }))))

/** Rule 2: along a lane, release stops at the first checkpoint that is short or not marked. */
const releasable = (state: RunState, lane: string | null): ReadonlyArray<LedgerEvent> => {
  const { marked, released } = laneOf(state, lane)
  const events: Array<LedgerEvent> = []
  let next = pendingAfter(state, lane, released)
  while (next && next.checkpoint <= marked && isBalanced(state, next)) {
    const { checkpoint, stream, since, cursor } = next
    events.push({ type: "CheckpointReleased", checkpoint, stream, since, cursor })
    next = pendingAfter(state, lane, checkpoint)
  }
  return events
}

/** The streams whose checkpoints an event can make ready for release. */
const streamsMovedBy = (state: RunState, event: LedgerEvent): ReadonlyArray<{ readonly stream: string | null }> => {
  switch (event.type) {
    case "CheckpointMarked":
    case "MarkMovedBack":
    case "RecordsParked":
      return [event]
    case "BatchRecorded":
      return event.postings
    case "OutputDetached":
      return streamsOf(state)
    default:
      return []
  }
}

/** The releases that an event brings about, given the state after it. */
export const releasesAfter = (state: RunState, event: LedgerEvent): ReadonlyArray<LedgerEvent> => {
  const events: Array<LedgerEvent> = []
  const lanes = new Set<string | null>()
  for (const { stream } of streamsMovedBy(state, event)) lanes.add(state.run.cursors === "shared" ? null : stream)
  for (const lane of lanes) for (const release of releasable(state, lane)) events.push(release)
  return events
}
