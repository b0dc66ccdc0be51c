import pg from "pg"
import { describe, expect, onTestFinished } from "vitest"
import { splitTally } from "../../src/index.ts"
import { clientOn, itOnServer, ledgerOn, serverDatabase } from "../support/databases.ts"
import { expectVerified, markedBatch, openRun, plan, refusal } from "../support/runs.ts"

const inTransaction = async (options) => {
  const opened = await openRun(options)
  const report = await markedBatch(opened.run, 10, "a")
  const transaction = await clientOn(opened.db)
  await transaction.query("create table orders (id int)")
  await transaction.query("begin; insert into orders select generate_series(1, 10)")
  return { ...opened, report, transaction }
}

describe("a report in the caller's transaction", () => {
  itOnServer("commits with the caller's 10 rows, and leaves the caller's settings alone", async () => {
    const { ledger, run, insert, report, transaction, query } = await inTransaction()
    await insert.record(report, { transaction })
    expect((await transaction.query("show lock_timeout")).rows).toEqual([{ lock_timeout: "0" }])
    expect(await ledger.checkpoints()).toMatchObject([{ status: "pending" }])
    await transaction.query("commit")
    await run.released(1)
    expect(await query("select count(*) from orders")).toEqual([["10"]])
  })

  itOnServer("leaves no trace when it is rolled back", async () => {
    const { ledger, run, insert, report, transaction } = await inTransaction()
    const before = await run.report()
    await insert.record(report, { transaction })
    await transaction.query("rollback")
    expect([await run.report(), await insert.stateOf("a")]).toEqual([before, undefined])
    expect(await insert.record(report)).toEqual({ repeated: false })
    await expectVerified(ledger)
  })

  itOnServer("throws if it is a repeat", async () => {
    const { insert, report, transaction } = await inTransaction()
    await insert.record(report)
    expect(await refusal(insert.record(report, { transaction }))).toBe("ALREADY_RECORDED")
  })

  itOnServer("may be one of five made at once", async () => {
    const { ledger, insert, report, transaction } = await inTransaction()
    const [tally] = splitTally(report.tally, 2)
    await Promise.all(
      ["v", "w", "x", "y", "z"].map((batch) => insert.record({ ...report, batch, tally }, { transaction })),
    )
    await transaction.query("commit")
    expect(await ledger.checkpoints()).toMatchObject([{ status: "released" }])
  })

  itOnServer("holds up other writers and a takeover only until their timeout", async () => {
    const { ledger, run, insert, report, transaction } = await inTransaction({ lockTimeoutMs: 200 })
    await insert.record(report, { transaction })
    await expect(run.read("orders", 1)).rejects.toMatchObject({ code: "LEDGER_BUSY", transient: true })
    expect(await refusal(ledger.startRun("shop", { ...plan, takeover: true }))).toBe("LEDGER_BUSY")
    await transaction.query("commit")
    await run.read("orders", 1)
    expect(await ledger.runs()).toMatchObject([{ recordsRead: 11, recordsComplete: 10 }])
  })

  itOnServer("is refused wherever it would silently commit by itself", async () => {
    const { db, ledger, insert, report, transaction } = await inTransaction()
    const mistakes = [
      { transaction: await clientOn(db) },
      { transaction: new pg.Pool() },
      transaction,
      { client: transaction },
    ]
    for (const options of mistakes) expect(await refusal(insert.record(report, options))).toBe("INVALID_ARGUMENT")
    expect(await ledger.partitions()).toMatchObject([{ records: 0 }])
  })

  itOnServer("works while the caller holds the only connection of its pool", async () => {
    const pool = new pg.Pool({ connectionString: (await serverDatabase()).db, max: 1 }).on("error", () => {})
    onTestFinished(() => pool.end())
    const transaction = await pool.connect()
    try {
      const ledger = await ledgerOn(pool)
      const run = await ledger.startRun("shop", plan)
      await transaction.query("begin")
      await run.task("insert").record(await markedBatch(run, 10, "a"), { transaction })
      await transaction.query("commit")
      await run.released(1)
      await ledger.close()
    } finally {
      transaction.release()
    }
    expect((await pool.query("select status from loadledger.checkpoints")).rows).toEqual([{ status: "released" }])
  })
})
