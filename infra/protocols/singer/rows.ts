import { quoted } from "../../../domain/text.ts"
import { CopyText } from "../../destinations/postgres/copy-text.ts"
import { kindsTakenBy, Misfit, storable } from "../../destinations/postgres/values.ts"
import { dataError, type LoadError } from "../../load-error.ts"
import { BACKSLASH, OPEN_BRACE, startsWith } from "../../records/ascii.ts"
import { Cells, Form } from "../../records/cells.ts"
import { JsonReader } from "../../records/json-reader.ts"
import { Kind, kindOf } from "../../records/kinds.ts"
import { viewOf } from "../../records/words.ts"
import type { RecordBatch } from "../protocol.ts"
import { isMetadata, type Layout, type Property } from "./layout.ts"
import type { SingerMeta, SingerSchema } from "./messages.ts"
import { utcTime, valueFor } from "./values.ts"

/** What was tolerated in one stream. */
export interface Tolerated {
  /** Values that held NUL or half a surrogate pair. */
  repaired: number
  /** Some of the properties that the schema does not declare. */
  readonly dropped: Set<string>
}

const mostNamed = 20
const zeroOffset = Buffer.from("+00:00")
const cells = new Cells()
const timeBytes = Buffer.alloc(64)
const timeView = viewOf(timeBytes)

const formsOfType: Readonly<Record<string, number>> = {
  null: 1 << Form.null,
  string: (1 << Form.string) | (1 << Form.escaped),
  number: 1 << Form.number,
  integer: 1 << Form.number,
  boolean: 1 << Form.boolean,
  object: 1 << Form.nested,
  array: 1 << Form.nested,
}

/** The forms that a property's value may have, a bit for each. */
const allowedForms = ({ jsonTypes, isKey }: Property): number => {
  const declared = jsonTypes?.reduce((forms, type) => forms | (formsOfType[type] ?? -1), 1 << Form.absent) ?? -1
  return isKey ? declared & ~((1 << Form.absent) | (1 << Form.null)) : declared
}

/** The kinds that go into a column as they are written. Narrow and bounded types are checked on the slow path. */
const plainKinds = ({ type }: Property): number =>
  type.scale !== undefined || (type.bits ?? 64) < 64 ? 0 : kindsTakenBy(type)

const isUtcTime = (kind: number, data: Buffer, end: number): boolean =>
  kind === Kind.instant && (data[end - 1] === 0x5a || startsWith(data, end - 6, end, zeroOffset))

const hasUnicodeEscape = (data: Buffer, start: number, end: number): boolean => {
  for (let at = start; at < end; at++) if (data[at] === BACKSLASH && data[++at] === 0x75) return true
  return false
}

/** Turns records of one schema into rows in COPY's text format. A record that does not fit fails the sync. */
export class RowEncoder {
  readonly #layout: Layout
  readonly #tolerated: Tolerated
  readonly #startedAtMs: number
  /** The reader knows these first and in this order, so a property's index is its field's. */
  readonly #names: ReadonlyArray<string>
  readonly #required: ReadonlyArray<number>
  readonly #allowed: Int32Array
  readonly #plain: Int32Array
  #reader: JsonReader

  constructor(layout: Layout, tolerated: Tolerated, startedAtMs: number) {
    this.#layout = layout
    this.#tolerated = tolerated
    this.#startedAtMs = startedAtMs
    this.#names = [...new Set([...layout.properties.map(({ property }) => property), ...layout.required])]
    this.#required = layout.required.map((name) => this.#names.indexOf(name))
    this.#allowed = Int32Array.from(layout.properties, allowedForms)
    this.#plain = Int32Array.from(layout.properties, plainKinds)
    this.#reader = this.#newReader()
  }

  encode({ stream, data, ends, meta }: RecordBatch<SingerSchema, SingerMeta>): CopyText["rows"] {
    const { properties, columns } = this.#layout
    const hasMetadata = columns.length > properties.length
    const out = new CopyText(data.length + (hasMetadata ? 128 * ends.length : 0))
    const view = viewOf(data)
    const now = new Date()
    const common = `${now.toISOString()}\t${now.toISOString()}\t${now.getTime()}\t${this.#startedAtMs}\t`
    let tail = Buffer.from(`${common}\\N\t`)
    let tailVersion: string | undefined
    let start = 0
    let index = 0
    for (const message of meta) {
      const rowStart = out.length
      const end = ends[index++] ?? 0
      const room = 2 * (end - start) + 3 * columns.length + 192
      out.reserve(room)
      let flaw = this.#read(data, start, end) ?? this.#writeProperties(out, data, view, room)
      if (hasMetadata && flaw === undefined) {
        if (message.version !== tailVersion) tail = Buffer.from(`${common}${message.version ?? "\\N"}\t`)
        tailVersion = message.version
        out.data.set(tail, out.length)
        out.length += tail.length
        flaw = writeTime(out, message.timeExtracted)
      }
      if (flaw !== undefined) throw refusal(stream, message, flaw)
      out.endRow(rowStart)
      start = end
    }
    this.#noteDropped()
    return out.rows
  }

