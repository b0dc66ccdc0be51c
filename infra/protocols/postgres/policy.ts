import * as Effect from "effect/Effect"
import { attempt } from "../../../domain/attempt.ts"
import { usageError } from "../../../domain/load-error.ts"
import { Form } from "../../../domain/rows/cells.ts"
import type { RowBatch } from "../../../domain/rows/row-batch.ts"
import type { Mode } from "../../../domain/rows/row-schema.ts"
import { quoted } from "../../../domain/text.ts"
import type { Column } from "../../tables/column.ts"
import { everyRow } from "../../tables/merge.ts"
import type { Binding, Found, Layout, Shape, TablePolicy } from "../../tables/policy.ts"
import { type TableName, tableName } from "../../tables/table-name.ts"
import { valueSettings } from "./link.ts"
import { obstacleToMirror } from "./obstacles.ts"
import { garbled } from "./pgoutput.ts"
import { type Declared, LogField } from "./row-schema.ts"
import { identityKey, tableOfStream } from "./source-table.ts"

/** Postgres has no value with NUL in it. */
const asSent = (_: number, text: string): string => {
  if (text.includes("\0")) throw garbled()
  return text
}

export interface MirrorOptions {
  readonly mode: Mode
  /** The schema for all the tables. By default each has that of its source. */
  readonly intoSchema: string | undefined
  /** Whether a table of the ledger's database is one that is being read. */
  readonly isSource: (name: TableName) => boolean
  readonly say: (line: string) => void
}

/** Only this source makes the batches that its policy meets. */
const declaredIn = ({ schema }: RowBatch): Declared => schema.declared as Declared

const keysOf = ({ role, table }: Declared): Record<"primary" | "merging", ReadonlyArray<string>> => {
  const own = table.primaryKey?.columns ?? []
  if (role === "snapshot" || role === "newer") return { primary: own, merging: own }
  const merging = identityKey(table)
  return { primary: own.length > 0 && !table.primaryKey?.isDeferrable ? own : merging, merging }
}

/** Each server leaves out the schemas that are on its own search path. */
const expressionOf = ({ generated, default: text }: Column): string | undefined =>
  generated === "stored" ? text?.replaceAll("public.", "") : undefined

/** The log's fields say what each row does. */
const asChanges = (batch: RowBatch, width: number): Pick<Binding, "deletes" | "isPartial" | "was"> => {
  const { data, bounds } = batch.storage
  const op = batch.offsetOf(width + LogField.op)
  const opIs = (letter: string) => (row: number) =>
    data[bounds[2 * (batch.cellOf(row) + op)] ?? 0] === letter.charCodeAt(0)
  const [isDeletion, isTruncation] = [opIs("d"), opIs("t")]
  const has = (row: number, field: number): boolean => batch.form(row, width + field) > Form.null
  return {
    deletes: (row) => isDeletion(row) || isTruncation(row),
    isPartial: (row) => has(row, LogField.unchanged),
    was: (row) =>
      has(row, LogField.was) ? batch.text(row, width + LogField.was) : isTruncation(row) ? everyRow : undefined,
  }
}

/** A table that follows its source's. Nothing is inferred, and every value goes in as the text that it came as. */
class MirrorLayout implements Layout {
  readonly #found: Found
  readonly #say: MirrorOptions["say"]
  readonly #shapes = new WeakMap<Declared, Shape>()
  /** The table's columns, if there is a table, as the rows so far leave them. */
  #present: ReadonlyMap<string, Column> | undefined
  shape: Shape = { columns: [] }

  constructor(found: Found, say: MirrorOptions["say"]) {
    this.#found = found
    this.#say = say
    this.#present = found.table && new Map(found.table.columns.map((column) => [column.name, column]))
    this.bind(found.sample.batches.slice(0, 1))
  }

