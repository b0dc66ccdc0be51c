import fc from "fast-check"
import { describe, expect, test } from "vitest"
import { safeName } from "../../../infra/protocols/airbyte/names.ts"
import { typeOf } from "../../../infra/protocols/airbyte/types.ts"
import { itOnServer as it, serverDatabase } from "../../support/databases.ts"
import { attemptWrite, columnsOf, dedup, overwrite, record, state, status, stream, write } from "./harness.ts"

const formatted = (format, airbyte_type) => ({ type: "string", format, airbyte_type })
const schemas = {
  string: "string",
  boolean: "boolean",
  integer: "integer",
  number: "number",
  date: formatted("date"),
  instant: formatted("date-time"),
  timestamp: formatted("date-time", "timestamp_without_timezone"),
  zonedTime: formatted("time"),
  time: formatted("time", "time_without_timezone"),
  json: "object",
}

test.each([
  [{ type: "string", format: "email" }, "character varying"],
  [{ type: ["null", "number"], airbyte_type: "integer" }, "bigint"],
  [{ type: ["string", "null"], format: "date-time" }, "timestamp with time zone"],
  [{ oneOf: [{ type: "null" }, formatted("date")] }, "date"],
  [{ anyOf: [{ type: ["null", "boolean"] }, { type: "boolean" }] }, "boolean"],
  [{ $ref: "WellKnownTypes.json#/definitions/Number" }, "numeric"],
  [{ $ref: "WellKnownTypes.json#/definitions/TimeWithoutTimezone" }, "time without time zone"],
  [{ type: "int" }, "bigint"],
  [{ type: ["null", { type: "boolean" }] }, "boolean"],
  [{ oneOf: { type: "boolean" } }, "boolean"],
  [{ type: "string", $ref: "#/definitions/name" }, "character varying"],
  [{ type: ["string", "integer"] }, "jsonb"],
  [{ type: "array", items: { type: "string" } }, "jsonb"],
  [{ type: "null" }, "jsonb"],
  [{}, "jsonb"],
  [true, "jsonb"],
])("the schema %j gives %s", (schema, type) => expect(typeOf(schema)).toBe(type))

