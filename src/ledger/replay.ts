import * as Effect from "effect/Effect"
import { LedgerError } from "../../domain/errors.ts"
import type { Entry } from "../../domain/messages/events.ts"
import type { EventStore, Log, LoggedRun, RunAddress, Stored } from "../../domain/ports/event-store.ts"
import { replay } from "../../domain/state/changes.ts"
import { initialState } from "../../domain/state/evolve.ts"
import type { Rows, RunState } from "../../domain/state/state.ts"
import { quoted } from "../../domain/text.ts"

const pageSize = 1000

/** A log that no replay can get through. */
export class DamagedLog extends LedgerError {
  constructor({ pipeline, number }: RunAddress, flaw: string, cause?: unknown) {
    super("DATABASE_ERROR", `The log of run ${number} of ${quoted(pipeline)} ${flaw}.`, {}, { cause })
  }
}

/** Folds a log page by page, handing on the rows that each page changes. */
export const replayLog = Effect.fnUntraced(function* (
  log: Pick<Log, "read">,
  run: RunAddress,
  onRows: (rows: Rows) => Stored<unknown>,
  isWanted: (entry: Entry) => boolean = () => true,
): Effect.fn.Return<RunState, LedgerError> {
  const [first] = yield* log.read(run.id, 0, 1)
  if (first?.event.type !== "RunStarted") return yield* Effect.fail(new DamagedLog(run, "lacks event 1"))
  let state = initialState(first.event)
  for (;;) {
    const from = state
    const page = (yield* log.read(run.id, from.run.version, pageSize)).filter(isWanted)
    if (page.length === 0) return state
    const gap = page.findIndex((entry, index) => entry.seq !== from.run.version + index + 1)
    if (gap >= 0) return yield* Effect.fail(new DamagedLog(run, `lacks event ${from.run.version + gap + 1}`))
    const replayed = yield* Effect.try({
      try: () => replay(from, page),
      catch: (cause) => new DamagedLog(run, "holds an event that does not follow from those before it", cause),
    })
    yield* onRows(replayed.rows)
    state = replayed.state
  }
})

/** Rule 14: a run as it stood after an event, or at a time. */
export const stateAt = (log: Log, run: RunAddress, at: number | Date): Stored<RunState> =>
  replayLog(
    log,
    run,
    () => Effect.void,
    ({ seq, atMs }) => (at instanceof Date ? atMs <= at.getTime() : seq <= at),
  )

/**
 * Replaces a run's projections with what its log gives, in one transaction, also if all its rows are gone. Returns its
 * events, or 0 if it was pruned meanwhile.
 */
export const rebuild = (store: EventStore, run: LoggedRun): Stored<number> =>
  store.transaction(
    run.id,
    Effect.fnUntraced(function* (log) {
      if (!(yield* log.lockRun(run.id))) {
        yield* log.lockPipeline(run.pipeline)
        if (run.isDisowned || (yield* log.read(run.id, 0, 1)).length === 0) return 0
        if (!(yield* log.lockRun(run.id))) yield* log.createRun(run)
      }
      yield* log.clearRows(run.id)
      return (yield* replayLog(log, run, (rows) => log.putRows(run.id, rows))).run.version
    }),
  )
