import { describe, expect, it } from "vitest"
import { embeddedDatabase } from "../support/databases.ts"
import { linesFrom, workspace } from "../support/loads.ts"

const upsert = { mode: "upsert", key: ["k"] }
const overwrite = { mode: "overwrite" }

describe("upsert", () => {
  it.for([
    ["that it creates", undefined, 4, 7],
    ["with a unique index", "create table t (k integer unique, v integer)", 3, 16],
    ["with no index", "create table t (k integer, v integer)", 4, 7],
    ["in one batch", undefined, 1, 1000],
  ])("lets the last of 100 records win each of 5 keys in a table %s", async ([, table, partitions, batchRows]) => {
    const { query, file, load, rows } = await workspace()
    if (table) await query(table)
    const path = file("in.csv", `k,v\n${linesFrom(1, 100, (n) => `${n % 5},${n}`)}`)
    const { loaded, said } = await load(path, { ...upsert, partitions, batchRows })
    expect(loaded).toBe(100)
    expect(await rows()).toEqual(["0,100", "1,96", "2,97", "3,98", "4,99"])
    expect(said.includes("no unique index")).toBe(table?.includes("unique") === false)
  })

  it.for([
    ["from the start", "k,v\n1.1,a\n1.10,b\n", ["1.1,a", "1.10,b"]],
    ["later on", `k,v\n${"1,a\n".repeat(60_000)}1.0,b\n`, ["1,a", "1.0,b"]],
  ])("keeps CSV keys apart that are equal as numbers, %s", async ([, text, expected]) => {
    const { file, load, rows } = await workspace()
    expect((await load(file("in.csv", text), upsert)).said).toContain('The key "k" is kept as text')
    expect(await rows("select * from t order by v")).toEqual(expected)
  })

  it("loads a changed file again, and an unchanged one not", async () => {
    const { file, load, rows } = await workspace()
    await load(file("in.csv", "k,v\n1,a\n2,b\n"), upsert)
    const path = file("in.csv", "k,v\n2,B\n3,c\n")
    expect(await load(path, upsert)).toMatchObject({ read: 2, said: expect.stringContaining("the input has changed") })
    expect(await load(path, upsert)).toMatchObject({ read: 0 })
    expect(await rows()).toEqual(["1,a", "2,B", "3,c"])
  })

  it("keeps input order when an earlier file grows after a later one was loaded", async () => {
    const { file, folder, load, rows } = await workspace()
    file("1.csv", "k,v\n1,first\n")
    file("2.csv", "k,v\n1,last\n")
    await load(folder, upsert)
    file("1.csv", "k,v\n1,first\n1,second\n")
    await load(folder, upsert)
    expect(await rows()).toEqual(["1,last"])
  })

  it("leaves alone the columns that the input lacks, required ones too, in the embedded database", async () => {
    const { query, file, load, rows } = await workspace(embeddedDatabase)
    await query(`create table t (k integer, j text, v text, kept text not null, primary key (k, j));
      insert into t values (1, 'x', 'old', 'mine')`)
    await load(file("in.csv", "k,j,v\n1,x,new\n"), { mode: "upsert", key: ["j", "k"] })
    expect(await rows()).toEqual(["1,x,new,mine"])
  })

  it("takes a record without its key for a bad one", async () => {
    const { file, load } = await workspace()
    await expect(load(file("in.csv", "k,v\n1,a\n,b\n"), upsert)).rejects.toThrow(
      'line 3, column "k": the key has no value',
    )
  })
})