describe("values", () => {
  const [malformed, tooLarge] = ["DESTINATION_SERIALIZATION_ERROR", "DESTINATION_FIELD_SIZE_LIMITATION"]
  const streams = [stream("t", schemas)]
  const cases = [
    ["integer", "9007199254740993", "9007199254740993"],
    ["integer", "-9223372036854775808", "-9223372036854775808"],
    ["integer", "9223372036854775808", null, tooLarge],
    ["integer", "1e999999999", null, tooLarge],
    ["integer", "7E+3", "7000"],
    ["integer", '"12.0"', "12"],
    ["integer", "1.5", null, malformed],
    ["integer", "0.05", null, malformed],
    ["integer", '""', null, malformed],
    ["number", "9223372036854775808", "9223372036854775808"],
    ["number", "1234567890.0123456789", "1234567890.0123456789"],
    ["number", '"-Infinity"', "-Infinity"],
    ["number", "1e131072", null, tooLarge],
    ["number", "0e9999999999", null, tooLarge],
    ["number", "true", null, malformed],
    ["boolean", '"true"', null, malformed],
    ["date", '"0000-00-00"', null, malformed],
    ["date", '"2023-02-30"', null, malformed],
    ["date", '"today"', null, malformed],
    ["date", '"0001-02-29 BC"', "0001-02-29 BC"],
    ["date", '"0004-02-29 BC"', null, malformed],
    ["instant", '"2024-01-01T12:00:00.123456+05:00"', "2024-01-01 07:00:00.123456+00"],
    ["instant", '"2024-12-31T23:59:59.999999999"', "2024-12-31 23:59:59.999999+00"],
    ["instant", '"+12024-01-01T00:00:00Z"', "12024-01-01 00:00:00+00"],
    ["instant", '"+999999-01-01T00:00:00Z"', null, tooLarge],
    ["instant", "1700000000", null, malformed],
    ["timestamp", '"2024-01-01T12:00:00+05:00"', "2024-01-01 12:00:00"],
    ["zonedTime", '"12:00:00"', "12:00:00+00"],
    ["zonedTime", '"12:00:00.5-03:30"', "12:00:00.5-03:30"],
    ["time", '"25:00:00"', null, malformed],
    ["string", '"a\\u0000b \\ud83d"', "ab \ufffd"],
    ["string", '"\\\\u0000\\t\\\\N\\n\u2028"', "\\u0000\t\\N\n\u2028"],
    ["string", '{"n":1.50}', '{"n":1.50}'],
    ["json", '{"k\\u0000":["a\\u0000b","\\ud83d","\\\\u0000"]}', '{"k": ["ab", "\ufffd", "\\\\u0000"]}'],
    ["json", "[9007199254740993,1234567890.0123456789,7E+3]", "[9007199254740993, 1234567890.0123456789, 7000]"],
    ["json", '"1e999999\\""', '"1e999999\\""'],
    ["json", '["\\\\",1e999999]', null, tooLarge],
    ["json", "null", null],
  ]

  it("arrive exactly, or become NULL with a reason, whatever the database's time zone", async () => {
    const { db, query } = await serverDatabase()
    await query(`alter database ${new URL(db).pathname.slice(1)} set timezone = 'Asia/Tokyo'`)
    const { said } = await write(
      db,
      streams,
      cases.map(([field, json]) => record("t", `{"${field}":${json}}`)),
    )
    const columns = Object.keys(schemas).map((field) => `"${field}"::text`)
    const stored = await query(`select coalesce(${columns.join()}), _airbyte_meta -> 'changes' from t`)
    expect(stored.map(([value, changes]) => [value, JSON.parse(changes)])).toEqual(
      cases.map(([field, , value, reason]) => [value, reason ? [{ field, change: "NULLED", reason }] : []]),
    )
    expect(said).toEqual([
      `Stream "t": stored NULL for 17 values that did not fit. _airbyte_meta says which.`,
      `Stream "t": removed NUL, or replaced half a surrogate pair, in 2 values.`,
    ])
  })

  it("never fail a sync, in whichever column", async () => {
    const { db, query } = await serverDatabase()
    const part = fc.constantFrom(
      ..."0 1 9 00 24 59 60 2024 0001 - + . : e E T Z \\u0000 \\ud83d".split(" "),
      " ",
      " BC",
      ..."/ Apr PST GMT 18 Asia/Tokyo".split(" "),
    )
    const start = fc.constantFrom("", "2024-02-29", "2024-01-01T23:59", "4713-01-01T00:00:00", "12:00", "12:00:00")
    const nearMiss = fc.tuple(start, fc.array(part, { maxLength: 5 })).map(([a, rest]) => `"${a}${rest.join("")}"`)
    const values = [...fc.sample(fc.oneof(nearMiss, nearMiss, fc.json()), 5000), ...cases.map(([, json]) => json)]
    const everywhere = (json) => Object.keys(schemas).map((field) => `"${field}":${json}`)
    await write(
      db,
      streams,
      values.map((json) => record("t", `{${everywhere(json).join()}}`)),
    )
    expect(await query("select count(distinct _airbyte_raw_id) from t")).toEqual([[String(values.length)]])
  })

  it("of undeclared fields are dropped, counted and named, however many names there are", async () => {
    const { db, query } = await serverDatabase()
    const lines = Array.from({ length: 2000 }, (_, n) => record("t", { [`f${n}`]: n, n }))
    const { said } = await write(db, [stream("t", { n: "integer" })], lines)
    expect(said).toEqual([expect.stringMatching(/dropped 2,000 values .* "f0", "f1", .* "f19", and more\.$/)])
    expect(await query("select count(distinct n) from t")).toEqual([["2000"]])
  })
})

describe("names", () => {
  test.each([
    ["stream-with:spécial:character_names", "stream_with_special_character_names"],
    ["1st \t Name😀", "_1st_Name_"],
    [`${"c".repeat(63)}_x`, `${"c".repeat(54)}_22494724`],
  ])("%j becomes %s", (name, safe) => expect(safeName(name)).toBe(safe))

  it("give each field its own column and each stream its own table, in whatever order they come next", async () => {
    const { db, query } = await serverDatabase()
    const long = "c".repeat(63)
    const injection = 'a"; drop table t; --'
    const awkward = [`${long}_x`, `${long}_y`, "Id", "id", "é".repeat(40), "e".repeat(40), injection, "", "\0"]
    const [fields, names] = [[...awkward, "xmin", "_airbyte_meta", "__proto__"], awkward]
    for (const order of [(list) => list, (list) => list.toReversed()]) {
      const properties = Object.fromEntries(order(fields).map((field) => [field, "integer"]))
      const data = Object.fromEntries(fields.map((field, index) => [field, index]))
      await write(
        db,
        [stream("t", properties), ...order(names).map((name) => stream(name, { n: "integer" }))],
        [record("t", data), ...names.map((name, n) => record(name, { n }))],
      )
    }
    const columns = Object.keys(await columnsOf(query, "t"))
    expect(columns.slice(2)).toEqual([
      "Id",
      "id_1",
      "e".repeat(40),
      `${"e".repeat(40)}_1`,
      "a___drop_table_t____",
      "default_name",
      "_",
      "xmin_1",
      "_airbyte_meta_1",
      "__proto__",
    ])
    expect(await query(`select distinct "${columns.join('", "')}" from t`)).toEqual([fields.map((_, n) => String(n))])
    const tables = (
      await query("select tablename from pg_tables where schemaname = 'public' and tablename <> 't'")
    ).flat()
    const figures = await query(
      tables.map((name) => `select count(*), count(distinct n) from "${name}"`).join(" union all "),
    )
    expect(figures).toEqual(names.map(() => ["2", "1"]))
  })

  it("put a stream in its namespace or the configured schema, and hash the second of two that collide", async () => {
    const { db, query } = await serverDatabase()
    const streams = [stream("a-b", {}), stream("a b", {}), stream("a b", {}, { namespace: "My Shop" })]
    await write(db, streams, [], { config: { schema: "raw" } })
    const tables = await query(
      "select schemaname || '.' || tablename from pg_tables where tablename ~ '^a_b' order by 1",
    )
    expect(tables.flat()).toEqual(["My_Shop.a_b", "raw.a_b", "raw.a_b_49f"])
  })
})

