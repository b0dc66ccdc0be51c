import type { Blocker, Explanation } from "../answers.ts"
import { accounted, sum } from "../counts.ts"
import { type PartitionRow, type RunState, streamsOf } from "../state.ts"
import { asSentence, counted, printable } from "../text.ts"
import { ago, backlogSentence, taskSentence, waitSentence } from "./sentences.ts"
import { backlogOf, openPartitionsOf, patienceMs, type Shortfall, silentOf, type Wait, waitOf } from "./wait.ts"

/** What the log cannot say. */
export interface Circumstances {
  readonly nowMs: number
  /** Whether any process has the run open. */
  readonly isAttended: boolean
}

const kindOf = (wait: Wait | undefined, silent: ReadonlyArray<PartitionRow>, nowMs: number): Explanation["kind"] => {
  if (!wait || nowMs - wait.sinceMs < patienceMs) return "healthy"
  if (wait.checkpoint?.awaited.length) return "awaiting-host"
  // A task that has said nothing of unmarked records may be one that waits for the mark.
  const hasBegun = wait.shortfalls.some(({ task }) => accounted(task) > 0)
  if (wait.of === "cursor" && !(silent.length > 0 && hasBegun)) return "no-cursor"
  return silent.length > 0 ? "stalled-partition" : "slow-output"
}

const verdictOf = ({ run }: RunState, kind: Explanation["kind"], nowMs: number): string =>
  ({
    healthy: `is healthy, and its last event was ${ago(run.updatedAtMs, nowMs)}.`,
    "no-cursor": "has a source that sends no cursor.",
    "awaiting-host": "is waiting for a host.",
    "stalled-partition": "has a stalled partition.",
    "slow-output": "is moving, but an output is slow.",
    "dead-process": `has no live process, and its last event was ${ago(run.updatedAtMs, nowMs)}. Run it again, and it resumes from its last released cursor.`,
    finished: `finished ${ago(run.updatedAtMs, nowMs)}.`,
    failed: `failed ${ago(run.updatedAtMs, nowMs)}: ${asSentence(run.error ?? "")}`,
    superseded: "was taken over by a newer run.",
  })[kind]

const progressOf = (state: RunState): string => {
  const read = counted(
    sum(streamsOf(state), (stream) => stream.read),
    "record",
  )
  return state.run.status === "running"
    ? `It has read ${read}, and no checkpoint is pending.`
    : `It read ${read}, and left no checkpoint pending.`
}

const blockerOf = (
  { checkpoint, sinceMs }: Wait,
  { account, task, records }: Shortfall,
  silent: ReadonlyArray<PartitionRow>,
): Blocker => ({
  checkpoint: checkpoint?.checkpoint ?? null,
  stream: account.stream,
  task: task.task,
  records,
  since: new Date(sinceMs),
  partitions: silent.map(({ partition, reportedAtMs }) => ({
    partition,
    reportedAt: reportedAtMs === null ? null : new Date(reportedAtMs),
  })),
})

/** Says what holds a run up. It reads the open rows only, so it takes no longer as the log grows. */
export const explain = (state: RunState, { nowMs, isAttended }: Circumstances): Explanation => {
  const { start, run } = state
  // A closed run is described as it stood at its end.
  const thenMs = run.status === "running" ? nowMs : run.updatedAtMs
  const wait = waitOf(state)
  const [first, ...others] = wait?.shortfalls ?? []
  const later = others.findLast((shortfall) => backlogOf(shortfall) > 0)
  const silentIn = (shortfall?: Shortfall): ReadonlyArray<PartitionRow> =>
    wait && shortfall ? silentOf(state, shortfall, wait.sinceMs, thenMs) : []
  const namedIn = (shortfall: Shortfall): ReadonlyArray<PartitionRow> =>
    silentIn(shortfall).length > 0 ? silentIn(shortfall) : openPartitionsOf(state, shortfall)

  const live = isAttended ? kindOf(wait, silentIn(later ?? first), nowMs) : "dead-process"
  const kind = run.status === "running" ? live : run.status
  const sentences = [
    `Run ${start.number} of ${printable(start.pipeline)} ${verdictOf(state, kind, nowMs)}`,
    ...(wait && run.status !== "running" ? ["This is how it stood at its end."] : []),
    wait ? waitSentence(state, wait, thenMs) : progressOf(state),
    ...(first ? [taskSentence(first, namedIn(first), thenMs)] : []),
    ...(later && kind !== "healthy" ? [backlogSentence(later, namedIn(later), thenMs)] : []),
  ]
  const blocker = wait && first ? blockerOf(wait, first, silentIn(first)) : null
  return { pipeline: start.pipeline, run: start.number, status: run.status, kind, text: sentences.join(" "), blocker }
}
