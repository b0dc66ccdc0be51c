import { MINUS, POINT, ZERO } from "../../../domain/rows/ascii.ts"
import { Kind } from "../../../domain/rows/kinds.ts"
import { putInt64 } from "./binary-values.ts"

// Each function checks a number and writes it in one pass. It returns where that ends, or -1 for another spelling.

/** Up to nine digits. */
const digitsAt = (source: DataView, start: number, end: number): number => {
  let value = 0
  for (let at = start; at < end; at++) {
    const digit = source.getUint8(at) - ZERO
    if (digit >>> 0 > 9) return -1
    value = (10 * value + digit) | 0
  }
  return value
}

/** Up to 15 digits, without a sign or a leading zero, as a bigint. */
export const putNatural = (source: DataView, start: number, end: number, view: DataView, to: number): number => {
  const split = end - start > 9 ? end - 9 : start
  const low = digitsAt(source, split, end)
  if (low < 0 || (end - start > 1 && source.getUint8(start) === ZERO)) return -1
  if (split > start) {
    const high = digitsAt(source, start, split)
    return high < 0 ? -1 : putInt64(view, to, high * 1e9 + low)
  }
  view.setInt32(to, 0)
  view.setInt32(to + 4, low)
  return to + 8
}

/** Likewise up to nine, as an integer. */
export const putSmallNatural = (source: DataView, start: number, end: number, view: DataView, to: number): number => {
  const value = digitsAt(source, start, end)
  view.setInt32(to, value)
  return value < 0 || (end - start > 1 && source.getUint8(start) === ZERO) ? -1 : to + 4
}

/** By the number of decimals: what makes eight of them. */
const toEightDigits = Int32Array.from({ length: 9 }, (_, scale) => 10 ** (8 - scale))

/**
 * Up to eight digits on either side of the point, as a numeric of two groups of four on each. Postgres strips the groups
 * that are zero. `kinds` are those that the column takes unchecked.
 */
export const putAmount = (
  kinds: number,
  source: DataView,
  start: number,
  end: number,
  view: DataView,
  to: number,
): number => {
  const first = source.getUint8(start) === MINUS ? start + 1 : start
  let whole = 0
  let at = first
  for (; at < end; at++) {
    const digit = source.getUint8(at) - ZERO
    if (digit >>> 0 > 9) break
    whole = (10 * whole + digit) | 0
  }
  if (at === first || at - first > 8 || (at - first > 1 && source.getUint8(first) === ZERO)) return -1
  const scale = at === end ? 0 : end - at - 1
  if (at < end && (scale === 0 || scale > 8 || source.getUint8(at) !== POINT)) return -1
  const decimals = digitsAt(source, end - scale, end)
  if (decimals < 0 || (kinds & (scale > 0 ? Kind.decimal : Kind.integer)) === 0) return -1
  const fraction = Math.imul(decimals, toEightDigits[scale] ?? 0)
  const groups = scale > 4 ? 4 : 3
  view.setInt16(to, groups)
  view.setInt16(to + 2, 1)
  view.setInt16(to + 4, first > start ? 0x4000 : 0)
  view.setInt16(to + 6, scale)
  view.setInt16(to + 8, (whole / 10_000) | 0)
  view.setInt16(to + 10, whole % 10_000)
  view.setInt16(to + 12, (fraction / 10_000) | 0)
  view.setInt16(to + 14, fraction % 10_000)
  return to + 8 + 2 * groups
}
