import type { Hash } from "node:crypto"
import { sum } from "../../domain/counts.ts"
import { dataError } from "../load-error.ts"
import { type Piece, placeOf, type Span } from "../records/cells.ts"
import { maxRecordBytes } from "../records/limits.ts"
import { Slab } from "../records/slabs.ts"
import { type Bookmark, digestOf, newHash } from "./bookmark.ts"
import { type Blocks, gather, recycle, take } from "./bytes.ts"
import { type Dialect, tooLong } from "./dialect.ts"
import type { Pass } from "./text-file.ts"

/** A piece ends with the record that reaches either limit, so its borders depend on the text alone. */
export interface PieceLimits {
  readonly rows: number
  readonly bytes: number
}

export interface FilePiece extends Piece {
  /** Where the file stands once this piece is loaded. */
  readonly bookmark: Bookmark
}

export interface Resumption {
  readonly bookmark: Bookmark
  readonly hash: Hash
}

const slackBytes = 2 ** 16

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
  for (let index = first; index < end; index++) {
    const count = index - first + 1
    if (count >= rows || (spans[index]?.end ?? 0) - start >= bytes) return count
  }
  return undefined
}

/** Cuts one pass over a file into pieces of whole records, from its first record or from a bookmark. */
export async function* piecesOf(
  source: string,
  { blocks }: Pass,
  dialect: Dialect,
  limits: PieceLimits,
  from?: Resumption,
): AsyncGenerator<FilePiece, void, undefined> {
  const split = dialect.splitter(from !== undefined)
  const hash = from?.hash.copy() ?? newHash()
  const scan = from ? { at: 0, line: from.bookmark.line } : { ...dialect.body }
  // The last rows are held back, since they may turn out to be a footer.
  const held = dialect.footerRows + 1
  let offset = from?.bookmark.offset ?? 0
  let spans: Array<Span> = []
  let slab: Slab | undefined
  try {
    let data = await discard(blocks, offset)
    for (let isLast = false, wanted = scan.at + limits.bytes + slackBytes; !isLast; ) {
      const parts = await take(blocks, wanted, data)
      const next = new Slab(sum(parts, (part) => part.length))
      data = next.data.subarray(
        0,
        parts.reduce((at, part) => at + part.copy(next.data, at), 0),
      )
      parts.forEach(recycle)
      slab?.letGo()
      slab = next
      isLast = data.length < wanted
      const flaw = split(data, scan, isLast, spans)
      const long =
        spans.find((span) => span.end - span.start > maxRecordBytes) ??
        (data.length - scan.at > maxRecordBytes ? scan : undefined)
      if (long) throw dataError(`${placeOf(source, long.line)} ${tooLong}.`)
      if (flaw) throw dataError(`${placeOf(source, scan.line)}: ${flaw}.`)
      const final = spans.at(-1)
      if (isLast && final) dialect.checkLast?.(data, final)

      const available = spans.length - (isLast ? dialect.footerRows : held)
      let [first, cut] = [0, 0]
      while (first < available) {
        const count = fullPiece(spans, first, available, limits) ?? (isLast ? available - first : 0)
        const last = spans[first + count - 1]
        if (count === 0 || !last) break
        hash.update(data.subarray(cut, last.end))
        cut = last.end
        const whole =
          isLast && first + count === available ? digestOf(hash.copy().update(data.subarray(cut))) : undefined
        const bookmark = { offset: offset + cut, line: last.lastLine, sha256: digestOf(hash), whole }
        yield {
          source,
          reader: dialect.reader,
          data,
          slab: slab.hold(),
          spans: spans.slice(first, first + count),
          bookmark,
        }
        first += count
      }

      if (isLast && cut === 0) {
        // Nothing to load, but the bookmark says that the file has been seen.
        const line = from?.bookmark.line ?? 1
        const bookmark = { offset, line, sha256: digestOf(hash), whole: digestOf(hash.copy().update(data)) }
        yield { source, reader: dialect.reader, data, spans: [], bookmark }
      }

      const shift = cut
      spans = spans.slice(first).map((span) => ({ ...span, start: span.start - shift, end: span.end - shift }))
      data = data.subarray(cut)
      offset += cut
      scan.at -= cut
      wanted = Math.max(limits.bytes, Math.min(data.length * 2, data.length + maxRecordBytes / 2)) + slackBytes
    }
  } finally {
    await blocks.return()
  }
}
