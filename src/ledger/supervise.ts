import * as Cause from "effect/Cause"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as LogLevel from "effect/LogLevel"
import * as Predicate from "effect/Predicate"
import type { LedgerError } from "../../domain/errors.ts"
import type { Stored } from "../../domain/ports/event-store.ts"
import { quoted } from "../../domain/text.ts"
import { patiently } from "./patience.ts"
import { reasonOf } from "./reason.ts"
import type { Run } from "./run.ts"

const reportEveryMs = 5000

const logReport = (run: Run, level: "Debug" | "Error", moment: string): Effect.Effect<void> => {
  const heading = `Run ${run.number} of ${quoted(run.pipeline)} ${moment}`
  const explanation = level === "Error" ? Effect.map(run.explain(), ({ text }) => [text]) : Effect.succeed([])
  return Effect.all([run.report(), explanation]).pipe(
    Effect.flatMap(([report, more]) =>
      Effect.logWithLevel(level)(report ? `${heading}:\n${report}` : `${heading}.`, ...more),
    ),
    Effect.catch((error) => Effect.logWithLevel(level)(`${heading}, and has no debug report.`, error.message)),
    Effect.annotateLogs({ pipeline: run.pipeline, run: run.number }),
  )
}

/** After the database has gone back, a missing table or row is only a symptom. The user's own errors stay as they are. */
const isOurs = (error: unknown): boolean =>
  Predicate.isTagged(error, "LedgerError") || Predicate.isTagged(error, "LoadError")

/**
 * Fails the run, and gives the refusal if that is the better explanation. If the ledger cannot be told, the run stays
 * open until the next one supersedes it, which comes to the same.
 */
const abandon = Effect.fnUntraced(function* (run: Run, cause: Cause.Cause<unknown>) {
  const [interrupted, error] = [Cause.hasInterruptsOnly(cause), Cause.squash(cause)]
  const refusal = yield* Effect.catch(run.fail(interrupted ? "Interrupted." : reasonOf(error)), Effect.succeed)
  yield* logReport(run, interrupted ? "Debug" : "Error", interrupted ? "was interrupted" : "failed")
  return refusal && refusal.code === "LOG_DIVERGED" && isOurs(error) ? refusal : undefined
})

const Aftermath = Context.Reference<Array<Effect.Effect<void>> | undefined>("loadledger/Aftermath", {
  defaultValue: () => undefined,
})

/** Leaves a job for when the surrounding run has closed, however it closes. Only then is it known what it released. */
export const afterRun = (job: Effect.Effect<void>): Effect.Effect<void> =>
  Aftermath.use((jobs) => Effect.sync(() => void jobs?.push(job)))

/** Does those jobs now, for a run that has rolled over. */
export const afterRollOver: Effect.Effect<void> = Aftermath.use((jobs = []) =>
  Effect.all(jobs.splice(0), { discard: true }),
)

const withAftermath = <A, E, R>(running: Effect.Effect<A, E, R>): Effect.Effect<A, E, R> =>
  Effect.suspend(() => {
    const jobs: Array<Effect.Effect<void>> = []
    return Effect.onExit(Effect.provideService(running, Aftermath, jobs), () => Effect.all(jobs, { discard: true }))
  })

const reporting = Effect.fnUntraced(function* <A, E, R>(run: Run, work: Effect.Effect<A, E, R>) {
  if (!(yield* LogLevel.isEnabled("Debug"))) return yield* work
  const result = yield* Effect.raceFirst(
    work,
    Effect.forever(
      Effect.delay(
        Effect.suspend(() => logReport(run, "Debug", "so far")),
        reportEveryMs,
      ),
    ),
  )
  yield* logReport(run, "Debug", "finished")
  return result
})

/** Opens a run and closes it: finished if `use` succeeds, and otherwise failed, with the reason in its log. */
export const supervise = <A, E, R, R0>(
  open: Effect.Effect<Run, LedgerError, R0>,
  use: (run: Run) => Effect.Effect<A, E, R>,
  finish: (run: Run) => Stored<void> = (run) => run.finish(),
): Effect.Effect<A, E | LedgerError, R | R0> =>
  Effect.uninterruptibleMask((restore) =>
    Effect.flatMap(restore(open), (run) => {
      const work = Effect.tap(
        Effect.suspend(() => use(run)),
        () => patiently(finish(run)),
      )
      return restore(reporting(run, work)).pipe(
        Effect.catchCause((cause) =>
          Effect.flatMap(
            abandon(run, cause),
            (better): Effect.Effect<never, E | LedgerError> => (better ? Effect.fail(better) : Effect.failCause(cause)),
          ),
        ),
        withAftermath,
        // A run that could not be closed must not look alive to the next. A host that has finished its share stays.
        Effect.onError(() => run.leave()),
      )
    }),
  )
