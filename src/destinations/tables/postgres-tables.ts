import * as Effect from "effect/Effect"
import type { OutputTotal } from "../../../domain/answers.ts"
import { quoted } from "../../../domain/text.ts"
import { forgetDeletions } from "../../../infra/tables/deletions.ts"
import { refreshKnownTables } from "../../../infra/tables/known-tables.ts"
import { columnNamed } from "../../../infra/tables/names.ts"
import type { Step } from "../../../infra/tables/policy.ts"
import { readTable } from "../../../infra/tables/read-table.ts"
import { dropStaging, listedAs, listedFor } from "../../../infra/tables/staging.ts"
import { resolveTable } from "../../../infra/tables/table-name.ts"
import { forgetEpochs, readTargets } from "../../../infra/tables/target.ts"
import {
  checkOptions,
  type Destination,
  flagOf,
  isTransient,
  Ledger,
  type Load,
  type Output,
  patiently,
  retrying,
  type SliceTaker,
  type SourcePlan,
  usageError,
} from "../../kit.ts"
import { directStages } from "./direct-stages.ts"
import { discardPublished, discardStaged } from "./discard.ts"
import { encodeStage } from "./encode-stage.ts"
import { emptyTablesOf, type History, hasNoRows, historyOf } from "./history.ts"
import { checkTableOptions, partitionsOnTemporal, type TableOptions, tableOptions } from "./options.ts"
import { type Plan, planOf, replacementOf, stagingOf, tableOf } from "./plan.ts"
import { holdsStaged, publishSlices } from "./publish-slices.ts"
import { publishStage } from "./publish-stage.ts"
import { resume, takeUp } from "./resume.ts"
import { stagingStage } from "./staging-stage.ts"
import { type Outset, StreamTables } from "./stream-tables.ts"
import { failedAttempts } from "./take-in.ts"
import type { Underway } from "./underway.ts"
import { TableWriter } from "./writer.ts"

const forInferredColumns = ["types", "allText", "evolve", "ignoreUnknown", "partitionBy"] as const

const changingRows = ["lineage", "newestBy", "deleteWhen"] as const

/** A copy of a table must come out as its source is. */
const flawOfMirror = ({ policy, code }: SourcePlan, options: TableOptions): string | undefined => {
  if (!policy?.mirrors) return undefined
  const { mode = policy.mirrors.mode } = options
  if (options.maxShrink !== undefined && policy.mirrors.mode !== "overwrite")
    return "--max-shrink goes with --snapshot. It would not guard against the changes of a source."
  const stray = changingRows.find((name) => options[name])
  const asked =
    (stray && flagOf(stray)) ?? (code === undefined ? mode !== policy.mirrors.mode && `--mode ${mode}` : "a transform")
  return asked ? `These tables are copies of the source's, which ${asked} would change. Leave it out.` : undefined
}

const flawOf = (
  { isAlone, sliced }: Load,
  { policy, overwrites, replacesRows }: SourcePlan,
  options: TableOptions,
): string | undefined => {
  const stray = policy && forInferredColumns.find((name) => options[name] !== undefined && options[name] !== false)
  if (stray) return `${flagOf(stray)} is for columns that come from the values, and this source declares its own.`
  if (sliced && options.partitionBy !== undefined) return partitionsOnTemporal().message
  if (replacesRows && (options.mode ?? "append") !== "append")
    return `--replace goes with an append. Leave it out: --mode ${options.mode} loads a file that has changed by itself.`
  return !isAlone && (options.mode === undefined ? overwrites : options.mode === "overwrite")
    ? "An overwrite reads everything again, and the other destinations would get it all twice. Give it a pipeline of its own."
    : undefined
}

const sayRemarks = ({ load, options }: Plan, { tables }: Underway): void => {
  for (const { layout, counts } of tables.all) for (const line of layout.remarks(counts)) load.warn(line)
  // Any stream may yet bring such a column, so this is no reason to refuse.
  const hasNewColumns = tables.all.some(({ table, layout }) => !table && layout.shape.columns.length > 0)
  for (const name of hasNewColumns ? Object.keys(options.types ?? {}) : [])
    if (!tables.all.some(({ layout }) => columnNamed(name, layout.shape.columns)))
      load.warn(`--type names ${quoted(name)}, and no stream of this run has had such a column.`)
}

