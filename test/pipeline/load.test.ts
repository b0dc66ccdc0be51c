import { setTimeout as sleep } from "node:timers/promises"
import { parquetWriteBuffer } from "hyparquet-writer"
import { describe, expect, it } from "vitest"
import { objects, postgresTables, transactional } from "../../src/destinations.ts"
import { ExactNumber, LoadError } from "../../src/index.ts"
import { files, singerTap } from "../../src/sources.ts"
import { linesIn, objectsIn } from "../destinations/formats/objects.ts"
import { embeddedDatabase, itOnServer } from "../support/databases.ts"
import { until } from "../support/loads.ts"
import { counting, failingAt, numbers, pipelineSpace } from "../support/pipelines.ts"
import { expectVerified } from "../support/runs.ts"

const upsert = (more) => ({ into: postgresTables({ mode: "upsert", key: ["id"], ...more }) })
const overwrite = { into: postgresTables({ mode: "overwrite" }) }
const page = (rows, cursor, more) => ({ stream: "t", rows, cursor, ...more })
const ids = (...all) => all.map((id) => ({ id }))
const typesOf =
  "select attname, format_type(atttypid, atttypmod) from pg_attribute where attrelid = 't'::regclass and attnum > 0 order by attnum"

class Private {
  #id = 3
  get id() {
    return this.#id
  }
}

