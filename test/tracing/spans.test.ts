import * as api from "@opentelemetry/api"
import { InMemorySpanExporter, NodeTracerProvider, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-node"
import * as Effect from "effect/Effect"
import * as Tracer from "effect/Tracer"
import { afterEach, beforeEach, expect, it } from "vitest"
import { postgresTables } from "../../src/destinations.ts"
import { Ledger, ledgerLayer } from "../../src/effect.ts"
import { maxRemembered } from "../../src/tracing/bounded.ts"
import { makeSpans } from "../../src/tracing/spans.ts"
import { checkout } from "../support/checkout.js"
import { startProgram } from "../support/command-line.ts"
import { clientOn, freshDatabase, itOnServer, ledgerOn } from "../support/databases.ts"

const { context, propagation, SpanStatusCode, trace } = api

const exporter = new InMemorySpanExporter()
let unended = 0
let isFaulty = false
const counter = {
  onStart: () => unended++,
  onEnd: () => {
    unended--
    if (isFaulty) throw new Error("The processor is broken.")
  },
}

beforeEach(() => {
  exporter.reset()
  unended = 0
  isFaulty = false
  new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter), counter] }).register()
})

// Test files share their globals.
afterEach(() => {
  for (const registered of [trace, context, propagation]) registered.disable()
})

const under = (name, work) => trace.getTracer("test").startActiveSpan(name, (span) => work().finally(() => span.end()))
const spansOf = (kind) => exporter.getFinishedSpans().filter(({ name }) => name === `loadledger.${kind}`)
const column = (kind, attribute) => spansOf(kind).map(({ attributes }) => attributes[`loadledger.${attribute}`])
const parentOf = (span) =>
  exporter.getFinishedSpans().find((other) => other.spanContext().spanId === span.parentSpanContext?.spanId)?.name
const msOf = ([seconds, nanos]) => seconds * 1000 + Math.round(nanos / 1e6)
const timesOf = (span) => [msOf(span.startTime), msOf(span.endTime)]

const opened = async () => {
  const { db } = await freshDatabase()
  return { db, ledger: await ledgerOn(db) }
}
const step = (from, cursor, records) => ({ stream: "s", from, cursor, records })
const nothing = async () => {}

it("each run of a series has a span, which ends with its roll-over", async () => {
  const { ledger } = await opened()
  const run = await ledger.startRun("p", { rollover: { events: 1 } })
  await run.commit(step(undefined, "1", 10), nothing)
  await run.commit(step("1", "2", 10), nothing)
  await run.fail("No luck.")
  expect([column("run", "outcome"), column("checkpoint", "outcome"), unended]).toEqual([
    ["continued", "failed"],
    ["released", "released"],
    0,
  ])
})

it("a run is under the caller's span, with its checkpoints and batches, at the times of their events", async () => {
  const { ledger } = await opened()
  const run = await under("job", () => ledger.startRun("p", { streams: ["s"] }))
  const tally = await run.read("s", 10)
  await run.checkpoint({ stream: "s", cursor: "hidden-cursor" })
  for (const state of ["staged", "complete", "complete"])
    await run.task("write").record({ batch: "hidden-id", state, tally, written: { rows: 9, bytes: 90 } })
  await run.endStream("s")
  await run.task("write").end("s")
  await run.finish()

  const events = await ledger.events()
  const at = (type, index = 0) => events.filter((event) => event.type === type)[index].at.getTime()
  expect(
    exporter
      .getFinishedSpans()
      .slice(1)
      .map((span) => [span.name, parentOf(span), ...timesOf(span)]),
  ).toEqual([
    ["loadledger.batch", "loadledger.run", at("BatchRecorded"), at("BatchRecorded", 1)],
    ["loadledger.checkpoint", "loadledger.run", at("RecordsRead"), at("CheckpointReleased")],
    ["loadledger.run", "job", at("RunStarted"), at("RunFinished")],
  ])
  const [batch] = spansOf("batch")
  expect(batch.events.map(({ name }) => name)).toEqual(["staged", "complete"])
  expect(batch.attributes).toMatchObject({
    "loadledger.pipeline": "p",
    "loadledger.run": 1,
    "loadledger.stream": "s",
    "loadledger.task": "write",
    "loadledger.records": 10,
    "loadledger.rows": 9,
    "loadledger.outcome": "done",
  })
  expect(JSON.stringify(exporter.getFinishedSpans().map((span) => span.attributes))).not.toContain("hidden")
})

