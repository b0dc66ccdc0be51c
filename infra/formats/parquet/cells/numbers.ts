import { MINUS, POINT } from "../../../../domain/rows/ascii.ts"
import { Form } from "../../../../domain/rows/cells.ts"
import { Kind } from "../../../../domain/rows/kinds.ts"
import { parseFloat16 } from "../decoders.ts"
import type { Values } from "../pages/values.ts"
import type { CellOutput, ValueType } from "./cell-output.ts"

/** A bigint only where a number would be rounded, since it costs far more. */
export type Integer = number | bigint

export const signed = ({ data, start, end }: Values): Integer => {
  if (end - start === 4) return data.readInt32LE(start)
  const value = data.readInt32LE(start + 4) * 2 ** 32 + data.readUInt32LE(start)
  return Number.isSafeInteger(value) ? value : data.readBigInt64LE(start)
}

export const unsigned = ({ data, start, end }: Values): Integer =>
  end - start === 4 ? data.readUInt32LE(start) : data.readBigUInt64LE(start)

/** Two's complement of any length, with the highest byte first. */
export const bigEndian = ({ data, start, end }: Values): Integer => {
  if (end === start) throw new Error("a decimal has no digits")
  let value = data.readInt8(start)
  for (let at = start + 1; at < end; at++) value = 256 * value + (data[at] ?? 0)
  if (Math.abs(value) < 2 ** 52) return value
  return BigInt.asIntN(8 * (end - start), BigInt(`0x${data.toString("hex", start, end)}`))
}

const maxQuickScale = 9

const writeDecimal = (out: CellOutput, value: Integer, scale: number, unit: number): void => {
  if (value < 0) out.byte(MINUS)
  if (typeof value === "number" && scale <= maxQuickScale) {
    const fraction = Math.abs(value) % unit
    out.integer((Math.abs(value) - fraction) / unit)
    if (scale > 0) out.byte(POINT)
    return out.digits(fraction, scale)
  }
  const digits = String(value < 0 ? -value : value).padStart(scale + 1, "0")
  out.ascii(scale === 0 ? digits : `${digits.slice(0, -scale)}.${digits.slice(-scale)}`)
}

export const integerType = (kind: number, read: (value: Values) => Integer): ValueType => ({
  kind,
  write: (value, out) => {
    const integer = read(value)
    if (typeof integer === "number") out.integer(integer)
    else out.ascii(String(integer))
    return Form.number
  },
})

export const decimalType = (scale: number, read: (value: Values) => Integer): ValueType => {
  const unit = 10 ** scale
  return {
    kind: Kind.decimal,
    write: (value, out) => {
      writeDecimal(out, read(value), scale, unit)
      return Form.number
    },
  }
}

const floatOf = ({ data, start, end }: Values): number => {
  if (end - start === 8) return data.readDoubleLE(start)
  return end - start === 4 ? data.readFloatLE(start) : Number(parseFloat16(data.subarray(start, end)))
}

/** Most floats were short decimals once. Up to 15 digits, one that gives the same double is what `String` would find. */
const writeFloat = (out: CellOutput, float: number): void => {
  const size = Math.abs(float)
  const scaled = Math.round(size * 1e4)
  if (size >= 1e10 || scaled / 1e4 !== size) return out.ascii(String(float))
  if (1 / float < 0) out.byte(MINUS)
  out.integer(Math.floor(size))
  out.fraction(scaled - 1e4 * Math.floor(size), 4)
}

/** With the fewest digits that give the same double. A narrower float is that double too, so nothing is rounded. */
export const floatType: ValueType = {
  kind: Kind.decimal,
  write: (value, out) => {
    writeFloat(out, floatOf(value))
    return Form.number
  },
  isQuoted: (value) => !Number.isFinite(floatOf(value)),
}
