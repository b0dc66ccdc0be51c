import { counted, figure } from "../../domain/text.ts"
import { COMMA, QUOTE, SPACE, TAB } from "./ascii.ts"
import { type Cells, type FieldReader, Form } from "./cells.ts"
import { maxColumns } from "./limits.ts"
import { find } from "./words.ts"

export interface CsvSyntax {
  readonly delimiter: number
  /** Whether spaces around a field are padding. Inside quotes they never are. */
  readonly trim: boolean
}

export const isPadding = (byte: number | undefined, { delimiter, trim }: CsvSyntax): boolean =>
  trim && byte !== delimiter && (byte === SPACE || byte === TAB)

const unpadded = (data: Buffer, start: number, end: number, syntax: CsvSyntax): number => {
  let at = end
  while (at > start && isPadding(data[at - 1], syntax)) at--
  return at
}

/** Fills `cells` from one record. Returns how many fields it has, or what is wrong with it. */
export const readCsvFields = (
  data: Buffer,
  start: number,
  end: number,
  syntax: CsvSyntax,
  cells: Cells,
): number | string => {
  const { delimiter } = syntax
  const view = cells.viewOf(data)
  const delimiters = delimiter * 0x01010101
  for (let field = 0, at = start; ; field++, at++) {
    if (field > maxColumns) return `it has more than ${figure(maxColumns)} fields, which is the limit`
    let first = at < end ? view.getUint8(at) : -1
    while (first <= SPACE && isPadding(first, syntax)) first = ++at < end ? view.getUint8(at) : -1
    if (first === QUOTE) {
      const from = ++at
      let form: number = Form.bare
      for (
        at = find(view, at, end, 0x22222222);
        at + 1 < end && data[at + 1] === QUOTE;
        at = find(view, at + 2, end, 0x22222222)
      )
        form = Form.doubled
      cells.set(field, form, from, at++)
      while (at < end && isPadding(data[at], syntax)) at++
      if (at < end && data[at] !== delimiter) {
        if (delimiter !== TAB || /[\t\r\n]/.test(data.toString("latin1", from, at))) {
          return `field ${field + 1} goes on after its closing quote. A quote inside a quoted field must be doubled`
        }
        // Most TSV is written without quoting, so this is text that begins with a quotation.
        while (at < end && data[at] !== delimiter) at++
        cells.set(field, Form.bare, from - 1, unpadded(data, from, at, syntax))
      }
    } else {
      const from = at
      at = find(view, at, end, delimiters)
      const to = at > from && view.getUint8(at - 1) > SPACE ? at : unpadded(data, from, at, syntax)
      cells.set(field, to === from ? Form.null : Form.bare, from, to)
    }
    if (at >= end) return field + 1
  }
}

/** A name that occurs again gets its occurrence's number, so that every field has one of its own. */
const distinct = (names: ReadonlyArray<string>): ReadonlyArray<string> => {
  const taken = new Set(names)
  return names.map((name, index) => {
    if (names.indexOf(name) === index) return name
    let occurrence = 2
    while (taken.has(`${name} ${occurrence}`)) occurrence++
    taken.add(`${name} ${occurrence}`)
    return `${name} ${occurrence}`
  })
}

/** A field without a name counts only where it has a value, so a trailing separator makes no column. */
export const csvReader = (header: ReadonlyArray<string>, syntax: CsvSyntax): FieldReader => {
  const required = header.findLastIndex((name) => name !== "") + 1
  const unnamed = header.flatMap((name, field) => (name === "" ? [field] : []))
  return {
    fields: distinct(header.map((name) => name || "unnamed")),
    hasHeader: true,
    allowsDecimalComma: syntax.delimiter !== COMMA,
    isOptional: (field) => header[field] === "",
    read: (data, start, end, cells) => {
      const found = readCsvFields(data, start, end, syntax, cells)
      if (typeof found === "string") return found
      let used = found
      while (used > required && cells.starts[used - 1] === cells.ends[used - 1]) used--
      if (used < required || used > header.length) {
        return `it has ${counted(found, "field")}, and the header has ${figure(header.length)}`
      }
      for (const field of unnamed) {
        if (field >= used || cells.starts[field] === cells.ends[field]) cells.forms[field] = Form.absent
      }
      return undefined
    },
  }
}
