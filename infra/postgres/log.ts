import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import { sql } from "kysely"
import type { Commit } from "../../domain/commit.ts"
import { LedgerError } from "../../domain/errors.ts"
import { type Entry, LedgerEvent } from "../../domain/events.ts"
import { initialState, withRows } from "../../domain/evolve.ts"
import type { Log, Stored } from "../../domain/ports/event-store.ts"
import { subjectOf } from "../../domain/subjects.ts"
import { decodeJson, encodeJson } from "./json.ts"
import { encodeLists, encodeRows, selectRows, unknownRun } from "./rows.ts"
import { db, type Query, type Session } from "./session.ts"

const decodeEvent = Schema.decodeUnknownSync(LedgerEvent)

interface EventRow {
  readonly seq: number
  readonly at_ms: number
  readonly type: string
  readonly data: string
}

const toEntries = (rows: ReadonlyArray<EventRow>): Stored<ReadonlyArray<Entry>> =>
  Effect.try({
    try: () =>
      rows.map((row) => ({
        seq: row.seq,
        atMs: row.at_ms,
        event: decodeEvent({ ...decodeJson<object>(row.data), type: row.type }),
      })),
    catch: (cause) =>
      new LedgerError("DATABASE_ERROR", "The log holds an event that this loadledger cannot read.", {}, { cause }),
  })

export const encodeCommit = ({ entries, rows, payloads }: Commit): string | null => {
  if (entries.length === 0) return null
  const events = entries.map(({ seq, atMs, event }) => {
    const { type, ...data } = event
    return { seq, at_ms: atMs, type, subject: subjectOf(event), data }
  })
  return encodeJson({ events, ...encodeRows(rows), ...encodeLists({ ...payloads }) })
}

const events = db.selectFrom("loadledger.event").select(["seq", "at_ms", "type", "data"])

export const logOn = (session: Session, lockTimeoutMs: number, notFound: () => LedgerError = unknownRun): Log => {
  const entries = (query: Query<EventRow>): Stored<ReadonlyArray<Entry>> =>
    Effect.flatMap(session.query(query), toEntries)
  return {
    load: Effect.fnUntraced(function* (runId: string) {
      const { rows, start } = yield* selectRows(session, runId, "open")
      const [first] = yield* toEntries([{ seq: 1, at_ms: 0, type: "RunStarted", data: start }])
      return first?.event.type === "RunStarted"
        ? withRows(initialState(first.event), rows)
        : yield* Effect.fail(unknownRun())
    }),

    read: (runId, afterSeq, limit) =>
      entries(events.where("run_id", "=", runId).where("seq", ">", afterSeq).orderBy("seq").limit(limit)),

    // Sorted here, or the planner may walk the whole log in order instead of using the index of subjects.
    recall: (runId, subjects) =>
      Effect.map(
        entries(sql<EventRow>`
          select e.* from unnest(${subjects}::text[]) wanted, lateral (
            select seq, at_ms, type, data from loadledger.event
            where subject = (${runId}::uuid || wanted) collate "C" offset 0) e`),
        (found) => found.toSorted((a, b) => a.seq - b.seq),
      ),

    append: Effect.fnUntraced(function* (commit: Commit) {
      const [row] = yield* session.query(sql<{ appended: boolean | null }>`
        select loadledger.append(${commit.runId}, ${commit.version}, ${JSON.stringify(commit.unseen)},
          ${encodeCommit(commit)}, ${lockTimeoutMs}) as appended`)
      return row?.appended ?? (yield* Effect.fail(notFound()))
    }),
  }
}
