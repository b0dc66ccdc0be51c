import { dataError, usageError } from "../../domain/load-error.ts"
import { maxRecordBytes } from "../../domain/rows/limits.ts"
import { printable } from "../../domain/text.ts"
import { gather, type Packing } from "../storage/input/bytes.ts"
import type { Blocks } from "../storage/input/input.ts"
import type { TextFile } from "../storage/input/text-file.ts"
import { csvDialect } from "./csv/csv-dialect.ts"
import type { FieldReader } from "./field-reader.ts"
import { type Head, skipLines } from "./head.ts"
import { jsonDialect } from "./json/json-dialect.ts"
import { type Scan, type Span, type Splitter, splitLines } from "./split.ts"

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
  /** Whether the first row's values are known to be names, as those of a table's columns are. */
  readonly isHeader?: ((names: ReadonlyArray<string>) => boolean) | undefined
  /** False keeps the spaces around unquoted values. */
  readonly trim?: boolean | undefined
  /** `"none"` reads every quote as text. `'"'` says that quotes do enclose fields, where that is in doubt. */
  readonly quote?: "none" | '"' | undefined
  /** A backslash, where that escapes the next character, as in MySQL's exports. */
  readonly escape?: "\\" | undefined
  /** Loads rows that have no values, as NULLs. */
  readonly keepBlankRows?: boolean | undefined
  /** Fills the missing fields at the end of a row with NULL. */
  readonly padRows?: boolean | undefined
  /** The keys that lead to the array of records in a JSON document, as in `data` or `result.items`. */
  readonly recordsAt?: string | undefined
}

/** How one file is read. */
export interface Dialect {
  /** With the flag that overrides each guess. */
  readonly description: string
  /** What the user should hear before it is read. */
  readonly remarks?: ReadonlyArray<string> | undefined
  /** Of CSV: a line that names the fields, under which its records can be read again. */
  readonly header?: string | undefined
  readonly reader: FieldReader
  /** Where the records begin. */
  readonly body: Scan
  readonly footerRows: number
  /** Set where blank rows are records. They do not count among the rows of a footer. */
  readonly isBlank?: ((data: Buffer, span: Span) => boolean) | undefined
  /** For one pass. It may `say` what the user should hear about the text. */
  splitter(resumed: boolean, say: (line: string) => void): Splitter
  /** Which flag may help with a record that is too long, given its beginning. */
  adviceOnLong?(record: Buffer): string | undefined
  /** Throws if the file's last record is no record. */
  checkLast?(data: Buffer, span: Span): void
}

const headBytes = 2 ** 16

const formatOf = (name: string, head: string): "csv" | "jsonl" | "json" => {
  const extension = /\.(\w+)(\.gz|\.zst)?$/i.exec(name)?.[1]?.toLowerCase() ?? ""
  if (/^\s*\[\s*(\{\s*["}]|\]\s*$)/.test(head)) return "json"
  if (/^(jsonl|ndjson)$/.test(extension)) return "jsonl"
  if (/^\s*\{\s*("[^\n]*"\s*:|\})/.test(head)) return /^\s*\{[^\r\n]*\}[ \t]*([\r\n]|$)/.test(head) ? "jsonl" : "json"
  return extension === "json" ? "json" : "csv"
}

const dialectOf = (name: string, head: Head, options: DialectOptions): Dialect | undefined => {
  if (head.isWhole && /^[ \t\r\n]*$/.test(head.data.toString("latin1"))) {
    throw dataError(
      `${printable(name)} is empty, as a failed export is. An export with no records still has its header, or [] in JSON.`,
    )
  }
  const body = skipLines(head, options.skipRows ?? 0)
  const text = head.data.toString("latin1", body.at, body.at + headBytes)
  const format = options.format ?? formatOf(name, text)
  if (format !== "csv") {
    return jsonDialect(name, format === "jsonl" ? "lines" : /^\s*\[/.test(text) ? "array" : "objects", body, options)
  }
  if (options.recordsAt !== undefined)
    throw usageError(`--records-at is for JSON, and ${printable(name)} is read as CSV (--format).`)
  return csvDialect(name, head, options)
}

/** Passes the blank lines at the top, of which there may be more than a head can hold. Moves `top` past them. */
const afterBlankLines = async (blocks: Blocks, top: Scan): Promise<Buffer> => {
  for (let data = await gather(blocks, headBytes); ; ) {
    const [scan, lines]: [Scan, Array<Span>] = [{ at: 0, line: top.line }, []]
    if (data.length >= headBytes && (data[0] ?? 0) <= 0x20) splitLines(data.subarray(0, headBytes), scan, false, lines)
    if (lines.length > 0 || scan.at === 0) return data
    top.at += scan.at
    top.line = scan.line
    data = await gather(blocks, headBytes, data.subarray(scan.at))
  }
}

const withPacking = (dialect: Dialect, { compression, encoding }: Packing): Dialect => ({
  ...dialect,
  description: `${dialect.description}, ${encoding.toUpperCase()} (--encoding)${compression ? `, ${compression}` : ""}`,
})

/** Judges a file by its first rows. Where they allow two readings, it throws and names the flags that settle it. */
export const sniff = async (file: TextFile, options: DialectOptions): Promise<Dialect> => {
  const { blocks, packing } = file.peek()
  try {
    const top = { at: 0, line: 1 }
    const everyLineCounts = options.skipRows || (options.columns && options.keepBlankRows)
    let data = everyLineCounts ? undefined : await afterBlankLines(blocks, top)
    for (let bytes = headBytes; bytes <= maxRecordBytes; bytes *= 4) {
      data = await gather(blocks, bytes, data)
      const head = { data: data.subarray(0, bytes), line: top.line, isWhole: data.length < bytes }
      const dialect = dialectOf(file.name, head, options)
      if (dialect) return withPacking({ ...dialect, body: { ...dialect.body, at: top.at + dialect.body.at } }, packing)
    }
    throw dataError(`${printable(file.name)} ${tooLong}.`)
  } finally {
    await blocks.return()
  }
}

export const tooLong = `has a record of more than ${maxRecordBytes / 2 ** 20} MiB, which is the limit. A line end or a closing quote may be missing`
