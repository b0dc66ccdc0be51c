import type * as Effect from "effect/Effect"
import type { ResumePoint } from "../../domain/answers.ts"
import type { BadRecord } from "../../domain/rows/row-batch.ts"
import type { RowSchema } from "../../domain/rows/row-schema.ts"
import type { BegunSlice, Slice } from "../../domain/rows/slice.ts"
import type { Amendment, Cursor, SourceItem } from "../../domain/rows/source-item.ts"
import type { Sample, TablePolicy } from "../../infra/tables/policy.ts"
import type { Extent } from "../runtime/pulse.ts"
import type { Load, Task } from "./context.ts"

/** Resumes from cursors, and emits batches and cursors. It knows nothing of tables or SQL. */
export interface Source {
  /** Checks its options and finds its input. `name` is the destination's name for a source that has one stream. */
  open(load: Load, name: string | undefined): Task<SourcePlan>
}

/** When the rows that have been read go on, and when their newest cursor is marked: at the first limit that they reach. */
export interface BatchLimits {
  readonly rows: number
  readonly bytes: number
  /** How long a cursor may wait for others to share its checkpoint. */
  readonly afterMs: number
}

/** Where a source stands before it reads. A destination decides by it whether to go on. */
export interface Standing {
  /** Whether the pipeline has anything to resume from. */
  readonly hasHistory: boolean
  /** It may have to read the input. */
  readonly comparison: Task<Comparison>
}

/** A source's input against what earlier runs have loaded. */
export interface Comparison {
  /** Whether some of this very input has been loaded. */
  readonly continues: boolean
  /** Whether loading what is left gives what loading everything in order would. */
  readonly isInOrder: boolean
  /** Whether all that has been loaded is still part of the input. */
  readonly isWhole: boolean
  /** Why an upsert of all this input would bring back old values, if it would. */
  readonly obstacleToRereading?: string | undefined
}

/** A source that is ready to be read. */
export interface SourcePlan {
  /** The streams that are known beforehand. */
  readonly streams?: ReadonlyArray<string> | undefined
  /** Whether those are all, and there is just one. */
  readonly hasOneStream?: boolean | undefined
  /**
   * `"each batch"` promises a cursor whenever the limits are reached, and at the end. `"none"` is an input that cannot be
   * read again, such as a pipe.
   */
  readonly cursors?: "each batch" | "none" | undefined
  /** Whether somebody else keeps the cursor, and may retry from it although the run's last transaction committed. */
  readonly mayBeRetried?: boolean | undefined
  readonly limits?: { readonly [Limit in keyof BatchLimits]?: number | undefined } | undefined
  /** How it wants its tables. By default, their columns come from the values. */
  readonly policy?: TablePolicy | undefined
  /** Whether it wants some stream's rows to replace the earlier ones. */
  readonly overwrites?: boolean | undefined
  /** The options that shape its rows. Staged rows are kept only while these stay the same. */
  readonly settings?: Readonly<Record<string, unknown>> | undefined
  /** The text of the user's code that changes its rows. An interrupted overwrite goes on only while this stays the same. */
  readonly code?: string | undefined
  /** What a load says when it stops at a bad record: what is wrong, and what to do about it. */
  readonly blame?: ((bad: BadRecord) => readonly [fault: string, cure: string]) | undefined
  /** Whether it may send rows in the place of earlier ones. It then sends no cursor until the last of them. */
  readonly replacesRows?: boolean | undefined
  /** By default, a source goes on from its cursors if there are any. */
  readonly standing?: ((needs: Needs) => Task<Standing>) | undefined
  read(start: Start): Task<Reading>
  /** For a source that many workers can read side by side. */
  readonly slicer?: Slicer | undefined
}

/** How a source is cut into slices, and how one of them is read. */
export interface Slicer {
  /** Takes the place of `read`, once for the load. */
  cut(start: Start, cutting: Cutting): Task<Cut>
  /** Gets a worker ready. `common` is that of the cut. */
  join(start: Start, common: unknown): Task<SliceReader>
}