describe("pages of plain objects", () => {
  itOnServer("go into a table with their stream's name, and a later run adds only what is new", async () => {
    const { load, tally, ledger, rowCount } = await pipelineSpace()
    expect(await load(counting(25))).toMatchObject({
      pipeline: "p",
      run: 1,
      read: 25,
      loaded: 25,
      rejected: 0,
      filtered: 0,
    })
    expect([(await load(counting(25))).read, (await load(counting(40))).read, await tally()]).toEqual([
      0,
      15,
      "40,40,40",
    ])
    expect((await rowCount("p")).outcome).toBe("matches")
    await expectVerified(ledger)
  })

  itOnServer("get types from their values, and keep every value", async () => {
    const { load, rows } = await pipelineSpace()
    const row = {
      id: 2n ** 63n - 1n,
      huge: 10n ** 30n,
      ratio: 0.1 + 0.2,
      exact: new ExactNumber("0.12345678901234567890"),
      at: new Date("1969-07-20T20:17:40.123Z"),
      day: "2024-02-29",
      bytes: Buffer.from([0, 255, 92]),
      doc: { n: 2n ** 60n, at: new Date(0), list: [null, "é\t"] },
      camelCase: 'a "quote", a \\ and a\nline',
      flag: false,
      nothing: null,
      missing: undefined,
    }
    await load(() => [page([row], "1")])
    expect(await rows(typesOf)).toEqual([
      "id,bigint",
      "huge,numeric",
      "ratio,numeric",
      "exact,numeric",
      "at,timestamp with time zone",
      "day,date",
      "bytes,bytea",
      "doc,jsonb",
      "camel_case,text",
      "flag,boolean",
      "nothing,text",
    ])
    expect(await rows("select * from t")).toEqual([
      `9223372036854775807,1${"0".repeat(30)},0.30000000000000004,0.12345678901234567890,1969-07-20 20:17:40.123+00,2024-02-29,\\x00ff5c,{"n": 1152921504606846976, "at": "1970-01-01T00:00:00.000Z", "list": [null, "é\\t"]},${row.camelCase},f,`,
    ])
  })

  itOnServer("widen a column and add one, from page to page and from run to run", async () => {
    const { load, rows } = await pipelineSpace()
    await load(() => [page([{ id: 1, v: 1 }], "1"), page([{ id: 2, v: 2.5, more: true }], "2")], { batchRows: 1 })
    await load(({ cursor }) => [page([{ id: 3, v: "three" }], `${cursor("t")}.`)])
    expect(await rows()).toEqual(["1,1,", "2,2.5,t", "3,three,"])
  })

  itOnServer.for([
    ["NaN", { id: NaN }, /"id" is NaN/],
    ["an invalid Date", { id: 3, at: new Date(NaN) }, /invalid Date/],
    ["an object with getters", { id: 3, url: new Private() }, /holds an object of a class with getters/],
    ["a row with getters", new Private(), /is an object of a class with getters/],
    ["a Map", { id: 3, m: new Map([[1, 2]]) }, /holds a Map/],
    ["a Promise that was not awaited", Promise.resolve({ id: 3 }), /not a plain object/],
    ["nothing", undefined, /not a plain object/],
  ])("stop at %s, or reject it within the limit", async ([, row, why]) => {
    const { load, rows, rejects } = await pipelineSpace()
    const source = ({ cursor }) => [page(ids(1), "1"), page([{ id: 2 }, row], "2")].slice(Number(cursor("t") ?? 0))
    await expect(load(source)).rejects.toThrow(why)
    expect(await rows()).toEqual(["1"])
    expect(await load(source, { maxErrors: 1 })).toMatchObject({ loaded: 1, rejected: 1 })
    expect([await rows(), await rejects()]).toEqual([["1", "2"], [expect.stringMatching(why)]])
  })

  itOnServer.for([
    [{ stream: "t", rows: ids(1), cursor: 1 }, "a cursor of the type number"],
    [{ stream: "t", rows: ids(1), next: "1" }, 'the key "next"'],
    [{ rows: ids(1), cursor: "1" }, "names no stream"],
    [{ stream: "t", rows: "abc", cursor: "1" }, "no list as its rows"],
  ])("are refused where they are misshapen: %j", async ([given, why]) => {
    const { load, count } = await pipelineSpace()
    await expect(load(() => [given])).rejects.toThrow(why)
    expect(await count("pg_tables where tablename = 't'")).toBe(0)
  })

  itOnServer("without a cursor are visible only with the next that has one, whatever their size", async () => {
    const { load, tally, count } = await pipelineSpace()
    await load(counting(5))
    const source = (fails) =>
      async function* ({ cursor }) {
        for (const by of [1, 1001, 2001]) yield page(ids(...numbers(+cursor("t") + by, +cursor("t") + by + 999)))
        await until(() => count("loadledger.staging")).toBe(1)
        expect(await tally()).toBe("5,5,5")
        if (fails) throw new Error("Cut off.")
        yield page([], "3005")
      }
    await expect(load(source(true), { batchRows: 300 })).rejects.toThrow("Cut off.")
    expect([await tally(), await count("loadledger.staging")]).toEqual(["5,5,5", 0])
    await load(source(false), { batchRows: 300 })
    expect([await tally(), await count("loadledger.staging")]).toEqual(["3005,3005,3005", 0])
  })

  itOnServer("are committed while the source waits", async () => {
    const { load, cursor } = await pipelineSpace()
    await load(async function* () {
      yield page(ids(1), "1")
      await until(cursor).toBe("1")
    })
    expect(await cursor()).toBe("1")
  })

  itOnServer("of several streams go to a table each, by the names and keys that functions give", async () => {
    const { load, rows } = await pipelineSpace()
    const into = postgresTables({
      table: (stream) => `raw.${stream}s`,
      mode: "upsert",
      key: (stream) => [`${stream}_id`],
    })
    const pages = [
      { stream: "user", rows: [{ user_id: 1, n: 1 }], cursor: "a" },
      { stream: "order", rows: [{ order_id: 1, n: 2 }], cursor: "b" },
      { stream: "user", rows: [{ user_id: 1, n: 3 }], cursor: "c" },
    ]
    await load(() => pages, { into })
    expect(await rows("select * from raw.users union all select * from raw.orders")).toEqual(["1,3", "1,2"])
  })

  it("load into the embedded database, in each mode", async () => {
    const { ledger, load, rows } = await pipelineSpace(embeddedDatabase)
    await load(counting(30), { batchRows: 7 })
    await load(() => [{ stream: "u", rows: ids(1, 2, 1) }], { pipeline: "u", batchRows: 1, ...upsert() })
    for (const last of [20, 12]) await load(counting(last, { stream: "o" }), { pipeline: "o", ...overwrite })
    await ledger.close()
    expect(await rows("select (select count(*) from t), (select count(*) from u), count(*) from o")).toEqual([
      "30,2,12",
    ])
  })
})

