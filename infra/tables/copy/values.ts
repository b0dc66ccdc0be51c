import { Form, isQuotedInJson, unescapedForm } from "../../../domain/rows/cells.ts"
import { Kind, kindOfText, numbers, times } from "../../../domain/rows/kinds.ts"
import { interpret, isText, type Notation, type Value } from "../../../domain/rows/notation.ts"
import { figure } from "../../../domain/text.ts"
import type { Column, ColumnType } from "../column.ts"

/** A value that a column cannot hold unchanged. `why` completes a sentence that begins with the value. */
export class Misfit {
  readonly kind: number
  readonly why: string

  constructor(kind: number, why: string) {
    this.kind = kind
    this.why = why
  }
}

/** The digits of a number on either side of its point, with no exponent and no idle zeros. */
const digitsOf = (number: string): { sign: string; whole: string; fraction: string } => {
  const [, sign = "", before = "", after = "", exponent = "0"] = /^([-+]?)(\d*)\.?(\d*)(?:e(.+))?$/i.exec(number) ?? []
  const point = before.length + Number(exponent)
  const digits = ("0".repeat(Math.max(0, -point)) + before + after).padEnd(point, "0")
  const at = Math.max(0, point)
  return { sign, whole: digits.slice(0, at).replace(/^0+/, ""), fraction: digits.slice(at).replace(/0+$/, "") }
}

/** Whoever declares a number column means `007` and `+7` as numbers. */
const declaredNumber = /^[-+]?(\d{1,1000}\.?\d{0,1000}|\.\d{1,1000})(e[-+]?\d{1,3})?$/i
const notFinite = /^(nan|[-+]?inf(inity)?)$/i

/** Whether the nearest float, printed to as many digits as the number has, is that number again. */
const survivesAsFloat = (number: string, bits: number): boolean => {
  const { whole, fraction } = digitsOf(number)
  const digits = (whole + fraction).replace(/^0+/, "").replace(/0+$/, "").length
  const float = bits === 32 ? Math.fround(Number(number)) : Number(number)
  return [float.toPrecision(Math.min(100, digits || 1)), String(float)]
    .map(digitsOf)
    .some((back) => back.whole === whole && back.fraction === fraction)
}

/** A negative scale rounds to tens, hundreds and so on. */
const survivesScale = (number: string, scale: number): boolean => {
  const { whole, fraction } = digitsOf(number)
  return scale >= 0 ? fraction.length <= scale : fraction === "" && !/[1-9]/.test(whole.slice(scale))
}

const fitNumber = ({ kind, text }: Value, type: ColumnType, notation: Notation): string | Misfit => {
  if (notFinite.test(text)) return type.kind === Kind.decimal ? text : new Misfit(kind, "is not a number")
  const isNumber = (kind & numbers) !== 0 || (declaredNumber.test(text) && !(notation.numbers && text.includes(".")))
  if (!isNumber) return new Misfit(kind, "is not a number")
  const { sign, whole, fraction } = digitsOf(text)
  if (type.bits !== undefined) {
    if (fraction !== "") return new Misfit(Kind.decimal, "is not a whole number")
    const value = BigInt(`${sign}0${whole}`)
    if (BigInt.asIntN(type.bits, value) === value) return String(value)
    return new Misfit(
      BigInt.asIntN(64, value) === value ? Kind.integer : Kind.decimal,
      `is out of range for ${type.sql}`,
    )
  }
  const survives =
    type.scale === undefined
      ? !type.floatBits || survivesAsFloat(text, type.floatBits)
      : survivesScale(text, type.scale)
  return survives ? text : new Misfit(Kind.decimal, `would be rounded in ${type.sql}`)
}

/** Postgres would read 01/02/2024 by a setting, and round seconds or drop a time or an offset without a word. */
const fitTime = ({ kind, text }: Value, type: ColumnType): string | Misfit => {
  if (/^-?infinity$/.test(text)) return text
  const rounded = kind & times ? kind : kindOfText(Form.string, text.replace(/(\.\d{6})\d+/, "$1"))
  if ((rounded & times) === 0)
    return new Misfit(kind, "is not a valid date in the form YYYY-MM-DD (--date-format names another)")
  if (type.kind === Kind.date && rounded !== Kind.date && !/^.{11}00:00(:00(\.0+)?)?(Z| ?\+00:?00)?$/.test(text)) {
    return new Misfit(kind, "has a time of day, which a date would lose")
  }
  if (type.kind === Kind.timestamp && rounded === Kind.instant && !/(Z|UTC|[+-]00(:?00)?)$/.test(text)) {
    return new Misfit(kind, `has an offset, which ${type.sql} would lose`)
  }
  const decimals = /\.(\d*[1-9])/.exec(text)?.[1]?.length ?? 0
  return decimals > (type.scale ?? 6) ? new Misfit(kind, `would be rounded in ${type.sql}`) : text
}

