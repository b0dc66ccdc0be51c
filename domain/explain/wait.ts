import * as HashMap from "effect/HashMap"
import { balances, debtorsOf, missingAt, outputsOf, parkedAt } from "../balance.ts"
import { accounted, type BatchState, isBefore, kept } from "../counts.ts"
import {
  type AccountRow,
  accountsOf,
  type CheckpointRow,
  type PartitionRow,
  partitionsOf,
  pendingOf,
  type RunState,
  type TaskAccount,
  taskOf,
} from "../state.ts"

/** A wait shorter than this is no sign of anything. */
export const patienceMs = 10_000

/** A task that has yet to bring some of an account's records as far as `state`. */
export interface Shortfall {
  readonly account: AccountRow
  readonly task: TaskAccount
  readonly state: BatchState
  readonly records: number
}

/** The oldest records that a run waits for. */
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

const shortfallsOf = (account: AccountRow | undefined): ReadonlyArray<Shortfall> => {
  if (!account) return []
  const [last] = account.released
    ? outputsOf(account).filter((output) => !output.detached && missingAt(account, output) > 0)
    : debtorsOf(account)
  return wayTo(account, last).flatMap((task) => {
    const state = account.released || isBefore(task.reaches, "persisted") ? task.reaches : "persisted"
    const records = missingAt(account, task, state)
    return records > 0 ? [{ account, task, state: task.reaches, records }] : []
  })
}

const oldest = (accounts: ReadonlyArray<AccountRow>): AccountRow | undefined =>
  accounts.reduce<AccountRow | undefined>(
    (first, account) => (first && first.openedAtMs <= account.openedAtMs ? first : account),
    undefined,
  )

/** Released records are waited for only once they are parked or their stream has ended: an overwrite holds them on purpose. */
export const waitOf = (state: RunState): Wait | undefined => {
  const [checkpoint] = pendingOf(state)
  if (checkpoint) {
    const accounts = accountsOf(state, checkpoint)
    const shortfalls = shortfallsOf(accounts.find((account) => !balances(account)))
    return { of: "checkpoint", checkpoint, sinceMs: checkpoint.markedAtMs, accounts, shortfalls }
  }
  const open = HashMap.toValues(state.accounts)
  const hasEnded = ({ stream }: AccountRow): boolean => HashMap.getUnsafe(state.streams, stream).ended
  const isDue = (account: AccountRow): boolean =>
    hasEnded(account) || account.tasks.some((task) => parkedAt(account, task) > 0)
  const owed = oldest(open.filter((account) => isDue(account) && shortfallsOf(account).length > 0))
  const account = owed ?? oldest(open.filter((some) => !some.released && !hasEnded(some)))
  return (
    account && {
      of: owed ? "completion" : "cursor",
      checkpoint: undefined,
      sinceMs: account.openedAtMs,
      accounts: [account],
      shortfalls: shortfallsOf(account),
    }
  )
}

/** The records that the task before has handed on, and that this one has not reported at all. */
export const backlogOf = ({ account, task }: Shortfall): number => {
  const parent = account.tasks.find((other) => other.task === task.after)
  return (parent ? kept(parent) : account.read) - accounted(task)
}

export const openPartitionsOf = (state: RunState, { account, task }: Shortfall): ReadonlyArray<PartitionRow> => {
  const declared = taskOf(state, task.task)
  return (declared ? partitionsOf(state, account.stream, declared) : [])
    .filter(({ ended }) => !ended)
    .sort((a, b) => (a.reportedAtMs ?? 0) - (b.reportedAtMs ?? 0))
}

/**
 * The partitions that have been silent for three times as long as they usually take. One that never reported counts
 * only while no other is at work, since a route may give it none of the stream.
 */
export const silentOf = (
  state: RunState,
  shortfall: Shortfall,
  sinceMs: number,
  nowMs: number,
): ReadonlyArray<PartitionRow> => {
  const isSilent = ({ reportedAtMs, reports }: PartitionRow): boolean => {
    if (reportedAtMs === null) return nowMs - sinceMs >= patienceMs
    const usualMs = (reportedAtMs - state.run.startedAtMs) / Math.max(1, reports)
    return nowMs - reportedAtMs >= Math.max(patienceMs, Math.min(3 * usualMs, 30 * patienceMs))
  }
  const open = openPartitionsOf(state, shortfall)
  const isAtWork = open.some((row) => !isSilent(row))
  const silent = open.filter((row) => isSilent(row) && (row.reportedAtMs !== null || !isAtWork))
  // One full queue soon starves the other partitions. Those that got past the checkpoint are not the cause.
  const behind = silent.filter(({ upTo }) => upTo <= shortfall.account.since)
  return behind.length > 0 ? behind : silent
}
