import { OPEN_BRACE } from "../../../domain/rows/ascii.ts"
import { Form } from "../../../domain/rows/cells.ts"
import type { RowBatch } from "../../../domain/rows/row-batch.ts"
import { quoted } from "../../../domain/text.ts"
import type { Property, SingerColumns } from "./columns.ts"

const bits = (...forms: ReadonlyArray<number>): number => forms.reduce((all, form) => all | (1 << form), 0)

const numbers = bits(Form.number, Form.bigint, Form.integer)

const formsOfType: Readonly<Record<string, number>> = {
  null: bits(Form.null),
  string: bits(Form.string, Form.escaped, Form.instant, Form.bytes),
  number: numbers,
  integer: numbers,
  boolean: bits(Form.boolean),
  object: bits(Form.nested),
  array: bits(Form.nested),
}

/** Whether a value of this form may be of one of these JSON types. */
export const allowsForm = (jsonTypes: ReadonlyArray<string>, form: number): boolean =>
  jsonTypes.some((type) => ((formsOfType[type] ?? -1) & (1 << form)) !== 0)

/** The forms that a property's value may have, a bit for each. */
const allowedForms = ({ jsonTypes, isKey }: Property): number => {
  const declared = jsonTypes?.reduce((forms, type) => forms | (formsOfType[type] ?? -1), bits(Form.absent)) ?? -1
  return isKey ? declared & ~bits(Form.absent, Form.null) : declared
}

const mismatch = ({ property, isKey, jsonTypes }: Property, form: number, text: string): string => {
  if (isKey && form <= Form.null) return `it has no value for its key ${quoted(property)}`
  const declared = quoted(jsonTypes?.join(" or ") ?? "")
  return `${quoted(property)} is ${form === Form.null ? "null" : quoted(text)}, but its schema says ${declared} (validate_records asks for this check)`
}

/** Checks a row's key, its required properties, and the JSON type of each top-level one. */
export const validator = (
  { properties, required }: SingerColumns,
  batch: RowBatch,
  fieldOf: (property: string) => number,
): ((row: number) => string | undefined) => {
  const { data, forms, bounds } = batch.storage
  const needed = required.map((name) => ({ name, offset: batch.offsetOf(fieldOf(name)) }))
  const checks = properties
    .map((property) => ({
      property,
      allowed: allowedForms(property),
      offset: batch.offsetOf(fieldOf(property.property)),
    }))
    .filter(({ allowed }) => allowed !== -1)
  return (row) => {
    const first = batch.cellOf(row)
    for (const { name, offset } of needed)
      if (forms[first + offset] === Form.absent) return `it lacks the required property ${quoted(name)}`
    for (const { property, allowed, offset } of checks) {
      const form = forms[first + offset] ?? Form.absent
      const isAllowed =
        (allowed & (1 << form)) !== 0 &&
        (form !== Form.nested ||
          (property.jsonTypes?.includes(data[bounds[2 * (first + offset)] ?? 0] === OPEN_BRACE ? "object" : "array") ??
            true))
      if (!isAllowed) return mismatch(property, form, batch.text(row, fieldOf(property.property)))
    }
    return undefined
  }
}
