import * as Effect from "effect/Effect"
import { type Selectable, sql } from "kysely"
import type { LedgerError } from "../../domain/errors.ts"
import type { Stored } from "../../domain/ports/event-store.ts"
import { db, type Session } from "../database/session.ts"
import type { Schema } from "../database/table-types.ts"
import { digest } from "../digest.ts"
import { dropStagingTables } from "../ledger/pruning.ts"
import { definitionOf } from "./shape-table.ts"
import { trailerColumns } from "./staged-rows.ts"
import { type TableName, tableName } from "./table-name.ts"

// Rows wait in a staging table until their checkpoint is marked or, in an overwrite, until the input has ended. It is
// a logged table in the ledger's schema, so what is in it survives a crash. `loadledger.staging` lists them all.

export type Listed = Selectable<Schema["loadledger.staging"]>

/** How the names of the staging tables begin that any pipeline may come for. */
export const attemptsPrefix = (table: TableName): string => `next_${digest(table.sql, 20)}_`

/** A pipeline's own staging table. `stream` is left out where it is the only one. */
export const stagingName = (pipeline: string, stream: string | undefined): TableName =>
  tableName("loadledger", `staging_${digest(stream === undefined ? pipeline : `${pipeline}\0${stream}`, 24)}`)

export const existing = db
  .selectFrom("loadledger.staging")
  .selectAll()
  .where(sql<boolean>`to_regclass(format('loadledger.%I', name)) is not null`)

export const listedAs = (session: Session, { name }: TableName): Stored<Listed | undefined> =>
  Effect.map(session.query(existing.where("name", "=", name)), ([row]) => row)

export const listedFor = (session: Session, pipeline: string): Stored<ReadonlyArray<Listed>> =>
  session.query(existing.where("pipeline", "=", pipeline))

export const list = (session: Session, row: Listed): Stored<unknown> =>
  session.query(
    db
      .insertInto("loadledger.staging")
      .values(row)
      .onConflict((conflict) => conflict.column("name").doUpdateSet(row)),
  )

/** Notes, in the transaction that releases them, that the rows below a number may be carried on with. */
export const noteReleased = (session: Session, { name }: TableName, rows: number): Stored<unknown> =>
  session.query(db.updateTable("loadledger.staging").set({ released_rows: rows }).where("name", "=", name))

export const dropStaging = (session: Session, names: ReadonlyArray<{ readonly name: string }>): Stored<void> =>
  dropStagingTables(
    session,
    names.map(({ name }) => name),
  )

/**
 * Leaves staging tables for a pipeline to drop later. Dropping one takes several locks until the commit, and a
 * transaction over many streams has none to spare.
 */
export const giveUpStaging = (session: Session, pipeline: string, names: ReadonlyArray<string>): Stored<unknown> =>
  session.query(
    db
      .updateTable("loadledger.staging")
      .set({ is_kept: false, pipeline })
      .where(sql<boolean>`name = any (${names}::text[])`),
  )

/** For tidying up, which is not worth a long wait for a lock. */
export const dropStagingSoon = (session: Session, names: ReadonlyArray<{ readonly name: string }>): Stored<void> =>
  Effect.andThen(session.query(sql`set local lock_timeout = '2s'`), dropStaging(session, names))

/** Drops what was left for a table by pipelines whose process is gone, since a fresh one never comes back for its own. */
export const dropAbandoned = (session: Session, table: TableName, own: TableName): Stored<void> =>
  Effect.flatMap(
    session.query(
      existing
        .where("name", "<>", own.name)
        .where("is_kept", "=", false)
        .where(({ or, eb }) => or([eb("name", "like", `${attemptsPrefix(table)}%`), eb("target", "=", table.sql)]))
        .where(sql<boolean>`not loadledger.is_alive(pipeline)`),
    ),
    (abandoned) => dropStaging(session, abandoned),
  )

export const countStaged = (session: Session, staging: TableName): Stored<number> =>
  Effect.map(
    session.query(sql<{ rows: number }>`select count(*) as rows from ${sql.raw(staging.sql)}`),
    ([row]) => row?.rows ?? 0,
  )

/** The number after that of the last staged row. */
export const nextRow = (session: Session, staging: TableName): Stored<number> =>
  Effect.map(
    session.query(sql<{ next: number }>`select coalesce(max("#row") + 1, 0) as next from ${sql.raw(staging.sql)}`),
    ([row]) => row?.next ?? 0,
  )

/**
 * Takes a staging table from the run that left it, and returns the number of its next row, unless it has been given up.
 * Its listing is read under the lock, since that run may still be writing.
 */
export const carryOn = Effect.fnUntraced(function* (
  session: Session,
  staging: TableName,
): Effect.fn.Return<number | undefined, LedgerError> {
  const table = sql.raw(staging.sql)
  // The first release kept the rows of a generation without numbers or origins.
  const additions = trailerColumns.map(
    (column) =>
      `add if not exists ${definitionOf(column)}${column.name === "#row" ? " generated by default as identity" : ""}`,
  )
  yield* session.query(sql`alter table if exists ${table} ${sql.raw(additions.join(", "))}`)
  const listed = yield* listedAs(session, staging)
  if (!listed?.is_kept) return undefined
  const released = listed.released_rows
  if (released !== null) yield* session.query(sql`delete from ${table} where "#row" >= ${released}`)
  return Math.max(released ?? 0, yield* nextRow(session, staging))
})
