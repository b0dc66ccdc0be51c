import { randomUUID } from "node:crypto"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import type { InTransaction, JoinOptions, Sample } from "../../domain/api.ts"
import { type Command, parseCommand } from "../../domain/commands.ts"
import type { Accepted } from "../../domain/commit.ts"
import { LedgerError } from "../../domain/errors.ts"
import type { EventOf, LedgerEvent } from "../../domain/events.ts"
import { each, label } from "../../domain/guards/guard.ts"
import { hostIsDeclared } from "../../domain/guards/hosts.ts"
import { partitionIsDeclared, streamIsDeclared } from "../../domain/guards/names.ts"
import { inheritedWork } from "../../domain/inheritance.ts"
import type { EventStore, Stored } from "../../domain/ports/event-store.ts"
import { debugReport } from "../../domain/report.ts"
import { cursorAt, startingPoint } from "../../domain/resume-point.ts"
import { type RunState, streamsOf } from "../../domain/state.ts"
import { quoted } from "../../domain/text.ts"
import { parseSample } from "./arguments.ts"
import { optionsAreKnown, sendWithin } from "./caller-transaction.ts"
import { explainRun } from "./explain.ts"
import { groupCommit, outcomeAt } from "./group-commit.ts"
import type { Lifetime } from "./lifetime.ts"
import type { Partition, Run } from "./run.ts"
import { makeStateCache, type StateCache } from "./state-cache.ts"
import { keepDeadlines } from "./timer.ts"
import { transact } from "./transact.ts"
import { awaitDrained, awaitOthers, awaitOverdue, awaitRelease, whileOpen } from "./waiting.ts"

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
    Effect.flatMap(
      send(Object.assign({}, report, { type: "Record", task, partition } as const), options),
      ({ events }) => {
        const repeated = events.length === 0
        if (!repeated || !options?.transaction) return Effect.succeed({ repeated })
        const message = `Batch ${quoted(report.batch)} of ${label({ task, partition })} is already ${report.state}. Roll back, or its rows will be there twice.`
        return Effect.fail(new LedgerError("ALREADY_RECORDED", message, { task, partition }))
      },
    ),
  end: (stream, options) => Effect.asVoid(send({ ...options, type: "EndPartition", task, partition, stream })),
  othersDone: (tally) => awaitOthers(cache, task, tally),
  stateOf: (batch) =>
    Effect.map(
      send({ type: "Check", about: { task, batch } }),
      (accepted) => eventOf("BatchRecorded", accepted)?.state,
    ),
})

const putSample = Effect.fnUntraced(function* (
  store: EventStore,
  state: RunState,
  host: string | undefined,
  given: Sample,
) {
  const sample = yield* Effect.fromResult(parseSample(given))
  const { stream, task, buckets } = sample
  const unknown =
    streamIsDeclared(state, stream) ??
    each([{ partition: 0 }, ...buckets], ({ partition }) => partitionIsDeclared(state, { task, partition }))
  yield* unknown ? Effect.fail(unknown) : store.putSample(state.start.id, host, sample, yield* Clock.currentTimeMillis)
})

/** The handle of a run that this process attends. */
export const attach = (store: EventStore, lifetime: Lifetime, initial: RunState, host?: string): Run => {
  const { id, pipeline, number, hosts, deadlines } = initial.start
  const cache = makeStateCache(store, lifetime, initial)
  const submit = groupCommit(store, lifetime, cache)

  const send: Send = (input, options) =>
    Effect.suspend(() => {
      const refusal = lifetime.closed() ?? optionsAreKnown(options)
      if (refusal) return Effect.fail(refusal)
      return Effect.flatMap(
        Effect.fromResult(parseCommand(host === undefined ? input : { ...input, host })),
        (command) =>
          options?.transaction === undefined ? submit(command) : sendWithin(store, cache, options.transaction, command),
      )
    })

  const close = (command: Command): Stored<void> =>
    Effect.ensuring(
      Effect.asVoid(send(command)),
      Effect.suspend(() => (cache.get().run.status === "running" ? Effect.void : store.leave(id))),
    )

  keepDeadlines(lifetime, cache, close({ type: "Escalate" }))

  return {
    id,
    pipeline,
    number,
    hosts,
    host,
    deadlines,
    cursor: (stream) => cursorAt(startingPoint(cache.get()), stream, host),
    spool: () =>
      Effect.map(initial.start.inherited.spooled.length > 0 ? store.spool(initial.start) : Effect.succeed([]), (rows) =>
        rows.map(({ since, records, ...item }) => ({
          ...item,
          tally: { run: id, shares: [{ stream: item.stream, since, records }] },
        })),
      ),
    streams: () => streamsOf(cache.get()).map(({ stream }) => stream),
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
      expect(mark?.number === undefined ? "CheckpointMarked" : "PartMarked", send({ ...mark, type: "Mark" })).pipe(
        Effect.map((event) => event.checkpoint),
      ),
    markTail: () => Effect.asVoid(send({ type: "MarkTail" })),
    task: (name, partition = 0) => partitionOf(send, cache, name, partition),
    released: (checkpoint) => awaitRelease(cache, checkpoint),
    flush: (cause = "request") =>
      Effect.map(send({ type: "Flush", cause }), ({ events }) =>
        events.flatMap((event) => (event.type === "CheckpointFlushed" ? event.checkpoint : [])),
      ),
    overdue: (step, after = 0) => awaitOverdue(cache, step, after),
    drained: () => awaitDrained(cache),
    park: (parking) => Effect.asVoid(send({ ...parking, type: "Park" })),
    sample: (sample) => Effect.flatMap(cache.refresh, (state) => putSample(store, state, host, sample)),
    detach: (output, reason) => Effect.asVoid(send({ type: "Detach", output, reason })),
    detached: (output) => whileOpen(cache, ({ run }) => run.detached.includes(output)),
    endStream: (stream) => Effect.asVoid(send({ type: "EndStream", stream })),
    ensureOpen: (options) => Effect.asVoid(send({ type: "Check" }, options)),
    finish: () => close({ type: "Finish" }),
    fail: (reason) => close({ type: "Fail", reason: reason instanceof Error ? reason.message : reason }),
    report: () => Effect.map(cache.refresh, debugReport),
    explain: () => Effect.andThen(cache.refresh, explainRun(store, id)),
  }
}

/** The handle of a run that was started elsewhere. */
export const join = Effect.fnUntraced(function* (
  store: EventStore,
  lifetime: Lifetime,
  state: RunState,
  { host, exclusive, streams = [] }: JoinOptions,
): Effect.fn.Return<Run, LedgerError> {
  const stranger = hostIsDeclared(state, host)
  if (stranger) return yield* Effect.fail(stranger)
  const claim = exclusive
    ? yield* transact(store, state, [{ type: "Join", host, id: randomUUID(), streams }])
    : undefined
  if (claim) yield* outcomeAt(claim, 0)
  if (state.run.status === "running") yield* store.attend(state.start.id)
  return attach(store, lifetime, claim?.state ?? state, host)
})