describe("rows that no cursor covers", () => {
  const lastPageHas = (last) => (context) =>
    [page(ids(1, 2), "2"), page(ids(3), last)].slice(context.cursor("t") ? 1 : 0)

  itOnServer.for([null, undefined, "", "2", "null", "undefined"])(
    "are refused by an append when the last cursor is %j",
    async (last) => {
      const { load, rows } = await pipelineSpace()
      await expect(load(lastPageHas(last))).rejects.toThrow(/No cursor covers the last row of "t".*rereads: "append"/)
      expect(await rows()).toEqual(["1", "2"])
    },
  )

  itOnServer.for([
    ["an upsert", upsert(), ["1", "2", "3"]],
    ["an overwrite", overwrite, ["1", "2", "3"]],
    ["an append that asks for it", { rereads: "append" }, ["1", "2", "3", "3"]],
    ["tables that ask for it", { into: postgresTables({ rereads: "append" }) }, ["1", "2", "3", "3"]],
  ])("are loaded by %s", async ([, options, expected]) => {
    const { load, rows } = await pipelineSpace()
    for (let run = 0; run < 2; run++) await load(lastPageHas(null), options)
    expect(await rows()).toEqual(expected)
  })
})

itOnServer("a source that never asks for its cursor adds nothing twice, whatever cursors it gives", async () => {
  const { load, rows } = await pipelineSpace()
  const blind = (cursor) => () => [page(ids(1, 2), cursor)]
  await load(blind("monday"))
  await expect(load(blind("tuesday"))).rejects.toThrow("has not asked for a cursor")
  expect(await rows()).toEqual(["1", "2"])
  await load(blind("tuesday"), { rereads: "append" })
  expect(await rows()).toEqual(["1", "1", "2", "2"])
})

itOnServer.for([
  ["+1", "-1"],
  ["A+", "A-"],
  ["👍", "👎"],
])("the keys %s and %s get a column each, also when they come in different runs", async (keys) => {
  const { load, rows } = await pipelineSpace()
  for (const [at, key] of keys.entries()) await load(({ cursor }) => [page([{ id: at, [key]: 7 }], `${cursor("t")}.`)])
  expect(await rows()).toEqual(["0,7,", "1,,7"])
})

itOnServer("ids that JSON.parse has rounded get one warning, also where a transform hides them", async () => {
  const { load, warnings } = await pipelineSpace()
  const rows = JSON.parse('[{ "safe": 9007199254740991, "mass": 5.97e24, "id": 1234567890123456789 }]')
  await load(() => [page(rows, "1"), page(rows, "2")], { transform: (row) => ({ id: String(row.id) }) })
  expect(warnings).toEqual([expect.stringContaining('The field "id" of "t" is a number beyond 2^53')])
})

itOnServer("a name in `types` that no stream has gets a warning", async () => {
  const { load, warnings } = await pipelineSpace()
  await load(counting(1), { into: postgresTables({ types: { id: "integer", amont: "numeric" } }) })
  expect(warnings).toEqual([expect.stringContaining('names "amont"')])
})

