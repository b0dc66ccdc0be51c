import { Form } from "../../../domain/rows/cells.ts"
import { Kind } from "../../../domain/rows/kinds.ts"
import type { RowStorage } from "../../../domain/rows/row-batch.ts"
import { putInt64 } from "./binary-values.ts"
import type { Lane } from "./lanes.ts"
import type { RowWriter } from "./row-writer.ts"
import { putAmount, putNatural, putSmallNatural } from "./usual-numbers.ts"
import { longBytes, putText, putUndoubled, putUnescaped } from "./usual-text.ts"
import { findDay, putTime } from "./usual-times.ts"
import { Wire } from "./wire.ts"

// Nearly all values are written in a handful of ways. These are checked and encoded in one pass over their bytes, and
// anything else is left to `BinaryRows`. A test holds both to what Postgres reads from the same text.

/** More than any of these values takes beyond its own bytes. */
const slackBytes = 64

const putBoolean = (source: DataView, start: number, end: number, view: DataView, to: number): number => {
  const word = source.getInt32(end - 4)
  const isTrue = end - start === 4 && word === 0x74727565
  view.setUint8(to, isTrue ? 1 : 0)
  return isTrue || (end - start === 5 && word === 0x616c7365 && source.getUint8(start) === 0x66) ? to + 1 : -1
}

const putRarerText = (
  lane: Lane,
  form: number,
  source: DataView,
  start: number,
  end: number,
  view: DataView,
  to: number,
): number => {
  if (form !== Form.escaped && form !== Form.doubled) return -1
  const next = (form === Form.escaped ? putUnescaped : putUndoubled)(source, start, end, view, to)
  return next - to < lane.minBytes ? -1 : next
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
    const { wire } = lane
    if (form === Form.integer) {
      if (wire === Wire.int8 && lane.kinds === Kind.integer && to < room)
        next = putInt64(view, to + 4, numbers[cell] ?? 0)
    } else {
      const start = bounds[2 * cell] ?? 0
      const end = bounds[2 * cell + 1] ?? 0
      const length = end - start
      if (length < lane.usualMinBytes || length > lane.usualMaxBytes || to + length > room) break
      if (((lane.usualForms >> form) & 1) === 0) {
        if (lane.isText && wire === Wire.text) next = putRarerText(lane, form, source, start, end, view, to + 4)
      } else if (wire === Wire.text) next = length > longBytes ? -1 : putText(source, start, end, view, to + 4)
      else if (wire === Wire.int8) next = putNatural(source, start, end, view, to + 4)
      else if (wire === Wire.numeric) next = putAmount(lane.kinds, source, start, end, view, to + 4)
      else if (wire === Wire.int4) next = putSmallNatural(source, start, end, view, to + 4)
      else if (wire === Wire.boolean) next = putBoolean(source, start, end, view, to + 4)
      else if (!findDay(lane, data, source, start)) break
      else if (wire !== Wire.date) next = putTime(lane, source, start, end, view, to + 4)
      else {
        view.setInt32(to + 4, lane.days)
        next = to + 8
      }
    }
    if (next < 0) break
    view.setInt32(to, next - to - 4)
    to = next
  }
  out.length = to
  return index
}
