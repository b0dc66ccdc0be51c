import * as Effect from "effect/Effect"
import { describe, expect, it } from "vitest"
import { Ledger, ledgerLayer } from "../../src/effect.ts"
import { pgbouncer, poolerFor } from "../faults/servers.ts"
import { clientOn, embeddedDatabase, itOnServer, ledgerOn, server, serverDatabase } from "../support/databases.ts"
import { until } from "../support/loads.ts"
import { commitPage, page, rowsOf, shop } from "../support/pages.ts"
import { proxyTo } from "../support/proxy.ts"
import { expectVerified, refusal } from "../support/runs.ts"

const failWith = (code) => `do $$ begin raise exception 'conflict' using errcode = '${code}'; end $$`
const gate = () => {
  let open
  return Object.assign(new Promise((resolve) => (open = resolve)), { open })
}

describe.for([
  ["a server", serverDatabase, !server],
  ["the embedded database", embeddedDatabase, false],
])("commit on %s", ([, makeDatabase, unavailable]) => {
  it.skipIf(unavailable)(
    "writes 100 rows once, though pages are retried, sent twice and sent again in the next run",
    async () => {
      const { ledger, tally } = await shop({ makeDatabase })
      const faults = ["40P01", "40001"]
      const result = await ledger.withRun("shop", async (run) => {
        for (let from = 0; from < 100; from += 20) {
          const step = page(from, from + 20)
          const write = async (tx) => {
            await rowsOf(step)(tx)
            if (from === 40 && faults.length > 0)
              await tx.query(failWith(faults.pop())).catch((cause) => Promise.reject(new Error("wrapped", { cause })))
          }
          const checkpoint = from / 20 + 1
          expect(await Promise.all([run.commit(step, write), run.commit(step, write)])).toEqual(
            expect.arrayContaining([
              { repeated: false, checkpoint },
              { repeated: true, checkpoint },
            ]),
          )
        }
        return [run.cursor("orders"), await run.position("orders")]
      })
      expect([result, faults]).toEqual([[undefined, "100"], []])
      await ledger.withRun("shop", async (run) => {
        expect(await commitPage(run, 80, 100)).toEqual({ repeated: true, checkpoint: 5 })
        await expect(commitPage(run, 60, 80)).rejects.toMatchObject({
          code: "CURSOR_MOVED",
          details: { cursor: "100" },
        })
      })
      expect(await ledger.runs()).toMatchObject([
        { status: "finished", recordsComplete: 100 },
        { status: "finished", recordsRead: 0 },
      ])
      await expectVerified(ledger)
      expect(await tally()).toBe("100,100")
    },
  )

  it.skipIf(unavailable)("keeps a step's rejects, manifest and receipt", async () => {
    const { ledger } = await shop({ makeDatabase })
    const more = {
      filtered: 2,
      rejects: [{ reason: "bad", raw: "x" }],
      written: { rows: 6, bytes: 60 },
      manifest: [["f", "seen"]],
    }
    await ledger.withRun("shop", (run) => run.commit({ ...page(0, 10), ...more }, () => {}))
    expect(await ledger.partitions()).toMatchObject([{ task: "write", complete: 7, rejected: 1, filtered: 2 }])
    expect(await ledger.rejects()).toMatchObject([{ reason: "bad", raw: "x" }])
    expect(await ledger.receipts()).toMatchObject([{ rows: 6, bytes: 60, accuracy: "exact" }])
    expect(await ledger.withRun("shop", (run) => run.manifest())).toEqual(new Map([["f", "seen"]]))
  })

  it.skipIf(unavailable)(
    "leaves no row when write fails, misuses the transaction, or its step is refused",
    async () => {
      const { ledger, tally } = await shop({ makeDatabase })
      const run = await ledger.startRun("shop")
      const step = page(0, 10)
      const after = (more) => run.commit(step, async (tx) => (await rowsOf(step)(tx), more(tx)))
      for (const thrown of [new Error("mine"), "a text", undefined])
        expect(
          await after(() => Promise.reject(thrown)).then(
            () => "accepted",
            (error) => error,
          ),
        ).toBe(thrown)
      expect(await refusal(after((tx) => tx.query("select 1 / 0")))).toBe("22012")
      await expect(after((tx) => tx.query("select 1 / 0").catch(() => {}))).rejects.toThrow("division by zero")
      await expect(after((tx) => void tx.query("select 1 / 0"))).rejects.toThrow("division by zero")
      const unsendable = (tx) => void [[{ big: 1n }], [{}]].map((values) => tx.query("select $1::json", values))
      await expect(after(unsendable)).rejects.toThrow("BigInt")
      for (const text of ["commit", " END", "rollback", "begin", "/* done */ commit", "select 1; commit"])
        expect(await refusal(after((tx) => tx.query(text))), text).toBe("INVALID_ARGUMENT")
      expect(await refusal(after(() => Effect.void))).toBe("INVALID_ARGUMENT")
      expect(await refusal(run.commit({ ...step, cursor: null }, () => expect.unreachable()))).toBe("INVALID_ARGUMENT")
      expect(await refusal(run.commit(step))).toBe("INVALID_ARGUMENT")
      await run.addStream("orders")
      await run.read("orders", 1)
      expect(await refusal(after(() => {}))).toBe("UNBALANCED")
      expect([await run.position("orders"), await tally()]).toEqual([undefined, "0,0"])
    },
  )

  it.skipIf(unavailable)(
    "lets write use savepoints and set its isolation level, and takes no query after it has returned",
    async () => {
      const { ledger, tally } = await shop({ makeDatabase })
      let kept
      await ledger.withRun("shop", (run) =>
        run.commit(page(0, 10), async (tx) => {
          kept = tx
          await tx.query("set transaction isolation level serializable")
          expect((await tx.query("show transaction_isolation")).rows).toEqual([
            { transaction_isolation: "serializable" },
          ])
          await tx.query("savepoint s")
          await tx.query("select 1 / 0").catch(() => tx.query("rollback to savepoint s"))
          await tx.query("do $$ begin perform 'a; commit'; end; $$; select case when true then 1 end")
          await rowsOf(page(0, 10))(tx)
        }),
      )
      expect(await refusal(kept.query("insert into orders values (99)"))).toBe("INVALID_ARGUMENT")
      expect(await tally()).toBe("10,10")
    },
  )

  it.skipIf(unavailable)(
    "refuses the ledger's calls from inside write at once, and not those made beside it",
    async () => {
      const { ledger } = await shop({ makeDatabase })
      const run = await ledger.startRun("shop")
      const [entered, asked] = [gate(), gate()]
      const committing = run.commit(page(0, 10), async () => {
        entered.open()
        await asked
        const calls = [
          run.position("orders"),
          run.report(),
          commitPage(run, 0, 5, "other"),
          ledger.runs(),
          ledger.withRun("p", () => {}),
          ledger.close(),
        ]
        expect(new Set(await Promise.all(calls.map(refusal)))).toEqual(new Set(["INVALID_ARGUMENT"]))
      })
      await entered
      const beside = ledger.runs()
      asked.open()
      expect([await committing, await beside]).toMatchObject([{ repeated: false }, [{ run: 1 }]])
    },
  )

  it.skipIf(unavailable)("does not hand one write's settings on to the next", async () => {
    const { ledger, tally } = await shop({ makeDatabase })
    await ledger.withRun("shop", async (run) => {
      await run.commit(page(0, 1, "other"), (tx) =>
        tx.query("create schema other; create table other.orders (id integer); set search_path = other"),
      )
      await commitPage(run, 0, 10)
    })
    expect(await tally()).toBe("10,10")
  })

  it.skipIf(unavailable)("is an Effect too", async () => {
    const { db, ledger, tally } = await shop({ makeDatabase })
    await ledger.close()
    const program = Ledger.use((service) =>
      service.withRun(
        "shop",
        Effect.fnUntraced(function* (run) {
          const write = (step) => (tx) => Effect.promise(() => rowsOf(step)(tx))
          const failures = [() => Effect.fail("mine"), () => run.report(), async () => {}].map((more) =>
            Effect.flip(run.commit(page(0, 10), more)),
          )
          const refused = (yield* Effect.all(failures)).map((error) => error.code ?? error)
          yield* run.commit(page(0, 10), write(page(0, 10)))
          yield* Effect.ignore(
            Effect.timeout(
              run.commit(page(10, 20), (tx) => Effect.andThen(write(page(10, 20))(tx), Effect.never)),
              50,
            ),
          )
          return [...refused, yield* run.position("orders")]
        }),
      ),
    )
    expect(await Effect.runPromise(Effect.provide(program, ledgerLayer({ db })))).toEqual([
      "mine",
      "INVALID_ARGUMENT",
      "INVALID_ARGUMENT",
      "10",
    ])
    expect(await tally()).toBe("10,10")
  })
})

