import { describe, expect, it } from "vitest"
import { fileLoads } from "../../support/file-loads.ts"

const { load, loadInputs, write, refusal, query } = fileLoads()
const jsonl = (text, options) => load(text, { name: "data.jsonl", ...options })
const column = (...values) => `v\n${values.join("\n")}\n`

describe("inference", () => {
  it.each([
    [["9007199254740993", "-9223372036854775808"], "bigint"],
    [["9223372036854775808", "1234567890.0123456789", "1.50"], "numeric"],
    [["7E+3"], "numeric", ["7000"]],
    [["00501", "10001"], "text"],
    [["0E8", "12E3"], "text"],
    [["+4930123"], "text"],
    [["Oslo", "NA", "null"], "text"],
    [["2024-02-29", "0000-00-00"], "text"],
    [["2024-02-29", "2023-02-30"], "text"],
    [["2024-01-01T12:00:00.123456+05:00"], "timestamp with time zone", ["2024-01-01 07:00:00.123456"]],
    [["2024-03-31 02:30:00"], "timestamp without time zone"],
    [["2024-01-01T12:00:00.1234567Z"], "text"],
    [["2024-01-01 12:00:00", "2024-01-01 12:00:00Z"], "text"],
    [
      ["1/31/2024 12:05 AM", "2/1/2024 1:05:09 pm"],
      "timestamp without time zone",
      ["2024-01-31 00:05:00", "2024-02-01 13:05:09"],
    ],
  ])("reads %j as %s", async (values, type, kept) => {
    const { types, rows } = await load(column(...values))
    expect([types.v, rows.flat()]).toEqual([type, kept ?? values])
  })

  it("keeps every digit of JSON numbers, also nested", async () => {
    const numbers = "9007199254740993, 9223372036854775808, 1234567890.0123456789"
    const { rows } = await jsonl(
      `{"a":9007199254740993,"b":9223372036854775808,"c":7E+3,"d":"12","e":[${numbers}, 7E+3]}`,
    )
    expect(rows).toEqual([["9007199254740993", "9223372036854775808", "7000", "12", `[${numbers}, 7000]`]])
  })

  it("says which value keeps a column of numbers as text, and --null settles it", async () => {
    const file = column(1, 2, "n/a", 4)
    const asText = await load(file)
    expect(asText.rows.flat()).toEqual(["1", "2", "n/a", "4"])
    expect(asText.said).toMatch(/"v" is kept as text because of "n\/a" \(.* line 4\).*--null "n\/a"/)
    expect(await load(file, { nulls: ["n/a"] })).toMatchObject({
      types: { v: "bigint" },
      rows: [["1"], ["2"], [null], ["4"]],
    })
  })

  it("says that a column with no values is text", async () => {
    const { types, said } = await load("a,b\n1,\n")
    expect(types).toEqual({ a: "bigint", b: "text" })
    expect(said).toContain('Column "b" has no values yet, so it is text')
  })

  it("gives way to --type and --all-text", async () => {
    const { types, rows } = await load("Zip Code,n\n00501,1.0\n", { allText: true, types: { "Zip Code": "integer" } })
    expect({ types, rows }).toEqual({ types: { zip_code: "integer", n: "text" }, rows: [["501", "1.0"]] })
  })
})

describe("a table that loadledger made", () => {
  it("widens for a misfit after 100,000 integers and 9 MB, and changes no value", async () => {
    const values = [...Array.from({ length: 100_000 }, (_, index) => String(index)), "A-2"]
    const file = `v,pad\n${values.map((value) => `${value},${"x".repeat(90)}\n`).join("")}`
    const { types, rows, said } = await load(file)
    expect(said).toMatch(/Widening column "v" from bigint to text because of "A-2" \(.* line 100002\)/)
    expect(types.v).toBe("text")
    expect(
      rows
        .map(([value]) => value)
        .sort()
        .join(),
    ).toBe(values.sort().join())
  })

  it("widens one column and adds another, says so, and drops nothing", async () => {
    const { table } = await jsonl('{"v":1}\n')
    const { said } = await jsonl('{"v":"x","w":true}\n', { table })
    expect(said).toContain('Widening column "v" from bigint to text')
    expect(said).toContain('Adding column "w" (boolean)')
    expect((await jsonl('{"w":false}\n', { table })).rows).toEqual([
      ["1", null],
      ["x", "true"],
      [null, "false"],
    ])
  })

  it.each([
    ["7", "1.50", "numeric", "7"],
    ["1.50", "x", "text", "1.50"],
    ["7E+3", "x", "text", "7000"],
    ["TRUE", "maybe", "text", "true"],
    ["2024-01-31", "soon", "text", "2024-01-31"],
    ["2024-01-31 10:00", "soon", "text", "2024-01-31T10:00:00"],
  ])("holding %s and given %s becomes %s, with the old value as %s", async (old, late, type, kept) => {
    const { table } = await load(column(old))
    expect(await load(column(late), { table })).toMatchObject({ types: { v: type }, rows: [[kept], [late]] })
  })

  it("takes headers in another letter case and order", async () => {
    const { table } = await load("Order ID,firstName\n1,Ana\n")
    expect((await load("FIRSTNAME,order_id\nBob,2\n", { table })).rows).toEqual([
      ["1", "Ana"],
      ["2", "Bob"],
    ])
  })

  it("does not take one field for another whose digits are grouped differently", async () => {
    const { table } = await load("pm 2.5\n1\n")
    expect((await load("pm 25\n2\n", { table })).types).toEqual({ pm_2_5: "bigint", pm_25: "bigint" })
  })
})

