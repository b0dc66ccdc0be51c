import * as Deferred from "effect/Deferred"
import * as Effect from "effect/Effect"
import { invalidArgument, LedgerError } from "../../domain/errors.ts"
import type { Budget } from "./budget.ts"
import { chainable } from "./chain.ts"
import { type Inlet, type Message, sinceOf } from "./messages.ts"
import type { Environment, Running, Stage } from "./stage.ts"

/** A branch's part of the budget, which it can give back all at once. */
const shareOf = (budget: Budget): Budget & { close(): void } => {
  let heldBytes = 0
  let isOpen = true
  const change = (bytes: number): void => {
    if (!isOpen) return
    heldBytes += bytes
    budget.take(bytes)
  }
  return {
    ...budget,
    take: change,
    giveBack: (bytes) => change(-bytes),
    close: () => {
      change(-heldBytes)
      isOpen = false
    },
  }
}

const isDetachment = (error: unknown): boolean => error instanceof LedgerError && error.code === "OUTPUT_DETACHED"

/** Runs one branch until all its outputs are detached. From then on it is interrupted, and takes anything at once. */
const openBranch = Effect.fnUntraced(function* <In, E, R>(
  stage: Stage<In, unknown, E, R>,
  environment: Environment,
): Effect.fn.Return<Running<In, E, R>, LedgerError> {
  const budget = shareOf(environment.budget)
  const running = yield* stage.open({ ...environment, budget })
  const gone = yield* Deferred.make<void>()
  const outputs = stage.tasks.filter(([name]) => stage.tasks.every(([, task]) => task.after !== name))
  const detached = Effect.forEach(outputs, ([name]) => environment.run.detached(name), { discard: true })

  const guarded =
    <A>(inlet: Inlet<A>): Inlet<A> =>
    (message) =>
      Effect.suspend(() => {
        if (Deferred.isDoneUnsafe(gone)) return Effect.void
        if (message.kind === "parcel") budget.take(message.bytes)
        return Effect.raceFirst(inlet(message), Deferred.await(gone))
      })

  const work = Effect.all(running.work, { concurrency: "unbounded", discard: true }).pipe(
    // A report that is refused for the detachment can arrive before the news of it.
    Effect.catchIf(isDetachment, () => Effect.never),
    Effect.raceFirst(detached),
    Effect.andThen(Effect.sync(budget.close)),
    Effect.andThen(Deferred.succeed(gone, undefined)),
    Effect.asVoid,
  )
  const inlets = new Map([...running.inlets].map(([name, inlet]) => [name, guarded(inlet)]))
  return { inlet: guarded(running.inlet), inlets, work: [work] }
})

/**
 * Sends every batch down both ways, each of which ends in an output. A checkpoint is released when both have it, or
 * the one that has not is detached. For more than two, nest it.
 */
export const branch = <In, E1, R1, E2, R2>(
  first: Stage<In, unknown, E1, R1>,
  second: Stage<In, unknown, E2, R2>,
): Stage<In, never, E1 | E2, R1 | R2> =>
  chainable<In, never, E1 | E2, R1 | R2>({
    tasks: [...first.tasks, ...second.tasks],
    releases: second.releases === "at-end" ? "at-end" : first.releases,
    byCheckpoint: first.byCheckpoint || second.byCheckpoint,
    open: Effect.fnUntraced(function* (environment, next) {
      if (next)
        return yield* Effect.fail(
          invalidArgument("Nothing can follow a branch. Put the stage at the end of one of its ways."),
        )
      const [one, other] = [yield* openBranch(first, environment), yield* openBranch(second, environment)]
      /** A replay goes only to the way that has its task. If neither has, the task came before the branch. */
      const waysOf = (message: Message<In>): ReadonlyArray<Pick<Running<In, never, never>, "inlet">> => {
        const task = message.kind === "parcel" ? environment.replays.get(sinceOf(message)) : undefined
        const own = [one, other].filter(({ inlets }) => task !== undefined && inlets.has(task))
        return own.length > 0 ? own : [one, other]
      }
      return {
        inlet: (message) =>
          Effect.map(
            Effect.forEach(waysOf(message), ({ inlet }) => inlet(message), { concurrency: 2 }),
            () => {
              if (message.kind === "parcel") environment.budget.giveBack(message.bytes)
            },
          ),
        inlets: new Map([...one.inlets, ...other.inlets]),
        work: [...one.work, ...other.work],
      }
    }),
  })
