import fc from "fast-check"
import { expect, it } from "vitest"
import { Cells, Form } from "../../domain/rows/cells.ts"
import { dateFormat } from "../../domain/rows/date-formats.ts"
import { numberFormat } from "../../domain/rows/notation.ts"
import { readCsvFields } from "../../infra/formats/csv/csv-fields.ts"
import { csvReader } from "../../infra/formats/csv/csv-reader.ts"
import { splitCsv } from "../../infra/formats/csv/split-csv.ts"
import { scan } from "../../infra/formats/field-reader.ts"
import { JsonReader } from "../../infra/formats/json/json-reader.ts"
import { splitJson } from "../../infra/formats/json/split-json.ts"
import { splitLines } from "../../infra/formats/split.ts"
import { ValueBatches } from "../../infra/formats/values/value-batches.ts"
import { columnType } from "../../infra/tables/column.ts"
import { encodeAll } from "../../infra/tables/copy/encode.ts"
import { fit, Misfit, storable } from "../../infra/tables/copy/values.ts"
import { lineEnd, mutated, scalar, seed, text } from "../sources/files/generators.ts"

const check = (numRuns, ...parts) => fc.assert(fc.property(...parts), { seed, numRuns })
const cells = new Cells()
const object = fc.dictionary(
  fc.oneof(text, fc.constantFrom("a", "ab")),
  fc.oneof(text, fc.jsonValue({ maxDepth: 2 })),
  { maxKeys: 4 },
)

