import type * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as Latch from "effect/Latch"
import * as Queue from "effect/Queue"
import * as Semaphore from "effect/Semaphore"
import * as Stream from "effect/Stream"
import type { LedgerError } from "../../domain/errors.ts"
import { afterRun } from "../ledger/supervise.ts"
import type { Environment, ReleaseTiming } from "./stage.ts"

/** A cursor that is safe to acknowledge to the source. */
export interface Released {
  readonly checkpoint: number
  /** Absent for a shared cursor. */
  readonly stream: string | undefined
  readonly cursor: string
}

/** Calls back for released cursors: one call at a time, and in order within a stream or along a shared cursor. */
export interface Releases<E, R> {
  expect(marked: Released): Effect.Effect<void>
  /** Waits until every cursor that is expected has had its call. */
  readonly delivered: Effect.Effect<void>
  /** Says that no more cursors will come. */
  readonly close: Effect.Effect<void>
  /** Ends when the last expected cursor has had its call. */
  readonly work: Effect.Effect<void, E | LedgerError, R>
}

const overheadBytes = 256

/** How long a run that has failed may take to call back for what it had released. */
const catchUpMs = 2000

export const makeReleases = Effect.fnUntraced(function* <E, R>(
  { run, budget }: Environment,
  timing: ReleaseTiming | undefined,
  onReleased: (released: Released) => Effect.Effect<void, E, R>,
): Effect.fn.Return<Releases<E, R>, never, R> {
  const lanes = new Map<string | undefined, Queue.Queue<Released, Cause.Done>>()
  const newLanes = yield* Queue.unbounded<Queue.Queue<Released, Cause.Done>, Cause.Done>()
  const turn = yield* Semaphore.make(1)
  const delivered = yield* Latch.make(true)
  const uncalled = new Set<Released>()
  let [waiting, isCalling] = [0, false]

  const call = (marked: Released): Effect.Effect<void, E, R> =>
    Effect.suspend(() => {
      uncalled.delete(marked)
      isCalling = true
      return Effect.map(onReleased(marked), () => void (isCalling = false))
    })

  // Whoever keeps the cursor would send those records again. A call that did not return leaves a gap, so none follows it.
  const services = yield* Effect.context<R>()
  const catchUp = Effect.suspend(() =>
    Effect.forEach(isCalling ? [] : [...uncalled], (marked) =>
      Effect.flatMap(Effect.isSuccess(run.released(marked.checkpoint)), (isOut) =>
        isOut ? call(marked) : Effect.void,
      ),
    ),
  )
  yield* afterRun(
    catchUp.pipe(Effect.interruptible, Effect.timeout(catchUpMs), Effect.provide(services), Effect.exit, Effect.asVoid),
  )

  // A waiting cursor counts against the budget, so a source that sends nothing else is held back too. But if only the
  // end of input can release it, holding the source back would be forever.
  const bytesOf = ({ cursor }: Released): number => (timing === "at-end" ? 0 : overheadBytes + cursor.length)

  const deliver = (marked: Released): Effect.Effect<void, E | LedgerError, R> =>
    run.released(marked.checkpoint).pipe(
      Effect.andThen(turn.withPermit(call(marked))),
      Effect.map(() => {
        budget.giveBack(bytesOf(marked), "cursors")
        if (--waiting === 0) delivered.openUnsafe()
      }),
    )

  return {
    expect: Effect.fnUntraced(function* (marked) {
      budget.take(bytesOf(marked), "cursors")
      uncalled.add(marked)
      if (waiting++ === 0) delivered.closeUnsafe()
      const lane = lanes.get(marked.stream) ?? (yield* Queue.unbounded<Released, Cause.Done>())
      if (!lanes.has(marked.stream)) yield* Queue.offer(newLanes, lane)
      lanes.set(marked.stream, lane)
      yield* Queue.offer(lane, marked)
    }),
    delivered: delivered.await,
    close: Effect.sync(() => {
      for (const lane of lanes.values()) Queue.endUnsafe(lane)
      Queue.endUnsafe(newLanes)
    }),
    work: Stream.fromQueue(newLanes).pipe(
      Stream.mapEffect((lane) => Stream.runForEach(Stream.fromQueue(lane), deliver), {
        concurrency: "unbounded",
        unordered: true,
      }),
      Stream.runDrain,
    ),
  }
})
