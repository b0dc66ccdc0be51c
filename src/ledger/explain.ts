import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import type { LedgerError } from "../../domain/errors.ts"
import type { EventStore } from "../../domain/ports/event-store.ts"
import { explain } from "../../domain/read/explain/explain.ts"
import type { Explanation } from "../../domain/read/explain/explanation.ts"

/** It asks for attendants first: a process that closed its run and left in between would otherwise pass for dead. */
export const explainRun = Effect.fnUntraced(function* (
  store: EventStore,
  runId: string,
): Effect.fn.Return<Explanation, LedgerError> {
  const isAttended = yield* store.hasAttendant(runId)
  return explain(yield* store.load(runId), { isAttended, nowMs: yield* Clock.currentTimeMillis })
})
