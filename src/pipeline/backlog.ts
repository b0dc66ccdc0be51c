import { sum } from "../../domain/counts.ts"
import { RowBatch } from "../../domain/rows/row-batch.ts"
import type { Cursor } from "../../domain/rows/source-item.ts"

export type Entry = RowBatch | Cursor

/** Rows to emit and then, if there are cursors, the one mark that they all share. */
export interface Step {
  /** By stream. */
  readonly batches: ReadonlyMap<string, ReadonlyArray<RowBatch>>
  readonly cursors: ReadonlyArray<Cursor>
  /** The step's rows and cursors as they came. Cursors from before its first row may be missing. */
  readonly entries: ReadonlyArray<Entry>
  /** Whether the source has sent a cursor after these rows, marked or not. */
  readonly isCovered: boolean
  /** Whether these rows are the input's last, which the end itself marks. */
  readonly isTail: boolean
}

/** The rows of each stream, in as few batches as they can be. */
const byStream = (entries: ReadonlyArray<Entry>): ReadonlyMap<string, ReadonlyArray<RowBatch>> => {
  const streams = new Map<string, Array<RowBatch>>()
  for (const entry of entries) {
    if (!(entry instanceof RowBatch)) continue
    const batches = streams.get(entry.stream) ?? []
    const joined = batches.at(-1)?.joinedWith(entry)
    batches[batches.length - (joined ? 1 : 0)] = joined ?? entry
    streams.set(entry.stream, batches)
  }
  return streams
}

/** A batch in parts, the first of up to `room` rows and the others of up to `rows`. */
const cut = (batch: RowBatch, room: number, rows: number): ReadonlyArray<RowBatch> => {
  if (batch.length <= room) return [batch]
  const parts: Array<RowBatch> = []
  for (let from = 0, to = room; from < batch.length; from = to, to += rows)
    parts.push(batch.slice(from, Math.min(to, batch.length)))
  batch.letGo()
  return parts
}

/** What a cursor, and the batch that it ends, take as objects, with the room that the heap leaves around them. */
const overheadBytes = 1024

/** A cursor with an entry for the manifest mostly ends a file, which has a schema and buffers of its own. */
const fileBytes = 8 * 1024

/** What has been read, but not yet handed to the stages. A lane is a stream, or all of them if they share their cursors. */
export class Backlog {
  rows = 0
  /** Of rows and cursors together. */
  bytes = 0
  cellBytes = 0
  #entries: Array<Entry> = []
  /** Where each lane's newest cursor is among the entries. */
  readonly #newest = new Map<string | undefined, number>()
  /** The cursors whose rows have gone on without a mark, with the bytes of those rows. */
  readonly #unmarked = new Map<string | undefined, { readonly cursors: Array<Cursor>; bytes: number }>()
  /** In the order of their first rows, so that a parent's rows go before those of a child that refers to them. */
  readonly #streams = new Set<string | undefined>([undefined])

  get hasCursors(): boolean {
    return this.#newest.size + this.#unmarked.size > 0
  }

  add(entry: Entry): void {
    this.#streams.add(entry.stream)
    if (entry instanceof RowBatch) {
      this.rows += entry.length
      this.bytes += entry.bytes
      this.cellBytes += entry.cellBytes
    } else {
      this.#newest.set(entry.stream, this.#entries.length)
      this.bytes +=
        (entry.cursor?.length ?? 0) + (entry.note?.length ?? 0) + (entry.manifest ? fileBytes : overheadBytes)
    }
    this.#entries.push(entry)
  }

  /** Takes out the rows that have a cursor after them. A lane is marked if it has had so many bytes since its last mark. */
  *takeCovered(leastBytes: number): Generator<Step> {
    const covered = new Map<string | undefined, Array<Entry>>()
    const [entries, newest] = [this.#entries, new Map(this.#newest)]
    this.#clear()
    entries.forEach((entry, at) => {
      const lane = entry instanceof RowBatch && at < (newest.get(undefined) ?? -1) ? undefined : entry.stream
      if (at > (newest.get(lane) ?? -1)) return this.add(entry)
      const own = covered.get(lane)
      if (own) own.push(entry)
      else covered.set(lane, [entry])
    })
    for (const lane of this.#streams) {
      const own = covered.get(lane) ?? []
      const waiting = this.#unmarked.get(lane) ?? { cursors: [], bytes: 0 }
      for (const entry of own) if (!(entry instanceof RowBatch)) waiting.cursors.push(entry)
      waiting.bytes += sum(own, (entry) => (entry instanceof RowBatch ? entry.bytes : (entry.note?.length ?? 1)))
      const isMarked = waiting.cursors.length > 0 && waiting.bytes >= leastBytes
      if (isMarked) this.#unmarked.delete(lane)
      else if (waiting.cursors.length > 0) this.#unmarked.set(lane, waiting)
      if (isMarked || own.length > 0)
        yield {
          batches: byStream(own),
          cursors: isMarked ? waiting.cursors : [],
          entries: own,
          isCovered: true,
          isTail: false,
        }
    }
  }

  /** Takes out the rows that no cursor covers, so many at a time. A cursor cannot be marked once later rows have gone on. */
  *takeRest(isTail: boolean, rows: number): Generator<Step> {
    yield* this.takeCovered(0)
    const entries = this.#entries
    this.#clear()
    const stepOf = (some: ReadonlyArray<Entry>, isLast: boolean): Step => ({
      batches: byStream(some),
      cursors: [],
      entries: [],
      isCovered: false,
      isTail: isTail && isLast,
    })
    let [taken, room]: [Array<Entry>, number] = [[], rows]
    for (const entry of entries) {
      for (const part of entry instanceof RowBatch ? cut(entry, room || rows, rows) : []) {
        if (part.length > room) {
          yield stepOf(taken, false)
          ;[taken, room] = [[], rows]
        }
        taken.push(part)
        room -= part.length
      }
    }
    if (taken.length > 0) yield stepOf(taken, true)
  }

  #clear(): void {
    this.#entries = []
    this.#newest.clear()
    this.rows = this.bytes = this.cellBytes = 0
  }
}
