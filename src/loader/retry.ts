import * as Effect from "effect/Effect"
import * as Schedule from "effect/Schedule"
import type { LedgerError } from "../../domain/errors.ts"
import { printable, withoutPasswords } from "../../domain/text.ts"
import { reasonOf } from "./reason.ts"
import type { StageOptions } from "./stage.ts"

const backOff: Schedule.Schedule<unknown> = Schedule.max([
  Schedule.jittered(Schedule.exponential(100)),
  Schedule.recurs(6),
])

export type Retrying<E> = Pick<StageOptions<never, E>, "name" | "isTransient" | "retry">

/** Tries again, with back-off, for as long as the error is one that the stage calls transient. */
export const retrying = <A, E, R>(
  { name, isTransient, retry = backOff }: Retrying<E>,
  attempt: Effect.Effect<A, E, R>,
): Effect.Effect<A, E, R> =>
  isTransient === undefined
    ? attempt
    : attempt.pipe(
        Effect.tapError((error) => Effect.logDebug(`${printable(name)}: ${withoutPasswords(reasonOf(error))}`)),
        Effect.retry({ schedule: retry, while: isTransient }),
      )

/** The runtime gives every ledger call an id, so it may repeat any of them. */
export const patiently = <A>(call: Effect.Effect<A, LedgerError>): Effect.Effect<A, LedgerError> =>
  retrying({ name: "ledger", isTransient: (error) => error.transient }, call)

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
