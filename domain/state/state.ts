import * as HashMap from "effect/HashMap"
import * as Option from "effect/Option"
import type { Written } from "../api.ts"
import type { BatchState, Counts } from "../counts.ts"
import type { EventOf, LastStep, LedgerEvent, Task } from "../messages/events.ts"
import type { RunStatus } from "../read/run-status.ts"
import type { ReceiptView, RunKey } from "../read/views.ts"
import { shareKey } from "../tally.ts"

/** Checkpoints are released in order along a lane: a stream's own, or the run's when the cursor is shared. */
export interface Lane {
  /** The lane's newest marked and newest released checkpoints, or 0. */
  readonly marked: number
  readonly released: number
  /** The newest cursor that this run released. */
  readonly cursor: string | null
}

export interface HostRow {
  readonly host: string
  /** Those that it has claimed. */
  readonly streams: ReadonlyArray<string>
  /** The number of its newest part. */
  readonly marked: number
  readonly ended: boolean
  readonly finished: boolean
  /** Of its newest part that is released and has one. */
  readonly cursor: string | null
  readonly heardAtMs: number | null
}

export interface RunRow extends Lane {
  /** The number and the stamp of the last event. */
  readonly version: number
  readonly stamp: number
  readonly status: RunStatus
  /** Settled by the first mark (rule 13). */
  readonly cursors: "shared" | "per-stream" | null
  readonly checkpoints: number
  /** The newest checkpoints to have taken these steps. Older ones that are pending have taken them too. */
  readonly flushed: number
  readonly timedOut: number
  readonly hosts: ReadonlyArray<HostRow>
  readonly restarted: boolean
  /** The outputs that have been given up. */
  readonly detached: ReadonlyArray<string>
  readonly startedAtMs: number
  readonly updatedAtMs: number
  readonly error: string | null
}

/** What an output has written of a stream's released checkpoints, over the pipeline's life. */
export interface OutputRow extends Written {
  readonly output: string
  /** The newest checkpoint that any of those batches holds records of, by its `since`. */
  readonly upTo: number
  /** Released records that it has not written: those still to come, and those that never will. */
  readonly lagging: number
  readonly abandoned: number
}

export type Receipt = Omit<ReceiptView, keyof RunKey | "checkpoint">

export interface StreamRow extends Lane {
  readonly stream: string
  readonly position: number
  readonly read: number
  readonly ended: boolean
  readonly endedAtMs: number | null
  readonly outputs: ReadonlyArray<OutputRow>
  /** The commit that led to its cursor. Until the stream has a mark, what the run inherited stands instead. */
  readonly step: LastStep | null
}

export interface PartitionRow extends Counts {
  readonly stream: string
  readonly task: string
  readonly partition: number
  readonly output: boolean
  readonly inputs: number
  readonly reports: number
  /** The newest checkpoint that it has reported records of, by its `since`. */
  readonly upTo: number
  readonly ended: boolean
  /** The states that the partition has reported. */
  readonly states: ReadonlyArray<BatchState>
  readonly reportedAtMs: number | null
}

/** `rows`, `bytes` and `upTo` are of the durable batches whose oldest records are in this account. */
export interface TaskAccount
  extends Counts,
    Pick<Task, "after" | "reaches">,
    Pick<OutputRow, "rows" | "bytes" | "upTo"> {
  readonly task: string
  readonly detached: boolean
  /** What the task owed when that was copied to the spool. It stays as it is while the task catches up. */
  readonly parked: number
  readonly parkedBytes: number
  /** The records that this task has yet to report before it holds the checkpoint up no longer. */
  readonly short: number
}

/** The books of one stream for one checkpoint: what was read, and what each task has counted of it. */
export interface AccountRow {
  readonly stream: string
  readonly since: number
  readonly read: number
  readonly openedAtMs: number
  readonly released: boolean
  /**
   * Released, and no task has anything more to say, so it is no longer stored. A replay never settles, since rule 9
   * needs its figures.
   */
  readonly settled: boolean
  readonly tasks: ReadonlyArray<TaskAccount>
}

