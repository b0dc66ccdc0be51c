import * as HashMap from "effect/HashMap"
import * as Result from "effect/Result"
import type { Reject } from "./api.ts"
import { mergeRows } from "./changes.ts"
import type { Command } from "./commands.ts"
import { decide } from "./decide.ts"
import type { LedgerError } from "./errors.ts"
import type { Entry, LedgerEvent } from "./events.ts"
import { nextEntry, project, remember, withRows } from "./evolve.ts"
import { movesOf } from "./projections/postings.ts"
import { find, type Rows, type RunState, taskOf } from "./state.ts"
import { subjectOf } from "./subjects.ts"

export interface RejectRow extends Reject {
  readonly stream: string
  readonly since: number
  readonly task: string
}

export interface ManifestRow {
  readonly checkpoint: number
  readonly key: string
  readonly value: string
}

/** One atomic write: events, the rows that they change, and the payloads that never go in events. */
export interface Commit {
  readonly runId: string
  /** What the decisions took for granted: the log's version, and that it holds none of these subjects. */
  readonly version: number
  readonly unseen: ReadonlyArray<string>
  readonly entries: ReadonlyArray<Entry>
  readonly rows: Rows
  readonly rejects: ReadonlyArray<RejectRow>
  readonly manifest: ReadonlyArray<ManifestRow>
}

/** What an accepted command added, and what the log held on its subject before. */
export interface Accepted {
  readonly events: ReadonlyArray<LedgerEvent>
  readonly earlier: ReadonlyArray<LedgerEvent>
}

export interface Decided {
  readonly commit: Commit
  readonly state: RunState
  readonly outcomes: ReadonlyArray<Result.Result<Accepted, LedgerError>>
}

export const subjectsOf = (commands: ReadonlyArray<Command>): ReadonlyArray<string> => [
  ...new Set(commands.flatMap((command) => subjectOf(command) ?? [])),
]

/** Rejects are dealt, oldest checkpoint first, to those that the report rejects records of, and share their fate. */
const rejectsOf = (command: Command, event?: LedgerEvent): ReadonlyArray<RejectRow> => {
  if (command.type !== "Record" || !command.rejects || event?.type !== "BatchRecorded") return []
  const undealt = [...command.rejects]
  return movesOf(event)
    .map(({ posting, previous }) => ({ ...posting, rejected: posting.rejected - (previous?.posting.rejected ?? 0) }))
    .filter(({ rejected }) => rejected > 0)
    .flatMap(({ stream, since, rejected }, index, all) =>
      undealt
        .splice(0, index === all.length - 1 ? undealt.length : rejected)
        .map((reject) => ({ ...reject, stream, since, task: event.task })),
    )
}

const manifestOf = (command: Command, event?: LedgerEvent): ReadonlyArray<ManifestRow> =>
  command.type === "Mark" && event?.type === "CheckpointMarked"
    ? [...new Map(command.manifest)].map(([key, value]) => ({ checkpoint: event.checkpoint, key, value }))
    : []

/** Only a batch that has further to go is worth keeping in memory. The log answers for the rest. */
const forget = (state: RunState, subjects: ReadonlyArray<string>): RunState => {
  const isOpen = (latest?: LedgerEvent): boolean =>
    latest?.type === "BatchRecorded" && latest.state !== taskOf(state, latest.task)?.reaches
  const closed = subjects.filter((subject) => !isOpen(find(state.history, subject)?.at(-1)))
  return { ...state, history: HashMap.removeMany(state.history, closed) }
}

/** Decides commands in order, each on what the ones before it left. A refused one does not touch its neighbours. */
export const decideAll = (before: RunState, commands: ReadonlyArray<Command>, nowMs: number): Decided => {
  const entries: Array<Entry> = []
  const changes: Array<Rows> = []
  const rejects: Array<ReadonlyArray<RejectRow>> = []
  const manifest: Array<ReadonlyArray<ManifestRow>> = []
  let state = before
  const outcomes = commands.map((command) =>
    Result.map(decide(state, command), (events): Accepted => {
      const earlier = find(state.history, subjectOf(command) ?? "") ?? []
      for (const event of events) {
        const entry = nextEntry(state, event, nowMs)
        const rows = project(state, entry)
        state = remember(withRows(state, rows), event)
        entries.push(entry)
        changes.push(rows)
      }
      rejects.push(rejectsOf(command, events[0]))
      manifest.push(manifestOf(command, events[0]))
      return { events, earlier }
    }),
  )
  const subjects = subjectsOf(commands)
  const commit: Commit = {
    runId: before.start.id,
    version: before.run.version,
    unseen: subjects.filter((subject) => !HashMap.has(before.history, subject)),
    entries,
    rows: mergeRows(state, changes),
    rejects: rejects.flat(),
    manifest: manifest.flat(),
  }
  return { commit, state: forget(state, subjects), outcomes }
}
