import { skipDigits } from "./ascii.ts"
import { Cells, cellReader, Form, type Piece } from "./cells.ts"
import { commonDateFormats, type DateFormat } from "./date-formats.ts"
import { Kind, kindOf, kindOfText } from "./kinds.ts"
import { commonNumberFormats, interpret, isText, type Notation, type NumberFormat } from "./notation.ts"

/** A value, and where it was seen. */
export interface Example {
  readonly text: string
  readonly source: string
  readonly line: number
}

/** Values that are alike: how many, and the first. */
export interface Group {
  count: number
  readonly first: Example
}

/** Values in a notation that was not named, and the formats that fit them all. */
export interface Foreign<Format> extends Group {
  formats: ReadonlyArray<Format>
  kinds: number
}

/** What the values of one field look like. Nulls are no evidence. */
export interface Evidence {
  /** By kind. The text here is what is left after the groups below. */
  readonly kinds: Map<number, Group>
  dates?: Foreign<DateFormat>
  numbers?: Foreign<NumberFormat>
  /** Text that a person would read as a number or a date, such as `12 kg`, `00501` or `2023-02-30`. */
  lookalikes?: Group
  /** Whether some decimal's point could not be a thousands separator, as that of `1.234` could. */
  hasClearPoint?: boolean
}

/** The evidence on each field, by its name. */
export type Findings = ReadonlyMap<string, Evidence>

const grouped = /^-?[1-9]\d{0,2}\.\d{3}$/
const maxLookalikeBytes = 48
const lookalike = /^(?:[^\p{L}\d]{0,2}\d[\d.,]*\s?[^\d\s]{0,4}|\d{1,4}[-/.]\d\d?[-/.]\d{1,4}(?:[T ].*)?)$/u

const tally = (group: Group | undefined, first: Example): Group => ({
  count: (group?.count ?? 0) + 1,
  first: group?.first ?? first,
})

const narrow = <Format>(
  seen: Foreign<Format> | undefined,
  all: ReadonlyArray<Format>,
  example: Example,
  standardise: (format: Format) => string | undefined,
): Foreign<Format> | undefined => {
  const fitting = all.filter((format) => standardise(format) !== undefined)
  if (fitting[0] === undefined) return undefined
  return {
    ...tally(seen, example),
    formats: (seen?.formats ?? all).filter((format) => fitting.includes(format)),
    kinds: (seen?.kinds ?? 0) | kindOfText(Form.bare, standardise(fitting[0]) ?? ""),
  }
}

/** Files text that may be a number or a date in another notation. Returns false for plain text. */
const noteLookalike = (evidence: Evidence, form: number, example: Example, notation: Notation): boolean => {
  const { text } = example
  const dates = !notation.dates && narrow(evidence.dates, commonDateFormats, example, (format) => format.toIso(text))
  const numbers =
    !dates &&
    !notation.numbers &&
    form === Form.bare &&
    narrow(evidence.numbers, commonNumberFormats, example, (format) => format.toPlain(text))
  if (dates) evidence.dates = dates
  else if (numbers) evidence.numbers = numbers
  else if (lookalike.test(text)) evidence.lookalikes = tally(evidence.lookalikes, example)
  else return false
  return true
}

/** Numbers and dates start with a digit, perhaps after a sign or a currency, or with a month's name and end in one. */
const mayBeLookalike = (data: Buffer, start: number, end: number): boolean => {
  if (end - start > maxLookalikeBytes) return false
  const isDigit = (at: number): boolean => skipDigits(data, at, end) > at
  return (
    isDigit(start) ||
    isDigit(start + 1) ||
    isDigit(start + 3) ||
    (data.subarray(start, end).includes(", ") && isDigit(end - 1))
  )
}

/** Looks at every value of the pieces, by field name. Bad records are left out. */
export const survey = (pieces: ReadonlyArray<Piece>, notation: Notation): Findings => {
  const all = new Map<string, Evidence>()
  const cells = new Cells()
  const isStandard = notation.nulls.length === 0 && !notation.numbers && !notation.dates

  const note = (evidence: Evidence, { data, source }: Piece, field: number, line: number): void => {
    const form = cells.forms[field] ?? Form.absent
    const [start, end] = [cells.starts[field] ?? 0, cells.ends[field] ?? 0]
    if (form === Form.null || (form === Form.bare && start === end)) return
    let kind = kindOf(form, data, start, end)
    if (isText(form) && (!isStandard || form === Form.escaped)) {
      const text = cells.text(data, field)
      if (notation.nulls.includes(text)) return
      kind = interpret(form, text, notation).kind
    }
    if (kind === Kind.text && mayBeLookalike(data, start, end)) {
      if (noteLookalike(evidence, form, { text: cells.text(data, field), source, line }, notation)) return
    }
    if (kind === Kind.decimal) evidence.hasClearPoint ||= !grouped.test(cells.text(data, field))
    const group = evidence.kinds.get(kind)
    if (group) group.count++
    else evidence.kinds.set(kind, { count: 1, first: { text: cells.text(data, field), source, line } })
  }

  for (const piece of pieces) {
    const read = cellReader(piece, cells)
    const { fields } = piece.reader
    for (const span of piece.spans) {
      if (read(span) !== undefined) continue
      fields.forEach((name, field) => {
        if (cells.forms[field] === Form.absent) return
        const evidence = all.get(name) ?? { kinds: new Map() }
        if (evidence.kinds.size === 0) all.set(name, evidence)
        note(evidence, piece, field, span.line)
      })
    }
  }
  return all
}
