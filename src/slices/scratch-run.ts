import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Result from "effect/Result"
import * as Semaphore from "effect/Semaphore"
import type { RunOptions, Transaction } from "../../domain/api.ts"
import type { BatchState } from "../../domain/counts.ts"
import { decideAll } from "../../domain/decide/append.ts"
import { planRun } from "../../domain/decide/task-tree.ts"
import type { LedgerError } from "../../domain/errors.ts"
import type { Command, CommandOf } from "../../domain/messages/commands.ts"
import type { LedgerEvent } from "../../domain/messages/events.ts"
import { batchSubject } from "../../domain/messages/subjects.ts"
import { startRun } from "../../domain/pipeline/inheritance.ts"
import {
  emptyJournal,
  type Journal,
  type SliceStep,
  stepOf,
  withAppend,
  without,
} from "../../domain/pipeline/slice-journal.ts"
import type { Stored } from "../../domain/ports/event-store.ts"
import { replay } from "../../domain/state/changes.ts"
import { initialState } from "../../domain/state/evolve.ts"
import { type RunState, streamsOf } from "../../domain/state/state.ts"
import type { Partition, Run } from "../ledger/run.ts"
import { awaitOthers, awaitRelease, type Watched } from "../ledger/waiting.ts"

/** An attempt's way to the real books. */
export interface Keeper {
  readonly slice: number
  /** Fails unless the attempt may still commit. */
  check(transaction: Transaction | undefined): Stored<void>
  /** Logs a step in a transaction, and gives what to do once that is known to have committed. */
  write(step: SliceStep, transaction: Transaction): Stored<() => void>
  /** Logs a step in a transaction of its own. The last marks the slice as done. */
  commit(step: SliceStep, isLast: boolean): Stored<void>
  idOf(transaction: Transaction): Stored<string>
  /** Waits for the end of a transaction. */
  hasCommitted(id: string): Stored<boolean>
}

interface Books {
  readonly state: RunState
  readonly journal: Journal
}

/** The reports of a transaction whose fate is not known yet, and the step that it has logged if they release one. */
interface Pending {
  readonly reports: ReadonlyArray<CommandOf<"Record">>
  readonly logged?: { readonly step: SliceStep; readonly onCommit: () => void } | undefined
}

const isRelease = ({ type }: LedgerEvent): boolean => type === "CheckpointReleased"

const after = (
  { state, journal }: Books,
  commands: ReadonlyArray<Command>,
  nowMs: number,
): Result.Result<Books & { readonly events: ReadonlyArray<LedgerEvent> }, LedgerError> => {
  const { append, outcomes, state: next } = decideAll(state, commands, { nowMs })
  const events = append.entries.map(({ event }) => event)
  return Result.map(Result.all(outcomes), () => ({ state: next, journal: withAppend(journal, append), events }))
}

/**
 * A run for the stages of one attempt at a slice. It keeps their books in memory, by the usual rules, and the transaction
 * that releases a checkpoint there also logs it in the real run. `finish` marks the slice as done.
 */
