import * as Effect from "effect/Effect"
import type { InheritedWork } from "../../domain/answers.ts"
import type { Failure } from "../../domain/attempt.ts"
import { sum } from "../../domain/counts.ts"
import { LedgerError } from "../../domain/errors.ts"
import { groupUnder } from "../../domain/group.ts"
import type { PipelineSummary } from "../../domain/load-api.ts"
import { type BadRecord, rejectOf } from "../../domain/rows/row-batch.ts"
import { PlanLost } from "../../domain/rows/slice.ts"
import { cutTally, mergeTallies, recordsIn } from "../../domain/tally.ts"
import { type Connection, Database, pooled } from "../../infra/database/database.ts"
import type { Session } from "../../infra/database/session.ts"
import {
  addRejects,
  evictRun,
  finishPlan,
  openSlices,
  readPlan,
  readSlices,
  runWithId,
} from "../../infra/ledger/plans.ts"
import type { StoredSlice } from "../../infra/ledger/slices.ts"
import { Ledger } from "../ledger/ledger.ts"
import type { Doing } from "../pipeline/context.ts"
import { rejectLimit, stoppingAtLimit } from "../pipeline/reject-limit.ts"
import { withFieldsUnited } from "../sources/known-fields.ts"
import {
  attend,
  blamingFailover,
  type Joined,
  join,
  noRecordsOf,
  openInSlices,
  runIdOf,
  type SlicedOptions,
  sweep,
} from "./joined.ts"

/** Reports every staged record as complete, or as rejected if the table has refused it. */
const completeOwed = (
  { run }: Joined,
  { client: transaction }: Connection,
  owed: ReadonlyArray<InheritedWork>,
  refused: ReadonlyArray<BadRecord>,
): Effect.Effect<unknown, LedgerError> =>
  Effect.forEach(
    groupUnder(owed, ({ stream }) => [stream]),
    ([stream, work], at) => {
      const rejects = refused.filter((record) => record.stream === stream).map(rejectOf)
      const [rejected, tally] = cutTally(mergeTallies(work.map((some) => some.tally)), rejects.length)
      const written = { rows: recordsIn(tally), bytes: 0 }
      return run
        .task(work[0]?.output ?? "")
        .record({ batch: `slices-${at + 1}`, state: "complete", tally, rejected, rejects, written }, { transaction })
    },
  )

/** The manifest of a load whose rows are staged waits for them, and keeps the order of the input. */
const manifestOf = (slices: ReadonlyArray<StoredSlice>): ReadonlyArray<readonly [string, string]> =>
  withFieldsUnited(slices.flatMap(({ manifest, closing = [] }) => [...manifest, ...closing]))

const closePlan = (session: Session, run: Joined["run"]): Effect.Effect<void, LedgerError> =>
  Effect.flatMap(finishPlan(session, run), (isClosed) =>
    isClosed
      ? Effect.void
      : Effect.fail(new LedgerError("CURSOR_MOVED", "The plan is no longer as this attempt found it.")),
  )

const publish = Effect.fnUntraced(function* (joined: Joined): Doing {
  const { run, plan, parts, staging, session, reader } = joined
  const { pipeline, load, underway } = parts
  if (!staging) return yield* closePlan(session, run)
  const [slices, owed] = [yield* readSlices(session, pipeline), yield* run.owed(staging.task)]
  const commit = Effect.fnUntraced(function* (
    connection: Connection,
    work: Effect.Effect<ReadonlyArray<BadRecord>, Failure>,
  ) {
    yield* closePlan(connection, run)
    if (!(yield* staging.holds(connection, owed)))
      return yield* Effect.fail(new PlanLost("Rows that were staged have been removed. No rows were changed."))
    underway.tolerate = rejectLimit(load.maxErrors - plan.rejects)
    const refused = yield* work
    yield* addRejects(connection, run, refused.length)
    yield* completeOwed(joined, connection, owed, refused)
    const [manifest, options] = [manifestOf(slices), { transaction: connection.client }]
    yield* manifest.length > 0
      ? run.commitSlice({ ...noRecordsOf(run), batch: "slices", cursor: "slices", manifest }, options)
      : run.ensureOpen(options)
  })
  yield* stoppingAtLimit(parts)(staging.publish({ slices, sample: reader.sample, rejected: plan.rejects, commit }))
})

const summaryOf = Effect.fnUntraced(function* ({ run, parts, tasks, owing, session }: Joined): Doing<PipelineSummary> {
  const [ledger, key] = [yield* Ledger, { pipeline: run.pipeline, run: run.number }]
  const [[totals], counts] = [yield* ledger.runs(key), yield* ledger.partitions(key)]
  const total = (task: string | undefined, count: "complete" | "filtered"): number =>
    sum(counts, (row) => (row.task === task ? row[count] : 0))
  const filteredBy = (task: string | undefined): number =>
    task === undefined ? 0 : total(task, "filtered") + filteredBy(tasks[task]?.after)
  const lasts = parts.outputs.map(({ stages }) => stages.tasks.at(-1)?.[0] ?? "")
  return {
    ...key,
    read: totals?.recordsRead ?? 0,
    loaded: totals?.recordsComplete ?? 0,
    rejected: (yield* readPlan(session, run.pipeline))?.rejects ?? 0,
    filtered: filteredBy(lasts[0]),
    outputs: parts.outputs.map(({ into, slices }, at) => {
      const output = (slices?.staging ? owing : lasts[at]) ?? ""
      return { output, into, loaded: total(output, "complete"), abandoned: 0 }
    }),
  }
})

/**
 * Publishes what was staged, removes what failed attempts have left, and finishes the run. It may be repeated. It gives
 * nothing if some slice is not done, which after a failover may be one that was.
 */
export const finishLoad = Effect.fnUntraced(function* (options: SlicedOptions): Doing<PipelineSummary | undefined> {
  const session = pooled(yield* Database, "ledger")
  if ((yield* openSlices(session, options.pipeline, 1)).length > 0) return undefined
  // Whoever still has a transaction open is an attempt that was given up.
  yield* evictRun(session, runIdOf(options))
  const joined = yield* join(options)
  const { run, plan, parts } = joined
  if (!plan.isFinished) yield* blamingFailover(run)(publish(joined))
  if ((yield* runWithId(session, run.id))?.status !== "finished") {
    yield* sweep(parts)
    yield* run.conclude()
  }
  return yield* summaryOf(joined)
}, Effect.scoped)

/** Closes the run of a load that has failed or been cancelled. What its slices have committed is kept for the next. */
export const abandonLoad = Effect.fnUntraced(function* (options: SlicedOptions, reason: string): Doing {
  const [session, id] = [pooled(yield* Database, "ledger"), runIdOf(options)]
  const found = yield* runWithId(session, id)
  if (found?.status !== "running") return
  yield* evictRun(session, id)
  const run = yield* attend(options.pipeline, found.number)
  yield* run.fail(reason)
  // The next run does this too.
  const sweeping = Effect.flatMap(openInSlices(options), ({ parts }) => {
    parts.underway.run = run
    return sweep(parts)
  })
  yield* Effect.ignore(sweeping)
}, Effect.scoped)
