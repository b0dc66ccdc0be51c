import fc from "fast-check"
import { describe, expect, it } from "vitest"
import { Form } from "../../../domain/rows/cells.ts"
import { Kind, kindOfText } from "../../../domain/rows/kinds.ts"
import { newHash } from "../../../infra/storage/input/bookmark.ts"
import { fileLoads } from "../../support/file-loads.ts"
import { inBlocks, readPieces } from "../../support/file-pieces.ts"
import { fileOf, scalar, seed, writers } from "./generators.ts"

const { load, query } = fileLoads()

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
          const pieces = await readPieces(inBlocks(bytes, size), limit)
          expect(pieces.flatMap((piece) => piece.rows)).toEqual(rows)
          for (const [index, { bookmark }] of pieces.slice(0, -1).entries()) {
            const hash = newHash().update(bytes.subarray(0, bookmark.offset))
            expect(await readPieces(inBlocks(bytes, size), limit, { bookmark, hash })).toEqual(pieces.slice(index + 1))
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
    const whole = await readPieces(inBlocks(bytes, bytes.length), limit)
    expect(bytes.length).toBeGreaterThan(2 ** 17)
    expect(whole.flatMap((piece) => piece.rows)).toEqual([...rows, ...rows, ...rows])
    for (const size of [7, 4093]) expect(await readPieces(inBlocks(bytes, size), limit)).toEqual(whole)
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
