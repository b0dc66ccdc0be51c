import { expect, it } from "vitest"
import { clientOn, itOnServer, ledgerOn } from "../../support/databases.ts"
import { until } from "../../support/loads.ts"
import { record, schema, singerTarget, state } from "./target.ts"

const t = schema("t", { n: "integer" })
const many = (length, make) => Array.from({ length }, (_, index) => make(index))

it("a state comes back byte for byte, and a schema alone echoes nothing and keeps the cursor", async () => {
  const { run, db, count } = await singerTarget()
  const value = '{"lsn":9007199254740993, "t":1.50,"s":"\\u0000\u2028é"}'
  expect((await run([`{"value": ${value} , "type":"state"}`])).echoed).toEqual([value])
  expect(await run([t, { type: "METRIC" }, "", state(null)])).toMatchObject({ error: undefined, echoed: [] })
  expect(await count()).toBe(0)
  expect((await (await ledgerOn(db)).resumePoint("p")).sharedCursor).toBe(value)
})

itOnServer(
  "a record and a state are committed and echoed while the input stays open, and later records wait",
  async () => {
    const { open, rows, count } = await singerTarget()
    const { send, echoed, end } = open({ batch_size_rows: 1 })
    send(t, record("t", { n: 1 }), state(1), record("t", { n: 2 }), record("t", { n: 3 }))
    await until(() => echoed).toEqual(["1"])
    await until(() => count("loadledger.staging")).toBe(1)
    expect(await rows("select n from t")).toEqual(["1"])
    await end()
    expect(await rows("select n from t order by n")).toEqual(["1", "2", "3"])
    expect(await count("loadledger.staging")).toBe(0)
  },
)

itOnServer("a state waits for the records of every stream", async () => {
  const { open, run, db, count } = await singerTarget()
  const u = schema("u", { n: "integer" })
  await run([t, u])
  const blocker = await clientOn(db)
  await blocker.query("begin; lock table u in share mode")
  const { send, echoed } = open()
  send(t, u, record("t", { n: 1 }), record("u", { n: 2 }), state(1))
  await until(() => count("pg_locks where relation = 'u'::regclass and not granted")).toBe(1)
  expect([echoed, await count("t")]).toEqual([[], 0])
  await blocker.query("commit")
  await until(() => echoed).toEqual(["1"])
  expect([await count("t"), await count("u")]).toEqual([1, 1])
})

it("100,000 states after one record are all echoed in order, and share a few checkpoints", async () => {
  const { run, count } = await singerTarget()
  const { echoed } = await run([t, record("t", { n: 1 }), ...many(100_000, state)])
  expect(echoed.join()).toBe(many(100_000, String).join())
  expect(await count("loadledger.checkpoints")).toBeLessThan(100)
})

it("malformed input keeps what a state covered, and drops what came after", async () => {
  const { run, rows } = await singerTarget()
  const { error, echoed } = await run([t, record("t", { n: 1 }), state(1), record("t", { n: 2 }), '{"type":"REC'])
  expect([error, echoed]).toEqual(["Line 5 of the input is not valid JSON: it ends too early.", ["1"]])
  expect(await rows("select n from t")).toEqual(["1"])
})

itOnServer("200 records of 2 MB load", async () => {
  const { run, rows } = await singerTarget()
  const big = JSON.stringify(record("t", { s: "x".repeat(2_000_000) }))
  const { echoed } = await run([schema("t", { s: "string" }), ...many(200, () => big), state(1)])
  expect([echoed, await rows("select count(*), min(octet_length(s)) from t")]).toEqual([["1"], ["200,2000000"]])
})

itOnServer("500 streams of 10 records load over a bounded number of connections", async () => {
  const { open, count } = await singerTarget()
  const { send, echoed } = open()
  send(...many(500, (s) => schema(`s${s}`, { n: "integer" })))
  send(...many(5000, (n) => record(`s${n % 500}`, { n })), state(1))
  await until(() => echoed).toEqual(["1"])
  expect(await count(`(${many(500, (s) => `table s${s}`).join(" union all ")}) every`)).toBe(5000)
  expect(await count("pg_stat_activity where datname = current_database()")).toBeLessThanOrEqual(25)
})
