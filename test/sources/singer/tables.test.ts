import { expect, it } from "vitest"
import { rawRecord, record, schema, singerTarget } from "./target.ts"

const timestamp = "timestamp without time zone"
const formatted = (format, more) => ({ type: ["string", "null"], format, ...more })
const arrayOf = (items) => ({ type: "array", items })
const bare = { add_record_metadata: false }

it("columns have the types that target-postgres gives them", async () => {
  const cases = [
    ["text", { type: "string", maxLength: 3 }, "abc", "abc"],
    ["text", {}, { a: 1 }, '{"a":1}'],
    ["text", { type: ["integer", "string"] }, 7, "7"],
    ["text", formatted("email"), "a\tb\\", "a\tb\\"],
    ["bigint", "integer", -1, "-1"],
    ["smallint", { type: "integer", minimum: 0, maximum: 32_767 }, 5, "5"],
    ["integer", { type: "integer", minimum: 0, maximum: 32_768 }, 5, "5"],
    ["integer", { type: "integer", "x-sql-datatype": "integer" }, 5, "5"],
    ["numeric", { type: ["integer", "number"] }, 1.5, "1.5"],
    ["numeric(5,2)", formatted("x-singer.decimal", { precision: 5, scale: 2 }), "1.5", "1.50"],
    ["boolean", "boolean", true, "t"],
    ["jsonb", "object", { a: [1] }, '{"a": [1]}'],
    ["jsonb", { type: ["string", "object"] }, "x", '"x"'],
    ["jsonb", "array", [1], "[1]"],
    ["text[]", arrayOf({ type: ["string", "null"] }), ['a"\\', null, "NULL"], '{"a\\"\\\\",NULL,"NULL"}'],
    ["bigint[]", arrayOf({ type: "integer" }), [], "{}"],
    ["jsonb[]", arrayOf({}), [{ a: 1 }, [2], "x"], '{"{\\"a\\": 1}",[2],"\\"x\\""}'],
    [timestamp, { anyOf: [{ type: "null" }, formatted("date-time")] }, "2024-01-02", "2024-01-02 00:00:00"],
    ["date", formatted("date"), "2024-02-29", "2024-02-29"],
    ["time without time zone", formatted("time"), "12:00:01", "12:00:01"],
    ["time without time zone", formatted("time"), "02:00:01.5+05:00", "21:00:01.5"],
    ["uuid", formatted("uuid"), "0".repeat(32), "00000000-0000-0000-0000-000000000000"],
    ["bytea", { type: "string", contentEncoding: "base16" }, "0xA1B", "\\x0a1b"],
    ["bytea", { type: "string", contentEncoding: "base16" }, "\\x0aff", "\\x0aff"],
    ["bytea", { type: "string", contentEncoding: "base16" }, "0a ff 1b", "\\x0aff1b"],
  ]
  const each = (position) => Object.fromEntries(cases.map((row, index) => [`c${index}`, row[position]]))
  const { run, columns, query } = await singerTarget()
  const settings = { ...bare, interpret_content_encoding: true }
  expect((await run([schema("t", each(1)), record("t", each(2))], settings)).error).toBeUndefined()
  expect(await columns()).toEqual(each(0))
  expect(await query("table t")).toEqual([Object.values(each(3))])
})

it("a table as target-postgres makes it is carried on, metadata and all", async () => {
  const { run, query, rows, columns } = await singerTarget()
  await query(`create schema melty; create table melty."Users" ("Id" bigint primary key, tags jsonb[], kept text,
    _sdc_extracted_at timestamp, _sdc_received_at timestamp, _sdc_batched_at timestamp, _sdc_deleted_at timestamp,
    _sdc_sequence bigint, _sdc_table_version bigint, _sdc_sync_started_at bigint);
    insert into melty."Users" ("Id", kept) values (1, 'k')`)
  const before = await columns('melty."Users"')
  const users = schema("Users", { Id: "integer", tags: arrayOf({ type: "string" }) }, ["Id"])
  const more = { version: 7, time_extracted: "2024-01-01T01:00:00.000001+01:00" }
  await run([users, record("Users", { Id: 1, tags: ["a"] }, more), { ...users, stream: "db-s-Fresh" }], {
    default_target_schema: null,
  })
  expect(await columns('melty."Users"')).toEqual(before)
  expect({ ...(await columns('s."Fresh"')), kept: "text", tags: "jsonb[]" }).toEqual(before)
  expect(
    await rows(`select "Id", tags[1], kept, _sdc_table_version, _sdc_extracted_at, _sdc_sequence >= _sdc_sync_started_at,
      _sdc_batched_at = timestamp 'epoch' + _sdc_sequence * interval '1 ms' from melty."Users"`),
  ).toEqual(['1,"a",k,7,2024-01-01 00:00:00.000001,t,t'])
})

it("a changed schema adds and widens columns, says so, and drops nothing", async () => {
  const { run, rows, columns } = await singerTarget()
  const { said } = await run(
    [
      schema("t", { id: "integer", v: "integer", n: "integer", j: "string" }, ["id"]),
      record("t", { id: 1, v: 1, n: 1, j: "x" }),
      schema("t", { id: "integer", v: "string", n: "number", j: "object", w: "boolean" }, ["id"]),
      record("t", { id: 2, v: "b", n: 2.5, j: {}, w: true, extra: 1 }),
      schema("t", { id: "integer", v: "integer" }, ["id"]),
      record("t", { id: 3, v: 3 }),
    ],
    bare,
  )
  expect(await columns()).toEqual({ id: "bigint", v: "text", n: "numeric", j: "text", w: "boolean" })
  expect(await rows()).toEqual(["1,1,1,x,", "2,b,2.5,{},t", "3,3,,,"])
  expect(said).toMatch(/"v" of public.t from bigint to text.*Left out of "t", whose schema lacks them: "extra"/s)
})

