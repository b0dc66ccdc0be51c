import { Form } from "../../../domain/rows/cells.ts"
import { Kind, kindOfText } from "../../../domain/rows/kinds.ts"
import { quoted } from "../../../domain/text.ts"
import { type Cell, flawedCell, textCell } from "./cell.ts"
import { isoCell, serialCell } from "./dates.ts"
import type { Shown } from "./number-formats.ts"
import { unescaped } from "./rich-text.ts"
import type { SharedStrings } from "./shared-strings.ts"
import type { StoredCell, StoredRow } from "./sheet-xml.ts"
import type { Workbook } from "./workbook.ts"
import { maxCharacters, tooLong } from "./xml.ts"

/** What gives a workbook's cells their meaning. */
export interface Legend extends Pick<Workbook, "is1904" | "awaitsCalculation"> {
  /** The workbook's name. */
  readonly source: string
  readonly strings: SharedStrings
  readonly formats: ReadonlyArray<Shown>
}

export interface SheetRow {
  readonly number: number
  /** By column, with holes. */
  readonly cells: ReadonlyArray<Cell | undefined>
  /** Of its text. */
  readonly characters: number
}

const decimal = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i
const booleans = new Map(Object.entries({ 0: false, 1: true, false: false, true: true }))

const uncalculated = flawedCell(
  "has a formula that was never calculated. Open the workbook in a spreadsheet program and save it",
)

/** The shortest digits that give a whole double, with zeros in place of an exponent. */
const wholeDigits = (value: number): string => {
  const [digits = "", exponent] = value.toExponential().replace(".", "").split("e")
  return digits.padEnd(Number(exponent) + (value < 0 ? 2 : 1), "0")
}

const numberCell = (written: string, shown: Shown, { is1904 }: Legend): Cell | undefined => {
  const value = Number(written)
  if (!decimal.test(written) || !Number.isFinite(value)) return undefined
  if (shown !== "number") return serialCell(value, shown, is1904)
  if (!Number.isInteger(value)) return { kind: Kind.decimal, value }
  if (Number.isSafeInteger(value)) return { kind: Kind.integer, value: value + 0 }
  // Programs other than Excel write long whole numbers with every digit.
  const whole = BigInt(/[.e]/i.test(written) ? wholeDigits(value) : written)
  return { kind: kindOfText(Form.bigint, String(whole)), value: whole }
}

/** Nothing if the text is no value of the cell's type. */
const typedCell = (written: string, { type, style }: StoredCell, legend: Legend): Cell | undefined => {
  switch (type) {
    case "n":
      return numberCell(written, legend.formats[style] ?? "number", legend)
    case "s": {
      const text = /^\d+$/.test(written) ? legend.strings(Number(written)) : undefined
      return text === undefined ? flawedCell("refers to a text that the workbook lacks") : textCell(text)
    }
    case "b": {
      const value = booleans.get(written)
      return value === undefined ? undefined : { kind: Kind.boolean, value }
    }
    case "d":
      return isoCell(written, legend.formats[style] ?? "date")
    case "e":
      return { ...textCell(written), doubt: "error" }
    default:
      return undefined
  }
}

const cellOf = (stored: StoredCell, legend: Legend): Cell | undefined => {
  const { type, value, hasFormula } = stored
  if (value === undefined) return uncalculated
  if (type === "inlineStr") return textCell(value)
  if (type === "str") return value === "" ? undefined : textCell(unescaped(value))
  const written = value.trim()
  if (written === "") return hasFormula ? uncalculated : undefined
  const cell = typedCell(written, stored, legend) ?? flawedCell(`holds ${quoted(written)}, which does not fit its type`)
  // Some libraries write 0 for every formula's value.
  return hasFormula && written === "0" && legend.awaitsCalculation ? { ...cell, doubt: "uncalculated" } : cell
}

export const sheetRow = ({ number, cells: stored }: StoredRow, legend: Legend): SheetRow => {
  const cells: Array<Cell | undefined> = []
  let characters = 0
  for (const one of stored) {
    const cell = cellOf(one, legend)
    cells[one.column] = cell
    if (typeof cell?.value === "string") characters += cell.value.length
    if (characters > maxCharacters) throw tooLong(legend.source, "a row")
  }
  return { number, cells, characters }
}
