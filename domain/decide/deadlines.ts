import * as HashMap from "effect/HashMap"
import type { Overdue } from "../answers.ts"
import type { Debt } from "../api.ts"
import type { EventOf, LedgerEvent } from "../messages/events.ts"
import { debtorsOf, missingAt } from "../state/balance.ts"
import { accountsOf, type CheckpointRow, pendingOf, type RunState } from "../state/state.ts"
import { counted, duration, printable, quoted } from "../text.ts"

type Events = ReadonlyArray<LedgerEvent>

/** When each step of a checkpoint is due, or Infinity if it is taken or never will be. Only failing awaits no host. */
const ladderOf = ({ start }: RunState, row: CheckpointRow): Record<"flush" | "park" | "fail", number> => {
  const { flushAfterMs = Infinity, parkAfterMs = Infinity, failAfterMs = Infinity } = start.deadlines
  const isMarked = row.awaited.length === 0
  return {
    flush: isMarked && row.flushedAtMs === null ? row.markedAtMs + flushAfterMs : Infinity,
    park: isMarked && row.timedOutAtMs === null ? row.markedAtMs + parkAfterMs : Infinity,
    fail: row.markedAtMs + failAfterMs,
  }
}

/** When `escalate` will next have something to do, as far as the checkpoints so far go. */
export const nextDeadline = (state: RunState): number =>
  HashMap.reduce(state.checkpoints, Infinity, (first, row) => Math.min(first, ...Object.values(ladderOf(state, row))))

export const debtsOf = (state: RunState, row: CheckpointRow): ReadonlyArray<Debt> =>
  accountsOf(state, row).flatMap((account) =>
    debtorsOf(account).map((keeper) => ({
      stream: account.stream,
      task: keeper.task,
      records: missingAt(account, keeper, "persisted"),
    })),
  )

const placeOf = ({
  checkpoint,
  stream,
  since,
}: CheckpointRow): Pick<CheckpointRow, "checkpoint" | "stream" | "since"> => ({ checkpoint, stream, since })

const flushed = (row: CheckpointRow, cause: EventOf<"CheckpointFlushed">["cause"]): LedgerEvent => ({
  type: "CheckpointFlushed",
  ...placeOf(row),
  cause,
})

/** Flushes every marked checkpoint that is pending, whatever its age. */
export const flush = (state: RunState, cause: EventOf<"CheckpointFlushed">["cause"]): Events =>
  pendingOf(state).flatMap((row) => (row.awaited.length === 0 && row.flushedAtMs === null ? flushed(row, cause) : []))

/** The steps short of failing that are due. A checkpoint that has been released is not there to take any. */
export const climb = (state: RunState, nowMs: number): Events =>
  pendingOf(state).flatMap((row): Events => {
    const due = ladderOf(state, row)
    return [
      ...(due.flush <= nowMs ? [flushed(row, "deadline")] : []),
      ...(due.park <= nowMs ? [{ type: "CheckpointTimedOut", ...placeOf(row) } as const] : []),
    ]
  })

const maxNamed = 10

const whoOwes = (state: RunState, row: CheckpointRow): string => {
  const all = [
    ...row.awaited.map((host) => `the host ${quoted(host)} has not marked its part`),
    ...debtsOf(state, row).map(
      ({ stream, task, records }) => `${printable(task)} owes ${counted(records, "record")} of ${quoted(stream)}`,
    ),
  ]
  return [...all.slice(0, maxNamed), ...(all.length > maxNamed ? [`${all.length - maxNamed} more`] : [])].join("; ")
}

/** Takes every step that is due. */
export const escalate = (state: RunState, nowMs: number): Events => {
  const late = pendingOf(state).find((row) => ladderOf(state, row).fail <= nowMs)
  if (!late) return climb(state, nowMs)
  const limit = duration(state.start.deadlines.failAfterMs ?? 0)
  const reason = `Checkpoint ${late.checkpoint} was not released within ${limit}: ${whoOwes(state, late)}.`
  return [...climb(state, nowMs), { type: "RunFailed", reason }]
}

/** The pending checkpoints newer than `after` that have taken a step. */
export const overdue = (state: RunState, step: "flush" | "park", after: number): ReadonlyArray<Overdue> => {
  const newest = step === "flush" ? state.run.flushed : state.run.timedOut
  return (newest > after ? pendingOf(state) : [])
    .filter(({ checkpoint }) => checkpoint > after && checkpoint <= newest)
    .map((row) => ({ ...placeOf(row), debts: debtsOf(state, row) }))
}
