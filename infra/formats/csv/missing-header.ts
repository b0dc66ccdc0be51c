import { Form } from "../../../domain/rows/cells.ts"
import { Kind, kindOfText, times } from "../../../domain/rows/kinds.ts"
import { type Row, typedColumns, valuesIn } from "./csv-shape.ts"
import { withoutRepeats } from "./repeated-header.ts"
import { isIdentifier, isTyped, isValue, maskOf, sortOf, standsOut, stemOf, wordsOf } from "./value-shapes.ts"

/** A cell of the first row, and the values below it. */
interface Column {
  readonly top: string
  readonly below: ReadonlyArray<string>
}

/** Words that headers are made of. They also recur as values, in files that describe other files. */
const namingWords = new Set(
  `id key code name names title label type kind class category group status state value values field column col table
  attribute property variable parameter param term word token tag text description desc comment note notes source target
  from to language lang locale en country region city item product sku user email date time year month day size count
  amount total unit format index no number nom nombre nome naam typ tipo feld wert spalte wort`.split(/\s+/),
)

/** What a column may be about. These are likelier values than the words above, so they settle less. */
const subjectWords = new Set(
  `customer client company account member contact lead person people employee staff manager owner author student pupil
  teacher patient participant respondent subject applicant candidate guest tenant donor driver player team vendor supplier
  seller buyer partner merchant organization organisation business department division branch store shop site location
  address street county district order invoice payment transaction contract subscription booking shipment ticket
  issue task project job role position campaign event course school plan service feature option setting question answer
  make model brand manufacturer vehicle device host hostname server domain url file filename path version article part
  asset stock ticker symbol fund currency sample species gene drug treatment sex gender age color colour venue result
  outcome priority level username surname firstname lastname kunde firma mitarbeiter auftrag artikel marke modell
  cliente empresa pedido marca modelo entreprise commande marque modèle klant`.split(/\s+/),
)

/** `order_id` and `Product Name` are names, and `Kansas City` is not. */
const isMadeOf = (text: string, isKnown: (word: string) => boolean): boolean => {
  const words = wordsOf(text).slice(text.includes(" ") ? 0 : -1)
  return !/\d/.test(text) && words.length > 0 && words.every(isKnown)
}

const isNaming = (text: string): boolean => isMadeOf(text, (word) => namingWords.has(word))

const isSubject = (text: string): boolean =>
  isMadeOf(text, (word) => [word, word.replace(/s$/, "")].some((one) => subjectWords.has(one) || namingWords.has(one)))

/** `Customer` above `Acme` names its column. Above `Supplier`, or above itself, it is one more value. */
const namesSubject = ({ top, below }: Column): boolean => isSubject(top) && below.length > 0 && !below.some(isSubject)

const kindIn = (text: string): number => kindOfText(Form.bare, text)

const isMostly = (values: ReadonlyArray<string>, test: (value: string) => boolean): boolean =>
  values.length > 0 && values.filter(test).length >= 0.8 * values.length

const isNumbers = ({ below }: Column): boolean => below.length > 0 && below.every(isTyped)

/** A number or a date above its own kind, where all such columns begin with one. A whole number may be a name. */
const typedLikeTheRest = (first: Row, body: ReadonlyArray<Row>): string | undefined => {
  const top = (column: number): string => first.values[column] ?? ""
  const typed = typedColumns(body, first.values.length).filter((column) => isValue(top(column)))
  const telling = typed.find((column) => {
    const kind = kindIn(top(column))
    return (column === 0 || kind !== Kind.integer) && body.some(({ values }) => kindIn(values[column] ?? "") === kind)
  })
  return telling !== undefined && typed.every((column) => isTyped(top(column))) ? top(telling) : undefined
}

/** This settles it, whatever else the row holds: an address above addresses, a time above times, or 1 above 2 and 3. */
const isSurelyValue = ({ top, below }: Column, index: number): boolean => {
  if (sortOf(top) >= 0) return isMostly(below, (value) => sortOf(value) === sortOf(top))
  if (index > 0 || below.length < 2) return false
  if (kindIn(top) & times) return below.every((value) => kindIn(value) === kindIn(top))
  return kindIn(top) === Kind.integer && below.every((value, row) => Number(value) === Number(top) + row + 1)
}

/** A word above numbers, or above codes that it is not one of. */
const isSurelyName = (column: Column): boolean =>
  isValue(column.top) && (isNumbers(column) ? !isTyped(column.top) : standsOut(column.top, column.below))

const isPeriod = (text: string): boolean => /^(1[89]|2[01])\d\d((0[1-9]|1[0-2])([0-3]\d)?)?$/.test(text)

