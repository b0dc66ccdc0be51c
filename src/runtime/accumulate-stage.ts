import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Scope from "effect/Scope"
import { isBefore, sum } from "../../domain/counts.ts"
import type { LedgerError } from "../../domain/errors.ts"
import { recordsIn, type Share, shareKey } from "../../domain/tally.ts"
import { retrying } from "../ledger/patience.ts"
import { type Books, booksOf, dropping, mergeBooks } from "./batch-account.ts"
import { stageOf, stageOptionNames } from "./chain.ts"
import { closeBatch } from "./close-batch.ts"
import { flushLimits } from "./flush-limits.ts"
import { covers, type Parcel, type Signal, sinceOf } from "./messages.ts"
import type { Alarm, Desk, Worker } from "./partition.ts"
import type { Closing, FlushLimits, Items, Output, Place, Stage, StageOptions } from "./stage.ts"
import type { OptionNames } from "./unknown-options.ts"

/** A stage that keeps something open, such as a file or an upload, over many inputs of one stream. */
export interface AccumulateOptions<In, Out, State, E, R> extends StageOptions<In, E> {
  /** When to finish. By default the loader's limits. `"at-end"` waits for the stream's end, and implies `spills`. */
  readonly flush?: FlushLimits | "at-end" | undefined
  /** Accepted items leave memory at once, so they do not count against the byte budget. */
  readonly spills?: boolean | undefined
  readonly start: (place: Place) => Effect.Effect<State, E, R>
  /** Returns the next state. A retry gets the same state and items as the try that failed. */
  readonly accept: (state: State, input: Items<In>) => Effect.Effect<NoInfer<State>, E, R>
  /** Asked when the next input has come. If so, the batch is finished first, and told that `moreFollows`. */
  readonly isFull?: ((state: NoInfer<State>) => boolean) | undefined
  readonly finish: (
    state: State,
    closing: Closing & { readonly moreFollows: boolean },
  ) => Effect.Effect<Output<Out>, E, R>
  /** What an output item counts as in the byte budget. By default, the output counts as its inputs did. */
  readonly bytesOf?: ((item: NoInfer<Out>) => number) | undefined
  /** Runs once for every `start` that succeeded: after `finish`, or when the run fails or is interrupted. */
  readonly cleanUp?: ((state: State) => Effect.Effect<void, never, R>) | undefined
}

const optionNames: OptionNames<AccumulateOptions<never, never, never, never, never>> = {
  ...stageOptionNames,
  flush: true,
  spills: true,
  start: true,
  accept: true,
  isFull: true,
  finish: true,
  bytesOf: true,
  cleanUp: true,
}

interface Open<State> {
  readonly place: Place
  readonly scope: Scope.Closeable
  readonly parts: Array<Books>
  state: State
  records: number
  bytes: number
}

const unlimited = { rows: Infinity, bytes: Infinity, afterMs: Infinity }

