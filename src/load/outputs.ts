import { basename, dirname } from "node:path"
import * as Effect from "effect/Effect"
import type { OutputTotal } from "../../domain/answers.ts"
import { sum } from "../../domain/counts.ts"
import type { LedgerError } from "../../domain/errors.ts"
import { printable, quoted } from "../../domain/text.ts"
import { type Outputs, readOutputs, saveOutputs } from "../../infra/destinations/postgres/target.ts"
import { type LoadError, usageError } from "../../infra/load-error.ts"
import type { Connection } from "../../infra/postgres/database.ts"
import type { Run } from "../ledger/run.ts"
import { hasTable, type Job } from "./job.ts"

/** The task that completes objects. Any other output of a load is its table. */
export const objectOutput = "commit"

/** The records that a pipeline's table has completed. */
export const tableRecords = (totals: ReadonlyArray<OutputTotal>): number =>
  sum(totals, ({ output, complete }) => (output === objectOutput ? 0 : complete))

/** The cure for a load that cannot go on from where it was. */
export const startOver = (job: Job): string =>
  job.location === undefined
    ? "Pass --restart to load the input from its beginning. Rows already in the table stay, and --mode overwrite replaces them."
    : "Pass --restart to load the input from its beginning. What has been loaded stays, and is written again."

const outputsOf = (job: Job): Outputs => ({ hasTable: hasTable(job), location: job.location ?? null })

const describe = ({ hasTable: table, location }: Outputs): string =>
  [...(table ? ["a table"] : []), ...(location === null ? [] : [printable(location)])].join(" and ")

/** Resuming with other outputs would leave one of them without the records so far, and nothing would say so. */
export const keepOutputs = Effect.fnUntraced(function* (
  job: Job,
  run: Run,
): Effect.fn.Return<void, LoadError | LedgerError> {
  const [known, now] = [yield* readOutputs(job.session, job.pipeline), outputsOf(job)]
  if (!known || job.options.restart || (known.hasTable === now.hasTable && known.location === now.location)) return
  if ((yield* run.manifest()).size === 0) return
  const message = `The pipeline ${quoted(job.pipeline)} has loaded into ${describe(known)}, and this load is into ${describe(now)}. Pass --restart to load the input from its beginning, or name another --pipeline.`
  yield* Effect.fail(usageError(message))
})

/** A folder that holds the output directory would feed each run the objects of the runs before it. */
export const refuseOwnObjects = ({ files, location }: Job): Effect.Effect<void, LoadError> => {
  const own = files.find(({ path }) => path && dirname(path) === location && /^(\d{8,}-){3}/.test(basename(path)))
  if (!own) return Effect.void
  const message = `${printable(own.name)} is an object in the directory that this load writes to. Name the inputs more narrowly, or write elsewhere.`
  return Effect.fail(usageError(message))
}

/** The last step of a run's first transaction: the outputs and the resume point change together, or not at all. */
export const begin = (
  connection: Connection,
  job: Job,
  run: Run,
  restart: boolean,
): Effect.Effect<void, LedgerError> => {
  const inTransaction = { transaction: connection.client }
  return Effect.andThen(
    saveOutputs(connection, job.pipeline, outputsOf(job)),
    restart ? run.restart(inTransaction) : run.ensureOpen(inTransaction),
  )
}
