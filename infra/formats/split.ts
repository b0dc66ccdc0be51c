import { CR, LF, SPACE, TAB } from "../../domain/rows/ascii.ts"

/** Where a record is in its buffer, and on which lines of its file. */
export interface Span {
  readonly start: number
  readonly end: number
  readonly line: number
  readonly lastLine: number
}

/** How far a buffer has been split, and the line that is. */
export interface Scan {
  at: number
  line: number
}

/**
 * Adds the whole records from `scan` on to `spans`, and moves `scan` past them. A span leaves out its line end.
 * Returns what is wrong if no record after that can be trusted.
 */
export type Splitter = (data: Buffer, scan: Scan, isLast: boolean, spans: Array<Span>) => string | undefined

/** Splitters ask this first, because a search costs too much for each of millions of empty lines. */
export const isLineEnd = (byte: number | undefined): boolean => byte === LF || byte === CR

/** Moves past the line end at `end`. False if more data must come first: a CR may be half of a CRLF. */
export const passLineEnd = (data: Buffer, scan: Scan, end: number, lastLine: number, isLast: boolean): boolean => {
  if (!isLast && (end === data.length || (end + 1 === data.length && data[end] === CR))) return false
  scan.at = Math.min(data.length, end + (data[end] === CR && data[end + 1] === LF ? 2 : 1))
  scan.line = lastLine + 1
  return true
}

export const isBlank = (data: Buffer, start: number, end: number, separator: number): boolean => {
  for (let at = start; at < end; at++)
    if (data[at] !== SPACE && data[at] !== TAB && data[at] !== separator) return false
  return true
}

/** Finds one byte again and again, going forwards, and so passes over the buffer once. */
export class Finder {
  protected readonly data: Buffer
  readonly #byte: number
  #found = -1

  constructor(data: Buffer, byte: number) {
    this.data = data
    this.#byte = byte
  }

  /** Its next place, or the buffer's length. */
  from(at: number): number {
    if (this.#found < at) {
      const found = this.data.indexOf(this.#byte, at)
      this.#found = found < 0 ? this.data.length : found
    }
    return this.#found
  }
}

/** Lines end at the bytes LF and CR alone, neither of which JSON allows in a string. U+2028 is text. */
export const splitLines: Splitter = (data, scan, isLast, spans) => {
  const [lfs, crs] = [new Finder(data, LF), new Finder(data, CR)]
  while (scan.at < data.length) {
    const { at: start, line } = scan
    const end = isLineEnd(data[start]) ? start : Math.min(lfs.from(start), crs.from(start))
    if (!passLineEnd(data, scan, end, line, isLast)) break
    if (!isBlank(data, start, end, SPACE)) spans.push({ start, end, line, lastLine: line })
  }
  return undefined
}
