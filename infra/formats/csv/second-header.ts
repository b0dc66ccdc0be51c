import { type Row, typedColumns, valuesIn } from "./csv-shape.ts"
import { isTyped, isValue, standsOut, wordsOf } from "./value-shapes.ts"

/** Rows right below the header that are no records. */
export interface LabelRows {
  readonly count: number
  /** One of the first row's labels. */
  readonly label: string
}

const maxLabelRows = 4

const isQuestion = (text: string): boolean => /.[?？:]$/s.test(text)

const isBracketed = (text: string): boolean => /^[([].*[)\]]$/s.test(text)

const isUnit = (text: string): boolean =>
  /^([%‰$€£]|°[CF]|[kcmµn]m|[kmµ]g|ml|ms|sec|min|k?Hz|k?Wh|kW|[hkM]Pa|ppm|lbs?|EUR|USD|GBP|\p{L}{1,4}\/\p{L}{1,3}[²³]?)$/u.test(
    text,
  )

/** What reports write in a record where they have nothing to say. */
const isPlaceholder = (text: string): boolean =>
  /^[([]?(not? .*|none|null|blank|empty|direct|others?|unknown|unset|unassigned|missing|pending|tb[acd])[)\]]?$/i.test(
    text,
  )

/** In such a column, any record may have a question. */
const holdsProse = (name: string): boolean =>
  wordsOf(name).some((word) => /^(question|title|subject|comment|note|message|text)s?$/.test(word))

/** The row that Qualtrics writes below its two headers. */
const isImportIds = ({ values }: Row): boolean => values.some((value) => value.startsWith('{"ImportId":'))

/** How a cell differs from the values below it. */
interface Signs {
  /** It is a question or a unit. */
  readonly asks: boolean
  /** It has the name of its column in it. */
  readonly echoes: boolean
  readonly isAboveNumbers: boolean
  readonly isAboveCodes: boolean
}

const signsOf = (name: string, cell: string, below: ReadonlyArray<string>): Signs | undefined => {
  if (!isValue(cell) || isPlaceholder(cell) || below.length < 2) return undefined
  const names = wordsOf(name).join("")
  const hasName = (text: string): boolean => wordsOf(text).includes(names) || wordsOf(text).join("") === names
  const isAboveNumbers = below.every(isTyped)
  const signs = {
    asks: isAboveNumbers
      ? isQuestion(cell) || isBracketed(cell)
      : isQuestion(cell) && !holdsProse(name) && !below.some(isQuestion),
    echoes: hasName(cell) && !below.some(hasName),
    isAboveNumbers,
    isAboveCodes: standsOut(cell, below),
  }
  return Object.values(signs).includes(true) ? signs : undefined
}

/**
 * A record may be odd in every column, as `SHIPPING,free` is above codes and prices. So some cell must read like a
 * label, and that alone is enough only above numbers.
 */
const areLabels = (row: Row, all: ReadonlyArray<Signs | undefined>): boolean => {
  const odd = all.filter((signs) => signs !== undefined)
  if (odd.some(({ asks, isAboveNumbers }) => asks && isAboveNumbers)) return true
  const hasUnit = all.some((signs, column) => signs?.isAboveNumbers && isUnit(row.values[column] ?? ""))
  const echoes = odd.filter((signs) => signs.echoes).length
  const isEchoBorneOut = echoes > 1 || (echoes > 0 && odd.some(({ isAboveNumbers }) => isAboveNumbers))
  return odd.length > 1 && (hasUnit || isEchoBorneOut || odd.some(({ asks }) => asks))
}

const labelIn = (header: Row, row: Row, body: ReadonlyArray<Row>): string | undefined => {
  if (row.values.some(isTyped)) return undefined
  const typed = body.length < 2 ? [] : typedColumns(body, header.values.length)
  const aboveNumbers = typed.map((column) => row.values[column] ?? "").find(isValue)
  const isAlone = header.values.length > 1 && row.values.filter(Boolean).length === 1
  if (aboveNumbers !== undefined && (typed.length > 1 || isAlone)) return aboveNumbers
  const signs = header.values.map((name, column) => signsOf(name, row.values[column] ?? "", valuesIn(body, column)))
  return areLabels(row, signs) ? (aboveNumbers ?? row.values[signs.findIndex(Boolean)]) : undefined
}

/** Whether a row has one word in place of all its numbers, as the record of someone who was absent has. */
const hasOneExcuse = (row: Row, body: ReadonlyArray<Row>): boolean => {
  const words = typedColumns(body, row.values.length).map((column) => row.values[column] ?? "")
  return words.every(isPlaceholder) ? words.length > 0 : words.length > 1 && new Set(words).size === 1
}

/** Further rows of labels, such as units or a survey's questions, above columns that are otherwise alike. */
export const secondHeader = ([header, ...rows]: ReadonlyArray<Row>): LabelRows | undefined => {
  if (!header || !rows[0]) return undefined
  const withIds = rows.slice(0, 2).findIndex(isImportIds) + 1
  if (withIds > 0 && !rows.slice(withIds).some(isImportIds))
    return { count: withIds, label: rows[0].values.find(Boolean) ?? "" }
  for (let count = Math.min(maxLabelRows, rows.length); count > 0; count--) {
    const [top, body] = [rows.slice(0, count), rows.slice(count)]
    if (count > 1 && top.every((row) => hasOneExcuse(row, body))) continue
    // Records whose numbers are not in yet say so in the same words, and rows of labels differ.
    const labels = top.map((row) => labelIn(header, row, body))
    if (labels[0] !== undefined && !labels.includes(undefined) && new Set(labels).size === count)
      return { count, label: labels[0] }
  }
  return undefined
}
