import { Cells } from "../../../domain/rows/cells.ts"
import { quoted } from "../../../domain/text.ts"
import type { Scan, Span } from "../split.ts"
import { type CsvSyntax, readCsvFields } from "./csv-fields.ts"
import { splitCsv } from "./split-csv.ts"
import { isTyped, isValue } from "./value-shapes.ts"

/** A row from the top of a file. One that cannot be read has a flaw and no values. */
export interface Row extends Span {
  readonly values: ReadonlyArray<string>
  readonly flaw: string | undefined
}

export const rowsToJudge = 100
const cells = new Cells()

export const rowAt = (data: Buffer, span: Span, syntax: CsvSyntax): Row => {
  const found = readCsvFields(data, span.start, span.end, syntax, cells)
  if (typeof found === "string") return { ...span, values: [], flaw: found }
  return { ...span, values: Array.from({ length: found }, (_, field) => cells.text(data, field)), flaw: undefined }
}

export const topRows = (head: Buffer, from: Scan, isWhole: boolean, syntax: CsvSyntax): ReadonlyArray<Row> => {
  const [spans, scan]: [Array<Span>, Scan] = [[], { ...from }]
  // A head is large only for the sake of one delimiter, and by the others it may be millions of rows.
  for (let end = from.at, step = 2 ** 16; end < head.length && spans.length < rowsToJudge; step *= 2) {
    end = Math.min(head.length, end + step)
    splitCsv(syntax)(head.subarray(0, end), scan, isWhole && end === head.length, spans)
  }
  return spans.slice(0, rowsToJudge).map((span) => rowAt(head, span, syntax))
}

/** The number of fields that most rows have, and how many rows have it. */
const usualWidth = (rows: ReadonlyArray<Row>): { width: number; rows: number } => {
  const counts = new Map<number, number>()
  for (const { values } of rows) counts.set(values.length, (counts.get(values.length) ?? 0) + 1)
  const [width = 0, count = 0] = [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0] ?? []
  return { width, rows: count }
}

/** How well a delimiter explains the rows: it should split the first, and split the rest alike. */
export const fitness = (rows: ReadonlyArray<Row>): number => {
  const usual = usualWidth(rows)
  const first = rows[0]?.values.length ?? 0
  const alike = (width: number): number => rows.filter((row) => row.values.length === width).length / rows.length
  const byHeader = first > 1 ? 0.45 + alike(first) : 0
  const byBody = usual.width > 1 && usual.rows > 1 && alike(usual.width) >= 0.5 ? alike(usual.width) : 0
  return Math.max(byHeader, byBody) + (first > 1 ? Math.min(first, 100) / 10_000 : 0)
}

/** Whether a delimiter splits a header and its rows all alike. */
export const isEven = (rows: ReadonlyArray<Row>): boolean =>
  rows.length > 1 && rows.every(({ values }) => values.length > 1 && values.length === rows[0]?.values.length)

/** The columns that hold only numbers, dates or booleans in the given rows. */
export const typedColumns = (rows: ReadonlyArray<Row>, width: number): ReadonlyArray<number> =>
  Array.from({ length: width }, (_, column) => column).filter((column) => {
    const values = rows.flatMap((row) => (row.values.length >= width && row.values[column]) || [])
    return values.length > 0 && values.every(isTyped)
  })

/** The real header, if the first row is a title or a note instead. */
export const headerFurtherDown = (rows: ReadonlyArray<Row>): Row | undefined => {
  const usual = usualWidth(rows).width
  const table = rows.filter((row) => row.values.length === usual)
  const width = Math.max(0, ...table.map((row) => row.values.findLastIndex(Boolean) + 1))
  const filled = (row: Row): number => row.values.slice(0, width).filter(Boolean).length
  const index = rows.findIndex((row) => filled(row) === width && !row.values.some(isTyped))
  const [first, header] = [rows[0], rows[index]]
  if (!first || index === 0) return undefined
  // An unnamed first column is a row index, as data frames write it.
  if (first.values[0] === "" && filled(first) === width - 1) return undefined
  // A spreadsheet pads a title with separators, so it shows only by how little of its row it fills.
  if (filled(first) <= width / 2) return header ?? rows.find((row) => filled(row) > width / 2)
  if (!header) return undefined
  const typedBelow = typedColumns(rows.slice(index + 1), width).length > 0
  const followsGap = header.line > (rows[index - 1]?.lastLine ?? 0) + 1
  if (filled(first) === width) return typedBelow && followsGap ? header : undefined
  return first.values.length < width || (typedBelow && rows.slice(0, index).every((row) => filled(row) < width))
    ? header
    : undefined
}

/** The values that a column has in these rows, without those that stand for none. */
export const valuesIn = (rows: ReadonlyArray<Row>, column: number): ReadonlyArray<string> =>
  rows.map(({ values }) => values[column] ?? "").filter(isValue)

/** The label of a row that sums up the others. */
export const totalsLabel = ({ values }: Row): string | undefined => {
  const [label, ...rest] = values.filter(Boolean)
  const isLabel =
    label !== undefined &&
    /^((grand |sub-?)?totals?|sum|summe|gesamt|totaal|totale|итого|合计|合計)( \(.*\))?:?$/i.test(label)
  return isLabel && rest.some(isTyped) ? quoted(label) : undefined
}
