import * as Effect from "effect/Effect"
import type { OutputTotal } from "../../../domain/answers.ts"
import type { Origin } from "../../../domain/rows/row-batch.ts"
import { quoted } from "../../../domain/text.ts"
import type { Memory } from "../../../infra/tables/deletions.ts"
import type { Layout, Replacement, Sample, Shape, Step } from "../../../infra/tables/policy.ts"
import { readTable } from "../../../infra/tables/read-table.ts"
import { obstacleToOverwrite } from "../../../infra/tables/remove-rows.ts"
import { listedAs } from "../../../infra/tables/staging.ts"
import type { TableName } from "../../../infra/tables/table-name.ts"
import { dataError, type Failure, type LoadError, usageError } from "../../kit.ts"
import { type History, historyOf, lossOf } from "./history.ts"
import { needsKey } from "./options.ts"
import { type Plan, privateStagingOf, refreshOf, replacementOf, stagingOf } from "./plan.ts"
import { refusalOver } from "./resume.ts"
import { rowsToGuard } from "./shrinking.ts"
import { failedAttempts } from "./take-in.ts"
import { withOptions } from "./with-options.ts"

/** One stream's table, as a run writes it. */
export interface StreamTable extends History {
  /** Counts the run's streams in the order in which they came. */
  readonly ordinal: number
  readonly layout: Layout
  /** It counts only where the newest record wins. */
  readonly memory: Memory
  /** What the positions of its records count. */
  readonly unit: Origin["unit"]
  /** The header of each CSV file, for the staged rows that the table refuses. */
  readonly headers: Map<string, string | undefined>
  /** Where a new version may remove rows, and that is guarded: how many there were before this run. */
  readonly rowsBefore: number
  readonly replacement: Replacement | undefined
  readonly staging: TableName
  /** Set where slices put their rows by. It then takes them in the table's place, as they come and with their numbers. */
  readonly standIn: TableName | undefined
  /** Whether a later run may go on with its staged rows, and whether this one goes on with an earlier run's. */
  readonly isKept: boolean
  readonly carriesOn: boolean
  /** Whether the source reads the stream from its beginning. */
  readonly isAfresh: boolean
  /** Whether the staged rows are all that the table is to have. A retry's are only the rest of their generation. */
  readonly isWhole: boolean
  /** Whether its first checkpoint has yet to deal with what failed refreshes have left: to take that in, or give it up. */
  meetsAttempts: boolean
  /** The `#row` of its first record in this run. An overwrite knows it once its staging table is ready. */
  firstRow: number | undefined
  readonly counts: { cleaned: number; nulled: number; rejected: number }
}

/** How a run takes up. */
export interface Outset {
  readonly isAfresh: boolean
  /** The streams that the source reads from their beginning. */
  readonly afresh: ReadonlyArray<string>
  readonly totals: ReadonlyArray<OutputTotal>
  /** For a load in slices: whether rows have been put by that count, and whether it is time to publish them. */
  readonly slices?: { readonly keepsStaged: boolean; readonly publishes: boolean } | undefined
}

/** How a shape's rows meet those that are there, wherever they are written now. */
export const mergeOf = ({ replacement, standIn }: StreamTable, { merge }: Shape): Shape["merge"] =>
  replacement || standIn ? undefined : merge

const keyOf = ({ options: { key, mode }, policy }: Plan, stream: string): Step<ReadonlyArray<string> | undefined> =>
  Effect.suspend(() => {
    const given: unknown = typeof key === "function" ? key(stream) : key
    const isList = Array.isArray(given) && given.length > 0 && given.every((name) => typeof name === "string")
    if (isList) return Effect.succeed(given)
    return mode === "upsert" && !policy.followsSource
      ? Effect.fail(usageError(`${needsKey} It gives none for the stream ${quoted(stream)}.`))
      : Effect.undefined
  })

export const justDropped = ({ label }: TableName): LoadError =>
  dataError(`The rows that were staged for ${label} have just been dropped. Run the load again.`)

/** A source that keeps its own state goes on from there, whatever has become of its table. */
const vetFollowed = ({ load, source }: Plan, { stream, name, table, known, isEmpty, lifetime }: History): Step => {
  if (!isEmpty || lifetime <= (known?.baseline ?? 0)) return Effect.void
  const loss = `Earlier runs of ${quoted(load.run.pipeline)} loaded ${quoted(stream)}, but ${name.label} is ${table ? "empty" : "not there"}.`
  // Some move the rows on after each run, and deletions can empty a table too.
  if (table || source.mayBeRetried) {
    const cure = source.mayBeRetried ? "run the source without its state" : "pass --restart"
    return Effect.sync(() => load.warn(`${loss} It gets only what the source sends now. For the rest, ${cure}.`))
  }
  return Effect.fail(
    dataError(
      `${loss} The source would send only what is new. Pass --restart to load every stream from its beginning, which adds the rows of other streams without a key again. To go on without the earlier rows, create the table.`,
    ),
  )
}

/** Changes mean something only to the copy that they follow. It may well be empty. */
const vetMirror = (history: History): Step => {
  const loss = lossOf({ ...history, isEmpty: false })
  return loss
    ? Effect.fail(
        dataError(
          `${quoted(history.stream)} has been copied before, but ${loss}. Pass --restart to copy the tables anew.`,
        ),
      )
    : Effect.void
}

