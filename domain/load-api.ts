import type { Deadlines, Labels, Retain, Rollover, RunOptions } from "./api.ts"

// What a load takes and gives. Like the ledger's API, these types name no other package.

/** A record as a plain object. */
export type Row = Record<string, unknown>

/** Some rows of one stream. */
export interface Page<In = Row> {
  readonly stream: string
  readonly rows: Iterable<In>
  /** Where to go on after these rows. A page without one belongs to the next that has one. */
  readonly cursor?: string | null | undefined
  /** In an upsert, `"delete"` removes the rows that have these rows' keys. */
  readonly operation?: "put" | "delete" | undefined
}

type Many<A> = AsyncIterable<A> | Iterable<A>

type Paging<P> = (context: {
  /** The cursor of the stream's last page that is loaded, or nothing at the very start. */
  readonly cursor: (stream: string) => string | undefined
  /** For streams that depend on each other. Once it is called, each page's cursor covers all earlier rows of all streams. */
  readonly sharedCursor: () => string | undefined
  /** Aborted when the load stops. */
  readonly signal: AbortSignal
}) => Many<P> | PromiseLike<Many<P>>

/** A source of plain objects, such as an async generator function. */
export type Pages<In = Row> = Paging<Page<In>>

/** The rows of any of these kinds of page. Rows that are `any`, as parsed JSON is, stay that. */
type RowOf<P> = P extends Page<infer In> ? (unknown extends P["rows"] ? P["rows"] : In) : never

/** What a transform gets: the rows of these pages or, from a source that has no pages, plain objects. */
type InputOf<P> = [P] extends [never] ? Row : RowOf<P>

/** Gives the row to load in a row's place, or `undefined` to leave it out. It may be async. */
export type Transform<In = Row> = (
  row: In,
  context: { readonly stream: string },
) => object | undefined | PromiseLike<object | undefined>

/** What every load takes, whatever its source and its destinations. */
export interface RunSettings {
  /** The bad records that may go to the `rejects` view before the load stops. 0 by default. */
  readonly maxErrors?: number | undefined
  /** The most rows in one commit. 50,000 by default. */
  readonly batchRows?: number | undefined
  /** Forgets the resume point first. */
  readonly restart?: boolean | undefined
  /** Starts although the run before is alive, and fences it. */
  readonly takeover?: boolean | undefined
  readonly seed?: RunOptions["seed"]
  /** Keys and values by which the run can be found. */
  readonly labels?: Labels | undefined
  /** A source can be read again, so a load parks nothing. */
  readonly deadlines?: Pick<Deadlines, "flushAfterMs" | "failAfterMs" | "stopWithinMs"> | undefined
  /** At a limit, the run closes as `continued`, and the load goes on in the next. */
  readonly rollover?: Rollover | undefined
  /** Prunes the pipeline at each roll-over, and before the load finishes. */
  readonly retain?: Retain | undefined
  /** Appends rows that no cursor covers, although the next run will read and append them again. */
  readonly rereads?: "append" | undefined
  /** Hears each guess, each change to a table, and where the load resumes. */
  readonly onNotice?: ((line: string) => void) | undefined
}

/** A source or a destination. What it does is the pipeline's business, and loadledger/effect has its full type. */
interface Part {
  readonly open: (...args: never) => unknown
}

/**
 * A source, where its rows go, and the pipeline that keeps the books. `P` is the type of the source's pages, and `In` that
 * of the transform's row. They are apart because TypeScript checks a typed transform before it has read an inline source.
 */
export interface PipelineOptions<P extends Page<object> = Page, Source = Part, Destination = Part, In = InputOf<P>>
  extends RunSettings {
  /** The name that the load resumes by. */
  readonly pipeline: string
  /** A function that gives pages of plain objects, or a source such as `files`. */
  readonly source: Paging<P> | Source
  /** Changes each row, or leaves it out by returning `undefined`. */
  readonly transform?: (Transform<In> & ([RowOf<P>] extends [In] ? unknown : Transform<RowOf<P>>)) | undefined
  readonly into: Destination | ReadonlyArray<Destination>
}

/** A source of plain objects that is cut into slices, such as days or tenants. */
export interface SlicedPages<Slice = unknown> {
  /** Gives the slices, as values that JSON can hold. In an upsert, the later of two wins. */
  readonly slices: () => ReadonlyArray<Slice> | PromiseLike<ReadonlyArray<Slice>>
  /** Gives a slice's pages. A page's cursor covers all the slice's earlier rows, whatever their stream. */
  readonly source: (context: {
    readonly slice: Slice
    /** That of the slice's last page that is loaded, by this load or an earlier one. */
    readonly cursor: string | undefined
    readonly signal: AbortSignal
  }) => Many<Page<object>> | PromiseLike<Many<Page<object>>>
  /** Says that a slice never grows, as a past day does not. It then needs no cursors, and later loads skip it. */
  readonly once?: boolean | undefined
}

/** A load that workers share: of a source of your own that is cut into slices, or of `files` or a snapshot. */
export type SlicedLoad<Slice = unknown> = Pick<
  PipelineOptions,
  "pipeline" | "into" | "maxErrors" | "batchRows" | "restart" | "takeover" | "seed" | "labels" | "rereads" | "onNotice"
> & { readonly transform?: Transform | undefined } & (
    | SlicedPages<Slice>
    | {
        readonly source: Part
        /** In bytes. 64 MiB by default. */
        readonly sliceSize?: number | undefined
      }
  )

/** What one output got from a run. */
export interface OutputSummary {
  /** The name that receipts give it, and that it is detached by. */
  readonly output: string
  /** The table, or the objects' location. */
  readonly into: string
  readonly loaded: number
  /** The records that it never got, because it was detached. */
  readonly abandoned: number
}

/** What a finished load did. */
export interface PipelineSummary {
  readonly pipeline: string
  /** If it has rolled over, the last of its runs. The figures are then of them all. */
  readonly run: number
  /** By this run. An overwrite that was resumed completes more than it read. */
  readonly read: number
  /** Into every output. */
  readonly loaded: number
  /** By this run, and by the interrupted ones that it carried on from. */
  readonly rejected: number
  /** Left out by `transform`, in this run. */
  readonly filtered: number
  readonly outputs: ReadonlyArray<OutputSummary>
}

/** What to take back: the files that a run loaded, or one file. */
export interface UndoOptions {
  readonly pipeline: string
  readonly run?: number | undefined
  readonly file?: string | undefined
  /** Says what would go, and changes nothing. */
  readonly dryRun?: boolean | undefined
  /** For the undo's own run. */
  readonly labels?: Labels | undefined
}

/** What an undo removed, or would. */
export interface UndoSummary {
  readonly pipeline: string
  /** The undo's own run. A dry run has none. */
  readonly run: number | null
  readonly table: string
  readonly files: ReadonlyArray<{ readonly path: string; readonly rows: number }>
  readonly rows: number
}
