import type { Blocker, Lag } from "../../../../domain/read/explain/explanation.ts"
import { percentilesOf } from "../../../../domain/read/percentiles.ts"
import type { Span } from "../../../../domain/read/timeline.ts"
import type { TaskView } from "../../../../domain/read/views.ts"
import type { Json } from "../data/api.ts"

/** One partition's row of the timeline. */
export interface Lane {
  readonly task: string
  readonly partition: number
  readonly spans: ReadonlyArray<Span>
  /** The mean time that its batches took. Null if it has none here. */
  readonly meanMs: number | null
  readonly isSlow: boolean
  /** Set if it holds the run up: when it was last heard from, or when the wait began. */
  readonly silentSinceMs: number | undefined
}

const [slowFactor, leastLagMs, mostLanes] = [2.5, 50, 16]

/** How far a task is behind, if it is what holds the run up. */
export const lagOf = (blocker: Json<Blocker> | null, task: string): Json<Lag> | undefined =>
  [blocker, blocker?.heldBy].find((lag) => lag?.task === task) ?? undefined

const meanOf = (spans: ReadonlyArray<Span>): number | null =>
  spans.length === 0
    ? null
    : spans.reduce((ms, { fromMs, toMs }) => ms + toMs - fromMs, 0) / new Set(spans.map(({ batch }) => batch)).size

const urgencyOf = ({ silentSinceMs, meanMs }: Lane): number =>
  silentSinceMs === undefined ? (meanMs ?? -1) : Number.MAX_VALUE

/** A task's lanes. Of a great many, the silent and the slowest are kept. Slow is by comparison with the task's median. */
export const lanesOf = (
  { task, partitions }: TaskView,
  all: ReadonlyArray<Span>,
  blocker: Json<Blocker> | null,
): ReadonlyArray<Lane> => {
  const byPartition = Array.from({ length: partitions }, (): Array<Span> => [])
  for (const span of all) if (span.task === task) byPartition[span.partition]?.push(span)
  const means = byPartition.map(meanOf)
  const usualMs = percentilesOf(means.filter((ms) => ms !== null)).p50 ?? 0
  return byPartition
    .map((spans, partition): Lane => {
      const meanMs = means[partition] ?? null
      const silent = lagOf(blocker, task)?.partitions.find((one) => one.partition === partition)
      return {
        task,
        partition,
        spans,
        meanMs,
        isSlow: meanMs !== null && meanMs >= Math.max(slowFactor * usualMs, usualMs + leastLagMs),
        silentSinceMs: silent && blocker ? Date.parse(silent.reportedAt ?? blocker.since) : undefined,
      }
    })
    .sort((a, b) => urgencyOf(b) - urgencyOf(a))
    .slice(0, mostLanes)
    .sort((a, b) => a.partition - b.partition)
}

/** The span that is nearest to a time. */
export const nearest = (spans: ReadonlyArray<Span>, atMs: number): Span | undefined => {
  const distanceOf = ({ fromMs, toMs }: Span): number => Math.max(0, fromMs - atMs, atMs - toMs)
  return spans.toSorted((a, b) => distanceOf(a) - distanceOf(b))[0]
}

/** Where a key leads from a span. Nothing if it is not a key of the timeline. */
export const stepFrom = (from: Span | undefined, key: string, all: ReadonlyArray<Lane>): Span | undefined => {
  const lanes = all.filter(({ spans }) => spans.length > 0)
  const row = lanes.findIndex(({ spans }) => from !== undefined && spans.includes(from))
  const spans = lanes[row]?.spans
  if (!from || !spans)
    return key.startsWith("Arrow") ? (lanes.find(({ isSlow }) => isSlow) ?? lanes[0])?.spans.at(-1) : undefined
  const along = (steps: number): Span => spans[spans.indexOf(from) + steps] ?? from
  const across = (steps: number): Span => nearest(lanes[row + steps]?.spans ?? [], from.toMs) ?? from
  return {
    ArrowLeft: along(-1),
    ArrowRight: along(1),
    ArrowUp: across(-1),
    ArrowDown: across(1),
    Home: spans[0],
    End: spans.at(-1),
  }[key]
}