describe("streams that depend on each other", () => {
  const family = (failsAt) =>
    function* ({ sharedCursor }) {
      for (let id = Number(sharedCursor() ?? 0) + 1; id <= 9; id++) {
        yield page(ids(id))
        if (id === failsAt) throw new Error("The API is down.")
        yield { stream: "child", rows: ids(id), cursor: String(id) }
      }
    }

  itOnServer.for([{}, upsert(), overwrite])("share a cursor, and lose no row to a failure", async (options) => {
    const { load, tally } = await pipelineSpace()
    for (const failsAt of [1, 2, 6])
      await expect(load(family(failsAt), { ...options, batchRows: 3 })).rejects.toThrow("down")
    expect((await load(family(), options)).read).toBe(8)
    expect([await tally("t"), await tally("child")]).toEqual(["9,9,9", "9,9,9"])
  })

  itOnServer.for([{}, upsert(), overwrite])("are refused where only one has a cursor", async (options) => {
    const { load } = await pipelineSpace()
    const source = ({ cursor }) => [page(ids(1), `${cursor("t")}.`), { stream: "child", rows: ids(1) }]
    await expect(load(source, options)).rejects.toThrow(/not for that of "child".*sharedCursor.*`restart`/)
  })

  itOnServer("cannot take over from cursors of their own, or mix with them", async () => {
    const { load, tally } = await pipelineSpace()
    await load(counting(3))
    await expect(load(family())).rejects.toThrow("no shared one")
    const both = ({ cursor, sharedCursor }) => [page(ids(4), `${cursor("t")} ${sharedCursor()}`)]
    await expect(load(both)).rejects.toThrow("has used both")
    expect(await tally()).toBe("3,3,3")
  })

  itOnServer("cannot go over to cursors of their own, which would skip rows up to the shared one", async () => {
    const { load, tally } = await pipelineSpace()
    await load(family())
    await expect(load(counting(12, { stream: "u" }))).rejects.toThrow("one shared cursor, and none for each stream")
    await load(counting(12, { stream: "u" }), { restart: true })
    expect(await tally("u")).toBe("12,12,12")
  })

  itOnServer("may share a table in an append, and not in an upsert, where their order would decide", async () => {
    const { load, rows } = await pipelineSpace()
    const source = () => [page(ids(1)), { stream: "other", rows: ids(2) }]
    const into = (options) => ({ rereads: "append", into: postgresTables({ table: "t", ...options }) })
    await load(source, into())
    await expect(load(source, into({ mode: "upsert", key: ["id"] }))).rejects.toThrow("keep no order")
    expect(await rows("select * from t order by 1")).toEqual(["1", "2"])
  })
})

itOnServer("an overwrite whose source never asks for its cursor starts again after a failure", async () => {
  const { load, tally } = await pipelineSpace()
  const blind = (options) => () => counting(30, options)({ cursor: () => undefined })
  await expect(load(blind(failingAt(25)), overwrite)).rejects.toThrow("down")
  await load(blind(), overwrite)
  expect(await tally()).toBe("30,30,30")
})

itOnServer("a stream's name is its table's, dots and all", async () => {
  const { load, rows } = await pipelineSpace()
  await load(counting(1, { stream: 'v1.0/"x"' }))
  expect(await rows('select * from public."v1.0/""x"""')).toEqual(["1"])
})

describe("a failure keeps every page before it, though they share a commit,", () => {
  itOnServer("when the source throws, whose error is the one that the call rejects with", async () => {
    const { load, tally } = await pipelineSpace()
    const error = new RangeError("Too many requests.")
    await expect(load(counting(100, failingAt(75, error)))).rejects.toBe(error)
    expect(await tally()).toBe("70,70,70")
    expect([(await load(counting(100))).read, await tally()]).toEqual([30, "100,100,100"])
  })

  itOnServer("when the transform throws", async () => {
    const { load, tally } = await pipelineSpace()
    const error = new TypeError("No such field.")
    await expect(load(counting(100), { transform: async (row) => failingAt(75, error).rowOf(row.id) })).rejects.toBe(
      error,
    )
    expect(await tally()).toBe("70,70,70")
  })

  itOnServer.for([
    ["a value does not fit", "create table t (id integer)", "x"],
    ["a constraint refuses a row", "create table t (id integer check (id > 0))", -1],
    ["a deferred constraint does", "create table t (id integer unique deferrable initially deferred)", 3],
  ])("when %s", async ([, table, bad]) => {
    const { load, tally, query, cursor, ledger } = await pipelineSpace()
    await query(table)
    const failure = await load(counting(100, { rowOf: (id) => ({ id: id === 75 ? bad : id }) })).catch((error) => error)
    expect(failure).toBeInstanceOf(LoadError)
    expect(failure.message).toMatch(/^t row 75.*\n70 rows are loaded and kept\..*`maxErrors`/)
    expect([await tally(), await cursor()]).toEqual(["70,70,70", "70"])
    await load(counting(100))
    expect(await tally()).toBe("100,100,100")
    await expectVerified(ledger)
  })

  itOnServer("with the rejects and filtered rows before it, and none after", async () => {
    const { load, tally, rejects, ledger } = await pipelineSpace()
    const source = counting(100, { rowOf: (id) => ({ id: id === 15 || id === 75 ? NaN : id }) })
    const transform = (row) => (row.id % 10 === 0 ? undefined : row)
    await expect(load(source, { transform, maxErrors: 1 })).rejects.toThrow("t row 75")
    expect([await tally(), (await rejects()).length]).toEqual(["62,62,69", 1])
    expect(await load(source, { transform, maxErrors: 2 })).toMatchObject({
      read: 30,
      filtered: 3,
      rejected: 2,
      loaded: 26,
    })
    await expectVerified(ledger)
  })
})

