import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import type * as Result from "effect/Result"
import * as Schema from "effect/Schema"
import type * as Scope from "effect/Scope"
import type { OutputTotal, ResumePoint, RunOptions, Verification } from "../../domain/api.ts"
import { argumentParser } from "../../domain/commands.ts"
import { sum } from "../../domain/counts.ts"
import { invalidArgument, type LedgerError } from "../../domain/errors.ts"
import { lifetimeTotals, resumePoint } from "../../domain/inheritance.ts"
import type { EventStore, RunAddress, Stored } from "../../domain/ports/event-store.ts"
import { debugReport } from "../../domain/report.ts"
import { Count, Name } from "../../domain/scalars.ts"
import type { RunState } from "../../domain/state.ts"
import { planRun } from "../../domain/tasks.ts"
import { quoted } from "../../domain/text.ts"
import type { EventFilter, RunFilter, ViewFilter, Views } from "../../domain/views.ts"
import { attach } from "./attach.ts"
import { makeLifetime } from "./lifetime.ts"
import { rebuild, verify } from "./replay.ts"
import type { Run } from "./run.ts"
import { start } from "./start.ts"

type Call<A> = Effect.Effect<A, LedgerError>

/** A typed query for each view. */
export type Queries = {
  readonly [View in keyof Views]: (
    filter?: View extends "events" ? EventFilter : ViewFilter,
  ) => Call<Array<Views[View]>>
}

export interface LedgerService extends Queries {
  /** Starts a pipeline's next run, and fences the one before. */
  startRun<Task extends string>(pipeline: string, options: RunOptions<Task>): Call<Run<Task>>
  /** The handle of a run that was started elsewhere. */
  joinRun<Task extends string = string>(pipeline: string, run: number): Call<Run<Task>>
  /** The debug report of a run, by default the newest. */
  report(pipeline: string, run?: number): Call<string>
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

const runFields = {
  pipeline: Schema.optional(Name),
  run: Schema.optional(Schema.Union([Count, Schema.Literal("newest")])),
}
const viewFields = { ...runFields, limit: Schema.optional(Count) }
const parseRunFilter = argumentParser(Schema.Struct(runFields))
const parseViewFilter = argumentParser(Schema.Struct(viewFields))
const parseEventFilter = argumentParser(Schema.Struct({ ...viewFields, afterSeq: Schema.optional(Count) }))
const parseAddress = argumentParser(Schema.Struct({ ...runFields, pipeline: Name }))

const notFound = ({ pipeline = "", run }: RunFilter): LedgerError =>
  invalidArgument(
    typeof run === "number"
      ? `The ledger has no run ${run} of ${quoted(pipeline)}.`
      : `The ledger has no pipeline ${quoted(pipeline)}.`,
  )

export const makeLedger = Effect.fnUntraced(function* (
  store: EventStore,
): Effect.fn.Return<LedgerService, never, Scope.Scope> {
  const lifetime = yield* makeLifetime

  const checked = <A>(argument: Result.Result<A, LedgerError>): Stored<A> =>
    Effect.suspend(() => {
      const closed = lifetime.closed()
      return closed ? Effect.fail(closed) : Effect.fromResult(argument)
    })

  const findRuns = Effect.fnUntraced(function* (
    filter: RunFilter = {},
  ): Effect.fn.Return<ReadonlyArray<RunAddress>, LedgerError> {
    const runs = yield* store.findRuns(yield* checked(parseRunFilter(filter)))
    return runs.length === 0 && filter.pipeline !== undefined ? yield* Effect.fail(notFound(filter)) : runs
  })

  const load = Effect.fnUntraced(function* (
    pipeline: string,
    run: number | "newest" = "newest",
  ): Effect.fn.Return<RunState, LedgerError> {
    const [found] = yield* store.findRuns(yield* checked(parseAddress({ pipeline, run })))
    return yield* found ? store.load(found.id) : Effect.fail(notFound({ pipeline, run }))
  })

  const query =
    <View extends keyof Views>(view: View, parse = parseViewFilter) =>
    (filter: EventFilter = {}): Stored<Array<Views[View]>> =>
      Effect.flatMap(checked(parse(filter)), (parsed) => store.view(view, parsed))

  return {
    startRun: (pipeline, options) =>
      checked(planRun({ ...options, pipeline })).pipe(
        Effect.flatMap((plan) => start(store, plan)),
        Effect.map((state) => attach(store, lifetime, state)),
      ),
    joinRun: (pipeline, run) =>
      load(pipeline, run).pipe(
        Effect.tap((state) => (state.run.status === "running" ? store.attend(state.start.id) : Effect.void)),
        Effect.map((state) => attach(store, lifetime, state)),
      ),
    report: (pipeline, run) => Effect.map(load(pipeline, run), debugReport),
    resumePoint: (pipeline, run) => Effect.map(load(pipeline, run), resumePoint),
    totals: (pipeline) => Effect.map(load(pipeline), lifetimeTotals),
    verify: (filter) =>
      Effect.flatMap(
        findRuns(filter),
        Effect.forEach((run) => verify(store, run)),
      ),
    rebuild: (filter) =>
      findRuns(filter).pipe(
        Effect.flatMap(Effect.forEach((run) => rebuild(store, run))),
        Effect.map((events) => ({ runs: events.length, events: sum(events, Number) })),
      ),
    runs: query("runs"),
    events: query("events", parseEventFilter),
    partitions: query("partitions"),
    checkpoints: query("checkpoints"),
    outstanding: query("outstanding"),
    receipts: query("receipts"),
    rejects: query("rejects"),
    objects: query("objects"),
  }
})