const outputOf = (plan: Plan, into: string): Output => {
  const { load, source, options, policy } = plan
  const { session } = load
  let [totals, histories]: [ReadonlyArray<OutputTotal>, ReadonlyArray<History>] = [[], []]
  let started: Underway | undefined
  let restarts = false
  const underway = (): Underway => {
    if (started) return started
    throw new Error("The run has not started yet.")
  }
  const only = source.hasOneStream ? source.streams?.[0] : undefined
  const prepare = (outset: Outset, rejectedBefore: number): Underway => {
    const tables = new StreamTables(plan, outset)
    return (started = { tables, writer: new TableWriter(plan), versions: new Map(), rejectedBefore })
  }

  /** For a process that takes part in a run which another has begun. */
  const join = Effect.fnUntraced(function* (publishes: boolean, rejected = 0) {
    const now = yield* Ledger.use((ledger) => patiently(ledger.totals(load.run.pipeline)))
    return prepare({ isAfresh: false, afresh: [], totals: now, slices: { keepsStaged: true, publishes } }, rejected)
  })

  const slices: SliceTaker = {
    join: Effect.fnUntraced(function* (sampling) {
      const { tables } = yield* join(false)
      const sample = only === undefined ? undefined : yield* sampling
      if (only !== undefined && sample) yield* tables.open(only, sample)
    }),
    onDone: () => {
      for (const { layout, counts } of underway().tables.all) {
        for (const line of layout.remarks(counts)) load.warn(line)
        counts.cleaned = counts.nulled = 0
      }
    },
    sweep: Effect.suspend(() => Effect.ignore(discardStaged(load))),
    staging: plan.putsBy
      ? {
          task: policy.tasks[2],
          terms: JSON.stringify([options.mode, options.key, plan.settings]),
          holds: (on, owed) => holdsStaged(plan, on, owed),
          publish: (publication) =>
            Effect.flatMap(join(true, publication.rejected), (state) => publishSlices(plan, state, publication)),
        }
      : undefined,
  }

  return {
    into,
    slices,
    isDatabase: true,
    stages: encodeStage(plan, underway).to(
      plan.isDirect ? directStages(plan, underway) : stagingStage(plan, underway).to(publishStage(plan, underway)),
    ),
    merges: (schema) => (options.mode ?? schema?.mode) === "upsert",
    ignoresOrder: options.newestBy !== undefined,
    traces: options.lineage,
    appendsRereads: options.rereads === "append",
    replaces: (stream) => replacementOf(plan, stream) !== undefined,
    keeps: Effect.fnUntraced(function* (stream) {
      const name = yield* tableOf(plan, stream)
      const left = replacementOf(plan, stream)
        ? [yield* listedAs(session, yield* stagingOf(plan, stream, name, false))]
        : yield* failedAttempts(plan, name)
      // Another pipeline's rows do not end where this one's cursor is.
      return left.some((one) => one?.is_kept && one.pipeline === load.run.pipeline && one.released_rows !== 0)
    }),

    hasRows: Effect.fnUntraced(function* (stream) {
      const name = yield* tableOf(plan, stream)
      return !(yield* hasNoRows(session, name, yield* readTable(session, name)))
    }),

    resume: Effect.fnUntraced(function* (standing, { isRestart, isSeeded }) {
      const { pipeline } = load.run
      restarts = isRestart
      totals = yield* Ledger.use((ledger) => patiently(ledger.totals(pipeline)))
      // Also a load that is about to refuse must note that its table is gone, or a restore could take the successor for it.
      yield* refreshKnownTables(session)
      if (policy.followsSource) {
        histories = isRestart ? yield* emptyTablesOf(plan, totals) : []
        return undefined
      }
      const streams = only === undefined ? (yield* readTargets(session, pipeline)).map(({ stream }) => stream) : [only]
      histories = yield* Effect.forEach(streams.filter(Boolean), (stream) => historyOf(plan, stream, totals))
      return isRestart ? undefined : yield* resume(plan, histories, standing, isSeeded)
    }),

    columns: () =>
      (only === undefined ? [] : (histories[0]?.table?.columns ?? [])).map(({ field, name }) => field ?? name),

    start: Effect.fnUntraced(function* ({ isAfresh, sample, afresh = [], rejected, keepsStaged = false }) {
      const { pipeline } = load.run
      const state = prepare(
        { isAfresh, afresh, totals, slices: load.sliced && { keepsStaged, publishes: false } },
        rejected,
      )
      const { tables } = state
      yield* Effect.addFinalizer(() => (state.writer.hasStaged ? Effect.ignore(discardStaged(load)) : Effect.void))
      yield* Effect.addFinalizer(() => state.turn?.transaction.abandon ?? Effect.void)
      yield* Effect.addFinalizer(() => Effect.sync(() => sayRemarks(plan, state)))

      const first = only !== undefined && sample ? yield* tables.open(only, sample) : undefined
      // What a table cannot take should be refused before any worker begins.
      for (const batch of load.sliced && !first ? (sample?.batches ?? []) : [])
        yield* tables.open(batch.stream, { batches: [batch] })
      // The source may have no more to send of a stream that an interrupted overwrite has staged.
      if (options.mode === "overwrite" && !isAfresh && !policy.followsSource && !plan.putsBy)
        for (const { stream, is_kept } of yield* listedFor(session, pipeline))
          if (is_kept) yield* tables.open(only ?? stream ?? "", { batches: [] })
      // A new table is left to the transaction of its first rows, so that a load which fails at once leaves none.
      const isShapedNow =
        first !== undefined &&
        !first.replacement &&
        source.cursors !== "none" &&
        first.layout.shape.columns.length > 0 &&
        (first.table !== undefined || plan.putsBy || sample?.batches.every(({ length }) => length === 0))

      yield* retrying({ name: "begin", isTransient }, discardStaged(load))
      return Effect.fnUntraced(function* (connection) {
        if (plan.putsBy ? !keepsStaged : isAfresh && !policy.followsSource)
          yield* dropStaging(connection, yield* listedFor(connection, pipeline))
        if (isAfresh) yield* forgetEpochs(connection, pipeline)
        if (restarts) yield* forgetDeletions(connection, { pipeline })
        if (isAfresh || only !== undefined)
          for (const history of histories) yield* takeUp(connection, plan, history, isAfresh)
        const { hold, holdStaging } = state.writer.on(connection)
        if (isShapedNow) yield* hold(first, first.layout.shape)
        // Otherwise the partitions would wait for each other to create it.
        if (first && !first.replacement && !plan.isDirect && !load.sliced) yield* holdStaging(first, first.layout.shape)
      })
    }),

    // The direct stages publish only in a run that has rows of its own or inherits some.
    mayRollOver: () => !plan.isDirect || options.mode !== "overwrite" || underway().hasCopied === true,

    complete: ({ stream, completeIn }) => void underway().versions.set(stream, completeIn),

    tidy: Effect.suspend(() => {
      const { all } = underway().tables
      for (const { stream, name, table } of options.mode === "overwrite" && !policy.followsSource ? histories : [])
        if (table && !all.some((opened) => opened.stream === stream))
          load.warn(
            `The source sent nothing of ${quoted(stream)}, so ${name.label} keeps its rows. A page with no rows would empty it.`,
          )
      return source.mayBeRetried ? discardPublished(load, all) : Effect.void
    }),
  }
}

/**
 * Loads each stream into a table of the ledger's database, which it creates and widens as the rows need. A row becomes
 * visible in the transaction that moves the cursor past it.
 */
export const postgresTables = (options: TableOptions = {}): Destination => {
  const checked = checkOptions("postgresTables", tableOptions, options)
  const labelOf = ({ session }: Load): Step<string | undefined> =>
    Effect.andThen(checked, () =>
      typeof options.table === "string"
        ? Effect.map(resolveTable(session, options.table), ({ label }) => label)
        : Effect.undefined,
    )
  return {
    name: labelOf,
    open: Effect.fnUntraced(function* (load, source) {
      const label = yield* labelOf(load)
      yield* checkTableOptions(options, source.policy !== undefined)
      const flaw = flawOfMirror(source, options) ?? flawOf(load, source, options)
      return flaw
        ? yield* Effect.fail(usageError(flaw))
        : outputOf(planOf(load, source, options), label ?? "the tables")
    }),
  }
}
