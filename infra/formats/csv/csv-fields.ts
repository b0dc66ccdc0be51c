import { QUOTE, SPACE, TAB } from "../../../domain/rows/ascii.ts"
import { Cells, Form } from "../../../domain/rows/cells.ts"
import { maxColumns } from "../../../domain/rows/limits.ts"
import { find } from "../../../domain/rows/word-search.ts"
import { figure } from "../../../domain/text.ts"
import { findUnescaped, isEscaped, markEscapes } from "./escapes.ts"

export interface CsvSyntax {
  readonly delimiter: number
  /** Whether spaces around a field are padding. Inside quotes they never are. */
  readonly trim: boolean
  /** Whether every quote is text. */
  readonly isUnquoted?: boolean | undefined
  /** Whether a backslash escapes the next character. */
  readonly hasEscapes?: boolean | undefined
  /** Set where lines end in LF, so that a CR on its own is text. Otherwise that ends a line. */
  readonly bareCr?: BareCr | undefined
}

export interface BareCr {
  /** In a file that mixes its line ends, a CR still ends a line between two rows that have so many fields. */
  readonly betweenRowsOf?: number | undefined
}

/** Tabs and pipes are rare in text, so files that use them are often written without quoting. */
export const mayBeUnquoted = ({ delimiter }: CsvSyntax): boolean => delimiter === TAB || delimiter === 0x7c

export const isPadding = (byte: number | undefined, { delimiter, trim }: CsvSyntax): boolean =>
  trim && byte !== delimiter && (byte === SPACE || byte === TAB)

const unpadded = (data: Buffer, start: number, end: number, syntax: CsvSyntax): number => {
  let at = end
  while (at > start && isPadding(data[at - 1], syntax)) at--
  return syntax.hasEscapes && at < end && isEscaped(data, start, at) ? at + 1 : at
}

/** Fills `cells` from one record. Returns how many fields it has, or what is wrong with it. */
export const readCsvFields = (
  data: Buffer,
  start: number,
  end: number,
  syntax: CsvSyntax,
  cells: Cells,
): number | string => {
  const { delimiter, isUnquoted, hasEscapes } = syntax
  const view = cells.viewOf(data)
  const delimiters = delimiter * 0x01010101
  for (let field = 0, at = start; ; field++, at++) {
    if (field > maxColumns) return `it has more than ${figure(maxColumns)} fields, which is the limit`
    let first = at < end ? view.getUint8(at) : -1
    while (first <= SPACE && isPadding(first, syntax)) first = ++at < end ? view.getUint8(at) : -1
    if (first === QUOTE && !isUnquoted) {
      const from = ++at
      let form: number = Form.bare
      for (
        at = hasEscapes ? findUnescaped(view, at, end, QUOTE) : find(view, at, end, 0x22222222);
        at + 1 < end && data[at + 1] === QUOTE;
        at = hasEscapes ? findUnescaped(view, at + 2, end, QUOTE) : find(view, at + 2, end, 0x22222222)
      )
        form = Form.doubled
      cells.set(field, form, from, at++)
      if (hasEscapes) markEscapes(data, cells, field, true)
      while (at < end && isPadding(data[at], syntax)) at++
      if (at < end && data[at] !== delimiter) {
        if (delimiter !== TAB || /[\t\r\n]/.test(data.toString("latin1", from, at))) {
          return `field ${field + 1} goes on after its closing quote. A quote inside a quoted field must be doubled`
        }
        // Most TSV is written without quoting, so this is text that begins with a quotation.
        at = hasEscapes ? findUnescaped(view, at, end, delimiter) : find(view, at, end, delimiters)
        cells.set(field, Form.bare, from - 1, unpadded(data, from, at, syntax))
        if (hasEscapes) markEscapes(data, cells, field, false)
      }
    } else {
      const from = at
      at = hasEscapes ? findUnescaped(view, at, end, delimiter) : find(view, at, end, delimiters)
      const to = at > from && view.getUint8(at - 1) > SPACE ? at : unpadded(data, from, at, syntax)
      cells.set(field, to === from ? Form.null : Form.bare, from, to)
      if (hasEscapes) markEscapes(data, cells, field, false)
    }
    if (at >= end) return field + 1
  }
}

const trial = new Cells()

/** How many fields a record has. Nothing if it cannot be read. */
export const widthOf = (data: Buffer, start: number, end: number, syntax: CsvSyntax): number | undefined => {
  const found = readCsvFields(data, start, end, syntax, trial)
  return typeof found === "number" ? found : undefined
}
