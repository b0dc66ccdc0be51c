import * as Effect from "effect/Effect"
import { messageOf } from "../../domain/errors.ts"
import { counted, printable } from "../../domain/text.ts"
import { warning } from "../../domain/warning.ts"
import { runMark } from "../../infra/destinations/objects/object-names.ts"
import { forgetObject, leftoverObjects, type Runs } from "../../infra/destinations/objects/registry.ts"
import { pooled } from "../../infra/postgres/database.ts"
import { patiently } from "../ledger/patience.ts"
import { type Failure, persistently, type Site } from "./site.ts"
import { ofLostRuns, type Stray, straysIn } from "./strays.ts"

const graceMs = 5000

/** For tidying up on the way out, which must neither hide the reason for leaving nor hold it up for long. */
export const bestEffort = (tidying: Effect.Effect<void, Failure>): Effect.Effect<void> =>
  tidying.pipe(
    Effect.timeout(graceMs),
    Effect.catch((error) => Effect.logDebug(`Left for the next run to remove: ${messageOf(error)}`)),
  )

/** The abort comes first, since until then a paused worker could still complete the object. */
const erase = (site: Site, key: string, uploadId?: string): Effect.Effect<void, Failure> =>
  Effect.andThen(persistently(site, site.store.abort(key, uploadId)), persistently(site, site.store.remove(key)))

/** Removes from the store what closed runs recorded and did not release. The record goes last, so a crash here loses nothing. */
export const removeLeftovers = Effect.fnUntraced(function* (site: Site, runs: Runs): Effect.fn.Return<void, Failure> {
  const { store, database } = site
  const session = pooled(database, "data")
  const leftovers = yield* patiently(leftoverObjects(session, runs))
  yield* Effect.forEach(
    leftovers.filter(({ location }) => location === store.location),
    Effect.fnUntraced(function* (object) {
      yield* erase(site, object.key, object.uploadId ?? undefined)
      yield* patiently(forgetObject(session, object))
    }),
    { concurrency: 4, discard: true },
  )
})

/**
 * Removes the objects whose records the database has lost, if their run is known not to have released them: by the
 * ledger, or because it is this one. If there are others it fails, and removes nothing.
 */
export const removeStrays = Effect.fnUntraced(function* (site: Site): Effect.fn.Return<void, Failure> {
  const { store, database, run } = site
  const strays = yield* straysIn(pooled(database, "data"), site, run.pipeline)
  const isUnreleased = ({ isOfKnownRun, mark }: Stray): boolean => isOfKnownRun || mark === runMark(run.id)
  const lost = strays.filter((stray) => !isUnreleased(stray))
  if (lost.length > 0) return yield* Effect.fail(ofLostRuns(store, run.pipeline, lost, strays.length - lost.length))
  if (strays.length === 0) return
  yield* warning(
    `Removing ${counted(strays.length, "object")} from ${printable(store.location)} that the database has lost the record of. Their records will be read again.`,
  )
  yield* Effect.forEach(strays, ({ key }) => erase(site, key), { concurrency: 4, discard: true })
})
