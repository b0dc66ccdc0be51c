/** The states of a batch, in the only order it may pass through them. */
export const batchStates = ["processed", "staged", "persisted", "complete"] as const

/** How far a batch has got. `persisted` and `complete` are durable. */
export type BatchState = (typeof batchStates)[number]

export const isBefore = (state: BatchState, other: BatchState): boolean =>
  batchStates.indexOf(state) < batchStates.indexOf(other)

/** Where source records are now. A record is in exactly one of the six, which is rule 3. */
export type Counts = Readonly<Record<BatchState | "rejected" | "filtered", number>>

export const noCounts: Counts = { processed: 0, staged: 0, persisted: 0, complete: 0, rejected: 0, filtered: 0 }

/** Some records of a batch: those that go on, and those that were dropped from it. */
export interface Outcome {
  readonly records: number
  readonly rejected: number
  readonly filtered: number
}

export const sizeOf = (outcome: Outcome): number => outcome.records + outcome.rejected + outcome.filtered

/** Enters an outcome in the counts, or with a sign of -1 takes it out again. */
export const post = <C extends Counts>(counts: C, state: BatchState, outcome: Outcome, sign: 1 | -1): C => {
  // Every report comes through here several times, and a spread with overrides is several times slower.
  const posted = Object.assign({}, counts)
  const places: Record<keyof Counts, number> = posted
  places[state] += sign * outcome.records
  places.rejected += sign * outcome.rejected
  places.filtered += sign * outcome.filtered
  return posted
}

export const plus = <C extends Counts>(counts: C, more: Counts): C => {
  const total = { ...counts }
  const places: Record<keyof Counts, number> = total
  for (const place of [...batchStates, "rejected", "filtered"] as const) places[place] += more[place]
  return total
}

export const sum = <A>(items: Iterable<A>, value: (item: A) => number): number => {
  let total = 0
  for (const item of items) total += value(item)
  return total
}

/** The records that got at least as far as `state`. */
export const atLeast = (counts: Counts, state: BatchState): number =>
  sum(batchStates, (other) => (isBefore(other, state) ? 0 : counts[other]))

export const kept = (counts: Counts): number => counts.processed + counts.staged + counts.persisted + counts.complete

export const dropped = (counts: Counts): number => counts.rejected + counts.filtered

export const accounted = (counts: Counts): number => kept(counts) + dropped(counts)
