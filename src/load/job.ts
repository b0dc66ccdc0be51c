import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import type { LedgerError } from "../../domain/errors.ts"
import { stagingOf } from "../../infra/destinations/postgres/staging.ts"
import { resolveTable, type TableName } from "../../infra/destinations/postgres/table-name.ts"
import type { Mode } from "../../infra/destinations/postgres/target.ts"
import type { LoadError } from "../../infra/load-error.ts"
import { Database, type DatabaseService, pooled } from "../../infra/postgres/database.ts"
import type { Session } from "../../infra/postgres/session.ts"
import { findInputs } from "../../infra/sources/inputs.ts"
import { type TextFile, textFile } from "../../infra/sources/text-file.ts"
import { attempt } from "./attempt.ts"
import { encodingOf, type LoadOptions } from "./options.ts"

/** A load's options, with their defaults filled in and their names looked up. */
export interface Job {
  readonly options: LoadOptions
  readonly database: DatabaseService
  readonly session: Session
  readonly pipeline: string
  readonly stream: string
  /** Where the objects go, if the load writes any. */
  readonly location: string | undefined
  readonly maxErrors: number
  readonly files: ReadonlyArray<TextFile>
  /** A pipe cannot be read again, so nothing of it is released before all of it is published. */
  readonly isPipe: boolean
  readonly say: (line: string) => void
}

/** A load with a table among its outputs. */
export interface TableJob extends Job {
  readonly table: TableName
  readonly mode: Mode
  readonly staging: TableName
  /** Whether rows go to the staging table first, and become visible later. */
  readonly isStaged: boolean
}

export const hasTable = (job: Job): job is TableJob => "table" in job

/** Takes options that have been checked. */
export const jobOf = Effect.fnUntraced(function* (
  options: LoadOptions,
  location: string | undefined,
): Effect.fn.Return<Job | TableJob, LoadError | LedgerError, Database | Scope.Scope> {
  const { mode = "append", maxErrors = 0, onNotice: say = () => {} } = options
  const inputs = yield* attempt(() => findInputs(options.inputs, say))
  const signal = yield* Effect.abortSignal
  const files = inputs.map((input) => textFile(input, encodingOf(options), signal))
  const database = yield* Database
  const session = pooled(database, "data")
  const table = options.table === undefined ? undefined : yield* resolveTable(session, options.table)
  const pipeline = options.pipeline ?? table?.label ?? location ?? ""
  const stream = table?.label ?? "records"
  const isPipe = files.some(({ path }) => path === undefined)
  const job: Job = { options, database, session, pipeline, stream, location, maxErrors, files, isPipe, say }
  const isStaged = isPipe || mode === "overwrite" || location !== undefined || options.partitionBy !== undefined
  return table ? { ...job, table, mode, staging: stagingOf(pipeline), isStaged } : job
})
