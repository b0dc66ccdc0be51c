import { ApplicationFailure } from "@temporalio/activity"
import * as Effect from "effect/Effect"
import { LedgerError } from "../../domain/errors.ts"
import { LoadError } from "../../domain/load-error.ts"
import { PlanLost } from "../../domain/rows/slice.ts"
import { asSentence, printable, withoutPasswords } from "../../domain/text.ts"
import { warning } from "../../domain/warning.ts"
import type { Session } from "../../infra/database/session.ts"
import { type Mailbox, postNotice } from "../../infra/ledger/dispatch.ts"
import { reasonOf } from "../ledger/reason.ts"
import { planLost } from "./contract.ts"
import { type Told, UnknownLoad } from "./told.ts"

/** How often a slice is tried whose source, transform or SQL throws. */
const triesOfOwnCode = 5

const isWorthRetrying = (error: unknown, attempt: number): boolean => {
  if (error instanceof LoadError) return error.kind === "unavailable" && !(error instanceof PlanLost)
  if (error instanceof LedgerError) return error.transient || ["CURSOR_MOVED", "LOG_DIVERGED"].includes(error.code)
  return attempt < triesOfOwnCode
}

const toldOf = (error: unknown, worker: string): Told => {
  const message = withoutPasswords(error instanceof LoadError ? error.message : reasonOf(error))
  if (error instanceof LedgerError) return { code: error.code, message }
  if (error instanceof LoadError && error.kind === "data") return { kind: "data", message }
  const kind = error instanceof LoadError ? error.kind : "data"
  return { kind, message: `${asSentence(message)} That was on the worker ${printable(worker)}.` }
}

interface Circumstances {
  readonly session: Session
  readonly mailbox: Mailbox
  readonly worker: string
  readonly attempt: number
}

/** What Temporal hears of an error. Its message may quote a record, so that stays in the ledger and in the worker's log. */
export const failureOf = Effect.fnUntraced(function* (
  error: unknown,
  { session, mailbox, worker, attempt }: Circumstances,
): Effect.fn.Return<Error> {
  const told = toldOf(error, worker)
  yield* warning(told.message)
  if (error instanceof UnknownLoad) return ApplicationFailure.nonRetryable(told.message, "usage")
  const notice = yield* postNotice(session, mailbox, told, true).pipe(
    Effect.timeout(5000),
    Effect.orElseSucceed(() => undefined),
  )
  return ApplicationFailure.create({
    message: "The load has failed. The worker's log says why, and so does `loadledger explain` once its run is closed.",
    type: error instanceof PlanLost ? planLost : (told.code ?? told.kind),
    nonRetryable: !isWorthRetrying(error, attempt),
    details: notice === undefined ? [] : [notice],
  })
})
