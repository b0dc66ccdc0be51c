import { readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { expect } from "vitest"
import { objects, postgresTables, transactional } from "../../../src/destinations.ts"
import { itOnServer, scratchFolder } from "../../support/databases.ts"
import { sourceForFile, toasted } from "./two-servers.ts"

const pair = sourceForFile()

itOnServer("copies tables with their names, types and keys, and a later run applies what has changed", async () => {
  const { source, target, replicate, expectSame, ledger } = await pair(`
    create schema "Sales"; create table "Sales"."Order.Lines" (id int, n smallint, "Price €" numeric(8,2), primary key (n, id));
    create table "Sales".empty (id int primary key); create view "Sales".left_out as select 1;
    create table users (id bigint primary key, name varchar(20)); create table child () inherits (users);
    insert into "Sales"."Order.Lines" values (1, 1, 9.50); insert into users values (1, 'a'), (2, 'b'); insert into child values (9, 'c')`)
  expect(await replicate('"Sales".*,USERS')).toMatchObject({ read: 3, loaded: 3 })
  const definitions = `
    select attrelid::regclass, attname, format_type(atttypid, atttypmod), (select pg_get_constraintdef(oid) from pg_constraint where conrelid = attrelid and contype = 'p')
    from pg_attribute where attnum > 0 and attrelid = any ('{users, \\"Sales\\".empty, "\\"Sales\\".\\"Order.Lines\\""}'::regclass[]) order by attrelid::regclass::text, attnum`
  expect(await target(definitions)).toEqual(await source(definitions))

  await source(
    "update users set name = 'z' where id = 1; delete from users where id = 2; insert into users values (3, null)",
  )
  await source(`set synchronous_commit = off; insert into "Sales".empty values (1)`)
  expect(await replicate('"Sales".*,users')).toMatchObject({ read: 4, loaded: 4 })
  expect(await replicate('"Sales".*,users')).toMatchObject({ read: 0 })
  await expectSame("only users", '"Sales".empty', '"Sales"."Order.Lines"')
  expect((await ledger.verify()).flatMap(({ differences }) => differences)).toEqual([])
})

itOnServer("every value arrives exactly, by copy and by change, whatever either server's settings", async () => {
  const values = {
    smallint: ["-32768"],
    bigint: ["9223372036854775807", "-0"],
    numeric: ["0.10", "NaN", "-Infinity", "1e-400", "123456789012345678901234567890.000"],
    real: ["0.1", "3.4028235e38", "NaN"],
    float8: ["0.30000000000000004", "-0", "5e-324", "1.7976931348623157e308", "Infinity"],
    money: ["-1234.56"],
    boolean: ["t", "f"],
    text: ["", "\\N", "a\tb\nc\r\\d\b\f\v", "\\.", "é😀", "t", "2024-01-01"],
    "char(3)": ["a"],
    '"char"': ["\\377"],
    bytea: ["\\x00ff5c", "\\x"],
    date: ["2024-02-29", "0044-03-15 BC", "infinity"],
    timestamp: ["2024-01-31 23:59:59.999999", "12024-01-01 00:00"],
    "timestamptz(3)": ["2024-01-31 01:02:03.456+05:45", "-infinity", "0001-01-01 00:00+14"],
    timetz: ["24:00:00-12"],
    interval: ["-1 year +2 mons -3 days 04:05:06.7", "-1 day -01:00"],
    json: ['{"a":  1,\n"a": 2.0}', '"\\u0000"', "null"],
    jsonb: ['{"a": [1.50, "x\\n\\\\y"]}', "null", '"text"', "1e30", "true"],
    uuid: ["a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11"],
    "text[]": ['{NULL,"NULL","a,b","\\"\\\\"}', "{}"],
    "int[]": ["[0:1][1:1]={{1},{2}}"],
    tstzrange: ["[2024-01-01 00:00+01,)", "empty"],
    int4multirange: ["{[1,3),[5,9)}"],
    point: ["(0.1,0.30000000000000004)"],
    "bit varying": ["", "101"],
    inet: ["::1/64"],
    xml: ["a<b/>c"],
    tsvector: ["'a':1 'b c':2"],
  }
  const types = Object.keys(values)
  const rows = Array.from({ length: 8 }, (_, row) =>
    types.map((type) => (row < values[type].length ? `$v$${values[type][row]}$v$::${type}` : "null")),
  )
  const insert = (table, first) =>
    `insert into ${table} values ${rows.map((row, at) => `(${first + at}, ${row.join()})`).join()}`
  const columns = types.map((type, at) => `c${at} ${type}`).join()
  const { source, replicate, expectSame } = await pair(`
    create table keyed (id int primary key, ${columns}); create table keyless (id int, ${columns});
    alter table keyless replica identity full; ${insert("keyed", 0)}; ${insert("keyless", 0)}`)
  await replicate("public.*")
  await expectSame("keyed", "keyless")
  await source(`${insert("keyed", 10)}; ${insert("keyless", 0)}; update keyless set id = id + 20 where id < 4`)
  await replicate("public.*")
  await expectSame("keyed", "keyless")
  await source("update keyed set id = id + 100; delete from keyless where id in (5, 20, 21)")
  await replicate("public.*")
  await expectSame("keyed", "keyless")
})

itOnServer("a type that the target has is kept, and one that it lacks becomes its base type or text", async () => {
  const { source, target, replicate, expectSame, notices } = await pair(`
    create type mood as enum ('sad', 'ok'); create type known as enum ('x'); create type pair as (a int, b text);
    create domain price as numeric(6,2) check (value > 0); create domain filled as int not null;
    create function twice(int) returns int language sql immutable as 'select 2 * $1';
    create table t (id int primary key, m mood, ms mood[], k known, p price, ps price[], f filled, c pair, r regclass,
      total numeric generated always as (p * id) stored);
    create table own (id int primary key, doubled int generated always as (twice(id)) stored);
    insert into t values (1, 'ok', '{sad,ok}', 'x', 1.5, '{2.25}', 1, '(1,)', 'own'), (2, null, null, null, 2, null, 2, null, null);
    insert into own values (1)`)
  await target("create type known as enum ('x'); create domain filled as int not null")
  await expect(replicate("nowhere")).rejects.toThrow("no such table")
  await replicate("t,own")
  expect(notices).toEqual([...new Set(notices)])
  await source("update t set p = 7, m = 'sad' where id = 1; delete from t where id = 2")
  await replicate("t,own")
  expect(
    (
      await target(
        "select format_type(atttypid, atttypmod) from pg_attribute where attrelid = 't'::regclass and attnum > 1 order by attnum",
      )
    ).flat(),
  ).toEqual(["text", "text[]", "known", "numeric(6,2)", "numeric(6,2)[]", "integer", "text", "text", "numeric"])
  await expectSame("(select id, m, ms, k, p, ps, f, c, total from t)")
  expect(await target("select * from own")).toEqual([["1"]])
  expect(notices.join("\n")).toMatch(
    /"m" of "t" is public\.mood, which the target does not have\. It becomes text\..*refuses null.*names objects.*"doubled" of "own" is generated.*left out/s,
  )
})

const awkward = {
  "a large value that is not sent": "update t set n = 5",
  "also after an insert": `insert into t values (3, 0, ${toasted(3)}); update t set n = 6 where id = 3; update t set n = null`,
  "also after changes of key": `update t set id = 7 where id = 1; update t set id = 8, n = 1 where id = 7; insert into t values (1, 1, 'new'); update t set n = 2`,
  "two rows that swap keys":
    "update t set id = 0 where id = 1; update t set id = 1 where id = 2; update t set id = 2 where id = 0",
  "a large value that is set to null": "update t set big = null where id = 1; update t set n = 9",
  "an insert, a delete and an insert":
    "insert into t values (4, 1, 'a'); delete from t where id in (4, 1); insert into t values (4, 2, null)",
  "a truncation in the middle":
    "insert into t values (5, 5, 'lost'); truncate t; insert into t values (1, 6, 'kept'); update t set id = 2",
  "a truncation at the end": "update t set n = 1; truncate t",
  "a subtransaction that is rolled back": "savepoint s; delete from t; rollback to s; update t set n = 3 where id = 2",
}

itOnServer("changes come out as in the source's order, under every replica identity", async () => {
  const identities = { plain: "default", whole: "full", indexed: "using index indexed_id", keyless: "full" }
  const tables = Object.keys(identities)
  const { source, replicate, expectSame } = await pair(`
    create table plain (id int primary key, n int, big text); create table whole (like plain including all);
    create table indexed (like plain); create unique index indexed_id on indexed (id); create table keyless (like plain);
    ${tables.map((table) => `alter table ${table} replica identity ${identities[table]}`).join(";")}`)
  const forAll = (text) => tables.map((table) => text.replace(/\bt\b/g, table)).join("; ")
  await replicate("public.*")
  for (const changes of Object.values(awkward)) {
    await source(forAll(`delete from t; insert into t values (1, 0, ${toasted(1)}), (2, 0, ${toasted(2)})`))
    await replicate("public.*")
    await source(`begin; ${forAll(changes)}; commit`)
    await replicate("public.*")
    await expectSame(...tables)
  }
})

itOnServer("one of two equal rows is deleted, and keys that are deferred may swap in one statement", async () => {
  const { source, replicate, expectSame } = await pair(`
    create table twins (a int, b json); insert into twins values (1, '{}'), (1, '{}'), (1, '{}'), (null, null), (null, null);
    create table swapped (id int primary key deferrable, v text); insert into swapped values (1, 'a'), (2, 'b');
    alter table twins replica identity full; alter table swapped replica identity full`)
  await replicate("public.*")
  const one = (which) => `ctid = (select min(ctid) from twins where ${which})`
  await source(`delete from twins where ${one("a = 1")}; update twins set a = 2 where ${one("a is null")};
    insert into twins values (3, '1'), (3, '1'); delete from twins where ${one("a = 3")}; update swapped set id = 3 - id`)
  await replicate("public.*")
  await expectSame("twins", "swapped")
})

itOnServer.for([{}, { partitions: 2 }])(
  "a transaction of many batches shows at once, with its changes of key and its truncation (%o)",
  async (options) => {
    const { source, replicate, expectSame, ledger } = await pair(`
    create table t (id int primary key, n int, big text); insert into t select n, 0, ${toasted(1)} from generate_series(1, 20) n;
    create table bag (n int); alter table bag replica identity full`)
    await replicate("t,bag")
    await source(`begin; insert into bag select n % 9 from generate_series(1, 300) n; truncate bag; insert into bag select n % 7 from generate_series(1, 9000) n;
    update t set id = id + 100; insert into t select n, n from generate_series(1000, 9999) n; update t set n = 1; delete from t where id % 3 = 0;
    delete from bag where n = 2; commit`)
    await replicate("t,bag", { batchRows: 1000, into: postgresTables(options) })
    await expectSame("t", "bag")
    const checkpoints = await ledger.checkpoints({ run: 2 })
    expect(checkpoints.filter(({ records }) => records > 0)).toHaveLength(1)
    const writers = (await ledger.partitions({ run: 2 })).filter(
      ({ task, stream }) => task === "stage" && stream === "t",
    )
    expect(writers.map(({ staged }) => staged > 1000)).toEqual(Array(options.partitions ?? 1).fill(true))
  },
)

const logIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(".jsonl"))
    .flatMap((name) =>
      readFileSync(join(folder, name), "utf8")
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
    )
    .sort((a, b) => a._lsn - b._lsn || a._seq - b._seq)

