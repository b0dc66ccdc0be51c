import * as Effect from "effect/Effect"
import type { LedgerError } from "../../domain/errors.ts"
import type { LoadError } from "../../infra/load-error.ts"
import type { Chunk, FileSource } from "../../infra/sources/file-source.ts"
import type { Feed } from "../loader/feed.ts"
import { attempt } from "./attempt.ts"
import type { Job } from "./job.ts"
import { batchBytesOf, sizesOf } from "./object-options.ts"

/** Feeds chunks, and marks a checkpoint after the one that comes nearest to an object's size. A pipe has no marks. */
export const feedObjects = Effect.fnUntraced(function* (
  { stream, options }: Job,
  source: FileSource,
  feed: Feed<Chunk>,
  onFed: (chunk: Chunk) => void,
): Effect.fn.Return<void, LoadError | LedgerError> {
  const markAtBytes = sizesOf(options).objectSize - batchBytesOf(options) / 2
  const bookmarks = new Map<string, string>()
  let cursor: string | undefined
  let bytes = 0

  const mark = Effect.suspend(() => {
    if (cursor === undefined) return Effect.void
    const position = { stream, cursor, manifest: [...bookmarks] }
    bookmarks.clear()
    ;[cursor, bytes] = [undefined, 0]
    return feed.checkpoint(position)
  })

  const chunks = source.chunks()
  for (let next = yield* attempt(() => chunks.next()); !next.done; next = yield* attempt(() => chunks.next())) {
    const chunk = next.value
    if (chunk.records > 0) yield* feed.emit(stream, [chunk])
    for (const [file, bookmark] of chunk.position?.manifest ?? []) bookmarks.set(file, bookmark)
    cursor = chunk.position?.cursor
    bytes += chunk.bytes
    if (bytes >= markAtBytes) yield* mark
    onFed(chunk)
  }
  yield* mark
})
