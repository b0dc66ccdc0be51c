import * as Cause from "effect/Cause"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as LogLevel from "effect/LogLevel"
import type { RunOptions } from "../../domain/api.ts"
import type { LedgerError } from "../../domain/errors.ts"
import { quoted } from "../../domain/text.ts"
import { Ledger } from "../ledger/ledger.ts"
import type { Run } from "../ledger/run.ts"
import { reasonOf } from "./reason.ts"
import { patiently } from "./retry.ts"

const reportEveryMs = 5000
const defaultFlushAfterMs = 60_000

const logReport = (run: Run, level: "Debug" | "Error", moment: string): Effect.Effect<void> =>
  run.report().pipe(
    Effect.flatMap((report) =>
      Effect.logWithLevel(level)(`Run ${run.number} of ${quoted(run.pipeline)} ${moment}:\n${report}`),
    ),
    Effect.catch((error) => Effect.logDebug(`No debug report: ${error.message}`)),
  )

/** If the ledger cannot be told, the run stays open until the next one supersedes it, which comes to the same. */
const abandon = (run: Run, cause: Cause.Cause<unknown>): Effect.Effect<void> => {
  const interrupted = Cause.hasInterruptsOnly(cause)
  return Effect.ignore(run.fail(interrupted ? "Interrupted." : reasonOf(Cause.squash(cause)))).pipe(
    Effect.andThen(logReport(run, interrupted ? "Debug" : "Error", interrupted ? "was interrupted" : "failed")),
  )
}

const Aftermath = Context.Reference<Array<Effect.Effect<void>> | undefined>("loadledger/Aftermath", {
  defaultValue: () => undefined,
})

/** Leaves a job for when the surrounding run has closed, however it closes. Only then is it known what it released. */
export const afterRun = (job: Effect.Effect<void>): Effect.Effect<void> =>
  Aftermath.use((jobs) => Effect.sync(() => void jobs?.push(job)))

const withAftermath = <A, E, R>(running: Effect.Effect<A, E, R>): Effect.Effect<A, E, R> =>
  Effect.suspend(() => {
    const jobs: Array<Effect.Effect<void>> = []
    return Effect.onExit(Effect.provideService(running, Aftermath, jobs), () => Effect.all(jobs, { discard: true }))
  })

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

/** Opens a run and closes it: finished if `use` succeeds, and otherwise failed, with the reason in its log. */
export const supervise = <A, E, R>(
  open: Effect.Effect<Run, LedgerError, Ledger>,
  use: (run: Run) => Effect.Effect<A, E, R>,
): Effect.Effect<A, E | LedgerError, R | Ledger> =>
  Effect.uninterruptibleMask((restore) =>
    Effect.flatMap(restore(open), (run) =>
      Effect.gen(function* () {
        const debugging = yield* LogLevel.isEnabled("Debug")
        const reporting = debugging
          ? Effect.forever(Effect.delay(logReport(run, "Debug", "so far"), reportEveryMs))
          : Effect.never
        const result = yield* Effect.raceFirst(use(run), reporting)
        yield* patiently(run.finish())
        if (debugging) yield* logReport(run, "Debug", "finished")
        return result
      }).pipe(
        restore,
        Effect.onError((cause) => abandon(run, cause)),
        withAftermath,
      ),
    ),
  )

export const withRun = <A, E, R>(
  pipeline: string,
  options: RunOptions,
  use: (run: Run) => Effect.Effect<A, E, R>,
): Effect.Effect<A, E | LedgerError, R | Ledger> => supervise(startRun(pipeline, options), use)