itOnServer(
  "a repeat that trips over a primary key is still a repeat, and a worker behind it is told the cursor",
  async () => {
    const { db, ledger, tally } = await shop({ key: "primary key" })
    const run = await ledger.startRun("shop")
    const [twin, stale] = await Promise.all([1, 2].map(async () => (await ledgerOn(db)).joinRun("shop", 1)))
    await commitPage(run, 0, 10)
    expect(await commitPage(twin, 0, 10)).toEqual({ repeated: true, checkpoint: 1 })
    await expect(commitPage(stale, 0, 15)).rejects.toMatchObject({ code: "CURSOR_MOVED", details: { cursor: "10" } })
    await commitPage(run, 10, 20)
    expect([stale.cursor("orders"), await stale.position("orders")]).toEqual([undefined, "20"])
    await commitPage(twin, 20, 30)
    expect(await tally()).toBe("30,30")
  },
)

itOnServer("one stream commits while another's write is under way", async () => {
  const { ledger, tally } = await shop()
  const run = await ledger.startRun("shop")
  const [entered, other] = [gate(), gate()]
  const slow = run.commit(page(0, 10), async (tx) => (await rowsOf(page(0, 10))(tx), entered.open(), other))
  await entered
  await run.commit(page(0, 5, "users"), rowsOf(page(10, 15)))
  other.open()
  expect([await slow, await tally()]).toEqual([{ repeated: false, checkpoint: 2 }, "15,15"])
})

