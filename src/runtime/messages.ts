import type * as Effect from "effect/Effect"
import type { BucketCount } from "../../domain/api.ts"
import type { LedgerError } from "../../domain/errors.ts"
import type { Share, Tally } from "../../domain/tally.ts"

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
  /** The source items that it holds whole, by their ids in the spool. Known only where parking needs them. */
  readonly origins?: Origins | undefined
  /** Set by a keyed route, for the task behind it. */
  readonly buckets?: ReadonlyArray<BucketCount> | undefined
}

export interface Origins {
  readonly ids: ReadonlyArray<string>
  /** Whether there is an item for each id, in the same order. A stage may have reordered or dropped any. */
  readonly areItems: boolean
}

/** A cursor that lies inside a checkpoint, which it shares with later ones. */
export interface EarlierCursor {
  readonly cursor: string
  /** The checkpoint's records that came after it, by stream. No stage before the last may have dropped any of them. */
  after(): ReadonlyMap<string, number>
  /** Hears that the checkpoint is about to end here. */
  chosen(): void
}

/** Goes to every partition, behind the data that was sent before it. */
export type Signal =
  /** Closes half-full batches: those in memory and, if `spilled` is set, the others too. */
  | { readonly kind: "flush"; readonly spilled: boolean }
  /** Everything of a checkpoint has been sent: of one stream's, or of a shared one. The tail's number is Infinity. */
  | {
      readonly kind: "mark"
      readonly stream: string | undefined
      readonly checkpoint: number
      readonly earlier?: (() => ReadonlyArray<EarlierCursor>) | undefined
    }
  /** A checkpoint has been flushed: closes the batches that hold its records, or older ones. */
  | { readonly kind: "barrier"; readonly stream: string | undefined; readonly checkpoint: number }
  | { readonly kind: "end"; readonly stream: string }
  /** Nothing follows. */
  | { readonly kind: "stop" }

/** Whether a mark or a barrier is behind the checkpoint that some records are of. */
export const covers = (
  mark: Extract<Signal, { kind: "mark" | "barrier" }>,
  batch: Pick<Share, "stream" | "since">,
): boolean => (mark.stream === undefined || mark.stream === batch.stream) && batch.since < mark.checkpoint

/** The signal behind a replay counts as checkpoint 0's. */
export const endsReplay = (signal: Signal): boolean => "checkpoint" in signal && signal.checkpoint === 0

/** The checkpoint before a parcel's newest records. */
export const sinceOf = ({ tally }: Parcel<unknown>): number => tally.shares.at(-1)?.since ?? 0

export type Message<A> = Parcel<A> | Signal

/** The way into a stage. It waits while a queue is full. */
export type Inlet<in A> = (message: Message<A>) => Effect.Effect<void, LedgerError>
