import * as Effect from "effect/Effect"
import { sql } from "kysely"
import type { RunAddress, Stored } from "../../domain/ports/event-store.ts"
import { db, type Session } from "../database/session.ts"

/** Where a pipeline's records go. Its resume point is true of these outputs and of no others. */
export interface Outputs {
  readonly hasTable: boolean
  readonly location: string | null
}

export const readOutputs = (session: Session, pipeline: string): Stored<Outputs | undefined> =>
  Effect.map(
    session.query(
      db
        .selectFrom("loadledger.outputs")
        .select(["has_table as hasTable", "location"])
        .where("pipeline", "=", pipeline),
    ),
    ([row]) => row,
  )

export const saveOutputs = (session: Session, pipeline: string, { hasTable, location }: Outputs): Stored<unknown> =>
  session.query(
    db
      .insertInto("loadledger.outputs")
      .values({ pipeline, has_table: hasTable, location })
      .onConflict((conflict) => conflict.column("pipeline").doUpdateSet({ has_table: hasTable, location })),
  )

export interface LoadSoFar {
  /** The records of its released checkpoints, bad ones included. */
  readonly released: number
  readonly rejects: number
  /** The records that it has completed. */
  readonly rows: number
}

type Run = Pick<RunAddress, "pipeline" | "number">

/** A load is all the runs since the last one that finished. */
const ofLoad = ({ pipeline, number }: Run): ReturnType<typeof sql<boolean>> =>
  sql<boolean>`pipeline = ${pipeline} and run <= ${number} and run > (select loadledger.last_finished(${pipeline}, ${number}))`

/**
 * A load's rejects count together, however often it was cut off, and a record that several outputs reject is one. A run
 * that has rolled over may have been pruned, unless it has rejects, so the last of a series answers for its other figures.
 */
export const loadSoFar = (session: Session, run: Run): Stored<LoadSoFar> =>
  Effect.map(
    session.query(sql<LoadSoFar>`
      with last_runs as (
        select run, records_complete, (
          select data->'continues' from loadledger.events e where (e.pipeline, e.run, e.seq) = (r.pipeline, r.run, 1)) as earlier
        from loadledger.runs r where ${ofLoad(run)} and status <> 'continued')
      select (select coalesce(sum(records_complete + coalesce((earlier->'complete')::bigint, 0)), 0)::bigint from last_runs) as rows,
        (select coalesce(sum((earlier->'read')::bigint), 0)::bigint from last_runs) + (
          select coalesce(sum(records), 0)::bigint from loadledger.checkpoints
          where pipeline = ${run.pipeline} and run in (select run from last_runs) and status = 'released') as released,
        (select coalesce(sum(most), 0)::bigint from (
          select max(times) as most from (
            select run, source, position, raw, count(*) as times
            from loadledger.rejects where ${ofLoad(run)} group by run, source, position, raw, task) by_task
          group by run, source, position, raw) alike) as rejects`),
    ([row]) => row ?? { rows: 0, released: 0, rejects: 0 },
  )

/** The streams whose cursor has moved in this load. Null stands for the shared cursor. */
export const movedInLoad = (session: Session, run: Run): Stored<ReadonlyArray<string | null>> =>
  Effect.map(
    session.query(
      db
        .selectFrom("loadledger.checkpoints")
        .select("stream")
        .distinct()
        .where(ofLoad(run))
        .where("status", "=", "released")
        .where("cursor", "is not", null),
    ),
    (rows) => rows.map(({ stream }) => stream),
  )
