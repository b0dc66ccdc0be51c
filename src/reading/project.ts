import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import { LedgerError } from "../../domain/errors.ts"
import type { Stored } from "../../domain/ports/event-store.ts"
import type { Definition, HeldProjection, LogReader, ProjectionStore } from "../../domain/ports/log-reader.ts"
import type { EventType, PlacedEvent } from "../../domain/read/event-data.ts"
import { isSame } from "../../domain/read/place.ts"
import type { Projected, ProjectOptions } from "../../domain/read-api.ts"
import { quoted, storedReason } from "../../domain/text.ts"
import type { Lifetime } from "../ledger/lifetime.ts"
import { reasonOf } from "../ledger/reason.ts"
import { enduring, Follower, lookEveryMs, type Page } from "./follower.ts"
import { checkTypes, parseProjection } from "./options.ts"

/** Where a projection reads and writes. */
export interface ReadSide {
  readonly reader: LogReader
  readonly projections: ProjectionStore
  readonly lifetime: Lifetime
}

interface Projection<E, R>
  extends ReadSide,
    Pick<ProjectOptions<never, Effect.Effect<unknown, E, R>>, "name" | "reset"> {
  readonly definition: Definition
  readonly follow: boolean
  /** The connections that it has lost since it last moved on, and those of them that the user's function had. */
  readonly losses: { all: number; inWrite: number }
  apply(events: Page["events"], held: HeldProjection): Effect.Effect<unknown, E, R>
}

class TurnedAway extends LedgerError {}

const turnedAway = (message: string): LedgerError => new TurnedAway("INVALID_ARGUMENT", message)

/** The code of another version must not write beside this one's, and other events would make another model. */
const mismatch = (name: string, own: Definition, stored: Definition): LedgerError | undefined => {
  const it = `The projection ${quoted(name)}`
  if (stored.version === 0) return turnedAway(`${it} has been dropped.`)
  if (stored.version !== own.version)
    return turnedAway(`${it} is at version ${stored.version}, and this is version ${own.version}. Run that one.`)
  return own.pipeline === stored.pipeline && own.types?.join() === stored.types?.join()
    ? undefined
    : turnedAway(`${it} has read another pipeline or other types so far. Raise its version to rebuild it.`)
}

const lost = (name: string): LedgerError =>
  new LedgerError(
    "LOG_DIVERGED",
    `The database has gone back in time, as after a failover or a restore: it has lost the projection ${quoted(name)}. Start it again, and it reads the log from the beginning.`,
  )

const failIf = (error: LedgerError | undefined): Stored<void> => (error ? Effect.fail(error) : Effect.void)

const isLoss = (error: unknown): boolean => error instanceof LedgerError && error.code === "DATABASE_UNAVAILABLE"

/** A user's function whose query has lost its connection is not at fault, whatever it has made of that. */
const writing = <E, R>(
  { lifetime, losses }: Projection<E, R>,
  held: HeldProjection,
  write: () => Effect.Effect<unknown, E, R>,
): Effect.Effect<unknown, E | LedgerError, R> =>
  Effect.flatMap(Effect.exit(lifetime.writing(write)), (exit): Effect.Effect<unknown, E | LedgerError> => {
    const takeBack = Effect.tapError(held.takeBack, (error) => Effect.sync(() => isLoss(error) && losses.inWrite++))
    if (Exit.isSuccess(exit)) return takeBack
    return Effect.andThen(
      Effect.catchIf(
        takeBack,
        (error) => !isLoss(error),
        () => Effect.void,
      ),
      exit,
    )
  })

/** Makes this the stored version. Returns false if it has to wait for another process first. */
const establish = Effect.fnUntraced(function* <E, R>(projection: Projection<E, R>) {
  const { projections, lifetime, follow, name, definition, reset } = projection
  const isOlder = ({ version }: Definition): boolean => version < definition.version
  const stored = yield* enduring(lifetime, follow, projections.register(name, definition))
  if (!isOlder(stored)) return yield* Effect.as(failIf(mismatch(name, definition, stored)), true)
  if (!reset)
    return yield* Effect.fail(
      turnedAway(
        `The projection ${quoted(name)} ${stored.version === 0 ? "has been dropped" : "has a new version"}, so it reads the log again. Give it a \`reset\` that empties its tables.`,
      ),
    )
  const isDone = yield* projections.hold(
    name,
    Effect.fnUntraced(function* (held) {
      if (!isOlder(held.definition)) return false
      yield* writing(projection, held, () => reset?.(held.transaction) ?? Effect.void)
      yield* held.redefine(definition)
      return yield* Effect.as(held.commit, true)
    }),
  )
  return isDone === true
})