it("runs that share their commits keep their own parents, and a repeated or failed step has no span", async () => {
  const { ledger } = await opened()
  const job = (name) =>
    under(name, () =>
      ledger.withRun(name, async (run) => {
        await run.commit(step(undefined, "1", 1), nothing)
        await run.commit(step(undefined, "1", 1), nothing)
        await run.commit(step("1", "2", 50), () => Promise.reject(new Error("No."))).catch(nothing)
        const tally = await run.read("s", 2)
        await run.checkpoint({ stream: "s", cursor: "2" })
        await run.task("write").record({ batch: "b", state: "complete", tally })
      }),
    )
  await Promise.all(["a", "b", "c"].map(job))
  expect(spansOf("run").map(parentOf)).toEqual(column("run", "pipeline"))
  for (const kind of ["checkpoint", "batch"])
    expect(column(kind, "records").sort((a, b) => a - b)).toEqual([1, 1, 1, 2, 2, 2])
  expect(unended).toBe(0)
})

it("a failed run ends its open spans with an error, and keeps the reason to the log", async () => {
  const { ledger } = await opened()
  const failing = ledger.withRun("p", async (run) => {
    await run.task("write").record({ batch: "b", state: "staged", tally: await run.read("s", 1) })
    await run.checkpoint({ stream: "s", cursor: "1" })
    throw new Error("hidden")
  })
  await expect(failing).rejects.toThrow("hidden")
  const error = { code: SpanStatusCode.ERROR, message: expect.not.stringContaining("hidden") }
  expect(exporter.getFinishedSpans().map(({ status }) => status)).toEqual([error, error, error])
})

it("spans end when the run is superseded, the handle leaves or the ledger closes", async () => {
  const { ledger } = await opened()
  for (const takeover of [false, true]) {
    const run = await ledger.startRun("p", { streams: ["s"], takeover })
    await run.read("s", 1)
    await run.checkpoint({ stream: "s", cursor: "1" })
    if (takeover) await run.leave()
  }
  await (await ledger.startRun("q", { id: "once" })).leave()
  await (await ledger.startRun("q", { id: "once" })).leave()
  await ledger.startRun("r")
  await ledger.close()
  expect(column("run", "pipeline")).toEqual(["p", "p", "q", "r"])
  expect(column("run", "outcome")).toEqual(["superseded", "left", "left", "left"])
  expect(column("checkpoint", "outcome")).toEqual(["superseded", "left"])
  expect(unended).toBe(0)
})

itOnServer("in the caller's transactions, only what was committed has spans, whoever writes in between", async () => {
  const { db, ledger } = await opened()
  const [run, client] = [await ledger.startRun("p", { streams: ["s", "t"] }), await clientOn(db)]
  const other = await (await ledgerOn(db)).joinRun("p", 1)
  const within = async (given, ending) => {
    await client.query("begin")
    await run.commit(given, { transaction: client })
    await client.query(ending)
  }
  await within(step(undefined, "1", 50), "rollback")
  await other.commit({ ...step(undefined, "1", 7), stream: "t" }, nothing)
  await within(step(undefined, "1", 1), "commit")
  await within(step("1", "2", 60), "rollback")
  await within(step("1", "2", 2), "commit")
  await within(step("2", "3", 70), "rollback")
  await run.leave()
  await other.leave()
  expect(column("batch", "records")).toEqual([7, 1, 2])
  expect([column("run", "joined"), column("run", "records")]).toEqual([
    [false, true],
    [3, 7],
  ])
})

