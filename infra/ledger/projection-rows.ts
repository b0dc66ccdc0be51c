import * as Effect from "effect/Effect"
import { type RawBuilder, sql } from "kysely"
import type { LedgerError } from "../../domain/errors.ts"
import type { Stored } from "../../domain/ports/event-store.ts"
import type { CheckpointRow, Rows } from "../../domain/state/state.ts"
import { decodeJson, fromColumns } from "../database/json.ts"
import type { Session } from "../database/session.ts"

type Sql = RawBuilder<unknown>

const listOf = (rows: Sql): Sql => sql`(select coalesce(jsonb_agg(to_jsonb(t) - 'run_id'), '[]') from (${rows}) t)`

const decode = <Row>(json: string): Array<Row> => decodeJson<Array<object>>(json).map((row) => fromColumns<Row>(row))

const ofRun = (table: string): Sql => sql`select * from ${sql.id("loadledger", table)} where run_id = r.id`

const openAccounts = sql`${ofRun("account")} and not settled`

/** Accounts are released in the order of their `since`, so each part is one short stretch of the primary key. */
const outlinedAccounts = sql`
  select a.* from loadledger.stream s, greatest(r.released, s.released) lane, lateral (
    (${openAccounts} and stream = s.stream and since < 0)
    union all (${openAccounts} and stream = s.stream and since >= 0 and since < lane order by since limit 1)
    union all (${openAccounts} and stream = s.stream and since >= lane)) a
  where s.run_id = r.id`

/** Which of a run's open accounts are read. An outline has only the oldest of each stream's released ones. */
export type Extent = "open" | "outline"

/** A run's open rows and its first event. It is one statement, so they are all of one instant. */
export const selectRows = Effect.fnUntraced(function* (
  session: Session,
  runId: string,
  extent: Extent,
): Effect.fn.Return<{ readonly rows: Rows; readonly start: string | null } | undefined, LedgerError> {
  const [found] = yield* session.query(sql<Record<keyof Rows, string> & { start: string | null }>`
    select to_jsonb(r) - array['id', 'pipeline', 'number', 'transactions'] as run,
      (select to_json(e) from loadledger.event e where run_id = r.id and seq = 1) as start,
      ${listOf(ofRun("stream"))} as streams,
      ${listOf(ofRun("partition"))} as partitions,
      ${listOf(extent === "open" ? openAccounts : outlinedAccounts)} as accounts,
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

/** The rows of a run's released checkpoints that meet a condition. */
export const selectReleased = (session: Session, runId: string, which: Sql): Stored<ReadonlyArray<CheckpointRow>> =>
  Effect.map(
    session.query(sql<{ rows: string }>`
      select ${listOf(sql`${ofRun("checkpoint")} and released_at_ms is not null and ${which}`)} as rows
      from (select ${runId}::uuid as id) r`),
    (found) => found.flatMap(({ rows }) => decode<CheckpointRow>(rows)),
  )
