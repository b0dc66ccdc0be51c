import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Semaphore from "effect/Semaphore"
import type { Append } from "../../domain/decide/append.ts"
import type { Entry } from "../../domain/messages/events.ts"
import type { Log, Stored } from "../../domain/ports/event-store.ts"
import type { RunRow, RunState } from "../../domain/state/state.ts"
import type { Lifetime } from "../ledger/lifetime.ts"
import { overflowOf } from "./bounded.ts"
import type { Spans } from "./spans.ts"

const pageSize = 256

/** A database that has stopped answering must not hold up a handle that is leaving. */
const lastReadMs = 5000

/** Follows one run's log for its spans, so that they are made of committed events only, and of each once. */
export interface Trace {
  /** Hears of an append before it is sent. It may lose a race, be rolled back, or commit without a reply. */
  readonly sending: (append: Append) => void
  /** Hears that the log is known to be committed up to here. */
  reached(run: RunRow): void
  /** Settles what is in doubt, and ends every span. */
  readonly end: Effect.Effect<void>
}

type Position = Pick<RunRow, "version" | "stamp">

/**
 * The events of an append share a stamp, which tells this process's from others' and from those that were rolled back.
 * Where the log has grown by this process's appends alone, their events are at hand. Otherwise they are read from it.
 */
export const makeTrace = (log: Log, lifetime: Lifetime, state: RunState, spans: Spans): Trace => {
  const sent = new Map<number | undefined, Pick<Append, "head" | "entries">>()
  const reading = Semaphore.makeUnsafe(1)
  let seen = state.run.version
  let known = state.run
  let isBehind = false
  let hasEnded = false

  const hand = (entries: ReadonlyArray<Entry>): void => {
    for (const entry of entries) {
      if (hasEnded || entry.seq <= seen) continue
      seen = entry.seq
      spans.see(entry, sent.has(entry.stamp))
    }
    for (const [stamp, append] of sent) if (append.head.version + append.entries.length <= seen) sent.delete(stamp)
  }

  /** The events that have not been seen, if this process's appends lead from there to the known end without a gap. */
  const ownWay = (): ReadonlyArray<Entry> | undefined => {
    const way: Array<ReadonlyArray<Entry>> = []
    for (let at: Position = known; at.version > seen; ) {
      const append = sent.get(at.stamp)
      if (!append || append.head.version + append.entries.length !== at.version) return undefined
      way.push(append.entries)
      at = append.head
    }
    return way.reverse().flat()
  }

  /** Goes as far as it can without the database, and says whether that is all the way. */
  const advance = (): boolean => {
    // Of other processes' events, only one that closes the run matters now, and that would be the last.
    if (sent.size === 0 && !spans.areWaiting())
      seen = Math.max(seen, known.version - (known.status !== "running" && spans.areOpen() ? 1 : 0))
    const way = ownWay()
    if (way) hand(way)
    return way !== undefined
  }

  const readWhile = (isWanted: () => boolean): Stored<void> =>
    reading.withPermit(
      Effect.gen(function* () {
        while (!hasEnded && isWanted()) {
          const page = yield* log.read(state.start.id, seen, pageSize)
          hand(page)
          if (page.length === 0 || (page.length < pageSize && seen >= known.version)) return
        }
      }),
    )

  // After a failure the next commit, or else the end, reads from the same place.
  const catchUp = Effect.ensuring(
    Effect.ignore(readWhile(() => !advance())),
    Effect.sync(() => (isBehind = false)),
  )

  return {
    sending: ({ head, entries }) => {
      if (hasEnded || !entries[0]) return
      sent.set(entries[0].stamp, { head, entries })
      overflowOf(sent)
    },
    reached: (run) => {
      known = run
      if (hasEnded || isBehind || advance()) return
      isBehind = true
      lifetime.spawn(catchUp)
    },
    // Nobody tells this process of a caller's COMMIT, nor that the run was closed elsewhere, so the log has the last word.
    end: readWhile(() => sent.size > 0 || spans.areOpen()).pipe(
      Effect.timeout(lastReadMs),
      Effect.ignore,
      Effect.ensuring(
        Effect.map(Clock.currentTimeMillis, (nowMs) => {
          hasEnded = true
          sent.clear()
          spans.leave(nowMs)
        }),
      ),
    ),
  }
}
