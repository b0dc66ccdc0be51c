import * as Effect from "effect/Effect"
import { sql } from "kysely"
import type { LedgerError } from "../../domain/errors.ts"
import { type LoadError, usageError } from "../../domain/load-error.ts"
import { printable, quoted } from "../../domain/text.ts"
import type { Session } from "../database/session.ts"
import { maxNameBytes, quoteName } from "./names.ts"

export interface TableName {
  readonly schema: string
  readonly name: string
  /** Quoted and qualified. */
  readonly sql: string
  /** For people, and the default name of its pipeline. It has the schema only where that is not the default one. */
  readonly label: string
}

export const tableName = (schema: string, name: string, label = `${schema}.${name}`): TableName => ({
  schema,
  name,
  sql: `${quoteName(schema)}.${quoteName(name)}`,
  label: printable(label),
})

const part = '"(?:[^"]|"")+"'
const qualified = new RegExp(`^(?:(${part}|[^."]+)\\.)?(${part}|.+)$`, "s")
const wholePart = new RegExp(`^${part}$`)

/** Unquoted, a name may also mean what SQL would fold it to. */
const spellings = (written: string): ReadonlyArray<string> =>
  wholePart.test(written) ? [written.slice(1, -1).replaceAll('""', '"')] : [written, written.toLowerCase()]

/** What the parts of `name` or `schema.name` may mean, the spelling as written first. */
export const partsOf = (written: string): Record<"schemas" | "names", ReadonlyArray<string>> => {
  const [, schema, name = ""] = qualified.exec(written) ?? []
  return { schemas: schema === undefined ? [] : spellings(schema), names: spellings(name) }
}

/** The table that `name` or `schema.name` means: one that exists, or else a new one with just that spelling. */
export const resolveTable = Effect.fnUntraced(function* (
  session: Session,
  written: string,
): Effect.fn.Return<TableName, LedgerError | LoadError> {
  const { schemas: given, names } = partsOf(written)
  if (
    [...given, ...names].some((name) => name === "" || name.includes("\0") || Buffer.byteLength(name) > maxNameBytes)
  ) {
    return yield* Effect.fail(
      usageError(`${quoted(written)} cannot name a table: Postgres takes names of 1 to ${maxNameBytes} bytes.`),
    )
  }
  // A role named loadledger has the ledger's own schema first on its search path.
  const path = (yield* session.query(sql<{ schema: string }>`select unnest(current_schemas(false)) as schema`))
    .map(({ schema }) => schema)
    .filter((schema) => schema !== "loadledger")
  const schemas = given.length > 0 ? given : path
  const found = yield* session.query(sql<{ schema: string; name: string | null }>`
    select n.nspname as schema, c.relname as name
    from pg_namespace n left join pg_class c on c.relnamespace = n.oid and c.relname = any (${names}::text[])
    where n.nspname = any (${schemas}::text[])
    order by c.relname is null, array_position(${schemas}::text[], n.nspname::text), array_position(${names}::text[], c.relname::text)`)
  const schema = found[0]?.schema ?? schemas[0] ?? "public"
  const name = found[0]?.name ?? names[0] ?? ""
  if (schema === "loadledger")
    return yield* Effect.fail(usageError("The schema loadledger belongs to the ledger. Load into another."))
  return tableName(schema, name, schema === (path[0] ?? "public") ? name : undefined)
})
