import * as HashMap from "effect/HashMap"
import { accounted } from "../../counts.ts"
import { type PartitionRow, partitionsOf, type RunState, taskOf } from "../../state/state.ts"
import type { Shortfall } from "./wait.ts"

/** A wait shorter than this is no sign of anything. */
export const patienceMs = 10_000

/** A task's partitions that have not ended a stream, the longest silent first. One that works on another is not silent. */
export const openPartitionsOf = (state: RunState, stream: string, task: string): ReadonlyArray<PartitionRow> => {
  const declared = taskOf(state, task)
  const heard = new Map<number, Pick<PartitionRow, "reportedAtMs" | "reports">>()
  for (const { task: own, partition, reportedAtMs, reports } of HashMap.values(state.partitions)) {
    if (own !== task || reportedAtMs === null) continue
    const before = heard.get(partition)
    heard.set(partition, {
      reportedAtMs: Math.max(reportedAtMs, before?.reportedAtMs ?? 0),
      reports: reports + (before?.reports ?? 0),
    })
  }
  return (declared ? partitionsOf(state, stream, declared) : [])
    .filter(({ ended }) => !ended)
    .map((row) => ({ ...row, ...heard.get(row.partition) }))
    .sort((a, b) => (a.reportedAtMs ?? 0) - (b.reportedAtMs ?? 0))
}

/**
 * The partitions that have been silent for three times as long as they usually take. While another works on the stream, one that
 * never reported does not count, since a route may give it nothing.
 */
export const silentOf = (
  state: RunState,
  { account, task }: Shortfall,
  sinceMs: number,
  nowMs: number,
): ReadonlyArray<PartitionRow> => {
  const isSilent = ({ reportedAtMs, reports }: PartitionRow): boolean => {
    if (reportedAtMs === null) return nowMs - sinceMs >= patienceMs
    const usualMs = (reportedAtMs - state.run.startedAtMs) / Math.max(1, reports)
    return nowMs - reportedAtMs >= Math.max(patienceMs, Math.min(3 * usualMs, 30 * patienceMs))
  }
  const isBehind = ({ upTo }: PartitionRow): boolean => upTo <= account.since
  const open = openPartitionsOf(state, account.stream, task.task)
  const [silent, working] = [open.filter(isSilent), open.filter((row) => !isSilent(row))]
  const suspects = silent.filter((row) => row.reportedAtMs !== null || !working.some((other) => accounted(other) > 0))
  // One full queue soon starves the other partitions, so those that are behind come first.
  return suspects.some(isBehind) || working.some(isBehind) ? suspects.filter(isBehind) : suspects
}
