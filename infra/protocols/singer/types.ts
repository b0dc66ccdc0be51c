import * as Predicate from "effect/Predicate"
import { type ColumnType, columnType } from "../../destinations/postgres/column.ts"
import { Kind } from "../../records/kinds.ts"

export const timestamp = "timestamp without time zone"
const time = "time without time zone"

const integers = ["smallint", "integer", "bigint"]

const formats = new Map([
  ["date-time", timestamp],
  ["date", "date"],
  ["time", time],
  ["uuid", "uuid"],
])

/** Of several types, the first in this list is the column's. */
const precedence = ["jsonb", "text", "numeric", "bigint", "boolean"]

type JsonSchema = Readonly<Record<PropertyKey, unknown>>

const objectOf = (schema: unknown): JsonSchema => (Predicate.isObject(schema) ? schema : {})

const typeNames = ({ type }: JsonSchema): ReadonlyArray<string> => [type].flat().filter(Predicate.isString)

const integerType = ({ minimum, maximum }: JsonSchema): string => {
  const fits = (bits: number): boolean =>
    Predicate.isNumber(minimum) && Predicate.isNumber(maximum) && minimum >= -(2 ** bits) && maximum < 2 ** bits
  return fits(15) ? "smallint" : fits(31) ? "integer" : "bigint"
}

const stringType = ({ format, precision, scale, contentEncoding }: JsonSchema, readsEncoding: boolean): string => {
  if (format === "x-singer.decimal") {
    const digits = [precision, scale ?? 0]
    return digits.every(Number.isSafeInteger) ? `numeric(${digits.join(",")})` : "numeric"
  }
  const formatted = Predicate.isString(format) ? formats.get(format) : undefined
  return formatted ?? (readsEncoding && contentEncoding === "base16" ? "bytea" : "text")
}

/** An element's column type follows from its JSON type alone, whatever its format and bounds. */
const arrayType = ({ items }: JsonSchema): string => {
  if (Array.isArray(items)) return "jsonb[]"
  if (Predicate.isString(items)) return `${sqlTypeOf({ type: items }, false)}[]`
  if (!Predicate.isObject(items)) return "jsonb"
  return items.type === undefined ? "jsonb[]" : `${sqlTypeOf({ type: items.type }, false)}[]`
}

const declaredType = (schema: JsonSchema, readsEncoding: boolean): string | undefined => {
  const named = schema["x-sql-datatype"]
  if (named === "pgvector") return "vector"
  if (Predicate.isString(named) && integers.includes(named)) return named
  const types = typeNames(schema).filter((type) => type !== "null")
  if (types.length > 1) {
    const each = types.map((type) => declaredType({ type }, false))
    return precedence.find((type) => each.includes(type))
  }
  switch (types[0]) {
    case "string":
      return stringType(schema, readsEncoding)
    case "integer":
      return integerType(schema)
    case "number":
      return "numeric"
    case "boolean":
      return "boolean"
    case "object":
      return "jsonb"
    case "array":
      return arrayType(schema)
    default:
      return undefined
  }
}

const alternativesOf = ({ anyOf }: JsonSchema): ReadonlyArray<JsonSchema> =>
  Array.isArray(anyOf) ? anyOf.map(objectOf) : []

/** The column type that target-postgres gives a property. Of an `anyOf`, the first alternative with a type decides. */
export const sqlTypeOf = (property: unknown, readsEncoding: boolean): string =>
  [objectOf(property), ...alternativesOf(objectOf(property))]
    .map((schema) => declaredType(schema, readsEncoding))
    .find(Predicate.isString) ?? "text"

/** The JSON types that a property allows. Nothing means any. */
export const jsonTypesOf = (property: unknown): ReadonlyArray<string> | undefined => {
  const own = typeNames(objectOf(property))
  if (own.length > 0) return own
  const each = alternativesOf(objectOf(property)).map(typeNames)
  return each.length > 0 && each.every((types) => types.length > 0) ? each.flat() : undefined
}

/** In each of these, a type holds all values of those before it. */
const ladders = [
  [...integers, "numeric"],
  ["date", timestamp, "timestamp with time zone"],
]

const ownTypes = new Set([...ladders.flat(), ...formats.values(), ...precedence, "bytea"])

const elementOf = (sql: string): string => sql.replace(/\[\]$/, "")

const widerName = (present: string, wanted: string): string => {
  if (present === wanted || present === "jsonb") return present
  if (present.endsWith("[]") && wanted.endsWith("[]")) {
    const element = widerName(elementOf(present), elementOf(wanted))
    // ALTER TABLE cannot convert element by element, so the array as a whole becomes JSON.
    return element === "jsonb" && present !== "jsonb[]" ? element : `${element}[]`
  }
  const unbounded = [present, wanted].map((type) => type.replace(/^numeric\(.*/, "numeric"))
  const ladder = ladders.find((types) => unbounded.every((type) => types.includes(type)))
  return ladder?.findLast((type) => unbounded.includes(type)) ?? (wanted === "jsonb" ? wanted : "text")
}

/** The type that holds a column's values and those of another type too. A type that no schema gives is the user's. */
export const widerType = (present: ColumnType, wanted: ColumnType): ColumnType => {
  const isOwn = ownTypes.has(elementOf(present.sql)) || present.sql.startsWith("numeric(")
  return isOwn && present.kind !== Kind.text ? columnType(widerName(present.sql, wanted.sql)) : present
}
