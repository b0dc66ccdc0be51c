import * as Result from "effect/Result"
import * as Schema from "effect/Schema"
import { invalidArgument, LedgerError } from "../errors.ts"
import { Count, Name } from "../messages/scalars.ts"
import { quoted } from "../text.ts"

// A pipeline's events are ordered by run and number, without gaps, and a run closes in the transaction that starts the
// next. So a reader needs one place for each pipeline, and never has to wait for a transaction that may yet commit.

const Place = Schema.Struct({
  /** The last event that was read. Before the first, `id` is null and `run` is the one before the first that is wanted. */
  run: Count,
  seq: Count,
  /** These two tell that event from any other that has had its run's number and its own (rule 17). */
  id: Schema.NullOr(Schema.String.check(Schema.isPattern(/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/))),
  stamp: Count,
  /** Whether its run has no more. */
  isEnd: Schema.Boolean,
  /** How long the pipeline's history was when the reader began. What had been pruned by then is not missed. */
  history: Count,
  /** When the last of that was noted. A failover may lose it, and a later prune then takes its number. */
  historyAtMs: Count,
})

/** How far a reader has got in one pipeline. */
export type Place = typeof Place.Type

type Outset = Pick<Place, "history" | "historyAtMs">

export const noHistory: Outset = { history: 0, historyAtMs: 0 }

/** A projection's. No run that it has yet to read is ever pruned, so every prune is from before it began. */
export const wholeHistory: Outset = { history: 2 ** 31 - 1, historyAtMs: 0 }

export const startBefore = (run: number, { history, historyAtMs }: Outset): Place => ({
  run: Math.max(0, run - 1),
  seq: 0,
  id: null,
  stamp: 0,
  isEnd: true,
  history,
  historyAtMs,
})

/** A pipeline's newest event, and the length of its history. */
export interface Head extends Outset, Pick<Place, "run" | "seq" | "id" | "stamp"> {
  readonly pipeline: string
}

export const isAt = (place: Place, head: Head): boolean =>
  place.id === null
    ? place.run >= head.run
    : place.id === head.id && place.seq === head.seq && place.stamp === head.stamp

export const isSame = (one: Place | undefined, other: Place | undefined): boolean =>
  one?.id === other?.id && one?.seq === other?.seq && one?.stamp === other?.stamp

export const hasReached = (place: Place, { run, seq }: Pick<Head, "run" | "seq">): boolean =>
  place.run > run || (place.run === run && (place.isEnd || place.seq >= seq))

/** What the ledger has at a place and behind it, at one instant. */
export interface Surroundings {
  /** Of the event at the place, unless that is gone. */
  readonly stamp: number | null
  readonly hasRuns: boolean
  /** Whether the place's own run has been pruned, and whether the pipeline has been pruned whole since. */
  readonly isPruned: boolean
  readonly hasEnded: boolean
  /** Of the last event that the run had when it was pruned, if the prune has noted that. */
  readonly lastStamp: number | null
  /** The first run between the place's and the next that was pruned after the reader began. */
  readonly missed: number | null
}

const pruned = (pipeline: string, run: number): LedgerError =>
  new LedgerError(
    "POSITION_PRUNED",
    `Run ${run} of ${quoted(pipeline)} has been pruned before this reader had all its events. A subscription without \`after\` or \`fromRun\` begins with the oldest run that is kept. prune waits only for projections.`,
  )

const diverged = (pipeline: string, { run, seq }: Place): LedgerError =>
  new LedgerError(
    "LOG_DIVERGED",
    `Event ${seq} of run ${run} of ${quoted(pipeline)} is not the one that this reader has read: the database has gone back in time or is another one, or the pipeline's name has been used again. To read the log as it is now, subscribe without \`after\`, or give a projection a higher version.`,
  )

/** Why a reader cannot go on from its place without skipping or repeating, if it cannot. It `isKnown` if the reader has met the pipeline before. */
export const obstacleAt = (
  pipeline: string,
  place: Place,
  isKnown: boolean,
  around: Surroundings,
): LedgerError | undefined => {
  const { stamp, isPruned, hasEnded, hasRuns, lastStamp, missed } = around
  if (place.id !== null && stamp !== place.stamp) {
    if (!isPruned || stamp !== null || (hasEnded && hasRuns)) return diverged(pipeline, place)
    if (!place.isEnd) return pruned(pipeline, place.run)
    if (lastStamp !== null && lastStamp !== place.stamp) return diverged(pipeline, place)
  }
  if (place.id === null && isKnown && hasEnded) return pruned(pipeline, place.run + 1)
  return missed !== null && place.isEnd ? pruned(pipeline, missed) : undefined
}

const Places = Schema.fromJsonString(Schema.Array(Schema.Tuple([Name, Place])))
const decodePlaces = Schema.decodeUnknownResult(Places)

/** A position holds a place in each pipeline that its reader has met. */
export const positionOf = (places: Iterable<readonly [string, Place]>): string =>
  Buffer.from(JSON.stringify([...places])).toString("base64url")

export const placesIn = (
  position: string,
  pipeline: string | undefined,
): Result.Result<ReadonlyArray<readonly [string, Place]>, LedgerError> => {
  const decoded = decodePlaces(Buffer.from(position, "base64url").toString())
  if (Result.isFailure(decoded)) return Result.fail(invalidArgument("`after` is not the `position` of an event."))
  const places = decoded.success.filter(([name]) => (pipeline ?? name) === name)
  return places.length > 0 || pipeline === undefined
    ? Result.succeed(places)
    : Result.fail(invalidArgument(`\`after\` is a position in another pipeline than ${quoted(pipeline)}.`))
}
