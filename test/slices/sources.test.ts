import { expect } from "vitest"
import { PlanLost } from "../../domain/rows/slice.ts"
import { postgresTables, transactional } from "../../src/destinations.ts"
import { slicedPages } from "../../src/sources/sliced-pages.ts"
import { transformed } from "../../src/sources/transform.ts"
import { files, postgresSource } from "../../src/sources.ts"
import { clientOn, itOnServer, ledgerOn, serverDatabase } from "../support/databases.ts"
import { linesFrom, until } from "../support/loads.ts"
import { numbers } from "../support/pipelines.ts"
import { withWorkers } from "./workers.ts"

const cutPages = (space, pages, into = postgresTables(), more = {}) =>
  space.cut({ pipeline: "p", source: slicedPages(pages, more.transform), into: [into], ...more })

/** Each tenant has so many pages of one row, and a second stream beside them. */
const tenants = (counts, onPage = () => {}) => ({
  slices: () => Object.keys(counts),
  source: function* ({ slice, cursor = "0" }) {
    for (let page = Number(cursor) + 1; page <= counts[slice]; page++) {
      onPage(slice, page)
      yield { stream: "log", rows: [{ tenant: slice }] }
      yield { stream: "t", rows: [{ tenant: slice, page }], cursor: String(page) }
    }
  },
})

itOnServer("each slice has its own cursor, through a failure and into the next load", async () => {
  const space = await withWorkers()
  const failing = tenants({ a: 3, b: 2 }, (_, page) => {
    if (page === 3) throw new Error("The API is down.")
  })
  await expect((await cutPages(space, failing)).all()).rejects.toThrow("The API is down.")
  expect(await space.count()).toBe(4)
  expect(await (await cutPages(space, tenants({ a: 3, b: 2 }))).all()).toMatchObject({ read: 2 })
  expect(await (await cutPages(space, tenants({ c: 1, a: 4, b: 2 }))).all()).toMatchObject({ read: 4 })
  expect([await space.rows("select * from t order by 1, 2"), await space.count("log")]).toEqual([
    ["a,1", "a,2", "a,3", "a,4", "b,1", "b,2", "c,1"],
    7,
  ])
})

itOnServer("slices and a source without them do not take each other's pipeline", async () => {
  const space = await withWorkers()
  const local = async (pipeline) =>
    (await ledgerOn(space.db)).load({
      pipeline,
      source: ({ cursor }) => [{ stream: "t", rows: [{ page: 0 }], cursor: `${cursor("t")}+` }],
      into: postgresTables(),
    })
  await (await cutPages(space, tenants({ a: 1 }))).all()
  await expect(local("p")).rejects.toThrow("has been loaded in slices")
  await local("q")
  await expect(cutPages(space, tenants({ a: 1 }), undefined, { pipeline: "q" })).rejects.toThrow("another source")
})

const days = (list, once) => ({
  slices: async () => list,
  once,
  source: ({ slice }) => [{ stream: "t", rows: [{ id: 1, ...slice }] }],
})

itOnServer("rows without a cursor are appended only from slices that never grow, which later loads skip", async () => {
  const space = await withWorkers()
  await expect((await cutPages(space, days([{ day: 1 }]))).all()).rejects.toThrow("No cursor covers the last row")
  await (await cutPages(space, days([{ day: 1 }], true))).all()
  expect(await (await cutPages(space, days([{ day: 1 }, { day: 2 }], true))).all()).toMatchObject({ slices: 1 })
  expect(await space.rows("select day from t order by 1")).toEqual(["1", "2"])
})

itOnServer.for([
  [{ mode: "upsert", key: ["id"] }, ["30"]],
  [{ mode: "overwrite" }, ["20", "30"]],
])("%j reads them again, and the last slice wins", async ([options, rows]) => {
  const space = await withWorkers()
  const transform = (row) => (row.day === 4 ? undefined : { ...row, day: 10 * row.day })
  for (const list of [
    [1, 2],
    [2, 3, 4],
  ]) {
    const pages = days(list.map((day) => ({ day })))
    const { filtered } = await (await cutPages(space, pages, postgresTables(options), { transform })).all()
    expect(filtered).toBe(list.length - 2)
  }
  expect(await space.rows("select day from t order by 1")).toEqual(rows)
})

