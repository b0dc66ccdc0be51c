import { hostname } from "node:os"
import { Context } from "@temporalio/activity"
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Schedule from "effect/Schedule"
import * as Scope from "effect/Scope"
import { Database, pooled } from "../../infra/database/database.ts"
import { forgetOtherNotices, postNotice } from "../../infra/ledger/dispatch.ts"
import { openSlices, renewLease, runWithId } from "../../infra/ledger/plans.ts"
import type { Ledger } from "../ledger/ledger.ts"
import type { Task } from "../pipeline/context.ts"
import { abandonLoad, finishLoad } from "../slices/finish.ts"
import { planOf, runIdOf, type SlicedOptions } from "../slices/joined.ts"
import { beatEveryMs, beating } from "../slices/load-slice.ts"
import { makeLoaders } from "../slices/loaders.ts"
import { planLoad } from "../slices/plan.ts"
import type { LoadActivities, LoadRequest, Ticket } from "./contract.ts"
import { failureOf } from "./failures.ts"
import { failureTold } from "./told.ts"

/** How a worker comes by the load that a request names. */
export type LoadFinder = (request: LoadRequest) => Task<Omit<SlicedOptions, "id">>

/** As Temporal names a worker by default. */
export const thisWorker = (): string => `${process.pid}@${hostname()}`

export interface Serving {
  readonly find: LoadFinder
  readonly worker: string
  /** Puts an error in the words of whoever has asked for the load. */
  readonly inWords?: (<A>(work: Task<A>) => Task<A>) | undefined
}

/** The activities, on the ledger's database. They work for as long as the scope lasts. */
export const makeActivities = Effect.fnUntraced(function* ({
  find,
  worker,
  inWords = (work) => work,
}: Serving): Effect.fn.Return<LoadActivities, never, Ledger | Database | Scope.Scope> {
  const [services, all] = [yield* Effect.context<Ledger | Database>(), yield* Effect.scope]
  const [runPromise, runPromiseExit] = [Effect.runPromiseWith(services), Effect.runPromiseExitWith(services)]
  const session = pooled(yield* Database, "ledger")
  const loadInTurn = yield* makeLoaders
  let posted: Promise<unknown> = Promise.resolve()

  const optionsOf = ({ id, execution, ...request }: Ticket): Task<SlicedOptions> =>
    Effect.map(find(request), ({ onNotice, ...options }) => ({
      ...options,
      id,
      onNotice: (line) => {
        onNotice?.(line)
        const posting = Effect.ignore(postNotice(session, { pipeline: options.pipeline, execution }, line))
        posted = posted.then(() => runPromise(posting))
      },
    }))

  /** Runs an activity's work, with signs of life for Temporal and for the ledger, until it ends or is cancelled. */
  const serve = async <A>(ticket: Ticket, work: (options: SlicedOptions) => Task<A>): Promise<A> => {
    const context = Context.current()
    const heart = setInterval(() => context.heartbeat(), beatEveryMs)
    let pipeline = ""
    const serving = Effect.flatMap(optionsOf(ticket), (options) => {
      pipeline = options.pipeline
      return beating(renewLease(session, runIdOf(options)))(work(options))
    })
    try {
      const exit = await runPromiseExit(Effect.scoped(inWords(serving)), { signal: context.cancellationSignal })
      await posted
      if (Exit.isSuccess(exit)) return exit.value
      if (context.cancellationSignal.aborted) return await context.cancelled
      const mailbox = { pipeline, execution: ticket.execution }
      throw await runPromise(
        failureOf(Cause.squash(exit.cause), { session, mailbox, worker, attempt: context.info.attempt }),
      )
    } finally {
      clearInterval(heart)
    }
  }

  /** A source may need its cut held open, as a snapshot does. This worker then does so until the run is closed. */
  const plan = Effect.fnUntraced(function* (options: SlicedOptions, execution: string) {
    yield* forgetOtherNotices(session, { pipeline: options.pipeline, execution })
    const scope = yield* Scope.fork(all)
    const close = Scope.close(scope, Exit.void)
    const isHeld = yield* Effect.onError(Scope.provide(planLoad(options), scope), () => close)
    const isOver = Effect.map(runWithId(session, runIdOf(options)), (run) => run?.status !== "running")
    const holding = Effect.repeat(
      Effect.orElseSucceed(isOver, () => false),
      { until: (over) => over, schedule: Schedule.spaced(beatEveryMs / 2) },
    )
    yield* isHeld ? Effect.asVoid(Effect.forkIn(Effect.andThen(holding, close), all)) : close
  })

  return {
    loadledgerPlan: (ticket) => serve(ticket, (options) => plan(options, ticket.execution)),
    loadledgerOpenSlices: (ticket, most) =>
      serve(ticket, (options) => Effect.andThen(planOf(options), openSlices(session, options.pipeline, most))),
    loadledgerSlice: (ticket, slice) => serve(ticket, (options) => loadInTurn(options, slice, worker)),
    loadledgerFinish: (ticket) => serve(ticket, finishLoad),
    loadledgerAbandon: (ticket, { isCancelled, notice }) =>
      serve(ticket, (options) =>
        Effect.flatMap(failureTold(session, ticket.execution, notice), (told) =>
          abandonLoad(options, isCancelled ? "Cancelled." : (told?.message ?? "Temporal has given up on an activity.")),
        ),
      ),
  }
})
