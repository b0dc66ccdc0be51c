import { randomInt } from "node:crypto"
import * as Effect from "effect/Effect"
import { sql } from "kysely"
import type { LedgerError } from "../../../domain/errors.ts"
import { logDiverged } from "../../../domain/guards/log.ts"
import type { Stored } from "../../../domain/ports/event-store.ts"
import type { Session } from "../../postgres/session.ts"

const gone = (): LedgerError => logDiverged("it has lost rows that this run had staged")

/**
 * Moves rows out of memory until their checkpoint is marked, and returns their id. That is random, since after a
 * failover a sequence can give the id of lost rows to others.
 */
export const stageRows = (session: Session, runId: string, data: Buffer): Stored<number> =>
  Effect.suspend(() => {
    const id = randomInt(2 ** 48 - 1)
    return Effect.as(
      session.query(
        sql`insert into loadledger.staged_rows (id, run_id, data) overriding system value values (${id}, ${runId}, ${data})`,
      ),
      id,
    )
  })

/** Takes staged rows back. They stay staged if the transaction rolls back. */
export const unstageRows = (session: Session, runId: string, id: number): Stored<Buffer> =>
  Effect.flatMap(
    session.query(
      sql<{ data: string }>`delete from loadledger.staged_rows where run_id = ${runId} and id = ${id} returning data`,
    ),
    ([row]) => (row ? Effect.succeed(Buffer.from(row.data)) : Effect.fail(gone())),
  )

/** Removes what this run, and any that has closed or has no process left, had staged. None of it was acknowledged. */
export const dropStagedRows = (session: Session, runId: string): Stored<unknown> =>
  session.query(sql`
    delete from loadledger.staged_rows where (run_id, id) in (
      select run_id, id from loadledger.staged_rows where run_id in (
        select s.run_id from (select distinct run_id from loadledger.staged_rows) s left join loadledger.run r on r.id = s.run_id
        where s.run_id = ${runId} or r.status is distinct from 'running'
          or not exists (select from loadledger.backends('attend', s.run_id)))
      for update skip locked)`)
