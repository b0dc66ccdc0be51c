import * as Effect from "effect/Effect"
import { type RawBuilder, sql } from "kysely"
import type { LedgerError } from "../../domain/errors.ts"
import type { Snapshot, Stored } from "../../domain/ports/event-store.ts"
import type { Rows } from "../../domain/state/state.ts"
import { decodeJson, fromColumns } from "../database/json.ts"
import type { Session } from "../database/session.ts"

type Sql = RawBuilder<unknown>

const listOf = (rows: Sql): Sql => sql`(select coalesce(jsonb_agg(to_jsonb(t) - 'run_id'), '[]') from (${rows}) t)`

const decode = <Row>(json: string): Array<Row> => decodeJson<Array<object>>(json).map((row) => fromColumns<Row>(row))

const ofRun = (table: string): Sql => sql`select * from ${sql.id("loadledger", table)} where run_id = r.id`

const openAccounts = sql`${ofRun("account")} and not settled`

/**
 * Accounts are released in the order of their `since`, so each part is one short stretch of the primary key. The last
 * bound leaves none out. Without it the planner expects a third of the table, and reads it all.
 */
const outlinedAccounts = sql`
  select a.* from loadledger.stream s, greatest(r.released, s.released) lane, lateral (
    (${openAccounts} and stream = s.stream and since < 0)
    union all (${openAccounts} and stream = s.stream and since >= 0 and since < lane order by since limit 1)
    union all (${openAccounts} and stream = s.stream and since between lane and r.checkpoints)) a
  where s.run_id = r.id`

const accountsFor = { all: listOf(openAccounts), outline: listOf(outlinedAccounts), none: sql`'[]'` }

/** Which of a run's open accounts are read. An outline has only the oldest of each stream's released ones. */
export type Accounts = keyof typeof accountsFor

/** A run's open rows and its first event. It is one statement, so they are all of one instant. */
export const selectRows = Effect.fnUntraced(function* (
  session: Session,
  runId: string,
  accounts: Accounts,
): Effect.fn.Return<{ readonly rows: Rows; readonly start: string | null } | undefined, LedgerError> {
  const [found] = yield* session.query(sql<Record<keyof Rows, string> & { start: string | null }>`
    select to_jsonb(r) - array['id', 'pipeline', 'number', 'transactions'] as run,
      (select to_json(e) from loadledger.event e where run_id = r.id and seq = 1) as start,
      ${listOf(ofRun("stream"))} as streams,
      ${listOf(ofRun("partition"))} as partitions,
      ${accountsFor[accounts]} as accounts,
      ${listOf(sql`${ofRun("checkpoint")} and released_at_ms is null`)} as checkpoints
    from loadledger.run r where r.id = ${runId}`)
  if (!found) return undefined
  const rows: Rows = {
    run: fromColumns(decodeJson<object>(found.run)),
    streams: decode(found.streams),
    partitions: decode(found.partitions),
    accounts: decode(found.accounts),
    checkpoints: decode(found.checkpoints),
  }
  return { rows, start: found.start }
})

const selectList = <Row>(session: Session, runId: string, rows: Sql): Stored<ReadonlyArray<Row>> =>
  Effect.map(
    session.query(sql<{ rows: string }>`select ${listOf(rows)} as rows from (select ${runId}::uuid as id) r`),
    (found) => found.flatMap((one) => decode<Row>(one.rows)),
  )

const accountsAtOnce = 1000

/** A run's projections in parts, for a transaction that sees one instant. */
export const rowsInParts = (session: Session): Omit<Snapshot, "read"> => {
  const released = sql`${ofRun("checkpoint")} and released_at_ms is not null`
  return {
    openRows: (runId) => Effect.map(selectRows(session, runId, "none"), (found) => found?.rows),
    openAccounts: (runId, last) =>
      selectList(
        session,
        runId,
        sql`${openAccounts} and ${last ? sql`(stream, since) > (${last.stream}, ${last.since})` : sql`true`}
          order by stream, since limit ${accountsAtOnce}`,
      ),
    released: (runId, numbers) =>
      selectList(session, runId, sql`${released} and checkpoint = any (${numbers}::bigint[])`),
    releasedBeyond: (runId, last) =>
      selectList(session, runId, sql`${released} and checkpoint not between 1 and ${last}`),
  }
}
