import { Form } from "./cells.ts"
import { Kind, kindOfText } from "./kinds.ts"

/** A way of writing dates other than ISO 8601. */
export interface DateFormat {
  readonly name: string
  /** The same date, and time if one follows, in ISO 8601. Nothing if the text is not a real date in this format. */
  toIso(text: string): string | undefined
}

const months = "january february march april may june july august september october november december".split(" ")

const tokens: Readonly<Record<string, string>> = {
  YYYY: "(?<year>\\d{4})",
  YY: "(?<year>\\d\\d)",
  MMM: "(?<month>[A-Za-z]{3,9})",
  MM: "(?<month>\\d\\d?)",
  DD: "(?<day>\\d\\d?)",
}

const time =
  "(?:,?[ T](?<hour>\\d\\d?)(?<minutes>:\\d\\d(?::[\\d.]+)?)(?: ?(?<half>[AaPp])[Mm])?(?<offset>Z| UTC| ?[+-][\\d:]+)?)?"

const twoDigits = (value: number): string => String(value).padStart(2, "0")

/** As in Postgres, a year of two digits is one from 1970 to 2069. */
const yearOf = (text: string): string => (text.length > 2 ? text : `${Number(text) < 70 ? 20 : 19}${text}`)

const monthOf = (text: string): number =>
  Number(text) || months.findIndex((name) => name.startsWith(text.toLowerCase())) + 1

const hourOf = (hour: number, half: string | undefined): number => {
  if (half === undefined) return hour
  return hour < 1 || hour > 12 ? 99 : (hour % 12) + (half.toLowerCase() === "p" ? 12 : 0)
}

/** The format that a pattern such as `DD/MM/YYYY` or `MMM DD, YYYY` describes, if it has each part once. */
export const dateFormat = (name: string): DateFormat | undefined => {
  const parts = name.toUpperCase().match(/YYYY|YY|MMM|MM|DD|./gs) ?? []
  const initials = parts.filter((part) => /[A-Z0-9]/.test(part)).map((part) => (part in tokens ? part.charAt(0) : "?"))
  if (initials.sort().join("") !== "DMY") return undefined
  // Without separators, only fixed widths can tell the parts apart.
  const source = parts.map((part) => tokens[part] ?? `\\${part}`).join("")
  const pattern = new RegExp(`^${parts.length === 3 ? source.replaceAll("\\d?", "\\d") : source}${time}$`)
  return {
    name,
    toIso: (text) => {
      const found = pattern.exec(text)?.groups
      if (!found) return undefined
      const { year = "", month = "", day, hour, minutes, half, offset = "" } = found
      const clock = hour === undefined ? "" : ` ${twoDigits(hourOf(Number(hour), half))}${minutes}${offset}`
      const iso = `${yearOf(year)}-${twoDigits(monthOf(month))}-${twoDigits(Number(day))}${clock}`
      return kindOfText(Form.string, iso) === Kind.text ? undefined : iso
    },
  }
}

/** The formats that are recognised without being named. None has a year of two digits, which could also be its day. */
export const commonDateFormats: ReadonlyArray<DateFormat> = [
  ...["/", ".", "-"].flatMap((mark) => [`DD${mark}MM${mark}YYYY`, `MM${mark}DD${mark}YYYY`]),
  "YYYY/MM/DD",
  "DD MMM YYYY",
  "DD-MMM-YYYY",
  "MMM DD, YYYY",
].flatMap((name) => dateFormat(name) ?? [])
