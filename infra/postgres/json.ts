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

export const decodeJson = <A = unknown>(text: string): A => JSON.parse(text.replace(/\ufdd0(?=[0-9a-f]{4})/g, "\\u"))

/** There are few names, and each is asked for with every row. */
const remembering = (rename: (name: string) => string): ((name: string) => string) => {
  const names = new Map<string, string>()
  return (name) => {
    let known = names.get(name)
    if (known === undefined) names.set(name, (known = rename(name)))
    return known
  }
}

export const columnOf = remembering((name) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`))

const propertyOf = remembering((name) => name.replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase()))

/** A row under the names of its properties. The migrations vouch for its type. */
export const fromColumns = <Row>(row: object): Row => {
  const renamed: Record<string, unknown> = {}
  for (const name of Object.keys(row)) renamed[propertyOf(name)] = Reflect.get(row, name)
  return renamed as Row
}
