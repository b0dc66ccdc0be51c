import { sum } from "../../../domain/counts.ts"
import type { OutputFormat } from "../output-format.ts"
import { signatureOf, type TextRow, type TextRows, textRowsOf } from "../text-rows.ts"

/** Readers trim bare values, and Postgres takes a line of `\.` for the end of the data. */
const needsQuotes = /^$|[",\r\n]|^\s|\s$|^\\\.$/

const fieldOf = (value: string | null): string => {
  if (value === null) return ""
  return needsQuotes.test(value) ? `"${value.replaceAll('"', '""')}"` : value
}

const lineOf = (row: TextRow): string => `${row.map(fieldOf).join(",")}\n`

/** RFC 4180 with LF line ends and a header in each object. `""` is the empty string, and an empty field is null. */
export const csv: OutputFormat<TextRows> = {
  extension: "csv",
  contentType: "text/csv; charset=utf-8",
  prepare: (layout, batches) => {
    const body = textRowsOf(layout, batches)
    return { signature: signatureOf(body.columns), body, rows: sum(body.rows, (rows) => rows.length), bad: body.bad }
  },
  open: () => {
    let hasHeader = false
    return {
      write: ({ columns, rows }) => {
        const header = hasHeader ? "" : lineOf(columns.map(({ name }) => name))
        hasHeader = true
        return [Buffer.from(header + rows.flat().map(lineOf).join(""))]
      },
      close: () => [],
    }
  },
}
