import { expect } from "vitest"
import { postgresTables } from "../../../src/destinations.ts"
import { postgresSource } from "../../../src/sources.ts"
import { itOnServer } from "../../support/databases.ts"
import { until } from "../../support/loads.ts"
import { sourceForFile, toasted } from "./two-servers.ts"

const pair = sourceForFile()

/** What is done to the table, and why it is then copied again, if it is. */
const alterations = [
  ["alter table t add plain int; update t set plain = 1 where id = 1", undefined],
  ["alter table t alter v set default 'x'; analyze t; insert into t values (3)", undefined],
  ["alter table t add filled int default 7", 'its new column "filled" may have values'],
  ["alter table t add chance float8 default random()", "since its"],
  ["update t set plain = 2; alter table t drop plain; update t set v = '1'", 'its column "plain" has been dropped'],
  [
    "alter table t rename filled to renamed; update t set renamed = 8 where id = 2",
    'its column "filled" has been renamed',
  ],
  [
    "update t set v = 'no number'; alter table t alter v drop default, alter v type int using length(v)",
    'its column "v" has another type',
  ],
  ["alter table t alter v type int using v + 1", 'its column "v" has been altered'],
  ["alter table t alter id type bigint; insert into t values (4000000000)", "its key has changed"],
  [
    "alter table t add gone int default 1; update t set v = 0 where id = 1; alter table t drop gone",
    "it has been altered",
  ],
  ["alter type mood rename value 'ok' to 'fine'", 'its column "m" is of a type that has been altered'],
  [
    "alter type mood add value 'shiped'; commit; update t set m = 'shiped'; commit; alter type mood rename value 'shiped' to 'shipped'",
    "is of a type that has been altered",
  ],
  [
    "alter table t rename to old; create table t (like old including all); insert into t values (9)",
    "it has been replaced",
  ],
]

itOnServer("the target follows a change of columns, by a new copy where rows may have changed unseen", async () => {
  const { source, target, replicate, notices } = await pair(`
    create type mood as enum ('ok'); create table t (id int primary key, v text, m mood); insert into t values (1, 'a', 'ok'), (2, 'b', null)`)
  const contents = "select to_jsonb(t) from t order by id"
  await replicate("t")
  for (const [statements, reason] of alterations) {
    notices.length = 0
    await source(statements)
    await replicate("t")
    expect(await target(contents), statements).toEqual(await source(contents))
    expect(
      notices.filter((line) => line.startsWith("Copying")),
      statements,
    ).toEqual(reason ? [expect.stringContaining(reason)] : [])
  }
})

itOnServer(
  "while it follows, a table joins, is altered and leaves, and the target is always a state of the source",
  async () => {
    const { source, target, command, becomesSame } = await pair(`
    create table a (id int primary key, n int); insert into a values (1, 0)`)
    const replicator = command("--tables", "public.*", "--follow")
    await becomesSame("a")
    await source("create table b (id int primary key, n int); insert into b select * from a")
    let isBusy = true
    const writing = (async () => {
      while (isBusy) await source("begin; update a set n = n + 1; update b set n = n + 1; commit")
    })()
    const seen = new Set()
    const look = async () => {
      const [row] = await target("select a.n = b.n, to_jsonb(b) ? 'more' from a, b").catch(() => [])
      if (row) seen.add(row[0])
      return row
    }
    await until(look).toEqual(["t", "f"])
    await source("alter table b add more int default 1")
    await until(look).toEqual(["t", "t"])
    isBusy = false
    await writing
    await becomesSame("b")
    expect([...seen]).toEqual(["t"])

    await source("drop table b; update a set n = -1")
    await becomesSame("a")
    await replicator.said(/"b" is no longer among the tables/)
    expect((await replicator.signal("SIGTERM")).stderr).toMatch(
      /Copying "b", since it is new.*Copying "b", since its new column/s,
    )
  },
)

itOnServer("a table that has left the list, or the publication, is copied again when it is back", async () => {
  const { source, replicate, expectSame, slot } = await pair(
    "create table a (id int primary key); create table b (like a including all)",
  )
  await replicate("a,b")
  await replicate("a")
  await source("insert into b values (1)")
  await replicate("a,b")
  await expectSame("b")
  const name = await slot("slot_name")
  await source(
    `alter publication ${name} drop table a; insert into a values (2); alter publication ${name} add table a`,
  )
  await replicate("a,b")
  await expectSame("a")
})

