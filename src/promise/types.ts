import type {
  BatchReport,
  InheritedWork,
  InTransaction,
  Mark,
  OutputTotal,
  Recorded,
  Repeatable,
  ResumePoint,
  RunOptions,
  Verification,
} from "../../domain/api.ts"
import type { BatchState } from "../../domain/counts.ts"
import type { Tally } from "../../domain/tally.ts"
import type { EventFilter, RunFilter, ViewFilter, Views } from "../../domain/views.ts"

/** One partition of one task. */
export interface Partition {
  /** Reports a batch's new state. A repeat does nothing, but in a transaction it fails with `ALREADY_RECORDED`. */
  record(report: BatchReport, options?: InTransaction): Promise<Recorded>
  /** Reports that the partition will get no more of a stream. `inputs`, if given, must be what it has reported. */
  end(stream: string, options?: { readonly inputs?: number | undefined }): Promise<void>
  /** How far a batch of this task has got. It waits for a commit that is under way, so it settles a lost reply. */
  stateOf(batch: string): Promise<BatchState | undefined>
}

/** One attempt at a pipeline. Every call succeeds only after its commit, and a refused one writes nothing. */
export interface Run<Task extends string = string> {
  readonly id: string
  readonly pipeline: string
  /** Counts the pipeline's runs from 1. */
  readonly number: number
  /** Where this run resumes: the stream's newest released cursor, else the shared one, else nothing. */
  cursor(stream?: string): string | undefined
  /** Records that earlier runs released, and that this run's outputs must complete without a `read`. */
  inherited(): ReadonlyArray<InheritedWork>
  /** The newest value of each key that earlier runs released with a checkpoint. */
  manifest(): Promise<ReadonlyMap<string, string>>
  /** Forgets the resume point, the manifest and the inherited work. Call it before anything else. */
  restart(options?: InTransaction): Promise<void>
  addStream(stream: string): Promise<void>
  /** Counts records that came from the source, and returns the tally that travels with them. */
  read(stream: string, records: number, options?: Repeatable): Promise<Tally>
  /** Marks the records read since the last cursor as a checkpoint, and returns its number. */
  checkpoint(mark: Mark): Promise<number>
  /** Marks what was read after the last cursors, with none of its own. `finish` does so too. */
  markTail(): Promise<void>
  task(name: Task, partition?: number): Partition
  /** Waits until a checkpoint is released, by any process. Fails if the run closes first. */
  released(checkpoint: number, signal?: AbortSignal | { readonly signal?: AbortSignal | undefined }): Promise<void>
  /** Gives an output up for the rest of the run. What it has not written is abandoned, and no longer waited for. */
  detach(output: Task, reason: string): Promise<void>
  endStream(stream: string): Promise<void>
  /** Fails unless the run is open. In a transaction, the run then stays open until the transaction ends. */
  ensureOpen(options?: InTransaction): Promise<void>
  /** Closes the run. Everything must have ended, and every output must be complete. */
  finish(): Promise<void>
  /** Closes the run. What it has not released is void. */
  fail(reason: string | Error): Promise<void>
  /** The debug report. */
  report(): Promise<string>
}

/** A typed query for each view. */
export type Queries = {
  readonly [View in keyof Views]: (
    filter?: View extends "events" ? EventFilter : ViewFilter,
  ) => Promise<Array<Views[View]>>
}

/** The books of every pipeline in one database. A refusal rejects with a `LedgerError`. */
export interface Ledger extends Queries {
  /** Starts a pipeline's next run, and fences the one before. */
  startRun<Task extends string>(pipeline: string, options: RunOptions<Task>): Promise<Run<Task>>
  /** The handle of a run that was started elsewhere. */
  joinRun<Task extends string = string>(pipeline: string, run: number): Promise<Run<Task>>
  /** The debug report of a run, by default the newest. */
  report(pipeline: string, run?: number): Promise<string>
  /** The newest released cursors as of a run, by default the newest. */
  resumePoint(pipeline: string, run?: number): Promise<ResumePoint>
  /** Over the pipeline's life, the released records that each output has completed and still owes. */
  totals(pipeline: string): Promise<ReadonlyArray<OutputTotal>>
  /** Replays logs against their projections and checks the balance. It changes nothing. */
  verify(filter?: RunFilter): Promise<ReadonlyArray<Verification>>
  /** Makes the projections again from the logs. */
  rebuild(filter?: RunFilter): Promise<{ readonly runs: number; readonly events: number }>
  /** Waits for the commits under way, then closes the ledger's connections. It leaves open runs as they are. */
  close(): Promise<void>
}
