import { MINUS, POINT, ZERO } from "../../../domain/rows/ascii.ts"

const scale = 1e6

/**
 * Writes a number that is not whole as `String` would, if it has at most nine digits before the point and six after it.
 * Returns where it ends, or -1. `String` takes longer, and V8 caches its results in the old generation, which they fill.
 */
export const putShortDecimal = (data: Buffer, start: number, value: number): number => {
  const size = Math.abs(value)
  const millionths = Math.round(size * scale)
  // No two decimals of up to 15 digits are the same double, so this one is the shortest.
  if (!(size < 1e9) || millionths / scale !== size) return -1
  const whole = size | 0
  let at = start
  if (value < 0) data[at++] = MINUS
  const first = at++
  for (let rest = whole; rest >= 10; rest = (rest / 10) | 0) at++
  for (let digit = at - 1, rest = whole; digit >= first; digit--, rest = (rest / 10) | 0)
    data[digit] = ZERO + (rest % 10)
  data[at++] = POINT
  for (let rest = (millionths - whole * scale) | 0; rest > 0; rest = (rest % 100_000) * 10)
    data[at++] = ZERO + ((rest / 100_000) | 0)
  return at
}
