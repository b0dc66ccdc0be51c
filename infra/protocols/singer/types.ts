import * as Predicate from "effect/Predicate"
import { Kind } from "../../../domain/rows/kinds.ts"
import { type ColumnType, columnType } from "../../tables/column.ts"

export const timestamp = "timestamp without time zone"
export const time = "time without time zone"

const integers = ["smallint", "integer", "bigint"]

const formats = new Map([
  ["date-time", timestamp],
  ["date", "date"],
  ["time", time],
  ["uuid", "uuid"],
])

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

const namedType = ({ "x-sql-datatype": named }: JsonSchema): string | undefined => {
  if (named === "pgvector") return "vector"
  return Predicate.isString(named) && integers.includes(named) ? named : undefined
}

/** For a schema of one type. One that has none allows any value, and gets text. */
const singleType = (schema: JsonSchema, readsEncoding: boolean): string => {
  switch (typeNames(schema).find((type) => type !== "null")) {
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
      return "text"
  }
}

const anyOfIn = ({ anyOf }: JsonSchema): ReadonlyArray<JsonSchema> => (Array.isArray(anyOf) ? anyOf.map(objectOf) : [])

const isOnlyNull = (schema: JsonSchema): boolean =>
  typeNames(schema).join() === "null" || schema.const === null || JSON.stringify(schema.enum) === "[null]"

/** What a property may be besides null, from a list of types or from an `anyOf` at any depth. Each has one type at most. */
export const alternativesOf = (property: unknown): ReadonlyArray<JsonSchema> => {
  const schema = objectOf(property)
  const types = typeNames(schema).filter((type) => type !== "null")
  if (types.length === 1 || namedType(schema)) return [schema]
  if (types.length > 1) return types.map((type) => ({ type }))
  if (anyOfIn(schema).length > 0) return anyOfIn(schema).flatMap(alternativesOf)
  return isOnlyNull(schema) ? [] : [schema]
}

/** Text could not tell an array from a string that looks like one. */
const typeForBoth = (one: string, other: string): string =>
  one.endsWith("[]") === other.endsWith("[]") ? widerName(one, other) : "jsonb"

/** The column type that target-postgres gives a property. With alternatives, it is the one that holds them all. */
export const sqlTypeOf = (property: unknown, readsEncoding: boolean): string => {
  const [first = "text", ...others] = alternativesOf(property).map(
    (schema) => namedType(schema) ?? singleType(schema, readsEncoding),
  )
  return others.reduce(typeForBoth, first)
}

/** The JSON types that a property allows. Nothing means any. */
export const jsonTypesOf = (property: unknown): ReadonlyArray<string> | undefined => {
  const own = typeNames(objectOf(property))
  if (own.length > 0) return own
  const each = anyOfIn(objectOf(property)).map(typeNames)
  return each.length > 0 && each.every((types) => types.length > 0) ? each.flat() : undefined
}

/** In each of these, a type holds all values of those before it. */
const ladders = [
  [...integers, "numeric"],
  ["date", timestamp, "timestamp with time zone"],
]

const ownTypes = new Set([...ladders.flat(), ...formats.values(), "jsonb", "text", "boolean", "bytea"])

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
