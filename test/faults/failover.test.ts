import { readdirSync, rmSync } from "node:fs"
import { join } from "node:path"
import { fileURLToPath } from "node:url"
import { describe, expect } from "vitest"
import { linesIn } from "../destinations/formats/objects.ts"
import { loadledger, start } from "../support/command-line.ts"
import { clientOn, itOnServer, ledgerOn } from "../support/databases.ts"
import { linesFrom, until } from "../support/loads.ts"
import { commitPage, startLoop } from "../support/pages.ts"
import { proxyTo } from "../support/proxy.ts"
import { expectVerified, markedBatch, plan, refusal } from "../support/runs.ts"
import { ownServer } from "./servers.ts"

const source = fileURLToPath(new URL("../sources/sync/source.js", import.meta.url))
const ask = async (db, text) => String((await (await clientOn(db)).query({ text, rowMode: "array" })).rows)

/** A primary with a streaming replica. `db` leads to the primary, and after `promote` to the replica. */
const replicated = async ({ hasLedger = true } = {}) => {
  const primary = await ownServer()
  if (hasLedger) await (await ledgerOn(primary.url)).close()
  await primary.query("create table orders (id integer)")
  const [replica, proxy] = [await primary.copy({ replica: true }), await proxyTo(primary.url)]
  const [watcher, standby] = [await clientOn(primary.url), await clientOn(replica.url)]
  const released = async (client) =>
    Number((await client.query("select count(*) from loadledger.checkpoints where status = 'released'")).rows[0].count)
  return {
    ...primary,
    db: proxy.db,
    untilReplicated: (checkpoints) => until(() => released(standby)).toBeGreaterThanOrEqual(checkpoints),
    holdBack: async () => {
      await standby.query("alter system set primary_conninfo = ''")
      await standby.query("select pg_reload_conf()")
      await until(async () => (await watcher.query("select from pg_stat_replication")).rowCount).toBe(0)
    },
    untilAhead: async (checkpoints) => {
      const held = await released(watcher)
      await until(() => released(watcher)).toBeGreaterThanOrEqual(held + checkpoints)
    },
    promote: () => {
      primary.control("stop", "-m", "immediate")
      replica.control("promote")
      proxy.leadTo(replica.url)
    },
  }
}

const rows = 12_000
const loading = (space, ...more) => [
  "load",
  space.file("in.csv", `n\n${linesFrom(1, rows)}`),
  "--batch-rows",
  "150",
  "--db",
  space.db,
  ...more,
]
const toObjects = (space) => ["--to", join(space.folder, "out"), "--object-size", "2KiB"]
const inTable = (table, column) => (space) => ask(space.db, `select count(*), count(distinct ${column}) from ${table}`)
const inObjects = ({ folder }) => {
  const lines = linesIn(join(folder, "out"))
  expect(readdirSync(join(folder, "out")).filter((name) => name.startsWith("."))).toEqual([])
  return `${lines.length},${new Set(lines).size}`
}

const jobs = {
  commit: [(space) => startLoop({ db: space.db, rows, size: 25 }), inTable("orders", "id")],
  load: [(space) => start(loading(space, "--table", "t")), inTable("t", "n")],
  "an overwrite": [(space) => start(loading(space, "--table", "t", "--mode", "overwrite")), inTable("t", "n")],
  "load --to": [(space) => start(loading(space, ...toObjects(space))), inObjects],
  "load --to beside a table": [
    (space) => start(loading(space, "--table", "t", ...toObjects(space))),
    inObjects,
    inTable("t", "n"),
  ],
  sync: [
    (space, pause = 0) =>
      start(
        [
          "sync",
          "--pipeline",
          "p",
          "--db",
          space.db,
          "--",
          process.execPath,
          source,
          "--count",
          rows,
          "--every",
          100,
          "--pause",
          pause,
        ].map(String),
      ),
    inTable("t", "n"),
  ],
}

