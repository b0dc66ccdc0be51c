import * as HashMap from "effect/HashMap"
import type { Command, CommandOf } from "../messages/commands.ts"
import { hostOf, partitionKey, partitionsOf, type RunState, streamsOf, taskOf } from "../state/state.ts"
import { inputsAgree, taskHasAccountedForAll, upstreamHasEnded } from "./guards/end-of-stream.ts"
import { partitionIsDeclared } from "./guards/names.ts"
import { everythingIsComplete, inheritedWorkIsComplete, nothingIsParked, taskIsAttached } from "./guards/run.ts"
import { endHosts } from "./hosts.ts"
import { onStream } from "./reading.ts"
import { isDetached } from "./task-tree.ts"
import { accept, type Parts, type Sequel, unless, type Verdict } from "./verdict.ts"

// The end of a stream, of each partition after it, and of the run.

export const endStream = (state: RunState, name: string): Verdict =>
  onStream(state, name, (_, { stream, ended, read }) =>
    accept(ended ? [] : [{ type: "StreamEnded", stream, records: read }]),
  )

export const endPartition = (before: RunState, command: Omit<CommandOf<"EndPartition">, "type">): Verdict =>
  onStream(before, command.stream, (state, stream) => {
    const task = taskOf(state, command.task)
    const unknown = partitionIsDeclared(state, command)
    if (unknown || !task) return unless(unknown, () => [])
    const row = HashMap.getUnsafe(state.partitions, partitionKey(command))
    if (row.ended) return unless(inputsAgree(row, command.inputs), () => [])
    return unless(
      taskIsAttached(state, task.name) ??
        upstreamHasEnded(state, stream, task, row) ??
        inputsAgree(row, command.inputs) ??
        taskHasAccountedForAll(state, stream, task, row),
      () => [
        { type: "PartitionEnded", stream: row.stream, task: row.task, partition: row.partition, inputs: row.inputs },
      ],
    )
  })

/** A host ends itself. Anyone else speaks for all. */
export const endInput = (state: RunState, { host }: Command): Parts =>
  endHosts(
    state,
    state.run.hosts.filter((row) => host === undefined || row.host === host),
  )

/** A host finishes its own share, and the last one closes the run. */
export const decideFinish = (state: RunState, command: Command): Verdict => {
  const own = hostOf(state, command.host)
  if (state.run.status === "finished" || own?.finished) return accept([])
  const parts = (): Parts => [...endInput(state, command), ...(own ? [{ type: "HostFinished" } as const] : [])]
  if (own && state.run.hosts.some((row) => row !== own && !row.finished)) return accept(parts())
  return unless(nothingIsParked(state) ?? everythingIsComplete(state) ?? inheritedWorkIsComplete(state), () => [
    ...parts(),
    { type: "RunFinished" },
  ])
}

/** Ends each stream and then its partitions, in pipeline order and under the usual guards, and finishes the run. */
export const decideConclude = (state: RunState, command: CommandOf<"Conclude">): Verdict => {
  const { tasks } = state.start
  const attached = tasks.filter(({ name }) => !isDetached(tasks, state.run.detached, name))
  const ends = streamsOf(state).flatMap(({ stream }): ReadonlyArray<Sequel> => {
    const rows = attached.flatMap((task) => partitionsOf(state, stream, task))
    return [
      (now) => endStream(now, stream),
      ...rows.map(({ task, partition }): Sequel => {
        return (now) => endPartition(now, { stream, task, partition })
      }),
    ]
  })
  return accept([...ends, (now) => decideFinish(now, command)])
}
