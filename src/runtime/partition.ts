import * as Effect from "effect/Effect"
import * as Queue from "effect/Queue"
import type * as Scope from "effect/Scope"
import type { LedgerError } from "../../domain/errors.ts"
import { patiently } from "../ledger/patience.ts"
import type { Partition } from "../ledger/run.ts"
import type { Closed } from "./close-batch.ts"
import type { Message, Parcel, Signal } from "./messages.ts"
import type { Environment, Place } from "./stage.ts"

/** A timer's message to its own partition. It comes through the queue, so a partition does one thing at a time. */
export interface Alarm {
  readonly kind: "alarm"
  readonly place: Place
}

export type Mailbox<In> = Queue.Queue<Message<In> | Alarm>

/** What a partition offers the form of stage that it runs. */
export interface Desk<Out> {
  readonly environment: Environment
  readonly ledger: Partition
  /** Whether a stage follows this one. */
  readonly hasNext: boolean
  /** The place of a new batch. */
  place(first: Parcel<unknown>): Place
  /** Sends a reported batch to the next stage, or out of the byte budget if there is none. */
  handOn(stream: string, closed: Closed<Out>, bytes: number): Effect.Effect<void, LedgerError>
  ring(place: Place): Effect.Effect<void>
}

/** A form of stage, in one partition. */
export interface Worker<In, E, R> {
  accept(parcel: Parcel<In>): Effect.Effect<void, E | LedgerError, R>
  /** Closes the open batches that the signal or the alarm is about. */
  flush(cause: Signal | Alarm): Effect.Effect<void, E | LedgerError, R>
}

export type Form<In, Out, E, R> = (desk: Desk<Out>) => Effect.Effect<Worker<In, E, R>, LedgerError, R | Scope.Scope>

/** One partition's life: on a signal it flushes, reports, ends, and only then says that it is through. */
export const runPartition = Effect.fnUntraced(function* <In, E, R>(
  mailbox: Mailbox<In>,
  worker: Worker<In, E, R>,
  ledger: Partition,
  through: (signal: Signal) => Effect.Effect<void, LedgerError>,
): Effect.fn.Return<void, E | LedgerError, R> {
  const inputs = new Map<string, number>()
  for (;;) {
    const message = yield* Queue.take(mailbox)
    if (message.kind === "parcel") {
      inputs.set(message.stream, (inputs.get(message.stream) ?? 0) + message.inputs)
      yield* worker.accept(message)
      continue
    }
    yield* worker.flush(message)
    if (message.kind === "alarm") continue
    if (message.kind === "end")
      yield* patiently(ledger.end(message.stream, { inputs: inputs.get(message.stream) ?? 0 }))
    yield* through(message)
    if (message.kind === "stop") return
  }
})
