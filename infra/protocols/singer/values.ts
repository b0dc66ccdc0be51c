import { CLOSE_BRACKET, COMMA, OPEN_BRACKET } from "../../../domain/rows/ascii.ts"
import { Form } from "../../../domain/rows/cells.ts"
import { Kind, times } from "../../../domain/rows/kinds.ts"
import { JsonScanner } from "../../formats/json/json-scanner.ts"
import { isNonFinite } from "../../formats/json/non-finite.ts"
import { type ColumnType, columnType } from "../../tables/column.ts"
import { fit, Misfit } from "../../tables/copy/values.ts"
import { localDate, utcTimeOfDay, utcTimestamp } from "./iso-times.ts"
import { time } from "./types.ts"

const misfit = (why: string): Misfit => new Misfit(Kind.text, why)

const notATime = "is not a valid date or time in ISO 8601 form"

const dateOf = (text: string): string | Misfit => {
  const read = localDate(text)
  if (!read) return misfit(notATime)
  return read.hasTime ? misfit("has a time of day, which a date would lose") : read.date
}

/** Postgres reads these itself, and loses nothing of them. They include 24:00:00 and 4:05 PM, which Python refuses. */
const plainTime = /^\d\d?:\d\d?(:\d\d?(\.\d{1,6})?)?( ?[AP]M)?$/i

const timeOfDay = (text: string): string | Misfit =>
  plainTime.test(text) ? text : (utcTimeOfDay(text) ?? misfit("is not a valid time in ISO 8601 form"))

/** A lone first digit is a byte of its own. Spaces may part whole bytes. */
const bytesOf = (text: string): string | Misfit => {
  const groups = text.replace(/^[0\\]x/i, "").split(/[ \t-\r]+/)
  const digits = groups.join("")
  if (/[^\da-f]/i.test(digits) || groups.some(({ length }, at) => at > 0 && length % 2 === 1))
    return misfit("is not hexadecimal")
  return `\\x${digits.length % 2 === 1 ? "0" : ""}${digits}`
}

const scanner = new JsonScanner()

const arrayOf = (json: string, elementType: ColumnType): string | Misfit => {
  const data = Buffer.from(json)
  scanner.begin(data, 0, data.length)
  if (!scanner.take(OPEN_BRACKET)) return misfit("is not an array")
  const elements: Array<string> = []
  while (scanner.peek() !== CLOSE_BRACKET) {
    const start = scanner.at
    scanner.value(0)
    const { form } = scanner
    const written = data.toString("utf8", start, scanner.at)
    const isString = form === Form.string || form === Form.escaped
    const text =
      form === Form.null ? null : valueFor(form, isString ? String(JSON.parse(written)) : written, elementType)
    if (text instanceof Misfit) return misfit(`has an element that ${text.why}`)
    elements.push(text === null ? "NULL" : `"${text.replace(/["\\]/g, "\\$&")}"`)
    scanner.take(COMMA)
  }
  return `{${elements.join(",")}}`
}

/** What COPY gets for a value that is not null and has its escapes undone, unless its column cannot hold it. */
export const valueFor = (form: number, text: string, type: ColumnType): string | null | Misfit => {
  if (type.isArray)
    return form === Form.nested ? arrayOf(text, columnType(type.sql.slice(0, -2))) : misfit("is not an array")
  if (type.kind === Kind.date) return dateOf(text)
  // A timestamp column keeps no offset.
  if (type.kind & times) return utcTimestamp(text) ?? misfit(notATime)
  if (type.sql === time) return timeOfDay(text)
  if (type.kind === Kind.json && form === Form.number && isNonFinite(text)) return null
  if (type.sql === "bytea") return bytesOf(text)
  return fit(form, text, { name: "", type, inferred: false }, { nulls: [] })
}
