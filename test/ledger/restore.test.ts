import { execFileSync } from "node:child_process"
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { describe, expect } from "vitest"
import { blankDatabase, itOnServer, ledgerOn, server } from "../support/databases.ts"
import { workspace } from "../support/loads.ts"

const released = readFileSync(new URL("../surface/ledgers/first.sql", import.meta.url), "utf8")
const run = (program, args, input) => execFileSync(join(server.bin, program), args, { input })

/** A new database, restored from a dump with these flags. Any error stops the restore. */
const restored = async ({ db }, ...flags) => {
  const copy = await workspace(blankDatabase)
  run("psql", ["-Xq", "-v", "ON_ERROR_STOP=1", copy.db], run("pg_dump", [...flags, db]))
  return copy
}

/** The tables `big` and `t`, each loaded with two lines of a file that has since got a third. */
const loaded = async (beforehand = "") => {
  const space = await workspace(blankDatabase)
  if (beforehand) await space.query(beforehand)
  for (const table of ["big", "t"]) await space.load(space.file("in.csv", "n\n1\n2\n"), { table })
  return { ...space, path: space.file("in.csv", "n\n1\n2\n3\n") }
}

const usersTables = "create table big (n bigint); create table t (n bigint)"
const replacement =
  "create table new (like t including all); insert into new values (9); drop table t; alter table new rename to t"

describe.for([
  { maker: "loadledger", beforehand: "" },
  { maker: "the user", beforehand: usersTables },
])("with tables that $maker made", ({ beforehand }) => {
  itOnServer("a dump without one restores, the other resumes, and the one is missed", async () => {
    const space = await loaded(beforehand)
    const copy = await restored(space, "-T", "big")
    await expect(copy.load(space.path, { table: "big" })).rejects.toThrow("big has been dropped since")
    await copy.query("create table big as select 9 as n")
    await expect(copy.load(space.path, { table: "big" })).rejects.toThrow("big has been replaced since")
    expect(await copy.load(space.path)).toMatchObject({ loaded: 1 })
    expect([await copy.rows(), await copy.rows("table big")]).toEqual([["1", "2", "3"], ["9"]])
  })

  itOnServer("a table that was missing is not taken for one of its name by a second restore", async () => {
    const space = await loaded(beforehand)
    const copy = await restored(space, "-T", "t")
    await copy.query("create table t as select 9 as n")
    await copy.load(space.path, { table: "big" })
    await expect((await restored(copy)).load(space.path)).rejects.toThrow("t has been replaced since")
  })

  itOnServer("a table that is replaced after a restore is told apart", async () => {
    const space = await loaded(beforehand)
    const copy = await restored(space)
    await copy.query(replacement)
    await expect(copy.load(space.path)).rejects.toThrow("t has been replaced since")
  })

  itOnServer("a replacement that a load has refused is refused after a restore too", async () => {
    const space = await loaded(beforehand)
    await space.query(replacement)
    await expect(space.load(space.path)).rejects.toThrow("t has been replaced since")
    await expect((await restored(space)).load(space.path)).rejects.toThrow("t has been replaced since")
  })

  itOnServer("a table that is renamed is missed, and known again under its old name", async () => {
    const { query, load, path } = await loaded(beforehand)
    await query("alter table t rename to away")
    await expect(load(path)).rejects.toThrow("t has been dropped since")
    await load(path, { table: "big" })
    await query("alter table away rename to t")
    expect(await load(path)).toMatchObject({ loaded: 1, said: expect.not.stringContaining("restored") })
  })
})

itOnServer("a created table that was replaced before the dump is told apart after the restore", async () => {
  const space = await loaded()
  await space.query(replacement)
  await expect((await restored(space)).load(space.path)).rejects.toThrow("t has been replaced since")
})

itOnServer(
  "created tables that swapped their names before the dump are told apart, and their columns still widen",
  async () => {
    const space = await loaded()
    await space.query("alter table t rename to x; alter table big rename to t; alter table x rename to big")
    const copy = await restored(space)
    await expect(copy.load(space.path)).rejects.toThrow("t has been replaced since")
    await copy.load(space.file("more.csv", "n\n2.5\n"), { table: "big", pipeline: "other" })
    expect(await copy.rows("select n from big order by 1")).toEqual(["1", "2", "2.5"])
  },
)

itOnServer("no oid from before a restore names a table after it", async () => {
  const space = await loaded()
  await space.query("drop table big")
  const copy = await restored(space)
  expect(await copy.rows("select name, relation::regclass from loadledger.known_table order by 1")).toEqual([
    "big,",
    "t,t",
  ])
  expect(
    await copy.count(
      "pg_attribute join pg_class c on c.oid = attrelid where relnamespace = 'loadledger'::regnamespace and atttypid = 'regclass'::regtype",
    ),
  ).toBe(0)
})

itOnServer.for([
  { what: "the user's table", beforehand: usersTables, afterwards: "select", flags: [] },
  { what: "a table with the user's comment", afterwards: "comment on table t is 'Orders'", flags: [] },
  { what: "a table from a dump without comments", afterwards: "select", flags: ["--no-comments"] },
])("$what is known by its name, and the load says so once", async ({ beforehand, afterwards, flags }) => {
  const space = await loaded(beforehand)
  await space.query(afterwards)
  const copy = await restored(space, ...flags)
  expect(await copy.load(space.path)).toMatchObject({ loaded: 1, said: expect.stringContaining("by its name alone") })
  expect(await copy.load(space.path)).toMatchObject({ loaded: 0, said: expect.not.stringContaining("by its name") })
})

itOnServer("a parallel pg_restore resumes without a notice, and the row count is still checked", async () => {
  const [space, copy] = [await loaded(), await workspace(blankDatabase)]
  const archive = join(space.folder, "dump")
  run("pg_dump", ["-Fc", "-T", "big", "-f", archive, space.db])
  run("pg_restore", ["--exit-on-error", "-j", "2", "-d", copy.db, archive])
  expect(await copy.load(space.path)).toMatchObject({ loaded: 1, said: expect.not.stringContaining("restored") })
  expect([await copy.rowCount(), await copy.rowCount("big")]).toMatchObject([
    { outcome: "matches" },
    { outcome: "differs" },
  ])
})

describe("what the first release stored", () => {
  const options = { table: "append", maxErrors: 1, types: { n: "integer" } }
  const replaced = "drop table public.append; create table public.append as select 9 as n"
  const upgraded = async (beforehand = "") => {
    const space = await workspace(blankDatabase)
    await space.query(`${released}; ${beforehand}`)
    await (await ledgerOn(space.db)).close()
    return { ...space, path: space.file("orders.csv", "n\n1\nbad\n3\n4\n5\n6\n") }
  }

  itOnServer("resumes from a dump that leaves out a staging table", async () => {
    const space = await upgraded()
    const copy = await restored(space, "-T", "loadledger.staging_*")
    for (const mode of ["append", "overwrite"]) {
      await copy.load(space.path, { ...options, table: mode, mode })
      expect(await copy.rows(`select n from ${mode} order by 1`)).toEqual(["1", "3", "4", "5", "6"])
    }
  })

  itOnServer("tells apart a table that was replaced before the upgrade", async () => {
    const { load, path } = await upgraded(replaced)
    await expect(load(path, options)).rejects.toThrow("append has been replaced since")
  })

  itOnServer("tells apart a table that was replaced between the upgrade and a dump", async () => {
    const space = await upgraded()
    await space.query(replaced)
    await expect((await restored(space)).load(space.path, options)).rejects.toThrow("append has been replaced since")
  })
})
