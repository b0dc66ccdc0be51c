import * as Effect from "effect/Effect"
import { type RawBuilder, sql } from "kysely"
import type { EventOf, LedgerEvent } from "../../domain/messages/events.ts"
import { upcast } from "../../domain/messages/upcast.ts"
import type { LogReader, Stretch, Wanted } from "../../domain/ports/log-reader.ts"
import type { EventData, TypedEvent } from "../../domain/read/event-data.ts"
import type { Head, Place, Surroundings } from "../../domain/read/place.ts"
import { decodeJson } from "../database/json.ts"
import { type Session, selectJson } from "../database/session.ts"
import { readingEvents, unlessSchemaIsGone } from "./log.ts"
import { eventConditions } from "./views.ts"

type Same<A, B> = [A, B, keyof A, keyof B] extends [B, A, keyof B, keyof A] ? true : false
type Agreement = { [Type in LedgerEvent["type"]]: Same<Omit<EventOf<Type>, "type">, EventData<Type>> }
type AllTrue<Checks extends Record<string, true>> = Checks

/** It compiles only while the plain types say what the schemas do. */
type Checked = TypedEvent<keyof AllTrue<Agreement>>

const stretchEvents = 4000
const stretchBytes = 2 * 2 ** 20

/** Postgres tells a value's stored size without reading it. Text that repeats compresses to a hundredth. */
const bytesOfData = sql`pg_column_size(v.data) * case when pg_column_compression(v.data) is null then 1 else 100::bigint end`

type Row = readonly [
  seq: number,
  atMs: number,
  stamp: number,
  version: number,
  type: string,
  data: Checked["data"] | null,
]

interface Found extends Surroundings {
  /** The run that the rows are of, and the number of its last event if it has closed. */
  readonly id: string
  readonly run: number
  readonly last: number | null
  readonly rows: ReadonlyArray<Row> | null
}

const headsOf = (pipeline: string | undefined): RawBuilder<unknown> => sql`
  select name as pipeline, r.number as run, r.version as seq, r.id, r.stamp,
    coalesce(h.seq, 0) as history, coalesce(h.at_ms, 0) as "historyAtMs"
  from loadledger.pipeline cross join lateral (
    select * from loadledger.run where pipeline = name order by number desc limit 1) r
    left join lateral (select * from loadledger.pipeline_event where pipeline = name order by seq desc limit 1) h on true
  where ${pipeline === undefined ? sql`true` : sql`name = ${pipeline}`}`

/**
 * The history is read only where a run is missing. A prune that took the newest run took the whole pipeline. If the history
 * is no longer the one that the reader began with, any prune may have come after that.
 */
const stretchAfter = (pipeline: string, place: Place, wanted: Wanted): RawBuilder<unknown> => {
  const isWanted = sql.join([sql`true`, ...eventConditions(wanted)], sql` and `)
  const from = place.isEnd ? 0 : place.seq
  const history = sql`(
    select case when ${place.historyAtMs === 0} or exists (
      select from loadledger.pipeline_event
      where pipeline = ${pipeline} and seq = ${place.history}::bigint and at_ms = ${place.historyAtMs}::bigint)
    then ${place.history}::bigint else 0 end)`
  return sql`
    with pruned as not materialized (
      select h.seq, gone.*, gone.run = h.run as was_newest
      from loadledger.pipeline_event h cross join jsonb_to_recordset(h.data->'runs') gone (id uuid, run integer, stamp bigint)
      where h.pipeline = ${pipeline} and h.type = 'Pruned'),
    facts as materialized (
      select (select stamp from loadledger.event where run_id = ${place.id} and seq = ${place.seq}) as stamp,
        (select min(number) from loadledger.run where pipeline = ${pipeline} and number > ${place.run}::bigint) as next,
        exists (select from loadledger.run where pipeline = ${pipeline}) as "hasRuns"),
    own as materialized (
      select min(seq) as pruned_at, min(stamp) as last_stamp from pruned
      where id = ${place.id} and (select stamp is null from facts))
    select facts.*, pruned_at is not null as "isPruned", last_stamp as "lastStamp", r.id, r.number as run,
      case when r.status <> 'running' then r.version end as last,
      case when pruned_at is not null or ${place.id === null} then exists (
        select from pruned where was_newest and seq >= coalesce(pruned_at, ${history} + 1)) else false end as "hasEnded",
      case when ${place.isEnd} and next is distinct from ${place.run}::bigint + 1 then (
        select min(run) from pruned
        where seq > ${history} and run > ${place.run}::bigint and run < coalesce(next, run + 1)
          and seq > (select coalesce(max(seq), 0) from pruned where was_newest and "hasRuns")) end as missed,
      (select json_agg(json_build_array(seq, at_ms, stamp, version, type, case when is_wanted then data end) order by seq)
        from (
          select *, sum(case when is_wanted then bytes else 0 end) over (order by seq) - bytes as bytes_before
          from (
            select v.*, coalesce(${isWanted}, false) as is_wanted, ${bytesOfData} as bytes from loadledger.event v
            where v.run_id = r.id and v.seq > ${from} and v.seq <= ${from + stretchEvents}) v
          where is_wanted or seq = least(r.version, ${from + stretchEvents})) v
        where bytes_before + case when is_wanted then 0 else bytes end < ${stretchBytes}) as rows
    from facts cross join own left join loadledger.run r
      on r.pipeline = ${pipeline} and r.number = ${place.isEnd ? sql`next` : sql`${place.run}::bigint`}`
}

const stepsOf = (pipeline: string, { history, historyAtMs }: Place, { id, run, last, rows }: Found): Stretch["steps"] =>
  (rows ?? []).map(([seq, atMs, stamp, version, type, data]) => {
    const place = { run, seq, id, stamp, isEnd: seq === last, history, historyAtMs }
    if (data === null) return { place, event: undefined }
    const event = {
      pipeline,
      run,
      seq,
      at: new Date(atMs),
      host: data.host ?? null,
      ...upcast({ type, version, data }),
    }
    // The schemas vouched for each event when it was appended, and decoding it again would take most of a reader's time.
    return { place, event: event as Checked }
  })

export const logReaderOn = (session: Session): LogReader => ({
  look: (pipeline, known = "", projection) =>
    session
      .query(sql<{ digest: string; heads: string | null; epoch: string | null }>`
        select digest, case when digest <> ${known} then heads end as heads,
          ${projection === undefined ? sql`null` : sql`(select epoch from loadledger.projection where name = ${projection})`} as epoch
        from (select coalesce(json_agg(h order by pipeline collate "C"), '[]')::text as heads from (${headsOf(pipeline)}) h) h,
          encode(sha256(textsend(heads)), 'base64') digest`)
      .pipe(
        unlessSchemaIsGone,
        Effect.map(([row]) => ({
          digest: row?.digest ?? "",
          epoch: row?.epoch ?? null,
          heads: row?.heads ? decodeJson<ReadonlyArray<Head>>(row.heads) : undefined,
        })),
      ),

  stretch: (pipeline, after, wanted) =>
    Effect.flatMap(unlessSchemaIsGone(selectJson<Found>(session, stretchAfter(pipeline, after, wanted))), ([found]) =>
      found
        ? readingEvents(() => ({ around: found, steps: stepsOf(pipeline, after, found) }))
        : Effect.die(new Error("A query without conditions gave no row.")),
    ),
})
