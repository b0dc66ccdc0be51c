import { PooledBuffer } from "../../../domain/rows/pooled-buffer.ts"
import { viewOf } from "../../../domain/rows/word-search.ts"

/** What a value needs beyond twice its bytes, with room for the end of its row. */
const slackBytes = 64

/**
 * Builds rows in one of COPY's formats. A value is written as its column's `wire`, from the text that Postgres would
 * read. A method that returns false has written nothing.
 */
export abstract class RowWriter {
  buffer: PooledBuffer
  data: Buffer
  view: DataView
  length = 0

  constructor(expectedBytes: number) {
    this.buffer = new PooledBuffer(expectedBytes)
    this.data = this.buffer.data
    this.view = viewOf(this.data)
  }

  /** Makes sure of room for a value of so many bytes. The other methods rely on it, to stay free of checks. */
  reserve(bytes: number): void {
    if (this.length + 2 * bytes + slackBytes > this.data.length) this.#grow(2 * bytes + slackBytes)
  }

  #grow(bytes: number): void {
    const larger = new PooledBuffer(Math.max(this.length + bytes, Math.ceil(this.data.length * 1.5)))
    this.data.copy(larger.data, 0, 0, this.length)
    this.buffer.letGo()
    this.buffer = larger
    this.data = larger.data
    this.view = viewOf(larger.data)
  }

  /** Adds values that were encoded before. */
  encoded(bytes: Uint8Array): void {
    this.reserve(bytes.length)
    this.data.set(bytes, this.length)
    this.length += bytes.length
  }

  abstract beginRow(): void
  abstract endRow(start: number, values: number): void
  abstract null(): void
  /** A value of a kind that its wire takes. Unless it `isClean`, it may hold any byte, and a NUL refuses it. */
  abstract plain(wire: number, data: Buffer, view: DataView, start: number, end: number, isClean: boolean): boolean
  /** Any text without NUL. */
  abstract text(wire: number, value: string): boolean
  abstract integer(wire: number, value: number): boolean
  abstract instant(ms: number): boolean
  /** Where the last value's own bytes end. */
  abstract get valueEnd(): number
}
