import { describe, expect, it } from "vitest"
import { splitTally } from "../../src/index.ts"
import { clientOn, freshDatabase, itOnServer, ledgerOn, serverDatabase } from "../support/databases.ts"
import { ledgerProcess } from "../support/ledger-process.ts"
import { expectVerified, markedBatch, openRun, refusal } from "../support/runs.ts"

it("reports uploaders with 896,783 records from 37 inputs as not done while two of five are open", async () => {
  const ledger = await ledgerOn((await freshDatabase()).db)
  const tasks = {
    format: { reaches: "processed", partitions: 2 },
    upload: { reaches: "staged", partitions: 5, after: "format" },
    commit: { reaches: "complete", after: "upload" },
  }
  const run = await ledger.startRun("shop", { streams: ["orders"], tasks })
  const all = await run.read("orders", 1_000_000)
  const record = (task, partition, records, inputs) =>
    run
      .task(task, partition)
      .record({ batch: `b${partition}`, state: tasks[task].reaches, tally: splitTally(all, records)[0], inputs })
  await run.endStream("orders")
  for (const partition of [0, 1]) {
    await record("format", partition, 500_000)
    await run.task("format", partition).end("orders")
  }
  const inputs = [6, 8, 9, 6, 8]
  await Promise.all(
    [148_798, 198_378, 202_489, 148_740, 198_378].map((records, at) => record("upload", at, records, inputs[at])),
  )
  await Promise.all([1, 2, 4].map((at) => run.task("upload", at).end("orders", { inputs: inputs[at] })))
  await record("commit", 0, 4084, 1)

  expect(await ledger.report("shop")).toBe(`Stream orders: Records Read: 1000000 (done: true)
format[0](PROCESSED): 500000 records (done: true, saw eos at input 500000)
format[1](PROCESSED): 500000 records (done: true, saw eos at input 500000)
format[TOTAL](PROCESSED): 1000000 records (done: true, saw eos at input 1000000)
upload[0](STAGED): 148798 records  (inputs: 6, done: false)
upload[1](STAGED): 198378 records  (inputs: 8, done: true, saw eos at input 8)
upload[2](STAGED): 202489 records  (inputs: 9, done: true, saw eos at input 9)
upload[3](STAGED): 148740 records  (inputs: 6, done: false)
upload[4](STAGED): 198378 records  (inputs: 8, done: true, saw eos at input 8)
upload[TOTAL](STAGED): 896783 records  (inputs: 37, done: false)
commit[0](COMPLETE): 4084 records  (inputs: 1, done: false)
commit[TOTAL](COMPLETE): 4084 records  (inputs: 1, done: false)`)
})

itOnServer("eight processes that write one run leave no gap, and a rebuild changes nothing", async () => {
  const { db } = await serverDatabase()
  const ledger = await ledgerOn(db)
  const run = await ledger.startRun("shop", {
    streams: ["orders"],
    tasks: { insert: { reaches: "complete", partitions: 8 } },
  })
  const contested = await run.read("orders", 5)
  const writers = Array.from({ length: 8 }, (_, partition) =>
    ledgerProcess(
      { db, partition, contested },
      `const ledger = await openLedger({ db: input.db })
      const run = await ledger.joinRun("shop", 1)
      const insert = run.task("insert", input.partition)
      say("ready")
      await heard()
      say(await insert.record({ batch: "contested", state: "complete", tally: input.contested }))
      for (let round = 0; round < 15; round++) {
        const batch = input.partition + "/" + round
        const tally = await run.read("orders", 10)
        await run.checkpoint({ stream: "orders", cursor: batch })
        await insert.record({ batch, state: "staged", tally })
        await insert.record({ batch, state: "complete", tally })
      }
      await ledger.close()`,
    ),
  )
  await Promise.all(writers.map((writer) => writer.next()))
  for (const writer of writers) writer.tell()
  expect((await Promise.all(writers.map((writer) => writer.next()))).filter(({ repeated }) => !repeated)).toHaveLength(
    1,
  )
  expect(await Promise.all(writers.map((writer) => writer.exited))).toEqual(Array(8).fill(0))

  const events = 4 + 8 * 15 * 5
  expect((await ledger.events()).map(({ seq }) => seq)).toEqual(Array.from({ length: events }, (_, at) => at + 1))
  expect(await ledger.runs()).toMatchObject([{ recordsRead: 1205, recordsComplete: 1205 }])
  const views = () => Promise.all([ledger.runs(), ledger.partitions(), ledger.checkpoints(), run.report()])
  const live = await views()
  await expectVerified(ledger)
  expect(await ledger.rebuild()).toEqual({ runs: 1, events })
  expect(await views()).toEqual(live)
})

