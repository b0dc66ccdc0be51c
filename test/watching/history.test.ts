import { expect, it } from "vitest"
import { loadledger } from "../support/command-line.ts"
import { freshDatabase, itOnServer, ledgerOn, serverDatabase } from "../support/databases.ts"
import { markedBatch, plan } from "../support/runs.ts"

const overwriting = {
  streams: ["orders", "refunds"],
  tasks: { copy: { reaches: "persisted" }, publish: { reaches: "complete", after: "copy" } },
}

const stage = async (run, stream, records, shared = false) => {
  const tally = await run.read(stream, records)
  const checkpoint = await run.checkpoint({ cursor: crypto.randomUUID(), ...(!shared && { stream }) })
  await run.task("copy").record({ batch: `${checkpoint}`, state: "persisted", tally })
  return tally
}

it.for([false, true])(
  "sums an overwrite's unpublished checkpoints without reading them (shared cursor: %s)",
  async (shared) => {
    const ledger = await ledgerOn((await freshDatabase()).db)
    const first = await ledger.startRun("p", overwriting)
    await stage(first, "orders", 1000, shared)
    await stage(first, "refunds", 500, shared)
    await first.fail("no luck")

    const run = await ledger.startRun("p", overwriting)
    const publish = (batch, tally) => run.task("publish").record({ batch, state: "complete", tally })
    await publish("inherited", run.inherited().find(({ stream }) => stream === "orders").tally)
    const tallies = []
    for (const records of [1, 2, 4, 8]) tallies.push(await stage(run, "orders", records, shared))
    await publish("second", tallies[1])
    await stage(run, "refunds", 16, shared)
    await run.read("orders", 32)

    expect((await ledger.totals("p")).toSorted((a, b) => a.owed - b.owed)).toMatchObject([
      { stream: "orders", output: "publish", complete: 1002, owed: 13 },
      { stream: "refunds", output: "publish", complete: 0, owed: 516 },
    ])
    expect(await ledger.report("p")).toBe(await run.report())
  },
)

itOnServer("verify finds what is wrong far into a long run, and among many open accounts", async () => {
  const { db, query } = await serverDatabase()
  const ledger = await ledgerOn(db)
  const run = await ledger.startRun("p", overwriting)
  for (let round = 0; round < 12; round++)
    await Promise.all(
      Array.from({ length: 100 }, async (_, at) => {
        const batch = `${round}-${at}`
        const [tally] = await Promise.all([run.read("orders", 1), run.checkpoint({ stream: "orders", cursor: batch })])
        await run.task("copy").record({ batch, state: "persisted", tally })
      }),
    )
  expect(await ledger.verify()).toMatchObject([{ events: 4803, differences: [] }])
  await query(`
    select loadledger.allow_deletes();
    update loadledger.account set read = 2 where since = 1100; delete from loadledger.account where since = 1199;
    update loadledger.checkpoint set records = 7 where checkpoint = 900; update loadledger.checkpoint set checkpoint = 5000 where checkpoint = 3`)
  expect((await ledger.verify())[0].differences.toSorted()).toEqual([
    "Checkpoint 3 is in the log, but not in the projections.",
    "Checkpoint 5000 is in the projections, but not in the log.",
    "Checkpoint 900 has records 7, but the log gives 1.",
    'The account of "orders" since checkpoint 1100 has read 2, but the log gives 1.',
    'The account of "orders" since checkpoint 1199 is in the log, but not in the projections.',
  ])
})

itOnServer("status --last gives a pipeline's newest runs, in their order", async () => {
  const { db } = await serverDatabase()
  const ledger = await ledgerOn(db)
  await ledger.withRun("p", () => {})
  await ledger.withRun("p", () => {})
  await markedBatch(await ledger.startRun("p", plan), 1, "a")
  expect(JSON.parse((await loadledger(["status", "p", "--last", "2", "--json", "--db", db])).stdout)).toMatchObject([
    { run: 2, condition: "finished" },
    { run: 3, status: "running" },
  ])
  expect(await loadledger(["status", "--last", "2", "--db", db])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("Name it"),
  })
})
