import fc from "fast-check"
import { describe, expect, it } from "vitest"
import { Cells, cellReader, Form } from "../../infra/records/cells.ts"
import { Kind, kindOfText } from "../../infra/records/kinds.ts"
import { newHash } from "../../infra/sources/bookmark.ts"
import { sniff } from "../../infra/sources/dialect.ts"
import { piecesOf } from "../../infra/sources/pieces.ts"
import { fileLoads } from "../support/file-loads.ts"
import { fileOf, scalar, seed, writers } from "./generators.ts"

const { load, query } = fileLoads()

/** A file that arrives in blocks of the given size. */
const inBlocks = (bytes, size) => {
  async function* blocks() {
    for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size)
  }
  return { name: "data", peek: () => ({ blocks: blocks(), packing: { gzip: false, encoding: "utf-8", rawBytes: 0 } }) }
}

const read = async (file, limits, from) => {
  const cells = new Cells()
  const pieces = []
  for await (const piece of piecesOf("data", file.peek(), await sniff(file, {}), limits, from)) {
    const next = cellReader(piece, cells)
    const valueOf = (_, field) => (cells.forms[field] === Form.null ? null : cells.text(piece.data, field))
    const rows = piece.spans.map((span) => next(span) ?? piece.reader.fields.map(valueOf))
    pieces.push({ rows, lines: piece.spans.map(({ line }) => line), bookmark: piece.bookmark })
  }
  return pieces
}

const limits = fc.record({ rows: fc.integer({ min: 1, max: 5 }), bytes: fc.integer({ min: 1, max: 200 }) })

describe.each(["csv", "jsonl", "json"])("any rows in %s", (format) => {
  it("reach the table unchanged, in batches of any size", () =>
    fc.assert(
      fc.asyncProperty(fileOf(format), fc.integer({ min: 1, max: 6 }), async ({ rows, content }, batchRows) => {
        expect((await load(content, { name: "data", allText: true, batchRows })).rows).toEqual(rows)
      }),
      { seed, numRuns: 10 },
    ))

  it("are read alike in blocks of any size, and from every bookmark", () =>
    fc.assert(
      fc.asyncProperty(
        fileOf(format),
        limits,
        fc.integer({ min: 1, max: 40 }),
        async ({ rows, content }, limit, size) => {
          const bytes = Buffer.from(content)
          const pieces = await read(inBlocks(bytes, size), limit)
          expect(pieces.flatMap((piece) => piece.rows)).toEqual(rows)
          for (const [index, { bookmark }] of pieces.slice(0, -1).entries()) {
            const hash = newHash().update(bytes.subarray(0, bookmark.offset))
            expect(await read(inBlocks(bytes, size), limit, { bookmark, hash })).toEqual(pieces.slice(index + 1))
          }
        },
      ),
      { seed, numRuns: 150 },
    ))

  it("are cut into the same pieces however a long file is buffered", async () => {
    const samples = fc.sample(fileOf(format), { seed, numRuns: 400 })
    const rows = samples.flatMap((sample) => sample.rows)
    const bytes = Buffer.from(writers[format]([...rows, ...rows, ...rows], "\r\n", ","))
    const limit = { rows: 50, bytes: 1000 }
    const whole = await read(inBlocks(bytes, bytes.length), limit)
    expect(bytes.length).toBeGreaterThan(2 ** 17)
    expect(whole.flatMap((piece) => piece.rows)).toEqual([...rows, ...rows, ...rows])
    for (const size of [7, 4093]) expect(await read(inBlocks(bytes, size), limit)).toEqual(whole)
  })
})

describe("a value is given a type only if Postgres keeps it there", () => {
  const values = [...new Set(fc.sample(scalar, { seed, numRuns: 20_000 }))]

  /** Digits and a power of ten, which are the same for every way of writing one number. */
  const exactly = (number) => {
    const [, sign, whole, fraction = "", exponent = 0] = /^(-?)(\d*)\.?(\d*)(?:e(.*))?$/i.exec(number)
    const digits = (whole + fraction).replace(/0+$/, "")
    return BigInt(digits) === 0n ? "0" : `${sign}${BigInt(digits)}e${Number(exponent) + whole.length - digits.length}`
  }
  const inFull = (time) => {
    const [, day, minute = "00:00", second = "00", fraction = ""] = /^(.{10})(?:.(.{5})(?::(..)(?:\.(\d+))?)?)?/.exec(
      time,
    )
    return `${day} ${minute}:${second}.${fraction.replace(/0+$/, "")}`
  }
  const offsetOf = (time) => {
    const [, sign = "+", hours = 0, minutes = 0] = /^.{16}.*([+-])(\d\d):?(\d\d)?$/.exec(time) ?? []
    return `${sign}${hours * 60 + Number(minutes)} minutes`
  }

  it.each([
    ["integer", "v::bigint", exactly],
    ["decimal", "v::numeric", exactly],
    ["boolean", "v::boolean", (text) => text.toLowerCase()],
    ["date", "v::date", String],
    ["timestamp", "v::timestamp", inFull],
    ["instant", "(v::timestamptz at time zone 'UTC') + shift::interval", inFull],
  ])("%s", async (kind, cast, meaning) => {
    const typed = values.filter((value) => kindOfText(Form.bare, value) === Kind[kind])
    const list = typed.map((value) => `('${value}', '${offsetOf(value)}')`).join()
    const kept = await query(`select (${cast})::text as v from (values ${list}) given (v, shift)`)
    expect(typed.length).toBeGreaterThan(1)
    expect(kept.map(({ v }) => meaning(v))).toEqual(typed.map(meaning))
  })
})
