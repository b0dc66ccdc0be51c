import { type ColumnType, columnType } from "../../destinations/postgres/column.ts"
import { fit, Misfit } from "../../destinations/postgres/values.ts"
import { CLOSE_BRACKET, COMMA, OPEN_BRACKET } from "../../records/ascii.ts"
import { Form } from "../../records/cells.ts"
import { JsonScanner } from "../../records/json-scanner.ts"
import { Kind, kindOfText, times } from "../../records/kinds.ts"

const misfit = (why: string): Misfit => new Misfit(Kind.text, why)

const isoTime = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d)?)(\.\d{1,6})?\d* ?(Z|UTC|[+-]\d\d(?::?\d\d)?)?)?$/i

/** A timestamp column keeps no offset, so a time that has one is moved to UTC. Digits past microseconds are cut. */
export const utcTime = (text: string): string | undefined => {
  const [, date, clock = "00:00", fraction = "", offset = "Z"] = isoTime.exec(text) ?? []
  const zone = /^[+-]/.test(offset) ? `${offset.slice(0, 3)}:${offset.slice(3).replace(":", "") || "00"}` : "Z"
  if ((kindOfText(Form.string, `${date}T${clock}${fraction}${zone}`) & times) === 0) return undefined
  const moved = new Date(`${date}T${clock}${zone}`).toISOString()
  return /^(?!0000)\d{4}-/.test(moved) ? `${moved.slice(0, 19)}${fraction}Z` : undefined
}

const timeOf = (text: string, { kind }: ColumnType): string | Misfit => {
  const utc = utcTime(text)
  if (utc === undefined) return misfit("is not a valid date or time in ISO 8601 form")
  if (kind !== Kind.date) return utc
  const isMidnight = /^.{10}($|.00:00(:00(\.0+)?)?($|[^:.]))/.test(text)
  return isMidnight ? text.slice(0, 10) : misfit("has a time of day, which a date would lose")
}

const bytesOf = (text: string): string | Misfit => {
  const digits = /^(?:0x)?([\da-f]*)$/i.exec(text)?.[1]
  return digits === undefined ? misfit("is not hexadecimal") : `\\x${digits.length % 2 === 1 ? "0" : ""}${digits}`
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
  if (type.kind & times) return timeOf(text, type)
  if (type.sql === "time without time zone" && /[+-]\d\d(:?\d\d)?$/.test(text))
    return utcTime(`2000-01-02T${text}`)?.slice(11, -1) ?? misfit("is not a valid time in ISO 8601 form")
  if (type.sql === "bytea") return bytesOf(text)
  return fit(form, text, { name: "", type, inferred: false }, { nulls: [] })
}
