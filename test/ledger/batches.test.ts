import { readFileSync } from "node:fs"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as ManagedRuntime from "effect/ManagedRuntime"
import { expect, it, onTestFinished } from "vitest"
import { Ledger, ledgerLayer } from "../../src/effect.ts"
import { mergeTallies, splitTally } from "../../src/index.ts"
import { loadledger } from "../support/command-line.ts"
import { itOnServer, serverDatabase } from "../support/databases.ts"
import { routesOn } from "../support/in-process-app.ts"
import { expectBatchesToAddUp, openRun, plan, refusal } from "../support/runs.ts"

const columns = (rows, names) => rows.map((row) => names.split(" ").map((name) => row[name]))
const twoTasks = { upload: { reaches: "staged", partitions: 2 }, commit: { reaches: "complete", after: "upload" } }

it("a change of state has a row for each stream, a repeat has none, and a batch is its newest change", async () => {
  const { ledger } = await openRun()
  const tasks = { write: { reaches: "complete", partitions: 2 } }
  const run = await ledger.startRun("p", { streams: ["a", "b"], tasks })
  const first = await run.read("a", 4)
  await run.checkpoint({ stream: "a", cursor: "1" })
  const [rejected, second] = splitTally(await run.read("a", 6), 1)
  const [filtered, other] = splitTally(await run.read("b", 5), 2)
  const kept = mergeTallies([first, second, other])
  const staged = { batch: "x", state: "staged", tally: mergeTallies([kept, rejected]), filtered }
  await run.task("write", 1).record(staged)
  await run.task("write", 0).record({ batch: "x", state: "complete", tally: kept, rejected, filtered })
  await run.task("write", 1).record(staged)
  await run.task("write", 0).record({ batch: "empty", state: "processed", tally: mergeTallies([]) })

  const transitions = await ledger.transitions({ pipeline: "p" })
  expect(columns(transitions, "batch stream partition fromState state records rejected filtered")).toEqual([
    ["x", "a", 1, null, "staged", 10, 0, 0],
    ["x", "b", 1, null, "staged", 3, 0, 2],
    ["x", "a", 1, "staged", "complete", 9, 1, 0],
    ["x", "b", 1, "staged", "complete", 3, 0, 2],
    ["empty", null, 0, null, "processed", 0, 0, 0],
  ])
  expect(columns(await ledger.batches({ pipeline: "p" }), "batch stream state records unreleased seq since")).toEqual([
    ["x", "a", "complete", 9, 5, transitions[2].seq, transitions[2].at],
    ["x", "b", "complete", 3, 3, transitions[2].seq, transitions[2].at],
    ["empty", null, "processed", 0, 0, transitions[4].seq, transitions[4].at],
  ])
  const filter = { stream: "b", task: "write", partition: 1, batch: "x", state: "staged" }
  expect(await ledger.transitions(filter)).toEqual([transitions[1]])
  expect(await ledger.batches(filter)).toEqual([])
  expect(await ledger.batches({ partition: 2 ** 40 })).toEqual([])
  expect(await refusal(ledger.batches({ state: "stage" }))).toBe("INVALID_ARGUMENT")
  expect(await refusal(ledger.transitions({ status: "open" }))).toBe("INVALID_ARGUMENT")
  await expectBatchesToAddUp(ledger)
})

it("a batch is open until its records are complete, and void if its run closes before their release", async () => {
  const { ledger } = await openRun()
  const start = () => ledger.startRun("p", { streams: ["s"], tasks: twoTasks, takeover: true })
  const shown = async (run) => columns(await ledger.batches({ pipeline: "p", run }), "task batch status unreleased")
  const run = await start()
  const pass = async (batch, records, state) => {
    const tally = await run.read("s", records)
    await run.checkpoint({ stream: "s", cursor: batch })
    await run.task("upload").record({ batch, state: "staged", tally })
    if (state) await run.task("commit").record({ batch, state, tally })
  }
  await pass("1", 10, "complete")
  await pass("2", 20, "persisted")
  await pass("3", 30)
  const done = [
    ["upload", "1", "released", 0],
    ["commit", "1", "released", 0],
  ]
  expect(await shown(1)).toEqual([
    ...done,
    ["upload", "2", "open", 0],
    ["commit", "2", "open", 0],
    ["upload", "3", "open", 30],
  ])

  const next = await start()
  expect(await shown(1)).toEqual([
    ...done,
    ["upload", "2", "released", 0],
    ["commit", "2", "released", 0],
    ["upload", "3", "void", 30],
  ])
  await next.task("commit").record({ batch: "2", state: "complete", tally: next.inherited()[0].tally })
  expect(await ledger.transitions({ pipeline: "p", run: 2 })).toMatchObject([
    { batch: "2", fromState: null, durationMs: null, records: 20, inherited: 20 },
  ])
  expect(await shown(2)).toEqual([["commit", "2", "released", 0]])
  expect(await ledger.batches({ status: "void" })).toHaveLength(1)

  const parking = () =>
    ledger.startRun("parks", { streams: ["s"], tasks: twoTasks, deadlines: { parkAfterMs: 0 }, takeover: true })
  const parks = await parking()
  await parks.read("s", 1)
  await parks.checkpoint({ stream: "s", cursor: "1" })
  await parks.park({ checkpoint: 1, stream: "s", task: "commit", records: 1, items: [{ id: "1", payload: "{}" }] })
  const replays = await parking()
  const [{ tally }] = await replays.spool()
  await replays.task("upload").record({ batch: "r", state: "staged", tally })
  expect(await ledger.batches({ pipeline: "parks" })).toMatchObject([{ status: "open", inherited: 1 }])
  await replays.task("commit").record({ batch: "r", state: "complete", tally })
  expect(columns(await ledger.batches({ pipeline: "parks" }), "status")).toEqual([["released"], ["released"]])
  await expectBatchesToAddUp(ledger)
})

