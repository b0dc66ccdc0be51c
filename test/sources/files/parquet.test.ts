import { createHash } from "node:crypto"
import { readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import fc from "fast-check"
import { parquetMetadata } from "hyparquet"
import { parquetWriteBuffer } from "hyparquet-writer"
import { describe, expect, it } from "vitest"
import { Kind } from "../../../domain/rows/kinds.ts"
import { openParquet } from "../../../infra/formats/parquet/parquet-reader.ts"
import { objectAt } from "../../../infra/formats/values/to-objects.ts"
import { ValueBatches } from "../../../infra/formats/values/value-batches.ts"
import { fileLoads } from "../../support/file-loads.ts"

const { load: loadAny } = fileLoads()

const fixture = (name) => readFileSync(join(import.meta.dirname, "parquet", name))
const load = (bytes, options) => loadAny(bytes, { name: "data.parquet", ...options })
const written = (columnData, options) => Buffer.from(parquetWriteBuffer({ columnData, ...options }))

const typed = (element, data) =>
  written([{ name: "v", data }], {
    schema: [
      { name: "root", num_children: 1 },
      { name: "v", repetition_type: "OPTIONAL", ...element },
    ],
    statistics: false,
  })

/** Each column's type and then its values. */
const columnsOf = ({ types, rows }) =>
  Object.fromEntries(Object.entries(types).map(([name, type], at) => [name, [type, ...rows.map((row) => row[at])]]))

/** Reads without a database. */
const read = async (bytes, { after = 0, ...options } = {}) => {
  const [reads, said, sizes, rows, positions] = [[], [], [], [], []]
  const file = {
    name: "data.parquet",
    size: bytes.length,
    read: async (offset, length) => {
      reads.push(length)
      return bytes.subarray(offset, offset + length)
    },
  }
  const parquet = await openParquet(file, { stream: "s", ...options })
  for await (const batch of parquet.batches({ source: file.name, unit: "row" }, after, (line) => said.push(line))) {
    sizes.push(batch.length)
    for (let row = 0; row < batch.length; row++) {
      rows.push(batch.fields.map((_, field) => batch.text(row, field)))
      positions.push(batch.position(row))
    }
  }
  return { reads, said, sizes, rows, positions }
}

const valuesOf = async (bytes) => (await read(bytes)).rows.flat()

const refusal = (bytes, options) =>
  read(bytes, options).then(
    () => "It was read.",
    (error) => (error._tag === "LoadError" ? error.message : Promise.reject(error)),
  )

const replaced = (bytes, from, to) => Buffer.from(bytes.toString("latin1").replace(from, to), "latin1")

const digests = JSON.parse(fixture("digests.json"))
const digestOf = ({ rows }) => createHash("sha256").update(JSON.stringify(rows)).digest("hex").slice(0, 32)

const firstBatch = async (bytes) => {
  const file = {
    name: "a",
    size: bytes.length,
    read: async (offset, length) => bytes.subarray(offset, offset + length),
  }
  const parquet = await openParquet(file, { stream: "s" })
  return (await parquet.batches({ source: "a", unit: "row" }, 0, () => {}).next()).value
}

describe("declared kinds", () => {
  it("cover the members of structs, unless a column has that name", async () => {
    const field = (name, rest) => ({ name, repetition_type: "OPTIONAL", ...rest })
    const schema = [
      { name: "root", num_children: 2 },
      field("a", { num_children: 3 }),
      field("b", { num_children: 1 }),
      field("c", { type: "DOUBLE" }),
      field("d", { type: "INT32" }),
      field("e", { type: "INT32", logical_type: { type: "NULL" } }),
      field("a__d", { type: "BOOLEAN" }),
    ]
    const data = [
      { name: "a", data: [{ b: { c: 1 }, d: 2, e: null }] },
      { name: "a__d", data: [true] },
    ]
    expect(Object.fromEntries((await firstBatch(written(data, { schema }))).schema.kinds)).toEqual({
      a: Kind.json,
      a__b: Kind.json,
      a__b__c: Kind.decimal,
      a__d: Kind.boolean,
    })
  })

  it("leave a column of the null type to later values", async () => {
    const table = "null_first"
    const first = await load(typed({ type: "INT32", logical_type: { type: "NULL" } }, [null]), { table })
    expect(columnsOf(first)).toEqual({ v: ["text", null] })
    expect(columnsOf(await load(typed({ type: "INT32" }, [7]), { table }))).toEqual({ v: ["bigint", null, "7"] })
  })
})

describe("values", () => {
  it("gives code NaN and the infinities, and keeps those that it leaves alone", async () => {
    const floats = [1.5, NaN, Infinity, -Infinity]
    const batch = await firstBatch(typed({ type: "DOUBLE" }, floats))
    const objects = floats.map((_, row) => objectAt(batch, row))
    expect(objects.map(({ v }) => v)).toEqual(floats)
    const changed = new ValueBatches({ stream: "s" })
    for (const [row, object] of objects.entries()) changed.addInPlaceOf({ batch, row }, { ...object, more: 1 })
    const [after] = changed.take()
    expect(floats.map((_, row) => after.isLive(row) && after.text(row, 0))).toEqual(floats.map(String))
  })

  it("takes bytes back from JSON, as rejects have them", async () => {
    const options = { table: "bytes_again", name: "data.jsonl" }
    await load(typed({ type: "BYTE_ARRAY" }, [Uint8Array.of(1)]), { table: options.table })
    const again = await loadAny(`${JSON.stringify({ v: "\\xff00" })}\n`, options)
    expect(columnsOf(again)).toEqual({ v: ["bytea", "\\x01", "\\xff00"] })
    expect((await loadAny(`${JSON.stringify({ v: "\\xf" })}\n`, options)).types.v).toBe("text")
  })

  it("keeps every digit of a number", async () => {
    expect(columnsOf(await load(fixture("numbers.parquet")))).toEqual({
      i8: ["bigint", "-128", "127", null],
      i64: ["bigint", "-9223372036854775808", "9007199254740993", "-9007199254740991"],
      u32: ["bigint", "4294967295", "0", null],
      u64: ["numeric", "18446744073709551615", "0", null],
      d9: ["numeric", "-0.05", "9999999.90", null],
      d18: ["numeric", "-0.999999999999999999", "0.000000000000000001", null],
      d76: ["numeric", `-${"9".repeat(70)}.000001`, "-1.500000", null],
      f16: ["numeric", "0.333251953125", "-Infinity", null],
      f32: ["numeric", "0.10000000149011612", "NaN", null],
      f64: ["numeric", "0.30000000000000004", "Infinity", "0"],
      none: ["bigint", null, null, null],
    })
  })

  it("puts floats into a table's own types, NaN too", async () => {
    const into = "f16 jsonb, f32 real, f64 double precision"
    expect((await load(fixture("numbers.parquet"), { into, ignoreUnknown: true })).rows).toEqual([
      ["0.333251953125", "0.1", "0.30000000000000004"],
      ['"-Infinity"', "NaN", "Infinity"],
      [null, null, "-0"],
    ])
  })

  it("keeps times exact, as text where a timestamp would not do", async () => {
    expect(columnsOf(await load(fixture("times.parquet")))).toEqual({
      day: ["date", "0001-01-01", "9999-12-31"],
      far_day: ["text", "0001-12-31 BC", "5881580-07-11"],
      ms: ["timestamp without time zone", "1969-12-31 23:59:59.999", "9999-12-31 23:59:59.999"],
      us: ["timestamp with time zone", "1970-01-01 00:00:00.000001", "9999-12-31 23:59:59.999999"],
      ns: ["timestamp without time zone", "1969-12-31 23:59:59.999999", "2023-11-14 22:13:20.123456"],
      fine: ["text", "1969-12-31T23:59:59.999999999Z", "2023-11-14T22:13:20.123456789Z"],
      far: ["text", "0001-12-31T23:59:59.999999Z BC", "10000-01-01T00:00:00Z"],
      clock: ["text", "00:00:00.000000001", "23:59:59.999999999"],
    })
    expect(columnsOf(await load(fixture("int96.parquet")))).toEqual({
      at: ["timestamp without time zone", "1969-12-31 23:59:59.999999", "9999-12-31 23:59:59.999999"],
    })
  })

  it("does not round nanoseconds into a table's own timestamp", async () => {
    await expect(load(fixture("times.parquet"), { into: "fine timestamptz", ignoreUnknown: true })).rejects.toThrow(
      /row 1.*would be rounded/,
    )
  })

  it("keeps text as text, bytes as bytes and JSON unrounded", async () => {
    expect(columnsOf(await load(fixture("texts.parquet")))).toEqual({
      text: ["text", "2024-01-31", 'é "\\\n😀', ""],
      bytes: ["bytea", "\\xff00", "\\x616263", "\\x"],
      id: ["text", "80000000-0000-0000-0000-00000000000a", null, null],
      json: ["jsonb", '{"n": 0.12345678901234567890}', '"a"', "12345678901234567890"],
    })
  })

  it("makes JSON of lists, structs and maps, with exact values", async () => {
    expect(columnsOf(await load(fixture("nested.parquet")))).toEqual({
      list: ["jsonb", "[[18446744073709551615, null], [], null]", "[]", null],
      struct: [
        "jsonb",
        `{"b": "\\\\xff", "d": ${"1".repeat(29)}.0, "f": "NaN", "at": "1970-01-01T00:00:00.000000001Z"}`,
        '{"b": null, "d": null, "f": null, "at": null}',
        null,
      ],
      by_number: ["jsonb", '{"-1": null, "9223372036854775807": "a"}', "{}", null],
      by_list: ["jsonb", '{"[\\"a\\"]": true}', "{}", null],
    })
  })

  it("makes a bad record of a value that would have to change", async () => {
    const { rows, rejects } = await load(fixture("flawed.parquet"), { maxErrors: 3 })
    expect(rows).toEqual([["d", "4", "{}"]])
    expect(rejects).toEqual([
      {
        position: 1,
        raw: '{"text":"\\\\x636166e9","json":1,"map":{}}',
        reason: expect.stringMatching(/"text".*UTF-8/),
      },
      { position: 2, raw: '{"text":"b","json":"{","map":{}}', reason: expect.stringMatching(/"json".*not valid JSON/) },
      { position: 3, raw: '{"text":"c","json":3,"map":{"k":1,"k":2}}', reason: expect.stringMatching(/key twice/) },
    ])
  })

  it("gives the columns of a file without rows", async () => {
    expect(columnsOf(await load(fixture("no-rows.parquet")))).toEqual({
      n: ["bigint"],
      at: ["timestamp with time zone"],
      s: ["text"],
    })
  })

  it("understands the annotations of older writers", async () => {
    const old = (type, converted_type, value) => valuesOf(typed({ type, converted_type }, [value]))
    expect(await old("BYTE_ARRAY", "ENUM", Buffer.from("red"))).toEqual(["red"])
    expect(await old("INT64", "TIMESTAMP_MILLIS", 1n)).toEqual(["1970-01-01T00:00:00.001Z"])
    expect(await old("INT32", "TIME_MILLIS", 3_600_001)).toEqual(["01:00:00.001"])
    expect(await old("INT32", "UINT_32", 2 ** 32 - 1)).toEqual(["4294967295"])
  })

  it("spells any double, integer and time as JavaScript does", async () => {
    const sample = (arbitrary) => fc.sample(arbitrary, 2000)
    const short = fc.tuple(fc.maxSafeInteger(), fc.nat(16), fc.nat(6))
    const decimals = short.map(([digits, cut, scale]) => Math.trunc(digits / 10 ** cut) / 10 ** scale)
    const doubles = sample(fc.oneof(fc.double(), decimals)).map((double) => double + 0)
    expect(await valuesOf(typed({ type: "DOUBLE" }, doubles))).toEqual(doubles.map(String))
    const integers = sample(fc.tuple(fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n), fc.bigInt(0n, 63n))).map(
      ([n, by]) => n >> by,
    )
    expect(await valuesOf(typed({ type: "INT64" }, integers))).toEqual(integers.map(String))
    const dates = sample(fc.date({ min: new Date("0001-01-01"), max: new Date("9999-12-31"), noInvalidDate: true }))
    const micros = dates.map((date) => 1000n * BigInt(date.getTime()))
    expect(await valuesOf(typed({ type: "INT64", converted_type: "TIMESTAMP_MICROS" }, micros))).toEqual(
      dates.map((date) => date.toISOString().replace(/\.?0*Z/, "Z")),
    )
  })

  it.each(["encodings-1.parquet", "encodings-2.parquet"])("of %s, in every codec, are pyarrow's", async (name) => {
    expect(digestOf(await load(fixture(name)))).toBe(digests[name])
  })
})

