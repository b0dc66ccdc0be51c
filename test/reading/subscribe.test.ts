import * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"
import { expect, it } from "vitest"
import { Ledger, ledgerLayer } from "../../src/effect.ts"
import { loadledger, start } from "../support/command-line.ts"
import { clientOn, embeddedDatabase, freshDatabase, itOnServer, ledgerOn } from "../support/databases.ts"
import { until } from "../support/loads.ts"
import { proxyTo } from "../support/proxy.ts"
import { refusal } from "../support/runs.ts"
import { all, commitOn, isEnd, keyOf, runOf, upTo } from "./logs.ts"

const opened = async (makeDatabase = freshDatabase) => {
  const database = await makeDatabase()
  const ledger = await ledgerOn(database.db)
  return { ...database, ledger, read: (options) => all(ledger.subscribe({ follow: false, ...options })) }
}

it("gives the log's events in order across runs, and goes on after any one of them", async () => {
  const { ledger, read } = await opened()
  for (const pipeline of ["p", "q", "p"]) await runOf(ledger, pipeline)
  const events = await read({ pipeline: "p" })
  expect(events.map(({ position: _, ...event }) => event)).toEqual(await ledger.events({ pipeline: "p" }))
  for (const [at, { position }] of events.entries())
    expect((await read({ pipeline: "p", after: position })).map(keyOf)).toEqual(events.slice(at + 1).map(keyOf))

  const everything = await read()
  expect(everything.map(keyOf).sort()).toEqual((await ledger.events()).map(keyOf).sort())
  for (const [at, { position }] of everything.entries())
    expect((await read({ after: position })).map(keyOf).sort()).toEqual(
      everything
        .slice(at + 1)
        .map(keyOf)
        .sort(),
    )
})

it.for([
  ["a server", freshDatabase],
  ["the embedded database", embeddedDatabase],
])("follows a pipeline that has yet to start, with only the types that are wanted, on %s", async ([, database]) => {
  const { ledger } = await opened(database)
  const events = ledger.subscribe({ pipeline: "p", types: ["CheckpointReleased"] })
  const taking = upTo(events, ({ data }) => data.cursor === "3")
  for (const commits of [2, 0, 1]) await runOf(ledger, "p", commits)
  expect((await taking).map(({ run, data }) => [run, data.cursor])).toEqual([
    [1, "1"],
    [1, "2"],
    [3, "3"],
  ])
  const waiting = events.next()
  await events.return()
  expect(await waiting).toEqual({ done: true, value: undefined })
})

it("ends with the signal's reason, or when the ledger closes", async () => {
  const { ledger } = await opened()
  const controller = new AbortController()
  const [aborted, closed] = [{ signal: controller.signal }, {}].map((options) =>
    refusal(all(ledger.subscribe(options))),
  )
  controller.abort("enough")
  expect(await aborted).toBe("enough")
  await ledger.close()
  expect(await closed).toBe("LEDGER_CLOSED")
})

it("refuses what it does not know, and a position that is none or another pipeline's", async () => {
  const { ledger, read } = await opened()
  await runOf(ledger, "p")
  const [{ position }] = await read({ pipeline: "p" })
  const wrong = [{ types: ["Released"] }, { types: [] }, { type: "x" }, { after: "7" }, { fromRun: 1 }, { signal: 1 }]
  for (const options of [...wrong, { pipeline: "q", after: position }])
    expect(await refusal(read(options)), JSON.stringify(options)).toBe("INVALID_ARGUMENT")
  expect(await refusal(all(ledger.subscribe("p")))).toBe("INVALID_ARGUMENT")
})

it("begins with the runs that are kept, and says so if a prune has taken events that lay ahead", async () => {
  const { ledger, read } = await opened()
  await runOf(ledger, "p")
  await ledger.pin("p", "first")
  for (let left = 3; left > 0; left--) await runOf(ledger, "p")
  const before = await read({ pipeline: "p" })
  const lastOf = (run) => before.findLast((event) => event.run === run).position
  expect(await ledger.prune()).toMatchObject([{ removed: [2, 3] }])

  const runsAfter = async (after) => [...new Set((await read({ pipeline: "p", after })).map(({ run }) => run))]
  const [first] = await read({ pipeline: "p" })
  expect([await runsAfter(), await runsAfter(first.position), await runsAfter(lastOf(3))]).toEqual([
    [1, 4],
    [1, 4],
    [4],
  ])
  for (const after of [before[0].position, lastOf(2), before.find(({ run }) => run === 3).position])
    expect(await refusal(runsAfter(after))).toBe("POSITION_PRUNED")
  expect(await refusal(read({ pipeline: "p", fromRun: 2 }))).toBe("POSITION_PRUNED")
})

it("misses a pipeline that it had yet to read, also if its name has been used again", async () => {
  const { ledger, read } = await opened()
  await runOf(ledger, "a")
  await runOf(ledger, "once", 1, { disposable: true })
  const [{ position }] = await read()
  await ledger.prune()
  await runOf(ledger, "once", 1, { disposable: true })
  expect(await refusal(read({ after: position }))).toBe("POSITION_PRUNED")
})

