import { digest } from "../digest.ts"
import type { Column } from "./column.ts"

/** Postgres cuts a longer name silently. */
export const maxNameBytes = 63

export const systemColumns: ReadonlySet<string> = new Set(["ctid", "xmin", "xmax", "cmin", "cmax", "tableoid"])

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

/** Between the name of a flattened object and that of its member. */
export const nesting = "__"

const byLevel = (spell: (name: string) => string) => (field: string) =>
  field
    .split(/(?<=[^_])__(?=.)/)
    .map(spell)
    .join(nesting)

/** The parts of a name that a user gives a member, with underscores or with dots. */
export const levelsOf = (name: string): ReadonlyArray<string> => name.split(/(?<=[^_])__(?=.)|(?<=.)\.(?=.)/)

/** The same for each level of a flattened name. */
export const flatName: (field: string) => string = byLevel(snakeCase)

/** What is left of a name when letter case and word breaks are set aside. A break between digits stays: 1.5 is not 15. */
const essence = (name: string): string => snakeCase(name).replace(/(?<=[^_\d])_|(?<=\d)_(?!\d)/g, "")

/** The suffix depends on the field alone, so it is the same in every run and column order. */
export const withSuffix = (field: string, plain: string): string => {
  const stem = Buffer.from(plain)
    .toString("utf8", 0, maxNameBytes - 9)
    .replace(/\ufffd$/, "")
  return `${stem}_${digest(JSON.stringify(field), 8)}`
}

/** A new column's name: the plain one, unless that is taken, too long or one of Postgres's own. */
const newName = (field: string, plain: string, taken: ReadonlySet<string>): string => {
  const isUsable = !taken.has(plain) && !systemColumns.has(plain) && Buffer.byteLength(plain) <= maxNameBytes
  return isUsable ? plain : withSuffix(field, plain)
}

const unitOf = (field: string): string => field.match(/[\p{Sc}\p{Sm}\p{So}%#]|^-|-$/gu)?.join("") ?? ""

/** `Price ($)` and `Price (€)` have one snake_case, and are not one column. Nor are `+1` and `-1`. */
const differInUnit = (field: string, other: string): boolean =>
  unitOf(field) !== "" && unitOf(other) !== "" && unitOf(field) !== unitOf(other)

/** Whether two names differ only in letter case and word breaks, at each level, so that their fields would share a column. */
export const areAlike = (one: string, other: string): boolean => {
  const spellings = [byLevel(essence), (name: string) => levelsOf(name).map(essence).join(nesting)]
  return one === other || (!differInUnit(one, other) && spellings.some((spell) => spell(one) === spell(other)))
}

/** How a field can belong to a column, from the surest way down. */
const matchersBy = (
  ...spellings: ReadonlyArray<(name: string) => string>
): ReadonlyArray<readonly [ofField: (field: string) => string, ofColumn: (column: Column) => string | undefined]> => [
  [String, (column) => column.field],
  [String, (column) => column.name],
  ...spellings.map((spell) => [spell, (column: Column) => spell(column.field ?? column.name)] as const),
]

/**
 * A column name for each field, whether or not the table has it yet. No two fields get the same one, and none gets
 * one that is `claimed` by another field of its file.
 */
export const nameFields = (
  fields: ReadonlyArray<string>,
  columns: ReadonlyArray<Column>,
  claimed: Iterable<string> = [],
  isFlattened = false,
): ReadonlyMap<string, string> => {
  const [plain, loose] = isFlattened ? [flatName, byLevel(essence)] : [snakeCase, essence]
  const named = new Map<string, string>()
  const used = new Set(claimed)
  // Ties go to the field that is spelt like its column, and then by code point, never by position.
  const isPlain = (field: string): number => Number(plain(field) === field)
  let open = fields.toSorted((a, b) => isPlain(b) - isPlain(a) || (a < b ? -1 : 1))
  for (const [ofField, ofColumn] of matchersBy(plain, loose)) {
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
    const name = newName(field, plain(field), used)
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
