import * as HashMap from "effect/HashMap"
import { balances } from "./balance.ts"
import type { EventOf, LedgerEvent } from "./events.ts"
import { foresee, inTurn } from "./evolve.ts"
import { postTo } from "./projections/accounts.ts"
import { movesOf } from "./projections/postings.ts"
import {
  accountOf,
  type CheckpointRow,
  checkpointKey,
  find,
  laneOf,
  type RunState,
  sinceOf,
  streamsOf,
} from "./state.ts"
import { shareKey } from "./tally.ts"

const pendingAfter = (state: RunState, stream: string | null, since: number): CheckpointRow | undefined =>
  find(state.checkpoints, checkpointKey({ stream, since }))

/** The checkpoint that a lane will release next, if one is marked. */
const oldestPending = (state: RunState, lane: string | null): CheckpointRow | undefined =>
  pendingAfter(state, lane, laneOf(state, lane).released)

const isBalanced = (state: RunState, { streams, since }: CheckpointRow): boolean =>
  streams.every((stream) => balances(HashMap.getUnsafe(state.accounts, shareKey({ stream, since }))))

/** Rule 2: along a lane, release stops at the first checkpoint that is short or not marked. */
const releasable = (state: RunState, lane: string | null): ReadonlyArray<LedgerEvent> => {
  const events: Array<LedgerEvent> = []
  let next = oldestPending(state, lane)
  while (next && next.checkpoint <= laneOf(state, lane).marked && isBalanced(state, next)) {
    const { checkpoint, stream, since, cursor } = next
    events.push({ type: "CheckpointReleased", checkpoint, stream, since, cursor })
    next = pendingAfter(state, lane, checkpoint)
  }
  return events
}

/** A lane is never left with a checkpoint that could be released, so only a newly balanced account can start it again. */
const balancesAnAccount = (state: RunState, report: EventOf<"BatchRecorded">): boolean =>
  movesOf(report).some((move) => {
    const account = accountOf(state, move.posting)
    return account !== undefined && !account.released && balances(postTo(account, move))
  })

type Trigger = EventOf<"CheckpointMarked" | "BatchRecorded" | "RecordsParked" | "OutputDetached">

const streamsMovedBy = (state: RunState, event: Trigger): ReadonlyArray<string | null> => {
  if (event.type === "CheckpointMarked" || event.type === "RecordsParked") return [event.stream]
  return (event.type === "BatchRecorded" ? event.postings : streamsOf(state)).map(({ stream }) => stream)
}

/** Rule 1: an event and the releases that it brings about are one decision, and so one transaction. */
export const withReleases = (state: RunState, event: Trigger): ReadonlyArray<LedgerEvent> => {
  if (event.type === "BatchRecorded" && !balancesAnAccount(state, event)) return [event]
  const lanes = state.run.cursors === "shared" ? [null] : [...new Set(streamsMovedBy(state, event))]
  const after = foresee(state, [event])
  return [event, ...lanes.flatMap((lane) => releasable(after, lane))]
}

/** The next checkpoint of a lane: everything read there since the last one. */
export const mark = (state: RunState, stream: string | null, cursor: string | null): EventOf<"CheckpointMarked"> => {
  const since = laneOf(state, stream).marked
  const read = (stream === null ? streamsOf(state).map((row) => row.stream) : [stream]).flatMap((name) => {
    const account = accountOf(state, { stream: name, since })
    return account ? [{ stream: name, records: account.read }] : []
  })
  // Hosts may have begun later ones.
  const checkpoint = (stream === null ? since : state.run.checkpoints) + 1
  return { type: "CheckpointMarked", checkpoint, stream, since, cursor, read }
}

/** Marks, with no cursor, what was read after the last cursors. */
export const markTail = (state: RunState): ReadonlyArray<LedgerEvent> => {
  const unmarked = streamsOf(state)
    .map((row) => row.stream)
    .filter((stream) => accountOf(state, { stream, since: sinceOf(state, stream) }))
  const lanes = state.run.cursors === "shared" && unmarked.length > 0 ? [null] : unmarked
  return inTurn(
    state,
    lanes.map((lane) => (now) => withReleases(now, mark(now, lane, null))),
  )
}
