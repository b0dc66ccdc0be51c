import * as Effect from "effect/Effect"
import { type RawBuilder, sql } from "kysely"
import type { Stored } from "../../domain/ports/event-store.ts"
import type { Backend, Pulse, Signs } from "../../domain/read/explain/signs.ts"
import { type SliceFigures, silentAfterMs } from "../../domain/read/slices.ts"
import { type Session, selectJson } from "../database/session.ts"

// Every role may read pg_locks, and so find a run's backends by the advisory locks that mark them. Nothing here reads
// the text of a query.

/** The advisory locks of this database. As a subquery of its own it is read once, however many runs are asked about. */
const held = sql`
  select pid, classid::bigint << 32 | objid::bigint as key from pg_locks
  where locktype = 'advisory' and objsubid = 1 and granted
    and database = (select oid from pg_database where datname = current_database())`

/** A standby sees none of its primary's advisory locks, so there no run is taken for dead. */
export const isAttended = (runId: RawBuilder<unknown>): RawBuilder<boolean> =>
  sql`(pg_is_in_recovery() or loadledger.is_leased(${runId})
    or loadledger.lock_key('attend', ${runId}) in (select key from (${held}) attending))`

const ageOf = (column: string): RawBuilder<unknown> =>
  sql`(1000 * extract(epoch from statement_timestamp() - ${sql.ref(column)}))::bigint`

const sliceFigures = (runId: RawBuilder<unknown>): RawBuilder<unknown> => sql`(
  select (
    with own as materialized (
      select slice, name, worker, records, status, ${ageOf("heard_at")} as "silentMs", ${ageOf("moved_at")} as "stillMs"
      from loadledger.slices where pipeline = p.pipeline)
    select json_build_object(
      'done', count(*) filter (where status = 'done'), 'running', count(*) filter (where status = 'running'),
      'waiting', count(*) filter (where status = 'waiting'), 'workers', count(distinct worker) filter (where status = 'running'),
      'silentMs', (select coalesce(min(${ageOf("heard_at")}), 0) from loadledger.lease where run_id = p.run_id), 'held', array(
        select to_jsonb(own) - 'status' from own where status = 'running'
        order by "silentMs" < ${silentAfterMs}, "stillMs" desc limit 20))
    from own)
  from loadledger.plan p where run_id = ${runId})`

export const slicesOf = (session: Session, runId: string): Stored<SliceFigures | null> =>
  Effect.map(
    selectJson<{ slices: SliceFigures | null }>(session, sql`select ${sliceFigures(sql`${runId}::uuid`)} as slices`),
    ([row]) => row?.slices ?? null,
  )

const marksOf = (runIds: ReadonlyArray<string>): RawBuilder<unknown> => sql`
  with held as materialized (${held})
  select id, pg_is_in_recovery() as "isStandby", ${isAttended(sql`id`)} as "isAttended",
    loadledger.lock_key('queue', id) in (select key from held) as "awaitsConnection",
    array(
      select distinct pid from held
      where key in (loadledger.lock_key('work', id), loadledger.lock_key('append', id)) and pid is not null) as own,
    array(
      select json_build_object('isHeldBack', is_held_back, 'progress', progress) from loadledger.pulse
      where run_id = id order by host) as pulses,
    ${sliceFigures(sql`asked.id`)} as slices
  from unnest(${runIds}::uuid[]) asked (id)`

/** A table that is not committed yet has no name for others. */
const tableOf = (oid: RawBuilder<unknown>): RawBuilder<unknown> =>
  sql`(select format('%s.%I', relnamespace::regnamespace, relname) from pg_class where oid = ${oid})`

/** One that waits for a row waits for its writer's transaction, and meanwhile holds a lock that names the table. */
const backendsBehind = (pids: ReadonlyArray<number>): RawBuilder<unknown> => sql`
  with recursive locks as materialized (select * from pg_locks where not granted or locktype = 'tuple'),
  blocked as materialized (select pid, pg_blocking_pids(pid) as by from locks where not granted),
  chain (pid) as (select unnest(${pids}::integer[]) union select unnest(by) from chain join blocked using (pid))
  select pid, a.usename as user, a.application_name as application, a.state, a.wait_event as "waitEvent",
    ${ageOf("a.xact_start")} as "transactionMs", ${ageOf("a.state_change")} as "stateMs",
    coalesce((select by from blocked where pid = chain.pid limit 1), '{}') as "blockedBy",
    (select json_build_object('type', locktype, 'mode', mode, 'waitedMs', coalesce(${ageOf("waitstart")}, 0), 'table',
        ${tableOf(sql`coalesce(w.relation, (select min(relation) from locks where pid = w.pid and locktype = 'tuple'))`)})
      from locks w where pid = chain.pid and not granted limit 1) as lock,
    (select json_build_object('table', ${tableOf(sql`c.relid`)}, 'rows', tuples_processed, 'bytes', bytes_processed)
      from pg_stat_progress_copy c where pid = chain.pid and command = 'COPY FROM') as copy
  from chain join pg_stat_activity a using (pid)`

/** What the server knows of these runs, in their order. */
export const signsOf = Effect.fnUntraced(function* (session: Session, runIds: ReadonlyArray<string>) {
  const marks = yield* selectJson<Omit<Signs, "backends"> & { readonly id: string }>(session, marksOf(runIds))
  const pids = marks.flatMap(({ own }) => own)
  const backends = pids.length === 0 ? [] : yield* selectJson<Backend>(session, backendsBehind(pids))
  return new Map(marks.map(({ id, ...signs }): [string, Signs] => [id, { ...signs, backends }]))
})

/** It is not flushed, since the next replaces it anyway, and so it never waits for a standby. */
export const putPulse = (session: Session, runId: string, host: string | undefined, pulse: Pulse): Stored<void> =>
  Effect.asVoid(
    session.query(sql`
      insert into loadledger.pulse
      select id, ${host ?? ""}, ${pulse.isHeldBack}, ${pulse.progress && JSON.stringify(pulse.progress)} from loadledger.run
      where id = ${runId} and status = 'running' and set_config('synchronous_commit', 'off', true) is not null
      on conflict (run_id, host) do update set (is_held_back, progress) = (excluded.is_held_back, excluded.progress)`),
  )
