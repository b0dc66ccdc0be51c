import { Form, unescapedForm } from "./cells.ts"
import type { DateFormat } from "./date-formats.ts"
import { Kind, kindOfText, numbers } from "./kinds.ts"

/** How numbers are written in CSV. */
export interface NumberFormat {
  readonly decimal: string
  readonly thousands: string | undefined
  /** The same number with a decimal point and no grouping. Nothing if the text is not a number in this format. */
  toPlain(text: string): string | undefined
}

/** `+49`, `+49 301 234` and `+1.5551234567` are telephone numbers, which would lose their plus as numbers. */
const telephone = /^\+(?:[\d \u00a0\u202f]+|\d{1,3}\.[\d.]{7,})$/

/** A number without its plus sign. Any other text stays as it is. */
const withoutPlus = (text: string): string => (/^\+\d/.test(text) && !telephone.test(text) ? text.slice(1) : text)

export const numberFormat = (decimal: string, thousands?: string): NumberFormat => {
  const group = thousands === " " ? "[ \u00a0\u202f]" : `\\${thousands}`
  const grouped = thousands === undefined ? "" : `|[1-9]\\d{0,2}(?:${group}\\d{3})+`
  const pattern = new RegExp(`^(-?)(\\d+${grouped})(?:\\${decimal}(\\d+))?([eE][+-]?\\d+)?$`)
  return {
    decimal,
    thousands,
    toPlain: (text) => {
      const [, sign, whole, fraction, exponent = ""] = pattern.exec(withoutPlus(text)) ?? []
      const plain = whole && `${sign}${whole.replace(/\D/g, "")}${fraction ? `.${fraction}` : ""}${exponent}`
      return plain && kindOfText(Form.bare, plain) & numbers ? plain : undefined
    },
  }
}

/** The formats that are recognised without being named, the simplest first. */
export const commonNumberFormats: ReadonlyArray<NumberFormat> = [
  numberFormat(","),
  numberFormat(".", ","),
  numberFormat(",", "."),
  numberFormat(",", " "),
  numberFormat(".", "'"),
]

/** Where values are written in other than the standard way. */
export interface Notation {
  readonly nulls: ReadonlyArray<string>
  readonly numbers?: NumberFormat | undefined
  readonly dates?: DateFormat | undefined
}

/** A value in standard notation, with its kind. */
export interface Value {
  readonly kind: number
  readonly text: string
}

export const isText = (form: number): boolean => form >= Form.bare && form <= Form.escaped

const plainNumber = (text: string, format: NumberFormat | undefined): string | undefined => {
  if (format) return format.toPlain(text)
  const unsigned = withoutPlus(text)
  return unsigned !== text && kindOfText(Form.bare, unsigned) === Kind.decimal ? unsigned : undefined
}

export const interpret = (form: number, text: string, { numbers: format, dates }: Notation): Value => {
  const isCsv = unescapedForm(form) === Form.bare
  const standard = (isCsv ? plainNumber(text, format) : undefined) ?? (isText(form) ? dates?.toIso(text) : undefined)
  const kind = kindOfText(form, standard ?? text)
  // Beside a decimal comma, 1.5 is no number.
  const foreign = isCsv && format !== undefined && standard === undefined && (kind & numbers) !== 0
  return { kind: foreign ? Kind.text : kind, text: standard ?? text }
}

export const standardNotation: Notation = { nulls: [] }
