import { sum } from "../../domain/counts.ts"
import { printable } from "../../domain/text.ts"
import { Cells, cellReader, type Piece } from "../records/cells.ts"
import type { Standing } from "./bookmark.ts"
import { type Dialect, type DialectOptions, sniff } from "./dialect.ts"
import { type FilePiece, type PieceLimits, piecesOf } from "./pieces.ts"
import type { TextFile } from "./text-file.ts"

/** A file with something to load. */
export interface Work {
  readonly file: TextFile
  readonly standing: Standing
}

/** The records of one checkpoint: a piece of a large file, or several small files. */
export interface Chunk {
  /** Counts from 0 in each run, so it is also the number of the checkpoint before this one. */
  readonly index: number
  readonly pieces: ReadonlyArray<Piece>
  readonly records: number
  readonly bytes: number
  /** The cursor and the bookmarks to release with it. A pipe has none. */
  readonly position:
    | { readonly cursor: string; readonly manifest: ReadonlyArray<readonly [string, string]> }
    | undefined
  /** How much of all the inputs has been read. */
  readonly readBytes: number
}

export interface FileSourceOptions extends DialectOptions {
  readonly limits: PieceLimits
  /** Whether every key of a JSON file must be known before its first record is used. */
  readonly allFieldsFirst: boolean
  readonly say: (line: string) => void
}

export interface FileSource {
  /** The first records of the files, from their very start: a rerun sees the same ones, and so guesses the same. */
  sample(): Promise<ReadonlyArray<Piece>>
  chunks(): AsyncGenerator<Chunk, void, undefined>
}

const sampleBytes = 8 * 2 ** 20
const sampleFiles = 1000
const samplePiece: PieceLimits = { rows: Infinity, bytes: 2 ** 20 }

const bytesOf = ({ spans }: Piece): number => (spans.at(-1)?.end ?? 0) - (spans[0]?.start ?? 0)

type Entry = readonly [piece: FilePiece, key: string | undefined]

const chunkOf = (index: number, entries: ReadonlyArray<Entry>, readBytes: number): Chunk => {
  const pieces = entries.map(([piece]) => piece)
  const [last, file] = entries.at(-1) ?? []
  const manifest = entries.map(([{ bookmark }, key = ""]) => [key, JSON.stringify(bookmark)] as const)
  const cursor =
    last && file !== undefined
      ? JSON.stringify({ file, line: last.bookmark.line, offset: last.bookmark.offset })
      : undefined
  const position = cursor === undefined ? undefined : { cursor, manifest }
  return {
    index,
    pieces,
    records: sum(pieces, ({ spans }) => spans.length),
    bytes: sum(pieces, bytesOf),
    position,
    readBytes,
  }
}

export const fileSource = (work: ReadonlyArray<Work>, options: FileSourceOptions): FileSource => {
  const { limits, say } = options
  const dialects = new Map<TextFile, Dialect>()
  const described = new Set<string>()

  const dialectOf = async (file: TextFile): Promise<Dialect> => {
    const known = dialects.get(file)
    if (known) return known
    const dialect = await sniff(file, options)
    dialects.set(file, dialect)
    if (!described.has(dialect.description)) say(`Reading ${printable(file.name)} as ${dialect.description}.`)
    described.add(dialect.description)
    if (options.allFieldsFirst && !dialect.reader.hasHeader && file.path !== undefined) {
      const cells = new Cells()
      for await (const piece of piecesOf(file.name, file.peek(), dialect, samplePiece)) {
        piece.spans.forEach(cellReader(piece, cells))
        piece.slab?.letGo()
      }
    }
    return dialect
  }

  const sample = async (): Promise<ReadonlyArray<Piece>> => {
    const pieces: Array<Piece> = []
    let bytes = 0
    for (const { file } of work.slice(0, sampleFiles)) {
      const dialect = await dialectOf(file)
      for await (const piece of piecesOf(file.name, file.peek(), dialect, samplePiece)) {
        pieces.push(piece)
        bytes += bytesOf(piece)
        if (bytes >= sampleBytes) return pieces
      }
    }
    return pieces
  }

  async function* chunks(): AsyncGenerator<Chunk, void, undefined> {
    let entries: Array<Entry> = []
    let [index, rows, bytes, bytesBefore] = [0, 0, 0, 0]
    const close = (readBytes: number): Chunk => {
      const chunk = chunkOf(index++, entries, readBytes)
      ;[entries, rows, bytes] = [[], 0, 0]
      return chunk
    }
    for (const { file, standing } of work) {
      const dialect = await dialectOf(file)
      const pass = file.read()
      const from = standing.status === "begun" ? standing : undefined
      for await (const piece of piecesOf(file.name, pass, dialect, limits, from)) {
        const fits = rows + piece.spans.length <= limits.rows && bytes + bytesOf(piece) <= limits.bytes
        if (entries.length > 0 && !fits) yield close(bytesBefore)
        entries.push([piece, from?.knownAs ?? file.path])
        rows += piece.spans.length
        bytes += bytesOf(piece)
        if (piece.bookmark.whole !== undefined) continue
        const { gzip, encoding, rawBytes } = pass.packing
        yield close(bytesBefore + (gzip || encoding !== "utf-8" ? rawBytes : piece.bookmark.offset))
      }
      dialects.delete(file)
      bytesBefore += pass.packing.rawBytes
    }
    if (entries.length > 0) yield close(bytesBefore)
  }

  return { sample, chunks }
}
