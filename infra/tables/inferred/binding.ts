import { usageError } from "../../../domain/load-error.ts"
import { Form } from "../../../domain/rows/cells.ts"
import { Kind, times } from "../../../domain/rows/kinds.ts"
import type { Notation } from "../../../domain/rows/notation.ts"
import type { RowBatch } from "../../../domain/rows/row-batch.ts"
import type { RowSchema } from "../../../domain/rows/row-schema.ts"
import { printable, quoted } from "../../../domain/text.ts"
import type { Column, ColumnType } from "../column.ts"
import { fit } from "../copy/values.ts"
import type { Binding, SchemaRule, Shape, Slot } from "../policy.ts"

export interface LayoutRules {
  readonly table: string
  /** What becomes of a field that has no column. */
  readonly unknownFields: "add" | "ignore" | "refuse"
  /** Whether even the columns that the user made may widen. */
  readonly evolve?: boolean | undefined
  readonly schema?: SchemaRule | undefined
  readonly allText?: boolean | undefined
  /** By the names that the user gave. */
  readonly types: ReadonlyMap<string, ColumnType>
  /** Whether each of those must be a column of the first records. It need not where a load has several tables. */
  readonly hasAllTypes?: boolean | undefined
  readonly key: ReadonlyArray<string>
  readonly partitionBy?: string | undefined
  readonly notation: Notation
  readonly say: (line: string) => void
}

export const flagToAdd = ({ schema }: LayoutRules): string =>
  schema === "freeze" ? "--schema add-columns" : "--evolve"

/** In an upsert, a flattened object replaces all of the earlier one, so the columns of its other members get no value. */
export const vacatedBy = (
  { shaped }: RowSchema,
  columns: ReadonlyArray<Column>,
  { key }: LayoutRules,
): ReadonlyArray<Column> => {
  const covers = key.length > 0 ? shaped?.covers : undefined
  return covers ? columns.filter(({ field, name }) => covers(field ?? name)) : []
}

const explain: Binding["explain"] = ({ column }, written, { why }) =>
  `column ${quoted(column.name)}: ${quoted(written)} ${why}`

/** How a batch's fields meet the columns. `names` has each field's column, whether or not there is such a column. */
export const bindingOf = (
  batch: RowBatch,
  shape: Shape,
  names: ReadonlyMap<string, string>,
  rules: LayoutRules,
): Binding => {
  const { columns, primaryKey: key = [] } = shape
  const { evolve, schema: rule = "evolve", unknownFields, notation } = rules
  const vacated = new Set(vacatedBy(batch.schema, columns, rules))
  const fields = new Map(batch.fields.map((field, index) => [names.get(field), index]))
  const slots = columns.flatMap((column): ReadonlyArray<Slot> => {
    const field = fields.get(column.name)
    fields.delete(column.name)
    if (!column.fed) return []
    if (field === undefined) return vacated.has(column) ? [{ column, isRequired: key.includes(column.name) }] : []
    // Widening to text would leave the values so far in another notation than the rest.
    const isConverted =
      column.type.kind & times
        ? (column.dates ?? notation.dates)
        : column.type.kind === Kind.decimal && notation.numbers
    const isKey = key.includes(column.name)
    // As text, a loaded key would have Postgres's spelling, and its next record the file's.
    const wouldSplitKeys = isKey && !(column.type.kind & (Kind.integer | Kind.date))
    const isOurs = rule === "evolve" && (column.inferred || (evolve && column.field === undefined))
    return [
      { field, column, isRequired: isKey, onMisfit: isOurs && !isConverted && !wouldSplitKeys ? "widen" : undefined },
    ]
  })
  const missingKey = key.find((name) => !slots.some(({ column }) => column.name === name))
  if (missingKey !== undefined && batch.schema.hasHeader)
    throw usageError(`${printable(batch.storage.origin.source)} has no column for the key ${quoted(missingKey)}.`)
  const strays = unknownFields === "refuse" ? [...fields.values()] : []
  const check = (row: number): string | undefined => {
    const stray = strays.find((field) => batch.form(row, field) !== Form.absent)
    if (stray !== undefined)
      return `the table has no column for ${quoted(batch.fields[stray] ?? "")}. ${flagToAdd(rules)} adds it, and --ignore-unknown leaves it out`
    return missingKey === undefined ? undefined : `column ${quoted(missingKey)}: the key has no value`
  }
  return {
    shape,
    slots,
    notation,
    check: strays.length > 0 || missingKey !== undefined ? check : undefined,
    fit: (form, text, column) => fit(form, text, column, notation),
    explain,
  }
}
