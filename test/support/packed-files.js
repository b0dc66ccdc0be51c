import { crc32, deflateRawSync } from "node:zlib"

// Small writers of zip, xlsx and zstd, so that no test or benchmark needs a program that may not be installed.

/** Numbers in little-endian order, each given as `[bytes, value]`. */
const fields = (...pairs) =>
  Buffer.concat(pairs.map(([bytes, value]) => Buffer.from(BigUint64Array.of(BigInt(value)).buffer, 0, bytes)))

/**
 * An archive of `{ name: content }`, or of a list of such pairs. In place of its content, a member may be
 * `{ content, method, flags, mode, size, offset }`, to say what the archive's directory states about it.
 */
export const zipOf = (members, { zip64 = false } = {}) => {
  const [body, directory] = [[], []]
  let end = 0
  for (const [path, given] of Array.isArray(members) ? members : Object.entries(members)) {
    const member = given.content === undefined ? { content: given } : given
    const [name, content] = [Buffer.from(path), Buffer.from(member.content)]
    const { method = 8, flags = 0, mode = 0o100644, size = content.length, offset = end } = member
    const packed = method === 8 ? deflateRawSync(content, { level: 1 }) : content
    const extra = zip64 ? fields([2, 1], [2, 24], [8, size], [8, packed.length], [8, offset]) : Buffer.alloc(0)
    const short = (value) => [4, zip64 ? 0xffffffff : value]
    const about = fields([2, zip64 ? 45 : 20], [2, flags], [2, method], [4, 0x210000], [4, crc32(content)])
    const sizes = fields(short(packed.length), short(size), [2, name.length], [2, extra.length])
    const local = Buffer.concat([fields([4, 0x04034b50]), about, sizes, name, extra, packed])
    const place = fields([6, 0], [4, mode * 2 ** 16], short(offset))
    directory.push(Buffer.concat([fields([4, 0x02014b50], [2, 0x32d]), about, sizes, place, name, extra]))
    body.push(local)
    end += local.length
  }
  const [count, listing] = [directory.length, Buffer.concat(directory)]
  const record64 = fields([4, 0x06064b50], [8, 44], [2, 45], [2, 45], [8, 0], [8, count], [8, count])
  const locator = fields([8, listing.length], [8, end], [4, 0x07064b50], [4, 0], [8, end + listing.length], [4, 1])
  const record = fields([4, 0x06054b50], [4, 0], [2, count], [2, count], [4, listing.length], [4, end], [2, 0])
  return Buffer.concat([...body, listing, ...(zip64 ? [record64, locator] : []), record])
}

const blockBytes = 2 ** 17

/** One frame without a checksum. A block is stored as it is or, if it repeats one byte, as that byte. */
export const zstdOf = (content) => {
  const data = Buffer.from(content)
  const parts = [fields([4, 0xfd2fb528], [1, 0xc0], [1, 7 << 3], [8, data.length])]
  for (let at = 0; at === 0 || at < data.length; at += blockBytes) {
    const block = data.subarray(at, at + blockBytes)
    const repeats = block.length > 1 && block.subarray(1).equals(block.subarray(0, -1))
    const isLast = at + blockBytes >= data.length
    parts.push(fields([3, block.length * 8 + repeats * 2 + isLast]), repeats ? block.subarray(0, 1) : block)
  }
  return Buffer.concat(parts)
}

/** A text, and the same as the program zstd writes it: compressed, and with a checksum. */
export const squares = {
  text: `n,square\n${Array.from({ length: 40 }, (_, n) => `${n},number ${n * n}\n`).join("")}`,
  zstd: Buffer.from(
    "KLUv/QQAVQUAkg0fE6ApHag6bzkAcCSxm+wteeOKPUOzJ9Vmhup0JdSXrj7tqe/Q6oSqthq25rE2JpmahlI3hHqqIPQTrp/e6SdYTz3VDbXT2I0x03mJWwvxhAR+5/hpD79kPF1xs3KWG0NOlLZDJxO+uk/PRzvV1skNkBSEsRyBuUiGBVGCIyeoEWgs3F4/A7DTFgMQDr4DFXQ8v6RZ7n1rFdpfDOI9Dx5OfrqxolaLpgbNgEs2",
    "base64",
  ),
}

const schemas = "http://schemas.openxmlformats.org"
const main = `xmlns="${schemas}/spreadsheetml/2006/main"`
const linkTypes = `${schemas}/officeDocument/2006/relationships`

