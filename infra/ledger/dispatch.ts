import * as Effect from "effect/Effect"
import { sql } from "kysely"
import type { Stored } from "../../domain/ports/event-store.ts"
import type { Session } from "../database/session.ts"
import { digest } from "../digest.ts"
import { asStored } from "./slices.ts"

// An engine's history can be read by whoever sees the workflow. So a command's options and all messages go through the
// ledger's database, and the history has only their ids.

/** Stores what a command asks for. The same request has the same id, in this ledger alone. */
export const saveRequest = Effect.fnUntraced(function* (session: Session, pipeline: string, request: object) {
  const [identity] = yield* session.query(sql<{ id: string }>`select id from loadledger.identity`)
  const [ledger, body] = [digest(identity?.id ?? "", 8), asStored(request)]
  const id = `${ledger}-${digest(body, 24)}`
  yield* session.query(sql`insert into loadledger.request values (${id}, ${pipeline}, ${body}) on conflict do nothing`)
  return { ledger, id }
})

export const readRequest = (session: Session, id: string): Stored<unknown> =>
  Effect.map(
    session.query(sql<{ body: string }>`select body from loadledger.request where id = ${id}`),
    ([row]) => row && JSON.parse(row.body),
  )

export const forgetOtherRequests = (session: Session, pipeline: string, id: string): Stored<unknown> =>
  session.query(sql`delete from loadledger.request where pipeline = ${pipeline} and id <> ${id}`)

/** Whose messages they are: one start of a workflow, and all that continues it. */
export interface Mailbox {
  readonly pipeline: string
  readonly execution: string
}

/** Leaves a message for whoever has started the load, once however many workers have it. Returns its id. */
export const postNotice = (session: Session, to: Mailbox, body: unknown, isFailure = false): Stored<number> =>
  Effect.map(
    session.query(sql<{ id: number }>`
      insert into loadledger.notice (pipeline, execution, is_failure, body)
      values (${to.pipeline}, ${to.execution}, ${isFailure}, ${asStored(body)})
      on conflict (execution, is_failure, md5(body)) do update set body = excluded.body returning id`),
    ([row]) => row?.id ?? 0,
  )

/** The lines for the user, but for those that have been seen. */
export const readNotices = (
  session: Session,
  execution: string,
  seen: ReadonlyArray<number>,
): Stored<ReadonlyArray<readonly [id: number, line: string]>> =>
  Effect.map(
    session.query(sql<{ id: number; body: string }>`
      select id, body from loadledger.notice
      where execution = ${execution} and not is_failure and id <> all (${seen}::bigint[]) order by id`),
    (rows) => rows.map(({ id, body }) => [id, String(JSON.parse(body))]),
  )

export const readFailure = (session: Session, execution: string, id: number): Stored<unknown> =>
  Effect.map(
    session.query(sql<{ body: string }>`
      select body from loadledger.notice where execution = ${execution} and is_failure and id = ${id}`),
    ([row]) => row && JSON.parse(row.body),
  )

export const forgetOtherNotices = (session: Session, { pipeline, execution }: Mailbox): Stored<unknown> =>
  session.query(sql`delete from loadledger.notice where pipeline = ${pipeline} and execution <> ${execution}`)
