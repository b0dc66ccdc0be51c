import { type Cells, Form } from "../../../domain/rows/cells.ts"
import { Kind, numbers } from "../../../domain/rows/kinds.ts"
import type { Origin } from "../../../domain/rows/row-batch.ts"
import type { RowSchema } from "../../../domain/rows/row-schema.ts"
import { columnType } from "../../tables/column.ts"
import { garbled } from "./pgoutput.ts"
import { type SourceColumn, type SourceTable, sentColumns, streamOf } from "./source-table.ts"
import type { Counterpart } from "./target-columns.ts"

/**
 * What rows are for. A `snapshot` replaces a table, and `newer` rows are merged by its key. The other three make up a
 * log: the `clearing` before a table is copied again, its `copy`, and its `changes`.
 */
export type Role = "snapshot" | "newer" | "clearing" | "copy" | "changes"

/** A table of the source, with the columns that the ledger's database would give it. */
export interface Mirrored extends Counterpart {
  readonly table: SourceTable
  /** The columns that rows of its copy may have values in. */
  readonly written?: ReadonlyArray<string> | undefined
}

/** The `declared` of a schema of this source. */
export interface Declared extends Mirrored {
  readonly role: Role
}

/** The fields that follow the columns in a row of a log, by their places. */
export const LogField = { op: 0, lsn: 1, seq: 2, was: 3, unchanged: 4 } as const

const logKinds = [Kind.text, Kind.integer, Kind.integer, Kind.json, Kind.json]

/** Arrays, bytes and all else that JSON has no word for stay in Postgres's own text. So does `json`, whose spaces count. */
const kindOf = ({ base: [name] }: SourceColumn): number => {
  const { kind } = columnType(name)
  return kind === 0 || kind === Kind.bytes || name === "json" ? Kind.text : kind
}

const formOf = (kind: number): number => {
  if (kind & numbers) return Form.number
  return kind === Kind.boolean ? Form.boolean : kind === Kind.json ? Form.nested : Form.bare
}

export interface TableRows {
  readonly schema: RowSchema
  readonly origin: Origin
  /** Of each column that is sent. */
  readonly forms: Uint8Array
}

export const rowsFor = (mirrored: Mirrored, role: Role): TableRows => {
  const [stream, columns] = [streamOf(mirrored.table), sentColumns(mirrored.table)]
  const kinds = new Map(columns.map((column) => [column.name, kindOf(column)]))
  const forms = Uint8Array.from(kinds.values(), formOf)
  const free = (name: string): string => (kinds.has(name) ? free(`_${name}`) : name)
  if (role !== "snapshot" && role !== "newer")
    for (const [name, place] of Object.entries(LogField)) kinds.set(free(`_${name}`), logKinds[place] ?? Kind.text)
  const declared: Declared = { ...mirrored, role }
  const mode = role === "newer" ? "upsert" : undefined
  return {
    schema: { stream, fields: [...kinds.keys()], syntax: "values", hasHeader: true, kinds, mode, declared },
    origin: { source: stream, unit: "row" },
    forms,
  }
}

/** Postgres writes t and f. The bytes of a row must have these words, for its cells to point to instead. */
export const truthWords = "truefalse"

/** Gives a cell that holds a value's text its column's form. `words` is where the `truthWords` are. */
export const giveForm = (cells: Cells, field: number, form: number, data: Buffer, words: number): void => {
  const start = cells.starts[field] ?? 0
  const first = data[start] ?? 0
  if (form === Form.boolean)
    if (cells.ends[field] !== start + 1 || (first !== 0x74 && first !== 0x66)) throw garbled()
    else if (first === 0x74) cells.set(field, form, words, words + 4)
    else cells.set(field, form, words + 4, words + 9)
  // JSON that is neither an array nor an object stays text, or its null could not be told from SQL's.
  else if (form !== Form.nested || (first | 0x20) === 0x7b) cells.forms[field] = form
}
