import { describe, expect, it } from "vitest"
import { mergeTallies } from "../../src/index.ts"
import { clientOn, embeddedDatabase, itOnServer, ledgerOn } from "../support/databases.ts"
import { until } from "../support/loads.ts"
import { commitPage, page, rowsOf, shop } from "../support/pages.ts"
import { proxyTo } from "../support/proxy.ts"
import { expectVerified, markedBatch, plan, refusal } from "../support/runs.ts"

/** Every checkpoint is at this limit. */
const rollover = { events: 1 }
const statuses = async (ledger) => (await ledger.runs()).map(({ status }) => status)
const commitPages = async (run, from, to) => {
  for (let at = from; at < to; at += 10) await commitPage(run, at, at + 10)
}

describe("withRun", () => {
  it.for([{ on: "a server, if there is one" }, { on: "the embedded database", makeDatabase: embeddedDatabase }])(
    "goes on through its runs with one handle, on $on",
    async ({ makeDatabase }) => {
      const { ledger, tally } = await shop({ makeDatabase })
      const labels = { tenant: "a" }
      await ledger.withRun("shop", { rollover: { events: 10 }, labels }, async (run) => {
        await commitPages(run, 0, 50)
        expect([run.number, run.cursor("orders"), await run.position("orders")]).toEqual([3, undefined, "50"])
        expect(await refusal(run.restart())).toBe("INVALID_ARGUMENT")
      })
      expect(await ledger.runs()).toMatchObject([
        { status: "continued", condition: "continued", recordsComplete: 20, labels },
        { status: "continued", recordsComplete: 20, labels },
        { status: "finished", recordsComplete: 10, labels },
      ])
      expect((await ledger.explain("shop", 1)).text).toMatch(/rolled over .* run 2 continues it/)
      expect(await ledger.totals("shop")).toMatchObject([{ complete: 50 }])
      await ledger.rebuild()
      await expectVerified(ledger)
      expect(await tally()).toBe("50,50")
    },
  )

  it("rolls over by time while nothing is called, and fails only the newest run", async () => {
    const { ledger } = await shop()
    const body = async (run) => {
      await commitPage(run, 0, 10)
      await until(() => run.number).toBe(2)
      expect(await commitPage(run, 0, 10)).toEqual({ repeated: true, checkpoint: 1 })
      throw new Error("the API is down")
    }
    await expect(ledger.withRun("shop", { rollover: { afterMs: 1 } }, body)).rejects.toThrow("the API is down")
    expect(await statuses(ledger)).toEqual(["continued", "failed"])
  })

  it("completes at its end what it persisted in earlier runs, with the tallies that it got then", async () => {
    const { ledger } = await shop()
    const tasks = { stage: { reaches: "persisted" }, publish: { reaches: "complete", after: "stage" } }
    await ledger.withRun("shop", { tasks, rollover }, async (run) => {
      const tallies = []
      for (const cursor of ["a", "b", "c"]) {
        const batch = await markedBatch(run, 10, cursor)
        await run.task("stage").record({ ...batch, state: "persisted" })
        tallies.push(batch.tally)
      }
      const all = { batch: "all", state: "complete", tally: mergeTallies(tallies) }
      expect([run.number > 2, await ledger.totals("shop")]).toMatchObject([true, [{ complete: 0, owed: 30 }]])
      await run.task("publish").record(all)
      expect(await refusal(run.task("publish").record({ ...all, batch: "again" }))).toBe("OVERCOUNT")
    })
    expect(await ledger.totals("shop")).toMatchObject([{ complete: 30, owed: 0 }])
    await expectVerified(ledger)
  })

  it.for([
    { rollover: {} },
    { rollover: { events: 0 } },
    { rollover: { event: 10 } },
    { retain: {} },
    { retain: 3 },
    { rollover, hosts: ["a"] },
    { rollover, deadlines: { parkAfterMs: 10 } },
  ])("refuses %j", async (options) => {
    const { ledger } = await shop()
    expect([await refusal(ledger.withRun("shop", options, () => {})), await ledger.runs()]).toEqual([
      "INVALID_ARGUMENT",
      [],
    ])
  })
})

