import type { Skew } from "../answers.ts"
import { sum } from "../counts.ts"
import type { Task } from "../messages/events.ts"
import { bucketCount, byModulo, evenAssignment, loadsOf, skewOf } from "../rows/assignment.ts"
import { counted, duration } from "../text.ts"
import type { BucketView } from "./views.ts"

type Rows = ReadonlyArray<BucketView>
type Findings = Skew["findings"]

/** Less than a quarter over is the noise of hashing, and not worth a word. */
const notable = 1.25
const slowFactor = 2
const leastBusyMs = 1000

const rounded = (ratio: number): number => Math.round(ratio * 100) / 100

const total = (rows: Rows, figure: (row: BucketView) => number | null): number | null =>
  rows.some((row) => figure(row) !== null) ? sum(rows, (row) => figure(row) ?? 0) : null

/** Every bucket of a partition repeats its time, once for each stream and host. */
const busyMsOf = (rows: Rows): number | null =>
  total([...new Map(rows.map((row) => [`${row.stream}\0${row.host}`, row])).values()], (row) => row.partitionBusyMs)

const hotKey = (weights: ReadonlyArray<number>, partitions: number): Findings => {
  const [most, all] = [Math.max(...weights), sum(weights, Number)]
  if (most * partitions <= notable * all) return []
  const text = `A hot key: bucket ${weights.indexOf(most)} alone has ${Math.round((100 * most) / all)}% of the records, which no assignment can spread. Use a finer key.`
  return [{ kind: "hot-key", text }]
}

const poorAssignment = (skew: number, best: number): Findings => {
  const text = `A poor assignment: moving buckets would bring the skew from ${rounded(skew)} to ${rounded(best)}.`
  return skew > notable * best ? [{ kind: "poor-assignment", text }] : []
}

/** Only one that is clearly the busiest can be slow: a partition with few records pays more for each, since a batch has a fixed cost. */
const slowPartition = (partitions: Skew["partitions"]): Findings => {
  const [busiest, ...others] = partitions
    .flatMap(({ partition, busyMs, liveRecords }) =>
      busyMs !== null && liveRecords ? [{ partition, busyMs, liveRecords }] : [],
    )
    .sort((a, b) => b.busyMs - a.busyMs)
  const othersMs = sum(others, ({ busyMs }) => busyMs)
  if (!busiest || others.length === 0 || busiest.busyMs < Math.max(leastBusyMs, (notable * othersMs) / others.length))
    return []
  const usualMs = (busiest.liveRecords * othersMs) / sum(others, ({ liveRecords }) => liveRecords)
  const text = `A slow partition: partition ${busiest.partition} has spent ${duration(busiest.busyMs)} on ${counted(busiest.liveRecords, "record")}, for which the others would need ${duration(usualMs)}.`
  return busiest.busyMs > slowFactor * usualMs ? [{ kind: "slow-partition", text }] : []
}

const judge = (task: Task, rows: Rows, isParked: boolean): Skew => {
  const has = (figure: "releasedRecords" | "liveRecords"): boolean => rows.some((row) => row[figure] !== null)
  // Parked records are released before their task reports them, so a partition that hangs would look like an idle one.
  const basis = has("releasedRecords") && !(isParked && has("liveRecords")) ? "released" : "live"
  const released = (some: Rows): Record<"records" | "bytes", number | null> => ({
    records: total(some, (row) => row.releasedRecords),
    bytes: total(some, (row) => row.releasedBytes),
  })
  const weights = Array.from({ length: bucketCount }, () => 0)
  const assignment = [...byModulo(task.partitions)]
  for (const { bucket, partition, releasedRecords, liveRecords } of rows) {
    weights[bucket] = (weights[bucket] ?? 0) + ((basis === "released" ? releasedRecords : liveRecords) ?? 0)
    assignment[bucket] = partition
  }
  const partitions = Array.from({ length: task.partitions }, (_, partition) => {
    const own = rows.filter((row) => row.partition === partition)
    return { partition, ...released(own), liveRecords: total(own, (row) => row.liveRecords), busyMs: busyMsOf(own) }
  })
  const skew = skewOf(partitions.map(({ records, liveRecords }) => (basis === "released" ? records : liveRecords) ?? 0))
  const found = evenAssignment(weights, task.partitions)
  const best = skewOf(loadsOf(weights, found, task.partitions))
  const samples = rows.flatMap(({ sampledAt }) => sampledAt ?? [])
  return {
    task: task.name,
    basis,
    checkpoint:
      basis === "released" ? rows.reduce((newest, row) => Math.max(newest, row.checkpoint ?? 0), 0) || null : null,
    sampledAt: samples.reduce<Date | null>((oldest, at) => (oldest && oldest < at ? oldest : at), null),
    skew: rounded(skew),
    bestPossibleSkew: rounded(Math.min(skew, best)),
    bestAssignment: best < skew ? found : assignment,
    partitions,
    hosts: [...new Set(rows.map(({ host }) => host))].map((host) => ({
      host,
      ...released(rows.filter((row) => row.host === host)),
    })),
    findings: [...hotKey(weights, task.partitions), ...poorAssignment(skew, best), ...slowPartition(partitions)],
  }
}

/** The keyed tasks that have had any records, the most skewed first. */
export const skewIn = (tasks: ReadonlyArray<Task>, buckets: Rows, isParked = false): ReadonlyArray<Skew> =>
  tasks
    .flatMap((task) => {
      const rows = buckets.filter((row) => row.task === task.name)
      return rows.length > 0 ? [judge(task, rows, isParked)] : []
    })
    .sort((a, b) => b.skew - a.skew)
