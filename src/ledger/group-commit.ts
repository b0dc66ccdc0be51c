import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import { type Accepted, decideAll } from "../../domain/decide/append.ts"
import type { LedgerError } from "../../domain/errors.ts"
import type { Command } from "../../domain/messages/commands.ts"
import type { EventStore, Stored } from "../../domain/ports/event-store.ts"
import type { Lifetime } from "./lifetime.ts"
import type { StateCache } from "./state-cache.ts"
import { occasion, outcomeAt, transact, type Written } from "./transact.ts"

const maxCallsOfRun = 1000
const maxRuns = 64

/** From this many runs on a round takes half of them, so that one half is decided while Postgres writes the other. */
const leastRunsToHalve = 8

/** Has a command decided and appended, and succeeds once that is committed. */
export type Submit = (cache: StateCache, command: Command) => Stored<Accepted>

interface Call {
  readonly command: Command
  readonly resume: (outcome: Stored<Accepted>) => void
}

/** The calls of one run that go together. */
interface Group {
  readonly cache: StateCache
  readonly calls: ReadonlyArray<Call>
}

const idOf = (cache: StateCache): string => cache.get().start.id

const commandsOf = ({ calls }: Group): ReadonlyArray<Command> => calls.map(({ command }) => command)

/**
 * Commands that wait together share one statement and one commit, whichever runs they are for. A run has one group
 * under way at a time, so its commands are decided in the order of their calls.
 */
export const groupCommit = (store: EventStore, lifetime: Lifetime): Submit => {
  const waiting = new Map<StateCache, Array<Call>>()
  // By id, since a handle from before a failover or a `leave` has a cache of its own.
  const busy = new Set<string>()
  let isScheduled = false

  const answer = ({ cache, calls }: Group, exit: Exit.Exit<Written, LedgerError>): Effect.Effect<void> =>
    Effect.map(Exit.isSuccess(exit) ? cache.take(exit.value) : Effect.void, () => {
      busy.delete(idOf(cache))
      if (waiting.size > 0) schedule()
      for (const [index, { resume }] of calls.entries())
        resume(Exit.isSuccess(exit) ? outcomeAt(exit.value, index) : Effect.failCause(exit.cause))
    })

  const alone = (group: Group): Effect.Effect<void> =>
    Effect.flatMap(Effect.exit(group.cache.noting(transact(store, group.cache, commandsOf(group)))), (exit) =>
      answer(group, exit),
    )

  const together = Effect.fnUntraced(function* (groups: ReadonlyArray<Group>) {
    const now = yield* occasion
    const guesses = groups.map((group) => {
      const { cache } = group
      const decided = decideAll(cache.guess(), commandsOf(group), now)
      cache.sending?.(decided.append)
      return { group, base: cache.get(), decided }
    })
    const appended = yield* Effect.result(store.appendAll(guesses.map(({ decided }) => decided.append)))
    for (const guess of guesses) {
      if (appended._tag === "Success" && appended.success.has(guess.decided.append.runId))
        yield* answer(guess.group, Exit.succeed(guess))
      else if (appended._tag === "Failure" && appended.failure.code === "DATABASE_UNAVAILABLE")
        yield* answer(guess.group, Exit.fail(appended.failure))
      // It guessed wrong or is locked. Or Postgres has rolled all back, for an error that is the fault of one at most.
      else lifetime.spawn(alone(guess.group))
    }
  })

  const nextGroups = (): ReadonlyArray<Group> => {
    const groups: Array<Group> = []
    const active = waiting.size + busy.size
    const most = Math.min(maxRuns, active < leastRunsToHalve ? active : Math.ceil(active / 2))
    for (const [cache, calls] of waiting) {
      if (busy.has(idOf(cache))) continue
      if (groups.length === most) return (schedule(), groups)
      busy.add(idOf(cache))
      groups.push({ cache, calls: calls.splice(0, maxCallsOfRun) })
      if (calls.length === 0) waiting.delete(cache)
    }
    return groups
  }

  // Yielding first lets the callers that the last commit woke get into the next one.
  const round = Effect.flatMap(Effect.yieldNow, () => {
    isScheduled = false
    const groups = nextGroups()
    return groups.length > 1 ? together(groups) : groups[0] ? alone(groups[0]) : Effect.void
  })

  const schedule = (): void => {
    if (isScheduled) return
    isScheduled = true
    lifetime.spawn(round)
  }

  return (cache, command) =>
    Effect.callback((resume) => {
      const closed = lifetime.closed() ?? cache.diverged()
      if (closed) return resume(Effect.fail(closed))
      const calls = waiting.get(cache)
      if (calls) calls.push({ command, resume })
      else waiting.set(cache, [{ command, resume }])
      if (!busy.has(idOf(cache))) schedule()
    })
}
