import { COLON, MINUS, PLUS, POINT, SPACE, skipDigits, ZERO } from "../../../domain/rows/ascii.ts"

// Each function writes one value as Postgres receives it, and returns where it ends. The text has been checked before.

const digitAt = (data: Buffer, at: number): number => (data[at] ?? 0) - ZERO

const pairAt = (data: Buffer, at: number): number => 10 * digitAt(data, at) + digitAt(data, at + 1)

/** A safe integer. */
export const putInt64 = (view: DataView, to: number, value: number): number => {
  view.setInt32(to, Math.floor(value / 2 ** 32))
  view.setUint32(to + 4, value >>> 0)
  return to + 8
}

/** Digits with a sign. It is exact up to 15 of them. */
export const integerAt = (data: Buffer, start: number, end: number): number => {
  const isNegative = data[start] === MINUS
  let value = 0
  for (let at = isNegative ? start + 1 : start; at < end; at++) value = 10 * value + digitAt(data, at)
  return isNegative ? -value : value
}

/** Four counts, and then the digits in groups of four, aligned at the point. Postgres strips idle zeros itself. */
export const putNumeric = (view: DataView, to: number, data: Buffer, start: number, end: number): number => {
  const isNegative = data[start] === MINUS
  const first = isNegative ? start + 1 : start
  const point = skipDigits(data, first, end)
  const last = point < end && data[point] === POINT ? skipDigits(data, point + 1, end) : point
  const exponent = last < end ? integerAt(data, data[last + 1] === PLUS ? last + 2 : last + 1, end) : 0
  let power = point - first - 1 + exponent
  view.setInt16(to + 2, power >> 2)
  view.setInt16(to + 4, isNegative ? 0x4000 : 0)
  view.setInt16(to + 6, Math.max(0, Math.max(0, last - point - 1) - exponent))
  let next = to + 8
  let group = 0
  for (let at = first; at < last; at++) {
    if (at === point) continue
    group = 10 * group + digitAt(data, at)
    if ((power-- & 3) !== 0) continue
    view.setInt16(next, group)
    next += 2
    group = 0
  }
  if ((power & 3) !== 3) {
    for (let missing = power & 3; missing >= 0; missing--) group *= 10
    view.setInt16(next, group)
    next += 2
  }
  view.setInt16(to, (next - to - 8) >> 1)
  return next
}

/** The days from 2000-01-01 to a date in ISO 8601. Years are counted from March, so that a leap day comes last. */
export const daysAt = (data: Buffer, at: number): number => {
  const month = pairAt(data, at + 5)
  const year = 100 * pairAt(data, at) + pairAt(data, at + 2) - (month <= 2 ? 1 : 0)
  const dayOfYear = (((153 * (month > 2 ? month - 3 : month + 9) + 2) / 5) | 0) + pairAt(data, at + 8) - 1
  return 365 * year + (year >> 2) - ((year / 100) | 0) + ((year / 400) | 0) + dayOfYear - 730_425
}

/** Seconds and microseconds from 2000-01-01. Beyond 285 years their sum is no safe integer. */
export const putMoment = (view: DataView, to: number, seconds: number, microseconds: number): number => {
  if (Math.abs(seconds) < 9e9) return putInt64(view, to, seconds * 1e6 + microseconds)
  view.setBigInt64(to, BigInt(seconds) * 1_000_000n + BigInt(microseconds))
  return to + 8
}

/** A date or a time in ISO 8601. As in Postgres, only a column with a time zone `heedsOffset`. The session's is UTC. */
export const putTimestamp = (
  view: DataView,
  to: number,
  data: Buffer,
  start: number,
  end: number,
  heedsOffset: boolean,
): number => {
  let seconds = 86_400 * daysAt(data, start)
  let microseconds = 0
  let at = start + 10
  if (at < end) {
    seconds += 3600 * pairAt(data, at + 1) + 60 * pairAt(data, at + 4)
    at += 6
  }
  if (at < end && data[at] === COLON) {
    seconds += pairAt(data, at + 1)
    at += 3
  }
  if (at < end && data[at] === POINT) {
    const from = at + 1
    at = skipDigits(data, from, end)
    for (let digit = from; digit < from + 6; digit++)
      microseconds = 10 * microseconds + (digit < at ? digitAt(data, digit) : 0)
  }
  if (at < end && data[at] === SPACE) at++
  if (heedsOffset && at < end && (data[at] === PLUS || data[at] === MINUS)) {
    const offset = 3600 * pairAt(data, at + 1) + (end - at > 3 ? 60 * pairAt(data, end - 2) : 0)
    seconds += data[at] === PLUS ? -offset : offset
  }
  return putMoment(view, to, seconds, microseconds)
}
