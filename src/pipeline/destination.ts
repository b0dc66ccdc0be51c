import type * as Effect from "effect/Effect"
import type { InheritedWork } from "../../domain/answers.ts"
import type { Failure } from "../../domain/attempt.ts"
import type { BadRecord, RowBatch } from "../../domain/rows/row-batch.ts"
import type { RowSchema } from "../../domain/rows/row-schema.ts"
import type { Complete } from "../../domain/rows/source-item.ts"
import type { Connection } from "../../infra/database/database.ts"
import type { Session } from "../../infra/database/session.ts"
import type { Stage } from "../runtime/stage.ts"
import type { Load, Task } from "./context.ts"
import type { Reading, SliceReader, SourcePlan, Standing } from "./source.ts"

/** Stages for the runtime, with what they need at a run's start and end. It knows nothing of files or messages. */
export interface Destination {
  /** Its name for a source that has one stream, if it has one. */
  name?(load: Load): Task<string | undefined>
  /** Checks its options, and refuses a source that it cannot take exactly once. */
  open(load: Load, source: SourcePlan): Task<Output>
}

/** That a load has to start from the beginning, and why if the user should hear of it. */
export interface StartOver {
  readonly why?: string | undefined
}

/** What a run's first transaction does for a destination. It also forgets the resume point, if the load starts over. */
export type Beginning = (connection: Connection) => Effect.Effect<unknown, Failure>

/** How a run takes up. */
export interface Outset extends Pick<Reading, "sample" | "afresh" | "amends"> {
  /** Whether the load starts over. */
  readonly isAfresh: boolean
  /** The records that its interrupted runs have rejected. */
  readonly rejected: number
  /** For a load in slices: whether it goes on with the rows that an earlier run has staged. */
  readonly keepsStaged?: boolean | undefined
}

/** The end of a load whose slices have staged their rows. */
export interface Publication {
  /** In input order, each with what was noted while it was loaded. */
  readonly slices: ReadonlyArray<{
    readonly slice: number
    readonly part: string
    readonly notes: ReadonlyArray<string>
  }>
  readonly sample: SliceReader["sample"]
  readonly rejected: number
  /** Call it in the one transaction that publishes, with the work that does so and gives the records that were refused. */
  commit(
    connection: Connection,
    work: Effect.Effect<ReadonlyArray<BadRecord>, Failure>,
  ): Effect.Effect<unknown, Failure>
}

/** What a destination needs to take slices from many workers. `resume` and `start` run once, when the input is cut. */
export interface SliceTaker {
  /** Runs in each worker, in the place of `start`. */
  readonly join?: ((sample: SliceReader["sample"]) => Task) | undefined
  /** Runs after each slice. */
  readonly onDone?: (() => void) | undefined
  /** Removes what attempts have left that were given up. It runs before the first slice, and after the last. */
  readonly sweep?: Task | undefined
  /** Set if the order of the rows matters. The stages then only put them by, and this makes them visible. */
  readonly staging?:
    | {
        /** The name of the task that completes them. */
        readonly task: string
        /** Staged rows are kept only while this stays the same. */
        readonly terms: string
        /** Whether it has a staged row for each of these records, and no other. */
        holds(session: Session, owed: ReadonlyArray<InheritedWork>): Effect.Effect<boolean, Failure>
        publish(publication: Publication): Task
      }
    | undefined
}

/** A destination that is ready for a run. Only `into` and `stages` are needed. */
export interface Output {
  /** Where the rows go, for people. Unless it `isDatabase`, a pipeline resumes only while this stays the same. */
  readonly into: string
  /** Whether it writes in the transaction that releases a checkpoint. A load can have one such destination. */
  readonly isDatabase?: boolean | undefined
  /** They must account for every row of a batch, also those that are filtered or bad. */
  readonly stages: Stage<RowBatch, unknown, Failure>
  /** The bytes that may be on their way through the stages, the most in a batch, and the least in a checkpoint. */
  readonly sizes?: { readonly budget?: number; readonly batch?: number; readonly checkpoint?: number } | undefined
  /** Whether a row that comes again takes the place of the first, and whether it can delete one. */
  readonly merges?: ((schema?: RowSchema) => boolean) | undefined
  /** Whether the rows themselves say which of a key wins. */
  readonly ignoresOrder?: boolean | undefined
  /** Whether it keeps each row's origin, and removes the rows that an origin `replaces`. */
  readonly traces?: boolean | undefined
  /** Whether it is to get the rows that no cursor covers, although it will get them again. */
  readonly appendsRereads?: boolean | undefined
  /** Whether a stream's rows replace the earlier ones. */
  readonly replaces?: ((stream: string) => boolean) | undefined
  readonly keeps?: ((stream: string) => Task<boolean>) | undefined
  /** Whether it has rows of a stream, which an overwrite would remove. */
  readonly hasRows?: ((stream: string) => Task<boolean>) | undefined
  /** Looks at what earlier runs left. It succeeds with nothing if the load can go on, and fails if it can do neither. */
  readonly resume?:
    | ((
        standing: Standing,
        options: { readonly isRestart: boolean; readonly isSeeded: boolean },
      ) => Task<StartOver | undefined>)
    | undefined
  /** The columns that it has for a source with one stream. It is asked after `resume`. */
  readonly columns?: (() => ReadonlyArray<string>) | undefined
  /** Runs before any row comes. */
  readonly start?: ((outset: Outset) => Task<Beginning | void>) | undefined
  /**
   * Whether the run may roll over now, as it may by default. The stages are then stopped and opened again, and get what
   * they had only persisted as they would after a crash. `resume` and `start` are not called again.
   */
  readonly mayRollOver?: (() => boolean) | undefined
  /** Without it, the destination takes no slices. */
  readonly slices?: SliceTaker | undefined
  /** Hears it before the last checkpoint. */
  readonly complete?: ((signal: Complete) => void) | undefined
  /** Runs once the run has finished. */
  readonly tidy?: Effect.Effect<unknown, Failure> | undefined
}
