import * as Effect from "effect/Effect"
import type { LedgerError } from "../../domain/errors.ts"
import { type Retrying, retrying } from "../ledger/patience.ts"

/** Retries a step that may have committed though its reply was lost. Succeeds with nothing if it turns out to have. */
export const retryingUnless = <A, E, R>(
  stage: Retrying<E>,
  isCommitted: Effect.Effect<boolean, LedgerError>,
  step: Effect.Effect<A, E, R>,
): Effect.Effect<A | undefined, E | LedgerError, R> => {
  // The ledger's errors pass by as results, since the stage judges only its own.
  const attempt = Effect.matchEffect(isCommitted, {
    onFailure: (error) => Effect.succeed(Effect.fail(error)),
    onSuccess: (found) =>
      Effect.map(found ? Effect.succeed(undefined) : step, (value) => Effect.succeed<A | undefined>(value)),
  })
  return Effect.flatMap(retrying(stage, attempt), (outcome): Effect.Effect<A | undefined, LedgerError> => outcome)
}
