import { readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { parquetWriteBuffer } from "hyparquet-writer"
import { describe, expect, it } from "vitest"
import { fileLoads } from "../../support/file-loads.ts"
import { xlsxOf } from "../../support/packed-files.js"

const { load, refusal, inbox, query } = fileLoads()

const samples = {
  "data.csv": 'Order ID,"E-Mail",qty\n1,"ann@example.com",2\n',
  "data.jsonl": '{"Order ID":1,"E-Mail":"ann@example.com","qty":2}\n',
  "data.xlsx": xlsxOf({
    Sheet1: [
      ["Order ID", "E-Mail", "qty"],
      [1, "ann@example.com", 2],
    ],
  }),
}

describe.for(Object.keys(samples))("in %s", (name) => {
  it.for([
    { select: ["order_id", "qty"], rename: { qty: "Quantity" } },
    { select: ["Order ID", "Quantity"], rename: { qty: "Quantity" } },
    { exclude: ["e-mail"], rename: { QTY: "quantity" } },
  ])("%j names fields as they or their columns are spelt", async (options) => {
    const { types, rows } = await load(samples[name], { name, ...options })
    expect([Object.keys(types), rows]).toEqual([["order_id", "quantity"], [["1", "2"]]])
  })
})

it("two fields can swap their names, and cannot get the same", async () => {
  expect((await load("a,b\n1,2\n", { rename: { a: "b", b: "a" } })).types).toEqual({ b: "bigint", a: "bigint" })
  expect(await refusal("a,b\n1,2\n", { rename: { a: "b" } })).toContain('would have the name "b"')
  expect(await refusal('{"a":1,"b":2}', { rename: { a: "b" } })).toContain('would have the name "b"')
})

it("a misspelt name is refused by a header, and reported of JSON", async () => {
  expect(await refusal("id,email\n1,a\n", { exclude: ["emial"] })).toBe(
    '--exclude names "emial", but the fields are: id, email.',
  )
  expect((await load('{"id":1}', { exclude: ["emial"] })).said).toContain('"emial", and no record')
})

it("a name means every spelling that would meet in its column, and a header's repeats", async () => {
  const box = inbox({ exclude: ["Card No"], rename: { "Order ID": "oid" } })
  box.put("1.csv", "Order ID,Card No,Card No\n1,a,b\n")
  box.put("2.csv", "OrderID,card_no\n2,c\n")
  box.put("3.jsonl", '{"order_id":3,"CARD_NO":"d"}')
  expect(await box.load()).toMatchObject({ lines: ["1", "2", "3"] })
  box.put("4.csv", "Order ID\n4\n")
  expect((await box.load()).lines).toEqual(["1", "2", "3", "4"])
  box.put("5.csv", "Order ID,pin\n5,e\n")
  await expect(box.load({ exclude: ["Card No", "pni"] })).rejects.toThrow('"pni"')
})

it("a field can take the name of one that is left out or renamed", async () => {
  expect((await load("id,a,b\n1,A,B\n", { rename: { a: "b" }, exclude: ["b"] })).rows).toEqual([["1", "A"]])
  expect((await load("id,a,b\n1,A,B\n", { rename: { a: "b", b: "c" }, select: ["b"] })).rows).toEqual([["B"]])
})

it("a selection that matches no field of JSON is refused", async () => {
  expect(await refusal('{"id":1}', { select: ["nope"] })).toContain("--select names no field")
})

it("a sheet's reject has the sheet's own names, less what is left out", async () => {
  const options = {
    name: "data.xlsx",
    rename: { qty: "n" },
    exclude: ["E-Mail"],
    into: "order_id int, n int check (n > 2)",
  }
  const { rejects } = await load(samples["data.xlsx"], { ...options, maxErrors: 1 })
  expect(rejects).toMatchObject([{ raw: '{"Order ID":1,"qty":2}' }])
})

describe("--flatten", () => {
  const options = { name: "data.jsonl", flatten: true }

  it("gives objects' members columns at any depth, and keeps arrays and every digit", async () => {
    const records =
      '{"id":1,"user":null}\n{"id":2,"user":{"firstName":"A\\"n","geo":{"lat":1.10},"tags":[{"a":1}],"more":{}},"user_geo":3}\n'
    expect(await load(records, options)).toMatchObject({
      types: {
        id: "bigint",
        user__first_name: "text",
        user__geo__lat: "numeric",
        user__tags: "jsonb",
        user_geo: "bigint",
      },
      rows: [
        ["1", null, null, null, null],
        ["2", 'A"n', "1.10", '[{"a": 1}]', "3"],
      ],
    })
  })

  it("keeps the types that Parquet declares for a struct's members", async () => {
    const leaf = (name, type) => ({ name, ...type, repetition_type: "REQUIRED" })
    const schema = [
      { name: "root", num_children: 1 },
      leaf("a", { num_children: 2 }),
      leaf("day", { type: "BYTE_ARRAY", converted_type: "UTF8" }),
      leaf("n", { type: "DOUBLE" }),
    ]
    const data = [2, Number.NaN].map((n) => ({ day: "2024-01-31", n }))
    const file = Buffer.from(parquetWriteBuffer({ schema, columnData: [{ name: "a", data }] }))
    expect(await load(file, { ...options, name: "data.parquet" })).toMatchObject({
      types: { a__day: "text", a__n: "numeric" },
      rows: [
        ["2024-01-31", "2"],
        ["2024-01-31", "NaN"],
      ],
    })
  })

  it("makes a record bad that has a member and a key of one name", async () => {
    expect(await refusal('{"a":{"b":1},"a__b":2}', options)).toContain('would have the name "a__b"')
  })

  it.for(["null", '{"c":3}', "{}"])("in an upsert leaves nothing of an object that has become %s", async (value) => {
    const box = inbox({ flatten: true, mode: "upsert", key: ["id"] })
    box.put("1.jsonl", '{"id":1,"a":{"b":2}}')
    await box.load()
    box.put("2.jsonl", `{"id":1,"a":${value}}`)
    await box.load()
    expect(await query(`select a__b from ${box.table}`)).toEqual([{ a__b: null }])
  })

  it.for([
    [{ select: ["id", "a__b", "a__c"] }, {}, "1,5,"],
    [{ rename: { a__c: "cc" } }, {}, "1,5,"],
    [{ rename: { a: "x" } }, {}, "1,5,"],
    [{}, { exclude: ["a.c"] }, "1,5,2"],
  ])(
    "in an upsert with %j, then %j, empties just the members that would have been loaded",
    async ([usual, later, line]) => {
      const box = inbox({ flatten: true, mode: "upsert", key: ["id"], ...usual })
      box.put("1.jsonl", '{"id":1,"a":{"b":1,"c":2}}')
      await box.load()
      box.put("2.jsonl", '{"id":1,"a":{"b":5}}')
      expect((await box.load(later, "2.jsonl")).lines).toEqual([line])
    },
  )

  it("selects, excludes and renames members and their parents", async () => {
    const record = '{"a":{"b":1,"c":2},"d":{"e":3,"f":4},"g":5}'
    const { types } = await load(record, { ...options, select: ["a", "d__e"], exclude: ["a__c"], rename: { d: "x" } })
    expect(Object.keys(types)).toEqual(["a__b", "x__e"])
  })

  it.for([
    ['{"a":{"b":1}}', { exclude: ["a.b"] }],
    ['{"a":{"b":1}}', { exclude: ["a__b"] }],
    ['{"a":[{"b":1}]}', { exclude: ["a__b"], flatten: true }],
    ['{"a":{"b":1}}', { exclude: ["A__B"] }],
    ['{"user":{"b":1}}', { exclude: ["a__b"], rename: { user: "a" } }],
  ])("an excluded member that would stay in %s is refused: %j", async ([record, given]) => {
    expect(await refusal(record, given)).toMatch(/^--exclude names "a(\.|__)b"/i)
  })
})

describe("an excluded value is stored nowhere", () => {
  const inputs = {
    "a.csv": 'id,pin,v\n1,secret1,a\nx,"secret ""2""",b\n3,secret3\n4,secret4,d\n',
    "a.jsonl": [
      '{"id":1,"pin":"secret1","v":"a"}',
      '{"id":"x","pin":"secret2","v":"b"}',
      '{"id":3,"pin" "secret3"}',
      '{"id":4,"pin":{"n":"secret4"},"v":"d"}',
    ].join("\n"),
  }
  const raws = { "a.csv": ['x,"",b', "", "4,,d"], "a.jsonl": ['{"id":"x","v":"b"}', "", '{"id":4,"v":"d"}'] }

  it.for(
    Object.keys(inputs).flatMap((name) => [
      [name, "append"],
      [name, "overwrite"],
    ]),
  )("not in the rejects of %s in an %s, whoever finds them bad", async ([name, mode]) => {
    const options = { name, mode, into: "id integer check (id < 4), v text", maxErrors: 3 }
    const { rows, rejects } = await load(inputs[name], { ...options, select: ["id", "v"] })
    expect([rows, rejects.map(({ raw }) => raw)]).toEqual([[["1", "a"]], raws[name]])
    expect(JSON.stringify(rejects)).not.toContain("secret")
  })

  it("not in a run's error, and not in objects", async () => {
    const box = inbox({ exclude: ["pin"] })
    box.put("a.jsonl", inputs["a.jsonl"])
    await expect(box.load()).rejects.toThrow(/line 3: it is not valid JSON(?!.*secret)/)
    await box.load({ to: box.path(".out"), maxErrors: 1, restart: true })
    const [object] = readdirSync(box.path(".out"))
    expect(readFileSync(join(box.path(".out"), object), "utf8")).toBe(
      '{"id":1,"v":"a"}\n{"id":"x","v":"b"}\n{"id":4,"v":"d"}\n',
    )
    expect(await query("select from loadledger.events where data::text like '%secret%'")).toEqual([])
  })
})
