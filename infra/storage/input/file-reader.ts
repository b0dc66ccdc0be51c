import { sum } from "../../../domain/counts.ts"
import type { RowBatch } from "../../../domain/rows/row-batch.ts"
import { printable } from "../../../domain/text.ts"
import { Shaping, type ShapingOptions } from "../../formats/shaping/shaping.ts"
import type { Bookmark } from "./bookmark.ts"
import { type OpenFile, type OpenOptions, openFile, type Part, type Work } from "./open-file.ts"
import type { PieceLimits } from "./pieces.ts"

/** Some records of a file. */
export interface Stretch<W extends Work> extends Pick<Part, "gap"> {
  readonly work: W
  readonly batches: ReadonlyArray<RowBatch>
  /** Set where a checkpoint may end: how far the file is loaded by then. */
  readonly bookmark: Bookmark | undefined
  /** How much of all the inputs has been read. */
  readonly readBytes: number
}

export interface ReaderOptions extends OpenOptions, ShapingOptions {
  /** Of a checkpoint. */
  readonly limits: PieceLimits
  /** Whether a name in the options has matched a field in an earlier run. */
  readonly hasMatched?: ((name: string) => boolean) | undefined
  /** Whether other readers have the rest of the input. */
  readonly isShare?: boolean | undefined
  readonly say: (line: string) => void
}

export interface FileReader<W extends Work> {
  /** The first records of the files, from their very start: a rerun sees the same ones, and so guesses the same. */
  sample(): Promise<ReadonlyArray<RowBatch>>
  stretches(): AsyncGenerator<Stretch<W>, void, undefined>
  /** The names in the options that have matched a field so far. */
  usedNames(): ReadonlyArray<string>
}

const sampleBytes = 8 * 2 ** 20
const sampleFiles = 1000

/** Small enough that the database is not kept waiting while one is scanned. */
const piece: PieceLimits = { rows: 4096, bytes: 2 ** 18 }

/** Records that each have a few of very many keys take far more room as cells than as text. */
const maxCellBytes = 16 * 2 ** 20

/** A batch's rows up to the one that reaches so many bytes. So a sample does not depend on how its file was cut. */
const upTo = (batch: RowBatch, bytes: number): RowBatch => {
  if (batch.bytes <= bytes) return batch
  const { bounds } = batch.storage
  const limit = (bounds[2 * batch.cellOf(0)] ?? 0) + bytes
  const before = batch.count((row) => (bounds[2 * batch.cellOf(row) + 1] ?? 0) + 1 < limit)
  return batch.slice(0, Math.min(batch.length, before + 1))
}

const unlimited: PieceLimits = { rows: Infinity, bytes: Infinity }

export const fileReader = <W extends Work>(all: ReadonlyArray<W>, options: ReaderOptions): FileReader<W> => {
  const shaping = new Shaping(options)
  const opened = new Map<W, OpenFile>()
  const [described, said] = [new Set<string>(), new Set<string>()]
  const say = (line: string): void => {
    if (!said.has(line)) options.say(line)
    said.add(line)
  }

  const open = async (work: W): Promise<OpenFile> => {
    const known = opened.get(work)
    if (known) return known
    const file = shaping.applyTo(await openFile(work, options, say))
    opened.set(work, file)
    if (!described.has(file.description) && !options.isShare)
      say(`Reading ${printable(work.file.name)} as ${file.description}.`)
    described.add(file.description)
    file.remarks?.forEach(say)
    if (options.allFieldsFirst && file.findsFields && work.file.path !== undefined)
      for await (const { batches } of file.parts(true, () => piece)) for (const batch of batches) batch.letGo()
    return file
  }

  /** A `peek` goes over the files from their very start, and another pass follows it. */
  async function* stretchesOf(peek: boolean): AsyncGenerator<Stretch<W>, void, undefined> {
    const limits = peek ? unlimited : options.limits
    let bytesBefore = 0
    try {
      for (const work of all) {
        let [rows, bytes, cellBytes, readBytes] = [0, 0, 0, bytesBefore]
        let wanted = work.records ?? Infinity
        const left = (): PieceLimits => ({
          rows: Math.min(piece.rows, limits.rows - rows, wanted),
          bytes: Math.min(piece.bytes, limits.bytes - bytes),
        })
        for await (const part of (await open(work)).parts(peek, left)) {
          const { batches, bookmark, gap } = part
          const records = sum(batches, (batch) => batch.length)
          rows += records
          wanted -= records
          bytes += sum(batches, (batch) => batch.bytes)
          cellBytes += sum(batches, (batch) => batch.cellBytes)
          const isFull = wanted === 0 || rows >= limits.rows || bytes >= limits.bytes || cellBytes >= maxCellBytes
          if (isFull) [rows, bytes, cellBytes] = [0, 0, 0]
          readBytes = bytesBefore + part.readBytes
          yield {
            work,
            batches,
            gap,
            bookmark: isFull || bookmark.whole !== undefined ? bookmark : undefined,
            readBytes,
          }
          if (wanted === 0) break
        }
        if (!peek) opened.delete(work)
        bytesBefore = readBytes
      }
    } catch (error) {
      throw shaping.withoutValues(error)
    }
    if (!peek && !options.isShare) shaping.unusedNames().forEach(say)
  }

  const [rest, ahead] = [stretchesOf(false), new Array<Stretch<W>>()]

  const sample = async (): Promise<ReadonlyArray<RowBatch>> => {
    // Where the load begins with these very records, they are read only once.
    const isShared = options.limits.rows >= piece.rows && all.every(({ from }) => from === undefined)
    const stretches = isShared ? rest : stretchesOf(true)
    const batches: Array<RowBatch> = []
    let [bytes, cellBytes, files] = [0, 0, 0]
    while (bytes < sampleBytes && cellBytes < 4 * maxCellBytes && files < sampleFiles) {
      const { done, value } = await stretches.next()
      if (done) break
      if (isShared) ahead.push(value)
      if (value.bookmark?.whole !== undefined) files++
      // A sample must not wait for a pipe that sends little but blank lines.
      if (batches.length > 0) bytes += value.gap ?? 0
      for (const batch of value.batches) {
        if (bytes < sampleBytes) batches.push(upTo(batch, sampleBytes - bytes))
        bytes += batch.bytes
        cellBytes += batch.cellBytes
      }
    }
    if (!isShared) await stretches.return()
    shaping.refuseUnusedNames(options.hasMatched ?? (() => false))
    return batches
  }

  async function* stretches(): AsyncGenerator<Stretch<W>, void, undefined> {
    for (let next = ahead.shift(); next; next = ahead.shift()) yield next
    yield* rest
  }

  return { sample, stretches, usedNames: () => shaping.usedNames }
}
