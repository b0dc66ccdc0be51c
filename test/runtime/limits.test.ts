import * as Effect from "effect/Effect"
import * as Latch from "effect/Latch"
import { describe, expect, it } from "vitest"
import { estimate } from "../../src/runtime/measure.ts"
import { collector, expectSoon, range, sink, workshop } from "./harness.ts"

const never = { rows: Infinity, bytes: Infinity, afterMs: Infinity }
const sized = (bytes) => () => ({ records: 1, bytes })
const lengths = (batches) => batches.map((batch) => (batch.items ?? batch).length)

/** Counts the items that the runtime has taken and the output has not finished. */
const gauge = (bytes) => {
  const level = { now: 0, peak: 0, finished: 0 }
  return {
    level,
    measure: () => {
      level.peak = Math.max(level.peak, ++level.now)
      return { records: 1, bytes }
    },
    finish: (held) =>
      Effect.sync(() => {
        level.now -= held.length
        level.finished += held.length
      }),
  }
}

describe("a batch is closed", () => {
  it.for([
    ["4 rows", { rows: 4 }],
    ["400 bytes", { bytes: 400 }],
  ])("at %s, by the feed and by an accumulator", async ([, flush]) => {
    const { load } = await workshop()
    const [mapped, finished] = [[], []]
    const flow = { measure: sized(100), source: (feed) => feed.emit("s", range(10)) }
    await load({ ...flow, flush, stages: sink(mapped) })
    await load({ ...flow, flush: { rows: 1 }, stages: collector(finished, { flush: { ...never, ...flush } }) })
    expect(lengths(mapped)).toEqual([4, 4, 2])
    expect(lengths(finished)).toEqual([4, 4, 2])
  })

  it("after 1,000 ms of a quiet stream, each time it goes quiet", async () => {
    const { start, advance, run } = await workshop()
    const written = []
    let feed
    start({
      stages: sink(written),
      source: (given) =>
        Effect.andThen(
          Effect.sync(() => (feed = given)),
          Effect.never,
        ),
    })
    await expectSoon(() => feed).toBeDefined()
    for (const round of [0, 1]) {
      await run(feed.emit("s", ["early"]))
      await advance(999)
      await run(feed.emit("s", ["late"]))
      await advance(1)
      await expectSoon(() => written[round]?.items).toEqual(["early", "late"])
    }
  })

  it("after the flush interval for one record and one cursor, which is then released, while the source stays open", async () => {
    const { start, advance } = await workshop()
    const [accepted, released] = [[], []]
    start({
      stages: collector([], { accept: (held) => Effect.sync(() => accepted.push(held) && held) }),
      source: (feed) => Effect.andThen(feed.emit("s", [1], { cursor: "1" }), Effect.never),
      onReleased: ({ cursor }) => Effect.sync(() => released.push(cursor)),
    })
    await expectSoon(() => accepted).toHaveLength(1)
    await advance(999)
    expect(released).toEqual([])
    await advance(1)
    await expectSoon(() => released).toEqual(["1"])
  })
})

describe("a queue of 2", () => {
  it("stops the source at 4 batches: one in the stage, two waiting and one at the door", async () => {
    const { start, ask } = await workshop()
    const gate = Latch.makeUnsafe()
    let emitted = 0
    const loader = start({
      flush: { rows: 1 },
      stages: sink([], { map: () => gate.await }),
      source: (feed) => Effect.forEach(range(20), (item) => Effect.map(feed.emit("s", [item]), () => emitted++)),
    })
    await expectSoon(() => ask("runs")).toMatchObject([{ recordsRead: 4 }])
    expect(emitted).toBe(3)
    gate.openUnsafe()
    await loader.done()
    expect(emitted).toBe(20)
  })
})

