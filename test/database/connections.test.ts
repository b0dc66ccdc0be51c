import { inspect } from "node:util"
import { describe, expect, it } from "vitest"
import { databaseError } from "../../infra/database/errors.ts"
import { openLedger } from "../../src/index.ts"
import { clientOn, itOnServer, ledgerOn, server, serverDatabase } from "../support/databases.ts"
import { freePort } from "../support/postgres-server.js"
import { proxyTo } from "../support/proxy.ts"
import { expectVerified, markedBatch, openRun, plan, refusal } from "../support/runs.ts"

const behindProxy = async () => {
  const database = await serverDatabase()
  const proxy = await proxyTo(database.db)
  const ledger = await ledgerOn(proxy.db)
  const run = await ledger.startRun("shop", plan)
  return { ...database, proxy, ledger, run, insert: run.task("insert"), report: await markedBatch(run, 10, "a") }
}

describe.for([
  ["before", "cutBefore", false],
  ["after", "cutAfter", true],
])("when the connection drops %s the commit", ([, cut, committed]) => {
  itOnServer("a retry leaves the 10 records counted once", async () => {
    const { proxy, ledger, insert, report } = await behindProxy()
    void proxy[cut](/loadledger\.append/)
    await expect(insert.record(report)).rejects.toMatchObject({ code: "DATABASE_UNAVAILABLE", transient: true })
    expect(await insert.record(report)).toEqual({ repeated: committed })
    expect(await ledger.runs()).toMatchObject([{ recordsComplete: 10 }])
    await expectVerified(ledger)
  })

  itOnServer("stateOf says what became of the caller's transaction", async () => {
    const { proxy, insert, report } = await behindProxy()
    const transaction = await clientOn(proxy.db)
    await transaction.query("begin")
    await insert.record(report, { transaction })
    void proxy[cut]()
    await expect(transaction.query("commit")).rejects.toThrow("terminated")
    expect(await insert.stateOf("a")).toBe(committed ? "complete" : undefined)
  })
})

itOnServer("a run shows itself alive again after it has lost every connection", async () => {
  const { db, query, proxy, run } = await behindProxy()
  const attendants = async () => (await query("select loadledger.backends('attend', $1)", [run.id])).flat()
  const [before] = await attendants()
  proxy.cutAll()
  await expect
    .poll(async () => (await attendants()).filter((pid) => pid !== before), { timeout: 30_000 })
    .toHaveLength(1)
  expect(await refusal((await ledgerOn(db)).startRun("shop", plan))).toBe("PIPELINE_BUSY")
})

it("closing commits the reports under way, leaves no call waiting, and refuses later ones", async () => {
  const { db, ledger, run } = await openRun()
  const reads = Array.from({ length: 20 }, () => run.read("orders", 1))
  await ledger.close()
  await Promise.all(reads)
  const later = [run.read("orders", 1), run.manifest(), run.report(), ledger.runs(), ledger.startRun("other", plan)]
  expect(new Set(await Promise.all(later.map(refusal)))).toEqual(new Set(["LEDGER_CLOSED"]))

  const reopened = await ledgerOn(db)
  expect(await reopened.runs()).toMatchObject([{ recordsRead: 20 }])
  const queries = Array.from({ length: 30 }, () => refusal(reopened.report("shop")))
  await reopened.close()
  for (const outcome of await Promise.all(queries)) expect(["accepted", "LEDGER_CLOSED"]).toContain(outcome)
})

describe("an error keeps the password to itself", () => {
  const expectError = async (db, code, words) => {
    const error = await openLedger({ db }).catch((thrown) => thrown)
    expect(error).toMatchObject({ code, message: expect.stringContaining(words) })
    expect(inspect(error, { depth: null, showHidden: true })).not.toContain("s3cret")
  }

  it("when nothing listens", async () => {
    const port = await freePort()
    await expectError(
      `postgres://ann:s3cret@127.0.0.1:${port}/shop`,
      "DATABASE_UNAVAILABLE",
      `ann@127.0.0.1:${port}/shop`,
    )
  })

  itOnServer("when it is wrong", () =>
    expectError(
      Object.assign(new URL(server.url), { password: "s3cret" }).href,
      "DATABASE_REFUSED",
      "authentication failed",
    ),
  )

  it("when the URL cannot be read", () =>
    expectError("postgres://ann:s3cret/x@127.0.0.1/shop", "INVALID_ARGUMENT", "Percent-encode"))
  it("when it is no URL", () => expectError("host=127.0.0.1 password=s3cret", "INVALID_ARGUMENT", "postgres://"))
})

it("takes an unknown host for unreachable, whatever it is called", () => {
  const error = Object.assign(new Error("getaddrinfo ENOTFOUND tls-db"), { code: "ENOTFOUND", syscall: "getaddrinfo" })
  expect(databaseError(error, "Postgres").code).toBe("DATABASE_UNAVAILABLE")
})
