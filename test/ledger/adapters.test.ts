import { sql as drizzleSql } from "drizzle-orm"
import { drizzle } from "drizzle-orm/node-postgres"
import { drizzle as drizzleOnPostgresJs } from "drizzle-orm/postgres-js"
import knex from "knex"
import { CamelCasePlugin, Kysely, ParseJSONResultsPlugin, PostgresDialect, sql } from "kysely"
import pg from "pg"
import postgres from "postgres"
import { describe, expect, onTestFinished } from "vitest"
import { fromDrizzle, fromKnex, fromKysely, fromPostgresJs } from "../../src/adapters.ts"
import { clientOn, itOnServer, ledgerOn, serverDatabase } from "../support/databases.ts"
import { commitPage, page, shop } from "../support/pages.ts"
import { expectVerified, refusal } from "../support/runs.ts"

const closing = (own, close) => (onTestFinished(() => close(own)), own)
const poolOn = (db) =>
  closing(
    new pg.Pool({ connectionString: db }).on("error", () => {}),
    (pool) => pool.end(),
  )
const postgresJsOn = (db) =>
  closing(postgres(db, { transform: postgres.camel, onnotice: () => {} }), (own) => own.end())

const onClient = (wrap) => async (db) => {
  const client = await clientOn(db)
  const inside = (use) => use(wrap(client), (text) => client.query(text))
  const transact = async (use) => {
    await client.query("begin")
    return inside(use).then(
      async (result) => (await client.query("commit"), result),
      async (error) => (await client.query("rollback"), Promise.reject(error)),
    )
  }
  return { transact, outside: wrap(client) }
}

const onDrizzle = (open) => (db) => {
  const orm = open(db)
  const transact = (use) => orm.transaction((tx) => use(fromDrizzle(tx), (text) => tx.execute(drizzleSql.raw(text))))
  return { transact, outside: fromDrizzle(orm) }
}

/** For each: `transact(use)` calls `use(transaction, execute)` in a transaction, and `outside` is in none. */
const libraries = {
  pg: onClient((client) => client),
  "a query(text, values)": onClient((client) => ({ query: (text, values) => client.query(text, values) })),
  "a query of one argument": onClient((client) => ({ query: (text) => client.query(text) })),
  Kysely: (db) => {
    const plugins = [new CamelCasePlugin(), new ParseJSONResultsPlugin()]
    const orm = new Kysely({ dialect: new PostgresDialect({ pool: poolOn(db) }), plugins })
    const transact = (use) =>
      orm.transaction().execute((trx) => use(fromKysely(trx), (text) => sql.raw(text).execute(trx)))
    return { transact, outside: fromKysely(orm) }
  },
  "Drizzle on pg": onDrizzle((db) => drizzle(poolOn(db))),
  "Drizzle on postgres.js": onDrizzle((db) => drizzleOnPostgresJs(postgresJsOn(db))),
  "postgres.js": (db) => {
    const own = postgresJsOn(db)
    return {
      transact: (use) => own.begin((tx) => use(fromPostgresJs(tx), (text) => tx.unsafe(text))),
      outside: fromPostgresJs(own),
    }
  },
  Knex: (db) => {
    const own = closing(knex({ client: "pg", connection: db }), (orm) => orm.destroy())
    return {
      transact: (use) => own.transaction((trx) => use(fromKnex(trx), (text) => trx.raw(text))),
      outside: fromKnex(own),
    }
  },
}

describe.for(Object.keys(libraries))("a transaction of %s", (name) => {
  const setUp = async (options) => {
    const space = await shop(options)
    const library = await libraries[name](space.db)
    const commit = (run, from, to, after = async () => {}) =>
      library.transact(async (transaction, execute) => {
        await execute(`insert into orders select generate_series(${from + 1}, ${to})`)
        const committed = await run.commit(page(from, to), { transaction })
        await after()
        return committed
      })
    return { ...space, ...library, commit, run: await space.ledger.startRun("shop") }
  }

  itOnServer("commits with its step, and leaves the handle right when it rolls back, also to a savepoint", async () => {
    const { db, ledger, run, commit, transact, tally, logger } = await setUp()
    expect(await commit(run, 0, 10)).toEqual({ repeated: false, checkpoint: 1 })
    await expect(commit(run, 10, 20, () => Promise.reject(new Error("mine")))).rejects.toThrow("mine")
    expect(await refusal(commit(run, 20, 30))).toBe("CURSOR_MOVED")
    expect(await refusal(commit(run, 0, 10))).toBe("ALREADY_RECORDED")

    await transact(async (transaction, execute) => {
      await execute("savepoint s")
      await run.commit(page(10, 99), { transaction })
      await execute("rollback to savepoint s")
      await execute("insert into orders select generate_series(11, 30)")
      await Promise.all([run.commit(page(10, 20), { transaction }), run.commit(page(20, 30), { transaction })])
    })
    await commitPage(await (await ledgerOn(db)).joinRun("shop", 1), 30, 40)
    await commit(run, 40, 50)
    expect([await run.position("orders"), await tally(), logger.said("warn")]).toEqual(["50", "50,50", []])
    await expectVerified(ledger)
  })

  itOnServer("carries any text unchanged, and knows a repeated report", async () => {
    const { ledger, run, transact } = await setUp()
    const text = `?? \\? :name $1 $& '); drop table orders; -- \\ "{a_b}" é😀`
    const step = { stream: text, from: undefined, cursor: `${text}\0\ud800`, records: 1, rejects: [{ reason: text }] }
    await transact((transaction) => run.commit(step, { transaction }))
    expect([await run.position(text), await ledger.rejects()]).toMatchObject([
      step.cursor,
      [{ stream: text, reason: text }],
    ])

    const report = { batch: text, state: "complete", tally: await run.read(text, 5) }
    const record = () => transact((transaction) => run.task("write").record(report, { transaction }))
    expect([await record(), await refusal(record())]).toEqual([{ repeated: false }, "ALREADY_RECORDED"])
  })

  itOnServer("is refused if it is none, or on another database, and says when the run is locked", async () => {
    const { db, ledger, run, outside, commit } = await setUp({ lockTimeoutMs: 100 })
    expect(await refusal(run.commit(page(0, 10), { transaction: outside }))).toBe("INVALID_ARGUMENT")
    const other = await libraries[name]((await serverDatabase()).db)
    expect(await refusal(other.transact((transaction) => run.commit(page(0, 10), { transaction })))).toBe(
      "INVALID_ARGUMENT",
    )

    const holder = await clientOn(db)
    await holder.query("begin")
    await run.ensureOpen({ transaction: holder })
    await expect(commit(run, 0, 10)).rejects.toMatchObject({
      code: "LEDGER_BUSY",
      message: expect.not.stringContaining("append"),
    })
    expect(await ledger.checkpoints()).toEqual([])
  })
})

itOnServer("a transaction of an ORM that is passed bare is refused with the name of the adapters", async () => {
  const { db, ledger } = await shop()
  const run = await ledger.startRun("shop")
  const bare = (transaction) => expect(run.commit(page(0, 10), { transaction })).rejects.toThrow("loadledger/adapters")
  await new Kysely({ dialect: new PostgresDialect({ pool: poolOn(db) }) }).transaction().execute(bare)
  await drizzle(poolOn(db)).transaction(bare)
  await postgresJsOn(db).begin(bare)
  await closing(knex({ client: "pg", connection: db }), (orm) => orm.destroy()).transaction(bare)
  await bare(poolOn(db))
})
