import { commonKind, Kind, times } from "../../../domain/rows/kinds.ts"
import { Operation, type Origin, type RowBatch } from "../../../domain/rows/row-batch.ts"
import { RowBuilder } from "../../../domain/rows/row-builder.ts"
import type { RowSchema } from "../../../domain/rows/row-schema.ts"
import { counted } from "../../../domain/text.ts"
import { fieldsOf } from "../csv/csv-reader.ts"
import type { TypedOptions } from "../typed-file.ts"
import { BareText, ObjectReader } from "../values/from-objects.ts"
import { type Cell, isFilled, spelled } from "./cell.ts"
import type { SheetRow } from "./cell-values.ts"
import { isNull } from "./findings.ts"
import { textAt } from "./sheet-shape.ts"
import { columnName } from "./sheet-xml.ts"
import type { Table } from "./survey.ts"

const maxRows = 4096
const maxBytes = 2 ** 18
const cellBytes = 8

/** Kinds are declared, so that text stays text even where it looks like a date, unless `--date-format` is given. */
export const schemaOf = (table: Table, { stream, notation }: TypedOptions): RowSchema => {
  const { fields, unnamed, repeats } = fieldsOf(table.names)
  const kinds = fields.flatMap((field, at) => {
    const found = table.kinds[at] ?? 0
    return found === 0 || (notation?.dates && found & Kind.text) ? [] : [[field, commonKind(found)] as const]
  })
  return { stream, notation, fields, unnamed, repeats, kinds: new Map(kinds), syntax: "values", hasHeader: true }
}

/** Gathers the records of a sheet into batches. */
export class SheetBatches {
  readonly #table: Table
  readonly #builder: RowBuilder
  readonly #reader: ObjectReader
  /** Used for every row. With its keys there from the start, even `__proto__` is a key like any other. */
  readonly #record: Record<string, unknown>
  #rows = 0
  #bytes = 0
  #hasGiven = false

  constructor(table: Table, schema: RowSchema, origin: Origin) {
    this.#table = table
    this.#builder = new RowBuilder(schema, origin)
    this.#reader = new ObjectReader([...schema.fields])
    this.#record = Object.fromEntries(schema.fields.map((field) => [field, null]))
  }

  /** Returns whether it is time to `take`. */
  add(row: SheetRow): boolean {
    const { left, names, kinds } = this.#table
    const { fields } = this.#builder.schema
    const flaw = this.#flawOf(row)
    if (flaw === undefined) {
      fields.forEach((field, at) => {
        const value = this.#valueOf(row.cells[left + at], kinds[at] ?? 0)
        // A column without a name counts only where it has a value.
        this.#record[field] = value ?? (names[at] === "" ? undefined : null)
      })
      this.#reader.read(this.#builder, this.#record, row.number, Operation.put)
    } else {
      const texts = Array.from(row.cells, (_, column) => textAt(row, column)).slice(left)
      this.#reader.readBad(this.#builder, JSON.stringify(texts), row.number, flaw)
    }
    this.#bytes += row.characters + cellBytes * fields.length
    return ++this.#rows >= maxRows || this.#bytes >= maxBytes
  }

  take(): ReadonlyArray<RowBatch> {
    this.#rows = this.#bytes = 0
    this.#hasGiven = true
    return this.#builder.take()
  }

  /** The last rows or, if there never were any, a batch that has only the columns. */
  end(): ReadonlyArray<RowBatch> {
    const batches = this.#hasGiven || this.#rows > 0 ? this.take() : [this.#builder.none()]
    this.#builder.close()
    return batches
  }

  #flawOf({ number, cells }: SheetRow): string | undefined {
    const { left, names } = this.#table
    const flawed = cells.findIndex((cell) => cell?.flaw !== undefined)
    if (flawed >= 0) return `the cell ${columnName(flawed)}${number} ${cells[flawed]?.flaw}`
    const last = cells.findLastIndex(isFilled)
    return last < left + names.length
      ? undefined
      : `it has a value in column ${columnName(last)}, and --columns names only ${counted(names.length, "column")}`
  }

  #valueOf(cell: Cell | undefined, kinds: number): Cell["value"] | BareText | undefined {
    if (!cell || isNull(cell, this.#builder.schema.notation?.nulls ?? [])) return undefined
    // As in CSV, only text has an empty value.
    if (cell.kind === 0) return kinds & Kind.text ? "" : undefined
    if (cell.kind & times) return spelled(cell, kinds)
    // Only text is in the user's notation. It keeps its spelling, since its column may be text.
    const { value } = cell
    const format = this.#builder.schema.notation?.numbers
    const isNumber =
      format && cell.kind === Kind.text && typeof value === "string" && /\D/.test(value) && format.toPlain(value)
    return isNumber ? new BareText(value) : value
  }
}
