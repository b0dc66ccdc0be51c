import { setTimeout as sleep } from "node:timers/promises"
import { gzipSync } from "node:zlib"
import * as Effect from "effect/Effect"
import { expect } from "vitest"
import { conditions } from "../../domain/read/run-status.ts"
import { ledgerLayer, mapStage, runLoader } from "../../src/effect.ts"
import { ownServer } from "../faults/servers.ts"
import { loadledger, start } from "../support/command-line.ts"
import { clientOn, itOnServer, ledgerOn, serverDatabase } from "../support/databases.ts"
import { linesFrom, until, workspace } from "../support/loads.ts"
import { markedBatch, plan } from "../support/runs.ts"
import { explanationLike, readerOf, troubleIn } from "./situations.ts"

const only = (tally, records) => ({ ...tally, shares: [{ ...tally.shares[0], records }] })
/** test/slices/books.test.ts brings these about. */
const ofSlices = ["stalled-slice", "awaiting-worker"]
const containing = (text) => expect.stringContaining(text)

/** A loader whose source never sends a cursor, and whose one stage takes this long for each batch. */
const cursorless = ({ db, signal, inBackground }, pipeline, { batchMs, pauseMs = 0 }) =>
  inBackground(
    Effect.runPromise(
      runLoader({
        pipeline,
        flush: { rows: 1 },
        stages: mapStage({ name: "write", reaches: "complete", map: () => Effect.sleep(batchMs) }),
        source: (feed) => Effect.forever(Effect.delay(feed.emit("s", [1]), pauseMs)),
      }).pipe(Effect.provide(ledgerLayer({ db }))),
      { signal },
    ),
  )

/** By its pipeline's name: how a situation comes about, and what is then said of it. */
const situations = {
  fresh: [
    ({ keepOn }) =>
      keepOn(
        "fresh",
        () => {},
        (run) => run.checkpoint({ stream: "orders", cursor: "next" }),
      ),
    { kind: "healthy", session: null },
  ],
  quiet: [({ ledger }) => ledger.startRun("quiet", plan), { kind: "idle", session: null }],
  trickle: [(world) => cursorless(world, "trickle", { batchMs: 1, pauseMs: 500 }), { kind: "no-cursor" }],
  held_back: [
    (world) => cursorless(world, "held_back", { batchMs: 200 }),
    { kind: "slow-output", text: containing("the tasks hold it back before its next cursor") },
  ],
  held_by_hand: [
    ({ keepOn }) =>
      keepOn(
        "held_by_hand",
        (run) => run.read("orders", 1000),
        (run, turn, tally) => run.task("insert").record({ batch: `${turn}`, state: "complete", tally: only(tally, 1) }),
      ),
    { kind: "slow-output", blocker: { task: "insert", checkpoint: null } },
  ],
  hung: [
    async ({ ledger }) => markedBatch(await ledger.startRun("hung", plan), 370, "a"),
    { kind: "stalled-partition", blocker: { task: "insert", records: 370, partitions: [{ partition: 0 }] } },
  ],
  hosts: [
    async ({ ledger }) => {
      await ledger.startRun("hosts", { ...plan, hosts: ["a", "b"] })
      await (await ledger.joinRun("hosts", 1, { host: "a" })).checkpoint({ number: 1, cursor: "1" })
    },
    { kind: "awaiting-host" },
  ],
  long_copy: [
    async ({ slowTable, load }) => {
      await slowTable("long_copy", 0.1)
      load("long_copy")
    },
    {
      kind: "slow-output",
      session: { isMoving: true, copy: { table: "public.long_copy" } },
      blocker: { task: "copy", records: 1000 },
      text: containing("is making progress: its COPY into public.long_copy has taken"),
    },
  ],
  still_copy: [
    async ({ slowTable, load }) => {
      await slowTable("still_copy", 100)
      load("still_copy")
    },
    { kind: "waiting-for-database", session: { isMoving: false, copy: { rows: 0 } }, text: containing("stands still") },
  ],
  long_statement: [
    ({ commit }) => commit("long_statement", (tx) => tx.query("select pg_sleep(100)")),
    { kind: "waiting-for-database", blocker: null, session: { waitsFor: "statement", copy: null } },
  ],
  many_statements: [
    ({ commit, signal }) =>
      commit("many_statements", async (tx) => {
        while (!signal.aborted) await tx.query("select pg_sleep(0.2)")
      }),
    { kind: "slow-output", text: containing("it runs one statement after another") },
  ],
  dawdling: [
    ({ commit, signal }) => commit("dawdling", () => sleep(100_000, undefined, { signal })),
    { kind: "idle", session: { waitsFor: "process" } },
  ],
  locked: [
    async ({ query, stranger, load }) => {
      await query("create table locked (n bigint)")
      await (await stranger("lock table locked in share mode")).done
      load("locked")
    },
    { kind: "waiting-for-lock" },
  ],
  own_transaction: [
    async ({ db, ledger, inBackground }) => {
      await ledger.startRun("own_transaction")
      inBackground((await clientOn(db)).query("begin; select pg_sleep(100)"))
    },
    { kind: "idle" },
  ],
  killed: [
    async ({ db, ledger }) => {
      const program = start(["load", "-", "--table", "killed", "--db", db])
      program.child.stdin.write(`n\n${linesFrom(1, 10)}`)
      await until(() => ledger.runs({ pipeline: "killed" })).toHaveLength(1)
      await program.signal("SIGKILL")
    },
    { kind: "dead-process" },
  ],
  done: [({ ledger }) => ledger.withRun("done", () => {}), { kind: "finished" }],
  broken: [async ({ ledger }) => (await ledger.startRun("broken", plan)).fail("no luck"), { kind: "failed" }],
}

