import { CR, LF, QUOTE } from "../../../domain/rows/ascii.ts"
import { Finder, isBlank, isLineEnd, passLineEnd, type Splitter } from "../split.ts"
import { type CsvSyntax, isPadding, widthOf } from "./csv-fields.ts"
import { isEscaped } from "./escapes.ts"

/** Passes over the places that a backslash escapes. An escaped CR takes its LF with it. */
class UnescapedFinder extends Finder {
  override from(at: number): number {
    const { data } = this
    for (let found = super.from(at); ; found = super.from(found + 1)) {
      const first = data[found] === LF && data[found - 1] === CR ? found - 1 : found
      if (found >= data.length || !isEscaped(data, 0, first)) return found
    }
  }
}

/** A quote opens a field only at the field's start. Elsewhere it is text, as in 5" disk. */
const opensField = (data: Buffer, start: number, quote: number, syntax: CsvSyntax): boolean => {
  let at = quote
  while (at > start && isPadding(data[at - 1], syntax)) at--
  return at === start || (data[at - 1] === syntax.delimiter && !(syntax.hasEscapes && isEscaped(data, start, at - 1)))
}

/** A line end that has been converted for Windows twice has two CRs. Many more in a row are no value's either. */
const maxCrs = 8

const afterCrs = (data: Buffer, from: number): number => {
  let at = from
  while (data[at] === CR && at < from + maxCrs) at++
  return at
}

const neverCloses = -1

/** Finds where the records of one buffer end, one after another. */
class RecordEnds {
  /** The line ends inside the record that was found last. */
  lines = 0
  readonly #data: Buffer
  readonly #syntax: CsvSyntax
  readonly #isLast: boolean
  readonly #quotes: Finder
  readonly #lfs: Finder
  readonly #crs: Finder

  constructor(data: Buffer, syntax: CsvSyntax, isLast: boolean) {
    const Search = syntax.hasEscapes ? UnescapedFinder : Finder
    this.#data = data
    this.#syntax = syntax
    this.#isLast = isLast
    this.#quotes = new Search(data, QUOTE)
    this.#lfs = new Search(data, LF)
    this.#crs = new Search(data, CR)
  }

  /** The buffer's length, if more data must come to tell. */
  of(start: number): number {
    const data = this.#data
    const syntax = this.#syntax
    const quotes = this.#quotes
    const firstEnd = this.#lineEndFrom(start)
    let end = firstEnd
    for (let from = start; ; end = this.#lineEndFrom(from)) {
      for (let quote = syntax.isUnquoted ? end : quotes.from(from); quote < end; quote = quotes.from(quote + 1)) {
        if (!opensField(data, start, quote, syntax)) continue
        for (quote = quotes.from(quote + 1); data[quote + 1] === QUOTE; ) quote = quotes.from(quote + 2)
        if (quote >= data.length) return neverCloses
        if (end < quote) end = this.#lineEndFrom(quote)
      }
      if (data[end] !== CR || data[end + 1] === LF || !syntax.bareCr) break
      const isEnd = this.#endsLine(start, end, from === start)
      if (isEnd === undefined) return data.length
      if (isEnd) break
      from = end + 1
    }
    this.lines = end === firstEnd && !syntax.hasEscapes ? 0 : this.#linesIn(start, end)
    return end
  }

  #lineEndFrom(at: number): number {
    return Math.min(this.#lfs.from(at), this.#crs.from(at))
  }

  /** Whether a CR with no LF right behind it ends the line after all. Nothing if more data must come to tell. */
  #endsLine(start: number, cr: number, isFirst: boolean): boolean | undefined {
    const [data, syntax] = [this.#data, this.#syntax]
    const next = afterCrs(data, cr)
    if (next === data.length) return this.#isLast || undefined
    if (data[next] === LF || next - cr === maxCrs) return true
    const width = syntax.bareCr?.betweenRowsOf
    if (width === undefined || !isFirst) return false
    let nextEnd = next
    while (nextEnd < data.length && !isLineEnd(data[nextEnd])) nextEnd++
    if (nextEnd === data.length && !this.#isLast) return undefined
    return widthOf(data, start, cr, syntax) === width && widthOf(data, next, nextEnd, syntax) === width
  }

  /** Every CR counts, also one that is text, so that these are the lines that --skip-rows counts. */
  #linesIn(start: number, end: number): number {
    const data = this.#data
    let lines = 0
    for (let at = start; at < end; at++) if (data[at] === LF || (data[at] === CR && data[at + 1] !== LF)) lines++
    return lines
  }
}

/** Rows that hold only spaces and separators. */
export interface BlankRows {
  /** Whether the text begins with the rest of a line that has been read, which is no row. */
  readonly beginsInLine: boolean
  /** Whether one is a record. It is asked once for each. */
  isRecord(data: Buffer, start: number, end: number, line: number): boolean
}

/** Without `blanks`, no blank row is a record. */
export const splitCsv = (syntax: CsvSyntax, blanks?: BlankRows): Splitter => {
  let isInLine = blanks?.beginsInLine ?? false
  return (data, scan, isLast, spans) => {
    const ends = new RecordEnds(data, syntax, isLast)
    while (scan.at < data.length) {
      const { at: start, line } = scan
      const isEmpty = isLineEnd(data[start])
      const end = isEmpty ? start : ends.of(start)
      if (end === neverCloses) return isLast ? "a quote opens and never closes" : undefined
      const lastLine = isEmpty ? line : line + ends.lines
      const lastCr = syntax.bareCr && data[end] === CR ? afterCrs(data, end) - 1 : end
      if (!passLineEnd(data, scan, lastCr, lastLine + lastCr - end, isLast)) break
      if (!isBlank(data, start, end, syntax.delimiter)) spans.push({ start, end, line, lastLine })
      else {
        const isStrayCr = isEmpty && syntax.bareCr && data[scan.at - 1] === CR
        if (!isInLine && !isStrayCr && blanks?.isRecord(data, start, end, line))
          spans.push({ start, end, line, lastLine })
      }
      isInLine = false
    }
    return undefined
  }
}
