import { isUtf8 } from "node:buffer"
import { printable } from "../../domain/text.ts"
import { maxColumns } from "./limits.ts"
import type { Slab } from "./slabs.ts"
import { viewOf } from "./words.ts"

/** How a field's value is written in its record. */
export const Form = {
  absent: 0,
  null: 1,
  /** CSV text, which is a number or a date if it looks like one. */
  bare: 2,
  /** CSV text with doubled quotes in it. */
  doubled: 3,
  /** The inside of a JSON string, without and with escapes. */
  string: 4,
  escaped: 5,
  number: 6,
  boolean: 7,
  /** A JSON array or object. */
  nested: 8,
} as const

/** Where each field of one record is, by the field's index. Values stay bytes, so no number is ever rounded. */
export class Cells {
  readonly forms = new Uint8Array(maxColumns + 1)
  readonly starts = new Int32Array(maxColumns + 1)
  readonly ends = new Int32Array(maxColumns + 1)

  #data: Buffer | undefined
  #view: DataView = new DataView(new ArrayBuffer(0))

  /** Records come from one buffer for a long time, and looking its view up would cost as much as reading a field. */
  viewOf(data: Buffer): DataView {
    if (data !== this.#data) [this.#data, this.#view] = [data, viewOf(data)]
    return this.#view
  }

  set(field: number, form: number, start: number, end: number): void {
    this.forms[field] = form
    this.starts[field] = start
    this.ends[field] = end
  }

  /** A field's value, with its escapes undone. */
  text(data: Buffer, field: number): string {
    const written = data.toString("utf8", this.starts[field], this.ends[field])
    if (this.forms[field] === Form.doubled) return written.replaceAll('""', '"')
    return this.forms[field] === Form.escaped ? String(JSON.parse(`"${written}"`)) : written
  }
}

/** Finds the fields in the records of one file. */
export interface FieldReader {
  /** The fields' names, all different. With JSON the list grows as records are read. */
  readonly fields: ReadonlyArray<string>
  /** Whether a header has named the fields beforehand. */
  readonly hasHeader: boolean
  /** Whether a comma in a number is likely its decimal mark. Between commas, "1,2" is as likely a list. */
  readonly allowsDecimalComma: boolean
  /** Whether a field needs a column only once a record has it. */
  isOptional(field: number): boolean
  /** Fills `cells` from one record, or says what is wrong with it. */
  read(data: Buffer, start: number, end: number, cells: Cells): string | undefined
}

/** Where a record is in its buffer, and on which lines of its file. */
export interface Span {
  readonly start: number
  readonly end: number
  readonly line: number
  readonly lastLine: number
}

/** Consecutive records of one file, not yet parsed. */
export interface Piece {
  readonly source: string
  readonly reader: FieldReader
  readonly data: Buffer
  readonly spans: ReadonlyArray<Span>
  /** Holds `data`. Whoever is the last to need the piece may let go of it. */
  readonly slab?: Slab | undefined
}

/** A record's place, as messages give it. */
export const placeOf = (source: string, line: number): string => `${printable(source)} line ${line}`

/** Reads the records of a piece into `cells`, one call each. A call returns the record's flaw, if it has one. */
export const cellReader = ({ data, reader, spans }: Piece, cells: Cells): ((span: Span) => string | undefined) => {
  const allValid = isUtf8(data.subarray(spans[0]?.start, spans.at(-1)?.end))
  return ({ start, end }) =>
    allValid || isUtf8(data.subarray(start, end))
      ? reader.read(data, start, end, cells)
      : "it is not UTF-8. If the file is in another encoding, name it, as in --encoding windows-1252"
}
