import * as Effect from "effect/Effect"
import type { LedgerError } from "../../domain/errors.ts"
import { Ledger } from "./ledger.ts"
import type { Run } from "./run.ts"

/** The number of a run, by default the newest. It fails if there is none, where a view would only be empty. */
export const runNumber = (pipeline: string, run?: number | "newest"): Effect.Effect<number, LedgerError, Ledger> =>
  Ledger.use((ledger) => ledger.numberOf(pipeline, run))

export const joinNewest = (pipeline: string): Effect.Effect<Run, LedgerError, Ledger> =>
  Effect.flatMap(runNumber(pipeline), (run) => Ledger.use((ledger) => ledger.joinRun(pipeline, run)))