itOnServer.for([
  [["a", "a"], 'gives "a" twice'],
  [[new Date(0)], "Make a Date a string"],
  ["a", "must give a list"],
])("the slices %j are refused", async ([list, message]) => {
  await expect(cutPages(await withWorkers(), days(list))).rejects.toThrow(message)
})

itOnServer.for([
  [undefined, ["friday", "friday"]],
  [true, ["friday", "monday"]],
])("with once: %s, an overwrite that goes on after days has the rows of %j", async ([once, rows]) => {
  const space = await withWorkers()
  const on = (day) => {
    const source = ({ slice }) => [{ stream: "t", rows: [{ slice, day }] }]
    return cutPages(space, { slices: () => ["a", "b"], source, once }, postgresTables({ mode: "overwrite" }))
  }
  const first = await on("monday")
  await first.load([2])
  await first.abandon()
  await (await on("friday")).all()
  expect(await space.rows("select day from t order by slice")).toEqual(rows)
})

itOnServer("in an upsert, a key counts from the slice that first has it", async () => {
  const space = await withWorkers()
  await space.query("create table t as select id::bigint, 'old' as note from generate_series(1, 3) id")
  const pages = {
    slices: () => [{ id: 1 }, { id: 2, note: "new" }, { id: 3 }],
    source: ({ slice }) => [{ stream: "t", rows: [slice] }],
  }
  await (await cutPages(space, pages, postgresTables({ mode: "upsert", key: ["id"] }))).all()
  expect(await space.rows()).toEqual(["1,old", "2,new", "3,"])
})

itOnServer("the next upsert knows the keys that any slice has had", async () => {
  const space = await withWorkers()
  const upsert = async (...list) => {
    const pages = { slices: () => list, source: ({ slice }) => [{ stream: "t", rows: [slice] }] }
    await (await cutPages(space, pages, postgresTables({ mode: "upsert", key: ["id"] }))).all()
  }
  await upsert({ id: 1, a: "x" }, { id: 2, b: "y" })
  await upsert({ id: 1 })
  expect(await space.rows("select id, a, b from t order by 1")).toEqual(["1,,", "2,,y"])
})

itOnServer("--newest-by is refused where only the values of all slices together make its column text", async () => {
  const space = await withWorkers()
  const into = postgresTables({ mode: "upsert", key: ["id"], newestBy: "at" })
  // The empty slices have each worker settle on its columns before the other has staged any.
  const pages = {
    slices: () => [{ at: 9 }, { at: "2024-01-01" }, 1, 2],
    source: ({ slice }) => [{ stream: "t", rows: slice.at ? [{ id: 1, ...slice }] : [] }],
  }
  const load = await cutPages(space, pages, into)
  await expect(load.all()).rejects.toThrow("neither all numbers nor all times")
})

itOnServer("a slice is the same in whichever order its keys are written", async () => {
  const space = await withWorkers()
  await (await cutPages(space, days([{ day: 1, tenant: "a" }], true))).all()
  await (await cutPages(space, days([{ tenant: "a", day: 1 }], true))).all()
  expect(await space.count()).toBe(1)
})

itOnServer("rows that the transform leaves out need no cursor", async () => {
  const load = await cutPages(await withWorkers(), days([{ day: 1 }]), undefined, { transform: () => undefined })
  expect(await load.all()).toMatchObject({ read: 1, filtered: 1 })
})

itOnServer("files go through a transform into SQL that is not idempotent", async () => {
  const space = await withWorkers()
  await space.query("create table t as select 0 as total")
  const source = transformed(files(space.file("a.csv", `n\n${linesFrom(1, 1000)}`)), ({ n }) => ({ n: 2 * n }))
  const add = (rows, tx) => tx.query("update t set total = total + $1", [rows.reduce((all, { n }) => all + n, 0)])
  await (await space.cut({ pipeline: "p", source, into: [transactional(add)], sliceSize: 1024 })).all()
  expect(await space.rows()).toEqual(["1001000"])
})

const snapshotOf = async (space, setUp, more = {}) => {
  const from = await serverDatabase()
  await from.query(setUp)
  const source = postgresSource({ from: from.db, tables: ["public.*"], snapshot: true, ...more })
  return { from, cut: () => space.cut({ pipeline: "p", source, into: [postgresTables()], sliceSize: 2 ** 16 }) }
}

