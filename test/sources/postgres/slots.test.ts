import * as Effect from "effect/Effect"
import { expect } from "vitest"
import { openSource } from "../../../infra/protocols/postgres/link.ts"
import { Slot } from "../../../infra/protocols/postgres/slot.ts"
import { objects, postgresTables } from "../../../src/destinations.ts"
import { ownServer } from "../../faults/servers.ts"
import { loadledger } from "../../support/command-line.ts"
import { clientOn, embeddedDatabase, itOnServer, scratchFolder, serverDatabase } from "../../support/databases.ts"
import { until } from "../../support/loads.ts"
import { served } from "../../web/serving.ts"
import { logical, pairOf, sourceForFile } from "./two-servers.ts"

const pair = sourceForFile()
const oneTable = "create table t (id int primary key); insert into t values (1)"
const refusal = (pattern, kind = "usage") => ({ kind, message: expect.stringMatching(pattern) })

itOnServer("what cannot be followed is refused by name, before anything is made in the source", async () => {
  const role = `copier_${crypto.randomUUID().slice(0, 8)}`
  const { source, replicate, from, command } = await pair(`${oneTable};
    create table keyless (n int); create table deferred (id int primary key deferrable); create unlogged table fleeting (id int primary key);
    create table guarded (id int primary key); alter table guarded enable row level security;
    create role ${role} login password 'x'; grant select on t, guarded to ${role}`)
  const asRole = Object.assign(new URL(from), { username: role, password: "x" }).href
  for (const [tables, options, pattern] of [
    ["t,keyless", {}, /"keyless" has no key.*REPLICA IDENTITY FULL/],
    ["deferred", {}, /deferrable key/],
    ["fleeting", {}, /does not log.*`snapshot`/],
    ["nowhere", {}, /"nowhere", and the source has no such table/],
    ["t", { from: asRole }, /REPLICATION attribute/],
    ["guarded", { from: asRole, snapshot: true }, /Row-level security would hide rows of "guarded"/],
    ["keyless", { from: asRole, snapshot: true }, /may not read "keyless"/],
    ["keyless", { cursorColumn: "n" }, /upserts by the primary key/],
    ["t", { cursorColumn: "at" }, /names "at", which "t" lacks/],
    ["t", { cursorColumn: "id", into: objects(scratchFolder()) }, /only tables can take them twice/],
    ["t", { snapshot: true, follow: true }, /Choose one/],
    ["t", { into: postgresTables({ maxShrink: "10%" }) }, /`maxShrink` goes with `snapshot`/],
    ["t", { transform: (row) => row }, /which a transform would change/],
    ["t", { into: postgresTables({ mode: "overwrite" }) }, /would change/],
    ["t", { from: "host=x password=secret" }, /^`from` takes a URL/],
  ])
    await expect(replicate(tables, options)).rejects.toMatchObject(refusal(pattern))
  const database = new URL(from).pathname.slice(1)
  for (const [grant, pattern] of [
    [`alter role ${role} replication`, /publish the tables: permission denied for database.*CREATE on the database/],
    [`grant create on database ${database} to ${role}`, /publish the tables: must be owner of table t\. It must own/],
  ]) {
    await source(grant)
    await expect(replicate("t", { from: asRole })).rejects.toMatchObject(refusal(pattern))
  }
  expect(
    await source(
      "select 1 from pg_publication union all select 1 from pg_replication_slots where database = current_database()",
    ),
  ).toEqual([])

  const { db } = await serverDatabase()
  expect(await command("--tables", "t", "--from", db).ended).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("wal_level = replica"),
  })
})

itOnServer(
  "a slot that is gone or ahead, a publication that is altered and a lost table are refused, and --restart mends each",
  async () => {
    const { source, target, replicate, expectSame, slot } = await pair(oneTable)
    await replicate("t")
    const name = await slot("slot_name")
    for (const [at, [harm, pattern]] of [
      [() => source(`select pg_drop_replication_slot('${name}')`), /is not in the source/],
      [
        () => source(`select pg_replication_slot_advance('${name}', pg_current_wal_flush_lsn())`),
        /is ahead of the pipeline's cursor/,
      ],
      [() => source(`alter publication ${name} set (publish = 'insert')`), /has been dropped or altered/],
      [() => target("drop table t"), /t has been dropped since/],
    ].entries()) {
      await until(() => slot("active")).toBe("f")
      await source(`delete from t; insert into t values (${at + 2})`)
      await harm()
      await expect(replicate("t")).rejects.toMatchObject(refusal(new RegExp(`${pattern.source}.*\`restart\``), "data"))
      await replicate("t", { restart: true })
      await expectSame("t")
    }
  },
)

