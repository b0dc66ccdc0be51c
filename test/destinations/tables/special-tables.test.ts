import { randomBytes } from "node:crypto"
import { describe, expect, onTestFinished } from "vitest"
import { postgresTables } from "../../../src/destinations.ts"
import { files, singerTap } from "../../../src/sources.ts"
import { ownServer } from "../../faults/servers.ts"
import { blankDatabase, clientOn, itOnServer, server, serverDatabase } from "../../support/databases.ts"
import { until } from "../../support/loads.ts"
import { counting, numbers, pipelineSpace } from "../../support/pipelines.ts"

// Tables that a plain COPY gets wrong. Each case runs for a file, whose batches commit by themselves, and for pages.

const sources = {
  "a file": ({ file }, values) => files(file("a.jsonl", values.map((v) => `${JSON.stringify({ v })}\n`).join(""))),
  pages:
    (_, values) =>
    ({ cursor }) =>
      values.map((v, at) => ({ stream: "t", rows: [{ v }], cursor: String(at + 1) })).slice(Number(cursor("t") ?? 0)),
}

const asAnotherRole = async (space) => {
  const role = `role_${randomBytes(4).toString("hex")}`
  await space.query(
    `create role ${role} login password 'x'; grant create on database ${new URL(space.db).pathname.slice(1)} to ${role}`,
  )
  return { role, db: Object.assign(new URL(space.db), { username: role, password: "x" }).href }
}

