import { dropped, sum } from "../../counts.ts"
import { lifetimeTotals } from "../../pipeline/inheritance.ts"
import { dueAt } from "../../state/balance.ts"
import { type HostRow, type PartitionRow, type RunState, streamsOf } from "../../state/state.ts"
import { counted, duration, figure, printable } from "../../text.ts"
import { backlogOf, type Shortfall, type Wait } from "./wait.ts"

const maxNamed = 3

export const ago = (atMs: number, nowMs: number): string => `${duration(Math.max(0, nowMs - atMs))} ago`

const listOf = (items: ReadonlyArray<string>): string =>
  items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`

export const hostList = (hosts: ReadonlyArray<HostRow>, nowMs: number): string =>
  listOf(
    hosts.map(
      ({ host, heardAtMs }) =>
        `${printable(host)} (${heardAtMs === null ? "never heard from" : `last heard ${ago(heardAtMs, nowMs)}`})`,
    ),
  )

/** The first few of some things by name, and the number of the rest. */
export const firstFew = <A>(items: ReadonlyArray<A>, name: (item: A) => string, rest = ""): string =>
  listOf([
    ...items.slice(0, maxNamed).map(name),
    ...(items.length > maxNamed ? [`${counted(items.length - maxNamed, "other")}${rest}`] : []),
  ])

export const partitionList = (partitions: ReadonlyArray<PartitionRow>, nowMs: number): string =>
  firstFew(
    partitions,
    ({ partition, reportedAtMs }) =>
      `partition ${partition} ${reportedAtMs === null ? "has never reported" : `last reported ${ago(reportedAtMs, nowMs)}`}`,
    " likewise",
  )

export const progressSentence = (state: RunState): string => {
  const read = counted(
    sum(streamsOf(state), (stream) => stream.read),
    "record",
  )
  return state.run.status === "running"
    ? `It has read ${read}, and no checkpoint is pending.`
    : `It read ${read}, and left no checkpoint pending.`
}

/** An output may hold persisted records on purpose, or hang with them. The log cannot tell, so it is only named. */
export const owingSentences = (state: RunState): ReadonlyArray<string> => {
  const totals = lifetimeTotals(state)
  return state.start.tasks.flatMap(({ name }) => {
    const records = sum(totals, ({ output, owed, parked }) => (output === name ? owed - parked : 0))
    return records > 0 ? `${printable(name)} has yet to complete ${counted(records, "persisted record")}.` : []
  })
}

/** What is waited for, and since when. */
export const waitSentence = (
  { start, run }: RunState,
  { of, checkpoint, sinceMs, accounts, shortfalls }: Wait,
  nowMs: number,
  isHeldBack: boolean,
): string => {
  const waited = duration(Math.max(0, nowMs - sinceMs))
  const [first] = shortfalls
  const stream = printable((first?.account ?? accounts[0])?.stream ?? start.pipeline)
  const records = counted(first?.records ?? 0, "record")
  if (of === "completion") return `${records} of ${stream} are not through yet, and no checkpoint waits for them.`
  if (!checkpoint) {
    const read = counted(
      sum(accounts, (account) => account.read),
      "record",
    )
    const sent = `The source has sent ${read} of ${stream} over ${waited}`
    return isHeldBack
      ? `${sent}, and the tasks hold it back before its next cursor.`
      : `${sent}, and no cursor after them, so there is nothing to release.`
  }
  const hosts = run.hosts.filter(({ host }) => checkpoint.awaited.includes(host))
  const what = hosts.length > 0 ? `the part of ${hostList(hosts, nowMs)}` : records
  return `Checkpoint ${checkpoint.checkpoint} of ${hosts.length > 0 ? printable(start.pipeline) : stream} has waited ${waited} for ${what}.`
}

/** How far a task has got, and when each of these partitions was last heard from. */
export const taskSentence = (
  { account, task, state, records }: Shortfall,
  partitions: ReadonlyArray<PartitionRow>,
  nowMs: number,
): string => {
  const due = dueAt(account, task) - dropped(task)
  const progress = `${printable(task.task)} has ${state === "complete" ? "completed" : state} ${figure(due - records)} of ${figure(due)}`
  return partitions.length > 0 ? `${progress}; its ${partitionList(partitions, nowMs)}.` : `${progress}.`
}

/** A full queue stops every task before it, so the first that is short need not be the one at fault. */
export const backlogSentence = (later: Shortfall, partitions: ReadonlyArray<PartitionRow>, nowMs: number): string =>
  `It may be held back by ${printable(later.task.task)}, which has yet to report ${counted(backlogOf(later), "record")} that it was handed: ${taskSentence(later, partitions, nowMs)}`
