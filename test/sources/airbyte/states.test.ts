import { describe, expect } from "vitest"
import { clientOn, itOnServer as it, ledgerOn, serverDatabase } from "../../support/databases.ts"
import { proxyTo } from "../../support/proxy.ts"
import {
  attemptWrite,
  countsOf,
  open,
  overwrite,
  record,
  sharedState,
  state,
  status,
  stream,
  trace,
  write,
} from "./harness.ts"

const [a, b] = [stream("a", { n: "integer" }), stream("b", { n: "integer" })]
const records = (name, count) => Array.from({ length: count }, (_, n) => record(name, { n }))
const patience = { timeout: 30_000, interval: 10 }

/** Keeps writers out of a table. `blocking` resolves once one is waiting. */
const lock = async ({ db, query }, table) => {
  const client = await clientOn(db)
  await client.query(`begin; lock table ${table} in share mode`)
  const waiters = () => query(`select count(*) from pg_locks where relation = '${table}'::regclass and not granted`)
  return { blocking: () => expect.poll(waiters, patience).toEqual([["1"]]), release: () => client.query("commit") }
}

describe("a state", () => {
  it("is not echoed until its record is committed, however much of another stream follows", async () => {
    const database = await serverDatabase()
    await write(database.db, [a, b], [])
    const { blocking, release } = await lock(database, "a")
    const sync = open(database.db, [a, b], { batchRows: 10 })
    sync.send(record("a", { n: 1 }), state("a", 1), ...records("b", 50))
    await blocking()
    expect(sync.echoed).toEqual([])
    await release()
    await expect.poll(() => countsOf(sync.echoed), patience).toEqual([1])
    expect(await database.query("select (select count(*) from a), count(*) from b")).toEqual([["1", "0"]])
    expect((await sync.end()).error).toBeUndefined()
    expect(await database.query("select count(*) from b")).toEqual([["50"]])
  })

  it("that is shared waits for every stream, and no row shows before it", async () => {
    const database = await serverDatabase()
    await write(database.db, [a, b], [])
    const { blocking, release } = await lock(database, "b")
    const sync = open(database.db, [a, b])
    sync.send(
      record("a", { n: 1 }),
      record("b", { n: 1 }),
      sharedState({ type: "GLOBAL", global: { shared_state: 1 } }),
    )
    await blocking()
    expect([sync.echoed, await database.query("select n from a")]).toEqual([[], []])
    await release()
    expect(countsOf((await sync.end()).echoed)).toEqual([2])
  })

  it("is never invented: no input gives tables, no output, and the cursor as it was", async () => {
    const { db, query } = await serverDatabase()
    await write(db, [a], [state("a", 7)], { pipeline: "p" })
    expect((await write(db, [a, b], [], { pipeline: "p" })).echoed).toEqual([])
    expect(await query("select count(*) from b")).toEqual([["0"]])
    const run = await (await ledgerOn(db)).startRun("p", { streams: [], tasks: { out: { reaches: "complete" } } })
    expect(JSON.parse(run.cursor("a")).stream.stream_state).toBe(7)
  })

  it("comes back digit for digit, with its other properties and our count", async () => {
    const { db } = await serverDatabase()
    const { echoed } = await write(
      db,
      [a],
      [
        record("a", { n: 1 }),
        `{"type":"STATE", "state":{"data":{"lsn":9007199254740993,"t":1.50},"id":7,"sourceStats":{"recordCount":1.0}},"x":1E2}`,
        `{"state":{"destinationStats":{"recordCount":9},"data":null},"type":"STATE"}`,
        `{"type":"STATE","state":{ }}`,
      ],
    )
    expect(echoed).toEqual([
      `{"type":"STATE", "state":{"data":{"lsn":9007199254740993,"t":1.50},"id":7,"sourceStats":{"recordCount":1.0},"destinationStats":{"recordCount":1.0}},"x":1E2}`,
      `{"state":{"destinationStats":{"recordCount":0.0},"data":null},"type":"STATE"}`,
      `{"type":"STATE","state":{ "destinationStats":{"recordCount":0.0}}}`,
    ])
  })

  it("is committed and echoed while the pipe stays open", async () => {
    const { db, query } = await serverDatabase()
    const sync = open(db, [a], { gatherMs: undefined })
    sync.send(record("a", { n: 1 }), state("a", 1))
    await expect.poll(() => countsOf(sync.echoed), patience).toEqual([1])
    expect(await query("select n from a")).toEqual([["1"]])
    await sync.end()
  })

  it("that claims 3 records where 2 arrived fails the sync, and is not echoed", async () => {
    const { db, query } = await serverDatabase()
    const claiming = (recordCount) => state("a", recordCount, { sourceStats: { recordCount } })
    const lines = [...records("a", 1), ...records("b", 4), claiming(1), ...records("a", 2), claiming(3)]
    const { echoed, error } = await attemptWrite(db, [a, b], lines)
    expect(error).toContain(`covers 3 records of "a" by the source's count, but 2 arrived`)
    expect([countsOf(echoed), await query("select count(*) from a")]).toEqual([[1], [["1"]]])
  })
})

