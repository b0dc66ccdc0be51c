import * as Equal from "effect/Equal"
import { quoted } from "../../../domain/text.ts"
import type { Relation } from "./pgoutput.ts"
import { identityKey, type SourceColumn, type SourceTable, sentColumns } from "./source-table.ts"

// Postgres streams rows, and nothing of what DDL does to them. So a table's definition is remembered with the cursor.
// If it has changed in any way that may have changed values, the table is copied again.

type KnownColumn = Pick<SourceColumn, "number" | "name" | "typeId" | "labels" | "generated" | "stamp"> & {
  readonly modifier: number
}

/** What the manifest keeps of a table. */
export interface Known extends Pick<SourceTable, "id" | "membership"> {
  readonly key: readonly [constraint: number | null, ...columns: ReadonlyArray<string>]
  readonly columns: ReadonlyArray<KnownColumn>
  /** How many of them it had when a row was last written. The others are null throughout. */
  readonly written: number
  readonly files: ReadonlyArray<readonly [leaf: number, file: number, attachment: string]>
}

export const knownOf = (table: SourceTable, written: number = table.columns.length): Known => ({
  id: table.id,
  membership: table.membership,
  key: [table.primaryKey?.id ?? null, ...identityKey(table)],
  columns: table.columns.map(({ number, name, typeId, type: [, modifier], labels, generated, stamp }) => ({
    number,
    name,
    typeId,
    modifier,
    labels,
    generated,
    stamp,
  })),
  written,
  files: table.leaves.map(({ id, file, attachment }) => [id, file, attachment]),
})

const changeTo = (before: KnownColumn, now: KnownColumn | undefined, isRewritten: boolean): string | undefined => {
  if (!now) return "has been dropped"
  if (now.name !== before.name) return "has been renamed"
  if (now.typeId !== before.typeId || now.modifier !== before.modifier) return "has another type"
  // A new label may have had another name by the time that it is first seen.
  if (!Equal.equals(now.labels, before.labels)) return "is of a type that has been altered"
  return now.generated !== before.generated || (isRewritten && now.stamp !== before.stamp)
    ? "has been altered"
    : undefined
}

/** Why the rows that were copied and followed may no longer be the table's, if they may not. */
export const driftOf = (known: Known, table: SourceTable): string | undefined => {
  const now = knownOf(table)
  if (now.id !== known.id) return "it has been replaced"
  if (now.membership !== known.membership) return "it has been out of the publication"
  if (!Equal.equals(now.key, known.key)) return "its key has changed"
  const leaves = new Map(table.leaves.map((leaf) => [leaf.id, leaf]))
  const isRewritten = known.files.some(([leaf, file]) => leaves.get(leaf)?.file !== file)
  const byNumber = new Map(now.columns.map((column) => [column.number, column]))
  for (const column of known.columns) {
    const change = changeTo(column, byNumber.get(column.number), isRewritten)
    if (change) return `its column ${quoted(column.name)} ${change}`
  }
  const filled = table.columns
    .slice(known.columns.length)
    .find(({ hasMissing, generated }) => hasMissing || generated !== null || isRewritten)
  if (filled) return `its new column ${quoted(filled.name)} may have values in old rows`
  const attachments = new Map(known.files.map(([leaf, , attachment]) => [leaf, attachment]))
  const hasOtherRows =
    isRewritten ||
    table.leaves.some(
      ({ id, isUnused, attachment }) => (attachments.has(id) || !isUnused) && attachments.get(id) !== attachment,
    )
  return table.kind === "p" && hasOtherRows ? "a partition has come, gone or been truncated" : undefined
}

/** Whether rows that the stream describes like this are rows of the table. `older` ones may lack its last columns. */
export const describes = (relation: Relation, table: SourceTable, which: "present" | "older"): boolean => {
  const [columns, key] = [sentColumns(table), identityKey(table)]
  return (
    relation.schema === table.schema &&
    relation.name === table.name &&
    (which === "older" || relation.columns.length === columns.length) &&
    relation.leaves.every((leaf) => table.leaves.some(({ id }) => id === leaf)) &&
    relation.columns.every(({ name, typeId, modifier, isKey }, at) => {
      const column = columns[at]
      const isSame = column?.name === name && column.typeId === typeId && column.type[1] === modifier
      return isSame && (relation.identity === "f" || isKey === key.includes(name))
    })
  )
}