describe("an upsert", () => {
  itOnServer("that deletes a row and puts it again keeps nothing of the old one", async () => {
    const { load, query, rows } = await pipelineSpace()
    await query("create table t (id integer primary key, v text, note text); insert into t values (1, 'old', 'old')")
    await load(
      () => [page([{ id: 1, v: "x" }], "a", { operation: "delete" }), page([{ id: 1, v: "new" }], "b")],
      upsert(),
    )
    expect(await rows()).toEqual(["1,new,"])
  })

  itOnServer("of a tap's stream without a key is refused", async () => {
    const { load, file } = await pipelineSpace()
    const messages = [
      { type: "SCHEMA", stream: "t", key_properties: [], schema: { properties: { id: { type: "integer" } } } },
      { type: "RECORD", stream: "t", record: { id: 1 } },
    ]
    const tap = singerTap(["cat", file("tap.jsonl", messages.map((one) => `${JSON.stringify(one)}\n`).join(""))])
    await expect(load(tap, { into: postgresTables({ mode: "upsert" }) })).rejects.toThrow('none for the stream "t"')
  })

  itOnServer("deletes by key, in input order", async () => {
    const { load, rows } = await pipelineSpace()
    const pages = [page(ids(1, 2, 3), "a"), page(ids(1, 2), "b", { operation: "delete" }), page(ids(2), "c")]
    await load(() => pages, upsert())
    expect(await rows()).toEqual(["2", "3"])
    await expect(load(() => pages, { pipeline: "append" })).rejects.toThrow("The source deletes rows")
  })

  itOnServer.for(["1", undefined])(
    "clears a column that later rows lack, and keeps one that it has never fed (cursor %s)",
    async (cursor) => {
      const { load, rows, query } = await pipelineSpace()
      await load(() => [page([{ id: 1, owner: "a" }], cursor)], upsert())
      await query("alter table t add note text; update t set note = 'mine'")
      await load(() => [page([{ id: 1 }], "2")], upsert())
      expect(await rows()).toEqual(["1,,mine"])
    },
  )

  itOnServer("starts over when its table has been dropped, where an append refuses", async () => {
    const { load, query, tally } = await pipelineSpace()
    const loads = { t: {}, u: upsert() }
    const again = (stream, more) => load(counting(20, { stream }), { pipeline: stream, ...loads[stream], ...more })
    for (const stream of ["t", "u"]) await again(stream)
    await query("drop table t, u")
    await expect(again("t")).rejects.toThrow(/t has been dropped since.*`restart`/)
    await again("u")
    await again("t", { restart: true })
    expect([await tally("t"), await tally("u")]).toEqual(["20,20,20", "20,20,20"])
  })
})