itOnServer("a host's checkpoint ends when another process releases it", async () => {
  const { db, ledger } = await opened()
  await (await ledger.startRun("p", { streams: ["s"], hosts: ["eu", "us"] })).leave()
  const hosts = [
    await ledger.joinRun("p", 1, { host: "eu" }),
    await (await ledgerOn(db)).joinRun("p", 1, { host: "us" }),
  ]
  for (const run of hosts) {
    const tally = await run.read("s", 5)
    await run.checkpoint({ number: 1, cursor: "1" })
    await run.task("write").record({ batch: run.host, state: "complete", tally })
  }
  await hosts[0].released(1)
  await expect.poll(() => column("checkpoint", "host"), { timeout: 60_000 }).toEqual(["us", "eu"])
  expect(column("checkpoint", "outcome")).toEqual(["released", "released"])
  expect(column("batch", "host")).toEqual(["eu", "us"])
})

it("ledger.load has spans, and goes on when a span processor throws", async () => {
  const { ledger } = await opened()
  const source = async function* () {
    yield { stream: "issues", rows: [{ id: 1 }, { id: 2 }], cursor: "1" }
  }
  await under("job", async () => {
    isFaulty = true
    await ledger.load({ pipeline: "p", source, into: postgresTables() })
    isFaulty = false
  })
  expect([spansOf("run").map(parentOf), column("run", "outcome")]).toEqual([["job"], ["finished"]])
  expect(column("checkpoint", "records")).toContain(2)
  expect(column("batch", "records")).toContain(2)
  expect(unended).toBe(0)
})

it("in the Effect API the parent is the fiber's span if that is exported, and else the active one", async () => {
  const { db } = await freshDatabase()
  const running = Ledger.use((ledger) => ledger.withRun("p", () => Effect.void))
  const external = Tracer.externalSpan({ traceId: "a".repeat(32), spanId: "b".repeat(16) })
  const both = Effect.andThen(Effect.withSpan(running, "unexported"), Effect.withParentSpan(running, external))
  await under("job", () => Effect.runPromise(Effect.provide(both, ledgerLayer({ db }))))
  const [first, second] = spansOf("run")
  expect(parentOf(first)).toBe("job")
  expect(second.parentSpanContext).toMatchObject({ traceId: external.traceId, spanId: external.spanId })
})

it("the oldest open batch is ended when there are too many", () => {
  const spans = makeSpans({ api, context: context.active() }, { pipeline: "p", number: 1, tasks: [] })
  for (let seq = 1; seq <= maxRemembered + 2; seq++) {
    const event = { type: "BatchRecorded", task: "write", batch: `b${seq}`, state: "staged", postings: [] }
    spans.see({ seq, atMs: seq, event }, true)
  }
  expect([column("batch", "seq"), column("batch", "outcome")]).toEqual([
    [1, 2],
    ["evicted", "evicted"],
  ])
})

it("the package is loaded only once a provider is registered", async () => {
  const program = `
    import { createRequire } from "node:module"
    import { openLedger } from "loadledger"
    const isLoaded = () => Object.keys(createRequire(import.meta.url).cache).some((path) => path.includes("@opentelemetry"))
    const ledger = await openLedger({ db: process.argv[1] })
    await ledger.withRun("p", () => {})
    const before = isLoaded()
    globalThis[Symbol.for("opentelemetry.js.api.1")] = { version: "0.0.0", trace: {} }
    await ledger.withRun("p", () => {})
    await ledger.close()
    console.log(before, isLoaded())`
  const args = ["--input-type=module", "--eval", program, (await freshDatabase()).db]
  expect(await startProgram(process.execPath, args, { cwd: checkout }).ended).toMatchObject({ stdout: "false true\n" })
})
