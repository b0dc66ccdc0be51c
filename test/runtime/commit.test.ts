import * as Effect from "effect/Effect"
import * as Schedule from "effect/Schedule"
import { sql } from "kysely"
import { describe, expect, it } from "vitest"
import { pooled, transaction } from "../../infra/database/database.ts"
import { server, serverDatabase } from "../support/databases.ts"
import { commit, proxyTo } from "../support/proxy.ts"
import { range, sink, workshop } from "./harness.ts"

const lost = new Error("The connection dropped.")
const dropsOnce = () => {
  let calls = 0
  return Effect.suspend(() => (calls++ === 0 ? Effect.fail(lost) : Effect.void))
}

const withTable = async (options) => {
  const shop = await workshop(options)
  const query = (statement) => shop.run(pooled(shop.database, "data").query(statement))
  await query(sql`create table numbers (n integer)`)
  /** Inserts and records a batch in one transaction. `before` and `after` are on either side of its COMMIT. */
  const insert = ({ before = Effect.void, after = () => Effect.void, ...options } = {}) =>
    sink([], {
      name: "insert",
      isTransient: (error) => error === lost,
      retry: Schedule.recurs(1),
      map: (batch) =>
        transaction(shop.database, { purpose: "data" }, (connection) =>
          Effect.all([
            connection.query(sql`insert into numbers values ${sql.join(batch.items.map((n) => sql`(${n})`))}`),
            batch.commit(connection.client),
            before,
          ]),
        ).pipe(
          Effect.andThen(() => after(batch)),
          Effect.as(batch.items),
        ),
      ...options,
    })
  return {
    ...shop,
    insert,
    numbers: async () => (await query(sql`select n from numbers order by n`)).map((row) => row.n),
    load: (stages, options) =>
      shop.load({ stages, source: (feed) => feed.emit("s", range(3), { cursor: "3" }), ...options }),
  }
}

describe("a batch recorded in the stage's own transaction", () => {
  it("is released by that commit", async () => {
    const { load, insert, numbers } = await withTable()
    const released = []
    await load(insert(), { onReleased: ({ cursor }) => Effect.sync(() => released.push(cursor)) })
    expect(await numbers()).toEqual([0, 1, 2])
    expect(released).toEqual(["3"])
  })

  it.for([
    ["before COMMIT", () => ({ before: dropsOnce() })],
    ["after COMMIT, with its reply", (drop = dropsOnce()) => ({ after: () => drop })],
  ])("is there once if the connection drops %s", async ([, fault]) => {
    const { load, insert, numbers, ask } = await withTable()
    await load(insert(fault()))
    expect(await numbers()).toEqual([0, 1, 2])
    expect(await ask("runs")).toMatchObject([{ status: "finished", recordsComplete: 3 }])
  })

  it("reaches the next stage orphaned if the reply was lost", async () => {
    const { load, insert } = await withTable()
    const [published, drop] = [[], dropsOnce()]
    await load(insert({ reaches: "persisted", after: () => drop }).to(sink(published, { recovers: true })))
    expect(published).toMatchObject([{ orphaned: true, records: 3, items: [] }])
  })

  it("fails the run if the stage rolls back and returns as if all were well", async () => {
    const { load, database, ask } = await withTable()
    const map = (batch) =>
      Effect.ignore(
        transaction(database, { purpose: "data" }, ({ client }) =>
          Effect.andThen(batch.commit(client), Effect.fail(lost)),
        ),
      )
    await expect(load(sink([], { map }))).rejects.toThrow("its transaction did not commit")
    expect(await ask("checkpoints")).toMatchObject([{ status: "void" }])
  })

  it("fails the run if the stage rejects a record afterwards, which the ledger would never hear of", async () => {
    const { load, insert } = await withTable()
    const after = (batch) => Effect.sync(() => batch.reject({ reason: "late" }))
    await expect(load(insert({ after }))).rejects.toThrow("dropped records after it called commit")
  })
})

describe.skipIf(!server).for(["cutBefore", "cutAfter"])("a connection that is really %s", (cut) => {
  const writes = { test: (sent) => sent.includes("loadledger.append(") || commit.test(sent) }

  it.for(range(9))("write %i, to the ledger or the table, loses and repeats nothing", async (skip) => {
    const proxy = await proxyTo((await serverDatabase()).db)
    const { start, advance, insert, numbers, ask } = await withTable({ database: () => proxy })
    let wasCut = false
    const loader = start({
      stages: insert({ isTransient: (error) => error.transient }),
      source: (feed) => {
        proxy[cut](writes, { skip }).then(() => (wasCut = true))
        return feed.emit("s", range(3), { cursor: "3" })
      },
    })
    const ticking = setInterval(() => void advance(100), 5)
    await loader.done().finally(() => clearInterval(ticking))
    expect(wasCut).toBe(true)
    expect(await numbers()).toEqual([0, 1, 2])
    expect(await ask("runs")).toMatchObject([{ status: "finished", recordsRead: 3, recordsComplete: 3 }])
  })
})
