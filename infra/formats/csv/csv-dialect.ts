import { isUtf8 } from "node:buffer"
import { dataError, usageError } from "../../../domain/load-error.ts"
import { CR, LF } from "../../../domain/rows/ascii.ts"
import { maxColumns } from "../../../domain/rows/limits.ts"
import { placeOf } from "../../../domain/rows/row-batch.ts"
import { figure, printable } from "../../../domain/text.ts"
import type { Dialect, DialectOptions } from "../dialect.ts"
import { type Head, skipLines } from "../head.ts"
import { notUtf8 } from "../not-utf8.ts"
import { isBlank } from "../split.ts"
import { checkHeader } from "./check-header.ts"
import { type BareCr, type CsvSyntax, mayBeUnquoted } from "./csv-fields.ts"
import { csvReader } from "./csv-reader.ts"
import { adviceOnOpenQuote, type RecordRules, splitCsvRecords } from "./csv-records.ts"
import { type Row, rowAt, rowsToJudge, topRows, totalsLabel } from "./csv-shape.ts"
import { chooseDelimiter, nameOf } from "./delimiter.ts"
import { headerLikeness } from "./repeated-header.ts"
import { isTyped } from "./value-shapes.ts"

/** Whether rows end in CR although the first does not, as where another program has put a header above them. */
const restEndsInCr = (rest: ReadonlyArray<Row>, endings: ReadonlyArray<string | undefined>, width: number): boolean => {
  const crs = endings.filter((one) => one === "\r").length
  const lfs = endings.filter(Boolean).length - crs
  // Any piece of a text passes for a row of one column.
  const isWhole = ({ values }: Row): boolean => values.length === width && (width > 1 || values.every(isTyped))
  if (crs > lfs && rest.every(isWhole)) return true
  if (lfs === 0) return crs > 1
  // Where the rows to judge are cut off, their last CRs may be those of one value.
  const lastCrs = endings.length - 1 - endings.findLastIndex((one) => one !== "\r")
  return lastCrs > (rest.length + 1 < rowsToJudge ? 1 : rowsToJudge / 10)
}

/** Judges by the line ends of the top rows, as they are if every CR ends one. */
const bareCrIn = (
  data: Buffer,
  rows: ReadonlyArray<Row>,
  columns: ReadonlyArray<string> | undefined,
): BareCr | undefined => {
  const endings = rows.map(({ end }) => /^\r*\n|^\r/.exec(data.toString("latin1", end, end + 4))?.[0])
  const count = (ending: string): number => endings.filter((one) => one === ending).length
  // A header has no CR in it, but a first record may.
  const endsInCr = columns ? 2 * count("\r") > endings.filter(Boolean).length : endings[0] === "\r"
  const width = (columns ?? rows[0]?.values ?? []).length
  if (endsInCr || restEndsInCr(rows.slice(1), endings.slice(1), width)) return undefined
  return width > 1 && count("\n") > 0 && count("\r\n") > 0 ? { betweenRowsOf: width } : {}
}

/** Whether there is no use in looking further for records, since the head is long and ends in blank rows. */
const endsBlank = (data: Buffer, { delimiter }: CsvSyntax): boolean =>
  data.length >= 2 ** 20 &&
  data
    .subarray(-(2 ** 16))
    .every((byte, at, tail) => byte === LF || byte === CR || isBlank(tail, at, at + 1, delimiter))

const checkedHeader = (name: string, data: Buffer, rows: ReadonlyArray<Row>, options: DialectOptions): Row => {
  const [first] = rows
  if (!first) throw dataError(`${printable(name)} has no header: it has no rows, or a quote in its first never closes.`)
  checkHeader(name, rows, options)
  if (first.flaw) throw dataError(`${placeOf(name, first.line)} cannot be the header: ${first.flaw}.`)
  if (first.values.findLastIndex(Boolean) >= maxColumns) {
    throw dataError(`${printable(name)} has more than ${figure(maxColumns)} columns, which is the limit.`)
  }
  const text = data.subarray(first.start, first.end)
  if (!isUtf8(text) || text.includes(0)) throw usageError(`${printable(name)} ${notUtf8(text)}.`)
  return first
}