// Most of them take ten seconds or more to arise, so they all go on at once.
itOnServer("each situation gets its condition, the same from explain, runs and status", async () => {
  const space = await workspace(serverDatabase)
  const world = { ...space, ...(await troubleIn(space)) }
  const { ledger } = world
  await Promise.all(Object.values(situations).map(([bringAbout]) => bringAbout(world)))

  // The load's wait for its lock times out after ten seconds, and begins again.
  const seen = new Set()
  const watch = async () => {
    await explanationLike(ledger, "locked", { kind: "waiting-for-lock" })
    const [{ startedAt }] = await ledger.runs({ pipeline: "locked" })
    while (Date.now() - startedAt < 13_000) seen.add((await sleep(20).then(() => ledger.explain("locked"))).kind)
  }
  await Promise.all([
    watch(),
    ...Object.entries(situations).map(([name, [, said]]) => explanationLike(ledger, name, said)),
  ])
  expect(seen).not.toContain("healthy")
  await explanationLike(ledger, "locked", { kind: "waiting-for-lock" })

  const wanted = Object.fromEntries(Object.entries(situations).map(([name, [, { kind }]]) => [name, kind]))
  const byName = (runs) => Object.fromEntries(runs.map(({ pipeline, condition }) => [pipeline, condition]))
  expect(byName(await ledger.runs({ run: "newest" }))).toEqual(wanted)
  expect(byName(JSON.parse((await loadledger(["status", "--json", "--db", space.db])).stdout))).toEqual(wanted)

  const reader = await ledgerOn(await readerOf(space.db, space.query))
  expect(await reader.explain("long_statement")).toMatchObject({
    kind: "waiting-for-database",
    session: { waitsFor: "hidden" },
    text: expect.stringMatching(/may be waiting.*this role may not see.*pg_read_all_stats/),
  })

  await ledger.startRun("quiet", { ...plan, takeover: true })
  await ledger.startRun("killed", plan)
  const fenced = await ledger.events({ types: ["RunSuperseded"] })
  expect(fenced.map(({ pipeline, data }) => [pipeline, data.wasAlive])).toEqual([
    ["killed", false],
    ["quiet", true],
  ])
  const rolling = await ledger.startRun("rolling", { rollover: { events: 1 } })
  for (const [from, cursor] of [
    [undefined, "1"],
    ["1", "2"],
  ])
    await rolling.commit({ stream: "s", from, cursor, records: 1 }, () => {})
  const closed = [(await ledger.explain("quiet", 1)).kind, (await ledger.explain("rolling", 1)).kind]
  expect(new Set([...Object.values(wanted), ...closed, "waiting-for-standby", ...ofSlices])).toEqual(
    new Set(conditions),
  )
})

