import * as Effect from "effect/Effect"
import * as Semaphore from "effect/Semaphore"
import type { SlotFigures } from "../../../domain/read/slot.ts"
import type { ChangeFeed } from "../../../infra/protocols/postgres/change-feed.ts"
import type { SourceServer } from "../../../infra/protocols/postgres/link.ts"
import { parseLsn } from "../../../infra/protocols/postgres/pgoutput.ts"
import { attempt, type Doing, type LedgerError } from "../../kit.ts"

const everyMs = 2000

/**
 * Measures a slot for as long as the run lasts, and keeps its stream alive. It has a connection and a fiber of its own,
 * since the figures matter most while the destination holds the stream up.
 */
export const watchSlot = Effect.fnUntraced(function* (
  server: SourceServer,
  name: string,
  feedNow: () => ChangeFeed | undefined,
  note: (figures: SlotFigures) => Effect.Effect<unknown, LedgerError>,
): Doing<{ readonly measure: Effect.Effect<void> }> {
  const link = yield* attempt(() => server.connect())
  const turn = yield* Semaphore.make(1)

  const measuring = Effect.fnUntraced(function* (feed: ChangeFeed) {
    const [slot] = yield* attempt(() =>
      link.select<{ end: string; held: number | null; nowMs: number }>(`
        select pg_current_wal_flush_lsn() as end, greatest(pg_current_wal_flush_lsn() - restart_lsn, 0) as held,
          1000 * extract(epoch from now()) as "nowMs"
        from pg_replication_slots where slot_name = '${name}'`),
    )
    if (!slot) return
    const { through, behindSinceMs = slot.nowMs } = feed.standing
    const lag = {
      lagBytes: Math.max(0, parseLsn(slot.end) - through),
      lagMs: Math.max(0, Math.round(slot.nowMs - behindSinceMs)),
    }
    // Figures that cannot be stored are no reason to fail a load. The next replace them.
    yield* Effect.ignore(note({ name, ...lag, heldBytes: slot.held ?? 0, measuredAt: new Date() }))
  })

  // A stream cannot tell a silent source from a quiet one, and this query can.
  const measure = Effect.suspend(() => {
    const feed = feedNow()
    return feed
      ? Effect.catch(turn.withPermit(measuring(feed)), (error) => Effect.sync(() => feed.fail(error)))
      : Effect.void
  })

  const repeatedly = (work: Effect.Effect<void>): Effect.Effect<never> => Effect.forever(Effect.delay(work, everyMs))
  yield* Effect.forkScoped(repeatedly(measure))
  yield* Effect.forkScoped(repeatedly(Effect.sync(() => feedNow()?.report(true))))
  return { measure }
})
