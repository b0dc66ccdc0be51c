import { createHash } from "node:crypto"
import type { Column } from "./column.ts"

/** Postgres cuts a longer name silently. */
export const maxNameBytes = 63

const systemColumns = new Set(["ctid", "xmin", "xmax", "cmin", "cmax", "tableoid"])

export const quoteName = (name: string): string => `"${name.replaceAll('"', '""')}"`

export const nameList = (columns: ReadonlyArray<{ readonly name: string }>): string =>
  columns.map(({ name }) => quoteName(name)).join(", ")

/** Lower snake_case. Letters and digits of any script stay, and every other run of characters becomes one `_`. */
export const snakeCase = (field: string): string => {
  const words = field
    .normalize("NFC")
    .replace(/(\p{Ll}|\p{N})(\p{Lu}\p{Ll})|(\p{Ll})(\p{Lu})/gu, "$1$3 $2$4")
    .replace(/(\p{Lu})(\p{Lu}\p{Ll}{2})/gu, "$1 $2")
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu)
  return words ? `${/^_*/.exec(field)?.[0] ?? ""}${words.join("_")}` : "unnamed"
}

/** What is left of a name when letter case and word breaks are set aside. A break between digits stays: 1.5 is not 15. */
const essence = (name: string): string => snakeCase(name).replace(/(?<=[^_\d])_|(?<=\d)_(?!\d)/g, "")

/** The suffix depends on the field alone, so it is the same in every run and column order. */
const withSuffix = (field: string): string => {
  const stem = Buffer.from(snakeCase(field))
    .toString("utf8", 0, maxNameBytes - 9)
    .replace(/\ufffd$/, "")
  return `${stem}_${createHash("sha256").update(JSON.stringify(field)).digest("hex").slice(0, 8)}`
}

/** A new column's name: the plain one, unless that is taken, too long or one of Postgres's own. */
const newName = (field: string, taken: ReadonlySet<string>): string => {
  const plain = snakeCase(field)
  const isUsable = !taken.has(plain) && !systemColumns.has(plain) && Buffer.byteLength(plain) <= maxNameBytes
  return isUsable ? plain : withSuffix(field)
}

const unitOf = (field: string): string => field.replace(/[^\p{Sc}%#<>]/gu, "")

/** `Price ($)` and `Price (€)` have one snake_case, and are not one column. */
const differInUnit = (field: string, other: string): boolean =>
  unitOf(field) !== "" && unitOf(other) !== "" && unitOf(field) !== unitOf(other)

/** How a field can belong to a column, from the surest way down. */
const matchers: ReadonlyArray<
  readonly [ofField: (field: string) => string, ofColumn: (column: Column) => string | undefined]
> = [
  [String, (column) => column.field],
  [String, (column) => column.name],
  [snakeCase, (column) => snakeCase(column.field ?? column.name)],
  [essence, (column) => essence(column.field ?? column.name)],
]

/**
 * A column name for each field, whether or not the table has it yet. No two fields get the same one, and none gets
 * one that is `claimed` by another field of its file.
 */
export const nameFields = (
  fields: ReadonlyArray<string>,
  columns: ReadonlyArray<Column>,
  claimed: Iterable<string> = [],
): ReadonlyMap<string, string> => {
  const named = new Map<string, string>()
  const used = new Set(claimed)
  // Ties go to the field that is spelt like its column, and then by code point, never by position.
  const isPlain = (field: string): number => Number(snakeCase(field) === field)
  let open = fields.toSorted((a, b) => isPlain(b) - isPlain(a) || (a < b ? -1 : 1))
  for (const [ofField, ofColumn] of matchers) {
    if (open.length === 0) break
    const free = new Map(
      columns
        .filter(({ name }) => !used.has(name))
        .reverse()
        .map((column) => [ofColumn(column), column]),
    )
    open = open.filter((field) => {
      const column = free.get(ofField(field))
      if (!column || used.has(column.name) || differInUnit(field, column.field ?? column.name)) return true
      named.set(field, column.name)
      used.add(column.name)
      return false
    })
  }
  for (const { name } of columns) used.add(name)
  for (const field of open) {
    const name = newName(field, used)
    named.set(field, name)
    used.add(name)
  }
  return named
}

/** The column that a user means by a name in a flag. */
export const columnNamed = (name: string, columns: ReadonlyArray<Column>): Column | undefined => {
  const found = nameFields([name], columns).get(name)
  return columns.find((column) => column.name === found)
}
