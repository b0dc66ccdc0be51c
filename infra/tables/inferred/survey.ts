import { groupUnder } from "../../../domain/group.ts"
import { PLUS, skipDigits } from "../../../domain/rows/ascii.ts"
import { Form, unescapedForm } from "../../../domain/rows/cells.ts"
import { commonDateFormats, type DateFormat } from "../../../domain/rows/date-formats.ts"
import { Kind, kindOf, kindOfText } from "../../../domain/rows/kinds.ts"
import {
  commonNumberFormats,
  interpret,
  isText,
  type Notation,
  type NumberFormat,
} from "../../../domain/rows/notation.ts"
import { meansNoValue } from "../../../domain/rows/null-words.ts"
import { placeOf, type RowBatch } from "../../../domain/rows/row-batch.ts"
import { areAlike } from "../names.ts"
import type { Example } from "../policy.ts"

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
  /** Whether some field has this text among other words, where it may well be a value, as `NA` is among countries. */
  readonly isAmongWords?: (text: string) => boolean
}

/** The evidence on a field, by its name. Nothing if no record has the field. */
export type Findings = (field: string) => Evidence | undefined

const grouped = /^[-+]?[1-9]\d{0,2}\.\d{3}$/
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
    unescapedForm(form) === Form.bare &&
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
    isDigit(start + 2) ||
    isDigit(start + 3) ||
    (data.subarray(start, end).includes(", ") && isDigit(end - 1))
  )
}

/** Adds the values of one field of a batch to its evidence. Returns whether any record has the field. */
const look = (batch: RowBatch, field: number, notation: Notation, evidence: Evidence): boolean => {
  const { data, forms, bounds, origin, width } = batch.storage
  const isStandard = notation.nulls.length === 0 && !notation.numbers && !notation.dates
  const mayGuess = batch.schema.kinds === undefined
  const exampleAt = (row: number): Example => ({
    text: batch.text(row, field),
    place: placeOf(origin.source, batch.position(row), origin.unit),
  })
  let isThere = false
  for (let row = 0, cell = batch.cellOf(0) + batch.offsetOf(field); row < batch.length; row++, cell += width) {
    const form = forms[cell] ?? Form.absent
    const start = bounds[2 * cell] ?? 0
    const end = bounds[2 * cell + 1] ?? 0
    isThere ||= form !== Form.absent
    if (form <= Form.null || (form === Form.bare && start === end)) continue
    let kind = kindOf(form, data, start, end)
    if (kind === Kind.text && form === Form.number && /^(NaN|-?Infinity)$/.test(batch.text(row, field)))
      kind = Kind.decimal
    if (isText(form) && (!isStandard || unescapedForm(form) !== form || data[start] === PLUS)) {
      const text = batch.text(row, field)
      if (notation.nulls.includes(text)) continue
      kind = interpret(form, text, notation).kind
    }
    if (kind === Kind.text && mayGuess && mayBeLookalike(data, start, end))
      if (noteLookalike(evidence, form, exampleAt(row), notation)) continue
    if (kind === Kind.decimal) evidence.hasClearPoint ||= !grouped.test(batch.text(row, field))
    const group = evidence.kinds.get(kind)
    if (group) group.count++
    else evidence.kinds.set(kind, { count: 1, first: exampleAt(row) })
  }
  return isThere
}

const isAmongWords = (batches: ReadonlyArray<RowBatch>, text: string, findings: Findings): boolean =>
  [...new Set(batches.flatMap(({ fields }) => fields))].some((name) => {
    const has = (test: (value: string) => boolean): boolean =>
      batches.some((batch) => {
        const field = batch.fields.indexOf(name)
        return field >= 0 && batch.count((row) => isText(batch.form(row, field)) && test(batch.text(row, field))) > 0
      })
    const { kinds, dates, numbers } = findings(name) ?? {}
    const isWords = kinds?.size === 1 && kinds.has(Kind.text) && !dates && !numbers
    return isWords && has((value) => value === text) && has((value) => !meansNoValue(value))
  })

const lettersOf = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "")

/** Gives a field's name and those under which other files feed the same column, as `orderId` beside `Order ID`. */
const spellingsIn = (batches: ReadonlyArray<RowBatch>): ((name: string) => ReadonlyArray<string>) => {
  if (batches.every(({ schema }) => schema === batches[0]?.schema)) return (name) => [name]
  const similar = groupUnder([...new Set(batches.flatMap(({ fields }) => fields))], (name) => [lettersOf(name)])
  const isBeside = (one: string, other: string): boolean =>
    batches.some(({ fields }) => fields.includes(one) && fields.includes(other))
  return (name) =>
    (similar.get(lettersOf(name)) ?? []).filter(
      (other) => other === name || (areAlike(name, other) && !isBeside(name, other)),
    )
}

/** What the values of the batches look like, field by field as it is asked for. Bad records are left out. */
export const survey = (batches: ReadonlyArray<RowBatch>, notation: Notation): Findings => {
  const found = new Map<string, Evidence | undefined>()
  let spellingsOf: ReturnType<typeof spellingsIn> | undefined
  const findings: Findings = (name) => {
    if (found.has(name)) return found.get(name)
    const evidence: Evidence = { kinds: new Map(), isAmongWords: (text) => isAmongWords(batches, text, findings) }
    spellingsOf ??= spellingsIn(batches)
    const spellings = spellingsOf(name)
    const having = batches.filter((batch) => {
      const field = spellings.map((one) => batch.fields.indexOf(one)).find((index) => index >= 0)
      return field !== undefined && look(batch, field, notation, evidence)
    })
    found.set(name, having.length > 0 ? evidence : undefined)
    return found.get(name)
  }
  return findings
}
