import type { Entry } from "./events.ts"
import { project, withRows } from "./evolve.ts"
import { checkpointKey, partitionKey, type Rows, type RunState } from "./state.ts"
import { shareKey } from "./tally.ts"

const newest = <Row>(rows: ReadonlyArray<Row>, key: (row: Row) => string): ReadonlyArray<Row> =>
  rows.length < 2 ? rows : [...new Map(rows.map((row) => [key(row), row])).values()]

/** The last version of each row that a series of events changed. */
export const mergeRows = (state: RunState, changes: ReadonlyArray<Rows>): Rows => ({
  run: state.run,
  streams: newest(
    changes.flatMap((rows) => rows.streams),
    (row) => row.stream,
  ),
  partitions: newest(
    changes.flatMap((rows) => rows.partitions),
    partitionKey,
  ),
  accounts: newest(
    changes.flatMap((rows) => rows.accounts),
    shareKey,
  ),
  checkpoints: newest(
    changes.flatMap((rows) => rows.checkpoints),
    checkpointKey,
  ),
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
