import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import type * as Result from "effect/Result"
import type * as Scope from "effect/Scope"
import type * as Stream from "effect/Stream"
import type { OutputTotal, Pruned, ResumePoint, Skew, Verification } from "../../domain/answers.ts"
import type { JoinOptions, Moment, PruneOptions, StartOptions } from "../../domain/api.ts"
import { sum } from "../../domain/counts.ts"
import { nothingIsParked } from "../../domain/decide/guards/run.ts"
import type { LedgerError } from "../../domain/errors.ts"
import { lifetimeTotals } from "../../domain/pipeline/inheritance.ts"
import type { EventStore, Stored, StoredViews } from "../../domain/ports/event-store.ts"
import type { EventType, PlacedEvent } from "../../domain/read/event-data.ts"
import type { Explanation } from "../../domain/read/explain/explanation.ts"
import { debugReport } from "../../domain/read/report.ts"
import { skewIn } from "../../domain/read/skew.ts"
import type {
  BatchFilter,
  EventFilter,
  PinView,
  RunFilter,
  TransitionFilter,
  ViewFilter,
  Views,
} from "../../domain/read/views.ts"
import type { Projected, ProjectionView, ProjectOptions, SubscribeOptions } from "../../domain/read-api.ts"
import { resumePoint } from "../../domain/state/resume-point.ts"
import type { RunState } from "../../domain/state/state.ts"
import { parseName } from "../reading/options.ts"
import { project } from "../reading/project.ts"
import { subscribe } from "../reading/subscribe.ts"
import {
  noSuchMoment,
  noSuchProjection,
  notFound,
  parseAddress,
  parseBatchFilter,
  parseEventFilter,
  parseMoment,
  parsePin,
  parsePrune,
  parseRunFilter,
  parseTransitionFilter,
  parseViewFilter,
  prunedMoment,
} from "./arguments.ts"
import { type ExplainedRun, explainedRuns, explainRun, reportOn } from "./explain.ts"
import { makeLifetime } from "./lifetime.ts"
import { opening } from "./opening.ts"
import { pin, unpin } from "./pins.ts"
import { prune } from "./prune.ts"
import { rebuild, stateAt } from "./replay.ts"
import type { Run } from "./run.ts"
import { verify } from "./verify.ts"

type Call<A> = Effect.Effect<A, LedgerError>

/** A typed query for each view. */
export type Queries = {
  readonly [View in keyof Views]: (
    filter?: View extends "events" | "history" ? EventFilter : ViewFilter,
  ) => Call<Array<Views[View]>>
}

