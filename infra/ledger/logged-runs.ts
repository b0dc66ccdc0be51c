import * as Effect from "effect/Effect"
import { type RawBuilder, sql } from "kysely"
import type { LoggedRun, Stored } from "../../domain/ports/event-store.ts"
import type { RunFilter } from "../../domain/read/views.ts"
import { type Session, selectJson } from "../database/session.ts"

// Which runs there are, by their first events. The table of runs is a projection, and may have been damaged.

/** The log of a run is disowned if its row is gone, and a later run has taken its number or one below it. */
const starts: RawBuilder<unknown> = sql`(
  select e.run_id as id, e.data->>'pipeline' as pipeline, (e.data->>'number')::integer as number, e.at_ms,
    not exists (select from loadledger.run where id = e.run_id) and exists (
      select from loadledger.event later
      where later.seq = 1 and later.data->>'pipeline' = e.data->>'pipeline' and later.at_ms > e.at_ms
        and (later.data->>'number')::integer <= (e.data->>'number')::integer) as "isDisowned"
  from loadledger.event e where e.seq = 1) s`

/** A run that has a row and has lost its first event is among them too, so that it can be reported. */
export const loggedRuns = (session: Session, { pipeline, run }: RunFilter): Stored<ReadonlyArray<LoggedRun>> =>
  selectJson(
    session,
    sql`
      select id, pipeline, number, "isDisowned" from (
        select *, max(number) filter (where not "isDisowned") over (partition by pipeline) as newest from (
          select id, pipeline, number, "isDisowned" from ${starts}
          union all
          select id, pipeline, number, false from loadledger.run r
          where not exists (select from loadledger.event where run_id = r.id and seq = 1)) runs
        where ${pipeline === undefined ? sql`true` : sql`pipeline = ${pipeline}`}) runs
      where ${run === undefined ? sql`true` : sql`number = ${run === "newest" ? sql`newest` : sql`${run}::bigint`}`}
      order by pipeline, number, "isDisowned"`,
  )

export const newestLogged = (session: Session, pipeline: string): Stored<string | undefined> =>
  Effect.map(
    session.query(sql<{ id: string }>`
      select id from ${starts} where pipeline = ${pipeline} and not "isDisowned" order by number desc limit 1`),
    ([row]) => row?.id,
  )

type Fate = "logged" | "pruned" | "unknown"

/** What has become of the run with this id. Its pipeline, if that is known, narrows the search. */
export const fateOf = (session: Session, runId: string, pipeline?: string): Stored<Fate> =>
  Effect.map(
    session.query(sql<{ fate: Fate }>`
      select case
        when exists (select from loadledger.event where run_id = ${runId} and seq = 1) then 'logged'
        when exists (
          select from loadledger.pipeline_event
          where ${pipeline === undefined ? sql`true` : sql`pipeline = ${pipeline}`} and type = 'Pruned'
            and data->'runs' @> ${JSON.stringify([{ id: runId }])}) then 'pruned'
        else 'unknown' end as fate`),
    ([row]) => row?.fate ?? "unknown",
  )
