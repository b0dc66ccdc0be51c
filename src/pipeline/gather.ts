import { cursorIsSmall } from "../../domain/decide/guards/size-limits.ts"
import { RowBatch } from "../../domain/rows/row-batch.ts"
import { type Complete, type Cursor, isCursor, type SourceItem } from "../../domain/rows/source-item.ts"
import { takeTurns } from "../../infra/event-loop.ts"
import { Backlog, type Step } from "./backlog.ts"
import type { BatchLimits } from "./source.ts"

export interface Gathering extends BatchLimits {
  /** Whether rows may always wait for their cursor, since one is promised soon. */
  readonly awaitsCursors: boolean
  /** Cursors are marked no sooner than after so many bytes, unless they have waited too long. */
  readonly checkpointBytes?: number | undefined
  readonly onComplete?: ((signal: Complete) => void) | undefined
}

/** Rows without a cursor after them go on after so many times `afterMs`, so that the ledger knows of them. */
const restFactor = 10

/** Where checkpoints should be large, cursors wait until the source has been quiet for so long, or at most so long. */
const seldom = [2000, 60_000] as const

const overdue = Symbol("overdue")

/** Waits for a promise, but not past a deadline. Unlike a race with one long timer, it leaves nothing behind. */
const by = <A>(deadlineMs: number, promise: Promise<A>): Promise<A | typeof overdue> =>
  deadlineMs === Infinity
    ? promise
    : new Promise((resolve, reject) => {
        const timer = setTimeout(resolve, Math.max(0, deadlineMs - performance.now()), overdue)
        promise.then(resolve, reject).finally(() => clearTimeout(timer))
      })

/**
 * Gathers what a source emits into commits of a good size: cursors that arrive together share one checkpoint. If the
 * source fails, the cursors before the failure are yielded first, and the rows after them never are.
 */
export async function* stepsOf(
  source: AsyncIterable<ReadonlyArray<SourceItem>>,
  limits: Gathering,
): AsyncGenerator<Step, void, undefined> {
  const { rows, bytes, afterMs, awaitsCursors, checkpointBytes = 0 } = limits
  const backlog = new Backlog()
  const items = source[Symbol.asyncIterator]()
  const [quietMs, longestMs] = checkpointBytes > 0 && afterMs < Infinity ? seldom : [afterMs, afterMs]
  let [latestMs, cursorsDueMs, restDueMs] = [Infinity, Infinity, Infinity]
  // Rows that replace others get no cursor until the last of them.
  let isCursorNear = awaitsCursors

  // Records that each have a few of very many keys take far more room as cells than as text.
  const share = (): number => Math.max(backlog.rows / rows, backlog.bytes / bytes, backlog.cellBytes / (4 * bytes))

  function* relieve(isDue: boolean): Generator<Step> {
    const before = backlog.rows
    yield* backlog.takeCovered(isDue ? 0 : checkpointBytes)
    if (backlog.rows < before && !isDue) restDueMs = Infinity
    const isRestDue = performance.now() >= restDueMs
    if (!isCursorNear && (share() > 1 || isRestDue)) yield* backlog.takeRest(false, rows)
    if (!backlog.hasCursors) latestMs = cursorsDueMs = Infinity
    if (backlog.rows === 0) restDueMs = Infinity
  }

  function* take(item: RowBatch | Cursor): Generator<Step> {
    // The ledger sees only the last of the cursors that share a checkpoint, and would refuse the earlier rows with it.
    const tooLarge = item instanceof RowBatch ? undefined : cursorIsSmall(item.cursor ?? "")
    if (tooLarge) throw tooLarge
    backlog.add(item)
    if (item instanceof RowBatch) isCursorNear = awaitsCursors && item.storage.origin.replaces === undefined
    if (item instanceof RowBatch ? share() > 1 : share() >= 1) yield* relieve(false)
  }

  try {
    for (let reading = items.next(); ; ) {
      const next = await by(Math.min(cursorsDueMs, restDueMs), reading)
      if (next !== overdue) {
        if (next.done) break
        for (const item of next.value)
          if (item instanceof RowBatch || isCursor(item)) yield* take(item)
          else limits.onComplete?.(item)
      }
      const nowMs = performance.now()
      if (backlog.hasCursors) {
        latestMs = Math.min(latestMs, nowMs + longestMs)
        cursorsDueMs = Math.min(latestMs, nowMs + quietMs)
      }
      if (backlog.rows > 0) restDueMs = Math.min(restDueMs, nowMs + Math.max(restFactor * afterMs, longestMs))
      if (next === overdue || nowMs >= Math.min(cursorsDueMs, restDueMs)) yield* relieve(true)
      if (next === overdue) continue
      await takeTurns()
      reading = items.next()
    }
  } catch (error) {
    yield* backlog.takeCovered(0)
    throw error
  }
  yield* backlog.takeCovered(0)
  yield* backlog.takeRest(true, rows)
}
