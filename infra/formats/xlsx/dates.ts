import { Form } from "../../../domain/rows/cells.ts"
import { Kind, kindOfText } from "../../../domain/rows/kinds.ts"
import { quoted } from "../../../domain/text.ts"
import { type Cell, flawedCell, textCell } from "./cell.ts"
import type { Shown } from "./number-formats.ts"

const dayMs = 86_400_000
const [epoch1900, epoch1904] = [Date.UTC(1899, 11, 30), Date.UTC(1904, 0, 1)]
const [firstMs, endMs] = [Date.parse("0001-01-01T00:00:00Z"), Date.UTC(10_000, 0, 1)]

/** Excel takes 1900 for a leap year. This is the number of the day that never was. */
const leapDay = 60

const padded = (value: number, digits: number): string => String(Math.floor(value)).padStart(digits, "0")

/** As Postgres reads both a `time` and an `interval`. */
const clockCell = (signedMs: number): Cell => {
  const ms = Math.abs(signedMs)
  const clock = [ms / 3_600_000, (ms / 60_000) % 60, (ms / 1000) % 60].map((part) => padded(part, 2)).join(":")
  return textCell(`${signedMs < 0 ? "-" : ""}${clock}${ms % 1000 === 0 ? "" : `.${padded(ms % 1000, 3)}`}`)
}

const momentCell = (ms: number, shown: Shown): Cell => ({
  kind: shown === "timestamp" || ms % dayMs !== 0 ? Kind.timestamp : Kind.date,
  value: ms,
})

/** A count of days as its format shows it. Excel keeps milliseconds, and finer digits are the noise of a double. */
export const serialCell = (serial: number, shown: Shown, is1904: boolean): Cell => {
  const days = Math.floor(serial)
  const ms = days * dayMs + Math.round((serial - days) * dayMs)
  const isBeforeLeapDay = !is1904 && serial > 0 && serial < leapDay
  const moment = (is1904 ? epoch1904 : epoch1900) + ms + (isBeforeLeapDay ? dayMs : 0)
  if (shown === "duration" && Number.isSafeInteger(ms)) return clockCell(ms)
  if (!(moment >= firstMs && moment < endMs)) return flawedCell(`is formatted as a date, and ${serial} is none`)
  // Day 0 is a real day only in the 1904 system.
  if (serial >= 0 && ms < dayMs && (shown === "time" || !is1904)) return clockCell(ms)
  const cell = momentCell(moment, shown)
  return days === leapDay && !is1904 ? { ...cell, doubt: "leapDay" } : cell
}

const isoMoment = /^(\d{4}-\d\d-\d\d)?T?(?:([01]\d|2[0-3]):([0-5]\d)(?::([0-5]\d(?:\.\d+)?))?)?Z?$/
const isoDuration = /^PT(?:(\d{1,9})H)?(?:(\d{1,9})M)?(?:(\d{1,9}(?:\.\d+)?)S)?$/

const clockMs = ([hours = "0", minutes = "0", seconds = "0"]: ReadonlyArray<string | undefined>): number =>
  Math.round(((Number(hours) * 60 + Number(minutes)) * 60 + Number(seconds)) * 1000)

/** A date, a time or a duration that the sheet has in ISO 8601, as strict workbooks do. */
export const isoCell = (text: string, shown: Shown): Cell => {
  const duration = isoDuration.exec(text)
  if (duration) return clockCell(clockMs(duration.slice(1)))
  const [, date, ...clock] = isoMoment.exec(text) ?? []
  if (date === undefined && clock[0] !== undefined) return clockCell(clockMs(clock))
  const isDate = date !== undefined && kindOfText(Form.string, date) === Kind.date
  const moment = isDate ? Date.parse(date) + clockMs(clock) : endMs
  return moment < endMs
    ? momentCell(moment, shown)
    : flawedCell(`holds ${quoted(text)}, which is no date of a workbook`)
}