itOnServer("objects get the changes as a log, with their operation and position, also beside tables", async () => {
  const { source, replicate, expectSame } = await pair(`
    create table t (id int primary key, ok boolean, doc jsonb, big text); insert into t values (1, true, '{"a": 1}', ${toasted(1)})`)
  const folder = scratchFolder()
  const into = () => [postgresTables(), objects(folder)]
  await replicate("t", { into: into() })
  await source("update t set id = 2, ok = false; insert into t values (3, null, '5', 'x'); delete from t where id = 3")
  await source("truncate t")
  await replicate("t", { into: into() })
  await expectSame("t")
  const log = logIn(folder)
  expect(log.map(({ _lsn, ...rest }) => rest)).toEqual([
    { _op: "copy", _seq: 1, id: 1, ok: true, doc: { a: 1 }, big: expect.stringMatching(/^\w{6400}$/) },
    { _op: "update", _seq: 1, id: 2, ok: false, doc: { a: 1 }, _was: { id: "1" }, _unchanged: ["big"] },
    { _op: "insert", _seq: 2, id: 3, ok: null, doc: "5", big: "x" },
    { _op: "delete", _seq: 3, id: 3, ok: null, doc: null, big: null },
    { _op: "truncate", _seq: 1 },
  ])
  expect(new Set(log.map(({ _lsn }) => _lsn)).size).toBe(3)
})