  bind(batches: ReadonlyArray<RowBatch>): ReadonlyArray<Binding> {
    return batches.map((batch) => {
      const declared = declaredIn(batch)
      const shape = this.#shapes.get(declared) ?? this.#shapeOf(declared)
      this.#shapes.set(declared, shape)
      this.shape = shape
      const fed = declared.columns.filter((column) => column.fed)
      return {
        shape,
        slots: declared.role === "clearing" ? [] : fed.map((column, field) => ({ column, field })),
        fit: asSent,
        explain: (_, written, { why }) => `${quoted(written)} ${why}`,
        ...((declared.role === "changes" || declared.role === "clearing") && asChanges(batch, fed.length)),
      }
    })
  }

  remarks(): ReadonlyArray<string> {
    return []
  }

  #shapeOf(declared: Declared): Shape {
    const { role, columns, notices, written } = declared
    const { primary, merging } = keysOf(declared)
    // The old rows must be gone before a column changes its type, so the table is cleared as it stands.
    if (role === "clearing" && this.#present) return { columns: [], merge: { key: [] }, obstacle: obstacleToMirror }
    this.#check(columns, merging)
    const isReplaced = role === "copy" || role === "snapshot"
    const { table, stream } = this.#found
    const isOwn = !table || table.owner === stream
    const wanted = new Set(columns.map(({ name }) => name))
    const dropped = [...(this.#present?.values() ?? [])].filter(
      ({ name, field }) => field !== undefined && !wanted.has(name),
    )
    if (role === "copy" || (!this.#present && role !== "clearing")) notices.forEach(this.#say)
    this.#present = new Map([...(this.#present ?? []), ...columns.map((column) => [column.name, column] as const)])
    return {
      // Rows are grouped by this list's identity, so each shape has its own.
      columns: [...columns],
      primaryKey: primary,
      index: merging.join("\0") === primary.join("\0") ? [] : merging,
      merge: isReplaced ? undefined : { key: role === "clearing" ? [] : merging.map((column) => ({ column })) },
      needed: role === "changes" ? written : undefined,
      dropped: isReplaced && isOwn ? dropped.map(({ name }) => name) : [],
      obstacle: obstacleToMirror,
    }
  }

  #check(columns: ReadonlyArray<Column>, merging: ReadonlyArray<string>): void {
    const { name, key, stream } = this.#found
    if (key && key.toSorted().join("\0") !== merging.toSorted().join("\0"))
      throw usageError(
        `--key is not the key of ${quoted(stream)} in the source, which is the one to go by. Leave it out.`,
      )
    const unlike = columns.find((column) => {
      const present = this.#present?.get(column.name)
      return present && expressionOf(present) !== expressionOf(column)
    })
    if (unlike)
      throw usageError(
        `The column ${quoted(unlike.name)} of ${name.label} is not generated as the source's is. Drop that column, and run again with --restart.`,
      )
  }
}

/** Tables with the names, types and keys of their sources. */
export const mirrorTables = ({ mode, intoSchema, isSource, say }: MirrorOptions): TablePolicy => ({
  tasks: ["format", "stage", "publish"],
  followsSource: true,
  mirrors: { mode, settings: { ...valueSettings, idle_in_transaction_session_timeout: "0" } },
  tableOf: (stream) =>
    Effect.sync(() => {
      const { schema, name } = tableOfStream(stream)
      return tableName(intoSchema ?? schema, name)
    }),
  replacementOf: () => (mode === "overwrite" ? {} : undefined),
  layoutOf: (found) =>
    attempt(() => {
      if (found.name.schema === "loadledger")
        throw usageError("The schema loadledger belongs to the ledger. Pass --into-schema with another.")
      const obstacle = found.table && obstacleToMirror(found.name, found.table)
      if (obstacle) throw usageError(obstacle)
      if (isSource(found.name))
        throw usageError(
          `The source and the target are one database, and ${found.name.label} would be both read and written. Pass --into-schema with a schema for the copies.`,
        )
      return new MirrorLayout(found, say)
    }),
  retype: (_, wanted) => wanted.type,
})
