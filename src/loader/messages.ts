import type * as Effect from "effect/Effect"
import type { LedgerError } from "../../domain/errors.ts"
import type { Tally } from "../../domain/tally.ts"

/** Items between two stages, with the tally that their stages never see. */
export interface Parcel<out A> {
  readonly kind: "parcel"
  readonly stream: string
  readonly items: ReadonlyArray<A>
  readonly tally: Tally
  /** What the parcel counts as in the receiving task's inputs. */
  readonly inputs: number
  /** Its part of the byte budget, which is given back when its records leave memory. */
  readonly bytes: number
  /** The records are persisted, but their items were lost in a crash or with the reply to a COMMIT. */
  readonly orphaned: boolean
}

/** Goes to every partition, behind the data that was sent before it. */
export type Signal =
  /** Closes half-full batches: those in memory and, if `spilled` is set, the others too. */
  | { readonly kind: "flush"; readonly spilled: boolean }
  | { readonly kind: "end"; readonly stream: string }
  /** Nothing follows. */
  | { readonly kind: "stop" }

export type Message<A> = Parcel<A> | Signal

/** The way into a stage. It waits while a queue is full. */
export type Inlet<in A> = (message: Message<A>) => Effect.Effect<void, LedgerError>
