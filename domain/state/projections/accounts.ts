import * as HashMap from "effect/HashMap"
import { accounted, noCounts } from "../../counts.ts"
import { isDetached, replayWay } from "../../decide/task-tree.ts"
import type { Entry, EventOf, Task } from "../../messages/events.ts"
import { shareKey } from "../../tally.ts"
import { amendAccount, amendTask } from "../amend.ts"
import { dueAt, reckon } from "../balance.ts"
import { addWriting, nothingWritten } from "../receipts.ts"
import { type AccountRow, accountOf, checkpointKey, type RunState, type TaskAccount } from "../state.ts"
import { applyMove, type Move, movesOf } from "./postings.ts"

const untouched: TaskAccount = {
  ...noCounts,
  ...nothingWritten,
  task: "",
  after: null,
  reaches: "complete",
  parked: 0,
  parkedBytes: 0,
  short: 0,
  detached: false,
}

const open = (stream: string, since: number, tasks: ReadonlyArray<Omit<Task, "partitions">>): AccountRow => ({
  stream,
  since,
  read: 0,
  openedAtMs: 0,
  released: false,
  settled: false,
  tasks: tasks.map(({ name, after, reaches }) => amendTask(untouched, { task: name, after, reaches })),
})

const parking = (
  account: AccountRow,
  parked: Pick<EventOf<"RecordsParked">, "task" | "records" | "bytes">,
): AccountRow => ({
  ...account,
  tasks: account.tasks.map((task) =>
    task.task === parked.task ? { ...task, parked: parked.records, parkedBytes: parked.bytes } : task,
  ),
})

/** Rule 15: what an output still owes is an account of its own, released from the start, with no task before it. */
export const persistedAccounts = (start: EventOf<"RunStarted">): ReadonlyArray<AccountRow> =>
  start.inherited.totals
    .filter(({ owed, parked }) => owed > parked)
    .map(({ stream, output, owed, parked }, index) => ({
      ...open(stream, -1 - index, [{ name: output, after: null, reaches: "complete" }]),
      read: owed - parked,
      released: true,
    }))

/** The `since` of the account for `start.inherited.spooled[index]`. */
export const replaySince = (start: EventOf<"RunStarted">, index: number): number =>
  -1 - start.inherited.totals.length - index

/** So are the records in the spool. They take the one way through their task again, and no other. */
const replayAccounts = (start: EventOf<"RunStarted">): ReadonlyArray<AccountRow> =>
  start.inherited.spooled.map(({ stream, task: name, records, bytes }, index) => {
    const way = replayWay(start.tasks, name)
    const account = open(stream, replaySince(start, index), way[0] ? way : [{ name, after: null, reaches: "complete" }])
    return { ...parking(account, { task: name, records, bytes }), read: records, released: true }
  })

const inheritedAccounts = (start: EventOf<"RunStarted">): ReadonlyArray<AccountRow> => [
  ...persistedAccounts(start),
  ...replayAccounts(start),
]

export const postTo = (account: AccountRow, move: Move): AccountRow =>
  amendAccount(account, {
    tasks: account.tasks.map((task) =>
      task.task === move.task ? applyMove(amendTask(task, addWriting(task, move.writing)), move) : task,
    ),
  })

const detaching = (state: RunState, outputs: ReadonlyArray<string>, account: AccountRow): AccountRow =>
  outputs.length === 0
    ? account
    : amendAccount(account, {
        tasks: account.tasks.map((task) =>
          amendTask(task, { detached: isDetached(state.start.tasks, outputs, task.task) }),
        ),
      })

const accountFor = (state: RunState, stream: string, since: number, atMs: number): AccountRow =>
  accountOf(state, { stream, since }) ??
  amendAccount(detaching(state, state.run.detached, open(stream, since, state.start.tasks)), { openedAtMs: atMs })

/** Moves records from one account to the next, and with them what tasks have counted beyond the records that stay. */
const moving = (from: AccountRow, to: AccountRow, records: number): ReadonlyArray<AccountRow> => {
  const shifts = from.tasks.map((task) => {
    const excess = Math.max(0, accounted(task) - dueAt(from, task) + records)
    const processed = Math.min(excess, task.processed)
    return { processed, staged: excess - processed }
  })
  const shifted = (account: AccountRow, sign: 1 | -1): AccountRow =>
    amendAccount(account, {
      read: account.read + sign * records,
      tasks: account.tasks.map((task, index) => {
        const { processed = 0, staged = 0 } = shifts[index] ?? {}
        return amendTask(task, { processed: task.processed + sign * processed, staged: task.staged + sign * staged })
      }),
    })
  return [shifted(from, -1), shifted(to, 1)]
}

const changedAccounts = (state: RunState, { event, atMs }: Entry): ReadonlyArray<AccountRow> => {
  switch (event.type) {
    case "RunStarted":
      return inheritedAccounts(event).map((account) => ({ ...account, openedAtMs: atMs }))
    case "RunRestarted":
      return inheritedAccounts(state.start).map((account) => ({
        ...account,
        read: 0,
        openedAtMs: state.run.startedAtMs,
      }))
    case "RecordsRead": {
      if (event.records === 0) return []
      const account = accountFor(state, event.stream, event.since, atMs)
      return [amendAccount(account, { read: account.read + event.records })]
    }
    case "MarkMovedBack":
      return event.moved.flatMap(({ stream, records }) =>
        moving(
          accountFor(state, stream, event.since, atMs),
          accountFor(state, stream, event.checkpoint, atMs),
          records,
        ),
      )
    case "BatchRecorded": {
      const accounts: Array<AccountRow> = []
      for (const move of movesOf(event)) {
        // A batch whose records were all dropped can still move on after its account has settled.
        const account = accountOf(state, move.posting)
        if (account) accounts.push(postTo(account, move))
      }
      return accounts
    }
    case "RecordsParked":
      return [parking(HashMap.getUnsafe(state.accounts, shareKey(event)), event)]
    case "OutputDetached":
      return HashMap.toValues(state.accounts).map((account) =>
        detaching(state, [...state.run.detached, event.output], account),
      )
    case "CheckpointReleased":
      return HashMap.getUnsafe(state.checkpoints, checkpointKey(event)).streams.map((stream) =>
        amendAccount(HashMap.getUnsafe(state.accounts, shareKey({ stream, since: event.since })), { released: true }),
      )
    default:
      return []
  }
}

export const projectAccounts = (state: RunState, entry: Entry): ReadonlyArray<AccountRow> =>
  changedAccounts(state, entry).map(reckon)
