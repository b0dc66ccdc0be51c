// Compiled in a user's project, and never run.
import type { NodePgDatabase } from "drizzle-orm/node-postgres"
import type { Knex } from "knex"
import type { Kysely } from "kysely"
import type { Run, Transaction } from "loadledger"
import { fromDrizzle, fromKnex, fromKysely, fromPostgresJs } from "loadledger/adapters"
import type pg from "pg"
import type { Sql } from "postgres"

declare const run: Run
declare const pool: pg.Pool
declare const client: pg.PoolClient
declare const kysely: Kysely<object>
declare const drizzle: NodePgDatabase
declare const sql: Sql
declare const knex: Knex

const commit = (transaction: Transaction) =>
  run.commit({ stream: "s", from: undefined, cursor: "1", records: 1 }, { transaction })

await commit(client)
await commit({ query: (text: string, values: Array<unknown>) => client.query(text, values) })
await kysely.transaction().execute((trx) => commit(fromKysely(trx)))
await commit(fromKysely(await kysely.startTransaction().execute()))
await drizzle.transaction((tx) => commit(fromDrizzle(tx)))
await sql.begin((tx) => commit(fromPostgresJs(tx)))
await knex.transaction((trx) => commit(fromKnex(trx)))

// @ts-expect-error A pool is no transaction.
await commit(pool)
// @ts-expect-error Each of these four needs its adapter.
await kysely.transaction().execute((trx) => commit(trx))
// @ts-expect-error
await drizzle.transaction((tx) => commit(tx))
// @ts-expect-error
await sql.begin((tx) => commit(tx))
// @ts-expect-error
await knex.transaction((trx) => commit(trx))
// @ts-expect-error Each of these four is no transaction.
fromKysely(kysely)
// @ts-expect-error
fromDrizzle(drizzle)
// @ts-expect-error
fromPostgresJs(sql)
// @ts-expect-error
fromKnex(knex)
// @ts-expect-error A step says where it is from.
await run.commit({ stream: "s", cursor: "1", records: 1 }, () => {})