itOnServer("all the slices of a snapshot see one instant, and the tables change together", async () => {
  const space = await withWorkers()
  const { from, cut } = await snapshotOf(
    space,
    `create table a as select n as id, repeat('x', 100) as pad from generate_series(1, 3000) n;
     alter table a add primary key (id);
     create table b (id int) partition by hash (id);
     create table b0 partition of b for values with (modulus 2, remainder 0);
     create table b1 partition of b for values with (modulus 2, remainder 1);
     insert into b select generate_series(1, 9000);
     create table empty (id int);
     create table c (id int) partition by range (id);
     create table c0 partition of c for values from (1) to (9001);
     insert into c select generate_series(1, 9000);
     create schema other;
     create table other.loose as select generate_series(-9000, -1) as id`,
  )
  const load = await cut()
  const [first, ...rest] = await load.open()
  await load.load([first])
  await from.query("update a set id = -id; delete from b; insert into empty values (1)")
  await from.query("alter table c attach partition other.loose default")
  await load.load(rest)
  expect([rest.length > 8, await space.count("pg_tables where schemaname = 'public'")]).toEqual([true, 0])
  await load.finish()
  const sums = "select (select sum(id) from a), (select sum(id) from b), (select count(*) from empty)"
  expect(await space.rows(sums)).toEqual(["4501500,40504500,0"])
  expect(await space.count("c")).toBe(9000)
  expect(await space.count("pg_constraint where conname = 'a_pkey'")).toBe(1)
})

itOnServer.for(["is lost", "holds an ALTER up"])(
  "a snapshot that %s is cut anew, and nothing of it stays",
  async (fate) => {
    const space = await withWorkers()
    const { from, cut } = await snapshotOf(space, "create table t as select generate_series(1, 9000) as id")
    const first = await cut()
    await first.load([1])
    await from.query("update t set id = -id")
    const letGo = () =>
      from.query(
        "select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = current_database() and state like 'idle in%'",
      )
    const altering =
      fate === "is lost"
        ? [Promise.resolve(await letGo())]
        : [(await clientOn(from.db)).query("alter table t add own int")]
    if (fate !== "is lost")
      await until(() =>
        from.query("select count(*) from pg_locks where relation = 't'::regclass and not granted"),
      ).toEqual([["1"]])
    await expect(first.load([2])).rejects.toThrow("snapshot has been lost")
    await letGo()
    await Promise.all(altering)
    expect(await (await cut()).all()).toMatchObject({ read: 9000, loaded: 9000 })
    expect(await space.rows("select -id from t order by 1")).toEqual(numbers(1, 9000).map(String))
  },
)

itOnServer("a snapshot keeps the tables under a view from being truncated, which would hide their rows", async () => {
  const space = await withWorkers()
  const setUp = "create table base as select 1 as id; create view t as table base"
  const { from, cut } = await snapshotOf(space, setUp, { tables: ["t"] })
  const load = await cut()
  await from.query("set lock_timeout = 10; truncate base; insert into base values (2)").catch(() => {})
  await load.all()
  expect(await space.rows()).toEqual(["1"])
})

itOnServer("a materialized view cannot be locked, so it is one slice, and is cut anew after a refresh", async () => {
  const space = await withWorkers()
  const setUp = "create materialized view t as select generate_series(1, 9000) as id"
  const { from, cut } = await snapshotOf(space, setUp, { tables: ["t"] })
  const load = await cut()
  expect(await load.open()).toEqual([1])
  await from.query("refresh materialized view t")
  await expect(load.all()).rejects.toBeInstanceOf(PlanLost)
  expect(await (await cut()).all()).toMatchObject({ loaded: 9000 })
})

itOnServer("a source that cannot be cut, and a snapshot of a table onto itself, are refused", async () => {
  const space = await withWorkers()
  await space.query("create table t (id int primary key)")
  const cut = (options) =>
    space.cut({
      pipeline: "p",
      source: postgresSource({ from: space.db, tables: ["t"], ...options }),
      into: [postgresTables()],
    })
  await expect(cut({})).rejects.toThrow("cannot be cut into slices")
  await expect(cut({ snapshot: true })).rejects.toThrow("would be both read and written")
})
