import { commonKind, Kind, times } from "../../../domain/rows/kinds.ts"
import { meansNoValue } from "../../../domain/rows/null-words.ts"
import { counted, quoted } from "../../../domain/text.ts"
import { type Cell, spelled } from "./cell.ts"
import type { SheetRow } from "./cell-values.ts"
import { columnName } from "./sheet-xml.ts"

/** Cells that are alike: how many, and the first. */
interface Tally {
  count: number
  readonly text: string
  readonly place: string
}

type Doubt = NonNullable<Cell["doubt"]>

/** What a notice may say of a cell. */
interface Wording {
  readonly cell: string
  /** A sentence with a space before it, or nothing. */
  readonly advice: string
}

const doubts: Readonly<Record<Doubt, (tally: Tally, wording: Wording) => string>> = {
  error: ({ count }, { cell, advice }) =>
    `has ${counted(count, "cell")} with an error, such as ${cell}. An error is read as that text.${advice}`,
  leapDay: ({ count, place }) =>
    `has ${counted(count, "cell")} with 29 February 1900, such as ${place}. There was no such day, so it is read as the 28th.`,
  uncalculated: ({ count, place }) =>
    `has ${counted(count, "formula")} with the value 0, such as ${place}, and says that its formulas are yet to be calculated. If 0 is wrong, open the workbook in a spreadsheet program and save it.`,
}

export const isNull = (cell: Cell, nulls: ReadonlyArray<string>): boolean =>
  nulls.length > 0 && nulls.includes(spelled(cell))

const tally = <Key>(tallies: Map<Key, Tally>, key: Key, cell: Cell, column: number, row: number): void => {
  const known = tallies.get(key)
  if (known) known.count++
  else tallies.set(key, { count: 1, text: spelled(cell), place: `${columnName(column)}${row}` })
}

/** What the cells of a sheet's records hold, column by column. */
export class Findings {
  readonly #nulls: ReadonlyArray<string>
  readonly #columns: Array<Map<number, Tally> | undefined> = []
  readonly #doubts = new Map<Doubt, Tally>()
  /** The columns in which each word for no value has been seen. */
  readonly #nullWords = new Map<string, Set<number>>()
  readonly #mayQuote: boolean

  /** Where fields are left out, no value may be quoted, since it may be one of theirs. */
  constructor(nulls: ReadonlyArray<string>, mayQuote: boolean) {
    this.#nulls = nulls
    this.#mayQuote = mayQuote
  }

  add({ number, cells }: SheetRow): void {
    for (let column = 0; column < cells.length; column++) {
      const cell = cells[column]
      if (!cell?.kind || isNull(cell, this.#nulls)) continue
      tally((this.#columns[column] ??= new Map()), cell.kind, cell, column, number)
      if (cell.doubt) tally(this.#doubts, cell.doubt, cell, column, number)
      else if (typeof cell.value === "string" && meansNoValue(cell.value))
        this.#nullWords.set(cell.value, (this.#nullWords.get(cell.value) ?? new Set<number>()).add(column))
    }
  }

  /** All the kinds in a column. Beside a timestamp, a date is one at midnight. */
  kindsIn(column: number): number {
    const kinds = [...(this.#columns[column]?.keys() ?? [])].reduce((all, kind) => all | kind, 0)
    return (kinds & times) === (Kind.date | Kind.timestamp) ? kinds & ~Kind.date : kinds
  }

  /** Each completes a sentence that begins with the file's name. */
  remarks(): ReadonlyArray<string> {
    const mixed = this.#columns.flatMap((tallies, column) => {
      const kinds = this.kindsIn(column)
      if (!tallies || kinds === Kind.text || commonKind(kinds) !== Kind.text) return []
      const odd = tallies.get(Kind.text) ?? [...tallies.values()].reduce((a, b) => (b.count < a.count ? b : a))
      const { cell, advice } = this.#wordingOf(odd)
      return `mixes types in column ${columnName(column)}, so a new column for it is text, because of ${cell}.${advice}`
    })
    return [...mixed, ...[...this.#doubts].map(([doubt, cells]) => doubts[doubt](cells, this.#wordingOf(cells)))]
  }

  #wordingOf({ text, place }: Tally): Wording {
    if (!this.#mayQuote) return { cell: `the cell ${place}`, advice: "" }
    // --null is for all columns, and among words NA may be Namibia.
    const isAmongWords = [...(this.#nullWords.get(text) ?? [])].some((column) => this.kindsIn(column) === Kind.text)
    const advice = meansNoValue(text) && !isAmongWords ? ` If it means no value, pass --null ${quoted(text)}.` : ""
    return { cell: `${quoted(text)} in ${place}`, advice }
  }
}
