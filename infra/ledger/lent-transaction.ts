import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Predicate from "effect/Predicate"
import * as Random from "effect/Random"
import type { Queryable } from "../../domain/api.ts"
import { invalidArgument, type LedgerError } from "../../domain/errors.ts"
import type { Loan, Log, Stored } from "../../domain/ports/event-store.ts"
import { type Connection, type DatabaseService, withRunConnection, workingFor } from "../database/database.ts"
import { databaseError, fieldOf } from "../database/errors.ts"
import { logOn } from "./log.ts"
import { changesSession, controlsTransaction, setsIsolation } from "./transaction-control.ts"

const notYours = (what: string): LedgerError =>
  invalidArgument(
    `${what} The ledger begins and ends the transaction. To do that yourself in a commit, pass { transaction }.`,
  )

const isConflict = (error: unknown): boolean => /^(40001|40P01)$/.test(fieldOf(error, "code") ?? "")

const isRollback = (result: unknown): boolean => fieldOf(result, "command") === "ROLLBACK"

/** What the caller has of a connection, until it is taken back. */
interface Borrowed {
  readonly transaction: Queryable
  /** Refuses further queries. */
  readonly end: Effect.Effect<void>
  /** Waits for the queries that the caller did not await. */
  readonly answered: Effect.Effect<void>
  /** The error that aborted the transaction, whatever the caller's code has made of it. */
  failure(): unknown
  /** Whether the caller has changed something that outlasts the transaction. */
  isAltered(): boolean
}

const borrow = ({ client }: Connection, runId: string): Borrowed => {
  let [isFirst, isOver, isAltered, unanswered] = [true, false, false, 0]
  let failure: unknown
  let last: Promise<unknown> | undefined

  // Postgres knows nothing of an error on the client's side, so only a rollback to a savepoint clears a failure.
  const send = (args: ReadonlyArray<unknown>): unknown => {
    isFirst = false
    const result: unknown = Reflect.apply(client.query, client, args)
    if (!(result instanceof Promise)) return result
    unanswered++
    last = result
      .then(
        (results: unknown) => {
          if ([results].flat().some(isRollback)) failure = undefined
        },
        (error: unknown) => void (failure ??= error),
      )
      .then(() => unanswered--)
    return result
  }

  const query = (...args: ReadonlyArray<unknown>): unknown => {
    const text = Predicate.isString(args[0]) ? args[0] : (fieldOf(args[0], "text") ?? "")
    if (isOver) return Promise.reject(invalidArgument("The commit is over. Await every query before `write` returns."))
    if (controlsTransaction(text)) return Promise.reject(notYours("`write` cannot run that statement:"))
    isAltered ||= changesSession(text)
    // The isolation level must be set before any query, and marking the transaction was one.
    if (isFirst && setsIsolation(text)) return send([`rollback; begin; ${text}\n; ${workingFor(runId)}`])
    return send(args)
  }

  return {
    transaction: { query } as Queryable,
    end: Effect.sync(() => void (isOver = true)),
    answered: Effect.suspend(() => (unanswered > 0 ? Effect.asVoid(Effect.promise(async () => last)) : Effect.void)),
    failure: () => failure,
    isAltered: () => isAltered,
  }
}

/** An outcome, and whose statement lost a conflict, if one did. */
interface Attempt<A, E> {
  readonly exit: Exit.Exit<A, E>
  readonly loser: "caller" | "ledger" | undefined
}

/** The caller's writes run under the settings of their database and role, as they would on a connection of their own. */
const attempt = Effect.fnUntraced(function* <A, E, R>(
  database: DatabaseService,
  runId: string,
  use: (loan: Loan, connection: Connection) => Effect.Effect<A, E, R>,
  connection: Connection,
): Effect.fn.Return<Attempt<A, E>, LedgerError, R> {
  const { client } = connection
  yield* connection.query({ sql: `begin; ${workingFor(runId)}`, parameters: [] })
  const { transaction, end, answered, failure, isAltered } = borrow(connection, runId)
  let isTakenBack = false

  const takeBack = Effect.flatMap(Effect.andThen(end, answered), (): Stored<Log> => {
    if (failure() !== undefined) return Effect.fail(databaseError(failure(), database.description))
    if (client.getTransactionStatus() === "I")
      return Effect.fail(notYours("`write` has ended the transaction, and its rows may be there without their cursor."))
    isTakenBack = true
    return Effect.succeed(logOn(connection, database.lockTimeoutMs))
  })

  const commit = connection.query({ sql: "commit", parameters: [] })
  const exit = yield* Effect.exit(Effect.ensuring(use({ transaction, takeBack, commit }, connection), end))
  yield* answered
  // A connection that is handed back in a transaction is closed, which costs more than this.
  if (Exit.isFailure(exit) || client.getTransactionStatus() !== "I")
    yield* Effect.ignore(connection.query({ sql: "rollback", parameters: [] }))
  // The next commit must not inherit a setting. So this one is handed back in a transaction, and on the embedded
  // database, whose session stays, it is reset.
  if (isAltered())
    yield* Effect.ignore(connection.query({ sql: "begin; reset all; reset role; commit; begin", parameters: [] }))
  const hasLost = Exit.isFailure(exit) && (isConflict(failure()) || isConflict(Cause.squash(exit.cause)))
  return { exit, loser: hasLost ? (isTakenBack ? "ledger" : "caller") : undefined }
})

const maxConflicts = 10

/**
 * Opens a transaction for a caller's writes, and for the append that commits them. A conflict at that append means that
 * another commit got through, so only the caller's own conflicts are counted against the limit.
 */
export const lend = Effect.fnUntraced(function* <A, E, R>(
  database: DatabaseService,
  runId: string,
  use: (loan: Loan, connection: Connection) => Effect.Effect<A, E, R>,
): Effect.fn.Return<A, E | LedgerError, R> {
  for (let [tries, conflicts] = [1, 0]; ; tries++) {
    const { exit, loser } = yield* withRunConnection(database, { purpose: "data", runId }, (connection) =>
      attempt(database, runId, use, connection),
    )
    if (loser === "caller") conflicts++
    if (!loser || conflicts > maxConflicts || tries > 10 * maxConflicts) return yield* exit
    yield* Effect.sleep(yield* Random.nextBetween(0, 2 ** Math.min(tries, 8)))
  }
})
