import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import type * as Scope from "effect/Scope"
import type { RunOptions } from "../../domain/api.ts"
import type { LedgerError } from "../../domain/errors.ts"
import { dropStagedRows } from "../../infra/destinations/postgres/staged-rows.ts"
import type { LoadError } from "../../infra/load-error.ts"
import { Database, pooled } from "../../infra/postgres/database.ts"
import { Ledger } from "../ledger/ledger.ts"
import { patiently } from "../ledger/patience.ts"
import type { Run } from "../ledger/run.ts"
import { drive } from "../loader/drive.ts"
import { withLoaderRun } from "../loader/start-run.ts"
import type { MessageSource } from "./message-source.ts"
import { streamTables, streamTasks, type TableFormat } from "./stream-tables.ts"

type Failure = LoadError | LedgerError

/** The two ends of a sync. */
export interface Ends<Schema, Meta> {
  readonly source: MessageSource<Schema, Meta>
  readonly format: TableFormat<Schema, Meta>
  /** Runs before anything is read. */
  readonly beforehand?: ((run: Run) => Effect.Effect<unknown, LedgerError>) | undefined
  /** Runs once nothing more is written. `finished` says whether the last transaction committed. */
  readonly afterwards?: (finished: boolean, run: Run) => Effect.Effect<void, LedgerError>
}

export interface SyncOptions<Schema, Meta> extends Pick<RunOptions, "deadlines" | "seed" | "disposable"> {
  readonly pipeline: string
  readonly takeover?: boolean | undefined
  readonly restart?: boolean | undefined
  /** Whether the source was handed the ledger's cursor. Otherwise an orchestrator keeps it. */
  readonly ownsCursor: boolean
  /** Called once the run has started and its resume point is certain. The scope closes before the run does. */
  readonly open: (run: Run) => Effect.Effect<Ends<Schema, Meta>, Failure, Scope.Scope | Ledger | Database>
}

/** Runs a source of messages into Postgres tables, as its pipeline's next run. */
export const runSync = Effect.fnUntraced(function* <Schema, Meta>(
  options: SyncOptions<Schema, Meta>,
): Effect.fn.Return<Run, Failure, Ledger | Database> {
  const database = yield* Database
  const ledger = yield* Ledger
  const session = pooled(database, "data")
  const sync = Effect.fnUntraced(function* (run: Run) {
    if (options.restart) yield* patiently(run.restart())
    yield* dropStagedRows(session, run.id)
    yield* Effect.addFinalizer(() => Effect.ignore(dropStagedRows(session, run.id)))
    const { source, format, beforehand, afterwards } = yield* options.open(run)
    if (beforehand) yield* beforehand(run)
    const totals = yield* patiently(ledger.totals(run.pipeline))
    const resumed = new Set(
      totals.flatMap(({ stream, complete }) => (complete > 0 && run.cursor(stream) !== undefined ? [stream] : [])),
    )
    const { stages, tidy } = streamTables({ database, run, format, resumed, mayBeRetried: !options.ownsCursor })
    yield* drive(run, { ...source, stages, budgetBytes: 48 * 2 ** 20, queueSize: 2 }).pipe(
      Effect.onExit((exit) => afterwards?.(Exit.isSuccess(exit), run) ?? Effect.void),
    )
    return { run, tidy }
  }, Effect.scoped)
  const { takeover, deadlines, seed, disposable } = options
  const { run, tidy } = yield* withLoaderRun(
    options.pipeline,
    { tasks: streamTasks, takeover, deadlines, seed, disposable },
    sync,
  )
  yield* Effect.ignore(tidy)
  return run
})