describe("reading", () => {
  const counting = written([{ name: "n", type: "INT32", data: Array.from({ length: 10_000 }, (_, at) => at + 1) }], {
    rowGroupSize: 100,
  })

  it("takes two reads for a hundred small row groups, and numbers their rows from 1", async () => {
    const { reads, sizes, rows, positions } = await read(counting)
    expect(reads).toHaveLength(2)
    expect(sizes.every((size) => size <= 4096)).toBe(true)
    expect(positions.map(String)).toEqual(rows.flat())
    expect(positions).toHaveLength(10_000)
  })

  it("resumes within a row group, and never looks at those before it", async () => {
    const { data_page_offset: end } = parquetMetadata(counting).row_groups[99].columns[0].meta_data
    const spoiled = Buffer.from(counting).fill(0xff, 4, Number(end))
    const { rows, positions } = await read(spoiled, { after: 9998 })
    expect([rows, positions]).toEqual([
      [["9999"], ["10000"]],
      [9999, 10_000],
    ])
    expect((await read(spoiled, { after: 10_000 })).sizes).toEqual([0])
  })

  it("takes columns through a temporary file when their pages do not fit side by side", async () => {
    const { rows, said } = await read(fixture("large-pages.parquet"))
    expect(rows[0].map((text) => text.length)).toEqual(Array(7).fill(6 * 2 ** 20))
    expect(rows.slice(1)).toEqual(["0123456".split(""), Array(7).fill("")])
    expect(said).toEqual([expect.stringContaining("temporary file")])
  })
})

