import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import { type RawBuilder, sql } from "kysely"
import { eventVersion, type StoredEvent } from "../../domain/messages/upcast.ts"
import { PipelineEvent } from "../../domain/pipeline/pins.ts"
import type { Stored } from "../../domain/ports/event-store.ts"
import type { PipelineStore } from "../../domain/ports/pipeline-store.ts"
import { encodeJson } from "../database/json.ts"
import { allowDeletes, type Session, selectJson } from "../database/session.ts"
import { messageIn, readingEvents } from "./log.ts"
import { loggedRuns } from "./logged-runs.ts"
import { isMidway } from "./plans.ts"
import { dropStagingTables, holdingsOf, removeRuns, stagingTablesOf } from "./pruning.ts"

const decodeEvent = Schema.decodeUnknownSync(PipelineEvent)

export const pipelineOn = (session: Session, pipeline: string): PipelineStore => {
  const execute = (...statements: ReadonlyArray<RawBuilder<unknown>>): Stored<void> =>
    Effect.forEach(statements, (statement) => session.query(statement), { discard: true })
  return {
    history: selectJson<StoredEvent>(
      session,
      sql`select type, version, data from loadledger.pipeline_event where pipeline = ${pipeline} and type <> 'Pruned' order by seq`,
    ).pipe(Effect.flatMap((rows) => readingEvents(() => rows.map((row) => decodeEvent(messageIn(row)))))),

    note: ({ type, ...data }, atMs) =>
      execute(sql`
        insert into loadledger.pipeline_event
        select ${pipeline}, coalesce(max(seq), 0) + 1, (select max(number) from loadledger.run where pipeline = ${pipeline}),
          ${atMs}, ${type}, ${encodeJson(data)}, ${eventVersion}
        from loadledger.pipeline_event where pipeline = ${pipeline}`),

    newestReleased: session
      .query(sql<{ run: number; checkpoint: number }>`
        select r.number as run, c.checkpoint from loadledger.run r cross join lateral (
          select checkpoint from loadledger.checkpoint where run_id = r.id and released_at_ms is not null
          order by released_at_ms desc, checkpoint desc limit 1) c
        where r.pipeline = ${pipeline} order by r.number desc limit 1`)
      .pipe(Effect.map(([row]) => row)),

    pinManifest: (pin) =>
      execute(sql`
        insert into loadledger.pin_manifest
        select distinct on (key) pipeline, ${pin}, key, value from loadledger.released_manifest()
        where pipeline = ${pipeline}
        order by key, id desc`),

    unpinManifest: (pin) =>
      execute(allowDeletes, sql`delete from loadledger.pin_manifest where pipeline = ${pipeline} and pin = ${pin}`),

    seedManifest: (from) =>
      execute(
        allowDeletes,
        sql`delete from loadledger.manifest where pipeline = ${pipeline}`,
        sql`
          insert into loadledger.manifest (pipeline, run, checkpoint, key, value)
          select ${pipeline}, 0, 0, key, value from loadledger.pin_manifest where pipeline = ${from.pipeline} and pin = ${from.pin}`,
      ),

    spooled: session.query(sql<{ stream: string; task: string; records: number; bytes: number }>`
      select stream, task, sum(records)::bigint as records, sum(bytes)::bigint as bytes
      from loadledger.spool where pipeline = ${pipeline} group by stream, task order by stream, task`),

    // The ids change, since the new run will use the same ones for its own items.
    adoptSpool: ({ stream, task, since }) =>
      execute(sql`
        update loadledger.spool set since = ${since}, id = '#' || serial
        where pipeline = ${pipeline} and stream = ${stream} and task = ${task}`),

    holdings: holdingsOf(session, pipeline),
    disowned: Effect.map(loggedRuns(session, { pipeline }), (runs) => runs.filter(({ isDisowned }) => isDisowned)),
    remove: (runIds) => execute(allowDeletes, ...removeRuns(pipeline, runIds)),
    isMidway: isMidway(session, pipeline),
    stagingTables: stagingTablesOf(session, pipeline),
    dropTables: (names) => dropStagingTables(session, names),
  }
}
