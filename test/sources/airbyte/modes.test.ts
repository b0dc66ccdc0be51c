import { describe, expect, test } from "vitest"
import { embeddedDatabase, itOnServer as it, ledgerOn, serverDatabase } from "../../support/databases.ts"
import {
  attemptWrite,
  countsOf,
  dedup,
  generation,
  overwrite,
  record,
  sharedState,
  state,
  status,
  stream,
  trace,
  write,
} from "./harness.ts"

const numbers = (settings) => stream("t", { n: "integer" }, settings)
const rows = (...values) => values.map((n) => record("t", { n }))

/** A database whose table holds 1, 2 and 3. */
const filled = async () => {
  const { db, query } = await serverDatabase()
  await write(db, [numbers()], rows(1, 2, 3))
  const values = async () => (await query("select n from t order by n")).flat().map(Number)
  const hidden = async () => (await query("select 1 from pg_tables where tablename ~ '^next_'")).length
  return { db, query, values, hidden }
}

describe("replacing the rows 1, 2 and 3", () => {
  it("keeps them when the source sends one record and a state, and dies", async () => {
    const { db, values, hidden } = await filled()
    const dying = [status("t", "STARTED"), ...rows(9), state("t", 9)]
    const { error, echoed } = await attemptWrite(db, [numbers(overwrite)], dying)
    expect([error, countsOf(echoed), await values()]).toEqual([expect.stringContaining("ended before"), [1], [1, 2, 3]])
    await write(db, [numbers(overwrite)], [...rows(4), status("t")])
    expect([await values(), await hidden()]).toEqual([[4], 0])
  })

  it("needs proof from a source that sends no status", async () => {
    const { db, values } = await filled()
    expect((await attemptWrite(db, [numbers(overwrite)], rows(9))).error).toContain("--trust-eof")
    expect(await values()).toEqual([1, 2, 3])
    await write(db, [numbers(overwrite)], rows(9), { endIsProof: true })
    expect(await values()).toEqual([9])
  })

  it("leaves none after a complete stream with no records, and keeps the view on the table", async () => {
    const { db, query } = await filled()
    await query("create view v as select n from t")
    await write(db, [numbers(overwrite)], [status("t")])
    expect(await query("select count(*) from v")).toEqual([["0"]])
  })

  it("goes by the minimum generation, whatever the mode", async () => {
    const { db, query, values } = await filled()
    await write(db, [numbers({ ...overwrite, generation_id: 4, minimum_generation_id: 0 })], rows(4))
    expect(await values()).toEqual([1, 2, 3, 4])
    await write(db, [numbers(generation(5))], [...rows(5), status("t")])
    expect(await query("select n, _airbyte_generation_id from t")).toEqual([["5", "5"]])
  })

  it.each([
    ["another pipeline", undefined],
    ["the same pipeline", "p"],
  ])("carries on with the acknowledged rows in a retry at the same generation, by %s", async (_, pipeline) => {
    const { db, values, hidden } = await filled()
    const streams = [numbers(generation(2))]
    await attemptWrite(db, streams, [...rows(4, 5), state("t", 5), ...rows(6), status("t", "INCOMPLETE")], { pipeline })
    expect(await values()).toEqual([1, 2, 3])
    await write(db, streams, [...rows(6, 7), status("t")], { pipeline })
    expect([await values(), await hidden()]).toEqual([[4, 5, 6, 7], 0])
    expect((await (await ledgerOn(db)).verify()).flatMap(({ differences }) => differences)).toEqual([])
  })

  it("forgets a failed attempt when the next generation comes", async () => {
    const { db, values, hidden } = await filled()
    const options = { pipeline: "p" }
    await attemptWrite(db, [numbers(generation(2))], [...rows(4), state("t", 4)], options)
    await write(db, [numbers(generation(3))], [...rows(5), status("t")], options)
    expect([await values(), await hidden()]).toEqual([[5], 0])
  })
})

it("a new stream whose name collides leaves the table to the stream that has it", async () => {
  const { db, query } = await serverDatabase()
  const [customers, orders] = [stream("顧客", { n: "integer" }), stream("注文", { n: "integer" }, overwrite)]
  await write(db, [customers], [record("顧客", { n: 1 })])
  await write(db, [orders, customers], [record("注文", { n: 9 }), record("顧客", { n: 2 })], { endIsProof: true })
  expect((await query("select n from __ order by n")).flat()).toEqual(["1", "2"])
})

