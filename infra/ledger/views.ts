import * as Effect from "effect/Effect"
import { type RawBuilder, sql } from "kysely"
import { type StoredEvent, upcast } from "../../domain/messages/upcast.ts"
import type { RunAddress, Stored, StoredViews } from "../../domain/ports/event-store.ts"
import type { BatchFilter, EventFilter, RunFilter, ViewFilter } from "../../domain/read/views.ts"
import { decodeJson, encodeJson, encodeText, fromColumns } from "../database/json.ts"
import type { Session } from "../database/session.ts"
import { readingEvents } from "./log.ts"
import { isAttended } from "./signs.ts"

const orderOf: Readonly<Record<keyof StoredViews, ReadonlyArray<string>>> = {
  runs: [],
  events: ["seq"],
  streams: ["stream"],
  tasks: ["position"],
  partitions: ["stream", "task", "partition"],
  transitions: ["seq", "stream"],
  batches: ["seq", "stream"],
  checkpoints: ["checkpoint"],
  outstanding: ["checkpoint", "stream", "task"],
  receipts: ["checkpoint", "stream", "output"],
  rejects: ["stream", "source", "position", "id"],
  files: ["path"],
  objects: ["checkpoint", "url"],
  hosts: ["host"],
  buckets: ["stream", "task", "bucket", "host"],
  pins: ["pin"],
  history: ["seq"],
}

/** The columns that `search` looks in. */
const textsOf: Readonly<Record<keyof StoredViews, ReadonlyArray<string>>> = {
  runs: ["pipeline", "run", "status", "error"],
  events: ["type", "data"],
  streams: ["stream"],
  tasks: ["task"],
  partitions: ["stream", "task"],
  transitions: ["stream", "task", "batch"],
  batches: ["stream", "task", "batch"],
  checkpoints: ["stream", "status", "alignment", "cursor"],
  outstanding: ["stream", "task"],
  receipts: ["stream", "output"],
  rejects: ["source", "reason", "raw"],
  files: ["path", "status"],
  objects: ["url"],
  hosts: ["host"],
  buckets: ["stream", "task", "host"],
  pins: ["pin"],
  history: ["type", "data"],
}

const ofNoStream: ReadonlyArray<keyof StoredViews> = ["runs", "tasks", "files", "hosts", "pins"]

const isInstant = (column: string): boolean => column === "at" || /(^|_)since$|_at$/.test(column)

export const withDates = (row: object): object =>
  Object.fromEntries(
    Object.entries(row).map(([column, value]) => [
      column,
      isInstant(column) && typeof value === "string" ? new Date(value) : value,
    ]),
  )

const holds = (fields: object): RawBuilder<unknown> => sql`v.data @> ${encodeJson(fields)}::jsonb`

type Conditions = ReadonlyArray<RawBuilder<unknown>>

export const eventConditions = ({ types, stream, task, partition }: EventFilter): Conditions => [
  ...(types === undefined ? [] : [sql`v.type = any (${types}::text[])`]),
  ...(stream === undefined
    ? []
    : [sql`(${holds({ stream })} or ${holds({ postings: [{ stream }] })} or ${holds({ stream: null })})`]),
  ...(task === undefined ? [] : [sql`(${holds({ task })} or ${holds({ output: task })})`]),
  ...(partition === undefined ? [] : [holds({ partition })]),
]

const batchConditions = ({ stream, task, partition, batch, state, status }: BatchFilter): Conditions => [
  ...Object.entries({ stream, task, batch, state, status }).flatMap(([column, value]) =>
    value === undefined ? [] : [sql`${sql.id("v", column)} = ${value}`],
  ),
  ...(partition === undefined ? [] : [sql`v.partition = ${partition}::bigint`]),
]

const labelConditions = ({ labels = {} }: ViewFilter, name: keyof StoredViews): Conditions => {
  if (Object.keys(labels).length === 0) return []
  const hasThem = sql`labels @> ${encodeJson(labels)}::jsonb`
  return [
    name === "runs"
      ? hasThem
      : sql`(v.pipeline, v.run) in (select pipeline, run from loadledger.runs where ${hasThem})`,
  ]
}

/** No column says so: such a run is `running` until the next one starts, and `superseded` like any other after that. */
const hasDied = sql`(
  select case r.status when 'running' then not ${isAttended(sql`r.id`)}
    else (select data->'wasAlive' = 'false' from loadledger.event where run_id = r.id and seq = r.version) end
  from loadledger.run r where r.pipeline = v.pipeline and r.number = v.run)`

