import * as Effect from "effect/Effect"
import * as Latch from "effect/Latch"
import * as Queue from "effect/Queue"
import { isBefore } from "../../domain/counts.ts"
import { invalidArgument, type LedgerError } from "../../domain/errors.ts"
import { recordsIn } from "../../domain/tally.ts"
import { counted, printable, quoted } from "../../domain/text.ts"
import { assignmentOf, keyedRouter } from "./keyed-routing.ts"
import { endsReplay, type Inlet, type Message, type Parcel, type Signal, sinceOf } from "./messages.ts"
import { type Alarm, type Desk, type Form, type Mailbox, runPartition } from "./partition.ts"
import { wholeRouter } from "./routing.ts"
import { makeSampler, type Sampler } from "./sampler.ts"
import type { Environment, Running, StageOptions } from "./stage.ts"

/** Passes a signal on once, when the last partition is through with it. Where it `holds`, the others wait for that. */
const lastOneForwards = (
  partitions: number,
  holds: (signal: Signal) => boolean,
  next?: Inlet<never>,
): ((signal: Signal) => Effect.Effect<void, LedgerError>) => {
  const passing = new WeakMap<Signal, { awaited: number; readonly forwarded: Latch.Latch }>()
  return (signal) =>
    Effect.suspend(() => {
      const passage = passing.get(signal) ?? { awaited: partitions, forwarded: Latch.makeUnsafe(!holds(signal)) }
      passing.set(signal, passage)
      if (--passage.awaited > 0) return passage.forwarded.await
      return Effect.asVoid(Effect.andThen(next?.(signal) ?? Effect.void, passage.forwarded.open))
    })
}

const deskOf = <In, Out>(
  environment: Environment,
  name: string,
  partition: number,
  mailbox: Mailbox<In>,
  next?: Inlet<Out>,
): Desk<Out> => {
  let batches = 0
  return {
    environment,
    ledger: environment.run.task(name, partition),
    hasNext: next !== undefined,
    place: (first) => {
      const id = `${environment.idPrefix}${partition}-${++batches}`
      return { stream: first.stream, since: sinceOf(first), partition, id }
    },
    handOn: (stream, { items, report, isInStep = false }, bytes) => {
      const { tally, settles } = report
      environment.retention.reported(name, report)
      if (!next || (recordsIn(tally) === 0 && !items?.length))
        return Effect.sync(() => environment.budget.giveBack(bytes))
      const origins = settles && { ids: settles, areItems: isInStep }
      return next({
        kind: "parcel",
        stream,
        items: items ?? [],
        tally,
        bytes,
        inputs: items?.length ?? 0,
        orphaned: !items,
        origins,
      })
    },
    ring: (place) => Effect.asVoid(Queue.offer(mailbox, { kind: "alarm", place })),
  }
}

/** The same form, with the time that it takes counted as its partition's. */
const timed =
  <In, Out, E, R>(form: Form<In, Out, E, R>, sampler: Sampler, partition: number): Form<In, Out, E, R> =>
  (desk) =>
    Effect.map(
      form({ ...desk, handOn: (...batch) => sampler.waiting(partition, desk.handOn(...batch)) }),
      (worker) => ({
        accept: (parcel) => sampler.working(partition, parcel.stream, worker.accept(parcel)),
        flush: (cause) => sampler.working(partition, undefined, worker.flush(cause)),
      }),
    )

/** Sets up one task: a bounded queue and a loop for each partition, and the routing in front of them. */
export const openTask = Effect.fnUntraced(function* <In, Out, E, R>(
  { name, reaches, partitions = 1, route = "round-robin", recovers, retry, isTransient }: StageOptions<In, E>,
  form: Form<In, Out, E, R>,
  environment: Environment,
  next?: Inlet<Out>,
): Effect.fn.Return<Running<In, E, R>, LedgerError> {
  if (retry && !isTransient)
    return yield* Effect.fail(
      invalidArgument(`${printable(name)} has a retry schedule, and no isTransient to say which errors it is for.`, {
        task: name,
      }),
    )
  const mailboxes = yield* Effect.replicateEffect(Queue.bounded<Message<In> | Alarm>(environment.queueSize), partitions)
  const router =
    typeof route === "string"
      ? wholeRouter<In>(route, partitions)
      : keyedRouter(name, route, yield* Effect.fromResult(assignmentOf(name, partitions, route.assignment)), partitions)
  const sampler = typeof route === "string" ? undefined : makeSampler(environment.run, name, partitions)
  // A fast partition must not carry new reads past a replay that a slow one still has.
  const through = lastOneForwards(partitions, (signal) => endsReplay(signal) && isBefore(reaches, "persisted"), next)

  const cannotRecover = ({ stream, tally }: Parcel<In>): LedgerError =>
    invalidArgument(
      `${counted(recordsIn(tally), "record")} of ${quoted(stream)} are persisted but no longer in memory, and ${printable(name)} does not declare that it recovers such records.`,
      { stream, task: name },
    )

  const inlet: Inlet<In> = Effect.fnUntraced(function* (message) {
    if (message.kind !== "parcel") {
      for (const mailbox of mailboxes) yield* Queue.offer(mailbox, message)
      return
    }
    if (message.orphaned && !recovers) return yield* Effect.fail(cannotRecover(message))
    const parts = yield* Effect.fromResult(router(message))
    if (sinceOf(message) >= 0) for (const [partition, parcel] of parts) sampler?.routed(partition, parcel)
    for (const [partition, parcel] of parts) {
      const mailbox = mailboxes[partition]
      if (mailbox) yield* Queue.offer(mailbox, parcel)
    }
  })

  const work = mailboxes.map((mailbox, partition) => {
    const desk = deskOf(environment, name, partition, mailbox, next)
    const own = sampler ? timed(form, sampler, partition) : form
    return Effect.scoped(Effect.flatMap(own(desk), (worker) => runPartition(mailbox, worker, desk.ledger, through)))
  })
  const sampled = sampler && [sampler.alongside(Effect.all(work, { concurrency: "unbounded", discard: true }))]
  return { inlet, work: sampled ?? work, inlets: new Map([[name, inlet]]) }
})
