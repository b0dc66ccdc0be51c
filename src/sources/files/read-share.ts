import * as Effect from "effect/Effect"
import { sum } from "../../../domain/counts.ts"
import { isCursor } from "../../../domain/rows/source-item.ts"
import { printable } from "../../../domain/text.ts"
import { digestOf, newHash } from "../../../infra/storage/input/bookmark.ts"
import { hashesOf } from "../../../infra/storage/input/compare.ts"
import { decodeEntry, withRead } from "../../../infra/storage/input/file-entry.ts"
import { fileReader, type ReaderOptions } from "../../../infra/storage/input/file-reader.ts"
import { changedWhileRead } from "../../../infra/storage/input/input.ts"
import { findInputs } from "../../../infra/storage/input/inputs.ts"
import { membersOf } from "../../../infra/storage/input/members.ts"
import { skippingTo } from "../../../infra/storage/input/seek.ts"
import { type TextFile, textFile } from "../../../infra/storage/input/text-file.ts"
import { attempt, type Doing, dataError, LoadError, type Run, type SourceItem } from "../../kit.ts"
import { encodingOf, type FileOptions } from "./options.ts"
import { readingOf } from "./progress.ts"
import type { RangeCursor, Share, Sighting } from "./shares.ts"
import type { Job } from "./work.ts"

type Items = AsyncGenerator<ReadonlyArray<SourceItem>>

/** Finds a file again, on whichever machine. It fails unless it is the same in size, time and version. */
export const findAgain = Effect.fnUntraced(function* (sighting: Sighting, options: FileOptions): Doing<TextFile> {
  const { outer, name, path, size, modified, version } = sighting
  const [listing] = yield* Effect.mapError(
    findInputs([outer], options),
    ({ kind, message }) =>
      new LoadError(kind, kind === "usage" ? `${message} Every worker must see each input, under one path.` : message),
  )
  const input = listing?.inputs.find((one) => one.name === outer)
  const members = input ? yield* attempt(() => membersOf(input, options, () => {})) : []
  const found = members.find((member) => member.name === name)
  if (!found || found.sizeBytes !== size || found.modifiedMs !== modified || found.version !== version)
    return yield* Effect.fail(
      dataError(
        `${printable(name)} is not the file that was cut into slices. If it has changed since, run the load again. If each machine has a copy of its own, put it on a path that they share, or in S3.`,
      ),
    )
  const unpacking = { encoding: encodingOf(options), maxExpansion: options.maxExpansion }
  return textFile({ ...found, path }, unpacking, yield* Effect.abortSignal)
})

/** All that is left of a file, read as any load reads it. */
export async function* restOf(
  file: TextFile,
  share: Share,
  cursor: string | undefined,
  options: ReaderOptions,
  run: Run,
): Items {
  const stored = cursor === undefined ? undefined : decodeEntry(cursor)
  if (stored?.whole !== undefined) return
  const bookmark = stored ?? share.from
  const [hash] = bookmark ? await hashesOf(file, [[0, bookmark.offset]]) : []
  if (hash && digestOf(hash) !== bookmark?.sha256) throw changedWhileRead(file.name)
  const { id, records, reads = [] } = stored ?? share.entry
  const job: Job = {
    file,
    from: bookmark && hash && { bookmark, hash },
    origin: { ...share.origin, constants: { ...share.origin?.constants, id } },
    entry: { ...share.entry, id, records, reads: withRead(reads, [file.name, run.number, run.number]) },
    readsIn: () => undefined,
  }
  const reading = readingOf(fileReader([job], options), [job], options.stream, {}, { isByRelease: false, run })
  for await (const items of reading.items)
    yield items.map((item) => (isCursor(item) ? { ...item, cursor: item.manifest?.[0]?.[1] } : item))
}

/** The records between two borders. */
export async function* rangeOf(
  file: TextFile,
  { origin, sha256 = "" }: Share,
  [start, end]: NonNullable<Share["range"]>,
  cursor: string | undefined,
  options: ReaderOptions,
): Items {
  const at: RangeCursor = cursor === undefined ? { ...start, loaded: [] } : JSON.parse(cursor)
  if (at.ordinal === end.ordinal) return
  const bookmark = { offset: at.offset, line: at.line, sha256 }
  const work = {
    file: await skippingTo(file, at.offset),
    from: at.offset > 0 ? { bookmark, hash: newHash() } : undefined,
    records: end.ordinal - at.ordinal,
    origin,
  }
  let ordinal = at.ordinal
  for await (const { batches, bookmark: reached } of fileReader([work], options).stretches()) {
    ordinal += sum(batches, ({ length }) => length)
    if (!reached) yield batches
    else {
      const { offset, line, whole } = reached
      const isAtEnd = ordinal >= end.ordinal || whole !== undefined
      if (isAtEnd && (ordinal !== end.ordinal || offset !== end.offset)) throw changedWhileRead(file.name)
      const next: RangeCursor = {
        ordinal,
        offset,
        line,
        loaded: [...at.loaded, [at.ordinal, ordinal - at.ordinal, reached.sha256]],
      }
      yield [...batches, { stream: options.stream, cursor: JSON.stringify(next) }]
    }
  }
}
