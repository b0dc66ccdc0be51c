import { Form } from "../../../domain/rows/cells.ts"
import { Kind, kindOf, numbers, times } from "../../../domain/rows/kinds.ts"
import { daysAt, integerAt, putInt64, putMoment, putNumeric, putTimestamp } from "./binary-values.ts"
import { RowWriter } from "./row-writer.ts"
import { longBytes, putText } from "./usual-text.ts"
import { Wire } from "./wire.ts"

const epochMs = Date.UTC(2000, 0, 1)
const refused = -1

/** The kinds of text that each wire has an encoder for. Postgres reads many more spellings, which go as text. */
const kindsFor = (wire: number): number => {
  if (wire <= Wire.int8) return Kind.integer
  if (wire <= Wire.float8) return numbers
  return wire === Wire.boolean ? Kind.boolean : times
}

const hexIn = (wire: number, value: string): string | undefined =>
  wire === Wire.uuid
    ? /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.exec(value)?.[0].replaceAll("-", "")
    : value.startsWith("\\x") && value.length % 2 === 0 && !/[^\da-f]/i.test(value.slice(2))
      ? value.slice(2)
      : undefined

/** Rows in COPY's binary format: a count of values, and then each value after its length. It halves Postgres's work. */
export class BinaryRows extends RowWriter {
  beginRow(): void {
    this.length += 2
  }

  endRow(start: number, values: number): void {
    this.view.setInt16(start, values)
  }

  null(): void {
    this.view.setInt32(this.length, -1)
    this.length += 4
  }

  plain(wire: number, data: Buffer, source: DataView, start: number, end: number, isClean: boolean): boolean {
    const { view } = this
    const to = this.length + 4
    switch (wire) {
      case Wire.text:
        return this.#close(this.#bytes(to, data, source, start, end, isClean))
      case Wire.jsonb:
        view.setUint8(to, 1)
        return this.#close(this.#bytes(to + 1, data, source, start, end, isClean))
      case Wire.bytea:
        return this.#close(to + data.copy(this.data, to, start, end))
      case Wire.numeric:
        return this.#close(putNumeric(view, to, data, start, end))
      case Wire.float8:
        return this.#float(data.toString("latin1", start, end))
      case Wire.boolean:
        view.setUint8(to, end - start === 4 ? 1 : 0)
        return this.#close(to + 1)
      case Wire.date:
        view.setInt32(to, daysAt(data, start))
        return this.#close(to + 4)
      case Wire.timestamp:
      case Wire.timestamptz:
        return this.#close(putTimestamp(view, to, data, start, end, wire === Wire.timestamptz))
      default:
        if (end - start <= 15 || wire !== Wire.int8) return this.integer(wire, integerAt(data, start, end))
        view.setBigInt64(to, BigInt(data.toString("latin1", start, end)))
        return this.#close(to + 8)
    }
  }

  text(wire: number, value: string): boolean {
    this.reserve(2 * value.length)
    const to = this.length + 4
    if (wire === Wire.text) return this.#close(to + this.data.write(value, to))
    if (wire === Wire.jsonb) return this.#close(to + this.data.write(`\x01${value}`, to))
    if (wire >= Wire.uuid) {
      const hex = hexIn(wire, value)
      return hex !== undefined && this.#close(to + this.data.write(hex, to, "hex"))
    }
    const bytes = Buffer.from(value)
    const kind = kindOf(wire <= Wire.float8 ? Form.number : Form.bare, bytes, 0, bytes.length)
    return (kind & kindsFor(wire)) !== 0 && this.plain(wire, bytes, this.view, 0, bytes.length, true)
  }

  integer(wire: number, value: number): boolean {
    const { view } = this
    const to = this.length + 4
    if (wire === Wire.int8) return this.#close(putInt64(view, to, value))
    if (wire === Wire.int4 && value === (value | 0)) {
      view.setInt32(to, value)
      return this.#close(to + 4)
    }
    if (wire === Wire.int2 && value === (value << 16) >> 16) {
      view.setInt16(to, value)
      return this.#close(to + 2)
    }
    return wire >= Wire.numeric && this.text(wire, String(value))
  }

  instant(ms: number): boolean {
    const seconds = Math.floor((ms - epochMs) / 1000)
    return this.#close(putMoment(this.view, this.length + 4, seconds, 1000 * (ms - epochMs - 1000 * seconds)))
  }

  get valueEnd(): number {
    return this.length
  }

  #close(end: number): boolean {
    if (end === refused) return false
    this.view.setInt32(this.length, end - this.length - 4)
    this.length = end
    return true
  }

  /** Whether a number is out of range is for Postgres to say. */
  #float(text: string): boolean {
    const value = Number(text)
    const size = Math.abs(value)
    if (size > 1e300 || (size < 1e-300 && /^[^e]*[1-9]/i.test(text))) return false
    this.view.setFloat64(this.length + 4, value)
    return this.#close(this.length + 12)
  }

  #bytes(first: number, data: Buffer, source: DataView, start: number, end: number, isClean: boolean): number {
    if (end - start > longBytes)
      return !isClean && data.subarray(start, end).includes(0)
        ? refused
        : first + data.copy(this.data, first, start, end)
    return putText(source, start, end, this.view, first)
  }
}
