import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import type { RunOptions } from "../../domain/api.ts"
import type { Failure } from "../../domain/attempt.ts"
import type { PipelineSummary, RunSettings } from "../../domain/load-api.ts"
import { dataError } from "../../domain/load-error.ts"
import { Operation, type RowBatch } from "../../domain/rows/row-batch.ts"
import type { Database } from "../../infra/database/database.ts"
import { loadSoFar } from "../../infra/ledger/pipeline-history.ts"
import type { Ledger } from "../ledger/ledger.ts"
import { patiently } from "../ledger/patience.ts"
import { afterRollOver } from "../ledger/supervise.ts"
import { drive } from "../runtime/drive.ts"
import { withLoaderRun } from "../runtime/start-run.ts"
import { begin, type Parts, startOf } from "./begin.ts"
import type { Task } from "./context.ts"
import type { Destination, Output } from "./destination.ts"
import { makeFeeder } from "./feeder.ts"
import { stepsOf } from "./gather.ts"
import { inspector } from "./inspect.ts"
import { makeLoad, type Underway } from "./load-context.ts"
import { stagesOf } from "./outputs.ts"
import { OneTooMany, rejectLimit, stopMessage } from "./reject-limit.ts"
import type { BatchLimits, Source, SourcePlan } from "./source.ts"
import { summaryOf, totalsOf } from "./summary.ts"

/** A load whose options have been checked. */
export interface Conducted extends RunSettings, Pick<RunOptions, "disposable"> {
  /** Its name, or the way to one, given where its rows go. */
  readonly pipeline: string | ((into: ReadonlyArray<string>) => string)
  readonly source: Source
  readonly into: ReadonlyArray<Destination>
}

const MiB = 2 ** 20

const least = (outputs: ReadonlyArray<Output>, size: "budget" | "batch", most: number): number =>
  Math.min(most, ...outputs.map(({ sizes }) => sizes?.[size] ?? Infinity))

const limitsOf = ({ limits = {} }: SourcePlan, outputs: ReadonlyArray<Output>, batchRows?: number): BatchLimits => ({
  rows: batchRows ?? limits.rows ?? 50_000,
  bytes: least(outputs, "batch", limits.bytes ?? 10 * MiB),
  afterMs: limits.afterMs ?? 500,
})

/** A batch is in memory as bytes and as cells, and for a time once more as rows. */
const measure = ({ length, bytes, cellBytes }: RowBatch): { records: number; bytes: number } => ({
  records: length,
  bytes: 2 * bytes + cellBytes,
})

/** Agrees on where to start, and drives the source's rows through the stages. Returns the rows that were filtered. */
const flow = (parts: Parts, stages: Output["stages"], options: Conducted, underway: Underway): Task<number> =>
  Effect.gen(function* () {
    const { load, source, outputs, limits } = parts
    const start = yield* startOf(parts, { isRestart: options.restart ?? false, isSeeded: options.seed !== undefined })
    const reading = yield* source.read(start)
    const { rejects } =
      start.forgets || load.maxErrors === 0 ? { rejects: 0 } : yield* patiently(loadSoFar(load.session, load.run))
    underway.tolerate = rejectLimit(load.maxErrors - rejects)
    const { sample, afresh, amends } = reading
    yield* begin(parts, { isAfresh: start.isAfresh, sample, afresh, amends, rejected: rejects }, start.forgets)

    let filtered = 0
    const { rolling } = load.run
    const { afterMarks, ...feeding } = makeFeeder({
      steps: stepsOf(reading.items, {
        ...limits,
        awaitsCursors: source.cursors === "each batch",
        checkpointBytes: Math.max(0, ...outputs.map(({ sizes }) => sizes?.checkpoint ?? 0)),
        onComplete: (signal) => outputs.forEach((output) => output.complete?.(signal)),
      }),
      acknowledge: reading.acknowledge,
      manifestOf: reading.manifestOf,
      rolling: rolling && { ...rolling, isAllowed: () => outputs.every((output) => output.mayRollOver?.() ?? true) },
      mayCutShort: load.isAlone,
      inspect: inspector(outputs, parts.appendsRereads),
      itemOf: (batch) => {
        if (batch.schema.syntax === "values")
          filtered += batch.count((row) => batch.operation(row) === Operation.filtered)
        for (let more = outputs.length - 1; more > 0; more--) batch.hold()
        return batch
      },
    })
    underway.afterMarks = afterMarks
    const budgetBytes = least(outputs, "budget", Math.min(40 * MiB, 6 * (source.limits?.bytes ?? Infinity)))
    const { extent } = reading
    const driving = { ...feeding, stages, measure, extent, budgetBytes, queueSize: 1, keepsTogether: true }
    // Only the stages belong to one run. The source and the destinations go on as they are.
    for (;;) {
      yield* drive(rolling?.current() ?? load.run, driving)
      if (!rolling || !feeding.isPaused()) break
      yield* patiently(rolling.rollOver)
      yield* afterRollOver
    }
    yield* reading.finish ?? Effect.void
    return filtered
  })

/** Runs a source into destinations as its pipeline's next run. Every load goes this way. */
export const conduct = Effect.fnUntraced(function* (
  options: Conducted,
): Effect.fn.Return<PipelineSummary, Failure, Ledger | Database | Scope.Scope> {
  const { into, maxErrors = 0, onNotice, takeover, deadlines, seed, disposable, labels, rollover, retain } = options
  const underway: Underway = {}
  const load = yield* makeLoad({ isAlone: into.length === 1, maxErrors, onNotice }, underway)
  const names = yield* Effect.forEach(into, (destination) => destination.name?.(load) ?? Effect.undefined)
  const source = yield* options.source.open(
    load,
    names.find((name) => name !== undefined),
  )
  const outputs = yield* Effect.forEach(into, (destination) => destination.open(load, source))
  const stages = yield* stagesOf(source, outputs)
  const appendsRereads = options.rereads === "append" || source.cursors === "none"
  const parts = { load, source, outputs, appendsRereads, limits: limitsOf(source, outputs, options.batchRows) }
  const pipeline =
    typeof options.pipeline === "string" ? options.pipeline : options.pipeline(outputs.map((output) => output.into))

  const stopAt = Effect.fnUntraced(function* ({ record }: OneTooMany) {
    const { released, rejects, rows } = yield* patiently(loadSoFar(load.session, load.run))
    return yield* Effect.fail(
      dataError(stopMessage(source, maxErrors, record, load.isAlone ? rows : released - rejects)),
    )
  })

  const tasks = Object.fromEntries(stages.tasks)
  const { before, filtered } = yield* withLoaderRun(
    pipeline,
    { streams: source.streams, tasks, takeover, deadlines, seed, disposable, labels, rollover, retain },
    Effect.fnUntraced(function* (run) {
      underway.run = run
      const before = yield* totalsOf(pipeline)
      return { before, filtered: yield* Effect.scoped(flow(parts, stages, options, underway)) }
    }),
  ).pipe(Effect.catchIf((error) => error instanceof OneTooMany, stopAt))
  for (const { tidy } of outputs) if (tidy) yield* Effect.ignore(tidy)
  const summary = yield* summaryOf(load, outputs, before, filtered)
  // A later run of an append may well find nothing that it wants.
  const isWhole = before.every(
    ({ stream, complete }) => complete === 0 || outputs.some((one) => one.replaces?.(stream)),
  )
  if (filtered > 0 && filtered === summary.read && isWhole)
    load.warn("The transform has left out every row. If it forgot to return them, mend it and pass --restart.")
  return summary
}, Effect.scoped)
