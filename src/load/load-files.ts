import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import type { RunOptions } from "../../domain/api.ts"
import type { LedgerError } from "../../domain/errors.ts"
import { loadSoFar } from "../../infra/destinations/postgres/target.ts"
import { dataError, type LoadError } from "../../infra/load-error.ts"
import type { Database } from "../../infra/postgres/database.ts"
import type { Ledger } from "../ledger/ledger.ts"
import { patiently } from "../ledger/patience.ts"
import type { Run } from "../ledger/run.ts"
import { withLoaderRun } from "../loader/start-run.ts"
import { warnOfUnknown } from "../loader/unknown-options.ts"

import { attempt } from "./attempt.ts"
import { stopMessage } from "./destination.ts"
import { intoTable } from "./into-table.ts"
import { hasTable, type Job, jobOf } from "./job.ts"
import { checkOptions, type LoadOptions, loadOptionNames } from "./options.ts"
import { keepOutputs, refuseOwnObjects } from "./outputs.ts"
import { OneTooMany } from "./reject-limit.ts"
import { tasksOf } from "./stages.ts"
import { type LoadSummary, summaryOf, totalsOf } from "./summary.ts"
import { tableBranchTasks } from "./table-branch.ts"

type Failure = LoadError | LedgerError
type Load<A> = Effect.Effect<A, Failure, Ledger | Database | Scope.Scope>

/** A job, the tasks that its run declares, and the work of that run. */
interface Plan {
  readonly job: Job
  readonly tasks: RunOptions["tasks"]
  load(run: Run): Load<void>
}

const planForTable = Effect.fnUntraced(function* (options: LoadOptions) {
  const job = yield* jobOf(options, undefined)
  if (!hasTable(job)) return yield* Effect.die(new Error("The options name no output."))
  return {
    job,
    tasks: options.partitionBy === undefined ? tasksOf(job) : tableBranchTasks(job),
    load: (run) => intoTable(job, run),
  } satisfies Plan
})

/** The code for objects is loaded only by a load that writes some. */
const planForObjects = Effect.fnUntraced(function* (options: LoadOptions, to: string) {
  const { openObjectStore } = yield* Effect.promise(() => import("../../infra/destinations/objects/open-store.ts"))
  const { intoObjects, objectLoadTasks } = yield* Effect.promise(() => import("./into-objects.ts"))
  const { endpoint, region, pathStyle } = options
  const store = yield* openObjectStore(to, { endpoint, region, pathStyle })
  const job = yield* jobOf(options, store.location)
  yield* refuseOwnObjects(job)
  return { job, tasks: objectLoadTasks(job), load: (run) => intoObjects(job, run, store) } satisfies Plan
})

const stopAt = Effect.fnUntraced(function* (job: Job, run: Run, { record }: OneTooMany) {
  const { released, rejects } = yield* patiently(loadSoFar(job.session, run))
  return yield* Effect.fail(dataError(stopMessage(job.maxErrors, record, released - rejects)))
})

/** `loadFiles` for the command, whose options come with its other flags among them. */
export const runLoad = Effect.fnUntraced(function* (
  options: LoadOptions,
): Effect.fn.Return<LoadSummary, Failure, Ledger | Database | Scope.Scope> {
  yield* attempt(() => checkOptions(options))
  const { job, tasks, load }: Plan =
    options.to === undefined ? yield* planForTable(options) : yield* planForObjects(options, options.to)

  let started: Run | undefined
  const { run, before } = yield* withLoaderRun(
    job.pipeline,
    { streams: [job.stream], tasks, takeover: options.takeover, deadlines: options.deadlines, seed: options.seed },
    Effect.fnUntraced(function* (run) {
      started = run
      const before = yield* totalsOf(job)
      yield* keepOutputs(job, run)
      yield* load(run)
      return { run, before }
    }),
  ).pipe(
    Effect.catch((error) =>
      started && error instanceof OneTooMany ? stopAt(job, started, error) : Effect.fail(error),
    ),
  )
  return yield* summaryOf(job, run, before)
}, Effect.scoped)

/**
 * Loads files into a table, into objects or into both, each record once however often it is interrupted and run again.
 * It is `loadledger load`.
 */
export const loadFiles = (options: LoadOptions): Effect.Effect<LoadSummary, Failure, Database | Ledger> =>
  Effect.andThen(warnOfUnknown("loadFiles", options, loadOptionNames), runLoad(options))
