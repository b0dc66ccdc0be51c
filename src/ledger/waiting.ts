import * as Effect from "effect/Effect"
import * as HashMap from "effect/HashMap"
import * as Option from "effect/Option"
import type { Overdue } from "../../domain/answers.ts"
import { overdue } from "../../domain/decide/deadlines.ts"
import { runIsOpen } from "../../domain/decide/guards/run.ts"
import { invalidArgument, type LedgerError } from "../../domain/errors.ts"
import type { Stored } from "../../domain/ports/event-store.ts"
import { waitsOnlyFor } from "../../domain/state/balance.ts"
import { laneOf, type RunState } from "../../domain/state/state.ts"
import type { Tally } from "../../domain/tally.ts"
import type { StateCache } from "./state-cache.ts"

/** A run's state, as it changes. */
export type Watched = Pick<StateCache, "get" | "refresh" | "until">

/** Waits for something to become true of a run, and fails if the run closes first. */
export const whileOpen = (cache: Watched, test: (state: RunState) => boolean): Stored<void> =>
  Effect.flatMap(
    cache.until((state) => test(state) || state.run.status !== "running"),
    (state) => {
      const closed = test(state) ? undefined : runIsOpen(state)
      return closed ? Effect.fail(closed) : Effect.void
    },
  )

export const awaitRelease = Effect.fnUntraced(function* (
  cache: Watched,
  checkpoint: number,
): Effect.fn.Return<void, LedgerError> {
  const state = checkpoint <= cache.get().run.checkpoints ? cache.get() : yield* cache.refresh
  if (!Number.isInteger(checkpoint) || checkpoint < 1 || checkpoint > state.run.checkpoints) {
    return yield* Effect.fail(
      invalidArgument(`The run has no checkpoint ${String(checkpoint)}: it has marked ${state.run.checkpoints}.`),
    )
  }
  const pending = HashMap.findFirst(state.checkpoints, (row) => row.checkpoint === checkpoint)
  if (Option.isNone(pending)) return
  const [, { stream }] = pending.value
  yield* whileOpen(cache, (now) => laneOf(now, stream).released >= checkpoint)
})

export const awaitOthers = (cache: Watched, output: string, { shares }: Tally): Stored<void> =>
  whileOpen(cache, ({ accounts, run }) =>
    HashMap.every(accounts, (account) => {
      const comesFirst = shares.some(
        ({ stream, since }) => account.since <= since && (run.cursors === "shared" || account.stream === stream),
      )
      return !comesFirst || account.released || waitsOnlyFor(account, output)
    }),
  )

export const awaitOverdue = Effect.fnUntraced(function* (
  cache: StateCache,
  step: "flush" | "park",
  after: number,
): Effect.fn.Return<ReadonlyArray<Overdue>, LedgerError> {
  if ((step !== "flush" && step !== "park") || !Number.isInteger(after))
    return yield* Effect.fail(invalidArgument('overdue takes "flush" or "park", and the number of a checkpoint.'))
  const state = yield* cache.until((now) => now.run.status !== "running" || overdue(now, step, after).length > 0)
  const closed = runIsOpen(state)
  return closed ? yield* Effect.fail(closed) : overdue(state, step, after)
})

/** One that awaits a host is not marked, and nothing that this process does could release it. */
export const awaitDrained = (cache: StateCache): Stored<void> =>
  Effect.suspend(() => {
    const marked = HashMap.filter(cache.get().checkpoints, ({ awaited }) => awaited.length === 0)
    return whileOpen(cache, ({ checkpoints }) => HashMap.every(marked, (_, key) => !HashMap.has(checkpoints, key)))
  })
