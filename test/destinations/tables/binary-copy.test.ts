import { finished } from "node:stream/promises"
import fc from "fast-check"
import copyStreams from "pg-copy-streams"
import { describe, expect } from "vitest"
import { standardNotation } from "../../../domain/rows/notation.ts"
import { csvReader } from "../../../infra/formats/csv/csv-reader.ts"
import { scan } from "../../../infra/formats/field-reader.ts"
import { JsonReader } from "../../../infra/formats/json/json-reader.ts"
import { ValueBatches } from "../../../infra/formats/values/value-batches.ts"
import { declaredColumn } from "../../../infra/tables/column.ts"
import { bytesIn, encodeAll } from "../../../infra/tables/copy/encode.ts"
import { fit } from "../../../infra/tables/copy/values.ts"
import { Wire, wireOf } from "../../../infra/tables/copy/wire.ts"
import { mutated, seed } from "../../sources/files/generators.ts"
import { clientOn, itOnServer, serverDatabase } from "../../support/databases.ts"

const two = (max, min = 0) => fc.integer({ min, max }).map((n) => String(n).padStart(2, "0"))
const digits = (minLength, maxLength) =>
  fc.string({ unit: fc.constantFrom(..."00123456789".split("")), minLength, maxLength })
const joined = (...parts) =>
  fc.tuple(...parts.map((part) => (typeof part === "string" ? fc.constant(part) : part))).map((all) => all.join(""))
const perhaps = (part) => fc.oneof(fc.constant(""), typeof part === "string" ? fc.constant(part) : part)

const edges = [15, 31, 53, 63].flatMap((bits) =>
  [-1n, 0n, 1n].flatMap((by) => [2n ** BigInt(bits) + by, by - 2n ** BigInt(bits)]),
)
const integer = fc
  .oneof(fc.bigInt(-(2n ** 63n), 2n ** 63n), fc.integer(), fc.nat(999), fc.constantFrom(...edges))
  .map(String)
const decimal = joined(
  fc.constantFrom("", "", "-", "+"),
  fc.oneof(fc.constant("0"), fc.bigInt(0n, 10n ** 25n).map(String), fc.nat(99_999).map(String)),
  perhaps(joined(".", digits(1, 24))),
  perhaps(joined(fc.constantFrom("e", "E"), perhaps(fc.constantFrom("+", "-")), fc.nat(330).map(String))),
)
const year = fc.oneof(fc.integer({ min: 1, max: 9999 }), fc.constantFrom(1, 1900, 1999, 2000, 2024, 2100, 9999))
const date = joined(
  year.map((n) => String(n).padStart(4, "0")),
  "-",
  fc.oneof(two(12, 1), fc.constant("02")),
  "-",
  fc.oneof(two(31, 1), fc.constant("29")),
)
const offset = fc.oneof(
  fc.constantFrom("", "Z", "Z", "+00:00", "-00:00", " UTC"),
  joined(fc.constantFrom("+", "-", " +", " -"), two(15), perhaps(joined(perhaps(":"), two(59)))),
)
const time = joined(
  date,
  fc.constantFrom("T", " "),
  two(23),
  ":",
  two(59),
  perhaps(joined(":", two(59), perhaps(joined(".", digits(1, 7))))),
  offset,
)
const text = fc.oneof(
  fc.string({ unit: "grapheme", maxLength: 12 }),
  fc.string({ unit: "binary-ascii", maxLength: 200, size: "max" }),
  fc.string({ unit: fc.constantFrom(...'ab""\\/\n\t\0é€😀'.match(/./gsu), "\ud83d", "\ude00"), maxLength: 24 }),
)
const json = fc.jsonValue({ maxDepth: 2 }).map((value) => JSON.stringify([value]))
const safeDate = fc.date({ min: new Date("0001-01-01"), max: new Date("9999-12-31"), noInvalidDate: true })

/** By type: texts that it may be given, and values. */
const inputs = {
  smallint: [integer, fc.integer({ min: -40_000, max: 40_000 })],
  integer: [integer, fc.maxSafeInteger(), fc.integer()],
  bigint: [integer, fc.maxSafeInteger(), fc.bigInt(-(2n ** 63n), 2n ** 63n)],
  numeric: [decimal, fc.double({ noNaN: true, noDefaultInfinity: true }), fc.maxSafeInteger()],
  "numeric(30,4)": [decimal, fc.integer()],
  "double precision": [decimal, fc.double({ noNaN: true, noDefaultInfinity: true }), fc.maxSafeInteger()],
  boolean: [fc.constantFrom("true", "false", "TRUE", "False", "t", "no", "talse", "alse"), fc.boolean()],
  date: [fc.oneof(date, time), safeDate],
  "timestamp without time zone": [fc.oneof(time, time, date), safeDate],
  "timestamp with time zone": [fc.oneof(time, time, date), safeDate],
  "timestamp(3) with time zone": [time, safeDate],
  text: [text, fc.integer(), safeDate, fc.boolean()],
  "character varying(8)": [text],
  "character(8)": [text],
  json: [json, fc.jsonValue({ maxDepth: 1 })],
  jsonb: [json, fc.jsonValue({ maxDepth: 1 })],
  uuid: [
    fc.oneof(
      fc.uuid(),
      fc.uuid().map((id) => id.toUpperCase()),
    ),
  ],
  bytea: [fc.uint8Array().map((bytes) => `\\x${Buffer.from(bytes).toString("hex")}`), fc.uint8Array()],
}

