import { Form, isNumeric } from "../../../domain/rows/cells.ts"
import { Kind } from "../../../domain/rows/kinds.ts"
import { standardNotation } from "../../../domain/rows/notation.ts"
import type { PooledBuffer } from "../../../domain/rows/pooled-buffer.ts"
import { type BadRecord, Operation, placeOf, type RowBatch } from "../../../domain/rows/row-batch.ts"
import { viewOf } from "../../../domain/rows/word-search.ts"
import { quoted } from "../../../domain/text.ts"
import { takeTurns } from "../../event-loop.ts"
import type { Column } from "../column.ts"
import type { Binding, Changed, Example, Layout, Nulled, Slot } from "../policy.ts"
import { BinaryRows } from "./binary-rows.ts"
import { isPlain, type Lane, laneOf } from "./lanes.ts"
import type { RowWriter } from "./row-writer.ts"
import { TextRows } from "./text-rows.ts"
import { putUsualValues } from "./usual-values.ts"
import { Misfit, storable } from "./values.ts"
import { Wire } from "./wire.ts"

/**
 * What may follow a row's columns: its number in the load, its place, its record, and whether it deletes its key. Only
 * a partial row has `#nulls`. That names the columns that it sets to NULL, and its other NULLs mean "as before".
 * `#was` is the key that a row has had so far, if that changes.
 */
export const trailerTypes = {
  "#row": "bigint",
  "#source": "text",
  "#line": "bigint",
  "#raw": "text",
  "#gone": "boolean",
  "#nulls": "jsonb",
  "#was": "jsonb",
} as const

export type Trailer = keyof typeof trailerTypes

export interface Encoding {
  /** Whether the rows must be in COPY's text format. Otherwise they are binary, where every value can be. */
  readonly asText?: boolean | undefined
  /** Those that a batch's rows get beyond what their merge needs. */
  readonly trailersOf?: ((batch: RowBatch) => ReadonlyArray<Trailer>) | undefined
  /** The `#row` of the stream's first record in this run. */
  readonly firstRow?: number | undefined
}

/** One batch as rows for COPY. */
export interface Block extends Changed {
  readonly batch: RowBatch
  readonly binding: Binding
  readonly columns: ReadonlyArray<Column>
  readonly trailers: ReadonlyArray<Trailer>
  readonly isBinary: boolean
  readonly buffer: PooledBuffer
  /** Where each of the batch's rows ends in the buffer. One that is not to be written takes no bytes. */
  readonly ends: Int32Array
  /** The rows that leave columns to their defaults, with those columns. */
  readonly omitted: ReadonlyMap<number, ReadonlyArray<Column>>
  readonly bad: ReadonlyArray<BadRecord>
  /** The rows that were filtered. */
  readonly filtered: ReadonlyArray<number>
}

export const bytesIn = ({ ends }: Block): number => ends.at(-1) ?? 0

type Misfits = Map<string, { kinds: number; first: Example }>

/** A value that we have no binary encoder for. One COPY cannot mix the formats. */
const needsText = "\0"

const hexDigits = Buffer.from("0123456789abcdef")
const noneNulled: ReadonlyArray<Nulled> = []

const isAlikeWithoutValue = ({ column, constant, counts, report, isRequired, isPosition }: Slot): boolean =>
  constant === undefined ? !isRequired && !isPosition && column.default === undefined : !counts && !report

const isDeletion = (batch: RowBatch, { deletes }: Binding, row: number): boolean =>
  batch.operation(row) === Operation.delete || (deletes !== undefined && deletes(row))

/** Of a partial row. The envelope says something of the message and not of the row, so what it lacks is not left out. */
const nullsOf = (batch: RowBatch, binding: Binding, row: number): string | undefined =>
  binding.isPartial?.(row) && !isDeletion(batch, binding, row)
    ? JSON.stringify(
        binding.slots.flatMap(({ column, field = Infinity }) =>
          field < 0 || batch.form(row, field) === Form.null ? column.name : [],
        ),
      )
    : undefined

/** Turns a batch into rows. This is the hot loop: a plain value is checked and written from its bytes, never decoded. */
class Encoder implements Changed {
  cleaned = 0
  nulled = 0
  readonly #batch: RowBatch
  readonly #binding: Binding
  readonly #lanes: ReadonlyArray<Lane>
  readonly #out: RowWriter
  readonly #misfits: Misfits
  readonly #view: DataView
  readonly #omitted = new Map<number, Array<Column>>()
  #nulledInRow = noneNulled
  #source: string | undefined

  constructor(batch: RowBatch, binding: Binding, lanes: ReadonlyArray<Lane>, out: RowWriter, misfits: Misfits) {
    this.#batch = batch
    this.#binding = binding
    this.#lanes = lanes
    this.#out = out
    this.#misfits = misfits
    this.#view = viewOf(batch.storage.data)
  }

