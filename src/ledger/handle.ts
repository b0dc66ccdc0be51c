import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import * as Result from "effect/Result"
import type { Committed } from "../../domain/answers.ts"
import type { InTransaction, Mark, Queryable, Sample } from "../../domain/api.ts"
import type { Accepted } from "../../domain/decide/append.ts"
import { each, label } from "../../domain/decide/guards/guard.ts"
import { partitionIsDeclared, streamIsDeclared } from "../../domain/decide/guards/names.ts"
import { looksLikeRetry } from "../../domain/decide/hazards.ts"
import { invalidArgument, LedgerError } from "../../domain/errors.ts"
import { type Command, type CommandOf, parseCommand } from "../../domain/messages/commands.ts"
import type { EventOf, LedgerEvent } from "../../domain/messages/events.ts"
import { inheritedWork, owedBy } from "../../domain/pipeline/inheritance.ts"
import { inRun } from "../../domain/pipeline/series-tally.ts"
import type { EventStore, Stored } from "../../domain/ports/event-store.ts"
import { cursorAt, positionOf, startingPoint } from "../../domain/state/resume-point.ts"
import { type RunState, streamsOf } from "../../domain/state/state.ts"
import { quoted } from "../../domain/text.ts"
import { parseSample, parseStream } from "./arguments.ts"
import type { Attendance, Seat } from "./attendance.ts"
import { optionsAreKnown, sendWithin } from "./caller-transaction.ts"
import { type Committer, commitStep, committedBy } from "./commit.ts"
import { explainRun, reportOn } from "./explain.ts"
import type { Submit } from "./group-commit.ts"
import type { Lifetime } from "./lifetime.ts"
import { pruneFor } from "./retain.ts"
import type { Partition, Run } from "./run.ts"
import { awaitDrained, awaitOthers, awaitOverdue, awaitRelease, whileOpen } from "./waiting.ts"

/** What an open ledger gives all its handles. */
export interface Machinery {
  readonly store: EventStore
  readonly lifetime: Lifetime
  readonly submit: Submit
  readonly attendance: Attendance
}

type Send = (command: Command, options?: InTransaction) => Stored<Accepted>

/** The event that a command added, or the one that it repeats. */
const eventOf = <Type extends LedgerEvent["type"]>(
  type: Type,
  { events, earlier }: Accepted,
): EventOf<Type> | undefined => [...earlier, ...events].findLast((event): event is EventOf<Type> => event.type === type)

const expect = <Type extends LedgerEvent["type"]>(type: Type, outcome: Stored<Accepted>): Stored<EventOf<Type>> =>
  Effect.flatMap(outcome, (accepted) => Effect.orDie(Effect.fromNullishOr(eventOf(type, accepted))))