describe("refusals", () => {
  const column = (name) => ({ name, type: "INT32", data: [1] })
  const plain = written([column("n")], { codec: "UNCOMPRESSED" })

  it("name a file that is cut off or encrypted", async () => {
    expect(await refusal(plain.subarray(0, -1))).toMatch(/^data.parquet is cut off/)
    expect(await refusal(Buffer.from("PAR1"))).toMatch(/is cut off/)
    expect(await refusal(replaced(plain, /PAR1/g, "PARE"))).toMatch(/is encrypted/)
  })

  it("name a codec that is not supported", async () => {
    const lzo = written([column("n")], { codec: "LZO", compressors: { LZO: (bytes) => bytes } })
    expect(await refusal(lzo)).toMatch(/column "n" is compressed with LZO/)
  })

  it("name columns that a table cannot have", async () => {
    expect(await refusal(replaced(written([column("one"), column("two")]), /two/g, "one"))).toMatch(
      /two columns named "one"/,
    )
    expect(await refusal(written(Array.from({ length: 1601 }, (_, at) => column(`c${at}`))))).toMatch(
      /1,601 columns, and the limit is 1,600/,
    )
  })

  it("name a page that is too large by its header alone", async () => {
    const claiming = (varint) => replaced(fixture("large-pages.parquet"), /(?<=^PAR1...)..../s, varint)
    expect(await refusal(claiming("\x80\x80\x80\x80\x08"))).toMatch(
      /"c0" has pages that need 1025 MiB.*limit is 160 MiB/,
    )
    expect(await refusal(claiming("\x80\x80\x80\x60"), { maxExpansion: 100 })).toMatch(/"c0" .* more than 100 times/)
  })

  it("name the column whose page does not match its checksum", async () => {
    const bytes = fixture("encodings-1.parquet")
    bytes[100] ^= 1
    expect(await refusal(bytes)).toMatch(/is damaged: column "a" .*checksum/)
  })

  it("are all that a changed byte can cause", async () => {
    const whole = fixture("nested.parquet")
    for (let at = 0; at < whole.length; at += 7) {
      const bytes = Buffer.from(whole)
      bytes[at] ^= 1 << (at % 8)
      expect(await refusal(bytes)).toMatch(/^(data.parquet |It was read)/)
    }
  })
})

const corpus = process.env.LOADLEDGER_CORPUS

describe.skipIf(!corpus)("public files", () => {
  it("of parquet-testing give the values that pyarrow reads", async () => {
    const folder = join(corpus, "parquet-testing")
    const names = readdirSync(folder).filter((name) => name.endsWith(".parquet"))
    expect(names).toHaveLength(14)
    for (const name of names) {
      const { rows } = await load(readFileSync(join(folder, name)))
      // A year beyond 9999 keeps its column as text, where a T stands between date and time.
      const spaced = rows.map((row) => row.map((text) => text?.replace(/(?<=^\d+-\d\d-\d\d)T/, " ") ?? null))
      expect([name, digestOf({ rows: spaced })]).toEqual([name, digests[name]])
    }
  })
})
