import * as Effect from "effect/Effect"
import type { LoadError } from "../../../domain/load-error.ts"
import { shareKey } from "../../../domain/tally.ts"
import type { ObjectFormat } from "../../../infra/formats/object-format.ts"
import { lengthOf } from "../../../infra/storage/object-store.ts"
import type { Place, Stage } from "../../kit.ts"
import { accumulateStage, attempt } from "../../kit.ts"
import { beginUpload } from "./begin-upload.ts"
import { type Draft, type FormattedPart, makeDraft } from "./draft.ts"
import type { Sizes, Task } from "./options.ts"
import type { Site } from "./site.ts"

type Parts = ReadonlyArray<FormattedPart>

/** Builds parts. A checkpoint keeps to one partition, so its objects are written in order, one at a time. */
export const formatStage = <In>(
  task: Task,
  site: Site,
  format: ObjectFormat<In>,
  sizes: Sizes,
  nameOf: (place: Pick<Place, "stream" | "since">) => string,
): Stage<In, FormattedPart, LoadError> => {
  const drafts = new Map<string, Draft<In>>()

  const open = Effect.fnUntraced(function* ({ stream, since }: Place) {
    const key = nameOf({ stream, since })
    const upload = yield* Effect.cached(beginUpload(site, { key, stream, since }, format.contentType))
    const draft = makeDraft(yield* attempt(() => format.open()), upload, sizes)
    drafts.set(shareKey({ stream, since }), draft)
    return draft
  })

  const close = (place: Place): Effect.Effect<Parts, LoadError> =>
    Effect.suspend(() => {
      const draft = drafts.get(shareKey(place))
      drafts.delete(shareKey(place))
      return draft?.close ?? Effect.succeed([])
    })

  return accumulateStage<In, Parts, FormattedPart, LoadError>({
    ...task,
    route: "checkpoint",
    // A part that is still open cannot be sent short, so neither a limit nor the budget may wait for it.
    flush: { rows: Infinity, bytes: Infinity, afterMs: Infinity },
    spills: true,
    start: () => Effect.succeed([]),
    accept: Effect.fnUntraced(function* (earlier, input) {
      let [parts, rest] = [earlier, input.items]
      while (rest.length > 0) {
        const draft = drafts.get(shareKey(input)) ?? (yield* open(input))
        const room = draft.room(rest)
        parts = parts.concat(yield* room === 0 ? close(input) : draft.write({ ...input, items: rest.slice(0, room) }))
        rest = rest.slice(room)
      }
      return parts
    }),
    isFull: (parts) => parts.length > 0,
    finish: (parts, closing) =>
      closing.moreFollows ? Effect.succeed(parts) : Effect.map(close(closing), (last) => [...parts, ...last]),
    bytesOf: ({ chunks }) => lengthOf(chunks),
  })
}