itOnServer("a takeover ends a write that is stuck, so that its rows are in nobody's way", async () => {
  const { db, ledger, tally } = await shop({ key: "primary key" })
  const [entered, woken] = [gate(), gate()]
  const run = await ledger.startRun("shop")
  const stuck = refusal(run.commit(page(0, 10), async (tx) => (await rowsOf(page(0, 10))(tx), entered.open(), woken)))
  await entered
  await (await ledgerOn(db)).withRun("shop", { takeover: true }, (next) => commitPage(next, 0, 10))
  woken.open()
  expect([await stuck, await tally()]).toEqual(["RUN_SUPERSEDED", "10,10"])
})

itOnServer("under a serializable default, eight streams that each add to one counter lose no addition", async () => {
  const database = await serverDatabase()
  await database.query(
    `alter database ${new URL(database.db).pathname.slice(1)} set default_transaction_isolation = serializable`,
  )
  const { ledger, query } = await shop({ makeDatabase: () => database })
  await query("insert into orders values (0)")
  const add = async (tx) =>
    tx.query("update orders set id = $1", [(await tx.query("select id from orders")).rows[0].id + 1])
  await ledger.withRun("shop", (run) =>
    Promise.all(
      Array.from({ length: 8 }, async (_, stream) => {
        for (let at = 0; at < 5; at++) await run.commit(page(at, at + 1, `s${stream}`), add)
      }),
    ),
  )
  expect(await query("select id from orders")).toEqual([["40"]])
})

