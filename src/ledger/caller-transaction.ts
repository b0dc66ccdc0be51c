import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import * as Result from "effect/Result"
import * as Semaphore from "effect/Semaphore"
import type { InTransaction, Transaction } from "../../domain/api.ts"
import type { Accepted } from "../../domain/decide/append.ts"
import type { Guard } from "../../domain/decide/guards/guard.ts"
import { logDiverged } from "../../domain/decide/guards/log.ts"
import { aheadOfCursor } from "../../domain/decide/hazards.ts"
import { invalidArgument, LedgerError, onAnotherDatabase } from "../../domain/errors.ts"
import type { Command } from "../../domain/messages/commands.ts"
import type { EventStore, Stored } from "../../domain/ports/event-store.ts"
import { laneOf } from "../../domain/state/state.ts"
import { quoted } from "../../domain/text.ts"
import type { SharedRun } from "./attendance.ts"
import type { Lifetime } from "./lifetime.ts"
import type { StateCache } from "./state-cache.ts"
import { outcomeAt, transactIn, type Written } from "./transact.ts"

/** A run that is written in callers' transactions alone is read up to date whenever it is so many events ahead. */
const maxUnconfirmedEvents = 128

interface Call {
  readonly cache: StateCache
  readonly command: Command
  outcome?: Stored<Accepted>
}

/** The run's lock keeps other transactions out, but not other calls in the same one, so those take turns. */
interface Line {
  readonly turn: Semaphore.Semaphore
  readonly waiting: Set<Call>
}

const lines = new WeakMap<Transaction, Line>()

const lineOf = (transaction: Transaction): Line => {
  const line = lines.get(transaction) ?? { turn: Semaphore.makeUnsafe(1), waiting: new Set() }
  lines.set(transaction, line)
  return line
}

/** A client that is passed bare, or under another name, would be ignored, and the report would commit by itself. */
export const optionsAreKnown = (options: InTransaction = {}): Guard =>
  Predicate.isObject(options) &&
  Object.keys(options).every((key) => key === "transaction") &&
  (options.transaction === undefined || Predicate.isObjectKeyword(options.transaction))
    ? undefined
    : invalidArgument("The only option is the transaction: pass { transaction: client }.")

/**
 * Rows that commit ahead of their cursor get a warning. They are refused if the release that they wait for was made on
 * a server that has since gone away: the caller has moved on as if it had committed, and it may have been lost.
 */
const checkOrder = ({ promised, warn }: SharedRun, { decided }: Written, server: string): Guard => {
  const { state, outcomes, append } = decided
  for (const { event } of append.entries)
    if (event.type === "CheckpointReleased") promised.set(event.stream, { ...event, server })
  const [ahead] = outcomes.flatMap(
    (outcome) => (Result.isSuccess(outcome) && aheadOfCursor(outcome.success, state)) || [],
  )
  if (!ahead) return undefined
  const before = promised.get(state.run.cursors === "shared" ? null : ahead.stream)
  if (before && before.server !== server && laneOf(state, before.stream).released < before.checkpoint)
    return logDiverged(`it does not have the transaction that released checkpoint ${before.checkpoint}`)
  warn(
    "ahead-of-cursor",
    `a transaction writes records of ${quoted(ahead.stream)} without releasing their cursor, so after a crash they are written twice, unless they have a key. Use run.commit, or in a loader a checkpointStage.`,
  )
  return undefined
}

const unseenSuccessor = (): LedgerError =>
  new LedgerError(
    "LEDGER_BUSY",
    "The run has rolled over since the transaction took its snapshot. Roll back and try again. If this stays so, the transaction is on another database than the ledger.",
  )

/** The caller's connection may be to another database, or have an old snapshot. Only the ledger's own can tell. */
const doubting = (cache: StateCache, error: LedgerError): Stored<never> =>
  error.code === "LOG_DIVERGED"
    ? Effect.flatMap(cache.refresh, ({ start }) =>
        Effect.fail(start.continues ? unseenSuccessor() : onAnotherDatabase()),
      )
    : Effect.fail(error)

const appendWithin = Effect.fnUntraced(function* (
  store: EventStore,
  lifetime: Lifetime,
  run: SharedRun,
  transaction: Transaction,
  gather: () => ReadonlyArray<Command>,
): Effect.fn.Return<Written, LedgerError> {
  const { cache } = run
  const joined = yield* store.within(transaction)
  const appending = transactIn(joined.log, cache, gather())
  if ("afterCommit" in joined) {
    const written = yield* appending
    cache.expect(written)
    // The code that committed goes on first, and then those who wait for its release.
    joined.afterCommit(cache, () => lifetime.spawn(Effect.andThen(Effect.yieldNow, cache.take(written))))
    return written
  }
  const written = yield* Effect.catch(appending, (error) => doubting(cache, error))
  const lost = checkOrder(run, written, joined.server)
  if (lost) return yield* Effect.fail(lost)
  cache.expect(written)
  if (written.decided.append.head.version - cache.get().run.version > maxUnconfirmedEvents)
    lifetime.spawn(Effect.ignore(cache.refresh))
  return written
})

/** Decides and appends in a transaction that somebody else ends, along with the run's other calls that wait there. */
export const sendWithin = (
  store: EventStore,
  lifetime: Lifetime,
  run: SharedRun,
  transaction: Transaction,
  command: Command,
): Stored<Accepted> =>
  Effect.suspend(() => {
    const { cache } = run
    const { turn, waiting } = lineOf(transaction)
    const own: Call = { cache, command }
    let group = [own]
    const gather = (): ReadonlyArray<Command> => {
      group = [own, ...[...waiting].filter((call) => call !== own && call.cache === cache && !call.outcome)]
      return group.map((call) => call.command)
    }
    const serve = Effect.gen(function* () {
      if (own.outcome) return yield* own.outcome
      const exit = yield* Effect.exit(cache.noting(appendWithin(store, lifetime, run, transaction, gather)))
      for (const [index, call] of group.entries())
        call.outcome = Effect.flatMap(exit, (written) => outcomeAt(written, index))
      return yield* Effect.flatMap(exit, (written) => outcomeAt(written, 0))
    })
    waiting.add(own)
    return Effect.ensuring(
      turn.withPermit(serve),
      Effect.sync(() => waiting.delete(own)),
    )
  })
