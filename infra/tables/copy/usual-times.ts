import { COLON, POINT, ZERO } from "../../../domain/rows/ascii.ts"
import { Form } from "../../../domain/rows/cells.ts"
import { Kind, kindOf } from "../../../domain/rows/kinds.ts"
import { daysAt, putMoment } from "./binary-values.ts"
import type { Lane } from "./lanes.ts"

/** Two digits, or a number that is too large for any part of a time. */
const pairAt = (source: DataView, at: number): number => {
  const digits = source.getUint16(at) ^ 0x3030
  return (digits & 0xf0f0) === 0 && ((digits + 0x0606) & 0x1010) === 0 ? 10 * (digits >> 8) + (digits & 15) : 100
}

/** Neighbouring rows mostly have the same day, so a lane remembers its last. Returns false if this is no date. */
export const findDay = (lane: Lane, data: Buffer, source: DataView, start: number): boolean => {
  const year = source.getInt32(start)
  const month = source.getInt32(start + 4)
  const day = source.getUint16(start + 8)
  if (year === lane.year && month === lane.month && day === lane.day) return true
  if (kindOf(Form.string, data, start, start + 10) !== Kind.date) return false
  lane.year = year
  lane.month = month
  lane.day = day
  lane.days = daysAt(data, start)
  return true
}

/** What follows a date: `Thh:mm:ss`, up to six decimals, and `Z`, `+00:00` or nothing, as the lane allows. Else -1. */
export const putTime = (
  lane: Lane,
  source: DataView,
  start: number,
  end: number,
  view: DataView,
  to: number,
): number => {
  const separator = source.getUint8(start + 10)
  const hours = pairAt(source, start + 11)
  const minutes = pairAt(source, start + 14)
  const seconds = pairAt(source, start + 17)
  if (source.getUint8(start + 13) !== COLON || source.getUint8(start + 16) !== COLON) return -1
  if ((separator !== 0x54 && separator !== 0x20) || hours > 23 || minutes > 59 || seconds > 59) return -1
  let at = start + 19
  let microseconds = 0
  if (at < end && source.getUint8(at) === POINT) {
    for (let unit = 100_000; ++at < end; unit = (unit / 10) | 0) {
      const digit = source.getUint8(at) - ZERO
      if (digit >>> 0 > 9) break
      if (unit === 0) return -1
      microseconds += unit * digit
    }
    if (at === start + 20) return -1
  }
  const isUtc =
    end - at === 1
      ? source.getUint8(at) === 0x5a
      : end - at === 6 && source.getInt32(at) === 0x2b30303a && source.getUint16(at + 4) === 0x3030
  if (at === end ? lane.kinds !== Kind.timestamp : !isUtc || !(lane.kinds === Kind.instant || lane.takesUtc)) return -1
  return putMoment(view, to, 86_400 * lane.days + 3600 * hours + 60 * minutes + seconds, microseconds)
}
