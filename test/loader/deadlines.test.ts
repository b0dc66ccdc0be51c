import * as Effect from "effect/Effect"
import * as Latch from "effect/Latch"
import { describe, expect, it } from "vitest"
import { branch, checkpointStage, mapStage } from "../../src/effect.ts"
import { bucketOf } from "../../src/index.ts"
import { collector, expectSoon, range, sink, workshop } from "./harness.ts"

const thenIdle = (items) => (feed) => Effect.andThen(feed.emit("s", items, { cursor: "a" }), Effect.never)
const types = async (ask) => (await ask("events")).map(({ type }) => type)
const cursorOf = async (ask) => (await ask("resumePoint", "p").catch(() => undefined))?.cursors[0]?.cursor

/** An output that keeps its items in `got`, and hangs at the first batch that `hangs` picks. */
const output = (got, hangs = () => false, options = {}) =>
  mapStage({
    name: "slow",
    reaches: "complete",
    map: (batch) => (hangs(batch) ? Effect.never : Effect.sync(() => void got.push(...batch.items))),
    ...options,
  })

describe("a flush closes a half-full batch", () => {
  it("at its deadline", async () => {
    const { start, ask } = await workshop()
    const finished = []
    start({ stages: collector(finished), source: thenIdle([1, 2]), deadlines: { flushAfterMs: 30 } })
    await expectSoon(() => ask("checkpoints")).toMatchObject([
      { status: "released", alignment: "aligned", flushedAt: expect.any(Date) },
    ])
    expect(finished).toEqual([[1, 2]])
  })

  it("on request, in every stage of a chain, and leaves other streams' batches open", async () => {
    const { start, ask, run } = await workshop()
    const finished = []
    const first = collector([], { name: "first", reaches: "processed", finish: Effect.succeed, flush: { rows: 9 } })
    start({
      flush: { rows: 1 },
      stages: first.to(collector(finished, { flush: { rows: 9 } })),
      source: (feed) => Effect.andThen(feed.emit("other", [9]), thenIdle([1, 2])(feed)),
    })
    await expectSoon(() => ask("checkpoints")).toHaveLength(1)
    expect(await run((await ask("joinRun", "p", 1)).flush())).toEqual([1])
    await expectSoon(() => cursorOf(ask)).toBe("a")
    expect(finished).toEqual([[1, 2]])
  })

  it("when the loader is stopped, and the source hears of the release first", async () => {
    const { start, ask } = await workshop()
    const acknowledged = []
    const onReleased = ({ cursor }) => Effect.sync(() => void acknowledged.push(cursor))
    const loader = start({ stages: collector(), source: thenIdle([1]), onReleased, deadlines: { stopWithinMs: 5000 } })
    await expectSoon(() => ask("checkpoints")).toHaveLength(1)
    await loader.interrupt()
    expect(acknowledged).toEqual(["a"])
    expect((await types(ask)).slice(-4)).toEqual([
      "CheckpointFlushed",
      "BatchRecorded",
      "CheckpointReleased",
      "RunFailed",
    ])
  })
})

it("a stop gives up on an output that hangs, and a source that ends meanwhile ends nothing", async () => {
  const { start, ask, advance } = await workshop()
  const ending = Latch.makeUnsafe()
  const source = (feed) => Effect.andThen(feed.emit("s", [1], { cursor: "a" }), ending.await)
  const loader = start({ stages: output([], () => true), source, deadlines: { stopWithinMs: 5000 } })
  await expectSoon(() => ask("checkpoints")).toHaveLength(1)
  const stopped = loader.interrupt()
  await expectSoon(() => types(ask)).toContain("CheckpointFlushed")
  ending.openUnsafe()
  await advance(5000)
  await stopped
  expect(await ask("checkpoints")).toMatchObject([{ status: "void" }])
  expect(await types(ask)).not.toContain("StreamEnded")
})

it("the fail deadline ends a loader whose output hangs, and says who owed what", async () => {
  const { load } = await workshop()
  await expect(
    load({ stages: output([], () => true), source: thenIdle([1, 2]), deadlines: { failAfterMs: 30 } }),
  ).rejects.toThrow('slow owes 2 records of "s"')
})

