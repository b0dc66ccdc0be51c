import * as Effect from "effect/Effect"
import type { RunOptions } from "../../domain/api.ts"
import { invalidArgument, type LedgerError } from "../../domain/errors.ts"
import { recordsIn } from "../../domain/tally.ts"
import { counted, quoted } from "../../domain/text.ts"
import type { Ledger } from "../ledger/ledger.ts"
import type { Run } from "../ledger/run.ts"
import { makeBudget } from "./budget.ts"
import { type Feed, makeFeeder } from "./feed.ts"
import { capacity, flushLimits } from "./limits.ts"
import { estimate, type Size } from "./measure.ts"
import { makeReleases, type Released } from "./releases.ts"
import type { Environment, FlushLimits, Running, Stage } from "./stage.ts"
import { withRun } from "./supervise.ts"

/** A source, the stages that its records go through, and the limits that they keep to. */
export interface Flow<A, E1, R1, E2, R2, E3, R3> {
  /** Streams that are known beforehand. The source may emit to others too. */
  readonly streams?: ReadonlyArray<string> | undefined
  readonly stages: Stage<A, unknown, E1, R1>
  /** Reads from `feed.cursor()` on. Returning is the clean end of input. */
  readonly source: (feed: Feed<NoInfer<A>>) => Effect.Effect<void, E2, R2>
  /** Called for each released cursor, in order. The run finishes after the last call. */
  readonly onReleased?: ((released: Released) => Effect.Effect<void, E3, R3>) | undefined
  /** 10,000 rows, 8 MiB and one second by default. */
  readonly flush?: FlushLimits | undefined
  /** For all streams together. 64 MiB by default. */
  readonly budgetBytes?: number | undefined
  /** The batches that may wait for each partition. 2 by default. */
  readonly queueSize?: number | undefined
  /** By default an item is one record, and its bytes are estimated. */
  readonly measure?: ((item: NoInfer<A>) => Size) | undefined
}

/** A flow, and the pipeline that it runs as. */
export interface LoaderOptions<A, E1, R1, E2, R2, E3, R3>
  extends Flow<A, E1, R1, E2, R2, E3, R3>,
    Pick<RunOptions, "takeover"> {
  readonly pipeline: string
  /** Forgets the resume point first. */
  readonly restart?: boolean | undefined
}

/** Rule 15: what earlier runs left goes straight to the output that owes it, ahead of anything new. */
const handOverInherited = (run: Run, { inlets }: Running<never, unknown, unknown>): Effect.Effect<void, LedgerError> =>
  Effect.forEach(
    run.inherited(),
    ({ stream, output, tally }) =>
      inlets.get(output)?.({ kind: "parcel", stream, items: [], tally, inputs: 0, bytes: 0, orphaned: true }) ??
      Effect.fail(
        invalidArgument(
          `An earlier run left ${counted(recordsIn(tally), "record")} for the stage ${quoted(output)}, which this one lacks. Run it as before, or restart the pipeline.`,
        ),
      ),
    { discard: true },
  )

/** Runs a flow in a run that was started with its tasks. The first failure interrupts everything else. */
export const drive = Effect.fnUntraced(function* <A, E1, R1, E2, R2, E3 = never, R3 = never>(
  run: Run,
  flow: Flow<A, E1, R1, E2, R2, E3, R3>,
): Effect.fn.Return<void, E1 | E2 | E3 | LedgerError, R1 | R2 | R3> {
  const flush = yield* flushLimits(flow.flush)
  const { budgetBytes, queueSize } = yield* capacity(flow.budgetBytes, flow.queueSize)
  const environment: Environment = {
    run,
    flush,
    queueSize,
    byCheckpoint: flow.stages.byCheckpoint,
    budget: makeBudget(budgetBytes),
  }

  const running = yield* flow.stages.open(environment)
  const releases = flow.onReleased && (yield* makeReleases(environment, flow.stages.releases, flow.onReleased))
  const feeder = makeFeeder<A>(environment, {
    streams: [...(flow.streams ?? []), ...run.inherited().map(({ stream }) => stream)],
    measure: flow.measure ?? estimate,
    inlet: running.inlet,
    onMarked: (marked) => releases?.expect(marked) ?? Effect.void,
  })
  const reading = Effect.gen(function* () {
    yield* handOverInherited(run, running)
    yield* flow.source(feeder.feed)
    yield* feeder.close
    if (releases) yield* releases.close
  })

  const work: ReadonlyArray<Effect.Effect<void, E1 | E2 | E3 | LedgerError, R1 | R2 | R3>> = [
    Effect.raceFirst(reading, feeder.timer),
    ...running.work,
    releases?.work ?? Effect.void,
  ]
  yield* Effect.all(work, { concurrency: "unbounded", discard: true })
})

/** Runs a loader as its pipeline's next run, keeps its books, and returns the run once it has finished. */
export const runLoader = <A, E1, R1, E2, R2, E3 = never, R3 = never>(
  options: LoaderOptions<A, E1, R1, E2, R2, E3, R3>,
): Effect.Effect<Run, E1 | E2 | E3 | LedgerError, R1 | R2 | R3 | Ledger> => {
  const { pipeline, streams = [], stages, takeover, restart } = options
  const tasks = Object.fromEntries(stages.tasks)
  if (Object.keys(tasks).length < stages.tasks.length)
    return Effect.fail(invalidArgument("Each stage needs a name of its own."))
  return withRun(
    pipeline,
    { streams, tasks, takeover },
    Effect.fnUntraced(function* (run) {
      // A restart forgets the inherited work, but its streams are open all the same, and must be ended.
      const open = [...streams, ...run.inherited().map(({ stream }) => stream)]
      if (restart) yield* run.restart()
      yield* drive(run, { ...options, streams: open })
      return run
    }),
  )
}