itOnServer(
  "another cluster, a restored source and an invalidated slot are refused, and a crash of the source is not",
  async () => {
    const own = await ownServer({ settings: logical })
    const { source, replicate, expectSame } = await pairOf(own.url, (await serverDatabase()).db)
    await source(`${oneTable}; create table other (n int)`)
    await replicate("t")
    await expect(replicate("t", { from: (await pair(oneTable)).from })).rejects.toMatchObject(
      refusal(/another cluster/, "data"),
    )

    const restore = own.coldCopy()
    await source("insert into t values (2)")
    await replicate("t")
    own.control("restart", "-m", "immediate")
    await source("insert into t values (3)")
    expect(await replicate("t")).toMatchObject({ read: 1 })
    await expectSame("t")

    restore()
    await expect(replicate("t")).rejects.toMatchObject(refusal(/ahead of the source's log/, "data"))
    await source("insert into other select generate_series(1, 20000)")
    await expect(replicate("t")).rejects.toMatchObject(
      refusal(/other transactions than those that were loaded/, "data"),
    )

    await replicate("t", { restart: true })
    await own.query("alter system set max_slot_wal_keep_size = 0")
    await own.query("select pg_reload_conf()")
    await until(async () => {
      await source("insert into other values (1); select pg_switch_wal(); checkpoint")
      return source("select wal_status from pg_replication_slots")
    }).toEqual([["lost"]])
    await expect(replicate("t")).rejects.toMatchObject(refusal(/has been invalidated/, "data"))
  },
)

itOnServer(
  "a quiet slot moves on but never past the cursor, and a blocked destination shows as lag and loses no stream",
  async () => {
    const { source, command, becomesSame, slot, ledger, db } = await pair(`${oneTable}; create table busy (n int)`)
    const replicator = command("--tables", "t", "--follow")
    await becomesSame("t")
    const [[before]] = await source(
      "insert into busy select generate_series(1, 5000); select pg_current_wal_insert_lsn()",
    )
    const seen = new Set()
    await until(async () => {
      const confirmed = await slot("confirmed_flush_lsn")
      const { lsn } = JSON.parse((await ledger.resumePoint("p")).sharedCursor)
      const [[isWithin, hasMoved]] = await source(
        `select '${confirmed}'::pg_lsn <= '${lsn}', '${confirmed}'::pg_lsn >= '${before}'`,
      )
      seen.add(isWithin)
      return hasMoved
    }).toBe("t")
    expect([...seen]).toEqual(["t"])

    const [sender, locker] = [await slot("active_pid"), await clientOn(db)]
    await locker.query("begin; lock table t")
    await source("insert into t values (2)")
    await until(async () => (await ledger.explain("p")).slot.lagMs).toBeGreaterThan(2000)
    expect(await ledger.explain("p")).toMatchObject({
      kind: "waiting-for-lock",
      text: expect.stringMatching(/behind, slot holds .* of WAL\.$/),
    })
    await locker.query("commit")
    await becomesSame("t")
    await until(async () => (await ledger.runs())[0].slot.lagMs).toBe(0)
    expect([await slot("active_pid"), (await replicator.signal("SIGINT")).code]).toEqual([sender, 130])
  },
)

itOnServer("an abandoned slot shows in status and the metrics, and --drop removes it and its publication", async () => {
  const { db, get } = await served()
  const { source, command, slot, expectSame } = await pairOf((await pair(oneTable)).from, db)
  expect(await command("--tables", "t").ended).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("Loaded 1 record"),
  })
  const [{ slot: figures }] = JSON.parse((await loadledger(["status", "--json", "--db", db])).stdout)
  expect(figures).toMatchObject({ name: await slot("slot_name"), lagMs: 0, heldBytes: expect.any(Number) })
  expect((await loadledger(["status", "--db", db])).stdout).toMatch(/slot holds .* of WAL/)
  expect((await loadledger(["explain", "p", "--db", db])).stdout).toContain("`replicate --drop` removes the slot")
  expect(await (await get("/metrics")).text()).toContain(
    `loadledger_slot_held_bytes{pipeline="p"} ${figures.heldBytes}\n`,
  )

  const follower = command("--tables", "t", "--follow")
  await until(() => slot("active")).toBe("t")
  expect((await command("--drop").ended).code).toBe(75)
  await follower.signal("SIGKILL")
  expect(await command("--drop").ended).toMatchObject({ code: 0, stdout: expect.stringContaining(figures.name) })
  expect([await slot("1"), await source("select from pg_publication")]).toEqual([undefined, []])
  expect(await (await get("/metrics")).text()).not.toContain("slot_held_bytes{")
  await source("update t set id = 2")
  await command("--tables", "t").ended
  await expectSame("t")
})