describe.for(Object.entries(sources))("from %s", ([, sourceOf]) => {
  const setUp = async (sql, makeDatabase) => {
    const space = await pipelineSpace(makeDatabase)
    if (sql) await space.query(sql)
    const put = (values, { maxErrors, ...options } = {}) =>
      space.load(sourceOf(space, values), { maxErrors, into: postgresTables({ table: "t", ...options }) })
    return { ...space, put }
  }

  itOnServer.for([
    ["numeric(5,2)", [1.25, 1.239], "1.25"],
    ["varchar(3)", ["xyz", "abc  "], "xyz"],
  ])("a domain over a domain over %s rejects what it would round or cut", async ([type, values, kept]) => {
    const { put, rows } = await setUp(`create domain a as ${String(type)}; create domain b as a; create table t (v b)`)
    expect([(await put(values, { maxErrors: 1 })).rejected, await rows()]).toEqual([1, [kept]])
  })

  itOnServer("row-level security lets in what its policy allows, and fails the load on the rest", async () => {
    const owner = await blankDatabase()
    const { role, db } = await asAnotherRole(owner)
    await owner.query(`
      create table t (v integer); alter table t enable row level security; grant insert on t to ${role};
      create policy small on t for insert with check (v < 100)`)
    const { put, rows } = await setUp("", () => ({ db, query: owner.query }))
    await put([1, 2, 3])
    await expect(put([1, 2, 3, 500], { maxErrors: 5 })).rejects.toThrow("row-level security")
    expect(await rows()).toEqual(["1", "2", "3"])
  })

  /** The table has the row 1, and the loading role has these rights and policies. */
  const policed = async (rights, commands) => {
    const owner = await blankDatabase()
    const { role, db } = await asAnotherRole(owner)
    const policies = commands.map((command) => `create policy "${command}" on t for ${command} using (true);`)
    await owner.query(`
      create table t (v integer, note text default 'old'); insert into t values (1); grant ${rights} on t to ${role};
      alter table t enable row level security; create policy adds on t for insert with check (true); ${policies.join("")}`)
    return setUp("", () => ({ db, query: owner.query }))
  }

  itOnServer.for([
    ["all", ["select"]],
    ["insert, delete", []],
  ])("an overwrite with the rights %s fails where no policy lets it delete", async ([rights, commands]) => {
    const { put, rows } = await policed(rights, commands)
    await expect(put([2], { mode: "overwrite" })).rejects.toThrow("cannot all be removed, because of its row-level")
    expect(await rows()).toEqual(["1,old"])
  })

  itOnServer("an overwrite goes through where a policy lets it delete", async () => {
    const { put, rows } = await policed("all", ["select", "delete"])
    await put([2], { mode: "overwrite" })
    expect(await rows()).toEqual(["2,old"])
  })

  itOnServer.for([
    "create rule keep as on delete to t do instead nothing",
    `create function keep() returns trigger language plpgsql as 'begin return null; end';
     create trigger keep before delete on t for each row execute function keep()`,
  ])("an overwrite fails where the old rows would stay: %s", async (keeping) => {
    const { put, rows } = await setUp(`create table t (v integer); insert into t values (1); ${keeping}`)
    await expect(put([2], { mode: "overwrite" })).rejects.toThrow("because of a rule or a trigger")
    expect(await rows()).toEqual(["1"])
  })

  itOnServer("rows that a policy hides are not taken for an emptied table, and TRUNCATE still is", async () => {
    const { put, rows, query } = await policed("all", [])
    await put([2])
    await put([2, 3])
    expect(await rows("select v from t order by 1")).toEqual(["1", "2", "3"])
    await query("truncate t")
    await expect(put([2, 3, 4])).rejects.toThrow("has been emptied")
  })

  itOnServer("an upsert's new rows reach a rule that also acts on them", async () => {
    const { put, rows } = await setUp(`
      create table t (v integer primary key); insert into t values (1); create table audit (v integer);
      create rule note as on insert to t do also insert into audit values (new.v)`)
    await put([1, 2, 3], { mode: "upsert", key: ["v"] })
    expect([await rows(), await rows("select * from audit order by 1")]).toEqual([
      ["1", "2", "3"],
      ["2", "3"],
    ])
  })

  itOnServer("a sequence that has run out fails the load, and no record is rejected for it", async () => {
    const { put, query, count } = await setUp(
      "create table t (id smallserial, v integer); select setval('t_id_seq', 32767)",
    )
    await expect(put(numbers(1, 20), { maxErrors: 100 })).rejects.toThrow("t_id_seq")
    await query("alter table t alter id type integer; alter sequence t_id_seq as integer")
    await put(numbers(1, 20), { maxErrors: 100 })
    expect([await count(), await count("loadledger.rejects")]).toEqual([20, 0])
  })

  itOnServer("a rule sends rows elsewhere, as it would for an INSERT", async () => {
    const { put, rows } = await setUp(`
      create table t (v integer); create table big (v integer);
      create rule divert as on insert to t where new.v > 2 do instead insert into big values (new.v)`)
    await put([1, 2, 3])
    expect([await rows(), await rows("select * from big")]).toEqual([["1", "2"], ["3"]])
  })

  itOnServer("an overwrite or an upsert leaves alone the rows of a table that inherits", async () => {
    const { put, rows } = await setUp(`
      create table t (v integer); create table child () inherits (t); insert into t values (1); insert into child values (2)`)
    await put([3], { mode: "overwrite" })
    await put([3, 2], { mode: "upsert", key: ["v"] })
    expect([await rows("select * from only t order by 1"), await rows("select * from child")]).toEqual([
      ["2", "3"],
      ["2"],
    ])
  })

  itOnServer("a foreign table loads with a warning, and a commit in doubt is not tried again", async () => {
    const far = await serverDatabase()
    const { hostname, port, pathname, username, password } = new URL(far.db)
    const { put, warnings, db } = await setUp(`
      create extension postgres_fdw;
      create server far foreign data wrapper postgres_fdw options (host '${hostname}', port '${port}', dbname '${pathname.slice(1)}');
      create user mapping for current_user server far options (user '${username}', password '${password}');
      create foreign table t (v integer) server far`)
    await far.query(`
      create table t (v integer);
      create function cut() returns trigger language plpgsql as $$ begin
        perform pg_terminate_backend(pid) from pg_stat_activity
        where datname = '${new URL(db).pathname.slice(1)}' and query ilike 'commit%' and state = 'active';
        return null;
      end $$;
      create constraint trigger cut after insert on t deferrable initially deferred for each row when (new.v = 4) execute function cut()`)
    await put([1, 2])
    expect(warnings).toEqual([expect.stringContaining("outside the guarantee")])
    await expect(put([1, 2, 3, 4])).rejects.toThrow(
      /t is a foreign table.* the records from .* (line 3|row 1) to .* (line 4|row 2)/,
    )
    await until(() => far.query("select v from t order by 1")).toEqual([["1"], ["2"], ["3"], ["4"]])
  })

  itOnServer("a first load that fails on its first record leaves no table", async () => {
    const { put, count } = await setUp()
    await expect(put(["oops", 2], { types: { v: "integer" } })).rejects.toThrow('"oops" is not a number')
    expect(await count("pg_tables where tablename = 't'")).toBe(0)
  })

  itOnServer("a LATIN1 database rejects the record that it cannot hold, also when rows are staged", async () => {
    const latin1 = async () => {
      const name = `test_${randomBytes(6).toString("hex")}`
      const admin = await clientOn(server.url)
      await admin.query(`create database ${name} encoding 'LATIN1' template template0`)
      onTestFinished(() => admin.query(`drop database ${name} with (force)`))
      const db = server.url.replace(/postgres$/, name)
      return { db, query: async (text) => (await (await clientOn(db)).query({ text, rowMode: "array" })).rows }
    }
    const { put, rows, ledger } = await setUp("", latin1)
    expect((await put(["é", "東京", "c"], { maxErrors: 1, mode: "overwrite" })).rejected).toBe(1)
    expect([await rows(), (await ledger.rejects())[0].raw]).toEqual([["c", "é"], '{"v":"東京"}'])
  })
})

