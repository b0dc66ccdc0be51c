import type { Transaction } from "../domain/api.ts"

// Each adapter names only the little that it uses of its library, so none of them has to be installed.
// The ledger sends whole statements, with no parameters.

const adapted = new WeakMap<object, Transaction>()

/** The same transaction always gives the same object, by which the ledger has calls in it take turns. */
const adapter = (own: object, query: (text: string) => PromiseLike<unknown>): Transaction => {
  const transaction = adapted.get(own) ?? { query: async (text) => query(text) }
  adapted.set(own, transaction)
  return transaction
}

/** What `db.transaction().execute` hands its callback, or what `db.startTransaction().execute` gives. */
export interface KyselyTransaction {
  readonly isTransaction: true
  executeQuery(query: never): Promise<unknown>
}

/** Lets a call join a transaction of Kysely. */
export const fromKysely = (trx: KyselyTransaction): Transaction =>
  adapter(trx, (sql) => {
    const query = { kind: "RawNode", sqlFragments: [sql], parameters: [] }
    return trx.executeQuery({ sql, parameters: [], query, queryId: { queryId: "loadledger" } } as never)
  })

/** What `db.transaction` hands its callback, on node-postgres or postgres.js. */
export interface DrizzleTransaction {
  execute(query: string): PromiseLike<unknown>
  rollback(): unknown
}

/** Lets a call join a transaction of Drizzle. */
export const fromDrizzle = (tx: DrizzleTransaction): Transaction =>
  adapter(tx, (text) =>
    // Drizzle wraps Postgres's error in one that repeats the statement.
    tx
      .execute(text)
      .then(undefined, (error: unknown) => Promise.reject((error instanceof Error && error.cause) || error)),
  )

/** What `sql.begin` hands its callback. */
export interface PostgresJsTransaction {
  unsafe(query: string): PromiseLike<unknown>
  savepoint(...args: never): unknown
}

/** Lets a call join a transaction of postgres.js. */
export const fromPostgresJs = (sql: PostgresJsTransaction): Transaction => adapter(sql, (text) => sql.unsafe(text))

/** What `knex.transaction` hands its callback, or resolves with. */
export interface KnexTransaction {
  raw(sql: string): PromiseLike<unknown>
  isCompleted(): boolean
}

/** Lets a call join a transaction of Knex. */
export const fromKnex = (trx: KnexTransaction): Transaction =>
  adapter(trx, (text) =>
    trx.raw(text).then(undefined, (error: unknown) => {
      // Knex puts the statement in front of Postgres's message.
      if (error instanceof Error) error.message = error.message.replace(`${text} - `, "")
      return Promise.reject(error)
    }),
  )