describe("a replica that was held back is promoted", () => {
  itOnServer.for(Object.keys(jobs))("under %s, which stops, and whose rerun is exact", async (name) => {
    const [[launch, ...tallies], space] = [jobs[name], await replicated()]
    const first = launch(space, 100)
    await space.untilReplicated(1)
    await space.holdBack()
    await space.untilAhead(3)
    space.promote()
    expect(await first.ended).toMatchObject({ code: 75, stderr: expect.stringContaining("gone back in time") })
    expect(await launch(space).ended).toMatchObject({ code: 0 })
    for (const tally of tallies) expect(await tally(space)).toBe(`${rows},${rows}`)
    expect(await loadledger(["verify", "--db", space.db])).toMatchObject({ code: 0 })
  })

  const [launch] = jobs["load --to"]
  const killedBefore = async (space, first) => {
    await space.untilAhead(3)
    await first.signal("SIGKILL")
    space.promote()
  }

  itOnServer("after load --to was killed: the rerun removes the objects that the replica never heard of", async () => {
    const space = await replicated()
    const first = launch(space)
    await space.untilReplicated(1)
    await space.holdBack()
    await killedBefore(space, first)
    expect(await loadledger(["verify", "--db", space.db])).toMatchObject({
      code: 1,
      stdout: expect.stringContaining("lost its record"),
    })
    expect(await launch(space).ended).toMatchObject({ code: 0 })
    expect(inObjects(space)).toBe(`${rows},${rows}`)
  })

  itOnServer.for(["run", "ledger"])(
    "that never heard of the %s: a load that lives removes its own objects",
    async (what) => {
      const space = await replicated({ hasLedger: what === "run" })
      await space.holdBack()
      await (await ledgerOn(space.url)).close()
      const first = launch(space)
      await space.untilAhead(3)
      space.promote()
      expect([(await first.ended).code, (await launch(space).ended).code, inObjects(space)]).toEqual([
        75,
        0,
        `${rows},${rows}`,
      ])
    },
  )

  itOnServer("that never heard of a run that was killed: the rerun names its objects, and removes none", async () => {
    const space = await replicated()
    await space.holdBack()
    await killedBefore(space, launch(space))
    const out = join(space.folder, "out")
    const before = readdirSync(out)
    const [once, again] = [await launch(space).ended, await launch(space).ended]
    expect([once.code, again.code, readdirSync(out)]).toEqual([1, 1, before])
    const [, mark] = /names match \*(\w+)\*/.exec(again.stderr)
    for (const name of before.filter((one) => one.includes(mark))) rmSync(join(out, name))
    expect([(await launch(space).ended).code, inObjects(space)]).toEqual([0, `${rows},${rows}`])
  })
})

describe("the database goes back to a copy that has released a", () => {
  const release = async (run, cursor) => run.task("insert").record(await markedBatch(run, 10, cursor))
  /** Waits out the connections that died with the old server. */
  const patiently = async (call) => {
    const outcome = await refusal(call())
    return outcome === "DATABASE_UNAVAILABLE" ? patiently(call) : outcome
  }
  const goingBack = async (beforeCopy, afterCopy) => {
    const space = await ownServer()
    await space.query("create table orders (id integer)")
    const ledger = await ledgerOn(space.db)
    const run = await ledger.startRun("shop", plan)
    await release(run, "a")
    const kept = await beforeCopy(run)
    const copy = await space.copy()
    await afterCopy(run, space, kept)
    space.control("stop", "-m", "immediate")
    copy.control("start")
    await until(() => refusal(Promise.all([ledger.runs(), ledger.runs(), ledger.runs()]))).toBe("accepted")
    return { ...space, ledger, run, kept }
  }

  itOnServer("and not b: every call of the handle is refused, and the next run resumes from a", async () => {
    const { ledger, run } = await goingBack(
      () => {},
      (first) => release(first, "b"),
    )
    expect(await patiently(() => run.read("orders", 10))).toBe("LOG_DIVERGED")
    const calls = [
      run.released(2),
      run.position("orders"),
      commitPage(run, 0, 1, "other"),
      run.finish(),
      run.fail("no"),
    ]
    expect(new Set(await Promise.all(calls.map(refusal)))).toEqual(new Set(["LOG_DIVERGED"]))
    expect((await ledger.startRun("shop", plan)).cursor("orders")).toBe("a")
  })

  itOnServer.for(["this", "another"])("and a handle of %s ledger makes the log as long again with x", async (which) => {
    const { db, ledger, run } = await goingBack(
      () => {},
      (first) => release(first, "b"),
    )
    await release(await (which === "this" ? ledger : await ledgerOn(db)).joinRun("shop", 1), "x")
    expect(await patiently(() => run.read("orders", 10))).toBe("LOG_DIVERGED")
    expect((await ledger.startRun("shop", { ...plan, takeover: true })).cursor("orders")).toBe("x")
    await expectVerified(ledger)
  })

  itOnServer(
    "and not the caller's transaction that released b: one that would commit c ahead of it is refused",
    async () => {
      const inTransaction = async (db, run, report) => {
        const transaction = await clientOn(db)
        await transaction.query("begin")
        await run.task("insert").record(report, { transaction })
        await transaction.query("commit")
      }
      const { db, run, kept } = await goingBack(
        async (first) => [await markedBatch(first, 10, "b"), await markedBatch(first, 10, "c")],
        (first, space, [b]) => inTransaction(space.db, first, b),
      )
      expect(await refusal(inTransaction(db, run, kept[1]))).toBe("LOG_DIVERGED")
    },
  )
})

