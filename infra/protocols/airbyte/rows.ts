import { randomUUID } from "node:crypto"
import { quoted } from "../../../domain/text.ts"
import type { Column } from "../../destinations/postgres/column.ts"
import { CopyText } from "../../destinations/postgres/copy-text.ts"
import { kindsTakenBy, storable } from "../../destinations/postgres/values.ts"
import { dataError } from "../../load-error.ts"
import { BACKSLASH, MINUS, PLUS, skipDigits } from "../../records/ascii.ts"
import { type Cells, Form } from "../../records/cells.ts"
import { Kind, kindOf, times } from "../../records/kinds.ts"
import { viewOf } from "../../records/words.ts"
import type { AirbyteStream } from "./catalog.ts"
import type { Change, RecordMeta } from "./messages.ts"
import { coercionTo, numericLimits } from "./values.ts"

/** A column, with the place of its field among the cells. */
export interface Slot {
  readonly cell: number
  readonly field: string
  readonly column: Column
}

/** Whether JSON may hold what jsonb refuses: a Unicode escape, or a number with a long exponent or very many digits. */
const mayTroubleJsonb = (data: Buffer, start: number, end: number): boolean => {
  if (end - start > numericLimits.scale - 1000) return true
  for (let at = start; at < end; at++) {
    const byte = data[at] ?? 0
    if (byte === BACKSLASH && data[at + 1] === 0x75) return true
    if ((byte | 0x20) !== 0x65) continue
    const exponent = data[at + 1] === PLUS || data[at + 1] === MINUS ? at + 2 : at + 1
    if (skipDigits(data, exponent, end) - exponent > 3) return true
  }
  return false
}

/** The first 28 characters of a UUIDv7. The rows of one batch share them, and count up in the other eight. */
const rawIdPrefix = (): string => {
  const time = Date.now().toString(16).padStart(12, "0")
  return `${time.slice(0, 8)}-${time.slice(8)}-7${randomUUID().slice(15, 28)}`
}

/** A row's metadata, with zeros for the end of its id and for its milliseconds. */
interface Trailer {
  readonly second: number
  readonly bytes: Buffer
  readonly millisecondsEnd: number
}

const hexDigits = Buffer.from("0123456789abcdef")
const rawIdLength = 36

/** Writes a number over the zeros that end at `end`. */
const fillIn = (data: Buffer, end: number, value: number, base: number): void => {
  for (let rest = value, at = end; rest > 0; rest = (rest / base) | 0) data[--at] = hexDigits[rest % base] ?? 0
}

/**
 * Writes one batch's rows: the fields, and then the metadata, which depends on how they fared. This is the hot loop,
 * so a plain value is checked and copied as bytes.
 */
export class RowWriter {
  /** Values that lost a NUL or half a surrogate pair. */
  cleaned = 0
  /** Values that did not fit their column. */
  nulled = 0
  readonly #stream: AirbyteStream
  readonly #data: Buffer
  readonly #view: DataView
  readonly #out: CopyText
  readonly #lanes: ReadonlyArray<Slot & { readonly kinds: number }>
  readonly #rawIdPrefix = rawIdPrefix()
  #rows = 0
  /** The metadata of the last row that had no changes. Its neighbours mostly differ in the id and milliseconds alone. */
  #usual: Trailer | undefined

  constructor(stream: AirbyteStream, slots: ReadonlyArray<Slot>, data: Buffer, records: number) {
    this.#stream = stream
    this.#data = data
    this.#view = viewOf(data)
    this.#out = new CopyText(data.length + 100 * records)
    this.#lanes = slots.map((slot) => ({
      ...slot,
      kinds: slot.column.type.kind & times ? times : kindsTakenBy(slot.column.type),
    }))
  }

  get rows(): CopyText["rows"] {
    return this.#out.rows
  }

  /** Writes the record whose fields are in `cells`. */
  write(cells: Cells, recordBytes: number, meta: RecordMeta): void {
    const data = this.#data
    const out = this.#out
    const { forms, starts, ends } = cells
    const room = 2 * recordBytes + 3 * this.#lanes.length
    const rowStart = out.length
    let { changes } = meta
    out.reserve(room)
    for (const lane of this.#lanes) {
      const { cell, kinds } = lane
      const form = forms[cell] ?? Form.absent
      if (form <= Form.null) {
        out.null()
        continue
      }
      const quotes = kinds === Kind.json && (form === Form.string || form === Form.escaped) ? 1 : 0
      const start = (starts[cell] ?? 0) - quotes
      const end = (ends[cell] ?? 0) + quotes
      let isPlain: boolean
      if (kinds === Kind.text) isPlain = form !== Form.escaped
      else if (kinds === Kind.json) isPlain = !mayTroubleJsonb(data, start, end)
      else isPlain = (kindOf(form, data, start, end) & kinds) !== 0
      if (isPlain && out.bytes(this.#view, start, end)) continue
      const change =
        kinds === Kind.json
          ? this.#careful(lane, Form.nested, data.toString("utf8", start, end), room)
          : this.#careful(lane, form, cells.text(data, cell), room)
      if (change) changes = [...(changes ?? []), change]
    }
    this.#metadata(meta.emittedAtMs, changes)
    out.endRow(rowStart)
  }

  #careful({ field, column }: Slot, form: number, written: string, room: number): Change | undefined {
    const text = storable(form, written)
    const value = coercionTo(column.type.sql)(text, form)
    if (typeof value === "string") {
      if (text !== written) this.cleaned++
      this.#out.text(value, room)
      return undefined
    }
    if (this.#stream.dedup?.key.some(([first]) => first === field)) {
      throw dataError(
        `The key ${quoted(field)} of ${quoted(this.#stream.id)} is ${quoted(written)}, which ${column.type.sql} cannot hold. As NULL it would merge with other records. Correct its type in the catalog.`,
      )
    }
    this.nulled++
    this.#out.null()
    return { field, change: "NULLED", reason: value.reason }
  }

  #trailerOf(second: number, changes: ReadonlyArray<Change>): Trailer {
    const { syncId, generation } = this.#stream
    const at = new Date(second * 1000).toISOString().replace(/^\+0*/, "")
    const list = storable(Form.nested, JSON.stringify(changes)).replaceAll("\\", "\\\\")
    const text = `${this.#rawIdPrefix}00000000\t${at}\t{"sync_id":${syncId},"changes":${list}}\t${generation}\t`
    return { second, bytes: Buffer.from(text), millisecondsEnd: text.indexOf("Z") }
  }

  #metadata(emittedAtMs: number, changes: ReadonlyArray<Change> | undefined): void {
    const second = Math.floor(emittedAtMs / 1000)
    if (this.#usual?.second !== second) this.#usual = this.#trailerOf(second, [])
    const { bytes, millisecondsEnd } = changes ? this.#trailerOf(second, changes) : this.#usual
    const out = this.#out
    out.reserve(bytes.length)
    out.data.set(bytes, out.length)
    fillIn(out.data, out.length + rawIdLength, this.#rows++, 16)
    fillIn(out.data, out.length + millisecondsEnd, emittedAtMs - second * 1000, 10)
    out.length += bytes.length
  }
}
