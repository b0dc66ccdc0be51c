import type { Reject } from "../api.ts"
import { printable } from "../text.ts"
import { Form, isNumeric, isQuotedInJson, textOf } from "./cells.ts"
import type { PooledBuffer } from "./pooled-buffer.ts"
import type { RowSchema } from "./row-schema.ts"

/** What is to be done with a row. Records that are filtered or bad keep their place, so that every count is exact. */
export const Operation = { put: 0, delete: 1, filtered: 2, bad: 3 } as const

/** Where rows came from. */
export interface Origin {
  /** A file's name, or what else people would call the place. */
  readonly source: string
  /** What a row's position counts. */
  readonly unit: "line" | "row"
  /** What is true of all the rows, by name. */
  readonly constants?: Readonly<Record<string, string | undefined>> | undefined
  /** Of CSV: the line that names the fields. It is kept with rejects. */
  readonly header?: string | undefined
  /** The constant `id` of earlier rows, which go in the transaction that these come in. */
  readonly replaces?: string | undefined
}

/** A record's place, as messages give it. */
export const placeOf = (source: string, position: number, unit: Origin["unit"] = "line"): string =>
  `${printable(source)} ${unit} ${position}`

/** A record that cannot be loaded. */
export interface BadRecord extends Reject, Pick<Origin, "unit"> {
  readonly raw: string
  readonly source: string
  readonly position: number
  readonly stream: string
  /** Its number among the records of its stream in this run. Negative if an earlier run read it. */
  readonly number: number
}

/** A row has these two cells before its envelope and its fields: its operation and text, and its position. */
export const headCells = 2
const positionCell = 1

/** The memory behind one or more batches. Each cell is a form, and either two bounds in `data` or a number. */
export interface RowStorage {
  readonly schema: RowSchema
  readonly origin: Origin
  readonly data: Buffer
  readonly forms: Uint8Array
  readonly bounds: Int32Array
  /** The same memory as `bounds`. */
  readonly numbers: Float64Array
  /** The cells of each row. */
  readonly width: number
  /** Why each bad row is bad. */
  readonly flaws: Map<number, string>
  readonly buffers: ReadonlyArray<PooledBuffer>
  /** The text of the record at a place, where that is not among these bytes. */
  readonly recordAt?: ((place: number) => string) | undefined
}

/** Where a batch stands in its run. */
export interface RunPlace {
  /** The number of its first row among the records of its stream. */
  readonly firstRecord: number
  /** The checkpoints that were marked before it was read. */
  readonly marksBefore: number
  /** Whether its checkpoint's mark is right behind it, so that it need not leave memory. */
  readonly isMarked: boolean
}

const nowhere: RunPlace = { firstRecord: 0, marksBefore: 0, isMarked: false }

/**
 * Rows of one stream under one schema, each with its operation and its origin. Values are exact, and there is no object
 * for a row: a batch is a window on one buffer of bytes and one table of cells. Rows are numbered from 0.
 */
export class RowBatch {
  readonly storage: RowStorage
  /** The schema's fields, as far as they were known when the batch ended. */
  readonly fields: ReadonlyArray<string>
  /** Its first row's place in the storage. */
  readonly offset: number
  readonly length: number
  /** Of input. */
  readonly bytes: number
  readonly place: RunPlace

  constructor(
    storage: RowStorage,
    fields: ReadonlyArray<string>,
    offset: number,
    length: number,
    bytes: number,
    place: RunPlace = nowhere,
  ) {
    this.storage = storage
    this.fields = fields
    this.offset = offset
    this.length = length
    this.bytes = bytes
    this.place = place
  }

  get schema(): RowSchema {
    return this.storage.schema
  }

  get stream(): string {
    return this.storage.schema.stream
  }

  /** What its cells take beside its bytes. */
  get cellBytes(): number {
    return 9 * this.length * this.storage.width
  }

  /** A row's first cell. */
  cellOf(row: number): number {
    return (this.offset + row) * this.storage.width
  }

  /** How far a field's cell is from its row's first. Members of the envelope count down from -1. */
  offsetOf(field: number): number {
    if (field < 0) return headCells - 1 - field
    const offset = headCells + (this.schema.envelope?.length ?? 0) + field
    // The position's cell is always absent, and so stands in for a field that came after these rows.
    return offset < this.storage.width ? offset : positionCell
  }

