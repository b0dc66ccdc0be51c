import { expect, it } from "vitest"
import { objects, transactional } from "../../src/destinations.ts"
import { toJson } from "../../src/index.ts"
import { files } from "../../src/sources.ts"
import { embeddedDatabase, itOnServer } from "../support/databases.ts"
import { counting, failingAt, numbers, pipelineSpace } from "../support/pipelines.ts"
import { commit, proxyTo } from "../support/proxy.ts"
import { expectVerified } from "../support/runs.ts"
import { linesIn } from "./formats/objects.ts"

const insert = (rows, transaction) =>
  transaction.query("insert into t select unnest($1::integer[])", [rows.map(({ id }) => id)])

const setUp = async (table = "create table t (id integer)") => {
  const space = await pipelineSpace()
  await space.query(table)
  return space
}

itOnServer("writes each row once over a failure and a rerun, with its stream and its values as they were", async () => {
  const { load, tally, ledger } = await setUp()
  await expect(load(counting(100, failingAt(75)), { into: transactional(insert) })).rejects.toThrow("down")
  expect(await load(counting(100), { into: transactional(insert) })).toMatchObject({ read: 30, loaded: 30 })
  expect(await tally()).toBe("100,100,100")
  await expectVerified(ledger)

  const row = { id: 1n, at: new Date(5), bytes: Buffer.of(1), doc: { a: [1.5] }, text: 'é"\0', no: null }
  const calls = []
  const into = transactional((rows, _, context) => void calls.push([rows, context]))
  await load(() => [{ stream: "s", rows: [row], cursor: "1" }], { into })
  expect(calls).toEqual([[[row], { stream: "s" }]])
})

itOnServer("takes a page that is larger than a batch, or that waits for its cursor, in one transaction", async () => {
  const { load, rows, tally } = await setUp("create table t (id integer, tx bigint default txid_current())")
  const rowOf = (id) => ({ id, text: "é".repeat(id % 50), at: new Date(id) })
  const source = (fails) =>
    function* () {
      yield { stream: "t", rows: numbers(1, 5000).map(rowOf) }
      if (fails) throw new Error("Cut off.")
      yield { stream: "t", rows: [rowOf(5001)], cursor: "end" }
    }
  const seen = []
  const into = transactional((some, transaction) => (seen.push(some), insert(some, transaction)))
  await expect(load(source(true), { into, batchRows: 700 })).rejects.toThrow("Cut off.")
  await load(source(false), { into, batchRows: 700 })
  expect([await tally(), await rows("select count(distinct tx) from t")]).toEqual(["5001,5001,5001", ["1"]])
  expect(seen.flat()).toEqual(numbers(1, 5001).map(rowOf))
  expect(Math.max(...seen.map(({ length }) => length))).toBe(1000)
})

itOnServer("rejects with the error of `write`, and keeps the pages before it, though they share a commit", async () => {
  const { load, tally, cursor } = await setUp("create table t (id integer check (id <> 75))")
  await expect(load(counting(100), { into: transactional(insert) })).rejects.toMatchObject({ code: "23514" })
  expect([await tally(), await cursor()]).toEqual(["70,70,70", "70"])
})

itOnServer("commits nothing of a `write` that swallows a failed statement, or that calls the ledger", async () => {
  const { load, tally, ledger } = await setUp()
  const swallowing = (rows, transaction) =>
    insert(rows, transaction).then(() => transaction.query("select 1/0").catch(() => {}))
  await expect(load(counting(5), { into: transactional(swallowing) })).rejects.toThrow("division by zero")
  await expect(load(counting(5), { into: transactional(() => ledger.runs()) })).rejects.toThrow("`write`")
  expect(await tally()).toBe("0,0,")
})

itOnServer("runs `write` again after a serialization failure, and counts a bad record once", async () => {
  const { load, tally } = await setUp()
  let failures = 2
  const into = transactional(async (rows, transaction) => {
    await insert(rows, transaction)
    if (failures-- > 0) await transaction.query("do $$ begin raise serialization_failure; end $$")
  })
  const source = counting(10, { rowOf: (id) => ({ id: id === 3 ? NaN : id }) })
  const transform = (row) => (row.id === 4 ? undefined : row)
  expect(await load(source, { into, transform, maxErrors: 1 })).toMatchObject({ loaded: 8, rejected: 1, filtered: 1 })
  expect(await tally()).toBe("8,8,10")
})

itOnServer("settles a lost reply to COMMIT without writing again", async () => {
  const direct = await setUp()
  const proxy = await proxyTo(direct.db)
  const { load } = await pipelineSpace(() => ({ db: proxy.db, query: direct.query }))
  let writes = 0
  const into = transactional((rows, transaction) => {
    if (writes++ === 0) void proxy.cutAfter(commit)
    return insert(rows, transaction)
  })
  await load(counting(10), { into })
  expect([await direct.tally(), writes]).toEqual(["10,10,10", 1])
})

itOnServer("takes files, beside objects", async () => {
  const { load, tally, file, folder } = await setUp()
  const path = file("a.csv", `id\n${numbers(1, 50).join("\n")}\n`)
  for (let run = 0; run < 2; run++)
    await load(files(path), { into: [transactional(insert), objects(`${folder}/out`)], batchRows: 7 })
  expect([await tally(), linesIn(`${folder}/out`).length]).toEqual(["50,50,50", 50])
})

it("works on the embedded database", async () => {
  const { load, ledger, tally } = await pipelineSpace(embeddedDatabase)
  const into = transactional(async (rows, transaction) => {
    await transaction.query("create table if not exists t (id integer check (id <> 25))")
    await insert(rows, transaction)
  })
  await expect(load(counting(30), { into })).rejects.toMatchObject({ code: "23514" })
  await ledger.close()
  expect(await tally()).toBe("20,20,20")
})

itOnServer("never lets a number with many digits be changed on its way into JSON", async () => {
  const { load, rows, file } = await setUp("create table t (doc jsonb)")
  const path = file("a.jsonl", '{"doc":{"x":0.12345678901234567890,"n":9007199254740993}}\n')
  const writing = (text) => ({
    into: transactional(([{ doc }], tx) => tx.query("insert into t values ($1)", [text(doc)])),
  })
  await expect(load(files(path), writing(JSON.stringify))).rejects.toThrow("Use toJson")
  await load(files(path), writing(toJson))
  expect(await rows()).toEqual(['{"n": 9007199254740993, "x": 0.12345678901234567890}'])
})
