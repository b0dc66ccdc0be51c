import * as Cause from "effect/Cause"
import * as Predicate from "effect/Predicate"

const textOf = (error: unknown, field: string): string | undefined =>
  Predicate.hasProperty(error, field) && Predicate.isString(error[field]) ? error[field] : undefined

/** What a user's error says. `tryPromise` wraps it in words of its own, and a tagged error may have none at all. */
export const reasonOf = (error: unknown): string =>
  Cause.isUnknownError(error) && error.cause !== undefined
    ? reasonOf(error.cause)
    : textOf(error, "message") || textOf(error, "_tag") || String(error)
