import * as Effect from "effect/Effect"
import type { Failure } from "../../domain/attempt.ts"
import { invalidArgument, type LedgerError } from "../../domain/errors.ts"
import { usageError } from "../../domain/load-error.ts"
import { quoted } from "../../domain/text.ts"
import type { Session } from "../../infra/database/session.ts"
import { isMidway, readPlan, runWithId } from "../../infra/ledger/plans.ts"
import { patiently } from "../ledger/patience.ts"

const unfinished = (pipeline: string): string =>
  `The pipeline ${quoted(pipeline)} has a load on Temporal that is unfinished. Finish it there, with the command that began it.`

/** Slices load their input in any order, so only their plan knows what of it is missing. */
export const refuseMidway = (
  session: Session,
  pipeline: string,
  otherwise = " Or pass --restart to load the input from its beginning: rows that were appended stay.",
): Effect.Effect<void, Failure> =>
  Effect.flatMap(patiently(isMidway(session, pipeline)), (isSo) =>
    isSo ? Effect.fail(usageError(unfinished(pipeline) + otherwise)) : Effect.void,
  )

/** A pin does not have the plan, so a pipeline that was seeded from it would load the finished slices again. */
export const refusePinMidway = Effect.fnUntraced(function* (
  session: Session,
  pipeline: string,
): Effect.fn.Return<void, LedgerError> {
  const plan = yield* readPlan(session, pipeline)
  if (!plan || plan.isFinished) return
  // An open run may commit its first step at any moment.
  const isOpen = (yield* runWithId(session, plan.runId))?.status === "running"
  if (isOpen || (yield* isMidway(session, pipeline))) return yield* Effect.fail(invalidArgument(unfinished(pipeline)))
})