export interface LedgerService extends Queries {
  /** Each change of a batch's state. */
  readonly transitions: (filter?: TransitionFilter) => Call<Array<Views["transitions"]>>
  /** Each batch in its present state. */
  readonly batches: (filter?: BatchFilter) => Call<Array<Views["batches"]>>
  /** Starts a pipeline's next run, and fences the one before. */
  startRun<Task extends string = "write">(pipeline: string, options?: StartOptions<Task>): Call<Run<Task>>
  /**
   * Starts a run, finishes it when `body` returns, and fails it when `body` fails. A stream is declared by its first
   * use, and whatever is still open at the end is ended.
   */
  withRun<A, E, R>(
    pipeline: string,
    body: (run: Run<"write">) => Effect.Effect<A, E, R>,
  ): Effect.Effect<A, E | LedgerError, R>
  withRun<A, E, R, Task extends string = "write">(
    pipeline: string,
    options: StartOptions<Task>,
    body: (run: Run<Task>) => Effect.Effect<A, E, R>,
  ): Effect.Effect<A, E | LedgerError, R>
  /** The handle of a run that was started elsewhere. */
  joinRun<Task extends string = string>(pipeline: string, run: number, options?: JoinOptions): Call<Run<Task>>
  /** Names the pipeline's newest released checkpoint, which keeps it and lets another pipeline start from it. */
  pin(pipeline: string, name: string): Call<PinView>
  unpin(pipeline: string, name: string): Call<void>
  /** Removes the runs that nothing needs any more, whole. */
  prune(options?: PruneOptions): Call<ReadonlyArray<Pruned>>
  /** The log's events in order, across runs, as they come. It never skips or repeats one. */
  subscribe<Type extends EventType = EventType>(
    options?: SubscribeOptions<Type>,
  ): Stream.Stream<PlacedEvent<Type>, LedgerError>
  /** Keeps a read model of your own up with the log. Each event is applied once, whoever crashes or races. */
  project<Type extends EventType = EventType, E = never, R = never>(
    options: ProjectOptions<Type, Effect.Effect<unknown, E, R>>,
  ): Effect.Effect<Projected, E | LedgerError, R>
  /** Each projection's lag and last error. */
  projections(): Call<Array<ProjectionView>>
  /** Forgets a projection's position, so that `prune` waits for it no more. Its tables stay. */
  dropProjection(name: string): Call<void>
  /** How evenly each keyed task of a run is loaded, the most skewed first. Empty before any has had records. */
  skew(pipeline: string, run?: number): Call<ReadonlyArray<Skew>>
  /** The debug report of a run, by default the newest, as it stands or as it stood at a moment. */
  report(pipeline: string, run?: number, moment?: Moment): Call<string>
  /** What holds a run up, by default the newest. */
  explain(pipeline: string, run?: number): Call<Explanation>
  /** For the command. What `runs` gives, and for each open run the explanation that its condition comes from. */
  explained(filter?: ViewFilter): Call<ReadonlyArray<ExplainedRun>>
  /** For the command. The number of a run, by default the newest. It fails if there is none, where a view would be empty. */
  numberOf(pipeline: string, run?: number | "newest"): Call<number>
  /** The newest released cursors as of a run, by default the newest. */
  resumePoint(pipeline: string, run?: number): Call<ResumePoint>
  /** Over the pipeline's life, the released records that each output has completed and still owes. */
  totals(pipeline: string): Call<ReadonlyArray<OutputTotal>>
  /** Replays logs against their projections and checks the balance. It changes nothing. */
  verify(filter?: RunFilter): Call<ReadonlyArray<Verification>>
  /** Makes the projections again from the logs. */
  rebuild(filter?: RunFilter): Call<{ readonly runs: number; readonly events: number }>
}

/** The books of every pipeline in one database. */
export class Ledger extends Context.Service<Ledger, LedgerService>()("loadledger/Ledger") {}