describe("parking", () => {
  const parking = { deadlines: { parkAfterMs: 20 }, flush: { rows: 10 }, queueSize: 100 }
  const spooled = async (ask) => (await ask("totals", "p")).reduce((all, { parked }) => all + parked, 0)

  /** Runs until the cursor is released and all but `owed` records are through, and is then cut off. */
  const crash = async ({ start, ask, advance }, owed, options) => {
    const loader = start({ ...parking, source: thenIdle(range(100)), ...options })
    await expectSoon(() => advance(10).then(() => cursorOf(ask))).toBe("a")
    await expectSoon(() => spooled(ask)).toBe(owed)
    await loader.interrupt()
  }
  const goOn = (feed) => feed.emit("s", range(10, 100), { cursor: "b" })

  it("lets the records flow on in the live run, which then finishes with each once", async () => {
    const { start, ask, advance } = await workshop()
    const [got, open] = [[], Latch.makeUnsafe()]
    const slow = sink([], {
      map: ({ items }) => Effect.map(items[0] < 60 ? Effect.void : open.await, () => void got.push(...items)),
    })
    const loader = start({ ...parking, stages: slow, source: (feed) => feed.emit("s", range(100), { cursor: "a" }) })
    await expectSoon(() => advance(10).then(() => ask("checkpoints"))).toMatchObject([{ alignment: "unaligned" }])
    await expectSoon(() => spooled(ask)).toBe(40)
    expect(await ask("runs")).toMatchObject([{ status: "running" }])
    open.openUnsafe()
    await loader.done()
    expect(got).toEqual(range(100))
    expect(await ask("totals", "p")).toMatchObject([{ complete: 100, owed: 0 }])
    const next = await ask("startRun", "p", { tasks: { sink: { reaches: "complete" } } })
    expect(await Effect.runPromise(next.spool())).toEqual([])
  })

  it("replays after a crash to the slow output only, before new reads", async () => {
    const shop = await workshop()
    const [fast, slow] = [[], []]
    const stages = (hangs) =>
      mapStage({ name: "format", reaches: "processed", map: ({ items }) => Effect.succeed(items) }).to(
        branch(output(fast, undefined, { name: "fast" }), output(slow, hangs)),
      )
    await crash(shop, 40, { stages: stages(({ items }) => items[0] >= 60) })
    await shop.load({ stages: stages(), source: goOn })
    expect([fast, slow]).toEqual([range(110), range(110)])
    expect(await shop.ask("totals", "p")).toMatchObject([
      { complete: 110, rows: 110 },
      { complete: 110, rows: 110 },
    ])
    expect((await shop.ask("verify")).flatMap(({ differences }) => differences)).toEqual([])
  })

  it("replays in order for each key, and only what is still owed, over several crashes", async () => {
    const shop = await workshop()
    const got = []
    const key = (item) => `k${item % 7}`
    const copy = mapStage({
      name: "copy",
      reaches: "processed",
      oneToOne: true,
      map: ({ items }) => Effect.succeed([...items]),
    })
    const stages = (hangs) => copy.to(output(got, hangs, { partitions: 3, route: { key } }))
    const stuck = bucketOf("k0") % 3
    const owed = range(80, 20).filter((item) => bucketOf(key(item)) % 3 === stuck).length
    await crash(shop, owed, { stages: stages(({ partition, items }) => partition === stuck && items[0] >= 20) })

    let batches = 0
    const second = shop.start({ ...parking, stages: stages(() => ++batches > 1), source: () => Effect.never })
    await expectSoon(() => spooled(shop.ask)).toBeLessThan(owed)
    await second.interrupt()

    await shop.load({ stages: stages(), source: goOn })
    for (const rest of range(7))
      expect(got.filter((item) => item % 7 === rest)).toEqual(range(110).filter((item) => item % 7 === rest))
  })

  it("loses nothing where a stage has reordered the items ahead of a keyed one", async () => {
    const shop = await workshop()
    const got = []
    const stages = (hangs) =>
      mapStage({ name: "turn", reaches: "processed", map: ({ items }) => Effect.succeed(items.toReversed()) }).to(
        output(got, hangs, { partitions: 2, route: { key: String } }),
      )
    const owed = range(100).filter((item) => bucketOf(String(item)) % 2 === 1).length
    await crash(shop, owed, { stages: stages(({ partition }) => partition === 1) })
    await shop.load({ stages: stages(), source: goOn })
    expect(new Set(got)).toEqual(new Set(range(110)))
  })

  it("hands a replay to a stage of whole checkpoints as checkpoint 0", async () => {
    const shop = await workshop()
    await crash(shop, 100, { stages: checkpointStage({ name: "whole", apply: () => Effect.never }) })
    const seen = []
    const apply = ({ number, parts }) => Effect.sync(() => seen.push([number, parts.flatMap(({ items }) => items)]))
    await shop.load({ stages: checkpointStage({ name: "whole", apply }), source: goOn })
    expect(seen).toEqual([
      [0, range(100)],
      [1, range(10, 100)],
      [Infinity, []],
    ])
  })

  it("parks and releases nothing over the cap", async () => {
    const { load, ask } = await workshop()
    const deadlines = { parkAfterMs: 10, failAfterMs: 500, maxParkedBytes: 50 }
    await expect(load({ stages: output([], () => true), source: thenIdle(range(100)), deadlines })).rejects.toThrow(
      "owes 100",
    )
    expect(await ask("checkpoints")).toMatchObject([{ status: "void", recordsParked: 0 }])
  })

  it("keeps the spool for a run that lacks the stage, and forgets it at a restart", async () => {
    const shop = await workshop()
    await crash(shop, 100, { stages: output([], () => true) })
    await expect(shop.load({ stages: sink(), source: goOn })).rejects.toThrow('100 records for the stage "slow"')
    expect(await spooled(shop.ask)).toBe(100)
    const got = []
    await shop.load({ stages: output(got), source: goOn, restart: true })
    await shop.load({ stages: output(got), source: () => Effect.void })
    expect(got).toEqual(range(10, 100))
  })
})
