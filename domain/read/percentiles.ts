/** Each is one of the values, by nearest rank. All are null if there are none. */
export interface Percentiles {
  readonly count: number
  readonly p50: number | null
  readonly p95: number | null
  readonly p99: number | null
  readonly max: number | null
}

export const percentilesOf = (values: ReadonlyArray<number>): Percentiles => {
  const sorted = values.toSorted((a, b) => a - b)
  const at = (percent: number): number | null => sorted[Math.ceil((percent * sorted.length) / 100) - 1] ?? null
  return { count: sorted.length, p50: at(50), p95: at(95), p99: at(99), max: at(100) }
}
