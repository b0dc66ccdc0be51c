import * as Effect from "effect/Effect"
import type { BatchReport, Transaction, Written } from "../../domain/api.ts"
import { invalidArgument, type LedgerError } from "../../domain/errors.ts"
import { cutTally, mergeTallies, recordsIn, shareKey, type Tally } from "../../domain/tally.ts"
import { printable } from "../../domain/text.ts"
import { stageOf } from "./chain.ts"
import { covers, type Parcel, type Signal, sinceOf } from "./messages.ts"
import type { Desk, Worker } from "./partition.ts"
import { patiently, retryingUnless } from "./retry.ts"
import type { Stage, StageOptions } from "./stage.ts"

/** One stream's part of a checkpoint. */
export interface StreamPart<In> {
  readonly stream: string
  /** In the order in which they arrived. */
  readonly items: ReadonlyArray<In>
  readonly records: number
  /** Says what the part came to, in the output's own rows and bytes. */
  wrote(written: Written): void
  /** Says that the records are only `persisted` for now. They become complete with the last checkpoint. */
  defer(): void
}

/** All the records of a checkpoint, over all the streams that share its cursor. */
export interface WholeCheckpoint<In> {
  /** The same over retries. Infinity for the last. */
  readonly number: number
  readonly parts: ReadonlyArray<StreamPart<In>>
  /** The clean end of input: the records after the last cursors, if there are any. It completes what was deferred. */
  readonly isLast: boolean
  /** With the last checkpoint: says that what earlier runs deferred of a stream was discarded, not completed. */
  discardInherited(stream: string): void
  /** Records the checkpoint inside the stage's own transaction, which thereby releases it. Call it last. */
  commit(transaction: Transaction): Effect.Effect<void, LedgerError>
}

/** A last stage that takes each checkpoint whole, once it is marked, and in order. */
export interface CheckpointOptions<In, E, R>
  extends Pick<StageOptions<In, E>, "name" | "isTransient" | "retry" | "recovers"> {
  readonly apply: (checkpoint: WholeCheckpoint<In>) => Effect.Effect<unknown, E, R>
}

/** A stream's records of one checkpoint, which are one batch. */
interface Held<In> {
  readonly batch: string
  readonly stream: string
  readonly since: number
  readonly items: Array<In>
  tally: Tally
  inputs: number
}

const together = { concurrency: "unbounded", discard: true } as const

const reportOf = ({ batch, tally, inputs }: Held<unknown>, state: BatchReport["state"]): BatchReport => ({
  batch,
  tally,
  inputs,
  state,
})

const checkpointing = <In, E, R>(
  options: CheckpointOptions<In, E, R>,
  { environment, ledger, place }: Desk<never>,
): Worker<In, E, R> => {
  const held = new Map<string, Held<In>>()
  const deferred: Array<Held<In>> = []
  const record = (reports: ReadonlyArray<BatchReport>): Effect.Effect<void, LedgerError> =>
    Effect.forEach(reports, (report) => patiently(ledger.record(report)), together)

  const accept = (parcel: Parcel<In>): Effect.Effect<void, LedgerError> => {
    const { stream, tally, inputs } = parcel
    const since = sinceOf(parcel)
    const batch = held.get(shareKey({ stream, since })) ?? {
      batch: place(stream).id,
      stream,
      since,
      items: [],
      tally: mergeTallies([]),
      inputs: 0,
    }
    for (const item of parcel.items) batch.items.push(item)
    batch.tally = mergeTallies([batch.tally, tally])
    batch.inputs += inputs
    // Only the source can send the mark, so nothing that waits for it may hold the source back.
    environment.budget.giveBack(parcel.bytes)
    if (since < 0) deferred.push(batch)
    else held.set(shareKey(batch), batch)
    return since < 0 ? record([reportOf(batch, "persisted")]) : Effect.void
  }

  /** One try's view of a checkpoint, and the reports that follow from what the stage said. */
  const present = (
    due: ReadonlyArray<Held<In>>,
    number: number,
  ): Omit<WholeCheckpoint<In>, "commit"> & { reports(): Array<BatchReport> } => {
    const isLast = number === Infinity
    const reports = new Map(due.map((batch) => [batch, reportOf(batch, "complete")]))
    const amend = (batch: Held<In>, change: Partial<BatchReport>): void =>
      void reports.set(batch, { ...reportOf(batch, "complete"), ...reports.get(batch), ...change })
    for (const batch of isLast ? deferred : []) amend(batch, {})
    return {
      number,
      isLast,
      parts: due.map((batch) => ({
        stream: batch.stream,
        items: batch.items,
        records: recordsIn(batch.tally),
        wrote: (written) => amend(batch, { written }),
        defer: () => amend(batch, isLast ? {} : { state: "persisted" }),
      })),
      discardInherited: (stream) => {
        for (const batch of isLast ? deferred : []) {
          const [tally, filtered] = cutTally(batch.tally, 0)
          if (batch.since < 0 && batch.stream === stream) amend(batch, { tally, filtered })
        }
      },
      reports: () => [...reports.values()],
    }
  }

  const close = Effect.fnUntraced(function* (mark: Extract<Signal, { kind: "mark" }>) {
    const due = [...held.values()].filter((batch) => covers(mark, batch))
    if (due.length === 0 && mark.checkpoint < Infinity) return
    let reports: ReadonlyArray<BatchReport> = []
    let inTransaction = false
    const isCommitted = Effect.suspend(() => {
      const [first] = reports
      return first && inTransaction
        ? Effect.map(patiently(ledger.stateOf(first.batch)), (state) => state === first.state)
        : Effect.succeed(false)
    })
    const apply = Effect.suspend(() => {
      const { reports: current, ...checkpoint } = present(due, mark.checkpoint)
      inTransaction = false
      const commit = (transaction: Transaction): Effect.Effect<void, LedgerError> =>
        Effect.suspend(() => {
          ;[reports, inTransaction] = [current(), true]
          if (reports.length === 0) return environment.run.ensureOpen({ transaction })
          return Effect.forEach(reports, (report) => ledger.record(report, { transaction }), together)
        })
      return Effect.map(options.apply({ ...checkpoint, commit }), () => {
        if (!inTransaction) reports = current()
      })
    })
    yield* retryingUnless(options, isCommitted, apply)
    if (!inTransaction) yield* record(reports)
    else if (reports.length > 0 && !(yield* isCommitted)) {
      return yield* Effect.fail(
        invalidArgument(`${printable(options.name)} called commit, but its transaction did not commit.`),
      )
    }
    const persisted = new Set(reports.flatMap(({ batch, state }) => (state === "persisted" ? [batch] : [])))
    for (const batch of due) {
      held.delete(shareKey(batch))
      if (persisted.has(batch.batch)) deferred.push({ ...batch, items: [] })
    }
  })

  return {
    accept,
    flush: (cause) => {
      if (cause.kind === "mark") return close(cause)
      // A stream may end before its last mark, and after its end only a batch that is known can move on.
      const ending = cause.kind === "end" ? [...held.values()].filter((batch) => batch.stream === cause.stream) : []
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
    (desk) => Effect.succeed(checkpointing(options, desk)),
    { byCheckpoint: true },
  )
