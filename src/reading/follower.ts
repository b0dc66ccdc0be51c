import * as Effect from "effect/Effect"
import * as HashMap from "effect/HashMap"
import * as Option from "effect/Option"
import * as Schedule from "effect/Schedule"
import type { LedgerError } from "../../domain/errors.ts"
import type { Stored } from "../../domain/ports/event-store.ts"
import type { LogReader, Stretch, Wanted } from "../../domain/ports/log-reader.ts"
import type { PlacedEvent } from "../../domain/read/event-data.ts"
import {
  type Head,
  hasReached,
  isAt,
  isSame,
  noHistory,
  obstacleAt,
  type Place,
  positionOf,
  startBefore,
  wholeHistory,
} from "../../domain/read/place.ts"
import { warning } from "../../domain/warning.ts"
import type { Lifetime } from "../ledger/lifetime.ts"
import { patiently } from "../ledger/patience.ts"

/** Looking works through any pooler and on a standby, which LISTEN does not, and costs the writers nothing. */
export const lookEveryMs = 100

const backOff = Schedule.min([Schedule.exponential(lookEveryMs), Schedule.spaced(5000)])

/** A reader that follows waits for its database however long that is away. One that does not has a caller waiting. */
export const enduring = <A>(lifetime: Lifetime, follow: boolean, call: Stored<A>): Stored<A> => {
  const admitted = lifetime.admit(() => call)
  if (!follow) return patiently(admitted)
  return Effect.catchIf(
    patiently(admitted),
    ({ transient }) => transient,
    ({ message }) =>
      Effect.andThen(
        warning(`A reader of the log is waiting for the database. ${message}`),
        Effect.retry(admitted, { schedule: backOff, while: ({ transient }) => transient }),
      ),
  )
}

type Places = HashMap.HashMap<string, Place>

/** The next events of one pipeline. There may be none that are wanted. */
export interface Page {
  readonly pipeline: string
  /** Nothing, if the reader had no place in the pipeline. */
  readonly from: Place | undefined
  readonly to: Place
  readonly events: ReadonlyArray<PlacedEvent>
}

export interface Course extends Wanted {
  readonly pipeline: string | undefined
  readonly follow: boolean
  /** Where it takes up. Without these, it starts now from the runs that are kept. */
  readonly places?: Iterable<readonly [string, Place]> | undefined
  readonly fromRun?: number | undefined
  readonly toRun?: number | undefined
  /** The name of the projection that it reads for. */
  readonly projection?: string | undefined
}

/** A position is made only when it is asked for, since one in a thousand pipelines is long. */
const eventsOf = (pipeline: string, places: Places, { steps }: Stretch): ReadonlyArray<PlacedEvent> =>
  steps.flatMap(({ place, event }) =>
    event
      ? {
          ...event,
          get position() {
            return positionOf(HashMap.set(places, pipeline, place))
          },
        }
      : [],
  )

/** Reads pipelines' logs a page at a time, by turns, and only when it is asked for one. */
export class Follower {
  readonly #reader: LogReader
  readonly #lifetime: Lifetime
  readonly #course: Course
  /** The projection's, as of the last look. */
  epoch: string | null = null
  #places: Places
  #digest: string | undefined
  /** The pipelines that may have more, with their heads unless they have no runs. */
  readonly #due = new Map<string, Head | undefined>()

  constructor(reader: LogReader, lifetime: Lifetime, course: Course) {
    this.#reader = reader
    this.#lifetime = lifetime
    this.#course = course
    this.#places = HashMap.fromIterable(course.places ?? [])
  }

  /** The next page, `idle` after a look that found nothing, or `end`. */
  readonly next: Stored<Page | "idle" | "end"> = Effect.gen({ self: this }, function* () {
    const { follow, pipeline = "", toRun = Infinity } = this.#course
    const place = this.#placeIn(pipeline)
    if (place && hasReached(place, { run: toRun, seq: Infinity })) return "end" as const
    if (this.#due.size === 0 && (follow || this.#digest === undefined)) yield* this.#look()
    for (const [name, head] of this.#due) {
      this.#due.delete(name)
      const page = yield* this.#read(name)
      if (!page) continue
      // A busy pipeline goes to the back, and stops at the head that was seen, so that it keeps no other waiting.
      if (head && !hasReached(page.to, head)) this.#due.set(name, head)
      return page
    }
    return follow ? ("idle" as const) : ("end" as const)
  })

  /** Whether these are its places, and no others. */
  isAtAll(places: ReadonlyMap<string, Place> = new Map()): boolean {
    return (
      places.size === HashMap.size(this.#places) &&
      [...places].every(([pipeline, place]) => isSame(place, this.#placeIn(pipeline)))
    )
  }

  #placeIn(pipeline: string): Place | undefined {
    return Option.getOrUndefined(HashMap.get(this.#places, pipeline))
  }

  #look(): Stored<void> {
    const { pipeline, follow, places, fromRun, projection } = this.#course
    const looking = enduring(this.#lifetime, follow, this.#reader.look(pipeline, this.#digest, projection))
    return Effect.map(looking, ({ digest, heads, epoch }) => {
      // A run that is asked for by its number is missed, however long ago it was pruned.
      const isStart = this.#digest === undefined && places === undefined && fromRun === undefined
      this.epoch = epoch
      this.#digest = digest
      if (!heads) return
      const gone = new Set(HashMap.keys(this.#places))
      for (const head of heads) {
        gone.delete(head.pipeline)
        if (isStart) this.#places = HashMap.set(this.#places, head.pipeline, startBefore(1, head))
        const place = this.#placeIn(head.pipeline)
        if (!place || !isAt(place, head)) this.#due.set(head.pipeline, head)
      }
      for (const name of gone) this.#due.set(name, undefined)
    })
  }

  #read(pipeline: string): Effect.Effect<Page | undefined, LedgerError> {
    const { follow, fromRun = 1, toRun = Infinity, projection } = this.#course
    const from = this.#placeIn(pipeline)
    const place = from ?? startBefore(fromRun, projection === undefined ? noHistory : wholeHistory)
    const reading = enduring(this.#lifetime, follow, this.#reader.stretch(pipeline, place, this.#course))
    return Effect.flatMap(reading, (stretch) => {
      const obstacle = obstacleAt(pipeline, place, from !== undefined, stretch.around)
      if (obstacle) return Effect.fail(obstacle)
      // A pipeline that has been pruned whole is forgotten, or a reader of all would grow with each disposable one.
      if (!stretch.around.hasRuns) this.#places = HashMap.remove(this.#places, pipeline)
      const to = stretch.steps.at(-1)?.place
      if (!to) return Effect.undefined
      const events = to.run > toRun ? [] : eventsOf(pipeline, this.#places, stretch)
      this.#places = HashMap.set(this.#places, pipeline, to)
      return Effect.succeed({ pipeline, from, to, events })
    })
  }
}
