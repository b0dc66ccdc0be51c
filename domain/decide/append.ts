import * as HashMap from "effect/HashMap"
import * as Result from "effect/Result"
import type { LedgerError } from "../errors.ts"
import type { Command } from "../messages/commands.ts"
import type { Entry, LedgerEvent } from "../messages/events.ts"
import { collect, noPayloads, type Payloads } from "../messages/payloads.ts"
import { subjectOf } from "../messages/subjects.ts"
import { amendState } from "../state/amend.ts"
import { mergeRows } from "../state/changes.ts"
import { accountOf, find, type Rows, type RunRow, type RunState, taskOf } from "../state/state.ts"
import { carryOut } from "./decide.ts"
import type { Occasion } from "./enact.ts"

/** One atomic write: events, the rows that they change, and the payloads that never go in events. */
export interface Append {
  readonly runId: string
  /** What the decisions took for granted: where the log ends, and that it holds none of these subjects. */
  readonly head: RunRow
  readonly unseen: ReadonlyArray<string>
  readonly entries: ReadonlyArray<Entry>
  readonly rows: Rows
  readonly payloads: Payloads
}

/** What an accepted command added, and what the log held on its subject before. */
export interface Accepted {
  readonly events: ReadonlyArray<LedgerEvent>
  readonly earlier: ReadonlyArray<LedgerEvent>
  /** The state that it left. */
  readonly state: RunState
}

export interface Decided {
  readonly append: Append
  readonly state: RunState
  readonly outcomes: ReadonlyArray<Result.Result<Accepted, LedgerError>>
}

export const subjectsOf = (commands: ReadonlyArray<Command>): ReadonlyArray<string> => [
  ...new Set(commands.map(subjectOf).filter((subject) => subject !== undefined)),
]

/** Only a batch that has further to go is worth keeping in memory. The log answers for the rest. */
const forget = (state: RunState, subjects: ReadonlyArray<string | undefined>): RunState => {
  const isOpen = (latest?: LedgerEvent): boolean =>
    latest?.type === "BatchRecorded" && latest.state !== taskOf(state, latest.task)?.reaches
  let { history } = state
  for (const subject of new Set(subjects))
    if (subject !== undefined && !isOpen(find(history, subject)?.at(-1))) history = HashMap.remove(history, subject)
  return amendState(state, { history })
}

/** Decides commands in order, each on what the ones before it left. A refused one does not touch its neighbours. */
export const decideAll = (before: RunState, commands: ReadonlyArray<Command>, occasion: Occasion): Decided => {
  const entries: Array<Entry> = []
  const changes: Array<Rows> = []
  const payloads = noPayloads()
  let state = before
  const outcomes = commands.map((command) =>
    Result.map(carryOut(state, command, occasion), (enacted): Accepted => {
      const earlier = find(state.history, subjectOf(command) ?? "") ?? []
      state = enacted.state
      const events = enacted.changes.map(({ entry, rows }) => {
        entries.push(entry)
        changes.push(rows)
        collect(payloads, command, entry.event, rows.accounts)
        return entry.event
      })
      return { events, earlier, state }
    }),
  )
  const subjects = subjectsOf(commands)
  const rows = mergeRows(state, changes)
  const append: Append = {
    runId: before.start.id,
    head: before.run,
    unseen: subjects.filter((subject) => !HashMap.has(before.history, subject)),
    entries,
    // A settled account loses its row, and one that opens and settles here has none to lose.
    rows: Object.assign(rows, { accounts: rows.accounts.filter((row) => !row.settled || accountOf(before, row)) }),
    payloads,
  }
  return { append, state: forget(state, [...subjects, ...entries.map(({ event }) => subjectOf(event))]), outcomes }
}
