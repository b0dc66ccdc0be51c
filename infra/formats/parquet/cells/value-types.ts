import type { ConvertedType, LogicalType, SchemaElement } from "hyparquet"
import { Form } from "../../../../domain/rows/cells.ts"
import { Kind } from "../../../../domain/rows/kinds.ts"
import { maxScale } from "../limits.ts"
import { Unsupported } from "../refusals.ts"
import type { ValueType } from "./cell-output.ts"
import { bigEndian, decimalType, floatType, integerType, signed, unsigned } from "./numbers.ts"
import { bytesType, jsonType, stringType, uuidType } from "./texts.ts"
import { dateType, int96Type, intervalType, timestampType, timeType } from "./times.ts"

const booleanType: ValueType = {
  kind: Kind.boolean,
  write: ({ data, start }, out) => {
    out.ascii(data[start] === 1 ? "true" : "false")
    return Form.boolean
  },
}

const signedType = integerType(Kind.integer, signed)

const plainTypes = new Map<string | undefined, ValueType>([
  ["BOOLEAN", booleanType],
  ["INT32", signedType],
  ["INT64", signedType],
  ["INT96", int96Type],
  ["FLOAT", floatType],
  ["DOUBLE", floatType],
])

/** What the annotation of older writers stands for. */
const modernised = (old: ConvertedType, { scale = 0, precision = 0 }: SchemaElement): LogicalType => {
  const unit = old.endsWith("MILLIS") ? "MILLIS" : "MICROS"
  if (old.startsWith("TIMESTAMP_")) return { type: "TIMESTAMP", isAdjustedToUTC: true, unit }
  if (old.startsWith("TIME_")) return { type: "TIME", isAdjustedToUTC: true, unit }
  if (old.includes("INT_")) return { type: "INTEGER", bitWidth: Number(old.split("_")[1]), isSigned: old[0] === "I" }
  if (old === "DECIMAL") return { type: old, scale, precision }
  if (old === "UTF8") return { type: "STRING" }
  return {
    type: old === "ENUM" || old === "DATE" || old === "JSON" || old === "BSON" || old === "INTERVAL" ? old : "MAP",
  }
}

const ofIntegers = (logical: LogicalType, width: number | undefined): ValueType | undefined => {
  switch (logical.type) {
    case "INTEGER":
      return logical.isSigned ? signedType : integerType(width === 8 ? Kind.decimal : Kind.integer, unsigned)
    case "DECIMAL":
      return decimalType(logical.scale, signed)
    case "DATE":
      return width === 4 ? dateType : undefined
    case "TIME":
      return timeType(logical.unit)
    case "TIMESTAMP":
      return timestampType(logical.unit, logical.isAdjustedToUTC)
    default:
      return undefined
  }
}

const ofBytes = (logical: LogicalType, width: number | undefined): ValueType | undefined => {
  switch (logical.type) {
    case "STRING":
    case "ENUM":
      return stringType
    case "JSON":
      return jsonType
    case "DECIMAL":
      return decimalType(logical.scale, bigEndian)
    case "UUID":
      return width === 16 ? uuidType : undefined
    case "FLOAT16":
      return width === 2 ? floatType : undefined
    case "INTERVAL":
      return width === 12 ? intervalType : undefined
    default:
      return bytesType
  }
}

const annotatedType = (logical: LogicalType, physical: string, width: number | undefined): ValueType | undefined => {
  if (logical.type === "DECIMAL" && !(logical.scale >= 0 && logical.scale <= maxScale))
    throw new Unsupported(`has decimals with a scale of ${logical.scale}, which is not supported`)
  if (physical === "INT32" || physical === "INT64") return ofIntegers(logical, width)
  return physical.endsWith("BYTE_ARRAY") ? ofBytes(logical, width) : undefined
}

export const valueTypeOf = (element: SchemaElement, width: number | undefined): ValueType => {
  const { type: physical = "", converted_type: old, logical_type: modern } = element
  // hyparquet leaves an annotation that it does not know without a name.
  const logical = modern?.type === undefined && old ? modernised(old, element) : modern
  const plain = plainTypes.get(physical) ?? bytesType
  if (!logical) return plain
  if (logical.type === "NULL") return { ...plain, kind: 0 }
  const type = annotatedType(logical, physical, width)
  if (type) return type
  throw new Unsupported(`has ${logical.type ?? "an unknown type"} stored as ${physical}, which is not supported`)
}
