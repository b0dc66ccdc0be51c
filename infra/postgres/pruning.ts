import * as Effect from "effect/Effect"
import { type RawBuilder, sql } from "kysely"
import type { Stored } from "../../domain/ports/event-store.ts"
import type { Holding } from "../../domain/retention.ts"
import { hiddenSuffixOf } from "../destinations/postgres/replacement.ts"
import { stagingOf } from "../destinations/postgres/staging.ts"
import { type Session, selectJson } from "./session.ts"

export const holdingsOf = (session: Session, pipeline: string): Stored<ReadonlyArray<Holding>> =>
  selectJson<Holding>(
    session,
    sql`
      select id, number as run, status, updated_at_ms as "updatedAtMs", version as events,
        (select count(*) from loadledger.reject where run_id = r.id) as rejects,
        array(
          select 'shared' where r.cursor is not null
          union all select 'stream ' || stream from loadledger.stream where run_id = r.id and cursor is not null
          union all select 'host ' || (h->>'host') from jsonb_array_elements(hosts) h where h->>'cursor' is not null) as cursors,
        array(select stream from loadledger.stream s where run_id = r.id and s.released + r.released > 0) as receipts,
        number > (select loadledger.last_finished(${pipeline}, 2147483647))
          and exists (select from loadledger.reject where run_id = r.id) as "hasOpenRejects"
      from loadledger.run r where pipeline = ${pipeline} order by number`,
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
  "staged_rows",
]

/** The manifest, the spool and the list of objects are the pipeline's, and stay while it has any run. */
export const removeRuns = (pipeline: string, runIds: ReadonlyArray<string>): ReadonlyArray<RawBuilder<unknown>> => {
  const ids = sql`any (${runIds}::uuid[])`
  return [
    sql`update loadledger.object o set checkpoint = loadledger.released_with(o) where run_id = ${ids}`,
    sql`
      with gone as (delete from loadledger.run where id = ${ids} returning number, status)
      update loadledger.pipeline
      set pruned_finished = greatest(pruned_finished, (select max(number) from gone where status = 'finished'))
      where name = ${pipeline}`,
    sql`delete from loadledger.manifest where pipeline = ${pipeline} and not exists (select from loadledger.run where pipeline = ${pipeline})`,
    ...tablesOfRuns.map((table) => sql`delete from ${sql.id("loadledger", table)} where run_id = ${ids}`),
  ]
}

export const stagingTablesOf = (session: Session, pipeline: string): Stored<ReadonlyArray<string>> =>
  session
    .query(sql<{ name: string }>`
      select tablename as name from pg_tables where schemaname = 'loadledger' and (
        tablename ~ ${`^next_[0-9a-f]+_${hiddenSuffixOf(pipeline)}$`}
        or tablename = ${stagingOf(pipeline).name}
          and not exists (select from loadledger.target where pipeline = ${pipeline} and mode = 'overwrite'))
      order by 1`)
    .pipe(Effect.map((rows) => rows.map(({ name }) => name)))
