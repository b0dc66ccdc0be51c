import { BACKSLASH, CR, LF, TAB } from "../../../domain/rows/ascii.ts"
import { anyBelow, anyEqual } from "../../../domain/rows/word-search.ts"
import { RowWriter } from "./row-writer.ts"
import { Wire } from "./wire.ts"

/** For each byte: 0 if it stands for itself in COPY's text format, and otherwise the letter of its escape. */
const escapes = new Uint8Array(256)
escapes[BACKSLASH] = BACKSLASH
escapes[TAB] = 0x74
escapes[LF] = 0x6e
escapes[CR] = 0x72
escapes[0] = 1

/** Rows in COPY's text format. Every value is followed by a tab, and `endRow` turns the last into a line end. */
export class TextRows extends RowWriter {
  beginRow(): void {}

  endRow(start: number): void {
    if (this.length === start) this.length++
    this.data[this.length - 1] = LF
  }

  null(): void {
    const { data, length } = this
    data[length] = BACKSLASH
    data[length + 1] = 0x4e
    data[length + 2] = TAB
    this.length = length + 3
  }

  plain(wire: number, _: Buffer, source: DataView, start: number, end: number): boolean {
    if (wire === Wire.bytea) return false
    const { data, view } = this
    let to = this.length
    let at = start
    for (; at + 4 <= end; at += 4, to += 4) {
      const word = source.getInt32(at, true)
      if (anyEqual(word, 0x5c5c5c5c) | anyBelow(word, 0x20202020)) break
      view.setInt32(to, word, true)
    }
    for (; at < end; at++) {
      const byte = source.getUint8(at)
      const escape = escapes[byte] ?? 0
      if (escape === 0) data[to++] = byte
      else if (byte === 0) return false
      else {
        data[to++] = BACKSLASH
        data[to++] = escape
      }
    }
    data[to++] = TAB
    this.length = to
    return true
  }

  text(_: number, value: string): boolean {
    const bytes = Buffer.from(value)
    this.reserve(bytes.length)
    return this.plain(Wire.text, bytes, new DataView(bytes.buffer, bytes.byteOffset, bytes.length), 0, bytes.length)
  }

  integer(wire: number, value: number): boolean {
    return wire !== Wire.int2 && wire !== Wire.int4 && this.text(wire, String(value))
  }

  instant(): boolean {
    return false
  }

  get valueEnd(): number {
    return this.length - 1
  }
}
