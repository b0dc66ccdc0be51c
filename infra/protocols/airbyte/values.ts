import { Form } from "../../records/cells.ts"
import { Kind, kindOfText, times } from "../../records/kinds.ts"
import { Type } from "./types.ts"

/** Why a value became NULL, in the words of `_airbyte_meta`. */
export interface Nulled {
  readonly reason: string
}

const malformed: Nulled = { reason: "DESTINATION_SERIALIZATION_ERROR" }
const outOfRange: Nulled = { reason: "DESTINATION_FIELD_SIZE_LIMITATION" }

/** Gives the text for COPY. It must never give one that Postgres refuses, since that would fail the whole sync. */
type Coercion = (text: string, form: number) => string | Nulled

/** A number's digits without leading zeros, and how many places the point is from their end. */
const partsOf = (text: string): { sign: string; digits: string; scale: number } | undefined => {
  const [, sign = "", whole = "", fraction = "", exponent = "0"] =
    /^([-+]?)(\d*)(?:\.(\d*))?(?:e([-+]?\d+))?$/i.exec(text) ?? []
  if (whole + fraction === "") return undefined
  return { sign, digits: (whole + fraction).replace(/^0+/, ""), scale: fraction.length - Number(exponent) }
}

/** The most digits that a numeric has on either side of its point. */
export const numericLimits = { whole: 131_072, scale: 16_383 } as const

const toNumber: Coercion = (text) => {
  if (/^(NaN|[-+]?Infinity)$/.test(text)) return text
  const parts = partsOf(text)
  if (!parts) return malformed
  return parts.scale > numericLimits.scale || parts.digits.length - parts.scale > numericLimits.whole
    ? outOfRange
    : text
}

const toInteger: Coercion = (text) => {
  const parts = partsOf(text)
  if (!parts) return malformed
  const { sign, digits, scale } = parts
  const length = Math.max(0, digits.length - scale)
  if (digits === "") return "0"
  if (/[^0]/.test(digits.slice(length))) return malformed
  if (length > 19) return outOfRange
  const value = BigInt(sign + digits.slice(0, length).padEnd(length, "0"))
  return BigInt.asIntN(64, value) === value ? String(value) : outOfRange
}

/** Postgres rounds to microseconds, which could carry a value into the next day. */
const toMicroseconds = (text: string): string => text.replace(/(\.\d{6})\d+/, "$1")

/** ISO 8601, with the long years and the era that database sources write. */
const toMoment: Coercion = (text) => {
  const [, digits, rest = "", era = ""] = /^\+?(\d{4,9})(-.*?)( BC)?$/.exec(toMicroseconds(text)) ?? []
  const year = Number(digits ?? 0)
  if (year === 0) return malformed
  // The calendar repeats every 400 years, and 1 BC is its year 0.
  const alike = 2000 + ((era ? 1 - year : year) % 400)
  if ((kindOfText(Form.string, `${alike}${rest}`) & times) === 0) return malformed
  return year > (era ? 4713 : 294_275) ? outOfRange : `${String(year).padStart(4, "0")}${rest}${era}`
}

const toTime: Coercion = (text) => {
  const time = toMicroseconds(text)
  return kindOfText(Form.string, `2000-01-01T${time}`) & (Kind.timestamp | Kind.instant) ? time : malformed
}

const toJson: Coercion = (json) => {
  const numbers =
    json
      .replace(/\\./g, "")
      .replace(/"[^"]*"/g, "")
      .match(/-?\d[\d.eE+-]*/g) ?? []
  return numbers.some((number) => toNumber(number, Form.number) === outOfRange) ? outOfRange : json
}

const coercions = new Map<string, Coercion>([
  [Type.boolean, (text, form) => (form === Form.boolean ? text : malformed)],
  [Type.integer, toInteger],
  [Type.number, toNumber],
  [Type.date, toMoment],
  [Type.instant, toMoment],
  [Type.timestamp, toMoment],
  [Type.zonedTime, toTime],
  [Type.time, toTime],
  [Type.json, toJson],
])

/** How values go into a column of a type. A jsonb column's come as JSON, and the others' with their escapes undone. */
export const coercionTo = (type: string): Coercion => coercions.get(type) ?? ((text) => text)