itOnServer("a partitioned table is one table, also when partitions come, go and are truncated", async () => {
  const part = (n) => `create table p${n} partition of t for values in (${n})`
  const { source, replicate, expectSame, notices } = await pair(`
    create table t (id int, day int, v text, primary key (id, day)) partition by list (day); ${part(1)};
    create table p2 (v text, day int not null, id int not null); alter table t attach partition p2 for values in (2);
    insert into t values (1, 1, 'a'), (2, 2, 'b')`)
  await replicate("public.*")
  for (const [statements, isCopied] of [
    [`update t set day = 3 - day; update t set v = 'c'; ${part(3)}`, false],
    ["insert into t values (3, 3, 'd')", false],
    ["truncate p1", true],
    [
      "create table p4 (like t); insert into p4 values (4, 4, 'e'); alter table t attach partition p4 for values in (4)",
      true,
    ],
    ["drop table p3", true],
    [`${part(5)}; insert into t values (5, 5, 'f'); drop table p5`, true],
  ]) {
    notices.length = 0
    await source(statements)
    await replicate("public.*")
    await expectSame("t")
    expect(
      notices.some((line) => line.startsWith("Copying")),
      statements,
    ).toBe(isCopied)
  }
})

itOnServer(
  "--snapshot replaces the tables with what one instant saw, views too, and makes nothing in the source",
  async () => {
    const { source, target, replicate, expectSame, slot } = await pair(`
    create table t (id int primary key, v text, twice int generated always as (2 * id) stored); insert into t values (1, 'a'), (2, 'b');
    create unlogged table keyless (n int); insert into keyless values (1), (1); create view seen as select v from t`)
    await replicate("public.*,seen", { snapshot: true })
    await source(
      "delete from t where id = 1; truncate keyless; alter table keyless add m text; alter table keyless drop n",
    )
    await replicate("public.*,seen", { snapshot: true })
    await expectSame("t", "keyless", "seen")
    expect([
      await slot("1"),
      await source("select from pg_publication"),
      await target("select count(*) from t"),
    ]).toEqual([undefined, [], [["1"]]])
  },
)

itOnServer(
  "--cursor-column takes what is new, with rows that tie or have no value, and cannot see a deletion",
  async () => {
    const { source, target, replicate, expectSame } = await pair(`
    create table t (id int primary key, at timestamptz); insert into t values (1, '2024-01-01Z'), (2, '2024-01-02 00:00:00.000001Z')`)
    const run = () => replicate("t", { cursorColumn: "at" })
    await run()
    await source("insert into t values (3, '2024-01-02 00:00:00.000001Z'), (4, null), (5, '2024-01-03Z')")
    expect(await run()).toMatchObject({ read: 4 })
    await expectSame("t")
    await source("alter table t add v int default 1")
    expect(await run()).toMatchObject({ read: 5 })
    await expectSame("t")
    await source("delete from t where id = 1")
    expect([(await run()).read, await target("select count(*) from t")]).toEqual([2, [["5"]]])
  },
)

itOnServer(
  "a partition that has been away is copied again, and no cursor passes DDL that the stream does not show",
  async () => {
    const { source, target, replicate, expectSame, becomesSame, command } = await pair(`
    create table t (id int primary key) partition by range (id); create table t1 partition of t for values from (0) to (10);
    create table t2 partition of t for values from (10) to (20); insert into t values (1), (2), (11); create table archive (id int primary key)`)
    await replicate("t,archive")
    await source(`alter table t detach partition t1; delete from t1 where id = 1; insert into t1 values (3);
    alter table t attach partition t1 for values from (0) to (10)`)
    await replicate("t,archive")
    await expectSame("t")

    const follower = command("--tables", "t,archive", "--follow")
    await source("insert into t values (12)")
    await becomesSame("t")
    await source("insert into archive select * from t1; drop table t1")
    const counts = "select (select count(*) from archive), (select count(*) from t)"
    const seen = new Set()
    await until(async () => seen.add(String(await target(counts))).has("2,2")).toBe(true)
    expect([...seen].filter((state) => state !== "0,4")).toEqual(["2,2"])
    await follower.signal("SIGKILL")
  },
)

