import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import * as Semaphore from "effect/Semaphore"
import type { InTransaction, Transaction } from "../../domain/api.ts"
import type { Command } from "../../domain/commands.ts"
import type { Accepted } from "../../domain/commit.ts"
import { invalidArgument, type LedgerError } from "../../domain/errors.ts"
import type { Guard } from "../../domain/guards/guard.ts"
import type { EventStore, Stored } from "../../domain/ports/event-store.ts"
import { outcomeAt } from "./group-commit.ts"
import type { StateCache } from "./state-cache.ts"
import { transactIn } from "./transact.ts"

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
  Predicate.isObject(options) && Object.keys(options).every((key) => key === "transaction")
    ? undefined
    : invalidArgument("The only option is the transaction: pass { transaction: client }.")

/**
 * Decides and appends in the caller's transaction, along with the run's other calls that wait there. It may yet be
 * rolled back, so nothing reaches the cache.
 */
export const sendWithin = Effect.fnUntraced(function* (
  store: EventStore,
  cache: StateCache,
  transaction: Transaction,
  command: Command,
): Effect.fn.Return<Accepted, LedgerError> {
  const log = yield* store.within(transaction)
  const { turn, waiting } = lineOf(transaction)
  const own: Call = { cache, command }
  const serve = Effect.gen(function* () {
    if (own.outcome) return yield* own.outcome
    const group = [own, ...[...waiting].filter((call) => call !== own && call.cache === cache && !call.outcome)]
    const exit = yield* Effect.exit(
      transactIn(
        log,
        cache.get(),
        group.map((call) => call.command),
      ),
    )
    for (const [index, call] of group.entries())
      call.outcome = Effect.flatMap(exit, (decided) => outcomeAt(decided, index))
    return yield* Effect.flatMap(exit, (decided) => outcomeAt(decided, 0))
  })
  waiting.add(own)
  return yield* Effect.ensuring(
    turn.withPermit(serve),
    Effect.sync(() => waiting.delete(own)),
  )
})
