import { Form } from "../../domain/rows/cells.ts"
import { commonKind, Kind, kindOf } from "../../domain/rows/kinds.ts"
import type { RowBatch } from "../../domain/rows/row-batch.ts"
import { isNonFinite } from "../formats/json/non-finite.ts"
import { type Column, typeOfKind, widened } from "./column.ts"
import type { Found } from "./policy.ts"

/** The kinds of a field's values. A string stays text, even if it looks like a date: nothing says that the next one will. */
const kindsIn = (batch: RowBatch, field: number): number => {
  const { data, forms, bounds } = batch.storage
  let kinds = 0
  for (let row = 0; row < batch.length; row++) {
    const cell = batch.cellOf(row) + batch.offsetOf(field)
    const form = forms[cell] ?? Form.absent
    if (form <= Form.null) continue
    const kind = form === Form.string ? Kind.text : kindOf(form, data, bounds[2 * cell] ?? 0, bounds[2 * cell + 1] ?? 0)
    kinds |= form === Form.number && kind === Kind.text && isNonFinite(batch.text(row, field)) ? Kind.decimal : kind
  }
  return kinds
}

/** The columns that a stream's rows go into already, as a source would feed them. */
export const existingColumns = ({ staged, table }: Found): ReadonlyArray<Column> =>
  ((staged ?? table)?.columns ?? []).map(({ name, type, field, inferred }) => ({
    name,
    type,
    field,
    inferred,
    fed: true,
  }))

/** The columns of a protocol's stream whose schema declares no properties. They grow with the records. */
export class GrowingColumns {
  readonly #existing: ReadonlyMap<string, Column>
  readonly #nameOf: (field: string) => string | undefined
  readonly #byField = new Map<string, Column>()

  /** A field that `nameOf` has no name for gets no column. */
  constructor(existing: ReadonlyArray<Column>, nameOf: (field: string) => string | undefined) {
    this.#existing = new Map(existing.map((column) => [column.name, column]))
    this.#nameOf = nameOf
    for (const column of existing) if (column.field !== undefined) this.#byField.set(column.field, column)
  }

  get byField(): ReadonlyMap<string, Column> {
    return this.#byField
  }

  /** Adds and widens columns for the kinds of value that each field has. Returns whether anything has changed. */
  grow(batches: ReadonlyArray<RowBatch>, key: ReadonlyArray<string>): boolean {
    if (batches.every(({ length }) => length === 0)) return false
    const found = new Map<string, number>()
    for (const batch of batches)
      for (const [field, name] of batch.fields.entries())
        found.set(name, (found.get(name) ?? 0) | kindsIn(batch, field))
    let hasChanged = false
    // Nulls give no type to a new column, but they must replace the values in one that is there.
    for (const [field, kinds] of found)
      if ((kinds !== 0 || this.#existing.has(field)) && this.#accommodate(field, kinds)) hasChanged = true
    // A key needs a column even with no values.
    for (const field of key) if (!this.#byField.has(field) && this.#accommodate(field, Kind.text)) hasChanged = true
    return hasChanged
  }

  #accommodate(field: string, kinds: number): boolean {
    const name = this.#nameOf(field)
    if (name === undefined) return false
    const known = this.#byField.get(field)
    const column = known ?? this.#existing.get(name)
    if (!column && kinds === 0) return false
    const type = !column ? typeOfKind(commonKind(kinds)) : column.inferred ? widened(column.type, kinds) : column.type
    if (known?.type.sql === type.sql) return false
    this.#byField.set(field, { ...(column ?? { field, name, inferred: true, fed: true }), type })
    return true
  }
}
