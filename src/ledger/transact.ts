import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as HashMap from "effect/HashMap"
import * as Random from "effect/Random"
import { type Accepted, type Append, type Decided, decideAll, subjectsOf } from "../../domain/decide/append.ts"
import type { Occasion } from "../../domain/decide/enact.ts"
import { logIsTheSame, projectionsDisagree } from "../../domain/decide/guards/log.ts"
import type { LedgerError } from "../../domain/errors.ts"
import type { Command } from "../../domain/messages/commands.ts"
import type { EventStore, Log, Stored } from "../../domain/ports/event-store.ts"
import { replay } from "../../domain/state/changes.ts"
import { remember } from "../../domain/state/evolve.ts"
import type { RunState } from "../../domain/state/state.ts"

/** Further behind than this and its open accounts, loading the open rows is cheaper than reading on. */
const maxReplayedEvents = 256

/** What a writer knows of a run before it decides. */
export interface Footing {
  /** The newest state that it knows to be committed. */
  get(): RunState
  /** That state, or a later one that is probably committed by now. */
  guess(): RunState
  /** Hears that the log was not as guessed. */
  missed(): void
  /** Hears of an append before it is sent. */
  sending?(append: Append): void
}

export const footingOf = (state: RunState): Footing => ({ get: () => state, guess: () => state, missed: () => {} })

/** Decisions that are in the log, and the committed state that they are known to follow from. */
export interface Written {
  readonly decided: Decided
  readonly base: RunState
}

export const outcomeAt = ({ decided }: Written, index: number): Stored<Accepted> => {
  const outcome = decided.outcomes[index]
  return outcome ? Effect.fromResult(outcome) : Effect.die(new Error("A command was left undecided."))
}

/** The time, and a new stamp for the events of one append. */
export const occasion: Effect.Effect<Occasion> = Effect.withFiberSucceed((fiber) => ({
  nowMs: fiber.getRef(Clock.Clock).currentTimeMillisUnsafe(),
  stamp: 1 + Math.floor(fiber.getRef(Random.Random).nextDoubleUnsafe() * 2 ** 48),
}))

/** Brings a state up to the end of its log, under rule 17. Its history goes, since other writers may have added to it. */
export const catchUp = Effect.fnUntraced(function* (
  log: Log,
  state: RunState,
): Effect.fn.Return<RunState, LedgerError> {
  const { id } = state.start
  const most = maxReplayedEvents + HashMap.size(state.accounts)
  const [known, ...missed] = yield* log.read(id, state.run.version - 1, 1 + most)
  if (!logIsTheSame(state, known) && missed.length < most)
    return missed.length === 0 ? state : { ...replay(state, missed).state, history: HashMap.empty() }

  // This fails with the reason if the run is gone. The event is read again after it, since a failover may come between.
  const loaded = yield* log.load(id)
  const diverged = logIsTheSame(state, (yield* log.read(id, state.run.version - 1, 1))[0])
  if (!diverged) return loaded
  const isAsProjected = loaded.run.version === state.run.version && loaded.run.stamp === state.run.stamp
  return yield* Effect.fail(isAsProjected ? projectionsDisagree() : diverged)
})

const recall = Effect.fnUntraced(function* (log: Log, state: RunState, commands: ReadonlyArray<Command>) {
  const unknown = subjectsOf(commands).filter((subject) => !HashMap.has(state.history, subject))
  const entries = unknown.length > 0 ? yield* log.recall(state.start.id, unknown) : []
  return entries
    .filter(({ seq }) => seq <= state.run.version)
    .reduce((known, { event }) => remember(known, event), state)
})

const tryOn = (
  log: Log,
  footing: Footing,
  state: RunState,
  base: RunState,
  commands: ReadonlyArray<Command>,
): Stored<Written | undefined> =>
  Effect.flatMap(occasion, (now) => {
    const decided = decideAll(state, commands, now)
    footing.sending?.(decided.append)
    return Effect.map(log.append(decided.append), (isAppended) => (isAppended ? { decided, base } : undefined))
  })

const tryInformed = Effect.fnUntraced(function* (log: Log, footing: Footing, commands: ReadonlyArray<Command>) {
  footing.missed()
  const base = footing.get()
  return yield* tryOn(log, footing, yield* recall(log, yield* catchUp(log, base), commands), base, commands)
})

/**
 * Decides on the state at hand, guessing that it is current and that every unknown id is new, and lets the log check
 * both. Even a refusal or a repeat is checked, since it may rest on a wrong guess.
 */
const tryTwice = (log: Log, footing: Footing, commands: ReadonlyArray<Command>): Stored<Written | undefined> =>
  Effect.flatMap(
    Effect.suspend(() => tryOn(log, footing, footing.guess(), footing.get(), commands)),
    (written) => (written ? Effect.succeed(written) : tryInformed(log, footing, commands)),
  )

/** Inside a transaction the first append takes the run's lock, so the second cannot lose a race. */
export const transactIn = (log: Log, footing: Footing, commands: ReadonlyArray<Command>): Stored<Written> =>
  Effect.flatMap(tryTwice(log, footing, commands), (written) =>
    written ? Effect.succeed(written) : Effect.fail(projectionsDisagree()),
  )

/** One statement when nobody else writes the run. A writer that keeps losing queues for the lock instead. */
export const transact = (store: EventStore, footing: Footing, commands: ReadonlyArray<Command>): Stored<Written> =>
  Effect.flatMap(tryTwice(store, footing, commands), (written) =>
    written
      ? Effect.succeed(written)
      : store.transaction(footing.get().start.id, (log) => transactIn(log, footing, commands)),
  )
