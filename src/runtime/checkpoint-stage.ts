import type * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import type { BatchReport, Transaction } from "../../domain/api.ts"
import { invalidArgument, type LedgerError } from "../../domain/errors.ts"
import { mergeTallies, shareKey } from "../../domain/tally.ts"
import { printable } from "../../domain/text.ts"
import { patiently } from "../ledger/patience.ts"
import { stageOf, stageOptionNames } from "./chain.ts"
import { commitEarlier } from "./commit-earlier.ts"
import { covers, type Parcel, type Signal, sinceOf } from "./messages.ts"
import type { Desk, Worker } from "./partition.ts"
import { retryingUnless } from "./retry.ts"
import type { Stage, StageOptions } from "./stage.ts"
import type { OptionNames } from "./unknown-options.ts"
import { type Held, present, reportOf, type WholeCheckpoint } from "./whole-checkpoint.ts"

/** A last stage that takes each checkpoint whole, once it is marked, and in order. */
export interface CheckpointOptions<In, E, R>
  extends Pick<StageOptions<In, E>, "name" | "isTransient" | "retry" | "recovers"> {
  /**
   * Promises that `apply` heeds each part's `leftOut`, and writes only in the transaction that it commits with. If a
   * checkpoint that several cursors share then fails, it is committed up to the last cursor before the fault.
   */
  readonly cutsShort?: boolean | undefined
  readonly apply: (checkpoint: WholeCheckpoint<In>) => Effect.Effect<unknown, E, R>
}

const optionNames: OptionNames<CheckpointOptions<never, never, never>> = {
  ...stageOptionNames,
  cutsShort: true,
  apply: true,
}

const together = { concurrency: "unbounded", discard: true } as const

const checkpointing = <In, E, R>(
  options: CheckpointOptions<In, E, R>,
  { environment, ledger, place }: Desk<never>,
): Worker<In, E, R> => {
  const held = new Map<string, Held<In>>()
  let deferred: Array<BatchReport> = []
  const record = (reports: ReadonlyArray<BatchReport>): Effect.Effect<void, LedgerError> =>
    Effect.forEach(reports, (report) => patiently(ledger.record(report)), together)

  const accept = (parcel: Parcel<In>): Effect.Effect<void, LedgerError> => {
    const key = shareKey({ stream: parcel.stream, since: sinceOf(parcel) })
    const batch = held.get(key) ?? { place: place(parcel), items: [], tally: mergeTallies([]), inputs: 0, settles: [] }
    for (const item of parcel.items) batch.items.push(item)
    for (const id of parcel.origins?.ids ?? []) batch.settles.push(id)
    batch.tally = mergeTallies([batch.tally, parcel.tally])
    batch.inputs += parcel.inputs
    // Only the source can send the mark, so nothing that waits for it may hold the source back.
    environment.budget.giveBack(parcel.bytes)
    if (batch.place.since >= 0 || !parcel.orphaned) return Effect.sync(() => void held.set(key, batch))
    deferred.push(reportOf(batch, "persisted"))
    return record(deferred.slice(-1))
  }

  const close = Effect.fnUntraced(function* (mark: Extract<Signal, { kind: "mark" }>) {
    const due = [...held.values()].filter((batch) => covers(mark, batch.place))
    if (due.length === 0 && mark.checkpoint < Infinity) return
    let reports: ReadonlyArray<BatchReport> = []
    let inTransaction = false
    const isCommitted = Effect.suspend(() => {
      const [first] = reports
      return first && inTransaction
        ? Effect.map(patiently(ledger.stateOf(first.batch)), (state) => state === first.state)
        : Effect.succeed(false)
    })
    const othersDone = ledger.othersDone(mergeTallies(due.map((batch) => batch.tally)))
    const apply = Effect.suspend(() => {
      const { reports: current, ...checkpoint } = present(mark.checkpoint, due, deferred)
      inTransaction = false
      const commit = (transaction: Transaction): Effect.Effect<void, LedgerError> =>
        Effect.suspend(() => {
          ;[reports, inTransaction] = [current(), true]
          if (reports.length === 0) return environment.run.ensureOpen({ transaction })
          return Effect.forEach(reports, (report) => ledger.record(report, { transaction }), together)
        })
      return Effect.map(options.apply({ ...checkpoint, othersDone, commit }), () => {
        if (!inTransaction) reports = current()
      })
    })
    const salvage = (cause: Cause.Cause<unknown>): Effect.Effect<void, never, R> =>
      options.cutsShort && mark.earlier && !inTransaction
        ? commitEarlier(cause, mark.earlier(), (earlier, check) => {
            const leftOut = earlier.after()
            const { reports: current, ...checkpoint } = present(mark.checkpoint, due, deferred, leftOut)
            const moved = [...leftOut].map(([stream, records]) => ({ stream, records }))
            const commit = Effect.fnUntraced(function* (transaction: Transaction) {
              yield* check
              const at = { checkpoint: mark.checkpoint, cursor: earlier.cursor, moved }
              yield* environment.run.moveMark(at, { transaction })
              for (const report of current()) yield* ledger.record(report, { transaction })
            })
            return options.apply({ ...checkpoint, othersDone, commit })
          })
        : Effect.void
    yield* Effect.tapCause(retryingUnless(options, isCommitted, apply), salvage)
    if (!inTransaction) yield* record(reports)
    else if (reports.length > 0 && !(yield* isCommitted)) {
      return yield* Effect.fail(
        invalidArgument(`${printable(options.name)} called commit, but its transaction did not commit.`),
      )
    }
    for (const report of reports.slice(0, due.length)) environment.retention.reported(options.name, report)
    for (const batch of due) held.delete(shareKey(batch.place))
    const completed = new Set(reports.slice(due.length).map(({ batch }) => batch))
    if (completed.size > 0) deferred = deferred.filter(({ batch }) => !completed.has(batch))
    deferred.push(...reports.filter(({ state }) => state === "persisted"))
  })

  return {
    accept,
    flush: (cause) => {
      if (cause.kind === "mark") return close(cause)
      // A stream may end before its last mark, and after its end only a batch that is known can move on.
      const ending =
        cause.kind === "end" ? [...held.values()].filter((batch) => batch.place.stream === cause.stream) : []
      return record(ending.map((batch) => reportOf(batch, "staged")))
    },
  }
}

/**
 * A last stage that is handed each checkpoint whole, so that one transaction can make its records visible and release
 * it. Its items wait outside the byte budget until the mark: make them handles, such as the ids of staged rows.
 */
export const checkpointStage = <In, E = never, R = never>(
  options: CheckpointOptions<In, E, R>,
): Stage<In, never, E, R> =>
  stageOf<In, never, E, R>(
    { ...options, reaches: "complete" },
    optionNames,
    (desk) => Effect.succeed(checkpointing(options, desk)),
    { byCheckpoint: true },
  )
