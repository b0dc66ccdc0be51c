import * as Effect from "effect/Effect"
import { sql } from "kysely"
import type { RunAddress, Stored } from "../../domain/ports/event-store.ts"
import type { Slice } from "../../domain/rows/slice.ts"
import { type Session, selectJson } from "../database/session.ts"
import { columnsOf, decodeSlice, type StoredSlice, storedColumns } from "./slices.ts"

/** A pipeline's newest load in slices. */
export interface StoredPlan {
  readonly runId: string
  /** What must stay the same for a later run to go on with it. */
  readonly terms: string
  /** Whether its rows stay out of sight until all slices are done. */
  readonly isStaged: boolean
  /** Whether it is for the rest of an input that an earlier plan has loaded some of. */
  readonly carriesRecords: boolean
  /** What the source has settled for all slices, as JSON. */
  readonly common: string
  readonly rejects: number
  readonly isFinished: boolean
}

const planColumns = sql`
  run_id as "runId", terms, is_staged as "isStaged", carries_records as "carriesRecords", common, rejects, is_finished as "isFinished"`

export const readPlan = (session: Session, pipeline: string, lock = false): Stored<StoredPlan | undefined> =>
  Effect.map(
    selectJson<StoredPlan>(
      session,
      sql`select ${planColumns} from loadledger.plan where pipeline = ${pipeline} ${sql.raw(lock ? "for update" : "")}`,
    ),
    ([row]) => row,
  )

/** Whether a pipeline has committed part of a load in slices, and not the rest. */
export const isMidway = (session: Session, pipeline: string): Stored<boolean> =>
  Effect.map(
    session.query(sql`
      select 1 from loadledger.plan p where pipeline = ${pipeline} and not is_finished
        and (carries_records or exists (select from loadledger.slice where pipeline = p.pipeline and records > 0))`),
    (rows) => rows.length > 0,
  )

export const readSlices = (session: Session, pipeline: string): Stored<ReadonlyArray<StoredSlice>> =>
  Effect.map(
    selectJson<Parameters<typeof decodeSlice>[0]>(
      session,
      sql`select ${storedColumns} from loadledger.slice where pipeline = ${pipeline} order by slice`,
    ),
    (rows) => rows.map(decodeSlice),
  )

/** The first so many slices that are not done. */
export const openSlices = (session: Session, pipeline: string, most: number): Stored<ReadonlyArray<number>> =>
  Effect.map(
    session.query(sql<{ slice: number }>`
      select slice from loadledger.slice where pipeline = ${pipeline} and not is_done order by slice limit ${most}`),
    (rows) => rows.map(({ slice }) => slice),
  )

export const dropPlan = (session: Session, pipeline: string): Stored<unknown> =>
  session.query(sql`
    with slices as (delete from loadledger.slice where pipeline = ${pipeline})
    delete from loadledger.plan where pipeline = ${pipeline}`)

/** Gives a run its plan. The first `carried` slices keep the progress of those that had their numbers. */
export const savePlan = Effect.fnUntraced(function* (
  session: Session,
  { id, pipeline }: RunAddress,
  { terms, isStaged, carriesRecords, common, rejects }: Omit<StoredPlan, "runId" | "isFinished">,
  slices: ReadonlyArray<Slice>,
  carried: number,
) {
  yield* session.query(sql`delete from loadledger.slice where pipeline = ${pipeline} and slice > ${carried}`)
  yield* session.query(sql`
    insert into loadledger.slice (pipeline, slice, name, part, key, data, closing)
    select ${pipeline}, slice, one->>0, one->>1, one->>2, one->>3, one->>4
    from json_array_elements(${JSON.stringify(slices.map(columnsOf))}::json) with ordinality a (one, slice)
    on conflict (pipeline, slice) do update set (data, closing) = (excluded.data, excluded.closing)`)
  yield* session.query(sql`
    with old as (delete from loadledger.plan where pipeline = ${pipeline} returning run_id)
    delete from loadledger.lease where run_id in (select run_id from old)`)
  yield* session.query(sql`
    insert into loadledger.plan (pipeline, run_id, terms, is_staged, carries_records, common, rejects)
    values (${pipeline}, ${id}, ${terms}, ${isStaged}, ${carriesRecords}, ${common}, ${rejects})`)
})

/** Counts rejects, and returns how many the load has. The plan stays locked, so its steps commit one at a time. */
export const addRejects = (session: Session, { id, pipeline }: RunAddress, count: number): Stored<number> =>
  Effect.map(
    session.query(sql<{ rejects: number }>`
      update loadledger.plan set rejects = rejects + ${count}
      where pipeline = ${pipeline} and run_id = ${id} returning rejects`),
    ([row]) => row?.rejects ?? 0,
  )

/** Says whether it has, which it does once, and only if all the slices are done. */
export const finishPlan = (session: Session, { id, pipeline }: RunAddress): Stored<boolean> =>
  Effect.map(
    session.query(sql`
      update loadledger.plan set is_finished = true
      where pipeline = ${pipeline} and run_id = ${id} and not is_finished
        and not exists (select from loadledger.slice where pipeline = ${pipeline} and not is_done) returning 1`),
    (rows) => rows.length > 0,
  )

/** It is not flushed, since the next replaces it anyway. */
export const renewLease = (session: Session, runId: string): Stored<unknown> =>
  session.query(sql`
    insert into loadledger.lease select id, 0 from loadledger.run
    where id = ${runId} and status = 'running' and set_config('synchronous_commit', 'off', true) is not null
    on conflict (run_id, slice) do update set heard_at = excluded.heard_at`)

/** A run's number and status, unless it has not started or has been pruned. */
export const runWithId = (
  session: Session,
  runId: string,
): Stored<{ readonly number: number; readonly status: string } | undefined> =>
  Effect.map(
    session.query(
      sql<{ number: number; status: string }>`select number, status from loadledger.run where id = ${runId}`,
    ),
    ([row]) => row,
  )

/** Ends the open transactions of a run. */
export const evictRun = (session: Session, runId: string): Stored<unknown> =>
  session.query(sql`select loadledger.evict(${runId})`)
