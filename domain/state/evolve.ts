import * as HashMap from "effect/HashMap"
import type { Entry, EventOf, LedgerEvent } from "../messages/events.ts"
import { subjectOf } from "../messages/subjects.ts"
import { shareKey } from "../tally.ts"
import { amendState } from "./amend.ts"
import { projectAccounts } from "./projections/accounts.ts"
import { projectCheckpoints } from "./projections/checkpoints.ts"
import { projectPartitions } from "./projections/partitions.ts"
import { newRun, projectRun } from "./projections/run.ts"
import { projectStreams } from "./projections/streams.ts"
import {
  type AccountRow,
  type CheckpointRow,
  checkpointKey,
  find,
  partitionKey,
  type Rows,
  type RunState,
  streamKey,
} from "./state.ts"

/** The state that a run's first event applies to. */
export const initialState = (start: EventOf<"RunStarted">): RunState => ({
  start,
  run: newRun,
  streams: HashMap.empty(),
  partitions: HashMap.empty(),
  accounts: HashMap.empty(),
  checkpoints: HashMap.empty(),
  history: HashMap.empty(),
})

/** The rows that one event changes, in every projection. */
export const project = (state: RunState, entry: Entry): Rows => {
  const accounts = projectAccounts(state, entry)
  return {
    run: projectRun(state, entry),
    streams: projectStreams(state, entry),
    partitions: projectPartitions(state, entry),
    accounts,
    checkpoints: projectCheckpoints(state, entry, accounts),
  }
}

const put = <Row>(
  open: HashMap.HashMap<string, Row>,
  rows: ReadonlyArray<Row>,
  key: (row: Row) => string,
  isClosed?: (row: Row) => boolean,
): HashMap.HashMap<string, Row> => {
  let all = open
  for (const row of rows) all = isClosed?.(row) ? HashMap.remove(all, key(row)) : HashMap.set(all, key(row), row)
  return all
}

const isSettled = (row: AccountRow): boolean => row.settled
const isReleased = (row: CheckpointRow): boolean => row.releasedAtMs !== null

/** Takes rows into the state. Closed rows leave it, since no event can change them again. */
export const withRows = (state: RunState, rows: Rows): RunState => ({
  start: state.start,
  run: rows.run,
  streams: put(state.streams, rows.streams, streamKey),
  partitions: put(state.partitions, rows.partitions, partitionKey),
  accounts: put(state.accounts, rows.accounts, shareKey, isSettled),
  checkpoints: put(state.checkpoints, rows.checkpoints, checkpointKey, isReleased),
  history: state.history,
})

/** Adds an event to the history that repeats are recognised by. */
export const remember = (state: RunState, event: LedgerEvent): RunState => {
  const subject = subjectOf(event)
  if (subject === undefined) return state
  return amendState(state, {
    history: HashMap.set(state.history, subject, [...(find(state.history, subject) ?? []), event]),
  })
}

/** The state after an event. Pure, and total over every log that `decide` can produce. */
export const evolve = (state: RunState, entry: Entry): RunState =>
  remember(withRows(state, project(state, entry)), entry.event)

/** Gives an event the next place in the log. Time never runs backwards in a log, whatever its writers' clocks say. */
export const nextEntry = (state: RunState, event: LedgerEvent, nowMs: number, stamp?: number): Entry => ({
  seq: state.run.version + 1,
  atMs: Math.max(nowMs, state.run.updatedAtMs),
  stamp,
  event,
})
