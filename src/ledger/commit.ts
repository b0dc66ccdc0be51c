import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Result from "effect/Result"
import type { Committed } from "../../domain/answers.ts"
import type { Queryable } from "../../domain/api.ts"
import { type Accepted, type Append, decideAll } from "../../domain/decide/append.ts"
import { decideCommit } from "../../domain/decide/commit.ts"
import { LedgerError } from "../../domain/errors.ts"
import type { CommandOf } from "../../domain/messages/commands.ts"
import type { EventStore, Loan, Log, Stored } from "../../domain/ports/event-store.ts"
import { lastStepOf } from "../../domain/state/resume-point.ts"
import type { RunState } from "../../domain/state/state.ts"
import type { SharedRun } from "./attendance.ts"
import type { Submit } from "./group-commit.ts"
import { patiently } from "./patience.ts"
import { mayHaveRolled, successorIn } from "./roll-over.ts"
import { footingOf, outcomeAt, transactIn, type Written } from "./transact.ts"

type Step = CommandOf<"Commit">

export interface Committer extends SharedRun {
  /** For a run that rolls over. It hears of the state that a commit has left in a later run. */
  readonly wentOnTo?: ((state: RunState) => Stored<void>) | undefined
}

/** How often a step is written again whose COMMIT was lost on its way. */
const maxLostCommits = 5

export const committedBy = ({ stream }: Step, { events, state }: Accepted): Committed => {
  const mark = events.find((event) => event.type === "CheckpointMarked")
  return { repeated: !mark, checkpoint: (mark ?? lastStepOf(state, stream))?.checkpoint ?? 0 }
}

/** Whether a step is neither a repeat nor refused, as far as can be told without playing it out. */
const isDue = (state: RunState, step: Step): boolean => {
  const verdict = decideCommit(state, step)
  return state.run.status === "running" && Result.isSuccess(verdict) && verdict.success.length > 0
}

/** Judges a step on the log as it is now. It gives nothing if the step has yet to be committed. */
const judge = ({ cache }: SharedRun, step: Step): Stored<Committed | undefined> =>
  Effect.flatMap(cache.refresh, (state) => {
    if (isDue(state, step)) return Effect.undefined
    const written = { decided: decideAll(state, [step], { nowMs: 0 }), base: state }
    return Effect.map(outcomeAt(written, 0), (accepted) => committedBy(step, accepted))
  })

/** How far a try has got, for the case that its connection is lost. */
interface Try {
  isWritten?: boolean
  /** What the COMMIT that is on its way would commit. */
  sent?: Written | undefined
}

/**
 * A step whose run has rolled over during its `write` goes to the newest, in the same transaction. If `write` were run
 * again instead, one that takes longer than a run would never get through.
 */
const onward = (log: Log, { start }: RunState, step: Step, appending: Stored<Written>): Stored<Written> => {
  if (!start.rollover) return appending
  const inSuccessor = (otherwise: Stored<Written>): Stored<Written> =>
    Effect.flatMap(successorIn(log, start), (next) =>
      next ? onward(log, next, step, transactIn(log, footingOf(next), [step])) : otherwise,
    )
  return Effect.matchEffect(appending, {
    onFailure: (error) => (mayHaveRolled(error) ? inSuccessor(Effect.fail(error)) : Effect.fail(error)),
    onSuccess: (written) =>
      written.decided.state.run.status === "continued" ? inSuccessor(Effect.succeed(written)) : Effect.succeed(written),
  })
}

const isOwn = ({ cache }: SharedRun, { runId }: Append): boolean => runId === cache.get().start.id

/**
 * The run's lock is taken only after the caller's writes, so that those of different streams go on side by side. The
 * next commit in this process is decided while this one is flushed.
 */
const writeAndAppend = Effect.fnUntraced(function* <E, R>(
  { cache, turns }: SharedRun,
  step: Step,
  write: (transaction: Queryable) => Effect.Effect<unknown, E, R>,
  own: Try,
  loan: Loan,
): Effect.fn.Return<Written, E | LedgerError, R> {
  own.isWritten = false
  own.sent = undefined
  yield* write(loan.transaction)
  const log = yield* loan.takeBack
  own.isWritten = true
  const appending = Effect.tap(cache.noting(transactIn(log, cache, [step])), (now) =>
    Effect.sync(() => cache.expect(now)),
  )
  const written = yield* onward(log, cache.get(), step, turns(appending))
  if (written.decided.append.entries.length === 0) return written
  own.sent = written
  yield* loan.commit
  return written
})

/** Whether an append whose reply was lost is in the log. The check waits for the run's lock, and so for that commit. */
const gotThrough = Effect.fnUntraced(function* (store: EventStore, submit: Submit, run: SharedRun, sent: Append) {
  const [first] = sent.entries
  if (!first) return false
  if (isOwn(run, sent))
    yield* Effect.catchIf(
      submit(run.cache, { type: "Check" }),
      ({ code }) => code === "RUN_CLOSED" || code === "RUN_SUPERSEDED",
      () => Effect.void,
    )
  else yield* store.transaction(undefined, (log) => log.lockRun(sent.runId))
  const [found] = yield* store.read(sent.runId, first.seq - 1, 1)
  return found?.stamp === first.stamp
}, patiently)

const answer = (run: Committer, step: Step, written: Written): Stored<Committed> => {
  const { cache, wentOnTo } = run
  const taking = wentOnTo && !isOwn(run, written.decided.append) ? wentOnTo(written.decided.state) : cache.take(written)
  return Effect.flatMap(taking, () => {
    const diverged = cache.diverged()
    return diverged
      ? Effect.fail(diverged)
      : Effect.map(outcomeAt(written, 0), (accepted) => committedBy(step, accepted))
  })
}

/** One transaction for the caller's writes and the step's events. */
export const commitStep = Effect.fnUntraced(function* <E, R>(
  store: EventStore,
  submit: Submit,
  run: Committer,
  step: Step,
  write: (transaction: Queryable) => Effect.Effect<unknown, E, R>,
): Effect.fn.Return<Committed, E | LedgerError, R> {
  for (let lost = 0; ; lost++) {
    const foregone = isDue(run.cache.guess(), step) ? undefined : yield* judge(run, step)
    if (foregone) return foregone

    const own: Try = {}
    const exit = yield* Effect.exit(
      store.lend(run.cache.get().start.id, (loan) => writeAndAppend(run, step, write, own, loan)),
    )
    if (Exit.isSuccess(exit)) return yield* answer(run, step, exit.value)

    const error = Cause.squash(exit.cause)
    if (own.isWritten && error instanceof LedgerError && error.code === "DATABASE_UNAVAILABLE") {
      if (own.sent && (yield* gotThrough(store, submit, run, own.sent.decided.append)))
        return yield* answer(run, step, own.sent)
      if (lost < maxLostCommits) continue
    }
    // A repeat may have tripped over its own rows, and a takeover ends a write by cutting its connection.
    const verdict = yield* Effect.catchIf(
      judge(run, step),
      ({ transient, code }) => transient || code === "LEDGER_CLOSED",
      () => Effect.undefined,
    )
    return verdict ?? (yield* Effect.failCause(exit.cause))
  }
})