const accumulating = Effect.fnUntraced(function* <In, Out, State, E, R>(
  options: AccumulateOptions<In, Out, State, E, R>,
  desk: Desk<Out>,
): Effect.fn.Return<Worker<In, E, R>, LedgerError, Scope.Scope> {
  const { budget, byCheckpoint, flush: defaults } = desk.environment
  const { rows, bytes, afterMs } = options.flush === "at-end" ? unlimited : yield* flushLimits(options.flush, defaults)
  const spills = options.spills || options.flush === "at-end"
  const partitionScope = yield* Effect.scope
  const batches = new Map<string, Open<State>>()
  const keyOf = (place: Pick<Share, "stream" | "since">): string => (byCheckpoint ? shareKey(place) : place.stream)

  const parks = desk.environment.run.deadlines.parkAfterMs !== undefined && options.flush !== "at-end"
  /**
   * Until records are durable, a replay has a way of its own. And parking releases a checkpoint without its batch, so
   * a later stage's drops must not be charged to another.
   */
  const staysApart = ({ place }: Open<State>, since: number): boolean =>
    since !== place.since && isBefore(options.reaches, "persisted") && (parks || Math.min(since, place.since) < 0)

  const start = Effect.fnUntraced(function* (first: Parcel<In>) {
    const place = desk.place(first)
    const scope = yield* Scope.fork(partitionScope)
    const batch = yield* Effect.acquireRelease(
      Effect.map(
        retrying(
          options,
          Effect.suspend(() => options.start(place)),
        ),
        (state): Open<State> => ({ place, scope, state, parts: [], records: 0, bytes: 0 }),
      ),
      ({ state }) => options.cleanUp?.(state) ?? Effect.void,
      { interruptible: true },
    ).pipe(Scope.provide(scope))
    if (afterMs < Infinity) yield* Effect.forkIn(Effect.delay(desk.ring(place), afterMs), scope)
    batches.set(keyOf(place), batch)
    return batch
  })

  const finish = Effect.fnUntraced(function* (batch: Open<State>, moreFollows = false) {
    const { place } = batch
    const closed = yield* closeBatch<Out, E, R>(options, desk, place, mergeBooks(batch.parts), (closing) =>
      options.finish(batch.state, { ...closing, moreFollows }),
    )
    batches.delete(keyOf(place))
    yield* Scope.close(batch.scope, Exit.void)
    const { bytesOf } = options
    const heldBytes = spills ? 0 : batch.bytes
    const outputBytes = bytesOf ? sum(closed.items ?? [], bytesOf) : heldBytes
    budget.take(outputBytes - heldBytes)
    yield* desk.handOn(place.stream, closed, outputBytes)
  })

  const accept = Effect.fnUntraced(function* (parcel: Parcel<In>): Effect.fn.Return<void, E | LedgerError, R> {
    const key = keyOf({ stream: parcel.stream, since: sinceOf(parcel) })
    const open = batches.get(key)
    if (open && staysApart(open, sinceOf(parcel))) yield* finish(open)
    else if (open && options.isFull?.(open.state)) yield* finish(open, true)
    const batch = batches.get(key) ?? (yield* start(parcel))
    const records = recordsIn(parcel.tally)
    const attempt = Effect.suspend(() => {
      const { drops, books } = dropping(options.name, batch.place, booksOf(parcel))
      const input = { ...batch.place, ...drops, items: parcel.items, orphaned: parcel.orphaned, records }
      return Effect.map(options.accept(batch.state, input), (state) => ({ state, books }))
    })
    const { state, books } = yield* retrying(options, attempt)
    batch.state = state
    batch.parts.push(yield* books)
    batch.records += records
    batch.bytes += parcel.bytes
    if (spills) budget.giveBack(parcel.bytes)
    if (batch.records >= rows || batch.bytes >= bytes) yield* finish(batch)
  })

  const isDue = ({ place, parts }: Open<State>, cause: Signal | Alarm): boolean => {
    if (cause.kind === "alarm") return cause.place === place
    if (cause.kind === "mark") return covers(cause, place)
    if (cause.kind === "end") return cause.stream === place.stream
    if (options.flush === "at-end") return false
    if (cause.kind === "barrier") return parts.some(({ tally }) => tally.shares.some((share) => covers(cause, share)))
    return cause.kind === "flush" && (cause.spilled || !spills)
  }

  return {
    accept,
    flush: (cause) =>
      Effect.forEach(
        [...batches.values()].filter((batch) => isDue(batch, cause)),
        (batch) => finish(batch),
        { discard: true },
      ),
  }
})

/** A stage that accumulates: `start`, `accept` for each input, `finish` at a limit, and `cleanUp` come what may. */
export const accumulateStage = <In, State, Out = never, E = never, R = never>(
  options: AccumulateOptions<In, Out, State, E, R>,
): Stage<In, Out, E, R> =>
  stageOf<In, Out, E, R>(
    options,
    optionNames,
    (desk) => accumulating(options, desk),
    options.flush === "at-end" ? { releases: "at-end" } : {},
  )
