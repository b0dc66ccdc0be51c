import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import * as Schedule from "effect/Schedule"
import { LedgerError } from "../../domain/errors.ts"
import { printable, withoutPasswords } from "../../domain/text.ts"
import { reasonOf } from "./reason.ts"

const isLockTimeout = (error: unknown): boolean =>
  error instanceof LedgerError && Predicate.hasProperty(error.cause, "code") && error.cause.code === "55P03"

/** A try that has long waited for a lock needs no pause, and during one nothing would show what the run waits for. */
const backOff: Schedule.Schedule<unknown> = Schedule.modifyDelay(
  Schedule.max([Schedule.jittered(Schedule.exponential(100)), Schedule.recurs(6)]),
  ({ input, duration, elapsedSincePrevious }) =>
    Effect.succeed(
      isLockTimeout(input) && elapsedSincePrevious > Duration.toMillis(duration) ? Duration.zero : duration,
    ),
)

/** Who tries, which errors are worth another try, and when. */
export interface Retrying<E> {
  readonly name: string
  readonly isTransient?: ((error: NoInfer<E>) => boolean) | undefined
  readonly retry?: Schedule.Schedule<unknown> | undefined
}

/** Tries again, with back-off, for as long as the error is one that is called transient. */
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

/** For a call that is safe to repeat. The runtime's all are, since it gives each an id. */
export const patiently = <A>(call: Effect.Effect<A, LedgerError>): Effect.Effect<A, LedgerError> =>
  retrying({ name: "ledger", isTransient: (error) => error.transient }, call)
