import { expect, it } from "vitest"
import { loadledger } from "../support/command-line.ts"
import { embeddedDatabase, itOnServer, ledgerOn, serverDatabase } from "../support/databases.ts"
import { until } from "../support/loads.ts"
import { proxyTo } from "../support/proxy.ts"
import { refusal } from "../support/runs.ts"
import { keyOf, runOf } from "./logs.ts"

const apply = (events, tx) => tx.query("insert into seen select unnest($1::text[])", [events.map(keyOf)])
const reset = (tx) => tx.query("delete from seen")
const copy = { name: "copy", apply, follow: false }

const opened = async () => {
  const { db, query } = await serverDatabase()
  await query("create table seen (key text)")
  const ledger = await ledgerOn(db)
  const seen = async () => (await query("table seen")).map(String).sort()
  const logged = async (filter) => (await ledger.events(filter)).map(keyOf).sort()
  return { db, query, ledger, seen, logged }
}

itOnServer("applies each wanted event once, over calls and between rivals, and shows its lag", async () => {
  const { db, ledger, seen, logged } = await opened()
  const options = { ...copy, pipeline: "p", types: ["BatchRecorded"] }
  for (const pipeline of ["p", "q"]) await runOf(ledger, pipeline, 2)
  expect(await ledger.project(options)).toEqual({ events: 2 })
  for (let left = 3; left > 0; left--) await runOf(ledger, "p", 2)
  const unread = (await ledger.events({ pipeline: "p" })).filter(({ run }) => run > 1)
  expect(await ledger.projections()).toMatchObject([{ name: "copy", lag: unread.length, behindSince: unread[0].at }])

  const rivals = await Promise.all([ledger, await ledgerOn(db), await ledgerOn(db)].map((one) => one.project(options)))
  expect(rivals.reduce((events, one) => events + one.events, 0)).toBe(6)
  expect(await seen()).toEqual(await logged({ pipeline: "p", types: options.types }))
  expect(await ledger.projections()).toMatchObject([{ version: 1, lag: 0, behindSince: null, error: null }])
})

itOnServer("rejects with the error of apply, keeps nothing of that page, and shows it until it moves on", async () => {
  const { db, ledger, seen, logged } = await opened()
  await runOf(ledger, "p")
  const error = new Error("no luck with password=hunter2\u001b[2J")
  const failing = (events, tx) => apply(events, tx).then(() => Promise.reject(error))
  await expect(ledger.project({ ...copy, apply: failing })).rejects.toBe(error)
  expect((await loadledger(["projections", "--db", db])).stdout).toMatch(
    /copy +1 +\(all\) .* no luck with password=\*\*\*/,
  )

  const swallowing = (events, tx) => apply(events, tx).then(() => tx.query("select 1/0").catch(() => {}))
  expect(await refusal(ledger.project({ ...copy, apply: swallowing }))).toBe("DATABASE_ERROR")
  for (const forbidden of [(_, tx) => tx.query("commit"), () => ledger.runs()])
    expect(await refusal(ledger.project({ ...copy, apply: forbidden }))).toBe("INVALID_ARGUMENT")
  expect(await seen()).toEqual([])
  await ledger.project(copy)
  expect([await seen(), await ledger.projections()]).toMatchObject([await logged(), [{ error: null, failedAt: null }]])
})

itOnServer.for([
  ["cutBefore", /commit\0/],
  ["cutAfter", /commit\0/],
  ["cutAfter", /insert into seen/],
])("applies once across %s %s", async ([cut, pattern]) => {
  const { db, ledger, seen, logged } = await opened()
  await ledger.project(copy)
  await runOf(ledger, "p")
  const proxy = await proxyTo(db)
  const through = await ledgerOn(proxy.db)
  const cutting = proxy[cut](pattern, { skip: pattern.test("commit\0") ? 1 : 0 })
  await Promise.all([through.project(copy), cutting])
  expect(await seen()).toEqual(await logged())
})