describe("an overwrite", () => {
  itOnServer("shows the old rows until its end, resumes after a failure, and starts anew after that", async () => {
    const { load, tally, count, rowCount } = await pipelineSpace()
    await load(counting(5), overwrite)
    await expect(load(counting(100, failingAt(75)), overwrite)).rejects.toThrow("down")
    expect(await tally()).toBe("5,5,5")
    await expect(load(counting(100))).rejects.toThrow("An overwrite by the pipeline")
    expect(await load(counting(100), overwrite)).toMatchObject({ read: 30, loaded: 100 })
    expect([await tally(), (await load(counting(8), overwrite)).read, await tally()]).toEqual([
      "100,100,100",
      8,
      "8,8,8",
    ])
    expect([await count("loadledger.staging"), (await rowCount("p")).outcome]).toEqual([0, "matches"])
  })

  itOnServer("does not keep the staged rows that no cursor covered, or those after a bad record", async () => {
    const { load, tally } = await pipelineSpace()
    const source = (trouble) =>
      function* ({ cursor }) {
        if (!cursor("t")) yield page(ids(1, 2), "2")
        yield page(ids(...numbers(3, 50)))
        if (trouble === "throws") throw new Error("Cut off.")
        if (trouble === "bad") yield page(ids(NaN))
        yield page(ids(51), "51")
      }
    for (const trouble of ["throws", "bad"])
      await expect(load(source(trouble), { ...overwrite, batchRows: 5 })).rejects.toThrow(/Cut off|NaN/)
    await load(source(), { ...overwrite, batchRows: 5 })
    expect(await tally()).toBe("51,51,51")
  })

  itOnServer(
    "publishes a stream that the resumed source has no more of, and empties one that has no rows",
    async () => {
      const { load, tally, warnings } = await pipelineSpace()
      const both = (second) =>
        async function* (context) {
          yield* counting(20)(context)
          yield* second(context)
        }
      await expect(load(both(counting(20, { stream: "u", ...failingAt(15) })), overwrite)).rejects.toThrow("down")
      await load(both(counting(20, { stream: "u" })), overwrite)
      expect([await tally("t"), await tally("u"), warnings]).toEqual(["20,20,20", "20,20,20", []])
      await load(() => [page([])], overwrite)
      expect([await tally("t"), await tally("u")]).toEqual(["0,0,", "20,20,20"])
      expect(warnings).toEqual([expect.stringContaining('The source sent nothing of "u"')])
    },
  )
})

