import { Form } from "../../domain/rows/cells.ts"
import { Kind } from "../../domain/rows/kinds.ts"
import type { BadRecord, RowBatch } from "../../domain/rows/row-batch.ts"
import type { Column } from "../tables/column.ts"
import { type Block, encodeAll } from "../tables/copy/encode.ts"
import type { Layout } from "../tables/policy.ts"
import { writtenRows } from "../tables/write-blocks.ts"

/** A value for each column, as text in standard notation. */
export type TextRow = ReadonlyArray<string | null>

/** Records as rows of the inferred columns. */
export interface TextRows {
  readonly columns: ReadonlyArray<Column>
  /** For each batch. */
  readonly rows: ReadonlyArray<ReadonlyArray<TextRow>>
  readonly bad: ReadonlyArray<BadRecord>
}

const escaped: Readonly<Record<string, string>> = { t: "\t", n: "\n", r: "\r" }

const unescape = (text: string): string | null => {
  if (!text.includes("\\")) return text
  return text === "\\N" ? null : text.replace(/\\(.)/g, (_, letter: string) => escaped[letter] ?? letter)
}

/** An object can hold the NUL that was removed for Postgres's sake, so such values are read again as they were. */
const restore = ({ batch, binding }: Block, row: number, values: Array<string | null>): void => {
  for (const [at, { field, column }] of binding.slots.entries()) {
    if (field === undefined || values[at] === null) continue
    if (column.type.kind === Kind.text || batch.form(row, field) === Form.nested) values[at] = batch.text(row, field)
  }
}

const decode = (block: Block, columns: ReadonlyArray<Column>): ReadonlyArray<TextRow> => {
  const { buffer, ends } = block
  const rows = writtenRows(block).map((row) => {
    const values = buffer.data
      .toString("utf8", ends[row - 1] ?? 0, (ends[row] ?? 0) - 1)
      .split("\t")
      .map(unescape)
    if (block.cleaned > 0) restore(block, row, values)
    return values
  })
  buffer.letGo()
  const places = columns.map(({ name }) => block.columns.findIndex((column) => column.name === name))
  return places.every((place, at) => place === at) ? rows : rows.map((row) => places.map((at) => row[at] ?? null))
}

/** Judges and converts values exactly as for a new table. All rows get the columns that the last batch needs. */
export const textRowsOf = (layout: Layout, batches: ReadonlyArray<RowBatch>): TextRows => {
  const blocks = encodeAll(layout, batches, { asText: true })
  const { columns } = layout.shape
  const bad = blocks.flatMap((block) => block.bad)
  if (columns.length > 0) return { columns, bad, rows: blocks.map((block) => decode(block, columns)) }
  const empty = blocks.flatMap((block) =>
    writtenRows(block).map((row) => block.batch.badRecord(row, "it has no fields, and there are no columns yet")),
  )
  return { columns, bad: [...bad, ...empty], rows: [] }
}

/** Differs if a column has appeared or widened. */
export const signatureOf = (columns: ReadonlyArray<Column>): string =>
  JSON.stringify(columns.map(({ name, type }) => [name, type.sql]))

/** Of the spellings that a boolean column takes. */
export const isTrue = (text: string): boolean => /^(t|y|on|1)/i.test(text)
