import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import * as TestClock from "effect/testing/TestClock"
import pg from "pg"
import { pino } from "pino"
import { describe, expect, it, onTestFinished, vi } from "vitest"
import { Ledger, ledgerLayer } from "../../src/effect.ts"
import { openLedger } from "../../src/index.ts"
import { freshDatabase, itOnServer, ledgerOn } from "../support/databases.ts"
import { until } from "../support/loads.ts"
import { commitPage, memoryLogger, shop } from "../support/pages.ts"
import { expectVerified, markedBatch, plan, refusal } from "../support/runs.ts"

describe("withRun", () => {
  it("declares streams by their use, and ends every partition that is still open", async () => {
    const { ledger } = await shop()
    const tasks = { format: { reaches: "processed", partitions: 2 }, insert: { reaches: "complete", after: "format" } }
    await ledger.withRun("shop", { tasks }, async (run) => {
      const tally = await run.read("orders", 10)
      await run.checkpoint({ stream: "users", cursor: "u" })
      await run.task("format", 1).record({ batch: "b", state: "processed", tally })
      await run.task("insert").record({ batch: "b", state: "complete", tally })
    })
    expect(await ledger.runs()).toMatchObject([{ status: "finished", recordsComplete: 10 }])
    expect((await ledger.partitions()).map(({ ended }) => ended)).toEqual(Array(6).fill(true))
    await expectVerified(ledger)
  })

  it("fails a run whose records were read and never reported", async () => {
    const { ledger } = await shop()
    expect(await refusal(ledger.withRun("shop", (run) => run.read("orders", 10)))).toBe("UNBALANCED")
    expect(await ledger.runs()).toMatchObject([{ status: "failed" }])
  })

  it("rejects with the body's own error, keeps what was committed, and lets the next run start", async () => {
    const { ledger } = await shop()
    const error = new Error("the API is down")
    await expect(
      ledger.withRun("shop", async (run) => (await commitPage(run, 0, 10), Promise.reject(error))),
    ).rejects.toBe(error)
    expect(await ledger.withRun("shop", (run) => run.cursor("orders"))).toBe("10")
    expect(await ledger.runs()).toMatchObject([{ status: "failed", error: "the API is down" }, { status: "finished" }])
  })

  it("fails the run at its signal, and starts none if that has fired", async () => {
    const { ledger } = await shop()
    const [controller, reason] = [new AbortController(), new Error("enough")]
    let handle
    const hanging = (run) => ((handle = run), controller.abort(reason), new Promise(() => {}))
    for (let call = 0; call < 2; call++)
      await expect(ledger.withRun("shop", { signal: controller.signal }, hanging)).rejects.toBe(reason)
    expect(await refusal(commitPage(handle, 0, 10))).toBe("RUN_CLOSED")
    expect(await ledger.runs()).toMatchObject([{ status: "failed" }])
  })

  it("leaves open a run that its body has left", async () => {
    const { ledger } = await shop()
    await ledger.withRun("shop", (run) => run.leave())
    expect(await ledger.runs()).toMatchObject([{ status: "running" }])
  })

  it("refuses a misspelt option, a missing body and a signal that is none", async () => {
    const { ledger } = await shop()
    const calls = [
      [{ takeOver: true }, () => {}],
      [{}],
      [],
      [{ signal: true }, () => {}],
      [null, () => {}],
      [{ pipeline: "x" }, () => {}],
    ]
    for (const rest of calls) expect(await refusal(ledger.withRun("shop", ...rest))).toBe("INVALID_ARGUMENT")
    expect(await ledger.runs()).toEqual([])
  })
})

describe("a run's id", () => {
  it("gives the same run while it is open, and never fences a newer one, also after a prune", async () => {
    const { ledger } = await shop()
    const [first, again] = await Promise.all([1, 2].map(() => ledger.startRun("shop", { id: "monday" })))
    expect([again.id, again.number]).toEqual([first.id, 1])
    expect(await refusal(ledger.startRun("shop", { ...plan, id: "monday" }))).toBe("CONFLICTING_REPEAT")
    expect(await refusal(ledger.startRun("shop", { id: "tuesday" }))).toBe("PIPELINE_BUSY")
    expect((await ledger.startRun("other", { id: "monday" })).id).not.toBe(first.id)

    const next = await ledger.startRun("shop", { id: "tuesday", takeover: true })
    const late = () => refusal(ledger.startRun("shop", { id: "monday", takeover: true }))
    expect(await late()).toBe("RUN_CLOSED")
    expect(await ledger.prune({ pipeline: "shop" })).toMatchObject([{ removed: [1] }])
    expect(await late()).toBe("RUN_CLOSED")
    await commitPage(next, 0, 10)
  })
})

