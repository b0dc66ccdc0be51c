import { COMMA, CR } from "../../../domain/rows/ascii.ts"
import { type Cells, Form } from "../../../domain/rows/cells.ts"
import { counted, figure } from "../../../domain/text.ts"
import type { FieldReader } from "../field-reader.ts"
import { type CsvSyntax, mayBeUnquoted, readCsvFields, widthOf } from "./csv-fields.ts"
import { isEscaped } from "./escapes.ts"

/** A name that occurs again gets its occurrence's number, so that every field has one of its own. */
const distinct = (names: ReadonlyArray<string>): ReadonlyArray<string> => {
  const taken = new Set(names)
  return names.map((name, index) => {
    if (names.indexOf(name) === index) return name
    let occurrence = 2
    while (taken.has(`${name} ${occurrence}`)) occurrence++
    taken.add(`${name} ${occurrence}`)
    return `${name} ${occurrence}`
  })
}

/** The fields that a header names. */
export const fieldsOf = (
  header: ReadonlyArray<string>,
): Pick<FieldReader, "fields" | "repeats"> & { unnamed: ReadonlyArray<number> } => {
  const fields = distinct(header.map((name) => name || "unnamed"))
  const repeats = new Map(
    header.flatMap((name, at) => (name === "" || name === fields[at] ? [] : [[fields[at] ?? name, name]])),
  )
  return { fields, repeats, unnamed: header.flatMap((name, field) => (name === "" ? [field] : [])) }
}

/** Why a bad record may be good by other rules, if they would give it the right number of fields. */
const otherReading = (record: Buffer, width: number, syntax: CsvSyntax): string | undefined => {
  const fitsWith = (other: Partial<CsvSyntax>): boolean =>
    widthOf(record, 0, record.length, { ...syntax, ...other }) === width
  if (!syntax.hasEscapes && fitsWith({ hasEscapes: true })) return escapeAdvice
  return mayBeUnquoted(syntax) && fitsWith({ isUnquoted: true }) ? quoteAdvice : undefined
}

export const escapeAdvice =
  "If a backslash escapes the next character in this file, as in MySQL's exports, pass --escape '\\'"
export const quoteAdvice = "If quotes are only text in this file, pass --quote none"
const padAdvice = "If the missing fields are its last ones, --pad-rows fills them with NULL"
const crRemark = "It holds a CR, which ends no line in a file whose lines end in LF"

/** What becomes of rows that are not as wide as the header. */
export interface ShortRows {
  readonly padRows?: boolean | undefined
  readonly keepBlankRows?: boolean | undefined
}

/** A field without a name counts only where it has a value, so a trailing separator makes no column. */
export const csvReader = (
  header: ReadonlyArray<string>,
  syntax: CsvSyntax,
  { padRows, keepBlankRows }: ShortRows = {},
): FieldReader => {
  const required = header.findLastIndex((name) => name !== "") + 1
  const { fields, unnamed, repeats } = fieldsOf(header)

  /** Pads a record that is short, or says what is wrong with it. */
  const misshapen = (record: Buffer, found: number | string, cells: Cells): string | undefined => {
    const other = otherReading(record, header.length, syntax)
    if (typeof found === "string") return other ? `${found}. ${other}` : found
    const isShort = found < required
    const isBlank = keepBlankRows && cells.forms.subarray(0, found).every((form) => form === Form.null)
    // Padding would hide the fields that a stray quote has swallowed.
    if (isShort && (isBlank || (padRows && other !== quoteAdvice))) {
      for (let field = found; field < required; field++) cells.set(field, Form.null, 0, 0)
      return undefined
    }
    const advice = other ?? (isShort ? padAdvice : syntax.bareCr && record.includes(CR) ? crRemark : undefined)
    return `it has ${counted(found, "field")}, and the header has ${figure(header.length)}${advice ? `. ${advice}` : ""}`
  }

  return {
    fields,
    repeats,
    hasHeader: true,
    allowsDecimalComma: syntax.delimiter !== COMMA,
    syntax: "csv",
    unnamed,
    read: (data, start, end, cells) => {
      if (syntax.hasEscapes && isEscaped(data, start, end)) return "it ends in a backslash that escapes nothing"
      const found = readCsvFields(data, start, end, syntax, cells)
      let used = typeof found === "string" ? Infinity : found
      if (typeof found === "number") while (used > required && cells.starts[used - 1] === cells.ends[used - 1]) used--
      if (used < required || used > header.length) {
        const flaw = misshapen(data.subarray(start, end), found, cells)
        if (flaw !== undefined) return flaw
      }
      for (const field of unnamed) {
        if (field >= used || cells.starts[field] === cells.ends[field]) cells.forms[field] = Form.absent
      }
      return undefined
    },
  }
}
