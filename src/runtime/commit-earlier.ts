import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import { invalidArgument, LedgerError } from "../../domain/errors.ts"
import type { EarlierCursor } from "./messages.ts"

/** Writes a checkpoint up to a cursor. It must run `check` just before it commits, and roll back if that fails. */
type Attempt<R> = (
  earlier: EarlierCursor,
  check: Effect.Effect<void, LedgerError>,
) => Effect.Effect<unknown, unknown, R>

const onlyATrial = invalidArgument("That was a trial, and is rolled back.")

/** Whether fewer records might get through. They would not help with a lost connection, or with a run that has closed. */
const mayBeTheRecords = (cause: Cause.Cause<unknown>): boolean => {
  const error = Cause.squash(cause)
  if (Cause.hasInterrupts(cause)) return false
  return !(error instanceof LedgerError) || error.code === "DATABASE_ERROR" || error.code === "DATABASE_REFUSED"
}

/**
 * Cursors share a checkpoint only to save commits, so a fault in it must not cost the records before the fault. This
 * finds the last cursor that can be committed by halving, in transactions that are rolled back, and commits that one.
 */
export const commitEarlier = Effect.fnUntraced(function* <R>(
  cause: Cause.Cause<unknown>,
  cursors: ReadonlyArray<EarlierCursor>,
  attempt: Attempt<R>,
): Effect.fn.Return<void, never, R> {
  if (!mayBeTheRecords(cause)) return
  let [good, bad] = [-1, cursors.length]
  while (bad - good > 1) {
    const middle = Math.floor((good + bad) / 2)
    const [cursor, outcome] = [cursors[middle], { passed: false }]
    const check = Effect.suspend(() => {
      outcome.passed = true
      return Effect.fail(onlyATrial)
    })
    if (cursor) yield* Effect.exit(attempt(cursor, check))
    if (outcome.passed) good = middle
    else bad = middle
  }
  const last = cursors[good]
  if (last) yield* Effect.exit(attempt(last, Effect.sync(last.chosen)))
})
