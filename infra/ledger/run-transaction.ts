import * as Effect from "effect/Effect"
import { sql } from "kysely"
import { logDiverged } from "../../domain/decide/guards/log.ts"
import type { LedgerError } from "../../domain/errors.ts"
import type { RunAddress } from "../../domain/ports/event-store.ts"
import { quoted } from "../../domain/text.ts"
import {
  type Connection,
  type DatabaseService,
  pooled,
  transaction,
  withRunConnection,
  workingFor,
} from "../database/database.ts"
import type { Query, Session } from "../database/session.ts"
import { workingOnSlice } from "./slices.ts"

/** For each handle, the number of the last of its transactions that it knows to have committed. */
const committed = new WeakMap<RunAddress, number>()

/**
 * A destination's transaction for a run, which a takeover of the run ends. Some log no event, such as one that stages
 * rows, so the log cannot show that a failover has lost them. They are numbered instead, and a gap stops the next.
 */
export const runTransaction = <A, E, R>(
  database: DatabaseService,
  run: RunAddress,
  use: (connection: Connection) => Effect.Effect<A, E, R>,
): Effect.Effect<A, E | LedgerError, R> => {
  // Each run of a series numbers its own.
  const own = run.rolling?.current() ?? run
  const numbered = Effect.fnUntraced(function* (connection: Connection) {
    if (own.slice !== undefined) yield* connection.query(workingOnSlice(own.id, own.slice))
    const result = yield* use(connection)
    const last = committed.get(own) ?? 0
    const [row] = yield* connection.query(sql<{ number: number }>`
      update loadledger.run set transactions = transactions + 1 where id = ${own.id} returning transactions as number`)
    if (row && row.number > last) return { result, number: row.number }
    return yield* Effect.fail(logDiverged(`it has lost a transaction of run ${own.number} of ${quoted(own.pipeline)}`))
  })
  return Effect.map(transaction(database, { purpose: "data", runId: own.id }, numbered), ({ result, number }) => {
    committed.set(own, Math.max(number, committed.get(own) ?? 0))
    return result
  })
}

/** Runs each statement by itself, marked as the run's. Even a read may wait for a lock, and `explain` must find it then. */
export const runSession = (database: DatabaseService, runId: string): Session =>
  database.concurrent
    ? {
        query: <Row>(query: Query<Row>) =>
          withRunConnection(
            database,
            { purpose: "data", runId },
            Effect.fnUntraced(function* (connection) {
              yield* connection.query({ sql: `begin; ${workingFor(runId)}`, parameters: [] })
              const rows = yield* connection.query(query)
              yield* connection.query({ sql: "end", parameters: [] })
              return rows
            }),
          ),
      }
    : pooled(database, "data")