describe("names", () => {
  it("become lower snake_case, in any script", async () => {
    const { types } = await load("Order ID,unitPrice,HTTPStatus,Größe (m²),名前,_id,a,a\nx,x,x,x,x,x,x,x\n")
    expect(Object.keys(types)).toEqual(["order_id", "unit_price", "http_status", "größe_m²", "名前", "_id", "a", "a_2"])
  })

  it("stay distinct and stable in any order, however awkward", async () => {
    const long = "c".repeat(63)
    const keys = [
      `${long}_x`,
      `${long}_y`,
      "Id",
      "id",
      "é".repeat(40),
      "xmin",
      'a"; drop table t; --',
      "",
      "n\0l",
      "\ud83d",
    ]
    const entries = keys.map((key, index) => [key, index])
    const [forwards, backwards] = [entries, entries.toReversed()].map((list) =>
      JSON.stringify(Object.fromEntries(list)),
    )
    const first = await jsonl(forwards)
    const values = keys.map((_, index) => String(index))
    expect(Object.keys((await jsonl(backwards)).types)).toEqual(Object.keys(first.types).toReversed())
    expect((await jsonl(backwards, { table: first.table })).rows).toEqual([values, values])
  })
})

describe("text", () => {
  it("loses NUL and half a surrogate pair, also nested, and the load counts them", async () => {
    const texts = String.raw`"a\u0000b", "\ud83d", "\\u0000", "\ud83d\ude00"`
    const { rows, said } = await jsonl(
      texts
        .split(", ")
        .map((text) => `{"v":${text},"n":[${text}]}\n`)
        .join(""),
    )
    expect(rows.map(([v, n]) => [v, ...JSON.parse(n)])).toEqual(
      ["ab", "\ufffd", "\\u0000", "😀"].map((text) => [text, text]),
    )
    expect(said).toContain("4 values held what Postgres cannot store")
    expect((await load("v\na\0b\n")).rows).toEqual([["ab"]])
  })

  it("that Postgres cannot store can still be rejected", async () => {
    const records = [String.raw`{"v":"a\u0000b"}`, String.raw`{"v":"\ud83d"}`, String.raw`{"v":"\\u0000"}`]
    const { rejects } = await jsonl(`${records.join("\n")}\n{"v":"\0"}`, { into: "v integer", maxErrors: 4 })
    expect(rejects.map(({ raw }) => raw)).toEqual([...records, expect.stringContaining('{"v":"')])
  })

  it("keeps U+2028, a lone \\. and tabs and backslashes", async () => {
    expect((await jsonl('{"v":"a\u2028b"}\n')).rows).toEqual([["a\u2028b"]])
    expect((await load(column("\\.", "a\tb\\n", "\\N"))).rows.flat()).toEqual(["\\.", "a\tb\\n", "\\N"])
  })
})

