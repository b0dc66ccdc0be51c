import type { Hash } from "node:crypto"
import { sum } from "../../../domain/counts.ts"
import { dataError } from "../../../domain/load-error.ts"
import { maxRecordBytes } from "../../../domain/rows/limits.ts"
import { PooledBuffer } from "../../../domain/rows/pooled-buffer.ts"
import { placeOf } from "../../../domain/rows/row-batch.ts"
import { type Dialect, tooLong } from "../../formats/dialect.ts"
import type { Piece } from "../../formats/field-reader.ts"
import type { Scan, Span } from "../../formats/split.ts"
import { type Bookmark, digestOf, newHash } from "./bookmark.ts"
import { gather, take } from "./bytes.ts"
import type { Blocks } from "./input.ts"
import { recycle } from "./pooled-blocks.ts"
import type { Pass } from "./text-file.ts"
import { TextTrail } from "./text-trail.ts"

/** A piece ends with the record that reaches either limit, so its borders depend on the text alone. */
export interface PieceLimits {
  readonly rows: number
  readonly bytes: number
}

export interface FilePiece extends Piece {
  /** Where the file stands once this piece is loaded. */
  readonly bookmark: Bookmark
  /** The length of a long stretch without records, such as blank lines, that comes before it. */
  readonly gap: number
  /** What the user should hear about the text so far. */
  readonly remarks?: ReadonlyArray<string> | undefined
}

export interface Resumption {
  readonly bookmark: Bookmark
  readonly hash: Hash
}

/** How much is read at a time. It is several pieces, since the rest of the last one is copied again and held twice. */
const readBytes = 2 ** 20

/** How much is split at a time. The span of a short record takes far more memory than its text. */
const splitBytes = 2 ** 16

/** So much text without a record ends a piece, and no more of it than this is held. */
const gapBytes = 2 ** 16

/** A footer is still found if so many blank rows, which are kept as records, are in it or behind it. */
const maxFooterBlanks = 1000

const discard = async (blocks: Blocks, bytes: number): Promise<Buffer> => {
  for (let left = bytes; ; ) {
    const block = await gather(blocks, 1)
    if (block.length === 0 || block.length >= left) return block.subarray(left)
    left -= block.length
  }
}

/** How many records from `first` on make a full piece, or nothing if more must be read to tell. */
const fullPiece = (
  spans: ReadonlyArray<Span>,
  first: number,
  end: number,
  { rows, bytes }: PieceLimits,
): number | undefined => {
  const start = spans[first]?.start ?? 0
  for (let index = first, lastEnd = start; index < end; index++) {
    const span = spans[index]
    if (!span) break
    const count = index - first + 1
    if (span.start - lastEnd >= gapBytes) return count - 1
    lastEnd = span.end
    // A file may begin with an empty record, and a bookmark at offset 0 would say that nothing is loaded.
    if (lastEnd > 0 && (count >= rows || lastEnd - start >= bytes)) return count
  }
  return undefined
}

/** Throws if a record is too long, be it whole or only begun. */
const checkLengths = (source: string, dialect: Dialect, data: Buffer, spans: ReadonlyArray<Span>, scan: Scan): void => {
  if (data.length <= maxRecordBytes) return
  const begun = { start: scan.at, end: data.length, line: scan.line }
  const long = [...spans, begun].find(({ start, end }) => end - start > maxRecordBytes)
  if (!long) return
  const advice = dialect.adviceOnLong?.(data.subarray(long.start, long.end))
  throw dataError(`${placeOf(source, long.line)} ${tooLong}.${advice ? ` ${advice}.` : ""}`)
}

/** How many of a file's last records are its footer. Throws if the very last seems to be one unannounced. */
const footerOf = (dialect: Dialect, data: Buffer, last: ReadonlyArray<Span>): number => {
  const filled = last.filter((span) => !dialect.isBlank?.(data, span))
  const final = filled.at(-1)
  if (final) dialect.checkLast?.(data, final)
  const first = dialect.footerRows > 0 ? filled.slice(-dialect.footerRows)[0] : undefined
  return first ? last.length - last.indexOf(first) : 0
}

