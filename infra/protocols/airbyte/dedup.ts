import * as Effect from "effect/Effect"
import { sql } from "kysely"
import pg from "pg"
import type { Transfer } from "../../destinations/postgres/merge.ts"
import { nameList, quoteName } from "../../destinations/postgres/names.ts"
import { changingRows } from "../../destinations/postgres/replica-identity.ts"
import type { Step } from "../../destinations/postgres/stream-table.ts"
import type { Session } from "../../postgres/session.ts"
import { metadata } from "./names.ts"

/** A column, or a value inside its JSON. */
export interface Place {
  readonly column: string
  readonly inside: ReadonlyArray<string>
}

export interface Dedup {
  readonly key: ReadonlyArray<Place>
  readonly cursor: Place | undefined
  /** The column that marks a row for removal, if rows are removed. */
  readonly deletedAt: string | undefined
}

type Row = "old" | "new"

const valueAt = (row: Row, { column, inside }: Place): string => {
  const value = `${row}.${quoteName(column)}`
  if (inside.length === 0) return value
  return `nullif(to_jsonb(${value}) #> array[${inside.map(pg.escapeLiteral).join(", ")}], 'null')`
}

const hasNullKey = (row: Row, { key }: Dedup): string =>
  `(${key.map((place) => `${valueAt(row, place)} is null`).join(" or ")})`

/** The highest cursor wins, with nulls last, then the latest extraction, and then the newcomer. */
const newWins = ({ cursor }: Dedup): string => {
  const isLater = `(old.${metadata.extractedAt} > new.${metadata.extractedAt}) is not true`
  if (!cursor) return isLater
  const [before, after] = [valueAt("old", cursor), valueAt("new", cursor)]
  return `case when ${before} is not distinct from ${after} then ${isLater} else ${before} is null or ${before} < ${after} end`
}

/** Merges the rows that pass `filter`. All parts of the statement see the table as it was before it. */
const mergeStatement = ({ from, into, columns }: Transfer, dedup: Dedup, filter: string, sameKey: string): string => {
  const key = dedup.key.map((place) => valueAt("new", place)).join(", ")
  const cursor = dedup.cursor ? `${valueAt("new", dedup.cursor)} desc nulls last,` : ""
  const isLive = dedup.deletedAt === undefined ? "true" : `new.${quoteName(dedup.deletedAt)} is null`
  const replaces = `${sameKey} and ${newWins(dedup)}`
  const assignments = columns.map(({ name }) => `${quoteName(name)} = new.${quoteName(name)}`).join(", ")
  const removal = `removed as (delete from ${into.sql} old using winners new where not ${isLive} and ${replaces}),`
  return `
    with winners as (
      select distinct on (${key}) * from ${from} new where ${filter}
      order by ${key}, ${cursor} ${metadata.extractedAt} desc, "#row" desc),
    ${dedup.deletedAt === undefined ? "" : removal}
    updated as (update ${into.sql} old set ${assignments} from winners new where ${isLive} and ${replaces})
    insert into ${into.sql} (${nameList(columns)}) select ${nameList(columns)} from winners new
    where ${isLive} and not exists (select from ${into.sql} old where ${sameKey}) order by "#row"`
}

/** Keeps one row for each key. Airbyte's tables have no unique index, so a lock keeps other writers out meanwhile. */
export const mergeByKey = (dedup: Dedup): ((session: Session, transfer: Transfer) => Step) =>
  Effect.fnUntraced(function* (session, transfer) {
    const pairs = dedup.key.map((place) => [valueAt("old", place), valueAt("new", place)])
    const equal = pairs.map(([before, after]) => `${before} = ${after}`).join(" and ")
    const isNull = hasNullKey("new", dedup)
    const merging = sql.raw(`lock table ${transfer.into.sql} in share row exclusive mode;
      ${mergeStatement(transfer, dedup, `not ${isNull}`, equal)}`)
    yield* changingRows(session, transfer.into, session.query(merging))
    const withNull = yield* session.query(sql.raw(`select 1 from ${transfer.from} new where ${isNull} limit 1`))
    if (withNull.length === 0) return
    // Nulls in arrays are equal, and unlike IS NOT DISTINCT FROM that can be joined by hash.
    const alike = pairs.map(([before, after]) => `array[${before}] = array[${after}]`).join(" and ")
    yield* session.query(sql.raw(mergeStatement(transfer, dedup, isNull, `${hasNullKey("old", dedup)} and ${alike}`)))
  })
