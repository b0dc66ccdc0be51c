import { BACKSLASH, QUOTE, SPACE, TAB, ZERO } from "../../../domain/rows/ascii.ts"
import type { Span } from "../split.ts"
import type { CsvSyntax } from "./csv-fields.ts"
import { type Row, rowAt, valuesIn } from "./csv-shape.ts"
import { isTyped, standsOut } from "./value-shapes.ts"

/** How a row resembles the header. It is `doubtful` where it may as well be a record, as in a list of words. */
export type Likeness = "same" | "reordered" | "doubtful"

/** `cat a.csv b.csv` leaves the second file's byte-order mark in the text. */
const bom = "\ufeff"
const bomBytes = 3

const namesOf = (values: ReadonlyArray<string>): ReadonlyArray<string> => {
  const names = values.map((value) => value.trim())
  return names.slice(0, names.findLastIndex(Boolean) + 1)
}

const folded = (names: ReadonlyArray<string>): ReadonlyArray<string> => names.map((name) => name.toLowerCase())

const areEqual = (a: ReadonlyArray<string>, b: ReadonlyArray<string>): boolean =>
  a.length === b.length && a.every((name, at) => name === b[at])

/** A file's top rows without those that have the names of the first. With one column, they may be values, and stay. */
export const withoutRepeats = (rows: ReadonlyArray<Row>): ReadonlyArray<Row> => {
  const names = namesOf(rows[0]?.values ?? [])
  return names.length < 2 ? rows : rows.filter((row, at) => at === 0 || !areEqual(namesOf(row.values), names))
}

/** Whether some column's name could not be one of its values, as it is a word among numbers or codes. */
const hasTellingName = (names: ReadonlyArray<string>, body: ReadonlyArray<Row>): boolean => {
  const all = new Set(folded(names))
  return names.some((name, column) => {
    const below = valuesIn(body, column).filter((value) => !all.has(value.replace(bom, "").toLowerCase()))
    return below.length > 0 && (below.every(isTyped) ? !isTyped(name) : standsOut(name, below))
  })
}

const isInWord = (byte: number): boolean => (byte - ZERO) >>> 0 < 10 || ((byte | 0x20) - 0x61) >>> 0 < 26 || byte > 0x7f

const isWordAt = (data: Buffer, at: number, end: number, word: Buffer): boolean => {
  for (let index = 0; index < word.length; index++)
    if (((data[at + index] ?? 0) | 0x20) !== ((word[index] ?? 0) | 0x20)) return false
  return at + word.length >= end || !isInWord(data[at + word.length] ?? 0)
}

/** Whether a record's first value may be one of the names. Every record is asked about, so this decodes nothing. */
const nameFinder = (
  names: ReadonlyArray<string>,
  { delimiter }: CsvSyntax,
): ((data: Buffer, start: number, end: number) => boolean) => {
  const isLeading = (byte: number | undefined): boolean =>
    byte === QUOTE || byte === SPACE || byte === TAB || byte === BACKSLASH || byte === delimiter
  const byFirstByte = Array.from({ length: 256 }, (): Array<Buffer> => [])
  // Quotes and backslashes may be written otherwise than they are read.
  const beginnings = names.flatMap((name) => /[^"\\ ][^"\\]*/.exec(name) ?? [])
  for (const text of new Set(beginnings.flatMap((name) => [name, name.toLowerCase(), name.toUpperCase()]))) {
    const word = Buffer.from(text)
    byFirstByte[word[0] ?? 0]?.push(word)
  }
  return (data, start, end) => {
    let at = start
    while (at < end && isLeading(data[at])) at++
    for (const word of byFirstByte[data[at] ?? 0] ?? []) if (isWordAt(data, at, end, word)) return true
    return false
  }
}

/** Recognises the header among the records, where exports have been joined. */
export const headerLikeness = (
  header: Row,
  body: ReadonlyArray<Row>,
  syntax: CsvSyntax,
): ((data: Buffer, span: Span) => Likeness | undefined) => {
  const names = namesOf(header.values)
  const isTelling = hasTellingName(names, body)
  const [lower, sorted] = [folded(names), folded(names).toSorted()]
  const maxBytes = header.end - header.start + bomBytes + 4 * header.values.length
  const beginsWithName = nameFinder(names, syntax)

  const judge = (data: Buffer, span: Span, hasBom: boolean): Likeness | undefined => {
    const found = namesOf(rowAt(data, span, syntax).values)
    if (!isTelling && !hasBom) return areEqual(found, names) ? (names.length > 1 ? "same" : "doubtful") : undefined
    if (areEqual(folded(found), lower)) return "same"
    return areEqual(folded(found).toSorted(), sorted) ? "reordered" : undefined
  }

  return (data, span) => {
    const { start, end } = span
    if (end - start > maxBytes) return undefined
    if (data[start] === 0xef && data.toString("utf8", start, start + bomBytes) === bom)
      return judge(data, { ...span, start: start + bomBytes }, true)
    return beginsWithName(data, start, end) ? judge(data, span, false) : undefined
  }
}
