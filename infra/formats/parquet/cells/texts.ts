import { isUtf8 } from "node:buffer"
import { BACKSLASH, QUOTE, SPACE } from "../../../../domain/rows/ascii.ts"
import { Form, textOf } from "../../../../domain/rows/cells.ts"
import { Kind } from "../../../../domain/rows/kinds.ts"
import { JsonScanner } from "../../json/json-scanner.ts"
import type { Values } from "../pages/values.ts"
import { type CellOutput, Flaw, type ValueType } from "./cell-output.ts"

const [beyondAscii, needsEscape] = [1, 2]

const traits = Uint8Array.from({ length: 256 }, (_, byte) => {
  if (byte < SPACE || byte === QUOTE || byte === BACKSLASH) return needsEscape
  return byte > 0x7f ? beyondAscii : 0
})

/** As the inside of a JSON string. */
const writeHex = ({ data, start, end }: Values, out: CellOutput): number => {
  out.reserve(2 * (end - start))
  out.ascii(`\\${textOf(Form.bytes, data, start, end)}`)
  return Form.escaped
}

const writeString = (value: Values, out: CellOutput): number => {
  const { data, start, end } = value
  let found = 0
  for (let at = start; at < end; at++) found |= traits[data[at] ?? 0] ?? 0
  if (found & beyondAscii && !isUtf8(data.subarray(start, end))) {
    out.flaw = Flaw.notUtf8
    return writeHex(value, out)
  }
  if ((found & needsEscape) === 0) {
    out.bytes(data, start, end)
    return Form.string
  }
  out.reserve(end - start)
  out.text(JSON.stringify(data.toString("utf8", start, end)).slice(1, -1))
  return Form.escaped
}

export const stringType: ValueType = { kind: Kind.text, write: writeString, isQuoted: () => true }

export const bytesType: ValueType = {
  kind: Kind.bytes,
  write: ({ data, start, end }, out) => {
    out.bytes(data, start, end)
    return Form.bytes
  },
  isQuoted: () => true,
  inJson: writeHex,
}

export const uuidType: ValueType = {
  kind: Kind.text,
  write: ({ data, start, end }, out) => {
    out.ascii(data.toString("hex", start, end).replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-"))
    return Form.string
  },
  isQuoted: () => true,
}

const scanner = new JsonScanner()

const isJson = ({ data, start, end }: Values): boolean => {
  scanner.begin(data, start, end)
  return scanner.value(0) && scanner.peek() < 0 && isUtf8(data.subarray(start, end))
}

/** It is checked and never parsed, so its numbers keep their digits. */
export const jsonType: ValueType = {
  kind: Kind.json,
  write: (value, out) => {
    if (!isJson(value)) {
      out.flaw = Flaw.notJson
      out.byte(QUOTE)
      writeString(value, out)
      out.byte(QUOTE)
      return Form.nested
    }
    const from = out.length
    out.bytes(value.data, value.start, value.end)
    // A record must stay on one line, and in valid JSON a line end is always between tokens.
    for (let at = from; at < out.length; at++) if ((out.data[at] ?? 0) < SPACE) out.data[at] = SPACE
    return Form.nested
  },
}
