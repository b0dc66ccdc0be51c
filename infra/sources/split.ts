import { CR, LF, QUOTE, SPACE, TAB } from "../records/ascii.ts"
import type { Span } from "../records/cells.ts"
import { type CsvSyntax, isPadding } from "../records/csv-reader.ts"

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

/** Moves past the line end at `end`. False if more data must come first: a CR may be half of a CRLF. */
const passLineEnd = (data: Buffer, scan: Scan, end: number, lastLine: number, isLast: boolean): boolean => {
  if (!isLast && (end === data.length || (end + 1 === data.length && data[end] === CR))) return false
  scan.at = Math.min(data.length, end + (data[end] === CR && data[end + 1] === LF ? 2 : 1))
  scan.line = lastLine + 1
  return true
}

const isBlank = (data: Buffer, start: number, end: number, separator: number): boolean => {
  for (let at = start; at < end; at++)
    if (data[at] !== SPACE && data[at] !== TAB && data[at] !== separator) return false
  return true
}

/** Finds one byte again and again, going forwards, and so passes over the buffer once. */
class Finder {
  readonly #data: Buffer
  readonly #byte: number
  #found = -1

  constructor(data: Buffer, byte: number) {
    this.#data = data
    this.#byte = byte
  }

  /** Its next place, or the buffer's length. */
  from(at: number): number {
    if (this.#found < at) {
      const found = this.#data.indexOf(this.#byte, at)
      this.#found = found < 0 ? this.#data.length : found
    }
    return this.#found
  }
}

/** Lines end at the bytes LF and CR alone, neither of which JSON allows in a string. U+2028 is text. */
export const splitLines: Splitter = (data, scan, isLast, spans) => {
  const [lfs, crs] = [new Finder(data, LF), new Finder(data, CR)]
  while (scan.at < data.length) {
    const { at: start, line } = scan
    const end = Math.min(lfs.from(start), crs.from(start))
    if (!passLineEnd(data, scan, end, line, isLast)) break
    if (!isBlank(data, start, end, SPACE)) spans.push({ start, end, line, lastLine: line })
  }
  return undefined
}

/** A quote opens a field only at the field's start. Elsewhere it is text, as in 5" disk. */
const opensField = (data: Buffer, start: number, quote: number, syntax: CsvSyntax): boolean => {
  let at = quote
  while (at > start && isPadding(data[at - 1], syntax)) at--
  return at === start || data[at - 1] === syntax.delimiter
}

/** Rows that hold only spaces and separators are no records. */
export const splitCsv =
  (syntax: CsvSyntax): Splitter =>
  (data, scan, isLast, spans) => {
    const [quotes, lfs, crs] = [new Finder(data, QUOTE), new Finder(data, LF), new Finder(data, CR)]
    while (scan.at < data.length) {
      const { at: start, line } = scan
      let lastLine = line
      let end = Math.min(lfs.from(start), crs.from(start))
      for (let quote = quotes.from(start); quote < end; quote = quotes.from(quote + 1)) {
        if (!opensField(data, start, quote, syntax)) continue
        for (quote = quotes.from(quote + 1); data[quote + 1] === QUOTE; ) quote = quotes.from(quote + 2)
        if (quote >= data.length) return isLast ? "a quote opens and never closes" : undefined
        for (; end < quote; end = Math.min(lfs.from(end + 1), crs.from(end + 1)))
          if (data[end] === LF || data[end + 1] !== LF) lastLine++
      }
      if (!passLineEnd(data, scan, end, lastLine, isLast)) break
      if (!isBlank(data, start, end, syntax.delimiter)) spans.push({ start, end, line, lastLine })
    }
    return undefined
  }
