import type {
  Committed,
  InheritedWork,
  OutputTotal,
  Overdue,
  ParkedItem,
  Pruned,
  Recorded,
  ResumePoint,
  Skew,
  Verification,
} from "../../domain/answers.ts"
import type {
  BatchReport,
  CommitStep,
  Deadlines,
  InTransaction,
  JoinOptions,
  Mark,
  Moment,
  Parking,
  PruneOptions,
  Queryable,
  Repeatable,
  Sample,
  StartOptions,
  Transaction,
  WithRunOptions,
} from "../../domain/api.ts"
import type { BatchState } from "../../domain/counts.ts"
import type { Page, PipelineOptions, PipelineSummary, UndoOptions, UndoSummary } from "../../domain/load-api.ts"
import type { EventType, PlacedEvent } from "../../domain/read/event-data.ts"
import type { Explanation } from "../../domain/read/explain/explanation.ts"
import type {
  BatchFilter,
  EventFilter,
  PinView,
  RunFilter,
  TransitionFilter,
  ViewFilter,
  Views,
} from "../../domain/read/views.ts"
import type { Projected, ProjectionView, ProjectOptions, SubscribeOptions } from "../../domain/read-api.ts"
import type { Tally } from "../../domain/tally.ts"

/** What ends a wait early. */
export type Abort = AbortSignal | { readonly signal?: AbortSignal | undefined }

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
  /** Counts the pipeline's runs from 1. It moves on with a roll-over, and so does `id`. */
  readonly number: number
  readonly hosts: ReadonlyArray<string>
  /** The host that this handle joined as. */
  readonly host: string | undefined
  readonly deadlines: Deadlines
  /** Where this run resumes: the stream's newest released cursor, else the host's, else the shared one, else nothing. */
  cursor(stream?: string): string | undefined
  /** The stream's newest released cursor now, whichever process released it. `cursor` stays where the run began. */
  position(stream: string): Promise<string | undefined>
  /**
   * Runs `write` and moves the stream's cursor in one transaction, so that each record is written once. `write` may run
   * more than once. With `{ transaction }` it joins yours instead: write the rows first, and commit right after it.
   */
  commit(
    step: CommitStep<Task>,
    write: ((transaction: Queryable) => PromiseLike<unknown> | void) | { readonly transaction: Transaction },
  ): Promise<Committed>
  /** All that the run has to end: those declared, and those that it inherited records of. */
  streams(): ReadonlyArray<string>
  /** Records that earlier runs released, and that this run's outputs must complete without a `read`. */
  inherited(): ReadonlyArray<InheritedWork>
  /** The items that earlier runs parked, oldest first. Replay them to their tasks before anything new. */
  spool(): Promise<ReadonlyArray<ParkedItem>>
  /** The newest value of each key that earlier runs released with a checkpoint. */
  manifest(): Promise<ReadonlyMap<string, string>>
  /** Forgets the resume point, the manifest and the inherited work. Call it before anything else. */
  restart(options?: InTransaction): Promise<void>
  addStream(stream: string): Promise<void>
  /** Counts records that came from the source, and returns the tally that travels with them. */
  read(stream: string, records: number, options?: Repeatable): Promise<Tally>
  /** Marks the records read since the last cursor as a checkpoint, and returns its number. */
  checkpoint(mark: Mark): Promise<number>
  /** Marks what was read after the last cursors, with none of its own. `finish` does so too. It ends a host. */
  markTail(): Promise<void>
  task(name: Task, partition?: number): Partition
  /** Waits until a checkpoint is released, by any process. Fails if the run closes first. */
  released(checkpoint: number, signal?: Abort): Promise<void>
  /** Flushes the checkpoints that are pending, and returns their numbers. */
  flush(cause?: "request" | "stop"): Promise<ReadonlyArray<number>>
  /** Waits for pending checkpoints newer than `after` that have been flushed, or may be parked. Oldest first. */
  overdue(step: "flush" | "park", after?: number, signal?: Abort): Promise<ReadonlyArray<Overdue>>
  /** Copies what a task owes to the spool, so that the checkpoint waits for it no longer. */
  park(parking: Parking): Promise<void>
  /** Stores a keyed task's live figures for the `buckets` view. */
  sample(sample: Sample): Promise<void>
  /** Gives an output up for the rest of the run. What it has not written is abandoned, and no longer waited for. */
  detach(output: Task, reason: string): Promise<void>
  endStream(stream: string): Promise<void>
  /** Fails unless the run is open. In a transaction, the run then stays open until the transaction ends. */
  ensureOpen(options?: InTransaction): Promise<void>
  /** Closes the run. Everything must have ended, and every output must be complete. Of hosts, the last closes it. */
  finish(): Promise<void>
  /** Closes the run. What it has not released is void. */
  fail(reason: string | Error): Promise<void>
  /** Lets go of this handle, and leaves the run open. */
  leave(): Promise<void>
  /** The debug report. */
  report(): Promise<string>
  /** What holds the run up, if anything does. */
  explain(): Promise<Explanation>
}

