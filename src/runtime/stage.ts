import type * as Effect from "effect/Effect"
import type * as Schedule from "effect/Schedule"
import type { BucketCount, Reject, TaskOptions, Transaction, Written } from "../../domain/api.ts"
import type { BatchState } from "../../domain/counts.ts"
import type { LedgerError } from "../../domain/errors.ts"
import type { Run } from "../ledger/run.ts"
import type { Budget } from "./budget.ts"
import type { Inlet } from "./messages.ts"
import type { Retention } from "./retained-items.ts"

/** A route that hashes keys into 256 buckets, and keeps figures on them. */
export interface Keyed {
  /** A partition for each bucket. By default, the bucket modulo the number of partitions. */
  readonly assignment?: ReadonlyArray<number> | undefined
}

/** For items of one record each. */
export interface ByKey<In> extends Keyed {
  readonly key: (item: In) => string
  /** For the figures. By default the items of a batch count alike. */
  readonly bytesOf?: ((item: In) => number) | undefined
}

/** The records of an item that belong to one partition. */
export interface Division<In> {
  readonly partition: number
  readonly item: In
  readonly buckets: ReadonlyArray<BucketCount>
}

/** For items of many records, which have to be taken apart. */
export interface ByDivision<In> extends Keyed {
  divide(item: In, assignment: ReadonlyArray<number>): ReadonlyArray<Division<In>>
}

/** Which partition gets an item. Items of one stream, checkpoint or key keep their order. */
export type Route<In> = "round-robin" | "stream" | "checkpoint" | ByKey<In> | ByDivision<In>

/** When a batch is closed: at the first limit that it reaches. */
export interface FlushLimits {
  readonly rows?: number | undefined
  readonly bytes?: number | undefined
  readonly afterMs?: number | undefined
}

/** What both forms of stage declare. */
export interface StageOptions<In, E> {
  /** The name of the stage's task. */
  readonly name: string
  /** The state that a batch is in once this stage is done with it. The last stage must reach `complete`. */
  readonly reaches: BatchState
  readonly partitions?: number | undefined
  /** Round robin by default. */
  readonly route?: Route<In> | undefined
  /** Errors that are worth another try. Any other fails the run. */
  readonly isTransient?: ((error: NoInfer<E>) => boolean) | undefined
  /** By default six retries, from 100 ms and doubling, with jitter. */
  readonly retry?: Schedule.Schedule<unknown> | undefined
  /**
   * For the last stage, when the one before it persists: it can find persisted records by itself and complete them.
   * After a crash they come first, as a batch that is `orphaned` and has no items.
   */
  readonly recovers?: boolean | undefined
}

/** Where a stage's work is happening. `id` is unique in the task and the run, and stays the same over retries. */
export interface Place {
  readonly stream: string
  readonly partition: number
  /** The number of the checkpoint before the records' own, or 0. Negative if they are inherited. */
  readonly since: number
  readonly id: string
}

/** How a stage accounts for records that do not go on. What a failed try said is forgotten. */
export interface Drops {
  /** Counts one record as bad, and keeps it for the `rejects` view. */
  reject(reject: Reject): void
  /** Counts records that were left out on purpose. */
  filter(records: number): void
}

/** Items on their way through a stage. */
export interface Items<In> extends Place, Drops {
  readonly items: ReadonlyArray<In>
  /** The source records that the items stand for. */
  readonly records: number
  readonly orphaned: boolean
}

/** How a stage closes a batch. */
export interface Closing extends Place, Drops {
  /** Says what the batch came to, in the output's own rows and bytes. */
  wrote(written: Written): void
  /**
   * Records the batch inside the stage's own transaction, as its last step before COMMIT. Otherwise the runtime
   * records it when the stage returns. If the reply to COMMIT is lost, a retry finds the commit and stops there. The
   * next stage then gets the batch `orphaned`, as it would after a crash.
   */
  commit(transaction: Transaction): Effect.Effect<void, LedgerError>
}

/** What a stage hands to the next. The last stage hands on nothing. */
export type Output<Out> = ReadonlyArray<Out> | void

/** What the stages of one run share. */
export interface Environment {
  readonly run: Run
  readonly budget: Budget
  readonly queueSize: number
  /** Begins every id, so that no two hosts use the same one. */
  readonly idPrefix: string
  readonly retention: Pick<Retention<never>, "reported">
  /** The task that each replay is for, by its `since`. */
  readonly replays: ReadonlyMap<number, string>
  /** Whether some stage takes whole checkpoints. Marks then follow the data, and no batch crosses one. */
  readonly byCheckpoint: boolean
  readonly flush: { readonly [Limit in keyof FlushLimits]-?: number }
}

/** When records become durable, and so when their cursors are released. */
export type ReleaseTiming = "as-they-come" | "at-end"

/** A stage at work: where its input goes, and the partitions that take it from there. */
export interface Running<In, E, R> {
  readonly inlet: Inlet<In>
  /** The way into each task, by name, for records that come without items. */
  readonly inlets: ReadonlyMap<string, Inlet<never>>
  readonly work: ReadonlyArray<Effect.Effect<void, E | LedgerError, R>>
}

/** One stage, or several in a row. */
export interface Stage<in In, out Out, out E = never, out R = never> {
  /** This stage, then `next`. */
  to<Next, E2, R2>(next: Stage<Out, Next, E2, R2>): Stage<In, Next, E | E2, R | R2>
  /** The tasks that the stages report as, in order. */
  readonly tasks: ReadonlyArray<readonly [name: string, task: TaskOptions]>
  /** For the runtime. Absent if the stages leave it to later ones. */
  readonly releases: ReleaseTiming | undefined
  /** For the runtime. */
  readonly byCheckpoint: boolean
  /** For the runtime. */
  readonly open: (environment: Environment, next?: Inlet<Out>) => Effect.Effect<Running<In, E, R>, LedgerError>
}
