import * as Effect from "effect/Effect"
import type { LedgerError } from "../../domain/errors.ts"
import { counted } from "../../domain/text.ts"
import { readTable, type Table } from "../../infra/destinations/postgres/catalog.ts"
import type { Column } from "../../infra/destinations/postgres/column.ts"
import { type Design, reconcile } from "../../infra/destinations/postgres/ddl.ts"
import type { BadRecord } from "../../infra/destinations/postgres/encode.ts"
import type { Layout } from "../../infra/destinations/postgres/layout.ts"
import { ensureReplicaIdentity } from "../../infra/destinations/postgres/replica-identity.ts"
import { dropStaging, dropStagingSoon, nextRow, stagingDesign } from "../../infra/destinations/postgres/staging.ts"
import { isEmpty as holdsNothing, loadSoFar, readTarget, saveTarget } from "../../infra/destinations/postgres/target.ts"
import { dataError, type LoadError } from "../../infra/load-error.ts"
import { type Connection } from "../../infra/postgres/database.ts"
import { runTransaction } from "../../infra/postgres/run-transaction.ts"
import type { Session } from "../../infra/postgres/session.ts"
import { placeOf } from "../../infra/records/cells.ts"
import type { Run } from "../ledger/run.ts"
import type { TableJob } from "./job.ts"
import { settingsOf } from "./options.ts"
import { begin } from "./outputs.ts"
import type { Resumption } from "./resume.ts"

type Step<A> = Effect.Effect<A, LoadError | LedgerError>

/** The table, as one run writes it. */
export interface Destination {
  readonly job: TableJob
  readonly run: Run
  readonly layout: Layout
  /** The table as the run found it. */
  readonly table: Table | undefined
  /** A transaction that a takeover of the run would end. */
  transaction<A>(use: (connection: Connection) => Step<A>): Step<A>
  /** Gives the target these columns, and returns it as it was. */
  shape(session: Session, columns: ReadonlyArray<Column>): Step<{ design: Design; before: Table | undefined }>
  /** Gives these columns to the table that chunks go to first. */
  makeRoom(session: Session, columns: ReadonlyArray<Column>): Step<unknown>
  /** Notes that the target holds nothing but what the run is about to complete. Fails if it has only bad records. */
  replaced(session: Session, refused: number): Step<unknown>
  /** Fails on the first of these bad records that the load may not reject. */
  tolerate(connection: Connection, bad: ReadonlyArray<BadRecord>): Step<void>
}

export const faultOf = ({ source, position, reason }: BadRecord): string =>
  `${placeOf(source, position)}${reason.startsWith("column ") ? "," : ":"} ${reason}.`

/** Why a load stops at a bad record, what it has kept, and what to do. */
export const stopMessage = (maxErrors: number, bad: BadRecord, kept: number): string => {
  const state =
    kept === 0 ? "No rows were changed." : `${counted(kept, "row")} ${kept === 1 ? "is" : "are"} loaded and kept.`
  const flags = /is not a (number|whole number|valid date|date)/.test(bad.reason)
    ? "--null or --max-errors"
    : "--max-errors"
  const cure =
    maxErrors > 0
      ? `That is more than --max-errors ${maxErrors} allows. Fix the line or raise the limit`
      : `Fix the line and run the same command, or pass ${flags}`
  return `${faultOf(bad)}\n${state} ${cure}.`
}

export const destinationOf = (
  job: TableJob,
  run: Run,
  { table, lifetime, isEmpty: wasEmpty }: Resumption,
  layout: Layout,
): Destination => {
  const note = (session: Session, countable: boolean): Step<unknown> =>
    saveTarget(session, job.pipeline, {
      name: job.table.sql,
      mode: job.mode,
      settings: settingsOf(job.options),
      baseline: lifetime,
      countable,
    })

  const shape: Destination["shape"] = Effect.fnUntraced(function* (session, columns) {
    const design = { table: job.table, columns, key: layout.key }
    const before = yield* reconcile(session, design)
    if (!before) yield* note(session, job.mode !== "upsert")
    // Another pipeline may have made the table since this run looked for it.
    else if ((yield* readTarget(session, job.pipeline))?.oid !== before.oid) yield* note(session, false)
    return { design, before }
  })

  return {
    job,
    run,
    layout,
    table,
    shape,
    transaction: (use) => runTransaction(job.database, run, use),
    makeRoom: (session, columns) =>
      job.isStaged ? reconcile(session, stagingDesign(job.staging, columns)) : shape(session, columns),
    replaced: Effect.fnUntraced(function* (session, refused) {
      const rejects = refused + (yield* loadSoFar(session, run)).rejects
      if (rejects > 0 && !wasEmpty && (yield* holdsNothing(session, job.table))) {
        const message = `Every record is bad, so the overwrite would empty ${job.table.label}. No rows were changed. Run it without --max-errors and with --restart to see the first.`
        return yield* Effect.fail(dataError(message))
      }
      return yield* note(session, (yield* readTarget(session, job.pipeline))?.countable ?? false)
    }),
    tolerate: Effect.fnUntraced(function* (connection, bad) {
      if (bad.length === 0) return
      const { rows, rejects } = yield* loadSoFar(connection, run)
      const fatal = bad[Math.max(0, job.maxErrors - rejects)]
      if (!fatal) return
      // After a takeover, it is the newer run's rows that are in the way.
      yield* run.ensureOpen({ transaction: connection.client })
      yield* Effect.fail(dataError(stopMessage(job.maxErrors, fatal, job.isStaged ? 0 : rows)))
    }),
  }
}

/** Makes the table that chunks go to, and records the pipeline's target. Returns the number of the next staged row. */
export const prepare = (
  destination: Destination,
  { target, isEmpty, restart, staged, lifetime }: Resumption,
): Step<number> =>
  destination.transaction(
    Effect.fnUntraced(function* (connection) {
      const { job, run, layout } = destination
      if (!staged) yield* dropStaging(connection, job.staging)
      // Read anew, since a try whose COMMIT got no reply may have made the table.
      const known = yield* readTarget(connection, job.pipeline)
      const isCountable = known?.countable === true && known.oid === (yield* readTable(connection, job.table))?.oid
      yield* saveTarget(connection, job.pipeline, {
        name: job.table.sql,
        mode: job.mode,
        settings: settingsOf(job.options),
        baseline: target && !(restart && isEmpty) ? target.baseline : lifetime,
        countable: isCountable && job.mode !== "upsert",
      })
      // Left to the transaction that changes the rows, this would lock readers out for as long as that takes.
      if (job.mode !== "append") yield* ensureReplicaIdentity(connection, job.table)
      if (job.isStaged || layout.columns.length > 0) yield* destination.makeRoom(connection, layout.columns)
      if ((job.location ?? layout.partitionBy) !== undefined && layout.columns.length > 0)
        yield* destination.shape(connection, layout.columns)
      const firstRow = staged ? yield* nextRow(connection, job.staging) : 0
      // Apart, a kill in between would forget the loaded files with nothing to show that an overwrite had begun.
      yield* begin(connection, job, run, restart)
      return firstRow
    }),
  )

/**
 * Drops staged rows that no later run can use. After a takeover the table is the newer run's, and stays. So it does if
 * a statement that was given up still has it locked.
 */
export const discardStaged = (destination: Destination): Effect.Effect<void> =>
  Effect.ignore(
    destination.transaction((connection) =>
      Effect.andThen(
        dropStagingSoon(connection, destination.job.staging),
        destination.run.ensureOpen({ transaction: connection.client }),
      ),
    ),
  )
