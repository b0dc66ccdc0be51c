import fc from "fast-check"
import { expect, it } from "vitest"
import { skewIn } from "../../../domain/read/skew.ts"
import { evenAssignment, loadsOf, skewOf } from "../../../domain/rows/assignment.ts"

const task = { name: "write", partitions: 4 }

const judged = (counts, rowOf = () => ({})) =>
  skewIn(
    [task],
    counts.map((records, bucket) => ({
      stream: "s",
      task: "write",
      host: null,
      bucket,
      partition: bucket % 4,
      checkpoint: 7,
      releasedRecords: records,
      releasedBytes: 10 * records,
      liveRecords: null,
      sampledAt: null,
      partitionBusyMs: null,
      ...rowOf(bucket, records),
    })),
  )[0]

const kinds = ({ findings }) => findings.map(({ kind }) => kind)

it("a poor assignment: 600, 200, 100 and 100 are a skew of 2.4, where 1.2 is possible", () => {
  const counts = [300, 100, 50, 50, 300, 100, 50, 50]
  const report = judged(counts)
  expect(report).toMatchObject({ skew: 2.4, bestPossibleSkew: 1.2, checkpoint: 7, basis: "released" })
  expect(report.partitions.map(({ records }) => records)).toEqual([600, 200, 100, 100])
  expect(skewOf(loadsOf(counts, report.bestAssignment, 4))).toBe(1.2)
  expect(kinds(report)).toEqual(["poor-assignment"])
})

it("a hot key is one that no assignment can spread", () => {
  const report = judged([700, 100, 100, 100])
  expect([report.skew, report.bestPossibleSkew, kinds(report)]).toEqual([2.8, 2.8, ["hot-key"]])
})

it("a slow partition takes longer for each record, and a full one does not", () => {
  const timed = (counts, busyMs) =>
    judged(counts, (bucket, liveRecords) => ({ liveRecords, partitionBusyMs: busyMs[bucket] }))
  expect(kinds(timed([100, 100, 100, 100], [200, 200, 1100, 200]))).toEqual(["slow-partition"])
  expect(kinds(timed([700, 100, 100, 100], [1400, 200, 200, 200]))).toEqual(["hot-key"])
})

it("what is missing is null, and the sample stands in until something is released", () => {
  const report = judged([30, 10], (_, liveRecords) => ({
    liveRecords,
    releasedRecords: null,
    releasedBytes: null,
    checkpoint: null,
  }))
  expect(report).toMatchObject({ basis: "live", checkpoint: null, skew: 3 })
  expect(report.partitions[0]).toEqual({ partition: 0, records: null, bytes: null, liveRecords: 30, busyMs: null })
  expect(skewIn([task], [])).toEqual([])
})

it("the search beats the greedy choice, and is never far from the best of all assignments", () => {
  expect(loadsOf([3, 3, 2, 2, 2], evenAssignment([3, 3, 2, 2, 2], 2), 2)).toEqual([6, 6])
  const least = ([weight, ...rest], loads) =>
    weight === undefined
      ? Math.max(...loads)
      : Math.min(...loads.map((load, to) => least(rest, loads.with(to, load + weight))))
  fc.assert(
    fc.property(fc.array(fc.nat(500), { maxLength: 7 }), (weights) => {
      expect(Math.max(...loadsOf(weights, evenAssignment(weights, 3), 3))).toBeLessThanOrEqual(
        (4 / 3) * least(weights, [0, 0, 0]),
      )
    }),
  )
})
