import * as Effect from "effect/Effect"
import * as Schedule from "effect/Schedule"
import { describe, expect, it } from "vitest"
import { transaction } from "../../infra/database/database.ts"
import { checkpointStage, mapStage } from "../../src/effect.ts"
import { collector, expectSoon, range, workshop } from "./harness.ts"

const partsOf = ({ parts }) => Object.fromEntries(parts.map(({ stream, items }) => [stream, items]))

const keeping = (seen, act = () => {}) =>
  checkpointStage({
    name: "whole",
    recovers: true,
    apply: (checkpoint) =>
      Effect.sync(() => {
        seen.push(partsOf(checkpoint))
        act(checkpoint)
      }),
  })

describe("a stage that takes whole checkpoints", () => {
  it("gets all streams of a shared checkpoint at once, and the tail last", async () => {
    const { load } = await workshop()
    const seen = []
    const source = (feed) =>
      Effect.all([feed.emit("a", range(3)), feed.emit("b", [7]), feed.checkpoint({ cursor: "1" }), feed.emit("a", [3])])
    await load({ stages: keeping(seen), source, flush: { rows: 2 } })
    expect(seen).toEqual([{ a: [0, 1, 2], b: [7] }, { a: [3] }])
  })

  it("gets nothing of a stream whose own cursor has not come", async () => {
    const { start, ask } = await workshop()
    const seen = []
    const source = (feed) => Effect.all([feed.emit("b", [7]), feed.emit("a", [1], { cursor: "1" }), Effect.never])
    start({ stages: keeping(seen), source, flush: { rows: 1 } })
    await expectSoon(() => ask("checkpoints")).toMatchObject([{ stream: "a", status: "released" }])
    expect(seen).toEqual([{ a: [1] }])
  })

  it("keeps checkpoints apart through partitions that overtake each other and a stage that accumulates", async () => {
    const { load } = await workshop()
    const seen = []
    const slowFirst = ({ items, partition }) =>
      Effect.as(Effect.replicateEffect(Effect.yieldNow, partition === 0 ? 200 : 0), items)
    const stages = mapStage({ name: "map", reaches: "processed", partitions: 3, map: slowFirst })
      .to(collector([], { reaches: "staged", flush: { rows: 100 }, finish: Effect.succeed }))
      .to(keeping(seen))
    const source = (feed) =>
      Effect.forEach(range(5), (page) => feed.emit("s", range(4, 4 * page), { cursor: `${page}` }))
    await load({ stages, source, flush: { rows: 2 } })
    expect(seen.map(({ s = [] }) => s.toSorted((a, b) => a - b))).toEqual([
      ...range(5).map((page) => range(4, 4 * page)),
      [],
    ])
  })

  it("takes a checkpoint of 50 times the byte budget, and a stream that ends before its mark", async () => {
    const { load, ask } = await workshop()
    const seen = []
    const source = (feed) => Effect.all([feed.emit("s", range(500)), feed.end("s"), feed.checkpoint({ cursor: "end" })])
    await load({ stages: keeping(seen), source, budgetBytes: 100, measure: () => ({ records: 1, bytes: 10 }) })
    expect(seen[0]).toEqual({ s: range(500) })
    expect(await ask("runs")).toMatchObject([{ status: "finished", recordsComplete: 500 }])
  })

  it.for([
    { verb: "completes", act: () => {}, complete: 1000, filtered: 0 },
    { verb: "discards", act: (last) => last.discardInherited("s"), complete: 100, filtered: 900 },
  ])(
    "releases 900 deferred records, and after a crash $verb them with the last 100",
    async ({ verb: _, act, ...totals }) => {
      const { start, load, ask } = await workshop()
      const deferring = keeping([], (checkpoint) => {
        for (const part of checkpoint.parts) part.defer()
        act(checkpoint)
      })
      const first = start({
        stages: deferring,
        source: (feed) => Effect.andThen(feed.emit("s", range(900), { cursor: "900" }), Effect.never),
      })
      await expectSoon(() => ask("totals", "p").catch(() => [])).toMatchObject([{ complete: 0, owed: 900 }])
      await first.interrupt()
      await load({ stages: deferring, source: (feed) => feed.emit("s", range(100), { cursor: "1000" }) })
      expect(await ask("partitions", { run: 2 })).toMatchObject([totals])
    },
  )

  it("does not apply a checkpoint again when only the reply to its COMMIT was lost", async () => {
    const { load, database } = await workshop()
    const seen = []
    const stages = checkpointStage({
      name: "whole",
      isTransient: (error) => error === "lost",
      retry: Schedule.recurs(1),
      apply: (checkpoint) =>
        transaction(database, { purpose: "data" }, ({ client }) => checkpoint.commit(client)).pipe(
          Effect.andThen(() => (seen.push(partsOf(checkpoint)) === 1 ? Effect.fail("lost") : Effect.void)),
        ),
    })
    await load({
      stages,
      source: (feed) => Effect.all([feed.emit("a", [1]), feed.emit("b", [2]), feed.checkpoint({ cursor: "1" })]),
    })
    expect(seen).toEqual([{ a: [1], b: [2] }, {}])
  })
})