itOnServer("is rebuilt by a higher version, which turns the old one away", async () => {
  const { ledger, seen, logged } = await opened()
  await runOf(ledger, "p")
  const old = refusal(ledger.project({ ...copy, follow: true }))
  await until(seen).toEqual(await logged())
  const next = { ...copy, version: 2, types: ["RunFinished"] }
  for (const options of [next, { ...next, version: 1, reset }])
    expect(await refusal(ledger.project(options))).toBe("INVALID_ARGUMENT")
  const failing = (tx) => reset(tx).then(() => Promise.reject("halfway"))
  expect([await refusal(ledger.project({ ...next, reset: failing })), await seen()]).toEqual([
    "halfway",
    await logged(),
  ])

  await Promise.all([1, 2].map(() => ledger.project({ ...next, reset })))
  await runOf(ledger, "p")
  expect([await old, await refusal(ledger.project(copy))]).toEqual(["INVALID_ARGUMENT", "INVALID_ARGUMENT"])
  await ledger.project(next)
  expect(await seen()).toEqual(await logged({ types: next.types }))
})

itOnServer("keeps what it has not read from prune, until it has read that or is dropped", async () => {
  const { db, ledger, seen, logged } = await opened()
  await ledger.project(copy)
  for (let left = 2; left > 0; left--) await runOf(ledger, "p")
  await runOf(ledger, "once", 1, { disposable: true })
  const unread = { run: 1, reason: "projection", projections: ["copy"] }
  expect(await ledger.prune()).toMatchObject([{ kept: [unread] }, { kept: [unread, { reason: "newest" }] }])
  expect((await loadledger(["prune", "p", "--db", db])).stdout).toContain(
    '1 run (not read yet by the projection "copy")',
  )

  await ledger.project(copy)
  const first = await logged()
  expect(await ledger.prune()).toMatchObject([{ removed: [1] }, { removed: [1] }])
  await runOf(ledger, "once", 1, { disposable: true })
  await ledger.project(copy)
  expect(await seen()).toEqual([...first, ...(await logged({ pipeline: "once" }))].sort())

  for (let left = 2; left > 0; left--) await runOf(ledger, "p")
  expect((await loadledger(["drop-projection", "copy", "--db", db])).code).toBe(0)
  expect([await ledger.projections(), await refusal(ledger.dropProjection("copy"))]).toEqual([[], "INVALID_ARGUMENT"])
  expect(await ledger.prune({ pipeline: "p" })).toMatchObject([{ removed: [2, 3] }])
  expect(await refusal(ledger.project(copy))).toBe("INVALID_ARGUMENT")
  await ledger.project({ ...copy, reset })
  expect(await seen()).toEqual(await logged())
})

itOnServer("does not apply a page that a rival has applied, and that has been pruned since", async () => {
  const { db, ledger, seen, logged } = await opened()
  await runOf(ledger, "once", 1, { disposable: true })
  const [proxy, expected] = [await proxyTo(db), await logged()]
  const slow = await ledgerOn(proxy.db)
  const held = proxy.holdBefore(/skip locked/)
  const late = slow.project(copy)
  const letGo = await held
  await ledger.project(copy)
  await ledger.prune()
  letGo()
  expect([await late, await seen()]).toEqual([{ events: 0 }, expected])
})

itOnServer("stops while it is idle if it is dropped, or if the database loses it", async () => {
  const { ledger, query } = await opened()
  const [dropped, lost] = ["a", "b"].map((name) => refusal(ledger.project({ name, apply })))
  await until(() => ledger.projections()).toHaveLength(2)
  await ledger.dropProjection("a")
  await query("delete from loadledger.projection where name = 'b'")
  expect([await dropped, await lost]).toEqual(["INVALID_ARGUMENT", "LOG_DIVERGED"])
})

it("follows on the embedded database, beside its writers", async () => {
  const { db, query } = await embeddedDatabase()
  await query("create table seen (key text)")
  const [ledger, stop] = [await ledgerOn(db), new AbortController()]
  const following = refusal(ledger.project({ ...copy, follow: true, signal: stop.signal }))
  for (let left = 2; left > 0; left--) await runOf(ledger, "p", 2)
  await until(() => ledger.projections()).toMatchObject([{ lag: 0 }])
  stop.abort("enough")
  const logged = (await ledger.events()).map(keyOf)
  expect(await following).toBe("enough")
  await ledger.close()
  expect((await query("table seen")).flat()).toEqual(logged)
})
