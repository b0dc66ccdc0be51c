import * as Effect from "effect/Effect"
import { sql } from "kysely"
import type { RunAddress, Stored } from "../../domain/ports/event-store.ts"
import type { Amendment } from "../../domain/rows/source-item.ts"
import { decodeJson, encodeJson } from "../database/json.ts"
import type { Session } from "../database/session.ts"

/** The newest value of each key, in the order in which they were stored. It has only those of runs before `run`, if given. */
export const readManifest = (
  session: Session,
  pipeline: string,
  run = 2 ** 31 - 1,
): Stored<ReadonlyMap<string, string>> =>
  Effect.map(
    session.query(sql<{ entry: string }>`
      select json_build_array(key, value) as entry from loadledger.released_manifest()
      where pipeline = ${pipeline} and run < ${run} order by id`),
    (rows) => new Map(rows.map(({ entry }) => decodeJson<[string, string]>(entry))),
  )

/**
 * Changes entries that no checkpoint has to wait for. One that takes another's place keeps that one's run and turn. It
 * may be repeated, and checkpoint 0 is never void.
 */
export const amendManifest = (
  session: Session,
  { pipeline, number }: RunAddress,
  amendments: ReadonlyArray<Amendment>,
): Stored<unknown> => {
  if (amendments.length === 0) return Effect.void
  const rows = amendments.map(({ key, value, inPlaceOf }) => [key, value, ...(inPlaceOf ?? [])])
  return session.query(sql`
    with given as (
      select one->>0 as key, one->>1 as value, one->>2 as old_key, one->>3 as old_value, place
      from json_array_elements(${encodeJson(rows)}::json) with ordinality a (one, place)),
    known as materialized (select id, key, value from loadledger.manifest where pipeline = ${pipeline}),
    -- A full join can only be done by hash or by merge, whatever the planner believes of the sizes.
    pairs as materialized (
      select given.*, known.id, known.value as known_value
      from given full join known on known.key = coalesce(given.old_key, given.key)),
    changed as (
      update loadledger.manifest m set key = p.key, value = p.value from pairs p
      where m.pipeline = ${pipeline} and m.id = p.id and p.known_value = p.old_value)
    insert into loadledger.manifest (pipeline, run, checkpoint, key, value)
    select ${pipeline}, ${number}, 0, key, value from pairs
    where key is not null and old_key is null and id is null order by place`)
}