export const makeLedger = Effect.fnUntraced(function* (
  store: EventStore,
): Effect.fn.Return<LedgerService, never, Scope.Scope> {
  const lifetime = yield* makeLifetime

  const checked = <A>(argument: Result.Result<A, LedgerError>): Stored<A> =>
    lifetime.admit(() => Effect.fromResult(argument))

  const loggedRuns = Effect.fnUntraced(function* (filter: RunFilter = {}) {
    const runs = yield* store.loggedRuns(yield* checked(parseRunFilter(filter)))
    return runs.length === 0 && filter.pipeline !== undefined ? yield* Effect.fail(notFound(filter)) : runs
  })

  const findRun = Effect.fnUntraced(function* (pipeline: string, run: number | "newest" = "newest") {
    const [found] = yield* store.findRuns(yield* checked(parseAddress({ pipeline, run })))
    return found ?? (yield* Effect.fail(notFound({ pipeline, run })))
  })

  const load = (pipeline: string, run?: number): Stored<RunState> =>
    Effect.flatMap(findRun(pipeline, run), ({ id }) => store.load(id))

  const outline = (pipeline: string, run?: number): Stored<RunState> =>
    Effect.flatMap(findRun(pipeline, run), ({ id }) => store.outline(id))

  /** A time without a run means the run that was the newest then. */
  const loadAt = Effect.fnUntraced(function* (pipeline: string, run: number | undefined, at: number | Date) {
    const { number } = yield* findRun(pipeline, run)
    const runs = yield* store.view("runs", { pipeline, run: at instanceof Date ? run : number })
    const found = runs.findLast(({ startedAt, events }) =>
      at instanceof Date ? startedAt <= at : at >= 1 && at <= events,
    )
    if (!found) return yield* Effect.fail(noSuchMoment(runs, at))
    const next = runs.find((other) => other.run > found.run)
    if (next && next.run > found.run + 1 && found.updatedAt < at) return yield* Effect.fail(prunedMoment(found, next))
    return yield* stateAt(store, yield* findRun(pipeline, found.run), at)
  })

  const query =
    <View extends keyof Views>(view: View, parse = parseViewFilter) =>
    (filter: EventFilter = {}): Stored<Array<StoredViews[View]>> =>
      Effect.flatMap(checked(parse(filter)), (parsed) => store.view(view, parsed))

  const explained = (filter: ViewFilter = {}): Stored<ReadonlyArray<ExplainedRun>> =>
    Effect.flatMap(checked(parseViewFilter(filter)), (parsed) => explainedRuns(store, parsed))

  return {
    ...opening(store, lifetime, load),
    pin: (pipeline, name) =>
      Effect.flatMap(checked(parsePin({ pipeline, pin: name })), (address) => pin(store, address)),
    unpin: (pipeline, name) =>
      Effect.flatMap(checked(parsePin({ pipeline, pin: name })), (address) => unpin(store, address)),
    prune: Effect.fnUntraced(function* (given = {}) {
      const options = yield* checked(parsePrune(given))
      const newest = yield* loggedRuns({ pipeline: options.pipeline, run: "newest" })
      return yield* prune(store, [...new Set(newest.map((run) => run.pipeline))], options)
    }),
    subscribe: (options) => subscribe(store.reader, lifetime, options),
    project: (options) => lifetime.admit(() => project({ ...store, lifetime }, options)),
    projections: () => lifetime.admit(() => store.projections.all),
    dropProjection: Effect.fnUntraced(function* (name) {
      yield* checked(parseName({ name }))
      if (!(yield* store.projections.drop(name))) return yield* Effect.fail(noSuchProjection(name))
    }),
    skew: Effect.fnUntraced(function* (pipeline, run) {
      const state = yield* outline(pipeline, run)
      const buckets = yield* store.view("buckets", { pipeline, run: state.start.number })
      return skewIn(state.start.tasks, buckets, nothingIsParked(state) !== undefined)
    }),
    report: (pipeline, run, moment = {}) =>
      checked(parseMoment(moment)).pipe(
        Effect.flatMap(({ at }) =>
          at === undefined
            ? Effect.flatMap(outline(pipeline, run), (state) => reportOn(store, state))
            : Effect.map(loadAt(pipeline, run, at), debugReport),
        ),
      ),
    explain: (pipeline, run) => Effect.flatMap(findRun(pipeline, run), (found) => explainRun(store, found)),
    resumePoint: (pipeline, run) => Effect.map(outline(pipeline, run), resumePoint),
    totals: (pipeline) => Effect.map(outline(pipeline), lifetimeTotals),
    verify: (filter) =>
      loggedRuns(filter).pipe(
        Effect.flatMap(Effect.forEach((run) => verify(store, run))),
        Effect.map((results) => results.filter((result) => result !== undefined)),
      ),
    rebuild: (filter) =>
      loggedRuns(filter).pipe(
        Effect.flatMap(Effect.forEach((run) => rebuild(store, run))),
        Effect.map((events) => ({ runs: events.filter(Boolean).length, events: sum(events, Number) })),
      ),
    runs: (filter) => Effect.map(explained(filter), (all) => all.map(({ run }) => run)),
    explained,
    numberOf: (pipeline, run) => Effect.map(findRun(pipeline, run), ({ number }) => number),
    events: query("events", parseEventFilter),
    streams: query("streams"),
    tasks: query("tasks"),
    partitions: query("partitions"),
    transitions: query("transitions", parseTransitionFilter),
    batches: query("batches", parseBatchFilter),
    checkpoints: query("checkpoints"),
    outstanding: query("outstanding"),
    receipts: query("receipts"),
    rejects: query("rejects"),
    files: query("files"),
    objects: query("objects"),
    hosts: query("hosts"),
    buckets: query("buckets"),
    pins: query("pins"),
    history: query("history", parseEventFilter),
  }
})
