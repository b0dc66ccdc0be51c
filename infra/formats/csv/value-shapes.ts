import { Form } from "../../../domain/rows/cells.ts"
import { Kind, kindOfText } from "../../../domain/rows/kinds.ts"
import { meansNoValue } from "../../../domain/rows/null-words.ts"

export const isValue = (text: string): boolean => text !== "" && !meansNoValue(text)

/** Whether a text is a number, a date or a boolean, in any notation. */
export const isTyped = (value: string): boolean =>
  kindOfText(Form.bare, value) !== Kind.text || /^[-+]?\d[\d.,/ -]*$/.test(value)

/** Longer texts are prose, and not worth a pattern's time. */
const maxShapedLength = 300

const email = /^[^\s@]+@[^\s@]+\.[^\s@.]+$/
const uuid = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i

const sorts: ReadonlyArray<RegExp> = [
  email,
  /^([a-z]+:\/\/|www\.)\S+$/i,
  uuid,
  /^(?=.*\d)[\da-f]{12,}$/i,
  /^(\d{1,3}\.){3}\d{1,3}$/,
  /^([\da-f]{2}:){5}[\da-f]{2}$/i,
  /^(\d\d?[ -][a-z]{3,9}[ -]|[a-z]{3,9} \d\d?, )\d{2,4}\b/i,
  /^(\/[^\s/]+){2,}\/?$/,
  /^(\{".*\}|\[["{\d].*\])$/s,
]

/** Which sort of value a text is, among those that nobody names a column with, such as addresses and UUIDs. Else -1. */
export const sortOf = (text: string): number =>
  text.length > maxShapedLength ? -1 : sorts.findIndex((sort) => sort.test(text))

/** Whether a text is an e-mail address or a UUID, which are values even with nothing to compare them to. */
export const isIdentifier = (text: string): boolean => [email, uuid].some((sort) => sort === sorts[sortOf(text)])

/** A text with a 9 for each of its numbers, so that `A-1001` and `A-7` are alike, as are `$5` and `$1,200.50`. */
export const stemOf = (text: string): string => text.replace(/\d[\d.,]*/g, "9")

/** A text with each digit and letter replaced by one of its class, so that `AB-123` and `XY-456` are alike. */
export const maskOf = (text: string): string =>
  text
    .replace(/\d/g, "9")
    .replace(/\p{Lu}/gu, "A")
    .replace(/\p{Ll}/gu, "a")

/** What the codes of one system share: their sort, or what comes before their first digit or their mark, as in `R_`. */
const familyOf = (text: string): string | undefined =>
  sortOf(text) >= 0 ? String(sortOf(text)) : /^[^\s\d_]{0,8}[\d_]/.exec(text)?.[0].replace(/\d/, "9")

/** Whether some values are all codes of one system, and another is not. */
export const standsOut = (value: string, others: ReadonlyArray<string>): boolean => {
  const [family, ...more] = new Set(others.map(familyOf))
  return others.length > 1 && family !== undefined && more.length === 0 && familyOf(value) !== family
}

/** The words of a name in lower case, however they are joined. */
export const wordsOf = (text: string): ReadonlyArray<string> =>
  text
    .slice(0, maxShapedLength)
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .toLowerCase()
    .match(/[\p{L}\d]+/gu) ?? []
