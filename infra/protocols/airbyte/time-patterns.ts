import { type Zone, zoneOf } from "./zones.ts"

// The dates and times that Airbyte's destinations read beyond ISO 8601. Their patterns, for Java's DateTimeFormatter:
//
//   [yyyy][yy]['-']['/']['.'][' '][MMM][MM][M]['-']['/']['.'][' '][dd][d][[' '][G]][[' ']['T']<time>[[' '][G]]]
//   <time> is HH:mm[':'ss[.][SSSSSS][SSSSS][SSSS][SSS][' '][z][zzz][Z][O][x][XXX][XX][X]]

const months = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]

// Java never gives a digit back, and the lookaheads see to the same here: 2023-12 must not pass for January 2.
const yearPart = String.raw`\+\d{5,9}(?!\d)|\d{4}(?!\d)|\d\d(?!\d\d(?!\d))`
const twoDigits = String.raw`\d\d|\d(?!\d)`
const gap = String.raw`-?/?\.? ?`
const datePattern = new RegExp(
  `^(${yearPart})${gap}(${months.join("|")}|${twoDigits})${gap}(${twoDigits}) ?(AD|BC)?(?: ?T?(\\d.*?) ?(AD|BC)?)?$`,
)
const timePattern = /^([01]\d|2[0-4]):([0-5]\d)(?::([0-5]\d)(?:\.(\d*)|(\d{3,6}))?)? ?([A-Z+-].*?)? ?$/

/** Far more than any date with the longest name of a zone. */
const maxLength = 120

/** A time of day. */
export interface Clock {
  /** Since midnight. 24:00 is a whole day. */
  readonly seconds: number
  /** Up to six digits with their point, or nothing. */
  readonly fraction: string
  readonly zone: Zone
}

export const clockIn = (text: string): Clock | undefined => {
  const [, hour, minute, second = 0, pointed, bare, name = ""] =
    (text.length <= maxLength && timePattern.exec(text)) || []
  const zone = hour === undefined ? undefined : zoneOf(name)
  const [seconds, digits] = [3600 * Number(hour) + 60 * Number(minute) + Number(second), pointed ?? bare ?? ""]
  if (!zone || seconds + Number(`0.${digits}`) > 86_400) return undefined
  return { seconds, fraction: digits && `.${digits.slice(0, 6)}`, zone }
}

/** A date and a time of day. */
export interface Moment extends Pick<Clock, "fraction" | "zone"> {
  /** To the second, counted as if it were UTC. */
  readonly clockMs: number
  /** What to add to the year of `clockMs`. 1 BC is then the year 0. */
  readonly yearsAhead: number
}

const yearOf = (digits: string, era: string | undefined): number => {
  const year = Number(digits) + (digits.length === 2 ? 2000 : 0)
  return year === 0 ? Number.NaN : era === "BC" ? 1 - year : year
}

/** A day that its month lacks is no date, although Airbyte would move it to the month's end. */
export const momentIn = (text: string): Moment | undefined => {
  const [, digits, monthText = "", day, era, time = "00:00", lastEra = era] =
    (text.length <= maxLength && datePattern.exec(text)) || []
  const clock = digits === undefined || lastEra !== (era ?? lastEra) ? undefined : clockIn(time)
  if (!clock) return undefined
  const year = yearOf(digits ?? "", lastEra)
  const month = months.includes(monthText) ? months.indexOf(monthText) : Number(monthText) - 1
  // A Date cannot hold every year, but the calendar repeats every 400.
  const alike = year < 800 ? 800 + (year % 400) : year > 9000 ? 8800 + (year % 400) : year
  const midnight = new Date(Date.UTC(alike, month, Number(day)))
  if (midnight.getUTCMonth() !== month) return undefined
  return { ...clock, clockMs: midnight.getTime() + 1000 * clock.seconds, yearsAhead: year - alike }
}