describe("calls that wait together", () => {
  itOnServer("share one commit, 50 of them", async () => {
    const { run, query } = await openRun()
    await Promise.all(Array.from({ length: 50 }, () => run.read("orders", 1)))
    expect(await query("select count(*), count(distinct xmin::text) from loadledger.event where seq > 2")).toEqual([
      ["50", "1"],
    ])
  })

  it("are not failed by a refused neighbour", async () => {
    const { ledger, run, insert } = await openRun()
    const tally = await run.read("orders", 10)
    const calls = [6, 6, 4].map((records, at) =>
      insert.record({ batch: `b${at}`, state: "complete", tally: splitTally(tally, records)[0] }),
    )
    expect(await Promise.all(calls.map(refusal))).toEqual(["accepted", "OVERCOUNT", "accepted"])
    expect(await ledger.partitions()).toMatchObject([{ complete: 10 }])
  })
})

it("knows a repeat after 1,000 more events, also through another handle", async () => {
  const { ledger, run, insert } = await openRun()
  const other = await ledger.joinRun("shop", 1)
  const read = (handle) => handle.read("orders", 10, { id: "page-1" })
  const mark = (handle) => handle.checkpoint({ stream: "orders", cursor: "a", id: "page-1" })
  const report = { batch: "a", state: "complete", tally: await read(run) }
  await mark(run)
  await insert.record(report)
  await Promise.all(Array.from({ length: 1000 }, () => run.read("orders", 1)))
  for (const handle of [run, other]) {
    expect([await read(handle), await mark(handle)]).toEqual([report.tally, 1])
    expect(await handle.task("insert").record(report)).toEqual({ repeated: true })
    expect(await refusal(handle.task("insert").record({ ...report, tally: splitTally(report.tally, 9)[0] }))).toBe(
      "CONFLICTING_REPEAT",
    )
  }
  expect(await ledger.events()).toHaveLength(1006)
})

describe("released", () => {
  itOnServer("resolves when another process completes the checkpoint", async () => {
    const { db, ledger, run } = await openRun()
    const report = await markedBatch(run, 10, "a")
    const released = run.released(1)
    ledgerProcess(
      { db, report },
      `const ledger = await openLedger({ db: input.db })
      await (await ledger.joinRun("shop", 1)).task("insert").record(input.report)
      await ledger.close()`,
    )
    await released
    expect(await ledger.checkpoints()).toMatchObject([{ status: "released", records: 10 }])
  })

  it("gives up on a signal, an unknown checkpoint, a closed run and a closed ledger", async () => {
    const { ledger, run } = await openRun()
    await markedBatch(run, 10, "a")
    const controller = new AbortController()
    const aborted = run.released(1, controller.signal)
    controller.abort(new Error("enough"))
    await expect(aborted).rejects.toThrow("enough")
    expect(await refusal(run.released(2))).toBe("INVALID_ARGUMENT")

    const failed = refusal(run.released(1))
    await (await ledger.joinRun("shop", 1)).fail("disk full")
    expect(await failed).toBe("RUN_CLOSED")

    const next = await ledger.startRun("other", { streams: ["orders"], tasks: { insert: { reaches: "complete" } } })
    await markedBatch(next, 10, "a")
    const closed = refusal(next.released(1))
    await ledger.close()
    expect(await closed).toBe("LEDGER_CLOSED")
  })

  itOnServer("does not wait for an unrelated transaction that stays open", async () => {
    const { db, ledger, run, insert } = await openRun()
    await (await clientOn(db)).query("begin; create table unrelated as select 1")
    await insert.record(await markedBatch(run, 10, "a"))
    await (await (await ledgerOn(db)).joinRun("shop", 1)).released(1)
    expect(await ledger.resumePoint("shop")).toMatchObject({ cursors: [{ cursor: "a" }] })
  })
})

it("names the checkpoint, the task and the 400 records of a partition that never reports", async () => {
  const ledger = await ledgerOn((await freshDatabase()).db)
  const run = await ledger.startRun("shop", {
    streams: ["orders"],
    tasks: { insert: { reaches: "complete", partitions: 2 } },
  })
  const report = await markedBatch(run, 1000, "a")
  await run.task("insert", 0).record({ ...report, tally: splitTally(report.tally, 600)[0] })
  expect(await ledger.outstanding()).toEqual([
    {
      pipeline: "shop",
      run: 1,
      checkpoint: 1,
      stream: "orders",
      task: "insert",
      records: 400,
      since: expect.any(Date),
    },
  ])
  expect(await ledger.partitions()).toMatchObject([{ records: 600 }, { partition: 1, records: 0, reportedAt: null }])
})
