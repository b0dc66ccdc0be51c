import { sniff } from "../../formats/dialect.ts"
import { type Bookmark, digestOf } from "./bookmark.ts"
import { hashesOf, wholeOf } from "./compare.ts"
import { type OpenOptions, openFile, type Work } from "./open-file.ts"
import { piecesOf } from "./pieces.ts"
import { plainBytesOf } from "./seek.ts"
import { headOf } from "./text-file.ts"

/** A place between two records. `ordinal` counts those before it, from where the load of the file began. */
export interface Border extends Pick<Bookmark, "offset" | "line"> {
  readonly ordinal: number
}

/** Records that are loaded, with the SHA-256 of their text. For Parquet it is that of the file. */
export type Loaded = readonly [ordinal: number, records: number, sha256: string]

/** A file, cut at whole records. */
export interface CutFile {
  /** What is left to load. */
  readonly ranges: ReadonlyArray<readonly [from: Border, to: Border]>
  /** What is not, where it is now. */
  readonly loaded: ReadonlyArray<Loaded>
  readonly records: number
  /** Where the file stands once all of it is loaded. */
  readonly whole: Bookmark
}

/** What an unfinished load has of a file, and how many records the file had then. */
export type Earlier = Pick<CutFile, "loaded" | "records">

interface Survey {
  readonly borders: ReadonlyArray<Border>
  readonly whole: Bookmark
  /** For each of the stretches that it was asked for: whether the file still has it there. */
  readonly holds: ReadonlyArray<boolean>
}

/** Finds a border every so many bytes, and at both ends of each of the stretches. */
type Surveyor = (loaded: ReadonlyArray<Loaded>) => Promise<Survey>

const endsOf = (loaded: ReadonlyArray<Loaded>): Array<number> =>
  loaded.flatMap(([ordinal, records]) => [ordinal, ordinal + records])

const ofText =
  ({ file, from }: Work, options: OpenOptions, bytes: number): Surveyor =>
  async (loaded) => {
    const due = endsOf(loaded).reverse()
    let last: Border = { ordinal: 0, offset: from?.bookmark.offset ?? 0, line: from?.bookmark.line ?? 1 }
    let now = last
    let whole: Bookmark = { ...last, sha256: "" }
    const borders = [last]
    const limits = (): { rows: number; bytes: number } => {
      while ((due.at(-1) ?? Infinity) <= now.ordinal) due.pop()
      const rows = Math.min(4096, (due.at(-1) ?? Infinity) - now.ordinal)
      return { rows, bytes: Math.min(2 ** 18, last.offset + bytes - now.offset) }
    }
    for await (const { spans, bookmark } of piecesOf(
      file.name,
      file.peek(),
      await sniff(file, options),
      limits,
      from,
    )) {
      whole = bookmark
      now = { ordinal: now.ordinal + spans.length, offset: bookmark.offset, line: bookmark.line }
      const isBorder = now.offset - last.offset >= bytes || now.ordinal === due.at(-1) || bookmark.whole !== undefined
      if (isBorder && now.ordinal > last.ordinal) borders.push((last = now))
    }
    const offsets = new Map(borders.map(({ ordinal, offset }) => [ordinal, offset]))
    const offsetOf = (ordinal: number): number => offsets.get(ordinal) ?? now.offset
    const stretches = loaded.map(([ordinal, records]) => [offsetOf(ordinal), offsetOf(ordinal + records)] as const)
    const hashes = loaded.length > 0 ? await hashesOf(file, stretches) : []
    const holds = hashes.map((hash, at) => {
      const [ordinal = 0, records = 0, sha256] = loaded[at] ?? []
      return offsets.has(ordinal + records) && digestOf(hash) === sha256
    })
    return { borders, whole, holds }
  }

const ofRows =
  ({ file, from }: Work, rows: number, bytes: number): Surveyor =>
  async (loaded) => {
    const [{ offset, sha256 }, before] = [await wholeOf(file), from?.bookmark.line ?? 0]
    const [records, step] = [rows - before, Math.ceil(rows / Math.ceil(offset / bytes))]
    const even = Array.from({ length: Math.ceil(records / step) }, (_, at) => at * step)
    const ordinals = [...new Set([...even, ...endsOf(loaded), records])].sort((a, b) => a - b)
    return {
      borders: ordinals.map((ordinal) => ({ ordinal, offset, line: before + ordinal })),
      whole: { offset, line: rows, sha256, whole: sha256 },
      holds: loaded.map((stretch) => stretch[2] === sha256),
    }
  }

const surveyorOf = async (work: Work, options: OpenOptions, bytes: number): Promise<Surveyor | undefined> => {
  if (await plainBytesOf(work.file)) return ofText(work, options, bytes)
  const isParquet = (await headOf(work.file, 1)).packing.typed === "parquet"
  const rows = isParquet ? (await openFile(work, options, () => {})).records : undefined
  return rows ? ofRows(work, rows, bytes) : undefined
}

const rangesOf = ({ borders, whole }: Survey, loaded: ReadonlyArray<Loaded>): CutFile => {
  let next = 0
  const ranges = borders.flatMap((from, at) => {
    while ((loaded[next]?.[0] ?? Infinity) + (loaded[next]?.[1] ?? 0) <= from.ordinal) next++
    const to = borders[at + 1]
    return to && from.ordinal < (loaded[next]?.[0] ?? Infinity) ? [[from, to] as const] : []
  })
  return { ranges, loaded, whole, records: borders.at(-1)?.ordinal ?? 0 }
}

/**
 * Cuts a file into ranges of about so many bytes, leaving out what is loaded. It gives nothing for a file that can only be
 * read in order, and "changed" if the loaded records are no longer there. They may have moved, all by the same number
 * from some record on, as they do when a bad line is taken out.
 */
export const cutFile = async (
  work: Work,
  options: OpenOptions,
  bytes: number,
  earlier?: Earlier,
): Promise<CutFile | "changed" | undefined> => {
  const loaded = earlier?.loaded.toSorted(([a], [b]) => a - b) ?? []
  const survey = await surveyorOf(work, options, bytes)
  if (!survey) return loaded.length > 0 ? "changed" : undefined
  const found = await survey(loaded)
  const [cut, firstLost] = [rangesOf(found, loaded), found.holds.indexOf(false)]
  if (firstLost < 0) return cut

  const shift = cut.records - (earlier?.records ?? 0)
  const moved = loaded.map(([ordinal, ...rest], at): Loaded => [ordinal + (at < firstLost ? 0 : shift), ...rest])
  if (shift === 0 || endsOf(moved).some((end, at, ends) => end < (ends[at - 1] ?? 0))) return "changed"
  const again = await survey(moved)
  return again.holds.includes(false) ? "changed" : rangesOf(again, moved)
}
