import { expect } from "vitest"
import { loadledger, start } from "../support/command-line.ts"
import { itOnServer, ledgerOn } from "../support/databases.ts"
import { linesFrom, until, workspace } from "../support/loads.ts"
import { commitPage, shop, startLoop } from "../support/pages.ts"
import { proxyTo } from "../support/proxy.ts"
import { expectVerified } from "../support/runs.ts"
import { untilAlone } from "./killing.ts"

itOnServer("an overwrite that is killed at each step of a roll-over ends with each row once", async () => {
  const space = await workspace()
  await space.query("create table t (n integer); insert into t values (0)")
  const input = space.file("t.csv", `n\n${linesFrom(1, 500)}`)
  const args = ["load", input, "--table", "t", "--mode", "overwrite", "--batch-rows", "10", "--rollover-events", "1"]
  const newest = async () => (await space.rows("select status from loadledger.runs order by run desc limit 2")).join()

  for (const [cut, pattern, left] of [
    ["cutAfter", /RunStarted/, /^running$/],
    ["cutBefore", undefined, /^running,superseded$/],
    ["cutAfter", undefined, /^running,continued$/],
  ]) {
    const proxy = await proxyTo(space.db)
    const loader = start([...args, "--db", proxy.db])
    const sendOn = await Promise.race([proxy.holdBefore(/RunContinued/), loader.ended])
    expect(sendOn).toBeTypeOf("function")
    const hasCut = proxy[cut](pattern)
    sendOn()
    await hasCut
    await loader.signal("SIGKILL")
    await untilAlone(space)
    expect([await newest(), await space.rows()]).toEqual([expect.stringMatching(left), ["0"]])
  }

  const last = ["--rollover-events", "50", "--retain", "1", "--json", "--db", space.db]
  const { code, stdout } = await loadledger([...args, ...last])
  expect([code, JSON.parse(stdout)]).toMatchObject([0, { loaded: 500 }])
  expect(await space.rows("select count(*), count(distinct n), min(n) from t")).toEqual(["500,500,1"])
  expect(await space.count("loadledger.runs")).toBe(1)
  await expectVerified(await ledgerOn(space.db))
})

itOnServer("workers that race for steps and roll-overs keep one series, although one is killed", async () => {
  const { db, ledger, tally } = await shop()
  const workerOf = (size) => startLoop({ db, rows: 1500, size, id: "job", rollover: { events: 12 } })
  const [doomed, ...others] = [10, 10, 11].map(workerOf)
  await doomed.said(/^at /m)
  await doomed.signal("SIGKILL")
  for (const { ended } of others) expect(await ended).toMatchObject({ code: 0 })

  const runs = await ledger.runs()
  expect([runs.length > 10, runs.slice(0, -1).every(({ status }) => status === "continued")]).toEqual([true, true])
  expect([await tally(), await ledger.totals("shop")]).toMatchObject(["1500,1500", [{ complete: 1500 }]])
  await expectVerified(ledger)
})

itOnServer("events --follow goes on with the run that continues its own", async () => {
  const { db, ledger } = await shop()
  let [follower, printed] = [undefined, ""]
  await ledger.withRun("shop", { rollover: { events: 1 } }, async (run) => {
    follower = start(["events", "shop", "--follow", "--db", db])
    follower.child.stdout.on("data", (text) => (printed += text))
    await until(() => printed).toContain("RunStarted")
    await commitPage(run, 0, 10)
    await until(() => run.number).toBe(2)
  })
  const { code, stdout } = await follower.ended
  expect([code, stdout.match(/ Run\w+/g).join("")]).toEqual([0, " RunStarted RunContinued RunStarted RunFinished"])
})
