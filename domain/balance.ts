import { accounted, atLeast, dropped, isBefore } from "./counts.ts"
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
  task !== undefined && (missingAt(account, task, "persisted") === 0 || isDurableBy(account, parentOf(account, task)))

const isServed = (account: AccountRow, output: TaskAccount): boolean => output.detached || isDurableBy(account, output)

/** Whether nothing but one output keeps an account from balancing. */
export const waitsOnlyFor = (account: AccountRow, name: string): boolean =>
  outputsOf(account).every((output) => output.task === name || isServed(account, output))

/** Rule 3: each output needs one task on its way that holds everything durably. Tasks are never added up. */
export const balances = (account: AccountRow): boolean =>
  outputsOf(account).every((output) => isServed(account, output))

export const overcounted = (account: AccountRow): TaskAccount | undefined =>
  account.tasks.find((task) => accounted(task) > dueAt(account, task))

/** Brings an account's derived figures up to date. */
export const reckon = (account: AccountRow): AccountRow => ({
  ...account,
  settled: account.released && account.tasks.every((task) => task.detached || missingAt(account, task) === 0),
  tasks: account.tasks.map((task) => ({
    ...task,
    short: task.detached
      ? 0
      : missingAt(account, task, isBefore(task.reaches, "persisted") ? task.reaches : "persisted"),
  })),
})
