import * as HashMap from "effect/HashMap"
import { dropped, sum } from "../counts.ts"
import { nothingWouldBeLost } from "../decide/guards/rollover.ts"
import { isOutput } from "../decide/task-tree.ts"
import type { EventOf, LedgerEvent, Series } from "../messages/events.ts"
import { outputsOf } from "../state/balance.ts"
import { partitionsOf, type RunState, streamsOf } from "../state/state.ts"
import { startRun } from "./inheritance.ts"

// Rule 19. The runs that continue one another are a series.

/** The series that a run belongs to, with the sums of the runs before it. */
export const seriesOf = ({ continues, id, number }: EventOf<"RunStarted">): Series =>
  continues ?? { id, run: number, checkpoints: 0, read: 0, complete: 0, cursors: null }

/** The same, with this run's own figures added. A record is complete once every attached output has it. */
const seriesThrough = (state: RunState): Series => {
  const { start, run } = state
  const [before, streams] = [seriesOf(start), streamsOf(state)]
  const outputs = start.tasks.filter(({ name }) => isOutput(start.tasks, name) && !run.detached.includes(name))
  const completeIn = ({ stream }: { readonly stream: string }): number =>
    Math.min(...outputs.map((task) => sum(partitionsOf(state, stream, task), ({ complete }) => complete)))
  return {
    ...before,
    cursors: run.cursors,
    checkpoints: before.checkpoints + run.checkpoints,
    read: before.read + sum(streams, ({ read }) => read),
    complete: before.complete + (outputs.length > 0 ? sum(streams, completeIn) : 0),
  }
}

/** When a run is at its limit. One without a checkpoint never is, or an idle job would leave empty runs for ever. */
export const limitAtMs = ({ start: { rollover = {} }, run }: RunState): number => {
  const { events = Infinity, afterMs = Infinity } = rollover
  if (run.status !== "running" || run.checkpoints === 0) return Infinity
  return run.version >= events ? 0 : run.startedAtMs + afterMs
}

/**
 * Whether a run can roll over while its callers hold tallies. The later report of a batch repeats what the batch has
 * dropped, and the next run would count that against the records that it has inherited.
 */
export const isAtRest = (state: RunState): boolean =>
  !nothingWouldBeLost(state) &&
  HashMap.every(state.accounts, (account) => account.since < 0 || sum(outputsOf(account), dropped) === 0)

/** The first events of the run that continues this one. It has the same plan, and what has ended or is detached stays so. */
export const continuationOf = (
  previous: RunState,
  id: string,
): readonly [EventOf<"RunStarted">, ...ReadonlyArray<LedgerEvent>] => {
  const { start, run } = previous
  const streams = streamsOf(previous)
  const { name, disposable = false, declaresByUse = false, labels = {} } = start
  const traits = { name, disposable, declaresByUse, labels, seed: undefined, takeover: false }
  const plan = { ...start, ...traits, streams: streams.map(({ stream }) => stream) }
  const [started, ...added] = startRun(plan, id, { previous })
  const reason = "It was detached before the run rolled over."
  const ends = streams.flatMap(({ stream, ended }): ReadonlyArray<LedgerEvent> => {
    if (!ended) return []
    const rows = start.tasks.flatMap((task) => partitionsOf(previous, stream, task)).filter((row) => row.ended)
    return [
      { type: "StreamEnded", stream, records: 0 },
      ...rows.map(
        ({ task, partition }): LedgerEvent => ({ type: "PartitionEnded", stream, task, partition, inputs: 0 }),
      ),
    ]
  })
  return [
    { ...started, continues: seriesThrough(previous) },
    ...added,
    ...run.detached.map((output): LedgerEvent => ({ type: "OutputDetached", output, reason, abandoned: 0 })),
    ...ends,
  ]
}
