import * as HashMap from "effect/HashMap"
import { accounted, noCounts } from "../../counts.ts"
import { isOutput } from "../../decide/task-tree.ts"
import type { Entry, EventOf } from "../../messages/events.ts"
import { amendPartition } from "../amend.ts"
import { type PartitionRow, partitionKey, type RunState } from "../state.ts"
import { applyMove, movesOf } from "./postings.ts"

const declare = ({ start: { tasks } }: RunState, stream: string): ReadonlyArray<PartitionRow> =>
  tasks.flatMap(({ name, partitions }) =>
    Array.from({ length: partitions }, (_, partition) => ({
      ...noCounts,
      stream,
      task: name,
      partition,
      output: isOutput(tasks, name),
      inputs: 0,
      reports: 0,
      upTo: -1,
      ended: false,
      states: [],
      reportedAtMs: null,
    })),
  )

const count = (before: PartitionRow, event: EventOf<"BatchRecorded">, atMs: number): PartitionRow => {
  const moves = movesOf(event).filter((move) => move.posting.stream === before.stream)
  const after = moves.reduce(applyMove, amendPartition(before))
  return Object.assign(after, {
    inputs: before.inputs + (event.inputs ?? accounted(after) - accounted(before)),
    reports: before.reports + 1,
    upTo: Math.max(before.upTo, moves.at(-1)?.posting.since ?? -1),
    states: before.states.includes(event.state) ? before.states : [...before.states, event.state],
    reportedAtMs: atMs,
  })
}

export const projectPartitions = (state: RunState, { event, atMs }: Entry): ReadonlyArray<PartitionRow> => {
  switch (event.type) {
    case "StreamAdded":
      return declare(state, event.stream)
    case "BatchRecorded":
      return [...new Set(event.postings.map((posting) => posting.stream))].map((stream) => {
        const key = partitionKey({ stream, task: event.task, partition: event.partition })
        return count(HashMap.getUnsafe(state.partitions, key), event, atMs)
      })
    case "PartitionEnded":
      return [{ ...HashMap.getUnsafe(state.partitions, partitionKey(event)), ended: true, reportedAtMs: atMs }]
    default:
      return []
  }
}
