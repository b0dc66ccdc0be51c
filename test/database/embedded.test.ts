import { existsSync } from "node:fs"
import { join } from "node:path"
import { describe, expect, it } from "vitest"
import { lockDirectory } from "../../infra/database/embedded/directory-lock.ts"
import { openLedger } from "../../src/index.ts"
import { embeddedDatabase, ledgerOn, scratchFolder } from "../support/databases.ts"
import { ledgerProcess } from "../support/ledger-process.ts"
import { plan, refusal } from "../support/runs.ts"

describe("the embedded database", () => {
  it("is refused to a second process, even while the first is paused, and is free and whole after a SIGKILL", async () => {
    const { db } = await embeddedDatabase()
    const owner = ledgerProcess(
      { db, plan },
      `const run = await (await openLedger({ db: input.db })).startRun("shop", input.plan)
      say(await run.checkpoint({ stream: "orders", cursor: "a" }))
      await heard()`,
    )
    await owner.next()
    expect(await refusal(openLedger({ db }))).toBe("LEDGER_BUSY")
    owner.signal("SIGSTOP")
    expect(await refusal(openLedger({ db }))).toBe("LEDGER_BUSY")
    await owner.kill()

    const ledger = await ledgerOn(db)
    expect((await ledger.startRun("shop", plan)).cursor("orders")).toBe("a")
    expect(await refusal(ledger.startRun("shop", plan))).toBe("PIPELINE_BUSY")
    const queries = Array.from({ length: 10 }, () => refusal(ledger.report("shop")))
    await ledger.close()
    for (const outcome of await Promise.all(queries)) expect(["accepted", "LEDGER_CLOSED"]).toContain(outcome)
  })

  it("opens after a kill during its first start", async () => {
    const db = join(scratchFolder(), "db")
    const first = ledgerProcess({ db }, "await openLedger(input)")
    await expect.poll(() => existsSync(join(db, "pgdata.new", "base")), { timeout: 100_000, interval: 5 }).toBe(true)
    await first.kill()
    expect(await (await ledgerOn(db)).runs()).toEqual([])
  })

  it.for([1, 200])("has one owner at a time under a folder name of %i characters", async (length) => {
    const folder = join(scratchFolder(), "x".repeat(length))
    const owners = (await Promise.all([1, 2, 3].map(() => lockDirectory(folder)))).filter(Boolean)
    expect(owners).toHaveLength(1)
    await owners[0]()
    const next = await lockDirectory(folder)
    expect(next).toBeDefined()
    await next()
  })
})
