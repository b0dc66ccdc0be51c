import assert from "node:assert/strict"
import { readFileSync, statSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { buffer } from "node:stream/consumers"
import { crc32, gzipSync } from "node:zlib"
import { dataError } from "../../../build/domain/load-error.js"
import { zipMembers } from "../../../build/infra/formats/archives/zip.js"
import { parquetHeader, readerOf } from "../../../build/infra/formats/parquet/decoders.js"
import { readFooter } from "../../../build/infra/formats/parquet/footer.js"
import { fileReader } from "../../../build/infra/storage/input/file-reader.js"
import { localFile } from "../../../build/infra/storage/input/local-file.js"
import { membersOf } from "../../../build/infra/storage/input/members.js"
import { textFile } from "../../../build/infra/storage/input/text-file.js"
import { InferredLayout } from "../../../build/infra/tables/inferred/layout.js"
import { notationOf } from "../../../build/src/sources/files/options.js"
import { seekableOf, squares, xlsxOf, zipOf, zstdOf } from "../../support/packed-files.js"
import { samples } from "../inputs.js"
import { expectEncoded, objectsIn } from "../rows.js"
import { damage, spoil } from "../spoil.js"

const say = () => {}

/** Takes a file as far as the bytes that would go to Postgres, and gives its rows. */
const read = async (content, path, dice, options = {}) => {
  writeFileSync(path, content)
  const stop = new AbortController()
  try {
    // To say that a member is left out is as good as a refusal here.
    const inputs = await membersOf(localFile(path, path, statSync(path)), {}, (line) => {
      throw dataError(line)
    })
    const work = inputs.map((input) => ({ file: textFile(input, {}, stop.signal) }))
    const [notation, limits] = [notationOf(options), { rows: dice.oneOf(7, 1000, 50_000), bytes: 2 ** 16 }]
    const reader = fileReader(work, { ...options, stream: "t", notation, limits, say })
    const rules = { table: "t", unknownFields: "add", types: new Map(), key: [], notation, say }
    const [layout, rows] = [new InferredLayout([], await reader.sample(), rules), []]
    for await (const { batches } of reader.stretches()) {
      rows.push(objectsIn(batches))
      expectEncoded(layout, batches, dice)
    }
    return rows.flat()
  } finally {
    stop.abort()
  }
}

const rowsOfIntact = new Map()

/** Where there are checksums, a damaged file is refused, or gives the rows of the intact one. */
const expectSameRows = async (intact, damaged, path, dice) => {
  const steady = { oneOf: (first) => first }
  if (!rowsOfIntact.has(intact)) rowsOfIntact.set(intact, await read(intact, path, steady).catch(assert.ifError))
  assert.deepEqual(await read(damaged, path, dice), rowsOfIntact.get(intact), "A damaged file gave other rows.")
}

const flags = [
  { trim: false },
  { quote: "none" },
  { escape: "\\" },
  { padRows: true, keepBlankRows: true },
  { skipRows: 1, skipFooter: 1 },
  { columns: ["a", "b"] },
  { recordsAt: "data.items" },
  { flatten: true },
  { select: ["id"] },
  { decimal: ",", thousands: ".", dateFormat: "DD.MM.YYYY", nulls: ["\\N"] },
]

const someFlags = (dice) => Object.assign({}, ...dice.some(0, 2, () => dice.oneOf(...flags)))

export const text = (dice, folder) => {
  const bytes = spoil(dice.oneOf(...samples.files), dice)
  const content = dice.chance(0.1) ? Buffer.from(`\ufeff${bytes.toString()}`, "utf16le") : bytes
  return read(content, join(folder, "input"), dice, dice.chance(0.5) ? someFlags(dice) : {})
}

/** Without its first bytes, a file is one of another format. */
const damageAfter = (magicBytes, bytes, dice) =>
  Buffer.concat([bytes.subarray(0, magicBytes), damage(bytes.subarray(magicBytes), dice)])

const gzipped = gzipSync(squares.text)

export const gzip = (dice, folder) =>
  expectSameRows(gzipped, damageAfter(2, gzipped, dice), join(folder, "input"), dice)

const members = { "a.csv": squares.text, "b/c.csv": { content: "n,square\n-1,none\n", method: 0 } }
const archives = [zipOf(members), zipOf(members, { zip64: true })]

export const zip = (dice, folder) => {
  const intact = dice.oneOf(...archives)
  return expectSameRows(intact, damage(intact, dice), join(folder, "input.zip"), dice)
}

const skippable = Buffer.from("502a4d18020000006162", "hex")
const withoutChecksums = Buffer.concat([skippable, zstdOf(squares.text), zstdOf("\n".repeat(300)), squares.zstd])

export const zstd = (dice, folder) =>
  dice.chance(0.7)
    ? expectSameRows(squares.zstd, damageAfter(4, squares.zstd, dice), join(folder, "input"), dice)
    : read(damage(withoutChecksums, dice), join(folder, "input"), dice)

const workbook = xlsxOf(
  {
    orders: [
      ["id", "name", "at", "paid", "share", "sum"],
      [1, "a & <b>", new Date(1e12), true, { value: 0.5, format: '0.0%;"x"' }, { xml: "<f>A2</f><v>1</v>" }],
      [2.5, { type: "inlineStr", xml: "<is><r><t>c_x000D_</t></r></is>" }, { value: 1.25, format: "[h]:mm" }],
      [3, null, { type: "d", value: "2024-02-29T10:00:00" }, false, { type: "e", value: "#N/A" }],
    ],
    merged: '<sheetData><row><c><v>1</v></c></row></sheetData><mergeCells><mergeCell ref="A1:B2"/></mergeCells>',
  },
  { settings: '<workbookPr date1904="0"/>' },
)
const parts = await Promise.all(
  (await zipMembers(seekableOf("", workbook))).map(async (part) => [part.name, String(await buffer(part.blocks()))]),
)
const oddValues = [
  "",
  "-1",
  "0",
  "1e308",
  "99999999999",
  "XFD1048576",
  "A1:XFD1048576",
  "A0",
  "&#0;",
  "&#x110000;",
  "../..",
]

export const xlsx = (dice, folder) => {
  const path = join(folder, "input")
  if (dice.chance(0.3)) return expectSameRows(workbook, damageAfter(4, workbook, dice), path, dice)
  const [name, xml] = dice.oneOf(
    ...parts,
    ...parts.filter(([one]) => one.includes("sheet1")).flatMap((one) => [one, one, one]),
  )
  const odd = (old) => (dice.chance(0.04) ? dice.oneOf(...oddValues) : old)
  const spoilt = dice.chance(0.5) ? spoil(xml, dice) : xml.replace(/(?<==")[^"]*|(?<=<v>)[^<]*/g, odd)
  const options = dice.oneOf({}, {}, { sheet: "merged" }, someFlags(dice))
  return read(zipOf({ ...Object.fromEntries(parts), [name]: spoilt }), path, dice, options)
}

const fixture = (name) => readFileSync(new URL(`../../sources/files/parquet/${name}.parquet`, import.meta.url))
const withChecksums = ["encodings-1", "encodings-2"].map(fixture)
const parquetFiles = [...withChecksums, ...["numbers", "times", "int96", "texts", "nested", "flawed"].map(fixture)]

/** Where the header of a chunk's first page begins, and where that page's content begins and ends. */
const somePage = async (file, dice) => {
  const { groups } = await readFooter(seekableOf("", file))
  const { start } = dice.oneOf(...dice.oneOf(...groups).chunks())
  const reader = readerOf(file.subarray(start))
  const { compressed_page_size: bytes } = parquetHeader(reader)
  return [start, start + reader.offset, start + reader.offset + bytes]
}

const damageWithin = (file, from, to, dice) =>
  Buffer.concat([
    file.subarray(0, from),
    damage(file.subarray(from, to), dice, { keepsLength: true }),
    file.subarray(to),
  ])

export const parquetFooter = (dice, folder) => {
  const file = dice.oneOf(...parquetFiles)
  const start = file.length - 8 - file.readUInt32LE(file.length - 8)
  const [footer, tail] = [damage(file.subarray(start, -8), dice), Buffer.from("sizePAR1")]
  tail.writeUInt32LE(footer.length)
  return read(Buffer.concat([file.subarray(0, start), footer, tail]), join(folder, "input"), dice)
}

/** A page's checksum as its header has it. That is a zigzag varint, here always of five bytes, as most are. */
const checksumOf = (content) => {
  const crc = crc32(content) | 0
  const zigzag = (crc << 1) ^ (crc >> 31)
  return Buffer.from([0, 7, 14, 21, 28].map((shift) => ((zigzag >>> shift) & 127) | (shift < 28 ? 128 : 0)))
}

/** A checksum covers a page's content, and not its header. */
export const parquetPages = async (dice, folder) => {
  const [file, path] = [dice.oneOf(...parquetFiles), join(folder, "input")]
  const [header, content, end] = await somePage(file, dice)
  if (dice.chance(0.3)) return read(damageWithin(file, header, content, dice), path, dice)
  const damaged = damageWithin(file, content, end, dice)
  if (!withChecksums.includes(file)) return read(damaged, path, dice)
  if (dice.chance(0.2)) return expectSameRows(file, damaged, path, dice)
  // These files have all the codecs and encodings, so the damage gets a checksum of its own, and reaches those.
  const at = file.indexOf(checksumOf(file.subarray(content, end)), header)
  if (at >= 0) checksumOf(damaged.subarray(content, end)).copy(damaged, at)
  return read(damaged, path, dice)
}
