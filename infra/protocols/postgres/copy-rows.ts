import { BACKSLASH, TAB } from "../../../domain/rows/ascii.ts"
import { Cells, Form } from "../../../domain/rows/cells.ts"
import type { RowBatch } from "../../../domain/rows/row-batch.ts"
import { RowBuilder } from "../../../domain/rows/row-builder.ts"
import { anyEqual } from "../../../domain/rows/word-search.ts"
import { nameList } from "../../tables/names.ts"
import type { Block } from "./frames.ts"
import type { Link } from "./link.ts"
import { garbled, type Lsn } from "./pgoutput.ts"
import { giveForm, LogField, type Mirrored, type Role, rowsFor, type TableRows, truthWords } from "./row-schema.ts"
import { ownRowsOf, type SourceTable, sentColumns } from "./source-table.ts"

const head = Buffer.from(`${truthWords}copy`)

/** COPY TO writes no escapes but these. */
const escaped = Uint8Array.from({ length: 256 }, (_, byte) => {
  const at = "bfnrtv\\".indexOf(String.fromCharCode(byte))
  return at < 0 ? 0 : "\b\f\n\r\t\v\\".charCodeAt(at)
})

const unescaped = (byte: number): number => {
  const meant = escaped[byte]
  if (!meant) throw garbled()
  return meant
}

/** Finds the cells of one line of COPY's text, and undoes their escapes in place. `end` is where its line end is. */
const readLine = (data: Buffer, start: number, end: number, forms: Uint8Array, cells: Cells): void => {
  const view = cells.viewOf(data)
  let at = start
  for (let field = 0; field < forms.length; field++) {
    if (at > end) throw garbled()
    const from = at
    for (; at + 4 <= end; at += 4) {
      const word = view.getInt32(at, true)
      if (anyEqual(word, 0x09090909) | anyEqual(word, 0x5c5c5c5c)) break
    }
    while (at < end && data[at] !== TAB && data[at] !== BACKSLASH) at++
    let to = at
    if (at === from && at + 1 < end && data[at] === BACKSLASH && data[at + 1] === 0x4e) {
      if (at + 2 < end && data[at + 2] !== TAB) throw garbled()
      cells.set(field, Form.null, 0, 0)
      at += 3
      continue
    }
    for (; at < end && data[at] !== TAB; at++)
      data[to++] = data[at] === BACKSLASH ? unescaped(data[++at] ?? 0) : (data[at] ?? 0)
    cells.set(field, Form.bare, from, to)
    if (forms[field] !== Form.bare) giveForm(cells, field, forms[field] ?? Form.bare, data, 0)
    at++
  }
  if (at !== end + 1) throw garbled()
}

const batchesIn = (
  { buffer, first, ends }: Block,
  { schema, origin, forms }: TableRows,
  cells: Cells,
  rowsBefore: number,
): ReadonlyArray<RowBatch> => {
  const { data } = buffer
  const builder = new RowBuilder(schema, origin, { data, buffer, records: ends.length })
  let [start, number] = [first, rowsBefore]
  for (const end of ends) {
    readLine(data, start, end - 1, forms, cells)
    cells.setNumber(forms.length + LogField.seq, Form.integer, ++number)
    builder.add(data, start, end - 1, cells, number)
    start = end
  }
  const batches = builder.take()
  builder.close()
  buffer.letGo()
  return batches
}

export interface Copying {
  readonly role: Role
  /** Their place in a log. */
  readonly lsn?: Lsn
  /** Which rows are wanted, in SQL. */
  readonly condition?: string | undefined
}

/** No lock keeps a partition from being attached, and a query sees it even through an older snapshot. */
const inPartitionsOf = ({ leaves }: SourceTable): string => `tableoid = any ('{${leaves.map(({ id }) => id).join()}}')`

/** A table's rows as the link's transaction sees them. There is always a batch, so an empty table is made too. */
export async function* copyRows(
  link: Link,
  mirrored: Mirrored,
  { role, lsn = 0, condition = "true" }: Copying,
): AsyncGenerator<ReadonlyArray<RowBatch>> {
  const [{ table }, rows, cells] = [mirrored, rowsFor(mirrored, role), new Cells()]
  cells.set(rows.forms.length + LogField.op, Form.bare, truthWords.length, head.length)
  cells.setNumber(rows.forms.length + LogField.lsn, Form.integer, lsn)
  const conditions = [`(${condition})`, ...(role === "snapshot" && table.kind === "p" ? [inPartitionsOf(table)] : [])]
  const query = `select ${nameList(sentColumns(table))} from ${ownRowsOf(table)} where ${conditions.join(" and ")}`
  let count = 0
  for await (const block of link.frames(`copy (${query}) to stdout`, { head })) {
    yield batchesIn(block, rows, cells, count)
    count += block.ends.length
  }
  if (count === 0) yield [new RowBuilder(rows.schema, rows.origin).none()]
}