it("a new key upserts into a table that has no index for it", async () => {
  const { run, rows } = await singerTarget()
  const properties = { id: "integer", v: "string" }
  await run([schema("t", properties), record("t", { id: 1, v: "a" })], bare)
  await run([schema("t", properties, ["id"]), record("t", { id: 1, v: "b" }), record("t", { id: 2, v: "c" })], bare)
  expect(await rows()).toEqual(["1,b", "2,c"])
})

it("numbers and instants stay exact, and NUL and lone surrogates are counted", async () => {
  const { run, query } = await singerTarget()
  const { said } = await run(
    [
      schema("t", { i: "integer", n: "number", j: "object", s: "string", at: formatted("date-time") }),
      rawRecord("t", '{"i":7E+3,"n":9223372036854775808,"j":{"a":"\\u0000\\ud83d"},"s":"a\\u0000b\\ud83d"}'),
      rawRecord(
        "t",
        '{"i":9007199254740993,"n":1234567890.0123456789,"j":{"a":[9007199254740993,"\\\\u0000"]},"s":"\\\\u0000\u2028","at":"2024-01-01T12:00:00.123456+05:00"}',
      ),
    ],
    bare,
  )
  expect(await query("select * from t order by i")).toEqual([
    ["7000", "9223372036854775808", '{"a": "\ufffd"}', "ab\ufffd", null],
    [
      "9007199254740993",
      "1234567890.0123456789",
      '{"a": [9007199254740993, "\\\\u0000"]}',
      "\\u0000\u2028",
      "2024-01-01 07:00:00.123456",
    ],
  ])
  expect(said).toMatch(/^In 2 values of "t", NUL was removed/)
})

it("a record that does not fit fails with its line, its property and the reason", async () => {
  const { run, count } = await singerTarget()
  const properties = { id: "integer", at: formatted("date-time"), on: formatted("date"), o: { type: "object" } }
  const t = schema("t", properties, ["id"])
  await run([t])
  for (const [json, why] of [
    ['{"id":9223372036854775808}', '"id" is "9223372036854775808", which is out of range for bigint'],
    ['{"id":1.5}', "is not a whole number"],
    ['{"id":null}', 'no value for its key "id"'],
    ['{"id":"1"}', '"id" is "1", but its schema says "integer or null"'],
    ['{"id":1,"o":null}', '"o" is null, but its schema says "object"'],
    ['{"id":1,"o":[]}', '"o" is "[]", but'],
    ['{"id":1,"at":"0000-00-00"}', "is not a valid date"],
    ['{"id":1,"at":"2023-02-30T00:00:00Z"}', "is not a valid date"],
    ['{"id":1,"on":"2023-02-30"}', "is not a valid date"],
    ['{"id":1,"on":"2023-02-03T10:00:00Z"}', "has a time of day"],
  ]) {
    const { error } = await run([t, rawRecord("t", json)])
    expect(error).toContain('The record of "t" on line 2 of the input cannot be loaded')
    expect(error).toContain(why)
  }
  expect(await count()).toBe(0)
})

it("without validate_records, a record need only fit its columns", async () => {
  const { run, rows } = await singerTarget()
  const t = schema("t", { n: { type: "integer" }, s: { type: "string" } }, [], { required: ["n", "s"] })
  await run([t, record("t", { n: "12" }), record("t", { n: null, s: 5 })], { ...bare, validate_records: false })
  expect(await rows()).toEqual(["12,", ",5"])
})

it("2,000 different undeclared properties are left out", async () => {
  const { run, count } = await singerTarget()
  const records = Array.from({ length: 2000 }, (_, n) => record("t", { [`k${n}`]: 0, n }))
  expect((await run([schema("t", { n: "integer" }), ...records])).error).toBeUndefined()
  expect(await count("(select distinct n from t) each")).toBe(2000)
})

it("awkward names give distinct columns and tables, whatever their order", async () => {
  const { run, columns, query, count } = await singerTarget()
  const long = "c".repeat(63)
  const names = [
    `${long}_x`,
    `${long}_y`,
    "Id",
    "id",
    "é".repeat(40),
    "xmin",
    'a"; drop table t; --',
    "",
    "#row",
    "\0",
    "__proto__",
  ]
  const messages = (order) => [
    schema("t", Object.fromEntries(order.map((name) => [name, "string"])), ["xmin"]),
    record("t", Object.fromEntries(order.map((name) => [name, `${names.indexOf(name)}`]))),
  ]
  await run(messages(names), bare)
  await run(messages(names.toReversed()), bare)
  expect(await query("table t")).toEqual([names.map((_, index) => `${index}`)])
  expect(Object.keys(await columns())).toEqual(expect.arrayContaining(["Id", "id", 'a"; drop table t; --']))
  await run([`${long}_x`, `${long}_y`, 'a"; drop table t;'].map((stream) => schema(stream, { n: "integer" })))
  expect(await count("pg_tables where schemaname = 'public'")).toBe(4)
})

it("a property that has the name of a staged row's own column is refused, and not loaded as NULL", async () => {
  const { run } = await singerTarget()
  const messages = [schema("t", { "#gone": "string" }), record("t", { "#gone": "kept" })]
  expect((await run(messages, { load_method: "overwrite" })).error).toContain('A column is named "#gone"')
})
