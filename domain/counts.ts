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

/** Enters an outcome in the counts, or with a sign of -1 takes it out again. It changes them, so give it a copy. */
export const post = (counts: Record<keyof Counts, number>, state: BatchState, outcome: Outcome, sign: 1 | -1): void => {
  counts[state] += sign * outcome.records
  counts.rejected += sign * outcome.rejected
  counts.filtered += sign * outcome.filtered
}

export const plus = <C extends Counts>(counts: C, more: Counts, sign: 1 | -1 = 1): C => {
  const total = { ...counts }
  const places: Record<keyof Counts, number> = total
  for (const place of [...batchStates, "rejected", "filtered"] as const) places[place] += sign * more[place]
  return total
}

export const sum = <A>(items: Iterable<A>, value: (item: A) => number): number => {
  let total = 0
  for (const item of items) total += value(item)
  return total
}

/** The records that got at least as far as `state`. */
export const atLeast = ({ processed, staged, persisted, complete }: Counts, state: BatchState): number => {
  if (state === "complete") return complete
  if (state === "persisted") return complete + persisted
  return complete + persisted + staged + (state === "processed" ? processed : 0)
}

export const kept = (counts: Counts): number => counts.processed + counts.staged + counts.persisted + counts.complete

export const dropped = (counts: Counts): number => counts.rejected + counts.filtered

export const accounted = (counts: Counts): number => kept(counts) + dropped(counts)
