import { randomUUID } from "node:crypto"
import * as Effect from "effect/Effect"
import type { RunOptions, TaskOptions, Transaction } from "../../domain/api.ts"
import { logDiverged } from "../../domain/decide/guards/log.ts"
import { LedgerError } from "../../domain/errors.ts"
import type { RunSettings } from "../../domain/load-api.ts"
import { type LoadError, usageError } from "../../domain/load-error.ts"
import type { StreamStep } from "../../domain/pipeline/slice-journal.ts"
import { PlanLost } from "../../domain/rows/slice.ts"
import { nowhere } from "../../domain/state/resume-point.ts"
import { printable } from "../../domain/text.ts"
import { Database, pooled } from "../../infra/database/database.ts"
import type { Session } from "../../infra/database/session.ts"
import { digest } from "../../infra/digest.ts"
import { sessionsIn } from "../../infra/ledger/joined-transaction.ts"
import { readPlan, runWithId, type StoredPlan } from "../../infra/ledger/plans.ts"
import { NotFound } from "../ledger/arguments.ts"
import { Ledger } from "../ledger/ledger.ts"
import { patiently } from "../ledger/patience.ts"
import type { Run } from "../ledger/run.ts"
import { idOf } from "../ledger/start.ts"
import { startAt } from "../pipeline/begin.ts"
import type { Doing, Sliced } from "../pipeline/context.ts"
import type { SliceTaker } from "../pipeline/destination.ts"
import { type Conducted, openParts, type Parts } from "../pipeline/parts.ts"
import type { SliceReader, Slicer } from "../pipeline/source.ts"

/** A load that is to be cut into slices. `id` names its run, so that every worker and every retry finds the same. */
export interface SlicedOptions extends Conducted {
  readonly pipeline: string
  readonly id: string
  readonly sliceSize?: number | undefined
}

export const runIdOf = ({ pipeline, id }: Pick<SlicedOptions, "pipeline" | "id">): string =>
  idOf({ pipeline, name: id })

/** A source and destinations that can work in slices. */
export interface Opened {
  readonly parts: Parts
  readonly slicer: Slicer
  readonly staging: SliceTaker["staging"]
  /** The output that completes the records at the end, if they are staged. */
  readonly owing: string | undefined
  /** Those of the run. Where rows are staged, the stages only persist them, and one more task completes them. */
  readonly tasks: RunOptions["tasks"]
  /** The ledger's own connections, which data never holds up. */
  readonly session: Session
  /** Takes the destinations' notes, for whichever slice they are working on. */
  readonly desk: { attempt?: Omit<Sliced, "id"> | undefined }
}

export const embeddedOnTemporal = (): LoadError =>
  usageError(
    "The embedded database belongs to one process, so workers cannot share it. Name a Postgres server with --db.",
  )

export const needsServer: Effect.Effect<void, LoadError, Database> = Database.use(({ concurrent }) =>
  concurrent ? Effect.void : Effect.fail(embeddedOnTemporal()),
)

/** The first of a load's options that cannot work in slices. */
export const refuseUnsliceable = ({
  deadlines = {},
  rollover,
  retain,
}: RunSettings): Effect.Effect<void, LoadError> => {
  const flaw = [
    (rollover ?? retain) &&
      "--rollover-events, --rollover-after and --retain cannot go with --temporal, where a load is one run",
    Object.values(deadlines).some((ms) => ms !== undefined) &&
      "--flush-after, --fail-after and --stop-within cannot go with --temporal, where no checkpoint is ever pending",
  ].find(Boolean)
  return flaw ? Effect.fail(usageError(`${flaw}. Leave them out.`)) : Effect.void
}

export const openInSlices = Effect.fnUntraced(function* (options: SlicedOptions): Doing<Opened> {
  const database = yield* Database
  yield* refuseUnsliceable(options)
  const desk: Opened["desk"] = {}
  const parts = yield* openParts(options, {
    id: randomUUID(),
    note: (text) => desk.attempt?.note(text),
    withRelease: (records, job) => desk.attempt?.withRelease(records, job),
  })
  const { source, outputs, stages } = parts
  const unfit = outputs.find(({ slices }) => !slices)
  if (unfit) return yield* Effect.fail(usageError(`${printable(unfit.into)} cannot take a load in slices.`))
  if (!source.slicer)
    return yield* Effect.fail(
      usageError(
        "This source cannot be cut into slices. Files can, and a Postgres source with --snapshot, and one that has `slices`.",
      ),
    )
  const staged = outputs.find(({ slices }) => slices?.staging)
  const [staging, [last, own] = []] = [staged?.slices?.staging, staged?.stages.tasks.at(-1)]
  const more: ReadonlyArray<readonly [string, TaskOptions]> =
    staging && last && own
      ? [
          [last, { ...own, reaches: "persisted" }],
          [staging.task, { after: last, reaches: "complete" }],
        ]
      : []
  // A step has one report for each task, whichever partitions did the work.
  const tasks = Object.fromEntries([...stages.tasks, ...more].map(([name, task]) => [name, { ...task, partitions: 1 }]))
  return {
    parts,
    slicer: source.slicer,
    staging,
    owing: staging?.task,
    tasks,
    session: pooled(database, "ledger"),
    desk,
  }
})

