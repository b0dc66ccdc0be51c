import { Kind } from "../../../domain/rows/kinds.ts"
import { type Column, type ColumnType, columnType } from "../../tables/column.ts"
import { Misfit } from "../../tables/copy/values.ts"
import type { Property } from "./columns.ts"
import { alternativesOf, jsonTypesOf, sqlTypeOf, widerType } from "./types.ts"
import { allowsForm } from "./validate.ts"
import { valueFor } from "./values.ts"

const uuid = /^[\da-f]{8}(-?[\da-f]{4}){3}-?[\da-f]{12}$/i

/**
 * Columns that are there already, and hold just some of their property's alternatives. Many taps declare
 * each time as "a date-time or any string". A timestamp column that was made for that must not turn into text, under
 * the views that read it, unless a value comes that is no time.
 */
export class NarrowColumns {
  readonly #present: Map<string, ColumnType>
  readonly #readsEncoding: boolean

  constructor(existing: ReadonlyArray<Column>, readsEncoding: boolean) {
    this.#present = new Map(existing.map(({ name, type }) => [name, type]))
    this.#readsEncoding = readsEncoding
  }

  /** A declared column, with only those of its alternatives that the table's column holds, if there are such. */
  keep(column: Column, definition: unknown): Pick<Property, "column" | "narrowFit"> {
    const present = this.#present.get(column.name)
    const isHeld = (type: ColumnType): boolean => present !== undefined && widerType(present, type).sql === present.sql
    if (isHeld(column.type)) return { column }
    const held = alternativesOf(definition).filter((one) => isHeld(columnType(sqlTypeOf(one, this.#readsEncoding))))
    if (held.length === 0) return { column }
    const type = columnType(sqlTypeOf({ anyOf: held }, this.#readsEncoding))
    const jsonTypes = held.flatMap((one) => jsonTypesOf(one) ?? [])
    // The string "007" would fit a bigint, but here it is of another alternative, and must keep its zeros.
    const narrowFit = (form: number, text: string): string | null | Misfit =>
      allowsForm(jsonTypes, form) && (type.sql !== "uuid" || uuid.test(text))
        ? valueFor(form, text, type)
        : new Misfit(Kind.text, "is of another alternative")
    return { column: { ...column, type }, narrowFit }
  }

  /** From now on the column gets the type that holds every alternative. */
  giveUp(name: string): void {
    this.#present.delete(name)
  }
}