describe("with synchronous_commit", () => {
  const lazyServer = async (scope) => {
    const space = await ownServer({ settings: { wal_writer_delay: "10s" } })
    await space.query(`alter ${scope} postgres set synchronous_commit = off`)
    return space
  }

  itOnServer("off for the role, a crash loses no cursor that was released, by any kind of call", async () => {
    const space = await lazyServer("role")
    await space.query("create table orders (id integer)")
    const ledger = await ledgerOn(space.db)
    const releases = {
      alone: async (run) => run.task("insert").record(await markedBatch(run, 10, "10")),
      commit: (run) => commitPage(run, 0, 10),
      joined: async (run) => {
        const [report, transaction] = [await markedBatch(run, 10, "10"), await clientOn(space.db)]
        await transaction.query("begin")
        await run.task("insert").record(report, { transaction })
        await transaction.query("commit")
      },
    }
    await ledger.close()
    for (const [name, release] of Object.entries(releases)) {
      const run = await (await ledgerOn(space.db)).startRun(name, plan)
      await space.query("checkpoint")
      await release(run)
      await run.released(1)
      space.control("restart", "-m", "immediate")
      expect(
        await space.rows(
          `select cursor from loadledger.checkpoints where pipeline = '${name}' and status = 'released'`,
        ),
      ).toEqual(["10"])
    }
  })

  itOnServer("off for the database, a crash loses no row whose state a target has echoed", async () => {
    const space = await lazyServer("database")
    const target = start(["singer", "--pipeline", "p", "--db", space.db])
    let echoed = ""
    target.child.stdout.on("data", (text) => (echoed += text))
    const send = (...messages) =>
      target.child.stdin.write(messages.map((message) => `${JSON.stringify(message)}\n`).join(""))
    send({ type: "SCHEMA", stream: "public-t", schema: { properties: { n: { type: "integer" } } } })
    for (const n of [1, 2]) {
      await space.query("checkpoint")
      send({ type: "RECORD", stream: "public-t", record: { n } }, { type: "STATE", value: { n } })
      await until(() => echoed).toContain(`{"n":${n}}`)
    }
    await target.signal("SIGKILL")
    space.control("restart", "-m", "immediate")
    expect(await space.rows("select n from t order by n")).toEqual(["1", "2"])
  })

  itOnServer("at remote_apply, the setting stays as it is", async () => {
    const space = await ownServer({ settings: { synchronous_commit: "remote_apply" } })
    const [run, transaction] = [await (await ledgerOn(space.db)).startRun("shop", plan), await clientOn(space.db)]
    await transaction.query("begin")
    await run.ensureOpen({ transaction })
    expect((await transaction.query("show synchronous_commit")).rows).toEqual([{ synchronous_commit: "remote_apply" }])
  })
})
