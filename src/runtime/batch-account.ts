import * as Effect from "effect/Effect"
import type { BucketCount, Reject } from "../../domain/api.ts"
import { label } from "../../domain/decide/guards/guard.ts"
import { invalidArgument, type LedgerError } from "../../domain/errors.ts"
import { cutTally, mergeTallies, recordsIn, type Tally } from "../../domain/tally.ts"
import { counted, figure } from "../../domain/text.ts"
import type { Parcel } from "./messages.ts"
import type { Drops, Place } from "./stage.ts"

/** The books of a batch, or of part of one, before it is reported. */
export interface Books {
  readonly tally: Tally
  readonly rejected: Tally
  readonly filtered: Tally
  readonly rejects: ReadonlyArray<Reject>
  readonly inputs: number
  readonly settles: ReadonlyArray<string> | undefined
  readonly buckets: ReadonlyArray<BucketCount> | undefined
}

const nothing = mergeTallies([])

export const booksOf = ({ tally, inputs, origins, buckets }: Parcel<unknown>): Books => ({
  tally,
  rejected: nothing,
  filtered: nothing,
  rejects: [],
  inputs,
  settles: origins?.ids,
  buckets,
})

const joined = <A>(lists: ReadonlyArray<ReadonlyArray<A> | undefined>): ReadonlyArray<A> | undefined =>
  lists.some(Boolean) ? lists.flatMap((list) => list ?? []) : undefined

export const mergeBooks = (parts: ReadonlyArray<Books>): Books => ({
  tally: mergeTallies(parts.map((part) => part.tally)),
  rejected: mergeTallies(parts.map((part) => part.rejected)),
  filtered: mergeTallies(parts.map((part) => part.filtered)),
  rejects: parts.flatMap((part) => part.rejects),
  inputs: parts.reduce((inputs, part) => inputs + part.inputs, 0),
  settles: joined(parts.map((part) => part.settles)),
  buckets: joined(parts.map((part) => part.buckets)),
})

/** Collects what one try of a stage drops. */
export const dropping = (
  task: string,
  place: Place,
  before: Books,
): { readonly drops: Drops; readonly books: Effect.Effect<Books, LedgerError> } => {
  const rejects: Array<Reject> = []
  let filtered = 0
  const books = Effect.suspend(() => {
    const held = recordsIn(before.tally)
    const gone = rejects.length + filtered
    if (gone === 0) return Effect.succeed(before)
    if (!Number.isInteger(filtered) || filtered < 0 || gone > held) {
      const message = `${label({ task, ...place })} drops ${figure(gone)} of a batch of ${counted(held, "record")}.`
      return Effect.fail(invalidArgument(message, { task, partition: place.partition, expected: held, actual: gone }))
    }
    // Across checkpoints a count cannot say whose records were dropped. Charging the newest is safe: release is in
    // order, so they still wait for the older ones, and those for this very batch. A run that parks has no such batch.
    const [tally, dropped] = cutTally(before.tally, held - gone)
    const [bad, unwanted] = cutTally(dropped, rejects.length)
    return Effect.succeed({
      ...before,
      tally,
      rejected: mergeTallies([before.rejected, bad]),
      filtered: mergeTallies([before.filtered, unwanted]),
      rejects: [...before.rejects, ...rejects],
    })
  })
  return {
    drops: { reject: (reject) => void rejects.push(reject), filter: (records) => void (filtered += records) },
    books,
  }
}
