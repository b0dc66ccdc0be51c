import { describe, expect } from "vitest"
import { itOnServer as it, ledgerOn, serverDatabase } from "../../support/databases.ts"
import { until } from "../../support/loads.ts"
import { attemptWrite, dedup, open, overwrite, record, sharedState, state, status, stream, write } from "./harness.ts"

const at = (id, minimum = id, fields = { n: "integer" }) => [
  stream("t", fields, { generation_id: id, minimum_generation_id: minimum }),
]
const rows = (...values) => values.map((n) => record("t", { n }))
const [complete, incomplete] = [status("t"), status("t", "INCOMPLETE")]
const synced = (pipeline = "p") => ({ pipeline, runsSource: true })

const database = async () => {
  const { db, query } = await serverDatabase()
  const values = async (table = "t") => (await query(`select n from ${table} order by n`)).flat().map(Number)
  const hidden = async () => (await query("select 1 from pg_tables where tablename ~ '^(next|staging)_'")).length
  return { db, query, values, hidden }
}

it("a retry of a refresh that has succeeded keeps its generation's rows, and sync replaces them", async () => {
  const { db, values, hidden } = await database()
  await write(db, at(5), [...rows(1, 2), state("t", 2), complete])
  await write(db, at(5), [complete])
  expect(await values()).toEqual([1, 2])
  const { said } = await write(db, at(4), [...rows(3), complete])
  expect([await values(), said]).toEqual([[1, 2, 3], [expect.stringContaining("keeps 2 rows of this generation")]])
  await write(db, at(5), [...rows(4), complete], synced())
  expect([await values(), await hidden()]).toEqual([[4], 0])
})

describe.each([
  ["write", {}],
  ["write with a pipeline", { pipeline: "p" }],
  ["sync", synced()],
])("after a failed refresh, %s", (_, options) => {
  it("takes in the acknowledged rows once, with the fields that the catalog has lost since", async () => {
    const { db, query, values, hidden } = await database()
    await write(db, at(6, 0), [...rows(1), complete], options)
    const failing = [record("t", { n: 2, old: "x" }), state("t", 2), ...rows(9), incomplete]
    await attemptWrite(db, at(7, 7, { n: "integer", old: "string" }), failing, options)
    await attemptWrite(db, at(7, 0), [...rows(3), state("t", 3), incomplete], options)
    expect([await values(), await hidden()]).toEqual([[1, 2, 3], 0])
    await write(db, at(7, 0), [...rows(4), complete], options)
    expect([await values(), await query("select n from t where old = 'x'")]).toEqual([[1, 2, 3, 4], [["2"]]])
    if (options.pipeline) expect(await (await ledgerOn(db)).totals("p")).toMatchObject([{ complete: 4, owed: 0 }])
  })
})

it("sync refuses to append from a state whose rows a later refresh has dropped, and restarts without any", async () => {
  const { db, values, hidden } = await database()
  await attemptWrite(db, at(7), [...rows(1), state("t", 1), incomplete], synced())
  await write(db, at(8), [...rows(2), complete])
  expect((await attemptWrite(db, at(8, 0), [complete], synced())).error).toContain("its rows are gone")
  await attemptWrite(db, at(9), [...rows(3), state("t", 3), incomplete], synced())
  await write(db, at(9, 0), [...rows(3, 4), complete], { ...synced(), restart: true })
  expect([await values(), await hidden()]).toEqual([[2, 3, 4], 0])
})

it("a refresh that has acknowledged nothing replaces nothing", async () => {
  const { db, values } = await database()
  await attemptWrite(db, at(7), [...rows(2), state("t", 2), incomplete])
  await attemptWrite(db, at(8), [...rows(5, 6, 7), incomplete], { batchRows: 1 })
  await write(db, at(8, 0), [...rows(3), complete])
  expect(await values()).toEqual([2, 3])
})

it("sync takes in no rows that are behind another pipeline's state", async () => {
  const { db, values } = await database()
  await attemptWrite(db, at(1), [...rows(1, 2), state("t", 2), incomplete], synced("other"))
  await write(db, at(1, 0), [...rows(1, 2, 3), complete], synced())
  expect(await values()).toEqual([1, 2, 3])
})

it("sync starts an overwrite without a generation from the beginning after a failure", async () => {
  const { db, values, hidden } = await database()
  const streams = [stream("t", { n: "integer" }, overwrite)]
  await attemptWrite(db, streams, [...rows(1, 2), state("t", 2), incomplete], synced())
  const retry = await write(db, streams, [...rows(1, 2, 3), complete], synced())
  expect([retry.state, await values(), await hidden()]).toEqual([undefined, [1, 2, 3], 0])
})

