import { sum } from "../counts.ts"

export const bucketCount = 256

/** A partition for each bucket. */
export type Assignment = ReadonlyArray<number>

export const byModulo = (partitions: number): Assignment =>
  Array.from({ length: bucketCount }, (_, bucket) => bucket % partitions)

export const loadsOf = (weights: ReadonlyArray<number>, assignment: Assignment, partitions: number): Array<number> =>
  Array.from({ length: partitions }, (_, partition) =>
    sum(weights.entries(), ([bucket, weight]) => (assignment[bucket] === partition ? weight : 0)),
  )

/** The largest over the mean. */
export const skewOf = (loads: ReadonlyArray<number>): number =>
  (Math.max(...loads) * loads.length) / sum(loads, Number) || 1

/** Lightens the heaviest partition by trading one of its buckets for a smaller one. Returns false if no trade helps. */
const trade = (weights: ReadonlyArray<number>, assignment: Array<number>, loads: Array<number>): boolean => {
  const most = Math.max(...loads)
  const heaviest = loads.indexOf(most)
  for (const [given, weight] of weights.entries()) {
    if (assignment[given] !== heaviest) continue
    for (const [taken, other] of assignment.entries()) {
      const relief = weight - (weights[taken] ?? 0)
      const after = (loads[other] ?? 0) + relief
      if (relief <= 0 || after >= most) continue
      ;[assignment[given], assignment[taken], loads[heaviest], loads[other]] = [other, heaviest, most - relief, after]
      return true
    }
  }
  return false
}

/**
 * The most even assignment that a short search finds: the heaviest bucket first, each to the lightest partition, and
 * then trades. The exact problem is NP-hard. Graham (1969) showed that the first step alone is within 4/3 of it.
 */
export const evenAssignment = (weights: ReadonlyArray<number>, partitions: number): Assignment => {
  const assignment = [...byModulo(partitions)]
  const loads = Array.from({ length: partitions }, () => 0)
  for (const [bucket, weight] of [...weights.entries()].filter(([, some]) => some > 0).sort(([, a], [, b]) => b - a)) {
    const least = Math.min(...loads)
    const lightest = loads.indexOf(least)
    assignment[bucket] = lightest
    loads[lightest] = least + weight
  }
  for (let trades = 0; trades < 4 * bucketCount && trade(weights, assignment, loads); ) trades++
  return assignment
}