describe("a transform", () => {
  itOnServer("changes rows, may be async, and has what it drops counted as filtered", async () => {
    const { load, rows, ledger } = await pipelineSpace()
    const transform = async ({ id }, { stream }) => (id % 2 === 0 ? undefined : { id, stream })
    expect(await load(counting(5), { transform })).toMatchObject({ read: 5, loaded: 3, filtered: 2 })
    expect(await rows()).toEqual(["1,t", "3,t", "5,t"])
    await expectVerified(ledger)
  })

  itOnServer("that has changed starts an interrupted overwrite again", async () => {
    const { load, rows } = await pipelineSpace()
    await expect(
      load(counting(20, failingAt(15)), { ...overwrite, transform: (row) => ({ ...row, v: "old" }) }),
    ).rejects.toThrow("down")
    await load(counting(20), { ...overwrite, transform: (row) => ({ ...row, v: "new" }) })
    expect(await rows("select v, count(*) from t group by v")).toEqual(["new,20"])
  })

  itOnServer("that returns nothing in a pipeline's first run gets a warning", async () => {
    const { load, warnings } = await pipelineSpace()
    await load(counting(3), { transform: () => {} })
    expect(warnings).toEqual([expect.stringMatching(/left out every row.*pass `restart`/)])
  })

  itOnServer("that returns nothing in an overwrite gets a warning in any run", async () => {
    const { load, warnings } = await pipelineSpace()
    await load(counting(3), overwrite)
    await load(counting(3), { ...overwrite, transform: () => {} })
    expect(warnings).toEqual([expect.stringContaining("left out every row")])
  })

  itOnServer.for([[null], [false], [[{ id: 1 }]]])(
    "that returns %j is at fault, and not the record",
    async ([result]) => {
      const { load, count } = await pipelineSpace()
      await expect(load(counting(3), { transform: () => result, maxErrors: 9 })).rejects.toThrow(
        "The transform returned",
      )
      expect(await count("loadledger.rejects")).toBe(0)
    },
  )

  const byId = { mode: "upsert", key: ["id"] }
  itOnServer.for([
    ["keys with decimals", byId, ["id,v\n1.1,a\n1.10,b\n"], ["1.1,a", "1.10,b"]],
    ["a later file with fewer columns", byId, ["id,name,price\n1,ann,5\n", "id,price\n1,6\n"], ["1,ann,6"]],
    ["decimal commas", {}, ["id;v\n1;1,5\n2;2,25\n"], ["1,1.5", "2,2.25"]],
    ["a header alone", { mode: "overwrite" }, ["id,v\n1,a\n", "id,v\n"], []],
  ])("that changes nothing gives the same rows as none, for %s", async ([, options, texts, expected]) => {
    const { load, file, rows } = await pipelineSpace()
    for (const [table, transform] of Object.entries({ plain: undefined, same: (row) => row })) {
      for (const [at, text] of Object.entries(texts))
        await load(files(file(`${at}.csv`, text)), {
          pipeline: table,
          transform,
          into: postgresTables(Object.assign({ table }, options)),
        })
      expect(await rows(`select * from ${table} order by 1`), table).toEqual(expected)
    }
  })

  itOnServer.for(["Service Unavailable\n", "error\nnot found\n"])("does not let %j overwrite a table", async (text) => {
    const { load, file, rows } = await pipelineSpace()
    const options = { transform: ({ id }) => ({ id }), into: postgresTables({ table: "t", mode: "overwrite" }) }
    await load(files(file("a.csv", "id\n1\n")), options)
    await expect(load(files(file("a.csv", text)), options)).rejects.toThrow("has none of the columns")
    expect(await rows()).toEqual(["1"])
  })

  itOnServer("that renames a CSV field leaves its JSON as JSON", async () => {
    const { load, file, query, rows } = await pipelineSpace()
    await query("create table t (payload jsonb)")
    const transform = ({ data }) => ({ payload: data })
    await load(files(file("a.csv", 'id,data\n1,"{""a"":""\\n""}"\n')), {
      transform,
      into: postgresTables({ table: "t" }),
    })
    expect(await rows("select payload::text from t")).toEqual(['{"a": "\\n"}'])
  })

  itOnServer.for(["pages", "a file"])("of %s is not called again once the load has been stopped", async (kind) => {
    const { load, file } = await pipelineSpace()
    const source =
      kind === "pages" ? counting(500, { size: 500 }) : files(file("a.csv", `id\n${numbers(1, 500).join("\n")}`))
    const stopping = new AbortController()
    let calls = 0
    const transform = (row) => (++calls === 3 && stopping.abort(), sleep(10, row))
    await expect(load(source, { transform, signal: stopping.signal })).rejects.toThrow("aborted")
    const before = calls
    await sleep(100)
    expect([calls, before < 500]).toEqual([before, true])
  })

  itOnServer("over files loses no digit, keeps bad records for the rejects, and resumes", async () => {
    const { load, rows, file, rejects } = await pipelineSpace()
    const lines = [
      '{"id":9007199254740993,"v":1.10,"doc":{"x":0.12345678901234567890}}',
      "{oops",
      '{"id":2,"drop":true}',
    ]
    const path = file("a.jsonl", `${lines.join("\n")}\n`)
    const seen = []
    const transform = (row) => (seen.push(row.id), row.drop ? undefined : { ...row, added: "yes" })
    const options = { transform, maxErrors: 1, into: postgresTables({ table: "t" }) }
    expect(await load(files(path), options)).toMatchObject({ read: 3, loaded: 1, filtered: 1, rejected: 1 })
    expect((await load(files(path), options)).read).toBe(0)
    expect(seen).toEqual([9007199254740993n, 2])
    expect(await rows()).toEqual(['9007199254740993,1.10,{"x": 0.12345678901234567890},yes'])
    expect(await rejects()).toEqual([expect.stringMatching(/^2,\{oops,/)])
  })

  itOnServer("over CSV gets strings, and the columns get the types that they would without it", async () => {
    const { load, rows, file } = await pipelineSpace()
    const transform = (row) => ({ ...row, kind: typeof row.id })
    await load(files(file("a.csv", "id,zip,price\n1,00501,2.50\n")), {
      transform,
      into: postgresTables({ table: "t" }),
    })
    expect([await rows(typesOf), await rows()]).toEqual([
      ["id,bigint", "zip,text", "price,numeric", "kind,text"],
      ["1,00501,2.50,string"],
    ])
  })
})

describe("a load", () => {
  itOnServer("goes into a table and objects side by side, each record once after a failure", async () => {
    const { load, tally, folder } = await pipelineSpace()
    const into = [objects(`${folder}/out`), postgresTables()]
    await expect(load(counting(100, failingAt(75)), { into })).rejects.toThrow("down")
    const { outputs } = await load(counting(100), { into })
    expect(outputs.map(({ output, loaded }) => [output, loaded])).toEqual([
      ["commit", 30],
      ["publish", 30],
    ])
    expect([await tally(), linesIn(`${folder}/out`)]).toEqual([
      "100,100,100",
      numbers(1, 100).map((id) => `{"id":${id}}`),
    ])
    expect(objectsIn(`${folder}/out`)).toEqual([
      expect.stringMatching(/\.t\.jsonl$/),
      expect.stringMatching(/\.t\.jsonl$/),
    ])
    await expect(load(counting(110))).rejects.toThrow("has loaded into a table and")
  })

  itOnServer("stops on its signal, which the source hears, and runs the source's finally", async () => {
    const { load, cursor } = await pipelineSpace()
    const [stopping, reason] = [new AbortController(), new Error("Shutting down.")]
    let isClosed = false
    async function* source({ signal }) {
      try {
        yield page(ids(1), "1")
        await until(cursor).toBe("1")
        stopping.abort(reason)
        await new Promise((_, reject) => (signal.aborted ? reject(signal.reason) : (signal.onabort = reject)))
      } finally {
        isClosed = true
      }
    }
    await expect(load(source, { signal: stopping.signal })).rejects.toBe(reason)
    expect(isClosed).toBe(true)
  })

  itOnServer("is refused before it starts for a wrong option, or a pair that cannot be exactly once", async () => {
    const { load, ledger, folder } = await pipelineSpace()
    const refusals = [
      [{ maxError: 5 }, 'no option "maxError". Did you mean "maxErrors"?'],
      [{ maxErrors: -1 }, "`maxErrors` takes a whole number from 0"],
      [{ source: counting(1)({}) }, "that you have not called"],
      [{ into: [] }, "`into` takes a destination"],
      [{ pipeline: undefined }, "needs `pipeline`"],
      [{ into: postgresTables({ keys: ["id"] }) }, 'postgresTables has no option "keys"'],
      [{ into: postgresTables({ mode: "upsert" }) }, "needs `key`"],
      [{ into: postgresTables({ key: "id", mode: "upsert" }) }, "`key` takes a list of columns"],
      [{ into: objects(folder, { format: "csv" }) }, 'Did you mean "outputFormat"?'],
      [{ source: files("a.csv", { delimeter: ";" }) }, 'Did you mean "delimiter"?'],
      [{ into: [postgresTables(), transactional(() => {})] }, "Each would commit by itself"],
      [{ into: [overwrite.into, objects(folder)] }, "An overwrite reads everything again"],
      [{ into: [objects(folder), objects(folder)] }, "named twice"],
    ]
    for (const [options, why] of refusals) await expect(load(counting(1), options)).rejects.toThrow(why)
    expect(await ledger.runs()).toEqual([])
  })
})

it("a NaN of Parquet goes through a transform into a numeric column", async () => {
  const { load, file, rows } = await pipelineSpace()
  const content = parquetWriteBuffer({ columnData: [{ name: "n", type: "DOUBLE", data: [1.5, Number.NaN] }] })
  await load(files(file("a.parquet", Buffer.from(content))), { transform: (row) => ({ ...row, more: 1 }) })
  expect(await rows("select n, pg_typeof(n) from records order by 1")).toEqual(["1.5,numeric", "NaN,numeric"])
})
