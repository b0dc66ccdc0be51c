import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import { ofSlice, type PlannedObject, recordKey, recordUpload } from "../../../infra/storage/object-registry.ts"
import type { Upload } from "../../../infra/storage/object-store.ts"
import type { Failure } from "../../kit.ts"
import { bestEffort } from "./clean-up.ts"
import { fenced, onUpload, type Site } from "./site.ts"

/** Records the key before the upload exists, and the upload before it has a part: a takeover can then undo either. */
export const beginUpload = Effect.fnUntraced(function* (
  site: Site,
  object: PlannedObject,
  contentType: string,
): Effect.fn.Return<Upload, Failure> {
  const { run, store } = site
  let tries = 0
  let begun: Upload | undefined
  // A try whose reply was lost may have begun an upload all the same.
  const begin = Effect.suspend(() => (tries++ === 0 ? Effect.void : store.abort(object.key))).pipe(
    Effect.andThen(store.begin(object.key, contentType)),
    Effect.map((upload) => (begun = upload)),
  )

  const look = site.lookOf?.(object.stream)
  yield* fenced(site, (connection) =>
    recordKey(connection, run.id, store, { ...object, look, ...(site.sliced && { since: ofSlice }) }),
  )
  const beginning = yield* Effect.forkChild(onUpload(site, begin))
  // A request that is under way may still begin an upload, so its answer is waited for before the abort.
  const undo = Effect.andThen(
    bestEffort(Effect.asVoid(Fiber.await(beginning))),
    Effect.suspend(() => bestEffort(store.abort(object.key, begun?.id))),
  )
  return yield* Fiber.join(beginning).pipe(
    Effect.tap((upload) => fenced(site, (connection) => recordUpload(connection, run.id, upload))),
    // The next run may have cleaned up and forgotten the key already, and then nobody else knows of this upload.
    Effect.onError(() => Effect.ensuring(undo, Fiber.interrupt(beginning))),
  )
})