describe("a sync that fails keeps the 2 acknowledged records and drops the 30 after them", () => {
  it.each([
    ["an incomplete stream", [status("a", "INCOMPLETE"), status("b")], `the stream "a" is incomplete`],
    ["an error", [trace({ type: "ERROR", error: { message: "Quota used up." } })], "failed: Quota used up. The"],
    ["a failure in Faros's words", [`{"type":"LOG","sourceStatus":{"status":"ERRORED"}}`], "it gave no reason"],
    ["another stream's missing status", [status("a")], `before the source had completed "b"`],
    ["a stream that only started", [status("a", "STARTED")], `before the source had completed "a", "b"`],
    ["a line that is cut off", [`{"type":"RECORD","record":{"str`], "Line 34 of the input is not valid JSON"],
    ["a line that is no message", ["{}"], "it has no type"],
    ["an unknown stream", [record("a", {}, { namespace: "x" })], `"x:a", which the catalog does not have`],
    ["data that is no object", [record("a", "[1]")], "line 34 has no object as its data"],
    ["a time that is none", [record("a", {}, { emitted_at: "noon" })], "emitted_at on line 34"],
  ])("on %s", async (_, ending, message) => {
    const { db, query } = await serverDatabase()
    const lines = [...records("a", 2), state("a", 2), ...records("a", 30), ...ending]
    const { echoed, error } = await attemptWrite(db, [a, b], lines, { batchRows: 10 })
    expect(error).toContain(message)
    expect(countsOf(echoed)).toEqual([2])
    expect(await query("select (select count(*) from a), count(*) from loadledger.staging")).toEqual([["2", "0"]])
  })
})

it("passes over blank lines, logs, controls and messages that it does not know", async () => {
  const { db, query } = await serverDatabase()
  const log = (level) => JSON.stringify({ type: "LOG", log: { level, message: level } })
  const others = ["", " \r", log("INFO"), log("WARN"), `{"type":"CONTROL","control":{}}`, `{"type":"NEW"}`]
  const { said } = await write(db, [a], [...others, trace({ type: "ESTIMATE" }), record("a", { n: 1 }, { extra: 1 })])
  expect([said, await query("select n from a")]).toEqual([["The source says: WARN"], [["1"]]])
})

it("lets two connections make and fill one schema at once, one of them stalled", async () => {
  const { db, query } = await serverDatabase()
  const config = { schema: "shop" }
  const [first, second] = [open(db, [a, b], { config }), open(db, [b, a], { config })]
  for (const sync of [first, second]) sync.send(...records("a", 3), ...records("b", 3), sharedState({ data: 1 }))
  first.send(...records("a", 10))
  expect(await second.end(...records("b", 1))).toMatchObject({ echoed: { length: 1 } })
  await expect.poll(() => first.echoed.length, patience).toBe(1)
  expect(await query("select (select count(*) from shop.a), count(*) from shop.b")).toEqual([["6", "7"]])
  expect((await first.end()).error).toBeUndefined()
  expect(await query("select count(*) from shop.a")).toEqual([["16"]])
})

describe.each([
  ["an append", a],
  ["an overwrite", { ...a, ...overwrite }],
])("%s whose COMMIT gets no reply", (_, configured) => {
  /** The COMMIT of the transaction that next copies rows. */
  const commitOfRows = () => {
    let hasCopied = false
    return { test: (sent) => (hasCopied ||= sent.includes("from stdin")) && sent.includes("\x0bcommit\0") }
  }

  it.each(["cutAfter", "cutBefore"])("has each record once, at a state and at the end (%s)", async (cut) => {
    const { db, query } = await serverDatabase()
    const proxy = await proxyTo(db)
    const sync = open(proxy.db, [configured], { batchRows: 4 })
    sync.send(...records("a", 10), state("a", 10))
    await proxy[cut](commitOfRows())
    await expect.poll(() => countsOf(sync.echoed), patience).toEqual([10])
    const [{ error }] = await Promise.all([sync.end(...records("a", 5), status("a")), proxy[cut](commitOfRows())])
    expect([error, await query("select count(*) from a")]).toEqual([undefined, [["15"]]])
  })
})
