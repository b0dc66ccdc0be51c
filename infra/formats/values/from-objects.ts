import { inspect } from "node:util"
import { Cells, envelopeCell, Form, isNumeric } from "../../../domain/rows/cells.ts"
import { maxColumns, maxRecordBytes } from "../../../domain/rows/limits.ts"
import { Operation, type RowBatch } from "../../../domain/rows/row-batch.ts"
import type { RowBuilder } from "../../../domain/rows/row-builder.ts"
import { figure, quoted } from "../../../domain/text.ts"
import { ExactNumber } from "./exact-number.ts"
import { described, finite, isRecord, standIn, toJson, Unwritable, validDate } from "./json-values.ts"
import { putShortDecimal } from "./short-decimal.ts"
import { valueAt } from "./to-objects.ts"

/** The row that a transform was given, whose cells are kept where it has left their values alone. */
export interface Original {
  readonly batch: RowBatch
  readonly row: number
}

/** A string that is read as CSV's text is, so that it may be a number in the load's notation. */
export class BareText {
  readonly text: string

  constructor(text: string) {
    this.text = text
  }
}

const [firstMs, lastMs] = [Date.parse("0001-01-01T00:00:00Z"), Date.parse("9999-12-31T23:59:59.999Z")]
const shortLength = 64
const reusedBytes = 2 ** 15
const needsEscapes = /["\\\p{Cc}\p{Cs}]/u
const isEscaped = Uint8Array.from({ length: 128 }, (_, code) => Number(needsEscapes.test(String.fromCharCode(code))))
const cells = new Cells()

/** Turns plain objects into the rows of one schema, and adds their keys to its fields. */
export class ObjectReader {
  readonly #fields: Array<string>
  readonly #indexes: Map<string, number>
  /** Strings that came from CSV are still CSV's text, and are numbers or dates if they look it. */
  readonly #stringsAreBare: boolean
  /** The field of each key of the last object, by its place there. Most objects have the same keys as the last. */
  readonly #lastFields: Array<number> = []
  /** The row's bytes go from `#start` to `#length`. Those of earlier rows stay, until the builder has them. */
  #data = Buffer.allocUnsafeSlow(2 ** 13)
  #start = 0
  #length = 0

  constructor(fields: Array<string>, stringsAreBare = false) {
    this.#fields = fields
    this.#indexes = new Map(fields.map((name, field) => [name, field]))
    this.#stringsAreBare = stringsAreBare
  }

  /** Adds one row. `undefined` is a filtered one, and a value that cannot be written makes a bad one. */
  read(builder: RowBuilder, given: unknown, position: number, operation: number, original?: Original): void {
    const known = this.#fields.length
    this.#begin(builder)
    const flaw = given === undefined ? undefined : this.#object(standIn(given), original)
    if (flaw !== undefined) {
      // The keys of a bad record must not become columns.
      for (const name of this.#fields.splice(known)) this.#indexes.delete(name)
      return this.readBad(builder, inspect(given, { breakLength: Infinity }), position, flaw)
    }
    builder.add(
      this.#data,
      this.#start,
      this.#length,
      cells,
      position,
      given === undefined ? Operation.filtered : operation,
    )
  }

  readBad(builder: RowBuilder, record: string, position: number, flaw: string): void {
    this.#begin(builder)
    this.#text(0, Form.bare, record)
    builder.add(this.#data, this.#start, this.#length, cells, position, Operation.bad)
    builder.blame(flaw)
  }

  #begin(builder: RowBuilder): void {
    if (this.#length > Math.min(reusedBytes, this.#data.length / 2)) {
      builder.copyAll()
      this.#length = 0
    }
    this.#start = this.#length
  }

  #object(object: unknown, original: Original | undefined): string | undefined {
    if (!isRecord(object)) return `it is ${described(object)}, and not a plain object`
    const fields = this.#fields
    for (let field = 0; field < fields.length; field++) cells.forms[field] = Form.absent
    original?.batch.schema.envelope?.forEach((_, member) => this.#copy(envelopeCell(member), original, -1 - member))
    let place = -1
    for (const key in object) {
      place++
      const value = object[key]
      if (value === undefined || !Object.prototype.hasOwnProperty.call(object, key)) continue
      let field = this.#lastFields[place] ?? 0
      if (fields[field] !== key) field = this.#lastFields[place] = this.#fieldOf(key)
      if (field === maxColumns)
        return `it brings the keys to more than ${figure(maxColumns)}, which is the limit of columns`
      try {
        if (!original || !this.#keeps(field, key, value, original)) this.#value(field, value)
      } catch (error) {
        if (error instanceof Unwritable) return `${quoted(key)} ${error.message}`
        throw error
      }
    }
    return this.#length - this.#start > maxRecordBytes
      ? `it has more than ${maxRecordBytes / 2 ** 20} MiB, which is the limit`
      : undefined
  }

  #fieldOf(key: string): number {
    const field = this.#indexes.get(key) ?? this.#fields.push(key) - 1
    this.#indexes.set(key, field)
    return field
  }

  /** So 1.10 stays 1.10, and a JSON value keeps its spelling. */
  #keeps(field: number, key: string, value: unknown, original: Original): boolean {
    const { batch, row } = original
    const from = batch.fields[field] === key ? field : batch.fields.indexOf(key)
    if (from < 0) return false
    const before = valueAt(batch, row, from)
    const isSame =
      batch.form(row, from) === Form.nested
        ? toJson(before) === toJson(value)
        : before === value || Object.is(before, value)
    if (isSame) this.#copy(field, original, from)
    return isSame
  }

  #copy(field: number, { batch, row }: Original, from: number): void {
    const { data, forms, bounds, numbers } = batch.storage
    const cell = batch.cellOf(row) + batch.offsetOf(from)
    const form = forms[cell] ?? Form.absent
    if (form <= Form.null || isNumeric(form)) cells.setNumber(field, form, numbers[cell] ?? 0)
    else this.#bytes(field, form, data.subarray(bounds[2 * cell], bounds[2 * cell + 1]))
  }

  #value(field: number, value: unknown): void {
    if (typeof value === "string") return this.#string(field, value)
    if (typeof value === "number") {
      if (Number.isSafeInteger(value)) return cells.setNumber(field, Form.integer, value)
      const start = this.#length
      const end = putShortDecimal(this.#reserve(shortLength), start, value)
      if (end >= 0) return cells.set(field, Form.number, start, (this.#length = end))
      return this.#string(field, String(finite(value)), Form.number)
    }
    if (typeof value === "boolean") return this.#string(field, value ? "true" : "false", Form.boolean)
    return value === null ? cells.setNumber(field, Form.null, 0) : this.#rarer(field, value)
  }

  #rarer(field: number, value: unknown): void {
    if (typeof value === "bigint") return this.#text(field, Form.bigint, String(value))
    if (value instanceof ExactNumber) return this.#text(field, Form.number, value.digits)
    if (value instanceof BareText) return this.#string(field, value.text, Form.bare)
    if (value instanceof Uint8Array)
      return this.#bytes(field, Form.bytes, Buffer.from(value.buffer, value.byteOffset, value.length))
    if (value instanceof Date) {
      const ms = validDate(value).getTime()
      if (ms >= firstMs && ms <= lastMs) return cells.setNumber(field, Form.instant, ms)
    }
    const other = standIn(value)
    return (typeof other === "object" && other !== null) || other === value
      ? this.#text(field, Form.nested, toJson(other))
      : this.#value(field, other ?? null)
  }

  /** Short ASCII, which most strings are, is quicker copied here than by a call into Node. */
  #string(field: number, value: string, form: number = this.#stringsAreBare ? Form.bare : Form.string): void {
    const { length } = value
    if (length <= shortLength) {
      const data = this.#reserve(shortLength)
      const start = this.#length
      let unusual = 0
      for (let at = 0; at < length; at++) {
        const code = value.charCodeAt(at)
        unusual |= (code >> 7) | (isEscaped[code & 0x7f] ?? 0)
        data[start + at] = code
      }
      if (unusual === 0) return cells.set(field, form, start, (this.#length = start + length))
    }
    if (!needsEscapes.test(value)) return this.#text(field, form, value)
    if (form === Form.bare && value.isWellFormed())
      return this.#text(field, value.includes('"') ? Form.doubled : form, value.replaceAll('"', '""'))
    this.#text(field, Form.escaped, JSON.stringify(value).slice(1, -1))
  }

  #text(field: number, form: number, text: string): void {
    const start = this.#length
    cells.set(field, form, start, (this.#length += this.#reserve(3 * text.length).write(text, start)))
  }

  #bytes(field: number, form: number, bytes: Buffer): void {
    const start = this.#length
    cells.set(field, form, start, (this.#length += bytes.copy(this.#reserve(bytes.length), start)))
  }

  #reserve(bytes: number): Buffer {
    if (this.#length + bytes <= this.#data.length) return this.#data
    const larger = Buffer.allocUnsafeSlow(Math.max(this.#length + bytes, 2 * this.#data.length))
    this.#data.copy(larger, 0, 0, this.#length)
    return (this.#data = larger)
  }
}