/** Whether the row's numbers count its columns, as 1, 2, 3 do, or rise as sizes do where the rows below do not. */
const isScale = (columns: ReadonlyArray<Column>): boolean => {
  const numbered = columns.filter(({ top }) => top !== "" && Number.isFinite(Number(top)))
  const stepsOf = (texts: ReadonlyArray<string | undefined>): ReadonlyArray<number> =>
    texts.slice(1).map((text, at) => Number(text) - Number(texts[at]))
  const steps = stepsOf(numbered.map(({ top }) => top))
  if (steps.length < 2) return steps[0] === 1
  const rises = (some: ReadonlyArray<number>): boolean => some.every((step) => step > 0)
  const rowsRise = numbered[0]?.below.every((_, row) => rises(stepsOf(numbered.map(({ below }) => below[row]))))
  return (steps[0] !== 0 && steps.every((step) => step === steps[0])) || (rises(steps) && !rowsRise)
}

/** A number of about the size of those below it. A year is a name, unless years are what its column holds. */
const isNumberLikeTheRest = (column: Column): boolean => {
  const { top, below } = column
  if (!isNumbers(column) || top === "") return false
  if (!isValue(top)) return below.length > 1
  if (isPeriod(top)) return below.length > 1 && below.every(isPeriod)
  const digits = (text: string): number => /\d+/.exec(text)?.[0].length ?? 0
  return below.some((value) => Math.abs(digits(value) - digits(top)) <= 1)
}

/** Rising whole numbers above fractions, as the 50 and 200 days of averages are. A short file may have them by chance. */
const areWholeAboveFractions = (columns: ReadonlyArray<Column>, hasSubject: boolean): boolean => {
  const numbered = columns.filter(isNumbers)
  const isFraction = (text: string): boolean => /^-?\d+[.,]\d+$/.test(text)
  const rises = ({ top }: Column, at: number): boolean =>
    kindIn(top) === Kind.integer && Number(top) > Number(numbered[at - 1]?.top ?? 0)
  const hasFractions = ({ below }: Column): boolean =>
    hasSubject ? isMostly(below, isFraction) : below.length >= 10 && below.every(isFraction)
  return numbered.length > 1 && numbered.every(rises) && numbered.every(hasFractions)
}

/** `A-1001` above `A-1002`, or `AB123` above `XY456`. A short number, as in `Q1`, may be that of a column. */
const isCodeLikeTheRest = ({ top, below }: Column, all: ReadonlyArray<Column>): boolean => {
  const digits = top.replace(/\D/g, "").length
  if (digits === 0 || isTyped(top)) return false
  if (digits >= 3 && isMostly(below, (value) => maskOf(value) === maskOf(top))) return true
  const isAmongNames = all.some(
    (other) => other.top !== top && (isNaming(other.top) || stemOf(other.top) === stemOf(top)),
  )
  if (isAmongNames && /^\p{L}+[ _]?\d\d?$/u.test(top)) return false
  return below.length > 1 && isMostly(below, (value) => stemOf(value) === stemOf(top))
}

/** One of the few values that a column repeats. In a list of distinct words, the header may well be one of them. */
const recurs = ({ top, below }: Column, index: number, all: ReadonlyArray<Column>): boolean => {
  const count = below.filter((value) => value === top).length
  if (all.length === 1) return count > 1 && 4 * count >= below.length
  const hasFewValues = 2 * new Set(below).size <= below.length || (index > 0 && below.length <= 4)
  return count > 0 && (hasFewValues || (count > 1 && 10 * count >= below.length))
}

/** A value of the first row, if that row is a record like the others. */
export const valueInHeader = (rows: ReadonlyArray<Row>): string | undefined => {
  const [first, ...body] = withoutRepeats(rows)
  if (!first) return undefined
  if (body.length === 0) return typedLikeTheRest(first, rows.slice(1)) ?? first.values.find(isIdentifier)
  const columns = first.values.map((top, column) => ({ top, below: valuesIn(body, column) }))
  const sure = typedLikeTheRest(first, body) ?? columns.find(isSurelyValue)?.top
  if (sure !== undefined || columns.some(isSurelyName)) return sure
  const code = columns.find((column) => isCodeLikeTheRest(column, columns))
  if (code || columns.some(({ top }) => isNaming(top))) return code?.top
  // An unnamed first column is the corner of a cross table, or a data frame's row index.
  if (first.values[0] === "" && columns[0]?.below.length === body.length) return undefined
  const hasSubject = columns.some(namesSubject)
  const numbersAreNames = isScale(columns) || areWholeAboveFractions(columns, hasSubject)
  const number = numbersAreNames ? undefined : columns.find(isNumberLikeTheRest)
  // A column of yes or no is often named after one of its two words, as `Paid` is.
  if (number || hasSubject) return number?.top
  return columns.find((column, index) => !isNumbers(column) && recurs(column, index, columns))?.top
}
