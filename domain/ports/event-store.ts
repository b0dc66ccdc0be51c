import type * as Effect from "effect/Effect"
import type { Queryable, Sample, Transaction } from "../api.ts"
import type { Append } from "../decide/append.ts"
import type { LedgerError } from "../errors.ts"
import type { Entry, EventOf } from "../messages/events.ts"
import type { SpoolRow } from "../messages/payloads.ts"
import type { Pulse, Signs } from "../read/explain/signs.ts"
import type { SliceFigures } from "../read/slices.ts"
import type { SlotFigures } from "../read/slot.ts"
import type { BatchFilter, EventFilter, RunFilter, RunKey, RunView, Views } from "../read/views.ts"
import type { AccountRow, CheckpointRow, Rows, RunState } from "../state/state.ts"
import type { LogReader, ProjectionStore } from "./log-reader.ts"
import type { PipelineStore } from "./pipeline-store.ts"

export type Stored<A> = Effect.Effect<A, LedgerError>

/** The logs of runs, as one connection or one transaction sees them. */
export interface Log {
  /** A run's open rows, at one instant. It fails with the reason if there are none: pruned, lost or deleted. */
  load(runId: string): Stored<RunState>
  read(runId: string, afterSeq: number, limit: number): Stored<ReadonlyArray<Entry>>
  /** The entries about these subjects, oldest first. */
  recall(runId: string, subjects: ReadonlyArray<string>): Stored<ReadonlyArray<Entry>>
  /** The id of the newest run that continues this one, directly or through others. */
  continuation(start: EventOf<"RunStarted">): Stored<string | undefined>
  /**
   * Writes all of the append, or nothing and returns false if what it took for granted is not so. Either way it
   * locks the run until the transaction ends.
   */
  append(append: Append): Stored<boolean>
}

/** The rows of the views, as SQL gives them. */
export interface StoredViews extends Omit<Views, "runs"> {
  readonly runs: Omit<RunView, "condition" | "slot">
}

export interface Viewer {
  view<Name extends keyof StoredViews>(name: Name, filter: EventFilter & BatchFilter): Stored<Array<StoredViews[Name]>>
}

/** What only a transaction of the store's own can do. */
export interface OwnTransaction extends Log, Viewer {
  /** Keeps other runs of the pipeline from starting, and returns the id of its newest. */
  lockPipeline(pipeline: string): Stored<string | undefined>
  pipeline(name: string): PipelineStore
  /** Keeps the run as it is until the transaction ends. False if it has no row. */
  lockRun(runId: string): Stored<boolean>
  /** Whether a run with this id has ever started, though it may have been pruned since. */
  hasStarted(pipeline: string, runId: string): Stored<boolean>
  createRun(run: RunAddress): Stored<void>
  /** Whether any process still attends the run. A courtesy: safety never rests on it. */
  isAttended(runId: string): Stored<boolean>
  /** Ends the transactions that are open on the run's behalf, as far as the role may. */
  evict(runId: string): Stored<void>
  /** Removes the rows of a run's projections. */
  clearRows(runId: string): Stored<void>
  putRows(runId: string, rows: Rows): Stored<void>
}

export interface RunAddress {
  readonly id: string
  readonly pipeline: string
  readonly number: number
  /** For the runtime. A handle that goes on through roll-overs gives an address that stays with its present run. */
  readonly rolling?: { current(): RunAddress } | undefined
  /** For the runtime. The slice that a handle works on, by which its transactions can be found and ended. */
  readonly slice?: number | undefined
}

/** A run that the log knows of, whatever the projections say. */
export interface LoggedRun extends RunAddress {
  /** Its row was deleted, and the pipeline has since started again from its number or a lower one. */
  readonly isDisowned: boolean
}

/** A transaction that somebody else will commit or roll back. */
export type Joined = { readonly log: Log } & (
  | {
      /** One of loadledger's own loads. It runs the last job for each key, once it has committed. */
      afterCommit(key: object, job: () => void): void
    }
  | {
      /** The caller's, whose end cannot be seen. This names the server, and changes when it restarts or fails over. */
      readonly server: string
    }
)