describe("the handles of one run", () => {
  itOnServer("keep it alive until the last has left", async () => {
    const { db, ledger } = await shop()
    const rival = await ledgerOn(db)
    const [first, second] = [await ledger.startRun("shop"), await ledger.joinRun("shop", 1)]
    await Promise.all([first.leave(), first.leave()])
    expect([await refusal(commitPage(first, 0, 10)), await refusal(rival.startRun("shop"))]).toEqual([
      "INVALID_ARGUMENT",
      "PIPELINE_BUSY",
    ])
    await commitPage(second, 0, 10)
    await second.leave()
    expect(await ledger.runs()).toMatchObject([{ status: "running" }])
    expect((await rival.startRun("shop")).cursor("orders")).toBe("10")
  })

  itOnServer("share their state, so that 30 jobs which each join take four queries each", async () => {
    const { ledger } = await shop()
    await ledger.startRun("shop", { ...plan, deadlines: { flushAfterMs: 60_000 } })
    const spy = vi.spyOn(pg.Client.prototype, "query")
    onTestFinished(() => spy.mockRestore())
    for (let job = 0; job < 30; job++) {
      const run = await ledger.joinRun("shop", 1)
      await run.task("insert").record(await markedBatch(run, 10, `page ${job}`))
    }
    expect(spy.mock.calls.length).toBeLessThan(30 * 5)
  })
})

describe("the logger", () => {
  it("gets the report and the explanation of a failed run as an error, without its secrets", async () => {
    const lines = []
    const ledger = await ledgerOn((await freshDatabase()).db, {
      logger: pino({}, { write: (line) => lines.push(JSON.parse(line)) }),
    })
    const failing = ledger.withRun("shop", async (run) => {
      await markedBatch(run, 10, "a")
      throw new Error("cannot reach https://ann:s3cret@example.com")
    })
    await expect(failing).rejects.toThrow("cannot reach")
    expect(lines).toMatchObject([{ level: 50, pipeline: "shop", run: 1 }])
    expect(lines[0].msg).toMatch(
      /Stream orders: Records Read: 10.*Checkpoint 1 of orders has waited .* for 10 records/s,
    )
    expect(lines[0].msg).not.toContain("s3cret")
  })

  it("gets the report at debug level every five seconds", async () => {
    const logger = memoryLogger()
    const program = Effect.gen(function* () {
      const ledger = yield* Ledger
      const running = yield* Effect.forkChild(ledger.withRun("shop", { streams: ["orders"] }, () => Effect.never))
      while (logger.said("debug").length < 2)
        yield* Effect.andThen(
          TestClock.adjust(5000),
          Effect.promise(() => new Promise(setImmediate)),
        )
      yield* Fiber.interrupt(running)
    })
    const layer = ledgerLayer({ db: (await freshDatabase()).db, logger })
    await Effect.runPromise(program.pipe(Effect.provide(TestClock.layer()), Effect.provide(layer)))
    expect(logger.said("debug")[1]).toMatch(/^Run 1 of "shop" so far:\nStream orders: Records Read: 0/)
  })

  it("may throw, and must have the four methods", async () => {
    const broken = () => expect.unreachable()
    const ledger = await ledgerOn((await freshDatabase()).db, {
      logger: { debug: broken, info: broken, warn: broken, error: broken },
    })
    expect(await ledger.withRun("shop", () => 7)).toBe(7)
    expect(await refusal(openLedger({ logger: console.log }))).toBe("INVALID_ARGUMENT")
  })

  it("is by default the console, for warnings alone", async () => {
    const { ledger } = await shop({ logger: undefined })
    const spies = ["log", "debug", "info", "error", "warn"].map((name) =>
      vi.spyOn(console, name).mockImplementation(() => {}),
    )
    onTestFinished(() => spies.forEach((spy) => spy.mockRestore()))
    await ledger.withRun("shop", (run) => commitPage(run, 0, 10))
    await refusal(ledger.withRun("shop", (run) => (run.cursor(), run.cursor(), Promise.reject(new Error("no")))))
    await until(() => spies.map((spy) => spy.mock.calls.length)).toEqual([0, 0, 0, 0, 1])
    expect(spies[4].mock.calls[0].join()).toMatch(/without a stream.*"orders".*cursor\(stream\)/)
  })
})
