import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as Predicate from "effect/Predicate"
import type { LedgerOptions } from "../domain/api.ts"
import { invalidArgument, type LedgerError } from "../domain/errors.ts"
import { Database } from "../infra/database/database.ts"
import { databaseLayer } from "../infra/database/locate.ts"
import { openEventStore } from "../infra/ledger/event-store.ts"
import { Ledger, makeLedger } from "./ledger/ledger.ts"
import { isLogger, loggingTo } from "./logger.ts"

/** The ledger in whichever database is provided. */
export const ledgerOnDatabase: Layer.Layer<Ledger, LedgerError, Database> = Layer.effect(
  Ledger,
  Database.use(openEventStore).pipe(Effect.flatMap(makeLedger)),
)

/** A URL or a pool that is passed bare, or under another name, would leave the books in the embedded database. */
const flawOf = (options: unknown): string | undefined => {
  const known = ["db", "lockTimeoutMs", "logger"]
  if (
    !Predicate.isObject(options) ||
    options instanceof URL ||
    Object.keys(options).some((key) => !known.includes(key))
  )
    return `A ledger takes options, and only these: { ${known.join(", ")} }.`
  return options.logger === undefined || isLogger(options.logger)
    ? undefined
    : "The logger needs the methods debug, info, warn and error, as pino and console have them."
}

/**
 * Opens the database, brings its schema up to date, and provides the `Ledger` and the `Database` under it. A `logger`
 * takes the place of Effect's own, for all that the layer is provided to.
 */
export const ledgerLayer = (options: LedgerOptions = {}): Layer.Layer<Ledger | Database, LedgerError> => {
  const flaw = flawOf(options)
  if (flaw) return Layer.effectContext(Effect.fail(invalidArgument(flaw)))
  const ledger = Layer.provideMerge(Layer.fresh(ledgerOnDatabase), databaseLayer(options))
  return options.logger ? Layer.provideMerge(ledger, loggingTo(options.logger)) : ledger
}
