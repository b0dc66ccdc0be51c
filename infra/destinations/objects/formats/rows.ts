import { Cells, cellReader, Form, type Piece } from "../../../records/cells.ts"
import { Kind } from "../../../records/kinds.ts"
import type { Column } from "../../postgres/column.ts"
import { type BadRecord, type Block, badRecord } from "../../postgres/encode.ts"
import type { Layout } from "../../postgres/layout.ts"
import { nameFields } from "../../postgres/names.ts"

/** A value for each column, as text in standard notation. */
export type Row = ReadonlyArray<string | null>

/** Records as rows of the inferred columns. */
export interface Rows {
  readonly columns: ReadonlyArray<Column>
  /** For each piece. */
  readonly rows: ReadonlyArray<ReadonlyArray<Row>>
  readonly bad: ReadonlyArray<BadRecord>
}

const escaped: Readonly<Record<string, string>> = { t: "\t", n: "\n", r: "\r" }

const unescape = (text: string): string | null => {
  if (!text.includes("\\")) return text
  return text === "\\N" ? null : text.replace(/\\(.)/g, (_, letter: string) => escaped[letter] ?? letter)
}

/** An object can hold the NUL that was removed for Postgres's sake, so such values are read again as they were. */
const restore = ({ piece, spans, columns }: Block, rows: ReadonlyArray<Array<string | null>>): void => {
  const cells = new Cells()
  const read = cellReader(piece, cells)
  const names = new Map(nameFields(piece.reader.fields, columns, []))
  const fields = columns.map(({ name }) => piece.reader.fields.findIndex((field) => names.get(field) === name))
  for (const [index, span] of spans.entries()) {
    const row = rows[index] ?? []
    read(span)
    for (const [at, field] of fields.entries()) {
      const isAsWritten = columns[at]?.type.kind === Kind.text || cells.forms[field] === Form.nested
      if (field >= 0 && isAsWritten && row[at] !== null) row[at] = cells.text(piece.data, field)
    }
  }
}

const decode = (block: Block, columns: ReadonlyArray<Column>): ReadonlyArray<Row> => {
  const { data, ends } = block
  const rows = ends.map((end, row) =>
    data
      .toString("utf8", ends[row - 1] ?? 0, end - 1)
      .split("\t")
      .map(unescape),
  )
  block.slab.letGo()
  if (block.cleaned > 0) restore(block, rows)
  const places = columns.map(({ name }) => block.columns.findIndex((column) => column.name === name))
  return places.every((place, at) => place === at) ? rows : rows.map((row) => places.map((at) => row[at] ?? null))
}

/** Judges and converts values exactly as for a new table. All rows get the columns that the last piece needs. */
export const rowsOf = (layout: Layout, pieces: ReadonlyArray<Piece>): Rows => {
  const blocks = pieces.map((piece) => layout.encode(piece, { trailers: 0, firstRow: 0 }))
  const { columns } = layout
  const bad = blocks.flatMap((block) => block.bad)
  if (columns.length > 0) return { columns, bad, rows: blocks.map((block) => decode(block, columns)) }
  const empty = blocks.flatMap(({ piece, spans }) =>
    spans.map((span) => badRecord(piece, span, "it has no fields, and there are no columns yet")),
  )
  return { columns, bad: [...bad, ...empty], rows: [] }
}

/** Differs if a column has appeared or widened. */
export const signatureOf = (columns: ReadonlyArray<Column>): string =>
  JSON.stringify(columns.map(({ name, type }) => [name, type.sql]))

/** Of the spellings that a boolean column takes. */
export const isTrue = (text: string): boolean => /^(t|y|on|1)/i.test(text)