itOnServer("a first copy that is refused or interrupted leaves no slot, and a later failure keeps it", async () => {
  const { from, source, target, replicate, command, slot, ledger, expectSame } = await pair(oneTable)
  const left = async () => [await slot("1"), await source("select from pg_publication"), (await ledger.runs())[0].slot]
  const writer = await clientOn(from)
  await writer.query("begin; insert into t values (2)")
  const waiting = command("--tables", "t")
  await until(() => slot("active")).toBe("t")
  expect((await waiting.signal("SIGINT")).stderr).toMatch(/open transactions.*slot has been removed/s)
  expect(await left()).toEqual([undefined, [], null])
  await writer.query("commit")

  await target("create table t (id int primary key check (id < 2))")
  await expect(replicate("t")).rejects.toThrow("t_id_check")
  expect(await left()).toEqual([undefined, [], null])

  await source("delete from t where id = 2")
  const following = replicate("t", { follow: true }).catch((error) => error.message)
  await until(() => target("select id from t")).toEqual([["1"]])
  await source("insert into t values (3)")
  expect(await following).toContain("t_id_check")
  await target("alter table t drop constraint t_id_check")
  expect(await replicate("t")).toMatchObject({ read: 1 })
  await expectSame("t")
})

itOnServer(
  "a snapshot whose exporter is lost is worth another try, and a try does not meet the last one's slot",
  async () => {
    const { from, source } = await pair(oneTable)
    const exporters = "from pg_replication_slots where database = current_database()"
    const trying = async (server) => {
      const link = await server.connect()
      const snapshot = (beforeImport) => {
        const connect = async (kind) => {
          if (!kind) await beforeImport()
          return server.connect(kind)
        }
        return new Slot({ ...server, connect }, link, "tried").snapshot([])
      }
      await snapshot(() => snapshot(() => {}))
      await expect(
        snapshot(() => source(`select pg_terminate_backend(active_pid, 9000) ${exporters}`)),
      ).rejects.toMatchObject({
        kind: "unavailable",
      })
    }
    await Effect.runPromise(
      Effect.scoped(Effect.flatMap(openSource(from), (server) => Effect.promise(() => trying(server)))),
    )
  },
)

itOnServer("source and target may be one database, but no table may be both", async () => {
  const { from } = await pair(oneTable)
  const { source, replicate, ledger } = await pairOf(from, from)
  await expect(replicate("t")).rejects.toMatchObject(refusal(/both read and written/))
  const into = () => postgresTables({ table: (stream) => `${stream}_copy` })
  await replicate("public.*", { into: into() })
  await source("insert into t values (2)")
  expect([
    (await replicate("public.*", { into: into() })).read,
    (await replicate("public.*", { into: into() })).read,
  ]).toEqual([1, 0])
  expect(await source("select (select count(*) from t), count(*), to_regclass('t_copy_copy') from t_copy")).toEqual([
    ["2", "2", null],
  ])

  const held = async () => (await ledger.explain("p")).slot.heldBytes
  const before = await held()
  await source("create table busy as select generate_series(1, 20000)")
  expect(await held()).toBeGreaterThan(before + 500_000)
})

itOnServer("the embedded database can be the target, with the source named by a variable", async () => {
  const [{ from, source }, { db, query }] = [await pair(oneTable), await embeddedDatabase()]
  const run = () =>
    loadledger(["replicate", "--tables", "t", "--into-schema", "copies", "--json", "--db", db], {
      env: { LOADLEDGER_FROM: from },
    })
  await run()
  await source("update t set id = 2; insert into t values (3)")
  const { stdout, stderr } = await run()
  expect(JSON.parse(stdout)).toMatchObject({
    pipeline: expect.stringMatching(/^replicate-source_\d+-into-copies$/),
    read: 2,
  })
  expect([stderr.includes(new URL(from).password), await query("select id from copies.t order by 1")]).toEqual([
    false,
    [["2"], ["3"]],
  ])
})
