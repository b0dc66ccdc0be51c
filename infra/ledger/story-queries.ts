import * as Effect from "effect/Effect"
import { type RawBuilder, sql } from "kysely"
import type { Stored } from "../../domain/ports/event-store.ts"
import type { EarlierRuns, RunCourse } from "../../domain/read/figures.ts"
import type { RunKey } from "../../domain/read/views.ts"
import { type Session, selectJson } from "../database/session.ts"

const [maxCursors, maxCursorLength] = [3, 1000]

/**
 * The `Outcome` of the run `r`, and its last event. What it kept is what it read less what is unreleased, since adding up
 * its released checkpoints would take longer the longer it ran.
 */
const outcome = (stream: string | undefined): RawBuilder<unknown> => {
  const isWanted = sql`run_id = r.id and stream = coalesce(${stream ?? null}, stream)`
  return sql`
    select r.*, rejected - (
        select coalesce(sum((task->'rejected')::bigint), 0) from loadledger.account, jsonb_array_elements(tasks) task
        where ${isWanted} and not settled and not released) as "rejectedForGood",
      rejected, (select data->'wasAlive' from loadledger.event where run_id = r.id and seq = r.version) as "wasAlive",
      (select coalesce(sum(read), 0) from loadledger.stream where ${isWanted}) as read,
      (select coalesce(sum(read), 0) from loadledger.account where ${isWanted} and not settled and not released) as unreleased,
      (select coalesce(sum(everywhere), 0) from (
        select min(complete) as everywhere from (
          select stream, sum(complete) as complete from loadledger.partition
          where ${isWanted} and output and task <> all (r.detached) group by stream, task) outputs
        group by stream) streams) as complete
    from loadledger.run r, lateral (select coalesce(sum(rejected), 0) as rejected from loadledger.partition where ${isWanted}) dropped`
}

/** It reads three events of each run, however long the logs are. */
export const coursesOf = (
  session: Session,
  pipeline: string,
  runs: ReadonlyArray<number>,
  stream?: string,
): Stored<Array<RunCourse>> =>
  selectJson(
    session,
    sql`
      select r.number as run, read, complete, rejected, unreleased, "rejectedForGood", restarted, "wasAlive", resumed.*,
        (select at_ms from loadledger.event where run_id = r.id and seq = r.version - (r.status = 'superseded')::integer) as "lastHeardMs"
      from (${outcome(stream)}) r cross join lateral (
        select count(*) as "inheritedCursors", coalesce(
          jsonb_agg(jsonb_build_object('of', owner, 'cursor', left(cursor, ${sql.lit(maxCursorLength)})) order by place)
            filter (where place <= ${sql.lit(maxCursors)}), '[]') as "resumedFrom"
        from (
          select owner, cursor, row_number() over (order by owner nulls first) as place
          from loadledger.event e, lateral (
            select null as owner, e.data->'inherited'->>'sharedCursor' as cursor
            union all
            select one->>'stream', one->>'cursor' from jsonb_array_elements(e.data->'inherited'->'cursors') one
            where one->>'stream' = coalesce(${stream ?? null}, one->>'stream')
            union all
            select one->>'host', one->>'cursor' from jsonb_array_elements(e.data->'inherited'->'hostCursors') one) inherited
          where e.run_id = r.id and e.seq = 1 and cursor is not null) cursors) resumed
      where r.pipeline = ${pipeline} and r.number = any (${runs}::integer[])`,
  )

/** It visits each run from `fromRun` on. They are closed, so a caller can keep the sums and add later runs to them. */
export const earlierRunsOf = (
  session: Session,
  { pipeline, run }: RunKey,
  fromRun: number,
  stream?: string,
): Stored<EarlierRuns | undefined> =>
  selectJson<EarlierRuns>(
    session,
    sql`
      select count(*) as runs, count(*) filter (where "wasAlive" = 'false') as died,
        count(*) filter (where status = 'failed') as failed, coalesce(sum("rejectedForGood"), 0) as rejected
      from (${outcome(stream)}) r where pipeline = ${pipeline} and number >= ${fromRun}::bigint and number < ${run}::bigint`,
  ).pipe(Effect.map(([sums]) => sums))
