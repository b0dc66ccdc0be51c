import { readFileSync } from "node:fs"
import { describe, expect, it } from "vitest"
import * as airbyte from "../sources/airbyte/harness.ts"
import { activate, record, schema, singerTarget } from "../sources/singer/target.ts"
import { blankDatabase, embeddedDatabase, ledgerOn } from "../support/databases.ts"

const released = readFileSync(new URL("../surface/ledgers/first.sql", import.meta.url), "utf8")

/** A database in which every table is published, as it is for change data capture. */
const published = async (makeDatabase) => {
  const space = await singerTarget(makeDatabase)
  await space.query("create publication p for all tables")
  return space
}

const withoutIdentity = `
  select relname from pg_class where relnamespace = 'loadledger'::regnamespace and relkind = 'r'
    and relreplident <> 'f' and pg_get_replica_identity_index(oid) is null`

const identityOf = (space) => space.rows("select relreplident from pg_class where oid = 't'::regclass")

const columns = { id: "integer", v: "string" }
const singer = async (space, messages, settings) => {
  const { error } = await space.run(messages, settings)
  if (error) throw new Error(error)
}
const viaAirbyte = (space, settings, rows) =>
  airbyte.write(
    space.db,
    [airbyte.stream("t", columns, settings)],
    [...rows.map((row) => airbyte.record("t", row)), airbyte.status("t")],
    { config: { schema: "public" } },
  )
const csv = (space, v) => space.file(`${v}.csv`, `id,v\n1,${v}\n`)
const versioned = (space, v, settings) =>
  singer(
    space,
    [schema("t", columns), record("t", { id: 1, v }, { version: v.length }), activate("t", v.length)],
    settings,
  )

/** Each way to replace the row with the id 1 by one that has the value `v`. */
const changes = Object.entries({
  "load --mode overwrite": (space, v) => space.load(csv(space, v), { mode: "overwrite" }),
  "load --mode upsert": (space, v) => space.load(csv(space, v), { mode: "upsert", key: ["id"] }),
  "load --mode upsert --partition-by": (space, v) =>
    space.load(csv(space, v), { mode: "upsert", key: ["id"], partitionBy: "id" }),
  "singer with a key": (space, v) => singer(space, [schema("t", columns, ["id"]), record("t", { id: 1, v })]),
  "singer's overwrite": (space, v) =>
    singer(space, [schema("t", columns), record("t", { id: 1, v })], { load_method: "overwrite" }),
  "singer's hard delete": (space, v) => versioned(space, v, { hard_delete: true }),
  "airbyte's overwrite": (space, v) => viaAirbyte(space, airbyte.overwrite, [{ id: 1, v }]),
  "airbyte's append_dedup": (space, v) => viaAirbyte(space, airbyte.dedup(["id"]), [{ id: 1, v }]),
  "airbyte's deduplicated refresh": (space, v) =>
    viaAirbyte(space, { ...airbyte.dedup(["id"]), ...airbyte.generation(v.length) }, [{ id: 1, v }]),
}).map(([way, change]) => ({ way, change }))

describe.for(changes)("$way", ({ change }) => {
  it("replaces a row of a table that it created", async () => {
    const space = await published()
    await change(space, "old")
    await change(space, "newer")
    expect(await space.rows("select id, v from t")).toEqual(["1,newer"])
  })

  it("gives an identity to a table that it created without one, as the first release did", async () => {
    const space = await published()
    await change(space, "old")
    await space.query("alter table t replica identity default, drop constraint if exists t_pkey")
    await change(space, "newer")
    expect(await space.rows("select id, v from t")).toEqual(["1,newer"])
  })

  it("leaves the user's table as it is, and works once the advice is followed", async () => {
    const space = await published()
    await change(space, "old")
    await space.query("create table own as table t; drop table t; alter table own rename to t")
    await expect(change(space, "newer")).rejects.toThrow(
      /rows of (public\.)?t, which is in a publication.*IDENTITY FULL/,
    )
    expect([await identityOf(space), await space.rows("select id, v from t")]).toEqual([["d"], ["1,old"]])
    await space.query("alter table t replica identity full")
    await change(space, "newer")
    expect(await space.rows("select id, v from t")).toEqual(["1,newer"])
  })
})

it("singer's soft delete marks the rows of an older version", async () => {
  const space = await published()
  await versioned(space, "old", { hard_delete: false })
  await space.query("alter table t replica identity default")
  await versioned(space, "newer", { hard_delete: false })
  expect(await space.rows("select v, _sdc_deleted_at is null from t order by 1")).toEqual(["newer,t", "old,f"])
})

it("a table is not altered for a publication that has only its inserts", async () => {
  const space = await singerTarget()
  await space.load(csv(space, "old"))
  await space.query(
    "alter table t replica identity default; create publication p for all tables with (publish = 'insert')",
  )
  await space.load(csv(space, "newer"), { mode: "overwrite" })
  expect([await identityOf(space), await space.rows()]).toEqual([["d"], ["1,newer"]])
})

it("old runs are pruned, and a pin is removed", async () => {
  const { db, file, load, count } = await published()
  for (const lines of ["1\n", "1\n2\n", "1\n2\n3\n"]) await load(file("in.csv", `n\n${lines}`), { partitionBy: "n" })
  const ledger = await ledgerOn(db)
  await ledger.pin("t", "launch")
  await ledger.unpin("t", "launch")
  await ledger.prune({ keep: 1 })
  expect((await ledger.runs()).map(({ run }) => run)).toEqual([3])
  await ledger.close()
  expect(await count()).toBe(3)
})

it("every table of the ledger has a replica identity, also those of unfinished loads", async () => {
  const space = await published()
  const bad = space.file("bad.csv", "n\n1\nbad\n")
  await expect(space.load(bad, { table: "u", mode: "overwrite", types: { n: "integer" } })).rejects.toThrow('"bad"')
  const refresh = airbyte.stream("t", columns, { ...airbyte.overwrite, ...airbyte.generation(1) })
  await airbyte.attemptWrite(space.db, [refresh], [airbyte.record("t", { id: 1 }), airbyte.state("t", { at: 1 })])
  expect(await space.count("pg_tables where schemaname = 'loadledger' and tablename ~ '^(next|staging)_'")).toBe(2)
  expect(await space.rows(withoutIdentity)).toEqual([])
})

it.for([
  { on: "a server, if there is one", makeDatabase: blankDatabase },
  { on: "the embedded database", makeDatabase: embeddedDatabase },
])("what the first release stored is upgraded under a publication on $on", async ({ makeDatabase }) => {
  const { query, file, load, rows } = await published(makeDatabase)
  await query(`drop schema if exists loadledger cascade; ${released};
    create table loadledger.next_0_g0 (id bigint);
    insert into loadledger.created_table values ('loadledger.next_0_g0', 'p')`)
  const options = { table: "append", mode: "overwrite", types: { n: "integer" } }
  await load(file("new.csv", "n\n7\n"), options)
  expect(await rows("select n from append")).toEqual(["7"])
  expect(await rows(withoutIdentity)).toEqual([])
})
