import * as Deferred from "effect/Deferred"
import * as Effect from "effect/Effect"
import * as Latch from "effect/Latch"
import { attempt, type Failure } from "../../domain/attempt.ts"
import { sum } from "../../domain/counts.ts"
import { RowBatch } from "../../domain/rows/row-batch.ts"
import type { Cursor } from "../../domain/rows/source-item.ts"
import type { Rolling } from "../ledger/run.ts"
import type { Feed } from "../runtime/feed.ts"
import type { EarlierCursor } from "../runtime/messages.ts"
import type { Released } from "../runtime/releases.ts"
import type { Entry, Step } from "./backlog.ts"
import type { Reading } from "./source.ts"

/** A checkpoint that has been marked, until its source has heard of its release. */
interface Marked {
  readonly number: number
  readonly cursors: Array<Cursor>
  readonly bytes: number
  readonly heard: Deferred.Deferred<void>
}

export interface FeederOptions<A> {
  readonly steps: AsyncIterator<Step>
  readonly acknowledge: Reading["acknowledge"]
  readonly manifestOf?: Reading["manifestOf"]
  /** With these the source returns early, at a limit of the run, and goes on when it is called for the next. */
  readonly rolling?: (Pick<Rolling, "isAtLimit" | "atLimit"> & { isAllowed(): boolean }) | undefined
  /** Whether a checkpoint that fails may be committed up to an earlier cursor. */
  readonly mayCutShort: boolean
  /** The number of each stream's first record. */
  readonly firstRecord?: number | undefined
  /** The runtime's item for a batch. */
  readonly itemOf: (batch: RowBatch) => A
  /** Sees each step before it goes on, and throws to refuse it. At the clean end of input it gets none. */
  readonly inspect?: ((step: Step | undefined) => void) | undefined
}

/** A source's share of the runtime's options. */
export interface Feeder<A> {
  readonly source: (feed: Feed<A>) => Effect.Effect<void, Failure>
  readonly onReleased: (released: Released) => Effect.Effect<void>
  /** Whether the source has last returned for a roll-over. */
  readonly isPaused: () => boolean
  /** Waits until the first so many marks are released, and the source has heard of them. */
  afterMarks(count: number): Effect.Effect<void>
}

/** What the cursors that wait for their release may take before the source is held back. */
const maxWaitingBytes = 4 * 2 ** 20

/** A source that is about to end gets so long to do that, which saves a run with nothing in it. */
const lingerMs = 100

/** The cursors of a step that its checkpoint could end at instead. A later manifest would be released with them. */
const earlierIn = (entries: ReadonlyArray<Entry>, marked: Marked): ReadonlyArray<EarlierCursor> => {
  const first = entries.findLastIndex((entry) => !(entry instanceof RowBatch) && entry.manifest?.length)
  return entries.slice(0, -1).flatMap((entry, at) => {
    if (entry instanceof RowBatch || entry.cursor === undefined || at < first) return []
    const after = (): ReadonlyMap<string, number> => {
      const records = new Map<string, number>()
      for (const later of entries.slice(at))
        if (later instanceof RowBatch && later.length > 0)
          records.set(later.stream, later.length + (records.get(later.stream) ?? 0))
      return records
    }
    return { cursor: entry.cursor, after, chosen: () => void marked.cursors.splice(marked.cursors.indexOf(entry) + 1) }
  })
}

