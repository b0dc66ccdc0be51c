import { isBefore } from "../counts.ts"
import type { EventOf } from "../messages/events.ts"
import { accountOf, checkpointKey, find, laneOf, type RunState } from "../state/state.ts"
import type { Share } from "../tally.ts"
import type { Accepted } from "./append.ts"

// Uses of the ledger that break no rule, and yet write a record twice if the process dies or tries again.

/** The records that a report makes durable, and whose checkpoint is not released in this state. */
export const aheadOfCursor = ({ events }: Accepted, state: RunState): Share | undefined =>
  events
    .flatMap((event) => (event.type === "BatchRecorded" && !isBefore(event.state, "persisted") ? event.postings : []))
    .find((posting) => posting.records > 0 && accountOf(state, posting)?.released === false)

/** Whether a mark without an id has the cursor of the pending one before it, and records of its own: a retry. */
export const looksLikeRetry = (mark: EventOf<"CheckpointMarked">, state: RunState): boolean => {
  if (mark.id !== undefined || mark.cursor === null || mark.read.length === 0) return false
  const { released } = laneOf(state, mark.stream)
  const oldest = find(state.checkpoints, checkpointKey({ stream: mark.stream, since: released }))
  return oldest !== undefined && oldest.checkpoint !== mark.checkpoint && oldest.cursor === mark.cursor
}
