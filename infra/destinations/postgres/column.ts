import type { DateFormat } from "../../records/date-formats.ts"
import { commonKind, Kind } from "../../records/kinds.ts"

/** What values must respect to go into a column unchanged. */
export interface ColumnType {
  /** As Postgres spells it. */
  readonly sql: string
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
  /** An SQL expression. An identity column's is the next value of its sequence. */
  readonly default?: string | undefined
  readonly generated?: "stored" | "identity always" | "identity" | undefined
  readonly notNull?: boolean | undefined
  /** Whether the input has a field for it. */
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
])

const kinds = new Map([...inferredTypes].map(([kind, sql]) => [sql, kind]))
const integerBits: Readonly<Record<string, number>> = { smallint: 16, integer: 32, bigint: 64 }

/** Reads a type as `format_type` prints it. For a domain, `base` is the type under it. */
export const columnType = (sql: string, base: string = sql): ColumnType => {
  if (base.endsWith("[]")) return { sql, kind: 0, isArray: true }
  const [, size, scale = "0"] = /\((\d+)(?:, ?(-?\d+))?\)/.exec(base) ?? []
  const name = base.replace(/\(.*\)/, "")
  const bits = integerBits[name]
  if (bits !== undefined) return { sql, kind: Kind.integer, bits }
  if (name === "numeric" && size !== undefined) return { sql, kind: Kind.decimal, scale: Number(scale) }
  if (name === "real" || name === "double precision")
    return { sql, kind: Kind.decimal, floatBits: name === "real" ? 32 : 64 }
  if (name.startsWith("timestamp") && size !== undefined)
    return { sql, kind: kinds.get(name) ?? 0, scale: Number(size) }
  if (name.startsWith("character")) return { sql, kind: Kind.text, maxLength: Number(size ?? Infinity) }
  return { sql, kind: name === "json" ? Kind.json : (kinds.get(name) ?? 0) }
}

export const typeOfKind = (kind: number): ColumnType => columnType(inferredTypes.get(kind) ?? "text")

/** The type that holds a column's values, and those of the given kinds too. */
export const widened = (type: ColumnType, moreKinds: number): ColumnType =>
  typeOfKind(commonKind(type.kind | moreKinds))