/** A transaction that the store has opened for the caller's writes. */
export interface Loan {
  readonly transaction: Queryable
  /** Ends the caller's use of it, and fails if one of their queries has spoilt it. */
  readonly takeBack: Stored<Log>
  readonly commit: Stored<unknown>
}

/** A log and its projections, at one instant. */
export interface Snapshot extends Pick<Log, "read"> {
  /** All open rows but the accounts. Nothing, if the run has no row. */
  openRows(runId: string): Stored<Rows | undefined>
  /** The next few of the open accounts. There are none after the last. */
  openAccounts(runId: string, after: AccountRow | undefined): Stored<ReadonlyArray<AccountRow>>
  /** The rows of the released checkpoints with these numbers. */
  released(runId: string, checkpoints: ReadonlyArray<number>): Stored<ReadonlyArray<CheckpointRow>>
  /** The rows of released checkpoints whose numbers are not from 1 to `last`. */
  releasedBeyond(runId: string, last: number): Stored<ReadonlyArray<CheckpointRow>>
}

export interface EventStore extends Log, Viewer {
  readonly reader: LogReader
  readonly projections: ProjectionStore
  /** Runs `use` in a transaction that is open on the run's behalf, if one is named. */
  transaction<A>(runId: string | undefined, use: (transaction: OwnTransaction) => Stored<A>): Stored<A>
  snapshot<A>(use: (snapshot: Snapshot) => Stored<A>): Stored<A>
  /** Appends to different runs in one commit, and gives the ids of those that it wrote. It passes over any that is locked. */
  appendAll(appends: ReadonlyArray<Append>): Stored<ReadonlySet<string>>
  /** Refuses what is not an open transaction in this database. */
  within(transaction: Transaction): Stored<Joined>
  /** Rolls back unless `use` has committed. After a deadlock or a serialization failure it runs `use` again. */
  lend<A, E, R>(runId: string, use: (loan: Loan) => Effect.Effect<A, E, R>): Effect.Effect<A, E | LedgerError, R>
  /** Shows other processes that the run is alive, until each call has had its `leave`, or this process dies. */
  attend(runId: string): Stored<void>
  leave(runId: string): Effect.Effect<void>
  /** What the server knows of these runs at this moment. */
  signsOf(runIds: ReadonlyArray<string>): Stored<ReadonlyMap<string, Signs>>
  /** The replication slots of one pipeline or of all, each with its pipeline's newest run. */
  slotsOf(pipeline?: string): Stored<ReadonlyArray<RunKey & { readonly slot: SlotFigures }>>
  /** How far a run's slices have got, if it has its pipeline's newest plan. */
  slicesOf(runId: string): Stored<SliceFigures | null>
  /** A run's state for describing it. Unlike `load`, it takes no longer as released checkpoints wait for their completion. */
  outline(runId: string): Stored<RunState>
  /** The id of the newest run before this one in its series that has an event on the subject. */
  earlierWith(start: EventOf<"RunStarted">, subject: string): Stored<string | undefined>
  /** Those of these runs that are still open. */
  openAmong(runIds: ReadonlyArray<string>): Stored<ReadonlySet<string>>
  loggedRuns(filter: RunFilter): Stored<ReadonlyArray<LoggedRun>>
  findRuns(filter: EventFilter): Stored<ReadonlyArray<RunAddress>>
  /** The newest value of each key that the runs before this one released. */
  manifest(run: RunAddress): Stored<ReadonlyMap<string, string>>
  /** What the runs before this one parked, in the order in which it was read. */
  spool(run: RunAddress): Stored<ReadonlyArray<Omit<SpoolRow, "checkpoint" | "bytes">>>
  putSample(runId: string, host: string | undefined, sample: Sample, atMs: number): Stored<void>
  putPulse(runId: string, host: string | undefined, pulse: Pulse): Stored<void>
}
