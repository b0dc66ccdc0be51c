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
    const last = block ? block.lastIndexOf(LF) + 1 : 0
    if (block && last === 0) return this.#hold(block)
    const whole = block?.subarray(0, last) ?? Buffer.of(LF)
    const data = this.#partial.length > 0 ? Buffer.concat([...this.#partial, whole]) : whole
    ;[this.#partial, this.#partialBytes] = [[], 0]
    const allValid = isUtf8(data)
    for (let from = this.#number === 0 && data.toString("hex", 0, 3) === "efbbbf" ? 3 : 0; from < data.length; ) {
      let [start, end] = [from, data.indexOf(LF, from)]
      from = end + 1
      this.#number++
      while (start < end && (data[start] ?? 0) <= SPACE) start++
      while (end > start && (data[end - 1] ?? 0) <= SPACE) end--
      if (!allValid && !isUtf8(data.subarray(start, end)))
        throw dataError(`Line ${this.#number} of ${this.#source} is not UTF-8.`)
      if (start < end) yield { data, start, end, number: this.#number }
    }
    if (block && last < block.length) this.#hold(block.subarray(last))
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