/** `rest`, and more of the text until there are `bytes`, in a buffer from the pool. */
const refill = async (blocks: Blocks, bytes: number, rest: Buffer): Promise<{ buffer: PooledBuffer; data: Buffer }> => {
  const parts = await take(blocks, bytes, rest)
  const buffer = new PooledBuffer(sum(parts, (part) => part.length))
  const length = parts.reduce((at, part) => at + part.copy(buffer.data, at), 0)
  parts.forEach(recycle)
  return { buffer, data: buffer.data.subarray(0, length) }
}

/** Cuts one pass over a file into pieces of whole records, from its first record or from a bookmark. */
export async function* piecesOf(
  source: string,
  { blocks, start = 0 }: Pass,
  dialect: Dialect,
  limits: () => PieceLimits,
  from?: Resumption,
): AsyncGenerator<FilePiece, void, undefined> {
  const remarks: Array<string> = []
  const split = dialect.splitter(from !== undefined, (line) => remarks.push(line))
  const trail = new TextTrail(from?.bookmark.offset ?? 0, from?.hash.copy() ?? newHash())
  const scan = from ? { at: 0, line: from.bookmark.line } : { ...dialect.body }
  // The last rows are held back, since they may turn out to be a footer.
  const held = dialect.footerRows + 1 + (dialect.isBlank ? maxFooterBlanks : 0)
  let spans: Array<Span> = []
  let offsetBefore = from?.bookmark.offset ?? 0
  let buffer: PooledBuffer | undefined
  try {
    let data = await discard(blocks, (from?.bookmark.offset ?? 0) - start)

    const pieceOf = (records: ReadonlyArray<Span>, isFinal: boolean): FilePiece => {
      const last = records.at(-1)
      const { offset, hash } = trail.moveTo(data, last?.end ?? trail.at)
      const whole = isFinal ? digestOf(trail.lookAhead(data, data.length).hash) : undefined
      const bookmark = { offset, line: last?.lastLine ?? from?.bookmark.line ?? 1, sha256: digestOf(hash), whole }
      const skipped = offset - offsetBefore - ((last?.end ?? 0) - (records[0]?.start ?? 0))
      offsetBefore = offset
      return {
        data,
        buffer,
        spans: records,
        bookmark,
        gap: skipped < gapBytes ? 0 : skipped,
        remarks: remarks.splice(0),
      }
    }

    for (let isRead = false, seen = 0; !isRead; seen = data.length) {
      const wanted = seen + Math.max(readBytes, Math.min(seen, maxRecordBytes / 2))
      const next = await refill(blocks, wanted, data)
      buffer?.letGo()
      buffer = next.buffer
      data = next.data
      isRead = data.length < wanted

      do {
        // A record that is not whole yet is split again from its start, so the steps grow with it.
        seen = Math.min(data.length, seen + Math.max(splitBytes, seen - scan.at))
        const [text, isLast] = [data.subarray(0, seen), isRead && seen === data.length]
        const flaw = split(text, scan, isLast, spans)
        checkLengths(source, dialect, text, spans, scan)
        if (flaw) throw dataError(`${placeOf(source, scan.line)}: ${flaw}.`)

        const available = spans.length - (isLast ? footerOf(dialect, data, spans.slice(-Math.max(1, held - 1))) : held)
        let first = 0
        while (first < available) {
          const count = fullPiece(spans, first, available, limits()) ?? (isLast ? available - first : 0)
          if (count === 0) break
          yield pieceOf(spans.slice(first, first + count), isLast && first + count === available)
          first += count
        }
        // With nothing to load, the bookmark still says that the file has been seen.
        if (isLast && first === 0) yield pieceOf([], true)
        spans.splice(0, first)
      } while (seen < data.length)

      const [gapFrom, gapTo] = [(spans.at(-1)?.end ?? trail.at) + gapBytes, Math.min(scan.at, data.length)]
      if (gapFrom < gapTo) {
        data = trail.takeOut(data, gapFrom, gapTo)
        scan.at -= gapTo - gapFrom
      }
      const shift = trail.at
      spans = spans.map((span) => ({ ...span, start: span.start - shift, end: span.end - shift }))
      data = trail.slide(data)
      scan.at -= shift
    }
  } finally {
    await blocks.return()
  }
}
