import type { Row } from "../../../domain/load-api.ts"
import { Form } from "../../../domain/rows/cells.ts"
import type { RowBatch } from "../../../domain/rows/row-batch.ts"
import { exactly } from "./exact-number.ts"
import { fromJson } from "./json-values.ts"

/** CSV has only text, so its values are strings, or null where a field is empty or means no value. */
export const valueAt = (batch: RowBatch, row: number, field: number): unknown => {
  const form = batch.form(row, field)
  if (form <= Form.null) return form === Form.null ? null : undefined
  const text = batch.text(row, field)
  switch (form) {
    case Form.number:
    case Form.integer:
      // Parquet has NaN and the infinities, which JSON has not.
      return /\d/.test(text) ? exactly(text) : Number(text)
    case Form.bigint:
      return BigInt(text)
    case Form.boolean:
      return text === "true"
    case Form.nested:
      return fromJson(text)
    case Form.instant:
      return new Date(text)
    case Form.bytes:
      return Buffer.from(text.slice(2), "hex")
    default:
      return batch.schema.notation?.nulls.includes(text) ? null : text
  }
}

export const objectAt = (batch: RowBatch, row: number): Row =>
  Object.fromEntries(
    batch.fields.flatMap((name, field) =>
      batch.form(row, field) === Form.absent ? [] : [[name, valueAt(batch, row, field)]],
    ),
  )
