import * as Effect from "effect/Effect"
import { type RawBuilder, sql } from "kysely"
import type { RunAddress, Stored } from "../../domain/ports/event-store.ts"
import { type StoredEvent, upcast } from "../../domain/upcast.ts"
import type { EventFilter, Views } from "../../domain/views.ts"
import { decodeJson, encodeJson, fromColumns } from "./json.ts"
import { readingEvents } from "./log.ts"
import type { Session } from "./session.ts"

const orderOf: Readonly<Record<keyof Views, ReadonlyArray<string>>> = {
  runs: [],
  events: ["seq"],
  streams: ["stream"],
  tasks: ["position"],
  partitions: ["stream", "task", "partition"],
  checkpoints: ["checkpoint"],
  outstanding: ["checkpoint", "stream", "task"],
  receipts: ["checkpoint", "stream", "output"],
  rejects: ["stream", "source", "position", "id"],
  objects: ["checkpoint", "url"],
  hosts: ["host"],
  buckets: ["stream", "task", "bucket", "host"],
  pins: ["pin"],
  history: ["seq"],
}

const isInstant = (column: string): boolean => column === "at" || column === "since" || column.endsWith("_at")

const holds = (fields: object): RawBuilder<unknown> => sql`v.data @> ${encodeJson(fields)}::jsonb`

const eventConditions = ({
  afterSeq,
  beforeSeq,
  types,
  stream,
  task,
  partition,
}: EventFilter): ReadonlyArray<RawBuilder<unknown>> => [
  ...(afterSeq === undefined ? [] : [sql`v.seq > ${afterSeq}`]),
  ...(beforeSeq === undefined ? [] : [sql`v.seq < ${beforeSeq}`]),
  ...(types === undefined ? [] : [sql`v.type = any (${types}::text[])`]),
  ...(stream === undefined
    ? []
    : [sql`(${holds({ stream })} or ${holds({ postings: [{ stream }] })} or ${holds({ stream: null })})`]),
  ...(task === undefined ? [] : [sql`(${holds({ task })} or ${holds({ output: task })})`]),
  ...(partition === undefined ? [] : [holds({ partition })]),
]

const conditions = (filter: EventFilter, runColumn: string): RawBuilder<unknown> => {
  const { pipeline, run } = filter
  const newest = sql`(select max(number) from loadledger.run where pipeline = ${pipeline ?? sql`v.pipeline`})`
  return sql.join(
    [
      sql`true`,
      ...(pipeline === undefined ? [] : [sql`v.pipeline = ${pipeline}`]),
      ...(run === undefined ? [] : [sql`${sql.ref(runColumn)} = ${run === "newest" ? newest : sql`${run}::bigint`}`]),
      ...eventConditions(filter),
    ],
    sql` and `,
  )
}

const rowOf = <Name extends keyof Views>(name: Name, json: string): Views[Name] => {
  const stored = decodeJson<StoredEvent>(json)
  const { type, version, data } = stored
  const row = name === "events" || name === "history" ? { ...stored, ...upcast({ type, version, data }) } : stored
  const revived = Object.entries(row).map(([column, value]) => [
    column,
    isInstant(column) && typeof value === "string" ? new Date(value) : value,
  ])
  return fromColumns<Views[Name]>(Object.fromEntries(revived))
}

/** Rows travel as JSON, whose times are ISO 8601 whatever the session's DateStyle is. */
export const selectView = <Name extends keyof Views>(
  session: Session,
  name: Name,
  filter: EventFilter,
): Stored<Array<Views[Name]>> =>
  session
    .query(sql<{ json: string }>`
      select to_json(v) as json from ${sql.id("loadledger", name)} v
      where ${conditions(filter, "v.run")}
      order by ${sql.join(["pipeline", "run", ...orderOf[name]].map((column) => sql`${sql.id("v", column)} ${sql.raw(filter.descending ? "desc" : "asc")}`))}
      limit ${filter.limit ?? null} offset ${filter.offset ?? 0}`)
    .pipe(Effect.flatMap((rows) => readingEvents(() => rows.map(({ json }) => rowOf(name, json)))))

export const selectRuns = (session: Session, filter: EventFilter): Stored<ReadonlyArray<RunAddress>> =>
  session.query(sql<RunAddress>`
    select id, pipeline, number from loadledger.run v where ${conditions(filter, "v.number")} order by pipeline, number`)
