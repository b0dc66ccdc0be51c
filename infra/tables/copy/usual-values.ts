import { COLON, POINT, ZERO } from "../../../domain/rows/ascii.ts"
import { Form } from "../../../domain/rows/cells.ts"
import { Kind, kindOf } from "../../../domain/rows/kinds.ts"
import type { RowStorage } from "../../../domain/rows/row-batch.ts"
import { anyBelow } from "../../../domain/rows/word-search.ts"
import { daysAt, putInt64, putMoment, putNumeric } from "./binary-values.ts"
import type { Lane } from "./lanes.ts"
import type { RowWriter } from "./row-writer.ts"
import { Wire } from "./wire.ts"

// Nearly all values are written in a handful of ways. These are checked and encoded in one pass over their bytes, and
// anything else is left to `BinaryRows`. A test holds the two to the same bytes. A function gives -1 to leave a value.

/** Beyond this, a call into Node copies faster than `putText`. */
export const longBytes = 128
/** More than any of these values takes beyond its own bytes. */
const slackBytes = 64

/** Copies bytes, unless one is NUL. */
export const putText = (source: DataView, start: number, end: number, view: DataView, first: number): number => {
  const length = end - start
  let zeros = 0
  if (length < 4) {
    for (let at = 0; at < length; at++) {
      const byte = source.getUint8(start + at)
      zeros |= (byte - 1) >> 31
      view.setUint8(first + at, byte)
    }
  } else {
    // The last word overlaps the one before it, so that there are no odd bytes to branch on.
    for (let at = 0; at < length; at += 4) {
      const from = Math.min(at, length - 4)
      const word = source.getInt32(start + from, true)
      zeros |= anyBelow(word, 0x01010101)
      view.setInt32(first + from, word, true)
    }
  }
  return zeros === 0 ? first + length : -1
}

/** Up to 15 digits, without a sign or a leading zero. */
const naturalAt = (source: DataView, start: number, end: number): number => {
  if (end === start || end - start > 15 || (end - start > 1 && source.getUint8(start) === ZERO)) return -1
  let value = 0
  for (let at = start; at < end; at++) {
    const digit = source.getUint8(at) - ZERO
    if (digit >>> 0 > 9) return -1
    value = 10 * value + digit
  }
  return value
}

/** Two digits, or a number that is too large for any part of a time. */
const pairAt = (source: DataView, at: number): number => {
  const digits = source.getUint16(at) ^ 0x3030
  return (digits & 0xf0f0) === 0 && ((digits + 0x0606) & 0x1010) === 0 ? 10 * (digits >> 8) + (digits & 15) : 100
}

/** Neighbouring rows mostly have the same day, so a lane remembers its last. Returns false if this is no date. */
const findDay = (lane: Lane, data: Buffer, source: DataView, start: number): boolean => {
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

/** What follows a date: `Thh:mm:ss`, up to six decimals, and `Z`, `+00:00` or nothing, as the lane allows. */
const putTime = (lane: Lane, source: DataView, start: number, end: number, view: DataView, to: number): number => {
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

const putValue = (
  lane: Lane,
  form: number,
  data: Buffer,
  source: DataView,
  start: number,
  end: number,
  view: DataView,
  to: number,
): number => {
  const length = end - start
  const mayBeNumber = form === Form.bare || form === Form.number
  const mayBeTime = form === Form.bare || form === Form.string
  switch (lane.wire) {
    case Wire.text:
      return lane.isText && (mayBeNumber || mayBeTime) && length <= longBytes
        ? putText(source, start, end, view, to)
        : -1
    case Wire.int8: {
      const value = mayBeNumber && lane.kinds === Kind.integer ? naturalAt(source, start, end) : -1
      return value < 0 ? -1 : putInt64(view, to, value)
    }
    case Wire.int4: {
      const value = mayBeNumber && lane.kinds === Kind.integer && length < 10 ? naturalAt(source, start, end) : -1
      view.setInt32(to, value)
      return value < 0 ? -1 : to + 4
    }
    case Wire.numeric:
      return mayBeNumber && kindOf(form, data, start, end) & lane.kinds ? putNumeric(view, to, data, start, end) : -1
    case Wire.boolean: {
      if (lane.kinds !== Kind.boolean || (form !== Form.bare && form !== Form.boolean) || length < 4) return -1
      const word = source.getInt32(end - 4)
      const isTrue = length === 4 && word === 0x74727565
      view.setUint8(to, isTrue ? 1 : 0)
      return isTrue || (length === 5 && word === 0x616c7365 && source.getUint8(start) === 0x66) ? to + 1 : -1
    }
    case Wire.date:
      if (!mayBeTime || length !== 10 || lane.kinds !== Kind.date || !findDay(lane, data, source, start)) return -1
      view.setInt32(to, lane.days)
      return to + 4
    case Wire.timestamp:
    case Wire.timestamptz:
      return mayBeTime && length >= 19 && findDay(lane, data, source, start)
        ? putTime(lane, source, start, end, view, to)
        : -1
    default:
      return -1
  }
}

/** Writes a row's values in binary, from one lane on, for as long as they are usual ones. Returns the lane that it stopped at. */
export const putUsualValues = (
  out: RowWriter,
  lanes: ReadonlyArray<Lane>,
  from: number,
  { data, forms, bounds, numbers }: RowStorage,
  source: DataView,
  firstCell: number,
): number => {
  const { view } = out
  const room = out.data.length - slackBytes
  let to = out.length
  let index = from
  for (; index < lanes.length; index++) {
    const lane = lanes[index]
    if (lane === undefined) break
    const cell = firstCell + lane.offset
    const form = forms[cell] ?? Form.absent
    let next = -1
    if (form <= Form.null) {
      const { words } = lane
      if (words === undefined || to + 4 * words.length > room) break
      for (let word = 0; word < words.length; word++) view.setInt32(to + 4 * word, words[word] ?? 0)
      to += lane.wordBytes
      continue
    }
    if (form === Form.integer) {
      if (lane.wire === Wire.int8 && lane.kinds === Kind.integer && to < room)
        next = putInt64(view, to + 4, numbers[cell] ?? 0)
    } else {
      const start = bounds[2 * cell] ?? 0
      const end = bounds[2 * cell + 1] ?? 0
      if (form < Form.nested && end - start >= lane.minBytes && end - start <= lane.maxBytes && to + end - start < room)
        next = putValue(lane, form, data, source, start, end, view, to + 4)
    }
    if (next < 0) break
    view.setInt32(to, next - to - 4)
    to = next
  }
  out.length = to
  return index
}
