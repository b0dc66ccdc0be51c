import { isUtf8 } from "node:buffer"
import { dataError } from "../../../domain/load-error.ts"
import { LF, SPACE } from "../../../domain/rows/ascii.ts"
import { maxRecordBytes } from "../../../domain/rows/limits.ts"

/** One line of input: valid UTF-8, not blank, without its line end. */
export interface Line {
  readonly data: Buffer
  readonly start: number
  readonly end: number
  readonly number: number
}

/** Cuts blocks of input into lines, at the byte LF alone. It never waits for more once a line is whole. */
export class LineSplitter {
  readonly #source: string
  readonly #passesOver: ((line: Line) => boolean) | undefined
  #partial: Array<Buffer> = []
  #partialBytes = 0
  #number = 0

  /** `passesOver` is asked about a line that is not UTF-8, which is otherwise an error. */
  constructor(source: string, passesOver?: (line: Line) => boolean) {
    this.#passesOver = passesOver
    this.#source = source
  }

  /** The lines that this block completes. Without a block the input has ended, and a last line needs no line end. */
  *lines(block: Buffer | undefined): Generator<Line, void, undefined> {
    const data = block ?? Buffer.of(LF)
    const [first, last] = [data.indexOf(LF) + 1, data.lastIndexOf(LF) + 1]
    // Only the line that began in an earlier block is copied.
    const parts =
      first > 0 ? [Buffer.concat([...this.#partial, data.subarray(0, first)]), data.subarray(first, last)] : []
    if (first > 0) [this.#partial, this.#partialBytes] = [[], 0]
    for (const part of parts) {
      const allValid = isUtf8(part)
      for (let from = this.#number === 0 && part.toString("hex", 0, 3) === "efbbbf" ? 3 : 0; from < part.length; ) {
        const end = part.indexOf(LF, from)
        const line = this.#trimmed(part, from, end, allValid)
        from = end + 1
        if (line) yield line
      }
    }
    if (last < data.length) this.#hold(data.subarray(last))
  }

  #trimmed(data: Buffer, from: number, to: number, isValid: boolean): Line | undefined {
    let start = from
    let end = to
    this.#number++
    while (start < end && (data[start] ?? 0) <= SPACE) start++
    while (end > start && (data[end - 1] ?? 0) <= SPACE) end--
    if (start === end) return undefined
    const line = { data, start, end, number: this.#number }
    if (isValid || isUtf8(data.subarray(start, end))) return line
    if (this.#passesOver?.(line)) return undefined
    throw dataError(`Line ${this.#number} of ${this.#source} is not UTF-8.`)
  }

  #hold(bytes: Buffer): void {
    // The block may be used again for the next read.
    this.#partial.push(Buffer.from(bytes))
    this.#partialBytes += bytes.length
    if (this.#partialBytes <= maxRecordBytes) return
    throw dataError(
      `Line ${this.#number + 1} of ${this.#source} is longer than ${maxRecordBytes / 2 ** 20} MiB, which is the limit.`,
    )
  }
}
