import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import { defaultMaxParkedBytes } from "../../domain/decide/park.ts"
import type { LedgerError } from "../../domain/errors.ts"
import { patiently } from "../ledger/patience.ts"
import type { Run } from "../ledger/run.ts"
import { makeBudget } from "./budget.ts"
import { type Feed, type Feeder, makeFeeder } from "./feed.ts"
import { capacity, flushLimits } from "./flush-limits.ts"
import { accountOf, checkReplayable, handOver, replay } from "./inherited.ts"
import { estimate, type Size } from "./measure.ts"
import { clonedItems, parkOverdue, type SpoolCodec } from "./parking.ts"
import { type Extent, makePulse } from "./pulse.ts"
import { makeReleases, type Released } from "./releases.ts"
import { makeRetention } from "./retained-items.ts"
import type { Environment, FlushLimits, Stage } from "./stage.ts"

/** A source, the stages that its records go through, and the limits that they keep to. */
export interface Flow<A, E1, R1, E2, R2, E3, R3> {
  /** Streams that are known beforehand. Unless it is a host's, the source may emit to others too. */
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
  /** For a run that parks. By default, items are stored as `structuredClone` would copy them. */
  readonly spool?: SpoolCodec<NoInfer<A>> | undefined
}

/** Answers each flush, whoever asked for it, with one barrier for each lane. */
const sendBarriers = Effect.fnUntraced(function* (
  run: Run,
  feeder: Pick<Feeder<never>, "barrier">,
): Effect.fn.Return<never, LedgerError> {
  for (let after = 0; ; ) {
    const flushed = yield* run.overdue("flush", after)
    after = flushed.at(-1)?.checkpoint ?? after
    for (const [stream, checkpoint] of new Map(flushed.map((row) => [row.stream, row.checkpoint])))
      yield* feeder.barrier(stream ?? undefined, checkpoint)
  }
})

/** When it is interrupted, the work goes on until `stop` is through, and for no longer than it may. */
const stopping = <E, R>(
  work: Effect.Effect<void, E, R>,
  stop: Effect.Effect<void, LedgerError>,
  withinMs: number,
): Effect.Effect<void, E, R> =>
  Effect.acquireUseRelease(Effect.forkDetach(Effect.interruptible(work)), Fiber.join, (fiber) =>
    (fiber.pollUnsafe() ? Effect.void : Effect.raceFirst(stop, Fiber.await(fiber))).pipe(
      Effect.interruptible,
      Effect.timeout(withinMs),
      Effect.ignore,
      Effect.andThen(Fiber.interrupt(fiber)),
    ),
  )

/**
 * Runs a flow in a run that was started with its tasks. The first failure interrupts everything else, and so does the
 * run's closing. A host takes on what was inherited only for the streams that it declares.
 */
export const drive = Effect.fnUntraced(function* <A, E1, R1, E2, R2, E3 = never, R3 = never>(
  run: Run,
  flow: Flow<A, E1, R1, E2, R2, E3, R3> & {
    /** Whether the source ends each batch itself, by a mark or a flush, whatever the limits. */
    readonly keepsTogether?: boolean
    readonly extent?: (() => Extent | undefined) | undefined
    /** Whether the source has returned for a roll-over, with all that it has emitted marked, and not at its end. */
    readonly isPaused?: () => boolean
  },
): Effect.fn.Return<void, E1 | E2 | E3 | LedgerError, R1 | R2 | R3> {
  const { stages, streams = [], measure = estimate, spool: codec = clonedItems<A>() } = flow
  const { parkAfterMs, stopWithinMs, maxParkedBytes = defaultMaxParkedBytes } = run.deadlines
  const flush = yield* flushLimits(flow.flush)
  const { budgetBytes, queueSize } = yield* capacity(flow.budgetBytes, flow.queueSize)
  const isOwn = ({ stream }: { readonly stream: string }): boolean => run.host === undefined || streams.includes(stream)
  const [inherited, parked] = [run.inherited().filter(isOwn), (yield* patiently(run.spool())).filter(isOwn)]
  yield* checkReplayable(parked, stages.tasks)
  const retention = parkAfterMs === undefined ? undefined : makeRetention<A>(stages.tasks, budgetBytes + maxParkedBytes)
  const environment: Environment = {
    run,
    flush,
    queueSize,
    idPrefix: run.host === undefined ? "" : `h${run.hosts.indexOf(run.host)}-`,
    retention: retention ?? { reported: () => {} },
    replays: new Map(parked.map((item) => [accountOf(item), item.task])),
    byCheckpoint: stages.byCheckpoint,
    budget: makeBudget(budgetBytes, flow.keepsTogether ?? false),
  }

  const running = yield* stages.open(environment)
  const releases = flow.onReleased && (yield* makeReleases(environment, stages.releases, flow.onReleased))
  const isPatient = stages.releases === "at-end"
  const pulse = makePulse(run, flow.extent)
  const feeder = makeFeeder<A>(environment, {
    streams: run.host === undefined ? run.streams() : streams,
    measure,
    retention,
    pulse,
    inlet: running.inlet,
    releasesAtEnd: isPatient,
    keepsTogether: flow.keepsTogether ?? false,
    onMarked: (marked) => releases?.expect(marked) ?? Effect.void,
  })
  const reading = Effect.gen(function* () {
    yield* handOver(inherited, running)
    yield* replay(parked.splice(0), running, environment, { codec, measure })
    yield* flow.source(feeder.feed)
    yield* flow.isPaused?.() ? feeder.pause : feeder.close
    if (releases) yield* releases.close
  })

  const all: ReadonlyArray<Effect.Effect<void, E1 | E2 | E3 | LedgerError, R1 | R2 | R3>> = [
    Effect.raceAllFirst([reading, feeder.timer, sendBarriers(run, feeder)]),
    ...running.work,
    releases?.work ?? Effect.void,
  ]
  const watching =
    retention && !isPatient ? parkOverdue(run, retention, codec) : run.overdue("park", Number.MAX_SAFE_INTEGER)
  const work = Effect.asVoid(
    Effect.raceAllFirst([Effect.all(all, { concurrency: "unbounded", discard: true }), watching, pulse.beat]),
  )
  const stop = Effect.gen(function* () {
    feeder.hold()
    yield* run.flush("stop")
    yield* run.drained()
    if (releases) yield* releases.delivered
  })
  yield* stopWithinMs && !isPatient ? stopping(work, stop, stopWithinMs) : work
})
