import { usageError } from "../../domain/load-error.ts"
import { Form } from "../../domain/rows/cells.ts"
import { Kind } from "../../domain/rows/kinds.ts"
import type { RowBatch } from "../../domain/rows/row-batch.ts"
import { printable, quoted } from "../../domain/text.ts"
import { amendLayout } from "./amend-layout.ts"
import { declaredColumn } from "./column.ts"
import { columnNamed } from "./names.ts"
import type { Binding, Layout, Shape } from "./policy.ts"

// What the user adds to an upsert. Streams that have no key are left alone.

const hasValue = (batch: RowBatch, row: number, field: number, { notation }: Binding): boolean =>
  batch.form(row, field) > Form.null && !["", ...(notation?.nulls ?? [])].includes(batch.text(row, field))

/** Throws if the column that says which record is the newest has become text because of its values. */
export const checkComparable = (name: string, { columns }: Shape): void => {
  const column = columnNamed(name, columns)
  if (column?.inferred && !column.isUntyped && column.type.kind === Kind.text)
    throw usageError(
      `--newest-by names ${quoted(name)}, which has values that are neither all numbers nor all times, and as text 9 would be newer than 10. Correct them, or pass --type for the column, or --schema add-columns to make such records bad.`,
    )
}

/** Of the records and the row that have one key, the one with the highest value in a column wins. */
export const withNewestBy = (layout: Layout, name: string): Layout =>
  amendLayout(layout, {
    remarks: () => {
      const { merge, columns } = layout.shape
      const column = merge && columnNamed(name, columns)
      return column?.type.kind === Kind.text && !column.inferred
        ? [
            `--newest-by compares ${quoted(column.name)} as text, so 9 is newer than 10, and times must be written alike.`,
          ]
        : []
    },
    shape: (shape) => {
      const [{ merge }, column] = [shape, columnNamed(name, shape.columns)?.name]
      if (!merge || column === undefined) return shape
      return { ...shape, merge: { ...merge, newestBy: [{ column }, ...(merge.newestBy ?? [])] } }
    },
    binding: (binding, batch) => {
      if (!binding.shape.merge || batch.length === 0) return {}
      const column = columnNamed(name, binding.shape.columns)
      const slot = binding.slots.find((one) => one.column.name === column?.name)
      const field = slot?.field
      if (!column || !slot || (field === undefined && batch.schema.hasHeader))
        throw usageError(`--newest-by names ${quoted(name)}, which ${printable(batch.storage.origin.source)} lacks.`)
      checkComparable(name, binding.shape)
      // Without a value it would lose against every row, and nothing would say so.
      const check = (row: number): string | undefined =>
        hasValue(batch, row, field ?? Infinity, binding)
          ? binding.check?.(row)
          : `column ${quoted(column.name)}: --newest-by needs a value`
      return {
        check,
        slots: binding.slots.map((one) =>
          one === slot && one.onMisfit === "null" ? { ...one, onMisfit: undefined } : one,
        ),
      }
    },
  })

/** The column and the value in `column=value`. */
export const conditionOf = (written: string): readonly [column: string, value: string] => {
  const [, column = "", value = ""] = /^([^=]+)=(.+)$/s.exec(written) ?? []
  return [column.trim(), value.trim()]
}

/** A record whose field has a value removes the row with its key. The field needs no column. */
export const withDeleteWhen = (layout: Layout, condition: string, stream: string): Layout => {
  const [name, value] = conditionOf(condition)
  const isValue = /^(true|false)$/i.test(value)
    ? (text: string): boolean => text.toLowerCase() === value.toLowerCase()
    : (text: string): boolean => text === value
  let [hasRows, hasField] = [false, false]
  return amendLayout(layout, {
    shape: (shape) => shape,
    binding: ({ shape }, batch) => {
      if (!shape.merge) return {}
      const fields = batch.fields.map((field) => declaredColumn(field, "text"))
      const named = columnNamed(name, fields)
      const field = named ? fields.indexOf(named) : -1
      hasRows ||= batch.length > 0
      hasField ||= field >= 0
      if (field >= 0) return { deletes: (row) => isValue(batch.text(row, field)) }
      if (!batch.schema.hasHeader || columnNamed(name, shape.columns)) return {}
      throw usageError(`--delete-when names ${quoted(name)}, which ${printable(batch.storage.origin.source)} lacks.`)
    },
    remarks: () =>
      hasRows && !hasField
        ? [`--delete-when names ${quoted(name)}, and no record of ${quoted(stream)} has had such a field.`]
        : [],
  })
}
