import type {
  AccountRow,
  CheckpointRow,
  OutputRow,
  PartitionRow,
  RunRow,
  RunState,
  StreamRow,
  TaskAccount,
} from "./state.ts"

// `{ ...row, ...changes }` for the rows that every event changes. On Node 20 that spread was a third of the time of a
// decision, and a copy that names its fields costs almost nothing. The compiler sees to it that none is left out.

const amending =
  <Row extends object>(copy: (row: Row) => Row) =>
  (row: Row, changes?: Partial<Row>): Row =>
    changes ? Object.assign(copy(row), changes) : copy(row)

export const amendState = amending<RunState>((row) => ({
  start: row.start,
  run: row.run,
  streams: row.streams,
  partitions: row.partitions,
  accounts: row.accounts,
  checkpoints: row.checkpoints,
  history: row.history,
}))

export const amendRun = amending<RunRow>((row) => ({
  marked: row.marked,
  released: row.released,
  cursor: row.cursor,
  version: row.version,
  stamp: row.stamp,
  status: row.status,
  cursors: row.cursors,
  checkpoints: row.checkpoints,
  flushed: row.flushed,
  timedOut: row.timedOut,
  hosts: row.hosts,
  restarted: row.restarted,
  detached: row.detached,
  startedAtMs: row.startedAtMs,
  updatedAtMs: row.updatedAtMs,
  error: row.error,
}))

export const amendStream = amending<StreamRow>((row) => ({
  marked: row.marked,
  released: row.released,
  cursor: row.cursor,
  stream: row.stream,
  position: row.position,
  read: row.read,
  ended: row.ended,
  endedAtMs: row.endedAtMs,
  outputs: row.outputs,
  step: row.step,
}))

export const amendOutput = amending<OutputRow>((row) => ({
  output: row.output,
  rows: row.rows,
  bytes: row.bytes,
  upTo: row.upTo,
  lagging: row.lagging,
  abandoned: row.abandoned,
}))

export const amendPartition = amending<PartitionRow>((row) => ({
  processed: row.processed,
  staged: row.staged,
  persisted: row.persisted,
  complete: row.complete,
  rejected: row.rejected,
  filtered: row.filtered,
  stream: row.stream,
  task: row.task,
  partition: row.partition,
  output: row.output,
  inputs: row.inputs,
  reports: row.reports,
  upTo: row.upTo,
  ended: row.ended,
  states: row.states,
  reportedAtMs: row.reportedAtMs,
}))

export const amendAccount = amending<AccountRow>((row) => ({
  stream: row.stream,
  since: row.since,
  read: row.read,
  openedAtMs: row.openedAtMs,
  released: row.released,
  settled: row.settled,
  tasks: row.tasks,
}))

export const amendTask = amending<TaskAccount>((row) => ({
  processed: row.processed,
  staged: row.staged,
  persisted: row.persisted,
  complete: row.complete,
  rejected: row.rejected,
  filtered: row.filtered,
  rows: row.rows,
  bytes: row.bytes,
  upTo: row.upTo,
  task: row.task,
  after: row.after,
  reaches: row.reaches,
  parked: row.parked,
  parkedBytes: row.parkedBytes,
  short: row.short,
  detached: row.detached,
}))

export const amendCheckpoint = amending<CheckpointRow>((row) => ({
  checkpoint: row.checkpoint,
  stream: row.stream,
  since: row.since,
  streams: row.streams,
  records: row.records,
  cursor: row.cursor,
  parts: row.parts,
  awaited: row.awaited,
  markedAtMs: row.markedAtMs,
  flushedAtMs: row.flushedAtMs,
  timedOutAtMs: row.timedOutAtMs,
  releasedAtMs: row.releasedAtMs,
  alignment: row.alignment,
  parked: row.parked,
  slowest: row.slowest,
  receipts: row.receipts,
}))
