import * as Effect from "effect/Effect"
import { messageOf } from "../../../domain/errors.ts"
import { counted, printable } from "../../../domain/text.ts"
import { warning } from "../../../domain/warning.ts"
import { pooled } from "../../../infra/database/database.ts"
import { authorOf, namesFrom, runMark } from "../../../infra/storage/object-names.ts"
import {
  forgetObject,
  leftoverObjects,
  lineageOf,
  type Runs,
  searchOf,
} from "../../../infra/storage/object-registry.ts"
import type { Failure } from "../../kit.ts"
import { patiently } from "../../kit.ts"
import { persistently, type Site } from "./site.ts"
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

const eraseLost = Effect.fnUntraced(function* (site: Site, keys: ReadonlyArray<string>) {
  if (keys.length === 0) return
  yield* warning(
    `Removing ${counted(keys.length, "object")} from ${printable(site.store.location)} that the database has lost the record of. Their records will be read again.`,
  )
  yield* Effect.forEach(keys, (key) => erase(site, key), { concurrency: 4, discard: true })
})

/** Removes from the store what closed runs recorded and did not release. The record goes last, so a crash here loses nothing. */
const removeLeftovers = Effect.fnUntraced(function* (site: Site, runs: Runs): Effect.fn.Return<void, Failure> {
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
const removeStrays = Effect.fnUntraced(function* (site: Site): Effect.fn.Return<void, Failure> {
  const { store, database, run } = site
  const strays = yield* straysIn(pooled(database, "data"), site, run.pipeline)
  const isUnreleased = ({ isOfKnownRun, mark }: Stray): boolean => isOfKnownRun || mark === runMark(run.id)
  const lost = strays.filter((stray) => !isUnreleased(stray))
  if (lost.length > 0) return yield* Effect.fail(ofLostRuns(store, run.pipeline, lost, strays.length - lost.length))
  yield* eraseLost(
    site,
    strays.map(({ key }) => key),
  )
})

/** Removes all that the pipeline has written and can no longer release. */
export const sweep = (site: Site): Effect.Effect<void, Failure> =>
  Effect.andThen(removeStrays(site), removeLeftovers(site, { pipeline: site.run.pipeline }))

/**
 * For a run that ends, whatever became of it. If its database has gone back to before there was a ledger, no later run
 * will know the objects, so all of this run's go. `began` shows that it is that database, and not another by mistake.
 */
export const tidyAfter = Effect.fnUntraced(function* (
  site: Site,
  began: { readonly ledgerId: string; readonly lineage: string | undefined },
): Effect.fn.Return<void, Failure> {
  const { store, database, run } = site
  const session = pooled(database, "data")
  const isGone = yield* Effect.match(patiently(searchOf(session, run.pipeline)), {
    onSuccess: ({ ledgerId }) => ledgerId !== began.ledgerId,
    onFailure: ({ code }) => code === "LOG_DIVERGED",
  })
  if (!isGone) return yield* Effect.andThen(removeLeftovers(site, run), removeStrays(site))
  if (began.lineage === undefined || began.lineage !== (yield* lineageOf(session))) return
  const keys = yield* persistently(site, store.keysAfter(namesFrom(run.number)))
  yield* eraseLost(
    site,
    keys.filter((key) => authorOf(key, began.ledgerId, run.pipeline) === runMark(run.id)),
  )
})
