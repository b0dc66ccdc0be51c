import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import * as Semaphore from "effect/Semaphore"
import type { InTransaction, Transaction } from "../../domain/api.ts"
import type { Command } from "../../domain/commands.ts"
import type { Accepted } from "../../domain/commit.ts"
import { invalidArgument } from "../../domain/errors.ts"
import type { Guard } from "../../domain/guards/guard.ts"
import type { EventStore, Stored } from "../../domain/ports/event-store.ts"
import { outcomeAt } from "./group-commit.ts"
import type { StateCache } from "./state-cache.ts"
import { transactIn } from "./transact.ts"

/** The run's lock keeps other transactions out, but not other calls in the same one, so those take turns. */
const turns = new WeakMap<Transaction, Semaphore.Semaphore>()

const turnOf = (transaction: Transaction): Semaphore.Semaphore => {
  const turn = turns.get(transaction) ?? Semaphore.makeUnsafe(1)
  turns.set(transaction, turn)
  return turn
}

/** A client that is passed bare, or under another name, would be ignored, and the report would commit by itself. */
export const optionsAreKnown = (options: InTransaction = {}): Guard =>
  Predicate.isObject(options) && Object.keys(options).every((key) => key === "transaction")
    ? undefined
    : invalidArgument("The only option is the transaction: pass { transaction: client }.")

/** Decides and appends in the caller's transaction. That may yet be rolled back, so nothing reaches the cache. */
export const sendWithin = (
  store: EventStore,
  cache: StateCache,
  transaction: Transaction,
  command: Command,
): Stored<Accepted> =>
  store.within(transaction).pipe(
    Effect.flatMap((log) =>
      turnOf(transaction).withPermit(Effect.suspend(() => transactIn(log, cache.get(), [command]))),
    ),
    Effect.flatMap((decided) => outcomeAt(decided, 0)),
  )
