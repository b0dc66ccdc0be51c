import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as Predicate from "effect/Predicate"
import type { LedgerOptions } from "../domain/api.ts"
import { invalidArgument, type LedgerError } from "../domain/errors.ts"
import { Database } from "../infra/postgres/database.ts"
import { openEventStore } from "../infra/postgres/event-store.ts"
import { databaseLayer } from "../infra/postgres/locate.ts"
import { Ledger, makeLedger } from "./ledger/ledger.ts"

/** The ledger in whichever database is provided. */
export const ledgerOnDatabase: Layer.Layer<Ledger, LedgerError, Database> = Layer.effect(
  Ledger,
  Database.use(openEventStore).pipe(Effect.flatMap(makeLedger)),
)

/** A URL or a pool that is passed bare, or under another name, would leave the books in the embedded database. */
const areKnown = (options: unknown): boolean =>
  Predicate.isObject(options) &&
  !(options instanceof URL) &&
  Object.keys(options).every((key) => key === "db" || key === "lockTimeoutMs")

/** Opens the database, brings its schema up to date, and provides the `Ledger` and the `Database` under it. */
export const ledgerLayer = (options: LedgerOptions = {}): Layer.Layer<Ledger | Database, LedgerError> =>
  areKnown(options)
    ? Layer.provideMerge(Layer.fresh(ledgerOnDatabase), databaseLayer(options))
    : Layer.effectContext(
        Effect.fail(invalidArgument("A ledger takes options, and only these: { db, lockTimeoutMs }.")),
      )