/** `strpos` has no wildcards, so the text needs no escaping. */
const searchConditions = ({ search }: ViewFilter, name: keyof StoredViews): Conditions => {
  if (!search) return []
  const isIn = (text: RawBuilder<unknown>): RawBuilder<unknown> =>
    sql`strpos(lower(${text}), lower(${encodeText(search)}::text)) > 0`
  const places = textsOf[name].map((column) => isIn(sql`${sql.id("v", column)}::text`))
  const inLabels = sql`exists (select from jsonb_each_text(v.labels) where ${isIn(sql`key || '=' || value`)})`
  const ofRuns = [inLabels, ...(search.toLowerCase() === "died" ? [hasDied] : [])]
  return [sql`(${sql.join(name === "runs" ? [...places, ...ofRuns] : places, sql` or `)})`]
}

/**
 * Postgres would sort all of a run's checkpoints to find the newest few, since the view is a join. So the index is asked
 * for the oldest that the page can hold.
 */
const checkpointConditions = ({
  pipeline,
  run,
  stream,
  search,
  descending,
  limit,
  offset = 0,
}: ViewFilter): Conditions => {
  const isOfStream = stream === undefined ? sql`true` : sql`(v.stream = ${stream} or v.stream is null)`
  if (!descending || !limit || search || pipeline === undefined || typeof run !== "number") return [isOfStream]
  const oldest = sql`
    select checkpoint from loadledger.checkpoint v
    where run_id = (select id from loadledger.run where pipeline = ${pipeline} and number = ${run}::bigint) and ${isOfStream}
    order by checkpoint desc offset ${offset + limit - 1} limit 1`
  return [isOfStream, sql`v.checkpoint >= coalesce((${oldest}), 0)`]
}

const ownConditions = (filter: EventFilter & BatchFilter, name: keyof StoredViews): Conditions => {
  if (name === "transitions" || name === "batches") return batchConditions(filter)
  if (name === "events" || name === "history") return eventConditions(filter)
  if (name === "checkpoints") return checkpointConditions(filter)
  return filter.stream === undefined || ofNoStream.includes(name) ? [] : [sql`v.stream = ${filter.stream}`]
}

const viewConditions = (filter: EventFilter & BatchFilter, name: keyof StoredViews): Conditions => [
  ...(filter.afterSeq === undefined ? [] : [sql`v.seq > ${filter.afterSeq}`]),
  ...(filter.beforeSeq === undefined ? [] : [sql`v.seq < ${filter.beforeSeq}`]),
  ...ownConditions(filter, name),
  ...labelConditions(filter, name),
  ...searchConditions(filter, name),
]

/** One look into an index, however many runs the pipeline has had. */
export const newestRun = (pipeline: unknown): RawBuilder<number> =>
  sql`(select max(number) from loadledger.run where pipeline = ${pipeline})`

const conditions = ({ pipeline, run }: RunFilter, runColumn: string, further: Conditions = []): RawBuilder<unknown> => {
  const number = sql.ref(runColumn)
  const isNewest =
    pipeline === undefined
      ? sql`(v.pipeline, ${number}) in (select p.name, ${newestRun(sql`p.name`)} from loadledger.pipeline p)`
      : sql`${number} = ${newestRun(pipeline)}`
  return sql.join(
    [
      sql`true`,
      ...(pipeline === undefined ? [] : [sql`v.pipeline = ${pipeline}`]),
      ...(run === undefined ? [] : [run === "newest" ? isNewest : sql`${number} = ${run}::bigint`]),
      ...further,
    ],
    sql` and `,
  )
}

const rowOf = <Name extends keyof StoredViews>(name: Name, json: string): StoredViews[Name] => {
  const stored = decodeJson<StoredEvent>(json)
  const { type, version, data } = stored
  const row = name === "events" || name === "history" ? { ...stored, ...upcast({ type, version, data }) } : stored
  return fromColumns<StoredViews[Name]>(withDates(row))
}

/** Rows travel as JSON, whose times are ISO 8601 whatever the session's DateStyle is. */
export const selectView = <Name extends keyof StoredViews>(
  session: Session,
  name: Name,
  filter: EventFilter & BatchFilter,
): Stored<Array<StoredViews[Name]>> =>
  session
    .query(sql<{ json: string }>`
      select to_json(v) as json from ${sql.id("loadledger", name)} v
      where ${conditions(filter, "v.run", viewConditions(filter, name))}
      order by ${sql.join(["pipeline", "run", ...orderOf[name]].map((column) => sql`${sql.id("v", column)} ${sql.raw(filter.descending ? "desc" : "asc")}`))}
      limit ${filter.limit ?? null} offset ${filter.offset ?? 0}`)
    .pipe(Effect.flatMap((rows) => readingEvents(() => rows.map(({ json }) => rowOf(name, json)))))

export const selectRuns = (session: Session, filter: RunFilter): Stored<ReadonlyArray<RunAddress>> =>
  session.query(sql<RunAddress>`
    select id, pipeline, number from loadledger.run v where ${conditions(filter, "v.number")} order by pipeline, number`)
