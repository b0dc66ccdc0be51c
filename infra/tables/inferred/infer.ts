import { sum } from "../../../domain/counts.ts"
import { usageError } from "../../../domain/load-error.ts"
import type { DateFormat } from "../../../domain/rows/date-formats.ts"
import { commonKind, Kind, numbers, times } from "../../../domain/rows/kinds.ts"
import type { NumberFormat } from "../../../domain/rows/notation.ts"
import { meansNoValue } from "../../../domain/rows/null-words.ts"
import { quoted } from "../../../domain/text.ts"
import type { Example } from "../policy.ts"
import type { Evidence, Foreign, Group } from "./survey.ts"

/** What the evidence says about a column. */
export interface Inference {
  readonly kind: number
  readonly dates?: DateFormat | undefined
  /** A guess, or a surprise, that the user should hear of. */
  readonly remark?: string | undefined
}

export const cited = ({ text, place }: Example): string => `${quoted(text)} (${place})`

const kindsIn = ({ kinds }: Evidence): number => sum(kinds.keys(), Number)

/** The foreign values of one sort, if the field has nothing else but standard values of the same sort. */
const only = <Format>(
  evidence: Evidence,
  foreign: Foreign<Format> | undefined,
  sort: number,
): Foreign<Format> | undefined => {
  const isAlone = !evidence.lookalikes && !(evidence.dates && evidence.numbers) && (kindsIn(evidence) & ~sort) === 0
  return isAlone && foreign?.formats.length ? foreign : undefined
}

const flagsOf = ({ decimal, thousands }: NumberFormat): string =>
  [...(decimal === "." ? [] : [`--decimal "${decimal}"`]), ...(thousands ? [`--thousands "${thousands}"`] : [])].join(
    " ",
  )

const readings = (evidence: Evidence): ReadonlyArray<NumberFormat> => {
  const formats = only(evidence, evidence.numbers, numbers)?.formats ?? []
  return formats.filter((format, index) => formats.findIndex(({ decimal }) => decimal === format.decimal) === index)
}

/** The evidence that bears on a column of numbers or of times. Its other values are misfits in any notation. */
export const bearingOn = (sort: number, { kinds, dates, numbers: foreign }: Evidence): Evidence => ({
  kinds: new Map([...kinds].filter(([kind]) => kind & sort)),
  ...(sort === times ? dates && { dates } : foreign && { numbers: foreign }),
})

/** A decimal comma is guessed only when it is the one reading, and no number anywhere has a point. */
export const guessDecimalComma = (
  all: ReadonlyArray<Evidence>,
): { format: NumberFormat; remark: string } | undefined => {
  if (all.some((evidence) => evidence.kinds.has(Kind.decimal) || readings(evidence)[0]?.thousands)) return undefined
  const clear = all.find((evidence) => readings(evidence).length === 1)
  const [format] = clear ? readings(clear) : []
  if (!format || !clear?.numbers) return undefined
  const remark = `Reading numbers like ${cited(clear.numbers.first)} with a decimal comma (--decimal). If they are lists, --type keeps their column as text.`
  return { format, remark }
}

/** `1.234` is read in the standard way. Where a decimal comma is usual and nothing else has a point, the user is told. */
export const doubtAboutPoints = (all: ReadonlyArray<Evidence>): string | undefined => {
  const [decimals] = all.flatMap(({ kinds }) => kinds.get(Kind.decimal) ?? [])
  if (!decimals || all.some(({ hasClearPoint }) => hasClearPoint)) return undefined
  return `Reading numbers like ${cited(decimals.first)} with a decimal point. If it separates thousands, pass --decimal "," --thousands ".".`
}

/** The format of a column's dates, where only one fits. Throws rather than guess between day and month. */
export const guessDates = (column: string, evidence: Evidence): Inference | undefined => {
  const dates = only(evidence, evidence.dates, times)
  const [format, ...others] = dates?.formats ?? []
  if (!dates || !format) return undefined
  if (others.length > 0) {
    const flags = dates.formats.map(({ name }) => `--date-format ${name}`).join(" or ")
    throw usageError(
      `Column ${quoted(column)} has dates like ${cited(dates.first)}, and nothing shows whether the day or the month comes first. Pass ${flags}, or --type ${column}=text.`,
    )
  }
  const remark = `Reading dates in ${quoted(column)} as ${format.name} (--date-format).`
  return { kind: commonKind(dates.kinds | kindsIn(evidence)), dates: format, remark }
}

/** Throws if a column is all numbers, but in a notation that has to be named. */
export const checkNumbers = (column: string, evidence: Evidence): void => {
  const formats = readings(evidence)
  if (!evidence.numbers || formats.length === 0) return
  const { first } = evidence.numbers
  const other = /^\d+(,\d+)+$/.test(first.text) ? "lists" : "codes"
  const results = formats.map((format) => format.toPlain(first.text)).join(" or as ")
  throw usageError(
    `Column ${quoted(column)} has values like ${cited(first)}, which may be ${other} or numbers. Pass --type ${column}=text to keep them as they are written. If they are numbers, pass ${formats.map(flagsOf).join(" or ")}, which would read ${quoted(first.text)} as ${results}.`,
  )
}

/** `--null` holds for every column, so it is offered only for a text that is no value in any of them. */
const cureFor = (text: string, { isAmongWords }: Evidence): string => {
  if (meansNoValue(text) && !isAmongWords?.(text)) return `If that means no value, pass --null ${quoted(text)}`
  return /^\d\d?([-/.])\d\d?\1\d\d($|[T ])/.test(text)
    ? "A year of two digits is never guessed. If these are dates, give the order of DD, MM and YY with --date-format, where YY is a year from 1970 to 2069"
    : "--type sets another type"
}

/** Names the value that keeps a column of mostly numbers or dates as text, or says that it has none. */
const whyText = (column: string, evidence: Evidence): string | undefined => {
  const { kinds, dates, numbers: foreign, lookalikes } = evidence
  const typed = [...kinds].flatMap(([kind, group]) => (kind & (numbers | times) ? [group] : []))
  const others = [...kinds].flatMap(([kind, group]) => (kind & (numbers | times) ? [] : [group]))
  const near = [lookalikes, dates, foreign].flatMap((group) => group ?? [])
  const count = (groups: ReadonlyArray<Group>): number => sum(groups, (group) => group.count)
  const [cause] = [...others, ...near, ...typed.toSorted((a, b) => a.count - b.count)]
  if (!cause) return `Column ${quoted(column)} has no values yet, so it is text. --type sets another type.`
  if (count(typed) + count(near) < count(others)) return undefined
  return `Column ${quoted(column)} is kept as text because of ${cited(cause.first)}. ${cureFor(cause.first.text, evidence)}.`
}

/** The narrowest kind that keeps every value of a new column. */
export const infer = (column: string, evidence: Evidence): Inference => {
  checkNumbers(column, evidence)
  const guessed = guessDates(column, evidence)
  if (guessed && guessed.kind !== Kind.text) return guessed
  const kind = evidence.dates || evidence.numbers || evidence.lookalikes ? Kind.text : commonKind(kindsIn(evidence))
  return { kind, remark: kind === Kind.text ? whyText(column, evidence) : undefined }
}
