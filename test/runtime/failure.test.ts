import * as Data from "effect/Data"
import * as Effect from "effect/Effect"
import * as Schedule from "effect/Schedule"
import { describe, expect, it } from "vitest"
import { collector, expectSoon, range, sink, workshop } from "./harness.ts"

const once = (feed) => feed.emit("s", range(10), { cursor: "10" })
const staysOpen = (feed) => Effect.andThen(once(feed), Effect.never)

describe("a stage that fails", () => {
  const flaky = (errors, options) => {
    const ids = []
    const map = (batch) =>
      Effect.suspend(() => {
        batch.reject({ reason: `try ${ids.push(batch.id)}` })
        return errors.length > 0 ? Effect.fail(new Error(errors.shift())) : Effect.void
      })
    const isTransient = (error) => error.message === "busy"
    return { ids, stages: sink([], { map, isTransient, retry: Schedule.recurs(2), ...options }) }
  }

  it("is tried again under the same id for a transient error, and what failed tries rejected is forgotten", async () => {
    const { load, ask } = await workshop()
    const { ids, stages } = flaky(["busy", "busy"])
    await load({ stages, source: once })
    expect(ids).toEqual(["0-1", "0-1", "0-1"])
    expect(await ask("rejects")).toMatchObject([{ reason: "try 3" }])
  })

  it.for([
    ["a permanent error", ["busy", "broken"], "broken", 2],
    ["the last retry", ["busy", "busy", "busy"], "busy", 3],
  ])("is not tried again after %s", async ([, errors, message, tries]) => {
    const { load } = await workshop()
    const { ids, stages } = flaky(errors)
    await expect(load({ stages, source: once })).rejects.toThrow(message)
    expect(ids).toHaveLength(tries)
  })

  it("backs off by default, for about 100 ms and then about 200", async () => {
    const { start, advance } = await workshop()
    const { ids, stages } = flaky(["busy", "busy"], { retry: undefined })
    const loader = start({ stages, source: once })
    await expectSoon(() => ids).toHaveLength(1)
    await advance(79)
    expect(ids).toHaveLength(1)
    await advance(121)
    expect(ids).toHaveLength(2)
    await advance(161)
    await loader.done()
    expect(ids).toHaveLength(3)
  })

  it("interrupts the source, and the log and the debug report say why and where", async () => {
    const { load, ask, logs } = await workshop()
    let interrupted = false
    const loading = load({
      stages: sink([], { map: () => Effect.fail(new Error("Cannot write to postgres://me:secret@db/x.")) }),
      source: (feed) => Effect.onInterrupt(staysOpen(feed), () => Effect.sync(() => (interrupted = true))),
    })
    await expect(loading).rejects.toThrow("Cannot write")
    expect(interrupted).toBe(true)
    expect(await ask("runs")).toMatchObject([{ status: "failed", error: "Cannot write to postgres://me:***@db/x." }])
    expect(logs).toEqual([expect.stringMatching(/^Error: Run 1 of "p" failed:\nStream s: Records Read: 10 /)])
  })

  class DiskFull extends Data.TaggedError("DiskFull") {}
  it.for([
    ["an exception", () => JSON.parse("{"), /JSON/],
    ["a rejected promise", () => Effect.tryPromise(() => Promise.reject(new Error("No space."))), /^No space\.$/],
    ["an error with only a tag", () => Effect.fail(new DiskFull()), /^DiskFull$/],
    ["a plain object", () => Effect.fail({ message: "No space." }), /^No space\.$/],
  ])("leaves a readable reason for %s", async ([, map, reason]) => {
    const { load, ask } = await workshop()
    await expect(load({ stages: sink([], { map }), source: staysOpen })).rejects.toBeDefined()
    expect(await ask("runs")).toMatchObject([{ status: "failed", error: expect.stringMatching(reason) }])
  })
})

describe("cleanUp runs once for each start, with the newest state", () => {
  const broken = () => Effect.fail(new Error("broken"))
  const cleaning = (cleaned, options) =>
    collector([], { cleanUp: (held) => Effect.sync(() => void cleaned.push(held.length)), ...options })

  it.for([
    ["after finish", {}, [10]],
    ["when start fails, never", { start: broken }, []],
    ["when accept fails", { accept: broken }, [0]],
    ["when finish fails", { finish: broken }, [10]],
  ])("%s", async ([, options, expected]) => {
    const { load } = await workshop()
    const cleaned = []
    await load({ stages: cleaning(cleaned, options), source: once }).catch(() => {})
    expect(cleaned).toEqual(expected)
  })

  it("when the loader is interrupted, which fails the run and lets the next one start", async () => {
    const { start, load, ask, logs } = await workshop()
    const cleaned = []
    let accepted = 0
    const accept = (_, { items }) => Effect.sync(() => ++accepted && items)
    const loader = start({
      stages: cleaning(cleaned, { accept, partitions: 2 }),
      source: (feed) => Effect.andThen(once(feed), staysOpen(feed)),
    })
    await expectSoon(() => accepted).toBe(2)
    await loader.interrupt()
    expect(cleaned).toEqual([10, 10])
    expect(await ask("runs")).toMatchObject([{ status: "failed", error: "Interrupted." }])
    expect(logs).toEqual([])
    expect((await load({ stages: sink(), source: once })).number).toBe(2)
  })
})

describe("at debug level", () => {
  it("the report is logged every 5 seconds while a run goes", async () => {
    const { start, advance, ask, logs } = await workshop({ logLevel: "Debug" })
    start({ stages: sink(), source: staysOpen })
    await expectSoon(() => ask("runs")).toMatchObject([{ recordsComplete: 10 }])
    await advance(5000)
    await expectSoon(() => logs).toEqual([
      [
        'Debug: Run 1 of "p" so far:',
        "Stream s: Records Read: 10 (done: false)",
        "sink[0](COMPLETE): 10 records (done: false)",
        "sink[TOTAL](COMPLETE): 10 records (done: false)",
      ].join("\n"),
    ])
  })
})

it("a stage that returns nothing for the next one fails the run, and releases nothing", async () => {
  const { load, ask } = await workshop()
  const forgetful = sink([], { name: "format", reaches: "processed" })
  const source = (feed) => feed.emit("s", [1, 2], { cursor: "a" })
  await expect(load({ stages: forgetful.to(sink()), source })).rejects.toThrow("returned no items")
  expect(await ask("checkpoints")).toMatchObject([{ status: "void" }])
})

it("a retry schedule that no error would ever get is refused", async () => {
  const { load } = await workshop()
  const stages = sink([], { retry: Schedule.recurs(1) })
  await expect(load({ stages, source: () => Effect.void })).rejects.toThrow("no isTransient")
})
