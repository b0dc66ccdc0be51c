import { describe, expect } from "vitest"
import { itOnServer, ledgerOn, serverDatabase } from "../support/databases.ts"
import { markedBatch, plan } from "../support/runs.ts"

/** Adds released checkpoints of one record, at four events each. */
const grow = async (run, from, count) => {
  const calls = Array.from({ length: count }, (_, at) => {
    const since = from + at
    const tally = { run: run.id, shares: [{ stream: "orders", since, records: 1 }] }
    return [
      run.read("orders", 1),
      run.checkpoint({ stream: "orders" }),
      run.task("insert").record({ batch: `b${since}`, state: "complete", tally }),
    ]
  })
  await Promise.all(calls.flat())
}

/** The rows that scans have fetched from each table. A backend has handed in its counters by the time it is gone. */
const fetched = async (query) => {
  const others = `select count(*) from pg_stat_activity
    where datname = current_database() and backend_type = 'client backend' and pid <> pg_backend_pid()`
  await expect.poll(() => query(others), { timeout: 30_000 }).toEqual([["0"]])
  return Object.fromEntries(await query("select relname, seq_tup_read + idx_tup_fetch from pg_stat_user_tables"))
}

describe.for([
  ["no statistics", "never"],
  ["statistics of an earlier run", "before"],
  ["statistics of 60 short runs", "many"],
  ["statistics of its first checkpoint", "early"],
  ["fresh statistics", "late"],
])("a log of 8,000 events with %s", ([, analysed]) => {
  itOnServer("is attached to, appended to and asked for a repeat by fetching under 100 rows a table", async () => {
    const { db, query } = await serverDatabase()
    const analyseIf = (moment) => moment === analysed && query("analyze")
    const writer = await ledgerOn(db)
    for (const table of ["event", "account", "checkpoint"]) {
      await query(`alter table loadledger.${table} set (autovacuum_enabled = off)`)
    }
    if (analysed === "before") await grow(await writer.startRun("earlier", plan), 0, 300)
    await analyseIf("before")
    for (let runs = 0; analysed === "many" && runs < 60; runs++)
      await markedBatch(await writer.startRun(`short${runs}`, plan), 1, "a")
    await analyseIf("many")
    const run = await writer.startRun("shop", plan)
    const first = await markedBatch(run, 1, "a")
    await analyseIf("early")
    await run.task("insert").record(first)
    await grow(run, 1, 2000)
    await analyseIf("late")
    await writer.close()

    const before = await fetched(query)
    const ledger = await ledgerOn(db)
    const joined = await ledger.joinRun("shop", 1)
    for (let round = 0; round < 8; round++)
      await joined.task("insert").record(await markedBatch(joined, 1, `new${round}`))
    expect(await joined.task("insert").record(first)).toEqual({ repeated: true })
    await ledger.close()
    const after = await fetched(query)
    const counts = ["event", "account", "checkpoint"].map((table) => [table, after[table] - before[table]])
    expect(after.event - before.event).toBeGreaterThan(0)
    expect(counts.filter(([, rows]) => rows >= 100)).toEqual([])
  })
})