  #newReader(): JsonReader {
    const reader = new JsonReader()
    const model = Buffer.from(`{${this.#names.map((name) => `${JSON.stringify(name)}:0`).join(",")}}`)
    reader.read(model, 0, model.length, cells)
    return reader
  }

  #noteDropped(): void {
    const { dropped } = this.#tolerated
    for (const name of this.#reader.fields.slice(this.#layout.properties.length))
      if (dropped.size < mostNamed && !isMetadata(name)) dropped.add(name)
  }

  #read(data: Buffer, start: number, end: number): string | undefined {
    const flaw = this.#reader.read(data, start, end, cells)
    if (flaw === undefined || this.#reader.fields.length === this.#names.length) return flaw
    // The undeclared properties of earlier records may have used up the reader's fields.
    this.#noteDropped()
    this.#reader = this.#newReader()
    return this.#reader.read(data, start, end, cells)
  }

  #writeProperties(out: CopyText, data: Buffer, view: DataView, room: number): string | undefined {
    const { forms, starts, ends } = cells
    const { properties } = this.#layout
    for (const field of this.#required)
      if (forms[field] === Form.absent) return `it lacks the required property ${quoted(this.#names[field] ?? "")}`
    for (let field = 0; field < properties.length; field++) {
      const property = properties[field]
      const form = forms[field] ?? Form.absent
      const start = starts[field] ?? 0
      const end = ends[field] ?? 0
      if (property === undefined) break
      const isAllowed =
        ((this.#allowed[field] ?? 0) & (1 << form)) !== 0 &&
        (form !== Form.nested ||
          (property.jsonTypes?.includes(data[start] === OPEN_BRACE ? "object" : "array") ?? true))
      if (!isAllowed) return mismatch(property, form, data, field)
      if (form <= Form.null) out.null()
      else if (isPlain(this.#plain[field] ?? 0, form, data, start, end)) out.bytes(view, start, end)
      else {
        const flaw = this.#writeSlowly(out, property, form, cells.text(data, field), room)
        if (flaw !== undefined) return flaw
      }
    }
    return undefined
  }

  #writeSlowly(out: CopyText, property: Property, form: number, written: string, room: number): string | undefined {
    const text = storable(form, written)
    if (text !== written) this.#tolerated.repaired++
    const value = valueFor(form, text, property.type)
    if (value instanceof Misfit) return `${quoted(property.property)} is ${quoted(written)}, which ${value.why}`
    if (value === null) out.null()
    else out.text(value, room)
    return undefined
  }
}

const isPlain = (kinds: number, form: number, data: Buffer, start: number, end: number): boolean => {
  if (form === Form.escaped) return false
  if (form === Form.nested) return (kinds & (Kind.text | Kind.json)) !== 0 && !hasUnicodeEscape(data, start, end)
  if (kinds === Kind.text) return true
  const kind = kindOf(form, data, start, end)
  return (kind & kinds) !== 0 || (kinds === Kind.timestamp && isUtcTime(kind, data, end))
}

const writeTime = (out: CopyText, text: string | undefined): string | undefined => {
  const length = text === undefined ? 0 : timeBytes.write(text)
  if (text === undefined) out.null()
  else if (isPlain(Kind.timestamp, Form.string, timeBytes, 0, length)) out.bytes(timeView, 0, length)
  else {
    const utc = utcTime(text)
    if (utc === undefined) return `its time_extracted, ${quoted(text)}, is not a valid time in ISO 8601 form`
    out.text(utc, 0)
  }
  return undefined
}

const mismatch = ({ property, isKey, jsonTypes }: Property, form: number, data: Buffer, field: number): string => {
  if (isKey && form <= Form.null) return `it has no value for its key ${quoted(property)}`
  const value = form === Form.null ? "null" : quoted(cells.text(data, field))
  const declared = quoted(jsonTypes?.join(" or ") ?? "")
  return `${quoted(property)} is ${value}, but its schema says ${declared} (validate_records asks for this check)`
}

const refusal = (stream: string, { source, line }: SingerMeta, flaw: string): LoadError =>
  dataError(`The record of ${quoted(stream)} on line ${line} of ${source} cannot be loaded: ${flaw}.`)