const scanned = (reader, line) => {
  const data = Buffer.from(line)
  return scan({ data, spans: [{ start: 0, end: data.length, line: 1 }] }, reader, reader, {
    source: "data",
    unit: "line",
  })
}
const asValue = (v) => {
  const batches = new ValueBatches({ stream: "s" })
  batches.add({ v })
  return batches.take()
}

const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`

/** A batch of one value, as CSV, as JSON with or without quotes, or as a JavaScript value. */
const batchesOf = ([written, ...values]) => {
  const texts = fc.oneof(written, written, mutated(written, "0:-.TZ+ 9"))
  return fc.oneof(
    texts.map((v) => scanned(csvReader(["v"], { delimiter: 0x2c }), `"${v.replaceAll('"', '""')}"`)),
    texts.map((v) => scanned(new JsonReader(), JSON.stringify({ v }))),
    texts.map((v) => scanned(new JsonReader(), JSON.stringify({ v }).replace(/[^\0-~]/g, escaped))),
    texts.map((v) => scanned(new JsonReader(), `{"v":${String(v)}}`)),
    fc.oneof(texts, ...values).map(asValue),
  )
}

const copy = async (client, format, parts) => {
  const stream = client.query(copyStreams.from(`copy ${format}_rows (v) from stdin (format ${format})`))
  await finished(stream.end(Buffer.concat(parts)))
}
const binaryHeader = Buffer.from(`PGCOPY\n\xff\r\n${"\0".repeat(9)}`, "latin1")

describe("a value in binary is what Postgres reads from the same value as text", () => {
  itOnServer("and each encoder is among those tried", () => {
    const tried = Object.keys(inputs).map((sql) => wireOf(declaredColumn("v", sql).type))
    expect(new Set([Wire.none, ...tried])).toEqual(new Set(Object.values(Wire).filter(Number.isInteger)))
  })

  itOnServer.for(Object.keys(inputs))("in %s", async (sql) => {
    const client = await clientOn((await serverDatabase()).db)
    await client.query(
      `set timezone = 'UTC'; create table text_rows (n serial, v ${sql}); create table binary_rows (n serial, v ${sql})`,
    )
    const column = declaredColumn("v", sql)
    const binding = {
      shape: {},
      slots: [{ field: 0, column }],
      fit: (...args) => fit(...args, standardNotation),
      explain: () => "no",
    }
    const encoded = (batches, asText) => encodeAll({ bind: () => [binding] }, batches, { asText })[0]
    const bytesOf = (block) => block.buffer.data.subarray(0, bytesIn(block))

    const pairs = fc.sample(batchesOf(inputs[sql]), { seed, numRuns: 1500 }).flatMap((batches) => {
      const [asText, block] = [encoded(batches, true), encoded(batches, false)]
      // In text, a float that is out of range is left for Postgres to refuse.
      if (!/e[-+]?(2[7-9]\d|[3-9]\d\d|\d{4})/i.test(batches[0].record(0)))
        expect(block.bad, batches[0].record(0)).toEqual(asText.bad)
      return block.isBinary && block.bad.length === 0 ? [{ text: bytesOf(asText), binary: bytesOf(block) }] : []
    })
    // Postgres has the last word on JSON from CSV and on overflow, in both formats.
    const taken = []
    for (const pair of sql.startsWith("json") || sql.startsWith("numeric(") ? pairs : []) {
      const outcomes = [
        await copy(client, "text", [pair.text]).catch(({ code }) => code),
        await copy(client, "binary", [binaryHeader, pair.binary, Buffer.of(255, 255)]).catch(({ code }) => code),
      ]
      expect(outcomes[1], String(pair.text)).toBe(outcomes[0])
      if (taken.push(pair) === 150) break
    }
    if (taken.length === 0) {
      await copy(
        client,
        "text",
        pairs.map((pair) => pair.text),
      )
      await copy(client, "binary", [binaryHeader, ...pairs.map((pair) => pair.binary), Buffer.of(255, 255)])
    }
    const valuesIn = async (table) => (await client.query(`select v::text from ${table} order by n`)).rows
    const expected = await valuesIn("text_rows")
    expect(expected.length).toBeGreaterThan(100)
    expect(await valuesIn("binary_rows")).toEqual(expected)
  })

  itOnServer("also where rows share their day", async () => {
    const client = await clientOn((await serverDatabase()).db)
    await client.query(
      "set timezone = 'UTC'; create table text_rows (n serial, v timestamptz); create table binary_rows (n serial, v timestamptz)",
    )
    const batches = new ValueBatches({ stream: "s" })
    const days = fc.constantFrom("2024-02-28", "2024-02-29", "2024-03-29", "2025-02-28", "2025-02-29", "2024/02/28")
    for (const v of fc.sample(joined(days, "T", two(24), ":00:00Z"), { seed, numRuns: 500 })) batches.add({ v })
    const binding = {
      shape: {},
      slots: [{ field: 0, column: declaredColumn("v", "timestamp with time zone") }],
      fit: (...args) => fit(...args, standardNotation),
      explain: () => "no",
    }
    const all = batches.take()
    for (const asText of [true, false]) {
      const blocks = encodeAll({ bind: () => all.map(() => binding) }, all, { asText })
      const parts = blocks.map((block) => block.buffer.data.subarray(0, bytesIn(block)))
      await (asText
        ? copy(client, "text", parts)
        : copy(client, "binary", [binaryHeader, ...parts, Buffer.of(255, 255)]))
    }
    const { rows } = await client.query(
      "select count(*), count(*) filter (where t.v is distinct from b.v) as differ from text_rows t full join binary_rows b using (n)",
    )
    expect([Number(rows[0].count) > 200, rows[0].differ]).toEqual([true, "0"])
  })
})