  operation(row: number): number {
    return this.storage.forms[this.cellOf(row)] ?? Operation.put
  }

  /** Whether a row is to be put or deleted. */
  isLive(row: number): boolean {
    return this.operation(row) <= Operation.delete
  }

  position(row: number): number {
    return this.storage.numbers[this.cellOf(row) + positionCell] ?? 0
  }

  form(row: number, field: number): number {
    return this.storage.forms[this.cellOf(row) + this.offsetOf(field)] ?? Form.absent
  }

  /** A value as text, with its escapes undone. */
  text(row: number, field: number): string {
    const { data, forms, bounds, numbers } = this.storage
    const cell = this.cellOf(row) + this.offsetOf(field)
    const form = forms[cell] ?? Form.absent
    if (form <= Form.null) return ""
    if (!isNumeric(form)) return textOf(form, data, bounds[2 * cell] ?? 0, bounds[2 * cell + 1] ?? 0)
    const value = numbers[cell] ?? 0
    return form === Form.integer ? String(value) : new Date(value).toISOString().replace(/^\+0*/, "")
  }

  /** A value as JSON, digit for digit. */
  json(row: number, field: number): string {
    const form = this.form(row, field)
    if (form <= Form.null) return "null"
    const text = this.text(row, field)
    // JSON has no NaN and no Infinity.
    return isQuotedInJson(form) || (form === Form.number && /[NI]/.test(text)) ? JSON.stringify(text) : text
  }

  /** The record as its source wrote it, less the values that were left out. If it came as values, it is JSON. */
  record(row: number): string {
    const { data, bounds, schema, recordAt } = this.storage
    if (!recordAt && schema.syntax === "values" && this.isLive(row)) return this.object(row)
    const [start = 0, end = 0] = bounds.subarray(2 * this.cellOf(row))
    const written = recordAt?.(this.offset + row) ?? data.toString("utf8", start, end)
    return schema.shaped?.redact?.(written) ?? written
  }

  /** A row's fields as a JSON object. */
  object(row: number): string {
    const members = this.fields.flatMap((name, field) =>
      this.form(row, field) === Form.absent ? [] : `${JSON.stringify(name)}:${this.json(row, field)}`,
    )
    return `{${members.join(",")}}`
  }

  /** How many of the rows pass a test. */
  count(test: (row: number) => boolean): number {
    let found = 0
    for (let row = 0; row < this.length; row++) if (test(row)) found++
    return found
  }

  /** A row as a bad record. Without a reason, it must be one that its source found bad. */
  badRecord(row: number, reason: string = this.storage.flaws.get(this.offset + row) ?? ""): BadRecord {
    const { source, unit } = this.storage.origin
    const header = this.schema.syntax === "csv" || !this.isLive(row) ? this.storage.origin.header : undefined
    const [number, position] = [this.place.firstRecord + row, this.position(row)]
    return { stream: this.stream, number, source, unit, position, raw: this.record(row), reason, header }
  }

  /** Some of the rows. Their memory is held until both batches have let go. */
  slice(from: number, to: number): RowBatch {
    const bytes = Math.round((this.bytes * (to - from)) / Math.max(1, this.length))
    return new RowBatch(this.storage, this.fields, this.offset + from, to - from, bytes).hold()
  }

  /** One batch in place of this and the next, if that lies right behind it. */
  joinedWith(next: RowBatch): RowBatch | undefined {
    const { storage, fields, offset, length } = this
    if (next.storage !== storage || next.fields !== fields || next.offset !== offset + length) return undefined
    next.letGo()
    return new RowBatch(storage, fields, offset, length + next.length, this.bytes + next.bytes)
  }

  /** The same batch, with its place in a run. */
  at(place: RunPlace): RowBatch {
    return new RowBatch(this.storage, this.fields, this.offset, this.length, this.bytes, place)
  }

  /** Keeps the memory for one more holder. */
  hold(): this {
    for (const buffer of this.storage.buffers) buffer.hold()
    return this
  }

  /** Lets the memory be used again. A destination may call it once, when it is done with the batch, and need not. */
  letGo(): void {
    for (const buffer of this.storage.buffers) buffer.letGo()
  }
}

/** A bad record as the ledger keeps it. */
export const rejectOf = ({ source, position, raw, reason, header }: BadRecord): Reject => ({
  source,
  position,
  raw,
  reason,
  header,
})
