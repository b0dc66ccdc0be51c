import * as Effect from "effect/Effect"
import { LedgerError } from "../../domain/errors.ts"
import { LoadError } from "../../infra/load-error.ts"

const failure = (error: unknown): Effect.Effect<never, LoadError> =>
  error instanceof LoadError ? Effect.fail(error) : Effect.die(error)

/** Runs the plain code that reads files. It throws a `LoadError` where it expects to fail, and anything else is a bug. */
export const attempt = <A>(action: () => A | Promise<A>): Effect.Effect<A, LoadError> =>
  Effect.callback((resume) => {
    Promise.resolve()
      .then(action)
      .then(
        (value) => resume(Effect.succeed(value)),
        (error: unknown) => resume(failure(error)),
      )
  })

/** Whether another attempt may succeed. */
export const isTransient = (error: LoadError | LedgerError): boolean => error instanceof LedgerError && error.transient