  /** Nothing, if the rows have to be text. */
  block(trailers: ReadonlyArray<Trailer>, firstRow: number): Block | undefined {
    const [batch, binding, out] = [this.#batch, this.#binding, this.#out]
    const [bad, filtered]: [Array<BadRecord>, Array<number>] = [[], []]
    const ends = new Int32Array(batch.length)
    const isBinary = out instanceof BinaryRows
    for (const lane of this.#lanes) {
      const { constant } = lane.slot
      if (constant !== undefined && !out.text(lane.wire, constant)) return undefined
      lane.constant = constant === undefined ? undefined : new Uint8Array(out.data.subarray(0, out.length))
      if (constant === undefined) out.null()
      if (isBinary && isAlikeWithoutValue(lane.slot)) {
        lane.words = Int32Array.from({ length: Math.ceil(out.length / 4) }, (_, word) => out.view.getInt32(4 * word))
        lane.wordBytes = out.length
      }
      out.length = 0
    }
    for (let row = 0; row < batch.length; row++) {
      const start = out.length
      const operation = batch.operation(row)
      if (operation === Operation.filtered) filtered.push(row)
      else if (operation === Operation.bad) bad.push(batch.badRecord(row))
      else {
        const flaw = binding.check?.(row) ?? this.#row(row, trailers, firstRow + batch.place.firstRecord + row)
        if (flaw === needsText) return undefined
        if (flaw !== undefined) {
          out.length = start
          bad.push(batch.badRecord(row, flaw))
        }
      }
      ends[row] = out.length
    }
    const { cleaned, nulled } = this
    const columns = binding.slots.map(({ column }) => column)
    const written = { isBinary, buffer: out.buffer, ends, omitted: this.#omitted }
    return { batch, binding, columns, trailers, ...written, bad, filtered, cleaned, nulled }
  }

  #row(row: number, trailers: ReadonlyArray<Trailer>, number: number): string | undefined {
    const out = this.#out
    const lanes = this.#lanes
    const { storage } = this.#batch
    const { data, forms, bounds, numbers } = storage
    const first = this.#batch.cellOf(row)
    const rowStart = out.length
    let defaults: Array<Column> | undefined
    this.#nulledInRow = noneNulled
    out.reserve(0)
    out.beginRow()
    for (let index = 0; index < lanes.length; index++) {
      if (out instanceof BinaryRows) index = putUsualValues(out, lanes, index, storage, this.#view, first)
      const lane = index < lanes.length ? lanes[index] : undefined
      if (lane === undefined) break
      const cell = first + lane.offset
      const form = forms[cell] ?? Form.absent
      if (isNumeric(form)) {
        const value = numbers[cell] ?? 0
        out.reserve(0)
        const isWritten =
          form === Form.instant
            ? lane.kinds === Kind.instant && out.instant(value)
            : (lane.kinds & Kind.integer) !== 0 &&
              lane.wire > Wire.none &&
              lane.wire < Wire.float8 &&
              out.integer(lane.wire, value)
        if (isWritten) continue
      } else if (form > Form.null) {
        const start = bounds[2 * cell] ?? 0
        const end = bounds[2 * cell + 1] ?? 0
        out.reserve(end - start)
        if (
          isPlain(lane, form, data, start, end) &&
          out.plain(lane.wire, data, this.#view, start, end, form !== Form.bare)
        )
          continue
      } else if (lane.constant !== undefined) {
        if (!lane.slot.report || this.#nulledInRow === noneNulled) {
          this.#constant(lane.constant, lane.slot.counts ? row : 0)
          continue
        }
      } else if (lane.slot.isPosition) {
        this.#trailer("#line", row, number)
        continue
      } else if (!lane.slot.isRequired) {
        out.reserve(0)
        if (form === Form.absent && lane.slot.column.default !== undefined) (defaults ??= []).push(lane.slot.column)
        else out.null()
        continue
      }
      const flaw = this.#careful(lane, row, form)
      if (flaw !== undefined) return flaw
    }
    for (const trailer of trailers) this.#trailer(trailer, row, number)
    out.endRow(rowStart, lanes.length + trailers.length - (defaults?.length ?? 0))
    if (defaults) this.#omitted.set(row, defaults)
    return undefined
  }

  #constant(bytes: Uint8Array, count: number): void {
    const out = this.#out
    out.encoded(bytes)
    for (let rest = count, at = out.valueEnd; rest > 0; rest >>= 4) out.data[--at] = hexDigits[rest & 15] ?? 0
  }

  #careful({ slot, wire }: Lane, row: number, form: number): string | undefined {
    const { column, field = 0, report } = slot
    const out = this.#out
    const written = form > Form.null ? this.#batch.text(row, field) : undefined
    if (report) return out.text(wire, report(written, this.#nulledInRow)) ? undefined : needsText
    const text = storable(form, written ?? "")
    const value = written === undefined ? null : this.#binding.fit(form, text, column)
    if (value === null && slot.isRequired) return `column ${quoted(column.name)}: the key has no value`
    if (value instanceof Misfit) return this.#misfit(slot, row, written ?? "", value)
    if (written !== undefined && text !== written) this.cleaned++
    out.reserve(0)
    if (value === null) out.null()
    return value === null || out.text(wire, value) ? undefined : needsText
  }

  #misfit(slot: Slot, row: number, written: string, misfit: Misfit): string | undefined {
    const { column, field = 0, onMisfit } = slot
    const batch = this.#batch
    if (onMisfit === undefined) return this.#binding.explain(slot, written, misfit)
    if (onMisfit === "null") {
      this.nulled++
      this.#nulledInRow = [...this.#nulledInRow, { field: batch.fields[field] ?? "", why: misfit.why }]
    } else {
      const seen = this.#misfits.get(column.name)
      const { source, unit } = batch.storage.origin
      const first = seen?.first ?? { text: written, place: placeOf(source, batch.position(row), unit) }
      this.#misfits.set(column.name, { kinds: (seen?.kinds ?? 0) | misfit.kind, first })
    }
    this.#out.reserve(0)
    this.#out.null()
    return undefined
  }

  #trailer(trailer: Trailer, row: number, number: number): void {
    const [batch, out] = [this.#batch, this.#out]
    out.reserve(0)
    if (trailer === "#row") out.integer(Wire.int8, number)
    else if (trailer === "#line") out.integer(Wire.int8, batch.position(row))
    else if (trailer === "#source") out.text(Wire.text, (this.#source ??= asciiJson(batch.storage.origin.source)))
    else if (trailer === "#raw") out.text(Wire.text, asciiJson(batch.record(row)))
    else if (trailer === "#gone") out.text(Wire.boolean, String(isDeletion(batch, this.#binding, row)))
    else {
      const json = trailer === "#was" ? this.#binding.was?.(row) : nullsOf(batch, this.#binding, row)
      if (json === undefined) out.null()
      else out.text(Wire.jsonb, json)
    }
  }
}

/** Any database can store it, whatever its encoding. */
const asciiJson = (text: string): string =>
  JSON.stringify(text).replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)

const encode = (batch: RowBatch, binding: Binding, encoding: Encoding, misfits: Misfits): Block => {
  const lanes = binding.slots.map((slot) => laneOf(slot, batch, binding.notation ?? standardNotation))
  const trailers = new Set(encoding.trailersOf?.(batch))
  if (binding.shape.merge) trailers.add("#row")
  if (binding.shape.merge && batch.count((row) => isDeletion(batch, binding, row)) > 0) trailers.add("#gone")
  if (binding.shape.merge && binding.isPartial && batch.count(binding.isPartial) > 0) trailers.add("#nulls")
  if (binding.was && batch.count((row) => binding.was?.(row) !== undefined) > 0) trailers.add("#was")
  // Numbers that came as values are not among a batch's bytes.
  const perValue = batch.schema.syntax === "values" ? 8 : 4
  const expectedBytes = batch.bytes + batch.length * (perValue * lanes.length + 16 * trailers.size) + 1024
  const using = (out: RowWriter): Block | undefined =>
    new Encoder(batch, binding, lanes, out, misfits).block([...trailers], encoding.firstRow ?? 0)
  const mayBeBinary = !encoding.asText && lanes.every(({ wire }) => wire !== Wire.none)
  const block = (mayBeBinary ? using(new BinaryRows(expectedBytes)) : undefined) ?? using(new TextRows(expectedBytes))
  if (!block) throw new Error("A value could not be written as text.")
  return block
}

/** Encodes batches under one layout, which grows first if it must. They all get the types that the last one needs. */
function* encoding(
  layout: Layout,
  batches: ReadonlyArray<RowBatch>,
  how: Encoding,
): Generator<void, ReadonlyArray<Block>> {
  for (;;) {
    const [misfits, blocks]: [Misfits, Array<Block>] = [new Map(), []]
    for (const [at, binding] of layout.bind(batches).entries()) {
      if (batches[at]) blocks.push(encode(batches[at], binding, how, misfits))
      yield
    }
    if (misfits.size === 0 || !layout.widen) return blocks
    for (const { buffer } of blocks) buffer.letGo()
    layout.widen(misfits, batches)
  }
}

export const encodeAll = (...args: Parameters<typeof encoding>): ReadonlyArray<Block> => {
  for (const steps = encoding(...args); ; ) {
    const { done, value } = steps.next()
    if (done) return value
  }
}

/** Likewise, but it lets the process serve its sockets in between, or Postgres would wait for rows that are ready. */
export const encodeInTurns = async (...args: Parameters<typeof encoding>): Promise<ReadonlyArray<Block>> => {
  for (const steps = encoding(...args); ; await takeTurns()) {
    const { done, value } = steps.next()
    if (done) return value
  }
}
