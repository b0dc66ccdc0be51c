import type { Reject } from "../../../domain/api.ts"
import { quoted } from "../../../domain/text.ts"
import { Cells, cellReader, Form, type Piece, type Span } from "../../records/cells.ts"
import { Kind, kindOf, times } from "../../records/kinds.ts"
import { maxRecordBytes } from "../../records/limits.ts"
import type { Notation } from "../../records/notation.ts"
import type { Slab } from "../../records/slabs.ts"
import type { Example } from "../../records/survey.ts"
import { viewOf } from "../../records/words.ts"
import type { Column, ColumnType } from "./column.ts"
import { CopyText } from "./copy-text.ts"
import { fit, kindsTakenBy, Misfit, storable } from "./values.ts"

/** A field of a file, and the column that it goes to. */
export interface Slot {
  readonly field: number
  readonly column: Column
  readonly isKey: boolean
  readonly mayWiden: boolean
}

/** How one file's fields meet the table. */
export interface Binding {
  /** In the table's order. */
  readonly slots: ReadonlyArray<Slot>
  /** The fields that were known when it was made. */
  readonly fields: number
  /** Fields with no column: a record that has one either adds a column, or is bad. */
  readonly strays: ReadonlyArray<number>
  readonly mayAdd: boolean
  /** A key column that the file has no field for. */
  readonly missingKey: string | undefined
}

/** What follows the columns of each row: its number in the load, its place in its file, and its text. */
export const trailers = ["#row", "#source", "#line", "#raw"] as const

export interface Encoding {
  readonly notation: Notation
  /** How many of the trailers each row gets. */
  readonly trailers: number
  readonly firstRow: number
}

/** A record that cannot be loaded, and the column at fault, if it is one. */
export interface BadRecord extends Reject {
  readonly source: string
  readonly position: number
}

/** One piece's good records, as rows for COPY. */
export interface Block {
  readonly piece: Piece
  readonly columns: ReadonlyArray<Column>
  readonly data: Buffer
  readonly slab: Slab
  /** For each row, its record, and where it ends in `data`. */
  readonly spans: ReadonlyArray<Span>
  readonly ends: ReadonlyArray<number>
  /** The rows that leave columns to their defaults, with those columns. */
  readonly omitted: ReadonlyMap<number, ReadonlyArray<Column>>
  readonly bad: ReadonlyArray<BadRecord>
  /** Values that lost a NUL or half a surrogate pair. */
  readonly cleaned: number
}

/** The table must change before the piece can be encoded: it has new fields, or values for wider columns. */
export interface Outgrown {
  readonly newFields: boolean
  readonly misfits: ReadonlyMap<string, { readonly kinds: number; readonly first: Example }>
}

export const badRecord = ({ source, data }: Piece, span: Span, reason: string): BadRecord => ({
  source,
  position: span.line,
  raw: data.toString("utf8", span.start, span.end),
  reason,
})

