import * as Effect from "effect/Effect"
import type { Failure } from "../../domain/attempt.ts"
import { LedgerError } from "../../domain/errors.ts"
import { LoadError } from "../../domain/load-error.ts"
import type { Stored } from "../../domain/ports/event-store.ts"
import type { Session } from "../../infra/database/session.ts"
import { readFailure } from "../../infra/ledger/dispatch.ts"

/** An error, as a worker leaves it in the ledger. */
export interface Told {
  readonly message: string
  readonly kind?: LoadError["kind"] | undefined
  readonly code?: LedgerError["code"] | undefined
}

/** A worker does not know what it is to load. It may have another database, so the message goes through Temporal. */
export class UnknownLoad extends LoadError {
  constructor(message: string) {
    super("usage", message)
  }
}

/** The error that a worker has left under this id, if it is there. */
export const failureTold = (session: Session, execution: string, notice: unknown): Stored<Failure | undefined> =>
  typeof notice === "number"
    ? Effect.map(readFailure(session, execution, notice), (found) => {
        const told = found as Told | undefined
        return (
          told &&
          (told.code ? new LedgerError(told.code, told.message) : new LoadError(told.kind ?? "data", told.message))
        )
      })
    : Effect.undefined
