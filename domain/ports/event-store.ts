import type * as Effect from "effect/Effect"
import type { Sample, Transaction } from "../api.ts"
import type { Commit } from "../commit.ts"
import type { LedgerError } from "../errors.ts"
import type { Entry, EventOf } from "../events.ts"
import type { SpoolRow } from "../payloads.ts"
import type { Rows, RunState } from "../state.ts"
import type { EventFilter, Views } from "../views.ts"
import type { PipelineStore } from "./pipeline-store.ts"

export type Stored<A> = Effect.Effect<A, LedgerError>

/** The logs of runs, as one connection or one transaction sees them. */
export interface Log {
  /** A run's open rows, at one instant. */
  load(runId: string): Stored<RunState>
  read(runId: string, afterSeq: number, limit: number): Stored<ReadonlyArray<Entry>>
  /** The entries about these subjects, oldest first. */
  recall(runId: string, subjects: ReadonlyArray<string>): Stored<ReadonlyArray<Entry>>
  /**
   * Writes all of the commit, or nothing and returns false if what it took for granted is not so. Either way it
   * locks the run until the transaction ends.
   */
  append(commit: Commit): Stored<boolean>
}

export interface Viewer {
  view<Name extends keyof Views>(name: Name, filter: EventFilter): Stored<Array<Views[Name]>>
}

/** What only a transaction of the store's own can do. */
export interface OwnTransaction extends Log, Viewer {
  /** Keeps other runs of the pipeline from starting, and returns the id of its newest. */
  lockPipeline(pipeline: string): Stored<string | undefined>
  pipeline(name: string): PipelineStore
  /** Keeps the run as it is until the transaction ends. False if it has been pruned. */
  lockRun(runId: string): Stored<boolean>
  createRun(start: EventOf<"RunStarted">): Stored<void>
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
}

/** A log with every row of its projections, at one instant. */
export interface Snapshot extends Pick<Log, "read"> {
  allRows(runId: string): Stored<Rows>
}

export interface EventStore extends Log, Viewer {
  /** Runs `use` in a transaction that is open on the run's behalf, if one is named. */
  transaction<A>(runId: string | undefined, use: (transaction: OwnTransaction) => Stored<A>): Stored<A>
  snapshot<A>(use: (snapshot: Snapshot) => Stored<A>): Stored<A>
  /** The logs as the caller's transaction sees them. */
  within(transaction: Transaction): Stored<Log>
  /** Shows other processes that the run is alive, until `leave` or until this process dies. */
  attend(runId: string): Stored<void>
  /** Whether a process attends the run at this moment. */
  hasAttendant(runId: string): Stored<boolean>
  leave(runId: string): Effect.Effect<void>
  findRuns(filter: EventFilter): Stored<ReadonlyArray<RunAddress>>
  /** The newest value of each key that the runs before this one released. */
  manifest(run: RunAddress): Stored<ReadonlyMap<string, string>>
  /** What the runs before this one parked, in the order in which it was read. */
  spool(run: RunAddress): Stored<ReadonlyArray<Omit<SpoolRow, "checkpoint" | "bytes">>>
  putSample(runId: string, host: string | undefined, sample: Sample, atMs: number): Stored<void>
}