export const scratchRun = Effect.fnUntraced(function* (
  real: Run,
  declared: Pick<RunOptions, "streams" | "tasks">,
  keeper: Keeper,
): Effect.fn.Return<Run, LedgerError> {
  const clock = yield* Clock.clockWith(Effect.succeed)
  const first = startRun(yield* Effect.fromResult(planRun({ ...declared, pipeline: real.pipeline })), real.id)
  const entries = first.map((event, at) => ({ seq: at + 1, atMs: clock.currentTimeMillisUnsafe(), event }))
  let books: Books = { state: replay(initialState(first[0]), entries).state, journal: emptyJournal }
  const [waiters, states, pending] = [new Set<() => void>(), new Map<string, BatchState>(), new Map<string, Pending>()]
  const turn = Semaphore.makeUnsafe(1)

  const watched: Watched = {
    get: () => books.state,
    refresh: Effect.sync(() => books.state),
    until: (test) =>
      Effect.callback((resume) => {
        const look = (): void => {
          if (test(books.state) && waiters.delete(look)) resume(Effect.succeed(books.state))
        }
        waiters.add(look)
        look()
        return Effect.sync(() => waiters.delete(look))
      }),
  }

  /** Nothing else may come between deciding and taking the outcome, so it is one synchronous step. */
  const enter = (commands: ReadonlyArray<Command>, logged?: Pending["logged"]): Stored<ReadonlyArray<LedgerEvent>> =>
    Effect.suspend(() =>
      Result.match(after(books, commands, clock.currentTimeMillisUnsafe()), {
        onFailure: Effect.fail,
        onSuccess: ({ state, journal, events }) => {
          books = { state, journal: logged ? without(journal, logged.step) : journal }
          logged?.onCommit()
          for (const command of commands)
            if (command.type === "Record") states.set(batchSubject(command), command.state)
          for (const look of waiters) look()
          return Effect.succeed(events)
        },
      }),
    )

  /** A destination outside the database has no transaction that could log its step. */
  const logReleased = (isLast: boolean): Stored<void> =>
    turn.withPermit(
      Effect.suspend(() => {
        const step = stepOf(books.journal)
        if (step.streams.length === 0 && !isLast) return Effect.void
        return Effect.map(keeper.commit(step, isLast), () => {
          books = { ...books, journal: without(books.journal, step) }
        })
      }),
    )

  const send = (...commands: ReadonlyArray<Command>): Stored<ReadonlyArray<LedgerEvent>> =>
    Effect.tap(enter(commands), (events) => (events.some(isRelease) ? logReleased(false) : Effect.void))

  const recordWithin = Effect.fnUntraced(function* (report: CommandOf<"Record">, transaction: Transaction) {
    const id = yield* keeper.idOf(transaction)
    const { reports: before = [], logged } = pending.get(id) ?? {}
    const reports = [...before, report]
    const { journal, events } = yield* Effect.fromResult(after(books, reports, clock.currentTimeMillisUnsafe()))
    const step = stepOf(journal)
    // A transaction logs one step, so what a mark has released before waits for the report that releases its own rows.
    const isDue = !logged && step.streams.length > 0 && events.some(isRelease)
    pending.set(id, { reports, logged: isDue ? { step, onCommit: yield* keeper.write(step, transaction) } : logged })
  }, turn.withPermit)

  const stateOf = Effect.fnUntraced(function* (subject: string) {
    for (const [id, { reports, logged }] of pending) {
      if (!reports.some((report) => batchSubject(report) === subject)) continue
      const hasCommitted = yield* keeper.hasCommitted(id)
      if (!pending.delete(id) || !hasCommitted) continue
      yield* enter(reports, logged)
      if (!logged) yield* logReleased(false)
    }
    return states.get(subject)
  })

  const partitionOf = (task: string, partition = 0): Partition => ({
    record: (report, { transaction } = {}) =>
      Effect.suspend(() => {
        const command = { ...report, type: "Record", task, partition } as const
        if (transaction) return Effect.as(recordWithin(command, transaction), { repeated: false })
        const repeated = states.get(batchSubject(command)) === report.state
        return Effect.as(repeated ? Effect.void : send(command), { repeated })
      }),
    end: (stream, options) => Effect.asVoid(send({ ...options, type: "EndPartition", task, partition, stream })),
    othersDone: (tally) => awaitOthers(watched, task, tally),
    stateOf: (batch) => stateOf(batchSubject({ task, batch })),
  })

  return {
    ...real,
    slice: keeper.slice,
    task: partitionOf,
    streams: () => streamsOf(books.state).map(({ stream }) => stream),
    inherited: () => [],
    spool: () => Effect.succeed([]),
    addStream: (stream) => Effect.asVoid(send({ type: "AddStream", stream })),
    read: (stream, records) =>
      Effect.map(send({ type: "Read", stream, records }), (events) => ({
        run: real.id,
        shares: events.flatMap((event) =>
          event.type === "RecordsRead" ? { stream, since: event.since, records } : [],
        ),
      })),
    checkpoint: ({ id: _, ...mark }) =>
      Effect.map(enter([{ ...mark, type: "Mark" }]), (events) =>
        events.reduce((number, event) => (event.type === "CheckpointMarked" ? event.checkpoint : number), 0),
      ),
    markTail: () => Effect.asVoid(send({ type: "MarkTail" })),
    endStream: (stream) => Effect.asVoid(send({ type: "EndStream", stream })),
    released: (checkpoint) => awaitRelease(watched, checkpoint),
    overdue: () => Effect.never,
    detached: () => Effect.never,
    pulse: () => Effect.void,
    sample: () => Effect.void,
    ensureOpen: (options) => keeper.check(options?.transaction),
    finish: () => Effect.andThen(enter([{ type: "Finish" }]), logReleased(true)),
  }
})
