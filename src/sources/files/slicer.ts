import * as Effect from "effect/Effect"
import { fileReader } from "../../../infra/storage/input/file-reader.ts"
import type { Listing } from "../../../infra/storage/input/inputs.ts"
import { attempt, type Load, type Slicer, type Start, type Task } from "../../kit.ts"
import { cutFiles, sightingsIn } from "./cut.ts"
import { type FileOptions, readerOptionsOf } from "./options.ts"
import { findAgain, rangeOf, restOf } from "./read-share.ts"
import type { Common, Share } from "./shares.ts"
import type { Prepared } from "./work.ts"

interface Files {
  readonly load: Load
  readonly stream: string
  readonly options: FileOptions
  readonly listing: Task<ReadonlyArray<Listing>>
  readonly preparing: (start: Start) => Task<Prepared>
}

/** The files that a load would take, in its order, and read with its guesses. */
export const fileSlicer = ({ load, stream, options, listing, preparing }: Files): Slicer => ({
  cut: Effect.fnUntraced(function* (start, { earlier: given, isStaged, bytes }) {
    const earlier = isStaged ? given.map((slice) => ({ ...slice, cursor: undefined })) : given
    const { jobs, sample, amends, followsDecimalComma } = yield* preparing(start)
    const sightingOf = sightingsIn(yield* listing)
    const cutting = { options: readerOptionsOf(load, stream, options, start), bytes, run: load.run.number }
    const slices = yield* attempt(() => cutFiles(jobs, sightingOf, earlier, cutting))
    const names = new Set(sample?.batches.map(({ storage }) => storage.origin.source))
    const sampled = jobs.filter(({ file }) => names.has(file.name)).map(sightingOf)
    return { slices, sample, amends, common: { sampled, columns: start.columns, followsDecimalComma } satisfies Common }
  }),

  join: (start, common) =>
    Effect.sync(() => {
      const { sampled, columns, followsDecimalComma } = common as Common
      const reading = {
        ...readerOptionsOf(load, stream, options, { ...start, columns }),
        followsDecimalComma,
        hasMatched: () => true,
        isShare: true,
      }
      return {
        sample: Effect.scoped(
          Effect.flatMap(
            Effect.forEach(sampled, (one) => findAgain(one, options)),
            (all) =>
              attempt(async () => {
                const works = all.map((file) => ({ file }))
                return { batches: await fileReader(works, { ...reading, say: () => {} }).sample() }
              }),
          ),
        ),
        read: Effect.fnUntraced(function* ({ data, cursor }) {
          const share = data as Share
          const file = yield* findAgain(share.file, options)
          // In an upsert, the keys of the records that earlier loads took count too. One slice of the file looks for them.
          const isResumed = share.range ? share.earlier?.base : share.from
          const own = { ...reading, allFieldsFirst: start.merges && Boolean(isResumed) }
          return {
            items: share.range
              ? rangeOf(file, share, share.range, cursor, own)
              : restOf(file, share, cursor, own, load.run),
          }
        }),
      }
    }),
})
