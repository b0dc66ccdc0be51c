import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import type { LedgerError } from "../../domain/errors.ts"
import { Database } from "../../infra/database/database.ts"
import { databaseLayer } from "../../infra/database/locate.ts"
import { openEventStore } from "../../infra/ledger/event-store.ts"
import { Ledger, makeLedger } from "../ledger/ledger.ts"

/**
 * A ledger for calls that are made on a job's behalf. It attends no run, since this process being alive says nothing
 * of the job. If it did, a server whose calls overlap would keep a run alive for good, and refuse the next `start`.
 */
export const callsLayer = (db: string | undefined): Layer.Layer<Ledger | Database, LedgerError> => {
  const ledger = Effect.flatMap(Database.use(openEventStore), (store) =>
    makeLedger({ ...store, attend: () => Effect.void, leave: () => Effect.void }),
  )
  return Layer.provideMerge(Layer.effect(Ledger, ledger), databaseLayer({ db }))
}
