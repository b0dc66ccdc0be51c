import type { SchemaElement } from "hyparquet-writer"
import { Kind, times } from "../../../domain/rows/kinds.ts"
import type { ColumnType } from "../../tables/column.ts"
import { isTrue } from "../text-rows.ts"

/** How a column is stored: its place in the schema, and what the writer is given for each value. */
export interface ParquetType {
  readonly element: Omit<SchemaElement, "name">
  convert(text: string): unknown
}

/** The most digits that a column's values have had on either side of the point. Infinite once one was not finite. */
export interface Extent {
  readonly whole: number
  readonly scale: number
}

/** The most that common readers take as a decimal. */
const maxPrecision = 38
/** Not all that there is room for: a reader that joins two scales must round if their digits exceed the most. */
const usualWhole = 20
const dayMs = 86_400_000

/** A number is `digits` times ten to the power of `-scale`. */
const decimalOf = (text: string): { sign: string; digits: string; scale: number } | undefined => {
  const [match, sign = "", whole = "", fraction = "", exponent = "0"] =
    /^([-+]?)(\d*)\.?(\d*)(?:e(.+))?$/i.exec(text) ?? []
  if (!match) return undefined
  return { sign, digits: (whole + fraction).replace(/^0+/, ""), scale: fraction.length - Number(exponent) }
}

/** The extent that also covers these values. */
export const extended = (before: Extent, { kind }: ColumnType, values: ReadonlyArray<string | null>): Extent => {
  let { whole, scale } = before
  if (kind & times && values.some((value) => value?.endsWith("infinity"))) whole = Infinity
  if (kind !== Kind.decimal) return { whole, scale }
  for (const value of values) {
    if (value === null) continue
    const number = decimalOf(value)
    whole = Math.max(whole, number ? number.digits.length - number.scale : Infinity)
    scale = Math.max(scale, number?.scale ?? 0)
  }
  return { whole, scale }
}

const timeParts = /^(.{10})(?:.(\d\d:\d\d)(?::(\d\d)(?:\.(\d+))?)?)?(?: ?([-+])(\d\d):?(\d\d)?)?/

/** A time without an offset is counted as if it were in UTC, which is how Parquet stores local times. */
const microsecondsOf = (text: string): bigint => {
  const [, day, time = "00:00", seconds = "00", fraction = "", sign, hours = "0", minutes = "0"] =
    timeParts.exec(text) ?? []
  const offsetMs = (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * 60_000
  const ms = Date.parse(`${day}T${time}:${seconds}Z`) - offsetMs
  return BigInt(ms) * 1000n + BigInt(fraction.slice(0, 6).padEnd(6, "0"))
}

const timestamp = (isAdjustedToUTC: boolean): ParquetType => ({
  element: { type: "INT64", logical_type: { type: "TIMESTAMP", isAdjustedToUTC, unit: "MICROS" } },
  convert: microsecondsOf,
})

const decimal = (precision: number, scale: number): ParquetType => ({
  element: {
    type: "FIXED_LEN_BYTE_ARRAY",
    type_length: 16,
    converted_type: "DECIMAL",
    precision,
    scale,
    logical_type: { type: "DECIMAL", precision, scale },
  },
  convert: (value) => {
    const { sign = "", digits = "", scale: own = 0 } = decimalOf(value) ?? {}
    return BigInt(`${sign}0${digits}${"0".repeat(scale - own)}`)
  },
})

const text: ParquetType = {
  element: { type: "BYTE_ARRAY", converted_type: "UTF8", logical_type: { type: "STRING" } },
  convert: (value) => value,
}

const fixedTypes = new Map<number, ParquetType>([
  [Kind.integer, { element: { type: "INT64" }, convert: BigInt }],
  [Kind.boolean, { element: { type: "BOOLEAN" }, convert: isTrue }],
  [
    Kind.date,
    {
      element: { type: "INT32", converted_type: "DATE", logical_type: { type: "DATE" } },
      convert: (value) => Date.parse(value.slice(0, 10)) / dayMs,
    },
  ],
  [Kind.timestamp, timestamp(false)],
  [Kind.instant, timestamp(true)],
  [
    Kind.json,
    { element: { type: "BYTE_ARRAY", logical_type: { type: "JSON" } }, convert: (json) => Buffer.from(json) },
  ],
])

/** The type that holds every value so far unchanged. Where Parquet has none, that is text. */
export const parquetTypeOf = ({ kind, floatBits }: ColumnType, { whole, scale }: Extent): ParquetType => {
  if (floatBits) return { element: { type: "DOUBLE" }, convert: (value) => Number(value.replace(/inf.*/i, "Infinity")) }
  if (whole + scale > maxPrecision) return text
  if (kind !== Kind.decimal) return fixedTypes.get(kind) ?? text
  return decimal(Math.min(maxPrecision, Math.max(usualWhole, whole) + scale), scale)
}
