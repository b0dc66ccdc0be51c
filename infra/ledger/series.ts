import * as Effect from "effect/Effect"
import { type RawBuilder, sql } from "kysely"
import type { EventOf } from "../../domain/messages/events.ts"
import { seriesOf } from "../../domain/pipeline/rollover.ts"
import type { Stored } from "../../domain/ports/event-store.ts"
import type { Session } from "../database/session.ts"

// The runs of a series, of which any but the newest may have been pruned.

type Start = EventOf<"RunStarted">

const firstId = (session: Session, query: RawBuilder<{ id: string }>): Stored<string | undefined> =>
  Effect.map(session.query(query), ([row]) => row?.id)

export const continuation = (session: Session, start: Start): Stored<string | undefined> =>
  firstId(
    session,
    sql`
      select id from loadledger.run r
      where pipeline = ${start.pipeline} and number > ${start.number} and ${seriesOf(start).id} = (
        select data->'continues'->>'id' from loadledger.event where run_id = r.id and seq = 1)
      order by number desc limit 1`,
  )

/** The subject travels as JSON, as it does when it is stored. */
export const earlierWith = (session: Session, start: Start, subject: string): Stored<string | undefined> =>
  firstId(
    session,
    sql`
      select id from loadledger.run r, jsonb_array_elements_text(${JSON.stringify([subject])}) wanted, lateral (
        select from loadledger.event where subject = (r.id || wanted) collate "C" limit 1) seen
      where pipeline = ${start.pipeline} and number >= ${seriesOf(start).run} and number < ${start.number}
      order by number desc limit 1`,
  )
