import * as Effect from "effect/Effect"
import { describe, expect, it } from "vitest"
import { mapStage } from "../../src/effect.ts"
import { collector, range, sink, workshop } from "./harness.ts"

const pass = (options = {}) =>
  mapStage({ name: "pass", reaches: "processed", map: ({ items }) => Effect.succeed(items), ...options })

const itemsOf = (batches, partition) =>
  batches.filter((batch) => batch.partition === partition).flatMap((batch) => batch.items)

describe("stages", () => {
  it("take 100 records through a map, an accumulator and an output, and the next run resumes", async () => {
    const { load, ask } = await workshop()
    const written = []
    const run = await load({
      flush: { rows: 10 },
      source: (feed) => feed.emit("s", range(100), { cursor: "100" }),
      stages: pass({ partitions: 2, map: ({ items }) => Effect.succeed(items.map((item) => item * 2)) })
        .to(collector([], { reaches: "staged", flush: { rows: 40 }, finish: (held) => Effect.succeed([held]) }))
        .to(sink(written)),
    })
    expect(written.map((batch) => batch.records)).toEqual([40, 40, 20])
    expect(written.flatMap((batch) => batch.items.flat()).sort((a, b) => a - b)).toEqual(range(100).map((n) => n * 2))
    expect(await ask("report", "p", run.number)).toContain(
      "sink[TOTAL](COMPLETE): 100 records  (inputs: 3, done: true, saw eos at input 3)",
    )
    expect(await ask("verify")).toMatchObject([{ differences: [] }])

    let resumedAt
    await load({ stages: sink(), source: (feed) => Effect.sync(() => void (resumedAt = feed.cursor("s"))) })
    expect(resumedAt).toBe("100")
  })

  it("end with one batch and one record in four partitions, and the idle ones report their end too", async () => {
    const { load, ask } = await workshop()
    await load({
      flush: { rows: 10 },
      stages: collector([], { partitions: 4 }),
      source: (feed) => feed.emit("s", range(11)),
    })
    expect(await ask("partitions")).toMatchObject([10, 1, 0, 0].map((records) => ({ records, ended: true })))
    expect(await ask("checkpoints")).toMatchObject([{ records: 11, cursor: null, status: "released" }])
  })

  it("count 2 rejected and 3 filtered of 10, and keep the rejects", async () => {
    const { load, ask } = await workshop()
    const written = []
    const map = (batch) =>
      Effect.sync(() => {
        for (const position of [0, 1]) batch.reject({ reason: "too small", position })
        batch.filter(3)
        return batch.items.slice(5)
      })
    await load({ stages: pass({ map }).to(sink(written)), source: (feed) => feed.emit("s", range(10)) })
    expect(written).toMatchObject([{ items: [5, 6, 7, 8, 9], records: 5 }])
    expect(await ask("runs")).toMatchObject([{ recordsRead: 10, recordsComplete: 5, recordsRejected: 2 }])
    expect(await ask("rejects")).toMatchObject([0, 1].map((position) => ({ reason: "too small", position })))
  })

  it("release a checkpoint whose records are all filtered, without troubling the next stage", async () => {
    const { load, ask } = await workshop()
    const written = []
    await load({
      stages: pass({ map: (batch) => Effect.sync(() => batch.filter(batch.records)) }).to(sink(written)),
      source: (feed) => feed.emit("s", range(10), { cursor: "10" }),
    })
    expect(written).toEqual([])
    expect(await ask("checkpoints")).toMatchObject([{ status: "released", cursor: "10" }])
  })

  it("may drop in accept and in finish, across checkpoints", async () => {
    const { load, ask } = await workshop()
    await load({
      stages: collector([], {
        accept: (held, input) => Effect.sync(() => input.reject({ reason: "accept" }) ?? held),
        finish: (_, closing) => Effect.sync(() => closing.filter(6)),
      }),
      source: (feed) => Effect.forEach(["a", "b"], (cursor) => feed.emit("s", range(5), { cursor })),
    })
    expect(await ask("partitions")).toMatchObject([{ complete: 2, rejected: 2, filtered: 6, inputs: 10 }])
  })

  it("hand on items that stand for no record, such as a header", async () => {
    const { load } = await workshop()
    const written = []
    await load({
      stages: pass().to(sink(written)),
      measure: () => ({ records: 0, bytes: 6 }),
      source: (feed) => feed.emit("s", ["header"], { cursor: "1" }),
    })
    expect(written).toMatchObject([{ items: ["header"], records: 0 }])
  })

  it("finish a stream that ends early while another goes on", async () => {
    const { load } = await workshop()
    const finished = []
    await load({
      stages: collector(finished, { flush: "at-end" }),
      source: (feed) =>
        Effect.all([feed.emit("a", ["a1"]), feed.emit("b", ["b1"]), feed.end("b"), feed.emit("a", ["a2"])]),
    })
    expect(finished).toEqual([["b1"], ["a1", "a2"]])
  })

  it.for([
    {
      what: "drop 11 of 10",
      stages: sink([], { map: (batch) => Effect.sync(() => batch.filter(11)) }),
      message: /drops 11 of/,
    },
    { what: "share a name", stages: pass({ name: "sink" }).to(sink()), message: /name of its own/ },
    { what: "end short of complete", stages: pass(), message: /must reach complete/ },
    { what: "have a queue of 0", stages: sink(), queueSize: 0, message: /queueSize/ },
    { what: "flush after NaN ms", stages: collector([], { flush: { afterMs: Number.NaN } }), message: /afterMs/ },
  ])("may not $what", async ({ stages, queueSize, message }) => {
    const { load } = await workshop()
    await expect(load({ source: (feed) => feed.emit("s", range(10)), stages, queueSize })).rejects.toMatchObject({
      code: "INVALID_ARGUMENT",
      message: expect.stringMatching(message),
    })
  })
})