const parsed = (json) => {
  try {
    const value = JSON.parse(json)
    return /^\s*\{/.test(json) ? new Map(Object.entries(value)) : undefined
  } catch {
    return undefined
  }
}

it("JsonReader accepts what JSON.parse accepts, with the same members", () => {
  const records = fc.array(
    mutated(
      object.map((value) => JSON.stringify(value)),
      '"\\{}[],:0-.eu \t\0n',
    ),
    { maxLength: 4 },
  )
  check(2000, records, (lines) => {
    const reader = new JsonReader()
    for (const line of lines) {
      // What follows a record must not complete it.
      const data = Buffer.from(`${line}0"}`)
      const flaw = reader.read(data, 0, data.length - 3, cells)
      if (flaw?.endsWith("twice")) continue
      const members = () =>
        reader.fields.flatMap((name, field) => {
          const [form, value] = [cells.forms[field], () => cells.text(data, field)]
          if (form === Form.absent) return []
          return [[name, form === Form.string || form === Form.escaped ? value() : JSON.parse(value())]]
        })
      expect(flaw ? undefined : new Map(members())).toEqual(parsed(line))
    }
  })
})

/** The records and their lines, when a splitter is shown a text up to a border first, and then all of it. */
const split = (splitter, content, border) => {
  const data = Buffer.from(content)
  const [place, spans] = [{ at: 0, line: 1 }, []]
  const flaw =
    splitter(data.subarray(0, border % (data.length + 1)), place, false, spans) ?? splitter(data, place, true, spans)
  return flaw ?? spans.map(({ start, end, line }) => [data.toString("utf8", start, end), line])
}

const lineAt = (content, index) => content.slice(0, index).split(/\r\n?|\n/).length
const soup = fc.string({ unit: fc.constantFrom(...Array.from('"",, \t\r\n\naé\u2028')), maxLength: 24, size: "max" })

it("splitLines finds the lines that are not blank, wherever a border falls", () =>
  check(3000, soup, fc.nat(), (content, border) => {
    const lines = content.split(/\r\n?|\n/).map((line, index) => [line, index + 1])
    expect(split(splitLines, content, border)).toEqual(lines.filter(([line]) => /[^ \t]/.test(line)))
  }))

const syntax = { delimiter: 0x2c, trim: true }
const quotedField = String.raw`[ \t]*"((?:[^"]|"")*)"(?!")`
const anyField = String.raw`(?:${quotedField}|(?![ \t]*"))[^,\r\n]*`

it("splitCsv finds the records that a regular expression finds, wherever a border falls", () =>
  check(5000, soup, fc.nat(), (content, border) => {
    const found = [...content.matchAll(new RegExp(`(?<record>${anyField}(?:,${anyField})*)(?:\\r\\n?|\\n|$)`, "gy"))]
    const records = found.map(({ groups, index }) => [groups.record, lineAt(content, index)])
    const isClosed = found.map(([all]) => all).join("") === content
    expect(split(splitCsv(syntax), content, border)).toEqual(
      isClosed ? records.filter(([record]) => /[^ \t,]/.test(record)) : "a quote opens and never closes",
    )
  }))

it("readCsvFields finds the values that a regular expression finds", () =>
  check(5000, soup, (content) => {
    const records = split(splitCsv(syntax), content, 0)
    for (const [record] of Array.isArray(records) ? records : []) {
      const fields = [
        ...`${record},`.matchAll(new RegExp(`(?:${quotedField}|(?![ \\t]*")[ \\t]*([^,]*?))[ \\t]*,`, "gy")),
      ]
      const isValid = fields.map(([all]) => all).join("") === `${record},`
      const data = Buffer.from(record)
      const count = readCsvFields(data, 0, data.length, syntax, cells)
      const values = typeof count === "number" && Array.from({ length: count }, (_, field) => cells.text(data, field))
      expect(values).toEqual(isValid && fields.map(([, inner, bare]) => inner?.replaceAll('""', '"') ?? bare))
    }
  }))

it("splitJson finds an array's elements wherever a border falls, and notices any cut", () =>
  check(
    1000,
    fc.array(fc.oneof(object, fc.jsonValue({ maxDepth: 1 })), { maxLength: 4 }),
    lineEnd,
    fc.nat(),
    (values, end, border) => {
      const elements = values.map((value) => JSON.stringify(value))
      const content = `[${end}${elements.join(`,${end}`)}]`
      expect(split(splitJson(true, false), content, border)).toEqual(
        elements.map((element, index) => [element, index + 2]),
      )
      expect(split(splitJson(true, false), content.slice(0, border % content.length), 0)).toContain("cut off")
    },
  ))

const types = ["smallint", "integer", "bigint", "numeric", "numeric(9,2)", "numeric(9,-1)", "real", "double precision"]
  .concat(["boolean", "date", "timestamp without time zone", "timestamp(0) with time zone", "timestamp with time zone"])
  .concat(["jsonb", "text", "character varying(3)", "text[]", "uuid"])
const inferable = /^(bigint|numeric|boolean|date|timestamp with.*|jsonb|text)$/

const notation = fc.record({
  nulls: fc.constantFrom([], ["0", "a"], ["2024-02-29"]),
  numbers: fc.constantFrom(undefined, undefined, numberFormat(",", ".")),
  dates: fc.constantFrom(undefined, undefined, dateFormat("YYYY-DD-MM"), dateFormat("YYYYMMDD")),
})

const record = fc.oneof(
  fc.oneof(scalar, text).map((value) => [`"${value.replaceAll('"', '""')}"`, csvReader(["v"], syntax)]),
  fc
    .oneof(
      scalar,
      fc.oneof(scalar, text, object).map((value) => JSON.stringify(value)),
    )
    .map((json) => [`{"v":${json}}`, new JsonReader()]),
)

const copyEscapes = { "\\": "\\\\", "\t": "\\t", "\n": "\\n", "\r": "\\r" }

it("encode writes what fit says, whether or not a value takes the fast path", () =>
  check(15_000, record, fc.constantFrom(...types), fc.boolean(), notation, ([line, reader], sql, isOurs, given) => {
    const data = Buffer.from(line)
    if (reader.read(data, 0, data.length, cells) !== undefined) return
    const column = { name: "v", type: columnType(sql), inferred: isOurs && inferable.test(sql) }
    const form = cells.forms[0]
    const value = form === Form.null ? null : fit(form, storable(form, cells.text(data, 0)), column, given)
    const batches = scan({ data, spans: [{ start: 0, end: data.length, line: 1 }] }, reader, reader, {
      source: "data",
      unit: "line",
    })
    const binding = {
      shape: { columns: [column] },
      slots: [{ field: 0, column }],
      notation: given,
      fit: (...args) => fit(...args, given),
      explain: () => "it does not fit",
    }
    const [block] = encodeAll({ bind: () => [binding] }, batches, { asText: true })
    const row =
      value instanceof Misfit ? "" : `${value?.replace(/[\\\t\n\r]/g, (byte) => copyEscapes[byte]) ?? "\\N"}\n`
    // Postgres has no integer -0, so there the two spellings are one value.
    const unsigned = (written) => (column.type.bits ? written.replace("-0\n", "0\n") : written)
    expect(unsigned(block.buffer.data.toString("utf8", 0, block.ends[0] ?? 0))).toBe(unsigned(row))
  }))

it("a plain object's number has the digits that String gives it", () => {
  const decimals = fc
    .tuple(fc.maxSafeInteger(), fc.nat(16), fc.nat(8))
    .map(([n, digits, places]) => (n % 10 ** digits) / 10 ** places)
  const edges = [1e-6, 1e-7, -0.5, 0.1 + 0.2, 999_999_999.999_999, 999_999_999.999_999_9, 1e9 + 0.5, 5e-324]
  const numbers = [
    ...edges,
    ...fc.sample(fc.oneof(decimals, fc.double({ noNaN: true, noDefaultInfinity: true })), 20_000),
  ]
  const batches = new ValueBatches({ stream: "s" })
  for (const v of numbers) batches.add({ v })
  const written = batches
    .take()
    .flatMap((batch) => Array.from({ length: batch.length }, (_, row) => batch.text(row, 0)))
  expect(written).toEqual(numbers.map(String))
})
