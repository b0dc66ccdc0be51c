import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import type { Pruned } from "../../domain/answers.ts"
import type { PruneOptions } from "../../domain/api.ts"
import { sum } from "../../domain/counts.ts"
import { lifetimeTotals } from "../../domain/pipeline/inheritance.ts"
import { isWanted, retain, retainDisposable } from "../../domain/pipeline/retention.ts"
import type { EventStore, OwnTransaction, Stored } from "../../domain/ports/event-store.ts"
import type { RunState } from "../../domain/state/state.ts"
import { type Archive, openArchive } from "./archive.ts"
import { footingOf, transactIn } from "./transact.ts"

/** A process that has lost its connection attends its run again within about a second. */
const reattendMs = 2500
const longGoneMs = 10 * 60_000

const untouched = { tables: [], goesWhole: false }

const isAlive = Effect.fnUntraced(function* (log: OwnTransaction, { start, run }: RunState) {
  if (run.status !== "running") return false
  if (yield* log.isAttended(start.id)) return true
  const isLongGone = (yield* Clock.currentTimeMillis) - run.updatedAtMs > longGoneMs
  return !isLongGone && (yield* Effect.delay(log.isAttended(start.id), reattendMs))
})

/**
 * Rule 15: a staging table goes only if nothing is owed, and no run can use it again. A run that seems dead is closed
 * first, and what it owes is judged after that, since it may only have lost a connection. Nothing will complete what a
 * disposable pipeline owes, so only a spool keeps it.
 */
const clearUp = Effect.fnUntraced(function* (log: OwnTransaction, name: string, newest: string, options: PruneOptions) {
  const pipeline = log.pipeline(name)
  const [tables, before] = [yield* pipeline.stagingTables, yield* log.load(newest)]
  const mayGo =
    before.start.disposable === true &&
    !isWanted(yield* pipeline.holdings, yield* pipeline.history, options, yield* Clock.currentTimeMillis)
  if ((tables.length === 0 && !mayGo) || (yield* isAlive(log, before))) return untouched
  yield* log.lockRun(newest)
  const state = yield* log.load(newest)
  if (lifetimeTotals(state).some(({ owed, parked }) => (mayGo ? parked : owed) > 0)) return untouched
  if (!options.dryRun) {
    yield* transactIn(log, footingOf(state), [
      { type: "Fail", reason: "Its process was gone when the pipeline was pruned." },
    ])
    yield* log.evict(newest)
    yield* pipeline.dropTables(tables)
  }
  return { tables, goesWhole: mayGo }
})

const prunePipeline = Effect.fnUntraced(function* (
  log: OwnTransaction,
  name: string,
  options: PruneOptions,
  { archive, isOwn = false }: { readonly archive?: Archive | undefined; readonly isOwn?: boolean },
) {
  const newest = yield* log.lockPipeline(name)
  if (newest === undefined) return []
  const pipeline = log.pipeline(name)
  const { tables, goesWhole } = isOwn ? untouched : yield* clearUp(log, name, newest, options)
  const [runs, nowMs] = [yield* pipeline.holdings, yield* Clock.currentTimeMillis]
  const kept = goesWhole ? retainDisposable(runs) : retain(runs, yield* pipeline.history, options, nowMs)
  const staying = new Set(kept.map(({ run }) => run))
  const going = runs.filter(({ run }) => !staying.has(run))
  const disowned = (yield* pipeline.disowned).map(({ id, number }) => ({ id, run: number }))
  const gone = [...disowned, ...going.map(({ id, run, stamp }) => ({ id, run, stamp }))]
  if (gone.length > 0 && !options.dryRun) {
    if (archive) for (const { run } of going) yield* archive(log, { pipeline: name, run })
    yield* pipeline.note({ type: "Pruned", runs: gone }, nowMs)
    yield* pipeline.remove(gone.map(({ id }) => id))
  }
  return [
    {
      pipeline: name,
      removed: going.map(({ run }) => run),
      events: sum(going, ({ events }) => events),
      rejects: sum(going, ({ rejects }) => rejects),
      tables,
      kept,
    },
  ]
})

/** Prunes for a run that is open. Its staging tables are in use, so there is nothing to clear up. */
export const pruneOwn = (store: EventStore, pipeline: string, options: PruneOptions): Stored<ReadonlyArray<Pruned>> =>
  store.transaction(undefined, (log) => prunePipeline(log, pipeline, options, { isOwn: true }))

/** Each pipeline is one transaction, which decides under the lock that pins and starts take too. */
export const prune = (
  store: EventStore,
  pipelines: ReadonlyArray<string>,
  options: PruneOptions,
): Stored<ReadonlyArray<Pruned>> =>
  Effect.scoped(
    Effect.gen(function* () {
      const archive = options.archive === undefined || options.dryRun ? undefined : yield* openArchive(options.archive)
      const pruned = yield* Effect.forEach(pipelines, (name) =>
        store.transaction(undefined, (log) => prunePipeline(log, name, options, { archive })),
      )
      return pruned.flat()
    }),
  )