describe("a handle", () => {
  it("waits with the roll-over for what is unreleased, and knows the ids of earlier runs", async () => {
    const { ledger } = await shop()
    const run = await ledger.startRun("shop", { ...plan, rollover })
    const job = async (id, handle = run) => {
      const [tally, checkpoint] = await Promise.all([
        handle.read("orders", 10, { id }),
        handle.checkpoint({ stream: "orders", cursor: id, id }),
      ])
      return { checkpoint, report: () => handle.task("insert").record({ batch: id, state: "complete", tally }) }
    }
    const [first, second] = [await job("a"), await job("b")]
    await Promise.all([first.report(), second.report()])
    expect(run.number).toBe(1)
    await (await job("c")).report()
    expect(run.number).toBe(2)

    await run.released(second.checkpoint)
    expect(await (await job("a", await ledger.joinRun("shop", 1))).report()).toEqual({ repeated: true })
    expect(await refusal(run.read("orders", 9, { id: "a" }))).toBe("CONFLICTING_REPEAT")
    expect(await run.task("insert").stateOf("b")).toBe("complete")
    expect(await ledger.totals("shop")).toMatchObject([{ complete: 30 }])
    await expectVerified(ledger)
  })

  it("keeps a stream ended, an output detached and the kind of cursor", async () => {
    const { ledger } = await shop()
    const tasks = { insert: { reaches: "complete" }, spare: { reaches: "complete" } }
    await ledger.withRun("shop", { tasks, rollover }, async (run) => {
      await run.detach("spare", "It is down.")
      await run.endStream("users")
      await run.task("insert").end("users")
      await commitPages(run, 0, 20)
      expect([run.number > 1, await refusal(run.read("users", 1))]).toEqual([true, "AFTER_END_OF_STREAM"])
      await until(() => run.number).toBe(3)
      expect(await refusal(run.checkpoint({ cursor: "shared" }))).toBe("MIXED_CURSORS")
    })
    expect(await ledger.totals("shop")).toMatchObject([{ complete: 20 }, { output: "spare", abandoned: 20 }])
    await expectVerified(ledger)
  })

  itOnServer("commits a write that was under way for several runs, and runs it once", async () => {
    const { ledger, db, tally } = await shop()
    const slow = await ledger.startRun("shop", { rollover, id: "job" })
    const other = await ledgerOn(db)
    let writes = 0
    let begun
    const hasBegun = new Promise((resolve) => (begun = resolve))
    const overtaking = hasBegun.then(async () => {
      await commitPages(await other.startRun("shop", { rollover, id: "job" }), 0, 40)
      await other.prune()
    })
    const step = page(100, 110, "users")
    const committed = await slow.commit({ ...step, from: undefined }, async (tx) => {
      writes++
      await rowsOf(step)(tx)
      begun()
      await overtaking
    })
    expect([committed.repeated, writes, await slow.position("users"), await tally()]).toEqual([
      false,
      1,
      "110",
      "50,50",
    ])
    expect((await other.joinRun("shop", 1)).number).toBe(4)
    await expectVerified(ledger)
  })

  itOnServer("follows inside a caller's transaction, which must see the new run", async () => {
    const { ledger, db, tally } = await shop()
    const [run, client] = [await ledger.startRun("shop", { rollover }), await clientOn(db)]
    const joined = await (await ledgerOn(db)).joinRun("shop", 1)
    const within = async (level, meanwhile, step) => {
      await client.query(`begin isolation level ${level}`)
      await rowsOf(step)(client)
      await meanwhile()
      const outcome = await refusal(joined.commit(step, { transaction: client }))
      await client.query(outcome === "accepted" ? "commit" : "rollback")
      return outcome
    }
    expect(await within("read committed", () => commitPages(run, 0, 30), page(30, 40))).toBe("accepted")
    expect(await within("read committed", () => {}, page(30, 40))).toBe("ALREADY_RECORDED")
    const rollOn = () => commitPages(run, 40, 50).then(() => joined.position("orders"))
    expect(await within("repeatable read", rollOn, page(50, 60))).toBe("LEDGER_BUSY")
    expect(await tally()).toBe("50,50")
  })

  itOnServer("that is idle attends the new run, and a takeover ends the series", async () => {
    const { ledger, db } = await shop()
    const idle = await ledger.startRun("shop", { rollover })
    const other = await ledgerOn(db)
    const worker = await other.joinRun("shop", 1)
    await commitPages(worker, 0, 20)
    await until(() => idle.number).toBe(2)
    await worker.leave()
    expect(await refusal(other.startRun("shop"))).toBe("PIPELINE_BUSY")
    await other.startRun("shop", { rollover, takeover: true })
    expect(await refusal(commitPage(idle, 20, 30))).toBe("RUN_SUPERSEDED")
    expect(await statuses(ledger)).toEqual(["continued", "superseded", "running"])
  })
})