itOnServer.for([
  ["put", "update", ["1,new"]],
  ["delete", "delete", []],
])("an upsert's %s fails on a row that no policy lets it %s", async ([operation, command, result]) => {
  const owner = await blankDatabase()
  const { role, db } = await asAnotherRole(owner)
  await owner.query(`
    create table t (id integer, "it's" text); insert into t values (1, 'old'); grant all on t to ${role};
    alter table t enable row level security; create policy reads on t for select using (true);
    create policy adds on t for insert with check (true)`)
  const { load, rows } = await pipelineSpace(() => ({ db, query: owner.query }))
  const change = () =>
    load(() => [{ stream: "t", rows: [{ id: 1, "it's": "new" }], operation }], {
      maxErrors: 5,
      into: postgresTables({ mode: "upsert", key: ["id"] }),
    })
  await expect(change()).rejects.toThrow(`row-level security does not let this role ${String(command)} a row of t`)
  expect(await rows()).toEqual(["1,old"])
  await owner.query(`create policy changes on t for ${String(command)} using (true)`)
  await change()
  expect(await rows()).toEqual(result)
})

itOnServer("a crash that empties an unlogged table stops the load and its reruns, whatever their source", async () => {
  const own = await ownServer()
  const { load, query, file, count } = await pipelineSpace(() => own)
  await query(
    "create unlogged table t (id bigint); create unlogged table f (id bigint); create unlogged table s (id bigint)",
  )
  const fromFile = (last, more) =>
    load(files(file("a.csv", `id\n${numbers(1, last).join("\n")}\n`)), {
      pipeline: "f",
      into: postgresTables({ table: "f" }),
      ...more,
    })
  const messages = [
    { type: "SCHEMA", stream: "public-s", schema: { properties: { id: { type: "integer" } } } },
    { type: "RECORD", stream: "public-s", record: { id: 1 } },
    { type: "STATE", value: 1 },
  ]
  const tap = singerTap([
    "sh",
    "-c",
    `cat '${file("messages", messages.map((one) => JSON.stringify(one)).join("\n"))}'`,
  ])
  await fromFile(10)
  await load(tap, { pipeline: "s" })

  async function* crashing(context) {
    yield* counting(10)(context)
    await until(() => count()).toBe(10)
    own.control("stop", "-m", "immediate")
    own.control("start")
    yield { stream: "t", rows: [{ id: 11 }], cursor: "11" }
  }
  const loads = [() => load(crashing), () => load(counting(20)), () => fromFile(20), () => load(tap, { pipeline: "s" })]
  for (const again of loads) await expect(again()).rejects.toThrow("is an unlogged table, and a crash")
  expect([await count("t"), await count("f"), await count("s")]).toEqual([0, 0, 0])

  await load(counting(20), { restart: true })
  await fromFile(20, { restart: true })
  await load(tap, { pipeline: "s", restart: true })
  expect([await count("t"), await count("f"), await count("s")]).toEqual([20, 20, 1])
})