/** A load's parts, in the run that has its plan. */
export interface Joined extends Opened {
  readonly run: Run
  readonly plan: StoredPlan
  readonly reader: SliceReader
  readonly sessionIn: (transaction: Transaction) => Session
}

/** A failover may take a table or a row from under some work, which then fails in any way. The log tells, and a new try may mend it. */
export const blamingFailover =
  (run: Run) =>
  <A, E, R>(work: Effect.Effect<A, E, R>): Effect.Effect<A, E | LedgerError, R> =>
    Effect.tapError(work, (error) =>
      error instanceof PlanLost || (error instanceof LedgerError && error.transient)
        ? Effect.void
        : Effect.catchIf(
            patiently(run.ensureOpen()),
            ({ code }) => code !== "LOG_DIVERGED",
            () => Effect.void,
          ),
    )

/** For a run that was there a moment ago. */
const lostIfMissing = (error: LedgerError): LedgerError =>
  error instanceof NotFound ? logDiverged("it has lost the run of this load") : error

/** Attends a run for as long as the scope lasts. */
export const attend = Effect.fnUntraced(function* (pipeline: string, number: number): Doing<Run> {
  const ledger = yield* Ledger
  return yield* Effect.acquireRelease(Effect.mapError(ledger.joinRun(pipeline, number), lostIfMissing), (run) =>
    run.leave(),
  )
})

/** The plan of a load's run. It fails if another run has taken the pipeline over, or the database has lost this one. */
export const planOf = Effect.fnUntraced(function* (
  options: Pick<SlicedOptions, "pipeline" | "id">,
): Doing<{ readonly run: Run; readonly plan: StoredPlan }> {
  const [session, id] = [pooled(yield* Database, "ledger"), runIdOf(options)]
  const [found, plan] = [yield* runWithId(session, id), yield* readPlan(session, options.pipeline)]
  const lost = new PlanLost("The database no longer has the plan of this load, as after a failover.")
  if (!found) return yield* Effect.fail(lost)
  const run = yield* attend(options.pipeline, found.number)
  if (plan?.runId !== id || !plan.isFinished) yield* run.ensureOpen()
  return plan?.runId === id ? { run, plan } : yield* Effect.fail(lost)
})

export const join = Effect.fnUntraced(function* (options: SlicedOptions): Doing<Joined> {
  const { run, plan } = yield* planOf(options)
  const opened = yield* openInSlices(options)
  const { parts, slicer } = opened
  parts.underway.run = run
  if (termsOf(opened) !== plan.terms)
    return yield* Effect.fail(
      usageError(
        "The load has other destinations or options here than where it was cut. Give all workers the same code.",
      ),
    )
  const start = startAt(parts, { isRestart: false, isSeeded: false, isAfresh: false, point: nowhere })
  const reader = yield* slicer.join(
    { ...start, manifest: yield* Effect.cached(start.manifest) },
    JSON.parse(plan.common),
  )
  const sample = yield* Effect.cached(reader.sample)
  return { ...opened, run, plan, reader: { ...reader, sample }, sessionIn: yield* sessionsIn(yield* Database) }
})

/** Has each destination remove what failed attempts have left. */
export const sweep = Effect.fnUntraced(function* ({ outputs }: Parts): Doing {
  for (const { slices } of outputs) yield* slices?.sweep ?? Effect.void
})

/** What all workers of a load must agree on, and a later run too if it is to keep the staged rows. */
export const termsOf = ({ parts, staging, tasks }: Opened): string =>
  digest(JSON.stringify([Object.keys(tasks), parts.outputs.map(({ into }) => into), staging?.terms]), 32)

/** For a step that has only entries for the manifest. */
export const noRecordsOf = (run: Run): StreamStep => ({
  stream: run.streams()[0] ?? "records",
  records: 0,
  outcomes: [],
})
