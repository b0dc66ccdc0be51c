import { sql } from "kysely"
import type { Stored } from "../../domain/ports/event-store.ts"
import type { RejectView } from "../../domain/read/views.ts"
import { type Session, selectJson } from "../database/session.ts"

const pageRows = 1000

/** The next rejects of a pipeline or of one of its runs, in the order of recording. Of an overwrite, only the last's count. */
export const rejectsAfter = (
  session: Session,
  pipeline: string,
  run: number | undefined,
  last: Pick<RejectView, "run" | "id"> = { run: 0, id: 0 },
): Stored<ReadonlyArray<RejectView>> =>
  selectJson(
    session,
    sql`
      select r.pipeline, r.number as run, j.* from loadledger.run r cross join lateral (
        select stream, task, source, position, raw, reason, id, header from loadledger.reject
        where run_id = r.id and id > case when r.number = ${last.run} then ${last.id}::bigint else 0 end
        order by id limit ${pageRows}) j
      where r.pipeline = ${pipeline} and r.number >= ${last.run} and r.number = coalesce(${run ?? null}::bigint, r.number)
        and (${run !== undefined} or r.number >= (
          select coalesce(max(o.number), 0) from loadledger.run o join loadledger.target t using (pipeline)
          where pipeline = ${pipeline} and t.mode = 'overwrite' and o.restarted))
      order by r.number, j.id limit ${pageRows}`,
  )
