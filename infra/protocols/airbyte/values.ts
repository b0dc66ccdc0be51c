import { Form, isQuotedInJson } from "../../../domain/rows/cells.ts"
import { Kind, kindOfText, times } from "../../../domain/rows/kinds.ts"
import { Misfit } from "../../tables/copy/values.ts"
import type { Binding } from "../../tables/policy.ts"
import { clockIn, momentIn } from "./time-patterns.ts"
import { Type } from "./types.ts"

// Why a value became NULL, in the words of `_airbyte_meta`.
const malformed = new Misfit(Kind.text, "DESTINATION_SERIALIZATION_ERROR")
const outOfRange = new Misfit(Kind.text, "DESTINATION_FIELD_SIZE_LIMITATION")

/** Gives the text for COPY. It must never give one that Postgres refuses, since that would fail the whole sync. */
type Coercion = (text: string, form: number, type: string) => string | Misfit

/** A number's digits without leading zeros, and how many places the point is from their end. */
const partsOf = (text: string): { sign: string; digits: string; scale: number } | undefined => {
  const [, sign = "", whole = "", fraction = "", exponent = "0"] =
    /^([-+]?)(\d*)(?:\.(\d*))?(?:e([-+]?\d+))?$/i.exec(text) ?? []
  if (whole + fraction === "") return undefined
  return { sign, digits: (whole + fraction).replace(/^0+/, ""), scale: fraction.length - Number(exponent) }
}

/** The most digits that a numeric has on either side of its point. */
const numericLimits = { whole: 131_072, scale: 16_383 } as const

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

/** The years that a timestamp holds from end to end. 1 BC is the year 0. */
const isStorable = (year: number): boolean => year >= -4712 && year <= 294_275

/** ISO 8601, with the long years and the era that database sources write. Postgres reads it as it is. */
const isoMoment = (text: string): string | Misfit | undefined => {
  const [, digits, rest = "", era = ""] = /^\+?(\d{4,9})(-.*?)( BC)?$/.exec(toMicroseconds(text)) ?? []
  const written = Number(digits ?? 0)
  const year = era ? 1 - written : written
  // The calendar repeats every 400 years.
  if (written === 0 || (kindOfText(Form.string, `${2000 + (year % 400)}${rest}`) & times) === 0) return undefined
  return isStorable(year) ? `${String(written).padStart(4, "0")}${rest}${era}` : outOfRange
}

/** An instant is written in UTC, since Postgres reads zones' names in its own way and refuses the largest offsets. */
const patternedMoment = (text: string, type: string): string | Misfit => {
  const moment = momentIn(text)
  const offset = type === Type.instant ? moment?.zone.offsetAt(moment.clockMs) : 0
  if (!moment || offset === undefined) return malformed
  const date = new Date(moment.clockMs - 1000 * offset)
  const [year, iso] = [date.getUTCFullYear() + moment.yearsAhead, date.toISOString()]
  if (!isStorable(year)) return outOfRange
  const time = type === Type.date ? "" : `${iso.slice(10, 19)}${moment.fraction}${type === Type.instant ? "Z" : ""}`
  return `${String(year > 0 ? year : 1 - year).padStart(4, "0")}${iso.slice(4, 10)}${time}${year > 0 ? "" : " BC"}`
}

const toMoment: Coercion = (text, form, type) =>
  // A number is no date, although 230405 has the digits of one.
  isQuotedInJson(form) ? (isoMoment(text) ?? patternedMoment(text, type)) : malformed

const onTheClock = (seconds: number): string => new Date(1000 * seconds).toISOString().slice(11, 19)

/** Postgres takes offsets of less than this. */
const offsetLimit = 16 * 3600

const toTime: Coercion = (text, _form, type) => {
  const iso = toMicroseconds(text)
  if (kindOfText(Form.string, `2000-01-01T${iso}`) & (Kind.timestamp | Kind.instant)) return iso
  const clock = clockIn(text)
  const offset = type === Type.zonedTime ? clock?.zone.undatedOffset() : 0
  if (!clock || offset === undefined) return malformed
  if (Math.abs(offset) >= offsetLimit) return outOfRange
  const zone = type === Type.zonedTime ? `${offset < 0 ? "-" : "+"}${onTheClock(Math.abs(offset))}` : ""
  return `${onTheClock(clock.seconds)}${clock.fraction}${zone}`
}

const toJson: Coercion = (json, form) => {
  if (isQuotedInJson(form)) return JSON.stringify(json)
  const numbers =
    json
      .replace(/\\./g, "")
      .replace(/"[^"]*"/g, "")
      .match(/-?\d[\d.eE+-]*/g) ?? []
  return numbers.some((number) => toNumber(number, Form.number, Type.number) === outOfRange) ? outOfRange : json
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

/** How a value goes into a column. */
export const coerce: Binding["fit"] = (form, text, { type }) => coercions.get(type.sql)?.(text, form, type.sql) ?? text
