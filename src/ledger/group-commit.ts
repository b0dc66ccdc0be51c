import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import type { Command } from "../../domain/commands.ts"
import type { Accepted, Decided } from "../../domain/commit.ts"
import type { EventStore, Stored } from "../../domain/ports/event-store.ts"
import type { Lifetime } from "./lifetime.ts"
import type { StateCache } from "./state-cache.ts"
import { transact } from "./transact.ts"

const maxGroupSize = 1000

interface Call {
  readonly command: Command
  readonly resume: (outcome: Stored<Accepted>) => void
}

export const outcomeAt = ({ outcomes }: Decided, index: number): Stored<Accepted> => {
  const outcome = outcomes[index]
  return outcome ? Effect.fromResult(outcome) : Effect.die(new Error("A command was left undecided."))
}

/** Commands that wait together share one statement and one commit, in the order of their calls. */
export const groupCommit = (
  store: EventStore,
  lifetime: Lifetime,
  cache: StateCache,
): ((command: Command) => Stored<Accepted>) => {
  const waiting: Array<Call> = []
  let draining = false

  const drain = Effect.gen(function* () {
    // Yielding first lets the callers that the last commit woke get into the next one.
    for (yield* Effect.yieldNow; waiting.length > 0; yield* Effect.yieldNow) {
      const group = waiting.splice(0, maxGroupSize)
      const exit = yield* Effect.exit(
        transact(
          store,
          cache.get(),
          group.map((call) => call.command),
        ),
      )
      if (Exit.isSuccess(exit)) cache.offer(exit.value.state)
      for (const [index, call] of group.entries())
        call.resume(Effect.flatMap(exit, (decided) => outcomeAt(decided, index)))
    }
    draining = false
  })

  return (command) =>
    Effect.callback((resume) => {
      const closed = lifetime.closed()
      if (closed) return resume(Effect.fail(closed))
      waiting.push({ command, resume })
      if (draining) return
      draining = true
      lifetime.spawn(drain)
    })
}
