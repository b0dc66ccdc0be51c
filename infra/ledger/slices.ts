import * as Effect from "effect/Effect"
import { type RawBuilder, sql } from "kysely"
import type { RunAddress, Stored } from "../../domain/ports/event-store.ts"
import type { BegunSlice, Slice } from "../../domain/rows/slice.ts"
import { encodeText } from "../database/json.ts"
import { type Session, selectJson } from "../database/session.ts"

// Each attempt at a slice takes the next number, and only the newest can commit. Its steps are counted too, so one
// whose reply was lost, or that a failover has lost, stops the attempt. The next begins at the stored cursor.

type Entries = NonNullable<Slice["closing"]>

export interface StoredSlice extends BegunSlice {
  readonly slice: number
  readonly attempts: number
  readonly steps: number
  readonly records: number
  /** While rows are staged: what their cursors have for the manifest. */
  readonly manifest: Entries
  /** What the destinations have noted for the end of the load. */
  readonly notes: ReadonlyArray<string>
}

/** One attempt's right to commit. */
export interface Claim extends Pick<StoredSlice, "slice" | "attempts"> {
  readonly run: RunAddress
  /** A crash or a failover ends it, since no step tells of the rows that the attempt has staged, and may have lost. */
  readonly epoch: string
}

/** As JSON in ASCII, which a text column takes whatever the value and the database's encoding. */
export const asStored = (value: unknown): string =>
  JSON.stringify(value).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)

export const columnsOf = ({ name, part, key, data, closing = [] }: Slice): ReadonlyArray<string> => [
  encodeText(name),
  ...[part, key, data, closing].map(asStored),
]

export const storedColumns: RawBuilder<unknown> = sql`
  slice, name, part, key, data, closing, cursor, is_done as "isDone", attempts, steps, records, manifest, notes`

type Encoded = "part" | "key" | "data" | "closing" | "manifest" | "notes"
type Row = Omit<StoredSlice, Encoded | "cursor"> & Record<Encoded, string> & { readonly cursor: string | null }

export const decodeSlice = ({ part, key, data, closing, manifest, notes, cursor, ...rest }: Row): StoredSlice => ({
  ...rest,
  part: JSON.parse(part),
  key: JSON.parse(key),
  data: JSON.parse(data),
  closing: JSON.parse(closing),
  manifest: JSON.parse(manifest),
  notes: JSON.parse(notes),
  cursor: cursor === null ? undefined : JSON.parse(cursor),
})

const ofRun = ({ id, pipeline }: RunAddress): RawBuilder<unknown> =>
  sql`pipeline = ${pipeline} and exists (select from loadledger.plan where pipeline = ${pipeline} and run_id = ${id})`

const isInEpoch = ({ epoch }: Claim): RawBuilder<unknown> =>
  sql`exists (select from loadledger.epoch where id = ${epoch})`

const isClaimed = (claim: Claim): RawBuilder<unknown> =>
  sql`${ofRun(claim.run)} and slice = ${claim.slice} and attempts = ${claim.attempts} and not is_done and ${isInEpoch(claim)}`

/** A worker that has been silent for so long loses its transactions. */
const frozenAfter = sql.lit("15s")

/** Marks a transaction as a slice's. The timeout is for a worker whose role the others may not signal. */
export const workingOnSlice = (runId: string, slice: number): RawBuilder<unknown> => sql`
  select pg_advisory_xact_lock_shared(loadledger.lock_key(${`slice ${slice}`}, ${runId})),
    set_config('idle_in_transaction_session_timeout', '30s', true)`

const evict = (session: Session, runId: string, which: RawBuilder<unknown>): Stored<unknown> =>
  session.query(sql`
    with due as materialized (select slice from loadledger.lease where run_id = ${runId} and slice > 0 and ${which})
    select pg_terminate_backend(pid) from due, loadledger.backends('slice ' || slice, ${runId}) pid
    where pg_has_role((select usesysid from pg_stat_get_activity(pid)), 'usage')`)

