import type * as Effect from "effect/Effect"
import type { RunOptions } from "../../domain/api.ts"
import type { LedgerError } from "../../domain/errors.ts"
import { Ledger } from "../ledger/ledger.ts"
import type { Run } from "../ledger/run.ts"
import { supervise } from "../ledger/supervise.ts"

const defaultFlushAfterMs = 60_000

/** Starts a run for the runtime, whose stages can be asked to flush. */
export const startRun = (
  pipeline: string,
  { deadlines, ...options }: RunOptions,
): Effect.Effect<Run, LedgerError, Ledger> =>
  Ledger.use((ledger) =>
    ledger.startRun(pipeline, {
      ...options,
      deadlines: { ...deadlines, flushAfterMs: deadlines?.flushAfterMs ?? defaultFlushAfterMs },
    }),
  )

export const withLoaderRun = <A, E, R>(
  pipeline: string,
  options: RunOptions,
  use: (run: Run) => Effect.Effect<A, E, R>,
): Effect.Effect<A, E | LedgerError, R | Ledger> => supervise(startRun(pipeline, options), use)
