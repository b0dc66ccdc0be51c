import * as Effect from "effect/Effect"
import type { Labels, RunOptions } from "../../domain/api.ts"
import { invalidArgument, type LedgerError } from "../../domain/errors.ts"
import { Ledger } from "../ledger/ledger.ts"
import { patiently } from "../ledger/patience.ts"
import type { Run } from "../ledger/run.ts"
import { supervise } from "../ledger/supervise.ts"
import { drive, type Flow } from "./drive.ts"
import type { Stage } from "./stage.ts"
import { startRun, withLoaderRun } from "./start-run.ts"
import { type OptionNames, warnOfUnknown } from "./unknown-options.ts"

/** How a loader's run starts. Checkpoints are flushed after a minute unless the deadlines say otherwise. */
export interface Start extends Pick<RunOptions, "streams" | "deadlines" | "seed" | "takeover"> {
  readonly pipeline: string
  /** Forgets the resume point first. */
  readonly restart?: boolean | undefined
  /** Keys and values by which the run can be found. */
  readonly labels?: Labels | undefined
}

/** A flow, and the pipeline that it runs as. */
export interface LoaderOptions<A, E1, R1, E2, R2, E3, R3> extends Flow<A, E1, R1, E2, R2, E3, R3>, Start {}

/** A run for several processes. They must all have these stages. */
export interface HostedOptions extends Start {
  readonly hosts: ReadonlyArray<string>
  readonly stages: Pick<Stage<never, unknown>, "tasks">
}

/** One process's place in such a run. Each stream belongs to one host. */
export interface Seat {
  readonly pipeline: string
  readonly run: number
  readonly host: string
  readonly streams: ReadonlyArray<string>
}

/** A flow, and the host that runs it. */
export interface HostOptions<A, E1, R1, E2, R2, E3, R3>
  extends Omit<Flow<A, E1, R1, E2, R2, E3, R3>, "streams">,
    Seat {}

/** One list for all three calls, since a program may well spread the same options into each. */
const optionNames: OptionNames<LoaderOptions<never, never, never, never, never, never, never> & HostedOptions & Seat> =
  {
    pipeline: true,
    streams: true,
    deadlines: true,
    seed: true,
    takeover: true,
    restart: true,
    labels: true,
    stages: true,
    source: true,
    onReleased: true,
    flush: true,
    budgetBytes: true,
    queueSize: true,
    measure: true,
    spool: true,
    hosts: true,
    run: true,
    host: true,
  }

/** What `singerSource` has beside its options, and brings along when it is spread. */
const fromSources = { activeVersions: true } as const

const warn = (call: string, options: object): Effect.Effect<void> =>
  warnOfUnknown(call, options, { ...optionNames, ...fromSources })

const declare = (options: Start & Pick<HostedOptions, "stages">): Effect.Effect<RunOptions, LedgerError> => {
  const { streams, deadlines, seed, takeover, restart, labels, stages } = options
  const tasks = Object.fromEntries(stages.tasks)
  if (Object.keys(tasks).length < stages.tasks.length)
    return Effect.fail(invalidArgument("Each stage needs a name of its own."))
  if (restart && seed !== undefined) return Effect.fail(invalidArgument("A restart would forget the seed. Choose one."))
  return Effect.succeed({ streams, tasks, deadlines, seed, takeover, labels })
}

/** Runs a loader as its pipeline's next run, keeps its books, and returns the run once it has finished. */
export const runLoader = <A, E1, R1, E2, R2, E3 = never, R3 = never>(
  options: LoaderOptions<A, E1, R1, E2, R2, E3, R3>,
): Effect.Effect<Run, E1 | E2 | E3 | LedgerError, R1 | R2 | R3 | Ledger> =>
  Effect.flatMap(Effect.andThen(warn("runLoader", options), declare(options)), (declared) =>
    withLoaderRun(
      options.pipeline,
      declared,
      Effect.fnUntraced(function* (run) {
        if (options.restart) yield* patiently(run.restart())
        yield* drive(run, options)
        return run
      }),
    ),
  )

/** Starts a run for `runHost`. Hand its number to each host, by whatever starts their processes. */
export const startHosts = Effect.fnUntraced(function* (
  options: HostedOptions,
): Effect.fn.Return<Run, LedgerError, Ledger> {
  yield* warn("startHosts", options)
  const run = yield* startRun(options.pipeline, { ...(yield* declare(options)), hosts: options.hosts })
  if (options.restart) yield* patiently(run.restart())
  return run
})

/** A host that may not have its streams fails the run, or the others would wait for it. A second one of its name does not. */
const claim = ({ pipeline, run, host, streams }: Seat): Effect.Effect<Run, LedgerError, Ledger> =>
  Ledger.use((ledger) =>
    Effect.tapError(ledger.joinRun(pipeline, run, { host, exclusive: true, streams }), (refusal) =>
      refusal.details.stream === undefined
        ? Effect.void
        : Effect.ignore(Effect.flatMap(ledger.joinRun(pipeline, run, { host }), (joined) => joined.fail(refusal))),
    ),
  )

/** Runs one host's share of a run. The last host to finish closes the run, and one that fails fails it for all. */
export const runHost = <A, E1, R1, E2, R2, E3 = never, R3 = never>(
  options: HostOptions<A, E1, R1, E2, R2, E3, R3>,
): Effect.Effect<Run, E1 | E2 | E3 | LedgerError, R1 | R2 | R3 | Ledger> =>
  supervise(
    Effect.andThen(warn("runHost", options), claim(options)),
    Effect.fnUntraced(function* (run) {
      yield* Effect.forEach(options.streams, (stream) => patiently(run.addStream(stream)), { concurrency: "unbounded" })
      yield* drive(run, options)
      return run
    }),
  )
