import { expect } from "vitest"
import { clientOn, itOnServer, ledgerOn, serverDatabase } from "../support/databases.ts"
import { expectVerified, plan, refusal } from "../support/runs.ts"

const fourRuns = async () => {
  const database = await serverDatabase()
  const ledger = await ledgerOn(database.db)
  return {
    ...database,
    ledger,
    runs: await Promise.all(["a", "b", "c", "d"].map((name) => ledger.startRun(name, plan))),
  }
}

itOnServer("the reports of several runs share a commit, and a run that is locked holds up no other", async () => {
  const { db, query, ledger, runs } = await fourRuns()
  const client = await clientOn(db)
  await client.query("begin")
  await runs[0].ensureOpen({ transaction: client })
  const [held, ...others] = runs.map((run) => run.read("orders", 5))
  await Promise.all(others)
  expect(
    await query("select count(*), count(distinct xmin::text) from loadledger.event where type = 'RecordsRead'"),
  ).toEqual([["3", "1"]])
  await client.query("commit")
  await held
  expect((await ledger.runs()).map(({ recordsRead }) => recordsRead)).toEqual([5, 5, 5, 5])
  await expectVerified(ledger)
})

itOnServer("an error in one run's commit fails no other run's", async () => {
  const { query, runs } = await fourRuns()
  await query("alter table loadledger.stream add check (read <> 13)")
  expect(await Promise.all(runs.map((run, index) => refusal(run.read("orders", 11 + index))))).toEqual([
    "accepted",
    "accepted",
    "DATABASE_ERROR",
    "accepted",
  ])
})
