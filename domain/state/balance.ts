import { accounted, atLeast, dropped, isBefore } from "../counts.ts"
import { amendAccount, amendTask } from "./amend.ts"
import type { AccountRow, TaskAccount } from "./state.ts"

const parentOf = (account: AccountRow, task: TaskAccount): TaskAccount | undefined =>
  account.tasks.find((other) => other.task === task.after)

/** The records that should arrive at a task: those read, less those that the tasks before it dropped. */
export const dueAt = (account: AccountRow, task: TaskAccount): number => {
  const parent = parentOf(account, task)
  return parent === undefined ? account.read : dueAt(account, parent) - dropped(parent)
}

/** The records that a task has neither dropped nor brought as far as `state`. */
export const missingAt = (account: AccountRow, task: TaskAccount, state = task.reaches): number =>
  dueAt(account, task) - dropped(task) - atLeast(task, state)

export const outputsOf = (account: AccountRow): ReadonlyArray<TaskAccount> =>
  account.tasks.filter((task) => account.tasks.every((other) => other.after !== task.task))

const isDurableBy = (account: AccountRow, task: TaskAccount | undefined): boolean =>
  task !== undefined &&
  (task.parked > 0 || missingAt(account, task, "persisted") === 0 || isDurableBy(account, parentOf(account, task)))

/** The first task on the way to `task` that makes records durable. Records are parked for it, and replayed to it. */
export const keeperOf = (account: AccountRow, task: TaskAccount): TaskAccount | undefined => {
  const parent = parentOf(account, task)
  return (parent && keeperOf(account, parent)) ?? (isBefore(task.reaches, "persisted") ? undefined : task)
}

/** The records that are in the spool for a task, and that it has not made durable since. */
export const parkedAt = (account: AccountRow, task: TaskAccount | undefined): number =>
  task === undefined || task.parked === 0 || task.detached ? 0 : missingAt(account, task, "persisted")

/** Whether the account is of records that an earlier run parked. */
export const isReplay = (account: AccountRow): boolean =>
  account.since < 0 && account.read > 0 && account.tasks.some((task) => task.parked > 0)

const isServed = (account: AccountRow, output: TaskAccount): boolean => output.detached || isDurableBy(account, output)

/** Whether nothing but one output keeps an account from balancing. */
export const waitsOnlyFor = (account: AccountRow, name: string): boolean =>
  outputsOf(account).every((output) => output.task === name || isServed(account, output))

/** The keepers that hold an account up. */
export const debtorsOf = (account: AccountRow): ReadonlyArray<TaskAccount> => [
  ...new Set(
    outputsOf(account).flatMap((output) => (isServed(account, output) ? [] : (keeperOf(account, output) ?? []))),
  ),
]

/** Rule 3: each output needs one task on its way that holds everything durably or parked. Tasks are never added up. */
export const balances = (account: AccountRow): boolean =>
  outputsOf(account).every((output) => isServed(account, output))

export const overcounted = (account: AccountRow): TaskAccount | undefined =>
  account.tasks.find((task) => accounted(task) > dueAt(account, task))

const shortOf = (account: AccountRow, task: TaskAccount): number =>
  task.detached || task.parked > 0
    ? 0
    : missingAt(account, task, isBefore(task.reaches, "persisted") ? task.reaches : "persisted")

/** Brings an account's derived figures up to date. */
export const reckon = (account: AccountRow): AccountRow =>
  amendAccount(account, {
    settled:
      account.released &&
      !isReplay(account) &&
      account.tasks.every((task) => task.detached || missingAt(account, task) === 0),
    tasks: account.tasks.map((task) => amendTask(task, { short: shortOf(account, task) })),
  })