describe("the roll-over's transaction", () => {
  itOnServer.for(["cutBefore", "cutAfter"])("starts one run, with %s its COMMIT", async (cut) => {
    const { ledger, db, tally } = await shop()
    const proxy = await proxyTo(db)
    const run = await (await ledgerOn(proxy.db)).startRun("shop", { rollover })
    await commitPage(run, 0, 10)
    await Promise.all([proxy[cut](), commitPage(run, 10, 20)])
    expect([await statuses(ledger), await tally()]).toEqual([["continued", "running"], "20,20"])
    expect(await refusal(ledger.startRun("shop"))).toBe("PIPELINE_BUSY")
    await expectVerified(ledger)
  })

  itOnServer("lets no other start in between", async () => {
    const { ledger, db, query } = await shop()
    const proxy = await proxyTo(db)
    const run = await (await ledgerOn(proxy.db)).startRun("shop", { rollover })
    await commitPage(run, 0, 10)
    const [held, committing] = [proxy.holdBefore(), commitPage(run, 10, 20)]
    const sendOn = await held
    const rival = refusal(ledger.startRun("shop"))
    const waiting =
      "select count(*) from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'"
    await until(() => query(waiting)).toEqual([["1"]])
    sendOn()
    expect([await rival, (await committing).repeated, run.number]).toEqual(["PIPELINE_BUSY", false, 2])
  })
})

describe("retain", () => {
  itOnServer("prunes down to its runs, but not from under a subscriber or a projection", async () => {
    const { ledger, query } = await shop()
    await ledger.withRun("shop", (run) => commitPage(run, 0, 10))
    const cursors = []
    const following = (async () => {
      for await (const { data } of ledger.subscribe({ pipeline: "shop", types: ["CheckpointReleased"] }))
        if (cursors.push(data.cursor) === 8) return
    })()
    const project = () => ledger.project({ name: "counts", pipeline: "shop", follow: false, apply: () => {} })
    await ledger.withRun("shop", { rollover, retain: { runs: 2 } }, async (run) => {
      await commitPages(run, 10, 50)
      await until(() => run.number).toBe(6)
      await project()
      await commitPages(run, 50, 80)
      await until(() => run.number).toBe(9)
    })
    await following
    expect(cursors).toEqual(["10", "20", "30", "40", "50", "60", "70", "80"])
    expect((await ledger.runs()).map(({ run }) => run)).toEqual([6, 7, 8, 9])

    await project()
    await ledger.withRun("shop", { retain: { runs: 3 } }, (run) => commitPage(run, 80, 90))
    expect((await ledger.runs()).map(({ run }) => run)).toEqual([8, 9, 10])
    expect(await ledger.totals("shop")).toMatchObject([{ complete: 90 }])
    await until(() =>
      query(
        "select count(*) from pg_locks where locktype = 'advisory' and database = (select oid from pg_database where datname = current_database())",
      ),
    ).toEqual([["0"]])
    await expectVerified(ledger)
  })
})