describe("routing", () => {
  it("deals batches to the partitions in turn", async () => {
    const { load } = await workshop()
    const written = []
    await load({
      flush: { rows: 2 },
      stages: sink(written, { partitions: 2 }),
      source: (feed) => feed.emit("s", range(8)),
    })
    expect(itemsOf(written, 0)).toEqual([0, 1, 4, 5])
    expect(itemsOf(written, 1)).toEqual([2, 3, 6, 7])
  })

  it("keeps each stream in one partition, in order", async () => {
    const { load } = await workshop()
    const written = []
    await load({
      flush: { rows: 1 },
      stages: sink(written, { partitions: 2, route: "stream" }),
      source: (feed) => Effect.forEach(["a1", "a2", "b1", "c1", "b2", "a3"], (item) => feed.emit(item[0], [item])),
    })
    expect(itemsOf(written, 0)).toEqual(["a1", "a2", "c1", "a3"])
    expect(itemsOf(written, 1)).toEqual(["b1", "b2"])
  })

  it("keeps each of 20 keys in one of 4 partitions, in order", async () => {
    const { load, ask } = await workshop()
    const written = []
    await load({
      flush: { rows: 70 },
      stages: pass().to(sink(written, { partitions: 4, route: { key: (item) => `key-${item % 20}` } })),
      source: (feed) => feed.emit("s", range(1000)),
    })
    const partitions = range(4).map((partition) => itemsOf(written, partition))
    for (const key of range(20)) {
      const homes = partitions.map((items) => items.filter((item) => item % 20 === key))
      expect(homes.filter((items) => items.length > 0)).toEqual([range(50).map((n) => n * 20 + key)])
    }
    expect((await ask("partitions")).filter((row) => row.task === "sink" && row.records > 0)).toHaveLength(4)
  })

  it.for([
    { batch: "5 items for 10 records", first: pass({ map: ({ items }) => Effect.succeed(items.slice(5)) }) },
    { batch: "20 items of 2 checkpoints", first: collector([], { reaches: "processed", finish: Effect.succeed }) },
  ])("by key refuses $batch, whatever their keys", async ({ batch, first }) => {
    const { load } = await workshop()
    const loading = load({
      stages: first.to(sink([], { partitions: 4, route: { key: () => "same" } })),
      source: (feed) => Effect.forEach(["a", "b"], (cursor) => feed.emit("s", range(10), { cursor })),
    })
    await expect(loading).rejects.toThrow(`It got ${batch}.`)
  })
})
