import type * as Effect from "effect/Effect"
import type { Committed, InheritedWork, Overdue, ParkedItem, Recorded } from "../../domain/answers.ts"
import type {
  BatchReport,
  CommitStep,
  Deadlines,
  InTransaction,
  Mark,
  Parking,
  Queryable,
  Repeatable,
  Sample,
  Transaction,
} from "../../domain/api.ts"
import type { BatchState } from "../../domain/counts.ts"
import type { LedgerError } from "../../domain/errors.ts"
import type { CommandOf } from "../../domain/messages/commands.ts"
import type { Explanation } from "../../domain/read/explain/explanation.ts"
import type { Pulse } from "../../domain/read/explain/signs.ts"
import type { Tally } from "../../domain/tally.ts"

type Call<A> = Effect.Effect<A, LedgerError>

/** One partition of one task. */
export interface Partition {
  /** Reports a batch's new state. A repeat does nothing, but in a transaction it fails with `ALREADY_RECORDED`. */
  record(report: BatchReport, options?: InTransaction): Call<Recorded>
  /** Reports that the partition will get no more of a stream. `inputs`, if given, must be what it has reported. */
  end(stream: string, options?: { readonly inputs?: number | undefined }): Call<void>
  /** For the runtime. Waits until every other output has these records and all before them, so that this one's report releases them. */
  othersDone(tally: Tally): Call<void>
  /** How far a batch of this task has got. It waits for a commit that is under way, so it settles a lost reply. */
  stateOf(batch: string): Call<BatchState | undefined>
}

/** Lets a load roll over when it is ready to, since its stages belong to one run. */
export interface Rolling {
  /** A handle that stays with the run that is the newest now. */
  current(): Run
  /** Whether that run has reached a limit. */
  readonly isAtLimit: Effect.Effect<boolean>
  /** Waits until it has. */
  readonly atLimit: Call<void>
  /** Closes it as continued, and starts the next. It fails if anything that was read is not released. */
  readonly rollOver: Call<void>
  /** The records of all the runs before it in its series. */
  earlier(): { readonly read: number; readonly complete: number }
}

/** One attempt at a pipeline. Every call succeeds only after its commit, and a refused one writes nothing. */
export interface Run<Task extends string = string> {
  readonly id: string
  readonly pipeline: string
  /** Counts the pipeline's runs from 1. It moves on with a roll-over, and so does `id`. */
  readonly number: number
  /** For the runtime. Only if the run was started with `rollover`. */
  readonly rolling?: Rolling | undefined
  /** For the runtime. Whether a roll-over started the run that the handle began with. */
  readonly isContinuation?: boolean | undefined
  /** For the runtime. Set if the handle keeps the books of one attempt at this slice. */
  readonly slice?: number | undefined
  readonly hosts: ReadonlyArray<string>
  /** The host that this handle joined as. */
  readonly host: string | undefined
  readonly deadlines: Deadlines
  /** Where this run resumes: the stream's newest released cursor, else the host's, else the shared one, else nothing. */
  cursor(stream?: string): string | undefined
  /** The stream's newest released cursor now, whichever process released it. `cursor` stays where the run began. */
  position(stream: string): Call<string | undefined>
  /**
   * Runs `write` and moves the stream's cursor in one transaction, so that each record is written once. `write` may run
   * more than once. With `{ transaction }` it joins yours instead: write the rows first, and commit right after it.
   */
  commit<E = never, R = never>(
    step: CommitStep<Task>,
    write: ((transaction: Queryable) => Effect.Effect<unknown, E, R>) | { readonly transaction: Transaction },
  ): Effect.Effect<Committed, E | LedgerError, R>
  /** For the runtime. Logs one stream's part of a slice's step, and returns the checkpoint that it has released. */
  commitSlice(step: Omit<CommandOf<"CommitSlice">, "type">, options: InTransaction): Call<number>
  /** For the runtime. All that has been released, and that an output has yet to complete. */
  owed(output: Task): Call<ReadonlyArray<InheritedWork>>
  /** All that the run has to end: those declared, and those that it inherited records of. */
  streams(): ReadonlyArray<string>
  /** Records that earlier runs released, and that this run's outputs must complete without a `read`. */
  inherited(): ReadonlyArray<InheritedWork>
  /** The items that earlier runs parked, oldest first. Replay them to their tasks before anything new. */
  spool(): Call<ReadonlyArray<ParkedItem>>
  /** The newest value of each key that earlier runs released with a checkpoint. */
  manifest(): Call<ReadonlyMap<string, string>>
  /** Forgets the resume point, the manifest and the inherited work. Call it before anything else. */
  restart(options?: InTransaction): Call<void>
  addStream(stream: string): Call<void>
  /** Counts records that came from the source, and returns the tally that travels with them. */
  read(stream: string, records: number, options?: Repeatable): Call<Tally>
  /** Marks the records read since the last cursor as a checkpoint, and returns its number. */
  checkpoint(mark: Mark): Call<number>
  /** For the runtime. Moves a pending checkpoint's mark back to an earlier cursor, past these records (rule 18). */
  moveMark(
    mark: {
      readonly checkpoint: number
      readonly cursor: string
      readonly moved: ReadonlyArray<{ readonly stream: string; readonly records: number }>
    },
    options?: InTransaction,
  ): Call<void>
  /** Marks what was read after the last cursors, with none of its own. `finish` does so too. It ends a host. */
  markTail(): Call<void>
  task(name: Task, partition?: number): Partition
  /** Waits until a checkpoint is released, by any process. Fails if the run closes first. */
  released(checkpoint: number): Call<void>
  /** Flushes the checkpoints that are pending, and returns their numbers. */
  flush(cause?: "request" | "stop"): Call<ReadonlyArray<number>>
  /** Waits for pending checkpoints newer than `after` that have been flushed, or may be parked. Oldest first. */
  overdue(step: "flush" | "park", after?: number): Call<ReadonlyArray<Overdue>>
  /** For the runtime. Waits until no checkpoint is pending that is marked now. */
  drained(): Call<void>
  /** Copies what a task owes to the spool, so that the checkpoint waits for it no longer. */
  park(parking: Parking): Call<void>
  /** Stores a keyed task's live figures for the `buckets` view. */
  sample(sample: Sample): Call<void>
  /** For the runtime. Stores what `explain` cannot learn from the log. */
  pulse(pulse: Pulse): Call<void>
  /** Gives an output up for the rest of the run. What it has not written is abandoned, and no longer waited for. */
  detach(output: Task, reason: string): Call<void>
  /** For the runtime. Waits until an output is detached, by any process. */
  detached(output: Task): Call<void>
  endStream(stream: string): Call<void>
  /** Fails unless the run is open. In a transaction, the run then stays open until the transaction ends. */
  ensureOpen(options?: InTransaction): Call<void>
  /** Closes the run. Everything must have ended, and every output must be complete. Of hosts, the last closes it. */
  finish(): Call<void>
  /** For the runtime. Ends every stream and partition that is still open, and finishes the run. */
  conclude(): Call<void>
  /** Closes the run. What it has not released is void. */
  fail(reason: string | Error): Call<void>
  /** Lets go of this handle, and leaves the run open. */
  leave(): Effect.Effect<void>
  /** For the runtime. */
  hasLeft(): boolean
  /** The debug report. */
  report(): Call<string>
  /** What holds the run up, if anything does. */
  explain(): Call<Explanation>
}
