import * as Effect from "effect/Effect"
import type { LedgerError } from "../../../domain/errors.ts"
import { counted, figure, printable } from "../../../domain/text.ts"
import { Database, pooled } from "../../../infra/database/database.ts"
import {
  leftoverObjects,
  type RecordedObject,
  type Runs,
  releasedObjects,
} from "../../../infra/storage/object-registry.ts"
import type { ObjectStore, StoreCall } from "../../../infra/storage/object-store.ts"
import { reopenObjectStore } from "../../../infra/storage/open-store.ts"
import { persistently } from "./site.ts"
import { straysIn } from "./strays.ts"

/** A pipeline's objects in one store, against what the ledger says of them. */
export interface ObjectCheck {
  readonly pipeline: string
  readonly location: string
  /** How many the ledger has released. */
  readonly objects: number
  /** One sentence for each thing that is wrong. */
  readonly differences: ReadonlyArray<string>
}

type Finding = StoreCall<string | undefined>

const checkReleased = (store: ObjectStore, { key, bytes }: RecordedObject): Finding =>
  Effect.map(store.sizeOf(key), (size) => {
    if (size === bytes) return undefined
    return size === undefined
      ? `${printable(key)} is missing.`
      : `${printable(key)} has ${counted(size, "byte")}, but the ledger says ${figure(bytes ?? 0)}.`
  })

const checkLeftover = Effect.fnUntraced(function* (store: ObjectStore, { key, run }: RecordedObject) {
  const isOpen = yield* store.hasUpload(key)
  if (!isOpen && (yield* store.sizeOf(key)) === undefined) return undefined
  return `${printable(key)} is ${isOpen ? "an upload" : "an object"} that run ${run} never released. The next run to this store removes it.`
})

/** Compares sizes, and reads no object. A store is reached as its newest object was, with today's credentials. */
export const checkObjects = Effect.fnUntraced(function* (
  runs: Runs,
): Effect.fn.Return<ReadonlyArray<ObjectCheck>, LedgerError, Database> {
  const session = pooled(yield* Database, "data")
  const released = yield* releasedObjects(session, runs)
  const leftovers = yield* leftoverObjects(session, runs)
  const oldestFirst = [...released, ...leftovers].toSorted((one, other) => one.run - other.run)
  const stores = new Map(oldestFirst.map(({ location, options }) => [location, options]))

  return yield* Effect.forEach(stores, ([location, options]) => {
    const isHere = (object: RecordedObject): boolean => object.location === location
    const findings = (store: ObjectStore): ReadonlyArray<Finding> => [
      ...released.filter(isHere).map((object) => checkReleased(store, object)),
      ...leftovers.filter(isHere).map((object) => checkLeftover(store, object)),
    ]
    return reopenObjectStore(location, options).pipe(
      Effect.flatMap((store) =>
        Effect.zipWith(
          Effect.forEach(findings(store), (it) => persistently({}, it), { concurrency: 8 }),
          straysIn(session, { store }, runs.pipeline),
          (found, strays) => [
            ...found,
            ...strays.map(({ key }) => `${printable(key)} is of this pipeline, but the ledger has lost its record.`),
          ],
        ),
      ),
      Effect.scoped,
      Effect.catch((error) => Effect.succeed([`They could not be checked. ${error.message}`])),
      Effect.map((found) => ({
        pipeline: runs.pipeline,
        location,
        objects: released.filter(isHere).length,
        differences: found.flatMap((finding) => finding ?? []),
      })),
    )
  })
})
