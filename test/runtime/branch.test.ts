import * as Effect from "effect/Effect"
import * as Latch from "effect/Latch"
import { describe, expect, it } from "vitest"
import { branch, checkpointStage, Ledger, mapStage } from "../../src/effect.ts"
import { collector, expectSoon, range, sink, workshop } from "./harness.ts"

const pages = (count) => (feed) =>
  Effect.forEach(range(count), (page) => feed.emit("s", range(10, 10 * page), { cursor: `${page}` }))
const itemsOf = (batches) => batches.flatMap((batch) => batch.items)
const tight = { budgetBytes: 200, measure: () => ({ records: 1, bytes: 10 }) }

describe("a pipeline that branches", () => {
  it("gives every record to each of three outputs, within a budget of two batches", async () => {
    const { load, ask } = await workshop()
    const [a, b, c] = [[], [], []]
    const double = mapStage({
      name: "double",
      reaches: "processed",
      map: ({ items }) => Effect.succeed(items.map((n) => 2 * n)),
    })
    const stages = branch(sink(a, { name: "a" }), double.to(branch(sink(b, { name: "b" }), collector(c))))
    await load({ stages, source: pages(20), ...tight })
    expect([itemsOf(a), itemsOf(b), c.flat()]).toEqual([range(200), ...Array(2).fill(range(200).map((n) => 2 * n))])
    expect((await ask("receipts")).slice(-3)).toMatchObject(
      ["a", "b", "collect"].map((output) => ({ output, rows: 200 })),
    )
  })

  it("waits for an output that hangs, and goes on to the end once it is detached", async () => {
    const { start, ask, run } = await workshop()
    const healthy = []
    const hanging = sink([], { name: "hanging", map: ({ items }) => (items[0] < 30 ? Effect.void : Effect.never) })
    const loader = start({ stages: branch(sink(healthy), hanging), source: pages(20), ...tight })
    await expectSoon(() => ask("outstanding", { limit: 1 })).toMatchObject([
      { checkpoint: 4, task: "hanging", records: 10 },
    ])
    await run(
      Ledger.use((ledger) => Effect.flatMap(ledger.joinRun("p", 1), (joined) => joined.detach("hanging", "It hangs."))),
    )
    await loader.done()
    expect(itemsOf(healthy)).toEqual(range(200))
    expect((await ask("receipts")).at(-2)).toMatchObject({
      output: "hanging",
      rows: 30,
      abandoned: 170,
      accuracy: "incomplete",
    })
    expect(await ask("report", "p")).toContain("hanging[TOTAL](ABANDONED): 170 records")
    expect(await ask("verify")).toMatchObject([{ differences: [] }])
  })

  it("lets one output wait for the other, so that its own report is what releases", async () => {
    const { start, ask } = await workshop()
    const [gate, order] = [Latch.makeUnsafe(), []]
    const slow = sink([], { name: "slow", map: () => Effect.map(gate.await, () => void order.push("slow")) })
    const last = checkpointStage({
      name: "last",
      apply: ({ othersDone, parts }) => Effect.map(othersDone, () => parts.length && order.push("last")),
    })
    const loader = start({ stages: branch(last, slow), source: pages(1) })
    await expectSoon(() => ask("runs")).toMatchObject([{ recordsRead: 10 }])
    gate.openUnsafe()
    await loader.done()
    expect(order).toEqual(["slow", "last"])
  })

  it("fails as a whole when one way fails, and refuses a stage after the branch", async () => {
    const { load } = await workshop()
    const failing = sink([], { name: "failing", map: () => Effect.fail(new Error("No room.")) })
    await expect(load({ stages: branch(sink(), failing), source: pages(1) })).rejects.toThrow("No room.")
    await expect(load({ stages: branch(sink(), failing).to(collector()), source: pages(1) })).rejects.toThrow(
      "Nothing can follow",
    )
  })
})

it("routes by checkpoint, and finishes a full batch only once it knows whether more follows", async () => {
  const { load } = await workshop()
  const parts = []
  const stages = collector([], {
    partitions: 2,
    route: "checkpoint",
    reaches: "processed",
    flush: { rows: Infinity },
    isFull: (held) => held.length >= 4,
    finish: (held, { partition, moreFollows }) =>
      Effect.as(
        Effect.sync(() => parts.push([partition, held.length, moreFollows])),
        [],
      ),
  }).to(checkpointStage({ name: "close", apply: () => Effect.void }))
  await load({
    stages,
    flush: { rows: 2 },
    source: (feed) => Effect.all([feed.emit("s", range(8), { cursor: "a" }), feed.emit("s", range(6))]),
  })
  expect(parts.toSorted((a, b) => a[0] - b[0])).toEqual([
    [0, 4, true],
    [0, 4, false],
    [1, 4, true],
    [1, 2, false],
  ])
})
