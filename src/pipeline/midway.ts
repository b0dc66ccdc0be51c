import * as Effect from "effect/Effect"
import type { Failure } from "../../domain/attempt.ts"
import { usageError } from "../../domain/load-error.ts"
import { quoted } from "../../domain/text.ts"
import type { Session } from "../../infra/database/session.ts"
import { isMidway } from "../../infra/ledger/plans.ts"
import { patiently } from "../ledger/patience.ts"

/** Slices load their input in any order, so only their plan knows what of it is missing. */
export const refuseMidway = (
  session: Session,
  pipeline: string,
  otherwise = " Or pass --restart to load the input from its beginning: rows that were appended stay.",
): Effect.Effect<void, Failure> =>
  Effect.flatMap(patiently(isMidway(session, pipeline)), (isSo) =>
    isSo
      ? Effect.fail(
          usageError(
            `The pipeline ${quoted(pipeline)} has a load on Temporal that is unfinished. Finish it there, with the command that began it.${otherwise}`,
          ),
        )
      : Effect.void,
  )
