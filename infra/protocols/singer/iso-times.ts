// The dates and times that Python 3.11's `fromisoformat` reads, since that is what target-postgres takes.

const daySeconds = 86_400
const million = 1_000_000

/** Whole seconds, and the microseconds after them. One number could not hold both exactly. */
type Moment = readonly [seconds: number, microseconds: number]

const calendarDate = /^(\d{4})(-?)(\d\d)\2(\d\d)/

/** Any character may part a date from its time, so only the digits that follow tell a weekday from such a character. */
const weekDate = /^(\d{4})(?:-W(\d\d)(?:-(\d)(?!\d))?|W(\d\d)(?:(\d)(?=(?:\d(?:\d\d)*)?(?!\d)))?)/

/** `Date.UTC` takes a year below 100 for one of the 1900s. The calendar repeats after 400 years, which are 146,097 days. */
const daysTo = (year: number, month: number, day: number): number =>
  Date.UTC(year + 400, month - 1, day) / (1000 * daySeconds) - 146_097

/** The first week of a year is the one with 4 January in it, and 5 January 1970 was a Monday. */
const firstMonday = (year: number): number => 7 * Math.floor((daysTo(year, 1, 4) - 4) / 7) + 4

const lastDay = daysTo(9999, 12, 31)

/** The date that a text begins with, as days since 1970, and how many characters it takes. */
const dateAtStart = (text: string): readonly [days: number, length: number] | undefined => {
  const calendar = calendarDate.exec(text)
  if (calendar) {
    const [year, month, day] = [Number(calendar[1]), Number(calendar[3]), Number(calendar[4])]
    const days = daysTo(year, month, day)
    const exists = year > 0 && month > 0 && month <= 12 && day > 0 && (day <= 28 || days < daysTo(year, month + 1, 1))
    return exists ? [days, calendar[0].length] : undefined
  }
  const parts = weekDate.exec(text)
  if (!parts) return undefined
  const [year, week, day] = [Number(parts[1]), Number(parts[2] ?? parts[4]), Number(parts[3] ?? parts[5] ?? 1)]
  const days = firstMonday(year) + 7 * (week - 1) + day - 1
  const exists = year > 0 && week > 0 && day > 0 && day <= 7 && days < firstMonday(year + 1) && days <= lastDay
  return exists ? [days, parts[0].length] : undefined
}

/** Hours, and perhaps minutes and seconds, with colons or without. A fraction is of a second, whatever it follows. */
const clock = /^(\d\d)(?:(:?)(\d\d)(?:\2(\d\d)(:\d+|\d{2,})?)?)?(?:[.,](\d+))?$/

/** The seconds count on past 59, so `isOnDial` says whether a clock could show them. Digits past microseconds are cut. */
const readClock = (text: string): { readonly moment: Moment; readonly isOnDial: boolean } | undefined => {
  const parts = clock.exec(text)
  // A fraction may also follow the seconds as they follow the minutes.
  if (!parts || (parts[5] && (parts[6] || parts[5].startsWith(":") !== (parts[2] === ":")))) return undefined
  const [hours, minutes, seconds] = [Number(parts[1]), Number(parts[3] ?? 0), Number(parts[4] ?? 0)]
  const fraction = parts[5]?.replace(":", "") ?? parts[6]
  const whole = 3600 * hours + 60 * minutes + seconds
  if (whole >= daySeconds) return undefined
  return {
    moment: [whole, fraction ? Number(fraction.slice(0, 6).padEnd(6, "0")) : 0],
    isOnDial: minutes < 60 && seconds < 60,
  }
}

const zone = /(?:Z|UTC|([+-])(.*))$/is

/** A time of day as it is written, and the same moved to UTC, which may be on the day before or after. */
const readTime = (text: string): { readonly local: Moment; readonly utc: Moment } | undefined => {
  const zoned = zone.exec(text)
  const written = zoned ? text.slice(0, zoned.index) : text
  // Python passes over any one character before an offset.
  const time = zoned ? (readClock(written.trimEnd()) ?? readClock(written.slice(0, -1))) : readClock(written)
  if (!time?.isOnDial) return undefined
  const local = time.moment
  if (!zoned?.[1]) return { local, utc: local }
  const offset = readClock(zoned[2] ?? "")?.moment
  if (!offset) return undefined
  // To Python, an offset of less than a second is none.
  const sign = offset[0] === 0 ? 0 : zoned[1] === "+" ? 1 : -1
  const microseconds = local[1] - sign * offset[1]
  const carry = Math.floor(microseconds / million)
  return { local, utc: [local[0] - sign * offset[0] + carry, microseconds - carry * million] }
}

const midnight = { local: [0, 0], utc: [0, 0] } as const

const readDateTime = (text: string): { days: number; local: Moment; utc: Moment } | undefined => {
  const [days, length = 0] = dateAtStart(text) ?? []
  if (days === undefined) return undefined
  const separator = (text.codePointAt(length) ?? 0) > 0xffff ? 2 : 1
  const time = length === text.length ? midnight : readTime(text.slice(length + separator))
  return time && { days, local: time.local, utc: time.utc }
}

const isoOf = (seconds: number): string => new Date(1000 * seconds).toISOString().slice(0, -5)

const fractionOf = (microseconds: number): string =>
  microseconds === 0 ? "" : `.${String(microseconds).padStart(6, "0")}`

/** A date or a date and time, moved to UTC and written for Postgres. An offset can move it to the year 10000, or to 1 BC. */
export const utcTimestamp = (text: string): string | undefined => {
  const read = readDateTime(text)
  if (!read) return undefined
  const moved = `${isoOf(daySeconds * read.days + read.utc[0])}${fractionOf(read.utc[1])}Z`
  if (moved.startsWith("0000")) return `0001${moved.slice(4)} BC`
  return moved.startsWith("+") ? moved.slice(2) : moved
}

/** The date as it is written, whatever the offset, and whether a time other than midnight follows it. */
export const localDate = (text: string): { readonly date: string; readonly hasTime: boolean } | undefined => {
  const read = readDateTime(text)
  // Any other separator would let 2020-W53-00 pass for a Monday at midnight.
  if (!/^($|[Tt ])/.test(text.slice(dateAtStart(text)?.[1]))) return undefined
  return read && { date: isoOf(daySeconds * read.days).slice(0, 10), hasTime: read.local.some((part) => part > 0) }
}

/** A time of day, moved to UTC. */
export const utcTimeOfDay = (text: string): string | undefined => {
  const utc = readTime(text.startsWith("T") ? text.slice(1) : text)?.utc
  return utc && `${isoOf(utc[0]).slice(11)}${fractionOf(utc[1])}`
}
