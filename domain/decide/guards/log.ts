import { LedgerError } from "../../errors.ts"
import type { Entry } from "../../messages/events.ts"
import type { RunState } from "../../state/state.ts"
import { quoted } from "../../text.ts"
import { type Guard, pass } from "./guard.ts"

/** `loss` says what the database no longer has. */
export const logDiverged = (loss: string): LedgerError =>
  new LedgerError(
    "LOG_DIVERGED",
    `The database has gone back in time, as after a failover or a restore: ${loss}. Run the pipeline again, and it resumes from what the database has.`,
  )

/**
 * Rule 17: a writer goes on only in the log that it knows. `found` is what the log now has in the place of the writer's
 * last event. Its number alone would not do, since a log that lost its end can grow to the same length again.
 */
export const logIsTheSame = ({ start, run }: RunState, found: Entry | undefined): Guard =>
  found?.seq === run.version && (found.stamp ?? 0) === run.stamp
    ? pass
    : logDiverged(`it has lost event ${run.version} of run ${start.number} of ${quoted(start.pipeline)}`)

/** Rule 14: only a change by hand can bring this about. */
export const projectionsDisagree = (): LedgerError =>
  new LedgerError(
    "DATABASE_ERROR",
    "The run's log and its projections disagree. Run `loadledger verify`, then `loadledger rebuild`.",
  )
