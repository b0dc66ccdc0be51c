import * as Effect from "effect/Effect"
import * as Schedule from "effect/Schedule"
import { RowBatch } from "../../domain/rows/row-batch.ts"
import { rowsPerSlice } from "../../domain/rows/slice.ts"
import type { SourceItem } from "../../domain/rows/source-item.ts"
import { claimSlice, evictSilent, noteAttempt } from "../../infra/ledger/slices.ts"
import { currentEpoch } from "../../infra/tables/target.ts"
import { carry } from "../pipeline/carry.ts"
import type { Doing } from "../pipeline/context.ts"
import { stoppingAtLimit } from "../pipeline/reject-limit.ts"
import { blamingFailover, type Joined, join, type SlicedOptions } from "./joined.ts"
import { attemptAt } from "./keeper.ts"
import { scratchRun } from "./scratch-run.ts"

export const beatEveryMs = 2000

/** Does a job every two seconds, for as long as some work lasts. A failure of the job shows in the work too. */
export const beating =
  (job: Effect.Effect<unknown, unknown>) =>
  <A, E, R>(work: Effect.Effect<A, E, R>): Effect.Effect<A, E, R> =>
    Effect.raceFirst(
      work,
      Effect.andThen(Effect.schedule(Effect.ignore(job), Schedule.spaced(beatEveryMs)), Effect.never),
    )

/** A source and destinations that are ready for one slice after another. */
export const openLoader = Effect.fnUntraced(function* (options: SlicedOptions): Doing<Joined> {
  const joined = yield* join(options)
  for (const { slices } of joined.parts.outputs) yield* slices?.join?.(joined.reader.sample) ?? Effect.void
  return joined
})

/** Loads what is left of a slice, and takes it from any earlier attempt. After a failure the loader must not be used again. */
export const loadSlice = Effect.fnUntraced(function* (loader: Joined, slice: number, worker: string): Doing {
  const { parts, run, session, reader, desk } = loader
  const { underway, source, stages, outputs } = parts
  const claimed = yield* claimSlice(session, run, slice, worker)
  if (!claimed) return
  const claim = { ...claimed, run, epoch: yield* currentEpoch(session) }
  const attempt = attemptAt(loader, claim)
  const scratch = yield* scratchRun(run, { streams: source.streams, tasks: Object.fromEntries(stages.tasks) }, attempt)
  ;[desk.attempt, underway.run, underway.tolerate] = [attempt, scratch, attempt.tolerate]

  let hasMoved = false
  async function* noting(items: AsyncIterable<ReadonlyArray<SourceItem>>): AsyncGenerator<ReadonlyArray<SourceItem>> {
    for await (const some of items) {
      hasMoved ||= some.some((item) => item instanceof RowBatch)
      yield some
    }
  }
  const signOfLife = Effect.suspend(() => {
    const sign = hasMoved ? "moved" : "alive"
    hasMoved = false
    return Effect.andThen(noteAttempt(session, claim, sign), evictSilent(session, run.id))
  })

  const loading = Effect.gen(function* () {
    const { items } = yield* reader.read(claimed)
    yield* carry(parts, { items: noting(items) }, slice * rowsPerSlice + claimed.records)
    for (const { slices } of outputs) slices?.onDone?.()
    yield* scratch.finish()
  })
  yield* Effect.scoped(loading).pipe(
    beating(signOfLife),
    Effect.mapError((error) => attempt.excess() ?? error),
    stoppingAtLimit(parts),
    blamingFailover(run),
    Effect.onExit(() =>
      Effect.ignore(Effect.timeout(Effect.interruptible(noteAttempt(session, claim, "stopped")), beatEveryMs)),
    ),
  )
})
