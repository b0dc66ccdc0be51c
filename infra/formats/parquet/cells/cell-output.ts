import { MINUS, POINT, ZERO } from "../../../../domain/rows/ascii.ts"
import { maxRecordBytes } from "../../../../domain/rows/limits.ts"
import type { Values } from "../pages/values.ts"
import { mebibytes, Unsupported } from "../refusals.ts"

/** What can be wrong with a value in a sound file. It makes a bad record. */
export const Flaw = { none: 0, notUtf8: 1, notJson: 2, notTime: 3, repeatedKey: 4, nullKey: 5 } as const

/** By flaw. Each completes a sentence about the column. */
export const flawReasons: ReadonlyArray<string> = [
  "",
  "has text that is not UTF-8, shown here in hex",
  "has text that is not valid JSON",
  "has a time of day outside the day",
  "has a map with the same key twice, of which JSON would keep one",
  "has a map with a null key",
]

/** Beyond this, a call into Node is faster than a loop. */
const shortBytes = 48

/** The bytes of cells, one after the other. When it grows, the buffer that it had stays as it was. */
export class CellOutput {
  data: Buffer = Buffer.allocUnsafeSlow(2 ** 16)
  length = 0
  /** Where the row began that is being written. */
  rowStart = 0
  flaw: number = Flaw.none

  reserve(bytes: number): Buffer {
    const needed = this.length + bytes
    if (needed <= this.data.length) return this.data
    if (needed - this.rowStart > maxRecordBytes)
      throw new Unsupported(`takes a row beyond ${mebibytes(maxRecordBytes)}, which is the limit`)
    const larger = Buffer.allocUnsafeSlow(Math.min(2 * needed, this.rowStart + maxRecordBytes))
    this.data.copy(larger, 0, 0, this.length)
    return (this.data = larger)
  }

  byte(byte: number): void {
    this.reserve(1)[this.length++] = byte
  }

  bytes(source: Buffer, start: number, end: number): void {
    const data = this.reserve(end - start)
    if (end - start > shortBytes) source.copy(data, this.length, start, end)
    else for (let at = start, to = this.length; at < end; at++) data[to++] = source[at] ?? 0
    this.length += end - start
  }

  ascii(text: string): void {
    const data = this.reserve(text.length)
    if (text.length > shortBytes) data.write(text, this.length, "latin1")
    else for (let at = 0; at < text.length; at++) data[this.length + at] = text.charCodeAt(at)
    this.length += text.length
  }

  text(text: string): void {
    this.length += this.reserve(Buffer.byteLength(text)).write(text, this.length)
  }

  /** A number from 0 that fits in 31 bits, with zeros before it to fill the width. */
  digits(value: number, width: number): void {
    const data = this.reserve(width)
    for (let at = this.length + width, rest = value | 0; at > this.length; rest = (rest / 10) | 0)
      data[--at] = ZERO + (rest % 10)
    this.length += width
  }

  /** A point and so many digits, without the zeros at their end. Nothing for 0. */
  fraction(value: number, width: number): void {
    if (value === 0) return
    this.byte(POINT)
    this.digits(value, width)
    while (this.data[this.length - 1] === ZERO) this.length--
  }

  /** A safe integer. */
  integer(value: number): void {
    if (value < 0) this.byte(MINUS)
    const size = Math.abs(value)
    if (size >= 1e9) {
      const low = size % 1e9
      this.integer((size - low) / 1e9)
      return this.digits(low, 9)
    }
    let width = 1
    for (let limit = 10; limit <= size; limit *= 10) width++
    this.digits(size, width)
  }
}

/** How the values of a leaf become cells. */
export interface ValueType {
  readonly kind: number
  /** Returns the cell's form. */
  readonly write: (value: Values, out: CellOutput) => number
  /** Whether JSON has a value as a string, and how it is written there if that differs. */
  readonly isQuoted?: (value: Values) => boolean
  readonly inJson?: ValueType["write"]
}
