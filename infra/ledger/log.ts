import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import { type RawBuilder, sql } from "kysely"
import type { Append } from "../../domain/decide/append.ts"
import { logDiverged, projectionsDisagree } from "../../domain/decide/guards/log.ts"
import { LedgerError } from "../../domain/errors.ts"
import { type Entry, LedgerEvent } from "../../domain/messages/events.ts"
import { type StoredEvent, upcast } from "../../domain/messages/upcast.ts"
import type { Log, Stored } from "../../domain/ports/event-store.ts"
import { initialState, withRows } from "../../domain/state/evolve.ts"
import { hasOutline, outlineOf } from "../../domain/state/outline.ts"
import type { RunState } from "../../domain/state/state.ts"
import { sqlState } from "../database/errors.ts"
import { decodeJson } from "../database/json.ts"
import { type Session, selectJson } from "../database/session.ts"
import { appending } from "./append-statement.ts"
import { fateOf } from "./logged-runs.ts"
import { type Accounts, selectRows } from "./projection-rows.ts"
import { continuation } from "./series.ts"

const decodeEvent = Schema.decodeUnknownSync(LedgerEvent)

interface EventRow extends StoredEvent {
  readonly seq: number
  readonly at_ms: number
  readonly stamp: number
}

/** A stored event in the newest version, as its schema expects it. */
export const messageIn = ({ type, version, data }: StoredEvent): object => {
  const newest = upcast({ type, version, data })
  return { ...newest.data, type: newest.type }
}

export const readingEvents = <A>(read: () => A): Stored<A> =>
  Effect.try({
    try: read,
    catch: (cause) =>
      cause instanceof LedgerError
        ? cause
        : new LedgerError("DATABASE_ERROR", "The log holds an event that this loadledger cannot read.", {}, { cause }),
  })

const toEntries = (rows: ReadonlyArray<EventRow>): Stored<ReadonlyArray<Entry>> =>
  readingEvents(() =>
    rows.map((row) => ({ seq: row.seq, atMs: row.at_ms, stamp: row.stamp, event: decodeEvent(messageIn(row)) })),
  )

/** The schema was there when the ledger opened, so a server that lacks it is from before that. */
export const unlessSchemaIsGone = <A>(call: Stored<A>): Stored<A> =>
  Effect.mapError(call, (error) =>
    /^(3F000|42P01|42703|42883)$/.test(sqlState(error) ?? "") ? logDiverged("it has lost the ledger's tables") : error,
  )

export const appendOn = (
  session: Session,
  appends: ReadonlyArray<Append>,
  lockTimeoutMs: number,
): Stored<ReadonlySet<string>> =>
  Effect.map(
    unlessSchemaIsGone(session.query<{ ids: string }>(appending(appends, lockTimeoutMs))),
    ([row]) => new Set(row?.ids.split(" ")),
  )

/** Why a run has no row. Only one that has closed is pruned, so a worker that still has it open was taken over. */
const absences = {
  pruned: () => new LedgerError("RUN_SUPERSEDED", "The run was closed, and has been pruned."),
  logged: projectionsDisagree,
  unknown: () => logDiverged("it has lost the whole run"),
}

const stateIn = Effect.fnUntraced(function* (session: Session, runId: string, accounts: Accounts) {
  const found = yield* selectRows(session, runId, accounts)
  if (!found) return yield* Effect.fail(absences[yield* fateOf(session, runId)]())
  const [first] = found.start === null ? [] : yield* toEntries([decodeJson<EventRow>(found.start)])
  return first?.event.type === "RunStarted"
    ? withRows(initialState(first.event), found.rows)
    : yield* Effect.fail(projectionsDisagree())
}, unlessSchemaIsGone)

export const outlineIn = (session: Session, runId: string): Stored<RunState> =>
  Effect.flatMap(stateIn(session, runId, "outline"), (state) =>
    hasOutline(state) ? Effect.succeed(outlineOf(state)) : stateIn(session, runId, "all"),
  )

export const logOn = (session: Session, lockTimeoutMs: number): Log => {
  const entries = (query: RawBuilder<unknown>): Stored<ReadonlyArray<Entry>> =>
    Effect.flatMap(unlessSchemaIsGone(selectJson<EventRow>(session, query)), toEntries)
  return {
    load: (runId) => stateIn(session, runId, "all"),

    read: (runId, afterSeq, limit) =>
      entries(sql`
        select seq, at_ms, stamp, type, version, data from loadledger.event
        where run_id = ${runId} and seq > ${afterSeq} order by seq limit ${limit}`),

    // Sorted here, or the planner may walk the whole log in order instead of using the index of subjects.
    recall: (runId, subjects) =>
      Effect.map(
        entries(sql`
          select e.* from jsonb_array_elements_text(${JSON.stringify(subjects)}) wanted, lateral (
            select seq, at_ms, stamp, type, version, data from loadledger.event
            where subject = (${runId}::uuid || wanted) collate "C" offset 0) e`),
        (found) => found.toSorted((a, b) => a.seq - b.seq),
      ),

    continuation: (start) => continuation(session, start),

    append: (append) => Effect.map(appendOn(session, [append], lockTimeoutMs), (ids) => ids.has(append.runId)),
  }
}
