import * as Effect from "effect/Effect"
import { expect, it } from "vitest"
import { bucketOf } from "../../src/index.ts"
import { expectSoon, range, sink, workshop } from "./harness.ts"

const keyIn = (bucket) =>
  range(10_000)
    .map(String)
    .find((key) => bucketOf(key) === bucket)
const items = [300, 100, 50, 50, 300, 100, 50, 50].flatMap((count, bucket) => range(count).fill(keyIn(bucket)))
const keyed = (more, route) => sink([], { partitions: 4, route: { key: String, bytesOf: () => 10, ...route }, ...more })
const source = (feed) => feed.emit("s", items, { cursor: "a" })

it("a keyed stage keeps figures that show a poor assignment, and the best one cures it", async () => {
  const { load, ask } = await workshop()
  await load({ stages: keyed(), source, flush: { rows: 64 } })
  const [report] = await ask("skew", "p")
  expect(report).toMatchObject({
    skew: 2.4,
    bestPossibleSkew: 1.2,
    checkpoint: 1,
    hosts: [{ host: null, records: 1000, bytes: 10_000 }],
  })
  await load({ stages: keyed({}, { assignment: report.bestAssignment }), source })
  expect(await ask("skew", "p")).toMatchObject([{ skew: 1.2 }])
  await ask("rebuild")
  expect(await ask("skew", "p", 1)).toEqual([report])
})

it("released figures stop at the newest released checkpoint, and the sample goes on without an event", async () => {
  const { start, ask, advance } = await workshop()
  const next = (feed) => feed.emit("s", [keyIn(0), keyIn(9)])
  start({
    stages: keyed(),
    flush: { rows: 2000 },
    source: (feed) => Effect.all([source(feed), next(feed), Effect.never]),
  })
  await expectSoon(() => advance(1000).then(() => ask("runs"))).toMatchObject([{ recordsComplete: 1002 }])
  const events = await ask("events")
  await expectSoon(() =>
    advance(1000).then(async () => (await ask("buckets")).filter(({ bucket }) => bucket % 9 === 0)),
  ).toMatchObject([
    { bucket: 0, partition: 0, releasedRecords: 300, liveRecords: 301, checkpoint: 1, sampledAt: expect.any(Date) },
    { bucket: 9, partition: 1, releasedRecords: null, liveRecords: 1 },
  ])
  expect(await ask("events")).toEqual(events)
})

it("a partition that hangs is called slow", async () => {
  const { start, ask, advance } = await workshop()
  const stages = keyed({ map: ({ partition }) => (partition === 2 ? Effect.never : Effect.void) })
  start({ stages, source: (feed) => feed.emit("s", range(1000), { cursor: "a" }) })
  const findings = () =>
    advance(1000).then(() =>
      ask("skew", "p").then(
        ([task]) => task?.findings,
        () => [],
      ),
    )
  await expectSoon(findings).toMatchObject([{ kind: "slow-partition", text: expect.stringContaining("partition 2") }])
})

it("the report is empty before any data, and a wrong assignment is refused", async () => {
  const { load, ask } = await workshop()
  await load({ stages: keyed(), source: () => Effect.void })
  expect(await ask("skew", "p")).toEqual([])
  await expect(load({ stages: keyed({}, { assignment: range(256) }), source })).rejects.toThrow("each from 0 to 3")
})
