import { encodeJson, encodeText } from "../database/json.ts"

// Postgres's text form of an array of rows: {"(1,\"a\")","(2,)"}. A field is quoted for its row, by doubling, and then
// again for the array, by backslashes. An empty field is null.

const quoted = (text: string): string => `\\"${text.replaceAll("\\", "\\\\\\\\").replaceAll('"', '\\"\\"')}\\"`

/** Most names need no quotes at all. */
export const textField = (text: string | null | undefined): string => {
  if (text === null || text === undefined) return ""
  return /^[\w/.:=-]+$/.test(text) ? text : quoted(encodeText(text))
}

export const jsonField = (value: object | null): string => (value === null ? "" : quoted(encodeJson(value)))

/** An array of texts, as a value of its own. */
export const textArray = (texts: ReadonlyArray<string>): string =>
  `{${texts.map((text) => `"${text.replace(/["\\]/g, "\\$&")}"`).join()}}`

export const textsField = (texts: ReadonlyArray<string>): string =>
  texts.length === 0 ? "{}" : quoted(textArray(texts))

/** An array of rows, each given as its fields with commas between them. Null if there are none. */
export const rowArray = (rows: ReadonlyArray<string>): string | null =>
  rows.length === 0 ? null : `{"(${rows.join(')","(')})"}`