export interface Cutting {
  /** A good size for a slice. */
  readonly bytes: number
  /** The slices of an unfinished load, but for its parts that are loaded. */
  readonly earlier: ReadonlyArray<BegunSlice>
  /**
   * Whether their rows are only staged. Those are kept if the new slices begin with the same keys, and dropped otherwise.
   * If not, what their cursors cover is loaded, and must be left out.
   */
  readonly isStaged: boolean
}

/** A source's input, in slices. */
export interface Cut extends Pick<Reading, "sample" | "afresh" | "amends"> {
  readonly slices: ReadonlyArray<Slice>
  /** What holds for all the slices. It is stored as JSON. */
  readonly common: unknown
  /** Whether the slices can be read only while the scope of `cut` lasts. If that is lost, they fail with `PlanLost`. */
  readonly isHeld?: boolean | undefined
}

export interface SliceReader {
  /** That of the cut again, so that every worker guesses the same. */
  readonly sample: Task<Sample | undefined>
  /** Reads on from the slice's cursor. All its rows need a cursor after them, and from the last there is nothing to read. */
  read(slice: BegunSlice): Task<Pick<Reading, "items">>
}

/** What the user and the destinations want of a run. */
export interface Needs {
  /** Whether the user has asked to start over. */
  readonly isRestart: boolean
  /** Where the rows go. */
  readonly into: ReadonlyArray<string>
  /** Whether some destination merges rows by key. */
  readonly merges: boolean
  /** Whether the rows themselves say which of a key wins, so that their order does not matter. */
  readonly ignoresOrder: boolean
  /** Whether the constants `path` and `id` of each row's origin are stored with it. */
  readonly traces: boolean
  /** Whether a stream's rows are to replace the earlier ones. */
  replaces(stream: string): boolean
}

/** Where a run's reading begins. */
export interface Start extends Needs {
  /** Whether the load starts over. There is then no cursor, and the manifest is empty. */
  readonly isAfresh: boolean
  /** Whether the pipeline was asked to start from another's pin. */
  readonly isSeeded: boolean
  readonly point: ResumePoint
  cursor(stream: string): string | undefined
  readonly manifest: Task<ReadonlyMap<string, string>>
  /** The streams whose cursor has moved since the last run that finished. Null stands for the shared cursor. */
  readonly midway: Task<ReadonlyArray<string | null>>
  /** Those of the table that a source with one stream goes into, if there is one already. */
  readonly columns: ReadonlyArray<string>
  readonly limits: BatchLimits
  /** Whether checkpoints are much larger than batches, as they are for objects. */
  readonly marksSeldom: boolean
  /** Whether it would do no harm, or is wanted, if a stream's rows came again. */
  takesRepeats(stream: string, schema?: RowSchema): boolean
  /** Whether the destination still has what this pipeline's interrupted overwrite of a stream had released, for this run. */
  keeps(stream: string): Task<boolean>
  /** Whether the destination has rows of a stream, which an overwrite would remove. */
  hasRows(stream: string): Task<boolean>
}

/** A source that is being read. */
export interface Reading {
  /** Its end is the clean end of input. If it throws, every cursor before that is committed first. */
  readonly items: AsyncIterable<ReadonlyArray<SourceItem>>
  /** Without one, the first rows that a destination gets stand in for it. */
  readonly sample?: Sample | undefined
  /** The streams that it reads from their beginning, whatever their cursor. What was staged of them is void. */
  readonly afresh?: ReadonlyArray<string> | undefined
  /** Goes into the manifest in the run's first transaction. */
  readonly amends?: ReadonlyArray<Amendment> | undefined
  /** A cursor's manifest as it is about to be marked, if that names the run: it may have rolled over since. */
  readonly manifestOf?: ((cursor: Cursor) => Cursor["manifest"]) | undefined
  /** Gets the cursors that have been released, in order. */
  readonly acknowledge?: ((cursors: ReadonlyArray<Cursor>) => Effect.Effect<void>) | undefined
  /** How much of its input it has got through, in any unit, if it knows the size. `explain` and the page show that. */
  readonly extent?: (() => Extent | undefined) | undefined
  /** Runs when everything is committed, while the run is still open. */
  readonly finish?: Task | undefined
}