itOnServer("the log goes to CSV and Parquet, and through a transform to SQL of one's own", async () => {
  const { source, replicate, ledger } = await pair(`
    create table t (id int primary key, _op text, at timestamptz, price numeric); insert into t values (1, 'own', '2024-01-31 12:00Z', 1.50)`)
  const [got, csv, parquet] = [[], scratchFolder(), scratchFolder()]
  const into = () => [
    transactional((rows) => void got.push(...rows)),
    objects(csv, { outputFormat: "csv" }),
    objects(parquet, { outputFormat: "parquet" }),
  ]
  const transform = (row) => ({ ...row, seen: true })
  await replicate("t", { into: into(), transform })
  await source("delete from t")
  expect((await replicate("t", { into: into(), transform })).outputs.map(({ loaded }) => loaded)).toEqual([1, 1, 1])
  expect(got).toMatchObject([
    { id: 1, _op: "own", __op: "copy", seen: true },
    { id: 1, __op: "delete" },
  ])
  const texts = readdirSync(csv, { recursive: true })
    .filter((name) => name.endsWith(".csv"))
    .map(String)
    .sort()
    .map((name) => readFileSync(join(csv, name), "utf8"))
  expect(texts[0]).toMatch(/^id,_op,at,price,__op,_lsn,_seq.*\n1,own,2024-01-31 12:00:00\+00,1\.50,copy,\d+,1,/)
  expect(await ledger.objects()).toHaveLength(4)
})
