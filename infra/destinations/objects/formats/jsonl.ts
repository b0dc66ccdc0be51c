import { sum } from "../../../../domain/counts.ts"
import type { Piece } from "../../../records/cells.ts"
import { Kind, numbers } from "../../../records/kinds.ts"
import type { Column } from "../../postgres/column.ts"
import type { Layout } from "../../postgres/layout.ts"
import type { Encoding } from "./encoding.ts"
import { isTrue, type Row, rowsOf, signatureOf } from "./rows.ts"
import { type Lines, verbatim } from "./verbatim.ts"

/** Whether a piece is JSON already, and so needs no columns to become JSONL. */
export const isJson = ({ reader }: Piece): boolean => !reader.hasHeader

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

const linesOf = (columns: ReadonlyArray<Column>, rows: ReadonlyArray<Row>): Uint8Array => {
  const members = columns.map((column) => ({ key: `${JSON.stringify(column.name)}:`, write: writerOf(column) }))
  const lineOf = (row: Row): string =>
    `{${members.map(({ key, write }, at) => key + (typeof row[at] === "string" ? write(row[at]) : "null")).join(",")}}\n`
  return Buffer.from(rows.map(lineOf).join(""))
}

/** JSON records stay as they are. CSV records become objects with the inferred columns. */
export const jsonl = (layout: Layout): Encoding<ReadonlyArray<Uint8Array>> => ({
  extension: "jsonl",
  contentType: "application/x-ndjson",
  prepare: (pieces) => {
    const tabular = pieces.filter((piece) => !isJson(piece))
    const { columns, rows, bad } = rowsOf(layout, tabular)
    const lines = pieces.map((piece): Lines => {
      if (isJson(piece)) return verbatim(piece)
      const own = rows[tabular.indexOf(piece)] ?? []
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
})