describe("a table that the user made", () => {
  const bad = (reason) => ({ reason })
  it.each([
    [
      "smallint",
      ["32767", "32767"],
      ["32768", bad("out of range")],
      ['"007"', "7"],
      ["1.0", "1"],
      ["1.5", bad("whole")],
    ],
    ["integer", ["7E+3", "7000"], ["2147483648", bad("out of range")], ['"oops"', bad("not a number")]],
    ["bigint", ["9007199254740993", "9007199254740993"], ["9223372036854775808", bad("out of range")]],
    ["numeric(5,2)", ["1.5", "1.50"], ["1.005", bad("rounded")], ["1000", bad("overflow")]],
    ["numeric(5,-2)", ["1200", "1200"], ["1249", bad("rounded")]],
    ["real", ["0.1", "0.1"], ["16777217", bad("rounded")], ["1234567.89", bad("rounded")], ['"NaN"', "NaN"]],
    [
      "double precision",
      ["0.30000000000000004", "0.30000000000000004"],
      ["9007199254740993", bad("rounded")],
      ["9007199254740993.5", bad("rounded")],
    ],
    ["varchar(3)", ['"äöü"', "äöü"], ['"abc "', bad("longer than 3")], ["12", "12"]],
    ["boolean", ['"yes"', "true"], ["0", "false"], ["2", bad("true or false")]],
    [
      "date",
      ['"2024-01-31T00:00:00Z"', "2024-01-31"],
      ['"2024-01-31 10:00"', bad("time of day")],
      ['"2023-02-30"', bad("valid date")],
      ['"today"', bad("valid date")],
    ],
    [
      "timestamp",
      ['"2024-01-31T10:00:00Z"', "2024-01-31 10:00:00"],
      ['"2024-01-31T10:00:00+05:00"', bad("offset")],
      ['"2024-01-31 23:59:59.9999999"', bad("rounded")],
    ],
    ["timestamp(0)", ['"2024-01-31 10:00:00.000"', "2024-01-31 10:00:00"], ['"2024-01-31 10:00:00.5"', bad("rounded")]],
    [
      "timestamptz",
      ['"2024-01-31 10:00"', "2024-01-31 10:00:00"],
      ['"2024-01-31"', "2024-01-31 00:00:00"],
      ['"2024-01-31T10:00+05"', "2024-01-31 05:00:00"],
    ],
    ["jsonb", ['"12"', '"12"'], ["12", "12"], ['{"a":1.50}', '{"a": 1.50}']],
    ["text[]", ['["a,b", "q\\"{", null, "NULL"]', '{"a,b","q\\"{",NULL,"NULL"}'], ["[{}]", bad("plain values")]],
    [
      "uuid",
      ['"A0EEBC99-9C0B-4EF8-BB6D-6BB9BD380A11"', "a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11"],
      ['"x"', bad("Postgres refuses")],
    ],
  ])("takes a value into %s exactly, or rejects it", async (type, ...cases) => {
    const file = cases.map(([json]) => '{"v":'.concat(json, "}\n")).join("")
    const { rows, rejects } = await jsonl(file, { into: `v ${type}`, maxErrors: 9 })
    const outcomes = cases.map(([, outcome]) => outcome)
    expect(rows.flat()).toEqual(outcomes.filter((outcome) => !outcome.reason))
    expect(rejects.map(({ reason }) => reason)).toEqual(
      outcomes.filter(({ reason }) => reason).map(({ reason }) => expect.stringContaining(reason)),
    )
  })

  it("keeps its defaults, identity and generated columns", async () => {
    const into =
      "id int generated always as identity, n int, twice int generated always as (2 * n) stored, tag text default 'new'"
    const { rows } = await jsonl('{"n":1,"twice":9,"tag":"a"}\n{"n":2,"tag":null}\n{"n":3}\n', { into })
    expect(rows).toEqual([
      ["1", "1", "2", "a"],
      ["2", "2", "4", null],
      ["3", "3", "6", "new"],
    ])
  })

  it("is altered only with --evolve", async () => {
    await query("create table mine (n integer)")
    const file = "n,note\n1.5,x\n"
    expect(await refusal(file, { table: "mine" })).toMatch(/"note".*--evolve.*--ignore-unknown/)
    expect(await refusal(file, { table: "mine", ignoreUnknown: true })).toContain(
      'line 2, column "n": "1.5" is not a whole number',
    )
    expect(await loadInputs([write(file)], { table: "mine", evolve: true })).toMatchObject({
      types: { n: "numeric", note: "text" },
      rows: [["1.5", "x"]],
    })
  })
})

it("says so where a point between semicolons may separate thousands", async () => {
  const prices = "id;price\n1;1.234\n2;12.500\n"
  expect((await load(prices)).said).toContain('If it separates thousands, pass --decimal "," --thousands "."')
  expect((await load(`${prices}3;0.5\n`)).said).not.toContain("thousands")
  expect((await load(prices, { decimal: ",", thousands: "." })).rows).toEqual([
    ["1", "1234"],
    ["2", "12500"],
  ])
})

it("says how many lines a stray quote has made into one reject", async () => {
  const { said, rejected } = await load('id,name\n1,a\n2,"Al\n3,c\n4,"Smith, J"\n5,e\n', { maxErrors: 1 })
  expect([rejected, said]).toEqual([1, expect.stringContaining("line 3 goes on for 3 lines")])
})
