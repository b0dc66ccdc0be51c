import { sum } from "../../../domain/counts.ts"
import { Kind, numbers } from "../../../domain/rows/kinds.ts"
import type { RowBatch } from "../../../domain/rows/row-batch.ts"
import { isCsv } from "../../../domain/rows/row-schema.ts"
import type { Column } from "../../tables/column.ts"
import type { OutputFormat } from "../output-format.ts"
import { isTrue, signatureOf, type TextRow, textRowsOf } from "../text-rows.ts"
import { type Lines, verbatim } from "./verbatim.ts"

/** Whether a batch is JSON already, and so needs no columns to become JSONL. */
export const isJson = ({ schema }: RowBatch): boolean => !isCsv(schema)

const jsonNumber = /^-?(0|[1-9]\d*)(\.\d+)?(e[-+]?\d+)?$/i

/** The same digits, in JSON's stricter spelling: `.5` needs its zero. NaN and Infinity can only be strings. */
const numberOf = (text: string): string => {
  if (jsonNumber.test(text)) return text
  const [match, sign = "", whole, fraction, exponent = ""] = /^(?:\+|(-))?0*(\d*)\.?(\d*)(e.+)?$/i.exec(text) ?? []
  return match ? `${sign}${whole || "0"}${fraction ? `.${fraction}` : ""}${exponent}` : JSON.stringify(text)
}

/** Nothing has checked CSV text that `--type` calls JSON. */
const documentOf = (text: string): string => {
  try {
    JSON.parse(text)
    return text.replace(/[\r\n]/g, "")
  } catch {
    return JSON.stringify(text)
  }
}

const writerOf = ({ type: { kind } }: Column): ((text: string) => string) => {
  if (kind & numbers) return numberOf
  if (kind === Kind.boolean) return (text) => String(isTrue(text))
  return kind === Kind.json ? documentOf : (text) => JSON.stringify(text)
}

const linesOf = (columns: ReadonlyArray<Column>, rows: ReadonlyArray<TextRow>): Uint8Array => {
  const members = columns.map((column) => ({ key: `${JSON.stringify(column.name)}:`, write: writerOf(column) }))
  const lineOf = (row: TextRow): string =>
    `{${members.map(({ key, write }, at) => key + (typeof row[at] === "string" ? write(row[at]) : "null")).join(",")}}\n`
  return Buffer.from(rows.map(lineOf).join(""))
}

/** JSON records stay as they are. CSV records become objects with the inferred columns. */
export const jsonl: OutputFormat<ReadonlyArray<Uint8Array>> = {
  extension: "jsonl",
  contentType: "application/x-ndjson",
  prepare: (layout, batches) => {
    const tabular = batches.filter((batch) => !isJson(batch))
    const { columns, rows, bad } = textRowsOf(layout, tabular)
    const lines = batches.map((batch): Lines => {
      if (isJson(batch)) return verbatim(batch)
      const own = rows[tabular.indexOf(batch)] ?? []
      return { bytes: linesOf(columns, own), rows: own.length, bad: [] }
    })
    return {
      signature: signatureOf(columns),
      body: lines.map(({ bytes }) => bytes),
      rows: sum(lines, (some) => some.rows),
      bad: [...bad, ...lines.flatMap((some) => some.bad)],
    }
  },
  open: () => ({ write: (bytes) => bytes, close: () => [] }),
}