/** A line that reads back as these names. */
const lineOf = (names: ReadonlyArray<string>, { delimiter, isUnquoted, hasEscapes }: CsvSyntax): string => {
  const separator = String.fromCharCode(delimiter)
  const isSpecial = (character: string): boolean => character === separator || /["\r\n]/.test(character)
  const written = (name: string): string => {
    if (hasEscapes) return name.replace(/./gs, (one) => (isSpecial(one) || one === "\\" ? `\\${one}` : one))
    return !isUnquoted && Array.from(name).some(isSpecial) ? `"${name.replaceAll('"', '""')}"` : name
  }
  return names.map(written).join(separator)
}

/** Nothing if the head is too short to hold the header. */
export const csvDialect = (name: string, head: Head, options: DialectOptions): Dialect | undefined => {
  const { data, isWhole } = head
  const { columns, skipAfterHeader = 0, skipFooter: footerRows = 0, keepBlankRows = false } = options
  const hinted = /^"?sep=([^\r\n"])"?[,;\t|]*[\r\n]/i.exec(data.toString("latin1", 0, 2 ** 16))?.[1]
  const skipRows = Math.max(options.skipRows ?? 0, hinted ? 1 : 0)
  const from = skipLines(head, skipRows)
  const marks = {
    trim: options.trim ?? true,
    isUnquoted: options.quote === "none",
    hasEscapes: options.escape !== undefined,
  }
  const hasCr = data.includes(CR)
  const best = chooseDelimiter(name, options.delimiter ?? hinted, (delimiter) => {
    const anyEnds: CsvSyntax = { delimiter: delimiter.charCodeAt(0), ...marks, bareCr: undefined }
    const syntax = { ...anyEnds, bareCr: hasCr ? bareCrIn(data, topRows(data, from, isWhole, anyEnds), columns) : {} }
    return { delimiter, syntax, rows: topRows(data, from, isWhole, syntax) }
  })
  if (!best) return undefined
  const { delimiter, syntax, rows } = best
  const headerRows = (columns ? 0 : 1) + skipAfterHeader
  if (!isWhole && rows.length < headerRows + (endsBlank(data, syntax) ? 0 : 1)) return undefined

  const header = columns ? undefined : checkedHeader(name, data, rows, options)
  const names = (columns ?? header?.values ?? []).slice(0, maxColumns).map((field) => field.trim())
  const lastSkipped = rows.slice(0, headerRows).at(-1)
  const rules: RecordRules = {
    name,
    syntax,
    width: names.length,
    keepsBlankRows: keepBlankRows,
    doubtsQuotes: options.quote === undefined && mayBeUnquoted(syntax),
    likenessOf: header && headerLikeness(header, rows.slice(headerRows), syntax),
    hasOtherRows: skipRows + skipAfterHeader + footerRows > 0,
  }
  const heading = header ? `, header on line ${header.line} (--skip-rows)` : ""
  return {
    description: `CSV (--format) with ${nameOf(delimiter)} (--delimiter)${heading}`,
    header: header ? data.toString("utf8", header.start, header.end) : lineOf(names, syntax),
    reader: csvReader(names, syntax, options),
    body: lastSkipped ? { at: lastSkipped.end, line: lastSkipped.lastLine } : from,
    footerRows,
    isBlank: keepBlankRows ? (text, { start, end }) => isBlank(text, start, end, syntax.delimiter) : undefined,
    splitter: (resumed, say) => splitCsvRecords(rules, resumed || lastSkipped !== undefined, say),
    adviceOnLong: (record) => adviceOnOpenQuote(record, syntax),
    checkLast: (text, span) => {
      const label = options.skipFooter === undefined ? totalsLabel(rowAt(text, span, syntax)) : undefined
      if (!label) return
      throw usageError(
        `${placeOf(name, span.line)} seems to be a totals row, labelled ${label}. Pass --skip-footer 1 to leave it out, or --skip-footer 0 to load it.`,
      )
    },
  }
}
