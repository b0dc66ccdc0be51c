import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Latch from "effect/Latch"
import * as Semaphore from "effect/Semaphore"
import type { Mark } from "../../domain/api.ts"
import { invalidArgument, type LedgerError } from "../../domain/errors.ts"
import { quoted } from "../../domain/text.ts"
import { patiently } from "../ledger/patience.ts"
import type { Size } from "./measure.ts"
import type { EarlierCursor, Inlet, Parcel } from "./messages.ts"
import type { PulseTaker } from "./pulse.ts"
import type { Released } from "./releases.ts"
import type { Retained, Retention } from "./retained-items.ts"
import type { Environment } from "./stage.ts"

type Call = Effect.Effect<void, LedgerError>

/** A cursor, and what joins the pipeline's manifest when it is released. */
export type Position = Pick<Mark, "cursor" | "manifest">

/** For the runtime. The cursors that share the checkpoint, oldest first. They are asked for only if it fails. */
interface Shared {
  readonly earlier?: (() => ReadonlyArray<EarlierCursor>) | undefined
}

/** A source's way into the pipeline. Its calls wait while the queues or the byte budget are full. */
export interface Feed<A> {
  /** Where to resume: the stream's newest released cursor, else the host's, else the shared one, else nothing. */
  cursor(stream?: string): string | undefined
  /**
   * Adds items to a stream, which only a host must have declared. With a position they end a checkpoint of that stream,
   * and it is marked before any stage sees the last of them.
   */
  emit(stream: string, items: ReadonlyArray<A>, position?: Position & Shared): Call
  /** Marks everything emitted so far as a checkpoint: of one stream or, without one, of all. A host marks its next part. */
  checkpoint(mark: Position & Pick<Mark, "stream"> & Shared): Call
  /** Ends a stream early. All streams end when the source returns. */
  end(stream: string): Call
  /** For the runtime. Sends on what has been emitted, without a mark. */
  readonly flush?: Call | undefined
  /** For the runtime. Whether cursors are released only once the source has returned, so that it must not wait for one. */
  readonly releasesAtEnd?: boolean | undefined
}

export interface Feeder<A> {
  readonly feed: Feed<A>
  /** Flushes streams that have gone quiet. It never ends by itself. */
  readonly timer: Effect.Effect<never, LedgerError>
  /** Sends a barrier behind all that has been sent. */
  barrier(stream: string | undefined, checkpoint: number): Call
  /** Leaves the source's next call waiting for good. Not even its end gets through, since that may be cut short. */
  hold(): void
  /** The clean end of input. */
  readonly close: Call
  /** Has the stages finish what they hold and stop, although the input has not ended. */
  readonly pause: Call
}

interface Pending<A> {
  readonly stream: string
  readonly dueAtMs: number
  readonly items: Array<A>
  readonly retained: Array<Retained<A>>
  records: number
  bytes: number
}

export interface FeedOptions<A> {
  readonly streams: ReadonlyArray<string>
  readonly measure: (item: A) => Size
  readonly inlet: Inlet<A>
  /** Only if the run parks. */
  readonly retention: Retention<A> | undefined
  readonly releasesAtEnd: boolean
  readonly keepsTogether: boolean
  readonly onMarked: (marked: Released) => Effect.Effect<void>
  readonly pulse: PulseTaker
}

