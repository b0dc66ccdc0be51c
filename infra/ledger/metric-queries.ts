import { sql } from "kysely"
import type { Counts } from "../../domain/counts.ts"
import type { Stored } from "../../domain/ports/event-store.ts"
import { type Session, selectJson } from "../database/session.ts"
import { summedCounts } from "./figure-queries.ts"
import { newestRun } from "./views.ts"

/** What the metrics need of a pipeline's newest run, beyond its row in `runs`. */
export interface RunFigures {
  readonly id: string
  readonly pipeline: string
  readonly isDisposable: boolean
  /** When the pipeline's last run finished or, if none has, when its first started. One that rolls over succeeds with each release. */
  readonly successAtMs: number
  /** The number of its newest checkpoint, and those that are not released. */
  readonly checkpoints: number
  readonly unreleased: ReadonlyArray<{ readonly checkpoint: number; readonly markedAtMs: number }>
  readonly tasks: ReadonlyArray<Counts & { readonly task: string }>
}

/** Every part is a look into an index, so it takes no longer as pipelines gather runs and runs gather checkpoints. */
export const runFigures = (session: Session): Stored<ReadonlyArray<RunFigures>> =>
  selectJson(
    session,
    sql`
      select r.id, r.pipeline, r.checkpoints,
        exists (select from loadledger.event where run_id = r.id and seq = 1 and data ? 'disposable') as "isDisposable",
        greatest(coalesce(
          (select updated_at_ms from loadledger.run
            where pipeline = p.name and status = 'finished' and number > p.pruned_finished order by number desc limit 1),
          case when p.pruned_finished > 0 then p.pruned_success_at_ms end,
          (select least(started_at_ms, p.pruned_success_at_ms) from loadledger.run
            where pipeline = p.name order by number limit 1)),
          case when exists (select from loadledger.event where run_id = r.id and seq = 1 and data ? 'rollover') then (
            select released_at_ms from loadledger.run x cross join lateral (
              select released_at_ms from loadledger.checkpoint where run_id = x.id and released_at_ms is not null
              order by checkpoint desc limit 1) c
            where x.pipeline = p.name order by x.number desc limit 1) end) as "successAtMs",
        array(
          select json_build_object('checkpoint', checkpoint, 'markedAtMs', marked_at_ms) from loadledger.checkpoint
          where run_id = r.id and released_at_ms is null) as unreleased,
        array(
          select to_json(t) from (
            select task, ${summedCounts} from loadledger.partition where run_id = r.id group by task order by task) t) as tasks
      from loadledger.pipeline p cross join lateral (
        select * from loadledger.run where pipeline = p.name and number = ${newestRun(sql`p.name`)} offset 0) r`,
  )

/** Some released checkpoints of a run: those above `after` and up to `upTo`, and those of `also`, less those of `except`. */
export interface Stretch {
  readonly id: string
  readonly after: number
  readonly upTo: number
  readonly also: ReadonlyArray<number>
  readonly except: ReadonlyArray<number>
}

/** How many checkpoints of each stretch took each time from mark to release. */
export const durationsIn = (
  session: Session,
  stretches: ReadonlyArray<Stretch>,
): Stored<ReadonlyArray<{ readonly id: string; readonly ms: number; readonly checkpoints: number }>> =>
  selectJson(
    session,
    sql`
      select s.id, released_at_ms - marked_at_ms as ms, count(*) as checkpoints
      from jsonb_to_recordset(${JSON.stringify(stretches)}) s (id uuid, after bigint, "upTo" bigint, also bigint[], "except" bigint[]),
        lateral (
          select * from loadledger.checkpoint where run_id = s.id and checkpoint > s.after and checkpoint <= s."upTo"
          union all select * from loadledger.checkpoint where run_id = s.id and checkpoint = any (s.also) offset 0) c
      where released_at_ms is not null and checkpoint <> all (s."except") group by 1, 2`,
  )
