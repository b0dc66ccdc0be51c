import * as Result from "effect/Result"
import type { LedgerError } from "../errors.ts"
import type { Entry, LedgerEvent } from "../messages/events.ts"
import { nextEntry, project, remember, withRows } from "../state/evolve.ts"
import type { Rows, RunState } from "../state/state.ts"
import { each, type Guard } from "./guards/guard.ts"
import { releasesAfter } from "./release.ts"
import type { Verdict } from "./verdict.ts"

/** What the events of one append have in common. */
export interface Occasion {
  readonly nowMs: number
  readonly stamp?: number | undefined
}

/** The entries that a verdict adds to the log, the rows that each changes, and the state that they leave. */
export interface Enacted {
  readonly changes: ReadonlyArray<{ readonly entry: Entry; readonly rows: Rows }>
  readonly state: RunState
}

/**
 * Plays a verdict out, projecting each event once. Rule 1 holds here: an event is followed at once by the releases
 * that it brings about, so they are one decision and one transaction.
 */
export const enact = (
  before: RunState,
  verdict: Verdict,
  { nowMs, stamp }: Occasion,
  host?: string,
): Result.Result<Enacted, LedgerError> => {
  const changes: Array<Enacted["changes"][number]> = []
  let state = before

  const add = (event: LedgerEvent): undefined => {
    const entry = nextEntry(state, host === undefined ? event : { host, ...event }, nowMs, stamp)
    const rows = project(state, entry)
    state = remember(withRows(state, rows), entry.event)
    changes.push({ entry, rows })
    for (const release of releasesAfter(state, event)) add(release)
  }

  const play = (parts: Verdict): Guard =>
    Result.isFailure(parts)
      ? parts.failure
      : each(parts.success, (part) => (typeof part === "function" ? play(part(state)) : add(part)))

  const refusal = play(verdict)
  return refusal ? Result.fail(refusal) : Result.succeed({ changes, state })
}