export interface CheckpointRow {
  readonly checkpoint: number
  readonly stream: string | null
  readonly since: number
  /** The streams that it holds records of. */
  readonly streams: ReadonlyArray<string>
  readonly records: number
  readonly cursor: string | null
  /** The hosts' parts so far, and the hosts that have yet to mark theirs. It is not marked until they have. */
  readonly parts: ReadonlyArray<{ readonly host: string; readonly cursor: string | null }>
  readonly awaited: ReadonlyArray<string>
  /** While hosts are awaited, the time of the first part. */
  readonly markedAtMs: number
  readonly flushedAtMs: number | null
  readonly timedOutAtMs: number | null
  readonly releasedAtMs: number | null
  readonly alignment: "aligned" | "unaligned" | null
  readonly parked: number
  /** The task that it waited for last, if it had to wait for any of its own. */
  readonly slowest: string | null
  /** Frozen at release. */
  readonly receipts: ReadonlyArray<Receipt>
}

/** Rows of every projection: all of a run's, its open ones, or those that some events changed. */
export interface Rows {
  readonly run: RunRow
  readonly streams: ReadonlyArray<StreamRow>
  readonly partitions: ReadonlyArray<PartitionRow>
  readonly accounts: ReadonlyArray<AccountRow>
  readonly checkpoints: ReadonlyArray<CheckpointRow>
}

/** What decisions are made on: the open rows of the projections, and nothing that grows with the log. */
export interface RunState {
  readonly start: EventOf<"RunStarted">
  readonly run: RunRow
  readonly streams: HashMap.HashMap<string, StreamRow>
  readonly partitions: HashMap.HashMap<string, PartitionRow>
  readonly accounts: HashMap.HashMap<string, AccountRow>
  readonly checkpoints: HashMap.HashMap<string, CheckpointRow>
  /** Earlier events by subject. A store may forget these, if it recalls them before a decision counts. */
  readonly history: HashMap.HashMap<string, ReadonlyArray<LedgerEvent>>
}

export const streamKey = (of: Pick<StreamRow, "stream">): string => of.stream

export const partitionKey = (of: Pick<PartitionRow, "stream" | "task" | "partition">): string =>
  `${of.partition}\0${of.task}\0${of.stream}`

export const checkpointKey = (of: Pick<CheckpointRow, "stream" | "since">): string => `${of.since}/${of.stream ?? ""}`

export const find = <Row>(rows: HashMap.HashMap<string, Row>, key: string): Row | undefined =>
  Option.getOrUndefined(HashMap.get(rows, key))

export const streamsOf = (state: RunState): Array<StreamRow> =>
  HashMap.toValues(state.streams).sort((a, b) => a.position - b.position)

export const partitionsOf = (state: RunState, stream: string, task: Task): Array<PartitionRow> =>
  Array.from({ length: task.partitions }, (_, partition) =>
    HashMap.getUnsafe(state.partitions, partitionKey({ stream, task: task.name, partition })),
  )

export const accountOf = (state: RunState, of: Pick<AccountRow, "stream" | "since">): AccountRow | undefined =>
  find(state.accounts, shareKey(of))

export const taskOf = (state: RunState, name: string | null): Task | undefined =>
  state.start.tasks.find((task) => task.name === name)

export const laneOf = (state: RunState, stream: string | null): Lane =>
  stream === null ? state.run : HashMap.getUnsafe(state.streams, stream)

export const hostOf = ({ run }: RunState, name: string | undefined): HostRow | undefined =>
  run.hosts.find(({ host }) => host === name)

/** The checkpoint that records read from now on come after. A host may be ahead of the others. */
export const sinceOf = (state: RunState, stream: string, host?: string): number =>
  state.run.cursors === "shared" ? (hostOf(state, host) ?? state.run).marked : laneOf(state, stream).marked

/** Oldest first, those that still await a host included. */
export const pendingOf = (state: RunState): Array<CheckpointRow> =>
  HashMap.toValues(state.checkpoints).sort((a, b) => a.checkpoint - b.checkpoint)

/** The accounts of a pending checkpoint. One that awaits a host does not know its streams yet. */
export const accountsOf = (state: RunState, { streams, since, awaited }: CheckpointRow): Array<AccountRow> =>
  (awaited.length > 0 ? streamsOf(state).map(({ stream }) => stream) : streams).flatMap(
    (stream) => accountOf(state, { stream, since }) ?? [],
  )

/** Rule 10: a task is done only when every declared partition has ended. */
export const isDone = (partitions: ReadonlyArray<PartitionRow>): boolean =>
  partitions.every((partition) => partition.ended)
