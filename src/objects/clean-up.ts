import * as Effect from "effect/Effect"
import { messageOf } from "../../domain/errors.ts"
import { forgetObject, leftoverObjects, type Runs } from "../../infra/destinations/objects/registry.ts"
import { pooled } from "../../infra/postgres/database.ts"
import { patiently } from "../ledger/patience.ts"
import { type Failure, persistently, type Site } from "./site.ts"

const graceMs = 5000

/** For tidying up on the way out, which must neither hide the reason for leaving nor hold it up for long. */
export const bestEffort = (tidying: Effect.Effect<void, Failure>): Effect.Effect<void> =>
  tidying.pipe(
    Effect.timeout(graceMs),
    Effect.catch((error) => Effect.logDebug(`Left for the next run to remove: ${messageOf(error)}`)),
  )

/**
 * Removes from the store what closed runs recorded and did not release, and nothing else. The abort comes first, since
 * until then a paused worker could still complete the object. The record goes last, so a crash here loses nothing.
 */
export const removeLeftovers = Effect.fnUntraced(function* (site: Site, runs: Runs): Effect.fn.Return<void, Failure> {
  const { store, database } = site
  const session = pooled(database, "data")
  const leftovers = yield* patiently(leftoverObjects(session, runs))
  yield* Effect.forEach(
    leftovers.filter(({ location }) => location === store.location),
    Effect.fnUntraced(function* (object) {
      yield* persistently(site, store.abort(object.key, object.uploadId ?? undefined))
      yield* persistently(site, store.remove(object.key))
      yield* patiently(forgetObject(session, object))
    }),
    { concurrency: 4, discard: true },
  )
})
