import { BACKSLASH, CR, LF, TAB } from "../../records/ascii.ts"
import { Slab } from "../../records/slabs.ts"
import { anyBelow, anyEqual, viewOf } from "../../records/words.ts"

/** For each byte: 0 if it stands for itself in COPY's text format, and otherwise the letter of its escape. */
const escapes = new Uint8Array(256)
escapes[BACKSLASH] = BACKSLASH
escapes[TAB] = 0x74
escapes[LF] = 0x6e
escapes[CR] = 0x72
escapes[0] = 1

/** Builds rows in COPY's text format. Every value is followed by a tab, and `endRow` turns the last into a line end. */
export class CopyText {
  /** What `data` is at first. */
  readonly slab: Slab
  data: Buffer
  length = 0
  #view: DataView

  constructor(expectedBytes: number) {
    this.slab = new Slab(expectedBytes)
    this.data = this.slab.data
    this.#view = viewOf(this.data)
  }

  /** What has been written, and what holds it. */
  get rows(): { readonly data: Buffer; readonly slab: Slab } {
    return { data: this.data.subarray(0, this.length), slab: this.slab }
  }

  /** Makes sure of room. `bytes` and `null` rely on it, to stay free of checks. */
  reserve(bytes: number): void {
    if (this.length + bytes <= this.data.length) return
    const larger = Buffer.allocUnsafeSlow(Math.max(this.length + bytes, Math.ceil(this.data.length * 1.5)))
    this.data.copy(larger, 0, 0, this.length)
    this.data = larger
    this.#view = viewOf(larger)
  }

  /** Needs room for twice the value. Writes nothing, and returns false, if the value holds a NUL. */
  bytes(source: DataView, start: number, end: number): boolean {
    const { data } = this
    let to = this.length
    let at = start
    for (const view = this.#view; at + 4 <= end; at += 4, to += 4) {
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

  /** For a value that is known to need no escape. It copies whole words, so it needs room for eight bytes more. */
  verbatim(source: DataView, start: number, end: number): boolean {
    if (end + 8 > source.byteLength) return this.bytes(source, start, end)
    const view = this.#view
    const shift = this.length - start
    for (let at = start; at < end; at += 8) {
      view.setInt32(at + shift, source.getInt32(at, true), true)
      view.setInt32(at + shift + 4, source.getInt32(at + 4, true), true)
    }
    view.setUint8(end + shift, TAB)
    this.length = end + shift + 1
    return true
  }

  null(): void {
    const { data, length } = this
    data[length] = BACKSLASH
    data[length + 1] = 0x4e
    data[length + 2] = TAB
    this.length = length + 3
  }

  /** Writes a text without NUL, and makes sure of `roomAfter` for what follows. */
  text(value: string, roomAfter: number): void {
    const source = Buffer.from(value)
    this.reserve(2 * source.length + 1 + roomAfter)
    this.bytes(new DataView(source.buffer, source.byteOffset, source.length), 0, source.length)
  }

  endRow(start: number): void {
    if (this.length === start) this.length++
    this.data[this.length - 1] = LF
  }
}
