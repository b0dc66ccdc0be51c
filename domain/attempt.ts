import * as Effect from "effect/Effect"
import { LedgerError } from "./errors.ts"
import { LoadError } from "./load-error.ts"

/** What a source or a destination is expected to fail with. Any other error is a defect, and keeps its identity. */
export type Failure = LoadError | LedgerError

/** Runs plain code, which throws a `LoadError` where it expects to fail. */
export const attempt = <A>(action: () => A | PromiseLike<A>): Effect.Effect<A, LoadError> =>
  Effect.callback((resume) => {
    Promise.resolve()
      .then(action)
      .then(
        (value) => resume(Effect.succeed(value)),
        (error: unknown) => resume(error instanceof LoadError ? Effect.fail(error) : Effect.die(error)),
      )
  })

/** Whether another attempt may succeed. */
export const isTransient = (error: Failure): boolean => error instanceof LedgerError && error.transient
