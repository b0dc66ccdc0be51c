import * as Effect from "effect/Effect"
import * as Latch from "effect/Latch"
import { describe, expect, it } from "vitest"
import { collector, expectSoon, range, sink, workshop } from "./harness.ts"

const listener = () => {
  const released = []
  return { released, onReleased: ({ cursor }) => Effect.sync(() => released.push(cursor)) }
}

/** An output of two partitions that cannot write the item "slow" until the gate opens. */
const gated = () => {
  const gate = Latch.makeUnsafe()
  const map = ({ items }) => (items.includes("slow") ? gate.await : Effect.void)
  return { gate, stages: sink([], { partitions: 2, map }) }
}

describe("a cursor is acknowledged", () => {
  it("only after the one before it, though its own records were written first", async () => {
    const { start, ask } = await workshop()
    const [{ gate, stages }, { released, onReleased }] = [gated(), listener()]
    const source = (feed) => Effect.forEach(["slow", "quick"], (item) => feed.emit("s", [item], { cursor: item }))
    const loader = start({ stages, source, onReleased })
    await expectSoon(() => ask("runs")).toMatchObject([{ recordsComplete: 1 }])
    expect(released).toEqual([])
    gate.openUnsafe()
    await loader.done()
    expect(released).toEqual(["slow", "quick"])
  })

  it("not when another stream's flush passes its record, and without holding that stream up", async () => {
    const { start, advance } = await workshop()
    const [finished, { released, onReleased }] = [[], listener()]
    start({
      flush: { rows: 10 },
      stages: collector(finished),
      source: (feed) =>
        Effect.all([feed.emit("a", ["a"], { cursor: "A" }), feed.emit("b", range(10), { cursor: "B" }), Effect.never]),
      onReleased,
    })
    await expectSoon(() => released).toEqual(["B"])
    expect(finished).toEqual([range(10)])
    await advance(1000)
    await expectSoon(() => released).toEqual(["B", "A"])
    expect(finished).toEqual([range(10), ["a"]])
  })

  it("only when both streams are written, if it is shared", async () => {
    const { start, ask } = await workshop()
    const [{ gate, stages }, { released, onReleased }] = [gated(), listener()]
    const source = (feed) =>
      Effect.all([feed.emit("a", ["quick"]), feed.emit("b", ["slow"]), feed.checkpoint({ cursor: "both" })])
    const loader = start({ stages, source, onReleased })
    await expectSoon(() => ask("outstanding")).toMatchObject([{ stream: "b", task: "sink", records: 1 }])
    expect(released).toEqual([])
    gate.openUnsafe()
    await loader.done()
    expect(released).toEqual(["both"])
  })

  it("never if the source gave none", async () => {
    const { load, ask } = await workshop()
    const { released, onReleased } = listener()
    await load({ streams: ["quiet"], stages: sink(), source: (feed) => feed.emit("s", [1]), onReleased })
    expect(released).toEqual([])
    expect(await ask("resumePoint", "p")).toEqual({ sharedCursor: null, cursors: [], hostCursors: [] })
  })
})

describe("900 records that were persisted and released before a failure", () => {
  const persist = sink([], { name: "persist", reaches: "persisted", map: ({ items }) => Effect.succeed(items) })
  const publisher = (published, options) =>
    collector(published, {
      name: "publish",
      flush: "at-end",
      accept: (held, { records, orphaned }) => Effect.succeed([...held, { records, orphaned }]),
      ...options,
    })

  const afterFailure = async () => {
    const shop = await workshop()
    const failing = shop.load({
      stages: persist.to(publisher([])),
      source: (feed) => Effect.andThen(feed.emit("s", range(900), { cursor: "900" }), Effect.never),
      onReleased: () => Effect.fail(new Error("Out of power.")),
    })
    await expect(failing).rejects.toThrow("Out of power.")
    return shop
  }

  it("come first and orphaned in the next run, which reads 100 and publishes 1,000", async () => {
    const { load, ask } = await afterFailure()
    const published = []
    await load({
      stages: persist.to(publisher(published, { recovers: true })),
      source: (feed) => feed.emit("s", range(1000).slice(Number(feed.cursor("s"))), { cursor: "1000" }),
    })
    expect(published.flat()).toEqual([
      { records: 900, orphaned: true },
      { records: 100, orphaned: false },
    ])
    expect(await ask("totals", "p")).toMatchObject([{ stream: "s", output: "publish", complete: 1000, owed: 0 }])
  })

  it("stop a run whose output does not recover them, or is gone", async () => {
    const { load } = await afterFailure()
    const source = () => Effect.void
    await expect(load({ stages: persist.to(publisher([])), source })).rejects.toThrow(
      "does not declare that it recovers",
    )
    await expect(load({ stages: sink(), source })).rejects.toThrow('left 900 records for the stage "publish"')
  })

  it("are forgotten by a restart, even if their stream is no longer read", async () => {
    const { load, ask } = await afterFailure()
    await load({ restart: true, stages: sink(), source: (feed) => feed.emit("other", [1]) })
    expect(await ask("totals", "p")).toMatchObject([{ stream: "other", output: "sink", complete: 1, owed: 0 }])
  })
})
