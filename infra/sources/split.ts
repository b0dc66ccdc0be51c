import { CR, LF, QUOTE, SPACE, TAB } from "../records/ascii.ts"
import type { Span } from "../records/cells.ts"
import { type CsvSyntax, isPadding } from "../records/csv-reader.ts"
import { anyBelow, anyEqual, viewOf } from "../records/words.ts"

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

/** Lines end at the bytes LF and CR alone, neither of which JSON allows in a string. U+2028 is text. */
export const splitLines: Splitter = (data, scan, isLast, spans) => {
  const next = (byte: number): number => {
    const at = data.indexOf(byte, scan.at)
    return at < 0 ? data.length : at
  }
  let [lf, cr] = [-1, -1]
  while (scan.at < data.length) {
    const { at: start, line } = scan
    if (lf < start) lf = next(LF)
    if (cr < start) cr = next(CR)
    const end = Math.min(lf, cr)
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

/** Whether any of four bytes is a quote, or a control character such as a line end. */
const mayMatter = (word: number): number => anyEqual(word, 0x22222222) | anyBelow(word, 0x0e0e0e0e)

/** Rows that hold only spaces and separators are no records. */
export const splitCsv =
  (syntax: CsvSyntax): Splitter =>
  (data, scan, isLast, spans) => {
    const { length } = data
    const view = viewOf(data)
    while (scan.at < length) {
      const { at: start, line } = scan
      let lastLine = line
      let at = start
      for (; at < length; at++) {
        while (at + 4 < length && !mayMatter(view.getInt32(at, true))) at += 4
        const byte = data[at] ?? 0
        if (byte > QUOTE) continue
        if (byte === LF || byte === CR) break
        if (byte !== QUOTE || !opensField(data, start, at, syntax)) continue
        for (at++; at < length; at++) {
          const inner = data[at]
          if (inner === QUOTE) {
            if (data[at + 1] !== QUOTE) break
            at++
          } else if (inner === LF || (inner === CR && data[at + 1] !== LF)) lastLine++
        }
        if (at >= length) return isLast ? "a quote opens and never closes" : undefined
      }
      if (!passLineEnd(data, scan, at, lastLine, isLast)) break
      if (!isBlank(data, start, at, syntax.delimiter)) spans.push({ start, end: at, line, lastLine })
    }
    return undefined
  }