it("knows a pipeline's name that has been used again, and another database", async () => {
  const [{ ledger, read }, other] = [await opened(), await opened()]
  for (const one of [ledger, other.ledger]) await runOf(one, "p", 1, { disposable: true, id: "the same" })
  const events = await read()
  await ledger.prune()
  expect([await read({ after: events.at(-1).position }), await refusal(read({ after: events[0].position }))]).toEqual([
    [],
    "POSITION_PRUNED",
  ])
  await runOf(ledger, "p", 3)
  for (const again of [read, other.read])
    expect(await refusal(again({ pipeline: "p", after: events.at(-1).position }))).toBe("LOG_DIVERGED")
})

itOnServer("stops where the log has lost its end and has grown to the same length again", async () => {
  const { ledger, query } = await opened()
  await commitOn(await ledger.startRun("p", { streams: ["s"] }))
  const events = ledger.subscribe({ pipeline: "p" })
  await upTo(events, ({ type }) => type === "CheckpointReleased")
  await query(`
    alter table loadledger.event disable trigger immutable;
    update loadledger.event set stamp = 7 where seq > 2; update loadledger.run set stamp = 7`)
  expect(await refusal(events.next())).toBe("LOG_DIVERGED")
})

itOnServer("stops where a run that has been pruned came to another end than the one that it read", async () => {
  const { ledger, query, read } = await opened()
  await runOf(ledger, "p")
  const { position: after } = (await read({ pipeline: "p" })).at(-1)
  await runOf(ledger, "p")
  await query(`
    alter table loadledger.event disable trigger immutable;
    update loadledger.event set stamp = 7 where type = 'RunFinished'; update loadledger.run set stamp = 7`)
  await ledger.prune()
  expect(await refusal(read({ pipeline: "p", after }))).toBe("LOG_DIVERGED")
})

itOnServer("does not take a prune for one from before it began, when the history has lost its end", async () => {
  const { ledger, query, read } = await opened()
  await runOf(ledger, "p")
  await ledger.pin("p", "lost")
  const { position: after } = (await read({ pipeline: "p" })).at(-1)
  await query("alter table loadledger.pipeline_event disable trigger immutable; delete from loadledger.pipeline_event")
  await runOf(ledger, "p")
  await runOf(ledger, "p")
  await ledger.prune()
  expect(await refusal(read({ pipeline: "p", after }))).toBe("POSITION_PRUNED")
})

itOnServer("outlasts lost connections, and does not wait for an open transaction", async () => {
  const { ledger, db } = await opened()
  const [proxy, client] = [await proxyTo(db), await clientOn(db)]
  const held = await ledger.startRun("held", { streams: ["s"] })
  await client.query("begin")
  await held.commit({ stream: "s", from: undefined, cursor: "1", records: 1 }, { transaction: client })

  const events = (await ledgerOn(proxy.db)).subscribe()
  const cuts = [proxy.cutAfter(/json_build_array/, { skip: 1 }), proxy.cutBefore(/digest/, { skip: 1 })]
  const taking = upTo(events, isEnd)
  await runOf(ledger, "p", 3)
  const taken = await taking
  const rest = upTo(events, ({ type }) => type === "CheckpointReleased")
  await Promise.all(cuts)
  await client.query("commit")
  expect([...taken, ...(await rest)].map(keyOf).sort()).toEqual((await ledger.events()).map(keyOf).sort())
})

it("is a Stream for Effect, whose pages are bounded in bytes and read only on demand", async () => {
  const { ledger, db } = await opened()
  await ledger.withRun("p", async (run) => {
    for (let left = 4; left > 0; left--) await commitOn(run, "x".repeat(3 * 2 ** 20))
  })
  await ledger.close()
  const cursorsByPage = Ledger.use((own) =>
    own.subscribe({ pipeline: "p", types: ["CheckpointReleased"], follow: false }).pipe(
      Stream.chunks,
      Stream.map((page) => page.map(({ data }) => data.cursor[0])),
      Stream.runCollect,
    ),
  )
  expect(await Effect.runPromise(Effect.provide(cursorsByPage, ledgerLayer({ db })))).toEqual([
    ["1"],
    ["2"],
    ["3"],
    ["4"],
  ])
})

itOnServer("events --all-runs goes on into the next run, and --after takes up where it was", async () => {
  const { ledger, db } = await opened()
  for (let left = 2; left > 0; left--) await runOf(ledger, "p")
  const flags = ["events", "p", "--db", db, "--json", "--type", "RunFinished"]
  const linesOf = (text) =>
    text
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line))
  const following = start([...flags, "--follow", "--all-runs"])
  let printed = ""
  following.child.stdout.on("data", (text) => (printed += text))
  await until(() => linesOf(printed).map(({ run }) => run)).toEqual([2])
  await runOf(ledger, "p")
  await until(() => linesOf(printed).map(({ run }) => run)).toEqual([2, 3])
  const { stdout } = await loadledger([...flags, "--after", linesOf(printed)[0].position])
  expect(linesOf(stdout).map(({ run }) => run)).toEqual([3])
})
