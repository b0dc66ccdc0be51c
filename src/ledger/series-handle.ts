import * as Deferred from "effect/Deferred"
import * as Effect from "effect/Effect"
import * as HashMap from "effect/HashMap"
import * as Predicate from "effect/Predicate"
import type { InTransaction } from "../../domain/api.ts"
import type { LedgerError } from "../../domain/errors.ts"
import { batchSubject, markSubject, readSubject } from "../../domain/messages/subjects.ts"
import { ofSeries } from "../../domain/pipeline/series-tally.ts"
import type { Stored } from "../../domain/ports/event-store.ts"
import type { Seat } from "./attendance.ts"
import { handleOf, type Machinery } from "./handle.ts"
import { mayHaveRolled } from "./roll-over.ts"
import type { Partition, Run } from "./run.ts"
import { makeSuccession, type Stop } from "./succession.ts"

type Call<A> = (stop: Stop) => Stored<A>

/** Has each call wait for the one before. A mark that overtook a read on the way to the next run would not cover it. */
const makeLine = (): (<A>(call: Stored<A>) => Stored<A>) => {
  let last: Effect.Effect<void> = Effect.void
  return (call) =>
    Effect.uninterruptibleMask((restore) => {
      const [before, done] = [last, Deferred.makeUnsafe<void>()]
      last = Deferred.await(done)
      return Effect.ensuring(Effect.andThen(before, restore(call)), Deferred.succeed(done, undefined))
    })
}

/** A handle on a run that rolls over, which goes on with the next (rule 19). */
export const seriesHandleOf = (machinery: Machinery, seat: Seat, rollsAlone: boolean): Run => {
  const { store, lifetime, attendance } = machinery
  const { now, onward, newest, rollIfDue, rolling, leave, hasLeft } = makeSuccession(machinery, seat, rollsAlone)
  const [first, line] = [now(), makeLine()]

  // The caller's transaction may hold the lock that the call at the head of the line waits for.
  const send = <A>(call: Call<A>, options?: InTransaction, before: Stored<void> = Effect.void): Stored<A> =>
    lifetime.admit(() => (options?.transaction ? onward(call) : line(Effect.andThen(before, onward(call)))))

  const wait = <A>(call: (run: Run) => Stored<A>): Stored<A> => onward(({ run }) => call(run))

  const ask = <A>(call: (run: Run) => Stored<A>): Stored<A> => lifetime.admit(() => Effect.andThen(newest, wait(call)))

  const earlierWith = ({ cache }: Stop, subject: string | undefined): Stored<string | undefined> => {
    const { start } = cache.get()
    return subject && start.continues ? store.earlierWith(start, subject) : Effect.undefined
  }

  /** Rule 5: a call that an earlier run of the series knows gets its answer from there. */
  const once =
    <A>(subject: string | undefined, call: Call<A>): Call<A> =>
    (stop) =>
      Effect.flatMap(earlierWith(stop, subject), (id) => {
        if (id === undefined) return call(stop)
        return store.load(id).pipe(
          Effect.flatMap((state) => attendance.enter(state)),
          Effect.flatMap((old) => call({ seat: old, cache: old.cache, run: handleOf(machinery, old) })),
          Effect.catchIf(mayHaveRolled, () => call(stop)),
        )
      })

  const partitionOf = (task: string, partition?: number): Partition => ({
    record: (report, options) =>
      send(
        once(batchSubject({ task, batch: report?.batch }), ({ run }) =>
          run.task(task, partition).record(report, options),
        ),
        options,
      ),
    // The caller has counted its inputs through all the runs, and each run only its own.
    end: (stream, options) =>
      send(({ run, cache }) =>
        run
          .task(task, partition)
          .end(stream, cache.get().start.continues ? { ...options, inputs: undefined } : options),
      ),
    othersDone: (tally) => now().run.task(task, partition).othersDone(tally),
    stateOf: (batch) =>
      send(
        Effect.fnUntraced(function* (stop) {
          const subject = batchSubject({ task, batch })
          const state = yield* stop.run.task(task, partition).stateOf(batch)
          const id = state ? undefined : yield* earlierWith(stop, subject)
          const event = id === undefined ? undefined : (yield* store.recall(id, [subject])).at(-1)?.event
          return event?.type === "BatchRecorded" ? event.state : state
        }),
      ),
  })

  /** Each run numbers its checkpoints from 1. A number that the newest has not reached is of one before, and so released. */
  const released = Effect.fnUntraced(function* (checkpoint: number): Effect.fn.Return<void, LedgerError> {
    const isPending = HashMap.some(now().cache.get().checkpoints, (row) => row.checkpoint === checkpoint)
    const { run, cache } = isPending ? now() : yield* newest
    const state = cache.get()
    const isEarlier = checkpoint > state.run.checkpoints && checkpoint <= (state.start.continues?.checkpoints ?? 0)
    if (isEarlier) return
    // A run that is gone before its release was seen has released it, if it has rolled over.
    yield* onward((stop) => (stop.run === run ? run.released(checkpoint) : Effect.void))
  })

  return {
    ...first.run,
    get id() {
      return now().run.id
    },
    get number() {
      return now().run.number
    },
    rolling,
    leave: () => leave,
    hasLeft,
    streams: () => now().run.streams(),
    inherited: () =>
      first.run.inherited().map((work) => ({ ...work, tally: ofSeries(first.cache.get().start, work.tally) })),
    position: (stream) => ask((run) => run.position(stream)),
    report: () => ask((run) => run.report()),
    explain: () => ask((run) => run.explain()),
    sample: (sample) => ask((run) => run.sample(sample)),
    spool: () => wait((run) => run.spool()),
    manifest: () => wait((run) => run.manifest()),
    pulse: (pulse) => wait((run) => run.pulse(pulse)),
    overdue: (step, after) => wait((run) => run.overdue(step, after)),
    drained: () => wait((run) => run.drained()),
    detached: (output) => wait((run) => run.detached(output)),
    released: (checkpoint) => lifetime.admit(() => released(checkpoint)),
    task: partitionOf,
    commit: (step, write) =>
      lifetime.admit(() =>
        Effect.andThen(
          Predicate.isFunction(write) ? line(rollIfDue) : Effect.void,
          onward(({ run }) => run.commit(step, write)),
        ),
      ),
    read: (stream, records, options) =>
      send(
        once(readSubject(options?.id), ({ run, cache }) =>
          Effect.map(run.read(stream, records, options), (tally) => ofSeries(cache.get().start, tally)),
        ),
        undefined,
        rollIfDue,
      ),
    checkpoint: (mark) => send(once(markSubject(mark?.id), ({ run }) => run.checkpoint(mark))),
    restart: (options) => send(({ run }) => run.restart(options), options),
    moveMark: (mark, options) => send(({ run }) => run.moveMark(mark, options), options),
    ensureOpen: (options) => send(({ run }) => run.ensureOpen(options), options),
    addStream: (stream) => send(({ run }) => run.addStream(stream)),
    endStream: (stream) => send(({ run }) => run.endStream(stream)),
    markTail: () => send(({ run }) => run.markTail()),
    flush: (cause) => send(({ run }) => run.flush(cause)),
    park: (parking) => send(({ run }) => run.park(parking)),
    detach: (output, reason) => send(({ run }) => run.detach(output, reason)),
    finish: () => send(({ run }) => run.finish()),
    conclude: () => send(({ run }) => run.conclude()),
    fail: (reason) => send(({ run }) => run.fail(reason)),
  }
}
