/**
 * Postgres can store neither NUL nor half a surrogate pair, and a cursor, a reason or a reject may hold both. Each is
 * stored as the noncharacter U+FDD0 and its four hex digits, and so is U+FDD0 itself.
 */
const unstorable = /\\\\|\\u(0000|d[89a-f][0-9a-f]{2})|\ufdd0/g

export const encodeJson = (value: unknown): string => {
  const text = JSON.stringify(value)
  if (!text.includes("\\u") && !text.includes("\ufdd0")) return text
  return text.replace(unstorable, (match, hex?: string) => (match === "\\\\" ? match : `\ufdd0${hex ?? "fdd0"}`))
}

/** The same for a text that is not inside JSON. */
export const encodeText = (text: string): string =>
  text.replace(/[\0\p{Cs}\ufdd0]/gu, (character) => `\ufdd0${character.charCodeAt(0).toString(16).padStart(4, "0")}`)

export const decodeJson = <A = unknown>(text: string): A => JSON.parse(text.replace(/\ufdd0(?=[0-9a-f]{4})/g, "\\u"))

const properties = new Map<string, string>()

const propertyOf = (column: string): string => {
  let known = properties.get(column)
  if (known === undefined)
    properties.set(column, (known = column.replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase())))
  return known
}

/** A row under the names of its properties. The migrations vouch for its type. */
export const fromColumns = <Row>(row: object): Row => {
  const renamed: Record<string, unknown> = {}
  for (const name of Object.keys(row)) renamed[propertyOf(name)] = Reflect.get(row, name)
  return renamed as Row
}
