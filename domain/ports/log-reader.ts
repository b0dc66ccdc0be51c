import type * as Effect from "effect/Effect"
import type { Queryable } from "../api.ts"
import type { LedgerError } from "../errors.ts"
import type { TypedEvent } from "../read/event-data.ts"
import type { Head, Place, Surroundings } from "../read/place.ts"
import type { EventFilter } from "../read/views.ts"
import type { ProjectionView } from "../read-api.ts"

type Stored<A> = Effect.Effect<A, LedgerError>

export type Wanted = Pick<EventFilter, "types" | "stream" | "task" | "partition">

/** A stretch of one run's log. Its last step is where it ends, and has no event if that one is not wanted. */
export interface Stretch {
  readonly around: Surroundings
  readonly steps: ReadonlyArray<{ readonly place: Place; readonly event: TypedEvent | undefined }>
}

export interface Look {
  readonly digest: string
  /** Left out if their digest is the one that was given. */
  readonly heads: ReadonlyArray<Head> | undefined
  readonly epoch: string | null
}

/** The log, for those who follow it. Each call is one query. */
export interface LogReader {
  /** The heads of one pipeline or of all. The look also brings a projection's epoch, if one is named. */
  look(pipeline: string | undefined, digest: string | undefined, projection?: string): Stored<Look>
  /** What comes after a place, bounded in events and in bytes. */
  stretch(pipeline: string, after: Place, wanted: Wanted): Stored<Stretch>
}

/** What a projection is of. Version 0 is one that has been dropped. */
export type Definition = Pick<ProjectionView, "pipeline" | "types" | "version">

/** A projection that a transaction has to itself. */
export interface HeldProjection {
  readonly epoch: string
  readonly definition: Definition
  /** For the user's writes. */
  readonly transaction: Queryable
  placeIn(pipeline: string): Stored<Place | undefined>
  /** False if the event there is gone: another process has applied it, and it has been pruned. */
  moveTo(pipeline: string, place: Place): Stored<boolean>
  /** Forgets all its places. */
  redefine(definition: Definition): Stored<void>
  /** Ends the user's writes, and fails if one of them has spoilt the transaction. */
  readonly takeBack: Stored<unknown>
  readonly commit: Stored<unknown>
}

export interface Standing {
  readonly definition: Definition
  readonly places: ReadonlyMap<string, Place>
  /** It changes whenever the places are forgotten. */
  readonly epoch: string
}

export interface ProjectionStore {
  readonly all: Stored<Array<ProjectionView>>
  /** Adds a projection, unless there is one of that name, and gives the one that there is then. */
  register(name: string, definition: Definition): Stored<Definition>
  find(name: string): Stored<Standing | undefined>
  /** Rolls back unless `use` has committed. It gives nothing, at once, if another transaction holds the projection. */
  hold<A, E, R>(
    name: string,
    use: (held: HeldProjection) => Effect.Effect<A, E, R>,
  ): Effect.Effect<A | undefined, E | LedgerError, R>
  noteError(name: string, error: string): Stored<void>
  /** Whether there was one. */
  drop(name: string): Stored<boolean>
}
