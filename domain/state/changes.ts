import * as HashMap from "effect/HashMap"
import type { Entry } from "../messages/events.ts"
import { shareKey } from "../tally.ts"
import { project, withRows } from "./evolve.ts"
import { checkpointKey, partitionKey, type Rows, type RunState, streamKey } from "./state.ts"

const newest = <Row>(
  changes: ReadonlyArray<Rows>,
  list: (rows: Rows) => ReadonlyArray<Row>,
  key: (row: Row) => string,
): ReadonlyArray<Row> => {
  const all: Array<Row> = []
  for (const rows of changes) for (const row of list(rows)) all.push(row)
  return all.length < 2 ? all : [...new Map(all.map((row) => [key(row), row])).values()]
}

/** The last version of each row that a series of events changed. */
export const mergeRows = (state: RunState, changes: ReadonlyArray<Rows>): Rows => ({
  run: state.run,
  streams: newest(changes, (rows) => rows.streams, streamKey),
  partitions: newest(changes, (rows) => rows.partitions, partitionKey),
  accounts: newest(changes, (rows) => rows.accounts, shareKey),
  checkpoints: newest(changes, (rows) => rows.checkpoints, checkpointKey),
})

export const openRowsOf = ({ run, streams, partitions, accounts, checkpoints }: RunState): Rows => ({
  run,
  streams: HashMap.toValues(streams),
  partitions: HashMap.toValues(partitions),
  accounts: HashMap.toValues(accounts),
  checkpoints: HashMap.toValues(checkpoints),
})

/** Rule 14: every projection follows from the events alone. Keeps no history, so memory stays flat. */
export const replay = (from: RunState, entries: ReadonlyArray<Entry>): { state: RunState; rows: Rows } => {
  let state = from
  const changes = entries.map((entry) => {
    const rows = project(state, entry)
    state = withRows(state, rows)
    return rows
  })
  return { state, rows: mergeRows(state, changes) }
}
