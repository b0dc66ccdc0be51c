import * as Effect from "effect/Effect"
import * as Latch from "effect/Latch"
import { expect, it } from "vitest"
import { branch, checkpointStage, mapStage } from "../../src/effect.ts"
import { bucketOf } from "../../src/index.ts"
import { collector, cursorOf, expectSoon, output, range, sink, thenIdle, workshop } from "./harness.ts"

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

const pack = (options) => collector([], { name: "pack", reaches: "processed", finish: Effect.succeed, ...options })

it("parks the records of every checkpoint, whichever of them a later stage drops from", async () => {
  const shop = await workshop()
  const [got, queue] = [[], ["junk", "first", "second"]]
  const clean = mapStage({
    name: "clean",
    reaches: "processed",
    map: ({ items, filter }) => {
      const kept = items.filter((item) => item !== "junk")
      filter(items.length - kept.length)
      return Effect.succeed(kept)
    },
  })
  const stages = (hangs) =>
    pack({ flush: { rows: 3 } })
      .to(clean)
      .to(output(got, hangs))
  const emitting = (feed) =>
    Effect.forEach(queue, (item) => feed.emit("s", [item], { cursor: item === "second" ? "a" : item }))
  await crash(shop, 2, { stages: stages(() => true), source: (feed) => Effect.andThen(emitting(feed), Effect.never) })
  await shop.load({ stages: stages(), source: () => Effect.void })
  expect(got).toEqual(["first", "second"])
})

it("lets nothing overtake a replay in a stage of several partitions, or share a batch with it", async () => {
  const shop = await workshop()
  const [x, y] = [[], []]
  const dawdle = Effect.promise(() => new Promise((resolve) => setTimeout(resolve, 200)))
  const stages = (hangs) =>
    mapStage({
      name: "format",
      reaches: "processed",
      partitions: 2,
      map: ({ items, since }) => Effect.as(since < 0 ? dawdle : Effect.void, items),
    })
      .to(pack())
      .to(branch(output(x, hangs, { name: "x" }), output(y, hangs, { name: "y" })))
  await crash(shop, 200, { stages: stages(() => true) })
  await shop.load({ stages: stages(), source: goOn })
  expect([x, y]).toEqual([range(110), range(110)])
})

it("refuses to replay to a stage that no longer makes records durable", async () => {
  const shop = await workshop()
  await crash(shop, 100, { stages: output([], () => true) })
  const batches = []
  const stages = pack({ name: "slow" }).to(sink(batches))
  await expect(shop.load({ stages, source: goOn })).rejects.toThrow("no longer the first on its way")
  const got = []
  await shop.load({ stages: output(got), source: goOn })
  expect([batches, got]).toEqual([[], range(110)])
})

it("does not take a partition that hangs behind parked records for a poor assignment", async () => {
  const { start, ask, advance } = await workshop()
  const stages = output([], ({ partition }) => partition === 1, { partitions: 2, route: { key: String } })
  start({ ...parking, flush: { rows: 1000 }, stages, source: thenIdle(range(1000)) })
  await expectSoon(() => advance(10).then(() => cursorOf(ask))).toBe("a")
  await expectSoon(() => advance(500).then(() => ask("skew", "p"))).toMatchObject([{ basis: "live", checkpoint: null }])
  expect((await ask("skew", "p"))[0].skew).toBeLessThan(1.25)
})