const partitionOf = (send: Send, { cache }: Seat, task: string, partition: number): Partition => ({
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

const cursorOf = ({ cache, warn }: Seat, stream: string | undefined, host: string | undefined): string | undefined => {
  const point = startingPoint(cache.get())
  if (stream === undefined && point.cursors.length > 0) {
    const names = [...point.cursors.slice(0, 5).map((own) => quoted(own.stream)), ...(point.cursors[5] ? ["…"] : [])]
    warn(
      "cursor-without-stream",
      `cursor() was called without a stream, but the cursors are kept by stream: ${names.join(", ")}. Reading from what it gave loads those again. Call cursor(stream).`,
    )
  }
  return cursorAt(point, stream, host)
}

const markWith = (send: Send, { warn }: Seat, mark: Mark): Stored<number> =>
  Effect.flatMap(send({ ...mark, type: "Mark" }), (accepted) => {
    const event = eventOf(mark?.number === undefined ? "CheckpointMarked" : "PartMarked", accepted)
    if (event?.type === "CheckpointMarked" && looksLikeRetry(event, accepted.state)) {
      warn(
        "marked-twice",
        "a cursor was marked again while its first checkpoint is pending. If that is a retry, its records now count twice, and the stream will release nothing more. Use run.commit, or give read and checkpoint an id.",
      )
    }
    return Effect.orDie(Effect.fromNullishOr(event?.checkpoint))
  })

const commitWithin = (step: CommandOf<"Commit">, sent: Stored<Accepted>): Stored<Committed> =>
  Effect.flatMap(sent, (accepted) => {
    const { stream, cursor } = step
    if (accepted.events.length > 0) return Effect.succeed(committedBy(step, accepted))
    const message = `The step of ${quoted(stream)} to ${quoted(cursor)} is already committed. Roll back, or its rows will be there twice.`
    return Effect.fail(new LedgerError("ALREADY_RECORDED", message, { stream }))
  })

/** A handle on one run, which sends its commands as `host` if it is one. */
export const handleOf = ({ store, lifetime, submit }: Machinery, seat: Seat & Committer, host?: string): Run => {
  const { cache } = seat
  const { start } = cache.get()
  const { id, pipeline, number, hosts, deadlines } = start
  let hasLeft = false

  const admit: Lifetime["admit"] = <A, E, R>(call: () => Effect.Effect<A, E, R>) =>
    lifetime.admit((): Effect.Effect<A, E | LedgerError, R> => {
      const diverged = cache.diverged()
      return diverged ? Effect.fail(diverged) : call()
    })

  const checked = <A, E, R>(
    input: Pick<Command, "type">,
    use: (command: Command) => Effect.Effect<A, E, R>,
  ): Effect.Effect<A, E | LedgerError, R> =>
    admit((): Effect.Effect<A, E | LedgerError, R> => {
      if (hasLeft && cache.get().run.status === "running")
        return Effect.fail(invalidArgument("This handle has left its run. Call joinRun for another."))
      const command = parseCommand(host === undefined ? input : Object.assign({}, input, { host }))
      return Result.isSuccess(command) ? use(command.success) : Effect.fail(command.failure)
    })

  const send: Send = (input, options) =>
    checked(input, (given) => {
      const command = given.type === "Record" ? inRun(start, given) : given
      if (options === undefined) return submit(cache, command)
      const refusal = optionsAreKnown(options)
      if (refusal) return Effect.fail(refusal)
      return options.transaction
        ? sendWithin(store, lifetime, seat, options.transaction, command)
        : submit(cache, command)
    })

  const close = (command: Command): Stored<void> => Effect.ensuring(Effect.asVoid(send(command)), seat.settled)

  // Pruning comes first. Once the run has finished, nothing would keep the rejects that its load has yet to report.
  const finish = (command: Command): Stored<void> =>
    start.retain
      ? Effect.andThen(
          admit(() => (cache.get().run.status === "running" ? pruneFor(store, start, true) : Effect.void)),
          close(command),
        )
      : close(command)

  const commit = <E, R>(
    given: object,
    write: ((transaction: Queryable) => Effect.Effect<unknown, E, R>) | InTransaction,
  ): Effect.Effect<Committed, E | LedgerError, R> =>
    checked(
      Object.assign({}, given, { type: "Commit" } as const),
      (step): Effect.Effect<Committed, E | LedgerError, R> => {
        if (step.type !== "Commit") return Effect.die(new Error("A step was taken for another command."))
        if (Predicate.isFunction(write))
          return commitStep(store, submit, seat, step, (transaction) => lifetime.writing(() => write(transaction)))
        return write?.transaction
          ? commitWithin(step, send(step, write))
          : Effect.fail(
              invalidArgument("commit takes a step, and then a function that writes its rows, or { transaction }."),
            )
      },
    )

  const current = admit(() => cache.refresh)

  return {
    id,
    pipeline,
    number,
    isContinuation: start.continues !== undefined,
    hosts,
    host,
    deadlines,
    commit,
    commitSlice: (step, options) =>
      Effect.map(
        expect("CheckpointMarked", send({ ...step, type: "CommitSlice" }, options)),
        ({ checkpoint }) => checkpoint,
      ),
    owed: (output) => Effect.map(current, (state) => owedBy(state, output)),
    cursor: (stream) => cursorOf(seat, stream, host),
    position: (stream) =>
      Effect.flatMap(Effect.fromResult(parseStream({ stream })), () =>
        Effect.map(current, (state) => positionOf(state, stream, host)),
      ),
    leave: () =>
      Effect.suspend(() => {
        if (hasLeft) return Effect.void
        hasLeft = true
        return seat.leave
      }),
    hasLeft: () => hasLeft,
    spool: () =>
      Effect.map(
        admit(() => (start.inherited.spooled.length > 0 ? store.spool(start) : Effect.succeed([]))),
        (rows) =>
          rows.map(({ since, records, ...item }) => ({
            ...item,
            tally: { run: id, shares: [{ stream: item.stream, since, records }] },
          })),
      ),
    streams: () => streamsOf(cache.get()).map(({ stream }) => stream),
    inherited: () => inheritedWork(cache.get()),
    manifest: () => admit(() => store.manifest(start)),
    restart: (options) => Effect.asVoid(send({ type: "Restart" }, options)),
    addStream: (stream) => Effect.asVoid(send({ type: "AddStream", stream })),
    read: (stream, records, options) =>
      Effect.map(expect("RecordsRead", send({ ...options, type: "Read", stream, records })), ({ since }) => ({
        run: id,
        shares: [{ stream, since, records }],
      })),
    checkpoint: (mark) => markWith(send, seat, mark),
    moveMark: (mark, options) => Effect.asVoid(send({ ...mark, type: "MoveMark" }, options)),
    markTail: () => Effect.asVoid(send({ type: "MarkTail" })),
    task: (name, partition = 0) => partitionOf(send, seat, name, partition),
    released: (checkpoint) => admit(() => awaitRelease(cache, checkpoint)),
    flush: (cause = "request") =>
      Effect.map(send({ type: "Flush", cause }), ({ events }) =>
        events.flatMap((event) => (event.type === "CheckpointFlushed" ? event.checkpoint : [])),
      ),
    overdue: (step, after = 0) => admit(() => awaitOverdue(cache, step, after)),
    drained: () => awaitDrained(cache),
    park: (parking) => Effect.asVoid(send({ ...parking, type: "Park" })),
    sample: (sample) => Effect.flatMap(current, (state) => putSample(store, state, host, sample)),
    pulse: (pulse) => admit(() => store.putPulse(id, host, pulse)),
    detach: (output, reason) => Effect.asVoid(send({ type: "Detach", output, reason })),
    detached: (output) => whileOpen(cache, ({ run }) => run.detached.includes(output)),
    endStream: (stream) => Effect.asVoid(send({ type: "EndStream", stream })),
    ensureOpen: (options) => Effect.asVoid(send({ type: "Check" }, options)),
    finish: () => finish({ type: "Finish" }),
    conclude: () => finish({ type: "Conclude" }),
    fail: (reason) => close({ type: "Fail", reason: reason instanceof Error ? reason.message : reason }),
    report: () => Effect.flatMap(current, (state) => reportOn(store, state)),
    explain: () => Effect.andThen(current, explainRun(store, start)),
  }
}