/**
 * Applies a page and moves on, in one transaction. Returns false if the projection is not where the page begins. Having
 * read nothing is another place in each epoch, since a failover may have brought pruned runs back.
 */
const applyPage = <E, R>(
  projection: Projection<E, R>,
  epoch: string,
  { pipeline, from, to, events }: Page,
): Effect.Effect<boolean | undefined, E | LedgerError, R> =>
  projection.projections.hold(
    projection.name,
    Effect.fnUntraced(function* (held) {
      yield* failIf(mismatch(projection.name, projection.definition, held.definition))
      if (held.epoch !== epoch) return false
      if (!isSame(from, yield* held.placeIn(pipeline)) || !(yield* held.moveTo(pipeline, to))) return false
      yield* events.length > 0 ? writing(projection, held, () => projection.apply(events, held)) : held.takeBack
      return yield* Effect.as(held.commit, true)
    }),
  )

/** Reads on from the stored places. Returns whether it has ended, and false if those are not what it believed. */
const readOn = Effect.fnUntraced(function* <E, R>(projection: Projection<E, R>, onApplied: (events: number) => void) {
  const { reader, projections, lifetime, name, definition, follow } = projection
  const stored = yield* enduring(lifetime, follow, projections.find(name))
  if (!stored) return yield* Effect.fail(lost(name))
  yield* failIf(mismatch(name, definition, stored.definition))
  const { pipeline, types } = definition
  const course = { pipeline: pipeline ?? undefined, types: types ?? undefined, follow, places: stored.places }
  const follower = new Follower(reader, lifetime, { ...course, projection: name })
  // Another process may have read on, and a prune have followed it. Only the stored places can be in error.
  const next = Effect.catchIf(
    follower.next,
    ({ code }) => code === "POSITION_PRUNED" || code === "LOG_DIVERGED",
    (error) =>
      Effect.flatMap(enduring(lifetime, follow, projections.find(name)), (now) =>
        follower.isAtAll(now?.places) ? Effect.fail(error) : Effect.succeed("stale" as const),
      ),
  )
  for (let page = yield* next; page !== "end"; page = yield* next) {
    if (page === "stale" || follower.epoch !== stored.epoch) return false
    if (page === "idle") yield* Effect.sleep(lookEveryMs)
    else if (yield* applyPage(projection, stored.epoch, page)) onApplied(page.events.length)
    else return false
  }
  return true
})

/** After so many in a row, it is probably the user's code that cuts the connection, or a caller has waited long enough. */
const maxLosses = 6

const keepUp = Effect.fnUntraced(function* <E, R>(projection: Projection<E, R>) {
  const { losses, follow } = projection
  let [events, isEstablished] = [0, false]
  const onApplied = (applied: number): void => {
    events += applied
    losses.all = losses.inWrite = 0
  }
  const turn = Effect.gen(function* () {
    isEstablished ||= yield* establish(projection)
    return isEstablished && (yield* readOn(projection, onApplied))
  })
  const mayPass = (error: unknown): boolean =>
    isLoss(error) && (++losses.all <= maxLosses || (follow && losses.inWrite <= maxLosses))
  while (!(yield* Effect.catchIf(turn, mayPass, () => Effect.succeed(false))))
    yield* Effect.sleep(Math.min(5000, lookEveryMs * 2 ** Math.max(0, losses.all - 1)))
  return { events }
})

/** Keeps a user's read model up with the log. Each event is applied once, however many processes do this. */
export const project = Effect.fnUntraced(function* <Type extends EventType, E, R>(
  side: ReadSide,
  options: ProjectOptions<Type, Effect.Effect<unknown, E, R>>,
): Effect.fn.Return<Projected, E | LedgerError, R> {
  const {
    name,
    pipeline = null,
    types,
    version = 1,
    follow = true,
  } = yield* Effect.fromResult(parseProjection(options))
  yield* Effect.fromResult(checkTypes(types))
  const projection: Projection<E, R> = {
    ...side,
    name,
    follow,
    losses: { all: 0, inWrite: 0 },
    definition: { pipeline, version, types: types ? [...new Set(types)].sort() : null },
    reset: options.reset,
    // The query has left out the other types.
    apply: (events, { transaction }) => options.apply(events as ReadonlyArray<PlacedEvent<Type>>, transaction),
  }
  return yield* Effect.tapCause(keepUp(projection), (cause) => {
    const error = Cause.squash(cause)
    // Neither a process that stops nor one that is turned away is a fault of the projection.
    const isStopped = Cause.hasInterrupts(cause) || error instanceof TurnedAway || side.lifetime.closed()
    return isStopped ? Effect.void : Effect.ignore(side.projections.noteError(name, storedReason(reasonOf(error))))
  })
})
