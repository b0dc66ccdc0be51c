import * as Effect from "effect/Effect"
import * as Latch from "effect/Latch"
import { describe, expect, it } from "vitest"
import { collector, cursorOf, expectSoon, output, thenIdle, workshop } from "./harness.ts"

const types = async (ask) => (await ask("events")).map(({ type }) => type)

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
