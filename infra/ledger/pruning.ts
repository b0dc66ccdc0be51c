import * as Effect from "effect/Effect"
import { type RawBuilder, sql } from "kysely"
import type { Holding } from "../../domain/pipeline/retention.ts"
import type { Stored } from "../../domain/ports/event-store.ts"
import { db, type Session, selectJson } from "../database/session.ts"
import { keepProjectionsFromStarting } from "./projection-store.ts"

export const holdingsOf = (session: Session, pipeline: string): Stored<ReadonlyArray<Holding>> =>
  Effect.andThen(
    session.query(keepProjectionsFromStarting),
    selectJson<Holding>(
      session,
      sql`
      select id, number as run, status, updated_at_ms as "updatedAtMs", version as events, stamp,
        (select count(*) from loadledger.reject where run_id = r.id) as rejects,
        array(
          select 'shared' where r.cursor is not null
          union all select 'stream ' || stream from loadledger.stream where run_id = r.id and cursor is not null
          union all select 'host ' || (h->>'host') from jsonb_array_elements(hosts) h where h->>'cursor' is not null) as cursors,
        array(select stream from loadledger.stream s where run_id = r.id and s.released + r.released > 0) as receipts,
        number > (select loadledger.last_finished(${pipeline}, 2147483647))
          and exists (select from loadledger.reject where run_id = r.id) as "hasOpenRejects",
        coalesce(unread.names, '{}') as "unreadBy"
      from loadledger.run r left join (
        select run_id, array_agg(name order by name) as names from loadledger.unread()
        where pipeline = ${pipeline} group by run_id) unread on run_id = r.id
      where pipeline = ${pipeline} order by number`,
    ),
  )

const tablesOfRuns = [
  "event",
  "stream",
  "partition",
  "account",
  "checkpoint",
  "reject",
  "bucket_count",
  "bucket_sample",
  "pulse",
  "lease",
]

/** The manifest, the spool and the list of objects are the pipeline's, and stay while it has any run. */
export const removeRuns = (pipeline: string, runIds: ReadonlyArray<string>): ReadonlyArray<RawBuilder<unknown>> => {
  const ids = sql`any (${runIds}::uuid[])`
  return [
    sql`update loadledger.object o set checkpoint = loadledger.released_with(o) where run_id = ${ids}`,
    sql`
      with gone as (delete from loadledger.run where id = ${ids} returning *)
      update loadledger.pipeline
      set pruned_finished = greatest(pruned_finished, (select max(number) from gone where status = 'finished')),
        pruned_success_at_ms = coalesce(
          (select max(updated_at_ms) from gone where status = 'finished' and number > pruned_finished), pruned_success_at_ms,
          (select min(started_at_ms) from gone))
      where name = ${pipeline}`,
    ...["manifest", "target", "outputs", "projection_place", "plan", "slice", "request", "notice", "deletion"].map(
      (table) => sql`
        delete from ${sql.id("loadledger", table)}
        where pipeline = ${pipeline} and not exists (select from loadledger.run where pipeline = ${pipeline})`,
    ),
    ...tablesOfRuns.map((table) => sql`delete from ${sql.id("loadledger", table)} where run_id = ${ids}`),
  ]
}

/** Those that no later run can carry on with. */
export const stagingTablesOf = (session: Session, pipeline: string): Stored<ReadonlyArray<string>> =>
  session
    .query(
      db
        .selectFrom("loadledger.staging")
        .select("name")
        .where((eb) => eb.and({ pipeline, is_kept: false }))
        .where(sql<boolean>`to_regclass(format('loadledger.%I', name)) is not null`)
        .orderBy("name"),
    )
    .pipe(Effect.map((rows) => rows.map(({ name }) => name)))

export const dropStagingTables = (session: Session, names: ReadonlyArray<string>): Stored<void> =>
  Effect.forEach(
    names,
    (name) =>
      Effect.andThen(
        session.query(sql`drop table if exists ${sql.id("loadledger", name)}`),
        session.query(db.deleteFrom("loadledger.staging").where("name", "=", name)),
      ),
    { discard: true },
  )
