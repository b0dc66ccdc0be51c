import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as HashMap from "effect/HashMap"
import { replay } from "../../domain/changes.ts"
import type { Command } from "../../domain/commands.ts"
import { type Decided, decideAll, subjectsOf } from "../../domain/commit.ts"
import { LedgerError } from "../../domain/errors.ts"
import { remember } from "../../domain/evolve.ts"
import type { EventStore, Log, Stored } from "../../domain/ports/event-store.ts"
import type { RunState } from "../../domain/state.ts"

/** Further behind than this, loading the open rows is cheaper than reading on. */
const maxReplayedEvents = 256

/** Brings a state up to the end of its log. Its history goes, since other writers may have added to it. */
export const catchUp = Effect.fnUntraced(function* (
  log: Log,
  state: RunState,
): Effect.fn.Return<RunState, LedgerError> {
  // The last known event is read too, or a run that has been pruned would look like one where nothing happens.
  const [known, ...missed] = yield* log.read(state.start.id, state.run.version - 1, 1 + maxReplayedEvents)
  if (!known || missed.length === maxReplayedEvents) return yield* log.load(state.start.id)
  if (missed.length === 0) return state
  return { ...replay(state, missed).state, history: HashMap.empty() }
})

const recall = Effect.fnUntraced(function* (log: Log, state: RunState, commands: ReadonlyArray<Command>) {
  const unknown = subjectsOf(commands).filter((subject) => !HashMap.has(state.history, subject))
  const entries = unknown.length > 0 ? yield* log.recall(state.start.id, unknown) : []
  return entries
    .filter(({ seq }) => seq <= state.run.version)
    .reduce((known, { event }) => remember(known, event), state)
})

/**
 * Decides on the state at hand, guessing that it is current and that every unknown id is new, and lets the log check
 * both. Even a refusal or a repeat is checked, since it may rest on a wrong guess.
 */
const tryTwice = Effect.fnUntraced(function* (
  log: Log,
  cached: RunState,
  commands: ReadonlyArray<Command>,
): Effect.fn.Return<Decided | RunState, LedgerError> {
  const guess = decideAll(cached, commands, yield* Clock.currentTimeMillis)
  if (yield* log.append(guess.commit)) return guess
  const current = yield* recall(log, yield* catchUp(log, cached), commands)
  const informed = decideAll(current, commands, yield* Clock.currentTimeMillis)
  return (yield* log.append(informed.commit)) ? informed : current
})

/** Inside a transaction the first append takes the run's lock, so the second cannot lose a race. */
export const transactIn = (log: Log, state: RunState, commands: ReadonlyArray<Command>): Stored<Decided> =>
  Effect.flatMap(tryTwice(log, state, commands), (result) =>
    "commit" in result
      ? Effect.succeed(result)
      : Effect.fail(
          new LedgerError(
            "DATABASE_ERROR",
            "The run's log and its projections disagree. Run `loadledger verify`, then `loadledger rebuild`.",
          ),
        ),
  )

/** One statement when nobody else writes the run. A writer that keeps losing queues for the lock instead. */
export const transact = (store: EventStore, state: RunState, commands: ReadonlyArray<Command>): Stored<Decided> =>
  Effect.flatMap(tryTwice(store, state, commands), (result) =>
    "commit" in result
      ? Effect.succeed(result)
      : store.transaction(state.start.id, (log) => transactIn(log, result, commands)),
  )
