import * as Effect from "effect/Effect"
import { sql } from "kysely"
import type { OutputTotal } from "../../domain/answers.ts"
import type { Stored } from "../../domain/ports/event-store.ts"
import type { Session } from "../postgres/session.ts"

/** What the ledger knows of the rows behind a pipeline's cursors. */
export interface Past {
  readonly pipeline: string
  /** A stream's acknowledged records that wait in a hidden table. */
  owed(stream: string): number
  /** Whether a stream's cursor is newer than the last run that finished. */
  isMidway(stream: string): boolean
}

/** The run that released a newest cursor is never pruned, so it can be asked. A null stream is the shared cursor's. */
export const readPast = (session: Session, pipeline: string, totals: ReadonlyArray<OutputTotal>): Stored<Past> =>
  session
    .query(sql<{ stream: string | null }>`
      with unfinished as (
        select id, cursor from loadledger.run
        where pipeline = ${pipeline} and number > (select loadledger.last_finished(${pipeline}, 2147483647)))
      select null as stream from unfinished where cursor is not null
      union select stream from unfinished r join loadledger.stream s on s.run_id = r.id where s.cursor is not null`)
    .pipe(
      Effect.map((moved) => ({
        pipeline,
        owed: (stream) => totals.find((total) => total.stream === stream)?.owed ?? 0,
        isMidway: (stream) => moved.some((row) => (row.stream ?? stream) === stream),
      })),
    )
