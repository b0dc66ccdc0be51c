import { usageError } from "../../../domain/load-error.ts"
import { placeOf } from "../../../domain/rows/row-batch.ts"
import { counted, figure, printable } from "../../../domain/text.ts"
import type { Span, Splitter } from "../split.ts"
import { type CsvSyntax, mayBeUnquoted } from "./csv-fields.ts"
import { escapeAdvice, quoteAdvice } from "./csv-reader.ts"
import { topRows } from "./csv-shape.ts"
import type { Likeness } from "./repeated-header.ts"
import { splitCsv } from "./split-csv.ts"

/** What decides which rows of a file are records. */
export interface RecordRules {
  readonly name: string
  readonly syntax: CsvSyntax
  /** The number of fields in the header. */
  readonly width: number
  readonly keepsBlankRows: boolean
  /** Whether a quote may be text, although it stands where one opens a field. */
  readonly doubtsQuotes: boolean
  readonly likenessOf: ((data: Buffer, span: Span) => Likeness | undefined) | undefined
  /** Whether there are titles, units or footers, which would come again with the header and pass for records. */
  readonly hasOtherRows: boolean
}

/** Rows that were passed over for one reason. */
class Tally {
  count = 0
  firstLine = 0

  add(line: number): void {
    if (this.count++ === 0) this.firstLine = line
  }

  get where(): string {
    return `${this.count > 1 ? "first " : ""}on line ${this.firstLine}`
  }
}

const countOf = (byte: number, data: Buffer, start: number, end: number): number => {
  let count = 0
  for (let at = start; at < end; at++) if (data[at] === byte) count++
  return count
}

/** Whether the lines of one record would be whole rows if its quotes were text. */
const holdsRows = (data: Buffer, { start, end }: Span, { syntax, width }: RecordRules): boolean => {
  if (countOf(syntax.delimiter, data, start, end) < 2 * (width - 1)) return false
  const lines = topRows(data.subarray(start, end), { at: 0, line: 1 }, true, { ...syntax, isUnquoted: true })
  // With two columns, an indented line of a quoted text would pass for a row.
  const whole = lines.filter(({ values }) => values.length === width && (width > 2 || values[0] !== "")).length
  return whole > 1 && 3 * whole >= 2 * lines.length
}

/** Which other rules may find the end of a record that seems to have none. */
export const adviceOnOpenQuote = (record: Buffer, syntax: CsvSyntax): string | undefined => {
  if (syntax.isUnquoted) return undefined
  if (!syntax.hasEscapes && record.includes('\\"')) return escapeAdvice
  return mayBeUnquoted(syntax) ? quoteAdvice : undefined
}

/** Splits one pass over a file into its records, and says at the end which rows it has left out. */
export const splitCsvRecords = (rules: RecordRules, beginsInLine: boolean, say: (line: string) => void): Splitter => {
  const { name, syntax, width, keepsBlankRows, doubtsQuotes, likenessOf } = rules
  const [blanks, headers, doubts] = [new Tally(), new Tally(), new Tally()]
  const split = splitCsv(syntax, {
    beginsInLine,
    isRecord: (data, start, end, line) => {
      // A row of NULLs has its separators. Without them it is just an empty line.
      if (width > 1 && countOf(syntax.delimiter, data, start, end) === 0) return false
      if (!keepsBlankRows) blanks.add(line)
      return keepsBlankRows
    },
  })

  const isRecord = (data: Buffer, span: Span): boolean => {
    const { line, lastLine } = span
    if (doubtsQuotes && lastLine > line && holdsRows(data, span, rules)) {
      throw usageError(
        `${placeOf(name, line)} has a quote that would make one record of ${figure(lastLine - line + 1)} lines, which look like rows of their own. ${quoteAdvice}. If they enclose fields, pass --quote '"'.`,
      )
    }
    const likeness = likenessOf?.(data, span)
    if (likeness === undefined) return true
    if (likeness === "reordered" || (likeness === "same" && rules.hasOtherRows)) {
      const why =
        likeness === "same" ? "and the other rows that are no data may too" : "with its names in another order"
      throw usageError(
        `${placeOf(name, line)}: the header comes again, ${why}. Load the exports that were joined as files of their own. If that row is data, skip the header with --skip-rows and name the columns with --columns.`,
      )
    }
    const tally = likeness === "same" ? headers : doubts
    tally.add(line)
    return likeness === "doubtful"
  }

  const report = (): void => {
    const file = printable(name)
    if (blanks.count > 0)
      say(
        `Skipped ${counted(blanks.count, "blank row")} in ${file}, ${blanks.where}. --keep-blank-rows loads such rows as NULLs.`,
      )
    if (headers.count > 0)
      say(`Skipped ${counted(headers.count, "row")} in ${file} where the header comes again, ${headers.where}.`)
    if (doubts.count > 0)
      say(`In ${file} the header comes again as a value, ${doubts.where}. It may be one, so it is loaded.`)
  }

  return (data, scan, isLast, spans) => {
    let kept = spans.length
    const flaw = split(data, scan, isLast, spans)
    for (let index = kept; index < spans.length; index++) {
      const span = spans[index]
      if (span && isRecord(data, span)) spans[kept++] = span
    }
    spans.length = kept
    if (isLast) report()
    const advice = flaw && adviceOnOpenQuote(data.subarray(scan.at), syntax)
    return advice ? `${flaw}. ${advice}` : flaw
  }
}
