import * as Predicate from "effect/Predicate"

/** Airbyte's column types, as Postgres spells them. */
export const Type = {
  string: "character varying",
  boolean: "boolean",
  integer: "bigint",
  number: "numeric",
  date: "date",
  instant: "timestamp with time zone",
  timestamp: "timestamp without time zone",
  zonedTime: "time with time zone",
  time: "time without time zone",
  json: "jsonb",
} as const

const wellKnown = new Map<string, string>([
  ["String", Type.string],
  ["BinaryData", Type.string],
  ["Boolean", Type.boolean],
  ["Integer", Type.integer],
  ["Number", Type.number],
  ["Date", Type.date],
  ["TimestampWithTimezone", Type.instant],
  ["TimestampWithoutTimezone", Type.timestamp],
  ["TimeWithTimezone", Type.zonedTime],
  ["TimeWithoutTimezone", Type.time],
])

const stringType = (format: unknown, hint: unknown): string => {
  if (format === "date-time") return hint === "timestamp_without_timezone" ? Type.timestamp : Type.instant
  if (format === "time") return hint === "time_without_timezone" ? Type.time : Type.zonedTime
  return format === "date" ? Type.date : Type.string
}

/** The types that a schema allows, leaving out null. */
const alternatives = (schema: unknown): ReadonlyArray<string> => {
  if (Predicate.isString(schema)) return alternatives({ type: schema })
  if (!Predicate.isObject(schema)) return [Type.json]
  const { type, format, airbyte_type: hint, $ref, oneOf, anyOf, allOf } = schema
  if (type === undefined && Predicate.isString($ref)) {
    return [wellKnown.get($ref.replace("WellKnownTypes.json#/definitions/", "")) ?? Type.json]
  }
  if (Array.isArray(type))
    return type.flatMap((one: unknown) => alternatives(Predicate.isString(one) ? { ...schema, type: one } : one))
  switch (type) {
    case "null":
      return []
    case "string":
      return [stringType(format, hint)]
    case "boolean":
      return [Type.boolean]
    case "int":
    case "integer":
      return [Type.integer]
    case "number":
      return [hint === "integer" ? Type.integer : Type.number]
    default: {
      const options = type === undefined && (oneOf ?? anyOf ?? allOf)
      return options ? [options].flat().flatMap(alternatives) : [Type.json]
    }
  }
}

/** The column type for a property's JSON schema. */
export const typeOf = (schema: unknown): string => {
  const [first = Type.json, ...others] = new Set(alternatives(schema))
  return others.length === 0 ? first : Type.json
}
