import { COLON, MINUS, PLUS, POINT, SPACE, skipDigits, ZERO } from "./ascii.ts"
import { Form, unescapedForm } from "./cells.ts"

/** The narrowest type that holds a value unchanged. They are bits, so that a set of them is one number. */
export enum Kind {
  integer = 1,
  decimal = 2,
  boolean = 4,
  date = 8,
  timestamp = 16,
  instant = 32,
  json = 64,
  text = 128,
  bytes = 256,
}

export const numbers: number = Kind.integer | Kind.decimal
export const times: number = Kind.date | Kind.timestamp | Kind.instant

/** The one kind that holds every value of a set of kinds. */
export const commonKind = (kinds: number): number => {
  if (kinds === numbers) return Kind.decimal
  return kinds !== 0 && (kinds & (kinds - 1)) === 0 ? kinds : Kind.text
}

/** Well inside what Postgres's numeric takes. */
const maxNumberLength = 1000
const maxExponentDigits = 3

const fitsBigint = (data: Buffer, start: number, end: number): boolean => {
  const value = BigInt(data.toString("latin1", start, end))
  return BigInt.asIntN(64, value) === value
}

/** In CSV, `00501`, `+49` and `12E3` are codes: as numbers they could not be written back. JSON says what is a number. */
const numberKind = (data: Buffer, start: number, end: number, declared: boolean): number => {
  const first = data[start] === MINUS ? start + 1 : start
  let at = skipDigits(data, first, end)
  const whole = at - first
  const leadingZero = whole > 0 && data[first] === ZERO
  if ((leadingZero && whole > 1) || end - start > maxNumberLength) return Kind.text
  if (at === end) {
    if (whole === 0) return Kind.text
    return whole < 19 || fitsBigint(data, start, end) ? Kind.integer : Kind.decimal
  }
  const hasPoint = data[at] === POINT
  if (hasPoint) {
    const from = at + 1
    at = skipDigits(data, from, end)
    if (at === from) return Kind.text
    if (at === end) return Kind.decimal
  } else if (whole === 0) return Kind.text
  if (((data[at] ?? 0) | 0x20) !== 0x65) return Kind.text
  const signed = data[at + 1] === PLUS || data[at + 1] === MINUS
  const exponent = at + (signed ? 2 : 1)
  if (exponent >= end || end - exponent > maxExponentDigits || skipDigits(data, exponent, end) < end) return Kind.text
  return declared || hasPoint || signed || (whole === 1 && !leadingZero) ? Kind.decimal : Kind.text
}

/** Two digits as a number, or more than 99 if they are not digits. */
const pair = (data: Buffer, at: number): number => {
  const tens = ((data[at] ?? 0) - ZERO) >>> 0
  const ones = ((data[at + 1] ?? 0) - ZERO) >>> 0
  return tens < 10 && ones < 10 ? tens * 10 + ones : 10_000
}

const monthLengths = [0, 31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]

const isDate = (data: Buffer, at: number): boolean => {
  const year = pair(data, at) * 100 + pair(data, at + 2)
  const month = pair(data, at + 5)
  const day = pair(data, at + 8)
  if (data[at + 7] !== MINUS || year < 1 || year > 9999 || day < 1 || day > (monthLengths[month] ?? 0)) return false
  return month !== 2 || day < 29 || (year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0))
}

const isOffset = (data: Buffer, start: number, end: number): boolean => {
  if (end - start === 1) return data[start] === 0x5a
  const at = data[start] === SPACE ? start + 1 : start
  const length = end - at
  if (data[at] === 0x55) return at > start && length === 3 && data.toString("latin1", at, end) === "UTC"
  if ((data[at] !== PLUS && data[at] !== MINUS) || pair(data, at + 1) > 15) return false
  return length === 3 || ((length === 5 || (length === 6 && data[at + 3] === COLON)) && pair(data, end - 2) < 60)
}

/** ISO 8601, as far as Postgres keeps it exactly: it would round a seventh decimal and carry a 60th second. */
const timeKind = (data: Buffer, start: number, end: number): number => {
  if (end - start < 10 || data[start + 4] !== MINUS || !isDate(data, start)) return Kind.text
  if (end - start === 10) return Kind.date
  const separator = data[start + 10]
  if (end - start < 16 || (separator !== 0x54 && separator !== SPACE) || data[start + 13] !== COLON) return Kind.text
  if (pair(data, start + 11) > 23 || pair(data, start + 14) > 59) return Kind.text
  let at = start + 16
  if (at < end && data[at] === COLON) {
    if (at + 3 > end || pair(data, at + 1) > 59) return Kind.text
    at += 3
    if (at < end && data[at] === POINT) {
      const from = at + 1
      at = skipDigits(data, from, end)
      if (at === from || at > from + 12) return Kind.text
      for (let extra = from + 6; extra < at; extra++) if (data[extra] !== ZERO) return Kind.text
    }
  }
  if (at === end) return Kind.timestamp
  return isOffset(data, at, end) ? Kind.instant : Kind.text
}

const isWord = (data: Buffer, start: number, end: number, word: string): boolean => {
  if (end - start !== word.length) return false
  for (let index = 0; index < word.length; index++) {
    if (((data[start + index] ?? 0) | 0x20) !== word.charCodeAt(index)) return false
  }
  return true
}

/** The kind of a value as it is written. A value with escapes in it counts as text until they are undone. */
export const kindOf = (form: number, data: Buffer, start: number, end: number): number => {
  switch (form) {
    case Form.bare:
      if (end - start >= 10 && data[start + 4] === MINUS && data[start + 7] === MINUS) return timeKind(data, start, end)
      if ((data[start] ?? 0) <= 0x39) return start === end ? Kind.text : numberKind(data, start, end, false)
      return isWord(data, start, end, "true") || isWord(data, start, end, "false") ? Kind.boolean : Kind.text
    case Form.string:
      return timeKind(data, start, end)
    case Form.number:
    case Form.bigint:
      return numberKind(data, start, end, true)
    case Form.boolean:
      return Kind.boolean
    case Form.nested:
      return Kind.json
    case Form.integer:
      return Kind.integer
    case Form.instant:
      return Kind.instant
    case Form.bytes:
      return Kind.bytes
    default:
      return Kind.text
  }
}

/** The kind of a value whose escapes are undone. */
export const kindOfText = (form: number, text: string): number => {
  if (form === Form.nested) return Kind.json
  if (form === Form.bytes) return Kind.bytes
  if (text.length > maxNumberLength) return Kind.text
  const data = Buffer.from(text)
  return kindOf(unescapedForm(form), data, 0, data.length)
}
