import * as Effect from "effect/Effect"
import type { BatchReport, Written } from "../../domain/api.ts"
import { invalidArgument, type LedgerError } from "../../domain/errors.ts"
import { label } from "../../domain/guards/guard.ts"
import { recordsIn, type Tally } from "../../domain/tally.ts"
import type { Partition } from "../ledger/run.ts"
import { type Books, dropping } from "./books.ts"
import { patiently, retrying } from "./retry.ts"
import type { Closing, Output, Place, StageOptions } from "./stage.ts"

/** What goes on from a batch that the ledger has. Without items, they were lost with the reply to a COMMIT. */
export interface Closed<Out> {
  readonly items: ReadonlyArray<Out> | undefined
  readonly tally: Tally
}

/** Runs the step that closes a batch, with its retries, and sees to it that the batch is reported exactly once. */
export const closeBatch = Effect.fnUntraced(function* <Out, E, R>(
  stage: Omit<StageOptions<never, E>, "route">,
  partition: Partition,
  place: Place,
  before: Books,
  step: (closing: Closing) => Effect.Effect<Output<Out>, E, R>,
): Effect.fn.Return<Closed<Out>, E | LedgerError, R> {
  const isRecorded = Effect.map(patiently(partition.stateOf(place.id)), (state) => state !== undefined)
  let inTransaction: BatchReport | undefined

  /** One try. What it succeeds with is the rest of the work, so that only the stage's own errors are retried. */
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
    return Effect.map(step({ ...place, ...drops, wrote: (amount) => void (written = amount), commit }), (items) =>
      Effect.flatMap(report, (final) => Effect.as(confirm(final), { items: items ?? [], tally: final.tally })),
    )
  })

  const misuse = (what: string): LedgerError => invalidArgument(`${label({ task: stage.name, ...place })} ${what}.`)

  const confirm = Effect.fnUntraced(function* (report: BatchReport) {
    if (!inTransaction) yield* patiently(partition.record(report))
    else if (!(yield* isRecorded)) yield* Effect.fail(misuse("called commit, but its transaction did not commit"))
    else if (recordsIn(report.tally) < recordsIn(inTransaction.tally))
      yield* Effect.fail(misuse("dropped records after it called commit"))
  })

  type Rest = Effect.Effect<Closed<Out>, LedgerError>
  const attempt = Effect.suspend((): Effect.Effect<Rest, E, R> => {
    const doubtful = inTransaction
    if (!doubtful) return tryStep
    return Effect.matchEffect(isRecorded, {
      onFailure: (error) => Effect.succeed<Rest>(Effect.fail(error)),
      onSuccess: (found) =>
        found ? Effect.succeed<Rest>(Effect.succeed({ items: undefined, tally: doubtful.tally })) : tryStep,
    })
  })
  return yield* Effect.flatten(retrying(stage, attempt))
})
