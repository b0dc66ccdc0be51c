import { Kind } from "../../../domain/rows/kinds.ts"
import { printable, quoted } from "../../../domain/text.ts"
import type { Precedent, WrittenColumn } from "../../../infra/storage/object-look.ts"
import { type Column, type ColumnType, typeOfKind } from "../../../infra/tables/column.ts"
import { columnNamed } from "../../../infra/tables/names.ts"

// Whoever reads a folder expects one format, and one type for each column. So a pipeline keeps to those that it began with.

/** The options that say what type a column has. */
export interface Typing {
  readonly types: ReadonlyMap<string, ColumnType>
  readonly allText: boolean | undefined
}

type Named = Pick<Column, "name" | "field">

const text = typeOfKind(Kind.text)

const meantBy = (given: string, columns: ReadonlyArray<Named>): string | undefined =>
  columnNamed(
    given,
    columns.map(({ name, field }) => ({ name, field, type: text, inferred: false })),
  )?.name

/** Gives the type that the options set for one of these columns, and which of them does. */
const settingsFor = (
  columns: ReadonlyArray<Named>,
  { types, allText }: Typing,
): ((name: string) => Pick<WrittenColumn, "type" | "by"> | undefined) => {
  const declared = new Map([...types].map(([given, type]) => [meantBy(given, columns), type.sql]))
  return (name) => {
    const type = declared.get(name)
    if (type !== undefined) return { type, by: "types" }
    return allText ? { type: text.sql, by: "allText" } : undefined
  }
}

/** The columns that later objects are held to. One that has had no value has no type to keep. */
export const asWritten = (columns: ReadonlyArray<Column>, typing: Typing): ReadonlyArray<WrittenColumn> => {
  const settingOf = settingsFor(columns, typing)
  return columns
    .filter(({ isUntyped }) => !isUntyped)
    .map(({ name, field, type }) => ({ name, field, type: type.sql, by: settingOf(name)?.by }))
}

/** Whether each of the types is for a column that the objects already have. */
export const namesKnownColumns = ({ columns }: Precedent, { types }: Typing): boolean =>
  [...types.keys()].every((given) => columns.some((ofStream) => meantBy(given, ofStream) !== undefined))

type Difference = readonly [was: string, wouldBe: string, cure: string]

const formatDifference = ({ newestKey }: Precedent, extension: string): Difference | undefined => {
  const [, known, format, gzip] = /\.((jsonl|csv|parquet)(\.gz)?)$/.exec(newestKey) ?? []
  if (known === undefined || known === extension) return undefined
  return [`.${known} objects`, `write .${extension}`, `pass --output-format ${format} and ${gzip ? "" : "no "}--gzip`]
}

const typeDifferences = (columns: ReadonlyArray<WrittenColumn>, typing: Typing): ReadonlyArray<Difference> => {
  const settingOf = settingsFor(columns, typing)
  return columns.flatMap(({ name, type, by }): ReadonlyArray<Difference> => {
    const now = settingOf(name)
    if (now ? now.type === type : by === undefined) return []
    const flag = by === "allText" && !now ? "--all-text" : `--type ${quoted(`${name}=${type}`)}`
    const wouldBe = now ? `make it ${now.type}` : "take its type from the values"
    return [[`the column ${quoted(name)} as ${type}`, wouldBe, `pass ${flag}`]]
  })
}

/** Why objects of this extension and typing would not go with those that are written, if they would not. */
export const unlikeness = (
  precedent: Precedent,
  now: Typing & { readonly pipeline: string; readonly location: string; readonly extension: string },
): string | undefined => {
  const difference =
    formatDifference(precedent, now.extension) ??
    precedent.columns.flatMap((columns) => typeDifferences(columns, now))[0]
  if (!difference) return undefined
  const [was, wouldBe, cure] = difference
  return `The pipeline ${quoted(now.pipeline)} has written ${was} to ${printable(now.location)}, and this load would ${wouldBe}. To go on as before, ${cure}. Or pass --restart to load the input from its beginning: the objects that are there stay, so move them away first.`
}
