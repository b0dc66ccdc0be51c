import * as HashMap from "effect/HashMap"
import { reckon } from "../balance.ts"
import { noCounts } from "../counts.ts"
import type { Entry, EventOf, Task } from "../events.ts"
import { addWriting, nothingWritten } from "../receipts.ts"
import { type AccountRow, accountOf, checkpointKey, type RunState } from "../state.ts"
import { shareKey } from "../tally.ts"
import { isDetached } from "../tasks.ts"
import { applyMove, type Move, movesOf } from "./postings.ts"

const open = (stream: string, since: number, tasks: ReadonlyArray<Omit<Task, "partitions">>): AccountRow => ({
  stream,
  since,
  read: 0,
  released: false,
  settled: false,
  tasks: tasks.map(({ name, after, reaches }) => ({
    ...noCounts,
    ...nothingWritten,
    task: name,
    after,
    reaches,
    short: 0,
    detached: false,
  })),
})

/** Rule 15: what an output still owes is an account of its own, released from the start, with no task before it. */
export const inheritedAccounts = (start: EventOf<"RunStarted">): ReadonlyArray<AccountRow> =>
  start.inherited.totals
    .filter((total) => total.owed > 0)
    .map(({ stream, output, owed }, index) => ({
      ...open(stream, -1 - index, [{ name: output, after: null, reaches: "complete" }]),
      read: owed,
      released: true,
    }))

export const postTo = (account: AccountRow, move: Move): AccountRow => ({
  ...account,
  tasks: account.tasks.map((task) =>
    task.task === move.task ? addWriting(applyMove(task, move), move.writing) : task,
  ),
})

const detaching = (state: RunState, outputs: ReadonlyArray<string>, account: AccountRow): AccountRow => ({
  ...account,
  tasks: account.tasks.map((task) => ({ ...task, detached: isDetached(state.start.tasks, outputs, task.task) })),
})

const changedAccounts = (state: RunState, { event }: Entry): ReadonlyArray<AccountRow> => {
  switch (event.type) {
    case "RunStarted":
      return inheritedAccounts(event)
    case "RunRestarted":
      return inheritedAccounts(state.start).map((account) => ({ ...account, read: 0 }))
    case "RecordsRead": {
      if (event.records === 0) return []
      const account =
        accountOf(state, event) ??
        detaching(state, state.run.detached, open(event.stream, event.since, state.start.tasks))
      return [{ ...account, read: account.read + event.records }]
    }
    case "BatchRecorded":
      // A batch whose records were all dropped can still move on after its account has settled.
      return movesOf(event).flatMap((move) => {
        const account = accountOf(state, move.posting)
        return account ? [postTo(account, move)] : []
      })
    case "OutputDetached":
      return HashMap.toValues(state.accounts).map((account) =>
        detaching(state, [...state.run.detached, event.output], account),
      )
    case "CheckpointReleased":
      return HashMap.getUnsafe(state.checkpoints, checkpointKey(event)).streams.map((stream) => ({
        ...HashMap.getUnsafe(state.accounts, shareKey({ stream, since: event.since })),
        released: true,
      }))
    default:
      return []
  }
}

export const projectAccounts = (state: RunState, entry: Entry): ReadonlyArray<AccountRow> =>
  changedAccounts(state, entry).map(reckon)
