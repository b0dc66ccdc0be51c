import * as Effect from "effect/Effect"
import { type RawBuilder, sql } from "kysely"
import type { Written } from "../../domain/api.ts"
import { logDiverged } from "../../domain/decide/guards/log.ts"
import type { RunAddress, Stored } from "../../domain/ports/event-store.ts"
import { decodeJson, encodeJson } from "../database/json.ts"
import { db, type Query, type Session, selectJson } from "../database/session.ts"
import { unlessSchemaIsGone } from "../ledger/log.ts"
import type { Look } from "./object-look.ts"
import type { ObjectStore, StoreOptions, Upload } from "./object-store.ts"

/** An object that a run is about to begin: of one stream, and of the checkpoint after `since`. */
export interface PlannedObject {
  readonly key: string
  readonly stream: string
  readonly since: number
  readonly look?: Look | undefined
}

/** An object that the ledger knows of. */
export interface RecordedObject {
  readonly runId: string
  readonly run: number
  readonly key: string
  readonly location: string
  readonly options: StoreOptions
  readonly uploadId: string | null
  /** Null until it is complete. */
  readonly bytes: number | null
}

const change = (session: Session, statement: Query<unknown>): Stored<void> => Effect.asVoid(session.query(statement))

export const recordKey = (
  session: Session,
  runId: string,
  { location, options }: ObjectStore,
  { key, stream, since, look }: PlannedObject,
): Stored<void> =>
  change(
    session,
    sql`insert into loadledger.object (run_id, pipeline, run, key, stream, since, location, options)
      select id, pipeline, number, ${key}, ${stream}, ${since}, ${location}, ${encodeJson({ ...options, look })}
      from loadledger.run where id = ${runId}
      on conflict do nothing`,
  )

export const recordUpload = (session: Session, runId: string, { key, id }: Upload): Stored<void> =>
  change(
    session,
    db
      .updateTable("loadledger.object")
      .set({ upload_id: id })
      .where((eb) => eb.and({ run_id: runId, key })),
  )

/** An object that was released without its record would be taken for a stray, and removed. */
export const recordComplete = (session: Session, runId: string, key: string, { rows, bytes }: Written): Stored<void> =>
  Effect.flatMap(
    session.query(
      db
        .updateTable("loadledger.object")
        .set({ bytes, records: rows })
        .where((eb) => eb.and({ run_id: runId, key }))
        .returning("key"),
    ),
    (updated) => (updated.length > 0 ? Effect.void : Effect.fail(logDiverged(`it has lost the record of ${key}`))),
  )

/** Each attempt at a slice numbers its own checkpoints, so its objects are released by name, with the step that has them. */
export const releaseObjects = (
  session: Session,
  runId: string,
  keys: ReadonlyArray<string>,
  checkpoint: number,
): Stored<void> =>
  Effect.flatMap(
    session.query(sql`
      update loadledger.object set checkpoint = ${checkpoint}
      where run_id = ${runId} and key = any (${keys}::text[]) and bytes is not null returning 1`),
    ({ length }) =>
      length === keys.length ? Effect.void : Effect.fail(logDiverged("it has lost the record of an object")),
  )

/** The `since` of such an object, which no checkpoint has. */
export const ofSlice: number = Number.MAX_SAFE_INTEGER

export const forgetObject = (session: Session, { runId, key }: RecordedObject): Stored<void> =>
  change(
    session,
    sql`delete from loadledger.object where run_id = ${runId} and key = ${key} and loadledger.allow_deletes()`,
  )

/** A pipeline's runs, or one of them. */
export type Runs = Pick<RunAddress, "pipeline"> & { readonly number?: number | undefined }

const isReleased = sql`(loadledger.released_with(o) is not null)`

const select = (
  session: Session,
  { pipeline, number }: Runs,
  condition: RawBuilder<unknown>,
): Stored<ReadonlyArray<RecordedObject>> =>
  Effect.map(
    session.query(sql<Omit<RecordedObject, "options"> & { options: string }>`
      select o.run_id as "runId", o.run, o.key, o.location, o.options - 'look' as options, o.upload_id as "uploadId", o.bytes
      from loadledger.object o left join loadledger.run r on r.id = o.run_id
      where o.pipeline = ${pipeline} and o.run = coalesce(${number ?? null}::bigint, o.run) and ${condition}
      order by o.key`),
    (rows) => rows.map((row) => ({ ...row, options: decodeJson<StoreOptions>(row.options) })),
  )

export const releasedObjects = (session: Session, runs: Runs): Stored<ReadonlyArray<RecordedObject>> =>
  select(session, runs, isReleased)

const hasNoSliceLeft = sql`exists (
  select from loadledger.plan p where p.run_id = r.id
    and not exists (select from loadledger.slice where pipeline = p.pipeline and not is_done))`

/** What runs began and did not release that are closed, or have done all their slices. They release nothing more, so the answer cannot turn wrong. */
export const leftoverObjects = (session: Session, runs: Runs): Stored<ReadonlyArray<RecordedObject>> =>
  select(session, runs, sql`(r.status is distinct from 'running' or ${hasNoSliceLeft}) and not ${isReleased}`)

/** What a pipeline's names are marked with, and the first run that can have strays: one that finishes or rolls over has left none. */
export const searchOf = (
  session: Session,
  pipeline: string,
): Stored<{ readonly ledgerId: string; readonly fromRun: number }> =>
  Effect.flatMap(
    unlessSchemaIsGone(
      session.query(sql<{ ledgerId: string; fromRun: number }>`
      select id as "ledgerId", 1 + greatest(0, loadledger.last_finished(${pipeline}, 2147483647), (
        select max(number) from loadledger.run where pipeline = ${pipeline} and status = 'continued')) as "fromRun"
      from loadledger.identity`),
    ),
    ([row]) => Effect.orDie(Effect.fromNullishOr(row)),
  )

/** The keys and runs that the ledger knows of, from a run on. A standby may yet learn of more, so it gives no answer. */
export const recordedOf = (
  session: Session,
  pipeline: string,
  fromRun: number,
): Stored<{ readonly keys: ReadonlyArray<string>; readonly runIds: ReadonlyArray<string> } | undefined> =>
  Effect.map(
    selectJson<{ keys: Array<string>; runIds: Array<string> }>(
      session,
      sql`
        select array(select key from loadledger.object where pipeline = ${pipeline} and run >= ${fromRun}) as keys,
          array(select id from loadledger.run where pipeline = ${pipeline} and number >= ${fromRun}) as "runIds"
        where not pg_is_in_recovery()`,
    ),
    ([row]) => row,
  )

/** Names the database in a way that a promoted replica shares. Nothing on a standby, or if the role may not ask. */
export const lineageOf = (session: Session): Effect.Effect<string | undefined> =>
  session
    .query(sql<{ lineage: string }>`
      select system_identifier || '/' || oid as lineage from pg_control_system(), pg_database
      where datname = current_database() and not pg_is_in_recovery()`)
    .pipe(
      Effect.map(([row]) => row?.lineage),
      Effect.orElseSucceed(() => undefined),
    )
