import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import { sql } from "kysely"
import type { ClientBase } from "pg"
import type { Transaction } from "../../domain/api.ts"
import { invalidArgument, type LedgerError, onAnotherDatabase } from "../../domain/errors.ts"
import type { EventStore, Stored } from "../../domain/ports/event-store.ts"
import { commitJobs, type DatabaseService, pooled } from "../database/database.ts"
import { databaseName } from "../database/database-name.ts"
import { databaseError } from "../database/errors.ts"
import { withEscaping } from "../database/escaping.ts"
import { type Query, type Session, sessionOn, statementOf } from "../database/session.ts"
import { logOn } from "./log.ts"

const notATransaction = (): LedgerError =>
  invalidArgument(
    "`transaction` must be a pg client on which BEGIN has run, not a pool or an idle client. For a transaction of Kysely, Drizzle, postgres.js or Knex, use loadledger/adapters.",
  )

const isPgClient = (transaction: Transaction): transaction is ClientBase =>
  Predicate.hasProperty(transaction, "getTransactionStatus") && Predicate.isFunction(transaction.getTransactionStatus)

/** The question mark is spelled out because some libraries take it for a placeholder, also inside a string. */
const literalOf = (value: unknown): string =>
  Predicate.isString(value) || Predicate.isNumber(value)
    ? `E'${String(value).replace(/['\\]/g, "$&$&").replaceAll("?", "\\x3f")}'`
    : "null"

const rowsIn = (result: unknown): unknown => (Predicate.hasProperty(result, "rows") ? result.rows : result)

/**
 * A session on anything that can run a text. Libraries differ in their placeholders and in how they convert values,
 * so parameters go as literals, and the rows come back as one text that they leave alone.
 */
const plainSession = (transaction: Transaction, where: string): Session => ({
  query: <Row>(query: Query<Row>) => {
    const { sql: text, parameters } = statementOf(query)
    const filled = text.replace(/\$(\d+)/g, (_, place: string) => literalOf(parameters[Number(place) - 1]))
    // Every column becomes text, as it is from our own clients. The first character keeps a plugin from parsing it.
    const whole = `select '=' || coalesce(json_agg((select json_object_agg(key, value) from json_each_text(to_json(t)))), '[]')::text as found from (${filled}) t`
    return Effect.tryPromise({
      try: async () => rowsIn(await transaction.query(whole, [])),
      catch: (error) => databaseError(error, where),
    }).pipe(
      Effect.flatMap((rows) => {
        const [found] = Array.isArray(rows) ? Object.values(rows[0] ?? {}) : []
        return Predicate.isString(found)
          ? Effect.succeed<Array<Row>>(JSON.parse(found.slice(1)))
          : Effect.fail(notATransaction())
      }),
    )
  },
})

interface Whereabouts {
  readonly id: string
  readonly database: string
  readonly server: string
}

const whereabouts = (session: Session): Stored<Whereabouts | undefined> =>
  Effect.map(
    session.query(sql<Whereabouts>`
      select pg_current_xact_id()::text as id, current_database()::text as database,
        extract(epoch from pg_postmaster_start_time())::text as server`),
    ([row]) => row,
  )

/** Gives a session in any transaction that somebody else has opened. */
export const sessionsIn = (database: DatabaseService): Stored<(transaction: Transaction) => Session> =>
  database.withConnection("ledger", ({ escaping }) =>
    Effect.succeed((transaction) =>
      withEscaping(
        isPgClient(transaction)
          ? sessionOn(transaction, database.description)
          : plainSession(transaction, database.description),
        escaping,
      ),
    ),
  )

/** How the ledger joins a transaction that it did not open. */
export const joiningIn = Effect.fnUntraced(function* (
  database: DatabaseService,
): Effect.fn.Return<EventStore["within"], LedgerError> {
  const own = yield* databaseName(pooled(database, "ledger"))
  const sessionIn = yield* sessionsIn(database)

  return Effect.fnUntraced(function* (transaction) {
    const isIdle = isPgClient(transaction) && transaction.getTransactionStatus() === "I"
    if (!Predicate.isFunction(transaction?.query) || "totalCount" in transaction || isIdle)
      return yield* Effect.fail(notATransaction())
    const session = sessionIn(transaction)
    const log = logOn(session, database.lockTimeoutMs)
    const jobs = commitJobs.get(transaction)
    if (jobs) return { log, afterCommit: (key, job) => void jobs.set(key, job) }

    const here = yield* whereabouts(session)
    // Outside a transaction, each statement has an id of its own.
    if (!here || (!isPgClient(transaction) && here.id !== (yield* whereabouts(session))?.id))
      return yield* Effect.fail(notATransaction())
    if (here.database !== own) return yield* Effect.fail(onAnotherDatabase())
    return { log, server: here.server }
  })
})
