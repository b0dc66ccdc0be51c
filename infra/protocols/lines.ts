import { isUtf8 } from "node:buffer"
import { dataError } from "../load-error.ts"
import { LF, SPACE } from "../records/ascii.ts"
import { maxRecordBytes } from "../records/limits.ts"
import type { Line } from "./protocol.ts"

/** Cuts blocks of input into lines, at the byte LF alone. It never waits for more once a line is whole. */
export class LineSplitter {
  readonly #source: string
  #partial: Array<Buffer> = []
  #partialBytes = 0
  #number = 0

  constructor(source: string) {
    this.#source = source
  }

  /** The lines that this block completes. Without a block the input has ended, and a last line needs no line end. */
  *lines(block: Buffer | undefined): Generator<Line, void, undefined> {
    const data = block ?? Buffer.of(LF)
    const [first, last] = [data.indexOf(LF) + 1, data.lastIndexOf(LF) + 1]
    if (first > 0) {
      // Only the line that began in an earlier block is copied.
      const joined = Buffer.concat([...this.#partial, data.subarray(0, first)])
      ;[this.#partial, this.#partialBytes] = [[], 0]
      yield* this.#split(joined)
      yield* this.#split(data.subarray(first, last))
    }
    if (last < data.length) this.#hold(data.subarray(last))
  }

  *#split(data: Buffer): Generator<Line, void, undefined> {
    const allValid = isUtf8(data)
    for (let from = this.#number === 0 && data.toString("hex", 0, 3) === "efbbbf" ? 3 : 0; from < data.length; ) {
      let start = from
      let end = data.indexOf(LF, from)
      from = end + 1
      this.#number++
      while (start < end && (data[start] ?? 0) <= SPACE) start++
      while (end > start && (data[end - 1] ?? 0) <= SPACE) end--
      if (!allValid && !isUtf8(data.subarray(start, end)))
        throw dataError(`Line ${this.#number} of ${this.#source} is not UTF-8.`)
      if (start < end) yield { data, start, end, number: this.#number }
    }
  }

  #hold(bytes: Buffer): void {
    this.#partial.push(bytes)
    this.#partialBytes += bytes.length
    if (this.#partialBytes <= maxRecordBytes) return
    throw dataError(
      `Line ${this.#number + 1} of ${this.#source} is longer than ${maxRecordBytes / 2 ** 20} MiB, which is the limit.`,
    )
  }
}
