import { Cells, Form } from "../../../domain/rows/cells.ts"
import type { RowBatch } from "../../../domain/rows/row-batch.ts"
import { RowBuilder } from "../../../domain/rows/row-builder.ts"
import { changeHeadBytes, garbled, isNewAt, type Lsn, Message, readRow } from "./pgoutput.ts"
import { giveForm, LogField, type Mirrored, rowsFor, truthWords } from "./row-schema.ts"
import { identityKey } from "./source-table.ts"

/** Where a change stands in the log: its transaction's commit, and the number of the last row of that so far. */
export interface LogPlace {
  lsn: Lsn
  seq: number
}

/** They are written over a message's head once it has been read, so that all of a row's cells point into the message. */
const words = Buffer.from(`${truthWords}insertupdatedelete`)
const [inserting, updating, deleting] = [9, 15, 21]
const truncating = Buffer.from("truncate")

const [oldCells, newCells] = [new Cells(), new Cells()]

/** Turns one table's changes into rows of a log. The bytes of a message must stay as they are until the next `take`. */
export class ChangeRows {
  readonly #builder: RowBuilder
  readonly #forms: Uint8Array
  readonly #key: ReadonlyArray<number>
  #rows = 0

  constructor(mirrored: Mirrored, role: "changes" | "clearing" = "changes") {
    const { schema, origin, forms } = rowsFor(mirrored, role)
    this.#builder = new RowBuilder(schema, origin)
    // There is a builder for each table.
    this.#builder.maxBytes = 2 ** 17
    this.#forms = forms
    this.#key = identityKey(mirrored.table).map((name) => schema.fields.indexOf(name))
  }

  /** An update of a table without a key is the deletion of one such row, and the insertion of another. */
  add(kind: number, data: Buffer, start: number, end: number, place: LogPlace): void {
    const width = this.#forms.length
    let at = start + changeHeadBytes
    const hasOld = !isNewAt(data, at)
    if (hasOld) at = readRow(data, at, end, oldCells, width)
    if (kind !== Message.delete) at = readRow(data, at, end, newCells, width)
    const needsOld = kind === Message.delete || (kind === Message.update && this.#key.length === 0)
    if (at !== end || (needsOld && !hasOld)) throw garbled()
    data.set(words, start)
    const notes = kind === Message.update ? this.#complete(data, hasOld) : undefined
    if (needsOld) this.#put(data, start, end, oldCells, deleting, place)
    if (kind === Message.delete) return
    const op = kind === Message.update && !needsOld ? updating : inserting
    this.#put(data, start, end, newCells, op, place, notes)
  }

  truncate(place: LogPlace): void {
    newCells.forms.fill(Form.absent, 0, this.#builder.schema.fields.length)
    newCells.set(this.#forms.length + LogField.op, Form.bare, 0, truncating.length)
    this.#add(truncating, 0, truncating.length, newCells, place)
  }

  /** The rows since the last call or, if there are none, a batch that says what the table is like. */
  take(): ReadonlyArray<RowBatch> {
    const batches = this.#builder.take()
    return batches.length > 0 ? batches : [this.#builder.none()]
  }

  /**
   * A large value that an update leaves as it is, is not sent again, but the old row may have it. Gives the JSON of the
   * key that the row had, if that has changed, and of the columns that are still not known.
   */
  #complete(data: Buffer, hasOld: boolean): readonly [was: string, unchanged: string] | undefined {
    const { fields } = this.#builder.schema
    let unchanged: Array<string | undefined> | undefined
    for (let field = 0; field < this.#forms.length; field++) {
      if (newCells.forms[field] !== Form.absent) continue
      if (hasOld && oldCells.forms[field] === Form.bare)
        newCells.set(field, Form.bare, oldCells.starts[field] ?? 0, oldCells.ends[field] ?? 0)
      else if (this.#key.length === 0 || this.#key.includes(field)) throw garbled()
      else (unchanged ??= []).push(fields[field])
    }
    const hasMoved = hasOld && this.#key.some((field) => oldCells.text(data, field) !== newCells.text(data, field))
    if (!hasMoved && !unchanged) return undefined
    const was = hasMoved && Object.fromEntries(this.#key.map((field) => [fields[field], oldCells.text(data, field)]))
    return [was ? JSON.stringify(was) : "", unchanged ? JSON.stringify(unchanged) : ""]
  }

  #put(
    data: Buffer,
    start: number,
    end: number,
    cells: Cells,
    op: number,
    place: LogPlace,
    notes?: readonly [was: string, unchanged: string],
  ): void {
    const forms = this.#forms
    const width = forms.length
    for (let field = 0; field < width; field++)
      if (cells.forms[field] === Form.bare && forms[field] !== Form.bare)
        giveForm(cells, field, forms[field] ?? Form.bare, data, start)
    cells.set(width + LogField.op, Form.bare, start + op, start + op + 6)
    cells.forms[width + LogField.was] = cells.forms[width + LogField.unchanged] = Form.absent
    if (!notes) return this.#add(data, start, end, cells, place)

    const [was, unchanged] = [Buffer.from(notes[0]), Buffer.from(notes[1])]
    const longer = Buffer.concat([data.subarray(start, end), was, unchanged])
    for (let field = 0; field <= width + LogField.op; field++)
      cells.set(field, cells.forms[field] ?? 0, (cells.starts[field] ?? 0) - start, (cells.ends[field] ?? 0) - start)
    const middle = end - start + was.length
    if (was.length > 0) cells.set(width + LogField.was, Form.nested, end - start, middle)
    if (unchanged.length > 0) cells.set(width + LogField.unchanged, Form.nested, middle, longer.length)
    this.#add(longer, 0, longer.length, cells, place)
  }

  #add(data: Buffer, start: number, end: number, cells: Cells, place: LogPlace): void {
    cells.setNumber(this.#forms.length + LogField.lsn, Form.integer, place.lsn)
    cells.setNumber(this.#forms.length + LogField.seq, Form.integer, ++place.seq)
    this.#builder.add(data, start, end, cells, ++this.#rows)
  }
}