const escaped = (text) => text.replace(/[&<"\r]/g, (character) => `&#${character.charCodeAt(0)};`)

const columnName = (at) => (at < 26 ? "" : columnName(Math.floor(at / 26) - 1)) + String.fromCharCode(65 + (at % 26))

const numberIn = (numbers, key) => numbers.get(key) ?? numbers.set(key, numbers.size).size - 1

const linksOf = (links) =>
  `<Relationships xmlns="${schemas}/package/2006/relationships">${links
    .map(([type, path], at) => `<Relationship Id="r${at}" Type="${linkTypes}/${type}" Target="${path}"/>`)
    .join("")}</Relationships>`

const typesOf = (links) =>
  `<Types xmlns="${schemas}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>${links
    .map(
      ([type, path]) =>
        `<Override PartName="/xl/${path}" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`,
    )
    .join("")}</Types>`

const stylesOf = (formats) => {
  const idOf = (format, at) => (typeof format === "number" ? format : 164 + at)
  const codes = formats.map((format, at) =>
    typeof format === "number" ? "" : `<numFmt numFmtId="${idOf(format, at)}" formatCode="${escaped(format)}"/>`,
  )
  const styles = formats.map((format, at) => `<xf numFmtId="${idOf(format, at)}"/>`)
  return `<styleSheet ${main}><numFmts>${codes.join("")}</numFmts><cellXfs>${styles.join("")}</cellXfs></styleSheet>`
}

/**
 * A workbook of `{ sheetName: rows }`. The rows are any iterable of arrays, or the XML inside the sheet's root. A cell
 * is a string, a number, a boolean, a `Date`, null, or `{ value, format, type, xml }` as the sheet is to store it.
 * `settings` is XML for the workbook's root, and `parts` replaces files of the archive, or leaves them out.
 */
export const xlsxOf = (sheets, { hidden = [], settings = "", parts = {} } = {}) => {
  const [strings, formats] = [new Map(), new Map([[0, 0]])]
  const stored = (cell) => {
    if (typeof cell === "string") return { type: "s", value: numberIn(strings, cell) }
    if (typeof cell === "boolean") return { type: "b", value: Number(cell) }
    if (cell instanceof Date) return { format: cell % 86_400_000 ? 22 : 14, value: cell / 86_400_000 + 25_569 }
    return typeof cell === "number" ? { value: cell } : cell
  }
  const cellOf = (cell, place) => {
    const { value, format, type, xml = value === undefined ? "" : `<v>${value}</v>` } = stored(cell)
    return `<c r="${place}"${format ? ` s="${numberIn(formats, format)}"` : ""}${type ? ` t="${type}"` : ""}>${xml}</c>`
  }
  const rowOf = (cells, at) => {
    const written = cells.map((cell, column) => (cell === null ? "" : cellOf(cell, `${columnName(column)}${at + 1}`)))
    return Buffer.from(`<row r="${at + 1}">${written.join("")}</row>`)
  }
  const sheetOf = (rows) => {
    const inside = typeof rows === "string" ? [rows] : ["<sheetData>", ...Array.from(rows, rowOf), "</sheetData>"]
    const pieces = [`<worksheet ${main}>`, ...inside, "</worksheet>"]
    return Buffer.concat(pieces.map((piece) => (typeof piece === "string" ? Buffer.from(piece) : piece)))
  }

  const names = Object.keys(sheets)
  const links = names.map((_, at) => ["worksheet", `worksheets/sheet${at + 1}.xml`])
  const contents = Object.fromEntries(names.map((name, at) => [`xl/${links[at][1]}`, sheetOf(sheets[name])]))
  links.push(["styles", "styles.xml"], ["sharedStrings", "sharedStrings.xml"])
  const tabs = names.map(
    (name, at) =>
      `<sheet name="${escaped(name)}" sheetId="${at + 1}" r:id="r${at}"${hidden.includes(name) ? ' state="hidden"' : ""}/>`,
  )
  const texts = Array.from(strings.keys(), (text) => `<si><t xml:space="preserve">${escaped(text)}</t></si>`)
  const all = {
    "[Content_Types].xml": typesOf([["sheet.main", "workbook.xml"], ...links]),
    "_rels/.rels": linksOf([["officeDocument", "xl/workbook.xml"]]),
    "xl/workbook.xml": `<workbook ${main} xmlns:r="${linkTypes}">${settings}<sheets>${tabs.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": linksOf(links),
    "xl/styles.xml": stylesOf([...formats.keys()]),
    "xl/sharedStrings.xml": `<sst ${main}>${texts.join("")}</sst>`,
    ...contents,
    ...parts,
  }
  return zipOf(Object.entries(all).filter(([, content]) => content !== undefined))
}

/** Bytes as a `Seekable` that counts its reads. */
export const seekableOf = (name, bytes) => {
  const file = {
    name,
    size: bytes.length,
    reads: 0,
    read: async (offset, length) => {
      file.reads++
      return bytes.subarray(offset, offset + length)
    },
  }
  return file
}