describe("deduplication", () => {
  const fields = { id: "integer", part: "string", at: "integer", v: "string", _ab_cdc_deleted_at: "string" }
  const keyed = (key = ["id"], more = {}) => [stream("t", fields, { ...dedup(key, "at"), ...more })]
  const gone = { _ab_cdc_deleted_at: "2024-01-01" }

  /** The same records in one checkpoint, and with a checkpoint each. */
  describe.each([
    ["within a checkpoint", (lines) => lines],
    ["across checkpoints", (lines) => lines.flatMap((line, index) => [line, state("t", index)])],
  ])("%s", (_, spaced) => {
    const load = async (streams, lines, select, config) => {
      const { db, query } = await serverDatabase()
      await write(db, streams, [...spaced(lines), status("t")], { config, batchRows: 1 })
      return query(select)
    }

    it("prefers the highest cursor, then the latest emitted_at, then the later record", async () => {
      const pairs = [
        [{ at: 2, v: "wins" }, { at: 1 }, 5],
        [{ at: 1, v: "wins" }, { at: null }, 5],
        [{ at: null }, { at: 1, v: "wins" }, -5],
        [{ at: 1, v: "wins" }, { at: 1 }, -5],
        [{ at: null, v: "wins" }, { at: null }, -5],
        [{ at: 1, part: "stale" }, { at: 1, v: "wins" }, 0],
      ]
      const lines = pairs.flatMap(([first, second, laterMs], id) => [
        record("t", { id, ...first }, { emitted_at: 100 }),
        record("t", { id, ...second }, { emitted_at: 100 + laterMs }),
      ])
      expect(await load(keyed(), lines, "select v, part from t")).toEqual(pairs.map(() => ["wins", null]))
    })

    it("matches null keys with each other", async () => {
      const keys = [{ id: 1, part: "a" }, { id: 1 }, { part: "a" }, {}]
      const lines = ["old", "new"].flatMap((v) => keys.map((key) => record("t", { ...key, v })))
      expect(await load(keyed(["id", "part"]), lines, "select v, count(*) from t group by v")).toEqual([["new", "4"]])
    })

    const changes = [
      ...[{ v: "inserted" }, { v: "updated" }, gone].map((data) => record("t", { id: 1, at: 1, ...data })),
      ...[{ v: "inserted" }, gone, { v: "back" }].map((data) => record("t", { id: 2, at: 1, ...data })),
      ...[
        { at: 2, v: "newer" },
        { at: 1, ...gone },
      ].map((data) => record("t", { id: 3, ...data })),
    ]
    const live = [
      ["2", "back", null],
      ["3", "newer", null],
    ]

    it.each([
      ["Hard delete", {}, live],
      ["Hard delete", generation(1), live],
      ["Soft delete", {}, [["1", null, "2024-01-01"], ...live]],
    ])("lets input order settle changes with equal times, under %s %j", async (mode, settings, expected) => {
      const select = "select id, v, _ab_cdc_deleted_at from t order by id"
      expect(await load(keyed(["id"], settings), changes, select, { cdc_deletion_mode: mode })).toEqual(expected)
    })
  })

  it("keeps a row deleted for the rest of its sync, and lets the next start the cursor over", async () => {
    const { db, query } = await serverDatabase()
    const sync = async (...records) => {
      const lines = records.flatMap((data, index) => [record("t", data), state("t", index)])
      await write(db, keyed(), [...lines, status("t")], { batchRows: 1, pipeline: "cdc" })
      return query("select id, at, (select count(*) from loadledger.deletion) from t order by id")
    }
    const deletions = [1, null].map((id) => ({ id, at: 5, ...gone }))
    const older = [{ id: 1, at: 4 }, { id: 1 }, { id: null, at: 4 }]
    expect(await sync(...deletions, ...older, { id: 2, at: 4 })).toEqual([["2", "4", "2"]])
    expect(await sync({ id: 1, at: 1 })).toEqual([
      ["1", "1", "0"],
      ["2", "4", "0"],
    ])
  })

  it("keeps of a deleted record only its cursor, also where that is inside an object", async () => {
    const { db, query } = await serverDatabase()
    const streams = [stream("t", { ...fields, user: "object" }, { ...dedup(["id"]), cursor_field: ["user", "at"] })]
    const lines = [{ user: { at: 10, name: "Ada" }, ...gone }, { user: { at: 9 } }].flatMap((data, index) => [
      record("t", { id: 1, ...data }),
      state("t", index),
    ])
    await write(db, streams, lines, { batchRows: 1 })
    const kept = "select newest->>'user', (select count(*) from t) from loadledger.deletion"
    expect(await query(kept)).toEqual([['{"at": 10}', "0"]])
  })

  it("fails on a key that its column cannot hold, since as NULL it would match others", async () => {
    const { db } = await serverDatabase()
    const { error } = await attemptWrite(db, keyed(), [record("t", '{"id": 99999999999999999999}')])
    expect(error).toContain('The key "id" of "t" is "99999999999999999999", which bigint cannot hold')
  })

  it("finds a key inside an object, whatever its name", async () => {
    const { db, query } = await serverDatabase()
    const name = "it's \\ $1"
    const lines = [1, 2, 1, null, undefined].map((id, n) => record("t", { user: { [name]: id }, n }))
    await write(db, [stream("t", { user: "object", n: "integer" }, dedup([["user", name]]))], lines)
    expect((await query("select n from t order by n")).flat()).toEqual(["1", "2", "4"])
  })

  it("gives its table one index on the key, which is not unique, also without a schema", async () => {
    const { db, query } = await serverDatabase()
    const streams = [...keyed(), stream("u", {}, dedup(["id"]))]
    for (const lines of [[], [record("u", { id: 1 })], [record("u", { id: 1, v: 2 })]]) await write(db, streams, lines)
    expect((await query("select indexdef from pg_indexes where schemaname = 'public' order by 1")).flat()).toEqual([
      "CREATE INDEX t_id_idx ON public.t USING btree (id)",
      "CREATE INDEX u_id_idx ON public.u USING btree (id)",
    ])
    expect(await query("select id, v from u")).toEqual([["1", "2"]])
  })
})