itOnServer("the manual says where the time went and what is still staged, and so does the command", async () => {
  const { db, query } = await serverDatabase()
  let nowMs = 0
  const clock = Object.assign(Object.create(Effect.runSync(Clock.clockWith(Effect.succeed))), {
    currentTimeMillis: Effect.sync(() => nowMs),
    currentTimeMillisUnsafe: () => nowMs,
  })
  const runtime = ManagedRuntime.make(Layer.provideMerge(ledgerLayer({ db }), Layer.succeed(Clock.Clock, clock)))
  onTestFinished(() => runtime.dispose())
  const at = (ms, call) => {
    nowMs = ms
    return runtime.runPromise(call)
  }
  const ledger = await runtime.runPromise(Ledger.use(Effect.succeed))
  const run = await at(0, ledger.startRun("orders", { streams: ["a", "b"], tasks: twoTasks }))
  const report = (ms, task, batch, state, tally) => at(ms, run.task(task).record({ batch, state, tally }))
  const both = mergeTallies([await at(0, run.read("a", 1)), await at(0, run.read("b", 2))])
  await at(0, run.checkpoint({ cursor: "1" }))
  await report(100, "upload", "1", "processed", both)
  await report(130, "upload", "1", "staged", both)
  await report(200, "commit", "1", "staged", both)
  await report(700, "commit", "1", "persisted", both)
  await report(707, "commit", "1", "complete", both)
  await report(800, "upload", "stuck\u001b[31m", "staged", await at(800, run.read("a", 5)))
  const future = Date.UTC(2200, 0)
  await report(future, "upload", "fresh", "staged", await at(future, run.read("a", 5)))

  const manual = readFileSync(new URL("../../docs/views.md", import.meta.url), "utf8")
  const answer = (question) => query(manual.split(question)[1].match(/```sql\n(.*?)```/s)[1])
  expect(await answer("Where does the time go, by task and state?")).toEqual([
    ["commit", "staged", "1", "500", "500"],
    ["upload", "processed", "1", "30", "30"],
    ["commit", "persisted", "1", "7", "7"],
  ])
  expect((await answer("Which batches have been staged for over a minute?")).map((row) => row.slice(0, -1))).toEqual([
    ["orders", "1", "a", "upload", "0", "stuck\u001b[31m", "5"],
  ])
  const { stdout } = await loadledger([
    "batches",
    "orders",
    "--db",
    db,
    ..."--state staged --status open --older-than 1m".split(" "),
  ])
  expect(stdout).toMatch(
    /^stream .* for\na +upload +0 +stuck\\u001b\[31m +staged +5 +0 +open +1970-\S+ +\d+ h \d+ m\n$/,
  )
})

itOnServer("the routes' pages lose and repeat no row where they end within a batch of several streams", async () => {
  const { db, ledger } = await openRun()
  const streams = ["a", "b", "c"]
  const run = await ledger.startRun("p", { ...plan, streams })
  for (const [batch, some] of Object.entries({ x: streams, y: ["a"], z: streams })) {
    const tally = mergeTallies(await Promise.all(some.map((stream) => run.read(stream, 1))))
    for (const state of ["staged", "complete"]) await run.task("insert").record({ batch, state, tally })
  }
  const get = await routesOn(db)
  const pages = async (path) => {
    const { items, next } = await get(path)
    return next ? [...items, ...(await pages(next))] : items
  }
  for (const view of ["transitions", "batches"])
    for (const [limit, descending] of [
      [1, false],
      [2, true],
      [4, false],
    ])
      expect(
        columns(
          await pages(`/api/${view}?pipeline=p&run=newest&limit=${limit}&descending=${descending}`),
          "seq stream",
        ),
      ).toEqual(columns(await ledger[view]({ pipeline: "p", descending }), "seq stream"))
  expect((await get("/api/batches?batch=y&status=open&state=complete")).items).toHaveLength(1)
  expect((await get("/api/batches?status=lost")).error.message).toBe("status takes one of open, released, void.")
  expect((await get("/api/openapi.json")).components.schemas.transitions.required).toContain("fromState")
})

itOnServer("a query for one run reads the log by its index, though another run has nearly all of it", async () => {
  const { ledger, query, run, insert } = await openRun()
  await insert.record({ batch: "b", state: "staged", tally: await run.read("orders", 1) })
  await ledger.startRun("long", plan)
  await query(`
    insert into loadledger.event (run_id, seq, at_ms, type, subject, data)
    select r.id, n, 0, e.type, r.id::text || n, e.data from loadledger.run r, loadledger.event e, generate_series(3, 10000) n
    where r.pipeline = 'long' and e.type = 'BatchRecorded';
    analyze`)
  for (const view of ["transitions", "batches"]) {
    const steps = (await query(`explain select * from loadledger.${view} where pipeline = 'shop' and run = 1`)).join(
      "\n",
    )
    expect(steps).toContain("event_pkey")
    expect(steps).not.toContain("Seq Scan on event")
  }
})