itOnServer("a commit or a report that a standby has yet to confirm waits for that standby", async () => {
  const own = await ownServer()
  const { ledger, step, inBackground } = await troubleIn(own)
  const [committing, reporting] = [await ledger.startRun("committing"), await ledger.startRun("reporting", plan)]
  const needStandby = async (name) => {
    await own.query(`alter system set synchronous_standby_names = '${name}'`)
    await own.query("select pg_reload_conf()")
  }
  const replica = await own.copy({ replica: true })
  await needStandby("absent")
  // The checkpointer has to hear of the setting before any commit waits.
  await until(async () => {
    inBackground(own.query("select pg_logical_emit_message(true, '', '')"))
    return (await own.query("select 1 from pg_stat_activity where wait_event = 'SyncRep'")).length
  }).toBeGreaterThan(0)

  const calls = [committing.commit(step, (tx) => tx.query("select 1")), reporting.read("orders", 1)]
  for (const pipeline of ["committing", "reporting"])
    await explanationLike(ledger, pipeline, { kind: "waiting-for-standby", text: containing("synchronous standby") })
  expect((await (await ledgerOn(replica.url)).explain("reporting")).text).toContain("This server is a standby")
  await needStandby("")
  await Promise.all(calls)
  expect(await ledger.runs()).toMatchObject([{ condition: "healthy" }, { condition: "healthy" }])
})

itOnServer(
  "a file that is loading has a share done and a time left, and keeps its share when it is killed",
  async () => {
    const space = await workspace(serverDatabase)
    const { ledger, slowTable } = await troubleIn(space)
    await slowTable("t", 0.01)
    const path = space.file("t.csv", `n\n${linesFrom(10_000, 19_999)}`)
    const program = start(["load", path, "--table", "t", "--batch-rows", "50", "--db", space.db])
    const { progress, text } = await explanationLike(ledger, "t", { progress: { leftMs: expect.any(Number) } })
    expect(progress.share).toBeGreaterThan(0)
    expect(progress.share).toBeLessThanOrEqual((await space.count()) / 10_000 + 0.001)
    expect(text).toMatch(/It has got through \d+% of its input, with about .* left\.$/)
    expect((await loadledger(["status", "--db", space.db])).stdout).toContain("% of its input")
    await program.signal("SIGKILL")
    await explanationLike(ledger, "t", { kind: "dead-process", progress: { share: expect.any(Number), leftMs: null } })

    await space.query("drop trigger slow on t")
    await space.load(path)
    expect((await ledger.explain("t")).progress).toBeNull()
    await ledger.prune()
    expect(await space.count("loadledger.pulse p join loadledger.run r on r.id = p.run_id")).toBe(
      await space.count("loadledger.pulse"),
    )
  },
)

itOnServer("a run that waits for a connection says so, until it gets one", async () => {
  const { ledger, stranger, commit, step } = await troubleIn(await workspace(serverDatabase))
  const { client, done } = await stranger("select pg_advisory_xact_lock(7)")
  await done
  const bystander = await ledger.startRun("bystander")
  for (let busy = 0; busy < 16; busy++) commit(`busy-${busy}`, (tx) => tx.query("select pg_advisory_xact_lock(7)"))
  await until(
    async () =>
      (
        await client.query(
          "select from pg_locks where objid = 7 and not granted and database = (select oid from pg_database where datname = current_database())",
        )
      ).rowCount,
  ).toBe(16)
  const committing = bystander.commit(step, () => {})
  await explanationLike(ledger, "bystander", {
    kind: "waiting-for-database",
    text: containing("waits for a connection"),
  })
  await client.query("commit")
  await committing
  await explanationLike(ledger, "bystander", { kind: "healthy" })
})

itOnServer("the share of a gzipped file is that of its rows, however far the decompressor has read", async () => {
  const { load, file } = await workspace(serverDatabase)
  const shares = []
  const onProgress = ({ readBytes, totalBytes }) => shares.push(Math.round((4 * readBytes) / totalBytes))
  await load(file("t.csv.gz", gzipSync(`n\n${linesFrom(1000, 4999)}`)), { batchRows: 1000, onProgress })
  expect([...new Set(shares)]).toEqual([1, 2, 3, 4])
})
