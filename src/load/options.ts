import type { Deadlines, RunOptions } from "../../domain/api.ts"
import { quoted } from "../../domain/text.ts"
import type { Mode } from "../../infra/destinations/postgres/target.ts"
import { usageError } from "../../infra/load-error.ts"
import { dateFormat } from "../../infra/records/date-formats.ts"
import { type Notation, numberFormat } from "../../infra/records/notation.ts"
import type { DialectOptions } from "../../infra/sources/dialect.ts"
import type { OptionNames } from "../loader/unknown-options.ts"
import { checkOutputs, type ObjectFlags } from "./object-options.ts"

/** How far a load has got. The total is unknown for a pipe. */
export interface Progress {
  readonly records: number
  readonly readBytes: number
  readonly totalBytes: number | undefined
}

/** How files are read. Each option is a flag of `loadledger load`, and docs/files.md describes them. */
export interface ReadOptions extends DialectOptions {
  readonly encoding?: string | undefined
  /** Texts that mean no value. */
  readonly nulls?: ReadonlyArray<string> | undefined
  readonly decimal?: string | undefined
  readonly thousands?: string | undefined
  readonly dateFormat?: string | undefined
  /** Postgres types for new columns, by name. */
  readonly types?: Readonly<Record<string, string>> | undefined
  readonly allText?: boolean | undefined
}

/** What `loadledger load` takes. */
export interface LoadOptions extends ReadOptions, ObjectFlags {
  /** Files, folders and globs, or `-` for stdin. */
  readonly inputs: ReadonlyArray<string>
  /** `name` or `schema.name`. A load needs this, `to`, or both. */
  readonly table?: string | undefined
  /** By default the table's name, or else the location of the objects. */
  readonly pipeline?: string | undefined
  readonly mode?: Mode | undefined
  readonly key?: ReadonlyArray<string> | undefined
  readonly evolve?: boolean | undefined
  readonly ignoreUnknown?: boolean | undefined
  readonly maxErrors?: number | undefined
  readonly partitions?: number | undefined
  /** The column whose hash decides which partition writes a row. */
  readonly partitionBy?: string | undefined
  /** A file can be read again, so a load parks nothing. */
  readonly deadlines?: Pick<Deadlines, "flushAfterMs" | "failAfterMs" | "stopWithinMs"> | undefined
  readonly seed?: RunOptions["seed"]
  readonly batchRows?: number | undefined
  readonly restart?: boolean | undefined
  readonly takeover?: boolean | undefined
  /** Hears each guess, each change to the table, and where the load resumes. */
  readonly onNotice?: ((line: string) => void) | undefined
  readonly onProgress?: ((progress: Progress) => void) | undefined
}

export const loadOptionNames: OptionNames<LoadOptions> = {
  inputs: true,
  table: true,
  pipeline: true,
  mode: true,
  key: true,
  evolve: true,
  ignoreUnknown: true,
  maxErrors: true,
  partitions: true,
  partitionBy: true,
  deadlines: true,
  seed: true,
  batchRows: true,
  restart: true,
  takeover: true,
  onNotice: true,
  onProgress: true,
  format: true,
  delimiter: true,
  skipRows: true,
  skipAfterHeader: true,
  skipFooter: true,
  columns: true,
  trim: true,
  encoding: true,
  nulls: true,
  decimal: true,
  thousands: true,
  dateFormat: true,
  types: true,
  allText: true,
  to: true,
  outputFormat: true,
  gzip: true,
  partSize: true,
  objectSize: true,
  endpoint: true,
  region: true,
  pathStyle: true,
}

export const encodingOf = ({ encoding }: ReadOptions): string | undefined => {
  try {
    return encoding === undefined ? undefined : new TextDecoder(encoding).encoding
  } catch {
    throw usageError(
      `--encoding ${quoted(encoding ?? "")} is unknown. Try utf-8, utf-16le, windows-1252 or iso-8859-2.`,
    )
  }
}

export const notationOf = ({ nulls = [], decimal, thousands, dateFormat: pattern }: ReadOptions): Notation => {
  const mark = decimal ?? (thousands === "." ? "," : ".")
  if (!/^[.,]$/.test(mark) || !/^[., '_]?$/.test(thousands ?? "") || mark === thousands) {
    throw usageError(`--decimal takes "." or ",", and --thousands another of ".", ",", " ", "'" and "_".`)
  }
  const dates = pattern === undefined ? undefined : dateFormat(pattern)
  if (pattern !== undefined && !dates) {
    throw usageError(
      `--date-format ${quoted(pattern)} needs DD, MM or MMM, and YYYY, once each, as in DD/MM/YYYY. A time may follow a date unannounced.`,
    )
  }
  return {
    nulls,
    dates,
    numbers: decimal === undefined && !thousands ? undefined : numberFormat(mark, thousands || undefined),
  }
}

/** Throws if the options contradict each other or are out of range. */
export const checkOptions = (options: LoadOptions): void => {
  const { mode = "append", key = [], delimiter } = options
  if (!["append", "upsert", "overwrite"].includes(mode)) throw usageError("--mode takes append, upsert or overwrite.")
  checkOutputs(options)
  if (mode === "upsert" && key.length === 0)
    throw usageError("--mode upsert needs --key, the columns that identify a row.")
  if (mode !== "upsert" && key.length > 0) throw usageError("--key goes with --mode upsert.")
  if (options.partitionBy !== undefined && (options.partitionBy === "" || !options.table || mode === "overwrite"))
    throw usageError("--partition-by names a column of --table, and goes with append or upsert.")
  if (options.seed !== undefined && (options.restart || mode === "overwrite"))
    throw usageError("--restart and --mode overwrite load from the beginning, and --seed from a pin. Choose one.")
  if (options.deadlines && "parkAfterMs" in options.deadlines) throw usageError("A load of files parks nothing.")
  if (options.evolve && options.ignoreUnknown)
    throw usageError("--evolve adds unknown columns and --ignore-unknown leaves them out. Choose one.")
  if (delimiter !== undefined && (delimiter.length !== 1 || /["\r\n\u0080-\uffff]/.test(delimiter))) {
    throw usageError("--delimiter takes one ASCII character other than a quote or a line end, or the word tab.")
  }
  const least = { maxErrors: 0, skipRows: 0, skipAfterHeader: 0, skipFooter: 0, partitions: 1, batchRows: 1 }
  for (const [name, value] of Object.entries(options)) {
    const minimum = new Map(Object.entries(least)).get(name)
    if (minimum !== undefined && value !== undefined && !(Number.isSafeInteger(value) && value >= minimum)) {
      throw usageError(`--${name.replace(/[A-Z]/g, "-$&").toLowerCase()} takes a whole number from ${minimum}.`)
    }
  }
  encodingOf(options)
  notationOf(options)
}

/** The options that shape the rows. Staged rows can be kept only while these stay the same. */
export const settingsOf = (options: LoadOptions): string => {
  const { format, delimiter, skipRows, skipAfterHeader, skipFooter, columns, trim = true, encoding } = options
  const { nulls = [], decimal, thousands, dateFormat, types = {} } = options
  const { allText = false, evolve = false, ignoreUnknown = false } = options
  const dialect = { format, delimiter, skipRows, skipAfterHeader, skipFooter, columns, trim, encoding }
  return JSON.stringify({ ...dialect, nulls, decimal, thousands, dateFormat, types, allText, evolve, ignoreUnknown })
}
