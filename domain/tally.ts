import { sum } from "./counts.ts"
import { invalidArgument } from "./errors.ts"
import { figure } from "./text.ts"

/**
 * Some records of one stream and one checkpoint. A checkpoint gets its number only when it is marked, so its records
 * go by the checkpoint before them: `since` is 0 at first, and negative for records that the run inherited.
 */
export interface Share {
  readonly stream: string
  readonly since: number
  readonly records: number
}

/** How many source records of which checkpoints a batch holds. Plain JSON that belongs to one run. */
export interface Tally {
  /** The run's id. Null only in the merge of no tallies. */
  readonly run: string | null
  readonly shares: ReadonlyArray<Share>
}

export const shareKey = (share: Pick<Share, "stream" | "since">): string => `${share.since}/${share.stream}`

/** Oldest first. Equal tallies list their shares in equal order. */
export const byAge = (a: Share, b: Share): number =>
  a.since - b.since || (a.stream < b.stream ? -1 : a.stream > b.stream ? 1 : 0)

const isCount = (value: number): boolean => Number.isSafeInteger(value) && value >= 0

const sharesOf = (tally: Tally): ReadonlyArray<Share> => {
  const shares: ReadonlyArray<Share> | undefined = tally?.shares
  if (Array.isArray(tally?.shares) && shares.every((share) => isCount(share?.records))) return shares
  throw invalidArgument("That is not a tally. Pass what read, splitTally or mergeTallies returned.")
}

/** The number of source records in a tally. */
export const recordsIn = (tally: Tally): number => sum(sharesOf(tally), (share) => share.records)

/** The tally of a batch that holds all the given ones. Throws `INVALID_ARGUMENT` if they are of different runs. */
export const mergeTallies = (tallies: ReadonlyArray<Tally>): Tally => {
  if (!(tallies instanceof Array)) throw invalidArgument("mergeTallies takes an array of tallies.")
  const merged = new Map<string, Share>()
  let run: string | null = null
  for (const tally of tallies) {
    for (const share of sharesOf(tally)) {
      const key = shareKey(share)
      merged.set(key, { ...share, records: share.records + (merged.get(key)?.records ?? 0) })
    }
    run ??= tally.run
    if (tally.run !== null && tally.run !== run) throw invalidArgument("Tallies of different runs cannot be merged.")
  }
  return { run, shares: [...merged.values()].sort(byAge) }
}

/** Cuts a tally after its oldest `records` records. Only the runtime may do so across checkpoints. */
export const cutTally = (tally: Tally, records: number): [Tally, Tally] => {
  const head: Array<Share> = []
  const tail: Array<Share> = []
  let wanted = records
  for (const share of tally.shares) {
    const taken = Math.min(wanted, share.records)
    wanted -= taken
    head.push({ ...share, records: taken })
    tail.push({ ...share, records: share.records - taken })
  }
  return [
    { run: tally.run, shares: head },
    { run: tally.run, shares: tail },
  ]
}

/**
 * Splits a tally of one checkpoint into `records` and the rest. A count cannot say which records went where, so a
 * tally of several checkpoints or streams throws `INVALID_ARGUMENT`: split first, then merge.
 */
export const splitTally = (tally: Tally, records: number): [Tally, Tally] => {
  const total = recordsIn(tally)
  if (tally.shares.filter((share) => share.records > 0).length > 1) {
    throw invalidArgument("This tally spans several checkpoints or streams. Split first, then merge.")
  }
  if (!isCount(records) || records > total) {
    throw invalidArgument(`A tally of ${figure(total)} cannot be split at ${String(records)}.`, {
      expected: total,
      actual: records,
    })
  }
  return cutTally(tally, records)
}