/** Ends the transactions of silent workers, which may hold what all the others wait for. */
export const evictSilent = (session: Session, runId: string): Stored<unknown> =>
  evict(session, runId, sql`is_held and heard_at < clock_timestamp() - ${frozenAfter}::interval`)

/** Takes a slice from its earlier attempts. It gives nothing if the slice is done, or the plan is no longer the run's. */
export const claimSlice = (
  session: Session,
  run: RunAddress,
  slice: number,
  worker: string,
): Stored<StoredSlice | undefined> =>
  Effect.andThen(
    evict(session, run.id, sql`slice = ${slice}`),
    Effect.map(
      session.query(sql<Row>`
        with claimed as (
          update loadledger.slice set attempts = attempts + 1, worker = ${worker}
          where ${ofRun(run)} and slice = ${slice} and not is_done returning ${storedColumns}),
        leased as (
          insert into loadledger.lease select ${run.id}, slice, attempts from claimed on conflict (run_id, slice)
          do update set (attempts, is_held, heard_at, moved_at) = (excluded.attempts, true, default, default))
        table claimed`),
      ([row]) => row && decodeSlice(row),
    ),
  )

export const claimStands = (session: Session, claim: Claim): Stored<boolean> =>
  Effect.map(session.query(sql`select 1 from loadledger.slice where ${isClaimed(claim)}`), (rows) => rows.length > 0)

/** Gives a sign of life, or says that the attempt is over. It is not flushed. */
export const noteAttempt = (
  session: Session,
  { run, slice, attempts }: Claim,
  sign: "moved" | "alive" | "stopped",
): Stored<unknown> =>
  session.query(sql`
    update loadledger.lease
    set is_held = ${sign !== "stopped"}, heard_at = default,
      moved_at = case when ${sign === "moved"} then clock_timestamp() else moved_at end
    where (run_id, slice, attempts) = (${run.id}, ${slice}, ${attempts}) and is_held
      and set_config('synchronous_commit', 'off', true) is not null`)

/** Takes a slice one step on, unless it is no longer where the attempt left it. Says whether it did. */
export const moveSlice = (
  session: Session,
  claim: Claim,
  { steps, cursor, records, manifest, notes, isDone }: StoredSlice,
): Stored<boolean> =>
  Effect.map(
    session.query(sql`
      update loadledger.slice
      set steps = ${steps}, cursor = ${cursor === undefined ? null : asStored(cursor)}, records = ${records},
        manifest = ${asStored(manifest)}, notes = ${asStored(notes)}, is_done = ${isDone}
      where ${isClaimed(claim)} and steps = ${steps - 1} returning 1`),
    (rows) => rows.length > 0,
  )

/** What a part has for the manifest, if all its slices are done. Ask with the plan locked. */
export const closingOf = (session: Session, pipeline: string, part: string): Stored<Entries> =>
  Effect.map(
    selectJson<{ closings: ReadonlyArray<string> | null }>(
      session,
      sql`
        select array_agg(closing order by slice) filter (where closing <> '[]') as closings from loadledger.slice
        where pipeline = ${pipeline} and md5(part) = md5(${asStored(part)}) having bool_and(is_done)`,
    ),
    ([row]) => (row?.closings ?? []).flatMap((closing): Entries => JSON.parse(closing)),
  )

/** The id of the transaction, by which its fate can be asked for later. */
export const transactionId = (session: Session): Stored<string> =>
  Effect.map(session.query(sql<{ id: string }>`select pg_current_xact_id()::text as id`), ([row]) => row?.id ?? "")

/** Null after a crash or a failover, when another transaction may get the same id. */
export const fateOfTransaction = (session: Session, claim: Claim, id: string): Stored<string | null> =>
  Effect.map(
    session.query(
      sql<{ fate: string | null }>`select case when ${isInEpoch(claim)} then pg_xact_status(${id}::xid8) end as fate`,
    ),
    ([row]) => row?.fate ?? null,
  )
