import { BACKSLASH, MINUS, PLUS, skipDigits, startsWith } from "../../../domain/rows/ascii.ts"
import { Form, unescapedForm } from "../../../domain/rows/cells.ts"
import { Kind, kindOf, numbers, times } from "../../../domain/rows/kinds.ts"
import { maxRecordBytes } from "../../../domain/rows/limits.ts"
import type { Notation } from "../../../domain/rows/notation.ts"
import type { RowBatch } from "../../../domain/rows/row-batch.ts"
import type { Column, ColumnType } from "../column.ts"
import type { Slot } from "../policy.ts"
import { kindsTakenBy } from "./values.ts"
import { Wire, wireOf } from "./wire.ts"

/** A slot, with what its values may be to skip the careful path. Every policy's `fit` takes those as they are. */
export interface Lane {
  readonly slot: Slot
  /** Of its cell in a row. */
  readonly offset: number
  readonly wire: number
  readonly isText: boolean
  readonly kinds: number
  readonly minBytes: number
  readonly maxBytes: number
  /** What a value must be for `putUsualValues` to try it: one of these forms, a bit for each, and of such a length. */
  readonly usualForms: number
  readonly usualMinBytes: number
  readonly usualMaxBytes: number
  /** Whether a time in UTC is as good as one without an offset. */
  readonly takesUtc: boolean
  /** The slot's constant, encoded. */
  constant: Uint8Array | undefined
  /** In binary: what every row without a value gets, if they all get the same. It is so many bytes of these words. */
  words: Int32Array | undefined
  wordBytes: number
  /** The last date that it had: its text in three parts, and its days since 2000. */
  year: number
  month: number
  day: number
  days: number
}

/** So many digits fit an integer or floating-point type of so many bits, whatever they are. */
const safeDigits = ({ bits, floatBits }: ColumnType): number => {
  if (floatBits) return floatBits === 32 ? 6 : 15
  return bits === 16 ? 4 : bits === 32 ? 9 : Infinity
}

/** The kinds whose values a column takes unchanged, without a look at their digits. */
const plainKinds = ({ type, dates }: Column, notation: Notation): number => {
  const kinds = kindsTakenBy(type)
  if (kinds & times) return dates || notation.dates || type.scale !== undefined ? 0 : kinds
  if ((type.scale ?? 0) < 0) return 0
  return type.scale === undefined && !notation.numbers ? kinds : kinds & ~Kind.decimal
}

const asNumber = (1 << Form.bare) | (1 << Form.number)
const asString = (1 << Form.bare) | (1 << Form.string)

/** By wire: the kinds of which a lane must take one, and the forms and lengths that its usual values have. */
const usualValues = new Map<number, readonly [kinds: number, forms: number, minBytes: number, maxBytes: number]>([
  [Wire.text, [Kind.text, asNumber | asString, 0, maxRecordBytes]],
  [Wire.int4, [Kind.integer, asNumber, 1, 9]],
  [Wire.int8, [Kind.integer, asNumber, 1, 15]],
  [Wire.numeric, [numbers, asNumber, 1, 18]],
  [Wire.boolean, [Kind.boolean, (1 << Form.bare) | (1 << Form.boolean), 4, 5]],
  [Wire.date, [Kind.date, asString, 10, 10]],
  [Wire.timestamp, [Kind.timestamp, asString, 19, 32]],
  [Wire.timestamptz, [Kind.instant, asString, 19, 32]],
])

export const laneOf = (slot: Slot, batch: RowBatch, notation: Notation): Lane => {
  const { column, field = Infinity, report } = slot
  const kinds = report ? 0 : plainKinds(column, notation)
  const wire = wireOf(column.type)
  const minBytes = Math.max(-1, ...notation.nulls.map((text) => Buffer.byteLength(text))) + 1
  const maxBytes = Math.min(maxRecordBytes, column.type.maxLength ?? safeDigits(column.type))
  const [usualKinds = 0, usualForms = 0, shortest = 0, longest = 0] = usualValues.get(wire) ?? []
  return {
    slot,
    offset: batch.offsetOf(field),
    wire,
    isText: kinds === Kind.text,
    kinds,
    minBytes,
    maxBytes,
    usualForms: kinds & usualKinds ? usualForms : 0,
    usualMinBytes: Math.max(minBytes, shortest),
    usualMaxBytes: Math.min(maxBytes, longest),
    takesUtc: kinds === Kind.timestamp && !column.inferred,
    constant: undefined,
    words: undefined,
    wordBytes: 0,
    year: 0,
    month: 0,
    day: -1,
    days: 0,
  }
}

/** A number in jsonb may have 16,383 decimals, and three digits of exponent cannot take one this short beyond that. */
const shortJsonBytes = 15_000

/** Whether JSON may hold what jsonb refuses: a Unicode escape, or a number with a long exponent or very many digits. */
const mayTroubleJsonb = (data: Buffer, start: number, end: number): boolean => {
  if (end - start > shortJsonBytes) return true
  for (let at = start; at < end; at++) {
    const byte = data[at] ?? 0
    if (byte === BACKSLASH && data[at + 1] === 0x75) return true
    if ((byte | 0x20) !== 0x65) continue
    const exponent = data[at + 1] === PLUS || data[at + 1] === MINUS ? at + 2 : at + 1
    if (skipDigits(data, exponent, end) - exponent > 3) return true
  }
  return false
}

const zeroOffset = Buffer.from("+00:00")

/** Whether a value's bytes can go into its column without being decoded. */
export const isPlain = (lane: Lane, form: number, data: Buffer, start: number, end: number): boolean => {
  if (end - start < lane.minBytes || end - start > lane.maxBytes) return false
  if (form === Form.nested && mayTroubleJsonb(data, start, end)) return false
  if (lane.isText) return unescapedForm(form) === form && form !== Form.bytes
  const kind = kindOf(form, data, start, end)
  if (kind & lane.kinds) return true
  return (
    lane.takesUtc && kind === Kind.instant && (data[end - 1] === 0x5a || startsWith(data, end - 6, end, zeroOffset))
  )
}
