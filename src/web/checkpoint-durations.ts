import * as Effect from "effect/Effect"
import * as Semaphore from "effect/Semaphore"
import type { Stored } from "../../domain/ports/event-store.ts"
import type { Session } from "../../infra/database/session.ts"
import { durationsIn, type RunFigures, type Stretch } from "../../infra/ledger/metric-queries.ts"

export const boundsInSeconds: ReadonlyArray<number> = [
  0.01,
  0.05,
  0.1,
  0.25,
  0.5,
  1,
  2.5,
  5,
  10,
  30,
  60,
  300,
  1800,
  Infinity,
]

/** How long a run's released checkpoints took. */
export interface Durations {
  /** For each bound, those that took no longer. */
  readonly counts: ReadonlyArray<number>
  readonly sumMs: number
}

interface Counted extends Durations {
  /** They are all up to this one, but for those that were not released. */
  readonly upTo: number
  readonly except: ReadonlyArray<number>
}

const none: Counted = { counts: boundsInSeconds.map(() => 0), sumMs: 0, upTo: 0, except: [] }

/** A log that has gone back, as after a failover, may have lost what was counted. */
const stillHolds = (counted: Counted, { checkpoints, unreleased }: RunFigures): boolean =>
  checkpoints >= counted.upTo &&
  unreleased.every(({ checkpoint }) => checkpoint > counted.upTo || counted.except.includes(checkpoint))

/** The durations of runs' checkpoints, by the runs' ids. */
export type CountDurations = (
  session: Session,
  runs: ReadonlyArray<RunFigures>,
) => Stored<ReadonlyMap<string, Durations>>

/** A released checkpoint never changes, so a server reads each once, and a scrape takes no longer as a run goes on. */
export const durationCounter = (): CountDurations => {
  const turn = Semaphore.makeUnsafe(1)
  let known = new Map<string, Counted>()

  const count = Effect.fnUntraced(function* (session: Session, runs: ReadonlyArray<RunFigures>) {
    const next = new Map<string, Counted>()
    const stretches = runs.map((run): Stretch => {
      const last = known.get(run.id)
      const before = last && stillHolds(last, run) ? last : none
      const now = { upTo: run.checkpoints, except: run.unreleased.map(({ checkpoint }) => checkpoint) }
      next.set(run.id, { ...before, ...now })
      return { id: run.id, after: before.upTo, also: before.except, ...now }
    })
    for (const { id, ms, checkpoints } of yield* durationsIn(session, stretches)) {
      const own = next.get(id) ?? none
      const counts = boundsInSeconds.map((bound, at) => (own.counts[at] ?? 0) + (ms / 1000 <= bound ? checkpoints : 0))
      next.set(id, { ...own, counts, sumMs: own.sumMs + ms * checkpoints })
    }
    known = next
    return next
  })

  return (session, runs) => turn.withPermit(count(session, runs))
}
