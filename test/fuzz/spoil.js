import { writeFileSync } from "node:fs"
import { join } from "node:path"

const tokens = [
  ...Array.from("\"\\,;|\t\r\n {}[]:-.0e@%?=&#/+'*$\0é\u2028\ufeff"),
  '""',
  "\\u0000",
  "\\ud800",
  "\\u",
  "null",
  "true",
  "[]",
  "{}",
  '{"a":',
  "1e999999",
  "9223372036854775808",
  "0000-00-00",
  '"__proto__"',
  '"constructor"',
].map((token) => Buffer.from(token))

const scalar = /"(?:[^"\\]|\\.)*"|-?\d[\d.]*|true|null/g
const innermost = /\{[^{}]*\}|\[[^[\]]*\]/g
const nested = (opening, closing, depth) => `${opening.repeat(depth)}{}${closing.repeat(depth)}`
const values = [
  "null",
  "0",
  "-1",
  "1.5",
  "1e400",
  '""',
  '"x"',
  '"__proto__"',
  '"\\u0000"',
  "[]",
  "{}",
  "[null]",
  '{"type":[]}',
  "true",
  "4294967296",
  nested("[", "]", 20_000),
  nested('{"anyOf":[', "]}", 5000),
  nested('{"type":"array","items":', "}", 10_000),
  nested('{"type":"array","items":', "}", 400),
]

/** A few edits: of bytes, of whole JSON values, and now and then a very long repeat. */
export const spoil = (text, { between, chance, oneOf }) => {
  const swapped = (old) => (chance(0.04) ? oneOf(...values) : old)
  let bytes = Buffer.from(chance(0.5) ? text.replace(oneOf(scalar, scalar, innermost), swapped) : text)
  for (let edits = between(0, 3); edits > 0; edits--) {
    const from = between(0, bytes.length)
    const piece = oneOf(
      oneOf(...tokens),
      Buffer.of(between(0, 255)),
      bytes.subarray(between(0, from), from).subarray(0, 40),
      Buffer.alloc(0),
    )
    const middle = Buffer.concat(Array.from({ length: chance(0.03) ? between(2, 30_000) : 1 }, () => piece))
    bytes = Buffer.concat([bytes.subarray(0, from), middle, bytes.subarray(from + oneOf(0, 0, 1, between(0, 20)))])
  }
  return bytes
}

/** The ends of the ranges of sizes and counts, in fixed widths and as varints. */
const extremes = ["00", "01", "7f", "80", "ff", "ffff", "00000000", "ffffffff", "ffffff7f", "7fffffff", "00000080"]
const varints = ["ffff03", "feffff7f", "feffffff0f", "feffffffffff7f", "ffffffffffffffffff01"]

/** A few edits of a binary format. Most keep the length, so that its offsets still lead to them. */
export const damage = (original, { between, chance, oneOf }, { keepsLength = false } = {}) => {
  let bytes = original
  for (let edits = oneOf(1, 1, 2, 4); edits > 0; edits--) {
    const at = between(0, Math.max(0, bytes.length - 1))
    const piece = oneOf(
      Buffer.of(bytes[at] ^ (1 << between(0, 7))),
      Buffer.of(bytes[at] + oneOf(-2, -1, 1, 2)),
      Buffer.of(between(0, 255)),
      Buffer.from(oneOf(...extremes, ...varints), "hex"),
      bytes.subarray(between(0, bytes.length)).subarray(0, between(1, 40)),
    )
    const replaced = keepsLength || chance(0.8) ? piece.length : oneOf(0, 1, 1, between(0, 40), bytes.length)
    bytes = Buffer.concat([bytes.subarray(0, at), piece, bytes.subarray(at + replaced)])
  }
  return keepsLength ? bytes.subarray(0, original.length) : bytes
}

/** Writes a spoilt text to a file that only its owner can read, and gives its path. */
export const spoiltFile = (text, dice, folder) => {
  const path = join(folder, "settings")
  writeFileSync(path, spoil(text, dice), { mode: 0o600 })
  return path
}
