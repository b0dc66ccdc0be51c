import { figure, quoted } from "../../../domain/text.ts"
import { RichText } from "./rich-text.ts"
import { type Attributes, malformed, maxCharacters, type Part, tooLong, type XmlHandlers, xmlSteps } from "./xml.ts"

/** A cell as the sheet has it. */
export interface StoredCell {
  /** From 0. */
  readonly column: number
  readonly type: string
  readonly style: number
  hasFormula: boolean
  value: string | undefined
}

export interface StoredRow {
  /** From 1. */
  readonly number: number
  /** From left to right, without those that have only a style. */
  readonly cells: ReadonlyArray<StoredCell>
}

const lastRow = 2 ** 20
const sheetColumns = 2 ** 14

/** 0 as "A", and 26 as "AA". */
export const columnName = (column: number): string =>
  (column < 26 ? "" : columnName(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26))

class SheetHandlers implements XmlHandlers {
  readonly rows: Array<StoredRow> = []
  hasData = false
  readonly #part: Part
  readonly #onMerge: (range: string) => void
  readonly #inline: RichText
  #previousRow = 0
  /** Unknown until the row or one of its cells says it. */
  #row: number | undefined
  #column = -1
  #cells: Array<StoredCell> = []
  #cell: StoredCell | undefined
  #isInValue = false
  #characters = 0

  constructor(part: Part, onMerge: (range: string) => void) {
    this.#part = part
    this.#onMerge = onMerge
    this.#inline = new RichText(part.source)
  }

  open(name: string, attributes: () => Attributes, parent: string | undefined): void {
    const cell = this.#cell
    if (!cell) {
      if (name === "c" && parent === "row") this.#beginCell(attributes())
      else if (name === "row" && parent === "sheetData") this.#beginRow(attributes())
      else if (name === "sheetData") this.hasData = true
      else if (name === "mergeCell") this.#onMerge(attributes().ref ?? "")
    } else if (name === "v") {
      cell.value = ""
      this.#isInValue = true
    } else if (name === "f") cell.hasFormula = true
    else this.#inline.open(name, parent)
  }

  text(text: string): void {
    const cell = this.#cell
    if (!cell) return
    if ((this.#characters += text.length) > maxCharacters) throw tooLong(this.#part.source, "a row")
    if (this.#isInValue) cell.value += text
    else this.#inline.text(text)
  }

  close(name: string): void {
    const cell = this.#cell
    this.#isInValue = false
    if (!cell) {
      if (name === "row" && this.#row !== this.#previousRow) this.#endRow()
    } else if (name === "c") {
      if (cell.value !== undefined || cell.hasFormula) this.#cells.push(cell)
      this.#cell = undefined
    } else if (name === "is") cell.value = this.#inline.take()
    else this.#inline.close()
  }

  #beginRow({ r }: Attributes): void {
    this.#row = r === undefined ? undefined : this.#following(Number(r))
    this.#column = -1
    this.#characters = 0
  }

  /** A load resumes by row number, so the numbers must rise. */
  #following(row: number): number {
    if (row > lastRow) throw malformed(this.#part, `a row beyond ${figure(lastRow)}, which is a sheet's last`)
    if (row > this.#previousRow && Number.isInteger(row)) return row
    throw malformed(this.#part, `row ${row} after row ${this.#previousRow}`)
  }

  #endRow(): void {
    this.#row = this.#previousRow = this.#row ?? this.#following(this.#previousRow + 1)
    if (this.#cells.length > 0) this.rows.push({ number: this.#row, cells: this.#cells })
    this.#cells = []
  }

  #beginCell({ r, t = "n", s }: Attributes): void {
    const column = r === undefined ? this.#column + 1 : this.#columnOf(r)
    if (column <= this.#column || column >= sheetColumns)
      throw malformed(this.#part, `the cell ${quoted(r ?? columnName(column))} out of its place`)
    this.#column = column
    this.#cell = { column, type: t, style: s === undefined ? 0 : Number(s), hasFormula: false, value: undefined }
  }

  /** -1 if the reference is none, or is to another row. */
  #columnOf(reference: string): number {
    let [at, column] = [0, 0]
    for (; reference.charCodeAt(at) >= 65; at++) column = 26 * column + (reference.charCodeAt(at) & 31)
    const row = Number(reference.slice(at))
    this.#row ??= this.#following(row)
    return row === this.#row ? column - 1 : -1
  }
}

/** The rows of a sheet that have anything in them, some at a time. `onMerge` hears of merged cells, as "A1:B2". */
export async function* storedRows(
  part: Part,
  onMerge: (range: string) => void = () => {},
): AsyncGenerator<ReadonlyArray<StoredRow>, void, undefined> {
  const handlers = new SheetHandlers(part, onMerge)
  for await (const { rows } of xmlSteps(part, handlers)) yield rows.splice(0)
  if (!handlers.hasData) throw malformed(part, "no place for cells")
}
