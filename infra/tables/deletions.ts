import pg from "pg"
import { digest } from "../digest.ts"
import type { Held } from "./hold-table.ts"
import type { Merge } from "./merge.ts"
import { quoteName } from "./names.ts"
import { newWins, type Place, valueAt } from "./ranking.ts"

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
  const base = place.inside?.length ? "jsonb" : into.columns.find(({ name }) => name === place.column)?.type.base
  if (base === "numeric") return `trim_scale(${value})::text`
  return base?.endsWith("citext") ? `lower(${value}::text)` : `${value}::text`
}

export const deletionsOf = (into: Held, { key, newestBy = [], remembers }: Merge): Deletions => {
  if (!remembers || newestBy.length === 0) return none
  const places = key.toSorted((a, b) => (valueAt("new", a) < valueAt("new", b) ? -1 : 1))
  const owner = [remembers.pipeline, into.name.sql].map(pg.escapeLiteral).join(", ")
  const terms = digest(JSON.stringify([[...places, ...newestBy].map((one) => valueAt("new", one)), remembers.run]), 16)
  const scope = `${pg.escapeLiteral(into.name.sql)}::regclass, '${terms}'`
  const itsKey = `sha256(textsend(array[${places.map((place) => spelled(into, place)).join(", ")}]::text))`
  const columns = into.columns.filter(({ name }) => newestBy.some(({ column }) => column === name))
  const typed = columns.map(({ name, type }) => `${quoteName(name)} ${type.sql}`).join(", ")
  const values = columns.map(({ name }) => `${pg.escapeLiteral(name)}, new.${quoteName(name)}`).join(", ")

  const isOurs = `(noted.pipeline, noted.name, noted.target, noted.terms) = (${owner}, ${scope})`
  const outlives = `(not exists (select from loadledger.deletion noted where ${isOurs}) or coalesce((
    select ${newWins(newestBy)} from loadledger.deletion noted, jsonb_to_record(noted.newest) old(${typed})
    where ${isOurs} and noted.key = ${itsKey}), true))`
  return {
    outlives,
    noting: (records, condition) => [
      // Those that no longer count. Unlike <>, each half is a range of the index.
      ...["<", ">"].map(
        (side) =>
          `delete from loadledger.deletion where (pipeline, name) = (${owner}) and (target, terms) ${side} (${scope})`,
      ),
      `insert into loadledger.deletion select ${owner}, ${scope}, ${itsKey}, jsonb_build_object(${values})
        from ${records} where ${condition} and ${outlives}
        on conflict (pipeline, name, target, terms, key) do update set newest = excluded.newest`,
    ],
  }
}
