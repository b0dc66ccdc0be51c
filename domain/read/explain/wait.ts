import * as HashMap from "effect/HashMap"
import { accounted, type BatchState, isBefore, kept, noCounts, plus } from "../../counts.ts"
import { debtorsOf, missingAt, outputsOf, parkedAt } from "../../state/balance.ts"
import {
  type AccountRow,
  accountsOf,
  type CheckpointRow,
  pendingOf,
  type RunState,
  type TaskAccount,
} from "../../state/state.ts"

/** A task that has yet to bring some of an account's records as far as `state`. */
export interface Shortfall {
  readonly account: AccountRow
  readonly task: TaskAccount
  readonly state: BatchState
  readonly records: number
}

/** Records that a run waits for. */
export interface Wait {
  readonly of: "checkpoint" | "cursor" | "completion"
  readonly checkpoint: CheckpointRow | undefined
  readonly sinceMs: number
  readonly accounts: ReadonlyArray<AccountRow>
  /** In pipeline order, on the way to one output that is behind. */
  readonly shortfalls: ReadonlyArray<Shortfall>
}

const wayTo = (account: AccountRow, task: TaskAccount | undefined): ReadonlyArray<TaskAccount> =>
  task
    ? [
        ...wayTo(
          account,
          account.tasks.find((other) => other.task === task.after),
        ),
        task,
      ]
    : []

/** The tasks that an account waits for last, one for each output that is behind. */
const laggardsOf = (account: AccountRow): ReadonlyArray<TaskAccount> =>
  account.released
    ? outputsOf(account).filter((output) => !output.detached && missingAt(account, output) > 0)
    : debtorsOf(account)

const shortfallsOf = (account: AccountRow, last: TaskAccount): ReadonlyArray<Shortfall> =>
  wayTo(account, last).flatMap((task) => {
    const state = account.released || isBefore(task.reaches, "persisted") ? task.reaches : "persisted"
    const records = missingAt(account, task, state)
    return records > 0 ? [{ account, task, state: task.reaches, records }] : []
  })

/** A wait for each output that is behind, with the first account that it is behind on. With none, one without a task. */
const byOutput = (wait: Omit<Wait, "shortfalls">): ReadonlyArray<Wait> => {
  const behind = new Map<string, Wait>()
  for (const account of wait.accounts) {
    for (const last of laggardsOf(account))
      if (!behind.has(last.task)) behind.set(last.task, { ...wait, shortfalls: shortfallsOf(account, last) })
  }
  return behind.size > 0 ? [...behind.values()] : [{ ...wait, shortfalls: [] }]
}

const oldest = (accounts: ReadonlyArray<AccountRow>): AccountRow | undefined =>
  accounts.reduce<AccountRow | undefined>(
    (first, account) => (first && first.openedAtMs <= account.openedAtMs ? first : account),
    undefined,
  )

const hasEnded = ({ streams }: RunState, { stream }: AccountRow): boolean => HashMap.getUnsafe(streams, stream).ended

const merged = (one: AccountRow, other: AccountRow): AccountRow => ({
  ...one,
  read: one.read + other.read,
  tasks: one.tasks.map((task, index) => plus(task, other.tasks[index] ?? noCounts)),
})

/** Released records are waited for only once they are parked or their stream has ended: an overwrite holds them on purpose. */
const forCompletion = (state: RunState, free: ReadonlyArray<AccountRow>): ReadonlyArray<Wait> => {
  const isParked = (account: AccountRow): boolean => account.tasks.some((task) => parkedAt(account, task) > 0)
  const owed = free.filter((account) => (hasEnded(state, account) || isParked(account)) && laggardsOf(account)[0])
  const first = oldest(owed)
  if (!first) return []
  const isAlike = (other: AccountRow): boolean =>
    other.stream === first.stream && other.released === first.released && Math.min(first.since, other.since) >= 0
  const account = owed.filter((other) => other !== first && isAlike(other)).reduce(merged, first)
  const sinceMs =
    (isParked(first) ? null : HashMap.getUnsafe(state.streams, first.stream).endedAtMs) ?? first.openedAtMs
  return byOutput({ of: "completion", checkpoint: undefined, sinceMs, accounts: [account] })
}

/** The oldest pending checkpoint, then the oldest records that are released but not complete, then the oldest unmarked. */
export const waitsOf = (state: RunState): ReadonlyArray<Wait> => {
  const pending = pendingOf(state)
  const held = new Set(pending.flatMap((row) => accountsOf(state, row)))
  const free = HashMap.toValues(state.accounts).filter((account) => !held.has(account))
  const unmarked = oldest(free.filter((account) => !account.released && !hasEnded(state, account)))
  const [checkpoint] = pending
  return [
    ...(checkpoint
      ? byOutput({
          of: "checkpoint",
          checkpoint,
          sinceMs: checkpoint.markedAtMs,
          accounts: accountsOf(state, checkpoint),
        })
      : []),
    ...forCompletion(state, free),
    ...(unmarked
      ? byOutput({ of: "cursor", checkpoint: undefined, sinceMs: unmarked.openedAtMs, accounts: [unmarked] })
      : []),
  ]
}

/** The records that the task before has handed on, and that this one has not reported at all. */
export const backlogOf = ({ account, task }: Shortfall): number => {
  const parent = account.tasks.find((other) => other.task === task.after)
  return (parent ? kept(parent) : account.read) - accounted(task)
}
