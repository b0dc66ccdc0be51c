import { randomUUID } from "node:crypto"
import * as Effect from "effect/Effect"
import { sql } from "kysely"
import type { LedgerError } from "../../domain/errors.ts"
import type { Stored } from "../../domain/ports/event-store.ts"
import type { Mode } from "../../domain/rows/row-schema.ts"
import { db, type Session } from "../database/session.ts"
import { noteTable } from "./known-tables.ts"
import { ownRows, type Table } from "./read-table.ts"
import type { TableName } from "./table-name.ts"

/** Names a target. The stream is empty where the pipeline loads one table, whatever its streams. */
export interface TargetKey {
  readonly pipeline: string
  readonly stream: string
}

/** What a load says of its table. The migrations say what each field is for. */
export interface Saved {
  /** Quoted and qualified. */
  readonly name: string
  readonly mode: Mode
  readonly settings: string
  readonly baseline: number
  readonly countable: boolean
  readonly is_unfinished: boolean
  readonly epoch: string | null
}

/** What a pipeline remembers of a table that it loads. */
export interface Target extends Saved, TargetKey {
  /** Whether the table existed when this was saved. */
  readonly hadTable: boolean
  /** That very table, unless it is gone. */
  readonly oid: number | null
  /** Whether there has been a restore since, which had only the table's name to know it by. */
  readonly isKnownByName: boolean
  /** Whether the server has crashed since the table got rows as an unlogged one. */
  readonly hasCrashed: boolean
}

/** A pipeline's targets, or one of them. */
export const readTargets = (session: Session, pipeline: string, stream?: string): Stored<ReadonlyArray<Target>> =>
  session.query(
    db
      .selectFrom("loadledger.target as t")
      .leftJoin("loadledger.known_table as k", "k.id", "t.table_id")
      .select(["pipeline", "stream", "t.name", "mode", "settings", "baseline", "countable", "is_unfinished", "epoch"])
      .select([
        sql<boolean>`table_id is not null`.as("hadTable"),
        sql<number | null>`k.relation::bigint`.as("oid"),
        sql<boolean>`coalesce(k.relation <> saved_oid and (k.mark = loadledger.mark_of(k.relation)) is not true, false)`.as(
          "isKnownByName",
        ),
        sql<boolean>`case when epoch is null then false else epoch not in (select id from loadledger.epoch) end`.as(
          "hasCrashed",
        ),
      ])
      .where((eb) => eb.and(stream === undefined ? { pipeline } : { pipeline, stream }))
      .orderBy("stream"),
  )

/** Another pipeline that goes on from the rows which it has put in this very table, if there is one. */
export const rivalFor = (session: Session, { pipeline }: TargetKey, oid: number): Stored<string | undefined> =>
  Effect.map(
    session.query(
      db
        .selectFrom("loadledger.target as t")
        .innerJoin("loadledger.known_table as k", "k.id", "t.table_id")
        .select("pipeline")
        .where(sql<boolean>`k.relation = ${oid}`)
        .where("pipeline", "<>", pipeline)
        .where("mode", "<>", "overwrite")
        .limit(1),
    ),
    ([rival]) => rival?.pipeline,
  )

/** Records a table. Any other pipeline or stream on that table is no longer alone there. */
export const saveTarget = Effect.fnUntraced(function* (
  session: Session,
  { pipeline, stream }: TargetKey,
  saved: Saved,
): Effect.fn.Return<void, LedgerError> {
  const id = (yield* noteTable(session, saved.name)) ?? null
  const row = { ...saved, table_id: id, saved_oid: sql<number>`to_regclass(${saved.name})` }
  yield* session.query(
    db
      .with("others", (within) =>
        within
          .updateTable("loadledger.target")
          .set({ countable: false })
          .where("table_id", "=", id)
          .where("countable", "=", true)
          .where((eb) => eb.not(eb.and({ pipeline, stream }))),
      )
      .insertInto("loadledger.target")
      .values({ pipeline, stream, ...row })
      .onConflict((conflict) => conflict.columns(["pipeline", "stream"]).doUpdateSet(row)),
  )
})

/** Takes rows that were removed on purpose off those that the table should hold. */
export const noteRemoved = (session: Session, { pipeline, stream }: TargetKey, rows: number): Stored<unknown> =>
  session.query(
    db
      .updateTable("loadledger.target")
      .set((eb) => ({ baseline: eb("baseline", "+", rows) }))
      .where((eb) => eb.and({ pipeline, stream })),
  )

/** Notes that none of a pipeline's overwrites is under way. */
export const finishTargets = (session: Session, pipeline: string): Stored<unknown> =>
  session.query(
    db
      .updateTable("loadledger.target")
      .set({ is_unfinished: false })
      .where((eb) => eb.and({ pipeline, is_unfinished: true })),
  )

/** For a pipeline that starts over, and so has no rows that a crash could have taken. */
export const forgetEpochs = (session: Session, pipeline: string): Stored<unknown> =>
  session.query(
    db
      .updateTable("loadledger.target")
      .set({ epoch: null })
      .where("pipeline", "=", pipeline)
      .where("epoch", "is not", null),
  )

/** An id that lasts until the server next crashes. */
export const currentEpoch = Effect.fnUntraced(function* (session: Session): Effect.fn.Return<string, LedgerError> {
  const [known] = yield* session.query(db.selectFrom("loadledger.epoch").select("id").limit(1))
  if (known) return known.id
  const id = randomUUID()
  yield* session.query(db.insertInto("loadledger.epoch").values({ id }))
  return id
})

export const isEmpty = (session: Session, name: TableName, table: Table): Stored<boolean> =>
  Effect.map(session.query(sql.raw(`select 1 from ${ownRows(name, table)} limit 1`)), (rows) => rows.length === 0)

/** Whether a table has no pages at all, as after TRUNCATE. Unlike its rows, no policy can hide that. */
export const isTruncated = (session: Session, { oid }: Table): Stored<boolean> =>
  Effect.map(
    session.query(sql`
      select 1 from (select ${oid}::oid as relid union select relid::oid from pg_partition_tree(${oid}::oid)) family
      where pg_relation_size(relid) > 0`),
    (rows) => rows.length === 0,
  )

/** The rows in a target, or nothing if it is gone or another table has its name. */
export const countRows = Effect.fnUntraced(function* (
  session: Session,
  { name, oid }: Target,
): Effect.fn.Return<number | undefined, LedgerError> {
  const [found] = yield* session.query(sql<{ name: string }>`
    select case relkind when 'r' then 'only ' else '' end || oid::regclass::text as name
    from pg_class where oid = ${oid} and oid = to_regclass(${name})`)
  if (!found) return undefined
  return (yield* session.query(sql<{ rows: number }>`select count(*) as rows from ${sql.raw(found.name)}`))[0]?.rows
})
