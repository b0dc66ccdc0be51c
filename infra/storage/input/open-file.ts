import type { Origin, RowBatch } from "../../../domain/rows/row-batch.ts"
import type { RowSchema } from "../../../domain/rows/row-schema.ts"
import { sniff } from "../../formats/dialect.ts"
import { type FieldReader, scan } from "../../formats/field-reader.ts"
import type { TypedFile, TypedOptions } from "../../formats/typed-file.ts"
import type { Bookmark } from "./bookmark.ts"
import { wholeOf } from "./compare.ts"
import { seekable } from "./input.ts"
import { type PieceLimits, piecesOf, type Resumption } from "./pieces.ts"
import { headOf, type TextFile } from "./text-file.ts"

/** A file with something to load. */
export interface Work {
  readonly file: TextFile
  /** Where to go on, unless it is loaded from its start. */
  readonly from?: Resumption | undefined
  /** How many records to read, unless it is read to its end. */
  readonly records?: number | undefined
  /** What its rows are to say of it, beside its name. */
  readonly origin?: Pick<Origin, "constants" | "replaces"> | undefined
}

export interface OpenOptions extends TypedOptions, Pick<RowSchema, "followsDecimalComma"> {
  /** Whether every key of a JSON file must be known before its first record is used. */
  readonly allFieldsFirst: boolean
}

/** The next records of a file. The bookmark of its last part has `whole`. */
export interface Part {
  readonly batches: ReadonlyArray<RowBatch>
  readonly bookmark: Bookmark
  /** The length of a long stretch without records that comes before them. */
  readonly gap?: number | undefined
  /** Of the input itself. */
  readonly readBytes: number
}

/** A file of any format, ready to be read. */
export interface OpenFile {
  readonly description: string
  readonly remarks?: ReadonlyArray<string> | undefined
  /** Finds the cells in a record's text, if records have one. */
  readonly reader?: FieldReader | undefined
  /** How many records it has, if it says so before they are read. */
  readonly records?: number | undefined
  /** Whether its fields are known only once all its records have been read. */
  readonly findsFields: boolean
  /** A `peek` begins at the very start, and another pass follows it. */
  parts(peek: boolean, limits: () => PieceLimits): AsyncGenerator<Part, void, undefined>
}

type Say = (line: string) => void

const openText = async (
  { file, from, ...work }: Work,
  options: OpenOptions,
  isCompressed: boolean,
  say: Say,
): Promise<OpenFile> => {
  const dialect = await sniff(file, options)
  const { description, remarks, header, reader } = dialect
  const { fields, syntax, hasHeader, unnamed, repeats, allowsDecimalComma } = reader
  const { stream, notation, followsDecimalComma } = options
  const schema = {
    stream,
    notation,
    followsDecimalComma,
    fields,
    syntax,
    hasHeader,
    unnamed,
    repeats,
    allowsDecimalComma,
  }
  const origin: Origin = { ...work.origin, source: file.name, unit: "line", header }
  return {
    description,
    remarks,
    reader,
    findsFields: !hasHeader,
    async *parts(peek, limits) {
      // The checksum is at the end, and by then the rows of a damaged part would have been committed.
      const whole = isCompressed && !peek && file.path !== undefined ? await wholeOf(file) : undefined
      const pass = peek ? file.peek() : file.last()
      for await (const piece of piecesOf(file.name, pass, dialect, limits, peek ? undefined : from)) {
        const { bookmark, gap } = piece
        const { compression, encoding, rawBytes } = pass.packing
        const isRaw = compression !== undefined || encoding !== "utf-8" || bookmark.whole !== undefined
        if (!peek) piece.remarks?.forEach(say)
        const batches = scan(piece, reader, schema, origin)
        // A decompressor reads far ahead.
        const unpacked = whole?.offset && Math.floor((bookmark.offset / whole.offset) * (file.sizeBytes ?? 0))
        yield { batches, bookmark, gap, readBytes: unpacked ?? (isRaw ? rawBytes : bookmark.offset) }
      }
    },
  }
}

/** The batches again, cut to the limit of rows, and each with whether it is the last. */
async function* cutTo(
  limits: () => PieceLimits,
  batches: AsyncIterable<RowBatch>,
): AsyncGenerator<readonly [batch: RowBatch, isLast: boolean]> {
  function* cut(batch: RowBatch, isLast: boolean): Generator<readonly [RowBatch, boolean]> {
    let from = 0
    for (let to = limits().rows; to < batch.length; to = from + limits().rows) {
      yield [batch.slice(from, to), false]
      from = to
    }
    yield [batch.slice(from, batch.length), isLast]
    batch.letGo()
  }
  let held: RowBatch | undefined
  for await (const batch of batches) {
    if (held) yield* cut(held, false)
    held = batch
  }
  if (held) yield* cut(held, true)
}

const openTyped = async ({ file, from, ...work }: Work, typed: TypedFile, say: Say): Promise<OpenFile> => {
  const { offset, sha256 } = from?.bookmark ?? (await wholeOf(file))
  const origin: Origin = { ...work.origin, source: file.name, unit: "row" }
  return {
    description: typed.description,
    records: typed.rows,
    findsFields: false,
    async *parts(peek, limits) {
      let line = peek ? 0 : (from?.bookmark.line ?? 0)
      for await (const [batch, isLast] of cutTo(limits, typed.batches(origin, line, say))) {
        if (batch.length > 0) line = batch.position(batch.length - 1)
        const bookmark = { offset, line, sha256, whole: isLast ? sha256 : undefined }
        const share = isLast ? 1 : line / (typed.rows ?? Infinity)
        yield { batches: [batch], bookmark, readBytes: Math.floor(share * (file.sizeBytes ?? 0)) }
      }
    },
  }
}

/** A file's first bytes say what it is, whatever its name. The readers of Parquet and xlsx are loaded only when needed. */
export const openFile = async (work: Work, options: OpenOptions, say: Say): Promise<OpenFile> => {
  const [file, { typed, compression }] = [seekable(work.file), (await headOf(work.file, 1)).packing]
  if (!file || !typed) return openText(work, options, compression !== undefined, say)
  const open =
    typed === "parquet"
      ? (await import("../../formats/parquet/parquet-reader.ts")).openParquet
      : (await import("../../formats/xlsx/xlsx-reader.ts")).openXlsx
  const { name, sheet } = work.file
  // They may be meant for the other files of a folder, so this is no reason to refuse.
  if (typed === "parquet" && (options.skipRows || options.skipAfterHeader || options.skipFooter || options.columns))
    say("A Parquet file has no header or footer rows, so --columns and the --skip flags do not apply to it.")
  // The sheet's name is in its input's already.
  const workbook = sheet === undefined ? file : { ...file, name: name.slice(0, -sheet.length - 1) }
  return openTyped(work, await open(workbook, options), say)
}
