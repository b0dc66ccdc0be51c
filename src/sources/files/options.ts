import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import { dateFormat } from "../../../domain/rows/date-formats.ts"
import { type Notation, numberFormat } from "../../../domain/rows/notation.ts"
import { quoted } from "../../../domain/text.ts"
import type { DialectOptions } from "../../../infra/formats/dialect.ts"
import type { ShapingOptions } from "../../../infra/formats/shaping/shaping.ts"
import type { TypedOptions } from "../../../infra/formats/typed-file.ts"
import type { ReaderOptions } from "../../../infra/storage/input/file-reader.ts"
import type { ListingOptions } from "../../../infra/storage/input/inputs.ts"
import { areAlike } from "../../../infra/tables/names.ts"
import type { Load, Start } from "../../kit.ts"
import {
  attempt,
  checkOptions,
  choiceOption,
  countOption,
  functionOption,
  type LoadError,
  option,
  serverOptions,
  switchOption,
  usageError,
} from "../../kit.ts"

/** How far a load has got. The total is unknown for a pipe and for xlsx. */
export interface Progress {
  readonly records: number
  readonly readBytes: number
  readonly totalBytes: number | undefined
}

/** How files are read. Each option is a flag of `loadledger load`, and docs/files.md describes them. */
export interface FileOptions
  extends Omit<DialectOptions, "isHeader">,
    ShapingOptions,
    ListingOptions,
    Pick<TypedOptions, "sheet" | "maxExpansion"> {
  /** `"path"` knows a file by its path alone, so that one which has moved is new. */
  readonly identity?: "content" | "path" | undefined
  /** Swaps the rows of a loaded file that has changed. It needs the table's `lineage`. */
  readonly replace?: boolean | undefined
  /** Leaves files that changed less than so many milliseconds ago for a later run. */
  readonly minAge?: number | undefined
  /** Loads a folder's Parquet, xlsx, zip and zstd files even beside CSV and JSON. */
  readonly allFormats?: boolean | undefined
  readonly encoding?: string | undefined
  /** Texts that mean no value. */
  readonly nulls?: ReadonlyArray<string> | undefined
  readonly decimal?: string | undefined
  readonly thousands?: string | undefined
  readonly dateFormat?: string | undefined
  readonly onProgress?: ((progress: Progress) => void) | undefined
}

const names = Schema.Array(Schema.NonEmptyString)

export const fileOptions = {
  identity: choiceOption(["content", "path"]),
  replace: switchOption,
  allowEmpty: switchOption,
  minAge: countOption(0),
  allFormats: switchOption,
  sheet: option(Schema.NonEmptyString, "a sheet's name"),
  maxExpansion: countOption(1),
  select: option(names.check(Schema.isMinLength(1)), "a list of fields"),
  exclude: option(names, "a list of fields"),
  rename: option(Schema.Record(Schema.String, Schema.NonEmptyString), "a new name for each of some fields"),
  flatten: switchOption,
  ...serverOptions,
  format: choiceOption(["csv", "jsonl", "json"]),
  delimiter: option(
    Schema.String.check(Schema.isPattern(/^[^"\r\n\u0080-\uffff]$/)),
    "one ASCII character other than a quote or a line end, or the word tab",
  ),
  skipRows: countOption(0),
  skipAfterHeader: countOption(0),
  skipFooter: countOption(0),
  columns: option(Schema.Array(Schema.String), "a list of names"),
  trim: switchOption,
  quote: choiceOption(["none", '"']),
  escape: option(Schema.Literal("\\"), "a backslash"),
  keepBlankRows: switchOption,
  padRows: switchOption,
  recordsAt: option(Schema.NonEmptyString, "the keys that lead to the records, as in data or result.items"),
  encoding: option(Schema.String, "a name such as utf-8"),
  nulls: option(Schema.Array(Schema.String), "a list of texts"),
  decimal: option(Schema.String, '"." or ","'),
  thousands: option(Schema.String, "one mark"),
  dateFormat: option(Schema.String, "a pattern such as DD/MM/YYYY"),
  onProgress: functionOption,
}

export const encodingOf = ({ encoding }: FileOptions): string | undefined => {
  try {
    return encoding === undefined ? undefined : new TextDecoder(encoding).encoding
  } catch {
    throw usageError(
      `--encoding ${quoted(encoding ?? "")} is unknown. Try utf-8, utf-16le, windows-1252 or iso-8859-2.`,
    )
  }
}

export const notationOf = ({ nulls = [], decimal, thousands, dateFormat: pattern }: FileOptions): Notation => {
  const mark = decimal ?? (thousands === "." ? "," : ".")
  if (!/^[.,]$/.test(mark) || !/^[., '_]?$/.test(thousands ?? "") || mark === thousands) {
    throw usageError(`--decimal takes "." or ",", and --thousands another of ".", ",", " ", "'" and "_".`)
  }
  const dates = pattern === undefined ? undefined : dateFormat(pattern)
  if (pattern !== undefined && !dates) {
    throw usageError(
      `--date-format ${quoted(pattern)} needs DD, MM or MMM, and YYYY or YY, once each, as in DD/MM/YYYY. YY is a year from 1970 to 2069. A time may follow a date unannounced.`,
    )
  }
  return {
    nulls,
    dates,
    numbers: decimal === undefined && !thousands ? undefined : numberFormat(mark, thousands || undefined),
  }
}

export const checkFileOptions = (options: FileOptions): Effect.Effect<unknown, LoadError> =>
  Effect.andThen(
    checkOptions("files", fileOptions, options),
    attempt(() => [encodingOf(options), notationOf(options)]),
  )

/** The options that shape the rows. Ledgers have them stored as JSON, so their order stays. */
export const settingsOf = (options: FileOptions): Readonly<Record<string, unknown>> => {
  const { format, delimiter, skipRows, skipAfterHeader, skipFooter, columns, trim = true, encoding } = options
  const { nulls = [], decimal, thousands, dateFormat } = options
  const dialect = { format, delimiter, skipRows, skipAfterHeader, skipFooter, columns, trim, encoding }
  const { quote, escape, keepBlankRows, padRows, recordsAt } = options
  const { select, exclude, rename, flatten } = options
  const later = { quote, escape, keepBlankRows, padRows, recordsAt, select, exclude, rename, flatten }
  return { ...dialect, nulls, decimal, thousands, dateFormat, ...later }
}

/** Slices do not know each other's fields, so there it is the destination that brings a file's fields together. */
export const readerOptionsOf = (
  load: Load,
  stream: string,
  options: FileOptions,
  { limits, merges, columns }: Pick<Start, "limits" | "merges" | "columns">,
): ReaderOptions => ({
  ...options,
  stream,
  notation: notationOf(options),
  limits,
  allFieldsFirst: merges && !load.sliced,
  isHeader: (names) => names.every((name) => columns.some((column) => areAlike(name, column))),
  say: load.say,
})
