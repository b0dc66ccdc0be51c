import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import type { LedgerOptions } from "../domain/api.ts"
import type { LedgerError } from "../domain/errors.ts"
import { Database } from "../infra/postgres/database.ts"
import { openEventStore } from "../infra/postgres/event-store.ts"
import { databaseLayer } from "../infra/postgres/locate.ts"
import { Ledger, makeLedger } from "./ledger/ledger.ts"

/** The ledger in whichever database is provided. */
export const ledgerOnDatabase: Layer.Layer<Ledger, LedgerError, Database> = Layer.effect(
  Ledger,
  Database.use(openEventStore).pipe(Effect.flatMap(makeLedger)),
)

/** Opens the database, brings its schema up to date, and provides the `Ledger` and the `Database` under it. */
export const ledgerLayer = (options: LedgerOptions = {}): Layer.Layer<Ledger | Database, LedgerError> =>
  Layer.provideMerge(Layer.fresh(ledgerOnDatabase), databaseLayer(options))
