import * as Effect from "effect/Effect"
import type { BatchReport, Written } from "../../domain/api.ts"
import { isBefore } from "../../domain/counts.ts"
import { label } from "../../domain/decide/guards/guard.ts"
import { invalidArgument, type LedgerError } from "../../domain/errors.ts"
import { recordsIn } from "../../domain/tally.ts"
import { patiently } from "../ledger/patience.ts"
import { type Books, dropping } from "./batch-account.ts"
import type { Desk } from "./partition.ts"
import type { Counted } from "./retained-items.ts"
import { retryingUnless } from "./retry.ts"
import type { Closing, Output, Place, StageOptions } from "./stage.ts"

/** What goes on from a batch that the ledger has. Without items, they were lost with the reply to a COMMIT. */
export interface Closed<Out> {
  readonly items: ReadonlyArray<Out> | undefined
  readonly report: Counted
  /** Whether each item stands for the source item in its place. */
  readonly isInStep?: boolean | undefined
}

/** Runs the step that closes a batch, with its retries, and sees to it that the batch is reported exactly once. */
export const closeBatch = Effect.fnUntraced(function* <Out, E, R>(
  stage: Omit<StageOptions<never, E>, "route">,
  { ledger: partition, hasNext }: Pick<Desk<Out>, "ledger" | "hasNext">,
  place: Place,
  before: Books,
  step: (closing: Closing) => Effect.Effect<Output<Out>, E, R>,
): Effect.fn.Return<Closed<Out>, E | LedgerError, R> {
  let inTransaction: BatchReport | undefined
  const isCommitted = Effect.suspend(() =>
    inTransaction
      ? Effect.map(patiently(partition.stateOf(place.id)), (state) => state !== undefined)
      : Effect.succeed(false),
  )
  const misuse = (what: string): Effect.Effect<never, LedgerError> =>
    Effect.fail(invalidArgument(`${label({ task: stage.name, ...place })} ${what}.`))

  const tryStep = Effect.suspend(() => {
    const { drops, books } = dropping(stage.name, place, before)
    let written: Written | undefined
    const report = Effect.map(books, (now): BatchReport => ({ ...now, batch: place.id, state: stage.reaches, written }))
    const commit: Closing["commit"] = (transaction) =>
      Effect.flatMap(report, (now) => {
        inTransaction = now
        return Effect.asVoid(partition.record(now, { transaction }))
      })
    inTransaction = undefined
    return Effect.map(step({ ...place, ...drops, wrote: (amount) => void (written = amount), commit }), (items) => ({
      items,
      report,
    }))
  })

  const returned = yield* retryingUnless(stage, isCommitted, tryStep)
  if (!returned) return { items: undefined, report: inTransaction ?? before }
  const report = yield* returned.report
  // The next stage would complete the records without having seen them.
  if (hasNext && !Array.isArray(returned.items) && recordsIn(report.tally) > 0 && isBefore(stage.reaches, "persisted"))
    return yield* misuse("returned no items for the stage after it. Return an array")
  if (!inTransaction) yield* patiently(partition.record(report))
  else if (!(yield* isCommitted)) return yield* misuse("called commit, but its transaction did not commit")
  else if (recordsIn(report.tally) < recordsIn(inTransaction.tally))
    return yield* misuse("dropped records after it called commit")
  return { items: returned.items ?? [], report }
})
