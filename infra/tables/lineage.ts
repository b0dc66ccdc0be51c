import * as Effect from "effect/Effect"
import { sql } from "kysely"
import { type LoadError, usageError } from "../../domain/load-error.ts"
import type { RowBatch } from "../../domain/rows/row-batch.ts"
import { printable, quoted } from "../../domain/text.ts"
import type { Session } from "../database/session.ts"
import { amendLayout } from "./amend-layout.ts"
import { type Column, declaredColumn } from "./column.ts"
import type { Held } from "./hold-table.ts"
import type { Layout, Slot, Step } from "./policy.ts"
import { ownRows, type Table } from "./read-table.ts"
import { deleteRows, rowsIn } from "./remove-rows.ts"
import type { TableName } from "./table-name.ts"
import { noteRemoved, type TargetKey } from "./target.ts"

const file = declaredColumn("_source_file", "text")
const line = declaredColumn("_source_line", "bigint")
const loadedAt = declaredColumn("_loaded_at", "timestamp with time zone")

/** One for each time that a file is loaded from its start. A path may move on to another file, and this cannot. */
const id = declaredColumn("_source_id", "uuid")

const columns: ReadonlyArray<Column> = [file, line, loadedAt, id]

const isLineage = ({ name }: Column): boolean => columns.some((column) => column.name === name)

const slotsOf = ({ storage: { origin } }: RowBatch): ReadonlyArray<Slot> => [
  { column: file, constant: origin.constants?.path ?? origin.source },
  { column: line, isPosition: true },
  { column: loadedAt, constant: new Date().toISOString() },
  { column: id, constant: origin.constants?.id },
]

/** The same layout, with columns that say where each row came from. */
export const withLineage = (layout: Layout): Layout =>
  amendLayout(layout, {
    shape: (shape) => ({ ...shape, columns: [...shape.columns.filter((column) => !isLineage(column)), ...columns] }),
    binding: (binding, batch) => {
      const rival = binding.slots.find(({ column }) => isLineage(column))?.column.name
      if (rival === undefined) return { slots: [...slotsOf(batch), ...binding.slots] }
      throw usageError(
        `${printable(batch.storage.origin.source)} has a field ${quoted(rival)}, which --lineage would fill. Pass --rename or --exclude for it.`,
      )
    },
  })

const refusal = ({ label }: TableName, flaw: string): LoadError =>
  usageError(
    `A file's rows cannot be removed from ${label}, since ${flaw}. Delete them yourself, and load a copy of the file under another name.`,
  )

/** Why a file's rows cannot be told, or cannot be taken from a table without harm. */
export const obstacleToRemoval = (name: TableName, table: Table): LoadError | undefined => {
  const flaw = [
    ![id, file].every((own) => table.columns.some((column) => column.name === own.name)) &&
      `it has lost ${id.name} or ${file.name}`,
    table.isRemote && "another server commits its rows",
    table.hasPolicies && "its row-level security may hide some from this role",
    table.cascadesTo && `that would change rows of ${printable(table.cascadesTo)}, through its foreign key`,
  ].find(Boolean)
  return flaw ? refusal(name, flaw) : undefined
}

const having = (ids: ReadonlyArray<string>): string => `${id.name} = any ('{${ids.map(checked).join()}}')`

const checked = (one: string): string => {
  if (/^[0-9a-f-]{36}$/.test(one)) return one
  throw new Error("The id of a file's rows is not a UUID.")
}

/** How many rows have each of these ids. */
export const countBySource = (
  session: Session,
  name: TableName,
  table: Table,
  ids: ReadonlyArray<string>,
): Step<ReadonlyMap<string, number>> =>
  Effect.map(
    session.query(
      sql<{ id: string; rows: number }>`
        select ${sql.ref(id.name)} as id, count(*) as rows
        from ${sql.raw(ownRows(name, table))} where ${sql.raw(having(ids))} group by 1`,
    ),
    (counts) => new Map(counts.map((count) => [count.id, count.rows])),
  )

/** Deletes the rows that have these ids, and keeps the pipeline's count of rows true. Returns how many there were. */
export const removeSources = Effect.fnUntraced(function* (
  session: Session,
  key: TargetKey,
  held: Table & Pick<Held, "name">,
  ids: ReadonlyArray<string>,
) {
  const obstacle = obstacleToRemoval(held.name, held)
  if (obstacle) return yield* Effect.fail(obstacle)
  const removed = yield* deleteRows(session, held, having(ids))
  // A column that was dropped and added again has no values.
  if (removed === 0 && (yield* rowsIn(session, held, `${id.name} is null and ${file.name} like '%/%'`)) > 0)
    return yield* Effect.fail(refusal(held.name, `some rows have lost their ${id.name}`))
  yield* noteRemoved(session, key, removed)
  return removed
})
