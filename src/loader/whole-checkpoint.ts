import type * as Effect from "effect/Effect"
import type { BatchReport, Reject, Transaction, Written } from "../../domain/api.ts"
import type { LedgerError } from "../../domain/errors.ts"
import { cutTally, recordsIn, type Tally } from "../../domain/tally.ts"
import type { Place } from "./stage.ts"

/** One stream's part of a checkpoint. */
export interface StreamPart<In> extends Pick<Place, "stream" | "since"> {
  /** In the order in which they arrived. */
  readonly items: ReadonlyArray<In>
  readonly records: number
  /** Counts one record as bad, and keeps it for the `rejects` view. */
  reject(reject: Reject): void
  /** Says what the part came to, in the output's own rows and bytes. */
  wrote(written: Written): void
  /** Says that the records are only `persisted` for now. They become complete with the last checkpoint. */
  defer(): void
}

/** All the records of a checkpoint, over all the streams that share its cursor. */
export interface WholeCheckpoint<In> {
  /** The same over retries. Infinity for the last, and 0 for records that an earlier run parked. */
  readonly number: number
  readonly parts: ReadonlyArray<StreamPart<In>>
  /** The clean end of input: the records after the last cursors, if there are any. It completes what was deferred. */
  readonly isLast: boolean
  /** With the last checkpoint: says that what earlier runs deferred of a stream was discarded, not completed. */
  discardInherited(stream: string): void
  /** Waits until the other outputs have the checkpoint, so that this one's commit releases it. Only one may wait. */
  readonly othersDone: Effect.Effect<void, LedgerError>
  /** Records the checkpoint inside the stage's own transaction, which thereby releases it. Call it last. */
  commit(transaction: Transaction): Effect.Effect<void, LedgerError>
}

/** A stream's records of one checkpoint, which are one batch. */
export interface Held<In> {
  readonly place: Place
  readonly items: Array<In>
  readonly settles: Array<string>
  tally: Tally
  inputs: number
}

export const reportOf = (
  { place, tally, inputs, settles }: Held<unknown>,
  state: BatchReport["state"],
): BatchReport => ({
  batch: place.id,
  tally,
  inputs,
  state,
  ...(settles.length > 0 && { settles }),
})

/** What one try shows the stage, and the reports that follow from what the stage has said so far. */
export const present = <In>(
  number: number,
  due: ReadonlyArray<Held<In>>,
  deferred: ReadonlyArray<BatchReport>,
): Omit<WholeCheckpoint<In>, "commit" | "othersDone"> & { reports(): ReadonlyArray<BatchReport> } => {
  const isLast = number === Infinity
  const discarded = new Set<string>()
  const notes = due.map((batch) => ({ batch, report: reportOf(batch, "complete"), rejects: new Array<Reject>() }))

  const completing = (report: BatchReport): BatchReport => {
    const [tally, filtered] = cutTally(report.tally, 0)
    const isDiscarded = tally.shares.some(({ stream, since }) => since < 0 && discarded.has(stream))
    return { ...report, state: "complete", rejects: undefined, ...(isDiscarded && { tally, filtered }) }
  }

  return {
    number,
    isLast,
    parts: notes.map((note) => ({
      stream: note.batch.place.stream,
      since: note.batch.place.since,
      items: note.batch.items,
      records: recordsIn(note.batch.tally),
      reject: (reject) => void note.rejects.push(reject),
      wrote: (written) => void (note.report = { ...note.report, written }),
      defer: () => void (note.report = { ...note.report, state: isLast ? "complete" : "persisted" }),
    })),
    discardInherited: (stream) => void discarded.add(stream),
    reports: () => [
      ...notes.map(({ report, rejects }) => {
        const [rejected, tally] = cutTally(report.tally, rejects.length)
        return { ...report, tally, rejected, rejects }
      }),
      ...(isLast ? deferred.map(completing) : []),
    ],
  }
}
