import pg from "pg"
import { Kind } from "../../domain/rows/kinds.ts"
import type { Held } from "./hold-table.ts"
import { quoteName } from "./names.ts"

// SQL that compares a record, called `new`, with what the table has or had, called `old`.

/** A column, or a value inside its JSON. */
export interface Place {
  readonly column: string
  readonly inside?: ReadonlyArray<string> | undefined
}

export const valueAt = (row: "old" | "new", { column, inside = [] }: Place): string => {
  const value = `${row}.${quoteName(column)}`
  if (inside.length === 0) return value
  return `nullif(to_jsonb(${value}) #> array[${inside.map(pg.escapeLiteral).join(", ")}], 'null')`
}

/** Gives a text from elsewhere the collation of its column in the table, which COALESCE prefers to the default. */
export const collated = (into: Held, { column, inside }: Place, value: string): string =>
  !inside?.length && into.columns.some(({ name, type }) => name === column && type.kind === Kind.text)
    ? `coalesce(${value}, (null::${into.name.sql}).${quoteName(column)})`
    : value

export const newWins = ([place, ...rest]: ReadonlyArray<Place>): string => {
  if (!place) return "true"
  const [before, after] = [valueAt("old", place), valueAt("new", place)]
  return `case when ${before} is not distinct from ${after} then ${newWins(rest)} else ${before} is null or ${before} < ${after} end`
}
