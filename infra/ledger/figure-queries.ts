import { sql } from "kysely"
import type { Stored } from "../../domain/ports/event-store.ts"
import type { Flow, Progress } from "../../domain/read/figures.ts"
import type { RunKey } from "../../domain/read/views.ts"
import { type Session, selectJson } from "../database/session.ts"

export const summedCounts = sql.join(
  ["processed", "staged", "persisted", "complete", "rejected", "filtered"].map(
    (name) => sql`sum(${sql.id(name)})::bigint as ${sql.id(name)}`,
  ),
)

export const progressOf = (session: Session, { pipeline, run }: RunKey, stream?: string): Stored<Array<Progress>> =>
  selectJson(
    session,
    sql`
      select task, partition, ${summedCounts}, bool_and(ended) as ended from loadledger.partitions
      where pipeline = ${pipeline} and run = ${run}::bigint and stream = coalesce(${stream ?? null}, stream) group by 1, 2 order by 1, 2`,
  )

/** Of the newest 10,000 events, in at most 61 stretches of whole seconds, so it costs the same however long the log is. */
export const throughputOf = (session: Session, { pipeline, run }: RunKey, stream?: string): Stored<Array<Flow>> =>
  selectJson(
    session,
    sql`
      with recent as (
        select e.at_ms, e.type, e.data from loadledger.run r join loadledger.event e on e.run_id = r.id and e.seq > r.version - 10000
        where r.pipeline = ${pipeline} and r.number = ${run}::bigint),
      span as (select min(at_ms) as first, 1000 * ((max(at_ms) - min(at_ms)) / 60000 + 1) as lasts from recent)
      select first + (at_ms - first) / lasts * lasts as "fromMs", lasts as "lastsMs", data->>'task' as task,
        sum((coalesce(posting, data)->'records')::bigint)::bigint as records
      from span, recent left join lateral jsonb_array_elements(data->'postings') posting on true
      where (type = 'RecordsRead' or type = 'BatchRecorded' and data->>'state' = 'complete')
        and (${stream === undefined} or coalesce(posting, data)->>'stream' = ${stream ?? null})
      group by 1, 2, 3 order by 1, 3`,
  )

export const viewColumns = (session: Session): Stored<Array<Record<"view" | "name" | "type", string>>> =>
  selectJson(
    session,
    sql`
      select table_name as view, column_name as name, data_type as type from information_schema.columns
      join information_schema.views using (table_schema, table_name) where table_schema = 'loadledger' order by 1, ordinal_position`,
  )

export const ping = (session: Session): Stored<unknown> => session.query(sql`select from loadledger.migration limit 1`)
