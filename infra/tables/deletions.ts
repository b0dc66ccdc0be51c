import { sql } from "kysely"
import pg from "pg"
import type { Stored } from "../../domain/ports/event-store.ts"
import { Kind, numbers, times } from "../../domain/rows/kinds.ts"
import type { Session } from "../database/session.ts"
import { digest } from "../digest.ts"
import type { Column } from "./column.ts"
import type { Held } from "./hold-table.ts"
import { idInSql } from "./known-tables.ts"
import type { Merge } from "./merge.ts"
import { quoteName } from "./names.ts"
import { collated, newWins, type Place, valueAt } from "./ranking.ts"

/** Whose deletions also win against older records that come later: a pipeline's or, with a `run`, only that run's. */
export interface Memory {
  readonly pipeline: string
  readonly run?: string | undefined
}

/** The SQL by which a deletion goes on winning against older records, when its row is gone. */
export interface Deletions {
  /** Whether the record `new` is at least as new as any deletion of its key. */
  readonly outlives: string
  /** Notes the records `new` that meet a condition as deletions. */
  noting(records: string, condition: string): ReadonlyArray<string>
}

const none: Deletions = { outlives: "true", noting: () => [] }

/** One text for all spellings of a key, which stays the same when its column widens. */
const spelled = (into: Held, place: Place): string => {
  const value = valueAt("new", place)
  const type = place.inside?.length ? undefined : into.columns.find(({ name }) => name === place.column)?.type
  if (type?.base === "numeric") return `trim_scale(${value})::text`
  if (type && type.kind & (Kind.timestamp | Kind.instant)) return `replace(${value}::timestamp::text, ' 00:00:00', '')`
  return type?.base.endsWith("citext") ? `lower(${value}::text)` : `${value}::text`
}

/** The types that can read each other's values. */
const familyOf = ({ type }: Column): string | number =>
  [numbers, times, Kind.text].find((kinds) => kinds & type.kind) ?? type.base

/** A key and a value for `jsonb_build_object`. Of a JSON column, only the part that counts is kept. */
const kept = (place: Place): string => {
  const nest = (value: string, name: string): string => `jsonb_build_object(${pg.escapeLiteral(name)}, ${value})`
  return `${pg.escapeLiteral(place.column)}, ${(place.inside ?? []).reduceRight(nest, valueAt("new", place))}`
}

/** What was kept, as a row that compares as the table's own do. */
const revived = (into: Held, columns: ReadonlyArray<Column>, json: string): string => {
  const values = columns.map(({ name }) => `${collated(into, { column: name }, quoteName(name))} as ${quoteName(name)}`)
  const types = columns.map(({ name, type }) => `${quoteName(name)} ${type.sql}`)
  return `(select ${values.join(", ")} from jsonb_to_record(${json}) kept(${types.join(", ")}))`
}

export const deletionsOf = (into: Held, { key, newestBy = [] }: Merge): Deletions => {
  const { memory } = into
  if (!memory || newestBy.length === 0) return none
  const places = key.toSorted((a, b) => (valueAt("new", a) < valueAt("new", b) ? -1 : 1))
  const columns = into.columns.filter(({ name }) => newestBy.some(({ column }) => column === name))
  const terms = [[...places, ...newestBy].map((place) => valueAt("new", place)), columns.map(familyOf), memory.run]
  const owner = [memory.pipeline, into.name.sql].map(pg.escapeLiteral).join(", ")
  const scope = `${pg.escapeLiteral(memory.tableId)}, '${digest(JSON.stringify(terms), 16)}'`
  const itsKey = `sha256(textsend(array[${places.map((place) => spelled(into, place)).join(", ")}]::text))`

  const isOurs = `(noted.pipeline, noted.name, noted.table_id, noted.terms) = (${owner}, ${scope})`
  const beatsNoted = `select ${newWins(newestBy)} from ${revived(into, columns, "noted.newest")} old`
  return {
    outlives: `(not exists (select from loadledger.deletion noted where ${isOurs})
      or coalesce((select (${beatsNoted}) is true from loadledger.deletion noted where ${isOurs} and noted.key = ${itsKey}), true))`,
    noting: (records, condition) => [
      // Those that no longer count. Unlike <>, each half is a range of the index.
      ...["<", ">"].map(
        (side) =>
          `delete from loadledger.deletion where (pipeline, name) = (${owner}) and (table_id, terms) ${side} (${scope})`,
      ),
      `insert into loadledger.deletion as noted
        select ${owner}, ${scope}, ${itsKey}, jsonb_build_object(${newestBy.map(kept).join(", ")}) from ${records} where ${condition}
        on conflict (pipeline, name, table_id, terms, key) do update set newest = excluded.newest
        where (${beatsNoted}, ${revived(into, columns, "excluded.newest")} new)`,
    ],
  }
}

export const forgetDeletions = (
  session: Session,
  of: { readonly pipeline: string } | { readonly target: Held },
): Stored<unknown> => {
  const which = "pipeline" in of ? sql`pipeline = ${of.pipeline}` : sql.raw(`table_id = ${idInSql(of.target.name.sql)}`)
  return session.query(sql`delete from loadledger.deletion where ${which}`)
}
