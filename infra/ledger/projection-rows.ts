import * as Effect from "effect/Effect"
import { sql } from "kysely"
import type { LedgerError } from "../../domain/errors.ts"
import type { Rows } from "../../domain/state/state.ts"
import { decodeJson, fromColumns } from "../database/json.ts"
import type { Session } from "../database/session.ts"

/** A run's rows and its first event. It is one statement, so they are all of one instant. */
export const selectRows = Effect.fnUntraced(function* (
  session: Session,
  runId: string,
  which: "open" | "all",
): Effect.fn.Return<{ readonly rows: Rows; readonly start: string | null } | undefined, LedgerError> {
  const list = (table: string, isOpen = "true"): unknown => sql`(
    select coalesce(jsonb_agg(to_jsonb(t) - 'run_id'), '[]') from ${sql.id("loadledger", table)} t
    where t.run_id = r.id and ${sql.raw(which === "open" ? isOpen : "true")})`
  const [found] = yield* session.query(sql<Record<keyof Rows, string> & { start: string | null }>`
    select to_jsonb(r) - array['id', 'pipeline', 'number', 'transactions'] as run,
      (select to_json(e) from loadledger.event e where run_id = r.id and seq = 1) as start,
      ${list("stream")} as streams,
      ${list("partition")} as partitions,
      ${list("account", "not settled")} as accounts,
      ${list("checkpoint", "released_at_ms is null")} as checkpoints
    from loadledger.run r where r.id = ${runId}`)
  if (!found) return undefined
  const decode = <Row>(json: string): Array<Row> => decodeJson<Array<object>>(json).map((row) => fromColumns<Row>(row))
  const rows: Rows = {
    run: fromColumns(decodeJson<object>(found.run)),
    streams: decode(found.streams),
    partitions: decode(found.partitions),
    accounts: decode(found.accounts),
    checkpoints: decode(found.checkpoints),
  }
  return { rows, start: found.start }
})
