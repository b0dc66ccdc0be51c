import { isUtf8 } from "node:buffer"
import { figure, printable } from "../../domain/text.ts"
import { dataError, usageError } from "../load-error.ts"
import { type FieldReader, placeOf, type Span } from "../records/cells.ts"
import { type CsvSyntax, csvReader } from "../records/csv-reader.ts"
import { JsonReader } from "../records/json-reader.ts"
import { maxColumns, maxRecordBytes } from "../records/limits.ts"
import { gather, type Packing } from "./bytes.ts"
import { headerFurtherDown, type Row, rowAt, secondHeader, topRows, totalsLabel, valueInHeader } from "./csv-shape.ts"
import { chooseDelimiter, nameOf } from "./delimiter.ts"
import { type Scan, type Splitter, splitCsv, splitLines } from "./split.ts"
import { splitJson } from "./split-json.ts"
import type { TextFile } from "./text-file.ts"

/** What the user says about a file's layout. Whatever is left out is guessed. */
export interface DialectOptions {
  readonly format?: "csv" | "jsonl" | "json" | undefined
  /** One ASCII character. */
  readonly delimiter?: string | undefined
  /** Lines above the header, rows below it, and rows at the end that are not data. */
  readonly skipRows?: number | undefined
  readonly skipAfterHeader?: number | undefined
  readonly skipFooter?: number | undefined
  /** The fields' names, for a file that has no header. */
  readonly columns?: ReadonlyArray<string> | undefined
  /** False keeps the spaces around unquoted values. */
  readonly trim?: boolean | undefined
}

/** How one file is read. */
export interface Dialect {
  /** With the flag that overrides each guess. */
  readonly description: string
  readonly reader: FieldReader
  /** Where the records begin. */
  readonly body: Scan
  readonly footerRows: number
  splitter(resumed: boolean): Splitter
  /** Throws if the file's last record is no record. */
  checkLast?(data: Buffer, span: Span): void
}

const headBytes = 2 ** 16

