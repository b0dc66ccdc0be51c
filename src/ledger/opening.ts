import { randomUUID } from "node:crypto"
import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import type { JoinOptions, StartOptions } from "../../domain/api.ts"
import { hostIsDeclared } from "../../domain/decide/guards/hosts.ts"
import { planRun } from "../../domain/decide/task-tree.ts"
import { invalidArgument, type LedgerError } from "../../domain/errors.ts"
import type { EventStore, Stored } from "../../domain/ports/event-store.ts"
import type { RunState } from "../../domain/state/state.ts"
import { NotFound, parseJoin } from "./arguments.ts"
import { makeAttendance, type Seat } from "./attendance.ts"
import { groupCommit } from "./group-commit.ts"
import { handleOf, type Machinery } from "./handle.ts"
import type { Lifetime } from "./lifetime.ts"
import { mayHaveRolled, successorIn } from "./roll-over.ts"
import type { Run } from "./run.ts"
import { seriesHandleOf } from "./series-handle.ts"
import { start } from "./start.ts"
import { supervise } from "./supervise.ts"

type Body<A, E, R> = (run: Run) => Effect.Effect<A, E, R>

const areOptions = (options: unknown): boolean =>
  options === undefined || (Predicate.isObject(options) && !("pipeline" in options))

export const withoutBody = (): LedgerError =>
  invalidArgument("withRun takes a pipeline, options if it has any, and then a function.")

/** The three ways to a run's handle. */
export interface Opening {
  startRun(pipeline: string, options?: StartOptions): Stored<Run>
  joinRun(pipeline: string, run: number, options?: JoinOptions): Stored<Run>
  withRun<A, E, R>(
    pipeline: string,
    ...rest: [body: Body<A, E, R>] | [options: StartOptions, body: Body<A, E, R>]
  ): Effect.Effect<A, E | LedgerError, R>
}

export const opening = (
  store: EventStore,
  lifetime: Lifetime,
  load: (pipeline: string, run?: number) => Stored<RunState>,
): Opening => {
  const submit = groupCommit(store, lifetime)
  const attendance = makeAttendance(store, lifetime, submit)
  const machinery: Machinery = { store, lifetime, submit, attendance }

  const handleOn = (
    seat: Seat,
    { host, rollsAlone = false }: { host?: string | undefined; rollsAlone?: boolean },
  ): Run =>
    seat.cache.get().start.rollover ? seriesHandleOf(machinery, seat, rollsAlone) : handleOf(machinery, seat, host)

  const startRun = (pipeline: string, options: StartOptions | undefined, isWithRun: boolean): Stored<Run> =>
    lifetime.admit(() =>
      Effect.fromResult(planRun({ ...options, pipeline }, isWithRun)).pipe(
        Effect.flatMap((plan) => start(store, attendance, plan)),
        Effect.map((seat) => handleOn(seat, { rollsAlone: isWithRun })),
      ),
    )

  const claim = ({ cache }: Seat, { host, exclusive, streams = [] }: JoinOptions): Stored<unknown> => {
    const stranger = hostIsDeclared(cache.get(), host)
    if (stranger) return Effect.fail(stranger)
    return exclusive ? submit(cache, { type: "Join", host, id: randomUUID(), streams }) : Effect.void
  }

  /** A run that has rolled over stands for the newest of its series, also once it has been pruned. */
  const loadNewest = (pipeline: string, number: number): Stored<RunState> =>
    Effect.matchEffect(load(pipeline, number), {
      onSuccess: (state) =>
        state.run.status === "continued"
          ? Effect.map(successorIn(store, state.start), (next) => next ?? state)
          : Effect.succeed(state),
      onFailure: (error) => {
        if (!(error instanceof NotFound) && !mayHaveRolled(error)) return Effect.fail(error)
        const continuesIt = ({ start: { continues, number: own } }: RunState): boolean =>
          continues !== undefined && continues.run <= number && number < own
        return Effect.filterOrFail(
          Effect.mapError(load(pipeline), (other) => (other.transient ? other : error)),
          continuesIt,
          () => error,
        )
      },
    })

  const joinRun = Effect.fnUntraced(function* (pipeline: string, number: number, given: JoinOptions) {
    const options = yield* Effect.fromResult(parseJoin(given))
    const seat =
      (yield* attendance.rejoin(pipeline, number)) ?? (yield* attendance.enter(yield* loadNewest(pipeline, number)))
    yield* Effect.onError(claim(seat, options), () => seat.leave)
    return handleOn(seat, options)
  })

  return {
    startRun: (pipeline, options) => startRun(pipeline, options, false),
    joinRun: (pipeline, number, options = {}) => lifetime.admit(() => joinRun(pipeline, number, options)),
    withRun: (pipeline, ...rest) => {
      const [options, body] = rest.length === 1 ? [undefined, ...rest] : rest
      if (!Predicate.isFunction(body) || !areOptions(options)) return Effect.fail(withoutBody())
      return supervise(startRun(pipeline, options, true), body, (run) => (run.hasLeft() ? Effect.void : run.conclude()))
    },
  }
}