/** A slot, with what its values may be to skip the careful path. */
interface Lane extends Slot {
  readonly isText: boolean
  readonly kinds: number
  readonly minBytes: number
  readonly maxBytes: number
  readonly hasDefault: boolean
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

const laneOf = ({ field, column, isKey, mayWiden }: Slot, notation: Notation): Lane => {
  return {
    field,
    column,
    isKey,
    mayWiden,
    isText: column.type.kind === Kind.text,
    kinds: plainKinds(column, notation),
    minBytes: Math.max(-1, ...notation.nulls.map((text) => Buffer.byteLength(text))) + 1,
    maxBytes: Math.min(maxRecordBytes, column.type.maxLength ?? safeDigits(column.type)),
    hasDefault: column.default !== undefined,
  }
}

const unicodeEscape = Buffer.from("\\u")
const cells = new Cells()

/** Turns records into rows. This is the hot loop: a plain value is checked and copied as bytes, and never decoded. */
export const encode = (
  piece: Piece,
  binding: Binding,
  { notation, trailers: extras, firstRow }: Encoding,
): Block | Outgrown => {
  const { data, reader } = piece
  const { forms, starts, ends: cellEnds } = cells
  const lanes = binding.slots.map((slot) => laneOf(slot, notation))
  const view = viewOf(data)
  const read = cellReader(piece, cells)
  const out = new CopyText(
    (piece.spans.at(-1)?.end ?? 0) - (piece.spans[0]?.start ?? 0) + piece.spans.length * (2 + 16 * extras) + 1024,
  )
  const [spans, ends, bad]: [Array<Span>, Array<number>, Array<BadRecord>] = [[], [], []]
  const omitted = new Map<number, ReadonlyArray<Column>>()
  const misfits = new Map<string, { kinds: number; first: Example }>()
  let cleaned = 0

  const careful = ({ field, column, isKey, mayWiden }: Lane, span: Span, room: number): string | undefined => {
    const form = forms[field] ?? Form.absent
    const written = form > Form.null ? cells.text(data, field) : ""
    const text = storable(form, written)
    if (text !== written) cleaned++
    const value = form > Form.null ? fit(form, text, column, notation) : null
    if (value === null && isKey) return `column ${quoted(column.name)}: the key has no value`
    if (value === null) out.null()
    else if (!(value instanceof Misfit)) out.text(value, room)
    else if (!mayWiden) return `column ${quoted(column.name)}: ${quoted(written)} ${value.why}`
    else {
      const seen = misfits.get(column.name)
      const first = seen?.first ?? { text, source: piece.source, line: span.line }
      misfits.set(column.name, { kinds: (seen?.kinds ?? 0) | value.kind, first })
    }
    return undefined
  }

  const writeRow = (span: Span): string | undefined => {
    const room = 2 * (span.end - span.start) + 3 * lanes.length + 9
    let defaults: Array<Column> | undefined
    out.reserve(room)
    for (const lane of lanes) {
      const form = forms[lane.field] ?? Form.absent
      if (form > Form.null) {
        const start = starts[lane.field] ?? 0
        const end = cellEnds[lane.field] ?? 0
        const isPlain =
          end - start >= lane.minBytes &&
          end - start <= lane.maxBytes &&
          (lane.isText
            ? form !== Form.doubled && form !== Form.escaped
            : (kindOf(form, data, start, end) & lane.kinds) !== 0) &&
          (form !== Form.nested || !data.subarray(start, end).includes(unicodeEscape))
        const mayNeedEscapes = form === Form.nested || (form === Form.bare && lane.isText)
        if (isPlain && (mayNeedEscapes ? out.bytes(view, start, end) : out.verbatim(view, start, end))) continue
      } else if (!lane.isKey) {
        if (form === Form.absent && lane.hasDefault) (defaults ??= []).push(lane.column)
        else out.null()
        continue
      }
      const flaw = careful(lane, span, room)
      if (flaw !== undefined) return flaw
    }
    if (defaults) omitted.set(spans.length, defaults)
    if (extras > 0) out.text(String(firstRow + spans.length), 0)
    if (extras > 1) for (const text of [piece.source, String(span.line)]) out.text(text, 0)
    if (extras > 3) out.text(JSON.stringify(data.toString("utf8", span.start, span.end)), 0)
    return undefined
  }

  for (const span of piece.spans) {
    let flaw = read(span)
    if (flaw === undefined) {
      const stray = binding.strays.length > 0 ? binding.strays.find((field) => forms[field] !== Form.absent) : undefined
      if (reader.fields.length > binding.fields || (stray !== undefined && binding.mayAdd))
        return { newFields: true, misfits }
      if (stray !== undefined) {
        flaw = `the table has no column for ${quoted(reader.fields[stray] ?? "")}. --evolve adds it, and --ignore-unknown leaves it out`
      } else if (binding.missingKey !== undefined) flaw = `column ${quoted(binding.missingKey)}: the key has no value`
    }
    const start = out.length
    flaw ??= writeRow(span)
    if (flaw === undefined) {
      out.endRow(start)
      spans.push(span)
      ends.push(out.length)
    } else {
      out.length = start
      bad.push(badRecord(piece, span, flaw))
    }
  }
  if (misfits.size > 0) return { newFields: false, misfits }
  return {
    piece,
    columns: binding.slots.map(({ column }) => column),
    ...out.rows,
    spans,
    ends,
    omitted,
    bad,
    cleaned,
  }
}
