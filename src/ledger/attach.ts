import * as Effect from "effect/Effect"
import type { InTransaction } from "../../domain/api.ts"
import { type Command, parseCommand } from "../../domain/commands.ts"
import type { Accepted } from "../../domain/commit.ts"
import { LedgerError } from "../../domain/errors.ts"
import type { EventOf, LedgerEvent } from "../../domain/events.ts"
import { label } from "../../domain/guards/guard.ts"
import { cursorAt, inheritedWork, startingPoint } from "../../domain/inheritance.ts"
import type { EventStore, Stored } from "../../domain/ports/event-store.ts"
import { debugReport } from "../../domain/report.ts"
import type { RunState } from "../../domain/state.ts"
import { quoted } from "../../domain/text.ts"
import { optionsAreKnown, sendWithin } from "./caller-transaction.ts"
import { groupCommit } from "./group-commit.ts"
import type { Lifetime } from "./lifetime.ts"
import type { Partition, Run } from "./run.ts"
import { makeStateCache, type StateCache } from "./state-cache.ts"
import { awaitOthers, awaitRelease, whileOpen } from "./waiting.ts"

type Send = (command: Command, options?: InTransaction) => Stored<Accepted>

/** The event that a command added, or the one that it repeats. */
const eventOf = <Type extends LedgerEvent["type"]>(
  type: Type,
  { events, earlier }: Accepted,
): EventOf<Type> | undefined => [...earlier, ...events].findLast((event): event is EventOf<Type> => event.type === type)

const expect = <Type extends LedgerEvent["type"]>(type: Type, outcome: Stored<Accepted>): Stored<EventOf<Type>> =>
  Effect.flatMap(outcome, (accepted) => Effect.orDie(Effect.fromNullishOr(eventOf(type, accepted))))

const partitionOf = (send: Send, cache: StateCache, task: string, partition: number): Partition => ({
  record: (report, options) =>
    Effect.flatMap(send({ ...report, type: "Record", task, partition }, options), ({ events }) => {
      const repeated = events.length === 0
      if (!repeated || !options?.transaction) return Effect.succeed({ repeated })
      const message = `Batch ${quoted(report.batch)} of ${label({ task, partition })} is already ${report.state}. Roll back, or its rows will be there twice.`
      return Effect.fail(new LedgerError("ALREADY_RECORDED", message, { task, partition }))
    }),
  end: (stream, options) => Effect.asVoid(send({ ...options, type: "EndPartition", task, partition, stream })),
  othersDone: (tally) => awaitOthers(cache, task, tally),
  stateOf: (batch) =>
    Effect.map(
      send({ type: "Check", about: { task, batch } }),
      (accepted) => eventOf("BatchRecorded", accepted)?.state,
    ),
})

/** The handle of a run that this process attends. */
export const attach = (store: EventStore, lifetime: Lifetime, initial: RunState): Run => {
  const { id, pipeline, number } = initial.start
  const cache = makeStateCache(store, lifetime, initial)
  const submit = groupCommit(store, lifetime, cache)

  const send: Send = (input, options) =>
    Effect.suspend(() => {
      const refusal = lifetime.closed() ?? optionsAreKnown(options)
      if (refusal) return Effect.fail(refusal)
      return Effect.flatMap(Effect.fromResult(parseCommand(input)), (command) =>
        options?.transaction === undefined ? submit(command) : sendWithin(store, cache, options.transaction, command),
      )
    })

  const close = (command: Command): Stored<void> =>
    Effect.ensuring(
      Effect.asVoid(send(command)),
      Effect.suspend(() => (cache.get().run.status === "running" ? Effect.void : store.leave(id))),
    )

  return {
    id,
    pipeline,
    number,
    cursor: (stream) => cursorAt(startingPoint(cache.get()), stream),
    inherited: () => inheritedWork(cache.get()),
    manifest: () => store.manifest(initial.start),
    restart: (options) => Effect.asVoid(send({ type: "Restart" }, options)),
    addStream: (stream) => Effect.asVoid(send({ type: "AddStream", stream })),
    read: (stream, records, options) =>
      Effect.map(expect("RecordsRead", send({ ...options, type: "Read", stream, records })), ({ since }) => ({
        run: id,
        shares: [{ stream, since, records }],
      })),
    checkpoint: (mark) =>
      Effect.map(expect("CheckpointMarked", send({ ...mark, type: "Mark" })), (event) => event.checkpoint),
    markTail: () => Effect.asVoid(send({ type: "MarkTail" })),
    task: (name, partition = 0) => partitionOf(send, cache, name, partition),
    released: (checkpoint) => awaitRelease(cache, checkpoint),
    detach: (output, reason) => Effect.asVoid(send({ type: "Detach", output, reason })),
    detached: (output) => whileOpen(cache, ({ run }) => run.detached.includes(output)),
    endStream: (stream) => Effect.asVoid(send({ type: "EndStream", stream })),
    ensureOpen: (options) => Effect.asVoid(send({ type: "Check" }, options)),
    finish: () => close({ type: "Finish" }),
    fail: (reason) => close({ type: "Fail", reason: reason instanceof Error ? reason.message : reason }),
    report: () => Effect.map(cache.refresh, debugReport),
  }
}
