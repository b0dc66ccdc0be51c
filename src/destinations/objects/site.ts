import * as Effect from "effect/Effect"
import type * as Schedule from "effect/Schedule"
import type { LedgerError } from "../../../domain/errors.ts"
import { type Connection, type DatabaseService } from "../../../infra/database/database.ts"
import type { Look } from "../../../infra/storage/object-look.ts"
import type { ObjectStore, StoreCall } from "../../../infra/storage/object-store.ts"
import type { Failure, Run, Sliced } from "../../kit.ts"
import { patiently, retrying, runTransaction } from "../../kit.ts"

/** Where a run puts its objects, and where it records them. */
export interface Site {
  readonly run: Run
  readonly store: ObjectStore
  readonly database: DatabaseService
  readonly retry?: Schedule.Schedule<unknown> | undefined
  /** What to note with an object of this stream, once its first part is formatted. */
  readonly lookOf?: ((stream: string) => Look) | undefined
  readonly sliced?: Sliced | undefined
}

/** Repeats a call for as long as the store is unavailable, within the retries allowed. */
export const persistently = <A>({ retry }: Pick<Site, "retry">, call: StoreCall<A>): StoreCall<A> =>
  retrying({ name: "object store", retry, isTransient: ({ kind }) => kind === "unavailable" }, call)

/** Likewise for work on an upload. A takeover aborts uploads, and is then the better explanation of a failure. */
export const onUpload = <A>(site: Site, call: StoreCall<A>): Effect.Effect<A, Failure> =>
  Effect.tapError(persistently(site, call), () =>
    Effect.catchIf(
      site.run.ensureOpen(),
      ({ transient }) => transient,
      () => Effect.void,
    ),
  )

/** Makes a change that commits only while the run is open, so that the run after it is sure to see it. */
export const fenced = (
  { run, database }: Site,
  change: (connection: Connection) => Effect.Effect<void, LedgerError>,
): Effect.Effect<void, LedgerError> =>
  patiently(
    runTransaction(database, run, (connection) =>
      Effect.andThen(change(connection), run.ensureOpen({ transaction: connection.client })),
    ),
  )