itOnServer(
  "a large transaction waits for the checkpoint before it, also if that only adds a column, or is of another run",
  async () => {
    const tables = Array.from({ length: 30 }, (_, at) => `create table t${at} (id int primary key, v text);`)
    const { source, replicate, expectSame } = await pair(`${tables.join("")} insert into t0 values (1)`)
    await replicate("public.*")
    await source("alter table t9 add w int")
    await source("insert into t9 select n, repeat('x', 300) from generate_series(1, 30000) n")
    await replicate("public.*")
    await expectSame("t9")

    // Each is the first checkpoint of its run.
    for (const w of [1, 2, 3]) await source(`update t9 set w = ${w} where id <= 5000`)
    await replicate("public.*", { rollover: { events: 1 }, batchRows: 1000 })
    await expectSame("t9")
  },
)

itOnServer("a table that would not come out as its source is, or that another pipeline loads, is refused", async () => {
  const { from, target, replicate, expectSame, ledger } = await pair(
    "create table t (id int primary key, n int); insert into t values (1, 2)",
  )
  const obstacles = {
    "constraint child_id_fkey on table child": "create table child (id int references t on delete cascade)",
    "trigger same on table t":
      "create trigger same before update on t for each row execute function suppress_redundant_updates_trigger()",
    "one of its rules": "create rule never as on delete to t do instead nothing",
    "GENERATED ALWAYS": "alter table t alter n add generated always as identity",
  }
  for (const [named, statement] of Object.entries(obstacles)) {
    await target(`create table t (id int primary key, n int not null); ${statement}`)
    await expect(replicate("t")).rejects.toThrow(named)
    await target("drop table if exists child, t")
  }
  await replicate("t")
  for (const snapshot of [false, true]) {
    const source = postgresSource({ from, tables: ["t"], snapshot })
    await expect(ledger.load({ pipeline: "other", source, into: postgresTables() })).rejects.toThrow(
      `has rows of the pipeline "p"`,
    )
  }
  await target("alter table t drop n")
  await expect(replicate("t")).rejects.toThrow('has lost its column "n"')
  await replicate("t", { restart: true })
  await expectSame("t")
})

itOnServer("a trigger or a foreign key that a copy gets while it follows stops the run before it acts", async () => {
  const { source, target, replicate, becomesSame, expectSame } = await pair(
    "create table t (id int primary key, n int); insert into t values (1, 0)",
  )
  await target("create function swallow() returns trigger language plpgsql as 'begin return null; end'")
  const obstacles = [
    ["create trigger swallow before update on t for each row execute function swallow()", "drop trigger swallow on t"],
    ["create table child (id int references t on delete cascade)", "drop table child"],
  ]
  for (const [making, removing] of obstacles) {
    const following = replicate("t", { follow: true }).catch((error) => error.message)
    await source("update t set n = n + 1")
    await becomesSame("t")
    await target(making)
    await source("update t set n = n + 1")
    expect(await following).toContain("t is to be a copy")
    await target(removing)
    await replicate("t")
    await expectSame("t")
  }
})

itOnServer("a generated column is left out where another collation would compute it", async () => {
  const { source, target, replicate, notices } = await pair(`
    create table t (id int primary key, a text, b text collate "POSIX", v int2vector, big text,
      same text generated always as (upper(a)) stored, other text generated always as (upper(b)) stored);
    insert into t values (1, 'a', 'b', '1 2', ${toasted(1)})`)
  await replicate("t")
  await source("update t set v = '3 4 5'")
  await replicate("t")
  expect(await target("select to_jsonb(t) from t")).toEqual(await source("select to_jsonb(t) - 'other' from t"))
  expect(notices).toContainEqual(expect.stringMatching(/"other".*another collation/))
})

itOnServer("a table is copied again when a type within a composite one is altered", async () => {
  const { source, target, replicate } = await pair(`
    create type mood as enum ('ok'); create type pair as (n int, moods mood[]);
    create table t (id int primary key, p pair); insert into t values (1, '(1,{ok})')`)
  await replicate("t")
  for (const change of ["mood rename value 'ok' to 'fine'", "pair add attribute more int", "pair drop attribute n"]) {
    await source(`alter type ${change}`)
    await replicate("t")
    expect(await target("select p::text from t"), change).toEqual(await source("select p::text from t"))
  }
})
