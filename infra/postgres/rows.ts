import * as Effect from "effect/Effect"
import { sql } from "kysely"
import { LedgerError } from "../../domain/errors.ts"
import type { Rows } from "../../domain/state.ts"
import { decodeJson, fromColumns, toColumns } from "./json.ts"
import type { Session } from "./session.ts"

/** Only a run that has closed is pruned, and a worker that still has it open was taken over. */
export const unknownRun = (): LedgerError =>
  new LedgerError("RUN_SUPERSEDED", "The run was closed, and has been pruned.")

/** Lists as `put_rows` and `append` take them. An empty one is left out, which saves its statement. */
export const encodeLists = (lists: Readonly<Record<string, ReadonlyArray<object>>>): Record<string, unknown> =>
  Object.fromEntries(
    Object.entries(lists).flatMap(([name, rows]) => (rows.length > 0 ? [[name, rows.map(toColumns)]] : [])),
  )

export const encodeRows = ({ run, ...lists }: Rows): Record<string, unknown> => ({
  run: toColumns(run),
  ...encodeLists(lists),
})

/** A run's rows and its first event's data. It is one statement, so they are all of one instant. */
export const selectRows = Effect.fnUntraced(function* (
  session: Session,
  runId: string,
  which: "open" | "all",
): Effect.fn.Return<{ readonly rows: Rows; readonly start: string }, LedgerError> {
  const list = (table: string, isOpen = "true"): unknown => sql`(
    select coalesce(jsonb_agg(to_jsonb(t) - 'run_id'), '[]') from ${sql.id("loadledger", table)} t
    where t.run_id = r.id and ${sql.raw(which === "open" ? isOpen : "true")})`
  const [found] = yield* session.query(sql<Record<keyof Rows | "start", string>>`
    select to_jsonb(r) - array['id', 'pipeline', 'number'] as run,
      (select data from loadledger.event where run_id = r.id and seq = 1) as start,
      ${list("stream")} as streams,
      ${list("partition")} as partitions,
      ${list("account", "not settled")} as accounts,
      ${list("checkpoint", "released_at_ms is null")} as checkpoints
    from loadledger.run r where r.id = ${runId}`)
  if (!found) return yield* Effect.fail(unknownRun())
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