describe("the state file for a source", () => {
  const kept = stream("kept", { n: "integer" })
  const stateOf = (name, position) => JSON.stringify(JSON.parse(state(name, position)).state)
  const failure = trace({ type: "ERROR", error: { message: "down" } })
  /** A run of the pipeline `p` that hands its source a state, as `sync` does. */
  const sync = (db, streams, lines) => attemptWrite(db, streams, lines, { pipeline: "p", runsSource: true })

  it("has a stream that is being replaced only while an attempt at its generation is unfinished", async () => {
    const { db, query, hidden } = await filled()
    const streams = (id) => [kept, numbers(generation(id))]
    await sync(db, streams(1), [state("kept", 1), ...rows(3), state("t", 3)])
    expect(await sync(db, streams(2), [...rows(4), state("t", 4), failure])).toMatchObject({
      state: `[${stateOf("kept", 1)}]`,
    })
    expect((await sync(db, streams(2), [failure])).state).toBe(`[${stateOf("kept", 1)},${stateOf("t", 4)}]`)
    expect(await hidden()).toBe(1)
    expect((await sync(db, streams(3), rows(5))).state).toBe(`[${stateOf("kept", 1)}]`)
    expect([await query("select n from t"), await hidden()]).toEqual([[["5"]], 0])
  })

  const full = numbers({ ...overwrite, ...generation(2) })

  it.each([
    ["that the source cannot resume", { ...full, stream: { ...full.stream, is_resumable: false } }, state("t", 4)],
    ["under a legacy state", full, sharedState({ data: { t: 4 } })],
    ["whose hidden rows another pipeline has added to", full, state("t", 4), "q"],
  ])("starts a full refresh again %s, without the rows of the failed attempt", async (_, configured, cursor, other) => {
    const { db, query, hidden } = await filled()
    await sync(db, [configured], [...rows(4), cursor, failure])
    if (other) await attemptWrite(db, [configured], [...rows(6), state("t", 6)], { pipeline: other })
    expect(await sync(db, [configured], rows(5))).toMatchObject({ state: undefined })
    expect([await query("select n from t"), await hidden()]).toEqual([[["5"]], 0])
  })

  it("has a global state without such a stream", async () => {
    const { db } = await serverDatabase()
    const global = (...names) =>
      `{"type":"GLOBAL","global":{"stream_states":[${names.map((name) => `{"stream_descriptor":{"name":"${name}"}}`).join()}],"shared_state":9007199254740993}}`
    const streams = [kept, numbers(overwrite)]
    await sync(db, streams, [`{"type":"STATE","state":${global("t", "kept")}}`])
    expect((await sync(db, streams, [])).state).toBe(`[${global("kept")}]`)
  })

  it("has a legacy state's data alone", async () => {
    const { db } = await serverDatabase()
    const streams = [kept, numbers(overwrite)]
    await sync(db, streams, ['{"type":"STATE","state":{"data":{"t":2,"kept":1.50}}}'])
    expect((await sync(db, streams, [])).state).toBe(`{"kept":1.50}`)
    expect((await sync(db, [kept, numbers(generation(1))], [])).error).toContain("a pipeline of its own")
  })
})

test("appends, deduplicates and replaces on the embedded database too", async () => {
  const { db, query } = await embeddedDatabase()
  const streams = Object.entries({ a: {}, d: dedup(["n"]), o: overwrite }).map(([name, settings]) =>
    stream(name, { n: "integer" }, settings),
  )
  const lines = ["a", "d", "o"].flatMap((name) => [...[1, 1, 2].map((n) => record(name, { n })), status(name)])
  await write(db, streams, lines, { batchRows: 2 })
  expect(await query("select (select count(*) from a), (select count(*) from d), count(*) from o")).toEqual([
    ["3", "2", "3"],
  ])
})
