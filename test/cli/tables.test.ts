import { randomBytes } from "node:crypto"
import { expect, it } from "vitest"
import { blankDatabase, itOnServer } from "../support/databases.ts"
import { loadInto, workspace } from "../support/loads.ts"

const modes = [{ mode: "append" }, { mode: "upsert", key: ["k"] }, { mode: "overwrite" }]

it.for(modes)("$mode respects defaults, identity and generated columns", async (options) => {
  const { query, file, load, rows } = await workspace()
  await query(`create table t (id integer generated always as identity, k integer unique, note text default 'none',
    source text not null default 'file', twice integer generated always as (k * 2) stored)`)
  await load(file("in.jsonl", '{"k":1,"note":"a","twice":0}\n{"k":2}\n{"k":3,"note":null}\n'), options)
  expect(await rows("select k, note, source, twice from t order by k")).toEqual([
    "1,a,file,2",
    "2,none,file,4",
    "3,,file,6",
  ])
  expect(await rows("select id from t order by 1")).toEqual(["1", "2", "3"])
})

it.for(modes)("$mode fills a partitioned table, and rejects the row that has no partition", async (options) => {
  const { query, file, load, rows, rejects } = await workspace()
  await query(`create table t (k integer primary key) partition by range (k);
    create table low partition of t for values from (0) to (10);
    create table high partition of t for values from (10) to (20)`)
  await load(file("in.csv", "k\n1\n99\n11\n"), { ...options, maxErrors: 1 })
  expect(await rows("select tableoid::regclass::text, k from t order by k")).toEqual(["low,1", "high,11"])
  expect(await rejects()).toEqual([expect.stringMatching(/^3,99,.*no partition/)])
})

it.for(modes)("$mode rejects what NOT NULL, CHECK, a deferred foreign key and a trigger refuse", async (options) => {
  const { query, file, load, rows, rejects } = await workspace()
  await query(`create table parent (id integer primary key); insert into parent values (1), (-1), (13);
    create table t (k integer unique, p integer not null check (p > 0) references parent initially deferred);
    create function refuse() returns trigger language plpgsql as $$begin raise 'unlucky'; end$$;
    create trigger refuse before insert on t for each row when (new.p = 13) execute function refuse()`)
  const path = file("in.csv", "k,p\n1,1\n2,\n3,-1\n4,7\n5,13\n6,1\n")
  expect(await load(path, { ...options, maxErrors: 4 })).toMatchObject({ read: 6, loaded: 2, rejected: 4 })
  expect(await rows()).toEqual(["1,1", "6,1"])
  expect((await rejects()).join("\n")).toMatch(
    /^3,2,,.*not-null.*\n4,3,-1,.*check.*\n5,4,7,.*foreign key.*\n6,5,13,.*unlucky$/,
  )
})

it("a table that the user made is altered only with --evolve", async () => {
  const { query, file, load, rows } = await workspace()
  await query("create table t (n integer)")
  const shape = () =>
    rows("select column_name, data_type from information_schema.columns where table_name = 't' order by 1")
  const path = file("in.csv", "n,extra\n1.5,x\n")
  await expect(load(path)).rejects.toThrow(/has a column "extra".*--evolve/)
  await expect(load(path, { ignoreUnknown: true })).rejects.toThrow('line 2, column "n": "1.5"')
  expect(await shape()).toEqual(["n,integer"])
  await load(path, { evolve: true })
  expect(await shape()).toEqual(["extra,text", "n,numeric"])
  expect(await rows()).toEqual(["1.5,x"])
})

it("a view that keeps a column from widening is named", async () => {
  const { query, file, load } = await workspace()
  await load(file("1.csv", "n\n1\n"))
  await query("create view seen as table t")
  await expect(load(file("2.csv", "n\nA-2\n"))).rejects.toThrow(/has to widen, but cannot: .*view seen/)
})

it.for([
  ['a"; drop table t; --', '"a""; drop table t; --"'],
  ["Größe 2024", '"Größe 2024"'],
  ["select", '"select"'],
  ["new_schema.T", 'new_schema."T"'],
  ['"a.b"', '"a.b"'],
  ["it's $1 \\ ?", '"it\'s $1 \\ ?"'],
])("the table name %s stays a name in every mode", async ([table, quoted]) => {
  const { file, load, rows } = await workspace()
  const path = file("in.csv", "k\n1\n")
  for (const options of modes) await load(path, { ...options, table, restart: true })
  expect(await rows(`table ${quoted}`)).toEqual(["1"])
})

it("an unquoted name finds the table that SQL would find", async () => {
  const { query, file, load, count } = await workspace()
  await query("create table orders (n integer)")
  expect(await load(file("in.csv", "n\n1\n"), { table: "Public.Orders" })).toMatchObject({ pipeline: "orders" })
  expect(await count("orders")).toBe(1)
})

it("what cannot be a target is refused by name", async () => {
  const { query, file, load } = await workspace()
  await query("create view seen as select 1 as n")
  const into = (table) => load(file("in.csv", "n\n1\n"), { table })
  await expect(into("seen")).rejects.toThrow("seen is not a table")
  await expect(into("loadledger.event")).rejects.toThrow("belongs to the ledger")
  await expect(into("c".repeat(64))).rejects.toThrow("1 to 63 bytes")
  await expect(into("")).rejects.toThrow("1 to 63 bytes")
})

itOnServer("a role that is no superuser loads in every mode, and is told what it may not do", async () => {
  const { db, query, file, rows } = await workspace(blankDatabase)
  const url = new URL(db)
  url.username = `role_${randomBytes(6).toString("hex")}`
  await query(`create role ${url.username} login password '${url.password}';
    grant create on database ${url.pathname.slice(1)} to ${url.username};
    create table t (k integer); grant select, insert, update, delete on t to ${url.username};
    create table inbox (k integer); grant insert on inbox to ${url.username};
    create table private (k integer)`)
  const path = file("in.csv", "k\n1\n")
  for (const options of modes) await loadInto(url.href, path, { ...options, restart: true })
  for (const table of ["inbox", "inbox", "own.t"]) await loadInto(url.href, path, { table })
  expect(await rows("table t union all table inbox union all table own.t")).toEqual(["1", "1", "1"])
  await expect(loadInto(url.href, path, { table: "private" })).rejects.toThrow("permission denied for table private")
  await expect(loadInto(url.href, path, { table: "fresh" })).rejects.toThrow(/schema public.*CREATE to make a table/)
  await query(`revoke create on database ${url.pathname.slice(1)} from ${url.username}`)
  await expect(loadInto(url.href, path, { table: "new.t" })).rejects.toThrow("needs CREATE on the database")
})
