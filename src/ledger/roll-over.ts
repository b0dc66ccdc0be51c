import { randomUUID } from "node:crypto"
import * as Effect from "effect/Effect"
import type { LedgerError } from "../../domain/errors.ts"
import type { EventOf } from "../../domain/messages/events.ts"
import { continuationOf } from "../../domain/pipeline/rollover.ts"
import type { EventStore, Log, OwnTransaction, Stored } from "../../domain/ports/event-store.ts"
import type { RunState } from "../../domain/state/state.ts"
import type { Attendance, Seat } from "./attendance.ts"
import { retrying } from "./patience.ts"
import { attending, create } from "./start.ts"
import type { StateCache } from "./state-cache.ts"
import { outcomeAt, transactIn } from "./transact.ts"

/** Whether a refusal may only mean that the run has rolled over. One that has been pruned since counts as superseded. */
export const mayHaveRolled = ({ code }: LedgerError): boolean => code === "RUN_CLOSED" || code === "RUN_SUPERSEDED"

/** The newest run that continues this one, if any does. */
export const successorIn = (log: Log, start: EventOf<"RunStarted">): Stored<RunState | undefined> =>
  Effect.flatMap(log.continuation(start), (id) =>
    id === undefined ? Effect.undefined : Effect.catchIf(log.load(id), mayHaveRolled, () => successorIn(log, start)),
  )

/** A seat in that run. Rule 17: the log that this process knows is checked last, since a failover may come between. */
export const seatAfter = Effect.fnUntraced(function* (store: EventStore, attendance: Attendance, cache: StateCache) {
  const state = yield* successorIn(store, cache.get().start)
  if (!state) return undefined
  yield* Effect.catchIf(cache.refresh, mayHaveRolled, () => Effect.void)
  return yield* attendance.enter(state)
})

/** Rule 19: one transaction closes the run and starts the next, under the lock that every start takes. */
const handOver = Effect.fnUntraced(function* (log: OwnTransaction, cache: StateCache, id: string) {
  yield* log.lockPipeline(cache.get().start.pipeline)
  const written = yield* cache.noting(transactIn(log, cache, [{ type: "Continue" }]))
  const { state } = yield* outcomeAt(written, 0)
  return { written, state: yield* create(log, continuationOf(state, id)) }
})

/**
 * Rolls a run over, and gives a seat in the next. If another process has been quicker, or an earlier try whose reply was
 * lost, the seat is in the run that it started.
 */
export const rollOver = (store: EventStore, attendance: Attendance, cache: StateCache): Stored<Seat> =>
  Effect.suspend(() => {
    const id = randomUUID()
    const attempt = store
      .transaction(id, (log) => handOver(log, cache, id))
      .pipe(
        Effect.flatMap(({ written, state }) => Effect.andThen(cache.take(written), attendance.enter(state, true))),
        Effect.catchIf(mayHaveRolled, (refusal) =>
          Effect.flatMap(seatAfter(store, attendance, cache), (seat) =>
            seat ? Effect.succeed(seat) : Effect.fail(refusal),
          ),
        ),
      )
    const isLost = ({ code }: LedgerError): boolean => code === "DATABASE_UNAVAILABLE"
    return attending(store, id, retrying({ name: "roll-over", isTransient: isLost }, attempt))
  })