/** A typed query for each view. */
export type Queries = {
  readonly [View in keyof Views]: (
    filter?: View extends "events" | "history" ? EventFilter : ViewFilter,
  ) => Promise<Array<Views[View]>>
}

/** The books of every pipeline in one database. A refusal rejects with a `LedgerError`. */
export interface Ledger extends Queries {
  /** Each change of a batch's state. */
  readonly transitions: (filter?: TransitionFilter) => Promise<Array<Views["transitions"]>>
  /** Each batch in its present state. */
  readonly batches: (filter?: BatchFilter) => Promise<Array<Views["batches"]>>
  /** Starts a pipeline's next run, and fences the one before. */
  startRun<Task extends string = "write">(pipeline: string, options?: StartOptions<Task>): Promise<Run<Task>>
  /**
   * Starts a run, finishes it when `body` returns, and fails it when `body` fails. A stream is declared by its first
   * use, and whatever is still open at the end is ended.
   */
  withRun<A>(pipeline: string, body: (run: Run<"write">) => A | PromiseLike<A>): Promise<A>
  withRun<A, Task extends string = "write">(
    pipeline: string,
    options: WithRunOptions<Task>,
    body: (run: Run<Task>) => A | PromiseLike<A>,
  ): Promise<A>
  /**
   * Loads a source's rows into destinations, each record once however often it is interrupted and run again. It rejects
   * with a `LoadError` for a bad record or a wrong option, and with your own code's error as that is.
   */
  load<P extends Page<object> = Page>(
    options: PipelineOptions<P> & { readonly signal?: AbortSignal | undefined },
  ): Promise<PipelineSummary>
  /** Removes the rows of the files that a run loaded with `lineage`, or of one such file, so that they can be loaded again. */
  undo(options: UndoOptions): Promise<UndoSummary>
  /** The handle of a run that was started elsewhere. */
  joinRun<Task extends string = string>(pipeline: string, run: number, options?: JoinOptions): Promise<Run<Task>>
  /** Names the pipeline's newest released checkpoint, which keeps it and lets another pipeline start from it. */
  pin(pipeline: string, name: string): Promise<PinView>
  unpin(pipeline: string, name: string): Promise<void>
  /** Removes the runs that nothing needs any more, whole. */
  prune(options?: PruneOptions): Promise<ReadonlyArray<Pruned>>
  /** The log's events in order, across runs, as they come. It never skips or repeats one. */
  subscribe<Type extends EventType = EventType>(
    options?: SubscribeOptions<Type> & { readonly signal?: AbortSignal | undefined },
  ): AsyncIterableIterator<PlacedEvent<Type>>
  /** Keeps a read model of your own up with the log. Each event is applied once, whoever crashes or races. */
  project<Type extends EventType = EventType>(
    options: ProjectOptions<Type> & { readonly signal?: AbortSignal | undefined },
  ): Promise<Projected>
  /** Each projection's lag and last error. */
  projections(): Promise<Array<ProjectionView>>
  /** Forgets a projection's position, so that `prune` waits for it no more. Its tables stay. */
  dropProjection(name: string): Promise<void>
  /** How evenly each keyed task of a run is loaded, the most skewed first. Empty before any has had records. */
  skew(pipeline: string, run?: number): Promise<ReadonlyArray<Skew>>
  /** The debug report of a run, by default the newest, as it stands or as it stood at a moment. */
  report(pipeline: string, run?: number, moment?: Moment): Promise<string>
  /** What holds a run up, by default the newest. */
  explain(pipeline: string, run?: number): Promise<Explanation>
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
