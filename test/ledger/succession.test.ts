import { describe, expect, it } from "vitest"
import { splitTally } from "../../src/index.ts"
import { clientOn, itOnServer, ledgerOn, serverDatabase } from "../support/databases.ts"
import { ledgerProcess } from "../support/ledger-process.ts"
import { expectVerified, markedBatch, openRun, plan, refusal } from "../support/runs.ts"

const takeover = { ...plan, takeover: true }

/** A process that has released cursor `a`, marked `b`, and will complete `b` when told to. */
const worker = async () => {
  const { db } = await serverDatabase()
  const child = ledgerProcess(
    { db, plan },
    `const ledger = await openLedger({ db: input.db })
    const run = await ledger.startRun("shop", input.plan)
    await run.checkpoint({ stream: "orders", cursor: "a" })
    const tally = await run.read("orders", 10)
    say(await run.checkpoint({ stream: "orders", cursor: "b" }))
    await heard()
    say(await run.task("insert").record({ batch: "b", state: "complete", tally }).catch((error) => error.code))
    await ledger.close()`,
  )
  await child.next()
  return { child, ledger: await ledgerOn(db) }
}

describe("starting a run", () => {
  it("is refused while the last is alive, and a takeover fences that one", async () => {
    const { ledger, run, insert } = await openRun()
    const report = await markedBatch(run, 10, "a")
    expect(await refusal(ledger.startRun("shop", plan))).toBe("PIPELINE_BUSY")
    const next = await ledger.startRun("shop", takeover)
    expect(await refusal(insert.record(report))).toBe("RUN_SUPERSEDED")
    expect(await refusal(next.task("insert").record(report))).toBe("INVALID_ARGUMENT")
    expect(await ledger.runs()).toMatchObject([{ status: "superseded" }, { run: 2, status: "running" }])
    expect(await ledger.checkpoints()).toMatchObject([{ status: "void" }])
    expect(await ledger.outstanding()).toEqual([])
  })

  itOnServer("succeeds for one of four rivals", async () => {
    const { db } = await serverDatabase()
    const ledgers = await Promise.all([1, 2, 3, 4].map(() => ledgerOn(db)))
    const outcomes = await Promise.all(ledgers.map((ledger) => refusal(ledger.startRun("shop", plan))))
    expect(outcomes.filter((outcome) => outcome !== "PIPELINE_BUSY")).toEqual(["accepted"])
  })

  itOnServer("takes over from a paused process, which wakes to a refusal", async () => {
    const { child, ledger } = await worker()
    child.signal("SIGSTOP")
    expect(await refusal(ledger.startRun("shop", plan))).toBe("PIPELINE_BUSY")
    expect((await ledger.startRun("shop", takeover)).cursor("orders")).toBe("a")
    child.signal("SIGCONT")
    child.tell()
    expect(await child.next()).toBe("RUN_SUPERSEDED")
  })

  itOnServer("ends a stalled transaction that works for the old run", async () => {
    const { db, ledger, run } = await openRun()
    const transaction = await clientOn(db)
    await transaction.query("begin")
    await transaction.query("select pg_advisory_xact_lock_shared(loadledger.lock_key('work', $1))", [run.id])
    await run.ensureOpen({ transaction })
    expect((await ledger.startRun("shop", takeover)).number).toBe(2)
    await expect(transaction.query("commit")).rejects.toThrow(/terminat|connection error/i)
  })

  itOnServer("needs no takeover right after a SIGKILL", async () => {
    const { child, ledger } = await worker()
    await child.kill()
    expect((await ledger.startRun("shop", plan)).cursor("orders")).toBe("a")
  })
})

itOnServer("a worker that has joined five runs, each closed elsewhere, holds a lock for the last only", async () => {
  const { db, query } = await serverDatabase()
  const [coordinator, joiner] = [await ledgerOn(db), await ledgerOn(db)]
  for (let number = 1; number <= 5; number++) {
    const run = await coordinator.startRun("shop", plan)
    await joiner.joinRun("shop", number)
    await run.fail("enough")
  }
  expect(await query("select number from loadledger.run, loadledger.backends('attend', id)")).toEqual([["5"]])
})

describe("the next run", () => {
  it("inherits 900 released records, reads 100 and completes 1,000", async () => {
    const { ledger, run, insert } = await openRun()
    await insert.record({ ...(await markedBatch(run, 900, "a")), state: "persisted" })
    await ledger.startRun("shop", takeover)
    const heir = await ledger.joinRun("shop", 2)
    const output = heir.task("insert")
    await output.record(await markedBatch(heir, 100, "b"))
    await output.record({ batch: "old", state: "persisted", tally: heir.inherited()[0].tally })
    await heir.endStream("orders")
    await output.end("orders")
    expect(await refusal(heir.finish())).toBe("UNBALANCED")
    await output.record({ batch: "old", state: "complete", tally: heir.inherited()[0].tally })
    await heir.finish()
    expect(await ledger.totals("shop")).toMatchObject([
      { stream: "orders", output: "insert", complete: 1000, owed: 0, rows: 1000 },
    ])
    await expectVerified(ledger)
  })

  it("keeps the manifest and rejects of released checkpoints only, and none after a restart", async () => {
    const { ledger, run, insert } = await openRun()
    for (const [cursor, state] of [
      ["a", "persisted"],
      ["b", "persisted"],
      ["c", "staged"],
    ]) {
      const [tally, rejected] = splitTally(await run.read("orders", 10), 9)
      await run.checkpoint({
        stream: "orders",
        cursor,
        manifest: [
          ["last", cursor],
          [cursor, "seen"],
        ],
      })
      await insert.record({ batch: cursor, state, tally, rejected, rejects: [{ source: cursor, reason: "bad" }] })
    }
    const next = await ledger.startRun("shop", takeover)
    await ledger.rebuild()
    expect(Object.fromEntries(await next.manifest())).toEqual({ last: "b", a: "seen", b: "seen" })
    expect(await ledger.rejects()).toMatchObject([{ source: "a" }, { source: "b" }])

    await next.restart()
    expect([next.cursor("orders"), next.inherited(), await next.manifest(), await ledger.rejects()]).toEqual([
      undefined,
      [],
      new Map(),
      [],
    ])
    await expectVerified(ledger)
  })
})
