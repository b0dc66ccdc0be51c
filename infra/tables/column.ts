import type { DateFormat } from "../../domain/rows/date-formats.ts"
import { commonKind, Kind } from "../../domain/rows/kinds.ts"

/** What values must respect to go into a column unchanged. */
export interface ColumnType {
  /** As Postgres spells it. */
  readonly sql: string
  /** The type under any domains, without its size. */
  readonly base: string
  /** 0 for a type that is left to Postgres to check. */
  readonly kind: number
  /** Of an integer type. */
  readonly bits?: number
  /** The decimals of a numeric that rounds, or of a timestamp's seconds. */
  readonly scale?: number
  /** Of a varchar. */
  readonly maxLength?: number
  /** Of a floating-point type. */
  readonly floatBits?: 32 | 64
  readonly isArray?: boolean
}

/** A column of the target table, as it is or as it is about to be. */
export interface Column {
  readonly name: string
  readonly type: ColumnType
  /** The field that loadledger made the column for. */
  readonly field?: string | undefined
  /** Whether its type was inferred, and so may widen. */
  readonly inferred: boolean
  /** Whether it is text only because it has had no value. Its first values give it its type. */
  readonly isUntyped?: boolean | undefined
  /** An SQL expression. An identity column's is the next value of its sequence. */
  readonly default?: string | undefined
  readonly generated?: "stored" | "identity always" | "identity" | undefined
  readonly notNull?: boolean | undefined
  /** Whether the input has values for it. */
  readonly fed?: boolean | undefined
  readonly dates?: DateFormat | undefined
}

const inferredTypes = new Map<number, string>([
  [Kind.integer, "bigint"],
  [Kind.decimal, "numeric"],
  [Kind.boolean, "boolean"],
  [Kind.date, "date"],
  [Kind.timestamp, "timestamp without time zone"],
  [Kind.instant, "timestamp with time zone"],
  [Kind.json, "jsonb"],
  [Kind.text, "text"],
  [Kind.bytes, "bytea"],
])

const kinds = new Map([...inferredTypes].map(([kind, sql]) => [sql, kind]))
const integerBits: Readonly<Record<string, number>> = { smallint: 16, integer: 32, bigint: 64 }

/** Reads a type as `format_type` prints it. For a domain, `under` is the type at the bottom of it. */
export const columnType = (sql: string, under: string = sql): ColumnType => {
  const base = under.replace(/\(.*\)/, "")
  const named = { sql, base }
  if (base.endsWith("[]")) return { ...named, kind: 0, isArray: true }
  const [, size, scale = "0"] = /\((\d+)(?:, ?(-?\d+))?\)/.exec(under) ?? []
  const bits = integerBits[base]
  if (bits !== undefined) return { ...named, kind: Kind.integer, bits }
  if (base === "numeric" && size !== undefined) return { ...named, kind: Kind.decimal, scale: Number(scale) }
  if (base === "real" || base === "double precision")
    return { ...named, kind: Kind.decimal, floatBits: base === "real" ? 32 : 64 }
  if (base.startsWith("timestamp") && size !== undefined)
    return { ...named, kind: kinds.get(base) ?? 0, scale: Number(size) }
  if (base.startsWith("character")) return { ...named, kind: Kind.text, maxLength: Number(size ?? Infinity) }
  return { ...named, kind: base === "json" ? Kind.json : (kinds.get(base) ?? 0) }
}

/** A column whose type a source has declared. */
export const declaredColumn = (name: string, sql: string): Column => ({
  name,
  type: columnType(sql),
  inferred: false,
  fed: true,
})

export const typeOfKind = (kind: number): ColumnType => columnType(inferredTypes.get(kind) ?? "text")

/** The type that holds a column's values, and those of the given kinds too. */
export const widened = (type: ColumnType, moreKinds: number): ColumnType =>
  typeOfKind(commonKind(type.kind | moreKinds))

/** Another pipeline may have widened an inferred column too, so its type must hold the values of both. */
export const widenedForBoth = (present: Column, wanted: Column): ColumnType =>
  wanted.inferred ? widened(wanted.type, present.type.kind) : present.type

/** The kind of each field, given its declared type. An array is JSON, and what is left to Postgres is text. */
export const kindsOf = (types: Iterable<readonly [field: string, sql: string]>): ReadonlyMap<string, number> =>
  new Map(
    Array.from(types, ([field, sql]) => {
      const { kind, isArray } = columnType(sql)
      return [field, isArray ? Kind.json : kind || Kind.text]
    }),
  )