/** Hands steps to the runtime, and tells the source of each release. */
export const makeFeeder = <A>(options: FeederOptions<A>): Feeder<A> => {
  const { steps, acknowledge, manifestOf = ({ manifest }) => manifest, rolling, mayCutShort, itemOf, inspect } = options
  const waiting = new Set<Marked>()
  const records = new Map<string, number>()
  const hasRoom = Latch.makeUnsafe(true)
  /** The streams that have had batches since their last mark. */
  const unmarked = new Set<string>()
  let [marks, isPaused] = [0, false]
  let ahead: Promise<IteratorResult<Step>> | undefined

  const weigh = (): void => {
    if (sum(waiting, ({ bytes }) => bytes) > maxWaitingBytes) hasRoom.closeUnsafe()
    else hasRoom.openUnsafe()
  }

  const afterMarks = (count: number): Effect.Effect<void> =>
    Effect.suspend(() =>
      Effect.forEach(
        [...waiting].filter(({ number }) => number <= count),
        ({ heard }) => Deferred.await(heard),
        { discard: true },
      ),
    )

  const placed = (batch: RowBatch, isMarked: boolean): A => {
    const firstRecord = records.get(batch.stream) ?? options.firstRecord ?? 0
    records.set(batch.stream, firstRecord + batch.length)
    return itemOf(batch.at({ firstRecord, marksBefore: marks, isMarked }))
  }

  const send = Effect.fnUntraced(function* (feed: Feed<A>, { batches, cursors, entries, isTail }: Step) {
    const last = cursors.at(-1)
    const items = new Map(
      [...batches].map(([stream, own]) => [stream, own.map((batch) => placed(batch, isTail || !!last))]),
    )
    const own = last?.stream === undefined ? undefined : (items.get(last.stream) ?? [])
    if (!own) for (const [stream, some] of items) yield* feed.emit(stream, some)
    for (const stream of items.keys()) unmarked.add(stream)
    if (!last) return yield* feed.flush ?? Effect.void

    if (last.stream === undefined) unmarked.clear()
    else unmarked.delete(last.stream)
    const bytes = sum(cursors, ({ note = "" }) => note.length + 1)
    const marked = { number: ++marks, cursors: [...cursors], bytes, heard: Deferred.makeUnsafe<void>() }
    const { cursor } = cursors.findLast((one) => one.cursor !== undefined) ?? last
    if (cursor !== undefined) waiting.add(marked)
    weigh()
    const manifest = [...new Map(cursors.flatMap((one) => [...(manifestOf(one) ?? []), ...(one.hints ?? [])]))]
    const earlier = mayCutShort && cursors.length > 1 ? () => earlierIn(entries, marked) : undefined
    const position = { cursor, earlier, ...(manifest.length > 0 && { manifest }) }
    yield* own && last.stream !== undefined ? feed.emit(last.stream, own, position) : feed.checkpoint(position)
  })

  // The source reads on while the ledger hears of the step before.
  const readAhead = (): Promise<IteratorResult<Step>> => {
    const reading = steps.next()
    reading.catch(() => {})
    return reading
  }

  const next = attempt(async () => {
    const { done, value } = await (ahead ?? readAhead())
    inspect?.(done ? undefined : value)
    ahead = readAhead()
    return done ? undefined : value
  })

  /** Waits for the next step without taking it, or for the run's limit, and says whether to roll over first. */
  const isTimeToRoll = Effect.suspend(() => {
    if (!rolling || !ahead || unmarked.size > 0 || !rolling.isAllowed()) return Effect.succeed(false)
    const hasMore = ahead.then(
      ({ done }) => !done,
      () => false,
    )
    return Effect.raceFirst(
      Effect.flatMap(
        Effect.promise(() => hasMore),
        (more) => (more ? rolling.isAtLimit : Effect.succeed(false)),
      ),
      Effect.andThen(rolling.atLimit, Effect.as(Effect.sleep(lingerMs), true)),
    )
  })

  return {
    afterMarks,
    isPaused: () => isPaused,
    source: Effect.fnUntraced(function* (feed) {
      // Where only the end of input releases a cursor, waiting for one before that would be forever.
      const awaiting = (wait: Effect.Effect<void>): Effect.Effect<void> => (feed.releasesAtEnd ? Effect.void : wait)
      // Each run numbers its checkpoints from 1.
      ;[marks, isPaused] = [0, false]
      // A source's failure takes nothing from the cursors that it sent before, so those are seen through first.
      const nextInOrder = Effect.tapCause(next, () => awaiting(afterMarks(marks)))
      for (let step = yield* nextInOrder; step; step = yield* nextInOrder) {
        yield* send(feed, step)
        yield* awaiting(hasRoom.await)
        isPaused = !feed.releasesAtEnd && (yield* isTimeToRoll)
        if (isPaused) return
      }
    }),
    onReleased: ({ checkpoint }) =>
      Effect.suspend(() => {
        const marked = [...waiting].find(({ number }) => number === checkpoint)
        if (!marked) return Effect.void
        return Effect.map(acknowledge?.(marked.cursors) ?? Effect.void, () => {
          waiting.delete(marked)
          weigh()
          Deferred.doneUnsafe(marked.heard, Effect.void)
        })
      }),
  }
}
