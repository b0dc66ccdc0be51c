import * as HashMap from "effect/HashMap"
import { atLeast, type BatchState, batchStates, sum } from "../counts.ts"
import type { Task } from "../messages/events.ts"
import { inheritedBy } from "../pipeline/inheritance.ts"
import { parkedAt } from "../state/balance.ts"
import { isDone, type PartitionRow, partitionsOf, type RunState, type StreamRow, streamsOf } from "../state/state.ts"
import { printable } from "../text.ts"

const line = (task: Task, slot: number | "TOTAL", state: BatchState, rows: ReadonlyArray<PartitionRow>): string => {
  const records = sum(rows, (row) => atLeast(row, state))
  const inputs = sum(rows, (row) => row.inputs)
  const done = isDone(rows) ? `done: true, saw eos at input ${inputs}` : "done: false"
  const remarks = inputs === records ? `(${done})` : ` (inputs: ${inputs}, ${done})`
  return `${printable(task.name)}[${slot}](${state.toUpperCase()}): ${records} records ${remarks}`
}

const taskLines = (task: Task, rows: ReadonlyArray<PartitionRow>): ReadonlyArray<string> =>
  batchStates
    .filter((state) => state === task.reaches || rows.some((row) => row.states.includes(state)))
    .flatMap((state) => [
      ...rows.map((row) => line(task, row.partition, state, [row])),
      line(task, "TOTAL", state, rows),
    ])

const streamLine = (state: RunState, { stream, read, ended }: StreamRow): string => {
  const inherited = Math.max(...state.start.tasks.map((task) => inheritedBy(state, stream, task.name)))
  const remarks = `${inherited > 0 ? `inherited: ${inherited}, ` : ""}done: ${ended}`
  return `Stream ${printable(stream)}: Records Read: ${read} (${remarks})`
}

const detachedLines = ({ run }: RunState, { outputs }: StreamRow): ReadonlyArray<string> =>
  outputs
    .filter(({ output }) => run.detached.includes(output))
    .map(({ output, abandoned }) => `${printable(output)}[TOTAL](ABANDONED): ${abandoned} records (detached)`)

const parkedLines = ({ start, accounts }: RunState, stream: string): ReadonlyArray<string> => {
  if (start.deadlines.parkAfterMs === undefined && start.inherited.spooled.length === 0) return []
  const own = HashMap.toValues(accounts).filter((account) => account.stream === stream)
  return start.tasks.flatMap(({ name }) => {
    const parked = sum(own, (account) =>
      parkedAt(
        account,
        account.tasks.find(({ task }) => task === name),
      ),
    )
    return parked > 0 ? [`${printable(name)}[TOTAL](PARKED): ${parked} records (in the spool)`] : []
  })
}

/** The debug report: for each stream, how far its records have got in every partition of every task. */
export const debugReport = (state: RunState): string =>
  streamsOf(state)
    .flatMap((stream) => [
      streamLine(state, stream),
      ...state.start.tasks.flatMap((task) => taskLines(task, partitionsOf(state, stream.stream, task))),
      ...parkedLines(state, stream.stream),
      ...detachedLines(state, stream),
    ])
    .join("\n")