describe("a table", () => {
  it("begins with the metadata, which keeps the source's changes before ours", async () => {
    const { db, query } = await serverDatabase()
    const theirs = { field: "a\\b", change: "TRUNCATED", reason: "SOURCE_FIELD_SIZE_LIMITATION" }
    const settings = { generation_id: 3, minimum_generation_id: 0, sync_id: 42 }
    const line = record("t", { n: "x" }, { emitted_at: 1_700_000_000_123, meta: { changes: [theirs] } })
    await write(db, [stream("t", { n: "integer" }, settings)], [line])
    const [[id, at, meta, generation]] = await query("select * from t")
    expect(id).toMatch(/^[\da-f]{8}-[\da-f]{4}-7[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/)
    expect([at, JSON.parse(meta), generation]).toEqual([
      "2023-11-14 22:13:20.123+00",
      { sync_id: 42, changes: [theirs, { field: "n", change: "NULLED", reason: "DESTINATION_SERIALIZATION_ERROR" }] },
      "3",
    ])
    expect(
      await query("select count(*) from pg_attribute where attrelid = 't'::regclass and attnum > 0 and attnotnull"),
    ).toEqual([["4"]])
  })

  it("that Airbyte made is carried on with: columns are added, cast and kept, and its rows replaced by key", async () => {
    const { db, query } = await serverDatabase()
    await query(`
      create table "Users" (_airbyte_raw_id varchar not null, _airbyte_extracted_at timestamptz not null,
        _airbyte_meta jsonb not null, _airbyte_generation_id bigint not null,
        "Id" decimal, id_1 varchar, price decimal(38, 9), tags varchar, note jsonb, removed boolean);
      insert into "Users" select n, '2020-01-01', '{}', 0, n + 0.0, '7', 1.5, 'a', '"hi"', true from generate_series(1, 2) n`)
    const properties = {
      Id: "integer",
      id: "integer",
      price: "number",
      tags: "array",
      note: "string",
      added: "boolean",
    }
    const line = record("Users", '{"Id":2,"id":8,"price":0.0123456789,"tags":["b"],"added":true}')
    await write(db, [stream("Users", properties, dedup(["Id"]))], [line])
    expect(await query(`select "Id", id_1, price, tags, note, removed, added from "Users" order by 1`)).toEqual([
      ["1", "7", "1.500000000", '"a"', "hi", "t", null],
      ["2", "8", "0.0123456789", '["b"]', null, "t", "t"],
    ])
  })

  it("refuses a new type that an old value would not survive, unless the old rows are being replaced", async () => {
    const { db, query } = await serverDatabase()
    await write(db, [stream("t", { n: "number" })], [record("t", { n: 1.5 })])
    const lines = [record("t", { n: 2 }), status("t")]
    const { error } = await attemptWrite(db, [stream("t", { n: "integer" })], lines)
    expect(error).toContain(`Column "n" of public.t cannot change from numeric to bigint`)
    await write(db, [stream("t", { n: "integer" }, overwrite)], lines)
    expect([await columnsOf(query, "t"), await query("select n from t")]).toEqual([{ n: "bigint" }, [["2"]]])
  })

  it("gets its columns from the records if the stream declares none, and widens them within and across runs", async () => {
    const { db, query } = await serverDatabase()
    const streams = [stream("t", {}, dedup(["id"]))]
    const first = [{ id: 1, n: 1, on: "2024-01-01", none: null }, { id: 2, n: 1.5, tags: [1] }, { id: "a" }]
    const lines = first.flatMap((data, index) => [record("t", data), state("t", index)])
    await write(db, streams, lines, { batchRows: 1 })
    await write(db, streams, [record("t", { id: 2, n: 3, ok: true })])
    expect(await columnsOf(query, "t")).toEqual({ id: "text", n: "numeric", on: "text", tags: "jsonb", ok: "boolean" })
    expect(await query("select id, n, tags, ok from t order by id")).toEqual([
      ["1", "1", null, null],
      ["2", "3", null, "t"],
      ["a", null, null, null],
    ])
  })
})