/** Says what the user should know about the table, and refuses one that cannot take these rows. */
const vet = (plan: Plan, history: History, { isAfresh, afresh }: Outset): Step => {
  const { load, source } = plan
  const { stream, name, table } = history
  if (table?.isRemote)
    load.warn(
      `${name.label} is a foreign table, or has one among its partitions. Another server commits its rows, so it is outside the guarantee: a crash during a commit can leave rows there twice.`,
    )
  if (replacementOf(plan, stream)) {
    const obstacle = obstacleToOverwrite(name, table)
    return obstacle ? Effect.fail(obstacle) : Effect.void
  }
  const isResumed = !isAfresh && !afresh.includes(stream) && load.run.cursor(stream) !== undefined
  if (plan.policy.mirrors) return isResumed ? vetMirror(history) : Effect.void
  if (plan.policy.followsSource) return isResumed ? vetFollowed(plan, history) : Effect.void
  const loss = isResumed && !source.hasOneStream ? lossOf(history) : undefined
  return loss ? Effect.fail(refusalOver(plan, loss)) : Effect.void
}

/** The tables of a run's streams. Opening one writes nothing. */
export class StreamTables {
  readonly #plan: Plan
  readonly #outset: Outset
  readonly #opened = new Map<string, StreamTable>()

  constructor(plan: Plan, outset: Outset) {
    this.#plan = plan
    this.#outset = outset
  }

  get all(): ReadonlyArray<StreamTable> {
    return [...this.#opened.values()]
  }

  /** The first call for a stream settles its columns on the sample. */
  open(stream: string, sample: Sample): Step<StreamTable> {
    const known = this.#opened.get(stream)
    if (known) return Effect.succeed(known)
    return Effect.tap(openTable(this.#plan, this.#outset, this.all, stream, sample), (table) =>
      Effect.sync(() => this.#opened.set(stream, table)),
    )
  }
}

const openTable = Effect.fnUntraced(function* (
  plan: Plan,
  outset: Outset,
  others: ReadonlyArray<StreamTable>,
  stream: string,
  sample: Sample,
): Effect.fn.Return<StreamTable, Failure> {
  const { load, policy, source, options } = plan
  const history = yield* historyOf(plan, stream, outset.totals)
  const { name } = history
  const replacement = replacementOf(plan, stream)
  const rival = others.find((other) => other.name.sql === name.sql)
  // Only appends come out the same in any order. A tap that names one table twice is followed, as its own target would.
  const isOrdered = policy.followsSource ? options.table !== undefined : options.mode === "upsert"
  if (rival && (replacement || isOrdered)) {
    const both = `${quoted(rival.stream)} and ${quoted(stream)} would both`
    const message = replacement
      ? `${both} overwrite ${name.label}. Select one.`
      : `${both} change rows of ${name.label}, and streams keep no order among themselves. Make them one stream, or give each a table.`
    return yield* Effect.fail(usageError(message))
  }
  yield* vet(plan, history, outset)

  const isAfresh = outset.isAfresh || outset.afresh.includes(stream)
  const staging = yield* stagingOf(plan, stream, name, isAfresh)
  const mayResume =
    replacement !== undefined &&
    (policy.followsSource ? replacement.generation !== undefined : source.cursors !== "none")
  const { slices } = outset
  const goesOn = slices ? plan.putsBy && slices.keepsStaged : mayResume && !isAfresh
  const listed = goesOn ? yield* listedAs(load.session, staging) : undefined
  const resumed = listed?.is_kept ? listed : undefined
  // The source has been handed its state by now, on the strength of those rows.
  if (refreshOf(plan, stream) && !source.mayBeRetried && !isAfresh && !resumed)
    return yield* Effect.fail(justDropped(name))
  const failed = replacement ? undefined : (yield* failedAttempts(plan, name)).at(-1)
  const hidden = resumed ? staging : failed?.table
  const staged = hidden && (yield* readTable(load.session, hidden))
  const found = { ...history, staged, sample, mode: options.mode, key: yield* keyOf(plan, stream) }
  const layout = withOptions(yield* policy.layoutOf(found, load.session), stream, options)
  const table: StreamTable = {
    ...history,
    ordinal: others.length,
    layout,
    // A source's own cursor may start over in its next sync, as after a new snapshot.
    memory: { pipeline: load.run.pipeline, run: options.newestBy === undefined ? load.run.id : undefined },
    unit: sample.batches[0]?.storage.origin.unit ?? "line",
    headers: new Map(),
    rowsBefore: policy.versions ? yield* rowsToGuard(load.session, plan, name) : 0,
    replacement,
    staging,
    standIn: undefined,
    isKept: mayResume || refreshOf(plan, stream) !== undefined,
    carriesOn: resumed !== undefined,
    isAfresh,
    isWhole: resumed?.is_whole ?? !source.mayBeRetried,
    meetsAttempts: failed !== undefined || refreshOf(plan, stream) !== undefined,
    firstRow: replacement && !slices ? undefined : 0,
    counts: { cleaned: 0, nulled: 0, rejected: 0 },
  }
  if (!slices || slices.publishes) return table
  const standIn = plan.putsBy ? staging : undefined
  return { ...table, replacement: undefined, staging: privateStagingOf(plan, stream), standIn, isKept: false }
})
