import { createHash } from "node:crypto"
import type { Column } from "../../tables/column.ts"
import { maxNameBytes, systemColumns } from "../../tables/names.ts"
import { type TableName, tableName } from "../../tables/table-name.ts"

/** The columns that every table begins with. */
export const metadata = {
  rawId: "_airbyte_raw_id",
  extractedAt: "_airbyte_extracted_at",
  meta: "_airbyte_meta",
  generation: "_airbyte_generation_id",
} as const

const reserved = new Set([...Object.values(metadata), ...systemColumns])

const javaHashCode = (ascii: string): number =>
  Buffer.from(ascii).reduce((hash, code) => (Math.imul(hash, 31) + code) | 0, 0)

/** A name as Airbyte's Postgres destination spells it. Where that makes up a random name, this gives a fixed one. */
export const safeName = (name: string): string => {
  const safe = name
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/[ \t-\r]+|\W/gu, "_")
    .replace(/^\d/, "_$&")
  if (safe.length > maxNameBytes) return `${safe.slice(0, 54)}_${String(javaHashCode(safe)).slice(-8)}`
  return safe || "default_name"
}

/** Gives each field a column of its own. A field keeps the column that was made for it, whatever order they come in. */
export const columnNamer = (existing: ReadonlyArray<Column>): ((field: string) => string) => {
  const named = new Map(existing.flatMap(({ field, name }) => (field === undefined ? [] : [[field, name] as const])))
  const taken = new Set([...named.values()].map((name) => name.toLowerCase()))
  return (field) => {
    let name = named.get(field)
    if (name !== undefined) return name
    name = safeName(field)
    for (let count = 1; reserved.has(name) || taken.has(name.toLowerCase()); count++)
      name = safeName(`${field}_${count}`)
    named.set(field, name)
    taken.add(name.toLowerCase())
    return name
  }
}

/** A stream's table, and the one that it gets if another stream has that. */
export const tableNamesOf = (namespace: string, name: string): { plain: TableName; hashed: TableName } => {
  const schema = safeName(namespace)
  const hash = createHash("sha1").update(`${schema}&airbyte&${name}`).digest("hex").slice(0, 3)
  return { plain: tableName(schema, safeName(name)), hashed: tableName(schema, safeName(`${name}_${hash}`)) }
}