describe("the byte budget", () => {
  it("holds 200 rows of 2 MB to 8 at a time, though no batch ever fills", async () => {
    const { load } = await workshop()
    const { level, measure, finish } = gauge(2e6)
    await load({
      flush: never,
      budgetBytes: 16e6,
      measure,
      stages: collector([], { name: "first", reaches: "processed", partitions: 3, finish: Effect.succeed }).to(
        collector([], { partitions: 2, finish }),
      ),
      source: (feed) => feed.emit("s", range(200)),
    })
    expect(level).toEqual({ now: 0, peak: 8, finished: 200 })
  })

  it("holds 500 streams of 10 rows to 1,000 rows at a time", async () => {
    const { load, ask } = await workshop()
    const { level, measure, finish } = gauge(100)
    await load({
      budgetBytes: 100_000,
      measure,
      stages: collector([], { partitions: 2, route: "stream", finish }),
      source: (feed) => Effect.forEach(range(500), (stream) => feed.emit(`s${stream}`, range(10))),
    })
    expect(level).toEqual({ now: 0, peak: 1000, finished: 5000 })
    expect(await ask("runs")).toMatchObject([{ status: "finished", recordsComplete: 5000 }])
  })

  it("lets through a row that is larger than all of it", async () => {
    const { load } = await workshop()
    const finished = []
    await load({ budgetBytes: 10, stages: collector(finished), source: (feed) => feed.emit("s", ["big", "bigger"]) })
    expect(finished).toEqual([["big"], ["bigger"]])
  })

  it.for([[false], [true]])(
    "keeps under 40 of 1,000 cursors waiting behind one record (spills: %s)",
    async ([spills]) => {
      const { load } = await workshop()
      const released = []
      let mostWaiting = 0
      await load({
        budgetBytes: 10_000,
        stages: collector([], { spills }),
        source: Effect.fnUntraced(function* (feed) {
          yield* feed.emit("s", ["only"])
          for (const cursor of range(1000)) {
            yield* feed.checkpoint({ stream: "s", cursor: String(cursor) })
            mostWaiting = Math.max(mostWaiting, cursor + 1 - released.length)
          }
        }),
        onReleased: ({ cursor }) => Effect.sync(() => released.push(Number(cursor))),
      })
      expect(released).toEqual(range(1000))
      expect(mostWaiting).toBeLessThan(40)
    },
  )

  it("does not cut short a batch that has spilled, since that would free nothing", async () => {
    const { load } = await workshop()
    const finished = []
    await load({
      budgetBytes: 500,
      measure: sized(100),
      stages: collector(finished, { spills: true, flush: { rows: 50 } }),
      source: (feed) => feed.emit("s", range(100)),
    })
    expect(lengths(finished)).toEqual([50, 50])
  })

  it("does not wait for rows or cursors that only the end of the stream can free", async () => {
    const { load } = await workshop()
    const [finished, released] = [[], []]
    await load({
      budgetBytes: 1000,
      measure: sized(100),
      stages: collector(finished, { flush: "at-end", spills: false }),
      source: (feed) => Effect.forEach(range(30), (item) => feed.emit("s", [item], { cursor: String(item) })),
      onReleased: ({ cursor }) => Effect.sync(() => released.push(Number(cursor))),
    })
    expect(finished).toEqual([range(30)])
    expect(released).toEqual(range(30))
  })
})

describe("the estimate of an item", () => {
  const text = "x".repeat(1000)
  const cycle = { text }
  cycle.self = cycle
  it.for([
    ["a string", text],
    ["a nested object", { a: [{ text }] }],
    ["a buffer", Buffer.from(text)],
    ["an ArrayBuffer", new ArrayBuffer(1000)],
    ["a map", new Map([["key", text]])],
    ["a set", new Set([text])],
    ["a cycle", cycle],
  ])("finds the 1,000 bytes in %s", ([, item]) => {
    expect(estimate(item).bytes).toBeGreaterThan(1000)
    expect(estimate(item).bytes).toBeLessThan(1100)
  })

  it("copes with a nesting 100,000 deep", () => {
    expect(estimate(range(100_000).reduce((inner) => [inner], 0)).bytes).toBe(16 * 100_001)
  })
})
