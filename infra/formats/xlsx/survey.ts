import { dataError } from "../../../domain/load-error.ts"
import { counted, printable, quoted } from "../../../domain/text.ts"
import { checkExpansion } from "../archives/expansion.ts"
import { rowsToJudge } from "../csv/csv-shape.ts"
import type { ShapingOptions } from "../shaping/field-rules.ts"
import { leavesOut } from "../shaping/shaper.ts"
import type { Seekable, TypedOptions } from "../typed-file.ts"
import { isFilled } from "./cell.ts"
import { type Legend, type SheetRow, sheetRow } from "./cell-values.ts"
import { Findings } from "./findings.ts"
import { checkLast, checkNames, checkTop, namesIn, repeatsHeader } from "./sheet-shape.ts"
import { storedRows } from "./sheet-xml.ts"
import type { Sheet } from "./workbook.ts"

/** The table on a sheet. */
export interface Table {
  readonly headerRow: number | undefined
  /** Its first column. */
  readonly left: number
  readonly names: ReadonlyArray<string>
  /** For each name, all the kinds of its values. */
  readonly kinds: ReadonlyArray<number>
  /** Its records are in the rows below `above`, down to `last`. */
  readonly above: number
  readonly last: number
  /** The rows among them that are the header again. */
  readonly repeats: ReadonlySet<number>
  readonly remarks: ReadonlyArray<string>
}

/** Sorts a sheet's filled rows into header, records and footer. */
class Survey {
  readonly findings: Findings
  readonly top: Array<SheetRow> = []
  readonly extent = { left: Infinity, right: 0 }
  readonly repeats = new Set<number>()
  above = 0
  records = 0
  last: SheetRow | undefined
  readonly #name: string
  readonly #options: TypedOptions
  /** The latest rows, which are the footer if no more come. */
  readonly #held: Array<SheetRow> = []
  #seen = 0

  constructor(name: string, options: TypedOptions & Pick<ShapingOptions, "select" | "exclude">) {
    this.#name = name
    this.#options = options
    this.findings = new Findings(options.notation?.nulls ?? [], !leavesOut(options))
  }

  add(row: SheetRow): void {
    const { columns, skipAfterHeader = 0, skipFooter = 0 } = this.#options
    const index = this.#seen++
    if (index === 0) this.above = row.number - 1
    if (index < (columns ? 0 : 1) + skipAfterHeader) {
      if (index === 0 && !columns) this.#cover(row)
      this.above = row.number
      return this.#judge(row)
    }
    const record = this.#held.push(row) > skipFooter ? this.#held.shift() : undefined
    if (!record) return
    const header = columns ? undefined : this.top[0]
    if (header && repeatsHeader(this.#name, header, record, this.#options)) return void this.repeats.add(record.number)
    this.#judge(record)
    this.#cover(record)
    this.findings.add(record)
    this.records++
    this.last = record
  }

  end(): void {
    if (this.top.length < rowsToJudge) checkTop(this.#name, this.top, this.#options)
    if (this.last && this.#options.skipFooter === undefined) checkLast(this.#name, this.last)
  }

  #judge(row: SheetRow): void {
    if (this.top.length < rowsToJudge && this.top.push(row) === rowsToJudge)
      checkTop(this.#name, this.top, this.#options)
  }

  #cover({ cells }: SheetRow): void {
    this.extent.left = Math.min(this.extent.left, cells.findIndex(isFilled))
    this.extent.right = Math.max(this.extent.right, cells.findLastIndex(isFilled) + 1)
  }
}

/**
 * Reads a whole sheet before any of it is loaded. Only so are a column's type, the table's width and its last row
 * known, and whatever stops the load does so while nothing is committed.
 */
export const surveySheet = async (
  file: Seekable,
  sheet: Sheet,
  legend: Legend,
  options: TypedOptions,
): Promise<Table> => {
  const { skipRows = 0, columns } = options
  const survey = new Survey(file.name, options)
  let [characters, merges] = [0, 0]
  const onMerge = (range: string): void => {
    if (Number(range.replace(/^.*\D/, "")) > survey.above) merges++
  }
  for await (const rows of storedRows(sheet.part, onMerge)) {
    for (const stored of rows) {
      if (stored.number <= skipRows) continue
      const row = sheetRow(stored, legend)
      // One long text can be the value of any number of cells.
      checkExpansion(file.name, file.size, (characters += row.characters), options.maxExpansion)
      if (row.cells.some(isFilled)) survey.add(row)
    }
  }
  survey.end()

  const { top, extent, findings, above, repeats } = survey
  const [first] = top
  if (!first) {
    const below = skipRows > 0 ? ` below row ${skipRows}` : ""
    throw dataError(
      `${printable(file.name)} has no values${below} on its sheet ${quoted(sheet.name)}. --sheet names another sheet.`,
    )
  }
  if (columns && survey.last) checkNames(file.name, columns, extent)
  const names = (columns ?? namesIn(file.name, first, extent)).map((name) => name.trim())
  const last = survey.last?.number ?? above
  const filled = survey.records + [...repeats].filter((row) => row < last).length
  const blanks = options.keepBlankRows ? 0 : last - above - filled
  const remarks = [
    ...findings.remarks(),
    ...(repeats.size > 0 ? [`has ${counted(repeats.size, "row")} where the header comes again, left out.`] : []),
    ...(merges > 0
      ? [`has ${counted(merges, "range")} of merged cells. Only the first cell of a range has its value.`]
      : []),
    ...(blanks > 0
      ? [`has ${counted(blanks, "row")} with no values, left out. --keep-blank-rows loads such rows.`]
      : []),
  ]
  return {
    headerRow: columns ? undefined : first.number,
    left: extent.left,
    names,
    kinds: names.map((_, field) => findings.kindsIn(extent.left + field)),
    above,
    last,
    repeats,
    remarks: remarks.map((remark) => `${printable(file.name)} ${remark}`),
  }
}
