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
import { checkOptions, encodingOf, type LoadOptions } from "./options.ts"

/** A load's options, with their defaults filled in and their names looked up. */
export interface Job {
  readonly options: LoadOptions
  readonly database: DatabaseService
  readonly session: Session
  readonly pipeline: string
  readonly table: TableName
  readonly mode: Mode
  readonly maxErrors: number
  readonly files: ReadonlyArray<TextFile>
  /** A pipe cannot be read again, so nothing of it is released before all of it is published. */
  readonly isPipe: boolean
  readonly staging: TableName
  /** Whether rows go to the staging table first, and become visible all at once. */
  readonly isStaged: boolean
  readonly say: (line: string) => void
}

export const jobOf = Effect.fnUntraced(function* (
  options: LoadOptions,
): Effect.fn.Return<Job, LoadError | LedgerError, Database | Scope.Scope> {
  const { mode = "append", maxErrors = 0, onNotice: say = () => {} } = options
  yield* attempt(() => checkOptions(options))
  const inputs = yield* attempt(() => findInputs(options.inputs, say))
  const signal = yield* Effect.abortSignal
  const files = inputs.map((input) => textFile(input, encodingOf(options), signal))
  const database = yield* Database
  const session = pooled(database, "data")
  const table = yield* resolveTable(session, options.table)
  const pipeline = options.pipeline ?? table.label
  const isPipe = files.some(({ path }) => path === undefined)
  const isStaged = isPipe || mode === "overwrite"
  return {
    options,
    database,
    session,
    pipeline,
    table,
    mode,
    maxErrors,
    files,
    isPipe,
    staging: stagingOf(pipeline),
    isStaged,
    say,
  }
})
