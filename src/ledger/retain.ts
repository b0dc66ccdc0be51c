import * as Effect from "effect/Effect"
import type { Pruned } from "../../domain/answers.ts"
import type { EventOf } from "../../domain/messages/events.ts"
import type { EventStore, Stored } from "../../domain/ports/event-store.ts"
import { quoted } from "../../domain/text.ts"
import { warning } from "../../domain/warning.ts"
import { pruneOwn } from "./prune.ts"

/** A run stays for so long after its end, whatever `retain` says. A subscriber looks twenty times in it. */
const graceMs = 2000

const keptIn = (pruned: ReadonlyArray<Pruned>): number => pruned[0]?.kept.length ?? 0

/**
 * Prunes an open run's pipeline, if the run was started with `retain`. The last time, it waits for the runs that only
 * their grace has kept. A failure is no reason to stop a load, since the next time makes up for it.
 */
export const pruneFor = (
  store: EventStore,
  { pipeline, retain }: EventOf<"RunStarted">,
  isLast: boolean,
): Effect.Effect<void> => {
  if (!retain) return Effect.void
  const { runs: keep, olderThanMs = 0 } = retain
  const pruning = pruneOwn(store, pipeline, { keep, olderThanMs: Math.max(olderThanMs, graceMs) })
  const work: Stored<void> = Effect.gen(function* () {
    const kept = keptIn(yield* pruning)
    if (!isLast || olderThanMs >= graceMs) return
    const due = keptIn(yield* pruneOwn(store, pipeline, { keep, olderThanMs, dryRun: true }))
    if (due < kept) yield* Effect.delay(pruning, graceMs)
  })
  return Effect.catch(work, ({ message }) => warning(`${quoted(pipeline)} could not be pruned this time. ${message}`))
}
