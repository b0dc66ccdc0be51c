import { BACKSLASH } from "../../../domain/rows/ascii.ts"
import { type Cells, Form } from "../../../domain/rows/cells.ts"

/** Whether an odd number of backslashes, from `start` on, comes right before a place. */
export const isEscaped = (data: Buffer, start: number, place: number): boolean => {
  let at = place
  while (at > start && data[at - 1] === BACKSLASH) at--
  return (place - at) % 2 === 1
}

/** The first place from `from` of a byte that no backslash escapes, or else `end`. */
export const findUnescaped = (view: DataView, from: number, end: number, byte: number): number => {
  let at = from
  while (at < end && view.getUint8(at) !== byte) at += view.getUint8(at) === BACKSLASH ? 2 : 1
  return Math.min(at, end)
}

/** Corrects the form of a cell that has a backslash in it. `\N` is null only as a whole field without quotes. */
export const markEscapes = (data: Buffer, cells: Cells, field: number, isQuoted: boolean): void => {
  const start = cells.starts[field] ?? 0
  const end = cells.ends[field] ?? 0
  let at = start
  while (at < end && data[at] !== BACKSLASH) at++
  if (at === end) return
  if (!isQuoted && at === start && end - start === 2 && data[at + 1] === 0x4e) cells.set(field, Form.null, start, start)
  else cells.forms[field] = cells.forms[field] === Form.doubled ? Form.backslashedAndDoubled : Form.backslashed
}