/** Gathers a source's items into batches, none of which crosses a checkpoint, and reports them as read. */
export const makeFeeder = <A>(
  { run, budget, byCheckpoint, idPrefix, flush: limits }: Environment,
  options: FeedOptions<A>,
): Feeder<A> => {
  const isOpen = new Map(options.streams.map((stream) => [stream, true]))
  const pending = new Map<string, Pending<A>>()
  const somePending = Latch.makeUnsafe()
  const turn = Semaphore.makeUnsafe(1)
  let [calls, parts, serial, isHeld] = [0, 0, 0, false]

  const nextId = (): string => `${idPrefix}feed-${++calls}`
  const inTurn = (call: Call): Call =>
    Effect.suspend(() => (isHeld ? Effect.never : options.pulse.holding(turn.withPermit(call))))

  const pendingOf = (stream: string | undefined): ReadonlyArray<Pending<A>> =>
    stream === undefined ? [...pending.values()] : [pending.get(stream) ?? []].flat()

  const declare = (stream: string): Call => {
    if (isOpen.has(stream)) return Effect.void
    if (run.host === undefined) return Effect.map(patiently(run.addStream(stream)), () => void isOpen.set(stream, true))
    // No later run would know whose cursor covers the stream, or who is to replay what it parked.
    const message = `The host ${quoted(run.host)} does not have ${quoted(stream)} among its streams. Declare it in runHost.`
    return Effect.fail(invalidArgument(message, { stream }))
  }

  const read = ({ stream, items, retained, records, bytes }: Pending<A>): Effect.Effect<Parcel<A>, LedgerError> =>
    Effect.map(patiently(run.read(stream, records, { id: nextId() })), (tally) => {
      for (const share of tally.shares) options.retention?.retain(share, retained)
      const origins = options.retention && { ids: retained.map(({ id }) => id), areItems: true }
      return { kind: "parcel", stream, items, tally, bytes, inputs: records, orphaned: false, origins }
    })

  const named = ({ earlier: _, ...mark }: Mark & Shared): Mark =>
    run.host !== undefined && mark.stream === undefined ? { ...mark, number: ++parts } : { ...mark, id: nextId() }

  /** A signal takes a place in every queue, so marks are sent only where a stage needs them. */
  const sendMark = (stream: string | undefined, checkpoint: number, earlier?: Shared["earlier"]): Call =>
    byCheckpoint ? options.inlet({ kind: "mark", stream, checkpoint, earlier }) : Effect.void

  const flush = Effect.fnUntraced(function* (batches: ReadonlyArray<Pending<A>>, mark?: Mark & Shared) {
    for (const { stream } of batches) pending.delete(stream)
    const parcels = yield* Effect.forEach(batches, read, { concurrency: "unbounded" })
    const checkpoint = mark && (yield* patiently(run.checkpoint(named(mark))))
    if (checkpoint && mark.cursor !== undefined)
      yield* options.onMarked({ checkpoint, stream: mark.stream, cursor: mark.cursor })
    for (const parcel of parcels) yield* options.inlet(parcel)
    if (checkpoint) yield* sendMark(mark.stream, checkpoint, mark.earlier)
  })

  /** Half-full batches hold bytes that only a flush gives back, so waiting without one could be forever. */
  const keepToBudget = Effect.gen(function* () {
    if (!budget.isSpent()) return
    yield* flush(pendingOf(undefined))
    yield* options.inlet({ kind: "flush", spilled: budget.awaitsRelease() })
    yield* budget.relieved
  })

  const checkpoint = Effect.fnUntraced(function* (mark: Mark & Shared) {
    if (mark.stream !== undefined) yield* declare(mark.stream)
    yield* flush(pendingOf(mark.stream), mark)
    yield* keepToBudget
  })

  const emit = Effect.fnUntraced(function* (stream: string, items: ReadonlyArray<A>, position?: Position & Shared) {
    yield* declare(stream)
    for (const [index, item] of items.entries()) {
      let batch = pending.get(stream)
      if (!batch) {
        batch = {
          stream,
          items: [],
          retained: [],
          records: 0,
          bytes: 0,
          dueAtMs: (yield* Clock.currentTimeMillis) + limits.afterMs,
        }
        pending.set(stream, batch)
        somePending.openUnsafe()
      }
      const { records, bytes } = options.measure(item)
      batch.items.push(item)
      if (options.retention) batch.retained.push({ id: `${idPrefix}${++serial}`, item, records, bytes })
      batch.records += records
      batch.bytes += bytes
      budget.take(bytes)
      if (options.keepsTogether || (position && index === items.length - 1)) continue
      if (batch.records >= limits.rows || batch.bytes >= limits.bytes) yield* flush([batch])
      if (budget.isSpent()) yield* keepToBudget
    }
    if (position) yield* checkpoint({ ...position, stream })
  })

  const end = Effect.fnUntraced(function* (streams: ReadonlyArray<string>) {
    const ending = streams.filter((stream) => isOpen.get(stream))
    for (const stream of ending) isOpen.set(stream, false)
    yield* Effect.forEach(ending, (stream) => patiently(run.endStream(stream)), { concurrency: "unbounded" })
    for (const stream of ending) yield* options.inlet({ kind: "end", stream })
  })

  const flushOverdue = Effect.flatMap(Clock.currentTimeMillis, (nowMs) =>
    flush(pendingOf(undefined).filter((batch) => batch.dueAtMs <= nowMs)),
  )

  const tick = Effect.gen(function* () {
    const [oldest] = pending.values()
    if (!oldest)
      return yield* Effect.andThen(
        Effect.sync(() => pending.size === 0 && somePending.closeUnsafe()),
        somePending.await,
      )
    yield* Effect.sleep(Math.max(0, oldest.dueAtMs - (yield* Clock.currentTimeMillis)))
    yield* turn.withPermit(flushOverdue)
  })

  return {
    feed: {
      cursor: run.cursor,
      releasesAtEnd: options.releasesAtEnd,
      flush: options.keepsTogether
        ? inTurn(Effect.suspend(() => Effect.andThen(flush(pendingOf(undefined)), keepToBudget)))
        : undefined,
      emit: (stream, items, position) => inTurn(emit(stream, items, position)),
      checkpoint: (mark) => inTurn(checkpoint(mark)),
      end: (stream) =>
        inTurn(
          Effect.gen(function* () {
            yield* declare(stream)
            yield* flush(pendingOf(stream))
            yield* end([stream])
          }),
        ),
    },
    timer: Effect.forever(tick),
    barrier: (stream, upTo) => turn.withPermit(options.inlet({ kind: "barrier", stream, checkpoint: upTo })),
    hold: () => void (isHeld = true),
    pause: inTurn(
      Effect.suspend(() =>
        Effect.andThen(options.inlet({ kind: "flush", spilled: true }), () => options.inlet({ kind: "stop" })),
      ),
    ),
    close: inTurn(
      Effect.gen(function* () {
        yield* flush(pendingOf(undefined))
        yield* patiently(run.markTail())
        yield* sendMark(undefined, Infinity)
        yield* end([...isOpen.keys()])
        yield* options.inlet({ kind: "stop" })
      }),
    ),
  }
}
