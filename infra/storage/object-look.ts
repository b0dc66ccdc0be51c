import * as Effect from "effect/Effect"
import { sql } from "kysely"
import type { Stored } from "../../domain/ports/event-store.ts"
import { decodeJson } from "../database/json.ts"
import type { Session } from "../database/session.ts"

/** A column of an object. `by` is the option that set its type, unless its values did. */
export interface WrittenColumn {
  readonly name: string
  readonly field?: string | undefined
  readonly type: string
  readonly by?: "types" | "allText" | undefined
}

/** What the ledger notes of an object's content, among the `options` of its record. */
export interface Look {
  /** The first run whose objects this one has to be like. It is noted, since the run that restarted may be pruned. */
  readonly firstRun: number
  readonly columns: ReadonlyArray<WrittenColumn>
}

/** What a pipeline has released into a store since it last restarted. */
export interface Precedent {
  readonly newestKey: string
  /** Nothing, if the newest object has no look, as those of the first release have not. */
  readonly firstRun: number | undefined
  /** For each stream, its columns as they were written last. */
  readonly columns: ReadonlyArray<ReadonlyArray<WrittenColumn>>
}

/** Nothing, if there is no such object. */
export const precedentIn = (session: Session, pipeline: string, location: string): Stored<Precedent | undefined> =>
  Effect.map(
    session.query(sql<{ stream: string; look: string | null; key: string }>`
      select stream, (options->'look')::text as look, max(key) as key from loadledger.object o
      where pipeline = ${pipeline} and location = ${location} and loadledger.released_with(o) is not null
        and run >= (select coalesce(max(number), 0) from loadledger.run where pipeline = ${pipeline} and restarted)
      group by 1, 2 order by 3`),
    (rows) => {
      const oldestFirst = rows.map(({ look, ...row }) => ({ ...row, ...(look !== null && decodeJson<Look>(look)) }))
      const newest = oldestFirst.at(-1)
      if (!newest) return undefined
      const streams = new Map<string, Map<string, WrittenColumn>>()
      for (const { stream, firstRun, columns = [] } of oldestFirst) {
        if (firstRun !== newest.firstRun) continue
        const byName = streams.get(stream) ?? new Map<string, WrittenColumn>()
        for (const column of columns) byName.set(column.name, column)
        streams.set(stream, byName)
      }
      const columns = [...streams.values()].map((byName) => [...byName.values()])
      return { newestKey: newest.key, firstRun: newest.firstRun, columns }
    },
  )