const jsonString = /"[^"\\]*(?:\\.[^"\\]*)*"/g
const stringOrBracket = new RegExp(`${jsonString.source}|[[\\]]`, "g")

/** A JSON array of scalars and arrays, as a Postgres array. There, an object's braces would be one more dimension. */
const fitArray = (json: string): string | Misfit => {
  if (json.replace(jsonString, "").includes("{")) return new Misfit(Kind.json, "is not an array of plain values")
  return json.replace(stringOrBracket, (token) => {
    if (token.length === 1) return token === "[" ? "{" : "}"
    return `"${String(JSON.parse(token)).replace(/["\\]/g, "\\$&")}"`
  })
}

const nouns = new Map<number, string>([
  [Kind.integer, "a whole number"],
  [Kind.decimal, "a number"],
  [Kind.boolean, "true or false"],
  [Kind.date, "a date"],
  [Kind.json, "a JSON array or object"],
])

const isHexBytes = (text: string): boolean => text.length % 2 === 0 && /^\\x[\da-f]*$/i.test(text)

/** The kinds that go into a column as they are written. */
export const kindsTakenBy = ({ kind }: ColumnType): number => (kind === Kind.decimal ? numbers : kind)

/** What COPY gets for a value: its text, or null, unless it does not fit. The fast path must agree with this. */
export const fit = (
  form: number,
  written: string,
  { type, inferred, dates }: Column,
  standard: Notation,
): string | null | Misfit => {
  if (isText(form) && standard.nulls.includes(written)) return null
  if (type.kind === Kind.text) {
    const isLong = written.length > (type.maxLength ?? Infinity) && Array.from(written).length > (type.maxLength ?? 0)
    return isLong ? new Misfit(Kind.text, `is longer than ${figure(type.maxLength ?? 0)} characters`) : written
  }
  // Only text has an empty value, and a file with every field quoted has no other way to say null.
  if (form === Form.bare && written === "") return null
  // Under YYYYMMDD, 20240131 is still a number in a column of numbers.
  const notation = { ...standard, dates: type.kind & times ? (dates ?? standard.dates) : undefined }
  const isNotFinite = form === Form.number && notFinite.test(written)
  const value = isNotFinite ? { kind: Kind.decimal, text: written } : interpret(form, written, notation)
  if (inferred) {
    // JSON has no other way to write bytes, so rejects are exported in this one.
    if (type.kind === Kind.bytes && unescapedForm(form) === Form.string && isHexBytes(written)) return written
    return value.kind & kindsTakenBy(type)
      ? value.text
      : new Misfit(value.kind, `is not ${nouns.get(type.kind) ?? `a ${type.sql}`}`)
  }
  if (type.kind & numbers) return fitNumber(value, type, notation)
  if (type.kind & times) return fitTime(value, type)
  if (type.kind === Kind.boolean && !/^(t|true|y|yes|on|1|f|false|n|no|off|0)$/i.test(written)) {
    return new Misfit(value.kind, "is not true or false")
  }
  if (type.kind === Kind.json && form >= Form.string && (isQuotedInJson(form) || isNotFinite))
    return JSON.stringify(written)
  return type.isArray && form === Form.nested ? fitArray(written) : written
}

const escapes = /\\(?:u[dD][89abAB][\da-fA-F]{2}\\u[dD][c-fC-F][\da-fA-F]{2}|(u0000)|(u[dD][89a-fA-F][\da-fA-F]{2})|.)/g

/** Postgres can store neither NUL nor half a surrogate pair. NUL is removed, and the half becomes U+FFFD. */
export const storable = (form: number, text: string): string =>
  form === Form.nested
    ? text.replace(escapes, (escape, nul?: string, half?: string) => (nul ? "" : half ? "\ufffd" : escape))
    : text.replaceAll("\0", "").toWellFormed()
