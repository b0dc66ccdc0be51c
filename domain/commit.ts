import * as HashMap from "effect/HashMap"
import * as Result from "effect/Result"
import { mergeRows } from "./changes.ts"
import type { Command } from "./commands.ts"
import { decide } from "./decide.ts"
import type { LedgerError } from "./errors.ts"
import type { Entry, LedgerEvent } from "./events.ts"
import { nextEntry, project, remember, withRows } from "./evolve.ts"
import { collect, noPayloads, type Payloads } from "./payloads.ts"
import { find, type Rows, type RunState, taskOf } from "./state.ts"
import { subjectOf } from "./subjects.ts"

/** One atomic write: events, the rows that they change, and the payloads that never go in events. */
export interface Commit {
  readonly runId: string
  /** What the decisions took for granted: the log's version, and that it holds none of these subjects. */
  readonly version: number
  readonly unseen: ReadonlyArray<string>
  readonly entries: ReadonlyArray<Entry>
  readonly rows: Rows
  readonly payloads: Payloads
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
  const payloads = noPayloads()
  let state = before
  const outcomes = commands.map((command) =>
    Result.map(decide(state, command, nowMs), (events): Accepted => {
      const earlier = find(state.history, subjectOf(command) ?? "") ?? []
      for (const event of events) {
        const entry = nextEntry(state, event, nowMs)
        const rows = project(state, entry)
        state = remember(withRows(state, rows), event)
        entries.push(entry)
        changes.push(rows)
        collect(payloads, command, event, rows.accounts)
      }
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
    payloads,
  }
  return { commit, state: forget(state, subjects), outcomes }
}
