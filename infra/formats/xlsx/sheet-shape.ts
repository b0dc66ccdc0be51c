import { dataError, usageError } from "../../../domain/load-error.ts"
import { Kind } from "../../../domain/rows/kinds.ts"
import { maxColumns } from "../../../domain/rows/limits.ts"
import { placeOf } from "../../../domain/rows/row-batch.ts"
import { counted, figure, printable, quoted } from "../../../domain/text.ts"
import { checkHeader, isKnownHeader } from "../csv/check-header.ts"
import { type Row, totalsLabel } from "../csv/csv-shape.ts"
import { withoutRepeats } from "../csv/repeated-header.ts"
import type { DialectOptions } from "../dialect.ts"
import { isFilled, spelled } from "./cell.ts"
import type { SheetRow } from "./cell-values.ts"
import { columnName } from "./sheet-xml.ts"

/** The columns of a sheet from `left` up to, but without, `right`. */
export interface Extent {
  readonly left: number
  readonly right: number
}

export const textAt = ({ cells }: SheetRow, column: number): string => {
  const cell = cells[column]
  return cell ? spelled(cell) : ""
}

/** The rows as CSV would have them, without the columns that are empty in all of them. */
const asCsv = (rows: ReadonlyArray<SheetRow>): ReadonlyArray<Row> => {
  const filled = rows.flatMap(({ cells }) => cells.flatMap((cell, column) => (isFilled(cell) ? column : [])))
  const columns = [...new Set(filled)].sort((a, b) => a - b)
  return rows.map((row) => {
    const values = columns.map((column) => textAt(row, column).trim())
    return { start: 0, end: 0, line: row.number, lastLine: row.number, values, flaw: undefined }
  })
}

/** Throws if the first of a sheet's top rows may not be its one header. */
export const checkTop = (name: string, top: ReadonlyArray<SheetRow>, options: DialectOptions): void => {
  if (options.columns) return
  const rows = asCsv(top)
  checkHeader(name, rows, options, "row")
  // A lone row has nothing below it to be judged by, but its cells have types.
  const isLone = top.length === 1 && !isKnownHeader(rows[0], options)
  const value = isLone ? top[0]?.cells.find((cell) => cell?.kind && cell.kind !== Kind.text) : undefined
  if (!value) return
  throw usageError(
    `${printable(name)} seems to have no header: its only row holds ${quoted(spelled(value))}, which is not text. Name the columns with --columns, or pass --skip-rows 0 if that row is the header.`,
  )
}

/** Whether a row is the header again, as where tables have been pasted below one another. */
export const repeatsHeader = (name: string, header: SheetRow, row: SheetRow, options: DialectOptions): boolean => {
  // Every record is asked about, so one cell rules out nearly all.
  const column = header.cells.findIndex(isFilled)
  if (row.cells[column]?.value !== header.cells[column]?.value) return false
  if (withoutRepeats(asCsv([header, row])).length > 1) return false
  if (!options.skipAfterHeader && !options.skipFooter && !options.skipRows) return true
  throw usageError(
    `${placeOf(name, row.number, "row")}: the header comes again, and the other rows that are no data may too. Give each table a sheet of its own. If that row is data, skip the header with --skip-rows and name the columns with --columns.`,
  )
}

export const checkLast = (name: string, last: SheetRow): void => {
  const [label] = asCsv([last]).map(totalsLabel)
  if (!label) return
  throw usageError(
    `${placeOf(name, last.number, "row")} seems to be a totals row, labelled ${label}. Pass --skip-footer 1 to leave it out, or --skip-footer 0 to load it.`,
  )
}

/** The names in a header, for the columns that the table takes up. */
export const namesIn = (name: string, header: SheetRow, { left, right }: Extent): ReadonlyArray<string> => {
  if (right - left > maxColumns)
    throw dataError(`${printable(name)} has more than ${figure(maxColumns)} columns, which is the limit.`)
  return Array.from({ length: right - left }, (_, field) => {
    const flaw = header.cells[left + field]?.flaw
    if (flaw === undefined) return textAt(header, left + field)
    const place = placeOf(name, header.number, "row")
    throw dataError(`${place} cannot be the header: the cell ${columnName(left + field)}${header.number} ${flaw}.`)
  })
}

/** Spare names could be meant for empty columns on either side, and a wrong guess would shift every value. */
export const checkNames = (name: string, names: ReadonlyArray<string>, { left, right }: Extent): void => {
  if (left === 0 || names.length <= right - left) return
  throw usageError(
    `${printable(name)} has values in ${counted(right - left, "column")}, from ${columnName(left)} to ${columnName(right - 1)}, and --columns has ${figure(names.length)} names. Name only those columns.`,
  )
}
