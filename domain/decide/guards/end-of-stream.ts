import * as HashMap from "effect/HashMap"
import { accounted, kept, sum } from "../../counts.ts"
import { LedgerError } from "../../errors.ts"
import type { Task } from "../../messages/events.ts"
import { inheritedBy } from "../../pipeline/inheritance.ts"
import { isReplay } from "../../state/balance.ts"
import { type PartitionRow, partitionsOf, type RunState, type StreamRow, taskOf } from "../../state/state.ts"
import { counted, figure, printable, quoted } from "../../text.ts"
import { type Guard, label, pass } from "./guard.ts"

const where = ({ stream, task, partition }: PartitionRow): LedgerError["details"] => ({ stream, task, partition })

/** Rule 7: records after the end would never be waited for. */
export const streamIsOpen = ({ stream, ended, read }: StreamRow, records: number): Guard =>
  ended
    ? new LedgerError(
        "AFTER_END_OF_STREAM",
        `Stream ${quoted(stream)} ended at ${counted(read, "record")}, and cannot be read on to ${figure(read + records)}.`,
        { stream, expected: read, actual: read + records },
      )
    : pass

/** Rule 7: a new batch after the end means that the end overtook data, so later counts cannot be trusted. */
export const partitionIsOpen = (row: PartitionRow, inputs: number): Guard =>
  row.ended
    ? new LedgerError(
        "AFTER_END_OF_STREAM",
        `${label(row)} ended ${quoted(row.stream)} at input ${figure(row.inputs)}, and now reports input ${figure(row.inputs + inputs)}.`,
        { ...where(row), expected: row.inputs, actual: row.inputs + inputs },
      )
    : pass

/** Rule 8: an end that overtakes a sibling's last batch is caught where it happens. */
export const upstreamHasEnded = (state: RunState, stream: StreamRow, task: Task, row: PartitionRow): Guard => {
  const refuse = (what: string): Guard =>
    new LedgerError("UPSTREAM_NOT_ENDED", `${label(row)} cannot end ${quoted(row.stream)} before ${what}.`, where(row))
  const parent = taskOf(state, task.after)
  if (!parent) return stream.ended ? pass : refuse("the stream itself has ended")
  const open = partitionsOf(state, row.stream, parent).filter((partition) => !partition.ended)
  return open[0]
    ? refuse(`${label(open[0])} has: ${parent.partitions - open.length} of ${parent.partitions} partitions have ended`)
    : pass
}

/** Rule 9: a partition's own count of its inputs shows whether a report was lost. */
export const inputsAgree = (row: PartitionRow, claimed: number | undefined): Guard =>
  claimed === undefined || claimed === row.inputs
    ? pass
    : new LedgerError(
        "UNBALANCED",
        `${label(row)} has reported ${counted(row.inputs, "input")} of ${quoted(row.stream)}, but claims ${figure(claimed)} at its end.`,
        { ...where(row), expected: row.inputs, actual: claimed },
      )

/** A replay adds to what the first task of its way is handed, and goes to none of the tasks that fork off it. */
const replayedTo = (state: RunState, stream: string, { name, after }: Task): number =>
  state.start.inherited.spooled.length === 0
    ? 0
    : sum(HashMap.values(state.accounts), (account) => {
        if (account.stream !== stream || !isReplay(account)) return 0
        const own = account.tasks.find(({ task }) => task === name)
        // Detaching drops the spool, perhaps before it was read.
        const isDropped = account.tasks.some(({ parked, detached }) => parked > 0 && detached)
        if (own) return after !== null ? 0 : isDropped ? accounted(own) : account.read
        return -sum(account.tasks, (task) => (task.task === after ? kept(task) : 0))
      })

/** Rule 9: once its last partition ends, a task can never make up for a missing record. */
export const taskHasAccountedForAll = (state: RunState, stream: StreamRow, task: Task, row: PartitionRow): Guard => {
  const partitions = partitionsOf(state, row.stream, task)
  if (partitions.some((other) => other.partition !== row.partition && !other.ended)) return pass
  const parent = taskOf(state, task.after)
  const handedOn = parent ? sum(partitionsOf(state, row.stream, parent), kept) : stream.read
  const expected = handedOn + inheritedBy(state, row.stream, task.name) + replayedTo(state, row.stream, task)
  const actual = sum(partitions, accounted)
  return actual === expected
    ? pass
    : new LedgerError(
        "UNBALANCED",
        `${label(row)} is the last of ${printable(task.name)} to end ${quoted(row.stream)}, but the task has counted ${figure(actual)} of the ${counted(expected, "record")} that it was handed.`,
        { ...where(row), expected, actual },
      )
}
