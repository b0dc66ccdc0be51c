import { expect } from "vitest"
import { loadledger } from "../support/command-line.ts"
import { itOnServer, ledgerOn, serverDatabase } from "../support/databases.ts"
import { ledgerProcess } from "../support/ledger-process.ts"
import { until } from "../support/loads.ts"
import { expectVerified } from "../support/runs.ts"

const urlOf = (path) => JSON.stringify(new URL(path, import.meta.url).href)

const imports = `
  const { runHost, runLoader, mapStage, ledgerLayer } = await import(${urlOf("../../dist/src/effect.js")})
  const Effect = await import(${urlOf("../../node_modules/effect/dist/Effect.js")})
  const Logger = await import(${urlOf("../../node_modules/effect/dist/Logger.js")})
  const outcomeOf = (effect) =>
    Effect.runPromise(effect.pipe(Effect.provide([ledgerLayer({ db: input.db }), Logger.layer([])]))).then(() => "done", (error) => error.message)`

/** A host that reads one record for each page after its cursor up to 12, and whose output hangs from `hangsAt` on. */
const host = (input) =>
  ledgerProcess(
    input,
    `${imports}
    say(await outcomeOf(runHost({
      pipeline: "p", run: input.run, host: input.host, streams: [input.host],
      stages: mapStage({ name: "write", reaches: "complete", map: ({ items }) => (items[0] >= input.hangsAt ? Effect.never : Effect.void) }),
      source: Effect.fnUntraced(function* (feed) {
        say(feed.cursor() ?? "nothing")
        if (input.waits) yield* Effect.never
        for (let page = Number(feed.cursor() ?? 0) + 1; page <= 12; page++) {
          yield* feed.emit(input.host, [page])
          yield* feed.checkpoint({ cursor: String(page) })
        }
      }),
    })))`,
  )

const plan = { hosts: ["a", "b"], tasks: { write: { reaches: "complete" } }, takeover: true }

itOnServer("two hosts resume from 10, whether one fails 11 and 12 or dies before it reads anything", async () => {
  const { db } = await serverDatabase()
  const ledger = await ledgerOn(db)
  const attempt = async (b) => {
    const { number: run } = await ledger.startRun("p", plan)
    const hosts = [host({ db, run, host: "a" }), host({ db, run, host: "b", ...b })]
    return { hosts, cursors: await Promise.all(hosts.map(({ next }) => next())) }
  }

  const first = await attempt({ hangsAt: 11 })
  expect([first.cursors, await first.hosts[0].next()]).toEqual([["nothing", "nothing"], "done"])
  await until(async () =>
    (await ledger.outstanding()).map(({ checkpoint, stream }) => `${checkpoint}${stream}`),
  ).toEqual(["11b", "12b"])
  await first.hosts[1].kill()

  const second = await attempt({ waits: true })
  await second.hosts[1].kill()
  expect([second.cursors, await second.hosts[0].next()]).toEqual([["10", "10"], "done"])
  expect(await ledger.checkpoints({ run: 2 })).toMatchObject([{ awaitedHosts: ["b"] }, { awaitedHosts: ["b"] }])
  expect(await host({ db, run: 2, host: "b" }).next()).toContain('Another process has claimed the host "b"')
  expect((await loadledger(["hosts", "p", "--db", db])).stdout).toMatch(/a +finished +2.*\nb +open +0/)

  const third = await attempt({})
  expect([third.cursors, await Promise.all(third.hosts.map(({ next }) => next()))]).toEqual([
    ["10", "10"],
    ["done", "done"],
  ])
  expect(await ledger.runs({ run: 3 })).toMatchObject([{ status: "finished" }])
  expect((await ledger.totals("p")).map(({ complete }) => complete)).toEqual([12, 12])
  const reports = (await ledger.events()).filter(({ type }) => type === "BatchRecorded")
  expect(reports.map((event) => event.host)).toEqual(reports.map(({ data }) => data.postings[0].stream))
  await expectVerified(ledger)
})

itOnServer("a job engine repeats every call of a retried job, and nothing counts twice", async () => {
  const { db } = await serverDatabase()
  const call = async (method, input, ...flags) =>
    JSON.parse((await loadledger(["call", "p", method, JSON.stringify(input), "--db", db, ...flags])).stdout)
  expect(await call("start", { ...plan, streams: ["s"] })).toBe(1)
  const job = async (name) => {
    const as = ["--run", "1", "--host", name]
    const tally = await call("read", { stream: "s", records: 100, id: `${name}-1` }, ...as)
    await call("checkpoint", { number: 1, cursor: "day-1" }, ...as)
    return call("record", { task: "write", batch: `${name}-1`, state: "complete", tally }, ...as)
  }
  expect(await Promise.all([job("a"), job("b")])).toEqual([{ repeated: false }, { repeated: false }])
  expect(await job("a")).toEqual({ repeated: true })
  expect(await (await ledgerOn(db)).checkpoints()).toMatchObject([
    { status: "released", records: 200, cursor: "day-1" },
  ])
  expect(await call("read", { stream: "s", records: -1 }, "--run", "1")).toMatchObject({
    error: { code: "INVALID_ARGUMENT" },
  })
  expect((await call("read", [], "--run", "1")).error.message).toContain("one JSON object")
})

itOnServer("parked records survive SIGKILL and a prune, and reach a transactional output once", async () => {
  const { db, query } = await serverDatabase()
  await query("create table t (n integer)")
  const loader = (hangsAt) =>
    ledgerProcess(
      { db, hangsAt },
      `${imports}
      const client = await new (await import(${urlOf("../../node_modules/pg/lib/index.js")})).default.Client(input.db).connect()
      const sql = (...query) => Effect.promise(() => client.query(...query))
      const map = (batch) => batch.items[0] >= input.hangsAt ? Effect.never :
        Effect.all([sql("begin"), sql("insert into t select unnest($1::int[])", [batch.items]), batch.commit(client), sql("commit")], { discard: true })
      say(await outcomeOf(runLoader({
        pipeline: "p", streams: ["s"], deadlines: { parkAfterMs: 1000 }, flush: { rows: 10 }, queueSize: 100,
        stages: mapStage({ name: "write", reaches: "complete", map }),
        source: (feed) => feed.cursor("s") ? Effect.void : feed.emit("s", [...Array(1000).keys()], { cursor: "all" }),
        onReleased: ({ cursor }) => Effect.sync(() => say(cursor)),
      })))
      await client.end()`,
    )
  const ledger = await ledgerOn(db)
  const first = loader(630)
  expect(await first.next()).toBe("all")
  await until(() => query("select count(*) from loadledger.spool")).toEqual([["370"]])
  await first.kill()
  const second = loader(800)
  await until(() => query("select count(*) from loadledger.spool")).toEqual([["200"]])
  await second.kill()
  await (await ledger.startRun("p", { tasks: plan.tasks })).fail("no luck")
  expect(await ledger.prune()).toMatchObject([{ removed: [2] }])
  expect(await loader(undefined).next()).toBe("done")
  expect(await query("select count(*), count(distinct n) from t")).toEqual([["1000", "1000"]])
  expect(await ledger.totals("p")).toMatchObject([{ complete: 1000, owed: 0 }])
  await expectVerified(ledger)
})
