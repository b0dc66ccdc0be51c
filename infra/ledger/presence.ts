import * as Effect from "effect/Effect"
import * as Schedule from "effect/Schedule"
import type * as Scope from "effect/Scope"
import * as Semaphore from "effect/Semaphore"
import type { EventStore } from "../../domain/ports/event-store.ts"
import { changeMark, type DatabaseService } from "../database/database.ts"
import type { Session } from "../database/session.ts"

/** A process attends a run by holding an advisory lock, which Postgres lets go of the moment that the process dies. */
export const makePresence = Effect.fnUntraced(function* (
  database: DatabaseService,
): Effect.fn.Return<Pick<EventStore, "attend" | "leave">, never, Scope.Scope> {
  /** How many times each run is attended. */
  const attended = new Map<string, number>()
  const held = new Set<string>()
  const turn = yield* Semaphore.make(1)
  let holder: Session | undefined

  const reconcile = turn.withPermit(
    Effect.gen(function* () {
      if (attended.size + held.size === 0) return
      const session = yield* database.lastingSession
      if (session !== holder) held.clear()
      holder = session
      for (const runId of attended.keys()) {
        if (!held.has(runId)) yield* session.query(changeMark("lock", "attend", runId))
        held.add(runId)
      }
      for (const runId of held) {
        if (attended.has(runId)) continue
        yield* session.query(changeMark("unlock", "attend", runId))
        held.delete(runId)
      }
    }),
  )

  // Takes the locks again after a lost connection. While nothing is lost, this sends nothing.
  if (database.concurrent)
    yield* Effect.forkScoped(Effect.schedule(Effect.ignore(reconcile), Schedule.spaced("1 second")))

  const leave = (runId: string): Effect.Effect<void> =>
    Effect.suspend(() => {
      const others = (attended.get(runId) ?? 0) - 1
      if (others > 0) return Effect.sync(() => void attended.set(runId, others))
      return attended.delete(runId) ? Effect.ignore(reconcile) : Effect.void
    })

  return {
    attend: (runId) =>
      Effect.suspend(() => {
        attended.set(runId, (attended.get(runId) ?? 0) + 1)
        return Effect.onError(reconcile, () => leave(runId))
      }),
    leave,
  }
})
