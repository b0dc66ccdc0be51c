import type * as Effect from "effect/Effect"
import type { BatchReport, Reject, Transaction, Written } from "../../domain/api.ts"
import type { LedgerError } from "../../domain/errors.ts"
import { cutTally, mergeTallies, recordsIn, type Tally } from "../../domain/tally.ts"
import type { Place } from "./stage.ts"

/** One stream's part of a checkpoint. */
export interface StreamPart<In> extends Pick<Place, "stream" | "since"> {
  /** In the order in which they arrived. */
  readonly items: ReadonlyArray<In>
  readonly records: number
  /** For a stage that `cutsShort`: so many records at the end of the items are not to be written, nor counted. */
  readonly leftOut: number
  /** Counts one record as bad, and keeps it for the `rejects` view. */
  reject(reject: Reject): void
  /** Counts records that were left out on purpose. */
  filter(records: number): void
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
  /** Likewise for only so many. The others are of this load's own runs, from before it rolled over. */
  discardInherited(stream: string, records: number): void
  /** With any checkpoint: says that it delivers what earlier runs deferred of a stream. */
  completeInherited(stream: string): void
  /** With the last checkpoint: counts a record of a stream as bad, whether it is in a part or was deferred. */
  reject(stream: string, reject: Reject): void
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

/** A report, with what the stage has dropped from it in this try. */
interface Note {
  readonly stream: string
  report: BatchReport
  readonly rejects: Array<Reject>
  filtered: number
}

const noteOf = (report: BatchReport): Note => ({
  stream: report.tally.shares[0]?.stream ?? "",
  report,
  rejects: [],
  filtered: 0,
})

const isInherited = ({ tally }: BatchReport, stream: string): boolean =>
  tally.shares.some((share) => share.stream === stream && share.since < 0)

const recordsLeft = ({ report, rejects, filtered }: Note): number => recordsIn(report.tally) - rejects.length - filtered

const withDrops = ({ report, rejects, filtered }: Note): BatchReport => {
  const [bad, rest] = cutTally(report.tally, rejects.length)
  const [unwanted, tally] = cutTally(rest, filtered)
  const plus = (before: Tally | undefined, more: Tally): Tally => mergeTallies(before ? [before, more] : [more])
  return { ...report, tally, rejected: plus(report.rejected, bad), filtered: plus(report.filtered, unwanted), rejects }
}

/** What one try shows the stage, and the reports that follow from what the stage has said so far. */
export const present = <In>(
  number: number,
  due: ReadonlyArray<Held<In>>,
  deferred: ReadonlyArray<BatchReport>,
  leftOut: ReadonlyMap<string, number> = new Map(),
): Omit<WholeCheckpoint<In>, "commit" | "othersDone"> & { reports(): ReadonlyArray<BatchReport> } => {
  const isLast = number === Infinity
  const own = due.map((batch) => {
    const [tally] = cutTally(batch.tally, recordsIn(batch.tally) - (leftOut.get(batch.place.stream) ?? 0))
    return { batch, note: noteOf(reportOf({ ...batch, tally }, "complete")) }
  })
  const completing = (report: BatchReport): Note => noteOf({ ...report, state: "complete" })
  const earlier = isLast ? deferred.map(completing) : []
  const notes = [...own.map(({ note }) => note), ...earlier]
  const delivered = new Set<string>()

  return {
    number,
    isLast,
    parts: own.map(({ batch: { place, items }, note }) => ({
      stream: place.stream,
      since: place.since,
      items,
      records: recordsIn(note.report.tally),
      leftOut: leftOut.get(place.stream) ?? 0,
      reject: (reject) => void note.rejects.push(reject),
      filter: (records) => void (note.filtered += records),
      wrote: (written) => void (note.report = { ...note.report, written }),
      defer: () => void (note.report = { ...note.report, state: isLast ? "complete" : "persisted" }),
    })),
    discardInherited: (stream, records: number = Infinity) => {
      for (const note of earlier)
        if (isInherited(note.report, stream) && !delivered.has(stream))
          note.filtered += Math.min(records, recordsLeft(note))
    },
    completeInherited: (stream) => {
      if (!isLast && !delivered.has(stream))
        notes.push(...deferred.filter((report) => isInherited(report, stream)).map(completing))
      delivered.add(stream)
    },
    reject: (stream, reject) =>
      void notes.find((note) => note.stream === stream && recordsLeft(note) > 0)?.rejects.push(reject),
    reports: () => notes.map(withDrops),
  }
}
