import * as Effect from "effect/Effect"
import { sql } from "kysely"
import type { LedgerError } from "../../../domain/errors.ts"
import type { Session } from "../../postgres/session.ts"
import { noteTable } from "./known-tables.ts"
import type { TableName } from "./table-name.ts"

export type Mode = "append" | "upsert" | "overwrite"

/** What a pipeline remembers of the table that it loads. The migration says what each field is for. */
export interface Target extends Saved {
  /** Whether the table existed when this was saved. */
  readonly hadTable: boolean
  /** That very table, unless it is gone. */
  readonly oid: number | null
  /** Whether there has been a restore since, which had only the table's name to know it by. */
  readonly isKnownByName: boolean
}

/** What a load says of its table. */
interface Saved {
  /** Quoted and qualified. */
  readonly name: string
  readonly mode: Mode
  readonly settings: string
  readonly baseline: number
  readonly countable: boolean
}

export const readTarget = (session: Session, pipeline: string): Effect.Effect<Target | undefined, LedgerError> =>
  Effect.map(
    session.query(sql<Target>`
      select table_id is not null as "hadTable", k.relation::bigint as oid, t.name, mode, settings, baseline, countable,
        coalesce(k.relation <> saved_oid and (k.mark = loadledger.mark_of(k.relation)) is not true, false) as "isKnownByName"
      from loadledger.target t left join loadledger.known_table k on k.id = table_id where pipeline = ${pipeline}`),
    ([row]) => row,
  )

/** Records the pipeline's table. Any other pipeline on that table is no longer alone there. */
export const saveTarget = (
  session: Session,
  pipeline: string,
  { name, mode, settings, baseline, countable }: Saved,
): Effect.Effect<unknown, LedgerError> =>
  Effect.flatMap(noteTable(session, name), (id) =>
    session.query(sql`
      with others as (
        update loadledger.target set countable = false where table_id = ${id ?? null} and pipeline <> ${pipeline} and countable)
      insert into loadledger.target (pipeline, table_id, saved_oid, name, mode, settings, baseline, countable)
      values (${pipeline}, ${id ?? null}, to_regclass(${name}), ${name}, ${mode}, ${settings}, ${baseline}, ${countable})
      on conflict (pipeline) do update set (table_id, saved_oid, name, mode, settings, baseline, countable) =
        (excluded.table_id, excluded.saved_oid, excluded.name, excluded.mode, excluded.settings, excluded.baseline, excluded.countable)`),
  )

/** Where a pipeline's files go. */
export interface Outputs {
  readonly hasTable: boolean
  readonly location: string | null
}

export const readOutputs = (session: Session, pipeline: string): Effect.Effect<Outputs | undefined, LedgerError> =>
  Effect.map(
    session.query(sql<Outputs>`
      select has_table as "hasTable", location from loadledger.outputs where pipeline = ${pipeline}`),
    ([row]) => row,
  )

export const saveOutputs = (
  session: Session,
  pipeline: string,
  { hasTable, location }: Outputs,
): Effect.Effect<unknown, LedgerError> =>
  session.query(sql`
    insert into loadledger.outputs values (${pipeline}, ${hasTable}, ${location})
    on conflict (pipeline) do update set (has_table, location) = (excluded.has_table, excluded.location)`)

export const isEmpty = (session: Session, table: TableName): Effect.Effect<boolean, LedgerError> =>
  Effect.map(session.query(sql.raw(`select 1 from ${table.sql} limit 1`)), (rows) => rows.length === 0)

/** The rows in a target, or nothing if it is gone or another table has its name. */
export const countRows = Effect.fnUntraced(function* (
  session: Session,
  { name, oid }: Target,
): Effect.fn.Return<number | undefined, LedgerError> {
  const [found] = yield* session.query(sql<{ name: string }>`
    select oid::regclass::text as name from pg_class where oid = ${oid} and oid = to_regclass(${name})`)
  if (!found) return undefined
  return (yield* session.query(sql<{ rows: number }>`select count(*) as rows from ${sql.raw(found.name)}`))[0]?.rows
})

export interface LoadSoFar {
  readonly rows: number
  /** The records of its released checkpoints, bad ones included. */
  readonly released: number
  readonly rejects: number
}

/**
 * A load is all the runs since the last one that finished. Its rejects count together, however often it was cut off,
 * and a record that both the table and the objects reject is one.
 */
export const loadSoFar = (
  session: Session,
  { pipeline, number }: { pipeline: string; number: number },
): Effect.Effect<LoadSoFar, LedgerError> => {
  const ofLoad = sql`pipeline = ${pipeline} and run <= ${number} and run > (select loadledger.last_finished(${pipeline}, ${number}))`
  return Effect.map(
    session.query(sql<LoadSoFar>`
      select (select coalesce(sum(records_complete), 0)::bigint from loadledger.runs where ${ofLoad}) as rows,
        (select coalesce(sum(records), 0)::bigint from loadledger.checkpoints where ${ofLoad} and status = 'released') as released,
        (select coalesce(sum(greatest(by_objects, by_all - by_objects)), 0)::bigint from (
          select count(*) as by_all, count(*) filter (where task = 'format') as by_objects
          from loadledger.rejects where ${ofLoad} group by run, source, position, raw) alike) as rejects`),
    ([row]) => row ?? { rows: 0, released: 0, rejects: 0 },
  )
}