itOnServer("two commits that a deferred key sets against each other both end", async () => {
  const { ledger, tally } = await shop({ key: "unique deferrable initially deferred" })
  const run = await ledger.startRun("shop")
  const [written, all] = [[], gate()]
  const write = async (tx) => {
    await rowsOf(page(0, 10))(tx)
    if (written.push(1) === 3) all.open()
    await all
  }
  const outcomes = await Promise.all([1, 2, 3].map(() => run.commit(page(0, 10), write)))
  expect([outcomes.filter(({ repeated }) => !repeated).length, await tally()]).toEqual([1, "10,10"])
})

itOnServer.for([
  ["cutBefore", undefined, 2],
  ["cutAfter", undefined, 1],
  ["cutAfter", /loadledger\.append/, 2],
])("a connection that is lost (%s %s) is settled without the caller", async ([cut, pattern, writes]) => {
  const { db, tally } = await shop()
  const proxy = await proxyTo(db)
  const run = await (await ledgerOn(proxy.db)).startRun("shop")
  const wasCut = proxy[cut](pattern)
  let written = 0
  expect(await run.commit(page(0, 10), (tx) => (written++, rowsOf(page(0, 10))(tx)))).toEqual({
    repeated: false,
    checkpoint: 1,
  })
  await wasCut
  await commitPage(run, 10, 20)
  expect([written, await tally()]).toEqual([writes, "20,20"])
})

it.skipIf(!server || !pgbouncer)("through PgBouncer, two workers race for the pages of four streams", async () => {
  const { db, ledger, tally } = await shop()
  const pooled = await poolerFor(db)
  const runs = await Promise.all([1, 2].map(async () => (await ledgerOn(pooled)).startRun("shop", { id: "job" })))
  const work = async (run, stream) => {
    for (let at = 0; at < 50; at += 5)
      await run
        .commit(page(at, at + 5, `s${stream}`), rowsOf(page(50 * stream + at, 50 * stream + at + 5)))
        .catch((error) => error.code === "CURSOR_MOVED" || Promise.reject(error))
  }
  await Promise.all(runs.flatMap((run) => [0, 1, 2, 3].map((stream) => work(run, stream))))
  expect(await tally()).toBe("200,200")
  await expectVerified(ledger)
})

itOnServer("a worker whose connection dies inside write leaves nothing open", async () => {
  const { db, ledger, query, tally } = await shop()
  const run = await ledger.startRun("shop")
  const worker = await (await ledgerOn(db)).joinRun("shop", 1)
  const admin = await clientOn(db)
  const dying = worker.commit(page(0, 10), async (tx) => {
    await rowsOf(page(0, 10))(tx)
    const { pid } = (await tx.query("select pg_backend_pid() as pid")).rows[0]
    await admin.query("select pg_terminate_backend($1)", [pid])
    await until(() => query("select from pg_stat_activity where pid = $1", [pid])).toEqual([])
    await tx.query("select 1")
  })
  await expect(dying).rejects.toThrow(/connection/i)
  await commitPage(run, 0, 10)
  expect([await ledger.outstanding(), await tally()]).toEqual([[], "10,10"])
})

itOnServer("a committed page takes at most 2 KB in the ledger, with indexes", async () => {
  const { ledger, query } = await shop()
  const size = async () =>
    Number(
      await query(
        "select sum(pg_total_relation_size(oid)) from pg_class where relnamespace = 'loadledger'::regnamespace and relkind = 'r'",
      ),
    )
  const before = await size()
  await ledger.withRun("shop", async (run) => {
    for (let at = 0; at < 150_000; at += 100) await run.commit(page(at, at + 100), () => {})
  })
  // These have one row each. How many dead versions of it are left depends on what else the server is doing.
  await query("vacuum full loadledger.run, loadledger.stream, loadledger.partition")
  expect(((await size()) - before) / 1500).toBeLessThanOrEqual(2000)
})
