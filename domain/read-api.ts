import type { Queryable } from "./api.ts"
import type { EventType, PlacedEvent } from "./read/event-data.ts"

/** Which events a reader of the log wants. */
export interface Interest<Type extends EventType = EventType> {
  /** Without one, every pipeline, also those that start later. */
  readonly pipeline?: string | undefined
  /** By default, all. */
  readonly types?: ReadonlyArray<Type> | undefined
  /** With false, the reader ends once it has the events that were there when it began. */
  readonly follow?: boolean | undefined
}

/** The options of `subscribe`. */
export interface SubscribeOptions<Type extends EventType = EventType> extends Interest<Type> {
  /** An earlier event's `position`. By default it begins with the oldest run that is kept. */
  readonly after?: string | undefined
  /** Of one pipeline: the run to begin with, and the run to end with once that has closed. */
  readonly fromRun?: number | undefined
  readonly toRun?: number | undefined
  /** Only the events about this stream, task or partition. */
  readonly stream?: string | undefined
  readonly task?: string | undefined
  readonly partition?: number | undefined
}

/** The options of `project`. `Outcome` is what your functions return: a Promise, or in `loadledger/effect` an Effect. */
export interface ProjectOptions<Type extends EventType = EventType, Outcome = PromiseLike<unknown> | void>
  extends Interest<Type> {
  readonly name: string
  /** 1 by default. A higher one than before calls `reset`, and then reads the log again from its start. */
  readonly version?: number | undefined
  /** Gets events of one run, in order. Its writes commit with the projection's position, and it may run more than once. */
  readonly apply: (events: ReadonlyArray<PlacedEvent<Type>>, transaction: Queryable) => Outcome
  /** Empties the read model, in the transaction that forgets the projection's position. */
  readonly reset?: ((transaction: Queryable) => Outcome) | undefined
}

/** What a call of `project` has done. */
export interface Projected {
  /** The events that it has applied. Another process may have applied others. */
  readonly events: number
}

/** A row of `loadledger.projections`. */
export interface ProjectionView {
  readonly name: string
  /** Null for all. */
  readonly pipeline: string | null
  readonly types: ReadonlyArray<string> | null
  readonly version: number
  /** The events of any type that it has yet to read, and the time of the oldest. */
  readonly lag: number
  readonly behindSince: Date | null
  /** When it last moved on. */
  readonly updatedAt: Date | null
  /** What last stopped it, unless it has moved on since. */
  readonly error: string | null
  readonly failedAt: Date | null
}