const formatOf = (name: string, head: string): "csv" | "jsonl" | "json" => {
  const extension = /\.(\w+)(\.gz)?$/i.exec(name)?.[1]?.toLowerCase() ?? ""
  if (/^\s*\[\s*(\{\s*["}]|\]\s*$)/.test(head)) return "json"
  if (/^(jsonl|ndjson)$/.test(extension)) return "jsonl"
  if (/^\s*\{\s*("[^\n]*"\s*:|\})/.test(head)) return /^\s*\{[^\r\n]*\}[ \t]*([\r\n]|$)/.test(head) ? "jsonl" : "json"
  return extension === "json" ? "json" : "csv"
}

const skipLines = (text: string, lines: number): Scan => {
  const lineEnd = /\r\n?|\n|$/g
  let line = 1
  while (line <= lines && lineEnd.lastIndex < text.length && lineEnd.test(text)) line++
  return { at: lineEnd.lastIndex, line }
}

const checkHeader = (name: string, rows: ReadonlyArray<Row>, { skipRows, skipAfterHeader }: DialectOptions): void => {
  const header = skipRows === undefined ? headerFurtherDown(rows) : undefined
  if (header) {
    const oneColumn = rows[0]?.values.length === 1 ? " If it has one column, pass a --delimiter that it lacks." : ""
    throw usageError(
      `${printable(name)} seems to have a title or notes above its header, which is on line ${header.line}. Pass --skip-rows ${header.line - 1}, or --skip-rows 0 if the first line is the header.${oneColumn}`,
    )
  }
  const value = skipRows === undefined ? valueInHeader(rows) : undefined
  if (value) {
    throw usageError(
      `${printable(name)} seems to have no header: its first row holds ${value}. Name the columns with --columns a,b, or pass --skip-rows 0 if that row is the header.`,
    )
  }
  const label = skipAfterHeader === undefined ? secondHeader(rows) : undefined
  if (label && rows[1]) {
    throw usageError(
      `${placeOf(name, rows[1].line)} seems to be a second header or a row of units, with ${label} above numbers or dates. Pass --skip-after-header 1 to leave it out, --skip-rows ${rows[1].line - 1} if it is the header, or --skip-after-header 0 to load it.`,
    )
  }
}

/** Nothing if the head is too short to hold the header. */
const csvDialect = (name: string, head: Buffer, isWhole: boolean, options: DialectOptions): Dialect | undefined => {
  const text = head.toString("latin1")
  const hinted = /^"?sep=([^\r\n"])"?[,;\t|]*[\r\n]/i.exec(text)?.[1]
  const from = skipLines(text, Math.max(options.skipRows ?? 0, hinted ? 1 : 0))
  const best = chooseDelimiter(name, options.delimiter ?? hinted, (delimiter) => {
    const syntax: CsvSyntax = { delimiter: delimiter.charCodeAt(0), trim: options.trim ?? true }
    return { delimiter, syntax, rows: topRows(head, from, isWhole, syntax) }
  })
  const headerRows = (options.columns ? 0 : 1) + (options.skipAfterHeader ?? 0)
  if (!best || (best.rows.length <= headerRows && !isWhole)) return undefined
  const { delimiter, syntax, rows } = best

  const [first] = rows
  if (!options.columns) {
    if (!first)
      throw dataError(`${printable(name)} has no header: it has no rows, or a quote in its first never closes.`)
    checkHeader(name, rows, options)
    if (first.flaw) throw dataError(`${placeOf(name, first.line)} cannot be the header: ${first.flaw}.`)
    if (first.values.findLastIndex(Boolean) >= maxColumns) {
      throw dataError(`${printable(name)} has more than ${figure(maxColumns)} columns, which is the limit.`)
    }
    const header = head.subarray(first.start, first.end)
    if (!isUtf8(header) || header.includes(0)) {
      throw usageError(`${printable(name)} is not UTF-8. Name its encoding, as in --encoding windows-1252.`)
    }
  }
  const lastSkipped = rows.slice(0, headerRows).at(-1)
  const heading = first && !options.columns ? `, header on line ${first.line} (--skip-rows)` : ""
  return {
    description: `CSV (--format) with ${nameOf(delimiter)} (--delimiter)${heading}`,
    reader: csvReader(
      (options.columns ?? first?.values ?? []).slice(0, maxColumns).map((field) => field.trim()),
      syntax,
    ),
    body: lastSkipped ? { at: lastSkipped.end, line: lastSkipped.lastLine } : from,
    footerRows: options.skipFooter ?? 0,
    splitter: () => splitCsv(syntax),
    checkLast: (data, span) => {
      const label = options.skipFooter === undefined ? totalsLabel(rowAt(data, span, syntax)) : undefined
      if (!label) return
      throw usageError(
        `${placeOf(name, span.line)} seems to be a totals row, labelled ${label}. Pass --skip-footer 1 to leave it out, or --skip-footer 0 to load it.`,
      )
    },
  }
}

const dialectOf = (name: string, head: Buffer, isWhole: boolean, options: DialectOptions): Dialect | undefined => {
  const all = head.toString("latin1")
  if (isWhole && /^[ \t\r\n]*$/.test(all)) {
    throw dataError(
      `${printable(name)} is empty, as a failed export is. An export with no records still has its header, or [] in JSON.`,
    )
  }
  const body = skipLines(all, options.skipRows ?? 0)
  const text = all.slice(body.at, body.at + headBytes)
  const format = options.format ?? formatOf(name, text)
  if (format === "csv") return csvDialect(name, head, isWhole, options)
  const inArray = /^\s*\[/.test(text)
  return {
    description: `${format === "jsonl" ? "JSON Lines" : inArray ? "a JSON array" : "JSON objects"} (--format)`,
    reader: new JsonReader(),
    body,
    footerRows: options.skipFooter ?? 0,
    splitter: (resumed) => (format === "jsonl" ? splitLines : splitJson(inArray, resumed)),
  }
}

const withPacking = (dialect: Dialect, { gzip, encoding }: Packing): Dialect => ({
  ...dialect,
  description: `${dialect.description}, ${encoding.toUpperCase()} (--encoding)${gzip ? ", gzip" : ""}`,
})

/** Judges a file by its first rows. Where they allow two readings, it throws and names the flags that settle it. */
export const sniff = async (file: TextFile, options: DialectOptions): Promise<Dialect> => {
  const { blocks, packing } = file.peek()
  try {
    let head: Buffer | undefined
    for (let bytes = headBytes; bytes <= maxRecordBytes; bytes *= 4) {
      head = await gather(blocks, bytes, head)
      const dialect = dialectOf(file.name, head.subarray(0, bytes), head.length < bytes, options)
      if (dialect) return withPacking(dialect, packing)
    }
    throw dataError(`${printable(file.name)} ${tooLong}.`)
  } finally {
    await blocks.return()
  }
}

export const tooLong = `has a record of more than ${maxRecordBytes / 2 ** 20} MiB, which is the limit. A line end or a closing quote may be missing`