it("sync fails if its hidden rows are replaced while its source starts", async () => {
  const { db, values } = await database()
  await attemptWrite(db, at(8), [...rows(1, 2), state("t", 2), incomplete], synced())
  const retry = open(db, at(8), synced())
  await until(() => retry.outcome.state).toBeDefined()
  await write(db, at(8), [...rows(1, 2, 3), complete], synced("other"))
  const { error } = await retry.end(...rows(3), complete)
  expect([error, await values()]).toEqual([expect.stringContaining("just been dropped"), [1, 2, 3]])
})

it("takes in the hidden rows of the first release, which have no numbers or origins", async () => {
  const { db, query, values } = await database()
  const merging = (minimum) => at(1, minimum).map((one) => ({ ...one, ...dedup(["n"]) }))
  await attemptWrite(db, merging(1), [...rows(1), state("t", 1), incomplete])
  const [[name]] = await query(
    "update loadledger.staging set (released_rows, generation) = (null, null) returning name",
  )
  await query(`alter table loadledger.${name} drop "#row", drop "#gone", drop "#source", drop "#line", drop "#raw"`)
  await write(db, merging(0), [...rows(2), complete])
  expect(await values()).toEqual([1, 2])
})

describe("a refresh that another sync meets midway", () => {
  const numbers = Array.from({ length: 101 }, (_, n) => n + 1)
  const other = [...rows(500), state("t", 500)]

  it.each([
    ["a sync that fails", at(8), [...other, incomplete], synced("q"), numbers],
    ["an append", at(8, 0), [...other, complete], {}, [...numbers, 500]],
    ["a later generation that fails", at(9), [...other, incomplete], {}, numbers],
    ["its own retry, which fails", at(8), [...other, incomplete], {}, [0], "Another sync"],
    ["its own retry", at(8), [...other, complete], {}, [...numbers, 500], "Another sync"],
    ["a sync", at(8), [...other, complete], synced("q"), [500], "Another sync"],
  ])("ends with all its rows, or fails: %s", async (_, streams, lines, options, expected, error) => {
    const { db, values } = await database()
    await write(db, at(7, 0), [...rows(0), complete])
    const first = open(db, at(8))
    first.send(...rows(...numbers), state("t", 101))
    await until(() => first.echoed.length).toBe(1)
    await attemptWrite(db, streams, lines, options)
    expect([(await first.end(complete)).error?.slice(0, 12), await values()]).toEqual([error, expected])
  })
})

describe("a full refresh beside an incremental stream, under a legacy state", () => {
  const streams = [stream("a", { n: "integer" }), stream("b", { n: "integer" }, overwrite)]
  const both = [record("b", { n: 1 }), record("b", { n: 2 })]
  const first = (data) => [record("a", { n: 1 }), ...both, `{"type":"STATE","state":{"data":${data}}}`]

  it.each([
    ['{"a":{"id":9007199254740993},"b":{"id":2}}', '{"a":{"id":9007199254740993}}'],
    ['{"bookmarks": {"b": 2, "a": {"b": 1.0}}}', '{"bookmarks":{"a":{"b": 1.0}}}'],
    [
      '{"cdc":false,"streams":[{"stream_name":"b"},{"stream_name":"a"}]}',
      '{"cdc":false,"streams":[{"stream_name":"a"}]}',
    ],
  ])("loses its position in %s", async (stored, handed) => {
    const { db, values } = await database()
    await write(db, streams, first(stored), synced())
    expect((await write(db, streams, both, synced())).state).toBe(handed)
    expect([await values("a"), await values("b")]).toEqual([[1], [1, 2]])
  })

  it("fails if it has no position there and gets no records, and works if the source ignores the state", async () => {
    const { db, values } = await database()
    await write(db, streams, first('{"since":5}'), synced())
    const { error } = await attemptWrite(db, streams, [sharedState({ data: { since: 6 } })], synced())
    expect([error, await values("b")]).toEqual([expect.stringContaining('The stream "b" is to be replaced'), [1, 2]])
    await write(db, streams, [record("b", { n: 3 })], synced())
    expect(await values("b")).toEqual([3])
  })

  it("may stay empty", async () => {
    const { db, values } = await database()
    for (const n of [1, 2]) await write(db, streams, [record("a", { n }), sharedState({ data: { a: n } })], synced())
    expect([await values("a"), await values("b")]).toEqual([[1, 2], []])
  })
})
