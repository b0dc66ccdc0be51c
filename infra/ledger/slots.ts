import * as Effect from "effect/Effect"
import { sql } from "kysely"
import type { Stored } from "../../domain/ports/event-store.ts"
import type { SlotFigures } from "../../domain/read/slot.ts"
import type { RunKey } from "../../domain/read/views.ts"
import { type Session, selectJson } from "../database/session.ts"
import { digest } from "../digest.ts"
import { newestRun } from "./views.ts"

/** The ledger's id is in it, so that two ledgers with a pipeline of one name never share a slot. */
export const slotNameOf = (session: Session, pipeline: string): Stored<string> =>
  Effect.map(
    session.query(sql<{ id: string }>`select id from loadledger.identity`),
    ([row]) => `loadledger_${digest(`${row?.id}\0${pipeline}`, 24)}`,
  )

export const noteSlot = (session: Session, pipeline: string, slot: SlotFigures): Stored<unknown> =>
  session.query(sql`
    insert into loadledger.slot
    values (${pipeline}, ${slot.name}, ${slot.lagBytes}, ${slot.lagMs}, ${slot.heldBytes}, ${slot.measuredAt.getTime()})
    on conflict (pipeline) do update set (name, lag_bytes, lag_ms, held_bytes, measured_at_ms) =
      (excluded.name, excluded.lag_bytes, excluded.lag_ms, excluded.held_bytes, excluded.measured_at_ms)`)

export const forgetSlot = (session: Session, pipeline: string): Stored<unknown> =>
  session.query(sql`delete from loadledger.slot where pipeline = ${pipeline}`)

/** Each slot, with its pipeline's newest run. Where the source is in the ledger's own cluster, the WAL held is that of now. */
export const slotsOf = (
  session: Session,
  pipeline?: string,
): Stored<ReadonlyArray<RunKey & { readonly slot: SlotFigures }>> =>
  Effect.map(
    selectJson<RunKey & Omit<SlotFigures, "measuredAt"> & { readonly atMs: number }>(
      session,
      sql`
        select pipeline, ${newestRun(sql`s.pipeline`)} as run, name, lag_bytes as "lagBytes", lag_ms as "lagMs",
          coalesce(here.held, held_bytes) as "heldBytes", measured_at_ms as "atMs"
        from loadledger.slot s left join lateral (
          select pg_current_wal_lsn() - restart_lsn as held from pg_replication_slots
          where slot_name = s.name and not pg_is_in_recovery()) here on true
        where pipeline = coalesce(${pipeline ?? null}, pipeline)`,
    ),
    (rows) =>
      rows.map(({ pipeline: own, run, atMs, ...slot }) => ({
        pipeline: own,
        run,
        slot: { ...slot, measuredAt: new Date(atMs) },
      })),
  )