describe("overwrite", () => {
  it("leaves the file's rows each time, and keeps the table's view, grant, index and trigger", async () => {
    const { query, file, load, rows, count } = await workspace()
    await query(`create table t (v text); insert into t values ('old'); create index on t (v);
      create view seen as table t; grant select on t to public;
      create function shout() returns trigger language plpgsql as 'begin new.v = upper(new.v); return new; end';
      create trigger shout before insert on t for each row execute function shout()`)
    for (const letters of ["a\nb", "a\nb", "c"]) {
      await load(file("in.csv", `v\n${letters}\n`), overwrite)
      expect(await rows("select * from seen order by 1")).toEqual(letters.toUpperCase().split("\n"))
    }
    expect(await count("pg_indexes where tablename = 't'")).toBe(1)
    expect(await count("information_schema.table_privileges where table_name = 't' and grantee = 'PUBLIC'")).toBe(1)
  })

  it.for([
    ["in.csv", "n\n"],
    ["in.json", "[]"],
  ])("empties the table for an %s with no records, where an append changes nothing", async ([name, content]) => {
    const { file, load, count } = await workspace()
    await load(file("old.csv", "n\n1\n2\n3\n"))
    await load(file(name, content))
    expect(await count()).toBe(3)
    await load(file(name, content), overwrite)
    expect(await count()).toBe(0)
  })

  it("keeps the old rows when the file has 0 bytes", async () => {
    const { file, load, count } = await workspace()
    await load(file("old.csv", "n\n1\n2\n3\n"))
    await expect(load(file("in.csv", ""), overwrite)).rejects.toThrow(/in\.csv is empty/)
    expect(await count()).toBe(3)
  })

  it("keeps the old rows when the table refuses a new one, and names its line", async () => {
    const { query, file, load, rows, rejects } = await workspace()
    await query("create table t (n integer primary key); insert into t values (7)")
    const path = file("in.csv", "n\n1\n1\n3\n")
    await expect(load(path, overwrite)).rejects.toThrow(/line 3: .*duplicate key.*\nNo rows were changed/)
    expect(await rows()).toEqual(["7"])
    expect(await load(path, { ...overwrite, maxErrors: 1 })).toMatchObject({ loaded: 2, rejected: 1 })
    expect(await rows()).toEqual(["1", "3"])
    // Staged while no rejects were allowed, the row has only its values left to show.
    expect(await rejects()).toEqual([expect.stringMatching(/^3,\{"n": 1\},.*duplicate key/)])
  })

  it("starts over when the part that it had staged has changed", async () => {
    const { query, file, load, rows } = await workspace()
    await query("create table t (n integer)")
    await expect(load(file("in.csv", "n\n1\n2\noops\n"), { ...overwrite, batchRows: 1 })).rejects.toThrow("line 4")
    expect(await load(file("in.csv", "n\n5\n2\n3\n"), overwrite)).toMatchObject({ read: 3, loaded: 3 })
    expect(await rows()).toEqual(["2", "3", "5"])
  })

  it.for(["oops\n2", "2\noops"])("that has failed does not let an earlier append load again (%j)", async (lines) => {
    const { query, file, load, rows } = await workspace()
    await query("create table t (n integer)")
    const appended = file("appended.csv", "n\n1\n")
    await load(appended)
    await expect(load(file("in.csv", `n\n${lines}\n`), { ...overwrite, batchRows: 1 })).rejects.toThrow("oops")
    await expect(load(appended)).rejects.toThrow(/overwrite .* is unfinished.*--restart/)
    expect(await rows()).toEqual(["1"])
  })

  it("is refused where it would delete another table's rows", async () => {
    const { query, file, load } = await workspace()
    await query("create table t (n integer primary key); create table child (n integer references t on delete cascade)")
    await expect(load(file("in.csv", "n\n1\n"), overwrite)).rejects.toThrow("would change rows of child")
  })
})

it.for([
  ["in.csv", "Unauthorized\n", overwrite],
  ["in.jsonl", '{"error": "rate limited"}\n', overwrite],
  ["in.csv", "error\nlater\n", { ignoreUnknown: true }],
])("%s is refused if it has none of the table's columns: %j", async ([name, text, options]) => {
  const { file, load, rows } = await workspace()
  await load(file("old.csv", "k,v\n1,a\n"))
  await expect(load(file(name, text), options)).rejects.toThrow("has none of the columns of t")
  expect(await rows()).toEqual(["1,a"])
  await load(file("new.csv", "other\nx\n"), { ...overwrite, evolve: true })
  expect(await rows()).toEqual([",,x"])
})
